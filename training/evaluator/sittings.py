"""Tables whose players stay for many rounds, so that their tells can be learned."""

import numpy as np
from numpy.random import Generator

from games.bots.hard.rounds import Array, Bidding
from games.bots.hard.sight import Turn
from games.evaluator.model import Situation
from games.rules import MAX_SEATS, PALIFICO_SEATS, STARTING_DICE, Preset, Rules
from training.tables import SEATS, Deal, Tables

from . import styles

SEAT_COUNTS = {2: 0.46, 3: 0.15, 4: 0.17, 5: 0.1, 6: 0.12}
PRESETS = {Preset.CLASSIC: 0.46, Preset.BEGINNER: 0.26, Preset.BAR: 0.28}
# These are the shares of tables that have an exact call, and of rounds that are Palifico.
EXACT, PALIFICO = 0.3, 0.08
# On average, the players stay for this many rounds for each seat at their table.
ROUNDS_A_SEAT = 3


class Sittings(Tables):
    """Each table keeps its rules and its number of seats. The dice are drawn for each round."""

    def __init__(self, count: int, random: Generator) -> None:
        super().__init__(_set_up(count, random), random)
        self.styles = styles.recruit((count, MAX_SEATS), random)
        self._earlier = np.zeros_like(self.tallies)
        self.deal_again(self.rows)

    def view(self, rows: Array, wait: Array) -> tuple[Bidding, Turn, Situation]:
        """What is known at each table to the seat whose turn is `wait` moves away."""
        seat = (self.mover[rows] + wait) % self.seats[rows]
        situation = Situation(
            self.clockwise(self._earlier, rows, seat),
            wait,
            self.deal.wild_until_bid[rows],
            self.deal.spot_on[rows],
            self.deal.dice[rows, seat] < STARTING_DICE,
        )
        return self.bidding(rows), self.turn(rows, seat), situation

    def deal_again(self, rows: Array) -> None:
        random, seats, deal = self.random, self.seats[rows], self.deal
        self._earlier[rows] += self.tallies[rows]
        self._recruit(rows[random.random(len(rows)) < 1 / (ROUNDS_A_SEAT * seats)])

        # Some rounds are a match's first, with every die still in play.
        early = random.uniform(0.05, 1.1, (len(rows), 1)).clip(max=1)
        dice = 1 + random.binomial(STARTING_DICE - 1, early, (len(rows), MAX_SEATS))
        deal.dice[rows] = dice * (seats[:, None] > SEATS)
        opener = random.integers(seats)
        palifico = (seats >= PALIFICO_SEATS) & (random.random(len(rows)) < PALIFICO)
        deal.dice[rows[palifico], opener[palifico]] = 1
        self._start_round(rows, opener, palifico)

    def _recruit(self, rows: Array) -> None:
        shape = len(rows), MAX_SEATS
        new = *styles.recruit(shape, self.random), styles.recruit_habits(shape, self.random)
        for old, values in zip((*self.styles, self.deal.habits), new, strict=True):
            old[rows] = values
        self._earlier[rows] = 0


def _set_up(count: int, random: Generator) -> Deal:
    seats = random.choice(list(SEAT_COUNTS), (count, 1), p=list(SEAT_COUNTS.values()))
    presets = random.choice(list(PRESETS), count, p=list(PRESETS.values()))
    ladders = [Rules(preset).ladder(0) for preset in presets]
    exact = random.random(count) < EXACT
    return Deal(
        dice=STARTING_DICE * (seats > SEATS),
        roles=np.zeros((count, MAX_SEATS), int),
        habits=styles.recruit_habits((count, MAX_SEATS), random),
        exact=exact,
        spot_on=exact & (random.random(count) < 0.5),
        **{
            term: np.array([getattr(ladder, term) for ladder in ladders])
            for term in ("wild", "one_face", "ones_high", "wild_until_bid")
        },
    )
