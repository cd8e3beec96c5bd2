"""Telling a passage, and taking one of its forks."""

from msgspec.structs import replace

from boardgames_gui.core.sentences import Message, authored, counted, lines
from boardgames_gui.games.mice_and_mystics.content import effects as fx
from boardgames_gui.games.mice_and_mystics.content.chapter import Fork
from boardgames_gui.games.mice_and_mystics.content.pages import MOST_PAGES, Page, is_open, page_of
from boardgames_gui.games.mice_and_mystics.rules import events, questions, tasks
from boardgames_gui.games.mice_and_mystics.rules.board import Question, Reply
from boardgames_gui.games.mice_and_mystics.rules.draft import Draft


def narrate(draft: Draft, task: tasks.Narrate) -> None:
    board, flags = draft.board, draft.state.flags
    mouse = board.figure(task.mouse) if task.mouse else (board.mice or board.party)[0]
    page = page_of(task.passage, [each.kind for each in board.party], flags, board.tag_of(mouse).name)
    forks = [fork for fork in task.passage.forks if is_open(fork, flags)]
    replies = tuple(Reply(_label_of(fork), fork.picture) for fork in forks) or (questions.GO_ON,)
    reply = draft.ask(Question("story", authored(page.title), replies, draft.everyone, passage=page))
    draft.tell(events.Narrated(page.title, page.text, page.parts, page.mouse))
    if not task.is_lesson:
        draft.lay(recap=(*board.recap[:1], *board.recap[1:][-1:], page))
        _write_down(draft, replace(page, text="", chose=forks[reply].label if forks else ""))
    for fork in forks[reply : reply + 1]:
        draft.tell(events.ForkChosen(fork.label))
        draft.then(tasks.Do(fork.effects, task.mouse), tasks.LookAgain())


def _write_down(draft: Draft, page: Page) -> None:
    """For the family's book, in which a passage that repeats stands once."""
    if page not in draft.state.told:
        draft.keep(told=(*draft.state.told[: MOST_PAGES - 1], page))


def _label_of(fork: Fork) -> Message:
    """What it leads to is a surprise, but what it costs is not."""
    cheese = sum(effect.cheese for effect in fork.effects if isinstance(effect, fx.Wheel))
    on_the_wheel = counted("{count} cheese on the wheel", "{count} cheese on the wheel", cheese)
    cost = authored(fork.cost) if fork.cost else on_the_wheel if cheese > 0 else None
    return lines(authored(fork.label), Message("({cost})", cost=cost)) if cost else authored(fork.label)
