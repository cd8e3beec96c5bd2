"""A campaign, set on leaves. The screen and the PDF both print these."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import cycle

from boardgames_gui.core.sentences import Translator
from boardgames_gui.games.mice_and_mystics.content.files import VOLUMES
from boardgames_gui.games.mice_and_mystics.storybook import titles
from boardgames_gui.games.mice_and_mystics.storybook.ink import (
    BINDINGS,
    BODY,
    EDGES,
    FADED,
    Block,
    Leaf,
    flourish,
    heading,
)
from boardgames_gui.games.mice_and_mystics.storybook.passages import is_a_scene, passage
from boardgames_gui.games.mice_and_mystics.storybook.telling import Told

_GAP, _WIDEST_GAP = 26, 64
_RULE = Block(0, [flourish(0, 70, EDGES)])


def typeset(chapters: Sequence[Told], tr: Translator) -> list[Leaf]:
    """Numbered from 1. Each chapter has an even number of leaves, so that it begins a spread."""
    leaves: list[Leaf] = []
    for told in chapters:
        for blocks in _chapter(told, told is chapters[-1], tr):
            number = Block(20, [heading(str(len(leaves) + 1), 15, 0, FADED)])
            leaves.append(Leaf(list(_spaced(blocks)), told.number, number))
    return leaves


def first_leaves(leaves: Sequence[Leaf]) -> dict[int, int]:
    """Where each chapter begins."""
    return {leaf.chapter: index for index, leaf in reversed(list(enumerate(leaves)))}


def _chapter(told: Told, is_the_last: bool, tr: Translator) -> list[list[Block]]:
    place, sides = titles.volume_of(told.number), cycle((True, False))
    first, last = VOLUMES[place].chapters[0], VOLUMES[place].chapters[-1]
    leaves = [[titles.volume_title(place, tr)]] if told.number == first else []
    leaves.append([titles.chapter_title(told, tr)])
    blocks = [
        passage(page, told, BINDINGS[place], is_a_scene(page) or next(sides), tr) for page in told.pages
    ]
    leaves += _flowed([*blocks, *([titles.deeds(told, tr)] if told.win else [])])
    has_a_last_word = is_the_last or told.number == last
    if (len(leaves) + has_a_last_word) % 2:
        if shared := [index for index, leaf in enumerate(leaves) if leaf[1:]]:
            *staying, moved = leaves[shared[-1]]
            leaves[shared[-1] : shared[-1] + 1] = staying, [moved]
        else:
            leaves.append([] if has_a_last_word else [titles.tailpiece(told, False, tr)])
    return [*leaves, [titles.tailpiece(told, is_the_last, tr)]] if has_a_last_word else leaves


def _flowed(blocks: Iterable[Block]) -> list[list[Block]]:
    leaves: list[list[Block]] = []
    for block in blocks:
        if leaves and sum(each.height + _GAP for each in leaves[-1]) + block.height <= BODY.height():
            leaves[-1].append(block)
        else:
            leaves.append([block])
    return leaves


def _spaced(blocks: Sequence[Block]) -> Iterator[tuple[float, Block]]:
    """Spread over the leaf, a little above its middle, with a rule between each two."""
    if len(blocks) == 1 and blocks[0].alone:
        blocks = [blocks[0].alone()]
    blocks = blocks or [_RULE]
    spare, gaps = BODY.height() - sum(block.height for block in blocks), len(blocks) - 1
    gap = min(_WIDEST_GAP, max(_GAP, spare / (gaps + 1)))
    top = BODY.top() + max(0, spare - gap * gaps) * 0.42
    for index, block in enumerate(blocks):
        if index:
            yield top - gap / 2, _RULE
        yield top, block
        top += block.height + gap
