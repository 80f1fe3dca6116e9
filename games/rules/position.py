from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from .errors import Foul, IllegalMove
from .events import Event, Exit, Raise, Reveal
from .ladder import Ladder
from .moves import Bid, Call, Hand, Move
from .presets import MAX_SEATS, MIN_SEATS, PALIFICO_SEATS, Rules


@dataclass(frozen=True)
class Position:
    """Everything that the whole table knows. Seats count from 0, clockwise.

    `turn` goes up by one with every roll, bid, call and leave. Between rounds `rolled` is false,
    and `opener` and `palifico` describe the round to come.
    """

    rules: Rules
    dice: tuple[int, ...]
    opener: int
    turn: int = 0
    round: int = 0
    rolled: bool = False
    palifico: bool = False
    bids: tuple[Raise, ...] = ()
    reveals: tuple[Reveal, ...] = ()
    exits: tuple[Exit, ...] = ()

    @classmethod
    def start(cls, rules: Rules, seats: int, opener: int) -> Self:
        if not MIN_SEATS <= seats <= MAX_SEATS or opener not in range(seats):
            raise ValueError(f"a match needs {MIN_SEATS} to {MAX_SEATS} seats, and one opens")
        return cls(rules, (rules.starting_dice,) * seats, opener)

    @cached_property
    def ladder(self) -> Ladder:
        opening = self.rules.ladder(sum(self.dice), self.palifico)
        return opening.after(made.bid for made in self.bids)

    @cached_property
    def bid(self) -> Bid | None:
        return self.bids[-1].bid if self.bids else None

    @property
    def raises(self) -> tuple[Bid, ...]:
        return self.ladder.raises(self.bid)

    @property
    def least_raises(self) -> tuple[Bid, ...]:
        return self.ladder.least_raises(self.bid)

    @property
    def exact_call(self) -> Call | None:
        """The exact call that this round allows, if any."""
        return None if self.palifico else self.rules.exact_call

    @property
    def calls(self) -> tuple[Call, ...]:
        """The calls that the seat to move may make."""
        if not self.bids:
            return ()
        return (Call.LIAR, self.exact_call) if self.exact_call else (Call.LIAR,)

    @cached_property
    def to_move(self) -> int | None:
        if not self.rolled:
            return None
        return self.seat_after(self.bids[-1].seat) if self.bids else self.opener

    @cached_property
    def reveal(self) -> Reveal | None:
        """The call that ended this round, or None. It lasts until the next roll."""
        if self.reveals and self.reveals[-1].round == self.round:
            return self.reveals[-1]
        return None

    @property
    def event(self) -> Event | None:
        """The bid, call or leave that led to this position, or None after a roll."""
        latest: tuple[Event, ...] = (*self.bids[-1:], *self.reveals[-1:], *self.exits[-1:])
        return next((event for event in latest if event.turn == self.turn), None)

    @property
    def just_out(self) -> list[Exit]:
        """The exits that the latest move caused, with the worst place first."""
        return [gone for gone in self.exits if gone.turn == self.turn]

    @cached_property
    def still_in(self) -> list[int]:
        return [seat for seat, count in enumerate(self.dice) if count]

    @cached_property
    def over(self) -> bool:
        return len(self.still_in) == 1

    @property
    def places(self) -> dict[int, int]:
        """The finishing place of each seat that is out, and of the winner once there is one."""
        order = [gone.seat for gone in self.exits] + (self.still_in if self.over else [])
        return {seat: len(self.dice) - index for index, seat in enumerate(order)}

    def exit_of(self, seat: int) -> Exit | None:
        return next((gone for gone in self.exits if gone.seat == seat), None)

    def seat_after(self, seat: int) -> int:
        """The next seat clockwise that still has dice."""
        still_in = self.still_in
        return next((other for other in still_in if other > seat), still_in[0])

    def after_roll(self) -> Self:
        if self.rolled or self.over:
            raise ValueError("dice are rolled only between rounds")
        return replace(self, turn=self.turn + 1, round=self.round + 1, rolled=True)

    def after_bid(self, seat: int, bid: Bid, auto: bool = False) -> Self:
        self._check_turn(seat)
        if foul := self.ladder.foul(self.bid, bid):
            raise IllegalMove(foul)
        made = Raise(self.turn + 1, seat, bid, auto, self.ladder.ends_wilds(bid))
        return replace(self, turn=made.turn, bids=(*self.bids, made))

    def after_call(
        self, seat: int, call: Call, hands: tuple[Hand, ...], auto: bool = False
    ) -> Self:
        self._check_turn(seat)
        if not self.bids:
            raise IllegalMove(Foul.NOTHING_TO_CALL)
        if call not in self.calls:
            raise IllegalMove(Foul.NO_SPOT_ON if call is Call.SPOT_ON else Foul.NO_CALZA)
        turn, most = self.turn + 1, self.rules.starting_dice
        reveal = Reveal(turn, self.round, self.ladder, self.bids, seat, call, hands, auto, most)
        dice, palifico = reveal.dice_after, self._brings_palifico(reveal)
        ended = replace(
            self, reveals=(*self.reveals, reveal), opener=reveal.at_stake, palifico=palifico
        )
        out = [Exit(turn, self.round, loser) for loser in reveal.losers if not dice[loser]]
        return ended._end_round(dice, *out)

    def after_move(self, seat: int, move: Move, hands: tuple[Hand, ...]) -> Self:
        """The position after a bid or a call. Only a call looks at the hands."""
        if isinstance(move, Bid):
            return self.after_bid(seat, move)
        return self.after_call(seat, move, hands)

    def after_leave(self, seat: int) -> Self:
        """The position after `seat` leaves. A round in play is cancelled, but a call stands."""
        if self.over or seat not in self.still_in:
            raise IllegalMove(Foul.ALREADY_OUT)
        gone = Exit(self.turn + 1, self.round, seat, left=True, cancelled_round=self.rolled)
        return self._end_round((*self.dice[:seat], 0, *self.dice[seat + 1 :]), gone)

    def _check_turn(self, seat: int) -> None:
        if not self.rolled:
            raise IllegalMove(Foul.NO_ROUND)
        if seat != self.to_move:
            raise IllegalMove(Foul.OUT_OF_TURN)

    def _brings_palifico(self, reveal: Reveal) -> bool:
        """Whether the seat that was wrong has dropped to one die for the first time."""
        if not self.rules.palifico or reveal.loser is None or reveal.keeps != 1:
            return False
        return all(len(earlier.hands[reveal.loser]) != 1 for earlier in self.reveals)

    def _end_round(self, dice: tuple[int, ...], *gone: Exit) -> Self:
        exits = (*self.exits, *gone)
        ended = replace(self, turn=self.turn + 1, rolled=False, bids=(), dice=dice, exits=exits)
        if not dice[self.opener]:
            return replace(ended, opener=ended.seat_after(self.opener), palifico=False)
        return ended if len(ended.still_in) >= PALIFICO_SEATS else replace(ended, palifico=False)
