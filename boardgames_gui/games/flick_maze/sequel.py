"""What is offered after a match."""

from collections.abc import Mapping

from boardgames_gui.core.game import Sequel
from boardgames_gui.core.options import Value
from boardgames_gui.core.rules import Outcome


def sequel(options: Mapping[str, Value], outcome: Outcome) -> Sequel | None:
    return None
