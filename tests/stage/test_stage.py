import gc
import re
import runpy
import sys
import wave
from statistics import mean

import pytest
from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from boardgames_gui.core.paths import resources
from boardgames_gui.games import CATALOGUE
from boardgames_gui.stage import art, zoom
from boardgames_gui.stage.card import Card, Mark
from boardgames_gui.stage.items import Sprite, around
from boardgames_gui.stage.motion import Player, Tween, fly
from boardgames_gui.stage.sound import Sounds
from boardgames_gui.storage.settings import Settings
from boardgames_gui.ui.library.drafts import draft_file
from tests.support.program import ROOT
from tests.support.window import wait_until

pytestmark = pytest.mark.usefixtures("dressed")

SOURCE = "\n".join(path.read_text("utf-8") for path in (ROOT / "boardgames_gui").rglob("*.py"))


def test_every_picture_draws_something_and_uses_no_font():
    for path in resources().glob("*/art/*.svg"):
        image = art.pixmap(f"{path.parts[-3]}/{path.stem}", QSize(16, 16), 1).toImage()
        assert any(image.pixelColor(x, y).alpha() for x in range(16) for y in range(16)), path
        assert "<text" not in path.read_text("utf-8")


def test_every_picture_and_sound_that_is_named_exists():
    folders = "|".join(path.name for path in resources().iterdir())
    rulebooks = "".join(path.read_text("utf-8") for path in resources().glob("*/rulebook.md"))
    pictures = re.findall(rf'["(]((?:{folders})/[a-z0-9-]+)[")]', SOURCE + rulebooks)
    assert len(pictures) > 50
    assert [name for name in pictures if not art.file_of(name).exists()] == []
    for name in set(re.findall(r'(?:sound|sounds\.play)\("(\w+)"', SOURCE)):
        with wave.open(str(resources() / "common" / "sounds" / f"{name}.wav")) as sound:
            assert 0 < sound.getnframes() / sound.getframerate() < 2


def test_each_covers_draft_is_a_picture_of_that_cover(qapp):
    draft_of = runpy.run_path(str(resources().parent / "packaging" / "make_drafts.py"))["draft_of"]
    editors = [entry.editor_cover for entry in CATALOGUE if entry.editor]
    for cover in (*(entry.cover for entry in CATALOGUE), *editors):
        if not draft_file(cover).exists():
            continue  # a new game can do without
        kept, fresh = QImage(str(draft_file(cover))), draft_of(art.file_of(cover))
        one, other = (bytes(image.constBits()) for image in (kept, fresh))
        assert mean(abs(a - b) for a, b in zip(one, other, strict=True)) < 1, "run packaging/make_drafts.py"


def test_a_picture_has_as_many_pixels_as_the_screen():
    assert art.pixmap("common/logo", QSize(40, 40), 1.5).size() == QSize(60, 60)


def test_a_script_plays_in_order_and_then_its_timer_stops(qapp):
    sprite, player, done = Sprite("common/logo", 10), Player(qapp, lambda: False), []

    def script():
        yield fly(sprite, QPointF(10, 0), 30)
        done.append(sprite.pos())
        yield Tween(10)
        yield fly(sprite, QPointF(0, 5), 30, arc=9)

    player.play(script())
    assert done == []
    wait_until(lambda: not player.busy)
    assert (done, sprite.pos(), player.state()) == ([QPointF(10, 0)], QPointF(0, 5), Player.State.Stopped)


def test_a_card_that_is_turned_down_holds_nothing_of_its_face(qapp):
    card, player = Card("magikus/scroll", "magikus/scroll-secret", 100), Player(qapp, lambda: True)
    card.show_face([Mark("magikus/red", around(QPointF(), 20))])
    player.play(card.flip(None))
    assert (card.marks, card.picture, card.transform().m11()) == (None, "magikus/scroll-secret", 1)


class Effect:
    played = None

    def __init__(self, owner):
        pass

    def setSource(self, url):
        self.name = url.fileName()

    def setVolume(self, volume):
        self.volume = volume

    def play(self):
        Effect.played.append((self.name, self.volume))


def test_sounds_follow_the_volume_and_the_mute(monkeypatch):
    monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", None)
    monkeypatch.setattr(Effect, "played", [])
    settings = Settings(pytest.fail)
    sounds = Sounds(settings)
    sounds.play("tap")  # the module cannot be imported, so this is silent
    sounds._effect_class = Effect
    settings.change(volume=50)
    sounds.play("win")
    settings.change(muted=True)
    sounds.play("win")
    assert Effect.played == [("win.wav", 0.25)]


def test_no_widget_is_collected_while_qt_restyles_them_all(dressed):
    collecting = []

    class Watcher(QWidget):
        def changeEvent(self, event):
            collecting.append(gc.isenabled())

    (watcher := Watcher()).ensurePolished()
    collecting.clear()
    zoom.ZOOM.changed.emit()
    watcher.deleteLater()
    assert set(collecting) == {False} and gc.isenabled()
