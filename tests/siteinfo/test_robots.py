from urllib.robotparser import RobotFileParser

import pytest
from django.test.utils import override_script_prefix

OPEN = ["", "guide/", "privacy/", "replays/abc/", "embed/", "oembed/", "static/preview.jpg"]
CLOSED = ["admin/", "accounts/login/", "accounts/profile/", "report/", "join/", "embed/game/"]
ROOM = "rooms/abc/"


@pytest.mark.parametrize("prefix", ["/", "/dice/"])
@pytest.mark.parametrize(
    ("robot", "allowed"), [("Googlebot", OPEN), ("Twitterbot/1.0", [*OPEN, ROOM])]
)
def test_only_link_previews_may_fetch_a_room(client, prefix, robot, allowed):
    with override_script_prefix(prefix):
        response = client.get("/robots.txt")
    assert response["Content-Type"].startswith("text/plain")
    (rules := RobotFileParser()).parse(response.text.splitlines())
    paths = [*OPEN, ROOM, *CLOSED]
    assert [path for path in paths if rules.can_fetch(robot, prefix + path)] == allowed
