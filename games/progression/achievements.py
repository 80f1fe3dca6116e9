"""Achievements that pay Gems, once each. Most can be earned against bots too."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING

from django.utils.translation import gettext_lazy as _

from games.rules import MAX_SEATS, Position

from . import bluffing

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

CALLS_FOR_UNTOUCHED = 5


@dataclass(frozen=True)
class Performance:
    """How one seat did in a finished match. `paid_wins` and `streak` include that match.

    `opponents` counts people only.
    """

    position: Position
    seat: int
    opponents: int
    paid_wins: int
    streak: int

    @property
    def won(self) -> bool:
        return self.position.places[self.seat] == 1

    @property
    def stats(self) -> bluffing.BluffingStats:
        return bluffing.of(self.position, self.seat)


@dataclass(frozen=True)
class AchievementSpec:
    name: "StrOrPromise"
    how: "StrOrPromise"
    gems: int
    done: Callable[[Performance], bool]
    needs_people: bool = False


def _untouched(me: Performance) -> bool:
    played = len(me.position.reveals) >= CALLS_FOR_UNTOUCHED
    return me.won and played and all(me.seat not in each.losers for each in me.position.reveals)


def _comeback(me: Performance) -> bool:
    rounds = [reveal.hands for reveal in me.position.reveals]
    return me.won and any(len(cups[me.seat]) == 1 and max(map(len, cups)) >= 3 for cups in rounds)


def _against_the_odds(me: Performance) -> bool:
    return any(
        reveal.caller_was_right
        and not reveal.call.exact
        and bluffing.chance_to(reveal, me.seat, reveal.bids[-1]) > Fraction(1, 2)
        for reveal in bluffing.calls_by(me.position, me.seat)
    )


def _on_the_nose(me: Performance) -> bool:
    return any(
        reveal.bidder == me.seat
        and not (reveal.call.exact or reveal.bids[-1].auto)
        and reveal.count == reveal.bid.quantity >= 5
        for reveal in me.position.reveals
    )


def _palifico(me: Performance) -> bool:
    return any(
        reveal.ladder.one_face and reveal.bids[0].seat == me.seat != reveal.loser
        for reveal in me.position.reveals
    )


ACHIEVEMENTS = {
    "first-game": AchievementSpec(
        _("At the table"), _("Finish an online game."), 5, lambda me: True, needs_people=True
    ),
    "first-win": AchievementSpec(
        _("Last cup standing"), _("Win an online game."), 5, lambda me: me.won, needs_people=True
    ),
    "hat-trick": AchievementSpec(
        _("Hat-trick"),
        _("Win three online games in a row."),
        15,
        lambda me: me.streak >= 3,
        needs_people=True,
    ),
    "regular": AchievementSpec(
        _("Old hand"),
        _("Win 25 online games."),
        40,
        lambda me: me.paid_wins >= 25,
        needs_people=True,
    ),
    "full-table": AchievementSpec(
        _("Full house"),
        _("Win against five other people, who all stay for the first three calls."),
        20,
        lambda me: me.won and me.opponents == MAX_SEATS - 1,
        needs_people=True,
    ),
    "untouched": AchievementSpec(
        _("Untouched"),
        _("Win without losing a die, in a game with five or more calls."),
        20,
        _untouched,
    ),
    "comeback": AchievementSpec(
        _("Comeback"),
        _("Win after being down to one die while an opponent held three or more."),
        20,
        _comeback,
    ),
    "lie-detector": AchievementSpec(
        _("Lie detector"),
        _("Make four or more calls in a game, and get them all right."),
        10,
        lambda me: me.stats.calls_won == me.stats.calls >= 4,
    ),
    "straight-face": AchievementSpec(
        _("Straight face"),
        _("Win a game in which the next player raised three or more of your bluffs."),
        10,
        lambda me: me.won and me.stats.bluffs_passed >= 3,
    ),
    "against-the-odds": AchievementSpec(
        _("Sixth sense"),
        _("Catch a lie that your own dice said was likely true."),
        10,
        _against_the_odds,
    ),
    "on-the-nose": AchievementSpec(
        _("On the nose"),
        _("Have Liar called on your bid of five or more dice, and be exactly right."),
        10,
        _on_the_nose,
    ),
    "calza": AchievementSpec(
        _("Calza!"),
        _("Win a die back by calling Calza."),
        10,
        lambda me: any(reveal.gainer == me.seat for reveal in me.position.reveals),
    ),
    "palifico": AchievementSpec(
        _("Still here"), _("Survive your own Palifico round."), 10, _palifico
    ),
}


def newly_earned(performance: Performance, already: Collection[str]) -> list[str]:
    return [
        key
        for key, achievement in ACHIEVEMENTS.items()
        if key not in already
        and (performance.opponents or not achievement.needs_people)
        and achievement.done(performance)
    ]
