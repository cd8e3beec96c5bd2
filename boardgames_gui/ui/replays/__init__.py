"""Watching finished games again."""
