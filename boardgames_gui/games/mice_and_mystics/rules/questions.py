"""The wording of each choice that the rules put to players."""

from boardgames_gui.core.sentences import Message, counted
from boardgames_gui.games.mice_and_mystics.rules.board import Reply

HERE = Message("Here")
GO_ON = Reply(Message("Go on"), "page")
KEEP_IT = Reply(Message("Into the pack"), "pack")
SELL_IT = Reply(Message("Swap for a cheese"), "cheese")
WEAR_IT = Reply(Message("Put it on"), "slot-body")
ROLL = Reply(Message("Roll!"), "roll")
NOT_NOW = Reply(Message("Not now"), "heart-empty")

WHICH_ACTS_FIRST = Message("Which acts first?")
WHO_IS_HERE = Message("Look who is here!")


def where_it_comes_in(minion: Message) -> Message:
    return Message("Where does {minion} come in?", minion=minion)


def which_way(minion: Message) -> Message:
    return Message("Which way does {minion} go?", minion=minion)


def where_to_return(mouse: Message) -> Message:
    return Message("{mouse} is free! Pick a stone to come back to.", mouse=mouse)


def where_to_land(mouse: Message) -> Message:
    return Message("Where does {mouse} land?", mouse=mouse)


def roll_to_hit(mouse: Message) -> Message:
    return Message("Roll the dice for {mouse}!", mouse=mouse)


def roll_to_defend(mouse: Message) -> Message:
    return Message("Roll shields for {mouse}!", mouse=mouse)


def what_to_learn(mouse: Message) -> Message:
    return Message("{mouse} has cheese enough for a new ability. Which?", mouse=mouse)


def which_boss_card(boss: Message) -> Message:
    return Message("Which of {boss}’s cards takes the wound?", boss=boss)


def wounds_are_coming(victim: Message, wounds: int) -> Message:
    return counted(
        "{victim} is about to take {count} wound.",
        "{victim} is about to take {count} wounds.",
        wounds,
        victim=victim,
    )


def whether_to_keep(mouse: Message) -> Message:
    return Message("{mouse} has found something!", mouse=mouse)


def what_to_discard(mouse: Message) -> Message:
    return Message("{mouse}’s pack is too full. What is left behind?", mouse=mouse)


def what_to_carry(mouse: Message) -> Message:
    return Message("Which card does {mouse} keep for the next chapter?", mouse=mouse)
