"""Judges each move by the mover's own dice, and never by what the others turned out to hold."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import cached_property
from itertools import pairwise

from games import bots
from games.progression import bluffing
from games.replays.replay import PlayedRound
from games.rules import Bid, Call, Move, Perspective, Raise, Reveal

EVEN = Fraction(1, 2)
# A blunder is a long shot, made when another move's chance was better by at least BETTER_BY. A bid
# might not be called, so its threshold is lower than a call's.
BETTER_BY = Fraction(2, 5)
LONG_SHOT_BID, LONG_SHOT_CALL = Fraction(1, 20), Fraction(1, 5)
# An exact call is good from this chance up. An exact count is seldom likelier, and it has a prize.
FAIR_CLAIM = Fraction(1, 4)


class Mark(StrEnum):
    BLUFF = "bluff"
    GOOD_CALL = "good-call"
    RISKY_CALL = "risky-call"
    BLUNDER = "blunder"


@dataclass(frozen=True)
class Note:
    """One move of a round that ended in a call. `view` is what the mover saw beforehand."""

    view: Perspective
    seat: int
    move: Move
    auto: bool
    reveal: Reveal

    @property
    def turn(self) -> int:
        return self.view.position.turn + 1

    @property
    def bid(self) -> Bid:
        """The bid that this move made or called."""
        return self.move if isinstance(self.move, Bid) else self.reveal.bid

    @property
    def chance(self) -> Fraction:
        """The chance that the bid was true, judged from the mover's dice."""
        return self.view.chance(self.bid)

    @property
    def found(self) -> int:
        """How many dice counted towards the bid at the time. A later bid may have ended wilds."""
        return self.view.position.ladder.count(sum(self.reveal.hands, ()), self.bid.face)

    @property
    def exact(self) -> bool:
        return isinstance(self.move, Call) and self.move.exact

    @property
    def true(self) -> bool:
        """Whether the bid was true, or for an exact call, whether it was exact."""
        return self.found == self.bid.quantity if self.exact else self.found >= self.bid.quantity

    @cached_property
    def mark(self) -> Mark | None:
        if self.auto:
            return None
        right = chance_of_being_right(self.view, self.move)
        if isinstance(self.move, Bid):
            if not bluffing.is_bluff(right):
                return None
            long_shot = not right or self._if_trusting(self.move) < LONG_SHOT_BID
        elif right >= (EVEN if self.move is Call.LIAR else FAIR_CLAIM) or right == max(
            self._options()
        ):
            return Mark.GOOD_CALL
        else:
            long_shot = right < (LONG_SHOT_CALL if self.move is Call.LIAR else LONG_SHOT_BID)
        if long_shot and any(other - right >= BETTER_BY for other in self._options()):
            return Mark.BLUNDER
        return Mark.BLUFF if isinstance(self.move, Bid) else Mark.RISKY_CALL

    def ask_hard(self) -> bots.Policy:
        """Hard's policy in this position.

        It takes about 1 ms, so ask only about the moves shown.
        """
        return bots.BOTS[bots.Level.HARD](self.view)

    def _if_trusting(self, bid: Bid) -> Fraction:
        """The bid's chance, assuming one extra die for each other seat that has bid this face."""
        backers = {made.seat for made in self.view.position.bids if made.bid.face == bid.face}
        return self.view.chance(Bid(bid.quantity - len(backers - {self.seat}), bid.face))

    def _options(self) -> Iterator[Fraction]:
        position = self.view.position
        moves: list[Move] = [*position.calls, *position.least_raises]
        return (chance_of_being_right(self.view, move) for move in moves)


def chance_of_being_right(view: Perspective, move: Move) -> Fraction:
    """The chance that this move would win if the cups were lifted straight after it."""
    if isinstance(move, Bid):
        return view.chance(move)
    bid = view.position.bids[-1].bid
    return view.chance_exactly(bid) if move.exact else 1 - view.chance(bid)


def notes(played: PlayedRound) -> Iterator[Note]:
    """Yield a note for each move. An uncalled round has none, as the odds would reveal its dice."""
    if reveal := played.reveal:
        for before, after in pairwise(played.steps):
            match after.event:
                case Raise(seat=seat, bid=bid, auto=auto):
                    yield Note(played.perspective(before, seat), seat, bid, auto, reveal)
                case Reveal(caller=seat, call=call, auto=auto):
                    yield Note(played.perspective(before, seat), seat, call, auto, reveal)
