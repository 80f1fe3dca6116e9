"""Plays many rounds at once, so that every step of training is a full batch."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from games.bots.hard import tells
from games.bots.hard.rounds import (
    BIDS,
    DIE_BACK,
    EXACT,
    FACES,
    QUANTITIES,
    Array,
    Bidding,
    held_in,
    of_face,
    take,
)
from games.bots.hard.sight import FADING, Turn, clues
from games.rules import MAX_SEATS, STARTING_DICE

from . import league

SEATS = np.arange(MAX_SEATS)


class Role(IntEnum):
    HARD = 0
    COUNTER = 1
    LEAGUE = 2


class Deal(NamedTuple):
    """The set-up of a batch of rounds. Empty seats come last, with no dice."""

    dice: Array
    roles: Array
    habits: Array
    exact: Array
    spot_on: Array
    wild: Array
    one_face: Array
    ones_high: Array
    wild_until_bid: Array


class Tables:
    """The rounds in play. A subclass decides what follows a call, and starts the next round."""

    def __init__(self, deal: Deal, random: Generator) -> None:
        count = len(deal.dice)
        self.deal, self.random, self.rows = deal, random, np.arange(count)
        # This keeps each table's own rules while it plays a Palifico round.
        self._usual = take(deal, self.rows)
        self.opener, self.mover, self.quantity, self.face = np.zeros((4, count), int)
        self.tallies = np.zeros((count, MAX_SEATS, *tells.TALLY), np.float32)
        self.held = np.zeros((count, MAX_SEATS, len(FACES)), int)
        self.memory = np.zeros((*self.held.shape, len(FADING)), np.float32)
        self.total, self.seats = np.zeros((2, count), int)
        self.wild = np.zeros(count, bool)
        self._roll(self.rows)

    def to_move(self, role: Role) -> Array:
        return np.flatnonzero(of_face(self.deal.roles, self.mover) == role)

    def bidding(self, rows: Array) -> Bidding:
        terms = self.total, self.wild, self.deal.one_face, self.deal.ones_high
        return take(Bidding(*terms, self.quantity, self.face), rows)

    def from_the_mover(self, values: Array, rows: Array) -> Array:
        return self.clockwise(values, rows, self.mover[rows])

    def clockwise(self, values: Array, rows: Array, first: Array) -> Array:
        """Reorder per-seat values into turn order, starting with the seat `first`."""
        seats = self.seats[rows, None]
        order = np.where(seats > SEATS, (first[:, None] + SEATS) % seats, SEATS)
        found: Array = values[rows[:, None], order]
        return found

    def turn(self, rows: Array, seat: Array) -> Turn:
        return Turn(
            self.held[rows, seat],
            self.clockwise(self.deal.dice, rows, seat),
            self.clockwise(self.memory, rows, seat),
            self.deal.exact[rows],
        )

    def league_moves(self, rows: Array) -> Array:
        mover = self.mover[rows]
        turn, habits = self.turn(rows, mover), self.deal.habits[rows, mover]
        return league.choose(self.bidding(rows), turn, habits, self.random)

    def tally(self, rows: Array, moves: Array) -> Array:
        """What these moves would show about their makers, once the cups are lifted."""
        before, seat = self.bidding(rows), (rows, self.mover[rows])
        bid = np.minimum(moves, BIDS - 1)
        quantity = of_face(before.candidates().reshape(-1, BIDS), bid) * (moves < BIDS)
        held, dice = self.held[seat], self.deal.dice[seat]
        return tells.tally(before, held, dice, quantity, bid // QUANTITIES)

    def called(self, rows: Array, exact: Array | bool) -> tuple[Array, Array]:
        """The seat at stake if the mover called now, and whether an exact call would spare it."""
        mover, seats = self.mover[rows], self.seats[rows]
        over = of_face(self.held[rows].sum(axis=1), self.face[rows]) - self.quantity[rows]
        return np.where(exact | (over >= 0), mover, (mover - 1) % seats), exact & (over == 0)

    def payoffs(self, rows: Array, exact: Array | bool) -> Array:
        """Each seat's payoff if the mover called now. The payoffs sum to zero."""
        mover, seats = self.mover[rows], self.seats[rows]
        at_stake, spared = self.called(rows, exact)
        back = DIE_BACK * (self.deal.dice[rows, mover] < STARTING_DICE)
        # When every other seat loses a die, the claimer's shares of those gains add up to 1.
        prize = np.where(self.deal.spot_on[rows], 1, back)
        change = np.where(spared, prize, -1)[:, None]
        return np.where(at_stake[:, None] == SEATS, change, -change / (seats[:, None] - 1))

    def play(self, moves: Array) -> tuple[Array, Array]:
        """Make a move at every table. Returns the rows whose round has ended, and their payoffs."""
        self.tallies[self.rows, self.mover] += self.tally(self.rows, moves)
        rows = np.flatnonzero(moves < BIDS)
        before, face = self.bidding(rows), moves[rows] // QUANTITIES
        quantity = of_face(before.candidates().reshape(-1, BIDS), moves[rows])
        seat = rows, self.mover[rows]
        self.memory[seat] = FADING * self.memory[seat] + clues(before, quantity, face)
        self.quantity[rows], self.face[rows] = quantity, face
        self.mover[rows] = (self.mover[rows] + 1) % self.seats[rows]
        self._end_wilds(rows[before.wild & self.deal.wild_until_bid[rows] & (face == 0)])
        ended = np.flatnonzero(moves >= BIDS)
        return ended, self.payoffs(ended, moves[ended] == EXACT)

    def _start_round(self, rows: Array, opener: Array, palifico: Array) -> None:
        self.deal.one_face[rows] = palifico
        for term in ("wild", "wild_until_bid", "exact"):
            getattr(self.deal, term)[rows] = getattr(self._usual, term)[rows] & ~palifico
        self._roll(rows)
        self.opener[rows] = self.mover[rows] = opener

    def _end_wilds(self, rows: Array) -> None:
        self.held[rows, :, 1:] -= self.held[rows, :, :1]
        self.wild[rows] = False

    def _roll(self, rows: Array) -> None:
        dice = self.deal.dice[rows]
        hands = self.random.multinomial(dice, [1 / 6] * 6)
        self.wild[rows] = self.deal.wild[rows]
        self.held[rows] = held_in(hands, self.wild[rows, None, None])
        self.total[rows], self.seats[rows] = dice.sum(axis=1), (dice > 0).sum(axis=1)
        self.memory[rows] = self.tallies[rows] = self.quantity[rows] = self.face[rows] = 0


def draw(shares: Array, random: Generator) -> Array:
    total = shares.cumsum(axis=1)
    drawn: Array = (total > random.random((len(total), 1)) * total[:, -1:]).argmax(axis=1)
    return drawn
