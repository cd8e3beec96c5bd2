"""The leaves that a player looks up: cards, figures, the party and the story so far."""

from collections.abc import Iterator
from dataclasses import dataclass

from boardgames_gui.core.controls import Control
from boardgames_gui.core.sentences import Message, authored, counted, lines, sentences
from boardgames_gui.games.mice_and_mystics import card_faces, descriptions, targets
from boardgames_gui.games.mice_and_mystics.descriptions import NOTHING
from boardgames_gui.games.mice_and_mystics.leaf import CLOSE, Laid, Leaf, LeafButton
from boardgames_gui.games.mice_and_mystics.look_ups import (
    AbilitiesFor,
    ACard,
    AMinion,
    AMouse,
    LookUp,
    SecondThoughts,
    StandInsFor,
    TheParty,
    TheStory,
    TheWheel,
)
from boardgames_gui.games.mice_and_mystics.pictures import picture, picture_in, portrait
from boardgames_gui.games.mice_and_mystics.rules import gear, moves, searching
from boardgames_gui.games.mice_and_mystics.rules.board import Board, Figure
from boardgames_gui.games.mice_and_mystics.rules.view import View


@dataclass(frozen=True)
class WhyNot:
    """Tries a card that cannot be used, so that the rules say why."""

    card: str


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
        case TheParty():
            return _party(board)
        case AMinion(kind) if face := card_faces.of_kind(board, kind):
            return Leaf(cards=(Laid(face),), buttons=(CLOSE,), is_beside=True)
        case ACard(card) if card in board.book.cards:
            return _card(view, wanted)
        case SecondThoughts(action) if danger := targets.of_action(view, action).danger:
            back = Control(LeafButton.CLOSE, Message("Go back"), "common/back", about=NOTHING)
            anyway = Control(action, Message("Do it anyway"), picture("warning"), about=danger.text)
            return Leaf(picture=picture("warning"), text=danger.text, buttons=(back, anyway), is_beside=True)
        case AbilitiesFor(hero) if hero in board.book.heroes:
            return _abilities(board, hero)
        case StandInsFor(hero) if hero in board.book.heroes:
            return _stand_ins(board, hero)
    return None


def _story_so_far(board: Board) -> Leaf:
    said = [opening.words for opening in board.recap[:1]]
    match [authored(passage.title) for passage in board.recap[1:]]:
        case [latest]:
            said.append(Message("You last read “{latest}”.", latest=latest))
        case [earlier, latest]:
            said.append(Message("You last read “{earlier}” and “{latest}”.", earlier=earlier, latest=latest))
    now = Message("Now: {goal}", goal=authored(board.goal.text))
    text = lines(sentences(*said), now if board.phase == "play" else None)
    shown = picture_in(board, board.recap[0].picture if board.recap else "storybook")
    return Leaf(authored(board.title), shown, text, buttons=(_GO_ON,), is_story=True, has_map=True)


def _wheel(board: Board) -> Leaf:
    text = Message("Six cheeses fill the wheel. That is a surge, and it turns a page.")
    if not board.encounter:
        return Leaf(picture=picture("surge"), text=text, buttons=(CLOSE,), is_beside=True)
    card = Laid(card_faces.of_encounter(board, board.encounter))
    return Leaf(Message("The cheese wheel"), text=text, cards=(card,), buttons=(CLOSE,))


def _held_by(mouse: Figure) -> list[str]:
    return list(dict.fromkeys((*mouse.abilities, *mouse.worn, *mouse.pack)))


def _party(board: Board) -> Leaf:
    cards = []
    for mouse in board.party:
        about = descriptions.of_figure(board, mouse)
        control = Control(AMouse(mouse.id), board.name_of(mouse), portrait(board, mouse.kind), about=about)
        held = tuple(card_faces.of_card(board, card) for card in _held_by(mouse))
        cards.append(Laid(card_faces.of_mouse(board, mouse), control, descriptions.level_of(mouse), held))
    return Leaf(Message("The party"), cards=tuple(cards), buttons=(CLOSE,))


def _mouse(view: View, mouse: Figure) -> Leaf:
    board = view.board
    cards = [_card_to_press(board, card, ACard(card, mouse.id)) for card in _held_by(mouse)]
    buttons = [
        Control(share, label, picture("cheese"), about=Message("One at a time."))
        for taking, label in ((False, Message("Give cheese")), (True, Message("Take cheese")))
        if (share := moves.Share(mouse.id, None, taking)) in view.actions
    ]
    text = sentences(
        *(descriptions.CONDITIONS[condition] for condition in mouse.conditions),
        None if mouse.space else Message("Captured. Comes back when the room is clear."),
        counted("Has {count} cheese.", "Has {count} cheese.", mouse.cheese),
    )
    own = Laid(card_faces.of_mouse(board, mouse))
    return Leaf(board.name_of(mouse), text=text, cards=(own, *cards), buttons=(*buttons, CLOSE))


def _card(view: View, held: ACard) -> Leaf:
    """With all that can be done with it. If nothing can, trying says why."""
    board, card = view.board, view.board.book.cards[held.card]
    buttons = [
        Control(press, label, shown, about=Message("{card}: {use}.", card=authored(card.name), use=label))
        for press, label, shown in _uses_of(view, held)
    ]
    is_usable = any(isinstance(use, moves.Use) and use.card == held.card for use in view.actions)
    is_own = bool(view.legal and board.turn and board.turn.mouse == held.owner)
    if card.effects and is_own and not is_usable and card.when != "trodden":
        buttons.insert(0, Control(WhyNot(held.card), Message("Why not now?"), "common/hint", about=NOTHING))
    text = NOTHING
    if targets.is_aimed(view, held):
        text = Message("Now press who it is for.")
    elif is_own and targets.weapon_chosen(board, held) and targets.figures(view, held):
        text = Message("One weapon at a time. Press a minion to battle with this.")
    face = Laid(card_faces.of_card(board, held.card))
    return Leaf(text=text, cards=(face,), buttons=(*buttons, CLOSE), is_beside=True)


def _uses_of(view: View, held: ACard) -> Iterator[tuple[moves.Action | ACard, Message, str]]:
    """Each with its label and picture. A friend's card can only be taken."""
    board, card, owner = view.board, held.card, held.owner
    is_own = board.turn is not None and board.turn.mouse == owner
    if targets.is_aimed(view, aimed := ACard(card, owner, True)) and not targets.is_aimed(view, held):
        yield aimed, Message("Use it"), picture_in(board, card)
    if is_own and moves.Search() in view.actions and searching.nook_at(board, board.figure(owner).at) == card:
        yield moves.Search(), Message("Search here"), picture("action-search")
    for action in view.actions:
        if not isinstance(action, moves.WithACard) or action.card != card:
            continue
        match action:
            case moves.Use(_, None) if is_own:
                yield action, Message("Use it"), picture_in(board, card)
            case moves.Equip(on=True) if is_own:
                yield action, Message("Put it on"), picture("slot-body")
            case moves.Equip() if is_own:
                yield action, Message("Pack it"), picture("pack")
            case moves.Share(friend, taking=True) if friend == owner:
                yield action, Message("Take it"), picture("action-share")
            case moves.Share(friend, taking=False) if is_own:
                label = Message("To {friend}", friend=board.name_of(board.figure(friend)))
                yield action, label, portrait(board, board.figure(friend).kind)


def _abilities(board: Board, hero: str) -> Leaf:
    free = gear.unowned_abilities(board, hero)
    cards = tuple(_card_to_press(board, card, moves.Learn(hero, card)) for card in free)
    price = Message("Learning one takes six cheese. The cheese on a card is what it costs to use.")
    return Leaf(
        Message("Which ability?"),
        text=NOTHING if board.phase == "party" else price,
        cards=cards,
        buttons=(CLOSE,),
    )


def _stand_ins(board: Board, hero: str) -> Leaf:
    busy, cards = {*board.absent, *(mouse.kind for mouse in board.party)}, []
    for kind, other in board.book.heroes.items():
        if kind not in busy:
            about = sentences(descriptions.of_classes(other.classes), authored(other.about))
            swap = Control(moves.Swap(kind, hero), authored(other.name), portrait(board, kind), about=about)
            cards.append(Laid(card_faces.of_hero(board, kind), swap))
    return Leaf(Message("Who goes instead?"), cards=tuple(cards), buttons=(CLOSE,))


def _card_to_press(board: Board, card: str, press: ACard | moves.Learn) -> Laid:
    about = descriptions.of_card(board.book.cards[card])
    control = Control(press, board.card_tag(card).label, picture_in(board, card), about=about)
    return Laid(card_faces.of_card(board, card), control)
