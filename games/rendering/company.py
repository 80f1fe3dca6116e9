"""Who is in the room, and what they are up to besides their moves."""

from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

from django.utils import timezone

from games import timing
from games.models.choices import Emote
from games.scenes import Roster, Sitter

from . import words
from .memory import gettext as _
from .memory import ngettext


class Remark(NamedTuple):
    """Something that holds for now. The page announces it when it first shows, or changes."""

    key: str
    text: str
    ended: str = ""


class Absence(NamedTuple):
    icon: str
    word: str


def emote(sitter: Sitter | None) -> Remark | None:
    if sitter is None or sitter.emoted_at is None:
        return None
    if ms_since(sitter.emoted_at) >= timing.EMOTE * 1000:
        return None
    key = f"emote-{sitter.id}-{sitter.emoted_at:%M%S}"
    return Remark(key, str(Emote(sitter.emote).label))


def absence(scene: Roster, sitter: Sitter | None) -> Absence | None:
    if sitter and not sitter.connected:
        return Absence("offline", _("Disconnected"))
    if sitter and scene.in_play and sitter.seat in scene.away:
        return Absence("away", _("Away"))
    return None


def labels(scene: Roster, sitter: Sitter) -> str:
    bot, absent = sitter.character.bot, absence(scene, sitter)
    found = [
        words.bot(bot) if bot else "",
        _("Host") if sitter.host else "",
        _("Next game") if scene.started and sitter.seat is None else "",
        absent.word if absent else "",
    ]
    return " · ".join(filter(None, found))


def by_score(scene: Roster) -> list[Sitter]:
    return sorted(scene.sitters, key=lambda sitter: -sitter.wins)


def wins(count: int) -> str:
    return ngettext("%d win", "%d wins", count) % count


def watching(count: int) -> str:
    return ngettext("%d watching", "%d watching", count) % count


def seated(scene: Roster) -> str:
    names = ", ".join(sitter.character.name for sitter in here(scene))
    return _("Seated: %(names)s.") % {"names": names} if names else _("Nobody is seated.")


def here(scene: Roster) -> list[Sitter]:
    """Quick Play does not show those who have closed the page. A private room keeps their seats."""
    return [sitter for sitter in scene.sitters if sitter.connected or not scene.room.gathering]


def found(scene: Roster) -> str:
    count = len(here(scene))
    return ngettext("%d player here", "%d players here", count) % count


def remove_question(sitter: Sitter) -> str:
    return _("Remove %(name)s?") % {"name": sitter.character.name}


def remove_label(sitter: Sitter) -> str:
    return _("Remove %(name)s") % {"name": sitter.character.name}


def ms_since(time: datetime) -> int:
    return round((timezone.now() - time).total_seconds() * 1000)


def remarks(scene: Roster, me: Sitter | None) -> Iterator[Remark]:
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
    for sitter in scene.sitters:
        parts = {"name": sitter.character.name}
        if sitter.wants_rematch and sitter != me and not scene.in_play:
            yield Remark(f"rematch-{sitter.id}", _("%(name)s wants a rematch.") % parts)
        if said := emote(sitter):
            yield Remark(said.key, _("%(name)s: %(emote)s") % (parts | {"emote": said.text}))
