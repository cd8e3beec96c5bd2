"""Every page and game in a pseudo-language. Any English that shows did not come through the catalogue."""

import pytest
from msgspec.structs import replace

from boardgames_gui.core.chairs import default_chairs
from boardgames_gui.core.match import Match
from boardgames_gui.core.offer import Offer
from boardgames_gui.core.saves import Saved, write_save
from boardgames_gui.core.sentences import Message
from boardgames_gui.core.simulate import play_out, simulate
from boardgames_gui.games import CATALOGUE, find_game
from boardgames_gui.net.guest import GuestLink
from boardgames_gui.net.host import Host
from boardgames_gui.stage.page import MenuItem
from boardgames_gui.system_libraries import FOR_A_VOICE, install_command
from boardgames_gui.table.messages import Pause, Say
from boardgames_gui.table.party import Party
from boardgames_gui.table.unfinished import unfinished_folder
from boardgames_gui.ui.at_table.seat_menu import SeatMenu
from tests.support import pseudo
from tests.support.network import CODE
from tests.support.pages import LONG_NAME, party
from tests.support.probes import option_sets, seatings
from tests.support.tables import offer_of
from tests.support.window import wait_until

GAMES = [entry.id for entry in CATALOGUE]
MOMENTS = 5


@pytest.fixture
def reader(monkeypatch):
    reader = pseudo.Proofreader(monkeypatch)
    return reader


@pytest.fixture
def user(new_user):
    return new_user(translator=pseudo.translator())


def people(players):
    return default_chairs(["normal"] * players, 0)


def test_english_that_slips_past_the_catalogue_is_caught(user, reader):
    user.window.page.covers[0].setToolTip("Left out")
    user.window.tell(Message("Never extracted"))
    reader.read(user.window)
    assert pseudo.leaks(reader.texts) == {"Left out", "Never extracted"}


def test_the_windows_own_pages(user, reader, home):
    window = user.window
    for number in range(6):
        match = Match(find_game("magikus"), offer_of(seed=number).setup)
        write_save(unfinished_folder() / f"{number}.bgsave", Saved(match, people(2)))
    (unfinished_folder() / "7.bgsave").write_text('{"format": "boardgames-save", "version": 1, "game": 3}')
    for show in (
        window.library,
        window.show_unfinished,
        window.show_settings,
        window.show_about,
        window.show_door,
    ):
        show()
        wait_until(lambda: not user.is_on("Library") or user.page.nearby)
        reader.read(window)
    user.page.join()
    window.open_file(unfinished_folder() / "7.bgsave")
    reader.read(window)
    assert (
        pseudo.leaks(
            reader.texts,
            allowed=[home, "7.bgsave", " ".join(["sudo", *(install_command(FOR_A_VOICE) or ())])],
        )
        == set()
    )


@pytest.mark.parametrize("game_id", GAMES)
def test_a_games_set_up_rulebook_and_own_pages(game_id, user, reader):
    game, window = find_game(game_id), user.window
    for options in ({}, list(option_sets(game))[-1]):
        window.set_up(game_id, options)
        user.page.commands()[MenuItem.RULEBOOK]()
        reader.read(window)
    pages = [page.make for page in game.pages]
    pages += [lambda shell, kind=kind: kind.page(shell, None) for kind in game.files if kind.page]
    for make in pages:
        window.turn_to(make(window))
        reader.read(window)
    assert pseudo.leaks(reader.texts) == set()


@pytest.mark.parametrize("game_id", GAMES)
@pytest.mark.parametrize(
    "which", [pytest.param(0, marks=pytest.mark.full), -1], ids=["defaults", "everything"]
)
def test_a_game_from_its_first_moment_to_its_last(game_id, which, user, reader, still_time, tmp_path):
    game = find_game(game_id)
    options = list(option_sets(game))[which]
    players = seatings(game, options)[which]
    setup, skills = Offer.of(game, players, options, seed=4).setup, ["normal"] * players
    every = max(1, simulate(game, setup, skills).actions // MOMENTS)
    match, moments = Match(game, setup), {}
    moments[-1] = match.copy()
    for _ in play_out(match, skills):
        moments.setdefault(MOMENTS + 1 if match.outcome else match.actions // every, match.copy())
    for moment in moments.values():
        write_save(tmp_path / "0.bgsave", Saved(moment, people(players)))
        user.window.open_file(tmp_path / "0.bgsave")
        reader.read(user.window)
        user.client.link.send(Pause(False))
        if user.page.board.presenter.secrets_apart and not moment.outcome:
            wait_until(user.page.curtain.isVisible)
            reader.read(user.window)
            user.page.curtain.button.click()
        if hint := user.page.commands().get(MenuItem.HINT):
            hint()
        reader.read(user.window)
        assert [spot.id for spot in user.scene.spots if not spot.control] == []
    assert pseudo.leaks(reader.texts) == set()


def test_a_lobby_and_a_shared_table_each_in_its_own_language(new_user, reader):
    host, guest = new_user(), new_user(translator=pseudo.translator())
    chairs = people(3)
    host.window.host(
        offer_of(players=3),
        [chairs[0], *(replace(c, member=None) for c in chairs[1:])],
        lambda table: Host(table, port=0, code=CODE),
    )
    address = host.window.joined.host.addresses[0]
    host.window.hide()
    guest.window.join(GuestLink(address, "Бен", find_game, CODE))
    wait_until(lambda: guest.is_on("Lobby"))
    host.client.link.send(Say(picture="hello"))
    wait_until(lambda: guest.window.joined.chat)
    reader.read(guest.window)
    host.table.start()
    wait_until(lambda: guest.is_on("Play") and guest.client.views)
    guest.click(guest.scene.spots[0].id)
    wait_until(
        lambda: guest.page.board.prompt.aside.full_text == pseudo.disguised("It is not your turn yet.")
    )
    host.client.link.send(Pause(True))
    wait_until(guest.page.pausing.sign.isVisible)
    reader.read(guest.window)
    assert host.page.pausing.sign.words.text() == "Blue paused the game."
    host.window.close()
    wait_until(lambda: guest.toast)
    reader.read(guest.window)
    assert pseudo.leaks(reader.texts, [CODE]) == set()


def test_the_hosts_lobby_alerts_and_seat_menus(user, reader, network):
    chairs = people(3)
    user.window.host(
        offer_of(players=3),
        [chairs[0], *(replace(c, member=None) for c in chairs[1:])],
        lambda table: Host(table, port=0, code=CODE),
    )
    host = user.window.joined.host
    player = network.guest(host, "Бен")
    network.guest(host, "Зоя", watch=True)
    network.wire(host).hello(name="", code=None).wait_for("knocked")

    def read():
        for menu in user.window.findChildren(SeatMenu):
            if menu.parent().isVisible():
                menu.refill()
        reader.read(user.window)

    read()
    user.table.start()
    read()
    player.link.close()
    wait_until(lambda: user.client.status.missing)
    read()
    assert pseudo.leaks(reader.texts, allowed=[CODE]) == set()


def test_a_seat_with_no_name_keeps_its_word_for_it_when_a_bot_takes_over(user):
    user.window.play(offer_of(), people(2))
    user.window.joined.change_seats(Party.hand_to_bot, 1)
    assert pseudo.translator()(user.client.status.chairs[1].label) == pseudo.disguised("Orange")


def test_a_partys_lobby_offers_and_chat(user, reader):
    for _ in party(user.window):
        reader.read(user.window)
    names = (LONG_NAME[:end] for end in range(8, len(LONG_NAME) + 1))
    assert pseudo.leaks(reader.texts, {*names, "WWWW", "Boardgames"}) == set()
