"""The album's stickers, and a replay's big moments."""

from collections.abc import Iterator, Sequence
from functools import partial

from boardgames_gui.core.options import Value
from boardgames_gui.core.sentences import Message
from boardgames_gui.core.stickers import Highlights, Seen, Sticker, sticker_in
from boardgames_gui.games.mice_and_mystics.content import effects as fx
from boardgames_gui.games.mice_and_mystics.content.dice import count
from boardgames_gui.games.mice_and_mystics.pictures import picture
from boardgames_gui.games.mice_and_mystics.rules import events
from boardgames_gui.games.mice_and_mystics.rules.board import Board
from boardgames_gui.games.mice_and_mystics.rules.events import Event
from boardgames_gui.games.mice_and_mystics.rules.names import FigureTag, kind_of
from boardgames_gui.games.mice_and_mystics.rules.view import View

# An achievement is told only by its title.
KIND_DEEDS = (
    "Freed Glim the glow-worm",
    "Rescued Mr Bobbin",
    "Went back for Glim",
    "Took Pip home",
    "Promised to help the rats",
    "Made the warren safe",
    "Dug out Mrs Tangle",
    "Warmed Lady Ermine’s paws",
    "Took Button along",
    "Said sorry to Brodie",
)


_sticker = partial(sticker_in, "mice_and_mystics")


def _chapter(number: int, title: Message, story: Message) -> Sticker:
    return _sticker(f"chapter-{number}", title, Message("Win chapter {number}.", number=number), story)


SCAMPER = _sticker("scamper", Message("Pitter-patter"), Message("Move your mouse."))
EXPLORER = _sticker("explorer", Message("What’s in here?"), Message("Go into a new room with your friends."))
CHEESE = _sticker("cheese", Message("Say cheese!"), Message("Roll a cheese in a battle."))
BRAVE = _sticker("brave", Message("Shoo!"), Message("Beat a roach, a rat or any other minion."))
SHIELD = _sticker("shield", Message("Can’t hurt me"), Message("Roll enough shields to block an attack."))
FINDER = _sticker("finder", Message("Finders keepers"), Message("Search a room, and find something."))
SHARE = _sticker("share", Message("One for you"), Message("Give a cheese or a card to another mouse."))
HEALER = _sticker("healer", Message("All better"), Message("Use a card to make another mouse well."))
KIND = _sticker("kind", Message("Kind heart"), Message("When the story lets you, stop to help someone."))
LEARNER = _sticker(
    "learner", Message("A new trick"), Message("Save up six cheeses, and learn something new.")
)
GIANT = _sticker("giant", Message("Small but mighty"), Message("Beat the spider, the centipede or the cat."))
LIONHEART = _sticker("lionheart", Message("Brave as a lion"), Message("Win a chapter on Hard."))
_DEEDS = SCAMPER, EXPLORER, CHEESE, BRAVE, SHIELD, FINDER, SHARE, HEALER, KIND, LEARNER, GIANT
CHAPTERS: dict[Value, Sticker] = {
    1: _chapter(1, Message("On the trail"), Message("You followed the paw prints, and found Lily’s note.")),
    2: _chapter(2, Message("Out of the web"), Message("You rescued Lily from the spider’s larder.")),
    3: _chapter(3, Message("All aboard!"), Message("You rode the raft down the drain.")),
    4: _chapter(4, Message("On tiptoe"), Message("You took the clapper from under Brodie’s nose.")),
    5: _chapter(5, Message("Good as new"), Message("You mended the clapper by candlelight.")),
    6: _chapter(6, Message("Ding, dong!"), Message("You rang the Morning Bell, and up came the sun.")),
    7: _chapter(7, Message("Detective"), Message("You found three clues in the snow.")),
    8: _chapter(8, Message("Snug"), Message("You carried the last warm coal to the warren.")),
    9: _chapter(9, Message("Twit-twoo!"), Message("You climbed the oak, and met Mrs Tuft.")),
    10: _chapter(10, Message("Smashing!"), Message("You broke the cage, and said sorry.")),
    11: _chapter(11, Message("What a yawn!"), Message("You woke Nod, and up came the flowers.")),
}


def spot(seen: Seen[View, Event]) -> Iterator[Sticker]:
    """A mouse's deed is its player's. What the party does is everyone's."""
    board = seen.view.board
    mine = {mouse.id for mouse in board.party if mouse.seat == seen.seat}
    user = None  # of the card whose effects are being told
    for index, event in enumerate(seen.events):
        match event:
            case events.Moved(who, why="walks") if who.id in mine:
                yield SCAMPER
            case events.Rolled(who, "sword" | "bow" | "defence", faces) if who.id in mine and count(
                faces, "cheese"
            ):
                yield CHEESE
            case events.Blocked(who) if who.id in mine:
                yield SHIELD
            case events.Found(who) if who.id in mine:
                yield FINDER
            case events.Learnt(who) if who.id in mine:
                yield LEARNER
            # Out of its turn, it did not give: a friend took.
            case events.Gave(who) if who.id in mine and board.turn and board.turn.mouse == who.id:
                yield SHARE
            case events.Used(who):
                user = who.id
            case events.Healed(who) | events.Cured(who) if user in mine and who.id != user:
                yield HEALER
            case events.Defeated(who):
                earlier = [*seen.history[: -len(seen.events)], *seen.events[:index]]
                if _victor(board, who, earlier) in mine:
                    yield from _for_beating(board, who)
            case events.RoomEntered() if len(board.pins) > 1:
                yield EXPLORER
            case events.Achieved(title) if title in KIND_DEEDS:
                yield KIND
            case events.Won():
                yield from _for_winning(seen)


def _victor(board: Board, minion: FigureTag, earlier: Sequence[Event]) -> str | None:
    """Who struck the last blow. The cat beats minions too, and a question may come between blow and fall."""
    for event in reversed(earlier):
        match event:
            case events.Attacked(who, victims) if minion in victims:
                return who.id
            case events.Used(who, tag) if card := board.book.cards.get(tag.id):
                if any(isinstance(effect, fx.Hurt) for effect in card.effects):
                    return who.id
            case events.TurnBegan():
                break
    return None


def _for_beating(board: Board, minion: FigureTag) -> Iterator[Sticker]:
    yield BRAVE
    if (kind := board.book.minions.get(kind_of(minion.id))) and kind.large:
        yield GIANT


def _for_winning(seen: Seen[View, Event]) -> Iterator[Sticker]:
    if sticker := CHAPTERS.get(seen.options.get("chapter")):
        yield sticker
    if seen.options.get("difficulty") == "hard":
        yield LIONHEART


_MARKS: dict[type[Event], str] = {
    events.RoomEntered: "action-explore",
    events.Captured: "captured",
    events.Surged: "surge",
    events.Learnt: "action-level-up",
    events.Achieved: "achievement",
    events.Won: "bell",
    events.Lost: "hourglass-marker",
}


def big_moment(event: Event) -> str | None:
    match event:
        case events.Joined(hero=hero):
            return picture(f"{hero}-portrait")
        case events.Defeated(who) if not who.number:  # one of a kind
            return picture("sword")
    return picture(name) if (name := _MARKS.get(type(event))) else None


HIGHLIGHTS: Highlights[View, Event] = Highlights(
    (*_DEEDS, *CHAPTERS.values(), LIONHEART),
    spot,
    big_moment,
)
