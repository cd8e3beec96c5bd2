"""How a table answers a move: always, and never by acting twice."""

from typing import Any

import msgspec

from boardgames_gui.core.errors import Refused
from boardgames_gui.core.helps import with_choice
from boardgames_gui.core.sentences import Message
from boardgames_gui.table.member import Member
from boardgames_gui.table.messages import Act, Answer, Undo
from boardgames_gui.table.party import Party
from boardgames_gui.table.runner import Runner

REMEMBERED_ANSWERS = 64


def answer_move(party: Party, runner: Runner | None, member: Member, request: Act | Undo) -> None:
    if request.id <= member.last_id:
        return member.tell(
            member.answers.get(request.id)
            or Answer.no(request.id, Message("That move was already answered."))
        )
    if runner:
        runner.notice_sleep()
        runner.catch_up()
    member.last_id = request.id
    answer = Answer.no(request.id, Message("Something went wrong in the host's program."))
    try:
        _play(party, runner, member, request)
        answer = Answer(request.id)
    except Refused as refusal:
        answer = Answer.no(request.id, refusal.message)
    finally:
        member.answers[request.id] = answer
        if len(member.answers) > REMEMBERED_ANSWERS:
            del member.answers[next(iter(member.answers))]
        member.tell(answer)


def _play(party: Party, runner: Runner | None, member: Member, request: Act | Undo) -> None:
    if not runner:
        raise Refused(Message("The game has not started yet."))
    if request.seat not in party.seats_of(member.id):
        raise Refused(Message("That is not your seat."))
    if not runner.running:
        raise Refused(Message("The game is paused."))
    if isinstance(request, Undo):
        return runner.schedule.undo(request.seat)
    try:
        action: Any = msgspec.json.decode(request.action, type=runner.match.game.types.action)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        cause = str(error)[:200]
        raise Refused(Message("That is not a move in this game: {cause}", cause=cause)) from None
    runner.act(request.seat, action)
    chairs = party.chairs  # so that the next match at this table starts with what they chose
    chairs[request.seat] = with_choice(chairs[request.seat], runner.match.game, action)
