"""Redraw the dice that a viewer may not see: nothing that they are sent may change."""

import re
from random import Random

import pytest
from django.contrib import admin
from django.test import Client

from games.actions import rooms, seats
from games.bots import Level
from games.models.cups import Cup
from games.queries.home import SetUp
from games.rules import Call
from tests.support.matches import EVERY_RULE_SET, choices_for, random_move
from tests.support.moderation import list_of, report
from tests.support.tables import Party, new_user, redraw

pytestmark = pytest.mark.django_db

TOKENS_AND_TIMES = re.compile(r'csrfmiddlewaretoken" value="\w+|ms-left=\\?"\d+|left\\?">\d+')


def frame(party, user):
    return TOKENS_AND_TIMES.sub("", party.frame_for(user))


def pages(client, party):
    addresses = [
        "/",
        "/watch/",
        party.address,
        f"{party.address}frame/",
        "/accounts/profile/",
        "/admin/",
    ]
    bodies = [client.get(address).content.decode() for address in addresses]
    return [TOKENS_AND_TIMES.sub("", body) for body in bodies]


@pytest.mark.parametrize(("seed", "people"), [(0, 2), (1, 4), (2, 3), (3, 2)])
def test_no_frame_of_a_whole_match_depends_on_hidden_dice(seed, people):
    random = Random(seed)
    party = Party.playing(people, choices=choices_for(seed))
    viewers = [*enumerate(party.users), (None, None)]
    while True:
        seat, user = random.choice(viewers)
        before = frame(party, user)
        redraw(party, random, keeping=seat)
        assert frame(party, user) == before

        position = party.position
        if position.over:
            break
        if random.random() < 0.03:
            party.leave(viewers[random.choice(position.still_in)][1])
        elif position.to_move is None:
            party.wait()
        else:
            move = random_move(position, random)
            party.press(party.mover, move) if isinstance(move, Call) else party.bid(*move)


@pytest.mark.slow
def test_no_frame_depends_on_hidden_dice_under_any_rule_set():
    random, users = Random(0), [new_user() for _ in range(3)]
    for rules in EVERY_RULE_SET:
        party = Party.under(rules, users)
        position = party.play_at_random(random, random.randrange(4 * rules.starting_dice))
        if not position.rolled:
            party.play_at_random(random, 1)
        seat, user = random.choice([*enumerate(party.users), (None, None)])
        before = frame(party, user)
        redraw(party, random, keeping=seat)
        assert frame(party, user) == before


def test_the_comparison_does_notice_a_players_own_dice():
    party = Party.playing()
    before = frame(party, party.users[0])
    redraw(party, Random(0), keeping=1)
    assert frame(party, party.users[0]) != before


@pytest.mark.usefixtures("_all_twos")
def test_no_page_depends_on_hidden_dice(admin_user):
    party, latecomer = Party.playing(4), new_user()
    seats.take_seat(party.code, latecomer)
    out = party.mover
    for _ in range(5):
        party.play_round()
    leaver = party.mover
    party.leave(leaver)
    party.bid(2, 2)

    for seed, user in enumerate([party.mover, out, leaver, latecomer, admin_user, None]):
        client = Client()
        if user:
            client.force_login(user)
        before = pages(client, party)
        redraw(party, Random(seed), keeping=party.table.game.seat_number_of(user and user.pk))
        assert pages(client, party) == before


def test_no_admin_page_depends_on_hidden_dice(admin_client):
    party = Party.playing()
    party.bid(2, 2)
    report(Client(), {"room": party.code}, player=party.mover.pk)
    addresses = [list_of(model) for model in admin.site._registry]
    addresses += [
        f"{list_of(model)}{row.pk}/change/"
        for model in admin.site._registry
        for row in model.objects.all()[:1]
        if not model._meta.proxy
    ]

    def admin_pages():
        return [TOKENS_AND_TIMES.sub("", admin_client.get(each).text) for each in addresses]

    before = admin_pages()
    redraw(party, Random(0), keeping=None)
    assert admin_pages() == before
    assert admin_client.get("/admin/games/round/?cup__faces__startswith=1").status_code != 200


def test_the_coach_knows_only_the_players_dice():
    me = new_user()
    party = Party(rooms.create_solo(me, SetUp((Level.EASY,), coach=True)))
    party.bid(1, 2)
    party.play_at_random(Random(0), 1)
    before = frame(party, me)
    assert "in 10" in before
    assert "Suggest a move" in before
    for seed in range(3):
        redraw(party, Random(seed), keeping=0)
        assert frame(party, me) == before


def test_cups_have_no_admin_page_and_no_readable_form():
    Party.playing()
    cup = Cup.objects.first()
    assert not admin.site.is_registered(Cup)
    assert cup.faces not in repr(cup)
