"""Set tables that another app defines, such as the challenges.

A singleplayer room stores a scenario's key, and the table asks the scenario what to say. Its
methods run on the event loop, so they must not use the database.
"""

from typing import TYPE_CHECKING, NamedTuple, Protocol

from games.rules import Perspective

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Goal(NamedTuple):
    """Something to aim for, which is worth a star."""

    text: str
    met: bool


class Onward(NamedTuple):
    """Where the game-over sheet leads. Its button posts to `address`."""

    label: str
    about: str
    address: str


class Scenario(Protocol):
    @property
    def name(self) -> "StrOrPromise": ...

    @property
    def idea(self) -> "StrOrPromise": ...

    @property
    def overview(self) -> tuple[str, str]:
        """The label and the URL of the page that lists it."""

    @property
    def aims(self) -> tuple[str, ...]:
        """The text of each goal."""

    def lesson(self, view: Perspective) -> str:
        """A line for the dock, or an empty one."""

    def goals(self, view: Perspective) -> tuple[Goal, ...]: ...

    def onward(self, view: Perspective) -> Onward | None: ...


# An app adds its own by key, when it is ready.
SCENARIOS: dict[str, Scenario] = {}
