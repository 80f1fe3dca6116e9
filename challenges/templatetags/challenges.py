from django import template

from accounts.models import User
from challenges.catalogue import CHALLENGES
from challenges.queries import progress_of

register = template.Library()


@register.inclusion_tag("challenges/next_step.html")
def next_challenge(user: User | None) -> dict[str, object]:
    return {"progress": progress_of(user or None), "count": len(CHALLENGES)}
