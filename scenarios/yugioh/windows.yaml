# Yu-Gi-Oh! in every era: where chains may be started, and how many.
# The cases are model-labelled from the project's statement of the rules that all three eras share.
id: yugioh-two-chains-draw-phase
title: One chain may follow another in the draw phase
question: May the opponent use two traps, one after the other, in the draw phase?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on fast effects
phase: draw
B: {spells: [Jar of Greed, Legacy of Yata-Garasu]}
play:
  - {activate: Jar of Greed, at: draw-phase}
  - resolve
  - {activate: Legacy of Yata-Garasu, at: draw-phase}
expect:
  answer: yes
  chains: [[Jar of Greed], [Legacy of Yata-Garasu]]
  B: {deck: 18, spells: []}
---
id: yugioh-two-chains-standby-phase
title: One chain may follow another in the standby phase
question: May the opponent use two traps, one after the other, in the standby phase?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on fast effects
phase: standby
B: {spells: [Jar of Greed, Legacy of Yata-Garasu]}
play:
  - {activate: Jar of Greed, at: standby-phase}
  - resolve
  - {activate: Legacy of Yata-Garasu, at: standby-phase}
expect:
  answer: yes
  chains: [[Jar of Greed], [Legacy of Yata-Garasu]]
  B: {deck: 18, spells: []}
---
id: yugioh-two-chains-main-phase
title: One chain may follow another in main phase 1
question: May the opponent use two traps, one after the other, in main phase 1?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on fast effects
phase: main
B: {spells: [Jar of Greed, Legacy of Yata-Garasu]}
play:
  - {activate: Jar of Greed, at: main-phase}
  - resolve
  - {activate: Legacy of Yata-Garasu, at: main-phase}
expect:
  answer: yes
  chains: [[Jar of Greed], [Legacy of Yata-Garasu]]
  B: {deck: 18, spells: []}
---
id: yugioh-two-chains-battle-phase
title: One chain may follow another in the battle phase
question: May the opponent use two traps, one after the other, in the battle phase?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on fast effects
phase: battle
B: {spells: [Jar of Greed, Legacy of Yata-Garasu]}
play:
  - {activate: Jar of Greed, at: battle-phase}
  - resolve
  - {activate: Legacy of Yata-Garasu, at: battle-phase}
expect:
  answer: yes
  chains: [[Jar of Greed], [Legacy of Yata-Garasu]]
  B: {deck: 18, spells: []}
---
id: yugioh-two-chains-end-step
title: One chain may follow another in the end step of the battle phase
question: May the opponent use two traps, one after the other, in the end step of the battle phase?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on fast effects
phase: battle
B: {spells: [Jar of Greed, Legacy of Yata-Garasu]}
play:
  - {phase: main2}
  - {activate: Jar of Greed, at: end-step}
  - resolve
  - {activate: Legacy of Yata-Garasu, at: end-step}
expect:
  answer: yes
  chains: [[Jar of Greed], [Legacy of Yata-Garasu]]
  B: {deck: 18, spells: []}
---
id: yugioh-two-chains-main-phase-2
title: One chain may follow another in main phase 2
question: May the opponent use two traps, one after the other, in main phase 2?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on fast effects
phase: main2
B: {spells: [Jar of Greed, Legacy of Yata-Garasu]}
play:
  - {activate: Jar of Greed, at: main-phase-2}
  - resolve
  - {activate: Legacy of Yata-Garasu, at: main-phase-2}
expect:
  answer: yes
  chains: [[Jar of Greed], [Legacy of Yata-Garasu]]
  B: {deck: 18, spells: []}
---
id: yugioh-two-chains-end-phase
title: One chain may follow another in the end phase
question: May the opponent use two traps, one after the other, in the end phase?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on fast effects
phase: end
B: {spells: [Jar of Greed, Legacy of Yata-Garasu]}
play:
  - {activate: Jar of Greed, at: end-phase}
  - resolve
  - {activate: Legacy of Yata-Garasu, at: end-phase}
expect:
  answer: yes
  chains: [[Jar of Greed], [Legacy of Yata-Garasu]]
  B: {deck: 18, spells: []}
---
id: yugioh-two-chains-battle-step
title: One chain may follow another while an attack is under way
question: May two traps be used in separate chains before the damage step?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on the battle step
phase: battle
A: {monsters: [Celtic Guardian]}
B: {spells: [Jar of Greed, Waboku]}
play:
  - {attack: Celtic Guardian}
  - {activate: Jar of Greed, at: battle-step}
  - resolve
  - {activate: Waboku, at: battle-step}
expect:
  answer: yes
  chains: [[Jar of Greed], [Waboku]]
  B: {life: 8000, deck: 19}
---
id: yugioh-no-chain-turn-start
title: No chain can be started by choice before the turn's draw
question: May Jar of Greed be activated before the turn's draw?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on the order of the turn
phase: end
A: {spells: [Jar of Greed]}
play:
  - {phase: draw}
  - {activate: Jar of Greed, at: turn-start}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: yugioh-no-chain-hand-limit
title: No chain can be started by choice once the end phase has reached the hand limit
question: May Jar of Greed be activated once the end phase has reached the hand limit?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on the order of the turn
phase: end
A: {spells: [Jar of Greed]}
play:
  - {phase: draw}
  - {activate: Jar of Greed, at: hand-limit}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: yugioh-no-chain-turn-end
title: No chain can be started by choice after the hand limit
question: May Jar of Greed be activated after the hand limit?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on the order of the turn
phase: end
A: {spells: [Jar of Greed]}
play:
  - {phase: draw}
  - {activate: Jar of Greed, at: turn-end}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: yugioh-no-chain-attacker-selection
title: No chain can be started between choosing an attacker and declaring its attack
question: May Threatening Roar be used once the attacker is chosen, before the declaration?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on declaring an attack
phase: battle
A: {monsters: [Celtic Guardian]}
B: {spells: [Threatening Roar]}
play:
  - {attack: Celtic Guardian}
  - {activate: Threatening Roar, at: attacker-selection}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: yugioh-no-chain-replay
title: No chain can be started while the target of a replay is picked
question: May a trap be activated in the replay itself?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on replays
phase: battle
A: {monsters: [Celtic Guardian]}
B: {spells: [Scapegoat, Jar of Greed]}
play:
  - {attack: Celtic Guardian}
  - {activate: Scapegoat}
  - resolve
  - {attack: Celtic Guardian, target: Sheep Token}
  - {activate: Jar of Greed, at: replay}
expect:
  answer: no
  verdict: illegal
  stopped_at: 5
---
id: yugioh-summon-negation-only-negation
title: Only a card that answers the summon can start a chain before it succeeds
question: May Jar of Greed be activated while a monster would be summoned?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on negating a summon
A: {hand: [Celtic Guardian]}
B: {spells: [Jar of Greed]}
play:
  - {summon: Celtic Guardian}
  - {activate: Jar of Greed, at: summon-negation}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: yugioh-summon-negation-one-chain
title: A summon whose negation was itself negated cannot be negated in a second chain
question: May a second Solemn Judgment follow once Seven Tools has stopped the first?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on negating a summon
A: {hand: [Celtic Guardian], spells: [Seven Tools of the Bandit]}
B: {spells: [{card: Solemn Judgment, id: first}, {card: Solemn Judgment, id: second}]}
play:
  - {summon: Celtic Guardian}
  - {activate: first}
  - {activate: Seven Tools}
  - resolve
  - {activate: second}
expect:
  answer: no
  verdict: illegal
  stopped_at: 5
  A: {monsters: [Celtic Guardian]}
---
id: yugioh-summon-response-one-chain
title: A summon is answered by one chain only
question: May Bottomless Trap Hole wait until Jar of Greed has resolved?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on answering a summon
A: {hand: [Luster Dragon]}
B: {spells: [Jar of Greed, Bottomless Trap Hole]}
play:
  - {summon: Luster Dragon}
  - {activate: Jar of Greed, at: summon-response}
  - resolve
  - {activate: Bottomless}
expect:
  answer: no
  verdict: illegal
  stopped_at: 4
  A: {monsters: [Luster Dragon]}
---
id: yugioh-speed-three-not-answered
title: A normal trap cannot be chained to a counter trap
question: May Jar of Greed be chained to Magic Jammer?
asks: {chained: Jar of Greed, to: Magic Jammer}
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on spell speed
A: {hand: [Upstart Goblin], spells: [Jar of Greed]}
B: {hand: [Mystical Elf], spells: [Magic Jammer]}
play:
  - {activate: Upstart Goblin}
  - {activate: Magic Jammer, cost: Mystical Elf}
  - {activate: Jar of Greed}
expect:
  answer: no
  chains: [[Upstart Goblin, Magic Jammer], [Jar of Greed]]
  A: {deck: 19}
  B: {life: 8000}
---
id: yugioh-speed-three-over-summon
title: Torrential Tribute cannot be chained to a counter trap, and so misses the summon
question: May Torrential Tribute follow Divine Wrath in the chain that answers a summon?
asks: {chained: Torrential Tribute, to: Divine Wrath}
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on spell speed
A: {hand: [Breaker the Magical Warrior]}
B: {hand: [Mystical Elf], spells: [Divine Wrath, Torrential Tribute]}
play:
  - {summon: Breaker}
  - {activate: Breaker}
  - {activate: Divine Wrath, cost: Mystical Elf}
  - {activate: Torrential Tribute, at: summon-response}
expect:
  answer: no
  verdict: illegal
  stopped_at: 4
---
id: yugioh-answer-needs-fitting-link
title: Magic Jammer cannot answer a trap
question: May Magic Jammer be chained to Jar of Greed?
asks: {chained: Magic Jammer, to: Jar of Greed}
ruleset: [ygo-2009, edison, modern]
source: The rules that all eras share, on answering an activation
A: {spells: [Jar of Greed]}
B: {hand: [Mystical Elf], spells: [Magic Jammer]}
play:
  - {activate: Jar of Greed}
  - {activate: Magic Jammer, cost: Mystical Elf}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
