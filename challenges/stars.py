"""A win is worth one star, and a cleaner win up to three."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.progression import bluffing
from games.rules import Position
from games.scenarios import Goal

from .catalogue import Challenge

MOST = 3


def aims(challenge: Challenge) -> tuple[str, str, str]:
    keep = challenge.dice_to_keep
    kept = ngettext("Keep %d die", "Keep %d dice", keep) % keep
    return _("Win"), kept, _("No wrong call")


def goals(challenge: Challenge, position: Position, seat: int) -> tuple[Goal, ...]:
    won, calls = position.places.get(seat) == 1, bluffing.of(position, seat)
    met = (True, position.dice[seat] >= challenge.dice_to_keep, calls.calls_won == calls.calls)
    return tuple(Goal(aim, won and done) for aim, done in zip(aims(challenge), met, strict=True))


def earned(challenge: Challenge, position: Position, seat: int) -> int:
    return sum(goal.met for goal in goals(challenge, position, seat))
