import re
from itertools import product
from random import Random
from time import perf_counter

import pytest

from games.actions import dice, seats
from games.models.cups import Cup
from games.queries.visibility import scene_of, viewer_of
from games.rules import Bid, Call
from tests.support.accounts import client_of, read
from tests.support.matches import choices_for, random_move
from tests.support.replays import longest_match, scripted, stored
from tests.support.scenes import html_for
from tests.support.tables import Party, new_user

pytestmark = pytest.mark.django_db

FELT = re.compile(r'<div class="felt.*?(?=\s*<(div|section) class="(dock|deck|sheet))', re.DOTALL)
# Emotes and absences are the room's, and not part of the match.
NOT_STORED = re.compile(r'<button class="talk".*?</button>|<span class="absence".*?</span>|\s')
OWN_HAND = re.compile(r'<spanclass="hand".*?</span>|lifted|mine')


def felt(html):
    return NOT_STORED.sub("", FELT.search(html)[0])


@pytest.mark.parametrize(("seed", "people"), [(0, 2), (1, 4), (2, 3), (3, 6)])
@pytest.mark.slow
def test_each_step_is_what_that_seat_was_shown_live(seed, people, monkeypatch):
    random, shown = Random(seed), []
    monkeypatch.setattr(dice, "random", Random(seed))
    party = Party.playing(people, choices=choices_for(seed))
    users = party.users
    while True:
        table, seat = party.table, random.randrange(people)
        position = table.game.position
        html = html_for(scene_of(table), viewer_of(table, users[seat].pk))
        shown.append((seat, position, felt(html)))
        if position.over:
            break
        if len(position.still_in) > 2 and random.random() < position.round / 100:
            seats.leave(party.code, users[random.choice(position.still_in)].pk)
        elif position.to_move is None or random.random() < 0.15:
            party.wait()
        else:
            move = random_move(position, random)
            party.press(party.mover, move) if isinstance(move, Call) else party.bid(*move)

    called = {reveal.round for reveal in position.reveals}
    assert any(made.auto for reveal in position.reveals for made in reveal.bids)
    assert people == 2 or any(gone.left for gone in position.exits)
    clients, address = [client_of(user) for user in users], party.match.get_absolute_url()
    for seat, position, live in shown:
        replayed = felt(clients[seat].get(address, {"step": position.turn, "frame": ""}).text)
        assert replayed == (live if position.round in called else OWN_HAND.sub("", live))


def hands(page):
    return {
        seat["id"]: seat.select_one(".hand")["aria-label"]
        for seat in page.select(".seat:has(.hand)")
    }


def test_a_seats_view_shows_its_cup_alone_and_judges_only_its_own_bids(client, match):
    own, another = (read(client, match.get_absolute_url(), step=step, view=0) for step in (2, 3))
    assert hands(own) == {"seat-0": "2 twos, 1 three, 1 four and 1 five"}
    assert re.search(r"From Ana’s seat, the bid looked 9\d% likely", own.words("#story"))
    assert "True" not in own.words("#story")
    assert another.words("#story") == "Ben bids 9 sixes."


def test_with_all_cups_up_each_bid_is_tagged_with_the_real_count(client, match):
    true, false = (read(client, match.get_absolute_url(), step=step) for step in (2, 3))
    assert list(hands(true)) == ["seat-0", "seat-1", "seat-2"]
    assert true.words(".true") == "True: there were 5."
    assert false.words(".false") == "False: there were 3."
    assert false.words(".mark") == "Blunder"


def test_a_player_starts_in_their_own_seat(match, ana):
    page = read(client_of(ana), match.get_absolute_url(), step=2)
    assert page.words("#views [aria-current]") == "As I saw it"
    assert page.words("#story .what") == "You bid 2 threes."


@pytest.mark.slow
def test_plain_links_go_through_every_move_and_every_round(client, match):
    def follow(link, address):
        steps, page = [], read(client, address)
        while not (jump := page.select_one(link)).get("aria-disabled"):
            page = read(client, jump["href"])
            steps.append(int(page.select_one("#scrubber")["value"]))
        return steps

    start = match.get_absolute_url()
    assert follow("#next-move", start) == list(range(2, 12))
    assert follow("#next-round", start) == [5, 8, 11]
    assert follow("#previous-round", f"{start}?step=10") == [8, 5, 1]
    assert follow("#previous-move", f"{start}?step=3") == [2, 1]


def test_the_transcript_tells_the_whole_match(client, match):
    lines = [
        " ".join(line.text.split())
        for line in read(client, match.get_absolute_url()).select("#transcript a")
    ]
    assert lines[:3] == ["Round 1. 15 dice in play.", "Ana bids 2 threes.", "Ben bids 9 sixes."]
    assert "Cy: 2 wilds and 3 fours." in lines[3]
    assert lines[3].endswith("The bid was a lie. Ben loses a die and has 4.")
    assert lines[6] == "Cy left. Round cancelled. Rolling again."
    assert lines[10:] == ["Ben left. Ana wins."]


def test_nothing_depends_on_the_dice_of_a_round_that_nobody_called(match, ana):
    abandoned = stored(scripted(["12345", "12345"], Bid(2, 2)), [ana, new_user()])
    client, address = client_of(ana), match.get_absolute_url()
    addresses = [
        *(f"{address}?step={step}&view={view}" for step in (5, 6, 7) for view in ("all", 0, 1)),
        *(f"{address}{page}" for page in ("review/?round=2", "record.json")),
        f"/embed{address}?step=6",
        *(abandoned.get_absolute_url() + page for page in ("?step=2", "review/")),
    ]
    before = [client.get(each).text for each in addresses]
    assert Cup.objects.filter(round__number=2, seat__in=[0, 2]).update(faces="11223") == 2
    Cup.objects.filter(round__match=abandoned).update(faces="66666")
    assert [client.get(each).text for each in addresses] == before
    assert all("its cups stay down" in page for page in before[:10] + before[-3:])


@pytest.mark.slow
def test_the_longest_match_takes_no_more_queries(client, match, django_assert_num_queries):
    longest = stored(longest_match())
    assert longest.turn > 2700
    # Only the first page reads the moves, because a finished match cannot change. A whole page
    # also reads the site's name.
    queries = {"": 5, "?step=9&frame": 2, "review/": 3, "record.json": 2}
    for each, page in product([match, longest], queries):
        start = perf_counter()
        with django_assert_num_queries(queries[page]):
            assert client.get(each.get_absolute_url() + page).status_code == 200
        print(f"{each.turn} steps, {page or 'the replay'}: {perf_counter() - start:.2f} s")
