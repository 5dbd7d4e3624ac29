name: Medical Droid
aliases: [Medical Droid Chassis]
source: scavengers-guide-to-droids
page: 12
summary: Stock 1st-degree chassis for a healer, trained in Treat Injury.
droid: true
degree: 1
size: Medium
speed: 6 squares (walking)
ability_modifiers: {str: -2, int: +2}
languages: [Basic, Binary]
traits:
  - name: Droid Traits
    text: >
      A 1st-degree droid, with the usual [[articles/droid-traits|droid traits]] and immunities and
      no Constitution score.
  - name: Hardwired Design (Treat Injury)
    text: "[[Treat Injury]] is an extra trained skill."
  - name: Conditional Bonus Feat
    text: >
      If trained in Treat Injury or [[Knowledge (life sciences)]], it may take
      [[Skill Focus]] in one of the two, never both, as a bonus feat.
conditional_feats:
  - Skill Focus (Treat Injury)
  - Skill Focus (Knowledge [life sciences])
feat_offers:
  - one_of:
      - Skill Focus (Treat Injury)
      - Skill Focus (Knowledge [life sciences])
systems:
  - walking locomotion
  - heuristic processor
  - 2 hand appendages
  - 1 tool appendage
  - vocabulator
  - improved sensor package
see_also: [articles/stock-droid-chassis, talent-trees/first-degree-droid]
