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
from games.rules import FACES, Call, Hand, Ladder, Rules


class Plan(NamedTuple):
    """A number for each history and hand: in `calls` for each call, and in `bids` for each rung."""

    calls: list[Array]
    bids: list[Array]

    @property
    def parts(self) -> list[Array]:
        return [*self.calls, *self.bids]

    def with_parts(self, parts: list[Array]) -> "Plan":
        return Plan(parts[: len(self.calls)], parts[len(self.calls) :])

    def normalised(self) -> "Plan":
        total = np.zeros_like(self.calls[0])
        for part in self.parts:
            total[: len(part)] += part
        total[total == 0] = 1
        return self.with_parts([part / total[: len(part)] for part in self.parts])


class Verdicts(NamedTuple):
    """What a call would show, for each seat.

    `proven` marks the hands that prove each rung alone, and `possible` those that do not rule it
    out. `payoffs` is the bidder's payoff, indexed by the call, the rung, the other's hand and its
    own.
    """

    proven: list[Array]
    possible: list[Array]
    payoffs: list[Array]


class Tree:
    def __init__(self, rules: Rules, dice: tuple[int, int]) -> None:
        self.rules, self.dice, self.ladder = rules, dice, rules.ladder(sum(dice))
        self.calls = [Call.LIAR, Call.SPOT_ON] if rules.spot_on else [Call.LIAR]
        self.rungs = rungs(self.ladder)
        self.size = 1 << len(self.rungs) - 1
        rolls = [Counter(tuple(sorted(roll)) for roll in product(FACES, repeat=n)) for n in dice]
        self.hands: list[list[Hand]] = [list(counts) for counts in rolls]
        self.odds = [np.array(list(c.values()), np.float32) / c.total() for c in rolls]
        self._usual, self._plain = self._judge(self.ladder), self._judge(Ladder(sum(dice), False))
        bits = sum(self.ladder.ends_wilds(bid) << rung for rung, bid in enumerate(self.rungs))
        # This marks the histories in which a bid has stopped 1s being wild.
        self._wilds_ended = (np.arange(self.size) << 1 & bits) > 0

    def _judge(self, ladder: Ladder) -> Verdicts:
        held = [
            np.array([[ladder.count(hand, bid.face) for hand in hands] for bid in self.rungs])
            for hands in self.hands
        ]
        quantities = np.array([bid.quantity for bid in self.rungs])[:, None]
        over = held[0][:, :, None] + held[1][:, None] - quantities[:, :, None]
        survives = [over != 0 if call.exact else over >= 0 for call in self.calls]
        payoffs = np.where(survives, 1, -1).astype(np.float32)
        proven = [each >= quantities for each in held]
        possible = [held[seat] + self.dice[1 - seat] >= quantities for seat in range(2)]
        return Verdicts(proven, possible, [payoffs.transpose(0, 1, 3, 2), payoffs])

    def _called(self, seat: int, call: int, rung: int, histories: slice, reach: Array) -> Array:
        """What a call would pay `seat` for having bid `rung`, at each of these histories."""
        paid: Array = reach @ self._usual.payoffs[seat][call, rung]
        ended = self._wilds_ended[histories]
        paid[ended] = reach[ended] @ self._plain.payoffs[seat][call, rung]
        return paid

    def open_to(self, seat: int, rung: int) -> int:
        return 1 << rung - 1 if rung else 1 - seat

    def ending_on(self, seat: int, rung: int) -> slice:
        first = 1 << rung - 1 if rung else 0
        return slice(first, first + self.open_to(1 - seat, rung))

    def empty(self, seat: int) -> Plan:
        def zeros(histories: int) -> Array:
            return np.zeros((histories, len(self.hands[seat])), np.float32)

        bids = [zeros(self.open_to(seat, rung)) for rung in range(len(self.rungs))]
        return Plan([zeros(self.size) for _call in self.calls], bids)

    def allowed(self, seat: int) -> Plan:
        """A mask of the legal moves, less Liar on a bid that the caller's own dice prove."""
        plan = self.empty(seat)
        for rung, bid in enumerate(self.rungs):
            plan.bids[rung][:] = 1
            if seat == 0 and self.ladder.foul(None, bid):
                plan.bids[rung][0] = 0
            rows = self.ending_on(seat, rung)
            proven = self._plain.proven[seat][rung], self._usual.proven[seat][rung]
            for calls in plan.calls:
                calls[rows] = 1
            plan.calls[0][rows] = ~np.where(self._wilds_ended[rows, None], *proven)
        plan.calls[0][self.ending_on(seat, len(self.rungs) - 1)] = 1
        return plan

    def mannerly(self, seat: int) -> Plan:
        """A mask of the allowed moves, less the bids that the bidder's own dice rule out."""
        plan = self.allowed(seat)
        for rung, bids in enumerate(plan.bids):
            possible = self._plain.possible[seat][rung], self._usual.possible[seat][rung]
            bids *= np.where(self._wilds_ended[: len(bids), None], *possible)
        return plan

    def reach(self, seat: int, plan: Plan) -> list[Array]:
        """The chance of this seat's hand and bids, at each of either seat's histories."""
        reach = [np.zeros_like(plan.calls[0]) for _ in range(2)]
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
        worth = Plan([np.zeros_like(calls) for calls in allowed.calls], [])
        values = [np.zeros_like(allowed.calls[0]) for _ in range(2)]
        for call, rung in product(range(len(self.calls)), range(len(self.rungs))):
            ours, theirs = self.ending_on(seat, rung), self.ending_on(1 - seat, rung)
            worth.calls[call][ours] = -self._called(seat, call, rung, ours, reach[seat][ours])
            calling = reach[1 - seat][theirs] * other.calls[call][theirs]
            values[1 - seat][theirs] += self._called(seat, call, rung, theirs, calling)
        if mine:
            values[seat] = sum(map(np.multiply, worth.calls, mine.calls), values[seat])
        else:
            values[seat] = np.where(allowed.calls, worth.calls, -2).max(axis=0)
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
