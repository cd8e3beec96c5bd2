"""Everything that a card or a chapter can make happen. The docstrings are the writers' reference."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from boardgames_gui.core.tagged import Tagged
from boardgames_gui.games.mice_and_mystics.content.terms import (
    Condition,
    Id,
    Minions,
    Name,
    Signed,
    Small,
    Space,
    Stat,
    Text,
)

Chosen = Literal["friend", "any-friend", "target", "foe", "near-foe", "cluster"]
Who = Literal["self", "near-friends", "party", "targets", "near-foes", "foes", Chosen]
CHOSEN = get_args(Chosen)
Deed = Literal["enter", "clear", "search", "reach", "gather", "hold"]


class Attack(Tagged, frozen=True):
    """The mouse attacks. It is one roll, against which each minion defends.

    who: Which minions. With a weapon, only those that it reaches.
    dice: Dice more than usual, or fewer.
    lore: Whether it is a ranged attack with the mouse's Lore dice, in place of its weapon.
    pierce: How many dice fewer each defender has.
    times: How many such attacks are made.
    inflicts: What any hit does to the defender, even a hit that is blocked.
    """

    who: Who = "target"
    dice: Signed = 0
    lore: bool = False
    pierce: Small = 0
    times: Small = 1
    inflicts: Condition | None = None


class Hurt(Tagged, frozen=True):
    """Wounds, with no roll to defend.

    who: Who is wounded.
    wounds: How many, for each.
    poison: Whether they are poison wounds, which only `cure` takes away.
    spares: Whether it always leaves a last heart.
    """

    who: Who = "self"
    wounds: Small = 1
    poison: bool = False
    spares: bool = False


class Heal(Tagged, frozen=True):
    """Takes wounds away, but not those of poison.

    who: Who is healed.
    wounds: How many at most, for each.
    """

    who: Who = "self"
    wounds: Small = 1


class Cure(Tagged, frozen=True):
    """Takes every condition away.

    who: Who is cured.
    poison: Whether every poison wound goes too.
    """

    who: Who = "self"
    poison: bool = True


class Inflict(Tagged, frozen=True):
    """Gives a condition.

    condition: Which.
    who: Who gets it.
    """

    condition: Condition
    who: Who = "self"


class Boost(Tagged, frozen=True):
    """Changes a stat until the mouse's next turn. With no mouse, it lasts until each figure has had a
    turn.

    stat: Which. For a minion only `battle` and `defense` count.
    amount: How much more, or less.
    who: Whose.
    """

    stat: Stat
    amount: Signed = 1
    who: Who = "self"


class Cheese(Tagged, frozen=True):
    """Gives cheese to mice.

    count: How much, for each.
    who: Who gets it.
    """

    count: Small = 1
    who: Who = "self"


class Hasten(Tagged, frozen=True):
    """Moves a figure's card to the top of the track, which is the order of turns.

    who: Whose.
    """

    who: Who = "self"


class Call(Tagged, frozen=True):
    """Brings other mice to the mouse's space, or as close as they fit.

    who: Who comes.
    """

    who: Who = "any-friend"


class Shove(Tagged, frozen=True):
    """The mouse pushes small minions away from the party.

    who: Which.
    steps: How far, at most.
    """

    who: Who = "near-foe"
    steps: Small = 3


class Leap(Tagged, frozen=True):
    """The mouse whose turn it is jumps to a dry space of its player's choice, up to four away, whatever
    lies between.
    """


class Again(Tagged, frozen=True):
    """The mouse whose turn it is may take its action once more."""


class Build(Tagged, frozen=True):
    """The mouse whose turn it is sets a thing in its own space, if there is none there yet.

    thing: A card of the kind `thing`.
    """

    thing: Id


class Dash(Tagged, frozen=True):
    """The mouse whose turn it is may walk further.

    steps: How many steps more.
    """

    steps: Small


class Block(Tagged, frozen=True):
    """Stops wounds that are about to be taken. It works only on a card whose `when` is `hit` or `friend-
    hit`.

    wounds: How many.
    """

    wounds: Small = 1


class Draw(Tagged, frozen=True):
    """The mouse finds a search card. With no mouse, the party's first does.

    card: Which; left out, the top one. A card that the story names is kept out of the deck, and is given
        once.
    """

    card: Id | None = None


class Wheel(Tagged, frozen=True):
    """Puts cheese on the minions' wheel. Six make a surge, which turns a page.

    cheese: How much. Below 0, it is taken off.
    """

    cheese: Signed


class Time(Tagged, frozen=True):
    """Moves the page on which the chapter is lost, but never past 14.

    pages: How many pages later. Below 0, it is sooner.
    """

    pages: Signed


class Summon(Tagged, frozen=True):
    """Brings minions into the room that the mice are in, as far as their `supply` goes.

    minions: How many of each. With `greedy-` before its id, what it steals goes on the wheel.
    ambush: Whether each kind of minion in the room rolls a die, and moves that far up the track.
    space: They come in here or close by. Left out, they come in at the room's entries.
    """

    minions: Minions
    ambush: bool = False
    space: Space | None = None


class Rout(Tagged, frozen=True):
    """Minions run away, which is no `defeat`. If none is left, `clear` happens.

    minion: The kind that goes. Left out, all but bosses do.
    """

    minion: Id | None = None


class Tell(Tagged, frozen=True):
    """Tells a passage, and waits until it has been read and its fork has had its effects.

    passage: Its id in `passages`.
    """

    passage: Id


class Mark(Tagged, frozen=True):
    """Sets a flag, for `needs`, `unless` and `until` to look at. A flag is never unset.

    flag: Any id that you like.
    title: With one, it is shown as an achievement. In the game's own chapters, a campaign keeps those.
    """

    flag: Id
    title: Name = ""


class Goal(Struct, frozen=True):
    """What the party should do now. It is shown, and bots and the map follow it, but it does nothing
    itself: a moment must `win`, or `aim` at the next goal.

    text: What players are told to do.
    room: Where, as one of `rooms`.
    do: What bots do there.
    space: The letter of the space that gets a flag. `reach`, `gather` and `hold` need one.
    picture: Shown beside the text, and on its space.
    """

    text: Text
    room: Id
    do: Deed = "enter"
    space: Space | None = None
    picture: Id = "goal"


class Aim(Tagged, frozen=True):
    """Sets a new main goal, and drops every errand.

    goal: The new one.
    """

    goal: Goal


class Errand(Tagged, frozen=True):
    """Shows a goal in place of the main one for a while. Of several, the newest comes first.

    goal: What to do meanwhile.
    until: The flag that ends it. Left out, it ends when its room is entered, or when the mice take a door
        that does not lead towards their goal.
    """

    goal: Goal
    until: Id | None = None


class Put(Tagged, frozen=True):
    """Sets a thing on a space, in place of any that is there.

    space: Its letter.
    thing: A card of the kind `thing`. Left out, the space is emptied.
    room: One of `rooms`. Left out, the one that the mice are in.
    """

    space: Space
    thing: Id | None = None
    room: Id | None = None


class Pay(Tagged, frozen=True):
    """Each mouse gives up cheese.

    cheese: How much; or all that it has, if that is less.
    """

    cheese: Small = 1


class Tally(Tagged, frozen=True):
    """Starts a count from 0, in view of all, in place of any other. `score` adds to it.

    title: What is counted.
    of: When it gets this far, `tally` happens. With 0, the count is put away.
    """

    title: Name = ""
    of: Small = 0


class Score(Tagged, frozen=True):
    """Adds to the tally, if there is one and it is not full.

    count: How much. Below 0, it is taken off.
    """

    count: Signed = 1


class Join(Tagged, frozen=True):
    """A hero joins the party beside the mouse, unless it is in it already.

    hero: Which. It goes to the player with the fewest mice.
    """

    hero: Id


class Win(Tagged, frozen=True):
    """The chapter is won. Nothing after this happens.

    passage: The ending that is told. Its forks are not offered.
    """

    passage: Id = "won"


class Lose(Tagged, frozen=True):
    """The chapter is lost, and the passage `lost` is told. Nothing after this happens."""


OnFigures = Attack | Hurt | Heal | Cure | Inflict | Boost | Cheese | Hasten | Call | Shove
OfTheTurn = Dash | Leap | Again | Build
OfTheStory = Summon | Rout | Tell | Mark | Aim | Errand | Put | Pay | Tally | Score | Join | Win | Lose
Effect = OnFigures | OfTheTurn | Block | Draw | Wheel | Time | OfTheStory
Effects = Annotated[tuple[Effect, ...], Meta(max_length=16)]
