# Rulings on single cards in Edison (TCG, April 2010). The cases are model-labelled from the cited public rulings.
# Where a ruling names no card, or one that is not modelled, a modelled card of the same kind stands in.
id: edison-public-heavy-storm-1
title: Heavy Storm destroys its own player's cards too
question: Does Heavy Storm destroy my own set trap?
asks: {destroyed: Mirror Force}
ruleset: edison
source: https://edisonrul.ing/cards/h/heavy-storm.html
note: This follows from the card text on the cited page, which has no ruling on the point.
A: {hand: [Heavy Storm], spells: [Mirror Force]}
B: {spells: [Sakuretsu Armor]}
play:
- {activate: Heavy Storm}
expect: {answer: yes, B: {spells: []}}
---
id: edison-public-heavy-storm-2
title: Heavy Storm does not destroy itself
question: Does Heavy Storm count as destroyed by its own effect?
asks: {destroyed: Heavy Storm}
ruleset: edison
source: https://edisonrul.ing/cards/h/heavy-storm.html
A: {hand: [Heavy Storm]}
B: {spells: [Sakuretsu Armor]}
play:
- {activate: Heavy Storm}
expect: {answer: no, A: {graveyard: [Heavy Storm]}}
---
id: edison-public-herald-of-orange-light-1
title: Herald of Orange Light negates Sangan in the graveyard
question: Can Herald of Orange Light negate Sangan's search in the graveyard?
asks: {negated: Sangan}
ruleset: edison
source: https://edisonrul.ing/cards/h/herald-of-orange-light.html
A: {hand: [Smashing Ground, Herald of Orange Light, Honest]}
B: {monsters: [Sangan], deck: [Kuriboh, 10]}
play:
- {activate: Smashing Ground}
- {activate: Herald of Orange Light, cost: Honest}
expect: {answer: yes, B: {hand: []}}
---
id: edison-public-herald-of-orange-light-2
title: No replay follows when Herald of Orange Light destroys the attack target in the damage step
question: Herald of Orange Light destroys the attacked Reflect Bounder in the damage step. Is the attack replayed?
asks: {replays: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/h/herald-of-orange-light.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], hand: [Herald of Orange Light, Honest]}
B: {monsters: [Reflect Bounder]}
play:
- {attack: Gene-Warped Warwolf, target: Reflect Bounder}
- {activate: Herald of Orange Light, cost: Honest}
expect: {answer: no, B: {monsters: [], life: 8000}}
---
id: edison-public-herald-of-orange-light-3
title: Herald of Orange Light works under Light-Imprisoning Mirror
question: Light-Imprisoning Mirror is face-up. Does Herald of Orange Light still negate Caius?
asks: {negated: Caius the Shadow Monarch}
ruleset: edison
source: https://edisonrul.ing/cards/h/herald-of-orange-light.html
A: {monsters: [Celtic Guardian], hand: [Caius the Shadow Monarch], spells: [{card: Light-Imprisoning Mirror, position: face-up}]}
B: {monsters: [Gene-Warped Warwolf], hand: [Herald of Orange Light, Honest]}
play:
- {summon: Caius the Shadow Monarch, tribute: Celtic Guardian}
- {activate: Caius the Shadow Monarch, target: Gene-Warped Warwolf}
- {activate: Herald of Orange Light, cost: Honest}
expect: {answer: yes, B: {monsters: [Gene-Warped Warwolf]}}
---
id: edison-public-hidden-armory-1
title: Hidden Armory cannot pay its cost under Macro Cosmos
question: Can I activate Hidden Armory while Macro Cosmos is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/macro-cosmos.html
A: {hand: [Hidden Armory], deck: [Celtic Guardian, Mage Power, 10]}
B: {spells: [{card: Macro Cosmos, position: face-up}]}
play:
- {activate: Hidden Armory}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-honest-1
title: Honest cannot be used under Macro Cosmos
question: Can I use Honest from my hand while Macro Cosmos is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/macro-cosmos.html
phase: battle
A: {monsters: ['Jain, Lightsworn Paladin'], hand: [Honest]}
B: {monsters: [Summoned Skull], spells: [{card: Macro Cosmos, position: face-up}]}
play:
- {attack: 'Jain, Lightsworn Paladin', target: Summoned Skull}
- {activate: Honest}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-honest-2
title: The ATK from Honest lasts after the battle
question: Honest boosts Dunames Dark Witch against Summoned Skull. What is her ATK in main phase 2?
asks: {atk: Dunames Dark Witch}
ruleset: edison
source: https://edisonrul.ing/cards/h/honest.html
note: This follows from the card text on the cited page, which has no ruling on the point.
phase: battle
A: {monsters: [Dunames Dark Witch], hand: [Honest]}
B: {monsters: [Summoned Skull]}
play:
- {attack: Dunames Dark Witch, target: Summoned Skull}
- {activate: Honest}
- {phase: main2}
expect: {value: 4300}
---
id: edison-public-honest-3
title: Honest cannot be used in a direct attack
question: My LIGHT monster attacks directly. Can I use Honest?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/h/honest.html
note: This follows from the card text on the cited page, which has no ruling on the point.
phase: battle
A: {monsters: [Dunames Dark Witch], hand: [Honest]}
B: {}
play:
- {attack: Dunames Dark Witch}
- {activate: Honest}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-honest-4
title: Honest works under Skill Drain
question: Skill Drain is face-up. Does Honest still raise the ATK of my LIGHT monster?
asks: {works: Honest}
ruleset: edison
source: https://edisonrul.ing/cards/h/honest.html
note: The page has the effect resolve in the hand, which Skill Drain does not reach.
phase: battle
A: {monsters: [Dunames Dark Witch], hand: [Honest]}
B: {monsters: [Summoned Skull], spells: [{card: Skill Drain, position: face-up}]}
play:
- {attack: Dunames Dark Witch, target: Summoned Skull}
- {activate: Honest}
expect: {answer: yes, B: {life: 6200}}
---
id: edison-public-icarus-attack-1
title: Icarus Attack may tribute a set Winged Beast
question: Can I tribute a face-down Shura for Icarus Attack?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/i/icarus-attack.html
A: {monsters: [{card: Blackwing - Shura the Blue Flame, position: set}], spells: [Icarus Attack]}
B: {monsters: [Celtic Guardian, Mystical Elf]}
play:
- {activate: Icarus Attack, cost: Blackwing - Shura the Blue Flame, target: [Celtic Guardian, Mystical Elf]}
expect: {answer: yes, B: {monsters: []}}
---
id: edison-public-icarus-attack-2
title: Icarus Attack cannot take just one target
question: My opponent has two cards. Can Icarus Attack target only one of them?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/i/icarus-attack.html
A: {monsters: [Blackwing - Shura the Blue Flame], spells: [Icarus Attack]}
B: {monsters: [Celtic Guardian, Mystical Elf]}
play:
- {activate: Icarus Attack, cost: Blackwing - Shura the Blue Flame, target: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-icarus-attack-3
title: The tribute for Icarus Attack is lost when Solemn Judgment negates it
question: Solemn Judgment negates Icarus Attack. Where is the Shura that I tributed?
asks: {where: Blackwing - Shura the Blue Flame}
ruleset: edison
source: https://edisonrul.ing/cards/i/icarus-attack.html
A: {monsters: [Blackwing - Shura the Blue Flame], spells: [Icarus Attack]}
B: {monsters: [Celtic Guardian, Mystical Elf], spells: [Solemn Judgment]}
play:
- {activate: Icarus Attack, cost: Blackwing - Shura the Blue Flame, target: [Celtic Guardian, Mystical Elf]}
- {activate: Solemn Judgment}
expect: {value: graveyard, B: {monsters: [Celtic Guardian, Mystical Elf]}}
---
id: edison-public-imperial-iron-wall-2
title: Allure of Darkness discards a hand with no DARK monster when Imperial Iron Wall is chained
question: Imperial Iron Wall is chained to Allure of Darkness and I draw no DARK monster. How many cards stay in my hand?
asks: {count: hand, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/i/imperial-iron-wall.html
A: {hand: [Allure of Darkness, Celtic Guardian], deck: [Mystical Elf, Jar of Greed, 10]}
B: {spells: [Imperial Iron Wall]}
play:
- {activate: Allure of Darkness}
- {activate: Imperial Iron Wall}
expect: {value: 0}
---
id: edison-public-imperial-iron-wall-3
title: D.D. Crow cannot be used under Imperial Iron Wall
question: Can I use D.D. Crow while Imperial Iron Wall is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/i/imperial-iron-wall.html
A: {hand: [D.D. Crow]}
B: {spells: [{card: Imperial Iron Wall, position: face-up}], graveyard: [Sangan]}
play:
- {activate: D.D. Crow, target: Sangan}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-imperial-iron-wall-4
title: Necro Gardna cannot pay its cost under Imperial Iron Wall
question: Can Necro Gardna negate an attack while Imperial Iron Wall is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/i/imperial-iron-wall.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [{card: Imperial Iron Wall, position: face-up}]}
B: {graveyard: [Necro Gardna]}
play:
- {attack: Gene-Warped Warwolf}
- {activate: Necro Gardna}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-imperial-iron-wall-5
title: Chaos Sorcerer cannot be summoned under Imperial Iron Wall
question: Can I special summon Chaos Sorcerer while Imperial Iron Wall is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/i/imperial-iron-wall.html
A: {hand: [Chaos Sorcerer], graveyard: [Mystical Elf, Summoned Skull]}
B: {spells: [{card: Imperial Iron Wall, position: face-up}]}
play:
- {special_summon: Chaos Sorcerer, cost: [Mystical Elf, Summoned Skull]}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-imperial-iron-wall-6
title: Caius banishes nothing when Imperial Iron Wall is chained
question: Imperial Iron Wall is chained to Caius. Is the target banished?
asks: {banished: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/i/imperial-iron-wall.html
A: {monsters: [Celtic Guardian], hand: [Caius the Shadow Monarch]}
B: {monsters: [Gene-Warped Warwolf], spells: [Imperial Iron Wall]}
play:
- {summon: Caius the Shadow Monarch, tribute: Celtic Guardian}
- {activate: Caius the Shadow Monarch, target: Gene-Warped Warwolf}
- {activate: Imperial Iron Wall}
expect: {answer: no, B: {monsters: [Gene-Warped Warwolf]}}
---
id: edison-public-injection-fairy-lily-1
title: Injection Fairy Lily may pay in a direct attack
question: Injection Fairy Lily attacks directly and pays 2000. How much damage does she deal?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/i/injection-fairy-lily.html
phase: battle
A: {monsters: [Injection Fairy Lily]}
B: {}
play:
- {attack: Injection Fairy Lily}
- {activate: Injection Fairy Lily}
expect: {value: 3400, A: {life: 6000}}
---
id: edison-public-injection-fairy-lily-2
title: Two Injection Fairy Lilies form a chain and destroy each other
question: Injection Fairy Lily attacks another Injection Fairy Lily. Can both pay for their effect?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/i/injection-fairy-lily.html
phase: battle
A: {monsters: [{card: Injection Fairy Lily, id: mine}]}
B: {monsters: [{card: Injection Fairy Lily, id: theirs}]}
play:
- {attack: mine, target: theirs}
- {activate: mine}
- {activate: theirs}
expect: {answer: yes, chains: [[Injection Fairy Lily, Injection Fairy Lily]], A: {life: 6000, monsters: []}, B: {life: 6000, monsters: []}}
---
id: edison-public-injection-fairy-lily-3
title: Injection Fairy Lily may pay again in a second battle
question: Injection Fairy Lily is attacked twice in one turn. Can she pay 2000 in each battle?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/i/injection-fairy-lily.html
phase: battle
A: {monsters: [Gene-Warped Warwolf, Summoned Skull]}
B: {monsters: [Injection Fairy Lily]}
play:
- {attack: Gene-Warped Warwolf, target: Injection Fairy Lily}
- {activate: Injection Fairy Lily}
- {attack: Summoned Skull, target: Injection Fairy Lily}
- {activate: Injection Fairy Lily}
expect: {answer: yes, A: {monsters: []}, B: {life: 4000}}
---
id: edison-public-iron-chain-dragon-1
title: Iron Chain Dragon's mill is banished under Macro Cosmos
question: Iron Chain Dragon deals battle damage under Macro Cosmos. How many of the opponent's cards are banished?
asks: {count: banished, of: B}
ruleset: edison
source: https://edisonrul.ing/cards/i/iron-chain-dragon.html
phase: battle
A: {monsters: [Iron Chain Dragon]}
B: {spells: [{card: Macro Cosmos, position: face-up}]}
play:
- {attack: Iron Chain Dragon}
expect: {value: 3}
---
id: edison-public-iron-chain-dragon-2
title: Iron Chain Dragon cannot use its ATK effect with no Iron Chain monster in the graveyard
question: My graveyard has no Iron Chain monster. Can I activate the ATK effect of Iron Chain Dragon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/i/iron-chain-dragon.html
A: {monsters: [Iron Chain Dragon], graveyard: [Celtic Guardian]}
B: {}
play:
- {activate: Iron Chain Dragon, effect: gain}
expect: {answer: no, verdict: illegal, stopped_at: 1}
