"""Runs a match in Qt's event loop, for whoever is linked to it. It needs no display."""
