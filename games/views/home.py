from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts import guests
from games.actions import rooms
from games.forms import JoinForm, SetUpForm
from games.queries.home import SetUp, last_set_up, unfinished_matches
from games.rendering.showcase import showcase


@never_cache
@require_safe
def home(request: HttpRequest) -> HttpResponse:
    return _page(request)


@require_POST
def play_now(request: HttpRequest) -> HttpResponse:
    form = SetUpForm(request.POST, set_up=SetUp())
    if not form.is_valid():
        return _page(request, status=400, set_up_form=form)
    return redirect(rooms.create_solo(guests.current_user_or_new_guest(request), form.set_up()))


@require_safe
def join(request: HttpRequest) -> HttpResponse:
    form = JoinForm(request.GET)
    if not form.is_valid():
        return render(request, "games/no_such_room.html", {"join_form": form}, status=404)
    return redirect("room", form.cleaned_data["code"])


def _page(request: HttpRequest, status: int = 200, **forms: SetUpForm) -> HttpResponse:
    user = guests.current_user(request)
    context = {
        "showcase": showcase(),
        "set_up_form": SetUpForm(set_up=last_set_up(user)),
        "join_form": JoinForm(),
        "unfinished": unfinished_matches(user),
    }
    return render(request, "games/home.html", context | forms, status=status)
