"""The picture book of how the King became a frog."""
