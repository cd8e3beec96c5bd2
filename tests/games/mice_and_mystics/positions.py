"""Positions on a plain floor, with dice that fall as a test says."""

from dataclasses import dataclass

import pytest
from msgspec.structs import replace

from boardgames_gui.core.errors import Refused
from boardgames_gui.core.match import Match
from boardgames_gui.core.ready import Ready
from boardgames_gui.core.rules import Setup
from boardgames_gui.games.mice_and_mystics.content.chapter import Chapter, Passage, Room
from boardgames_gui.games.mice_and_mystics.content.effects import Goal
from boardgames_gui.games.mice_and_mystics.content.files import book_for
from boardgames_gui.games.mice_and_mystics.content.tiles import Tile, TileFace
from boardgames_gui.games.mice_and_mystics.game import GAME
from boardgames_gui.games.mice_and_mystics.rules import events, moves, tasks
from boardgames_gui.games.mice_and_mystics.rules.board import Figure, TrackCard, Turn
from boardgames_gui.games.mice_and_mystics.rules.names import minion_id
from boardgames_gui.games.mice_and_mystics.rules.state import Content, Deck

ROWS = (
    "aabbccddeeff",
    "gghhiijjkkll",
    "mmnnooppqqrr",
    "ssttuuvvwwxx",
    "yyzz00112233",
)
WALLED = (ROWS[0], "gghh##jjkkll", "mmnn##ppqqrr", *ROWS[3:])
HOOK = ("fishhook-and-thread",)
# The faces are A: 1, cheese. B: 1, bow, star. C: 2, bow. D: 2, sword, star. E: 3, sword, shield.
# F is E with a star.


@dataclass(frozen=True)
class Loaded:
    """When its faces run out it shows C, which does nothing in melee. A shuffle turns things upside down."""

    faces: str = ""

    def pick(self, choices):
        return choices["ABCDEF".index(self.faces[:1] or "C")], Loaded(self.faces[1:])

    def shuffle(self, things):
        return tuple(things)[::-1], self


def face(name, level="castle", **features):
    plain = {"rows": ROWS, "entries": "flx", "flip": ("y", "plain"), "exits": (("east", "r"), ("west", "m"))}
    return TileFace(name, name.title(), level, "#AAAAAA", **plain | features)


def refused(hall, action, why):
    with pytest.raises(Refused, match=why):
        hall.do(action)
    return True


class Hall:
    """`figures` is like "collin:a rat:b rat:b", in the order of the track. The first mouse is in its turn."""

    def __init__(self, figures, steps=3, ties=False, beyond=None, rooms=None, moments=(), **features):
        spec = [word.split(":") for word in figures.split()]
        passages = {name: Passage(name, "") for name in ("opening", "won", "lost")}
        chapter = Chapter(
            title="Test",
            map=(("hall", "yard"),),
            start=("hall", "a"),
            goal=Goal("", "hall"),
            party=("collin",),
            rooms={"hall": Room({}), "drain": Room({}), "yard": Room()} | (rooms or {}),
            passages=passages,
            moments=moments,
        )
        book = book_for(chapter)
        drain = face("drain", "tunnels", flip=("3", features.get("flip", ("y", "plain"))[1]))
        tiles = {
            "1": Tile(face("hall", **features), drain),
            "2": Tile(face("yard", **beyond or {}), face("pit", "tunnels")),
        }
        party = tuple(kind for kind, _ in spec if kind in book.heroes)
        self.match = Match(GAME, Setup(1, {}, Content(chapter, book, tiles, party, players_settle_ties=ties)))
        self.do(Ready()).do(moves.Answer(0))
        placed, track = [], []
        for kind, space in spec:
            if kind in party:
                placed.append(replace(self[kind], space=space))
            else:
                minion, number = book.minions[kind], 1 + sum(figure.kind == kind for figure in placed)
                number = 0 if minion.supply == 1 else number
                placed.append(Figure(minion_id(kind, number), kind, space, number=number))
            cards = [TrackCard(kind, 0), TrackCard(kind, 1)] if kind == "brodie" else [TrackCard(kind)]
            track += [card for card in cards if card not in track]
        first = track.index(TrackCard(party[0]))
        track = [replace(card, has_acted=place <= first) for place, card in enumerate(track)]
        self.lay(figures=tuple(placed), track=tuple(track), active=track[first], turn=Turn(party[0], steps))
        self.keep(looted=("hall",))  # so that its last minion falls with no question after it
        self.match.history = ()

    def __getitem__(self, figure_id):
        return self.board.figure(figure_id)

    @property
    def board(self):
        return self.match.state.board

    @property
    def track(self):
        return " ".join(card.kind for card in self.board.track)

    @property
    def reach(self):
        options = self.match.view(0).legal
        return {option.action.to: option.cost for option in options if isinstance(option.action, moves.Move)}

    @property
    def targets(self):
        return [
            option.action.target
            for option in self.match.view(0).legal
            if isinstance(option.action, moves.Battle)
        ]

    @property
    def offered(self):
        """The spaces or cards of the question's replies."""
        return [name for reply in self.board.question.replies if (name := reply.space or reply.card)]

    @property
    def places(self):
        return "".join(minion.at for minion in self.board.minions)

    def keep(self, **changes):
        self.match.state = replace(self.match.state, **changes)
        return self

    def lay(self, **changes):
        return self.keep(board=replace(self.board, **changes))

    def give(self, figure_id, **changes):
        return self.lay(
            figures=tuple(replace(f, **changes) if f.id == figure_id else f for f in self.board.figures)
        )

    def deck(self, *cards):
        return self.keep(search=Deck(cards))

    def do(self, action, dice="", waits=False):
        """Dice are rolled and cards are read at once, unless it `waits` for that."""
        self.keep(chance=Loaded(dice.replace(" ", "")))
        self.match.act(0, action)
        return self._play_on(waits)

    def end(self, dice="", waits=False):
        return self.do(moves.EndTurn(), dice, waits)

    def run(self, *agenda, dice="", waits=False):
        self.keep(agenda=agenda, next_ms=self.match.now_ms + 1, chance=Loaded(dice.replace(" ", "")))
        return self._play_on(waits)

    def amend(self, kind, **changes):
        """A kind of minion, as a chapter may."""
        book = self.board.book
        return self.lay(
            book=replace(book, minions=book.minions | {kind: replace(book.minions[kind], **changes)})
        )

    def pick(self, wanted, dice=""):
        """The reply that has this space or card."""
        replies = self.board.question.replies
        (number,) = (number for number, reply in enumerate(replies) if wanted in (reply.space, reply.card))
        return self.do(moves.Answer(number), dice)

    def _play_on(self, waits):
        while True:
            question = self.board.question
            if self.match.due is not None:
                self.match.advance(self.match.due)
            elif question and question.about in ("roll", "meet", "card") and not waits:
                self.match.act(question.seats[0], moves.Answer(0))
            else:
                return self

    def summon(self, ambush=False, dice="", **minions):
        named = {name.replace("_", "-"): count for name, count in minions.items()}
        return self.run(tasks.Place(named), tasks.Order(restart=False, ambush=ambush), dice=dice)

    def told(self, kind):
        return [told.event for told in self.match.history if isinstance(told.event, kind)]

    @property
    def turns(self):
        return [str(event.card.label) for event in self.told(events.TurnBegan)]

    @property
    def attacks(self):
        return [tuple(tag.id for tag in (event.who, *event.victims)) for event in self.told(events.Attacked)]

    def dice_rolled(self, purpose):
        return [len(event.faces) for event in self.told(events.Rolled) if event.purpose == purpose]
