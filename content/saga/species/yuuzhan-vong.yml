name: Yuuzhan Vong
source: core-rulebook
page: 285
summary: Machine-hating invaders who stand outside the Force.
size: Medium
speed: 6
ability_modifiers: {str: +2, wis: -2}
homeworld: Beyond the galaxy's rim
languages: [Yuuzhan Vong]
traits:
  - name: Force Immunity
    text: >
      No Force effect that targets Will Defense works on them, be it a power or a use of
      [[Use the Force]]. They have no Force Points, may not attempt Use the Force, and are barred
      from [[Force Sensitivity]].
  - name: Technophobic
    text: Using a mechanical weapon or tool brings a -5 penalty on the attack roll or skill check.
  - name: Weapon Familiarity
    text: The [[Amphistaff]] counts as a simple weapon, not an exotic one.
weapon_familiarity:
  - {name: Amphistaff, group: simple weapons}
barred_feats: [Force Sensitivity]
description: |
  These scarred zealots breed every weapon, tool and garment as a living thing, and smash machines,
  droids first. Other species are to be enslaved or, if worthy, killed cleanly.

  - **Average build:** male 1.9 m, 70 kg; female 1.7 m, 60 kg.
  - **Ages:** young adult at 12, adult at 18, middle age at 41, old at 61, venerable at 76.
errata:
  - date: 2008-10
    source: Core Rulebook Errata
    text: >
      Weapon Familiarity makes the amphistaff a simple weapon, where it once only granted
      proficiency.
source_notes: >
  They appear again on page 16 of the Legacy Era Campaign Guide. For both printings the SAGA Index
  has Technophobic also deny Weapon Proficiency with pistols, rifles and heavy weapons as starting
  feats; the Core Rulebook does not.
