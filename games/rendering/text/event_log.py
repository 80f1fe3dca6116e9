"""Recent events, for the page to announce and to sound.

A viewer may not be sent every version of a table, so the log goes back to the last call. The page
skips the events that it has met before.
"""

from collections.abc import Iterator
from typing import NamedTuple

from django.utils.translation import ngettext

from games.rendering.cache import cached
from games.rendering.cache import gettext as _
from games.rules import Hand, Ladder, Perspective, Reveal
from games.scenarios import Scenario
from games.scenes import Viewer

from . import earnings, results, words
from .narrator import Narrator


class Event(NamedTuple):
    turn: int
    kind: str
    text: str


class Roll(NamedTuple):
    turn: int
    round: int
    ladder: Ladder
    hand: Hand


def roll_of(view: Perspective) -> Roll | None:
    """Return the roll that began the round in play, or None between rounds."""
    position = view.position
    if not position.rolled:
        return None
    turn = position.turn - len(position.bids)
    return Roll(turn, position.round, position.ladder.at_the_roll, view.hand)


def since_the_roll(
    view: Perspective, viewer: Viewer, say: Narrator, scenario: Scenario | None = None
) -> Iterator[Event]:
    """Yield the last lap of bids, and then whatever the position means for this viewer."""
    position = view.position
    for made in position.bids[-len(position.dice) :]:
        yield Event(made.turn, "bid", say.bid(made))
    if view.my_turn:
        yield Event(position.turn, "turn", _with_lesson(_your_turn(view), view, scenario))
    if position.over:
        yield Event(position.turn, "end", results.outcome(view, say))
    if viewer.rewards:
        yield Event(position.turn, "reward", earnings.announcement(viewer))


def summary(view: Perspective, say: Narrator, scenario: Scenario | None = None) -> str:
    """Describe the state of play, to be read out on arrival and on request."""
    position = view.position
    if position.to_move is None:
        lines = [called(position.reveal, say)] if position.reveal else []
        return " ".join([*lines, results.outcome(view, say)] if position.over else lines)
    last = [say.bid(made) for made in position.bids[-1:]]
    roll = rolled(position.round, position.ladder, view.hand)
    return _with_lesson(" ".join([roll, *last, f"{say.turn(position.to_move)}."]), view, scenario)


@cached
def rolled(number: int, ladder: Ladder, hand: Hand = ()) -> str:
    dice = words.dice_in_play(ladder.dice)
    lines = [_("Round %(number)d. %(dice)s.") % {"number": number, "dice": dice}]
    if ladder.one_face:
        lines.append(words.palifico())
    if ladder.wilds_ended:
        lines.append(words.wilds_ended())
    if hand:
        lines.append(_("You have %(hand)s.") % {"hand": words.hand(hand, ladder)})
    return " ".join(lines)


def called(reveal: Reveal, say: Narrator) -> str:
    count = ngettext("There was %d.", "There were %d.", reveal.count) % reveal.count
    return f"{say.challenge(reveal)} {count} {say.outcome(reveal)}"


def _with_lesson(line: str, view: Perspective, scenario: Scenario | None) -> str:
    return f"{line} {scenario.lesson(view)}".strip() if scenario else line


def _your_turn(view: Perspective) -> str:
    bid = view.position.bid
    if bid is None:
        return _("Your turn. You open.")
    if view.position.ladder.wild:
        return _("Your turn. You hold %d, counting wilds.") % view.held(bid.face)
    return _("Your turn. You hold %d.") % view.held(bid.face)
