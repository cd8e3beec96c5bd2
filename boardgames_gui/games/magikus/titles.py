"""What the library calls house rules. It imports this, and no more of the game."""

from boardgames_gui.core.sentences import Message, authored


def board_title(house_rules: str) -> Message:
    return authored(house_rules)
