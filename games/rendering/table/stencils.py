"""A template rendered once, with a `{{ blank("name") }}` left for whatever changes often.

Filling the blanks is far cheaper than rendering. Names and numbers go in blanks, so that tables
share their stencils.
"""

from collections.abc import Hashable

from markupsafe import Markup

from games.rendering.cache import cached, render, text

EDGE = "\0"


def blank(name: str) -> Markup:
    return Markup("{0}{1}{0}").format(EDGE, name)


class Stencil:
    def __init__(self, html: str) -> None:
        self._pieces = str(html).split(EDGE)
        self._blanks = [(at, self._pieces[at]) for at in range(1, len(self._pieces), 2)]

    def fill(self, **values: object) -> Markup:
        """Whatever is not Markup is escaped."""
        pieces = self._pieces.copy()
        for at, name in self._blanks:
            value = values[name]
            pieces[at] = value if type(value) is Markup else text(str(value))
        # Markup() would first ask the text whether it is HTML already.
        return str.__new__(Markup, "".join(pieces))


@cached
def stencil(template: str, /, **context: Hashable) -> Stencil:
    return Stencil(render(template, **context))
