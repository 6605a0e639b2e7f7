# OCG 2009: battle damage.
# The cases are model-labelled from a translated 2009 description of the OCG battle rules (the 2009 battle text), with
# its gaps and the card texts taken from the Edison rulings.
id: ygo-2009-16
title: Piercing is applied when damage is determined
question: Does Bora's piercing use the chain?
asks: {activates: Bora}
ruleset: ygo-2009
source: 2009 battle text, damage step item 4
phase: battle
A: {monsters: [Blackwing - Bora the Spear]}
B: {monsters: [{card: Celtic Guardian, position: defense}]}
play:
  - {attack: Blackwing - Bora the Spear, target: Celtic Guardian}
expect:
  answer: no
  chains: []
  B: {life: 7500, graveyard: [Celtic Guardian]}
---
id: ygo-2009-17
title: Kuriboh turns the damage to 0 but saves no monster
question: Does Kuriboh keep the attacked monster from being destroyed?
asks: {not: {destroyed: Celtic Guardian}}
ruleset: ygo-2009
source: 2009 battle text, damage step item 4
phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [Celtic Guardian], hand: [Kuriboh]}
play:
  - {attack: Summoned Skull, target: Celtic Guardian}
  - {activate: Kuriboh, at: damage-calculation}
expect:
  answer: no
  B: {life: 8000, graveyard: [Celtic Guardian, Kuriboh]}
---
id: ygo-2009-18
title: A doomed Banisher no longer banishes
question: Is a Banisher of the Light destroyed by battle banished by its own effect?
asks: {banished: Banisher of the Light}
ruleset: ygo-2009
source: 2009 battle text, damage step item 5, with a gap filled from the Edison rules
phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [{card: Banisher of the Light, position: defense}]}
play:
  - {attack: Summoned Skull, target: Banisher of the Light}
expect:
  answer: no
  B: {graveyard: [Banisher of the Light], banished: []}
---
id: ygo-2009-waboku-stops-piercing
title: An effect that makes damage 0 beats piercing
question: Does Bora pierce through Waboku?
asks: {damaged: B}
ruleset: ygo-2009
source: 2009 battle text, damage step item 4
phase: battle
A: {monsters: [Blackwing - Bora the Spear]}
B: {monsters: [{card: Celtic Guardian, position: defense}], spells: [Waboku]}
play:
  - {attack: Blackwing - Bora the Spear, target: Celtic Guardian}
  - {activate: Waboku}
expect:
  answer: no
  B: {life: 8000, monsters: [{card: Celtic Guardian, position: defense}]}
---
id: ygo-2009-no-piercing
title: Without piercing a defender's controller takes nothing
question: Does Shura deal damage through a defense position monster?
asks: {damaged: B}
ruleset: ygo-2009
source: 2009 battle text, damage step item 4
phase: battle
A: {monsters: [Blackwing - Shura the Blue Flame]}
B: {monsters: [{card: Celtic Guardian, position: defense}]}
play:
  - {attack: Blackwing - Shura the Blue Flame, target: Celtic Guardian}
expect:
  answer: no
  B: {life: 8000, graveyard: [Celtic Guardian]}
---
id: ygo-2009-no-window-at-determination
title: No card is activated while damage is determined
question: May Kuriboh wait until the damage has been determined?
asks: legal
ruleset: ygo-2009
source: 2009 battle text, damage step item 4
phase: battle
A: {monsters: [Summoned Skull]}
B: {hand: [Kuriboh]}
play:
  - {attack: Summoned Skull}
  - {activate: Kuriboh, at: damage-determination}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: ygo-2009-no-window-at-damage
title: No card is activated while life is lost
question: May Gorz be activated at the very point where life is lost?
asks: legal
ruleset: ygo-2009
source: 2009 battle text, damage step item 5
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {hand: [Gorz the Emissary of Darkness]}
play:
  - {attack: Gene-Warped Warwolf}
  - {activate: Gorz the Emissary of Darkness, at: battle-damage}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: ygo-2009-lethal-before-triggers
title: Lethal battle damage ends the duel before any trigger
question: Does Spirit Reaper's discard happen when its attack takes the last life points?
asks: {discards: B}
ruleset: ygo-2009
source: 2009 battle text, damage step items 5 and 7
phase: battle
A: {monsters: [Spirit Reaper]}
B: {life: 300, hand: [Mystical Elf]}
play:
  - {attack: Spirit Reaper}
expect:
  answer: no
  winner: A
  chains: []
  B: {hand: [Mystical Elf]}
---
id: ygo-2009-doomed-plasma
title: A doomed Plasma no longer negates
question: Does Ishzark banish a Plasma that it has destroyed by battle?
asks: {banished: Plasma, by: Ishzark}
ruleset: ygo-2009
source: 2009 battle text, damage step item 5, with a gap filled from the Edison rules
phase: battle
A: {monsters: [Divine Knight Ishzark]}
B: {monsters: [Destiny HERO - Plasma]}
play:
  - {attack: Divine Knight Ishzark, target: Destiny HERO - Plasma}
expect:
  answer: yes
  chains: [[Divine Knight Ishzark]]
  B: {life: 7600, graveyard: [], banished: [Destiny HERO - Plasma]}
---
id: ygo-2009-reaper-not-marked
title: Spirit Reaper takes the damage but is not destroyed
question: Is an attack position Spirit Reaper destroyed by a stronger attacker?
asks: {destroyed: Spirit Reaper}
ruleset: ygo-2009
source: 2009 battle text, damage step item 5; the card text of Spirit Reaper
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [Spirit Reaper]}
play:
  - {attack: Gene-Warped Warwolf, target: Spirit Reaper}
expect:
  answer: no
  B: {life: 6300, monsters: [Spirit Reaper]}
