"""Cleo's side of test_a_whole_evening: a process and a data folder of her own. It prints what she saw."""

import json
import os

from PySide6.QtWidgets import QApplication

from boardgames_gui.core import presses
from boardgames_gui.stage import theme
from boardgames_gui.ui.window import Window
from tests.support.people import lend_a_hand, make_by_hand
from tests.support.window import User, wait_until

VOTES = "Flick Maze", "Magic Maze Kids"
PATIENCE_S = 90


def seen_at(user):
    """The tally and the prizes, as this window has them."""
    standings = user.window.tonight.tally.standings
    return {
        "tally": {each.player.name: [each.player.face, each.wins, each.shared] for each in standings},
        "prizes": {award.player.name: str(award.prize.title) for award in user.page.ceremony.awards},
    }


def spend_the_evening(cleo):
    cleo.press("Ada’s table")
    make_by_hand(cleo, "Cleo", "Unicorn")
    wait_until(lambda: cleo.is_on("Lobby"), PATIENCE_S)
    lend_a_hand(cleo)
    finished = set()
    for title in VOTES:
        wait_until(lambda: cleo.client.outcome and cleo.client.status.match not in finished, PATIENCE_S)
        finished.add(cleo.client.status.match)
        cleo.settle()
        cleo.press(f"Vote for {title}")
    wait_until(lambda: cleo.is_on("Prize"), PATIENCE_S)
    return seen_at(cleo)


if __name__ == "__main__":
    presses.CLICK_AGAIN_MS, presses.MOMENT_MS = 0, float("-inf")
    theme.dress(_app := QApplication([]))
    window = Window("instant")
    window.welcome()
    window.show()
    window.wake()
    window.settings.change(muted=True, reduced_motion=True)
    print(json.dumps(spend_the_evening(User(window))), flush=True)
    window.close()
    os._exit(0)
