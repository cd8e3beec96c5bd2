"""Mice and Mystics: mouse heroes against the castle’s minions, chapter by chapter."""
