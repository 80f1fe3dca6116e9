"""Limits on creating, finding and joining tournaments. docs/limits.md lists them."""

from accounts.limits import Limit
from games import codes

from .models import Tournament

NEW_TOURNAMENTS = Limit("tournaments", "30/minute")
# The largest party, behind one address, could each do these three times in a minute.
JOINS = Limit("joins", "600/minute")
WRONG_CODES = Limit("tournament codes", "600/minute")


def try_code(code: str, user_id: int | None, address: str) -> Tournament | None:
    """Find the tournament with this code, or None. Raises TooMany."""
    tournament = Tournament.objects.filter(code=codes.tidy(code)).first()
    admit(tournament, user_id, address)
    return tournament


def admit(tournament: Tournament | None, user_id: int | None, address: str) -> None:
    """Count a look-up that found nothing, and raise TooMany if the address has been guessing.

    As with rooms, such an address is refused correct codes too, unless the visitor takes part.
    """
    if tournament is None:
        WRONG_CODES.spend(address)
    elif not _takes_part(tournament, user_id):
        WRONG_CODES.check(address)


def _takes_part(tournament: Tournament, user_id: int | None) -> bool:
    entries = tournament.entries.filter(user=user_id)
    return user_id is not None and (user_id == tournament.organiser_id or entries.exists())
