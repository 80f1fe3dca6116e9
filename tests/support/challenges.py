"""Singleplayer games, played with loaded dice so that a test can choose the result."""

from contextlib import contextmanager
from unittest import mock

from challenges import actions
from challenges.catalogue import CHALLENGES
from games.actions import dice, flow, settlement, steps
from games.rules import Bid, Call

from .tables import Party


@contextmanager
def all_twos():
    with mock.patch.object(dice, "roll", lambda counts: [(2,) * count for count in counts]):
        yield


def finish(party, *losses):
    """Seat 0 loses a die by each of `losses`, a "bid" or a "call", and wins every later round.

    Every die must be a two, so that a bid on twos is true and any other is a lie.
    """
    waiting = list(losses)

    def command(table, game):
        while not game.position.over:
            if not game.position.rolled:
                game.history.roll([(2,) * count for count in game.position.dice])
            loss = waiting.pop(0) if waiting else None
            _lose_a_round(game, 0 if loss else game.position.still_in[1], loss == "call")
        flow.advance(table, game)

    steps.take(party.code, command)
    return party


def _lose_a_round(game, loser, by_a_call):
    def play(move):
        game.history.play(game.position.to_move, move)

    quantity = 1
    while game.position.to_move != loser or (by_a_call and not game.position.bids):
        play(Bid(quantity, 2))
        quantity += 1
    if not by_a_call:
        play(Bid(quantity, 6))
    play(Call.LIAR)


def begun(user, key="first-bid"):
    with all_twos():
        return Party(actions.start(user, CHALLENGES[key]))


def settled(user, key="first-bid", *losses):
    party = finish(begun(user, key), *losses)
    settlement.settle_all()
    return party
