"""A room's link, as text and as a QR code."""

from io import BytesIO

import segno
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

from games.models import Room

THIS_COMPUTER = ("localhost", "127.0.0.1", "[::1]", "0.0.0.0")


def link(request: HttpRequest, room: Room) -> str:
    """The room's URL, with a host that a friend's phone can reach."""
    domain, _port = split_domain_port(request.get_host())
    if settings.LAN_ORIGIN and domain in THIS_COMPUTER:
        return settings.LAN_ORIGIN + room.get_absolute_url()
    return request.build_absolute_uri(room.get_absolute_url())


def qr_code(text: str) -> bytes:
    picture = BytesIO()
    code = segno.make_qr(text)
    code.save(picture, kind="svg", border=3, dark="#1b1612", light="#faf3e3", omitsize=True)
    return picture.getvalue()
