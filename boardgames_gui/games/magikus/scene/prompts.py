"""What to tell the players to do, and what each thing on the board would do."""

from collections.abc import Sequence

from boardgames_gui.core.text import counted, listed
from boardgames_gui.games.magikus.rules.moves import Roll, Steal
from boardgames_gui.games.magikus.rules.pieces import BRICKS_A_PICK, DIE_FACES, INGREDIENT_NAMES, without
from boardgames_gui.games.magikus.rules.view import SeenPlayer, View
from boardgames_gui.games.magikus.words import things
from boardgames_gui.stage.board import Prompt


def prompt(view: View, seat: int | None, names: Sequence[str]) -> Prompt:
    if view.phase == "won":
        return Prompt(view.turn, "common/crown", "wins the game!")
    if view.phase == "recipes" and view.legal:
        return Prompt(
            seat, "magikus/scroll", f"Choose {counted(len(view.house.recipe), 'brick')} for your recipe"
        )
    if view.phase == "recipes":
        waiting = listed([names[other] for other in view.header.waiting_on])
        return Prompt(None, "magikus/scroll-secret", f"Waiting for a recipe from {waiting}")
    picture, to_do, doing = _turn(view)
    player = view.players[view.turn]
    if view.bat and view.phase == "owl" and player.recipe and not without(player.recipe, player.ingredients):
        picture, to_do = (
            "bat",
            f"Now you need the bat. {'Roll for black!' if Roll() in view.legal else to_do}",
        )
    return Prompt(view.turn, f"magikus/{picture}", to_do if view.legal else doing)


def _turn(view: View) -> tuple[str, str, str]:
    """A picture, words for the player, and words for everyone else."""
    die = f"die-{view.face or 'white'}"
    match view.phase:
        case "bricks":
            left = BRICKS_A_PICK - len(view.players[view.turn].bricks) % BRICKS_A_PICK
            return "brick-red", f"Pick {counted(left, 'brick')} for your recipe", "is picking bricks"
        case "owl" if not any(view.shelf):
            return "die-black", "The shelf is empty. Roll for black!", "is rolling"
        case "owl" if view.owl_placed:
            return die, "Roll the die", "is rolling"
        case "owl":
            stay = ", or just roll" if Roll() in view.legal else ""
            return "owl", f"Put the owl on a perch{stay}", "is sending the owl"
        case "reroll":
            return die, "Nothing to steal. Roll again", "rolls again"
        case "take":
            what = INGREDIENT_NAMES.get(view.face or "")
            return (
                view.face if what and view.face else die,
                f"Take {f'a {what}' if what else 'anything'} that glows",
                "is choosing",
            )
        case "black" if not any(isinstance(action, Steal) for action in view.legal):
            return "bat", "Take the bat, or roll again", "rolled black"
        case "black":
            return die, f"Steal an ingredient{', or take the bat' if view.bat else ''}", "rolled black"
    return "bat", "Put the bat on a perch to block it", "is placing the bat"


def about_perch(view: View, perch: int, with_chance: bool) -> str:
    line = str(view.house.name_perch(perch)).capitalize()
    about = f"{line} has {things(view.shelf[cell] for cell in view.house.line(perch))}."
    if with_chance and view.chances:
        about += f" Chance of something you need: {view.chances[perch]} in {DIE_FACES}."
    return about


def about_scroll(player: SeenPlayer) -> str:
    if not player.ready:
        return f"Bricks so far: {things(player.bricks)}."
    if player.recipe is None:
        return "This recipe is secret."
    put_away = f" Put away: {things(player.bricks)}." if player.bricks else ""
    return f"This recipe asks for {things(player.recipe)}.{put_away}"
