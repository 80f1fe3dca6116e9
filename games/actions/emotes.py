from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import conduct
from games import timing
from games.errors import Refused
from games.models.choices import Emote

from .changes import lock_table, publish, require_seat


@transaction.atomic
def send(code: str, user_id: int | None, emote: Emote) -> None:
    table, now = lock_table(code), timezone.now()
    seat = require_seat(table, user_id)
    if conduct.is_muted(user_id):
        raise Refused(_("A moderator has muted your emotes."))
    if seat.emoted_at and (now - seat.emoted_at).total_seconds() < timing.EMOTE:
        raise Refused(_("One emote at a time."))
    seat.emote, seat.emoted_at = emote, now
    seat.save(update_fields=["emote", "emoted_at"])
    publish(table.room)
