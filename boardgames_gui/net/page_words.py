"""What the phones' page says while it has no table to tell it."""

import json

from boardgames_gui.core.identity import FACES
from boardgames_gui.core.sentences import ENGLISH, Message

WORDS = {
    "title": Message("Who are you?"),
    "name": Message("Your name"),
    "code": Message("Or type the four letters on the big screen"),
    "join": Message("Play"),
    "looking": Message("Looking for the table…"),
    "lost": Message("Looking for the table… Is this phone on the same Wi-Fi as the computer?"),
    "knocked": Message("Knock, knock! Ask someone at the big screen to let you in."),
    "knock": Message("Knock instead"),
    "here": Message("Play here"),
    "menu": Message("More"),
    "close": Message("Back"),
    "chat": Message("Say something"),
    "board": Message("The board"),
}


def as_json() -> bytes:
    words = {name: ENGLISH(message) for name, message in WORDS.items()}
    faces = {face: ENGLISH(title) for face, title in FACES.items()}
    return json.dumps({**words, "faces": faces, "language": ENGLISH.language}).encode()
