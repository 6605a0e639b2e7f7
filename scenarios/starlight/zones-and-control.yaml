# Starlight: zones and control.
# The cases are model-labelled from the Starlight rulebook and the project's readings of it. The cards are the
# project's own examples.
id: starlight-20
title: Only the turn player discards to five
question: Do both duelists discard in a discard phase?
asks: {all: [{discards: A}, {discards: B}]}
ruleset: starlight
source: Starlight rulebook, section 2
A: {hand: [Surge, Exile, Recall, Dispel, Shatter, Usurp]}
B: {hand: [Fire Bolt, Fire Bolt, Fire Bolt, Fire Bolt, Fire Bolt, Fire Bolt]}
play:
  - {phase: draw, discard: [Usurp]}
expect:
  answer: no
  A: {hand: [Surge, Exile, Recall, Dispel, Shatter], graveyard: [Usurp]}
  B: {graveyard: []}
---
id: starlight-34
title: A stolen follower goes to its owner's graveyard
question: Does a stolen follower that is released go to its owner's graveyard?
asks: {count: graveyard, of: B, card: Dusk Colossus, is: 1}
ruleset: starlight
source: Starlight rulebook, section 7
A: {hand: [Usurp], followers: [Lantern Page], soul: 1}
B: {followers: [Dusk Colossus]}
play:
  - {activate: Usurp, target: Dusk Colossus}
  - {release: [Lantern Page, Dusk Colossus]}
expect:
  answer: yes
  A: {soul: 2, graveyard: [Usurp, Lantern Page]}
  B: {graveyard: [Dusk Colossus]}
---
id: starlight-35
title: A banished spell cannot be used
question: May a banished spell be activated?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 2
A: {banished: [Fire Bolt]}
B: {}
play:
  - {activate: Fire Bolt}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: starlight-36
title: Card text brings Grave Walker back from banishment
question: May Grave Walker be used while it is banished?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 10; the project's example card Grave Walker
A: {banished: [Grave Walker]}
B: {}
play:
  - {activate: Grave Walker}
expect:
  answer: yes
  A: {banished: [], followers: [Grave Walker]}
---
id: starlight-five-cards-kept
title: A hand of five is kept whole
question: Does a duelist with exactly five cards discard?
asks: {discards: A}
ruleset: starlight
source: Starlight rulebook, section 2
A: {hand: [Surge, Exile, Recall, Dispel, Shatter]}
play:
  - {phase: draw}
expect:
  answer: no
  depends_on: []
  A: {hand: [Surge, Exile, Recall, Dispel, Shatter], graveyard: []}
---
id: starlight-discard-two
title: Every card over five is discarded to the graveyard
question: How many cards does a duelist who ends the turn with seven discard?
asks: {how-many: {discards: A}}
ruleset: starlight
source: Starlight rulebook, section 2, with a gap filled by interpretation
A: {hand: [Surge, Exile, Recall, Dispel, Shatter, Usurp, Fire Bolt]}
play:
  - {phase: draw, discard: [Usurp, Fire Bolt]}
expect:
  value: 2
  depends_on: []
  A: {hand: [Surge, Exile, Recall, Dispel, Shatter], graveyard: [Usurp, Fire Bolt]}
---
id: starlight-discard-unnamed
title: The duelist chooses the discard
question: What happens when a turn ends with six unlike cards in hand and no discard named?
asks: outcome
ruleset: starlight
source: Starlight rulebook, section 2
A: {hand: [Surge, Exile, Recall, Dispel, Shatter, Usurp]}
play:
  - {phase: draw}
expect:
  verdict: incomplete
---
id: starlight-usurp-attacks
title: A stolen follower fights for its controller
question: May a follower taken with Usurp attack its owner?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 7; the project's example card Usurp
A: {hand: [Usurp]}
B: {followers: [Dusk Colossus]}
play:
  - {activate: Usurp, target: Dusk Colossus}
  - {phase: battle}
  - {attack: Dusk Colossus}
expect:
  answer: yes
  depends_on: []
  A: {followers: [Dusk Colossus]}
  B: {life: 1600, followers: []}
---
id: starlight-usurp-full-zone
title: Usurp needs a free follower slot
question: May Usurp be used with five followers on the field?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 2; the project's example card Usurp
A: {hand: [Usurp], followers: [Lantern Page, Lantern Page, Lantern Page, Lantern Page, Lantern Page]}
B: {followers: [Dusk Colossus]}
play:
  - {activate: Usurp, target: Dusk Colossus}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: starlight-stolen-banished
title: A stolen follower is banished to its owner's side
question: Does a stolen follower go to its owner's banished zone?
asks: {count: banished, of: B, card: Dusk Colossus, is: 1}
ruleset: starlight
source: Starlight rulebook, section 7; the project's example card Exile
A: {hand: [Exile], followers: [{card: Dusk Colossus, owner: B}]}
play:
  - {activate: Exile, target: Dusk Colossus}
expect:
  answer: yes
  depends_on: []
  A: {banished: []}
  B: {banished: [Dusk Colossus]}
---
id: starlight-stolen-recalled
title: A stolen follower returns to its owner's deck
question: Does Recall return a stolen follower to its owner's follower deck?
asks: {count: follower_deck, of: B, card: Dusk Colossus, is: 1}
ruleset: starlight
source: Starlight rulebook, section 7; the project's example card Recall
A: {hand: [Recall], followers: [{card: Dusk Colossus, owner: B}]}
play:
  - {activate: Recall, target: Dusk Colossus}
expect:
  answer: yes
  depends_on: []
  A: {follower_deck: 20}
  B: {follower_deck: 21}
---
id: starlight-stolen-martyr
title: A stolen Ember Martyr burns its owner's opponent
question: Does the duelist who stole Ember Martyr take its damage when it is destroyed by battle?
asks: {damaged: A, by: Ember Martyr}
ruleset: starlight
source: Starlight rulebook, section 7; the project's example card Ember Martyr
phase: battle
A: {followers: [{card: Ember Martyr, owner: B}]}
B: {followers: [Dusk Colossus]}
play:
  - {attack: Ember Martyr, target: Dusk Colossus}
expect:
  answer: yes
  A: {life: 3500}
  B: {life: 4000, graveyard: [Ember Martyr]}
---
id: starlight-recall-shuffles
title: A recalled follower is shuffled in
question: What happens when a duelist peeks after Recall has returned a follower to the deck?
asks: outcome
ruleset: starlight
source: Starlight rulebook, section 3, with a gap filled by interpretation; the project's example card Recall
A: {hand: [Recall], followers: [Iron Sentinel], follower_deck: [Lantern Page]}
play:
  - {activate: Recall, target: Iron Sentinel}
  - {peek: summon}
expect:
  verdict: incomplete
