"""What a chapter can do with its words, its errands and its bosses."""

import pytest
from msgspec.structs import replace

from boardgames_gui.core.features import SECOND_BOOK
from boardgames_gui.core.match import Match
from boardgames_gui.core.ready import Ready
from boardgames_gui.games.mice_and_mystics import campaign, descriptions, targets
from boardgames_gui.games.mice_and_mystics.content import effects as fx
from boardgames_gui.games.mice_and_mystics.content import files
from boardgames_gui.games.mice_and_mystics.content.chapter import Fork, Line, Moment, Passage, Room
from boardgames_gui.games.mice_and_mystics.content.pages import page_of
from boardgames_gui.games.mice_and_mystics.game import GAME
from boardgames_gui.games.mice_and_mystics.planning import Plan
from boardgames_gui.games.mice_and_mystics.question_leaves import put_before_everyone
from boardgames_gui.games.mice_and_mystics.rules import events, tasks
from boardgames_gui.games.mice_and_mystics.rules.moves import Answer, Explore, Move, Search
from boardgames_gui.games.mice_and_mystics.rules.state import Attempt
from tests.games.mice_and_mystics.positions import Hall, refused
from tests.games.mice_and_mystics.test_story import Chapter
from tests.support.tables import offer_of

LINES = (
    Line("Nez.", by="nez"),
    Line("Lily.", by="lily", otherwise=True),
    Line("Nobody.", otherwise=True),
    Line("Wet.", needs=("rain",), unless=("hat",)),
    Line("Then {mouse} left."),
)


@pytest.mark.parametrize(
    ("party", "flags", "told"),
    [
        (["nez", "lily"], [], "Once. Nez. Then Tilda left."),
        (["lily"], ["rain"], "Once. Lily. Wet. Then Tilda left."),
        (["collin"], ["rain", "hat"], "Once. Nobody. Then Tilda left."),
    ],
)
def test_a_passage_has_the_lines_that_suit_the_party_and_its_deeds(party, flags, told):
    page = page_of(Passage("", "Once.", lines=LINES), party, flags, "Tilda")
    assert page.text == str(page.words) == told


def with_passage(hall, **passages):
    chapter = hall.match.state.chapter
    return hall.keep(chapter=replace(chapter, passages=chapter.passages | passages))


def test_the_ending_that_is_named_is_told_with_whoever_struck_the_last_blow():
    hall = Hall("collin:a nez:a spider:f", moments=(Moment("defeat", (fx.Win("hooray"),)),))
    with_passage(hall, hooray=Passage("Hooray", "{mouse} did it.")).run(tasks.Wound("spider#0", 9, "nez"))
    assert hall.board.won and hall.board.question.passage.text == "Nez did it."


def test_a_fork_is_offered_only_after_its_deed_and_the_one_taken_is_written_down():
    forks = Fork("Pat it", needs=("friend",)), Fork("Run", cost="a heart", effects=(fx.Mark("ran"),))
    hall = Hall("collin:a").run(tasks.Narrate(Passage("Dog", "Woof.", forks=forks)))
    assert [str(reply.label) for reply in hall.board.question.replies] == ["Run\n(a heart)"]
    state = hall.do(Answer(0)).match.state
    assert (state.flags, state.told[-1].chose, str(state.told[-1].words)) == (("ran",), "Run", "Woof.")


def test_the_price_of_a_choice_takes_no_last_heart_and_no_cheese_that_is_not_there():
    hall = Hall("collin:a nez:a").give("collin", wounds=3, cheese=3)
    hall.run(tasks.Do((fx.Hurt("party", spares=True), fx.Pay(2))))
    assert [(mouse.wounds, mouse.cheese) for mouse in hall.board.mice] == [(3, 1), (1, 0)]


def test_errands_come_before_the_goal_newest_first_until_they_are_done():
    visit, fetch = fx.Goal("Visit", "yard"), fx.Goal("Fetch", "drain")
    hall = Hall("collin:r", rooms={"yard": Room({})})
    main = hall.board.goal
    assert hall.run(tasks.Do((fx.Errand(visit), fx.Errand(fetch, "got")))).board.heading == "drain"
    assert (hall.run(tasks.Do((fx.Mark("got"),))).board.goal, hall.board.heading) == (visit, "yard")
    assert hall.do(Explore()).board.goal == main


def test_a_new_goal_drops_the_errands():
    errand, goal = fx.Errand(fx.Goal("Fetch", "drain"), "got"), fx.Goal("Run", "yard")
    assert Hall("collin:r").run(tasks.Do((errand, fx.Aim(goal)))).board.goal == goal


def test_a_room_is_shut_until_its_flag_is_marked():
    hall = Hall("collin:r", rooms={"yard": Room({}, needs=("key",))})
    assert refused(hall, Explore(), "way out")
    assert hall.run(tasks.Do((fx.Mark("key"),))).do(Explore()).board.face.id == "yard"


def test_the_story_puts_a_thing_down_and_takes_it_away():
    hall = Hall("collin:a").run(
        tasks.Do((fx.Put("c", "pot"), fx.Put("c", "teacup"), fx.Put("d", "pot", "yard")))
    )
    assert (hall.board.thing_at("c"), hall.board.thing_at("d")) == ("teacup", None)
    assert hall.run(tasks.Do((fx.Put("c"),))).board.things == (("yard", "d", "pot"),)


def test_a_boss_comes_back_in_its_next_phase_where_it_fell_and_the_room_is_not_clear():
    hall = Hall("collin:a spider:k", moments=(Moment("clear", (fx.Win(),)),)).amend(
        "spider", becomes="centipede"
    )
    hall.run(tasks.Wound("spider#0", 9, "collin"))
    assert (hall.places, hall.track, hall.board.won) == ("k", "collin centipede", False)


def test_a_minion_that_is_still_does_nothing_on_its_turn():
    hall = Hall("collin:a rat:b").amend("rat", powers=("still",)).end("DDDD")
    assert (hall.places, hall.attacks) == ("b", [])


def test_a_round_can_hang_on_a_minion_being_there():
    moments = (Moment("round", (fx.Cheese(1, "party"),), minion="cricket"),)
    cheese = [
        Hall(f"collin:a {kind}:3", moments=moments).end()["collin"].cheese for kind in ("cricket", "burr")
    ]
    assert cheese == [1, 0]


def test_a_summoned_minion_comes_in_on_the_stone_that_is_named():
    assert Hall("collin:a").run(tasks.Do((fx.Summon({"rat": 1}, space="u"),))).places == "u"


def test_the_hero_of_a_chapter_comes_too_for_the_player_with_fewest_mice():
    match = Match(GAME, offer_of(GAME.id, 3, chapter=4, party="collin,nez,tilda,lily").setup)
    assert str(descriptions.of_the_star(match.state.board)) == "Filch is needed, and will come too."
    for seat in range(3):
        match.act(seat, Ready())
    assert [(mouse.kind, mouse.seat) for mouse in match.state.board.party[3:]] == [("lily", 0), ("filch", 1)]
    assert len(Chapter(chapter=4).board.party) == 4


def campaign_of(*attempts):
    path = campaign.begin("Ours")
    made = tuple(Attempt(chapter, won, str(n), 0, "normal", ()) for n, (chapter, won) in enumerate(attempts))
    return str(campaign.keep(replace(campaign.read_campaign(path), attempts=made), path))


def test_the_try_after_a_loss_goes_on_from_it_and_gets_some_help():
    first, second = (Chapter(campaign=campaign_of(*before)) for before in ([], [(1, False)]))
    again = files.shipped_chapter(1).passages["again"].title
    assert [again in [told.title for told in game.told(events.Narrated)] for game in (first, second)] == [
        False,
        True,
    ]
    assert (first["nez"].cheese, second["nez"].cheese) == (0, 2)


def test_a_campaign_meets_reinforcements_unless_it_is_on_easy():
    def minions(**given):
        return len(Chapter(chapter=7, **given).told(events.Appeared))

    path, more = campaign_of((6, True)), sum(files.shipped_chapter(7).reinforcements.values())
    assert minions(campaign=path) - more == minions() == minions(campaign=path, difficulty="easy") and more


def test_only_the_second_book_turns_an_earlier_release_away():
    needs = [GAME.needs(offer_of(GAME.id, chapter=number).setup) for number in files.CHAPTERS]
    assert needs == [()] * 6 + [(SECOND_BOOK,)] * 5


def test_an_errand_that_only_marks_a_way_is_dropped_when_the_party_goes_another():
    hall = Hall("collin:r", rooms={"yard": Room({})})
    main = hall.board.goal
    assert hall.run(tasks.Do((fx.Errand(fx.Goal("Under", "drain")),))).do(Explore()).board.goal == main


def test_the_explore_button_never_leads_back_the_way_that_the_mice_came():
    hall = Hall("collin:r", rooms={"yard": Room({}), "pit": Room({})}).do(Explore()).lay(heading="pit")
    view = hall.lay(turn=replace(hall.board.turn, steps=0)).match.view(0)
    assert "hall" in targets.doors(view) and targets.way_on(view) is None


def test_a_bot_leaves_what_is_to_be_fetched_to_a_person_until_time_is_short():
    def step(page):
        hall = (
            Hall("collin:a nez:3").give("nez", seat=1).lay(page=page, goal=fx.Goal("", "hall", "reach", "c"))
        )
        return Plan(hall.board, hall.match.view(0).legal, True, people={1}).choose()

    assert (step(1), step(5)) == (Search(), Move("c"))


def test_a_screen_that_cannot_choose_still_shows_what_the_choices_are():
    board = Hall("collin:a").run(tasks.Narrate(Passage("Dog", forks=(Fork("Pat it"), Fork("Run"))))).board
    leaf = put_before_everyone(board, may_answer=False)
    assert [str(fork.label) for fork in leaf.elsewhere] == ["Pat it", "Run"] and not leaf.controls
