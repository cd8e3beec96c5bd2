from types import SimpleNamespace

from boardgames_gui.core.chairs import default_chairs
from boardgames_gui.core.controls import Gesture, Objection, Play
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.ready import Ready
from boardgames_gui.core.router import REPEAT_MS, Router
from boardgames_gui.core.settings import Choices
from boardgames_gui.games.gnomes_at_night.buttons import GnomeControl
from boardgames_gui.games.gnomes_at_night.controller import GnomeController
from boardgames_gui.games.gnomes_at_night.dragging import middle_of
from boardgames_gui.games.gnomes_at_night.interval import Choice
from boardgames_gui.games.gnomes_at_night.keys import KEYS
from boardgames_gui.games.gnomes_at_night.rules.moves import ChangeSeats, PickBoard, PointAt, Say, Walk
from boardgames_gui.games.gnomes_at_night.steering import RESTING_MS
from tests.games.gnomes_at_night import positions
from tests.games.gnomes_at_night.positions import SMALL


class Side:
    """A controller for some seats of a game. The first is whose eyes it is."""

    def __init__(self, game, *seats, chairs=None):
        self.game, self.seats = game, seats
        self.chairs = chairs or default_chairs(["normal"] * len(game.state.sides), 0)
        self.surroundings = SimpleNamespace(
            game_ms=lambda: game.match.now_ms, choices=Choices(), on_a_phone=False
        )
        self.controller = GnomeController(self.surroundings)
        self.look()

    def look(self):
        views = {seat: self.game.view(seat) for seat in self.seats}
        self.controller.follow(Frame(views, self.seats[0], self.chairs))
        return self

    def key(self, *commands):
        """The moves that come of these keys."""
        router = Router(self.controller, KEYS)
        keys = (next(key for key in KEYS if key.command == command) for command in commands)
        return [response for key in keys for response in router.press_key(key) if isinstance(response, Play)]

    def hold(self, command, ms, meanwhile=lambda: None):
        """The cells that the gnome comes to while a key is held, by how long it took."""
        router, match, came_to = Router(self.controller, KEYS), self.game.match, {}
        responses = router.press_key(next(key for key in KEYS if key.command == command))
        for held_ms in range(0, ms, REPEAT_MS):
            for response in responses:
                match.act(response.seat, response.action)  # which raises at a wall
                came_to[held_ms] = self.game.state.at
                meanwhile()
            self.game.wait(REPEAT_MS)
            self.look()
            responses = router.repeat(fine=False)
        return came_to

    def play(self, responses):
        """Makes the moves among them. Returns those, each walk as its steps, and any objection's words."""
        made = []
        for response in responses:
            if isinstance(response, Play):
                self.game.match.act(response.seat, action := response.action)
                made.append(action.steps if isinstance(action, Walk) else action)
                self.look()
            elif isinstance(response, Objection):
                made.append(str(response.text))
        return made

    def press(self, control):
        return self.play(self.look().controller.press(self.seats[0], control))

    def drag(self, to, held_by=0):
        return list(self.controller.gesture(held_by, Gesture(GnomeControl.GNOME, "move", to, zoom=100)))


def small(card, players=2):
    return positions.Play(players, mirror=False).on(SMALL, card)


def test_point_goes_straight_to_a_treasure_on_this_face_but_only_once():
    side = Side(small("key"), 0)
    assert side.key("point") == [Play(0, Say("mine")), Play(0, PointAt(2))]
    side.press(GnomeControl.AIM)
    assert (side.look().key("point"), side.controller.cursor) == ([], 0)


def test_the_walking_keys_aim_through_walls_but_not_off_the_board():
    side = Side(small("goblet"), 0)
    assert side.key("point", "north", "east", "east", "south", "point") == [Play(0, PointAt(6))]
    assert side.key("east")[0].action.steps == ("east",)


def test_a_held_key_walks_down_a_corridor_lingers_at_a_turning_and_stops_quietly_at_the_wall():
    assert Side(small("goblet").on(SMALL, "goblet", at=4), 0).hold("east", 2000) == {0: 5, 320: 6, 520: 7}
    assert Side(small("key"), 1).hold("south", 2000) == {0: 4, 320: 8, 840: 12}


def test_a_held_key_walks_no_further_after_a_find_or_a_pull():
    assert Side(small("key").on(SMALL, "stick", at=4), 0).hold("east", 2000) == {0: 5}
    game = small("key")
    assert Side(game, 1).hold("south", 2000, lambda: game.walk(0, "N")) == {0: 4}


def test_an_aim_is_dropped_when_the_round_ends():
    side = Side(small("goblet"), 0)
    side.key("point")
    side.game.wait(150_000)
    assert side.look().controller.cursor is None


def test_a_drag_turns_corners_and_does_not_dither_between_two_cells():
    side = Side(small("goblet"), 0)
    assert side.drag(middle_of(13, 4))[0].action.steps == ("south", "east")
    assert side.drag(1.02 + 0.5j) == []
    assert side.drag(1.1 + 0.5j)[0].action.steps == ("east",)


def test_a_resting_finger_does_not_tug_the_gnomes_back_from_the_partner():
    game = small("goblet").walk(1, "S")
    assert Side(game.wait(RESTING_MS - 1), 0).drag(middle_of(0, 4)) == []
    assert Side(game.wait(1), 0).drag(middle_of(0, 4))[0].action.steps == ("north",)


def test_a_drag_carries_on_for_the_teammate_whose_card_it_now_is():
    game = small("horseshoe", players=4)
    assert 2 in game.state.active
    (played,) = Side(game, 2, 0).drag(middle_of(1, 4), held_by=0)
    assert (played.seat, type(played.action)) == (2, Walk)
    assert Side(game, 0).drag(middle_of(1, 4)) == []


def test_between_rounds_the_signals_keys_make_the_choices_and_one_ready_is_for_the_whole_side():
    side = Side(positions.Play(4, begin=False, board="new-D"), 0, 2)
    assert side.key("mine", "not-mine", "north") == [Play(0, PickBoard("A")), Play(0, ChangeSeats())]
    assert side.key("point") == [Play(0, Ready()), Play(2, Ready())]
    assert Side(positions.Play(begin=False, practice=True), 0).key("mine") == []


def test_the_longest_route_is_shown_first_and_a_spectator_may_only_turn_through_them():
    game = positions.Play().find_one().find_one().wait(150_000)
    side, lengths = Side(game, None), [len(leg.cells) for leg in game.state.legs]
    longest = lengths.index(max(lengths))
    assert [control.id for control in side.controller.controls(None)] == [Choice.ROUTES]
    assert side.key("you-go") == []
    assert [control.id for control in side.controller.controls(None)][1:] == [Choice.EARLIER, Choice.LATER]
    assert side.controller.interval.chosen_leg == longest
    assert side.key("east", "east", "west", "point") == []
    assert side.look().controller.interval.chosen_leg == (longest + 1) % 3


def test_the_keys_keep_the_ids_that_settings_store():
    ids = {key.id: key.default for key in KEYS}
    assert (ids["gnomes-at-night.left.you-go"], ids["gnomes-at-night.right.point"]) == ("3", "Return")
