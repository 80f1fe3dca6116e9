from collections.abc import Iterable
from dataclasses import dataclass, field

from .moves import FACES, Bid, Hand, Move
from .perspective import Perspective
from .position import Position


@dataclass(frozen=True)
class State:
    """A match's full state, with every hidden hand. Viewers and bots get only a `perspective`.

    Each step returns a new state. A move against the rules raises IllegalMove.
    """

    position: Position
    hands: tuple[Hand, ...] = field(default=(), repr=False)

    def roll(self, hands: Iterable[Iterable[int]]) -> "State":
        """Start a round with these hands, in seat order. Raises ValueError if they do not fit."""
        cups = tuple(tuple(sorted(hand)) for hand in hands)
        sizes = tuple(len(hand) for hand in cups)
        if sizes != self.position.dice or any(die not in FACES for hand in cups for die in hand):
            raise ValueError("the hands do not fit the dice in play")
        return State(self.position.after_roll(), cups)

    def play(self, seat: int, move: Move, auto: bool = False) -> "State":
        if isinstance(move, Bid):
            return State(self.position.after_bid(seat, move, auto), self.hands)
        return State(self.position.after_call(seat, move, self.hands, auto))

    def leave(self, seat: int) -> "State":
        return State(self.position.after_leave(seat))

    def perspective(self, seat: int | None) -> Perspective:
        hand = self.hands[seat] if seat is not None and self.hands else ()
        return Perspective(self.position, seat, hand)
