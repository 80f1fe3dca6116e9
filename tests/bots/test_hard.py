"""How Hard learns a player's habits in a match, and the bids that it is kept from."""

from dataclasses import replace
from itertools import chain
from random import Random
from statistics import fmean

import pytest

from benchmarks.honest import HONEST as HONEST_STYLES
from games.arena.matches import play
from games.bots import BOTS
from games.bots.hard import shipped
from games.rules import Bid, Call, Perspective, Position, Preset, Rules
from tests.support.matches import CLASSIC, a_match_of_each_kind, random_hands, rolled

hard = BOTS["hard"]
HANDS = [tuple(sorted(hand)) for hand in random_hands([5] * 60, Random(1))]


def opened_with_fours(hand, auto=False):
    """A round in which seat 1 held this hand, bid three fours, and was called."""
    state = rolled("23456", hand, opener=1).play(1, Bid(3, 4), auto)
    return state.play(0, Call.LIAR).position.reveal


HONEST, BLUFF = opened_with_fours("44425"), opened_with_fours("22356")


def doubt(*past, dice=(5, 5), rival=1):
    """How much more often Hard calls an opening bid of five fives than raises it to six."""
    position = Position(CLASSIC, dice, opener=rival, reveals=past, round=9).after_roll()
    position = position.after_bid(rival, Bid(5, 5))
    answers = [hard(Perspective(position, 0, hand)) for hand in HANDS]
    return fmean(each.get(Call.LIAR, 0) - each.get(Bid(6, 5), 0) for each in answers)


def aimless(weights):
    """A network that plays every open move equally often."""
    return {name: 0 * values for name, values in weights.items()}


def test_it_believes_an_honest_player_and_calls_a_bluffer():
    assert doubt(*[HONEST] * 3) < doubt() < doubt(*[BLUFF] * 3) - 0.1


def test_it_leans_further_as_the_evidence_grows():
    assert doubt(*[BLUFF] * 4) > doubt(BLUFF) + 0.03


def test_it_leans_back_when_a_player_changes():
    assert doubt(*[HONEST] * 3, *[BLUFF] * 3) > doubt(*[HONEST] * 3) + 0.03
    assert doubt(HONEST, HONEST, BLUFF, BLUFF) > doubt(BLUFF, BLUFF, HONEST, HONEST) + 0.03


def test_it_bluffs_more_against_a_player_who_is_slow_to_call():
    def answered(*moves):
        state = rolled("44456", "23445").play(0, Bid(3, 4))
        for turn, move in enumerate(moves, 1):
            state = state.play(turn % 2, move)
        return state.position.reveal

    def daring(*past):
        position = Position(CLASSIC, (5, 5), opener=0, reveals=past, round=9).after_roll()
        views = [Perspective(position, 0, hand) for hand in HANDS]
        return fmean(
            sum(share * (1 - view.chance(bid)) for bid, share in hard(view).items())
            for view in views
        )

    quick, slow = answered(Call.LIAR), answered(Bid(3, 5), Call.LIAR)
    assert daring(*[slow] * 4) > daring(*[quick] * 4)


def test_at_a_larger_table_it_builds_on_the_bids_of_an_honest_player():
    def following(hand):
        state = rolled("23456", "23456", "23456", hand, opener=3).play(3, Bid(5, 4))
        past = (state.play(0, Call.LIAR).position.reveal,) * 3
        position = Position(CLASSIC, (5,) * 4, opener=3, reveals=past, round=9).after_roll()
        position = position.after_bid(3, Bid(7, 5))
        return fmean(hard(Perspective(position, 0, each)).get(Bid(8, 5), 0) for each in HANDS)

    assert following("44425") > following("22356") + 0.05


def test_a_third_of_its_moves_in_a_duel_do_not_depend_on_the_network_that_remembers():
    usual, view = shipped(Preset.CLASSIC), rolled("23456", "22356").perspective(0)
    policy = replace(usual, duel=aimless(usual.duel))(view)

    assert min(policy.values()) * len(policy) == pytest.approx(2 / 3, abs=1e-4)


def test_no_past_draws_it_away_from_solved_play():
    def opening(*past):
        position = Position(CLASSIC, (1, 1), opener=0, reveals=past, round=9).after_roll()
        return hard(Perspective(position, 0, (3,)))

    assert opening(*[HONEST] * 3) == opening() == opening(*[BLUFF] * 3)


def test_a_habit_stays_with_its_player_when_another_goes_out():
    def after_bluffs_by(bluffer, rival):
        state = rolled("23456", "22356", "22356", opener=bluffer).play(bluffer, Bid(3, 4))
        bluff = state.play(state.position.to_move, Call.LIAR).position.reveal
        return doubt(*[bluff] * 3, dice=(5, 5, 0) if rival == 1 else (5, 0, 5), rival=rival)

    assert after_bluffs_by(2, rival=2) > doubt() + 0.01
    assert after_bluffs_by(2, rival=1) == pytest.approx(doubt())


def test_the_clocks_moves_are_not_held_against_a_player():
    assert doubt(*[opened_with_fours("22356", auto=True)] * 3) == doubt()


def test_nothing_carries_over_from_another_match():
    before = doubt(), doubt(HONEST), doubt(BLUFF)
    list(play([hard, BOTS["timeout"]], CLASSIC, matches=2, seed=1))
    assert (doubt(), doubt(HONEST), doubt(BLUFF)) == before


@pytest.mark.slow
def test_its_memory_wins_duels_against_a_player_who_never_bluffs():
    def forgetful(view):
        return hard(replace(view, position=replace(view.position, reveals=())))

    def wins(bot):
        duels = play([bot, HONEST_STYLES["strict average"]], CLASSIC, 150, seed=1)
        return sum(each.winner == 0 for each in duels)

    assert wins(hard) > wins(forgetful)


@pytest.mark.slow
def test_it_never_bids_what_its_own_dice_rule_out():
    for state in chain(*a_match_of_each_kind()):
        if state.position.rolled:
            view = state.perspective(state.position.to_move)
            assert all(view.chance(move) for move in hard(view) if isinstance(move, Bid))


@pytest.mark.parametrize("preset", Preset)
def test_it_does_not_open_a_full_table_of_four_with_a_quantity_of_one(preset):
    position = Position.start(Rules(preset), seats=4, opener=0).after_roll()
    usual = shipped(preset)
    # A network that has learned nothing is kept from it too.
    for bot in (usual, replace(usual, crowd=aimless(usual.crowd))):
        openings = chain(*(bot(Perspective(position, 0, hand)) for hand in HANDS))
        assert min(bid.quantity for bid in openings) > 1
