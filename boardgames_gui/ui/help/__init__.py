"""The rulebook and the About page."""
