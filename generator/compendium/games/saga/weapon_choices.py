"""When two entries, or two choices of weapon, are the same to a prerequisite."""

from compendium.games.saga.proficiency import COMMON_GROUPS, EXOTIC_FEAT, group_of
from compendium.games.saga.vocabulary import weapon_group
from compendium.model.entry import Entry
from compendium.model.mentions import split_option
from compendium.prerequisites.judge import Rules


def goes_by_group(id: str, entry: Entry | None) -> bool:
    """Whether an entry is taken for a whole group, unless the weapon is exotic."""
    chooses = getattr(entry, "choice", None) == "weapon"
    return chooses and id != EXOTIC_FEAT and not getattr(entry, "single_weapon", False)


def widened(weapon: str, rules: Rules) -> str:
    """What such an entry is taken for, to cover a weapon."""
    group = group_of(weapon, rules)
    return group if group and group in COMMON_GROUPS else weapon


def group_in_name(entry: Entry, general: Entry) -> str | None:
    """The group, where one entry is another with its choice made, in a tree of its own.

    The Jedi's `Weapon Specialization (lightsabers)` is so named after the Soldier's talent. Either
    meets a prerequisite that names the other, but each counts only towards its own trees.
    """
    if type(entry) is not type(general) or getattr(general, "choice", None) != "weapon":
        return None
    name, option = split_option(entry.name)
    return weapon_group(option) if name == general.name else None
