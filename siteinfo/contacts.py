"""Decides whether a contact can be a link."""

import re
from urllib.parse import quote, urlsplit

from django.core.exceptions import ValidationError
from django.core.validators import URLValidator, validate_email


def link_to(contact: str) -> str:
    """The link for an email address or a web address, or "" for anything else."""
    if not contact.isprintable() or re.search(r'[\s\\<>"]', contact):
        return ""
    return _mail_link(contact) or _web_link(contact)


def _mail_link(contact: str) -> str:
    address = re.sub(r"(?i)^mailto:", "", contact)
    try:
        validate_email(address)
    except ValidationError:
        return ""
    # A slash is legal before the @, but more likely means a web address, as in example.com/@a.b.
    return "" if "/" in address else f"mailto:{quote(address, safe='@+')}"


def _web_link(contact: str) -> str:
    address = f"https://{contact}" if contact.lower().startswith("www.") else contact
    try:
        URLValidator(schemes=["http", "https"])(address)
    except ValidationError:
        return ""
    # What comes before an @ looks like the host, and is not.
    return "" if "@" in urlsplit(address).netloc else address
