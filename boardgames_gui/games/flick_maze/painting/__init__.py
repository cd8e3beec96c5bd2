"""The parts of which `drawing.py` makes its pictures."""
