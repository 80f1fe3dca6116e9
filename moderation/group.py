"""The ready-made Moderator group."""

from typing import Any

from django.contrib.auth.models import Group, Permission

NAME = "Moderator"
# None of these permissions allows editing a row, so a moderator cannot raise anyone's rights.
PERMISSIONS = {
    "accounts": ["view_user", "view_sanction", "view_ledgerentry"],
    "challenges": ["view_win"],
    "daily": ["view_attempt"],
    "games": [
        "view_room",
        "view_match",
        "view_player",
        "view_round",
        "view_move",
        "view_invitation",
    ],
    "moderation": ["view_report", "view_auditentry", "view_farming", "moderate"],
    "tournaments": ["view_tournament", "view_entry"],
}


def create_group(using: str, **signal: Any) -> None:
    """Create the group after migrating. This app is installed last, so every permission exists."""
    group, _created = Group.objects.using(using).get_or_create(name=NAME)
    for app, names in PERMISSIONS.items():
        found = Permission.objects.using(using).filter(
            content_type__app_label=app, codename__in=names
        )
        group.permissions.add(*found)
