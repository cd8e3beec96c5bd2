"""What `check` says of a chapter that opens, but would not play as it was meant to."""

from random import Random

import pytest

from boardgames_gui.core.errors import BadFile
from boardgames_gui.core.simulate import simulate
from boardgames_gui.games.mice_and_mystics.content import files, possible
from boardgames_gui.games.mice_and_mystics.content.cards import Book
from boardgames_gui.games.mice_and_mystics.content.checks import effect_lists
from boardgames_gui.games.mice_and_mystics.content.effects import Mark
from boardgames_gui.games.mice_and_mystics.content.possible import Fact, Possible
from boardgames_gui.games.mice_and_mystics.game import GAME
from tests.games.mice_and_mystics.writing import LOST_BUTTON, warned, written
from tests.support.tables import offer_of

WIN, TELL = {"type": "win"}, {"type": "tell", "passage": "secret"}
SECRET = {"secret": {"title": "Psst"}}
WASP = {"name": "Wasp", "life": 1, "battle": 1, "defense": 1, "picture": "roach"}
CARD = {"name": "Cake", "kind": "trick", "text": "Yum."}
NEVER_TOLD = "passages.secret: this passage is never told"


def on(when, *effects, **keys):
    return {"when": when, "effects": list(effects), **keys}


def at(space, *effects, room="sewer", **keys):
    return on("reach", *effects, room=room, space=space, **keys)


def mark(flag):
    return {"type": "mark", "flag": flag}


def go(kind, space, room="sewer", **keys):
    return {"type": kind, "goal": {"text": "Go.", "room": room, "do": "reach", "space": space}, **keys}


def summon(kind):
    return {"type": "summon", "minions": {kind: 1}}


def choice(*flags):
    return {"title": "Which?", "forks": [{"label": flag, "effects": [mark(flag)]} for flag in flags]}


def tally(of):
    return on("start", {"type": "tally", "of": of})


ASK, SCORE = {"type": "tell", "passage": "ask"}, {"type": "score"}
BOTH = on("flags", TELL, needs=["left", "right"])


@pytest.mark.parametrize(
    ("is_told", "moments", "more"),
    [
        (False, [], {}),
        (True, [on("round", TELL)], {}),
        (False, [on("start", WIN, TELL)], {}),
        (False, [on("start", TELL, room="sewer")], {}),
        (False, [on("round", mark("a"), needs=["b"]), on("round", mark("b"), TELL, needs=["a"])], {}),
        (
            True,
            [on("round", mark("a")), on("round", mark("b"), needs=["a"]), on("flags", TELL, needs=["b"])],
            {},
        ),
        (False, [on("round", mark("a"), mark("b")), on("flags", TELL, needs=["a"], unless=["b"])], {}),
        (
            True,
            [on("round", mark("a")), on("search", mark("b")), on("flags", TELL, needs=["a"], unless=["b"])],
            {},
        ),
        (False, [on("start", ASK), BOTH], {"passages": {"ask": choice("left", "right")}}),
        (True, [on("round", ASK, repeats=True), BOTH], {"passages": {"ask": choice("left", "right")}}),
        (False, [on("flags", TELL, repeats=True)], {}),
        (False, [on("defeat", TELL, minion="brodie")], {}),
        (True, [on("defeat", TELL, minion="brodie"), on("page", summon("brodie"))], {}),
        (False, [on("defeat", TELL, minion="brodie", room="sewer"), on("start", summon("brodie"))], {}),
        (True, [on("defeat", TELL, minion="rat", room="sewer")], {}),
        (
            True,
            [on("defeat", TELL, minion="brodie"), on("start", summon("wasp"))],
            {"minions": {"wasp": WASP | {"becomes": "brodie"}}},
        ),
        (False, [on("clear", TELL, room="sewer")], {"rooms": {"sewer": {"minions": {}}}}),
        (False, [on("enter", TELL, mark("key"), room="sewer")], {"rooms": {"sewer": {"needs": ["key"]}}}),
        (False, [on("tally", TELL), on("round", SCORE, repeats=True)], {}),
        (False, [on("tally", TELL), tally(2), on("round", SCORE)], {}),
        (True, [on("tally", TELL), tally(2), on("round", SCORE), on("search", SCORE)], {}),
        (True, [on("tally", TELL), tally(9), on("round", SCORE, repeats=True)], {}),
        (False, [on("page", TELL, page=1)], {}),
        (False, [on("page", TELL, page=8)], {}),
        (True, [on("page", TELL, page=8), on("search", {"type": "time", "pages": 1})], {}),
        (True, [on("start", TELL, needs=["again"])], {}),
        (True, [], {"rooms": {"sewer": {"surge": [TELL]}}}),
    ],
)
def test_a_passage_is_warned_of_only_if_no_party_can_come_to_it(is_told, moments, more, tmp_path):
    more = more | {"passages": SECRET | more.get("passages", {})}
    said = warned(written(tmp_path, moments=moments, **more))
    assert said == [] if is_told else any(NEVER_TOLD in each for each in said)


def test_only_the_flags_that_a_campaign_keeps_count_as_possible(tmp_path):
    lists = [each for n in files.CHAPTERS for each in effect_lists(files.shipped_chapter(n)).values()]
    marks = [effect for each in lists for effect in each if isinstance(effect, Mark)]
    kept = {each.flag for each in marks if each.title}
    for flag, is_kept in ((min(kept), True), (min({each.flag for each in marks} - kept), False)):
        said = warned(written(tmp_path, passages=SECRET, moments=[on("start", TELL, needs=[flag])]))
        assert (said == []) == is_kept


@pytest.mark.parametrize(
    ("stuck", "moments"),
    [
        ([], [at("m", WIN)]),
        (["goal"], [at("n", WIN)]),
        (["goal"], [at("m", WIN, room="guardroom")]),
        (["goal"], [on("search", WIN, room="sewer")]),
        (["goal"], [at("m", WIN, needs=["a"], unless=["a"]), on("start", mark("a"))]),
        ([], [at("m", mark("a")), on("flags", WIN, needs=["a"])]),
        (["goal"], [at("n", mark("a")), on("flags", WIN, needs=["a"])]),
        ([], [at("m", summon("brodie")), on("defeat", WIN, minion="brodie")]),
        ([], [tally(3), on("hold", SCORE, room="sewer", space="m", repeats=True), on("tally", WIN)]),
        (["goal"], [tally(3), on("hold", SCORE, room="sewer", space="n", repeats=True), on("tally", WIN)]),
        (["goal"], [tally(2), on("met", SCORE), at("n", SCORE), on("tally", WIN)]),
        ([], [at("m", go("aim", "a")), at("a", WIN)]),
        ([], [on("clear", go("aim", "a"), room="guardroom"), at("a", WIN)]),
        (["moments[0].effects[0]"], [at("m", go("aim", "a")), at("d", WIN)]),
        (
            ["goal", "moments[0].effects[0]"],
            [at("m", go("aim", "m"), repeats=True), at("m", go("aim", "m"), repeats=True), at("d", WIN)],
        ),
        ([], [on("start", go("errand", "a", until="a")), at("a", mark("a")), at("m", WIN, needs=["a"])]),
        (
            ["moments[0].effects[0]"],
            [at("m", go("errand", "a", until="a")), at("d", mark("a")), at("m", WIN)],
        ),
    ],
)
def test_a_goal_or_errand_is_warned_of_only_if_following_it_leads_nowhere(stuck, moments, tmp_path):
    said = warned(written(tmp_path, LOST_BUTTON | {"moments": moments}))
    places = [each.partition(":")[0] for each in said if "can win this goal" in each or "never ends" in each]
    assert places[: len(stuck)] == stuck and (stuck or said == [])


def opening(**keys):
    return {"passages": {"opening": {"title": "Plop", **keys}}}


@pytest.mark.parametrize(
    ("more", "warning"),
    [
        (opening(lines=[{"text": "A", "needs": ["nope"]}]), "opening.lines[0].needs: there is no mark"),
        (opening(forks=[{"label": "A", "unless": ["nope"]}]), "opening.forks[0].unless: there is no mark"),
        (
            opening(lines=[{"text": "A"}, {"text": "B", "otherwise": True}]),
            "lines[1]: this line is never told",
        ),
        (
            opening(lines=[{"text": "A", "by": "nez"}]) | {"absent": ["nez"]},
            "lines[0]: this line is never told",
        ),
        ({"passages": {"won": choice("cake")}}, "won.forks[0]: this fork is never offered"),
        ({"rooms": {"sewer": {"needs": ["nope"]}}}, "rooms.sewer.needs: there is no mark"),
        ({"rooms": {"sewer": {"needs": ["nope"]}}}, "rooms.sewer: no way into this room ever opens"),
        ({"moments": [on("start", go("errand", "a", until="nope"))]}, "effects[0].until: there is no mark"),
        ({"moments": [on("start", mark("again"))]}, 'the game marks "again" itself'),
        ({"moments": [on("defeat", minion="brodie")]}, 'the minion "brodie" never comes there'),
        ({"moments": [on("start", {"type": "hurt", "who": "foe"})]}, 'only a card can choose a "foe"'),
        ({"minions": {"rat": WASP}}, "minions.rat: the game has a minion with this id"),
        ({"minions": {"a": WASP | {"becomes": "b"}, "b": WASP | {"becomes": "a"}}}, "a.becomes: its phases"),
        ({"minions": {"a": WASP | {"powers": ["hatches"]}}}, "work only together"),
        ({"minions": {"a": WASP | {"supply": 0}}}, "it never comes"),
        ({"cards": {"grape": CARD}}, "cards.grape: the game has a card with this id"),
        ({"cards": {"own-cake": CARD}}, 'cards.own-cake: there is no picture "own-cake"'),
        ({"cards": {"a": CARD | {"copies": 0}}}, "nobody can ever have it"),
        ({"cards": {"a": CARD | {"effects": [{"type": "block"}]}}}, '"block" works only on'),
        (
            {"cards": {"a": CARD | {"kind": "thing", "lasts": True, "effects": [{"type": "cheese"}]}}},
            "without end",
        ),
        ({"pictures": {"spare": "art/jam.png"}}, "pictures.spare: nothing shows this picture"),
        ({"pictures": {"cheese": "art/jam.png"}}, "pictures.cheese: the game has a picture with this id"),
    ],
)
def test_a_part_that_does_nothing_is_warned_of_with_its_place(more, warning, tmp_path):
    assert warning in "\n".join(warned(written(tmp_path, **more)))


@pytest.mark.parametrize(
    ("more", "problem"),
    [
        ({"minions": {f"m{n}": WASP for n in range(9)}}, "minions: it has 9 keys, and needs at most 8"),
        ({"cards": {f"c{n}": CARD for n in range(25)}}, "cards: it has 25 keys, and needs at most 24"),
        ({"cards": {f"c{n}": CARD | {"copies": 20} for n in range(7)}}, "holds 200: use fewer copies"),
        ({"cards": {files.shipped_book().heroes["nez"].gear[0]: CARD}}, "a hero begins with this on"),
        ({"cards": {"teacup": CARD}}, 'rooms.guardroom: there is no thing "teacup"'),
        ({"cards": {"a": CARD | {"effects": [WIN]}}}, "only a chapter can steer the story"),
        ({"minions": {"a": WASP | {"becomes": "b"}}}, 'minions.a.becomes: there is no minion "b"'),
    ],
)
def test_own_cards_and_minions_that_could_not_be_played_are_refused(more, problem, tmp_path):
    with pytest.raises(BadFile, match=problem):
        files.read_chapter(written(tmp_path, **more))


def test_the_most_that_a_chapter_may_bring_fits_in_a_book_beside_every_set(tmp_path):
    minions, cards = {f"m{n}": WASP for n in range(8)}, {f"c{n}": CARD for n in range(24)}
    _, book = files.read_with_book(written(tmp_path, sets=["winter"], minions=minions, cards=cards))
    (path := tmp_path / "book").write_bytes(files.CARDS.encode(book))
    assert files.CARDS.read(path, Book) == book


def test_a_story_too_tangled_to_follow_says_so(tmp_path, monkeypatch):
    monkeypatch.setattr(possible, "MOST_WORK", 100)
    (warning,) = warned(written(tmp_path, title="Tangled"))
    assert warning.startswith("moments: there are too many ways through")


def any_story(random):
    def flags():
        return random.sample("abcd", random.choice([0, 0, 1, 2]))

    def effects(tells):
        marks = [mark(flag) for flag in "abcd"]
        others = [SCORE, {"type": "tally", "of": 2}, summon("burr"), {"type": "rout"}]
        return random.sample([*marks, *others, *({"type": "tell", "passage": each} for each in tells)], 2)

    def fork(tells):
        return {"label": "This", "effects": effects(tells), "needs": flags(), "unless": flags()}

    whens = ["start", "enter", "met", "flags", "clear", "round", "page", "defeat", "battle", "tally"]
    moments = [
        on(when, *effects("pq"), needs=flags(), unless=flags(), repeats=random.random() < 0.2)
        | random.choice([{}, {}, {"room": "sewer"}, {"room": "guardroom"}, {"minion": "burr"}, {"page": 1}])
        for when in random.choices(whens, k=10)
    ]
    passages = {"p": {"title": "p", "forks": [fork("q"), fork("")]}, "q": {"title": "q", "forks": [fork("")]}}
    return {"moments": moments, "passages": passages}


@pytest.mark.parametrize("stories", [8, pytest.param(500, marks=pytest.mark.full)])
def test_nothing_happens_in_play_that_was_found_impossible(stories, tmp_path):
    for seed in range(stories):
        path = written(tmp_path, **any_story(Random(seed)))
        setup = offer_of(GAME.id, 1, seed=seed, chapter=str(path)).setup
        state = simulate(GAME, setup, ["normal"]).state
        happened = {Fact("flag", flag) for flag in state.flags}
        happened |= {Fact("cause", f"moments[{number}]") for number in state.spent}
        happened |= {Fact("passage", page.title) for page in state.told if page.title in "pq"}
        assert happened <= Possible(state.chapter, state.board.book, state.tiles, ()).facts.keys(), seed
