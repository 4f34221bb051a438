"""Taking a campaign out as one file, and bringing one in."""
