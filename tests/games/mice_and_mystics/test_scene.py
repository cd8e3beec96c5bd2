import errno
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPointF, Qt

from boardgames_gui.core.chairs import default_chairs
from boardgames_gui.core.errors import BadOption, CannotSave
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.match import Match
from boardgames_gui.core.offer import Offer
from boardgames_gui.core.ready import Ready
from boardgames_gui.core.saves import Saved, read_save, write_save
from boardgames_gui.core.sentences import verbatim
from boardgames_gui.core.simulate import play_out, simulate
from boardgames_gui.games import find_game
from boardgames_gui.games.mice_and_mystics import campaign
from boardgames_gui.games.mice_and_mystics.board_controls import OwnMouse
from boardgames_gui.games.mice_and_mystics.bot import MouseBot
from boardgames_gui.games.mice_and_mystics.content.tiles import Scenery
from boardgames_gui.games.mice_and_mystics.game import GAME
from boardgames_gui.games.mice_and_mystics.keys import Command
from boardgames_gui.games.mice_and_mystics.leaf import LeafButton
from boardgames_gui.games.mice_and_mystics.rules import moves
from boardgames_gui.games.mice_and_mystics.scene.floor import surface
from boardgames_gui.games.mice_and_mystics.tray_controls import HeldCard, Shelf
from boardgames_gui.stage import voice
from boardgames_gui.table.table import Table
from boardgames_gui.table.unfinished import unfinished_games
from tests.games.mice_and_mystics import probe
from tests.games.mice_and_mystics.positions import ROWS, Hall, Loaded
from tests.support.disk import fails_with
from tests.support.tables import chairs_of, offer_of
from tests.support.window import wait_until


def advice(user):
    wait_until(lambda: user.table.match.due is None)
    user.settle()
    return MouseBot(0, "hard", Random(0)).think(user.client.views[0], [], 0).action


def steps_to(user, action):
    """The spots to choose, one after another."""
    return probe.by_hand(user.scene.controller, 0, action)


def click(user, spot_id):
    middle = user.scene.spot(spot_id).place.center()
    places = (middle + QPointF(x, y) for y in range(0, 120, 12) for x in (0, 36, -36))
    about = user.scene.spot(spot_id).choose  # a figure may stand on part of a stone
    user.click(next(at for at in places if (spot := user.scene.spot_at(at)) and spot.choose is about))


def choose_by_keys(user, spot_id):
    user.steer_to(spot_id)
    user.key(Qt.Key.Key_Return)


@pytest.mark.parametrize("choose", [click, choose_by_keys])
def test_the_first_room_is_played_through_and_into_the_second(user, choose):
    user.play("P", game=GAME.id, seed=3)
    while user.table.match.state.board.face.id != "sewer":
        action, before = advice(user), user.table.match.actions
        for spot_id in steps_to(user, action):
            choose(user, spot_id)
        assert user.table.match.actions == before + 1
    assert "the closest mouse" in " ".join(user.page.sidebar.log.sentences)
    assert {"move", "battle", "explore"} <= set(user.table.match.state.taught)


def sit_in(user, hall, step="b"):
    user.play("P", game=GAME.id)
    user.table.match.state = hall.match.state
    user.client.act(0, moves.Move(step))
    user.client.undo()
    user.settle()
    user.scene.cancel()
    return user.scene


def test_one_press_walks_up_and_attacks_even_where_the_answer_to_the_walk_comes_late(user):
    sit_in(user, Hall("collin:a roach:d"))
    user.window.joined.open_to_network()  # a host answers only once a move is on its disk
    click(user, moves.Battle("roach#1"))
    assert user.client.is_waiting(0)
    assert [type(move.action) for move in user.table.match.moves[-2:]] == [moves.Move, moves.Battle]


def test_spaces_in_reach_show_their_cost_a_foe_its_odds_and_a_refusal_its_reason(user):
    scene = sit_in(user, Hall("lily:a rat:f", ledges="g"))
    assert [tag and tag.text for tag in map(scene.stones.lit.get, "bgf")] == ["1", "3", None]
    assert scene.stones.odds["rat#1"].text.endswith("%")
    user.hover(moves.Battle("rat#1"))
    assert len(scene.stones.line.points) == 2 and str(scene.tray.large.face.name) == "Rat"
    user.click(Command.EXPLORE)
    assert "Beat all the minions" in user.words()


def test_gear_is_dragged_between_pack_slots_and_a_near_mouse(user):
    scene = sit_in(user, Hall("collin:a nez:g").give("collin", pack=("acorn-helmet", "levitate")))
    user.drag(HeldCard(Shelf.PACK, 0, "acorn-helmet"), scene.party.mice["collin"].pos())
    user.settle()
    user.drag(HeldCard(Shelf.PACK, 0, "levitate"), scene.figures.items["nez"].pos())
    collin, nez = user.table.match.state.board.party
    assert ("acorn-helmet" in collin.worn, collin.pack, nez.pack) == (True, (), ("levitate",))


def test_a_save_in_the_middle_of_a_choice_resumes_there_after_the_story_so_far(user, tmp_path):
    match = Match(GAME, offer_of(GAME.id, 1, chapter=4, seed=2, party="filch,tilda,collin,nez").setup)
    next(
        _
        for _ in play_out(match, ["normal"])
        if (q := match.state.board.question) and q.about in ("keep", "answer", "boss")
    )
    write_save(path := tmp_path / "mid.bgsave", Saved(match, chairs_of("P")))
    user.window.open_file(path)
    user.press("Carry on")
    assert match.state.board.goal.text in str(user.scene.sheet.leaf.text)
    user.click(LeafButton.CLOSE)
    assert user.scene.controller.board.question == match.state.board.question
    user.click(moves.Answer(0))
    match.act(0, moves.Answer(0))
    assert user.table.match.state.board == match.state.board


def test_a_passage_is_read_aloud_only_where_there_is_a_voice(heard, user):
    for heard.presence in (voice.Presence.MISSING, voice.Presence.FOUND):
        user.window.narrator.voice.seek()
        user.play("P", game=GAME.id).click(Ready())
        user.settle()
        assert bool(user.scene.spot(LeafButton.READ_ALOUD)) == (heard.presence is voice.Presence.FOUND)
    user.click(LeafButton.READ_ALOUD)
    assert heard.lines[0].startswith("In Thistledown Castle")


def play_on(path, seed, time, **options):
    offer = Offer.of(GAME, 1, {"campaign": str(path), "difficulty": "easy", **options}, seed=seed)
    table = Table(offer, default_chairs(["hard"], 1), "instant", time)
    table._keeper.save = lambda: None  # only the end matters here
    table.start()
    while not table.match.outcome:
        time.ring_next()
    match = table.match
    table.close()
    return match


@pytest.mark.parametrize("last", [2, pytest.param(11, marks=pytest.mark.full)])
def test_a_campaign_is_played_from_its_file_and_the_mice_keep_what_they_earn(time, last):
    path, other = campaign.begin("../Us"), campaign.begin("Cousins")
    with pytest.raises(BadOption, match="as far as chapter 1"):
        play_on(path, 0, time, chapter=2)
    for seed in range(40):
        before = campaign.read_campaign(path)
        if before.chapters_won == last:
            break
        match = play_on(path, seed, time)
        assert (match.setup.content.number, match.setup.content.baggage) == (
            before.chapters_won + 1,
            before.baggage,
        )
        campaign.conclude(match.setup, match.state, match.id)  # as after a crash
        assert len(campaign.read_campaign(path).attempts) == seed + 1
    assert (
        before.chapters_won == last
        and before.baggage.keepsakes
        and "glow-worm" in before.baggage.achievements
    )
    assert campaign.read_campaign(other).attempts == ()


def test_a_kept_card_an_ability_and_an_earlier_choice_all_tell_in_a_later_chapter():
    (path,) = probe.FILES["campaign"]
    baggage, setup = campaign.read_campaign(path).baggage, offer_of(GAME.id, 1, campaign=str(path)).setup
    played = simulate(GAME, setup, ["normal"])
    start = Match(GAME, setup)
    start.act(0, Ready())
    collin = start.state.board.figure("collin")
    assert (collin.pack, collin.abilities) == ((baggage.keepsakes["collin"],), baggage.abilities["collin"])
    glim = played.state.chapter.passages["glim"].title
    alone = simulate(GAME, offer_of(GAME.id, 1, chapter=3).setup, ["normal"])
    assert [glim in [page.title for page in match.state.told] for match in (played, alone)] == [True, False]


def test_if_the_campaign_cannot_be_written_the_game_stays_saved(time, monkeypatch):
    table = Table(
        Offer.of(GAME, 1, {"campaign": str(campaign.begin("Us"))}, seed=1),
        default_chairs(["hard"], 1),
        "instant",
        time,
    )

    def full_disk(story, path):
        raise CannotSave(verbatim("Full."))

    with monkeypatch.context() as patch:
        patch.setattr(campaign, "keep", full_disk)
        table.start()
        while not table.match.outcome:
            time.ring_next()
        assert str(table.why_unsaved()) == "Full. The end of this game is not kept."
        table.close()
    (path,) = unfinished_games()
    Table.resume(read_save(path, find_game), path, time=time).start()
    ((_, story),) = campaign.own_campaigns()
    assert (len(story.attempts), unfinished_games()) == (1, [])


def test_a_campaign_from_elsewhere_never_replaces_chapters_that_were_played_here(user, tmp_path):
    story = campaign.read_campaign(probe.FILES["campaign"][0])
    lost = replace(story.attempts[-1], chapter=3, won=False)
    ours = replace(story, attempts=(*story.attempts, replace(lost, match="here")))
    theirs = replace(
        story, attempts=(*story.attempts, replace(lost, match="there"), replace(lost, match="again"))
    )
    own = campaign.keep(ours)
    for opened in (story, theirs, theirs):
        campaign.CAMPAIGN.write(tmp_path / "gift.micecampaign", opened)
        user.window.open_file(tmp_path / "gift.micecampaign")
    assert (campaign.read_campaign(own), "both are kept" in user.toast) == (ours, True)
    assert {kept.attempts for _, kept in campaign.own_campaigns()} == {ours.attempts, theirs.attempts}
    assert len(campaign.own_files()) == 2

    further = replace(ours, attempts=(*ours.attempts, replace(lost, match="later")))
    assert (campaign.adopt(further), campaign.read_campaign(own)) == ((own, False), further)


def test_a_campaign_that_cannot_be_read_just_now_is_not_started_afresh_beside_itself(monkeypatch):
    path = campaign.begin("Us")
    match = simulate(GAME, offer_of(GAME.id, 1, campaign=str(path)).setup, ["hard"])
    with monkeypatch.context() as patch, pytest.raises(CannotSave, match="may be this campaign"):
        patch.setattr(Path, "read_bytes", fails_with(errno.EIO))
        campaign.conclude(match.setup, match.state, match.id)
    assert campaign.own_files() == [path]


def test_hint_and_enter_play_the_very_move_that_was_hinted_even_from_a_card(user):
    user.play("P", game="mice-and-mystics", chapter=6, seed=5)
    hinted, match = [], user.table.match
    user.page.helps.hints.found.connect(lambda seat, action: hinted.append(action))
    while not {"Use", "Learn"} <= {type(action).__name__ for action in hinted}:
        assert wait_until(lambda: match.outcome or user.client.views[0].header.may_act) and not match.outcome
        user.settle()
        before = match.actions
        user.key("H")
        user.key(Qt.Key.Key_Return)
        assert match.actions == before + 1, hinted[-1]
        assert type(match.moves[-1].action) is type(hinted[-1])


def test_dice_wait_for_a_tap_anywhere_and_each_shield_lands_on_a_sword(user):
    scene = sit_in(user, Hall("collin:a rat:g"))
    user.click(moves.Battle("rat#1"))
    user.settle()
    assert [len(side.dice.shown) for side in (scene.dice.attack, scene.dice.defence)] == [3, 2]
    user.table.match.state = replace(user.table.match.state, chance=Loaded("DDCEC"))
    seen = set()
    scene.acting.fighting.roll = watching(scene.acting.fighting.roll, lambda: seen.add(cancelled(scene.dice)))
    user.click(QPointF(600, 700))
    user.settle()
    assert (2, 1) in seen and not scene.controller.board.minions


def watching(script, look):
    def watched(*arguments):
        for tween in script(*arguments):
            yield tween
            look()

    return watched


def cancelled(tray):
    """The swords, and those of them that have a shield on top."""
    shields = [shield.pos() for shield in tray.shields.shown]
    return len(tray.swords.shown), sum(sword.pos() in shields for sword in tray.swords.shown)


def test_with_the_setting_the_dice_roll_by_themselves(user):
    user.window.settings.change(dice_roll_themselves=True)
    sit_in(user, Hall("collin:a rat:g"))
    user.click(moves.Battle("rat#1"))
    assert wait_until(lambda: user.settle() or isinstance(user.table.match.moves[-1].action, moves.Answer))


def test_a_lesson_stands_beside_its_mouse_covers_no_figure_and_stops_nothing(user):
    scene = user.play("P", game=GAME.id, seed=3).scene
    while not isinstance(action := advice(user), moves.OfTheTurn):
        user.click(scene.controller.control_for(0, action))
    assert scene.lesson.isVisible() and "bright stone" in scene.lesson.text
    assert not any(scene.lesson.bubble.intersects(item.place) for item in scene.figures.items.values())
    click(user, next(move for move in user.client.views[0].actions if isinstance(move, moves.Move)))
    user.settle()
    assert not scene.lesson.isVisible()


def test_brodie_lies_asleep_in_his_room_until_he_is_met_and_then_towers_over_the_mice(user):
    scene = sit_in(
        user,
        hall := Hall(
            "collin:a", rows=("aabbccddeeBB", *ROWS[1:]), entries="lx", props=(Scenery("B", "prop-basket"),)
        ),
    )
    assert scene.acting.furnishings.sleeper.isVisible()
    hall.summon(brodie=1)
    scene.present(Frame({0: hall.match.view(0)}, 0, chairs_of("P")), at_once=True)
    cat, mouse = (scene.figures.items[figure].place.height() for figure in ("brodie#0", "collin"))
    assert not scene.acting.furnishings.sleeper.isVisible() and cat > 2.5 * mouse


def test_a_trap_lies_on_its_own_stone_in_front_of_a_full_crowd(user):
    hall = Hall("collin:a rat:p rat:p rat:p rat:p", traps="p").lay(traps=(("hall", "p"),))
    scene = sit_in(user, hall)
    (trap,) = scene.acting.furnishings.lying.shown
    assert surface(hall.board.face, "p").contains(trap.pos())
    assert all(item.zValue() < trap.zValue() for item in scene.figures.items.values())


def test_a_mouse_is_dragged_to_a_stone(user):
    scene = sit_in(user, Hall("collin:a"))
    user.drag(OwnMouse(), scene.spot(moves.Move("h")).place.center())
    assert user.table.match.state.board.figure("collin").at == "h"


def test_a_campaign_of_the_first_release_goes_on_with_the_mice_that_it_had():
    (path,) = probe.FILES["campaign"]
    before = campaign.read_campaign(path).attempts[-1].party
    assert offer_of(GAME.id, 2, campaign=str(path)).setup.content.party == before[:4]
