"""Magikus in sentences: the log, hints, and what house rules change."""

from collections import Counter
from collections.abc import Iterable, Sequence

from boardgames_gui.core.rules import Setup
from boardgames_gui.core.text import counted, listed
from boardgames_gui.games.magikus.rules import moves
from boardgames_gui.games.magikus.rules.house import HouseRules
from boardgames_gui.games.magikus.rules.pieces import COLOURS, FACES, INGREDIENT_NAMES, Colour
from boardgames_gui.games.magikus.rules.view import View


def thing(colour: str) -> str:
    return f"{colour} {INGREDIENT_NAMES[colour]}"


def things(colours: Iterable[Colour | None]) -> str:
    """ "2 toadstools and 1 moon"."""
    counts = Counter(colours)
    return listed([counted(counts[c], INGREDIENT_NAMES[c]) for c in COLOURS if counts[c]]) or "nothing"


class MagikusWords:
    def event(self, event: moves.Event, names: Sequence[str]) -> str:
        name = names[event.seat]
        match event:
            case moves.OwlPlaced(_, line):
                return f"{name} sends the owl to {line}."
            case moves.Rolled(_, face, in_vain):
                return f"{name} rolls {face}{', but the shelf is empty' if in_vain else ''}."
            case moves.Took(_, _, colour):
                return f"{name} takes a {thing(colour)}."
            case moves.Missed(_, "white"):
                return f"The owl's line is empty, so {name} gets nothing."
            case moves.Missed(_, face):
                return f"The owl sees no {INGREDIENT_NAMES.get(face, 'ingredient')}, so {name} gets nothing."
            case moves.NothingToSteal():
                return f"There is nothing for {name} to steal."
            case moves.Stole(_, victim, colour):
                return f"{name} steals a {thing(colour)} from {names[victim]}."
            case moves.BatTaken(seat, holder) if holder == seat:
                return f"{name} keeps the bat."
            case moves.BatTaken(_, holder):
                return f"{name} takes the bat{'' if holder is None else f' from {names[holder]}'}."
            case moves.BatPlaced(_, line):
                return f"{name} puts the bat on the perch of {line}."
            case moves.BrickPicked(_, colour):
                return f"{name} picks a {colour} brick."
            case moves.RecipeMade():
                return f"{name} has made a secret recipe."
            case moves.RecipeChosen(_, recipe):
                return f"Your recipe asks for {things(recipe)}."
            case moves.Won(_, recipe):
                return f"“Magikus!” {name} mixes {things(recipe)}, and wins!"

    def advice(self, action: moves.Action, view: View, names: Sequence[str]) -> str:
        match action:
            case moves.PlaceOwl(perch):
                return f"Try the owl on {view.house.name_perch(perch)}."
            case moves.Roll():
                resting = view.phase != "owl" or not any(view.shelf)
                return "Roll the die." if resting else "The owl is on a good perch. Roll the die."
            case moves.Take(cell):
                return f"Take the {thing(view.shelf[cell] or '')}."
            case moves.Steal(victim, colour):
                return f"Steal a {thing(colour)} from {names[victim]}."
            case moves.TakeBat():
                return "Take the bat."
            case moves.PlaceBat(perch):
                return f"Put the bat on {view.house.name_perch(perch)}."
            case moves.PickBrick(colour):
                return f"Pick a {colour} brick."
            case moves.MakeRecipe(bricks):
                return f"Try a recipe of {things(bricks)}."

    def notes(self, setup: Setup[HouseRules]) -> Sequence[str]:
        house = setup.content
        if house.is_standard:
            return []
        faces = listed([f"{house.die.count(face)} {face}" for face in FACES if face in house.die])
        recipe = (
            f"any {counted(len(house.recipe), 'brick')}, in secret"
            if house.secret_spell
            else things(house.recipe)
        )
        return [
            f"House rules: {house.title}",
            f"The shelf is {house.rows} by {house.columns}, with {things(house.cells)}.",
            f"The die's faces are {faces}.",
            f"The recipe is {recipe}.",
        ]
