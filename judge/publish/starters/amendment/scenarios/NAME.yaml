title: Each player starts with $life life
question: How much life does a player start with?
asks: {life: A}
ruleset: "$name"
expect:
  value: $life
  A: {life: $life}
  B: {life: $life}
---
title: $card deals $damage damage
question: How much damage does $card deal?
asks: {damage: B}
ruleset: "$name"
phase: $phase
A:
  $fighters: [$card]
B: {life: $before}
play:
  - {activate: $card}
expect:
  value: $damage
  B: {life: $after}
---
title: $card works only once in a turn
question: May $card be used twice in a turn?
asks: legal
ruleset: "$name"
phase: $phase
A:
  $fighters: [$card]
B: {life: $before}
play:
  - {activate: $card}
  - resolve
  - {activate: $card}
expect: {answer: no, verdict: illegal, stopped_at: 3}
