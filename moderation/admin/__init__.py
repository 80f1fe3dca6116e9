"""The admin's pages. History is read-only, and every change goes through an audited action."""

from allauth.account.models import EmailAddress
from django.contrib import admin

from . import history, ledger, reports, sanctions, site_page, users  # noqa: F401 - they register

# The user's own admin page already shows their email address.
admin.site.unregister(EmailAddress)
