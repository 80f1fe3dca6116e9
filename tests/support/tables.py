"""Rooms in the test database, played through the same commands as a browser sends."""

import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import timedelta
from itertools import count
from threading import Barrier

from django.db import connection
from django.utils import timezone

from accounts import ledger
from accounts.models import User
from games import dispatch, tasks
from games.actions import clock, flow, rooms, seats, settlement, steps
from games.errors import Refused
from games.models import Match, Room
from games.models.cups import Cup
from games.progression.achievements import ACHIEVEMENTS
from games.queries.tables import read_table
from games.queries.visibility import scene_of, viewer_of
from games.rendering.table.frames import Frames

from .matches import random_hands, random_move
from .pages import Page

_numbers = count(1)


def new_user(name=None):
    return User.objects.create_user(name or f"user{next(_numbers)}")


def play_out_deserted():
    """One sweep works for only so long, and a slow computer can need several."""
    for _ in range(10):
        tasks.play_out_deserted()


class Party:
    def __init__(self, room):
        self.code, self.address = room.code, room.get_absolute_url()

    @classmethod
    def in_lobby(cls, users, choices=()):
        """`choices` are buttons for the host to press, such as "calza on"."""
        party = cls(rooms.create_online(users[0]))
        for user in users[1:]:
            seats.take_seat(party.code, user)
        for choice in choices:
            party.press(users[0], choice)
        return party

    @classmethod
    def playing(cls, people=2, **options):
        users = [new_user() for _ in range(people)]
        party = cls.in_lobby(users, **options)
        party.press(users[0], "start")
        return party

    @classmethod
    def under(cls, rules, users):
        party = cls.in_lobby(users)
        Room.objects.filter(code=party.code).update(**vars(rules))
        party.press(users[0], "start")
        return party

    @property
    def table(self):
        return read_table(self.code)

    @property
    def match(self):
        return self.table.game.match

    @property
    def position(self):
        return self.table.game.position

    @property
    def users(self):
        """In the match's seat order."""
        return [player.user for player in self.table.game.players]

    @property
    def mover(self):
        game = self.table.game
        return game.players[game.position.to_move].user

    @property
    def host(self):
        return self.table.host.user

    @property
    def scene(self):
        """Without the time that is left, so that two can be compared."""
        return replace(scene_of(self.table), clock=None)

    @property
    def seconds_left(self):
        return (self.table.due_at - timezone.now()).total_seconds()

    def viewer(self, user):
        return viewer_of(self.table, user and user.pk)

    def frame_for(self, user):
        table = self.table
        return Frames(scene_of(table)).for_viewer(viewer_of(table, user and user.pk))[0]

    def seen_by(self, user):
        return Page(json.loads(self.frame_for(user))["html"])

    def press(self, user, action, **fields):
        if "turn" not in fields and (game := self.table.game):
            fields["turn"] = game.turn_token
        dispatch.perform(self.code, user and user.pk, {"action": action, **fields})

    def bid(self, quantity, face):
        self._move(self.table.game, "bid", quantity=quantity, face=face)

    def call(self):
        self._move(self.table.game, "liar")

    def _move(self, game, action, **fields):
        user_id = game.players[game.position.to_move].user_id
        dispatch.perform(self.code, user_id, {"action": action, "turn": game.turn_token, **fields})

    def leave(self, user):
        seats.leave(self.code, user.pk)

    def make_due(self, late=0):
        room = Room.objects.filter(code=self.code)
        for rows in (room, Match.objects.filter(room__in=room)):
            rows.exclude(due_at=None).update(due_at=timezone.now() - timedelta(seconds=late))

    def wait(self, late=0):
        """Let whatever is pending fall due, and happen."""
        self.make_due(late)
        clock.advance(self.code)

    def play_round(self):
        """The opener bids every die. Unless the dice are all sixes and wilds, they lose one."""
        game = self.table.game
        self._move(game, "bid", quantity=sum(game.position.dice), face=6)
        self.call()
        self.wait()

    def play_at_random(self, random, turns):
        """Play this many turns in one step, which is quicker than a press for each."""

        def command(table, game):
            for _ in range(turns):
                if (position := game.position).over:
                    break
                if position.rolled:
                    game.history.play(position.to_move, random_move(position, random))
                else:
                    game.history.roll(random_hands(position.dice, random))
            flow.advance(table, game)

        step = steps.decide(self.table, command)
        steps.store(step)
        return step.after.position

    def play_to_the_end(self):
        while Match.objects.filter(room__code=self.code, finished_at=None).exists():
            self.play_round()


def played(users, **options):
    """A private match, finished and paid."""
    party = Party.in_lobby(users, **options)
    party.press(users[0], "start")
    party.play_to_the_end()
    settlement.settle_all()
    return party


def paid_for_playing(user):
    entries = user.ledger.exclude(reason__in=ACHIEVEMENTS)
    assert list(ledger.discrepancies()) == []
    return sum(entry.xp for entry in entries), sum(entry.gems for entry in entries)


def paid_by_place(party):
    players = sorted(party.table.game.players, key=lambda player: player.place)
    return [paid_for_playing(player.user) for player in players]


def redraw(party, random, keeping):
    """Every cup that no call has lifted, in cancelled rounds too."""
    lifted = [reveal.round for reveal in party.position.reveals]
    for cup in Cup.objects.filter(round__match=party.match).exclude(round__number__in=lifted):
        if cup.seat != keeping:
            cup.faces = "".join(random.choices("123456", k=len(cup.faces)))
            cup.save()


def all_at_once(*jobs, refusal=Refused):
    """Runs the jobs on threads of their own, and returns how many were refused."""
    start = Barrier(len(jobs))

    def run(job):
        start.wait()
        try:
            job()
        except refusal:
            return True
        finally:
            connection.close()
        return False

    with ThreadPoolExecutor(len(jobs)) as pool:
        return sum(pool.map(run, jobs))
