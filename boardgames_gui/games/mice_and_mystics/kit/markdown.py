"""The little Markdown that the kit's pages need."""

from collections.abc import Iterable, Sequence

MADE = "<!-- Made by the program from its own types and content. Changes here are lost. -->"


def page(*blocks: str) -> str:
    return "\n\n".join((MADE, *filter(None, blocks))) + "\n"


def table(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """Nothing, if it has no rows."""
    lines = [f"| {' | '.join(map(str, row))} |" for row in (heads, *rows)]
    return "\n".join((lines[0], "|" + "---|" * len(heads), *lines[1:])) if lines[1:] else ""


def codes(names: Iterable[object]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def link(title: str, text: str = "") -> str:
    """To a heading on the same page."""
    return f"[{text or title.lower()}](#{title.lower().replace(' ', '-')})"
