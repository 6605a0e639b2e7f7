# Edison (TCG, April 2010). The cases are model-labelled from the cited public rulings: no human judge has checked them.
# Where a ruling names a card that is not modelled, one with the same kind of effect stands in for it.
id: edison-public-rivalry-of-warlords-1
title: Under Rivalry of Warlords a lone Treeborn Frog may be tributed for Caius
question: Rivalry of Warlords is face-up and Treeborn Frog is my only monster. Can I tribute it for Caius?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/r/rivalry-of-warlords.html
A: {monsters: [Treeborn Frog], hand: [Caius the Shadow Monarch]}
B: {spells: [{card: Rivalry of Warlords, position: face-up}]}
play:
- {summon: Caius the Shadow Monarch, tribute: Treeborn Frog}
- {activate: Caius the Shadow Monarch, target: Rivalry of Warlords}
expect: {answer: yes, A: {monsters: [Caius the Shadow Monarch]}}
---
id: edison-public-rivalry-of-warlords-2
title: Rivalry of Warlords forbids a synchro summon of another type
question: Rivalry of Warlords is face-up. Can I use my only two monsters, both Zombies, for Goyo Guardian?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/r/rivalry-of-warlords.html
A: {monsters: [Plaguespreader Zombie, Pyramid Turtle], extra: [Goyo Guardian]}
B: {spells: [{card: Rivalry of Warlords, position: face-up}]}
play:
- {special_summon: Goyo Guardian, cost: [Plaguespreader Zombie, Pyramid Turtle]}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-rivalry-of-warlords-3
title: Rivalry of Warlords allows setting a monster of another type
question: I control a Warrior under Rivalry of Warlords. Can I set a Spellcaster?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/r/rivalry-of-warlords.html
A: {monsters: [Celtic Guardian], hand: [Mystical Elf]}
B: {spells: [{card: Rivalry of Warlords, position: face-up}]}
play:
- {set: Mystical Elf}
expect: {answer: yes, A: {monsters: [Celtic Guardian, {card: Mystical Elf, position: set}]}}
---
id: edison-public-rivalry-of-warlords-4
title: Rivalry of Warlords forbids flip summoning another type
question: I control a Warrior under Rivalry of Warlords. Can I flip summon Ryko?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/r/rivalry-of-warlords.html
A: {monsters: [Celtic Guardian, {card: 'Ryko, Lightsworn Hunter', position: set}]}
B: {spells: [{card: Rivalry of Warlords, position: face-up}]}
play:
- {flip_summon: 'Ryko, Lightsworn Hunter'}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-rivalry-of-warlords-5
title: Ryko attacked under Rivalry of Warlords still uses its flip effect
question: I control a Warrior under Rivalry of Warlords and my set Ryko is attacked. Does Ryko destroy the attacker?
asks: {destroyed: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/r/rivalry-of-warlords.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [{card: Rivalry of Warlords, position: face-up}]}
B: {monsters: [Celtic Guardian, {card: 'Ryko, Lightsworn Hunter', position: set}]}
play:
- {attack: Gene-Warped Warwolf, target: 'Ryko, Lightsworn Hunter'}
- {activate: 'Ryko, Lightsworn Hunter', target: Gene-Warped Warwolf}
expect: {answer: yes}
---
id: edison-public-rivalry-of-warlords-6
title: Shura does not trigger on a set monster that Rivalry of Warlords sends away
question: Shura attacks a set Sangan, whose controller has a Warrior under Rivalry of Warlords. Can Shura summon a Blackwing?
asks: {activates: Blackwing - Shura the Blue Flame}
ruleset: edison
source: https://edisonrul.ing/cards/r/rivalry-of-warlords.html
phase: battle
A: {monsters: [Blackwing - Shura the Blue Flame], spells: [{card: Rivalry of Warlords, position: face-up}], deck: [Blackwing - Gale the Whirlwind, 10]}
B: {monsters: [Celtic Guardian, {card: Sangan, position: set}]}
play:
- {attack: Blackwing - Shura the Blue Flame, target: Sangan}
- {activate: Blackwing - Shura the Blue Flame, choose: Blackwing - Gale the Whirlwind}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-rivalry-of-warlords-7
title: Under Rivalry of Warlords an empty field may receive two types and then keeps one
question: With an empty field under Rivalry of Warlords, Return from the Different Dimension summons a Warrior and a Spellcaster. How many stay?
asks: {count: monsters, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/r/rivalry-of-warlords.html
A: {spells: [Return from the Different Dimension], banished: [Celtic Guardian, Mystical Elf]}
B: {spells: [{card: Rivalry of Warlords, position: face-up}]}
play:
- {activate: Return from the Different Dimension, choose: [Celtic Guardian, Mystical Elf, Warrior]}
expect: {value: 1, A: {graveyard: [Return from the Different Dimension, Mystical Elf]}}
---
id: edison-public-royal-decree-1
title: Traps may be activated under Royal Decree, and do nothing
question: Can I activate Jar of Greed while Royal Decree is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/r/royal-decree.html
A: {spells: [Jar of Greed]}
B: {spells: [{card: Royal Decree, position: face-up}]}
play:
- {activate: Jar of Greed}
expect: {answer: yes, A: {hand: [], graveyard: [Jar of Greed]}}
---
id: edison-public-royal-decree-2
title: Royal Decree chained to Mirror Force negates it
question: I chain Royal Decree to Mirror Force. Is my attacker destroyed?
asks: {destroyed: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/r/royal-decree.html
note: Follows from the card's wording on the cited page.
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [Royal Decree]}
B: {spells: [Mirror Force]}
play:
- {attack: Gene-Warped Warwolf}
- {activate: Mirror Force}
- {activate: Royal Decree}
expect: {answer: no, B: {life: 6000}}
---
id: edison-public-royal-decree-3
title: Royal Decree switches off Skill Drain
question: Royal Decree is activated while Skill Drain is face-up. Is Marshmallon destroyed by battle?
asks: {destroyed: Marshmallon}
ruleset: edison
source: https://edisonrul.ing/cards/r/royal-decree.html
note: Follows from the card's wording on the cited page.
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [{card: Skill Drain, position: face-up}]}
B: {monsters: [{card: Marshmallon, position: defense}], spells: [Royal Decree]}
play:
- {attack: Gene-Warped Warwolf, target: Marshmallon}
- {activate: Royal Decree}
expect: {answer: no}
---
id: edison-public-royal-decree-4
title: Solemn Judgment can negate the activation of Royal Decree
question: Can Solemn Judgment negate Royal Decree as it is activated?
asks: {negated: Royal Decree}
ruleset: edison
source: https://edisonrul.ing/cards/r/royal-decree.html
note: Follows from the card's wording on the cited page.
A: {spells: [Royal Decree]}
B: {spells: [Solemn Judgment]}
play:
- {activate: Royal Decree}
- {activate: Solemn Judgment}
expect: {answer: yes, A: {graveyard: [Royal Decree]}}
---
id: edison-public-royal-oppression-1
title: Royal Oppression negates Starlight Road
question: Can Royal Oppression negate Starlight Road?
asks: {negated: Starlight Road}
ruleset: edison
source: https://edisonrul.ing/cards/r/royal-oppression.html
A: {hand: [Heavy Storm], spells: [{card: Royal Oppression, position: face-up}]}
B: {spells: [Starlight Road, Jar of Greed], extra: [Stardust Dragon]}
play:
- {activate: Heavy Storm}
- {activate: Starlight Road}
- {activate: Royal Oppression, by: A}
expect: {answer: yes, B: {monsters: [], spells: []}}
---
id: edison-public-royal-oppression-2
title: Royal Oppression cannot negate a Call of the Haunted chained to its own activation
question: I turn Royal Oppression face-up and my opponent chains Call of the Haunted. Can that Royal Oppression negate it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/r/royal-oppression.html
A: {spells: [Royal Oppression]}
B: {spells: [Call of the Haunted], graveyard: [Summoned Skull]}
play:
- {activate: Royal Oppression, effect: activate}
- {activate: Call of the Haunted, target: Summoned Skull}
- {activate: Royal Oppression, by: A}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-royal-oppression-3
title: Royal Oppression negates and destroys Debris Dragon
question: Royal Oppression negates the effect of Debris Dragon. Is Debris Dragon destroyed?
asks: {destroyed: Debris Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/r/royal-oppression.html
A: {hand: [Debris Dragon], graveyard: [Dandylion]}
B: {spells: [{card: Royal Oppression, position: face-up}]}
play:
- {summon: Debris Dragon}
- {activate: Debris Dragon, target: Dandylion}
- {activate: Royal Oppression}
expect: {answer: yes, A: {monsters: []}, B: {life: 7200}}
---
id: edison-public-royal-oppression-4
title: Royal Oppression negates Miracle Fusion before anything is banished
question: Royal Oppression negates Miracle Fusion. Are the materials banished?
asks: {banished: any}
ruleset: edison
source: https://edisonrul.ing/cards/r/royal-oppression.html
A: {hand: [Miracle Fusion], graveyard: [Elemental HERO Ocean, Yomi Ship], extra: [Elemental HERO Absolute Zero]}
B: {spells: [{card: Royal Oppression, position: face-up}]}
play:
- {activate: Miracle Fusion}
- {activate: Royal Oppression}
expect: {answer: no, A: {monsters: []}}
---
id: edison-public-royal-oppression-5
title: Royal Oppression cannot negate Gorz after battle damage
question: Gorz is activated after a direct attack. Can Royal Oppression negate it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/r/royal-oppression.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [{card: Royal Oppression, position: face-up}]}
B: {hand: [Gorz the Emissary of Darkness]}
play:
- {attack: Gene-Warped Warwolf}
- {activate: Gorz the Emissary of Darkness}
- {activate: Royal Oppression, by: A}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-royal-oppression-6
title: Royal Oppression negates Battle Fader
question: Can Royal Oppression negate Battle Fader?
asks: {negated: Battle Fader}
ruleset: edison
source: https://edisonrul.ing/cards/r/royal-oppression.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [{card: Royal Oppression, position: face-up}]}
B: {hand: [Battle Fader]}
play:
- {attack: Gene-Warped Warwolf}
- {activate: Battle Fader}
- {activate: Royal Oppression, by: A}
expect: {answer: yes, B: {life: 6000, monsters: []}}
---
id: edison-public-royal-oppression-7
title: Royal Oppression does nothing if Mystical Space Typhoon destroys it in the chain
question: Mystical Space Typhoon is chained to the effect of Royal Oppression and destroys it. Does Cyber Dragon's summon succeed?
asks: {summoned: Cyber Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/r/royal-oppression.html
A: {hand: [Cyber Dragon, Mystical Space Typhoon]}
B: {monsters: [Celtic Guardian], spells: [{card: Royal Oppression, position: face-up}]}
play:
- {special_summon: Cyber Dragon}
- {activate: Royal Oppression}
- {activate: Mystical Space Typhoon, target: Royal Oppression}
expect: {answer: yes, B: {life: 7200}}
---
id: edison-public-royal-oppression-8
title: Royal Oppression negates Call of the Haunted
question: Can a face-up Royal Oppression negate Call of the Haunted?
asks: {negated: Call of the Haunted}
ruleset: edison
source: https://edisonrul.ing/cards/r/royal-oppression.html
A: {spells: [Call of the Haunted], graveyard: [Summoned Skull]}
B: {spells: [{card: Royal Oppression, position: face-up}]}
play:
- {activate: Call of the Haunted, target: Summoned Skull}
- {activate: Royal Oppression}
expect: {answer: yes, A: {graveyard: [Summoned Skull, Call of the Haunted]}}
---
id: edison-public-royal-oppression-9
title: Royal Oppression negates a synchro summon, and the materials are lost
question: Royal Oppression negates the synchro summon of Goyo Guardian. How many monsters do I have left?
asks: {count: monsters, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/r/royal-oppression.html
A: {monsters: [Plaguespreader Zombie, Gene-Warped Warwolf], extra: [Goyo Guardian]}
B: {spells: [{card: Royal Oppression, position: face-up}]}
play:
- {special_summon: Goyo Guardian, cost: [Plaguespreader Zombie, Gene-Warped Warwolf]}
- {activate: Royal Oppression}
expect: {value: 0, A: {graveyard: [Plaguespreader Zombie, Gene-Warped Warwolf, Goyo Guardian]}}
---
id: edison-public-rush-recklessly-1
title: Rush Recklessly may be used in the damage step
question: Celtic Guardian attacks Gene-Warped Warwolf and gets Rush Recklessly before damage calculation. With how much ATK does it battle?
asks: {battles-with: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/r/rush-recklessly.html
note: Follows from the card's wording on the cited page.
phase: battle
A: {monsters: [Celtic Guardian], hand: [Rush Recklessly]}
B: {monsters: [Gene-Warped Warwolf]}
play:
- {attack: Celtic Guardian, target: Gene-Warped Warwolf}
- {activate: Rush Recklessly, target: Celtic Guardian, at: before-damage-calculation}
expect: {value: 2100, B: {graveyard: [Gene-Warped Warwolf]}}
---
id: edison-public-ryko-lightsworn-hunter-1
title: Ryko mills what is left of a deck of two cards
question: Ryko is flipped with two cards in my deck. How many are sent to the graveyard?
asks: {count: graveyard, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/r/ryko-lightsworn-hunter.html
A: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}], deck: [Celtic Guardian, Mystical Elf]}
B: {monsters: [Gene-Warped Warwolf]}
play:
- {flip_summon: 'Ryko, Lightsworn Hunter'}
- {activate: 'Ryko, Lightsworn Hunter', target: Gene-Warped Warwolf}
expect: {value: 2, winner: null, B: {graveyard: [Gene-Warped Warwolf]}}
---
id: edison-public-ryko-lightsworn-hunter-2
title: Ryko may destroy a set trap
question: Can Ryko destroy a face-down spell or trap?
asks: {destroyed: Mirror Force}
ruleset: edison
source: https://edisonrul.ing/cards/r/ryko-lightsworn-hunter.html
A: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}
B: {spells: [Mirror Force]}
play:
- {flip_summon: 'Ryko, Lightsworn Hunter'}
- {activate: 'Ryko, Lightsworn Hunter', target: Mirror Force}
expect: {answer: yes, A: {deck: 17}}
---
id: edison-public-ryko-lightsworn-hunter-3
title: Ryko still mills when Compulsory Evacuation Device removes its target
question: Compulsory Evacuation Device returns the target of Ryko to the hand. Does Ryko still mill three?
asks: {mills: A}
ruleset: edison
source: https://edisonrul.ing/cards/r/ryko-lightsworn-hunter.html
A: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}
B: {monsters: [Gene-Warped Warwolf], spells: [Compulsory Evacuation Device]}
play:
- {flip_summon: 'Ryko, Lightsworn Hunter'}
- {activate: 'Ryko, Lightsworn Hunter', target: Gene-Warped Warwolf}
- {activate: Compulsory Evacuation Device, target: Gene-Warped Warwolf}
expect: {answer: yes, A: {deck: 17}}
---
id: edison-public-ryko-lightsworn-hunter-4
title: Ryko targets, so Tytannial can negate it
question: Can Tytannial negate a flip summoned Ryko that targets it?
asks: {negated: 'Ryko, Lightsworn Hunter'}
ruleset: edison
source: https://edisonrul.ing/cards/r/ryko-lightsworn-hunter.html
A: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}
B: {monsters: ['Tytannial, Princess of Camellias', Lonefire Blossom]}
play:
- {flip_summon: 'Ryko, Lightsworn Hunter'}
- {activate: 'Ryko, Lightsworn Hunter', target: 'Tytannial, Princess of Camellias'}
- {activate: 'Tytannial, Princess of Camellias', cost: Lonefire Blossom}
expect: {answer: yes, A: {deck: 20, graveyard: ['Ryko, Lightsworn Hunter']}}
---
id: edison-public-ryu-kokki-1
title: Ryu Kokki goes by the type that DNA Surgery gives
question: DNA Surgery makes every monster a Warrior. Ryu Kokki loses a battle with Blue-Eyes White Dragon. Is Blue-Eyes destroyed?
asks: {destroyed: Blue-Eyes White Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/r/ryu-kokki.html
A: {monsters: [Blue-Eyes White Dragon]}
B: {monsters: [Ryu Kokki], spells: [DNA Surgery]}
play:
- {activate: DNA Surgery, choose: Warrior}
- {phase: battle}
- {attack: Blue-Eyes White Dragon, target: Ryu Kokki}
expect: {answer: yes}
---
id: edison-public-sakuretsu-armor-1
title: Sakuretsu Armor targets, so Thought Ruler Archfiend can negate it
question: Can Thought Ruler Archfiend negate Sakuretsu Armor?
asks: {negated: Sakuretsu Armor}
ruleset: edison
source: https://edisonrul.ing/cards/s/sakuretsu-armor.html
phase: battle
A: {monsters: [Thought Ruler Archfiend]}
B: {spells: [Sakuretsu Armor]}
play:
- {attack: Thought Ruler Archfiend}
- {activate: Sakuretsu Armor}
- {activate: Thought Ruler Archfiend}
expect: {answer: yes, A: {life: 7000}, B: {life: 5300}}
---
id: edison-public-sakuretsu-armor-2
title: Sakuretsu Armor targets, so Tytannial can negate it
question: Can Tytannial negate Sakuretsu Armor?
asks: {negated: Sakuretsu Armor}
ruleset: edison
source: https://edisonrul.ing/cards/s/sakuretsu-armor.html
phase: battle
A: {monsters: ['Tytannial, Princess of Camellias', Lonefire Blossom]}
B: {spells: [Sakuretsu Armor]}
play:
- {attack: 'Tytannial, Princess of Camellias'}
- {activate: Sakuretsu Armor}
- {activate: 'Tytannial, Princess of Camellias', cost: Lonefire Blossom}
expect: {answer: yes, A: {monsters: ['Tytannial, Princess of Camellias']}}
---
id: edison-public-salvage-1
title: Salvage needs two targets
question: Can I activate Salvage with only one WATER monster in my graveyard?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/salvage.html
note: Follows from the card's wording on the cited page.
A: {hand: [Salvage], graveyard: [Swap Frog]}
B: {}
play:
- {activate: Salvage}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-sangan-1
title: Sangan activates with nothing to find
question: Sangan is destroyed and my deck has no monster that it can find. Does it still activate?
asks: {activates: Sangan}
ruleset: edison
source: https://edisonrul.ing/cards/s/sangan.html
A: {hand: [Smashing Ground]}
B: {monsters: [Sangan], deck: [Summoned Skull, 10]}
play:
- {activate: Smashing Ground}
expect: {answer: yes, B: {hand: []}}
---
id: edison-public-sangan-2
title: Sangan searches when it is synchro material
question: I use Sangan as synchro material. Does it search?
asks: {to-hand: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/s/sangan.html
A: {monsters: [Sangan, Blackwing - Gale the Whirlwind], extra: [Goyo Guardian], deck: [Celtic Guardian, 10]}
B: {}
play:
- {special_summon: Goyo Guardian, cost: [Sangan, Blackwing - Gale the Whirlwind]}
expect: {answer: yes}
---
id: edison-public-sangan-3
title: Sangan searches under Skill Drain
question: Sangan is destroyed while Skill Drain is face-up. Does it search?
asks: {to-hand: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/s/sangan.html
A: {hand: [Smashing Ground], spells: [{card: Skill Drain, position: face-up}]}
B: {monsters: [Sangan], deck: [Celtic Guardian, 10]}
play:
- {activate: Smashing Ground}
expect: {answer: yes}
---
id: edison-public-sangan-4
title: A discarded Sangan does not search
question: I discard Sangan for Raigeki Break. Does Sangan activate?
asks: {activates: Sangan}
ruleset: edison
source: https://edisonrul.ing/cards/s/sangan.html
note: Follows from the card's wording on the cited page.
A: {hand: [Sangan], spells: [Raigeki Break], deck: [Celtic Guardian, 10]}
B: {monsters: [Gene-Warped Warwolf]}
play:
- {activate: Raigeki Break, cost: Sangan, target: Gene-Warped Warwolf}
expect: {answer: no}
---
id: edison-public-sangan-5
title: Sangan does not search under Macro Cosmos
question: Sangan is destroyed by battle while Macro Cosmos is face-up. Does it activate?
asks: {activates: Sangan}
ruleset: edison
source: https://edisonrul.ing/cards/s/sangan.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [{card: Macro Cosmos, position: face-up}]}
B: {monsters: [Sangan], deck: [Celtic Guardian, 10]}
play:
- {attack: Gene-Warped Warwolf, target: Sangan}
expect: {answer: no, B: {banished: [Sangan]}}
---
id: edison-public-sangan-6
title: Sangan searches even if D.D. Crow banishes it in answer
question: D.D. Crow is chained to Sangan's effect and banishes it. Does Sangan still search?
asks: {to-hand: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/s/sangan.html
note: The effect has been activated, and does nothing with Sangan itself.
A: {hand: [Smashing Ground, D.D. Crow]}
B: {monsters: [Sangan], deck: [Celtic Guardian, 10]}
play:
- {activate: Smashing Ground}
- {activate: Sangan}
- {activate: D.D. Crow, target: Sangan}
expect: {answer: yes, B: {banished: [Sangan]}}
---
id: edison-public-sasuke-samurai-4-1
title: 'Mystic Tomato destroyed by the effect of Sasuke Samurai #4 summons nothing'
question: 'Sasuke Samurai #4 wins its toss against Mystic Tomato. Can Mystic Tomato use its effect?'
asks: {activates: Mystic Tomato}
ruleset: edison
source: https://edisonrul.ing/cards/s/sasuke-samurai-4.html
phase: battle
A: {monsters: ['Sasuke Samurai #4']}
B: {monsters: [Mystic Tomato], deck: [Sangan, 10]}
play:
- {attack: 'Sasuke Samurai #4', target: Mystic Tomato}
- {activate: 'Sasuke Samurai #4', toss: won}
- {activate: Mystic Tomato, choose: Sangan}
expect: {answer: no, verdict: illegal, stopped_at: 3}
