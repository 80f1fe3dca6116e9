"""One client's excess costs that client its socket, and nobody else anything."""

import time
from contextlib import ExitStack, suppress
from socket import create_connection

import pytest
from websockets.exceptions import ConnectionClosed

from games.access import limits
from games.rendering.table import FRAME_FORMAT
from tests.support.processes import wait_until
from tests.support.visitor import whose_turn


def read_to_the_end(socket):
    while True:
        socket.error()


@pytest.mark.parametrize(("messages", "code"), [(["x" * 300_000], 1009), (["{}"] * 2000, 4429)])
def test_a_huge_message_or_a_flood_closes_that_socket_alone(quick, messages, code):
    mover = whose_turn(quick.game_of(["Ana", "Ben"]))
    with mover.socket() as mine, quick.visitor().socket(mover.room) as theirs:
        theirs.frame()
        with suppress(ConnectionClosed):
            for message in messages:
                theirs.connection.send(message)
        with pytest.raises(ConnectionClosed) as closed:
            read_to_the_end(theirs)
        # Daphne may drop an oversized message's connection before its close frame is read.
        assert (closed.value.rcvd.code if closed.value.rcvd else 1009) == code
        mine.send(action="bid", turn=mine.frame().turn, quantity=1, face=2)
        assert mine.frame(until=lambda page: page.words(".bid-words") == "1 two")


def test_one_player_can_hold_only_so_many_sockets(quick):
    ana, ben = quick.game_of(["Ana", "Ben"])
    with ExitStack() as held:
        for _ in range(limits.SOCKETS_A_PLAYER):
            held.enter_context(ana.socket()).receive("html")
        with ana.socket() as one_more, ben.socket() as anothers:
            assert "Too many tables" in one_more.error()
            assert anothers.frame().hand
    with ana.socket() as afterwards:
        assert afterwards.frame().hand


def test_a_client_that_sends_but_never_reads_is_dropped(quick):
    ana, _ = quick.game_of(["Ana", "Ben"])
    host = quick.url.removeprefix("http://")
    handshake = (
        f"GET /ws{ana.room}?format={FRAME_FORMAT} HTTP/1.1\r\n"
        f"Host: {host}\r\nOrigin: {quick.url}\r\n"
        "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
        "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
    )

    def keep_sending():
        for _ in range(60):
            # This paces the messages, so that they do not count as a flood.
            time.sleep(0.5)
            deaf.sendall(b"\x81\x82\0\0\0\0{}")

    with create_connection(("127.0.0.1", quick.port)) as deaf:
        deaf.sendall(handshake.encode())
        wait_until(lambda: ana.look().words("#watchers") == "1")
        with pytest.raises(ConnectionError):
            keep_sending()
