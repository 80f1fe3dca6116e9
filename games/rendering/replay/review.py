"""Prepares the review page for its template."""

from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.rendering.text import words
from games.rendering.text.narrator import Narrator
from games.replays.replay import PlayedRound, Replay
from games.replays.review import players, win_probability
from games.rules import Position
from games.scenes import Character

from . import move_comments, transcript
from .commentary import MomentComment, PlayerComment
from .move_comments import Hindsight, MoveComment

COSTLIEST = 3


class LiftedCup(NamedTuple):
    seat: int
    character: Character
    name: str
    dice: tuple[int, ...]
    in_words: str


@dataclass(frozen=True)
class Review:
    """The review of a whole match, with the moves of one round. Charts are 100 units square."""

    replay: Replay
    played: PlayedRound
    say: Narrator

    @property
    def outcome(self) -> str:
        if self.replay.aborted:
            return _("A moderator stopped this game.")
        end = self.replay.end
        return self.say.win(end.still_in[0]) if end.over else _("This game was abandoned.")

    @cached_property
    def players(self) -> list[PlayerComment]:
        """The comments on each player: the viewer first, and then the others by place."""
        places = self.replay.end.places | ({} if self.say.me is None else {self.say.me: -1})
        forms = sorted(players.forms(self.replay), key=lambda form: places.get(form.seat, 0))
        return [PlayerComment(form, self.say) for form in forms]

    @property
    def mine(self) -> PlayerComment | None:
        return None if self.say.me is None else self.players[0]

    @property
    def costliest(self) -> list[MoveComment]:
        """The viewer's costliest decisions, or the whole table's if the viewer did not play."""
        players = [self.mine] if self.mine else self.players
        costly = [each for player in players for each in player.form.moves if each.costly]
        worst = sorted(costly, key=lambda each: -each.cost)[:COSTLIEST]
        return [MoveComment(each, self.say) for each in worst]

    @property
    def round_names(self) -> list[tuple[PlayedRound, str]]:
        return [(played, words.round_name(played.steps[0])) for played in self.replay.rounds]

    @property
    def round_name(self) -> str:
        return words.round_name(self.played.steps[0])

    @property
    def legend(self) -> list[PlayerComment]:
        return sorted(self.players, key=lambda player: player.form.seat)

    @cached_property
    def moments(self) -> list[MomentComment]:
        return [
            MomentComment(
                moment, self.say, words.round_name(self.replay.round_of(moment.position).steps[0])
            )
            for moment in win_probability.deciding_moments(self.replay)
        ]

    @property
    def bands(self) -> list[tuple[int, str]]:
        """The stacked win probability chart: a polygon per seat, each painted over the last."""
        chances = [win_probability.chances_of_winning(position.dice) for position in self._points]
        tops = zip(*([0, *accumulate(each)][:-1] for each in chances), strict=True)
        return [
            (seat, " ".join(f"{self._x(nth)},{100 * y:.1f}" for nth, y in enumerate(top)))
            for seat, top in enumerate(tops)
        ]

    @property
    def pins(self) -> list[str]:
        """The x coordinate of each deciding moment on the chart."""
        turns = [position.turn for position in self._points]
        return [self._x(turns.index(each.moment.position.turn) - 0.5) for each in self.moments]

    @property
    def cups(self) -> list[LiftedCup]:
        ladder = (self.played.reveal or self.played.steps[0]).ladder
        return [
            LiftedCup(
                seat, self.replay.players[seat], self.say.name(seat), hand, words.hand(hand, ladder)
            )
            for seat, hand in enumerate(self.played.hands)
            if hand
        ]

    @property
    def moves(self) -> list[tuple[transcript.Line, Hindsight | None]]:
        comments = move_comments.on_round(self.played, self.say)
        return [
            (transcript.line(self.replay, position, self.say), comments.get(position.turn))
            for position in self.played.steps[1:]
        ]

    @cached_property
    def _points(self) -> list[Position]:
        return win_probability.turning_points(self.replay)

    def _x(self, nth: float) -> str:
        return f"{100 * nth / max(len(self._points) - 1, 1):.1f}"
