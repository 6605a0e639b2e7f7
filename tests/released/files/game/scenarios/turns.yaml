title: Scout draws a card when it is summoned
ruleset: "game"
A: {hand: [Scout], deck: [Giant, 10]}
play:
  - {summon: Scout}
expect:
  A: {energy: 2, units: [Scout], hand: [Giant]}
---
title: A card cannot be played without its energy
ruleset: "game"
A: {hand: [Giant]}
play:
  - {summon: Giant}
expect: {verdict: illegal}
---
title: There is no room for a fourth unit
ruleset: "game"
A: {units: [Pikeman, Pikeman, Pikeman], hand: [Scout]}
play:
  - {summon: Scout}
expect: {verdict: illegal}
---
title: Rally in answer does not save a unit that Volley has already targeted
ruleset: "game"
A: {hand: [Volley]}
B: {units: [Pikeman], hand: [Rally]}
play:
  - {activate: Volley, target: Pikeman}
  - {activate: Rally, target: Pikeman}
expect:
  chains: [[Volley, Rally]]
  B: {graveyard: [Rally, Pikeman]}
---
title: One player discards down to five, and the next gains energy and draws
ruleset: "game"
A: {hand: [Giant, 5]}
play:
  - {phase: main, discard: Giant}
expect:
  A: {graveyard: [Giant]}
  B: {energy: 5, deck: 19}
