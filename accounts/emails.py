"""Changes an account's email address, and makes password reset links."""

from allauth.account.adapter import get_adapter
from allauth.account.forms import default_token_generator
from allauth.account.models import EmailAddress
from allauth.account.utils import user_pk_to_url_str
from django.db import transaction
from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone

from .limits import Limit
from .models import PendingEmail, User

# This is counted both per account and per recipient, so that nobody can flood an inbox.
LINKS = Limit("confirmations", "5/hour")


def pending_for(user: User) -> PendingEmail | None:
    return PendingEmail.objects.unexpired().filter(user=user).first()


def send_link(request: HttpRequest, user: User, email: str) -> None:
    """Make `email` the user's pending address, and mail it a confirmation link.

    Earlier links to the same address still work. Raises TooMany.
    """
    LINKS.spend(f"user {user.pk}")
    LINKS.spend(email)
    pending = pending_for(user)
    if pending is None or pending.email != email:
        pending = PendingEmail(user=user, email=email)
    pending.sent_at = timezone.now()
    link = request.build_absolute_uri(reverse("confirm_new_email", args=[pending.token]))
    with transaction.atomic():
        pending.save()
        get_adapter().send_mail("accounts/mail/new_email", email, {"user": user, "link": link})


def cancel(user: User) -> None:
    PendingEmail.objects.filter(user=user).delete()


@transaction.atomic
def change(user: User, email: str, confirmed: bool = False) -> None:
    """Set the user's email. Raises IntegrityError if another account has the address."""
    User.objects.filter(pk=user.pk).update(email=email)
    old, user.email = user.email, email
    cancel(user)
    EmailAddress.objects.filter(user=user).delete()
    if confirmed:
        EmailAddress.objects.create(user=user, email=email, primary=True, verified=True)
    if old and old.lower() != email:
        details = {"from_email": old, "to_email": email, "deleted_email": old}
        template = "account/email/email_changed" if email else "account/email/email_deleted"
        get_adapter().send_notification_mail(template, user, details, email=old)


def reset_path(user: User) -> str:
    """The path of a single-use password reset link, the same one that the site would mail."""
    parts = {"uidb36": user_pk_to_url_str(user), "key": default_token_generator.make_token(user)}
    return reverse("account_reset_password_from_key", kwargs=parts)
