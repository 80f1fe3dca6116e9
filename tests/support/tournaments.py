"""Tournaments in the test database, played through their pages."""

from datetime import timedelta
from random import Random

from django.db.models import F
from django.utils import timezone

from games.actions import settlement
from games.models import Presence
from tournaments import tasks
from tournaments.actions import entries
from tournaments.models import Tournament
from tournaments.queries.overviews import read_overview

from .accounts import client_of, read
from .pages import Page
from .tables import Party, new_user


class Event:
    """A tournament with this many people, and an organiser who does not play."""

    def __init__(self, people=2, tournament=None, **choices):
        self.organiser = new_user()
        if tournament is None:
            client_of(self.organiser).post("/tournaments/", {"starting_dice": 2} | choices)
            tournament = self.organiser.organised.get()
        self.code, self.address = tournament.code, tournament.get_absolute_url()
        self.users = [self.join() for _ in range(people)]

    @classmethod
    def started(cls, people=2, **choices):
        event = cls(people, **choices)
        assert event.organise("deal 1") == ""
        return event

    @property
    def tournament(self):
        return Tournament.objects.get(code=self.code)

    @property
    def overview(self):
        return read_overview(self.tournament)

    @property
    def tables(self):
        """Those of the latest round."""
        heats = self.tournament.heats.filter(round=F("tournament__round")).order_by("number")
        return [Party(heat.match.room) for heat in heats]

    @property
    def seated(self):
        heats = self.tournament.heats.filter(round=F("tournament__round"))
        return sorted(heats.values_list("match__players__user", flat=True))

    def join(self, user=None):
        user = user or new_user()
        entries.join(self.code, user.pk)
        return user

    def standing(self, user):
        return self.overview.by_user[user.pk]

    def page(self, user, part=""):
        return read(client_of(user), self.address + part, stay=self.tournament.round)

    def press(self, user, action="", part="", **fields):
        """Returns the refusal, or an empty string."""
        sent = {"action": action, "confirmed": "", **fields}
        response = client_of(user).post(self.address + part, sent, follow=True)
        return Page(response.content).words("main > .message.error, .errorlist, #refusal")

    def organise(self, action):
        return self.press(self.organiser, action)

    def act_on(self, user, action, by=None):
        entry = self.tournament.entries.get(user=user).pk
        return self.press(by or self.organiser, action, "people/", entry=entry)

    def close_page(self, user):
        long_ago = timezone.now() - timedelta(minutes=3)
        self.tournament.entries.filter(user=user).update(seen_at=long_ago)
        Presence.objects.filter(user=user).delete()

    def sweep(self):
        """Run the sweeps, and again as they would be once the last call has been shown."""
        settlement.settle_all()
        tasks.advance_tournaments()
        self.tournament.heats.update(scored_at=F("scored_at") - timedelta(minutes=1))
        tasks.advance_tournaments()

    def wait(self):
        """Let the stage's deadline pass."""
        Tournament.objects.filter(code=self.code).exclude(due_at=None).update(due_at=timezone.now())
        self.sweep()

    def wait_in_vain(self):
        """Let a round fall due, and then let the wait for players run out."""
        self.wait()
        waiting = Tournament.objects.filter(code=self.code, waiting=True)
        if waiting.update(timed_from=timezone.now() - timedelta(seconds=601)):
            self.wait()

    def play_round(self):
        for table in self.tables:
            if table.table.live_game:
                table.play_at_random(Random(table.code), turns=1000)
        self.sweep()

    def play_to_the_end(self):
        for _ in range(10):
            self.play_round()
            if self.tournament.over:
                return
            self.wait()
        raise AssertionError("the tournament did not end")
