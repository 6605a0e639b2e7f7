# Edison (TCG, April 2010): flips.
# The cases are model-labelled from the cited public rulings; no human judge has checked them. Where a ruling names a
# card outside the pool, a pool card with the same kind of effect stands in for it.
id: edison-10
title: Catastor does not trigger against a set monster
question: Does Catastor destroy a set monster by its effect?
asks: {destroyed: Shining Angel, by: Catastor}
ruleset: edison
source: https://edisonrul.ing/cards/a/ally-of-justice-catastor.html
phase: battle
A: {monsters: [Ally of Justice Catastor]}
B: {monsters: [{card: Shining Angel, position: set}], deck: [Honest, 10]}
play:
  - {attack: Catastor, target: Shining Angel}
  - {activate: Shining Angel, choose: Honest}
expect:
  answer: no
  verdict: legal
  chains: [[Shining Angel]]
  A: {monsters: [Catastor]}
  B: {life: 8000, monsters: [Honest], graveyard: [Shining Angel]}
---
id: edison-11
title: Grand Mole returns a set Ryko before it is flipped
question: Does a set Ryko use its flip effect against Grand Mole?
asks: {activates: Ryko}
ruleset: edison
source: https://edisonrul.ing/cards/n/neo-spacian-grand-mole.html
phase: battle
A: {monsters: [Neo-Spacian Grand Mole]}
B: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}
play:
  - {attack: Grand Mole, target: Ryko}
  - {activate: Grand Mole}
expect:
  answer: no
  verdict: legal
  chains: [[Neo-Spacian Grand Mole]]
  A: {hand: [Grand Mole], monsters: []}
  B: {hand: [Ryko], monsters: [], deck: 20}
---
id: edison-12
title: A flip effect still activates after Ehren shuffles the monster away
question: Does Man-Eater Bug's effect happen after Ehren shuffles it into the deck?
asks: {works: Man-Eater Bug}
ruleset: edison
source: https://edisonrul.ing/cards/e/ehren-lightsworn-monk.html
phase: battle
A: {monsters: ['Ehren, Lightsworn Monk']}
B: {monsters: [{card: Man-Eater Bug, position: set}]}
play:
  - {attack: Ehren, target: Man-Eater Bug}
  - {activate: Man-Eater Bug, target: Ehren}
expect:
  answer: yes
  verdict: legal
  chains: [['Ehren, Lightsworn Monk'], [Man-Eater Bug]]
  A: {monsters: [], graveyard: [Ehren]}
  B: {monsters: [], graveyard: [], deck: 21}
---
id: edison-13
title: A flip effect still activates after Red Dragon Archfiend destroys the monster
question: Does Man-Eater Bug's effect happen after Red Dragon Archfiend's effect destroys it?
asks: {works: Man-Eater Bug}
ruleset: edison
source: https://edisonrul.ing/cards/r/red-dragon-archfiend.html
phase: battle
A: {monsters: [Red Dragon Archfiend]}
B: {monsters: [{card: Man-Eater Bug, position: set}, {card: Mystical Elf, position: defense}]}
play:
  - {attack: Red Dragon Archfiend, target: Man-Eater Bug}
  - {activate: Man-Eater Bug, target: Red Dragon Archfiend}
expect:
  answer: yes
  verdict: legal
  chains: [[Red Dragon Archfiend], [Man-Eater Bug]]
  A: {monsters: [], graveyard: [Red Dragon Archfiend]}
  B: {life: 8000, monsters: [], graveyard: [Man-Eater Bug, Mystical Elf]}
---
id: edison-15
title: Airknight draws in a chain of its own, before the flip effect
question: Are Airknight's draw and a flip effect on one chain?
asks: {chained: any}
ruleset: edison
source: https://edisonrul.ing/cards/a/airknight-parshath.html
phase: battle
A: {monsters: [Airknight Parshath], deck: [Celtic Guardian, 10]}
B: {monsters: [{card: Man-Eater Bug, position: set}]}
play:
  - {attack: Airknight, target: Man-Eater Bug}
  - {activate: Man-Eater Bug, target: Airknight}
expect:
  answer: no
  verdict: legal
  chains: [[Airknight Parshath], [Man-Eater Bug]]
  A: {hand: [Celtic], monsters: [], graveyard: [Airknight]}
  B: {life: 6700, graveyard: [Man-Eater Bug]}
---
id: edison-16
title: D.D. Warrior Lady is link 2 to a flip effect
question: In what order do a flip effect and D.D. Warrior Lady go on the chain?
asks: order
ruleset: edison
source: https://edisonrul.ing/cards/d/dd-warrior-lady.html
phase: battle
A: {monsters: [D.D. Warrior Lady]}
B: {monsters: [{card: Man-Eater Bug, position: set}]}
play:
  - {attack: Warrior Lady, target: Man-Eater Bug}
  - {activate: Warrior Lady}
expect:
  value: [Man-Eater Bug, D.D. Warrior Lady]
  verdict: legal
  chains: [[Man-Eater Bug, D.D. Warrior Lady]]
  A: {monsters: [], graveyard: [], banished: [Warrior Lady]}
  B: {monsters: [], graveyard: [], banished: [Man-Eater Bug]}
---
id: edison-18
title: Shura destroyed by Ryko does not trigger
question: May Shura summon after the Ryko it attacked destroys it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-shura-the-blue-flame.html
phase: battle
A: {monsters: [Blackwing - Shura the Blue Flame], deck: [Blackwing - Gale the Whirlwind, 10]}
B: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}
play:
  - {attack: Shura, target: Ryko}
  - {activate: Ryko, target: Shura}
  - {activate: Shura, choose: Gale}
expect:
  answer: no
  verdict: illegal
  stopped_at: 3
---
id: edison-19
title: Snowman Eater destroyed in battle has only the attacker to target
question: Does a Snowman Eater that lost the battle have to target the attacker when no other monster is face-up?
asks: {targeted: Warwolf, by: Snowman Eater}
ruleset: edison
source: https://edisonrul.ing/cards/s/snowman-eater.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [{card: Snowman Eater, position: set}]}
play:
  - {attack: Warwolf, target: Snowman Eater}
expect:
  answer: yes
  verdict: legal
  chains: [[Snowman Eater]]
  A: {life: 8000, monsters: [], graveyard: [Warwolf]}
  B: {monsters: [], graveyard: [Snowman Eater]}
---
id: edison-20
title: Ha Des negates the flip effect of a monster it destroys
question: Does Man-Eater Bug destroy the Ha Des that defeated it?
asks: {destroyed: Ha Des}
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-ruler-ha-des.html
phase: battle
A: {monsters: [Dark Ruler Ha Des]}
B: {monsters: [{card: Man-Eater Bug, position: set}]}
play:
  - {attack: Ha Des, target: Man-Eater Bug}
expect:
  answer: no
  verdict: legal
  A: {monsters: [Ha Des]}
  B: {monsters: [], graveyard: [Man-Eater Bug]}
