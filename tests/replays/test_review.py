"""The review's figures, against counting every way that the dice could have fallen."""

from fractions import Fraction
from itertools import product
from random import Random
from statistics import fmean, pstdev

import pytest

from games import bots
from games.progression import bluffing
from games.rendering.replay.commentary import MoveComment
from games.rendering.text.narrator import Narrator
from games.replays.replay import Replay
from games.replays.review import moves, players, win_probability
from games.replays.review.moves import Mark
from games.rules import FACES, Bid, Call, Position, Preset, Rules
from games.rules.state import State
from games.scenes import Character
from tests.support.accounts import read
from tests.support.matches import random_hands, random_move, rolled
from tests.support.replays import scripted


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


def were_ones_wild(note):
    before = note.view.position
    ended = before.rules.preset == "bar" and any(made.bid.face == 1 for made in before.bids)
    return before.rules.preset != "beginner" and not (before.palifico or ended)


def share_of_rolls(note, exactly=False):
    reveal, bid = note.reveal, note.bid
    hand, wild = reveal.hands[note.seat], were_ones_wild(note)
    rolls = list(product(FACES, repeat=sum(map(len, reveal.hands)) - len(hand)))
    found = [count(hand + roll, bid.face, wild) for roll in rolls]
    return Fraction(
        sum(n == bid.quantity if exactly else n >= bid.quantity for n in found), len(rolls)
    )


@pytest.mark.parametrize("seed", range(12))
def test_chances_and_counts_agree_with_enumeration(seed):
    replay = small_match(seed)
    notes = [note for played in replay.rounds for note in moves.notes(played)]
    assert len(notes) == len(replay.steps) - len(replay.rounds)
    for note in notes:
        reveal, bid = note.reveal, note.bid
        true, exact = (share_of_rolls(note, each) for each in (False, True))
        right = {Call.LIAR: 1 - true, Call.CALZA: exact, Call.SPOT_ON: exact}.get(note.move, true)
        assert (note.chance, moves.chance_of_being_right(note.view, note.move)) == (true, right)
        assert note.found == count(sum(reveal.hands, ()), bid.face, were_ones_wild(note))
        if not isinstance(note.move, Bid):
            assert note.true == (reveal.caller_was_right == reveal.call.exact)


def test_in_bar_a_bid_is_judged_by_what_was_wild_when_it_was_made():
    hands = ["11156", "23346"]
    replay = replay_of(
        scripted(hands, Bid(4, 5), Bid(4, 1), Call.LIAR, rules=Rules(Preset.BAR))[1:]
    )
    fives, *_later = moves.notes(replay.rounds[0])
    assert (fives.found, fives.true, fives.mark) == (4, True, None)
    comment = MoveComment(fives, Narrator(replay.players, None))
    assert comment.truth == "True: there were 4. 1s were still wild."
    assert [bluff.bid for bluff in bluffing.bluffs(replay.end)] == [Bid(4, 1)]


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


def marks(hands, *made, rules=Rules(calza=True)):  # noqa: B008 - it is immutable
    states = [rolled(*hands, rules=rules)]
    for move in made:
        states.append(states[-1].play(states[-1].position.to_move, move))
    return [note.mark for note in moves.notes(replay_of(states).rounds[0])]


@pytest.mark.parametrize(
    ("mine", "bid", "reply", "mark"),
    [
        ("22333", Bid(2, 2), Bid(3, 3), None),
        ("22333", Bid(2, 2), Bid(3, 6), Mark.BLUFF),
        ("22333", Bid(2, 2), Bid(5, 6), Mark.BLUNDER),
        ("22333", Bid(3, 6), Bid(4, 6), Mark.BLUFF),
        ("22333", Bid(3, 5), Bid(4, 6), Mark.BLUNDER),
        ("22333", Bid(4, 6), Call.LIAR, Mark.GOOD_CALL),
        ("22333", Bid(4, 2), Call.LIAR, Mark.RISKY_CALL),
        ("22333", Bid(2, 2), Call.LIAR, Mark.BLUNDER),
        ("22333", Bid(4, 2), Call.CALZA, Mark.GOOD_CALL),
        ("22333", Bid(1, 2), Call.CALZA, Mark.BLUNDER),
    ],
)
def test_a_mark_goes_by_the_movers_dice_however_the_others_fell(mine, bid, reply, mark):
    ending = [Call.LIAR] if isinstance(reply, Bid) else []
    for theirs in ("66666", "22222", "45454"):
        assert marks([theirs, mine], bid, reply, *ending)[1] == mark


def test_the_clocks_moves_are_not_held_against_a_player():
    states = [rolled("22333", "22333")]
    states.append(states[-1].play(0, Bid(10, 6), auto=True))
    states.append(states[-1].play(1, Call.LIAR))
    assert [(form.moves, form.sound_moves) for form in players.forms(replay_of(states))] == [
        (0, 0),
        (1, 1),
    ]


def test_hard_is_asked_with_the_movers_own_view():
    state = rolled("22333", "14566").play(0, Bid(3, 3))
    states = [rolled("22333", "14566"), state, state.play(1, Call.LIAR)]
    *_, call = moves.notes(replay_of(states).rounds[0])
    assert call.ask_hard() == bots.BOTS["hard"](state.perspective(1))


def test_the_page(client, match):
    page = read(client, f"{match.get_absolute_url()}review/")
    assert page.words("header.wide p").startswith("Ana wins.")
    assert len(page.select(".fortunes polygon")) == 3
    moments = page.select("#moments a")
    assert [link["href"].split("?")[1] for link in moments] == [
        f"step={step}&view=all" for step in (7, 10, 11)
    ]
    assert "Ben’s chance of winning went from 50% to 0%." in moments[-1].text
    assert "Reckless 1 of 2 moves were sound." in page.words("#players .seat-1")
    assert "Rolled 5.0 of a kind on average. The usual is 2.8." in page.words("#players .seat-2")
    assert page.words("#players .seat-1 a") == "Blunder in round 1"
    bluff = page.words(".moves li:nth-child(2)")
    assert "Ben bids 9 sixes. Blunder By Ben’s dice, the bid was <1% likely." in bluff
    assert "False: there were 3. Hard would have played" in bluff
