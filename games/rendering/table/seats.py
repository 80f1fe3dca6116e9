"""Where each seat goes, and what shows at it."""

from typing import NamedTuple

from markupsafe import Markup

from games.rendering import art
from games.rendering.cache import part
from games.rendering.text import roster
from games.rules import Hand, Position
from games.scenes import Scene

from .stencils import stencil

# Clockwise from the viewer.
SPOTS = {
    2: ("bottom", "top"),
    3: ("bottom", "top-left", "top-right"),
    4: ("bottom", "left", "top", "right"),
    5: ("bottom", "left", "top-left", "top-right", "right"),
    6: ("bottom", "left", "top-left", "top", "top-right", "right"),
}
NOTHING = Markup()


class Look(NamedTuple):
    """Built from the scene alone, so that even an expression can give nothing away."""

    number: int
    bot: str
    own_dice: bool
    dice: int
    active: bool
    left: bool
    absence: roster.Absence | None
    emote: roster.Remark | None
    called: bool = False
    calza: bool = False
    challenged: bool = False
    lost: bool = False
    gained: bool = False

    @property
    def out(self) -> bool:
        return not (self.dice or self.lost)

    @property
    def mood(self) -> str:
        return "caught" if self.lost else "smug" if self.called or self.challenged else "calm"


class Seat:
    """One seat of one scene. A replay may lift its cup."""

    def __init__(self, scene: Scene, position: Position, number: int, lifted: Hand = ()) -> None:
        character, reveal = scene.players[number], position.reveal
        self._look = look = _look(scene, position, number)
        self._wild = wild = (reveal or position).ladder.wild
        self._called_face = reveal.bid.face if reveal else None
        self._revealed = reveal.hands[number] if reveal else ()
        bids = [made.bid for made in position.bids if made.seat == number]
        self._blanks = {
            "dice": character.dice,
            "cup": character.cup,
            "portrait": art.portrait(character.portrait),
            "in_mood": art.portrait(character.portrait, look.mood),
            "bubble": part("bubble", bid=bids[-1], wild=wild) if bids else NOTHING,
            "lost_die": art.die(self._revealed[-1], wild) if look.lost else NOTHING,
        }
        shown = self._revealed or lifted
        self._name, self._hand = character.name, self._dice(shown)
        self._stencil = stencil("seat", seat=look, shown=bool(shown), mine=False, may_talk=False)

    def to_others(self, spot: str) -> Markup:
        return self._stencil.fill(spot=spot, name=self._name, hand=self._hand, **self._blanks)

    def to_its_player(self, spot: str, name: str, hand: Hand, may_talk: bool) -> Markup:
        shown = self._revealed or hand
        own = stencil("seat", seat=self._look, shown=bool(shown), mine=True, may_talk=may_talk)
        return own.fill(spot=spot, name=name, hand=self._dice(shown), **self._blanks)

    def _dice(self, shown: Hand) -> Markup:
        if not shown:
            return NOTHING
        return part("hand", shown=shown, wild=self._wild, called_face=self._called_face)


def _look(scene: Scene, position: Position, number: int) -> Look:
    character, seat_view = scene.players[number], scene.seat_at(number)
    gone = position.exit_of(number)
    look = Look(
        number,
        character.bot,
        own_dice=character.dice != "ivory",
        dice=position.dice[number],
        active=number == position.to_move,
        left=bool(gone and gone.left),
        absence=roster.absence(scene, seat_view),
        emote=roster.emote(seat_view),
    )
    if reveal := position.reveal:
        return look._replace(
            called=reveal.caller == number,
            calza=reveal.calza,
            challenged=reveal.bidder == number,
            lost=reveal.loser == number,
            gained=reveal.gainer == number,
        )
    return look
