"""A relay on loopback, between a browser and a site, that can drop packets without a word."""

import socket
from contextlib import suppress
from threading import Thread
from urllib.parse import urlsplit


class Network:
    def __init__(self, site_url):
        self._site = urlsplit(site_url)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        self._sockets, self._dead, self._down = [], set(), False

    def __enter__(self):
        Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *error):
        for each in [self._listener, *self._sockets]:
            with suppress(OSError), each:
                each.shutdown(socket.SHUT_RDWR)

    def change(self):
        """Silence the open connections, as when a phone leaves its Wi-Fi. New ones work."""
        self._dead.update(self._sockets)

    def go_down(self):
        self._down = True

    def _accept(self):
        with suppress(OSError):
            while True:
                near, _ = self._listener.accept()
                far = socket.create_connection((self._site.hostname, self._site.port))
                self._sockets += [near, far]
                for pair in ((near, far), (far, near)):
                    Thread(target=self._relay, args=pair, daemon=True).start()

    def _relay(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                if not (self._down or source in self._dead):
                    sink.sendall(data)
            if not (self._down or source in self._dead):
                sink.shutdown(socket.SHUT_WR)
