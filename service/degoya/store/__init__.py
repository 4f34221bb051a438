"""PostgreSQL: the log, accounts, wake-ups and the local server."""
