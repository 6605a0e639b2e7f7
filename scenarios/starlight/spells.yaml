# Starlight: spells.
# The cases are model-labelled from the Starlight rulebook and the project's readings of it. The cards are the
# project's own examples.
id: starlight-21
title: An ordinary spell in the hand waits for its user's main phase
question: May an ordinary spell be played from the hand in the battle phase?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 4
phase: battle
A: {hand: [Fire Bolt]}
B: {}
play:
  - {activate: Fire Bolt}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: starlight-22
title: An ordinary spell in the hand starts a chain of its own
question: May an ordinary spell be chained from the hand?
asks: {chained: Blood Pact, to: Fire Bolt}
ruleset: starlight
source: Starlight rulebook, section 4
A: {hand: [Fire Bolt, Blood Pact]}
B: {}
play:
  - {activate: Fire Bolt}
  - {activate: Blood Pact}
expect:
  answer: no
  chains: [[Fire Bolt], [Blood Pact]]
  A: {life: 3000, spell_deck: 18}
  B: {life: 3200}
---
id: starlight-23
title: A set ordinary spell can be chained in the opponent's turn
question: May a set ordinary spell answer the opponent's spell?
asks: {chained: Fire Bolt, to: Blood Pact}
ruleset: starlight
source: Starlight rulebook, section 4
A: {hand: [Blood Pact]}
B: {spells: [Fire Bolt]}
play:
  - {activate: Blood Pact}
  - {activate: Fire Bolt}
expect:
  answer: yes
  chains: [[Blood Pact, Fire Bolt]]
  A: {life: 2200}
---
id: starlight-24
title: A spell cannot be activated in the turn it was set
question: May a spell be set and activated in one turn?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 4
A: {hand: [Fire Bolt]}
B: {}
play:
  - {set: Fire Bolt}
  - {activate: Fire Bolt}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: starlight-25
title: A set Ambush answers an attack
question: May a set Ambush destroy a follower that attacks directly?
asks: {destroyed: Dusk Colossus, by: Ambush}
ruleset: starlight
source: Starlight rulebook, section 4; the project's example card Ambush
phase: battle
A: {followers: [Dusk Colossus]}
B: {spells: [Ambush]}
play:
  - {attack: Dusk Colossus}
  - {activate: Ambush}
expect:
  answer: yes
  A: {graveyard: [Dusk Colossus]}
  B: {life: 4000, spells: [], graveyard: [Ambush]}
---
id: starlight-26
title: An instant spell needs a free slot too
question: May an instant spell be played when all five spell slots are taken?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 4
A: {hand: [Surge], followers: [Lantern Page], spells: [Fire Bolt, Fire Bolt, Fire Bolt, Fire Bolt, Fire Bolt]}
B: {}
play:
  - {activate: Surge, target: Lantern Page}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: starlight-32
title: Silence Field does not reach the graveyard
question: Does Ember Martyr deal its damage under Silence Field?
asks: {damaged: A, by: Ember Martyr}
ruleset: starlight
source: The project's example cards Silence Field and Ember Martyr
phase: battle
A: {followers: [Dusk Colossus], spells: [{card: Silence Field, position: face-up}]}
B: {followers: [Ember Martyr]}
play:
  - {attack: Dusk Colossus, target: Ember}
expect:
  answer: yes
  A: {life: 3500}
---
id: starlight-ordinary-opposing-turn
title: An ordinary spell in the hand cannot be used in the opponent's turn
question: May Fire Bolt be played from the hand in the opponent's main phase?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 4
B: {hand: [Fire Bolt]}
play:
  - {activate: Fire Bolt, at: main-during}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
  depends_on: []
---
id: starlight-set-spell-next-turn
title: A set spell is ready in the next turn
question: May a spell set in one turn be activated in the opponent's turn that follows?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 4
A: {hand: [Fire Bolt]}
play:
  - {set: Fire Bolt}
  - {phase: draw}
  - {activate: Fire Bolt}
expect:
  answer: yes
  depends_on: []
  A: {spells: [], graveyard: [Fire Bolt]}
  B: {life: 3200}
---
id: starlight-set-instant-waits
title: A set instant spell waits a turn too
question: May an instant spell be activated in the turn it was set?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 4, with a gap filled by interpretation
A: {hand: [Surge], followers: [Lantern Page]}
play:
  - {set: Surge}
  - {activate: Surge, target: Lantern Page}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: starlight-set-in-battle
title: Spells are set only in the main phase
question: May a spell be set in the battle phase?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 4, with a gap filled by interpretation
phase: battle
A: {hand: [Fire Bolt]}
play:
  - {set: Fire Bolt}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: starlight-set-spell-own-slot
title: A set spell needs no second slot
question: May a set spell be activated when all five spell slots are taken?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 4, with a gap filled by interpretation
A: {spells: [Fire Bolt, Ambush, Ambush, Ambush, Ambush]}
play:
  - {activate: Fire Bolt}
expect:
  answer: yes
  depends_on: []
  B: {life: 3200}
---
id: starlight-sixth-spell
title: A sixth spell cannot be set
question: May a spell be set when all five spell slots are taken?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 2
A: {hand: [Fire Bolt], spells: [Ambush, Ambush, Ambush, Ambush, Ambush]}
play:
  - {set: Fire Bolt}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: starlight-ambush-from-hand
title: Ambush must be set to answer an attack
question: May Ambush be played from the hand when the opponent attacks?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 4; the project's example card Ambush
phase: battle
A: {followers: [Dusk Colossus]}
B: {hand: [Ambush]}
play:
  - {attack: Dusk Colossus}
  - {activate: Ambush}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: starlight-war-banner
title: A permanent spell stays and keeps applying
question: What is Lantern Page's spirit in the turn after its controller played War Banner?
asks: {spirit: Lantern Page}
ruleset: starlight
source: Starlight rulebook, section 4; the project's example card War Banner
A: {hand: [War Banner], followers: [Lantern Page]}
B: {followers: [Iron Sentinel]}
play:
  - {activate: War Banner}
  - {phase: draw}
expect:
  value: 1100
  depends_on: []
  A: {spells: [{card: War Banner, position: face-up}], followers: [{card: Lantern Page, spirit: 1100}]}
  B: {followers: [{card: Iron Sentinel, spirit: 1500}]}
---
id: starlight-permanent-in-battle
title: A permanent spell in the hand waits for the main phase
question: May War Banner be played from the hand in the battle phase?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 4
phase: battle
A: {hand: [War Banner]}
play:
  - {activate: War Banner}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: starlight-set-permanent
title: A set permanent spell can be activated in the opponent's combat
question: May a set War Banner be turned up to win a battle?
asks: {all: [legal, {destroyed: Dawn Herald, by: battle}]}
ruleset: starlight
source: Starlight rulebook, section 4; the project's example card War Banner
phase: battle
A: {followers: [Dawn Herald]}
B: {followers: [Lantern Page], spells: [War Banner]}
play:
  - {attack: Dawn Herald, target: Lantern Page}
  - {activate: War Banner, at: during-combat}
expect:
  answer: yes
  A: {graveyard: [Dawn Herald]}
  B: {followers: [{card: Lantern Page, spirit: 1100}], spells: [{card: War Banner, position: face-up}]}
---
id: starlight-surge-expires
title: Surge ends with the turn
question: Does Lantern Page still have the 1800 spirit from Surge in the next turn?
asks: {spirit: Lantern Page, is: 1800}
ruleset: starlight
source: The project's example card Surge
A: {hand: [Surge], followers: [Lantern Page]}
play:
  - {activate: Surge, target: Lantern Page}
  - {phase: draw}
expect:
  answer: no
  depends_on: []
  A: {followers: [{card: Lantern Page, spirit: 800}], graveyard: [Surge]}
---
id: starlight-silence-stops-continuous
title: Silence Field takes away Sky Lancer's direct attack
question: May Sky Lancer pass a follower under Silence Field?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 10; the project's example card Silence Field
phase: battle
A: {followers: [Sky Lancer]}
B: {followers: [Lantern Page], spells: [{card: Silence Field, position: face-up}]}
play:
  - {attack: Sky Lancer}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: starlight-silence-stops-trigger
title: Silence Field keeps Dawn Herald from triggering
question: Does Dawn Herald draw under Silence Field?
asks: {draws: A}
ruleset: starlight
source: The project's example card Silence Field
A: {follower_deck: [Dawn Herald, 2], spells: [{card: Silence Field, position: face-up}]}
play:
  - {peek: summon}
expect:
  answer: no
  chains: []
  A: {hand: [], followers: [Dawn Herald]}
---
id: starlight-silence-stops-activation
title: Silence Field keeps Moon Dancer from being activated
question: May Moon Dancer use its effect under Silence Field?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 9; the project's example card Silence Field
A: {followers: [Moon Dancer], spells: [{card: Silence Field, position: face-up}]}
play:
  - {activate: Moon Dancer}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
