"""The options of Magic Maze Kids, and which of them go together."""

from collections.abc import Mapping
from itertools import pairwise

from boardgames_gui.core.errors import BadOption
from boardgames_gui.core.game import Sequel
from boardgames_gui.core.options import Option, Value
from boardgames_gui.core.paths import typed_path
from boardgames_gui.core.rules import Outcome, Setup
from boardgames_gui.core.sentences import Message, counted
from boardgames_gui.games.magic_maze_kids import content
from boardgames_gui.games.magic_maze_kids.pictures import picture
from boardgames_gui.games.magic_maze_kids.rules.state import Challenges, Content, Talk
from boardgames_gui.games.magic_maze_kids.titles import board_title

GAME_ID = "magic-maze-kids"
USUAL_CARDS = 3
_TIME_CHALLENGES = ("dont-run-out", "limited-time", "less-time")
_TALK: tuple[Talk, ...] = ("no-planning", "no-communication", "silence")  # strictest first
_FIRST_MARKERS: dict[Value, int] = {False: 0, 15: 1, 10: 2, 5: 3}
_SAND_MINUTES = (5, 7, 10)


def _has_sand(options: Mapping[str, Value]) -> bool:
    """A file is known here only by its title, so its sand is mentioned if somebody has changed it."""
    name = str(options.get("board"))
    return (
        content.shipped_board(name).timed
        if name in content.STOPS
        else options.get("sand") != _SAND_MINUTES[0]
    )


OPTIONS = (
    Option(
        "board",
        Message("Board"),
        Message("A tutorial, one of the four forests, or a new one every time"),
        content.TUTORIALS[0],
        (*content.BOARDS, *content.NEW_FORESTS),
        picture("board"),
        file_format=content.BOARD.name,
        titles={name: board_title(name) for name in content.STOPS},
    ),
    Option(
        "cards",
        Message("Cards"),
        Message("More make a longer game, on C and D"),
        USUAL_CARDS,
        (3, 4, 5, 6, 8),
        picture("cards"),
        matters=lambda options: options.get("board") not in content.TUTORIALS,
    ),
    Option(
        "sand",
        Message("Sand"),
        Message("Minutes in the timer: more for small children"),
        5,
        _SAND_MINUTES,
        "common/hourglass",
        titles={minutes: counted("{count} minute", "{count} minutes", minutes) for minutes in _SAND_MINUTES},
        matters=_has_sand,
    ),
    Option.switch(
        "silence", Message("Silence"), Message("Talk only at a new card or a flip"), picture("hush")
    ),
    Option.switch(
        "no-communication",
        Message("No communication"),
        Message("Silence, and no pointing"),
        picture("no-pointing"),
    ),
    Option.switch(
        "no-planning",
        Message("No planning"),
        Message("No talking or pointing at all"),
        picture("no-planning"),
    ),
    Option.switch(
        "swap-tiles", Message("Swap tiles"), Message("Pass them left after each card"), picture("swap")
    ),
    Option.switch(
        "dont-run-out",
        Message("Don’t run out"),
        Message("On board D, running out of sand loses"),
        picture("run-out"),
    ),
    Option.switch(
        "limited-time", Message("Limited time"), Message("Three flips at most, on D"), picture("limited")
    ),
    Option(
        "less-time",
        Message("Less time"),
        Message("At most this many minutes of standard sand, on D"),
        False,
        tuple(_FIRST_MARKERS),
        picture("less"),
        titles={15: Message("Two flips"), 10: Message("One flip"), 5: Message("No flips")},
        synonyms={"true": 15},
    ),
)


def prepare(players: int, given: Mapping[str, Value]) -> Setup[Content]:
    options = {option.name: option.default for option in OPTIONS} | dict(given)
    name = str(given.get("board") or _board_that_suits(options))
    board = content.shipped_board(name) if name in content.STOPS else content.read_board(typed_path(name))
    options["board"] = name if name in content.STOPS else f"“{board.title}”"
    cards, minutes = int(options["cards"] or 0), int(options["sand"] or 0)

    for option in OPTIONS:
        if option.name in _TIME_CHALLENGES and options[option.name] and not (board.timed and board.deck):
            raise BadOption(
                Message("“{option}” needs the sand timer, which only board D has.", option=option.title)
            )
    if cards != USUAL_CARDS and not (board.deck and board.any_order):
        raise BadOption(
            Message("More than {usual} cards can be stacked only on boards C and D.", usual=USUAL_CARDS)
        )

    challenges = Challenges(
        talk=next((talk for talk in _TALK if options[talk]), "free"),
        swap_tiles=bool(options["swap-tiles"]),
        dont_run_out=bool(options["dont-run-out"]),
        limited_time=bool(options["limited-time"] or options["less-time"]),
        first_marker=_FIRST_MARKERS[options["less-time"]],
        sand_ms=minutes * 60_000,
    )
    deck = content.shipped_decks().named(board.deck) if board.deck else ()
    return Setup(players, options, Content(board, deck, cards if deck else 0, challenges))


def _board_that_suits(options: Mapping[str, Value]) -> str:
    changed = {option.name for option in OPTIONS if options[option.name] != option.default}
    if changed & {"sand", *_TIME_CHALLENGES}:
        return "D"
    if "cards" in changed:
        return "C"
    return "A" if changed - {"board"} else content.TUTORIALS[0]


def sequel(options: Mapping[str, Value], outcome: Outcome) -> Sequel | None:
    """After a win, the next stop on the trail. A new forest leads where its board does, and D to its own."""
    name, onward = str(options.get("board")), dict(pairwise((*content.TRAIL, content.STOPS[-1])))
    board = onward.get(content.NEW_FORESTS.get(name, name))
    if not outcome.won or not board or board == name:
        return None
    kept = {
        o.name: options[o.name] for o in OPTIONS if options.get(o.name) in o.choices and o.name != "cards"
    }
    return Sequel(Message("Next: {board}", board=board_title(board)), kept | {"board": board})
