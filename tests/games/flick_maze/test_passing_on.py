"""Tracks as cards, pictures and sheets."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QCoreApplication, QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QImage

from boardgames_gui.core.records import Record
from boardgames_gui.core.sentences import ENGLISH
from boardgames_gui.games.flick_maze import booklet, designers
from boardgames_gui.games.flick_maze.cards import TrackCard
from boardgames_gui.games.flick_maze.editor import export, sheet
from boardgames_gui.games.flick_maze.editor.my_tracks import MyTracksPage
from boardgames_gui.games.flick_maze.notebook import notebook_path, read_notebook
from boardgames_gui.games.flick_maze.picker import PickerPage
from boardgames_gui.games.flick_maze.track.code import code_of
from boardgames_gui.games.flick_maze.track.file import read_track
from boardgames_gui.storage.worker import finish_everything
from tests.games.flick_maze.tracks import track_of
from tests.support.window import LEFT, wait, wait_until

THEIRS = replace(track_of("s>l", title="<Hook>", author="Zoë"), theme="garden", to_beat=27)


def drop(page, thing):
    data, port, keys = QMimeData(), page.view.viewport(), Qt.KeyboardModifier.NoModifier
    if isinstance(thing, str):
        data.setText(thing)
    else:
        data.setUrls([QUrl.fromLocalFile(thing)])
    QCoreApplication.sendEvent(
        port, QDragEnterEvent(QPointF(9, 9), Qt.DropAction.CopyAction, data, LEFT, keys)
    )
    QCoreApplication.sendEvent(port, QDropEvent(QPointF(9, 9), Qt.DropAction.CopyAction, data, LEFT, keys))
    wait(1)


def test_a_dropped_picture_code_or_file_opens_and_a_picture_with_no_code_says_so(user, tmp_path):
    user.press("Design a track")
    page = user.page
    for suffix in (".png", ".svg"):
        (tmp_path / f"hook{suffix}").write_bytes(export.EXPORTS[suffix].render(THEIRS, ENGLISH))
    for thing in (
        tmp_path / "hook.png",
        tmp_path / "hook.svg",
        f"Try {code_of(THEIRS)}",
        booklet.keep(THEIRS),
    ):
        page.filing.new()
        drop(page, thing)
        assert page.document.track == THEIRS
    QImage(8, 8, QImage.Format.Format_Mono).save(str(tmp_path / "cat.png"))
    (tmp_path / "cut.png").write_bytes((tmp_path / "hook.png").read_bytes()[:40])
    for name in ("cat.png", "cut.png"):
        user.window.toast.hide()
        drop(page, tmp_path / name)
        assert "no track code" in user.toast and page.document.track == THEIRS


@pytest.mark.parametrize("is_open", [False, pytest.param(True, marks=pytest.mark.full)])
def test_a_score_that_play_has_written_costs_the_editor_no_edit_and_no_undo(user, is_open):
    user.press("Design a track")
    page = user.page
    for kind in ("straight", "goal"):
        page.tools.add(kind)
    assert page.filing.save() and page.filing.may_close()
    path, built = page.document.path, page.document.track
    finish_everything()
    assert read_notebook(notebook_path()).designs == (built.plan.fingerprint,)
    assert list(designers.write_score(built, 33, [path])) == [path]
    if not is_open:
        page.filing.load(path)
        assert (page.document.track.to_beat, page.document.is_unsaved) == (33, False)
        assert page.document.history.count() == 2
    page.document.describe("author", "Zoë")
    assert page.filing.save() and read_track(path) == replace(built, author="Zoë", to_beat=33)


def test_my_tracks_shows_author_difficulty_and_medals_and_plays(user):
    booklet.keep(track := track_of("sl", title="Hook", author="<b>Zoë"))
    booklet.keep(track_of(None, title="Nothing"))
    options = {"track": track.plan.fingerprint, "style": "finger", "lane": 0}
    user.window.props.records.keep([Record("Ada", "flick-maze", "m", 1, True, 25, options)])
    user.window.turn_to(MyTracksPage(user.window))
    wait_until(lambda: not user.page.measuring.busy)
    assert "By <b>Zoë\n" in user.words() and "Easy · " in user.words()
    medals = user.page.findChildren(TrackCard)[0].medals
    assert [medal.name.rpartition("-")[2] for medal in medals.values()] == ["bronze", "none", "none"]
    assert not user.buttons("Play Nothing")[0].isEnabled()
    user.press("Play Hook")
    assert user.is_on("Setup") and "Hook" in user.words()


def test_the_picker_finds_tracks_with_extras_and_goes_to_a_difficulty(user):
    booklet.keep(THEIRS)
    user.window.turn_to(PickerPage(user.window))
    user.press("With extras")
    assert "Beat Zoë: 27 stars" in user.words() and "First flick" not in user.words()
    user.press("No extras")
    assert "Zoë" not in user.words() and "First flick" in user.words()
    user.press("Go to: Hard")
    assert "Hard" in user.words().splitlines() and "First flick" not in user.words()


def test_the_sheet_skips_no_number_at_a_crossing_and_measures_the_table():
    steps = sheet.steps_of(track_of("sxLLLxs").plan)
    assert sorted(number for numbers in steps.values() for number in numbers) == list(range(1, 9))
    assert [3, 7] in steps.values()
    assert sheet.table_size(track_of("ss").plan) == (72, 29)
