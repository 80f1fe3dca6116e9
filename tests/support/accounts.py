"""Account pages, through Django's test client."""

from django.test import Client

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
