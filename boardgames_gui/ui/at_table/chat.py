"""Chat, and picture signals for those who cannot type."""

from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from boardgames_gui.core.identity import portrait
from boardgames_gui.core.sentences import Message, Translator
from boardgames_gui.core.text import one_line
from boardgames_gui.stage.fields import Entry
from boardgames_gui.stage.props import Props
from boardgames_gui.stage.widgets import Button, column, row
from boardgames_gui.stage.zoom import zoomed
from boardgames_gui.table.messages import MAX_CHAT, PICTURES, Picture, Said, Say, TableStatus
from boardgames_gui.ui.at_table.log import Log
from boardgames_gui.ui.joined_table import JoinedTable

MEANINGS: dict[Picture, Message] = {
    "hello": Message("Hello!"),
    "yes": Message("Yes!"),
    "laugh": Message("Ha ha!"),
    "oops": Message("Oops!"),
    "hurry": Message("Your move!"),
    "love": Message("Love it!"),
}


class ChatBox(QWidget):
    heard = Signal(str, str, object)  # the speaker's badge, the line, and its picture or None
    sent = Signal()
    done = Signal()  # with the keys

    def __init__(self, joined: JoinedTable, props: Props) -> None:
        super().__init__()
        tr = self._tr = props.tr
        self._joined, self._sounds = joined, props.sounds
        self.log = Log(tr("Chat"))
        self.log.setPlaceholderText(tr("Chat"))
        self.entry = Entry(tr("Say something"), joined.unsent, longest=MAX_CHAT)
        self.entry.textChanged.connect(self._keep_unsent)
        self.entry.returnPressed.connect(self._say)
        self._signals = [self._signal(picture) for picture in PICTURES]
        self.setLayout(column(self.log, row(*self._signals, spacing=0), self.entry, spacing=3))
        self.allow(True)
        joined.chat_replaced.connect(self._write_all)
        self._write_all()

    def allow(self, may_talk: bool) -> None:
        """Someone in the middle of a line keeps the field, or the rest of it would turn into moves."""
        self._may_talk = may_talk
        has_the_keys = self.window().focusWidget() is self.entry
        if has_the_keys and not (may_talk or self.entry.text()):
            self.done.emit()
        self.entry.setEnabled(may_talk or (has_the_keys and bool(self.entry.text())))
        for button in self._signals:
            button.setEnabled(may_talk)
        self.entry.setPlaceholderText(self._tr("Say something") if may_talk else self._tr("No talking now"))

    def hear(self, news: object) -> None:
        if isinstance(news, Said):
            self.log.add(*(line := self.line_of(news)))
            self.heard.emit(*line)
            self._sounds.play("chat")

    def _signal(self, picture: Picture) -> Button:
        send = partial(self._joined.client.link.send, Say(picture=picture))
        button = Button(self._tr(MEANINGS[picture]), send, f"common/signal-{picture}", "bare")
        zoomed(button.setIconSize, QSize(32, 32))
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        return button

    def _say(self) -> None:
        if self.entry.text().strip() and self._may_talk and self._joined.client.connected:
            self._joined.client.link.send(Say(self.entry.text()))
            self.entry.clear()
            self.sent.emit()
        else:
            self.done.emit()
        self.allow(self._may_talk)

    def _keep_unsent(self, text: str) -> None:
        self._joined.unsent = text

    def _write_all(self) -> None:
        self.log.clear()
        for said in self._joined.chat:
            self.log.add(*self.line_of(said))

    def line_of(self, said: Said) -> tuple[str, str, str | None]:
        return line_of(said, self._joined.client.status, self._tr)


def line_of(said: Said, status: TableStatus, tr: Translator) -> tuple[str, str, str | None]:
    """The speaker's badge, the line, and its picture or None."""
    chair = status.chair(said.seat)
    text = one_line(said.text, MAX_CHAT) or (MEANINGS[said.picture] if said.picture else "")
    return (
        portrait(said.face, said.colour) if said.colour else chair.picture if chair else "common/eye",
        tr("{name}: {text}", name=status.speaker(said), text=text),
        said.picture and f"common/signal-{said.picture}",
    )
