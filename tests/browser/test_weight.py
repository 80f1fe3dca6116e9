from .chromium import open_as, settle
from .play import is_over, play_recklessly


def test_the_table_is_light_self_contained_and_quiet_under_a_strict_policy(page, quick):
    me = quick.visitor()
    me.play_now(bots=5, coach="on")
    console, requests = [], []
    page.on("console", lambda message: console.append(message.text))
    page.on("requestfinished", lambda request: requests.append(request))
    open_as(page, me)
    page.wait_for_load_state("networkidle")
    settle(page)

    assert all(request.url.startswith(quick.url) for request in requests)
    scripts = [request for request in requests if request.resource_type == "script"]
    on_the_wire = sum(script.sizes()["responseBodySize"] for script in scripts)
    unpacked = sum(len(request.response().body()) for request in requests)
    print(f"JavaScript as sent: {on_the_wire} bytes. Everything, unpacked: {unpacked} bytes.")
    assert 10_000 < on_the_wire <= 40_000
    assert unpacked <= 200_000

    policy = me.http.get(me.room).headers["content-security-policy"]
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy
    while not is_over(page):
        play_recklessly(page)
    assert console == []
