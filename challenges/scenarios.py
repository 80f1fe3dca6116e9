"""What the table shows of a challenge."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from django.urls import reverse
from django.utils.translation import gettext as _

from games.rules import Perspective
from games.scenarios import Goal, Onward

from . import stars
from .catalogue import Challenge
from .lessons import LESSONS

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


# There is one of each, so a cache can go by identity.
@dataclass(frozen=True, eq=False)
class ChallengeScenario:
    challenge: Challenge

    @property
    def name(self) -> "StrOrPromise":
        return self.challenge.name

    @property
    def idea(self) -> "StrOrPromise":
        return self.challenge.idea

    @property
    def overview(self) -> tuple[str, str]:
        return _("Challenges"), reverse("challenges")

    @property
    def aims(self) -> tuple[str, ...]:
        return stars.aims(self.challenge)

    def lesson(self, view: Perspective) -> str:
        teach = LESSONS.get(self.challenge.key)
        if teach and view.my_turn and view.position.raises:
            return teach(view)
        if teach and view.position.reveal:
            return _("Whoever was wrong loses a die. The last with any dice wins.")
        # Once there is a bid, the dock needs the room for the rules that apply to it.
        return str(self.idea) if view.my_turn and not view.position.bids else ""

    def goals(self, view: Perspective) -> tuple[Goal, ...]:
        return () if view.seat is None else stars.goals(self.challenge, view.position, view.seat)

    def onward(self, view: Perspective) -> Onward | None:
        following = self.challenge.following
        if following is None or view.position.still_in != [view.seat]:
            return None
        about = _("Next: %(name)s. %(idea)s") % {"name": following.name, "idea": following.idea}
        return Onward(_("Next challenge"), about, reverse("play_challenge", args=[following.key]))
