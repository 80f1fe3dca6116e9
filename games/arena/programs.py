"""Runs an external program as an entrant. It gets the same requests as `liarsdice engine`."""

import json
import os
import shlex
import signal
import subprocess
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from queue import Empty, Queue
from threading import Thread

from games.bots import Level, Policy
from games.records.writing import rounds
from games.rules import Bid, Call, Move, Perspective, Position

from .matches import Forfeit

# A program gets this many times as long for its first answer, since it may have to start an
# interpreter or load a model.
START_UP = 10
LONGEST_LINE = 1 << 20


class Program:
    """An entrant that asks a subprocess for its moves.

    The process is restarted after a fault, so that a late answer cannot be taken for the next one.
    """

    def __init__(self, command: str, seconds: float) -> None:
        """Start the command. Raises OSError or ValueError if it cannot be run."""
        self._command = command if os.name == "nt" else shlex.split(command)
        self._seconds = seconds
        self._process: subprocess.Popen[bytes] | None = None
        self._steps: Sequence[Position] = ()
        if not self._command:
            raise ValueError("it is empty")
        self._start()

    def __call__(self, view: Perspective) -> Policy:
        try:
            return {_move(self._ask(_request(view, self._steps)), view): 1.0}
        except Forfeit:
            self.close()
            raise

    def follow(self, steps: Sequence[Position]) -> None:
        self._steps = steps

    def close(self) -> None:
        if self._process:
            # Kill the process group, because a command is often a script that starts the real
            # program.
            with suppress(ProcessLookupError, PermissionError):
                if os.name == "posix":
                    os.killpg(self._process.pid, signal.SIGKILL)
            self._process.kill()
            self._process.wait()
            self._requests.put(None)
            self._process = None

    def _start(self) -> None:
        self._process = subprocess.Popen(
            self._command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
        )
        self._requests: Queue[bytes | None] = Queue()
        self._answers: Queue[bytes] = Queue()
        self._patience = self._seconds * START_UP
        pipes = self._process, self._requests, self._answers
        Thread(target=_converse, args=pipes, daemon=True).start()

    def _ask(self, request: dict[str, object]) -> bytes:
        if self._process is None:
            try:
                self._start()
            except OSError as error:
                raise Forfeit(f"it could not be started again: {error}") from None
        self._requests.put(json.dumps(request).encode() + b"\n")
        patience, self._patience = self._patience, self._seconds
        try:
            return self._answers.get(timeout=patience)
        except Empty:
            raise Forfeit(f"it gave no answer in {patience:g} s") from None


def _converse(
    process: subprocess.Popen[bytes], requests: Queue[bytes | None], answers: Queue[bytes]
) -> None:
    """Write each request and read its answer. This runs on a thread, as either pipe can block."""
    assert process.stdin
    assert process.stdout
    with suppress(OSError), process.stdout, process.stdin:
        while request := requests.get():
            process.stdin.write(request)
            process.stdin.flush()
            answers.put(process.stdout.readline(LONGEST_LINE))
    answers.put(b"")


def _request(view: Perspective, steps: Sequence[Position]) -> dict[str, object]:
    position = view.position
    # In a request, "palifico" says that this round is one.
    options = replace(position.rules, palifico=position.palifico).unusual
    return {
        "rules": position.rules.preset,
        "bot": Level.HARD,
        "seat": view.seat,
        "hand": view.hand,
        "dice": position.dice,
        "bids": [[made.seat, *made.bid] for made in position.bids],
        "past": list(rounds(steps)),
        "legal": position.raises,
    } | {name: value for name, value in options.items() if name != "preset"}


def _move(line: bytes, view: Perspective) -> Move:
    if not line:
        raise Forfeit("it stopped without answering")
    said = line.decode(errors="replace").strip()[:120]
    try:
        move = json.loads(line)["move"]
    except (ValueError, LookupError, TypeError, RecursionError):
        raise Forfeit(f'its answer is not a JSON object with a "move": {said!r}') from None
    position = view.position
    if move in position.calls:
        return Call(move)
    whole = isinstance(move, list) and all(type(number) is int for number in move)
    if whole and tuple(move) in position.raises:
        return Bid(*move)
    after = f"after {list(position.bid)}" if position.bid else "as an opening"
    raise Forfeit(f"{json.dumps(move)[:120]} is illegal {after} with {sum(position.dice)} dice")
