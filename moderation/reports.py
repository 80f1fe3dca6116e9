"""Captures the context of a report, and closes reports."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from games.errors import Refused
from games.models import Match, Player
from games.table import Table

from .models import Report
from .orders import Order


class Occasion(NamedTuple):
    """The players, match and round at the time that the report form was opened.

    Players may leave or change their names before the form is sent.
    """

    people: list[tuple[int, str]]
    match_id: int | None = None
    round: int | None = None


def at_table(table: Table) -> Occasion:
    seated = {seat.user_id: seat.name for seat in table.people if seat.user_id}
    if game := table.game:
        return Occasion(
            list((seated | _people(game.players)).items()), game.match.pk, game.position.round
        )
    return Occasion(list(seated.items()))


def in_replay(match: Match, round: int | None) -> Occasion:
    return Occasion(list(_people(match.players.all()).items()), match.pk, round)


@transaction.atomic
def dismiss(order: Order, report: Report) -> None:
    still_open = Report.objects.filter(pk=report.pk, status=Report.Status.OPEN)
    if not still_open.update(status=Report.Status.DISMISSED):
        raise Refused(_("It is already closed."))
    order.audit("dismiss report", report)


def note_acted_on(report: Report) -> None:
    Report.objects.filter(pk=report.pk).update(status=Report.Status.ACTED_ON)


def move_to_account(guest: User, user: User, **signal: Any) -> None:
    guest.reports.update(player=user)
    guest.reports_made.update(reporter=user)


def _people(players: Iterable[Player]) -> dict[int, str]:
    return {player.user_id: player.name for player in players if player.user_id}
