import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

PROJECT = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]


@pytest.mark.parametrize(("name", "faulty"), [("celery", "5.6.0"), ("django-allauth", "65.22.9")])
def test_a_version_with_a_known_fault_cannot_be_installed(name, faulty):
    (needed,) = (each for each in map(Requirement, PROJECT["dependencies"]) if each.name == name)
    assert faulty not in needed.specifier
