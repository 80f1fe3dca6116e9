import time

from tests.support.processes import Process, free_port, wait_until
from tests.support.sites import PROGRAMS, Site
from tests.support.visitor import Visitor, whose_turn

TURN = 4


def test_a_killed_server_comes_back_to_the_same_turn_with_a_fresh_clock(tmp_path):
    with Site(tmp_path, LIARSDICE_PACE=0, LIARSDICE_TURN_SECONDS=TURN) as site:
        people = site.game_of(["Ana", "Ben"])
        whose_turn(people).press("bid", quantity=1, face=3)
        me = whose_turn(people)
        before = me.look()

        site.stop()
        # The outage lasts until the deadline is too old to be mere lateness.
        time.sleep(TURN + 2.5)
        site.start()

        wait_until(lambda: me.look().words("[role=timer]") != "0")
        after = me.look()
        assert (after.turn, after.hand, after.my_turn) == (before.turn, before.hand, True)
        wait_until(lambda: "Time ran out" in me.look().words("#event-log"))
        assert site.output.count(f"Liar's Dice is at {site.url}/") == 2


def test_bots_move_under_runserver_too(tmp_path):
    with Site(tmp_path) as site:
        environment = site.environment
    port = free_port()
    command = [PROGRAMS / "liarsdice", "runserver", "--noreload", f"127.0.0.1:{port}"]
    with Process(command, tmp_path / "runserver.log", port, env=environment):
        me = Visitor(f"http://127.0.0.1:{port}")
        me.play_now()
        turn = me.raise_gently().turn
        assert wait_until(lambda: me.look().turn != turn)
