name: Vultan
source: jedi-academy-training-manual
page: 107
summary: Learned lovers of fashion and technology, with an extra trained skill.
size: Medium
speed: 6
ability_modifiers: {int: +2, wis: -2}
languages: [Basic, Dromnyr]
traits:
  - name: Bonus Trained Skill
    text: One more class skill is trained at 1st level.
  - name: Conditional Bonus Feat
    text: >
      Training in [[articles/knowledge|Knowledge]] brings [[Skill Focus]] in one Knowledge skill for
      free.
feat_offers:
  - one_of:
      - Skill Focus (Knowledge [bureaucracy])
      - Skill Focus (Knowledge [galactic lore])
      - Skill Focus (Knowledge [life sciences])
      - Skill Focus (Knowledge [physical sciences])
      - Skill Focus (Knowledge [social sciences])
      - Skill Focus (Knowledge [tactics])
      - Skill Focus (Knowledge [technology])
source_notes: >
  One sheet of the SAGA Index asks for one trained Knowledge skill to earn the feat, and the other
  for two.
