from enum import Enum


class Foul(Enum):
    NO_ROUND = "no round is in play"
    OUT_OF_TURN = "it is another seat's turn"
    ALREADY_OUT = "that seat is no longer playing"
    NO_SUCH_BID = "a bid needs a face from 1 to 6 and a quantity from 1 to the dice in play"
    OPENS_ON_WILDS = "a round cannot open on wild 1s"
    NOT_A_RAISE = "a bid must be higher than the last one"
    NOTHING_TO_CALL = "there is no bid to call"


class IllegalMove(Exception):
    """A well-formed move that the rules forbid in this position."""

    def __init__(self, foul: Foul) -> None:
        super().__init__(foul.value)
        self.foul = foul
