"""Deals people to tables. It is plain Python, and any hashable value can stand for a person."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from itertools import permutations
from math import ceil
from random import Random
from typing import TypeVar

from games.rules import MAX_SEATS, MIN_SEATS

Person = TypeVar("Person", bound=Hashable)

# Seating two people who have a block between them counts as this many repeated meetings.
BLOCK_COST = 1000


def table_sizes(people: int) -> list[int]:
    """The sizes of the fewest tables that seat everyone, which differ by one at most."""
    tables = ceil(people / MAX_SEATS)
    return [people // tables + (number < people % tables) for number in range(tables)]


def final_size(people: int) -> int:
    """The final seats the better half, so that the rounds before it matter in a small party too."""
    return max(MIN_SEATS, min(ceil(people / 2), MAX_SEATS))


def deal(
    people: Sequence[Person],
    past_tables: Iterable[Iterable[Person]],
    blocks: Iterable[tuple[Person, Person]],
    random: Random,
) -> list[list[Person]]:
    """Deal at random, and then swap people for as long as that gives more of them new faces."""
    costs: dict[Person, Counter[Person]] = defaultdict(Counter)
    for table in past_tables:
        for one, other in permutations(table, 2):
            costs[one][other] += 1
    for one, other in blocks:
        costs[one][other] = costs[other][one] = BLOCK_COST

    shuffled = iter(random.sample(people, len(people)))
    tables = [[next(shuffled) for _ in range(size)] for size in table_sizes(len(people))]
    chairs = [(table, chair) for table in tables for chair in range(len(table))]
    while sum(_swap_if_better(*each, chairs, costs) for each in chairs):
        pass
    return tables


def _swap_if_better(
    table: list[Person],
    chair: int,
    chairs: list[tuple[list[Person], int]],
    costs: dict[Person, Counter[Person]],
) -> bool:
    """Swap this chair's person with the first one elsewhere who lowers the total cost."""

    def cost(person: Person, at: list[Person], in_place_of: Person) -> int:
        return sum(costs[person].get(each, 0) for each in at if each != in_place_of)

    one = table[chair]
    staying = cost(one, table, one)
    for other_table, other_chair in chairs if staying else ():
        other = other_table[other_chair]
        swapped = cost(one, other_table, other) + cost(other, table, one)
        if other_table is not table and swapped < staying + cost(other, other_table, other):
            table[chair], other_table[other_chair] = other, one
            return True
    return False
