"""Who is in the room, and what they are up to besides their moves."""

from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

from django.utils import timezone

from games import timing
from games.models.choices import Emote
from games.rendering.cache import gettext as _
from games.rendering.cache import ngettext
from games.scenes import Roster, SeatView

from . import words


class Remark(NamedTuple):
    """Something that holds for now. The page announces it when it first shows, or changes."""

    key: str
    text: str
    ended: str = ""


class Absence(NamedTuple):
    icon: str
    word: str


def emote(seat_view: SeatView | None) -> Remark | None:
    if seat_view is None or seat_view.emoted_at is None:
        return None
    if ms_since(seat_view.emoted_at) >= timing.EMOTE * 1000:
        return None
    key = f"emote-{seat_view.id}-{seat_view.emoted_at:%M%S}"
    return Remark(key, str(Emote(seat_view.emote).label))


def absence(scene: Roster, seat_view: SeatView | None) -> Absence | None:
    if seat_view and not seat_view.connected:
        return Absence("offline", _("Disconnected"))
    if seat_view and scene.in_play and seat_view.seat in scene.away:
        return Absence("away", _("Away"))
    return None


def labels(scene: Roster, seat_view: SeatView) -> str:
    bot, absent = seat_view.character.bot, absence(scene, seat_view)
    found = [
        words.bot(bot) if bot else "",
        _("Host") if seat_view.host else "",
        _("Next game") if scene.started and seat_view.seat is None else "",
        absent.word if absent else "",
    ]
    return " · ".join(filter(None, found))


def by_score(scene: Roster) -> list[SeatView]:
    return sorted(scene.seats, key=lambda seat_view: -seat_view.wins)


def wins(count: int) -> str:
    return ngettext("%d win", "%d wins", count) % count


def watching(count: int) -> str:
    return ngettext("%d watching", "%d watching", count) % count


def seated(scene: Roster) -> str:
    names = ", ".join(seat_view.character.name for seat_view in here(scene))
    return _("Seated: %(names)s.") % {"names": names} if names else _("Nobody is seated.")


def here(scene: Roster) -> list[SeatView]:
    """Quick Play does not show those who have closed the page. A private room keeps their seats."""
    return [
        seat_view for seat_view in scene.seats if seat_view.connected or not scene.room.gathering
    ]


def found(scene: Roster) -> str:
    count = len(here(scene))
    return ngettext("%d player here", "%d players here", count) % count


def remove_question(seat_view: SeatView) -> str:
    return _("Remove %(name)s?") % {"name": seat_view.character.name}


def remove_label(seat_view: SeatView) -> str:
    return _("Remove %(name)s") % {"name": seat_view.character.name}


def ms_since(time: datetime) -> int:
    return round((timezone.now() - time).total_seconds() * 1000)


def remarks(scene: Roster, me: SeatView | None) -> Iterator[Remark]:
    if not scene.started:
        yield Remark("seated", seated(scene))
    if not scene.solo and not scene.in_play:
        yield Remark("terms", words.terms(scene.room))
    if scene.room.gathering == "starting":
        yield Remark("starting", _("The game starts soon."))
    if scene.room.gathering == "offered":
        yield Remark("offered", _("Nobody else is here yet. You can play bots instead."))
    if scene.paused:
        yield Remark("paused", _("The host has paused the game."), ended=_("Play goes on."))
    if me and me.host:
        yield Remark("host", _("You are the host."))
    if me and scene.in_play and me.seat in scene.away:
        yield Remark("away", _("You are marked as away. Move, or press I’m back."))
    for seat_view in scene.seats:
        parts = {"name": seat_view.character.name}
        if seat_view.wants_rematch and seat_view != me and not scene.in_play:
            yield Remark(f"rematch-{seat_view.id}", _("%(name)s wants a rematch.") % parts)
        if said := emote(seat_view):
            yield Remark(said.key, _("%(name)s: %(emote)s") % (parts | {"emote": said.text}))
