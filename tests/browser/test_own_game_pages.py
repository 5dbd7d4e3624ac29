"""The examples of docs/own-game.md, as a reader sees them."""

import pytest
from playwright.sync_api import expect

from browsing import barriers, search
from manual import blocks, follow_the_tutorial

PLANETS = """\
Name,Region,Population,Natives,Summary
Ryloth,Outer Rim,"1,500",Twi'lek,One face always bakes.
Corellia,Core,"3,000",,Shipyards ring it.
Naboo,Mid Rim,900,,Lakes and meadows.
"""


def test_a_sheet_imported_into_an_added_kind_is_found_and_sorted(project, visit):
    [example] = blocks("Adding to a shipped game")
    project.write({example["file"]: example["text"], "planets.csv": PLANETS})
    project.add("species/twilek", "Twi'lek", size="Medium")
    project.add("feats/dodge", "Dodge")
    imported = project.run(
        "import", "planets.csv", "--kind", "planets", "--source", "core-rulebook"
    )
    assert imported.exit_code == 0, imported.output
    project.add("feats/dodge", "Dodge", taught_on="Ryloth")

    page = visit(project.build() / "index.html", width=360)
    search(page, "bakes").first.click()
    expect(page.locator("h1")).to_contain_text("Ryloth")
    page.get_by_role("link", name="Dodge").click()
    expect(page.locator(".facts")).to_contain_text("Taught onRyloth")
    page.goto((project.root / "site/saga/planets/index.html").as_uri())
    page.get_by_label("Sort by").select_option(label="By population")
    expect(page.locator("tbody td:first-child a")).to_have_text(["Naboo", "Ryloth", "Corellia"])


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_tutorials_site_is_readable_and_named_on_a_phone(tmp_path, open_page, scheme):
    site = follow_the_tutorial(tmp_path).root / "site"
    page = open_page(site / "index.html", width=360, color_scheme=scheme)
    expect(page.get_by_text("The Saltmarch Almanac", exact=True)).to_be_in_viewport(ratio=1)
    assert barriers(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
