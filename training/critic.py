"""Estimates the value of every move, seeing all the dice. Only training uses it, never Hard.

Seeing the dice lets one deal grade every legal move, and not only the one that was made.
"""

from collections.abc import Callable

import numpy as np

from games.bots.hard import network, tells
from games.bots.hard.rounds import BIDS, QUANTITIES, Array, of_face
from games.bots.hard.sight import Sight
from games.rules import MAX_SEATS

from .gradients import Adam, new_weights, slopes
from .league import Habits, Style
from .matches import Matches
from .tables import Role

Payoffs = Callable[[Array, Array | bool], Array]


class Critic:
    """A value network with two outputs for each bid: its value if false, and its value if true."""

    def __init__(self, tables: Matches, payoffs: Payoffs) -> None:
        rows = np.arange(len(tables.mover))
        sight, _true = _cups_up(tables, rows, tables.sight(rows))
        self._tables, self._payoffs = tables, payoffs
        self._adam = Adam(new_weights(sight, 2 * QUANTITIES, tables.random))
        # Keep each seat's last bid until its next turn, or the end of the round, shows its value.
        seats = len(rows), MAX_SEATS
        self._seen = [np.zeros(seats + each.shape[1:], each.dtype) for each in sight[:3]]
        self._output = np.full(seats, -1)

    def judge(self, rows: Array, sight: Sight) -> Array:
        """The estimated value of each move to the seat that is to move."""
        self._rows = rows
        self._sight, self._true = _cups_up(self._tables, rows, sight)
        if_false, if_true = np.split(network.run(self._adam.weights, self._sight).bids, 2, axis=2)
        bids = np.where(self._true, if_true, if_false).reshape(-1, BIDS)
        mover = self._tables.mover[rows]
        calls = np.zeros((len(rows), 2), np.float32)
        for exact, allowed in enumerate(sight.legal[:, BIDS:].T):
            calls[allowed, exact] = of_face(
                self._payoffs(rows[allowed], bool(exact)), mover[allowed]
            )
        return np.column_stack([bids, calls])

    def learn(self, worth: Array, moves: Array, rate: float) -> None:
        """Update the critic. Call this after `judge`.

        `worth` is the value of each turn that was judged, and `moves` is every table's next move.
        """
        tables, rows = self._tables, self._rows
        mover, ended = tables.mover[rows], np.flatnonzero(moves >= BIDS)
        known = np.full(self._output.shape, np.nan, np.float32)
        waiting = ended[(self._output[ended] >= 0).any(axis=1)]
        known[waiting] = self._payoffs(waiting, moves[waiting] > BIDS)
        known[rows, mover] = worth
        settled = np.nonzero((self._output >= 0) & ~np.isnan(known))
        if len(settled[0]):
            self._fit(settled, known[settled], rate)
            self._output[settled] = -1

        for store, values in zip(self._seen, self._sight, strict=False):
            store[rows, mover] = values
        bid = np.minimum(moves[rows], BIDS - 1)
        face, column = np.divmod(bid, QUANTITIES)
        output = (2 * face + of_face(self._true.reshape(-1, BIDS), bid)) * QUANTITIES + column
        self._output[rows, mover] = np.where(moves[rows] < BIDS, output, -1)
        self._output[ended] = -1

    def _fit(self, seats: tuple[Array, ...], worth: Array, rate: float) -> None:
        faces, table, standing = (store[seats] for store in self._seen)
        sight = self._sight._replace(faces=faces, table=table, standing=standing)
        layers = network.run(self._adam.weights, sight)
        chosen = np.arange(len(worth)), self._output[seats]
        errors = np.zeros((len(worth), 2 * BIDS), np.float32)
        errors[chosen] = layers.bids.reshape(errors.shape)[chosen] - worth
        by_output = errors.reshape(layers.bids.shape), np.zeros_like(layers.calls)
        self._adam.descend(slopes(self._adam.weights, sight, layers, *by_output), rate)


def _cups_up(tables: Matches, rows: Array, sight: Sight) -> tuple[Sight, Array]:
    """The inputs with the hidden dice and opponents added, and which candidate bids are true."""
    held, roles, habits, dice = (
        tables.from_the_mover(values, rows)
        for values in (tables.held, tables.deal.roles, tables.deal.habits, tables.deal.dice)
    )
    count, follower = held.sum(axis=1), held[:, 1]
    singles = (
        *(follower > number for number in range(3)),
        follower / 3,
        np.tanh((count - sight.candidates[:, :, 0] + 0.5) / 2),
        np.tanh((count - sight.candidates[:, :, 1] + 0.5) / 3),
        held[:, 2] / 3,
        of_face(held, tables.seats[rows] - 1) / 3,
    )
    looks = tables.bidding(rows).chances(sight.candidates[:, :, :4], follower, dice[:, 1])
    simple = (roles == Role.LEAGUE) & (dice > 0)
    style, *rest = Habits(*habits[:, 1].T)
    shown = tells.averages(tables.tallies[rows, tables.mover[rows]])[:, : len(tells.Tell)]
    table = (
        simple.sum(axis=1) / (tables.seats[rows] - 1),
        *(simple[:, 1] & (style == each) for each in Style),
        *(simple[:, 1] * habit * 2 for habit in rest),
        # The counter's moves so far will change the impression that it has made.
        *(shown.T / 2 * (roles[:, 0] == Role.COUNTER)),
    )
    faces = [sight.faces, np.stack(singles, axis=2, dtype=np.float32), looks]
    return sight._replace(
        faces=np.concatenate(faces, axis=2),
        table=np.concatenate([sight.table, np.stack(table, axis=1, dtype=np.float32)], axis=1),
    ), sight.candidates <= count[:, :, None]
