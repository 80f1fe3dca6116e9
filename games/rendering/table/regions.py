"""A screen is a tree of regions, so that a socket can be sent only those that have changed."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from markupsafe import Markup

from games.rendering.cache import render, render_cached


class Region(NamedTuple):
    """A template with its whole context. It renders one element, and must use nothing else.

    Each child is listed under the id of its element. The template gets them as `regions`.
    """

    template: str
    context: Mapping[str, object]
    children: Mapping[str, "Region"] = {}

    def __html__(self) -> Markup:
        if self.children:
            return render(self.template, regions=self.children, **self.context)
        return render_cached(self.template, **self.context)

    def changes_since(self, old: "Region", id: str = "") -> Iterator[tuple[str, "Region"]]:
        """Yield the regions, with their ids, that turn `old` into this one. The root has no id."""
        same = self.template == old.template and self.context == old.context
        if not same or list(self.children) != list(old.children):
            yield id, self
            return
        for child_id, child in self.children.items():
            if child != old.children[child_id]:
                yield from child.changes_since(old.children[child_id], child_id)


def region(template: str, children: Mapping[str, Region] = {}, /, **context: object) -> Region:
    return Region(template, context, children)
