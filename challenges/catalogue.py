"""The challenges, in order. `make bench-challenges` measures that they get harder."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from django.utils.translation import gettext_lazy as _

from games.bots import Level
from games.rules import Preset, Rules

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

EASY, MEDIUM, HARD = Level.EASY, Level.MEDIUM, Level.HARD


@dataclass(frozen=True)
class Challenge:
    """One set table. Its `key` is stored, so it must never change."""

    key: str
    name: "StrOrPromise"
    idea: "StrOrPromise"
    bots: tuple[Level, ...]
    rules: Rules
    xp: int
    gems: int
    # Winning with this many dice is worth a star.
    dice_to_keep: int = 2

    @property
    def scenario(self) -> str:
        """What its rooms store, which is also the reason on its ledger entry."""
        return f"challenge:{self.key}"

    @property
    def number(self) -> int:
        return list(CHALLENGES).index(self.key) + 1

    @property
    def following(self) -> "Challenge | None":
        return next(iter(_IN_ORDER[self.number :]), None)


_IN_ORDER = (
    Challenge(
        "first-bid",
        _("First bid"),
        _("Bid on the dice in both cups, or call the other’s bid a lie."),
        (EASY,),
        Rules(Preset.BEGINNER, starting_dice=2),
        xp=30,
        gems=5,
    ),
    Challenge(
        "wild-ones",
        _("Wild 1s"),
        _("Now a 1 counts as any face, so most bids are likelier."),
        (EASY,),
        Rules(starting_dice=2),
        xp=40,
        gems=5,
    ),
    Challenge(
        "one-in-three",
        _("One in three"),
        _("With 1s wild, expect a third of the hidden dice to match."),
        (EASY,) * 2,
        Rules(starting_dice=3),
        xp=40,
        gems=5,
    ),
    Challenge(
        "half-price",
        _("Half price"),
        _("When the bids get high, switch to 1s. They need only half."),
        (EASY,) * 3,
        Rules(starting_dice=4),
        xp=50,
        gems=5,
        dice_to_keep=3,
    ),
    Challenge(
        "bar-rules",
        _("Bar rules"),
        _("Bid on 1s, and they stop being wild for the round."),
        (MEDIUM,),
        Rules(Preset.BAR, starting_dice=3),
        xp=50,
        gems=5,
    ),
    Challenge(
        "telltale",
        _("Telltale"),
        _("Medium mostly bids what it holds. Count on it."),
        (MEDIUM,),
        Rules(starting_dice=3),
        xp=60,
        gems=5,
    ),
    Challenge(
        "palifico",
        _("Palifico"),
        _("Down to one die, you pick the face, and nothing is wild."),
        (EASY,) * 3,
        Rules(palifico=True, starting_dice=2),
        xp=60,
        gems=5,
    ),
    Challenge(
        "poker-face",
        _("Poker face"),
        _("Hard bluffs, so do not believe all that it bids."),
        (HARD,),
        Rules(),
        xp=70,
        gems=5,
        dice_to_keep=3,
    ),
    Challenge(
        "calza",
        _("Calza"),
        _("Say that a bid is exactly right, and win a die back."),
        (MEDIUM,) * 2,
        Rules(calza=True, starting_dice=3),
        xp=70,
        gems=5,
    ),
    Challenge(
        "spot-on",
        _("Spot on"),
        _("Say that a bid is exactly right, and the rest lose a die."),
        (MEDIUM,) * 2,
        Rules(spot_on=True, starting_dice=4),
        xp=80,
        gems=5,
        dice_to_keep=3,
    ),
    Challenge(
        "thin-air",
        _("Thin air"),
        _("With few dice, each bid gives a hand away. Hide yours."),
        (MEDIUM,) * 2,
        Rules(starting_dice=2),
        xp=80,
        gems=10,
    ),
    Challenge(
        "long-way",
        _("Long way"),
        _("Bid high enough that the turn does not come back to you."),
        (MEDIUM,) * 3,
        Rules(starting_dice=3),
        xp=90,
        gems=10,
    ),
    Challenge(
        "pincer",
        _("Pincer"),
        _("Two bluffers. Read the one before you, and fool the next."),
        (HARD,) * 2,
        Rules(starting_dice=3),
        xp=90,
        gems=10,
    ),
    Challenge(
        "all-in",
        _("All in"),
        _("Bar, Palifico and Calza at once. Watch what is wild."),
        (HARD,) * 3,
        Rules(Preset.BAR, palifico=True, calza=True, starting_dice=3),
        xp=100,
        gems=10,
    ),
    Challenge(
        "high-table",
        _("High table"),
        _("Thirty dice and five Hard bots. Outlast them all."),
        (HARD,) * 5,
        Rules(),
        xp=120,
        gems=15,
        dice_to_keep=3,
    ),
)
CHALLENGES = {each.key: each for each in _IN_ORDER}
BY_SCENARIO = {each.scenario: each for each in _IN_ORDER}
