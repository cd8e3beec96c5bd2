"""Every card against its own text, by what happens on the board. No case reads its effects."""

from functools import partial

import pytest

from boardgames_gui.games.mice_and_mystics.content.files import whole_box
from boardgames_gui.games.mice_and_mystics.rules import events, tasks
from boardgames_gui.games.mice_and_mystics.rules.board import Thing
from boardgames_gui.games.mice_and_mystics.rules.moves import (
    Battle,
    Equip,
    Explore,
    Move,
    Scurry,
    Search,
    Use,
)
from tests.games.mice_and_mystics.positions import WALLED, Hall

BOOK = whole_box()
RAT, RAT_2, SPIDER = "rat#1", "rat#2", "spider#0"
A_HIT = "DC"  # one sword and one bow


class Holding(Hall):
    """A hero that the card suits has it, and cheese to pay for it. Each mouse has just a pin sword.

    In `figures` that hero is "me", and stands on `a` unless they say otherwise.
    """

    def __init__(self, name, figures="", **features):
        self.name, self.card = name, BOOK.cards[name]
        owners = [hero for hero, own in BOOK.heroes.items() if name in (own.knack, *own.gear)]
        self.me = next(hero for hero in owners or BOOK.heroes if BOOK.suits(name, hero))
        figures = figures if "me:" in figures else f"me:a {figures}"
        super().__init__(figures.replace("me:", f"{self.me}:"), **features)
        self.lay(book=BOOK, extra_life=2)
        for mouse in self.board.party:
            self.give(mouse.id, worn=("pin-sword",), abilities=())
        self.give(self.me, cheese=self.card.cost)
        match self.card.kind:
            case "weapon":
                self.give(self.me, worn=(name,))
            case "armour" | "accessory":
                self.give(self.me, worn=("pin-sword", name))
            case "scroll" | "trick":
                self.give(self.me, pack=(name,))
            case "ability":
                self.give(self.me, abilities=(name,))
            case "party":
                self.lay(stash=(name,))
            case "thing":
                self.lay(things=(Thing("hall", self[self.me].at, name),))

    def hurt(self, wounds, **more):
        """Every mouse."""
        for mouse in self.board.party:
            self.give(mouse.id, wounds=wounds, **more)
        return self

    def use(self, target=None, dice=""):
        if self.card.kind == "event":
            return self.deck(self.name).do(Search(), "B")
        had_acted = self.board.turn.has_acted
        self.do(Use(self.name, target), dice)
        assert had_acted or self.board.turn.has_acted == self.card.text.startswith("Your action")
        return self._has_paid()

    def answer(self, victim=None):
        """How many of three hits wound it, when the card is played if it is offered."""
        self.run(tasks.Strike(RAT, (victim or self.me,), 3, ranged=False), dice="DDD")
        if self.board.question:
            self.pick(self.name)._has_paid()
        return self[victim or self.me].wounds

    def _has_paid(self):
        earned = sum(told.cheese for told in self.told(events.CheeseEarned) if told.who.id == self.me)
        mouse = self[self.me]
        assert mouse.cheese == earned and self.name not in (*mouse.pack, *self.board.stash)
        assert (self.name in mouse.resting) == ("Once a room" in self.card.text)
        return self

    def next_turn(self):
        """Of the card's holder."""
        while self.end().board.turn.mouse != self.me:
            pass
        return self

    # What can be seen. Dice are counted beyond those that the hero or the minion has of its own.

    def rolled(self, stat="battle"):
        """The latest attack, as its symbol, its extra dice, and those of its last defender."""
        rolls = self.told(events.Rolled)
        attack = next(roll for roll in reversed(rolls) if roll.purpose in ("sword", "bow"))
        defence = next(roll for roll in reversed(rolls) if roll.purpose == "defence")
        dice = len(attack.faces) - getattr(BOOK.heroes[attack.who.id], stat)
        return attack.purpose, dice, len(defence.faces) - BOOK.minions[defence.who.id.split("#")[0]].defense

    def blow(self, target=SPIDER):
        return self.do(Battle(target), A_HIT).rolled()

    def guard(self, mouse=None):
        self.run(tasks.Strike(RAT, (mouse or self.me,), 1, ranged=False), dice="D")
        return self.dice_rolled("defence")[-1] - BOOK.heroes[mouse or self.me].defense

    def pace(self):
        turn = self.do(Scurry(), "A").board.turn
        return turn.steps - 1 - BOOK.heroes[turn.mouse].move

    def search_dice(self):
        return self.do(Search()).dice_rolled("test")[-1]

    def finds(self):
        """With a die that shows no star, and with another kind of card at each end of the deck."""
        kinds = ("sugar-spoon", "leaf-cloak", "levitate", "duck", "spectacles")
        self.deck("grape", *kinds, "old-map").do(Search())
        return BOOK.cards[self.board.question.card].kind

    def having(self, condition):
        return [figure.id for figure in self.board.figures if condition in figure.conditions]

    @property
    def wounds(self):
        return [mouse.wounds for mouse in self.board.party]

    @property
    def health(self):
        return [(mouse.wounds, mouse.poison, *mouse.conditions) for mouse in self.board.party]

    @property
    def cheese(self):
        return [mouse.cheese for mouse in self.board.party]

    @property
    def spaces(self):
        return "".join(mouse.at for mouse in self.board.party)

    @property
    def aimed_at(self):
        """Whom the card is offered for."""
        uses = (action for action in self.match.view(0).actions if isinstance(action, Use))
        return [use.target for use in uses if use.card == self.name]

    @property
    def farthest(self):
        """That the mouse can walk, or leap."""
        spaces = self.offered if self.board.question else self.reach
        return max((self.board.terrain.steps[self[self.me].at][space] for space in spaces), default=0)


# With WALLED rows, from `m`: one rat is near, one is in sight, and one is behind the wall.
RATS = {"figures": "me:m rat:n rat:y rat:r", "rows": WALLED}
RATS_AND_A_SPIDER = RATS | {"figures": "me:m rat:n rat:y rat:r spider:g"}
FRIENDS = "lily:b filch:3"  # one is near
PINNED = "rat:a rat:a"
RIVER = {"water": "bcd", "currents": ("dcb!",)}
ILL = {"wounds": 2, "poison": 1, "conditions": ("webbed",)}
STILL_ILL = (2, 1, "webbed")


def hits(symbol, dice, defence=0):
    return lambda h: h("spider:b").blow(), (symbol, dice, defence)


def guards(dice):
    return lambda h: h("rat:b").guard(), dice


def moves_faster(steps):
    return lambda h: h().pace(), steps


def reaches(*targets):
    return lambda h: h(**RATS).aimed_at, list(targets)


def inflicts(condition, target, *victims):
    return lambda h: h(**RATS_AND_A_SPIDER).use(target).having(condition), list(victims)


def heals(target, *wounds):
    """Of three each."""
    return lambda h: h(FRIENDS).hurt(3).use(target).wounds, list(wounds)


def cures(target, *health):
    return lambda h: h(FRIENDS).hurt(**ILL).use(target).health, list(health)


def gives_cheese(*cheese):
    return lambda h: h(FRIENDS).use().cheese, list(cheese)


def leaves_on_the_wheel(cheese):
    """Of four."""
    return lambda h: h().lay(wheel=4).use().board.wheel, cheese


def tumbles_to(hall):
    hall.lay(track=hall.board.track[::-1]).answer()
    return hall.track


def blocks(wounds, for_a_near_friend=0):
    return [
        (lambda h: 3 - h("rat:b").answer(), wounds),
        (lambda h: 3 - h("lily:b rat:b").answer("lily"), for_a_near_friend),
        (lambda h: 3 - h("lily:c rat:b").answer("lily"), 0),
    ]


def dashes_when_pinned(steps):
    return [(lambda h: h(PINNED).farthest, 0), (lambda h: h(PINNED, steps=1).use().farthest, 1 + steps)]


def weakens(dice):
    """A spider that a beetle guards, for a friend too, until the user's next turn."""
    figures = "tilda:a spider:b shield-beetle:c"

    def against(hall):
        return hall.blow()[2] - Holding("pin-sword", "spider:b shield-beetle:c").blow()[2]

    return [
        (lambda h: against(h(figures).use(SPIDER).end()), -dice),
        (lambda h: against(h(figures).use(SPIDER).next_turn()), 0),
    ]


def afflicts_the_finder(condition):
    return lambda h: h(FRIENDS).use().having(condition), ["collin"]


def finds(kind):
    return lambda h: h().finds(), kind


LEAPS = [
    (lambda h: h(PINNED, heights="b", water="g").use().farthest, 4),
    (lambda h: h("spider:b", heights="c").use().pick("e").spaces, "e"),
]
ACTS_AGAIN = [
    (lambda h: len(h("spider:b").do(Battle(SPIDER)).use().do(Battle(SPIDER)).attacks), 2),
    (lambda h: h("spider:b").do(Battle(SPIDER)).use().do(Battle(SPIDER)).targets, []),
    (lambda h: h("spider:b").aimed_at, []),
]
CALLS_A_FRIEND = [(lambda h: h(FRIENDS).use("filch").spaces, "aba")]
SHOOTS_PAST = [(lambda h: h(**RATS).targets, [RAT, RAT_2])]
MELEE_UP_CLOSE = [(lambda h: h("spider:a").blow()[0], "sword")]
SHOVES = [(lambda h: (hall := h("rat:b").use(RAT)).board.terrain.steps["a"][hall.places], 4)]
WOUNDS_THE_NEAR = [
    (lambda h: h(**RATS_AND_A_SPIDER).use().places, "yrg"),
    (lambda h: [figure.wounds for figure in h("lily:a spider:b").use().board.figures], [0, 0, 1]),
]
SHELTERS = [
    (lambda h: [h("lily:a filch:b rat:b").guard(mouse) for mouse in ("collin", "lily", "filch")], [2, 3, 0])
]  # one of Lily's is Collin's knack

# For each card, what is done and what is then seen. `h` makes a Holding.
CASES = {
    "pin-sword": [hits("sword", 1)],
    "thimble-breastplate": [guards(1)],
    "tack-hammer": [hits("sword", 2)],
    "acorn-mace": [
        hits("sword", 0),
        (lambda h: h("nez:a lily:a filch:a maginos:g spider:b").hurt(1).give("filch", wounds=0).blow()[1], 2),
    ],
    "twig-staff": [hits("bow", 1), *MELEE_UP_CLOSE],
    "thorn-dagger": [hits("sword", 0, -1), (lambda h: h("spider:b me:a").blow(), ("sword", 0, 0))],
    "hairpin-bow": [hits("bow", 2)],
    "needle-rapier": [hits("sword", 1, -1), *ACTS_AGAIN],
    "fork-trident": [hits("sword", 2), *SHOVES, (lambda h: h(**RATS_AND_A_SPIDER).aimed_at, [RAT])],
    "sugar-spoon": [
        hits("sword", 1),
        heals("lily", 3, 2, 3),
        (lambda h: h(FRIENDS).hurt(1).aimed_at, ["collin", "lily"]),
    ],
    "matchstick-torch": [hits("sword", 1), inflicts("stunned", RAT, RAT), reaches(RAT)],
    "seed-sling": [
        hits("bow", 1),
        (lambda h: h("rat:f").do(Battle(RAT), "CDD E").having("knocked-down"), [RAT]),
        (lambda h: h("rat:f").do(Battle(RAT), "DDD").having("knocked-down"), []),
        (lambda h: h("spider:f").do(Battle(SPIDER), "CDD").having("knocked-down"), []),
    ],
    "toothpick-spear": [hits("sword", 2), (lambda h: h("rat:b rat:c rat:d").targets, [RAT, RAT_2])],
    "scissor-blade": [hits("sword", 1), *weakens(4), reaches(RAT)],
    "crystal-wand": [
        hits("bow", 2),
        *MELEE_UP_CLOSE,
        *SHOVES,
        (lambda h: h(**RATS_AND_A_SPIDER).aimed_at, [RAT, RAT_2]),
    ],
    "rubber-band-crossbow": [hits("bow", 3, -1)],
    "pea-shooter": [hits("bow", 1), *SHOOTS_PAST],
    "button-shield": [
        guards(1),
        (lambda h: [h("lily:a filch:b rat:b").guard(m) for m in ("lily", "filch")], [2, 0]),
    ],
    "coin-shield": [guards(2), moves_faster(-1), (lambda h: h("rat:b").use().guard(), 4)],
    "acorn-helmet": [guards(1)],
    "thimble-helmet": [guards(1), *dashes_when_pinned(3)],
    "walnut-armour": [
        guards(1),
        *blocks(2),
        (lambda h: (hall := h("rat:b")).answer() + hall.answer(), 1 + 4),
    ],
    "leaf-cloak": [guards(1), (lambda h: h(PINNED).farthest, 3)],
    "beetle-mail": [
        guards(1),
        (lambda h: h("rat:a").end("DC E").places, ""),
        (lambda h: h("rat:a").end("DD E").places, "a"),
        (lambda h: h("rat:a").end("CC").places, "a"),
        (lambda h: h("elite-rat:f").end("CDD E").places, "f"),
    ],
    "feather-cap": [moves_faster(1), *LEAPS],
    "lucky-clover": [(lambda h: [h("rat:b").do(Battle(RAT), die).cheese for die in "DC"], [[1], [0]])],
    "firefly-lantern": [
        (lambda h: h().search_dice(), 3),
        inflicts("stunned", RAT_2, RAT_2),
        reaches(RAT, RAT_2),
    ],
    "quick-boots": [
        moves_faster(1),
        (lambda h: h(traps="a").lay(traps=(("hall", "a"),)).do(Move("b")).spaces, "b"),
        (lambda h: h(ledges="b").reach["b"], 1),
    ],
    "spectacles": [
        (
            lambda h: (
                h("spider:f")
                .give("collin", pack=("scroll-of-sparks",))
                .do(Use("scroll-of-sparks"), "CDDDD")
                .rolled("lore")
            ),
            ("bow", 2 + 1, 0),
        ),
        *weakens(3),
        reaches(RAT, RAT_2),
    ],
    "cork-float": [
        (lambda h: h(steps=4, **RIVER).do(Move("e")).spaces, "e"),
        (lambda h: h("me:b", **RIVER).end().do(Move("a")).spaces, "a"),
    ],
    "brave-ribbon": [hits("sword", 1 + 1), *CALLS_A_FRIEND],
    "levitate": [
        (lambda h: h(steps=4, **RIVER).use().do(Move("e")).spaces, "e"),
        (lambda h: h("lily:a", **RIVER).use().do(Move("b")).end().do(Move("c")).end().spaces, "bc"),
        (lambda h: h("lily:a", heights="b", gaps=(("c", "d"),)).use().end().reach["d"], 3),
        (lambda h: "b" in h(heights="b").use().next_turn().reach, False),
        (lambda h: h(water="b").use().next_turn().do(Move("b")).reach, {}),
    ],
    "scroll-of-mending": [heals("filch", 3, 3, 1)],
    "scroll-of-curing": [cures(None, (1, 0), (1, 0), (1, 0))],
    "scroll-of-sparks": [
        (lambda h: h(**RATS).use().attacks, [("collin", RAT, RAT_2)]),
        (lambda h: h("rat:f").use().rolled("lore"), ("bow", 2, 0)),
    ],
    "scroll-of-gusts": [inflicts("knocked-down", None, RAT, RAT_2)],
    "scroll-of-slumber": [inflicts("stunned", RAT_2, RAT_2), reaches(RAT, RAT_2)],
    "scroll-of-haste": [
        (lambda h: h("rat:3 me:a").use().track, "collin rat"),
        (lambda h: h().use().farthest, 3 + 3),
    ],
    "scroll-of-plenty": [gives_cheese(1, 1, 1)],
    "scroll-of-stillness": [leaves_on_the_wheel(1)],
    "duck": blocks(2),
    "pepper-puff": [inflicts("stunned", None, RAT, SPIDER)],
    "marbles": [inflicts("knocked-down", None, RAT)],
    "antidote": [
        cures("lily", STILL_ILL, (1, 0), STILL_ILL),
        (lambda h: h(FRIENDS).hurt(**ILL).aimed_at, ["collin", "lily"]),
    ],
    "honey-drop": [(lambda h: h("rat:f").use(RAT).end().places, "f"), reaches(RAT, RAT_2)],
    "butter-slide": dashes_when_pinned(4),
    "look-behind-you": blocks(1, for_a_near_friend=1),
    "blackberry": [heals("lily", 3, 2, 3), (lambda h: h(FRIENDS).hurt(1).aimed_at, ["collin", "lily"])],
    "cheese-pouch": [gives_cheese(3, 0, 0)],
    "cheese-crumbs": [gives_cheese(2, 0, 0)],
    "cheese-hoard": [gives_cheese(2, 2, 2)],
    "sticky-web": [afflicts_the_finder("webbed")],
    "loose-stone": [afflicts_the_finder("knocked-down"), gives_cheese(1, 0, 0)],
    "falling-pot": [afflicts_the_finder("stunned")],
    "glowing-eyes": [afflicts_the_finder("charmed")],
    "bad-mushroom": [(lambda h: h("lily:a").use().health, [(1, 1), (0, 0)])],
    "creaky-board": [leaves_on_the_wheel(5)],
    "cosy-nook": [heals(None, 2, 2, 2)],
    "fishhook-and-thread": [
        (lambda h: h("lily:a", heights="b", gaps=(("c", "d"),)).end().reach["d"], 3),
        (lambda h: h("me:y", flip=("y", "hook")).do(Explore()).board.face.id, "drain"),
    ],
    "grape": [heals(None, 1, 1, 1)],
    "old-map": [moves_faster(1), (lambda h: h("lily:3").end().pace(), 1)],
    "catnip": [inflicts("stunned", RAT_2, RAT_2), *weakens(2), reaches(RAT, RAT_2)],
    "candle-stub": [(lambda h: h("lily:3").end().search_dice(), 2)],
    "pocket-watch": [(lambda h: h().lay(end_page=6).use().board.end_page, 7)],
    "rally-cry": [
        (lambda h: h("tilda:c spider:b").use().end().blow()[1], 1 + 1),
        (lambda h: [h("spider:b").use().blow()[1], h("spider:b").use().next_turn().blow()[1]], [2, 1]),
    ],
    "follow-me": CALLS_A_FRIEND,
    "take-heart": [(lambda h: h(FRIENDS).hurt(**ILL).use("filch").health[1:], [STILL_ILL, (1, 1)])],
    "lead-the-way": [
        (lambda h: h("spider:b tilda:c").use("tilda").track, "tilda collin spider"),
        (lambda h: h("spider:b tilda:c").use("tilda").end().blow()[1], 1 + 2),
    ],
    "mighty-swing": [
        (lambda h: h("spider:b").use(SPIDER, "D").rolled(), ("sword", 1 + 2, 0)),
        (lambda h: h("rat:b").use(RAT, "DCCCC E").having("knocked-down"), [RAT]),
        reaches(RAT),
    ],
    "whirlwind-tail": [
        (lambda h: h(**RATS_AND_A_SPIDER).use().attacks, [("collin", RAT, SPIDER)]),
        (lambda h: h("rat:a rat:b rat:c").use(dice="D").places, "c"),
        (lambda h: h("rat:a rat:b").use(dice="D").dice_rolled("sword"), [BOOK.heroes["collin"].battle + 1]),
    ],
    "stand-firm": blocks(1),
    "second-wind": [heals(None, 1, 3, 3)],
    "spring-snare": [(lambda h: h("rat:c rat:c").use().end().places, "a")],
    "spark-bomb": WOUNDS_THE_NEAR,
    "rummage": [(lambda h: h().deck("grape", "duck").use().board.stash, ("grape",))],
    "clockwork-decoy": [leaves_on_the_wheel(2)],
    "gentle-paws": [heals("lily", 3, 1, 3), (lambda h: h(FRIENDS).hurt(1).aimed_at, ["tilda", "lily"])],
    "nettle-tea": [cures("filch", STILL_ILL, STILL_ILL, (0, 0))],
    "circle-of-comfort": [heals(None, 2, 2, 2)],
    "watch-over": blocks(2, for_a_near_friend=2),
    "zap": [(lambda h: h("rat:f").use(RAT).rolled("lore"), ("bow", 3, -1)), reaches(RAT, RAT_2)],
    "sleepy-dust": [
        reaches(RAT, RAT_2),
        (lambda h: h("roach:a").use("roach#1").end().attacks, []),
        (lambda h: h("cricket:f").use("cricket#0").end().board.wheel, 0),
        (lambda h: h("spider:b shield-beetle:c").use("shield-beetle#1").blow()[2], 0),
        (
            lambda h: h("roach:a drummer:f").use("drummer#0").end().dice_rolled("sword"),
            [BOOK.minions["roach"].battle],
        ),
    ],
    "chain-spark": [
        (lambda h: h("rat:e rat:f rat:c").use(RAT).attacks, [("maginos", RAT, RAT_2)]),
        (lambda h: h("rat:f").use(RAT).rolled("lore"), ("bow", 1, 0)),
    ],
    "bubble-shield": [
        (lambda h: [h(f"{FRIENDS} rat:f").use().guard(m) for m in ("maginos", "lily", "filch")], [2, 2, 0]),
        (lambda h: h("rat:3").use().next_turn().guard(), 0),
    ],
    "sneak-attack": [*LEAPS, (lambda h: h("rat:e").use().pick("e").targets, [RAT])],
    "slip-away": dashes_when_pinned(3),
    "light-fingers": [
        leaves_on_the_wheel(2),
        (lambda h: h().lay(wheel=4).use().cheese, [1]),
        (lambda h: h().aimed_at, []),
    ],
    "tumble": [*blocks(1), (lambda h: tumbles_to(h("rat:b")), "filch rat")],
    "careful-aim": [*weakens(3), reaches(RAT, RAT_2)],
    "double-shot": ACTS_AGAIN,
    "pinning-shot": [
        inflicts("knocked-down", RAT_2, RAT_2),
        (lambda h: h(**RATS_AND_A_SPIDER).aimed_at, [RAT, RAT_2]),
    ],
    "arrow-rain": [
        (lambda h: h(**RATS).give("lily", worn=("hairpin-bow",)).use().attacks, [("lily", RAT, RAT_2)])
    ],
    "knack-collin": [
        (lambda h: [h(f"tilda:{space} spider:b").end().blow()[1] for space in "ac"], [1 + 1, 1]),
        (lambda h: [h("lily:a filch:b rat:b").guard(m) for m in ("collin", "lily", "filch")], [0, 1, 0]),
    ],
    "knack-nez": [
        (lambda h: h("rat:b rat:b rat:b rat:a").do(Battle(RAT), "DDC").places, "ba"),
        (lambda h: h("rat:b rat:b").do(Battle(RAT), "DCC").places, "b"),
    ],
    "knack-tilda": [
        (
            lambda h: h(f"{FRIENDS} rat:b").hurt(3).give("tilda", wounds=1).do(Battle(RAT), "D").wounds,
            [1, 2, 3],
        ),
        (lambda h: h("spider:b").hurt(1).do(Battle(SPIDER), "D").wounds, [1]),
    ],
    "knack-maginos": [
        (
            lambda h: [hall.end().cheese for hall in (h("rat:3"), h("rat:3").do(Move("b")), h())],
            [[1], [0], [0]],
        )
    ],
    "knack-filch": [(lambda h: [h(f"tilda:{space} rat:b").blow(RAT)[1] for space in "bc"], [1 + 2, 1])],
    "knack-lily": [
        (lambda h: h(**RATS).give("lily", worn=("hairpin-bow",)).targets, [RAT, RAT_2]),
        (
            lambda h: [
                h("spider:f", **up).give("lily", worn=("hairpin-bow",)).blow()[1]
                for up in ({}, {"ledges": "a"}, {"heights": "a"})
            ],
            [2, 4, 4],
        ),
    ],
    "spoon": [*LEAPS, (lambda h: h().use().pick("b").board.thing_at("a"), "spoon")],
    "pot": WOUNDS_THE_NEAR,
    "pepper-pot": [inflicts("stunned", None, RAT, SPIDER)],
    "cotton-reel": [
        (lambda h: h("rat:e rat:f rat:c spider:d").use(RAT).having("knocked-down"), [RAT, RAT_2]),
        reaches(RAT, RAT_2),
    ],
    "teacup": SHELTERS,
    "barricade": SHELTERS,
    "dewdrop": [heals(None, 1, 3, 3)],
    "snare": [
        (lambda h: h("rat:c rat:c").end().places, "a"),
        (lambda h: h("me:a").do(Move("b")).do(Move("a")).wounds, [0]),
    ],
    "nook-weapon": [finds("weapon")],
    "nook-armour": [finds("armour")],
    "nook-scroll": [finds("scroll")],
    "nook-trick": [finds("trick")],
    "nook-accessory": [finds("accessory")],
    # The winter set.
    "icicle-lance": [hits("sword", 2, -1)],
    "holly-shield": [guards(1), (lambda h: h("rat:a").end("DC E").places, "")],
    "woolly-scarf": [guards(1), cures("lily", STILL_ILL, (2, 1), STILL_ILL)],
    "bobble-hat": [guards(1), heals(None, 2, 3, 3)],
    "nutshell-skates": [moves_faster(2), (lambda h: h(PINNED).farthest, 3)],
    "hot-chestnut": [heals(None, 2, 2, 3)],
    "snowball": [inflicts("knocked-down", RAT_2, RAT_2), reaches(RAT, RAT_2)],
    "scroll-of-thaw": [(lambda h: h("rat:e rat:f rat:c").use(RAT).places, "c")],
    "cocoa": [cures(None, (0, 0), (0, 0), (0, 0))],
    "robin": [leaves_on_the_wheel(2)],
    "snow-slide": [afflicts_the_finder("knocked-down"), gives_cheese(2, 0, 0)],
    "snowballs": [inflicts("stunned", RAT_2, RAT_2), reaches(RAT, RAT_2)],
}


def test_every_card_has_a_case():
    assert [name for name in BOOK.cards if not CASES.get(name)] == [] and CASES.keys() == BOOK.cards.keys()


@pytest.mark.parametrize("name", CASES)
def test_a_card_does_what_it_says(name):
    seen = [look(partial(Holding, name)) for look, _ in CASES[name]]
    assert seen == [wanted for _, wanted in CASES[name]], BOOK.cards[name].text


def test_a_weapon_is_ranged_and_takes_both_paws_only_if_it_says_so():
    for name in BOOK.of_kind("weapon"):
        hall, text = Holding(name, "rat:f"), BOOK.cards[name].text
        assert bool(hall.targets) == ("Ranged" in text), name
        worn = hall.give(hall.me, pack=("button-shield",)).do(Equip("button-shield"))[hall.me].worn
        assert (name not in worn) == ("both paws" in text), name


def test_armour_takes_a_paw_only_if_it_says_so():
    for name in BOOK.of_kind("armour"):
        hall = Holding(name).give("collin", worn=("tack-hammer",), pack=(name,)).do(Equip(name))
        assert ("tack-hammer" not in hall["collin"].worn) == ("Takes a paw" in BOOK.cards[name].text), name


def test_gear_does_nothing_until_it_is_equipped():
    gear = tuple(name for name, card in BOOK.cards.items() if card.slot)

    def packed():
        return Holding("pin-sword", "spider:b rat:g", water="h").give("collin", pack=gear)

    assert not any(isinstance(action, Use) for action in packed().match.view(0).actions)
    assert (packed().blow(), packed().guard(), packed().pace()) == (("sword", 1, 0), 0, 0)
    assert (packed().search_dice(), packed().reach) == (1, packed().give("collin", pack=()).reach)
