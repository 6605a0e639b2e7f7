# OCG 2009: other effects.
# The cases are model-labelled from a translated 2009 description of the OCG battle rules (the 2009 battle text), with
# its gaps and the card texts taken from the Edison rulings.
id: ygo-2009-bora-joins
title: Bora summons itself beside another Blackwing
question: Does Bora's special summon start a chain?
asks: {activates: Bora}
ruleset: ygo-2009
source: The card text of Bora
A: {monsters: [Blackwing - Shura the Blue Flame], hand: [Blackwing - Bora the Spear]}
play:
  - {special_summon: Blackwing - Bora the Spear}
expect:
  answer: no
  chains: []
  A: {monsters: [Blackwing - Shura the Blue Flame, Blackwing - Bora the Spear]}
---
id: ygo-2009-gale-joins-and-halves
title: Gale summons itself and halves ATK and DEF
question: May Gale be special summoned beside Shura and use its effect at once?
asks: legal
ruleset: ygo-2009
source: The card text of Gale
A: {monsters: [Blackwing - Shura the Blue Flame], hand: [Blackwing - Gale the Whirlwind]}
B: {monsters: [Summoned Skull]}
play:
  - {special_summon: Blackwing - Gale the Whirlwind}
  - {activate: Blackwing - Gale the Whirlwind, target: Summoned Skull}
expect:
  answer: yes
  A: {monsters: [Blackwing - Shura the Blue Flame, Blackwing - Gale the Whirlwind]}
  B: {monsters: [{card: Summoned Skull, atk: 1250, def: 600}]}
---
id: ygo-2009-honest-returns
title: Honest can return from the field to the hand
question: May a face-up Honest go back to the hand in the main phase?
asks: legal
ruleset: ygo-2009
source: The card text of Honest
A: {monsters: [Honest]}
play:
  - {activate: Honest}
expect:
  answer: yes
  A: {monsters: [], hand: [Honest]}
---
id: ygo-2009-ha-des-stays-buried
title: Ha Des cannot be special summoned from the graveyard
question: May Call of the Haunted target Dark Ruler Ha Des?
asks: legal
ruleset: ygo-2009
source: The card text of Dark Ruler Ha Des
A: {spells: [Call of the Haunted], graveyard: [Dark Ruler Ha Des]}
play:
  - {activate: Call of the Haunted, target: Dark Ruler Ha Des}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: ygo-2009-reaper-targeted
title: Outside the damage step a targeted Spirit Reaper is destroyed at once
question: When does a Spirit Reaper targeted in the main phase destroy itself?
asks: {when: {destroyed: Spirit Reaper}}
ruleset: ygo-2009
source: The card text of Spirit Reaper
A: {hand: [Shrink]}
B: {monsters: [Spirit Reaper]}
play:
  - {activate: Shrink, target: Spirit Reaper}
expect:
  value: [main-phase]
  chains: [[Shrink]]
  B: {monsters: [], graveyard: [Spirit Reaper]}
---
id: ygo-2009-giant-kozaky-alone
title: Giant Kozaky summoned without Kozaky destroys itself
question: What happens when Giant Kozaky is normal summoned with no Kozaky on the field?
asks: outcome
ruleset: ygo-2009
source: The card text of Giant Kozaky
A: {hand: [Giant Kozaky]}
play:
  - {summon: Giant Kozaky}
expect:
  chains: [[Giant Kozaky]]
  A: {life: 5500, graveyard: [Giant Kozaky]}
---
id: ygo-2009-gorz-effect-damage
title: Gorz sends effect damage back
question: How much damage does Gorz send back when it answers Caius's 1000 effect damage?
asks: {damage: A, by: Gorz}
ruleset: ygo-2009
source: The card text of Gorz
A: {monsters: [Celtic Guardian], hand: [Caius the Shadow Monarch]}
B: {monsters: [Kozaky], hand: [Gorz the Emissary of Darkness]}
play:
  - {summon: Caius the Shadow Monarch, tribute: Celtic Guardian}
  - {activate: Caius the Shadow Monarch, target: Kozaky}
  - {activate: Gorz the Emissary of Darkness}
expect:
  value: 1000
  A: {life: 7000}
  B: {life: 7000, monsters: [Gorz the Emissary of Darkness]}
---
id: ygo-2009-archfiend-end-phase
title: Red Dragon Archfiend destroys its side's idle monsters
question: In the end phase, does Red Dragon Archfiend destroy the idle Mystical Elf and spare the Celtic Guardian that attacked?
asks: {all: [{destroyed: Mystical Elf, by: Red Dragon Archfiend}, {not: {destroyed: Celtic Guardian}}]}
ruleset: ygo-2009
source: The card text of Red Dragon Archfiend
phase: battle
A: {monsters: [Red Dragon Archfiend, Celtic Guardian, Mystical Elf]}
play:
  - {attack: Celtic Guardian}
  - {phase: draw}
expect:
  answer: yes
  A: {monsters: [Red Dragon Archfiend, Celtic Guardian], graveyard: [Mystical Elf]}
---
id: ygo-2009-plasma-summon
title: Plasma is summoned with three tributes
question: May Plasma be special summoned from the hand by tributing three monsters?
asks: legal
ruleset: ygo-2009
source: The card text of Plasma
A: {monsters: [Celtic Guardian, Mystical Elf, Kozaky], hand: [Destiny HERO - Plasma]}
play:
  - {special_summon: Destiny HERO - Plasma, cost: [Celtic Guardian, Mystical Elf, Kozaky]}
expect:
  answer: yes
  chains: []
  A: {monsters: [Destiny HERO - Plasma], graveyard: [Celtic Guardian, Mystical Elf, Kozaky]}
---
id: ygo-2009-plasma-equips
title: Plasma equips a monster and gains half its ATK
question: How strong is Plasma with Summoned Skull equipped?
asks: {atk: Plasma}
ruleset: ygo-2009
source: The card text of Plasma
A: {monsters: [Destiny HERO - Plasma]}
B: {monsters: [Summoned Skull]}
play:
  - {activate: Destiny HERO - Plasma, target: Summoned Skull}
expect:
  value: 3150
  A: {monsters: [{card: Destiny HERO - Plasma, atk: 3150}], spells: [{card: Summoned Skull, position: face-up}]}
  B: {monsters: []}
---
id: ygo-2009-exodius-summon
title: Exodius returns the graveyard's monsters to the deck
question: May Exodius be special summoned from the hand by returning the graveyard's monsters to the deck?
asks: legal
ruleset: ygo-2009
source: The card text of Exodius
A: {hand: [Exodius the Ultimate Forbidden Lord], graveyard: [Celtic Guardian, Sangan]}
play:
  - {special_summon: Exodius the Ultimate Forbidden Lord}
expect:
  answer: yes
  chains: []
  A: {monsters: [{card: Exodius the Ultimate Forbidden Lord, atk: 0}], graveyard: [], deck: 22}
---
id: ygo-2009-exodius-attacks
title: Exodius sends a monster as it attacks and grows with it
question: Exodius sends a normal monster as it attacks directly. Does that same attack deal 1000 damage?
asks: {damage: B, is: 1000}
ruleset: ygo-2009
source: 2009 battle text, battle step item 2; the card text of Exodius
phase: battle
A: {monsters: [Exodius the Ultimate Forbidden Lord], deck: [Celtic Guardian, 10]}
play:
  - {attack: Exodius the Ultimate Forbidden Lord}
  - {activate: Exodius the Ultimate Forbidden Lord, at: attack-declaration, choose: Celtic Guardian}
expect:
  answer: yes
  A: {monsters: [{card: Exodius the Ultimate Forbidden Lord, atk: 1000}], graveyard: [Celtic Guardian]}
  B: {life: 7000}
---
id: ygo-2009-core-counters
title: A normal summoned Crystal Core gets three counters
question: How many counters does Crystal Core start with?
asks: {counters: Crystal Core}
ruleset: ygo-2009
source: The card text of B.E.S. Crystal Core
A: {monsters: [Celtic Guardian], hand: [B.E.S. Crystal Core]}
play:
  - {summon: B.E.S. Crystal Core, tribute: Celtic Guardian}
expect:
  value: 3
  chains: [[B.E.S. Crystal Core]]
  A: {monsters: [{card: B.E.S. Crystal Core, counters: 3}]}
---
id: ygo-2009-core-turns-monster
title: Crystal Core turns an opposing monster to defense position
question: May Crystal Core change an attack position monster's position?
asks: {turned: Summoned Skull, by: Crystal Core}
ruleset: ygo-2009
source: The card text of B.E.S. Crystal Core
A: {monsters: [B.E.S. Crystal Core]}
B: {monsters: [Summoned Skull]}
play:
  - {activate: B.E.S. Crystal Core, target: Summoned Skull}
expect:
  answer: yes
  B: {monsters: [{card: Summoned Skull, position: defense}]}
---
id: ygo-2009-swordsman-no-successor
title: Mystic Swordsman LV2 cannot level up without its successor
question: After a win in battle, may Mystic Swordsman LV2 use its end phase effect with no LV4 to summon?
asks: legal
ruleset: ygo-2009
source: The card text of Mystic Swordsman LV2
phase: battle
A: {monsters: [Mystic Swordsman LV2]}
B: {monsters: [Kozaky]}
play:
  - {attack: Mystic Swordsman LV2, target: Kozaky}
  - {phase: end}
  - {activate: Mystic Swordsman LV2}
expect:
  answer: no
  verdict: illegal
  stopped_at: 3
  A: {monsters: [Mystic Swordsman LV2]}
---
id: ygo-2009-ancient-gear-engineer-bars-traps
title: An attacking Ancient Gear Engineer bars Sakuretsu Armor
question: Ancient Gear Engineer attacks me directly. Can I activate Sakuretsu Armor?
asks: legal
ruleset: ygo-2009
source: The card's text
phase: battle
A: {monsters: [Ancient Gear Engineer]}
B: {spells: [Sakuretsu Armor]}
play: [{attack: Ancient Gear Engineer}, {activate: Sakuretsu Armor}]
expect: {answer: no, verdict: illegal, stopped_at: 2}
