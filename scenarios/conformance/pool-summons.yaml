# Small cases for spirits, toons, level monsters and cards that change summons, with others drawn from the pool.
# Results computed as in modern-core.yaml. A supporting card that is not written yet is played with its effects ignored.
id: modern-101-39751093-1
title: Otohime is summoned; Otohime activates
ruleset: modern
tags: ['card: Otohime', positive, plain]
source: ocgcore
A: {hand: [Otohime]}
B: {monsters: [{card: Dark Blade, position: defense}]}
play:
  - {summon: Otohime}
  - {activate: Otohime, target: Dark Blade}
expect:
  verdict: legal
  chains: [[Otohime]]
  A: {life: 8000, hand: [], monsters: [{card: Otohime, position: attack, atk: 0, def: 100}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Dark Blade, position: attack, atk: 1800, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-101-39751093-2
title: Otohime is summoned; Otohime activates; the turn ends; Otohime activates
ruleset: modern
tags: ['card: Otohime', positive, plain]
source: ocgcore
A: {hand: [Otohime]}
B: {monsters: [{card: Cosmo Queen, position: defense}]}
play:
  - {summon: Otohime}
  - {activate: Otohime, target: Cosmo Queen}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Otohime], [Otohime]]
  A: {life: 8000, hand: [Otohime], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [{card: Cosmo Queen, position: attack, atk: 2900, def: 2450}], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-101-75732622-1
title: Grinder Golem is special summoned
ruleset: modern
tags: ['card: Grinder Golem', positive, plain]
source: ocgcore
A: {hand: [Grinder Golem]}
B: {}
play:
  - {special_summon: Grinder Golem}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Grinder Token, position: attack, atk: 0, def: 0}, {card: Grinder Token, position: attack, atk: 0, def: 0}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Grinder Golem, position: attack, atk: 3000, def: 300}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-101-75732622-2
title: Grinder Golem is special summoned; Compulsory activates
ruleset: modern
tags: ['card: Grinder Golem', positive, answered]
source: ocgcore
A: {hand: [Grinder Golem]}
B: {spells: [Compulsory Evacuation Device]}
play:
  - {special_summon: Grinder Golem}
  - {activate: Compulsory Evacuation Device, target: Grinder Golem}
expect:
  verdict: legal
  chains: [[Compulsory Evacuation Device]]
  A: {life: 8000, hand: [Grinder Golem], monsters: [{card: Grinder Token, position: attack, atk: 0, def: 0}, {card: Grinder Token, position: attack, atk: 0, def: 0}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Compulsory Evacuation Device], banished: [], deck: 20}
---
id: modern-101-102380-1
title: Two turns end; Lava Golem activates
ruleset: modern
tags: ['card: Lava Golem', positive, plain]
source: ocgcore
A: {monsters: [Lava Golem]}
B: {}
play:
  - {phase: main}
  - {phase: standby}
  - {activate: Lava Golem}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Lava Golem]]
  A: {life: 7000, hand: [Unknown card], monsters: [{card: Lava Golem, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-101-102380-2
title: Lava Golem is special summoned
ruleset: modern
tags: ['card: Lava Golem', positive, plain]
source: ocgcore
A: {hand: [Lava Golem]}
B: {monsters: [{card: Metal Fish, position: defense}, Ocubeam]}
play:
  - {special_summon: Lava Golem, cost: [Ocubeam, Metal Fish]}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Lava Golem, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [Metal Fish, Ocubeam], banished: [], deck: 20}
---
id: modern-101-3954901-1
title: Call of the Haunted cannot be activated on Felgrand Dragon
ruleset: modern
tags: ['card: Felgrand Dragon', negative, forbidden]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Felgrand Dragon]}
B: {}
play:
  - {activate: Call of the Haunted, target: Felgrand Dragon}
expect: {verdict: illegal, stopped_at: 1}
---
id: modern-101-23309606-1
title: 'Infernal Incinerator: play goes on to the battle phase'
ruleset: modern
tags: ['card: Infernal Incinerator', positive, plain]
source: ocgcore
A: {monsters: [Infernal Incinerator, Gene-Warped Warwolf]}
B: {}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Infernal Incinerator, position: attack, atk: 2300, def: 1800}, {card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-101-23309606-2
title: Infernal Incinerator is summoned
ruleset: modern
tags: ['card: Infernal Incinerator', positive, plain]
source: ocgcore
A: {hand: [Infernal Incinerator, Dunames Dark Witch], monsters: [{card: Summoned Skull, position: defense}]}
B: {monsters: [Archfiend Soldier]}
play:
  - {summon: Infernal Incinerator, tribute: Summoned Skull}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Infernal Incinerator, position: attack, atk: 3000, def: 1800}], spells: [], graveyard: [Dunames Dark Witch, Summoned Skull], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-101-78651105-1
title: Beast King Barbaros is summoned
ruleset: modern
tags: ['card: Beast King Barbaros', positive, plain]
source: ocgcore
A: {hand: [Beast King Barbaros]}
B: {}
play:
  - {summon: Beast King Barbaros}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Beast King Barbaros, position: attack, atk: 1900, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-101-78651105-2
title: Beast King Barbaros is summoned; Compulsory activates
ruleset: modern
tags: ['card: Beast King Barbaros', positive, answered]
source: ocgcore
A: {hand: [Beast King Barbaros]}
B: {spells: [Compulsory Evacuation Device]}
play:
  - {summon: Beast King Barbaros}
  - {activate: Compulsory Evacuation Device, target: Beast King Barbaros}
expect:
  verdict: legal
  chains: [[Compulsory Evacuation Device]]
  A: {life: 8000, hand: [Beast King Barbaros], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Compulsory Evacuation Device], banished: [], deck: 20}
---
id: modern-101-79109599-1
title: King of the Swamp activates
ruleset: modern
tags: ['card: King of the Swamp', positive, plain]
source: ocgcore
A: {hand: [King of the Swamp], deck: [Polymerization, 10]}
B: {}
play:
  - {activate: King of the Swamp, choose: Polymerization}
expect:
  verdict: legal
  chains: [[King of the Swamp]]
  A: {life: 8000, hand: [Polymerization], monsters: [], spells: [], graveyard: [King of the Swamp], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-101-79109599-2
title: Divine Wrath is chained to King of the Swamp
ruleset: modern
tags: ['card: King of the Swamp', positive, answered]
source: ocgcore
A: {hand: [King of the Swamp], deck: [Polymerization, 10]}
B: {hand: [Celtic Guardian], spells: [Divine Wrath]}
play:
  - {activate: King of the Swamp}
  - {activate: Divine Wrath, cost: Celtic Guardian}
expect:
  verdict: legal
  chains: [[King of the Swamp, Divine Wrath]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [King of the Swamp], banished: [], deck: 11}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Celtic Guardian, Divine Wrath], banished: [], deck: 20}
---
id: modern-101-42386471-1
title: Toon Gemini Elf attacks Toon Cannon Soldier; Toon Gemini Elf activates
ruleset: modern
tags: ['card: Toon Gemini Elf', positive, battle, 'needs: Toon Cannon Soldier']
source: ocgcore
A: {monsters: [Toon Gemini Elf]}
B: {hand: [Archfiend Soldier], monsters: [Toon Cannon Soldier]}
play:
  - {phase: battle}
  - {attack: Toon Gemini Elf, target: Toon Cannon Soldier}
  - {activate: Toon Gemini Elf, at: after-damage-calculation}
expect:
  verdict: legal
  chains: [[Toon Gemini Elf]]
  A: {life: 8000, hand: [], monsters: [{card: Toon Gemini Elf, position: attack, atk: 1900, def: 900}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [Archfiend Soldier, Toon Cannon Soldier], banished: [], deck: 20}
---
id: modern-101-42386471-2
title: Heavy Storm activates (Toon Gemini Elf in play)
ruleset: modern
tags: ['card: Toon Gemini Elf', positive, plain, 'needs: Toon World']
source: ocgcore
A: {hand: [Heavy Storm], monsters: [Toon Gemini Elf], spells: [{card: Toon World, position: face-up}, Lightning Vortex]}
B: {spells: [Book of Moon], graveyard: [Kozaky]}
play:
  - {activate: Heavy Storm}
expect:
  verdict: legal
  chains: [[Heavy Storm]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Heavy Storm, Lightning Vortex, Toon Gemini Elf, Toon World], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Book of Moon, Kozaky], banished: [], deck: 20}
---
id: modern-101-15013468-1
title: Andro Sphinx attacks set Mystical Elf; Andro Sphinx activates
ruleset: modern
tags: ['card: Andro Sphinx', positive, battle]
source: ocgcore
A: {monsters: [Andro Sphinx]}
B: {monsters: [{card: Mystical Elf, position: set}]}
play:
  - {phase: battle}
  - {attack: Andro Sphinx, target: Mystical Elf}
  - {activate: Andro Sphinx}
expect:
  verdict: legal
  chains: [[Andro Sphinx]]
  A: {life: 8000, hand: [], monsters: [{card: Andro Sphinx, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7600, hand: [], monsters: [], spells: [], graveyard: [Mystical Elf], banished: [], deck: 20}
---
id: modern-101-15013468-2
title: Andro Sphinx is special summoned
ruleset: modern
tags: ['card: Andro Sphinx', positive, plain, 'needs: Pyramid of Light']
source: ocgcore
A: {hand: [Andro Sphinx], spells: [{card: Pyramid of Light, position: face-up, effects: ignored}]}
B: {}
play:
  - {special_summon: Andro Sphinx}
expect:
  verdict: legal
  chains: []
  A: {life: 7500, hand: [], monsters: [{card: Andro Sphinx, position: attack, atk: 3000, def: 2500}], spells: [{card: Pyramid of Light, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-101-3370104-1
title: Cyber Phoenix attacks Disk Magician; Cyber Phoenix activates
ruleset: modern
tags: ['card: Cyber Phoenix', positive, battle]
source: ocgcore
A: {monsters: [Cyber Phoenix]}
B: {monsters: [Disk Magician]}
play:
  - {phase: battle}
  - {attack: Cyber Phoenix, target: Disk Magician}
  - {activate: Cyber Phoenix, at: damage-step-end}
expect:
  verdict: legal
  chains: [[Cyber Phoenix]]
  A: {life: 7850, hand: [Unknown card], monsters: [], spells: [], graveyard: [Cyber Phoenix], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [{card: Disk Magician, position: attack, atk: 1350, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-101-3370104-2
title: Shrink activates (Cyber Phoenix in play)
ruleset: modern
tags: ['card: Cyber Phoenix', positive, plain]
source: ocgcore
A: {monsters: [Cyber Phoenix, Gradius], spells: [Shrink]}
B: {}
play:
  - {activate: Shrink, target: Gradius}
expect:
  verdict: legal
  chains: [[Shrink]]
  A: {life: 8000, hand: [], monsters: [{card: Cyber Phoenix, position: attack, atk: 1200, def: 1600}, {card: Gradius, position: attack, atk: 1200, def: 800}], spells: [], graveyard: [Shrink], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-101-25578802-1
title: Two turns end; Two-Man Cell Battle activates
ruleset: modern
tags: ['card: Two-Man Cell Battle', positive, plain]
source: ocgcore
turn: B
A: {hand: [Celtic Guardian], monsters: [Dunames Dark Witch], spells: [{card: Two-Man Cell Battle, position: face-up}]}
B: {}
play:
  - {phase: main}
  - {phase: end}
  - {activate: Two-Man Cell Battle, choose: Celtic Guardian}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Two-Man Cell Battle]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}, {card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [{card: Two-Man Cell Battle, position: face-up}], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-101-25578802-2
title: Two turns end; Typhoon is chained to Two-Man Cell Battle
ruleset: modern
tags: ['card: Two-Man Cell Battle', positive, answered]
source: ocgcore
turn: B
A: {hand: [Celtic Guardian], monsters: [Dunames Dark Witch], spells: [{card: Two-Man Cell Battle, position: face-up}]}
B: {spells: [Mystical Space Typhoon]}
play:
  - {phase: main}
  - {phase: end}
  - {activate: Two-Man Cell Battle}
  - {activate: Mystical Space Typhoon, target: Two-Man Cell Battle}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Two-Man Cell Battle, Mystical Space Typhoon]]
  A: {life: 8000, hand: [Celtic Guardian, Unknown card], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [], graveyard: [Two-Man Cell Battle], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Mystical Space Typhoon], banished: [], deck: 19}
---
id: modern-101-73001017-1
title: Blue-Eyes White Dragon attacks Silpheed; Silpheed activates
ruleset: modern
tags: ['card: Silpheed', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Silpheed]}
B: {hand: [Gene-Warped Warwolf], monsters: [Blue-Eyes White Dragon]}
play:
  - {phase: battle}
  - {attack: Blue-Eyes White Dragon, target: Silpheed}
  - {activate: Silpheed}
expect:
  verdict: legal
  chains: [[Silpheed]]
  A: {life: 6700, hand: [], monsters: [], spells: [], graveyard: [Silpheed], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [Gene-Warped Warwolf], banished: [], deck: 20}
---
id: modern-101-73001017-2
title: Silpheed is special summoned
ruleset: modern
tags: ['card: Silpheed', positive, plain]
source: ocgcore
A: {hand: [Silpheed], monsters: ['Winged Dragon, Guardian of the Fortress #2'], graveyard: [Luster Dragon]}
B: {}
play:
  - {special_summon: Silpheed, cost: Luster Dragon}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: 'Winged Dragon, Guardian of the Fortress #2', position: attack, atk: 1200, def: 1000}, {card: Silpheed, position: attack, atk: 1700, def: 700}], spells: [], graveyard: [], banished: [Luster Dragon], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-101-41517968-1
title: Elemental HERO Darkbright attacks Summoned Skull; Elemental HERO Darkbright activates
ruleset: modern
tags: ['card: Elemental HERO Darkbright', positive, battle]
source: ocgcore
A: {monsters: [Elemental HERO Darkbright]}
B: {monsters: [Summoned Skull, Labyrinth Wall]}
play:
  - {phase: battle}
  - {attack: Elemental HERO Darkbright, target: Summoned Skull}
  - {activate: Elemental HERO Darkbright, target: Labyrinth Wall}
expect:
  verdict: legal
  chains: [[Elemental HERO Darkbright]]
  A: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [Elemental HERO Darkbright], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [Labyrinth Wall], banished: [], deck: 20}
---
id: modern-101-41517968-2
title: Deck Devastation Virus activates; Elemental HERO Darkbright attacks directly
ruleset: modern
tags: ['card: Elemental HERO Darkbright', positive, battle]
source: ocgcore
A: {monsters: [Elemental HERO Darkbright, Dark Magician], spells: [Deck Devastation Virus]}
B: {hand: [Earthbound Spirit], monsters: [Kozaky, Mystical Elf, Celtic Guardian]}
play:
  - {activate: Deck Devastation Virus, cost: Dark Magician}
  - {phase: battle}
  - {attack: Elemental HERO Darkbright}
expect:
  verdict: legal
  chains: [[Deck Devastation Virus]]
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Darkbright, position: defense, atk: 2000, def: 1000}], spells: [], graveyard: [Dark Magician, Deck Devastation Virus], banished: [], deck: 20}
  B: {life: 6000, hand: [], monsters: [], spells: [], graveyard: [Celtic Guardian, Earthbound Spirit, Kozaky, Mystical Elf], banished: [], deck: 20}
---
id: modern-101-67957315-1
title: Spirit Ryu attacks Dark Armed Dragon; Spirit Ryu activates
ruleset: modern
tags: ['card: Spirit Ryu', positive, battle]
source: ocgcore
A: {hand: [Blue-Eyes White Dragon], monsters: [Spirit Ryu]}
B: {monsters: [Dark Armed Dragon]}
play:
  - {phase: battle}
  - {attack: Spirit Ryu, target: Dark Armed Dragon}
  - {activate: Spirit Ryu, at: battle-step, cost: Blue-Eyes White Dragon}
expect:
  verdict: legal
  chains: [[Spirit Ryu]]
  A: {life: 7200, hand: [], monsters: [], spells: [], graveyard: [Blue-Eyes White Dragon, Spirit Ryu], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Dark Armed Dragon, position: attack, atk: 2800, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-101-67957315-2
title: Spirit Ryu attacks Dark Armed Dragon; Compulsory is chained to Spirit Ryu
ruleset: modern
tags: ['card: Spirit Ryu', positive, answered]
source: ocgcore
A: {hand: [Blue-Eyes White Dragon], monsters: [Spirit Ryu]}
B: {monsters: [Dark Armed Dragon], spells: [Compulsory Evacuation Device]}
play:
  - {phase: battle}
  - {attack: Spirit Ryu, target: Dark Armed Dragon}
  - {activate: Spirit Ryu, at: battle-step, cost: Blue-Eyes White Dragon}
  - {activate: Compulsory Evacuation Device, target: Spirit Ryu}
expect:
  verdict: legal
  chains: [[Spirit Ryu, Compulsory Evacuation Device]]
  A: {life: 8000, hand: [Spirit Ryu], monsters: [], spells: [], graveyard: [Blue-Eyes White Dragon], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Dark Armed Dragon, position: attack, atk: 2800, def: 1000}], spells: [], graveyard: [Compulsory Evacuation Device], banished: [], deck: 20}
---
id: modern-101-38247752-1
title: Dark-Eyes Illusionist is flip summoned; Dark-Eyes Illusionist activates
ruleset: modern
tags: ['card: Dark-Eyes Illusionist', positive, plain]
source: ocgcore
A: {monsters: [{card: Dark-Eyes Illusionist, position: set}, Kozaky]}
B: {}
play:
  - {flip_summon: Dark-Eyes Illusionist}
  - {activate: Dark-Eyes Illusionist, target: Kozaky}
expect:
  verdict: legal
  chains: [[Dark-Eyes Illusionist]]
  A: {life: 8000, hand: [], monsters: [{card: Dark-Eyes Illusionist, position: attack, atk: 0, def: 1400}, {card: Kozaky, position: attack, atk: 400, def: 400}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-101-38247752-2
title: Dark-Eyes Illusionist is flip summoned; Book of Moon is chained to Dark-Eyes Illusionist
ruleset: modern
tags: ['card: Dark-Eyes Illusionist', positive, answered]
source: ocgcore
A: {monsters: [{card: Dark-Eyes Illusionist, position: set}, Kozaky]}
B: {spells: [Book of Moon]}
play:
  - {flip_summon: Dark-Eyes Illusionist}
  - {activate: Dark-Eyes Illusionist, target: Kozaky}
  - {activate: Book of Moon, target: Dark-Eyes Illusionist}
expect:
  verdict: legal
  chains: [[Dark-Eyes Illusionist, Book of Moon]]
  A: {life: 8000, hand: [], monsters: [{card: Dark-Eyes Illusionist, position: set}, {card: Kozaky, position: attack, atk: 400, def: 400}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Book of Moon], banished: [], deck: 20}
---
id: modern-101-73879377-1
title: Armed Dragon LV7 activates
ruleset: modern
tags: ['card: Armed Dragon LV7', positive, plain]
source: ocgcore
A: {hand: [Skull Mariner], monsters: [{card: Armed Dragon LV7, position: defense}]}
B: {monsters: [Venom Cobra, {card: Celtic Guardian, position: defense}, Mystical Elf]}
play:
  - {activate: Armed Dragon LV7, cost: Skull Mariner}
expect:
  verdict: legal
  chains: [[Armed Dragon LV7]]
  A: {life: 8000, hand: [], monsters: [{card: Armed Dragon LV7, position: defense, atk: 2800, def: 1000}], spells: [], graveyard: [Skull Mariner], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Celtic Guardian, Mystical Elf, Venom Cobra], banished: [], deck: 20}
---
id: modern-101-73879377-2
title: Skill Drain is chained to Armed Dragon LV7
ruleset: modern
tags: ['card: Armed Dragon LV7', positive, answered]
source: ocgcore
A: {hand: [Skull Mariner], monsters: [{card: Armed Dragon LV7, position: defense}]}
B: {monsters: [Venom Cobra, {card: Celtic Guardian, position: defense}, Mystical Elf], spells: [Skill Drain]}
play:
  - {activate: Armed Dragon LV7, cost: Skull Mariner}
  - {activate: Skill Drain}
expect:
  verdict: legal
  chains: [[Armed Dragon LV7, Skill Drain]]
  A: {life: 8000, hand: [], monsters: [{card: Armed Dragon LV7, position: defense, atk: 2800, def: 1000}], spells: [], graveyard: [Skull Mariner], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [{card: Venom Cobra, position: attack, atk: 100, def: 2000}, {card: Celtic Guardian, position: defense, atk: 1400, def: 1200}, {card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [{card: Skill Drain, position: face-up}], graveyard: [], banished: [], deck: 20}
---
id: modern-102-15052462-1
title: Violet Crystal activates
ruleset: modern
tags: ['card: Violet Crystal', positive, plain]
source: ocgcore
A: {monsters: [Three-Legged Zombies], spells: [Violet Crystal]}
B: {}
play:
  - {activate: Violet Crystal, target: Three-Legged Zombies}
expect:
  verdict: legal
  chains: [[Violet Crystal]]
  A: {life: 8000, hand: [], monsters: [{card: Three-Legged Zombies, position: attack, atk: 1400, def: 1100}], spells: [{card: Violet Crystal, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-102-15052462-2
title: Compulsory is chained to Violet Crystal
ruleset: modern
tags: ['card: Violet Crystal', positive, answered]
source: ocgcore
A: {monsters: [Three-Legged Zombies], spells: [Violet Crystal]}
B: {spells: [Compulsory Evacuation Device]}
play:
  - {activate: Violet Crystal, target: Three-Legged Zombies}
  - {activate: Compulsory Evacuation Device, target: Three-Legged Zombies}
expect:
  verdict: legal
  chains: [[Violet Crystal, Compulsory Evacuation Device]]
  A: {life: 8000, hand: [Three-Legged Zombies], monsters: [], spells: [], graveyard: [Violet Crystal], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Compulsory Evacuation Device], banished: [], deck: 20}
---
id: modern-102-98143165-1
title: Synchro Boost activates
ruleset: modern
tags: ['card: Synchro Boost', positive, plain]
source: ocgcore
A: {hand: [Synchro Boost]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {activate: Synchro Boost, target: Blue-Eyes White Dragon}
expect:
  verdict: legal
  chains: [[Synchro Boost]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Synchro Boost, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3500, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-102-98143165-2
title: Typhoon is chained to Synchro Boost
ruleset: modern
tags: ['card: Synchro Boost', positive, answered]
source: ocgcore
A: {hand: [Synchro Boost]}
B: {monsters: [Blue-Eyes White Dragon], spells: [Mystical Space Typhoon]}
play:
  - {activate: Synchro Boost, target: Blue-Eyes White Dragon}
  - {activate: Mystical Space Typhoon, target: Synchro Boost}
expect:
  verdict: legal
  chains: [[Synchro Boost, Mystical Space Typhoon]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Synchro Boost], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [Mystical Space Typhoon], banished: [], deck: 20}
---
id: modern-102-64379430-1
title: Succubus Knight is summoned; Succubus Knight attacks Doomsday Horror; Doomsday Horror activates
ruleset: modern
tags: ['card: Doomsday Horror', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Doomsday Horror, position: defense}], banished: [Summoned Skull]}
B: {hand: [Succubus Knight], monsters: [Giant Soldier of Stone], graveyard: [Kozaky]}
play:
  - {summon: Succubus Knight, tribute: Giant Soldier of Stone}
  - {phase: battle}
  - {attack: Succubus Knight, target: Doomsday Horror}
  - {activate: Doomsday Horror}
expect:
  verdict: legal
  chains: [[Doomsday Horror]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Doomsday Horror, Summoned Skull], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Succubus Knight, position: attack, atk: 1650, def: 1300}], spells: [], graveyard: [Giant Soldier of Stone, Kozaky], banished: [], deck: 20}
---
id: modern-102-64379430-2
title: 'Doomsday Horror: play goes on to the battle phase'
ruleset: modern
tags: ['card: Doomsday Horror', positive, plain]
source: ocgcore
A: {monsters: [Doomsday Horror]}
B: {banished: [Goblin Calligrapher]}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Doomsday Horror, position: attack, atk: 300, def: 300}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [Goblin Calligrapher], deck: 20}
---
id: modern-102-84243274-1
title: VWXYZ-Dragon Catapult Cannon activates
ruleset: modern
tags: ['card: VWXYZ-Dragon Catapult Cannon', positive, plain]
source: ocgcore
A: {monsters: [VWXYZ-Dragon Catapult Cannon]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {activate: VWXYZ-Dragon Catapult Cannon, target: Blue-Eyes White Dragon}
expect:
  verdict: legal
  chains: [[VWXYZ-Dragon Catapult Cannon]]
  A: {life: 8000, hand: [], monsters: [{card: VWXYZ-Dragon Catapult Cannon, position: attack, atk: 3000, def: 2800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [Blue-Eyes White Dragon], deck: 20}
---
id: modern-102-84243274-2
title: VWXYZ-Dragon Catapult Cannon attacks Mystical Elf; VWXYZ-Dragon Catapult Cannon activates
ruleset: modern
tags: ['card: VWXYZ-Dragon Catapult Cannon', positive, battle]
source: ocgcore
A: {monsters: [VWXYZ-Dragon Catapult Cannon]}
B: {monsters: [Mystical Elf], graveyard: [Blue-Eyes White Dragon]}
play:
  - {phase: battle}
  - {attack: VWXYZ-Dragon Catapult Cannon, target: Mystical Elf}
  - {activate: VWXYZ-Dragon Catapult Cannon}
expect:
  verdict: legal
  chains: [[VWXYZ-Dragon Catapult Cannon]]
  A: {life: 8000, hand: [], monsters: [{card: VWXYZ-Dragon Catapult Cannon, position: attack, atk: 3000, def: 2800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Blue-Eyes White Dragon, Mystical Elf], banished: [], deck: 20}
---
id: modern-102-48996569-1
title: Elemental HERO Grand Neos activates; the turn ends; Elemental HERO Grand Neos activates
ruleset: modern
tags: ['card: Elemental HERO Grand Neos', positive, plain]
source: ocgcore
A: {monsters: [Elemental HERO Grand Neos]}
B: {monsters: [{card: Baron of the Fiend Sword, position: set}]}
play:
  - {activate: Elemental HERO Grand Neos, target: Baron of the Fiend Sword}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Elemental HERO Grand Neos], [Elemental HERO Grand Neos]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Baron of the Fiend Sword, Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-102-48996569-2
title: Elemental HERO Grand Neos is special summoned
ruleset: modern
tags: ['card: Elemental HERO Grand Neos', positive, plain]
source: ocgcore
A: {monsters: [{card: Elemental HERO Neos, position: defense}, {card: Neo-Spacian Grand Mole, position: defense}], extra: [Elemental HERO Grand Neos]}
B: {}
play:
  - {special_summon: Elemental HERO Grand Neos, cost: [Neo-Spacian Grand Mole, Elemental HERO Neos], position: defense}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Grand Neos, position: defense, atk: 2500, def: 2000}], spells: [], graveyard: [], banished: [], deck: 22}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-102-21323861-1
title: Acid Rain activates
ruleset: modern
tags: ['card: Acid Rain', positive, plain]
source: ocgcore
A: {hand: [Acid Rain], monsters: [Inpachi]}
B: {monsters: [Giant Soldier of Stone]}
play:
  - {activate: Acid Rain}
expect:
  verdict: legal
  chains: [[Acid Rain]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Acid Rain, Inpachi], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-102-21323861-2
title: Magic Jammer is chained to Acid Rain
ruleset: modern
tags: ['card: Acid Rain', positive, answered]
source: ocgcore
A: {hand: [Acid Rain], monsters: [Inpachi]}
B: {hand: [Archfiend Soldier], monsters: [Giant Soldier of Stone], spells: [Magic Jammer]}
play:
  - {activate: Acid Rain}
  - {activate: Magic Jammer, cost: Archfiend Soldier}
expect:
  verdict: legal
  chains: [[Acid Rain, Magic Jammer]]
  A: {life: 8000, hand: [], monsters: [{card: Inpachi, position: attack, atk: 1600, def: 1900}], spells: [], graveyard: [Acid Rain], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}], spells: [], graveyard: [Archfiend Soldier, Magic Jammer], banished: [], deck: 20}
---
id: modern-102-42364374-1
title: Arsenal Bug is turned
ruleset: modern
tags: ['card: Arsenal Bug', positive, plain]
source: ocgcore
A: {monsters: [Arsenal Bug]}
B: {hand: [Summoned Skull]}
play:
  - {change_position: Arsenal Bug}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Arsenal Bug, position: defense, atk: 1000, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Summoned Skull], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-102-42364374-2
title: 'Arsenal Bug: play goes on to the battle phase'
ruleset: modern
tags: ['card: Arsenal Bug', positive, plain]
source: ocgcore
A: {monsters: [{card: Arsenal Bug, position: defense}]}
B: {}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Arsenal Bug, position: defense, atk: 1000, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-102-77600660-1
title: Psychic Emperor is summoned; Psychic Emperor activates
ruleset: modern
tags: ['card: Psychic Emperor', positive, plain]
source: ocgcore
A: {hand: [Psychic Emperor], monsters: [Hitotsu-Me Giant], graveyard: [Thought Ruler Archfiend]}
B: {}
play:
  - {summon: Psychic Emperor, tribute: Hitotsu-Me Giant}
  - {activate: Psychic Emperor}
expect:
  verdict: legal
  chains: [[Psychic Emperor]]
  A: {life: 8500, hand: [], monsters: [{card: Psychic Emperor, position: attack, atk: 2400, def: 1000}], spells: [], graveyard: [Hitotsu-Me Giant, Thought Ruler Archfiend], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-102-77600660-2
title: Psychic Emperor is summoned; Divine Wrath is chained to Psychic Emperor
ruleset: modern
tags: ['card: Psychic Emperor', positive, answered]
source: ocgcore
A: {hand: [Psychic Emperor], monsters: [Hitotsu-Me Giant], graveyard: [Thought Ruler Archfiend]}
B: {hand: [Dunames Dark Witch], spells: [Divine Wrath]}
play:
  - {summon: Psychic Emperor, tribute: Hitotsu-Me Giant}
  - {activate: Psychic Emperor}
  - {activate: Divine Wrath, cost: Dunames Dark Witch}
expect:
  verdict: legal
  chains: [[Psychic Emperor, Divine Wrath]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Hitotsu-Me Giant, Psychic Emperor, Thought Ruler Archfiend], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Divine Wrath, Dunames Dark Witch], banished: [], deck: 20}
---
id: modern-102-59744639-1
title: Windstorm of Etaqua activates
ruleset: modern
tags: ['card: Windstorm of Etaqua', positive, plain]
source: ocgcore
A: {hand: [Kozaky], spells: [Windstorm of Etaqua]}
B: {monsters: [Archfiend Soldier]}
play:
  - {activate: Windstorm of Etaqua}
expect:
  verdict: legal
  chains: [[Windstorm of Etaqua]]
  A: {life: 8000, hand: [Kozaky], monsters: [], spells: [], graveyard: [Windstorm of Etaqua], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: defense, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-102-59744639-2
title: Solemn Judgment is chained to Windstorm of Etaqua
ruleset: modern
tags: ['card: Windstorm of Etaqua', positive, answered]
source: ocgcore
A: {hand: [Kozaky], spells: [Windstorm of Etaqua]}
B: {monsters: [Archfiend Soldier], spells: [Solemn Judgment]}
play:
  - {activate: Windstorm of Etaqua}
  - {activate: Solemn Judgment}
expect:
  verdict: legal
  chains: [[Windstorm of Etaqua, Solemn Judgment]]
  A: {life: 8000, hand: [Kozaky], monsters: [], spells: [], graveyard: [Windstorm of Etaqua], banished: [], deck: 20}
  B: {life: 4000, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [Solemn Judgment], banished: [], deck: 20}
---
id: modern-102-3603242-1
title: Shreddder is summoned; Shreddder activates
ruleset: modern
tags: ['card: Shreddder', positive, plain]
source: ocgcore
A: {hand: [Shreddder, Inpachi]}
B: {monsters: [{card: Giant Soldier of Stone, position: defense}]}
play:
  - {summon: Shreddder}
  - {activate: Shreddder, cost: Inpachi, target: Giant Soldier of Stone}
expect:
  verdict: legal
  chains: [[Shreddder]]
  A: {life: 8000, hand: [], monsters: [{card: Shreddder, position: attack, atk: 1600, def: 1000}], spells: [], graveyard: [Inpachi], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Giant Soldier of Stone], banished: [], deck: 20}
---
id: modern-102-3603242-2
title: Shreddder is summoned; Divine Wrath is chained to Shreddder
ruleset: modern
tags: ['card: Shreddder', positive, answered]
source: ocgcore
A: {hand: [Shreddder, Inpachi]}
B: {hand: [Mystical Elf], monsters: [{card: Giant Soldier of Stone, position: defense}], spells: [Divine Wrath]}
play:
  - {summon: Shreddder}
  - {activate: Shreddder, cost: Inpachi, target: Giant Soldier of Stone}
  - {activate: Divine Wrath, cost: Mystical Elf}
expect:
  verdict: legal
  chains: [[Shreddder, Divine Wrath]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Inpachi, Shreddder], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: defense, atk: 1300, def: 2000}], spells: [], graveyard: [Divine Wrath, Mystical Elf], banished: [], deck: 20}
---
id: modern-102-6021033-1
title: Doomkaiser Dragon is special summoned; Doomkaiser Dragon activates
ruleset: modern
tags: ['card: Doomkaiser Dragon', positive, plain]
source: ocgcore
A: {monsters: [Plaguespreader Zombie, Pyramid Turtle], extra: [Doomkaiser Dragon]}
B: {graveyard: [Pharaonic Protector]}
play:
  - {special_summon: Doomkaiser Dragon, cost: [Plaguespreader Zombie, Pyramid Turtle]}
  - {activate: Doomkaiser Dragon, target: Pharaonic Protector}
expect:
  verdict: legal
  chains: [[Doomkaiser Dragon]]
  A: {life: 8000, hand: [], monsters: [{card: Doomkaiser Dragon, position: attack, atk: 2400, def: 1500}, {card: Pharaonic Protector, position: attack, atk: 900, def: 0}], spells: [], graveyard: [Plaguespreader Zombie, Pyramid Turtle], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-102-6021033-2
title: Doomkaiser Dragon is special summoned; Compulsory is chained to Doomkaiser Dragon
ruleset: modern
tags: ['card: Doomkaiser Dragon', positive, answered]
source: ocgcore
A: {monsters: [Plaguespreader Zombie, Pyramid Turtle], extra: [Doomkaiser Dragon]}
B: {spells: [Compulsory Evacuation Device], graveyard: [Pharaonic Protector]}
play:
  - {special_summon: Doomkaiser Dragon, cost: [Plaguespreader Zombie, Pyramid Turtle]}
  - {activate: Doomkaiser Dragon, target: Pharaonic Protector}
  - {activate: Compulsory Evacuation Device, target: Doomkaiser Dragon}
expect:
  verdict: legal
  chains: [[Doomkaiser Dragon, Compulsory Evacuation Device]]
  A: {life: 8000, hand: [], monsters: [{card: Pharaonic Protector, position: attack, atk: 900, def: 0}], spells: [], graveyard: [Plaguespreader Zombie, Pyramid Turtle], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Compulsory Evacuation Device], banished: [], deck: 20}
---
id: modern-102-88438982-1
title: Worm Dimikles is flip summoned; Worm Dimikles activates
ruleset: modern
tags: ['card: Worm Dimikles', positive, plain]
source: ocgcore
A: {monsters: [{card: Worm Dimikles, position: set}]}
B: {}
play:
  - {flip_summon: Worm Dimikles}
  - {activate: Worm Dimikles, at: summon-response}
expect:
  verdict: legal
  chains: [[Worm Dimikles]]
  A: {life: 8000, hand: [], monsters: [{card: Worm Dimikles, position: attack, atk: 2000, def: 1700}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-102-88438982-2
title: Worm Dimikles is flip summoned; Book of Moon is chained to Worm Dimikles
ruleset: modern
tags: ['card: Worm Dimikles', positive, answered]
source: ocgcore
A: {monsters: [{card: Worm Dimikles, position: set}]}
B: {spells: [Book of Moon]}
play:
  - {flip_summon: Worm Dimikles}
  - {activate: Worm Dimikles, at: summon-response}
  - {activate: Book of Moon, target: Worm Dimikles}
expect:
  verdict: legal
  chains: [[Worm Dimikles, Book of Moon]]
  A: {life: 8000, hand: [], monsters: [{card: Worm Dimikles, position: set}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Book of Moon], banished: [], deck: 20}
---
id: modern-102-18144506-1
title: Harpie's Feather Duster activates
ruleset: modern
tags: ['card: Harpie''s Feather Duster', positive, plain]
source: ocgcore
A: {spells: [Harpie's Feather Duster]}
B: {monsters: [Mystical Elf], spells: [Trap Dustshoot]}
play:
  - {activate: Harpie's Feather Duster}
expect:
  verdict: legal
  chains: [[Harpie's Feather Duster]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Harpie's Feather Duster], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [Trap Dustshoot], banished: [], deck: 20}
---
id: modern-102-18144506-2
title: Typhoon is chained to Harpie's Feather Duster
ruleset: modern
tags: ['card: Harpie''s Feather Duster', positive, answered]
source: ocgcore
A: {spells: [Harpie's Feather Duster]}
B: {monsters: [Mystical Elf], spells: [Trap Dustshoot, Mystical Space Typhoon]}
play:
  - {activate: Harpie's Feather Duster}
  - {activate: Mystical Space Typhoon, target: Harpie's Feather Duster}
expect:
  verdict: legal
  chains: [[Harpie's Feather Duster, Mystical Space Typhoon]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Harpie's Feather Duster], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [Mystical Space Typhoon, Trap Dustshoot], banished: [], deck: 20}
---
id: modern-102-40133511-1
title: Bazoo the Soul-Eater activates
ruleset: modern
tags: ['card: Bazoo the Soul-Eater', positive, plain]
source: ocgcore
A: {monsters: [Bazoo the Soul-Eater], graveyard: [Gene-Warped Warwolf]}
B: {monsters: [Mystical Elf]}
play:
  - {activate: Bazoo the Soul-Eater, cost: Gene-Warped Warwolf}
expect:
  verdict: legal
  chains: [[Bazoo the Soul-Eater]]
  A: {life: 8000, hand: [], monsters: [{card: Bazoo the Soul-Eater, position: attack, atk: 1900, def: 900}], spells: [], graveyard: [], banished: [Gene-Warped Warwolf], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-102-40133511-2
title: Book of Moon is chained to Bazoo the Soul-Eater
ruleset: modern
tags: ['card: Bazoo the Soul-Eater', positive, answered]
source: ocgcore
A: {monsters: [Bazoo the Soul-Eater], graveyard: [Gene-Warped Warwolf]}
B: {monsters: [Mystical Elf], spells: [Book of Moon]}
play:
  - {activate: Bazoo the Soul-Eater, cost: Gene-Warped Warwolf}
  - {activate: Book of Moon, target: Bazoo the Soul-Eater}
expect:
  verdict: legal
  chains: [[Bazoo the Soul-Eater, Book of Moon]]
  A: {life: 8000, hand: [], monsters: [{card: Bazoo the Soul-Eater, position: set}], spells: [], graveyard: [], banished: [Gene-Warped Warwolf], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [Book of Moon], banished: [], deck: 20}
---
id: modern-102-80551130-1
title: Miraculous Descent activates
ruleset: modern
tags: ['card: Miraculous Descent', positive, plain]
source: ocgcore
A: {spells: [Miraculous Descent], banished: [Dunames Dark Witch]}
B: {}
play:
  - {activate: Miraculous Descent, target: Dunames Dark Witch}
expect:
  verdict: legal
  chains: [[Miraculous Descent]]
  A: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [{card: Miraculous Descent, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-102-80551130-2
title: Miraculous Descent is chained to Heavy Storm
ruleset: modern
tags: ['card: Miraculous Descent', positive, plain]
source: ocgcore
A: {hand: [Heavy Storm], spells: [Miraculous Descent, Magic Jammer], banished: [Shining Friendship]}
B: {monsters: [Dunames Dark Witch]}
play:
  - {activate: Heavy Storm}
  - {activate: Miraculous Descent, target: Shining Friendship}
expect:
  verdict: legal
  chains: [[Heavy Storm, Miraculous Descent]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Heavy Storm, Magic Jammer, Miraculous Descent, Shining Friendship], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-102-37231841-1
title: Lighten the Load activates
ruleset: modern
tags: ['card: Lighten the Load', positive, plain]
source: ocgcore
A: {spells: [Lighten the Load]}
B: {}
play:
  - {activate: Lighten the Load}
expect:
  verdict: legal
  chains: [[Lighten the Load]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Lighten the Load, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-102-37231841-2
title: Solemn Judgment is chained to Lighten the Load
ruleset: modern
tags: ['card: Lighten the Load', positive, answered]
source: ocgcore
A: {spells: [Lighten the Load]}
B: {spells: [Solemn Judgment]}
play:
  - {activate: Lighten the Load}
  - {activate: Solemn Judgment}
expect:
  verdict: legal
  chains: [[Lighten the Load, Solemn Judgment]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Lighten the Load], banished: [], deck: 20}
  B: {life: 4000, hand: [], monsters: [], spells: [], graveyard: [Solemn Judgment], banished: [], deck: 20}
---
id: modern-102-86346643-1
title: Rainbow Neos activates
ruleset: modern
tags: ['card: Rainbow Neos', positive, plain, effect-number]
source: ocgcore
A: {monsters: [Rainbow Neos, Celtic Guardian]}
B: {monsters: [Blue-Eyes White Dragon], graveyard: [Summoned Skull]}
play:
  - {activate: Rainbow Neos, effect: 1, cost: Celtic Guardian}
expect:
  verdict: legal
  chains: [[Rainbow Neos]]
  A: {life: 8000, hand: [], monsters: [{card: Rainbow Neos, position: attack, atk: 4500, def: 3000}], spells: [], graveyard: [Celtic Guardian], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Summoned Skull], banished: [], deck: 21}
---
id: modern-102-86346643-2
title: Rainbow Neos activates
ruleset: modern
tags: ['card: Rainbow Neos', positive, plain]
source: ocgcore
A: {monsters: [Rainbow Neos], spells: [Miracle Fusion]}
B: {spells: [Super Solar Nutrient]}
play:
  - {activate: Rainbow Neos, cost: Miracle Fusion}
expect:
  verdict: legal
  chains: [[Rainbow Neos]]
  A: {life: 8000, hand: [], monsters: [{card: Rainbow Neos, position: attack, atk: 4500, def: 3000}], spells: [], graveyard: [Miracle Fusion], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 21}
---
id: modern-102-98252586-1
title: Follow Wind activates
ruleset: modern
tags: ['card: Follow Wind', positive, plain]
source: ocgcore
A: {hand: [Follow Wind]}
B: {monsters: [Queen Bird]}
play:
  - {activate: Follow Wind, target: Queen Bird}
expect:
  verdict: legal
  chains: [[Follow Wind]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Follow Wind, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Queen Bird, position: attack, atk: 1500, def: 2300}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-102-98252586-2
title: Typhoon is chained to Follow Wind
ruleset: modern
tags: ['card: Follow Wind', positive, answered]
source: ocgcore
A: {hand: [Follow Wind]}
B: {monsters: [Queen Bird], spells: [Mystical Space Typhoon]}
play:
  - {activate: Follow Wind, target: Queen Bird}
  - {activate: Mystical Space Typhoon, target: Follow Wind}
expect:
  verdict: legal
  chains: [[Follow Wind, Mystical Space Typhoon]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Follow Wind], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Queen Bird, position: attack, atk: 1200, def: 2000}], spells: [], graveyard: [Mystical Space Typhoon], banished: [], deck: 20}
---
id: modern-103-23516703-1
title: Power Tool Dragon is special summoned; Summon Limit activates
ruleset: modern
tags: ['card: Summon Limit', positive, plain]
source: ocgcore
turn: B
A: {spells: [Summon Limit]}
B: {monsters: [Tune Warrior, Toon Alligator], extra: [Power Tool Dragon]}
play:
  - {special_summon: Power Tool Dragon, cost: [Tune Warrior, Toon Alligator]}
  - {activate: Summon Limit}
expect:
  verdict: legal
  chains: [[Summon Limit]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Summon Limit, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Power Tool Dragon, position: attack, atk: 2300, def: 2500}], spells: [], graveyard: [Toon Alligator, Tune Warrior], banished: [], deck: 20}
---
id: modern-103-23516703-2
title: Power Tool Dragon is special summoned; Typhoon is chained to Summon Limit
ruleset: modern
tags: ['card: Summon Limit', positive, answered]
source: ocgcore
turn: B
A: {spells: [Summon Limit]}
B: {monsters: [Tune Warrior, Toon Alligator], spells: [Mystical Space Typhoon], extra: [Power Tool Dragon]}
play:
  - {special_summon: Power Tool Dragon, cost: [Tune Warrior, Toon Alligator]}
  - {activate: Summon Limit}
  - {activate: Mystical Space Typhoon, target: Summon Limit}
expect:
  verdict: legal
  chains: [[Summon Limit, Mystical Space Typhoon]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Summon Limit], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Power Tool Dragon, position: attack, atk: 2300, def: 2500}], spells: [], graveyard: [Mystical Space Typhoon, Toon Alligator, Tune Warrior], banished: [], deck: 20}
---
id: modern-103-81003500-1
title: Polymerization activates; Elemental HERO Necroid Shaman activates
ruleset: modern
tags: ['card: Elemental HERO Necroid Shaman', positive, plain, 'needs: Elemental HERO Necroshade', 'needs: Elemental HERO Wildheart']
source: ocgcore
A: {hand: [{card: Elemental HERO Necroshade, effects: ignored}, Polymerization], monsters: [Elemental HERO Wildheart], extra: [Elemental HERO Necroid Shaman]}
B: {hand: [Archfiend Soldier], monsters: [{card: Flame Champion, position: defense}], graveyard: [Machina Fortress]}
play:
  - {activate: Polymerization, choose: [Elemental HERO Necroid Shaman, Elemental HERO Wildheart, Elemental HERO Necroshade]}
  - {activate: Elemental HERO Necroid Shaman, target: Flame Champion, choose: Machina Fortress}
expect:
  verdict: legal
  chains: [[Polymerization], [Elemental HERO Necroid Shaman]]
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Necroid Shaman, position: attack, atk: 1900, def: 1800}], spells: [], graveyard: [Elemental HERO Necroshade, Elemental HERO Wildheart, Polymerization], banished: [], deck: 20}
  B: {life: 8000, hand: [Archfiend Soldier], monsters: [{card: Machina Fortress, position: attack, atk: 2500, def: 1600}], spells: [], graveyard: [Flame Champion], banished: [], deck: 20}
---
id: modern-103-81003500-2
title: Polymerization activates; Book of Moon is chained to Elemental HERO Necroid Shaman
ruleset: modern
tags: ['card: Elemental HERO Necroid Shaman', positive, answered, 'needs: Elemental HERO Necroshade', 'needs: Elemental HERO Wildheart']
source: ocgcore
A: {hand: [{card: Elemental HERO Necroshade, effects: ignored}, Polymerization], monsters: [Elemental HERO Wildheart], extra: [Elemental HERO Necroid Shaman]}
B: {hand: [Archfiend Soldier], monsters: [{card: Flame Champion, position: defense}], spells: [Book of Moon], graveyard: [Machina Fortress]}
play:
  - {activate: Polymerization, choose: [Elemental HERO Necroid Shaman, Elemental HERO Wildheart, Elemental HERO Necroshade]}
  - {activate: Elemental HERO Necroid Shaman, target: Flame Champion, choose: Machina Fortress}
  - {activate: Book of Moon, target: Flame Champion}
expect:
  verdict: legal
  chains: [[Polymerization], [Elemental HERO Necroid Shaman, Book of Moon]]
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Necroid Shaman, position: attack, atk: 1900, def: 1800}], spells: [], graveyard: [Elemental HERO Necroshade, Elemental HERO Wildheart, Polymerization], banished: [], deck: 20}
  B: {life: 8000, hand: [Archfiend Soldier], monsters: [{card: Machina Fortress, position: attack, atk: 2500, def: 1600}], spells: [], graveyard: [Book of Moon, Flame Champion], banished: [], deck: 20}
---
id: modern-103-40348946-1
title: Dark End Dragon is special summoned; Hyper Synchron activates
ruleset: modern
tags: ['card: Hyper Synchron', positive, plain]
source: ocgcore
A: {monsters: [Hyper Synchron, Luster Dragon, Mechanical Snail, Kozaky], extra: [Dark End Dragon]}
B: {}
play:
  - {special_summon: Dark End Dragon, cost: [Hyper Synchron, Mechanical Snail, Kozaky]}
  - {activate: Hyper Synchron}
expect:
  verdict: legal
  chains: [[Hyper Synchron]]
  A: {life: 8000, hand: [], monsters: [{card: Dark End Dragon, position: attack, atk: 3400, def: 2100}, {card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [Hyper Synchron, Kozaky, Mechanical Snail], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-103-40348946-2
title: Dark End Dragon is special summoned; Divine Wrath is chained to Hyper Synchron
ruleset: modern
tags: ['card: Hyper Synchron', positive, answered]
source: ocgcore
A: {monsters: [Hyper Synchron, Luster Dragon, Mechanical Snail, Kozaky], extra: [Dark End Dragon]}
B: {hand: [Dunames Dark Witch], spells: [Divine Wrath]}
play:
  - {special_summon: Dark End Dragon, cost: [Hyper Synchron, Mechanical Snail, Kozaky]}
  - {activate: Hyper Synchron}
  - {activate: Divine Wrath, cost: Dunames Dark Witch}
expect:
  verdict: legal
  chains: [[Hyper Synchron, Divine Wrath]]
  A: {life: 8000, hand: [], monsters: [{card: Dark End Dragon, position: attack, atk: 2600, def: 2100}, {card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [Hyper Synchron, Kozaky, Mechanical Snail], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Divine Wrath, Dunames Dark Witch], banished: [], deck: 20}
---
id: modern-103-89997728-1
title: Toon Table of Contents activates
ruleset: modern
tags: ['card: Toon Table of Contents', positive, plain]
source: ocgcore
A: {hand: [Toon Table of Contents], deck: [Toon Alligator, 10]}
B: {}
play:
  - {activate: Toon Table of Contents, choose: Toon Alligator}
expect:
  verdict: legal
  chains: [[Toon Table of Contents]]
  A: {life: 8000, hand: [Toon Alligator], monsters: [], spells: [], graveyard: [Toon Table of Contents], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-103-89997728-2
title: Typhoon is chained to Toon Table of Contents
ruleset: modern
tags: ['card: Toon Table of Contents', positive, answered]
source: ocgcore
A: {hand: [Toon Table of Contents], deck: [Toon Alligator, 10]}
B: {spells: [Mystical Space Typhoon]}
play:
  - {activate: Toon Table of Contents, choose: Toon Alligator}
  - {activate: Mystical Space Typhoon, target: Toon Table of Contents}
expect:
  verdict: legal
  chains: [[Toon Table of Contents, Mystical Space Typhoon]]
  A: {life: 8000, hand: [Toon Alligator], monsters: [], spells: [], graveyard: [Toon Table of Contents], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Mystical Space Typhoon], banished: [], deck: 20}
---
id: modern-103-74153887-1
title: Celtic Guardian attacks Dark Scorpion - Meanae the Thorn; Dark Scorpion - Meanae the Thorn activates
ruleset: modern
tags: ['card: Dark Scorpion - Meanae the Thorn', positive, battle, 'needs: Mustering of the Dark Scorpions']
source: ocgcore
turn: B
A: {monsters: [{card: Dark Scorpion - Meanae the Thorn, position: defense}], deck: [{card: Mustering of the Dark Scorpions, effects: ignored}, 10]}
B: {monsters: [Celtic Guardian]}
play:
  - {phase: battle}
  - {attack: Celtic Guardian, target: Dark Scorpion - Meanae the Thorn}
  - {activate: Dark Scorpion - Meanae the Thorn, choose: Mustering of the Dark Scorpions}
expect:
  verdict: legal
  chains: [[Dark Scorpion - Meanae the Thorn]]
  A: {life: 8000, hand: [Mustering of the Dark Scorpions], monsters: [{card: Dark Scorpion - Meanae the Thorn, position: defense, atk: 1000, def: 1800}], spells: [], graveyard: [], banished: [], deck: 10}
  B: {life: 7600, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-103-74153887-2
title: Hyosube attacks Dark Scorpion - Cliff the Trap Remover; Dark Scorpion - Meanae the Thorn attacks directly; Dark Scorpion - Meanae the Thorn activates
ruleset: modern
tags: ['card: Dark Scorpion - Meanae the Thorn', positive, battle, 'needs: Dark Scorpion Burglars', 'needs: Dark Scorpion - Cliff the Trap Remover']
source: ocgcore
A: {monsters: [Dark Scorpion - Meanae the Thorn, Hyosube], graveyard: [{card: Dark Scorpion Burglars, effects: ignored}]}
B: {monsters: [{card: Dark Scorpion - Cliff the Trap Remover, position: defense, effects: ignored}]}
play:
  - {phase: battle}
  - {attack: Hyosube, target: Dark Scorpion - Cliff the Trap Remover}
  - {attack: Dark Scorpion - Meanae the Thorn}
  - {activate: Dark Scorpion - Meanae the Thorn, target: Dark Scorpion Burglars}
expect:
  verdict: legal
  chains: [[Dark Scorpion - Meanae the Thorn]]
  A: {life: 8000, hand: [Dark Scorpion Burglars], monsters: [{card: Dark Scorpion - Meanae the Thorn, position: attack, atk: 1000, def: 1800}, {card: Hyosube, position: attack, atk: 1500, def: 900}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [Dark Scorpion - Cliff the Trap Remover], banished: [], deck: 20}
---
id: modern-103-45045866-1
title: Ocean's Keeper attacks Cranium Fish; Ocean's Keeper activates
ruleset: modern
tags: ['card: Ocean''s Keeper', positive, battle, 'needs: Thousand-Eyes Jellyfish', 'needs: Cranium Fish']
source: ocgcore
A: {monsters: [Ocean's Keeper], deck: [{card: Thousand-Eyes Jellyfish, effects: ignored}, 10]}
B: {monsters: [{card: Cranium Fish, effects: ignored}, {card: Summoned Skull, position: set}]}
play:
  - {phase: battle}
  - {attack: Ocean's Keeper, target: Cranium Fish}
  - {activate: Ocean's Keeper, choose: Thousand-Eyes Jellyfish}
expect:
  verdict: legal
  chains: [[Ocean's Keeper]]
  A: {life: 7100, hand: [Thousand-Eyes Jellyfish], monsters: [], spells: [], graveyard: [Ocean's Keeper], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [{card: Cranium Fish, position: attack, atk: 2400, def: 1000}, {card: Summoned Skull, position: set}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-103-45045866-2
title: Ocean's Keeper attacks Dunames Dark Witch
ruleset: modern
tags: ['card: Ocean''s Keeper', positive, battle]
source: ocgcore
A: {monsters: [Ocean's Keeper]}
B: {hand: [Luster Dragon], monsters: [{card: Dunames Dark Witch, position: defense}]}
play:
  - {phase: battle}
  - {attack: Ocean's Keeper, target: Dunames Dark Witch}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Ocean's Keeper, position: attack, atk: 1500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7550, hand: [Luster Dragon], monsters: [], spells: [], graveyard: [Dunames Dark Witch], banished: [], deck: 20}
---
id: modern-103-473469-1
title: Dust Tornado activates; Driving Snow activates
ruleset: modern
tags: ['card: Driving Snow', positive, plain]
source: ocgcore
turn: B
A: {spells: [Driving Snow, Trap Stun, Soul Exchange]}
B: {spells: [Dust Tornado]}
play:
  - {activate: Dust Tornado, target: Trap Stun}
  - {activate: Driving Snow, target: Soul Exchange}
expect:
  verdict: legal
  chains: [[Dust Tornado], [Driving Snow]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Driving Snow, Soul Exchange, Trap Stun], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Dust Tornado], banished: [], deck: 20}
---
id: modern-103-473469-2
title: Dust Tornado activates; Solemn Judgment is chained to Driving Snow
ruleset: modern
tags: ['card: Driving Snow', positive, answered]
source: ocgcore
turn: B
A: {spells: [Driving Snow, Trap Stun, Soul Exchange]}
B: {spells: [Dust Tornado, Solemn Judgment]}
play:
  - {activate: Dust Tornado, target: Trap Stun}
  - {activate: Driving Snow, target: Soul Exchange}
  - {activate: Solemn Judgment}
expect:
  verdict: legal
  chains: [[Dust Tornado], [Driving Snow, Solemn Judgment]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Soul Exchange, position: set}], graveyard: [Driving Snow, Trap Stun], banished: [], deck: 20}
  B: {life: 4000, hand: [], monsters: [], spells: [], graveyard: [Dust Tornado, Solemn Judgment], banished: [], deck: 20}
---
id: modern-103-12160911-1
title: Morphing Jar is flip summoned; Morphing Jar activates; Elephant Statue of Disaster activates
ruleset: modern
tags: ['card: Elephant Statue of Disaster', positive, plain]
source: ocgcore
turn: B
A: {hand: [Elephant Statue of Disaster, Celtic Guardian]}
B: {hand: [Hard Armor, Luster Dragon], monsters: [{card: Morphing Jar, position: set}, {card: Elemental HERO Sparkman, position: set}]}
play:
  - {flip_summon: Morphing Jar}
  - {activate: Elephant Statue of Disaster}
expect:
  verdict: legal
  chains: [[Morphing Jar], [Elephant Statue of Disaster]]
  A: {life: 8000, hand: [Unknown card, Unknown card, Unknown card, Unknown card, Unknown card], monsters: [], spells: [], graveyard: [Celtic Guardian, Elephant Statue of Disaster], banished: [], deck: 15}
  B: {life: 6000, hand: [Unknown card, Unknown card, Unknown card, Unknown card, Unknown card], monsters: [{card: Morphing Jar, position: attack, atk: 700, def: 600}, {card: Elemental HERO Sparkman, position: set}], spells: [], graveyard: [Hard Armor, Luster Dragon], banished: [], deck: 15}
---
id: modern-103-12160911-2
title: Morphing Jar is flip summoned; Morphing Jar activates; Skill Drain is chained to Elephant Statue of Disaster
ruleset: modern
tags: ['card: Elephant Statue of Disaster', positive, answered]
source: ocgcore
turn: B
A: {hand: [Elephant Statue of Disaster, Celtic Guardian]}
B: {hand: [Hard Armor, Luster Dragon], monsters: [{card: Morphing Jar, position: set}, {card: Elemental HERO Sparkman, position: set}], spells: [Skill Drain]}
play:
  - {flip_summon: Morphing Jar}
  - {activate: Elephant Statue of Disaster}
  - {activate: Skill Drain}
expect:
  verdict: legal
  chains: [[Morphing Jar], [Elephant Statue of Disaster, Skill Drain]]
  A: {life: 8000, hand: [Unknown card, Unknown card, Unknown card, Unknown card, Unknown card], monsters: [], spells: [], graveyard: [Celtic Guardian, Elephant Statue of Disaster], banished: [], deck: 15}
  B: {life: 5000, hand: [Unknown card, Unknown card, Unknown card, Unknown card, Unknown card], monsters: [{card: Morphing Jar, position: attack, atk: 700, def: 600}, {card: Elemental HERO Sparkman, position: set}], spells: [{card: Skill Drain, position: face-up}], graveyard: [Hard Armor, Luster Dragon], banished: [], deck: 15}
---
id: modern-103-13293158-1
title: Evil HERO Wild Cyclone attacks Elemental HERO Wildheart; Evil HERO Wild Cyclone activates
ruleset: modern
tags: ['card: Evil HERO Wild Cyclone', positive, battle, 'needs: Elemental HERO Wildheart']
source: ocgcore
A: {monsters: [Evil HERO Wild Cyclone]}
B: {monsters: [Elemental HERO Wildheart], spells: [Jar of Greed, Axe of Despair]}
play:
  - {phase: battle}
  - {attack: Evil HERO Wild Cyclone, target: Elemental HERO Wildheart}
  - {activate: Evil HERO Wild Cyclone}
expect:
  verdict: legal
  chains: [[Evil HERO Wild Cyclone]]
  A: {life: 8000, hand: [], monsters: [{card: Evil HERO Wild Cyclone, position: attack, atk: 1900, def: 2300}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7600, hand: [], monsters: [], spells: [], graveyard: [Axe of Despair, Elemental HERO Wildheart, Jar of Greed], banished: [], deck: 20}
---
id: modern-103-13293158-2
title: Dark Fusion activates (Evil HERO Wild Cyclone in play)
ruleset: modern
tags: ['card: Evil HERO Wild Cyclone', positive, plain, 'needs: Dark Fusion', 'needs: Elemental HERO Wildheart']
source: ocgcore
A: {hand: [Dark Fusion], monsters: [Elemental HERO Avian, Elemental HERO Wildheart], extra: [Evil HERO Wild Cyclone]}
B: {}
play:
  - {activate: Dark Fusion, choose: [Evil HERO Wild Cyclone, Elemental HERO Wildheart, Elemental HERO Avian], position: defense}
expect:
  verdict: legal
  chains: [[Dark Fusion]]
  A: {life: 8000, hand: [], monsters: [{card: Evil HERO Wild Cyclone, position: defense, atk: 1900, def: 2300}], spells: [], graveyard: [Dark Fusion, Elemental HERO Avian, Elemental HERO Wildheart], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-104-28284902-1
title: Morphtronic Monitron activates; Morphtronic Clocken is flip summoned; Morphtronic Monitron activates
ruleset: modern
tags: ['card: Morphtronic Monitron', positive, plain, 'needs: Morphtronic Clocken']
source: ocgcore
A: {monsters: [{card: Morphtronic Clocken, position: set, effects: ignored}], spells: [Morphtronic Monitron]}
B: {monsters: [Giant Soldier of Stone]}
play:
  - {activate: Morphtronic Monitron}
  - {flip_summon: Morphtronic Clocken}
  - {activate: Morphtronic Monitron, at: summon-response}
expect:
  verdict: legal
  chains: [[Morphtronic Monitron], [Morphtronic Monitron]]
  A: {life: 8000, hand: [], monsters: [{card: Morphtronic Clocken, position: defense, atk: 600, def: 1100}], spells: [{card: Morphtronic Monitron, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-104-28284902-2
title: Morphtronic Monitron activates; Morphtronic Clocken is flip summoned; Typhoon is chained to Morphtronic Monitron
ruleset: modern
tags: ['card: Morphtronic Monitron', positive, answered, 'needs: Morphtronic Clocken']
source: ocgcore
A: {monsters: [{card: Morphtronic Clocken, position: set, effects: ignored}], spells: [Morphtronic Monitron]}
B: {monsters: [Giant Soldier of Stone], spells: [Mystical Space Typhoon]}
play:
  - {activate: Morphtronic Monitron}
  - {flip_summon: Morphtronic Clocken}
  - {activate: Morphtronic Monitron, at: summon-response}
  - {activate: Mystical Space Typhoon, target: Morphtronic Monitron}
expect:
  verdict: legal
  chains: [[Morphtronic Monitron], [Morphtronic Monitron, Mystical Space Typhoon]]
  A: {life: 8000, hand: [], monsters: [{card: Morphtronic Clocken, position: attack, atk: 600, def: 1100}], spells: [], graveyard: [Morphtronic Monitron], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}], spells: [], graveyard: [Mystical Space Typhoon], banished: [], deck: 20}
---
id: modern-104-77229910-1
title: Morphtronic Forcefield is chained to Needle Ceiling
ruleset: modern
tags: ['card: Morphtronic Forcefield', positive, plain, 'needs: Morphtronic Magnen Bar', 'needs: Morphtronic Cord']
source: ocgcore
turn: B
A: {monsters: [{card: Morphtronic Magnen Bar, effects: ignored}, {card: Archfiend Soldier, position: defense}, {card: Kozaky, position: set}, {card: Luster Dragon, position: set}], spells: [Morphtronic Forcefield], deck: [{card: Morphtronic Cord, effects: ignored}, 10]}
B: {spells: [Needle Ceiling]}
play:
  - {activate: Needle Ceiling}
  - {activate: Morphtronic Forcefield, choose: Morphtronic Cord}
expect:
  verdict: legal
  chains: [[Needle Ceiling, Morphtronic Forcefield]]
  A: {life: 8000, hand: [Morphtronic Cord], monsters: [{card: Morphtronic Magnen Bar, position: attack, atk: 100, def: 100}, {card: Archfiend Soldier, position: defense, atk: 1900, def: 1500}, {card: Kozaky, position: set}, {card: Luster Dragon, position: set}], spells: [], graveyard: [Morphtronic Forcefield], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Needle Ceiling], banished: [], deck: 20}
---
id: modern-104-77229910-2
title: 'Chain of Needle Ceiling, Morphtronic Forcefield, Solemn Judgment'
ruleset: modern
tags: ['card: Morphtronic Forcefield', positive, answered, 'needs: Morphtronic Magnen Bar', 'needs: Morphtronic Cord']
source: ocgcore
turn: B
A: {monsters: [{card: Morphtronic Magnen Bar, effects: ignored}, {card: Archfiend Soldier, position: defense}, {card: Kozaky, position: set}, {card: Luster Dragon, position: set}], spells: [Morphtronic Forcefield], deck: [{card: Morphtronic Cord, effects: ignored}, 10]}
B: {spells: [Needle Ceiling, Solemn Judgment]}
play:
  - {activate: Needle Ceiling}
  - {activate: Morphtronic Forcefield}
  - {activate: Solemn Judgment}
expect:
  verdict: legal
  chains: [[Needle Ceiling, Morphtronic Forcefield, Solemn Judgment]]
  A: {life: 8000, hand: [], monsters: [{card: Kozaky, position: set}, {card: Luster Dragon, position: set}], spells: [], graveyard: [Archfiend Soldier, Morphtronic Forcefield, Morphtronic Magnen Bar], banished: [], deck: 11}
  B: {life: 4000, hand: [], monsters: [], spells: [], graveyard: [Needle Ceiling, Solemn Judgment], banished: [], deck: 20}
---
id: modern-104-27178262-1
title: Cunning of the Six Samurai activates
ruleset: modern
tags: ['card: Cunning of the Six Samurai', positive, plain, 'needs: The Six Samurai - Zanji', 'needs: Spirit of the Six Samurai']
source: ocgcore
A: {monsters: [Chamberlain of the Six Samurai, {card: The Six Samurai - Zanji, position: defense, effects: ignored}], spells: [Cunning of the Six Samurai], graveyard: [{card: Spirit of the Six Samurai, effects: ignored}]}
B: {}
play:
  - {activate: Cunning of the Six Samurai, cost: The Six Samurai - Zanji, target: Spirit of the Six Samurai}
expect:
  verdict: legal
  chains: [[Cunning of the Six Samurai]]
  A: {life: 8000, hand: [], monsters: [{card: Chamberlain of the Six Samurai, position: attack, atk: 200, def: 2000}, {card: Spirit of the Six Samurai, position: attack, atk: 500, def: 500}], spells: [], graveyard: [Cunning of the Six Samurai, The Six Samurai - Zanji], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-104-27178262-2
title: Magic Jammer is chained to Cunning of the Six Samurai
ruleset: modern
tags: ['card: Cunning of the Six Samurai', positive, answered, 'needs: The Six Samurai - Zanji', 'needs: Spirit of the Six Samurai']
source: ocgcore
A: {monsters: [Chamberlain of the Six Samurai, {card: The Six Samurai - Zanji, position: defense, effects: ignored}], spells: [Cunning of the Six Samurai], graveyard: [{card: Spirit of the Six Samurai, effects: ignored}]}
B: {hand: [Summoned Skull], spells: [Magic Jammer]}
play:
  - {activate: Cunning of the Six Samurai, cost: The Six Samurai - Zanji, target: Spirit of the Six Samurai}
  - {activate: Magic Jammer, cost: Summoned Skull}
expect:
  verdict: legal
  chains: [[Cunning of the Six Samurai, Magic Jammer]]
  A: {life: 8000, hand: [], monsters: [{card: Chamberlain of the Six Samurai, position: attack, atk: 200, def: 2000}], spells: [], graveyard: [Cunning of the Six Samurai, Spirit of the Six Samurai, The Six Samurai - Zanji], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Magic Jammer, Summoned Skull], banished: [], deck: 20}
---
id: modern-104-43973174-1
title: The Flute of Summoning Dragon activates
ruleset: modern
tags: ['card: The Flute of Summoning Dragon', positive, plain, 'needs: Lord of D.']
source: ocgcore
A: {hand: [The Flute of Summoning Dragon, Blue-Eyes White Dragon], monsters: [{card: Lord of D., position: defense}]}
B: {monsters: [Summoned Skull]}
play:
  - {activate: The Flute of Summoning Dragon, choose: Blue-Eyes White Dragon}
expect:
  verdict: legal
  chains: [[The Flute of Summoning Dragon]]
  A: {life: 8000, hand: [], monsters: [{card: Lord of D., position: defense, atk: 1200, def: 1100}, {card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [The Flute of Summoning Dragon], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-104-43973174-2
title: Typhoon is chained to The Flute of Summoning Dragon
ruleset: modern
tags: ['card: The Flute of Summoning Dragon', positive, answered, 'needs: Lord of D.']
source: ocgcore
A: {hand: [The Flute of Summoning Dragon, Blue-Eyes White Dragon], monsters: [{card: Lord of D., position: defense}]}
B: {monsters: [Summoned Skull], spells: [Mystical Space Typhoon]}
play:
  - {activate: The Flute of Summoning Dragon, choose: Blue-Eyes White Dragon}
  - {activate: Mystical Space Typhoon, target: The Flute of Summoning Dragon}
expect:
  verdict: legal
  chains: [[The Flute of Summoning Dragon, Mystical Space Typhoon]]
  A: {life: 8000, hand: [], monsters: [{card: Lord of D., position: defense, atk: 1200, def: 1100}, {card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [The Flute of Summoning Dragon], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [Mystical Space Typhoon], banished: [], deck: 20}
---
id: modern-104-71628381-1
title: Polymerization activates; Multiple Piece Golem attacks set Archfiend Soldier; Multiple Piece Golem activates at the end of the battle phase
ruleset: modern
tags: ['card: Multiple Piece Golem', positive, battle, 'needs: Big Piece Golem', 'needs: Medium Piece Golem']
source: ocgcore
A: {hand: [Big Piece Golem, {card: Medium Piece Golem, effects: ignored}, Polymerization], extra: [Multiple Piece Golem]}
B: {monsters: [{card: Archfiend Soldier, position: set}]}
play:
  - {activate: Polymerization, choose: [Multiple Piece Golem, Big Piece Golem, Medium Piece Golem]}
  - {phase: battle}
  - {attack: Multiple Piece Golem, target: Archfiend Soldier}
  - {phase: main2}
  - {activate: Multiple Piece Golem, at: end-step}
expect:
  verdict: legal
  chains: [[Polymerization], [Multiple Piece Golem]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Big Piece Golem, Medium Piece Golem, Polymerization], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Archfiend Soldier], banished: [], deck: 20}
---
id: modern-104-71628381-2
title: Multiple Piece Golem attacks set Luster Dragon; Multiple Piece Golem activates at the end of the battle phase
ruleset: modern
tags: ['card: Multiple Piece Golem', positive, battle]
source: ocgcore
A: {monsters: [Multiple Piece Golem]}
B: {monsters: [{card: Luster Dragon, position: set}]}
play:
  - {phase: battle}
  - {attack: Multiple Piece Golem, target: Luster Dragon}
  - {phase: main2}
  - {activate: Multiple Piece Golem, at: end-step}
expect:
  verdict: legal
  chains: [[Multiple Piece Golem]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Luster Dragon], banished: [], deck: 20}
---
id: modern-105-65458948-1
title: Typhoon activates (Toon Mermaid in play)
ruleset: modern
tags: ['card: Toon Mermaid', positive, plain, 'needs: Toon Goblin Attack Force', 'needs: Toon World', 'needs: Toon Gemini Elf']
source: ocgcore
A: {monsters: [Toon Mermaid, {card: Toon Goblin Attack Force, position: defense}], spells: [{card: Toon World, position: face-up}]}
B: {monsters: [{card: Toon Gemini Elf, position: defense}], spells: [Mystical Space Typhoon]}
play:
  - {activate: Mystical Space Typhoon, target: Toon World}
expect:
  verdict: legal
  chains: [[Mystical Space Typhoon]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Toon Goblin Attack Force, Toon Mermaid, Toon World], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Mystical Space Typhoon, Toon Gemini Elf], banished: [], deck: 20}
---
id: modern-105-65458948-2
title: Toon Mermaid is special summoned
ruleset: modern
tags: ['card: Toon Mermaid', positive, plain, 'needs: Toon World']
source: ocgcore
A: {hand: [Toon Mermaid], spells: [{card: Toon World, position: face-up}]}
B: {}
play:
  - {special_summon: Toon Mermaid}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Toon Mermaid, position: attack, atk: 1400, def: 1500}], spells: [{card: Toon World, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-105-91842653-1
title: Toon Summoned Skull is special summoned
ruleset: modern
tags: ['card: Toon Summoned Skull', positive, plain, 'needs: Toon World']
source: ocgcore
A: {hand: [Toon Summoned Skull], monsters: [Kozaky], spells: [{card: Toon World, position: face-up}]}
B: {}
play:
  - {special_summon: Toon Summoned Skull, cost: Kozaky}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Toon Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [{card: Toon World, position: face-up}], graveyard: [Kozaky], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-105-91842653-2
title: Toon Summoned Skull attacks directly
ruleset: modern
tags: ['card: Toon Summoned Skull', positive, battle]
source: ocgcore
A: {monsters: [Toon Summoned Skull]}
B: {monsters: [Archfiend Soldier]}
play:
  - {phase: battle}
  - {attack: Toon Summoned Skull}
expect:
  verdict: legal
  chains: []
  A: {life: 7500, hand: [], monsters: [{card: Toon Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 5500, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-105-15259703-1
title: Toon World activates
ruleset: modern
tags: ['card: Toon World', positive, plain]
source: ocgcore
A: {hand: [Toon World]}
B: {}
play:
  - {activate: Toon World}
expect:
  verdict: legal
  chains: [[Toon World]]
  A: {life: 7000, hand: [], monsters: [], spells: [{card: Toon World, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-105-15259703-2
title: Typhoon is chained to Toon World
ruleset: modern
tags: ['card: Toon World', positive, answered]
source: ocgcore
A: {hand: [Toon World]}
B: {spells: [Mystical Space Typhoon]}
play:
  - {activate: Toon World}
  - {activate: Mystical Space Typhoon, target: Toon World}
expect:
  verdict: legal
  chains: [[Toon World, Mystical Space Typhoon]]
  A: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [Toon World], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Mystical Space Typhoon], banished: [], deck: 20}
---
id: modern-105-16392422-1
title: Toon Masked Sorcerer attacks directly; Toon Masked Sorcerer activates
ruleset: modern
tags: ['card: Toon Masked Sorcerer', positive, battle]
source: ocgcore
A: {monsters: [Toon Masked Sorcerer], graveyard: ['Mystical Sheep #2']}
B: {}
play:
  - {phase: battle}
  - {attack: Toon Masked Sorcerer}
  - {activate: Toon Masked Sorcerer, at: after-damage-calculation}
expect:
  verdict: legal
  chains: [[Toon Masked Sorcerer]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Toon Masked Sorcerer, position: attack, atk: 900, def: 1400}], spells: [], graveyard: ['Mystical Sheep #2'], banished: [], deck: 19}
  B: {life: 7100, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-105-16392422-2
title: Dust Tornado activates (Toon Masked Sorcerer in play)
ruleset: modern
tags: ['card: Toon Masked Sorcerer', positive, plain, 'needs: Toon World']
source: ocgcore
turn: B
A: {monsters: [{card: Toon Masked Sorcerer, position: defense}], spells: [{card: Toon World, position: face-up}]}
B: {hand: [Mystical Elf], spells: [Dust Tornado]}
play:
  - {activate: Dust Tornado, target: Toon World}
expect:
  verdict: legal
  chains: [[Dust Tornado]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Toon Masked Sorcerer, Toon World], banished: [], deck: 20}
  B: {life: 8000, hand: [Mystical Elf], monsters: [], spells: [], graveyard: [Dust Tornado], banished: [], deck: 20}
---
id: modern-105-92676637-1
title: Flamvell Uruquizas is special summoned; Tuningware activates
ruleset: modern
tags: ['card: Tuningware', positive, plain]
source: ocgcore
A: {monsters: [Tuningware, Flamvell Magician, Kozaky], extra: [Flamvell Uruquizas]}
B: {}
play:
  - {special_summon: Flamvell Uruquizas, cost: [Flamvell Magician, Kozaky, Tuningware]}
  - {activate: Tuningware, at: summon-response}
expect:
  verdict: legal
  chains: [[Tuningware]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Flamvell Uruquizas, position: attack, atk: 2100, def: 400}], spells: [], graveyard: [Flamvell Magician, Kozaky, Tuningware], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-105-92676637-2
title: Flamvell Uruquizas is special summoned; Skill Drain is chained to Tuningware
ruleset: modern
tags: ['card: Tuningware', positive, answered]
source: ocgcore
A: {monsters: [Tuningware, Flamvell Magician, Kozaky], extra: [Flamvell Uruquizas]}
B: {spells: [Skill Drain]}
play:
  - {special_summon: Flamvell Uruquizas, cost: [Flamvell Magician, Kozaky, Tuningware]}
  - {activate: Tuningware, at: summon-response}
  - {activate: Skill Drain}
expect:
  verdict: legal
  chains: [[Tuningware, Skill Drain]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Flamvell Uruquizas, position: attack, atk: 2100, def: 400}], spells: [], graveyard: [Flamvell Magician, Kozaky, Tuningware], banished: [], deck: 19}
  B: {life: 7000, hand: [], monsters: [], spells: [{card: Skill Drain, position: face-up}], graveyard: [], banished: [], deck: 20}
---
id: modern-105-25247218-1
title: Big Piece Golem is summoned
ruleset: modern
tags: ['card: Big Piece Golem', positive, plain]
source: ocgcore
A: {hand: [Big Piece Golem]}
B: {monsters: [{card: Giant Soldier of Stone, position: set}]}
play:
  - {summon: Big Piece Golem}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Big Piece Golem, position: attack, atk: 2100, def: 0}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: set}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-105-25247218-2
title: Big Piece Golem is summoned; Book of Moon activates
ruleset: modern
tags: ['card: Big Piece Golem', positive, answered]
source: ocgcore
A: {hand: [Big Piece Golem]}
B: {monsters: [{card: Giant Soldier of Stone, position: set}], spells: [Book of Moon]}
play:
  - {summon: Big Piece Golem}
  - {activate: Book of Moon, target: Big Piece Golem}
expect:
  verdict: legal
  chains: [[Book of Moon]]
  A: {life: 8000, hand: [], monsters: [{card: Big Piece Golem, position: set}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: set}], spells: [], graveyard: [Book of Moon], banished: [], deck: 20}
---
id: modern-105-71799173-1
title: Guardian of Order is special summoned
ruleset: modern
tags: ['card: Guardian of Order', positive, plain]
source: ocgcore
A: {hand: [Guardian of Order], monsters: [{card: Mystical Elf, position: defense}, Blue-Eyes White Dragon]}
B: {}
play:
  - {special_summon: Guardian of Order}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: defense, atk: 800, def: 2000}, {card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}, {card: Guardian of Order, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-105-71799173-2
title: Guardian of Order is special summoned; Book of Moon activates
ruleset: modern
tags: ['card: Guardian of Order', positive, answered]
source: ocgcore
A: {hand: [Guardian of Order], monsters: [{card: Mystical Elf, position: defense}, Blue-Eyes White Dragon]}
B: {spells: [Book of Moon]}
play:
  - {special_summon: Guardian of Order}
  - {activate: Book of Moon, target: Guardian of Order}
expect:
  verdict: legal
  chains: [[Book of Moon]]
  A: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: defense, atk: 800, def: 2000}, {card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}, {card: Guardian of Order, position: set}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Book of Moon], banished: [], deck: 20}
---
id: modern-105-74157028-1
title: Cyber Twin Dragon attacks The Dragon Dwelling in the Cave; Cyber Twin Dragon attacks Tytannial
ruleset: modern
tags: ['card: Cyber Twin Dragon', positive, battle]
source: ocgcore
A: {monsters: [Cyber Twin Dragon]}
B: {monsters: [{card: The Dragon Dwelling in the Cave, position: defense}, 'Tytannial, Princess of Camellias'], graveyard: [Celtic Guardian]}
play:
  - {phase: battle}
  - {attack: Cyber Twin Dragon, target: The Dragon Dwelling in the Cave}
  - {attack: Cyber Twin Dragon, target: 'Tytannial, Princess of Camellias'}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Cyber Twin Dragon], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Celtic Guardian, The Dragon Dwelling in the Cave, 'Tytannial, Princess of Camellias'], banished: [], deck: 20}
---
id: modern-105-74157028-2
title: Polymerization activates (Cyber Twin Dragon in play)
ruleset: modern
tags: ['card: Cyber Twin Dragon', positive, plain]
source: ocgcore
A: {hand: [Cyber Dragon, Cyber Dragon, Polymerization], extra: [Cyber Twin Dragon]}
B: {}
play:
  - {activate: Polymerization, choose: [Cyber Twin Dragon, Cyber Dragon, Cyber Dragon]}
expect:
  verdict: legal
  chains: [[Polymerization]]
  A: {life: 8000, hand: [], monsters: [{card: Cyber Twin Dragon, position: attack, atk: 2800, def: 2100}], spells: [], graveyard: [Cyber Dragon, Cyber Dragon, Polymerization], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-105-1546123-1
title: Polymerization activates (Cyber End Dragon in play)
ruleset: modern
tags: ['card: Cyber End Dragon', positive, plain]
source: ocgcore
A: {hand: [Cyber Dragon, Cyber Dragon, Cyber Dragon, Polymerization], extra: [Cyber End Dragon]}
B: {}
play:
  - {activate: Polymerization, choose: [Cyber End Dragon, Cyber Dragon, Cyber Dragon, Cyber Dragon], position: defense}
expect:
  verdict: legal
  chains: [[Polymerization]]
  A: {life: 8000, hand: [], monsters: [{card: Cyber End Dragon, position: defense, atk: 4000, def: 2800}], spells: [], graveyard: [Cyber Dragon, Cyber Dragon, Cyber Dragon, Polymerization], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-105-1546123-2
title: Cyber End Dragon attacks Mystical Elf
ruleset: modern
tags: ['card: Cyber End Dragon', positive, battle]
source: ocgcore
A: {monsters: [Cyber End Dragon]}
B: {monsters: [{card: Mystical Elf, position: defense}]}
play:
  - {phase: battle}
  - {attack: Cyber End Dragon, target: Mystical Elf}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Cyber End Dragon, position: attack, atk: 4000, def: 2800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6000, hand: [], monsters: [], spells: [], graveyard: [Mystical Elf], banished: [], deck: 20}
---
id: modern-105-43422537-1
title: Double Summon activates
ruleset: modern
tags: ['card: Double Summon', positive, plain]
source: ocgcore
A: {hand: [Double Summon]}
B: {}
play:
  - {activate: Double Summon}
expect:
  verdict: legal
  chains: [[Double Summon]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Double Summon], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-105-43422537-2
title: Typhoon is chained to Double Summon
ruleset: modern
tags: ['card: Double Summon', positive, answered]
source: ocgcore
A: {hand: [Double Summon]}
B: {spells: [Mystical Space Typhoon]}
play:
  - {activate: Double Summon}
  - {activate: Mystical Space Typhoon, target: Double Summon}
expect:
  verdict: legal
  chains: [[Double Summon, Mystical Space Typhoon]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Double Summon], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Mystical Space Typhoon], banished: [], deck: 20}
---
id: modern-105-46384672-1
title: Armed Dragon LV5 is summoned; Armed Dragon LV5 attacks Dig Beak; the turn ends; Armed Dragon LV5 activates
ruleset: modern
tags: ['card: Armed Dragon LV5', positive, battle, 'needs: Armed Dragon LV7']
source: ocgcore
A: {hand: [Armed Dragon LV5], monsters: [Blue-Eyes White Dragon], deck: [Armed Dragon LV7, 10]}
B: {monsters: [Dig Beak]}
play:
  - {summon: Armed Dragon LV5, tribute: Blue-Eyes White Dragon}
  - {phase: battle}
  - {attack: Armed Dragon LV5, target: Dig Beak}
  - {phase: end}
  - {activate: Armed Dragon LV5, choose: Armed Dragon LV7}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Armed Dragon LV5]]
  A: {life: 8000, hand: [], monsters: [{card: Armed Dragon LV7, position: attack, atk: 2800, def: 1000}], spells: [], graveyard: [Armed Dragon LV5, Blue-Eyes White Dragon], banished: [], deck: 10}
  B: {life: 6100, hand: [Unknown card], monsters: [], spells: [], graveyard: [Dig Beak], banished: [], deck: 19}
---
id: modern-105-46384672-2
title: Armed Dragon LV5 is summoned; Armed Dragon LV5 activates
ruleset: modern
tags: ['card: Armed Dragon LV5', positive, plain, 'needs: Armed Dragon LV7']
source: ocgcore
A: {hand: [Armed Dragon LV5, Armed Dragon LV7], monsters: [Dunames Dark Witch]}
B: {monsters: [{card: Armed Dragon LV7, position: defense}]}
play:
  - {summon: Armed Dragon LV5, tribute: Dunames Dark Witch}
  - {activate: Armed Dragon LV5, cost: Armed Dragon LV7, target: Armed Dragon LV7}
expect:
  verdict: legal
  chains: [[Armed Dragon LV5]]
  A: {life: 8000, hand: [], monsters: [{card: Armed Dragon LV5, position: attack, atk: 2400, def: 1700}], spells: [], graveyard: [Armed Dragon LV7, Dunames Dark Witch], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Armed Dragon LV7], banished: [], deck: 20}
---
id: modern-106-59820352-1
title: Earth Chant activates
ruleset: modern
tags: ['card: Earth Chant', positive, plain, 'needs: Black Luster Soldier']
source: ocgcore
A: {hand: [Earth Chant, Black Luster Soldier], monsters: [Blue-Eyes White Dragon]}
B: {}
play:
  - {activate: Earth Chant, choose: [Black Luster Soldier, Blue-Eyes White Dragon]}
expect:
  verdict: legal
  chains: [[Earth Chant]]
  A: {life: 8000, hand: [], monsters: [{card: Black Luster Soldier, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [Blue-Eyes White Dragon, Earth Chant], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-106-59820352-2
title: Typhoon is chained to Earth Chant
ruleset: modern
tags: ['card: Earth Chant', positive, answered, 'needs: Black Luster Soldier']
source: ocgcore
A: {hand: [Earth Chant, Black Luster Soldier], monsters: [Blue-Eyes White Dragon]}
B: {spells: [Mystical Space Typhoon]}
play:
  - {activate: Earth Chant, choose: [Black Luster Soldier, Blue-Eyes White Dragon]}
  - {activate: Mystical Space Typhoon, target: Earth Chant}
expect:
  verdict: legal
  chains: [[Earth Chant, Mystical Space Typhoon]]
  A: {life: 8000, hand: [], monsters: [{card: Black Luster Soldier, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [Blue-Eyes White Dragon, Earth Chant], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Mystical Space Typhoon], banished: [], deck: 20}
---
id: modern-106-46052429-1
title: Advanced Ritual Art activates
ruleset: modern
tags: ['card: Advanced Ritual Art', positive, plain]
source: ocgcore
A: {hand: [Advanced Ritual Art, Relinquished], deck: [Kozaky, 10]}
B: {}
play:
  - {activate: Advanced Ritual Art, choose: [Relinquished, Kozaky]}
expect:
  verdict: legal
  chains: [[Advanced Ritual Art]]
  A: {life: 8000, hand: [], monsters: [{card: Relinquished, position: attack, atk: 0, def: 0}], spells: [], graveyard: [Advanced Ritual Art, Kozaky], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-106-46052429-2
title: Typhoon is chained to Advanced Ritual Art
ruleset: modern
tags: ['card: Advanced Ritual Art', positive, answered]
source: ocgcore
A: {hand: [Advanced Ritual Art, Relinquished], deck: [Kozaky, 10]}
B: {spells: [Mystical Space Typhoon]}
play:
  - {activate: Advanced Ritual Art, choose: [Relinquished, Kozaky]}
  - {activate: Mystical Space Typhoon, target: Advanced Ritual Art}
expect:
  verdict: legal
  chains: [[Advanced Ritual Art, Mystical Space Typhoon]]
  A: {life: 8000, hand: [], monsters: [{card: Relinquished, position: attack, atk: 0, def: 0}], spells: [], graveyard: [Advanced Ritual Art, Kozaky], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Mystical Space Typhoon], banished: [], deck: 20}
---
id: modern-106-44072894-1
title: Supply is flip summoned; Supply activates
ruleset: modern
tags: ['card: Supply', positive, plain]
source: ocgcore
A: {monsters: [{card: Supply, position: set}]}
B: {}
play:
  - {flip_summon: Supply}
  - {activate: Supply}
expect:
  verdict: legal
  chains: [[Supply]]
  A: {life: 8000, hand: [], monsters: [{card: Supply, position: attack, atk: 1300, def: 800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-106-44072894-2
title: Supply is flip summoned; Divine Wrath is chained to Supply
ruleset: modern
tags: ['card: Supply', positive, answered]
source: ocgcore
A: {monsters: [{card: Supply, position: set}]}
B: {hand: [Blue-Eyes White Dragon], spells: [Divine Wrath]}
play:
  - {flip_summon: Supply}
  - {activate: Supply}
  - {activate: Divine Wrath, cost: Blue-Eyes White Dragon}
expect:
  verdict: legal
  chains: [[Supply, Divine Wrath]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Supply], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Blue-Eyes White Dragon, Divine Wrath], banished: [], deck: 20}
---
id: modern-13-39956951-1
title: Flash of the Forbidden Spell activates
ruleset: modern
tags: ['card: Flash of the Forbidden Spell', positive, plain]
source: ocgcore
A: {hand: [Flash of the Forbidden Spell]}
B: {monsters: [Plaguespreader Zombie, Big Koala, Dark Magician, Celtic Guardian, Rude Kaiser]}
play:
  - {activate: Flash of the Forbidden Spell}
expect:
  verdict: legal
  chains: [[Flash of the Forbidden Spell]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Flash of the Forbidden Spell], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Big Koala, Celtic Guardian, Dark Magician, Plaguespreader Zombie, Rude Kaiser], banished: [], deck: 20}
---
id: modern-13-39956951-2
title: Magic Jammer is chained to Flash of the Forbidden Spell
ruleset: modern
tags: ['card: Flash of the Forbidden Spell', positive, answered]
source: ocgcore
A: {hand: [Flash of the Forbidden Spell]}
B: {hand: [Gene-Warped Warwolf], monsters: [Plaguespreader Zombie, Big Koala, Dark Magician, Celtic Guardian, Rude Kaiser], spells: [Magic Jammer]}
play:
  - {activate: Flash of the Forbidden Spell}
  - {activate: Magic Jammer, cost: Gene-Warped Warwolf}
expect:
  verdict: legal
  chains: [[Flash of the Forbidden Spell, Magic Jammer]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Flash of the Forbidden Spell], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Plaguespreader Zombie, position: attack, atk: 400, def: 200}, {card: Big Koala, position: attack, atk: 2700, def: 2000}, {card: Dark Magician, position: attack, atk: 2500, def: 2100}, {card: Celtic Guardian, position: attack, atk: 1400, def: 1200}, {card: Rude Kaiser, position: attack, atk: 1800, def: 1600}], spells: [], graveyard: [Gene-Warped Warwolf, Magic Jammer], banished: [], deck: 20}
---
id: modern-13-2316186-1
title: The turn ends; Princess Curran activates
ruleset: modern
tags: ['card: Princess Curran', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: Princess Curran, position: defense}]}
B: {monsters: [{card: Summoned Skull, position: set}]}
play:
  - {phase: standby}
  - {activate: Princess Curran}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Princess Curran]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Princess Curran, position: defense, atk: 2000, def: 0}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 7400, hand: [], monsters: [{card: Summoned Skull, position: set}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-13-2316186-2
title: The turn ends; Skill Drain is chained to Princess Curran
ruleset: modern
tags: ['card: Princess Curran', positive, answered]
source: ocgcore
turn: B
A: {monsters: [{card: Princess Curran, position: defense}]}
B: {monsters: [{card: Summoned Skull, position: set}], spells: [Skill Drain]}
play:
  - {phase: standby}
  - {activate: Princess Curran}
  - {activate: Skill Drain}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Princess Curran, Skill Drain]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Princess Curran, position: defense, atk: 2000, def: 0}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 7000, hand: [], monsters: [{card: Summoned Skull, position: set}], spells: [{card: Skill Drain, position: face-up}], graveyard: [], banished: [], deck: 20}
---
id: modern-13-30069398-1
title: Warwolf attacks set Wall of Ivy; Wall of Ivy activates
ruleset: modern
tags: ['card: Wall of Ivy', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Wall of Ivy, position: set}]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {phase: battle}
  - {attack: Gene-Warped Warwolf, target: Wall of Ivy}
  - {activate: Wall of Ivy}
expect:
  verdict: legal
  chains: [[Wall of Ivy]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Wall of Ivy], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}, {card: Ivy Token, position: defense, atk: 0, def: 0}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-13-30069398-2
title: Summoned Skull is summoned; Summoned Skull attacks set Wall of Ivy; Wall of Ivy activates
ruleset: modern
tags: ['card: Wall of Ivy', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Wall of Ivy, position: set}]}
B: {hand: [Summoned Skull], monsters: [{card: Card Trooper, position: defense}]}
play:
  - {summon: Summoned Skull, tribute: Card Trooper}
  - {phase: battle}
  - {attack: Summoned Skull, target: Wall of Ivy}
  - {activate: Wall of Ivy, at: after-damage-calculation}
expect:
  verdict: legal
  chains: [[Wall of Ivy]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Wall of Ivy], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}, {card: Ivy Token, position: defense, atk: 0, def: 0}], spells: [], graveyard: [Card Trooper], banished: [], deck: 20}
---
id: modern-13-29843091-1
title: Ojama Trio activates
ruleset: modern
tags: ['card: Ojama Trio', positive, plain]
source: ocgcore
A: {spells: [Ojama Trio]}
B: {}
play:
  - {activate: Ojama Trio}
expect:
  verdict: legal
  chains: [[Ojama Trio]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Ojama Trio], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Ojama Token, position: defense, atk: 0, def: 1000}, {card: Ojama Token, position: defense, atk: 0, def: 1000}, {card: Ojama Token, position: defense, atk: 0, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-13-29843091-2
title: Seven Tools is chained to Ojama Trio
ruleset: modern
tags: ['card: Ojama Trio', positive, answered]
source: ocgcore
A: {spells: [Ojama Trio]}
B: {spells: [Seven Tools of the Bandit]}
play:
  - {activate: Ojama Trio}
  - {activate: Seven Tools of the Bandit}
expect:
  verdict: legal
  chains: [[Ojama Trio, Seven Tools of the Bandit]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Ojama Trio], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [Seven Tools of the Bandit], banished: [], deck: 20}
---
id: modern-13-40703222-1
title: Multiply activates
ruleset: modern
tags: ['card: Multiply', positive, plain]
source: ocgcore
A: {monsters: [Kuriboh], spells: [Multiply]}
B: {monsters: [Dunames Dark Witch]}
play:
  - {activate: Multiply, cost: Kuriboh}
expect:
  verdict: legal
  chains: [[Multiply]]
  A: {life: 8000, hand: [], monsters: [{card: Kuriboh Token, position: defense, atk: 300, def: 200}, {card: Kuriboh Token, position: defense, atk: 300, def: 200}, {card: Kuriboh Token, position: defense, atk: 300, def: 200}, {card: Kuriboh Token, position: defense, atk: 300, def: 200}, {card: Kuriboh Token, position: defense, atk: 300, def: 200}], spells: [], graveyard: [Kuriboh, Multiply], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-13-40703222-2
title: Typhoon is chained to Multiply
ruleset: modern
tags: ['card: Multiply', positive, answered]
source: ocgcore
A: {monsters: [Kuriboh], spells: [Multiply]}
B: {monsters: [Dunames Dark Witch], spells: [Mystical Space Typhoon]}
play:
  - {activate: Multiply, cost: Kuriboh}
  - {activate: Mystical Space Typhoon, target: Multiply}
expect:
  verdict: legal
  chains: [[Multiply, Mystical Space Typhoon]]
  A: {life: 8000, hand: [], monsters: [{card: Kuriboh Token, position: defense, atk: 300, def: 200}, {card: Kuriboh Token, position: defense, atk: 300, def: 200}, {card: Kuriboh Token, position: defense, atk: 300, def: 200}, {card: Kuriboh Token, position: defense, atk: 300, def: 200}, {card: Kuriboh Token, position: defense, atk: 300, def: 200}], spells: [], graveyard: [Kuriboh, Multiply], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [], graveyard: [Mystical Space Typhoon], banished: [], deck: 20}
---
id: modern-13-980973-1
title: Two turns end; Armed Dragon LV3 activates
ruleset: modern
tags: ['card: Armed Dragon LV3', positive, plain, 'needs: Armed Dragon LV5']
source: ocgcore
A: {hand: [Armed Dragon LV5], monsters: [Armed Dragon LV3]}
B: {}
play:
  - {phase: main}
  - {phase: standby}
  - {activate: Armed Dragon LV3, choose: Armed Dragon LV5}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Armed Dragon LV3]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Armed Dragon LV5, position: attack, atk: 2400, def: 1700}], spells: [], graveyard: [Armed Dragon LV3], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-13-980973-2
title: Two turns end; Divine Wrath is chained to Armed Dragon LV3
ruleset: modern
tags: ['card: Armed Dragon LV3', positive, answered, 'needs: Armed Dragon LV5']
source: ocgcore
A: {hand: [Armed Dragon LV5], monsters: [Armed Dragon LV3]}
B: {hand: [Gene-Warped Warwolf], spells: [Divine Wrath]}
play:
  - {phase: main}
  - {phase: standby}
  - {activate: Armed Dragon LV3}
  - {activate: Divine Wrath, cost: Gene-Warped Warwolf}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Armed Dragon LV3, Divine Wrath]]
  A: {life: 8000, hand: [Armed Dragon LV5, Unknown card], monsters: [], spells: [], graveyard: [Armed Dragon LV3], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Divine Wrath, Gene-Warped Warwolf], banished: [], deck: 19}
---
id: modern-31-39751093-1
title: Otohime is flip summoned; Otohime activates
ruleset: modern
tags: ['card: Otohime', positive, plain]
source: ocgcore
A: {monsters: [{card: Otohime, position: set}]}
B: {hand: [Mystical Elf], monsters: [Giant Soldier of Stone]}
play:
  - {flip_summon: Otohime}
  - {activate: Otohime, at: summon-response, target: Giant Soldier of Stone}
expect:
  verdict: legal
  chains: [[Otohime]]
  A: {life: 8000, hand: [], monsters: [{card: Otohime, position: attack, atk: 0, def: 100}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Mystical Elf], monsters: [{card: Giant Soldier of Stone, position: defense, atk: 1300, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-31-39751093-2
title: Otohime is summoned; Otohime activates; the turn ends; Otohime activates
ruleset: modern
tags: ['card: Otohime', positive, plain]
source: ocgcore
A: {hand: [Otohime]}
B: {monsters: [Flamvell Guard]}
play:
  - {summon: Otohime}
  - {activate: Otohime, at: summon-response, target: Flamvell Guard}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Otohime], [Otohime]]
  A: {life: 8000, hand: [Otohime], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [{card: Flamvell Guard, position: defense, atk: 100, def: 2000}], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-31-77084837-1
title: Inaba White Rabbit is summoned; the turn ends; Inaba White Rabbit activates
ruleset: modern
tags: ['card: Inaba White Rabbit', positive, plain]
source: ocgcore
A: {hand: [Inaba White Rabbit]}
B: {}
play:
  - {summon: Inaba White Rabbit}
  - {phase: end}
  - {activate: Inaba White Rabbit}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Inaba White Rabbit]]
  A: {life: 8000, hand: [Inaba White Rabbit], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-31-77084837-2
title: Inaba White Rabbit is summoned; Inaba White Rabbit attacks directly
ruleset: modern
tags: ['card: Inaba White Rabbit', positive, battle]
source: ocgcore
A: {hand: [Inaba White Rabbit]}
B: {monsters: [Luster Dragon]}
play:
  - {summon: Inaba White Rabbit}
  - {phase: battle}
  - {attack: Inaba White Rabbit}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Inaba White Rabbit, position: attack, atk: 700, def: 500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7300, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-31-15259703-1
title: Toon World activates
ruleset: modern
tags: ['card: Toon World', positive, plain]
source: ocgcore
A: {hand: [Toon World]}
B: {}
play:
  - {activate: Toon World}
expect:
  verdict: legal
  chains: [[Toon World]]
  A: {life: 7000, hand: [], monsters: [], spells: [{card: Toon World, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-31-15259703-2
title: Typhoon is chained to Toon World
ruleset: modern
tags: ['card: Toon World', positive, answered]
source: ocgcore
A: {hand: [Toon World]}
B: {spells: [Mystical Space Typhoon]}
play:
  - {activate: Toon World}
  - {activate: Mystical Space Typhoon, target: Toon World}
expect:
  verdict: legal
  chains: [[Toon World, Mystical Space Typhoon]]
  A: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [Toon World], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Mystical Space Typhoon], banished: [], deck: 20}
---
id: modern-31-65458948-1
title: Heavy Storm activates (Toon Mermaid in play)
ruleset: modern
tags: ['card: Toon Mermaid', positive, plain, 'needs: Toon World']
source: ocgcore
turn: B
A: {monsters: [{card: Toon Mermaid, position: defense}], spells: [{card: Toon World, position: face-up}, Solar Recharge, Super Solar Nutrient]}
B: {hand: [Heavy Storm]}
play:
  - {activate: Heavy Storm}
expect:
  verdict: legal
  chains: [[Heavy Storm]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Solar Recharge, Super Solar Nutrient, Toon Mermaid, Toon World], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Heavy Storm], banished: [], deck: 20}
---
id: modern-31-65458948-2
title: Toon Mermaid is special summoned
ruleset: modern
tags: ['card: Toon Mermaid', positive, plain, 'needs: Toon World']
source: ocgcore
A: {hand: [Toon Mermaid], spells: [{card: Toon World, position: face-up}]}
B: {graveyard: [Summoned Skull]}
play:
  - {special_summon: Toon Mermaid}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Toon Mermaid, position: attack, atk: 1400, def: 1500}], spells: [{card: Toon World, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Summoned Skull], banished: [], deck: 20}
---
id: modern-31-91842653-1
title: Heavy Storm activates (Toon Summoned Skull in play)
ruleset: modern
tags: ['card: Toon Summoned Skull', positive, plain, 'needs: Toon Gemini Elf', 'needs: Toon World', 'needs: Toon Goblin Attack Force', 'needs: Toon Masked Sorcerer']
source: ocgcore
turn: B
A: {monsters: [Toon Summoned Skull, Gogiga Gagagigo, Toon Gemini Elf], spells: [{card: Toon World, position: face-up}]}
B: {hand: [Heavy Storm], monsters: [Toon Goblin Attack Force, Toon Masked Sorcerer], spells: [Royal Decree]}
play:
  - {activate: Heavy Storm}
expect:
  verdict: legal
  chains: [[Heavy Storm]]
  A: {life: 8000, hand: [], monsters: [{card: Gogiga Gagagigo, position: attack, atk: 2950, def: 2800}], spells: [], graveyard: [Toon Gemini Elf, Toon Summoned Skull, Toon World], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Heavy Storm, Royal Decree, Toon Goblin Attack Force, Toon Masked Sorcerer], banished: [], deck: 20}
---
id: modern-31-91842653-2
title: Archfiend Soldier attacks Toon Masked Sorcerer; Toon Summoned Skull attacks directly
ruleset: modern
tags: ['card: Toon Summoned Skull', positive, battle, 'needs: Toon Masked Sorcerer']
source: ocgcore
A: {monsters: [Toon Summoned Skull, Archfiend Soldier]}
B: {monsters: [Toon Masked Sorcerer, Slime Toad]}
play:
  - {phase: battle}
  - {attack: Archfiend Soldier, target: Toon Masked Sorcerer}
  - {attack: Toon Summoned Skull}
expect:
  verdict: legal
  chains: []
  A: {life: 7500, hand: [], monsters: [{card: Toon Summoned Skull, position: attack, atk: 2500, def: 1200}, {card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 4500, hand: [], monsters: [{card: Slime Toad, position: attack, atk: 700, def: 500}], spells: [], graveyard: [Toon Masked Sorcerer], banished: [], deck: 20}
---
id: modern-31-42386471-1
title: Heavy Storm activates (Toon Gemini Elf in play)
ruleset: modern
tags: ['card: Toon Gemini Elf', positive, plain, 'needs: Toon World']
source: ocgcore
turn: B
A: {monsters: [{card: Toon Gemini Elf, position: defense}], spells: [{card: Toon World, position: face-up}]}
B: {hand: [Heavy Storm], spells: [Gladiator Beast War Chariot]}
play:
  - {activate: Heavy Storm}
expect:
  verdict: legal
  chains: [[Heavy Storm]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Toon Gemini Elf, Toon World], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Gladiator Beast War Chariot, Heavy Storm], banished: [], deck: 20}
---
id: modern-31-42386471-2
title: Toon Gemini Elf is summoned; Typhoon activates
ruleset: modern
tags: ['card: Toon Gemini Elf', positive, plain, 'needs: Blue-Eyes Toon Dragon', 'needs: Toon Mermaid', 'needs: Toon World']
source: ocgcore
A: {hand: [Toon Gemini Elf, Giant Soldier of Stone], monsters: [Blue-Eyes Toon Dragon, Toon Mermaid], spells: [{card: Toon World, position: face-up}, {card: Toon World, position: face-up}]}
B: {spells: [Mystical Space Typhoon]}
play:
  - {summon: Toon Gemini Elf}
  - {activate: Mystical Space Typhoon, target: Toon World}
expect:
  verdict: legal
  chains: [[Mystical Space Typhoon]]
  A: {life: 8000, hand: [Giant Soldier of Stone], monsters: [], spells: [{card: Toon World, position: face-up}], graveyard: [Blue-Eyes Toon Dragon, Toon Gemini Elf, Toon Mermaid, Toon World], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Mystical Space Typhoon], banished: [], deck: 20}
