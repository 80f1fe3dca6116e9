import pytest
from websockets import ConnectionClosed

from tests.support.parties import hold, join


def test_a_page_is_sent_what_changes_and_each_viewer_their_own_part(quick):
    organiser, address, (ana,) = hold(quick, ["Ana"])
    with organiser.socket(address) as theirs, ana.socket(address) as hers:
        assert theirs.frame().select("#start")
        assert not hers.frame().select("#start")
        join(quick, address, "Ben")
        assert set(hers.receive("regions")) == {"heading", "standings"}

        hers.send(action="deal 1")
        assert "not understood" in hers.error()
        organiser.post(address, action="deal 1")
        table = hers.frame(lambda page: page.select("[data-table]")).select_one("#mine")
        assert table["data-table"] == ana.http.get(address).url.path


def test_an_open_page_marks_its_player_as_there(quick):
    organiser, address, (ana,) = hold(quick, ["Ana"])
    entry = organiser.get(address).select_one("tbody tr")["id"].removeprefix("entry-")
    quick.query(f"UPDATE tournaments_entry SET seen_at = '2020-01-01 00:00:00' WHERE id = {entry}")
    assert "Not here" in organiser.get(address).words("#standings")
    with ana.socket(address) as socket:
        assert "Not here" not in socket.frame().words("#standings")


def test_a_page_reloads_when_its_login_ends_or_it_has_no_tournament(quick):
    _organiser, address, (ana,) = hold(quick, ["Ana"])
    with ana.socket(address) as socket:
        socket.frame()
        ana.post("/accounts/delete/")
        with pytest.raises(ConnectionClosed, match="4401"):
            socket.frame(lambda page: False)
    with quick.visitor().socket("/tournaments/BCDFGHJK/") as socket:
        assert socket.error() == "There is no such tournament."
