import pytest

from games.rules import Position, Rules
from tests.support.matches import a_match_of_each_kind
from tournaments.scoring import Score, places_of, points_at

BY_PLACE = {
    2: [60, 0],
    3: [60, 30, 0],
    4: [60, 40, 20, 0],
    5: [60, 45, 30, 15, 0],
    6: [60, 48, 36, 24, 12, 0],
}


def test_points_go_by_place_and_every_size_of_table_averages_thirty():
    for states in a_match_of_each_kind():
        end = states[-1].position
        points, seats = points_at(end), len(end.dice)
        assert points == [BY_PLACE[seats][end.places[seat] - 1] for seat in range(seats)]
        assert sum(points) == 30 * seats


@pytest.mark.parametrize(
    ("dice", "points"),
    [((3, 3), [30, 30]), ((1, 3, 2), [0, 60, 30]), ((2, 3, 3, 1, 3), [15, 45, 45, 0, 45])],
)
def test_a_stopped_game_goes_by_the_dice_left(dice, points):
    assert points_at(Position(Rules(), dice, opener=0)) == points


def test_in_a_stopped_game_whoever_is_out_keeps_their_place():
    for states in a_match_of_each_kind()[::7]:
        position = states[len(states) * 3 // 4].position
        points, seats = points_at(position), len(position.dice)
        for seat, place in position.places.items():
            assert points[seat] == BY_PLACE[seats][place - 1]
        assert 0 <= sum(points) - 30 * seats <= seats / 2


def test_the_final_comes_first_then_points_wins_and_dice_and_the_rest_share():
    scores = [
        Score(final=60, points=120),
        Score(final=0, points=110),
        Score(points=300),
        Score(points=200, wins=2, dice_kept=2),
        Score(points=200, wins=1, dice_kept=3),
        Score(points=200, wins=1, dice_kept=2),
        Score(points=200, wins=1, dice_kept=2),
        Score(points=0),
    ]
    places = places_of(scores[::-1])
    assert [places[score] for score in scores] == [1, 2, 3, 4, 5, 6, 6, 8]
