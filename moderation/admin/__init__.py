"""The admin's pages. History is read-only, and every change goes through an audited action."""

from allauth.account.models import EmailAddress
from django.contrib import admin

# Each of these registers its pages.
from . import (  # noqa: F401
    edits,
    history,
    ledger,
    progress,
    reports,
    sanctions,
    site_page,
    tournaments,
    users,
)

# The user's own admin page already shows their email address.
admin.site.unregister(EmailAddress)
