# Edison (TCG, April 2010). The cases are model-labelled from the cited public rulings: no human judge has checked them.
# Where a ruling names a card that is not modelled, one with the same kind of effect stands in for it.
id: edison-public-marshmallon-1
title: Attacking a set Marshmallon costs the attacker 1000 life
question: Gene-Warped Warwolf attacks a set Marshmallon. How much damage does the attacking player take?
asks: {damage: A}
ruleset: edison
source: https://edisonrul.ing/cards/m/marshmallon.html
note: Follows from the card's wording on the cited page.
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [{card: Marshmallon, position: set}]}
play:
- {attack: Gene-Warped Warwolf, target: Marshmallon}
expect: {value: 1000, B: {monsters: [Marshmallon]}}
---
id: edison-public-marshmallon-2
title: Marshmallon is destroyed by battle under Skill Drain
question: Skill Drain is face-up and Gene-Warped Warwolf attacks Marshmallon. Is Marshmallon destroyed?
asks: {destroyed: Marshmallon}
ruleset: edison
source: https://edisonrul.ing/cards/m/marshmallon.html
note: Follows from the card's wording on the cited page.
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [{card: Skill Drain, position: face-up}]}
B: {monsters: [{card: Marshmallon, position: defense}]}
play:
- {attack: Gene-Warped Warwolf, target: Marshmallon}
expect: {answer: yes}
---
id: edison-public-marshmallon-3
title: Smashing Ground destroys Marshmallon
question: Does Smashing Ground destroy Marshmallon?
asks: {destroyed: Marshmallon}
ruleset: edison
source: https://edisonrul.ing/cards/m/marshmallon.html
A: {hand: [Smashing Ground]}
B: {monsters: [{card: Marshmallon, position: defense}]}
play:
- {activate: Smashing Ground}
expect: {answer: yes}
---
id: edison-public-marshmallon-4
title: Marshmallon in attack position survives, and its controller takes the battle damage
question: Gene-Warped Warwolf attacks my attack position Marshmallon. How much damage do I take?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/m/marshmallon.html
note: Follows from the card's wording on the cited page.
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [Marshmallon]}
play:
- {attack: Gene-Warped Warwolf, target: Marshmallon}
expect: {value: 1700, B: {monsters: [Marshmallon]}}
---
id: edison-public-mask-of-restrict-1
title: Mask of Restrict allows a synchro summon
question: Can I synchro summon Goyo Guardian while Mask of Restrict is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/mask-of-restrict.html
A: {monsters: [Plaguespreader Zombie, Gene-Warped Warwolf], extra: [Goyo Guardian]}
B: {spells: [{card: Mask of Restrict, position: face-up}]}
play:
- {special_summon: Goyo Guardian, cost: [Plaguespreader Zombie, Gene-Warped Warwolf]}
expect: {answer: yes, A: {monsters: [Goyo Guardian]}}
---
id: edison-public-mask-of-restrict-2
title: Lonefire Blossom cannot pay its tribute under Mask of Restrict
question: Can Lonefire Blossom use its effect while Mask of Restrict is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/mask-of-restrict.html
A: {monsters: [Lonefire Blossom], deck: [Dandylion, 10]}
B: {spells: [{card: Mask of Restrict, position: face-up}]}
play:
- {activate: Lonefire Blossom, cost: Lonefire Blossom}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-mask-of-restrict-3
title: Stardust Dragon cannot tribute itself under Mask of Restrict
question: Mask of Restrict is face-up. Can Stardust Dragon negate Smashing Ground?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/mask-of-restrict.html
A: {hand: [Smashing Ground], spells: [{card: Mask of Restrict, position: face-up}]}
B: {monsters: [Stardust Dragon]}
play:
- {activate: Smashing Ground}
- {activate: Stardust Dragon}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-mask-of-restrict-4
title: Icarus Attack cannot be activated under Mask of Restrict
question: Can I activate Icarus Attack while Mask of Restrict is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/mask-of-restrict.html
A: {monsters: [Blackwing - Bora the Spear], spells: [Icarus Attack]}
B: {monsters: [Celtic Guardian], spells: [{card: Mask of Restrict, position: face-up}]}
play:
- {activate: Icarus Attack, cost: Blackwing - Bora the Spear, target: [Celtic Guardian, Mask of Restrict]}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-mask-of-restrict-5
title: Substitoad cannot use its effect under Mask of Restrict
question: Can Substitoad tribute a monster for a Frog while Mask of Restrict is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/mask-of-restrict.html
A: {monsters: [Substitoad], deck: [Swap Frog, 10]}
B: {spells: [{card: Mask of Restrict, position: face-up}]}
play:
- {activate: Substitoad, cost: Substitoad}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-mind-control-1
title: Mind Control may take a set monster
question: Can Mind Control target a face-down monster?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/mind-control.html
A: {hand: [Mind Control]}
B: {monsters: [{card: Mystical Elf, position: set}]}
play:
- {activate: Mind Control, target: Mystical Elf}
expect: {answer: yes, A: {monsters: [Mystical Elf]}}
---
id: edison-public-mind-control-2
title: A monster taken by Mind Control cannot attack
question: Can I attack with the monster that I took with Mind Control?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/mind-control.html
note: Follows from the card's wording on the cited page.
A: {hand: [Mind Control]}
B: {monsters: [Gene-Warped Warwolf]}
play:
- {activate: Mind Control, target: Gene-Warped Warwolf}
- {phase: battle}
- {attack: Gene-Warped Warwolf}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-mind-control-3
title: A monster taken by Mind Control may be fusion material
question: Can Polymerization use the monster that I took with Mind Control?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/mind-control.html
A: {hand: [Mind Control, Polymerization, Elemental HERO Ocean], extra: [Elemental HERO Absolute Zero]}
B: {monsters: [Yomi Ship]}
play:
- {activate: Mind Control, target: Yomi Ship}
- resolve
- {activate: Polymerization, choose: [Elemental HERO Absolute Zero, Elemental HERO Ocean, Yomi Ship]}
expect: {answer: yes, A: {monsters: [Elemental HERO Absolute Zero]}, B: {graveyard: [Yomi Ship]}}
---
id: edison-public-mind-control-4
title: A monster taken by Mind Control goes back even after Book of Moon
question: I take a monster with Mind Control and then turn it face-down with Book of Moon. How many monsters do I have once the turn is over?
asks: {count: monsters, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/m/mind-control.html
A: {hand: [Mind Control, Book of Moon]}
B: {monsters: [Gene-Warped Warwolf]}
play:
- {activate: Mind Control, target: Gene-Warped Warwolf}
- resolve
- {activate: Book of Moon, target: Gene-Warped Warwolf}
- {phase: draw}
expect: {value: 0, B: {monsters: [{card: Gene-Warped Warwolf, position: set}]}}
---
id: edison-public-mind-control-5
title: Book of Moon does not free a monster taken by Mind Control for a tribute
question: I take a monster with Mind Control and turn it face-down with Book of Moon. Can I tribute it for Caius?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/mind-control.html
A: {hand: [Mind Control, Book of Moon, Caius the Shadow Monarch]}
B: {monsters: [Gene-Warped Warwolf]}
play:
- {activate: Mind Control, target: Gene-Warped Warwolf}
- resolve
- {activate: Book of Moon, target: Gene-Warped Warwolf}
- resolve
- {summon: Caius the Shadow Monarch, tribute: Gene-Warped Warwolf}
expect: {answer: no, verdict: illegal, stopped_at: 5}
---
id: edison-public-mind-control-6
title: Rescue Cat taken by Mind Control may send itself to the graveyard
question: I take Rescue Cat with Mind Control. Can I use its effect?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/mind-control.html
A: {hand: [Mind Control], deck: [X-Saber Airbellum, 'Ryko, Lightsworn Hunter', 10]}
B: {monsters: [Rescue Cat]}
play:
- {activate: Mind Control, target: Rescue Cat}
- resolve
- {activate: Rescue Cat, by: A, choose: [X-Saber Airbellum, 'Ryko, Lightsworn Hunter']}
expect: {answer: yes, A: {monsters: [X-Saber Airbellum, 'Ryko, Lightsworn Hunter']}, B: {graveyard: [Rescue Cat]}}
---
id: edison-public-mind-control-7
title: A monster taken by Mind Control may pay for Chimeratech Fortress Dragon
question: I take a Machine with Mind Control. Can I send it to the graveyard with Cyber Dragon for Chimeratech Fortress Dragon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/mind-control.html
A: {hand: [Mind Control], monsters: [Cyber Dragon], extra: [Chimeratech Fortress Dragon]}
B: {monsters: [Card Trooper]}
play:
- {activate: Mind Control, target: Card Trooper}
- {special_summon: Chimeratech Fortress Dragon, cost: [Cyber Dragon, Card Trooper]}
expect: {answer: yes, A: {monsters: [Chimeratech Fortress Dragon]}}
---
id: edison-public-miracle-fertilizer-1
title: Miracle Fertilizer is destroyed when one of its two Plants leaves, and the other stays
question: Miracle Fertilizer has revived two Plants over two turns, and Compulsory Evacuation Device returns one. Is Miracle Fertilizer destroyed?
asks: {destroyed: Miracle Fertilizer}
ruleset: edison
source: https://edisonrul.ing/cards/m/miracle-fertilizer.html
A: {spells: [{card: Miracle Fertilizer, position: face-up}, Compulsory Evacuation Device], graveyard: [Mystic Tomato, Lonefire Blossom]}
B: {}
play:
- {activate: Miracle Fertilizer, target: Mystic Tomato}
- {phase: draw}
- {phase: end}
- {phase: main}
- {activate: Miracle Fertilizer, target: Lonefire Blossom}
- resolve
- {activate: Compulsory Evacuation Device, target: Mystic Tomato}
expect: {answer: yes, A: {monsters: [Lonefire Blossom]}}
---
id: edison-public-miracle-fusion-1
title: Miracle Fusion cannot use the graveyard against Kycoo
question: My opponent has Kycoo the Ghost Destroyer. Can Miracle Fusion banish its materials from my graveyard?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/miracle-fusion.html
A: {hand: [Miracle Fusion], graveyard: [Elemental HERO Ocean, Yomi Ship], extra: [Elemental HERO Absolute Zero]}
B: {monsters: [Kycoo the Ghost Destroyer]}
play:
- {activate: Miracle Fusion, choose: [Elemental HERO Absolute Zero, Elemental HERO Ocean, Yomi Ship]}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-miracle-fusion-2
title: Miracle Fusion may use monsters on the field against Kycoo
question: My opponent has Kycoo the Ghost Destroyer. Can Miracle Fusion banish two monsters from my field?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/miracle-fusion.html
A: {hand: [Miracle Fusion], monsters: [Elemental HERO Ocean, Yomi Ship], extra: [Elemental HERO Absolute Zero]}
B: {monsters: [Kycoo the Ghost Destroyer]}
play:
- {activate: Miracle Fusion, choose: [Elemental HERO Absolute Zero, Elemental HERO Ocean, Yomi Ship]}
expect: {answer: yes, A: {monsters: [Elemental HERO Absolute Zero]}}
---
id: edison-public-miracle-fusion-3
title: Miracle Fusion negated by Solemn Judgment banishes nothing
question: Solemn Judgment negates Miracle Fusion. Are the materials banished?
asks: {banished: any}
ruleset: edison
source: https://edisonrul.ing/cards/m/miracle-fusion.html
A: {hand: [Miracle Fusion], graveyard: [Elemental HERO Ocean, Yomi Ship], extra: [Elemental HERO Absolute Zero]}
B: {spells: [Solemn Judgment]}
play:
- {activate: Miracle Fusion}
- {activate: Solemn Judgment}
expect: {answer: no, A: {graveyard: [Elemental HERO Ocean, Yomi Ship, Miracle Fusion]}}
---
id: edison-public-miracle-fusion-4
title: Miracle Fusion picks its materials after D.D. Crow has resolved
question: D.D. Crow is chained to Miracle Fusion and banishes one of my two WATER monsters. Is Absolute Zero still summoned?
asks: {summoned: Elemental HERO Absolute Zero}
ruleset: edison
source: https://edisonrul.ing/cards/m/miracle-fusion.html
A: {hand: [Miracle Fusion], graveyard: [Elemental HERO Stratos, Yomi Ship, Swap Frog], extra: [Elemental HERO Absolute Zero]}
B: {hand: [D.D. Crow]}
play:
- {activate: Miracle Fusion, choose: [Elemental HERO Absolute Zero, Elemental HERO Stratos, Swap Frog]}
- {activate: D.D. Crow, target: Yomi Ship}
expect: {answer: yes}
---
id: edison-public-mirror-force-1
title: Mirror Force destroys the other attackers after Book of Moon saves one
question: Book of Moon is chained to Mirror Force and turns the attacker face-down. Is my other attack position monster destroyed?
asks: {destroyed: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/m/mirror-force.html
note: Follows from the card's wording on the cited page.
phase: battle
A: {monsters: [Gene-Warped Warwolf, Celtic Guardian], hand: [Book of Moon]}
B: {spells: [Mirror Force]}
play:
- {attack: Gene-Warped Warwolf}
- {activate: Mirror Force}
- {activate: Book of Moon, target: Gene-Warped Warwolf}
expect: {answer: yes, A: {monsters: [{card: Gene-Warped Warwolf, position: set}]}}
---
id: edison-public-mirror-force-2
title: Stardust Dragon negates Mirror Force
question: Can Stardust Dragon negate Mirror Force?
asks: {negated: Mirror Force}
ruleset: edison
source: https://edisonrul.ing/cards/m/mirror-force.html
note: Follows from the card's wording on the cited page.
phase: battle
A: {monsters: [Gene-Warped Warwolf, Stardust Dragon]}
B: {spells: [Mirror Force]}
play:
- {attack: Gene-Warped Warwolf}
- {activate: Mirror Force}
- {activate: Stardust Dragon}
expect: {answer: yes, A: {monsters: [Gene-Warped Warwolf]}}
---
id: edison-public-mirror-force-3
title: Mirror Force does not target, so Thought Ruler Archfiend cannot negate it
question: Can Thought Ruler Archfiend negate Mirror Force?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/mirror-force.html
note: Follows from the card's wording on the cited page.
phase: battle
A: {monsters: [Thought Ruler Archfiend]}
B: {spells: [Mirror Force]}
play:
- {attack: Thought Ruler Archfiend}
- {activate: Mirror Force}
- {activate: Thought Ruler Archfiend}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-mist-wurm-1
title: Mist Wurm returns its targets even if Bottomless Trap Hole banishes it
question: Bottomless Trap Hole is chained to the effect of Mist Wurm. Does the target still go back to the hand?
asks: {to-hand: Summoned Skull}
ruleset: edison
source: https://edisonrul.ing/cards/m/mist-wurm.html
A: {monsters: [Plaguespreader Zombie, Gene-Warped Warwolf, Sangan], extra: [Mist Wurm]}
B: {monsters: [Summoned Skull], spells: [Bottomless Trap Hole]}
play:
- {special_summon: Mist Wurm, cost: [Plaguespreader Zombie, Gene-Warped Warwolf, Sangan]}
- {activate: Sangan}
- {activate: Mist Wurm, target: Summoned Skull}
- {activate: Bottomless Trap Hole}
expect: {answer: yes, A: {banished: [Mist Wurm]}}
---
id: edison-public-mist-wurm-2
title: Mist Wurm revived by Call of the Haunted returns nothing
question: Call of the Haunted revives Mist Wurm. Does its effect activate?
asks: {activates: Mist Wurm}
ruleset: edison
source: https://edisonrul.ing/cards/m/mist-wurm.html
note: Follows from the card's wording on the cited page.
A: {spells: [Call of the Haunted], graveyard: [Mist Wurm]}
B: {monsters: [Summoned Skull]}
play:
- {activate: Call of the Haunted, target: Mist Wurm}
expect: {answer: no, A: {monsters: [Mist Wurm]}}
---
id: edison-public-mobius-the-frost-monarch-1
title: Mobius may target a single card
question: Can Mobius the Frost Monarch target just one spell or trap when there are two?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/mobius-the-frost-monarch.html
A: {monsters: [Celtic Guardian], hand: [Mobius the Frost Monarch]}
B: {spells: [Mirror Force, Sakuretsu Armor]}
play:
- {summon: Mobius the Frost Monarch, tribute: Celtic Guardian}
- {activate: Mobius the Frost Monarch, target: Mirror Force}
expect: {answer: yes, B: {spells: [Sakuretsu Armor]}}
---
id: edison-public-mobius-the-frost-monarch-2
title: Mobius need not destroy its controller's own traps
question: I tribute summon Mobius the Frost Monarch and the only trap on the field is mine. Is it destroyed by force?
asks: {destroyed: Mirror Force}
ruleset: edison
source: https://edisonrul.ing/cards/m/mobius-the-frost-monarch.html
A: {monsters: [Celtic Guardian], hand: [Mobius the Frost Monarch], spells: [Mirror Force]}
B: {}
play:
- {summon: Mobius the Frost Monarch, tribute: Celtic Guardian}
expect: {answer: no, chains: []}
---
id: edison-public-mobius-the-frost-monarch-3
title: Mobius summoned by Ultimate Offering at link 2 misses the timing
question: Ultimate Offering tribute summons Mobius the Frost Monarch as chain link 2. Can Mobius use its effect?
asks: {activates: Mobius the Frost Monarch}
ruleset: edison
source: https://edisonrul.ing/cards/m/mobius-the-frost-monarch.html
note: The revised wording says "if", but only the historical page rules on this case.
A: {monsters: [Celtic Guardian], hand: [Mobius the Frost Monarch], spells: [Jar of Greed, {card: Ultimate Offering, position: face-up}]}
B: {spells: [Mirror Force]}
play:
- {activate: Jar of Greed}
- {activate: Ultimate Offering, choose: [Mobius the Frost Monarch, Celtic Guardian]}
- {activate: Mobius the Frost Monarch, target: Mirror Force}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-mobius-the-frost-monarch-4
title: A Bottomless Trap Hole targeted by Mobius may be chained, and the other target is still destroyed
question: Mobius the Frost Monarch targets Bottomless Trap Hole and Mirror Force, and Bottomless is chained. Is Mirror Force still destroyed?
asks: {destroyed: Mirror Force}
ruleset: edison
source: https://edisonrul.ing/cards/m/mobius-the-frost-monarch.html
A: {monsters: [Celtic Guardian], hand: [Mobius the Frost Monarch]}
B: {spells: [Mirror Force, Bottomless Trap Hole]}
play:
- {summon: Mobius the Frost Monarch, tribute: Celtic Guardian}
- {activate: Mobius the Frost Monarch, target: [Mirror Force, Bottomless Trap Hole]}
- {activate: Bottomless Trap Hole}
expect: {answer: yes, A: {banished: [Mobius the Frost Monarch]}}
---
id: edison-public-moray-of-greed-1
title: Moray of Greed negated by Solemn Judgment leaves the WATER monsters in the hand
question: Solemn Judgment negates Moray of Greed. How many of my two WATER monsters are still in my hand?
asks: {count: hand, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/m/moray-of-greed.html
A: {hand: [Moray of Greed, Yomi Ship, Swap Frog]}
B: {spells: [Solemn Judgment]}
play:
- {activate: Moray of Greed}
- {activate: Solemn Judgment}
expect: {value: 2}
---
id: edison-public-moray-of-greed-2
title: Moray of Greed needs two WATER monsters in the hand
question: Can I activate Moray of Greed with one WATER monster in my hand?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/moray-of-greed.html
note: Follows from the card's wording on the cited page.
A: {hand: [Moray of Greed, Yomi Ship, Celtic Guardian]}
B: {}
play:
- {activate: Moray of Greed}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-morphing-jar-1
title: Morphing Jar draws five for a player with an empty hand
question: I flip Morphing Jar with an empty hand. How many cards do I hold afterwards?
asks: {count: hand, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/m/morphing-jar.html
note: Follows from the card's wording on the cited page.
A: {monsters: [{card: Morphing Jar, position: set}]}
B: {hand: [Celtic Guardian]}
play:
- {flip_summon: Morphing Jar}
expect: {value: 5, B: {graveyard: [Celtic Guardian]}}
---
id: edison-public-morphing-jar-2
title: Morphing Jar still draws under Macro Cosmos
question: Morphing Jar is flipped while Macro Cosmos banishes the discards. Do I still draw?
asks: {draws: A}
ruleset: edison
source: https://edisonrul.ing/cards/m/morphing-jar.html
note: Follows from the card's wording on the cited page.
A: {monsters: [{card: Morphing Jar, position: set}], hand: [Celtic Guardian]}
B: {spells: [{card: Macro Cosmos, position: face-up}]}
play:
- {flip_summon: Morphing Jar}
expect: {answer: yes, A: {banished: [Celtic Guardian]}}
---
id: edison-public-morphing-jar-3
title: Dandylion discarded by Morphing Jar makes its tokens
question: Morphing Jar discards Dandylion. Does Dandylion activate?
asks: {activates: Dandylion}
ruleset: edison
source: https://edisonrul.ing/cards/m/morphing-jar.html
note: Follows from the card's wording on the cited page.
A: {monsters: [{card: Morphing Jar, position: set}], hand: [Dandylion]}
B: {}
play:
- {flip_summon: Morphing Jar}
expect: {answer: yes, A: {monsters: [Morphing Jar, Fluff Token, Fluff Token]}}
