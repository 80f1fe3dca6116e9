"""Limits on new rooms, wrong codes and sockets. docs/limits.md lists them."""

from collections import Counter
from time import monotonic

from accounts.limits import Limit, network_of
from games.queries.tables import find_table
from games.table import Table

NEW_ROOMS = Limit("rooms", "100/minute")
WRONG_CODES = Limit("codes", "30/minute")

SOCKET_MESSAGES = 60
SOCKET_WINDOW_SECONDS = 5
FLOOD = 500
# These limit the open sockets in one process.
SOCKETS, SOCKETS_A_PLAYER, SOCKETS_AN_ADDRESS = 10_000, 32, 1000


def try_code(code: str, user_id: int | None, address: str) -> Table | None:
    """Find the table with this code, or None. Raises TooMany if the address has been guessing.

    An address over the limit is refused correct codes too, or it could still tell them from wrong
    ones. The host and those with a seat are never refused, whatever others at their address do.
    """
    table = find_table(code, user_id)
    if table is None:
        WRONG_CODES.spend(address)
    elif not table.has_member(user_id):
        WRONG_CODES.check(address)
    return table


class Allowance:
    """Limits the rate of one socket's incoming messages."""

    def __init__(self) -> None:
        self._spent, self._window_ends = 0, 0.0

    def spend(self) -> bool:
        if monotonic() >= self._window_ends:
            self._spent, self._window_ends = 0, monotonic() + SOCKET_WINDOW_SECONDS
        self._spent += 1
        return self._spent <= SOCKET_MESSAGES

    @property
    def flooded(self) -> bool:
        return self._spent > FLOOD

    def refund(self) -> None:
        self._spent -= 1


class OpenSockets:
    """Counts and limits open sockets by holder: a user's id, or an anonymous visitor's address."""

    def __init__(self) -> None:
        self.total = 0
        self._held: Counter[int | str] = Counter()

    def take(self, holder: int | str) -> bool:
        holder = _counted_as(holder)
        most = SOCKETS_A_PLAYER if isinstance(holder, int) else SOCKETS_AN_ADDRESS
        if self.total >= SOCKETS or self._held[holder] >= most:
            return False
        self.total += 1
        self._held[holder] += 1
        return True

    def give_back(self, holder: int | str) -> None:
        holder = _counted_as(holder)
        self.total -= 1
        self._held[holder] -= 1
        if not self._held[holder]:
            del self._held[holder]


def _counted_as(holder: int | str) -> int | str:
    return holder if isinstance(holder, int) else network_of(holder)


sockets = OpenSockets()
