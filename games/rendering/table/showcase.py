from django.utils.translation import gettext as _
from markupsafe import Markup

from games.rendering.text.narrator import Narrator
from games.rules import Bid, Perspective, Position, Rules
from games.scenes import Character

from .felt import still_felt


def showcase() -> Markup:
    """Draw a made-up moment for the landing page, with the real table's templates."""
    position = Position(Rules(), dice=(5, 4, 5, 3), opener=1).after_roll()
    for seat, bid in enumerate([Bid(4, 3), Bid(5, 4), Bid(6, 4)], start=1):
        position = position.after_bid(seat, bid)
    players = (
        Character(_("You"), "cat"),
        Character("Olive", "owl"),
        Character("Bruno", "bear"),
        Character("Rufus", "fox"),
    )
    return still_felt(Perspective(position, 0, (1, 2, 4, 4, 6)), Narrator(players, 0))
