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
    # This bid stopped 1s being wild for the rest of the round.
    ends_wilds: bool = False


@dataclass(frozen=True)
class Reveal:
    """A round that ended in a call, with every cup up. `ladder` is as it stood at the call."""

    turn: int
    round: int
    ladder: Ladder
    bids: tuple[Raise, ...]
    caller: int
    call: Call
    hands: tuple[Hand, ...]
    auto: bool = False
    starting_dice: int = STARTING_DICE

    def __hash__(self) -> int:
        """Hash only the turn and the hands, which is cheaper than every bid and as distinctive."""
        return hash((self.turn, self.hands))

    @cached_property
    def bid(self) -> Bid:
        return self.bids[-1].bid

    @property
    def bidder(self) -> int:
        return self.bids[-1].seat

    def ladder_at(self, made: Raise) -> Ladder:
        """The ladder that would have judged one of this round's bids, had it been called."""
        return self.ladder.after(each.bid for each in self.bids if each.turn <= made.turn)

    def found(self, face: int) -> int:
        """How many dice counted as `face` at the call. For an earlier bid, see `ladder_at`."""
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
        return self.count == self.bid.quantity if self.call.exact else not self.bid_held

    @cached_property
    def at_stake(self) -> int:
        """A bidder who was caught, or else the caller. It opens next, if it is still in."""
        return self.bidder if self.caller_was_right and not self.call.exact else self.caller

    @cached_property
    def loser(self) -> int | None:
        """The seat that loses a die for being wrong, or None after an exact call that was right."""
        return None if self.call.exact and self.caller_was_right else self.at_stake

    @property
    def at_risk(self) -> tuple[int, ...]:
        """The seats that the call concerns, whichever way it goes."""
        if self.call is Call.SPOT_ON:
            return tuple(seat for seat, hand in enumerate(self.hands) if hand)
        return self.caller, self.bidder

    @cached_property
    def losers(self) -> tuple[int, ...]:
        """Every seat that loses a die, clockwise from the caller."""
        if self.call is Call.SPOT_ON and self.caller_was_right:
            others = (*range(self.caller + 1, len(self.hands)), *range(self.caller))
            return tuple(seat for seat in others if self.hands[seat])
        return () if self.loser is None else (self.loser,)

    @cached_property
    def gainer(self) -> int | None:
        has_room = len(self.hands[self.caller]) < self.starting_dice
        return self.caller if self.calza and self.caller_was_right and has_room else None

    @cached_property
    def dice_after(self) -> tuple[int, ...]:
        """How many dice each seat has afterwards."""
        return tuple(
            len(hand) + (seat == self.gainer) - (seat in self.losers)
            for seat, hand in enumerate(self.hands)
        )

    @property
    def keeps(self) -> int:
        """How many dice the seat at stake has afterwards."""
        return self.dice_after[self.at_stake]


@dataclass(frozen=True)
class Exit:
    """A seat going out, by losing its last die or by leaving."""

    turn: int
    round: int
    seat: int
    left: bool = False
    cancelled_round: bool = False


Event = Raise | Reveal | Exit
