# Starlight: timing points of phases.
# The cases are model-labelled from the Starlight rulebook and the project's readings of it. The cards are the
# project's own examples.
id: starlight-at-draw-start
title: A set spell can be activated as the draw phase starts
question: May a set Fire Bolt be activated as the draw phase starts?
asks: legal
ruleset: starlight
source: Starlight rulebook, sections 4 and 6, as interpreted
turn: B
phase: discard
A: {spells: [Fire Bolt]}
play:
  - {phase: draw}
  - {activate: Fire Bolt, at: draw-start}
expect:
  answer: yes
  chains: [[Fire Bolt]]
  B: {life: 3200}
---
id: starlight-hand-at-draw-start
title: An ordinary spell cannot leave the hand as the draw phase starts
question: May the turn player use Fire Bolt from the hand as the draw phase starts?
asks: legal
ruleset: starlight
source: Starlight rulebook, sections 4 and 6, as interpreted
turn: B
phase: discard
A: {hand: [Fire Bolt]}
play:
  - {phase: draw}
  - {activate: Fire Bolt, at: draw-start}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: starlight-at-draw-during
title: A set spell can be activated during the draw phase
question: May a set Fire Bolt be activated during the draw phase?
asks: legal
ruleset: starlight
source: Starlight rulebook, sections 4 and 6, as interpreted
phase: draw
A: {spells: [Fire Bolt]}
play:
  - {activate: Fire Bolt, at: draw-during}
expect:
  answer: yes
  chains: [[Fire Bolt]]
  B: {life: 3200}
---
id: starlight-hand-at-draw-during
title: An ordinary spell cannot leave the hand during the draw phase
question: May the turn player use Fire Bolt from the hand during the draw phase?
asks: legal
ruleset: starlight
source: Starlight rulebook, sections 4 and 6, as interpreted
phase: draw
A: {hand: [Fire Bolt]}
play:
  - {activate: Fire Bolt, at: draw-during}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: starlight-at-draw-end
title: A set spell can be activated as the draw phase ends
question: May a set Fire Bolt be activated as the draw phase ends?
asks: legal
ruleset: starlight
source: Starlight rulebook, sections 4 and 6, as interpreted
phase: draw
A: {spells: [Fire Bolt]}
play:
  - {phase: main}
  - {activate: Fire Bolt, at: draw-end}
expect:
  answer: yes
  chains: [[Fire Bolt]]
  B: {life: 3200}
---
id: starlight-hand-at-draw-end
title: An ordinary spell cannot leave the hand as the draw phase ends
question: May the turn player use Fire Bolt from the hand as the draw phase ends?
asks: legal
ruleset: starlight
source: Starlight rulebook, sections 4 and 6, as interpreted
phase: draw
A: {hand: [Fire Bolt]}
play:
  - {phase: main}
  - {activate: Fire Bolt, at: draw-end}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: starlight-at-main-start
title: A set spell can be activated as the main phase starts
question: May a set Fire Bolt be activated as the main phase starts?
asks: legal
ruleset: starlight
source: Starlight rulebook, sections 4 and 6, as interpreted
phase: draw
A: {spells: [Fire Bolt]}
play:
  - {phase: main}
  - {activate: Fire Bolt, at: main-start}
expect:
  answer: yes
  chains: [[Fire Bolt]]
  B: {life: 3200}
---
id: starlight-hand-at-main-start
title: An ordinary spell cannot leave the hand as the main phase starts
question: May the turn player use Fire Bolt from the hand as the main phase starts?
asks: legal
ruleset: starlight
source: Starlight rulebook, sections 4 and 6, as interpreted
phase: draw
A: {hand: [Fire Bolt]}
play:
  - {phase: main}
  - {activate: Fire Bolt, at: main-start}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: starlight-at-main-during
title: A set spell can be activated during the main phase
question: May a set Fire Bolt be activated during the main phase?
asks: legal
ruleset: starlight
source: Starlight rulebook, sections 4 and 6, as interpreted
A: {spells: [Fire Bolt]}
play:
  - {activate: Fire Bolt, at: main-during}
expect:
  answer: yes
  chains: [[Fire Bolt]]
  B: {life: 3200}
---
id: starlight-hand-at-main-during
title: An ordinary spell leaves the hand during the main phase
question: May the turn player use Fire Bolt from the hand during the main phase?
asks: legal
ruleset: starlight
source: Starlight rulebook, sections 4 and 6, as interpreted
A: {hand: [Fire Bolt]}
play:
  - {activate: Fire Bolt, at: main-during}
expect:
  answer: yes
  depends_on: []
  A: {graveyard: [Fire Bolt]}
  B: {life: 3200}
---
id: starlight-at-main-end
title: A set spell can be activated as the main phase ends
question: May a set Fire Bolt be activated as the main phase ends?
asks: legal
ruleset: starlight
source: Starlight rulebook, sections 4 and 6, as interpreted
A: {spells: [Fire Bolt]}
play:
  - {phase: battle}
  - {activate: Fire Bolt, at: main-end}
expect:
  answer: yes
  chains: [[Fire Bolt]]
  B: {life: 3200}
---
id: starlight-hand-at-main-end
title: An ordinary spell cannot leave the hand as the main phase ends
question: May the turn player use Fire Bolt from the hand as the main phase ends?
asks: legal
ruleset: starlight
source: Starlight rulebook, sections 4 and 6, as interpreted
A: {hand: [Fire Bolt]}
play:
  - {phase: battle}
  - {activate: Fire Bolt, at: main-end}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: starlight-at-battle-start
title: A set spell can be activated as the battle phase starts
question: May a set Fire Bolt be activated as the battle phase starts?
asks: legal
ruleset: starlight
source: Starlight rulebook, sections 4 and 6, as interpreted
A: {spells: [Fire Bolt]}
play:
  - {phase: battle}
  - {activate: Fire Bolt, at: battle-start}
expect:
  answer: yes
  chains: [[Fire Bolt]]
  B: {life: 3200}
---
id: starlight-hand-at-battle-start
title: An ordinary spell cannot leave the hand as the battle phase starts
question: May the turn player use Fire Bolt from the hand as the battle phase starts?
asks: legal
ruleset: starlight
source: Starlight rulebook, sections 4 and 6, as interpreted
A: {hand: [Fire Bolt]}
play:
  - {phase: battle}
  - {activate: Fire Bolt, at: battle-start}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: starlight-at-battle-during
title: A set spell can be activated during the battle phase
question: May a set Fire Bolt be activated during the battle phase?
asks: legal
ruleset: starlight
source: Starlight rulebook, sections 4 and 6, as interpreted
phase: battle
A: {spells: [Fire Bolt]}
play:
  - {activate: Fire Bolt, at: battle-during}
expect:
  answer: yes
  chains: [[Fire Bolt]]
  B: {life: 3200}
---
id: starlight-hand-at-battle-during
title: An ordinary spell cannot leave the hand during the battle phase
question: May the turn player use Fire Bolt from the hand during the battle phase?
asks: legal
ruleset: starlight
source: Starlight rulebook, sections 4 and 6, as interpreted
phase: battle
A: {hand: [Fire Bolt]}
play:
  - {activate: Fire Bolt, at: battle-during}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: starlight-at-battle-end
title: A set spell can be activated as the battle phase ends
question: May a set Fire Bolt be activated as the battle phase ends?
asks: legal
ruleset: starlight
source: Starlight rulebook, sections 4 and 6, as interpreted
phase: battle
A: {spells: [Fire Bolt]}
play:
  - {phase: discard}
  - {activate: Fire Bolt, at: battle-end}
expect:
  answer: yes
  chains: [[Fire Bolt]]
  B: {life: 3200}
---
id: starlight-hand-at-battle-end
title: An ordinary spell cannot leave the hand as the battle phase ends
question: May the turn player use Fire Bolt from the hand as the battle phase ends?
asks: legal
ruleset: starlight
source: Starlight rulebook, sections 4 and 6, as interpreted
phase: battle
A: {hand: [Fire Bolt]}
play:
  - {phase: discard}
  - {activate: Fire Bolt, at: battle-end}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: starlight-at-discard-start
title: A set spell can be activated as the discard phase starts
question: May a set Fire Bolt be activated as the discard phase starts?
asks: legal
ruleset: starlight
source: Starlight rulebook, sections 4 and 6, as interpreted
phase: battle
A: {spells: [Fire Bolt]}
play:
  - {phase: discard}
  - {activate: Fire Bolt, at: discard-start}
expect:
  answer: yes
  chains: [[Fire Bolt]]
  B: {life: 3200}
---
id: starlight-hand-at-discard-start
title: An ordinary spell cannot leave the hand as the discard phase starts
question: May the turn player use Fire Bolt from the hand as the discard phase starts?
asks: legal
ruleset: starlight
source: Starlight rulebook, sections 4 and 6, as interpreted
phase: battle
A: {hand: [Fire Bolt]}
play:
  - {phase: discard}
  - {activate: Fire Bolt, at: discard-start}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: starlight-at-discard-during
title: A set spell can be activated during the discard phase
question: May a set Fire Bolt be activated during the discard phase?
asks: legal
ruleset: starlight
source: Starlight rulebook, sections 4 and 6, as interpreted
phase: discard
A: {spells: [Fire Bolt]}
play:
  - {activate: Fire Bolt, at: discard-during}
expect:
  answer: yes
  chains: [[Fire Bolt]]
  B: {life: 3200}
---
id: starlight-hand-at-discard-during
title: An ordinary spell cannot leave the hand during the discard phase
question: May the turn player use Fire Bolt from the hand during the discard phase?
asks: legal
ruleset: starlight
source: Starlight rulebook, sections 4 and 6, as interpreted
phase: discard
A: {hand: [Fire Bolt]}
play:
  - {activate: Fire Bolt, at: discard-during}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: starlight-at-discard-end
title: A set spell can be activated as the discard phase ends
question: May a set Fire Bolt be activated as the discard phase ends?
asks: legal
ruleset: starlight
source: Starlight rulebook, sections 4 and 6, as interpreted
phase: discard
A: {spells: [Fire Bolt]}
play:
  - {phase: draw}
  - {activate: Fire Bolt, at: discard-end}
expect:
  answer: yes
  chains: [[Fire Bolt]]
  B: {life: 3200}
---
id: starlight-hand-at-discard-end
title: An ordinary spell cannot leave the hand as the discard phase ends
question: May the turn player use Fire Bolt from the hand as the discard phase ends?
asks: legal
ruleset: starlight
source: Starlight rulebook, sections 4 and 6, as interpreted
phase: discard
A: {hand: [Fire Bolt]}
play:
  - {phase: draw}
  - {activate: Fire Bolt, at: discard-end}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: starlight-draw-after-start
title: The draw comes after the start of the draw phase
question: May the card about to be drawn be used as the draw phase starts?
asks: legal
ruleset: starlight
source: Starlight rulebook, sections 3 and 6, as interpreted
turn: B
phase: discard
A: {followers: [Lantern Page], spell_deck: [Surge, 2]}
play:
  - {phase: draw}
  - {activate: Surge, target: Lantern Page, at: draw-start}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: starlight-drawn-card-at-once
title: A drawn instant spell can be used in the same draw phase
question: May the card just drawn be used during the draw phase?
asks: legal
ruleset: starlight
source: Starlight rulebook, sections 3 and 6, as interpreted
turn: B
phase: discard
A: {followers: [Lantern Page], spell_deck: [Surge, 2]}
play:
  - {phase: draw}
  - {activate: Surge, target: Lantern Page}
expect:
  answer: yes
  A: {followers: [{card: Lantern Page, spirit: 1800}], spell_deck: 2}
---
id: starlight-discard-after-start
title: A sixth card used as the discard phase starts is not discarded
question: May a duelist use an instant spell before discarding down to five?
asks: legal
ruleset: starlight
source: Starlight rulebook, sections 2 and 6, as interpreted
phase: battle
A: {followers: [Lantern Page], hand: [Surge, Exile, Recall, Dispel, Shatter, Usurp]}
play:
  - {phase: discard}
  - {activate: Surge, target: Lantern Page, at: discard-start}
expect:
  answer: yes
  A: {hand: [Exile, Recall, Dispel, Shatter, Usurp], graveyard: [Surge]}
---
id: starlight-first-player-draws
title: The first player draws too
question: Does the duelist who goes first draw in the first draw phase?
asks: {draws: A}
ruleset: starlight
source: Starlight rulebook, section 3, with a gap filled by interpretation
note: Turn 0 stands for the moment before the duel so that the first draw phase is played out.
turn: B
turn_number: 0
phase: discard
A: {hand: 5, spell_deck: [Surge, 2]}
play:
  - {phase: draw}
expect:
  answer: yes
  A: {hand: [5, Surge], spell_deck: 2}
---
id: starlight-opening-hands
title: Each duelist draws five spells as the duel begins
question: Does the duelist who goes second draw before their first turn?
asks: {draws: B}
ruleset: starlight
source: Starlight rulebook, section 3
note: Turn 0 stands for the moment before the duel.
turn: B
turn_number: 0
phase: discard
play:
  - {phase: draw}
expect:
  answer: yes
  A: {spell_deck: 14}
  B: {spell_deck: 15}
