"""Plays a game in a real window by gamepads alone: a bot wishes, and thumbs press what it takes."""

from collections import deque
from random import Random

from boardgames_gui.core.keys import PadButton
from boardgames_gui.stage.spots import HEADINGS
from tests.support.hands import as_a_hint_shows
from tests.support.probes import PROBES
from tests.support.window import wait_until

STEP_MS = 100


def way_to(scene, spot_id):
    """The fewest presses of the cross that put the ring on a spot."""
    if not (scene.focus and scene.focus.live):
        yield PadButton.UP
    ways, frontier = {scene.focus.id: []}, deque([scene.focus])
    while frontier and spot_id not in ways:
        spot = frontier.popleft()
        for key in HEADINGS:
            if (beside := scene.beside(spot, key)).id not in ways:
                ways[beside.id] = [*ways[spot.id], key.button]
                frontier.append(beside)
    assert spot_id in ways, f"the cross never reaches {spot_id}"
    yield from ways[spot_id]


def by_the_cross(game):
    """The `by_gamepad` of a game whose probe has none.

    It yields PadButtons to tap, complex numbers to hold the stick at, or whole milliseconds to wait.
    """

    def by_gamepad(scene, seat, wish):
        for control in getattr(PROBES[game.id], "by_hand", as_a_hint_shows)(scene.controller, seat, wish):
            scene.redraw()
            yield from way_to(scene, control)
            yield PadButton.A

    return by_gamepad


def _sign_in_the_way(user):
    """The button of the house rules, or of the curtain."""
    presenter = user.page.board.presenter
    if presenter.secrets_apart and presenter.viewer is None and not user.client.status.paused:
        return wait_until(lambda: user.page.curtain.isVisible() and user.page.curtain.button)
    return user.page.pausing.button


def play_to_the_end(user, time, gamepads, most_steps=6000):
    """`gamepads` has one for each seat that is played here, with `tap` and `tilt`."""
    client, game = user.client, user.client.game
    by_gamepad = getattr(PROBES[game.id], "by_gamepad", by_the_cross(game))
    bots = {seat: game.bot(seat, "normal", Random(seat)) for seat in gamepads}
    unheard = {seat: list(client.history[seat]) for seat in gamepads}
    client.progressed.connect(
        lambda progress: [unheard[seat].extend(progress.events.get(seat, ())) for seat in gamepads]
    )
    for _ in range(most_steps):
        for seat, gamepad in gamepads.items():
            user.settle()
            if client.outcome:
                return
            if (sign := _sign_in_the_way(user)) is not None:
                wait_until(lambda sign=sign: user.window.focusWidget() is sign)
                gamepad.tap(PadButton.A)
            if not client.views[seat].header.may_act:
                continue
            if user.page.board.presenter.secrets_apart and user.page.board.presenter.viewer != seat:
                continue
            events, unheard[seat][:] = list(unheard[seat]), []
            thought = bots[seat].think(client.views[seat], events, client.game_ms())
            while (
                thought.action is None and thought.wake_ms is not None and thought.wake_ms <= client.game_ms()
            ):
                thought = bots[seat].think(client.views[seat], (), client.game_ms())
            scene = user.page.board.presenter.scene_of(seat)
            for move in () if thought.action is None else by_gamepad(scene, seat, thought.action):
                if isinstance(move, PadButton):
                    gamepad.tap(move)
                elif isinstance(move, complex):
                    gamepad.tilt(move)
                else:
                    time.pass_ms(move)
        time.pass_ms(STEP_MS)
    raise AssertionError("the game never ends")
