"""The name and portrait forms on a room's page.

They post to addresses of their own. A refused form is kept in the session and shown after a
redirect, so that the browser is always left at the room's address, which is the one that is shared.
"""

from collections.abc import Mapping

from django.http import HttpRequest

from accounts.forms import AppearanceForm
from accounts.models import User

SESSION_KEY = "refused_look"
# This is far more than a name may have, and keeps a session small.
LONGEST_KEPT = 200


def save(request: HttpRequest, user: User, typed: Mapping[str, str]) -> bool:
    """Save the user's new look, or else keep what was typed. Return whether it was saved."""
    form = AppearanceForm(typed, instance=user)
    if form.is_valid():
        form.save()
    else:
        request.session[SESSION_KEY] = {
            name: typed.get(name, "")[:LONGEST_KEPT] for name in form.fields
        }
    return form.is_valid()


def form_to_show(request: HttpRequest, user: User) -> AppearanceForm:
    """Return the form that has just been refused, with its errors, or else a fresh one."""
    return AppearanceForm(request.session.pop(SESSION_KEY, None), instance=user)
