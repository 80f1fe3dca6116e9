"""Finished matches, written straight to the database from the rules' states."""

from django.utils import timezone

from games.models import Match, Move, Player, Room, Round
from games.models.cups import Cup
from games.rules import Call, Exit, Position, Raise, Rules
from games.rules.state import State

from .sites import PORTRAITS
from .tables import new_user


def stored(states, users=None, kind=Room.Kind.PRIVATE):
    start, end = states[0].position, states[-1].position
    room = Room.objects.create(kind=kind, turn_seconds=None if kind == Room.Kind.SOLO else 30)
    match = Match.objects.create(
        room=room,
        **vars(start.rules),
        turn_seconds=room.turn_seconds,
        seats=len(start.dice),
        opener=start.opener,
        turn=end.turn,
        public=room.quick,
        abandoned=not end.over,
        finished_at=timezone.now(),
    )
    for seat, user in enumerate(users or [new_user() for _ in start.dice]):
        look = {"name": user.name, "portrait": PORTRAITS[seat], "public": room.quick}
        Player.objects.create(match=match, seat=seat, user=user, place=end.places.get(seat), **look)
    cups, moves = [], []
    for state in states[1:]:
        position = state.position
        if position.event:
            moves.append(Move(round=cups[-1].round, turn=position.turn, **_fields(position.event)))
            continue
        rolled = Round.objects.create(match=match, number=position.round, opener=position.opener)
        cups += [
            Cup(round=rolled, seat=seat, faces="".join(map(str, state.hands[seat])))
            for seat in position.still_in
        ]
    Cup.objects.bulk_create(cups)
    Move.objects.bulk_create(moves)
    return match


def _fields(event):
    if isinstance(event, Raise):
        return {"seat": event.seat, "kind": "bid", "auto": event.auto, **event.bid._asdict()}
    if isinstance(event, Exit):
        return {"seat": event.seat, "kind": "leave"}
    return {"seat": event.caller, "kind": event.call, "auto": event.auto}


def scripted(*steps, seats=2, rules=Rules()):  # noqa: B008 - it is immutable
    """A step is a list of hands such as ["12345", "66666"], a move, or a seat that leaves."""
    states = [State(Position.start(rules, seats, 0))]
    for step in steps:
        state = states[-1]
        if isinstance(step, list):
            states.append(state.roll(map(int, hand) for hand in step))
        elif isinstance(step, int):
            states.append(state.leave(step))
        else:
            states.append(state.play(state.position.to_move, step))
    return states


def longest_match():
    """Six seats bid every rung of every round, to the end."""
    states = [State(Position.start(Rules(), 6, 0))]
    while not (state := states[-1]).position.over:
        position = state.position
        if not position.rolled:
            states.append(_rigged_roll(state))
        else:
            states.append(state.play(position.to_move, (*position.raises, Call.LIAR)[0]))
    return states


def _rigged_roll(state):
    """The top bid is true with all 1s, and otherwise false. That picks one of two losers."""
    position = state.position.after_roll()
    while position.raises:
        position = position.after_bid(position.to_move, position.raises[0])
    caller_loses = position.dice[position.to_move] >= position.dice[position.bids[-1].seat]
    return state.roll([1 if caller_loses else 2] * count for count in position.dice)
