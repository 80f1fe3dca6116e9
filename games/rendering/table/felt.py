"""The seats and the bid, with no controls."""

from markupsafe import Markup

from games.rendering import art
from games.rendering.cache import joined, part
from games.rendering.text import words
from games.rendering.text.narrator import Narrator
from games.rules import Hand, Perspective, Position, Raise
from games.scenes import Scene

from .seats import SPOTS, Seat
from .stencils import stencil

EARLIER_BIDS = 4


class Felt:
    """What all its viewers share is worked out once. A replay may lift every cup."""

    def __init__(self, scene: Scene, position: Position, lifted: tuple[Hand, ...] = ()) -> None:
        self.scene, self.position = scene, position
        this_round, count = position.reveal or position, len(scene.players)
        self._bids, self._wild = this_round.bids, this_round.ladder.wild
        self._seats = [
            Seat(scene, position, number, lifted[number] if lifted else ())
            for number in range(count)
        ]
        onlooker = Narrator(scene.players, None)
        self._earlier = [
            (made, self._earlier_bid(made, onlooker)) for made in self._bids[-EARLIER_BIDS - 1 : -1]
        ]
        self._stencil = stencil(
            "felt",
            seat_count=count,
            revealed=position.reveal is not None,
            any_earlier=bool(self._earlier),
        )

    def html(self, view: Perspective, say: Narrator, may_talk: bool = False) -> Markup:
        seats, count = [], len(self._seats)
        for nth, spot in enumerate(SPOTS[count], view.seat or 0):
            seat = self._seats[nth % count]
            if nth == view.seat:
                seats.append(seat.to_its_player(spot, say.name(nth), view.hand, may_talk))
            else:
                seats.append(seat.to_others(spot))
        earlier = [
            self._earlier_bid(made, say) if made.seat == say.me else to_others
            for made, to_others in self._earlier
        ]
        return self._stencil.fill(
            seats=joined(seats), centre=self._centre(say), earlier=joined(earlier)
        )

    def _centre(self, say: Narrator) -> Markup:
        position, wild = self.position, self._wild
        if not self._bids:
            return part(
                "centre", any_bid=False, over=position.over, palifico=position.palifico, wild=wild
            )
        last = self._bids[-1]
        return stencil("centre", any_bid=True).fill(
            turn=last.turn,
            chip=art.chip(last.bid, wild),
            words=words.bid(last.bid),
            bidder=say.name(last.seat),
        )

    def _earlier_bid(self, made: Raise, say: Narrator) -> Markup:
        row = stencil("earlier_bid", seat=made.seat, animal=say.players[made.seat].portrait)
        return row.fill(chip=art.chip(made.bid, self._wild), said=say.bid(made))
