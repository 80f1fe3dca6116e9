from collections.abc import MutableMapping
from typing import Any

from django.conf import settings
from django.urls import reverse
from jinja2 import Environment, StrictUndefined

from games import codes, rules, timing
from games.models import choices
from games.progression import rewards

from . import art, cache
from .table import picker
from .table.stencils import blank
from .text import coach, earnings, event_log, results, roster, status, words


class FlatEnvironment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> dict[str, Any]:
        """Each render copies them, which is slow for Jinja's usual ChainMap."""
        return {**self.globals, **(d or {})}


def environment(**options: Any) -> Environment:
    options |= {"trim_blocks": True, "lstrip_blocks": True, "undefined": StrictUndefined}
    env = FlatEnvironment(**options)
    # makemessages finds only a plain _("...") that comes first between its braces.
    env.globals.update(
        _=cache.gettext, part=cache.part, url=reverse, codes=codes, rewards=rewards, rules=rules
    )
    env.globals.update(blank=blank, signups_open=lambda: settings.LIARSDICE_SIGNUPS)
    env.globals.update(choices=choices, roster=roster, earnings=earnings, timing=timing)
    env.globals.update(die=art.die, chip=art.chip, portrait=art.portrait, icon=art.icon)
    env.globals.update(
        coach=coach, event_log=event_log, picker=picker, results=results, status=status, words=words
    )
    return env
