"""Set-up's reminder of an unfinished game, so that nobody starts anew for want of finding it."""

from functools import partial

from PySide6.QtWidgets import QFrame

from boardgames_gui.stage.widgets import Button, Line, row, set_role
from boardgames_gui.storage.locks import open_on
from boardgames_gui.table.unfinished import summary_of, unfinished_games
from boardgames_gui.ui.library.faces import Faces
from boardgames_gui.ui.navigator import Navigator

_LOOKED_AT = 8  # of the newest


class WaitingGame(QFrame):
    def __init__(self, window: Navigator, game_id: str) -> None:
        super().__init__()
        set_role(self, "parchment")
        tr, self.is_there = window.translator, False
        for path in [] if window.joined else unfinished_games()[:_LOOKED_AT]:
            saved = summary_of(path)
            if saved and saved.game == game_id and saved.actions and not open_on(path):
                faces = Faces(tr, 36)
                faces.show_chairs(window.props.people.now.up_to_date(saved.chairs))
                go_on = Button(tr("Continue"), partial(window.open_file, path), "common/play")
                line = row(faces, Line(tr("A game is waiting.")), go_on, margin=4)
                line.setStretch(1, 1)
                self.setLayout(line)
                self.is_there = True
                break
