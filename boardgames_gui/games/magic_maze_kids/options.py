"""The options of Magic Maze Kids, and which of them go together."""

from collections.abc import Mapping
from typing import Any

from boardgames_gui.core.errors import BadOption
from boardgames_gui.core.options import Option, Value
from boardgames_gui.core.paths import typed_path
from boardgames_gui.core.rules import Outcome, Setup
from boardgames_gui.games.magic_maze_kids import content
from boardgames_gui.games.magic_maze_kids.rules.state import Challenges, Content

USUAL_CARDS = 3
_ART = "magic_maze_kids"
_TIME_CHALLENGES = ("dont-run-out", "limited-time", "less-time")
_TALK: tuple[Any, ...] = ("no-planning", "no-communication", "silence")  # strictest first
_FIRST_MARKERS: dict[Value, int] = {False: 0, 15: 1, 10: 2, 5: 3}

OPTIONS = (
    Option(
        "board",
        "Board",
        "A tutorial, or one of the four forests",
        content.TUTORIALS[0],
        content.BOARDS,
        f"{_ART}/board",
        file_format=content.BOARD.name,
        titles={name: f"Board {name}" for name in "ABCD"},
    ),
    Option(
        "cards", "Cards", "More make a longer game, on C and D", USUAL_CARDS, (3, 4, 5, 6, 8), f"{_ART}/cards"
    ),
    Option(
        "sand",
        "Sand",
        "Minutes in the timer: more for small children",
        5,
        (5, 7, 10),
        "common/hourglass",
        titles={minutes: f"{minutes} minutes" for minutes in (5, 7, 10)},
    ),
    Option.switch("silence", "Silence", "Talk only at a new card or a flip", f"{_ART}/hush"),
    Option.switch("no-communication", "No communication", "Silence, and no pointing", f"{_ART}/no-pointing"),
    Option.switch("no-planning", "No planning", "No talking or pointing at all", f"{_ART}/no-planning"),
    Option.switch("swap-tiles", "Swap tiles", "Pass them left after each card", f"{_ART}/swap"),
    Option.switch("dont-run-out", "Don’t run out", "An empty timer loses, on D", f"{_ART}/run-out"),
    Option.switch("limited-time", "Limited time", "Three flips at most, on D", f"{_ART}/limited"),
    Option(
        "less-time",
        "Less time",
        "At most this many minutes of standard sand, on D",
        False,
        tuple(_FIRST_MARKERS),
        f"{_ART}/less",
        titles={15: "Two flips", 10: "One flip", 5: "No flips"},
        synonyms={"true": 15},
    ),
)


def prepare(players: int, given: Mapping[str, Value]) -> Setup[Content]:
    options: dict[str, Any] = {option.name: option.default for option in OPTIONS} | dict(given)
    name = str(given.get("board") or _board_that_suits(options))
    board = content.shipped_board(name) if name in content.BOARDS else content.read_board(typed_path(name))
    options["board"] = name if name in content.BOARDS else f"“{board.title}”"

    titles = {option.name: option.title for option in OPTIONS}
    for challenge in _TIME_CHALLENGES:
        if options[challenge] and not (board.timed and board.deck):
            raise BadOption(f"“{titles[challenge]}” needs the sand timer, which only board D has.")
    if options["cards"] != USUAL_CARDS and not (board.deck and board.any_order):
        raise BadOption(f"More than {USUAL_CARDS} cards can be stacked only on boards C and D.")

    challenges = Challenges(
        talk=next((talk for talk in _TALK if options[talk]), "free"),
        swap_tiles=options["swap-tiles"],
        dont_run_out=options["dont-run-out"],
        limited_time=bool(options["limited-time"] or options["less-time"]),
        first_marker=_FIRST_MARKERS[options["less-time"]],
        sand_ms=options["sand"] * 60_000,
    )
    deck = getattr(content.shipped_decks(), board.deck) if board.deck else ()
    return Setup(players, options, Content(board, deck, options["cards"] if deck else 0, challenges))


def _board_that_suits(options: Mapping[str, Value]) -> str:
    changed = {option.name for option in OPTIONS if options[option.name] != option.default}
    if changed & {"sand", *_TIME_CHALLENGES}:
        return "D"
    return "C" if "cards" in changed else "A" if changed - {"board"} else content.TUTORIALS[0]


def sequel(options: Mapping[str, Value], outcome: Outcome) -> tuple[str, dict[str, Value]] | None:
    """After a win, the next stop on the trail."""
    if not outcome.won or options.get("board") not in content.TRAIL[:-1]:
        return None
    board = content.TRAIL[content.TRAIL.index(str(options["board"])) + 1]
    kept = {
        o.name: options[o.name] for o in OPTIONS if options.get(o.name) in o.choices and o.name != "cards"
    }
    return f"Next: {OPTIONS[0].title_of(board)}", kept | {"board": board}
