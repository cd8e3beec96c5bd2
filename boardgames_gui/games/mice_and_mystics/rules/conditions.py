"""What befalls a figure: cheese, conditions, healing and capture."""

from boardgames_gui.games.mice_and_mystics.content.terms import Condition
from boardgames_gui.games.mice_and_mystics.rules import ending
from boardgames_gui.games.mice_and_mystics.rules.play import Play
from boardgames_gui.games.mice_and_mystics.rules.table import Figure


def earn_cheese(play: Play, name: str, count: int) -> None:
    if count:
        play.change(name, cheese=play.table.figure(name).cheese + count)
        play.tell("cheese", name, count=count)
        play.teach("cheese")


def inflict(play: Play, name: str, condition: Condition) -> None:
    figure = play.table.figure(name)
    immune = (
        play.table.is_large(figure)
        if condition == "knocked-down"
        else condition == "charmed" and not figure.is_mouse
    )
    if not immune and condition not in figure.conditions:
        play.change(name, conditions=(*figure.conditions, condition))
        play.tell("condition", name, condition.replace("-", " "), picture=condition)
        play.teach("condition")


def clear(play: Play, name: str, condition: Condition) -> None:
    play.change(
        name, conditions=tuple(other for other in play.table.figure(name).conditions if other != condition)
    )


def recover(play: Play, figure: Figure) -> None:
    """It always clears a stun, and clears a web on a test."""
    if "stunned" in figure.conditions:
        clear(play, figure.name, "stunned")
        play.tell("recovers", figure.name, "stunned")
    if "webbed" in figure.conditions and play.passes_test(figure.name, 1):
        clear(play, figure.name, "webbed")
        play.tell("recovers", figure.name, "webbed")


def stands_up(play: Play, figure: Figure) -> bool:
    """Which takes its whole turn."""
    if is_down := "knocked-down" in figure.conditions:
        clear(play, figure.name, "knocked-down")
        play.tell("stands", figure.name)
    return is_down


def heal(play: Play, figure: Figure, wounds: int) -> None:
    """Poison wounds stay."""
    if healed := min(wounds, figure.wounds - figure.poison):
        play.change(figure.name, wounds=figure.wounds - healed)
        play.tell("healed", figure.name, count=healed)


def cure(play: Play, figure: Figure, poison: bool) -> None:
    cured = figure.poison * poison
    if cured or figure.conditions:
        play.change(figure.name, conditions=(), wounds=figure.wounds - cured, poison=figure.poison - cured)
        play.tell("cured", figure.name)


def capture(play: Play, mouse: Figure) -> None:
    own = play.table.book.heroes[mouse.kind].gear
    play.discard("search", *(card for card in mouse.worn if card not in own))
    pack = tuple(card for card in mouse.pack if card not in own)
    play.change(
        mouse.name, space=None, wounds=0, poison=0, cheese=0, conditions=(), lifts=(), worn=own, pack=pack
    )
    play.tell("captured", mouse.name, space=mouse.space)
    play.teach("capture")
    ending.turn_page(play)
    if not play.table.mice:
        ending.end(play, won=False)
