"""The Site page in the admin."""

import pytest
from django.contrib.auth.models import Permission

from moderation.models import AuditEntry
from siteinfo.models import LONGEST_TEXT, Site
from tests.support.accounts import client_of, read
from tests.support.moderation import new_moderator
from tests.support.pages import Page

ADDRESS = "/admin/siteinfo/site/"


def test_only_a_superuser_finds_it_or_saves_it(admin_client):
    moderator = new_moderator()
    moderator.user_permissions.set(Permission.objects.all())
    desk = client_of(moderator)
    assert read(admin_client, "/admin/").select(f'a[href="{ADDRESS}"]')
    assert not read(desk, "/admin/").select(f'a[href="{ADDRESS}"]')
    assert desk.post(ADDRESS, {"name": "Mine now"}).status_code == 403
    assert not Site.objects.exists()


def test_each_change_is_audited(edit):
    edit(name="Den", privacy="One\r\nTwo")
    edit(name="Den", privacy="One\r\nTwo")
    edit(name="Den", privacy="One\r\nTwo", contact="Ask Bo")
    entries = AuditEntry.objects.order_by("pk").values_list("moderator_name", "action", "detail")
    assert list(entries) == [
        ("admin", "edit site", "Name: Den\nPrivacy: One\nTwo"),
        ("admin", "edit site", "Contact: Ask Bo"),
    ]


@pytest.mark.parametrize("typed", ["  Dice   Den ", "Dice\r\nDen", "\u202eDice\tDen\0\x1b"])
def test_a_name_is_one_plain_line(edit, typed):
    edit(name=typed)
    assert Site.objects.get().name == "Dice Den"


def test_a_line_break_counts_once(edit):
    edit(announcement="ab\r\n" * 99 + "abc")
    assert Site.objects.get().announcement == "ab\n" * 99 + "abc"


def test_too_much_is_refused_and_nothing_typed_is_lost(edit):
    edit(name="Den")
    page = Page(edit(name="Lair", announcement="x" * 301, privacy="Long thought").content)
    assert "at most 300 characters" in page.words(".errorlist")
    assert page.words("[name=privacy]") == "Long thought"
    assert page.words("#site-name") == "Den moderation"
    assert Site.objects.get().name == "Den"


def test_the_longest_texts_fit_in_any_script(edit, admin_client):
    assert read(admin_client, ADDRESS).select_one("#site_form")["enctype"] == "multipart/form-data"
    edit(privacy="骰" * LONGEST_TEXT, house_rules="骰" * LONGEST_TEXT)
    assert len(Site.objects.get().house_rules) == LONGEST_TEXT
