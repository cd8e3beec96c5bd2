"""What a solo game wins: its medal, and the best that the records hold for a track."""

from collections import defaultdict
from collections.abc import Generator, Iterable, Sequence
from typing import NamedTuple

from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.records import Record
from boardgames_gui.core.sentences import Message, authored, counted, sentences
from boardgames_gui.core.text import one_line, shortened
from boardgames_gui.games.flick_maze import measures
from boardgames_gui.games.flick_maze.analysis import Survey, Task, survey
from boardgames_gui.games.flick_maze.fairy import has_a_fairy
from boardgames_gui.games.flick_maze.medals import MEDALS, Marks, Medal, is_helped, marks_for, medal_picture
from boardgames_gui.games.flick_maze.physics.shot import Style
from boardgames_gui.games.flick_maze.rules.aids import aids_used
from boardgames_gui.games.flick_maze.rules.state import State
from boardgames_gui.games.flick_maze.track.model import Track
from boardgames_gui.games.flick_maze.validator import Use, tasks_for

_WON: dict[tuple[Medal, bool], Message] = {
    ("bronze", False): Message("A bronze medal!"),
    ("silver", False): Message("A silver medal!"),
    ("gold", False): Message("A gold medal!"),
    ("bronze", True): Message("A bronze medal, with help!"),
    ("silver", True): Message("A silver medal, with help!"),
    ("gold", True): Message("A gold medal, with help!"),
}


class Award(NamedTuple):
    medal: Medal
    helped: bool

    @property
    def picture(self) -> str:
        return medal_picture(self.medal, self.helped)

    @property
    def words(self) -> Message:
        return _WON[self]


Case = dict[Medal, Award]  # all that someone has won on a track


# In a match.


def lane_survey(state: State) -> Survey:
    variant = state.variant
    return survey(Task(state.track.pieces, state.lane(0).launch, variant.style, variant.strict))


def marks_in(state: State) -> Marks:
    return marks_for(lane_survey(state).finish().share)


def has_had_help(state: State, chair: Chair) -> bool:
    return has_a_fairy(chair) or is_helped(aids_used(state.players[0]))


def award_in(state: State, chair: Chair) -> Award | None:
    medal = marks_in(state).medal_for(state.stars)
    return Award(medal, has_had_help(state, chair)) if medal else None


def next_medal_words(state: State) -> Message | None:
    marks = marks_in(state)
    if not (medal := marks.next_after(state.stars)):
        return None
    more = marks.of(medal) - state.stars
    return {
        "bronze": counted("{count} more star wins bronze.", "{count} more stars win bronze.", more),
        "silver": counted("{count} more star wins silver.", "{count} more stars win silver.", more),
        "gold": counted("{count} more star wins gold.", "{count} more stars win gold.", more),
    }[medal]


def has_beaten_the_designer(state: State) -> bool:
    return 0 < state.track.to_beat < state.stars


def beaten_words(state: State, chair: Chair) -> Message | None:
    if not has_beaten_the_designer(state):
        return None
    if has_had_help(state, chair):
        return Message("With help, you beat the score of {name}!", name=designer_of(state.track))
    return Message("You beat the score of {name}!", name=designer_of(state.track))


def ceremony(state: State, chair: Chair) -> Message:
    """What is said when the last disc has stopped."""
    award = award_in(state, chair)
    return sentences(award.words if award else None, beaten_words(state, chair) or next_medal_words(state))


def designer_of(track: Track) -> Message:
    return shortened(authored(author)) if (author := one_line(track.author)) else Message("the designer")


# From the records.


def by_shape(records: Iterable[Record]) -> dict[object, list[Record]]:
    """The solo games among one game's records, by their tracks' fingerprints."""
    solos = defaultdict[object, list[Record]](list)
    for record in records:
        if record.score is not None:
            solos[record.options.get("track")].append(record)
    return dict(solos)


def share_of(track: Track, use: Use, lane: int, shipped_as: str = "") -> Generator[None, None, float]:
    if shares := measures.shipped_shares().get(shipped_as, {}).get(measures.exact_key(use)):
        return shares[lane]
    return (yield from survey(tasks_for(track, use)[lane]).slices()).share


def case_of(track: Track, records: Sequence[Record], shipped_as: str = "") -> Generator[None, None, Case]:
    """Each game counts by the marks of the lane, style and strictness that it had, a slice at a time.

    A medal brings the lesser ones, and one that was won without help takes the place of one won with it.
    """
    case: Case = {}
    for record in records:
        style: Style = "launcher" if record.options.get("style") == "launcher" else "finger"
        use, lane = Use("solo", style, 1, record.options.get("strict") is True), record.options.get("lane", 0)
        if not (isinstance(lane, int) and 0 <= lane < len(track.plan.lanes)):
            continue
        share = yield from share_of(track, use, lane, shipped_as)
        for medal, mark in zip(MEDALS, marks_for(share), strict=True):
            if (record.score or 0) >= mark and (medal not in case or case[medal].helped):
                case[medal] = Award(medal, is_helped(record.aids))
    return case
