"""Roughly how long a game will take. docs/rooms.md gives the method."""

from math import prod

from games import timing
from games.rendering.cache import gettext as _
from games.rendering.cache import ngettext
from games.rule_options import switched_on
from games.rules import MAX_SEATS, MIN_SEATS, Rules
from games.scenes import Roster

# These are the seconds that a move takes.
PERSON, BOT = 5, 1


def rounds(rules: Rules, seats: int) -> float:
    """Each round costs a die, and the winner keeps about half of theirs."""
    usual = (seats - 0.5) * rules.starting_dice - 0.5
    return usual * prod(option.length for option in switched_on(rules))


def moves(rules: Rules, seats: int) -> float:
    """The more dice there are, the longer the bidding in a round goes on."""
    return rounds(rules, seats) * (4.3 + 0.2 * seats * rules.starting_dice)


def minutes(rules: Rules, people: int, bots: int) -> int:
    seats = people + bots
    each_move = (people * PERSON + bots * BOT) / seats
    reveals = rounds(rules, seats) * (timing.REVEAL + timing.ROLL)
    return max(round((reveals + moves(rules, seats) * each_move) / 60), 1)


def estimate(roster: Roster) -> str:
    """Say how long the room's next game will take. A host who is alone is given a range."""
    rules, seats = roster.room.rules, len(roster.seats)
    if seats < MIN_SEATS:
        shortest, longest = (minutes(rules, people, 0) for people in (MIN_SEATS, MAX_SEATS))
        line = _("About %(shortest)d min for 2 players, %(longest)d for 6.")
        return line % {"shortest": shortest, "longest": longest}
    bots = sum(bool(seat.character.bot) for seat in roster.seats)
    length = minutes(rules, seats - bots, bots)
    return ngettext(
        "About %(minutes)d minute for %(seats)d players.",
        "About %(minutes)d minutes for %(seats)d players.",
        length,
    ) % {"minutes": length, "seats": seats}
