# Edison (TCG, April 2010): ATK changers.
# The cases are model-labelled from the cited public rulings; no human judge has checked them. Where a ruling names a
# card outside the pool, a pool card with the same kind of effect stands in for it.
id: edison-01
title: Kalut may wait until damage calculation
question: May Kalut be activated during damage calculation?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-kalut-the-moon-shadow.html
phase: battle
A: {monsters: [Blackwing - Shura the Blue Flame], hand: [Blackwing - Kalut the Moon Shadow]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {attack: Shura, target: Warwolf}
  - {activate: Kalut, at: damage-calculation}
expect:
  answer: yes
  verdict: legal
  chains: [[Blackwing - Kalut the Moon Shadow]]
  A: {life: 8000, monsters: [{card: Shura, atk: 3200}], graveyard: [Kalut]}
  B: {life: 6800, monsters: [], graveyard: [Warwolf]}
---
id: edison-02
title: Honest may be used at the start of the damage step
question: May Honest be activated as the damage step starts?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/h/honest.html
phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [Dunames Dark Witch], hand: [Honest]}
play:
  - {attack: Skull, target: Dunames}
  - {activate: Honest, at: damage-step-start}
expect:
  answer: yes
  verdict: legal
  A: {life: 6200, monsters: []}
  B: {life: 8000, monsters: [{card: Dunames, atk: 4300}], graveyard: [Honest]}
---
id: edison-03
title: Shrink cannot answer an Honest used in damage calculation
question: May Shrink be chained to Honest during damage calculation?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/shrink.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], hand: [Shrink]}
B: {monsters: [Dunames Dark Witch], hand: [Honest]}
play:
  - {attack: Warwolf, target: Dunames}
  - {activate: Honest, at: damage-calculation}
  - {activate: Shrink, target: Dunames, at: damage-calculation}
expect:
  answer: no
  verdict: illegal
  stopped_at: 3
---
id: edison-04
title: Damage calculation has room for one chain only
question: May a second Kalut start a new chain in damage calculation after the first is negated?
asks: legal
ruleset: edison
source: http://ygorulings.blogspot.com/2010/05/honest-numbers.html
phase: battle
A: {monsters: [Blackwing - Shura the Blue Flame], hand: [{card: Blackwing - Kalut the Moon Shadow, id: a1}, {card: Blackwing - Kalut the Moon Shadow, id: a2}]}
B: {monsters: [Blackwing - Blizzard the Far North], hand: [{card: Blackwing - Kalut the Moon Shadow, id: b1}, Celtic Guardian], spells: [Divine Wrath]}
play:
  - {attack: Shura, target: Blizzard}
  - {activate: b1, at: damage-calculation}
  - {activate: a1}
  - {activate: Divine Wrath, cost: Celtic}
  - resolve
  - {activate: a2, at: damage-calculation}
expect:
  answer: no
  verdict: illegal
  stopped_at: 6
---
id: edison-05
title: Before damage calculation a second chain may be started
question: May Shrink start a new chain after Rush Recklessly has resolved before damage calculation?
asks: legal
ruleset: edison
source: http://ygorulings.blogspot.com/2010/05/honest-numbers.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], hand: [Shrink]}
B: {monsters: [Luster Dragon], spells: [Rush Recklessly]}
play:
  - {attack: Warwolf, target: Luster}
  - {activate: Rush Recklessly, target: Luster, at: before-damage-calculation}
  - resolve
  - {activate: Shrink, target: Luster, at: before-damage-calculation}
expect:
  answer: yes
  verdict: legal
  chains: [[Rush Recklessly], [Shrink]]
  A: {life: 8000, monsters: [Warwolf]}
  B: {life: 7650, monsters: []}
---
id: edison-06
title: Shrink halves the original ATK and the Honest gain is kept
question: What is a monster's ATK after Honest and then Shrink?
asks: {atk: Dunames}
ruleset: edison
source: https://edisonrul.ing/cards/h/honest.html
phase: battle
A: {monsters: [Dunames Dark Witch], hand: [Honest]}
B: {monsters: [Summoned Skull], spells: [Shrink]}
play:
  - {attack: Dunames, target: Skull}
  - {activate: Honest, at: before-damage-calculation}
  - resolve
  - {activate: Shrink, target: Dunames, at: before-damage-calculation}
expect:
  value: 3400
  verdict: legal
  A: {life: 8000, monsters: [{card: Dunames, atk: 3400}]}
  B: {life: 7100, monsters: []}
---
id: edison-07
title: Honest cannot pay its cost under Dimensional Fissure
question: May Honest be activated while Dimensional Fissure is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/h/honest.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [{card: Dimensional Fissure, position: face-up}]}
B: {monsters: [Dunames Dark Witch], hand: [Honest]}
play:
  - {attack: Warwolf, target: Dunames}
  - {activate: Honest}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: edison-08
title: Kuriboh is chained to Lily in damage calculation
question: May Kuriboh answer Injection Fairy Lily's effect?
asks: {chained: Kuriboh, to: Lily}
ruleset: edison
source: https://edisonrul.ing/cards/k/kuriboh.html
phase: battle
A: {monsters: [Injection Fairy Lily]}
B: {hand: [Kuriboh]}
play:
  - {attack: Lily}
  - {activate: Lily, at: damage-calculation}
  - {activate: Kuriboh}
expect:
  answer: yes
  verdict: legal
  chains: [[Injection Fairy Lily, Kuriboh]]
  A: {life: 6000}
  B: {life: 8000, graveyard: [Kuriboh]}
---
id: edison-53
title: ATK halved by Gale stays fixed when the Axe is destroyed
question: Does an ATK halved by Gale fall further when the monster loses its equip?
asks: {not: {atk: Warwolf, is: 1500}}
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-gale-the-whirlwind.html
phase: main
A: {monsters: [Blackwing - Gale the Whirlwind], hand: [Axe of Despair, Mystical Space Typhoon]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {activate: Axe of Despair, target: Warwolf}
  - resolve
  - {activate: Gale, target: Warwolf}
  - resolve
  - {activate: Typhoon, target: Axe of Despair}
expect:
  answer: no
  verdict: legal
  B: {monsters: [{card: Warwolf, atk: 1500}]}
  A: {spells: [], graveyard: [Axe of Despair, Typhoon]}
