# Starlight: how many chains each timing point allows, and the order of the points.
# The cases are model-labelled from the Starlight rulebook and the project's readings of it. The cards are the
# project's own examples.
id: starlight-two-chains-draw-start
title: One chain may follow another as the draw phase starts
question: May a second set spell wait for the first to resolve as the draw phase starts?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 6, as interpreted
phase: discard
B: {spells: [Fire Bolt, Gleaning]}
play:
  - {phase: draw}
  - {activate: Fire Bolt, at: draw-start}
  - resolve
  - {activate: Gleaning, at: draw-start}
expect:
  answer: yes
  chains: [[Fire Bolt], [Gleaning]]
  A: {life: 3200}
  B: {life: 4200}
---
id: starlight-two-chains-draw-during
title: One chain may follow another during the draw phase
question: May a second set spell wait for the first to resolve during the draw phase?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 6, as interpreted
phase: draw
B: {spells: [Fire Bolt, Gleaning]}
play:
  - {activate: Fire Bolt, at: draw-during}
  - resolve
  - {activate: Gleaning, at: draw-during}
expect:
  answer: yes
  chains: [[Fire Bolt], [Gleaning]]
  A: {life: 3200}
  B: {life: 4200}
---
id: starlight-two-chains-draw-end
title: One chain may follow another as the draw phase ends
question: May a second set spell wait for the first to resolve as the draw phase ends?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 6, as interpreted
phase: draw
B: {spells: [Fire Bolt, Gleaning]}
play:
  - {phase: main}
  - {activate: Fire Bolt, at: draw-end}
  - resolve
  - {activate: Gleaning, at: draw-end}
expect:
  answer: yes
  chains: [[Fire Bolt], [Gleaning]]
  A: {life: 3200}
  B: {life: 4200}
---
id: starlight-two-chains-main-start
title: One chain may follow another as the main phase starts
question: May a second set spell wait for the first to resolve as the main phase starts?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 6, as interpreted
phase: draw
B: {spells: [Fire Bolt, Gleaning]}
play:
  - {phase: main}
  - {activate: Fire Bolt, at: main-start}
  - resolve
  - {activate: Gleaning, at: main-start}
expect:
  answer: yes
  chains: [[Fire Bolt], [Gleaning]]
  A: {life: 3200}
  B: {life: 4200}
---
id: starlight-two-chains-main-end
title: One chain may follow another as the main phase ends
question: May a second set spell wait for the first to resolve as the main phase ends?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 6, as interpreted
B: {spells: [Fire Bolt, Gleaning]}
play:
  - {phase: battle}
  - {activate: Fire Bolt, at: main-end}
  - resolve
  - {activate: Gleaning, at: main-end}
expect:
  answer: yes
  chains: [[Fire Bolt], [Gleaning]]
  A: {life: 3200}
  B: {life: 4200}
---
id: starlight-two-chains-battle-start
title: One chain may follow another as the battle phase starts
question: May a second set spell wait for the first to resolve as the battle phase starts?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 6, as interpreted
B: {spells: [Fire Bolt, Gleaning]}
play:
  - {phase: battle}
  - {activate: Fire Bolt, at: battle-start}
  - resolve
  - {activate: Gleaning, at: battle-start}
expect:
  answer: yes
  chains: [[Fire Bolt], [Gleaning]]
  A: {life: 3200}
  B: {life: 4200}
---
id: starlight-two-chains-battle-during
title: One chain may follow another during the battle phase
question: May a second set spell wait for the first to resolve during the battle phase?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 6, as interpreted
phase: battle
B: {spells: [Fire Bolt, Gleaning]}
play:
  - {activate: Fire Bolt, at: battle-during}
  - resolve
  - {activate: Gleaning, at: battle-during}
expect:
  answer: yes
  chains: [[Fire Bolt], [Gleaning]]
  A: {life: 3200}
  B: {life: 4200}
---
id: starlight-two-chains-battle-end
title: One chain may follow another as the battle phase ends
question: May a second set spell wait for the first to resolve as the battle phase ends?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 6, as interpreted
phase: battle
B: {spells: [Fire Bolt, Gleaning]}
play:
  - {phase: discard}
  - {activate: Fire Bolt, at: battle-end}
  - resolve
  - {activate: Gleaning, at: battle-end}
expect:
  answer: yes
  chains: [[Fire Bolt], [Gleaning]]
  A: {life: 3200}
  B: {life: 4200}
---
id: starlight-two-chains-main2-start
title: One chain may follow another as a second main phase starts
question: May a second set spell wait for the first to resolve as a second main phase starts?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 6, as interpreted
readings: {second-main: after-battle}
phase: battle
B: {spells: [Fire Bolt, Gleaning]}
play:
  - {phase: main2}
  - {activate: Fire Bolt, at: main2-start}
  - resolve
  - {activate: Gleaning, at: main2-start}
expect:
  answer: yes
  chains: [[Fire Bolt], [Gleaning]]
  A: {life: 3200}
  B: {life: 4200}
---
id: starlight-two-chains-main2-during
title: One chain may follow another during a second main phase
question: May a second set spell wait for the first to resolve during a second main phase?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 6, as interpreted
readings: {second-main: after-battle}
phase: main2
B: {spells: [Fire Bolt, Gleaning]}
play:
  - {activate: Fire Bolt, at: main2-during}
  - resolve
  - {activate: Gleaning, at: main2-during}
expect:
  answer: yes
  chains: [[Fire Bolt], [Gleaning]]
  A: {life: 3200}
  B: {life: 4200}
---
id: starlight-two-chains-main2-end
title: One chain may follow another as a second main phase ends
question: May a second set spell wait for the first to resolve as a second main phase ends?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 6, as interpreted
readings: {second-main: after-battle}
phase: main2
B: {spells: [Fire Bolt, Gleaning]}
play:
  - {phase: discard}
  - {activate: Fire Bolt, at: main2-end}
  - resolve
  - {activate: Gleaning, at: main2-end}
expect:
  answer: yes
  chains: [[Fire Bolt], [Gleaning]]
  A: {life: 3200}
  B: {life: 4200}
---
id: starlight-two-chains-discard-start
title: One chain may follow another as the discard phase starts
question: May a second set spell wait for the first to resolve as the discard phase starts?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 6, as interpreted
phase: battle
B: {spells: [Fire Bolt, Gleaning]}
play:
  - {phase: discard}
  - {activate: Fire Bolt, at: discard-start}
  - resolve
  - {activate: Gleaning, at: discard-start}
expect:
  answer: yes
  chains: [[Fire Bolt], [Gleaning]]
  A: {life: 3200}
  B: {life: 4200}
---
id: starlight-two-chains-discard-during
title: One chain may follow another during the discard phase
question: May a second set spell wait for the first to resolve during the discard phase?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 6, as interpreted
phase: discard
B: {spells: [Fire Bolt, Gleaning]}
play:
  - {activate: Fire Bolt, at: discard-during}
  - resolve
  - {activate: Gleaning, at: discard-during}
expect:
  answer: yes
  chains: [[Fire Bolt], [Gleaning]]
  A: {life: 3200}
  B: {life: 4200}
---
id: starlight-two-chains-discard-end
title: One chain may follow another as the discard phase ends
question: May a second set spell wait for the first to resolve as the discard phase ends?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 6, as interpreted
phase: discard
B: {spells: [Fire Bolt, Gleaning]}
play:
  - {phase: draw}
  - {activate: Fire Bolt, at: discard-end}
  - resolve
  - {activate: Gleaning, at: discard-end}
expect:
  answer: yes
  chains: [[Fire Bolt], [Gleaning]]
  A: {life: 3200}
  B: {life: 4200}
---
id: starlight-two-chains-attack-target
title: One chain may follow another as an attack's target is chosen
question: May a second set spell wait for the first to resolve as an attack's target is chosen?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 6, as interpreted
phase: battle
A: {followers: [Iron Sentinel]}
B: {followers: [Lantern Page], spells: [Fire Bolt, Gleaning]}
play:
  - {attack: Iron Sentinel, target: Lantern Page}
  - {activate: Fire Bolt, at: attack-target}
  - resolve
  - {activate: Gleaning, at: attack-target}
expect:
  answer: yes
  chains: [[Fire Bolt], [Gleaning]]
  A: {life: 3200}
  B: {life: 4200}
---
id: starlight-two-chains-during-combat
title: One chain may follow another during combat
question: May a second set spell wait for the first to resolve during combat?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 6, as interpreted
phase: battle
A: {followers: [Iron Sentinel]}
B: {followers: [Lantern Page], spells: [Fire Bolt, Gleaning]}
play:
  - {attack: Iron Sentinel, target: Lantern Page}
  - {activate: Fire Bolt, at: during-combat}
  - resolve
  - {activate: Gleaning, at: during-combat}
expect:
  answer: yes
  chains: [[Fire Bolt], [Gleaning]]
  A: {life: 3200}
  B: {life: 4200}
---
id: starlight-two-chains-battle-destruction
title: One chain may follow another as a follower is destroyed by battle
question: May a second set spell wait for the first to resolve as a follower is destroyed by battle?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 6, as interpreted
phase: battle
A: {followers: [Iron Sentinel]}
B: {followers: [Lantern Page], spells: [Fire Bolt, Gleaning]}
play:
  - {attack: Iron Sentinel, target: Lantern Page}
  - {activate: Fire Bolt, at: battle-destruction}
  - resolve
  - {activate: Gleaning, at: battle-destruction}
expect:
  answer: yes
  chains: [[Fire Bolt], [Gleaning]]
  A: {life: 3200}
  B: {life: 4200}
---
id: starlight-two-chains-entering-graveyard
title: One chain may follow another as the loser enters the graveyard
question: May a second set spell wait for the first to resolve as the loser enters the graveyard?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 6, as interpreted
phase: battle
A: {followers: [Iron Sentinel]}
B: {followers: [Lantern Page], spells: [Fire Bolt, Gleaning]}
play:
  - {attack: Iron Sentinel, target: Lantern Page}
  - {activate: Fire Bolt, at: entering-graveyard}
  - resolve
  - {activate: Gleaning, at: entering-graveyard}
expect:
  answer: yes
  chains: [[Fire Bolt], [Gleaning]]
  A: {life: 3200}
  B: {life: 4200}
---
id: starlight-two-chains-after-graveyard
title: One chain may follow another after the loser has entered the graveyard
question: May a second set spell wait for the first to resolve after the loser has entered the graveyard?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 6, as interpreted
phase: battle
A: {followers: [Iron Sentinel]}
B: {followers: [Lantern Page], spells: [Fire Bolt, Gleaning]}
play:
  - {attack: Iron Sentinel, target: Lantern Page}
  - {activate: Fire Bolt, at: after-graveyard}
  - resolve
  - {activate: Gleaning, at: after-graveyard}
expect:
  answer: yes
  chains: [[Fire Bolt], [Gleaning]]
  A: {life: 3200}
  B: {life: 4200}
---
id: starlight-two-chains-summoning
title: One chain may follow another while a follower is being summoned
question: May a second set spell wait for the first to resolve while a follower is being summoned?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 6, as interpreted
A: {follower_deck: [Iron Sentinel, 5]}
B: {spells: [Fire Bolt, Gleaning]}
play:
  - {peek: summon}
  - {activate: Fire Bolt, at: summoning}
  - resolve
  - {activate: Gleaning, at: summoning}
expect:
  answer: yes
  chains: [[Fire Bolt], [Gleaning]]
  A: {life: 3200}
  B: {life: 4200}
---
id: starlight-two-chains-summon-success
title: One chain may follow another as a summon succeeds
question: May a second set spell wait for the first to resolve as a summon succeeds?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 6, as interpreted
A: {follower_deck: [Iron Sentinel, 5]}
B: {spells: [Fire Bolt, Gleaning]}
play:
  - {peek: summon}
  - {activate: Fire Bolt, at: summon-success}
  - resolve
  - {activate: Gleaning, at: summon-success}
expect:
  answer: yes
  chains: [[Fire Bolt], [Gleaning]]
  A: {life: 3200}
  B: {life: 4200}
---
id: starlight-two-chains-after-summon
title: One chain may follow another after a summon
question: May a second set spell wait for the first to resolve after a summon?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 6, as interpreted
A: {follower_deck: [Iron Sentinel, 5]}
B: {spells: [Fire Bolt, Gleaning]}
play:
  - {peek: summon}
  - {activate: Fire Bolt, at: after-summon}
  - resolve
  - {activate: Gleaning, at: after-summon}
expect:
  answer: yes
  chains: [[Fire Bolt], [Gleaning]]
  A: {life: 3200}
  B: {life: 4200}
---
id: starlight-order-draw-end
title: The draw phase ends before the main phase starts
question: May a spell be used as the main phase starts, after one as the draw phase ends?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 6, as interpreted
phase: draw
B: {spells: [Fire Bolt, Gleaning]}
play:
  - {phase: main}
  - {activate: Fire Bolt, at: draw-end}
  - resolve
  - {activate: Gleaning, at: main-start}
expect:
  answer: yes
  chains: [[Fire Bolt], [Gleaning]]
  A: {life: 3200}
  B: {life: 4200}
---
id: starlight-order-main-end
title: The main phase ends before the battle phase starts
question: May a spell be used as the battle phase starts, after one as the main phase ends?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 6, as interpreted
B: {spells: [Fire Bolt, Gleaning]}
play:
  - {phase: battle}
  - {activate: Fire Bolt, at: main-end}
  - resolve
  - {activate: Gleaning, at: battle-start}
expect:
  answer: yes
  chains: [[Fire Bolt], [Gleaning]]
  A: {life: 3200}
  B: {life: 4200}
---
id: starlight-order-main2-end
title: A second main phase ends before the discard phase starts
question: May a spell be used as the discard phase starts, after one as a second main phase ends?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 6, as interpreted
readings: {second-main: after-battle}
phase: main2
B: {spells: [Fire Bolt, Gleaning]}
play:
  - {phase: discard}
  - {activate: Fire Bolt, at: main2-end}
  - resolve
  - {activate: Gleaning, at: discard-start}
expect:
  answer: yes
  chains: [[Fire Bolt], [Gleaning]]
  A: {life: 3200}
  B: {life: 4200}
---
id: starlight-order-discard-end
title: The discard phase ends before the next draw phase starts
question: May a spell be used as the draw phase starts, after one as the discard phase ends?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 6, as interpreted
phase: discard
B: {spells: [Fire Bolt, Gleaning]}
play:
  - {phase: draw}
  - {activate: Fire Bolt, at: discard-end}
  - resolve
  - {activate: Gleaning, at: draw-start}
expect:
  answer: yes
  chains: [[Fire Bolt], [Gleaning]]
  A: {life: 3200}
  B: {life: 4200}
---
id: starlight-order-attack-target
title: The target is chosen before the combat itself
question: May a spell be used during combat, after one as an attack's target is chosen?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 6, as interpreted
phase: battle
A: {followers: [Iron Sentinel]}
B: {followers: [Lantern Page], spells: [Fire Bolt, Gleaning]}
play:
  - {attack: Iron Sentinel, target: Lantern Page}
  - {activate: Fire Bolt, at: attack-target}
  - resolve
  - {activate: Gleaning, at: during-combat}
expect:
  answer: yes
  chains: [[Fire Bolt], [Gleaning]]
  A: {life: 3200}
  B: {life: 4200}
---
id: starlight-at-after-transformation
title: No card is played by choice just after a transformation
question: May a set Fire Bolt be activated as Star Squire has transformed?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 6, as interpreted
note: Silence Field keeps the Squire from starting a chain that Fire Bolt could join.
phase: battle
A: {spells: [{card: Silence Field, position: face-up}]}
B: {life: 2000, followers: [Star Squire], spells: [Fire Bolt]}
play:
  - {activate: Fire Bolt, at: after-transformation}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
