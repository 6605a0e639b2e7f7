# Starlight: timing points of combat.
# The cases are model-labelled from the Starlight rulebook and the project's readings of it. The cards are the
# project's own examples.
id: starlight-29
title: A boost at damage calculation turns the battle
question: May the defender use Surge at damage calculation?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 6, as interpreted
phase: battle
A: {followers: [Dusk Colossus]}
B: {followers: [Iron Sentinel], hand: [Surge]}
play:
  - {attack: Dusk Colossus, target: Iron Sentinel}
  - {activate: Surge, target: Iron Sentinel, at: damage-calculation}
expect:
  answer: yes
  A: {life: 4000, graveyard: [Dusk Colossus]}
  B: {followers: [{card: Iron Sentinel, spirit: 2500}]}
---
id: starlight-at-attack-declaration
title: Ambush is used at the attack declaration
question: When does Ambush destroy an attacker?
asks: {when: {destroyed: Dusk Colossus, by: Ambush}}
ruleset: starlight
source: Starlight rulebook, section 6, as interpreted; the project's example card Ambush
phase: battle
A: {followers: [Dusk Colossus]}
B: {followers: [Lantern Page], spells: [Ambush]}
play:
  - {attack: Dusk Colossus, target: Lantern Page}
  - {activate: Ambush, at: attack-declaration}
expect:
  value: [attack-declaration]
  A: {graveyard: [Dusk Colossus]}
  B: {followers: [Lantern Page]}
---
id: starlight-own-attack-declaration
title: Ambush does not answer its holder's own declaration
question: May a duelist use Ambush on their own attacker?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 6, as interpreted; the project's example card Ambush
phase: battle
A: {followers: [Dusk Colossus], spells: [Ambush]}
play:
  - {attack: Dusk Colossus}
  - {activate: Ambush, at: attack-declaration}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: starlight-declaration-second-chain
title: An attack declaration takes more than one chain
question: After one Ambush is negated, may another start a new chain?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 6, as interpreted
phase: battle
A: {followers: [Dusk Colossus], hand: [Dispel]}
B: {spells: [Ambush, Ambush]}
play:
  - {attack: Dusk Colossus}
  - {activate: Ambush}
  - {activate: Dispel}
  - resolve
  - {activate: Ambush, at: attack-declaration}
expect:
  answer: yes
  chains: [[Ambush, Dispel], [Ambush]]
  A: {followers: []}
  B: {life: 4000}
---
id: starlight-at-attack-target
title: A set Shatter can destroy the attacker once its target is chosen
question: May the attacker still be destroyed when the target has been chosen?
asks: {destroyed: Dusk Colossus, by: Shatter}
ruleset: starlight
source: Starlight rulebook, section 6, as interpreted
phase: battle
A: {followers: [Dusk Colossus]}
B: {followers: [Lantern Page], spells: [Shatter]}
play:
  - {attack: Dusk Colossus, target: Lantern Page}
  - {activate: Shatter, target: Dusk Colossus, at: attack-target}
expect:
  answer: yes
  A: {graveyard: [Dusk Colossus]}
  B: {followers: [Lantern Page]}
---
id: starlight-ambush-at-attack-target
title: Ambush is too late once the target is chosen
question: May Ambush wait until the attack target has been chosen?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 6, as interpreted; the project's example card Ambush
phase: battle
A: {followers: [Dusk Colossus]}
B: {followers: [Lantern Page], spells: [Ambush]}
play:
  - {attack: Dusk Colossus, target: Lantern Page}
  - {activate: Ambush, at: attack-target}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: starlight-at-during-combat
title: A boost during combat decides the battle
question: May Surge be used during combat?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 6, as interpreted
phase: battle
A: {followers: [Lantern Page], hand: [Surge]}
B: {followers: [Iron Sentinel]}
play:
  - {attack: Lantern Page, target: Iron Sentinel}
  - {activate: Surge, target: Lantern Page, at: during-combat}
expect:
  answer: yes
  depends_on: []
  A: {followers: [{card: Lantern Page, spirit: 1800}]}
  B: {graveyard: [Iron Sentinel]}
---
id: starlight-ordinary-during-combat
title: An ordinary spell in the hand cannot be used during combat
question: May Shatter be played from the hand during combat?
asks: legal
ruleset: starlight
source: Starlight rulebook, sections 4 and 6, as interpreted
phase: battle
A: {followers: [Lantern Page], hand: [Shatter]}
B: {followers: [Iron Sentinel]}
play:
  - {attack: Lantern Page, target: Iron Sentinel}
  - {activate: Shatter, target: Iron Sentinel, at: during-combat}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: starlight-at-damage-calculation
title: Spirit is compared after every chain at damage calculation
question: May two Surges be used in separate chains at damage calculation?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 6, as interpreted
phase: battle
A: {followers: [Lantern Page], hand: [Surge, Surge]}
B: {followers: [Dusk Colossus]}
play:
  - {attack: Lantern Page, target: Dusk Colossus}
  - {activate: Surge, target: Lantern Page, at: damage-calculation}
  - resolve
  - {activate: Surge, target: Lantern Page, at: damage-calculation}
expect:
  answer: yes
  chains: [[Surge], [Surge]]
  A: {followers: [{card: Lantern Page, spirit: 2800}]}
  B: {graveyard: [Dusk Colossus]}
---
id: starlight-no-damage-calculation
title: An attack that was ended has no damage calculation
question: May Surge be used at damage calculation after Deck Warden ends the attack?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 6, as interpreted
phase: battle
A: {followers: [Lantern Page], hand: [Surge]}
B: {follower_deck: [Deck Warden, 2]}
play:
  - {attack: Lantern Page}
  - {activate: Deck Warden}
  - {activate: Surge, target: Lantern Page, at: damage-calculation}
expect:
  answer: no
  verdict: illegal
  stopped_at: 3
---
id: starlight-at-battle-destruction
title: The loser can be targeted at battle destruction, but spirit cannot save it
question: Does Surge save a follower that has already lost the battle?
asks: {where: Lantern Page, is: field}
ruleset: starlight
source: Starlight rulebook, section 6, as interpreted
phase: battle
A: {followers: [Lantern Page], hand: [Surge]}
B: {followers: [Iron Sentinel]}
play:
  - {attack: Lantern Page, target: Iron Sentinel}
  - {activate: Surge, target: Lantern Page, at: battle-destruction}
expect:
  answer: no
  A: {followers: [], graveyard: [Lantern Page, Surge]}
  B: {followers: [Iron Sentinel]}
---
id: starlight-martyr-banished-in-time
title: A loser banished at battle destruction never reaches the graveyard
question: Does Ember Martyr deal damage if it is banished after losing the battle?
asks: {damaged: A}
ruleset: starlight
source: Starlight rulebook, section 6, as interpreted; the project's example card Ember Martyr
phase: battle
A: {followers: [Dusk Colossus], hand: [Exile]}
B: {followers: [Ember Martyr]}
play:
  - {attack: Dusk Colossus, target: Ember Martyr}
  - {activate: Exile, target: Ember Martyr, at: battle-destruction}
expect:
  answer: no
  chains: [[Exile]]
  A: {life: 4000}
  B: {graveyard: [], banished: [Ember Martyr]}
---
id: starlight-no-battle-destruction
title: A tie has no battle destruction point
question: May a card be used at battle destruction when nobody lost?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 6, as interpreted
phase: battle
A: {followers: [Dawn Herald], hand: [Surge]}
B: {followers: [Sky Lancer]}
play:
  - {attack: Dawn Herald, target: Sky Lancer}
  - {activate: Surge, target: Dawn Herald, at: battle-destruction}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: starlight-at-entering-graveyard
title: A chain may start as the loser enters the graveyard
question: May a set Fire Bolt be used as the destroyed follower enters the graveyard?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 6, as interpreted
phase: battle
A: {followers: [Dusk Colossus]}
B: {followers: [Lantern Page], spells: [Fire Bolt]}
play:
  - {attack: Dusk Colossus, target: Lantern Page}
  - {activate: Fire Bolt, at: entering-graveyard}
expect:
  answer: yes
  depends_on: []
  A: {life: 3200}
  B: {graveyard: [Lantern Page, Fire Bolt]}
---
id: starlight-no-entering-graveyard
title: A direct attack has no point for entering the graveyard
question: May a set Fire Bolt be used at the point for entering the graveyard in a direct attack?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 6, as interpreted
phase: battle
A: {followers: [Dusk Colossus]}
B: {spells: [Fire Bolt]}
play:
  - {attack: Dusk Colossus}
  - {activate: Fire Bolt, at: entering-graveyard}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: starlight-at-after-graveyard
title: Rekindle can bring the loser back once it is in the graveyard
question: May a set Rekindle revive a follower in the combat that destroyed it?
asks: {summoned: Lantern Page, by: Rekindle}
ruleset: starlight
source: Starlight rulebook, section 6, as interpreted; the project's example card Rekindle
phase: battle
A: {followers: [Dusk Colossus]}
B: {followers: [Lantern Page], spells: [Rekindle]}
play:
  - {attack: Dusk Colossus, target: Lantern Page}
  - {activate: Rekindle, target: Lantern Page, at: after-graveyard}
expect:
  answer: yes
  B: {followers: [Lantern Page], graveyard: [Rekindle]}
---
id: starlight-target-after-graveyard
title: The loser is off the field at the last combat point
question: May Exile target the destroyed follower after it has entered the graveyard?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 6, as interpreted
phase: battle
A: {followers: [Dusk Colossus], hand: [Exile]}
B: {followers: [Lantern Page]}
play:
  - {attack: Dusk Colossus, target: Lantern Page}
  - {activate: Exile, target: Lantern Page, at: after-graveyard}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
