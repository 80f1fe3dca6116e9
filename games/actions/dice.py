from secrets import SystemRandom

from games.rules import FACES, Hand

# The operating system's generator: there is no seed to store, or to leak.
random = SystemRandom()


def roll(counts: tuple[int, ...]) -> list[Hand]:
    return [tuple(random.choice(FACES) for _ in range(count)) for count in counts]
