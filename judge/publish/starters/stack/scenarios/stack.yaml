title: A signal that has just been drawn can be added to what is left of the stack
question: Can B draw Belay with Lookout, and still stop Bombard with it?
asks: {legal: 3}
ruleset: "$name"
A: {hand: [Bombard]}
B: {ships: [Galleon], hand: [Lookout], deck: [Belay, 10]}
play:
  - {activate: Bombard, target: Galleon}
  - {activate: Lookout}
  - {activate: Belay}
expect:
  answer: yes
  chains: [[Bombard, Lookout, Belay]]
  B: {wind: 2, ships: [Galleon], graveyard: [Lookout, Belay]}
---
title: Cutter draws a card as it is launched
question: Does A draw for launching Cutter?
asks: {draws: A}
ruleset: "$name"
A: {hand: [Cutter], deck: [Sloop, 10]}
play:
  - {summon: Cutter}
expect:
  answer: yes
  A: {wind: 3, hand: [Sloop]}
---
title: The duel opens with four cards each
question: Does the second player draw an opening hand too?
asks: {draws: B}
ruleset: "$name"
# Turn 0 stands for the moment before the duel.
turn_number: 0
turn: B
phase: raid
play:
  - {phase: main}
expect:
  answer: yes
  A: {deck: 15}
  B: {deck: 16}
