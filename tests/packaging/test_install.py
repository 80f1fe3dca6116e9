"""Installed into an empty environment away from the checkout, the game is whole."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.sites import Site

CHECKOUT = Path(__file__).parents[2]


def run(*command, cwd):
    result = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture
def repository(tmp_path):
    """The working tree as a repository of its own, so that uncommitted work is tested too."""
    copy = tmp_path / "repository"
    shutil.copytree(CHECKOUT, copy, ignore=shutil.ignore_patterns(".*", "__pycache__"))
    shutil.copy(CHECKOUT / ".gitignore", copy)
    run("git", "init", cwd=copy)
    run("git", "add", ".", cwd=copy)
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com"]
    run("git", *identity, "-c", "commit.gpgsign=false", "commit", "-m", "Test", cwd=copy)
    return copy


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_the_installed_command_serves_the_game_with_its_styles(tmp_path, repository, source):
    pip = [sys.executable, "-m", "pip"]
    package = f"git+{repository.as_uri()}"
    if source == "wheel":
        run(*pip, "wheel", "--no-deps", repository, cwd=tmp_path)
        (package,) = tmp_path.glob("*.whl")
    run(sys.executable, "-m", "venv", "--without-pip", "empty", cwd=tmp_path)
    pins = CHECKOUT / "requirements.txt"
    run(*pip, "--python", "empty", "install", "--no-compile", "-c", pins, package, cwd=tmp_path)
    shutil.rmtree(repository)

    with Site(tmp_path, program=tmp_path / "empty/bin/liarsdice", LIARSDICE_PACE=0) as site:
        me = site.visitor()
        me.play_now(level="hard")
        page = me.get(me.room)
        assets = [tag.get("href") or tag["src"] for tag in page.select("link, script")]
        assert any(address.endswith(".css") for address in assets)
        assert {me.http.get(address).status_code for address in assets} == {200}
        assert me.raise_gently().turn != page.turn
