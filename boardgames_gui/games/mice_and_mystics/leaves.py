"""The pages that lie over the board, and their buttons: questions, cards, figures and the story so far."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from boardgames_gui.core.controls import Control
from boardgames_gui.core.sentences import Message, authored, lines, sentences
from boardgames_gui.games.mice_and_mystics import descriptions
from boardgames_gui.games.mice_and_mystics.descriptions import NOTHING
from boardgames_gui.games.mice_and_mystics.pictures import picture, portrait
from boardgames_gui.games.mice_and_mystics.rules import gear, moves
from boardgames_gui.games.mice_and_mystics.rules.board import Board, Figure, Question
from boardgames_gui.games.mice_and_mystics.rules.view import View
from boardgames_gui.games.mice_and_mystics.words import WON

_MOST_BUTTONS = 17  # that fit beside Close


@dataclass(frozen=True)
class Leaf:
    title: Message
    picture: str
    text: Message
    buttons: tuple[Control, ...] = ()
    is_story: bool = False  # and so can be read aloud


# What a player may look up. Each is also the id of any control that opens it.


@dataclass(frozen=True)
class TheStory:
    pass


@dataclass(frozen=True)
class TheWheel:
    pass


@dataclass(frozen=True)
class AMouse:
    hero: str


@dataclass(frozen=True)
class AMinion:
    kind: str


@dataclass(frozen=True)
class ACard:
    card: str
    owner: str


@dataclass(frozen=True)
class AbilitiesFor:
    hero: str


@dataclass(frozen=True)
class StandInsFor:
    hero: str


LookUp = TheStory | TheWheel | AMouse | AMinion | ACard | AbilitiesFor | StandInsFor


class LeafButton(Enum):
    CLOSE = auto()
    READ_ALOUD = auto()


@dataclass(frozen=True)
class WhyNot:
    """Tries a card that cannot be used, so that the rules say why."""

    card: str


READ_ALOUD = Control(
    LeafButton.READ_ALOUD, Message("Read aloud"), "mice_and_mystics/speak", about=Message("Hear it read.")
)
_CLOSE = Control(LeafButton.CLOSE, Message("Close"), "common/back", about=NOTHING)
_GO_ON = Control(LeafButton.CLOSE, Message("Go on"), "mice_and_mystics/page", about=NOTHING)


def looked_up(wanted: LookUp, view: View) -> Leaf | None:
    """None once it has gone."""
    board = view.board
    match wanted:
        case TheStory():
            return _story_so_far(board)
        case TheWheel():
            return _wheel(board)
        case AMouse(hero):
            return next((_mouse(view, mouse) for mouse in board.party if mouse.id == hero), None)
        case AMinion(kind):
            return next((_minion(board, minion) for minion in board.minions if minion.kind == kind), None)
        case ACard(card, owner) if card in board.book.cards:
            return _card(view, card, owner)
        case AbilitiesFor(hero) if hero in board.book.heroes:
            return _abilities(board, hero)
        case StandInsFor(hero) if hero in board.book.heroes:
            return _stand_ins(board, hero)
    return None


def put_before_everyone(board: Board, may_answer: bool) -> Leaf | None:
    """A question, or how the chapter ended. A tie is settled on the tile instead."""
    if board.phase == "over":
        shown = picture(board.recap[-1].picture if board.recap else "storybook")
        return Leaf(WON if board.won else Message("Not this time"), shown, authored(board.title))
    question = board.question
    if question and not question.is_on_the_tile and (question.passage or may_answer):
        return _question(board, question, may_answer)
    return None


def _question(board: Board, question: Question, may_answer: bool) -> Leaf:
    cards = board.book.cards
    buttons = tuple(
        Control(
            moves.Answer(number),
            reply.label,
            picture(reply.picture),
            about=descriptions.of_card(cards[reply.card]) if reply.card else NOTHING,
        )
        for number, reply in enumerate(question.replies if may_answer else ())
    )
    if passage := question.passage:
        return Leaf(
            authored(passage.title), picture(passage.picture), authored(passage.text), buttons, is_story=True
        )
    if card := question.card:
        return Leaf(board.card_tag(card).label, picture(card), descriptions.of_card(cards[card]), buttons)
    if question.mouse:
        mouse = board.figure(question.mouse)
        return Leaf(board.name_of(mouse), portrait(board, mouse.kind), question.text, buttons)
    return Leaf(NOTHING, picture("goal"), question.text, buttons)


def _story_so_far(board: Board) -> Leaf:
    said = [authored(opening.text) for opening in board.recap[:1]]
    match [authored(passage.title) for passage in board.recap[1:]]:
        case [latest]:
            said.append(Message("You last read “{latest}”.", latest=latest))
        case [earlier, latest]:
            said.append(Message("You last read “{earlier}” and “{latest}”.", earlier=earlier, latest=latest))
    text = lines(sentences(*said), Message("Now: {goal}", goal=authored(board.goal.text)))
    shown = picture(board.recap[0].picture if board.recap else "storybook")
    return Leaf(authored(board.title), shown, text, (_GO_ON,), is_story=True)


def _wheel(board: Board) -> Leaf:
    text = Message("Six cheeses fill the wheel. That is a surge, and it turns a page.")
    if not board.encounter:
        return Leaf(Message("The cheese wheel"), picture("surge"), text, (_CLOSE,))
    card = board.book.encounters[board.encounter]
    coming = Message(
        "Unless this room has a surge of its own, it also brings {minions}.",
        minions=descriptions.of_surge(card.surge),
    )
    return Leaf(authored(card.name), picture(card.picture), sentences(text, coming), (_CLOSE,))


def _mouse(view: View, mouse: Figure) -> Leaf:
    board = view.board
    held = dict.fromkeys((*mouse.abilities, *mouse.worn, *mouse.pack))
    buttons = [_card_button(board, card, ACard(card, mouse.id)) for card in held]
    for taking, label in ((False, Message("Give cheese")), (True, Message("Take cheese"))):
        if (share := moves.Share(mouse.id, None, taking)) in view.actions:
            buttons.append(Control(share, label, picture("cheese"), about=Message("One at a time.")))
    text = descriptions.of_figure(board, mouse)
    return Leaf(board.name_of(mouse), portrait(board, mouse.kind), text, (*buttons[:_MOST_BUTTONS], _CLOSE))


def _minion(board: Board, minion: Figure) -> Leaf:
    title = authored(board.minion(minion).name)
    return Leaf(title, portrait(board, minion.kind), descriptions.of_figure(board, minion), (_CLOSE,))


def _card(view: View, card_id: str, owner: str) -> Leaf:
    """With all that can be done with it. If nothing can, trying says why."""
    card = view.board.book.cards[card_id]
    title = authored(card.name)
    buttons = [
        Control(action, label, shown, about=Message("{card}: {use}.", card=title, use=label))
        for action, label, shown in _uses_of(view, card_id, owner)
    ]
    if card.effects and view.legal and not any(isinstance(button.id, moves.Use) for button in buttons):
        buttons.insert(0, Control(WhyNot(card_id), Message("Why not now?"), "common/hint", about=NOTHING))
    text = sentences(descriptions.KINDS_OF_CARD[card.kind], descriptions.of_card(card))
    return Leaf(title, picture(card_id), text, (*buttons[:_MOST_BUTTONS], _CLOSE))


def _uses_of(view: View, card: str, owner: str) -> Iterator[tuple[moves.Action, Message, str]]:
    """Each with its label and picture. A friend's card can only be taken."""
    board = view.board
    is_own = board.turn is not None and board.turn.mouse == owner
    for action in view.actions:
        if not isinstance(action, moves.WithACard) or action.card != card:
            continue
        match action:
            case moves.Use(_, str(target)) if is_own:
                figure = board.figure(target)
                yield action, board.name_of(figure), portrait(board, figure.kind)
            case moves.Use() if is_own:
                yield action, Message("Use it"), picture(card)
            case moves.Equip(on=True) if is_own:
                yield action, Message("Equip"), picture("slot-body")
            case moves.Equip() if is_own:
                yield action, Message("Pack it"), picture("pack")
            case moves.Share(friend, taking=True) if friend == owner:
                yield action, Message("Take it"), picture("action-share")
            case moves.Share(friend, taking=False) if is_own:
                label = Message("To {friend}", friend=board.name_of(board.figure(friend)))
                yield action, label, picture("action-share")


def _abilities(board: Board, hero: str) -> Leaf:
    buttons = [
        _card_button(board, card, moves.Learn(hero, card)) for card in gear.unowned_abilities(board, hero)
    ]
    return Leaf(
        Message("Which ability?"),
        portrait(board, hero),
        Message("Point at one, to find out what it does."),
        (*buttons, _CLOSE),
    )


def _stand_ins(board: Board, hero: str) -> Leaf:
    heroes, busy = board.book.heroes, {*board.absent, *(mouse.kind for mouse in board.party)}
    buttons = [
        Control(
            moves.Swap(kind, hero),
            authored(other.name),
            portrait(board, kind),
            about=sentences(descriptions.of_classes(other.classes), authored(other.about)),
        )
        for kind, other in heroes.items()
        if kind not in busy
    ]
    return Leaf(
        Message("Who goes instead?"), portrait(board, hero), authored(heroes[hero].about), (*buttons, _CLOSE)
    )


def _card_button(board: Board, card: str, button_id: ACard | moves.Learn) -> Control:
    about = descriptions.of_card(board.book.cards[card])
    return Control(button_id, board.card_tag(card).label, picture(card), about=about)
