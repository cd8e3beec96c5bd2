"""The two ends of a connection stay in step, however late the news is."""

from tests.support.tables import offer_of, sit_at, table_of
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
