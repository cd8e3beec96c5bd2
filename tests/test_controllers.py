"""The conformance of controllers: every game can be played, and explained, with no scene and no English."""

from random import Random

import pytest

from boardgames_gui.core.chairs import names_of
from boardgames_gui.core.errors import Refused
from boardgames_gui.core.match import Match
from boardgames_gui.core.offer import Offer
from boardgames_gui.core.simulate import play_out, simulate
from boardgames_gui.games import CATALOGUE, find_game
from boardgames_gui.stage import art
from tests.fireflies import game as fireflies
from tests.support import pseudo
from tests.support.hands import Screen, played_by_hand
from tests.support.probes import PROBES, option_sets, seatings

GAMES = [*(find_game(entry.id) for entry in CATALOGUE), fireflies.GAME]


def cases():
    """A quick run takes the defaults, every fourth value, and everything at once."""
    for game in GAMES:
        sets = list(option_sets(game))
        for number, options in enumerate(sets):
            sizes = seatings(game, options)
            marks = () if number % 4 == 0 or number == len(sets) - 1 else pytest.mark.full
            name = f"{game.id}-{number}-{'+'.join(options)}"
            yield pytest.param(game, sizes[(number + 1) % len(sizes)], options, id=name, marks=marks)


every_case = pytest.mark.parametrize(("game", "players", "options"), list(cases()))


def assert_all_is_named_and_pictured(game, options, screens, more=()):
    controls = {control for screen in screens for control in screen.controls}
    prompts = {prompt for screen in screens for prompt in screen.prompts}
    assert controls and prompts
    assert [control for control in controls if not str(control.label).strip()] == []
    assert {shown.picture for shown in (*controls, *prompts) if not art.exists(shown.picture)} == set()
    commands = {key.command for key in game.keys}
    assert {control.command for control in controls} - commands <= {None}
    has_own_files = any(
        options.get(o.name, o.default) not in (None, *o.choices) for o in game.options if o.file_format
    )
    if game is not fireflies.GAME and not has_own_files:  # whose words are not in the catalogue
        said = {*more, *(text for screen in screens for text in screen.said), *(p.text for p in prompts)}
        said |= {text for control in controls for text in (control.label, control.about)}
        assert pseudo.leaks(map(pseudo.translator(), said)) == set()


@every_case
def test_a_game_is_played_to_its_end_through_its_controller_alone(game, players, options):
    by_hand, screens = played_by_hand(game, players)
    match = simulate(by_hand, Offer.of(game, players, options, seed=2).setup, ["normal"] * players)
    assert match.outcome and match.actions
    for screen in screens:
        screen.show(match.view(screen.seat), match.now_ms, match.outcome)
    assert_all_is_named_and_pictured(game, options, screens)


@every_case
def test_anyone_may_press_anything_and_is_answered_in_their_own_language(game, players, options):
    """Players, those who wait and spectators, each pressing at random while bots play."""
    setup, random = Offer.of(game, players, options, seed=3).setup, Random(0)
    match, screens = Match(game, setup), [Screen(game, players, seat) for seat in (*range(players), None)]
    names, said = names_of(screens[0].chairs), set(game.words.notes(setup))
    for step, _ in enumerate(play_out(match, ["normal"] * players)):
        if step > 60 and step % 10:
            continue
        said.update(game.words.event(told.event, names) for told in match.history[-30:])
        screen = random.choice(screens)
        screen.show(view := match.view(screen.seat), match.now_ms, match.outcome)
        actions = [PROBES[game.id].anything(random)]
        for _ in range(3):
            if offered := list(screen.offered()):
                actions += screen.use(random.choice(offered))
        for action in actions if screen.seat is not None else ():
            try:
                Match(game, setup, match.state, match.now_ms).act(screen.seat, action)
            except Refused as refusal:
                said.add(refusal.message)
        if view.header.may_act and (
            hint := game.bot(screen.seat, "easy", random).think(view, (), match.now_ms).action
        ):
            said.add(game.words.advice(hint, view, names))
    assert_all_is_named_and_pictured(game, options, screens, said)
