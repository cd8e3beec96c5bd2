"""A walk through every page of the app, each as full as it gets."""

from unittest.mock import patch

from msgspec.structs import replace

from boardgames_gui.core.album import Trophy, Won
from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.identity import COLOURS, LITTLE, Identity
from boardgames_gui.core.match import Match
from boardgames_gui.core.people import Person
from boardgames_gui.core.saves import Saved, write_save
from boardgames_gui.core.settings import LastSetup
from boardgames_gui.core.tally import Tally
from boardgames_gui.games import all_games, find_game
from boardgames_gui.games.flick_maze import booklet
from boardgames_gui.games.flick_maze.cup_pages.cabinet import CupsPage
from boardgames_gui.games.flick_maze.cups import shelf as cups
from boardgames_gui.games.flick_maze.editor.my_tracks import MyTracksPage
from boardgames_gui.games.flick_maze.track.code import code_of
from boardgames_gui.net.host import Host
from boardgames_gui.stage.page import MenuItem
from boardgames_gui.stage.voice import Presence, Voice
from boardgames_gui.storage.replays import throw_out
from boardgames_gui.table.link import LocalLink
from boardgames_gui.table.messages import Give, Say, Vote
from boardgames_gui.table.party import Party
from boardgames_gui.table.unfinished import unfinished_folder
from boardgames_gui.ui.evening.prizes import awards
from boardgames_gui.ui.library.voice_offer import VoiceOffer
from boardgames_gui.ui.lobby.gifts import GiftsPage
from boardgames_gui.ui.people.little_page import LittleOnesPage
from tests.games.flick_maze.tracks import track_of
from tests.support.evenings import bring, crowded_evening
from tests.support.replays import bot_replay, fill_shelf
from tests.support.sleepers import lock, phone_at
from tests.support.tables import finish, guest_at, offer_of
from tests.support.window import wait_until

LONG_NAME = "Wilhelmina Marguerite of Westmoreland"
FOUR = tuple(Chair(f"{LONG_NAME} {number}", colour) for number, colour in enumerate(COLOURS, 1))


def the_windows_own(window):
    offer = offer_of(players=4)
    for number in range(6):
        write_save(unfinished_folder() / f"{number}.bgsave", Saved(Match(offer.game, offer.setup), FOUR))
    window.library()
    wait_until(lambda: window.page.nearby)
    yield "library"
    for name, show in (("continue", window.show_unfinished), ("about", window.show_about)):
        show()
        yield name
    window.show_door()
    yield "door"


def settings(window):
    window.show_settings()
    yield "settings"


def voice(window):
    found = Presence.FOUND
    with patch.object(Voice, "seek", lambda own: own._become(found)):
        window.narrator.voice.seek()
        window.library()
        wait_until(lambda: (offer := window.findChild(VoiceOffer)) and offer.isVisible())
        yield "the voice is offered"
        window.settings.change(voice=True, muted=True)
        window.show_settings()
        yield "settings with a voice"
        found = Presence.SCREEN_READER
        window.narrator.voice.seek()
        yield "settings with a screen reader"


def album(window):
    window.show_album()
    yield "nobody's album"
    for number in range(12):
        window.props.people.keep(Person(str(number), f"{LONG_NAME} {number}", "pink", "fox"))
    for game in all_games():
        window.props.album.keep([Won("0", game.id, each.id, "", 0) for each in game.highlights.stickers[1:]])
        window.show_album("0")
        window.page.book.places.looked_at.emit(
            max(game.highlights.stickers[1:], key=lambda each: len(str(each.story or each.hint)))
        )
        yield f"album of {game.id}"
    prizes = [award.prize for award in awards(Tally(crowded_evening(LONG_NAME, people=20)))] * 3
    window.props.album.award([Trophy("0", str(number), 1, *prize) for number, prize in enumerate(prizes)])
    window.show_album("0")
    yield "album of prizes"


def people(window):
    window.show_people()
    yield "nobody yet"
    family = window.props.people
    for number in range(14):
        person = family.now.naming(family.now.newcomer(), f"{LONG_NAME} {number}")
        family.keep(replace(person, deleted=number < 2))
    yield "people"
    window.show_person(person)
    yield "person"
    window.turn_to(LittleOnesPage(window, lambda person: None))
    for one in family.now.here[:3]:
        window.page.tiles.faces[one.id].click()
    yield "little ones"
    family.change(one.id, lambda kept: kept.having_learnt("magikus", "owl"))
    window.show_person(one)
    yield "a little person"
    window.set_up("magikus")
    for person in family.now.here[:5]:
        window.page.seats.tap(person)
    yield "too many for the game"
    window.set_up("flick-maze")
    yield "a gentle set-up"


def lobby(window):
    chairs = [*FOUR[:3], replace(FOUR[3], name="", member=None)]
    window.host(offer_of(players=4), chairs, lambda table: Host(table, port=0))
    yield "lobby"
    window.choose_another_game()
    yield "next game"
    for game in all_games():
        window.set_up(game.id)
        yield f"next set-up of {game.id}"
    window.library()


def phones(window):
    window.set_up("flick-maze")
    window.page.more.setText(" Options: 4 changed")  # its longest
    yield "a crowded foot"
    window.page._open_lobby(for_phones=True)
    yield "a television's lobby"
    _, sleeper = (phone_at(window.joined.table, name) for name in ("Ada", LONG_NAME))
    lock(sleeper)
    yield "a lobby with phones"
    window.joined.table.start()
    window.joined.pause(True)
    yield "a television's pause"


def party(window):
    """A lobby with all that can be asked of its host at once, and then a guest's."""
    window.props.people.keep(Person("ada", LONG_NAME, "blue", "fox"))
    window.host(offer_of(players=4), FOUR, lambda table: Host(table, port=0, code="WWWW"))
    table = window.joined.table
    table.start()
    guest = guest_at(table, LONG_NAME, person=Identity("ben", "bear", "pink", (LITTLE,)))
    window.page.drawer.set_open(True)
    window.joined.pause(True)
    wait_until(lambda: window.page.sidebar.pos().isNull())
    yield "a host's drawer"
    table.back_to_lobby()
    table.start()
    finish(table)
    window.page.drawer.set_open(True)
    wait_until(lambda: window.page.sidebar.pos().isNull() and window.page.end_card.isVisible())
    yield "a host's drawer at the end"
    table.back_to_lobby()
    code = code_of(track := track_of("ss", "#", "#", "#", title=LONG_NAME))
    for request in (Vote("magikus"), Give("flick-maze", code), Say(LONG_NAME)):
        guest.link.send(request)
    yield "crowded lobby"
    window.joined.change_seats(Party.let_watch, guest.status.you)
    yield "an offer in the lobby"
    host = window.joined.host
    window.joined.table = window.joined.host = None  # the table lives on, and the window is its guest
    window.follower.approach(link := LocalLink(table, guest.status.you))
    link.open()
    yield "a guest's lobby"
    for name in ("nothing to offer", "tracks to offer"):
        window.turn_to(GiftsPage(window, window.joined, find_game("flick-maze")))
        yield name
        booklet.keep(track)
    table.close()
    host.close()


def set_ups(window):
    window.settings.change(setups={game.id: LastSetup(FOUR[: game.players[1]]) for game in all_games()})
    for game in all_games():
        window.set_up(game.id)
        yield f"set-up of {game.id}"
        window.page.more.click()
        yield f"more options of {game.id}"
    window.set_up("flick-maze", {"mode": "solo"})
    yield "a choice that changes another"
    for game in ("magikus", "gnomes-at-night"):
        window.set_up(game)
        window.page.carousel.picture.click()
        yield f"boards of {game}"
        window.back()
    window.page.commands()[MenuItem.RULEBOOK]()
    yield "rulebook"


def tracks(window):
    window.turn_to(MyTracksPage(window))
    yield "no tracks"
    path = booklet.keep(track_of("ss", "ss", "ss", "ss", title=LONG_NAME))
    window.turn_to(MyTracksPage(window))
    yield "my tracks"
    window.open_file(path)
    window.page.insight.working.stop()
    yield "editor with four lanes"
    window.page.insight.offers.toggle("harder")
    wait_until(lambda: window.page.insight.offers.cards)
    window.page.insight.offers.searching.stop()
    yield "editor with an offer"
    window.page._toggle_trial()
    yield "trying a track"
    window.page._toggle_trial()
    window.page.sharing.open_card()
    yield "sharing"
    window.page.commands()[MenuItem.GUIDE]()
    yield "how the editor works"


def own_cups(window):
    path = cups.keep(replace(cups.shipped_cup("star"), title=LONG_NAME, author=LONG_NAME))
    path.with_stem("damaged").write_text("damaged")
    window.turn_to(CupsPage(window))
    yield "my cups"
    window.open_file(path)
    yield "a whole cup"
    window.page.share.click()
    yield "sharing a cup"
    window.set_up("flick-maze", {"cup": str(path)})
    yield "set-up of a cup"


def replays(window):
    window.show_replays()
    yield "no replays"
    paths = fill_shelf(4, bot_replay("magic-maze-kids", 4, chairs=FOUR))
    paths[0].write_text("damaged")
    throw_out(paths[1])
    window.page.come_back()
    yield "replays"
    window.show_replay(paths[2])
    window.page.projector.step_by(1)
    yield "replay"


def evening(window):
    bring(window, crowded_evening(LONG_NAME))
    window.show_evening()
    yield "tonight"
    window.page.give_prizes()
    yield "a present"
    while not window.page.ceremony.is_over:
        window.page.ceremony.move_on()
    yield "all the prizes"
    window.back()
    yield "tonight, with prizes"


def own_pages_of(game):
    def own_pages(window):
        for page in game.pages:
            window.turn_to(page.make(window))
            yield type(window.page).__name__
        for kind in (kind for kind in game.files if kind.page):
            window.turn_to(kind.page(window, None))
            yield type(window.page).__name__

    return own_pages


# Each shows its pages in turn, and yields a name while one is up.
WALKS = {
    walk.__name__: walk
    for walk in (
        the_windows_own,
        settings,
        voice,
        album,
        people,
        lobby,
        phones,
        party,
        set_ups,
        tracks,
        own_cups,
        replays,
        evening,
    )
} | {game.id: own_pages_of(game) for game in all_games()}
