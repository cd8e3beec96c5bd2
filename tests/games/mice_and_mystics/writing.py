"""Chapters as their writers make them: JSON in a folder."""

import json
import shutil

from boardgames_gui.games.mice_and_mystics.content import files, warnings
from tests.support.program import SAMPLES

JAM_THIEF = SAMPLES / "chapter-3" / "chapter-3.micechapter"
LOST_BUTTON = json.loads((SAMPLES / "chapter-1.micechapter").read_bytes())


def with_more(chapter, more):
    """Objects gain keys, moments go in front, and anything else is replaced."""
    merged = {key: chapter.get(key, {}) | v if isinstance(v, dict) else v for key, v in more.items()}
    return chapter | merged | {"moments": more.get("moments", []) + chapter["moments"]}


def written(folder, chapter=LOST_BUTTON, **more):
    shutil.copytree(JAM_THIEF.parent / "art", folder / "art", dirs_exist_ok=True)
    (path := folder / "own.micechapter").write_text(json.dumps(with_more(chapter, more)), "utf-8")
    return path


def warned(path):
    """Of a chapter that opens."""
    files.read_chapter(path)
    return [str(warning) for warning in warnings.about_chapter(path)]
