# Yu-Gi-Oh!: equip, field and normal spells.
# The cases are model-labelled, from the cards' texts and rulings.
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
id: clear-world-fire
title: Clear World's damage to a FIRE player starts a chain only in Edison
question: How much life is left?
asks: {life: A}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [UFO Turtle]}
B: {spells: [{card: Clear World, position: face-up}]}
play:
  - {phase: draw}
expect: {value: 7000, chains: [[Clear World]], under: {modern: {value: 7000, chains: []}}}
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
id: gear-drill-cost
title: The spell that Ancient Gear Drill sets can pay a cost only today
question: May it be sent as a cost?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Ancient Gear Drill, Kozaky], monsters: [{card: Ancient Gear Soldier, effects: ignored}, Rainbow Neos], deck: [Sparks, 5]}
B: {spells: [Waboku]}
play:
  - {activate: Ancient Gear Drill}
  - resolve
  - {activate: Rainbow Neos, effect: spells, cost: Sparks}
expect: {verdict: illegal, stopped_at: 3, under: {modern: {verdict: legal}}}
---
id: wingbeat-synchro
title: A Wingbeat of Giant Dragon works with a synchro Dragon only in Edison
question: May it be activated?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [A Wingbeat of Giant Dragon], monsters: [Red Dragon Archfiend]}
B: {spells: [Waboku]}
play:
  - {activate: A Wingbeat of Giant Dragon}
expect: {B: {spells: []}, under: {modern: {verdict: illegal}}}
---
id: sanctity-empty-field
title: Card of Sanctity needs a card on the field only today
question: May it be activated?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Card of Sanctity, Kozaky]}
play:
  - {activate: Card of Sanctity}
expect: {A: {banished: [Kozaky], deck: 18}, under: {modern: {verdict: illegal}}}
---
id: distortion-theirs
title: Dimension Distortion reaches the opponent's monsters only in Edison
question: May it be summoned?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Dimension Distortion]}
B: {banished: [Jinzo]}
play:
  - {activate: Dimension Distortion, target: Jinzo}
expect: {A: {monsters: [Jinzo]}, under: {modern: {verdict: illegal}}}
---
id: fire-blast-target-gone
title: Inferno Fire Blast needs its dragon on resolution only today
question: How much life is left?
asks: {life: B}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Inferno Fire Blast], monsters: [Red-Eyes Black Dragon]}
B: {spells: [Compulsory Evacuation Device]}
play:
  - {activate: Inferno Fire Blast}
  - {activate: Compulsory Evacuation Device}
expect: {value: 5600, under: {modern: {value: 8000}}}
---
id: duplication-target-set
title: Machine Duplication needs its target face-up only today
question: How many monsters are there?
asks: {count: monsters, of: A}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Machine Duplication], monsters: [Card Trooper], deck: [Card Trooper, 5]}
B: {spells: [Book of Moon]}
play:
  - {activate: Machine Duplication}
  - {activate: Book of Moon}
expect: {value: 2, under: {modern: {value: 1}}}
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
id: raptor-synchro
title: Raptor Wing Strike may be paid with a synchro monster only in Edison
question: May it be activated?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Raptor Wing Strike], monsters: [Blackwing Armor Master], deck: [Blackwing - Bora the Spear, 5]}
play:
  - {activate: Raptor Wing Strike}
expect: {A: {hand: [Blackwing - Bora the Spear]}, under: {modern: {verdict: illegal}}}
---
id: puppet-magic-set
title: The Puppet Magic of Dark Ruler may banish a set monster only in Edison
question: May it be activated?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [The Puppet Magic of Dark Ruler], monsters: [{card: Mystical Elf, position: set}], graveyard: [Feral Imp]}
play:
  - {activate: The Puppet Magic of Dark Ruler}
expect: {A: {monsters: [Feral Imp]}, under: {modern: {verdict: illegal}}}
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
id: egotist-harpie-lady-1
title: Harpie Lady 1 is a Harpie Lady for Elegant Egotist
question: Is it summoned?
asks: {count: monsters, of: A}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Elegant Egotist], monsters: [Harpie Lady 1], deck: [Harpie Lady 1, 5]}
play:
  - {activate: Elegant Egotist}
expect: {value: 2}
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
id: sages-stone-summons
title: With Dark Magician Girl, Sage's Stone summons Dark Magician
question: How many monsters are there?
asks: {count: monsters, of: A}
ruleset: [edison, modern]
source: The card's text
A: {hand: ["Sage's Stone"], monsters: [{card: Dark Magician Girl, effects: ignored}], deck: [Dark Magician, 5]}
play:
  - {activate: "Sage's Stone"}
expect: {value: 2}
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
id: power-bond-drained
title: Under Skill Drain, UFOroid Fighter keeps Power Bond's gain only today
question: What is its ATK?
asks: {atk: UFOroid Fighter}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Power Bond, {card: UFOroid, effects: ignored}, Celtic Guardian], extra: [UFOroid Fighter]}
B: {spells: [Skill Drain]}
play:
  - {activate: Power Bond}
  - resolve
  - {activate: Skill Drain}
  - {phase: draw}
expect: {value: 0, A: {life: 5400}, under: {modern: {value: 2600, A: {life: 5400}}}}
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
