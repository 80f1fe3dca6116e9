import logging
import re

# These URLs grant access to whoever has them. PostgreSQL's errors quote rows, which can hold dice.
SECRETS = re.compile(
    r"((?:/rooms|/replays|/tournaments|/tables)+/|/reset/key/|/confirm-email/|token=)"
    # The files in a traceback are not secret.
    r"(?![\w/]+\.py\b)[^\s/&'\"]+"
    r"|(^(?:DETAIL|CONTEXT):).*",
    re.MULTILINE,
)


class Redacting(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return SECRETS.sub(r"\1\2***", super().format(record))
