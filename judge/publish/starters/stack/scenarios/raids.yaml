title: A blocker takes the raid in its player's place
question: Is Sloop destroyed if it blocks Galleon?
asks: {destroyed: Sloop}
ruleset: "$name"
phase: raid
A: {ships: [Galleon]}
B: {ships: [Sloop]}
play:
  - {attack: Galleon}
  - {block: Sloop}
expect:
  answer: yes
  A: {ships: [Galleon]}
  B: {life: 15, graveyard: [Sloop]}
---
title: A raid cannot be made on a ship
question: Can Galleon attack Sloop?
asks: {legal: 1}
ruleset: "$name"
phase: raid
A: {ships: [Galleon]}
B: {ships: [Sloop]}
play:
  - {attack: Galleon, target: Sloop}
expect:
  answer: no
  verdict: illegal
---
title: A ship blocks once in a turn
question: Can Fire Hulk block a second raid?
asks: {legal: 4}
ruleset: "$name"
phase: raid
A: {ships: [Sloop, Galleon]}
B: {ships: [Fire Hulk]}
play:
  - {attack: Sloop}
  - {block: Fire Hulk}
  - {attack: Galleon}
  - {block: Fire Hulk}
expect:
  answer: no
  verdict: illegal
  stopped_at: 4
  A: {life: 13}
---
title: Only a small ship can block Cutter
question: Can Galleon block Cutter?
asks: {legal: 2}
ruleset: "$name"
phase: raid
A: {ships: [Cutter]}
B: {ships: [Galleon]}
play:
  - {attack: Cutter}
  - {block: Galleon}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
title: A player's last stand adds a gun
question: Does Sloop take the last 3 life if its own player has 5?
asks: {wins: A}
ruleset: "$name"
phase: raid
A: {life: 5, ships: [Sloop]}
B: {life: 3}
play:
  - {attack: Sloop}
expect:
  answer: yes
  winner: A
