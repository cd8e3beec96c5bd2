"""The album's stickers, and a replay's big moments."""

from collections.abc import Iterator
from functools import partial

from boardgames_gui.core.sentences import Message
from boardgames_gui.core.stickers import Highlights, Seen, Sticker, sticker_in
from boardgames_gui.games.magikus.rules import moves
from boardgames_gui.games.magikus.rules.moves import Event
from boardgames_gui.games.magikus.rules.view import View

_sticker = partial(sticker_in, "magikus")


OWL_POST = _sticker("owl-post", Message("Owl post"), Message("Send the owl to fetch something."))
EMPTY_CLAWS = _sticker(
    "empty-claws", Message("Nothing there!"), Message("Roll something that the owl cannot see.")
)
WAND = _sticker("wand", Message("Abracadabra"), Message("Roll the magic wand."))
GLOVE = _sticker("glove", Message("Sticky fingers"), Message("Roll the glove, and steal something."))
ROBBED = _sticker("robbed", Message("Hey, that’s mine!"), Message("Have something stolen by the glove."))
BREWED = _sticker("brewed", Message("Bubble, bubble"), Message("Gather everything on your scroll, and win."))
BAT = _sticker("bat", Message("My friend the bat"), Message("Play the fifth element, and take the bat."))
SECRET = _sticker("secret", Message("Top secret"), Message("Play Secret spell, and make your own recipe."))
OUR_HOUSE = _sticker("our-house", Message("Our house rules"), Message("Play a whole game with house rules."))
TRIPLETS = _sticker("triplets", Message("Triplets"), Message("Hold three of the same thing at once."))
OUTWITTED = _sticker("outwitted", Message("Wiser than a bot"), Message("Win against a hard bot."))
GRAND_WIZARD = _sticker(
    "grand-wizard", Message("Grand wizard"), Message("Win with both the bat and a secret spell.")
)
CAT = _sticker("cat", Message("Pounce!"), Message("Brew together, and roll the cat."))
TEAM = _sticker("team", Message("Many hands"), Message("Brew a spell together before the candle burns down."))


def spot(seen: Seen[View, Event]) -> Iterator[Sticker]:
    me, house = seen.seat, seen.view.house
    for event in seen.events:
        match event:
            case moves.Took(seat, by_cat=False) if seat == me:
                yield OWL_POST
            case moves.Rolled(seat, "black") if seat == me and house.together:
                yield CAT
            case moves.Missed(seat, enough=False) if seat == me:
                yield EMPTY_CLAWS
            case moves.Rolled(seat, "white", in_vain=False) if seat == me:
                yield WAND
            case moves.Stole(thief) if thief == me:
                yield GLOVE
            case moves.Stole(victim=victim) if victim == me:
                yield ROBBED
            case moves.BatTaken(seat) if seat == me:
                yield BAT
            case moves.RecipeMade(seat) if seat == me:
                yield SECRET
        if not house.together and _makes_triplets(seen, event):
            yield TRIPLETS

    if seen.outcome and not house.is_standard:
        yield OUR_HOUSE
    if seen.outcome and me in seen.outcome.winners:
        yield BREWED
        if house.together:
            yield TEAM
        elif any(chair.bot and chair.skill == "hard" for chair in seen.chairs):
            yield OUTWITTED
        if house.fifth_element and house.secret_spell:
            yield GRAND_WIZARD


def _makes_triplets(seen: Seen[View, Event], event: Event) -> bool:
    players = seen.view.players
    return (
        isinstance(event, moves.Took | moves.Stole)
        and event.seat == seen.seat < len(players)
        and players[seen.seat].ingredients.count(event.colour) >= 3
    )


def big_moment(event: Event) -> str | None:
    match event:
        case moves.Rolled(face="white", in_vain=False):
            return "magikus/die-white"
        case moves.Stole():
            return "magikus/die-black"
        case moves.BatTaken():
            return "magikus/bat"
        case moves.Took(by_cat=True):
            return "magikus/die-cat"
        case moves.Took(lucky=True) | moves.Missed(lucky=True):
            return "magikus/lucky-star"
        case moves.Burnt(left=0):
            return "magikus/cauldron-asleep"
        case moves.Stirred():
            return "common/cauldron-boiling"
        case moves.Won():
            return "common/crown"
    return None


HIGHLIGHTS: Highlights[View, Event] = Highlights(
    (
        OWL_POST,
        EMPTY_CLAWS,
        WAND,
        GLOVE,
        ROBBED,
        BREWED,
        SECRET,
        BAT,
        OUR_HOUSE,
        TRIPLETS,
        OUTWITTED,
        GRAND_WIZARD,
        CAT,
        TEAM,
    ),
    spot,
    big_moment,
)
