"""A track: its pieces, their exact places, its file and its validator. Lengths are in millimetres."""
