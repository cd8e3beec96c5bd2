"""Finds what no real game could have led to, in a state from a file or a view from another machine."""

from collections import Counter
from collections.abc import Iterator

from boardgames_gui.core.rules import Setup
from boardgames_gui.core.sentences import Message, fits
from boardgames_gui.games.mice_and_mystics.content import checks
from boardgames_gui.games.mice_and_mystics.content.chapter import face_named
from boardgames_gui.games.mice_and_mystics.content.checks import unknown
from boardgames_gui.games.mice_and_mystics.content.own_pictures import picture_problems
from boardgames_gui.games.mice_and_mystics.rules import movement, tasks
from boardgames_gui.games.mice_and_mystics.rules.board import Board
from boardgames_gui.games.mice_and_mystics.rules.names import minion_id
from boardgames_gui.games.mice_and_mystics.rules.state import Content, State

_LONGEST_QUESTION = 1000


def board_problems(board: Board, players: int) -> Iterator[Message]:
    pictures = picture_problems(board.book.pictures)
    if problems := [*checks.face_problems(board.face, "face"), *_unknown_names(board), *pictures]:
        yield from problems
        return
    ids, kinds = [figure.id for figure in board.figures], {figure.kind for figure in board.figures}
    seats = [
        *board.ready,
        *board.lucky,
        *(board.question.seats if board.question else ()),
        *(m.seat or 0 for m in board.party),
    ]
    if not board.party or len(board.party) > 6 or len(set(ids)) < len(ids) or max(seats) >= players:
        yield Message("a figure is missing or doubled, or names a seat where nobody sits")
    if any(f.id != (f.kind if f.is_mouse else minion_id(f.kind, f.number)) for f in board.figures):
        yield Message("a figure has an id that does not go with its kind and number")
    if any(not movement.fits(board, f, f.space) if f.space else not f.is_mouse for f in board.figures):
        yield Message("a figure stands where it does not fit")
    if any(figure.poison > figure.wounds or figure.wounds >= board.life(figure) for figure in board.figures):
        yield Message("a figure has wounds that it could not have")
    cards = Counter((card.kind, card.boss_card) for card in board.track)
    if max(cards.values(), default=1) > 1 or not kinds.issuperset(kind for kind, _ in cards):
        yield Message("the track has a card too many")
    for card in (*board.track, *filter(None, [board.active])):
        minion = board.book.minions.get(card.kind)
        if card.boss_card is not None and card.boss_card >= len(minion.cards if minion else ()):
            yield Message("the track has a boss card that there is not")
    mice = [None, *(mouse.id for mouse in board.party)]
    if (board.turn and board.turn.mouse not in mice) or (board.question and board.question.mouse not in mice):
        yield Message("it is the turn of a mouse that is not there")
    if board.question and (board.question.about == "roll") != bool(board.question.clash):
        yield Message("there are dice to roll, and no attack")
    words = (
        [board.question.text, *(reply.label for reply in board.question.replies)] if board.question else []
    )
    if not all(fits(each, _LONGEST_QUESTION) for each in words):
        yield Message("the question is too long")


def _unknown_names(board: Board) -> Iterator[Message]:
    book, question, spaces = board.book, board.question, board.terrain.spaces
    replies = question.replies if question else ()
    held = [
        name
        for figure in board.figures
        for name in (*figure.worn, *figure.pack, *figure.abilities, *figure.gains)
    ]
    held += [thing.card for thing in board.things]
    held += [hero.knack for hero in book.heroes.values() if hero.knack]
    held += [name for hero in book.heroes.values() for name in hero.gear]
    yield from unknown("figures", "hero", (mouse.kind for mouse in board.party), book.heroes)
    yield from unknown("star", "hero", [board.star], book.heroes)
    yield from unknown("figures", "minion", (minion.kind for minion in board.minions), book.minions)
    yield from unknown(
        "active", "card", [board.active.kind] if board.active else [], [*book.heroes, *book.minions]
    )
    yield from unknown(
        "cards",
        "card",
        (*held, *board.stash, question.card if question else None, *(r.card for r in replies)),
        book.cards,
    )
    yield from unknown(
        "encounter", "encounter", [board.encounter, question.encounter if question else None], book.encounters
    )
    yield from unknown("question", "minion", question.minions if question else (), book.minions)
    places = [
        *(f.space for f in board.figures),
        *(way.space for way in board.ways),
        *(r.space for r in replies),
        board.lesson.space if board.lesson else None,
        *(thing.space for thing in board.things if thing.room == board.face.id),
    ]
    yield from unknown(
        "spaces", "space", [*places, board.goal.space if board.goal.room == board.face.id else None], spaces
    )


def state_problems(state: State, setup: Setup[Content]) -> list[Message]:
    board, content = state.board, setup.content
    if (board.book, state.chapter, state.tiles, state.players) != (
        content.book,
        content.chapter,
        content.tiles,
        setup.players,
    ):
        return [Message("its chapter, cards and tiles are not those of the set-up")]
    if board.lucky != content.lucky:
        return [Message("its horseshoes are not those of the set-up")]
    problems = [problem for tile in state.tiles.values() for problem in checks.tile_problems(tile)]
    problems = problems or [
        *checks.book_problems(board.book),
        *checks.unknown("setup.content.party", "hero", content.party, board.book.heroes),
        *checks.chapter_problems(state.chapter, board.book, state.tiles),
    ]
    return problems or list(board_problems(board, setup.players)) or list(_play_problems(state))


def _play_problems(state: State) -> Iterator[Message]:
    board, book = state.board, state.board.book
    found = [task.card for task in state.agenda if isinstance(task, tasks.Stow)]
    held = [name for mouse in board.party for name in (*mouse.worn, *mouse.pack)]
    boxed = Counter({name: card.copies for name, card in book.cards.items() if card.is_searched_for})
    boxed.update(name for mouse in board.party for name in book.heroes[mouse.kind].gear)
    if (
        Counter((*state.search.cards, *state.search.discards, *state.reserved, *board.stash, *found, *held))
        != boxed
    ):
        yield Message("search cards have been lost or added")
    encounters = [*state.encounters.cards, *state.encounters.discards, *filter(None, [board.encounter])]
    if sorted(encounters) != sorted(
        name for name, card in book.encounters.items() if card.grade in state.chapter.grades
    ):
        yield Message("encounter cards have been lost or added")
    if board.face.id not in state.chapter.rooms or any(
        way.to not in state.chapter.rooms for way in board.ways
    ):
        yield Message("the party is in, or beside, a room that the chapter does not have")
    for goal in filter(None, (state.aim, *(errand.goal for errand in state.errands))):
        yield from unknown("errands", "room", [goal.room], state.chapter.rooms)
        if goal.room in state.chapter.rooms:
            yield from unknown(
                "errands", "space", [goal.space], face_named(goal.room, state.tiles).terrain.spaces
            )
    mice = [None, *(mouse.id for mouse in board.party)]
    if any(task.mouse not in mice for task in state.agenda if isinstance(task, tasks.OfAMouse)):
        yield Message("something is to happen to a mouse that is not there")
    yield from unknown(
        "agenda", "card", (t.card for t in state.agenda if isinstance(t, tasks.ShowCard)), book.cards
    )
    placing = any(isinstance(task, tasks.Order) for task in state.agenda)
    if (
        board.phase == "play"
        and not placing
        and {f.kind for f in board.figures} != {c.kind for c in board.track}
    ):
        yield Message("a figure has no card on the track")
    if board.phase == "play" and (not board.mice or board.page >= board.end_page):
        yield Message("the chapter should have ended")
    waits = board.question or state.next_ms is not None
    if board.phase in ("play", "ending") and not (
        waits if state.agenda else board.turn and board.find(board.turn.mouse) and not waits
    ):
        yield Message("nobody can act")
    if state.next_ms is not None and not 0 < state.next_ms - state.now_ms <= 1000:
        yield Message("the next minion would never act")
