"""Try again. Its address carries the moves that have been tried, so the server keeps nothing."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts import guests
from games import dispatch
from games.actions.play import FOULS
from games.errors import PageError, Refused
from games.rendering.replay.retry import RetryScreen
from games.replays.retry import Retry
from games.rules import Bid, IllegalMove, Move

from .errors import shows_page_errors
from .replays import open_replay


@never_cache
@require_safe
@shows_page_errors
def try_again(request: HttpRequest, code: str, step: int) -> HttpResponse:
    replay, you = open_replay(code, guests.current_user(request))
    retry, refusal = Retry.at(replay, step), ""
    if retry is None:
        raise PageError(
            _("This step cannot be tried again"),
            _("Only a bid or a call can, from a round whose cups were lifted."),
            (_("Open the review"), reverse("review", args=[code])),
        )
    try:
        for fields in (*map(_as_fields, request.GET.getlist("tried")), request.GET):
            if move := dispatch.bid_or_call(fields):
                retry = retry.after(move)
    except IllegalMove as illegal:
        refusal = str(FOULS[illegal.foul])
    except Refused as refused:
        refusal = str(refused)
    context = {
        "replay": replay,
        "screen": RetryScreen(retry, you),
        "tried": [_as_text(each.move) for each in retry.tried],
        "refusal": refusal,
    }
    return render(request, "review/try_again.html", context)


def _as_text(move: Move) -> str:
    return f"{move.quantity}x{move.face}" if isinstance(move, Bid) else move


def _as_fields(text: str) -> dict[str, str]:
    quantity, is_bid, face = text.partition("x")
    return {"action": "bid" if is_bid else text, "quantity": quantity, "face": face}
