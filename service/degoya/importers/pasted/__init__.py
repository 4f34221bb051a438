"""A mystery as text: copied from a PDF, typed, or written in Markdown."""
