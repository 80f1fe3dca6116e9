"""Rechecks logins, because a WebSocket outlives the request that authenticated it."""

from dataclasses import dataclass, field

from django.contrib.sessions.models import Session
from django.utils import timezone

from .models import Sanction, User


@dataclass(frozen=True)
class Login:
    user_id: int
    session_key: str = field(repr=False)
    password_hash: str = field(repr=False)


def ended(logins: set[Login]) -> set[Login]:
    """The logins that a logout, a new login, a new password, a suspension or deletion has ended."""
    sessions = Session.objects.filter(
        pk__in={login.session_key for login in logins}, expire_date__gt=timezone.now()
    )
    users = User.objects.filter(pk__in={login.user_id for login in logins}, is_active=True)
    users = users.exclude(pk__in=Sanction.objects.suspensions().values("user"))
    live, passwords = (
        set(sessions.values_list("pk", flat=True)),
        dict(users.values_list("pk", "password")),
    )
    return {
        login
        for login in logins
        if login.session_key not in live or passwords.get(login.user_id) != login.password_hash
    }
