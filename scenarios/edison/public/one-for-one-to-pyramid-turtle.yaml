# Edison (TCG, April 2010). The cases are model-labelled from the cited public rulings: no human judge has checked them.
# Where a ruling names a card that is not modelled, one with the same kind of effect stands in for it.
id: edison-public-one-for-one-1
title: One for One cannot pay its cost under Dimensional Fissure
question: Can I activate One for One while Dimensional Fissure is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/o/one-for-one.html
note: Follows from the card's wording on the cited page.
A: {hand: [One for One, Celtic Guardian], deck: [Substitoad, 10]}
B: {spells: [{card: Dimensional Fissure, position: face-up}]}
play:
- {activate: One for One, cost: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-one-for-one-2
title: Dandylion sent for One for One makes its tokens
question: I send Dandylion for One for One. Does Dandylion activate?
asks: {activates: Dandylion}
ruleset: edison
source: https://edisonrul.ing/cards/o/one-for-one.html
note: Follows from the card's wording on the cited page.
A: {hand: [One for One, Dandylion], deck: [Substitoad, 10]}
B: {}
play:
- {activate: One for One, cost: Dandylion, choose: Substitoad}
expect: {answer: yes, A: {monsters: [Substitoad, Fluff Token, Fluff Token]}}
---
id: edison-public-one-for-one-3
title: The monster sent for One for One is lost when Royal Oppression negates it
question: Royal Oppression negates One for One. Where is the monster that I sent from my hand?
asks: {where: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/o/one-for-one.html
note: Follows from the card's wording on the cited page.
A: {hand: [One for One, Celtic Guardian], deck: [Substitoad, 10]}
B: {spells: [{card: Royal Oppression, position: face-up}]}
play:
- {activate: One for One, cost: Celtic Guardian}
- {activate: Royal Oppression}
expect: {value: graveyard, A: {monsters: []}}
---
id: edison-public-panther-warrior-1
title: Panther Warrior may tribute a Sheep Token to attack
question: Can Panther Warrior tribute a Sheep Token from Scapegoat in order to attack?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/panther-warrior.html
note: The page lists no rulings. This follows from the card's text, and Scapegoat forbids only tribute summons.
phase: battle
A: {monsters: [Panther Warrior, {card: Sheep Token, position: defense}]}
B: {}
play:
- {attack: Panther Warrior, cost: Sheep Token}
expect: {answer: yes, B: {life: 6000}}
---
id: edison-public-penguin-soldier-1
title: Penguin Soldier may return nothing
question: Can I flip Penguin Soldier and leave every monster on the field?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/penguin-soldier.html
A: {monsters: [{card: Penguin Soldier, position: set}]}
B: {monsters: [Gene-Warped Warwolf]}
play:
- {flip_summon: Penguin Soldier}
- {activate: Penguin Soldier, target: []}
expect: {answer: yes, A: {monsters: [Penguin Soldier]}, B: {monsters: [Gene-Warped Warwolf]}}
---
id: edison-public-penguin-soldier-2
title: Penguin Soldier may return just one monster
question: My opponent has two monsters. Can Penguin Soldier return only one?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/penguin-soldier.html
A: {monsters: [{card: Penguin Soldier, position: set}]}
B: {monsters: [Gene-Warped Warwolf, Celtic Guardian]}
play:
- {flip_summon: Penguin Soldier}
- {activate: Penguin Soldier, target: Gene-Warped Warwolf}
expect: {answer: yes, B: {monsters: [Celtic Guardian], hand: [Gene-Warped Warwolf]}}
---
id: edison-public-peten-the-dark-clown-1
title: Peten destroyed at chain link 2 misses the timing
question: Raigeki Break is chained to Jar of Greed and destroys Peten the Dark Clown. Can Peten use its effect?
asks: {activates: Peten the Dark Clown}
ruleset: edison
source: https://edisonrul.ing/cards/p/peten-the-dark-clown.html
A: {spells: [Jar of Greed], monsters: [Peten the Dark Clown], deck: [5, Peten the Dark Clown]}
B: {spells: [Raigeki Break], hand: [Celtic Guardian]}
play:
- {activate: Jar of Greed}
- {activate: Raigeki Break, cost: Celtic Guardian, target: Peten the Dark Clown}
- {activate: Peten the Dark Clown}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-peten-the-dark-clown-2
title: Peten sent by Foolish Burial may use its effect
question: Foolish Burial sends Peten the Dark Clown to the graveyard. Can Peten use its effect?
asks: {activates: Peten the Dark Clown}
ruleset: edison
source: https://edisonrul.ing/cards/p/peten-the-dark-clown.html
A: {hand: [Foolish Burial], deck: [Peten the Dark Clown, Peten the Dark Clown, 10]}
B: {}
play:
- {activate: Foolish Burial, choose: Peten the Dark Clown}
- {activate: Peten the Dark Clown}
expect: {answer: yes, A: {monsters: [Peten the Dark Clown], banished: [Peten the Dark Clown]}}
---
id: edison-public-peten-the-dark-clown-3
title: Peten tributed for Enemy Controller misses the timing
question: I tribute Peten the Dark Clown for Enemy Controller. Can Peten use its effect?
asks: {activates: Peten the Dark Clown}
ruleset: edison
source: https://edisonrul.ing/cards/p/peten-the-dark-clown.html
A: {hand: [Enemy Controller], monsters: [Peten the Dark Clown], deck: [Peten the Dark Clown, 10]}
B: {monsters: [Gene-Warped Warwolf]}
play:
- {activate: Enemy Controller, effect: 2, cost: Peten the Dark Clown, target: Gene-Warped Warwolf}
- {activate: Peten the Dark Clown}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-phoenix-wing-wind-blast-1
title: A set Jar of Greed chained to Wind Blast goes to the graveyard
question: Phoenix Wing Wind Blast targets my set Jar of Greed and I chain it. Where does Jar of Greed end up?
asks: {where: Jar of Greed}
ruleset: edison
source: https://edisonrul.ing/cards/p/phoenix-wing-wind-blast.html
A: {spells: [Phoenix Wing Wind Blast], hand: [Celtic Guardian]}
B: {spells: [Jar of Greed]}
play:
- {activate: Phoenix Wing Wind Blast, cost: Celtic Guardian, target: Jar of Greed}
- {activate: Jar of Greed}
expect: {value: graveyard}
---
id: edison-public-phoenix-wing-wind-blast-2
title: Wind Blast chained to Call of the Haunted puts it on the deck
question: Phoenix Wing Wind Blast is chained to Call of the Haunted and targets it. Where does Call of the Haunted end up?
asks: {where: Call of the Haunted}
ruleset: edison
source: https://edisonrul.ing/cards/p/phoenix-wing-wind-blast.html
A: {spells: [Call of the Haunted], graveyard: [Summoned Skull]}
B: {spells: [Phoenix Wing Wind Blast], hand: [Celtic Guardian]}
play:
- {activate: Call of the Haunted, target: Summoned Skull}
- {activate: Phoenix Wing Wind Blast, cost: Celtic Guardian, target: Call of the Haunted}
expect: {value: deck, A: {monsters: []}}
---
id: edison-public-phoenix-wing-wind-blast-3
title: The discard for Wind Blast is lost when Solemn Judgment negates it
question: Solemn Judgment negates Phoenix Wing Wind Blast. Is the card still discarded?
asks: {discarded: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/p/phoenix-wing-wind-blast.html
A: {spells: [Phoenix Wing Wind Blast], hand: [Celtic Guardian]}
B: {monsters: [Gene-Warped Warwolf], spells: [Solemn Judgment]}
play:
- {activate: Phoenix Wing Wind Blast, cost: Celtic Guardian, target: Gene-Warped Warwolf}
- {activate: Solemn Judgment}
expect: {answer: yes, B: {monsters: [Gene-Warped Warwolf]}}
---
id: edison-public-phoenix-wing-wind-blast-4
title: Stardust Dragon cannot negate Wind Blast
question: Can Stardust Dragon negate Phoenix Wing Wind Blast?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/phoenix-wing-wind-blast.html
note: Follows from the card's wording on the cited page.
A: {spells: [Phoenix Wing Wind Blast], hand: [Celtic Guardian]}
B: {monsters: [Stardust Dragon]}
play:
- {activate: Phoenix Wing Wind Blast, cost: Celtic Guardian, target: Stardust Dragon}
- {activate: Stardust Dragon}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-plaguespreader-zombie-1
title: Plaguespreader Zombie may try again after Royal Oppression
question: Royal Oppression negates Plaguespreader Zombie in the graveyard. Can I use it again in that turn?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/plaguespreader-zombie.html
A: {graveyard: [Plaguespreader Zombie], hand: [Celtic Guardian, Mystical Elf]}
B: {spells: [{card: Royal Oppression, position: face-up}]}
play:
- {activate: Plaguespreader Zombie, cost: Celtic Guardian}
- {activate: Royal Oppression}
- resolve
- {activate: Plaguespreader Zombie, cost: Mystical Elf}
expect: {answer: yes, A: {monsters: [Plaguespreader Zombie], hand: []}}
---
id: edison-public-plaguespreader-zombie-2
title: Plaguespreader Zombie revives itself under Necrovalley
question: Does Plaguespreader Zombie summon itself while Necrovalley is face-up?
asks: {summoned: Plaguespreader Zombie}
ruleset: edison
source: https://edisonrul.ing/cards/p/plaguespreader-zombie.html
A: {graveyard: [Plaguespreader Zombie], hand: [Celtic Guardian]}
B: {spells: [{card: Necrovalley, position: face-up}]}
play:
- {activate: Plaguespreader Zombie, cost: Celtic Guardian}
expect: {answer: yes}
---
id: edison-public-plaguespreader-zombie-3
title: Plaguespreader Zombie may be used with priority after a normal summon
question: I normal summon a monster. Can I use Plaguespreader Zombie before my opponent activates Bottomless Trap Hole?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/plaguespreader-zombie.html
A: {graveyard: [Plaguespreader Zombie], hand: [Celtic Guardian, Gene-Warped Warwolf]}
B: {spells: [Bottomless Trap Hole]}
play:
- {summon: Gene-Warped Warwolf}
- {activate: Plaguespreader Zombie, cost: Celtic Guardian, at: summon-response}
- {activate: Bottomless Trap Hole}
expect: {answer: yes, chains: [[Plaguespreader Zombie, Bottomless Trap Hole]]}
---
id: edison-public-plaguespreader-zombie-4
title: A revived Plaguespreader Zombie is banished as synchro material
question: Plaguespreader Zombie revives itself and is used for Goyo Guardian. Where does it end up?
asks: {where: Plaguespreader Zombie}
ruleset: edison
source: https://edisonrul.ing/cards/p/plaguespreader-zombie.html
A: {graveyard: [Plaguespreader Zombie], hand: [Celtic Guardian], monsters: [Gene-Warped Warwolf], extra: [Goyo Guardian]}
B: {}
play:
- {activate: Plaguespreader Zombie, cost: Celtic Guardian}
- {special_summon: Goyo Guardian, cost: [Plaguespreader Zombie, Gene-Warped Warwolf]}
expect: {value: banished, A: {monsters: [Goyo Guardian]}}
---
id: edison-public-plaguespreader-zombie-5
title: The card put back for Plaguespreader Zombie stays on the deck after D.D. Crow
question: D.D. Crow banishes Plaguespreader Zombie in answer to its effect. Where is the card that I paid from my hand?
asks: {where: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/p/plaguespreader-zombie.html
A: {graveyard: [Plaguespreader Zombie], hand: [Celtic Guardian]}
B: {hand: [D.D. Crow]}
play:
- {activate: Plaguespreader Zombie, cost: Celtic Guardian}
- {activate: D.D. Crow, target: Plaguespreader Zombie}
expect: {value: deck, A: {monsters: [], banished: [Plaguespreader Zombie]}}
---
id: edison-public-plaguespreader-zombie-6
title: A revived Plaguespreader Zombie may be tributed, and is banished
question: Plaguespreader Zombie has revived itself. Can I tribute it for Summoned Skull?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/plaguespreader-zombie.html
A: {graveyard: [Plaguespreader Zombie], hand: [Celtic Guardian, Summoned Skull]}
B: {}
play:
- {activate: Plaguespreader Zombie, cost: Celtic Guardian}
- {summon: Summoned Skull, tribute: Plaguespreader Zombie}
expect: {answer: yes, A: {monsters: [Summoned Skull], banished: [Plaguespreader Zombie]}}
---
id: edison-public-polymerization-1
title: Polymerization negated by Solemn Judgment keeps its materials
question: Solemn Judgment negates Polymerization. How many of the two materials are still in my hand?
asks: {count: hand, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/p/polymerization.html
note: The page lists no rulings. This follows from the card's text, which has no cost.
A: {hand: [Polymerization, Elemental HERO Ocean, Yomi Ship], extra: [Elemental HERO Absolute Zero]}
B: {spells: [Solemn Judgment]}
play:
- {activate: Polymerization}
- {activate: Solemn Judgment}
expect: {value: 2}
---
id: edison-public-pot-of-avarice-1
title: Necrovalley negates Pot of Avarice
question: Do I draw with Pot of Avarice while Necrovalley is face-up?
asks: {draws: A}
ruleset: edison
source: https://edisonrul.ing/cards/p/pot-of-avarice.html
A: {hand: [Pot of Avarice], graveyard: [Celtic Guardian, Mystical Elf, Gene-Warped Warwolf, Luster Dragon, Summoned Skull]}
B: {spells: [{card: Necrovalley, position: face-up}]}
play:
- {activate: Pot of Avarice, target: [Celtic Guardian, Mystical Elf, Gene-Warped Warwolf, Luster Dragon, Summoned Skull]}
expect: {answer: no}
---
id: edison-public-pot-of-avarice-2
title: Call of the Haunted on a target of Pot of Avarice stops the shuffle and the draw
question: I chain Call of the Haunted to my Pot of Avarice and revive one of its five targets. Do I draw?
asks: {draws: A}
ruleset: edison
source: https://edisonrul.ing/cards/p/pot-of-avarice.html
A: {hand: [Pot of Avarice], spells: [Call of the Haunted], graveyard: [Celtic Guardian, Mystical Elf, Gene-Warped Warwolf, Luster Dragon, Summoned Skull]}
B: {}
play:
- {activate: Pot of Avarice, target: [Celtic Guardian, Mystical Elf, Gene-Warped Warwolf, Luster Dragon, Summoned Skull]}
- {activate: Call of the Haunted, target: Summoned Skull}
expect: {answer: no, A: {graveyard: [Celtic Guardian, Mystical Elf, Gene-Warped Warwolf, Luster Dragon, Pot of Avarice]}}
---
id: edison-public-pot-of-avarice-3
title: Pot of Avarice needs five monsters in the graveyard
question: Can I activate Pot of Avarice with four monsters in my graveyard?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/pot-of-avarice.html
note: Follows from the card's wording on the cited page.
A: {hand: [Pot of Avarice], graveyard: [Celtic Guardian, Mystical Elf, Gene-Warped Warwolf, Luster Dragon]}
B: {}
play:
- {activate: Pot of Avarice}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-power-tool-dragon-1
title: Power Tool Dragon may give up the opponent's equip spell
question: My opponent's Axe of Despair is on my Power Tool Dragon, and I give it up against Smashing Ground. Is Power Tool Dragon destroyed?
asks: {destroyed: Power Tool Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/p/power-tool-dragon.html
A: {hand: [Smashing Ground], spells: [{card: Axe of Despair, attached_to: Power Tool Dragon, position: face-up}]}
B: {monsters: [Power Tool Dragon]}
play:
- {activate: Smashing Ground, choose: [Power Tool Dragon, Axe of Despair]}
expect: {answer: no, A: {graveyard: [Smashing Ground, Axe of Despair]}}
---
id: edison-public-power-tool-dragon-2
title: Power Tool Dragon protects itself under Macro Cosmos
question: Macro Cosmos is face-up and Power Tool Dragon gives up Mage Power against Smashing Ground. Is Power Tool Dragon destroyed?
asks: {destroyed: Power Tool Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/p/power-tool-dragon.html
A: {hand: [Smashing Ground], spells: [{card: Macro Cosmos, position: face-up}]}
B: {monsters: [Power Tool Dragon], spells: [{card: Mage Power, attached_to: Power Tool Dragon, position: face-up}]}
play:
- {activate: Smashing Ground, choose: [Power Tool Dragon, Mage Power]}
expect: {answer: no, B: {banished: [Mage Power]}}
---
id: edison-public-power-tool-dragon-3
title: Power Tool Dragon's pick goes to the graveyard when Rai-Oh arrives in the chain
question: Call of the Haunted revives Thunder King Rai-Oh in answer to Power Tool Dragon's search. How many cards go to my graveyard?
asks: {count: graveyard, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/p/power-tool-dragon.html
A: {monsters: [Power Tool Dragon], deck: [Mage Power, Mage Power, Mage Power, 10]}
B: {spells: [Call of the Haunted], graveyard: [Thunder King Rai-Oh]}
play:
- {activate: Power Tool Dragon, choose: [Mage Power, Mage Power, Mage Power]}
- {activate: Call of the Haunted, target: Thunder King Rai-Oh}
expect: {value: 1, A: {hand: []}}
---
id: edison-public-pulling-the-rug-1
title: Pulling the Rug negates a normal summoned Armageddon Knight
question: Can Pulling the Rug negate Armageddon Knight on its normal summon?
asks: {negated: Armageddon Knight}
ruleset: edison
source: https://edisonrul.ing/cards/p/pulling-the-rug.html
A: {hand: [Armageddon Knight], deck: [Sangan, 10]}
B: {spells: [Pulling the Rug]}
play:
- {summon: Armageddon Knight}
- {activate: Armageddon Knight}
- {activate: Pulling the Rug}
expect: {answer: yes, A: {graveyard: [Armageddon Knight]}}
---
id: edison-public-pulling-the-rug-2
title: Pulling the Rug negates a normal summoned Stratos
question: Can Pulling the Rug negate Elemental HERO Stratos on its normal summon?
asks: {negated: Elemental HERO Stratos}
ruleset: edison
source: https://edisonrul.ing/cards/p/pulling-the-rug.html
A: {hand: [Elemental HERO Stratos], deck: [Elemental HERO Ocean, 10]}
B: {spells: [Pulling the Rug]}
play:
- {summon: Elemental HERO Stratos}
- {activate: Elemental HERO Stratos, effect: 2}
- {activate: Pulling the Rug}
expect: {answer: yes, A: {graveyard: [Elemental HERO Stratos], hand: []}}
---
id: edison-public-pulling-the-rug-3
title: Pulling the Rug cannot negate Substitoad
question: Substitoad is normal summoned and uses its effect at once. Can Pulling the Rug negate it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/pulling-the-rug.html
A: {hand: [Substitoad], monsters: [Celtic Guardian], deck: [Dupe Frog, 10]}
B: {spells: [Pulling the Rug]}
play:
- {summon: Substitoad}
- {activate: Substitoad, cost: Celtic Guardian, at: summon-response}
- {activate: Pulling the Rug}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-pulling-the-rug-4
title: Pulling the Rug cannot reach Caius past Light and Darkness Dragon
question: Light and Darkness Dragon chains itself to the effect of Caius. Can I activate Pulling the Rug?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/pulling-the-rug.html
A: {hand: [Caius the Shadow Monarch], monsters: [Celtic Guardian]}
B: {monsters: [Light and Darkness Dragon], spells: [Pulling the Rug]}
play:
- {summon: Caius the Shadow Monarch, tribute: Celtic Guardian}
- {activate: Caius the Shadow Monarch, target: Light and Darkness Dragon}
- {activate: Pulling the Rug}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-pulling-the-rug-5
title: Pulling the Rug cannot negate a flip summoned Ryko
question: Ryko is flip summoned. Can Pulling the Rug negate its effect?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/pulling-the-rug.html
note: Follows from the card's wording on the cited page.
A: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}
B: {monsters: [Celtic Guardian], spells: [Pulling the Rug]}
play:
- {flip_summon: 'Ryko, Lightsworn Hunter'}
- {activate: 'Ryko, Lightsworn Hunter', target: Celtic Guardian}
- {activate: Pulling the Rug}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-pyramid-turtle-1
title: Bottomless Trap Hole cannot answer the monster that Pyramid Turtle summons
question: Pyramid Turtle summons Ryu Kokki. Can I activate Bottomless Trap Hole?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/pyramid-turtle.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [Bottomless Trap Hole]}
B: {monsters: [Pyramid Turtle], deck: [Ryu Kokki, 10]}
play:
- {attack: Gene-Warped Warwolf, target: Pyramid Turtle}
- {activate: Pyramid Turtle, choose: Ryu Kokki}
- {activate: Bottomless Trap Hole}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-pyramid-turtle-2
title: Royal Oppression cannot negate Pyramid Turtle
question: Can a face-up Royal Oppression negate Pyramid Turtle?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/pyramid-turtle.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [{card: Royal Oppression, position: face-up}]}
B: {monsters: [Pyramid Turtle], deck: [Ryu Kokki, 10]}
play:
- {attack: Gene-Warped Warwolf, target: Pyramid Turtle}
- {activate: Pyramid Turtle, choose: Ryu Kokki}
- {activate: Royal Oppression}
expect: {answer: no, verdict: illegal, stopped_at: 3}
