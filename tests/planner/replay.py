"""Plays a plan through by the rulebook, and tells when a goal is beyond any plan."""

import re
from collections import Counter
from dataclasses import replace

from rulebook import RAISE_LEVELS, modifier

_ABILITIES = {
    "str": "Strength",
    "dex": "Dexterity",
    "con": "Constitution",
    "int": "Intelligence",
    "wis": "Wisdom",
    "cha": "Charisma",
}


def _listed_in(plan, book):
    """Whether the plan owns up to assuming a clause."""
    phrases = (each["words"] for each in plan["assumptions"])
    text = " | ".join("".join(w if isinstance(w, str) else w["name"] for w in p) for p in phrases)

    def assumed(node):
        match node:
            case {"ability": ability, "min": least}:
                scores = re.findall(rf"{_ABILITIES[ability]} (\d+)", text)
                return any(int(score) >= least for score in scores)
            case {"droid": wanted}:
                return ("Cannot be a droid" in text) != wanted and "droid" in text.lower()
            case {"degree": degree}:
                return bool(re.search(rf"{degree}\w\w-degree", text))
            case {"entry": id}:
                return book.entries[id.removeprefix("saga/")]["name"] in text
            case {"proficient": _, "same_choice": True}:
                return "Proficient with" in text
            case {"dark_side": _} | {"dark_side_equals": _}:
                return "Dark Side Score" in text
        words = next(value for key, value in node.items() if key != "item")
        return words.lower() in text.lower()

    return assumed


def _fillings(book, hero, at, slots, picks, loose, assumed):
    """Each hero that takes all the picks, in some order, and perhaps some loose things as well."""
    if not picks:
        yield hero, loose
    tries = [(pick, picks[:n] + picks[n + 1 :], loose) for n, pick in enumerate(picks)]
    tries += [((slot, *each), picks, loose - {each}) for each in loose for slot in (*slots, "free")]
    for (slot, id, choice), rest, still_loose in tries:
        unasked = slot in ("free", "granted") and (slot == "free" or len(hero.classes) == 1)
        if (slots[slot] > 0 or unasked) and book.may_take(hero, slot, at, id, choice, assumed):
            left = slots - Counter([slot])
            if id == "feats/force-training":
                left["power"] += max(1, 1 + modifier(hero.score("wis")))
            taken = book.take(hero, id, choice)
            if slot == "free":
                taken = replace(
                    taken, gifts=hero.gifts | {book.gift_for(hero, id, choice, assumed)}
                )
            yield from _fillings(book, taken, at, left, rest, still_loose, assumed)
            if not loose:
                return


def replay(book, hero, career, held, goals, plan):
    """Fails on the first rule that the plan breaks.

    `career` has the class of each level so far. What the character holds is loose: it must find a
    place in the slots of those levels that the plan leaves.
    """
    assumed = _listed_in(plan, book)
    rows = {row["level"]: row for row in plan["levels"]}
    assert max(len(career), *rows, 0) == plan["level"] <= 20
    ways, trainings = {(hero, frozenset(held))}, 0
    for level in range(1, plan["level"] + 1):
        past = level <= len(career)
        row = rows.get(level, {"picks": []}) if past else rows[level]
        at = career[level - 1] if past else row["taken"]["id"]
        assert row.get("taken", {"id": at})["id"] == at
        raised = row.get("raised") or []
        assert len(set(raised)) == len(raised) <= 2 * (level in RAISE_LEVELS and not past)
        picks = [(pick["slot"], pick["entry"]["id"], pick["choice"]) for pick in row["picks"]]
        reached = set()
        for before, loose in ways:
            if not book.may_advance(before, at, assumed):
                continue
            after, kinds = book.advance(before.raised(raised), at)
            slots = Counter(kinds)
            slots["skill"] = book.skill_slots(after) - (level > 1 and book.skill_slots(before))
            wiser = [max(1, 1 + modifier(each.score("wis"))) for each in (after, before)]
            slots["power"] = trainings * (wiser[0] - wiser[1])
            reached |= set(_fillings(book, after, at, slots, picks, loose, assumed))
        trainings += sum(id == "feats/force-training" for _, id, _ in picks)
        ways = {(each, loose) for each, loose in reached if level < len(career) or not loose}
        assert ways, f"level {level} is not legal: {at}, {picks}"

    for end, _ in ways:
        if all(id in end.classes or end.has(id, choice) for id, choice in goals):
            assert "classes/jedi" not in end.classes or not assumed({"droid": True})
            return
    raise AssertionError("a goal is not reached")


def _clauses(node):
    parts = node.get("all") or node.get("any") or node.get("of")
    return [clause for part in parts for clause in _clauses(part)] if parts else [node]


def within_reach(book, hero, first):
    """All that a hero could have with endless slots, every class and every increase, each alone.

    What is not among them is impossible. Anything that cannot be told is taken as true.
    """
    hero = replace(hero, scores=tuple((key, score + 4) for key, score in hero.scores))
    hero = book.advance(hero, first)[0]
    kinds = {"feats": "feat", "talents": "talent", "skills": "skill", "powers": None}
    named = {
        (node["entry"].removeprefix("saga/"), node["option"])
        for entry in book.entries.values()
        for node in _clauses(entry.get("requires") or {})
        if "option" in node and not node.get("same_choice")
    }
    tried = [(i, c) for kind in kinds for i in book.by_kind[kind] for c in book.choices(i)]
    tried += named
    # Skill Training comes first, or no skill would be left to take it with.
    tried.sort(key=lambda each: each[0] != "feats/skill-training")
    while True:
        before = hero
        for id, entry in book.by_kind["classes"].items():
            if id not in hero.classes and book.may_advance(hero, id, bool):
                hero = replace(hero, classes=(*hero.classes, *[id] * len(entry["levels"])))
        for id, choice in tried:
            slot = kinds[book.entries[id]["kind"]] or book.entries[id]["type"]
            classes = set(hero.classes) if slot == "talent" else [hero.first]
            if (id, choice) not in hero.held and any(
                book.may_take(hero, slot, at, id, choice, bool) for at in classes
            ):
                hero = book.take(hero, id, choice)
        if hero == before:
            break
    # The fifth increase comes at level 20, which has a class's slot and no feat.
    last = hero.raised(dict(hero.scores))
    at_last = (
        id
        for id, choice in tried
        for slot in ("talent", "bonus")
        if any(book.may_take(last, slot, at, id, choice, bool) for at in set(hero.classes))
    )
    return {*hero.classes, *hero.ids, *at_last}
