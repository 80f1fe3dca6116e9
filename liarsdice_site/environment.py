"""Reads the operator's settings, and refuses a bad one by name."""

import os
import re
import secrets
import tempfile
from contextlib import suppress
from io import StringIO
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import SplitResult, parse_qs, unquote, urlsplit

import dj_database_url
import webencodings
from django.core.exceptions import ImproperlyConfigured
from dotenv.parser import parse_stream
from platformdirs import user_data_path

_YES = ("1", "yes", "true", "on")
_NO = ("0", "no", "false", "off")


def load_dot_env(path: Path) -> None:
    """Add the file's settings to the environment, which wins where both have one."""
    if not path.is_file():
        return
    try:
        # This honours a byte order mark: Windows editors add one, and PowerShell writes UTF-16.
        content, _encoding = webencodings.decode(path.read_bytes(), "utf-8", errors="strict")
    except (OSError, UnicodeError) as error:
        raise ImproperlyConfigured(f"Cannot read {path} as UTF-8 text: {error}") from None
    values = {}
    # Escape every backslash, or the parser would find a newline in "C:\new".
    for line in parse_stream(StringIO(content.replace("\\", r"\\"), newline=None)):
        if line.error or (line.key and line.value is None) or "\0" in line.original.string:
            raise ImproperlyConfigured(f"{path}, line {line.original.line}: expected NAME=value.")
        # The parser unescapes quoted values only.
        value, quoted = line.value or "", re.match(r"[^=]*=\s*['\"]", line.original.string)
        values[line.key] = value if quoted else value.replace(r"\\", "\\")
    for name, value in values.items():
        if name and value:
            # Store it as UTF-8 bytes, which the environment can hold in any locale.
            os.environ.setdefault(name, os.fsdecode(value.encode()))


def text(name: str) -> str:
    return os.fsencode(os.environ.get(name, "")).decode(errors="surrogateescape").strip()


def required(name: str, when: str = "in production mode") -> str:
    if not text(name):
        raise ImproperlyConfigured(f"{name} must be set {when}.")
    return text(name)


def words(name: str) -> list[str]:
    return text(name).replace(",", " ").split()


def number(name: str, default: float, least: float, most: float) -> float:
    with suppress(ValueError):
        if least <= (value := float(text(name) or default)) <= most:
            return value
    raise ImproperlyConfigured(f"{name} must be a number from {least} to {most}: {text(name)!r}.")


def flag(name: str, default: bool = False) -> bool:
    value = text(name).lower()
    if value not in ("", *_YES, *_NO):
        raise ImproperlyConfigured(f"{name} must be yes or no: {text(name)!r}.")
    return value in _YES if value else default


def hosts() -> list[str]:
    for host in words("ALLOWED_HOSTS"):
        if not re.fullmatch(r"\*|[\w.-]+|\[[0-9A-Fa-f:.]+\]", host):
            raise ImproperlyConfigured(
                f"ALLOWED_HOSTS takes bare names, with no scheme, port or path: {host!r}."
            )
    return words("ALLOWED_HOSTS")


def is_production() -> bool:
    database, redis = text("DATABASE_URL"), text("REDIS_URL")
    if bool(database) != bool(redis):
        given, missing = (
            ("DATABASE_URL", "REDIS_URL") if database else ("REDIS_URL", "DATABASE_URL")
        )
        raise ImproperlyConfigured(
            f"{given} is set but {missing} is not. "
            "Set both for production mode, or neither for embedded mode."
        )
    return bool(database)


def postgresql() -> dict[str, Any]:
    with suppress(ValueError):
        _split_url("DATABASE_URL")
        config = dj_database_url.parse(text("DATABASE_URL"))
        if config["ENGINE"] == "django.db.backends.postgresql":
            return dict(config)
    raise _bad_url("DATABASE_URL", "postgresql://user:password@host/name")


def redis_url() -> str:
    """REDIS_URL, rewritten so that Django, Celery and redis-py all read it the same way."""
    with suppress(ValueError):
        url = _split_url("REDIS_URL")
        if url.scheme in ("redis", "rediss") and url.port != 0 and re.fullmatch(r"/?\d*", url.path):
            # Django and Celery would take a comma or a semicolon as a separator between URLs.
            spelled = text("REDIS_URL").replace(",", "%2C").replace(";", "%3B")
            # Celery checks no certificate unless it is asked to.
            if url.scheme == "rediss" and "ssl_cert_reqs" not in parse_qs(url.query):
                spelled += "&ssl_cert_reqs=required" if url.query else "?ssl_cert_reqs=required"
            return spelled
    raise _bad_url("REDIS_URL", "redis://host:6379/0")


class MailServer(NamedTuple):
    host: str
    port: int
    user: str
    password: str
    scheme: str


def mail_server() -> MailServer | None:
    if not text("EMAIL_URL"):
        return None
    ports = {"smtp": 25, "smtp+tls": 587, "smtp+ssl": 465}
    with suppress(ValueError):
        url = _split_url("EMAIL_URL")
        if url.scheme in ports and url.hostname:
            user, password = unquote(url.username or ""), unquote(url.password or "")
            port = url.port or ports[url.scheme]
            return MailServer(url.hostname, port, user, password, url.scheme)
    raise _bad_url("EMAIL_URL", "smtp+tls://user:password@host:587, or use smtp or smtp+ssl")


def data_dir() -> Path:
    # Do not use text() here, because a path must stay in the locale's encoding.
    chosen = os.environ.get("LIARSDICE_DATA_DIR", "").strip()
    folder = Path(chosen or user_data_path("liarsdice", appauthor=False))
    try:
        folder = folder.expanduser().resolve()
        # The folder is private, because the database holds everyone's hidden dice.
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise _unusable(folder, error) from None
    return folder


def stored_secret_key(folder: Path) -> str:
    """The key kept in `folder`, generated on first use."""
    path = folder / "secret_key"
    try:
        if not path.exists():
            # Write a temporary file and rename it, so that a crash cannot leave an empty key.
            with tempfile.NamedTemporaryFile("w", dir=folder, delete=False) as draft:
                draft.write(secrets.token_urlsafe(50))
            Path(draft.name).replace(path)
        return path.read_text().strip()
    except OSError as error:
        raise _unusable(folder, error) from None


def _split_url(name: str) -> SplitResult:
    """Split a URL setting. Raises ValueError if its password has an unencoded /, ? or #."""
    url = urlsplit(text(name))
    # An option's value can hold an @, as in postgresql:///name?user=me@example.
    options = "".join(option.partition("=")[0] for option in url.query.split("&"))
    if "@" in url.path + options + url.fragment:
        raise ValueError(name)
    return url


def _bad_url(name: str, example: str) -> ImproperlyConfigured:
    return ImproperlyConfigured(
        f"{name} must look like {example}. In a password, percent-encode punctuation: "
        "# as %23, / as %2F, ? as %3F, @ as %40 and % as %25."
    )


def _unusable(folder: Path, error: OSError) -> ImproperlyConfigured:
    return ImproperlyConfigured(
        f"Cannot keep data in {folder}: {error.strerror}. Set LIARSDICE_DATA_DIR to another folder."
    )
