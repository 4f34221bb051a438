"""The commands and prompt types, one subject to a file. A new file is imported automatically."""
