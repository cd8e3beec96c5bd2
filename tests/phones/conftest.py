import pytest

from boardgames_gui.games import find_game
from boardgames_gui.ui.phones.welcome import welcome_phones
from tests.support.network import CODE
from tests.support.tables import table_of


@pytest.fixture
def open_table(network, user):
    """A host for phones, with no big screen."""

    def open_table(kinds="OO", table=None, port=0, code=CODE, bind=None, **offer):
        host = network.host(table or table_of(kinds, **offer), port=port, code=code, bind=bind)
        host.table.wishes.find_game = find_game
        welcome_phones(host, lambda: user.window.props)
        return host

    return open_table
