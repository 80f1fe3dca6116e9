"""Recent events, for the page to announce and to sound.

A viewer may not be sent every frame, so one carries what has happened since the last that they
were sent, or else the last few events. The page skips those that it has met before.
"""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from markupsafe import Markup

from games.rendering.cache import cached, joined, ngettext
from games.rendering.cache import gettext as _
from games.rendering.table.stencils import stencil
from games.rules import Hand, Ladder, Perspective, Position, Raise, Reveal
from games.scenes import Viewer

from . import earnings, results, words
from .narrator import Narrator

KEPT = 10


class Item(NamedTuple):
    turn: int
    kind: str
    text: str


def html(view: Perspective, viewer: Viewer, say: Narrator, told: int = 0) -> Markup:
    """`told` is a turn of this match whose bids, calls and rolls the viewer has been sent."""
    items = list(islice(_newest_first(view, viewer, say, told), KEPT))[::-1]
    return joined(
        [stencil("event", kind=kind).fill(turn=turn, text=text) for turn, kind, text in items]
    )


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


def _newest_first(view: Perspective, viewer: Viewer, say: Narrator, told: int) -> Iterator[Item]:
    """Back as far as the bids of the last call."""
    position = view.position
    if viewer.rewards:
        yield Item(position.turn, "reward", earnings.announcement(viewer))
    if position.over:
        yield Item(position.turn, "end", results.outcome(view, say))
    if view.my_turn:
        yield Item(position.turn, "turn", _your_turn(view))
    if position.rolled:
        yield from _bids(position.bids, say, told)
        if (rolled_at := position.turn - len(position.bids)) <= told:
            return
        yield Item(rolled_at, "roll", _roll(view))
    called_at = position.reveals[-1].turn if position.reveals else 0
    for gone in reversed(position.exits):
        if gone.left and gone.turn > max(called_at, told):
            yield Item(gone.turn, "leave", say.leave(gone, goes_on=not position.over))
    if called_at > told:
        yield Item(called_at, "call", _call(position.reveals[-1], say))
        yield from _bids(position.reveals[-1].bids, say, told)


def _bids(bids: tuple[Raise, ...], say: Narrator, told: int) -> list[Item]:
    return [Item(made.turn, "bid", say.bid(made)) for made in reversed(bids) if made.turn > told]


def _roll(view: Perspective) -> str:
    return _rolled(view.position.round, view.position.ladder, view.hand)


@cached
def _rolled(number: int, ladder: Ladder, hand: Hand) -> str:
    dice = words.dice_in_play(ladder.dice)
    lines = [_("Round %(number)d. %(dice)s.") % {"number": number, "dice": dice}]
    if ladder.one_face:
        lines.append(words.palifico())
    if hand:
        lines.append(_("You have %(hand)s.") % {"hand": words.hand(hand, ladder)})
    return " ".join(lines)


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
