# Edison (TCG, April 2010): card texts.
# The cases are model-labelled from the cited public rulings; no human judge has checked them. Where a ruling names a
# card outside the pool, a pool card with the same kind of effect stands in for it.
id: edison-43
title: A cost may not take the last life points
question: May a player with exactly 800 life points activate Brain Control?
asks: legal
ruleset: edison
source: https://www.edisonformat.com/edison-rule-differences.html
phase: main
A: {life: 800, hand: [Brain Control]}
B: {monsters: [Luster Dragon]}
play:
  - {activate: Brain Control, target: Luster}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: edison-45
title: Ryko targets, so nothing else is destroyed when the target leaves
question: May Ryko destroy another card if its target leaves the field?
asks: {destroyed: any, by: Ryko}
ruleset: edison
source: https://edisonrul.ing/cards/r/ryko-lightsworn-hunter.html
phase: main
A: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}
B: {monsters: [Gene-Warped Warwolf, Luster Dragon], spells: [Compulsory Evacuation Device]}
play:
  - {flip_summon: Ryko}
  - {activate: Ryko, target: Warwolf}
  - {activate: Compulsory, target: Warwolf}
expect:
  answer: no
  verdict: legal
  chains: [['Ryko, Lightsworn Hunter', Compulsory Evacuation Device]]
  A: {monsters: [Ryko], deck: 17}
  B: {monsters: [Luster], hand: [Warwolf]}
---
id: edison-46
title: A monster found by Sangan may use its effect that turn
question: May the Exiled Force that Sangan found use its effect in the same turn?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/sangan.html
phase: battle
A: {monsters: [Sangan], deck: [Exiled Force, 10]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {attack: Sangan, target: Warwolf}
  - {phase: main2}
  - {summon: Exiled Force}
  - {activate: Exiled Force, target: Warwolf}
expect:
  answer: yes
  verdict: legal
  A: {life: 7000, monsters: [], graveyard: [Sangan, Exiled Force]}
  B: {monsters: [], graveyard: [Warwolf]}
---
id: edison-47
title: Goyo Guardian takes a tuner of any attribute
question: May a DARK tuner be material for Goyo Guardian?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/goyo-guardian.html
phase: main
A: {monsters: [Blackwing - Gale the Whirlwind, Giant Soldier of Stone], extra: [Goyo Guardian]}
B: {}
play:
  - {special_summon: Goyo, cost: [Gale, Giant Soldier of Stone]}
expect:
  answer: yes
  verdict: legal
  A: {monsters: [Goyo], graveyard: [Gale, Giant Soldier of Stone]}
---
id: edison-48
title: Brionac may be used twice in a turn and on its own side
question: May Brionac be used a second time, on its controller's own monster?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/brionac-dragon-of-the-ice-barrier.html
phase: main
A: {monsters: ['Brionac, Dragon of the Ice Barrier', Mystical Elf], hand: [Celtic Guardian, Kozaky]}
B: {monsters: [Luster Dragon]}
play:
  - {activate: Brionac, cost: Celtic, target: Luster}
  - resolve
  - {activate: Brionac, cost: Kozaky, target: Mystical Elf}
expect:
  answer: yes
  verdict: legal
  A: {monsters: [Brionac], hand: [Mystical Elf], graveyard: [Celtic, Kozaky]}
  B: {monsters: [], hand: [Luster]}
---
id: edison-49
title: Brain Control takes a synchro monster
question: May Brain Control target a synchro monster?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/brain-control.html
phase: main
A: {hand: [Brain Control]}
B: {monsters: [Goyo Guardian]}
play:
  - {activate: Brain Control, target: Goyo}
expect:
  answer: yes
  verdict: legal
  A: {life: 7200, monsters: [Goyo]}
  B: {monsters: []}
---
id: edison-50
title: Treeborn Frog tries again after Divine Wrath
question: May Treeborn Frog activate again in the standby phase in which it was negated?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/treeborn-frog.html
phase: draw
A: {graveyard: [Treeborn Frog]}
B: {spells: [Divine Wrath], hand: [Celtic Guardian]}
play:
  - {phase: standby}
  - {activate: Treeborn}
  - {activate: Divine Wrath, cost: Celtic}
  - resolve
  - {activate: Treeborn}
expect:
  answer: yes
  verdict: legal
  chains: [[Treeborn Frog, Divine Wrath], [Treeborn Frog]]
  A: {monsters: [Treeborn], graveyard: []}
