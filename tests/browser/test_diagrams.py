"""Prerequisite diagrams on a phone."""

_OUTSIDE = """texts => texts.filter(text => {
    const [inner, outer] = [text, text.previousSibling].map(each => each.getBBox());
    return inner.x < outer.x || inner.x + inner.width > outer.x + outer.width
        || inner.y < outer.y || inner.y + inner.height > outer.y + outer.height;
}).map(text => text.textContent)"""


def test_a_wide_diagram_opens_on_the_entrys_own_box_and_labels_stay_in_theirs(visit, project):
    names = ["WWW Mammoth Maneuver", "Counterrevolutionary Supercommunications", "Ion", "Warm Woe"]
    for at, name in enumerate(names):
        needs = [*names[:at][-1:], "trained in Knowledge (bureaucracy), BAB +12, Charisma 13"]
        project.add(f"feats/f{at}", name, prerequisites=needs)
    project.add("feats/last", "Last", prerequisites=names[-1])
    page = visit((project.build() / "saga/feats/f3.html").as_uri())
    page.set_viewport_size({"width": 360, "height": 740})
    assert page.eval_on_selector(".diagram", "frame => frame.scrollWidth > frame.clientWidth")
    box = page.locator(".diagram .current rect").bounding_box()
    assert 0 <= box["x"] <= 360 - box["width"]
    assert page.eval_on_selector_all(".diagram text", _OUTSIDE) == []
