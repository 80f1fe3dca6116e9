"""Real sockets on an embedded server."""

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from games.rules import Ladder
from tests.support.visitor import whose_turn


def test_each_viewer_is_pushed_the_move_and_only_their_own_dice(quick):
    people = quick.game_of(["Ana", "Ben"])
    mover = whose_turn(people)
    other = people[people[0] is mover]
    with mover.socket() as mine, other.socket() as theirs, quick.visitor().socket(mover.room) as tv:
        mine.send(action="bid", turn=mine.frame().turn, quantity=3, face=4)
        frames = [
            socket.frame(until=lambda page: page.words(".bid-words") == "3 fours")
            for socket in (mine, theirs, tv)
        ]
    assert [len(frame.select(".hand")) for frame in frames] == [1, 1, 0]
    assert [frame.hand for frame in frames[:2]] == [mover.look().hand, other.look().hand]
    assert [frame.my_turn for frame in frames] == [False, True, False]


def test_bad_messages_get_an_answer_and_the_socket_lives(quick):
    mover = whose_turn(quick.game_of(["Ana", "Ben"]))
    bad = ["", "{", "null", "[1]", "[" * 50_000, b"\x00\xff", '{"action": {}}', "9" * 5000]
    bad += ['{"action": "bid", "turn": "\\ud800", "quantity": NaN, "face": 1e999}']
    with mover.socket() as socket:
        turn = socket.frame().turn
        for message in bad:
            socket.connection.send(message)
            assert "our side" not in socket.error()
        assert mover.look().turn == turn
        socket.send(action="bid", turn=turn, quantity=1, face=2)
        assert socket.frame(until=lambda page: page.words(".bid-words") == "1 two")


def test_a_flood_is_told_to_wait_and_the_socket_lives(quick):
    with whose_turn(quick.game_of(["Ana", "Ben"])).socket() as socket:
        for _ in range(200):
            socket.send(action="nonsense")
        answers = [socket.error() for _ in range(200)]
    assert not any("Too many" in answer for answer in answers[:60])
    assert "Too many" in answers[-1]


def test_the_table_sees_who_comes_and_goes(quick):
    ana, ben = quick.game_of(["Ana", "Ben"])
    with ana.socket() as socket:
        with ben.socket(), quick.visitor().socket(ana.room):
            socket.frame(until=lambda page: page.words("#watchers") == "1")
        gone = socket.frame(
            until=lambda page: page.select(".absence") and not page.words("#watchers")
        )
    assert "Ben Disconnected" in gone.words("#score")


def test_a_spectator_cannot_move(quick):
    host, _ = quick.game_of(["Ana", "Ben"])
    with quick.visitor().socket(host.room) as socket:
        socket.send(action="bid", turn=socket.frame().turn, quantity=1, face=2)
        assert socket.error() == "You are not playing in this game."


def test_logging_out_ends_the_accounts_sockets(quick):
    me = quick.visitor()
    me.post("/accounts/signup/", username="Leaver", password1="five dice and a cup")
    me.play_now()
    with me.socket() as socket:
        assert socket.frame().hand
        me.post("/accounts/logout/")
        with pytest.raises(ConnectionClosed, match="4401"):
            socket.frame(until=lambda page: False)


def test_an_unknown_or_private_room_says_so_and_closes(quick):
    solo = quick.visitor()
    solo.play_now()
    for room in ("/rooms/BCDFGHJK/", "/nonsense/", solo.room):
        with quick.visitor().socket(room) as socket:
            assert socket.error() == "There is no such room."
            with pytest.raises(ConnectionClosed, match="4404"):
                socket.frame()


@pytest.mark.parametrize("origin", ["http://elsewhere.test", "http://127.0.0.1:1", "null"])
def test_another_sites_page_cannot_open_a_socket(quick, origin):
    me = quick.visitor()
    me.play_now()
    with pytest.raises(InvalidStatus, match="403"), me.socket(origin=origin):
        pass


def test_the_longest_possible_round_still_fits_in_a_frame(quick):
    people = quick.game_of(["\U00020000" * 20] * 6)
    first = whose_turn(people)
    order, match = [], first.look().turn.partition(".")[0]
    bids = Ladder(30, wild=True).raises(None)
    for number, (quantity, face) in enumerate(bids):
        if number < 6:
            order.append(whose_turn(people))
        order[number % 6].send("bid", turn=f"{match}.{number + 1}", quantity=quantity, face=face)
    with first.socket() as socket:
        assert len(socket.frame().select(".bids li")) == len(bids)


def test_messages_are_compressed(quick):
    with quick.game_of(["Ana", "Ben"])[0].socket() as socket:
        agreed = socket.connection.response.headers["Sec-WebSocket-Extensions"]
        assert socket.frame().hand
    assert agreed == "permessage-deflate; client_no_context_takeover"
