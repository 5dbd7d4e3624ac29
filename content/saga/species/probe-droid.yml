name: Probe Droid
aliases: [Probe Droid Chassis]
source: scavengers-guide-to-droids
page: 12
summary: Stock 4th-degree chassis for a hovering scout, trained in Perception.
droid: true
degree: 4
size: Medium
speed: 6 squares (hovering)
ability_modifiers: {wis: +2, cha: -2}
languages: [Basic (understand only), Binary]
traits:
  - name: Droid Traits
    text: >
      A 4th-degree droid, with the usual [[articles/droid-traits|droid traits]] and immunities and
      no Constitution score.
  - name: Hardwired Design (Perception)
    text: "[[Perception]] is an extra trained skill."
  - name: Conditional Bonus Feat
    text: >
      If trained in [[Stealth]] or Perception, it may take [[Skill Focus]] in
      one of the two, never both, as a bonus feat.
conditional_feats: [Skill Focus (Stealth), Skill Focus (Perception)]
feat_offers:
  - one_of: [Skill Focus (Stealth), Skill Focus (Perception)]
systems:
  - hovering locomotion
  - heuristic processor
  - internal comlink
  - locked access
  - 1 hand appendage
  - 1 tool appendage
  - improved sensor package
  - darkvision
see_also: [articles/stock-droid-chassis, talent-trees/fourth-degree-droid]
