"""Takes the screenshots in docs/images: `python -m docs.screenshots`, with the project's environment."""

import dataclasses
import os
import tempfile
import time
from functools import partial
from itertools import islice
from pathlib import Path

os.environ |= {"QT_QPA_PLATFORM": "offscreen", "BOARDGAMES_VOICE": "none", "BOARDGAMES_BIND": "127.0.0.1"}

from msgspec.structs import replace
from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QApplication

from boardgames_gui.core.album import Won
from boardgames_gui.core.chairs import Chair, default_chairs
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.identity import LITTLE
from boardgames_gui.core.match import Match
from boardgames_gui.core.offer import Offer
from boardgames_gui.core.options import Value
from boardgames_gui.core.paths import home
from boardgames_gui.core.people import Person
from boardgames_gui.core.ready import Ready
from boardgames_gui.core.saves import Saved, write_save
from boardgames_gui.core.simulate import play_out, simulate
from boardgames_gui.games import find_game
from boardgames_gui.games.flick_maze.booklet import SHIPPED
from boardgames_gui.games.flick_maze.physics.shot import Shot
from boardgames_gui.games.flick_maze.rules.moves import Flick
from boardgames_gui.games.magic_maze_kids.story.book import StoryPage
from boardgames_gui.games.mice_and_mystics import campaign
from boardgames_gui.net.host import Host
from boardgames_gui.stage import theme
from boardgames_gui.stage.board import BoardScene
from boardgames_gui.table.messages import Pause
from boardgames_gui.ui.play.page import PlayPage
from boardgames_gui.ui.setup.opening import keep_players
from boardgames_gui.ui.window import Window

FAMILY = (
    Person("ada", "Ada", "blue", "fox"),
    Person("ben", "Ben", "orange", "dragon"),
    Person("cleo", "Cleo", "green", "unicorn", helps=(LITTLE,)),
    Person("dad", "Dad", "pink", "bear"),
)


def family(players: int, bots: int) -> list[Chair]:
    chairs = default_chairs(["normal"] * players, bots)
    return [chair if chair.bot else FAMILY[seat].chair for seat, chair in enumerate(chairs)]


def shoot(window: Window, name: str, after_s: float = 0.5) -> None:
    until = time.monotonic() + after_s
    while time.monotonic() < until:
        QApplication.processEvents()
    window.grab().save(str(Path(__file__).parent / "images" / f"{name}.png"))


def play_some(
    window: Window, game: str, chairs: list[Chair], actions: int, options: dict[str, Value]
) -> None:
    """Open a game as it stood after some of the actions that bots would make."""
    offer = Offer.of(find_game(game), len(chairs), options, seed=7)
    window.play(offer, [replace(chair, bot=False, member=0) for chair in chairs])
    assert window.joined
    assert window.joined.table
    for move in simulate(offer.game, offer.setup, ["normal"] * len(chairs)).moves[:actions]:
        window.joined.client.act(move.seat, move.action)
    with window.joined.table.seating() as party:
        party.chairs = chairs
    window.show_table()


def adventure(window: Window) -> None:
    offer = Offer.of(find_game("mice-and-mystics"), 4, {"chapter": 4}, seed=11)
    match = Match(offer.game, offer.setup)
    for _ in play_out(match, ["normal"] * 4):
        board = match.state.board
        if board.turn and board.turn.steps and not match.state.agenda and board.face.id == "kings-chamber":
            break
    write_save(path := home() / "adventure.bgsave", Saved(match, tuple(family(4, 0))))
    window.open_file(path)
    assert window.joined
    window.joined.client.link.send(Pause(False))
    assert isinstance(window.page, PlayPage)
    window.page.board.scenes[0].cancel()
    shoot(window, "mice-and-mystics")


def race(window: Window) -> None:
    options: dict[str, Value] = {"mode": "two-goal", "style": "launcher", "track": "starfish"}
    window.play(Offer.of(find_game("flick-maze"), 4, options), family(4, 0))
    assert window.joined
    client = window.joined.client
    for seat in range(4):
        client.act(seat, Ready())
    for seats, wait_s in (((), 3.1), ((0, 1, 2, 3), 2.2), ((1, 2), 0.3)):
        for seat in seats:
            client.act(seat, Flick(Shot(aim=3 * seat, power=0.3 + 0.04 * seat), client.game_ms()))
        shoot(window, "flick-maze", wait_s)


def standings(window: Window) -> None:
    offer = Offer.of(find_game("flick-maze"), 4, {"cup": "rocket"}, seed=3)
    match = Match(offer.game, offer.setup)
    for _ in play_out(match, ["normal"] * 4):
        if match.state.cup.played == 3:
            break
    write_save(path := home() / "cup.bgsave", Saved(match, tuple(family(4, 0))))
    window.open_file(path)
    assert window.joined
    window.joined.client.link.send(Pause(False))
    shoot(window, "flick-maze-cup", 3)


def story(window: Window) -> None:
    window.turn_to(page := StoryPage(window))
    page.book.open_at(3)
    shoot(window, "story", 3)


def party(window: Window) -> None:
    offer = Offer.of(find_game("gnomes-at-night"), 2, {"board": "A"}, seed=7)
    write_save(
        path := home() / "party.bgsave",
        Saved(simulate(offer.game, offer.setup, ["hard"] * 2), tuple(family(2, 1))),
    )
    window.open_file(path)
    shoot(window, "queens-party", 4)


def set_up_and_album(window: Window) -> None:
    for person in FAMILY:
        window.props.people.keep(person)
    keep_players(window.settings, family(3, 0), 0)
    window.set_up("magic-maze-kids", {"board": "B"})
    shoot(window, "set-up")
    highlights = (game := find_game("gnomes-at-night")).highlights
    assert highlights
    won = [sticker for number, sticker in enumerate(highlights.stickers) if number % 4 != 3]
    window.props.album.keep([Won("ada", game.id, sticker.id, "", 1_790_000_000) for sticker in won[:-1]])
    window.show_album()
    shoot(window, "album")


def phones(window: Window) -> None:
    """Each game's own scene for a phone, side by side."""
    moments: dict[str, tuple[int, int, dict[str, Value]]] = {
        "gnomes-at-night": (2, 9, {}),
        "magic-maze-kids": (2, 6, {"board": "C"}),
        "magikus": (2, 26, {"secret-spell": True}),
        "flick-maze": (2, 2, {"track": "wiggle"}),
        "mice-and-mystics": (1, 14, {}),
    }
    sheet = QImage(len(moments) * 400 - 10, 600, QImage.Format.Format_RGB32)
    sheet.fill(theme.PARCHMENT)
    for place, (game_id, (players, steps, options)) in enumerate(moments.items()):
        game = find_game(game_id)
        match = Match(game, Offer.of(game, players, options, seed=7).setup)
        list(islice(play_out(match, ["normal"] * players), steps))
        seat = next(iter(match.view(None).header.waiting_on), 0)
        props = dataclasses.replace(window.props, on_a_phone=True, game_ms=partial(int, match.now_ms))
        scene = game.phone_scene(props, game.controller(props)) if game.phone_scene else None
        assert isinstance(scene, BoardScene)
        scene.fill(QSizeF(390, 600))
        scene.present(Frame({seat: match.view(seat)}, seat, family(players, 0)))
        scene.finish_moving()
        with QPainter(sheet) as painter:
            scene.render(painter, QRectF(place * 400, 0, 390, 600), scene.seen)
        scene.shut_down()
    sheet.save(str(Path(__file__).parent / "images" / "phones.png"))


def storybook(window: Window) -> None:
    game, path = find_game("mice-and-mystics"), campaign.begin("The Mossbanks")
    offer = Offer.of(game, 1, {"campaign": str(path), "difficulty": "easy"}, seed=1)
    match = simulate(game, offer.setup, ["hard"])
    campaign.conclude(match.setup, match.state, match.id)
    window.library()
    window.open_file(path)
    shoot(window, "storybook", 1)


def main() -> None:
    app = QApplication([])
    theme.dress(app)
    window = Window("slow")
    window.resize(1280, 800)
    window.show()
    window.library()
    shoot(window, "library", 2)
    set_up_and_album(window)

    window.settings.change(aids=("magikus.chances",))

    play_some(window, "magikus", family(4, 3), 51, {"fifth-element": True, "secret-spell": True})
    shoot(window, "magikus")
    play_some(window, "magic-maze-kids", family(4, 0), 22, {"board": "D"})
    shoot(window, "magic-maze-kids")
    play_some(window, "gnomes-at-night", family(2, 0), 9, {"board": "B", "unbreakable": True})
    shoot(window, "gnomes-at-night")
    party(window)
    story(window)
    phones(window)
    race(window)
    standings(window)
    adventure(window)
    storybook(window)
    window.open_file(SHIPPED["sandcastles"])
    shoot(window, "track-editor", 1.5)
    window.library()
    workshop = find_game("magikus").files[0].page
    assert workshop
    window.turn_to(workshop(window, None))
    shoot(window, "house-rules", 4)

    chairs = [
        chair if seat in (0, 3) else replace(chair, name="", member=None, person=None)
        for seat, chair in enumerate(family(4, 1))
    ]
    window.host(
        Offer.of(find_game("magikus"), 4, {"fifth-element": True}),
        chairs,
        lambda table: Host(table, code="WXYZ"),
    )
    shoot(window, "lobby")
    window.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["BOARDGAMES_HOME"] = folder
        main()
