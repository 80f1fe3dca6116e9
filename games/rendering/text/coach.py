"""The odds of a bid, from the player's own dice alone."""

from games.rendering.cache import gettext as _
from games.rules import FACES, Bid, Perspective

from . import words


def on_every_bid(view: Perspective) -> tuple[tuple[str, ...], ...]:
    """Return the advice for every bid, by face and then by quantity."""
    quantities = range(1, view.position.ladder.dice + 1)
    return tuple(tuple(advice(view, Bid(each, face)) for each in quantities) for face in FACES)


def advice(view: Perspective, bid: Bid) -> str:
    needed = view.needed(bid)
    if not needed:
        return _("Your bid is sure to be true.")
    if needed > view.unseen:
        return _("Your bid needs %(needed)d more: impossible.") % {"needed": needed}
    return _("Your bid needs %(needed)d more: %(chance)s.") % {
        "needed": needed,
        "chance": words.percent(view.chance(bid)),
    }


def on_standing_bid(view: Perspective, bid: Bid) -> str:
    parts = {"bid": words.bid(bid), "needed": view.needed(bid), "hidden": view.unseen}
    if not view.needed(bid):
        return _("Your own dice make %(bid)s true.") % parts
    if view.needed(bid) > view.unseen:
        return _("%(bid)s needs %(needed)d more of %(hidden)d hidden: impossible.") % parts
    parts["chance"] = words.percent(view.chance(bid))
    return _("%(bid)s needs %(needed)d more of %(hidden)d hidden: %(chance)s likely.") % parts
