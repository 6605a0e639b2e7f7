# Starlight: timing points of summons.
# The cases are model-labelled from the Starlight rulebook and the project's readings of it. The cards are the
# project's own examples.
id: starlight-17
title: A failed summon never succeeds, and the soul point stays paid
question: Does Dawn Herald draw if Bar the Gate stops its summon?
asks: {draws: A}
ruleset: starlight
source: Starlight rulebook, section 6, as interpreted; the project's example card Bar the Gate
A: {follower_deck: [Dawn Herald, 2]}
B: {hand: [Bar the Gate]}
play:
  - {peek: summon}
  - {activate: Bar the Gate, at: summoning}
expect:
  answer: no
  A: {soul: 2, hand: [], followers: [], graveyard: [Dawn Herald]}
---
id: starlight-at-summon-payment
title: No chain starts while a summon is paid for
question: May a set Fire Bolt be used as the soul point for a summon is paid?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 6, as interpreted
A: {follower_deck: [Lantern Page, 2]}
B: {spells: [Fire Bolt]}
play:
  - {peek: summon}
  - {activate: Fire Bolt, at: summon-payment}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: starlight-at-summoning
title: A chain may start while a follower is being summoned
question: May a set Fire Bolt be used while a follower is being summoned?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 6, as interpreted
A: {follower_deck: [Lantern Page, 2]}
B: {spells: [Fire Bolt]}
play:
  - {peek: summon}
  - {activate: Fire Bolt, at: summoning}
expect:
  answer: yes
  depends_on: []
  A: {life: 3200, followers: [Lantern Page]}
---
id: starlight-declined-summoning
title: A declined peek has no summoning point
question: May Bar the Gate be used when the duelist looks and declines?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 6, as interpreted; the project's example card Bar the Gate
A: {follower_deck: [Lantern Page]}
B: {hand: [Bar the Gate]}
play:
  - {peek: decline}
  - {activate: Bar the Gate, at: summoning}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: starlight-at-summon-success
title: A summon trigger is answered at the summon's success
question: May Dispel negate Dawn Herald's draw?
asks: {negated: Dawn Herald, by: Dispel}
ruleset: starlight
source: Starlight rulebook, section 6, as interpreted; the project's example card Dawn Herald
A: {follower_deck: [Dawn Herald, 2]}
B: {hand: [Dispel]}
play:
  - {peek: summon}
  - {activate: Dawn Herald, at: summon-success}
  - {activate: Dispel}
expect:
  answer: yes
  chains: [[Dawn Herald, Dispel]]
  A: {hand: [], followers: [Dawn Herald]}
---
id: starlight-gate-at-summon-success
title: Bar the Gate is too late once the summon has succeeded
question: May Bar the Gate be used on a successful summon?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 6, as interpreted; the project's example card Bar the Gate
A: {follower_deck: [Lantern Page, 2]}
B: {hand: [Bar the Gate]}
play:
  - {peek: summon}
  - {activate: Bar the Gate, at: summon-success}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: starlight-at-after-summon
title: A follower can be removed after its summon trigger has resolved
question: May Exile wait until Dawn Herald has drawn?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 6, as interpreted
A: {follower_deck: [Dawn Herald, 2]}
B: {hand: [Exile]}
play:
  - {peek: summon}
  - {activate: Exile, target: Dawn Herald, at: after-summon}
expect:
  answer: yes
  chains: [[Dawn Herald], [Exile]]
  depends_on: [instant-turn]
  A: {spell_deck: 19, banished: [Dawn Herald]}
---
id: starlight-ordinary-after-summon
title: An ordinary spell in the hand waits until the summon is over
question: May Fire Bolt be played from the hand at the point after a summon?
asks: legal
ruleset: starlight
source: Starlight rulebook, sections 4 and 6, as interpreted
A: {follower_deck: [Lantern Page, 2], hand: [Fire Bolt]}
play:
  - {peek: summon}
  - {activate: Fire Bolt, at: after-summon}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: starlight-at-transforming
title: No chain starts while a follower transforms
question: May Exile be used at the moment Star Squire transforms?
asks: legal
ruleset: starlight
source: Starlight rulebook, sections 6 and 9, as interpreted
phase: battle
A: {followers: [Sky Lancer], hand: [Exile]}
B: {life: 3000, followers: [Star Squire]}
play:
  - {attack: Sky Lancer}
  - {activate: Exile, target: Star Squire, at: transforming}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: starlight-at-after-transformation-2
title: Star Squire triggers after its transformation
question: Does Star Squire give its life once battle damage has transformed it?
asks: {gains-life: B, by: Star Squire}
ruleset: starlight
source: Starlight rulebook, sections 6 and 9, as interpreted; the project's example card Star Squire
phase: battle
A: {followers: [Sky Lancer]}
B: {life: 3000, followers: [Star Squire]}
play:
  - {attack: Sky Lancer}
  - {activate: Star Squire, at: after-transformation}
expect:
  answer: yes
  chains: [[Star Squire]]
  B: {life: 2500, followers: [{card: Star Squire, form: starlight}]}
---
id: starlight-no-chain-after-transformation
title: The point after a transformation only raises triggers
question: May Surge start a chain at the point after Moon Dancer's transformation?
asks: legal
ruleset: starlight
source: Starlight rulebook, sections 6 and 9, as interpreted
A: {followers: [Moon Dancer], hand: [Surge]}
play:
  - {activate: Moon Dancer}
  - {activate: Surge, target: Moon Dancer, at: after-transformation}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
