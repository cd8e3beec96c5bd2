"""What the host does with something that a guest has offered."""

from contextlib import suppress

from boardgames_gui.core.errors import BadFile, BadOption, CannotSave
from boardgames_gui.core.offer import Offer
from boardgames_gui.core.options import Value
from boardgames_gui.core.sentences import Message
from boardgames_gui.games import find_game
from boardgames_gui.table.messages import Given, Notice
from boardgames_gui.table.table import Table
from boardgames_gui.ui.at_table.saving import may_go_on
from boardgames_gui.ui.navigator import Navigator


def accept_gift(window: Navigator, table: Table, given: Given) -> None:
    """It becomes the lobby's game."""
    game, text = find_game(given.game), table.wishes.gifts.get(given)
    if not (game.gifts and text and may_go_on(window)):
        return
    try:
        offer = _offer_of(table, given.game, game.gifts.accept(text))
    except (BadFile, BadOption, CannotSave) as error:
        return window.complain(error.message)
    table.wishes.forget_gift(given)
    table.change_game(offer)
    _answer(table, given, Message("The host has chosen “{title}”!", title=given.title))


def decline_gift(table: Table, given: Given) -> None:
    table.wishes.forget_gift(given)
    table.refresh()
    _answer(table, given, Message("The host says not now to “{title}”. Try again later.", title=given.title))


def _answer(table: Table, given: Given, words: Message) -> None:
    if giver := table.party.members.get(given.member):
        giver.tell(Notice.of(words))


def _offer_of(table: Table, game_id: str, options: dict[str, Value]) -> Offer:
    """In the way that the party was going to play, if the gift suits that."""
    game = find_game(game_id)
    seated = len(table.party.chairs) - len(table.party.free)
    if table.offer.game is game and table.offer.options:
        reset = {name for option in game.options if option.name in options for name in option.resets}
        others = {name: value for name, value in table.offer.options.items() if name not in reset}
        with suppress(BadOption):
            return Offer.of(game, seated, {**others, **options})
    return Offer.of(game, game.players_that_suit(options, seated), options)
