"""Remakes docs/chapters: `python -m docs.chapter_reference`, with the project's environment."""

import shutil
from pathlib import Path

from boardgames_gui.commands.headless import drawing_app
from boardgames_gui.core.writing import write_safely
from boardgames_gui.games.mice_and_mystics.kit.files import reference_files

FOLDER = Path(__file__).parent / "chapters"
PICTURES_AT = "../../resources/mice_and_mystics/art"


def main() -> None:
    drawing_app()
    files = dict(reference_files(PICTURES_AT))
    shutil.rmtree(FOLDER / "tiles", ignore_errors=True)
    for name, data in files.items():
        write_safely(FOLDER / name, data)


if __name__ == "__main__":
    main()
