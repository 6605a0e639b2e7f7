# Edison (TCG, April 2010): priority and triggers.
# The cases are model-labelled from the cited public rulings; no human judge has checked them. Where a ruling names a
# card outside the pool, a pool card with the same kind of effect stands in for it.
id: edison-39
title: Dark Armed Dragon uses its effect with priority and Bottomless is chained
question: May Dark Armed Dragon use its effect before Bottomless Trap Hole answers its summon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-armed-dragon.html
phase: main
A: {hand: [Dark Armed Dragon], graveyard: [Kozaky, Summoned Skull, Archfiend Soldier]}
B: {monsters: [Luster Dragon], spells: [Bottomless Trap Hole]}
play:
  - {special_summon: Dark Armed Dragon}
  - {activate: Dark Armed Dragon, cost: Kozaky, target: Luster, at: summon-response}
  - {activate: Bottomless}
expect:
  answer: yes
  verdict: legal
  chains: [[Dark Armed Dragon, Bottomless Trap Hole]]
  A: {monsters: [], banished: [Kozaky, Dark Armed Dragon]}
  B: {monsters: [], graveyard: [Luster, Bottomless]}
---
id: edison-40
title: Goblin Zombie as material takes away priority for Brionac
question: Does Brionac have priority when Goblin Zombie was its material?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/goblin-zombie.html
phase: main
A: {monsters: [Blackwing - Blizzard the Far North, Goblin Zombie], extra: ['Brionac, Dragon of the Ice Barrier'], hand: [Celtic Guardian], deck: [Spirit Reaper, 10]}
B: {monsters: [Luster Dragon]}
play:
  - {special_summon: Brionac, cost: [Blizzard, Goblin Zombie]}
  - {activate: Brionac, cost: Celtic, target: Luster, at: summon-response}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: edison-41
title: Sangan tributed for Caius triggered earlier and is link 1
question: In what order do Sangan and Caius go on the chain when Sangan is tributed for Caius?
asks: order
ruleset: edison
source: https://edisonformat.net/rules/compendium/SEGOC-And-Early-Trigger
phase: main
A: {monsters: [Sangan], hand: [Caius the Shadow Monarch], deck: [Kuriboh, 10]}
B: {monsters: [Luster Dragon]}
play:
  - {summon: Caius, tribute: Sangan}
  - {activate: Caius, target: Luster}
expect:
  value: [Sangan, Caius the Shadow Monarch]
  verdict: legal
  chains: [[Sangan, Caius the Shadow Monarch]]
  A: {hand: [Kuriboh], monsters: [Caius]}
  B: {life: 8000, banished: [Luster]}
---
id: edison-42
title: Dandylion banished during the chain still makes its tokens
question: Does Dandylion make tokens if D.D. Crow banishes it first?
asks: {summoned: Fluff Token, by: Dandylion}
ruleset: edison
source: https://edisonrul.ing/cards/d/dandylion.html
phase: main
A: {spells: [Raigeki Break], hand: [Dandylion]}
B: {monsters: [Luster Dragon], hand: [D.D. Crow]}
play:
  - {activate: Raigeki Break, cost: Dandylion, target: Luster}
  - {activate: D.D. Crow, target: Dandylion}
expect:
  answer: yes
  verdict: legal
  chains: [[Raigeki Break, D.D. Crow], [Dandylion]]
  A: {monsters: [{card: Fluff Token, position: defense}, {card: Fluff Token, position: defense}], banished: [Dandylion]}
  B: {monsters: []}
---
id: edison-44
title: Peten discarded for the hand limit cannot activate
question: May Peten activate when discarded for the hand limit?
asks: legal
ruleset: edison
source: https://www.edisonformat.com/edison-rule-differences.html
phase: main2
A: {hand: [{card: Peten the Dark Clown, id: discarded}, Celtic Guardian, Luster Dragon, Mystical Elf, Summoned Skull, Gene-Warped Warwolf, Kozaky], deck: [Peten the Dark Clown, 10]}
B: {}
play:
  - {phase: draw, discard: [discarded]}
  - {activate: discarded, at: hand-limit}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: edison-51
title: Gorz answers the damage from Caius and sends it back
question: May Gorz answer the damage that Caius deals for banishing its holder's only card?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/caius-the-shadow-monarch.html
phase: main
A: {monsters: [Celtic Guardian], hand: [Caius the Shadow Monarch]}
B: {monsters: [Archfiend Soldier], hand: [Gorz the Emissary of Darkness]}
play:
  - {summon: Caius, tribute: Celtic}
  - {activate: Caius, target: Archfiend Soldier}
  - {activate: Gorz}
expect:
  answer: yes
  verdict: legal
  A: {life: 7000}
  B: {life: 7000, monsters: [Gorz], banished: [Archfiend Soldier]}
---
id: edison-52
title: Torrential Tribute cannot answer a summon made at link 2
question: May Torrential Tribute answer a monster summoned in the middle of a chain?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/torrential-tribute.html
phase: main
A: {hand: [Mystical Space Typhoon], spells: [Call of the Haunted], graveyard: [Gene-Warped Warwolf]}
B: {spells: [Sakuretsu Armor, Torrential Tribute]}
play:
  - {activate: Typhoon, target: Sakuretsu}
  - {activate: Call of the Haunted, target: Warwolf}
  - resolve
  - {activate: Torrential}
expect:
  answer: no
  verdict: illegal
  stopped_at: 4
