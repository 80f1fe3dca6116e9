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

from . import sql


class History:
    """A match so far. The rules judge each step, and nothing is stored until it is saved."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self._state = State(Position.start(match.rules, match.seats, match.opener))
        self._round_id = 0
        self._unsaved: tuple[State, ...] = ()

    @classmethod
    def replay(cls, match: Match) -> Self:
        history = cls(match)
        # A reader without the lock may find newer rows than `match` knows of; it ignores them.
        for step in islice(_steps(match, history._state), match.turn):
            history._round_id, history._state = step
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
        """Between rounds, the leave is stored after the call that ended the last one."""
        self._become(self._state.leave(seat))

    def branch(self) -> Self:
        """A copy to take steps on, while others go on reading this one."""
        branch = copy(self)
        branch.match = copy(self.match)
        return branch

    def save(self) -> None:
        """Store the match and its new steps. It needs the room's lock."""
        self.match.save()
        for state in self._unsaved:
            if state.position.event:
                self._save_move(state.position)
            else:
                self._save_roll(state)
        self._unsaved = ()

    @property
    def is_one_step_on(self) -> bool:
        """Whether all that is new is a move, a roll, or a call and the next roll."""
        rolls = [state.position.event is None for state in self._unsaved]
        return rolls in ([False], [True], [False, True])

    async def save_if_unchanged(self, version: int) -> bool:
        """Store one step with no lock, if the room is still at this version. PostgreSQL only."""
        match = self.match
        row: dict[str, object] = {"room": match.room_id, "version": version, "match": match.pk}
        row |= {"match_turn": match.turn, "due_at": match.due_at, "round": self._round_id}
        for state in self._unsaved:
            position = state.position
            if position.event:
                row |= _move(position) | {"loser": _loser(position), "place": _place(position)}
            else:
                row |= {"number": position.round, "opener": position.opener, "cups": _cups(state)}
        if round_id := await sql.commit(match.room_id, row):
            self._round_id, self._unsaved = round_id, ()
        return bool(round_id)

    def _become(self, state: State) -> None:
        self._state, self._unsaved = state, (*self._unsaved, state)
        self.match.turn = state.position.turn

    def _save_roll(self, state: State) -> None:
        position = state.position
        self._round_id = self.match.rounds.create(number=position.round, opener=position.opener).pk
        cups = _cups(state).items()
        Cup.objects.bulk_create(Cup(round_id=self._round_id, seat=s, faces=f) for s, f in cups)

    def _save_move(self, position: Position) -> None:
        Move.objects.create(round_id=self._round_id, **_move(position))
        if (loser := _loser(position)) is not None:
            Round.objects.filter(pk=self._round_id).update(loser=loser)
        if place := _place(position):
            gone = position.exits[-1]
            self.match.players.filter(seat=gone.seat).update(place=place, left=gone.left)
        if position.over:
            self.match.players.filter(seat=position.still_in[0]).update(place=1)


def positions(match: Match) -> list[Position]:
    """What the whole table knew after each step. The only dice in it are those a call showed."""
    start = State(Position.start(match.rules, match.seats, match.opener))
    return [state.position for _round_id, state in _steps(match, start)]


def _steps(match: Match, state: State) -> Iterator[tuple[int, State]]:
    """The round and the state after each stored roll and move, in two queries."""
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
    """The columns of the move that led to this position."""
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


def _place(position: Position) -> int | None:
    """That of the seat which this move put out, if it did."""
    if position.exits and (gone := position.exits[-1]).turn == position.turn:
        return position.places[gone.seat]
    return None


def _cups(state: State) -> dict[int, str]:
    return {seat: "".join(map(str, hand)) for seat, hand in enumerate(state.hands) if hand}
