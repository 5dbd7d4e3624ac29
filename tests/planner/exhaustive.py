"""Tries every way to level a hero, with no cleverness at all. Only a tiny game allows it."""

from functools import cache
from itertools import combinations

from rulebook import RAISE_LEVELS, TRAINING


def _nothing(_):
    return False


def careers(book, hero, past, held, last):
    """For each level, from that of `past` to `last`, every hero that there can be.

    `past` has the class of each level so far, during which the hero must have taken `held`.
    """
    kinds = ("feats", "talents", "skills")
    takings = [(id, c) for kind in kinds for id in book.by_kind[kind] for c in book.choices(id)]

    @cache
    def outcomes(hero, slot, at):
        allowed = (each for each in takings if book.may_take(hero, slot, at, *each, _nothing))
        return [book.take(hero, id, choice) for id, choice in allowed]

    @cache
    def fillings(hero, at, slots):
        found = {hero}
        for slot in set(slots):
            rest = slots[: slots.index(slot)] + slots[slots.index(slot) + 1 :]
            for after in outcomes(hero, slot, at):
                found |= fillings(after, at, rest)
        return found

    def is_as_told(hero):
        """A skill that the hero is said to have came by Skill Training only if that is said too."""
        untold = (choice for id, choice in hero.held.difference(held) if id == TRAINING)
        taught = {(book.named(choice, "skills")[0], "") for choice in untold}
        return hero.held >= set(held) and taught.isdisjoint(held)

    abilities = [ability for ability, _ in hero.scores]
    heroes = {hero}
    for level in range(1, last + 1):
        is_past = level <= len(past)
        raising = level in RAISE_LEVELS and not is_past
        raises = list(combinations(abilities, min(2, len(abilities)))) if raising else [()]
        reached = set()
        for before in heroes:
            for at in [past[level - 1]] if is_past else book.by_kind["classes"]:
                for raised in raises if book.may_advance(before, at, _nothing) else []:
                    after, slots = book.advance(before.raised(raised), at)
                    had = book.skill_slots(before) if level > 1 else 0
                    slots += ["skill"] * (book.skill_slots(after) - had)
                    reached |= fillings(after, at, tuple(slots))
        heroes = {each for each in reached if level != len(past) or is_as_told(each)}
        if level >= len(past):
            yield level, heroes
