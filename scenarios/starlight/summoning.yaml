# Starlight: summoning.
# The cases are model-labelled from the Starlight rulebook and the project's readings of it. The cards are the
# project's own examples.
id: starlight-13
title: A declined peek still costs a soul point
question: Is a duelist back at 3 soul after looking and not summoning?
asks: {soul: A, is: 3}
ruleset: starlight
source: Starlight rulebook, section 3
A: {follower_deck: [Lantern Page, 3]}
B: {}
play:
  - {peek: decline}
expect:
  answer: no
  A: {soul: 2, follower_deck: 4, followers: []}
---
id: starlight-14
title: One peek a turn
question: May a duelist pay for a second peek in one turn?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 3
A: {follower_deck: [Lantern Page, Iron Sentinel]}
B: {}
play:
  - {peek: summon}
  - {peek: summon}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: starlight-16
title: A summon trigger follows a normal summon
question: Does Dawn Herald draw when it is normal summoned?
asks: {draws: A, by: Dawn Herald}
ruleset: starlight
source: Starlight rulebook, section 6; the project's example card Dawn Herald
A: {follower_deck: [Dawn Herald, 2], spell_deck: [Surge, 2]}
B: {}
play:
  - {peek: summon}
expect:
  answer: yes
  chains: [[Dawn Herald]]
  A: {hand: [Surge]}
---
id: starlight-peek-without-soul
title: A peek needs a soul point
question: May a duelist with no soul look at the top follower?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 3
A: {soul: 0, follower_deck: [Lantern Page, 2]}
play:
  - {peek: summon}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
  depends_on: []
---
id: starlight-peek-in-battle
title: A peek belongs to the main phase
question: May a follower be normal summoned in the battle phase?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 3
phase: battle
A: {follower_deck: [Lantern Page, 2]}
play:
  - {peek: summon}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: starlight-peek-empty-deck
title: A peek needs a card in the follower deck
question: May a berserk duelist pay for a peek?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 3, with a gap filled by interpretation
A: {follower_deck: []}
play:
  - {peek: decline}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
  A: {soul: 3}
---
id: starlight-peek-after-declining
title: A declined peek uses up the turn's peek
question: After declining a follower, may the duelist pay to look again?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 3
A: {follower_deck: [Lantern Page, Lantern Page]}
play:
  - {peek: decline}
  - {peek: summon}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: starlight-peek-each-turn
title: The peek is back in the duelist's next turn
question: May a duelist who summoned last turn summon again?
asks: legal
ruleset: starlight
source: Starlight rulebook, sections 3 and 5
A: {follower_deck: [Lantern Page, Iron Sentinel, 2]}
play:
  - {peek: summon}
  - {phase: main}
  - {phase: main}
  - {peek: summon}
expect:
  answer: yes
  A: {soul: 2, followers: [Lantern Page, Iron Sentinel]}
---
id: starlight-full-zone-peek
title: A duelist with five followers may still peek
question: May a duelist with a full follower zone look at the top follower?
asks: legal
ruleset: starlight
source: Starlight rulebook, sections 2 and 3, with a gap filled by interpretation
A: {followers: [Lantern Page, Lantern Page, Lantern Page, Lantern Page, Lantern Page], follower_deck: [Iron Sentinel]}
play:
  - {peek: decline}
expect:
  answer: yes
  depends_on: []
  A: {soul: 2, follower_deck: 1}
---
id: starlight-full-zone-summon
title: A sixth follower cannot be summoned
question: May a duelist with a full follower zone summon?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 2
A: {followers: [Lantern Page, Lantern Page, Lantern Page, Lantern Page, Lantern Page], follower_deck: [Iron Sentinel]}
play:
  - {peek: summon}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: starlight-rekindle
title: A special summon costs no soul and leaves the peek unused
question: May a duelist normal summon after using Rekindle?
asks: legal
ruleset: starlight
source: Starlight rulebook, sections 3 and 4; the project's example card Rekindle
A: {hand: [Rekindle], graveyard: [Iron Sentinel], follower_deck: [Lantern Page, 2]}
play:
  - {activate: Rekindle, target: Iron Sentinel}
  - {peek: summon}
expect:
  answer: yes
  A: {soul: 2, followers: [Iron Sentinel, Lantern Page], graveyard: [Rekindle]}
---
id: starlight-rekindle-full-zone
title: Rekindle needs a free follower slot
question: May Rekindle be used with five followers on the field?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 2; the project's example card Rekindle
A: {hand: [Rekindle], graveyard: [Iron Sentinel], followers: [Lantern Page, Lantern Page, Lantern Page, Lantern Page, Lantern Page]}
play:
  - {activate: Rekindle, target: Iron Sentinel}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: starlight-rekindle-banished
title: Rekindle cannot reach a banished follower
question: May Rekindle bring back a banished follower?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 2; the project's example card Rekindle
A: {hand: [Rekindle], banished: [Iron Sentinel]}
play:
  - {activate: Rekindle, target: Iron Sentinel}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: starlight-summon-in-chain
title: A summon made while a chain resolves opens no window
question: May Bar the Gate stop the follower that Rekindle summons?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 6, as interpreted; the project's example card Bar the Gate
A: {hand: [Rekindle], graveyard: [Iron Sentinel]}
B: {hand: [Bar the Gate]}
play:
  - {activate: Rekindle, target: Iron Sentinel}
  - {activate: Bar the Gate}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
  A: {followers: [Iron Sentinel]}
---
id: starlight-grave-walker-graveyard
title: Grave Walker does nothing from the graveyard
question: May Grave Walker summon itself from the graveyard?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 10; the project's example card Grave Walker
A: {graveyard: [Grave Walker]}
play:
  - {activate: Grave Walker}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: starlight-grave-walker-opposing-turn
title: Grave Walker waits for its owner's main phase
question: May a banished Grave Walker return in the opponent's main phase?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 10; the project's example card Grave Walker
B: {banished: [Grave Walker]}
play:
  - {activate: Grave Walker}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
