"""Errors whose text is written for the player who caused them."""

from dataclasses import dataclass


class Refused(Exception):
    """An action was not allowed, and changed nothing. The message says why."""


@dataclass
class PageError(Exception):
    """A page cannot be shown. `way_on` is the label and the URL of a link to offer instead."""

    heading: str
    explanation: str
    way_on: tuple[str, str] | None = None
    status: int = 404
