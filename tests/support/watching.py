"""A table with sockets open on it, run by the real live layer inside the test's process."""

import asyncio
import json
from contextlib import contextmanager

from games.actions.play import MakeMove
from games.live.hub import Hub
from games.queries.tables import read_versions

from .frames import assemble


class Watcher:
    login = None

    on_big_screen = False

    def __init__(self, user, language="en"):
        self.user, self.user_id, self.language = user, user and user.pk, language
        self.frames, self.html, self.reloaded = [], "", False

    @property
    def version(self):
        return self.frames[-1]["version"] if self.frames else None

    async def show(self, message):
        if frame := json.loads(message):
            self.frames.append(frame)
            self.html = assemble(self.html, frame)

    async def reload(self):
        self.reloaded = True


class Live:
    """The live layer runs only during a call, so a test can use the ORM between calls."""

    def __init__(self, runner, hub, party):
        self.run, self.hub, self._party, self.watchers = runner.run, hub, party, []

    @property
    def watched(self):
        return self.hub.tables[self._party.code]

    @property
    def game(self):
        return self.watched.table.game

    def join(self, user, language="en"):
        self.watchers.append(watcher := Watcher(user, language))
        self.hub.watch(self._party.table, watcher)
        self.catch_up()
        return watcher

    def part(self, watcher):
        self.watchers.remove(watcher)
        self.hub.unwatch(self.watched, watcher)

    def command(self, move):
        game = self.game
        return MakeMove(game.players[game.position.to_move].user_id, game.turn_token, move)

    def move(self, move):
        self.run(self.watched.take_step(self.command(move)))
        self.catch_up()

    def catch_up(self):
        """Waits until every watcher has been sent what is in the database now."""
        (version,) = read_versions([self._party.code]).values()
        self.wait_until(lambda: self.watched.table.room.version >= version)

    def wait_until(self, check):
        """Also waits until every watcher has been sent the table that the live layer holds."""
        self.run_until(
            lambda: (
                check()
                and all(each.version == self.watched.table.room.version for each in self.watchers)
            )
        )

    def run_until(self, check):
        async def wait():
            while not check():
                await asyncio.sleep(0.001)

        self.run(asyncio.wait_for(wait(), 20))


@contextmanager
def watching(party, *users):
    with asyncio.Runner() as runner:
        runner.get_loop()
        hub = Hub.start()
        try:
            live = Live(runner, hub, party)
            for user in users:
                live.join(user)
            yield live
        finally:
            runner.run(hub.stop())
