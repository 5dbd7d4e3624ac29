name: Shard
source: jedi-academy-training-manual
page: 79
summary: Contemplative living beings who get about in droid bodies.
size: Medium
ability_modifiers: {dex: -2, wis: +2}
languages: [Basic, Binary]
traits:
  - name: Bonus Skill
    text: Trained in [[Use Computer]] for free, whatever their class.
  - name: Droid Shell
    text: >
      A Shard keeps its Constitution, but needs a [[articles/droid-traits|droid's]] maintenance and
      is healed only by [[Mechanics]] repairs; natural healing requires [[Force Repair]]. Poison,
      disease, radiation, vacuum and noncorrosive atmospheres do it no harm, and ion weapons treat
      it as cybernetic. Its body (cost factor 1) accepts appendages, armor, communications devices,
      internal storage, sensors and translator units.
bonus_skill: [Use Computer]
source_notes: The SAGA Index gives no speed.
