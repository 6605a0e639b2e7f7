id: ryko
title: Ryko destroys Shura before Shura can trigger
question: Does Shura get its effect when Ryko destroys it?
ruleset: [ygo-2009, edison, modern]
phase: battle
A:
  monsters: [Blackwing - Shura the Blue Flame]
  deck: [Blackwing - Gale the Whirlwind, 10]
B:
  monsters: [{card: "Ryko, Lightsworn Hunter", position: set}]
play:
  - {attack: Shura, target: Ryko}
  - {activate: Ryko, target: Shura}
---
id: tie
title: A tie at 0 ATK
ruleset: [edison, modern]
phase: battle
A: {monsters: [{card: Left Dummy, atk: 0}]}
B: {monsters: [{card: Right Dummy, atk: 0}]}
play:
  - {attack: Left Dummy, target: Right Dummy}
---
id: hostile
title: 'Zanzibar <script>alert(1)</script> {{ 7*7 }} "a" | **b** [c](d)'
note: 'Note <img src=x onerror=alert(2)> {{ 7*7 }} "a" | `b` _c_'
ruleset: edison
phase: battle
A: {monsters: [{card: &card '<script>alert(3)</script> {{ 7*7 }} "a" | *b*', atk: 1000}]}
play:
  - {attack: *card}
