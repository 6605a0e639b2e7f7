# Yu-Gi-Oh!: what single monsters do, by card: N to Z.
# The cases are model-labelled, from the cards' texts and rulings.
id: pathfinder-recovers
title: Neo Space Pathfinder reaches the graveyard
question: What is added to the hand?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Neo Space Pathfinder], graveyard: [Neo Space]}
play:
  - {activate: Neo Space Pathfinder}
expect: {A: {hand: [Neo Space]}}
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
id: nettles-lets-another-plant-be-destroyed-in-its
title: Nettles lets another Plant be destroyed in its place
question: Is Nettles destroyed?
asks: {destroyed: Nettles}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Soul Taker]}
B: {monsters: [Nettles, Copy Plant]}
play:
  - {activate: Soul Taker, target: Nettles}
  - {choose: yes, by: B}
expect: {answer: no, B: {monsters: [Nettles]}}
---
id: nightmare-token-burns
title: A Nightmare Archfiend Token costs its controller 800 when destroyed
question: How much damage is taken?
asks: {damage: B}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Dark Hole]}
B: {monsters: [Nightmare Archfiend Token]}
play:
  - {activate: Dark Hole}
expect: {value: 800}
---
id: nitro-synchron-draws
title: Nitro Synchron draws when it makes Nitro Warrior
question: Does A draw?
asks: {draws: A}
ruleset: [edison, modern]
source: The card's text and rulings
A: {monsters: [Nitro Synchron, Curse of Dragon], extra: [Nitro Warrior]}
play:
  - {special_summon: Nitro Warrior, cost: [Nitro Synchron, Curse of Dragon]}
expect: {answer: yes}
---
id: nitro-synchron-other-synchro
title: Nitro Synchron draws nothing for another synchro monster
question: Does A draw?
asks: {draws: A}
ruleset: [edison, modern]
source: The card's text and rulings
A: {monsters: [Nitro Synchron, Summoned Skull], extra: [Stardust Dragon]}
play:
  - {special_summon: Stardust Dragon, cost: [Nitro Synchron, Summoned Skull]}
expect: {answer: no}
---
id: ogre-second-attack
title: Ogre of the Scarlet Sorrow copies the first direct attacker
question: What is its ATK?
asks: {atk: Ogre of the Scarlet Sorrow}
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Summoned Skull, Celtic Guardian]}
B: {hand: [Ogre of the Scarlet Sorrow]}
play:
  - {attack: Summoned Skull}
  - {attack: Celtic Guardian}
  - {activate: Ogre of the Scarlet Sorrow}
expect: {value: 2500}
---
id: ojama-knight-blocks
title: Ojama Knight leaves the opponent three zones
question: Can a fourth monster be summoned?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Monster Reborn], graveyard: [Ojama Knight]}
B: {monsters: [Uraby, Uraby, Uraby], hand: [Battle Ox]}
play:
  - {activate: Monster Reborn, target: Ojama Knight, choose: 2}
  - {phase: main}
  - {summon: Battle Ox}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: teleporter-summons-two
title: Overdrive Teleporter pays 2000 for two level 3 Psychics
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Overdrive Teleporter], deck: [Psychic Commander, Psychic Commander, 5]}
play:
  - {activate: Overdrive Teleporter}
expect: {A: {life: 6000, monsters: [Overdrive Teleporter, Psychic Commander, Psychic Commander]}}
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
id: ultimate-moth-sixth-turn
title: Perfectly Ultimate Great Moth hatches on the sixth turn
question: May it be summoned then?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Petit Moth], hand: [Cocoon of Evolution, Perfectly Ultimate Great Moth]}
play:
  - {activate: Cocoon of Evolution, target: Petit Moth}
  - {phase: standby}
  - {phase: draw}
  - {phase: end}
  - {phase: draw}
  - {phase: end}
  - {phase: draw}
  - {phase: end}
  - {phase: draw}
  - {phase: end}
  - {phase: draw}
  - {phase: end}
  - {phase: draw}
  - {phase: end}
  - {phase: draw}
  - {phase: end}
  - {phase: draw}
  - {phase: end}
  - {phase: draw}
  - {phase: end}
  - {phase: draw}
  - {phase: end}
  - {phase: draw}
  - {phase: main}
  - {special_summon: Perfectly Ultimate Great Moth}
expect: {answer: yes}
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
---
id: phoenixian-seed-blooms
title: Phoenixian Seed gives way to the Amaryllis
question: Which monster is left?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Phoenixian Cluster Amaryllis], monsters: [Phoenixian Seed]}
play:
  - {activate: Phoenixian Seed}
expect: {A: {monsters: [Phoenixian Cluster Amaryllis]}}
---
id: snake-token-burns
title: A Poisonous Snake Token deals 500 when beaten in battle
question: What are the life totals?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Battle Ox]}
B: {monsters: [Poisonous Snake Token]}
play:
  - {attack: Battle Ox, target: Poisonous Snake Token}
expect: {A: {life: 7500}, B: {life: 7500}}
---
id: ailin-turns
title: Protective Soul Ailin changes its monster's position
question: What is the position?
asks: {position: Lei Lei}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Protective Soul Ailin, {card: Indomitable Fighter Lei Lei, effects: ignored}]}
play:
  - {activate: Protective Soul Ailin}
  - resolve
  - {activate: Protective Soul Ailin, effect: turn}
expect: {value: defense}
---
id: goat-protector
title: Protector of the Sanctuary forbids Pot of Greed
question: Can it be activated?
asks: outcome
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Pot of Greed]}
B: {monsters: [Protector of the Sanctuary]}
play:
  - {activate: Pot of Greed}
expect: {verdict: illegal}
---
id: goat-protector-own
title: Protector of the Sanctuary forbids its own player's Card Destruction
question: Can it be activated?
asks: outcome
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Card Destruction, Fissure], monsters: [Protector of the Sanctuary]}
B: {hand: [Mystical Elf]}
play:
  - {activate: Card Destruction}
expect: {verdict: illegal}
---
id: psychic-commander-cannot-wait-for-damage-calculation
title: Psychic Commander cannot wait for damage calculation
question: Can it be used in damage calculation?
asks: legal
ruleset: [edison, modern]
source: The card's text and rulings
phase: battle
A: {monsters: [Psychic Commander]}
B: {monsters: [Celtic Guardian]}
play:
  - {attack: Psychic Commander, target: Celtic Guardian}
  - {activate: Psychic Commander, at: damage-calculation, choose: 500}
expect: {answer: no, verdict: illegal}
---
id: pumpking-grows
title: Pumpking grows in your standby phase beside the Castle
question: What is its ATK?
asks: {atk: Pumpking the King of Ghosts}
ruleset: [edison, modern]
source: The card's text
phase: draw
A: {monsters: [Pumpking the King of Ghosts, {card: Castle of Dark Illusions, effects: ignored}]}
play:
  - {phase: main}
expect: {value: 2000}
---
id: puppet-king-not-draw
title: Puppet King does not answer a draw
question: May it be summoned?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Pot of Greed], deck: [Mystical Elf, Mudora, 5]}
B: {hand: [Puppet King]}
play:
  - {activate: Pot of Greed}
  - {activate: Puppet King}
expect: {answer: no, verdict: illegal}
---
id: puppet-king-search
title: Puppet King answers a search, and goes in its controller's next turn
question: Where does it end up?
asks: {where: Puppet King}
ruleset: [edison, modern]
source: The card's text
A: {hand: [E - Emergency Call], deck: [Elemental HERO Ocean, 5]}
B: {hand: [Puppet King]}
play:
  - {activate: E - Emergency Call}
  - {activate: Puppet King}
  - {phase: draw}
  - {phase: end}
  - {phase: draw}
expect: {value: graveyard}
---
id: puppet-king-needs-the-deck
title: Puppet King does not answer a monster that is returned from the field
question: Can Puppet King be activated?
asks: legal
ruleset: [edison, modern]
A: {monsters: [Battle Ox], spells: [Compulsory Evacuation Device]}
B: {hand: [Puppet King]}
play:
  - {activate: Compulsory Evacuation Device, target: Battle Ox}
  - resolve
  - {activate: Puppet King}
expect: {verdict: illegal, stopped_at: 3}
---
id: queen-of-thorns-toll
title: Queen of Thorns charges 1000 for a normal summon
question: What is the summoner's life?
asks: {life: A}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Battle Ox]}
B: {monsters: [Queen of Thorns]}
play:
  - {summon: Battle Ox}
expect: {value: 7000}
---
id: bodyguard-guards
title: Queen's Bodyguard keeps attacks off an Allure Queen
question: May she be attacked?
asks: legal
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [Queen's Bodyguard, {card: Allure Queen LV3, effects: ignored}]}
play:
  - {attack: Summoned Skull, target: Allure Queen LV3}
expect: {answer: no, verdict: illegal}
---
id: rallis-returns
title: Rallis comes back in your next battle phase
question: Where is it?
asks: {where: Rallis the Star Bird}
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Rallis the Star Bird]}
play:
  - {attack: Rallis the Star Bird}
  - {phase: draw}
  - {phase: end}
  - {phase: battle}
expect: {value: monsters}
---
id: goat-rare-metal
title: Rare Metal Dragon cannot be normal summoned
question: Can it be summoned?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Rare Metal Dragon]}
play:
  - {summon: Rare Metal Dragon}
expect: {verdict: illegal}
---
id: red-eyes-black-metal-from-deck
title: Red-Eyes Black Metal Dragon comes from the deck
question: Is it summoned?
asks: {summoned: Red-Eyes Black Metal Dragon}
ruleset: [edison, modern]
source: The card's text and rulings
A:
  monsters: [Red-Eyes Black Dragon]
  spells: [{card: Metalmorph, define: {kind: spell, subtype: equip, effects: [{continuous: {to: host, gain: {atk: 300}}}]}, position: face-up, attached_to: Red-Eyes Black Dragon}]
  deck: [Red-Eyes Black Metal Dragon, 5]
play:
  - {special_summon: Red-Eyes Black Metal Dragon, cost: Red-Eyes Black Dragon}
expect: {answer: yes}
---
id: hydra-draws
title: Reptilianne Hydra draws for each monster with 0 ATK that it destroys
question: How many cards does A hold?
asks: {count: hand, of: A}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [{card: Reptilianne Viper, effects: ignored}, Celtic Guardian], extra: [Reptilianne Hydra]}
B: {monsters: [Sheep Token, Sheep Token, Mystical Elf]}
play:
  - {special_summon: Reptilianne Hydra}
expect: {value: 2, B: {monsters: [Mystical Elf]}}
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
id: vaskii-opposing-tributes
title: Reptilianne Vaskii may take both tributes from the opponent
question: Is it summoned?
asks: {summoned: Reptilianne Vaskii}
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Reptilianne Vaskii], monsters: [Ojama Black]}
B: {monsters: [Ojama Green, Ojama Yellow]}
play:
  - {special_summon: Reptilianne Vaskii, cost: [Ojama Green, Ojama Yellow]}
expect: {answer: yes, B: {monsters: []}}
---
id: return-zombie
title: Return Zombie comes back to an empty hand
question: Does it return?
asks: {to-hand: Return Zombie}
ruleset: [edison, modern]
source: The card's text
phase: standby
A: {graveyard: [Return Zombie]}
play:
  - {activate: Return Zombie}
expect: {answer: yes, A: {life: 7500}}
---
id: ritual-raven-whole-tribute
title: Ritual Raven alone pays for a DARK ritual monster
question: Is it summoned?
asks: {summoned: Magician of Black Chaos}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Black Magic Ritual, Magician of Black Chaos, Ritual Raven]}
play:
  - {activate: Black Magic Ritual, choose: [Magician of Black Chaos, Ritual Raven]}
expect: {answer: yes}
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
id: rockstone-token-no-tribute
title: A Rockstone Token cannot be tributed for a summon
question: Can Judge Man be summoned with it?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Rockstone Token], hand: [Judge Man]}
play:
  - {summon: Judge Man, tribute: Rockstone Token}
expect: {answer: no, verdict: illegal, stopped_at: 1}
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
id: goat-roulette
title: Roulette Barrel destroys by the chosen roll
question: Is the level 6 monster destroyed?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Roulette Barrel]}
B: {monsters: [Summoned Skull]}
play:
  - {activate: Roulette Barrel, die: [4, 6], choose: second}
expect: {A: {monsters: [Roulette Barrel]}, B: {monsters: []}}
---
id: goat-roulette-miss
title: Roulette Barrel may choose a roll that fits nothing
question: Can it spare itself?
asks: outcome
ruleset: [edison, modern]
source: The card's text and rulings
A: {monsters: [Roulette Barrel]}
play:
  - {activate: Roulette Barrel, die: [4, 6], choose: second}
expect: {A: {monsters: [Roulette Barrel]}}
---
id: swamp-eel-needs-fish
title: Royal Swamp Eel tunes only with Fish
question: May it tune with a Warrior?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Royal Swamp Eel, Celtic Guardian], extra: [Stardust Dragon]}
play:
  - {special_summon: Stardust Dragon}
expect: {verdict: illegal}
---
id: goat-phoenix
title: Sacred Phoenix returns in its owner's next standby phase
question: What happens two turns on?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Sacred Phoenix of Nephthys]}
B: {hand: [Mystical Elf], spells: [Raigeki Break, Mirror Force]}
play:
  - {activate: Raigeki Break, target: Sacred Phoenix of Nephthys}
  - {phase: draw}
  - {phase: main}
  - {phase: draw}
  - {phase: main}
expect: {A: {monsters: [Sacred Phoenix of Nephthys]}, B: {spells: []}}
---
id: goat-phoenix-wrath
title: Sacred Phoenix does not try again after Divine Wrath
question: Does it return?
asks: outcome
ruleset: [edison, modern]
source: The card's text and rulings
turn: B
A: {monsters: [Sacred Phoenix of Nephthys]}
B: {hand: [Fissure, Mystical Elf], spells: [Divine Wrath]}
play:
  - {activate: Fissure}
  - {phase: standby}
  - {activate: Sacred Phoenix of Nephthys}
  - {activate: Divine Wrath}
  - {phase: main}
expect: {A: {monsters: []}}
---
id: sand-gambler-tails
title: Three tails destroy Sand Gambler's own side
question: What is destroyed?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Sand Gambler, Mystical Elf]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Sand Gambler, toss: [tails, tails, tails]}
expect: {A: {monsters: []}, B: {monsters: [Celtic Guardian]}}
---
id: sand-moth-returns
title: A set Sand Moth that an effect destroys comes back with its values switched
question: What comes back?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Exiled Force]}
B: {monsters: [{card: Sand Moth, position: set}]}
play:
  - {activate: Exiled Force, target: Sand Moth}
expect: {B: {monsters: [{card: Sand Moth, atk: 2000, def: 1000}]}}
---
id: sand-moth-battle
title: Sand Moth that an attack has turned face-up stays destroyed
question: Where is it?
asks: {where: Sand Moth}
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [{card: Sand Moth, position: set}]}
play:
  - {attack: Summoned Skull, target: Sand Moth}
expect: {value: graveyard}
---
id: satellite-cannon-spent
title: Satellite Cannon loses its gain after it attacks
question: What damage does it deal, and what ATK is left?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Satellite Cannon]}
play:
  - {phase: draw}
  - {phase: end}
  - {phase: battle}
  - {attack: Satellite Cannon}
expect: {A: {monsters: [{card: Satellite Cannon, atk: 0}]}, B: {life: 7000}}
---
id: scary-moth-once
title: Scary Moth allows one special summon in a turn
question: May a second follow?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Scary Moth], hand: [Jester Confit, The Tricky, Mystical Elf]}
play:
  - {special_summon: Jester Confit}
  - {special_summon: The Tricky, cost: Mystical Elf}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: seed-token-no-tribute
title: A Seed Token cannot be tributed for a summon
question: Can Judge Man be summoned with it?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Seed Token], hand: [Judge Man]}
play:
  - {summon: Judge Man, tribute: Seed Token}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: serpentine-princess
title: Serpentine Princess summons from the deck that she is shuffled into
question: Is Sangan summoned?
asks: {summoned: Sangan}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Mystical Elf], monsters: [Serpentine Princess], spells: [Phoenix Wing Wind Blast], deck: [Sangan, 5]}
B: {monsters: [Rainbow Neos, Celtic Guardian]}
turn: B
play:
  - {activate: Rainbow Neos, effect: monsters, cost: Celtic Guardian}
expect: {answer: yes}
---
id: shield-warrior-saves
title: Shield Warrior saves a monster but no life
question: Is Uraby destroyed?
asks: {destroyed: Uraby}
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Battle Ox]}
B: {monsters: [Uraby], graveyard: [Shield Warrior]}
play:
  - {attack: Battle Ox, target: Uraby}
  - {activate: Shield Warrior}
expect: {answer: no, B: {life: 7800, banished: [Shield Warrior]}}
---
id: silent-magician-fifth-counter
title: Silent Magician LV4 levels up in the turn after its fifth counter
question: Is LV8 summoned?
asks: {summoned: Silent Magician LV8}
ruleset: [edison, modern]
source: The card's text and rulings
phase: end
A: {monsters: [{card: Silent Magician LV4, counters: 4}], hand: [Silent Magician LV8]}
play:
  - {phase: main}
  - {phase: standby}
  - {activate: Silent Magician LV4, choose: Silent Magician LV8}
expect: {answer: yes}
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
id: swordsman-lv7-negates
title: Silent Swordsman LV7 negates Dark Hole
question: Is anything destroyed?
asks: {destroyed: any}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Dark Hole], monsters: [Battle Ox]}
B: {monsters: [Silent Swordsman LV7]}
play:
  - {activate: Dark Hole}
expect: {answer: no}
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
id: goat-serpent-ha-des
title: Sinister Serpent, beaten by Ha Des, stays in the graveyard
question: Can it return?
ruleset: [edison, modern]
source: The card's text and rulings
phase: battle
A: {monsters: [Dark Ruler Ha Des]}
B: {monsters: [Sinister Serpent]}
play:
  - {attack: Dark Ruler Ha Des, target: Sinister Serpent}
  - {phase: standby}
  - {activate: Sinister Serpent}
asks: {to-hand: Sinister Serpent}
expect: {answer: no}
---
id: sprocket-destroys
title: Sinister Sprocket destroys a face-up spell after a DARK synchro summon
question: Is it destroyed?
asks: {destroyed: Wasteland}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Sinister Sprocket, Dark Magician], extra: [Red Dragon Archfiend]}
B: {spells: [{card: Wasteland, position: face-up}]}
play:
  - {special_summon: Red Dragon Archfiend}
  - {activate: Sinister Sprocket, target: Wasteland}
expect: {answer: yes}
---
id: soul-token-no-cost
title: A Soul Token cannot be tributed as a cost
question: Can Cannon Soldier tribute it?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Soul Token, Cannon Soldier]}
play:
  - {activate: Cannon Soldier, cost: Soul Token}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: spear-cretin-revives-a-monster-for-its-controller
title: Spear Cretin revives a monster for its controller alone if need be
question: Is Kozaky summoned?
asks: {summoned: Kozaky}
ruleset: [edison, modern]
source: The card's text and rulings
phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [{card: Spear Cretin, position: set}], graveyard: [Kozaky]}
play:
  - {attack: Summoned Skull, target: Spear Cretin}
  - {activate: Spear Cretin, target: Kozaky, position: attack}
expect: {answer: yes}
---
id: pharaoh-raises-servants
title: The three Sarcophagi bring the Pharaoh, who revives a small Zombie
question: Which monsters are summoned?
asks: outcome
ruleset: [edison, modern]
source: The card's text
turn: B
A: {spells: [The First Sarcophagus], deck: [5, The Second Sarcophagus, The Third Sarcophagus], hand: [Spirit of the Pharaoh], graveyard: [Skull Servant]}
play:
  - {activate: The First Sarcophagus}
  - {phase: end}
  - {phase: end, choose: Unknown card}
  - {phase: end}
  - {activate: Spirit of the Pharaoh, target: Skull Servant}
expect: {A: {monsters: [Spirit of the Pharaoh, Skull Servant], spells: []}}
---
id: spirit-of-the-pot
title: Spirit of the Pot of Greed gives a third card
question: How many cards are drawn?
asks: {count: hand, of: A}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Spirit of the Pot of Greed], hand: [Pot of Greed]}
play:
  - {activate: Pot of Greed}
  - {activate: Spirit of the Pot of Greed, choose: yes}
expect: {value: 3}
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
id: summon-reactor-fires
title: Summon Reactor deals 800 for a summon and then stops an attack
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Battle Ox], monsters: [Summoned Skull]}
B: {monsters: [Summon Reactor ・SK]}
play:
  - {summon: Battle Ox}
  - {phase: battle}
  - {attack: Summoned Skull, target: Summon Reactor ・SK}
  - {activate: Summon Reactor ・SK, effect: negate}
expect: {A: {life: 7200}, B: {life: 8000, monsters: [Summon Reactor ・SK]}}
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
id: supay-doubles
title: Supay summons Oracle of the Sun with twice its ATK
question: What is its ATK?
asks: {atk: Oracle of the Sun}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Dark Hole], monsters: [Supay], deck: [{card: Oracle of the Sun, effects: ignored}, 5]}
play:
  - {activate: Dark Hole}
  - {activate: Supay}
expect: {value: 2000}
---
id: superalloy-beast-raptinus-gives-a-gemini-its-effect
title: Superalloy Beast Raptinus gives a gemini its effect
question: What is B's life after King Pyron burns?
asks: {life: B}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Superalloy Beast Raptinus, King Pyron]}
play:
  - {activate: King Pyron}
expect: {value: 7000}
---
id: voltech-aa
title: Voltech Dragon gains 1000 ATK from Batteryman AA
question: What is its ATK?
asks: {atk: Super-Electromagnetic Voltech Dragon}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Super-Electromagnetic Voltech Dragon], monsters: [{card: Batteryman AA, effects: ignored}]}
play:
  - {summon: Super-Electromagnetic Voltech Dragon, tribute: Batteryman AA}
expect: {value: 3400}
---
id: supersonic-skull-flame
title: Supersonic Skull Flame deals 400 for each Burning Skull Head
question: How much damage does B take?
asks: {damage: B}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Supersonic Skull Flame], graveyard: [{card: Burning Skull Head, effects: ignored}, {card: Burning Skull Head, effects: ignored}]}
play:
  - {activate: Supersonic Skull Flame, effect: 1}
expect: {value: 800}
---
id: jumbo-drill-pierces
title: Jumbo Drill pierces
question: How much damage is dealt?
asks: {damage: B}
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Super Vehicroid Jumbo Drill]}
B: {monsters: [{card: Mystical Elf, position: defense}]}
play:
  - {attack: Jumbo Drill, target: Mystical Elf}
expect: {value: 1000}
---
id: stealth-union-attacks-all
title: Stealth Union with a monster equipped attacks each defender at half ATK
question: How much damage is dealt?
asks: {damage: B}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Super Vehicroid - Stealth Union, Mystical Elf]}
B: {monsters: [Battle Ox, {card: Uraby, position: defense}]}
play:
  - {activate: Stealth Union, target: Mystical Elf}
  - {phase: battle}
  - {attack: Stealth Union, target: Battle Ox}
  - {attack: Stealth Union, target: Uraby}
expect: {value: 1100}
---
id: goat-susa
title: Susa Soldier deals half damage
question: How much does a direct attack deal?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Susa Soldier]}
play:
  - {attack: Susa Soldier}
expect: {B: {life: 7000}}
---
id: espionage-no-trap
title: No trap answers Tactical Espionage Expert's normal summon
question: May Torrential Tribute be used?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Tactical Espionage Expert]}
B: {spells: [Torrential Tribute]}
play:
  - {summon: Tactical Espionage Expert}
  - {activate: Torrential Tribute}
expect: {answer: no, verdict: illegal}
---
id: a-set-terrorking-archfiend-needs-an-archfiend-to
title: A set Terrorking Archfiend needs an Archfiend to be flip summoned
question: Can it be flip summoned?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [{card: Terrorking Archfiend, position: set}]}
play:
  - {flip_summon: Terrorking Archfiend}
expect: {answer: no, verdict: illegal}
---
id: theinen-both-sphinxes
title: Theinen comes from the deck when both Sphinxes are destroyed together
question: What is its ATK?
asks: {atk: Theinen the Great Sphinx}
ruleset: [edison, modern]
source: The card's text and rulings
turn: B
A: {monsters: [Andro Sphinx, Sphinx Teleia], deck: [Theinen the Great Sphinx, 5]}
B: {hand: [Dark Hole]}
play:
  - {activate: Dark Hole}
  - {activate: Theinen the Great Sphinx, effect: summon}
  - {activate: Theinen the Great Sphinx, effect: gain}
expect: {value: 6500, A: {life: 7000}}
---
id: theinen-one-sphinx
title: One Sphinx is not enough for Theinen
question: Can Theinen be summoned?
asks: legal
ruleset: [edison, modern]
source: The card's text and rulings
turn: B
A: {monsters: [Andro Sphinx, Celtic Guardian], hand: [Theinen the Great Sphinx]}
B: {hand: [Dark Hole]}
play:
  - {activate: Dark Hole}
  - {activate: Theinen the Great Sphinx}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: theinen-one-copy
title: Only one Theinen is summoned at a time
question: Can the second copy follow?
asks: legal
ruleset: [edison, modern]
source: The card's text and rulings
turn: B
A: {monsters: [Andro Sphinx, Sphinx Teleia], hand: [{card: Theinen the Great Sphinx, id: one}, {card: Theinen the Great Sphinx, id: two}]}
B: {hand: [Dark Hole]}
play:
  - {activate: Dark Hole}
  - {activate: one, effect: summon}
  - {activate: two, effect: summon}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: goat-last-warrior-bars
title: The Last Warrior forbids a normal summon
question: Can Celtic Guardian be summoned?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Celtic Guardian], monsters: [The Last Warrior from Another Planet]}
play:
  - {summon: Celtic Guardian}
expect: {verdict: illegal}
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
id: goat-restrict-set
title: Thousand-Eyes Restrict gains nothing from a set monster
question: What is its ATK?
asks: outcome
ruleset: [edison, modern]
source: The card's text and rulings
A: {monsters: [Thousand-Eyes Restrict]}
B: {monsters: [{card: Summoned Skull, position: set}]}
play:
  - {activate: Thousand-Eyes Restrict, target: Summoned Skull}
expect: {A: {monsters: [{card: Thousand-Eyes Restrict, atk: 0}]}}
---
id: thunder-option-token-no-tribute
title: A Thunder Option Token cannot be tributed for a summon
question: Can Judge Man be summoned with it?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Thunder Option Token], hand: [Judge Man]}
play:
  - {summon: Judge Man, tribute: Thunder Option Token}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: goat-time-wizard
title: A wrong call for Time Wizard counts only face-up ATK
question: How much damage is taken?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Time Wizard, Summoned Skull, {card: Celtic Guardian, position: set}]}
play:
  - {activate: Time Wizard, toss: lost}
expect: {A: {life: 6500, monsters: []}}
---
id: toon-cannon-soldier-burns
title: Toon Cannon Soldier deals 500 for a tribute
question: How much damage is dealt?
asks: {damage: B}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Toon Cannon Soldier, Uraby]}
play:
  - {activate: Toon Cannon Soldier, cost: Uraby}
expect: {value: 500}
---
id: torapart-bars-traps
title: No trap answers the attack of a monster made with Torapart
question: May Mirror Force be activated?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Torapart, Celtic Guardian], extra: ["Gaia Knight, the Force of Earth"]}
B: {spells: [Mirror Force]}
play:
  - {special_summon: Gaia Knight}
  - {phase: battle}
  - {attack: Gaia Knight}
  - {activate: Mirror Force}
expect: {verdict: illegal, stopped_at: 4}
---
id: tricky-token-no-attack
title: A Tricky Token cannot attack
question: Can it attack?
asks: legal
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Tricky Token]}
play:
  - {attack: Tricky Token}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: tualatin-avenges
title: Tualatin comes once both monsters have fallen
question: What is left?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Summoned Skull, Blue-Eyes White Dragon]}
B: {monsters: [Mudora, Keldo], hand: [Tualatin]}
play:
  - {attack: Summoned Skull, target: Keldo}
  - {attack: Blue-Eyes White Dragon, target: Mudora}
  - {activate: Tualatin}
  - {activate: Tualatin, choose: DARK}
expect: {A: {monsters: [Blue-Eyes White Dragon]}, B: {monsters: [Tualatin]}}
---
id: tualatin-one-left
title: Tualatin does not come while one of the monsters is left
question: May it be activated?
asks: legal
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Summoned Skull, Blue-Eyes White Dragon]}
B: {monsters: [Mudora, Keldo, Mystical Elf], hand: [Tualatin]}
play:
  - {attack: Summoned Skull, target: Keldo}
  - {attack: Blue-Eyes White Dragon, target: Mudora}
  - {activate: Tualatin}
expect: {answer: no, verdict: illegal}
---
id: turbo-synchron-summons
title: Turbo Synchron turns its target and summons for the damage taken
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Turbo Synchron], hand: [Battle Ox]}
B: {monsters: [Mystical Elf]}
play:
  - {attack: Turbo Synchron, target: Mystical Elf}
  - {activate: Turbo Synchron, effect: turn}
  - {activate: Turbo Synchron, effect: summon}
expect: {A: {life: 6100, monsters: [Turbo Synchron, Battle Ox]}}
---
id: twin-barrel-heads
title: Twin-Barrel Dragon destroys on two heads
question: Is the target destroyed?
asks: {destroyed: Mudora}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Twin-Barrel Dragon]}
B: {monsters: [Mudora]}
play:
  - {summon: Twin-Barrel Dragon}
  - {activate: Twin-Barrel Dragon, target: Mudora, toss: [heads, heads]}
expect: {answer: yes}
---
id: twin-headed-wolf-negates
title: Beside a Fiend, Twin-Headed Wolf negates a beaten flip monster
question: Does Man-Eater Bug destroy it?
asks: {destroyed: Twin-Headed Wolf}
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Twin-Headed Wolf, Summoned Skull]}
B: {monsters: [{card: Man-Eater Bug, position: set}]}
play:
  - {attack: Twin-Headed Wolf, target: Man-Eater Bug}
  - {activate: Man-Eater Bug, target: Twin-Headed Wolf}
expect: {answer: no}
---
id: tyrant-dragons-revival-takes-a-dragon-as-a
title: Tyrant Dragon's revival takes a Dragon as a tribute
question: Is Luster Dragon tributed?
asks: {tributed: Luster Dragon}
ruleset: [edison, modern]
source: The card's text
A: {spells: [Call of the Haunted], monsters: [Luster Dragon], graveyard: [Tyrant Dragon]}
play:
  - {activate: Call of the Haunted, target: Tyrant Dragon}
expect: {answer: yes, A: {monsters: [Tyrant Dragon]}}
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
id: angler-double
title: Unshaven Angler is two tributes for a WATER monster
question: Is it enough for Coelacanth?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Unshaven Angler], hand: [Superancient Deepsea King Coelacanth]}
play:
  - {summon: Coelacanth, tribute: Unshaven Angler}
expect: {answer: yes}
---
id: uria-no-answer
title: No trap can answer Uria's effect
question: May the target be chained?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Uria]}
B: {spells: [Jar of Greed]}
play:
  - {activate: Uria, target: Jar of Greed}
  - {activate: Jar of Greed}
expect: {answer: no, verdict: illegal}
---
id: vampire-lord-has-the-opponent-send-a-card
title: Vampire Lord has the opponent send a card of the declared kind
question: Is Mirror Force sent?
asks: {to-graveyard: Mirror Force}
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Vampire Lord]}
B: {deck: [Mirror Force, Kozaky, 5]}
play:
  - {attack: Vampire Lord}
  - {activate: Vampire Lord, choose: trap}
expect: {answer: yes}
---
id: versago-substitute
title: Versago stands in for a named material
question: Can it replace Berfomet?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Polymerization, Versago the Destroyer, Gazelle the King of Mythical Beasts], extra: [Chimera the Flying Mythical Beast]}
play:
  - {activate: Polymerization, choose: [Chimera the Flying Mythical Beast, Versago the Destroyer, Gazelle the King of Mythical Beasts]}
expect: {A: {monsters: [Chimera the Flying Mythical Beast]}}
---
id: viper-token-follows
title: An Option Token has Victory Viper's ATK
question: What is the token's ATK?
asks: {atk: Option Token}
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Victory Viper XX03], spells: [{card: Mage Power, position: face-up, attached_to: Victory Viper XX03}]}
B: {monsters: [Leghul]}
play:
  - {attack: Victory Viper XX03, target: Leghul}
  - {activate: Victory Viper XX03, effect: token}
expect: {value: 1700}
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
id: scattershot-burns
title: Volcanic Scattershot deals 500 when sent from the deck
question: How much damage is dealt?
asks: {damage: B}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Foolish Burial], deck: [Volcanic Scattershot, 5]}
play:
  - {activate: Foolish Burial, choose: Volcanic Scattershot}
expect: {value: 500}
---
id: voltanis-counts-fairies
title: Voltanis destroys a card for each Fairy tributed
question: How many cards can two Fairies and a Warrior pay for?
asks: outcome
ruleset: [edison, modern]
source: The card's text
turn: B
A: {monsters: [Mudora, Keldo, Celtic Guardian], spells: [Seven Tools of the Bandit], hand: [Voltanis the Adjudicator]}
B: {spells: [Needlebug Nest], monsters: [Mystical Elf, Summoned Skull, Giant Soldier of Stone]}
play:
  - {activate: Needlebug Nest}
  - {activate: Seven Tools of the Bandit}
  - {activate: Voltanis the Adjudicator}
  - {activate: Voltanis the Adjudicator, choose: [Mystical Elf, Summoned Skull]}
expect: {A: {monsters: [Voltanis the Adjudicator]}, B: {monsters: [Giant Soldier of Stone]}}
---
id: tiger-catapult-turns
title: VW-Tiger Catapult turns a monster for a discard
question: In which position is Battle Ox?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [V-Tiger Jet, W-Wing Catapult], extra: [VW-Tiger Catapult], hand: [Uraby]}
B: {monsters: [Battle Ox]}
play:
  - {special_summon: VW-Tiger Catapult}
  - {activate: VW-Tiger Catapult, target: Battle Ox}
expect: {A: {hand: []}, B: {monsters: [{card: Battle Ox, position: defense}]}}
---
id: wall-shadow-no-summon
title: Wall Shadow cannot be normal summoned
question: May it be tribute summoned?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Mudora, Keldo], hand: [Wall Shadow]}
play:
  - {summon: Wall Shadow, tribute: [Mudora, Keldo]}
expect: {answer: no, verdict: illegal}
---
id: wind-effigy-effect-monster
title: Wind Effigy is one tribute for an effect monster
question: Is it enough for Kazejin?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Wind Effigy], hand: [Kazejin]}
play:
  - {summon: Kazejin, tribute: Wind Effigy}
expect: {answer: no, verdict: illegal}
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
id: sparta-deck-summon
title: Witch Doctor of Sparta burns for a summon from a deck
question: How much damage?
asks: {damage: B}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Witch Doctor of Sparta], hand: [One for One, Mudora], deck: [Leghul, 5]}
play:
  - {activate: One for One, cost: Mudora, choose: Leghul}
expect: {value: 500}
---
id: black-rose-witch-misses
title: Witch of the Black Rose is destroyed when it draws a spell
question: What is in the graveyard?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Witch of the Black Rose], deck: [Dark Hole, 5]}
play:
  - {summon: Witch of the Black Rose}
expect: {A: {graveyard: [Dark Hole, Witch of the Black Rose]}}
---
id: xy-cannon-destroys
title: XY-Dragon Cannon destroys a face-up spell
question: Is Umi destroyed?
asks: {destroyed: Umi}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [X-Head Cannon, Y-Dragon Head], extra: [XY-Dragon Cannon], hand: [Uraby]}
B: {spells: [{card: Umi, position: face-up}]}
play:
  - {special_summon: XY-Dragon Cannon}
  - {activate: XY-Dragon Cannon, target: Umi}
expect: {answer: yes}
---
id: xyz-dragon-cannon-may-be-made-with-an
title: XYZ-Dragon Cannon may be made with an equipped union
question: Is it summoned?
asks: {summoned: XYZ-Dragon Cannon}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [X-Head Cannon, {card: Y-Dragon Head, effects: ignored}, Z-Metal Tank], extra: [XYZ-Dragon Cannon]}
play:
  - {activate: Z-Metal Tank, target: X-Head Cannon}
  - resolve
  - {special_summon: XYZ-Dragon Cannon}
expect: {answer: yes}
---
id: xz-cannon-destroys
title: XZ-Tank Cannon destroys a set trap
question: Is Mirror Force destroyed?
asks: {destroyed: Mirror Force}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [X-Head Cannon, Z-Metal Tank], extra: [XZ-Tank Cannon], hand: [Uraby]}
B: {spells: [Mirror Force]}
play:
  - {special_summon: XZ-Tank Cannon}
  - {activate: XZ-Tank Cannon, target: Mirror Force}
expect: {answer: yes}
---
id: yz-dragon-destroys
title: YZ-Tank Dragon destroys a set monster
question: Is Battle Ox destroyed?
asks: {destroyed: Battle Ox}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Y-Dragon Head, Z-Metal Tank], extra: [YZ-Tank Dragon], hand: [Uraby]}
B: {monsters: [{card: Battle Ox, position: set}]}
play:
  - {special_summon: YZ-Tank Dragon}
  - {activate: YZ-Tank Dragon, target: Battle Ox}
expect: {answer: yes}
---
id: zombie-tiger-discards
title: Zombie Tiger adds 500 ATK and costs the opponent a card
question: What does B keep?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Zombie Tiger, {card: Decayed Commander, effects: ignored}]}
B: {hand: [Jinzo], monsters: [Kozaky]}
play:
  - {activate: Zombie Tiger}
  - {phase: battle}
  - {attack: Decayed Commander, target: Kozaky}
expect: {B: {life: 6900, hand: []}}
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
