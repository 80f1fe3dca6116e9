"""The product's settings, cut off from the developer's own data and `.env`.

Tests inside this process use PostgreSQL where it is installed, for its row locks, and otherwise
SQLite. TEST_DATABASE=sqlite forces the latter.
"""

import os
import tempfile
from contextlib import chdir
from unittest import mock

from .support.processes import clean_environment
from .support.services import INITDB

_scratch = tempfile.TemporaryDirectory()
_environment = clean_environment(LIARSDICE_DATA_DIR=_scratch.name)
with mock.patch.dict(os.environ, _environment, clear=True), chdir(_scratch.name):
    from liarsdice_site.settings import *  # noqa: F403
    from liarsdice_site.settings import DATABASES, MIDDLEWARE

if INITDB and os.environ.get("TEST_DATABASE") != "sqlite":
    # conftest.py starts the server, and fills in its port.
    DATABASES["default"] = {
        "ENGINE": "django.db.backends.postgresql",
        "HOST": "127.0.0.1",
        "USER": "postgres",
        "NAME": "postgres",
    }
else:
    # A file, so that threads share it as they do in embedded mode.
    DATABASES["default"]["TEST"] = {"NAME": f"{_scratch.name}/test.sqlite3"}

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]

# It lists every static file for each new test client. The tests of real servers cover it.
MIDDLEWARE = [each for each in MIDDLEWARE if not each.startswith("servestatic")]
