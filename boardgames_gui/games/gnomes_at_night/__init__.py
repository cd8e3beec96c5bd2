"""Gnomes at Night: two sides steer one pair of gnomes, and each sees only its own face of the maze."""
