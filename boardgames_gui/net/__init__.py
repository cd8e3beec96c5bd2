"""Carries a table's messages across a home network. No game has network code of its own."""
