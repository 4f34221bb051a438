"""Delivers each campaign's log to its webhooks."""
