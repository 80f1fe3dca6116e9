"""The periodic tasks. Their names are part of the released interface."""

from celery import shared_task

from accounts.threads import one_at_a_time
from games import timing
from games.actions import accuracy, clock, deletion, play_out, presence, quick_play, settlement


@shared_task
def advance_clocks() -> None:
    clock.advance_all(late_by=timing.SWEEP_DELAY)


@shared_task
def pay_rewards() -> None:
    settlement.settle_all()


@shared_task
def count_who_is_there() -> None:
    presence.recount_all()
    quick_play.bring_together()


@shared_task
@one_at_a_time
def play_out_deserted() -> None:
    play_out.play_out_deserted()


@shared_task
@one_at_a_time
def grade_matches() -> None:
    accuracy.grade_latest()


@shared_task
@one_at_a_time
def clean_up() -> None:
    deletion.clean_up()
