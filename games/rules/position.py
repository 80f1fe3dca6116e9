from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from .errors import Foul, IllegalMove
from .events import Event, Exit, Raise, Reveal
from .ladder import Ladder
from .moves import Bid, Call, Hand
from .presets import MAX_SEATS, MIN_SEATS, PALIFICO_SEATS, STARTING_DICE, Rules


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
        return cls(rules, (STARTING_DICE,) * seats, opener)

    @cached_property
    def ladder(self) -> Ladder:
        wild = self.rules.wild and not self.palifico
        return Ladder(sum(self.dice), wild, one_face=self.palifico)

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
    def calls(self) -> tuple[Call, ...]:
        """The calls that the seat to move may make."""
        if not self.bids:
            return ()
        return tuple(Call) if self.rules.calza and not self.palifico else (Call.LIAR,)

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
        turn = self.turn + 1
        return replace(self, turn=turn, bids=(*self.bids, Raise(turn, seat, bid, auto)))

    def after_call(
        self, seat: int, call: Call, hands: tuple[Hand, ...], auto: bool = False
    ) -> Self:
        self._check_turn(seat)
        if not self.bids:
            raise IllegalMove(Foul.NOTHING_TO_CALL)
        if call not in self.calls:
            raise IllegalMove(Foul.NO_CALZA)
        reveal = Reveal(self.turn + 1, self.round, self.ladder, self.bids, seat, call, hands, auto)
        staked = reveal.at_stake
        palifico = self.rules.palifico and reveal.keeps == 1 and not self._has_had_one_die(staked)
        ended = replace(self, reveals=(*self.reveals, reveal), opener=staked, palifico=palifico)
        return ended._end_round(staked, reveal.keeps, Exit(reveal.turn, self.round, staked))

    def after_leave(self, seat: int) -> Self:
        """The position after `seat` leaves. A round in play is cancelled, but a call stands."""
        if self.over or seat not in self.still_in:
            raise IllegalMove(Foul.ALREADY_OUT)
        gone = Exit(self.turn + 1, self.round, seat, left=True, cancelled_round=self.rolled)
        return self._end_round(seat, 0, gone)

    def _check_turn(self, seat: int) -> None:
        if not self.rolled:
            raise IllegalMove(Foul.NO_ROUND)
        if seat != self.to_move:
            raise IllegalMove(Foul.OUT_OF_TURN)

    def _has_had_one_die(self, seat: int) -> bool:
        return any(len(reveal.hands[seat]) == 1 for reveal in self.reveals)

    def _end_round(self, seat: int, keeps: int, exit_if_out: Exit) -> Self:
        dice = (*self.dice[:seat], keeps, *self.dice[seat + 1 :])
        exits = self.exits if keeps else (*self.exits, exit_if_out)
        ended = replace(self, turn=self.turn + 1, rolled=False, bids=(), dice=dice, exits=exits)
        if not dice[self.opener]:
            return replace(ended, opener=ended.seat_after(self.opener), palifico=False)
        return ended if len(ended.still_in) >= PALIFICO_SEATS else replace(ended, palifico=False)
