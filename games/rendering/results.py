"""The game-over sheet."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.models import LedgerEntry
from games.rewards import Reward, Unpaid
from games.rules import Perspective, Position

from . import words
from .narrator import Narrator

UNPAID = {
    Unpaid.LEFT: gettext_lazy("You left this game, so it pays no XP or Gems."),
    Unpaid.NO_OPPONENT: gettext_lazy("This game ended too early to pay XP or Gems."),
    Unpaid.PLAYED_BY_CLOCK: gettext_lazy("The clock made most of your moves, so no XP or Gems."),
}
REASONS = dict(LedgerEntry.Reason.choices)


def outcome(view: Perspective, say: Narrator) -> str:
    return f"{say.win(view.position.still_in[0])} {placing(view)}".strip()


def placing(view: Perspective) -> str:
    if view.seat is None:
        return ""
    return _("You came %(place)s of %(seats)s.") % {
        "place": words.PLACES[view.position.places[view.seat]],
        "seats": words.SEAT_COUNTS[len(view.position.dice)],
    }


def standings(position: Position) -> Iterator[tuple[int, int, str]]:
    """Each place, the seat that took it, and how its game ended."""
    for seat, place in sorted(position.places.items(), key=lambda pair: pair[1]):
        if gone := position.exit_of(seat):
            ending = _("Left in round %d") if gone.left else _("Out in round %d")
            yield place, seat, ending % gone.round
        else:
            yield place, seat, _("%(dice)s left") % {"dice": words.dice(position.dice[seat])}


def facts(view: Perspective, say: Narrator) -> Iterator[tuple[str, str]]:
    """From revealed rounds only."""
    reveals = view.position.reveals
    yield _("Rounds"), str(view.position.round)
    if calls := [reveal for reveal in reveals if reveal.caller == view.seat]:
        won = sum(reveal.caller_was_right for reveal in calls)
        yield _("Calls you won"), _("%(won)d of %(calls)d") % {"won": won, "calls": len(calls)}
    bluffs = [
        (shortfall, made.seat, made.bid)
        for reveal in reveals
        for made in reveal.bids[:-1]
        if (shortfall := made.bid.quantity - reveal.found(made.bid.face)) > 0
    ]
    if bluffs:
        _shortfall, seat, bid = max(bluffs)
        parts = {"name": say.name(seat), "bid": words.bid(bid)}
        yield _("Boldest bluff"), _("%(name)s: %(bid)s") % parts


def total(rewards: tuple[Reward, ...]) -> Reward:
    return Reward("", sum(reward.xp for reward in rewards), sum(reward.gems for reward in rewards))


def earnings(rewards: tuple[Reward, ...]) -> str:
    return _("You earned %(xp)d XP and %(gems)d Gems.") % total(rewards)._asdict()
