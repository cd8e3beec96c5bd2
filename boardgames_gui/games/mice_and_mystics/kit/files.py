"""Which files the kit has."""

from collections.abc import Iterator

from boardgames_gui.core.game import KitFile
from boardgames_gui.games.mice_and_mystics.content.files import FOLDER
from boardgames_gui.games.mice_and_mystics.kit.ids import ids
from boardgames_gui.games.mice_and_mystics.kit.reference import reference
from boardgames_gui.games.mice_and_mystics.kit.schema import schema_text
from boardgames_gui.games.mice_and_mystics.kit.tile_page import faces, picture_name, tile_page
from boardgames_gui.games.mice_and_mystics.kit.tile_pictures import tile_picture
from boardgames_gui.stage import theme

EXAMPLE = FOLDER / "example"


def pages(pictures_at: str) -> dict[str, str]:
    """By their names. `pictures_at` is the way from them to the game's pictures."""
    return {
        "reference.md": reference(),
        "ids.md": ids(pictures_at),
        "tiles.md": tile_page(),
        "chapter.schema.json": schema_text(),
    }


def reference_files(pictures_at: str) -> Iterator[tuple[str, bytes]]:
    theme.load_fonts()
    yield from ((name, text.encode()) for name, text in pages(pictures_at).items())
    yield from ((picture_name(face), tile_picture(face)) for face in faces())


def kit_files() -> Iterator[KitFile]:
    for path in sorted(path for path in EXAMPLE.rglob("*") if path.is_file()):
        yield KitFile(path.relative_to(EXAMPLE).as_posix(), path.read_bytes(), is_to_edit=True)
    yield from (KitFile(f"reference/{name}", data) for name, data in reference_files("pictures"))
    for path in sorted((FOLDER / "art").glob("*.svg")):
        yield KitFile(f"reference/pictures/{path.name}", path.read_bytes())
