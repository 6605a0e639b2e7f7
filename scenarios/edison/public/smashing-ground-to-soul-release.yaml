# Disputes at the table in Edison (TCG, April 2010), by card.
# The cases are model-labelled from the cited public rulings: no human judge has checked them.
id: edison-public-smashing-ground-1
title: Smashing Ground's player picks among monsters tied for DEF
question: Mystical Elf and Stardust Dragon both have 2000 DEF. Can I pick which one my Smashing Ground destroys?
asks: {destroyed: Stardust Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/s/smashing-ground.html
A: {hand: [Smashing Ground]}
B: {monsters: [Mystical Elf, Stardust Dragon]}
play:
  - {activate: Smashing Ground, choose: Stardust Dragon}
expect: {answer: yes, B: {monsters: [Mystical Elf]}}
---
id: edison-public-smashing-ground-2
title: Tytannial cannot negate Smashing Ground
question: Can Tytannial negate Smashing Ground when it is the only monster?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/smashing-ground.html
A: {hand: [Smashing Ground]}
B: {monsters: ['Tytannial, Princess of Camellias']}
play:
  - {activate: Smashing Ground}
  - {activate: 'Tytannial, Princess of Camellias', cost: 'Tytannial, Princess of Camellias'}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-smashing-ground-3
title: Smashing Ground takes the next monster after Book of Moon
question: Book of Moon sets my highest DEF monster in answer to Smashing Ground. Is my other monster destroyed?
asks: {destroyed: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/s/smashing-ground.html
A: {hand: [Smashing Ground]}
B: {monsters: [Mystical Elf, Celtic Guardian], spells: [Book of Moon]}
play:
  - {activate: Smashing Ground}
  - {activate: Book of Moon, target: Mystical Elf}
expect: {answer: yes, B: {monsters: [{card: Mystical Elf, position: set}]}}
---
id: edison-public-snowman-eater-1
title: Snowman Eater must destroy one of its own side when nothing else is face-up
question: I flip summon Snowman Eater and only I have face-up monsters. Must its effect activate?
asks: {activates: Snowman Eater}
ruleset: edison
source: https://edisonrul.ing/cards/s/snowman-eater.html
A: {monsters: [{card: Snowman Eater, position: set}, Celtic Guardian]}
play:
  - {flip_summon: Snowman Eater}
  - {activate: Snowman Eater, target: Celtic Guardian}
expect: {answer: yes, A: {monsters: [Snowman Eater]}}
---
id: edison-public-snowman-eater-2
title: Snowman Eater destroyed in battle cannot target itself
question: Snowman Eater loses the battle that flips it. Can it target itself?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/snowman-eater.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [{card: Snowman Eater, position: set}]}
play:
  - {attack: Gene-Warped Warwolf, target: Snowman Eater}
  - {activate: Snowman Eater, target: Snowman Eater}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-snowman-eater-3
title: Snowman Eater cannot target a set monster
question: Can Snowman Eater destroy a face-down Ryko?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/snowman-eater.html
A: {monsters: [{card: Snowman Eater, position: set}]}
B: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}, Celtic Guardian]}
play:
  - {flip_summon: Snowman Eater}
  - {activate: Snowman Eater, target: 'Ryko, Lightsworn Hunter'}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-snowman-eater-4
title: Snowman Eater destroys a weaker attacker after the battle damage
question: Celtic Guardian attacks a set Snowman Eater, which destroys it. How much damage does the attacker's player take?
asks: {damage: A}
ruleset: edison
source: https://edisonrul.ing/cards/s/snowman-eater.html
phase: battle
A: {monsters: [Celtic Guardian]}
B: {monsters: [{card: Snowman Eater, position: set}]}
play:
  - {attack: Celtic Guardian, target: Snowman Eater}
  - {activate: Snowman Eater, target: Celtic Guardian}
expect: {value: 500, A: {graveyard: [Celtic Guardian]}, B: {monsters: [Snowman Eater]}}
---
id: edison-public-solar-recharge-1
title: Solar Recharge works under Macro Cosmos
question: Can I activate Solar Recharge while Macro Cosmos is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/solar-recharge.html
A: {hand: [Solar Recharge, 'Wulf, Lightsworn Beast'], deck: [Celtic Guardian, Mystical Elf, Luster Dragon, Summoned Skull, 10]}
B: {spells: [{card: Macro Cosmos, position: face-up}]}
play:
  - {activate: Solar Recharge, cost: 'Wulf, Lightsworn Beast'}
expect: {answer: yes, A: {hand: [Celtic Guardian, Mystical Elf], banished: ['Wulf, Lightsworn Beast', Solar Recharge, Luster Dragon, Summoned Skull]}}
---
id: edison-public-solar-recharge-2
title: Solar Recharge's discard is lost to Solemn Judgment
question: Solemn Judgment negates Solar Recharge. Is the Lightsworn still discarded?
asks: {discarded: 'Lumina, Lightsworn Summoner'}
ruleset: edison
source: https://edisonrul.ing/cards/s/solar-recharge.html
A: {hand: [Solar Recharge, 'Lumina, Lightsworn Summoner']}
B: {spells: [Solemn Judgment]}
play:
  - {activate: Solar Recharge, cost: 'Lumina, Lightsworn Summoner'}
  - {activate: Solemn Judgment}
expect: {answer: yes, A: {hand: []}}
---
id: edison-public-solemn-judgment-1
title: Solemn Judgment negates a synchro summon, and the materials stay in the graveyard
question: Can Solemn Judgment negate the synchro summon of Black Rose Dragon?
asks: {destroyed: Black Rose Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/s/solemn-judgment.html
A: {monsters: [X-Saber Airbellum, Celtic Guardian], extra: [Black Rose Dragon]}
B: {spells: [Solemn Judgment]}
play:
  - {special_summon: Black Rose Dragon, cost: [X-Saber Airbellum, Celtic Guardian]}
  - {activate: Solemn Judgment}
expect: {answer: yes, A: {graveyard: [Black Rose Dragon, X-Saber Airbellum, Celtic Guardian]}, B: {life: 4000}}
---
id: edison-public-solemn-judgment-2
title: Solemn Judgment on a flip summon stops Ryko's effect
question: Solemn Judgment negates the flip summon of Ryko. Does Ryko activate?
asks: {activates: 'Ryko, Lightsworn Hunter'}
ruleset: edison
source: https://edisonrul.ing/cards/s/solemn-judgment.html
A: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}
B: {spells: [Solemn Judgment]}
play:
  - {flip_summon: 'Ryko, Lightsworn Hunter'}
  - {activate: Solemn Judgment}
expect: {answer: no, A: {graveyard: ['Ryko, Lightsworn Hunter']}}
---
id: edison-public-solemn-judgment-3
title: Solemn Judgment on a tribute summon stops Caius's effect
question: Solemn Judgment negates the summon of Caius. Does Caius activate?
asks: {activates: Caius the Shadow Monarch}
ruleset: edison
source: https://edisonrul.ing/cards/s/solemn-judgment.html
A: {monsters: [Celtic Guardian], hand: [Caius the Shadow Monarch]}
B: {spells: [Solemn Judgment], monsters: [Mystical Elf]}
play:
  - {summon: Caius the Shadow Monarch, tribute: Celtic Guardian}
  - {activate: Solemn Judgment}
expect: {answer: no, A: {graveyard: [Caius the Shadow Monarch, Celtic Guardian]}}
---
id: edison-public-solemn-judgment-4
title: Solemn Judgment negates the contact fusion of Gyzarus
question: Can Solemn Judgment negate the summon of Gladiator Beast Gyzarus?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/solemn-judgment.html
A: {monsters: [Gladiator Beast Bestiari, Gladiator Beast Laquari], extra: [Gladiator Beast Gyzarus]}
B: {spells: [Solemn Judgment]}
play:
  - {special_summon: Gladiator Beast Gyzarus, cost: [Gladiator Beast Bestiari, Gladiator Beast Laquari]}
  - {activate: Solemn Judgment}
expect: {answer: yes, A: {graveyard: [Gladiator Beast Gyzarus]}}
---
id: edison-public-solemn-judgment-5
title: Solemn Judgment negates the summon of Chaos Sorcerer
question: Can Solemn Judgment negate the special summon of Chaos Sorcerer?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/solemn-judgment.html
A: {hand: [Chaos Sorcerer], graveyard: [Mystical Elf, Summoned Skull]}
B: {spells: [Solemn Judgment]}
play:
  - {special_summon: Chaos Sorcerer, cost: [Mystical Elf, Summoned Skull]}
  - {activate: Solemn Judgment}
expect: {answer: yes, A: {graveyard: [Chaos Sorcerer], banished: [Mystical Elf, Summoned Skull]}}
---
id: edison-public-solemn-judgment-6
title: Solemn Judgment cannot negate Gorz
question: Can Solemn Judgment stop Gorz from summoning itself?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/solemn-judgment.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [Solemn Judgment]}
B: {hand: [Gorz the Emissary of Darkness]}
play:
  - {attack: Gene-Warped Warwolf}
  - {activate: Gorz the Emissary of Darkness}
  - {activate: Solemn Judgment}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-solemn-judgment-7
title: Solemn Judgment cannot negate a face-up Royal Oppression
question: Can Solemn Judgment negate the effect of a Royal Oppression that is already face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/solemn-judgment.html
A: {hand: [Cyber Dragon], spells: [Solemn Judgment]}
B: {monsters: [Celtic Guardian], spells: [{card: Royal Oppression, position: face-up}]}
play:
  - {special_summon: Cyber Dragon}
  - {activate: Royal Oppression}
  - {activate: Solemn Judgment, effect: card}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-solemn-judgment-8
title: Solemn Judgment cannot negate the summon after Miracle Fusion resolves
question: Miracle Fusion has resolved. Can Solemn Judgment negate the summon of Absolute Zero?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/solemn-judgment.html
A: {hand: [Miracle Fusion], graveyard: [Elemental HERO Stratos, Yomi Ship], extra: [Elemental HERO Absolute Zero]}
B: {spells: [Solemn Judgment]}
play:
  - {activate: Miracle Fusion, choose: [Elemental HERO Absolute Zero, Elemental HERO Stratos, Yomi Ship]}
  - resolve
  - {activate: Solemn Judgment}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-solemn-judgment-9
title: Solemn Judgment cannot negate Debris Dragon's revival
question: Can Solemn Judgment stop the monster that Debris Dragon revives?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/solemn-judgment.html
A: {hand: [Debris Dragon], graveyard: ['Ryko, Lightsworn Hunter']}
B: {spells: [Solemn Judgment]}
play:
  - {summon: Debris Dragon}
  - {activate: Debris Dragon, target: 'Ryko, Lightsworn Hunter'}
  - {activate: Solemn Judgment}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-soul-exchange-1
title: Soul Exchange gives Lonefire Blossom the opponent's Plant
question: After Soul Exchange, can Lonefire Blossom tribute my opponent's face-up Plant?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/soul-exchange.html
A: {hand: [Soul Exchange], monsters: [Lonefire Blossom], deck: ['Tytannial, Princess of Camellias', 10]}
B: {monsters: [Gigaplant]}
play:
  - {activate: Soul Exchange, target: Gigaplant}
  - resolve
  - {activate: Lonefire Blossom, cost: Gigaplant, choose: 'Tytannial, Princess of Camellias'}
expect: {answer: yes, A: {monsters: [Lonefire Blossom, 'Tytannial, Princess of Camellias']}, B: {graveyard: [Gigaplant]}}
---
id: edison-public-soul-exchange-2
title: Soul Exchange cannot pay for Exiled Force
question: After Soul Exchange, can Exiled Force tribute my opponent's monster and stay on the field?
asks: {where: Exiled Force, is: field}
ruleset: edison
source: https://edisonrul.ing/cards/s/soul-exchange.html
A: {hand: [Soul Exchange], monsters: [Exiled Force]}
B: {monsters: [Celtic Guardian, Gene-Warped Warwolf]}
play:
  - {activate: Soul Exchange, target: Celtic Guardian}
  - resolve
  - {activate: Exiled Force, target: Gene-Warped Warwolf}
expect: {answer: no, B: {monsters: [Celtic Guardian]}}
---
id: edison-public-soul-exchange-3
title: Soul Exchange cannot give Icarus Attack a set monster
question: After Soul Exchange on a face-down Blackwing, can I tribute it for Icarus Attack?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/soul-exchange.html
A: {hand: [Soul Exchange], spells: [Icarus Attack]}
B: {monsters: [{card: Blackwing - Bora the Spear, position: set}, Celtic Guardian, Mystical Elf]}
play:
  - {activate: Soul Exchange, target: Blackwing - Bora the Spear}
  - resolve
  - {activate: Icarus Attack, cost: Blackwing - Bora the Spear, target: [Celtic Guardian, Mystical Elf]}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-soul-exchange-4
title: Two Soul Exchanges pay for a two-tribute monster
question: Can I use two Soul Exchanges and tribute both targets for Light and Darkness Dragon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/soul-exchange.html
A: {hand: [Soul Exchange, Soul Exchange, Light and Darkness Dragon]}
B: {monsters: [Celtic Guardian, Mystical Elf]}
play:
  - {activate: Soul Exchange, target: Celtic Guardian}
  - resolve
  - {activate: Soul Exchange, target: Mystical Elf}
  - resolve
  - {summon: Light and Darkness Dragon, tribute: [Celtic Guardian, Mystical Elf]}
expect: {answer: yes, B: {monsters: []}}
---
id: edison-public-soul-exchange-5
title: A battle phase is allowed after Dark Bribe negates Soul Exchange
question: Dark Bribe negates my Soul Exchange. Can I still attack this turn?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/soul-exchange.html
A: {hand: [Soul Exchange], monsters: [Gene-Warped Warwolf]}
B: {monsters: [Celtic Guardian], spells: [Dark Bribe]}
play:
  - {activate: Soul Exchange, target: Celtic Guardian}
  - {activate: Dark Bribe}
  - {phase: battle}
  - {attack: Gene-Warped Warwolf, target: Celtic Guardian}
expect: {answer: yes, B: {life: 7400}}
---
id: edison-public-soul-exchange-6
title: Soul Exchange lets Caius tribute a set monster
question: Can I tribute a face-down Ryko for Caius with Soul Exchange?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/soul-exchange.html
A: {hand: [Soul Exchange, Caius the Shadow Monarch]}
B: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}, Celtic Guardian]}
play:
  - {activate: Soul Exchange, target: 'Ryko, Lightsworn Hunter'}
  - resolve
  - {summon: Caius the Shadow Monarch, tribute: 'Ryko, Lightsworn Hunter'}
  - {activate: Caius the Shadow Monarch, target: Celtic Guardian}
expect: {answer: yes, B: {graveyard: ['Ryko, Lightsworn Hunter'], banished: [Celtic Guardian]}}
---
id: edison-public-soul-exchange-7
title: Soul Exchange does not give Polymerization a material
question: Can Polymerization use the monster that my Soul Exchange targeted?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/soul-exchange.html
A: {hand: [Soul Exchange, Polymerization, Elemental HERO Stratos], extra: [Elemental HERO Absolute Zero]}
B: {monsters: [Yomi Ship]}
play:
  - {activate: Soul Exchange, target: Yomi Ship}
  - resolve
  - {activate: Polymerization, choose: [Elemental HERO Absolute Zero, Elemental HERO Stratos, Yomi Ship]}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-soul-release-1
title: Soul Release banishes the rest when Call of the Haunted takes a target
question: Call of the Haunted revives one target of Soul Release. Is the other still banished?
asks: {banished: Mystical Elf}
ruleset: edison
source: https://edisonrul.ing/cards/s/soul-release.html
A: {hand: [Soul Release]}
B: {graveyard: [Gene-Warped Warwolf, Mystical Elf], spells: [Call of the Haunted]}
play:
  - {activate: Soul Release, target: [Gene-Warped Warwolf, Mystical Elf]}
  - {activate: Call of the Haunted, target: Gene-Warped Warwolf}
expect: {answer: yes, B: {monsters: [Gene-Warped Warwolf]}}
