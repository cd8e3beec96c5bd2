"""What a window keeps of the games at its table."""

import json

import pytest

from boardgames_gui.core.chairs import HOST
from boardgames_gui.core.reel import Reel
from boardgames_gui.core.saves import write_save
from boardgames_gui.games import find_game
from boardgames_gui.games.magic_maze_kids.rules.moves import Choose
from boardgames_gui.games.magikus.rules.moves import PlaceOwl
from boardgames_gui.storage import replays
from boardgames_gui.storage.worker import finish_everything
from boardgames_gui.table.link import LocalLink
from boardgames_gui.table.unfinished import unfinished_games
from boardgames_gui.ui.at_table.again_button import WatchAgainButton
from tests.support.tables import sit_at, table_of
from tests.support.window import wait_until


def play_on(table, time, actions=10_000):
    """Bots play every seat, though people keep them."""
    table.pause(None)
    schedule = table._runner.schedule
    schedule.seat_bots(dict.fromkeys(range(len(table.party.chairs)), "normal"))
    while not table.match.outcome and table.match.actions < actions:
        table._runner.sleep()
        time.ring_next()


def the_replay():
    finish_everything()
    (path,) = replays.kept_replays()
    reel = Reel(path, find_game)
    reel.check()
    return reel


def actions_in(reel):
    return sorted({step.actions for step in reel.steps})


def join(user, table, member):
    link = LocalLink(table, member)
    user.window.follower.approach(link)
    link.open()
    return link


@pytest.fixture
def host(time):
    """A table elsewhere, with one seat free."""
    table = table_of("PO", time, secret_spell=True)
    sit_at(table)
    yield table
    table.close()


def test_a_finished_game_is_kept_whole_with_every_seat_of_this_machine(user, still_time, home):
    table = user.play("PPB").table
    play_on(table, still_time)
    reel = the_replay()
    assert reel.viewers == [0, 1, None] and reel.replay.whole
    assert actions_in(reel) == list(range(table.match.actions + 1))
    assert reel.view(len(reel.steps) - 1, 1) == table.match.view(1)
    assert reel.replay.outcome.winners == table.match.outcome.winners
    assert not list(home.glob("replay-drafts/*"))


def test_each_game_of_an_evening_has_its_own_replay(user, still_time):
    table, matches = user.play("PB").table, []
    for _ in range(2):
        play_on(table, still_time)
        matches.append(table.match.id)
        table.play_again()
    kept = [Reel(path, find_game).replay for path in replays.kept_replays()]
    assert sorted(replay.match for replay in kept) == sorted(matches)
    assert all(replay.whole for replay in kept)


@pytest.mark.parametrize(("watch", "viewer"), [(False, 1), (True, None)])
def test_a_guest_or_a_watcher_keeps_only_what_it_was_sent(watch, viewer, user, host, time):
    join(user, host, host.party.admit("Ben", watch).id)
    if watch:
        sit_at(host, host.party.admit("Cleo", False).id)
    host.start()
    play_on(host, time)
    reel = the_replay()
    assert reel.viewers == [viewer] and reel.replay.whole
    assert {reel.view(step, viewer).players[0].recipe for step in range(len(reel.steps) - 1)} == {None}
    assert not {"seed", "moves", "state"} & json.loads(reel.path.read_bytes()).keys()


def test_a_guests_guess_at_its_own_move_is_not_kept(user, time, monkeypatch):
    table = table_of("BO", time, game="magic-maze-kids", board="A")
    link = join(user, table, table.party.admit("Ben", False).id)
    table.start()
    play_on(table, time, actions=2)
    true_view, match = user.client.views[1], table.match.id
    monkeypatch.setattr(link, "send", lambda request: None)
    user.client.act(1, Choose((true_view.chosen[1] + 1) % len(true_view.position.at)))
    assert user.client.views[1] != true_view
    user.window.follower.leave(for_good=False)
    table.close()
    draft = Reel(replays.draft_path(match, as_guest=True), find_game)
    assert draft.view(len(draft.steps) - 1, 1) == true_view


def test_a_move_that_was_taken_back_is_shown_and_then_cut_away(user, still_time):
    user.play("PP").client.act(0, PlaceOwl(0))
    user.client.undo()
    play_on(user.table, still_time)
    reel = the_replay()
    assert [(step.actions, step.cut) for step in reel.steps[:4]] == [
        (0, True),
        (1, False),
        (0, True),
        (1, False),
    ]
    assert reel.view(2, 0) == reel.view(0, 0) and reel.replay.whole


def test_a_game_that_is_taken_up_another_day_has_one_whole_replay(new_user, still_time):
    monday = new_user().play("PB")
    play_on(monday.table, still_time, actions=7)
    monday.window.close()
    assert replays.kept_replays() == []
    tuesday = new_user()
    tuesday.window.open_file(*unfinished_games())
    play_on(tuesday.table, still_time)
    reel = the_replay()
    assert reel.replay.whole and actions_in(reel) == list(range(tuesday.table.match.actions + 1))


def test_an_older_save_leaves_out_what_was_played_after_it(user, still_time, tmp_path):
    play_on(user.play("PB").table, still_time, actions=4)
    write_save(tmp_path / "older.bgsave", user.table.saved())
    play_on(user.table, still_time, actions=9)
    user.window.open_file(tmp_path / "older.bgsave")
    play_on(user.table, still_time)
    actions = [step.actions for step in the_replay().steps]
    assert actions == sorted(actions) and actions[0] == 0


@pytest.mark.parametrize("draft", [None, b"damaged"])
def test_with_no_sound_draft_it_begins_where_it_was_taken_up_and_says_so(draft, user, still_time):
    play_on(user.play("PB").table, still_time, actions=7)
    path = replays.draft_path(user.table.match.id, as_guest=False)
    user.window.library()
    path.write_bytes(draft) if draft else path.unlink()
    user.window.open_file(*unfinished_games())
    play_on(user.table, still_time)
    reel = the_replay()
    assert not reel.replay.whole and reel.steps[0].actions == 7
    user.window.show_replay(reel.path)
    assert "Some of this game was not seen here" in user.toast


@pytest.mark.parametrize("missed", [0, 3])
def test_a_guest_who_rejoins_has_a_whole_replay_unless_moves_were_missed(missed, user, host, time):
    member = host.party.admit("Ben", False).id
    join(user, host, member)
    host.start()
    play_on(host, time, actions=10)
    user.window.follower.leave(for_good=False)
    play_on(host, time, actions=10 + missed)
    join(user, host, member)
    play_on(host, time)
    reel = the_replay()
    assert reel.steps[0].actions == 0 and reel.replay.whole == (not missed)


@pytest.mark.parametrize("as_guest", [False, True])
def test_a_game_that_the_party_sets_aside_and_continues_has_one_whole_replay(as_guest, user, network, time):
    network.host(table := table_of("PO", time))
    guest = table.party.admit("Ben", watch=False).id
    sit_at(table, HOST if as_guest else guest)
    join(user, table, guest if as_guest else HOST)
    for actions in (4, 2):
        table.start()
        play_on(table, time, actions)
        table.back_to_lobby()
    table.take_up(table.set_aside[1])
    play_on(table, time)
    reel = the_replay()
    assert reel.replay.whole and actions_in(reel) == list(range(table.match.actions + 1))


def test_a_draft_is_written_now_and_then_in_case_of_a_crash(user, still_time, monkeypatch):
    monkeypatch.setattr("boardgames_gui.ui.at_table.recording.DRAFT_AFTER_S", 0)
    play_on(user.play("PB").table, still_time, actions=3)
    draft = replays.draft_path(user.table.match.id, as_guest=False)
    wait_until(lambda: draft.exists() and Reel(draft, find_game).steps[-1].actions == 3)


def button_for(user):
    button = WatchAgainButton(user.window, user.client.status.match)
    user.page.layout().addWidget(button)
    return button


def test_the_button_waits_for_a_slow_disk_and_back_returns_to_the_table(user, disk):
    disk.stall()
    user.play("BB")
    wait_until(lambda: user.client.outcome)
    button = button_for(user)
    assert not button.isEnabled()
    disk.go_on()
    wait_until(lambda: button.isEnabled() and button.isVisible())
    button.click()
    assert user.is_on("Replay")
    user.press("Give it a star")
    user.press("Back")
    assert user.is_on("Play") and user.client.outcome
    button = button_for(user)
    wait_until(button.isVisible)
    button.click()
    assert user.buttons("Take the star away")


def test_a_full_disk_is_told_of_and_the_button_goes(user, disk):
    disk.full = True
    user.play("BB")
    wait_until(lambda: user.client.outcome)
    button = button_for(user)
    finish_everything()
    assert button not in user.buttons("Watch the replay")
    assert "The replay of this game could not be kept." in user.toast and "No space left" in user.toast
    disk.full = False


def test_whoever_is_watching_a_replay_is_brought_to_the_next_game(user, host, time):
    join(user, host, host.party.admit("Ben", False).id)
    host.start()
    play_on(host, time)
    user.window.show_replay(the_replay().path)
    host.play_again()
    assert user.is_on("Play") and not user.client.outcome
