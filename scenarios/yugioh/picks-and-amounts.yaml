# Yu-Gi-Oh!: picks that depend on other cards, and amounts as last known.
# The cases are model-labelled, from the cards' texts.
id: where-three-of-a-name
title: Symbol of Heritage revives one of three of a name
question: May one of three copies be revived?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Symbol of Heritage], graveyard: [Mystical Elf, Mystical Elf, Mystical Elf, Summoned Skull]}
play:
  - {activate: Symbol of Heritage, target: Mystical Elf}
expect: {answer: yes, A: {monsters: [Mystical Elf]}}
---
id: where-not-the-odd-one
title: Symbol of Heritage cannot revive a fourth monster
question: May a monster of another name be revived?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Symbol of Heritage], graveyard: [Mystical Elf, Mystical Elf, Mystical Elf, Summoned Skull]}
play:
  - {activate: Symbol of Heritage, target: Summoned Skull}
expect: {answer: no, verdict: illegal}
---
id: last-known-counters
title: Diamond-Dust Cyclone counts the counters that were on the monster
question: How many cards are drawn for nine fog counters?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Diamond-Dust Cyclone]}
B: {monsters: [{card: Summoned Skull, counters: {fog: 9}}]}
play:
  - {activate: Diamond-Dust Cyclone, target: Summoned Skull}
expect: {A: {deck: 18}, B: {monsters: []}}
---
id: cost-by-name-on-field
title: Daedalus sends Umi to destroy all other cards
question: What is left on the field?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Levia-Dragon - Daedalus, Mystical Elf], spells: [{card: Umi, position: face-up, effects: ignored}]}
B: {monsters: [Summoned Skull]}
play:
  - {activate: Levia-Dragon - Daedalus}
expect: {A: {monsters: [Levia-Dragon - Daedalus], spells: []}, B: {monsters: []}}
---
id: gemini-becomes-tuner
title: Tuned Magician is a tuner once it is summoned again
question: May it then be the tuner for Stardust Dragon?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Tuned Magician, Mystical Elf], extra: [Stardust Dragon]}
play:
  - {summon: Tuned Magician}
  - {special_summon: Stardust Dragon}
expect: {answer: yes}
---
id: two-kinds-of-target-swap
title: Amazoness Spellcaster swaps the original ATK of its two targets
question: What ATK do the two monsters have?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Amazoness Spellcaster], monsters: [{card: Amazoness Tiger, effects: ignored}]}
B: {monsters: [Summoned Skull]}
play:
  - {activate: Amazoness Spellcaster, target: [Amazoness Tiger, Summoned Skull]}
expect: {A: {monsters: [{card: Amazoness Tiger, atk: 2500}]}, B: {monsters: [{card: Summoned Skull, atk: 1100}]}}
