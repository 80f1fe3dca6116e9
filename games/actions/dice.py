"""Where chance comes from."""

from random import Random
from secrets import SystemRandom

from django.utils.crypto import salted_hmac

from games.models import Match
from games.rules import FACES, Hand

# This is the operating system's generator, so there is no seed to store or to leak.
random = SystemRandom()


def roll(counts: tuple[int, ...]) -> list[Hand]:
    return [tuple(random.choice(FACES) for _ in range(count)) for count in counts]


def bot_random(match: Match) -> Random:
    """Return a generator that makes a bot's choice the same each time that this turn is decided.

    Two processes can race to store a bot's move, and one that ends the match takes longer to store.
    If they drew different moves, the winner of that race would depend on the hidden dice.
    """
    return Random(salted_hmac("games.bots", f"{match.code}.{match.turn}").digest())
