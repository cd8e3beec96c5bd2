"""Watches a table, and puts what the people at this machine win into their albums."""

import time

from PySide6.QtCore import QObject

from boardgames_gui.core.album import Won
from boardgames_gui.core.chairs import is_a_usual_name
from boardgames_gui.core.stickers import Seen
from boardgames_gui.stage.props import Props
from boardgames_gui.table.client import Client, Progress


class Collector(QObject):
    def __init__(self, owner: QObject, client: Client, props: Props) -> None:
        super().__init__(owner)
        self._client, self._book = client, props.album
        self._taken = {won.place for won in props.album.read().won}
        client.progressed.connect(self._look)

    def _look(self, progress: Progress) -> None:
        client, status = self._client, self._client.status
        highlights, new = client.game.highlights, []
        for seat, view in client.confirmed.items():
            chair = status.chair(seat)
            # The story so far may be the deeds of whoever sat there before, and so are a stand-in's.
            events = () if progress.whole else progress.events.get(seat, ())
            if not chair or chair.borrowed or chair.bot or not (events or client.outcome):
                continue
            if not chair.person and is_a_usual_name(chair.title):
                continue
            person, name = (chair.person.id, "") if chair.person else ("", chair.title)
            assert seat is not None and status.match
            history = list(client.history[seat])
            seen = Seen(seat, view, events, history, client.outcome, status.options, status.chairs)
            for sticker in highlights.spot(seen) if highlights else ():
                won = Won(person, status.game, sticker.id, status.match, int(time.time()), name)
                if won.place not in self._taken:
                    self._taken.add(won.place)
                    new.append(won)
        self._book.keep(new)
