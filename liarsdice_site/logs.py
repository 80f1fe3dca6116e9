import logging
import re

# Whoever has one of these addresses can use it. PostgreSQL's errors quote rows, and so dice.
SECRETS = re.compile(
    r"(/rooms/|/replays/|/reset/key/|/confirm-email/|token=)[^\s/&'\"]+"
    r"|(^(?:DETAIL|CONTEXT):).*",
    re.MULTILINE,
)


class Redacting(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return SECRETS.sub(r"\1\2***", super().format(record))
