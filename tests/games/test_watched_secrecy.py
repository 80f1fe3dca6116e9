"""Secrecy at a watched table, where a step is decided without the room's lock."""

import json
from random import Random

import pytest
from django.db import transaction

from games import bots, timing
from games.actions import clock, dice, steps
from games.actions.dice import bot_random
from games.models import Move
from games.rules import Bid, Call
from tests.support.frames import comparable
from tests.support.matches import random_move
from tests.support.tables import Party, new_user, redraw
from tests.support.watching import watching

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture(autouse=True)
def _short_pauses(settings, monkeypatch):
    settings.LIARSDICE_PACE = 0.001
    # A slow machine must not look like an outage.
    monkeypatch.setattr(timing, "OUTAGE", 60)


def against_a_bot():
    """The party, the person, and the person's seat."""
    party = Party.in_lobby([me := new_user()], choices=["add-bot hard"])
    party.press(me, "start")
    return party, me, party.table.game.seat_number_of(me.pk)


def moves_of_the_bot(party, my_seat):
    moves = Move.objects.filter(round__match=party.match).exclude(seat=my_seat).order_by("turn")
    return [Bid(each.quantity, each.face) if each.quantity else Call(each.kind) for each in moves]


def calls_any_bid(view):
    return {Call.LIAR if view.position.bid else Bid(1, 2): 1.0}


@pytest.mark.parametrize("pace", [0, 0.001])
@pytest.mark.usefixtures("_all_twos")
def test_each_stored_move_of_a_bot_is_its_only_draw(settings, monkeypatch, pace):
    def note(policy, random, draw=bots.draw):
        draws.append(draw(policy, random))
        return draws[-1]

    settings.LIARSDICE_PACE, draws = pace, []
    monkeypatch.setattr(bots, "draw", note)
    party, me, seat = against_a_bot()
    with watching(party, me) as table:
        while not (position := table.game.position).over:
            everything = Bid(sum(position.dice), 6)
            if position.to_move == seat:
                table.move(everything if everything in position.raises else Call.LIAR)
            table.wait_until(
                lambda: table.game.position.to_move == seat or table.game.position.over
            )
    assert position.reveal.caller != seat, "the bot's call should end the match"
    assert draws == moves_of_the_bot(party, seat)


def test_a_bot_on_its_last_die_plays_the_same_whether_or_not_its_call_would_lose(monkeypatch):
    def answer_to_two_sixes(my_face, seed):
        monkeypatch.setitem(bots.BOTS, "hard", calls_any_bid)
        party, me, seat = against_a_bot()
        hands = {True: (my_face,) * 5, False: (2,) * 5}
        monkeypatch.setattr(
            dice, "roll", lambda counts: [hands[s == seat][:n] for s, n in enumerate(counts)]
        )
        while (position := party.position).to_move != seat or position.dice[1 - seat] > 1:
            party.bid(2, 2) if position.to_move == seat else party.wait()
        monkeypatch.setitem(bots.BOTS, "hard", lambda view: {Call.LIAR: 0.5, Bid(3, 6): 0.5})
        monkeypatch.setattr(dice, "bot_random", lambda match: Random(seed))
        before = len(moves_of_the_bot(party, seat))
        with watching(party, me) as table:
            table.move(Bid(2, 6))
            table.wait_until(lambda: table.game.position.turn > position.turn + 1)
        return moves_of_the_bot(party, seat)[before]

    monkeypatch.setattr(dice, "roll", lambda counts: [(2,) * count for count in counts])
    answers = [[answer_to_two_sixes(face, seed) for seed in (0, 1)] for face in (6, 2)]
    assert set(answers[0]) == {Call.LIAR, Bid(3, 6)}
    assert answers[0] == answers[1]


def test_processes_that_race_for_a_bots_turn_all_draw_the_same_move(monkeypatch):
    def drawn(party):
        table = party.table
        return {steps.decide(table, clock.tick).after.position.bid for _ in range(20)}

    monkeypatch.setattr(dice, "bot_random", bot_random)
    monkeypatch.setitem(bots.BOTS, "hard", lambda view: dict.fromkeys(view.position.raises, 1))
    moves = []
    for _ in range(8):
        party, _me, seat = against_a_bot()
        if party.position.to_move == seat:
            party.bid(1, 2)
        party.make_due()
        moves.append(drawn(party))
    assert {len(each) for each in moves} == {1}
    assert len(set.union(*moves)) > 2


def test_no_frame_that_a_socket_is_sent_depends_on_hidden_dice(settings):
    settings.LIARSDICE_PACE, random, party = 0, Random(0), Party.playing(2)
    with watching(party, *party.users, None) as table:
        while not (position := table.game.position).over:
            watcher = random.choice(table.watchers)
            with transaction.atomic():
                redraw(party, random, keeping=table.game.seat_number_of(watcher.user_id))
                fresh = json.loads(party.frame_for(watcher.user))["html"]
                transaction.set_rollback(True)
            assert comparable(watcher.html) == comparable(fresh)
            table.move(random_move(position, random))
