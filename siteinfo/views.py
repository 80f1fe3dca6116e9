from urllib.parse import urljoin

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from .current import stored

# These fetch only a link that someone has shared, and some show no preview if it is disallowed.
PREVIEWERS = (
    "Twitterbot",
    "facebookexternalhit",
    "LinkedInBot",
    "Slackbot",
    "Slackbot-LinkExpanding",
    "Discordbot",
    "TelegramBot",
    "WhatsApp",
    "SkypeUriPreview",
    "redditbot",
    "Mastodon",
    "Iframely",
    "Embedly",
)
# Replays are not here, because a crawler has to fetch a private one to see its noindex.
NOT_FOR_ROBOTS = ("admin:index", "join", "report", "embed_game", "healthz", "metrics")


@require_safe
def privacy(request: HttpRequest) -> HttpResponse:
    context = {
        "text": stored(request).privacy,
        "days": settings.SESSION_COOKIE_AGE // (24 * 60 * 60),
        "sends_mail": settings.SENDS_MAIL,
    }
    return render(request, "siteinfo/privacy.html", context)


@require_safe
def house_rules(request: HttpRequest) -> HttpResponse:
    return render(request, "siteinfo/house_rules.html", {"text": stored(request).house_rules})


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    accounts, rooms = urljoin(reverse("account_login"), ".."), reverse("create_room")
    closed = [f"Disallow: {path}" for path in (accounts, *map(reverse, NOT_FOR_ROBOTS))]
    previewers = [f"User-agent: {name}" for name in PREVIEWERS]
    lines = [*previewers, *closed, "", "User-agent: *", *closed, f"Disallow: {rooms}", ""]
    return HttpResponse("\n".join(lines), "text/plain; charset=utf-8")
