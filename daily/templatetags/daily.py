from django import template

from accounts.models import User
from daily.composing import POSITIONS
from daily.deals import FULL_MARKS
from daily.queries import progress_of

register = template.Library()


@register.inclusion_tag("daily/next_step.html")
def next_puzzle(user: User | None) -> dict[str, object]:
    progress = progress_of(user or None)
    return {"progress": progress, "count": POSITIONS, "most": POSITIONS * FULL_MARKS}
