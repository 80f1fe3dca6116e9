from django import template

from siteinfo.current import site_for
from siteinfo.models import Site

register = template.Library()


@register.simple_tag(takes_context=True)
def get_site(context: template.Context) -> Site:
    """This is not a context processor, because some error pages are rendered without those."""
    return site_for(context.get("request"))
