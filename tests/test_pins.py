"""The versions that constraints.txt pins."""

import tomllib
from importlib.metadata import distributions

from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name

from sandbox import REPOSITORY


def test_every_pin_installs_on_the_oldest_python_that_is_promised():
    project = tomllib.loads((REPOSITORY / "pyproject.toml").read_text("utf-8"))["project"]
    oldest = project["requires-python"].removeprefix(">=")
    pins = (REPOSITORY / "constraints.txt").read_text("utf-8").split()
    names = {canonicalize_name(pin.partition("==")[0]) for pin in pins}
    needs = {
        each.name: each.metadata.get("Requires-Python", "")
        for each in distributions()
        if canonicalize_name(each.name) in names
    }
    assert "mkdocs" in needs
    assert {name: need for name, need in needs.items() if oldest not in SpecifierSet(need)} == {}
