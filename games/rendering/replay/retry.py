"""Prepares the Try again page, on the same felt and with the same picker as the live game."""

from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext as _
from markupsafe import Markup

from games.evaluator import evaluate
from games.rendering.table.dock import plain_controls
from games.rendering.table.felt import still_felt
from games.rendering.table.regions import region
from games.rendering.text import event_log, words
from games.rendering.text.narrator import Narrator
from games.replays.retry import Retry
from games.rules import Ladder

from .move_comments import MoveComment


@dataclass(frozen=True)
class RetryScreen:
    """`you` is the viewer's seat in the match. Anyone may retry any seat's move."""

    retry: Retry
    you: int | None

    @cached_property
    def say(self) -> Narrator:
        return Narrator(self.retry.replay.players, self.retry.original.seat)

    @property
    def original(self) -> MoveComment:
        return MoveComment(self.retry.original, Narrator(self.retry.replay.players, self.you))

    @cached_property
    def latest(self) -> MoveComment | None:
        return MoveComment(self.retry.tried[-1], self.say) if self.retry.tried else None

    @property
    def verdict(self) -> str:
        """Grade the latest move that was tried."""
        assert self.latest
        made = self.latest.decision
        if made.costly:
            return f"{self.latest.why} {self.latest.better}"
        if made.move == made.evaluation.best:
            return _("That was the coach’s choice too.")
        return _("That was sound: about as safe as the coach’s choice, %(move)s.") % {
            "move": words.move(made.evaluation.best)
        }

    @property
    def lead(self) -> str:
        reveal = self.retry.position.reveal
        return self.say.challenge(reveal) if reveal else _("Your turn")

    @property
    def summary(self) -> str:
        return event_log.summary(self.retry.view, self.say)

    @property
    def ladder(self) -> Ladder:
        position = self.retry.position
        return (position.reveal or position).ladder

    @property
    def felt(self) -> Markup:
        return still_felt(self.retry.view, self.say)

    @property
    def controls(self) -> Markup:
        """The picker and the buttons, or the tally once the cups are up."""
        view, position = self.retry.view, self.retry.position
        if position.reveal:
            return region("tally", reveal=position.reveal, say=self.say).__html__()
        return plain_controls(view, evaluate(view))
