"""Every example on the guide page, read back and put to the rules."""

import pytest

from games.rules import Bid, Ladder
from tests.support.matches import BAR
from tests.support.pages import Page

pytestmark = pytest.mark.django_db

FACE_WORDS = ["one", "two", "three", "four", "five", "six"]


def bids(cell):
    pairs = [spoken.text.split() for spoken in cell.select(".spoken")]
    return [
        Bid(int(quantity), next(n for n, word in enumerate(FACE_WORDS, 1) if face.startswith(word)))
        for quantity, face in pairs
    ]


@pytest.mark.parametrize(
    ("preset", "ladder"),
    [
        ("classic", Ladder(15, wild=True)),
        ("beginner", Ladder(15, wild=False)),
        ("bar-rules", BAR.ladder(15)),
        ("palifico", Ladder(15, wild=False, one_face=True)),
    ],
)
def test_the_raises(client, preset, ladder):
    rows = Page(client.get("/guide/").content).select(f"#{preset} .raises tbody tr")
    assert len(rows) >= 2
    for row in rows:
        after, legal, illegal = map(bids, row.select("th, td"))
        raises = set(ladder.raises(after[0] if after else None))
        assert legal
        assert set(legal) <= raises
        assert not set(illegal) & raises


@pytest.mark.parametrize(
    ("preset", "count", "ending"),
    [
        ("classic", 4, "The bid was true. Rufus loses a die and has 4."),
        ("beginner", 3, "The bid was a lie. You lose a die and have 4."),
        ("calza", 4, "It was exact. Rufus wins a die back and has 5."),
        ("bar-rules .example:nth-of-type(1)", 4, "The bid was true. Rufus loses a die and has 4."),
        ("bar-rules .example:nth-of-type(2)", 3, "The bid was a lie. You lose a die and have 4."),
        ("spot-on", 4, "It was exact. Everyone but Rufus loses a die. You have 4. Olive is out."),
    ],
)
def test_the_call(client, preset, count, ending):
    page = Page(client.get("/guide/").content)
    assert len(page.select(f"#{preset} .counts")) == count
    assert page.words(f"#{preset} figcaption").startswith(f"Bid 4 fours. Found {count}")
    assert page.words(f"#{preset} figcaption").endswith(ending)
