"""Creating a tournament, and what only its organiser may do."""

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.models import User
from games.actions import seats
from games.errors import Refused
from tournaments import timing
from tournaments.models import Entry, Stage, Tournament
from tournaments.queries.overviews import organiser_of

from . import entries, rounds
from .changes import begin_stage, lock, publish, require_not_over


def create(organiser: User, tournament: Tournament) -> Tournament:
    """Store a new private tournament, and open it for joining."""
    tournament.creator = tournament.organiser = organiser
    tournament.turn_seconds = settings.LIARSDICE_TURN_SECONDS
    begin_stage(tournament, Stage.OPEN, timing.UNSTARTED_LASTS)
    return tournament


@transaction.atomic
def deal(code: str, user_id: int | None, number: int) -> None:
    """Start the round with this number now. Naming it means that a second press deals nothing."""
    tournament = _organised_by(code, user_id)
    if tournament.in_a_round or tournament.round != number - 1:
        raise Refused(_("That round has already started."))
    if not rounds.deal(tournament):
        raise Refused(_("A round needs at least two people who have this page open."))


@transaction.atomic
def set_paused(code: str, user_id: int | None, paused: bool) -> None:
    """Hold the next round back, or let it come. Pausing again starts the pause afresh."""
    tournament = _organised_by(code, user_id)
    if tournament.stage == Stage.OPEN or tournament.is_at_its_last_round:
        raise Refused(_("A pause can come only between two rounds."))
    tournament.paused = paused
    if tournament.stage == Stage.BREAK:
        rounds.begin_break(tournament)
    else:
        publish(tournament)


@transaction.atomic
def call_time(code: str, user_id: int | None, number: int) -> None:
    """Stop the tables that are still playing the round with this number."""
    tournament = _organised_by(code, user_id)
    if tournament.stage != Stage.PLAYING or tournament.round != number:
        raise Refused(_("That round is already over."))
    begin_stage(tournament, Stage.CLOSING)


@transaction.atomic
def end_early(code: str, user_id: int | None) -> None:
    """Finish with the standings as they are, after stopping and scoring any tables in play."""
    tournament = _organised_by(code, user_id)
    tournament.ended_early = True
    if tournament.in_a_round:
        begin_stage(tournament, Stage.CLOSING)
    else:
        rounds.finish(tournament)


def remove(code: str, user_id: int | None, entry_id: int) -> None:
    """Take someone out of the standings and away from their table. They cannot join again."""
    with transaction.atomic():
        tournament = _organised_by(code, user_id)
        entry = _someone_else(tournament.entries.all(), user_id, entry_id)
        entry.status = Entry.Status.REMOVED
        entry.save(update_fields=["status"])
        publish(tournament)
    entries.unseat(entry, seats.remove)


@transaction.atomic
def hand_over(code: str, user_id: int | None, entry_id: int) -> None:
    tournament = _organised_by(code, user_id)
    tournament.organiser = _someone_else(tournament.entries.active(), user_id, entry_id).user
    publish(tournament)


def require_organiser(tournament: Tournament, user_id: int | None) -> None:
    if user_id is None or user_id != organiser_of(tournament):
        raise Refused(_("Only the organiser can do that."))
    require_not_over(tournament)


def _organised_by(code: str, user_id: int | None) -> Tournament:
    tournament = lock(code)
    require_organiser(tournament, user_id)
    return tournament


def _someone_else(among: QuerySet[Entry], user_id: int | None, entry_id: int) -> Entry:
    if entry := among.exclude(user=user_id).filter(pk=entry_id).first():
        return entry
    raise Refused(_("They are no longer in this tournament."))
