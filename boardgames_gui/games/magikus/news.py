"""What the voice says of each event. It is shorter than the log, and the whole room hears it."""

from boardgames_gui.core.frame import Frame
from boardgames_gui.core.sentences import Message, sentences
from boardgames_gui.games.magikus.owl_sense import sees_nothing_needed
from boardgames_gui.games.magikus.rules import moves
from boardgames_gui.games.magikus.rules.names import INGREDIENTS
from boardgames_gui.games.magikus.rules.pieces import LOW_CANDLE
from boardgames_gui.games.magikus.rules.view import View


def news(event: moves.Event, frame: Frame[View]) -> Message | None:
    names, view = frame.names, frame.view
    name = names[event.seat % len(names)]
    match event:
        case moves.Took(colour=colour, by_cat=True):
            return Message("The cat fetches {thing}!", thing=INGREDIENTS[colour].a)
        case moves.Took(colour=colour, lucky=lucky):
            return _starred(Message("{name} gets {thing}.", name=name, thing=INGREDIENTS[colour].a), lucky)
        case moves.Missed(lucky=lucky) if view.house.together and sees_nothing_needed(view):
            return _starred(Message("From that branch the owl sees nothing that we need."), lucky)
        case moves.Missed(face=face, enough=True) if face in INGREDIENTS:
            return _starred(Message("We have enough {things}.", things=INGREDIENTS[face].many), event.lucky)
        case moves.Missed(face=face, lucky=lucky) if face in INGREDIENTS:
            return _starred(Message("The owl sees {none}.", none=INGREDIENTS[face].no), lucky)
        case moves.Missed(lucky=lucky):
            return _starred(Message("The owl finds nothing."), lucky)
        case moves.Stole(_, victim, colour, lucky):
            thing, victim_name = INGREDIENTS[colour].a, names[victim % len(names)]
            stole = Message("{name} takes {thing} from {victim}.", name=name, thing=thing, victim=victim_name)
            return _starred(stole, lucky)
        case moves.BatTaken():
            return Message("{name} has the bat.", name=name)
        case moves.RecipeMade() if frame.unveiled:
            return Message("The recipes are hidden. Everyone may look now!")
        case moves.Refilled():
            return Message("The shelf fills up again!")
        case moves.Burnt(left=0):
            return Message("The candle goes out.")
        case moves.Burnt(left=left) if left <= LOW_CANDLE:
            return Message("The candle is nearly gone!")
        case moves.Burnt():
            return Message("The candle burns down.")
        case moves.Won() | moves.Stirred():
            return Message("Magikus!")
    return None


def _starred(line: Message, lucky: bool) -> Message:
    return sentences(line, Message("Lucky star!")) if lucky else line
