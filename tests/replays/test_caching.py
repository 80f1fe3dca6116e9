"""A finished match is worked out once, but its names and its viewer can change."""

import pytest

from games.actions import deletion
from tests.support.accounts import client_of, read

PAGES = [("", "#transcript"), ("review/", "#players"), ("review/", "#moves")]


@pytest.mark.parametrize("page", ["", "review/"])
def test_a_second_visit_works_nothing_out_again(client, match, monkeypatch, page):
    first = read(client, match.get_absolute_url() + page)
    for costly in (
        "history.positions",
        "replays.review.players.forms",
        "rendering.replay.transcript.lines",
    ):
        monkeypatch.delattr(f"games.{costly}")
    # The replay comments on the step that it shows, so only the review can do without this.
    if page:
        monkeypatch.delattr("games.evaluator.grading.evaluate_all")
    assert read(client, match.get_absolute_url() + page).words("main") == first.words("main")


@pytest.mark.parametrize(("page", "part"), PAGES)
def test_each_viewer_gets_their_own_words_and_no_erased_name(client, match, ana, page, part):
    address = f"{match.get_absolute_url()}{page}?view=all"
    assert "Ana" in read(client, address).words(part)
    assert "You" in read(client_of(ana), address).words(part)
    deletion.delete_account(ana)
    assert "Ana" not in read(client, address).text
