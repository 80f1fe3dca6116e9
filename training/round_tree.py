"""One two-player round with perfect recall, as arrays over every history of bids.

A history is a set of rungs, written as bits. Its size says which seat is to move, so each seat's
histories are numbered by dropping the lowest bit. Those that may still bid rung `r` are then the
first `open_to(r)`, and bidding it leads to the other seat's histories `ending_on(r)`.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy as np

from games.bots.hard.endgames import rungs
from games.bots.hard.rounds import Array
from games.rules import FACES, Hand, Ladder, Preset, Rules


class Plan(NamedTuple):
    """A number for each history and hand: in `calls` for calling, and in `bids` for each rung."""

    calls: Array
    bids: list[Array]

    @property
    def parts(self) -> list[Array]:
        return [self.calls, *self.bids]

    def normalised(self) -> "Plan":
        total = self.calls.copy()
        for part in self.bids:
            total[: len(part)] += part
        total[total == 0] = 1
        return Plan(self.calls / total, [part / total[: len(part)] for part in self.bids])


class Tree:
    def __init__(self, preset: Preset, dice: tuple[int, int]) -> None:
        self.dice, self.ladder = dice, Ladder(sum(dice), Rules(preset).wild)
        self.rungs = rungs(self.ladder)
        self.size = 1 << len(self.rungs) - 1
        rolls = [Counter(tuple(sorted(roll)) for roll in product(FACES, repeat=n)) for n in dice]
        self.hands: list[list[Hand]] = [list(counts) for counts in rolls]
        self.odds = [np.array(list(c.values()), np.float32) / c.total() for c in rolls]
        held = [
            np.array([[self.ladder.count(hand, bid.face) for hand in hands] for bid in self.rungs])
            for hands in self.hands
        ]
        quantities = np.array([bid.quantity for bid in self.rungs])[:, None]
        self._proven = [each >= quantities for each in held]
        true = held[0][:, :, None] + held[1][:, None] >= quantities[:, :, None]
        # This is the bidder's payoff when called, indexed by rung, the other's hand and its own.
        payoffs = np.where(true, 1, -1).astype(np.float32)
        self._payoffs = [payoffs.transpose(0, 2, 1), payoffs]

    def open_to(self, seat: int, rung: int) -> int:
        return 1 << rung - 1 if rung else 1 - seat

    def ending_on(self, seat: int, rung: int) -> slice:
        first = 1 << rung - 1 if rung else 0
        return slice(first, first + self.open_to(1 - seat, rung))

    def empty(self, seat: int) -> Plan:
        sizes = [self.size, *(self.open_to(seat, rung) for rung in range(len(self.rungs)))]
        calls, *bids = (np.zeros((size, len(self.hands[seat])), np.float32) for size in sizes)
        return Plan(calls, bids)

    def allowed(self, seat: int) -> Plan:
        """A mask of the legal moves, less any call on a bid that the caller's own dice prove."""
        plan = self.empty(seat)
        for rung, bid in enumerate(self.rungs):
            plan.bids[rung][:] = 1
            if seat == 0 and self.ladder.foul(None, bid):
                plan.bids[rung][0] = 0
            plan.calls[self.ending_on(seat, rung)] = ~self._proven[seat][rung]
        plan.calls[self.ending_on(seat, len(self.rungs) - 1)] = 1
        return plan

    def reach(self, seat: int, plan: Plan) -> list[Array]:
        """The chance of this seat's hand and bids, at each of either seat's histories."""
        reach = [np.zeros_like(plan.calls) for _ in range(2)]
        reach[0][0] = self.odds[seat]
        for rung, mover in product(range(len(self.rungs)), range(2)):
            before = reach[mover][: self.open_to(mover, rung)]
            after = before * plan.bids[rung] if mover == seat else before
            reach[1 - mover][self.ending_on(1 - mover, rung)] = after
        return reach

    def evaluate(self, seat: int, other: Plan, mine: Plan | None) -> tuple[Plan, Array]:
        """The value of each move and each history, when `seat` plays `mine` against `other`.

        If `mine` is None, the seat plays a best response.
        """
        reach, allowed = self.reach(1 - seat, other), self.allowed(seat) if mine is None else mine
        worth = Plan(np.zeros_like(allowed.calls), [])
        values = [np.zeros_like(allowed.calls) for _ in range(2)]
        for rung, payoffs in enumerate(self._payoffs[seat]):
            ours, theirs = self.ending_on(seat, rung), self.ending_on(1 - seat, rung)
            worth.calls[ours] = -reach[seat][ours] @ payoffs
            values[1 - seat][theirs] = (reach[1 - seat][theirs] * other.calls[theirs]) @ payoffs
        values[seat] = (
            worth.calls * mine.calls if mine else np.where(allowed.calls, worth.calls, -2)
        )
        for rung in reversed(range(len(self.rungs))):
            values[1 - seat][: self.open_to(1 - seat, rung)] += values[seat][
                self.ending_on(seat, rung)
            ]
            bid = values[1 - seat][self.ending_on(1 - seat, rung)]
            worth.bids.insert(0, bid)
            before = values[seat][: len(bid)]
            if mine:
                before += mine.bids[rung] * bid
            else:
                np.maximum(before, np.where(allowed.bids[rung], bid, -2), out=before)
        return worth, values[seat] if mine else values[0][:1]

    def best_response(self, seat: int, other: Plan) -> float:
        """The most that `seat` can make against `other`, where a win is 1 and a loss is -1."""
        _worth, (values,) = self.evaluate(seat, other, None)
        return float(values @ self.odds[seat])

    def exploitability(self, plans: list[Plan]) -> float:
        return sum(self.best_response(seat, plans[1 - seat]) for seat in range(2)) / 2

    def histories(self, seat: int, plan: Plan) -> Iterator[tuple[int, int, int]]:
        """Yield the number, bits and hand index of each history that the plan can reach."""
        for number, hand in np.argwhere(self.reach(seat, plan)[seat] > 0).tolist():
            yield number, number << 1 | (number.bit_count() + seat) % 2, hand
