"""The periodic task. Its name is part of the released interface."""

from celery import shared_task

from .actions import heats, rounds


@shared_task
def advance_tournaments() -> None:
    heats.stop_all()
    rounds.advance_all()
