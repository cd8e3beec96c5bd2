"""Tiles, cards and chapters. They are data: no file ever holds a script."""
