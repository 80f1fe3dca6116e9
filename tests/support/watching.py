"""A table with sockets open on it, run by the real live layer inside the test's process."""

import asyncio
import json
from contextlib import contextmanager

import pytest

from games.history import sql
from games.live import hub


class Watcher:
    login = None

    def __init__(self, user):
        self.user, self.user_id, self.latest = user, user and user.pk, {"version": -1}

    async def show(self, message):
        self.latest = json.loads(message) or self.latest


class Watched:
    """The live layer runs only during a call, so a test can use the ORM between calls."""

    def __init__(self, runner, live, party, users):
        self._runner, self.watchers = runner, [Watcher(user) for user in users]
        for watcher in self.watchers:
            runner.run(live.watch(party.table, watcher))
        self._watched = live.tables[party.code]
        self.wait_until(lambda game: True)

    @property
    def game(self):
        return self._watched.table.game

    def move(self, move):
        game = self.game
        user_id = game.players[game.position.to_move].user_id
        self._runner.run(self._watched.make_move(user_id, game.turn_token, move))
        self.wait_until(lambda now: now.turn_token != game.turn_token)

    def wait_until(self, check):
        """Also waits until every watcher has been sent the table."""

        async def wait():
            while not check(self.game) or any(map(self._is_behind, self.watchers)):
                await asyncio.sleep(0.001)

        self._runner.run(asyncio.wait_for(wait(), 20))

    def _is_behind(self, watcher):
        return watcher.latest["version"] != self._watched.table.room.version


@contextmanager
def watching(party, *users):
    live, committer = hub.Hub(), sql.Committer()
    with pytest.MonkeyPatch.context() as patch, asyncio.Runner() as runner:
        patch.setattr(hub, "hub", live)
        patch.setattr(sql, "commit", committer.commit)
        try:
            yield Watched(runner, live, party, users)
        finally:
            runner.run(committer.close())
