# Rulings on single cards in Edison (TCG, April 2010). The cases are model-labelled from the cited public rulings.
# Where a ruling names no card, or one that is not modelled, a modelled card of the same kind stands in.
id: edison-public-jain-lightsworn-paladin-1
title: Jain gains its 300 ATK under Light-Imprisoning Mirror
question: Jain attacks a monster under Light-Imprisoning Mirror. What ATK does it battle with?
asks: {battles-with: 'Jain, Lightsworn Paladin'}
ruleset: edison
source: https://edisonrul.ing/cards/j/jain-lightsworn-paladin.html
phase: battle
A: {monsters: ['Jain, Lightsworn Paladin']}
B: {monsters: [Gene-Warped Warwolf], spells: [{card: Light-Imprisoning Mirror, position: face-up}]}
play:
- {attack: 'Jain, Lightsworn Paladin', target: Gene-Warped Warwolf}
expect: {value: 2100, B: {monsters: []}}
---
id: edison-public-jain-lightsworn-paladin-2
title: Jain and Lumina mill in separate chains
question: I control Jain and Lumina in my end phase. Do their mills go on one chain?
asks: {chained: 'Lumina, Lightsworn Summoner'}
ruleset: edison
source: https://edisonrul.ing/cards/j/jain-lightsworn-paladin.html
A: {monsters: ['Jain, Lightsworn Paladin', 'Lumina, Lightsworn Summoner'], deck: 10}
B: {}
play:
- {phase: draw}
- {activate: 'Jain, Lightsworn Paladin', at: end-phase}
- {activate: 'Lumina, Lightsworn Summoner', effect: mill, at: end-phase}
expect: {answer: no, chains: [['Jain, Lightsworn Paladin'], ['Lumina, Lightsworn Summoner']], A: {deck: 5}}
---
id: edison-public-jain-lightsworn-paladin-3
title: Jain mills the last card of a short deck
question: My deck has one card when Jain mills. How many cards are left in it?
asks: {count: deck, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/j/jain-lightsworn-paladin.html
A: {monsters: ['Jain, Lightsworn Paladin'], deck: [Celtic Guardian]}
B: {}
play:
- {phase: draw}
expect: {value: 0, A: {graveyard: [Celtic Guardian]}}
---
id: edison-public-jain-lightsworn-paladin-4
title: Jain taken with Brain Control may mill its taker's deck before going back
question: I took Jain with Brain Control. Can I have it mill my deck in the end phase before it goes back?
asks: {mills: A}
ruleset: edison
source: https://edisonrul.ing/cards/j/jain-lightsworn-paladin.html
A: {hand: [Brain Control], deck: 10}
B: {monsters: ['Jain, Lightsworn Paladin']}
play:
- {activate: Brain Control, target: 'Jain, Lightsworn Paladin'}
- {phase: draw}
- {activate: 'Jain, Lightsworn Paladin', at: end-phase}
expect: {answer: yes, A: {deck: 8}, B: {monsters: ['Jain, Lightsworn Paladin']}}
---
id: edison-public-jain-lightsworn-paladin-5
title: Jain taken with Enemy Controller in its owner's turn still mills on its return
question: My opponent takes my Jain with Enemy Controller in my turn. Does Jain mill when it comes back in my end phase?
asks: {mills: A}
ruleset: edison
source: https://edisonrul.ing/cards/j/jain-lightsworn-paladin.html
A: {monsters: ['Jain, Lightsworn Paladin'], deck: 10}
B: {monsters: [Celtic Guardian], spells: [Enemy Controller]}
play:
- {activate: Enemy Controller, effect: control, cost: Celtic Guardian, target: 'Jain, Lightsworn Paladin'}
- {phase: draw}
expect: {answer: yes, A: {deck: 8, monsters: ['Jain, Lightsworn Paladin']}}
---
id: edison-public-jar-of-greed-1
title: Jar of Greed cannot be activated under Jinzo
question: Can I activate Jar of Greed while my own Jinzo is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/j/jinzo.html
A: {monsters: [Jinzo], spells: [Jar of Greed]}
B: {}
play:
- {activate: Jar of Greed}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-jinzo-1
title: A set Jinzo stops no trap
question: Jinzo is face-down. Can Mirror Force be activated?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/j/jinzo.html
phase: battle
A: {monsters: [{card: Jinzo, position: set}, Gene-Warped Warwolf]}
B: {spells: [Mirror Force]}
play:
- {attack: Gene-Warped Warwolf}
- {activate: Mirror Force}
expect: {answer: yes, A: {graveyard: [Gene-Warped Warwolf]}}
---
id: edison-public-jinzo-2
title: Jinzo does not undo a Waboku that has resolved
question: Waboku resolves, then Jinzo is summoned and attacks directly. Do I take damage?
asks: {damaged: B}
ruleset: edison
source: https://edisonrul.ing/cards/j/jinzo.html
A: {monsters: [Celtic Guardian], hand: [Jinzo]}
B: {spells: [Waboku]}
play:
- {activate: Waboku}
- resolve
- {summon: Jinzo, tribute: Celtic Guardian}
- {phase: battle}
- {attack: Jinzo}
expect: {answer: no}
---
id: edison-public-jinzo-3
title: Torrential Tribute cannot answer the summon of Jinzo
question: Can I activate Torrential Tribute when Jinzo is tribute summoned?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/j/jinzo.html
A: {monsters: [Celtic Guardian], hand: [Jinzo]}
B: {spells: [Torrential Tribute]}
play:
- {summon: Jinzo, tribute: Celtic Guardian}
- {activate: Torrential Tribute}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-jinzo-4
title: Jinzo revived at link 2 negates the trap at link 1
question: Call of the Haunted revives Jinzo in a chain to Mirror Force. Does Mirror Force destroy my attacker?
asks: {destroyed: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/j/jinzo.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [Call of the Haunted], graveyard: [Jinzo]}
B: {spells: [Mirror Force]}
play:
- {attack: Gene-Warped Warwolf}
- {activate: Mirror Force}
- {activate: Call of the Haunted, target: Jinzo}
expect: {answer: no, A: {monsters: [Gene-Warped Warwolf, Jinzo]}}
---
id: edison-public-jinzo-5
title: Solemn Judgment negates the flip summon of Jinzo
question: Can Solemn Judgment negate the flip summon of Jinzo?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/j/jinzo.html
A: {monsters: [{card: Jinzo, position: set}]}
B: {spells: [Solemn Judgment]}
play:
- {flip_summon: Jinzo}
- {activate: Solemn Judgment}
expect: {answer: yes, A: {graveyard: [Jinzo]}}
---
id: edison-public-jinzo-6
title: Jinzo negates a Macro Cosmos that is already face-up
question: Jinzo and Macro Cosmos are face-up. Where does a monster destroyed by battle go?
asks: {where: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/j/jinzo.html
note: This follows from the card text on the cited page, which has no ruling on the point.
phase: battle
A: {monsters: [Jinzo]}
B: {monsters: [Celtic Guardian], spells: [{card: Macro Cosmos, position: face-up}]}
play:
- {attack: Jinzo, target: Celtic Guardian}
expect: {value: graveyard}
---
id: edison-public-judgment-dragon-1
title: Judgment Dragon mills nothing if it leaves the field in the chain
question: Compulsory Evacuation Device is chained to the end phase effect of Judgment Dragon. Are the four cards milled?
asks: {mills: A}
ruleset: edison
source: https://edisonrul.ing/cards/j/judgment-dragon.html
A: {monsters: [Judgment Dragon], deck: 10}
B: {spells: [Compulsory Evacuation Device]}
play:
- {phase: draw}
- {activate: Judgment Dragon, effect: mill, at: end-phase}
- {activate: Compulsory Evacuation Device, target: Judgment Dragon, at: end-phase}
expect: {answer: no, A: {deck: 10, hand: [Judgment Dragon]}}
---
id: edison-public-judgment-dragon-2
title: Judgment Dragon needs four different Lightsworn names
question: My graveyard has two Jain, Lyla and Lumina. Can I summon Judgment Dragon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/j/judgment-dragon.html
note: This follows from the card text on the cited page, which has no ruling on the point.
A: {hand: [Judgment Dragon], graveyard: ['Jain, Lightsworn Paladin', 'Jain, Lightsworn Paladin', 'Lyla, Lightsworn Sorceress', 'Lumina, Lightsworn Summoner']}
B: {}
play:
- {special_summon: Judgment Dragon}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-judgment-dragon-3
title: The 1000 life for Judgment Dragon stays paid when Stardust Dragon negates it
question: Stardust Dragon negates Judgment Dragon's effect. What is the life of Judgment Dragon's player?
asks: {life: A}
ruleset: edison
source: https://edisonrul.ing/cards/j/judgment-dragon.html
A: {monsters: [Judgment Dragon]}
B: {monsters: [Stardust Dragon]}
play:
- {activate: Judgment Dragon, effect: destroy}
- {activate: Stardust Dragon}
expect: {value: 7000, A: {graveyard: [Judgment Dragon]}}
---
id: edison-public-judgment-dragon-4
title: Return from the Different Dimension cannot summon Judgment Dragon
question: Does Return from the Different Dimension bring back a banished Judgment Dragon?
asks: {summoned: Judgment Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/j/judgment-dragon.html
A: {spells: [Return from the Different Dimension], banished: [Judgment Dragon, Celtic Guardian]}
B: {}
play:
- {activate: Return from the Different Dimension}
expect: {answer: no, A: {monsters: [Celtic Guardian]}}
---
id: edison-public-judgment-dragon-5
title: Judgment Dragon mills nothing under Skill Drain
question: Skill Drain is face-up. Does Judgment Dragon mill in my end phase?
asks: {mills: A}
ruleset: edison
source: https://edisonrul.ing/cards/j/jain-lightsworn-paladin.html
A: {monsters: [Judgment Dragon], deck: 10}
B: {spells: [{card: Skill Drain, position: face-up}]}
play:
- {phase: draw}
expect: {answer: no, chains: [[Judgment Dragon]]}
---
id: edison-public-junk-synchron-1
title: Necrovalley negates the revival by Junk Synchron
question: Does Junk Synchron revive its target while Necrovalley is face-up?
asks: {summoned: Treeborn Frog}
ruleset: edison
source: https://edisonrul.ing/cards/j/junk-synchron.html
A: {hand: [Junk Synchron], graveyard: [Treeborn Frog]}
B: {spells: [{card: Necrovalley, position: face-up}]}
play:
- {summon: Junk Synchron}
- {activate: Junk Synchron, target: Treeborn Frog}
expect: {answer: no}
---
id: edison-public-junk-synchron-2
title: Substitoad revived by Junk Synchron is negated even when it tributes itself
question: Substitoad, revived by Junk Synchron, tributes itself. Does it summon a Frog?
asks: {summoned: Swap Frog}
ruleset: edison
source: https://edisonrul.ing/cards/j/junk-synchron.html
A: {hand: [Junk Synchron], graveyard: [Substitoad], deck: [Swap Frog, 10]}
B: {}
play:
- {summon: Junk Synchron}
- {activate: Junk Synchron, target: Substitoad}
- resolve
- {activate: Substitoad, cost: Substitoad}
expect: {answer: no, A: {graveyard: [Substitoad]}}
---
id: edison-public-junk-synchron-3
title: A monster revived by Junk Synchron has its graveyard effect
question: Dupe Frog, revived by Junk Synchron, is destroyed by Torrential Tribute. Does it search?
asks: {to-hand: Swap Frog}
ruleset: edison
source: https://edisonrul.ing/cards/j/junk-synchron.html
A: {hand: [Junk Synchron], graveyard: [Dupe Frog], deck: [Swap Frog, 10]}
B: {spells: [Torrential Tribute]}
play:
- {summon: Junk Synchron}
- {activate: Junk Synchron, target: Dupe Frog}
- resolve
- {activate: Torrential Tribute}
- {activate: Dupe Frog, choose: Swap Frog}
expect: {answer: yes}
---
id: edison-public-junk-synchron-4
title: Junk Synchron misses the timing when Ultimate Offering summons it at link 2
question: Ultimate Offering normal summons Junk Synchron as chain link 2. Can Junk Synchron revive a monster?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/j/junk-synchron.html
A: {hand: [Junk Synchron], graveyard: [Treeborn Frog], spells: [Jar of Greed, {card: Ultimate Offering, position: face-up}]}
B: {}
play:
- {activate: Jar of Greed}
- {activate: Ultimate Offering, choose: Junk Synchron}
- {activate: Junk Synchron, target: Treeborn Frog}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-junk-warrior-1
title: Junk Warrior counts a monster revived in a chain to its effect
question: Call of the Haunted revives the 400 ATK Plaguespreader Zombie in a chain to Junk Warrior's effect. What is Junk Warrior's ATK?
asks: {atk: Junk Warrior}
ruleset: edison
source: https://edisonrul.ing/cards/j/junk-warrior.html
note: This follows from the card text on the cited page, which has no ruling on the point.
A: {monsters: [Junk Synchron, 'Ryko, Lightsworn Hunter'], extra: [Junk Warrior], spells: [Call of the Haunted], graveyard: [Plaguespreader Zombie]}
B: {}
play:
- {special_summon: Junk Warrior, cost: [Junk Synchron, 'Ryko, Lightsworn Hunter']}
- {activate: Junk Warrior}
- {activate: Call of the Haunted, target: Plaguespreader Zombie}
expect: {value: 2700}
---
id: edison-public-karma-cut-1
title: Karma Cut may be used against Kycoo
question: Can I activate Karma Cut while my opponent controls Kycoo the Ghost Destroyer?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/k/karma-cut.html
A: {spells: [Karma Cut], hand: [Jar of Greed]}
B: {monsters: [Kycoo the Ghost Destroyer]}
play:
- {activate: Karma Cut, cost: Jar of Greed, target: Kycoo the Ghost Destroyer}
expect: {answer: yes, B: {banished: [Kycoo the Ghost Destroyer]}}
---
id: edison-public-karma-cut-2
title: Karma Cut does not banish a target that has come to its player's side
question: I chain Enemy Controller to my Karma Cut and take its target. Is the target banished?
asks: {banished: Summoned Skull}
ruleset: edison
source: https://edisonrul.ing/cards/k/karma-cut.html
A: {spells: [Karma Cut, Enemy Controller], hand: [Jar of Greed], monsters: [Celtic Guardian]}
B: {monsters: [Summoned Skull]}
play:
- {activate: Karma Cut, cost: Jar of Greed, target: Summoned Skull}
- {activate: Enemy Controller, effect: control, cost: Celtic Guardian, target: Summoned Skull}
expect: {answer: no, A: {monsters: [Summoned Skull]}}
---
id: edison-public-kuriboh-1
title: Kuriboh cannot be used from the field
question: My face-up Kuriboh is attacked. Can it use its effect from the field?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/k/kuriboh.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [Kuriboh]}
play:
- {attack: Gene-Warped Warwolf, target: Kuriboh}
- {activate: Kuriboh}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-kuriboh-2
title: Kuriboh may be discarded under Macro Cosmos
question: Can I use Kuriboh while Macro Cosmos is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/macro-cosmos.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [{card: Macro Cosmos, position: face-up}]}
B: {hand: [Kuriboh]}
play:
- {attack: Gene-Warped Warwolf}
- {activate: Kuriboh}
expect: {answer: yes, B: {life: 8000, banished: [Kuriboh]}}
---
id: edison-public-kycoo-the-ghost-destroyer-1
title: Kycoo forbids the opponent's Chaos Sorcerer
question: Can I special summon Chaos Sorcerer while my opponent controls Kycoo the Ghost Destroyer?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/k/kycoo-the-ghost-destroyer.html
A: {hand: [Chaos Sorcerer], graveyard: [Mystical Elf, Summoned Skull]}
B: {monsters: [Kycoo the Ghost Destroyer]}
play:
- {special_summon: Chaos Sorcerer, cost: [Mystical Elf, Summoned Skull]}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-kycoo-the-ghost-destroyer-2
title: Kycoo forbids the opponent's D.D. Crow
question: Can I use D.D. Crow while my opponent controls Kycoo the Ghost Destroyer?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/k/kycoo-the-ghost-destroyer.html
A: {hand: [D.D. Crow]}
B: {monsters: [Kycoo the Ghost Destroyer], graveyard: [Sangan]}
play:
- {activate: D.D. Crow, target: Sangan}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-kycoo-the-ghost-destroyer-3
title: Kycoo forbids the opponent's Dark Armed Dragon to destroy
question: Can Dark Armed Dragon use its effect while my opponent controls Kycoo the Ghost Destroyer?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/k/kycoo-the-ghost-destroyer.html
A: {monsters: [Dark Armed Dragon], graveyard: [Summoned Skull]}
B: {monsters: [Kycoo the Ghost Destroyer]}
play:
- {activate: Dark Armed Dragon, cost: Summoned Skull, target: Kycoo the Ghost Destroyer}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-kycoo-the-ghost-destroyer-4
title: Kycoo cannot banish under Necrovalley
question: Kycoo the Ghost Destroyer deals battle damage under Necrovalley. Can it activate its effect?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/k/kycoo-the-ghost-destroyer.html
phase: battle
A: {monsters: [Kycoo the Ghost Destroyer]}
B: {spells: [{card: Necrovalley, position: face-up}], graveyard: [Sangan]}
play:
- {attack: Kycoo the Ghost Destroyer}
- {activate: Kycoo the Ghost Destroyer, target: Sangan}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-kycoo-the-ghost-destroyer-5
title: Kycoo forbids the opponent's Miracle Fusion from the graveyard
question: My only materials are in the graveyard. Can I activate Miracle Fusion while my opponent controls Kycoo the Ghost Destroyer?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/k/kycoo-the-ghost-destroyer.html
A: {hand: [Miracle Fusion], graveyard: [Elemental HERO Stratos, Elemental HERO Ocean], extra: [Elemental HERO Absolute Zero]}
B: {monsters: [Kycoo the Ghost Destroyer]}
play:
- {activate: Miracle Fusion}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-legacy-of-yata-garasu-1
title: Legacy of Yata-Garasu still draws two when the spirit monster is turned face-down
question: Book of Moon turns the spirit monster face-down in a chain to Legacy of Yata-Garasu. How many cards do I draw?
asks: {count: hand, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/l/legacy-of-yata-garasu.html
A: {spells: [Legacy of Yata-Garasu]}
B: {monsters: [{card: Asura Priest, effects: ignored}], spells: [Book of Moon]}
play:
- {activate: Legacy of Yata-Garasu, effect: two}
- {activate: Book of Moon, target: Asura Priest}
expect: {value: 2}
---
id: edison-public-legendary-jujitsu-master-1
title: Legendary Jujitsu Master in attack position returns nothing
question: My attack position Legendary Jujitsu Master is attacked. Does the attacker go to the deck?
asks: {to-deck: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/l/legendary-jujitsu-master.html
note: This follows from the card text on the cited page, which has no ruling on the point.
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [Legendary Jujitsu Master]}
play:
- {attack: Gene-Warped Warwolf, target: Legendary Jujitsu Master}
expect: {answer: no}
---
id: edison-public-legendary-jujitsu-master-2
title: Legendary Jujitsu Master and Goyo Guardian share a chain
question: Goyo Guardian destroys a set Legendary Jujitsu Master. In what order do their effects go on the chain?
asks: order
ruleset: edison
source: https://edisonrul.ing/cards/g/goyo-guardian.html
note: The page puts both in one chain. The mandatory effect comes first by the general rule.
phase: battle
A: {monsters: [Goyo Guardian]}
B: {monsters: [{card: Legendary Jujitsu Master, position: set}]}
play:
- {attack: Goyo Guardian, target: Legendary Jujitsu Master}
- {activate: Goyo Guardian}
expect: {value: [Legendary Jujitsu Master, Goyo Guardian], A: {monsters: [Legendary Jujitsu Master]}}
