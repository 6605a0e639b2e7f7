# Cases of a second sweep that showed a fault in a card, with results computed by ocgcore.
id: modern-2-64389297-1
title: Magical Labyrinth activates; Magical Labyrinth activates again
ruleset: modern
tags: ['card: Magical Labyrinth', positive, plain, 'needs: Wall Shadow']
source: ocgcore
A: {hand: [Magical Labyrinth], monsters: [Labyrinth Wall], deck: [Wall Shadow, 10]}
B: {}
play:
  - {activate: Magical Labyrinth, target: Labyrinth Wall}
  - resolve
  - {activate: Magical Labyrinth, choose: Wall Shadow}
expect:
  verdict: legal
  chains: [[Magical Labyrinth], [Magical Labyrinth]]
  A: {life: 8000, hand: [], monsters: [{card: Wall Shadow, position: attack, atk: 1600, def: 3000}], spells: [], graveyard: [Labyrinth Wall, Magical Labyrinth], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-2-83887306-2
title: Compulsory is chained to Two-Pronged Attack
ruleset: modern
tags: ['card: Two-Pronged Attack', positive, answered]
source: ocgcore
A: {monsters: [Queen of Autumn Leaves, Blue-Eyes White Dragon, {card: Mystical Elf, position: defense}], spells: [Two-Pronged Attack]}
B: {monsters: [Dunames Dark Witch], spells: [Compulsory Evacuation Device]}
play:
  - {activate: Two-Pronged Attack, target: [Queen of Autumn Leaves, Blue-Eyes White Dragon, Dunames Dark Witch]}
  - {activate: Compulsory Evacuation Device, target: Dunames Dark Witch}
expect:
  verdict: legal
  chains: [[Two-Pronged Attack, Compulsory Evacuation Device]]
  A: {life: 8000, hand: [], monsters: [{card: Queen of Autumn Leaves, position: attack, atk: 1800, def: 1500}, {card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}, {card: Mystical Elf, position: defense, atk: 800, def: 2000}], spells: [], graveyard: [Two-Pronged Attack], banished: [], deck: 20}
  B: {life: 8000, hand: [Dunames Dark Witch], monsters: [], spells: [], graveyard: [Compulsory Evacuation Device], banished: [], deck: 20}
---
id: modern-2-59258334-2
title: Corruption Cell "A" activates; Brainwashing Beam activates; the turn ends
ruleset: modern
tags: ['card: Brainwashing Beam', positive, plain, 'needs: Corruption Cell "A"']
source: ocgcore
A: {hand: [Corruption Cell "A"], monsters: [{card: Kozaky, position: defense}], spells: [Brainwashing Beam]}
B: {monsters: [Dunames Dark Witch]}
play:
  - {activate: Corruption Cell "A", target: Dunames Dark Witch}
  - {activate: Brainwashing Beam, target: Dunames Dark Witch}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Corruption Cell "A"], [Brainwashing Beam]]
  A: {life: 8000, hand: [], monsters: [{card: Kozaky, position: defense, atk: 400, def: 400}], spells: [], graveyard: [Brainwashing Beam, Corruption Cell "A"], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-2-10789972-2
title: "Emblem of the Awakening activates; Divine Wrath is chained to C\xFA Chulainn the Awakened"
ruleset: modern
tags: ["card: C\xFA Chulainn the Awakened", positive, answered, 'needs: Emblem of the Awakening']
source: ocgcore
A: {hand: ["C\xFA Chulainn the Awakened", Emblem of the Awakening, Emblem of the Awakening], monsters: [Dunames Dark Witch]}
B: {hand: [Archfiend Soldier], spells: [Divine Wrath]}
play:
  - {activate: Emblem of the Awakening, choose: ["C\xFA Chulainn the Awakened", Dunames Dark Witch]}
  - {activate: "C\xFA Chulainn the Awakened", target: Dunames Dark Witch}
  - {activate: Divine Wrath, cost: Archfiend Soldier}
expect:
  verdict: legal
  chains: [[Emblem of the Awakening], ["C\xFA Chulainn the Awakened", Divine Wrath]]
  A: {life: 8000, hand: [Emblem of the Awakening], monsters: [], spells: [], graveyard: ["C\xFA Chulainn the Awakened", Dunames Dark Witch, Emblem of the Awakening], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Archfiend Soldier, Divine Wrath], banished: [], deck: 20}
---
id: modern-7001-62892347-2
title: Morphing Jar attacks Arcana Force 0 - The Fool; Book of Moon activates
ruleset: modern
tags: ['card: Arcana Force 0 - The Fool', positive, answered]
source: ocgcore
turn: B
A: {monsters: [Arcana Force 0 - The Fool]}
B: {monsters: [Morphing Jar], spells: [Book of Moon]}
play:
  - {phase: battle}
  - {attack: Morphing Jar, target: Arcana Force 0 - The Fool}
  - {activate: Book of Moon, target: Arcana Force 0 - The Fool}
expect:
  verdict: legal
  chains: [[Book of Moon]]
  A: {life: 8000, hand: [], monsters: [{card: Arcana Force 0 - The Fool, position: defense, atk: 0, def: 0}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Morphing Jar, position: attack, atk: 700, def: 600}], spells: [], graveyard: [Book of Moon], banished: [], deck: 20}
---
id: modern-7001-90464188-2
title: Summoned Skull is summoned; Call of the Haunted activates (Obsidian Dragon in play)
ruleset: modern
tags: ['card: Obsidian Dragon', positive, plain]
source: ocgcore
A: {hand: [Summoned Skull], monsters: [{card: Morphing Jar, position: set}], spells: [Call of the Haunted], graveyard: [Obsidian Dragon]}
B: {}
play:
  - {summon: Summoned Skull, tribute: Morphing Jar}
  - {activate: Call of the Haunted, target: Obsidian Dragon}
expect:
  verdict: legal
  chains: [[Call of the Haunted]]
  A: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}, {card: Obsidian Dragon, position: attack, atk: 800, def: 2100}], spells: [], graveyard: [Call of the Haunted, Morphing Jar], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-7001-80887952-4
title: Mystical Elf attacks Helios Duo Megistus; the turn ends; Skill Drain is chained to Helios Duo Megistus
ruleset: modern
tags: ['card: Helios Duo Megistus', positive, answered, 'needs: Helios - The Primordial Sun']
source: ocgcore
turn: B
A: {monsters: [{card: Helios Duo Megistus, position: defense}], deck: [Helios - The Primordial Sun, 10]}
B: {monsters: [Mystical Elf], spells: [Skill Drain]}
play:
  - {phase: battle}
  - {attack: Mystical Elf, target: Helios Duo Megistus}
  - {phase: end}
  - {activate: Helios Duo Megistus}
  - {activate: Skill Drain}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Helios Duo Megistus, Skill Drain]]
  A: {life: 8000, hand: [Helios - The Primordial Sun], monsters: [{card: Helios Duo Megistus, position: attack, atk: 0, def: 0}], spells: [], graveyard: [], banished: [], deck: 10}
  B: {life: 7000, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [{card: Skill Drain, position: face-up}], graveyard: [], banished: [], deck: 20}
---
id: modern-7001-1953925-1
title: Ancient Gear Engineer is summoned; Ancient Gear Engineer attacks Blue-Eyes White Dragon; Ancient Gear Engineer activates
ruleset: modern
tags: ['card: Ancient Gear Engineer', positive, battle]
source: ocgcore
A: {hand: [Ancient Gear Engineer], monsters: [{card: Giant Soldier of Stone, position: defense}]}
B: {monsters: [Blue-Eyes White Dragon], spells: [D.D.R. - Different Dimension Reincarnation]}
play:
  - {summon: Ancient Gear Engineer, tribute: Giant Soldier of Stone}
  - {phase: battle}
  - {attack: Ancient Gear Engineer, target: Blue-Eyes White Dragon}
  - {activate: Ancient Gear Engineer, target: D.D.R. - Different Dimension Reincarnation}
expect:
  verdict: legal
  chains: [[Ancient Gear Engineer]]
  A: {life: 6500, hand: [], monsters: [], spells: [], graveyard: [Ancient Gear Engineer, Giant Soldier of Stone], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [D.D.R. - Different Dimension Reincarnation], banished: [], deck: 20}
---
id: modern-7001-1953925-3
title: Call of the Haunted activates (Ancient Gear Engineer in play)
ruleset: modern
tags: ['card: Ancient Gear Engineer', positive, plain]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Ancient Gear Engineer]}
B: {}
play:
  - {activate: Call of the Haunted, target: Ancient Gear Engineer}
expect:
  verdict: legal
  chains: [[Call of the Haunted]]
  A: {life: 8000, hand: [], monsters: [{card: Ancient Gear Engineer, position: attack, atk: 1500, def: 1500}], spells: [], graveyard: [Call of the Haunted], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-7001-69933858-1
title: Gilford the Legend is summoned; Gilford the Legend activates
ruleset: modern
tags: ['card: Gilford the Legend', positive, plain]
source: ocgcore
A: {hand: [Gilford the Legend], monsters: [Celtic Guardian, Science Soldier, Oscillo Hero, Stuffed Animal], graveyard: [Axe of Despair]}
B: {}
play:
  - {summon: Gilford the Legend, tribute: [Celtic Guardian, Stuffed Animal]}
  - {activate: Gilford the Legend, at: summon-response, choose: [Axe of Despair, Oscillo Hero]}
expect:
  verdict: legal
  chains: [[Gilford the Legend]]
  A: {life: 8000, hand: [], monsters: [{card: Gilford the Legend, position: attack, atk: 2600, def: 2000}, {card: Science Soldier, position: attack, atk: 800, def: 800}, {card: Oscillo Hero, position: attack, atk: 2250, def: 700}], spells: [{card: Axe of Despair, position: face-up}], graveyard: [Celtic Guardian, Stuffed Animal], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-7001-81167171-4
title: Giant Soldier attacks Elemental HERO Burstinatrix; Hero Spirit activates at the end of the battle phase
ruleset: modern
tags: ['card: Hero Spirit', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Elemental HERO Burstinatrix, position: defense}], spells: [Hero Spirit]}
B: {monsters: [Elemental HERO Sparkman, Giant Soldier of Stone]}
play:
  - {phase: battle}
  - {attack: Giant Soldier of Stone, target: Elemental HERO Burstinatrix}
  - {phase: main2}
  - {activate: Hero Spirit, at: end-step}
expect:
  verdict: legal
  chains: [[Hero Spirit]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Elemental HERO Burstinatrix, Hero Spirit], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Elemental HERO Sparkman, position: attack, atk: 1600, def: 1400}, {card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-7001-5973663-2
title: The World Tree activates
ruleset: modern
tags: ['card: The World Tree', positive, plain, effect-number]
source: ocgcore
A: {spells: [{card: The World Tree, counters: 3, position: face-up}]}
B: {monsters: ['Tytannial, Princess of Camellias']}
play:
  - {activate: The World Tree, effect: 2, target: 'Tytannial, Princess of Camellias'}
expect:
  verdict: legal
  chains: [[The World Tree]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: The World Tree, position: face-up, counters: 2}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: ['Tytannial, Princess of Camellias'], banished: [], deck: 20}
---
id: modern-7001-30155789-4
title: Brutal Potion activates; Tremendous Fire activates
ruleset: modern
tags: ['card: Brutal Potion', positive, plain, 'needs: Tremendous Fire']
source: ocgcore
A: {hand: [Tremendous Fire], monsters: [{card: Summoned Skull, position: defense}, Mystical Elf], spells: [Brutal Potion]}
B: {}
play:
  - {activate: Brutal Potion, target: Mystical Elf}
  - {activate: Tremendous Fire}
expect:
  verdict: legal
  chains: [[Brutal Potion], [Tremendous Fire]]
  A: {life: 7500, hand: [], monsters: [{card: Summoned Skull, position: defense, atk: 2500, def: 1200}, {card: Mystical Elf, position: attack, atk: 1800, def: 2000}], spells: [{card: Brutal Potion, position: face-up}], graveyard: [Tremendous Fire], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-7001-46263076-2
title: Call of the Haunted activates (Earthbound Immortal Ccapac Apu in play)
ruleset: modern
tags: ['card: Earthbound Immortal Ccapac Apu', positive, plain]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Earthbound Immortal Ccapac Apu]}
B: {}
play:
  - {activate: Call of the Haunted, target: Earthbound Immortal Ccapac Apu}
expect:
  verdict: legal
  chains: [[Call of the Haunted]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Call of the Haunted, Earthbound Immortal Ccapac Apu], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-7001-46195773-2
title: Turbo Warrior is special summoned; Turbo Warrior attacks Tempest Magician; Book of Moon is chained to Turbo Warrior
ruleset: modern
tags: ['card: Turbo Warrior', positive, answered, 'needs: Quickdraw Synchron']
source: ocgcore
A: {monsters: [Quickdraw Synchron, Kozaky], extra: [Turbo Warrior]}
B: {monsters: [Tempest Magician], spells: [Book of Moon]}
play:
  - {special_summon: Turbo Warrior, cost: [Quickdraw Synchron, Kozaky]}
  - {phase: battle}
  - {attack: Turbo Warrior, target: Tempest Magician}
  - {activate: Turbo Warrior}
  - {activate: Book of Moon, target: Turbo Warrior}
expect:
  verdict: legal
  chains: [[Turbo Warrior, Book of Moon]]
  A: {life: 8000, hand: [], monsters: [{card: Turbo Warrior, position: set}], spells: [], graveyard: [Kozaky, Quickdraw Synchron], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Tempest Magician, position: attack, atk: 2200, def: 1400, counters: 0}], spells: [], graveyard: [Book of Moon], banished: [], deck: 20}
---
id: modern-7001-86223870-2
title: Level Retuner activates
ruleset: modern
tags: ['card: Level Retuner', positive, plain, effect-number]
source: ocgcore
A: {monsters: [{card: Blue-Eyes White Dragon, position: defense}, Ryu-Kishin], spells: [Level Retuner]}
B: {}
play:
  - {activate: Level Retuner, target: Blue-Eyes White Dragon, effect: 1}
expect:
  verdict: legal
  chains: [[Level Retuner]]
  A: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: defense, atk: 3000, def: 2500}, {card: Ryu-Kishin, position: attack, atk: 1000, def: 500}], spells: [], graveyard: [Level Retuner], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-7001-39703254-1
title: Inmato is chained to Book of Moon
ruleset: modern
tags: ['card: Inmato', positive, plain, 'needs: Griggle']
source: ocgcore
turn: B
A: {monsters: [Inmato, Faith Bird], deck: [Griggle, 10]}
B: {monsters: [Green Phantom King], spells: [Book of Moon]}
play:
  - {activate: Book of Moon, target: Green Phantom King}
  - {activate: Inmato}
expect:
  verdict: legal
  chains: [[Book of Moon, Inmato]]
  A: {life: 8000, hand: [Griggle, Unknown card], monsters: [{card: Faith Bird, position: attack, atk: 1500, def: 1100}], spells: [], graveyard: [Inmato], banished: [], deck: 9}
  B: {life: 8000, hand: [], monsters: [{card: Green Phantom King, position: set}], spells: [], graveyard: [Book of Moon], banished: [], deck: 20}
---
id: modern-7001-73648243-3
title: Deck Devastation Virus activates; Skill Drain is chained to Sand Moth
ruleset: modern
tags: ['card: Sand Moth', positive, answered]
source: ocgcore
turn: B
A: {hand: ['Nekogal #1', Giant Soldier of Stone], monsters: [{card: Sand Moth, position: set}, Gravekeeper's Descendant]}
B: {monsters: [Slot Machine], spells: [Deck Devastation Virus, Skill Drain]}
play:
  - {activate: Deck Devastation Virus, cost: Slot Machine}
  - {activate: Sand Moth}
  - {activate: Skill Drain}
expect:
  verdict: legal
  chains: [[Deck Devastation Virus], [Sand Moth, Skill Drain]]
  A: {life: 8000, hand: [], monsters: [{card: Sand Moth, position: attack, atk: 1000, def: 2000}], spells: [], graveyard: [Giant Soldier of Stone, Gravekeeper's Descendant, 'Nekogal #1'], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [], spells: [{card: Skill Drain, position: face-up}], graveyard: [Deck Devastation Virus, Slot Machine], banished: [], deck: 20}
---
id: modern-7001-9433350-1
title: Ancient Forest activates (Malefic Blue-Eyes White Dragon in play)
ruleset: modern
tags: ['card: Malefic Blue-Eyes White Dragon', positive, plain]
source: ocgcore
A: {hand: [Ancient Forest], monsters: [{card: Malefic Blue-Eyes White Dragon, position: defense}, {card: Elemental HERO Neos, position: defense}], spells: [{card: Necrovalley, position: face-up}], deck: [Blue-Eyes White Dragon, 10]}
B: {monsters: [{card: Summoned Skull, position: defense}, {card: Dunames Dark Witch, position: defense}, {card: Elemental HERO Burstinatrix, position: defense}]}
play:
  - {activate: Ancient Forest}
expect:
  verdict: legal
  chains: [[Ancient Forest]]
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Neos, position: attack, atk: 2500, def: 2000}], spells: [{card: Ancient Forest, position: face-up}], graveyard: [Malefic Blue-Eyes White Dragon, Necrovalley], banished: [], deck: 11}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}, {card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}, {card: Elemental HERO Burstinatrix, position: attack, atk: 1200, def: 800}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: today-phoenix-set
title: Cyber Phoenix draws although it was set when attacked
ruleset: modern
source: ocgcore
turn: B
phase: battle
A: {monsters: [{card: Cyber Phoenix, position: set}]}
B: {monsters: [Summoned Skull]}
play:
  - {attack: Summoned Skull, target: Cyber Phoenix}
  - {activate: Cyber Phoenix}
expect:
  chains: [[Cyber Phoenix]]
  A: {life: 8000, monsters: [], spells: [], hand: [Unknown card], graveyard: [Cyber Phoenix]}
  B: {life: 8000, monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], hand: [], graveyard: []}
---
id: today-phoenix-equip
title: An equip that Cyber Phoenix negates stays on the field
ruleset: modern
source: ocgcore
A: {hand: [Axe of Despair], monsters: [Cyber Phoenix]}
B: {}
play:
  - {activate: Axe of Despair, target: Cyber Phoenix}
expect:
  chains: [[Axe of Despair]]
  A: {life: 8000, monsters: [{card: Cyber Phoenix, position: attack, atk: 1200, def: 1600}], spells: [{card: Axe of Despair, position: face-up}], hand: [], graveyard: []}
  B: {life: 8000, monsters: [], spells: [], hand: [], graveyard: []}
---
id: today-nex
title: NEX does nothing once its target has left
ruleset: modern
source: ocgcore
A: {hand: [NEX], monsters: [Neo-Spacian Aqua Dolphin], extra: [Neo-Spacian Marine Dolphin]}
B: {spells: [Compulsory Evacuation Device]}
play:
  - {activate: NEX, target: Neo-Spacian Aqua Dolphin}
  - {activate: Compulsory Evacuation Device, target: Neo-Spacian Aqua Dolphin}
expect:
  chains: [[NEX, Compulsory Evacuation Device]]
  A: {life: 8000, monsters: [], spells: [], hand: [Neo-Spacian Aqua Dolphin], graveyard: [NEX]}
  B: {life: 8000, monsters: [], spells: [], hand: [], graveyard: [Compulsory Evacuation Device]}
---
id: today-gearfried
title: Phoenix Gearfried summons in a chain of its own after the spell
ruleset: modern
source: ocgcore
A: {hand: [], monsters: [Phoenix Gearfried], graveyard: [Gemini Lancer]}
B: {spells: [Rush Recklessly]}
play:
  - {summon: Phoenix Gearfried}
  - {activate: Rush Recklessly, target: Phoenix Gearfried}
  - resolve
  - {activate: Phoenix Gearfried, target: Gemini Lancer}
expect:
  chains: [[Rush Recklessly], [Phoenix Gearfried]]
  A: {life: 8000, monsters: [{card: Phoenix Gearfried, position: attack, atk: 3500, def: 2200}, {card: Gemini Lancer, position: attack, atk: 1800, def: 1400}], spells: [], hand: [], graveyard: []}
  B: {life: 8000, monsters: [], spells: [], hand: [], graveyard: [Rush Recklessly]}
---
id: today-quilla
title: Moon Dragon Quilla keeps its timing after Soul Taker
ruleset: modern
source: ocgcore
turn: B
A: {monsters: [Moon Dragon Quilla], graveyard: [Sun Dragon Inti]}
B: {hand: [Soul Taker]}
play:
  - {activate: Soul Taker, target: Moon Dragon Quilla}
  - {activate: Moon Dragon Quilla, target: Sun Dragon Inti}
expect:
  chains: [[Soul Taker], [Moon Dragon Quilla]]
  A: {life: 9000, monsters: [{card: Sun Dragon Inti, position: attack, atk: 3000, def: 2800}], spells: [], hand: [], graveyard: [Moon Dragon Quilla]}
  B: {life: 8000, monsters: [], spells: [], hand: [], graveyard: [Soul Taker]}
---
id: today-dark-horus
title: Dark Horus summons after a spell that was not link 1
ruleset: modern
source: ocgcore
turn: B
A: {monsters: [Dark Horus], graveyard: [Mystic Tomato]}
B: {hand: [Rush Recklessly], spells: [Jar of Greed]}
play:
  - {activate: Jar of Greed}
  - {activate: Rush Recklessly, target: Dark Horus}
  - {activate: Dark Horus, target: Mystic Tomato}
expect:
  chains: [[Jar of Greed, Rush Recklessly], [Dark Horus]]
  A: {life: 8000, monsters: [{card: Dark Horus, position: attack, atk: 3700, def: 1800}, {card: Mystic Tomato, position: attack, atk: 1400, def: 1100}], spells: [], hand: [], graveyard: []}
  B: {life: 8000, monsters: [], spells: [], hand: [Unknown card], graveyard: [Jar of Greed, Rush Recklessly]}
---
id: today-mist-archfiend
title: Mist Archfiend survives the end phase if it is set in answer
ruleset: modern
source: ocgcore
A: {hand: [Mist Archfiend], spells: [Book of Moon]}
B: {}
play:
  - {summon: Mist Archfiend}
  - {phase: end}
  - {activate: Mist Archfiend}
  - {activate: Book of Moon, target: Mist Archfiend}
  - {phase: main}
expect:
  chains: [[Mist Archfiend, Book of Moon]]
  A: {life: 8000, monsters: [{card: Mist Archfiend, position: set}], spells: [], hand: [], graveyard: [Book of Moon]}
  B: {life: 8000, monsters: [], spells: [], hand: [Unknown card], graveyard: []}
---
id: today-reactor
title: Summon Reactor deals no damage once it has left the field
ruleset: modern
source: ocgcore
turn: B
A: {monsters: [Summon Reactor ・SK]}
B: {hand: [Celtic Guardian], spells: [Compulsory Evacuation Device]}
play:
  - {summon: Celtic Guardian}
  - {activate: Summon Reactor ・SK}
  - {activate: Compulsory Evacuation Device, target: Summon Reactor ・SK}
expect:
  chains: [[Summon Reactor ・SK, Compulsory Evacuation Device]]
  A: {life: 8000, monsters: [], spells: [], hand: [Summon Reactor ・SK], graveyard: []}
  B: {life: 8000, monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], hand: [], graveyard: [Compulsory Evacuation Device]}
---
id: today-counterattack
title: Hero Counterattack needs an Elemental HERO in the hand
ruleset: modern
source: ocgcore
turn: B
phase: battle
A: {hand: [Celtic Guardian], monsters: [Elemental HERO Sparkman], spells: [Hero Counterattack]}
B: {monsters: [Summoned Skull]}
play:
  - {attack: Summoned Skull, target: Elemental HERO Sparkman}
  - {activate: Hero Counterattack}
expect: {verdict: illegal, stopped_at: 2}
---
id: today-probability
title: Success Probability 0% does nothing to an extra deck of synchros
ruleset: modern
source: ocgcore
A: {spells: [Success Probability 0%]}
B: {extra: [Stardust Dragon, Goyo Guardian]}
play:
  - {activate: Success Probability 0%}
expect:
  chains: [[Success Probability 0%]]
  A: {life: 8000, monsters: [], spells: [], hand: [], graveyard: [Success Probability 0%]}
  B: {life: 8000, monsters: [], spells: [], hand: [], graveyard: []}
---
id: today-blue-thunder
title: Blue Thunder T-45 summons no token if it falls in the same battle
ruleset: modern
source: ocgcore
phase: battle
A: {monsters: [Blue Thunder T-45]}
B: {monsters: [Battle Ox]}
play:
  - {attack: Blue Thunder T-45, target: Battle Ox}
expect:
  chains: []
  A: {life: 8000, monsters: [], spells: [], hand: [], graveyard: [Blue Thunder T-45]}
  B: {life: 8000, monsters: [], spells: [], hand: [], graveyard: [Battle Ox]}
---
id: today-ccapac
title: Ccapac Apu deals its damage though it falls in the same battle
ruleset: modern
source: ocgcore
phase: battle
A: {monsters: [Earthbound Immortal Ccapac Apu], spells: [{card: Necrovalley, position: face-up}]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {attack: Earthbound Immortal Ccapac Apu, target: Blue-Eyes White Dragon}
expect:
  chains: [[Earthbound Immortal Ccapac Apu]]
  A: {life: 8000, monsters: [], spells: [{card: Necrovalley, position: face-up}], hand: [], graveyard: [Earthbound Immortal Ccapac Apu]}
  B: {life: 5000, monsters: [], spells: [], hand: [], graveyard: [Blue-Eyes White Dragon]}
---
id: today-freed
title: Dark General Freed destroys an equip that a DARK monster already wears
ruleset: modern
source: ocgcore
A: {hand: [Axe of Despair, Dark General Freed], monsters: [Summoned Skull, Celtic Guardian]}
B: {}
play:
  - {activate: Axe of Despair, target: Summoned Skull}
  - {summon: Dark General Freed, tribute: Celtic Guardian}
expect:
  chains: [[Axe of Despair]]
  A: {life: 8000, monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}, {card: Dark General Freed, position: attack, atk: 2300, def: 1700}], spells: [], hand: [], graveyard: [Axe of Despair, Celtic Guardian]}
  B: {life: 8000, monsters: [], spells: [], hand: [], graveyard: []}
---
id: today-parshath
title: Avenging Knight Parshath does not turn a target that has been set
ruleset: modern
source: ocgcore
A: {monsters: [Avenging Knight Parshath]}
B: {monsters: [Celtic Guardian], spells: [Book of Moon]}
play:
  - {activate: Avenging Knight Parshath, target: Celtic Guardian}
  - {activate: Book of Moon, target: Celtic Guardian}
expect:
  chains: [[Avenging Knight Parshath, Book of Moon]]
  A: {life: 8000, monsters: [{card: Avenging Knight Parshath, position: attack, atk: 2600, def: 2100}], spells: [], hand: [], graveyard: []}
  B: {life: 8000, monsters: [{card: Celtic Guardian, position: set}], spells: [], hand: [], graveyard: [Book of Moon]}
---
id: today-malice
title: Malice Ascendant mills nothing once it has been set
ruleset: modern
source: ocgcore
A: {monsters: [Malice Ascendant], graveyard: [Malice Ascendant]}
B: {spells: [Book of Moon]}
play:
  - {phase: standby}
  - {activate: Malice Ascendant}
  - {activate: Book of Moon, target: Malice Ascendant}
  - {phase: main}
expect:
  chains: [[Malice Ascendant, Book of Moon]]
  A: {life: 8000, monsters: [{card: Malice Ascendant, position: set}], spells: [], hand: [], graveyard: [Malice Ascendant]}
  B: {life: 8000, monsters: [], spells: [], hand: [Unknown card], graveyard: [Book of Moon]}
---
id: today-counter-gem
title: Counter Gem sends the other spells and traps as its cost
ruleset: modern
source: ocgcore
A: {spells: [Counter Gem, Mirror Force], graveyard: [Crystal Beast Topaz Tiger]}
B: {spells: [Seven Tools of the Bandit]}
play:
  - {activate: Counter Gem}
  - {activate: Seven Tools of the Bandit}
expect:
  chains: [[Counter Gem, Seven Tools of the Bandit]]
  A: {life: 8000, monsters: [], spells: [], hand: [], graveyard: [Counter Gem, Crystal Beast Topaz Tiger, Mirror Force]}
  B: {life: 7000, monsters: [], spells: [], hand: [], graveyard: [Seven Tools of the Bandit]}
---
id: modern-7001-23116808-4
title: 'Goka, the Pyre of Malice is special summoned; Book of Moon is chained to Goka, the Pyre of Malice'
ruleset: modern
tags: ['card: Goka, the Pyre of Malice', positive, answered]
source: ocgcore
A: {hand: ['Goka, the Pyre of Malice'], monsters: [Great Angus]}
B: {spells: [Book of Moon]}
play:
  - {special_summon: 'Goka, the Pyre of Malice'}
  - {activate: 'Goka, the Pyre of Malice', target: Great Angus}
  - {activate: Book of Moon, target: Great Angus}
expect:
  verdict: legal
  chains: [['Goka, the Pyre of Malice', Book of Moon]]
  A: {life: 8000, hand: [], monsters: [{card: Great Angus, position: set}, {card: 'Goka, the Pyre of Malice', position: attack, atk: 2200, def: 1900}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Book of Moon], banished: [], deck: 20}
---
id: modern-7001-27178262-6
title: Cunning of the Six Samurai cannot be activated on Chamberlain of the Six Samurai
ruleset: modern
tags: ['card: Cunning of the Six Samurai', negative, card-changed, 'needs: Spirit of the Six Samurai']
source: ocgcore
A: {hand: [Cunning of the Six Samurai], monsters: [{card: Chamberlain of the Six Samurai, position: set}]}
B: {monsters: [{card: Luster Dragon, position: set}], graveyard: [Spirit of the Six Samurai]}
play:
  - {activate: Cunning of the Six Samurai, cost: Chamberlain of the Six Samurai, target: Chamberlain of the Six Samurai}
expect: {verdict: illegal, stopped_at: 1}
---
id: modern-7001-79444933-6
title: Call of the Haunted activates; Flame Spirit Ignis cannot be activated
ruleset: modern
tags: ['card: Flame Spirit Ignis', negative, card-removed]
source: ocgcore
A: {monsters: [{card: Twin-Headed Fire Dragon, position: defense}], spells: [Call of the Haunted], graveyard: [Flame Spirit Ignis]}
B: {}
play:
  - {activate: Call of the Haunted, target: Flame Spirit Ignis}
  - {activate: Flame Spirit Ignis, cost: Twin-Headed Fire Dragon}
expect: {verdict: illegal, stopped_at: 2}
---
id: modern-7001-76263644-2
title: Destiny End Dragoon activates
ruleset: modern
tags: ['card: Destiny End Dragoon', positive, plain]
source: ocgcore
A: {monsters: [{card: Destiny End Dragoon, position: defense}]}
B: {monsters: [{card: Megasonic Eye, position: set}]}
play:
  - {activate: Destiny End Dragoon, target: Megasonic Eye}
expect:
  verdict: legal
  chains: [[Destiny End Dragoon]]
  A: {life: 8000, hand: [], monsters: [{card: Destiny End Dragoon, position: defense, atk: 3000, def: 3000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Megasonic Eye], banished: [], deck: 20}
---
id: modern-7001-64952266-4
title: Typhoon is chained to Against the Wind
ruleset: modern
tags: ['card: Against the Wind', positive, answered]
source: ocgcore
A: {hand: [Against the Wind], graveyard: [Blackwing - Blizzard the Far North]}
B: {spells: [Mystical Space Typhoon]}
play:
  - {activate: Against the Wind, target: Blackwing - Blizzard the Far North}
  - {activate: Mystical Space Typhoon, target: Against the Wind}
expect:
  verdict: legal
  chains: [[Against the Wind, Mystical Space Typhoon]]
  A: {life: 6700, hand: [Blackwing - Blizzard the Far North], monsters: [], spells: [], graveyard: [Against the Wind], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Mystical Space Typhoon], banished: [], deck: 20}
---
id: modern-7001-37390589-3
title: Amazon of the Seas attacks Spirit of the Harp; Kunai with Chain activates
ruleset: modern
tags: ['card: Kunai with Chain', positive, battle, effect-number]
source: ocgcore
turn: B
A: {monsters: [Spirit of the Harp], spells: [Kunai with Chain]}
B: {monsters: [Amazon of the Seas]}
play:
  - {phase: battle}
  - {attack: Amazon of the Seas, target: Spirit of the Harp}
  - {activate: Kunai with Chain, effect: 3, target: Spirit of the Harp}
expect:
  verdict: legal
  chains: [[Kunai with Chain]]
  A: {life: 8000, hand: [], monsters: [{card: Spirit of the Harp, position: attack, atk: 1300, def: 2000}], spells: [{card: Kunai with Chain, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Amazon of the Seas, position: defense, atk: 1300, def: 1400}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-7001-28966434-2
title: Book of Moon is chained to Solitaire Magician
ruleset: modern
tags: ['card: Solitaire Magician', positive, answered, 'needs: Fortune Lady Dark']
source: ocgcore
A: {monsters: [Solitaire Magician, Fortune Lady Dark, Flamvell Magician]}
B: {spells: [Book of Moon]}
play:
  - {activate: Solitaire Magician, target: [Fortune Lady Dark, Flamvell Magician]}
  - {activate: Book of Moon, target: Flamvell Magician}
expect:
  verdict: legal
  chains: [[Solitaire Magician, Book of Moon]]
  A: {life: 8000, hand: [], monsters: [{card: Solitaire Magician, position: attack, atk: 1600, def: 1300}, {card: Fortune Lady Dark, position: attack, atk: 800, def: 800}, {card: Flamvell Magician, position: set}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Book of Moon], banished: [], deck: 20}
---
id: modern-7001-17874674-3
title: Spirit of the Harp attacks Warwolf; Seal of Wickedness activates; Seal of Wickedness activates
ruleset: modern
tags: ['card: Seal of Wickedness', positive, battle]
source: ocgcore
A: {monsters: [Spirit of the Harp], spells: [Seal of Wickedness]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {phase: battle}
  - {attack: Spirit of the Harp, target: Gene-Warped Warwolf}
  - {activate: Seal of Wickedness, at: battle-step}
  - {phase: main}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Seal of Wickedness], [Seal of Wickedness]]
  A: {life: 6800, hand: [Unknown card], monsters: [], spells: [], graveyard: [Seal of Wickedness, Spirit of the Harp], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [], banished: [], deck: 19}
---
id: today-potion
title: Destruct Potion gives its life though it is destroyed in answer
ruleset: modern
source: ocgcore
A: {monsters: [Celtic Guardian], spells: [Destruct Potion]}
B: {spells: [Mystical Space Typhoon]}
play:
  - {activate: Destruct Potion, target: Celtic Guardian}
  - {activate: Mystical Space Typhoon, target: Destruct Potion}
expect:
  chains: [[Destruct Potion, Mystical Space Typhoon]]
  A: {life: 9400, monsters: [], spells: [], hand: [], graveyard: [Celtic Guardian, Destruct Potion]}
  B: {life: 8000, monsters: [], spells: [], hand: [], graveyard: [Mystical Space Typhoon]}
---
id: today-potion-set
title: Destruct Potion gives no life for a set monster
ruleset: modern
source: ocgcore
A: {monsters: [{card: Celtic Guardian, position: set}], spells: [Destruct Potion]}
B: {}
play:
  - {activate: Destruct Potion, target: Celtic Guardian}
expect:
  chains: [[Destruct Potion]]
  A: {life: 8000, monsters: [], spells: [], hand: [], graveyard: [Celtic Guardian, Destruct Potion]}
  B: {life: 8000, monsters: [], spells: [], hand: [], graveyard: []}
---
id: today-dragoon
title: Destiny End Dragoon deals damage for a face-up monster
ruleset: modern
source: ocgcore
A: {monsters: [Destiny End Dragoon]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Destiny End Dragoon, target: Celtic Guardian}
expect:
  chains: [[Destiny End Dragoon]]
  A: {life: 8000, monsters: [{card: Destiny End Dragoon, position: attack, atk: 3000, def: 3000}], spells: [], hand: [], graveyard: []}
  B: {life: 6600, monsters: [], spells: [], hand: [], graveyard: [Celtic Guardian]}
---
id: modern-7001-83812099-1
title: Flint activates; Flint Lock activates
ruleset: modern
tags: ['card: Flint Lock', positive, plain, 'needs: Flint']
source: ocgcore
A: {hand: [Flint], monsters: [Flint Lock, Celtic Guardian]}
B: {monsters: [Mystical Elf]}
play:
  - {activate: Flint, target: Flint Lock}
  - {activate: Flint Lock, target: Celtic Guardian}
expect:
  verdict: legal
  chains: [[Flint], [Flint Lock]]
  A: {life: 8000, hand: [], monsters: [{card: Flint Lock, position: attack, atk: 1500, def: 800}, {card: Celtic Guardian, position: attack, atk: 1100, def: 1200}], spells: [{card: Flint, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-7001-4446672-2
title: Book of Moon is chained to Ancient Gear Explosive
ruleset: modern
tags: ['card: Ancient Gear Explosive', positive, answered, 'needs: Ultimate Ancient Gear Golem']
source: ocgcore
A: {hand: [Ancient Gear Explosive], monsters: [Ultimate Ancient Gear Golem]}
B: {spells: [Book of Moon]}
play:
  - {activate: Ancient Gear Explosive, target: Ultimate Ancient Gear Golem}
  - {activate: Book of Moon, target: Ultimate Ancient Gear Golem}
expect:
  verdict: legal
  chains: [[Ancient Gear Explosive, Book of Moon]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Ancient Gear Explosive, Ultimate Ancient Gear Golem], banished: [], deck: 20}
  B: {life: 5800, hand: [], monsters: [], spells: [], graveyard: [Book of Moon], banished: [], deck: 20}
---
id: modern-7001-80402389-4
title: Deck Devastation Virus is chained to Jar of Greed; Verdant Sanctuary cannot be activated
ruleset: modern
tags: ['card: Verdant Sanctuary', negative, timing]
source: ocgcore
turn: B
A: {monsters: [Killer Needle, Spirit Reaper, {card: Gradius, position: defense}, Kozaky, {card: Mystical Elf, position: defense}], spells: [{card: Verdant Sanctuary, position: face-up}], deck: ["Kuwagata \u03B1", 10]}
B: {monsters: [{card: Summoned Skull, position: defense}], spells: [Deck Devastation Virus, Jar of Greed]}
play:
  - {activate: Jar of Greed}
  - {activate: Deck Devastation Virus, cost: Summoned Skull}
  - {activate: Verdant Sanctuary, choose: "Kuwagata \u03B1"}
expect: {verdict: illegal, stopped_at: 3}
