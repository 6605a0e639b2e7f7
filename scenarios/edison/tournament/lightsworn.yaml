# Lightsworn monsters and their support, in Edison (TCG, April 2010).
# The cases are model-labelled from the cited public rulings: no human judge and no engine has checked them.
# Where a ruling names a card outside the pool, a pool card with the same kind of effect stands in for it.
id: edison-lyla-lightsworn-sorceress-1
title: Lyla cannot change position again until the end of her controller's next turn
question: Lyla used her effect last turn. May I put her back in attack position now?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/l/lyla-lightsworn-sorceress.html
phase: main
A: {monsters: ['Lyla, Lightsworn Sorceress']}
B: {spells: [Sakuretsu Armor]}
play:
- {activate: 'Lyla, Lightsworn Sorceress', effect: 1, target: Sakuretsu Armor}
- {phase: main}
- {phase: main}
- {change_position: 'Lyla, Lightsworn Sorceress'}
expect:
  answer: no
  verdict: illegal
  stopped_at: 4
  B: {graveyard: [Sakuretsu Armor]}
---
id: edison-lyla-lightsworn-sorceress-2
title: Lyla destroys nothing if she is already in defense position on resolution
question: Enemy Controller turns Lyla to defense in answer to her effect. Is the target destroyed?
asks: {destroyed: Sakuretsu Armor}
ruleset: edison
source: https://edisonrul.ing/cards/l/lyla-lightsworn-sorceress.html
phase: main
A: {monsters: ['Lyla, Lightsworn Sorceress']}
B: {spells: [Sakuretsu Armor, Enemy Controller]}
play:
- {activate: 'Lyla, Lightsworn Sorceress', effect: 1, target: Sakuretsu Armor}
- {activate: Enemy Controller, effect: 1, target: 'Lyla, Lightsworn Sorceress'}
expect:
  answer: no
  verdict: legal
  chains: [['Lyla, Lightsworn Sorceress', Enemy Controller]]
  A: {monsters: [{card: 'Lyla, Lightsworn Sorceress', position: defense}]}
  B: {spells: [Sakuretsu Armor], graveyard: [Enemy Controller]}
---
id: edison-lyla-lightsworn-sorceress-3
title: Lyla's mill activates again each time Light and Darkness Dragon negates it
question: Light and Darkness Dragon negates Lyla's mill. Does it come back in the same end phase?
asks: {activates: Lyla, at: end-phase, times: 2}
ruleset: edison
source: https://edisonrul.ing/cards/l/lyla-lightsworn-sorceress.html
phase: main
A: {monsters: ['Lyla, Lightsworn Sorceress']}
B: {monsters: [Light and Darkness Dragon]}
play:
- {phase: end}
expect:
  answer: yes
  verdict: legal
  chains: [['Lyla, Lightsworn Sorceress', Light and Darkness Dragon], ['Lyla, Lightsworn Sorceress', Light and Darkness Dragon], ['Lyla, Lightsworn Sorceress', Light and Darkness Dragon], ['Lyla, Lightsworn Sorceress', Light and Darkness Dragon], ['Lyla, Lightsworn Sorceress', Light and Darkness Dragon]]
  A: {deck: 17}
  B: {monsters: [{card: Light and Darkness Dragon, atk: 800, def: 400}]}
---
id: edison-lumina-lightsworn-summoner-1
title: Lumina may revive the monster discarded for her cost
question: May Lumina target the Lightsworn that I have just discarded?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/l/lumina-lightsworn-summoner.html
phase: main
A: {monsters: ['Lumina, Lightsworn Summoner'], hand: ['Garoth, Lightsworn Warrior'], graveyard: ['Jain, Lightsworn Paladin']}
B: {}
play:
- {activate: 'Lumina, Lightsworn Summoner', effect: 1, cost: 'Garoth, Lightsworn Warrior', target: 'Garoth, Lightsworn Warrior'}
expect:
  answer: yes
  verdict: legal
  chains: [['Lumina, Lightsworn Summoner']]
  A: {monsters: ['Lumina, Lightsworn Summoner', 'Garoth, Lightsworn Warrior'], graveyard: ['Jain, Lightsworn Paladin'], hand: []}
---
id: edison-lumina-lightsworn-summoner-2
title: Lumina needs a target in the graveyard before she discards
question: My graveyard is empty. May Lumina discard a Lightsworn and revive it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/l/lumina-lightsworn-summoner.html
phase: main
A: {monsters: ['Lumina, Lightsworn Summoner'], hand: ['Garoth, Lightsworn Warrior']}
B: {}
play:
- {activate: 'Lumina, Lightsworn Summoner', effect: 1, cost: 'Garoth, Lightsworn Warrior', target: 'Garoth, Lightsworn Warrior'}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: edison-lumina-lightsworn-summoner-3
title: Lumina does not mill if she leaves the field before the mill resolves
question: Lumina is returned to the hand in answer to her end phase effect. Do I mill?
asks: {mills: A}
ruleset: edison
source: https://edisonrul.ing/cards/l/lumina-lightsworn-summoner.html
phase: main
A: {monsters: ['Lumina, Lightsworn Summoner']}
B: {spells: [Compulsory Evacuation Device]}
play:
- {phase: end}
- {activate: 'Lumina, Lightsworn Summoner', effect: 2}
- {activate: Compulsory Evacuation Device, target: 'Lumina, Lightsworn Summoner'}
expect:
  answer: no
  verdict: legal
  chains: [['Lumina, Lightsworn Summoner', Compulsory Evacuation Device]]
  A: {hand: ['Lumina, Lightsworn Summoner'], deck: 20, graveyard: []}
---
id: edison-garoth-lightsworn-warrior-1
title: Garoth follows another Lightsworn's mill in a new chain and draws for a milled Lightsworn
question: Garoth follows Lumina's mill and mills one Lightsworn. How many cards do I draw?
asks: {how-many: {draws: A, by: Garoth}}
ruleset: edison
source: https://edisonrul.ing/cards/g/garoth-lightsworn-warrior.html
phase: main
A: {monsters: ['Garoth, Lightsworn Warrior', 'Lumina, Lightsworn Summoner'], deck: [3, 'Jain, Lightsworn Paladin', 1, Celtic Guardian, 5]}
B: {}
play:
- {phase: end}
expect:
  value: 1
  verdict: legal
  chains: [['Lumina, Lightsworn Summoner'], ['Garoth, Lightsworn Warrior']]
  A: {hand: [Celtic Guardian], graveyard: [Unknown card, Unknown card, Unknown card, Unknown card, 'Jain, Lightsworn Paladin'], deck: 5}
---
id: edison-garoth-lightsworn-warrior-2
title: Celestia's cost does not trigger Garoth
question: Does Garoth trigger when Celestia sends four cards to the graveyard?
asks: {activates: Garoth}
ruleset: edison
source: https://edisonrul.ing/cards/g/garoth-lightsworn-warrior.html
phase: main
A: {monsters: ['Garoth, Lightsworn Warrior', 'Jain, Lightsworn Paladin'], hand: ['Celestia, Lightsworn Angel']}
B: {monsters: [Gene-Warped Warwolf]}
play:
- {summon: 'Celestia, Lightsworn Angel', tribute: 'Jain, Lightsworn Paladin'}
- {activate: 'Celestia, Lightsworn Angel', target: Gene-Warped Warwolf}
expect:
  answer: no
  verdict: legal
  chains: [['Celestia, Lightsworn Angel']]
  A: {deck: 16, hand: []}
  B: {graveyard: [Gene-Warped Warwolf]}
---
id: edison-celestia-lightsworn-angel-1
title: Celestia triggers when the tributed Lightsworn was face-down
question: I tribute a set Ryko for Celestia. May I use her effect?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/celestia-lightsworn-angel.html
phase: main
A: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}], hand: ['Celestia, Lightsworn Angel']}
B: {monsters: [Gene-Warped Warwolf], spells: [Sakuretsu Armor]}
play:
- {summon: 'Celestia, Lightsworn Angel', tribute: 'Ryko, Lightsworn Hunter'}
- {activate: 'Celestia, Lightsworn Angel', target: [Gene-Warped Warwolf, Sakuretsu Armor]}
expect:
  answer: yes
  verdict: legal
  chains: [['Celestia, Lightsworn Angel']]
  A: {monsters: ['Celestia, Lightsworn Angel'], deck: 16}
  B: {graveyard: [Gene-Warped Warwolf, Sakuretsu Armor]}
---
id: edison-celestia-lightsworn-angel-2
title: Celestia's four cards stay milled when she is negated
question: Pulling the Rug negates Celestia. Do I still send four cards?
asks: {mills: A, by: Celestia, times: 4}
ruleset: edison
source: https://edisonrul.ing/cards/c/celestia-lightsworn-angel.html
phase: main
A: {monsters: ['Jain, Lightsworn Paladin'], hand: ['Celestia, Lightsworn Angel']}
B: {monsters: [Gene-Warped Warwolf], spells: [Pulling the Rug]}
play:
- {summon: 'Celestia, Lightsworn Angel', tribute: 'Jain, Lightsworn Paladin'}
- {activate: 'Celestia, Lightsworn Angel', target: Gene-Warped Warwolf}
- {activate: Pulling the Rug}
expect:
  answer: yes
  verdict: legal
  chains: [['Celestia, Lightsworn Angel', Pulling the Rug]]
  A: {monsters: [], deck: 16}
  B: {monsters: [Gene-Warped Warwolf]}
---
id: edison-wulf-lightsworn-beast-1
title: Wulf sent from the deck as a cost summons itself after the chain
question: The cost of Charge of the Light Brigade mills Wulf. Is Wulf summoned?
asks: {summoned: Wulf}
ruleset: edison
source: https://edisonrul.ing/cards/w/wulf-lightsworn-beast.html
phase: main
A: {hand: [Charge of the Light Brigade], deck: ['Wulf, Lightsworn Beast', 2, 'Jain, Lightsworn Paladin', 5]}
B: {}
play:
- {activate: Charge of the Light Brigade, choose: 'Jain, Lightsworn Paladin'}
expect:
  answer: yes
  verdict: legal
  chains: [[Charge of the Light Brigade], ['Wulf, Lightsworn Beast']]
  A: {monsters: ['Wulf, Lightsworn Beast'], hand: ['Jain, Lightsworn Paladin'], deck: 5}
---
id: edison-wulf-lightsworn-beast-2
title: Wulf cannot be normal summoned
question: May I normal summon Wulf from my hand?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/w/wulf-lightsworn-beast.html
phase: main
A: {hand: ['Wulf, Lightsworn Beast']}
B: {}
play:
- {summon: 'Wulf, Lightsworn Beast'}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: edison-charge-of-the-light-brigade-1
title: Charge of the Light Brigade finds nothing if its cost mills the last Lightsworn
question: The cost of Charge of the Light Brigade milled my last Lightsworn. What happens?
asks: outcome
ruleset: edison
source: https://edisonrul.ing/cards/c/charge-of-the-light-brigade.html
phase: main
A: {hand: [Charge of the Light Brigade], deck: ['Jain, Lightsworn Paladin', 10]}
B: {}
play:
- {activate: Charge of the Light Brigade}
expect:
  verdict: legal
  chains: [[Charge of the Light Brigade]]
  A: {hand: [], graveyard: [Charge of the Light Brigade, 'Jain, Lightsworn Paladin', Unknown card, Unknown card], deck: 8}
---
id: edison-charge-of-the-light-brigade-2
title: Charge of the Light Brigade cannot be paid for under Macro Cosmos
question: May I use Charge of the Light Brigade while Macro Cosmos applies?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/charge-of-the-light-brigade.html
phase: main
A: {hand: [Charge of the Light Brigade], deck: [5, 'Jain, Lightsworn Paladin']}
B: {spells: [{card: Macro Cosmos, position: face-up}]}
play:
- {activate: Charge of the Light Brigade, choose: 'Jain, Lightsworn Paladin'}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: edison-solar-recharge-1
title: Solar Recharge draws first and mills afterwards
question: Does Solar Recharge draw the top two cards, Celtic Guardian and Luster Dragon, rather than mill them?
asks: {all: [{where: Celtic Guardian, is: hand}, {where: Luster Dragon, is: hand}]}
ruleset: edison
source: https://edisonrul.ing/cards/s/solar-recharge.html
phase: main
A: {hand: [Solar Recharge, 'Jain, Lightsworn Paladin'], deck: [Celtic Guardian, Luster Dragon, Mystical Elf, Summoned Skull, 5]}
B: {}
play:
- {activate: Solar Recharge, cost: 'Jain, Lightsworn Paladin'}
expect:
  answer: yes
  verdict: legal
  chains: [[Solar Recharge]]
  A: {hand: [Celtic Guardian, Luster Dragon], graveyard: [Solar Recharge, 'Jain, Lightsworn Paladin', Mystical Elf, Summoned Skull], deck: 5}
---
id: edison-solar-recharge-2
title: Solar Recharge needs four cards in the deck
question: I have three cards in my deck. May I use Solar Recharge?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/solar-recharge.html
phase: main
A: {hand: [Solar Recharge, 'Jain, Lightsworn Paladin'], deck: 3}
B: {}
play:
- {activate: Solar Recharge, cost: 'Jain, Lightsworn Paladin'}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: edison-judgment-dragon-1
title: Judgment Dragon clears the field with priority even when Book of Moon is chained
question: Book of Moon is chained to Judgment Dragon's effect. Does the Dragon still destroy the opposing monster?
asks: {destroyed: Gene-Warped Warwolf, by: Judgment Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/j/judgment-dragon.html
phase: main
A: {hand: [Judgment Dragon], graveyard: ['Jain, Lightsworn Paladin', 'Lyla, Lightsworn Sorceress', 'Lumina, Lightsworn Summoner', 'Ryko, Lightsworn Hunter']}
B: {monsters: [Gene-Warped Warwolf], spells: [Book of Moon]}
play:
- {special_summon: Judgment Dragon}
- {activate: Judgment Dragon, effect: 1, at: summon-response}
- {activate: Book of Moon, target: Judgment Dragon}
expect:
  answer: yes
  verdict: legal
  chains: [[Judgment Dragon, Book of Moon]]
  A: {life: 7000, monsters: [{card: Judgment Dragon, position: set}]}
  B: {monsters: [], graveyard: [Gene-Warped Warwolf, Book of Moon]}
---
id: edison-judgment-dragon-2
title: Judgment Dragon cannot be revived
question: May Call of the Haunted bring back a properly summoned Judgment Dragon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/j/judgment-dragon.html
phase: main
A: {spells: [Call of the Haunted], graveyard: [Judgment Dragon]}
B: {}
play:
- {activate: Call of the Haunted, target: Judgment Dragon}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: edison-judgment-dragon-3
title: Judgment Dragon mills four in its controller's end phase
question: Is Judgment Dragon's mill a chain link?
asks: {activates: Judgment Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/j/judgment-dragon.html
phase: main
A: {monsters: [Judgment Dragon]}
B: {}
play:
- {phase: end}
expect:
  answer: yes
  verdict: legal
  chains: [[Judgment Dragon]]
  A: {deck: 16}
