from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.http import HttpRequest

from . import guests
from .models import User


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    def new_user(self, request: HttpRequest) -> User:
        """A guest who signs up keeps their row, and with it their seats, XP and Gems."""
        user = guests.guest_of(request.session) or User()
        user.guest_name = ""
        return user

    def login(self, request: HttpRequest, user: User) -> None:
        guest = guests.guest_of(request.session)
        super().login(request, user)
        request.session.pop(guests.SESSION_KEY, None)
        if guest:
            guests.guest_logged_in.send(User, guest=guest, user=user)

    def add_message(self, *args: Any, **kwargs: Any) -> None:
        """The page's header already shows who is logged in."""
