# OCG 2009: damage calculation.
# The cases are model-labelled from a translated 2009 description of the OCG battle rules (the 2009 battle text), with
# its gaps and the card texts taken from the Edison rulings.
id: ygo-2009-13
title: Kalut in damage calculation saves its Blackwing
question: Can Kalut keep an attacked Blackwing from being destroyed?
asks: {not: {destroyed: Bora}}
ruleset: ygo-2009
source: 2009 battle text, damage step item 3
phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [Blackwing - Bora the Spear], hand: [Blackwing - Kalut the Moon Shadow]}
play:
  - {attack: Summoned Skull, target: Blackwing - Bora the Spear}
  - {activate: Blackwing - Kalut the Moon Shadow, at: damage-calculation}
expect:
  answer: yes
  A: {life: 7400, graveyard: [Summoned Skull]}
  B: {life: 8000, monsters: [{card: Blackwing - Bora the Spear, atk: 3100}], graveyard: [Blackwing - Kalut the Moon Shadow]}
---
id: ygo-2009-14
title: Damage calculation has one chain only
question: May a second Kalut start a new chain in damage calculation?
asks: legal
ruleset: ygo-2009
source: 2009 battle text, damage step item 3
phase: battle
A: {monsters: [Blackwing - Bora the Spear], hand: [Blackwing - Kalut the Moon Shadow, Blackwing - Kalut the Moon Shadow]}
B: {monsters: [Summoned Skull]}
play:
  - {attack: Blackwing - Bora the Spear, target: Summoned Skull}
  - {activate: Blackwing - Kalut the Moon Shadow, at: damage-calculation}
  - resolve
  - {activate: Blackwing - Kalut the Moon Shadow, at: damage-calculation}
expect:
  answer: no
  verdict: illegal
  stopped_at: 4
---
id: ygo-2009-15
title: Two Kaluts share the one chain
question: May a second Kalut be chained to the first?
asks: {chained: Kalut, to: Kalut}
ruleset: ygo-2009
source: 2009 battle text, damage step item 3
phase: battle
A: {monsters: [Blackwing - Bora the Spear], hand: [Blackwing - Kalut the Moon Shadow, Blackwing - Kalut the Moon Shadow]}
B: {monsters: [Summoned Skull]}
play:
  - {attack: Blackwing - Bora the Spear, target: Summoned Skull}
  - {activate: Blackwing - Kalut the Moon Shadow, at: damage-calculation}
  - {activate: Blackwing - Kalut the Moon Shadow}
expect:
  answer: yes
  chains: [[Blackwing - Kalut the Moon Shadow, Blackwing - Kalut the Moon Shadow]]
  B: {life: 6000, graveyard: [Summoned Skull]}
---
id: ygo-2009-honest-in-calculation
title: Honest may be used in damage calculation
question: May Honest wait until damage calculation?
asks: legal
ruleset: ygo-2009
source: 2009 battle text, damage step item 3, with a gap filled from the Edison rules
phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [Dunames Dark Witch], hand: [Honest]}
play:
  - {attack: Summoned Skull, target: Dunames Dark Witch}
  - {activate: Honest, at: damage-calculation}
expect:
  answer: yes
  A: {life: 6200, graveyard: [Summoned Skull]}
  B: {monsters: [{card: Dunames Dark Witch, atk: 4300}], graveyard: [Honest]}
---
id: ygo-2009-rush-in-calculation
title: No spell changes ATK in damage calculation
question: May Rush Recklessly be used in damage calculation?
asks: legal
ruleset: ygo-2009
source: 2009 battle text, damage step item 3, with a gap filled from the Edison rules
phase: battle
A: {monsters: [Celtic Guardian], hand: [Rush Recklessly]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {attack: Celtic Guardian, target: Gene-Warped Warwolf}
  - {activate: Rush Recklessly, target: Celtic Guardian, at: damage-calculation}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: ygo-2009-kalut-needs-blackwing
title: Kalut helps only a Blackwing that is battling
question: May Kalut be used when another kind of monster battles?
asks: legal
ruleset: ygo-2009
source: 2009 battle text, damage step item 3; the card text of Kalut
phase: battle
A: {monsters: [Celtic Guardian], hand: [Blackwing - Kalut the Moon Shadow]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {attack: Celtic Guardian, target: Gene-Warped Warwolf}
  - {activate: Blackwing - Kalut the Moon Shadow, at: damage-calculation}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: ygo-2009-kuriboh-too-early
title: Kuriboh waits for damage calculation
question: May Kuriboh be discarded as the damage step starts?
asks: legal
ruleset: ygo-2009
source: 2009 battle text, damage step item 3, with a gap filled from the Edison rules
phase: battle
A: {monsters: [Summoned Skull]}
B: {hand: [Kuriboh]}
play:
  - {attack: Summoned Skull}
  - {activate: Kuriboh, at: damage-step-start}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: ygo-2009-counter-trap-in-calculation
title: A counter trap may answer a chain in the damage step
question: May Divine Wrath negate Kalut in damage calculation?
asks: {negated: Kalut, by: Divine Wrath}
ruleset: ygo-2009
source: 2009 battle text, damage step item 3, with a gap filled from the Edison rules
phase: battle
A: {monsters: [Blackwing - Bora the Spear], hand: [Blackwing - Kalut the Moon Shadow]}
B: {monsters: [Summoned Skull], spells: [Divine Wrath], hand: [Mystical Elf]}
play:
  - {attack: Blackwing - Bora the Spear, target: Summoned Skull}
  - {activate: Blackwing - Kalut the Moon Shadow, at: damage-calculation}
  - {activate: Divine Wrath, cost: Mystical Elf}
expect:
  answer: yes
  chains: [[Blackwing - Kalut the Moon Shadow, Divine Wrath]]
  A: {life: 7200, graveyard: [Blackwing - Bora the Spear, Blackwing - Kalut the Moon Shadow]}
  B: {monsters: [Summoned Skull]}
---
id: ygo-2009-monster-negates-in-calculation
title: A monster that negates activations may answer in the damage step
question: May Herald of Orange Light negate Kalut in damage calculation?
asks: {negated: Kalut, by: Herald of Orange Light}
ruleset: ygo-2009
source: 2009 battle text, damage step item 3, with a gap filled from the Edison rules
phase: battle
A: {monsters: [Blackwing - Bora the Spear], hand: [Blackwing - Kalut the Moon Shadow]}
B: {monsters: [Summoned Skull], hand: [Herald of Orange Light, Dunames Dark Witch]}
play:
  - {attack: Blackwing - Bora the Spear, target: Summoned Skull}
  - {activate: Blackwing - Kalut the Moon Shadow, at: damage-calculation}
  - {activate: Herald of Orange Light, cost: Dunames Dark Witch}
expect:
  answer: yes
  chains: [[Blackwing - Kalut the Moon Shadow, Herald of Orange Light]]
  A: {life: 7200, graveyard: [Blackwing - Bora the Spear, Blackwing - Kalut the Moon Shadow]}
  B: {monsters: [Summoned Skull]}
