"""The page on which the prizes are given."""

import time
from collections.abc import Sequence

from boardgames_gui.core.album import Trophy
from boardgames_gui.core.chairs import is_a_usual_name
from boardgames_gui.core.sentences import Message
from boardgames_gui.stage.page import Page
from boardgames_gui.stage.view import SceneView
from boardgames_gui.stage.widgets import STRETCH, Button, column, keep_its_place, panel, row
from boardgames_gui.ui.evening.ceremony import Ceremony
from boardgames_gui.ui.evening.prizes import Award, awards
from boardgames_gui.ui.navigator import Navigator


class PrizePage(Page):
    speaks_for_itself = True
    backdrop = None

    def __init__(self, window: Navigator, awards: Sequence[Award]) -> None:
        super().__init__()
        self._window, tr = window, window.translator
        self.ceremony = Ceremony(window.props, awards)
        self.view = SceneView(self.ceremony, tr("Prize-giving"))
        self._back = Button(tr("Back"), self.go_back, "common/back")
        self._again = Button(tr("Watch again"), self.ceremony.begin, "common/again")
        self._next = Button(tr("Next"), self.ceremony.move_on, "common/play", "safe")
        self._good_night = Button(tr("Good night"), window.say_good_night, "common/home", "safe")
        keep_its_place(self._next)  # so that one press too many neither leaves nor starts it all again
        bar = panel(row(self._back, STRETCH, self._again, self._good_night, self._next, margin=6), "bar")
        page = column(self.view, bar, spacing=0)
        page.setStretch(0, 1)
        self.lay_out(page)
        self.ceremony.moved_on.connect(self._show_buttons)

    @property
    def greeting(self) -> Message:
        return Message("Everyone gets a prize. Watch for yours!")

    def arrive(self) -> None:
        self._window.props.narrator.wake()  # so that a voice is there for the first prize
        self.ceremony.begin()
        self._next.setFocus()

    def step_aside(self) -> None:
        self.ceremony.shut_down()

    def come_back(self) -> None:
        self.ceremony.go_on()

    def leave(self) -> None:
        super().leave()
        self.ceremony.shut_down()

    def go_back(self) -> None:
        self._window.back()

    def _show_buttons(self) -> None:
        """The keys go to the prizes at the end, so that one press too many does not start it all again."""
        is_over = self.ceremony.is_over
        going, coming = (self._next, self._again) if is_over else (self._again, self._next)
        coming.show()
        self._good_night.setVisible(is_over)
        if going.hasFocus():
            (self.view if is_over else coming).setFocus()
        going.hide()


def hold_prize_giving(window: Navigator) -> None:
    """The people of this machine keep theirs in their albums."""
    tally, family, now = window.tonight.tally, window.props.people.now, int(time.time())
    if given := awards(tally):
        last = tally.evening.results[-1].match
        window.props.album.award(
            [
                Trophy(who.person, last, now, *prize, name="" if who.person else who.name)
                for who, prize in given
                if (family.find(who.person) if who.person else not is_a_usual_name(who.name))
            ]
        )
        window.turn_to(PrizePage(window, given))
