"""The public events of a match. `turn` is the step of the match at which each happened."""

from dataclasses import dataclass
from functools import cached_property

from .ladder import Ladder
from .moves import Bid, Call, Hand
from .presets import STARTING_DICE


@dataclass(frozen=True)
class Raise:
    turn: int
    seat: int
    bid: Bid
    auto: bool = False


@dataclass(frozen=True)
class Reveal:
    """A round that ended in a call, with every cup up."""

    turn: int
    round: int
    ladder: Ladder
    bids: tuple[Raise, ...]
    caller: int
    call: Call
    hands: tuple[Hand, ...]
    auto: bool = False

    def __hash__(self) -> int:
        """Hash only the turn and the hands, which is cheaper than every bid and as distinctive."""
        return hash((self.turn, self.hands))

    @cached_property
    def bid(self) -> Bid:
        return self.bids[-1].bid

    @property
    def bidder(self) -> int:
        return self.bids[-1].seat

    def found(self, face: int) -> int:
        return sum(self.ladder.count(hand, face) for hand in self.hands)

    @cached_property
    def matching(self) -> list[int]:
        """The dice that count towards the bid, in seat order."""
        return [
            die for hand in self.hands for die in hand if self.ladder.matches(die, self.bid.face)
        ]

    @cached_property
    def count(self) -> int:
        return len(self.matching)

    @property
    def bid_held(self) -> bool:
        return self.count >= self.bid.quantity

    @property
    def calza(self) -> bool:
        return self.call is Call.CALZA

    @property
    def caller_was_right(self) -> bool:
        return self.count == self.bid.quantity if self.calza else not self.bid_held

    @cached_property
    def at_stake(self) -> int:
        """The one seat whose dice the call may change. It opens next, if it is still in."""
        return self.bidder if self.caller_was_right and not self.calza else self.caller

    @cached_property
    def loser(self) -> int | None:
        """The seat that loses a die, or None after a correct Calza."""
        return None if self.calza and self.caller_was_right else self.at_stake

    @cached_property
    def keeps(self) -> int:
        """How many dice the seat at stake has afterwards."""
        had = len(self.hands[self.at_stake])
        return min(had + 1, STARTING_DICE) if self.loser is None else had - 1

    @cached_property
    def gainer(self) -> int | None:
        return self.at_stake if self.keeps > len(self.hands[self.at_stake]) else None


@dataclass(frozen=True)
class Exit:
    """A seat going out, by losing its last die or by leaving."""

    turn: int
    round: int
    seat: int
    left: bool = False
    cancelled_round: bool = False


Event = Raise | Reveal | Exit
