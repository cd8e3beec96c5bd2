"""The set-up page: a picture of what will be played, and the faces of who will play it."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtWidgets import QWidget

from boardgames_gui.core.game import AnyGame, GamePage
from boardgames_gui.core.offer import Offer
from boardgames_gui.core.options import Value
from boardgames_gui.core.saga import HalfPlayed
from boardgames_gui.core.sentences import Message
from boardgames_gui.core.settings import LastSetup
from boardgames_gui.core.speech import Cue, in_a_breath
from boardgames_gui.core.text import take_note
from boardgames_gui.stage.fields import scrolling
from boardgames_gui.stage.page import Commands, MenuItem, Page
from boardgames_gui.stage.players import hold_players
from boardgames_gui.stage.slices import Slices
from boardgames_gui.stage.widgets import STRETCH, Button, Line, column, fill, panel, row, stack_if
from boardgames_gui.stage.zoom import px
from boardgames_gui.ui import prologue
from boardgames_gui.ui.at_table.invitation import Invitation
from boardgames_gui.ui.at_table.saving import may_go_on
from boardgames_gui.ui.at_table.votes import Ballot
from boardgames_gui.ui.gamepads.gamepads import Push
from boardgames_gui.ui.help.rulebook import Rulebook
from boardgames_gui.ui.library.faces import Faces
from boardgames_gui.ui.little_note import LittleNote
from boardgames_gui.ui.navigator import Navigator
from boardgames_gui.ui.people.little_page import LittleOnesPage
from boardgames_gui.ui.setup.beginning import carry_on, carry_on_in_a_lobby, open_lobby, play
from boardgames_gui.ui.setup.bookmark import Bookmark
from boardgames_gui.ui.setup.carousel import Carousel
from boardgames_gui.ui.setup.gamepad_seats import GamepadSeats
from boardgames_gui.ui.setup.habits import skills_of, with_skills
from boardgames_gui.ui.setup.notice import Notice
from boardgames_gui.ui.setup.opening import (
    NEWCOMERS,
    keep_players,
    opening_plan,
    party_of,
)
from boardgames_gui.ui.setup.option_fields import OptionFields
from boardgames_gui.ui.setup.option_tiles import OptionTiles
from boardgames_gui.ui.setup.seat_fields import SeatFields
from boardgames_gui.ui.setup.stops_page import StopsPage
from boardgames_gui.ui.setup.waiting_game import WaitingGame

_SIDE_SHARE, _LEAST_SIDE = 0.45, 424  # the width of the panel beside the picture
_INVITATION_SHARE = 0.28
_NARROW = 1060  # a page narrower than this has no room for a button beside a drop-down
_CROWDED = 1020  # and in this one's foot, Back has only its arrow


class SetupPage(Page):
    is_come_round_to = True  # from a picker or an editor, with what was chosen
    largest = 1400, 1700

    def __init__(self, window: Navigator, game: AnyGame, options: Mapping[str, Value]) -> None:
        """At a table that is open to the network the party is there already, so it is only shown."""
        super().__init__()
        tr = self._tr = window.translator
        self._window, self._game = window, game
        self._party = window.joined if window.joined and window.joined.host else None
        window.settings.catch_up()
        if isinstance(window.page, SetupPage):  # as when a file is dropped on it; its players stay
            window.page.step_aside()
        self.plan, self._gentling = opening_plan(window, game, options)
        plan = self.plan
        self._are_newcomers = tuple(plan.chairs) == NEWCOMERS.chairs
        # Those of the game that has just ended must not take the place of its sequel, unless they are played.
        self._just_played = dict(plan.given) if window.joined and not options else None
        self._is_aside = False
        self._ahead = Slices(self)
        self._rulebook: QWidget | None = None

        self.notice, self._waiting = Notice(tr), WaitingGame(window, game.id)
        self._bookmark = (
            Bookmark(window, game.saga, plan, self._settle, self._begin_anew) if game.saga else None
        )
        if self._bookmark:
            self._bookmark.note_choice(options)
        self.little_note = LittleNote(tr)
        self.carousel = Carousel(window.props, plan, self._settle, self._open_picker)
        self.tiles = OptionTiles(tr, plan, self._settle)
        seated = NEWCOMERS if self._party else LastSetup(tuple(plan.chairs), plan.first)
        self.seats = SeatFields(window, seated.chairs, seated.first, game.players)
        self.options = OptionFields(window, plan, self._settle)
        self._faces = Faces(tr, 44) if self._party else None
        self._ballot = Ballot(window, self._party) if self._party else None
        self.more = Button(tr("More options"), self._unfold, "common/settings")
        self.more.setCheckable(True)
        self._back = Button(tr("Back"), self.go_back, "common/back")
        self._play_title = tr("To the table") if self._party else tr("Play")
        self._play = Button(self._play_title, self.begin, "common/play", "main")
        self._lay_out()
        self._unfold()
        self._follow_little_ones(options)
        self._show()
        self._unchosen = [] if options else list(plan.chairs)  # other games need not open with these
        self.seats.changed.connect(self._seats_changed)
        self._gamepads = None if self._party else GamepadSeats(window.gamepads, self.seats)
        if self._gamepads:
            self.listen(window.gamepads.placed, self._gamepads.show)
        if self._party:
            self.listen(self._party.client.status_changed, self._seats_changed)

    def _lay_out(self) -> None:
        tr, game = self._tr, self._game
        heading = row(Line(tr(game.title), "title"), STRETCH)
        fill(heading, *(Button(tr(p.title), partial(self._open_page, p), p.picture) for p in game.pages))
        if (option := game.pictured) and (kind := game.kind_of(option)) and kind.page:
            fill(heading, Button(tr(option.designer), partial(self.options.design, option), kind.picture))
        fill(heading, Button(tr("How to play"), self._show_rules, "common/rulebook"))
        what = column(self.notice, self._waiting, self.little_note, self.carousel, self.tiles, spacing=8)
        what.setStretch(3, 1)
        if self._bookmark:
            what.insertWidget(1, self._bookmark)
        marking = partial(LittleOnesPage, made=(lambda person: None) if self._party else self.seats.tap)
        little = Button(tr("Who is little?"), partial(self._open, marking), "common/little", "tab")
        asking = row(Line(tr("Who is playing?"), "heading"), STRETCH)
        if self._faces:
            what.insertLayout(0, row(self._faces, little, STRETCH))
        else:
            fill(asking, little)
        who = column(asking, self.seats, margin=12)
        how = column(Line(tr("More options"), "heading"), scrolling(column(self.options, STRETCH)), margin=12)
        self._who, self._how = panel(who), panel(how)
        for side in (who, how):
            side.setStretch(1, 1)
        self._middle = row(what, self._who, self._how, spacing=14)
        self._middle.setStretch(0, 1)
        self._invitation = panel(column(Invitation(self._party, tr), margin=12)) if self._party else None
        if self._invitation:
            self._middle.addWidget(self._invitation)
        foot = row(self._back, STRETCH, self.more, spacing=6)
        if self._ballot:
            foot.insertWidget(1, self._ballot)
        else:
            fill(
                foot,
                Button(tr("Host on this network"), partial(self._open_lobby, False), "common/network"),
                Button(tr("Play with phones"), partial(self._open_lobby, True), "common/phone"),
            )
        fill(foot, self._play)
        page = column(heading, self._middle, foot)
        page.setStretch(1, 1)
        self.lay_out(page)

    @property
    def greeting(self) -> Message | None:
        return Message("{game}. Press the big yellow button to play.", game=self._game.title)

    def arrive(self) -> None:
        self._play.setFocus()

    def fit(self) -> None:
        super().fit()
        is_upright = self.height() > self.width()
        stack_if(is_upright, self._middle)
        width = self.rect().marginsRemoved(self.margins).width()
        for index, side in enumerate((self._who, self._how), 1):
            side.setFixedWidth(width if is_upright else max(px(_LEAST_SIDE), int(width * _SIDE_SHARE)))
            self._middle.setStretch(index, is_upright)
        if self._invitation:
            self._invitation.setFixedWidth(width if is_upright else int(width * _INVITATION_SHARE))
        is_crowded = not self._party and self.width() < px(_CROWDED)
        self._back.setText("" if is_crowded else f" {self._back.accessibleName()}")
        self.options.fold(not is_upright and self.width() < px(_NARROW))

    def go_back(self) -> None:
        if self._rulebook and self._rulebook.isVisible():
            self._rulebook.hide()
        elif self.more.isChecked():
            self.more.click()
            self.more.setFocus()
        else:
            self._window.back()

    def hear_gamepad(self, push: Push) -> bool:
        return self._gamepads is not None and self._gamepads.hear(push)

    def commands(self) -> Commands:
        return {MenuItem.RULEBOOK: self._show_rules}

    def step_aside(self) -> None:
        self._keep()
        self._is_aside = True
        hold_players(self._window, self.plan.chairs, self._bookmark.story if self._bookmark else None)

    def come_back(self) -> None:
        self._is_aside = False
        hold_players(self._window, ())
        self.seats.refresh()
        self.options.forget_files()
        if self._bookmark:
            self._bookmark.look_again()
        self._settle()

    def leave(self) -> None:
        super().leave()
        if self._is_aside:
            hold_players(self._window, ())
        else:
            self._keep()

    @property
    def _half_played(self) -> HalfPlayed | None:
        return self._bookmark.half_played if self._bookmark else None

    def begin(self) -> None:
        if not (half := self._half_played):
            self._begin_anew()
        elif may_go_on(self._window):
            carry_on(self._window, half)

    def _begin_anew(self) -> None:
        if (offer := self._offer()) and not self._tells_story(then=self._begin_anew):
            play(self._window, offer, self.plan)

    def _open_lobby(self, for_phones: bool) -> None:
        if half := self._half_played:
            carry_on_in_a_lobby(self._window, half, for_phones)
        elif (offer := self._offer()) and not self._tells_story(then=partial(self._open_lobby, for_phones)):
            open_lobby(self._window, offer, self.plan, self._are_newcomers, for_phones)

    def _tells_story(self, then: Callable[[], object]) -> bool:
        """Not to a party, whose guests would be kept waiting. The lobby sees to that."""
        listeners = [] if self._party else prologue.newcomers(self._window, self._game, self.plan.chairs)
        if listeners:
            prologue.tell(self._window, self._game, listeners, then)
        return bool(listeners)

    def _offer(self) -> Offer | None:
        """None if the game that is under way must stay, or if a file has gone bad since it was shown."""
        self._settle()
        if self.plan.notes or not may_go_on(self._window):
            return None
        self._unchosen, self._just_played = [], None
        return self.plan.offer()

    def _read_seats(self) -> None:
        plan = self.plan
        if self._party:  # its bots have the plan's skills only once that is on the table
            plan.chairs = with_skills(party_of(self._party, self._game), skills_of(plan.chairs), "normal")
        else:
            plan.chairs, plan.first = list(self.seats.chairs), self.seats.first

    def _seats_changed(self) -> None:
        before = len(self.plan.chairs)
        self._read_seats()
        if len(self.plan.chairs) != before:
            self.plan.settle()
        has_new_company = self._gentling.is_outdated
        self._follow_little_ones({})
        self._show()
        if has_new_company and self.isVisible():  # as a prompt, so that the next press may cut it short
            self._window.props.narrator.say(self.little_note.words, Cue.PROMPT)

    def _settle(self, wish: Mapping[str, Value] | None = None) -> None:
        self._read_seats()
        board = self.carousel.title.full_text
        self.plan.settle(wish)
        self._gentling.note_choice(wish or {})
        if self._bookmark:
            self._bookmark.note_choice(wish or {})
        self._follow_little_ones(wish or {})
        self._show()
        if wish:
            new_board = "" if self.carousel.title.full_text == board else self.carousel.title.full_text
            changes = in_a_breath(new_board, *(self._tr(note.text) for note in self.plan.notes))
            if self.plan.notes:  # which would crowd out the tile's own words
                changes = in_a_breath(*self.tiles.explanations(wish), changes)
            self._window.props.narrator.say(changes, Cue.ANSWER)

    def _follow_little_ones(self, wish: Mapping[str, Value]) -> None:
        if self._gentling.is_outdated:
            self._keep_habit()
            self._gentling.change_company(wish)
            self._just_played = None
        if self._bookmark:
            self._bookmark.follow()
        self._gentling.suit_the_bots()
        if not self._party and self.plan.chairs != list(self.seats.chairs):
            self.seats.set_chairs(self.plan.chairs, self.plan.first)

    def _show(self) -> None:
        plan, game = self.plan, self._game
        for part in (self.carousel, self.tiles, self.options):
            part.show_plan()
        self.seats.show_crowns(game.takes_turns(plan.setup.options))
        if self._faces:
            self._faces.show_chairs(plan.chairs)
        if self._party and self._ballot:
            self._ballot.setVisible(bool(self._party.client.status.votes))
        warnings = [take_note(path.name, lines) for path, lines in game.warnings(plan.given).items()]
        if self._bookmark:
            self._bookmark.show_plan()
            warnings += self._bookmark.troubles
        self._play.setAccessibleName(self._tr("Continue") if self._half_played else self._play_title)
        self._play.setText(f" {self._play.accessibleName()}")
        self.notice.show_notes(plan.notes, warnings)
        self.little_note.show_for(
            game, plan.chairs if self.notice.isHidden() else (), self._gentling.is_gentle
        )
        has_room = self.notice.isHidden() and (not self._bookmark or self._bookmark.isHidden())
        self._waiting.setVisible(self._waiting.is_there and has_room)
        self.more.setText(f" {self._tr(self.options.summary)}")
        self._ahead.start(plan.offer().work_ahead())

    def _keep(self) -> None:
        self._read_seats()
        self._keep_habit()
        if not self._party and self.plan.chairs != self._unchosen:
            keep_players(self._window.settings, self.plan.chairs, self.plan.first)

    def _keep_habit(self) -> None:
        plan, players = self.plan, LastSetup(tuple(self.plan.chairs), self.plan.first)
        if self._party:  # whose guests are not this machine's players
            players = self._window.settings.now.players_for(self._game.id) or NEWCOMERS
        self._gentling.keep(players, None if plan.given == self._just_played else plan.given)

    def _unfold(self) -> None:
        """They take the players' place, so that the picture can show what they change."""
        self._who.setHidden(self.more.isChecked() or self._party is not None)
        self._how.setHidden(not self.more.isChecked())
        if self._invitation:
            self._invitation.setHidden(self.more.isChecked())

    def _open_picker(self) -> None:
        showcase, option = self._game.showcase, self._game.pictured
        assert showcase and option
        picker = showcase.picker if self.plan.pictured is option else showcase.series_picker
        self._open(picker or (lambda window: StopsPage(window, self.plan, option)))

    def _open_page(self, page: GamePage) -> None:
        self._open(page.make)

    def _open(self, make: Callable[[Navigator], Page]) -> None:
        self.step_aside()  # before the page is made, since it asks who is on screen
        self._window.turn_to(make(self._window))

    def _show_rules(self) -> None:
        self._rulebook = self._rulebook or Rulebook(self, self._game, self._window.props)
        self._rulebook.setVisible(self._rulebook.isHidden())
