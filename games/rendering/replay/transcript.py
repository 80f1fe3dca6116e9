"""Describes a finished match in sentences, telling only what the whole table saw."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from games.rendering.text import event_log, words
from games.rendering.text.narrator import Narrator
from games.replays.replay import Replay
from games.rules import Exit, Position, Raise, Reveal


class Line(NamedTuple):
    step: int
    text: str
    result: str = ""
    cups: str = ""


def lines(replay: Replay, say: Narrator) -> list[list[Line]]:
    """The transcript's lines, grouped by round."""
    return [[line(replay, step, say) for step in played.steps] for played in replay.rounds]


def line(replay: Replay, position: Position, say: Narrator) -> Line:
    results, cups = [], ""
    match event := position.event:
        case Raise():
            text = say.bid(event)
        case Reveal():
            text, cups = say.challenge(event), _cups(event, say)
            results = [say.tally(event), say.verdict(event), say.outcome(event)]
        case Exit():
            text = say.leave(event, goes_on=not position.over)
        case _:
            text = event_log.rolled(position.round, position.ladder)
    if position.over:
        results.append(say.win(position.still_in[0]))
    elif position is replay.end and replay.aborted:
        results.append(_("A moderator stopped the game here."))
    elif position is replay.end:
        results.append(_("The game was abandoned here."))
    return Line(position.turn, text, " ".join(results), cups)


def _cups(reveal: Reveal, say: Narrator) -> str:
    return " ".join(
        _("%(name)s: %(hand)s.") % {"name": say.name(seat), "hand": words.hand(hand, reveal.ladder)}
        for seat, hand in enumerate(reveal.hands)
        if hand
    )
