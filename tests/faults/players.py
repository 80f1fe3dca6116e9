"""Seeded players who keep one socket open, and note all that they send and are shown."""

import json
import re
from contextlib import suppress
from random import Random
from threading import Thread
from time import sleep

from websockets import WebSocketException

from tests.support.frames import assemble

FACES = ["one", "two", "three", "four", "five", "six"]
EVENT = re.compile(r'data-turn="(\d+)" data-kind="(bid|call)">([^<]*)')
BID = re.compile(rf"(\d+) ({'|'.join(FACES)})")
QUANTITY = re.compile(r'id="quantity"[^>]* value="(\d+)"')
TABLE = re.compile(r'data-table=\\"([^\\]+)')
FACE = re.compile(r'name="face" value="(\d)"[^>]* checked')


class Player(Thread):
    """Moves are keyed by match and turn. A bid is (quantity, face), and a call is None."""

    def __init__(self, visitor, url, seed):
        super().__init__(daemon=True)
        self.visitor, self.url, self.seed = visitor, url, seed
        self.seen, self.sent = set(), set()
        self.frame = {}
        self.wants_more = self.running = True

    def run(self):
        while self.running:
            with suppress(OSError, WebSocketException), self.visitor.socket(url=self.url) as socket:
                while self.running:
                    self._play(socket)
            sleep(0.3)

    def _play(self, socket):
        try:
            message = json.loads(socket.connection.recv(timeout=1))
            if "version" not in message:
                return
            self._note(message)
        except TimeoutError:
            # The last press may have been lost. Sending it again must do no harm.
            pass
        if fields := self.frame and self._choose():
            sleep(0.1)
            socket.send(**fields)

    def _note(self, frame):
        frame["html"] = assemble(self.frame.get("html"), frame)
        self.frame, match = frame, int(frame["turn"].partition(".")[0])
        for turn, kind, text in EVENT.findall(frame["html"]):
            quantity, face = BID.search(text).groups()
            bid = int(quantity), FACES.index(face) + 1
            self.seen.add((match, int(turn), bid if kind == "bid" else None))

    def _choose(self):
        html, turn = self.frame["html"], self.frame["turn"]
        if 'value="rematch">' in html and self.wants_more:
            return {"action": "rematch"}
        luck = Random(f"{self.seed} {turn}").random()
        # Now and then it lets the clock move.
        if "data-my-turn" not in html or luck < 0.02:
            return None
        match, number = map(int, turn.split("."))
        raising = QUANTITY.search(html)
        if 'class="standing-bid"' in html and (luck < 0.6 or not raising):
            self.sent.add((match, number + 1, None))
            return {"action": "liar", "turn": turn}
        quantity, face = int(raising[1]), int(FACE.search(html)[1])
        self.sent.add((match, number + 1, (quantity, face)))
        return {"action": "bid", "turn": turn, "quantity": quantity, "face": face}


class Entrant(Player):
    """Goes between a tournament's page and its tables, as a phone does."""

    address = None

    def run(self):
        while self.running:
            with suppress(OSError, WebSocketException):
                if table := self._wait_for_table():
                    self.frame = {}
                    with self.visitor.socket(table, url=self.url) as socket:
                        while self.running and "data-follow" not in self.frame.get("html", ""):
                            self._play(socket)
                    continue
            sleep(0.3)

    def _wait_for_table(self):
        address = self.address
        with self.visitor.socket(address, url=self.url) as socket:
            while self.running and address == self.address:
                if table := TABLE.search(socket.connection.recv(timeout=5)):
                    return table[1]
        return None
