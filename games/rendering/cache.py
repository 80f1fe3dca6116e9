"""A move changes little of a table, so most of a frame is cached from earlier ones.

That relies on the site speaking one language.
"""

from collections.abc import Callable, Hashable, Iterable
from functools import cache, lru_cache
from typing import Any, TypeVar, cast

from django.template import engines
from django.utils import translation
from jinja2 import Template
from markupsafe import Markup, escape

F = TypeVar("F", bound=Callable[..., Any])

SIZE = 4096
_caches: list[Any] = []


def cached(function: F) -> F:
    _caches.append(cached := lru_cache(SIZE)(function))
    return cast(F, cached)


def clear() -> None:
    for each in _caches:
        each.cache_clear()


gettext = cached(translation.gettext)
ngettext = cached(translation.ngettext)


def render(template: str, /, **context: Any) -> Markup:
    return _in_ascii(_template(template).render(context))


@cached
def part(template: str, /, **context: Hashable) -> Markup:
    """The context is the whole key, so one viewer can never be given another's part."""
    return render(template, **context)


class OwnParts:
    """Parts that no other table could use. Only the latest of each is kept."""

    def __init__(self) -> None:
        self._kept: dict[Hashable, tuple[dict[str, object], Markup]] = {}

    def part(self, template: str, audience: Hashable = None, /, **context: object) -> Markup:
        kept = self._kept.get((template, audience))
        if kept is None or kept[0] != context:
            kept = self._kept[template, audience] = context, render(template, **context)
        return kept[1]


def joined(parts: Iterable[Markup]) -> Markup:
    """Unlike Markup's own join, it does not check each of them again."""
    return Markup("".join(parts))


@cached
def text(words: str) -> Markup:
    return _in_ascii(escape(words))


def _in_ascii(html: str) -> Markup:
    """One wide character would double a frame in memory, and slow every copy and encoding of it."""
    return Markup(html if html.isascii() else html.encode("ascii", "xmlcharrefreplace").decode())


@cache
def _template(name: str) -> Template:
    """Jinja's own, without the layers that Django's loader adds to every call."""
    backend: Any = engines["jinja2"]
    template: Template = backend.env.get_template(f"{name}.jinja")
    return template
