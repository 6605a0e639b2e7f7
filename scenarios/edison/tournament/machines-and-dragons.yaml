# Machines, Dragons and their support, in Edison (TCG, April 2010).
# The cases are model-labelled from the cited public rulings: no human judge and no engine has checked them.
# Where a ruling names a card outside the pool, a pool card with the same kind of effect stands in for it.
id: edison-chimeratech-fortress-dragon-1
title: Chimeratech Fortress Dragon takes the opponent's Cyber Dragon and a set Machine of its own side
question: May I use my opponent's Cyber Dragon and my face-down Machine for Chimeratech?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/chimeratech-fortress-dragon.html
phase: main
A: {monsters: [{card: UFO Turtle, position: set}], extra: [Chimeratech Fortress Dragon]}
B: {monsters: [Cyber Dragon]}
play:
- {special_summon: Chimeratech Fortress Dragon, cost: [Cyber Dragon, UFO Turtle]}
expect:
  answer: yes
  verdict: legal
  chains: []
  A: {monsters: [{card: Chimeratech Fortress Dragon, atk: 2000}], graveyard: [UFO Turtle]}
  B: {monsters: [], graveyard: [Cyber Dragon]}
---
id: edison-chimeratech-fortress-dragon-2
title: Chimeratech Fortress Dragon cannot take the opponent's set Machine
question: May I use my opponent's face-down Machine for Chimeratech?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/chimeratech-fortress-dragon.html
phase: main
A: {monsters: [Cyber Dragon], extra: [Chimeratech Fortress Dragon]}
B: {monsters: [{card: UFO Turtle, position: set}]}
play:
- {special_summon: Chimeratech Fortress Dragon, cost: [Cyber Dragon, UFO Turtle]}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: edison-chimeratech-fortress-dragon-3
title: Chimeratech Fortress Dragon stays at 0 ATK after Skill Drain has gone
question: Does Chimeratech get its ATK back when Skill Drain is destroyed?
asks: {atk: Chimeratech Fortress Dragon, is: 2000}
ruleset: edison
source: https://edisonrul.ing/cards/c/chimeratech-fortress-dragon.html
phase: main
A: {monsters: [Cyber Dragon, UFO Turtle], extra: [Chimeratech Fortress Dragon], hand: [Mystical Space Typhoon]}
B: {spells: [Skill Drain]}
play:
- {special_summon: Chimeratech Fortress Dragon, cost: [Cyber Dragon, UFO Turtle]}
- {activate: Skill Drain, at: summon-response}
- resolve
- {activate: Mystical Space Typhoon, target: Skill Drain}
expect:
  answer: no
  verdict: legal
  chains: [[Skill Drain], [Mystical Space Typhoon]]
  A: {monsters: [{card: Chimeratech Fortress Dragon, atk: 0}]}
---
id: edison-machina-fortress-1
title: Machina Fortress may be one of its own discards
question: May I discard Machina Fortress itself towards its summon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/machina-fortress.html
phase: main
A: {hand: [Machina Fortress, Machina Gearframe]}
B: {}
play:
- {special_summon: Machina Fortress, cost: [Machina Fortress, Machina Gearframe]}
expect:
  answer: yes
  verdict: legal
  chains: []
  A: {monsters: [Machina Fortress], hand: [], graveyard: [Machina Gearframe]}
---
id: edison-machina-fortress-2
title: Machina Fortress destroyed by battle destroys a card
question: When does Machina Fortress take a card with it?
asks: {when: {destroyed: any, by: Machina Fortress}}
ruleset: edison
source: https://edisonrul.ing/cards/m/machina-fortress.html
phase: battle
A: {monsters: [Blue-Eyes White Dragon]}
B: {monsters: [Machina Fortress]}
play:
- {attack: Blue-Eyes White Dragon, target: Machina Fortress}
- {activate: Machina Fortress, target: Blue-Eyes White Dragon, at: damage-step-end}
expect:
  value: [damage-step-end]
  verdict: legal
  chains: [[Machina Fortress]]
  A: {monsters: [], graveyard: [Blue-Eyes White Dragon]}
  B: {life: 7500, graveyard: [Machina Fortress]}
---
id: edison-machina-fortress-3
title: Machina Fortress discards without a chain link before a monster effect that targets it resolves
question: Chaos Sorcerer targets Machina Fortress. Is the discard a chain link?
asks: {activates: Machina Fortress}
ruleset: edison
source: https://edisonrul.ing/cards/m/machina-fortress.html
phase: main
A: {monsters: [Chaos Sorcerer], hand: [Heavy Storm]}
B: {monsters: [Machina Fortress]}
play:
- {activate: Chaos Sorcerer, target: Machina Fortress}
expect:
  answer: no
  verdict: legal
  chains: [[Chaos Sorcerer]]
  A: {hand: [], graveyard: [Heavy Storm]}
  B: {banished: [Machina Fortress]}
---
id: edison-machina-gearframe-1
title: Machina Gearframe finds Machina Fortress when normal summoned
question: May Gearframe search for Machina Fortress?
asks: {to-hand: Machina Fortress, by: Machina Gearframe}
ruleset: edison
source: https://edisonrul.ing/cards/m/machina-gearframe.html
phase: main
A: {hand: [Machina Gearframe], deck: [Machina Fortress, 10]}
B: {}
play:
- {summon: Machina Gearframe}
- {activate: Machina Gearframe, effect: 1, choose: Machina Fortress}
expect:
  answer: yes
  verdict: legal
  chains: [[Machina Gearframe]]
  A: {monsters: [Machina Gearframe], hand: [Machina Fortress]}
---
id: edison-machina-gearframe-2
title: An equipped Machina Gearframe is destroyed in place of its Machine
question: Sakuretsu Armor hits a Cyber Dragon that carries Gearframe. Is Gearframe destroyed in its place?
asks: {all: [{destroyed: Machina Gearframe}, {not: {destroyed: Cyber Dragon}}]}
ruleset: edison
source: https://edisonrul.ing/cards/m/machina-gearframe.html
phase: main
A: {monsters: [Machina Gearframe, Cyber Dragon]}
B: {spells: [Sakuretsu Armor]}
play:
- {activate: Machina Gearframe, effect: 2, target: Cyber Dragon}
- {phase: battle}
- {attack: Cyber Dragon}
- {activate: Sakuretsu Armor}
expect:
  answer: yes
  verdict: legal
  chains: [[Machina Gearframe], [Sakuretsu Armor]]
  A: {monsters: [Cyber Dragon], spells: [], graveyard: [Machina Gearframe]}
---
id: edison-machina-gearframe-3
title: Machina Gearframe may unequip in a later turn
question: May an equipped Gearframe become a monster again in a later turn?
asks: {summoned: Machina Gearframe}
ruleset: edison
source: https://edisonrul.ing/cards/m/machina-gearframe.html
phase: main
A: {monsters: [Machina Gearframe, Cyber Dragon]}
B: {}
play:
- {activate: Machina Gearframe, effect: 2, target: Cyber Dragon}
- {phase: main}
- {phase: main}
- {activate: Machina Gearframe, effect: 3}
expect:
  answer: yes
  verdict: legal
  chains: [[Machina Gearframe], [Machina Gearframe]]
  A: {monsters: [Cyber Dragon, {card: Machina Gearframe, position: attack}], spells: []}
---
id: edison-machina-force-1
title: Machina Force alone pays for Machina Fortress
question: Is one Machina Force enough to bring Machina Fortress back?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/machina-fortress.html
phase: main
A: {hand: [Machina Force], graveyard: [Machina Fortress]}
B: {}
play:
- {special_summon: Machina Fortress, cost: Machina Force}
expect:
  answer: yes
  verdict: legal
  chains: []
  A: {monsters: [Machina Fortress], graveyard: [Machina Force]}
---
id: edison-machina-force-2
title: Machina Force cannot be revived
question: May Call of the Haunted summon Machina Force?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/machina-force.html
phase: main
A: {spells: [Call of the Haunted], graveyard: [Machina Force]}
B: {}
play:
- {activate: Call of the Haunted, target: Machina Force}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: edison-machina-force-3
title: Machina Force pays 1000 to attack
question: How many of my 8000 life points are left after I attack with Machina Force?
asks: {life: A}
ruleset: edison
source: https://edisonrul.ing/cards/m/machina-force.html
phase: battle
A: {monsters: [Machina Force]}
B: {}
play:
- {attack: Machina Force}
expect:
  value: 7000
  verdict: legal
  chains: []
  A: {life: 7000}
  B: {life: 3400}
---
id: edison-system-down-1
title: System Down banishes face-up Machines and those in the graveyard, but not set ones
question: Does System Down reach a face-down Machine?
asks: {banished: UFO Turtle}
ruleset: edison
source: https://edisonrul.ing/cards/s/system-down.html
phase: main
A: {hand: [System Down]}
B: {monsters: [Cyber Dragon, {card: UFO Turtle, position: set}], graveyard: [Machina Fortress]}
play:
- {activate: System Down}
expect:
  answer: no
  verdict: legal
  chains: [[System Down]]
  A: {life: 7000}
  B: {monsters: [{card: UFO Turtle, position: set}], graveyard: [], banished: [Cyber Dragon, Machina Fortress]}
---
id: edison-system-down-2
title: Kycoo shields only the graveyard from System Down
question: My opponent controls Kycoo. Does System Down banish only the Machine on the field, and not the one in the graveyard?
asks: {all: [{banished: Cyber Dragon}, {not: {banished: Machina Fortress}}]}
ruleset: edison
source: https://edisonrul.ing/cards/s/system-down.html
phase: main
A: {hand: [System Down]}
B: {monsters: [Cyber Dragon, Kycoo the Ghost Destroyer], graveyard: [Machina Fortress]}
play:
- {activate: System Down}
expect:
  answer: yes
  verdict: legal
  chains: [[System Down]]
  B: {monsters: [Kycoo the Ghost Destroyer], graveyard: [Machina Fortress], banished: [Cyber Dragon]}
---
id: edison-ufo-turtle-1
title: The monster that UFO Turtle summons may attack in the same battle phase
question: My UFO Turtle attacked and was destroyed. May its replacement attack?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/u/ufo-turtle.html
phase: battle
A: {monsters: [UFO Turtle], deck: [Flamvell Magician, 10]}
B: {monsters: [Gene-Warped Warwolf, Kozaky]}
play:
- {attack: UFO Turtle, target: Gene-Warped Warwolf}
- {activate: UFO Turtle, choose: Flamvell Magician}
- {attack: Flamvell Magician, target: Kozaky}
expect:
  answer: yes
  verdict: legal
  chains: [[UFO Turtle]]
  A: {life: 7400, monsters: [Flamvell Magician]}
  B: {life: 7000, graveyard: [Kozaky]}
---
id: edison-ufo-turtle-2
title: Torrential Tribute cannot answer the summon of UFO Turtle
question: May Torrential Tribute be used on the monster from UFO Turtle?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/u/ufo-turtle.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [Torrential Tribute]}
B: {monsters: [UFO Turtle], deck: [Lonefire Blossom, 10]}
play:
- {attack: Gene-Warped Warwolf, target: UFO Turtle}
- {activate: UFO Turtle, choose: Lonefire Blossom}
- {activate: Torrential Tribute}
expect:
  answer: no
  verdict: illegal
  stopped_at: 3
---
id: edison-red-eyes-darkness-metal-dragon-1
title: Two Darkness Metal Dragons may each summon themselves and use their effects in one turn
question: Is Red-Eyes Darkness Metal Dragon limited to once a turn by name?
asks: {not: legal}
ruleset: edison
source: https://edisonrul.ing/cards/r/red-eyes-darkness-metal-dragon.html
phase: main
A: {monsters: [Luster Dragon], hand: [{card: Red-Eyes Darkness Metal Dragon, id: first}, {card: Red-Eyes Darkness Metal Dragon, id: second}], graveyard: [Blue-Eyes White Dragon, Stardust Dragon]}
B: {}
play:
- {special_summon: first, cost: Luster Dragon}
- {activate: first, choose: Blue-Eyes White Dragon}
- {special_summon: second, cost: Blue-Eyes White Dragon}
- {activate: second, choose: Stardust Dragon}
expect:
  answer: no
  verdict: legal
  chains: [[Red-Eyes Darkness Metal Dragon], [Red-Eyes Darkness Metal Dragon]]
  A: {monsters: [Red-Eyes Darkness Metal Dragon, Red-Eyes Darkness Metal Dragon, Stardust Dragon], banished: [Luster Dragon, Blue-Eyes White Dragon], graveyard: []}
---
id: edison-red-eyes-darkness-metal-dragon-2
title: Darkness Metal Dragon revives under Necrovalley
question: Does Necrovalley negate Red-Eyes Darkness Metal Dragon?
asks: {negated: Red-Eyes Darkness Metal Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/r/red-eyes-darkness-metal-dragon.html
phase: main
A: {monsters: [Red-Eyes Darkness Metal Dragon], graveyard: [Blue-Eyes White Dragon]}
B: {spells: [{card: Necrovalley, position: face-up}]}
play:
- {activate: Red-Eyes Darkness Metal Dragon, choose: Blue-Eyes White Dragon}
expect:
  answer: no
  verdict: legal
  chains: [[Red-Eyes Darkness Metal Dragon]]
  A: {monsters: [Red-Eyes Darkness Metal Dragon, Blue-Eyes White Dragon], graveyard: []}
---
id: edison-the-white-stone-of-legend-1
title: The White Stone of Legend searches after being discarded as a cost
question: Does the White Stone miss the timing when discarded for Cards of Consonance?
asks: {misses-timing: The White Stone of Legend}
ruleset: edison
source: https://edisonrul.ing/cards/t/the-white-stone-of-legend.html
phase: main
A: {hand: [Cards of Consonance, The White Stone of Legend], deck: [5, Blue-Eyes White Dragon]}
B: {}
play:
- {activate: Cards of Consonance, cost: The White Stone of Legend}
expect:
  answer: no
  verdict: legal
  chains: [[Cards of Consonance], [The White Stone of Legend]]
  A: {hand: [Unknown card, Unknown card, Blue-Eyes White Dragon], deck: 3}
---
id: edison-the-white-stone-of-legend-2
title: The White Stone of Legend activates at the hand limit, even with nothing to find
question: I discard the White Stone for the hand limit and have no Blue-Eyes left. Does it activate?
asks: {activates: The White Stone of Legend}
ruleset: edison
source: https://edisonrul.ing/cards/t/the-white-stone-of-legend.html
phase: main2
A: {hand: [The White Stone of Legend, Celtic Guardian, Luster Dragon, Mystical Elf, Summoned Skull, Gene-Warped Warwolf, Dunames Dark Witch]}
B: {}
play:
- {phase: draw, discard: [The White Stone of Legend]}
expect:
  answer: yes
  verdict: legal
  chains: [[The White Stone of Legend]]
  A: {graveyard: [The White Stone of Legend], deck: 20}
---
id: edison-cards-of-consonance-1
title: The discard for Cards of Consonance is lost when the spell is negated
question: Cards of Consonance is negated. Do I keep the tuner?
asks: {where: Debris Dragon, is: hand}
ruleset: edison
source: https://edisonrul.ing/cards/c/cards-of-consonance.html
phase: main
A: {hand: [Cards of Consonance, Debris Dragon]}
B: {spells: [Solemn Judgment]}
play:
- {activate: Cards of Consonance, cost: Debris Dragon}
- {activate: Solemn Judgment}
expect:
  answer: no
  verdict: legal
  chains: [[Cards of Consonance, Solemn Judgment]]
  A: {hand: [], graveyard: [Cards of Consonance, Debris Dragon], deck: 20}
  B: {life: 4000}
---
id: edison-trade-in-1
title: Trade-In may be used under Macro Cosmos
question: May I discard for Trade-In while Macro Cosmos applies?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/trade-in.html
phase: main
A: {hand: [Trade-In, Blue-Eyes White Dragon]}
B: {spells: [{card: Macro Cosmos, position: face-up}]}
play:
- {activate: Trade-In, cost: Blue-Eyes White Dragon}
expect:
  answer: yes
  verdict: legal
  chains: [[Trade-In]]
  A: {hand: [Unknown card, Unknown card], banished: [Blue-Eyes White Dragon, Trade-In], graveyard: []}
---
id: edison-super-rejuvenation-1
title: Two Super Rejuvenations each draw in the end phase, without a chain
question: Do two copies of Super Rejuvenation add up?
asks: {draws: A, by: Super Rejuvenation, times: 2}
ruleset: edison
source: https://edisonrul.ing/cards/s/super-rejuvenation.html
phase: main
A: {hand: [Trade-In, Blue-Eyes White Dragon, Super Rejuvenation, Super Rejuvenation]}
B: {}
play:
- {activate: Trade-In, cost: Blue-Eyes White Dragon}
- resolve
- {activate: Super Rejuvenation}
- resolve
- {activate: Super Rejuvenation}
- {phase: draw}
expect:
  answer: yes
  verdict: legal
  chains: [[Trade-In], [Super Rejuvenation], [Super Rejuvenation]]
  A: {hand: [Unknown card, Unknown card, Unknown card, Unknown card], deck: 16}
---
id: edison-super-rejuvenation-2
title: Super Rejuvenation counts a Dragon tributed after it resolved
question: Does Super Rejuvenation count a Dragon that I tribute later in the turn?
asks: {draws: A, by: Super Rejuvenation}
ruleset: edison
source: https://edisonrul.ing/cards/s/super-rejuvenation.html
phase: main
A: {monsters: [Luster Dragon], hand: [Super Rejuvenation, Summoned Skull]}
B: {}
play:
- {activate: Super Rejuvenation}
- {summon: Summoned Skull, tribute: Luster Dragon}
- {phase: draw}
expect:
  answer: yes
  verdict: legal
  chains: [[Super Rejuvenation]]
  A: {hand: [Unknown card], deck: 19}
---
id: edison-debris-dragon-1
title: The monster that Debris Dragon revives can pay its cost, but its effect is negated
question: Does a Lonefire Blossom revived by Debris Dragon summon a Plant if it tributes itself?
asks: {summoned: any, by: Lonefire Blossom}
ruleset: edison
source: https://edisonrul.ing/cards/d/debris-dragon.html
phase: main
A: {hand: [Debris Dragon], graveyard: [Lonefire Blossom], deck: ['Tytannial, Princess of Camellias', 10]}
B: {}
play:
- {summon: Debris Dragon}
- {activate: Debris Dragon, target: Lonefire Blossom}
- {activate: Lonefire Blossom}
expect:
  answer: no
  verdict: legal
  chains: [[Debris Dragon], [Lonefire Blossom]]
  A: {monsters: [Debris Dragon], graveyard: [Lonefire Blossom], deck: 11}
---
id: edison-debris-dragon-2
title: Debris Dragon cannot tune with a level 4 monster
question: May Debris Dragon and a level 4 monster make Stardust Dragon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/debris-dragon.html
phase: main
A: {monsters: [Debris Dragon, Gene-Warped Warwolf], extra: [Stardust Dragon]}
B: {}
play:
- {special_summon: Stardust Dragon, cost: [Debris Dragon, Gene-Warped Warwolf]}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: edison-debris-dragon-3
title: Debris Dragon makes only Dragons, even under Skill Drain
question: Under Skill Drain, may Debris Dragon be material for Catastor?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/debris-dragon.html
phase: main
A: {monsters: [Debris Dragon, Kozaky], extra: [Ally of Justice Catastor]}
B: {spells: [{card: Skill Drain, position: face-up}]}
play:
- {special_summon: Ally of Justice Catastor, cost: [Debris Dragon, Kozaky]}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: edison-light-and-darkness-dragon-1
title: Light and Darkness Dragon negates four times and then no more
question: Can Treeborn Frog wear down Light and Darkness Dragon in one standby phase?
asks: {summoned: Treeborn Frog, at: standby-phase}
ruleset: edison
source: https://edisonrul.ing/cards/l/light-and-darkness-dragon.html
phase: draw
A: {graveyard: [Treeborn Frog]}
B: {monsters: [Light and Darkness Dragon]}
play:
- {phase: standby}
- {activate: Treeborn Frog}
- resolve
- {activate: Treeborn Frog}
- resolve
- {activate: Treeborn Frog}
- resolve
- {activate: Treeborn Frog}
- resolve
- {activate: Treeborn Frog}
expect:
  answer: yes
  verdict: legal
  chains: [[Treeborn Frog, Light and Darkness Dragon], [Treeborn Frog, Light and Darkness Dragon], [Treeborn Frog, Light and Darkness Dragon], [Treeborn Frog, Light and Darkness Dragon], [Treeborn Frog, Light and Darkness Dragon]]
  A: {monsters: [Treeborn Frog]}
  B: {monsters: [{card: Light and Darkness Dragon, atk: 800, def: 400}]}
---
id: edison-light-and-darkness-dragon-2
title: Light and Darkness Dragon activates once in a chain, and negates nothing from face-down
question: I chain Book of Moon to Light and Darkness Dragon. Does my first spell resolve?
asks: {resolves: Upstart Goblin}
ruleset: edison
source: https://edisonrul.ing/cards/l/light-and-darkness-dragon.html
phase: main
A: {hand: [Upstart Goblin, Book of Moon]}
B: {monsters: [Light and Darkness Dragon]}
play:
- {activate: Upstart Goblin}
- {activate: Light and Darkness Dragon, effect: 1}
- {activate: Book of Moon, target: Light and Darkness Dragon}
expect:
  answer: yes
  verdict: legal
  chains: [[Upstart Goblin, Light and Darkness Dragon, Book of Moon]]
  A: {hand: [Unknown card]}
  B: {life: 9000, monsters: [{card: Light and Darkness Dragon, position: set}]}
---
id: edison-light-and-darkness-dragon-3
title: A destroyed Light and Darkness Dragon clears its own side and then revives
question: Light and Darkness Dragon is destroyed by battle. Does the revived monster survive the wipe?
asks: {where: Gene-Warped Warwolf, is: field}
ruleset: edison
source: https://edisonrul.ing/cards/l/light-and-darkness-dragon.html
phase: battle
A: {monsters: [Blue-Eyes White Dragon]}
B: {monsters: [Light and Darkness Dragon, Celtic Guardian], spells: [Bottomless Trap Hole], graveyard: [Gene-Warped Warwolf]}
play:
- {attack: Blue-Eyes White Dragon, target: Light and Darkness Dragon}
- {activate: Light and Darkness Dragon, effect: 2, target: Gene-Warped Warwolf}
expect:
  answer: yes
  verdict: legal
  chains: [[Light and Darkness Dragon]]
  B: {life: 7800, monsters: [Gene-Warped Warwolf], spells: [], graveyard: [Light and Darkness Dragon, Celtic Guardian, Bottomless Trap Hole]}
