"""Makes every absolute link one that other people can open."""

from django.conf import settings
from django.core.handlers.asgi import ASGIRequest
from django.http.request import split_domain_port

from .public_url import THIS_COMPUTER


class Request(ASGIRequest):
    """Links are mended here, and not where they are shown, so that allauth's mails get it too."""

    def build_absolute_uri(self, location: str | None = None) -> str:
        link, here = super().build_absolute_uri(location), f"{self.scheme}://{self.get_host()}/"
        if link.startswith(here) and (origin := self._shared_origin()):
            return f"{origin}/{link.removeprefix(here)}"
        return link

    def _shared_origin(self) -> str:
        if url := settings.LIARSDICE_URL:
            return str(url.origin)
        domain, _port = split_domain_port(self.get_host())
        return settings.LAN_ORIGIN if domain in (*THIS_COMPUTER, "0.0.0.0") else ""
