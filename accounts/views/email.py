from allauth.decorators import rate_limit
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts import emails
from accounts.forms import EmailForm
from accounts.limits import TooMany
from accounts.models.users import EMAIL_TAKEN, User

TOO_MANY_LINKS = gettext_lazy("That is too many links, so none was sent. Try again in an hour.")


@never_cache
@login_required
@rate_limit(action="manage_email")  # type: ignore[untyped-decorator]
def change(request: HttpRequest) -> HttpResponse:
    """Change the account's email: after confirmation if the site sends mail, otherwise at once."""
    form = EmailForm(request, _account(request))
    if form.is_valid():
        email = form.cleaned_data["email"]
        try:
            (_send_link if email and settings.SENDS_MAIL else _change)(request, email)
        except IntegrityError:
            form.add_error("email", EMAIL_TAKEN)
        except TooMany:
            form.add_error("email", TOO_MANY_LINKS)
        else:
            return redirect("account_settings")
    return render(request, "account/email.html", {"form": form})


@require_POST
@login_required
def resend(request: HttpRequest) -> HttpResponse:
    pending = emails.pending_for(_account(request))
    if pending is None or not settings.SENDS_MAIL:
        messages.error(request, _("No change of email is waiting, so no link was sent."))
        return redirect("account_settings")
    try:
        _send_link(request, pending.email)
    except TooMany:
        messages.error(request, TOO_MANY_LINKS)
    return redirect("account_settings")


@require_POST
@login_required
def cancel(request: HttpRequest) -> HttpResponse:
    emails.cancel(_account(request))
    messages.success(request, _("No change of email is waiting now."))
    return redirect("account_settings")


@never_cache
@login_required
def confirm(request: HttpRequest, token: str) -> HttpResponse:
    """Confirm a pending email address.

    This requires a login as well as the token. Otherwise whoever owns a mistyped address could take
    over the account.
    """
    pending = emails.pending_for(_account(request))
    if pending is None or not constant_time_compare(token, pending.token):
        return render(request, "account/email_confirm.html")
    if request.method != "POST":
        context = {"can_confirm": True, "email": pending.email}
        return render(request, "account/email_confirm.html", context)
    try:
        _change(request, pending.email, confirmed=True)
    except IntegrityError:
        emails.cancel(_account(request))
        messages.error(request, EMAIL_TAKEN)
    return redirect("account_settings")


def _send_link(request: HttpRequest, email: str) -> None:
    emails.send_link(request, _account(request), email)
    messages.success(request, _("A link is on its way to %(email)s.") % {"email": email})


def _change(request: HttpRequest, email: str, confirmed: bool = False) -> None:
    emails.change(_account(request), email, confirmed)
    if email:
        messages.success(request, _("Your email is now %(email)s.") % {"email": email})
    else:
        messages.success(request, _("Your account has no email now."))


def _account(request: HttpRequest) -> User:
    assert isinstance(request.user, User)
    return request.user
