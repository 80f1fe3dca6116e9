from celery import shared_task

from games.actions import clock, erasure, presence, rewards


@shared_task
def advance_clocks() -> None:
    clock.advance_all()


@shared_task
def pay_rewards() -> None:
    rewards.pay_all()


@shared_task
def count_who_is_there() -> None:
    presence.recount_all()


@shared_task
def clean_up() -> None:
    erasure.clean_up()
