# Cards that change attacks and turns, with others drawn from the pool: a legal and an illegal case for each, where one was found.
# Results computed as in modern-core.yaml.
id: modern-1-47060347-1
title: Aegis of Gaia activates
ruleset: modern
tags: ['card: Aegis of Gaia', positive, plain]
source: ocgcore
A: {spells: [Aegis of Gaia]}
B: {}
play:
  - {activate: Aegis of Gaia}
expect:
  verdict: legal
  chains: [[Aegis of Gaia]]
  A: {life: 11000, hand: [], monsters: [], spells: [{card: Aegis of Gaia, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-47060347-3
title: Warwolf attacks directly; Aegis of Gaia cannot be activated at the start of the damage step
ruleset: modern
tags: ['card: Aegis of Gaia', negative, timing]
source: ocgcore
A: {monsters: [Gene-Warped Warwolf], spells: [Aegis of Gaia, Mystical Space Typhoon]}
B: {}
play:
  - {phase: battle}
  - {attack: Gene-Warped Warwolf}
  - {activate: Aegis of Gaia, at: damage-step-start}
expect: {verdict: illegal, stopped_at: 3}
---
id: modern-1-31245780-1
title: Summoned Skull is turned; two turns end; Battle Mania activates
ruleset: modern
tags: ['card: Battle Mania', positive, plain]
source: ocgcore
turn: B
A: {spells: [Battle Mania]}
B: {monsters: [Summoned Skull]}
play:
  - {change_position: Summoned Skull}
  - {phase: main}
  - {phase: standby}
  - {activate: Battle Mania}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Battle Mania]]
  A: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Battle Mania], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-39168895-1
title: Berserk Gorilla is turned
ruleset: modern
tags: ['card: Berserk Gorilla', positive, plain]
source: ocgcore
A: {monsters: [Berserk Gorilla]}
B: {}
play:
  - {change_position: Berserk Gorilla}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Berserk Gorilla], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-69537999-1
title: Blaze Accelerator activates
ruleset: modern
tags: ['card: Blaze Accelerator', positive, plain]
source: ocgcore
A: {hand: [Charcoal Inpachi], monsters: [Flame Viper], spells: [{card: Blaze Accelerator, position: face-up}]}
B: {monsters: ['Twin Long Rods #2']}
play:
  - {activate: Blaze Accelerator, target: 'Twin Long Rods #2', choose: Charcoal Inpachi}
expect:
  verdict: legal
  chains: [[Blaze Accelerator]]
  A: {life: 8000, hand: [], monsters: [{card: Flame Viper, position: attack, atk: 400, def: 450}], spells: [{card: Blaze Accelerator, position: face-up}], graveyard: [Charcoal Inpachi], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: ['Twin Long Rods #2'], banished: [], deck: 20}
---
id: modern-1-85562745-1
title: Tremendous Fire activates; Dark Room of Nightmare activates
ruleset: modern
tags: ['card: Dark Room of Nightmare', positive, plain, 'needs: Tremendous Fire']
source: ocgcore
A: {hand: [Tremendous Fire], spells: [{card: Dark Room of Nightmare, position: face-up}]}
B: {}
play:
  - {activate: Tremendous Fire}
  - {activate: Dark Room of Nightmare}
expect:
  verdict: legal
  chains: [[Tremendous Fire], [Dark Room of Nightmare]]
  A: {life: 7500, hand: [], monsters: [], spells: [{card: Dark Room of Nightmare, position: face-up}], graveyard: [Tremendous Fire], banished: [], deck: 20}
  B: {life: 6700, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-56570271-1
title: Call of the Haunted activates; Destiny HERO - Disk Commander activates
ruleset: modern
tags: ['card: Destiny HERO - Disk Commander', positive, plain]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Destiny HERO - Disk Commander]}
B: {}
play:
  - {activate: Call of the Haunted, target: Destiny HERO - Disk Commander}
  - {activate: Destiny HERO - Disk Commander}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Destiny HERO - Disk Commander]]
  A: {life: 8000, hand: [Unknown card, Unknown card], monsters: [{card: Destiny HERO - Disk Commander, position: attack, atk: 300, def: 300}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 18}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-67464807-1
title: Dora of Fate activates
ruleset: modern
tags: ['card: Dora of Fate', positive, plain]
source: ocgcore
turn: B
A: {spells: [Dora of Fate]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {activate: Dora of Fate, target: Blue-Eyes White Dragon}
expect:
  verdict: legal
  chains: [[Dora of Fate]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Dora of Fate], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-67464807-3
title: Dora of Fate cannot be activated
ruleset: modern
tags: ['card: Dora of Fate', negative, card-removed]
source: ocgcore
turn: B
A: {spells: [Dora of Fate]}
B: {}
play:
  - {activate: Dora of Fate}
expect: {verdict: illegal, stopped_at: 1}
---
id: modern-1-50045299-1
title: Dragon Capture Jar activates at the end of the battle phase
ruleset: modern
tags: ['card: Dragon Capture Jar', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Luster Dragon], spells: [Dragon Capture Jar]}
B: {monsters: [Fairy Dragon]}
play:
  - {phase: main2}
  - {activate: Dragon Capture Jar, at: end-step}
expect:
  verdict: legal
  chains: [[Dragon Capture Jar]]
  A: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: defense, atk: 1900, def: 1600}], spells: [{card: Dragon Capture Jar, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Fairy Dragon, position: defense, atk: 1100, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-50045299-3
title: 'Tyhone #2 cannot be turned (Dragon Capture Jar in play)'
ruleset: modern
tags: ['card: Dragon Capture Jar', negative, forbidden]
source: ocgcore
turn: B
A: {spells: [{card: Dragon Capture Jar, position: face-up}]}
B: {monsters: [{card: 'Tyhone #2', position: defense}]}
play:
  - {change_position: 'Tyhone #2'}
expect: {verdict: illegal, stopped_at: 1}
---
id: modern-1-1435851-1
title: Dragon Treasure activates
ruleset: modern
tags: ['card: Dragon Treasure', positive, plain]
source: ocgcore
A: {hand: [Dragon Treasure], monsters: [Blue-Eyes White Dragon]}
B: {monsters: [{card: Misairuzame, position: defense}]}
play:
  - {activate: Dragon Treasure, target: Blue-Eyes White Dragon}
expect:
  verdict: legal
  chains: [[Dragon Treasure]]
  A: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3300, def: 2800}], spells: [{card: Dragon Treasure, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Misairuzame, position: defense, atk: 1400, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-1435851-3
title: Kozaky attacks Misairuzame; Dragon Treasure cannot be activated on Blue-Eyes White Dragon later in the battle step
ruleset: modern
tags: ['card: Dragon Treasure', negative, timing]
source: ocgcore
A: {hand: [Dragon Treasure], monsters: [Blue-Eyes White Dragon, Kozaky]}
B: {monsters: [{card: Misairuzame, position: defense}]}
play:
  - {phase: battle}
  - {attack: Kozaky, target: Misairuzame}
  - {activate: Dragon Treasure, target: Blue-Eyes White Dragon, at: battle-step}
expect: {verdict: illegal, stopped_at: 3}
---
id: modern-1-10526791-2
title: Call of the Haunted cannot be activated on Elemental HERO Wildedge
ruleset: modern
tags: ['card: Elemental HERO Wildedge', negative, forbidden]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Elemental HERO Wildedge]}
B: {}
play:
  - {activate: Call of the Haunted, target: Elemental HERO Wildedge}
expect: {verdict: illegal, stopped_at: 1}
---
id: modern-1-38280762-1
title: 'Enishi, Shien''s Chancellor activates'
ruleset: modern
tags: ['card: Enishi, Shien''s Chancellor', positive, plain]
source: ocgcore
A: {monsters: ['Enishi, Shien''s Chancellor']}
B: {}
play:
  - {activate: 'Enishi, Shien''s Chancellor', target: 'Enishi, Shien''s Chancellor'}
expect:
  verdict: legal
  chains: [['Enishi, Shien''s Chancellor']]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: ['Enishi, Shien''s Chancellor'], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-11460577-1
title: Etoile Cyber attacks directly
ruleset: modern
tags: ['card: Etoile Cyber', positive, battle]
source: ocgcore
A: {monsters: [Etoile Cyber]}
B: {}
play:
  - {phase: battle}
  - {attack: Etoile Cyber}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Etoile Cyber, position: attack, atk: 1200, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6300, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-95943058-1
title: Evil HERO Infernal Gainer activates; Wretched Ghost of the Attic attacks Kozaky; Wretched Ghost of the Attic attacks directly
ruleset: modern
tags: ['card: Evil HERO Infernal Gainer', positive, battle]
source: ocgcore
A: {monsters: [Evil HERO Infernal Gainer, Wretched Ghost of the Attic]}
B: {monsters: [Kozaky]}
play:
  - {activate: Evil HERO Infernal Gainer, target: Wretched Ghost of the Attic}
  - {phase: battle}
  - {attack: Wretched Ghost of the Attic, target: Kozaky}
  - {attack: Wretched Ghost of the Attic}
expect:
  verdict: legal
  chains: [[Evil HERO Infernal Gainer]]
  A: {life: 8000, hand: [], monsters: [{card: Wretched Ghost of the Attic, position: attack, atk: 550, def: 400}], spells: [], graveyard: [], banished: [Evil HERO Infernal Gainer], deck: 20}
  B: {life: 7300, hand: [], monsters: [], spells: [], graveyard: [Kozaky], banished: [], deck: 20}
---
id: modern-1-95943058-3
title: Archfiend Soldier attacks Kozaky; Evil HERO Infernal Gainer cannot be activated on Wretched Ghost of the Attic after damage calculation
ruleset: modern
tags: ['card: Evil HERO Infernal Gainer', negative, timing]
source: ocgcore
A: {monsters: [Evil HERO Infernal Gainer, Wretched Ghost of the Attic, Archfiend Soldier]}
B: {monsters: [Kozaky]}
play:
  - {phase: battle}
  - {attack: Archfiend Soldier, target: Kozaky}
  - {activate: Evil HERO Infernal Gainer, target: Wretched Ghost of the Attic, at: after-damage-calculation}
expect: {verdict: illegal, stopped_at: 3}
---
id: modern-1-218704-1
title: Fenrir attacks The Furious Sea King; Fenrir activates; the turn ends
ruleset: modern
tags: ['card: Fenrir', positive, battle]
source: ocgcore
A: {monsters: [Fenrir]}
B: {monsters: [{card: The Furious Sea King, position: defense}]}
play:
  - {phase: battle}
  - {attack: Fenrir, target: The Furious Sea King}
  - {activate: Fenrir}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Fenrir]]
  A: {life: 8000, hand: [], monsters: [{card: Fenrir, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [The Furious Sea King], banished: [], deck: 20}
---
id: modern-1-218704-3
title: Fenrir attacks Luster Dragon; Fenrir cannot be activated
ruleset: modern
tags: ['card: Fenrir', negative, card-changed]
source: ocgcore
A: {monsters: [Fenrir]}
B: {monsters: [{card: Luster Dragon, position: defense}]}
play:
  - {phase: battle}
  - {attack: Fenrir, target: Luster Dragon}
  - {activate: Fenrir}
expect: {verdict: illegal, stopped_at: 3}
---
id: modern-1-79444933-1
title: Flame Spirit Ignis activates
ruleset: modern
tags: ['card: Flame Spirit Ignis', positive, plain]
source: ocgcore
A: {monsters: [Flame Spirit Ignis, Flame Manipulator], graveyard: [Gadget Soldier]}
B: {}
play:
  - {activate: Flame Spirit Ignis, cost: Flame Manipulator}
expect:
  verdict: legal
  chains: [[Flame Spirit Ignis]]
  A: {life: 8000, hand: [], monsters: [{card: Flame Spirit Ignis, position: attack, atk: 1500, def: 1200}], spells: [], graveyard: [Flame Manipulator, Gadget Soldier], banished: [], deck: 20}
  B: {life: 7800, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-79444933-3
title: Dunames Dark Witch attacks directly; Flame Spirit Ignis cannot be activated during damage calculation
ruleset: modern
tags: ['card: Flame Spirit Ignis', negative, timing]
source: ocgcore
A: {monsters: [Flame Spirit Ignis, Flame Manipulator, Dunames Dark Witch], graveyard: [Gadget Soldier]}
B: {}
play:
  - {phase: battle}
  - {attack: Dunames Dark Witch}
  - {activate: Flame Spirit Ignis, cost: Flame Manipulator, at: damage-calculation}
expect: {verdict: illegal, stopped_at: 3}
---
id: modern-1-97806240-1
title: Forced Ceasefire activates
ruleset: modern
tags: ['card: Forced Ceasefire', positive, plain]
source: ocgcore
A: {hand: [Celtic Guardian], spells: [Forced Ceasefire]}
B: {monsters: [Summoned Skull]}
play:
  - {activate: Forced Ceasefire, cost: Celtic Guardian}
expect:
  verdict: legal
  chains: [[Forced Ceasefire]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Celtic Guardian, Forced Ceasefire], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-97806240-3
title: Forced Ceasefire cannot be activated
ruleset: modern
tags: ['card: Forced Ceasefire', negative, card-removed]
source: ocgcore
A: {spells: [Forced Ceasefire]}
B: {monsters: [Summoned Skull]}
play:
  - {activate: Forced Ceasefire}
expect: {verdict: illegal, stopped_at: 1}
---
id: modern-1-46181000-1
title: Frontline Base activates; Frontline Base activates again
ruleset: modern
tags: ['card: Frontline Base', positive, plain]
source: ocgcore
A: {hand: [Frontline Base, Machina Gearframe]}
B: {monsters: [{card: Giga-Tech Wolf, position: set}]}
play:
  - {activate: Frontline Base}
  - resolve
  - {activate: Frontline Base, choose: Machina Gearframe}
expect:
  verdict: legal
  chains: [[Frontline Base], [Frontline Base]]
  A: {life: 8000, hand: [], monsters: [{card: Machina Gearframe, position: attack, atk: 1800, def: 0}], spells: [{card: Frontline Base, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Giga-Tech Wolf, position: set}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-57069605-1
title: Frozen Soul activates
ruleset: modern
tags: ['card: Frozen Soul', positive, plain]
source: ocgcore
A: {life: 2000, spells: [Frozen Soul]}
B: {}
play:
  - {activate: Frozen Soul}
expect:
  verdict: legal
  chains: [[Frozen Soul]]
  A: {life: 2000, hand: [], monsters: [], spells: [], graveyard: [Frozen Soul], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-57069605-3
title: Dunames Dark Witch attacks directly; Frozen Soul cannot be activated at the start of the damage step
ruleset: modern
tags: ['card: Frozen Soul', negative, timing]
source: ocgcore
A: {life: 2000, monsters: [Dunames Dark Witch], spells: [Frozen Soul]}
B: {}
play:
  - {phase: battle}
  - {attack: Dunames Dark Witch}
  - {activate: Frozen Soul, at: damage-step-start}
expect: {verdict: illegal, stopped_at: 3}
---
id: modern-1-91932350-1
title: 'Harpie Lady 1: play goes on to the battle phase'
ruleset: modern
tags: ['card: Harpie Lady 1', positive, plain]
source: ocgcore
turn: B
A: {hand: [Dark Bat], monsters: [Harpie Lady 1]}
B: {}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [Dark Bat], monsters: [{card: Harpie Lady 1, position: attack, atk: 1600, def: 1400}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-17286057-1
title: Warwolf attacks Helios Trice Megistus; the turn ends; Helios Trice Megistus activates
ruleset: modern
tags: ['card: Helios Trice Megistus', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Helios Trice Megistus]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {phase: battle}
  - {attack: Gene-Warped Warwolf, target: Helios Trice Megistus}
  - {phase: end}
  - {activate: Helios Trice Megistus, position: defense}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Helios Trice Megistus]]
  A: {life: 6000, hand: [Unknown card], monsters: [{card: Helios Trice Megistus, position: defense, atk: 500, def: 500}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-17286057-3
title: Helios Trice Megistus cannot be special summoned
ruleset: modern
tags: ['card: Helios Trice Megistus', negative, card-removed]
source: ocgcore
A: {hand: [Helios Trice Megistus]}
B: {}
play:
  - {special_summon: Helios Trice Megistus}
expect: {verdict: illegal, stopped_at: 1}
---
id: modern-1-10248192-1
title: Hieroglyph Lithograph activates
ruleset: modern
tags: ['card: Hieroglyph Lithograph', positive, plain]
source: ocgcore
A: {hand: [Hieroglyph Lithograph]}
B: {monsters: [Luster Dragon]}
play:
  - {activate: Hieroglyph Lithograph}
expect:
  verdict: legal
  chains: [[Hieroglyph Lithograph]]
  A: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [Hieroglyph Lithograph], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-10248192-3
title: Giant Soldier attacks Luster Dragon; Hieroglyph Lithograph cannot be activated at the end of the damage step
ruleset: modern
tags: ['card: Hieroglyph Lithograph', negative, timing]
source: ocgcore
A: {hand: [Hieroglyph Lithograph], monsters: [Giant Soldier of Stone]}
B: {monsters: [Luster Dragon]}
play:
  - {phase: battle}
  - {attack: Giant Soldier of Stone, target: Luster Dragon}
  - {activate: Hieroglyph Lithograph, at: damage-step-end}
expect: {verdict: illegal, stopped_at: 3}
---
id: modern-1-65396880-1
title: Huge Revolution activates
ruleset: modern
tags: ['card: Huge Revolution', positive, plain]
source: ocgcore
A: {monsters: [Oppressed People, People Running About, United Resistance], spells: [Huge Revolution]}
B: {hand: [Dancing Elf, Giant Soldier of Stone, Luster Dragon], monsters: [Celtic Guardian], spells: [One for One]}
play:
  - {activate: Huge Revolution}
expect:
  verdict: legal
  chains: [[Huge Revolution]]
  A: {life: 8000, hand: [], monsters: [{card: Oppressed People, position: attack, atk: 400, def: 2000}, {card: People Running About, position: attack, atk: 600, def: 600}, {card: United Resistance, position: attack, atk: 1000, def: 400}], spells: [], graveyard: [Huge Revolution], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Celtic Guardian, Dancing Elf, Giant Soldier of Stone, Luster Dragon, One for One], banished: [], deck: 20}
---
id: modern-1-65396880-3
title: Dunames Dark Witch attacks Celtic Guardian; Huge Revolution cannot be activated at the end of the damage step
ruleset: modern
tags: ['card: Huge Revolution', negative, timing]
source: ocgcore
A: {monsters: [Oppressed People, People Running About, United Resistance, Dunames Dark Witch], spells: [Huge Revolution]}
B: {hand: [Dancing Elf, Giant Soldier of Stone, Luster Dragon], monsters: [Celtic Guardian], spells: [One for One]}
play:
  - {phase: battle}
  - {attack: Dunames Dark Witch, target: Celtic Guardian}
  - {activate: Huge Revolution, at: damage-step-end}
expect: {verdict: illegal, stopped_at: 3}
---
id: modern-1-94163677-1
title: Infinite Cards activates
ruleset: modern
tags: ['card: Infinite Cards', positive, plain]
source: ocgcore
A: {hand: [Infinite Cards]}
B: {}
play:
  - {activate: Infinite Cards}
expect:
  verdict: legal
  chains: [[Infinite Cards]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Infinite Cards, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-94163677-3
title: Warwolf attacks directly; Infinite Cards cannot be activated at the attack declaration
ruleset: modern
tags: ['card: Infinite Cards', negative, timing]
source: ocgcore
A: {hand: [Infinite Cards], monsters: [Gene-Warped Warwolf]}
B: {}
play:
  - {phase: battle}
  - {attack: Gene-Warped Warwolf}
  - {activate: Infinite Cards, at: attack-declaration}
expect: {verdict: illegal, stopped_at: 3}
---
id: modern-1-54109233-1
title: The turn ends; Infinite Dismissal activates
ruleset: modern
tags: ['card: Infinite Dismissal', positive, plain]
source: ocgcore
turn: B
A: {spells: [{card: Infinite Dismissal, position: face-up}]}
B: {}
play:
  - {phase: end}
  - {activate: Infinite Dismissal}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Infinite Dismissal]]
  A: {life: 8000, hand: [Unknown card], monsters: [], spells: [{card: Infinite Dismissal, position: face-up}], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-21558682-1
title: Revival Jam attacks set Warwolf; Jam Defender activates; Revival Jam attacks Revival Jam
ruleset: modern
tags: ['card: Jam Defender', positive, battle, 'needs: Revival Jam']
source: ocgcore
turn: B
A: {hand: [Luster Dragon], monsters: [{card: Revival Jam, position: defense}, {card: Gene-Warped Warwolf, position: set}], spells: [{card: Jam Defender, position: face-up}]}
B: {monsters: [Revival Jam]}
play:
  - {phase: battle}
  - {attack: Revival Jam, target: Gene-Warped Warwolf}
  - {activate: Jam Defender, at: attack-declaration, target: Revival Jam}
expect:
  verdict: legal
  chains: [[Jam Defender]]
  A: {life: 8000, hand: [Luster Dragon], monsters: [{card: Gene-Warped Warwolf, position: set}], spells: [{card: Jam Defender, position: face-up}], graveyard: [Revival Jam], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Revival Jam, position: attack, atk: 1500, def: 500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-21558682-3
title: Revival Jam attacks set Warwolf; Jam Defender cannot be activated on Revival Jam at the attack declaration
ruleset: modern
tags: ['card: Jam Defender', negative, card-changed, 'needs: Revival Jam']
source: ocgcore
turn: B
A: {hand: [Luster Dragon], monsters: [{card: Revival Jam, position: set}, {card: Gene-Warped Warwolf, position: set}], spells: [{card: Jam Defender, position: face-up}]}
B: {monsters: [Revival Jam]}
play:
  - {phase: battle}
  - {attack: Revival Jam, target: Gene-Warped Warwolf}
  - {activate: Jam Defender, at: attack-declaration, target: Revival Jam}
expect: {verdict: illegal, stopped_at: 3}
---
id: modern-1-9418534-1
title: Call of the Haunted activates; Treacherous Trap Hole activates; Jinzo - Returner activates
ruleset: modern
tags: ['card: Jinzo - Returner', positive, plain]
source: ocgcore
A: {monsters: [Ancient Lizard Warrior], spells: [Call of the Haunted], graveyard: [Jinzo - Returner, Jinzo]}
B: {spells: [Treacherous Trap Hole]}
play:
  - {activate: Call of the Haunted, target: Jinzo - Returner}
  - {activate: Treacherous Trap Hole, target: [Ancient Lizard Warrior, Jinzo - Returner]}
  - {activate: Jinzo - Returner, target: Jinzo}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Treacherous Trap Hole], [Jinzo - Returner]]
  A: {life: 8000, hand: [], monsters: [{card: Jinzo, position: attack, atk: 2400, def: 1500}], spells: [], graveyard: [Ancient Lizard Warrior, Call of the Haunted, Jinzo - Returner], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Treacherous Trap Hole], banished: [], deck: 20}
---
id: modern-1-9418534-3
title: Jinzo is summoned; Jinzo - Returner cannot be activated
ruleset: modern
tags: ['card: Jinzo - Returner', negative, missed-timing]
source: ocgcore
A: {hand: [Jinzo], monsters: [{card: Jinzo - Returner, position: defense}], graveyard: [Jinzo]}
B: {monsters: [{card: Archfiend Soldier, position: set}]}
play:
  - {summon: Jinzo, tribute: Jinzo - Returner}
  - {activate: Jinzo - Returner}
expect: {verdict: illegal, stopped_at: 2}
---
id: modern-1-5257687-1
title: Luster Dragon attacks set Jowls of Dark Demise; Jowls of Dark Demise activates
ruleset: modern
tags: ['card: Jowls of Dark Demise', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Jowls of Dark Demise, position: set}]}
B: {monsters: [Luster Dragon]}
play:
  - {phase: battle}
  - {attack: Luster Dragon, target: Jowls of Dark Demise}
  - {activate: Jowls of Dark Demise, at: after-damage-calculation, target: Luster Dragon}
expect:
  verdict: legal
  chains: [[Jowls of Dark Demise]]
  A: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [Jowls of Dark Demise], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-5257687-3
title: Luster Dragon attacks set Jowls of Dark Demise; Jowls of Dark Demise cannot be activated on Luster Dragon during damage calculation
ruleset: modern
tags: ['card: Jowls of Dark Demise', negative, timing]
source: ocgcore
turn: B
A: {monsters: [{card: Jowls of Dark Demise, position: set}]}
B: {monsters: [Luster Dragon]}
play:
  - {phase: battle}
  - {attack: Luster Dragon, target: Jowls of Dark Demise}
  - {activate: Jowls of Dark Demise, at: damage-calculation, target: Luster Dragon}
expect: {verdict: illegal, stopped_at: 3}
---
id: modern-1-25847467-1
title: 'Morphing Jar is flip summoned; Morphing Jar activates; Kahkki, Guerilla of Dark World activates'
ruleset: modern
tags: ['card: Kahkki, Guerilla of Dark World', positive, plain]
source: ocgcore
turn: B
A: {hand: ['Kahkki, Guerilla of Dark World', Giant Soldier of Stone], monsters: [Mystical Elf]}
B: {monsters: [{card: Morphing Jar, position: set}]}
play:
  - {flip_summon: Morphing Jar}
  - {activate: 'Kahkki, Guerilla of Dark World', target: Mystical Elf}
expect:
  verdict: legal
  chains: [[Morphing Jar], ['Kahkki, Guerilla of Dark World']]
  A: {life: 8000, hand: [Unknown card, Unknown card, Unknown card, Unknown card, Unknown card], monsters: [], spells: [], graveyard: [Giant Soldier of Stone, 'Kahkki, Guerilla of Dark World', Mystical Elf], banished: [], deck: 15}
  B: {life: 8000, hand: [Unknown card, Unknown card, Unknown card, Unknown card, Unknown card], monsters: [{card: Morphing Jar, position: attack, atk: 700, def: 600}], spells: [], graveyard: [], banished: [], deck: 15}
---
id: modern-1-25847467-3
title: 'Morphing Jar is flip summoned; Kahkki, Guerilla of Dark World cannot be activated on Mystical Elf before the summon succeeds'
ruleset: modern
tags: ['card: Kahkki, Guerilla of Dark World', negative, timing]
source: ocgcore
turn: B
A: {hand: ['Kahkki, Guerilla of Dark World', Giant Soldier of Stone], monsters: [Mystical Elf]}
B: {monsters: [{card: Morphing Jar, position: set}]}
play:
  - {flip_summon: Morphing Jar}
  - {activate: 'Kahkki, Guerilla of Dark World', target: Mystical Elf, at: summon-negation}
expect: {verdict: illegal, stopped_at: 2}
---
id: modern-1-3136426-1
title: Level Limit - Area B activates
ruleset: modern
tags: ['card: Level Limit - Area B', positive, plain]
source: ocgcore
A: {hand: [Level Limit - Area B], monsters: [Leogun, Harpie Girl]}
B: {monsters: [Yaranzo, Blue-Eyes White Dragon]}
play:
  - {activate: Level Limit - Area B}
expect:
  verdict: legal
  chains: [[Level Limit - Area B]]
  A: {life: 8000, hand: [], monsters: [{card: Leogun, position: defense, atk: 1750, def: 1550}, {card: Harpie Girl, position: attack, atk: 500, def: 500}], spells: [{card: Level Limit - Area B, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Yaranzo, position: defense, atk: 1300, def: 1500}, {card: Blue-Eyes White Dragon, position: defense, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-3136426-3
title: Warwolf attacks Blue-Eyes White Dragon; Level Limit - Area B cannot be activated later in the battle step
ruleset: modern
tags: ['card: Level Limit - Area B', negative, timing]
source: ocgcore
A: {hand: [Level Limit - Area B], monsters: [Leogun, Harpie Girl, Gene-Warped Warwolf]}
B: {monsters: [Yaranzo, Blue-Eyes White Dragon]}
play:
  - {phase: battle}
  - {attack: Gene-Warped Warwolf, target: Blue-Eyes White Dragon}
  - {activate: Level Limit - Area B, at: battle-step}
expect: {verdict: illegal, stopped_at: 3}
---
id: modern-1-44656491-1
title: 'Messenger of Peace: play goes on to the main phase'
ruleset: modern
tags: ['card: Messenger of Peace', positive, plain]
source: ocgcore
turn: B
A: {spells: [{card: Messenger of Peace, position: face-up}]}
B: {}
play:
  - {phase: main}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Messenger of Peace], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-44656491-3
title: Warwolf cannot attack Dunames Dark Witch (Messenger of Peace in play)
ruleset: modern
tags: ['card: Messenger of Peace', negative, forbidden]
source: ocgcore
turn: B
A: {monsters: [Dunames Dark Witch], spells: [{card: Messenger of Peace, position: face-up}]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {phase: battle}
  - {attack: Gene-Warped Warwolf, target: Dunames Dark Witch}
expect: {verdict: illegal, stopped_at: 2}
---
id: modern-1-24419823-1
title: Lightning Vortex activates; Minefieldriller activates
ruleset: modern
tags: ['card: Minefieldriller', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: Minefieldriller, position: defense}, Baby Dragon, Blue-Eyes White Dragon], graveyard: [Necrovalley]}
B: {hand: [Lightning Vortex, Gene-Warped Warwolf]}
play:
  - {activate: Lightning Vortex, cost: Gene-Warped Warwolf}
  - {activate: Minefieldriller, target: Necrovalley}
expect:
  verdict: legal
  chains: [[Lightning Vortex], [Minefieldriller]]
  A: {life: 8000, hand: [Necrovalley], monsters: [], spells: [], graveyard: [Baby Dragon, Blue-Eyes White Dragon, Minefieldriller], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Gene-Warped Warwolf, Lightning Vortex], banished: [], deck: 20}
---
id: modern-1-24419823-3
title: Lightning Vortex activates; Minefieldriller cannot be activated on Kozaky
ruleset: modern
tags: ['card: Minefieldriller', negative, card-changed]
source: ocgcore
turn: B
A: {monsters: [{card: Minefieldriller, position: defense}, Baby Dragon, Blue-Eyes White Dragon], graveyard: [Kozaky]}
B: {hand: [Lightning Vortex, Gene-Warped Warwolf]}
play:
  - {activate: Lightning Vortex, cost: Gene-Warped Warwolf}
  - {activate: Minefieldriller, target: Kozaky}
expect: {verdict: illegal, stopped_at: 2}
---
id: modern-1-89621922-1
title: 'Neo-Spacian Flare Scarab: play goes on to the battle phase'
ruleset: modern
tags: ['card: Neo-Spacian Flare Scarab', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Neo-Spacian Flare Scarab]}
B: {spells: [Supervise]}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Neo-Spacian Flare Scarab, position: attack, atk: 900, def: 500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [{card: Supervise, position: set}], graveyard: [], banished: [], deck: 20}
---
id: modern-1-47274077-1
title: Neos Force activates; Ray & Temperature attacks Elemental HERO Neos; Neos Force activates
ruleset: modern
tags: ['card: Neos Force', positive, battle]
source: ocgcore
A: {monsters: [Ray & Temperature], spells: [Neos Force]}
B: {monsters: [Elemental HERO Neos, {card: Giant Soldier of Stone, position: defense}]}
play:
  - {activate: Neos Force, target: Elemental HERO Neos}
  - {phase: battle}
  - {attack: Ray & Temperature, target: Elemental HERO Neos}
expect:
  verdict: legal
  chains: [[Neos Force], [Neos Force]]
  A: {life: 5700, hand: [], monsters: [], spells: [{card: Neos Force, position: face-up}], graveyard: [Ray & Temperature], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [{card: Elemental HERO Neos, position: attack, atk: 3300, def: 2000}, {card: Giant Soldier of Stone, position: defense, atk: 1300, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-47274077-3
title: Luster Dragon attacks directly; Neos Force cannot be activated on Elemental HERO Neos after damage calculation
ruleset: modern
tags: ['card: Neos Force', negative, timing]
source: ocgcore
A: {hand: [Neos Force], monsters: [Elemental HERO Neos, Luster Dragon]}
B: {}
play:
  - {phase: battle}
  - {attack: Luster Dragon}
  - {activate: Neos Force, target: Elemental HERO Neos, at: after-damage-calculation}
expect: {verdict: illegal, stopped_at: 3}
---
id: modern-1-78986941-1
title: Order to Charge activates
ruleset: modern
tags: ['card: Order to Charge', positive, plain]
source: ocgcore
A: {hand: [Order to Charge], monsters: [Morinphen]}
B: {monsters: [Behegon]}
play:
  - {activate: Order to Charge, target: Morinphen, choose: Behegon}
expect:
  verdict: legal
  chains: [[Order to Charge]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Morinphen, Order to Charge], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Behegon], banished: [], deck: 20}
---
id: modern-1-78986941-3
title: Luster Dragon attacks Behegon; Order to Charge cannot be activated on Morinphen at the end of the damage step
ruleset: modern
tags: ['card: Order to Charge', negative, timing]
source: ocgcore
A: {hand: [Order to Charge], monsters: [Morinphen, Luster Dragon]}
B: {monsters: [Behegon]}
play:
  - {phase: battle}
  - {attack: Luster Dragon, target: Behegon}
  - {activate: Order to Charge, target: Morinphen, choose: Behegon, at: damage-step-end}
expect: {verdict: illegal, stopped_at: 3}
---
id: modern-1-69488544-1
title: Mage Power activates; Phoenix Gearfried is summoned; Phoenix Gearfried is chained to Book of Moon
ruleset: modern
tags: ['card: Phoenix Gearfried', positive, plain]
source: ocgcore
A: {hand: [Mage Power, Book of Moon], monsters: [Phoenix Gearfried, {card: Archfiend Soldier, position: defense}]}
B: {}
play:
  - {activate: Mage Power, target: Archfiend Soldier}
  - {summon: Phoenix Gearfried}
  - {activate: Book of Moon, target: Phoenix Gearfried}
  - {activate: Phoenix Gearfried, cost: Mage Power}
expect:
  verdict: legal
  chains: [[Mage Power], [Book of Moon, Phoenix Gearfried]]
  A: {life: 8000, hand: [], monsters: [{card: Phoenix Gearfried, position: attack, atk: 2800, def: 2200}, {card: Archfiend Soldier, position: defense, atk: 1900, def: 1500}], spells: [], graveyard: [Book of Moon, Mage Power], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-69488544-3
title: 'Mage Power activates; Phoenix Gearfried is summoned; Book of Moon activates; after the chain, Phoenix Gearfried cannot be activated'
ruleset: modern
tags: ['card: Phoenix Gearfried', negative, too-late]
source: ocgcore
A: {hand: [Mage Power, Book of Moon], monsters: [Phoenix Gearfried, {card: Archfiend Soldier, position: defense}]}
B: {}
play:
  - {activate: Mage Power, target: Archfiend Soldier}
  - {summon: Phoenix Gearfried}
  - {activate: Book of Moon, target: Phoenix Gearfried}
  - resolve
  - {activate: Phoenix Gearfried, cost: Mage Power}
expect: {verdict: illegal, stopped_at: 5}
---
id: modern-1-79491903-1
title: Call of the Haunted activates; Reptilianne Naga attacks Celtic Guardian; Reptilianne Naga activates at the end of the battle phase
ruleset: modern
tags: ['card: Reptilianne Naga', positive, battle]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Reptilianne Naga, Sengenjin]}
B: {monsters: [Celtic Guardian]}
play:
  - {phase: battle}
  - {activate: Call of the Haunted, target: Reptilianne Naga}
  - {attack: Reptilianne Naga, target: Celtic Guardian}
  - {phase: main2}
  - {activate: Reptilianne Naga, at: end-step}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Reptilianne Naga]]
  A: {life: 6600, hand: [], monsters: [{card: Reptilianne Naga, position: attack, atk: 0, def: 0}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [Sengenjin], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 0, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-31709826-1
title: Revival Jam is summoned; Revival Jam attacks Dunames Dark Witch; Revival Jam activates; two turns end
ruleset: modern
tags: ['card: Revival Jam', positive, battle]
source: ocgcore
A: {hand: [Revival Jam]}
B: {monsters: [Dunames Dark Witch]}
play:
  - {summon: Revival Jam}
  - {phase: battle}
  - {attack: Revival Jam, target: Dunames Dark Witch}
  - {activate: Revival Jam, at: damage-step-end}
  - {phase: main}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Revival Jam]]
  A: {life: 6700, hand: [Unknown card], monsters: [{card: Revival Jam, position: defense, atk: 1500, def: 500}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-31709826-3
title: Revival Jam is summoned; Revival Jam attacks Dunames Dark Witch; Revival Jam cannot be activated after damage calculation
ruleset: modern
tags: ['card: Revival Jam', negative, timing]
source: ocgcore
A: {hand: [Revival Jam]}
B: {monsters: [Dunames Dark Witch]}
play:
  - {summon: Revival Jam}
  - {phase: battle}
  - {attack: Revival Jam, target: Dunames Dark Witch}
  - {activate: Revival Jam, at: after-damage-calculation}
expect: {verdict: illegal, stopped_at: 4}
---
id: modern-1-28143906-1
title: Morphing Jar is flip summoned; Morphing Jar activates; Roc from the Valley of Haze activates
ruleset: modern
tags: ['card: Roc from the Valley of Haze', positive, plain]
source: ocgcore
turn: B
A: {hand: [Roc from the Valley of Haze, Dunames Dark Witch, Gene-Warped Warwolf]}
B: {hand: [Root Water, Archfiend Soldier, Luster Dragon], monsters: [{card: Morphing Jar, position: set}]}
play:
  - {flip_summon: Morphing Jar}
  - {activate: Roc from the Valley of Haze}
expect:
  verdict: legal
  chains: [[Morphing Jar], [Roc from the Valley of Haze]]
  A: {life: 8000, hand: [Unknown card, Unknown card, Unknown card, Unknown card, Unknown card], monsters: [], spells: [], graveyard: [Dunames Dark Witch, Gene-Warped Warwolf], banished: [], deck: 16}
  B: {life: 8000, hand: [Unknown card, Unknown card, Unknown card, Unknown card, Unknown card], monsters: [{card: Morphing Jar, position: attack, atk: 700, def: 600}], spells: [], graveyard: [Archfiend Soldier, Luster Dragon, Root Water], banished: [], deck: 15}
---
id: modern-1-28143906-3
title: Morphing Jar is flip summoned; Roc from the Valley of Haze cannot be activated before the summon succeeds
ruleset: modern
tags: ['card: Roc from the Valley of Haze', negative, timing]
source: ocgcore
turn: B
A: {hand: [Roc from the Valley of Haze, Dunames Dark Witch, Gene-Warped Warwolf]}
B: {hand: [Root Water, Archfiend Soldier, Luster Dragon], monsters: [{card: Morphing Jar, position: set}]}
play:
  - {flip_summon: Morphing Jar}
  - {activate: Roc from the Valley of Haze, at: summon-negation}
expect: {verdict: illegal, stopped_at: 2}
---
id: modern-1-46427957-1
title: 'Ruin, Queen of Oblivion attacks Archfiend Soldier; Ruin, Queen of Oblivion activates; Ruin, Queen of Oblivion attacks directly'
ruleset: modern
tags: ['card: Ruin, Queen of Oblivion', positive, battle]
source: ocgcore
A: {monsters: ['Ruin, Queen of Oblivion', Blue-Eyes White Dragon]}
B: {monsters: [Archfiend Soldier]}
play:
  - {phase: battle}
  - {attack: 'Ruin, Queen of Oblivion', target: Archfiend Soldier}
  - {activate: 'Ruin, Queen of Oblivion'}
  - {attack: 'Ruin, Queen of Oblivion'}
expect:
  verdict: legal
  chains: [['Ruin, Queen of Oblivion']]
  A: {life: 8000, hand: [], monsters: [{card: 'Ruin, Queen of Oblivion', position: attack, atk: 2300, def: 2000}, {card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 5300, hand: [], monsters: [], spells: [], graveyard: [Archfiend Soldier], banished: [], deck: 20}
---
id: modern-1-46427957-3
title: 'Ruin, Queen of Oblivion attacks Archfiend Soldier; Ruin, Queen of Oblivion cannot be activated after damage calculation'
ruleset: modern
tags: ['card: Ruin, Queen of Oblivion', negative, timing]
source: ocgcore
A: {monsters: ['Ruin, Queen of Oblivion', Blue-Eyes White Dragon]}
B: {monsters: [Archfiend Soldier]}
play:
  - {phase: battle}
  - {attack: 'Ruin, Queen of Oblivion', target: Archfiend Soldier}
  - {activate: 'Ruin, Queen of Oblivion', at: after-damage-calculation}
expect: {verdict: illegal, stopped_at: 3}
---
id: modern-1-62054060-1
title: Ojama Green attacks Sage of Stillness; Sage of Stillness activates
ruleset: modern
tags: ['card: Sage of Stillness', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Sage of Stillness]}
B: {monsters: [Ojama Green]}
play:
  - {phase: battle}
  - {attack: Ojama Green, target: Sage of Stillness}
  - {activate: Sage of Stillness}
expect:
  verdict: legal
  chains: [[Sage of Stillness]]
  A: {life: 8000, hand: [], monsters: [{card: Sage of Stillness, position: attack, atk: 1400, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6600, hand: [], monsters: [], spells: [], graveyard: [Ojama Green], banished: [], deck: 20}
---
id: modern-1-62054060-3
title: Ojama Green attacks Sage of Stillness; Sage of Stillness cannot be activated during damage calculation
ruleset: modern
tags: ['card: Sage of Stillness', negative, timing]
source: ocgcore
turn: B
A: {monsters: [Sage of Stillness]}
B: {monsters: [Ojama Green]}
play:
  - {phase: battle}
  - {attack: Ojama Green, target: Sage of Stillness}
  - {activate: Sage of Stillness, at: damage-calculation}
expect: {verdict: illegal, stopped_at: 3}
---
id: modern-1-32391631-1
title: Summoned Skull attacks Gamma The Magnet Warrior; Savage Colosseum activates
ruleset: modern
tags: ['card: Savage Colosseum', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Kozaky, Gamma The Magnet Warrior], spells: [{card: Savage Colosseum, position: face-up}]}
B: {monsters: [Summoned Skull]}
play:
  - {phase: battle}
  - {attack: Summoned Skull, target: Gamma The Magnet Warrior}
  - {activate: Savage Colosseum}
expect:
  verdict: legal
  chains: [[Savage Colosseum]]
  A: {life: 7000, hand: [], monsters: [{card: Kozaky, position: attack, atk: 400, def: 400}], spells: [{card: Savage Colosseum, position: face-up}], graveyard: [Gamma The Magnet Warrior], banished: [], deck: 20}
  B: {life: 8300, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-32391631-3
title: Luster Dragon attacks Archfiend Soldier; Savage Colosseum cannot be activated after damage calculation
ruleset: modern
tags: ['card: Savage Colosseum', negative, timing]
source: ocgcore
A: {monsters: [Luster Dragon, Blue-Eyes White Dragon, Mr. Volcano, Celtic Guardian], spells: [{card: Savage Colosseum, position: face-up}]}
B: {hand: [Dunames Dark Witch], monsters: [Archfiend Soldier, {card: Mystical Elf, position: defense}]}
play:
  - {phase: battle}
  - {attack: Luster Dragon, target: Archfiend Soldier}
  - {activate: Savage Colosseum, at: after-damage-calculation}
expect: {verdict: illegal, stopped_at: 3}
---
id: modern-1-114932-1
title: Seismic Crasher is summoned; Seismic Crasher activates
ruleset: modern
tags: ['card: Seismic Crasher', positive, plain]
source: ocgcore
A: {hand: [Seismic Crasher], spells: [{card: Royal Decree, position: face-up}]}
B: {}
play:
  - {summon: Seismic Crasher}
  - {activate: Seismic Crasher, cost: Royal Decree}
expect:
  verdict: legal
  chains: [[Seismic Crasher]]
  A: {life: 8000, hand: [], monsters: [{card: Seismic Crasher, position: attack, atk: 1400, def: 300}], spells: [], graveyard: [Royal Decree], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-114932-3
title: Seismic Crasher is summoned; Seismic Crasher cannot be activated in response to the summon
ruleset: modern
tags: ['card: Seismic Crasher', negative, timing]
source: ocgcore
A: {hand: [Seismic Crasher], spells: [{card: Royal Decree, position: face-up}]}
B: {}
play:
  - {summon: Seismic Crasher}
  - {activate: Seismic Crasher, cost: Royal Decree, at: summon-response}
expect: {verdict: illegal, stopped_at: 2}
---
id: modern-1-69408987-1
title: Colossal Fighter attacks Burglar (Spider Web in play)
ruleset: modern
tags: ['card: Spider Web', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Burglar, position: defense}], spells: [{card: Spider Web, position: face-up}], graveyard: [Summoned Skull]}
B: {monsters: [Colossal Fighter]}
play:
  - {phase: battle}
  - {attack: Colossal Fighter, target: Burglar}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Spider Web, position: face-up}], graveyard: [Burglar, Summoned Skull], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Colossal Fighter, position: defense, atk: 2800, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-44729197-1
title: Mystical Elf attacks Steamroid
ruleset: modern
tags: ['card: Steamroid', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Steamroid]}
B: {monsters: [Mystical Elf]}
play:
  - {phase: battle}
  - {attack: Mystical Elf, target: Steamroid}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Steamroid, position: attack, atk: 1800, def: 1800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [Mystical Elf], banished: [], deck: 20}
---
id: modern-1-86209650-1
title: Warwolf attacks Stray Asmodian; Stray Asmodian activates
ruleset: modern
tags: ['card: Stray Asmodian', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Stray Asmodian]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {phase: battle}
  - {attack: Gene-Warped Warwolf, target: Stray Asmodian}
  - {activate: Stray Asmodian}
expect:
  verdict: legal
  chains: [[Stray Asmodian]]
  A: {life: 8100, hand: [], monsters: [], spells: [], graveyard: [Stray Asmodian], banished: [], deck: 20}
  B: {life: 8800, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-86209650-3
title: Warwolf attacks Stray Asmodian; Stray Asmodian cannot be activated after damage calculation
ruleset: modern
tags: ['card: Stray Asmodian', negative, timing]
source: ocgcore
turn: B
A: {monsters: [Stray Asmodian]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {phase: battle}
  - {attack: Gene-Warped Warwolf, target: Stray Asmodian}
  - {activate: Stray Asmodian, at: after-damage-calculation}
expect: {verdict: illegal, stopped_at: 3}
---
id: modern-1-81896370-1
title: Swift Birdman Joe is summoned; Swift Birdman Joe activates
ruleset: modern
tags: ['card: Swift Birdman Joe', positive, plain]
source: ocgcore
A: {hand: [Swift Birdman Joe], monsters: ['Winged Dragon, Guardian of the Fortress #1'], spells: [Return from the Different Dimension]}
B: {spells: [Ancient Forest]}
play:
  - {summon: Swift Birdman Joe, tribute: 'Winged Dragon, Guardian of the Fortress #1'}
  - {activate: Swift Birdman Joe}
expect:
  verdict: legal
  chains: [[Swift Birdman Joe]]
  A: {life: 8000, hand: [Return from the Different Dimension], monsters: [{card: Swift Birdman Joe, position: attack, atk: 2300, def: 1400}], spells: [], graveyard: ['Winged Dragon, Guardian of the Fortress #1'], banished: [], deck: 20}
  B: {life: 8000, hand: [Ancient Forest], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-81896370-3
title: Swift Birdman Joe is summoned; Swift Birdman Joe cannot be activated before the summon succeeds
ruleset: modern
tags: ['card: Swift Birdman Joe', negative, timing]
source: ocgcore
A: {hand: [Swift Birdman Joe], monsters: ['Winged Dragon, Guardian of the Fortress #1'], spells: [Return from the Different Dimension]}
B: {spells: [Ancient Forest]}
play:
  - {summon: Swift Birdman Joe, tribute: 'Winged Dragon, Guardian of the Fortress #1'}
  - {activate: Swift Birdman Joe, at: summon-negation}
expect: {verdict: illegal, stopped_at: 2}
---
id: modern-1-61405855-2
title: Magic Jammer is chained to Sword of Dragon's Soul; Hunter Dragon attacks Millennium Shield
ruleset: modern
tags: ['card: Sword of Dragon''s Soul', positive, answered]
source: ocgcore
A: {hand: [Sword of Dragon's Soul], monsters: [Hunter Dragon]}
B: {hand: [Luster Dragon], monsters: [Millennium Shield], spells: [Magic Jammer]}
play:
  - {activate: Sword of Dragon's Soul, target: Millennium Shield}
  - {activate: Magic Jammer, cost: Luster Dragon}
  - {phase: battle}
  - {attack: Hunter Dragon, target: Millennium Shield}
expect:
  verdict: legal
  chains: [[Sword of Dragon's Soul, Magic Jammer]]
  A: {life: 8000, hand: [], monsters: [{card: Hunter Dragon, position: attack, atk: 1700, def: 100}], spells: [], graveyard: [Sword of Dragon's Soul], banished: [], deck: 20}
  B: {life: 6300, hand: [], monsters: [], spells: [], graveyard: [Luster Dragon, Magic Jammer, Millennium Shield], banished: [], deck: 20}
---
id: modern-1-61405855-3
title: Sword of Dragon's Soul cannot be activated on Dunames Dark Witch
ruleset: modern
tags: ['card: Sword of Dragon''s Soul', negative, card-changed]
source: ocgcore
A: {hand: [Sword of Dragon's Soul], monsters: [Hunter Dragon]}
B: {monsters: [Dunames Dark Witch]}
play:
  - {activate: Sword of Dragon's Soul, target: Dunames Dark Witch}
expect: {verdict: illegal, stopped_at: 1}
---
id: modern-1-66926224-1
title: The Law of the Normal activates
ruleset: modern
tags: ['card: The Law of the Normal', positive, plain]
source: ocgcore
A: {hand: [The Law of the Normal, Dunames Dark Witch, Hibikime, Giant Soldier of Stone], monsters: [Kozaky, Slime Toad, Turu-Purun, Flame Dancer, Ojama Black]}
B: {hand: [Gene-Warped Warwolf, Archfiend Soldier], monsters: [{card: Mystical Elf, position: defense}]}
play:
  - {activate: The Law of the Normal}
expect:
  verdict: legal
  chains: [[The Law of the Normal]]
  A: {life: 8000, hand: [], monsters: [{card: Kozaky, position: attack, atk: 400, def: 400}, {card: Slime Toad, position: attack, atk: 700, def: 500}, {card: Turu-Purun, position: attack, atk: 450, def: 500}, {card: Flame Dancer, position: attack, atk: 550, def: 450}, {card: Ojama Black, position: attack, atk: 0, def: 1000}], spells: [], graveyard: [Dunames Dark Witch, Giant Soldier of Stone, Hibikime, The Law of the Normal], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Archfiend Soldier, Gene-Warped Warwolf, Mystical Elf], banished: [], deck: 20}
---
id: modern-1-66926224-3
title: The Law of the Normal cannot be activated
ruleset: modern
tags: ['card: The Law of the Normal', negative, card-changed]
source: ocgcore
A: {hand: [The Law of the Normal, Dunames Dark Witch, Hibikime, Giant Soldier of Stone], monsters: [Kozaky, Slime Toad, Turu-Purun, Flame Dancer, Luster Dragon]}
B: {hand: [Gene-Warped Warwolf, Archfiend Soldier], monsters: [{card: Mystical Elf, position: defense}]}
play:
  - {activate: The Law of the Normal}
expect: {verdict: illegal, stopped_at: 1}
---
id: modern-1-35316708-1
title: The turn ends; Time Seal activates; the turn ends
ruleset: modern
tags: ['card: Time Seal', positive, plain]
source: ocgcore
turn: B
A: {spells: [Time Seal]}
B: {}
play:
  - {phase: main}
  - {activate: Time Seal}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Time Seal]]
  A: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Time Seal], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-44913552-1
title: 'Darkfire Soldier #1 attacks Timeater; Timeater activates'
ruleset: modern
tags: ['card: Timeater', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Timeater]}
B: {hand: [Celtic Guardian], monsters: ['Darkfire Soldier #1']}
play:
  - {phase: battle}
  - {attack: 'Darkfire Soldier #1', target: Timeater}
  - {activate: Timeater}
expect:
  verdict: legal
  chains: [[Timeater]]
  A: {life: 8000, hand: [], monsters: [{card: Timeater, position: attack, atk: 1900, def: 1700}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7800, hand: [Celtic Guardian], monsters: [], spells: [], graveyard: ['Darkfire Soldier #1'], banished: [], deck: 20}
---
id: modern-1-44913552-3
title: 'Darkfire Soldier #1 attacks Timeater; Timeater cannot be activated after damage calculation'
ruleset: modern
tags: ['card: Timeater', negative, timing]
source: ocgcore
turn: B
A: {monsters: [Timeater]}
B: {hand: [Celtic Guardian], monsters: ['Darkfire Soldier #1']}
play:
  - {phase: battle}
  - {attack: 'Darkfire Soldier #1', target: Timeater}
  - {activate: Timeater, at: after-damage-calculation}
expect: {verdict: illegal, stopped_at: 3}
---
id: modern-1-75372290-1
title: Total Defense Shogun is summoned; Total Defense Shogun activates
ruleset: modern
tags: ['card: Total Defense Shogun', positive, plain]
source: ocgcore
A: {hand: [Total Defense Shogun], monsters: [Gil Garth], graveyard: [Science Soldier]}
B: {}
play:
  - {summon: Total Defense Shogun, tribute: Gil Garth}
  - {activate: Total Defense Shogun}
expect:
  verdict: legal
  chains: [[Total Defense Shogun]]
  A: {life: 8000, hand: [], monsters: [{card: Total Defense Shogun, position: defense, atk: 1550, def: 2500}], spells: [], graveyard: [Gil Garth, Science Soldier], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-75372290-3
title: Total Defense Shogun is summoned; Total Defense Shogun cannot be activated before the summon succeeds
ruleset: modern
tags: ['card: Total Defense Shogun', negative, timing]
source: ocgcore
A: {hand: [Total Defense Shogun], monsters: [Gil Garth], graveyard: [Science Soldier]}
B: {}
play:
  - {summon: Total Defense Shogun, tribute: Gil Garth}
  - {activate: Total Defense Shogun, at: summon-negation}
expect: {verdict: illegal, stopped_at: 2}
---
id: modern-1-13821299-1
title: Trap Eater is special summoned
ruleset: modern
tags: ['card: Trap Eater', positive, plain]
source: ocgcore
A: {hand: [Trap Eater]}
B: {spells: [{card: Skill Drain, position: face-up}]}
play:
  - {special_summon: Trap Eater, cost: Skill Drain}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Trap Eater, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Skill Drain], banished: [], deck: 20}
---
id: modern-1-13821299-3
title: Call of the Haunted cannot be activated on Trap Eater
ruleset: modern
tags: ['card: Trap Eater', negative, forbidden]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Trap Eater]}
B: {}
play:
  - {activate: Call of the Haunted, target: Trap Eater}
expect: {verdict: illegal, stopped_at: 1}
---
id: modern-1-52286175-1
title: "Celtic Guardian is summoned; Trap Reactor \u30FBY FI is chained to Torrential Tribute"
ruleset: modern
tags: ["card: Trap Reactor \u30FBY FI", positive, plain]
source: ocgcore
A: {hand: [Celtic Guardian], monsters: [{card: "Trap Reactor \u30FBY FI", position: defense}, {card: Kozaky, position: defense}]}
B: {spells: [Torrential Tribute]}
play:
  - {summon: Celtic Guardian}
  - {activate: Torrential Tribute, at: summon-response}
  - {activate: "Trap Reactor \u30FBY FI", at: summon-response}
expect:
  verdict: legal
  chains: [[Torrential Tribute, "Trap Reactor \u30FBY FI"]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Celtic Guardian, Kozaky, "Trap Reactor \u30FBY FI"], banished: [], deck: 20}
  B: {life: 7200, hand: [], monsters: [], spells: [], graveyard: [Torrential Tribute], banished: [], deck: 20}
---
id: modern-1-43586926-1
title: Treacherous Trap Hole activates; the turn ends; Twin-Headed Behemoth activates
ruleset: modern
tags: ['card: Twin-Headed Behemoth', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: Twin-Headed Behemoth, position: defense}], spells: [Treacherous Trap Hole]}
B: {monsters: [{card: Luster Dragon, position: defense}, Souleater]}
play:
  - {activate: Treacherous Trap Hole, target: [Souleater, Twin-Headed Behemoth]}
  - {phase: end}
  - {activate: Twin-Headed Behemoth}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Treacherous Trap Hole], [Twin-Headed Behemoth]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Twin-Headed Behemoth, position: attack, atk: 1000, def: 1000}], spells: [], graveyard: [Treacherous Trap Hole], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: defense, atk: 1900, def: 1600}], spells: [], graveyard: [Souleater], banished: [], deck: 20}
---
id: modern-1-39774685-1
title: Vile Germs activates
ruleset: modern
tags: ['card: Vile Germs', positive, plain]
source: ocgcore
A: {hand: [Vile Germs]}
B: {monsters: [Firegrass]}
play:
  - {activate: Vile Germs, target: Firegrass}
expect:
  verdict: legal
  chains: [[Vile Germs]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Vile Germs, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Firegrass, position: attack, atk: 1000, def: 900}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-39774685-3
title: Dunames Dark Witch attacks Firegrass; Vile Germs cannot be activated on Firegrass during damage calculation
ruleset: modern
tags: ['card: Vile Germs', negative, timing]
source: ocgcore
A: {hand: [Vile Germs], monsters: [Dunames Dark Witch]}
B: {monsters: [Firegrass]}
play:
  - {phase: battle}
  - {attack: Dunames Dark Witch, target: Firegrass}
  - {activate: Vile Germs, target: Firegrass, at: damage-calculation}
expect: {verdict: illegal, stopped_at: 3}
---
id: modern-1-17415895-1
title: Volcanic Slicer activates
ruleset: modern
tags: ['card: Volcanic Slicer', positive, plain]
source: ocgcore
A: {monsters: [Volcanic Slicer]}
B: {monsters: [Giant Soldier of Stone]}
play:
  - {activate: Volcanic Slicer}
expect:
  verdict: legal
  chains: [[Volcanic Slicer]]
  A: {life: 8000, hand: [], monsters: [{card: Volcanic Slicer, position: attack, atk: 1800, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-17415895-3
title: 'Volcanic Slicer activates; after the chain, Volcanic Slicer cannot be activated'
ruleset: modern
tags: ['card: Volcanic Slicer', negative, again]
source: ocgcore
A: {monsters: [Volcanic Slicer]}
B: {monsters: [Giant Soldier of Stone]}
play:
  - {activate: Volcanic Slicer}
  - resolve
  - {activate: Volcanic Slicer}
expect: {verdict: illegal, stopped_at: 3}
---
id: modern-1-13945283-1
title: Dunames Dark Witch attacks Wall of Illusion; Wall of Illusion activates
ruleset: modern
tags: ['card: Wall of Illusion', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Wall of Illusion, position: defense}, {card: Mystical Elf, position: defense}]}
B: {monsters: [Dunames Dark Witch]}
play:
  - {phase: battle}
  - {attack: Dunames Dark Witch, target: Wall of Illusion}
  - {activate: Wall of Illusion}
expect:
  verdict: legal
  chains: [[Wall of Illusion]]
  A: {life: 8000, hand: [], monsters: [{card: Wall of Illusion, position: defense, atk: 1000, def: 1850}, {card: Mystical Elf, position: defense, atk: 800, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7950, hand: [Dunames Dark Witch], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-13945283-3
title: Dunames Dark Witch attacks Wall of Illusion; Wall of Illusion cannot be activated before damage calculation
ruleset: modern
tags: ['card: Wall of Illusion', negative, timing]
source: ocgcore
turn: B
A: {monsters: [{card: Wall of Illusion, position: defense}, {card: Mystical Elf, position: defense}]}
B: {monsters: [Dunames Dark Witch]}
play:
  - {phase: battle}
  - {attack: Dunames Dark Witch, target: Wall of Illusion}
  - {activate: Wall of Illusion, at: before-damage-calculation}
expect: {verdict: illegal, stopped_at: 3}
---
id: modern-1-23424603-1
title: 'Wasteland: play goes on to the battle phase'
ruleset: modern
tags: ['card: Wasteland', positive, plain]
source: ocgcore
A: {monsters: [Pharaonic Protector], spells: [{card: Wasteland, position: face-up}]}
B: {}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Pharaonic Protector, position: attack, atk: 1100, def: 200}], spells: [{card: Wasteland, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-79473793-1
title: Blue-Eyes White Dragon attacks Kozaky; White Night Dragon activates; Blue-Eyes White Dragon attacks White Night Dragon
ruleset: modern
tags: ['card: White Night Dragon', positive, battle]
source: ocgcore
turn: B
A: {monsters: [White Night Dragon, Kozaky], spells: [Nobleman of Crossout]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {phase: battle}
  - {attack: Blue-Eyes White Dragon, target: Kozaky}
  - {activate: White Night Dragon, at: attack-declaration, cost: Nobleman of Crossout}
expect:
  verdict: legal
  chains: [[White Night Dragon]]
  A: {life: 8000, hand: [], monsters: [{card: Kozaky, position: attack, atk: 400, def: 400}], spells: [], graveyard: [Nobleman of Crossout, White Night Dragon], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Blue-Eyes White Dragon], banished: [], deck: 20}
---
id: modern-1-79473793-3
title: Blue-Eyes White Dragon attacks Kozaky; White Night Dragon cannot be activated at the attack declaration
ruleset: modern
tags: ['card: White Night Dragon', negative, card-removed]
source: ocgcore
turn: B
A: {monsters: [White Night Dragon, Kozaky]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {phase: battle}
  - {attack: Blue-Eyes White Dragon, target: Kozaky}
  - {activate: White Night Dragon, at: attack-declaration}
expect: {verdict: illegal, stopped_at: 3}
---
id: modern-1-51043243-1
title: Dungeon Worm attacks set Worm Cartaros; Worm Cartaros activates
ruleset: modern
tags: ['card: Worm Cartaros', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Worm Cartaros, position: set}], deck: [Worm Drake, 10]}
B: {monsters: [Dungeon Worm]}
play:
  - {phase: battle}
  - {attack: Dungeon Worm, target: Worm Cartaros}
  - {activate: Worm Cartaros, choose: Worm Drake}
expect:
  verdict: legal
  chains: [[Worm Cartaros]]
  A: {life: 8000, hand: [Worm Drake], monsters: [], spells: [], graveyard: [Worm Cartaros], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [{card: Dungeon Worm, position: attack, atk: 1800, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-51043243-3
title: Dungeon Worm attacks set Worm Cartaros; Worm Cartaros cannot be activated during damage calculation
ruleset: modern
tags: ['card: Worm Cartaros', negative, timing]
source: ocgcore
turn: B
A: {monsters: [{card: Worm Cartaros, position: set}], deck: [Worm Drake, 10]}
B: {monsters: [Dungeon Worm]}
play:
  - {phase: battle}
  - {attack: Dungeon Worm, target: Worm Cartaros}
  - {activate: Worm Cartaros, choose: Worm Drake, at: damage-calculation}
expect: {verdict: illegal, stopped_at: 3}
---
id: modern-2-37955049-1
title: Gaap the Divine Soldier is flip summoned; Gaap the Divine Soldier activates
ruleset: modern
tags: ['card: Gaap the Divine Soldier', positive, plain]
source: ocgcore
A: {hand: [Summoned Skull], monsters: [{card: Gaap the Divine Soldier, position: set}, {card: Dunames Dark Witch, position: defense}, {card: Luster Dragon, position: set}]}
B: {}
play:
  - {flip_summon: Gaap the Divine Soldier}
  - {activate: Gaap the Divine Soldier, cost: Summoned Skull}
expect:
  verdict: legal
  chains: [[Gaap the Divine Soldier]]
  A: {life: 8000, hand: [Summoned Skull], monsters: [{card: Gaap the Divine Soldier, position: attack, atk: 2500, def: 2000}, {card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}, {card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-2-80925836-1
title: Gravekeeper's Spy is flip summoned; Gravekeeper's Spy activates (Koa'ki Meiru Doom in play)
ruleset: modern
tags: ['card: Koa''ki Meiru Doom', positive, plain]
source: ocgcore
A: {monsters: [{card: Koa'ki Meiru Doom, position: defense}, {card: Gravekeeper's Spy, position: set}], deck: [Gravekeeper's Descendant, 10]}
B: {}
play:
  - {flip_summon: Gravekeeper's Spy}
expect:
  verdict: legal
  chains: [[Gravekeeper's Spy]]
  A: {life: 8000, hand: [], monsters: [{card: Koa'ki Meiru Doom, position: defense, atk: 1700, def: 800}, {card: Gravekeeper's Spy, position: attack, atk: 1200, def: 2000}], spells: [], graveyard: [], banished: [], deck: 11}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-2-55773067-1
title: The turn ends; Drop Off activates
ruleset: modern
tags: ['card: Drop Off', positive, plain]
source: ocgcore
A: {monsters: [Mystical Elf], spells: [Drop Off]}
B: {deck: [Gene-Warped Warwolf, 10]}
play:
  - {phase: draw}
  - {activate: Drop Off}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Drop Off]]
  A: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [Drop Off], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Gene-Warped Warwolf], banished: [], deck: 10}
---
id: modern-2-91512835-1
title: "Insect Queen is summoned; Insect Queen attacks Kuwagata \u03B1; the turn ends; Insect Queen activates"
ruleset: modern
tags: ['card: Insect Queen', positive, battle]
source: ocgcore
A: {hand: [Insect Queen, Summoned Skull], monsters: [Insect Knight, Basic Insect, {card: Giant Soldier of Stone, position: defense}]}
B: {monsters: ["Kuwagata \u03B1"]}
play:
  - {summon: Insect Queen, tribute: [Basic Insect, Insect Knight]}
  - {phase: battle}
  - {attack: Insect Queen, cost: Giant Soldier of Stone, target: "Kuwagata \u03B1"}
  - {phase: end}
  - {activate: Insect Queen}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Insect Queen]]
  A: {life: 8000, hand: [Summoned Skull], monsters: [{card: Insect Queen, position: attack, atk: 2600, def: 2400}, {card: Insect Monster Token, position: attack, atk: 100, def: 100}], spells: [], graveyard: [Basic Insect, Giant Soldier of Stone, Insect Knight], banished: [], deck: 20}
  B: {life: 6650, hand: [Unknown card], monsters: [], spells: [], graveyard: ["Kuwagata \u03B1"], banished: [], deck: 19}
---
id: modern-2-22609617-1
title: Mataza the Zapper is summoned; Creature Swap activates; Mataza the Zapper attacks Mystical Elf; Mataza the Zapper attacks Archfiend Soldier
ruleset: modern
tags: ['card: Mataza the Zapper', positive, battle]
source: ocgcore
A: {hand: [Mataza the Zapper, Creature Swap], monsters: [Archfiend Soldier]}
B: {monsters: [Swordstalker, Mystical Elf]}
play:
  - {summon: Mataza the Zapper}
  - {activate: Creature Swap, choose: [Archfiend Soldier, Swordstalker]}
  - {phase: battle}
  - {attack: Mataza the Zapper, target: Mystical Elf}
  - {attack: Mataza the Zapper, target: Archfiend Soldier}
expect:
  verdict: legal
  chains: [[Creature Swap]]
  A: {life: 7400, hand: [], monsters: [{card: Swordstalker, position: attack, atk: 2000, def: 1600}], spells: [], graveyard: [Creature Swap, Mataza the Zapper], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [Mystical Elf], banished: [], deck: 20}
---
id: modern-2-2134346-1
title: Asura Priest is summoned; the turn ends; Asura Priest activates
ruleset: modern
tags: ['card: Asura Priest', positive, plain]
source: ocgcore
A: {hand: [Asura Priest]}
B: {}
play:
  - {summon: Asura Priest}
  - {phase: end}
  - {activate: Asura Priest}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Asura Priest]]
  A: {life: 8000, hand: [Asura Priest], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-2-77084837-1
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
id: modern-2-20436034-1
title: Ring of Magnetism activates
ruleset: modern
tags: ['card: Ring of Magnetism', positive, plain]
source: ocgcore
A: {hand: [Ring of Magnetism], monsters: [Blue-Eyes White Dragon]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Ring of Magnetism, target: Blue-Eyes White Dragon}
expect:
  verdict: legal
  chains: [[Ring of Magnetism]]
  A: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 2500, def: 2000}], spells: [{card: Ring of Magnetism, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-2-47737087-1
title: Elemental HERO Rampart Blaster attacks directly
ruleset: modern
tags: ['card: Elemental HERO Rampart Blaster', positive, battle]
source: ocgcore
A: {monsters: [{card: Elemental HERO Rampart Blaster, position: defense}]}
B: {monsters: [Tune Warrior]}
play:
  - {phase: battle}
  - {attack: Elemental HERO Rampart Blaster}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Rampart Blaster, position: defense, atk: 2000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [{card: Tune Warrior, position: attack, atk: 1600, def: 200}], spells: [], graveyard: [], banished: [], deck: 20}
