"""Account pages, through Django's test client."""

from unittest import mock

from asgiref.sync import async_to_sync
from django.core.cache import cache
from django.db import connection
from django.test import Client

from accounts.limits import limiter
from accounts.models import User

from .pages import Page
from .visitor import PASSWORD


def sign_up(client, name, password=PASSWORD, **more):
    return client.post("/accounts/signup/", {"username": name, "password1": password, **more})


def log_in(client, name, password=PASSWORD):
    return client.post("/accounts/login/", {"login": name, "password": password})


def is_logged_in(client):
    return client.get("/accounts/email/").status_code == 200


def read(client, address, **query):
    response = client.get(address, query or None, follow=True)
    assert response.status_code == 200
    return Page(response.content)


def profile(client):
    return read(client, "/accounts/profile/")


def client_of(user):
    client = Client()
    client.force_login(user)
    return client


def become_a_guest(client):
    client.post("/rooms/")
    return User.objects.latest("pk")


def forget_rate_limits():
    cache.clear()
    limiter().storage.reset()


def change_email(client, email, password=PASSWORD, **options):
    return client.post("/accounts/email/", {"email": email, "password": password}, **options)


def download(client, address="/accounts/download/"):
    """The parts of the data download, as they are sent."""

    async def read_parts(response):
        return [part.decode() async for part in response]

    # It would hand back the connection that holds the test's transaction.
    with mock.patch.object(connection, "close_if_unusable_or_obsolete"):
        return async_to_sync(read_parts)(client.get(address))
