"""What to tell the players to do, and what each thing on the board would do."""

from boardgames_gui.core.controls import Prompt
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.ready import awaited_names
from boardgames_gui.core.sentences import Message, counted, sentences
from boardgames_gui.games.magikus.owl_sense import may_as_well_stay, should_move
from boardgames_gui.games.magikus.rules.moves import Roll, Steal
from boardgames_gui.games.magikus.rules.names import INGREDIENTS, die_face, things
from boardgames_gui.games.magikus.rules.pieces import BRICKS_A_PICK, DIE_FACES
from boardgames_gui.games.magikus.rules.view import SeenPlayer, View

MOVE_THE_OWL = Message("The owl sees nothing that you need. Pick another branch")


def prompt(frame: Frame[View]) -> Prompt:
    view, player = frame.view, frame.names[frame.view.turn]
    if view.phase == "lost":
        return Prompt(None, "magikus/cauldron-asleep", Message("The cauldron has gone to sleep. Good night!"))
    if view.phase == "won" and view.house.together:
        return Prompt(None, "common/cauldron-boiling", Message("You brewed the spell together!"), aloud=False)
    if view.phase == "stir":
        return Prompt(None, "common/cauldron", Message("Everything is in! Stir the cauldron"))
    if view.phase == "won":
        return Prompt(
            view.turn, "common/crown", Message("{player} wins the game!", player=player), aloud=False
        )
    if view.phase == "recipes" and view.legal:
        size = len(view.house.recipe)
        choose = counted(
            "Put {count} of your six bricks on your scroll",
            "Put {count} of your six bricks on your scroll",
            size,
        )
        return Prompt(frame.seat, "magikus/scroll", choose)
    if view.phase == "recipes":
        waiting = Message("Waiting for a recipe from {names}", names=awaited_names(frame))
        return Prompt(None, "magikus/scroll-secret", waiting)
    picture, to_do = _to_do(view)
    if view.bat and view.phase == "owl" and not (view.house.secret_spell or view.wanted(view.turn)):
        then = Message("Roll for the glove!") if Roll() in view.legal else to_do
        picture, to_do = "bat", sentences(Message("Now you need the bat."), then)
    elif view.phase == "owl" and not (view.owl_placed or view.second_go or view.hands[view.turn]):
        if view.turn in frame.unveiled and any(view.shelf):
            to_do = sentences(Message("Hold your scroll down to peek."), to_do)
        elif view.house.together and view.owl is None:
            to_do = sentences(Message("Fill the cauldron before the candle burns down!"), to_do)
    if view.legal:
        return Prompt(view.turn, f"magikus/{picture}", to_do)
    return Prompt(view.turn, f"magikus/{picture}", _doing(view, player), aloud=False)


def _to_do(view: View) -> tuple[str, Message]:
    """A picture, and words for the player."""
    die = die_face(view.face, view.house.together)
    match view.phase:
        case "bricks":
            return "brick-red", _bricks_to_pick(len(view.players[view.turn].bricks))
        case "owl" if not any(view.shelf):
            return "die-black", Message("The shelf is empty. Roll for the glove!")
        case "owl" if should_move(view):
            return "owl", MOVE_THE_OWL
        case "owl" if view.owl_placed:
            return die, Message("Roll the die")
        case "owl" if view.second_go:
            return "lucky-star", Message("Have another go! Pick a branch")
        case "owl" if may_as_well_stay(view):
            return "owl", Message("Put the owl on a branch, or just roll")
        case "owl":
            return "owl", Message("Put the owl on a branch")
        case "reroll":
            return die, Message("Nothing to steal. Roll again")
        case "take" if view.face == "black":
            return die, Message("The cat! Pick anything that glows")
        case "take" if view.face and view.face in INGREDIENTS:
            return view.face, Message("Take {thing} that glows", thing=INGREDIENTS[view.face].a)
        case "take":
            return die, Message("The wand! Take anything that glows")
        case "black" if not any(isinstance(action, Steal) for action in view.legal):
            return "bat", Message("Take the bat, or roll again")
        case "black" if view.bat:
            return die, Message("The glove! Take from another player, or take the bat")
        case "black":
            return die, Message("The glove! Take something from another player")
    return "bat", Message("Put the bat on a branch to guard it")


def _bricks_to_pick(picked: int) -> Message:
    if not picked:
        return Message("You need six bricks to make a recipe from. Pick three now")
    if picked == BRICKS_A_PICK:
        return Message("Pick your last three bricks")
    return counted("Pick {count} more brick", "Pick {count} more bricks", -picked % BRICKS_A_PICK)


def _doing(view: View, player: Message) -> Message:
    """Words for everyone else."""
    match view.phase:
        case "bricks":
            return Message("{player} is picking bricks", player=player)
        case "owl" if view.owl_placed or not any(view.shelf):
            return Message("{player} is rolling", player=player)
        case "owl":
            return Message("{player} is sending the owl", player=player)
        case "reroll":
            return Message("{player} rolls again", player=player)
        case "take":
            return Message("{player} is choosing", player=player)
        case "black":
            return Message("{player} rolled the glove", player=player)
    return Message("{player} is placing the bat", player=player)


def about_perch(view: View, perch: int, with_chance: bool) -> tuple[Message, Message]:
    """Its name, and what to say while it is pointed at."""
    line, held = view.house.name_perch(perch), things(view.shelf[cell] for cell in view.house.line(perch))
    if line.is_row:
        label = Message("Row {number} has {things}.", number=line.number, things=held)
    else:
        label = Message("Column {number} has {things}.", number=line.number, things=held)
    about = Message("From here the owl sees {things}.", things=held)
    if not (with_chance and view.chances):
        return label, about
    chance = Message(
        "Chance of something you need: {good} in {all}.", good=view.chances[perch], all=DIE_FACES
    )
    return sentences(label, chance), sentences(about, chance)


def about_scroll(player: SeenPlayer) -> Message:
    if not player.ready:
        return Message("Bricks so far: {things}.", things=things(player.bricks))
    if player.recipe is None:
        return Message("This recipe is secret.")
    put_away = Message("Put away: {things}.", things=things(player.bricks)) if player.bricks else None
    return sentences(Message("This recipe asks for {things}.", things=things(player.recipe)), put_away)


def about_spell(view: View) -> Message:
    if wanted := view.wanted(view.turn):
        return Message("We still need {things}.", things=things(wanted))
    return Message("Everything is in the cauldron.")


def about_candle(view: View) -> Message:
    if not view.candle:
        return Message("The candle is out.")
    return counted("The candle has {count} stripe left.", "The candle has {count} stripes left.", view.candle)
