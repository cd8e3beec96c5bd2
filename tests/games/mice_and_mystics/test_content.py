import json
from random import Random

import pytest

from boardgames_gui.core.errors import BadFile
from boardgames_gui.core.match import Match
from boardgames_gui.core.simulate import simulate
from boardgames_gui.games.mice_and_mystics.content import files
from boardgames_gui.games.mice_and_mystics.game import GAME
from boardgames_gui.games.mice_and_mystics.rules import events, moves, tasks
from boardgames_gui.games.mice_and_mystics.rules.moves import Answer, Battle, Equip, Search, Use
from boardgames_gui.games.mice_and_mystics.rules.state import Deck
from tests.games.mice_and_mystics import probe
from tests.games.mice_and_mystics.positions import Hall
from tests.support.program import ROOT
from tests.support.tables import offer_of

BOOK = files.shipped_book()
(SAMPLE,) = probe.FILES["chapter"]


def cards_of(*kinds):
    return [name for name, card in BOOK.cards.items() if card.kind in kinds]


def holding(name):
    """Its user is hurt and has cheese, a friend is poisoned and webbed, and a rat and a spider are near."""
    hero = next(hero for hero in BOOK.heroes if BOOK.suits(name, hero))
    friend = "nez" if hero != "nez" else "collin"
    hall = Hall(f"rat:b {hero}:a {friend}:a spider:g").lay(wheel=3)
    hall.give(hero, wounds=2, poison=int(name == "nettle-tea"), cheese=3).give(
        friend, wounds=2, poison=1, conditions=("webbed",)
    )
    place = {"ability": "abilities"}.get(BOOK.cards[name].kind, "pack")
    return (
        hall.lay(stash=(name,)) if BOOK.cards[name].kind == "party" else hall.give(hero, **{place: (name,)})
    ), hero


# What each card is heard to do, in that position, with dice that always miss.
HEARD = {
    events.Boosted: "levitate butter-slide rally-cry follow-me bubble-shield slip-away",
    events.Healed: (
        "scroll-of-mending blackberry grape take-heart second-wind gentle-paws circle-of-comfort cosy-nook "
    ),
    events.Cured: "scroll-of-curing antidote nettle-tea",
    events.Attacked: (
        "scroll-of-sparks mighty-swing whirlwind-tail zap chain-spark sneak-attack careful-aim "
        "double-shot pinning-shot arrow-rain "
    ),
    events.Afflicted: (
        "scroll-of-gusts scroll-of-slumber pepper-puff marbles honey-drop catnip spring-snare "
        "sleepy-dust sticky-web loose-stone falling-pot glowing-eyes "
    ),
    events.Rose: "scroll-of-haste lead-the-way",
    events.CheeseEarned: "scroll-of-plenty cheese-pouch cheese-crumbs cheese-hoard",
    events.WheelDrained: "scroll-of-stillness clockwork-decoy light-fingers",
    events.Blocked: "duck look-behind-you stand-firm watch-over tumble",
    events.Wounded: "spark-bomb bad-mushroom",
    events.WheelFed: "creaky-board",
    events.EndPageMoved: "pocket-watch",
    events.Found: "rummage",
}
HEARD = {news: names.split() for news, names in HEARD.items()}


@pytest.mark.parametrize("name", [name for name, card in BOOK.cards.items() if card.effects])
def test_each_card_has_its_effect(name):
    (hall, user), card = holding(name), BOOK.cards[name]
    if card.kind == "event":
        hall.deck(name).do(Search(), "B")
    elif "hit" in card.when:
        hall.run(tasks.Wound(user, 1, "rat#1", may_answer=(user,))).do(Answer(0))
    else:
        hall.do(
            next(
                o.action
                for o in hall.match.view(0).legal
                if isinstance(o.action, Use) and o.action.card == name
            )
        )
    (news,) = [news for news, names in HEARD.items() if name in names]
    assert (
        hall.told(news)
        and hall[user].cheese - sum(e.cheese for e in hall.told(events.CheeseEarned) if e.who.id == user)
        == 3 - card.cost
    )
    if news is events.Wounded:
        assert hall.told(news)[0].poison == (name == "bad-mushroom")


@pytest.mark.parametrize("name", [name for name, card in BOOK.cards.items() if card.bonus])
def test_each_piece_of_gear_gives_its_bonus_only_once_it_is_equipped(name):
    (hall, user), card = holding(name), BOOK.cards[name]
    hall.give(user, worn=())
    if card.slot:
        assert not any(hall.board.bonus(hall[user], stat) for stat in card.bonus)
        hall.do(Equip(name))
    weapon = name if card.kind == "weapon" else None
    assert {stat: hall.board.bonus(hall[user], stat, weapon) for stat in card.bonus} == card.bonus
    if weapon:
        dice = (
            BOOK.heroes[hall[user].kind].battle + card.bonus.get("battle", 0) + card.bonus.get("avenging", 0)
        )
        assert hall.do(Battle("rat#1")).dice_rolled("bow" if card.ranged else "sword") == [dice]


@pytest.mark.parametrize("name", BOOK.encounters)
def test_each_encounter_brings_its_minions_and_its_surge(name):
    hall, card = Hall("collin:r").keep(encounters=Deck((name,))), BOOK.encounters[name]
    hall.lay(extra_life=20).do(moves.Explore())
    assert len(hall.told(events.Appeared)) == sum(card.minions_on(1).values())
    hall.lay(wheel=6, figures=tuple(hall.board.party), track=hall.board.track[:0]).run(tasks.Reckon())
    assert len(hall.board.minions) == sum(card.surge.values())


def test_there_is_enough_of_everything_and_it_all_has_pictures():
    searched = [card for card in BOOK.cards.values() if card.is_searched_for]
    assert len(searched) >= 55 and sum(card.copies for card in searched) >= 70
    assert len(cards_of("ability")) >= 28 and len(BOOK.encounters) >= 18
    chapters = [files.shipped_chapter(number) for number in files.CHAPTERS]
    faces = [face for tile in files.shipped_tiles().values() for face in (tile.castle, tile.tunnels)]
    passages = [
        passage for chapter in chapters for passage in (*chapter.passages.values(), *chapter.lessons.values())
    ]
    pictures = [
        *BOOK.cards,
        *(f"{name}{end}" for name in (*BOOK.heroes, *BOOK.minions) for end in ("", "-portrait")),
    ]
    pictures += [
        thing.picture
        for thing in (*BOOK.encounters.values(), *passages, *(f for p in passages for f in p.forks))
    ]
    pictures += [prop.picture for face in faces for prop in face.props]
    assert [name for name in pictures if not (files.FOLDER / "art" / f"{name}.svg").exists()] == []
    assert {name for chapter in chapters for name in chapter.rooms} == {face.id for face in faces}
    assert {face.flip[1] for face in faces} == {"plain", "hook", "skill"} and len(faces) == 16


@pytest.mark.parametrize(
    ("source", "old", "new", "problem"),
    [
        (SAMPLE, '"roach"', '"wasp"', 'rooms.guardroom.minions: there is no minion "wasp"'),
        (SAMPLE, '"space": "m", "effects"', '"space": "z", "effects"', 'moments[1]: there is no space "z"'),
        (SAMPLE, '{"type": "win"}', '{"type": "python"}', "python"),
        (SAMPLE, '[["guardroom"]]', '[["attic"]]', 'map: there is no tile "attic"'),
        (
            files.CHAPTERS[1],
            '[["guardroom", "kitchen"]]',
            '[["kitchen"], ["guardroom"]]',
            "lines up with no exit",
        ),
        (files.CHAPTERS[2], '"stash": ["fishhook-and-thread"],', "", "a way over red lines"),
        (
            files.CHAPTERS[2],
            '["courtyard", null]',
            '[null, null, "courtyard"]',
            "rooms.courtyard: it cannot be reached",
        ),
        (
            files.FOLDER / "tiles/guardroom.json",
            '"#sssttuuu#BB"',
            '"#sssttuuu#Bz"',
            'the space "z" cannot be reached',
        ),
        (files.FOLDER / "cards.json", '"ability": "zap"', '"ability": "tumble"', "heroes.maginos.ability"),
    ],
)
def test_check_names_each_mistake_with_its_place(tmp_path, source, old, new, problem):
    assert old in source.read_text("utf-8")
    (path := tmp_path / source.name).write_text(source.read_text("utf-8").replace(old, new), "utf-8")
    (kind,) = [kind for kind in GAME.files if kind.format == json.loads(path.read_text("utf-8"))["format"]]
    with pytest.raises(BadFile) as error:
        kind.read(path)
    assert problem in str(error.value)


def test_the_example_chapter_in_the_docs_is_the_one_that_is_played():
    assert SAMPLE.read_text("utf-8") in (ROOT / "docs" / "writing-a-chapter.md").read_text("utf-8")
    assert simulate(GAME, offer_of(GAME.id, 1, chapter=str(SAMPLE)).setup, ["normal"]).outcome.won


def play_to_the_end(seed, at_random):
    random = Random(seed)
    setup = offer_of(
        GAME.id, 2, seed=seed, chapter=seed % 6 + 1, ties=random.choice(["auto", "players"])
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
@pytest.mark.parametrize("games", [12, pytest.param(1000, marks=pytest.mark.full)])
def test_games_end_with_nothing_lost_or_doubled(games, at_random):
    for seed in range(games):
        play_to_the_end(seed, at_random)
