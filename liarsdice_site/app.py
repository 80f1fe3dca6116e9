"""What lets a phone install the site: a manifest, and a service worker with the offline page."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from siteinfo.current import site_for

NIGHT = "#14110f"


@require_safe
@cache_control(no_cache=True)
def manifest(request: HttpRequest) -> HttpResponse:
    home = reverse("home")
    described = {
        "name": site_for(request).title,
        "description": _("Play Liar’s Dice against bots or with friends, free, in your browser."),
        "lang": get_language(),
        "id": home,
        "start_url": home,
        "scope": home,
        "display": "standalone",
        "background_color": NIGHT,
        "theme_color": NIGHT,
        "icons": [_icon(size, purpose) for size in (192, 512) for purpose in ("any", "maskable")],
    }
    return JsonResponse(described, content_type="application/manifest+json")


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """Serve the worker from the root, because it controls only the addresses below its own."""
    context = {"offline_page": render_to_string("app/offline.html", {"site": site_for(request)})}
    return HttpResponse(render_to_string("app/service-worker.js", context), "text/javascript")


def _icon(size: int, purpose: str) -> dict[str, str]:
    source = static(f"icons/{size}.png")
    return {"src": source, "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
