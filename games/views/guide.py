from typing import NamedTuple

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games import rewards
from games.rendering.narrator import Narrator
from games.rules import Bid, Hand, Position, Preset, Rules
from games.scenes import Character


class Raises(NamedTuple):
    after: Bid | None
    legal: list[Bid]
    illegal: list[Bid]


RAISES = {
    Preset.CLASSIC: [
        Raises(None, [Bid(1, 2), Bid(4, 6)], [Bid(1, 1)]),
        Raises(Bid(2, 5), [Bid(2, 6), Bid(3, 3), Bid(1, 1)], [Bid(2, 4)]),
        Raises(Bid(5, 4), [Bid(5, 5), Bid(6, 2), Bid(3, 1)], [Bid(2, 1)]),
        Raises(Bid(3, 1), [Bid(4, 1), Bid(7, 2)], [Bid(4, 2), Bid(6, 6)]),
    ],
    Preset.BEGINNER: [
        Raises(None, [Bid(1, 1), Bid(4, 6)], []),
        Raises(Bid(4, 3), [Bid(4, 5), Bid(5, 2), Bid(5, 1)], [Bid(4, 2), Bid(2, 1)]),
    ],
}
HANDS: tuple[Hand, ...] = ((1, 2, 3, 4, 4), (2, 4, 5, 6, 6))


@require_safe
def guide(request: HttpRequest) -> HttpResponse:
    context = {
        **{preset.value: _examples(preset) for preset in Preset},
        "turn_seconds": f"{settings.LIARSDICE_TURN_SECONDS:g}",
        "played": rewards.PLAYED,
        "outlasted": rewards.OUTLASTED,
        "won": rewards.WON,
        "calls_to_count": rewards.CALLS_TO_COUNT,
    }
    return render(request, "guide/guide.html", context)


def _examples(preset: Preset) -> dict[str, object]:
    """The same dice and the same call, judged by the real rules under each preset."""
    position = Position.start(Rules(preset), seats=2, opener=0).after_roll()
    reveal = position.after_bid(0, Bid(4, 4)).after_call(1, HANDS).reveals[0]
    say = Narrator((Character(_("You"), "cat"), Character("Rufus", "fox")), me=0)
    return {
        "preset": preset,
        "wild": reveal.ladder.wild,
        "raises": RAISES[preset],
        "call": say.challenge(reveal),
        "hands": [
            (say.name(seat), [(die, reveal.ladder.matches(die, reveal.bid.face)) for die in hand])
            for seat, hand in enumerate(HANDS)
        ],
        "result": f"{say.count(reveal)} {say.verdict(reveal)} {say.loss(reveal)}",
    }
