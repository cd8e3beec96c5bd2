"""Finds what no real game could have led to, in a state from a file or a view from another machine."""

from collections import Counter
from collections.abc import Iterator

from boardgames_gui.core.rules import Setup
from boardgames_gui.games.mice_and_mystics.content import checks
from boardgames_gui.games.mice_and_mystics.content.checks import unknown
from boardgames_gui.games.mice_and_mystics.rules import movement, tasks
from boardgames_gui.games.mice_and_mystics.rules.state import Content, State
from boardgames_gui.games.mice_and_mystics.rules.table import Table


def table_problems(table: Table, players: int) -> Iterator[str]:
    if problems := [*checks.face_problems(table.face), *_unknown_names(table)]:
        yield from problems
        return
    names, kinds = [figure.name for figure in table.figures], {figure.kind for figure in table.figures}
    seats = [
        *table.ready,
        *(table.question.seats if table.question else ()),
        *(m.seat or 0 for m in table.party),
    ]
    if not table.party or len(table.party) > 6 or len(set(names)) < len(names) or max(seats) >= players:
        yield "a figure is missing or doubled, or names a seat where nobody sits"
    if any(not movement.fits(table, f, f.space) if f.space else not f.is_mouse for f in table.figures):
        yield "a figure stands where it does not fit"
    if any(figure.poison > figure.wounds or figure.wounds >= table.life(figure) for figure in table.figures):
        yield "a figure has wounds that it could not have"
    cards = Counter((card.kind, card.boss_card) for card in table.track)
    if max(cards.values(), default=1) > 1 or not kinds.issuperset(kind for kind, _ in cards):
        yield "the track has a card too many"
    for card in (*table.track, *filter(None, [table.active])):
        minion = table.book.minions.get(card.kind)
        if card.boss_card is not None and card.boss_card >= len(minion.cards if minion else ()):
            yield "the track has a boss card that there is not"
    mice = [None, *(mouse.name for mouse in table.party)]
    if (table.turn and table.turn.mouse not in mice) or (table.question and table.question.mouse not in mice):
        yield "it is the turn of a mouse that is not there"


def _unknown_names(table: Table) -> Iterator[str]:
    book, question, spaces = table.book, table.question, table.ground.spaces
    replies = question.replies if question else ()
    held = [name for figure in table.figures for name in (*figure.worn, *figure.pack, *figure.abilities)]
    held += [name for hero in book.heroes.values() for name in hero.gear]
    yield from unknown("figures", "hero", (mouse.kind for mouse in table.party), book.heroes)
    yield from unknown("figures", "minion", (minion.kind for minion in table.minions), book.minions)
    yield from unknown(
        "active", "card", [table.active.kind] if table.active else [], [*book.heroes, *book.minions]
    )
    yield from unknown(
        "cards",
        "card",
        (*held, *table.stash, question.card if question else None, *(r.card for r in replies)),
        book.cards,
    )
    yield from unknown("encounter", "encounter", [table.encounter], book.encounters)
    places = [
        *(f.space for f in table.figures),
        *(way.space for way in table.ways),
        *(r.space for r in replies),
    ]
    yield from unknown(
        "spaces", "space", [*places, table.goal.space if table.goal.room == table.face.id else None], spaces
    )


def state_problems(state: State, setup: Setup[Content]) -> list[str]:
    table, content = state.table, setup.content
    if (table.book, state.chapter, state.tiles, state.players) != (
        content.book,
        content.chapter,
        content.tiles,
        setup.players,
    ):
        return ["its chapter, cards and tiles are not those of the set-up"]
    problems = [problem for tile in state.tiles.values() for problem in checks.tile_problems(tile)]
    problems = problems or [
        *checks.book_problems(table.book),
        *checks.unknown("the set-up's party", "hero", content.party, table.book.heroes),
        *checks.chapter_problems(state.chapter, table.book, state.tiles),
    ]
    return problems or list(table_problems(table, setup.players)) or list(_play_problems(state))


def _play_problems(state: State) -> Iterator[str]:
    table, book = state.table, state.table.book
    found = [task.card for task in state.agenda if isinstance(task, tasks.Stow)]
    held = [name for mouse in table.party for name in (*mouse.worn, *mouse.pack)]
    boxed = Counter({name: card.copies for name, card in book.cards.items() if card.is_searched_for})
    boxed.update(name for mouse in table.party for name in book.heroes[mouse.kind].gear)
    if (
        Counter((*state.search.cards, *state.search.discards, *state.reserved, *table.stash, *found, *held))
        != boxed
    ):
        yield "search cards have been lost or added"
    encounters = [*state.encounters.cards, *state.encounters.discards, *filter(None, [table.encounter])]
    if sorted(encounters) != sorted(
        name for name, card in book.encounters.items() if card.grade in state.chapter.grades
    ):
        yield "encounter cards have been lost or added"
    if table.face.id not in state.chapter.rooms or any(
        way.to not in state.chapter.rooms for way in table.ways
    ):
        yield "the party is in, or beside, a room that the chapter does not have"
    names = [None, *(mouse.name for mouse in table.party)]
    if any(getattr(task, "mouse", None) not in names for task in state.agenda):
        yield "something is to happen to a mouse that is not there"
    placing = any(isinstance(task, tasks.Order) for task in state.agenda)
    if (
        table.phase == "play"
        and not placing
        and {f.kind for f in table.figures} != {c.kind for c in table.track}
    ):
        yield "a figure has no card on the track"
    if table.phase == "play" and (not table.mice or table.page >= table.end_page):
        yield "the chapter should have ended"
    waits = table.question or state.next_ms is not None
    if table.phase in ("play", "ending") and not (
        waits if state.agenda else table.turn and table.find(table.turn.mouse) and not waits
    ):
        yield "nobody can act"
    if state.next_ms is not None and not 0 < state.next_ms - state.now_ms <= 1000:
        yield "the next minion would never act"
