"""Tracks that guests offer."""

from boardgames_gui.core.gifts import Gifts

GIFTS = Gifts(lambda: (), lambda text: {})
