"""What one viewer may see, in their language. Everything that leaves the service is built here."""
