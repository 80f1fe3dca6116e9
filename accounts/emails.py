from allauth.account.forms import default_token_generator
from allauth.account.models import EmailAddress
from allauth.account.utils import user_pk_to_url_str
from django.conf import settings
from django.db import transaction
from django.http import HttpRequest
from django.urls import reverse

from .models import User


def change(request: HttpRequest, user: User, email: str) -> None:
    """With a mail server, a new address counts once it is confirmed. Without one, at once."""
    if email and settings.SENDS_MAIL:
        # Left to allauth, an address never confirmed would be taken off the user at once.
        EmailAddress.objects.filter(user=user, verified=False).delete()
        EmailAddress.objects.add_new_email(request, user, email)
        return
    with transaction.atomic():
        EmailAddress.objects.filter(user=user).delete()
        user.email = email
        user.save(update_fields=["email"])


def reset_path(user: User) -> str:
    """A link that sets a new password, once. It is the same one that the site would mail."""
    parts = {"uidb36": user_pk_to_url_str(user), "key": default_token_generator.make_token(user)}
    return reverse("account_reset_password_from_key", kwargs=parts)
