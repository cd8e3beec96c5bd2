"""Searching, packs, slots, sharing and levelling up."""

from collections.abc import Iterable
from contextlib import suppress

from boardgames_gui.core.errors import Refused
from boardgames_gui.core.text import listed
from boardgames_gui.games.mice_and_mystics.content.cards import Card
from boardgames_gui.games.mice_and_mystics.rules import conditions, sight, tasks
from boardgames_gui.games.mice_and_mystics.rules.moves import Equip, Learn, Share
from boardgames_gui.games.mice_and_mystics.rules.play import Play, without
from boardgames_gui.games.mice_and_mystics.rules.table import Figure, Reply, Table

PACK_HOLDS = 3
LEVEL_COSTS = 6
PAWS = 2


def search(play: Play, mouse: Figure) -> None:
    if not play.passes_test(mouse.name, 1 + max(0, play.table.bonus(mouse, "search"))):
        return play.tell("nothing", mouse.name)
    play.change(mouse.name, searched=(*mouse.searched, play.table.face.id))
    find(play, mouse, play.draw("search"))
    play.then(tasks.Happening("search", mouse.name))


def find(play: Play, mouse: Figure, name: str | None) -> None:
    if not name:
        return play.tell("nothing", mouse.name)
    card = play.table.book.cards[name]
    play.tell("found", mouse.name, f"{card.name}: {card.text}"[:600], picture=name)
    if card.kind == "event":
        play.discard("search", name)
        play.then(tasks.Do(card.effects, mouse.name))
    elif card.kind == "party":
        play.lay(stash=(*play.table.stash, name))
    else:
        play.then(tasks.Stow(mouse.name, name))


def stow(play: Play, task: tasks.Stow) -> None:
    mouse, card = play.table.figure(task.mouse), play.table.book.cards[task.card]
    replies = [Reply("Into the pack", "pack"), Reply("Swap for a cheese", "cheese")]
    if play.ask_mouse(mouse, "keep", f"{mouse.name} has found something!", replies, task.card):
        play.discard("search", task.card)
        play.tell("sold", mouse.name, card.name)
        return conditions.earn_cheese(play, mouse.name, 1)
    play.change(mouse.name, pack=(*mouse.pack, task.card))
    play.then(tasks.TrimPack(mouse.name))
    play.teach("gear")


def finds_among(table: Table, names: Iterable[str]) -> list[str]:
    """One of each that came from the search deck. A mouse never parts with the gear that it began with."""
    return [name for name in dict.fromkeys(names) if table.book.cards[name].is_searched_for]


def bulky(table: Table, mouse: Figure) -> list[str]:
    """What counts against the pack."""
    return [name for name in mouse.pack if table.book.cards[name].kind != "trick"]


def trim_pack(play: Play, task: tasks.TrimPack) -> None:
    mouse, cards = play.table.figure(task.mouse), play.table.book.cards
    spare = finds_among(play.table, bulky(play.table, mouse))
    if len(bulky(play.table, mouse)) > PACK_HOLDS and spare:
        replies = [Reply(cards[name].name, name, name) for name in spare]
        name = spare[
            play.ask_mouse(
                mouse, "discard", f"{mouse.name}’s pack is too full. What is left behind?", replies
            )
        ]
        play.change(mouse.name, pack=without(mouse.pack, name))
        play.discard("search", name)
        play.tell("discarded", mouse.name, cards[name].name)
        play.then(task)


def paws_for(card: Card) -> int:
    return {"paw": 1, "both-paws": PAWS}.get(card.slot or "", 0)


def displaced(table: Table, mouse: Figure, name: str) -> list[str]:
    """What must come off for this to go on: of two paws' cards, one of its own kind goes first."""
    cards, card = table.book.cards, table.book.cards[name]
    if not paws_for(card):
        return [worn for worn in mouse.worn if cards[worn].slot == card.slot]
    held = sorted(
        (worn for worn in mouse.worn if paws_for(cards[worn])), key=lambda worn: cards[worn].kind != card.kind
    )
    kept = (
        n
        for n in range(len(held) + 1)
        if sum(paws_for(cards[worn]) for worn in held[n:]) + paws_for(card) <= PAWS
    )
    return held[: next(kept)]


def check_class(table: Table, mouse: Figure, name: str) -> None:
    if not table.book.suits(name, mouse.kind):
        card = table.book.cards[name]
        raise Refused(f"{card.name} is only for {listed([f'{calling}s' for calling in card.classes])}.")


def check_equip(table: Table, mouse: Figure, action: Equip) -> None:
    if action.card not in (mouse.pack if action.on else mouse.worn):
        raise Refused(f"{mouse.name} has no such card {'in the pack' if action.on else 'equipped'}.")
    if not table.book.cards[action.card].slot:
        raise Refused("That is not something to wear or hold.")
    if action.on:
        check_class(table, mouse, action.card)


def equip(play: Play, mouse: Figure, action: Equip) -> None:
    worn, pack = mouse.worn, mouse.pack
    for name in displaced(play.table, mouse, action.card) if action.on else [action.card]:
        worn, pack = without(worn, name), (*pack, name)
    if action.on:
        worn, pack = (*worn, action.card), without(pack, action.card)
    play.change(mouse.name, worn=worn, pack=pack)
    play.tell("equipped" if action.on else "packed", mouse.name, play.table.book.cards[action.card].name)
    play.then(tasks.TrimPack(mouse.name))


def check_share(table: Table, mouse: Figure, action: Share) -> None:
    friend = table.find(action.friend)
    if not friend or friend == mouse or friend not in sight.near(table, mouse.at, table.mice):
        raise Refused("Mice can share only when they are near each other.")
    giver = friend if action.taking else mouse
    if not action.card and not giver.cheese:
        raise Refused(f"{giver.name} has no cheese.")
    if action.card and action.card not in (*giver.pack, *giver.worn):
        raise Refused(f"{giver.name} has no such card.")
    if action.card and not table.book.cards[action.card].is_searched_for:
        raise Refused(f"{giver.name} would never part with that.")


def share(play: Play, mouse: Figure, action: Share) -> None:
    friend = play.table.figure(action.friend)
    giver, taker = (friend, mouse) if action.taking else (mouse, friend)
    if not (name := action.card):
        play.change(giver.name, cheese=giver.cheese - 1)
        play.change(taker.name, cheese=taker.cheese + 1)
    else:
        place = "pack" if name in giver.pack else "worn"
        play.change(giver.name, **{place: without(getattr(giver, place), name)})
        play.change(taker.name, pack=(*taker.pack, name))
        play.then(tasks.TrimPack(taker.name))
    play.tell(
        "gives", giver.name, f"{play.table.book.cards[name].name if name else 'a cheese'} to {taker.name}"
    )


def unowned_abilities(table: Table, hero: str) -> list[str]:
    owned = {name for mouse in table.party for name in mouse.abilities}
    return [name for name in table.book.abilities_for(hero) if name not in owned]


def check_level_up(table: Table, mouse: Figure, action: Learn) -> None:
    if mouse.cheese < LEVEL_COSTS:
        raise Refused(f"A new ability costs {LEVEL_COSTS} cheese, and {mouse.name} has {mouse.cheese}.")
    if action.hero != mouse.kind or action.ability not in unowned_abilities(table, mouse.kind):
        raise Refused(f"{mouse.name} cannot learn that.")


def level_up(play: Play, mouse: Figure, action: Learn) -> None:
    play.change(mouse.name, cheese=mouse.cheese - LEVEL_COSTS, abilities=(*mouse.abilities, action.ability))
    play.tell("learns", mouse.name, play.table.book.cards[action.ability].name, picture=action.ability)


def usable(table: Table, mouse: Figure) -> list[str]:
    """Every card at this mouse's disposal that does something when it is used."""
    return [
        name
        for name in dict.fromkeys((*mouse.abilities, *mouse.pack, *table.stash))
        if table.book.cards[name].effects
    ]


def check_spend(table: Table, mouse: Figure, name: str) -> None:
    card = table.book.cards[name]
    check_class(table, mouse, name)
    if card.kind == "ability" and mouse.name in table.abilities_used:
        raise Refused("Only one ability a turn.")
    if card.cost > mouse.cheese:
        raise Refused(f"{card.name} costs {card.cost} cheese, and {mouse.name} has {mouse.cheese}.")


def answers(table: Table, mouse: Figure, is_victim: bool) -> list[str]:
    moments, found = ("hit", "friend-hit") if is_victim else ("friend-hit",), []
    for name in (name for name in usable(table, mouse) if table.book.cards[name].when in moments):
        with suppress(Refused):
            check_spend(table, mouse, name)
            found.append(name)
    return found


def spend(play: Play, mouse: Figure, name: str) -> None:
    """Pay for an ability, or discard anything else."""
    table, card = play.table, play.table.book.cards[name]
    play.change(mouse.name, cheese=mouse.cheese - card.cost)
    if card.kind == "ability":
        play.lay(abilities_used=(*table.abilities_used, mouse.name))
    else:
        play.change(mouse.name, pack=without(mouse.pack, name)) if name in mouse.pack else play.lay(
            stash=without(table.stash, name)
        )
        play.discard("search", name)
    play.tell("used", mouse.name, card.name, picture=name)
