# The eras compared: priority and triggers.
# The cases are model-labelled from the project's comparison of the three eras, which draws on public Edison rulings,
# the 2009 battle text and today's rules and card scripts. Where 2009 is unsourced, it follows Edison.
id: eras-ignition-priority
title: An ignition effect could answer its own summon, and cannot today
question: May Exiled Force use its effect before the opponent can answer its summon?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: Era comparison, outside the damage step, "Ignition priority"
A: {hand: [Exiled Force]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {summon: Exiled Force}
  - {activate: Exiled Force, target: Gene-Warped Warwolf, at: summon-response}
expect:
  answer: yes
  A: {graveyard: [Exiled Force]}
  B: {graveyard: [Gene-Warped Warwolf]}
  under:
    modern: {answer: no, verdict: illegal, stopped_at: 2}
---
id: eras-ignition-priority-graveyard
title: Only Edison gives priority to an ignition effect in the graveyard
question: May Plaguespreader Zombie use its graveyard effect in answer to another monster's summon?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: Era comparison, outside the damage step, "Ignition priority"
A: {hand: [Celtic Guardian, Mystical Elf], graveyard: [Plaguespreader Zombie]}
play:
  - {summon: Celtic Guardian}
  - {activate: Plaguespreader Zombie, at: summon-response, cost: Mystical Elf}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
  under:
    edison: {answer: yes, A: {monsters: [Celtic Guardian, Plaguespreader Zombie], hand: [], deck: 21}}
---
id: eras-mandatory-before-optional
title: The opponent's mandatory trigger comes before the turn player's optional one
question: Shura destroys Sangan. In what order do they go on the chain?
asks: order
ruleset: [ygo-2009, edison, modern]
source: Era comparison, outside the damage step, "Simultaneous triggers"
phase: battle
A: {monsters: [Blackwing - Shura the Blue Flame], deck: [Blackwing - Gale the Whirlwind, 10]}
B: {monsters: [Sangan], deck: [Kuriboh, 10]}
play:
  - {attack: Blackwing - Shura the Blue Flame, target: Sangan}
  - {activate: Blackwing - Shura the Blue Flame, choose: Blackwing - Gale the Whirlwind}
expect:
  value: [Sangan, Blackwing - Shura the Blue Flame]
  chains: [[Sangan, Blackwing - Shura the Blue Flame]]
  A: {monsters: [Blackwing - Shura the Blue Flame, Blackwing - Gale the Whirlwind]}
  B: {hand: [Kuriboh]}
---
id: eras-earlier-trigger-first
title: Only Edison forces the earlier trigger to be link 1
question: Sangan is tributed for Caius. May its controller make Caius link 1?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: Era comparison, outside the damage step, "Earlier trigger first"
A: {monsters: [Sangan], hand: [Caius the Shadow Monarch], deck: [Kuriboh, 10]}
B: {monsters: [Luster Dragon]}
play:
  - {summon: Caius the Shadow Monarch, tribute: Sangan}
  - {activate: Caius the Shadow Monarch, target: Luster Dragon}
  - {activate: Sangan}
expect:
  answer: yes
  chains: [[Caius the Shadow Monarch, Sangan]]
  A: {hand: [Kuriboh]}
  B: {banished: [Luster Dragon]}
  under:
    edison: {answer: no, verdict: illegal}
---
id: eras-hand-trigger
title: A trigger in the hand follows the turn player's optional trigger
question: Don Zaloog attacks directly. Where does Gorz go on the chain?
asks: order
ruleset: [ygo-2009, edison, modern]
source: Era comparison, outside the damage step, "Triggers in the hand"
phase: battle
A: {monsters: [Don Zaloog]}
B: {hand: [Gorz the Emissary of Darkness]}
play:
  - {attack: Don Zaloog}
  - {activate: Don Zaloog, effect: 2}
  - {activate: Gorz the Emissary of Darkness}
expect:
  value: [Don Zaloog, Gorz the Emissary of Darkness]
  chains: [[Don Zaloog, Gorz the Emissary of Darkness], [Gorz the Emissary of Darkness]]
  B: {life: 6600, deck: 18, monsters: [Gorz the Emissary of Darkness, Emissary of Darkness Token]}
---
id: eras-moved-before-trigger
title: A card moved before its trigger is chained still activated, and does not today
question: Does Dandylion make tokens if D.D. Crow banishes it first?
asks: {summoned: Fluff Token, by: Dandylion}
ruleset: [ygo-2009, edison, modern]
source: Era comparison, outside the damage step, "Card moved on before its trigger is put on the chain"
A: {spells: [Raigeki Break], hand: [Dandylion]}
B: {monsters: [Luster Dragon], hand: [D.D. Crow]}
play:
  - {activate: Raigeki Break, target: Luster Dragon, cost: Dandylion}
  - {activate: D.D. Crow, target: Dandylion}
expect:
  answer: yes
  chains: [[Raigeki Break, D.D. Crow], [Dandylion]]
  A: {monsters: [Fluff Token, Fluff Token], banished: [Dandylion]}
  under:
    modern: {answer: no, chains: [[Raigeki Break, D.D. Crow]], A: {monsters: [], banished: [Dandylion]}}
---
id: eras-missed-timing
title: A tributed Peten misses the timing in every era
question: May Peten activate after being tributed for a summon?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: Era comparison, outside the damage step, "Missing the timing"
A: {monsters: [{card: Peten the Dark Clown, id: tributed}], hand: [Summoned Skull], deck: [Peten the Dark Clown, 10]}
play:
  - {summon: Summoned Skull, tribute: tributed}
  - {activate: tributed}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: eras-timing-kept
title: A Peten destroyed at link 1 keeps the timing in every era
question: May Peten activate after Smashing Ground destroys it?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: Era comparison, outside the damage step, "Missing the timing"
A: {hand: [Smashing Ground]}
B: {monsters: [{card: Peten the Dark Clown, id: destroyed}], deck: [Peten the Dark Clown, 10]}
play:
  - {activate: Smashing Ground}
  - {activate: destroyed}
expect:
  answer: yes
  B: {monsters: [Peten the Dark Clown], banished: [Peten the Dark Clown]}
---
id: eras-summon-at-link-two
title: Bottomless Trap Hole misses a summon made at link 2 in every era
question: May Bottomless Trap Hole answer a monster summoned in the middle of a chain?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: Era comparison, outside the damage step, "Missing the timing"
A: {hand: [Rush Recklessly], monsters: [Celtic Guardian], spells: [Call of the Haunted], graveyard: [Gene-Warped Warwolf]}
B: {spells: [Bottomless Trap Hole]}
play:
  - {activate: Rush Recklessly, target: Celtic Guardian}
  - {activate: Call of the Haunted, target: Gene-Warped Warwolf}
  - resolve
  - {activate: Bottomless Trap Hole}
expect:
  answer: no
  verdict: illegal
  stopped_at: 4
