# Frogs and other WATER cards, in Edison (TCG, April 2010).
# The cases are model-labelled from the cited public rulings: no human judge and no engine has checked them.
# Where a ruling names a card outside the pool, a pool card with the same kind of effect stands in for it.
id: edison-substitoad-1
title: Substitoad may be used again with priority after each Frog arrives
question: May Substitoad go again before my opponent answers the Frog's summon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/substitoad.html
phase: main
A: {monsters: [Substitoad, Celtic Guardian], deck: [Unifrog, Treeborn Frog, 10]}
B: {spells: [Torrential Tribute]}
play:
- {activate: Substitoad, cost: Celtic Guardian, choose: Unifrog}
- resolve
- {activate: Substitoad, cost: Unifrog, choose: Treeborn Frog, at: summon-response}
- {activate: Torrential Tribute}
expect:
  answer: yes
  verdict: legal
  chains: [[Substitoad], [Substitoad, Torrential Tribute]]
  A: {monsters: [Treeborn Frog], graveyard: [Celtic Guardian, Unifrog, Substitoad]}
---
id: edison-substitoad-2
title: Substitoad protects the opponent's Frogs in battle too
question: My Substitoad is face-up and I attack a Treeborn Frog. Is the Frog destroyed?
asks: {destroyed: Treeborn Frog}
ruleset: edison
source: https://edisonrul.ing/cards/s/substitoad.html
phase: battle
A: {monsters: [Substitoad, Gene-Warped Warwolf]}
B: {monsters: [Treeborn Frog]}
play:
- {attack: Gene-Warped Warwolf, target: Treeborn Frog}
expect:
  answer: no
  verdict: legal
  chains: []
  B: {life: 6100, monsters: [Treeborn Frog]}
---
id: edison-des-frog-1
title: Des Frog is a Frog that Substitoad can summon
question: May Substitoad fetch the level 5 Des Frog?
asks: {summoned: Des Frog, by: Substitoad}
ruleset: edison
source: https://edisonrul.ing/cards/s/substitoad.html
phase: main
A: {monsters: [Substitoad], deck: [Des Frog, 10]}
B: {}
play:
- {activate: Substitoad, choose: Des Frog}
expect:
  answer: yes
  verdict: legal
  chains: [[Substitoad]]
  A: {monsters: [Des Frog], graveyard: [Substitoad]}
---
id: edison-swap-frog-1
title: Swap Frog summons itself without a chain and then sends a Frog from the deck
question: Does Swap Frog get its send effect when it summons itself from the hand?
asks: {activates: Swap Frog}
ruleset: edison
source: https://edisonrul.ing/cards/s/swap-frog.html
phase: main
A: {hand: [Swap Frog, Yomi Ship], deck: [Treeborn Frog, 10]}
B: {}
play:
- {special_summon: Swap Frog, cost: Yomi Ship}
- {activate: Swap Frog, effect: 1, choose: Treeborn Frog}
expect:
  answer: yes
  verdict: legal
  chains: [[Swap Frog]]
  A: {monsters: [Swap Frog], graveyard: [Yomi Ship, Treeborn Frog], deck: 10}
---
id: edison-swap-frog-2
title: Swap Frog's extra summon may come before the usual one
question: May I use the extra Frog summon first and my normal summon afterwards?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/swap-frog.html
phase: main
A: {monsters: [Swap Frog], hand: [Dupe Frog, Celtic Guardian]}
B: {}
play:
- {activate: Swap Frog, effect: 2}
- {summon: Dupe Frog}
- {summon: Celtic Guardian}
expect:
  answer: yes
  verdict: legal
  chains: [[Swap Frog]]
  A: {monsters: [Dupe Frog, Celtic Guardian], hand: [Swap Frog]}
---
id: edison-swap-frog-3
title: Swap Frog's extra summon cannot be a set
question: I have used my normal summon. May I set a Frog thanks to Swap Frog?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/swap-frog.html
phase: main
A: {monsters: [Swap Frog], hand: [Dupe Frog, Celtic Guardian]}
B: {}
play:
- {summon: Celtic Guardian}
- {activate: Swap Frog, effect: 2, cost: Celtic Guardian}
- {set: Dupe Frog}
expect:
  answer: no
  verdict: illegal
  stopped_at: 3
---
id: edison-dupe-frog-1
title: Dupe Frog tributed for Substitoad misses the timing
question: I tribute Dupe Frog for Substitoad. May I search?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/dupe-frog.html
phase: main
A: {monsters: [Substitoad, Dupe Frog], deck: [Treeborn Frog, Unifrog, 10]}
B: {}
play:
- {activate: Substitoad, cost: Dupe Frog, choose: Treeborn Frog}
- {activate: Dupe Frog, choose: Unifrog}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: edison-dupe-frog-2
title: Dupe Frog destroyed by battle searches
question: May Dupe Frog search when it is destroyed by battle?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/dupe-frog.html
phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [{card: Dupe Frog, position: defense}], deck: [Swap Frog, 10]}
play:
- {attack: Summoned Skull, target: Dupe Frog}
- {activate: Dupe Frog, choose: Swap Frog}
expect:
  answer: yes
  verdict: legal
  chains: [[Dupe Frog]]
  B: {hand: [Swap Frog], graveyard: [Dupe Frog]}
---
id: edison-dupe-frog-3
title: Two Dupe Frogs leave no monster to attack
question: My opponent has two face-up Dupe Frogs. May I attack either?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/dupe-frog.html
phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [{card: Dupe Frog, position: defense}, {card: Dupe Frog, position: defense}]}
play:
- {attack: Summoned Skull, target: Dupe Frog}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: edison-unifrog-1
title: Unifrog attacks past a monster and destroys a set card
question: When does Unifrog destroy a spell or trap?
asks: {when: {destroyed: any, by: Unifrog}}
ruleset: edison
source: https://edisonrul.ing/cards/u/unifrog.html
phase: battle
A: {monsters: [Unifrog, Treeborn Frog]}
B: {monsters: [Gene-Warped Warwolf], spells: [Bottomless Trap Hole]}
play:
- {attack: Unifrog}
- {activate: Unifrog, target: Bottomless Trap Hole, at: after-damage-calculation}
expect:
  value: [after-damage-calculation]
  verdict: legal
  chains: [[Unifrog]]
  B: {life: 7600, monsters: [Gene-Warped Warwolf], spells: [], graveyard: [Bottomless Trap Hole]}
---
id: edison-unifrog-2
title: Unifrog does not trigger when Waboku stops the damage
question: Waboku made the direct attack deal no damage. May Unifrog destroy a card?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/u/unifrog.html
phase: battle
A: {monsters: [Unifrog, Treeborn Frog]}
B: {spells: [Waboku, Bottomless Trap Hole]}
play:
- {attack: Unifrog}
- {activate: Waboku}
- {activate: Unifrog, target: Bottomless Trap Hole}
expect:
  answer: no
  verdict: illegal
  stopped_at: 3
---
id: edison-flip-flop-frog-1
title: Flip Flop Frog counts itself when the attack destroys it
question: My lone set Flip Flop Frog loses a battle. May it return the attacker?
asks: {to-hand: Gene-Warped Warwolf, by: Flip Flop Frog}
ruleset: edison
source: https://edisonrul.ing/cards/f/flip-flop-frog.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [{card: Flip Flop Frog, position: set}]}
play:
- {attack: Gene-Warped Warwolf, target: Flip Flop Frog}
- {activate: Flip Flop Frog, effect: 2, choose: Gene-Warped Warwolf}
expect:
  answer: yes
  verdict: legal
  chains: [[Flip Flop Frog]]
  A: {monsters: [], hand: [Gene-Warped Warwolf]}
  B: {graveyard: [Flip Flop Frog]}
---
id: edison-flip-flop-frog-2
title: Flip Flop Frog sets itself only once a turn, even after flipping up again
question: Flip Flop Frog set itself and was flip summoned. May it set itself again?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/f/flip-flop-frog.html
phase: main
A: {monsters: [Flip Flop Frog]}
B: {}
play:
- {activate: Flip Flop Frog, effect: 1}
- {flip_summon: Flip Flop Frog}
- {activate: Flip Flop Frog, effect: 1}
expect:
  answer: no
  verdict: illegal
  stopped_at: 3
---
id: edison-fishborg-blaster-1
title: Fishborg Blaster returns for a discard beside a small WATER monster
question: May Fishborg Blaster come back for a discard while I control Treeborn Frog?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/f/fishborg-blaster.html
phase: main
A: {monsters: [Treeborn Frog], graveyard: [Fishborg Blaster], hand: [Celtic Guardian]}
B: {}
play:
- {activate: Fishborg Blaster, cost: Celtic Guardian}
expect:
  answer: yes
  verdict: legal
  chains: [[Fishborg Blaster]]
  A: {monsters: [Treeborn Frog, Fishborg Blaster], graveyard: [Celtic Guardian]}
---
id: edison-fishborg-blaster-2
title: Skill Drain does not lift Fishborg Blaster's limit on materials
question: Under Skill Drain, may Fishborg Blaster tune with an EARTH monster?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/f/fishborg-blaster.html
phase: main
A: {monsters: [Fishborg Blaster, Gene-Warped Warwolf], extra: [Magical Android]}
B: {spells: [{card: Skill Drain, position: face-up}]}
play:
- {special_summon: Magical Android, cost: [Fishborg Blaster, Gene-Warped Warwolf]}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: edison-deep-sea-diva-1
title: The Deep Sea Diva fetched by another does not trigger
question: May a Deep Sea Diva that another Deep Sea Diva summoned use its effect too?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/deep-sea-diva.html
phase: main
A: {hand: [Deep Sea Diva], deck: [Deep Sea Diva, Spined Gillman, 10]}
B: {}
play:
- {summon: Deep Sea Diva}
- {activate: Deep Sea Diva, choose: Deep Sea Diva}
- {activate: Deep Sea Diva, choose: Spined Gillman}
expect:
  answer: no
  verdict: illegal
  stopped_at: 3
  A: {monsters: [Deep Sea Diva, Deep Sea Diva]}
---
id: edison-spined-gillman-1
title: Spined Gillman raises itself and the Deep Sea Diva that fetched it
question: Do both Spined Gillman and the Deep Sea Diva that fetched it gain its 400 ATK?
asks: {all: [{atk: Spined Gillman, is: 1700}, {atk: Deep Sea Diva, is: 600}]}
ruleset: edison
source: https://edisonrul.ing/cards/s/spined-gillman.html
note: The page has no ruling on this point. The expectation follows from what the card plainly does.
phase: main
A: {hand: [Deep Sea Diva], deck: [Spined Gillman, 10]}
B: {monsters: [Treeborn Frog]}
play:
- {summon: Deep Sea Diva}
- {activate: Deep Sea Diva, choose: Spined Gillman}
expect:
  answer: yes
  verdict: legal
  chains: [[Deep Sea Diva]]
  A: {monsters: [{card: Deep Sea Diva, atk: 600}, {card: Spined Gillman, atk: 1700}]}
  B: {monsters: [{card: Treeborn Frog, atk: 100}]}
---
id: edison-salvage-1
title: Salvage returns the remaining target when one is banished
question: D.D. Crow banishes one target of Salvage. Do I get the other?
asks: {to-hand: Dupe Frog, by: Salvage}
ruleset: edison
source: https://edisonrul.ing/cards/s/salvage.html
phase: main
A: {hand: [Salvage], graveyard: [Swap Frog, Dupe Frog]}
B: {hand: [D.D. Crow]}
play:
- {activate: Salvage, target: [Swap Frog, Dupe Frog]}
- {activate: D.D. Crow, target: Swap Frog}
expect:
  answer: yes
  verdict: legal
  chains: [[Salvage, D.D. Crow]]
  A: {hand: [Dupe Frog], banished: [Swap Frog]}
---
id: edison-moray-of-greed-1
title: Moray of Greed does nothing if fewer than two WATER monsters are left in the hand
question: I discard one of my two WATER monsters in the chain. Does Moray of Greed draw?
asks: {draws: A}
ruleset: edison
source: https://edisonrul.ing/cards/m/moray-of-greed.html
phase: main
A: {hand: [Moray of Greed, Swap Frog, Dupe Frog], spells: [Raigeki Break]}
B: {monsters: [Gene-Warped Warwolf]}
play:
- {activate: Moray of Greed}
- {activate: Raigeki Break, cost: Swap Frog, target: Gene-Warped Warwolf}
expect:
  answer: no
  verdict: legal
  chains: [[Moray of Greed, Raigeki Break]]
  A: {hand: [Dupe Frog], deck: 20}
---
id: edison-moray-of-greed-2
title: Moray of Greed returns two WATER monsters on resolution and draws three
question: Are the two monsters for Moray of Greed a cost?
asks: {to-deck: any, by: cost}
ruleset: edison
source: https://edisonrul.ing/cards/m/moray-of-greed.html
note: The three blank cards in `choose` are the random draws from the shuffled deck.
phase: main
A: {hand: [Moray of Greed, Swap Frog, Dupe Frog]}
B: {}
play:
- {activate: Moray of Greed, choose: [Swap Frog, Dupe Frog, Unknown card, Unknown card, Unknown card]}
expect:
  answer: no
  verdict: legal
  chains: [[Moray of Greed]]
  A: {hand: [Unknown card, Unknown card, Unknown card], deck: 19, graveyard: [Moray of Greed]}
---
id: edison-spiritual-water-art-aoi-1
title: Aoi sends a card of its controller's choice from the opponent's hand
question: May I pick a spell from my opponent's hand for Aoi?
asks: {to-graveyard: Heavy Storm, by: Aoi}
ruleset: edison
source: https://edisonrul.ing/cards/s/spiritual-water-art-aoi.html
phase: main
A: {monsters: [Treeborn Frog], spells: [Spiritual Water Art - Aoi]}
B: {hand: [Heavy Storm, Celtic Guardian]}
play:
- {activate: Spiritual Water Art - Aoi, cost: Treeborn Frog, choose: Heavy Storm}
expect:
  answer: yes
  verdict: legal
  chains: [[Spiritual Water Art - Aoi]]
  A: {graveyard: [Treeborn Frog, Spiritual Water Art - Aoi]}
  B: {hand: [Celtic Guardian], graveyard: [Heavy Storm]}
