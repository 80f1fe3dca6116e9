"""The formula for XP and Gems. docs/rewards.md explains it."""

from collections.abc import Collection
from enum import Enum, auto
from math import ceil
from typing import NamedTuple

from games.rules import STARTING_DICE, Position


class Reward(NamedTuple):
    reason: str
    xp: int
    gems: int


PLAYED = Reward("played", xp=15, gems=2)
XP_AN_OPPONENT = 5
OUTLASTED = Reward("outlasted", xp=10, gems=1)
WON = Reward("won", xp=20, gems=3)
# A game with fewer starting dice is shorter, and this entry takes back that share of the pay.
FEWER_DICE = "fewer-dice"

# Someone who leaves before this many calls is not an opponent, so forfeits cannot be farmed.
CALLS_TO_COUNT = 3

# After this many games in a day with the same people, the pay is halved. After as many again, it
# is halved again.
GAMES_IN_FULL = 20
SAME_TABLE = "same-table"
ACHIEVED_BEFORE = "achieved-before"


class Unpaid(Enum):
    LEFT = auto()
    NO_OPPONENT = auto()
    PLAYED_BY_CLOCK = auto()


def earned(position: Position, seat: int, people: Collection[int], met: int = 0) -> list[Reward]:
    """The rewards that `seat` earns from a finished match.

    `people` are the seats that were not bots. `met` is how many games the player had played that
    day with the opponent whom they had met least.
    """
    if why_unpaid(position, seat, people):
        return []
    place, rivals = position.places[seat], opponents(position, seat, people)
    rewards = [PLAYED._replace(xp=PLAYED.xp + XP_AN_OPPONENT * len(rivals))]
    if beaten := sum(position.places[other] > place for other in rivals):
        rewards.append(Reward(OUTLASTED.reason, OUTLASTED.xp * beaten, OUTLASTED.gems * beaten))
    if place == 1:
        rewards.append(WON)
    if (dice := position.rules.starting_dice) < STARTING_DICE:
        _reason, *full = total(rewards)
        xp, gems = (ceil(amount * dice / STARTING_DICE) - amount for amount in full)
        rewards.append(Reward(FEWER_DICE, xp, gems))
    if halvings := min(met // GAMES_IN_FULL, 2):
        _reason, xp, gems = total(rewards)
        share = 2**halvings
        rewards.append(Reward(SAME_TABLE, xp // share - xp, gems // share - gems))
    return rewards


def total(rewards: Collection[Reward]) -> Reward:
    return Reward("", sum(reward.xp for reward in rewards), sum(reward.gems for reward in rewards))


def why_unpaid(position: Position, seat: int, people: Collection[int]) -> Unpaid | None:
    if (gone := position.exit_of(seat)) and gone.left:
        return Unpaid.LEFT
    if not opponents(position, seat, people):
        return Unpaid.NO_OPPONENT
    automatic = [made.auto for call in position.reveals for made in call.bids if made.seat == seat]
    automatic += [call.auto for call in position.reveals if call.caller == seat]
    if 2 * sum(automatic) > len(automatic):
        return Unpaid.PLAYED_BY_CLOCK
    return None


def opponents(position: Position, seat: int, people: Collection[int]) -> set[int]:
    forfeits = {
        gone.seat
        for gone in position.exits
        if gone.left and sum(call.turn < gone.turn for call in position.reveals) < CALLS_TO_COUNT
    }
    return set(people) - forfeits - {seat}
