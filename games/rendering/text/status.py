"""The lines above the picker, and the tab's title."""

from games.rendering.cache import gettext as _
from games.rules import Perspective, Position
from games.scenes import Scene, Viewer

from . import words
from .narrator import Narrator


def title(scene: Scene, viewer: Viewer) -> str:
    """The page adds the site's name, so that a frame need not look it up."""
    view = viewer.perspective
    if viewer.denied:
        return _("Room closed")
    if view is None:
        return _("Waiting to start")
    if scene.paused:
        return _("Paused")
    if view.my_turn:
        return _("Your turn")
    if view.position.over:
        return _("Game over")
    return _("Round %(number)d") % {"number": view.position.round}


def lead(scene: Scene, view: Perspective, say: Narrator, notice: str, away: bool) -> str:
    position = view.position
    if scene.paused:
        return _("Paused")
    if away and not view.my_turn:
        return _("You are away")
    if position.reveal and not notice:
        return say.call(position.reveal)
    if position.over and not position.reveal:
        return _("Game over")
    # There is no room for both a notice and a long name.
    if position.to_move is None or (notice and not view.my_turn):
        return _("Waiting…")
    return say.turn(position.to_move)


def notice(scene: Scene, view: Perspective, say: Narrator) -> str:
    """Point out whatever the player might otherwise miss, for one lap of the table."""
    position = view.position
    if position.to_move is None:
        return recent_leave(position, say)
    if view.my_turn and not position.raises:
        if claim := position.exact_call:
            return _("No higher bid is left. Call Liar! or %(call)s.") % {"call": words.call(claim)}
        return _("No higher bid is left. You can only call Liar!")
    if recent := recent_leave(position, say):
        return recent
    lap = position.bids[-len(position.still_in) :]
    mine = [made for made in lap if made.auto and made.seat == view.seat]
    automatic = mine or [made for made in lap[-1:] if made.auto]
    if automatic:
        return say.bid(automatic[-1])
    if position.palifico and len(position.bids) < len(position.still_in):
        return words.palifico()
    return "" if view.my_turn else _absence(scene, position.to_move)


def _absence(scene: Scene, seat: int) -> str:
    holder, parts = scene.seat_at(seat), {"name": scene.players[seat].name}
    if holder and not holder.connected:
        return _("%(name)s is disconnected.") % parts
    return _("%(name)s is away.") % parts if seat in scene.away else ""


def recent_leave(position: Position, say: Narrator) -> str:
    gone = position.exits[-1] if position.exits else None
    # The roll that follows a leave is a turn of its own.
    if gone and gone.left and position.turn - gone.turn <= position.rolled:
        return say.leave(gone, goes_on=not position.over)
    return ""
