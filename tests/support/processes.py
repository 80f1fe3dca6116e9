"""Starting and stopping the programs that tests need, on free loopback ports."""

import os
import signal
import socket
import subprocess
import time
from contextlib import contextmanager, suppress

import psutil

_ports_given = set()


def free_port():
    """The system can offer a port again before its server has started, so repeats are skipped."""
    while True:
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            port = probe.getsockname()[1]
        if port not in _ports_given:
            _ports_given.add(port)
            return port


def wait_until(check, seconds=20, pause=0.05):
    deadline = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < deadline, f"gave up waiting after {seconds} s"
        time.sleep(pause)
    return result


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def clean_environment(**settings):
    """This environment without anything that would point the product at real data."""
    ours = ("LIARSDICE_", "DJANGO_", "DATABASE_URL", "REDIS_URL", "SECRET_KEY", "ALLOWED_HOSTS")
    ours += ("EMAIL_URL", "DEFAULT_FROM_EMAIL")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    return kept | {name: str(value) for name, value in settings.items()}


class Process:
    """A program with its output in a file. It can be started again after it is stopped."""

    def __init__(self, command, log, port=None, stop_signal=signal.SIGKILL, **options):
        self.command = [str(part) for part in command]
        self.log, self.port, self.stop_signal, self.options = log, port, stop_signal, options

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.stop()

    @property
    def output(self):
        return self.log.read_text()

    @property
    def pid(self):
        return self._popen.pid

    def start(self):
        with self.log.open("a") as log:
            self._popen = subprocess.Popen(
                self.command,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
                cwd=self.log.parent,
                **self.options,
            )
        try:
            wait_until(self._is_ready, seconds=60)
        except BaseException:
            self.stop()
            raise

    def stop(self):
        if self._popen.poll() is None:
            with suppress(ProcessLookupError):
                os.killpg(self._popen.pid, self.stop_signal)
        self._popen.wait()

    def wait(self, seconds):
        """Its exit code."""
        return self._popen.wait(seconds)

    def _is_ready(self):
        assert self._popen.poll() is None, self.output
        return self.port is None or is_listening(self.port)


@contextmanager
def frozen(process):
    """It and its children keep their connections open, and answer nothing."""
    parent = psutil.Process(process.pid)
    parent.suspend()
    children = parent.children()
    try:
        for child in children:
            child.suspend()
        yield
    finally:
        for each in (*children, parent):
            each.resume()
