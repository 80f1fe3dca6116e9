"""Whole random matches, played on the rules alone."""

from random import Random

from hypothesis import strategies as st

from games.rules import FACES, Position, Preset, Rules
from games.rules.state import State

CLASSIC, BEGINNER = Rules(Preset.CLASSIC), Rules(Preset.BEGINNER)


def choices_for(seed):
    """A host's presses that go through each preset and variant as the seed counts up."""
    switch = ["on", "off"]
    return [
        f"preset {list(Preset)[seed % 2]}",
        f"palifico {switch[seed % 3 == 2]}",
        f"calza {switch[seed % 4 == 3]}",
    ]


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


rule_sets = st.builds(Rules, st.sampled_from(Preset), st.booleans(), st.booleans())
seat_counts = st.integers(2, 6)
seeds = st.integers(0, 2**32)
matches = st.builds(random_match, rule_sets, seat_counts, seeds)
