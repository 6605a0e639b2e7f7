# Cases for single cards. They are model-labelled, from the cards' texts and rulings.
id: pool2-lightsworn-mill
title: Gragonith and Shire had to stay face-up to mill in 2010
question: How many cards are milled?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: ["Gragonith, Lightsworn Dragon", "Shire, Lightsworn Spirit"]}
B: {spells: [Book of Moon, Compulsory Evacuation Device]}
play:
  - {phase: end}
  - {activate: Gragonith}
  - {activate: Book of Moon, target: Gragonith}
  - resolve
  - {activate: Shire}
  - {activate: Compulsory Evacuation Device, target: Shire}
expect: {A: {deck: 20}, under: {modern: {A: {deck: 15}}}}
---
id: pool2-peacekeeper
title: Machina Peacekeeper may join another union today
question: Can it equip a monster that has a union?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Cyber Dragon, Machina Gearframe, Machina Peacekeeper]}
play:
  - {activate: Machina Gearframe, effect: equip, target: Cyber Dragon}
  - resolve
  - {activate: Machina Peacekeeper, effect: equip, target: Cyber Dragon}
expect: {verdict: illegal, stopped_at: 3, under: {modern: {A: {monsters: [Cyber Dragon]}}}}
---
id: pool2-turbo
title: Turbo Synchron summons after a lost battle only today
question: Can it summon?
asks: outcome
ruleset: [edison, modern]
source: The card's text and rulings
phase: battle
A: {monsters: [Turbo Synchron], hand: [Celtic Guardian]}
B: {monsters: [Summoned Skull]}
play:
  - {attack: Turbo Synchron, target: Summoned Skull}
  - {activate: Turbo Synchron, effect: summon}
expect: {verdict: illegal, under: {modern: {A: {monsters: [Celtic Guardian]}}}}
---
id: pool2-scattershot
title: A Scattershot fired by Blaze Accelerator dealt no damage in 2010
question: How much damage is dealt?
asks: outcome
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Volcanic Scattershot], spells: [{card: Blaze Accelerator, position: face-up}]}
B: {monsters: [Summoned Skull]}
play:
  - {activate: Blaze Accelerator, target: Summoned Skull}
expect: {B: {life: 8000, monsters: []}, under: {modern: {B: {life: 7500, monsters: []}}}}
---
id: pool2-nitro
title: Nitro Warrior gains 1000 once, and attacks again
question: How much damage do its two attacks deal?
ruleset: [edison, modern]
source: The card's text
asks: {activates: Nitro Warrior, at: damage-step-end}
A: {monsters: [Nitro Warrior], hand: [Blue Medicine]}
B: {monsters: [Celtic Guardian, {card: Mystical Elf, position: defense}]}
play:
  - {activate: Blue Medicine}
  - {phase: battle}
  - {attack: Nitro Warrior, target: Celtic Guardian}
  - {activate: Nitro Warrior, target: Mystical Elf}
  - {attack: Nitro Warrior, target: Mystical Elf}
expect: {answer: yes, B: {life: 3600}, under: {modern: {answer: no, B: {life: 3600}}}}
---
id: pool2-ambulanceroid
title: Ambulanceroid worked in the damage step in 2010
question: Can it summon what Rescueroid returned?
asks: outcome
ruleset: [edison, modern]
source: The card's text
turn: B
phase: battle
A: {monsters: [Ambulanceroid, Rescueroid, Patroid]}
B: {monsters: [Summoned Skull]}
play:
  - {attack: Summoned Skull, target: Patroid}
  - {activate: Rescueroid}
  - {activate: Ambulanceroid}
expect: {A: {monsters: [Ambulanceroid, Rescueroid, Patroid]}, under: {modern: {verdict: illegal}}}
---
id: pool2-stealth-union
title: Stealth Union takes an opposing monster only today
question: Can it equip Celtic Guardian?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Super Vehicroid - Stealth Union]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Super Vehicroid - Stealth Union, target: Celtic Guardian}
expect: {verdict: illegal, under: {modern: {B: {monsters: []}}}}
---
id: pool2-catapult
title: Catapult Turtle is once per turn today
question: Can it fire twice?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Catapult Turtle, Celtic Guardian, {card: Summoned Skull, position: set}]}
play:
  - {activate: Catapult Turtle, cost: Celtic Guardian}
  - resolve
  - {activate: Catapult Turtle, cost: Summoned Skull}
expect: {B: {life: 6050}, under: {modern: {verdict: illegal, stopped_at: 3}}}
---
id: pool2-lady-panther
title: Lady Panther could be used before the battle in 2010
question: Does the beaten monster go on the deck?
asks: outcome
ruleset: [edison, modern]
source: The card's text and rulings
A: {monsters: [Lady Panther, Celtic Guardian]}
B: {monsters: [Summoned Skull]}
play:
  - {activate: Lady Panther}
  - {phase: battle}
  - {attack: Celtic Guardian, target: Summoned Skull}
expect: {A: {deck: 21, graveyard: [Lady Panther]}, under: {modern: {verdict: illegal}}}
---
id: pool2-statue
title: The beaten Statue of the Torrent still stops Tragoedia in Edison
question: Can Tragoedia be summoned?
asks: outcome
ruleset: [edison, modern]
source: The card's text and rulings
turn: B
phase: battle
A: {monsters: [Barrier Statue of the Torrent], hand: [Tragoedia]}
B: {monsters: [Summoned Skull]}
play:
  - {attack: Summoned Skull, target: Barrier Statue of the Torrent}
  - {activate: Tragoedia}
expect: {verdict: illegal, under: {modern: {A: {monsters: [Tragoedia]}}}}
---
id: pool2-manticore
title: Mosaic Manticore brings its tributes back
question: What is there in the next own main phase?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Mosaic Manticore], monsters: [Celtic Guardian, Mystical Elf]}
play:
  - {summon: Mosaic Manticore}
  - {phase: draw}
  - {phase: main}
  - {phase: draw}
  - {phase: main}
expect: {A: {monsters: [Mosaic Manticore, Celtic Guardian, Mystical Elf]}}
---
id: pool2-divinity-tributes
title: Simorgh, Bird of Divinity needs WIND tributes
question: Can an EARTH monster be one?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: ["Simorgh, Bird of Divinity"], monsters: [Celtic Guardian, Luster Dragon]}
play:
  - {summon: "Simorgh, Bird of Divinity"}
expect: {verdict: illegal}
---
id: pool2-dragon-ice
title: Dragon Ice may discard itself
question: Is it summoned?
asks: outcome
ruleset: [edison, modern]
source: The card's text and rulings
turn: B
A: {hand: [Dragon Ice], monsters: [Mystical Elf]}
B: {hand: [Cyber Dragon]}
play:
  - {special_summon: Cyber Dragon}
  - {activate: Dragon Ice}
expect: {A: {monsters: [Dragon Ice, Mystical Elf]}}
---
id: pool2-wiseman
title: Neos Wiseman goes by the beaten monster's original stats
question: What are the life points?
asks: outcome
ruleset: [edison, modern]
source: The card's text and rulings
phase: battle
A: {monsters: [Neos Wiseman]}
B: {monsters: [{card: Celtic Guardian, position: defense}]}
play:
  - {attack: Neos Wiseman, target: Celtic Guardian}
expect: {A: {life: 9200}, B: {life: 6600}}
---
id: pool2-excelion
title: Excelion picks a different effect for each copy
question: What is its ATK?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Divine Dragon - Excelion], monsters: [Celtic Guardian], graveyard: [Divine Dragon - Excelion, Divine Dragon - Excelion]}
B: {monsters: [{card: Mystical Elf, position: defense}]}
play:
  - {summon: Divine Dragon - Excelion, choose: [strength, damage]}
  - {phase: battle}
  - {attack: Divine Dragon - Excelion, target: Mystical Elf}
expect: {A: {monsters: [{card: Divine Dragon - Excelion, atk: 2500}]}, B: {life: 7200}}
---
id: pool2-jetroid
title: Jetroid lets a trap be activated from the hand
question: Does Mirror Force work?
asks: outcome
ruleset: [edison, modern]
source: The card's text
turn: B
phase: battle
A: {monsters: [Jetroid], hand: [Mirror Force]}
B: {monsters: [Summoned Skull]}
play:
  - {attack: Summoned Skull, target: Jetroid}
  - {activate: Mirror Force}
expect: {B: {monsters: []}}
---
id: pool2-celfon
title: Morphtronic Celfon summons from the cards rolled for
question: Is Radion summoned on a 2?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Morphtronic Celfon], deck: [Fissure, Morphtronic Radion, 5]}
play:
  - {activate: Morphtronic Celfon, die: 2}
expect: {A: {monsters: [Morphtronic Celfon, Morphtronic Radion], deck: 6}}
---
id: pool2-ushioni
title: Abare Ushioni hurts its player on a wrong call
question: Who takes the damage?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Abare Ushioni]}
play:
  - {activate: Abare Ushioni, toss: lost}
expect: {A: {life: 7000}, B: {life: 8000}}
---
id: pool2-oxygeddon
title: Oxygeddon, beaten by a Pyro, hurts both players
question: What are the life points?
asks: outcome
ruleset: [edison, modern]
source: The card's text
turn: B
phase: battle
A: {monsters: [{card: Oxygeddon, position: defense}]}
B: {monsters: [Solar Flare Dragon]}
play:
  - {attack: Solar Flare Dragon, target: Oxygeddon}
expect: {A: {life: 7200}, B: {life: 7200}}
---
id: pool2-defender
title: Defender pays a counter for each Spellcaster
question: Do both survive Lightning Vortex?
asks: outcome
ruleset: [edison, modern]
source: The card's text
turn: B
A: {monsters: [{card: "Defender, the Magical Knight", counters: 1}, {card: Breaker the Magical Warrior, counters: 1}]}
B: {hand: [Lightning Vortex, Fissure]}
play:
  - {activate: Lightning Vortex, choose: yes}
expect: {A: {monsters: [{card: "Defender, the Magical Knight", counters: 0}, {card: Breaker the Magical Warrior, counters: 0}]}}
---
id: pool2-road-synchron
title: Road Synchron counts as level 2 for another synchro
question: Can it and a level 4 make Brionac?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Road Synchron, Celtic Guardian], extra: [Brionac]}
play:
  - {special_summon: Brionac}
expect: {A: {monsters: [Brionac]}}
---
id: pool2-lucius
title: Dark Lucius LV8 banishes nothing unless LV6 brought it
question: Where does Sangan go?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Dark Lucius LV8]}
B: {monsters: [Sangan]}
play:
  - {attack: Dark Lucius LV8, target: Sangan}
expect: {B: {graveyard: [Sangan]}}
---
id: pool2-jenis
title: Jenis follows a Lightsworn's mill
question: What are the life points?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [{card: "Ryko, Lightsworn Hunter", position: set}, "Jenis, Lightsworn Mender"]}
B: {monsters: [Mystical Elf]}
play:
  - {flip_summon: Ryko}
  - {activate: Ryko, target: Mystical Elf}
  - {phase: draw}
expect: {A: {life: 8500}, B: {life: 7500}}
---
id: pool2-machina-defender
title: Machina Defender activates when flipped
question: Does it activate with nothing to find?
ruleset: [edison, modern]
source: The card's text
asks: {activates: Machina Defender}
A: {monsters: [{card: Machina Defender, position: set}]}
play:
  - {flip_summon: Machina Defender}
expect: {answer: yes}
---
id: pool2-penguin-knight
title: Penguin Knight, milled by the opponent, returns the graveyard
question: How large is the deck?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [{card: Needle Worm, position: set}]}
B: {deck: [Penguin Knight, 9], graveyard: [Fissure]}
play:
  - {flip_summon: Needle Worm}
expect: {B: {deck: 11, graveyard: []}}
---
id: pool2-scylla
title: Scylla takes a monster that it beat at 0 ATK
question: Is Reptilianne Viper summoned?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Reptilianne Scylla]}
B: {monsters: [Reptilianne Viper]}
play:
  - {attack: Reptilianne Scylla, target: Reptilianne Viper}
  - {activate: Reptilianne Scylla}
expect: {A: {monsters: [Reptilianne Scylla, {card: Reptilianne Viper, position: defense}]}}
---
id: pool2-scylla-no
title: Scylla does not take a monster that had ATK
question: Can it summon Celtic Guardian?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Reptilianne Scylla]}
B: {monsters: [{card: Celtic Guardian, position: defense}]}
play:
  - {attack: Reptilianne Scylla, target: Celtic Guardian}
  - {activate: Reptilianne Scylla}
expect: {verdict: illegal, stopped_at: 2}
---
id: pool2-zanji
title: Zanji destroys what it attacked
question: Is Mystical Elf destroyed?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [The Six Samurai - Zanji, The Six Samurai - Kamon]}
B: {monsters: [{card: Mystical Elf, position: defense}]}
play:
  - {attack: Zanji, target: Mystical Elf}
expect: {B: {graveyard: [Mystical Elf]}}
---
id: pool2-hieracosphinx
title: Hieracosphinx shields set monsters
question: Can the set monster be attacked?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [Hieracosphinx, {card: Sangan, position: set}]}
play:
  - {attack: Summoned Skull, target: Sangan}
expect: {verdict: illegal}
---
id: pool2-blaster
title: Volcanic Blaster stacks a Volcanic
question: What is drawn next?
asks: outcome
ruleset: [edison, modern]
source: The card's text
turn: B
phase: battle
A: {monsters: [Volcanic Blaster], deck: [5, Volcanic Rocket]}
B: {monsters: [Summoned Skull]}
play:
  - {attack: Summoned Skull, target: Volcanic Blaster}
  - {activate: Volcanic Blaster}
  - {phase: draw}
expect: {A: {hand: [Volcanic Rocket]}}
---
id: pool2-deep-diver
title: Deep Diver stacks a monster after the battle phase
question: What is drawn next?
asks: outcome
ruleset: [edison, modern]
source: The card's text
turn: B
phase: battle
A: {monsters: [Deep Diver], deck: [5, Sangan]}
B: {monsters: [Summoned Skull]}
play:
  - {attack: Summoned Skull, target: Deep Diver}
  - {phase: draw}
expect: {A: {hand: [Sangan]}}
---
id: pool2-beastking
title: Beastking of the Swamps stands in for a material
question: Is Gatling Dragon summoned?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Polymerization, Beastking of the Swamps, Barrel Dragon], extra: [Gatling Dragon]}
play:
  - {activate: Polymerization}
expect: {A: {monsters: [Gatling Dragon]}}
---
id: pool2-sheep
title: "Mystical Sheep #1 stands in for a material"
question: Is Gatling Dragon summoned?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Polymerization, "Mystical Sheep #1", Barrel Dragon], extra: [Gatling Dragon]}
play:
  - {activate: Polymerization}
expect: {A: {monsters: [Gatling Dragon]}}
---
id: pool2-shellfish
title: Maiden of the Aqua keeps spells off Cannonball Spear Shellfish
question: What survives Lightning Vortex?
asks: outcome
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Lightning Vortex, Fissure]}
B: {monsters: [Cannonball Spear Shellfish, Maiden of the Aqua]}
play:
  - {activate: Lightning Vortex}
expect: {B: {monsters: [Cannonball Spear Shellfish]}}
---
id: pool2-maiden-daedalus
title: Maiden of the Aqua is no Umi to send
question: Can Daedalus activate?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Levia-Dragon - Daedalus, Maiden of the Aqua]}
B: {monsters: [Sangan]}
play:
  - {activate: Levia-Dragon - Daedalus}
expect: {verdict: illegal}
---
id: pool2-mammoth
title: Big-Tusked Mammoth holds back a new monster
question: Can it attack?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Luster Dragon]}
B: {monsters: [Big-Tusked Mammoth]}
play:
  - {summon: Luster Dragon}
  - {phase: battle}
  - {attack: Luster Dragon, target: Big-Tusked Mammoth}
expect: {verdict: illegal, stopped_at: 3}
---
id: pool2-watchbear
title: Pandemonium Watchbear protects Pandemonium
question: Does Heavy Storm destroy it?
ruleset: [edison, modern]
source: The card's text
asks: {destroyed: Pandemonium}
A: {hand: [Heavy Storm]}
B: {monsters: [Pandemonium Watchbear], spells: [{card: Pandemonium, position: face-up, effects: ignored}, Mirror Force]}
play:
  - {activate: Heavy Storm}
expect: {answer: no}
---
id: pool2-unicorn
title: Sunlight Unicorn takes an equip spell
question: What is in the hand?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Sunlight Unicorn], deck: [Axe of Despair, 5]}
play:
  - {activate: Sunlight Unicorn}
expect: {A: {hand: [Axe of Despair]}}
---
id: pool2-trojan
title: The Trojan Horse is two tributes for an EARTH monster
question: Is it enough alone?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [The Trojan Horse], hand: [Gaia The Fierce Knight]}
play:
  - {summon: Gaia The Fierce Knight}
expect: {A: {monsters: [Gaia The Fierce Knight]}}
---
id: pool2-zone-eater
title: Zone Eater's prey is destroyed in the fifth end phase
question: Is it there after five turns?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Zone Eater]}
B: {monsters: [{card: Mystical Elf, position: defense}]}
play:
  - {attack: Zone Eater, target: Mystical Elf}
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
expect: {B: {graveyard: [Mystical Elf]}}
---
id: pool2-kuriboh-lv9
title: Winged Kuriboh LV9 banishes used spells
question: Where does Pot of Greed go?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Pot of Greed]}
B: {monsters: [Winged Kuriboh LV9]}
play:
  - {activate: Pot of Greed}
expect: {A: {banished: [Pot of Greed]}}
---
id: pool2-ryu-ran
title: Manga Ryu-Ran needs two tributes at its own level
question: Is one tribute enough?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Manga Ryu-Ran], monsters: [Celtic Guardian], spells: [{card: Toon World, position: face-up}]}
play:
  - {special_summon: Manga Ryu-Ran}
expect: {verdict: illegal}
---
id: pool2-swordsman-lv5
title: Silent Swordsman LV5 levels up after a direct attack
question: Does it reach LV7?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Silent Swordsman LV5], hand: [Silent Swordsman LV7]}
play:
  - {attack: Silent Swordsman LV5}
  - {phase: draw}
  - {phase: main}
  - {phase: standby}
  - {activate: Silent Swordsman LV5}
expect: {A: {monsters: [Silent Swordsman LV7]}}
---
id: pool2-insect
title: Ultimate Insect LV3 weakens if LV1 brought it
question: What is Summoned Skull's ATK?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: standby
A: {monsters: [Ultimate Insect LV1], hand: [Ultimate Insect LV3]}
B: {monsters: [Summoned Skull]}
play:
  - {activate: Ultimate Insect LV1}
  - {phase: draw}
expect: {B: {monsters: [{card: Summoned Skull, atk: 2200}]}}
---
id: pool2-tentacles
title: Rose Tentacles attacks again for a Plant, and burns for it
question: How much damage is dealt?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Rose Tentacles]}
B: {monsters: [{card: Lonefire Blossom, position: defense}]}
play:
  - {phase: battle}
  - {attack: Rose Tentacles, target: Lonefire Blossom}
  - {attack: Rose Tentacles}
expect: {B: {life: 5500}}
---
id: pool2-submarineroid
title: Submarineroid deals its original ATK past a monster
question: How much damage is dealt?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Submarineroid], spells: [{card: Axe of Despair, position: face-up, attached_to: Submarineroid}]}
B: {monsters: [Summoned Skull]}
play:
  - {attack: Submarineroid}
expect: {B: {life: 7200}}
---
id: pool2-ufo-fighter
title: UFOroid Fighter adds up its materials
question: What are its stats?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Polymerization, UFOroid, Celtic Guardian], extra: [UFOroid Fighter]}
play:
  - {activate: Polymerization}
expect: {A: {monsters: [{card: UFOroid Fighter, atk: 2600, def: 2600}]}}
---
id: pool2-ares
title: Man Beast of Ares gains only for a chain of two
question: What is its ATK?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Man Beast of Ares], hand: [Pot of Greed, Blue Medicine], spells: [Jar of Greed]}
play:
  - {activate: Pot of Greed}
  - {activate: Jar of Greed}
  - resolve
  - {activate: Blue Medicine}
expect: {A: {monsters: [{card: Man Beast of Ares, atk: 1000}]}}
---
id: pool2-dark-horus
title: Dark Horus misses a spell that was not link 1
question: Can it summon?
asks: outcome
ruleset: [edison, modern]
source: The card's text and rulings
turn: B
A: {monsters: [Dark Horus], graveyard: [Mystic Tomato]}
B: {hand: [Rush Recklessly], spells: [Jar of Greed]}
play:
  - {activate: Jar of Greed}
  - {activate: Rush Recklessly, target: Dark Horus}
  - {activate: Dark Horus, target: Mystic Tomato}
expect: {verdict: illegal, stopped_at: 3}
---
id: pool2-baboon-late
title: Green Baboon does not answer what destroyed it too
question: Can it come back?
asks: outcome
ruleset: [edison, modern]
source: The card's text and rulings
turn: B
A: {monsters: ["Green Baboon, Defender of the Forest", Moja]}
B: {hand: [Lightning Vortex, Fissure]}
play:
  - {activate: Lightning Vortex}
  - {activate: Green Baboon}
expect: {verdict: illegal, stopped_at: 2}
---
id: pool2-cameran-drain
title: Morphtronic Cameran, beaten under Skill Drain, does not summon
question: Can it activate?
asks: outcome
ruleset: [edison, modern]
source: The card's text and rulings
turn: B
phase: battle
A: {monsters: [Morphtronic Cameran], hand: [Morphtronic Radion]}
B: {monsters: [Summoned Skull], spells: [{card: Skill Drain, position: face-up}]}
play:
  - {attack: Summoned Skull, target: Morphtronic Cameran}
  - {activate: Morphtronic Cameran}
expect: {verdict: illegal, stopped_at: 2}
---
id: pool2-doomfire
title: Monsters must attack Volcanic Doomfire
question: Can Sangan be attacked?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [Volcanic Doomfire, Sangan]}
play:
  - {attack: Summoned Skull, target: Sangan}
expect: {verdict: illegal}
---
id: pool2-ryu-ran-level
title: Manga Ryu-Ran's tributes went by its level in 2010
question: Is one tribute enough after Cost Down?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Manga Ryu-Ran, Cost Down, Fissure], monsters: [Celtic Guardian], spells: [{card: Toon World, position: face-up}]}
play:
  - {activate: Cost Down, cost: Fissure}
  - {special_summon: Manga Ryu-Ran}
expect: {A: {monsters: [Manga Ryu-Ran]}, under: {modern: {verdict: illegal}}}
---
id: pool2-phantasm-token
title: A Phantasm Token cannot attack, even under Skill Drain
question: Can it attack?
asks: outcome
ruleset: [edison, modern]
source: The card's text and rulings
phase: battle
A: {monsters: [Phantasm Token], spells: [{card: Skill Drain, position: face-up}]}
play:
  - {attack: Phantasm Token}
expect: {verdict: illegal}
