"""How a game was last set up. Little ones have habits of their own, which start gentle."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from msgspec.structs import replace

from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.game import AnyGame
from boardgames_gui.core.options import Skill, Value
from boardgames_gui.core.records import Record
from boardgames_gui.core.settings import Habit, LastSetup, little_ones
from boardgames_gui.stage.props import Props


class Habits:
    """Each is known by whom it is for: the ids of the little ones who are seated, which may be none."""

    def __init__(self, props: Props, game: AnyGame) -> None:
        self._settings, self._records, self._game = props.settings, props.records, game

    def of(self, little: Sequence[str]) -> Habit:
        habit = self._as_kept(little)
        return replace(habit, options=self._but_for_the_story(habit.options))

    def _but_for_the_story(self, options: Mapping[str, Value]) -> dict[str, Value]:
        """That goes with its players: see `Bookmark`."""
        return {name: value for name, value in options.items() if name not in self._game.place_in_saga}

    def _as_kept(self, little: Sequence[str]) -> Habit:
        choices, game = self._settings.now, self._game
        last = choices.setups.get(game.id)
        usual = dict(last.options) if last else {}
        if not little:
            options = {**self._for_newcomers, **usual}
            return Habit(self.usable(options), skills_of(last.chairs) if last else ())
        if own := choices.habit_of(game.id, little):
            return replace(own, options=self.usable(own.options))
        gentle = game.little.gentle if game.little else {}
        if any(record.person in little for record in self._played):  # before she was marked
            return Habit(self.usable({**gentle, **self.what_is_played(usual)}))
        return Habit(self.usable({**gentle, **game.first_game}))

    def keep(self, players: LastSetup, little: Sequence[str], habit: Habit, has_their_bots: bool) -> None:
        """The others' habit stays as it was. So do their bots, unless `players` `has_their_bots`."""
        choices, game = self._settings.now, self._game
        usual, habit = self.of(()), replace(habit, options=self._but_for_the_story(habit.options))
        chairs = players.chairs if has_their_bots else with_skills(players.chairs, usual.skills, "normal")
        # A newcomer's start is nobody's choice, and must not outlast the first game.
        options = (usual if little else habit).options.items()
        chosen = {name: value for name, value in options if (name, value) not in self._for_newcomers.items()}
        setups = choices.setups | {game.id: LastSetup(tuple(chairs), players.first, chosen)}
        habits = choices.with_habit(game.id, little, habit) if little else choices.little_habits
        if (setups, habits) != (choices.setups, choices.little_habits):
            self._settings.change(setups=setups, little_habits=habits)

    def usable(self, options: Mapping[str, Value]) -> dict[str, Value]:
        return {
            option.name: value
            for option in self._game.options
            if option.in_set_up
            and (value := options.get(option.name)) is not None
            and (value in option.choices or (option.file_format and isinstance(value, str)))
        }

    def what_is_played(self, options: Mapping[str, Value]) -> dict[str, Value]:
        """The board, track or chapter among these, and not how hard it is made."""
        pictured = self._game.pictured
        names = [
            o.name for o in self._game.options if pictured and (o is pictured or pictured.name in o.resets)
        ]
        return {name: value for name, value in options.items() if name in names}

    def skill_beside(self, chairs: Sequence[Chair], options: Mapping[str, Value]) -> Skill:
        """A little one's rivals go easy, but her partner keeps its wits."""
        return "easy" if little_ones(chairs) and self._game.has_rivals(options) else "normal"

    @cached_property
    def _played(self) -> list[Record]:
        return [record for record in self._records.read().played if record.game == self._game.id]

    @property
    def _for_newcomers(self) -> Mapping[str, Value]:
        return self._game.first_game if self._game.first_game and not self._played else {}


def skills_of(chairs: Sequence[Chair]) -> tuple[Skill, ...]:
    return tuple(chair.skill for chair in chairs if chair.bot)


def with_skills(chairs: Sequence[Chair], skills: Sequence[Skill], otherwise: Skill) -> list[Chair]:
    """The bots get these, in their order."""
    each = iter(skills)
    return [replace(chair, skill=next(each, otherwise)) if chair.bot else chair for chair in chairs]
