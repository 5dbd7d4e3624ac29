"""In tiny made-up games, a plan is as early as an exhaustive search finds, and is legal."""

import random
from itertools import combinations

from compendium.export import export
from exhaustive import careers
from made_up import write_game
from planning_service import link_of, planner
from replay import replay
from rulebook import Hero, Rulebook

LAST = 6
SAMPLE = (1, 27, 46)
"""Games in which it matters which slot took what the hero holds, or which skill is trained."""


def starts(book, hero, chance):
    """A new hero, and one some levels along that has spent some of its slots."""
    first, second = chance.sample(book.heroic, 2)
    yield [first], []
    past = [first] * chance.randint(1, 3) + [second] * chance.randint(0, 1)
    [(_, heroes)] = careers(book, hero, past, [], len(past))
    born = book.advance(hero, first)[0].held
    yield past, chance.choice(sorted(sorted(each.held - born) for each in heroes))


def compare(book, plan, hero, past, held):
    sets = [goals for size in (1, 2, 3) for goals in combinations(book.goals, size)]
    earliest = {}
    for level, heroes in careers(book, hero, past, held, LAST):
        for has in {frozenset((*each.ids, *each.classes)) for each in heroes}:
            earliest |= {
                goals: level for goals in sets if goals not in earliest and has >= {*goals}
            }
    # A skill that came by Skill Training is not taken again.
    taught = {book.named(choice, "skills")[0] for _, choice in held}
    loose = [each for each in held if each[0] not in taught]
    faults = []
    for goals in sets:
        wanted = [(goal, "") for goal in goals]
        link = link_of(hero, past, loose, wanted)
        outcome = plan(link)
        level = outcome.get("plan", {}).get("level", 99)
        if outcome["cutShort"] or min(level, LAST + 1) != earliest.get(goals, LAST + 1):
            faults.append(f"{link}: level {level}, not {earliest.get(goals)}")
        elif "plan" in outcome:
            try:
                replay(book, hero, past, loose, wanted, outcome["plan"])
            except AssertionError as fault:
                faults.append(f"{link}: {str(fault).splitlines()[:1]}")
    return len(sets), faults


def test_a_plan_is_as_early_as_an_exhaustive_search_finds(project, request):
    games = range(60) if request.config.getoption("every_goal") else SAMPLE
    total, faults = 0, []
    with planner() as service:
        for seed in games:
            chance = random.Random(seed)
            write_game(project, chance)
            library, problems = project.load()
            assert [each for each in problems if each.severity == "error"] == []
            book = Rulebook({entry["id"]: entry for entry in export(library)["entries"]})
            service.use(library)
            hero = Hero(
                scores=tuple((key, chance.randint(11, 13)) for key in ("str", "dex", "int"))
            )
            for past, held in starts(book, hero, chance):
                count, found = compare(book, service.plan, hero, past, held)
                total, faults = total + count, faults + [f"game {seed}: {f}" for f in found]
    print(f"{len(games)} games, {total} sets of goals, {len(faults)} faults")
    assert not faults, "\n".join(faults)


def test_a_class_that_needs_its_own_levels_spoils_no_other_plan(project):
    project.add("feats/late", "Late", prerequisites="Level 3")
    levels = [{"level": n, "gains": ["talent"]} for n in (1, 2)]
    fields = {"prestige": True, "base_attack": "full", "levels": levels}
    project.add("classes/knot", "Knot", prerequisites="Knot 2", **fields)
    with planner() as service:
        service.use(project.load()[0])
        outcome = service.plan(link_of(Hero(), ["classes/scout"], [], [("feats/late", "")]))
    assert outcome["plan"]["level"] == 3
