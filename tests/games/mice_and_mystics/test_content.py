import json
from random import Random

import pytest
from msgspec.structs import replace

from boardgames_gui.core.errors import BadFile
from boardgames_gui.core.match import Match
from boardgames_gui.core.simulate import simulate
from boardgames_gui.games.mice_and_mystics.content import checks, files
from boardgames_gui.games.mice_and_mystics.content.chapter import Moment
from boardgames_gui.games.mice_and_mystics.content.effects import Mark
from boardgames_gui.games.mice_and_mystics.game import GAME
from boardgames_gui.games.mice_and_mystics.rules import events, moves, tasks
from boardgames_gui.games.mice_and_mystics.rules.moves import Answer
from boardgames_gui.games.mice_and_mystics.rules.state import Deck
from tests.games.mice_and_mystics import probe
from tests.games.mice_and_mystics.positions import Hall
from tests.support.program import ROOT
from tests.support.tables import offer_of

BOOK = files.shipped_book()
(SAMPLE,) = probe.FILES["chapter"]
CARDS, GUARDROOM = files.FOLDER / "cards.json", files.FOLDER / "tiles/guardroom.json"


@pytest.mark.parametrize("name", files.whole_box().encounters)
def test_each_encounter_brings_its_minions_and_its_surge(name):
    hall, card = Hall("collin:r").keep(encounters=Deck((name,))), files.whole_box().encounters[name]
    hall.lay(book=files.whole_box(), extra_life=20).do(moves.Explore(), waits=True)
    assert len(hall.told(events.Appeared)) == len(hall.board.minions) == sum(card.minions_on(1).values())
    hall.do(Answer(0))
    hall.lay(wheel=6, figures=tuple(hall.board.party), track=hall.board.track[:0]).run(tasks.Reckon())
    assert len(hall.board.minions) == sum(card.surge.values())


def test_there_is_enough_of_everything_and_it_all_has_pictures():
    searched = [card for card in BOOK.cards.values() if card.is_searched_for]
    assert len(searched) >= 55 and sum(card.copies for card in searched) >= 70
    assert len(BOOK.of_kind("ability")) >= 28 and len(BOOK.encounters) >= 18
    chapters = [files.shipped_chapter(number) for number in files.CHAPTERS]
    faces = [face for tile in files.shipped_tiles().values() for face in (tile.castle, tile.tunnels)]
    passages = [
        passage for chapter in chapters for passage in (*chapter.passages.values(), *chapter.lessons.values())
    ]
    books = [files.book_for(chapter) for chapter in chapters]
    figures = [minion.picture or name for book in books for name, minion in book.minions.items()]
    pictures = [
        *(name for book in books for name in book.cards),
        *(f"{name}{end}" for name in (*BOOK.heroes, *figures) for end in ("", "-portrait")),
    ]
    pictures += [
        thing.picture
        for thing in (
            *files.whole_box().encounters.values(),
            *passages,
            *(f for p in passages for f in p.forks),
        )
    ]
    pictures += [prop.picture for face in faces for prop in face.props]
    assert [name for name in pictures if not (files.FOLDER / "art" / f"{name}.svg").exists()] == []
    assert {name for chapter in chapters for name in chapter.rooms} == {face.id for face in faces}
    assert {face.flip[1] for face in faces} == {"plain", "hook", "skill"} and len(faces) == 26


@pytest.mark.parametrize(
    ("source", "old", "new", "problem"),
    [
        (SAMPLE, '"roach"', '"wasp"', 'rooms.guardroom.minions: there is no minion "wasp"'),
        (SAMPLE, '"space": "m", "effects"', '"space": "z", "effects"', 'moments[1]: there is no space "z"'),
        (SAMPLE, '{"type": "win"}', '{"type": "python"}', "python"),
        (SAMPLE, '[["guardroom"]]', '[["attic"]]', 'map: there is no tile "attic"'),
        (
            files.CHAPTERS[1],
            '[["guardroom", "alchemists-chamber", "kitchen", "courtyard"]]',
            '[["guardroom", "alchemists-chamber"], [null, "kitchen", null, "courtyard"]]',
            "lines up with no exit",
        ),
        (files.CHAPTERS[2], '"stash": ["fishhook-and-thread"],', "", "a way over red lines"),
        (
            files.CHAPTERS[2],
            '[null, "courtyard", null, null]',
            '[null, null, null, null, null, "courtyard"]',
            "rooms.courtyard: it cannot be reached",
        ),
        (
            GUARDROOM,
            '"#sssttuuu#BB"',
            '"#sssttuuu#Bz"',
            'the space "z" cannot be reached',
        ),
        (CARDS, '"knack": "knack-nez"', '"knack": "zap"', 'heroes.nez.knack: there is no knack "zap"'),
        (CARDS, '"brood": "roach"', '"brood": "egg"', 'minions.roach-mother.brood: there is no minion "egg"'),
        (CARDS, '"thing": "snare"', '"thing": "zap"', 'spring-snare.effects[0]: there is no thing "zap"'),
        (GUARDROOM, '["f", "teacup"]', '["z", "teacup"]', 'castle.things: there is no space "z"'),
        (GUARDROOM, '["f", "teacup"]', '["k", "teacup"]', "castle.things: a space has two things in it"),
        (SAMPLE, '{"type": "win"}', '{"type": "build", "thing": "hut"}', 'there is no thing "hut"'),
        (files.CHAPTERS[6], '"captain-vurst"', '"lily"', "minions.lily: a hero has that id already"),
        (CARDS, '"ability": "zap"', '"ability": "tumble"', "heroes.maginos.ability"),
    ],
)
def test_check_names_each_mistake_with_its_place(tmp_path, source, old, new, problem):
    assert old in source.read_text("utf-8")
    (path := tmp_path / source.name).write_text(source.read_text("utf-8").replace(old, new), "utf-8")
    (kind,) = [kind for kind in GAME.files if kind.format == json.loads(path.read_text("utf-8"))["format"]]
    with pytest.raises(BadFile) as error:
        kind.read(path)
    assert problem in str(error.value)


def test_a_room_cannot_have_a_thing_that_the_book_lacks():
    book = replace(BOOK, cards={name: card for name, card in BOOK.cards.items() if name != "teacup"})
    problems = checks.chapter_problems(files.shipped_chapter(1), book, files.shipped_tiles())
    assert 'rooms.guardroom: there is no thing "teacup"' in " ".join(map(str, problems))


def test_a_chapter_cannot_mark_more_flags_than_a_save_holds():
    chapter = files.shipped_chapter(1)
    marks = [Moment("start", tuple(Mark(f"{row}-{n}") for n in range(16))) for row in range(13)]
    chapter = replace(chapter, moments=(*chapter.moments, *marks))
    (problem,) = checks.chapter_problems(chapter, files.book_for(chapter), files.shipped_tiles())
    assert "200 flags at most" in str(problem)


def test_the_example_chapter_in_the_docs_is_the_one_that_is_played():
    assert SAMPLE.read_text("utf-8") in (ROOT / "docs" / "writing-a-chapter.md").read_text("utf-8")
    assert simulate(GAME, offer_of(GAME.id, 1, chapter=str(SAMPLE)).setup, ["normal"]).outcome.won


def play_to_the_end(seed, at_random):
    random = Random(seed)
    setup = offer_of(
        GAME.id, 2, seed=seed, chapter=seed % 11 + 1, ties=random.choice(["auto", "players"])
    ).setup
    match = Match(GAME, setup) if at_random else simulate(GAME, setup, ["normal"] * 2)
    while not match.outcome:
        assert match.actions < 20_000 and at_random
        if match.due is not None:
            match.advance(match.due)
            continue
        seat = random.choice(match.view(None).header.waiting_on)
        match.act(seat, random.choice(probe.legal(match.view(seat), seat, random)))
        if match.actions % 20 == 0:
            assert GAME.rules.problems(match.state, setup) == []
    assert GAME.rules.problems(match.state, setup) == []


@pytest.mark.parametrize("at_random", [False, True])
@pytest.mark.parametrize("games", [3, pytest.param(1000, marks=pytest.mark.full)])
def test_games_end_with_nothing_lost_or_doubled(games, at_random):
    for seed in range(games):
        play_to_the_end(seed, at_random)
