"""Tables that play whole matches, in which Hard forms its impressions of the others."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from games.bots.hard import endgames, impressions, manners
from games.bots.hard.rounds import EXACT, Array, of_face, take
from games.bots.hard.sight import Sight, see
from games.rules import MAX_SEATS, MIN_SEATS, PALIFICO_SEATS, STARTING_DICE

from . import league
from .tables import SEATS, Deal, Role, Tables

# Hard always has seat 0, so its rival in a duel has this one.
RIVAL = 1
# This share of the rounds that could be Palifico are.
PALIFICO = 0.2

Dealer = Callable[[int, Generator], Deal]


class Changes(NamedTuple):
    """The chances that the players at a table change, which teach Hard not to trust too far."""

    # After each round, a league player may take up other habits.
    whim: float = 0
    # Or the counter may take its seat, and with it the impression that it has made.
    takeover: float = 0
    # A match ends when any seat goes out. The same players may start again, impressions and all.
    rematch: float = 0


class Matches(Tables):
    """Without `reading`, the networks are given no impressions."""

    def __init__(
        self, count: int, dealer: Dealer, changes: Changes, random: Generator, reading: bool = True
    ) -> None:
        super().__init__(dealer(count, random), random)
        self._dealer, self._changes, self.reading = dealer, changes, reading
        self.impressions = np.zeros((count, MAX_SEATS, *impressions.IMPRESSION), np.float32)
        self._start_round(self.rows, random.integers(self.seats), palifico=np.zeros(count, bool))

    def sight(self, rows: Array) -> Sight:
        """The movers' inputs.

        The counter knows Hard already, so it is shown the impression that it has made itself. It
        may also make the bids that Hard is kept from.
        """
        bidding, turn = self.bidding(rows), self.turn(rows, self.mover[rows])
        counter = self.deal.roles[rows, self.mover[rows]] == Role.COUNTER
        formed = self.from_the_mover(self.impressions, rows)
        formed[counter, 1] = formed[counter, 0]
        sight = impressions.see_with(bidding, turn, formed) if self.reading else see(bidding, turn)
        for_hard = manners.open_moves(sight, bidding, turn)
        return sight._replace(legal=np.where(counter[:, None], sight.legal, for_hard))

    def after_call(self, rows: Array, exact: Array | bool) -> tuple[Array, Array]:
        """Each seat's dice if the mover called now, and the seat that would open next."""
        at_stake, spared = self.called(rows, exact)
        staked, spot_on = (at_stake[:, None] == SEATS).astype(int), self.deal.spot_on[rows, None]
        change = np.where(spared[:, None], staked - spot_on, -staked)
        return (self.deal.dice[rows] + change).clip(0, STARTING_DICE), at_stake

    def step(self, moves: Array) -> None:
        """Make a move at every table, and start a new round wherever that was a call."""
        rows, _payoffs = self.play(moves)
        dice, opener = self.after_call(rows, moves[rows] == EXACT)
        self.deal.dice[rows] = dice
        self.impressions[rows] = impressions.updated(self.impressions[rows], self.tallies[rows])
        self._change_players(rows)
        self._seat_hard_in_solved_rounds(rows)

        over = (dice > 0).sum(axis=1) < self.seats[rows]
        self._start_match(rows[over])
        dice = self.deal.dice[rows]
        seats = (dice > 0).sum(axis=1)
        opener[over] = self.random.integers(seats[over])
        due = (of_face(dice, opener) == 1) & (seats >= PALIFICO_SEATS)
        self._start_round(rows, opener, due & (self.random.random(len(rows)) < PALIFICO))

    def _change_players(self, rows: Array) -> None:
        whim, takeover = self.random.random((2, len(rows), MAX_SEATS))
        row, seat = np.nonzero(whim < self._changes.whim)
        self.deal.habits[rows[row], seat] = league.recruit(len(row), self.random)
        simple = self.deal.roles[rows] == Role.LEAGUE
        row, seat = np.nonzero(simple & (takeover < self._changes.takeover))
        self.deal.roles[rows[row], seat] = Role.COUNTER

    def _seat_hard_in_solved_rounds(self, rows: Array) -> None:
        """Where Hard would play a solved round, seat a copy of it, as no rival can do better."""
        dice, deal = self.deal.dice[rows], self.deal
        small = (self.seats[rows] == MIN_SEATS) & (dice.sum(axis=1) <= endgames.MOST_SOLVED)
        calza = deal.exact[rows] & ~deal.spot_on[rows]
        deal.roles[rows[small & ~calza], RIVAL] = Role.HARD

    def _start_match(self, rows: Array) -> None:
        new, old = self._dealer(len(rows), self.random), take(self.deal, rows)
        stay = self.random.random(len(rows)) < self._changes.rematch
        new.roles[stay], new.habits[stay] = old.roles[stay], old.habits[stay]
        self.impressions[rows[~stay]] = 0
        for now, usual, values in zip(self.deal, self._usual, new, strict=True):
            now[rows] = usual[rows] = values
