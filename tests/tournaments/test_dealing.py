from collections import Counter
from itertools import combinations
from random import Random

import pytest

from tournaments.dealing import deal, final_size


def rounds_of(size, count=3, seed=0):
    tables = []
    for _ in range(count):
        tables += deal(range(size), tables, [], Random(seed + len(tables)))
    return tables


def repeats(tables):
    met = Counter(pair for table in tables for pair in combinations(sorted(table), 2))
    return sum(met.values()) - len(met)


def test_at_every_size_each_person_present_gets_one_seat_a_round():
    for size in range(2, 201):
        random, past = Random(size), []
        for missing in (0, size // 5, size // 10):
            present = random.sample(range(size), size - missing)
            tables = deal(present, past, [(0, 1)], random)
            sizes = [len(table) for table in tables]
            assert sorted(person for table in tables for person in table) == sorted(present)
            assert 2 <= min(sizes) <= sizes[0] == max(sizes) <= min(min(sizes) + 1, 6)
            assert 6 * (len(tables) - 1) < len(present)
            past += tables


@pytest.mark.parametrize("size", [60, 97, 200])
def test_in_a_large_party_nobody_meets_twice(size):
    assert repeats(rounds_of(size)) == 0


@pytest.mark.parametrize(("size", "fewest"), [(12, 12), (18, 9), (24, 8), (36, 0)])
def test_a_second_round_repeats_as_few_meetings_as_is_possible(size, fewest):
    # A new table takes its six as evenly as it can from the old ones.
    assert [repeats(rounds_of(size, 2, seed)) for seed in range(5)] == [fewest] * 5


def test_people_with_a_block_are_kept_apart_if_there_is_another_table():
    for seed in range(50):
        past = rounds_of(7, seed=seed)
        assert all({0, 1} - set(table) for table in deal(range(7), past, [(0, 1)], Random(seed)))


def test_the_final_seats_the_better_half():
    assert [final_size(people) for people in (2, 3, 4, 5, 9, 11, 200)] == [2, 2, 2, 3, 5, 6, 6]
