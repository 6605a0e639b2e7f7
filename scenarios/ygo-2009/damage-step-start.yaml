# OCG 2009: damage step start.
# The cases are model-labelled from a translated 2009 description of the OCG battle rules (the 2009 battle text), with
# its gaps and the card texts taken from the Edison rulings.
id: ygo-2009-06
title: A free-chain card that changes no ATK or DEF is barred from the damage step
question: May Book of Moon be activated as the damage step starts?
asks: legal
ruleset: ygo-2009
source: 2009 battle text, damage step item 1
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {spells: [Book of Moon]}
play:
  - {attack: Gene-Warped Warwolf}
  - {activate: Book of Moon, target: Gene-Warped Warwolf, at: damage-step-start}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: ygo-2009-07
title: Mystic Swordsman LV2 destroys a set monster before it is flipped
question: Does a set Ryko use its flip effect against Mystic Swordsman LV2?
asks: {activates: Ryko}
ruleset: ygo-2009
source: 2009 battle text, damage step item 1
phase: battle
A: {monsters: [Mystic Swordsman LV2]}
B: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}
play:
  - {attack: Mystic Swordsman LV2, target: 'Ryko, Lightsworn Hunter'}
  - {activate: Mystic Swordsman LV2, at: damage-step-start}
expect:
  answer: no
  chains: [[Mystic Swordsman LV2]]
  A: {monsters: [Mystic Swordsman LV2]}
  B: {deck: 20, graveyard: ['Ryko, Lightsworn Hunter']}
---
id: ygo-2009-08
title: Ninja Grandmaster Sasuke skips damage calculation
question: Is damage calculated when Ninja Grandmaster Sasuke attacks a face-up defender?
asks: {battles: Ninja Grandmaster Sasuke}
ruleset: ygo-2009
source: 2009 battle text, damage step item 1
phase: battle
A: {monsters: [Ninja Grandmaster Sasuke]}
B: {monsters: [{card: Giant Soldier of Stone, position: defense}]}
play:
  - {attack: Ninja Grandmaster Sasuke, target: Giant Soldier of Stone}
expect:
  answer: no
  chains: [[Ninja Grandmaster Sasuke]]
  A: {life: 8000}
  B: {graveyard: [Giant Soldier of Stone]}
---
id: ygo-2009-09
title: Grand Mole returns both monsters as the damage step starts
question: Does Grand Mole's controller take damage from the monster it returns?
asks: {damaged: A}
ruleset: ygo-2009
source: 2009 battle text, damage step item 1
phase: battle
A: {monsters: [Neo-Spacian Grand Mole]}
B: {monsters: [Summoned Skull]}
play:
  - {attack: Neo-Spacian Grand Mole, target: Summoned Skull}
  - {activate: Neo-Spacian Grand Mole, at: damage-step-start}
expect:
  answer: no
  A: {life: 8000, hand: [Neo-Spacian Grand Mole]}
  B: {hand: [Summoned Skull], monsters: []}
---
id: ygo-2009-10
title: A won toss destroys before damage calculation
question: 'Is damage calculated after Sasuke Samurai #4 wins its toss?'
asks: {battles: Sasuke Samurai}
ruleset: ygo-2009
source: 2009 battle text, damage step item 1
phase: battle
A: {monsters: ['Sasuke Samurai #4']}
B: {monsters: [Summoned Skull]}
play:
  - {attack: 'Sasuke Samurai #4', target: Summoned Skull}
  - {activate: 'Sasuke Samurai #4', at: damage-step-start, toss: won}
expect:
  answer: no
  A: {life: 8000, monsters: ['Sasuke Samurai #4']}
  B: {graveyard: [Summoned Skull]}
---
id: ygo-2009-11
title: The first point comes again after each chain
question: May two separate chains change ATK as the damage step starts?
asks: legal
ruleset: ygo-2009
source: 2009 battle text, damage step item 1
phase: battle
A: {monsters: [Celtic Guardian], hand: [Rush Recklessly, Shrink]}
B: {monsters: [Summoned Skull]}
play:
  - {attack: Celtic Guardian, target: Summoned Skull}
  - {activate: Rush Recklessly, target: Celtic Guardian, at: damage-step-start}
  - resolve
  - {activate: Shrink, target: Summoned Skull, at: damage-step-start}
expect:
  answer: yes
  chains: [[Rush Recklessly], [Shrink]]
  B: {life: 7150, graveyard: [Summoned Skull]}
---
id: ygo-2009-lost-toss
title: A lost toss leaves the battle to go on
question: 'What happens when Sasuke Samurai #4 loses its toss?'
asks: outcome
ruleset: ygo-2009
source: 2009 battle text, damage step item 1
phase: battle
A: {monsters: ['Sasuke Samurai #4']}
B: {monsters: [Summoned Skull]}
play:
  - {attack: 'Sasuke Samurai #4', target: Summoned Skull}
  - {activate: 'Sasuke Samurai #4', at: damage-step-start, toss: lost}
expect:
  A: {life: 6700, graveyard: ['Sasuke Samurai #4']}
  B: {monsters: [Summoned Skull]}
---
id: ygo-2009-toss-before-flip
title: 'Sasuke Samurai #4 destroys a set monster unflipped'
question: 'Does a set Ryko destroyed by Sasuke Samurai #4 use its flip effect?'
asks: {activates: Ryko}
ruleset: ygo-2009
source: 2009 battle text, damage step item 1
phase: battle
A: {monsters: ['Sasuke Samurai #4']}
B: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}
play:
  - {attack: 'Sasuke Samurai #4', target: 'Ryko, Lightsworn Hunter'}
  - {activate: 'Sasuke Samurai #4', at: damage-step-start, toss: won}
expect:
  answer: no
  chains: [['Sasuke Samurai #4']]
  B: {deck: 20, graveyard: ['Ryko, Lightsworn Hunter']}
---
id: ygo-2009-ninja-against-set
title: Ninja Grandmaster Sasuke does not trigger against a set monster
question: Does Ninja Grandmaster Sasuke destroy a monster that its attack flips?
asks: {destroyed: Giant Soldier of Stone}
ruleset: ygo-2009
source: 2009 battle text, damage step items 1 and 2
phase: battle
A: {monsters: [Ninja Grandmaster Sasuke]}
B: {monsters: [{card: Giant Soldier of Stone, position: set}]}
play:
  - {attack: Ninja Grandmaster Sasuke, target: Giant Soldier of Stone}
expect:
  answer: no
  chains: []
  A: {life: 7800}
  B: {monsters: [{card: Giant Soldier of Stone, position: defense}]}
---
id: ygo-2009-swordsman-against-face-up
title: Mystic Swordsman LV2 does not trigger against a face-up monster
question: Does Mystic Swordsman LV2 destroy a face-up defender?
asks: {destroyed: Mystical Elf}
ruleset: ygo-2009
source: 2009 battle text, damage step item 1
phase: battle
A: {monsters: [Mystic Swordsman LV2]}
B: {monsters: [{card: Mystical Elf, position: defense}]}
play:
  - {attack: Mystic Swordsman LV2, target: Mystical Elf}
expect:
  answer: no
  chains: []
  A: {life: 6900}
  B: {monsters: [{card: Mystical Elf, position: defense}]}
---
id: ygo-2009-mole-attacked
title: Grand Mole also works when it is attacked
question: May Grand Mole return the monster that attacks it?
asks: {to-hand: Summoned Skull, by: Grand Mole}
ruleset: ygo-2009
source: 2009 battle text, damage step item 1
phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [Neo-Spacian Grand Mole]}
play:
  - {attack: Summoned Skull, target: Neo-Spacian Grand Mole}
  - {activate: Neo-Spacian Grand Mole, at: damage-step-start}
expect:
  answer: yes
  A: {hand: [Summoned Skull]}
  B: {life: 8000, hand: [Neo-Spacian Grand Mole]}
---
id: ygo-2009-mole-too-late
title: Grand Mole cannot wait for the flip
question: May Grand Mole see the set monster before deciding?
asks: legal
ruleset: ygo-2009
source: 2009 battle text, damage step items 1 and 2
phase: battle
A: {monsters: [Neo-Spacian Grand Mole]}
B: {monsters: [{card: Mystical Elf, position: set}]}
play:
  - {attack: Neo-Spacian Grand Mole, target: Mystical Elf}
  - {activate: Neo-Spacian Grand Mole, at: before-damage-calculation}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: ygo-2009-kalut-at-start
title: Kalut counts among the ATK changers of the first point
question: May Kalut be used as the damage step starts?
asks: legal
ruleset: ygo-2009
source: 2009 battle text, damage step item 1
phase: battle
A: {monsters: [Blackwing - Bora the Spear], hand: [Blackwing - Kalut the Moon Shadow]}
B: {monsters: [Summoned Skull]}
play:
  - {attack: Blackwing - Bora the Spear, target: Summoned Skull}
  - {activate: Blackwing - Kalut the Moon Shadow, at: damage-step-start}
expect:
  answer: yes
  B: {life: 7400, graveyard: [Summoned Skull]}
---
id: ygo-2009-shrink-on-set-target
title: The target is still face-down as the damage step starts
question: May Shrink target a set attack target as the damage step starts?
asks: legal
ruleset: ygo-2009
source: 2009 battle text, damage step item 1
phase: battle
A: {monsters: [Gene-Warped Warwolf], hand: [Shrink]}
B: {monsters: [{card: Mystical Elf, position: set}]}
play:
  - {attack: Gene-Warped Warwolf, target: Mystical Elf}
  - {activate: Shrink, target: Mystical Elf, at: damage-step-start}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
