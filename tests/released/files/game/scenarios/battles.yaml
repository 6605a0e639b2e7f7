title: The unit with more power wins
ruleset: "game"
phase: battle
A: {units: [Giant]}
B: {units: [Pikeman]}
play:
  - {attack: Giant, target: Pikeman}
expect:
  A: {units: [Giant]}
  B: {life: 20, graveyard: [Pikeman]}
---
title: Rally turns a lost battle into a tie
ruleset: "game"
phase: battle
A: {units: [Giant]}
B: {units: [Pikeman], hand: [Rally]}
play:
  - {attack: Giant, target: Pikeman}
  - {activate: Rally, target: Pikeman}
expect:
  A: {graveyard: [Giant]}
  B: {energy: 2, graveyard: [Rally, Pikeman]}
---
title: A direct attack can win the duel
ruleset: "game"
phase: battle
A: {units: [Giant]}
B: {life: 5}
play:
  - {attack: Giant}
expect: {winner: A}
---
title: An attack stops when the attacker is destroyed
ruleset: "game"
phase: battle
A: {units: [Pikeman]}
B: {hand: [Pitfall]}
play:
  - {attack: Pikeman}
  - {activate: Pitfall}
expect:
  A: {graveyard: [Pikeman]}
  B: {life: 20}
---
title: Rally can be used between attacks, and lasts for the turn
ruleset: "game"
phase: battle
A: {units: [Pikeman], hand: [Rally]}
play:
  - {activate: Rally}
  - {attack: Pikeman}
expect:
  B: {life: 15}
