from django import template

from games.views import standby

register = template.Library()


@register.inclusion_tag("standby/strip.html", takes_context=True)
def standby_strip(context: template.Context) -> dict[str, object]:
    # An error page may have no request, and an embed has no session.
    if standby.SESSION_KEY not in getattr(context.get("request"), "session", ()):
        return {}
    request = context["request"]
    return standby.strip_context(request) | {"here": request.get_full_path()}
