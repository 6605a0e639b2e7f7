# Yu-Gi-Oh! in every era: positions.
# The cases are model-labelled from the project's statement of the rules that all three eras share.
id: yugioh-change-once
title: A monster changes position once a turn
question: May a monster go to defense position and back in one turn?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on changes of position
A: {monsters: [Celtic Guardian]}
play:
  - {change_position: Celtic Guardian}
  - {change_position: Celtic Guardian}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
  A: {monsters: [{card: Celtic Guardian, position: defense}]}
---
id: yugioh-change-on-arrival
title: A monster keeps its position in the turn it is summoned
question: May a monster be turned to defense position just after its summon?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on changes of position
A: {hand: [Celtic Guardian]}
play:
  - {summon: Celtic Guardian}
  - {change_position: Celtic Guardian}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: yugioh-change-after-attack
title: A monster that attacked keeps its position
question: May an attacker go to defense position in main phase 2?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on changes of position
phase: battle
A: {monsters: [Celtic Guardian]}
play:
  - {attack: Celtic Guardian}
  - {phase: main2}
  - {change_position: Celtic Guardian}
expect:
  answer: no
  verdict: illegal
  stopped_at: 3
---
id: yugioh-flip-summon-and-attack
title: A flip summoned monster may attack
question: May a monster set in an earlier turn be flip summoned and attack?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on flip summons
A: {monsters: [{card: Celtic Guardian, position: set}]}
play:
  - {flip_summon: Celtic Guardian}
  - {phase: battle}
  - {attack: Celtic Guardian}
expect:
  answer: yes
  A: {monsters: [{card: Celtic Guardian, position: attack}]}
  B: {life: 6600}
---
id: yugioh-flip-summon-same-turn
title: A monster cannot be flip summoned in the turn it was set
question: May a monster be set and flip summoned in one turn?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on flip summons
A: {hand: [Celtic Guardian]}
play:
  - {set: Celtic Guardian}
  - {flip_summon: Celtic Guardian}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: darkness-approaches-attacked
title: A monster that Darkness Approaches set in attack position battles with its ATK
question: I set my opponent's Mystical Elf with Darkness Approaches, and attack it with Celtic Guardian. Is it destroyed?
asks: {destroyed: Mystical Elf}
ruleset: [goat, edison, modern]
source: https://edisonrul.ing/cards/d/darkness-approaches.html
A: {hand: [Darkness Approaches, Kuriboh, Jinzo], monsters: [Celtic Guardian]}
B: {monsters: [Mystical Elf]}
play:
  - {activate: Darkness Approaches, target: Mystical Elf}
  - {phase: battle}
  - {attack: Celtic Guardian, target: Mystical Elf}
expect:
  answer: yes
  B: {life: 7400}
  under: {modern: {answer: no, A: {life: 7400}}}
---
id: darkness-approaches-flip-summon
title: A monster that is face-down in attack position can be flip summoned
question: I set my own Man-Eater Bug with Darkness Approaches. Can I flip summon it for its effect?
asks: {destroyed: Summoned Skull}
ruleset: [goat, edison]
source: https://edisonrul.ing/cards/d/darkness-approaches.html
A: {hand: [Darkness Approaches, Kuriboh, Jinzo], monsters: [Man-Eater Bug]}
B: {monsters: [Summoned Skull]}
play:
  - {activate: Darkness Approaches, target: Man-Eater Bug}
  - {flip_summon: Man-Eater Bug}
  - {activate: Man-Eater Bug, target: Summoned Skull}
expect: {answer: yes}
---
id: darkness-approaches-to-defense
title: A monster that is face-down in attack position stays face-down when it is changed to defense
question: Block Attack hits a monster that Darkness Approaches set in attack position. In what position is it then?
asks: {position: Mystical Elf}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Darkness Approaches)
A: {hand: [Darkness Approaches, Kuriboh, Jinzo, Block Attack]}
B: {monsters: [Mystical Elf]}
play:
  - {activate: Darkness Approaches, target: Mystical Elf, cost: [Kuriboh, Jinzo]}
  - {activate: Block Attack, target: Mystical Elf}
expect: {value: set}
