"""Magikus in sentences: the log, hints, and what house rules change."""

from collections.abc import Sequence

from boardgames_gui.core.rules import Seat, Setup
from boardgames_gui.core.sentences import Message, authored, counted, listed, sentences
from boardgames_gui.games.magikus.levels import LEVELS, about_the_candle
from boardgames_gui.games.magikus.rules import moves
from boardgames_gui.games.magikus.rules.house import HouseRules
from boardgames_gui.games.magikus.rules.names import BRICKS, FACE_NAMES, INGREDIENTS, line_name, things
from boardgames_gui.games.magikus.rules.pieces import FACES
from boardgames_gui.games.magikus.rules.view import View


class MagikusWords:
    def event(self, event: moves.Event, names: Sequence[Message]) -> Message:
        line = self._what_happened(event, names)
        if isinstance(event, moves.Took | moves.Missed | moves.Stole) and event.lucky:
            return sentences(line, Message("The lucky star gives {name} another go.", name=names[event.seat]))
        return line

    def _what_happened(self, event: moves.Event, names: Sequence[Message]) -> Message:
        name = names[event.seat]
        match event:
            case moves.OwlPlaced(_, line):
                return Message("{name} sends the owl to {line}.", name=name, line=line_name(line))
            case moves.Rolled(_, face, in_vain=True):
                return Message(
                    "{name} rolls {face}, but the shelf is empty.", name=name, face=FACE_NAMES[face]
                )
            case moves.Rolled(_, face):
                return Message("{name} rolls {face}.", name=name, face=FACE_NAMES[face])
            case moves.Took(_, _, colour, by_cat=True):
                return Message(
                    "The cat fetches {thing} for {name}.", name=name, thing=INGREDIENTS[colour].a_coloured
                )
            case moves.Missed(_, face, enough=True) if face in INGREDIENTS:
                return Message("The cauldron has enough {things}.", things=INGREDIENTS[face].many)
            case moves.Refilled():
                return Message("The shelf fills up again.")
            case moves.Burnt(left=0):
                return Message("The candle goes out.")
            case moves.Burnt(left=left):
                return counted(
                    "The candle burns down to {count} stripe.",
                    "The candle burns down to {count} stripes.",
                    left,
                )
            case moves.Stirred():
                return Message("“Magikus!” {name} stirs the cauldron, and you all win!", name=name)
            case moves.Took(_, _, colour):
                return Message("{name} takes {thing}.", name=name, thing=INGREDIENTS[colour].a_coloured)
            case moves.Missed(_, face) if face in INGREDIENTS:
                none = INGREDIENTS[face].no
                return Message("The owl sees {none}, so {name} gets nothing.", name=name, none=none)
            case moves.Missed():
                return Message("The owl finds nothing for {name}.", name=name)
            case moves.NothingToSteal():
                return Message("There is nothing for {name} to steal.", name=name)
            case moves.Stole(_, victim, colour):
                thing = INGREDIENTS[colour].a_coloured
                return Message(
                    "{name} steals {thing} from {victim}.", name=name, thing=thing, victim=names[victim]
                )
            case moves.BatTaken(seat, holder):
                if holder is None:
                    return Message("{name} takes the bat.", name=name)
                if holder == seat:
                    return Message("{name} keeps the bat.", name=name)
                return Message("{name} takes the bat from {holder}.", name=name, holder=names[holder])
            case moves.BatPlaced(_, line):
                return Message(
                    "{name} puts the bat on the branch of {line}.", name=name, line=line_name(line)
                )
            case moves.BrickPicked(_, colour):
                return Message("{name} picks {brick}.", name=name, brick=BRICKS[colour])
            case moves.RecipeMade():
                return Message("{name} has made a secret recipe.", name=name)
            case moves.RecipeChosen(_, recipe):
                return Message("Your recipe asks for {things}.", things=things(recipe))
            case moves.Won(_, recipe):
                return Message(
                    "“Magikus!” {name} mixes {things}, and wins!", name=name, things=things(recipe)
                )

    def actor(self, event: moves.Event) -> Seat:
        return event.seat

    def advice(self, action: moves.Action, view: View, names: Sequence[Message]) -> Message:
        match action:
            case moves.PlaceOwl(perch):
                seen = things(view.shelf[cell] for cell in view.house.line(perch))
                return Message("Try the owl on this branch. It will see {things}.", things=seen)
            case moves.Roll() if view.phase == "owl" and any(view.shelf):
                return Message("The owl is on a good branch. Roll the die.")
            case moves.Roll():
                return Message("Roll the die.")
            case moves.Take(cell):
                return Message("Take {thing}.", thing=INGREDIENTS[view.shelf[cell] or ""].the_coloured)
            case moves.Steal(victim, colour):
                thing = INGREDIENTS[colour].a_coloured
                return Message("Steal {thing} from {victim}.", thing=thing, victim=names[victim])
            case moves.Stir():
                return Message("Stir the cauldron.")
            case moves.TakeBat():
                return Message("Take the bat.")
            case moves.PlaceBat():
                return Message("Put the bat on this branch.")
            case moves.PickBrick(colour):
                return Message("Pick {brick}.", brick=BRICKS[colour])
            case moves.MakeRecipe(bricks):
                return Message("Try a recipe of {things}.", things=things(bricks))

    def notes(self, setup: Setup[HouseRules]) -> Sequence[Message]:
        house = setup.content
        if house.is_standard:
            return []
        faces = [
            Message("{number} {face}", number=house.die.count(face), face=FACE_NAMES[face])
            for face in FACES
            if face in house.die
        ]
        if house.together:
            recipe = Message("The spell is {things}.", things=things(house.spell))
        elif house.secret_spell:
            recipe = counted(
                "The recipe is any {count} brick, in secret.",
                "The recipe is any {count} bricks, in secret.",
                len(house.recipe),
            )
        else:
            recipe = Message("The recipe is {things}.", things=things(house.recipe))
        return [
            Message("House rules: {title}", title=authored(house.title)),
            Message(
                "The shelf is {rows} by {columns}, with {things}.",
                rows=house.rows,
                columns=house.columns,
                things=things(house.cells),
            ),
            Message("The die's faces are {faces}.", faces=listed(faces)),
            recipe,
            *self._way_of_playing(setup),
        ]

    def _way_of_playing(self, setup: Setup[HouseRules]) -> list[Message]:
        house = setup.content
        if house.together and (level := setup.options.get("together")) in LEVELS:
            return [about_the_candle(house, str(level))]
        return [] if house.has_stealing else [Message("Nobody steals, and the shelf fills up again.")]
