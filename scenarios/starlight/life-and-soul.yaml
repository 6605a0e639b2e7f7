# Starlight: life and soul.
# The cases are model-labelled from the Starlight rulebook and the project's readings of it. The cards are the
# project's own examples.
id: starlight-15
title: Releasing two followers pays for a peek
question: May the soul point from a release be spent in the same main phase?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 5
A: {soul: 0, followers: [Lantern Page, Iron Sentinel], follower_deck: [Dusk Colossus, 2]}
B: {}
play:
  - {release: [Lantern Page, Iron Sentinel]}
  - {peek: summon}
expect:
  answer: yes
  A: {soul: 0, followers: [Dusk Colossus], graveyard: [Lantern Page, Iron Sentinel]}
---
id: starlight-18
title: A new turn brings a soul point and a card
question: Does a duelist with 1 soul get a second point and a card at the start of their turn?
asks: {all: [{soul: B, is: 2}, {draws: B}]}
ruleset: starlight
source: Starlight rulebook, sections 3 and 5
A: {}
B: {soul: 1, spell_deck: [Surge, 4]}
play:
  - {phase: draw}
  - {phase: main}
expect:
  answer: yes
  B: {soul: 2, hand: [Surge], spell_deck: 4}
---
id: starlight-28
title: Paying life is not taking damage
question: Does Pain Scribe draw when its controller pays life?
asks: {draws: A, by: Pain Scribe}
ruleset: starlight
source: Starlight rulebook, section 5; the project's example card Pain Scribe
A: {hand: [Blood Pact], followers: [Pain Scribe]}
B: {}
play:
  - {activate: Blood Pact}
expect:
  answer: no
  chains: [[Blood Pact]]
  A: {life: 3000, spell_deck: 18}
---
id: starlight-33
title: Two soul points activate a follower from the deck
question: May Deck Warden be activated from inside the follower deck?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 5; the project's example card Deck Warden
phase: battle
A: {followers: [Dusk Colossus]}
B: {follower_deck: [2, Deck Warden]}
play:
  - {attack: Dusk Colossus}
  - {activate: Deck Warden}
expect:
  answer: yes
  depends_on: [deck-effect]
  B: {life: 4000, soul: 1, follower_deck: 3}
---
id: starlight-41
title: Level decides starting life
question: How much life does a level 4 duelist start with against one of level 6?
asks: {life: A}
ruleset: starlight
source: Starlight rulebook, section 5
A: {level: 4}
B: {level: 6}
play: []
expect:
  value: 6000
  depends_on: [level-match]
  A: {life: 6000}
  B: {life: 6000}
---
id: starlight-low-band-life
title: Levels 1 to 3 start with 4000 life
question: How much life does a level 3 duelist start with?
asks: {life: A}
ruleset: starlight
source: Starlight rulebook, section 5
A: {level: 3}
B: {level: 3}
play: []
expect:
  value: 4000
  depends_on: []
  A: {life: 4000, soul: 3}
  B: {life: 4000, soul: 3}
---
id: starlight-equal-level
title: Levels 7 to 9 start with 8000 life
question: How much life does a level 7 duelist start with?
asks: {life: A}
ruleset: starlight
source: Starlight rulebook, section 5
A: {level: 7}
B: {level: 7}
play: []
expect:
  value: 8000
  depends_on: []
  A: {life: 8000}
  B: {life: 8000}
---
id: starlight-unlike-bands
title: Levels from two bands are not matched
question: May a level 3 duelist face a level 4 duelist?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 5
A: {level: 3}
B: {level: 4}
play: []
expect:
  answer: no
  verdict: illegal
  stopped_at: 0
---
id: starlight-soul-cap
title: Soul never rises above 3
question: Does a duelist with 3 soul gain a fourth as their turn starts?
asks: {soul: B, is: 4}
ruleset: starlight
source: Starlight rulebook, section 5
play:
  - {phase: draw}
expect:
  answer: no
  depends_on: []
  B: {soul: 3}
---
id: starlight-soul-own-turn
title: Only the new turn player gains soul
question: Do both duelists go from 1 soul to 2 when a turn starts?
asks: {all: [{soul: A, is: 2}, {soul: B, is: 2}]}
ruleset: starlight
source: Starlight rulebook, section 5
A: {soul: 1}
B: {soul: 1}
play:
  - {phase: draw}
expect:
  answer: no
  depends_on: []
  A: {soul: 1, spell_deck: 20}
  B: {soul: 2, spell_deck: 19}
---
id: starlight-release-at-cap
title: Releasing at 3 soul is legal and gains nothing
question: May a duelist with full soul release two followers?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 5, with a gap filled by interpretation
A: {followers: [Lantern Page, Iron Sentinel]}
play:
  - {release: [Lantern Page, Iron Sentinel]}
expect:
  answer: yes
  depends_on: []
  A: {soul: 3, followers: [], graveyard: [Lantern Page, Iron Sentinel]}
---
id: starlight-release-in-battle
title: Followers are released only in the main phase
question: May two followers be released in the battle phase?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 5
phase: battle
A: {soul: 1, followers: [Lantern Page, Iron Sentinel]}
play:
  - {release: [Lantern Page, Iron Sentinel]}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: starlight-release-opposing
title: An opposing follower cannot be released
question: May one of the two released followers be the opponent's?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 5
A: {soul: 1, followers: [Lantern Page]}
B: {followers: [Iron Sentinel]}
play:
  - {release: [Lantern Page, Iron Sentinel], by: A}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: starlight-pay-all-life
title: Life cannot be paid down to 0
question: May a duelist with exactly 1000 life use Blood Pact?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 5, with a gap filled by interpretation
A: {life: 1000, hand: [Blood Pact]}
play:
  - {activate: Blood Pact}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
  depends_on: []
---
id: starlight-pay-all-but-one
title: Life can be paid down to 1
question: May a duelist with 1001 life use Blood Pact?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 5, with a gap filled by interpretation
A: {life: 1001, hand: [Blood Pact]}
play:
  - {activate: Blood Pact}
expect:
  answer: yes
  depends_on: []
  A: {life: 1, spell_deck: 18}
---
id: starlight-deck-effect-needs-two-soul
title: One soul point does not pay for an effect in the follower deck
question: May Deck Warden be activated with 1 soul?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 5
phase: battle
A: {followers: [Dusk Colossus]}
B: {soul: 1, follower_deck: [Deck Warden, 2]}
play:
  - {attack: Dusk Colossus}
  - {activate: Deck Warden}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: starlight-deck-effect-must-apply
title: An effect in the follower deck needs its own timing
question: May Deck Warden be activated when nothing is attacking?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 5; the project's example card Deck Warden
B: {follower_deck: [Deck Warden, 2]}
play:
  - {activate: Deck Warden}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
  B: {soul: 3}
---
id: starlight-no-soul-left-to-pay
title: A duelist whose last soul point went in answer pays none, and does not go below zero
question: B spends the last soul point in answer to a card that takes one. How much soul does B have then?
asks: {soul: B}
ruleset: starlight
A:
  hand:
    - card: Soul Drain
      define: {kind: spell, subtype: ordinary, effects: {do: {who: opponent, spend: {soul: 1}}}}
B:
  soul: 1
  hand:
    - card: Last Spark
      define: {kind: spell, subtype: instant, effects: {cost: {spend: {soul: 1}}, do: {gain-life: 100}}}
play:
  - {activate: Soul Drain}
  - {activate: Last Spark}
expect:
  value: 0
  chains: [[Soul Drain, Last Spark]]
  B: {soul: 0}
