# Starlight: chains.
# The cases are model-labelled from the Starlight rulebook and the project's readings of it. The cards are the
# project's own examples.
id: starlight-27
title: The last link resolves first
question: Does Dispel resolve in time to negate the Shatter that it answers?
asks: {negated: Shatter, by: Dispel}
ruleset: starlight
source: Starlight rulebook, section 6, reading chain-order
A: {hand: [Shatter]}
B: {followers: [Iron Sentinel], hand: [Dispel]}
play:
  - {activate: Shatter, target: Iron Sentinel}
  - {activate: Dispel}
expect:
  answer: yes
  depends_on: [chain-order, instant-turn]
  chains: [[Shatter, Dispel]]
  A: {graveyard: [Shatter]}
  B: {followers: [Iron Sentinel], graveyard: [Dispel]}
---
id: starlight-dispel-alone
title: Dispel cannot start a chain
question: May Dispel be used with nothing to answer?
asks: legal
ruleset: starlight
source: The project's example card Dispel
A: {hand: [Dispel]}
play:
  - {activate: Dispel}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: starlight-dispel-on-dispel
title: The other duelist may answer each link
question: May the turn player negate the Dispel that answered their spell?
asks: {negated: b, by: a}
ruleset: starlight
source: Starlight rulebook, section 6, with a gap filled by interpretation; the project's example card Dispel
A: {hand: [Fire Bolt, {card: Dispel, id: a}]}
B: {hand: [{card: Dispel, id: b}]}
play:
  - {activate: Fire Bolt}
  - {activate: b}
  - {activate: a}
expect:
  answer: yes
  chains: [[Fire Bolt, Dispel, Dispel]]
  B: {life: 3200}
---
id: starlight-dispel-last-link-only
title: A duelist who passes on a link cannot Dispel it later
question: The opponent lets Fire Bolt go by and Surge is chained. Does a Dispel after that negate Fire Bolt?
asks: {negated: Fire Bolt}
ruleset: starlight
source: Starlight rulebook, section 6, with a gap filled by interpretation; the project's example card Dispel
A: {hand: [Fire Bolt, Surge], followers: [Lantern Page]}
B: {hand: [Dispel]}
play:
  - {activate: Fire Bolt}
  - {activate: Surge, target: Lantern Page}
  - {activate: Dispel}
expect:
  answer: no
  chains: [[Fire Bolt, Surge, Dispel]]
  A: {followers: [{card: Lantern Page, spirit: 800}]}
  B: {life: 3200}
---
id: starlight-cost-stays-paid
title: A negated effect's cost stays paid
question: Is a duelist back at 4000 life if the Blood Pact that they paid for is negated?
asks: {life: A, is: 4000}
ruleset: starlight
source: Starlight rulebook, sections 5 and 6; the project's example card Dispel
A: {hand: [Blood Pact]}
B: {hand: [Dispel]}
play:
  - {activate: Blood Pact}
  - {activate: Dispel}
expect:
  answer: no
  A: {life: 3000, spell_deck: 20, graveyard: [Blood Pact]}
---
id: starlight-turn-player-first
title: The turn player acts first in a window
question: Both duelists want to act at an attack declaration. In what order do Surge and Ambush go on the chain?
asks: order
ruleset: starlight
source: Starlight rulebook, section 6, with a gap filled by interpretation
phase: battle
A: {followers: [Dusk Colossus], hand: [Surge]}
B: {spells: [Ambush]}
play:
  - {attack: Dusk Colossus}
  - {activate: Surge, target: Dusk Colossus, at: attack-declaration}
  - {activate: Ambush}
expect:
  value: [Surge, Ambush]
  chains: [[Surge, Ambush]]
  A: {followers: [], graveyard: [Dusk Colossus, Surge]}
  B: {life: 4000}
---
id: starlight-simultaneous-triggers
title: Simultaneous triggers form one chain, the turn player's first
question: Both duelists have a trigger waiting after a chain. In what order do Star Squire and Pain Scribe go on the next one?
asks: {order: 2}
ruleset: starlight
source: Starlight rulebook, section 6, with a gap filled by interpretation
A: {life: 2800, followers: [Star Squire], spells: [{card: Fire Bolt, id: a}]}
B: {followers: [Pain Scribe], spells: [{card: Fire Bolt, id: b}]}
play:
  - {activate: b}
  - {activate: a}
expect:
  value: [Star Squire, Pain Scribe]
  chains: [[Fire Bolt, Fire Bolt], [Star Squire, Pain Scribe]]
  A: {life: 2500}
  B: {life: 3200, spell_deck: 19}
---
id: starlight-trigger-waits
title: A trigger met while a chain resolves waits for a new chain
question: Does the draw of a Dawn Herald summoned by Rekindle join Rekindle's chain?
asks: {chained: Dawn Herald, to: Rekindle}
ruleset: starlight
source: Starlight rulebook, section 6, with a gap filled by interpretation; the project's example card Dawn Herald
A: {hand: [Rekindle], graveyard: [Dawn Herald]}
play:
  - {activate: Rekindle, target: Dawn Herald}
expect:
  answer: no
  chains: [[Rekindle], [Dawn Herald]]
  A: {followers: [Dawn Herald], spell_deck: 19}
---
id: starlight-effect-damage-triggers
title: Effect damage is damage for Pain Scribe
question: Does Pain Scribe draw when Fire Bolt hits its controller?
asks: {draws: B, by: Pain Scribe}
ruleset: starlight
source: Starlight rulebook, section 5; the project's example card Pain Scribe
A: {hand: [Fire Bolt]}
B: {followers: [Pain Scribe]}
play:
  - {activate: Fire Bolt}
expect:
  answer: yes
  chains: [[Fire Bolt], [Pain Scribe]]
  depends_on: []
  B: {life: 3200, spell_deck: 19}
---
id: starlight-target-gone
title: An effect whose target has left does nothing
question: Does Shatter do anything if its target is banished in answer?
asks: {works: Shatter}
ruleset: starlight
source: Starlight rulebook, section 6, with a gap filled by interpretation; the project's example cards Shatter and Exile
A: {hand: [Shatter]}
B: {followers: [Iron Sentinel, Lantern Page], hand: [Exile]}
play:
  - {activate: Shatter, target: Iron Sentinel}
  - {activate: Exile, target: Iron Sentinel}
expect:
  answer: no
  depends_on: [chain-order, instant-turn]
  B: {followers: [Lantern Page], banished: [Iron Sentinel], graveyard: [Exile]}
