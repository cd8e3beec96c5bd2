"""What a Mice and Mystics player can press, which leaf is open, and what comes of each press."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum

from boardgames_gui.core.controls import Changed, Control, Controller, Play, Prompt, Response, Surroundings
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.little import Tip
from boardgames_gui.core.ready import Ready, everyone_here_is_ready
from boardgames_gui.core.rules import Seat
from boardgames_gui.core.sentences import Message, sentences
from boardgames_gui.games.mice_and_mystics import (
    board_controls,
    descriptions,
    leaves,
    news,
    prompts,
    question_leaves,
    targets,
    tips,
    tray_controls,
)
from boardgames_gui.games.mice_and_mystics.board_controls import OwnMouse
from boardgames_gui.games.mice_and_mystics.keys import Command
from boardgames_gui.games.mice_and_mystics.leaf import READ_ALOUD, Leaf, LeafButton
from boardgames_gui.games.mice_and_mystics.leaves import WhyNot
from boardgames_gui.games.mice_and_mystics.look_ups import (
    AbilitiesFor,
    ACard,
    AMinion,
    AMouse,
    LookUp,
    SecondThoughts,
    TheParty,
    TheStory,
)
from boardgames_gui.games.mice_and_mystics.rules import events, moves
from boardgames_gui.games.mice_and_mystics.rules.board import Board, Figure, Lesson
from boardgames_gui.games.mice_and_mystics.rules.moves import Action
from boardgames_gui.games.mice_and_mystics.rules.view import View
from boardgames_gui.games.mice_and_mystics.targets import Target
from boardgames_gui.games.mice_and_mystics.tray_controls import HeldCard


@dataclass(frozen=True)
class Speech:
    """For the scene, which has the voice: what to read aloud, or with None, to stop."""

    text: Message | None


def is_a_television(frame: Frame[View]) -> bool:
    """Nobody plays at it, so there may be nobody to press anything."""
    return frame.live and not frame.seated


def _waits_for_a_person(frame: Frame[View]) -> bool:
    return any(not frame.chairs[seat].bot for seat in frame.view.header.waiting_on)


class MiceController(Controller[View, Action]):
    def __init__(self, surroundings: Surroundings) -> None:
        super().__init__(surroundings)
        self.has_voice = False  # the scene says so, once one has been found
        self.is_listening = False  # to a page; the scene says so too
        self.lesson: Lesson | None = None  # it outlasts the moves of bots, and of other screens
        self._looking: LookUp | None = None
        # These three are worked out once for each frame.
        self._targets: dict[ACard | None, dict[str, Target]] = {}
        self._leaves: dict[LookUp, Leaf | None] = {}
        self._put_before_everyone: Leaf | None = None
        self._is_new, self._is_recapping = True, False
        self._turns_begun = 0

    @property
    def board(self) -> Board:
        return self.frame.view.board

    @property
    def seat(self) -> Seat | None:
        return next(iter(self.frame.awaited), self.frame.seat)

    @property
    def mouse(self) -> Figure:
        """Whose cards are in the tray. On a phone, whichever of its own is next to play."""
        board = self.board
        if self.surroundings.on_a_phone and (own := self.own_mice):
            busy = [board.question and board.question.mouse, board.turn and board.turn.mouse]
            coming = [*busy, *(card.kind for card in sorted(board.track, key=lambda card: card.has_acted))]
            return next((mouse for hero in coming for mouse in own if mouse.id == hero), own[0])
        if board.turn:
            return board.figure(board.turn.mouse)
        return next((mouse for mouse in board.party if mouse.seat in self.frame.views), board.party[0])

    @property
    def own_mice(self) -> list[Figure]:
        return [mouse for mouse in self.board.party if mouse.seat in self.frame.here]

    @property
    def is_looking(self) -> bool:
        """Whether the leaf is one that was looked up here."""
        return self._looked_up is not None

    @property
    def is_aiming(self) -> bool:
        """Whether the card that is open waits for a figure to be pressed."""
        held = self._held
        is_weapon = held and held.owner == self.mouse.id and targets.weapon_chosen(self.board, held)
        return bool((is_weapon or targets.is_aimed(self.frame.view, held)) and self.targets)

    @property
    def leaf(self) -> Leaf | None:
        leaf = self._looked_up or self._put_before_everyone
        if leaf and leaf.is_story and self.has_voice:
            return replace(leaf, buttons=(*leaf.buttons, READ_ALOUD))
        return leaf

    @property
    def _looked_up(self) -> Leaf | None:
        if self._looking and self._looking not in self._leaves:
            self._leaves[self._looking] = leaves.looked_up(self._looking, self.frame.view)
        return self._leaves[self._looking] if self._looking else None

    @property
    def _held(self) -> ACard | None:
        return self._looking if isinstance(self._looking, ACard) else None

    @property
    def targets(self) -> dict[str, Target]:
        """What pressing each figure would do."""
        if self._held not in self._targets:
            self._targets[self._held] = targets.figures(self.frame.view, self._held)
        return self._targets[self._held]

    @property
    def page_to_read(self) -> Message | None:
        """A passage with its choices, cards that are new, or whatever has been looked up."""
        leaf, question = self.leaf, self.board.question
        if not (leaf and self.frame.live):
            return None
        cards = [
            descriptions.titled(laid.face.name, laid.face.text) for laid in leaf.cards if not laid.control
        ]
        if self._looked_up:
            return sentences(leaf.title if leaf.is_story else None, *cards, leaf.text)
        if not question or self.surroundings.on_a_phone:  # the big screen reads it to everyone
            return None
        forks = [Message("{choice}?", choice=reply.label) for reply in question.replies]
        return sentences(leaf.text, *cards, *(forks if forks[1:] else ())) if cards or leaf.is_story else None

    @property
    def likeliest(self) -> Hashable:
        """Where looking round begins: at a target, a door, the nearest stone, or the turn's end."""
        view = self.frame.view
        if (leaf := self._looked_up) and not targets.is_aimed(view, self._held):
            return leaf.controls[0].id
        if view.board.question:
            return moves.Answer(0)
        near = sorted(
            [*self.targets.values(), *filter(None, [targets.doors(view).get(self.board.heading or "")])],
            key=lambda each: len(each.path),
        )
        step = min((legal for legal in view.legal if legal.path), key=lambda legal: legal.cost, default=None)
        return near[0].action if near else step.action if step else Command.END

    @property
    def occasion(self) -> Hashable:
        """Each turn, page and roll is one, though the same player has the next, or even the same mouse."""
        board = self.board
        page = None if isinstance(self._looking, ACard | AMinion) else self._looking
        question = board.question and (
            board.question.text,
            board.question.passage,
            board.question.card,
            board.question.clash,
        )
        return board.phase, self._turns_begun, board.turn and board.turn.mouse, question, page

    def follow(self, frame: Frame[View]) -> None:
        was_played = not self._is_new and bool(frame.events) and _waits_for_a_person(self.frame)
        super().follow(frame)
        self._targets, self._leaves = {}, {}
        self._put_before_everyone = question_leaves.put_before_everyone(self.board, bool(frame.awaited))
        has_begun = sum(isinstance(event, events.TurnBegan) for event in frame.events)
        self._turns_begun += has_begun
        is_stale = not frame.live or any(isinstance(event, events.RoomEntered) for event in frame.events)
        is_stale |= was_played and is_a_television(frame)
        self.lesson = self.board.lesson or (None if is_stale or self.board.phase != "play" else self.lesson)
        if self._is_in_the_way(bool(has_begun)):
            self._looking = None
        if self._is_new and self._wants_a_recap:
            self._looking, self._is_recapping = TheStory(), True
        self._is_new = False

    @property
    def _wants_a_recap(self) -> bool:
        """For a game that is come back to. A phone comes back whenever its page is loaded."""
        would_hide_a_page = is_a_television(self.frame) and self._put_before_everyone
        is_wanted = not (self.surroundings.on_a_phone or would_hide_a_page)
        return is_wanted and self.frame.live and self.board.phase == "play"

    def _is_in_the_way(self, has_begun: bool) -> bool:
        """Whether the new frame closes what was looked up."""
        frame = self.frame
        is_called_on = self.board.question is not None and bool(frame.awaited)
        if self.surroundings.on_a_phone:  # there it hides all else, while the others wait
            return is_called_on or (has_begun and bool(frame.awaited)) or bool(frame.outcome)
        if is_a_television(frame) and (self._put_before_everyone or (self._is_recapping and frame.events)):
            return True
        return isinstance(self._looking, SecondThoughts | ACard | AMinion) and (has_begun or is_called_on)

    def prompt(self, frame: Frame[View]) -> Prompt:
        return prompts.prompt(frame)

    def news(self, event: events.Event, frame: Frame[View]) -> Message | None:
        return news.of_our_mice(event, frame) if self.surroundings.on_a_phone else news.news(event, frame)

    def tips(self, seat: Seat) -> Iterable[Tip]:
        if self.is_listening or seat not in self.frame.awaited:
            return ()
        on_the_leaf = None
        if leaf := self._looked_up:
            aimed = self.targets.values() if self._held else ()
            on_the_leaf = [*(control.id for control in leaf.controls), *(target.action for target in aimed)]
        return tips.tips(self.frame.views[seat], on_the_leaf)

    def on_the_tile(self) -> Iterator[Control]:
        leaf = self.leaf
        is_covered = leaf is not None and (not leaf.is_beside or isinstance(self._looking, SecondThoughts))
        if self.board.phase != "party" and not is_covered:
            yield from board_controls.on_the_tile(self.frame, self.targets, self._held)

    @property
    def shows_the_hand(self) -> bool:
        """It shares its place with the dice, and with leaves that lie beside the room."""
        leaf, question = self.leaf, self.board.question
        return not (leaf and leaf.is_beside) and not (question and question.clash)

    def controls(self, seat: Seat | None) -> Iterator[Control]:
        leaf = self.leaf
        yield from leaf.controls if leaf else ()
        if self.board.phase == "party":
            yield from () if leaf else board_controls.in_the_muster(self.frame)
            return
        yield from self.on_the_tile()
        if not leaf and (roll := board_controls.roll(self.frame)):
            yield roll
        yield from tray_controls.buttons(self.frame.view)
        if self.shows_the_hand:
            hand = tray_controls.hand_of(self.board, self.mouse)
            yield from (tray_controls.card_control(self.board, held) for held in hand)
        if not leaf or leaf.is_beside:
            yield from board_controls.on_the_panels(self.board)

    def main_control(self, seat: Seat | None) -> Hashable:
        roll = None if self.leaf else board_controls.roll(self.frame)
        return roll and roll.id

    @property
    def rolls_by_itself(self) -> bool:
        """Whether there are dice waiting that nobody here wants to tap."""
        return self.main_control(self.seat) is not None and self.surroundings.choices.dice_roll_themselves

    def press(self, seat: Seat | None, control: Hashable, fine: bool = False) -> Iterable[Response[Action]]:
        view = self.frame.view
        match control:
            case Ready():
                return everyone_here_is_ready(self.frame)
            case moves.Answer():
                return self._answer(seat, control)
            case moves.Share(card=None):  # the leaf stays open, for the next cheese
                return [Play(seat, control)]
            case moves.Battle(target) if target not in self.targets and (minion := self.board.find(target)):
                return self._out_of_reach(seat, control, minion)
            case moves.Move(space) if control not in view.actions and (thing := self.board.thing_at(space)):
                return self._look(seat, ACard(thing, self.mouse.id if self.mouse.space == space else ""))
            case LeafButton.CLOSE:
                return self._look(seat, None)
            case LeafButton.READ_ALOUD if leaf := self.leaf:
                return [Changed(seat, Speech(leaf.text))]
            case WhyNot(card):
                return self._play(seat, moves.Use(card))
            case Command():
                return self._press_button(seat, control)
            case OwnMouse() if (onward := moves.Explore(self.board.heading)) in view.actions:
                return self._play(seat, onward)  # it stands in front of the door
            case OwnMouse():
                thing = self.board.thing_at(self.mouse.space)
                return self._look(seat, ACard(thing, self.mouse.id) if thing else AMouse(self.mouse.id))
            case HeldCard(card=card):
                return self._look(seat, ACard(card, self.mouse.id))
        if isinstance(control, LookUp):
            return self._look(seat, control)
        return self._play(seat, control) if isinstance(control, Action) else ()

    def drop(self, seat: Seat | None, dragged: Hashable, onto: Hashable) -> Iterable[Response[Action]]:
        if isinstance(dragged, OwnMouse) and isinstance(onto, moves.Move | moves.Battle | moves.Explore):
            return [Changed(seat)] if onto == moves.Move(self.mouse.space or "") else self.press(seat, onto)
        action = (
            tray_controls.dropped(self.board, self.mouse, dragged, onto)
            if isinstance(dragged, HeldCard)
            else None
        )
        return self._play(seat, action) if action else [Changed(seat)]

    def cancel(self) -> Iterable[Response[Action]]:
        return self._look(self.seat, None) if self._looking else ()

    def suggest(self, seat: Seat, action: Action) -> None:
        """What is done from a card or a friend's page is shown there."""
        match action:
            case moves.Share(friend, None):
                self._looking = AMouse(friend)
            case moves.Share(friend, str(card), taking=True):
                self._looking = ACard(card, friend)
            case moves.Use(card):
                self._looking = ACard(card, self.mouse.id, for_its_power=True)
            case moves.Equip(card) | moves.Share(_, str(card)) | moves.Battle(_, str(card)):
                self._looking = ACard(card, self.mouse.id)
            case moves.Learn(hero):
                self._looking = AbilitiesFor(hero)
            case _:
                self._looking = None
        if isinstance(action, moves.OfTheTurn) and self._is_grave(targets.of_action(self.frame.view, action)):
            self._looking = SecondThoughts(action)

    def control_for(self, seat: Seat | None, action: Action) -> Hashable:
        if isinstance(action, moves.Answer):
            return moves.Answer(action.reply or 0)
        if self._looking and any(control.id == action for control in self.controls(seat)):
            return action
        if isinstance(action, moves.WithACard):
            return tray_controls.find_held(self.board, self.mouse, action.card)
        if isinstance(action, moves.Explore) and action.room:
            return action
        return tray_controls.button_for(action) or action

    def control_for_key(self, seat: Seat | None, command: StrEnum) -> Control | None:
        return super().control_for_key(seat, command) if self.board.phase == "play" else None

    def _look(self, seat: Seat | None, wanted: LookUp | None) -> list[Response[Action]]:
        self._looking, self._is_recapping = wanted, False
        return [Changed(seat)]

    @staticmethod
    def _is_grave(target: Target) -> bool:
        return bool(target.danger and target.danger.is_grave)

    def _play(self, seat: Seat | None, action: Action) -> list[Response[Action]]:
        """After the walk that it needs; or with a grave danger, only once that has been told."""
        steps: list[Action] = [action]
        if isinstance(action, moves.OfTheTurn):
            target = targets.of_action(self.frame.view, action)
            if self._is_grave(target) and self._looking != SecondThoughts(action):
                return self._look(seat, SecondThoughts(action))
            steps = [*map(moves.Move, target.path[-1:]), target.action]
        self.lesson = None
        return [*self._look(seat, None), *(Play(seat, step) for step in steps)]

    def _out_of_reach(
        self, seat: Seat | None, battle: moves.Battle, minion: Figure
    ) -> list[Response[Action]]:
        """A minion all but hides its stone, which may be the one that a little one's hand points at."""
        view = self.frame.view
        if not view.legal:
            return self._look(seat, AMinion(minion.kind))
        is_little = seat is not None and self.frame.chairs[seat].is_little
        return self._play(
            seat, walk if is_little and (walk := moves.Move(minion.at)) in view.actions else battle
        )

    def _answer(self, seat: Seat | None, answer: moves.Answer) -> Iterator[Response[Action]]:
        """Everyone at this screen has read a passage together."""
        readers, question = self.frame.awaited, self.board.question
        if question and question.is_read_by_all:
            yield Changed(seat, Speech(None))
        else:
            self.lesson = None
        yield from (Play(reader, answer) for reader in readers)

    def _press_button(self, seat: Seat | None, command: Command) -> Iterable[Response[Action]]:
        if command in tray_controls.ACTIONS_OF_BUTTONS:
            self._looking = None  # so that pressing it again is no answer to a warning
            return self._play(seat, tray_controls.ACTIONS_OF_BUTTONS[command])
        if command is Command.STORY:
            return self._look(seat, TheStory())
        if command is Command.PARTY:
            return self._look(seat, TheParty())
        if not self.board.turn:
            return ()
        hero = self.mouse.kind
        if any(isinstance(action, moves.Learn) for action in self.frame.view.actions):
            return self._look(seat, AbilitiesFor(hero))
        return self._play(seat, moves.Learn(hero, self.board.book.heroes[hero].ability))  # to be told why not
