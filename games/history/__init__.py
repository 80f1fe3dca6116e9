"""Turns stored rows into the rules' state and back. No other code reads or writes a Cup."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from copy import copy
from itertools import islice
from typing import Self

from games import rules
from games.models import Match, Move, Round
from games.models.cups import Cup
from games.rules import Bid, Call, Hand, Perspective, Position, Raise, Reveal
from games.rules.state import State

# These are the columns of a match that a step can change.
PROGRESS = (
    *("turn", "due_at", "turn_restarted", "paused", "deserted"),
    *("finished_at", "abandoned", "aborted", "awaiting_payment"),
)


class UnknownRules(Exception):
    """A later release stored this match, under rules that this release does not have."""


class History:
    """A match so far. The rules judge each turn, and nothing is stored until it is saved."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self._state = _start(match)
        self.round_id = 0
        # To save a branch, we need what was stored before it, and each state that it has added.
        self._match_before, self._round_id_before = match, 0
        self._new: tuple[State, ...] = ()

    @classmethod
    def replay(cls, match: Match) -> Self:
        history = cls(match)
        # A reader without the lock may find newer rows than `match` knows of. They are ignored.
        for step in islice(_replay_rows(match, history._state), match.turn):
            history.round_id, history._state = step
        return history

    @property
    def position(self) -> Position:
        return self._state.position

    def perspective(self, seat: int | None) -> Perspective:
        return self._state.perspective(seat)

    def roll(self, hands: Iterable[Hand]) -> None:
        self._become(self._state.roll(hands))

    def play(self, seat: int, move: rules.Move, auto: bool = False) -> None:
        self._become(self._state.play(seat, move, auto))

    def leave(self, seat: int) -> None:
        self._become(self._state.leave(seat))

    def branch(self) -> Self:
        """Return a copy to play on, while others go on reading this one."""
        branch = copy(self)
        branch.match, branch._new = copy(self.match), ()
        branch._match_before, branch._round_id_before = self.match, self.round_id
        return branch

    def save(self) -> None:
        """Store what was played on this branch. After a rollback, it can be called again."""
        now, before = vars(self.match), vars(self._match_before)
        self.match.save(update_fields=[name for name in PROGRESS if now[name] != before[name]])
        self.round_id = self._round_id_before
        for state in self._new:
            if state.position.event:
                self._save_move(state.position)
            else:
                self._save_roll(state)

    @property
    def has_one_move_or_roll(self) -> bool:
        """Whether this branch holds only a move, a roll, or a call and the next roll."""
        rolls = [state.position.event is None for state in self._new]
        return rolls in ([False], [True], [False, True])

    def as_row(self) -> dict[str, object]:
        """Return that move or roll in the form that the batch statement takes."""
        match = self.match
        row: dict[str, object] = {"room": match.room_id, "match": match.pk, "due_at": match.due_at}
        row |= {"match_turn": match.turn, "round": self._round_id_before}
        for state in self._new:
            position = state.position
            if position.event:
                row |= _move(position) | {"loser": _loser(position), "places": _places(position)}
            else:
                row |= {"number": position.round, "opener": position.opener, "cups": _cups(state)}
        return row

    def _become(self, state: State) -> None:
        self._state, self._new = state, (*self._new, state)
        self.match.turn = state.position.turn

    def _save_roll(self, state: State) -> None:
        position = state.position
        self.round_id = self.match.rounds.create(number=position.round, opener=position.opener).pk
        cups = _cups(state).items()
        Cup.objects.bulk_create(Cup(round_id=self.round_id, seat=s, faces=f) for s, f in cups)

    def _save_move(self, position: Position) -> None:
        Move.objects.create(round_id=self.round_id, **_move(position))
        if (loser := _loser(position)) is not None:
            Round.objects.filter(pk=self.round_id).update(loser=loser)
        for gone in position.just_out:
            place = position.places[gone.seat]
            self.match.players.filter(seat=gone.seat).update(place=place, left=gone.left)
        if position.over:
            self.match.players.filter(seat=position.still_in[0]).update(place=1)


def positions(match: Match) -> list[Position]:
    """Return what the table knew after each turn. The only dice in it are those a call showed."""
    return [state.position for _round_id, state in _replay_rows(match, _start(match))]


def _start(match: Match) -> State:
    if match.rules_version > rules.VERSION:
        raise UnknownRules(f"{match} needs version {match.rules_version} of the rules")
    return State(Position.start(match.rules, match.seats, match.opener))


def _replay_rows(match: Match, state: State) -> Iterator[tuple[int, State]]:
    """Yield the round's id and the state after each stored roll and move, in two queries."""
    hands: dict[int, list[Hand]] = defaultdict(lambda: [()] * match.seats)
    cups = Cup.objects.filter(round__match=match).order_by("round__number")
    for round_id, seat, faces in cups.values_list("round_id", "seat", "faces"):
        hands[round_id][seat] = tuple(map(int, faces))

    moves = defaultdict(list)
    stored = Move.objects.filter(round__match=match).order_by("turn")
    for row in stored.values("round_id", "seat", "kind", "quantity", "face", "auto"):
        moves[row["round_id"]].append(row)

    for round_id, rolled in hands.items():
        state = state.roll(rolled)
        yield round_id, state
        for row in moves[round_id]:
            if row["kind"] == Move.Kind.LEAVE:
                state = state.leave(row["seat"])
            elif row["quantity"] and row["face"]:
                state = state.play(row["seat"], Bid(row["quantity"], row["face"]), row["auto"])
            else:
                state = state.play(row["seat"], Call(row["kind"]), row["auto"])
            yield round_id, state


def _move(position: Position) -> dict[str, object]:
    """Return the columns of the move that led to this position."""
    match event := position.event:
        case Raise():
            made = {"seat": event.seat, "kind": Move.Kind.BID, "auto": event.auto}
            return {"turn": event.turn, **made, **event.bid._asdict()}
        case Reveal():
            return {
                "turn": event.turn,
                "seat": event.caller,
                "kind": event.call,
                "auto": event.auto,
            }
    return {"turn": position.turn, "seat": position.exits[-1].seat, "kind": Move.Kind.LEAVE}


def _loser(position: Position) -> int | None:
    return position.event.loser if isinstance(position.event, Reveal) else None


def _places(position: Position) -> dict[int, int]:
    """Return the place of each seat that this move knocked out."""
    return {gone.seat: position.places[gone.seat] for gone in position.just_out}


def _cups(state: State) -> dict[int, str]:
    return {seat: "".join(map(str, hand)) for seat, hand in enumerate(state.hands) if hand}
