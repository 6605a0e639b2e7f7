# Edison (TCG, April 2010): damage step limits.
# The cases are model-labelled from the cited public rulings; no human judge has checked them. Where a ruling names a
# card outside the pool, a pool card with the same kind of effect stands in for it.
id: edison-09
title: Book of Moon cannot be used in the damage step
question: May Book of Moon be activated as the damage step starts?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/book-of-moon.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [Celtic Guardian], spells: [Book of Moon]}
play:
  - {attack: Warwolf, target: Celtic}
  - {activate: Book of Moon, target: Warwolf, at: damage-step-start}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: edison-26
title: Royal Oppression cannot stop Mystic Tomato
question: May Royal Oppression negate Mystic Tomato's effect?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/mystic-tomato.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [{card: Royal Oppression, position: face-up}]}
B: {monsters: [Mystic Tomato], deck: [Sangan, 10]}
play:
  - {attack: Warwolf, target: Tomato}
  - {activate: Tomato, choose: Sangan}
  - {activate: Royal Oppression}
expect:
  answer: no
  verdict: illegal
  stopped_at: 3
---
id: edison-27
title: Bottomless Trap Hole cannot answer a summon in the damage step
question: May Bottomless Trap Hole answer the monster that Pyramid Turtle summons?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/pyramid-turtle.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [Bottomless Trap Hole]}
B: {monsters: [Pyramid Turtle], deck: [Ryu Kokki, 10]}
play:
  - {attack: Warwolf, target: Turtle}
  - {activate: Turtle, choose: Ryu Kokki}
  - {activate: Bottomless}
expect:
  answer: no
  verdict: illegal
  stopped_at: 3
---
id: edison-28
title: My Body as a Shield cannot be used in the damage step
question: May My Body as a Shield negate a flip effect in the damage step?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/my-body-as-a-shield.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], hand: [My Body as a Shield]}
B: {monsters: [{card: Man-Eater Bug, position: set}]}
play:
  - {attack: Warwolf, target: Man-Eater Bug}
  - {activate: Man-Eater Bug, target: Warwolf}
  - {activate: My Body as a Shield}
expect:
  answer: no
  verdict: illegal
  stopped_at: 3
---
id: edison-29
title: Stardust Dragon negates a Ryko that has targeted, in the damage step
question: May Stardust Dragon negate Ryko in the damage step?
asks: {negated: Ryko, by: Stardust}
ruleset: edison
source: https://edisonrul.ing/cards/s/stardust-dragon.html
phase: battle
A: {monsters: [Stardust Dragon, Gene-Warped Warwolf]}
B: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}
play:
  - {attack: Warwolf, target: Ryko}
  - {activate: Ryko, target: Warwolf}
  - {activate: Stardust}
expect:
  answer: yes
  verdict: legal
  chains: [['Ryko, Lightsworn Hunter', Stardust Dragon]]
  A: {monsters: [Warwolf], graveyard: [Stardust]}
  B: {monsters: [], graveyard: [Ryko], deck: 20}
---
id: edison-30
title: Stardust Dragon destroyed by battle cannot negate Red Dragon Archfiend
question: May a Stardust Dragon that lost the battle still use its effect?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/stardust-dragon.html
phase: battle
A: {monsters: [Red Dragon Archfiend]}
B: {monsters: [{card: Stardust Dragon, position: defense}, {card: Mystical Elf, position: defense}]}
play:
  - {attack: Red Dragon Archfiend, target: Stardust}
  - {activate: Stardust}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: edison-31
title: Doomcaliber Knight destroyed by battle must still negate
question: Does a Doomcaliber Knight that lost the battle negate Airknight's draw?
asks: {negated: Airknight, by: Doomcaliber}
ruleset: edison
source: https://edisonrul.ing/cards/d/doomcaliber-knight.html
phase: battle
A: {monsters: [Airknight Parshath]}
B: {monsters: [{card: Doomcaliber Knight, position: defense}]}
play:
  - {attack: Airknight, target: Doomcaliber}
expect:
  answer: yes
  verdict: legal
  chains: [[Airknight Parshath, Doomcaliber Knight]]
  A: {hand: [], deck: 20, monsters: [], graveyard: [Airknight]}
  B: {life: 7900, monsters: [], graveyard: [Doomcaliber]}
