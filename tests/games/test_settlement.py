"""Settling a match, and how sweeps share out their rooms."""

from threading import Barrier, get_ident

import pytest

from accounts.ledger import balance_of
from games.actions import settlement, sweeps
from games.models import Career, Room
from tests.support.tables import Party, all_at_once

pytestmark = pytest.mark.django_db(transaction=True)
seen = []


def note_xp(game):
    seen.append(sorted(player.xp_after for player in game.players))
    assert len(seen) > 1, "the first try fails"


def test_another_apps_step_runs_in_order_and_in_the_same_transaction(settings):
    settings.MATCH_SETTLEMENT_STEPS = [*settings.MATCH_SETTLEMENT_STEPS, f"{__name__}.note_xp"]
    party = Party.playing()
    party.play_to_the_end()
    settlement.settle_all()
    assert (party.match.awaiting_payment, Career.objects.exists()) == (True, False)
    for _ in range(2):
        settlement.settle_all()
    assert seen == [[20, 50]] * 2
    assert sorted(balance_of(user).xp for user in party.users) == [20, 50]


def new_rooms(count):
    return [Room.objects.create(kind=Room.Kind.SOLO).code for _ in range(count)]


def test_a_sweep_takes_a_bounded_batch_and_broken_rooms_do_not_use_it_up(monkeypatch):
    def action(code):
        assert code not in codes[:2]
        done.append(code)

    monkeypatch.setattr(sweeps, "BATCH", 2)
    codes, done = new_rooms(6), []
    assert sweeps.sweep(Room.objects.order_by("pk"), action) == 2
    assert done == codes[2:4]


@pytest.mark.row_locks
def test_three_workers_each_take_a_third_of_the_rooms():
    def action(code):
        # This waits until all three hold a room at once.
        together.wait(10)
        Room.objects.filter(code=code).update(locked=True)
        done.append((code, get_ident()))

    codes, done, together = new_rooms(6), [], Barrier(3)
    all_at_once(*[lambda: sweeps.sweep(Room.objects.filter(locked=False), action)] * 3)
    assert sorted(code for code, _ in done) == sorted(codes)
    assert len({worker for _, worker in done}) == 3
