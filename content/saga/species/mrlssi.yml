name: Mrlssi
source: galaxy-of-intrigue
page: 16
summary: Small, feathered scholars with a gift for machines and debate.
size: Small
speed: 4
ability_modifiers: {str: -2, int: +2, cha: +2}
homeworld: Mrlsst
languages: [Basic, Mrlsstese]
traits:
  - name: Small Size
    text: >
      +1 size bonus to Reflex Defense and +5 to [[Stealth]].
      [[articles/carrying-capacity|Lifts and carries]] three-quarters of what a Medium character
      can.
  - name: Skills
    text: "[[Mechanics]] is a class skill, whatever the Mrlssi's class."
  - name: Scholarly Inclination
    text: >
      Starts at 1st level with one extra trained skill, which may be any
      [[articles/knowledge|Knowledge]] skill.
  - name: Conditional Bonus Feat
    text: Training in [[Persuasion]] brings [[Skill Focus]] in that skill for free.
conditional_feats: [Skill Focus (Persuasion)]
class_skills: [Mechanics]
bonus_skill:
  - Knowledge (bureaucracy)
  - Knowledge (galactic lore)
  - Knowledge (life sciences)
  - Knowledge (physical sciences)
  - Knowledge (social sciences)
  - Knowledge (tactics)
  - Knowledge (technology)
description: |
  These blue-skinned, flightless avians run some of the galaxy's best universities. They prize
  learning over wealth, and enjoy puzzles, tinkering and very dry jokes. The rare Mrlssi
  adventurer is an archaeologist, or a spy who trades on the species' harmless name.

  - **Names:** Crlisst Herssek, Kepor Dagwa, Krssibel Waray, Virssl Jasst.
  - **Average build:** 1.2 m, 40 kg.
  - **Ages:** young adult at 5, adult at 9, middle age at 36, old at 70, venerable at 90.
