"""How good an answer was, in words and as a square that gives no move away."""

from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext_lazy as _

from .deals import FULL_MARKS

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Mark(NamedTuple):
    name: str
    least: int
    label: "StrOrPromise"
    square: str


MARKS = (
    Mark("best", FULL_MARKS, _("Best move"), "🟩"),
    Mark("close", FULL_MARKS // 3, _("Not bad"), "🟨"),
    Mark("costly", 0, _("Costly"), "🟥"),
)


def mark_for(points: int) -> Mark:
    return next(mark for mark in MARKS if points >= mark.least)
