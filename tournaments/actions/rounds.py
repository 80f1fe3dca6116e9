"""Takes a tournament from stage to stage. The sweep is safe to run from any number of processes."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from accounts.models import Block, User
from games.actions import dice, rooms
from games.actions.sweeps import sweep
from games.queries.outages import pages_may_be_reconnecting, read_outages, site_is_down
from games.rules import MIN_SEATS
from tournaments import dealing, timing
from tournaments.models import IN_A_ROUND, NOT_OVER, Entry, Heat, Seating, Stage, Tournament
from tournaments.overview import Overview
from tournaments.queries.overviews import read_overview

from .changes import begin_stage, lock, publish


def advance_all() -> None:
    # Nobody can play or be seen during an outage, so no deadline passes in one.
    if not site_is_down():
        sweep(_with_round_over(), end_round)
        sweep(_due().order_by("due_at"), meet_deadline)


@transaction.atomic
def end_round(code: str) -> None:
    tournament = lock(code)
    if not _with_round_over().filter(pk=tournament.pk).exists():
        return
    if tournament.is_at_its_last_round:
        finish(tournament)
    else:
        begin_break(tournament)


@transaction.atomic
def meet_deadline(code: str) -> None:
    tournament = lock(code)
    if not _due().filter(pk=tournament.pk).exists() or pages_may_be_reconnecting():
        return
    if tournament.stage == Stage.PLAYING:
        _call_time_unless_lost(tournament)
    elif tournament.stage == Stage.OPEN and not tournament.public:
        finish(tournament)
    elif tournament.paused:
        tournament.paused = False
        begin_break(tournament)
    elif not deal(tournament):
        _wait_for_players(tournament)


def deal(tournament: Tournament) -> bool:
    """Deal a locked tournament's next round, and start its games. Return False if too few are here.

    It is all one transaction, so a crash leaves either the whole round or none of it.
    """
    overview = read_overview(tournament)
    if len(overview.present) < MIN_SEATS:
        return False
    tables = _tables_for(overview)
    entries = tournament.entries.select_related("user").in_bulk()
    tournament.round, tournament.paused = tournament.round + 1, False
    for number, table in enumerate(tables, 1):
        _seat(tournament, number, [entries[entry] for entry in table])
    begin_stage(tournament, Stage.PLAYING, timing.time_limit(tournament.rules, len(tables[0])))
    return True


def begin_break(tournament: Tournament) -> None:
    length = timing.LONGEST_PAUSE if tournament.paused else timing.between_rounds()
    begin_stage(tournament, Stage.BREAK, length)


def finish(tournament: Tournament) -> None:
    """Store the places and the trophies. A tournament that never dealt a round is cancelled."""
    overview = read_overview(tournament)
    winners = {each.entry for each in overview.podium}
    results = [
        Entry(pk=each.entry, place=each.place, trophy=each.entry in winners)
        for each in overview.standings
    ]
    Entry.objects.bulk_update(results, ["place", "trophy"])
    begin_stage(tournament, Stage.FINISHED if tournament.round else Stage.CANCELLED)


def _tables_for(overview: Overview) -> list[list[int]]:
    """The entries at each table of the next round, with the largest table first."""
    if overview.finalists:
        return [[each.entry for each in overview.finalists]]
    entry_of = {each.user_id: each.entry for each in overview.present}
    blocks = Block.objects.filter(user__in=entry_of, blocked__in=entry_of)
    apart = [(entry_of[block.user_id], entry_of[block.blocked_id]) for block in blocks]
    past = [heat.entries for heat in overview.heats]
    return dealing.deal(list(entry_of.values()), past, apart, dice.random)


def _seat(tournament: Tournament, number: int, entries: list[Entry]) -> None:
    users: list[User] = [entry.user for entry in entries if entry.user]
    match = rooms.create_dealt(users, tournament)
    heat = tournament.heats.create(round=tournament.round, number=number, match=match)
    entry_of = {entry.user_id: entry for entry in entries}
    Seating.objects.bulk_create(
        Seating(entry=entry_of[player.user_id], heat=heat, round=heat.round, player=player)
        for player in match.players.all()
    )


def _call_time_unless_lost(tournament: Tournament) -> None:
    """Close the round, unless an outage took some of its time."""
    if lost := _downtime_since(tournament.timed_from):
        begin_stage(tournament, Stage.PLAYING, lost)
    else:
        begin_stage(tournament, Stage.CLOSING)


def _wait_for_players(tournament: Tournament) -> None:
    """Try again shortly, so that the tournaments which can go on come first in the sweep."""
    now = timezone.now()
    if not tournament.waiting:
        tournament.waiting, tournament.timed_from = True, now
    if now - tournament.timed_from - _downtime_since(tournament.timed_from) > timing.LONGEST_WAIT:
        finish(tournament)
    else:
        tournament.due_at = now + timing.RETRY
        publish(tournament)


def _downtime_since(start: datetime) -> timedelta:
    now = timezone.now()
    return timedelta(seconds=sum(outage.seconds_between(start, now) for outage in read_outages()))


def _due() -> QuerySet[Tournament]:
    return Tournament.objects.filter(stage__in=NOT_OVER, due_at__lte=timezone.now())


def _with_round_over() -> QuerySet[Tournament]:
    showing = Q(scored_at=None) | Q(scored_at__gt=timezone.now() - timing.last_reveal())
    unfinished = Heat.objects.filter(showing, tournament=OuterRef("pk"))
    return Tournament.objects.filter(~Exists(unfinished), stage__in=IN_A_ROUND)
