"""What a seat is seen to be doing before it moves, such as taking aim.

It is a few numbers, which only the game can read, and none while the seat is at rest. It is no move: the
rules never hear of it, and nothing keeps it.
"""

from typing import Annotated

from msgspec import Meta

Stance = Annotated[tuple[Annotated[int, Meta(ge=-10_000, le=10_000)], ...], Meta(max_length=8)]
