"""The base of actions, events and messages."""

import re

from msgspec import Struct


def _kebab(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "-", name).lower()


class Tagged(Struct, frozen=True, tag=_kebab):
    """In JSON, `PlaceOwl(3)` is `{"type": "place-owl", "perch": 3}`.

    Class names are therefore part of saved games and of the LAN protocol: to rename one, give its old `tag`.
    """
