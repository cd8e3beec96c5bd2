"""Goals, lessons, a chapter's own effects, and what lasts from one chapter to the next."""

import pytest
from msgspec.structs import replace

from boardgames_gui.core.errors import BadOption
from boardgames_gui.core.match import Match
from boardgames_gui.core.ready import Ready
from boardgames_gui.games.mice_and_mystics import campaign, options
from boardgames_gui.games.mice_and_mystics.content import effects as fx
from boardgames_gui.games.mice_and_mystics.content.chapter import Fork, Moment, Passage, Room
from boardgames_gui.games.mice_and_mystics.game import GAME
from boardgames_gui.games.mice_and_mystics.rules import gear, moves, owners, tasks
from boardgames_gui.games.mice_and_mystics.rules.agenda import LONGEST_AGENDA
from boardgames_gui.games.mice_and_mystics.rules.board import Lesson, Question, Thing
from boardgames_gui.games.mice_and_mystics.rules.moves import (
    Answer,
    Battle,
    Explore,
    Move,
    Scurry,
    Search,
    Use,
)
from boardgames_gui.games.mice_and_mystics.rules.questions import ROLL
from tests.games.mice_and_mystics.positions import Hall, Loaded
from tests.support.tables import offer_of


class Chapter(Hall):
    """One of the eleven, in which every passage is read at once."""

    def __init__(self, players=1, swap=(), **given):
        self.match = Match(GAME, offer_of(GAME.id, players, **given).setup)
        for action in swap:
            self.match.act(0, action)
        for seat in range(players):
            self.match.act(seat, Ready())
        self.keep(chance=Loaded())._play_on(waits=False)

    def _play_on(self, waits):
        while (question := super()._play_on(waits).board.question) and question.about == "story":
            self.match.act(question.seats[0], Answer(0))
        return self

    def enter(self, room):
        """As if from next door, and with no card to be dropped there."""
        self.run(tasks.Do((fx.Rout(),))).keep(looted=(room,))
        way = self.board.ways[0]._replace(side="east", space=self.mouse.at, to=room, arrives="n")
        return self.lay(ways=(way,)).do(Explore())

    @property
    def mouse(self):
        return self[self.board.turn.mouse]

    def put(self, space):
        for mouse in self.board.party:
            self.give(mouse.id, space=space)
        return self

    def win(self):
        return self.run(tasks.Do((fx.Win(),)))

    @property
    def seats(self):
        return {mouse.kind: mouse.seat for mouse in self.board.party}


def on_gathering(figures, **more):
    return Hall(figures, moments=(Moment("gather", (fx.Win(),), "hall", "b"),), **more)


def test_gathering_needs_every_mouse_and_waits_for_a_captured_one_to_come_back():
    assert not on_gathering("collin:a nez:c").do(Move("b")).board.won
    hall = on_gathering("collin:a nez:c").give("nez", space=None).do(Move("b")).end()
    assert not hall.board.won and hall.pick("b").board.won


def test_a_capture_does_not_gather_the_rest():
    assert not on_gathering("collin:b nez:c roach:3").run(tasks.Wound("nez", 9)).end().board.won


def test_a_mouse_that_is_on_the_kitchen_table_already_wins_as_the_last_minion_falls():
    game = Chapter(chapter=1).enter("kitchen").put("m")
    others = [tasks.Wound(minion.id, 9) for minion in game.board.minions if minion.kind != "stink-bug"]
    assert not game.run(*others).board.won
    game.match.history = ()
    assert game.run(tasks.Wound("stink-bug#1", 9)).match.outcome.won and game.turns == []


def test_a_goal_that_is_met_by_coming_back_into_a_room_or_by_a_surge_is_noticed_at_once():
    home = Moment("gather", (fx.Win(),), "hall", "r", needs=("seen",))
    hall = Hall("collin:r", rooms={"yard": Room({})}, moments=(home,)).do(Explore()).keep(flags=("seen",))
    assert hall.do(Explore()).board.won
    hall = Hall("collin:r", rooms={"hall": Room({}, surge=(fx.Mark("seen"),))}, moments=(home,))
    assert hall.lay(wheel=6).run(tasks.Reckon()).board.won


def test_a_room_is_not_clear_while_its_minions_are_still_coming_in():
    aim = Moment("enter", (fx.Aim(fx.Goal("", "yard", "clear")),), "yard")
    moments = (aim, Moment("clear", (fx.Win(),), "yard"))
    won = [
        Hall("collin:r", rooms={"yard": Room(minions)}, moments=moments).do(Explore()).board.won
        for minions in ({"roach": 1}, {})
    ]
    assert won == [False, True]


def test_a_room_is_cleared_once_though_one_fall_brings_down_another():
    hall = Hall("lily:a stink-bug:e roach:f", moments=(Moment("clear", (fx.Wheel(1),), repeats=True),))
    assert hall.do(Battle("stink-bug#1")).board.wheel == 1


def rob_brodie(stirred):
    game = Chapter(chapter=4).enter("kings-chamber").run(tasks.Do((fx.Rout(),)))
    game.lay(tally=game.board.tally._replace(done=stirred(game.board.tally.of)))
    game.put("n").give(game.mouse.id, space="h").do(Move("c"))
    return game.give(game.mouse.id, space="o").do(Move("n"))


def test_brodie_can_be_robbed_without_waking_him():
    game = rob_brodie(lambda most: most // 2)
    assert (game.match.outcome.won, game.board.minions, game.board.deeds[-1]) == (
        True,
        [],
        "Robbed Brodie in his sleep",
    )


def test_a_noisy_party_wakes_him_and_can_still_get_away():
    game = rob_brodie(lambda most: most - 1)
    assert game.match.outcome.won and game.board.find("brodie#0")
    assert "Robbed Brodie in his sleep" not in game.board.deeds


@pytest.mark.parametrize(
    ("action", "heard"), [(Battle("spider#0"), 1), (Use("zap", "spider#0"), 1), (Search(), 0), (Scurry(), 0)]
)
def test_the_story_hears_a_battle_that_is_fought_with_a_card_too(action, heard):
    hall = Hall("maginos:a spider:f", moments=(Moment("battle", (fx.Wheel(1),)),)).give("maginos", cheese=5)
    assert hall.do(action).board.wheel == heard


def test_a_boost_from_the_story_lasts_for_each_figures_next_turn():
    hall = Hall("collin:a nez:a spider:3").give("spider#0", conditions=("webbed",))
    plain = Hall("collin:a nez:a").end().board.turn.steps
    hall.run(tasks.Do((fx.Boost("move", 2, "party"), fx.Boost("battle", 1, "foes"))))
    assert (hall.end().board.turn.steps, len(hall["spider#0"].boosts)) == (plain + 2, 1)
    assert (hall.end().end().board.turn.steps, hall["spider#0"].boosts) == (plain, ())


def test_the_story_goes_on_for_the_party_when_its_mouse_is_captured_on_the_way():
    effects = (fx.Hurt("self", 9), fx.Cheese(1, "self"), fx.Cheese(2, "party"))
    assert Hall("collin:a nez:a").run(tasks.Do(effects, "collin"))["nez"].cheese == 2


def test_a_chapter_that_sets_itself_off_is_lost_before_its_agenda_outgrows_a_save():
    moments = (Moment("tally", (fx.Tally("", 1), fx.Score()), repeats=True),) * 79
    asking = Moment("tally", (fx.Leap(),), repeats=True)
    hall = Hall("collin:a", moments=(asking, *moments)).run(tasks.Do(moments[0].effects))
    while hall.board.phase == "play":
        assert len(hall.match.state.agenda) <= LONGEST_AGENDA
        hall.do(Answer(0))
    assert not hall.board.won


def with_lessons(figures, *topics, **more):
    hall = Hall(figures, **more)
    lessons = {topic: Passage(topic, f"About {topic}.") for topic in topics}
    return hall.keep(chapter=replace(hall.match.state.chapter, lessons=lessons))


def test_chapter_one_begins_with_one_line_beside_the_mouse_and_no_lesson_is_a_page():
    game = Chapter(chapter=1)
    assert game.board.lesson and game.match.view(0).legal and not game.board.question
    lessons = {passage.title for passage in game.match.state.chapter.lessons.values()}
    assert lessons.isdisjoint(passage.title for passage in game.board.recap)
    assert Chapter(chapter=1, lessons=False).board.lesson is None


def test_lessons_come_one_at_a_time_each_once_beside_what_they_explain_and_go_when_a_player_acts():
    hall = with_lessons(
        "collin:a nez:a burr:3", "move", "battle", "power", "nook", things=(("c", "nook-trick"),)
    )
    hall.give("burr#1", conditions=("webbed",))
    shown = [hall.end().board.lesson for _ in range(4)]
    assert [(lesson.topic, lesson.figure or lesson.space) for lesson in shown] == [
        ("move", "nez"),
        ("battle", "burr#1"),
        ("power", "burr#1"),
        ("nook", "c"),
    ]
    assert hall.do(Move("b")).board.lesson is None and hall.end().board.lesson is None


def test_the_lesson_on_defence_stands_beside_the_dice_and_one_that_was_crowded_out_comes_later():
    hall = with_lessons("collin:a roach:a", "wheel", "defence")
    assert hall.end("DA", waits=True).board.lesson.topic == "wheel"
    assert hall.do(Answer(0)).end("DC", waits=True).board.lesson.topic == "defence"
    assert hall.board.question.about == "roll" and hall.do(Answer(0)).board.lesson is None


def test_no_lesson_comes_after_the_end():
    hall = with_lessons("collin:b", "idle", water="b", currents=("b!",)).end()
    assert (hall.board.phase, hall.board.lesson) == ("ending", None)


@pytest.mark.parametrize(
    ("kept", "players", "first", "seats"),
    [
        ({}, 3, 1, [1, 2, 0, 1]),
        ({"a": 1, "b": 1, "c": 1, "d": 0}, 2, 0, [1, 1, 1, 0]),
        ({"a": 1, "b": 1, "gone": 0}, 2, 1, [1, 1, 0, 0]),
        ({"a": 3, "b": 0, "c": 0}, 2, 0, [1, 0, 0, 1]),
        ({"a": 0, "b": 0, "c": 0, "d": 1}, 4, 0, [0, 3, 2, 1]),
    ],
)
def test_each_mouse_keeps_its_player_and_every_player_has_a_mouse(kept, players, first, seats):
    assert list(owners.deal(tuple("abcd"), kept, players, first).values()) == seats


def test_the_mice_option_says_who_plays_which_and_the_chapters_own_mice_fill_the_rest():
    assert Chapter(2, mice=" Filch : 2,lily:1,nez:2").seats == {"filch": 1, "nez": 1, "collin": 0, "tilda": 0}


@pytest.mark.parametrize("text", ["nez", "nez:0", "nez:5", "nez:1,nez:2", "brodie:1", "nez:1,"])
def test_the_mice_option_refuses_what_it_cannot_read(text):
    with pytest.raises(BadOption, match="collin:1,nez:2"):
        offer_of(GAME.id, 2, mice=text)


REARRANGED = (moves.Swap("filch", "collin"), moves.Entrust("tilda", 1))


@pytest.mark.parametrize(("ending", "chapter"), [(fx.Win(), 2), (fx.Lose(), 1)])
def test_players_keep_their_mice_in_the_sequel_whoever_goes_first(ending, chapter):
    game = Chapter(2, REARRANGED).run(tasks.Do((ending,)))
    sequel = options.sequel(game.match.setup.options, game.match.outcome)
    following = Chapter(2, first=1, **sequel.options)
    assert (following.match.setup.content.number, following.seats) == (chapter, game.seats)


def test_players_keep_their_mice_when_a_campaign_is_opened_on_another_evening():
    path = str(campaign.begin("Ours"))
    game = Chapter(2, REARRANGED, campaign=path).win()
    campaign.conclude(game.match.setup, game.match.state, game.match.id)
    following = Chapter(2, first=1, campaign=path)
    assert (following.match.setup.content.number, following.seats) == (2, game.seats)


def test_when_a_fifth_mouse_has_joined_the_first_four_go_on():
    game = Chapter(4, chapter=2, party="collin,nez,tilda,maginos")
    seats = game.seats
    game.run(tasks.Do((fx.Join("lily"), fx.Win())))
    assert Chapter(4, **options.sequel(game.match.setup.options, game.match.outcome).options).seats == seats


def test_at_the_end_of_a_campaigns_chapter_enough_cheese_buys_a_last_ability_that_is_kept():
    path = str(campaign.begin("Ours"))
    game = (
        Chapter(campaign=path).give("nez", cheese=gear.LEVEL_COSTS).give("tilda", cheese=gear.LEVEL_COSTS - 1)
    )
    before = game["nez"].abilities
    assert (game.win().board.question.about, game.board.question.mouse) == ("learn", "nez")
    assert game.pick("rummage").match.outcome.won and game["nez"].gains == ("rummage",)
    campaign.conclude(game.match.setup, game.match.state, game.match.id)
    assert Chapter(campaign=path)["nez"].abilities == (*before, "rummage")


def test_there_is_no_last_ability_after_a_loss_or_outside_a_campaign():
    lost = Chapter(campaign=str(campaign.begin("Ours"))).give("nez", cheese=9).run(tasks.Do((fx.Lose(),)))
    assert lost.match.outcome and Chapter().give("nez", cheese=9).win().match.outcome


@pytest.mark.parametrize(
    ("changes", "problem"),
    [
        ({"lesson": Lesson("move", "", "paw", space="z")}, 'no space "z"'),
        ({"things": (Thing("guardroom", "z", "pot"),)}, 'no space "z"'),
        ({"things": (Thing("kitchen", "a", "hut"),)}, 'no card "hut"'),
        ({"question": Question("roll", ROLL.label, (ROLL,), (0,))}, "dice to roll, and no attack"),
        ({"question": Question("meet", ROLL.label, (ROLL,), (0,), minions=("wasp",))}, 'no minion "wasp"'),
    ],
)
def test_a_board_that_names_what_is_not_there_is_unsound(changes, problem):
    assert problem in " ".join(map(str, Chapter().lay(**changes).match.view(0).problems(1)))


def test_on_the_last_page_a_full_wheel_waits_until_every_mouse_has_had_its_turn():
    hall = Hall("collin:a nez:a roach:3").lay(wheel=6, page=5).end()
    assert (hall.board.phase, hall.board.turn.mouse) == ("play", "nez")
    assert hall.end().board.phase == "ending"


def test_a_round_in_which_the_last_minion_fell_is_not_an_idle_one():
    hall = Hall("collin:a roach:b").deck().run(tasks.Wound("roach#1", 1)).end()
    assert (hall.board.wheel, hall.end().board.wheel) == (0, 1)


def test_a_fork_says_what_it_puts_on_the_wheel():
    forks = Fork("Help", effects=(fx.Wheel(2),)), Fork("Run")
    replies = Hall("collin:a").run(tasks.Narrate(Passage("Worm", "", forks=forks))).board.question.replies
    assert [str(reply.label) for reply in replies] == ["Help\n(2 cheese on the wheel)", "Run"]


def test_a_sergeant_comes_in_as_far_from_the_mice_as_he_can():
    assert Hall("collin:a").summon(sergeant=1)["sergeant#0"].at == "x"
