"""The link to a room or a tournament, as text and as a QR code."""

from io import BytesIO
from typing import Protocol

import segno
from django.http import HttpRequest


class Addressed(Protocol):
    def get_absolute_url(self) -> str: ...


def link(request: HttpRequest, place: Addressed) -> str:
    return request.build_absolute_uri(place.get_absolute_url())


def qr_code(text: str) -> bytes:
    picture = BytesIO()
    code = segno.make_qr(text)
    code.save(picture, kind="svg", border=3, dark="#1b1612", light="#faf3e3", omitsize=True)
    return picture.getvalue()
