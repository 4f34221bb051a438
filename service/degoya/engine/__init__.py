"""Between the rules and the database: who may come in, the one pipeline, and following the log."""
