"""The review's figures, against counting every way that the dice could have fallen."""

from fractions import Fraction
from itertools import product
from random import Random
from statistics import fmean, pstdev

import pytest

from games.progression import bluffing
from games.rendering.replay import move_comments
from games.rendering.replay.commentary import PlayerComment
from games.rendering.text.narrator import Narrator
from games.replays.replay import Replay
from games.replays.review import players, win_probability
from games.rules import FACES, Bid, Call, Position, Preset, Rules
from games.rules.state import State
from games.scenes import Character
from tests.support.accounts import client_of, read
from tests.support.matches import a_match_of_each_kind, random_hands, random_move
from tests.support.replays import scripted, stored
from tests.support.tables import new_user


def replay_of(states):
    steps = tuple(state.position for state in states)
    return Replay("", (Character("", "cat"),) * len(steps[0].dice), steps, None)


def small_match(seed):
    random = Random(seed)
    rules = Rules(list(Preset)[seed % 3], True, calza=seed % 4 == 0, spot_on=seed % 4 == 1)
    state, states = State(Position(rules, [(2, 2), (1, 2, 1)][seed % 4 > 1], 0)), []
    while not (position := state.position).over and sum(position.dice) < 5:
        if position.rolled:
            state = state.play(position.to_move, random_move(position, random))
        else:
            state = state.roll(random_hands(position.dice, random))
        states.append(state)
    return replay_of(states)


def count(dice, face, wild):
    return sum(die == face or (wild and die == 1) for die in dice)


def comments(replay):
    say = Narrator(replay.players, None)
    return [
        each for played in replay.rounds for each in move_comments.on_round(played, say).values()
    ]


def were_ones_wild(before):
    ended = before.rules.preset == "bar" and any(made.bid.face == 1 for made in before.bids)
    return before.rules.preset != "beginner" and not (before.palifico or ended)


@pytest.mark.parametrize("seed", range(12))
def test_each_move_is_told_with_the_real_count_and_a_call_by_whether_it_won(seed):
    replay = small_match(seed)
    assert len(comments(replay)) == len(replay.steps) - len(replay.rounds)
    for each in comments(replay):
        made, reveal = each.decision, each.reveal
        wild = were_ones_wild(made.view.position)
        assert each.found == count(sum(reveal.hands, ()), made.bid.face, wild)
        if not isinstance(made.move, Bid):
            assert each.right == (made.seat not in reveal.losers)


def test_every_costly_move_under_any_rules_has_a_reason_and_a_better_move():
    every = [
        each for states in a_match_of_each_kind()[::23] for each in comments(replay_of(states[1:]))
    ]
    costly = [each for each in every if each.decision.costly]
    assert {type(each.decision.move) for each in costly} == {Bid, Call}
    for each in costly:
        assert each.why.endswith(".")
        assert each.better.startswith("Better: ")
        assert each.decision.evaluation.best != each.decision.move


def test_in_bar_a_bid_is_judged_by_what_was_wild_when_it_was_made():
    hands = ["11156", "23346"]
    replay = replay_of(
        scripted(hands, Bid(4, 5), Bid(4, 1), Call.LIAR, rules=Rules(Preset.BAR))[1:]
    )
    fives = comments(replay)[0]
    assert fives.truth == "True: there were 4. 1s were still wild."
    assert fives.chance.endswith("100% likely.")
    assert [bluff.bid for bluff in bluffing.bluffs(replay.end)] == [Bid(4, 1)]


def test_luck_too_small_to_show_in_the_figures_is_even():
    form = players.Form(0, [], [((2, 3), False)] * 2)
    comment = PlayerComment(form, Narrator((Character("", "cat"),), None))
    assert form.luck < -0.6
    assert comment.luck == "Even"
    assert comment.rolls == "Held 2 matching dice in all. The usual is 2."


def test_luck_agrees_with_enumeration():
    def luck(first, second):
        hands = [(first, True), (second, False)]
        return players.Form(0, [], hands).luck

    every = [luck(roll[:2], roll[2:]) for roll in product(FACES, repeat=4)]
    assert (fmean(every), pstdev(every)) == pytest.approx((0, 1))
    assert luck((1, 5), (3, 3)) == max(every)
    assert luck((2, 5), (1, 3)) == min(every)


@pytest.mark.parametrize("dice", [(1, 1), (5, 1), (2, 0, 3), (2, 1, 2), (1, 2, 1, 1), (0, 4)])
def test_chances_of_winning_agree_with_every_order_of_losses(dice):
    won = [Fraction()] * len(dice)

    def play_on(left, chance):
        still_in = [seat for seat, held in enumerate(left) if held]
        if len(still_in) == 1:
            won[still_in[0]] += chance
            return
        for loser in still_in:
            play_on(
                [held - (seat == loser) for seat, held in enumerate(left)], chance / len(still_in)
            )

    play_on(dice, Fraction(1))
    assert win_probability.chances_of_winning(dice) == pytest.approx(won)


def test_the_page(client, match):
    page = read(client, f"{match.get_absolute_url()}review/")
    assert page.words("header.wide p").startswith("Ana wins.")
    assert len(page.select(".fortunes polygon")) == 3
    moments = page.select("#moments a")
    assert [link["href"].split("?")[1] for link in moments] == [
        f"step={step}&view=all" for step in (7, 10, 11)
    ]
    assert "Ben’s chance of winning went from 50% to 0%." in moments[-1].text
    assert "1 of 2 moves were sound." in page.words("#players .seat-1")
    assert "Held 5 matching dice in all. The usual is 3." in page.words("#players .seat-2")
    bluff = page.words(".moves li:nth-child(2)")
    assert "Ben bids 9 sixes. Blunder From Ben’s seat, the bid looked <1% likely." in bluff
    assert "False: there were 3. Better: " in bluff
    assert "Hard" not in page.words("main")


def test_a_calls_colour_is_whether_the_call_won(client, match):
    address = f"{match.get_absolute_url()}review/"
    won = read(client, address, round=1).select(".moves li")[2]
    lost = read(client, address, round=3).select(".moves li")[1]
    assert won.select_one(".true").text == "The call won: there were 3."
    assert lost.select_one(".false").text == "The call lost: there were 4."


@pytest.mark.django_db
def test_it_opens_with_my_three_costliest_decisions_and_each_can_be_tried_again():
    steps = []
    for mine, opening in [("23333", 7), ("2333", 9), ("233", 7), ("33", 7)]:
        steps += [[mine, "22345"], Bid(opening, 6), Call.LIAR]
    ana = new_user("Ana")
    match = stored(scripted(*steps, 0), [ana, new_user("Ben")])
    page = read(client := client_of(ana), f"{match.get_absolute_url()}review/")
    assert page.select_one(".review section")["id"] == "costliest"
    assert page.words("#costliest h2") == "Your costliest decisions"
    decisions = page.select("#costliest li")
    assert len(decisions) == 3
    for each in decisions:
        what = each.select("p b")[0].text
        assert what.startswith("You opened with ")
        assert "Better: " in each.text
        assert read(client, each.select_one("a")["href"]).words("#status").endswith(what)
    ben = read(client_of(match.players.get(seat=1).user), f"{match.get_absolute_url()}review/")
    assert "found no move that was clearly worse" in ben.words("#costliest")


@pytest.mark.django_db
def test_a_palifico_round_is_named(client):
    states = scripted(
        *(["22", "33", "44"], Bid(5, 6), Call.LIAR),
        *(["2", "33", "44"], Bid(4, 6), Call.LIAR, 1),
        seats=3,
        rules=Rules(palifico=True, starting_dice=2),
    )
    page = read(client, f"{stored(states).get_absolute_url()}review/", round=2)
    assert page.words("#moves h3") == "Round 2 (Palifico)"
    assert "Palifico" in page.words("#costliest")
