"""Each guest gets what it understands, and the two ends stay in step, however late the news is."""

import pytest

from boardgames_gui.games.mice_and_mystics.old_shapes import wire
from boardgames_gui.net.messages import SHAPES_2, SHAPES_3, STANDING_PARTS
from boardgames_gui.table.table import Table
from tests.support.tables import chairs_of, offer_of, sit_at, table_of
from tests.support.window import wait_until


def test_the_card_book_comes_again_after_another_game_even_if_news_of_that_waited_for_the_disk(network, time):
    table = table_of("PO", time, game="mice-and-mystics")
    sit_at(table)
    guest = network.guest(network.host(table), time=time)
    table.start()
    wait_until(lambda: guest.views)
    table._outbox.hold()
    for game in ("magikus", "mice-and-mystics"):
        table.change_game(offer_of(game))
    table.start()
    table._outbox.release()
    wait_until(lambda: guest.log.ended or (guest.status.match == table.match.id and guest.views))
    assert (guest.log.ended, guest.views) == ([], {1: table.match.view(1)})


@pytest.mark.parametrize("has_parts", [False, True])
@pytest.mark.parametrize("shapes", [[], [SHAPES_2], [SHAPES_2, SHAPES_3]])
def test_the_card_book_is_made_plain_once_and_travels_once(shapes, has_parts, network, time, monkeypatch):
    made, plain_book = [], wire.plain_book
    monkeypatch.setattr(wire, "plain_book", lambda book: made.append(book) or plain_book(book))
    table = Table(offer_of("mice-and-mystics", 2), chairs_of("OB"), "normal", time)
    guest = network.wire(network.host(table)).hello(understands=shapes + [STANDING_PARTS] * has_parts)
    guest.wait_for("welcome")
    table.start()
    for number, hero in enumerate(("collin", "nez", "tilda"), 1):
        guest.send("act", id=number, seat=0, action={"type": "entrust", "hero": hero, "seat": 1})
        wait_until(lambda number=number: len(guest.of_type("update")) > number)
    boards = [update["sights"][0]["view"]["table"] for update in guest.of_type("update")]
    assert [board["book"] is not None for board in boards] == [True] + [not has_parts] * 3
    assert all(("id" in board["figures"][0]) == (SHAPES_2 in shapes) for board in boards)
    kinds = {card["kind"] for card in boards[0]["book"]["cards"].values()}
    assert ("thing" in kinds) == (SHAPES_3 in shapes) and len(made) <= 1
