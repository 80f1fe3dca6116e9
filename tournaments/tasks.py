"""The periodic task. Its name is part of the released interface."""

from celery import shared_task

from .actions import entries, heats, rounds


@shared_task
def advance_tournaments() -> None:
    entries.note_seen_at_tables()
    heats.stop_all()
    rounds.advance_all()
