"""What a chat app shows for a link. A replay's does not say who won."""

from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.replays.replay import Replay
from games.scenes import RoomView, Scene, Viewer

from . import roster, words


class Preview(NamedTuple):
    title: str
    description: str


def of_the_game() -> Preview:
    free = _("Play Liar’s Dice against bots or with friends, free, in your browser.")
    return Preview(_("Liar’s Dice"), free)


def of_the_site(name: str) -> Preview:
    return of_the_game()._replace(title=name)


def of_room(scene: Scene, viewer: Viewer) -> Preview:
    if viewer.denied:
        return of_the_game()
    if scene.host:
        title = _("Join %(name)s for Liar’s Dice") % {"name": scene.host.character.name}
    elif scene.room.screen_host:
        title = _("Join a game of Liar’s Dice")
    else:
        title = _("Watch a game of Liar’s Dice")
    lines = roster.seated(scene), words.terms(scene.room), _("No account is needed.")
    return Preview(title, " ".join(lines))


def of_replay(replay: Replay) -> Preview:
    names = words.listed([player.name for player in replay.players])
    count = len(replay.rounds)
    length = ngettext("Watch its %d round.", "Watch all %d rounds, bluff by bluff.", count) % count
    return Preview(
        _("%(names)s at Liar’s Dice") % {"names": names},
        f"{length} {words.terms(RoomView(rules=replay.rules))}",
    )
