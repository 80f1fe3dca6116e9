import pytest
from django.core.exceptions import ImproperlyConfigured

from liarsdice_site import public_url


@pytest.fixture
def read(monkeypatch):
    def read(url, **others):
        for name in ("ALLOWED_HOSTS", "LIARSDICE_HTTPS", "LIARSDICE_BEHIND_PROXY"):
            monkeypatch.setenv(name, others.get(name, ""))
        monkeypatch.setenv("LIARSDICE_URL", url)
        return public_url.read()

    return read


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("https://dice.test", "https://dice.test/"),
        (" HTTPS://Dice.Test.:443// ", "https://dice.test/"),
        ("https://dice.test:8443/Games/dice", "https://dice.test:8443/Games/dice/"),
        ("http://192.168.1.20:8000/", "http://192.168.1.20:8000/"),
        ("http://[::1]:443", "http://[::1]:443/"),
        ("https://Würfel.test", "https://xn--wrfel-kva.test/"),
    ],
)
def test_a_url_is_read_as_a_browser_would_send_it(read, typed, meant):
    assert str(read(typed)) == meant


@pytest.mark.parametrize(
    "typed",
    [
        "dice.test",
        "ftp://dice.test",
        "https://",
        "https:/dice.test",
        "https://dice.test:port",
        "https://dice.test:0",
        "https://dice.test:70000",
        "https://dice..test",
        "https://*.dice.test",
        "https://[dice]",
        "https://me:hunter2@dice.test",
        "https://dice.test/?",
        "https://dice.test/#top",
        "https://dice.test/a b/",
        "https://dice.test/a/../b",
        "https://dice.test//dice",
        "https://dice.test/%41",
        "https://one.test,https://two.test",
        "“https://dice.test”",
    ],
)
def test_a_malformed_url_is_refused_by_name(read, typed):
    with pytest.raises(ImproperlyConfigured, match="LIARSDICE_URL must look like") as refusal:
        read(typed)
    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize(
    ("scheme", "name", "value"),
    [
        ("https", "LIARSDICE_HTTPS", "no"),
        ("http", "LIARSDICE_HTTPS", "yes"),
        ("https", "LIARSDICE_BEHIND_PROXY", "no"),
        ("https", "ALLOWED_HOSTS", "other.test"),
    ],
)
def test_a_contradiction_names_both_settings(read, scheme, name, value):
    with pytest.raises(ImproperlyConfigured, match=f"LIARSDICE_URL=.* contradicts {name}={value}"):
        read(f"{scheme}://dice.test", **{name: value})


def test_settings_that_agree_with_it_can_stay(read):
    released = {"LIARSDICE_HTTPS": "yes", "LIARSDICE_BEHIND_PROXY": "yes"}
    assert read("https://dice.test", ALLOWED_HOSTS="old.test,.Dice.test", **released).secure
