"""Signed tokens that identify the player of an embedded game, which has no cookies."""

from datetime import timedelta

from django.core import signing

from accounts import conduct
from games.models import Room
from games.queries.tables import find_table
from games.table import Table

TOKEN_LASTS = timedelta(hours=24)
# Changing this would end every embedded game that is in play.
_SALT = "games.embeds"


class BadToken(Exception):
    pass


class ExpiredToken(BadToken):
    pass


def token_for(room: Room, user_id: int) -> str:
    return signing.dumps([room.code, user_id], salt=_SALT)


def redeem(token: str) -> tuple[Table, int]:
    """The table that a token names, and the id of the guest who sits at it. Raises BadToken."""
    try:
        code, user_id = signing.loads(token, salt=_SALT, max_age=TOKEN_LASTS)
    except signing.SignatureExpired:
        raise ExpiredToken from None
    except signing.BadSignature:
        raise BadToken from None
    if (table := find_table(code, user_id)) and not conduct.suspension_of(user_id):
        return table, user_id
    raise ExpiredToken
