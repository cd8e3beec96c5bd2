"""The end card and the tally, at one machine and at two."""

import json

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt

from boardgames_gui.core.chairs import Chair, in_own_colours
from boardgames_gui.core.evening import LASTS_S
from boardgames_gui.core.match import Match
from boardgames_gui.core.people import Person
from boardgames_gui.core.saves import Saved, write_save
from boardgames_gui.core.simulate import play_out
from boardgames_gui.games import find_game
from boardgames_gui.net.guest import GuestLink
from boardgames_gui.net.host import Host
from boardgames_gui.storage.worker import finish_everything
from boardgames_gui.table.table import Table
from boardgames_gui.ui.evening.prizes import awards
from boardgames_gui.ui.evening.strip import TallyStrip
from tests.support.evenings import ADA, BEN, CLEO, bring, crowded_evening, evening_of, let_bots_finish, won_by
from tests.support.fitting import misfits
from tests.support.people import make, play_to_the_end
from tests.support.program import SAMPLES
from tests.support.tables import offer_of
from tests.support.window import wait, wait_until

STRIP = "Tonight’s tally"


def counts(user):
    return {s.player.name: (s.wins, s.shared) for s in user.window.tonight.tally.standings}


def games(user):
    return len(user.window.tonight.evening.results)


@pytest.fixture
def played(user):
    for player in (ADA, BEN):
        user.window.props.people.keep(Person(player.person, player.name, player.colour, player.face))
    user.window.play(offer_of(), [ADA.chair, BEN.chair])
    let_bots_finish(user)
    return user


def test_the_strip_shows_only_once_a_game_is_finished_and_leads_to_the_evening(user):
    strip = TallyStrip(user.window)
    strip.setParent(user.window)
    user.window.play(offer_of(), [ADA.chair, BEN.chair])
    assert strip.isHidden()
    let_bots_finish(user)
    winner = ("Ada", "Ben")[user.client.outcome.winners[0]]
    assert strip.isVisible() and f"{winner} has 1 win." in strip.accessibleName()
    user.press(STRIP)
    assert f"Won by {winner}" in user.words()
    user.press("Back")
    assert wait_until(lambda: user.buttons("Play again")) and games(user) == 1


def test_other_players_opens_set_up_on_those_who_played_and_back_returns_to_the_result(played):
    played.press("Other players")
    assert [chair.name for chair in played.page.seats.chairs] == ["Ada", "Ben"]
    played.press("Back")
    played.press("Other players")
    played.press("Play")
    assert played.is_on("Play") and not played.client.outcome
    let_bots_finish(played)
    assert games(played) == 2
    played.press("Another game")
    assert played.is_on("Library") and not played.window.joined


def test_other_players_after_a_saved_game_keeps_its_options(user, tmp_path):
    offer, path = offer_of(secret_spell=True), tmp_path / "old.bgsave"
    write_save(path, Saved(Match(offer.game, offer.setup), (ADA.chair, BEN.chair)))
    user.window.open_file(path)
    user.table.pause(None)
    let_bots_finish(user)
    for button in ("Other players", "Play"):
        user.press(button)
    assert user.client.status.options == offer.setup.options and not user.client.outcome


def test_the_keys_wait_for_the_finale_only_when_the_game_has_just_ended(played, monkeypatch):
    monkeypatch.setattr("boardgames_gui.ui.play.ending.FINALE_MS", 10**6)
    played.window.show_evening()
    played.window.back()
    assert wait_until(lambda: played.page.end_card.first_choice).accessibleName() == "Play again"


def test_the_tally_outlives_the_program_and_follows_a_new_name(played, new_user):
    before = counts(played)
    played.window.props.people.keep(Person("ada", "Addy", "blue", "cat"))
    played.window.close()
    assert counts(new_user()) == {"Addy": before["Ada"], "Ben": before["Ben"]}


def test_an_evening_lapses_at_a_table_that_is_left_open(played, monkeypatch):
    later = played.table.evening.at + LASTS_S + 5
    monkeypatch.setattr("boardgames_gui.ui.tonight._now", lambda: later)
    played.window.tonight.clock.timeout.emit()
    assert not (
        played.buttons(STRIP) or played.table.evening.results or played.window.tonight.clock.isActive()
    )


@pytest.mark.parametrize(("carry_on", "counted"), [(False, 1), (True, 2)])
def test_the_prize_giving_ends_the_evening_unless_they_carry_on(played, carry_on, counted):
    played.press(STRIP)
    played.key(Qt.Key.Key_Return)  # one press too many only leads back
    for button in (STRIP, "Prize-giving", "Back", *["Carry on"] * carry_on, "Back", "Play again"):
        played.press(button)
    let_bots_finish(played)
    assert games(played) == counted


def test_a_damaged_tally_is_set_aside_and_named(user, home):
    home.mkdir(exist_ok=True)
    (home / "evening.json").write_text('{"format": "boardgames-evening", "version": 1, "results": 3}')
    vars(user.window).pop("tonight", None)
    user.window.show_evening()
    assert "evening.json is damaged" in user.toast and not user.buttons("Prize-giving")
    assert (home / "evening.json.damaged").exists()


def test_a_game_of_a_later_release_and_a_winner_with_no_seat_can_be_shown(user):
    bring(user.window, evening_of(("hopscotch", (replace(ADA, face="yeti"),), (3,), None)))
    user.window.show_evening()
    assert "A good try" in user.words()
    user.press("Prize-giving")
    assert [str(award.prize.title) for award in user.page.ceremony.awards] == ["Shining star"]


# Two machines.


@pytest.fixture
def sit_down(new_user, monkeypatch, tmp_path):
    def sit_down(evening=None, size=(1024, 700), **offer):
        ada = new_user(size=size)
        if evening:
            bring(ada.window, evening)
        chairs = [ADA.chair, Chair("", "orange", member=None)]
        ada.window.host(offer_of(**offer), chairs, lambda table: Host(table, port=0))
        monkeypatch.setenv("BOARDGAMES_HOME", str(tmp_path / "other home"))
        ben = new_user(size=size)
        ben.window.settings.change(name="Ben")
        join(ben, ada)
        ada.press("Start")
        wait_until(lambda: ben.is_on("Play") and ben.client.views)
        return ada, ben

    return sit_down


def join(guest, host):
    door = host.window.joined.host
    guest.window.join(GuestLink(door.addresses[0], "Ben", find_game, door.code))
    wait_until(lambda: guest.window.joined)


def test_both_machines_show_the_hosts_tally_and_the_guest_takes_it_home(sit_down):
    ada, ben = sit_down(evening_of(won_by(CLEO, ADA)))
    let_bots_finish(ada, ben)
    assert games(ada) == 2 and counts(ben) == counts(ada)
    ben.press("Leave")
    ben.window.toast.remedy.click()
    assert ben.is_on("Library") and counts(ben) == counts(ada)
    join(ben, ada)
    wait_until(lambda: ben.client.outcome)
    finish_everything()
    assert games(ben) == games(ada) == len(ben.window.tonight.file.read().results) == 2


def test_guests_see_the_hosts_prize_giving_and_are_fetched_for_the_next_game(sit_down):
    ada, ben = sit_down()
    let_bots_finish(ada, ben)
    ben.press(STRIP)
    assert not ben.buttons("Prize-giving")
    for button in (STRIP, "Prize-giving"):
        ada.press(button)
    wait_until(lambda: ben.is_on("Prize"))
    assert ben.page.ceremony.awards == ada.page.ceremony.awards and len(awards(ben.window.tonight.tally)) == 2
    for button in ("Back", "Back", "Play again"):
        ada.press(button)
    assert wait_until(lambda: ben.is_on("Play"))


def test_no_guest_is_taken_from_a_game_to_the_prize_giving(sit_down):
    ada, ben = sit_down(evening_of(won_by(CLEO, ADA)))
    ada.window.tonight.end()
    wait_until(lambda: ben.toast == "The host is giving the prizes.")
    assert ben.is_on("Play")


def test_at_a_host_that_keeps_no_tally_a_guest_counts_for_itself(sit_down, monkeypatch):
    usual = Table._status_for
    monkeypatch.setattr(Table, "_status_for", lambda *given: replace(usual(*given), evening=None))
    ada, ben = sit_down()
    let_bots_finish(ada, ben)
    ada.table.attach(1, ada.table.party.members[1].send)  # everything afresh, as after a lost connection
    ben.press(STRIP)
    assert games(ben) == 1 and ben.buttons("Prize-giving")


def test_other_players_takes_a_lan_party_to_the_lobby(sit_down):
    ada, ben = sit_down()
    let_bots_finish(ada, ben)
    ada.press("Other players")
    wait_until(lambda: ada.is_on("Lobby") and ben.is_on("Lobby"))
    assert ben.client.status.seats == (1,) and len(ada.table.party.free) == 2


def test_the_fullest_end_card_fits_the_smallest_window_and_leaves_most_to_the_scene(sit_down):
    ada, ben = sit_down(crowded_evening("Child"), (960, 540), game="flick-maze", rounds=1)
    for _ in play_out(ada.table.match, ["hard"] * 2):  # in no time, where the table's bots would take some
        pass
    for member in ada.table.party.members.values():
        member.watching = None
    ada.table.refresh()
    wait_until(lambda: ada.page.end_card.isVisible() and ben.page.end_card.isVisible())
    wait(20)
    for user in (ada, ben):
        card = user.page.end_card
        assert misfits(card) == [] and user.view.height() > 2.5 * card.height()
    assert ben.page.end_card.first_choice is None
    ada.press("Next: Round the corner")
    wait_until(lambda: ben.client.status.options["track"] == "round-the-corner")


def test_a_key_that_comes_after_the_end_tells_nobody_off(user, still_time):
    play_to_the_end(user.play("PP"), still_time)
    user.settle()
    user.view.setFocus()
    user.key(Qt.Key.Key_R)
    assert "not your turn" not in user.words()


def test_a_save_whose_options_were_edited_ends_with_no_sequel(user, still_time, tmp_path):
    saved = json.loads((SAMPLES / "gnomes-at-night-1.bgsave").read_text("utf-8"))
    saved["setup"]["options"] = {}
    (path := tmp_path / "edited.bgsave").write_text(json.dumps(saved), "utf-8")
    user.window.open_file(path)
    user.window.joined.pause(False)
    play_to_the_end(user, still_time)
    assert user.client.sequel is None and wait_until(lambda: user.buttons("Play again"))


def test_a_game_of_tonight_leads_to_its_replay(user, still_time):
    play_to_the_end(user.play("PP"), still_time)
    user.window.show_evening()
    user.press("Magikus. Won by")
    assert user.is_on("Replay")


def test_two_who_have_one_colour_are_told_apart_in_the_tally_as_they_were_in_the_game(user, still_time):
    twins = [Person(name.lower(), name, "blue", "fox") for name in ("Mum", "Ben")]
    make(user.window, *twins)
    user.window.play(offer_of(), in_own_colours([person.chair for person in twins]))
    play_to_the_end(user, still_time)
    played_as = [chair.picture for chair in user.client.status.chairs]
    user.window.library()
    assert [each.player.chair.picture for each in user.window.tonight.tally.standings] == played_as
    assert len(set(played_as)) == 2
