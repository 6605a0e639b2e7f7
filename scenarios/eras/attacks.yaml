# The eras compared: attacks.
# The cases are model-labelled from the project's comparison of the three eras, which draws on public Edison rulings,
# the 2009 battle text and today's rules and card scripts. Where 2009 is unsourced, it follows Edison.
id: eras-declaration-one-chain
title: Mirror Force cannot start a second chain in any era
question: May Mirror Force be used after the chain on the declaration has resolved?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: Era comparison, outside the damage step, "Answering an attack declaration"
phase: battle
A: {monsters: [Gene-Warped Warwolf], hand: [Rush Recklessly]}
B: {spells: [Mirror Force]}
play:
  - {attack: Gene-Warped Warwolf}
  - {activate: Rush Recklessly, target: Gene-Warped Warwolf, at: attack-declaration}
  - resolve
  - {activate: Mirror Force}
expect:
  answer: no
  verdict: illegal
  stopped_at: 4
---
id: eras-declaration-then-free-chain
title: A free-timing card may follow in a new chain in every era
question: May Book of Moon be used after the chain on the declaration has resolved?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: Era comparison, outside the damage step, "Answering an attack declaration"
phase: battle
A: {monsters: [Gene-Warped Warwolf], hand: [Rush Recklessly]}
B: {spells: [Book of Moon]}
play:
  - {attack: Gene-Warped Warwolf}
  - {activate: Rush Recklessly, target: Gene-Warped Warwolf, at: attack-declaration}
  - resolve
  - {activate: Book of Moon, target: Gene-Warped Warwolf, at: battle-step}
expect:
  answer: yes
  chains: [[Rush Recklessly], [Book of Moon]]
  A: {monsters: [{card: Gene-Warped Warwolf, position: set}]}
  B: {life: 8000}
---
id: eras-replay-no-second-cost
title: A replayed attack costs nothing more in any era
question: Does Panther Warrior tribute again when its attack is replayed?
asks: {tributed: any, of: A, times: 2}
ruleset: [ygo-2009, edison, modern]
source: Era comparison, outside the damage step, "Replay"
phase: battle
A: {monsters: [Panther Warrior, Kozaky, Mystical Elf]}
B: {spells: [Call of the Haunted], graveyard: [Celtic Guardian]}
play:
  - {attack: Panther Warrior, cost: Kozaky}
  - {activate: Call of the Haunted, target: Celtic Guardian}
  - {attack: Panther Warrior, target: Celtic Guardian}
expect:
  answer: no
  A: {monsters: [Panther Warrior, Mystical Elf]}
  B: {life: 7400, monsters: []}
---
id: eras-replay-equal-count
title: An attack is replayed even if the number of defenders ends the same
question: One defender leaves and another arrives. May the attacker pick a new target?
asks: {legal: 4}
ruleset: [ygo-2009, edison, modern]
source: Era comparison, outside the damage step, "Replay"
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [{card: Mystical Elf, position: defense}, Kozaky], spells: [Compulsory Evacuation Device, Call of the Haunted], graveyard: [Celtic Guardian]}
play:
  - {attack: Gene-Warped Warwolf, target: Mystical Elf}
  - {activate: Compulsory Evacuation Device, target: Kozaky}
  - {activate: Call of the Haunted, target: Celtic Guardian}
  - {attack: Gene-Warped Warwolf, target: Celtic Guardian}
expect:
  answer: yes
  B: {life: 7400, monsters: [Mystical Elf], hand: [Kozaky]}
---
id: eras-zero-atk-tie
title: A tie at 0 ATK destroys both monsters only in Edison
question: What happens when two attack position monsters with 0 ATK battle?
asks: outcome
ruleset: [ygo-2009, edison, modern]
source: Era comparison, outside the damage step, "0 ATK against 0 ATK"
phase: battle
A: {monsters: [Battle Fader]}
B: {monsters: [Snowman Eater]}
play:
  - {attack: Battle Fader, target: Snowman Eater}
expect:
  A: {monsters: [Battle Fader]}
  B: {monsters: [Snowman Eater]}
  under:
    edison: {A: {graveyard: [Battle Fader]}, B: {graveyard: [Snowman Eater]}}
---
id: eras-zero-atk-zero-def
title: 0 ATK does not beat 0 DEF in any era
question: Does a 0 ATK attacker destroy a 0 DEF defender?
asks: {destroyed: Battle Fader}
ruleset: [ygo-2009, edison, modern]
source: Era comparison, outside the damage step, "0 ATK against 0 ATK"
phase: battle
A: {monsters: [Snowman Eater]}
B: {monsters: [{card: Battle Fader, position: defense}]}
play:
  - {attack: Snowman Eater, target: Battle Fader}
expect:
  answer: no
  A: {monsters: [Snowman Eater]}
  B: {monsters: [Battle Fader]}
