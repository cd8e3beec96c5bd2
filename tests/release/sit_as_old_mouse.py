"""A guest of an earlier release at Mice and Mystics, with no socket and no window.

It reads a host's messages, one a line, checks each as that release does, and prints its action or `null`.
Its arguments are that release's folder, a seed, and `bot` or `person`. It imports only that release's
modules, so it is run as a program.
"""

import sys
from random import Random
from types import SimpleNamespace

import msgspec
from record_old_mice import as_a_person_might, board_of


class Hands:
    """The controller that the last release has. In 1.0 the scene did its work."""

    def __init__(self, game, status):
        self._chairs, self._controller = status.chairs, game.controller(SimpleNamespace())

    def show(self, seat, view, events):
        from boardgames_gui.core.frame import Frame

        controller, frame = self._controller, Frame({seat: view}, seat, self._chairs, events)
        controller.follow(frame)
        controller.prompt(frame)
        for event in events:
            controller.news(event, frame)
        list(controller.tips(seat))

    def press(self, seat, action):
        """Some control on show leads to it."""
        controller = self._controller
        controller.suggest(seat, action)
        wanted = controller.control_for(seat, action)
        assert wanted in [control.id for control in controller.controls(seat)], action


def check_pictures(board, art):
    shown = [board.book.minions[figure.kind].picture or figure.kind for figure in board.minions]
    shown += [f"{name}-portrait" for name in shown] + [board.goal.picture]
    shown += [prop.picture for prop in board.face.props]
    if question := board.question:
        shown += [each.picture for each in (*question.replies, question.passage) if each]
    assert all((art / f"{name}.svg").exists() for name in shown), shown


def sit(seed, is_person):
    from boardgames_gui.core.paths import resources
    from boardgames_gui.games import find_game
    from boardgames_gui.net import messages

    game, random, adapter, hands = find_game("mice-and-mystics"), Random(seed), None, None
    status = messages.decode(input(), messages.FROM_HOST)
    if hasattr(messages, "UNDERSTOOD"):
        from boardgames_gui.net.adapter import ToHost

        adapter, hands = ToHost(messages.UNDERSTOOD, find_game), Hands(game, status)
        adapter.hear(status)
    bot = game.bot(0, "hard" if seed % 2 else "normal", random)
    for line in sys.stdin:
        update = messages.decode(line, messages.FROM_HOST)
        (sight,) = (adapter.hear(update) if adapter else update).sights
        view = msgspec.json.decode(sight.view, type=game.types.view)
        events = [msgspec.json.decode(event, type=game.types.event) for event in sight.events]
        assert not (problems := list(view.problems(len(status.chairs)))), problems
        check_pictures(board_of(view), resources() / "mice_and_mystics/art")
        for event in events:
            game.words.event(event, ())
        action = bot.think(view, events, 0).action if view.header.may_act else None
        if action and is_person:
            action = as_a_person_might(action, view, random)
        if action:
            game.words.advice(action, view, ())
        if hands and is_person:
            hands.show(sight.seat, view, events)
            if action:
                hands.press(sight.seat, action)
        if update.outcome:
            game.sequel(status.options, update.outcome)
        print(msgspec.json.encode(action).decode(), flush=True)


if __name__ == "__main__":
    sys.path[0] = sys.argv[1]
    sit(int(sys.argv[2]), sys.argv[3] == "person")
