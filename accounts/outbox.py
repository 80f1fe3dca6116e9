"""Queues mail for a periodic task to send, so that no request waits for the mail server."""

import logging
from datetime import timedelta

from django.core.mail import EmailMessage, send_mail
from django.db.models import QuerySet
from django.utils import timezone

from .models import OutgoingMail

logger = logging.getLogger(__name__)

RETRY_AFTER = timedelta(minutes=1)
GIVE_UP_AFTER = timedelta(hours=1)
MESSAGES_A_SWEEP = 20


def add(message: EmailMessage) -> None:
    subject, body = str(message.subject), str(message.body)
    for recipient in message.recipients():
        OutgoingMail.objects.create(to=recipient, subject=subject, body=body)


def send_due() -> None:
    """Send a batch of the mail that is due. Any number of processes can call this at once."""
    for mail in _due().order_by("due_at")[:MESSAGES_A_SWEEP]:
        # Postponing the message claims it, and also schedules a retry if this process dies.
        if _due().filter(pk=mail.pk).update(due_at=timezone.now() + RETRY_AFTER):
            try:
                _send(mail)
            except OSError as error:
                logger.warning("Could not send mail, and will try again: %s", error)
                # The server may be hanging, so the rest wait for the next sweep.
                return


def _due() -> QuerySet[OutgoingMail]:
    return OutgoingMail.objects.filter(due_at__lte=timezone.now())


def _send(mail: OutgoingMail) -> None:
    if timezone.now() - mail.created_at > GIVE_UP_AFTER:
        logger.error("Gave up on a message that could not be sent: %s", mail.subject)
    else:
        send_mail(mail.subject, mail.body, None, [mail.to])
    mail.delete()
