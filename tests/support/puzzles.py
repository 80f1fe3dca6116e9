"""The daily puzzle, with one seeded set of positions so that no test waits for its own."""

from dataclasses import asdict
from functools import cache
from random import Random

from daily import days
from daily.composing import compose
from daily.models import Puzzle
from games.rules import Bid, Call


@cache
def deals():
    return compose(Random(1))


def stored_puzzle(day=None):
    Puzzle.objects.create(day=day or days.today(), positions=[asdict(deal) for deal in deals()])
    return Puzzle.objects.get(day=day or days.today())


def best(number):
    return deals()[number - 1].evaluation.best


def worst(number):
    risks = deals()[number - 1].evaluation.risks
    return max(risks, key=risks.get)


def answer(client, number, move=Call.LIAR, day=None):
    fields = {"action": "bid", **move._asdict()} if isinstance(move, Bid) else {"action": move}
    return client.post(f"/daily/{day or days.today()}/{number}/", fields, follow=True)


def finish(client, choose=best, day=None, first=1):
    for number in range(first, 6):
        answer(client, number, choose(number), day)
