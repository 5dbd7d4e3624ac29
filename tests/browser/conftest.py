import subprocess
from contextlib import closing, contextmanager

import pytest

from browsing import watched_context
from chromium import FLAGS, quickest_path
from hosting import Host
from serving import eventually

# `make test-browsers` names this folder. Its browsers are a large download.
collect_ignore = ["other_engines"]


def _url(target):
    return target if isinstance(target, str) else target.as_uri()


@pytest.fixture
def open_page(browser):
    """Opens a file or an address. The test fails on any script error or request to the network."""
    contexts, faults = [], []

    def open_page(target, *, width=1280, **options):
        viewport = {"width": width, "height": 800}
        contexts.append(
            watched_context(browser, _url(target), faults, viewport=viewport, **options)
        )
        page = contexts[-1].new_page()
        page.goto(_url(target))
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture(scope="session")
def _lasting_tab(browser):
    faults = []
    with watched_context(browser, "file:", faults) as context:
        yield context.new_page(), faults


@pytest.fixture
def visit(_lasting_tab):
    """As `open_page`, but quicker, since all its tests take turns at one emptied tab.

    It is for one file at a time, and a test that sets nothing on the tab, such as a listener.
    """
    page, faults = _lasting_tab
    faults.clear()

    def visit(target, *, width=1280):
        assert page.url == "about:blank", "a second page needs `open_page`"
        page.set_viewport_size({"width": width, "height": 800})
        page.goto(_url(target))
        return page

    yield visit
    page.mouse.move(-1, -1)
    page.goto("about:blank")
    tools = page.context.new_cdp_session(page)
    tools.send("Storage.clearDataForOrigin", {"origin": "file://", "storageTypes": "all"})
    tools.detach()
    assert faults == []


@pytest.fixture
def own_browser(browser, tmp_path):
    """Each `with` gives its one tab. Between them it runs on, spared a report of every request."""
    profile, faults = tmp_path / "profile", []
    program = quickest_path() or browser.browser_type.executable_path
    options = ["--headless", "--no-sandbox", "--remote-debugging-port=0", *FLAGS]
    command = [program, *options, f"--user-data-dir={profile}", "about:blank"]

    def connect():
        file = profile / "DevToolsActivePort"
        port, _ = eventually(lambda: file.exists() and file.read_text("ascii").split())
        return closing(browser.browser_type.connect_over_cdp(f"http://127.0.0.1:{port}"))

    @contextmanager
    def tab():
        with connect() as connected:
            [context] = connected.contexts
            context.on("weberror", lambda error: faults.append(error.error))
            yield context.pages[0] if context.pages else context.wait_for_event("page")

    with subprocess.Popen(command):
        yield tab
        with connect() as connected:
            connected.new_browser_cdp_session().send("Browser.close")
    assert faults == []


@pytest.fixture
def host():
    started = Host()
    started.start()
    yield started
    started.stop()
