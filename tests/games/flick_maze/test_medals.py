"""Medals, the ghost, and the designer's score."""

from random import Random

import pytest
from msgspec.structs import replace

from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.people import People, Person
from boardgames_gui.core.records import Record
from boardgames_gui.games import find_game
from boardgames_gui.games.flick_maze import booklet, designers, ghosts, honours, notebook
from boardgames_gui.games.flick_maze.gifts import GIFTS
from boardgames_gui.games.flick_maze.honours import Award
from boardgames_gui.games.flick_maze.keepsake import Keepsake
from boardgames_gui.games.flick_maze.medals import MOST_STARS, chances, marks_for
from boardgames_gui.games.flick_maze.notebook import Ghost, Notebook, Whose, notebook_path, read_notebook
from boardgames_gui.games.flick_maze.physics.shot import Shot
from boardgames_gui.games.flick_maze.rules import moves
from boardgames_gui.games.flick_maze.rules.state import Player, State, Variant
from boardgames_gui.games.flick_maze.track.code import code_of
from boardgames_gui.games.flick_maze.track.file import read_track
from boardgames_gui.net.guest import GuestLink
from boardgames_gui.storage.worker import finish_everything
from tests.games.flick_maze.positions import best_shot
from tests.games.flick_maze.tracks import track_of
from tests.support.network import CODE
from tests.support.tables import table_of
from tests.support.window import wait_until

FULL = pytest.mark.full
ADA, BEN = Person("a", "Ada", "blue", "fox"), Person("b", "Ben", "pink", "cat")


def finished(steps):
    while True:
        try:
            next(steps)
        except StopIteration as end:
            return end.value


def solo_on(track):
    return State(track, Variant("solo", "finger", 1, False), (Player(0, "bounce", "bounce"),), 0)


def play_out(ada, exact=False):
    """Every flick scores."""
    while ada.state.phase != "over":
        ada.scene.acted.emit(0, moves.Flick(best_shot(ada.state, 0), ada.scene.props.game_ms(), exact=exact))
        ada.settle()
    finish_everything()
    return ada.scene.finale


def test_the_three_marks_always_differ_and_never_fall_as_a_lane_gets_easier():
    marks = [marks_for(percent / 100) for percent in range(0, 101, 2)]
    assert all(1 <= bronze < silver < gold <= MOST_STARS for bronze, silver, gold in marks)
    assert all(list(column) == sorted(column) for column in zip(*marks, strict=True))


def test_the_stated_hand_wins_silver_in_about_half_of_its_games():
    chance, share = Random(1), 0.3
    games = [
        sum(next((stars for stars in (5, 4, 3, 2, 1) if chance.random() < share), 0) for _ in range(8))
        for _ in range(2000)
    ]
    bronze, silver, gold = (sum(stars >= mark for stars in games) / 2000 for mark in marks_for(share))
    assert bronze > 0.99 and 0.48 < silver < 0.6 and gold < 0.05
    assert silver == pytest.approx(sum(chances(share)[marks_for(share).silver :]), abs=0.03)


def test_old_records_count_by_their_own_style_and_help_is_never_hidden():
    track = booklet.shipped_track("wiggle")

    def case(*games):
        records = [Record("Ada", "flick-maze", "m", 0, True, *game) for game in games]
        return finished(honours.case_of(track, records, "wiggle"))

    assert list(case((30, {"style": "finger"}))) == ["bronze"]
    assert list(case((30, {"style": "launcher", "strict": True}))) == ["bronze", "silver"]
    assert case((40, {"lane": 7})) == {}
    mixed = case((40, {}, ("hint",)), (30, {}, ("aid-bounce",)), (40, {}, ("little",)))
    assert list(mixed.values()) == [Award("bronze", False), Award("silver", True), Award("gold", True)]


def test_a_ghost_is_a_persons_own_and_follows_a_track_that_is_turned():
    state, turned = solo_on(track_of("sLs")), solo_on(track_of("sLs", heading=3, title="Other"))
    assert ghosts.whose(state, ADA.chair) == ghosts.whose(turned, ADA.chair) != ghosts.whose(state, BEN.chair)
    best = best_shot(state, 0)
    shots = [replace(best, power=best.power * share) for share in (0.3, 0.6, 0.85, 1)]
    offs = [ghosts.ghost_from(state, ADA.chair, shot).off for shot in shots]
    assert offs == sorted(offs, reverse=True) and offs[-1] < 35
    assert ghosts.ghost_from(state, ADA.chair, Shot(aim=60, power=1)) is None


def test_the_notebook_keeps_the_better_ghost_and_forgets_the_oldest(monkeypatch):
    monkeypatch.setattr(notebook, "MOST_GHOSTS", 2)
    book = Notebook()
    for lane, off in (("a", 9), ("b", 9), ("a", 5), ("b", 20), ("c", 1)):
        book = book.with_ghost(Ghost(Whose("", "", lane, "finger"), Shot(), off))
    assert [(ghost.whose.lane, ghost.off) for ghost in book.ghosts] == [("a", 5), ("c", 1)]


def test_the_best_shot_is_traced_runs_beside_the_next_and_is_there_in_the_next_game(ada):
    best = best_shot(ada.play("P").state, 0)
    ghost = ada.scene.solo.ghost
    assert not ghost.trace.points
    ada.pull(0, best).settle()
    stop = ada.scene.fit.at(ada.state.players[0].trail[-1].point)
    ada.pull(0, replace(best, power=0.9 * best.power))
    ada.time.pass_ms(ada.user.table.match.due - ada.state.now_ms + 300)
    ada.scene.show_time(ada.scene.props.game_ms())
    assert ghost.disc.isVisible() and (ghost.disc.pos() - stop).manhattanLength() < 1
    finish_everything()
    assert len(read_notebook(notebook_path()).ghosts) == 1
    assert (ada.play("P").scene.solo.ghost.trace.points[-1] - stop).manhattanLength() < 1


@pytest.mark.parametrize(
    ("author", "exact", "heading", "note", "to_beat"),
    [
        ("Ada", False, "A gold medal!", "You built it, so this is the score to beat!", 40),
        pytest.param(
            "Ada", True, "A gold medal, with help!", "With help, you beat the score of Ada!", 31, marks=FULL
        ),
        ("Zoë", False, "A gold medal!", "You beat the score of Zoë!", 31),
    ],
)
def test_only_the_designers_unaided_score_becomes_the_one_to_beat(ada, author, exact, heading, note, to_beat):
    path = booklet.keep(replace(track_of("sl", author=author), to_beat=31))
    assert ada.play("P", track=str(path)).scene.solo.ladder.to_beat.text == f"Beat {author}: 31 stars"
    finale = play_out(ada, exact)
    assert (finale.heading.text, finale.note.text, read_track(path).to_beat) == (heading, note, to_beat)
    assert str(ada.scene.controller.news(moves.Ranked(40), ada.scene.frame)).startswith(heading)
    ada.user.press("Play again")
    assert ada.scene.solo.ladder.to_beat.text == f"Beat {author}: {to_beat} stars"


def test_a_designer_is_known_by_their_name_or_by_where_it_was_built():
    family, track = People((ADA, BEN)), track_of("sl")
    here = Notebook(designs=(track.plan.fingerprint,))

    def who(author, book):
        chairs = (ADA.chair, BEN.chair, Chair("", "green"))
        return [
            c.title for c in chairs if designers.is_designer(c, replace(track, author=author), family, book)
        ]

    assert who("ada", Notebook()) == who("Ada", here) == ["Ada"]
    assert who("", Notebook()) == who("Zoë", Notebook()) == []
    assert who("", here) == ["Ada", "Ben", "Green"]
    friends, longer = track_of("sl", author="Zoë"), track_of("sls", author="Zoë")
    assert not designers.is_built_here(replace(friends, author=""), friends, Notebook())
    assert not designers.is_built_here(longer, friends, Notebook())
    assert designers.is_built_here(replace(longer, author="Me"), friends, Notebook())


def test_a_score_is_not_written_over_an_edit():
    played = track_of("sl")
    edited = booklet.keep(track_of("sls"))
    assert list(designers.write_score(played, 30, [edited])) == []
    assert read_track(edited) == track_of("sls")


def test_an_offered_or_kept_track_keeps_its_author_theme_and_score_beside_one_of_the_same_shape():
    booklet.keep(track_of("sl", author="Dad"))
    theirs = replace(track_of("sl", author="Zoë"), theme="space", to_beat=22)
    path = GIFTS.accept(code_of(theirs))["track"]
    assert read_track(booklet.own_folder() / path) == theirs
    for to_beat, is_offered in ((22, False), (30, True)):
        keepsake = Keepsake(replace(theirs, to_beat=to_beat))
        list(keepsake.look_among_own())
        assert keepsake.is_offered == is_offered
    keepsake.keep()
    assert sorted((own.author, own.to_beat) for _, own in booklet.own_tracks()) == [("Dad", 0), ("Zoë", 30)]


@FULL
def test_the_medal_is_spoken(heard, ada):
    ada.user.window.props.settings.change(voice=True)
    play_out(ada.play("P"))
    wait_until(lambda: any("A gold medal!" in line for line in heard.lines))


@FULL
def test_a_guest_keeps_a_ghost_at_their_own_machine(new_user, network):
    table, guest = table_of("O", game="flick-maze"), new_user()
    guest.window.join(GuestLink(network.relay(network.host(table)).address, "Ben", find_game, CODE))
    wait_until(lambda: guest.is_on("Lobby"))
    table.start()
    wait_until(lambda: guest.is_on("Play") and guest.page.board.panes.views and guest.scene.frame)
    shot = best_shot(guest.scene.state, 0)
    guest.scene.acted.emit(0, moves.Flick(shot, guest.scene.props.game_ms(), exact=False))
    wait_until(notebook_path().exists)
    assert [(g.whose.name, g.shot) for g in read_notebook(notebook_path()).ghosts] == [("Ben", shot)]
