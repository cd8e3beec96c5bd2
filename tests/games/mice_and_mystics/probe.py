"""What the conformance suite needs to know of Mice and Mystics."""

from msgspec.structs import replace

from boardgames_gui.core.chance import Chance
from boardgames_gui.core.ready import Ready
from boardgames_gui.games.mice_and_mystics.board_controls import OwnMouse
from boardgames_gui.games.mice_and_mystics.content.files import shipped_book
from boardgames_gui.games.mice_and_mystics.keys import Command
from boardgames_gui.games.mice_and_mystics.leaf import LeafButton
from boardgames_gui.games.mice_and_mystics.look_ups import ACard, AMouse
from boardgames_gui.games.mice_and_mystics.phone.desk import MORE_CARDS
from boardgames_gui.games.mice_and_mystics.rules import moves
from boardgames_gui.games.mice_and_mystics.tray_controls import HeldCard
from tests.support.program import SAMPLES

FILES = {"chapter": [SAMPLES / "chapter-1.micechapter"], "campaign": [SAMPLES / "campaign-1.micecampaign"]}
EVERYTHING = {"chapter": 4, "difficulty": "hard", "ties": "players"}
RANDOM_STEPS = 25
LONG_RUN = 20
BY_PHONE = [("O", {"chapter": str(FILES["chapter"][0])}), ("OO", {}), ("OB", EVERYTHING)]
BY_GAMEPAD = [
    ("P", {"chapter": str(FILES["chapter"][0])}),
    ("P", {"lessons": False}),
    ("PP", {}),
    ("PB", EVERYTHING),
]


def legal(view, seat, random):
    board = view.board
    if board.phase == "party":
        hero = random.choice(board.party).kind
        return [*[Ready()] * 6, moves.Entrust(hero, seat)]
    if board.question:
        return [moves.Answer(number) for number in range(len(board.question.replies))]
    return [legal.action for legal in view.legal]


def by_hand(controller, seat, action):
    """As a person finds it: a card or a friend's panel opens the leaf that has the button."""

    def is_offered(wanted):
        return any(control.id == wanted for control in controller.controls(seat))

    if is_offered(LeafButton.CLOSE):
        yield LeafButton.CLOSE
    match action:
        case moves.Share(friend, card, taking) if taking or card is None:
            yield AMouse(friend)
            if card:
                yield ACard(card, friend)
            yield action
        case moves.Use() | moves.Equip() | moves.Share() | moves.Learn():
            yield controller.control_for(seat, action)
            if isinstance(action, moves.Use) and not is_offered(action):
                yield ACard(action.card, controller.mouse.id, for_its_power=True)
            yield action
        case moves.Battle(_, str(weapon)):
            yield controller.control_for(seat, moves.Equip(weapon))
            yield action
        case _:
            yield controller.control_for(seat, action)
    if (leaf := controller.leaf) and leaf.picture and leaf.picture.endswith("/warning"):
        yield action


def anything(random):
    book = shipped_book()
    card, hero, who = (
        random.choice([*book.cards, "x"]),
        random.choice([*book.heroes]),
        random.choice(["nez", "rat#1", "roach#1", ""]),
    )
    return random.choice(
        [
            *(
                moves.Move(random.choice("agimz")),
                moves.Battle(who, random.choice([None, card])),
                moves.Use(card, who),
            ),
            *(moves.Equip(card), moves.Share(who, card), moves.Learn(hero, card), moves.Swap(hero, "nez")),
            *(
                moves.Explore(),
                moves.Recover(),
                moves.Answer(random.choice([None, 0, 9])),
                moves.Entrust(hero, 3),
            ),
        ]
    )


def disguise(state, viewer, random):
    """Other dice to come, and the decks in another order."""
    decks = {
        name: replace(deck := getattr(state, name), cards=deck.cards[::-1])
        for name in ("search", "encounters")
    }
    return replace(state, chance=Chance(random.getrandbits(50)), **decks)


def may_overlap(one, other):
    """A figure or a door stands on a stone, and rises over the one behind. A mouse may stand in a door."""
    if isinstance(other.id, OwnMouse):
        return isinstance(one.id, moves.Explore)
    return isinstance(other.id, moves.Move) and not isinstance(one.id, moves.Move)


def by_phone(scene, seat, action):
    """A friend is on the party's page, and a card may be further along the hand."""
    for control in by_hand(scene.controller, seat, action):
        if isinstance(control, AMouse) and not scene.spot(control):
            yield Command.PARTY
        while isinstance(control, HeldCard) and not scene.spot(control):
            yield MORE_CARDS.id
        yield control
