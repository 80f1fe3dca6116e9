"""Measures how exploitable Hard is, by training a "counter" network only to beat it."""

from dataclasses import dataclass
from functools import partial
from itertools import count

import numpy as np
from tqdm import trange

from games.bots import Policy, hard, medium
from games.bots.hard import endgames, impressions, network
from games.bots.hard.rounds import BIDS
from games.bots.hard.sight import Sight, turn_of
from games.rules import Perspective, Preset, Rules

from . import deals
from .learner import Learner, Lesson
from .matches import RIVAL, Changes, Matches
from .tables import Role, draw

TABLES = 1024
STAGE = 2000
# The next lesson begins when a stage improves the share of rounds won by less than this.
PROGRESS = 0.002
LESSONS = (
    Lesson(2e-3, 0.05, 0.5),
    Lesson(1e-3, 0.03, 1),
    Lesson(1e-3, 0.012, 1),
    Lesson(3e-4, 0.005, 1),
)
# A league player starts this share of the duels, and after each round may hand its seat to the
# counter. So the counter finds out what an honest name is worth.
STARTED_BY_LEAGUE, TAKEOVER = 0.2, 0.4


@dataclass(frozen=True)
class Counter:
    """The counter as a bot. For its first `feint` rounds it plays as Medium, to look honest."""

    rival: hard.Strategy
    weights: network.Weights
    feint: int = 0

    def __call__(self, view: Perspective) -> Policy:
        if len(view.position.reveals) < self.feint:
            return medium.policy(view)
        if solved := endgames.policy(self.rival.endgames, view):
            return solved
        sight = sight_of(view)
        return hard.as_policy(network.play(self.weights, sight), view, sight)


def sight_of(view: Perspective) -> Sight:
    """The counter's inputs in a real game. It is shown the impression that it has made itself."""
    made = impressions.around(view)
    made[:, 1] = made[:, 0]
    return impressions.see_with(*turn_of(view), made)


def train(rival: hard.Strategy, preset: Preset, seed: int) -> Counter:
    """Train a counter. It starts as the duel network, and plays the solved rounds as Hard does."""
    dealer = partial(deals.duels, Rules(preset), simple=STARTED_BY_LEAGUE, calza=0)
    tables = Matches(TABLES, dealer, Changes(takeover=TAKEOVER), np.random.default_rng(seed))
    learner, stages = Learner(tables, Role.COUNTER, start=rival.duel), count(1)
    won = 0.0
    for lesson in LESSONS:
        before = -1.0
        while won > before + PROGRESS:
            before, won = won, _play_stage(tables, learner, rival, lesson)
            print(f"Stage {next(stages)}: it won {won:.1%} of rounds, exploring", flush=True)
    return Counter(rival, learner.average.weights)


def _play_stage(tables: Matches, learner: Learner, rival: hard.Strategy, lesson: Lesson) -> float:
    moves, results = np.zeros(len(tables.rows), int), []
    for _ in trange(STAGE, leave=False, disable=None):
        simple, frozen = tables.to_move(Role.LEAGUE), tables.to_move(Role.HARD)
        moves[simple] = tables.league_moves(simple)
        moves[frozen] = draw(rival.play_duel(tables.sight(frozen)), tables.random)
        learner.choose(moves, lesson)
        learner.review(moves, 2 * lesson.rate)
        ended = np.flatnonzero((moves >= BIDS) & (tables.deal.roles[:, RIVAL] == Role.COUNTER))
        results.append(tables.payoffs(ended, exact=False)[:, RIVAL] > 0)
        tables.step(moves)
    return float(np.concatenate(results).mean())
