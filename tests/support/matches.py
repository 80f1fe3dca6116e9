"""Whole random matches, played on the rules alone."""

from functools import cache
from itertools import product
from random import Random

from hypothesis import strategies as st

from games.rules import CLASHES, FACES, OPTIONS, Position, Preset, Rules
from games.rules.state import State

CLASSIC, BEGINNER = Rules(Preset.CLASSIC), Rules(Preset.BEGINNER)
BAR, SPOT_ON = Rules(Preset.BAR), Rules(spot_on=True)
COMBINATIONS = [dict(zip(OPTIONS, choices, strict=True)) for choices in product(*OPTIONS.values())]
EVERY_RULE_SET = [
    Rules(**each) for each in COMBINATIONS if not any(each[a] and each[b] for a, b in CLASHES)
]


def choices_for(seed):
    """A host's presses that go through each preset and variant as the seed counts up."""
    exact = [{"calza": True}, {"spot_on": True}, {"calza": True}, {}][seed % 4]
    preset, dice = list(Preset)[seed % 3], [5, 3, 4, 2, 3, 2, 5][seed % 7]
    return presses_for(Rules(preset, palifico=seed % 5 != 2, starting_dice=dice, **exact))


def presses_for(rules):
    """What a host presses to choose these rules."""
    words = {True: "on", False: "off"}
    return [f"{option} {words.get(value, value)}" for option, value in rules.unusual.items()]


def rolled(*hands, rules=CLASSIC, opener=0):
    """A round about to open, with hands written as digits: rolled("44123", "45662")."""
    position = Position(rules, tuple(map(len, hands)), opener)
    return State(position).roll(map(int, hand) for hand in hands)


def random_hands(dice, random):
    return [tuple(random.choices(FACES, k=count)) for count in dice]


def random_move(position, random):
    if not position.raises or (position.bid and random.random() < 0.35):
        return random.choice(position.calls)
    return random.choice(position.raises[: random.choice([3, 12, 200])])


def random_match(rules, seats, seed):
    """Every state of one match, with the odd leaver."""
    random = Random(seed)
    states = [State(Position.start(rules, seats, random.randrange(seats)))]
    while not (state := states[-1]).position.over:
        position = state.position
        if position.round and random.random() < 0.01:
            states.append(state.leave(random.choice(position.still_in)))
        elif position.to_move is None:
            states.append(state.roll(random_hands(position.dice, random)))
        else:
            states.append(state.play(position.to_move, random_move(position, random)))
    return states


@cache
def a_match_of_each_kind():
    """A random match for every rule set and every number of seats."""
    kinds = enumerate(product(EVERY_RULE_SET, range(2, 7)))
    return [random_match(rules, seats, seed) for seed, (rules, seats) in kinds]


rule_sets = st.sampled_from(EVERY_RULE_SET)
seat_counts = st.integers(2, 6)
seeds = st.integers(0, 2**32)
matches = st.builds(random_match, rule_sets, seat_counts, seeds)
