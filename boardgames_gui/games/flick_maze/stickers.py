"""The album's stickers, and a replay's big moments."""

from collections.abc import Iterator
from functools import partial

from boardgames_gui.core.sentences import Message
from boardgames_gui.core.stickers import Highlights, Seen, Sticker, sticker_in
from boardgames_gui.games.flick_maze.booklet import SHIPPED
from boardgames_gui.games.flick_maze.rules import moves
from boardgames_gui.games.flick_maze.rules.moves import Event
from boardgames_gui.games.flick_maze.rules.state import TOP_RANK, rank_of
from boardgames_gui.games.flick_maze.rules.view import View

BULLSEYE_MM = 5  # from the ring's centre


_sticker = partial(sticker_in, "flick_maze")


FLICK = _sticker("flick", Message("Off you go!"), Message("Flick your disc."))
BOING = _sticker("boing", Message("Boing!"), Message("Bounce your disc off a wall."))
GOAL = _sticker("goal", Message("Goal!"), Message("Make your disc stop in the ring."))
CHAMPION = _sticker("champion", Message("Champion"), Message("Win a match against a friend or a bot."))
LAUNCHER = _sticker("launcher", Message("Blast off"), Message("Score a goal with the launcher."))
FLYING = _sticker(
    "flying", Message("Flying saucer"), Message("Play alone or in turns, and jump your disc over a wall.")
)
TWINS = _sticker(
    "twins", Message("Room for two"), Message("In a race for two goals, get both discs in the ring.")
)
NUDGE = _sticker(
    "nudge", Message("After you!"), Message("In an indirect race, push your goal disc into the ring.")
)
HOME_MADE = _sticker("home-made", Message("Home-made"), Message("Build a track, and score a goal on it."))
LOOP = _sticker(
    "loop", Message("Loop the loop"), Message("Pick the track called Loop the loop, and score a goal.")
)
BULLSEYE = _sticker(
    "bullseye", Message("Bullseye"), Message("Stop your disc in the very middle of the ring.")
)
SUPERSTAR = _sticker(
    "superstar", Message("Superstar"), Message("Play alone, and score eight goals with no miss.")
)
CUP = _sticker("cup", Message("All five!"), Message("Pick a cup, and play all five of its tracks."))
GOLD_CUP = _sticker("gold-cup", Message("Going for gold"), Message("Win a cup, or its gold trophy alone."))


def spot(seen: Seen[View, Event]) -> Iterator[Sticker]:
    me = seen.seat
    for event in seen.events:
        match event:
            case moves.Flicked(seat) if seat == me:
                yield FLICK
            case moves.Missed(seat) if seat == me:
                yield from _on_the_way(seen)
            case moves.Scored(seat) if seat == me:
                yield from _on_the_way(seen)
                yield from _for_a_goal(seen)
            case moves.RoundWon(seat) if seat == me and seen.view.state.variant.mode == "two-goal":
                yield TWINS
            case moves.MatchWon(seat) if seat == me:
                yield CHAMPION
            case moves.Ranked(stars) if rank_of(stars) == TOP_RANK:
                yield SUPERSTAR
            case moves.CupWon(seats) if cup := seen.view.state.cup:
                yield CUP
                if me in seats:
                    yield from (CHAMPION, GOLD_CUP)
                elif not seats and cup.trophy == "gold":
                    yield GOLD_CUP


def _on_the_way(seen: Seen[View, Event]) -> Iterator[Sticker]:
    state = seen.view.state
    causes = {leg.cause for leg in state.players[seen.seat].trail}
    if "wall" in causes:
        yield BOING
    if "jump" in causes and not state.variant.real_time:  # in a race it would stop everyone
        yield FLYING


def _for_a_goal(seen: Seen[View, Event]) -> Iterator[Sticker]:
    state = seen.view.state
    trail, lane = state.players[seen.seat].trail, state.lane(seen.seat).pieces
    yield GOAL
    if state.variant.style == "launcher":
        yield LAUNCHER
    if len(set(lane)) < len(lane):  # it goes over one crossing twice
        yield LOOP
    if seen.options.get("track") not in (None, *SHIPPED):
        yield HOME_MADE
    if state.variant.mode == "indirect":  # where the trail is not that of the disc that scored
        yield NUDGE
    elif trail and abs(trail[-1].point - state.track.plan.ring) < BULLSEYE_MM:
        yield BULLSEYE


def big_moment(event: Event) -> str | None:
    match event:
        case moves.Scored(stars=stars) if stars:  # in solo. A match may have dozens of goals
            return "common/star"
        case moves.Tied():
            return "common/again"
        case moves.RoundWon():
            return "flick_maze/rounds"
        case moves.TrackEnded():
            return "flick_maze/cups"
        case moves.MatchWon() | moves.CupWon():
            return "common/crown"
        case moves.Ranked(stars):
            return f"flick_maze/rank-{rank_of(stars)}"
    return None


HIGHLIGHTS: Highlights[View, Event] = Highlights(
    (
        FLICK,
        BOING,
        GOAL,
        CHAMPION,
        LAUNCHER,
        FLYING,
        TWINS,
        NUDGE,
        LOOP,
        HOME_MADE,
        BULLSEYE,
        SUPERSTAR,
        CUP,
        GOLD_CUP,
    ),
    spot,
    big_moment,
)
