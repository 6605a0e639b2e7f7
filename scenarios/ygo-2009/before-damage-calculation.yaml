# OCG 2009: before damage calculation.
# The cases are model-labelled from a translated 2009 description of the OCG battle rules (the 2009 battle text), with
# its gaps and the card texts taken from the Edison rulings.
id: ygo-2009-12
title: A flip effect is not activated when the monster is flipped
question: Does Ryko activate at the moment an attack flips it?
asks: {activates: Ryko, at: before-damage-calculation}
ruleset: ygo-2009
source: 2009 battle text, damage step item 2
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}
play:
  - {attack: Gene-Warped Warwolf, target: 'Ryko, Lightsworn Hunter'}
  - {activate: 'Ryko, Lightsworn Hunter', target: Gene-Warped Warwolf, at: before-damage-calculation}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: ygo-2009-shrink-after-flip
title: The target is face-up at the second point
question: May Shrink target the attack target once it has been flipped?
asks: legal
ruleset: ygo-2009
source: 2009 battle text, damage step item 2, with a gap filled from the Edison rules
phase: battle
A: {monsters: [Gene-Warped Warwolf], hand: [Shrink]}
B: {monsters: [{card: Mystical Elf, position: set}]}
play:
  - {attack: Gene-Warped Warwolf, target: Mystical Elf}
  - {activate: Shrink, target: Mystical Elf, at: before-damage-calculation}
expect:
  answer: yes
  B: {life: 8000, monsters: [{card: Mystical Elf, position: defense, atk: 400, def: 2000}]}
---
id: ygo-2009-chains-after-flip
title: ATK may be changed in several chains after the flip
question: May a second chain of ATK changers start before damage calculation?
asks: legal
ruleset: ygo-2009
source: 2009 battle text, damage step item 2, with a gap filled from the Edison rules
phase: battle
A: {monsters: [Celtic Guardian], hand: [Rush Recklessly, Shrink]}
B: {monsters: [Archfiend Soldier]}
play:
  - {attack: Celtic Guardian, target: Archfiend Soldier}
  - {activate: Rush Recklessly, target: Celtic Guardian, at: before-damage-calculation}
  - resolve
  - {activate: Shrink, target: Archfiend Soldier, at: before-damage-calculation}
expect:
  answer: yes
  chains: [[Rush Recklessly], [Shrink]]
  B: {life: 6850, graveyard: [Archfiend Soldier]}
---
id: ygo-2009-bounder-before-calculation
title: Reflect Bounder's damage comes before damage calculation
question: Can Reflect Bounder win the duel before the battle is calculated?
asks: {all: [{wins: B}, {not: {battles: Reflect Bounder}}]}
ruleset: ygo-2009
source: 2009 battle text, damage step item 2, with a gap filled from the Edison rules
phase: battle
A: {life: 2500, monsters: [Summoned Skull]}
B: {life: 800, monsters: [Reflect Bounder]}
play:
  - {attack: Summoned Skull, target: Reflect Bounder}
  - {activate: Reflect Bounder, at: before-damage-calculation}
expect:
  answer: yes
  winner: B
  B: {life: 800}
---
id: ygo-2009-bounder-in-defense
title: Reflect Bounder in defense position reflects nothing
question: Does Reflect Bounder deal damage when attacked in defense position?
asks: {damaged: A, by: Reflect Bounder}
ruleset: ygo-2009
source: 2009 battle text, damage step item 2, with a gap filled from the Edison rules; the card text of Reflect Bounder
phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [{card: Reflect Bounder, position: defense}]}
play:
  - {attack: Summoned Skull, target: Reflect Bounder}
expect:
  answer: no
  chains: []
  A: {life: 8000}
  B: {graveyard: [Reflect Bounder]}
