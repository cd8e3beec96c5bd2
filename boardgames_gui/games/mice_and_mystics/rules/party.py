"""Before the chapter: which mice go, what each knows, and who plays which."""

from msgspec.structs import replace

from boardgames_gui.core.chance import Chance
from boardgames_gui.core.errors import Refused
from boardgames_gui.core.ready import PRESS_READY, Ready, with_ready
from boardgames_gui.core.rules import Seat, Setup
from boardgames_gui.core.sentences import Message, authored, sentences
from boardgames_gui.games.mice_and_mystics.content import effects as fx
from boardgames_gui.games.mice_and_mystics.content.chapter import AGAIN, face_named
from boardgames_gui.games.mice_and_mystics.content.checks import effect_lists, flags_set_in
from boardgames_gui.games.mice_and_mystics.content.pages import Page
from boardgames_gui.games.mice_and_mystics.rules import exploring, gear, moves, owners, tasks
from boardgames_gui.games.mice_and_mystics.rules.board import Board, Figure, TrackCard
from boardgames_gui.games.mice_and_mystics.rules.draft import Draft, without
from boardgames_gui.games.mice_and_mystics.rules.state import Baggage, Content, Deck, State

SO_FAR = authored("The story so far")  # it stands among the chapter's own passages
MORE_PAGES = {"easy": 2, "normal": 0, "hard": -1}
MORE_LIFE = {"easy": 2, "normal": 0, "hard": 0}


def lay_out(setup: Setup[Content]) -> State:
    content, chapter, book = setup.content, setup.content.chapter, setup.content.book
    board = Board(
        book=book,
        title=chapter.title,
        absent=chapter.absent,
        star=chapter.star,
        face=face_named(chapter.start[0], content.tiles),
        figures=(),
        end_page=max(2, chapter.end_page + MORE_PAGES[content.difficulty]),
        extra_life=MORE_LIFE[content.difficulty],
        lucky=content.lucky,
        goal=chapter.goal,
        recap=(Page(SO_FAR.id, chapter.so_far or chapter.about, chapter.picture),),
    )
    for hero, seat in owners.deal(content.party, content.owners, setup.players, setup.first).items():
        mouse = new_mouse(board, hero, seat, content.baggage)
        board = replace(board, figures=(*board.figures, mouse))
    # A chapter that is played again must not find its own deeds already done.
    own_flags = flags_set_in(chapter)
    flags = [
        flag for flag in (content.baggage.achievements if content.baggage else ()) if flag not in own_flags
    ]
    tries = [
        a for a in (content.campaign.attempts if content.campaign else ()) if a.chapter == content.number
    ]
    if tries and not tries[-1].won:
        flags.append(AGAIN)
    return State(
        board=board,
        chapter=chapter,
        tiles=content.tiles,
        players=setup.players,
        difficulty=content.difficulty,
        players_settle_ties=content.players_settle_ties,
        chance=Chance(setup.seed),
        search=Deck(
            tuple(
                name for name, card in book.cards.items() if card.is_searched_for for _ in range(card.copies)
            )
        ),
        encounters=Deck(
            tuple(name for name, card in book.encounters.items() if card.grade in chapter.grades)
        ),
        flags=tuple(flags),
        campaign=content.campaign.id if content.campaign else None,
        baggage=content.baggage,
    )


def new_mouse(board: Board, hero: str, seat: Seat, baggage: Baggage | None) -> Figure:
    """With its gear on, no cheese, and one ability unless it has learnt more in a campaign."""
    own, free = board.book.heroes[hero], gear.unowned_abilities(board, hero)
    abilities = (baggage and baggage.abilities.get(hero)) or sorted(
        free, key=lambda name: name != own.ability
    )[:1]
    return Figure(hero, hero, seat=seat, worn=own.gear, abilities=tuple(abilities))


def one_more(draft: Draft, hero: str, beside: Figure) -> Figure:
    """For the player with the fewest mice."""
    seats = [mouse.seat for mouse in draft.board.party]
    seat = min(range(draft.state.players), key=lambda seat: (seats.count(seat), seat != beside.seat))
    return new_mouse(draft.board, hero, seat, draft.state.baggage)


def choose(draft: Draft, seat: Seat, action: moves.Action) -> None:
    """Raises Refused."""
    board = draft.board
    mice = {mouse.kind: mouse for mouse in board.party}
    match action:
        case Ready():
            draft.lay(ready=with_ready(board.ready, seat))
            if len(draft.board.ready) == draft.state.players:
                _begin(draft)
        case moves.Swap(hero, old) if old in mice and hero in board.book.heroes and hero not in mice:
            if hero in board.absent:
                name = authored(board.book.heroes[hero].name)
                raise Refused(Message("{mouse} is not with the party in this chapter.", mouse=name))
            rest = replace(board, figures=tuple(mouse for mouse in board.party if mouse.kind != old))
            new = new_mouse(rest, hero, mice[old].seat or 0, draft.state.baggage)
            draft.lay(figures=tuple(new if mouse.kind == old else mouse for mouse in board.party))
        case moves.Learn(hero, ability) if hero in mice:
            name = board.name_of(mice[hero])
            if draft.state.baggage and hero in draft.state.baggage.abilities:
                raise Refused(Message("{mouse} keeps what was learnt in earlier chapters.", mouse=name))
            if ability not in gear.unowned_abilities(board, hero):
                raise Refused(Message("{mouse} cannot take that ability.", mouse=name))
            draft.change(mice[hero].id, abilities=(ability,))
        case moves.Entrust(hero, to) if hero in mice and to < draft.state.players:
            _entrust(draft, mice[hero], to)
        case _:
            raise Refused(sentences(Message("Pick your mice."), PRESS_READY))


def _entrust(draft: Draft, mouse: Figure, seat: Seat) -> None:
    """Whoever would be left with no mouse gets one in return."""
    party = draft.board.party
    if sum(other.seat == mouse.seat for other in party) == 1:
        for other in [other for other in party if other.seat == seat][:1]:
            draft.change(other.id, seat=mouse.seat)
    draft.change(mouse.id, seat=seat)


def _begin(draft: Draft) -> None:
    chapter, baggage, cards = draft.state.chapter, draft.state.baggage, draft.state.search.cards

    def take(wanted: list[str]) -> tuple[str, ...]:
        nonlocal cards
        taken = []
        for name in (name for name in wanted if name in cards):
            cards = without(cards, name)
            taken.append(name)
        return tuple(taken)

    if chapter.star and all(mouse.kind != chapter.star for mouse in draft.board.party):
        draft.lay(figures=(*draft.board.figures, one_more(draft, chapter.star, draft.board.party[-1])))
    stash = take(list(chapter.stash))
    for mouse in draft.board.party:
        kept = take([baggage.keepsakes.get(mouse.kind, "")] if baggage else [])
        draft.change(mouse.id, pack=kept, cheese=0 if baggage else chapter.seasoning)
    given = (e.card for effects in effect_lists(chapter).values() for e in effects if isinstance(e, fx.Draw))
    draft.keep(reserved=take([name for name in dict.fromkeys(given) if name]))
    draft.keep(
        search=Deck(draft.shuffled(cards)), encounters=Deck(draft.shuffled(draft.state.encounters.cards))
    )
    draft.lay(phase="play", stash=stash, track=tuple(TrackCard(mouse.kind) for mouse in draft.board.party))
    draft.then(tasks.Narrate(chapter.passages["opening"]))
    exploring.enter(draft, *chapter.start)
