"""Leaves, the tray and the muster, with no scene."""

from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from boardgames_gui.core.controls import Changed, Play
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.match import Match
from boardgames_gui.core.ready import Ready
from boardgames_gui.core.simulate import simulate
from boardgames_gui.games.mice_and_mystics import card_faces, leaves, look_ups
from boardgames_gui.games.mice_and_mystics.controller import MiceController, Speech
from boardgames_gui.games.mice_and_mystics.game import GAME
from boardgames_gui.games.mice_and_mystics.keys import Command
from boardgames_gui.games.mice_and_mystics.leaf import LeafButton
from boardgames_gui.games.mice_and_mystics.leaves import WhyNot
from boardgames_gui.games.mice_and_mystics.look_ups import AMouse, StandInsFor
from boardgames_gui.games.mice_and_mystics.rules import events, moves
from boardgames_gui.games.mice_and_mystics.rules.names import FigureTag
from boardgames_gui.games.mice_and_mystics.tray_controls import HeldCard, OnFigure, Shelf
from tests.games.mice_and_mystics import probe
from tests.games.mice_and_mystics.positions import Hall
from tests.support import pseudo
from tests.support.hands import Screen
from tests.support.tables import chairs_of, offer_of


def controller_for(match):
    """With every seat at one screen."""
    seats = range(match.setup.players)
    controller = MiceController(SimpleNamespace(on_a_phone=False))
    controller.follow(Frame({seat: match.view(seat) for seat in seats}, 0, chairs_of("P" * len(seats))))
    return controller


def in_play(hall):
    controller = controller_for(hall.match)
    controller.cancel()
    return controller


def offered(controller):
    return [control.id for control in controller.controls(0)]


def played(responses):
    return [(response.seat, response.action) for response in responses if isinstance(response, Play)]


def test_a_game_that_is_come_back_to_opens_on_the_story_which_covers_the_tile_until_it_is_cancelled():
    controller = controller_for(Hall("collin:a").match)
    assert LeafButton.CLOSE in offered(controller) and moves.Move("b") not in offered(controller)
    assert Command.END in offered(controller)
    assert list(controller.cancel()) and moves.Move("b") in offered(controller)
    assert not list(controller.cancel())


def test_one_press_gets_ready_and_turns_a_page_for_everyone_at_the_screen():
    match = Match(GAME, offer_of(GAME.id, 2).setup)
    assert played(controller_for(match).press(0, Ready())) == [(0, Ready()), (1, Ready())]
    for seat in (0, 1):
        match.act(seat, Ready())
    hush, *answers = in_play(SimpleNamespace(match=match)).press(0, moves.Answer(0))
    assert (hush, played(answers)) == (Changed(0, Speech(None)), [(0, moves.Answer(0)), (1, moves.Answer(0))])


def test_the_muster_offers_only_mice_that_are_free_and_has_no_short_cuts():
    controller = controller_for(Match(GAME, offer_of(GAME.id, 1).setup))
    assert controller.control_for_key(0, Command.STORY) is None
    controller.press(0, StandInsFor("nez"))
    assert offered(controller) == [moves.Swap("filch", "nez"), LeafButton.CLOSE]


@pytest.mark.parametrize(
    ("held", "onto", "action"),
    [
        (HeldCard(Shelf.PACK, 0, "acorn-helmet"), OnFigure("collin"), moves.Equip("acorn-helmet")),
        (HeldCard(Shelf.EQUIPPED, 0, "pin-sword"), OnFigure("collin"), moves.Equip("pin-sword", on=False)),
        (HeldCard(Shelf.PACK, 0, "levitate"), OnFigure("nez"), moves.Share("nez", "levitate")),
        (HeldCard(Shelf.PACK, 0, "levitate"), OnFigure("collin"), moves.Use("levitate")),
        (HeldCard(Shelf.ABILITIES, 0, "zap"), OnFigure("rat#1"), moves.Use("zap", "rat#1")),
        (HeldCard(Shelf.PACK, 0, "acorn-helmet"), None, None),
    ],
)
def test_a_dropped_card_is_equipped_packed_given_or_used_by_where_it_lands(held, onto, action):
    responses = in_play(Hall("collin:a nez:b rat:c")).drop(0, held, onto)
    assert played(responses) == ([(0, action)] if action else [])


def test_a_card_that_cannot_be_used_offers_to_say_why():
    controller = in_play(Hall("collin:a"))
    controller.press(0, HeldCard(Shelf.ABILITIES, 0, "rally-cry"))
    assert offered(controller)[0] == WhyNot("rally-cry")
    assert played(controller.press(0, WhyNot("rally-cry"))) == [(0, moves.Use("rally-cry"))]
    assert controller.leaf is None


def test_a_friends_leaf_stays_open_while_cheese_is_handed_over():
    controller = in_play(Hall("collin:a nez:b").give("collin", cheese=2))
    controller.press(0, AMouse("nez"))
    assert played(controller.press(0, moves.Share("nez"))) and str(controller.leaf.title) == "Nez"


@pytest.mark.parametrize("reach", [probe.by_hand, None], ids=["by hand", "as a hint shows"])
def test_every_legal_action_has_a_control(reach, monkeypatch):
    if not reach:
        monkeypatch.delattr(probe, "by_hand")
    hall = Hall("collin:a nez:b rat:g").give(
        "collin",
        cheese=7,
        pack=("levitate", "acorn-helmet", "blackberry"),
        worn=("matchstick-torch", "seed-sling"),
        wounds=1,
    )
    view = hall.give("nez", cheese=1, pack=("duck",)).match.view(0)
    for action in view.actions:
        screen = Screen(GAME, 1, 0)
        screen.show(view, 0)
        assert screen.make(action) == action


def test_an_event_is_told_by_itself_and_on_one_line():
    event = events.Defeated(FigureTag("wasp#2", "Big\nwasp\u202e", 2), "a")
    assert str(GAME.words.event(event, ())) == "Big wasp 2 is beaten!"


def test_every_leaf_is_in_the_catalogue():
    view = Hall("collin:a nez:b rat:c").match.view(0)
    book, wanted = (
        view.board.book,
        [look_ups.TheStory(), look_ups.TheParty(), look_ups.AMouse("nez"), look_ups.AMinion("rat")],
    )
    wanted += [look_ups.ACard(card, "collin") for card in book.cards]
    wanted += [
        look_up(hero) for hero in book.heroes for look_up in (look_ups.AbilitiesFor, look_ups.StandInsFor)
    ]
    found = [leaves.looked_up(each, view) for each in wanted]
    for encounter in (None, *book.encounters):
        found.append(
            leaves.looked_up(
                look_ups.TheWheel(), replace(view, board=replace(view.board, encounter=encounter))
            )
        )
    said = [text for leaf in found for text in (leaf.title, leaf.text)]
    said += [text for leaf in found for laid in leaf.cards for text in (laid.face.name, laid.face.text)]
    said += [text for leaf in found for button in leaf.controls for text in (button.label, button.about)]
    assert pseudo.leaks(map(pseudo.translator(), said), allowed=["Test", "opening"]) == set()


def actions(responses):
    return [action for _, action in played(responses)]


def test_pressing_a_minion_or_a_door_in_reach_walks_up_to_it_first():
    assert actions(in_play(Hall("collin:a rat:d")).press(0, battle := moves.Battle("rat#1"))) == [
        moves.Move("c"),
        battle,
    ]
    assert actions(in_play(Hall("collin:p")).press(0, door := moves.Explore("yard"))) == [
        moves.Move("r"),
        door,
    ]


def test_a_card_is_aimed_by_pressing_a_figure_on_the_tile_which_says_its_odds():
    controller = in_play(Hall("maginos:a rat:f rat:r").give("maginos", cheese=5))
    controller.press(0, HeldCard(Shelf.ABILITIES, 1, "zap"))
    zaps = [control for control in controller.on_the_tile() if isinstance(control.id, moves.Use)]
    assert [zap.id.target for zap in zaps if "% to wound" in str(zap.about)] == ["rat#1", "rat#2"]
    assert controller.leaf.is_beside and [button.id for button in controller.leaf.buttons] == [
        LeafButton.CLOSE
    ]
    assert actions(controller.press(0, zaps[1].id)) == [moves.Use("zap", "rat#2")]


def test_a_weapon_is_chosen_by_picking_up_its_card():
    controller = in_play(Hall("collin:a rat:b").give("collin", worn=("pin-sword", "seed-sling")))
    best = controller.targets["rat#1"]
    controller.press(0, HeldCard(Shelf.EQUIPPED, 1, "seed-sling"))
    assert controller.targets["rat#1"].action == moves.Battle("rat#1", "seed-sling")
    assert controller.targets["rat#1"].chance < best.chance


def test_ending_a_turn_where_the_current_would_capture_takes_a_warning_and_another_button():
    controller = in_play(Hall("collin:z nez:a", water="z", currents=("z!",)))
    for _ in range(2):
        assert actions(controller.press(0, Command.END)) == []
    assert "carries Collin away" in str(controller.leaf.text)
    assert actions(controller.press(0, controller.leaf.buttons[-1].id)) == [moves.EndTurn()]


def test_a_heros_card_shows_the_dice_that_it_rolls():
    hall = Hall("nez:a collin:a rat:b")
    shown = dict(card_faces.of_mouse(hall.board, hall["nez"]).numbers)["mice_and_mystics/sword"]
    assert hall.do(moves.Battle("rat#1")).dice_rolled("sword") == [shown] == [5]


def test_a_chapter_ends_on_what_each_mouse_has_gained():
    match = simulate(GAME, offer_of(GAME.id, 1, seed=1, difficulty="easy").setup, ["hard"])
    cards, party = controller_for(match).leaf.cards, match.state.board.party
    assert [len(laid.under) for laid in cards] == [len(mouse.gains) for mouse in party] != [0] * 4


def test_looking_round_begins_on_an_open_cards_buttons_unless_it_is_being_aimed():
    controller = in_play(Hall("maginos:a rat:f").give("maginos", cheese=5))
    controller.press(0, HeldCard(Shelf.EQUIPPED, 0, "twig-staff"))
    assert controller.likeliest == moves.Equip("twig-staff", on=False)
    controller.press(0, HeldCard(Shelf.ABILITIES, 1, "zap"))
    assert controller.likeliest == moves.Use("zap", "rat#1")
