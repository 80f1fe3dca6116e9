from django import template

from accounts.models import User
from daily.composing import POSITIONS
from daily.deals import FULL_MARKS
from daily.queries import progress_of, streak_of

register = template.Library()


@register.inclusion_tag("daily/next_step.html")
def next_puzzle(user: User | None) -> dict[str, object]:
    return {
        "progress": progress_of(user or None),
        "streak": streak_of(user) if user else 0,
        "count": POSITIONS,
        "most": POSITIONS * FULL_MARKS,
    }
