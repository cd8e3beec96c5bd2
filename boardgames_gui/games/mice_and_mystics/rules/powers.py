"""The minions' powers that make things happen. Those that only give dice are in `Board.backing`."""

from boardgames_gui.games.mice_and_mystics.rules import events, initiative, movement, sight, surges, tasks
from boardgames_gui.games.mice_and_mystics.rules.board import Board, Figure
from boardgames_gui.games.mice_and_mystics.rules.draft import Draft
from boardgames_gui.games.mice_and_mystics.rules.encounters import bring_in, newcomer

ALARM_FEEDS = 2  # cheese


def use_on_its_turn(draft: Draft, minion: Figure) -> bool:
    """Returns whether that was all of its turn."""
    board = draft.board
    if board.has_power(minion, "still"):
        return True
    if minion in board.with_power("calls"):
        draft.tell(events.SetOff(draft.tag(minion), "calls"))
        surges.feed_wheel(draft, ALARM_FEEDS, minion)
        draft.then(tasks.Reckon())
        return True
    brood = board.minion(minion).brood if minion in board.with_power("hatches") else None
    young = newcomer(board, brood) if brood else None
    if young and (spaces := movement.closest_that_fit(board, young, minion.at)):
        draft.tell(events.SetOff(draft.tag(minion), "hatches"))
        bring_in(draft, young, spaces[0])
        draft.then(tasks.Order(restart=False), tasks.Meet())
    return False


def prickly(board: Board, mouse: Figure, victims: list[Figure], strike: tasks.Strike) -> list[Figure]:
    """Those that it would be hurt for attacking."""
    near = sight.near(board, mouse.at, victims) if mouse.is_mouse and not strike.ranged else []
    return [victim for victim in near if board.has_power(victim, "prickles")]


def prickle(draft: Draft, attacker: Figure, victims: list[Figure], strike: tasks.Strike) -> None:
    """One wound, however many of them there are."""
    if minions := prickly(draft.board, attacker, victims, strike):
        draft.tell(events.SetOff(draft.tag(minions[0]), "prickles"))
        draft.hurt(attacker, 1)


def blast_of(board: Board, minion: Figure) -> list[Figure]:
    """Everyone whom it would wound as it falls."""
    near = sight.near(board, minion.at, board.figures) if board.has_power(minion, "bursts") else []
    return [
        figure
        for figure in near
        if figure.id != minion.id and (figure.is_mouse or not board.minion(figure).boss)
    ]


def followers_of(board: Board, minion: Figure) -> list[Figure]:
    """Those that would run away if it fell."""
    family = board.minion(minion).shares_with if board.has_power(minion, "leads") else None
    return [
        other
        for other in (board.minions if family else ())
        if family in (other.kind, board.minion(other).shares_with)
        and other.kind != minion.kind
        and not board.minion(other).boss
    ]


def fall(draft: Draft, minion: Figure, victor: Figure | None) -> None:
    if followers := followers_of(draft.board, minion):
        draft.tell(events.SetOff(draft.tag(minion), "leads"))
        for follower in followers:
            initiative.flee(draft, follower)
    if draft.board.has_power(minion, "bursts"):
        draft.tell(events.SetOff(draft.tag(minion), "bursts"))
        for figure in blast_of(draft.board, minion):  # a minion that falls to it is the victor's too
            draft.hurt(figure, 1, victor.id if victor and not figure.is_mouse else None)
