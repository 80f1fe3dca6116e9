from celery import shared_task

from . import outbox
from .threads import one_at_a_time


@shared_task
@one_at_a_time
def send_mail() -> None:
    outbox.send_due()
