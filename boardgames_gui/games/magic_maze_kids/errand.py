"""Which mission the team is busy with, where a card has several."""

from boardgames_gui.games.magic_maze_kids.estimate import estimate_for
from boardgames_gui.games.magic_maze_kids.rules.pieces import Mission
from boardgames_gui.games.magic_maze_kids.rules.state import Position
from boardgames_gui.games.magic_maze_kids.solver import Goal


class Errand:
    """That of the hero who moved last, unless that hero was only making way."""

    def __init__(self) -> None:
        self.mission: Mission | None = None
        self._position: Position | None = None
        self._making_way: set[int] = set()

    def follow(self, position: Position) -> None:
        before, self._position = self._position, position
        if not before or self.mission not in position.open_missions:
            self._take_up(position.mission_in_hand)
        elif (lead := position.lead) is not None and before.at[lead] != position.at[lead]:
            self._follow_hero(before, lead)

    def agree_with(self, goal: Goal) -> None:
        """Where a plan is on show."""
        assert self._position
        for mission in self._position.open_missions:
            if Goal.of(self._position.forest, mission) == goal:
                self.mission = mission

    def _follow_hero(self, before: Position, hero: int) -> None:
        assert self.mission
        forest, goal = before.forest, Goal.of(before.forest, self.mission)
        if hero in goal.pawns:
            self._making_way.clear()
            return
        estimate = estimate_for(forest, before.board.abilities, goal.pawns, goal.cells)
        self._making_way.update(estimate.in_the_way(before.at))
        own = [mission for mission in before.open_missions if forest.pawns[hero].kind in mission.heroes]
        if own and hero not in self._making_way:
            self._take_up(own[0])

    def _take_up(self, mission: Mission | None) -> None:
        self.mission = mission
        self._making_way.clear()
