"""The card book, for a peer with `shapes-2`. The host applies the true cards, and their text stays true."""

from collections.abc import Iterable

from msgspec.structs import replace

from boardgames_gui.games.mice_and_mystics.content import effects as fx
from boardgames_gui.games.mice_and_mystics.content.cards import Book, Card, Hero, Minion
from boardgames_gui.games.mice_and_mystics.old_shapes import vocabulary
from boardgames_gui.games.mice_and_mystics.old_shapes.plain_pictures import plain_picture

_LONGEST_TEXT = 600


def plain_book(book: Book) -> Book:
    return Book(
        {name: _hero(hero, book) for name, hero in book.heroes.items()},
        {name: _minion(name, minion) for name, minion in book.minions.items()},
        {name: _card(card) for name, card in book.cards.items() if card.kind != "knack"},
        {name: replace(card, picture=plain_picture(card.picture)) for name, card in book.encounters.items()},
    )


def as_many_as_fit(texts: Iterable[str]) -> str:
    """End to end. One that would have to be cut short is left out."""
    whole = ""
    for text in texts:
        if len(longer := f"{whole} {text}".strip()) <= _LONGEST_TEXT:
            whole = longer
    return whole


def _hero(hero: Hero, book: Book) -> Hero:
    if not hero.knack:
        return hero
    return replace(hero, knack=None, about=as_many_as_fit([hero.about, book.cards[hero.knack].text]))


def _minion(name: str, minion: Minion) -> Minion:
    own = minion.picture or name
    return replace(
        minion,
        picture=minion.picture if plain_picture(own) == own else plain_picture(own),
        powers=tuple(power for power in minion.powers if power in vocabulary.POWERS),
    )


def _card(card: Card) -> Card:
    # A thing is shown in the stash, where a bonus would count for every mouse.
    is_shared = card.kind not in vocabulary.KINDS
    # An old bot takes a card to be used up, and would use a lasting one for ever if it saw any good in it.
    effects = map(_idle if card.lasts else _effect, card.effects)
    return replace(
        card,
        kind="party" if is_shared else card.kind,
        copies=0 if is_shared else card.copies,
        bonus={stat: n for stat, n in card.bonus.items() if stat in vocabulary.STATS and not is_shared},
        when=card.when if card.when in vocabulary.WHENS else "free",
        effects=tuple(effects) if card.when in vocabulary.WHENS else (),
    )


def _effect(effect: fx.Effect) -> fx.Effect:
    if effect.__struct_config__.tag not in vocabulary.EFFECTS or (
        isinstance(effect, fx.Boost) and effect.stat not in vocabulary.STATS
    ):
        return _idle(effect)
    return replace(effect, who=_who(effect.who)) if isinstance(effect, fx.OnFigures) else effect


def _idle(effect: fx.Effect) -> fx.Effect:
    """One that an old bot values at nothing, and that an old window aims at the same figures."""
    return fx.Hasten(_who(effect.who)) if isinstance(effect, fx.OnFigures) else fx.Dash(0)


def _who(who: fx.Who) -> fx.Who:
    if who in vocabulary.WHOS:
        return who
    return "foe" if who in fx.CHOSEN else "self"
