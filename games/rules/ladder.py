from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from typing import Self

from .errors import Foul
from .moves import FACES, WILD, Bid, Hand


@dataclass(frozen=True)
class Ladder:
    """The rules of one round: the order of its bids, and which dice count towards them.

    Code that bids, counts or works out odds asks the round's ladder and never the preset, so a
    Palifico round needs only a ladder of its own.
    """

    dice: int
    wild: bool
    one_face: bool = False
    # 1s rank directly above the same number of sixes.
    ones_high: bool = False
    # A bid on 1s stops them being wild for the rest of the round.
    wild_until_bid: bool = False

    @property
    def halves_ones(self) -> bool:
        """Whether a bid on 1s needs only half as many dice. If so, a round cannot open on them."""
        return self.wild and not self.ones_high

    @property
    def wilds_ended(self) -> bool:
        """Whether 1s were wild earlier in this round, and a bid on them has put an end to that."""
        return self.wild_until_bid and not self.wild

    @property
    def at_the_roll(self) -> Self:
        return self.after([])

    def ends_wilds(self, bid: Bid) -> bool:
        return self.wild_until_bid and self.is_wild(bid.face)

    def after(self, bids: Iterable[Bid]) -> Self:
        """This round's ladder at the moment when these bids, and no others, have been made."""
        if not self.wild_until_bid:
            return self
        return replace(self, wild=all(bid.face != WILD for bid in bids))

    def rung(self, bid: Bid) -> tuple[int, int]:
        """The key that sorts bids. Where 1s are halved, k of them rank just above 2k sixes."""
        if bid.face == WILD and self.halves_ones:
            return 2 * bid.quantity, 7
        if bid.face == WILD and self.ones_high:
            return bid.quantity, 7
        return bid.quantity, bid.face

    def foul(self, last: Bid | None, bid: Bid) -> Foul | None:
        """Why `bid` may not follow `last`, or None if it may."""
        if bid.face not in FACES:
            return Foul.NO_SUCH_FACE
        if not 1 <= bid.quantity <= self.dice:
            return Foul.NO_SUCH_QUANTITY
        if last is None:
            return Foul.OPENS_ON_WILDS if bid.face == WILD and self.halves_ones else None
        if self.one_face and bid.face != last.face:
            return Foul.FACE_IS_FIXED
        return Foul.NOT_A_RAISE if self.rung(bid) <= self.rung(last) else None

    def raises(self, last: Bid | None) -> tuple[Bid, ...]:
        """Every bid that may follow `last`, lowest first."""
        return _raises(self, last)

    def least_raises(self, last: Bid | None) -> tuple[Bid, ...]:
        """The lowest legal raise on each face that has one."""
        return _least_raises(self, last)

    def is_wild(self, die: int) -> bool:
        return self.wild and die == WILD

    def matches(self, die: int, face: int) -> bool:
        return die == face or self.is_wild(die)

    def count(self, hand: Hand, face: int) -> int:
        return sum(self.matches(die, face) for die in hand)


@cache
def _raises(ladder: Ladder, last: Bid | None) -> tuple[Bid, ...]:
    bids = (Bid(quantity, face) for quantity in range(1, ladder.dice + 1) for face in FACES)
    return tuple(sorted((bid for bid in bids if not ladder.foul(last, bid)), key=ladder.rung))


@cache
def _least_raises(ladder: Ladder, last: Bid | None) -> tuple[Bid, ...]:
    return tuple({bid.face: bid for bid in reversed(ladder.raises(last))}.values())
