import errno
import shutil
import subprocess
from pathlib import Path

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog

from boardgames_gui.core.keys import PadButton
from boardgames_gui.core.sentences import ENGLISH
from boardgames_gui.games.mice_and_mystics import campaign
from boardgames_gui.games.mice_and_mystics.content.files import CHAPTERS, shipped_chapter
from boardgames_gui.games.mice_and_mystics.content.pages import Page, page_of
from boardgames_gui.games.mice_and_mystics.storybook.ink import BODY
from boardgames_gui.games.mice_and_mystics.storybook.telling import chapters_of
from boardgames_gui.games.mice_and_mystics.storybook.typesetting import first_leaves, typeset
from boardgames_gui.stage.voice import Presence
from boardgames_gui.ui.gamepads.gamepads import Push
from tests.games.mice_and_mystics.stories import PARTY, lost, story_of, won
from tests.support.disk import fails_with
from tests.support.program import SAMPLES
from tests.support.window import LEFT, wait, wait_until

Key = Qt.Key


def leaves_of(story):
    return typeset(list(chapters_of(story)), ENGLISH)


def said(leaves):
    return [words for leaf in leaves for _, words in leaf.speeches]


def open_book(user, story):
    user.window.settings.change(reduced_motion=True)
    user.window.open_file(campaign.keep(story))
    return user.page.book


@pytest.fixture
def pdf(tmp_path, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "ours"), ""))
    return tmp_path / "ours.pdf"


@pytest.mark.usefixtures("dressed")
class TestWhatItSays:
    def test_who_went_what_they_chose_who_struck_the_last_blow_and_what_they_did(self):
        text = " ".join(said(leaves_of(story_of(1))))
        for part in ("Collin, Nez, Tilda and Maginos", "We chose: The fine way", "Tilda struck", "Deed 1"):
            assert part in text

    def test_a_loss_stands_once_after_the_opening_and_a_replay_changes_nothing(self):
        story = story_of(0, lost(1, "a"), lost(1, "b"), won(1), lost(1, "c"), won(1, match="d", pages=()))
        text = " ".join(said(leaves_of(story)))
        assert text.count("Bedtime") == 1 and text.index("Setting out") < text.index("Bedtime")
        assert "in 3 tries" in text

    def test_a_chapter_of_the_first_release_is_told_from_its_opening_ending_party_and_deeds(self):
        first, second = chapters_of(campaign.read_campaign(SAMPLES / "campaign-1.micecampaign"))
        for told, names in ((first, ["opening", "won"]), (second, ["opening", "lost", "won"])):
            assert [page.title for page in told.pages] == [told.chapter.passages[n].title for n in names]
        assert "lily" in second.party and second.win.achievements == ("Rescued Lily",)

    def test_each_chapter_begins_a_spread_and_no_page_is_empty(self):
        for count in range(1, 5):
            pages = [won(n, pages=won(n).pages[: 1 + (n + count) % 4]) for n in range(1, count + 1)]
            leaves = leaves_of(story_of(0, *pages))
            assert all(start % 2 == 0 for start in (*first_leaves(leaves).values(), len(leaves)))
            assert all(leaf.blocks for leaf in leaves)

    @pytest.mark.parametrize("picture", ["story-1", "cheese", "no-such-picture"])
    def test_the_longest_page_that_a_file_can_hold_stays_on_its_leaf(self, picture):
        page = Page("W" * 60, picture=picture, parts=("<b>W" * 150,) * 3, chose="W" * 60)
        attempt = won(1, pages=(page,), party=("stranger",), achievements=("W" * 60,) * 40)
        places = [place for leaf in leaves_of(story_of(0, attempt)) for place, _ in leaf.speeches]
        assert places and all(BODY.contains(place) for place in places)

    @pytest.mark.full
    def test_every_passage_of_every_chapter_stays_on_its_leaf(self):
        for number in CHAPTERS:
            passages = shipped_chapter(number).passages.values()
            pages = tuple(replace(page_of(p, PARTY, (), "Nez"), chose="A way") for p in passages)
            leaves = leaves_of(story_of(0, won(number, pages=pages)))
            assert all(BODY.contains(place) for leaf in leaves for place, _ in leaf.speeches)


class TestOnTheScreen:
    def test_the_contents_lead_to_what_was_won_and_to_the_next_chapter_and_no_further(self, user):
        book = open_book(user, story_of(2))
        assert [len(user.buttons(name)) for name in ("Read chapter", "Play chapter")] == [2, 1]
        assert shipped_chapter(3).title not in " ".join(said(book.leaves))
        user.press("Read chapter 2")
        assert shipped_chapter(2).title in book.accessibleDescription()
        user.key(Key.Key_Escape)
        user.press("Play chapter 3")
        assert user.page.plan.setup.content.number == 3

    def test_pages_are_turned_by_keys_taps_swipes_and_a_gamepad(self, user):
        book = open_book(user, story_of(2))
        left, right = QPoint(90, book.height() // 2), QPoint(book.width() - 90, book.height() // 2)

        def swipe():
            QTest.mousePress(book, LEFT, pos=left + QPoint(200, 0))
            QTest.mouseRelease(book, LEFT, pos=left)

        for turn, at in (
            (lambda: user.key(Key.Key_PageDown), 2),
            (lambda: user.key(Key.Key_Right), 4),
            (lambda: user.key(Key.Key_Return), 6),
            (lambda: QTest.mouseClick(book, LEFT, pos=left), 4),
            (lambda: QTest.mouseClick(book, LEFT, pos=right), 6),
            (swipe, 8),
            (lambda: user.page.hear_gamepad(Push(None, PadButton.LB)), 6),
            (lambda: user.press("Turn back"), 4),
            (lambda: user.key(Key.Key_End), len(book.leaves) - 2),
            (lambda: user.key(Key.Key_Home), 0),
        ):
            turn()
            assert book.shown == range(at, at + 2)

    @pytest.mark.full
    def test_a_turning_leaf_comes_to_rest_on_the_new_pages(self, user):
        book = open_book(user, story_of(1))
        user.window.settings.change(reduced_motion=False)
        wait(20)
        book.turn(1)
        turning = book.grab().toImage()
        wait_until(lambda: not book._turning)
        assert book.grab().toImage() != turning

    @pytest.mark.full
    def test_it_fits_the_smallest_window_shows_one_leaf_in_an_upright_one_and_is_left_by_escape(
        self, heard, new_user
    ):
        user = new_user(size=(960, 540))
        user.window.settings.change(text_size=200)
        book = open_book(user, story_of(1))
        for leaf in (2, 0):
            book.open_at(leaf)
            wait(20)
            least = user.page.layout().minimumSize()
            assert least.boundedTo(user.page.size()) == least
        user.window.resize(700, 1000)
        assert wait_until(lambda: len(book.shown) == 1)
        user.key(Key.Key_Escape)
        assert user.is_on("Library")

    @pytest.mark.full
    def test_a_story_is_named_and_another_begun(self, user):
        open_book(user, story_of(1))
        for button, name, answer in (("Name it", "<b>Us", "Keep it"), ("A new story", "Cousins", "Begin")):
            user.press(button)
            user.type(user.page.naming.name, name)
            user.press(answer)
            assert user.page.books.currentText() == name
        assert {s.title: s.chapters_won for _, s in campaign.own_campaigns()} == {"<b>Us": 1, "Cousins": 0}

    @pytest.mark.full
    def test_a_damaged_campaign_is_named_and_left_alone(self, user):
        damaged = campaign.begin("Broken")
        damaged.write_text("{")
        user.press("Mice and Mystics")
        assert "broken.micecampaign cannot be opened" in user.words()
        user.press("Storybook")
        assert "broken.micecampaign cannot be opened" in user.words() and damaged.read_text() == "{"


class TestHearingIt:
    def test_with_no_voice_there_is_no_button(self, heard, user):
        heard.presence = Presence.MISSING
        open_book(user, story_of(1)).turn(1)
        assert not user.buttons("Read this page") and not user.buttons("Read on")

    @pytest.mark.parametrize(("button", "leaves"), [("Read this page", 4), ("Read on", None)])
    def test_it_reads_what_lies_open_or_to_the_end_turning_the_pages(self, heard, user, button, leaves):
        book = open_book(user, story_of(1))
        book.turn(1)
        user.press(button)
        wait_until(lambda: not user.page.reading.is_on)
        assert heard.lines == said(book.leaves[2:leaves])
        assert book.shown.stop == (leaves or len(book.leaves))

    @pytest.mark.full
    def test_the_same_button_stops_it(self, heard, user):
        open_book(user, story_of(1)).turn(1)
        user.press("Read on")
        user.press("Stop reading")
        assert not user.window.narrator.is_speaking and user.buttons("Read on")


class TestKeepingIt:
    def test_the_pdf_has_a_cover_real_text_and_no_bitmaps(self, user, pdf):
        open_book(user, story_of(1, name="Cheeseheads"))
        user.press("Save as PDF")
        wait_until(lambda: "Saved as ours.pdf" in user.toast)
        assert pdf.read_bytes().startswith(b"%PDF") and b"/Subtype /Image" not in pdf.read_bytes()
        if shutil.which("pdftotext"):
            pages = subprocess.check_output(["pdftotext", pdf, "-"], text=True).split("\f")
            assert "Cheeseheads" in pages[0] and "We chose: The fine way" in "".join(pages)
            assert pages[2].split()[-1] == "1" and shipped_chapter(2).title not in "".join(pages)

    @pytest.mark.full
    def test_leaving_the_page_does_not_lose_it(self, user, pdf):
        open_book(user, story_of(1))
        user.page.keeping.save(story_of(1))
        assert not pdf.exists()
        user.window.library()
        assert pdf.read_bytes().rstrip().endswith(b"%%EOF")

    def test_a_failure_says_why_and_leaves_the_old_file(self, user, pdf, monkeypatch):
        open_book(user, story_of(1))
        pdf.with_suffix("").write_text("old")
        monkeypatch.setattr(Path, "replace", fails_with(errno.ENOSPC))
        user.press("Save as PDF")
        wait_until(lambda: "Could not save" in user.toast and not user.page.keeping.isVisible())
        assert pdf.with_suffix("").read_text() == "old"
