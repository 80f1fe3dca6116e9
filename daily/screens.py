"""Prepares a position's page, on the same felt and with the same picker as the live game."""

from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from markupsafe import Markup

from games.models.choices import BOT_NAMES
from games.rendering.table.dock import plain_controls
from games.rendering.table.felt import still_felt
from games.rendering.table.regions import region
from games.rendering.text import coach, event_log, words
from games.rendering.text.narrator import Narrator
from games.rules import Bid
from games.scenes import Character

from .deals import Deal
from .marks import Mark, mark_for
from .models import Answer


@dataclass(frozen=True)
class Question:
    """A position with its cups down. Nothing here reads another seat's dice, or the evaluation."""

    deal: Deal
    solver: Character

    @cached_property
    def say(self) -> Narrator:
        # The bots' levels are not shown, because the evaluator is not told them either.
        others = [Character(name, portrait) for portrait, name in BOT_NAMES.items()]
        others = [each for each in others if each.portrait != self.solver.portrait]
        return Narrator((self.solver, *others[: len(self.deal.bots)]), 0)

    @property
    def felt(self) -> Markup:
        return still_felt(self.deal.view, self.say)

    @property
    def controls(self) -> Markup:
        return plain_controls(self.deal.view, None)

    @property
    def bids(self) -> Markup:
        return region("bids", say=self.say, bids=self.deal.position.bids, wild=True).__html__()

    @property
    def summary(self) -> str:
        view = self.deal.view
        bids = map(self.say.bid, view.position.bids)
        return " ".join([event_log.rolled(1, view.position.ladder, view.hand), *bids])


@dataclass(frozen=True)
class Solution(Question):
    """A position that has been answered, with the best move, the reason, and every cup up."""

    answer: Answer

    @property
    def felt(self) -> Markup:
        return still_felt(self.deal.view, self.say, self.deal.hands)

    @property
    def mark(self) -> Mark:
        return mark_for(self.answer.points)

    @property
    def best(self) -> str:
        return words.move(self.deal.evaluation.best)

    @property
    def chosen(self) -> str:
        return words.move(self.answer.move)

    @property
    def face(self) -> int:
        """The face to pick out in the cups: that of the bid which the best move makes or calls."""
        return self._at_issue.face

    @property
    def why(self) -> str:
        seen = self.deal.evaluation
        lines = [_("Is the bid true?"), coach.on_standing_bid(seen, self.say)]
        if isinstance(seen.best, Bid):
            lines.append(self._why_raise(seen.best))
        if (other := self.answer.move) == seen.best:
            other = seen.next_best
            risks = _(
                "By the round’s end, %(best)s costs you a die %(least)s of the time."
                " Next best is %(other)s, at %(more)s."
            )
        else:
            risks = _(
                "By the round’s end, %(best)s costs you a die %(least)s of the time."
                " Your answer, %(other)s, is at %(more)s."
            )
        parts = {"least": coach.risk(seen, seen.best), "more": coach.risk(seen, other)}
        lines.append(risks % (parts | {"best": self.best, "other": words.move(other)}))
        return " ".join(lines)

    @property
    def cups(self) -> str:
        bid = self._at_issue
        found = self.deal.position.ladder.count(sum(self.deal.hands, ()), bid.face)
        if found >= bid.quantity:
            line = ngettext(
                "This time there was %(found)d, so %(bid)s was true.",
                "This time there were %(found)d, so %(bid)s was true.",
                found,
            )
        else:
            line = ngettext(
                "This time there was %(found)d, so %(bid)s was a lie.",
                "This time there were %(found)d, so %(bid)s was a lie.",
                found,
            )
        told = line % {"found": found, "bid": words.bid(bid)}
        unlucky = (found >= bid.quantity) != isinstance(self.deal.evaluation.best, Bid)
        return told + " " + _("Luck does not count.") if unlucky else told

    @property
    def _at_issue(self) -> Bid:
        best = self.deal.evaluation.best
        return best if isinstance(best, Bid) else self.deal.bids[-1]

    def _why_raise(self, bid: Bid) -> str:
        chance = self.deal.evaluation.chance(bid)
        if not self.deal.view.needed(bid):
            line = _("%(bid)s is safe if called, but may be raised.")
        elif coach.lean(chance) > 1:
            line = _("%(bid)s is likely, at %(chance)s.")
        else:
            line = _("%(bid)s is only %(chance)s, but may not be called.")
        return line % {"bid": words.bid(bid), "chance": words.in_ten(chance)}
