"""Notices an open page whose browser has become someone else, as by logging in in another tab."""

from django.http import QueryDict


def made_for_someone_else(query: QueryDict, user_id: int | None) -> bool:
    """Whether a page's request says that the page was rendered for another user, or for none."""
    return "viewer" in query and query["viewer"] != str(user_id or "")
