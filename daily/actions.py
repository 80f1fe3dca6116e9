"""Making a day's puzzle, answering it, and paying for it."""

from dataclasses import asdict
from datetime import date
from random import Random
from threading import Lock
from typing import Any

from django.db import transaction
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from accounts import ledger
from accounts.models import LedgerEntry, User
from games.actions.play import FOULS
from games.errors import Refused
from games.progression.rewards import Reward
from games.rules import Bid, IllegalMove, Move

from .composing import POSITIONS, compose
from .deals import Deal
from .models import Attempt, Puzzle

# It pays the same for any score, so that looking up the answers earns nothing.
FINISHED = Reward("daily", xp=10, gems=2)
SOLVED_BEFORE = "solved-before"

# A crowd at midnight waits for one thread, instead of each doing the same work.
_composing = Lock()


def deals_for(day: date) -> list[Deal]:
    """Compose a day's positions. The secret key seeds them, so nobody can work out tomorrow's."""
    return compose(Random(salted_hmac("daily.puzzle", day.isoformat()).digest()))


def puzzle_for(day: date) -> Puzzle:
    """Return a day's puzzle. Its first visitor makes it, outside any transaction."""
    if puzzle := Puzzle.objects.filter(day=day).first():
        return puzzle
    with _composing:
        if puzzle := Puzzle.objects.filter(day=day).first():
            return puzzle
        positions = [asdict(deal) for deal in deals_for(day)]
        return Puzzle.objects.get_or_create(day=day, defaults={"positions": positions})[0]


def points_for(deal: Deal, move: Move) -> int:
    try:
        return deal.points(move)
    except IllegalMove as illegal:
        raise Refused(FOULS[illegal.foul]) from None


@transaction.atomic
def answer(user: User, puzzle: Puzzle, number: int, move: Move) -> None:
    """Store the answer to the user's next position. Any other is refused, and the first stands."""
    points = points_for(puzzle.deals[number - 1], move)
    # A merge takes these two locks in this order, and then removes the guest.
    if not User.objects.select_for_update(no_key=True).filter(pk=user.pk):
        raise Refused(_("You have just logged in elsewhere. Please answer again."))
    ledger.lock([user.pk])
    attempt, _created = Attempt.objects.get_or_create(user=user, puzzle=puzzle)
    answered = attempt.answers.count()
    if number <= answered:
        raise Refused(_("You had already answered this one, and your first answer stands."))
    if number > answered + 1:
        raise Refused(_("Answer the earlier positions first."))
    bid = move._asdict() if isinstance(move, Bid) else {}
    attempt.answers.create(number=number, points=points, **bid)
    if number == POSITIONS:
        _add_up(attempt)
        ledger.credit(user.pk, attempt.ledger_source, *FINISHED, weekly=False)


def merge(guest: User, user: User, **signal: Any) -> None:
    """Where both have answered a position the earlier answer stands, and a day is paid once."""
    paid = user.ledger.filter(reason=FINISHED.reason).values("source")
    ledger.take_back_repeats(guest.pk, LedgerEntry.objects.filter(source__in=paid), SOLVED_BEFORE)
    guest.attempts.exclude(puzzle__attempts__user=user).update(user=user)
    for theirs in guest.attempts.all():
        mine = user.attempts.get(puzzle=theirs.puzzle_id)
        for each in theirs.answers.all():
            mine.answers.filter(number=each.number, made_at__gt=each.made_at).delete()
        theirs.answers.exclude(number__in=mine.answers.values("number")).update(attempt=mine)
        _add_up(mine)


def _add_up(attempt: Attempt) -> None:
    points = attempt.answers.values_list("points", flat=True)
    if len(points) == POSITIONS:
        attempt.score = sum(points)
        attempt.save(update_fields=["score"])
