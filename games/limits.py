"""Rate limits for rooms. docs/rooms.md states them."""

from time import monotonic

from accounts.limits import Limit
from games.queries.tables import Table, find_table

NEW_ROOMS = Limit("rooms", a_minute=100)
WRONG_CODES = Limit("codes", a_minute=30)

SOCKET_MESSAGES = 60
SOCKET_WINDOW_SECONDS = 5


def try_code(code: str, user_id: int | None, address: str) -> Table | None:
    """The table with this code, for an address that is not guessing. Raises TooMany.

    A guesser is refused right codes too, or the answers would still tell them apart. Someone with
    a seat is never refused, whatever their neighbours do.
    """
    table = find_table(code, user_id)
    if table is None:
        WRONG_CODES.spend(address)
    elif not table.seat_of(user_id):
        WRONG_CODES.check(address)
    return table


class Allowance:
    """What one socket may still send."""

    def __init__(self) -> None:
        self._spent, self._window_ends = 0, 0.0

    def spend(self) -> bool:
        if monotonic() >= self._window_ends:
            self._spent, self._window_ends = 0, monotonic() + SOCKET_WINDOW_SECONDS
        self._spent += 1
        return self._spent <= SOCKET_MESSAGES

    def refund(self) -> None:
        self._spent -= 1
