name: Battle Droid
aliases: [Battle Droid Chassis]
source: scavengers-guide-to-droids
page: 11
summary: Stock 4th-degree chassis for an armored fighter with two bonus proficiencies.
droid: true
degree: 4
size: Medium
speed: 6 squares (walking)
ability_modifiers: {dex: +2, int: -2}
languages: [Basic, Binary]
traits:
  - name: Droid Traits
    text: >
      A 4th-degree droid, with the usual [[articles/droid-traits|droid traits]] and immunities and
      no Constitution score.
  - name: Bonus Feats
    text: >
      Two at 1st level: an Armor Proficiency feat and a [[Weapon Proficiency]]
      feat of its choice. It must meet their prerequisites.
conditional_feats:
  - Armor Proficiency (light)
  - Armor Proficiency (medium)
  - Armor Proficiency (heavy)
  - Weapon Proficiency
feat_offers:
  - one_of: [Armor Proficiency (light), Armor Proficiency (medium), Armor Proficiency (heavy)]
    first_level: true
  - one_of: [Weapon Proficiency]
    first_level: true
systems:
  - walking locomotion
  - plasteel shell (+2 armor)
  - basic processor
  - internal comlink
  - locked access
  - 2 hand appendages
  - vocabulator
see_also: [articles/stock-droid-chassis, talent-trees/fourth-degree-droid]
