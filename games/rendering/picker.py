"""The bid picker's choices. The page only steps between limits that are worked out here."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from games.rules import FACES, WILD, Bid, Perspective, Position

from . import coach, words


@dataclass(frozen=True)
class FaceChoice:
    face: int
    least: int | None
    name: str
    holding: str
    # The Bid button's text for one die, and for two, from which the page makes the rest.
    labels: tuple[str, str]
    advice: list[str]


def choices(view: Perspective, coached: bool) -> list[FaceChoice]:
    least = {bid.face: bid.quantity for bid in view.position.least_raises}
    quantities = range(1, view.position.ladder.dice + 1) if coached else ()
    return [
        FaceChoice(
            face,
            least.get(face),
            _name(view.position, face, least.get(face)),
            _holding(view, face),
            (label(Bid(1, face)), label(Bid(2, face))),
            [coach.advice(view, Bid(quantity, face)) for quantity in quantities],
        )
        for face in FACES
    ]


def suggestion(position: Position) -> Bid | None:
    """The smallest raise, but not a switch to wild 1s while there is another."""
    raises, last = position.raises, position.bid
    if position.ladder.wild and not (last and last.face == WILD):
        raises = tuple(bid for bid in raises if bid.face != WILD) or raises
    return raises[0] if raises else None


def label(bid: Bid) -> str:
    return _("Bid %(bid)s") % {"bid": words.bid(bid)}


def _name(position: Position, face: int, least: int | None) -> str:
    if least:
        name = _("%(faces)s, at least %(least)d")
    elif position.bid is None:
        name = _("%(faces)s are wild, and cannot open a round")
    elif position.palifico and face != position.bid.face:
        name = _("%(faces)s: the face cannot change in a Palifico round")
    else:
        name = _("%(faces)s would need more dice than are in play")
    return name % {"faces": words.FACE_NAMES[face], "least": least}


def _holding(view: Perspective, face: int) -> str:
    held = view.held(face)
    wilds = held - view.hand.count(face)
    if wilds and wilds == held:
        return _("You hold %(wilds)s.") % {"wilds": words.wilds(wilds)}
    if wilds:
        return _("You hold %(held)d, including %(wilds)s.") % {
            "held": held,
            "wilds": words.wilds(wilds),
        }
    return _("You hold %(held)d.") % {"held": held} if held else _("You hold none.")
