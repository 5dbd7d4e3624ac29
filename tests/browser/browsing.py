"""What a reader does on any page, and what is checked of any page."""

from functools import cache

from playwright.sync_api import expect

from sandbox import REPOSITORY
from serving import PATIENCE_SECONDS

PATIENCE = PATIENCE_SECONDS * 1000

# Only the findings cross to Python: axe's whole report takes longer to hand over than to make.
_AXE = """async (only) => {
  const runOnly = only ? {type: "rule", values: only} : undefined;
  const {violations} = await axe.run({preload: false, resultTypes: ["violations"], runOnly});
  return violations
    .filter(({impact}) => impact === "serious" || impact === "critical")
    .map(({id, nodes}) => `${id}: ${nodes[0].html.slice(0, 200)}`);
}"""
COLOUR_RULES = ["color-contrast", "link-in-text-block"]


def watched_context(browser, url, faults, **options):
    """Adds to `faults` each script error, and each request that leaves the site of `url`."""
    local = url.startswith("file:")
    allowed = ("data:", "blob:", "file:" if local else "/".join(url.split("/")[:3]) + "/")
    context = browser.new_context(offline=local, **options)
    context.on("weberror", lambda error: faults.append(f"script error: {error.error}"))
    context.on("request", lambda r: r.url.startswith(allowed) or faults.append(r.url))
    return context


@cache
def _axe_source():
    return (REPOSITORY / "node_modules/axe-core/axe.min.js").read_text("utf-8")


def barriers(page, only=None):
    """The serious faults that axe finds, by all its rules or only those named."""
    if page.evaluate("!window.axe"):
        page.context.new_cdp_session(page).send("Runtime.evaluate", {"expression": _axe_source()})
    return page.evaluate(_AXE, only)


def search_box(page):
    return page.get_by_role("combobox", name="Search", exact=True)


def results(page):
    expect(page.locator("#search-list")).to_have_attribute("aria-busy", "false", timeout=PATIENCE)
    return page.locator("#search-list").get_by_role("option")


def search(page, text):
    search_box(page).fill(text)
    return results(page)
