"""Recent events, for the page to announce and to sound.

A frame carries the last few, because a viewer may not be sent every frame. The page skips those
that it has met before.
"""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from games.rules import Hand, Ladder, Perspective, Position, Raise, Reveal
from games.scenes import Viewer

from . import earnings, results, words
from .memory import gettext as _
from .memory import ngettext, remembered
from .narrator import Narrator

KEPT = 10


class Item(NamedTuple):
    turn: int
    kind: str
    text: str


def recent(view: Perspective, viewer: Viewer, say: Narrator) -> list[Item]:
    return list(islice(_newest_first(view, viewer, say), KEPT))[::-1]


def summary(view: Perspective, say: Narrator) -> str:
    """The state of play, read out on arrival and on request."""
    position = view.position
    if position.to_move is None:
        lines = [_call(position.reveal, say)] if position.reveal else []
        return " ".join([*lines, results.outcome(view, say)] if position.over else lines)
    last = [say.bid(made) for made in position.bids[-1:]]
    return " ".join([_roll(view), *last, f"{say.turn(position.to_move)}."])


def new_round(position: Position) -> str:
    return _roll(Perspective(position))


def _newest_first(view: Perspective, viewer: Viewer, say: Narrator) -> Iterator[Item]:
    """Back as far as the bids of the last call."""
    position = view.position
    if viewer.rewards:
        yield Item(position.turn, "reward", earnings.announcement(viewer))
    if position.over:
        yield Item(position.turn, "end", results.outcome(view, say))
    if view.my_turn:
        yield Item(position.turn, "turn", _your_turn(view))
    if position.rolled:
        yield from _bids(position.bids, say)
        yield Item(position.turn - len(position.bids), "roll", _roll(view))
    called_at = position.reveals[-1].turn if position.reveals else 0
    for gone in reversed(position.exits):
        if gone.left and gone.turn > called_at:
            yield Item(gone.turn, "leave", say.leave(gone, goes_on=not position.over))
    if called_at:
        yield Item(called_at, "call", _call(position.reveals[-1], say))
        yield from _bids(position.reveals[-1].bids, say)


def _bids(bids: tuple[Raise, ...], say: Narrator) -> Iterator[Item]:
    return (Item(made.turn, "bid", say.bid(made)) for made in reversed(bids))


def _roll(view: Perspective) -> str:
    return _rolled(view.position.round, view.position.ladder, view.hand)


@remembered
def _rolled(number: int, ladder: Ladder, hand: Hand) -> str:
    dice = words.dice_in_play(ladder.dice)
    lines = [_("Round %(number)d. %(dice)s.") % {"number": number, "dice": dice}]
    if ladder.one_face:
        lines.append(words.palifico())
    if hand:
        lines.append(_("You have %(hand)s.") % {"hand": words.hand(hand, ladder)})
    return " ".join(lines)


@remembered
def _call(reveal: Reveal, say: Narrator) -> str:
    count = ngettext("There was %d.", "There were %d.", reveal.count) % reveal.count
    return f"{say.challenge(reveal)} {count} {say.outcome(reveal)}"


def _your_turn(view: Perspective) -> str:
    bid = view.position.bid
    if bid is None:
        return _("Your turn. You open.")
    if view.position.ladder.wild:
        return _("Your turn. You hold %d, counting wilds.") % view.held(bid.face)
    return _("Your turn. You hold %d.") % view.held(bid.face)
