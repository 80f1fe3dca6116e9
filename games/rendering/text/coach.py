"""What the coach says: how likely a bid is and why, and the move that it suggests."""

from collections import Counter
from typing import NamedTuple

from django.utils.text import capfirst

from games.evaluator import Evaluation
from games.rendering.cache import gettext as _
from games.rendering.cache import ngettext
from games.rules import FACES, Bid, Call, Move

from . import words
from .narrator import Narrator

# The bids are given as a reason only if they move a chance by more than this.
TELLING = 0.05


class Suggestion(NamedTuple):
    move: Move
    text: str


def on_every_bid(seen: Evaluation) -> tuple[tuple[str, ...], ...]:
    """Return the advice for every bid, by face and then by quantity."""
    quantities = range(1, seen.view.position.ladder.dice + 1)
    return tuple(tuple(_advice(seen, Bid(each, face)) for each in quantities) for face in FACES)


def on_standing_bid(seen: Evaluation, say: Narrator) -> str:
    view, bid = seen.view, seen.view.position.bid
    if bid is None:
        return ""
    parts = {"bid": words.bid(bid), "needed": view.needed(bid), "hidden": view.unseen}
    if not view.needed(bid):
        return _("Your own dice make %(bid)s true.") % parts
    if view.needed(bid) > view.unseen:
        return _("%(bid)s needs %(needed)d more of %(hidden)d hidden: impossible.") % parts
    parts |= {"reason": _reason(seen, bid, say), "chance": capfirst(words.in_ten(seen.chance(bid)))}
    return _("%(bid)s needs %(needed)d more. %(reason)s %(chance)s.") % parts


def suggestion(seen: Evaluation) -> Suggestion:
    move, standing = seen.best, seen.view.position.bid
    if isinstance(move, Bid):
        bid, chance = move, seen.chance(move)
        if not seen.view.needed(move):
            line = _("Try %(bid)s. Your own dice make it true.")
        elif chance >= 0.5:
            line = _("Try %(bid)s. It is probably true: %(chance)s.")
        else:
            line = _("Try %(bid)s. It is only %(chance)s to be true, but all else risks more.")
    else:
        assert standing
        bid, chance = standing, (seen.chance_exactly if move.exact else seen.chance)(standing)
        if move is not Call.LIAR:
            line = _("Try %(call)s. The chance of exactly %(bid)s is %(chance)s.")
        elif not chance:
            line = _("Call Liar! There cannot be %(bid)s.")
        elif chance < 0.5:
            line = _("Call Liar! The chance of %(bid)s is only %(chance)s.")
        else:
            line = _("Call Liar! The chance of %(bid)s is %(chance)s, but all else risks more.")
    parts = {"bid": words.bid(bid), "call": words.move(move), "chance": words.in_ten(chance)}
    return Suggestion(move, line % parts)


def _advice(seen: Evaluation, bid: Bid) -> str:
    needed = seen.view.needed(bid)
    if not needed:
        return _("Your bid is sure to be true.")
    if needed > seen.view.unseen:
        return _("Your bid needs %(needed)d more: impossible.") % {"needed": needed}
    parts = {"needed": needed, "chance": words.in_ten(seen.chance(bid))}
    return _("Your bid needs %(needed)d more: %(chance)s.") % parts


def backers(seen: Evaluation, face: int) -> Counter[int]:
    """How many times each other seat has chosen to bid this face in this round."""
    bids = seen.view.position.bids
    mine = seen.view.seat
    return Counter(
        made.seat for made in bids if made.bid.face == face and made.seat != mine and not made.auto
    )


def shift(seen: Evaluation, bid: Bid) -> float:
    """How much likelier the bids make this one than the player's own dice do."""
    return seen.chance(bid) - float(seen.view.chance(bid))


def _reason(seen: Evaluation, bid: Bid, say: Narrator) -> str:
    """Say which way the bids move the chance, and name those who bid this face."""
    moved, bidders = shift(seen, bid), backers(seen, bid.face)
    parts: dict[str, object] = {"faces": words.FACES_IN_PASSING[bid.face]}
    if abs(moved) <= TELLING:
        return _("The bids tell you little.")
    if not bidders:
        if moved > 0:
            return _("The bidding hints at some %(faces)s.") % parts
        return _("Nobody else has bid %(faces)s.") % parts
    [(keenest, times)] = bidders.most_common(1)
    parts |= {"name": say.name(keenest), "players": len(bidders)}
    if moved < 0:
        line = _("%(name)s has bid %(faces)s, but may well be bluffing.")
    elif len(bidders) > 1:
        line = ngettext(
            "%(players)d rival has bid %(faces)s, so probably holds some.",
            "%(players)d rivals have bid %(faces)s, so probably hold some.",
            len(bidders),
        )
    elif times == 1:
        line = _("%(name)s has bid %(faces)s, so probably holds some.")
    elif times == 2:
        line = _("%(name)s has bid %(faces)s twice, so probably holds some.")
    else:
        line = _("%(name)s keeps bidding %(faces)s, so probably holds some.")
    return line % parts
