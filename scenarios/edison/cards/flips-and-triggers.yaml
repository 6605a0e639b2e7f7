# Edison: flip effects, mandatory triggers and missing the timing.
# The cases are model-labelled from the cited public rulings. Where a ruling names a card outside the pool,
# a pool card with the same kind of effect stands in for it.
id: edison-ryko-lightsworn-hunter-1
title: Ryko mills without a target
question: Do I mill three if Ryko destroys nothing?
asks: {mills: A, by: Ryko, times: 3}
ruleset: edison
source: https://edisonrul.ing/cards/r/ryko-lightsworn-hunter.html
A: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}
B: {}
play:
  - {flip_summon: 'Ryko, Lightsworn Hunter'}
  - {activate: 'Ryko, Lightsworn Hunter'}
expect:
  answer: yes
  verdict: legal
  chains: [['Ryko, Lightsworn Hunter']]
  A: {monsters: ['Ryko, Lightsworn Hunter'], deck: 17}
---
id: edison-ryko-lightsworn-hunter-2
title: Peten destroyed by Ryko misses the timing
question: May Peten the Dark Clown use its effect after Ryko destroys it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/r/ryko-lightsworn-hunter.html
A: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}
B: {monsters: [{card: Peten the Dark Clown, id: fallen}], deck: [Peten the Dark Clown, 10]}
play:
  - {flip_summon: 'Ryko, Lightsworn Hunter'}
  - {activate: 'Ryko, Lightsworn Hunter', target: fallen}
  - {activate: fallen}
expect:
  answer: no
  verdict: illegal
  stopped_at: 3
---
id: edison-ryko-lightsworn-hunter-3
title: Peten milled by Ryko may use its effect
question: May Peten the Dark Clown use its effect after Ryko mills it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/r/ryko-lightsworn-hunter.html
A: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}], hand: [Peten the Dark Clown], deck: [{card: Peten the Dark Clown, id: milled}, 10]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {flip_summon: 'Ryko, Lightsworn Hunter'}
  - {activate: 'Ryko, Lightsworn Hunter', target: Gene-Warped Warwolf}
  - {activate: milled}
expect:
  answer: yes
  verdict: legal
  chains: [['Ryko, Lightsworn Hunter'], [Peten the Dark Clown]]
  A: {monsters: ['Ryko, Lightsworn Hunter', Peten the Dark Clown], hand: [], banished: [Peten the Dark Clown], deck: 8}
---
id: edison-snowman-eater-1
title: Snowman Eater flip summoned alone destroys itself
question: Must Snowman Eater target itself when no other monster is face-up?
asks: {targeted: Snowman Eater, by: Snowman Eater}
ruleset: edison
source: https://edisonrul.ing/cards/s/snowman-eater.html
A: {monsters: [{card: Snowman Eater, position: set}]}
B: {}
play:
  - {flip_summon: Snowman Eater}
expect:
  answer: yes
  verdict: legal
  chains: [[Snowman Eater]]
  A: {monsters: [], graveyard: [Snowman Eater]}
---
id: edison-snowman-eater-2
title: Snowman Eater misses a target turned face-down
question: Does Book of Moon save a monster from Snowman Eater?
asks: {not: {destroyed: Gene-Warped Warwolf}}
ruleset: edison
source: https://edisonrul.ing/cards/s/snowman-eater.html
A: {monsters: [{card: Snowman Eater, position: set}]}
B: {monsters: [Gene-Warped Warwolf], spells: [Book of Moon]}
play:
  - {flip_summon: Snowman Eater}
  - {activate: Snowman Eater, target: Gene-Warped Warwolf}
  - {activate: Book of Moon, target: Gene-Warped Warwolf}
expect:
  answer: yes
  verdict: legal
  A: {monsters: [Snowman Eater]}
  B: {monsters: [{card: Gene-Warped Warwolf, position: set}]}
---
id: edison-man-eater-bug-1
title: Man-Eater Bug flip summoned alone destroys itself
question: Does Man-Eater Bug destroy itself when it is the only monster?
asks: {destroyed: Man-Eater Bug, by: Man-Eater Bug}
ruleset: edison
source: https://edisonrul.ing/cards/m/man-eater-bug.html
A: {monsters: [{card: Man-Eater Bug, position: set}]}
B: {}
play:
  - {flip_summon: Man-Eater Bug}
expect:
  answer: yes
  verdict: legal
  chains: [[Man-Eater Bug]]
  A: {monsters: [], graveyard: [Man-Eater Bug]}
---
id: edison-penguin-soldier-1
title: Penguin Soldier removes tokens
question: May Penguin Soldier target a token?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/penguin-soldier.html
A: {monsters: [{card: Penguin Soldier, position: set}]}
B: {monsters: [Gene-Warped Warwolf], spells: [Scapegoat]}
play:
  - {activate: Scapegoat}
  - resolve
  - {flip_summon: Penguin Soldier}
  - {activate: Penguin Soldier, target: [Gene-Warped Warwolf, Sheep Token]}
expect:
  answer: yes
  verdict: legal
  B: {monsters: [Sheep Token, Sheep Token, Sheep Token], hand: [Gene-Warped Warwolf]}
---
id: edison-morphing-jar-1
title: Peten discarded by Morphing Jar misses the timing
question: May Peten the Dark Clown use its effect after Morphing Jar discards it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/morphing-jar.html
A: {monsters: [{card: Morphing Jar, position: set}], hand: [{card: Peten the Dark Clown, id: discarded}], deck: [10, Peten the Dark Clown]}
B: {}
play:
  - {flip_summon: Morphing Jar}
  - {activate: discarded}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: edison-morphing-jar-2
title: Morphing Jar beats a player with fewer than five cards in the deck
question: What happens if my opponent cannot draw five for Morphing Jar?
asks: outcome
ruleset: edison
source: https://edisonrul.ing/cards/m/morphing-jar.html
A: {monsters: [{card: Morphing Jar, position: set}]}
B: {deck: [4]}
play:
  - {flip_summon: Morphing Jar}
expect:
  verdict: legal
  winner: A
---
id: edison-super-nimble-mega-hamster-1
title: Hamster's flip effect activates with nothing to summon
question: Does Super-Nimble Mega Hamster start a chain when my deck has no Beast?
asks: {activates: Super-Nimble Mega Hamster}
ruleset: edison
source: https://edisonrul.ing/cards/s/super-nimble-mega-hamster.html
A: {monsters: [{card: Super-Nimble Mega Hamster, position: set}]}
B: {}
play:
  - {flip_summon: Super-Nimble Mega Hamster}
expect:
  answer: yes
  verdict: legal
  chains: [[Super-Nimble Mega Hamster]]
  A: {monsters: [Super-Nimble Mega Hamster]}
---
id: edison-super-nimble-mega-hamster-2
title: Hamster summons a Beast face-down
question: In which position does Super-Nimble Mega Hamster summon Ryko?
asks: {position: Ryko}
ruleset: edison
source: https://edisonrul.ing/cards/s/super-nimble-mega-hamster.html
phase: battle
A: {monsters: [Celtic Guardian]}
B: {monsters: [{card: Super-Nimble Mega Hamster, position: set}], deck: ['Ryko, Lightsworn Hunter', 10]}
play:
  - {attack: Celtic Guardian, target: Super-Nimble Mega Hamster}
  - {activate: Super-Nimble Mega Hamster, choose: 'Ryko, Lightsworn Hunter'}
expect:
  value: set
  verdict: legal
  A: {life: 7600}
  B: {monsters: [{card: Super-Nimble Mega Hamster, position: defense}, {card: 'Ryko, Lightsworn Hunter', position: set}]}
---
id: edison-gravekeepers-spy-1
title: Spy's flip effect activates with nothing to summon
question: Does Gravekeeper's Spy start a chain when my deck has no Gravekeeper's monster?
asks: {activates: Gravekeeper's Spy}
ruleset: edison
source: https://edisonrul.ing/cards/g/gravekeepers-spy.html
A: {monsters: [{card: Gravekeeper's Spy, position: set}]}
B: {}
play:
  - {flip_summon: Gravekeeper's Spy}
expect:
  answer: yes
  verdict: legal
  chains: [[Gravekeeper's Spy]]
  A: {monsters: [Gravekeeper's Spy]}
---
id: edison-peten-the-dark-clown-2
title: Peten tributed for a summon misses the timing
question: May Peten the Dark Clown use its effect after I tribute it for Summoned Skull?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/peten-the-dark-clown.html
A: {monsters: [{card: Peten the Dark Clown, id: tributed}], hand: [Summoned Skull], deck: [Peten the Dark Clown, 10]}
B: {}
play:
  - {summon: Summoned Skull, tribute: tributed}
  - {activate: tributed}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: edison-peten-the-dark-clown-3
title: Peten discarded as a cost misses the timing
question: May Peten the Dark Clown use its effect after paying for Raigeki Break?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/peten-the-dark-clown.html
A: {hand: [{card: Peten the Dark Clown, id: discarded}], spells: [Raigeki Break], deck: [Peten the Dark Clown, 10]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {activate: Raigeki Break, cost: discarded, target: Gene-Warped Warwolf}
  - {activate: discarded}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: edison-sangan-2
title: Sangan cannot find a monster with "?" ATK
question: Does Sangan add Tragoedia?
asks: {to-hand: Tragoedia}
ruleset: edison
source: https://edisonrul.ing/cards/s/sangan.html
A: {hand: [Smashing Ground]}
B: {monsters: [Sangan], deck: [Tragoedia, 10]}
play:
  - {activate: Smashing Ground}
expect:
  answer: no
  verdict: legal
  chains: [[Smashing Ground], [Sangan]]
  B: {hand: [], deck: 11}
---
id: edison-sangan-3
title: Sangan destroyed at link 2 still searches
question: Can Sangan miss the timing?
asks: {misses-timing: Sangan}
ruleset: edison
source: https://edisonrul.ing/cards/s/sangan.html
A: {monsters: [Sangan], deck: [Kuriboh, 10], spells: [Waboku]}
B: {hand: [Kozaky], spells: [Raigeki Break]}
play:
  - {activate: Waboku}
  - {activate: Raigeki Break, cost: Kozaky, target: Sangan}
expect:
  answer: no
  verdict: legal
  chains: [[Waboku, Raigeki Break], [Sangan]]
  A: {hand: [Kuriboh]}
---
id: edison-thunder-king-rai-oh-3
title: Sangan activates under Rai-Oh and adds nothing
question: Does Sangan start a chain while Thunder King Rai-Oh is on the field?
asks: {activates: Sangan}
ruleset: edison
source: https://edisonrul.ing/cards/t/thunder-king-rai-oh.html
phase: battle
A: {monsters: [Thunder King Rai-Oh]}
B: {monsters: [Sangan], deck: [Kuriboh, 10]}
play:
  - {attack: Thunder King Rai-Oh, target: Sangan}
expect:
  answer: yes
  verdict: legal
  chains: [[Sangan]]
  B: {hand: [], deck: 11}
---
id: edison-thunder-king-rai-oh-4
title: Stratos cannot choose to search under Rai-Oh
question: May Stratos activate its search while Thunder King Rai-Oh is on the field?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/thunder-king-rai-oh.html
A: {hand: [Elemental HERO Stratos], deck: [Destiny HERO - Plasma, 10]}
B: {monsters: [Thunder King Rai-Oh]}
play:
  - {summon: Elemental HERO Stratos}
  - {activate: Elemental HERO Stratos, effect: 2, choose: Destiny HERO - Plasma}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: edison-card-trooper-3
title: Card Trooper does not draw when destroyed on the other side
question: Do I draw if my Card Trooper is destroyed while my opponent controls it?
asks: {draws: A}
ruleset: edison
source: https://edisonrul.ing/cards/c/card-trooper.html
A: {hand: [Smashing Ground]}
B: {monsters: [{card: Card Trooper, owner: A}]}
play:
  - {activate: Smashing Ground}
expect:
  answer: no
  verdict: legal
  chains: [[Smashing Ground]]
  A: {hand: [], graveyard: [Smashing Ground, Card Trooper], deck: 20}
  B: {deck: 20}
---
id: edison-giant-kozaky-3
title: Giant Kozaky destroys itself without a chain and then deals damage in one
question: What happens when Giant Kozaky is summoned with no Kozaky on the field?
asks: outcome
ruleset: edison
source: https://edisonrul.ing/cards/g/giant-kozaky.html
A: {hand: [Giant Kozaky]}
B: {}
play:
  - {summon: Giant Kozaky}
expect:
  verdict: legal
  chains: [[Giant Kozaky]]
  A: {life: 5500, monsters: [], graveyard: [Giant Kozaky]}
---
id: edison-giant-kozaky-4
title: Giant Kozaky destroyed face-down deals no damage
question: Do I take 2500 if Giant Kozaky is turned face-down before it is destroyed?
asks: {damaged: B}
ruleset: edison
source: https://edisonrul.ing/cards/g/giant-kozaky.html
A: {hand: [Celtic Guardian], spells: [Raigeki Break]}
B: {monsters: [Giant Kozaky, Kozaky], spells: [Book of Moon]}
play:
  - {activate: Raigeki Break, cost: Celtic Guardian, target: Giant Kozaky}
  - {activate: Book of Moon, target: Giant Kozaky}
expect:
  answer: no
  verdict: legal
  B: {life: 8000, monsters: [Kozaky], graveyard: [Giant Kozaky, Book of Moon]}
---
id: edison-axe-of-despair-1
title: Axe of Despair returns to the deck for a tribute
question: May I tribute a monster to return my destroyed Axe of Despair to the deck?
asks: {to-deck: Axe of Despair}
ruleset: edison
source: https://edisonrul.ing/cards/a/axe-of-despair.html
A: {monsters: [Celtic Guardian], spells: [{card: Axe of Despair, position: face-up, attached_to: Celtic Guardian}]}
B: {spells: [Mystical Space Typhoon]}
play:
  - {activate: Mystical Space Typhoon, target: Axe of Despair}
  - {activate: Axe of Despair, cost: Celtic Guardian}
expect:
  answer: yes
  verdict: legal
  chains: [[Mystical Space Typhoon], [Axe of Despair]]
  A: {monsters: [], graveyard: [Celtic Guardian], deck: 21}
