"""A room's link, and the QR code of a link."""

from io import BytesIO

import segno
from django.http import HttpRequest

from games.models import Room


def link(request: HttpRequest, room: Room) -> str:
    return request.build_absolute_uri(room.get_absolute_url())


def qr_code(text: str) -> bytes:
    picture = BytesIO()
    code = segno.make_qr(text)
    code.save(picture, kind="svg", border=3, dark="#1b1612", light="#faf3e3", omitsize=True)
    return picture.getvalue()
