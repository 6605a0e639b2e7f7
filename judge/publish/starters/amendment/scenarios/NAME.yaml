title: Each player starts with $life life
ruleset: "$name"
expect:
  A: {life: $life}
  B: {life: $life}
---
title: $card deals $damage damage
ruleset: "$name"
phase: $phase
A:
  $fighters: [$card]
B: {life: $before}
play:
  - {activate: $card}
expect:
  B: {life: $after}
---
title: $card works only once in a turn
ruleset: "$name"
phase: $phase
A:
  $fighters: [$card]
B: {life: $before}
play:
  - {activate: $card}
  - resolve
  - {activate: $card}
expect: {verdict: illegal, stopped_at: 3}
