"""Recent events, for the page to announce and to sound.

A frame carries the last few, because a viewer may not be sent every frame. The page skips those
that it has met before.
"""

from collections.abc import Iterator
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.rules import Perspective, Position, Raise
from games.scenes import Viewer

from . import earnings, results, words
from .narrator import Narrator

KEPT = 10


class Item(NamedTuple):
    turn: int
    kind: str
    text: str


def recent(view: Perspective, viewer: Viewer, say: Narrator) -> list[Item]:
    return sorted(_items(view, viewer, say), key=lambda item: item.turn)[-KEPT:]


def summary(view: Perspective, say: Narrator) -> str:
    """The state of play, read out on arrival and on request."""
    position = view.position
    if position.to_move is None:
        lines = [_call(view, say)] if position.reveal else []
        return " ".join([*lines, results.outcome(view, say)] if position.over else lines)
    last = [say.bid(made) for made in position.bids[-1:]]
    return " ".join([_roll(view), *last, f"{say.turn(position.to_move)}."])


def new_round(position: Position) -> str:
    line = _("Round %(number)d. %(dice)s.") % {
        "number": position.round,
        "dice": words.dice_in_play(position.ladder.dice),
    }
    return f"{line} {words.palifico()}" if position.palifico else line


def _items(view: Perspective, viewer: Viewer, say: Narrator) -> Iterator[Item]:
    position = view.position
    for reveal in position.reveals[-1:]:
        yield from _bids(reveal.bids, say)
        yield Item(reveal.turn, "call", _call(view, say))
    for gone in position.exits:
        if gone.left:
            yield Item(gone.turn, "leave", say.leave(gone, goes_on=not position.over))
    if position.rolled:
        yield Item(position.turn - len(position.bids), "roll", _roll(view))
        yield from _bids(position.bids, say)
    if view.my_turn:
        yield Item(position.turn, "turn", _your_turn(view))
    if position.over:
        yield Item(position.turn, "end", results.outcome(view, say))
    if viewer.rewards:
        yield Item(position.turn, "reward", earnings.announcement(viewer))


def _bids(bids: tuple[Raise, ...], say: Narrator) -> Iterator[Item]:
    return (Item(made.turn, "bid", say.bid(made)) for made in bids[-KEPT:])


def _roll(view: Perspective) -> str:
    line, ladder = new_round(view.position), view.position.ladder
    if not view.hand:
        return line
    return line + " " + _("You have %(hand)s.") % {"hand": words.hand(view.hand, ladder)}


def _call(view: Perspective, say: Narrator) -> str:
    reveal = view.position.reveals[-1]
    count = ngettext("There was %d.", "There were %d.", reveal.count) % reveal.count
    return f"{say.challenge(reveal)} {count} {say.outcome(reveal)}"


def _your_turn(view: Perspective) -> str:
    bid = view.position.bid
    if bid is None:
        return _("Your turn. You open.")
    if view.position.ladder.wild:
        return _("Your turn. You hold %d, counting wilds.") % view.held(bid.face)
    return _("Your turn. You hold %d.") % view.held(bid.face)
