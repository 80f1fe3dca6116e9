from django.contrib import messages
from django.core import signing
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts import guests, typed
from accounts.limits import Limit, address_of
from accounts.models import User
from games import codes
from games.access import limits
from games.actions import quick_play
from games.errors import PageError
from games.models import Match, namesakes
from games.queries.profiles import with_a_profile
from games.queries.replays import find_match
from games.queries.visibility import why_denied
from games.views.errors import shows_page_errors
from tournaments.limits import try_code as find_tournament

from . import reports
from .forms.reports import ReportForm
from .models import Report
from .reports import Occasion

REPORTS = Limit("reports", "10/minute")
SALT = "moderation.occasion"


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
@shows_page_errors
def report(request: HttpRequest) -> HttpResponse:
    user, sent = guests.current_user(request), request.method == "POST"
    occasion = _signed_occasion(request) if sent else _current_occasion(request, user)
    form = ReportForm(request.POST if sent else None, occasion, user)
    if not form.people:
        raise PageError(_("There is nobody to report"), _("No other person is here."), status=200)
    if form.is_valid():
        REPORTS.spend(address_of(request))
        _send(request, form, occasion)
        return redirect("reported")
    context = {"form": form, "occasion": signing.dumps(occasion, salt=SALT)}
    return render(request, "moderation/report.html", context)


@never_cache
@require_safe
def reported(request: HttpRequest) -> HttpResponse:
    return render(request, "moderation/reported.html")


def _send(request: HttpRequest, form: ReportForm, occasion: Occasion) -> None:
    me, player = guests.current_user_or_new_guest(request), form.cleaned_data["player"]
    if not form.only_block:
        # Do not store a duplicate of a report that is still open.
        fields = {
            "status": Report.Status.OPEN,
            "reporter": me,
            "player": player,
            "name": namesakes.without_mark(form.people[player.pk]),
            "match": Match.objects.filter(pk=occasion.match_id or 0).first(),
            "round": occasion.round,
            "reason": form.cleaned_data["reason"],
            "details": form.cleaned_data["details"],
        }
        if not Report.objects.filter(**fields).exists():
            Report.objects.create(**fields)
        messages.success(request, _("Your report has gone to the moderators."))
    if form.only_block or form.cleaned_data["block"]:
        quick_play.block(me, player)
        messages.success(request, _("Quick Play will keep you apart."))


def _current_occasion(request: HttpRequest, user: User | None) -> Occasion:
    query, user_id = request.GET, user.pk if user else None
    if code := query.get("room"):
        table = limits.try_code(codes.tidy(code), user_id, address_of(request))
        if table and not why_denied(table, user_id):
            return reports.at_table(table)
        # Someone who was removed may want to report the host.
        if table and user_id in table.removed:
            return Occasion(reports.at_table(table).people)
    elif code := query.get("tournament"):
        if tournament := find_tournament(code, user_id, address_of(request)):
            return reports.of_tournament(tournament)
    elif match := find_match(codes.tidy(query.get("match", ""))):
        played = match.rounds.filter(number=typed.key(query.get("round", ""))).first()
        return reports.in_replay(match, played.number if played else None)
    elif player := with_a_profile().filter(pk=typed.key(query.get("player", ""))).first():
        return Occasion([(player.pk, player.name)])
    raise _player_not_found()


def _signed_occasion(request: HttpRequest) -> Occasion:
    try:
        return Occasion(*signing.loads(request.POST.get("occasion", ""), salt=SALT))
    except signing.BadSignature:
        raise _player_not_found() from None


def _player_not_found() -> PageError:
    where = _("Start again from their profile, or from the menu of a table or a replay.")
    return PageError(_("That player cannot be found"), where)
