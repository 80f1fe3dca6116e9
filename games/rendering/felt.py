"""The seats and the bid, with no controls."""

from markupsafe import Markup

from games.rules import Hand, Perspective, Position
from games.scenes import Scene

from . import seats
from .memory import joined, part, render
from .narrator import Narrator

EARLIER_BIDS = 4


class Felt:
    """What all its viewers share is worked out once. A replay may lift every cup."""

    def __init__(self, scene: Scene, position: Position, lifted: tuple[Hand, ...] = ()) -> None:
        self.scene, self.position = scene, position
        self._round = position.reveal or position
        self._seats = [seats.describe(scene, number) for number in range(len(scene.players))]
        self._insides = [
            self._inside(seat, lifted[seat.number] if lifted else (), seat.character.name)
            for seat in self._seats
        ]

    def html(self, view: Perspective, say: Narrator, may_talk: bool = False) -> Markup:
        around = []
        for spot, seat in seats.around_the_table(self._seats, view.seat):
            mine, inside = seat.number == view.seat, self._insides[seat.number]
            if mine:
                inside = self._inside(seat, view.hand, say.name(seat.number), may_talk)
            shows_mine = mine and bool(view.hand or seat.revealed)
            around.append((self._opening(seat, spot, shows_mine), inside))
        return render(
            "felt",
            seats=around,
            revealed=self.position.reveal is not None,
            centre=self._centre(say),
            earlier=self._earlier(say),
        )

    def _opening(self, seat: seats.SeatView, spot: str, mine: bool) -> Markup:
        return part(
            "seat_opening",
            number=seat.number,
            spot=spot,
            dice=seat.character.dice,
            cup=seat.character.cup,
            mine=mine,
            active=seat.number == self.position.to_move,
            out=not seat.dice and not seat.revealed,
            lit=seat.called or seat.challenged,
        )

    def _inside(
        self, seat: seats.SeatView, hand: Hand, name: str, may_talk: bool = False
    ) -> Markup:
        reveal = self.position.reveal
        return part(
            "seat",
            seat=seat,
            hand=hand,
            name=name,
            may_talk=may_talk,
            wild=self._round.ladder.wild,
            called_face=reveal.bid.face if reveal else None,
            calza=bool(reveal and reveal.calza),
        )

    def _centre(self, say: Narrator) -> Markup:
        position, bids, wild = self.position, self._round.bids, self._round.ladder.wild
        if bids:
            return part("centre", last=bids[-1], bidder=say.name(bids[-1].seat), wild=wild)
        return part("centre", last=None, over=position.over, palifico=position.palifico, wild=wild)

    def _earlier(self, say: Narrator) -> Markup:
        players, wild = self.scene.players, self._round.ladder.wild
        return joined(
            part(
                "earlier_bid",
                seat=made.seat,
                animal=players[made.seat].portrait,
                bid=made.bid,
                wild=wild,
                said=say.bid(made),
            )
            for made in self._round.bids[-EARLIER_BIDS - 1 : -1]
        )
