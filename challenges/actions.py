"""Starting a challenge, and recording a win."""

from datetime import datetime
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import ledger
from accounts.models import LedgerEntry, User
from games.actions import rewards, rooms, settlement
from games.errors import Refused
from games.models import Room
from games.queries.home import SetUp, unfinished_solo
from games.table import Game

from . import stars
from .catalogue import BY_SCENARIO, Challenge
from .models import Win
from .queries import progress_of

WON_BEFORE = "won-before"


def require_open(user: User | None, challenge: Challenge) -> None:
    if user:
        # Next challenge can be pressed before the sweep has recorded the win that opens it.
        unsettled = Room.objects.filter(seats__user=user, matches__awaiting_payment=True)
        for code in unsettled.filter(scenario__in=BY_SCENARIO).values_list("code", flat=True):
            settlement.settle(code)
    if not progress_of(user).is_open(challenge):
        raise Refused(_("Win the challenges before %(name)s first.") % {"name": challenge.name})


def start(user: User, challenge: Challenge) -> Room:
    """Return the user's unfinished game of this challenge, or else a new one."""
    set_up = SetUp(challenge.bots, challenge.rules, scenario=challenge.scenario)
    return unfinished_solo(user, challenge.scenario) or rooms.create_solo(user, set_up)


def settle(game: Game) -> None:
    """The settlement step that records a win, and pays for the first of each challenge."""
    if (challenge := BY_SCENARIO.get(game.match.room.scenario)) is None:
        return
    for seat, user_id in game.user_ids.items():
        earned = stars.earned(challenge, game.position, seat)
        if earned and _keep_best(user_id, challenge.key, earned, timezone.now()):
            source, pay = game.match.ledger_source, (challenge.xp, challenge.gems)
            ledger.credit(user_id, source, challenge.scenario, *pay, weekly=False)
            rewards.note_xp(game.players[seat], user_id)


def merge(guest: User, user: User, **signal: Any) -> None:
    """A challenge that both have won keeps the better stars, and is paid once."""
    paid = user.ledger.filter(reason__in=BY_SCENARIO).values("reason")
    ledger.take_back_repeats(guest.pk, LedgerEntry.objects.filter(reason__in=paid), WON_BEFORE)
    for win in guest.challenge_wins.all():
        _keep_best(user.pk, win.challenge, win.stars, win.won_at)


def _keep_best(user_id: int, key: str, earned: int, won_at: datetime) -> bool:
    """Store a win, and return whether it is the first. The caller has locked the user's balance."""
    result = {"stars": earned, "won_at": won_at}
    win, first = Win.objects.get_or_create(user_id=user_id, challenge=key, defaults=result)
    win.stars, win.won_at = max(win.stars, earned), min(win.won_at, won_at)
    win.save(update_fields=["stars", "won_at"])
    return first
