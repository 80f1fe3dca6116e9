import os
import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote

import pytest
from django.core.exceptions import ImproperlyConfigured
from redis.connection import parse_url

from liarsdice_site import environment
from tests.support.processes import clean_environment
from tests.support.sites import PROGRAMS

DATABASE = {"DATABASE_URL": "postgresql://127.0.0.1:1/none"}
REDIS = {"REDIS_URL": "redis://127.0.0.1:1/0"}


def liarsdice(folder, *arguments, program=PROGRAMS / "liarsdice", **settings):
    variables = clean_environment(**{"LIARSDICE_DATA_DIR": folder / "data"} | settings)
    command = [program, *arguments]
    return subprocess.run(
        command, env=variables, cwd=folder, capture_output=True, text=True, timeout=60
    )


def setting(folder, name, **settings):
    """Loading the settings alone is much quicker than starting Django."""
    code = f"from liarsdice_site import settings; print(settings.{name})"
    return liarsdice(folder, "-c", code, program=sys.executable, **settings).stdout.strip()


@pytest.mark.parametrize(
    ("settings", "says"),
    [
        (DATABASE, "DATABASE_URL is set but REDIS_URL is not"),
        (REDIS, "REDIS_URL is set but DATABASE_URL is not"),
        (DATABASE | REDIS, "SECRET_KEY must be set"),
        (REDIS | {"DATABASE_URL": "mysql://127.0.0.1:1/none"}, "DATABASE_URL must look like"),
        (DATABASE | {"REDIS_URL": "127.0.0.1:1"}, "REDIS_URL must look like"),
        ({"LIARSDICE_TURN_SECONDS": "0"}, "LIARSDICE_TURN_SECONDS must be a number"),
        ({"LIARSDICE_SIGNUPS": "maybe"}, "LIARSDICE_SIGNUPS must be yes or no"),
        ({"EMAIL_URL": "127.0.0.1:1"}, "EMAIL_URL must look like"),
        ({"EMAIL_URL": "smtp://127.0.0.1:1"}, "DEFAULT_FROM_EMAIL must be set"),
        (DATABASE | REDIS | {"SECRET_KEY": "x"}, "does not answer at REDIS_URL"),
        ({"ALLOWED_HOSTS": "https://dice.test"}, "ALLOWED_HOSTS takes bare names"),
        ({"LIARSDICE_HTTPS": "yes"}, "ALLOWED_HOSTS must be set"),
        ({"LIARSDICE_URL": "dice.test"}, "LIARSDICE_URL must look like"),
        ({"LIARSDICE_PACE": "nan"}, "LIARSDICE_PACE must be a number"),
        ({"LIARSDICE_DATA_DIR": "/dev/null/data"}, "Set LIARSDICE_DATA_DIR"),
    ],
)
def test_a_bad_setting_is_refused_by_name(tmp_path, settings, says):
    result = liarsdice(tmp_path, "serve", **settings)
    assert result.returncode == 1
    assert says in result.stderr
    assert "Traceback" not in result.stderr


@pytest.mark.parametrize("command", ["serve", "migrate"])
def test_a_database_that_does_not_answer_is_named(tmp_path, redis, command):
    settings = DATABASE | {"REDIS_URL": f"redis://127.0.0.1:{redis.port}", "SECRET_KEY": "x"}
    result = liarsdice(tmp_path, command, **settings)
    assert "Cannot use the database at DATABASE_URL" in result.stderr
    assert "Traceback" not in result.stderr


def test_two_commands_can_find_an_empty_data_folder_at_once(tmp_path):
    def make_admin(name):
        options = ["--noinput", f"--username={name}", f"--email={name}@b.test"]
        return liarsdice(tmp_path, "createsuperuser", *options, SECRET_KEY="x").stderr

    with ThreadPoolExecutor() as both:
        assert list(both.map(make_admin, ["Ana", "Ben"])) == ["", ""]


def test_the_first_admin_can_be_made_before_the_first_start(tmp_path):
    result = liarsdice(
        tmp_path, "createsuperuser", "--noinput", "--username=Boss", "--email=a@b.test"
    )
    assert "Superuser created" in result.stdout


def test_a_port_in_use_is_explained(tmp_path, quick):
    result = liarsdice(tmp_path, "serve", "--port", str(quick.port))
    assert (result.returncode, result.stdout) == (1, "")
    assert "Try another --port" in result.stderr


def test_embedded_mode_makes_a_private_key_and_keeps_it(tmp_path):
    key = setting(tmp_path, "SECRET_KEY")
    assert len(key) >= 50
    assert setting(tmp_path, "SECRET_KEY") == key
    assert stat.S_IMODE((tmp_path / "data" / "secret_key").stat().st_mode) == 0o600
    assert setting(tmp_path, "DEBUG") == "False"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_dot_env_file_is_read_however_it_was_saved(tmp_path, encoding):
    value = "a$b #C:\\tom\\new\\"
    (tmp_path / ".env").write_text(f'SECRET_KEY = "{value}"\r\n# A note\r\n', encoding=encoding)
    assert setting(tmp_path, "SECRET_KEY") == value


@pytest.mark.parametrize(
    ("line", "value"),
    [
        (r"X=\\server\new\ # A note", "\\\\server\\new\\"),
        (r'export X="\\server\new\" # A note', "\\\\server\\new\\"),
        (r"X = '\\server\new\'", "\\\\server\\new\\"),
        ("X=${HOME}#1", "${HOME}#1"),
    ],
)
def test_a_value_in_the_file_is_taken_literally(tmp_path, monkeypatch, line, value):
    monkeypatch.setattr(os, "environ", {})
    (tmp_path / ".env").write_text(f"{line}\nY=\"a\"\nZ='b'\n")
    environment.load_dot_env(tmp_path / ".env")
    assert os.environ == {"X": value, "Y": "a", "Z": "b"}


def test_the_environment_wins_over_the_file(tmp_path):
    (tmp_path / ".env").write_text("LIARSDICE_PACE=2\n")
    assert setting(tmp_path, "LIARSDICE_PACE", LIARSDICE_PACE=3) == "3.0"


@pytest.mark.parametrize("line", ["LIARSDICE_TURN_SECONDS: 60", "LIARSDICE_TURN_SECONDS=6\0"])
def test_a_broken_line_in_the_file_is_pointed_out(tmp_path, line):
    (tmp_path / ".env").write_text(f"LIARSDICE_PACE=2\n{line}\n")
    assert "line 2: expected NAME=value" in liarsdice(tmp_path, "check").stderr


def test_accents_in_the_file_are_read_under_an_ascii_locale(tmp_path):
    (tmp_path / ".env").write_text("SECRET_KEY=clé\nLIARSDICE_DATA_DIR=données\n", encoding="utf-8")
    variables = clean_environment(LC_ALL="C", PYTHONUTF8=0, PYTHONCOERCECLOCALE=0)
    code = "from django.conf import settings; print(ascii(settings.SECRET_KEY))"
    command = [PROGRAMS / "liarsdice", "shell", "-v0", "-c", code]
    printed = subprocess.check_output(command, env=variables, cwd=tmp_path, text=True)
    assert printed.strip() == ascii("clé")
    assert (tmp_path / "données").is_dir()


URLS = {
    "DATABASE_URL": ("postgresql", lambda: environment.postgresql()["PASSWORD"]),
    "REDIS_URL": ("redis", lambda: parse_url(environment.redis_url())["password"]),
    "EMAIL_URL": ("smtp", lambda: environment.mail_server().password),
}


@pytest.mark.parametrize("name", URLS)
@pytest.mark.parametrize("password", ["123/abc", "2024#pw", "2024?pw", "abc/123", "p@ss/word"])
def test_a_password_that_breaks_its_url_is_refused_until_it_is_encoded(monkeypatch, name, password):
    scheme, read_password = URLS[name]
    monkeypatch.setenv(name, f"{scheme}://me:{password}@127.0.0.1/0")
    with pytest.raises(ImproperlyConfigured, match=f"{name} .* percent-encode") as refusal:
        read_password()
    assert password not in str(refusal.value)
    monkeypatch.setenv(name, f"{scheme}://me:{quote(password, safe='')}@127.0.0.1/0")
    assert read_password() == password


def test_an_at_sign_may_still_stand_in_a_user_name_or_an_option(monkeypatch):
    for url in ("postgresql://me@work:pw@127.0.0.1/dice", "postgresql:///dice?user=me@work"):
        monkeypatch.setenv("DATABASE_URL", url)
        assert "me@work" in str(environment.postgresql())
