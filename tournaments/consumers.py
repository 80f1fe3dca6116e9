from django.utils.translation import gettext_lazy as _

from games.sockets import PageConsumer

from . import limits
from .live import Audience
from .models import Tournament


class TournamentConsumer(PageConsumer[Tournament]):
    """The socket of a tournament's page. It takes no presses, which go by ordinary forms."""

    not_found = _("There is no such tournament.")

    def find(self, code: str, address: str) -> Tournament | None:
        return limits.try_code(code, self.user_id, address)

    def watch(self, subject: Tournament) -> None:
        self.code = subject.code
        Audience.add(self.code, self, self.hub.supervisor)

    def unwatch(self) -> None:
        Audience.remove(self.code, self)
