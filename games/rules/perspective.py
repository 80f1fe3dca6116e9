from dataclasses import dataclass, field
from fractions import Fraction

from . import odds
from .moves import Bid, Hand
from .position import Position


@dataclass(frozen=True)
class Perspective:
    """Everything that one viewer may know. It cannot hold anyone else's hidden dice.

    A spectator has no seat, and a seat has no hand between rounds or once it is out.
    """

    position: Position
    seat: int | None = None
    hand: Hand = field(default=(), repr=False)

    @property
    def my_turn(self) -> bool:
        return self.seat is not None and self.seat == self.position.to_move

    @property
    def unseen(self) -> int:
        return sum(self.position.dice) - len(self.hand)

    def held(self, face: int) -> int:
        return self.position.ladder.count(self.hand, face)

    def needed(self, bid: Bid) -> int:
        """How many of the unseen dice must match for `bid` to be true."""
        return max(bid.quantity - self.held(bid.face), 0)

    def chance(self, bid: Bid) -> Fraction:
        """The chance that `bid` is true, judged from this hand alone."""
        each = odds.match_chance(self.position.ladder, bid.face)
        return odds.at_least(self.needed(bid), self.unseen, each)

    def chance_exactly(self, bid: Bid) -> Fraction:
        """The chance that an exact call on `bid` is right, judged from this hand alone."""
        return self.chance(bid) - self.chance(Bid(bid.quantity + 1, bid.face))
