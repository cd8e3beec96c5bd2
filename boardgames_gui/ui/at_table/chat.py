"""Chat, and picture signals for those who cannot type."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QSizePolicy, QWidget

from boardgames_gui.core.sentences import Message
from boardgames_gui.core.text import one_line
from boardgames_gui.stage.fields import Entry
from boardgames_gui.stage.props import Props
from boardgames_gui.stage.widgets import Button, column, row
from boardgames_gui.table.messages import MAX_CHAT, PICTURES, Picture, Said, Say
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
    def __init__(self, joined: JoinedTable, props: Props) -> None:
        super().__init__()
        tr = self._tr = props.tr
        self._joined, self._sounds = joined, props.sounds
        self.log = Log(tr("Chat"))
        self.log.setPlaceholderText(tr("Chat"))
        self.entry = Entry(tr("Say something"), longest=MAX_CHAT)
        self.entry.returnPressed.connect(self._say)
        self._signals = [self._signal(picture) for picture in PICTURES]
        self.setLayout(column(self.log, row(*self._signals, spacing=0), self.entry, spacing=3))
        self.allow(True)
        for said in joined.chat:
            self._write(said)

    def allow(self, may_talk: bool) -> None:
        for control in (self.entry, *self._signals):
            control.setEnabled(may_talk)
        self.entry.setPlaceholderText(self._tr("Say something") if may_talk else self._tr("No talking now"))

    def hear(self, news: object) -> None:
        if isinstance(news, Said):
            self._write(news)
            self._sounds.play("chat")

    def _signal(self, picture: Picture) -> Button:
        send = partial(self._joined.client.link.send, Say(picture=picture))
        button = Button(self._tr(MEANINGS[picture]), send, f"common/signal-{picture}", "bare")
        button.setIconSize(QSize(30, 30))
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        return button

    def _say(self) -> None:
        if self.entry.text().strip() and self._joined.client.connected:
            self._joined.client.link.send(Say(self.entry.text()))
            self.entry.clear()

    def _write(self, said: Said) -> None:
        status = self._joined.client.status
        chair = status.chair(said.seat)
        text = one_line(said.text, MAX_CHAT) or (MEANINGS[said.picture] if said.picture else "")
        self.log.add(
            chair.picture if chair else "common/eye",
            self._tr("{name}: {text}", name=status.speaker(said), text=text),
            said.picture and f"common/signal-{said.picture}",
        )
