import logging
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.account.models import EmailAddress
from allauth.core import context
from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from . import guests, names
from .models import User
from .signals import guest_logged_in, look_changed

logger = logging.getLogger(__name__)

# The page's header already shows who is logged in.
UNSAID = ("account/messages/logged_in.txt", "account/messages/logged_out.txt")


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    error_messages = DefaultAccountAdapter.error_messages | {
        "username_taken": gettext_lazy("That name is taken."),
        "email_taken": gettext_lazy("Another account has that email address."),
    }

    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return settings.LIARSDICE_SIGNUPS

    def new_user(self, request: HttpRequest) -> User:
        """A guest who signs up keeps their row, and with it their seats, XP and Gems."""
        user = guests.guest_of(request.session) or User()
        user.guest_name = ""
        return user

    def save_user(self, request: HttpRequest, user: User, form: Any, commit: bool = True) -> User:
        super().save_user(request, user, form, commit)
        if commit:
            look_changed.send(User, user=user)
        return user

    def clean_username(self, username: str, shallow: bool = False) -> str:
        super().clean_username(username, shallow=True)
        if not shallow and User.is_name_taken(username):
            raise self.validation_error("username_taken")
        return " ".join(username.split())

    def authenticate(self, request: HttpRequest, **credentials: Any) -> Any:
        typed = names.key(credentials.get("username", ""))
        if user := User.objects.filter(username_key=typed).first():
            credentials["username"] = user.username
        return super().authenticate(request, **credentials)

    def login(self, request: HttpRequest, user: User) -> None:
        guest = guests.guest_of(request.session)
        # First, so that if it fails the session still leads to the guest.
        if guest:
            guest_logged_in.send(User, guest=guest, user=user)
        super().login(request, user)
        request.session.pop(guests.SESSION_KEY, None)

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("account_settings")

    def confirm_email(self, request: HttpRequest, email_address: EmailAddress) -> bool:
        others = User.objects.exclude(pk=email_address.user_id)
        if others.filter(email__iexact=email_address.email).exists():
            messages.error(request, _("Another account has that email address."))
            return False
        return bool(super().confirm_email(request, email_address))

    def send_mail(self, template_prefix: str, email: str, details: dict[str, Any]) -> None:
        try:
            super().send_mail(template_prefix, email, details)
        except OSError as error:
            logger.warning("Could not send mail: %s", error)
            messages.error(context.request, _("The email could not be sent. Try again later."))
            context.request.mail_failed = True

    def add_message(
        self, request: HttpRequest, level: int, template: str | None = None, *args: Any, **more: Any
    ) -> None:
        if template not in UNSAID and not getattr(request, "mail_failed", False):
            super().add_message(request, level, template, *args, **more)
