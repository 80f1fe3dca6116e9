"""Counts a seat's bluffs and calls in revealed rounds, leaving out automatic moves."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from games.rules import Bid, Position, Raise, Reveal, odds


class Bluff(NamedTuple):
    chance: Fraction
    seat: int
    bid: Bid
    passed: bool


class BluffingStats(NamedTuple):
    bids: int
    bluffs: int
    bluffs_passed: int
    calls: int
    calls_won: int


def chance_to(reveal: Reveal, seat: int, made: Raise) -> Fraction:
    """The chance that a bid was true when it was made, judged from that seat's own dice."""
    ladder, hand, bid = reveal.ladder_at(made), reveal.hands[seat], made.bid
    needed = bid.quantity - ladder.count(hand, bid.face)
    return odds.at_least(needed, ladder.dice - len(hand), odds.match_chance(ladder, bid.face))


def is_bluff(chance: Fraction) -> bool:
    """Whether a bid is a bluff: by the bidder's own dice, it was more likely false than true."""
    return chance < Fraction(1, 2)


def bluffs(position: Position) -> Iterator[Bluff]:
    """Yield every bluff in the match. A bluff has `passed` if the next player raised it."""
    for reveal, made in _bids(position):
        if is_bluff(chance := chance_to(reveal, made.seat, made)):
            yield Bluff(chance, made.seat, made.bid, passed=made != reveal.bids[-1])


def calls_by(position: Position, seat: int) -> list[Reveal]:
    return [reveal for reveal in position.reveals if reveal.caller == seat and not reveal.auto]


def of(position: Position, seat: int) -> BluffingStats:
    mine, calls = (
        [bluff for bluff in bluffs(position) if bluff.seat == seat],
        calls_by(position, seat),
    )
    return BluffingStats(
        bids=sum(made.seat == seat for _reveal, made in _bids(position)),
        bluffs=len(mine),
        bluffs_passed=sum(bluff.passed for bluff in mine),
        calls=len(calls),
        calls_won=sum(call.caller_was_right for call in calls),
    )


def _bids(position: Position) -> Iterator[tuple[Reveal, Raise]]:
    return ((reveal, made) for reveal in position.reveals for made in reveal.bids if not made.auto)
