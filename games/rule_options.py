"""What each option of the rules is called, and how it is explained, wherever it is offered."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, NamedTuple

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.models.choices import PRESETS
from games.rules import CLASHES, MIN_SEATS, OPTIONS, PALIFICO_SEATS, SWITCH, Rules

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Option(NamedTuple):
    """An option as a player meets it. `name` is its field in `Rules`.

    `line` goes under it in a set-up. A switch also has a `rule`, for the panel at the table, and a
    `length`, by which it multiplies the time that a game takes.
    """

    name: str
    label: "StrOrPromise"
    line: "StrOrPromise"
    rule: "StrOrPromise" = ""
    length: float = 1
    least_seats: int = MIN_SEATS
    choice_labels: dict[Any, Any] | None = None

    @property
    def is_switch(self) -> bool:
        return OPTIONS[self.name] == SWITCH

    @property
    def choices(self) -> dict[Any, "StrOrPromise"]:
        return self.choice_labels or {value: str(value) for value in OPTIONS[self.name]}

    @property
    def replaces(self) -> list[str]:
        """The names of the options that cannot be on while this one is."""
        return [name for pair in CLASHES if self.name in pair for name in pair if name != self.name]


OFFERED = {
    option.name: option
    for option in (
        Option(
            "preset",
            _("Rules"),
            _("Classic: 1s are wild. Beginner: they never are. Bar: wild until someone bids 1s."),
            choice_labels=PRESETS,
        ),
        Option(
            "starting_dice",
            _("Dice each"),
            _("Fewer dice make a shorter game, which pays less online."),
        ),
        Option(
            "palifico",
            _("Palifico"),
            _("A one-face round when you drop to one die"),
            _(
                "The first time someone drops to one die, with three or more still in, they open a"
                " special round. In it, 1s are not wild and the face cannot change."
            ),
            least_seats=PALIFICO_SEATS,
        ),
        Option(
            "calza",
            _("Calza"),
            _("Call a bid exact: win a die back, or lose one"),
            _(
                "Claim that the bid is exactly right. If it is, you win back a die that you have"
                " lost. If not, you lose a die."
            ),
            length=1.3,
        ),
        Option(
            "spot_on",
            _("Spot on"),
            _("Call a bid exact: all the others lose a die, or you do"),
            _(
                "Claim that the bid is exactly right. If it is, everyone else loses a die. If not,"
                " you do. Of those who go out together, the last clockwise from you places best."
            ),
        ),
    )
}


def switched_on(rules: Rules) -> list[Option]:
    return [each for each in OFFERED.values() if each.is_switch and getattr(rules, each.name)]


def clash(names: Iterable[str]) -> str:
    """The message for two options that cannot both be on."""
    first, second = (OFFERED[name].label for name in names)
    message = gettext("%(first)s and %(second)s cannot be played together. Choose one.")
    return message % {"first": first, "second": second}


def unknown_choice(name: "StrOrPromise", choices: Iterable[object]) -> str:
    message = gettext("“%(name)s” must be one of: %(choices)s.")
    return message % {"name": name, "choices": ", ".join(map(str, choices))}
