"""What the narrator says of a match. The whole room hears it, so it keeps the players' secrets."""

from collections.abc import Sequence
from typing import Any

from boardgames_gui.core import presses
from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.controls import Prompt
from boardgames_gui.core.sentences import Message, sentences
from boardgames_gui.core.speech import Cue, in_a_breath
from boardgames_gui.stage.props import Props
from boardgames_gui.ui.play.presenter import Presenter, Scene
from boardgames_gui.ui.play.source import MatchSource

RESTS_MS = 12_000  # against the clock, a prompt that comes back sooner than this is not said again


def in_full(prompt: Prompt, chairs: Sequence[Chair]) -> Message:
    if prompt.seat is None or "player" in prompt.text.args:
        return prompt.text
    return Message("{name}, {order}", name=chairs[prompt.seat].label, order=prompt.text)


class Narration:
    def __init__(self, source: MatchSource, presenter: Presenter, props: Props) -> None:
        self._source, self._presenter = source, presenter
        self._narrator, self._tr = props.narrator, props.tr
        self._prompt, self._whom, self._is_aloud = "", "", False
        self._said_ms: dict[str, float] = {}
        self._cover = ""
        self.tip = ""  # the one on show, which the guide has said

    @property
    def is_against_the_clock(self) -> bool:
        """Not before a round or after it, nor where a game of skill is played in turns."""
        return any(
            scene.real_time and scene.frame and scene.frame.running and scene.controller.occasion is None
            for scene in self._presenter.scenes
        )

    @property
    def what_to_do(self) -> str:
        """For whoever asks. A prompt that is not for saying aloud may be for one pair of eyes."""
        is_secret = (
            self._presenter.secrets_apart and self._presenter.viewer is not None and not self._is_aloud
        )
        prompt = self._tr("Press something that glows.") if is_secret else self._prompt
        return self._cover or in_a_breath(prompt, self.tip)

    def prompt(self, prompt: Prompt) -> None:
        chairs = self._source.status.chairs
        text = self._tr(in_full(prompt, chairs))
        names_the_winner = self._source.outcome and prompt.seat is not None  # as the result does
        is_aloud = prompt.aloud and not names_the_winner
        if (text, is_aloud) != (self._prompt, self._is_aloud):
            if self._narrator.is_waiting_with(Cue.PROMPT):  # so it was never heard
                self._said_ms.pop(self._prompt, None)
            self._prompt, self._is_aloud = text, is_aloud
            self._whom = "" if prompt.seat is None else self._tr(chairs[prompt.seat].label)
            self._narrator.withdraw(Cue.PROMPT)
            self._say_the_prompt()

    def report(self, events: Sequence[Any]) -> None:
        scene = self._presenter.scenes[0]
        if (frame := scene.frame) and self._narrator.is_on:
            news = dict.fromkeys(scene.controller.news(event, frame) for event in events)
            self._narrator.say(self._tr(sentences(*news)), Cue.NEWS)

    def answer(self, text: str) -> None:
        """With what is no secret."""
        self._narrator.say(text, Cue.ANSWER)

    def refuse(self, scene: Scene | None, why: str) -> None:
        if not self._shares_the_screen(scene):
            self.answer(why)
        elif len(self._presenter.scenes) == 1:
            self.answer(self._tr("Try something else."))

    def advise(self, scene: Scene, advice: str) -> None:
        is_secret = self._may_be_overheard(scene)
        self.answer(self._tr("Look where the hand points.") if is_secret else advice)

    def remark(self, scene: Scene, text: str) -> None:
        if not self._shares_the_screen(scene):
            self.answer(text)

    def point(self, scene: Scene, text: str) -> None:
        self._narrator.withdraw(Cue.POINTED)
        if not (self.is_against_the_clock or self._may_be_overheard(scene)):
            self._narrator.say(text, Cue.POINTED)

    def chat(self, line: str) -> None:
        if not self.is_against_the_clock:
            self._narrator.say(line, Cue.NEWS)

    def cover(self, words: str) -> None:
        """A pause or the curtain hides the board, and says this. With nothing, the board is back."""
        if words != self._cover:
            self._cover, self._said_ms = words, {}
            self._narrator.hush()
            self._narrator.say(words, Cue.PROMPT)
            self._say_the_prompt()

    def _say_the_prompt(self) -> None:
        text, now = self._prompt, presses.now_ms()
        if self._cover or not self._is_aloud:
            return
        if self.is_against_the_clock:
            self._said_ms = {said: at for said, at in self._said_ms.items() if now < at + RESTS_MS}
            if text in self._said_ms:
                return
            self._said_ms[text] = now
        self._narrator.say(text, Cue.PROMPT, holds=lambda: True, whom=self._whom)  # until it is withdrawn

    def _shares_the_screen(self, scene: Scene | None) -> bool:
        """With someone who must not know what it shows."""
        return _is_private(scene) and (self._presenter.secrets_apart or len(self._presenter.scenes) > 1)

    def _may_be_overheard(self, scene: Scene) -> bool:
        """Another machine at the table is as often as not in the same room."""
        return _is_private(scene) and sum(not chair.bot for chair in self._source.status.chairs) > 1


def _is_private(scene: Scene | None) -> bool:
    return bool(scene and scene.frame and scene.frame.view.header.private)
