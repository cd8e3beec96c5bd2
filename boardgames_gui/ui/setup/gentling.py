"""Keeps a plan in step with the little ones who come and go while it is being made."""

from collections.abc import Mapping

from boardgames_gui.core.options import Skill, Value
from boardgames_gui.core.settings import Habit, LastSetup, little_ones
from boardgames_gui.ui.setup.habits import Habits, skills_of, with_skills
from boardgames_gui.ui.setup.plan import Plan


class Gentling:
    def __init__(self, plan: Plan, habits: Habits, little: tuple[str, ...], has_their_bots: bool) -> None:
        """The plan must be settled. Unless it `has_their_bots`, its bots were meant for other company."""
        self._plan, self._habits = plan, habits
        self.little = little  # whom the plan's options are for
        self._chosen: dict[str, Value] = {}
        self._skill = self._suitable_skill
        self._skills = skills_of(plan.chairs)
        if not has_their_bots:
            self._give_skills(habits.of(self.little).skills)

    @property
    def is_outdated(self) -> bool:
        return little_ones(self._plan.chairs) != self.little

    @property
    def is_gentle(self) -> bool:
        """Whether anything is still easier than the printed rules and the usual bots."""
        plan, help = self._plan, self._plan.game.little
        gentle = [(plan.game.option(name), value) for name, value in (help.gentle if help else {}).items()]
        is_eased = any(plan.given.get(option.name) == value != option.default for option, value in gentle)
        return bool(self.little) and (is_eased or "easy" in skills_of(plan.chairs))

    def note_choice(self, wish: Mapping[str, Value]) -> None:
        """What was picked on this page stands if a little one then joins, but for what must be gentle."""
        gentle = little.gentle if (little := self._plan.game.little) else {}
        self._chosen |= {name: value for name, value in wish.items() if name not in gentle}
        self._chosen |= self._habits.what_is_played(wish)

    def keep(self, players: LastSetup, options: Mapping[str, Value] | None) -> None:
        """With no options, those that are kept stay."""
        kept = self._habits.of(self.little)
        skills = *self._skills, *kept.skills[len(self._skills) :]
        habit = Habit(kept.options if options is None else dict(options), skills)
        is_borrowed = self._plan.is_a_party and little_ones(players.chairs)  # from another game
        self._habits.keep(players, self.little, habit, has_their_bots=not (self.little or is_borrowed))

    def change_company(self, wish: Mapping[str, Value]) -> None:
        """Take up the habit of whoever is seated now. A `wish` that has sent someone away stands."""
        plan, self.little = self._plan, little_ones(self._plan.chairs)
        habit, chosen, self._chosen = self._habits.of(self.little), self._chosen, {}
        plan.start_from(habit.options, {**(chosen if self.little else {}), **wish})
        self._skill = self._suitable_skill
        self._give_skills(habit.skills)

    def suit_the_bots(self) -> None:
        """Each new one; and all, when rivals become partners or partners rivals."""
        before, self._skill = self._skill, self._suitable_skill
        skills = skills_of(self._plan.chairs)
        if self.little:
            self._give_skills(skills[: len(self._skills)] if before == self._skill else ())
        else:
            self._skills = skills

    @property
    def _suitable_skill(self) -> Skill:
        return self._habits.skill_beside(self._plan.chairs, self._plan.setup.options)

    def _give_skills(self, skills: tuple[Skill, ...]) -> None:
        self._plan.chairs = with_skills(self._plan.chairs, skills, self._skill)
        self._skills = skills_of(self._plan.chairs)
