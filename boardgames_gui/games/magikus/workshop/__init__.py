"""The house-rules page."""
