# Starlight: combat.
# The cases are model-labelled from the Starlight rulebook and the project's readings of it. The cards are the
# project's own examples.
id: starlight-01
title: A won battle deals no damage while the winner has a follower deck
question: Does the loser's controller take damage when the winner's controller is not berserk?
asks: {damaged: B}
ruleset: starlight
source: Starlight rulebook, section 8
phase: battle
A: {followers: [Dusk Colossus]}
B: {followers: [Iron Sentinel]}
play:
  - {attack: Dusk Colossus, target: Iron Sentinel}
expect:
  answer: no
  depends_on: []
  A: {life: 4000, followers: [Dusk Colossus]}
  B: {life: 4000, followers: [], graveyard: [Iron Sentinel]}
---
id: starlight-02
title: A berserk winner deals the difference
question: How much damage does a berserk duelist's winning follower deal?
asks: {damage: B}
ruleset: starlight
source: Starlight rulebook, section 8
phase: battle
A: {followers: [Dusk Colossus], follower_deck: []}
B: {followers: [Iron Sentinel]}
play:
  - {attack: Dusk Colossus, target: Iron Sentinel}
expect:
  value: 900
  B: {life: 3100, graveyard: [Iron Sentinel]}
---
id: starlight-03
title: A berserk attacker who loses takes no damage from a calm defender
question: Does a berserk duelist take damage for attacking a stronger follower?
asks: {damaged: A}
ruleset: starlight
source: Starlight rulebook, section 8
phase: battle
A: {followers: [Lantern Page], follower_deck: []}
B: {followers: [Iron Sentinel]}
play:
  - {attack: Lantern Page, target: Iron Sentinel}
expect:
  answer: no
  A: {life: 4000, graveyard: [Lantern Page]}
  B: {life: 4000, followers: [Iron Sentinel]}
---
id: starlight-07
title: A direct attack needs no berserk state
question: Does a direct attack deal damage when the attacker's controller is not berserk?
asks: {damaged: B}
ruleset: starlight
source: Starlight rulebook, section 5
phase: battle
A: {followers: [Iron Sentinel]}
B: {}
play:
  - {attack: Iron Sentinel}
expect:
  answer: yes
  B: {life: 2500}
---
id: starlight-08
title: Followers must be attacked first
question: May a follower attack directly while the opponent has a follower?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 4
phase: battle
A: {followers: [Iron Sentinel]}
B: {followers: [Lantern Page]}
play:
  - {attack: Iron Sentinel}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: starlight-09
title: Card text lets Sky Lancer pass a follower
question: May Sky Lancer attack directly past a follower?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 10; the project's example card Sky Lancer
phase: battle
A: {followers: [Sky Lancer]}
B: {followers: [Dusk Colossus]}
play:
  - {attack: Sky Lancer}
expect:
  answer: yes
  B: {life: 3000}
---
id: starlight-10
title: A follower attacks once
question: May a follower attack twice in one battle phase?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 4
phase: battle
A: {followers: [Lantern Page]}
B: {}
play:
  - {attack: Lantern Page}
  - {attack: Lantern Page}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: starlight-12
title: Summoning the last follower makes its controller berserk
question: Does a won battle deal berserk damage in the turn a duelist summons their last follower?
asks: {damaged: B, by: battle}
ruleset: starlight
source: Starlight rulebook, sections 3 and 8
A: {follower_deck: [Dusk Colossus]}
B: {followers: [Lantern Page]}
play:
  - {peek: summon}
  - {phase: battle}
  - {attack: Dusk Colossus, target: Lantern Page}
expect:
  answer: yes
  A: {soul: 2, follower_deck: 0}
  B: {life: 2400}
---
id: starlight-31
title: Thorn Knight strikes back before it leaves the field
question: Does Thorn Knight destroy the follower that defeated it?
asks: {destroyed: Dusk Colossus, by: Thorn Knight}
ruleset: starlight
source: Starlight rulebook, section 6; the project's example card Thorn Knight
phase: battle
A: {followers: [Dusk Colossus]}
B: {followers: [Thorn Knight]}
play:
  - {attack: Dusk Colossus, target: Thorn}
expect:
  answer: yes
  A: {graveyard: [Dusk Colossus]}
  B: {graveyard: [Thorn Knight]}
---
id: starlight-attack-in-main
title: A follower attacks only in the battle phase
question: May a follower attack in the main phase?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 4
A: {followers: [Iron Sentinel]}
play:
  - {attack: Iron Sentinel}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: starlight-attack-in-opposing-turn
title: A follower attacks only in its controller's turn
question: May a follower attack in the opponent's battle phase?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 4
phase: battle
B: {followers: [Iron Sentinel]}
play:
  - {attack: Iron Sentinel}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: starlight-each-follower-attacks
title: Each follower has an attack of its own
question: Once the last defender is destroyed, may a second follower attack directly?
asks: legal
ruleset: starlight
source: Starlight rulebook, sections 4 and 8
phase: battle
A: {followers: [Dusk Colossus, Iron Sentinel]}
B: {followers: [Lantern Page]}
play:
  - {attack: Dusk Colossus, target: Lantern Page}
  - {attack: Iron Sentinel}
expect:
  answer: yes
  depends_on: []
  B: {life: 2500, graveyard: [Lantern Page]}
---
id: starlight-attack-on-arrival
title: A new follower may attack directly for its whole spirit
question: May a follower attack directly in the turn it was summoned?
asks: legal
ruleset: starlight
source: Starlight rulebook, sections 4 and 5, with a gap filled by interpretation
A: {follower_deck: [Iron Sentinel, 2]}
play:
  - {peek: summon}
  - {phase: battle}
  - {attack: Iron Sentinel}
expect:
  answer: yes
  depends_on: []
  B: {life: 2500}
---
id: starlight-berserk-loser
title: Being berserk does not expose a duelist to damage
question: Does a berserk duelist take damage when a calm attacker destroys their follower?
asks: {damaged: B}
ruleset: starlight
source: Starlight rulebook, section 8
phase: battle
A: {followers: [Dusk Colossus]}
B: {followers: [Lantern Page], follower_deck: []}
play:
  - {attack: Dusk Colossus, target: Lantern Page}
expect:
  answer: no
  depends_on: []
  B: {life: 4000, graveyard: [Lantern Page]}
---
id: starlight-recall-ends-berserk
title: A follower returned to the deck ends the berserk state
question: Does a won battle still deal berserk damage after Recall puts a follower into the winner's empty deck?
asks: {damaged: B}
ruleset: starlight
source: Starlight rulebook, sections 3 and 8; the project's example card Recall
phase: battle
A: {followers: [Dusk Colossus, Iron Sentinel], follower_deck: [], hand: [Recall]}
B: {followers: [Lantern Page]}
play:
  - {attack: Dusk Colossus, target: Lantern Page}
  - {activate: Recall, target: Iron Sentinel, at: during-combat}
expect:
  answer: no
  A: {follower_deck: 1}
  B: {life: 4000, graveyard: [Lantern Page]}
---
id: starlight-siege-ram
title: Siege Ram deals the difference without being berserk
question: Does Siege Ram deal battle damage while its controller has a follower deck?
asks: {damaged: B}
ruleset: starlight
source: Starlight rulebook, section 10; the project's example card Siege Ram
phase: battle
A: {followers: [Siege Ram]}
B: {followers: [Lantern Page]}
play:
  - {attack: Siege Ram, target: Lantern Page}
expect:
  answer: yes
  depends_on: []
  B: {life: 3000, graveyard: [Lantern Page]}
---
id: starlight-siege-ram-thorn-knight
title: Siege Ram's effect applies until it leaves the field
question: Does Siege Ram still deal its damage if Thorn Knight takes it along?
asks: {damaged: B}
ruleset: starlight
source: Starlight rulebook, section 8, with a gap filled by interpretation; the project's example cards Siege Ram and Thorn Knight
phase: battle
A: {followers: [Siege Ram]}
B: {followers: [Thorn Knight]}
play:
  - {attack: Siege Ram, target: Thorn Knight}
expect:
  answer: yes
  A: {graveyard: [Siege Ram]}
  B: {life: 3600, graveyard: [Thorn Knight]}
---
id: starlight-pain-scribe-loses
title: A destroyed follower's effect lasts while it is on the field
question: Pain Scribe loses to a berserk attacker. Does its controller draw?
asks: {draws: B, by: Pain Scribe}
ruleset: starlight
source: Starlight rulebook, section 8, with a gap filled by interpretation; the project's example card Pain Scribe
phase: battle
A: {followers: [Iron Sentinel], follower_deck: []}
B: {followers: [Pain Scribe]}
play:
  - {attack: Iron Sentinel, target: Pain Scribe}
expect:
  answer: yes
  chains: [[Pain Scribe]]
  B: {life: 3500, spell_deck: 19, graveyard: [Pain Scribe]}
---
id: starlight-pain-scribe-gone
title: A destroyed follower's effect stops once it has left
question: Does Pain Scribe draw for damage taken after it reached the graveyard?
asks: {draws: B}
ruleset: starlight
source: Starlight rulebook, section 8, with a gap filled by interpretation; the project's example card Pain Scribe
phase: battle
A: {followers: [Iron Sentinel, Lantern Page]}
B: {followers: [Pain Scribe]}
play:
  - {attack: Iron Sentinel, target: Pain Scribe}
  - {attack: Lantern Page}
expect:
  answer: no
  chains: []
  B: {life: 3200, spell_deck: 20}
---
id: starlight-martyr-by-effect
title: Ember Martyr destroyed by a spell deals no damage
question: Does Ember Martyr trigger when Shatter destroys it?
asks: {activates: Ember Martyr}
ruleset: starlight
source: The project's example card Ember Martyr
A: {hand: [Shatter]}
B: {followers: [Ember Martyr]}
play:
  - {activate: Shatter, target: Ember Martyr}
expect:
  answer: no
  chains: [[Shatter]]
  A: {life: 4000}
  B: {graveyard: [Ember Martyr]}
---
id: starlight-thorn-knight-wins
title: Thorn Knight does not trigger when it wins
question: Does Thorn Knight's effect happen when it destroys another follower?
asks: {activates: Thorn Knight}
ruleset: starlight
source: The project's example card Thorn Knight
phase: battle
A: {followers: [Thorn Knight]}
B: {followers: [Lantern Page]}
play:
  - {attack: Thorn Knight, target: Lantern Page}
expect:
  answer: no
  chains: []
  A: {followers: [Thorn Knight]}
  B: {graveyard: [Lantern Page]}
