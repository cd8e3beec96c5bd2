"""The options of Flick Maze, and a track to suit them."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from boardgames_gui.core.errors import BadFile, BadOption
from boardgames_gui.core.features import FLICK_RULES
from boardgames_gui.core.options import Option, Value
from boardgames_gui.core.paths import typed_path
from boardgames_gui.core.rules import Setup
from boardgames_gui.core.sentences import Message, counted, sentences
from boardgames_gui.games.flick_maze import measures
from boardgames_gui.games.flick_maze.analysis import HOPELESS, survey
from boardgames_gui.games.flick_maze.booklet import SHIPPED, are_alike, shipped_track
from boardgames_gui.games.flick_maze.cups import staging
from boardgames_gui.games.flick_maze.cups.file import CUP
from boardgames_gui.games.flick_maze.cups.model import cup_problems
from boardgames_gui.games.flick_maze.cups.shelf import SHIPPED_CUPS, cup_called
from boardgames_gui.games.flick_maze.physics.shot import STYLES, Style
from boardgames_gui.games.flick_maze.rules.moves import AIDS
from boardgames_gui.games.flick_maze.rules.state import Content, Variant
from boardgames_gui.games.flick_maze.themes import LOOKS, on_table
from boardgames_gui.games.flick_maze.titles import board_title, series_title
from boardgames_gui.games.flick_maze.track.file import TRACK, read_track
from boardgames_gui.games.flick_maze.track.model import THEMES, Track
from boardgames_gui.games.flick_maze.validator import (
    MODES,
    REAL_TIME,
    Problem,
    Use,
    tasks_for,
    track_problems,
)
from boardgames_gui.games.flick_maze.words import AID_TITLES, MODE_TITLES, STYLE_TITLES

GAME_ID = "flick-maze"
_ART = "flick_maze"
_ROUNDS = (1, 2, 3, 5)
SHORT_MODE_TITLES: dict[Value, Message] = {
    "turns": Message("Take turns"),
    "one-goal": Message("One goal"),
    "two-goal": Message("Two goals"),
    "indirect": Message("Indirect"),
    "solo": Message("Solo"),
}

OPTIONS = (
    Option(
        "mode",
        Message("Mode"),
        Message("In turns, all at once, or alone"),
        "turns",
        MODES,
        f"{_ART}/mode-one-goal",
        titles={mode: MODE_TITLES[mode] for mode in MODES},
        up_front=True,
        pictures={mode: f"{_ART}/mode-{mode}" for mode in MODES},
        short_titles=SHORT_MODE_TITLES,
    ),
    Option(
        "track",
        Message("Track"),
        Message("Left out, it is the first that suits"),
        None,
        tuple(SHIPPED),
        f"{_ART}/track",
        file_format=TRACK.name,
        unset=Message("One that suits"),
        resets=("cup",),
        titles={name: board_title(name) for name in SHIPPED},
        matters=lambda options: not options.get("cup"),
    ),
    Option(
        "cup",
        Message("Cup"),
        Message("Five tracks in one match, with standings between them"),
        None,
        tuple(SHIPPED_CUPS),
        f"{_ART}/cups",
        file_format=CUP.name,
        unset=Message("No cup: one track"),
        resets=("track", "style", "rounds"),
        titles={name: series_title(name) for name in SHIPPED_CUPS},
        designer=Message("Make one"),
        matters=lambda options: bool(options.get("cup")),
    ),
    Option(
        "style",
        Message("Style"),
        Message("A launcher is stronger, for long tracks"),
        "finger",
        STYLES,
        f"{_ART}/style-finger",
        titles={style: STYLE_TITLES[style] for style in STYLES},
        up_front=True,
        pictures={style: f"{_ART}/style-{style}" for style in STYLES},
    ),
    Option(
        "rounds",
        Message("Match"),
        Message("How many rounds win it"),
        2,
        _ROUNDS,
        f"{_ART}/rounds",
        titles={
            number: counted("First to {count} round", "First to {count} rounds", number) for number in _ROUNDS
        },
        matters=lambda options: not options.get("cup") or options.get("mode") in REAL_TIME,
    ),
    Option(
        "aid",
        Message("Aiming aid"),
        Message("For whoever has not chosen their own; it can be changed in play"),
        "bounce",
        AIDS,
        f"{_ART}/aid-path",
        titles={aid: AID_TITLES[aid] for aid in AIDS},
        by_seat=True,
    ),
    Option(
        "aids",
        Message("Hints and aids"),
        Message("Hint, the whole path and exact stepping. A little one always has her fairy"),
        True,
        (False, True),
        "common/hint",
    ),
    Option(
        "table",
        Message("Table"),
        Message("Where the track lies. It changes only the look"),
        None,
        THEMES,
        LOOKS["seaside"].picture,
        unset=Message("The track’s own"),
        titles={table: look.title for table, look in LOOKS.items()},
        pictures={None: f"{_ART}/track", **{table: look.picture for table, look in LOOKS.items()}},
    ),
    Option.switch(
        "strict", Message("Strict"), Message("The whole disc must be in the ring"), f"{_ART}/strict"
    ),
)


def use_of(players: int, options: Mapping[str, Any]) -> Use:
    """Raises BadOption."""
    mode = options["mode"]
    if players == 1 and mode in REAL_TIME:
        raise BadOption(Message("A race needs two players or more."))
    if players > 1 and mode == "solo":
        raise BadOption(Message("Solo is for one player, not {players}.", players=players))
    return Use("solo" if players == 1 else mode, options["style"], players, options["strict"])


def prepare(players: int, given: Mapping[str, Value]) -> Setup[Content]:
    options: dict[str, Any] = {option.name: option.default for option in OPTIONS} | dict(given)
    if not options["aids"]:
        options["aid"] = options["aid"].replace("path", "bounce")  # as the rules will have it
    if options["cup"]:
        return _prepare_cup(players, options, given)
    del options["cup"]  # so that a single track's options, and the records that go by them, are as in 1.0
    name = options["track"]
    track = _track_called(name) if name else None
    if track and (faults := track_problems(track)):
        raise BadFile(name, [fault.with_its_place for fault in faults])
    use = use_of(players, options)
    if track and "style" not in given and _is_too_long_for_a_finger(name, track, use):
        use = use._replace(style="launcher")
    if not track:
        track = shipped_track(name := _track_that_suits(use))
    if unfit := _unfit(name, track, use):
        raise BadOption(sentences(Message("“{title}” does not suit this.", title=track.label), unfit[0].text))
    track, aids = on_table(track, options["table"]), _aids(players, options)
    options |= {"mode": use.mode, "style": use.style, "track": name if name in SHIPPED else f"“{track.name}”"}
    return Setup(
        players,
        options,
        Content(track, Variant(use.mode, use.style, options["rounds"], use.strict, options["aids"]), aids),
    )


def _prepare_cup(players: int, options: dict[str, Any], given: Mapping[str, Value]) -> Setup[Content]:
    if options["track"]:
        raise BadOption(Message("A cup has five tracks of its own. Choose a cup or a track, not both."))
    cup, use = cup_called(name := options["cup"]), use_of(players, options)
    if faults := list(cup_problems(cup)):
        raise BadFile(name, faults)
    if use.mode in REAL_TIME and "rounds" not in given:
        options["rounds"] = staging.usual_rounds(use)
    cup = replace(cup, tracks=tuple(on_table(track, options["table"]) for track in cup.tracks))
    progress = staging.stage(cup, use, options["rounds"])
    first, mode = progress.stages[0], use.mode if use.mode in REAL_TIME else "turns"  # even alone
    variant = Variant(mode, first.style, progress.most, use.strict, options["aids"])
    options |= {"mode": use.mode, "cup": name if name in SHIPPED_CUPS else f"“{cup.name}”"}
    return Setup(players, options, Content(first.track, variant, _aids(players, options), progress))


def _aids(players: int, options: Mapping[str, Any]) -> Any:
    aids = tuple(options["aid"].split(","))
    if len(aids) not in (1, players):
        raise BadOption(
            Message(
                "aid lists {values} values: give one, or one for each of the {seats} seats",
                values=len(aids),
                seats=players,
            )
        )
    return aids


def afresh(setup: Setup[Content], given: Mapping[str, Value]) -> Setup[Content]:
    """Its designer may just have set a score to beat. Any other change to the file waits for set-up."""
    played = setup.content.track
    with suppress(BadFile):
        if (name := given.get("track")) and are_alike(kept := _track_called(str(name)), played):
            track = replace(played, to_beat=max(played.to_beat, kept.to_beat))
            return replace(setup, content=replace(setup.content, track=track))
    return setup


def needs(setup: Setup[Content]) -> tuple[str, ...]:
    content = setup.content
    return (
        (FLICK_RULES,) if content.track.has_extras or content.cup or not content.variant.allows_aids else ()
    )


def _track_called(name: str) -> Track:
    return shipped_track(name) if name in SHIPPED else read_track(typed_path(name))


def _is_too_long_for_a_finger(name: str, track: Track, use: Use) -> bool:
    def least_share(style: Style) -> float:
        if (known := measures.least_share(name, use._replace(style=style))) is not None:
            return known
        return min(survey(task).finish().share for task in tasks_for(track, use._replace(style=style)))

    if track_problems(track, use, try_shots=False):
        return False
    return least_share("finger") < HOPELESS and least_share("finger") < least_share("launcher")


def _track_that_suits(use: Use) -> str:
    lanes = use.players if use.mode in REAL_TIME else 1
    tracks = ((name, shipped_track(name)) for name in SHIPPED)
    return next(
        name for name, track in tracks if len(track.plan.lanes) == lanes and not _unfit(name, track, use)
    )


def _unfit(name: str, track: Track, use: Use) -> list[Problem]:
    """A shipped track that is known to score need not be tried again."""
    return track_problems(track, use, try_shots=not measures.least_share(name, use))
