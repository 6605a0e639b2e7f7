# Starlight: a follower comes or goes in the middle of a combat.
# The cases are model-labelled from the Starlight rulebook and the project's readings of it. The cards are the
# project's own examples.
id: starlight-attacker-leaves-during-combat
title: An attack ends if its attacker is banished during combat
question: Is the target still destroyed after Exile on the attacker during combat?
asks: {destroyed: Lantern Page}
ruleset: starlight
source: Starlight rulebook, section 6, as interpreted
phase: battle
A: {followers: [Iron Sentinel]}
B: {followers: [Lantern Page], hand: [Exile]}
play:
  - {attack: Iron Sentinel, target: Lantern Page}
  - {activate: Exile, target: Iron Sentinel, at: during-combat}
expect:
  answer: no
  A: {banished: [Iron Sentinel]}
  B: {followers: [Lantern Page]}
---
id: starlight-replay-during-combat
title: With replays, an attacker whose target leaves during combat picks again
question: May the attack go on directly after Exile on its target during combat?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 6, as interpreted
readings: {lost-target: replay}
phase: battle
A: {followers: [Iron Sentinel]}
B: {followers: [Lantern Page], spells: [Exile]}
play:
  - {attack: Iron Sentinel, target: Lantern Page}
  - {activate: Exile, target: Lantern Page, at: during-combat}
  - resolve
  - {attack: Iron Sentinel}
expect:
  answer: yes
  depends_on: [lost-target]
  B: {life: 2500}
---
id: starlight-attacker-leaves-damage-calculation
title: An attack ends if its attacker is banished at damage calculation
question: Is the target still destroyed after Exile on the attacker at damage calculation?
asks: {destroyed: Lantern Page}
ruleset: starlight
source: Starlight rulebook, section 6, as interpreted
phase: battle
A: {followers: [Iron Sentinel]}
B: {followers: [Lantern Page], hand: [Exile]}
play:
  - {attack: Iron Sentinel, target: Lantern Page}
  - {activate: Exile, target: Iron Sentinel, at: damage-calculation}
expect:
  answer: no
  A: {banished: [Iron Sentinel]}
  B: {followers: [Lantern Page]}
---
id: starlight-replay-damage-calculation
title: With replays, an attacker whose target leaves at damage calculation picks again
question: May the attack go on directly after Exile on its target at damage calculation?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 6, as interpreted
readings: {lost-target: replay}
phase: battle
A: {followers: [Iron Sentinel]}
B: {followers: [Lantern Page], spells: [Exile]}
play:
  - {attack: Iron Sentinel, target: Lantern Page}
  - {activate: Exile, target: Lantern Page, at: damage-calculation}
  - resolve
  - {attack: Iron Sentinel}
expect:
  answer: yes
  depends_on: [lost-target]
  B: {life: 2500}
---
id: starlight-late-defender
title: A direct attack goes on though a follower arrives to defend
question: Does Rekindle stop a direct attack that has been declared?
asks: {not: {damaged: B, by: battle}}
ruleset: starlight
source: Starlight rulebook, section 6, as interpreted
phase: battle
A: {followers: [Iron Sentinel]}
B: {spells: [Rekindle], graveyard: [Dusk Colossus]}
play:
  - {attack: Iron Sentinel}
  - {activate: Rekindle, at: during-combat}
expect:
  answer: no
  A: {followers: [Iron Sentinel]}
  B: {life: 2500, followers: [Dusk Colossus]}
