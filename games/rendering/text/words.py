"""Bids, hands and rules in words."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from math import ceil

from django.utils.translation import gettext_lazy, ngettext, ngettext_lazy

from games.models.choices import LEVELS
from games.rendering.cache import cached
from games.rendering.cache import gettext as _
from games.rule_options import switched_on
from games.rules import STARTING_DICE, Bid, Call, Hand, Ladder, Move, Position, Preset
from games.scenes import RoomView

FACE_NAMES = {
    1: gettext_lazy("Ones"),
    2: gettext_lazy("Twos"),
    3: gettext_lazy("Threes"),
    4: gettext_lazy("Fours"),
    5: gettext_lazy("Fives"),
    6: gettext_lazy("Sixes"),
}
FACES_IN_PASSING = {
    1: gettext_lazy("ones"),
    2: gettext_lazy("twos"),
    3: gettext_lazy("threes"),
    4: gettext_lazy("fours"),
    5: gettext_lazy("fives"),
    6: gettext_lazy("sixes"),
}
PLACES = {
    1: gettext_lazy("first"),
    2: gettext_lazy("second"),
    3: gettext_lazy("third"),
    4: gettext_lazy("fourth"),
    5: gettext_lazy("fifth"),
    6: gettext_lazy("sixth"),
}
PLACES_IN_BRIEF = {
    1: gettext_lazy("1st"),
    2: gettext_lazy("2nd"),
    3: gettext_lazy("3rd"),
    4: gettext_lazy("4th"),
    5: gettext_lazy("5th"),
    6: gettext_lazy("6th"),
}
SEAT_COUNTS = {
    2: gettext_lazy("two"),
    3: gettext_lazy("three"),
    4: gettext_lazy("four"),
    5: gettext_lazy("five"),
    6: gettext_lazy("six"),
}
CALLS = {
    Call.LIAR: gettext_lazy("Liar"),
    Call.CALZA: gettext_lazy("Calza"),
    Call.SPOT_ON: gettext_lazy("Spot on"),
}
PRESET_TERMS = {
    Preset.CLASSIC: gettext_lazy("Classic rules: 1s are wild."),
    Preset.BEGINNER: gettext_lazy("Beginner rules: no wild dice."),
    Preset.BAR: gettext_lazy("Bar rules: 1s are wild until bid."),
}
_BIDS = {
    1: ngettext_lazy("%d one", "%d ones"),
    2: ngettext_lazy("%d two", "%d twos"),
    3: ngettext_lazy("%d three", "%d threes"),
    4: ngettext_lazy("%d four", "%d fours"),
    5: ngettext_lazy("%d five", "%d fives"),
    6: ngettext_lazy("%d six", "%d sixes"),
}


@cached
def bid(bid: Bid) -> str:
    return _BIDS[bid.face] % bid.quantity


def call(call: Call) -> str:
    return str(CALLS[call])


def move(move: Move) -> str:
    return bid(move) if isinstance(move, Bid) else call(move)


def round_name(roll: Position) -> str:
    """Name the round that is in play in this position."""
    line = _("Round %(number)d (Palifico)") if roll.palifico else _("Round %(number)d")
    return line % {"number": roll.round}


def wilds(count: int) -> str:
    return ngettext("%d wild", "%d wilds", count) % count


def dice(count: int) -> str:
    return ngettext("%d die", "%d dice", count) % count


def dice_in_play(count: int) -> str:
    return ngettext("%d die in play", "%d dice in play", count) % count


@cached
def hand(hand: Hand, ladder: Ladder) -> str:
    """Describe a hand, as in "1 wild, 2 fours and 2 sixes"."""
    return listed(
        [
            wilds(count) if ladder.is_wild(face) else bid(Bid(count, face))
            for face, count in sorted(Counter(hand).items())
        ]
    )


@cached
def bot(level: str) -> str:
    return _("%(level)s bot") % {"level": LEVELS[level]}


def bots(count: int, level: str) -> str:
    line = ngettext("%(count)d %(level)s bot", "%(count)d %(level)s bots", count)
    return line % {"count": count, "level": LEVELS[level]}


def terms(room: RoomView) -> str:
    rules = room.rules
    lines = [str(PRESET_TERMS[rules.preset])]
    if rules.starting_dice != STARTING_DICE:
        lines.append(_("%(dice)s each.") % {"dice": dice(rules.starting_dice)})
    if variants := [str(option.label) for option in switched_on(rules)]:
        lines.append(_("With %(variants)s.") % {"variants": listed(variants)})
    if room.turn_seconds is not None:
        lines.append(_turn(room.turn_seconds))
    return " ".join(lines)


def turn_in_brief(seconds: float) -> str:
    if minutes := _whole_minutes(seconds):
        return _("%(minutes)d min") % {"minutes": minutes}
    return _("%(seconds)g s") % {"seconds": seconds}


def percent(chance: Fraction | float) -> str:
    """Write a chance as a percentage. Only certainty is shown as 0% or 100%."""
    whole = round(chance * 100)
    if chance in (0, 1) or 0 < whole < 100:
        return f"{whole}%"
    return ">99%" if whole else "<1%"


def in_ten(chance: float) -> str:
    """Write an estimate roughly, as in "about 6 in 10"."""
    tenths = round(chance * 10)
    if tenths < 1:
        return _("under 1 in 10")
    return _("over 9 in 10") if tenths > 9 else _("about %d in 10") % tenths


def listed(items: Sequence[str]) -> str:
    *most, last = items
    return _("%(most)s and %(last)s") % {"most": ", ".join(most), "last": last} if most else last


def place(number: int) -> str:
    return str(PLACES_IN_BRIEF[number])


def palifico() -> str:
    return _("Palifico: no wilds, and the face cannot change.")


def wilds_ended() -> str:
    return _("1s were bid, so no more wilds this round.")


def gems(count: int) -> str:
    return ngettext("%d Gem", "%d Gems", abs(count)) % count


def _turn(seconds: float) -> str:
    if minutes := _whole_minutes(seconds):
        return ngettext("%d minute a turn.", "%d minutes a turn.", minutes) % minutes
    line = ngettext("%(seconds)s second a turn.", "%(seconds)s seconds a turn.", ceil(seconds))
    return line % {"seconds": f"{seconds:g}"}


def _whole_minutes(seconds: float) -> int:
    """The minutes in a turn of two or more whole minutes, and otherwise 0."""
    return int(seconds // 60) if seconds > 60 and not seconds % 60 else 0
