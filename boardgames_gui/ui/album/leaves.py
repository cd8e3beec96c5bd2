"""What is on each page of a person's album."""

from typing import NamedTuple

from boardgames_gui.core.album import Album
from boardgames_gui.core.sentences import Message, counted
from boardgames_gui.core.stickers import Sticker
from boardgames_gui.games import find_game
from boardgames_gui.stage import art

PRIZES = "prizes"  # the page after the games'
_PRIZES_SHOWN = 40  # the newest
_FIRST_PRIZE = Sticker(
    "",
    Message("A prize"),
    Message("Finish a game, and end the evening with the prize-giving."),
    "evening/cup",
)


class Leaf(NamedTuple):
    title: Message
    how_many: Message
    stickers: tuple[Sticker, ...]
    won_at: dict[str, int]  # by id, oldest first


def leaf_of(album: Album, person: str, page: str) -> Leaf:
    if page == PRIZES:
        return _prizes(album, person)
    game = find_game(page)
    stickers = game.highlights.stickers if game.highlights else ()
    known = {sticker.id for sticker in stickers}
    won_at = {id: won.at for id, won in album.of(person, page).items() if id in known}
    return Leaf(
        game.title, Message("{found} of {all}", found=len(won_at), all=len(stickers)), stickers, won_at
    )


def _prizes(album: Album, person: str) -> Leaf:
    own = [trophy for trophy in album.trophies if trophy.person == person]
    stickers = tuple(
        Sticker(
            trophy.match,
            trophy.title,
            trophy.reason,
            trophy.picture if art.exists(trophy.picture) else _FIRST_PRIZE.picture,
            inset=trophy.inset if trophy.inset and art.exists(trophy.inset) else None,
        )
        for trophy in own[-_PRIZES_SHOWN:]
    )
    count = counted("{count} prize", "{count} prizes", len(own))
    return Leaf(Message("Prizes"), count, stickers or (_FIRST_PRIZE,), {each.match: each.at for each in own})
