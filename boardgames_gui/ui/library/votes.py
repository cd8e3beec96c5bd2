"""Guests' votes for the next game, as their faces on its cover."""

from collections.abc import Mapping

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QFrame

from boardgames_gui.core.sentences import Translator, counted, listed
from boardgames_gui.games import Entry
from boardgames_gui.stage.widgets import STRETCH, Picture, column, panel, row, set_tip
from boardgames_gui.table.client import Client
from boardgames_gui.ui.library.faces import Faces
from boardgames_gui.ui.library.shelf import CoverTile

_MOST_FACES = 3  # its tip names them all


def _card(faces: Faces) -> QFrame:
    """With a thumb, or a face would pass for a part of the cover."""
    return panel(row(Picture("common/signal-yes", 44), faces, margin=5, spacing=2), "parchment")


class Votes(QObject):
    def __init__(
        self, owner: QObject, tr: Translator, client: Client, covers: Mapping[Entry, CoverTile]
    ) -> None:
        super().__init__(owner)
        self._tr, self._client = tr, client
        self.faces = {entry.id: Faces(tr, 52) for entry in covers}
        self._cards = {game: _card(faces) for game, faces in self.faces.items()}
        for entry, cover in covers.items():
            cover.picture.setLayout(column(STRETCH, row(STRETCH, self._cards[entry.id]), margin=4))
        self.show()

    def show(self) -> None:
        status = self._client.status
        for game, faces in self.faces.items():
            voters = status.voters(game)
            faces.show_pictures([status.picture_of(member) for member in voters[:_MOST_FACES]])
            self._cards[game].setVisible(bool(voters))
            if voters:
                names = listed([status.name_of(member) for member in voters])
                wish = counted("{names} wants this one.", "{names} want this one.", len(voters), names=names)
                faces.setAccessibleName(self._tr(wish))
                set_tip(faces, self._tr(wish))
