title: Each player starts with 4000 life
ruleset: "house"
expect:
  A: {life: 4000}
  B: {life: 4000}
---
title: Signal Archer deals 400 damage
ruleset: "house"
phase: main
A:
  monsters: [Signal Archer]
B: {life: 2000}
play:
  - {activate: Signal Archer}
expect:
  B: {life: 1600}
---
title: Signal Archer works only once in a turn
ruleset: "house"
phase: main
A:
  monsters: [Signal Archer]
B: {life: 2000}
play:
  - {activate: Signal Archer}
  - resolve
  - {activate: Signal Archer}
expect: {verdict: illegal, stopped_at: 3}
