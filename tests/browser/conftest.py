import subprocess
from contextlib import closing, contextmanager

import pytest

from chromium import FLAGS, quickest_path
from hosting import Host
from serving import eventually

# `make test-browsers` names this folder. Its browsers are a large download.
collect_ignore = ["other_engines"]


@pytest.fixture
def open_page(browser):
    """Opens a file or an address. The test fails on any script error or request to the network."""
    contexts, faults = [], []

    def open_page(target, *, width=1280, **options):
        url = target if isinstance(target, str) else target.as_uri()
        local = url.startswith("file:")
        allowed = ("data:", "blob:", "file:" if local else "/".join(url.split("/")[:3]) + "/")
        context = browser.new_context(
            viewport={"width": width, "height": 800}, offline=local, **options
        )
        contexts.append(context)
        context.on("weberror", lambda error: faults.append(f"script error: {error.error}"))
        context.on("request", lambda r: r.url.startswith(allowed) or faults.append(r.url))
        page = context.new_page()
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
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
