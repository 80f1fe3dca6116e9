"""One visitor who does something costly over and over. It runs in a process of its own."""

from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from time import monotonic
from typing import NamedTuple

import httpx

MARKS = "\u0301\u0316"
MEGABYTE = b"a" * 2**20


class Target(NamedTuple):
    """The cookies are those of a player with a long career, and the replay is of a long match."""

    url: str
    cookies: dict[str, str]
    replay: str


class Visitor:
    def __init__(self, target: Target) -> None:
        self.replay = target.replay
        self.http = httpx.Client(
            base_url=target.url, cookies=target.cookies, trust_env=False, timeout=120
        )
        self.http.get("/")
        self.http.headers["X-CSRFToken"] = self.http.cookies["csrftoken"]

    def log_in(self, login: str) -> httpx.Response:
        return self.http.post("/accounts/login/", data={"login": login, "password": "wrong"})

    def post_300_mb(self) -> httpx.Response:
        kind = "application/x-www-form-urlencoded"
        headers = {"Content-Type": kind, "Content-Length": str(300 * len(MEGABYTE))}
        return self.http.post("/play/", content=iter([MEGABYTE] * 300), headers=headers)

    def post_utf_7(self) -> httpx.Response:
        body = b'--x\r\nContent-Disposition: form-data; name="login"\r\n\r\n+2AA-\r\n--x--\r\n'
        headers = {"Content-Type": "multipart/form-data; boundary=x; charset=utf-7"}
        return self.http.post("/accounts/login/", content=body, headers=headers)

    def leave_five_hard_bots(self) -> httpx.Response:
        made = self.http.post("/play/", data={"bots": 5, "level": "hard", "preset": "classic"})
        return self.http.post(f"{made.headers['Location']}leave/") if made.is_redirect else made


class Abuse(NamedTuple):
    once: Callable[[Visitor], httpx.Response]
    at_once: int = 1


ABUSES = {
    "huge_login": Abuse(lambda me: me.log_in("a" + MARKS * 60_000)),
    "long_login": Abuse(lambda me: me.log_in("a" + MARKS * 2000)),
    "huge_post": Abuse(Visitor.post_300_mb),
    "utf_7_form": Abuse(Visitor.post_utf_7),
    "downloads": Abuse(lambda me: me.http.get("/accounts/download/"), at_once=8),
    "replays": Abuse(lambda me: me.http.get(me.replay), at_once=8),
    "reviews": Abuse(lambda me: me.http.get(f"{me.replay}review/"), at_once=8),
    "leaving_bots": Abuse(Visitor.leave_five_hard_bots),
}


def keep_doing(name: str, target: Target, seconds: float) -> dict[str, int]:
    """Returns how many of each status it got."""

    def loop(visitor: Visitor) -> list[str]:
        statuses = []
        while monotonic() < end:
            try:
                statuses.append(str(abuse.once(visitor).status_code))
            except httpx.TransportError:
                statuses.append("dropped")
        return statuses

    abuse, end = ABUSES[name], monotonic() + seconds
    visitors = [Visitor(target) for _ in range(abuse.at_once)]
    with ThreadPoolExecutor(abuse.at_once) as threads:
        return dict(Counter(status for each in threads.map(loop, visitors) for status in each))
