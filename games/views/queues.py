"""Takes a page after its player, once Quick Play has moved them to another table."""

from django.http import HttpRequest, HttpResponse, HttpResponseNotFound
from django.shortcuts import redirect

from games.queries.queues import seated_elsewhere
from games.table import Table


def follow(request: HttpRequest, table: Table, user_id: int | None) -> HttpResponse | None:
    """Send a request on to the player's new table, or return None if they have not been moved."""
    code, route = seated_elsewhere(table, [user_id]).get(user_id), request.resolver_match
    if not (code and route):
        return None
    if route.url_name == "frame":
        # A page cannot show another room's frames. This makes it reload, and so be sent on.
        return HttpResponseNotFound()
    # The method is kept, so that a Cancel which crossed with the move still cancels.
    return redirect(route.view_name, code=code, preserve_request=True)
