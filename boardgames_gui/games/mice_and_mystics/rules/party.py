"""Before the chapter: which mice go, what each knows, and who plays which."""

from msgspec.structs import replace

from boardgames_gui.core.chance import Chance
from boardgames_gui.core.errors import Refused
from boardgames_gui.core.rules import Seat, Setup
from boardgames_gui.games.mice_and_mystics.content import effects as fx
from boardgames_gui.games.mice_and_mystics.content.chapter import Passage, face_named
from boardgames_gui.games.mice_and_mystics.content.checks import effect_lists, flags_set_in
from boardgames_gui.games.mice_and_mystics.rules import exploring, gear, moves, tasks
from boardgames_gui.games.mice_and_mystics.rules.play import Play, without
from boardgames_gui.games.mice_and_mystics.rules.state import Baggage, Content, Deck, State
from boardgames_gui.games.mice_and_mystics.rules.table import Figure, Table, TrackCard

MORE_PAGES = {"easy": 2, "normal": 0, "hard": -1}
MORE_LIFE = {"easy": 2, "normal": 0, "hard": 0}


def lay_out(setup: Setup[Content]) -> State:
    content, chapter, book = setup.content, setup.content.chapter, setup.content.book
    table = Table(
        book=book,
        title=chapter.title,
        absent=chapter.absent,
        face=face_named(chapter.start[0], content.tiles),
        figures=(),
        end_page=max(2, chapter.end_page + MORE_PAGES[content.difficulty]),
        extra_life=MORE_LIFE[content.difficulty],
        goal=chapter.goal,
        recap=(Passage("The story so far", chapter.so_far or chapter.about, chapter.picture),),
    )
    for place, hero in enumerate(content.party):
        mouse = new_mouse(table, hero, (setup.first + place) % setup.players, content.baggage)
        table = replace(table, figures=(*table.figures, mouse))
    # A chapter that is played again must not find its own deeds already done.
    own_flags = flags_set_in(chapter)
    return State(
        table=table,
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
        flags=tuple(
            flag
            for flag in (content.baggage.achievements if content.baggage else ())
            if flag not in own_flags
        ),
        campaign=content.campaign.id if content.campaign else None,
        baggage=content.baggage,
    )


def new_mouse(table: Table, hero: str, seat: Seat, baggage: Baggage | None) -> Figure:
    """With its gear on, no cheese, and one ability unless it has learnt more in a campaign."""
    own, free = table.book.heroes[hero], gear.unowned_abilities(table, hero)
    abilities = (baggage and baggage.abilities.get(hero)) or sorted(
        free, key=lambda name: name != own.ability
    )[:1]
    return Figure(own.name, hero, seat=seat, worn=own.gear, abilities=tuple(abilities))


def choose(play: Play, seat: Seat, action: moves.Action) -> None:
    """Raises Refused."""
    table = play.table
    mice = {mouse.kind: mouse for mouse in table.party}
    match action:
        case moves.Ready():
            play.lay(ready=tuple(sorted({*table.ready, seat})))
            if len(table.ready) + (seat not in table.ready) == play.state.players:
                _begin(play)
        case moves.Swap(hero, old) if old in mice and hero in table.book.heroes and hero not in mice:
            if hero in table.absent:
                raise Refused(f"{table.book.heroes[hero].name} is not with the party in this chapter.")
            rest = replace(table, figures=tuple(mouse for mouse in table.party if mouse.kind != old))
            new = new_mouse(rest, hero, mice[old].seat or 0, play.state.baggage)
            play.lay(figures=tuple(new if mouse.kind == old else mouse for mouse in table.party))
        case moves.Learn(hero, ability) if hero in mice:
            if play.state.baggage and hero in play.state.baggage.abilities:
                raise Refused(f"{mice[hero].name} keeps what was learnt in earlier chapters.")
            if ability not in gear.unowned_abilities(table, hero):
                raise Refused(f"{mice[hero].name} cannot take that ability.")
            play.change(mice[hero].name, abilities=(ability,))
        case moves.Entrust(hero, to) if hero in mice and to < play.state.players:
            _entrust(play, mice[hero], to)
        case _:
            raise Refused("Choose the party, and then press Ready.")


def _entrust(play: Play, mouse: Figure, seat: Seat) -> None:
    """Whoever would be left with no mouse gets one in return."""
    party = play.table.party
    if sum(other.seat == mouse.seat for other in party) == 1:
        for other in [other for other in party if other.seat == seat][:1]:
            play.change(other.name, seat=mouse.seat)
    play.change(mouse.name, seat=seat)


def _begin(play: Play) -> None:
    chapter, baggage, cards = play.state.chapter, play.state.baggage, play.state.search.cards

    def take(wanted: list[str]) -> tuple[str, ...]:
        nonlocal cards
        taken = []
        for name in (name for name in wanted if name in cards):
            cards = without(cards, name)
            taken.append(name)
        return tuple(taken)

    stash = take(list(chapter.stash))
    for mouse in play.table.party:
        kept = take([baggage.keepsakes.get(mouse.kind, "")] if baggage else [])
        play.change(mouse.name, pack=kept, cheese=0 if baggage else chapter.seasoning)
    given = (e.card for effects in effect_lists(chapter).values() for e in effects if isinstance(e, fx.Draw))
    play.keep(reserved=take([name for name in dict.fromkeys(given) if name]))
    play.keep(search=Deck(play.shuffled(cards)), encounters=Deck(play.shuffled(play.state.encounters.cards)))
    play.lay(phase="play", stash=stash, track=tuple(TrackCard(mouse.kind) for mouse in play.table.party))
    play.then(tasks.Narrate(chapter.passages["opening"]))
    exploring.enter(play, *chapter.start)
