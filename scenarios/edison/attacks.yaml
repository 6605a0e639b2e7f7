# Edison (TCG, April 2010): attacks.
# The cases are model-labelled from the cited public rulings; no human judge has checked them. Where a ruling names a
# card outside the pool, a pool card with the same kind of effect stands in for it.
id: edison-34
title: Two attack position monsters with 0 ATK destroy each other
question: What happens when two attack position monsters with 0 ATK battle?
asks: outcome
ruleset: edison
source: https://www.edisonformat.com/edison-rule-differences.html
phase: battle
A: {monsters: [Battle Fader]}
B: {monsters: [Snowman Eater]}
play:
  - {attack: Fader, target: Snowman Eater}
expect:
  verdict: legal
  A: {life: 8000, monsters: [], graveyard: [Fader]}
  B: {life: 8000, monsters: [], graveyard: [Snowman Eater]}
---
id: edison-35
title: Only one chain answers an attack declaration
question: May Magic Cylinder start a new chain after Mirror Force is negated?
asks: legal
ruleset: edison
source: http://ygorulings.blogspot.com/2010/04/step-into-my-office.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [Seven Tools of the Bandit]}
B: {spells: [Mirror Force, Magic Cylinder]}
play:
  - {attack: Warwolf}
  - {activate: Mirror Force}
  - {activate: Seven Tools}
  - resolve
  - {activate: Magic Cylinder}
expect:
  answer: no
  verdict: illegal
  stopped_at: 5
---
id: edison-36
title: A replayed attack is not declared again
question: May Mirror Force answer the new target of a replayed attack?
asks: legal
ruleset: edison
source: https://edisonformat.net/rules/compendium/Battle-Phase
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {spells: [Call of the Haunted, Mirror Force], graveyard: [Celtic Guardian]}
play:
  - {attack: Warwolf}
  - {activate: Call of the Haunted, target: Celtic}
  - {attack: Warwolf, target: Celtic}
  - {activate: Mirror Force}
expect:
  answer: no
  verdict: illegal
  stopped_at: 4
---
id: edison-37
title: Book of Moon saves the attacker from Dimensional Prison
question: Does Dimensional Prison banish an attacker that was turned face-down in answer?
asks: {banished: Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/d/dimensional-prison.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], hand: [Book of Moon]}
B: {spells: [Dimensional Prison]}
play:
  - {attack: Warwolf}
  - {activate: Dimensional Prison}
  - {activate: Book of Moon, target: Warwolf}
expect:
  answer: no
  verdict: legal
  A: {monsters: [{card: Warwolf, position: set}], banished: []}
  B: {life: 8000, graveyard: [Dimensional Prison]}
---
id: edison-38
title: Necro Gardna negates the attack under way in the battle step
question: May Necro Gardna stop an attack after its declaration has gone by?
asks: {works: Necro Gardna, at: battle-step}
ruleset: edison
source: https://edisonrul.ing/cards/n/necro-gardna.html
phase: battle
A: {monsters: [Gene-Warped Warwolf, Luster Dragon]}
B: {graveyard: [Necro Gardna]}
play:
  - {attack: Warwolf}
  - {activate: Necro Gardna, at: battle-step}
  - {attack: Luster}
expect:
  answer: yes
  verdict: legal
  B: {life: 6100, graveyard: [], banished: [Necro Gardna]}
