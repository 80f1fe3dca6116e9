"""Renders one step of a replay, on the same felt as the live game."""

from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext as _
from markupsafe import Markup

from games.rendering.table.felt import still_felt
from games.rendering.text import words
from games.rendering.text.narrator import Narrator
from games.replays.replay import PlayedRound, Replay
from games.rules import Exit, Ladder, Position, Raise, Reveal
from games.scenes import RoomView

from . import move_comments, transcript
from .move_comments import Hindsight

ALL_CUPS = "all"
KINDS = {Raise: "bid", Reveal: "call", Exit: "leave", type(None): "roll"}


@dataclass(frozen=True)
class Playback:
    """One step of a replay, seen from `seat`, or with all cups up if that is None.

    `you` is the seat that the viewer played in, if any.
    """

    replay: Replay
    step: int
    seat: int | None
    you: int | None = None

    @property
    def position(self) -> Position:
        return self.replay.step(self.step)

    @property
    def played(self) -> PlayedRound:
        return self.replay.round_of(self.position)

    @cached_property
    def ladder(self) -> Ladder:
        """The round's ladder at this step, or as the round left it."""
        in_play = [each for each in self.played.steps if each.rolled and each.turn <= self.step]
        return in_play[-1].ladder

    @property
    def kind(self) -> str:
        return KINDS[type(self.position.event)]

    @property
    def view(self) -> str:
        return ALL_CUPS if self.seat is None else str(self.seat)

    @cached_property
    def say(self) -> Narrator:
        return Narrator(self.replay.players, self.you)

    @cached_property
    def views(self) -> dict[str, str]:
        mine, theirs = _("As I saw it"), _("As %(name)s saw it")
        seats = range(len(self.replay.players))
        by_seat = {str(seat): self.say.about(seat, mine, theirs) for seat in seats}
        return {ALL_CUPS: _("All cups up")} | by_seat

    @property
    def view_name(self) -> str:
        return self.views[self.view]

    @property
    def terms(self) -> str:
        return words.terms(RoomView(rules=self.replay.rules))

    @property
    def felt(self) -> Markup:
        position, played = self.position, self.played
        all_up = self.seat is None
        view = played.perspective(position, (self.you or 0) if all_up else self.seat)
        lifted = played.hands if all_up and position.rolled else ()
        return still_felt(view, self.say, lifted)

    @cached_property
    def line(self) -> transcript.Line:
        return transcript.line(self.replay, self.position, self.say)

    @property
    def transcript(self) -> list[list[transcript.Line]]:
        return transcript.lines(self.replay, self.say)

    @cached_property
    def comment(self) -> Hindsight | None:
        """The comment on this step's move, or None.

        In one seat's view there is none on another seat's bid, because it would give their dice
        away.
        """
        comment = move_comments.on_round(self.played, self.say).get(self.step)
        if comment and (self.seat in (None, comment.decision.seat) or self.kind == "call"):
            return comment
        return None

    @property
    def previous_move(self) -> int | None:
        return self.step - 1 or None

    @property
    def next_move(self) -> int | None:
        return self.step + 1 if self.step < len(self.replay.steps) else None

    @property
    def previous_round(self) -> int | None:
        return max((step for step in self._stops if step < self.step), default=None)

    @property
    def next_round(self) -> int | None:
        return min((step for step in self._stops if step > self.step), default=None)

    @property
    def calls(self) -> list[tuple[str, int]]:
        """Each call's place along the scrubber, in per cent, and the seat with a die at stake."""
        last = len(self.replay.steps) - 1
        reveals = self.replay.end.reveals
        return [(f"{100 * (each.turn - 1) / last:.2f}", each.at_stake) for each in reveals]

    @property
    def _stops(self) -> list[int]:
        return [*(played.steps[0].turn for played in self.replay.rounds), self.replay.end.turn]
