"""What passes between this program and an earlier release, at one table."""

from msgspec import Struct, convert, json, to_builtins

from boardgames_gui.games.mice_and_mystics.content.cards import Book
from boardgames_gui.games.mice_and_mystics.old_shapes import boards
from boardgames_gui.games.mice_and_mystics.old_shapes.happenings import OldEvent, new_event, old_event
from boardgames_gui.games.mice_and_mystics.old_shapes.names import Directory
from boardgames_gui.games.mice_and_mystics.old_shapes.plain_book import plain_book
from boardgames_gui.games.mice_and_mystics.old_shapes.plain_events import plain_event
from boardgames_gui.games.mice_and_mystics.old_shapes.plain_views import plain_view
from boardgames_gui.games.mice_and_mystics.rules.events import Event
from boardgames_gui.games.mice_and_mystics.rules.moves import Action
from boardgames_gui.games.mice_and_mystics.rules.view import View


class _OldView(Struct):
    table: boards.OldBoard
    options: tuple[boards.WithAction, ...] = ()


class MiceOldShapes:
    def __init__(self) -> None:
        self._books: tuple[Book, Book] | None = None  # the last one seen, and its plain form

    def plain_view(self, view: View) -> View:
        book = view.board.book
        if not self._books or self._books[0] != book:
            self._books = book, plain_book(book)
        return plain_view(view, self._books[1])

    def plain_event(self, event: Event) -> Event | None:
        return plain_event(event)

    def write_view(self, view: View) -> object:
        document, directory = to_builtins(view), Directory.of(view.board)
        boards.make_old(document["table"], view.board, directory)
        document["options"] = document.pop("legal")
        for option in document["options"]:
            boards.rename_in_action(option["action"], directory.name_of)
        return document

    def write_event(self, event: Event, view: View) -> object:
        return old_event(event)

    def write_action(self, action: Action, view: View) -> object:
        document = to_builtins(action)
        boards.rename_in_action(document, Directory.of(view.board).name_of)
        return document

    def read_view(self, data: bytes) -> View:
        document = json.decode(data, type=boards.Json)
        old = convert(document, _OldView)
        directory = boards.make_new(document["table"], old.table)
        document["legal"] = document.pop("options", [])
        for option in document["legal"]:
            boards.rename_in_action(option["action"], directory.id_of)
        return convert(document, View)

    def read_event(self, data: bytes, view: View) -> Event:
        old: OldEvent = json.decode(data, type=OldEvent)
        return new_event(old, Directory.of(view.board))

    def read_action(self, data: bytes, view: View) -> Action:
        document = json.decode(data, type=boards.Json)
        boards.rename_in_action(document, Directory.of(view.board).id_of)
        action: Action = convert(document, Action)
        return action
