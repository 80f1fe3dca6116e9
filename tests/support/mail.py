import re
from email import message_from_bytes, policy

from aiosmtpd.controller import Controller

from .processes import free_port, wait_until


class Inbox(list):
    """A real mail server, for as long as the block lasts."""

    def __enter__(self):
        self._server = Controller(self, hostname="127.0.0.1", port=free_port())
        self._server.start()
        self.settings = settings_for(self._server.port)
        return self

    def __exit__(self, *error):
        self._server.stop()

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        self.append(message_from_bytes(envelope.content, policy=policy.default))
        return "250 OK"

    def link(self, address, about):
        letters = wait_until(
            lambda: [each for each in self if each["To"] == address and about in each["Subject"]]
        )
        return link_in(letters[-1].get_content())


def settings_for(port):
    return {"EMAIL_URL": f"smtp://127.0.0.1:{port}", "DEFAULT_FROM_EMAIL": "dice@example.com"}


def link_in(text):
    return re.search(r"https?://\S+", text)[0]
