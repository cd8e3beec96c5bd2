"""What the conformance suite needs to know of Magikus."""

from msgspec.structs import replace

from boardgames_gui.core.chance import Chance
from boardgames_gui.games.magikus.ids import Brick, MagikusControl
from boardgames_gui.games.magikus.rules import moves
from boardgames_gui.games.magikus.rules.pieces import COLOURS, in_order, without
from tests.support.program import SAMPLES

FILES = {"house-rules": [SAMPLES / "house-rules-1.magikus"]}
EVERYTHING = {"fifth-element": True, "secret-spell": True}  # the bat rules out "no-stealing"
BY_PHONE = [("OB", {"secret_spell": True}), ("OOOO", EVERYTHING), ("OO", {"together": "easy"})]
BY_GAMEPAD = [
    ("PP", {}),
    ("PB", {"fifth_element": True, "secret_spell": True}),
    ("PPPP", {"fifth_element": True}),
    ("PPB", {"secret_spell": True}),
    ("PB", {"together": "easy"}),
    ("PB", {"house_rules": str(FILES["house-rules"][0])}),
]


def legal(view, seat, random):
    return view.legal


def anything(random):
    """Any action that a message could carry, legal or not."""
    colour = random.choice(COLOURS)
    return random.choice(
        [
            moves.PlaceOwl(random.randrange(12)),
            moves.PlaceBat(random.randrange(12)),
            moves.Take(random.randrange(36)),
            moves.Steal(random.randrange(4), colour),
            moves.PickBrick(colour),
            moves.MakeRecipe(tuple(random.choices(COLOURS, k=random.randrange(7)))),
            moves.TakeBat(),
            moves.Roll(),
            moves.Stir(),
        ]
    )


def disguise(state, viewer, random):
    """The same position, with everything changed that `viewer` may not know."""

    def other_recipe(seat, player):
        shown = seat == viewer or (state.phase == "won" and seat == state.turn) or not player.bricks
        return (
            player
            if shown
            else replace(player, recipe=in_order(random.sample(player.bricks, len(player.recipe))))
        )

    players = tuple(other_recipe(seat, player) for seat, player in enumerate(state.players))
    return replace(state, players=players, chance=Chance(random.getrandbits(50), random.randrange(99)))


def by_hand(controller, seat, action):
    """A recipe is laid out brick by brick."""
    if isinstance(action, moves.MakeRecipe):
        draft = controller.draft
        for index, brick in enumerate(draft.bricks):
            if brick in without(action.bricks, draft.recipe):
                yield Brick(index)
    yield controller.control_for(seat, action)


def may_overlap(one, other):
    """A bird on its own perch."""
    is_a_bird = one.id in (MagikusControl.BIRD, moves.TakeBat())
    return is_a_bird and isinstance(other.id, moves.PlaceOwl | moves.PlaceBat) and one.place == other.place
