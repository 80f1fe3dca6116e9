from django import template

from accounts.models import User
from games.views import standby
from tournaments.queries import lists
from tournaments.rendering import wording
from tournaments.views import strip

register = template.Library()

TROPHIES_SHOWN = 12

register.filter("round_name", wording.round_name)
register.simple_tag(lists.heat_in_room, name="heat_in_room")


@register.inclusion_tag("tournaments/strip.html", takes_context=True)
def tournament_strip(context: template.Context) -> dict[str, object]:
    # An error page may have no request, and an embed has no session. Only one strip fits.
    session = getattr(context.get("request"), "session", ())
    if strip.SESSION_KEY not in session or standby.SESSION_KEY in session:
        return {}
    return strip.strip_context(context["request"])


@register.inclusion_tag("tournaments/announcement.html")
def next_public_tournament() -> dict[str, object]:
    return {"tournament": lists.coming_up().first()}


@register.inclusion_tag("tournaments/trophies.html")
def trophies(player: User, own: bool) -> dict[str, object]:
    return {"trophies": lists.trophies_of(player)[:TROPHIES_SHOWN], "own": own}
