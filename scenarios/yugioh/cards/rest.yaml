# Yu-Gi-Oh!: one case in which a card's effect matters, for cards that no other file exercises.
# The cases are model-labelled, from the cards' texts and rulings.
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
id: allure-queen-grows-up
title: Each Allure Queen takes a bigger monster than the last
question: What does Allure Queen LV7 hold in the end?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Allure Queen LV3], hand: [Allure Queen LV5, Allure Queen LV7]}
B: {monsters: [Petit Moth, Battle Ox, Blue-Eyes White Dragon]}
play:
  - {activate: Allure Queen LV3, target: Petit Moth}
  - {phase: end}
  - {phase: end}
  - {phase: standby}
  - {activate: Allure Queen LV3, effect: level-up}
  - {phase: main}
  - {activate: Allure Queen LV5, effect: equip, target: Battle Ox}
  - {phase: end}
  - {phase: end}
  - {phase: standby}
  - {activate: Allure Queen LV5, effect: level-up}
  - {phase: main}
  - {activate: Allure Queen LV7, target: Blue-Eyes White Dragon}
expect: {A: {monsters: [Allure Queen LV7], spells: [Blue-Eyes White Dragon]}, B: {monsters: []}}
---
id: ambulanceroid-summons
title: Ambulanceroid summons a roid that comes back to the hand
question: Is Drillroid summoned?
asks: {summoned: Drillroid}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Ambulanceroid], hand: [Monster Reincarnation, Battle Ox], graveyard: [Drillroid]}
play:
  - {activate: Monster Reincarnation, cost: Battle Ox, target: Drillroid}
  - {activate: Ambulanceroid}
expect: {answer: yes}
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
id: gear-soldier-bars-traps
title: No trap answers the attack of Ancient Gear Soldier
question: Can Mirror Force be activated?
asks: legal
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Ancient Gear Soldier]}
B: {spells: [Mirror Force]}
play:
  - {attack: Ancient Gear Soldier}
  - {activate: Mirror Force}
expect: {answer: no, verdict: illegal, stopped_at: 2}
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
id: aqua-chorus-pairs
title: Aqua Chorus raises namesakes on both sides
question: Which monsters gain?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Battle Ox, Mystical Elf], spells: [Aqua Chorus]}
B: {monsters: [Battle Ox]}
play:
  - {activate: Aqua Chorus}
expect: {A: {monsters: [{card: Battle Ox, atk: 2200, def: 1500}, {card: Mystical Elf, atk: 800}]}, B: {monsters: [{card: Battle Ox, atk: 2200}]}}
---
id: arcane-apprentice-searches
title: Arcane Apprentice searches after a synchro summon
question: What is added to the hand?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Arcane Apprentice, Battle Ox], extra: ["Gaia Knight, the Force of Earth"], deck: [Assault Mode Activate, 5]}
play:
  - {special_summon: Gaia Knight, cost: [Arcane Apprentice, Battle Ox]}
  - {activate: Arcane Apprentice}
expect: {A: {hand: [Assault Mode Activate]}}
---
id: armored-glass-negates
title: Armored Glass negates an equip spell
question: What is the ATK of Battle Ox?
asks: {atk: Battle Ox}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Axe of Despair], monsters: [Battle Ox]}
B: {spells: [Armored Glass]}
play:
  - {activate: Axe of Despair, target: Battle Ox}
  - {activate: Armored Glass}
expect: {value: 1700}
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
id: assault-beast-searches
title: Assault Beast is discarded to search
question: What is added to the hand?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Assault Beast], deck: [Assault Mode Activate, 5]}
play:
  - {activate: Assault Beast}
expect: {A: {hand: [Assault Mode Activate], graveyard: [Assault Beast]}}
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
id: blind-destruction-six
title: A 6 for Blind Destruction destroys level 6 and above
question: Which monsters are left?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: draw
A: {spells: [{card: Blind Destruction, position: face-up}]}
B: {monsters: [Battle Ox, Summoned Skull, Dark Magician]}
play:
  - {phase: standby}
  - {activate: Blind Destruction, die: 6}
expect: {B: {monsters: [Battle Ox]}}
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
id: chrysalis-hatch
title: Dolphin and Pantail become their Neo-Spacians in Neo Space
question: Which monsters are summoned?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Chrysalis Dolphin, Chrysalis Pantail], spells: [{card: Neo Space, position: face-up}], hand: [Neo-Spacian Aqua Dolphin], deck: [Neo-Spacian Dark Panther, 5]}
play:
  - {activate: Chrysalis Dolphin}
  - {activate: Chrysalis Pantail}
expect: {A: {monsters: [Neo-Spacian Aqua Dolphin, Neo-Spacian Dark Panther]}}
---
id: contact-hatches
title: Contact summons the monster that a Chrysalis names
question: Which monster is summoned?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Chrysalis Dolphin], hand: [Contact], deck: [Neo-Spacian Aqua Dolphin, Neo-Spacian Dark Panther, 5]}
play:
  - {activate: Contact}
expect: {A: {monsters: [Neo-Spacian Aqua Dolphin], graveyard: [Contact, Chrysalis Dolphin]}}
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
id: flare-knight-falls
title: Dark Flare Knight takes no damage and leaves Mirage Knight
question: What happens when it loses a battle?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Dark Flare Knight], deck: [Mirage Knight, 5]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {attack: Dark Flare Knight, target: Blue-Eyes White Dragon}
expect: {A: {life: 8000, monsters: [Mirage Knight]}}
---
id: lucius-lv8-banishes
title: Dark Lucius LV8 that grew from LV6 banishes what it beats
question: Where does Battle Ox go?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Dark Lucius LV4], hand: [Dark Lucius LV6, Dark Lucius LV8]}
B: {monsters: [Petit Moth, Sangan, Battle Ox]}
play:
  - {attack: Dark Lucius LV4, target: Petit Moth}
  - {phase: end}
  - {phase: end}
  - {phase: standby}
  - {activate: Dark Lucius LV4}
  - {phase: battle}
  - {attack: Dark Lucius LV6, target: Sangan}
  - {phase: end}
  - {phase: end}
  - {phase: standby}
  - {activate: Dark Lucius LV6}
  - {phase: battle}
  - {attack: Dark Lucius LV8, target: Battle Ox}
expect: {B: {banished: [Battle Ox]}}
---
id: dark-verger-returns
title: Dark Verger returns when a Plant tuner is normal summoned
question: Is it summoned?
asks: {summoned: Dark Verger}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Nettles], graveyard: [Dark Verger]}
play:
  - {summon: Nettles}
  - {activate: Dark Verger}
expect: {answer: yes}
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
id: disk-commander-draws
title: Disk Commander draws two when revived
question: How many cards are in the hand?
asks: {count: hand, of: A}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Monster Reborn], graveyard: [Destiny HERO - Disk Commander]}
play:
  - {activate: Monster Reborn, target: Disk Commander}
  - {activate: Disk Commander}
expect: {value: 2}
---
id: destroyersaurus-searches
title: Destroyersaurus is discarded to search
question: What is added to the hand?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Destroyersaurus], deck: [Jurassic World, 5]}
play:
  - {activate: Destroyersaurus}
expect: {A: {hand: [Jurassic World], graveyard: [Destroyersaurus]}}
---
id: discord-bars-synchros
title: Discord bars its own player's synchro summon
question: Can Goyo Guardian be summoned?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {spells: [Discord], monsters: [Nettles, Battle Ox], extra: [Goyo Guardian]}
play:
  - {activate: Discord}
  - {special_summon: Goyo Guardian, cost: [Nettles, Battle Ox]}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: doppelganger-echoes
title: Doppelganger returns a monster's effect damage
question: What are the life totals?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Cannon Soldier, Battle Ox]}
B: {spells: [{card: Doppelganger, position: face-up}]}
play:
  - {activate: Cannon Soldier, cost: Battle Ox}
expect: {A: {life: 7500}, B: {life: 7500}}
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
id: drill-bug-stacks
title: Drill Bug puts Parasite Paracide on top of the deck
question: What is drawn next?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Drill Bug], spells: [Jar of Greed], deck: [5, Parasite Paracide]}
play:
  - {attack: Drill Bug}
  - {activate: Drill Bug}
  - {phase: main2}
  - {activate: Jar of Greed}
expect: {A: {hand: [Parasite Paracide]}}
---
id: rasca-discards
title: Wiraqocha Rasca trades a card for a discard and 1000 ATK
question: What is its ATK?
asks: {atk: Wiraqocha Rasca}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Earthbound Immortal Wiraqocha Rasca], monsters: [Battle Ox, Uraby, Mystical Elf], spells: [{card: Umi, position: face-up}]}
B: {hand: [Celtic Guardian]}
play:
  - {summon: Wiraqocha Rasca, tribute: [Battle Ox, Uraby]}
  - {activate: Wiraqocha Rasca, target: Mystical Elf}
expect: {value: 1100, B: {hand: []}}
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
id: divine-neos-gains
title: Divine Neos gains 500 ATK for a banished HERO
question: What is its ATK?
asks: {atk: Divine Neos}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Elemental HERO Divine Neos], graveyard: [Elemental HERO Avian]}
play:
  - {activate: Divine Neos, cost: Avian}
expect: {value: 3000}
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
id: enervating-mist-five
title: Enervating Mist makes a hand of six discard one
question: How many cards are kept?
asks: {count: hand, of: A}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Battle Ox, Uraby, Uraby, Uraby, Mystical Elf, Mystical Elf]}
B: {spells: [{card: Enervating Mist, position: face-up}]}
play:
  - {phase: draw, discard: Battle Ox}
expect: {value: 5}
---
id: exchange-of-the-spirit-swaps
title: Exchange of the Spirit swaps decks and graveyards
question: How big are the decks?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {spells: [Exchange of the Spirit], graveyard: [15], deck: [Battle Ox]}
B: {graveyard: [16], deck: [Uraby]}
play:
  - {activate: Exchange of the Spirit}
expect: {A: {life: 7000, deck: 15, graveyard: [Battle Ox, Exchange of the Spirit]}, B: {deck: 16, graveyard: [Uraby]}}
---
id: explosive-magician-destroys
title: Explosive Magician spends two spell counters
question: Is Mirror Force destroyed?
asks: {destroyed: Mirror Force}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Explosive Magician, {card: Royal Magical Library, counters: 2}]}
B: {spells: [Mirror Force]}
play:
  - {activate: Explosive Magician, target: Mirror Force}
expect: {answer: yes, A: {monsters: [Explosive Magician, {card: Royal Magical Library, counters: 0}]}}
---
id: five-headed-survives
title: Five-Headed Dragon survives a stronger EARTH monster
question: Is it destroyed?
asks: {destroyed: Five-Headed Dragon}
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [{card: Giant, atk: 6000, def: 0, level: 8, attribute: EARTH}]}
B: {monsters: [Five-Headed Dragon]}
play:
  - {attack: Giant, target: Five-Headed Dragon}
expect: {answer: no, B: {life: 7000}}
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
id: ancient-organism-bars-attack
title: Grave of the Super Ancient Organism holds a special summoned level 8
question: Can it attack?
asks: legal
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [{card: Blue-Eyes White Dragon, summoned: special}]}
B: {spells: [{card: Grave of the Super Ancient Organism, position: face-up}]}
play:
  - {attack: Blue-Eyes White Dragon}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: great-moth-hatches
title: Great Moth comes on the fourth turn after the Cocoon
question: Can it be summoned?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Cocoon of Evolution, Great Moth], monsters: [Petit Moth]}
play:
  - {activate: Cocoon of Evolution, target: Petit Moth}
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
  - {special_summon: Great Moth, cost: Petit Moth}
expect: {answer: yes, A: {monsters: [Great Moth]}}
---
id: heavy-mech-boosts
title: Heavy Mech Support Platform adds 500 to both stats
question: What are the Machine's stats?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Heavy Mech Support Platform, X-Head Cannon]}
play:
  - {activate: Heavy Mech Support Platform, target: X-Head Cannon}
expect: {A: {monsters: [{card: X-Head Cannon, atk: 2300, def: 2000}]}}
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
id: ido-bars-summons
title: Ido bars its controller's normal summon
question: Can Battle Ox be summoned?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Battle Ox], monsters: [Ido the Supreme Magical Force]}
play:
  - {summon: Battle Ox}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: imperial-order-negates
title: Imperial Order negates the spell that it is chained to
question: Does Dark Hole destroy anything?
asks: {destroyed: any}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Dark Hole]}
B: {monsters: [Battle Ox], spells: [Imperial Order]}
play:
  - {activate: Dark Hole}
  - {activate: Imperial Order}
expect: {answer: no}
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
id: insect-queen-breeds
title: Insect Queen tributes to attack and lays a token
question: What is on the field in the end phase?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Insect Queen, Uraby]}
B: {monsters: [Battle Ox]}
play:
  - {attack: Insect Queen, target: Battle Ox, cost: Uraby}
  - {phase: end}
expect: {A: {monsters: [{card: Insect Queen, atk: 2600}, Insect Monster Token]}, B: {life: 7300}}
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
id: jade-knight-shields
title: Jade Knight shields only small Machines from Mirror Force
question: Which monsters are left?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Jade Knight, X-Head Cannon]}
B: {spells: [Mirror Force]}
play:
  - {attack: X-Head Cannon}
  - {activate: Mirror Force}
expect: {A: {monsters: [Jade Knight]}}
---
id: jirai-gumo-wrong-call
title: A wrong call for Jirai Gumo halves its controller's life
question: What are the life totals?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Jirai Gumo]}
play:
  - {attack: Jirai Gumo, toss: lost}
expect: {A: {life: 4000}, B: {life: 5800}}
---
id: desert-judgment-holds
title: Judgment of the Desert holds a monster that was flipped
question: Can it change position on its next turn?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [{card: Battle Ox, position: set}], spells: [Judgment of the Desert]}
play:
  - {activate: Judgment of the Desert}
  - {flip_summon: Battle Ox}
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
  - {change_position: Battle Ox}
expect: {answer: no, verdict: illegal, stopped_at: 6}
---
id: light-spiral-banishes
title: Light Spiral banishes one card for a Lightsworn's mill
question: What is banished?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: ["Jain, Lightsworn Paladin"], spells: [{card: Light Spiral, position: face-up}]}
B: {deck: [Battle Ox, 5]}
play:
  - {phase: end}
expect: {B: {banished: [Battle Ox]}}
---
id: peacekeeper-searches
title: Machina Peacekeeper searches a union when destroyed
question: What is added to the hand?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Dark Hole], monsters: [Machina Peacekeeper], deck: [Machina Gearframe, 5]}
play:
  - {activate: Dark Hole}
  - {activate: Machina Peacekeeper}
expect: {A: {hand: [Machina Gearframe]}}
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
id: des-gardius-leaves-its-mask
title: Des Gardius leaves a mask that takes a monster
question: Who controls Battle Ox?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Masked Beast Des Gardius, Cannon Soldier], deck: [The Mask of Remnants, 5]}
B: {monsters: [Battle Ox]}
play:
  - {activate: Cannon Soldier, cost: Des Gardius}
expect: {A: {monsters: [Cannon Soldier, Battle Ox], spells: [The Mask of Remnants]}}
---
id: mazera-discards
title: Mazera DeVille empties a hand of three in Pandemonium
question: What is left in the opponent's hand?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Mazera DeVille], monsters: [Warrior of Zera], spells: [{card: Pandemonium, position: face-up}]}
B: {hand: [Battle Ox, Uraby, Mystical Elf]}
play:
  - {special_summon: Mazera DeVille, cost: Warrior of Zera}
expect: {A: {monsters: [Mazera DeVille]}, B: {hand: []}}
---
id: metalzoa-from-deck
title: Metalzoa comes from the deck for Zoa with Metalmorph
question: Is it summoned?
asks: {summoned: Metalzoa}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Zoa], spells: [Metalmorph], deck: [Metalzoa, 5]}
play:
  - {activate: Metalmorph, target: Zoa}
  - {special_summon: Metalzoa, cost: Zoa}
expect: {answer: yes}
---
id: quilla-gains-and-revives
title: Quilla gains half the attacker's ATK and revives Inti
question: What happens when it is beaten?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Blue-Eyes White Dragon]}
B: {monsters: [Moon Dragon Quilla], graveyard: [Sun Dragon Inti]}
play:
  - {attack: Blue-Eyes White Dragon, target: Moon Dragon Quilla}
  - {activate: Moon Dragon Quilla, effect: revive, target: Sun Dragon Inti}
expect: {B: {life: 9000, monsters: [Sun Dragon Inti]}}
---
id: morphtronic-bind-bars
title: Morphtronic Bind holds back a level 4
question: Can it attack?
asks: legal
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Battle Ox]}
B: {monsters: [Morphtronic Celfon], spells: [{card: Morphtronic Bind, position: face-up}]}
play:
  - {attack: Battle Ox, target: Morphtronic Celfon}
expect: {answer: no, verdict: illegal, stopped_at: 1}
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
id: pixie-ring-shields
title: Pixie Ring shields the weakest attacker
question: Can Petit Moth be attacked?
asks: legal
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Battle Ox]}
B: {monsters: [Petit Moth, Uraby], spells: [{card: Pixie Ring, position: face-up}]}
play:
  - {attack: Battle Ox, target: Petit Moth}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: pollutant-virus-spreads
title: Planet Pollutant Virus spares the infected and infects the next
question: Which monsters are left?
asks: outcome
ruleset: [edison, modern]
source: The card's text
turn: B
A: {monsters: [Alien Shocktrooper], spells: [Planet Pollutant Virus]}
B: {monsters: [{card: Battle Ox, counters: {A: 1}}, Uraby], hand: [Mystical Elf]}
play:
  - {activate: Planet Pollutant Virus, cost: Alien Shocktrooper}
  - {summon: Mystical Elf}
expect: {B: {monsters: [Battle Ox, {card: Mystical Elf, counters: 1}]}}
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
id: strike-back-wrong-call
title: A wrong call for Prepare to Strike Back deals the difference
question: How much damage is taken?
asks: {damage: B}
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [{card: Mystical Elf, position: defense}], spells: [{card: Prepare to Strike Back, position: face-up}]}
play:
  - {attack: Summoned Skull, target: Mystical Elf}
  - {activate: Prepare to Strike Back, toss: lost}
expect: {value: 500}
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
id: respect-play-bars-revealing
title: A hand that Respect Play shows cannot be revealed for an upkeep
question: Is the Guardian destroyed?
asks: {destroyed: Koa'ki Meiru Guardian}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Giant Soldier of Stone], monsters: [Koa'ki Meiru Guardian]}
B: {spells: [{card: Respect Play, position: face-up}]}
play:
  - {phase: end, choose: Giant Soldier of Stone}
expect: {answer: yes}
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
id: success-probability-sends
title: Success Probability 0% sends fusions and no synchro
question: What is sent?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {spells: [Success Probability 0%]}
B: {extra: [Dark Flare Knight, Ojama Knight, Goyo Guardian]}
play:
  - {activate: Success Probability 0%}
expect: {B: {graveyard: [Dark Flare Knight, Ojama Knight]}}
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
id: toon-defense-redirects
title: Toon Defense makes the attack direct
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Battle Ox]}
B: {monsters: [Toon Cannon Soldier], spells: [{card: Toon Defense, position: face-up}]}
play:
  - {attack: Battle Ox, target: Toon Cannon Soldier}
  - {activate: Toon Defense}
expect: {B: {life: 6300, monsters: [Toon Cannon Soldier]}}
---
id: tour-of-doom-heads
title: Heads for Tour of Doom bars the opponent's normal summon
question: Can Battle Ox be summoned?
asks: legal
ruleset: [edison, modern]
source: The card's text
phase: draw
A: {hand: [Battle Ox]}
B: {spells: [{card: Tour of Doom, position: face-up}]}
play:
  - {phase: standby}
  - {activate: Tour of Doom, toss: heads}
  - {phase: main}
  - {summon: Battle Ox}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: transmigration-break-banishes
title: Transmigration Break banishes what would go back to the deck
question: Where do the targets go?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {spells: [The Transmigration Prophecy], graveyard: [Battle Ox, Uraby]}
B: {spells: [{card: Transmigration Break, position: face-up}]}
play:
  - {activate: The Transmigration Prophecy, target: [Battle Ox, Uraby]}
expect: {A: {banished: [Battle Ox, Uraby]}}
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
id: ivy-token-burns
title: An Ivy Token costs its controller 300 when destroyed
question: How much damage is taken?
asks: {damage: B}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Dark Hole]}
B: {monsters: [Ivy Token]}
play:
  - {activate: Dark Hole}
expect: {value: 300}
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
id: metal-fiend-token-reflects
title: A Metal Fiend Token's battle damage goes to the opponent
question: What are the life totals?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Battle Ox]}
B: {monsters: [Metal Fiend Token]}
play:
  - {attack: Battle Ox, target: Metal Fiend Token}
expect: {A: {life: 6300}, B: {life: 8000}}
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
id: ceremonial-token-no-cost
title: A Ceremonial Token cannot be tributed as a cost
question: Can Cannon Soldier tribute it?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Ceremonial Token, Cannon Soldier]}
play:
  - {activate: Cannon Soldier, cost: Ceremonial Token}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: army-ant-token-no-tribute
title: An Army Ant Token cannot be tributed for a summon
question: Can Judge Man be summoned with it?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Army Ant Token], hand: [Judge Man]}
play:
  - {summon: Judge Man, tribute: Army Ant Token}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: kuriboh-token-no-tribute
title: A Kuriboh Token cannot be tributed for a summon
question: Can Judge Man be summoned with it?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Kuriboh Token], hand: [Judge Man]}
play:
  - {summon: Judge Man, tribute: Kuriboh Token}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: metabo-token-no-tribute
title: A Metabo Token cannot be tributed for a summon
question: Can Judge Man be summoned with it?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Metabo Token], hand: [Judge Man]}
play:
  - {summon: Judge Man, tribute: Metabo Token}
expect: {answer: no, verdict: illegal, stopped_at: 1}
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
id: cloudian-token-no-tribute
title: A Cloudian Token cannot be tributed for a monster that is no Cloudian
question: Can Judge Man be summoned with it?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Cloudian Token], hand: [Judge Man]}
play:
  - {summon: Judge Man, tribute: Cloudian Token}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: doomsday-token-no-tribute
title: A Doomsday Token cannot be tributed for a monster that is not DARK
question: Can Judge Man be summoned with it?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Doomsday Token], hand: [Judge Man]}
play:
  - {summon: Judge Man, tribute: Doomsday Token}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: block-token-no-attack
title: A Block Token cannot attack
question: Can it attack?
asks: legal
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Block Token]}
play:
  - {attack: Block Token}
expect: {answer: no, verdict: illegal, stopped_at: 1}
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
id: statue-of-the-drought
title: Barrier Statue of the Drought lets only EARTH monsters be special summoned
question: Can Summoned Skull be revived after Battle Ox?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Monster Reborn], spells: [Call of the Haunted], graveyard: [Battle Ox, Summoned Skull]}
B: {monsters: [Barrier Statue of the Drought]}
play:
  - {activate: Monster Reborn, target: Battle Ox}
  - resolve
  - {activate: Call of the Haunted, target: Summoned Skull}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: statue-of-the-heavens
title: Barrier Statue of the Heavens lets only LIGHT monsters be special summoned
question: Can Summoned Skull be revived after Mystical Elf?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Monster Reborn], spells: [Call of the Haunted], graveyard: [Mystical Elf, Summoned Skull]}
B: {monsters: [Barrier Statue of the Heavens]}
play:
  - {activate: Monster Reborn, target: Mystical Elf}
  - resolve
  - {activate: Call of the Haunted, target: Summoned Skull}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: statue-of-the-stormwinds
title: Barrier Statue of the Stormwinds lets only WIND monsters be special summoned
question: Can Summoned Skull be revived after Harpie Lady?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Monster Reborn], spells: [Call of the Haunted], graveyard: [Harpie Lady, Summoned Skull]}
B: {monsters: [Barrier Statue of the Stormwinds]}
play:
  - {activate: Monster Reborn, target: Harpie Lady}
  - resolve
  - {activate: Call of the Haunted, target: Summoned Skull}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: aurkus-shields-a-lightsworn
title: Aurkus keeps a Lightsworn from being targeted
question: Can Book of Moon target Wulf beside Aurkus?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The text of Aurkus, Lightsworn Druid
A: {hand: [Book of Moon], monsters: [Celtic Guardian]}
B: {monsters: ["Aurkus, Lightsworn Druid", "Wulf, Lightsworn Beast"]}
play: [{activate: Book of Moon, target: Wulf}]
expect: {verdict: illegal, stopped_at: 1}
---
id: gadjiltron-dragon-locks-traps
title: No trap answers Ancient Gear Gadjiltron Dragon's attack
question: Can Mirror Force be activated when it attacks?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The text of Ancient Gear Gadjiltron Dragon
phase: battle
A: {monsters: [Ancient Gear Gadjiltron Dragon]}
B: {spells: [Mirror Force]}
play: [{attack: Ancient Gear Gadjiltron Dragon}, {activate: Mirror Force}]
expect: {verdict: illegal, stopped_at: 2}
---
id: amphibious-bugroth-is-fused
title: Amphibious Bugroth is made of Ground Attacker Bugroth and Sentinel of the Seas
question: Can Polymerization summon it from those two?
asks: legal
ruleset: [edison, modern]
source: The text of Amphibious Bugroth
A: {hand: [Polymerization, Ground Attacker Bugroth, Sentinel of the Seas], extra: [Amphibious Bugroth]}
play: [{activate: Polymerization, choose: [Amphibious Bugroth, Ground Attacker Bugroth, Sentinel of the Seas]}]
expect: {answer: yes, A: {monsters: [Amphibious Bugroth]}}
