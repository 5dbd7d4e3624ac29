"""What a species or a droid chassis starts with."""

import re

from compendium.games.saga.options import Species
from compendium.games.saga.planner.view import View, short
from compendium.link.library import Node
from compendium.prerequisites.tree import Data

_HARDWIRED = re.compile(r"Hardwired Design \((.+)\)")
_HOW_MANY = re.compile(r"\d{1,2}\b")


def species_data(node: Node, entry: Species, view: View) -> Data:
    def feats(names: list[str]) -> list[Data]:
        named = node.named_in(names).items()
        return view.grants((id, choice) for id, choices in named for choice in choices)

    traits = [trait.name for trait in entry.traits]
    # A trait that gives one certain feat names it, in a link and in the species' fields.
    free_feats = [t for t in entry.traits if t.name == "Bonus Feat" and "[[" not in t.text]
    return {
        "droid": entry.droid,
        "degree": entry.degree,
        "size": entry.size and entry.size.split()[0],
        "traits": traits,
        "languages": entry.languages,
        "skills": [found[1] for name in traits if (found := _HARDWIRED.fullmatch(name))],
        "systems": [
            {"id": short(match.id), "count": int((_HOW_MANY.match(name) or [1])[0]) or 1}
            for name in entry.systems
            for match in node.matches_of(name)
            if view.shows(match.id)
        ],
        "feats": feats(entry.bonus_feats),
        "conditionalFeats": feats(entry.conditional_feats),
        "barredFeats": view.ids(node, entry.barred_feats),
        "classSkills": view.ids(node, entry.class_skills),
        "familiar": [{"name": each.name, "group": each.group} for each in entry.weapon_familiarity],
        "extraFeats": 0 if entry.bonus_feats else len(free_feats),
        "extraSkills": traits.count("Bonus Trained Skill"),
    }
