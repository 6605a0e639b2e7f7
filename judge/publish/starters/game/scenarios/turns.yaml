title: Scout draws a card when it is summoned
question: Does Scout draw a card when it is summoned?
asks: {draws: A, by: Scout}
ruleset: "$name"
A: {hand: [Scout], deck: [Giant, 10]}
play:
  - {summon: Scout}
expect:
  answer: yes
  A: {energy: 2, units: [Scout], hand: [Giant]}
---
title: A card cannot be played without its energy
question: May Giant be summoned with too little energy?
asks: legal
ruleset: "$name"
A: {hand: [Giant]}
play:
  - {summon: Giant}
expect: {answer: no, verdict: illegal}
---
title: There is no room for a fourth unit
question: May a fourth unit be summoned?
asks: legal
ruleset: "$name"
A: {units: [Pikeman, Pikeman, Pikeman], hand: [Scout]}
play:
  - {summon: Scout}
expect: {answer: no, verdict: illegal}
---
title: Rally in answer does not save a unit that Volley has already targeted
question: Does Rally save a Pikeman that Volley has targeted?
asks: {not: {destroyed: Pikeman}}
ruleset: "$name"
A: {hand: [Volley]}
B: {units: [Pikeman], hand: [Rally]}
play:
  - {activate: Volley, target: Pikeman}
  - {activate: Rally, target: Pikeman}
expect:
  answer: no
  chains: [[Volley, Rally]]
  B: {graveyard: [Rally, Pikeman]}
---
title: One player discards down to five, and the next gains energy and draws
question: Must a player with six cards discard at the end of the turn?
asks: {discards: A}
ruleset: "$name"
A: {hand: [Giant, 5]}
play:
  - {phase: main, discard: Giant}
expect:
  answer: yes
  A: {graveyard: [Giant]}
  B: {energy: 5, deck: 19}
