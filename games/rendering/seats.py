"""Where each seat goes, and what shows at it."""

from typing import NamedTuple

from games.rules import Bid, Hand
from games.scenes import Character, Scene

from . import company

# Clockwise from the viewer.
SPOTS = {
    2: ("bottom", "top"),
    3: ("bottom", "top-left", "top-right"),
    4: ("bottom", "left", "top", "right"),
    5: ("bottom", "left", "top-left", "top-right", "right"),
    6: ("bottom", "left", "top-left", "top", "top-right", "right"),
}


class SeatView(NamedTuple):
    """Built from the scene alone, so that even an expression can give nothing away."""

    number: int
    character: Character
    dice: int
    bid: Bid | None = None
    left: bool = False
    revealed: Hand = ()
    called: bool = False
    challenged: bool = False
    lost: bool = False
    gained: bool = False
    absence: company.Absence | None = None
    emote: company.Remark | None = None

    @property
    def mood(self) -> str:
        return "caught" if self.lost else "smug" if self.called or self.challenged else "calm"


def describe(scene: Scene, number: int) -> SeatView:
    position, sitter = scene.position, scene.sitter_at(number)
    assert position
    reveal, gone = position.reveal, position.exit_of(number)
    return SeatView(
        number,
        scene.players[number],
        dice=position.dice[number],
        bid=next((made.bid for made in reversed(position.bids) if made.seat == number), None),
        left=bool(gone and gone.left),
        revealed=reveal.hands[number] if reveal else (),
        called=bool(reveal and reveal.caller == number),
        challenged=bool(reveal and reveal.bidder == number),
        lost=bool(reveal and reveal.loser == number),
        gained=bool(reveal and reveal.gainer == number),
        absence=company.absence(scene, sitter),
        emote=company.emote(sitter),
    )


def around_the_table(seats: list[SeatView], me: int | None) -> list[tuple[str, SeatView]]:
    """Each seat with its spot, in turn order from the viewer's."""
    first = me or 0
    return list(zip(SPOTS[len(seats)], seats[first:] + seats[:first], strict=True))
