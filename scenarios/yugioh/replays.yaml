# Yu-Gi-Oh! in every era: replays.
# The cases are model-labelled from the project's statement of the rules that all three eras share.
id: yugioh-replay-direct
title: An attacker whose target left may attack directly
question: The only defender returns to the hand. May the attack go on directly?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on replays
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [Celtic Guardian], spells: [Compulsory Evacuation Device]}
play:
  - {attack: Gene-Warped Warwolf, target: Celtic Guardian}
  - {activate: Compulsory Evacuation Device, target: Celtic Guardian}
  - {attack: Gene-Warped Warwolf}
expect:
  answer: yes
  B: {life: 6000, hand: [Celtic Guardian]}
---
id: yugioh-replay-called-off
title: An attack called off at a replay is spent
question: May a monster that stopped at a replay attack later in the turn?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on replays
phase: battle
A: {monsters: [Gene-Warped Warwolf, Luster Dragon]}
B: {spells: [Call of the Haunted], graveyard: [Celtic Guardian]}
play:
  - {attack: Gene-Warped Warwolf}
  - {activate: Call of the Haunted, target: Celtic Guardian}
  - {attack: Luster Dragon, target: Celtic Guardian}
  - {attack: Gene-Warped Warwolf}
expect:
  answer: no
  verdict: illegal
  stopped_at: 4
  B: {life: 7500}
---
id: yugioh-no-replay-for-position
title: A change of the target's position is no replay
question: Does the attack go on when Book of Moon sets its target?
asks: {battles: Luster Dragon}
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on replays
phase: battle
A: {monsters: [Luster Dragon]}
B: {monsters: [Mystical Elf], spells: [Book of Moon]}
play:
  - {attack: Luster Dragon, target: Mystical Elf}
  - {activate: Book of Moon, target: Mystical Elf}
expect:
  answer: yes
  A: {life: 7900}
  B: {life: 8000, monsters: [{card: Mystical Elf, position: defense}]}
