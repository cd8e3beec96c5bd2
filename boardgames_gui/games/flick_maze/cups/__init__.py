"""Cups as things to keep and share: files, codes, those that are shipped, and the set-up of one. No Qt."""
