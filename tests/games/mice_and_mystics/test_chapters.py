"""The eleven chapters, as writing and as maps."""

import re
from itertools import count

import pytest

from boardgames_gui.games.mice_and_mystics.content import effects as fx
from boardgames_gui.games.mice_and_mystics.content import files
from boardgames_gui.games.mice_and_mystics.content.chapter import AGAIN, face_named, ways_from
from boardgames_gui.games.mice_and_mystics.content.checks import longest_telling
from tests.games.mice_and_mystics.rambler import Rambler, deeds_before, effects_of

HEROES = {hero.name: name for name, hero in files.shipped_book().heroes.items()}
each_chapter = pytest.mark.parametrize("number", files.CHAPTERS)


def parts_of(passage):
    return [part for part in (passage.text, *(line.text for line in passage.lines)) if part]


def words_in(chapter):
    return sum(len(part.split()) for passage in chapter.passages.values() for part in parts_of(passage))


def choices_in(chapter):
    return [passage for passage in chapter.passages.values() if passage.forks]


def scenes_in(chapter):
    return {passage.picture for passage in chapter.passages.values() if passage.picture.startswith("story-")}


@each_chapter
def test_a_chapter_is_long_in_short_passages_and_has_pictures_of_its_own(number):
    chapter = files.shipped_chapter(number)
    others = set().union(*(scenes_in(files.shipped_chapter(n)) for n in files.CHAPTERS if n != number))
    assert words_in(chapter) >= 1200 and max(map(longest_telling, chapter.passages.values())) <= 460
    assert len(own := scenes_in(chapter) - others) >= 4 and chapter.passages["lost"].picture in own


def is_a_cost(effect):
    match effect:
        case fx.Wheel(amount) | fx.Score(amount) | fx.Pay(amount):
            return amount > 0
        case fx.Hurt(who) | fx.Inflict(_, who):
            return who == "party"
    return isinstance(effect, fx.Summon | fx.Errand)


@each_chapter
def test_every_branch_of_a_choice_has_its_own_words_and_a_cost_that_it_names(number):
    chapter = files.shipped_chapter(number)
    forks = [fork for passage in choices_in(chapter) for fork in passage.forks]
    told = [effect.passage for fork in forks for effect in fork.effects if isinstance(effect, fx.Tell)]
    assert len(choices_in(chapter)) >= 2 and len(set(told)) == len(forks)
    for fork in forks:
        marked = {effect.flag for effect in fork.effects if isinstance(effect, fx.Mark)}
        later = (m for m in chapter.moments if m.when == "met" and marked.intersection(m.needs))
        assert any(map(is_a_cost, (*fork.effects, *(e for m in later for e in m.effects)))), fork.label
        assert fork.cost and len(f"{fork.label} ({fork.cost})") <= 60  # as long as release 1.0 takes


@each_chapter
def test_a_mouse_that_may_have_stayed_at_home_says_nothing(number):
    chapter = files.shipped_chapter(number)
    sought = {"lily"} if "lily" in chapter.absent else set()
    for passage in chapter.passages.values():
        for by, text in ((None, passage.text), *((line.by, line.text) for line in passage.lines)):
            named = {HEROES[name] for name in re.findall("|".join(HEROES), text)}
            assert "“" not in text or named <= {by, chapter.star, *sought}, text


def test_every_hero_has_a_chapter():
    assert {files.shipped_chapter(number).star for number in files.CHAPTERS} >= {*HEROES.values()}


@each_chapter
def test_a_map_has_more_than_one_way_through_a_side_quest_and_a_secret(number):
    chapter, tiles = files.shipped_chapter(number), files.shipped_tiles()
    doors = {
        frozenset((room, way.to))
        for room in chapter.rooms
        for way in ways_from(face_named(room, tiles), chapter, tiles)
    }
    assert len(doors) >= len(chapter.rooms)  # so there is a loop
    effects = effects_of(chapter)
    forked = [e for passage in choices_in(chapter) for fork in passage.forks for e in fork.effects]
    assert any(isinstance(effect, fx.Errand) and effect.until for effect in forked)
    shown = {(e.goal.room, e.goal.space) for e in effects if isinstance(e, fx.Aim | fx.Errand)}
    hidden = (m for m in chapter.moments if m.when == "reach" and (m.room, m.space) not in shown)
    assert any(isinstance(effect, fx.Mark) and effect.title for m in hidden for effect in m.effects)


@pytest.mark.parametrize("number", list(files.CHAPTERS)[1:])
def test_what_was_done_in_earlier_chapters_comes_back(number):
    chapter = files.shipped_chapter(number)
    lines = [line for passage in chapter.passages.values() for line in passage.lines]
    asked = {flag for each in (*chapter.moments, *lines) for flag in each.needs}
    assert AGAIN in asked and len(asked.intersection(deeds_before(number))) >= 2


@pytest.mark.parametrize("volume", files.VOLUMES, ids=lambda volume: str(volume.title))
def test_a_book_has_three_endings_and_a_last_boss_with_phases(volume):
    last = files.shipped_chapter(volume.chapters[-1])
    endings = {last.passages[e.passage].picture for e in effects_of(last) if isinstance(e, fx.Win)}
    assert len(endings) >= 3 and any(minion.boss and minion.becomes for minion in last.minions.values())


@each_chapter
def test_every_line_choice_and_ending_is_reached_and_the_goal_always_leads_on(number):
    passages = files.shipped_chapter(number).passages.values()
    unseen = {part for passage in passages for part in parts_of(passage)}
    unseen |= {fork.label for passage in passages for fork in passage.forks}
    for seed in count():
        state = Rambler(number, seed).walk(strays=(0, 40, 80, 200)[seed % 4])
        assert state.board.phase == "over", f"seed {seed} is stuck at “{state.board.goal.text}”"
        unseen -= {part for page in state.told for part in (*page.parts, page.chose)}
        if not unseen:
            break
        assert seed < 200, unseen
