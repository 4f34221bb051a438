"""Parsers for the files that tables bring. They do no I/O and give bodies of commands."""
