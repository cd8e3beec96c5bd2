"""Gamepads, heard through SDL."""
