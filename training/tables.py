"""Plays many rounds at once. A round that ends is dealt again, so every step is a full batch."""

from collections.abc import Callable
from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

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
from games.bots.hard.sight import FADING, Sight, Turn, clues, see
from games.rules import MAX_SEATS, STARTING_DICE

from . import league

SEATS = np.arange(MAX_SEATS)


class Role(IntEnum):
    HARD = 0
    COUNTER = 1
    LEAGUE = 2


class Deal(NamedTuple):
    """The set-up of a batch of rounds. Seat 0 opens, and empty seats come last, with no dice."""

    dice: Array
    roles: Array
    habits: Array
    exact: Array
    spot_on: Array
    wild: Array
    one_face: Array
    ones_high: Array
    wild_until_bid: Array


Dealer = Callable[[int, Generator], Deal]


class Tables:
    def __init__(self, count: int, dealer: Dealer, random: Generator) -> None:
        self.dealer, self.random = dealer, random
        self.deal = dealer(count, random)
        self.mover, self.quantity, self.face = np.zeros((3, count), int)
        self.held = np.zeros((count, MAX_SEATS, len(FACES)), int)
        self.memory = np.zeros((*self.held.shape, len(FADING)), np.float32)
        self.total, self.seats = np.zeros((2, count), int)
        self.wild = np.zeros(count, bool)
        self._roll(np.arange(count))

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

    def sight(self, rows: Array) -> Sight:
        return see(self.bidding(rows), self.turn(rows, self.mover[rows]))

    def league_moves(self, rows: Array) -> Array:
        seat = rows, self.mover[rows]
        dice, habits = self.deal.dice[seat], self.deal.habits[seat]
        return league.choose(self.bidding(rows), self.held[seat], dice, habits, self.random)

    def payoffs(self, rows: Array, exact: Array | bool) -> Array:
        """Each seat's payoff if the mover called now. The payoffs sum to zero."""
        mover, seats = self.mover[rows], self.seats[rows]
        over = of_face(self.held[rows].sum(axis=1), self.face[rows]) - self.quantity[rows]
        at_stake = np.where(exact | (over >= 0), mover, (mover - 1) % seats)
        back = DIE_BACK * (self.deal.dice[rows, mover] < STARTING_DICE)
        # When every other seat loses a die, the claimer's shares of those gains add up to 1.
        prize = np.where(self.deal.spot_on[rows], 1, back)
        change = np.where(exact & (over == 0), prize, -1)[:, None]
        return np.where(at_stake[:, None] == SEATS, change, -change / (seats[:, None] - 1))

    def play(self, moves: Array) -> tuple[Array, Array]:
        """Make a move at every table. Returns the rows whose round has ended, and their payoffs."""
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

    def deal_again(self, rows: Array) -> None:
        for old, new in zip(self.deal, self.dealer(len(rows), self.random), strict=True):
            old[rows] = new
        self._roll(rows)

    def _end_wilds(self, rows: Array) -> None:
        self.held[rows, :, 1:] -= self.held[rows, :, :1]
        self.wild[rows] = False

    def _roll(self, rows: Array) -> None:
        dice = self.deal.dice[rows]
        hands = self.random.multinomial(dice, [1 / 6] * 6)
        self.wild[rows] = self.deal.wild[rows]
        self.held[rows] = held_in(hands, self.wild[rows, None, None])
        self.total[rows], self.seats[rows] = dice.sum(axis=1), (dice > 0).sum(axis=1)
        self.memory[rows] = self.mover[rows] = self.quantity[rows] = self.face[rows] = 0


def draw(shares: Array, random: Generator) -> Array:
    total = shares.cumsum(axis=1)
    drawn: Array = (total > random.random((len(total), 1)) * total[:, -1:]).argmax(axis=1)
    return drawn
