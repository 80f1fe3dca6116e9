"""The move that the clock makes for a player whose time has run out."""

from fractions import Fraction

from games.rules import Bid, Call, Move, Perspective

from .policy import Policy


def move(view: Perspective) -> Move:
    raises = view.position.raises
    if view.position.bid is None:
        faces = {bid.face for bid in raises if not view.position.ladder.is_wild(bid.face)}
        return Bid(1, max(faces, key=lambda face: (view.hand.count(face), face)))
    return next((bid for bid in raises if view.chance(bid) >= Fraction(1, 2)), Call.LIAR)


def policy(view: Perspective) -> Policy:
    return {move(view): 1.0}
