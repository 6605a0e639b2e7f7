# Yu-Gi-Oh!: what single spells do, by card.
# The cases are model-labelled, from the cards' texts and rulings.
id: third-seven
title: The third 7 draws three cards and gains 2100 life
question: What is the life?
asks: {life: A}
ruleset: [edison, modern]
source: The card's text
A: {hand: [{card: '67048711', id: third}], spells: [{card: '67048711', position: face-up}, {card: '67048711', position: face-up}]}
play:
  - {activate: third}
expect: {value: 10100, A: {spells: [], deck: 17}}
---
id: seven-completed-def
title: 7 Completed raises only the stat that was chosen
question: What are the Machine's stats?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [7 Completed], monsters: [X-Head Cannon]}
play:
  - {activate: 7 Completed, effect: def, target: X-Head Cannon}
expect: {A: {monsters: [{card: X-Head Cannon, atk: 1800, def: 2200}]}}
---
id: incubator-counts-a-removal
title: The Incubator gets one counter when two are removed at once
question: How many counters does it get?
asks: {counters: Cell Incubator}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Cosmic Fortress Gol'gar], spells: [{card: '"A" Cell Incubator', position: face-up}]}
B: {monsters: [{card: Battle Ox, counters: {A: 2}}, Mystical Elf]}
play:
  - {activate: Cosmic Fortress Gol'gar, effect: destroy, cost: [Battle Ox, Battle Ox], target: Mystical Elf}
expect: {value: 1, B: {graveyard: [Mystical Elf]}}
---
id: advance-force-one
title: With Advance Force one level 6 monster pays for a level 8
question: Is it summoned?
asks: {summoned: Blue-Eyes White Dragon}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Blue-Eyes White Dragon], monsters: [Summoned Skull], spells: [{card: Advance Force, position: face-up}]}
play:
  - {summon: Blue-Eyes White Dragon, tribute: Summoned Skull}
expect: {answer: yes}
---
id: amplifier-frees-traps
title: With Amplifier, Jinzo's controller may use traps and the opponent may not
question: Is the opponent's trap allowed too?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Amplifier], monsters: [Jinzo], spells: [Jar of Greed]}
B: {spells: [Waboku]}
play:
  - {activate: Amplifier, target: Jinzo}
  - resolve
  - {activate: Jar of Greed}
  - {activate: Waboku}
expect: {verdict: illegal, stopped_at: 4}
---
id: rainbow-ruins-halves
title: With two crystals, Rainbow Ruins may halve battle damage
question: How much life is left?
asks: {life: B}
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Blue-Eyes White Dragon]}
B: {spells: [{card: Ancient City - Rainbow Ruins, position: face-up}, {card: Crystal Beast Amber Mammoth, position: face-up}, {card: Crystal Beast Amethyst Cat, position: face-up}]}
play:
  - {attack: Blue-Eyes White Dragon, choose: yes}
expect: {value: 6500}
---
id: gear-explosive-burns
title: Ancient Gear Explosive deals half the original ATK
question: How much damage is dealt?
asks: {damage: B}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Ancient Gear Explosive], monsters: [Ancient Gear Soldier]}
play:
  - {activate: Ancient Gear Explosive, target: Ancient Gear Soldier}
expect: {value: 650, A: {monsters: []}}
---
id: gear-factory-frees
title: Ancient Gear Factory lets the shown monster be summoned without a tribute
question: Is it summoned?
asks: {summoned: Ancient Gear Beast}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Ancient Gear Factory, {card: Ancient Gear Beast, effects: ignored}], graveyard: [{card: Ancient Gear Golem, effects: ignored}, {card: Ancient Gear Soldier, effects: ignored}]}
play:
  - {activate: Ancient Gear Factory}
  - resolve
  - {summon: Ancient Gear Beast}
expect: {answer: yes, A: {graveyard: [Ancient Gear Factory]}}
---
id: gear-tank-boosts-and-burns
title: Ancient Gear Tank adds 600 ATK and deals 600 when destroyed
question: How much damage is dealt in all?
asks: {damage: B}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Ancient Gear Tank, Heavy Storm], monsters: [Ancient Gear Soldier]}
play:
  - {activate: Ancient Gear Tank, target: Ancient Gear Soldier}
  - {phase: battle}
  - {attack: Ancient Gear Soldier}
  - {phase: main2}
  - {activate: Heavy Storm}
expect: {value: 2500}
---
id: gear-workshop-recovers
title: Ancient Gear Workshop takes back an Ancient Gear
question: Does the Soldier return to the hand?
asks: {to-hand: Ancient Gear Soldier}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Ancient Gear Workshop], graveyard: [Ancient Gear Soldier]}
play:
  - {activate: Ancient Gear Workshop, target: Ancient Gear Soldier}
expect: {answer: yes}
---
id: telescope-keeps-order
title: Ancient Telescope leaves the opponent's deck as it is
question: What does B draw?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Ancient Telescope]}
B: {deck: [Jinzo, Kozaky, 5]}
play:
  - {activate: Ancient Telescope}
  - {phase: standby}
expect: {B: {hand: [Jinzo]}}
---
id: ascending-soul-recovers
title: Ascending Soul takes back the tribute for Doriado's Blessing
question: Where does Battle Ox end up?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Doriado's Blessing, Elemental Mistress Doriado, Battle Ox], spells: [{card: Ascending Soul, position: face-up}]}
play:
  - {activate: Doriado's Blessing, choose: [Elemental Mistress Doriado, Battle Ox]}
  - {activate: Ascending Soul, target: Battle Ox}
expect: {A: {hand: [Battle Ox], monsters: [Elemental Mistress Doriado]}}
---
id: assault-teleport-draws
title: Assault Teleport trades an Assault Mode monster for two cards
question: How many cards are in the hand?
asks: {count: hand, of: A}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Assault Teleport, {card: Stardust Dragon/Assault Mode, effects: ignored}], deck: 2}
play:
  - {activate: Assault Teleport, choose: Stardust Dragon/Assault Mode}
expect: {value: 2}
---
id: attack-pheromones-turns
title: Attack Pheromones turns a defender that a Reptile attacked
question: In which position is Mystical Elf?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Gagagigo], spells: [{card: Attack Pheromones, position: face-up}]}
B: {monsters: [{card: Mystical Elf, position: defense}]}
play:
  - {attack: Gagagigo, target: Mystical Elf}
expect: {A: {life: 7850}, B: {monsters: [{card: Mystical Elf, position: attack}]}}
---
id: battery-charger-revives
title: Battery Charger revives a Batteryman for 500 life
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Battery Charger], graveyard: [Batteryman AA]}
play:
  - {activate: Battery Charger, target: Batteryman AA}
expect: {A: {life: 7500, monsters: [Batteryman AA]}}
---
id: goat-big-bang-theirs
title: Big Bang Shot on the opponent's monster pierces that opponent
question: Who takes the piercing damage?
asks: outcome
ruleset: [edison, modern]
source: The card's text and rulings
turn: B
phase: battle
A: {monsters: [{card: Giant Soldier of Stone, position: defense}], spells: [{card: Big Bang Shot, position: face-up, attached_to: Dark Magician}]}
B: {monsters: [Dark Magician]}
play:
  - {attack: Dark Magician, target: Giant Soldier of Stone}
expect: {A: {life: 8000}, B: {life: 7100}}
---
id: goat-big-bang-leaves
title: Big Bang Shot banishes its monster as it leaves
question: Where does the monster go?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Giant Trunade], spells: [{card: Big Bang Shot, position: face-up, attached_to: Dark Magician}]}
B: {monsters: [Dark Magician]}
play:
  - {activate: Giant Trunade}
expect: {B: {banished: [Dark Magician]}}
---
id: evolution-pill-spares-tributes
title: Big Evolution Pill stays and spares a Dinosaur its tributes
question: Can Black Tyranno be summoned from an empty field?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Big Evolution Pill, Black Tyranno], monsters: [Uraby]}
play:
  - {activate: Big Evolution Pill, cost: Uraby}
  - {summon: Black Tyranno}
expect: {answer: yes, A: {monsters: [Black Tyranno], spells: [Big Evolution Pill]}}
---
id: nile-pays-for-a-discard
title: Blessings of the Nile gains 1000 for a forced discard
question: How much life is gained?
asks: {gained: B}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Confiscation]}
B: {hand: [Battle Ox], spells: [{card: Blessings of the Nile, position: face-up}]}
play:
  - {activate: Confiscation}
expect: {value: 1000}
---
id: bonding-makes-water
title: Bonding - H2O tributes three monsters for Water Dragon
question: Is it summoned?
asks: {summoned: Water Dragon}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Bonding - H2O], monsters: [{card: Hydrogeddon, effects: ignored}, {card: Hydrogeddon, effects: ignored}, {card: Oxygeddon, effects: ignored}], deck: [{card: Water Dragon, effects: ignored}, 5]}
play:
  - {activate: Bonding - H2O}
expect: {answer: yes}
---
id: boss-rush-replaces
title: Boss Rush replaces a destroyed B.E.S. in the end phase
question: Is Tetran summoned?
asks: {summoned: B.E.S. Tetran}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Dark Hole], monsters: [B.E.S. Crystal Core], spells: [{card: Boss Rush, position: face-up}], deck: [B.E.S. Tetran, 5]}
play:
  - {activate: Dark Hole}
  - {phase: end}
  - {activate: Boss Rush}
expect: {answer: yes}
---
id: branch-revives-a-material
title: Branch! revives a material of a destroyed fusion
question: Which monster is left?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Polymerization, Dark Hole, Elemental HERO Avian, Elemental HERO Burstinatrix], extra: [Elemental HERO Flame Wingman], spells: [{card: Branch!, position: face-up}]}
play:
  - {activate: Polymerization, choose: [Flame Wingman, Avian, Burstinatrix]}
  - {activate: Dark Hole}
  - {activate: Branch!, target: Avian}
expect: {A: {monsters: [Elemental HERO Avian]}}
---
id: bubble-blaster-saves
title: Bubble Blaster is destroyed in its monster's place, and no damage is taken
question: How much life is left?
asks: {life: A}
ruleset: [edison, modern]
source: The card's text
turn: B
phase: battle
A: {monsters: [{card: Elemental HERO Bubbleman, effects: ignored}], spells: [{card: Bubble Blaster, position: face-up, attached_to: Bubbleman}]}
B: {monsters: [Summoned Skull]}
play:
  - {attack: Summoned Skull, target: Bubbleman}
expect: {value: 8000, A: {graveyard: [Bubble Blaster]}}
---
id: rancher-boost
title: Buster Rancher adds 2500 against a monster with 2500 ATK, and stays
question: Is Summoned Skull destroyed?
asks: {destroyed: Summoned Skull}
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Mystical Elf], spells: [{card: Buster Rancher, position: face-up, attached_to: Mystical Elf}]}
B: {monsters: [Summoned Skull]}
play:
  - {attack: Mystical Elf, target: Summoned Skull}
expect: {answer: yes, A: {spells: [Buster Rancher]}, B: {life: 7200}}
---
id: elma-comes-back
title: Butterfly Dagger - Elma returns when it is destroyed while equipped
question: Where is it?
asks: {where: Elma}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Mystical Space Typhoon], monsters: [Kozaky], spells: [{card: Butterfly Dagger - Elma, position: face-up, attached_to: Kozaky}]}
play:
  - {activate: Mystical Space Typhoon, target: Elma}
  - {activate: Elma}
expect: {value: hand}
---
id: card-of-sanctity-short-deck
title: Card of Sanctity needs two cards to draw
question: Can it be activated?
asks: legal
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Card of Sanctity, Mystical Elf], monsters: [Battle Ox], deck: 1}
play:
  - {activate: Card of Sanctity}
expect: {answer: no, verdict: illegal}
---
id: centrifugal-field-revives
title: Centrifugal Field revives a listed material
question: Which monster is left?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Dark Hole], monsters: [Elemental HERO Flame Wingman], graveyard: [Elemental HERO Avian, Battle Ox], spells: [{card: Centrifugal Field, position: face-up}]}
play:
  - {activate: Dark Hole}
expect: {A: {monsters: [Elemental HERO Avian]}}
---
id: chain-summoning-three
title: Chain Summoning as link 3 allows three normal summons
question: Can three monsters be summoned?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [a normal spell, Chain Summoning, Battle Ox, Uraby, Mystical Elf]}
B: {spells: [a normal trap]}
play:
  - {activate: a normal spell}
  - {activate: a normal trap}
  - {activate: Chain Summoning}
  - {summon: Battle Ox}
  - {summon: Uraby}
  - {summon: Mystical Elf}
expect: {answer: yes}
---
id: checkmate-direct
title: Checkmate lets Terrorking Archfiend attack directly
question: How much life is left?
asks: {life: B}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Checkmate], monsters: [{card: Terrorking Archfiend, effects: ignored}, Archfiend Soldier]}
B: {monsters: [Jinzo]}
play:
  - {activate: Checkmate, cost: Archfiend Soldier}
  - {phase: battle}
  - {attack: Terrorking Archfiend}
expect: {value: 6000}
---
id: chosen-one-hit
title: Chosen One summons the monster if it is the one picked
question: Is it summoned?
asks: {summoned: Jinzo}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Chosen One, Jinzo, Sparks, Waboku]}
play:
  - {activate: Chosen One, choose: [[Jinzo], [Sparks, Waboku], [Jinzo]]}
expect: {answer: yes, A: {graveyard: [Chosen One, Sparks, Waboku]}}
---
id: chosen-one-monster-drawn
title: Chosen One summons the monster if the lot falls on it
question: Is Summoned Skull summoned?
asks: {summoned: Summoned Skull}
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Chosen One, Summoned Skull, Dark Hole, Mirror Force]}
play:
  - {activate: Chosen One, choose: [[Summoned Skull], [Dark Hole, Mirror Force], [Summoned Skull]]}
expect: {answer: yes, A: {hand: [], graveyard: [Chosen One, Dark Hole, Mirror Force]}}
---
id: chosen-one-loses-a-card
title: In 2010 Chosen One does nothing once one of its three cards is gone
question: Is anything summoned?
asks: {summons: A}
source: The card's text and rulings
ruleset: edison
A: {hand: [Chosen One, Summoned Skull, Dark Hole, Mirror Force, Fissure], spells: [Raigeki Break]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Chosen One, choose: [Summoned Skull, Dark Hole, Mirror Force]}
  - {activate: Raigeki Break, cost: Dark Hole, target: Celtic Guardian}
expect: {answer: no, A: {hand: [Summoned Skull, Mirror Force, Fissure]}}
---
id: clear-world-wind
title: Under Clear World a WIND player pays 500 for a spell
question: How much life is left?
asks: {life: A}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Sparks], monsters: [Harpie Lady]}
B: {spells: [{card: Clear World, position: face-up}]}
play:
  - {activate: Sparks}
expect: {value: 7500}
---
id: code-a-counts
title: Code A Ancient Ruins gets a counter for a destroyed Alien
question: How many counters has it?
asks: {counters: Code A Ancient Ruins}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Dark Hole], monsters: [Alien Shocktrooper], spells: [{card: Code A Ancient Ruins, position: face-up}]}
play:
  - {activate: Dark Hole}
expect: {value: 1}
---
id: combination-attack-frees-the-union-and-lets-its-monster-atta
title: Combination Attack frees the union and lets its monster attack again
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [X-Head Cannon, Y-Dragon Head], spells: [Combination Attack]}
play:
  - {activate: Y-Dragon Head, effect: equip, target: X-Head Cannon}
  - {phase: battle}
  - {attack: X-Head Cannon}
  - resolve
  - {activate: Combination Attack, target: X-Head Cannon}
  - {attack: X-Head Cannon}
expect: {B: {life: 4000}, A: {monsters: [X-Head Cannon, Y-Dragon Head]}}
---
id: commencement-dance-summons-performance-of-sword
title: Commencement Dance summons Performance of Sword
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: ["Commencement Dance", "Performance of Sword", Summoned Skull]}
play:
  - {activate: "Commencement Dance"}
expect: {A: {monsters: ["Performance of Sword"], hand: []}}
---
id: destruction-punch-wall
title: Continuous Destruction Punch destroys an attacker that is weaker than the wall
question: Is the attacker destroyed?
asks: {destroyed: Celtic Guardian}
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Celtic Guardian]}
B: {monsters: [{card: Mystical Elf, position: set}], spells: [{card: Continuous Destruction Punch, position: face-up}]}
play:
  - {attack: Celtic Guardian, target: Mystical Elf}
expect: {answer: yes, chains: []}
---
id: contract-needs-five
title: Contract with Exodia needs all five pieces in the graveyard
question: May it be activated with four?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Contract with Exodia, {card: Exodia Necross, effects: ignored}], graveyard: [Left Arm of the Forbidden One, Right Arm of the Forbidden One, Left Leg of the Forbidden One, Right Leg of the Forbidden One]}
play:
  - {activate: Contract with Exodia}
expect: {verdict: illegal}
---
id: goat-contract
title: Contract with the Dark Master summons Zorc
question: Is Zorc summoned?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Contract with the Dark Master, Dark Master - Zorc, Blue-Eyes White Dragon]}
play:
  - {activate: Contract with the Dark Master, choose: [Dark Master - Zorc, Blue-Eyes White Dragon]}
expect: {A: {monsters: [Dark Master - Zorc]}}
---
id: convert-contact-draws
title: Convert Contact sends two Neo-Spacians and draws two
question: How many cards are in the hand?
asks: {count: hand, of: A}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Convert Contact, Neo-Spacian Grand Mole], deck: [Neo-Spacian Flare Scarab, 5]}
play:
  - {activate: Convert Contact}
expect: {value: 2, A: {deck: 3}}
---
id: core-compression-draws
title: Core Compression keeps the Iron Core and draws two
question: How many cards are in the hand?
asks: {count: hand, of: A}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Core Compression, {card: "Iron Core of Koa'ki Meiru", effects: ignored}, "Koa'ki Meiru Doom"]}
play:
  - {activate: Core Compression}
expect: {value: 3}
---
id: core-transport-searches
title: Core Transport Unit trades a card for an Iron Core
question: What is in the hand?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Kozaky], spells: [{card: Core Transport Unit, position: face-up}], deck: [{card: "Iron Core of Koa'ki Meiru", effects: ignored}, 5]}
play:
  - {activate: Core Transport Unit}
expect: {A: {hand: ["Iron Core of Koa'ki Meiru"]}}
---
id: cost-down-lets-a-level-6-monster-be
title: Cost Down lets a level 6 monster be summoned as a level 4
question: What is its level on the field?
asks: {level: Summoned Skull}
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Cost Down, Kozaky, Summoned Skull]}
play:
  - {activate: Cost Down, cost: Kozaky}
  - {summon: Summoned Skull}
expect: {value: 4}
---
id: cost-down-also-lowers-a-monster-that-is
title: Cost Down also lowers a monster that is drawn afterwards
question: Can Summoned Skull be summoned without a tribute?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Cost Down, Kozaky, Upstart Goblin], deck: [Summoned Skull, 5]}
play:
  - {activate: Cost Down, cost: Kozaky}
  - {activate: Upstart Goblin}
  - {summon: Summoned Skull}
expect: {answer: yes}
---
id: cost-down-still-holds-as-the-end-phase
title: Cost Down still holds as the end phase begins
question: Does Infinite Dismissal destroy the monster?
asks: {destroyed: Celtic Guardian}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Cost Down, Kozaky, Celtic Guardian]}
B: {spells: [{card: Infinite Dismissal, position: face-up}]}
play:
  - {activate: Cost Down, cost: Kozaky}
  - {summon: Celtic Guardian}
  - {phase: draw}
expect: {answer: yes}
---
id: abundance-revives
title: Crystal Abundance clears the field and revives one beast for each opposing card
question: How many monsters come back?
asks: {count: monsters, of: A}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Crystal Abundance], spells: [{card: Crystal Beast Amber Mammoth, position: face-up}, {card: Crystal Beast Amber Mammoth, position: face-up}, {card: Crystal Beast Amethyst Cat, position: face-up}, {card: Crystal Beast Amethyst Cat, position: face-up}], monsters: [Kozaky]}
B: {monsters: [Jinzo], spells: [Waboku]}
play:
  - {activate: Crystal Abundance, choose: [Amber Mammoth, Amber Mammoth]}
expect: {value: 2, B: {graveyard: [Jinzo, Waboku]}}
---
id: beacon-summons
title: With two crystals, Crystal Beacon summons from the deck
question: Is it summoned?
asks: {summoned: Emerald Tortoise}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Crystal Beacon], spells: [{card: Crystal Beast Amber Mammoth, position: face-up}, {card: Crystal Beast Amethyst Cat, position: face-up}], deck: [Crystal Beast Emerald Tortoise, 5]}
play:
  - {activate: Crystal Beacon}
expect: {answer: yes}
---
id: promise-summons
title: Crystal Promise summons a crystal from the spell zone
question: Is it summoned?
asks: {summoned: Amber Mammoth}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Crystal Promise], spells: [{card: Crystal Beast Amber Mammoth, position: face-up}]}
play:
  - {activate: Crystal Promise}
expect: {answer: yes}
---
id: crystal-promise-summons
title: Crystal Promise summons a Crystal Beast from the spell zone
question: Is it summoned?
asks: {summoned: Crystal Beast Amber Mammoth}
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Crystal Promise], spells: [{card: Crystal Beast Amber Mammoth, position: face-up}]}
play:
  - {activate: Crystal Promise, target: Crystal Beast Amber Mammoth}
expect: {answer: yes}
---
id: curse-of-fiend-standby
title: Curse of Fiend is activated from the field in the standby phase
question: What is the position?
asks: {position: Jinzo}
ruleset: [edison, modern]
source: The card's text
phase: standby
A: {spells: [Curse of Fiend]}
B: {monsters: [Jinzo]}
play:
  - {activate: Curse of Fiend}
expect: {value: defense}
---
id: curse-of-the-masked-beast-summons-the-masked-beast
title: Curse of the Masked Beast summons The Masked Beast
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: ["Curse of the Masked Beast", "The Masked Beast", Blue-Eyes White Dragon]}
play:
  - {activate: "Curse of the Masked Beast"}
expect: {A: {monsters: ["The Masked Beast"], hand: []}}
---
id: cyberdark-impact-fuses
title: Cyberdark Impact! shuffles the three parts into the deck and summons the dragon
question: Is it summoned?
asks: {summoned: Cyberdark Dragon}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Cyberdark Impact!, {card: Cyberdark Horn, effects: ignored}], monsters: [{card: Cyberdark Edge, effects: ignored}], graveyard: [Cyberdark Keel], extra: [{card: Cyberdark Dragon, effects: ignored}]}
play:
  - {activate: Cyberdark Impact!}
expect: {answer: yes, A: {deck: 23}}
---
id: dark-calling-fuses
title: Dark Calling banishes materials from the hand and graveyard for an Evil HERO
question: Is it summoned?
asks: {summoned: Wild Cyclone}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Dark Calling, Elemental HERO Avian], graveyard: [Elemental HERO Wildheart], extra: [Evil HERO Wild Cyclone]}
play:
  - {activate: Dark Calling}
expect: {answer: yes, A: {banished: [Elemental HERO Avian, Elemental HERO Wildheart]}}
---
id: dark-city-boosts
title: Dark City gives a weaker Destiny HERO 1000 ATK in damage calculation
question: Is the opponent's monster destroyed?
asks: {destroyed: Celtic Guardian}
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Destiny HERO - Malicious], spells: [{card: Dark City, position: face-up}]}
B: {monsters: [Celtic Guardian]}
play:
  - {attack: Malicious, target: Celtic Guardian}
expect: {answer: yes, B: {life: 7600}}
---
id: snake-syndrome-doubles
title: Dark Snake Syndrome deals 200 and then 400
question: How much life is left?
asks: {life: B}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Dark Snake Syndrome]}
play:
  - {activate: Dark Snake Syndrome}
  - {phase: standby}
  - {phase: main}
  - {phase: standby}
  - {phase: main}
  - {phase: standby}
  - {phase: main}
  - {phase: standby}
  - {phase: main}
expect: {value: 7400}
---
id: borderline-bars-battle
title: D.D. Borderline bars the battle phase while no spell is in its graveyard
question: Can the battle phase be entered?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Battle Ox]}
B: {spells: [{card: D.D. Borderline, position: face-up}]}
play:
  - {phase: battle}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: deck-lockdown-bars-search
title: Deck Lockdown bars a search
question: Can Reinforcement of the Army be activated?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Deck Lockdown, Reinforcement of the Army], deck: [Celtic Guardian, 5]}
play:
  - {activate: Deck Lockdown}
  - {activate: Reinforcement of the Army}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: delta-attacker-direct
title: Delta Attacker lets three of a name attack directly
question: How much life is left?
asks: {life: B}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Delta Attacker], monsters: [Kozaky, Kozaky, Kozaky]}
B: {monsters: [Jinzo]}
play:
  - {activate: Delta Attacker}
  - {phase: battle}
  - {attack: Kozaky}
expect: {value: 7600}
---
id: different-dimension-gate-returns-both-monsters-when-it
title: Different Dimension Gate returns both monsters when it is destroyed
question: Is Kozaky back?
asks: {where: Kozaky, is: field}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Different Dimension Gate, Mystical Space Typhoon], monsters: [Kozaky]}
B: {monsters: [Summoned Skull]}
play:
  - {activate: Different Dimension Gate, target: [Kozaky, Summoned Skull]}
  - resolve
  - {activate: Mystical Space Typhoon, target: Different Dimension Gate}
expect: {answer: yes, B: {monsters: [Summoned Skull]}}
---
id: dimensionhole-keeps-the-zone-of-its-monster
title: Dimensionhole keeps the zone of its monster
question: Can a fifth monster be summoned?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Dimensionhole, Krebons], monsters: [Kozaky, Summoned Skull, Mystical Elf, Celtic Guardian, Luster Dragon]}
play:
  - {activate: Dimensionhole, target: Kozaky}
  - resolve
  - {summon: Krebons}
expect: {answer: no, verdict: illegal}
---
id: the-monster-of-dimensionhole-returns-to-a-full
title: The monster of Dimensionhole returns to a full field
question: Is Kozaky back?
asks: {where: Kozaky, is: field}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Dimensionhole], monsters: [Kozaky, Summoned Skull, Mystical Elf, Celtic Guardian, Luster Dragon]}
play:
  - {activate: Dimensionhole, target: Kozaky}
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
expect: {answer: yes}
---
id: double-snare-jinzo
title: Double Snare destroys Jinzo
question: Is Jinzo destroyed?
asks: {destroyed: Jinzo}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Double Snare]}
B: {monsters: [Jinzo]}
play:
  - {activate: Double Snare, target: Jinzo}
expect: {answer: yes}
---
id: dragons-mirror-fuses
title: Dragon's Mirror banishes the materials of a Dragon from the graveyard
question: Is it summoned?
asks: {summoned: Dragon Master Knight}
ruleset: [edison, modern]
source: The card's text
A: {hand: ["Dragon's Mirror"], graveyard: [Black Luster Soldier, Blue-Eyes Ultimate Dragon], extra: [Dragon Master Knight]}
play:
  - {activate: "Dragon's Mirror"}
expect: {answer: yes, A: {banished: [Black Luster Soldier, Blue-Eyes Ultimate Dragon]}}
---
id: dragons-mirror-banishes-materials
title: Dragon's Mirror takes materials from the field and the graveyard
question: Is the fusion monster summoned?
asks: {summoned: King Dragun}
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Dragon's Mirror], monsters: [Lord of D.], graveyard: [Divine Dragon Ragnarok], extra: [King Dragun]}
play:
  - {activate: Dragon's Mirror, choose: [King Dragun, Lord of D., Divine Dragon Ragnarok]}
expect: {answer: yes, A: {banished: [Lord of D., Divine Dragon Ragnarok]}}
---
id: earthbound-whirlwind-clears
title: Earthbound Whirlwind destroys only the opponent's spells and traps
question: What is left?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Earthbound Whirlwind], monsters: [Earthbound Immortal Wiraqocha Rasca], spells: [{card: Umi, position: face-up}]}
B: {spells: [Mirror Force, Jar of Greed]}
play:
  - {activate: Earthbound Whirlwind}
expect: {A: {spells: [Umi]}, B: {spells: []}}
---
id: goat-ekibyo
title: Ekibyo Drakmord destroys in the controller's second turn
question: What happens after two of the opponent's turns?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Ekibyo Drakmord]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Ekibyo Drakmord, target: Celtic Guardian}
  - {phase: draw}
  - {phase: main}
  - {phase: draw}
  - {phase: main}
  - {phase: draw}
  - {phase: main}
  - {phase: draw}
expect: {A: {spells: [], graveyard: []}, B: {graveyard: [Celtic Guardian]}}
---
id: goat-ekibyo-early
title: Ekibyo Drakmord does nothing in the controller's first turn
question: Is the monster there in its second turn?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Ekibyo Drakmord]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Ekibyo Drakmord, target: Celtic Guardian}
  - {phase: draw}
  - {phase: main}
  - {phase: draw}
  - {phase: main}
  - {phase: draw}
expect: {B: {monsters: [Celtic Guardian]}}
---
id: emblem-recovers
title: Emblem of Dragon Destroyer reaches the graveyard
question: Is Buster Blader added?
asks: {to-hand: Buster Blader}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Emblem of Dragon Destroyer], graveyard: [Buster Blader]}
play:
  - {activate: Emblem of Dragon Destroyer}
expect: {answer: yes}
---
id: emblem-of-the-awakening-summons-c-chulainn-the-awakened
title: Emblem of the Awakening summons Cú Chulainn the Awakened
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: ["Emblem of the Awakening", "Cú Chulainn the Awakened", Mystical Elf]}
play:
  - {activate: "Emblem of the Awakening"}
expect: {A: {monsters: ["Cú Chulainn the Awakened"], hand: []}}
---
id: emergency-assistance-revives
title: Emergency Assistance revives what an effect destroyed in this turn
question: Is it summoned?
asks: {summoned: Mystical Elf}
ruleset: [edison, modern]
source: The card's text
phase: main2
A: {hand: [Dark Hole, Emergency Assistance], monsters: [Mystical Elf]}
play:
  - {activate: Dark Hole}
  - resolve
  - {activate: Emergency Assistance}
expect: {answer: yes}
---
id: fitting-room-summons
title: Enchanting Fitting Room summons the small normal monsters among four cards
question: What is summoned?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Enchanting Fitting Room], deck: [Kozaky, Jinzo, Ojama Green, Mystical Elf, 3]}
play:
  - {activate: Enchanting Fitting Room}
expect: {A: {life: 7200, monsters: [Kozaky, Ojama Green], deck: 5}}
---
id: end-of-the-world-summons-demise-king-of-armageddon
title: End of the World summons Demise, King of Armageddon
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: ["End of the World", "Demise, King of Armageddon", Blue-Eyes White Dragon]}
play:
  - {activate: "End of the World"}
expect: {A: {monsters: ["Demise, King of Armageddon"], hand: []}}
---
id: fairy-meteor-crush-on-an-opposing-monster-hurts
title: Fairy Meteor Crush on an opposing monster hurts its own side
question: How much life has the attacking player after the damage?
asks: {life: A}
ruleset: [edison, modern]
source: The card's text and rulings
phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [{card: Mystical Elf, position: defense}], spells: [{card: Fairy Meteor Crush, position: face-up, attached_to: Summoned Skull}]}
play:
  - {attack: Summoned Skull, target: Mystical Elf}
expect: {value: 7500, B: {life: 8000}}
---
id: fairy-spring-waits
title: The equip that Fairy of the Spring returns cannot be activated in that turn
question: May it be activated?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Fairy of the Spring], monsters: [Kozaky], graveyard: [Demotion]}
play:
  - {activate: Fairy of the Spring}
  - resolve
  - {activate: Demotion, target: Kozaky}
expect: {verdict: illegal, stopped_at: 3}
---
id: goat-falling-down
title: Falling Down without an Archfiend takes nothing
question: Who has the monster?
asks: outcome
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Falling Down]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Falling Down, target: Celtic Guardian}
expect: {A: {graveyard: [Falling Down]}, B: {monsters: [Celtic Guardian]}}
---
id: fifth-hope-three
title: Fifth Hope draws three as its controller's only card
question: How many cards are in the hand?
asks: {count: hand, of: A}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Fifth Hope], graveyard: [Elemental HERO Avian, Elemental HERO Avian, Elemental HERO Avian, Elemental HERO Clayman, Elemental HERO Clayman], deck: []}
play:
  - {activate: Fifth Hope, target: [Avian, Avian, Avian, Clayman, Clayman], choose: [Avian, Avian, Avian]}
expect: {value: 3}
---
id: final-ritual
title: Final Ritual of the Ancients summons Reshef
question: Is Reshef summoned?
asks: {summoned: Reshef the Dark Being}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Final Ritual of the Ancients, {card: Reshef the Dark Being, effects: ignored}, Blue-Eyes White Dragon]}
play:
  - {activate: Final Ritual of the Ancients}
expect: {answer: yes}
---
id: fusion-recovery-both
title: Fusion Recovery returns Polymerization and a material
question: What is in the hand?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Polymerization, Cyber Dragon, Cyber Dragon, Fusion Recovery], extra: [Cyber Twin Dragon]}
play:
  - {activate: Polymerization}
  - resolve
  - {activate: Fusion Recovery, target: [Polymerization, Cyber Dragon]}
expect: {A: {hand: [Polymerization, Cyber Dragon]}}
---
id: future-visions-returns
title: Future Visions returns the monster in its controller's next standby phase
question: Where is it?
asks: {where: Kozaky}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Kozaky]}
B: {spells: [{card: Future Visions, position: face-up}]}
play:
  - {summon: Kozaky}
  - {phase: standby}
  - {phase: main}
  - {phase: standby}
  - {phase: main}
expect: {value: monsters, chains: [[Future Visions], [Future Visions]]}
---
id: gladius-comes-back
title: Battle Gladius returns when its monster goes to the deck
question: Where is it?
asks: {where: Gladius}
ruleset: [edison, modern]
source: The card's text
A: {hand: ["Gladiator Beast's Battle Gladius"], monsters: [Gladiator Beast Laquari, Test Tiger], deck: [Gladiator Beast Hoplomus, 5]}
play:
  - {activate: Gladius, target: Laquari}
  - resolve
  - {activate: Test Tiger, target: Laquari, choose: Hoplomus}
expect: {value: hand}
---
id: gladiator-beasts-respite-trades-two-cards-for-three
title: Gladiator Beast's Respite trades two cards for three
question: How many cards are in the hand?
asks: {count: hand, of: A}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Gladiator Beast's Respite, Gladiator Beast Laquari, Gladiator Beast Darius], deck: [Kozaky, Kozaky, Kozaky]}
play:
  - {activate: Gladiator Beast's Respite, choose: [Kozaky, Kozaky, Kozaky]}
expect: {value: 3}
---
id: gladiators-return-draws
title: Gladiator's Return puts three back and draws one
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Gladiator's Return], graveyard: [Gladiator Beast Laquari, Gladiator Beast Murmillo, Gladiator Beast Bestiari], deck: [Uraby]}
play:
  - {activate: Gladiator's Return, target: [Laquari, Murmillo, Bestiari], choose: Laquari}
expect: {A: {hand: [Gladiator Beast Laquari], deck: 3}}
---
id: graceful-dice-adds-100-for-each-pip
title: Graceful Dice adds 100 for each pip
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Graceful Dice], monsters: [Celtic Guardian]}
play:
  - {activate: Graceful Dice, die: 4}
expect: {A: {monsters: [{card: Celtic Guardian, atk: 1800, def: 1600}]}}
---
id: gravekeepers-stele-works-under-necrovalley
title: Gravekeeper's Stele works under Necrovalley
question: How many cards are in the hand?
asks: {count: hand, of: A}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Gravekeeper's Stele], spells: [{card: Necrovalley, position: face-up}], graveyard: [Gravekeeper's Spy, Gravekeeper's Guard]}
play:
  - {activate: Gravekeeper's Stele}
expect: {value: 2}
---
id: guard-penalty-draws-when-its-target-turns-to-defense
title: Guard Penalty draws when its target turns to defense
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Guard Penalty], monsters: [Celtic Guardian], deck: [Mystical Elf, 5]}
play:
  - {activate: Guard Penalty}
  - {change_position: Celtic Guardian}
expect: {A: {hand: [Mystical Elf]}}
---
id: hunting-ground-theirs
title: The player who summons Harpie Lady picks what Harpies' Hunting Ground destroys
question: Is it destroyed?
asks: {destroyed: Waboku}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Harpie Lady]}
B: {spells: [{card: "Harpies' Hunting Ground", position: face-up}, Waboku]}
play:
  - {summon: Harpie Lady}
  - {activate: "Harpies' Hunting Ground", target: Waboku}
expect: {answer: yes}
---
id: hero-flash-direct
title: Hero Flash!! summons a HERO that may attack directly
question: How much damage is dealt?
asks: {damage: B}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Hero Flash!!], graveyard: [H - Heated Heart, E - Emergency Call, R - Righteous Justice, O - Oversoul], deck: [Elemental HERO Neos, 5]}
B: {monsters: [Battle Ox]}
play:
  - {activate: Hero Flash!!}
  - {phase: battle}
  - {attack: Elemental HERO Neos}
expect: {value: 2500}
---
id: incandescent-ordeal-summons-legendary-flame-lord
title: Incandescent Ordeal summons Legendary Flame Lord
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: ["Incandescent Ordeal", "Legendary Flame Lord", Dark Magician]}
play:
  - {activate: "Incandescent Ordeal"}
expect: {A: {monsters: ["Legendary Flame Lord"], hand: []}}
---
id: inferno-reckless-summon-brings-out-the-copies-for-both-playe
title: Inferno Reckless Summon brings out the copies for both players
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Monster Reborn, Inferno Reckless Summon], graveyard: [Celtic Guardian], deck: [Celtic Guardian, 5]}
B: {monsters: [Mystical Elf], hand: [Mystical Elf]}
play:
  - {activate: Monster Reborn, target: Celtic Guardian}
  - resolve
  - {activate: Inferno Reckless Summon}
expect: {A: {monsters: [Celtic Guardian, Celtic Guardian]}, B: {monsters: [Mystical Elf, Mystical Elf]}}
---
id: inferno-tempest-banishes-the-monsters-of-both-decks-and-grav
title: Inferno Tempest banishes the monsters of both decks and graveyards
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Blue-Eyes White Dragon], graveyard: [Mystical Elf]}
B: {spells: [Inferno Tempest], deck: [Celtic Guardian, 5]}
play:
  - {attack: Blue-Eyes White Dragon}
  - {activate: Inferno Tempest}
expect: {A: {banished: [Mystical Elf]}, B: {banished: [Celtic Guardian]}}
---
id: insect-barrier-bars
title: Insect Barrier holds back the opponent's Insect
question: Can it attack?
asks: legal
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Petit Moth]}
B: {spells: [{card: Insect Barrier, position: face-up}]}
play:
  - {attack: Petit Moth}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: a-second-instant-fusion-is-not-allowed-in
title: A second Instant Fusion is not allowed in a turn
question: Can the second be activated?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Instant Fusion, Instant Fusion], extra: [Reaper on the Nightmare, Ojama Knight]}
play:
  - {activate: Instant Fusion, choose: Reaper on the Nightmare}
  - resolve
  - {activate: Instant Fusion}
expect: {answer: no, verdict: illegal}
---
id: a-negated-instant-fusion-leaves-room-for-another
title: A negated Instant Fusion leaves room for another
question: Can the second be activated?
asks: legal
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Instant Fusion, Instant Fusion], extra: [Reaper on the Nightmare]}
B: {spells: [Dark Bribe]}
play:
  - {activate: Instant Fusion}
  - {activate: Dark Bribe}
  - resolve
  - {activate: Instant Fusion}
expect: {answer: yes}
---
id: instant-neo-space-recalls
title: Instant Neo Space summons Neos when its monster leaves
question: How many monsters has A once Neos is summoned?
asks: {count: monsters, of: A}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Instant Neo Space, Dark Hole], monsters: [Elemental HERO Grand Neos], deck: [Elemental HERO Neos, 5]}
play:
  - {activate: Instant Neo Space}
  - resolve
  - {activate: Dark Hole}
  - {activate: Instant Neo Space}
expect: {value: 1}
---
id: iron-core-armor-weakens
title: Iron Core Armor takes 100 ATK for each level from the attacker
question: Who wins a battle of 1900 against 1900?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [a 1900 attacker]}
B: {monsters: [Koa'ki Meiru Guardian], spells: [{card: Iron Core Armor, position: face-up, attached_to: Koa'ki Meiru Guardian}]}
play:
  - {attack: a 1900 attacker, target: Koa'ki Meiru Guardian}
expect: {A: {life: 7600, monsters: []}, B: {monsters: [Koa'ki Meiru Guardian]}}
---
id: iron-core-disposal-sends
title: Iron Core Immediate Disposal sends the Core from the deck
question: Is the Core sent?
asks: {to-graveyard: Iron Core of Koa'ki Meiru}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Iron Core Immediate Disposal], deck: [Iron Core of Koa'ki Meiru, 5]}
play:
  - {activate: Iron Core Immediate Disposal}
expect: {answer: yes}
---
id: iron-core-of-koaki-meiru-cannot-be-played
title: Iron Core of Koa'ki Meiru cannot be played as a spell
question: Can it be activated from the hand?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Iron Core of Koa'ki Meiru]}
play:
  - {activate: Iron Core of Koa'ki Meiru}
expect: {answer: no, verdict: illegal}
---
id: whistle-stacks
title: Jade Insect Whistle makes the opponent draw an Insect next
question: What does B draw?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Jade Insect Whistle]}
B: {deck: [5, Man-Eater Bug]}
play:
  - {activate: Jade Insect Whistle}
  - {phase: standby}
expect: {B: {hand: [Man-Eater Bug]}}
---
id: knights-title-summons
title: Knight's Title trades Dark Magician for Dark Magician Knight
question: Is it summoned?
asks: {summoned: Dark Magician Knight}
ruleset: [edison, modern]
source: The card's text
A: {hand: ["Knight's Title"], monsters: [Dark Magician], deck: [{card: Dark Magician Knight, effects: ignored}, 5]}
play:
  - {activate: "Knight's Title"}
expect: {answer: yes}
---
id: black-belt-burns
title: Legendary Black Belt deals the beaten monster's DEF
question: How much life is left?
asks: {life: B}
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [{card: Monk Fighter, effects: ignored}], spells: [{card: Legendary Black Belt, position: face-up, attached_to: Monk Fighter}]}
B: {monsters: [Mystical Elf]}
play:
  - {attack: Monk Fighter, target: Mystical Elf}
expect: {value: 5500}
---
id: level-down-swaps-an-lv-monster-for-a-lower-one-of-its-name
title: Level Down!? swaps an LV monster for a lower one of its name
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: ['Level Down!?'], monsters: [Armed Dragon LV5], graveyard: [Armed Dragon LV3, Dark Mimic LV1]}
play:
  - {activate: 'Level Down!?', target: Armed Dragon LV5}
expect: {A: {monsters: [Armed Dragon LV3], deck: 21}}
---
id: light-barrier-tails
title: After tails, Light Barrier gains no life
question: How much life is left?
asks: {life: A}
ruleset: [edison, modern]
source: The card's text
phase: draw
A: {monsters: [{card: Arcana Force VII - The Chariot, effects: ignored}], spells: [{card: Light Barrier, position: face-up}]}
B: {monsters: [Kozaky]}
play:
  - {phase: standby}
  - {activate: Light Barrier, toss: tails}
  - {phase: battle}
  - {attack: The Chariot, target: Kozaky}
expect: {value: 8000}
---
id: light-barrier-heads
title: After heads, Light Barrier gains the beaten monster's ATK
question: How much life is left?
asks: {life: A}
ruleset: [edison, modern]
source: The card's text
phase: draw
A: {monsters: [{card: Arcana Force VII - The Chariot, effects: ignored}], spells: [{card: Light Barrier, position: face-up}]}
B: {monsters: [Kozaky]}
play:
  - {phase: standby}
  - {activate: Light Barrier, toss: heads}
  - {phase: battle}
  - {attack: The Chariot, target: Kozaky}
expect: {value: 8400}
---
id: light-barrier-both-destroyed
title: Light Barrier gains life though the Arcana Force is destroyed too
question: What is A's life?
asks: {life: A}
ruleset: [edison, modern]
source: The card's text and rulings
phase: battle
A: {monsters: [Arcana Force I - The Magician], spells: [{card: Light Barrier, position: face-up}]}
B: {monsters: [{card: Dummy, atk: 1100, def: 0, level: 4}]}
play:
  - {attack: Arcana Force I - The Magician, target: Dummy}
expect: {value: 9100}
---
id: light-barrier-bars-arcana-call
title: A monster whose effect Light Barrier let you pick is no target for Arcana Call
question: Can Arcana Call target it?
asks: legal
ruleset: [edison, modern]
source: The card's text and rulings
A:
  hand: [Arcana Force I - The Magician]
  graveyard: [Arcana Force VI - The Lovers]
  spells: [Arcana Call, {card: Light Barrier, position: face-up}]
play:
  - {summon: Arcana Force I - The Magician}
  - {activate: Arcana Force I - The Magician, toss: heads}
  - resolve
  - {activate: Arcana Call, target: [Arcana Force I - The Magician, Arcana Force VI - The Lovers]}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: light-laser-banishes
title: Light Laser banishes a monster that was destroyed in the battle
question: Where is it?
asks: {where: Kozaky}
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: ["Jain, Lightsworn Paladin"], spells: [{card: Light Laser, position: face-up, attached_to: Jain}]}
B: {monsters: [Kozaky]}
play:
  - {attack: Jain, target: Kozaky}
expect: {value: banished}
---
id: limiter-removal-may-be-used-in-the-damage
title: Limiter Removal may be used in the damage step
question: Is Summoned Skull destroyed?
asks: {destroyed: Summoned Skull}
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Cyber Dragon], hand: [Limiter Removal]}
B: {monsters: [Summoned Skull]}
play:
  - {attack: Cyber Dragon, target: Summoned Skull}
  - {activate: Limiter Removal, at: damage-step-start}
expect: {answer: yes}
---
id: lucky-cloud-pair
title: Lucky Cloud draws two after two Cloudians of one name
question: How many cards are in the hand?
asks: {count: hand, of: A}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Lucky Cloud, Cloudian - Smoke Ball, Monster Reborn], graveyard: [Cloudian - Smoke Ball]}
play:
  - {summon: Cloudian - Smoke Ball}
  - {activate: Monster Reborn}
  - resolve
  - {activate: Lucky Cloud}
  - {phase: draw}
expect: {value: 2}
---
id: mallet-redraws
title: Magical Mallet draws as many as it returned
question: What is in the hand?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Magical Mallet, Kozaky, Jinzo], deck: [Mystical Elf]}
play:
  - {activate: Magical Mallet, choose: [[Kozaky], Mystical Elf]}
expect: {A: {hand: [Jinzo, Mystical Elf], deck: 1}}
---
id: goat-reflector
title: Magic Reflector saves a spell once
question: Is Wasteland still there for Heavy Storm?
ruleset: [edison, modern]
source: The card's text
asks: {destroyed: Wasteland, by: Heavy Storm}
A: {hand: [Magic Reflector, Mystical Space Typhoon, Heavy Storm], spells: [{card: Wasteland, position: face-up}]}
play:
  - {activate: Magic Reflector, target: Wasteland}
  - resolve
  - {activate: Mystical Space Typhoon, target: Wasteland}
  - resolve
  - {activate: Heavy Storm}
expect: {answer: yes}
---
id: marshmallon-glasses-draw-attacks
title: Marshmallon Glasses keeps attacks off other monsters
question: Can Uraby be attacked?
asks: legal
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Battle Ox]}
B: {monsters: [Marshmallon, Uraby], spells: [{card: Marshmallon Glasses, position: face-up}]}
play:
  - {attack: Battle Ox, target: Uraby}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: mind-wipe-redraws-a-small-hand
title: Mind Wipe redraws a small hand
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Mind Wipe]}
B: {hand: [Celtic Guardian], deck: []}
play:
  - {activate: Mind Wipe}
expect: {B: {hand: [Celtic Guardian], deck: 0}, A: {graveyard: [Mind Wipe]}}
---
id: mind-wipe-cannot-be-used-against-four-cards
title: Mind Wipe cannot be used against four cards
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Mind Wipe]}
B: {hand: [4]}
play:
  - {activate: Mind Wipe}
expect: {verdict: illegal}
---
id: mirror-of-yata-keeps
title: With Mirror of Yata a spirit need not return
question: Does it return?
asks: {to-hand: Yata-Garasu}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Yata-Garasu, Mirror of Yata]}
play:
  - {summon: Yata-Garasu}
  - {activate: Mirror of Yata, target: Yata-Garasu}
  - {phase: draw}
expect: {answer: no}
---
id: molting-escape-grows
title: Molting Escape saves its monster and gives it 300 ATK
question: What is its ATK?
asks: {atk: Gagagigo}
ruleset: [edison, modern]
source: The card's text
turn: B
phase: battle
A: {monsters: [Gagagigo], spells: [{card: Molting Escape, position: face-up, attached_to: Gagagigo}]}
B: {monsters: [Summoned Skull]}
play:
  - {attack: Summoned Skull, target: Gagagigo}
expect: {value: 2150}
---
id: monster-recovery-shuffles-back-the-monster-and-the-hand-and
title: Monster Recovery shuffles back the monster and the hand, and redraws the hand
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Monster Recovery, Celtic Guardian], monsters: [Celtic Guardian], deck: []}
play:
  - {activate: Monster Recovery}
expect: {A: {monsters: [], hand: [Celtic Guardian], deck: 1}}
---
id: morale-boost-both
title: Morale Boost gives 1000 for an equip and takes it when that goes
question: What is the life?
asks: {life: A}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Demotion, Dark Hole], monsters: [Kozaky], spells: [{card: Morale Boost, position: face-up}]}
play:
  - {activate: Demotion, target: Kozaky}
  - resolve
  - resolve
  - {activate: Dark Hole}
expect: {value: 8000, chains: [[Demotion], [Morale Boost], [Dark Hole], [Morale Boost]]}
---
id: accelerator-destroys
title: Morphtronic Accelerator returns a Morphtronic, destroys a card and draws
question: Is it destroyed?
asks: {destroyed: Jinzo}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Morphtronic Accelerator, Morphtronic Radion], deck: [Kozaky]}
B: {monsters: [Jinzo]}
play:
  - {activate: Morphtronic Accelerator, target: Jinzo, choose: Kozaky}
expect: {answer: yes, A: {hand: [Kozaky], deck: 1}}
---
id: cord-destroys
title: Morphtronic Cord destroys a spell or trap when its monster turns
question: Is it destroyed?
asks: {destroyed: Waboku}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Morphtronic Radion], spells: [{card: Morphtronic Cord, position: face-up, attached_to: Morphtronic Radion}]}
B: {spells: [Waboku]}
play:
  - {change_position: Morphtronic Radion}
  - {activate: Morphtronic Cord, target: Waboku}
expect: {answer: yes}
---
id: repair-unit-paid
title: Morphtronic Repair Unit may revive the monster that paid for it
question: Is Morphtronic Radion summoned?
asks: {summoned: Morphtronic Radion}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Morphtronic Repair Unit, {card: Morphtronic Radion, effects: ignored}], graveyard: [{card: Morphtronic Celfon, effects: ignored}]}
play:
  - {activate: Morphtronic Repair Unit, cost: Morphtronic Radion, target: Morphtronic Radion}
expect: {answer: yes}
---
id: rusty-engine-blast
title: Morphtronic Rusty Engine hurts both players by its monster's ATK
question: How much life is left?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Morphtronic Rusty Engine, Dark Hole], monsters: [Morphtronic Radion]}
play:
  - {activate: Morphtronic Rusty Engine, target: Morphtronic Radion}
  - resolve
  - {activate: Dark Hole}
expect: {A: {life: 7000}, B: {life: 7000}}
---
id: mustering-summons
title: Mustering summons several Dark Scorpions
question: Which monsters are summoned?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Mustering of the Dark Scorpions, Dark Scorpion - Meanae the Thorn, Dark Scorpion - Gorg the Strong], monsters: [Don Zaloog]}
play:
  - {activate: Mustering of the Dark Scorpions, choose: [Meanae, Gorg]}
expect: {A: {monsters: [Don Zaloog, Dark Scorpion - Meanae the Thorn, Dark Scorpion - Gorg the Strong]}}
---
id: cards-of-light-two
title: With two Mystical Cards of Light the turn's draw may be two cards
question: How many are drawn?
asks: {count: hand, of: A}
ruleset: [edison, modern]
source: The card's text
turn: B
phase: end
A: {spells: [{card: Mystical Cards of Light, position: face-up}, {card: Mystical Cards of Light, position: face-up}]}
play:
  - {phase: standby, choose: yes}
expect: {value: 2}
---
id: goat-wok-set
title: Mystik Wok counts the DEF of a set monster
question: How much life is gained?
asks: outcome
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Mystik Wok], monsters: [{card: Mystical Elf, position: set}]}
play:
  - {activate: Mystik Wok, effect: def}
expect: {A: {life: 10000}}
---
id: cat-necrovalley
title: Under Necrovalley A Cat of Ill Omen may take the trap
question: Where is the trap?
asks: {where: Mirror Force}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [{card: A Cat of Ill Omen, position: set}], spells: [{card: Necrovalley, position: face-up}], deck: [5, Mirror Force]}
play:
  - {flip_summon: A Cat of Ill Omen}
  - {activate: A Cat of Ill Omen, choose: yes}
expect: {value: hand}
---
id: neo-space-stays
title: With Neo Space a Neos fusion need not go back, and has 500 more ATK
question: What is its ATK in the next turn?
asks: {atk: Grand Neos}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Elemental HERO Grand Neos], spells: [{card: Neo Space, position: face-up}]}
play:
  - {phase: draw}
expect: {value: 3000}
---
id: nex-evolves
title: NEX turns Glow Moss into Twinkle Moss
question: Is it summoned?
asks: {summoned: Neo-Spacian Twinkle Moss}
ruleset: [edison, modern]
source: The card's text
A: {hand: [NEX], monsters: [{card: Neo-Spacian Glow Moss, effects: ignored}], extra: [Neo-Spacian Twinkle Moss]}
play:
  - {activate: NEX}
expect: {answer: yes}
---
id: steelcage-bars-own-attack
title: Nightmare's Steelcage holds its own player's monsters too
question: Can Battle Ox attack?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Nightmare's Steelcage], monsters: [Battle Ox]}
play:
  - {activate: Nightmare's Steelcage}
  - {phase: battle}
  - {attack: Battle Ox}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: novoxs-prayer-summons-skull-guardian
title: Novox's Prayer summons Skull Guardian
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: ["Novox's Prayer", "Skull Guardian", Dark Magician]}
play:
  - {activate: "Novox's Prayer"}
expect: {A: {monsters: ["Skull Guardian"], hand: []}}
---
id: ojama-country-swaps
title: Ojama Country swaps original ATK and DEF on both sides
question: What is the elf's ATK?
asks: {atk: Mystical Elf}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Ojama Country], monsters: [Ojama Green]}
B: {monsters: [Mystical Elf]}
play:
  - {activate: Ojama Country}
expect: {value: 2000, A: {monsters: [{card: Ojama Green, atk: 1000, def: 0}]}}
---
id: ojamuscle-feeds
title: Ojamuscle gives Ojama King 1000 for each Ojama destroyed
question: What is its ATK?
asks: {atk: Ojama King}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Ojamuscle], monsters: [{card: Ojama King, effects: ignored}, Ojama Green]}
B: {monsters: [Ojama Black]}
play:
  - {activate: Ojamuscle}
expect: {value: 2000}
---
id: overload-not-contact
title: Overload Fusion cannot make a monster that has only a contact fusion
question: May it be activated?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Overload Fusion], graveyard: [Cyber Dragon, Jinzo], extra: [Chimeratech Fortress Dragon]}
play:
  - {activate: Overload Fusion}
expect: {verdict: illegal}
---
id: overload-fuses
title: Overload Fusion banishes its materials from the graveyard
question: Is it summoned?
asks: {summoned: Gatling Dragon}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Overload Fusion], graveyard: [Barrel Dragon, {card: Blowback Dragon, effects: ignored}], extra: [Gatling Dragon]}
play:
  - {activate: Overload Fusion}
expect: {answer: yes, A: {banished: [Barrel Dragon, Blowback Dragon]}}
---
id: owners-seal-swaps
title: Owner's Seal returns monsters even between full fields
question: Who has Jinzo?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: ["Owner's Seal"], monsters: [{card: Jinzo, owner: B}, Kozaky, Kozaky, Kozaky, Kozaky]}
B: {monsters: [{card: Sangan, owner: A}, Mystical Elf, Mystical Elf, Mystical Elf, Mystical Elf]}
play:
  - {activate: "Owner's Seal"}
expect: {A: {monsters: [Sangan, Kozaky, Kozaky, Kozaky, Kozaky]}, B: {graveyard: []}}
---
id: pandemonium-waives-an-archfiends-upkeep
title: Pandemonium waives an Archfiend's upkeep
question: What is A's life?
asks: {life: A}
ruleset: [edison, modern]
source: The card's text
phase: draw
A: {monsters: [Vilepawn Archfiend], spells: [{card: Pandemonium, position: face-up}]}
play:
  - {phase: main}
expect: {value: 8000}
---
id: paralyzing-chain-burns
title: Paralyzing Chain deals 300 for a send from the deck
question: How much damage is dealt?
asks: {damage: A}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Foolish Burial], deck: [Battle Ox, 5]}
B: {spells: [{card: Paralyzing Chain, position: face-up}]}
play:
  - {activate: Foolish Burial, choose: Battle Ox}
expect: {value: 300}
---
id: martyrs-three-tokens
title: Phantasmal Martyrs trades the hand for three tokens
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Phantasmal Martyrs, Battle Ox, Uraby], monsters: ["Hamon, Lord of Striking Thunder"]}
play:
  - {activate: Phantasmal Martyrs}
expect: {A: {hand: [], monsters: [Hamon, Phantasmal Martyr Token, Phantasmal Martyr Token, Phantasmal Martyr Token]}}
---
id: greed-deals-500-for-each-card-drawn-by-an-effect
title: Greed deals 500 for each card drawn by an effect
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Pot of Greed], spells: [Jar of Greed]}
B: {spells: [{card: Greed, position: face-up}]}
play:
  - {activate: Pot of Greed}
  - {activate: Jar of Greed}
  - {phase: draw}
expect: {A: {life: 6500}, B: {life: 8000}}
---
id: power-bond-bill
title: Power Bond's damage is due even if the monster has gone
question: How much life is left?
asks: {life: A}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Power Bond, Cyber Dragon, Cyber Dragon, Dark Hole], extra: [Cyber Twin Dragon]}
play:
  - {activate: Power Bond}
  - resolve
  - {activate: Dark Hole}
  - {phase: draw}
expect: {value: 5200}
---
id: capsule-option
title: Power Capsule makes an option token with Victory Viper's ATK
question: What is the token's ATK?
asks: {atk: Option Token}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Power Capsule], monsters: [Victory Viper XX03]}
play:
  - {activate: Power Capsule, choose: token}
expect: {value: 1200}
---
id: power-capsule-token
title: Power Capsule makes a token that copies Victory Viper
question: What is the token's ATK?
asks: {atk: Option Token}
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Power Capsule], monsters: [Victory Viper XX03]}
play:
  - {activate: Power Capsule, target: Victory Viper XX03, choose: token}
expect: {value: 1200}
---
id: power-capsule-destroys
title: Power Capsule picks its effect as it resolves
question: Is Black Whirlwind destroyed?
asks: {destroyed: Black Whirlwind}
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Power Capsule], monsters: [Victory Viper XX03], spells: [{card: Black Whirlwind, position: face-up}]}
play:
  - {activate: Power Capsule, target: Victory Viper XX03, choose: [destroy, Black Whirlwind]}
expect: {answer: yes}
---
id: power-filter-bars
title: Power Filter bars the revival of a weak monster
question: Can Mystical Elf be revived?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Monster Reborn], graveyard: [Mystical Elf]}
B: {spells: [{card: Power Filter, position: face-up}]}
play:
  - {activate: Monster Reborn, target: Mystical Elf}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: precious-cards-set
title: Precious Cards from Beyond draws for a tribute set too
question: How many cards are in the hand?
asks: {count: hand, of: A}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Blue-Eyes White Dragon], monsters: [Kozaky, Mystical Elf], spells: [{card: Precious Cards from Beyond, position: face-up}]}
play:
  - {set: Blue-Eyes White Dragon, tribute: [Kozaky, Mystical Elf]}
expect: {value: 2}
---
id: precious-cards-tokens
title: Precious Cards from Beyond counts tokens among the tributes
question: How many cards are in the hand?
asks: {count: hand, of: A}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Blue-Eyes White Dragon], monsters: [Lamb Token, Lamb Token], spells: [{card: Precious Cards from Beyond, position: face-up}]}
play:
  - {summon: Blue-Eyes White Dragon, tribute: [Lamb Token, Lamb Token]}
expect: {value: 2}
---
id: goat-premature-set
title: Premature Burial spares a monster that is set
question: Does the monster stay?
asks: outcome
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Premature Burial, Book of Moon], graveyard: [Summoned Skull]}
play:
  - {activate: Premature Burial, target: Summoned Skull}
  - resolve
  - {activate: Book of Moon, target: Summoned Skull}
expect: {A: {monsters: [{card: Summoned Skull, position: set}], spells: []}}
---
id: preparation-both
title: Preparation of Rites finds a ritual monster and may return a ritual spell
question: What is in the hand?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Preparation of Rites], graveyard: [Black Illusion Ritual], deck: [Relinquished, 5]}
play:
  - {activate: Preparation of Rites, choose: Black Illusion Ritual}
expect: {A: {hand: [Relinquished, Black Illusion Ritual]}}
---
id: prevention-star-banishes
title: Prevention Star banishes the selected monster when its own is destroyed
question: Where is it?
asks: {where: Jinzo}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Prevention Star, Shield Crush], monsters: [Kozaky]}
B: {monsters: [Jinzo]}
play:
  - {change_position: Kozaky}
  - {activate: Prevention Star, target: [Kozaky, Jinzo]}
  - resolve
  - {activate: Shield Crush, target: Kozaky}
expect: {value: banished}
---
id: primal-seed-recovers
title: Primal Seed takes back two banished cards
question: What is added to the hand?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Primal Seed], monsters: [Black Luster Soldier - Envoy of the Beginning], banished: [Battle Ox, Dark Hole]}
play:
  - {activate: Primal Seed, target: [Battle Ox, Dark Hole]}
expect: {A: {hand: [Battle Ox, Dark Hole]}}
---
id: psi-impulse-three
title: Psi-Impulse leaves the opponent with three new cards
question: How many cards does B hold?
asks: {count: hand, of: B}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Psi-Impulse], monsters: [Pandaborg]}
B: {hand: [Kozaky], deck: [Kozaky, Kozaky, Kozaky]}
play:
  - {activate: Psi-Impulse}
expect: {value: 3, B: {deck: 1}}
---
id: psi-impulse-three-cards
title: Psi-Impulse trades the opposing hand for three cards
question: How many cards does B hold?
asks: {count: hand, of: B}
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Psi-Impulse], monsters: [Krebons]}
B: {hand: [Mystical Elf], deck: [Mystical Elf, Mystical Elf, Mystical Elf]}
play:
  - {activate: Psi-Impulse, cost: Krebons}
expect: {value: 3, B: {deck: 1}}
---
id: psi-station-raises
title: Psi-Station adds a level and 300 ATK
question: What is the level of Krebons?
asks: {level: Krebons}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Krebons], spells: [{card: Psi-Station, position: face-up}]}
play:
  - {summon: Krebons}
  - {activate: Psi-Station}
expect: {value: 3, A: {life: 7500, monsters: [{card: Krebons, atk: 1500}]}}
---
id: rainbow-veil-flip
title: Rainbow Veil negates the flip effect of the attacked monster
question: Is the attacker destroyed?
asks: {destroyed: Summoned Skull}
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Summoned Skull], spells: [{card: Rainbow Veil, position: face-up, attached_to: Summoned Skull}]}
B: {monsters: [{card: Man-Eater Bug, position: set}]}
play:
  - {attack: Summoned Skull, target: Man-Eater Bug}
expect: {answer: no}
---
id: rare-value-draws
title: Rare Value draws two for the crystal that the opponent picks
question: How many cards are in the hand?
asks: {count: hand, of: A}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Rare Value], spells: [{card: Crystal Beast Amber Mammoth, position: face-up}, {card: Crystal Beast Amethyst Cat, position: face-up}]}
play:
  - {activate: Rare Value, choose: Amethyst Cat}
expect: {value: 2, A: {spells: [Crystal Beast Amber Mammoth]}}
---
id: release-restraint-frees
title: Release Restraint summons the Swordmaster
question: Which monster is left?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Release Restraint], monsters: [Gearfried the Iron Knight], deck: [Gearfried the Swordmaster, 5]}
play:
  - {activate: Release Restraint}
expect: {A: {monsters: [Gearfried the Swordmaster]}}
---
id: reptilianne-spawn-two
title: Reptilianne Spawn makes two tokens
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Reptilianne Spawn], graveyard: [Reptilianne Naga]}
play:
  - {activate: Reptilianne Spawn}
expect: {A: {monsters: [Reptilianne Token, Reptilianne Token], banished: [Reptilianne Naga]}}
---
id: goat-quiz
title: Reversal Quiz exchanges life on a right call
question: What are the life points?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {life: 500, hand: [Reversal Quiz, Mystical Elf], deck: [Fissure, 5]}
play:
  - {activate: Reversal Quiz, choose: spell}
expect: {A: {life: 8000}, B: {life: 500}}
---
id: ribbon-steals
title: Ribbon of Rebirth brings the opponent's beaten monster to your side
question: Who has it?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Summoned Skull], spells: [{card: Ribbon of Rebirth, position: face-up, attached_to: Kozaky}]}
B: {monsters: [Kozaky]}
play:
  - {attack: Summoned Skull, target: Kozaky}
  - {phase: draw}
expect: {A: {monsters: [Summoned Skull, Kozaky]}}
---
id: riryoku-moves-half
title: Riryoku moves half of one monster's ATK to the other
question: What is Kozaky's ATK?
asks: {atk: Kozaky}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Riryoku], monsters: [Kozaky]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {activate: Riryoku, target: [Kozaky, Blue-Eyes White Dragon], choose: Blue-Eyes White Dragon}
expect: {value: 1900}
---
id: rose-bud-blooms
title: Rose Bud trades Knospe for Poison Rose
question: Is it summoned?
asks: {summoned: Poison Rose}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Rose Bud], monsters: [{card: Elemental HERO Knospe, effects: ignored}], deck: [{card: Elemental HERO Poison Rose, effects: ignored}, 5]}
play:
  - {activate: Rose Bud}
expect: {answer: yes}
---
id: samsara-shuffles
title: With Samsara the tributes of a ritual go to the deck
question: Where is the tribute?
asks: {where: Kozaky}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Black Illusion Ritual, Relinquished, Kozaky], spells: [{card: Samsara, position: face-up}]}
play:
  - {activate: Black Illusion Ritual, choose: [Relinquished, Kozaky]}
expect: {value: deck}
---
id: secret-village-bars
title: Secret Village bars the spells of a player with no Spellcaster
question: Can Dark Hole be activated?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Dark Hole]}
B: {monsters: [Mystical Elf], spells: [{card: Secret Village of the Spellcasters, position: face-up}]}
play:
  - {activate: Dark Hole}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: shinatos-ark-summons-shinato-king-of-a-higher-plane
title: Shinato's Ark summons Shinato, King of a Higher Plane
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: ["Shinato's Ark", "Shinato, King of a Higher Plane", Blue-Eyes White Dragon]}
play:
  - {activate: "Shinato's Ark"}
expect: {A: {monsters: ["Shinato, King of a Higher Plane"], hand: []}}
---
id: short-circuit-sweeps
title: With three Batterymen, Short Circuit destroys the opponent's cards
question: What does B keep?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Short Circuit], monsters: [{card: Batteryman AA, effects: ignored}, {card: Batteryman AA, effects: ignored}, {card: Batteryman AA, effects: ignored}]}
B: {monsters: [Jinzo], spells: [Waboku]}
play:
  - {activate: Short Circuit}
expect: {B: {monsters: [], spells: []}}
---
id: skyscraper-after-lily
title: Skyscraper applies when the attacked monster overtakes the HERO in damage calculation
question: How much life has A left?
asks: {life: A}
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Elemental HERO Sparkman], spells: [{card: Skyscraper, position: face-up}]}
B: {monsters: [Injection Fairy Lily]}
play:
  - {attack: Sparkman, target: Injection Fairy Lily}
  - {activate: Injection Fairy Lily}
expect: {value: 7200}
---
id: goat-smoke-chained
title: Smoke Grenade does nothing if it is destroyed before it equips
question: Does the opponent discard?
asks: outcome
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Smoke Grenade of the Thief], monsters: [Celtic Guardian]}
B: {hand: [Mystical Elf], spells: [Mystical Space Typhoon]}
play:
  - {activate: Smoke Grenade of the Thief, target: Celtic Guardian}
  - {activate: Mystical Space Typhoon, target: Smoke Grenade of the Thief}
expect: {B: {hand: [Mystical Elf]}}
---
id: goat-snatch-set
title: A monster that is set under Snatch Steal stays where it is
question: Who controls it after Book of Moon?
asks: outcome
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Snatch Steal, Book of Moon]}
B: {monsters: [Summoned Skull]}
play:
  - {activate: Snatch Steal, target: Summoned Skull}
  - resolve
  - {activate: Book of Moon, target: Summoned Skull}
expect: {A: {monsters: [Summoned Skull]}}
---
id: spark-blaster-three
title: Spark Blaster is destroyed after its third use
question: Is it destroyed?
asks: {destroyed: Spark Blaster}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Spark Blaster], monsters: [Elemental HERO Sparkman]}
play:
  - {activate: Spark Blaster, target: Sparkman}
  - resolve
  - {activate: Spark Blaster, target: Sparkman}
  - resolve
  - {activate: Spark Blaster, target: Sparkman}
  - resolve
  - {activate: Spark Blaster, target: Sparkman}
expect: {answer: yes, A: {monsters: [{card: Elemental HERO Sparkman, position: defense}]}}
---
id: spell-gear-two-golems
title: Spell Gear summons a golem from the hand and one from the deck, and destroys the rest
question: What is left?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Spell Gear, {card: Ancient Gear Golem, effects: ignored}], monsters: [Kozaky, {card: Ancient Gear Soldier, effects: ignored}, {card: Ancient Gear Soldier, effects: ignored}, {card: Ancient Gear Soldier, effects: ignored}], deck: [{card: Ancient Gear Golem, effects: ignored}, 5]}
play:
  - {activate: Spell Gear, choose: [Ancient Gear Golem, Ancient Gear Golem]}
expect: {A: {monsters: [Ancient Gear Golem, Ancient Gear Golem]}}
---
id: goat-messages
title: A Spirit Message cannot be activated
question: Can it be played from the hand?
asks: outcome
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: ['Spirit Message "A"']}
play:
  - {activate: 'Spirit Message "A"'}
expect: {verdict: illegal}
---
id: spirit-message-i-not-played
title: Spirit Message "I" cannot be activated
question: May it be activated?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: ['Spirit Message "I"']}
play:
  - {activate: 'Spirit Message "I"'}
expect: {verdict: illegal}
---
id: goat-messages-l
title: Spirit Message "L" cannot be activated
question: Can it be played from the hand?
asks: outcome
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: ['Spirit Message "L"']}
play:
  - {activate: 'Spirit Message "L"'}
expect: {verdict: illegal}
---
id: goat-messages-n
title: Spirit Message "N" cannot be activated from the field
question: Can a set one be activated?
asks: outcome
ruleset: [edison, modern]
source: The card's text and rulings
A: {spells: ['Spirit Message "N"']}
play:
  - {activate: 'Spirit Message "N"'}
expect: {verdict: illegal}
---
id: settle-machine-keeps
title: Spiritual Energy Settle Machine keeps a spirit on the field
question: Does it return?
asks: {to-hand: Yata-Garasu}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Yata-Garasu]}
B: {spells: [{card: Spiritual Energy Settle Machine, position: face-up}]}
play:
  - {summon: Yata-Garasu}
  - {phase: draw}
expect: {answer: no}
---
id: star-blast-hand
title: Star Blast lowers a level in the hand, and it stays so after the summon
question: What is its level?
asks: {level: Jinzo}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Star Blast, Jinzo]}
play:
  - {activate: Star Blast, choose: 1000}
  - resolve
  - {summon: Jinzo}
expect: {value: 4, A: {life: 7000}}
---
id: star-blast-set-monster
title: Star Blast lowers a level in the hand, and that outlasts setting the monster
question: What is its level once flipped?
asks: {level: Summoned Skull}
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Star Blast, Summoned Skull, Book of Taiyou]}
play:
  - {activate: Star Blast, choose: [1000, Summoned Skull]}
  - {set: Summoned Skull}
  - {activate: Book of Taiyou, target: Summoned Skull}
expect: {value: 4, A: {life: 7000}}
---
id: star-blast-ends-face-down
title: Turning the monster face-down ends the change that Star Blast made
question: What is its level once flipped again?
asks: {level: Summoned Skull}
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Star Blast, Book of Moon, Book of Taiyou], monsters: [Summoned Skull]}
play:
  - {activate: Star Blast, choose: [1000, Summoned Skull]}
  - resolve
  - {activate: Book of Moon, target: Summoned Skull}
  - resolve
  - {activate: Book of Taiyou, target: Summoned Skull}
expect: {value: 6}
---
id: star-blast-under-spell-economics
title: Star Blast cannot be used when no life can be paid for it
question: Can it be activated?
asks: legal
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Star Blast], monsters: [Summoned Skull], spells: [{card: Spell Economics, position: face-up}]}
play:
  - {activate: Star Blast, choose: [1000, Summoned Skull]}
expect: {verdict: illegal}
---
id: swords-of-revealing-light-goes-after-the-opponents
title: Swords of Revealing Light goes after the opponent's third turn
question: Is it destroyed?
asks: {destroyed: Swords of Revealing Light}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Swords of Revealing Light]}
play:
  - {activate: Swords of Revealing Light}
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
expect: {answer: yes}
---
id: synthesis-spell-summons-lycanthrope
title: Synthesis Spell summons Lycanthrope
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: ["Synthesis Spell", "Lycanthrope", Summoned Skull]}
play:
  - {activate: "Synthesis Spell"}
expect: {A: {monsters: ["Lycanthrope"], hand: []}}
---
id: teleport-summons
title: Teleport summons a Psychic for 800 life
question: Is it summoned?
asks: {summoned: Pandaborg}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Pandaborg], spells: [{card: Teleport, position: face-up}]}
B: {monsters: [Kozaky]}
play:
  - {activate: Teleport}
expect: {answer: yes, A: {life: 7200}}
---
id: dark-door-one-attacker
title: The Dark Door lets only one monster attack
question: Can the second attack?
asks: legal
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Battle Ox, Uraby]}
B: {spells: [{card: The Dark Door, position: face-up}]}
play:
  - {attack: Battle Ox}
  - {attack: Uraby}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: the-flute-of-summoning-kuriboh-can-summon
title: The Flute of Summoning Kuriboh can summon
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [The Flute of Summoning Kuriboh], deck: [Kuriboh, 5]}
play:
  - {activate: The Flute of Summoning Kuriboh, choose: summon}
expect: {A: {monsters: [Kuriboh]}}
---
id: second-sarcophagus-not-played
title: The Second Sarcophagus cannot be activated
question: Can it be activated?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [The Second Sarcophagus]}
play:
  - {activate: The Second Sarcophagus}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: third-sarcophagus-not-set
title: The Third Sarcophagus cannot be set
question: Can it be set?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [The Third Sarcophagus]}
play:
  - {set: The Third Sarcophagus}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: thorn-of-malice-on-an-opposing-monster
title: Thorn of Malice pierces only against its controller's opponent
question: What is A's life?
asks: {life: A}
ruleset: [edison, modern]
source: The card's text and rulings
turn: B
phase: battle
A:
  monsters: [{card: Mystical Elf, position: defense}]
  spells: [{card: Thorn of Malice, position: face-up, attached_to: Black Rose Dragon}]
B: {monsters: [Black Rose Dragon]}
play:
  - {attack: Black Rose Dragon, target: Mystical Elf}
expect: {value: 8000}
---
id: trial-crowns-curran
title: Trial of the Princesses summons Princess Curran after a level 5 monster is beaten
question: Is she summoned?
asks: {summoned: Princess Curran}
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [{card: Ebon Magician Curran, effects: ignored}], spells: [{card: Trial of the Princesses, position: face-up, attached_to: Ebon Magician Curran}], deck: [Princess Curran, 5]}
B: {monsters: [Labyrinth Wall]}
play:
  - {attack: Ebon Magician Curran, target: Labyrinth Wall}
  - {phase: main2}
  - {activate: Trial of the Princesses}
expect: {answer: yes}
---
id: variety-comes-out-trades-a-synchro-monster-for-tuners-of-its
title: Variety Comes Out trades a synchro monster for tuners of its level
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Variety Comes Out], monsters: [Goyo Guardian], graveyard: [Tune Warrior, Junk Synchron]}
play:
  - {activate: Variety Comes Out, target: [Tune Warrior, Junk Synchron]}
expect: {A: {monsters: [Tune Warrior, Junk Synchron]}}
---
id: bog-spirit-bars
title: Vengeful Bog Spirit holds a monster in the turn of its summon
question: Can Battle Ox attack?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Battle Ox]}
B: {spells: [{card: Vengeful Bog Spirit, position: face-up}]}
play:
  - {summon: Battle Ox}
  - {phase: battle}
  - {attack: Battle Ox}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: white-dragon-ritual-summons-paladin-of-white-dragon
title: White Dragon Ritual summons Paladin of White Dragon
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: ["White Dragon Ritual", "Paladin of White Dragon", Mystical Elf]}
play:
  - {activate: "White Dragon Ritual"}
expect: {A: {monsters: ["Paladin of White Dragon"], hand: []}}
---
id: worm-bait-bars
title: After Worm Bait no level 4 monster can be summoned
question: May it be summoned?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Worm Bait, Mystical Elf], monsters: [Man-Eater Bug]}
play:
  - {activate: Worm Bait}
  - resolve
  - {summon: Mystical Elf}
expect: {verdict: illegal, stopped_at: 3}
---
id: yu-jo-friendship-with-unity-shown-evens-the-life
title: Yu-Jo Friendship with Unity shown evens the life
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {life: 2000, hand: [Yu-Jo Friendship, Unity]}
play:
  - {activate: Yu-Jo Friendship, choose: Unity}
expect: {A: {life: 5000}, B: {life: 5000}}
---
id: zera-ritual-summons-zera-the-mant
title: Zera Ritual summons Zera the Mant
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: ["Zera Ritual", "Zera the Mant", Blue-Eyes White Dragon]}
play:
  - {activate: "Zera Ritual"}
expect: {A: {monsters: ["Zera the Mant"], hand: []}}
---
id: zombie-world-forbids-a-tribute-summon-of-a
title: Zombie World forbids a tribute summon of a non-Zombie
question: Can Summoned Skull be summoned?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Summoned Skull], monsters: [Kozaky], spells: [{card: Zombie World, position: face-up}]}
play:
  - {summon: Summoned Skull, tribute: Kozaky}
expect: {answer: no, verdict: illegal}
---
id: a-tribute-set-is-allowed-under-zombie-world
title: A tribute set is allowed under Zombie World
question: Can Summoned Skull be set?
asks: legal
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Summoned Skull], monsters: [Kozaky], spells: [{card: Zombie World, position: face-up}]}
play:
  - {set: Summoned Skull, tribute: Kozaky}
expect: {answer: yes}
