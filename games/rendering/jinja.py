from collections.abc import MutableMapping
from typing import Any

from django.conf import settings
from django.urls import reverse
from jinja2 import Environment, StrictUndefined

from games import codes, rewards, rules, timing
from games.models import choices

from . import art, coach, company, earnings, memory, news, picker, results, status, words
from .stencils import blank


class FlatEnvironment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> dict[str, Any]:
        """Each render copies them, which is slow for Jinja's usual ChainMap."""
        return {**self.globals, **(d or {})}


def environment(**options: Any) -> Environment:
    options |= {"trim_blocks": True, "lstrip_blocks": True, "undefined": StrictUndefined}
    env = FlatEnvironment(**options)
    # makemessages finds only a plain _("...") that comes first between its braces.
    env.globals.update(
        _=memory.gettext, part=memory.part, url=reverse, codes=codes, rewards=rewards, rules=rules
    )
    env.globals.update(blank=blank, signups_open=lambda: settings.LIARSDICE_SIGNUPS)
    env.globals.update(choices=choices, company=company, earnings=earnings, timing=timing)
    env.globals.update(die=art.die, chip=art.chip, portrait=art.portrait, icon=art.icon)
    env.globals.update(
        coach=coach, news=news, picker=picker, results=results, status=status, words=words
    )
    return env
