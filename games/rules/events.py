"""What the whole table has seen happen. `turn` is the step of the match at which it did."""

from dataclasses import dataclass

from .ladder import Ladder
from .moves import Bid, Hand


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
    hands: tuple[Hand, ...]
    auto: bool = False

    @property
    def bid(self) -> Bid:
        return self.bids[-1].bid

    @property
    def bidder(self) -> int:
        return self.bids[-1].seat

    def found(self, face: int) -> int:
        return sum(self.ladder.count(hand, face) for hand in self.hands)

    @property
    def matching(self) -> list[int]:
        """The dice that count towards the bid, in seat order."""
        return [
            die for hand in self.hands for die in hand if self.ladder.matches(die, self.bid.face)
        ]

    @property
    def count(self) -> int:
        return len(self.matching)

    @property
    def bid_held(self) -> bool:
        return self.count >= self.bid.quantity

    @property
    def loser(self) -> int:
        return self.caller if self.bid_held else self.bidder


@dataclass(frozen=True)
class Exit:
    """A seat going out, by losing its last die or by leaving."""

    turn: int
    round: int
    seat: int
    left: bool = False
    cancelled_round: bool = False
