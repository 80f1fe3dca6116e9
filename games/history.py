"""Turns stored rows into the rules' state and back. No other code reads or writes a Cup."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Self

from games import rules
from games.models import Match, Move, Round
from games.models.cups import Cup
from games.rules import Bid, Call, Hand, Perspective, Position
from games.rules.state import State


class History:
    """A match so far. Each step is judged by the rules and then stored.

    Steps need the room's lock, and leave saving `match` to the caller.
    """

    def __init__(self, match: Match) -> None:
        self.match = match
        self._state = State(Position.start(match.rules, match.seats, match.opener))
        self._round_id = 0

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
        position = self.position
        self._round_id = self.match.rounds.create(number=position.round, opener=position.opener).pk
        Cup.objects.bulk_create(
            Cup(round_id=self._round_id, seat=seat, faces="".join(map(str, hand)))
            for seat, hand in enumerate(self._state.hands)
            if hand
        )

    def play(self, seat: int, move: rules.Move, auto: bool = False) -> None:
        self._become(self._state.play(seat, move, auto))
        if isinstance(move, Bid):
            self._store(seat, Move.Kind.BID, auto=auto, quantity=move.quantity, face=move.face)
        else:
            self._store(seat, move, auto=auto)
            Round.objects.filter(pk=self._round_id).update(loser=self.position.reveals[-1].loser)

    def leave(self, seat: int) -> None:
        """Between rounds, the leave is stored after the call that ended the last one."""
        self._become(self._state.leave(seat))
        self._store(seat, Move.Kind.LEAVE)
        self.match.players.filter(seat=seat).update(left=True)

    def _become(self, state: State) -> None:
        before = self.position.places
        self._state = state
        self.match.turn = state.position.turn
        for seat, place in state.position.places.items() - before.items():
            self.match.players.filter(seat=seat).update(place=place)

    def _store(self, seat: int, kind: str, **details: int) -> None:
        Move.objects.create(
            round_id=self._round_id, turn=self.match.turn, seat=seat, kind=kind, **details
        )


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
