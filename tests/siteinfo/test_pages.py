"""Where the Site page's words show."""

import pytest
from django.db import OperationalError, connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from siteinfo.models import Site
from tests.support.accounts import client_of, read
from tests.support.moderation import act
from tests.support.pages import Page
from tests.support.tables import Party, new_user, played

MARKUP = '<i id="x">O\'B & {{7}} %s</i>'


def test_the_name_is_the_sites_and_the_game_keeps_its_own(edit, client, admin_client):
    edit(name=MARKUP)
    room = Party.playing().address
    replay = played([new_user(), new_user()]).match.get_absolute_url()
    for address in ("/", "/guide/", "/accounts/login/", "/embed/", room, replay, "/admin/login/"):
        page = read(client, address)
        assert MARKUP in page.words("title")
        assert not page.select("#x")
    for address in ("/", "/embed/", room, replay):
        assert read(client, address).find(property="og:site_name")["content"] == MARKUP
    assert read(client, "/").find(property="og:title")["content"] == MARKUP
    assert Page(client.get("/nowhere/").content).words(".logo") == MARKUP
    assert read(admin_client, "/admin/").words("#site-name") == f"{MARKUP} moderation"
    assert client.get("/manifest.webmanifest").json()["name"] == MARKUP
    assert client.get("/oembed/", {"url": "http://testserver/"}).json()["provider_name"] == MARKUP
    assert "\\u0026lt\\u003Bi id" in client.get("/service-worker.js").text
    assert read(client, "/guide/").words("h1") == "How to play Liar’s Dice"


@pytest.mark.parametrize(
    ("field", "address", "selector"),
    [
        ("announcement", "/", ".announcement"),
        ("announcement", "/shop/", ".announcement"),
        ("contact", "/", "footer .contact bdi"),
        ("privacy", "/privacy/", ".typed"),
        ("house_rules", "/house-rules/", ".typed"),
    ],
)
def test_what_is_typed_stays_text_until_it_is_emptied(edit, client, field, address, selector):
    standard = read(client, address).words("body")
    edit(**{field: f"{MARKUP}\r\n\r\nhttps://example.com"})
    page = read(client, address)
    assert page.words(selector).startswith(MARKUP)
    assert not page.select(f"#x, {selector} a, .prose li")
    edit()
    assert read(client, address).words("body") == standard


@pytest.mark.parametrize(
    ("contact", "link"),
    [
        ("Bo+dice@Example.com", "mailto:Bo+dice@Example.com"),
        ("MAILTO:bo@example.com", "mailto:bo@example.com"),
        ("bo?bcc=eve&x@example.com", "mailto:bo%3Fbcc%3Deve%26x@example.com"),
        ("HTTPS://example.com/@bo?a=1&b=2", "HTTPS://example.com/@bo?a=1&b=2"),
        ("www.example.com/help", "https://www.example.com/help"),
        ("Ask Bo, at bo@example.com", None),
        ("bo.smith", None),
        ("@bo@example.social", None),
        ("example.social/@bo.smith", None),
        ("javascript:alert(1)", None),
        ("javascript://example.com/%0Aalert(1)", None),
        ("//example.com", None),
        ("https://example.com@example.org", None),
        ('https://example.com/"onclick="x', None),
        ("http://[", None),
    ],
)
def test_a_contact_is_a_link_only_if_it_is_an_address(edit, client, contact, link):
    edit(contact=contact)
    page = read(client, "/guide/")
    assert page.words("footer .contact") == f"Contact: {contact}"
    assert [each["href"] for each in page.select("footer .contact a")] == ([link] if link else [])


def test_the_footer_the_menu_and_sign_up_lead_to_the_pages(edit, client):
    edit(contact="bo@example.com", announcement="Closed on Monday")
    pages, contact = ["/privacy/", "/house-rules/"], ["mailto:bo@example.com"]

    def links(page, selector):
        return [each["href"] for each in page.select(f"{selector} .small-print a")]

    assert links(read(client, "/"), "footer") == pages + contact
    assert links(read(client, "/accounts/signup/"), "main") == pages
    for address in (Party.playing().address, client.post("/embed/").url):
        table = read(client, address)
        assert links(table, "#menu") == pages + contact
        assert "Closed on Monday" not in table.text


@pytest.mark.parametrize("sends_mail", [False, True])
def test_someone_locked_out_is_told_whom_to_ask(edit, client, settings, sends_mail):
    settings.SENDS_MAIL = sends_mail
    edit(contact="Bo, at the bar")
    for address in ("/accounts/password/reset/", "/accounts/inactive/"):
        assert "Bo, at the bar" in read(client, address).words("main")


def test_someone_suspended_is_told_whom_to_ask_and_can_read_the_rules(edit, admin_client):
    edit(contact="Bo, at the bar")
    act(admin_client, "suspend", user := new_user())
    client = client_of(user)
    refusal = Page(client.get("/").content).words("main")
    assert "You are suspended" in refusal
    assert "Bo, at the bar" in refusal
    assert read(client, "/house-rules/").words("h1") == "House rules"
    assert read(client, "/privacy/").words("h1") == "Privacy"


def test_the_standard_privacy_text_follows_the_settings(client, settings):
    assert "We mail you" not in read(client, "/privacy/").text
    settings.SENDS_MAIL, settings.SESSION_COOKIE_AGE = True, 12 * 24 * 60 * 60
    text = read(client, "/privacy/").words("main")
    assert "We mail you" in text
    assert "for 12 days" in text


def test_a_change_made_by_another_process_shows_on_the_next_page(edit, client):
    edit(name="Den")
    assert read(client, "/").words(".logo") == "Den"
    Site.objects.update(name="Lair")
    assert read(client, "/").words(".logo") == "Lair"


def test_a_page_reads_the_site_once_and_a_frame_never(admin_client):
    room = Party.playing().address
    expected = {"/": 1, "/privacy/": 1, "/admin/": 1, room: 1, f"{room}frame/": 0}

    def reads(address):
        with CaptureQueriesContext(connection) as queries:
            assert admin_client.get(address).status_code == 200
        return sum("siteinfo_site" in query["sql"] for query in queries)

    assert {address: reads(address) for address in expected} == expected


@pytest.mark.parametrize(
    ("address", "error", "status"),
    [
        ("/watch/", OperationalError, 503),
        ("/watch/", RuntimeError, 500),
        ("/privacy/", OperationalError, 503),
        ("/guide/", OperationalError, 200),
        ("/nowhere/", OperationalError, 404),
    ],
)
def test_with_the_database_down_pages_keep_the_last_name_read(edit, address, error, status):
    edit(name="Den", contact="Bo")
    read(client := Client(raise_request_exception=False), "/")
    attempts = []

    def fail(execute, sql, *more):
        attempts.append(sql)
        raise error

    with connection.execute_wrapper(fail):
        response = client.get(address)
    page = Page(response.content)
    assert (response.status_code, page.words(".logo"), len(attempts)) == (status, "Den", 1)
    assert page.words("footer .contact") == "Contact: Bo"
