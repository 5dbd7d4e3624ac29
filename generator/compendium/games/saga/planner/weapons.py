"""What can be chosen where an entry asks for a weapon."""

from compendium.games.saga.planner.view import held, short, stated
from compendium.games.saga.proficiency import group_of, reach_of
from compendium.games.saga.weapon_choices import goes_by_group, group_in_name
from compendium.link.library import Library, Node
from compendium.prerequisites.tree import Data


def weapon_data(name: str, library: Library) -> Data:
    """One weapon, or a whole group, which is its own `group`."""
    return stated(
        {"name": name, "group": group_of(name, library), "reach": reach_of(name, library)}
    )


def namesakes(options: list[Node]) -> list[Data]:
    """The entries that are another with its choice made."""
    general = [node for node in options if goes_by_group(node.id, node.entry)]
    return [
        {"id": short(node.id), "of": held(other.id, group)}
        for node in options
        if node.entry.name.endswith(")")
        for other in general
        if (group := group_in_name(node.entry, other.entry))
    ]
