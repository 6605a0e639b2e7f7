title: The unit with more power wins
question: Does Giant destroy the Pikeman that it attacks?
asks: {destroyed: Pikeman}
ruleset: "$name"
phase: battle
A: {units: [Giant]}
B: {units: [Pikeman]}
play:
  - {attack: Giant, target: Pikeman}
expect:
  answer: yes
  A: {units: [Giant]}
  B: {life: 20, graveyard: [Pikeman]}
---
title: Rally turns a lost battle into a tie
question: Is an attacking Giant destroyed if Rally is used on its target, Pikeman?
asks: {destroyed: Giant}
ruleset: "$name"
phase: battle
A: {units: [Giant]}
B: {units: [Pikeman], hand: [Rally]}
play:
  - {attack: Giant, target: Pikeman}
  - {activate: Rally, target: Pikeman}
expect:
  answer: yes
  A: {graveyard: [Giant]}
  B: {energy: 2, graveyard: [Rally, Pikeman]}
---
title: A direct attack can win the duel
question: Does Giant's direct attack win against 5 life?
asks: {wins: A}
ruleset: "$name"
phase: battle
A: {units: [Giant]}
B: {life: 5}
play:
  - {attack: Giant}
expect: {answer: yes, winner: A}
---
title: An attack stops when the attacker is destroyed
question: Does a direct attack deal damage if Pitfall destroys the attacker?
asks: {damaged: B}
ruleset: "$name"
phase: battle
A: {units: [Pikeman]}
B: {hand: [Pitfall]}
play:
  - {attack: Pikeman}
  - {activate: Pitfall}
expect:
  answer: no
  A: {graveyard: [Pikeman]}
  B: {life: 20}
---
title: Rally can be used between attacks, and lasts for the turn
question: How much damage does Pikeman's direct attack deal after Rally?
asks: {damage: B}
ruleset: "$name"
phase: battle
A: {units: [Pikeman], hand: [Rally]}
play:
  - {activate: Rally}
  - {attack: Pikeman}
expect:
  value: 5
  B: {life: 15}
