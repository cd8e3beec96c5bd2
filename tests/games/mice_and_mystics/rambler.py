"""Goes through a chapter by its real rules, but wins each fight at a touch, and walks without rolling."""

from random import Random

from msgspec.structs import replace

from boardgames_gui.core.match import Match
from boardgames_gui.core.ready import Ready
from boardgames_gui.games.mice_and_mystics.content import effects as fx
from boardgames_gui.games.mice_and_mystics.content import files
from boardgames_gui.games.mice_and_mystics.content.chapter import AGAIN
from boardgames_gui.games.mice_and_mystics.content.checks import effect_lists
from boardgames_gui.games.mice_and_mystics.game import GAME
from boardgames_gui.games.mice_and_mystics.rules import agenda, exploring, goals, moves, tasks
from boardgames_gui.games.mice_and_mystics.rules.draft import Draft
from tests.support.tables import offer_of

LONGEST_WALK = 300  # steps


def effects_of(chapter):
    return [effect for effects in effect_lists(chapter).values() for effect in effects]


def deeds_before(number):
    earlier = (files.shipped_chapter(each) for each in range(1, number))
    return [e.flag for chapter in earlier for e in effects_of(chapter) if isinstance(e, fx.Mark) and e.title]


class Rambler:
    """With some party and some past. It strays for a while, and then does only what the goal says."""

    def __init__(self, number, seed):
        self.random = random = Random(seed)
        heroes = [h for h in files.shipped_book().heroes if h not in files.shipped_chapter(number).absent]
        party = ",".join(random.sample(heroes, random.choice([2, 4])))
        match = Match(GAME, offer_of(GAME.id, 1, seed=seed, chapter=number, party=party, lessons=False).setup)
        past = tuple(flag for flag in (AGAIN, *deeds_before(number)) if random.random() < 0.4)
        self.state = replace(match.state, flags=past, board=replace(match.state.board, extra_life=20))
        self.act(Ready())

    @property
    def board(self):
        return self.state.board

    def walk(self, strays):
        """Returns the state at the end. Time runs out only while it strays."""
        for step in range(LONGEST_WALK):
            if self.board.phase == "over":
                break
            if step < strays and self.random.random() < 0.6:
                self.stray()
            else:
                self.state = replace(self.state, board=replace(self.board, wheel=0))
                self.follow_the_goal()
        return self.state

    def stray(self):
        board, pick = self.board, self.random.choice
        spaces = [m.space for m in self.state.chapter.moments if m.room == board.face.id and m.space]
        match pick(["door", "door", "stone", "round", "surge"]):
            case "door" if board.ways and not board.minions:
                self.go(pick(board.ways))
            case "stone" if spaces:
                self.stand(pick(spaces), board.mice[:1])
            case "round":
                for _ in range(pick([1, 1, 1, 12])):  # it may dawdle until a tally is full
                    self.end_the_round()
            case "surge" if self.random.random() < 0.4:
                self.run(tasks.Do((fx.Wheel(6),)), tasks.Reckon(ends_a_round=True))
            case _:
                self.fight()

    def follow_the_goal(self):
        board, goal = self.board, self.board.goal
        if goal.room == board.face.id and goal.space and (not board.minions or self.random.random() < 0.5):
            self.stand(goal.space, board.mice[:1] if goal.do == "reach" else board.party)
            if goal.do == "hold":
                self.end_the_round()
        elif board.minions:
            self.fight()
        else:
            ways = [way for way in board.ways if way.to == board.heading]
            assert ways, f"there is nothing to do for “{goal.text}” in {board.face.id}"
            self.go(ways[0])

    def fight(self):
        """The one that cannot be beaten is left alone."""
        if foes := [minion for minion in self.board.minions if self.board.hearts_of(minion) < 20]:
            foe = self.random.choice(foes)
            self.run(tasks.Wound(foe.id, 20, self.random.choice(self.board.mice).id))

    def go(self, way):
        if not all(goals.why_shut(self.board, self.board.face, way, mouse) for mouse in self.board.party):
            self.run(before=lambda draft: exploring.enter(draft, way.to, way.arrives))

    def stand(self, space, mice):
        def put(draft):
            for mouse in mice:
                draft.change(mouse.id, space=space)

        self.run(tasks.Happening("reach", mice[0].id, space=space), before=put)

    def end_the_round(self):
        if self.board.phase == "play":
            self.run(tasks.Happening("hold"), tasks.Happening("round"))

    def run(self, *following, before=lambda draft: None):
        before(draft := Draft(self.state))
        draft.then(*following)
        agenda.work(draft)
        self.state = draft.finished()
        self.settle()

    def act(self, action):
        self.state = GAME.rules.apply(self.state, 0, action).state
        self.settle()

    def settle(self):
        while self.board.question or self.state.next_ms is not None:
            if question := self.board.question:
                reply = moves.Answer(self.random.randrange(len(question.replies)))
                self.state = GAME.rules.apply(self.state, 0, reply).state
            else:
                self.state = GAME.rules.advance(self.state, self.state.next_ms).state
