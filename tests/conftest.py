import os
import shutil
import subprocess
import sys
from functools import cache

import psutil
import pytest
from filelock import FileLock
from hypothesis import HealthCheck, settings
from playwright.sync_api import expect, sync_playwright

from chromium import FLAGS, quickest_path
from compendium.editing.new_project import create_project
from sandbox import Sandbox
from shortcuts import take_shortcuts

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")
take_shortcuts()
expect.set_options(timeout=30_000)


def pytest_addoption(parser):
    parser.addoption(
        "--every-goal",
        action="store_true",
        help="check a plan for every shipped goal, and many more made-up games, not a sample",
    )


def pytest_xdist_auto_num_workers():
    """One more than there are cores, since a worker often waits for a browser or a server."""
    return psutil.cpu_count() + 1


@pytest.fixture(scope="session")
def bare(tmp_path_factory):
    return Sandbox.make(tmp_path_factory.mktemp("bare") / "project").root


@pytest.fixture
def project(tmp_path, bare):
    return Sandbox(shutil.copytree(bare, tmp_path / "project"))


@pytest.fixture(scope="module")
def module_project(tmp_path_factory):
    """A bare project that the tests of one file share."""
    return Sandbox.make(tmp_path_factory.mktemp("module") / "project")


@pytest.fixture(scope="session")
def shipped(tmp_path_factory):
    """A built project with the shipped content. Tests only read it, so all workers share one."""
    base = tmp_path_factory.getbasetemp()
    folder = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    sandbox = Sandbox(folder / "shipped")
    with FileLock(folder / "shipped.lock"):
        if not sandbox.root.exists():
            create_project(sandbox.root, bare=False)
        if not (sandbox.root / "site").exists():
            command = [sys.executable, "-m", "compendium", "build"]
            subprocess.run(command, cwd=sandbox.root, check=True)
    sandbox.load, sandbox.exported = cache(sandbox.load), cache(sandbox.exported)
    return sandbox


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=quickest_path(), args=FLAGS)
        yield launched
        launched.close()
