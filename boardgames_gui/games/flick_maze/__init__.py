"""Flick Maze: flick discs along a track, to stop them in the ring."""
