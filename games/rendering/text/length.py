"""Roughly how long a game will take. docs/rooms.md gives the method."""

from math import prod

from games import timing
from games.rendering.cache import gettext as _
from games.rendering.cache import ngettext
from games.rule_options import SWITCHES
from games.rules import MIN_SEATS, STARTING_DICE, Rules
from games.scenes import Roster

# These are the seconds that a move takes.
PERSON, BOT = 5, 1


def rounds(rules: Rules, seats: int) -> float:
    """Each round costs a die, and the winner keeps about half of theirs."""
    usual = (seats - 0.5) * rules.starting_dice - 0.5
    return usual * prod(option.length for option in SWITCHES if getattr(rules, option.name))


def moves(rules: Rules, seats: int) -> float:
    """The more dice there are, the longer the bidding in a round goes on."""
    return rounds(rules, seats) * (4.3 + 0.2 * seats * rules.starting_dice)


def minutes(rules: Rules, people: int, bots: int) -> int:
    seats = people + bots
    each_move = (people * PERSON + bots * BOT) / seats
    reveals = rounds(rules, seats) * (timing.REVEAL + timing.ROLL)
    return max(round((reveals + moves(rules, seats) * each_move) / 60), 1)


def estimate(roster: Roster) -> str:
    """Say how long the room's next game will take, and what that does to its pay."""
    rules, seats = roster.room.rules, max(len(roster.seats), MIN_SEATS)
    bots = sum(bool(seat.character.bot) for seat in roster.seats)
    length = minutes(rules, seats - bots, bots)
    line = ngettext(
        "About %(minutes)d minute for %(seats)d players.",
        "About %(minutes)d minutes for %(seats)d players.",
        length,
    ) % {"minutes": length, "seats": seats}
    if rules.starting_dice == STARTING_DICE:
        return line
    share = 100 * rules.starting_dice // STARTING_DICE
    return line + " " + _("It pays %(share)d%% of the usual XP and Gems.") % {"share": share}
