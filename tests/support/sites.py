"""The real product, in processes of its own."""

import re
import sqlite3
import subprocess
import sys
from contextlib import closing
from functools import partial
from itertools import count
from pathlib import Path

import psycopg

from .processes import Process, clean_environment, free_port
from .visitor import PASSWORD, Visitor

PROGRAMS = Path(sys.executable).parent
# Numbered, because random letters now and then spell a name that sign-up refuses.
_moderators = count(1)


class Site(Process):
    """`liarsdice serve`. Leaving the block fails if it logged an error, unless that is expected."""

    _migrated = b""

    def __init__(
        self, folder, program=PROGRAMS / "liarsdice", options=(), logs_errors=False, **settings
    ):
        port = free_port()
        self._logs_errors = logs_errors
        self.url = f"http://127.0.0.1:{port}"
        self.twin = partial(Site, folder, program, options, **settings)
        self._database = folder / "data" / "liarsdice.sqlite3"
        self.environment = clean_environment(**{"LIARSDICE_DATA_DIR": folder / "data"} | settings)
        command = [program, "serve", "--port", port, *options]
        super().__init__(command, folder / f"site-{port}.log", port, env=self.environment)

    def start(self):
        """Migrating is slow, so later sites begin with a copy of the first's database."""
        fresh = not self._database.exists() and "DATABASE_URL" not in self.environment
        if fresh and Site._migrated and self.command[0] == str(PROGRAMS / "liarsdice"):
            self._database.parent.mkdir(exist_ok=True)
            self._database.write_bytes(Site._migrated)
        super().start()
        if fresh and not Site._migrated:
            with (
                closing(sqlite3.connect(self._database)) as database,
                closing(sqlite3.connect(":memory:")) as copy,
            ):
                database.backup(copy)
                # Otherwise each later site would think that it had just been down.
                copy.executescript("DELETE FROM games_uptime")
                Site._migrated = copy.serialize()

    def __exit__(self, error, *details):
        self.stop()
        # While Redis is away, channels-redis and /healthz log errors, and then recover.
        errors = re.findall(
            r"(?:ERROR|CRITICAL) (?!channels_redis|.*Unavailable: /healthz)", self.output
        )
        assert error or self._logs_errors or not errors, self.output

    def visitor(self):
        return Visitor(self.url)

    def room_of(self, names):
        """A lobby with a guest of each name, the host first."""
        people = [self.visitor() for _ in names]
        address = people[0].create_room()
        for person, name, portrait in zip(people, names, PORTRAITS, strict=False):
            person.take_seat(address)
            person.post(f"{address}look/", guest_name=name, portrait=portrait)
        return people

    def game_of(self, names, choices=()):
        people = self.room_of(names)
        for choice in choices:
            people[0].press(choice)
        people[0].press("start")
        return people

    def moderator(self):
        """Someone who has signed up, and has been made a moderator. They are logged in."""
        person, name = self.visitor(), f"Moss {next(_moderators)}"
        person.post("/accounts/signup/", username=name, password1=PASSWORD)
        promote = (
            f"user = User.objects.get(username={name!r}); user.is_staff = True; user.save(); "
            "user.groups.set(Group.objects.filter(name='Moderator'))"
        )
        self.manage("shell", "-c", promote)
        return person

    def manage(self, *arguments, fails=False):
        """Runs a command with this site's settings. Returns what it printed, or its refusal."""
        command = [PROGRAMS / "liarsdice", *map(str, arguments)]
        done = subprocess.run(
            command, env=self.environment, cwd=self.log.parent, capture_output=True, text=True
        )
        assert bool(done.returncode) == fails, done.stderr
        assert "Traceback" not in done.stderr
        return done.stderr if fails else done.stdout

    def query(self, sql):
        url = self.environment.get("DATABASE_URL")
        with closing(psycopg.connect(url) if url else sqlite3.connect(self._database)) as database:
            rows = database.execute(sql).fetchall()
            database.commit()
            return rows

    def celery(self, *arguments):
        command = [PROGRAMS / "celery", "-A", "liarsdice_site", *arguments]
        return Process(command, self.log.with_suffix(f".{arguments[0]}"), env=self.environment)


PORTRAITS = ["cat", "fox", "owl", "raccoon", "frog", "rabbit"]
