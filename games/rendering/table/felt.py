"""The felt: the seats and the bid, with no controls. A replay uses it too."""

from typing import NamedTuple

from markupsafe import Markup

from games.rendering.text import roster
from games.rendering.text.narrator import Narrator
from games.rules import Hand, Perspective, Position, Reveal
from games.scenes import Character, RoomView, Scene

from .regions import Region, region

EARLIER_BIDS = 4
# These are the spots for each number of seats, clockwise from the viewer.
SPOTS = {
    2: ("bottom", "top"),
    3: ("bottom", "top-left", "top-right"),
    4: ("bottom", "left", "top", "right"),
    5: ("bottom", "left", "top-left", "top-right", "right"),
    6: ("bottom", "left", "top-left", "top", "top-right", "right"),
}


class Look(NamedTuple):
    """How a seat looks to everyone. It is made of public facts, so it can give nothing away."""

    number: int
    character: Character
    dice: int
    starting_dice: int
    wild: bool
    left: bool
    absence: roster.Absence | None
    emote: roster.Remark | None
    reveal: Reveal | None


class Felt:
    """The felt of one position. `lifted` has each seat's dice, for a replay with all cups up."""

    def __init__(self, scene: Scene, position: Position, lifted: tuple[Hand, ...] = ()) -> None:
        self.position, self._lifted = position, lifted
        self._looks = [_look(scene, position, number) for number in range(len(scene.players))]
        self._turns = [_turn(position, look) for look in self._looks]

    def seen_from(self, view: Perspective, say: Narrator, may_talk: bool = False) -> Region:
        position, count = self.position, len(self._looks)
        seats = {}
        for nth, spot in enumerate(SPOTS[count], view.seat or 0):
            look, mine = self._looks[nth % count], nth == view.seat
            hand = view.hand if mine else self._lifted[look.number] if self._lifted else ()
            seats[f"seat-{look.number}"] = region(
                "seat",
                self._turns[look.number],
                seat=look,
                spot=spot,
                shown=look.reveal.hands[look.number] if look.reveal else hand,
                mine=mine,
                you=mine and say.me == nth,
                may_talk=mine and may_talk,
            )
        this_round = position.reveal or position
        bids, wild = this_round.bids, this_round.ladder.wild
        if bids:
            centre = region("centre", made=bids[-1], bidder=say.name(bids[-1].seat), wild=wild)
        else:
            centre = region("no_bid", over=position.over, ladder=this_round.ladder)
        earlier = region("earlier_bids", bids=bids[-EARLIER_BIDS - 1 : -1], say=say, wild=wild)
        regions = {"seats": region("seats", seats), "centre": centre, "earlier": earlier}
        return region("felt", regions, seat_count=count, revealed=position.reveal is not None)


def still_felt(view: Perspective, say: Narrator, lifted: tuple[Hand, ...] = ()) -> Markup:
    """Draw a position that belongs to no room."""
    scene = Scene(RoomView(), players=say.players, position=view.position)
    return Felt(scene, view.position, lifted).seen_from(view, say).__html__()


def _turn(position: Position, look: Look) -> dict[str, Region]:
    """Return a seat's one child: its latest bid, and whether it is to move."""
    number, active = look.number, look.number == position.to_move
    bid = next((made.bid for made in reversed(position.bids) if made.seat == number), None)
    turn = region("seat_turn", number=number, bid=bid, wild=look.wild, active=active)
    return {f"seat-{number}-turn": turn}


def _look(scene: Scene, position: Position, number: int) -> Look:
    seat, gone, reveal = scene.seat_at(number), position.exit_of(number), position.reveal
    return Look(
        number,
        scene.players[number],
        dice=position.dice[number],
        starting_dice=position.rules.starting_dice,
        wild=(reveal or position).ladder.wild,
        left=bool(gone and gone.left),
        absence=roster.absence(scene, seat),
        emote=roster.emote(seat),
        reveal=reveal,
    )
