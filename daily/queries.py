from dataclasses import dataclass
from datetime import date
from typing import Any

from django.db.models import Count, F

from accounts.models import User
from games.queries import leaderboards

from . import days
from .composing import POSITIONS
from .models import Answer, Attempt


@dataclass(frozen=True)
class Progress:
    """Where a user is with the puzzle. `day` is the one to play, and `answered` is of that day."""

    day: date
    answered: int = 0
    score: int | None = None

    @property
    def is_today(self) -> bool:
        return self.day == days.today()


def progress_of(user: User | None) -> Progress:
    """Yesterday's puzzle comes first if it was left half done, and today's has not been begun."""
    today = days.today()
    if user is None:
        return Progress(today)
    lately = user.attempts.filter(puzzle__gte=today - days.A_DAY).annotate(done=Count("answers"))
    latest = lately.order_by("puzzle").last()
    if latest and (latest.puzzle_id == today or latest.done < POSITIONS):
        return Progress(latest.puzzle_id, latest.done, latest.score)
    return Progress(today)


def streak_of(user: User) -> int:
    return days.streak(set(user.attempts.exclude(score=None).values_list("puzzle", flat=True)))


def answers_of(user: User | None, day: date) -> list[Answer]:
    return list(Answer.objects.filter(attempt__user=user, attempt__puzzle=day)) if user else []


def board(day: date, user: User | None) -> leaderboards.Leaderboard:
    return leaderboards.board(Attempt.objects.filter(puzzle=day).exclude(score=None), "score", user)


def for_download(user: User) -> list[Any]:
    answers = Answer.objects.filter(attempt__user=user).order_by("attempt__puzzle", "number")
    fields = ("number", "quantity", "face", "points", "made_at")
    return list(answers.values(*fields, day=F("attempt__puzzle")))
