"""Admin actions, pressed as a moderator would."""

from django.contrib.auth.models import Group
from django.urls import reverse

from .pages import Page
from .tables import new_user


def new_moderator(name=None):
    user = new_user(name)
    user.is_staff = True
    user.save()
    user.groups.add(Group.objects.get(name="Moderator"))
    return user


def list_of(row):
    return reverse(f"admin:{row._meta.app_label}_{row._meta.model_name}_changelist")


def page_of(row):
    return f"{list_of(row)}{row.pk}/change/"


def buttons(client, row):
    """The actions that a row's own page offers."""
    return [each.text for each in Page(client.get(page_of(row)).content).select(".acts button")]


def ask(client, action, *rows):
    """The fields of the confirmation, or None if none is offered."""
    chosen = {"action": action, "_selected_action": [row.pk for row in rows]}
    key = Page(client.post(list_of(rows[0]), chosen).content).select_one("form.confirm [name=key]")
    return key and chosen | {"key": key["value"]}


def confirm(client, row, fields, **more):
    """What the admin then says."""
    filled = {"reason": "Rude to the table", "length": 24} | fields | more
    return Page(client.post(list_of(row), filled, follow=True).content).words(
        ".messagelist, .errorlist"
    )


def act(client, action, *rows, **more):
    return confirm(client, rows[0], ask(client, action, *rows), **more)


def report(client, query, **fields):
    page = Page(client.get("/report/", query).content)
    filled = {"occasion": page.select_one("[name=occasion]")["value"], "reason": "name"} | fields
    return client.post("/report/", filled, follow=True)
