"""Drives "What can I take?" for the planner's tests."""

_ROWS = """() => ["step", "check", "now"].flatMap((name) => {
  document.getElementById(`plan-tab-${name}`).click();
  const more = document.getElementById("plan-more");
  if (more.checkVisibility()) more.click();
  return [...document.querySelectorAll("#plan-offers > li")].map((row) => [
    row.dataset.id,
    name,
    [...row.querySelectorAll(".plan-missing, .plan-choices, .plan-doubts")]
      .map((line) => line.textContent).join(" | "),
  ]);
})"""


def open_planner(open_page, site, character=None, **options):
    link = "" if character is None else f"#v=1&{character}"
    page = open_page((site / "saga/planner.html").as_uri() + link, **options)
    page.locator("#plan-app").wait_for()
    return page


def listed(page):
    """What the page says of each entry: its list, then its step, choices and doubts."""
    rows = page.evaluate(_ROWS)
    found = {id: f"{name}: {lines}" if lines else name for id, name, lines in rows}
    assert len(found) == len(rows), "an entry is listed twice"
    return found
