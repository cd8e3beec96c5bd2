"""`boardgames kit`: puts in a folder all that someone needs to write a game's files."""

import os
from argparse import Namespace

from PySide6.QtCore import QCoreApplication

from boardgames_gui import system_libraries
from boardgames_gui.commands.headless import drawing_app
from boardgames_gui.core.errors import BadOption, CannotStart
from boardgames_gui.core.sentences import Message, counted, listed, sentences, verbatim
from boardgames_gui.core.writing import write_safely
from boardgames_gui.games import all_games, find_game


def write_kit(arguments: Namespace) -> int:
    if not (kit := find_game(arguments.game).kit):
        others = listed([game.id for game in all_games() if game.kit])
        raise BadOption(
            Message("{game} has no kit. There is one for {others}.", game=arguments.game, others=others)
        )
    if not (QCoreApplication.instance() or drawing_app()):
        advice = system_libraries.advice(system_libraries.missing(window=False))
        cause = Message("The kit’s pictures cannot be drawn, as this system lacks libraries that Qt needs.")
        raise CannotStart(sentences(cause, verbatim(advice) if advice else None))
    written = 0
    for file in kit():
        path = arguments.folder / file.name
        if file.is_to_edit and os.path.lexists(path):
            print(f"{path}: it is there already, and is left as it is")
        else:
            write_safely(path, file.data)
            written += 1
    print(f"{arguments.folder}: {counted('{count} file written', '{count} files written', written)}")
    return 0
