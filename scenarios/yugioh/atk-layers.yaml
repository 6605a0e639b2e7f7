# Yu-Gi-Oh! in every era: ATK layers.
# The cases are model-labelled from the project's statement of the rules that all three eras share.
id: yugioh-shrink-under-gain
title: Shrink halves the original ATK and leaves a gain whole
question: What is the ATK after Rush Recklessly and then Shrink?
asks: {atk: Gene-Warped Warwolf}
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on the layers of ATK and DEF
A: {monsters: [Gene-Warped Warwolf], hand: [Rush Recklessly, Shrink]}
play:
  - {activate: Rush Recklessly, target: Gene-Warped Warwolf}
  - resolve
  - {activate: Shrink, target: Gene-Warped Warwolf}
expect:
  value: 1700
  A: {monsters: [{card: Gene-Warped Warwolf, atk: 1700}]}
---
id: yugioh-gale-fixes-value
title: A halved current ATK stays when the earlier gain ends
question: What is the ATK in the next turn after Rush Recklessly and then Gale?
asks: {atk: Gene-Warped Warwolf}
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on the layers of ATK and DEF
A: {monsters: [Blackwing - Gale the Whirlwind], hand: [Rush Recklessly]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {activate: Rush Recklessly, target: Gene-Warped Warwolf}
  - resolve
  - {activate: Blackwing - Gale the Whirlwind, target: Gene-Warped Warwolf}
  - {phase: draw}
expect:
  value: 1350
  B: {monsters: [{card: Gene-Warped Warwolf, atk: 1350, def: 50}]}
---
id: yugioh-gain-after-gale
title: A later gain adds to a halved ATK
question: What is the ATK after Gale and then Rush Recklessly?
asks: {atk: Gene-Warped Warwolf}
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on the layers of ATK and DEF
A: {monsters: [Blackwing - Gale the Whirlwind], hand: [Rush Recklessly]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {activate: Blackwing - Gale the Whirlwind, target: Gene-Warped Warwolf}
  - resolve
  - {activate: Rush Recklessly, target: Gene-Warped Warwolf}
expect:
  value: 1700
  B: {monsters: [{card: Gene-Warped Warwolf, atk: 1700}]}
---
id: yugioh-halves-round-up
title: Halves round up
question: What is the DEF of a 1050 DEF monster that is halved twice?
asks: {def: Dunames Dark Witch}
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on the layers of ATK and DEF
A: {monsters: [{card: Blackwing - Gale the Whirlwind, id: first}, {card: Blackwing - Gale the Whirlwind, id: second}]}
B: {monsters: [Dunames Dark Witch]}
play:
  - {activate: first, target: Dunames Dark Witch}
  - resolve
  - {activate: second, target: Dunames Dark Witch}
expect:
  value: 263
  B: {monsters: [{card: Dunames Dark Witch, atk: 450, def: 263}]}
---
id: yugioh-gain-expires
title: A gain for the turn ends with it, and an equip's stays
question: What is Celtic Guardian's ATK in the turn after it got Axe of Despair and Rush Recklessly?
asks: {atk: Celtic Guardian}
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on the layers of ATK and DEF
A: {monsters: [Celtic Guardian], hand: [Axe of Despair, Rush Recklessly]}
play:
  - {activate: Axe of Despair, target: Celtic Guardian}
  - resolve
  - {activate: Rush Recklessly, target: Celtic Guardian}
  - {phase: draw}
expect:
  value: 2400
  A: {monsters: [{card: Celtic Guardian, atk: 2400}], spells: [{card: Axe of Despair, position: face-up}]}
---
id: last-atk-of-what-was-destroyed
title: Destiny End Dragoon deals the ATK that its target had on the field
question: What happens when Destiny End Dragoon destroys a monster that has Rush Recklessly?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Destiny End Dragoon], hand: [Rush Recklessly]}
B: {monsters: [Celtic Guardian]}
play: [{activate: Rush Recklessly, target: Celtic}, resolve, {activate: Destiny End Dragoon, target: Celtic}]
expect: {B: {life: 5900}}
