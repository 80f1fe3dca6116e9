"""What the table teaches: each rule at the moment that it matters, and hints for a beginner."""

from collections.abc import Iterator
from typing import NamedTuple

from games.rendering.cache import gettext as _
from games.rules import WILD, Call, Perspective, Reveal, Rules


class Lesson(NamedTuple):
    """A line for the dock. `when` is the CSS class that decides whether it shows."""

    when: str
    text: str


def for_the_dock(view: Perspective) -> Iterator[Lesson]:
    """Yield what there is to teach now. The page shows the first line that applies."""
    position = view.position
    if position.reveal and (why := no_wilds(position.reveal, position.rules)):
        yield Lesson("rule", why)
    elif view.my_turn and position.bid:
        if position.ladder.wild and position.bid.face == WILD:
            yield Lesson("off-ones", _("After 1s, another face needs double, plus one."))
        elif position.ladder.wild:
            yield Lesson("on-ones", _("A bid on 1s needs only half, rounded up."))
        if Call.CALZA in position.calls:
            yield Lesson("rule", _("Calza wins a die back if exact. A miss costs a die."))
    if line := _hint(view):
        yield Lesson("hint", line)


def no_wilds(reveal: Reveal, rules: Rules) -> str:
    """Explain a count that leaves out the 1s, in a game where they are usually wild."""
    unusual = rules.wild and reveal.ladder.one_face and reveal.bid.face != WILD
    return _("1s are not wild in a Palifico round.") if unusual else ""


def in_play(rules: Rules) -> Iterator[tuple[str, str]]:
    """Yield the name of each rule of this game, and what it says."""
    yield _("Raising"), _("Bid more dice, or as many of a higher face, counting every cup.")
    yield (
        _("Liar!"),
        _("The cups lift. If the bid is true you lose a die. If not, the bidder does."),
    )
    if rules.wild:
        yield _("Wild 1s"), _("1s count as any face, and cannot open a round.")
        yield (
            _("Bidding on 1s"),
            _(
                "No other face counts as a 1, so a bid on 1s needs only half, rounded up: 3 ones"
                " beats 5 fours. Going back needs double, plus one: 7 twos beats 3 ones."
            ),
        )
    if rules.palifico:
        yield (
            _("Palifico"),
            _(
                "The first time someone drops to one die, with three or more still in, they open a"
                " special round. In it, 1s are not wild and the face cannot change."
            ),
        )
    if rules.calza:
        yield (
            _("Calza"),
            _(
                "Claim that the bid is exactly right. If it is, you win back a die that you have"
                " lost. If not, you lose a die."
            ),
        )


def _hint(view: Perspective) -> str:
    position = view.position
    if view.seat is None:
        return ""
    if position.reveal:
        return "" if position.reveal.calza else _("Whoever was wrong loses a die.")
    if not view.my_turn:
        return ""
    if position.bid:
        return _("Bid higher, or call Liar! if you doubt the bid.")
    if position.ladder.wild:
        return _("Bid on everyone’s dice together. 1s are wild.")
    return _("Bid on everyone’s dice, not only your own.")
