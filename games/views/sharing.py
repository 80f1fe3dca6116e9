"""The line of HTML that embeds a game or a replay: on a page for people, and by oEmbed."""

from typing import NamedTuple
from urllib.parse import urlsplit

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse, QueryDict
from django.shortcuts import render
from django.templatetags.static import static
from django.urls import resolve, reverse
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.forms.embeds import EmbedForm, OEmbedForm, address_for
from games.rendering import previews

from .embeds import chosen_set_up
from .problems import Problem, explains_problems
from .replays import choose_step, open_replay

WIDTH, HEIGHT = 720, 640
THUMBNAIL = {"thumbnail_width": 1200, "thumbnail_height": 630}


class Embed(NamedTuple):
    """`link` is for platforms that strip frames."""

    title: str
    source: str
    link: str

    def html(self, width: int = WIDTH, height: int = HEIGHT) -> str:
        return format_html(
            '<iframe src="{}" title="{}" width="{}" height="{}" style="max-width:100%;border:0"'
            ' loading="lazy"></iframe>',
            self.source,
            self.title,
            width,
            height,
        )


@never_cache
@require_safe
@explains_problems
def add_to_your_site(request: HttpRequest, code: str = "") -> HttpResponse:
    if code:
        context = {"embed": _replay(request, code, request.GET)}
        return render(request, "embed/share_replay.html", context)
    embed, form = _game(request, request.GET), EmbedForm(request.GET)
    rules = chosen_set_up(request.GET, request.path).rules
    return render(request, "embed/share.html", {"embed": embed, "form": form, "rules": rules})


@require_safe
def oembed(request: HttpRequest) -> HttpResponse:
    if request.GET.get("format", "json") != "json":
        return JsonResponse({"error": "Only format=json is supported."}, status=501)
    form = OEmbedForm(request.GET)
    if not form.is_valid():
        return JsonResponse({"error": "Give a url, and sizes as whole numbers."}, status=400)
    try:
        embed = _at(request, form.cleaned_data["url"])
    except (Http404, Problem, ValueError):
        return JsonResponse({"error": "That url is not a game or a replay here."}, status=404)
    width = min(form.cleaned_data["maxwidth"] or WIDTH, WIDTH)
    height = min(form.cleaned_data["maxheight"] or HEIGHT, HEIGHT)
    answer = {
        "version": "1.0",
        "type": "rich",
        "title": embed.title,
        "provider_name": _("Liar’s Dice"),
        "provider_url": request.build_absolute_uri(reverse("home")),
        "html": embed.html(width, height),
        "width": width,
        "height": height,
    }
    # The standard has the thumbnail keep to the limits too.
    if not (form.cleaned_data["maxwidth"] or form.cleaned_data["maxheight"]):
        answer |= {"thumbnail_url": request.build_absolute_uri(static("preview.jpg"))} | THUMBNAIL
    return JsonResponse(answer, headers={"Access-Control-Allow-Origin": "*"})


def _at(request: HttpRequest, url: str) -> Embed:
    parts = urlsplit(url)
    if parts.netloc.lower() == request.get_host().lower():
        route = resolve(parts.path.rstrip("/") + "/")
        if route.url_name in ("home", "embed", "share"):
            return _game(request, QueryDict(parts.query))
        if route.url_name in ("replay", "embed_replay", "review"):
            return _replay(request, route.kwargs["code"], QueryDict(parts.query))
    raise Http404


def _game(request: HttpRequest, query: QueryDict) -> Embed:
    address = request.build_absolute_uri(address_for(chosen_set_up(query, request.path)))
    return Embed(previews.of_the_game().title, address, address)


def _replay(request: HttpRequest, code: str, query: QueryDict) -> Embed:
    replay, _you = open_replay(code)
    playback = choose_step(replay, None, query, request.path)
    start = {"step": playback.step, "view": playback.view}
    source, link = (
        request.build_absolute_uri(reverse(name, args=[code], query=start))
        for name in ("embed_replay", "replay")
    )
    return Embed(previews.of_replay(replay).title, source, link)
