# Edison: cards that banish in place of the graveyard, and the costs they forbid.
# The cases are model-labelled from the cited public rulings. Where a ruling names a card outside the pool,
# a pool card with the same kind of effect stands in for it.
id: edison-banisher-of-the-light-1
title: Kuriboh may be discarded under Banisher of the Light
question: Does Kuriboh work when it would be banished?
asks: {works: Kuriboh}
ruleset: edison
source: https://edisonrul.ing/cards/b/banisher-of-the-light.html
phase: battle
A: {monsters: [Gene-Warped Warwolf, Banisher of the Light]}
B: {hand: [Kuriboh]}
play:
  - {attack: Gene-Warped Warwolf}
  - {activate: Kuriboh, at: damage-calculation}
expect:
  answer: yes
  verdict: legal
  B: {life: 8000, graveyard: [], banished: [Kuriboh]}
---
id: edison-banisher-of-the-light-2
title: Monsters destroyed with Banisher of the Light reach the graveyard
question: Are monsters banished when they are destroyed together with Banisher of the Light?
asks: {banished: any, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/b/banisher-of-the-light.html
phase: battle
A: {monsters: [Gene-Warped Warwolf, Banisher of the Light]}
B: {spells: [Mirror Force]}
play:
  - {attack: Gene-Warped Warwolf}
  - {activate: Mirror Force}
expect:
  answer: no
  verdict: legal
  A: {graveyard: [Gene-Warped Warwolf, Banisher of the Light], banished: []}
---
id: edison-banisher-of-the-radiance-1
title: Banisher of the Radiance itself goes to the graveyard
question: Does Banisher of the Radiance banish itself when it is destroyed?
asks: {banished: Banisher of the Radiance}
ruleset: edison
source: https://edisonrul.ing/cards/b/banisher-of-the-radiance.html
A: {hand: [Smashing Ground]}
B: {monsters: [Banisher of the Radiance]}
play:
  - {activate: Smashing Ground}
expect:
  answer: no
  verdict: legal
  B: {graveyard: [Banisher of the Radiance], banished: []}
---
id: edison-banisher-of-the-radiance-2
title: Kalut cannot pay its cost under Banisher of the Radiance
question: May I use Kalut against Banisher of the Radiance?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/banisher-of-the-radiance.html
phase: battle
A: {monsters: [Blackwing - Gale the Whirlwind], hand: [Blackwing - Kalut the Moon Shadow]}
B: {monsters: [Banisher of the Radiance]}
play:
  - {attack: Blackwing - Gale the Whirlwind, target: Banisher of the Radiance}
  - {activate: Blackwing - Kalut the Moon Shadow}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: edison-dimensional-fissure-1
title: Card Trooper cannot pay its cost under Dimensional Fissure
question: May Card Trooper mill under Dimensional Fissure if the top card is a spell?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/dimensional-fissure.html
A: {monsters: [Card Trooper], deck: [Shrink, 10]}
B: {spells: [{card: Dimensional Fissure, position: face-up}]}
play:
  - {activate: Card Trooper, choose: 1}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: edison-dimensional-fissure-2
title: Ryko mills under Dimensional Fissure, and only monsters are banished
question: What happens to the cards that Ryko mills under Dimensional Fissure?
asks: outcome
ruleset: edison
source: https://edisonrul.ing/cards/d/dimensional-fissure.html
A: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}], deck: [Celtic Guardian, Shrink, Mystical Elf, 10]}
B: {monsters: [Gene-Warped Warwolf], spells: [{card: Dimensional Fissure, position: face-up}]}
play:
  - {flip_summon: 'Ryko, Lightsworn Hunter'}
  - {activate: 'Ryko, Lightsworn Hunter', target: Gene-Warped Warwolf}
expect:
  verdict: legal
  A: {graveyard: [Shrink], banished: [Celtic Guardian, Mystical Elf]}
  B: {banished: [Gene-Warped Warwolf]}
---
id: edison-sangan-4
title: Sangan does not trigger under Dimensional Fissure
question: Does Sangan search when it is banished in place of going to the graveyard?
asks: {to-hand: any, by: Sangan}
ruleset: edison
source: https://edisonrul.ing/cards/s/sangan.html
A: {hand: [Smashing Ground], spells: [{card: Dimensional Fissure, position: face-up}]}
B: {monsters: [Sangan], deck: [Kuriboh, 10]}
play:
  - {activate: Smashing Ground}
expect:
  answer: no
  verdict: legal
  chains: [[Smashing Ground]]
  B: {hand: [], banished: [Sangan]}
---
id: edison-dd-crow-2
title: D.D. Crow cannot pay its cost under Dimensional Fissure
question: May I discard D.D. Crow while Dimensional Fissure applies?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/dd-crow.html
A: {hand: [D.D. Crow]}
B: {graveyard: [Gene-Warped Warwolf], spells: [{card: Dimensional Fissure, position: face-up}]}
play:
  - {activate: D.D. Crow, target: Gene-Warped Warwolf}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: edison-herald-of-orange-light-2
title: Herald of Orange Light cannot pay its cost under Macro Cosmos
question: May I use Herald of Orange Light while Macro Cosmos applies?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/h/herald-of-orange-light.html
A: {monsters: [Blackwing - Gale the Whirlwind], spells: [{card: Macro Cosmos, position: face-up}]}
B: {monsters: [Gene-Warped Warwolf], hand: [Herald of Orange Light, Dunames Dark Witch]}
play:
  - {activate: Blackwing - Gale the Whirlwind, target: Gene-Warped Warwolf}
  - {activate: Herald of Orange Light, cost: Dunames Dark Witch}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: edison-brionac-dragon-of-the-ice-barrier-1
title: Brionac cannot pay its cost under Macro Cosmos
question: May Brionac discard while Macro Cosmos applies?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/brionac-dragon-of-the-ice-barrier.html
A: {monsters: ['Brionac, Dragon of the Ice Barrier'], hand: [Kozaky]}
B: {spells: [{card: Macro Cosmos, position: face-up}]}
play:
  - {activate: 'Brionac, Dragon of the Ice Barrier', cost: Kozaky, target: Macro Cosmos}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: edison-phoenix-wing-wind-blast-3
title: Wind Blast may discard under Macro Cosmos
question: May I pay for Phoenix Wing Wind Blast while Macro Cosmos applies?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/phoenix-wing-wind-blast.html
A: {hand: [Kozaky], spells: [Phoenix Wing Wind Blast]}
B: {monsters: [Gene-Warped Warwolf], spells: [{card: Macro Cosmos, position: face-up}]}
play:
  - {activate: Phoenix Wing Wind Blast, cost: Kozaky, target: Gene-Warped Warwolf}
expect:
  answer: yes
  verdict: legal
  A: {graveyard: [], banished: [Kozaky, Phoenix Wing Wind Blast]}
  B: {monsters: [], deck: 21}
---
id: edison-macro-cosmos-2
title: The tribute for Jinzo is banished by Macro Cosmos
question: Does Jinzo negate Macro Cosmos in time to save its own tribute?
asks: {to-graveyard: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/m/macro-cosmos.html
A: {monsters: [Celtic Guardian], hand: [Jinzo]}
B: {spells: [{card: Macro Cosmos, position: face-up}]}
play:
  - {summon: Jinzo, tribute: Celtic Guardian}
expect:
  answer: no
  verdict: legal
  A: {monsters: [Jinzo], graveyard: [], banished: [Celtic Guardian]}
---
id: edison-kycoo-the-ghost-destroyer-3
title: Kycoo forbids Necro Gardna's cost
question: May I banish Necro Gardna while my opponent controls Kycoo?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/k/kycoo-the-ghost-destroyer.html
phase: battle
A: {monsters: [Kycoo the Ghost Destroyer]}
B: {graveyard: [Necro Gardna]}
play:
  - {attack: Kycoo the Ghost Destroyer}
  - {activate: Necro Gardna}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: edison-banisher-banishes-while-beaten
title: Banisher of the Light goes on banishing after it has lost the battle
question: Don Zaloog beats an attack position Banisher of the Light and makes my opponent discard. Is that card banished?
asks: {banished: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/b/banisher-of-the-light.html
phase: battle
A: {monsters: [Don Zaloog]}
B: {monsters: [Banisher of the Light], hand: [Celtic Guardian]}
play:
  - {attack: Don Zaloog, target: Banisher of the Light}
  - {activate: Don Zaloog, effect: discard}
expect:
  answer: yes
  B: {banished: [Celtic Guardian], graveyard: [Banisher of the Light]}
