"""References to the drawings in templates/art/. Screen readers skip them."""

from functools import cache

from markupsafe import Markup

from games.rules import Bid


@cache
def die(face: int, wild: bool = False, counts: bool | None = None) -> Markup:
    """Draw a die. `wild` says whether 1s are wild, and `counts` whether it matches a bid."""
    drawing = "wild" if wild and face == 1 else face
    state = {None: "", True: " counts", False: " recedes"}[counts]
    return Markup(
        '<svg class="die die-{0}{1}" aria-hidden="true"><use href="#die-{0}"/></svg>'
    ).format(drawing, state)


@cache
def chip(bid: Bid, wild: bool) -> Markup:
    """Draw a bid as a numeral and a die."""
    return Markup('<span class="chip" aria-hidden="true">{}{}</span>').format(
        bid.quantity, die(bid.face, wild)
    )


@cache
def portrait(animal: str, mood: str = "calm") -> Markup:
    return Markup(
        '<svg class="portrait" aria-hidden="true"><use href="#{}"/><use href="#{}"/></svg>'
    ).format(animal, mood)


@cache
def icon(name: str) -> Markup:
    return Markup('<svg class="icon" aria-hidden="true"><use href="#icon-{}"/></svg>').format(name)
