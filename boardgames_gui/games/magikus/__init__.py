"""Magikus: send the owl, roll the die, and be first to gather a spell."""
