"""What the table teaches: each rule at the moment that it matters, and hints for a beginner."""

from collections.abc import Iterator
from typing import NamedTuple

from games.rendering.cache import gettext as _
from games.rule_options import switched_on
from games.rules import WILD, Bid, Call, Ladder, Perspective, Reveal, Rules
from games.scenarios import Scenario

from . import words


class Lesson(NamedTuple):
    """A line for the dock. `when` is the CSS class that decides whether it shows."""

    when: str
    text: str


def for_the_dock(view: Perspective, scenario: Scenario | None = None) -> Iterator[Lesson]:
    """Yield what there is to teach now. The page shows the first line that applies."""
    position = view.position
    if scenario and not position.ladder.wilds_ended and (line := scenario.lesson(view)):
        yield Lesson("rule taught", line)
    if position.reveal and (why := no_wilds(position.reveal, position.rules)):
        yield Lesson("rule", why)
    elif position.ladder.wilds_ended:
        yield Lesson("rule changed", words.wilds_ended())
    elif view.my_turn:
        yield from _about_ones(position.ladder, position.bid)
        if Call.CALZA in position.calls:
            yield Lesson("rule", _("Calza wins a die back if exact. A miss costs a die."))
        if Call.SPOT_ON in position.calls:
            yield Lesson("rule", _("Spot on costs the rest a die if exact. A miss costs you."))
    if line := _hint(view):
        yield Lesson("hint", line)


def no_wilds(reveal: Reveal, rules: Rules) -> str:
    """Explain a count that leaves out the 1s, in a game where they are usually wild."""
    if not rules.wild or reveal.ladder.wild or reveal.bid.face == WILD:
        return ""
    if reveal.ladder.wilds_ended:
        return _("1s were bid, so they did not count as wild.")
    return _("1s are not wild in a Palifico round.")


def in_play(rules: Rules) -> Iterator[tuple[str, str]]:
    """Yield the name of each rule of this game, and what it says."""
    yield _("Raising"), _("Bid more dice, or as many of a higher face, counting every cup.")
    yield (
        _("Liar!"),
        _("The cups lift. If the bid is true you lose a die. If not, the bidder does."),
    )
    ladder = rules.ladder(rules.starting_dice)
    if ladder.halves_ones:
        yield _("Wild 1s"), _("1s count as any face, and cannot open a round.")
        yield (
            _("Bidding on 1s"),
            _(
                "No other face counts as a 1, so a bid on 1s needs only half, rounded up: 3 ones"
                " beats 5 fours. Going back needs double, plus one: 7 twos beats 3 ones."
            ),
        )
    if ladder.wild_until_bid:
        yield _("Wild 1s"), _("1s count as any face, until someone bids on them.")
        yield (
            _("Bidding on 1s"),
            _(
                "1s are the highest face: 3 ones beats 3 sixes, and 4 twos beats 3 ones. From a bid"
                " on 1s to the end of the round, they count only as 1s."
            ),
        )
    for option in switched_on(rules):
        yield str(option.label), str(option.rule)


def _about_ones(ladder: Ladder, last: Bid | None) -> Iterator[Lesson]:
    if ladder.wild_until_bid:
        yield Lesson("on-ones", _("A bid on 1s stops them being wild."))
    elif ladder.halves_ones and last and last.face == WILD:
        yield Lesson("off-ones", _("After 1s, another face needs double, plus one."))
    elif ladder.halves_ones and last:
        yield Lesson("on-ones", _("A bid on 1s needs only half, rounded up."))


def _hint(view: Perspective) -> str:
    position = view.position
    if view.seat is None:
        return ""
    if position.reveal:
        return "" if position.reveal.call.exact else _("Whoever was wrong loses a die.")
    if not view.my_turn:
        return ""
    if position.bid:
        return _("Bid higher, or call Liar! if you doubt the bid.")
    if position.ladder.wild:
        return _("Bid on everyone’s dice together. 1s are wild.")
    return _("Bid on everyone’s dice, not only your own.")
