"""Who gets which prize, and the ceremony."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace
from PySide6.QtCore import Qt

from boardgames_gui.core.evening import Player
from boardgames_gui.core.tally import Tally
from boardgames_gui.stage import art
from boardgames_gui.ui.evening.hall import Trophy
from boardgames_gui.ui.evening.prizes import awards
from tests.support import pseudo
from tests.support.evenings import ADA, BEN, BOT, CLEO, bring, crowded_evening, evening_of, together, won_by
from tests.support.window import on_show

CROWD = [Player(f"Child {number}", "green") for number in range(9)]


def prizes(*games):
    return {award.player.name: str(award.prize.title) for award in awards(Tally(evening_of(*games)))}


@pytest.mark.parametrize(
    ("games", "ada", "ben"),
    [
        ([won_by(ADA, BEN)], "Champion", "Magikus rosette"),
        ([won_by(ADA, BEN)] * 2, "Champion", "Good sport"),
        ([won_by(ADA, BEN), won_by(BEN, ADA)], "Early bird", "Comeback"),
        ([won_by(ADA, BOT), won_by(BEN, CLEO)], "Robot tamer", "Night owl"),
        ([together(ADA, BEN)] * 3, "Hat trick", "Team player"),
        ([together(ADA, BEN, BOT, won=False)], "Brave heart", "Robot’s friend"),
        ([won_by(BOT, ADA, BEN), won_by(BOT, BEN, game="flick-maze")], "Robot’s friend", "Explorer"),
    ],
)
def test_prizes_are_for_what_really_happened(games, ada, ben):
    given = prizes(*games)
    assert (given["Ada"], given["Ben"]) == (ada, ben)


@st.composite
def games(draw):
    players = draw(st.lists(st.sampled_from([ADA, BEN, BOT, *CROWD]), min_size=1, max_size=4, unique=True))
    game = draw(st.sampled_from(["magikus", "flick-maze", "of-a-later-release"]))
    won = draw(st.sampled_from([None, True, False]))
    return won_by(*players, game=game) if won is None else together(*players, won=won, game=game)


@settings(max_examples=40)
@given(st.lists(games(), max_size=8))
def test_everyone_but_the_bots_gets_a_prize_that_nobody_else_does(played):
    given = prizes(*played)
    assert set(given) == {player.name for game in played for player in game[1] if not player.bot}
    assert len(set(given.values())) == len(given)


def test_a_new_name_changes_no_prize():
    evening = evening_of(together(ADA, BEN, CLEO))
    before, after = (awards(Tally(evening, looks)) for looks in ([], [replace(ADA, name="Zoe")]))
    assert [award.prize for award in before] == [award.prize for award in after]


def test_a_crowd_gets_prizes_that_all_look_different(qapp):
    given = [award.prize for award in awards(Tally(crowded_evening("Child", people=20)))]
    assert len({(prize.picture, prize.inset) for prize in given}) == 20
    assert all(art.renderer(prize.picture).isValid() for prize in given)


@pytest.fixture
def watching(user, monkeypatch):
    user.sounds = []
    monkeypatch.setattr(user.window.props.sounds, "play", user.sounds.append)
    bring(user.window, evening_of(won_by(ADA, BEN), won_by(ADA, BEN)))
    user.window.show_evening()
    user.press("Prize-giving")
    return user


def trophies(scene):
    return {str(item.prize.title) for item in scene.items() if isinstance(item, Trophy)}


def test_it_plays_by_itself_with_the_champion_last(watching):
    ceremony, seen = watching.page.ceremony, []
    while not ceremony.is_over:
        seen.append(trophies(ceremony))
        ceremony.player("story").finish()
    assert seen == [set(), {"Good sport"}, {"Good sport"}, {"Good sport", "Champion"}]
    assert [sound for sound in watching.sounds if sound != "move"] == [
        "drum",
        "cheer",
        "drum",
        "cheer",
        "win",
    ]


def test_a_present_opens_at_a_touch_and_any_prize_can_be_seen_again(watching):
    ceremony = watching.page.ceremony
    present = ceremony.spot("present").place.center()
    for _ in range(2):
        watching.click(present)
    assert watching.view.accessibleDescription() == "Ben: Good sport! For playing on, win or lose."
    for _ in range(3):
        watching.press("Next")
    assert ceremony.is_over and watching.view.hasFocus()
    watching.click(0)
    assert (ceremony.turn, ceremony.is_open) == (0, False)
    for _ in range(2):
        watching.press("Next")
    assert ceremony.is_over
    watching.key(Qt.Key.Key_Escape)
    assert watching.is_on("Evening")


def test_with_reduced_motion_each_act_stands_still(watching):
    watching.window.settings.change(reduced_motion=True)
    ceremony = watching.page.ceremony
    ceremony.move_on()
    story, before = ceremony.player("story"), on_show(ceremony)
    story.setCurrentTime(story.currentTime() + 300)
    assert on_show(ceremony) == before and trophies(ceremony) == {"Good sport"} and story.busy


def test_it_goes_on_where_it_was_after_a_resize_or_another_page(watching):
    ceremony = watching.page.ceremony
    ceremony.move_on()
    watching.window.resize(700, 900)
    watching.window.show_about()
    assert not ceremony.player("story").busy
    watching.window.back()
    assert trophies(ceremony) == {"Good sport"} and ceremony.player("story").busy


def test_no_english_slips_into_the_evening(new_user, monkeypatch):
    reader, user = pseudo.Proofreader(monkeypatch), new_user(translator=pseudo.translator())
    bring(user.window, crowded_evening("7", people=2))
    user.window.show_evening()
    reader.read(user.window)
    user.page.give_prizes()
    for _ in range(5):
        reader.read(user.window)
        user.page.ceremony.move_on()
    user.window.back()
    reader.read(user.window)
    assert pseudo.leaks(reader.texts) == set()
