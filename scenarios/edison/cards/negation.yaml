# Edison: counter traps and other cards that negate an activation, an effect or a summon.
# The cases are model-labelled from the cited public rulings. Where a ruling names a card outside the pool,
# a pool card with the same kind of effect stands in for it.
id: edison-solemn-judgment-1
title: Solemn Judgment leaves odd life points rounded up
question: How many life points remain if I pay for Solemn Judgment with 2525?
asks: {life: B}
ruleset: edison
source: https://edisonrul.ing/cards/s/solemn-judgment.html
A: {hand: [Gene-Warped Warwolf]}
B: {life: 2525, spells: [Solemn Judgment]}
play:
  - {summon: Gene-Warped Warwolf}
  - {activate: Solemn Judgment}
expect:
  value: 1263
  verdict: legal
  A: {monsters: [], graveyard: [Gene-Warped Warwolf]}
  B: {life: 1263}
---
id: edison-solemn-judgment-2
title: Solemn Judgment cannot answer a monster effect that summons
question: May Solemn Judgment stop Gorz?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/solemn-judgment.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [Solemn Judgment]}
B: {hand: [Gorz the Emissary of Darkness]}
play:
  - {attack: Gene-Warped Warwolf}
  - {activate: Gorz the Emissary of Darkness}
  - {activate: Solemn Judgment}
expect:
  answer: no
  verdict: illegal
  stopped_at: 3
---
id: edison-jinzo-1
title: Solemn Judgment negates the summon of Jinzo
question: May Solemn Judgment be used against Jinzo's tribute summon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/j/jinzo.html
A: {monsters: [Celtic Guardian], hand: [Jinzo]}
B: {spells: [Solemn Judgment]}
play:
  - {summon: Jinzo, tribute: Celtic Guardian}
  - {activate: Solemn Judgment}
expect:
  answer: yes
  verdict: legal
  A: {monsters: [], graveyard: [Celtic Guardian, Jinzo]}
  B: {life: 4000}
---
id: edison-sangan-1
title: Sangan does not search when its summon is negated
question: Does Sangan trigger after Solemn Judgment negates its summon?
asks: {activates: Sangan}
ruleset: edison
source: https://edisonrul.ing/cards/s/sangan.html
A: {hand: [Sangan], deck: [Kuriboh, 10]}
B: {spells: [Solemn Judgment]}
play:
  - {summon: Sangan}
  - {activate: Solemn Judgment}
expect:
  answer: no
  verdict: legal
  chains: [[Solemn Judgment]]
  A: {hand: [], graveyard: [Sangan]}
---
id: edison-seven-tools-of-the-bandit-1
title: Seven Tools cannot answer a Royal Oppression that is already face-up
question: May Seven Tools of the Bandit negate the effect of a face-up trap?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/seven-tools-of-the-bandit.html
A: {hand: [Cyber Dragon], spells: [Seven Tools of the Bandit]}
B: {monsters: [Celtic Guardian], spells: [{card: Royal Oppression, position: face-up}]}
play:
  - {special_summon: Cyber Dragon}
  - {activate: Royal Oppression}
  - {activate: Seven Tools of the Bandit}
expect:
  answer: no
  verdict: illegal
  stopped_at: 3
---
id: edison-magic-jammer-1
title: Magic Jammer negates a spell for a discard
question: What does Magic Jammer do to Smashing Ground?
asks: outcome
ruleset: edison
source: https://edisonrul.ing/cards/m/magic-jammer.html
note: The page has no ruling on this point. The expectation follows from what the card does.
A: {hand: [Smashing Ground]}
B: {monsters: [Gene-Warped Warwolf], hand: [Kozaky], spells: [Magic Jammer]}
play:
  - {activate: Smashing Ground}
  - {activate: Magic Jammer, cost: Kozaky}
expect:
  verdict: legal
  chains: [[Smashing Ground, Magic Jammer]]
  A: {graveyard: [Smashing Ground]}
  B: {monsters: [Gene-Warped Warwolf], graveyard: [Kozaky, Magic Jammer]}
---
id: edison-dark-bribe-1
title: Dark Bribe negates and gives the opponent a card
question: Does the player whose card Dark Bribe negates draw?
asks: {draws: A, by: Dark Bribe}
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-bribe.html
A: {hand: [Smashing Ground], deck: [Celtic Guardian, 10]}
B: {monsters: [Gene-Warped Warwolf], spells: [Dark Bribe]}
play:
  - {activate: Smashing Ground}
  - {activate: Dark Bribe}
expect:
  answer: yes
  verdict: legal
  A: {hand: [Celtic Guardian], graveyard: [Smashing Ground]}
  B: {monsters: [Gene-Warped Warwolf], hand: []}
---
id: edison-dark-bribe-2
title: Dark Bribe needs a card in the opponent's deck
question: May I use Dark Bribe when my opponent cannot draw?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-bribe.html
A: {hand: [Smashing Ground], deck: []}
B: {monsters: [Gene-Warped Warwolf], spells: [Dark Bribe]}
play:
  - {activate: Smashing Ground}
  - {activate: Dark Bribe}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: edison-my-body-as-a-shield-1
title: My Body as a Shield answers Smashing Ground
question: May My Body as a Shield negate a card that does not target?
asks: {negated: Smashing Ground, by: My Body as a Shield}
ruleset: edison
source: https://edisonrul.ing/cards/m/my-body-as-a-shield.html
A: {hand: [Smashing Ground]}
B: {monsters: [Gene-Warped Warwolf], spells: [My Body as a Shield]}
play:
  - {activate: Smashing Ground}
  - {activate: My Body as a Shield}
expect:
  answer: yes
  verdict: legal
  A: {graveyard: [Smashing Ground]}
  B: {life: 6500, monsters: [Gene-Warped Warwolf]}
---
id: edison-my-body-as-a-shield-2
title: My Body as a Shield answers the effect of a face-up Royal Oppression
question: May I negate a face-up Royal Oppression that would destroy my Blizzard?
asks: {negated: Royal Oppression, by: My Body as a Shield}
ruleset: edison
source: https://edisonrul.ing/cards/m/my-body-as-a-shield.html
A: {hand: [Blackwing - Blizzard the Far North, My Body as a Shield], graveyard: [Blackwing - Bora the Spear]}
B: {spells: [{card: Royal Oppression, position: face-up}]}
play:
  - {summon: Blackwing - Blizzard the Far North}
  - {activate: Blackwing - Blizzard the Far North, target: Blackwing - Bora the Spear}
  - {activate: Royal Oppression}
  - {activate: My Body as a Shield}
expect:
  answer: yes
  verdict: legal
  chains: [[Blackwing - Blizzard the Far North, Royal Oppression, My Body as a Shield]]
  A: {life: 6500, monsters: [Blackwing - Blizzard the Far North, {card: Blackwing - Bora the Spear, position: defense}]}
  B: {life: 7200, spells: [], graveyard: [Royal Oppression]}
---
id: edison-royal-oppression-2
title: Royal Oppression may negate as it is turned face-up
question: May a set Royal Oppression stop Cyber Dragon at once?
asks: {negated: Cyber Dragon, by: Royal Oppression}
ruleset: edison
source: https://edisonrul.ing/cards/r/royal-oppression.html
A: {hand: [Cyber Dragon]}
B: {monsters: [Celtic Guardian], spells: [Royal Oppression]}
play:
  - {special_summon: Cyber Dragon}
  - {activate: Royal Oppression, at: summon-negation}
expect:
  answer: yes
  verdict: legal
  chains: [[Royal Oppression]]
  A: {monsters: [], graveyard: [Cyber Dragon]}
  B: {life: 7200, spells: [{card: Royal Oppression, position: face-up}]}
---
id: edison-royal-oppression-3
title: Either player may use a face-up Royal Oppression
question: May I pay for my opponent's Royal Oppression to stop their Battle Fader?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/r/royal-oppression.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {hand: [Battle Fader], spells: [{card: Royal Oppression, position: face-up}]}
play:
  - {attack: Gene-Warped Warwolf}
  - {activate: Battle Fader}
  - {activate: Royal Oppression, by: A}
expect:
  answer: yes
  verdict: legal
  A: {life: 7200}
  B: {life: 6000, monsters: [], hand: [], graveyard: [Battle Fader]}
---
id: edison-macro-cosmos-1
title: Royal Oppression answers Macro Cosmos
question: May Royal Oppression negate Macro Cosmos when there is no Helios to summon?
asks: {negated: Macro Cosmos, by: Royal Oppression}
ruleset: edison
source: https://edisonrul.ing/cards/m/macro-cosmos.html
A: {spells: [Macro Cosmos]}
B: {spells: [{card: Royal Oppression, position: face-up}]}
play:
  - {activate: Macro Cosmos}
  - {activate: Royal Oppression}
expect:
  answer: yes
  verdict: legal
  A: {spells: [], graveyard: [Macro Cosmos]}
  B: {life: 7200}
---
id: edison-starlight-road-1
title: Starlight Road stops Heavy Storm and summons Stardust Dragon
question: What happens when Starlight Road answers Heavy Storm?
asks: outcome
ruleset: edison
source: https://edisonrul.ing/cards/s/starlight-road.html
A: {hand: [Heavy Storm]}
B: {spells: [Starlight Road, Mirror Force, Waboku], extra: [Stardust Dragon]}
play:
  - {activate: Heavy Storm}
  - {activate: Starlight Road, choose: Stardust Dragon}
expect:
  verdict: legal
  A: {graveyard: [Heavy Storm]}
  B: {monsters: [Stardust Dragon], spells: [Mirror Force, Waboku], graveyard: [Starlight Road]}
---
id: edison-starlight-road-2
title: Starlight Road summons nothing if it did not destroy the card
question: Is Stardust Dragon summoned if Heavy Storm is destroyed before Starlight Road resolves?
asks: {summoned: Stardust Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/s/starlight-road.html
A: {hand: [Heavy Storm, Mystical Space Typhoon]}
B: {spells: [Starlight Road, Mirror Force, Waboku], extra: [Stardust Dragon]}
play:
  - {activate: Heavy Storm}
  - {activate: Starlight Road, choose: Stardust Dragon}
  - {activate: Mystical Space Typhoon, target: Heavy Storm}
expect:
  answer: no
  verdict: legal
  chains: [[Heavy Storm, Starlight Road, Mystical Space Typhoon]]
  B: {monsters: [], spells: [Mirror Force, Waboku], extra: [Stardust Dragon]}
---
id: edison-starlight-road-3
title: Starlight Road must directly follow the card it negates
question: May Starlight Road be link 3 when Torrential Tribute is link 1?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/starlight-road.html
A: {monsters: [Celtic Guardian], hand: [Gene-Warped Warwolf], spells: [Starlight Road]}
B: {spells: [Torrential Tribute, Waboku]}
play:
  - {summon: Gene-Warped Warwolf}
  - {activate: Torrential Tribute}
  - {activate: Waboku}
  - {activate: Starlight Road}
expect:
  answer: no
  verdict: illegal
  stopped_at: 4
---
id: edison-starlight-road-4
title: A Stardust Dragon from Starlight Road does not return
question: May Stardust Dragon come back in the end phase if Starlight Road summoned it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/starlight-road.html
A: {hand: [Heavy Storm, Smashing Ground]}
B: {spells: [Starlight Road, Mirror Force, Waboku], extra: [Stardust Dragon]}
play:
  - {activate: Heavy Storm}
  - {activate: Starlight Road, choose: Stardust Dragon}
  - resolve
  - {activate: Smashing Ground}
  - {activate: Stardust Dragon}
  - {phase: end}
  - {activate: Stardust Dragon}
expect:
  answer: no
  verdict: illegal
  stopped_at: 7
---
id: edison-stardust-dragon-1
title: Stardust Dragon negates Bottomless Trap Hole and returns in the end phase
question: When does Stardust Dragon come back after it negates Bottomless Trap Hole?
asks: {when: {summoned: Stardust Dragon}}
ruleset: edison
source: https://edisonrul.ing/cards/s/stardust-dragon.html
A: {monsters: [Stardust Dragon], hand: [Gene-Warped Warwolf]}
B: {spells: [Bottomless Trap Hole]}
play:
  - {summon: Gene-Warped Warwolf}
  - {activate: Bottomless Trap Hole}
  - {activate: Stardust Dragon}
  - {phase: end}
  - {activate: Stardust Dragon}
expect:
  value: [end-phase]
  verdict: legal
  chains: [[Bottomless Trap Hole, Stardust Dragon], [Stardust Dragon]]
  A: {monsters: [Gene-Warped Warwolf, Stardust Dragon], banished: []}
---
id: edison-stardust-dragon-2
title: Stardust Dragon gets one try at returning
question: May Stardust Dragon try again after Royal Oppression negates its return?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/stardust-dragon.html
A: {hand: [Smashing Ground], spells: [{card: Royal Oppression, position: face-up}]}
B: {monsters: [Stardust Dragon]}
play:
  - {activate: Smashing Ground}
  - {activate: Stardust Dragon}
  - {phase: end}
  - {activate: Stardust Dragon}
  - {activate: Royal Oppression}
  - resolve
  - {activate: Stardust Dragon}
expect:
  answer: no
  verdict: illegal
  stopped_at: 7
---
id: edison-stardust-dragon-3
title: Stardust Dragon cannot answer Royal Oppression negating a summon
question: May Stardust Dragon protect a Gale that is being special summoned?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/stardust-dragon.html
A: {monsters: [Stardust Dragon, Blackwing - Bora the Spear], hand: [Blackwing - Gale the Whirlwind]}
B: {spells: [{card: Royal Oppression, position: face-up}]}
play:
  - {special_summon: Blackwing - Gale the Whirlwind}
  - {activate: Royal Oppression}
  - {activate: Stardust Dragon}
expect:
  answer: no
  verdict: illegal
  stopped_at: 3
---
id: edison-elemental-hero-stratos-1
title: Stardust Dragon cannot answer Stratos
question: May Stardust Dragon negate the destroying option of Stratos?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/e/elemental-hero-stratos.html
A: {monsters: [{card: Elemental HERO Stratos, id: veteran}], hand: [{card: Elemental HERO Stratos, id: arrival}]}
B: {monsters: [Stardust Dragon], spells: [Mirror Force]}
play:
  - {summon: arrival}
  - {activate: arrival, effect: 1, choose: Mirror Force}
  - {activate: Stardust Dragon}
expect:
  answer: no
  verdict: illegal
  stopped_at: 3
---
id: edison-doomcaliber-knight-1
title: Doomcaliber Knight negates only the top link of simultaneous triggers
question: When Sangan is tributed for Raiza, does Doomcaliber Knight negate Raiza and not Sangan?
asks: {all: [{negated: Raiza}, {not: {negated: Sangan}}]}
ruleset: edison
source: https://edisonrul.ing/cards/d/doomcaliber-knight.html
A: {monsters: [Sangan], hand: [Raiza the Storm Monarch], deck: [Kuriboh, 10]}
B: {monsters: [Doomcaliber Knight, Gene-Warped Warwolf]}
play:
  - {summon: Raiza the Storm Monarch, tribute: Sangan}
  - {activate: Raiza the Storm Monarch, target: Gene-Warped Warwolf}
expect:
  answer: yes
  verdict: legal
  chains: [[Sangan, Raiza the Storm Monarch, Doomcaliber Knight]]
  A: {monsters: [], hand: [Kuriboh], graveyard: [Sangan, Raiza the Storm Monarch]}
  B: {monsters: [Gene-Warped Warwolf], graveyard: [Doomcaliber Knight]}
---
id: edison-doomcaliber-knight-2
title: Two Doomcaliber Knights are both tributed for one effect
question: May I keep one of two Doomcaliber Knights when a monster effect is activated?
asks: {not: {tributed: Doomcaliber Knight, times: 2}}
ruleset: edison
source: https://edisonrul.ing/cards/d/doomcaliber-knight.html
A: {monsters: [Blackwing - Gale the Whirlwind]}
B: {monsters: [{card: Doomcaliber Knight, id: first}, {card: Doomcaliber Knight, id: second}]}
play:
  - {activate: Blackwing - Gale the Whirlwind, target: first}
  - {activate: first}
  - {activate: second}
expect:
  answer: no
  verdict: legal
  chains: [[Blackwing - Gale the Whirlwind, Doomcaliber Knight, Doomcaliber Knight]]
  A: {graveyard: [Blackwing - Gale the Whirlwind]}
  B: {monsters: [], graveyard: [Doomcaliber Knight, Doomcaliber Knight]}
---
id: edison-doomcaliber-knight-3
title: Doomcaliber Knight must negate its own side's effect
question: Does my Doomcaliber Knight negate my own monster's effect?
asks: {negated: Gale, by: Doomcaliber Knight}
ruleset: edison
source: https://edisonrul.ing/cards/d/doomcaliber-knight.html
A: {monsters: [Doomcaliber Knight, Blackwing - Gale the Whirlwind]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {activate: Blackwing - Gale the Whirlwind, target: Gene-Warped Warwolf}
expect:
  answer: yes
  verdict: legal
  chains: [[Blackwing - Gale the Whirlwind, Doomcaliber Knight]]
  A: {monsters: [], graveyard: [Doomcaliber Knight, Blackwing - Gale the Whirlwind]}
  B: {monsters: [{card: Gene-Warped Warwolf, atk: 2000}]}
---
id: edison-thunder-king-rai-oh-1
title: Rai-Oh negates the summon of Cyber Dragon
question: May Thunder King Rai-Oh stop a summon that starts no chain?
asks: {negated: Cyber Dragon, by: Thunder King Rai-Oh}
ruleset: edison
source: https://edisonrul.ing/cards/t/thunder-king-rai-oh.html
A: {hand: [Cyber Dragon]}
B: {monsters: [Thunder King Rai-Oh]}
play:
  - {special_summon: Cyber Dragon}
  - {activate: Thunder King Rai-Oh}
expect:
  answer: yes
  verdict: legal
  chains: [[Thunder King Rai-Oh]]
  A: {monsters: [], graveyard: [Cyber Dragon]}
  B: {monsters: [], graveyard: [Thunder King Rai-Oh]}
---
id: edison-thunder-king-rai-oh-2
title: Rai-Oh cannot negate a summon made by an effect
question: May Thunder King Rai-Oh stop Call of the Haunted?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/thunder-king-rai-oh.html
A: {spells: [Call of the Haunted], graveyard: [Gene-Warped Warwolf]}
B: {monsters: [Thunder King Rai-Oh]}
play:
  - {activate: Call of the Haunted, target: Gene-Warped Warwolf}
  - {activate: Thunder King Rai-Oh}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: edison-herald-of-orange-light-1
title: Herald of Orange Light negates an effect in the hand during the damage step
question: May Herald of Orange Light answer Kalut in damage calculation?
asks: {chained: Herald of Orange Light, to: Kalut}
ruleset: edison
source: https://edisonrul.ing/cards/h/herald-of-orange-light.html
phase: battle
A: {monsters: [Blackwing - Shura the Blue Flame], hand: [Blackwing - Kalut the Moon Shadow]}
B: {monsters: [Gene-Warped Warwolf], hand: [Herald of Orange Light, Dunames Dark Witch]}
play:
  - {attack: Blackwing - Shura the Blue Flame, target: Gene-Warped Warwolf}
  - {activate: Blackwing - Kalut the Moon Shadow, at: damage-calculation}
  - {activate: Herald of Orange Light, cost: Dunames Dark Witch}
expect:
  answer: yes
  verdict: legal
  chains: [[Blackwing - Kalut the Moon Shadow, Herald of Orange Light]]
  A: {life: 7800, graveyard: [Blackwing - Shura the Blue Flame, Blackwing - Kalut the Moon Shadow]}
  B: {monsters: [Gene-Warped Warwolf], graveyard: [Herald of Orange Light, Dunames Dark Witch]}
---
id: edison-royal-decree-1
title: Royal Decree negates a trap that has left the field
question: Does a trap resolve under Royal Decree if it is destroyed in the chain?
asks: {resolves: Compulsory Evacuation Device}
ruleset: edison
source: https://edisonrul.ing/cards/r/royal-decree.html
A: {monsters: [Gene-Warped Warwolf], hand: [Mystical Space Typhoon], spells: [{card: Royal Decree, position: face-up}]}
B: {spells: [Compulsory Evacuation Device]}
play:
  - {activate: Compulsory Evacuation Device, target: Gene-Warped Warwolf}
  - {activate: Mystical Space Typhoon, target: Compulsory Evacuation Device}
expect:
  answer: no
  verdict: legal
  chains: [[Compulsory Evacuation Device, Mystical Space Typhoon]]
  A: {monsters: [Gene-Warped Warwolf]}
  B: {graveyard: [Compulsory Evacuation Device]}
---
id: edison-trap-stun-1
title: Traps may be activated after Trap Stun but do nothing
question: May Mirror Force be activated in the turn of Trap Stun?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/trap-stun.html
A: {monsters: [Gene-Warped Warwolf], spells: [Trap Stun]}
B: {spells: [Mirror Force]}
play:
  - {activate: Trap Stun}
  - {phase: battle}
  - {attack: Gene-Warped Warwolf}
  - {activate: Mirror Force}
expect:
  answer: yes
  verdict: legal
  chains: [[Trap Stun], [Mirror Force]]
  A: {monsters: [Gene-Warped Warwolf]}
  B: {life: 6000, graveyard: [Mirror Force]}
---
id: edison-jinzo-2
title: Jinzo forbids the effect of a face-up Royal Oppression
question: May a face-up Royal Oppression be used while Jinzo is on the field?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/j/jinzo.html
A: {hand: [Cyber Dragon]}
B: {monsters: [Jinzo], spells: [{card: Royal Oppression, position: face-up}]}
play:
  - {special_summon: Cyber Dragon}
  - {activate: Royal Oppression}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: edison-scapegoat-1
title: Summons are allowed when Scapegoat's activation is negated
question: May I summon after Magic Jammer negates my Scapegoat?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/scapegoat.html
A: {hand: [Scapegoat, Gene-Warped Warwolf]}
B: {hand: [Kozaky], spells: [Magic Jammer]}
play:
  - {activate: Scapegoat}
  - {activate: Magic Jammer, cost: Kozaky}
  - resolve
  - {summon: Gene-Warped Warwolf}
expect:
  answer: yes
  verdict: legal
  A: {monsters: [Gene-Warped Warwolf], graveyard: [Scapegoat]}
---
id: edison-scapegoat-2
title: Summons stay forbidden when only Scapegoat's effect is negated
question: May I summon after Royal Oppression negates my Scapegoat?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/scapegoat.html
A: {hand: [Scapegoat, Gene-Warped Warwolf]}
B: {spells: [{card: Royal Oppression, position: face-up}]}
play:
  - {activate: Scapegoat}
  - {activate: Royal Oppression}
  - resolve
  - {summon: Gene-Warped Warwolf}
expect:
  answer: no
  verdict: illegal
  stopped_at: 4
