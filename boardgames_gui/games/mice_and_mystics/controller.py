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
    tips,
    tray_controls,
)
from boardgames_gui.games.mice_and_mystics.board_controls import OnTheTrack
from boardgames_gui.games.mice_and_mystics.keys import Command
from boardgames_gui.games.mice_and_mystics.leaves import Leaf, LeafButton, LookUp, WhyNot
from boardgames_gui.games.mice_and_mystics.rules import events, moves
from boardgames_gui.games.mice_and_mystics.rules.board import Board, Figure
from boardgames_gui.games.mice_and_mystics.rules.moves import Action
from boardgames_gui.games.mice_and_mystics.rules.view import View
from boardgames_gui.games.mice_and_mystics.tray_controls import HeldCard


@dataclass(frozen=True)
class Speech:
    """For the scene, which has the voice: what to read aloud, or with None, to stop."""

    text: Message | None


class MiceController(Controller[View, Action]):
    def __init__(self, surroundings: Surroundings) -> None:
        super().__init__(surroundings)
        self.has_voice = False  # the scene says so, once one has been found
        self.is_listening = False  # to a page; the scene says so too
        self._looking: LookUp | None = None
        self._is_new = True
        self._turns_begun = 0

    @property
    def board(self) -> Board:
        return self.frame.view.board

    @property
    def seat(self) -> Seat | None:
        return next(iter(self.frame.awaited), self.frame.seat)

    @property
    def mouse(self) -> Figure:
        """Whose cards are in the tray."""
        board = self.board
        if board.turn:
            return board.figure(board.turn.mouse)
        return next((mouse for mouse in board.party if mouse.seat in self.frame.views), board.party[0])

    @property
    def leaf(self) -> Leaf | None:
        """What lies over the board."""
        leaf = leaves.looked_up(self._looking, self.frame.view) if self._looking else None
        leaf = leaf or leaves.put_before_everyone(self.board, bool(self.frame.awaited))
        if leaf and leaf.is_story and self.has_voice:
            return replace(leaf, buttons=(*leaf.buttons, leaves.READ_ALOUD))
        return leaf

    @property
    def page_to_read(self) -> Message | None:
        """A passage with its choices, or whatever has been looked up."""
        leaf, question = self.leaf, self.board.question
        if not (leaf and self.frame.live):
            return None
        if self._looking and leaves.looked_up(self._looking, self.frame.view):
            return descriptions.titled(leaf.title, leaf.text)
        if not (question and question.passage):
            return None
        forks = [Message("{choice}?", choice=reply.label) for reply in question.replies]
        return sentences(leaf.text, *(forks if forks[1:] else ()))

    @property
    def likeliest(self) -> Hashable:
        """Where looking round begins: at a minion in reach, a door, the nearest stone, or the turn's end."""
        legal = sorted(self.frame.view.legal, key=lambda legal: legal.cost)
        for kind in (moves.Battle, moves.Explore, moves.Move):
            if action := next((each.action for each in legal if isinstance(each.action, kind)), None):
                return action
        return tray_controls.button_for(moves.EndTurn())

    @property
    def occasion(self) -> Hashable:
        """Each turn and each page is one, though the same player has the next, or even the same mouse."""
        board = self.board
        question = board.question and (board.question.text, board.question.passage, board.question.card)
        return board.phase, self._turns_begun, board.turn and board.turn.mouse, question

    def follow(self, frame: Frame[View]) -> None:
        super().follow(frame)
        self._turns_begun += sum(isinstance(event, events.TurnBegan) for event in frame.events)
        if self._is_new and frame.live and self.board.phase == "play":  # a game that is come back to
            self._looking = leaves.TheStory()
        self._is_new = False

    def prompt(self, frame: Frame[View]) -> Prompt:
        return prompts.prompt(frame)

    def news(self, event: events.Event, frame: Frame[View]) -> Message | None:
        return news.news(event, frame)

    def tips(self, seat: Seat) -> Iterable[Tip]:
        if self.is_listening or seat not in self.frame.awaited:
            return ()
        view = self.frame.views[seat]
        return tips.tips(view, leaves.looked_up(self._looking, view) if self._looking else None)

    def controls(self, seat: Seat | None) -> Iterator[Control]:
        """A leaf covers the tile, or the whole muster."""
        is_mustering = self.board.phase == "party"
        if leaf := self.leaf:
            yield from leaf.buttons
        elif is_mustering:
            yield from board_controls.in_the_muster(self.frame)
        else:
            yield from board_controls.on_the_tile(self.frame)
        if not is_mustering:
            yield from tray_controls.buttons(self.frame.view)
            yield from (tray_controls.card_control(self.board, held) for held in self._held_cards())
            yield from board_controls.on_the_panels(self.board)

    def press(self, seat: Seat | None, control: Hashable, fine: bool = False) -> Iterable[Response[Action]]:
        match control:
            case Ready():
                return everyone_here_is_ready(self.frame)
            case moves.Answer():
                return self._answer(seat, control)
            case moves.Share(card=None):  # the leaf stays open, for the next cheese
                return [Play(seat, control)]
            case moves.Battle() if seat is not None and self.frame.chairs[seat].is_little:
                return self._play(seat, self._battle_or_walk(control))
            case LeafButton.CLOSE:
                return self._look(seat, None)
            case LeafButton.READ_ALOUD if leaf := self.leaf:
                return [Changed(seat, Speech(leaf.text))]
            case WhyNot(card):
                return self._play(seat, moves.Use(card))
            case Command():
                return self._press_button(seat, control)
            case HeldCard(card=card):
                return self._look(seat, leaves.ACard(card, self.mouse.id))
            case OnTheTrack(place):
                kind = self.board.track[place].kind
                is_mouse = any(mouse.kind == kind for mouse in self.board.party)
                return self._look(seat, leaves.AMouse(kind) if is_mouse else leaves.AMinion(kind))
        if isinstance(control, LookUp):
            return self._look(seat, control)
        return self._play(seat, control) if isinstance(control, Action) else ()

    def drop(self, seat: Seat | None, dragged: Hashable, onto: Hashable) -> Iterable[Response[Action]]:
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
                self._looking = leaves.AMouse(friend)
            case moves.Share(friend, str(card), taking=True):
                self._looking = leaves.ACard(card, friend)
            case moves.Use(card) | moves.Equip(card) | moves.Share(_, str(card)):
                self._looking = leaves.ACard(card, self.mouse.id)
            case moves.Learn(hero):
                self._looking = leaves.AbilitiesFor(hero)
            case _:
                self._looking = None

    def control_for(self, seat: Seat | None, action: Action) -> Hashable:
        if isinstance(action, moves.Answer):
            return moves.Answer(action.reply or 0)
        if (leaf := self.leaf) and any(button.id == action for button in leaf.buttons):
            return action
        if isinstance(action, moves.WithACard):
            return tray_controls.find_held(self.board, self.mouse, action.card)
        return tray_controls.button_for(action) or action

    def control_for_key(self, seat: Seat | None, command: StrEnum) -> Control | None:
        return super().control_for_key(seat, command) if self.board.phase == "play" else None

    def _held_cards(self) -> Iterator[HeldCard]:
        for cards in tray_controls.shelves(self.board, self.mouse).values():
            yield from cards

    def _look(self, seat: Seat | None, wanted: LookUp | None) -> list[Response[Action]]:
        self._looking = wanted
        return [Changed(seat)]

    def _play(self, seat: Seat | None, action: Action) -> list[Response[Action]]:
        return [*self._look(seat, None), Play(seat, action)]

    def _battle_or_walk(self, battle: moves.Battle) -> Action:
        """A minion all but hides its stone, which may be the one that the hand points at."""
        legal, minion = self.frame.view.actions, self.board.find(battle.target)
        if battle not in legal and minion and minion.space and moves.Move(minion.space) in legal:
            return moves.Move(minion.space)
        return battle

    def _answer(self, seat: Seat | None, answer: moves.Answer) -> Iterator[Response[Action]]:
        """Everyone at this screen has read a passage together."""
        readers, question = self.frame.awaited, self.board.question
        if question and question.passage:
            yield Changed(seat, Speech(None))
        yield from (Play(reader, answer) for reader in readers)

    def _press_button(self, seat: Seat | None, command: Command) -> Iterable[Response[Action]]:
        if command in tray_controls.ACTIONS_OF_BUTTONS:
            return self._play(seat, tray_controls.ACTIONS_OF_BUTTONS[command])
        if command is Command.STORY:
            return self._look(seat, leaves.TheStory())
        if not self.board.turn:
            return ()
        hero = self.mouse.kind
        if any(isinstance(action, moves.Learn) for action in self.frame.view.actions):
            return self._look(seat, leaves.AbilitiesFor(hero))
        return self._play(seat, moves.Learn(hero, self.board.book.heroes[hero].ability))  # to be told why not
