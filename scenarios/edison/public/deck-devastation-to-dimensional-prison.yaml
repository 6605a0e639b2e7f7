# The cases are model-labelled from the cited public rulings: no human judge has checked them.
# Where a ruling names a card that is not modelled, a card with the same kind of effect stands in for it.
id: edison-public-deck-devastation-virus-1
title: Deck Devastation Virus may tribute a face-down monster
question: Can I tribute a set Summoned Skull for Deck Devastation Virus?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/deck-devastation-virus.html
A: {monsters: [{card: Summoned Skull, position: set}], spells: [Deck Devastation Virus]}
B: {monsters: [Celtic Guardian]}
play:
- {activate: Deck Devastation Virus, cost: Summoned Skull}
expect: {answer: yes, B: {graveyard: [Celtic Guardian]}}
---
id: edison-public-deck-devastation-virus-2
title: Deck Devastation Virus counts the tribute's current ATK
question: Axe of Despair takes Sangan to 2000 ATK. Can I tribute it for Deck Devastation Virus?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/deck-devastation-virus.html
A: {monsters: [Sangan], spells: [Deck Devastation Virus, {card: Axe of Despair, position: face-up, attached_to: Sangan}]}
B: {monsters: [Celtic Guardian]}
play:
- {activate: Deck Devastation Virus, cost: Sangan}
expect: {answer: yes, B: {graveyard: [Celtic Guardian]}}
---
id: edison-public-deck-devastation-virus-3
title: Scapegoat's tokens made after Deck Devastation Virus survive
question: Deck Devastation Virus has resolved and my opponent then uses Scapegoat. Are the tokens destroyed?
asks: {destroyed: Sheep Token}
ruleset: edison
source: https://edisonrul.ing/cards/d/deck-devastation-virus.html
A: {monsters: [Summoned Skull], spells: [Deck Devastation Virus]}
B: {spells: [Scapegoat], hand: [Gene-Warped Warwolf]}
play:
- {activate: Deck Devastation Virus, cost: Summoned Skull}
- resolve
- {activate: Scapegoat}
expect: {answer: no}
---
id: edison-public-deck-devastation-virus-4
title: Starlight Road answers Deck Devastation Virus for two face-up monsters
question: I have two face-up monsters with 1500 ATK or less. Can Starlight Road negate Deck Devastation Virus?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/deck-devastation-virus.html
A: {monsters: [Summoned Skull], spells: [Deck Devastation Virus]}
B: {monsters: [Celtic Guardian, Mystical Elf], spells: [Starlight Road], extra: [Stardust Dragon]}
play:
- {activate: Deck Devastation Virus, cost: Summoned Skull}
- {activate: Starlight Road, choose: Stardust Dragon}
expect: {answer: yes, B: {monsters: [Celtic Guardian, Mystical Elf, Stardust Dragon]}}
---
id: edison-public-deck-devastation-virus-5
title: Starlight Road cannot answer Deck Devastation Virus for set monsters
question: My two small monsters are face-down. Can Starlight Road negate Deck Devastation Virus?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/deck-devastation-virus.html
A: {monsters: [Summoned Skull], spells: [Deck Devastation Virus]}
B: {monsters: [{card: Celtic Guardian, position: set}, {card: Mystical Elf, position: set}], spells: [Starlight Road]}
play:
- {activate: Deck Devastation Virus, cost: Summoned Skull}
- {activate: Starlight Road}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-deck-devastation-virus-6
title: My Body as a Shield answers Deck Devastation Virus for a face-up monster
question: Deck Devastation Virus would destroy my face-up monster. Can I chain My Body as a Shield?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/deck-devastation-virus.html
A: {monsters: [Summoned Skull], spells: [Deck Devastation Virus]}
B: {monsters: [Celtic Guardian], spells: [My Body as a Shield]}
play:
- {activate: Deck Devastation Virus, cost: Summoned Skull}
- {activate: My Body as a Shield}
expect: {answer: yes, B: {monsters: [Celtic Guardian], life: 6500}}
---
id: edison-public-deck-devastation-virus-7
title: My Body as a Shield cannot answer Deck Devastation Virus for a set monster
question: My only monster is face-down. Can I chain My Body as a Shield to Deck Devastation Virus?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/deck-devastation-virus.html
A: {monsters: [Summoned Skull], spells: [Deck Devastation Virus]}
B: {monsters: [{card: Celtic Guardian, position: set}], spells: [My Body as a Shield]}
play:
- {activate: Deck Devastation Virus, cost: Summoned Skull}
- {activate: My Body as a Shield}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-deep-sea-diva-1
title: Deep Sea Diva revived by Call of the Haunted summons nothing
question: Call of the Haunted summons Deep Sea Diva. Can she summon a Sea Serpent from the deck?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/deep-sea-diva.html
A: {spells: [Call of the Haunted], graveyard: [Deep Sea Diva], deck: [Spined Gillman, 10]}
B: {}
play:
- {activate: Call of the Haunted, target: Deep Sea Diva}
- {activate: Deep Sea Diva}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-des-frog-1
title: Des Frog revived by Call of the Haunted has no effect to use
question: Call of the Haunted summons Des Frog. Can it summon another Des Frog?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/des-frog.html
A: {spells: [Call of the Haunted], graveyard: [Des Frog, {card: T.A.D.P.O.L.E., level: 1}], deck: [Des Frog, 10]}
B: {}
play:
- {activate: Call of the Haunted, target: Des Frog}
- {activate: Des Frog}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-des-frog-2
title: Des Frog counts T.A.D.P.O.L.E. on resolution
question: D.D. Crow banishes my only T.A.D.P.O.L.E. in response to Des Frog's effect. Do I still summon another Des Frog?
asks: {works: Des Frog}
ruleset: edison
source: https://edisonrul.ing/cards/d/des-frog.html
A: {monsters: [Celtic Guardian], hand: [Des Frog], graveyard: [{card: T.A.D.P.O.L.E., level: 1}], deck: [Des Frog, 10]}
B: {hand: [D.D. Crow]}
play:
- {summon: Des Frog, tribute: Celtic Guardian}
- {activate: Des Frog}
- {activate: D.D. Crow, target: T.A.D.P.O.L.E.}
expect: {answer: no, A: {monsters: [Des Frog], deck: 11}}
---
id: edison-public-destiny-hero-malicious-1
title: Malicious is banished as a cost, before D.D. Crow can be chained
question: Can D.D. Crow be chained to Malicious's effect to banish that Malicious?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/destiny-hero-malicious.html
A: {graveyard: [Destiny HERO - Malicious], deck: [Destiny HERO - Malicious, 10]}
B: {hand: [D.D. Crow]}
play:
- {activate: Destiny HERO - Malicious}
- {activate: D.D. Crow, target: Destiny HERO - Malicious}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-destiny-hero-malicious-2
title: The second Malicious goes to the graveyard when the field has filled up
question: I use Malicious and a chained Call of the Haunted fills my last monster zone. Does the Malicious from the deck go to the graveyard?
asks: {to-graveyard: Destiny HERO - Malicious}
ruleset: edison
source: https://edisonrul.ing/cards/d/destiny-hero-malicious.html
A: {monsters: [Celtic Guardian, Mystical Elf, Gene-Warped Warwolf, Luster Dragon], spells: [Call of the Haunted], graveyard: [Destiny HERO - Malicious, Summoned Skull], deck: [Destiny HERO - Malicious, 10]}
B: {}
play:
- {activate: Destiny HERO - Malicious}
- {activate: Call of the Haunted, target: Summoned Skull}
expect: {answer: yes, A: {graveyard: [Destiny HERO - Malicious], banished: [Destiny HERO - Malicious]}}
---
id: edison-public-destiny-hero-plasma-1
title: Call of the Haunted cannot revive a properly summoned Plasma
question: Plasma was summoned properly and then destroyed. Can Call of the Haunted bring it back?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/destiny-hero-plasma.html
turn: B
A: {monsters: [Destiny HERO - Plasma], spells: [Call of the Haunted]}
B: {hand: [Fissure]}
play:
- {activate: Fissure}
- resolve
- {activate: Call of the Haunted, target: Destiny HERO - Plasma}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-destiny-hero-plasma-2
title: Plasma does not negate Exiled Force, which has left the field
question: Exiled Force tributes itself to destroy Plasma. Is Plasma destroyed?
asks: {destroyed: Destiny HERO - Plasma}
ruleset: edison
source: https://edisonrul.ing/cards/d/destiny-hero-plasma.html
A: {monsters: [Exiled Force]}
B: {monsters: [Destiny HERO - Plasma]}
play:
- {activate: Exiled Force, target: Destiny HERO - Plasma}
expect: {answer: yes}
---
id: edison-public-destiny-hero-plasma-3
title: Book of Moon on Caius lets its effect resolve against Plasma
question: Caius targets Plasma and I chain Book of Moon on Caius. Is Plasma banished?
asks: {banished: Destiny HERO - Plasma}
ruleset: edison
source: https://edisonrul.ing/cards/d/destiny-hero-plasma.html
A: {monsters: [Celtic Guardian], hand: [Caius the Shadow Monarch, Book of Moon]}
B: {monsters: [Destiny HERO - Plasma]}
play:
- {summon: Caius the Shadow Monarch, tribute: Celtic Guardian}
- {activate: Caius the Shadow Monarch, target: Destiny HERO - Plasma}
- {activate: Book of Moon, target: Caius the Shadow Monarch}
expect: {answer: yes, B: {life: 7000}}
---
id: edison-public-destiny-hero-plasma-4
title: Skill Drain takes away Plasma's ATK gain
question: Plasma has equipped Gene-Warped Warwolf and Skill Drain is activated. What is Plasma's ATK?
asks: {atk: Destiny HERO - Plasma}
ruleset: edison
source: https://edisonrul.ing/cards/d/destiny-hero-plasma.html
A: {monsters: [Destiny HERO - Plasma]}
B: {monsters: [Gene-Warped Warwolf], spells: [Skill Drain]}
play:
- {activate: Destiny HERO - Plasma, target: Gene-Warped Warwolf}
- resolve
- {activate: Skill Drain}
expect: {value: 1900}
---
id: edison-public-dimensional-fissure-1
title: Brionac cannot discard a monster under Dimensional Fissure
question: Can Brionac pay with a monster while Dimensional Fissure is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/dimensional-fissure.html
A: {monsters: ['Brionac, Dragon of the Ice Barrier'], hand: [Mystical Elf]}
B: {spells: [{card: Dimensional Fissure, position: face-up}]}
play:
- {activate: 'Brionac, Dragon of the Ice Barrier', cost: Mystical Elf, target: Dimensional Fissure}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-dimensional-fissure-2
title: Brionac may discard a trap under Dimensional Fissure
question: Can Brionac pay with a trap card while Dimensional Fissure is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/dimensional-fissure.html
A: {monsters: ['Brionac, Dragon of the Ice Barrier'], hand: [Jar of Greed]}
B: {spells: [{card: Dimensional Fissure, position: face-up}]}
play:
- {activate: 'Brionac, Dragon of the Ice Barrier', cost: Jar of Greed, target: Dimensional Fissure}
expect: {answer: yes, B: {hand: [Dimensional Fissure]}}
---
id: edison-public-dimensional-fissure-3
title: Celestia cannot pay her cost under Dimensional Fissure
question: Can Celestia use her effect while Dimensional Fissure is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/dimensional-fissure.html
A: {monsters: ['Jain, Lightsworn Paladin'], hand: ['Celestia, Lightsworn Angel']}
B: {spells: [{card: Dimensional Fissure, position: face-up}]}
play:
- {summon: 'Celestia, Lightsworn Angel', tribute: 'Jain, Lightsworn Paladin'}
- {activate: 'Celestia, Lightsworn Angel', target: Dimensional Fissure}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-dimensional-fissure-4
title: Swap Frog may discard for its summon under Dimensional Fissure
question: Can Swap Frog summon itself by discarding a monster under Dimensional Fissure?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/dimensional-fissure.html
A: {hand: [Swap Frog, Treeborn Frog]}
B: {spells: [{card: Dimensional Fissure, position: face-up}]}
play:
- {special_summon: Swap Frog, cost: Treeborn Frog}
expect: {answer: yes, A: {banished: [Treeborn Frog]}}
---
id: edison-public-dimensional-fissure-5
title: A synchro summon is allowed under Dimensional Fissure, and its materials are banished
question: Can I synchro summon Stardust Dragon while Dimensional Fissure is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/dimensional-fissure.html
A: {monsters: [Flamvell Magician, Celtic Guardian], extra: [Stardust Dragon]}
B: {spells: [{card: Dimensional Fissure, position: face-up}]}
play:
- {special_summon: Stardust Dragon, cost: [Flamvell Magician, Celtic Guardian]}
expect: {answer: yes, A: {banished: [Flamvell Magician, Celtic Guardian]}}
---
id: edison-public-dimensional-fissure-6
title: Herald of Orange Light cannot be used under Dimensional Fissure
question: Can Herald of Orange Light negate Exiled Force while Dimensional Fissure is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/dimensional-fissure.html
A: {monsters: [Exiled Force], spells: [{card: Dimensional Fissure, position: face-up}]}
B: {monsters: [Celtic Guardian], hand: [Herald of Orange Light, Dunames Dark Witch]}
play:
- {activate: Exiled Force, target: Celtic Guardian}
- {activate: Herald of Orange Light, cost: Dunames Dark Witch}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-dimensional-fissure-7
title: Dimensional Fissure banishes a face-down monster that is destroyed
question: Raigeki Break destroys a set monster under Dimensional Fissure. Is it banished?
asks: {banished: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/d/dimensional-fissure.html
A: {spells: [{card: Dimensional Fissure, position: face-up}, Raigeki Break], hand: [Jar of Greed]}
B: {monsters: [{card: Celtic Guardian, position: set}]}
play:
- {activate: Raigeki Break, cost: Jar of Greed, target: Celtic Guardian}
expect: {answer: yes}
---
id: edison-public-dimensional-prison-1
title: Dimensional Prison cannot be activated under Imperial Iron Wall
question: Can I activate Dimensional Prison while Imperial Iron Wall is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/dimensional-prison.html
phase: battle
A: {monsters: [Celtic Guardian], spells: [{card: Imperial Iron Wall, position: face-up}]}
B: {spells: [Dimensional Prison]}
play:
- {attack: Celtic Guardian}
- {activate: Dimensional Prison}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-dimensional-prison-2
title: Imperial Iron Wall chained to Dimensional Prison lets the attack go on
question: I chain Imperial Iron Wall to Dimensional Prison. Is my attacker banished?
asks: {banished: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/d/dimensional-prison.html
phase: battle
A: {monsters: [Celtic Guardian], spells: [Imperial Iron Wall]}
B: {spells: [Dimensional Prison]}
play:
- {attack: Celtic Guardian}
- {activate: Dimensional Prison}
- {activate: Imperial Iron Wall}
expect: {answer: no, B: {life: 6600}}
---
id: edison-public-dimensional-prison-3
title: Dimensional Prison targets, so Tytannial can negate it
question: Can Tytannial negate Dimensional Prison?
asks: {negated: Dimensional Prison}
ruleset: edison
source: https://edisonrul.ing/cards/d/dimensional-prison.html
phase: battle
A: {monsters: ['Tytannial, Princess of Camellias', Lonefire Blossom]}
B: {spells: [Dimensional Prison]}
play:
- {attack: Tytannial}
- {activate: Dimensional Prison}
- {activate: Tytannial, cost: Lonefire Blossom}
expect: {answer: yes, B: {life: 5200}}
