# Cards that replace events or are protected, with others drawn from the pool: up to two cases for each.
# Results computed as in modern-core.yaml.
# Left out, since the scripts go against the cards' texts: Kangaroo Champ, which they activate at the end of the damage step,
# and Crimson Fire against Tremendous Fire, where they double its player's own damage too. See scenarios/yugioh/replacement-and-protection.yaml.
id: modern-1-56433456-1
title: Doma The Angel of Silence attacks Blue-Eyes White Dragon (The Sanctuary in the Sky in play)
ruleset: modern
tags: ['card: The Sanctuary in the Sky', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Blue-Eyes White Dragon], spells: [{card: The Sanctuary in the Sky, position: face-up}]}
B: {monsters: [Doma The Angel of Silence]}
play:
  - {phase: battle}
  - {attack: Doma The Angel of Silence, target: Blue-Eyes White Dragon}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [{card: The Sanctuary in the Sky, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Doma The Angel of Silence], banished: [], deck: 20}
---
id: modern-1-56433456-2
title: Doma The Angel of Silence attacks Blue-Eyes White Dragon; Book of Moon activates (The Sanctuary in the Sky in play)
ruleset: modern
tags: ['card: The Sanctuary in the Sky', positive, answered]
source: ocgcore
turn: B
A: {monsters: [Blue-Eyes White Dragon], spells: [{card: The Sanctuary in the Sky, position: face-up}]}
B: {monsters: [Doma The Angel of Silence], spells: [Book of Moon]}
play:
  - {phase: battle}
  - {attack: Doma The Angel of Silence, target: Blue-Eyes White Dragon}
  - {activate: Book of Moon, target: Blue-Eyes White Dragon}
expect:
  verdict: legal
  chains: [[Book of Moon]]
  A: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: defense, atk: 3000, def: 2500}], spells: [{card: The Sanctuary in the Sky, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Doma The Angel of Silence, position: attack, atk: 1600, def: 1400}], spells: [], graveyard: [Book of Moon], banished: [], deck: 20}
---
id: modern-1-69112325-1
title: Luster Dragon attacks Pale Beast (Spiritual Forest in play)
ruleset: modern
tags: ['card: Spiritual Forest', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Pale Beast, position: defense}, Dunames Dark Witch], spells: [{card: Spiritual Forest, position: face-up}]}
B: {monsters: [Luster Dragon]}
play:
  - {phase: battle}
  - {attack: Luster Dragon, target: Pale Beast}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Pale Beast, position: defense, atk: 1500, def: 1200}, {card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [{card: Spiritual Forest, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-69112325-2
title: Luster Dragon attacks Pale Beast; Book of Moon activates (Spiritual Forest in play)
ruleset: modern
tags: ['card: Spiritual Forest', positive, answered]
source: ocgcore
turn: B
A: {monsters: [{card: Pale Beast, position: defense}, Dunames Dark Witch], spells: [{card: Spiritual Forest, position: face-up}]}
B: {monsters: [Luster Dragon], spells: [Book of Moon]}
play:
  - {phase: battle}
  - {attack: Luster Dragon, target: Pale Beast}
  - {activate: Book of Moon, target: Pale Beast}
expect:
  verdict: legal
  chains: [[Book of Moon]]
  A: {life: 8000, hand: [], monsters: [{card: Pale Beast, position: defense, atk: 1500, def: 1200}, {card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [{card: Spiritual Forest, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [Book of Moon], banished: [], deck: 20}
---
id: modern-1-18325492-1
title: Faith Bird attacks Gyroid
ruleset: modern
tags: ['card: Gyroid', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Gyroid, position: defense}]}
B: {monsters: [Faith Bird]}
play:
  - {phase: battle}
  - {attack: Faith Bird, target: Gyroid}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Gyroid, position: defense, atk: 1000, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Faith Bird, position: attack, atk: 1500, def: 1100}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-18325492-2
title: Faith Bird attacks Gyroid; Book of Moon activates
ruleset: modern
tags: ['card: Gyroid', positive, answered]
source: ocgcore
turn: B
A: {monsters: [{card: Gyroid, position: defense}]}
B: {monsters: [Faith Bird], spells: [Book of Moon]}
play:
  - {phase: battle}
  - {attack: Faith Bird, target: Gyroid}
  - {activate: Book of Moon, target: Gyroid}
expect:
  verdict: legal
  chains: [[Book of Moon]]
  A: {life: 8000, hand: [], monsters: [{card: Gyroid, position: defense, atk: 1000, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Faith Bird, position: attack, atk: 1500, def: 1100}], spells: [], graveyard: [Book of Moon], banished: [], deck: 20}
---
id: modern-1-7200041-1
title: Metal Shooter is summoned; Metal Shooter activates
ruleset: modern
tags: ['card: Metal Shooter', positive, plain]
source: ocgcore
A: {hand: [Metal Shooter], monsters: [Giant Soldier of Stone]}
B: {}
play:
  - {summon: Metal Shooter, tribute: Giant Soldier of Stone}
  - {activate: Metal Shooter}
expect:
  verdict: legal
  chains: [[Metal Shooter]]
  A: {life: 8000, hand: [], monsters: [{card: Metal Shooter, position: attack, atk: 2400, def: 800, counters: 2}], spells: [], graveyard: [Giant Soldier of Stone], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-7200041-2
title: Treacherous Trap Hole activates (Metal Shooter in play)
ruleset: modern
tags: ['card: Metal Shooter', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: Metal Shooter, counters: 2}]}
B: {monsters: [Archfiend Soldier, Thunder Kid], spells: [Treacherous Trap Hole]}
play:
  - {activate: Treacherous Trap Hole, target: [Metal Shooter, Archfiend Soldier]}
expect:
  verdict: legal
  chains: [[Treacherous Trap Hole]]
  A: {life: 8000, hand: [], monsters: [{card: Metal Shooter, position: attack, atk: 1600, def: 800, counters: 1}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Thunder Kid, position: attack, atk: 700, def: 600}], spells: [], graveyard: [Archfiend Soldier, Treacherous Trap Hole], banished: [], deck: 20}
---
id: modern-1-98427577-1
title: Mystical Elf attacks directly; Scrap-Iron Scarecrow activates
ruleset: modern
tags: ['card: Scrap-Iron Scarecrow', positive, battle]
source: ocgcore
turn: B
A: {spells: [Scrap-Iron Scarecrow]}
B: {monsters: [Mystical Elf]}
play:
  - {phase: battle}
  - {attack: Mystical Elf}
  - {activate: Scrap-Iron Scarecrow}
expect:
  verdict: legal
  chains: [[Scrap-Iron Scarecrow]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Scrap-Iron Scarecrow, position: set}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-98427577-2
title: Mystical Elf attacks directly; Typhoon is chained to Scrap-Iron Scarecrow
ruleset: modern
tags: ['card: Scrap-Iron Scarecrow', positive, answered]
source: ocgcore
turn: B
A: {spells: [Scrap-Iron Scarecrow]}
B: {monsters: [Mystical Elf], spells: [Mystical Space Typhoon]}
play:
  - {phase: battle}
  - {attack: Mystical Elf}
  - {activate: Scrap-Iron Scarecrow}
  - {activate: Mystical Space Typhoon, target: Scrap-Iron Scarecrow}
expect:
  verdict: legal
  chains: [[Scrap-Iron Scarecrow, Mystical Space Typhoon]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Scrap-Iron Scarecrow], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [Mystical Space Typhoon], banished: [], deck: 20}
---
id: modern-1-91819979-1
title: Two turns end; Magical Blast activates
ruleset: modern
tags: ['card: Magical Blast', positive, plain]
source: ocgcore
A: {graveyard: [Magical Blast]}
B: {}
play:
  - {phase: main}
  - {phase: draw}
  - {activate: Magical Blast}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Magical Blast]]
  A: {life: 8000, hand: [Magical Blast], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-91819979-2
title: Magical Blast activates
ruleset: modern
tags: ['card: Magical Blast', positive, plain]
source: ocgcore
A: {hand: [Magical Blast], monsters: [Breaker the Magical Warrior]}
B: {}
play:
  - {activate: Magical Blast}
expect:
  verdict: legal
  chains: [[Magical Blast]]
  A: {life: 8000, hand: [], monsters: [{card: Breaker the Magical Warrior, position: attack, atk: 1600, def: 1000, counters: 0}], spells: [], graveyard: [Magical Blast], banished: [], deck: 20}
  B: {life: 7800, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-49681811-1
title: The turn ends; Freed the Matchless General activates
ruleset: modern
tags: ['card: Freed the Matchless General', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Freed the Matchless General], deck: [Celtic Guardian, 10]}
B: {graveyard: [Grand Tiki Elder]}
play:
  - {phase: draw}
  - {activate: Freed the Matchless General, choose: Celtic Guardian}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Freed the Matchless General]]
  A: {life: 8000, hand: [Celtic Guardian], monsters: [{card: Freed the Matchless General, position: attack, atk: 2300, def: 1700}], spells: [], graveyard: [], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Grand Tiki Elder], banished: [], deck: 20}
---
id: modern-1-49681811-2
title: Shrink activates (Freed the Matchless General in play)
ruleset: modern
tags: ['card: Freed the Matchless General', positive, plain]
source: ocgcore
A: {monsters: [Freed the Matchless General], spells: [Shrink], graveyard: [Luster Dragon]}
B: {}
play:
  - {activate: Shrink, target: Freed the Matchless General}
expect:
  verdict: legal
  chains: [[Shrink]]
  A: {life: 8000, hand: [], monsters: [{card: Freed the Matchless General, position: attack, atk: 2300, def: 1700}], spells: [], graveyard: [Luster Dragon, Shrink], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-70676581-1
title: Two turns end; Dark General Freed activates
ruleset: modern
tags: ['card: Dark General Freed', positive, plain]
source: ocgcore
A: {monsters: [Dark General Freed], deck: [Magical Ghost, 10]}
B: {}
play:
  - {phase: main}
  - {phase: draw}
  - {activate: Dark General Freed, choose: Magical Ghost}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Dark General Freed]]
  A: {life: 8000, hand: [Magical Ghost], monsters: [{card: Dark General Freed, position: attack, atk: 2300, def: 1700}], spells: [], graveyard: [], banished: [], deck: 10}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-70676581-2
title: Book of Moon activates (Dark General Freed in play)
ruleset: modern
tags: ['card: Dark General Freed', positive, plain]
source: ocgcore
A: {monsters: [Dark General Freed, Gravekeeper's Descendant, Luster Dragon]}
B: {spells: [Book of Moon]}
play:
  - {activate: Book of Moon, target: Gravekeeper's Descendant}
expect:
  verdict: legal
  chains: [[Book of Moon]]
  A: {life: 8000, hand: [], monsters: [{card: Dark General Freed, position: attack, atk: 2300, def: 1700}, {card: Gravekeeper's Descendant, position: attack, atk: 1500, def: 1200}, {card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Book of Moon], banished: [], deck: 20}
---
id: modern-1-1953925-1
title: Ancient Gear Engineer attacks D.D. Trainer; Ancient Gear Engineer activates
ruleset: modern
tags: ['card: Ancient Gear Engineer', positive, battle]
source: ocgcore
A: {monsters: [Ancient Gear Engineer]}
B: {monsters: [D.D. Trainer], spells: [Upstart Goblin]}
play:
  - {phase: battle}
  - {attack: Ancient Gear Engineer, target: D.D. Trainer}
  - {activate: Ancient Gear Engineer, target: Upstart Goblin}
expect:
  verdict: legal
  chains: [[Ancient Gear Engineer]]
  A: {life: 8000, hand: [], monsters: [{card: Ancient Gear Engineer, position: attack, atk: 1500, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6600, hand: [], monsters: [], spells: [], graveyard: [D.D. Trainer, Upstart Goblin], banished: [], deck: 20}
---
id: modern-1-1953925-2
title: Karma Cut activates (Ancient Gear Engineer in play)
ruleset: modern
tags: ['card: Ancient Gear Engineer', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Ancient Gear Engineer]}
B: {hand: [Archfiend Soldier], spells: [Karma Cut]}
play:
  - {activate: Karma Cut, cost: Archfiend Soldier, target: Ancient Gear Engineer}
expect:
  verdict: legal
  chains: [[Karma Cut]]
  A: {life: 8000, hand: [], monsters: [{card: Ancient Gear Engineer, position: attack, atk: 1500, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Archfiend Soldier, Karma Cut], banished: [], deck: 20}
---
id: modern-1-75830094-1
title: Horus the Black Flame Dragon LV4 attacks Basic Insect; the turn ends; Horus the Black Flame Dragon LV4 activates
ruleset: modern
tags: ['card: Horus the Black Flame Dragon LV4', positive, battle, 'needs: Horus the Black Flame Dragon LV6']
source: ocgcore
A: {monsters: [Horus the Black Flame Dragon LV4], deck: [Horus the Black Flame Dragon LV6, 10]}
B: {monsters: [Basic Insect]}
play:
  - {phase: battle}
  - {attack: Horus the Black Flame Dragon LV4, target: Basic Insect}
  - {phase: end}
  - {activate: Horus the Black Flame Dragon LV4, choose: Horus the Black Flame Dragon LV6}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Horus the Black Flame Dragon LV4]]
  A: {life: 8000, hand: [], monsters: [{card: Horus the Black Flame Dragon LV6, position: attack, atk: 2300, def: 1600}], spells: [], graveyard: [Horus the Black Flame Dragon LV4], banished: [], deck: 10}
  B: {life: 6900, hand: [Unknown card], monsters: [], spells: [], graveyard: [Basic Insect], banished: [], deck: 19}
---
id: modern-1-75830094-2
title: Horus the Black Flame Dragon LV4 attacks Basic Insect; the turn ends; Skill Drain is chained to Horus the Black Flame Dragon LV4
ruleset: modern
tags: ['card: Horus the Black Flame Dragon LV4', positive, answered, 'needs: Horus the Black Flame Dragon LV6']
source: ocgcore
A: {monsters: [Horus the Black Flame Dragon LV4], deck: [Horus the Black Flame Dragon LV6, 10]}
B: {monsters: [Basic Insect], spells: [Skill Drain]}
play:
  - {phase: battle}
  - {attack: Horus the Black Flame Dragon LV4, target: Basic Insect}
  - {phase: end}
  - {activate: Horus the Black Flame Dragon LV4, choose: Horus the Black Flame Dragon LV6}
  - {activate: Skill Drain}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Horus the Black Flame Dragon LV4, Skill Drain]]
  A: {life: 8000, hand: [], monsters: [{card: Horus the Black Flame Dragon LV6, position: attack, atk: 2300, def: 1600}], spells: [], graveyard: [Horus the Black Flame Dragon LV4], banished: [], deck: 10}
  B: {life: 5900, hand: [Unknown card], monsters: [], spells: [{card: Skill Drain, position: face-up}], graveyard: [Basic Insect], banished: [], deck: 19}
---
id: modern-1-23639291-1
title: Cloudian - Eye of the Typhoon is turned; Raging Cloudian activates
ruleset: modern
tags: ['card: Raging Cloudian', positive, plain, 'needs: Cloudian - Eye of the Typhoon']
source: ocgcore
A: {monsters: [Cloudian - Eye of the Typhoon], spells: [Raging Cloudian]}
B: {monsters: [Mystical Elf]}
play:
  - {change_position: Cloudian - Eye of the Typhoon}
  - {activate: Raging Cloudian}
expect:
  verdict: legal
  chains: [[Raging Cloudian]]
  A: {life: 8000, hand: [], monsters: [{card: Cloudian - Eye of the Typhoon, position: attack, atk: 3000, def: 1000, counters: 1}], spells: [], graveyard: [Raging Cloudian], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-23639291-2
title: Cloudian - Eye of the Typhoon is turned; Typhoon is chained to Raging Cloudian
ruleset: modern
tags: ['card: Raging Cloudian', positive, answered, 'needs: Cloudian - Eye of the Typhoon']
source: ocgcore
A: {monsters: [Cloudian - Eye of the Typhoon], spells: [Raging Cloudian]}
B: {monsters: [Mystical Elf], spells: [Mystical Space Typhoon]}
play:
  - {change_position: Cloudian - Eye of the Typhoon}
  - {activate: Raging Cloudian}
  - {activate: Mystical Space Typhoon, target: Raging Cloudian}
expect:
  verdict: legal
  chains: [[Raging Cloudian, Mystical Space Typhoon]]
  A: {life: 8000, hand: [], monsters: [{card: Cloudian - Eye of the Typhoon, position: attack, atk: 3000, def: 1000, counters: 1}], spells: [], graveyard: [Raging Cloudian], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [Mystical Space Typhoon], banished: [], deck: 20}
---
id: modern-1-48017809-1
title: Mystical Elf attacks Kozaky; Mirage Tube activates
ruleset: modern
tags: ['card: Mirage Tube', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Kozaky], spells: [Mirage Tube]}
B: {monsters: [Mystical Elf]}
play:
  - {phase: battle}
  - {attack: Mystical Elf, target: Kozaky}
  - {activate: Mirage Tube}
expect:
  verdict: legal
  chains: [[Mirage Tube]]
  A: {life: 7600, hand: [], monsters: [], spells: [], graveyard: [Kozaky, Mirage Tube], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-48017809-2
title: Mystical Elf attacks Kozaky; Typhoon is chained to Mirage Tube
ruleset: modern
tags: ['card: Mirage Tube', positive, answered]
source: ocgcore
turn: B
A: {monsters: [Kozaky], spells: [Mirage Tube]}
B: {monsters: [Mystical Elf], spells: [Mystical Space Typhoon]}
play:
  - {phase: battle}
  - {attack: Mystical Elf, target: Kozaky}
  - {activate: Mirage Tube}
  - {activate: Mystical Space Typhoon, target: Mirage Tube}
expect:
  verdict: legal
  chains: [[Mirage Tube, Mystical Space Typhoon]]
  A: {life: 7600, hand: [], monsters: [], spells: [], graveyard: [Kozaky, Mirage Tube], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [Mystical Space Typhoon], banished: [], deck: 20}
---
id: modern-1-5645210-1
title: Splendid Venus is summoned
ruleset: modern
tags: ['card: Splendid Venus', positive, plain]
source: ocgcore
A: {hand: [Splendid Venus], monsters: [{card: Dunames Dark Witch, position: defense}, {card: Giant Soldier of Stone, position: defense}, {card: Dark Witch, position: defense}]}
B: {}
play:
  - {summon: Splendid Venus, tribute: [Dark Witch, Dunames Dark Witch]}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Splendid Venus, position: attack, atk: 2800, def: 2400}, {card: Giant Soldier of Stone, position: defense, atk: 800, def: 1500}], spells: [], graveyard: [Dark Witch, Dunames Dark Witch], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-5645210-2
title: 'Splendid Venus: play goes on to the battle phase'
ruleset: modern
tags: ['card: Splendid Venus', positive, plain]
source: ocgcore
A: {monsters: [Splendid Venus]}
B: {monsters: [Summoned Skull]}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Splendid Venus, position: attack, atk: 2800, def: 2400}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2000, def: 700}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-38981606-1
title: 'Desert Protector: play goes on to the battle phase'
ruleset: modern
tags: ['card: Desert Protector', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: Desert Protector, position: defense}], spells: [Legacy of Yata-Garasu]}
B: {}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Desert Protector, position: defense, atk: 800, def: 1300}], spells: [{card: Legacy of Yata-Garasu, position: set}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-38981606-2
title: Desert Protector is summoned
ruleset: modern
tags: ['card: Desert Protector', positive, plain]
source: ocgcore
A: {hand: [Desert Protector], spells: [Mage Power]}
B: {}
play:
  - {summon: Desert Protector}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Desert Protector, position: attack, atk: 800, def: 1300}], spells: [{card: Mage Power, position: set}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-5817857-1
title: Koa'ki Meiru Ghoulungulate is summoned; the turn ends
ruleset: modern
tags: ['card: Koa''ki Meiru Ghoulungulate', positive, plain]
source: ocgcore
A: {hand: [Koa'ki Meiru Ghoulungulate], monsters: [Gene-Warped Warwolf]}
B: {}
play:
  - {summon: Koa'ki Meiru Ghoulungulate, tribute: Gene-Warped Warwolf}
  - {phase: main}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Gene-Warped Warwolf, Koa'ki Meiru Ghoulungulate], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-5817857-2
title: 'Koa''ki Meiru Ghoulungulate: play goes on to the main phase'
ruleset: modern
tags: ['card: Koa''ki Meiru Ghoulungulate', positive, plain]
source: ocgcore
A: {monsters: [Koa'ki Meiru Ghoulungulate]}
B: {}
play:
  - {phase: main}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Koa'ki Meiru Ghoulungulate], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-40991587-1
title: Brain Control activates (The Lady in Wight in play)
ruleset: modern
tags: ['card: The Lady in Wight', positive, plain]
source: ocgcore
turn: B
A: {monsters: [The Lady in Wight, {card: Pharaoh's Servant, position: defense}]}
B: {hand: [Brain Control]}
play:
  - {activate: Brain Control, target: Pharaoh's Servant}
expect:
  verdict: legal
  chains: [[Brain Control]]
  A: {life: 8000, hand: [], monsters: [{card: The Lady in Wight, position: attack, atk: 0, def: 2200}, {card: Pharaoh's Servant, position: defense, atk: 900, def: 0}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7200, hand: [], monsters: [], spells: [], graveyard: [Brain Control], banished: [], deck: 20}
---
id: modern-1-40991587-2
title: The Lady in Wight is summoned; Skull Servant attacks Pharaonic Protector
ruleset: modern
tags: ['card: The Lady in Wight', positive, battle]
source: ocgcore
A: {hand: [The Lady in Wight, Blue-Eyes White Dragon], monsters: [Skull Servant]}
B: {monsters: [Pharaonic Protector]}
play:
  - {summon: The Lady in Wight}
  - {phase: battle}
  - {attack: Skull Servant, target: Pharaonic Protector}
expect:
  verdict: legal
  chains: []
  A: {life: 7400, hand: [Blue-Eyes White Dragon], monsters: [{card: Skull Servant, position: attack, atk: 300, def: 200}, {card: The Lady in Wight, position: attack, atk: 0, def: 2200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Pharaonic Protector, position: attack, atk: 900, def: 0}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-46848859-1
title: Carrierroid is chained to Typhoon
ruleset: modern
tags: ['card: Carrierroid', positive, plain]
source: ocgcore
turn: B
A: {hand: [V-Tiger Jet], monsters: [Carrierroid, Dunames Dark Witch], spells: [Trap Stun]}
B: {spells: [Mystical Space Typhoon]}
play:
  - {activate: Mystical Space Typhoon, target: Trap Stun}
  - {activate: Carrierroid, cost: V-Tiger Jet}
expect:
  verdict: legal
  chains: [[Mystical Space Typhoon, Carrierroid]]
  A: {life: 8000, hand: [], monsters: [{card: Carrierroid, position: attack, atk: 1000, def: 800}, {card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [{card: Trap Stun, position: set}], graveyard: [V-Tiger Jet], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Mystical Space Typhoon], banished: [], deck: 20}
---
id: modern-1-46848859-2
title: 'Chain of Typhoon, Carrierroid, Book of Moon'
ruleset: modern
tags: ['card: Carrierroid', positive, answered]
source: ocgcore
turn: B
A: {hand: [V-Tiger Jet], monsters: [Carrierroid, Dunames Dark Witch], spells: [Trap Stun]}
B: {spells: [Mystical Space Typhoon, Book of Moon]}
play:
  - {activate: Mystical Space Typhoon, target: Trap Stun}
  - {activate: Carrierroid, cost: V-Tiger Jet}
  - {activate: Book of Moon, target: Carrierroid}
expect:
  verdict: legal
  chains: [[Mystical Space Typhoon, Carrierroid, Book of Moon]]
  A: {life: 8000, hand: [], monsters: [{card: Carrierroid, position: set}, {card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [{card: Trap Stun, position: set}], graveyard: [V-Tiger Jet], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Book of Moon, Mystical Space Typhoon], banished: [], deck: 20}
---
id: modern-1-67646312-1
title: Call of the Haunted activates; Beta The Magnet Warrior attacks set Searchlightman; Searchlightman activates
ruleset: modern
tags: ['card: Searchlightman', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Searchlightman, position: set}]}
B: {spells: [Call of the Haunted], graveyard: [Beta The Magnet Warrior]}
play:
  - {activate: Call of the Haunted, target: Beta The Magnet Warrior}
  - {phase: battle}
  - {attack: Beta The Magnet Warrior, target: Searchlightman}
  - {activate: Searchlightman}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Searchlightman]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Searchlightman], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Beta The Magnet Warrior, position: attack, atk: 1700, def: 1600}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 20}
---
id: modern-1-67646312-2
title: Searchlightman is flip summoned; Searchlightman activates
ruleset: modern
tags: ['card: Searchlightman', positive, plain]
source: ocgcore
A: {monsters: [{card: Searchlightman, position: set}, Mystical Elf]}
B: {}
play:
  - {flip_summon: Searchlightman}
  - {activate: Searchlightman}
expect:
  verdict: legal
  chains: [[Searchlightman]]
  A: {life: 8000, hand: [], monsters: [{card: Searchlightman, position: attack, atk: 1000, def: 1000}, {card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-35215622-1
title: Mind Control cannot be activated on Blindly Loyal Goblin
ruleset: modern
tags: ['card: Blindly Loyal Goblin', negative, forbidden]
source: ocgcore
turn: B
A: {monsters: [Blindly Loyal Goblin]}
B: {hand: [Mind Control]}
play:
  - {activate: Mind Control, target: Blindly Loyal Goblin}
expect: {verdict: illegal, stopped_at: 1}
---
id: modern-1-5309481-1
title: Revived King Ha Des is special summoned
ruleset: modern
tags: ['card: Revived King Ha Des', positive, plain]
source: ocgcore
A: {monsters: [Plaguespreader Zombie, Master Kyonshee], extra: [Revived King Ha Des]}
B: {}
play:
  - {special_summon: Revived King Ha Des, cost: [Plaguespreader Zombie, Master Kyonshee]}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Revived King Ha Des, position: attack, atk: 2450, def: 0}], spells: [], graveyard: [Master Kyonshee, Plaguespreader Zombie], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-5309481-2
title: Revived King Ha Des is special summoned; Compulsory activates
ruleset: modern
tags: ['card: Revived King Ha Des', positive, answered]
source: ocgcore
A: {monsters: [Plaguespreader Zombie, Master Kyonshee], extra: [Revived King Ha Des]}
B: {spells: [Compulsory Evacuation Device]}
play:
  - {special_summon: Revived King Ha Des, cost: [Plaguespreader Zombie, Master Kyonshee]}
  - {activate: Compulsory Evacuation Device, target: Revived King Ha Des}
expect:
  verdict: legal
  chains: [[Compulsory Evacuation Device]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Master Kyonshee, Plaguespreader Zombie], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Compulsory Evacuation Device], banished: [], deck: 20}
---
id: modern-1-28120197-1
title: Giant Soldier attacks set Spherous Lady (Canyon in play)
ruleset: modern
tags: ['card: Canyon', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Spherous Lady, position: set}], spells: [{card: Canyon, position: face-up}]}
B: {monsters: [Giant Soldier of Stone]}
play:
  - {phase: battle}
  - {attack: Giant Soldier of Stone, target: Spherous Lady}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Spherous Lady, position: defense, atk: 400, def: 1400}], spells: [{card: Canyon, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 7800, hand: [], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-28120197-2
title: Giant Soldier attacks set Spherous Lady; Book of Moon activates (Canyon in play)
ruleset: modern
tags: ['card: Canyon', positive, answered]
source: ocgcore
turn: B
A: {monsters: [{card: Spherous Lady, position: set}], spells: [{card: Canyon, position: face-up}]}
B: {monsters: [Giant Soldier of Stone], spells: [Book of Moon]}
play:
  - {phase: battle}
  - {attack: Giant Soldier of Stone, target: Spherous Lady}
  - {activate: Book of Moon, target: Spherous Lady}
expect:
  verdict: legal
  chains: [[Book of Moon]]
  A: {life: 8000, hand: [], monsters: [{card: Spherous Lady, position: set}], spells: [{card: Canyon, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 7800, hand: [], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}], spells: [], graveyard: [Book of Moon], banished: [], deck: 20}
---
id: modern-1-48148828-1
title: D.D. Crazy Beast is summoned; D.D. Crazy Beast attacks Clown Zombie; D.D. Crazy Beast activates
ruleset: modern
tags: ['card: D.D. Crazy Beast', positive, battle]
source: ocgcore
A: {hand: [D.D. Crazy Beast]}
B: {monsters: [Clown Zombie]}
play:
  - {summon: D.D. Crazy Beast}
  - {phase: battle}
  - {attack: D.D. Crazy Beast, target: Clown Zombie}
  - {activate: D.D. Crazy Beast}
expect:
  verdict: legal
  chains: [[D.D. Crazy Beast]]
  A: {life: 8000, hand: [], monsters: [{card: D.D. Crazy Beast, position: attack, atk: 1400, def: 1400}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7950, hand: [], monsters: [], spells: [], graveyard: [], banished: [Clown Zombie], deck: 20}
---
id: modern-1-48148828-2
title: D.D. Crazy Beast is summoned; D.D. Crazy Beast attacks Clown Zombie; Divine Wrath is chained to D.D. Crazy Beast
ruleset: modern
tags: ['card: D.D. Crazy Beast', positive, answered]
source: ocgcore
A: {hand: [D.D. Crazy Beast]}
B: {hand: [Kozaky], monsters: [Clown Zombie], spells: [Divine Wrath]}
play:
  - {summon: D.D. Crazy Beast}
  - {phase: battle}
  - {attack: D.D. Crazy Beast, target: Clown Zombie}
  - {activate: D.D. Crazy Beast}
  - {activate: Divine Wrath, cost: Kozaky}
expect:
  verdict: legal
  chains: [[D.D. Crazy Beast, Divine Wrath]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [D.D. Crazy Beast], banished: [], deck: 20}
  B: {life: 7950, hand: [], monsters: [], spells: [], graveyard: [Clown Zombie, Divine Wrath, Kozaky], banished: [], deck: 20}
---
id: modern-1-15935204-1
title: Storm Caller attacks Mystical Elf; Needle Ceiling activates; Storm Caller activates
ruleset: modern
tags: ['card: Storm Caller', positive, battle]
source: ocgcore
A: {monsters: [Storm Caller, Thousand-Eyes Idol, Thought Ruler Archfiend, Celtic Guardian]}
B: {monsters: [Summoned Skull, Kozaky, Mystical Elf, Sleeping Lion], spells: [Needle Ceiling]}
play:
  - {phase: battle}
  - {attack: Storm Caller, target: Mystical Elf}
  - {activate: Needle Ceiling}
  - {activate: Storm Caller}
expect:
  verdict: legal
  chains: [[Needle Ceiling], [Storm Caller]]
  A: {life: 5700, hand: [], monsters: [], spells: [], graveyard: [Celtic Guardian, Storm Caller, Thought Ruler Archfiend, Thousand-Eyes Idol], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Kozaky, Mystical Elf, Needle Ceiling, Sleeping Lion, Summoned Skull], banished: [], deck: 20}
---
id: modern-1-15935204-2
title: Storm Caller attacks Mystical Elf; Needle Ceiling activates; Skill Drain is chained to Storm Caller
ruleset: modern
tags: ['card: Storm Caller', positive, answered]
source: ocgcore
A: {monsters: [Storm Caller, Thousand-Eyes Idol, Thought Ruler Archfiend, Celtic Guardian]}
B: {monsters: [Summoned Skull, Kozaky, Mystical Elf, Sleeping Lion], spells: [Needle Ceiling, Skill Drain]}
play:
  - {phase: battle}
  - {attack: Storm Caller, target: Mystical Elf}
  - {activate: Needle Ceiling}
  - {activate: Storm Caller}
  - {activate: Skill Drain}
expect:
  verdict: legal
  chains: [[Needle Ceiling], [Storm Caller, Skill Drain]]
  A: {life: 5700, hand: [], monsters: [], spells: [], graveyard: [Celtic Guardian, Storm Caller, Thought Ruler Archfiend, Thousand-Eyes Idol], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [], spells: [{card: Skill Drain, position: face-up}], graveyard: [Kozaky, Mystical Elf, Needle Ceiling, Sleeping Lion, Summoned Skull], banished: [], deck: 20}
---
id: modern-1-11448373-1
title: Luster Dragon attacks Summoned Skull (Grave Protector in play)
ruleset: modern
tags: ['card: Grave Protector', positive, battle]
source: ocgcore
A: {monsters: [Grave Protector, Luster Dragon]}
B: {monsters: [{card: Summoned Skull, position: defense}]}
play:
  - {phase: battle}
  - {attack: Luster Dragon, target: Summoned Skull}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Grave Protector, position: attack, atk: 0, def: 2000}, {card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 21}
---
id: modern-1-11448373-2
title: Grave Protector is summoned; Dunames Dark Witch attacks Archfiend Soldier
ruleset: modern
tags: ['card: Grave Protector', positive, battle]
source: ocgcore
A: {hand: [Grave Protector], monsters: [Dunames Dark Witch]}
B: {monsters: [{card: Archfiend Soldier, position: defense}]}
play:
  - {summon: Grave Protector}
  - {phase: battle}
  - {attack: Dunames Dark Witch, target: Archfiend Soldier}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}, {card: Grave Protector, position: attack, atk: 0, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 21}
---
id: modern-1-59509952-1
title: Archlord Kristya is special summoned; Archlord Kristya activates
ruleset: modern
tags: ['card: Archlord Kristya', positive, plain]
source: ocgcore
A: {hand: [Archlord Kristya], graveyard: [Dancing Elf, Dunames Dark Witch, Cloudian - Smoke Ball, Happy Lover]}
B: {}
play:
  - {special_summon: Archlord Kristya}
  - {activate: Archlord Kristya, at: summon-response, target: Dunames Dark Witch}
expect:
  verdict: legal
  chains: [[Archlord Kristya]]
  A: {life: 8000, hand: [Dunames Dark Witch], monsters: [{card: Archlord Kristya, position: attack, atk: 2800, def: 2300}], spells: [], graveyard: [Cloudian - Smoke Ball, Dancing Elf, Happy Lover], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-59509952-2
title: Archlord Kristya is special summoned; Treacherous Trap Hole is chained to Archlord Kristya
ruleset: modern
tags: ['card: Archlord Kristya', positive, plain]
source: ocgcore
A: {hand: [Archlord Kristya], monsters: [Celtic Guardian], graveyard: [Mokey Mokey, Ray & Temperature, Dunames Dark Witch, Happy Lover]}
B: {spells: [Treacherous Trap Hole]}
play:
  - {special_summon: Archlord Kristya}
  - {activate: Archlord Kristya, at: summon-response, target: Mokey Mokey}
  - {activate: Treacherous Trap Hole, at: summon-response, target: [Archlord Kristya, Celtic Guardian]}
expect:
  verdict: legal
  chains: [[Archlord Kristya, Treacherous Trap Hole]]
  A: {life: 8000, hand: [Mokey Mokey], monsters: [], spells: [], graveyard: [Celtic Guardian, Dunames Dark Witch, Happy Lover, Ray & Temperature], banished: [], deck: 21}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Treacherous Trap Hole], banished: [], deck: 20}
---
id: modern-1-5609226-1
title: Tuner's Barrier is chained to Ancient Forest; Rogue Doll attacks Flamvell Guard
ruleset: modern
tags: ['card: Tuner''s Barrier', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Flamvell Guard, {card: Red Archery Girl, position: defense}], spells: [Tuner's Barrier]}
B: {hand: [Ancient Forest], monsters: [{card: Rogue Doll, position: defense}, {card: Dunames Dark Witch, position: defense}, {card: Garoozis, position: defense}]}
play:
  - {activate: Ancient Forest}
  - {activate: Tuner's Barrier, target: Flamvell Guard}
  - {phase: battle}
  - {attack: Rogue Doll, target: Flamvell Guard}
expect:
  verdict: legal
  chains: [[Ancient Forest, Tuner's Barrier]]
  A: {life: 6500, hand: [], monsters: [{card: Flamvell Guard, position: attack, atk: 100, def: 2000}, {card: Red Archery Girl, position: attack, atk: 1400, def: 1500}], spells: [], graveyard: [Tuner's Barrier], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Rogue Doll, position: attack, atk: 1600, def: 1000}, {card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}, {card: Garoozis, position: attack, atk: 1800, def: 1500}], spells: [{card: Ancient Forest, position: face-up}], graveyard: [], banished: [], deck: 20}
---
id: modern-1-5609226-2
title: 'Chain of Ancient Forest, Tuner''s Barrier, Compulsory'
ruleset: modern
tags: ['card: Tuner''s Barrier', positive, answered]
source: ocgcore
turn: B
A: {monsters: [Flamvell Guard, {card: Red Archery Girl, position: defense}], spells: [Tuner's Barrier]}
B: {hand: [Ancient Forest], monsters: [{card: Rogue Doll, position: defense}, {card: Dunames Dark Witch, position: defense}, {card: Garoozis, position: defense}], spells: [Compulsory Evacuation Device]}
play:
  - {activate: Ancient Forest}
  - {activate: Tuner's Barrier, target: Flamvell Guard}
  - {activate: Compulsory Evacuation Device, target: Flamvell Guard}
expect:
  verdict: legal
  chains: [[Ancient Forest, Tuner's Barrier, Compulsory Evacuation Device]]
  A: {life: 8000, hand: [Flamvell Guard], monsters: [{card: Red Archery Girl, position: attack, atk: 1400, def: 1500}], spells: [], graveyard: [Tuner's Barrier], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Rogue Doll, position: attack, atk: 1600, def: 1000}, {card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}, {card: Garoozis, position: attack, atk: 1800, def: 1500}], spells: [{card: Ancient Forest, position: face-up}], graveyard: [Compulsory Evacuation Device], banished: [], deck: 20}
---
id: modern-1-87978805-1
title: Scapegoat activates (Parasitic Ticky in play)
ruleset: modern
tags: ['card: Parasitic Ticky', positive, plain]
source: ocgcore
A: {monsters: [Parasitic Ticky], spells: [Scapegoat]}
B: {}
play:
  - {activate: Scapegoat}
expect:
  verdict: legal
  chains: [[Scapegoat]]
  A: {life: 8000, hand: [], monsters: [{card: Parasitic Ticky, position: attack, atk: 2000, def: 2000}, {card: Sheep Token, position: defense, atk: 0, def: 0}, {card: Sheep Token, position: defense, atk: 0, def: 0}, {card: Sheep Token, position: defense, atk: 0, def: 0}, {card: Sheep Token, position: defense, atk: 0, def: 0}], spells: [], graveyard: [Scapegoat], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-87978805-2
title: Scapegoat is chained to Call of the Haunted (Parasitic Ticky in play)
ruleset: modern
tags: ['card: Parasitic Ticky', positive, plain]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Parasitic Ticky]}
B: {spells: [Scapegoat]}
play:
  - {activate: Call of the Haunted, target: Parasitic Ticky}
  - {activate: Scapegoat}
expect:
  verdict: legal
  chains: [[Call of the Haunted, Scapegoat]]
  A: {life: 8000, hand: [], monsters: [{card: Parasitic Ticky, position: attack, atk: 2000, def: 2000}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Sheep Token, position: defense, atk: 0, def: 0}, {card: Sheep Token, position: defense, atk: 0, def: 0}, {card: Sheep Token, position: defense, atk: 0, def: 0}, {card: Sheep Token, position: defense, atk: 0, def: 0}], spells: [], graveyard: [Scapegoat], banished: [], deck: 20}
---
id: modern-1-77876207-1
title: Secret Pass to the Treasures activates; Fiend Scorpion attacks directly
ruleset: modern
tags: ['card: Secret Pass to the Treasures', positive, battle]
source: ocgcore
A: {hand: [Secret Pass to the Treasures], monsters: [Fiend Scorpion]}
B: {monsters: [Kozaky]}
play:
  - {activate: Secret Pass to the Treasures, target: Fiend Scorpion}
  - {phase: battle}
  - {attack: Fiend Scorpion}
expect:
  verdict: legal
  chains: [[Secret Pass to the Treasures]]
  A: {life: 8000, hand: [], monsters: [{card: Fiend Scorpion, position: attack, atk: 900, def: 200}], spells: [], graveyard: [Secret Pass to the Treasures], banished: [], deck: 20}
  B: {life: 7100, hand: [], monsters: [{card: Kozaky, position: attack, atk: 400, def: 400}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-77876207-2
title: Compulsory is chained to Secret Pass to the Treasures
ruleset: modern
tags: ['card: Secret Pass to the Treasures', positive, answered]
source: ocgcore
A: {hand: [Secret Pass to the Treasures], monsters: [Fiend Scorpion]}
B: {monsters: [Kozaky], spells: [Compulsory Evacuation Device]}
play:
  - {activate: Secret Pass to the Treasures, target: Fiend Scorpion}
  - {activate: Compulsory Evacuation Device, target: Fiend Scorpion}
expect:
  verdict: legal
  chains: [[Secret Pass to the Treasures, Compulsory Evacuation Device]]
  A: {life: 8000, hand: [Fiend Scorpion], monsters: [], spells: [], graveyard: [Secret Pass to the Treasures], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Kozaky, position: attack, atk: 400, def: 400}], spells: [], graveyard: [Compulsory Evacuation Device], banished: [], deck: 20}
---
id: modern-1-20438745-1
title: King Pyron is summoned; King Pyron activates
ruleset: modern
tags: ['card: King Pyron', positive, plain]
source: ocgcore
A: {monsters: [King Pyron, Gene-Warped Warwolf]}
B: {}
play:
  - {summon: King Pyron}
  - {activate: King Pyron}
expect:
  verdict: legal
  chains: [[King Pyron]]
  A: {life: 8000, hand: [], monsters: [{card: King Pyron, position: attack, atk: 1500, def: 500}, {card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-20438745-2
title: King Pyron is summoned; Skill Drain is chained to King Pyron
ruleset: modern
tags: ['card: King Pyron', positive, answered]
source: ocgcore
A: {monsters: [King Pyron, Gene-Warped Warwolf]}
B: {spells: [Skill Drain]}
play:
  - {summon: King Pyron}
  - {activate: King Pyron}
  - {activate: Skill Drain}
expect:
  verdict: legal
  chains: [[King Pyron, Skill Drain]]
  A: {life: 8000, hand: [], monsters: [{card: King Pyron, position: attack, atk: 1500, def: 500}, {card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [], spells: [{card: Skill Drain, position: face-up}], graveyard: [], banished: [], deck: 20}
---
id: modern-1-9284723-1
title: Venom Boa is summoned; Venom Boa activates
ruleset: modern
tags: ['card: Venom Boa', positive, plain]
source: ocgcore
A: {hand: [Venom Boa], monsters: [Giant Soldier of Stone]}
B: {monsters: [Summoned Skull]}
play:
  - {summon: Venom Boa, tribute: Giant Soldier of Stone}
  - {activate: Venom Boa, target: Summoned Skull}
expect:
  verdict: legal
  chains: [[Venom Boa]]
  A: {life: 8000, hand: [], monsters: [{card: Venom Boa, position: attack, atk: 1600, def: 1200}], spells: [], graveyard: [Giant Soldier of Stone], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200, counters: 2}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-9284723-2
title: Venom Boa is summoned; Compulsory is chained to Venom Boa
ruleset: modern
tags: ['card: Venom Boa', positive, answered]
source: ocgcore
A: {hand: [Venom Boa], monsters: [Giant Soldier of Stone]}
B: {monsters: [Summoned Skull], spells: [Compulsory Evacuation Device]}
play:
  - {summon: Venom Boa, tribute: Giant Soldier of Stone}
  - {activate: Venom Boa, target: Summoned Skull}
  - {activate: Compulsory Evacuation Device, target: Summoned Skull}
expect:
  verdict: legal
  chains: [[Venom Boa, Compulsory Evacuation Device]]
  A: {life: 8000, hand: [], monsters: [{card: Venom Boa, position: attack, atk: 1600, def: 1200}], spells: [], graveyard: [Giant Soldier of Stone], banished: [], deck: 20}
  B: {life: 8000, hand: [Summoned Skull], monsters: [], spells: [], graveyard: [Compulsory Evacuation Device], banished: [], deck: 20}
---
id: modern-1-77207191-1
title: Berfomet is flip summoned; Berfomet activates
ruleset: modern
tags: ['card: Berfomet', positive, plain]
source: ocgcore
A: {monsters: [{card: Berfomet, position: set}], deck: [Gazelle the King of Mythical Beasts, 10]}
B: {}
play:
  - {flip_summon: Berfomet}
  - {activate: Berfomet, choose: Gazelle the King of Mythical Beasts}
expect:
  verdict: legal
  chains: [[Berfomet]]
  A: {life: 8000, hand: [Gazelle the King of Mythical Beasts], monsters: [{card: Berfomet, position: attack, atk: 1400, def: 1800}], spells: [], graveyard: [], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-77207191-2
title: Berfomet is flip summoned; Book of Moon is chained to Berfomet
ruleset: modern
tags: ['card: Berfomet', positive, answered]
source: ocgcore
A: {monsters: [{card: Berfomet, position: set}], deck: [Gazelle the King of Mythical Beasts, 10]}
B: {spells: [Book of Moon]}
play:
  - {flip_summon: Berfomet}
  - {activate: Berfomet, choose: Gazelle the King of Mythical Beasts}
  - {activate: Book of Moon, target: Berfomet}
expect:
  verdict: legal
  chains: [[Berfomet, Book of Moon]]
  A: {life: 8000, hand: [Gazelle the King of Mythical Beasts], monsters: [{card: Berfomet, position: set}], spells: [], graveyard: [], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Book of Moon], banished: [], deck: 20}
---
id: modern-1-75646520-1
title: Metal Detector is chained to Call of the Haunted
ruleset: modern
tags: ['card: Metal Detector', positive, plain]
source: ocgcore
turn: B
A: {spells: [Metal Detector]}
B: {spells: [Call of the Haunted], graveyard: [Blue-Eyes White Dragon]}
play:
  - {activate: Call of the Haunted, target: Blue-Eyes White Dragon}
  - {activate: Metal Detector}
expect:
  verdict: legal
  chains: [[Call of the Haunted, Metal Detector]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Metal Detector], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [Blue-Eyes White Dragon], banished: [], deck: 20}
---
id: modern-1-75646520-2
title: 'Chain of Call of the Haunted, Metal Detector, Royal Decree'
ruleset: modern
tags: ['card: Metal Detector', positive, answered]
source: ocgcore
turn: B
A: {spells: [Metal Detector]}
B: {spells: [Call of the Haunted, Royal Decree], graveyard: [Blue-Eyes White Dragon]}
play:
  - {activate: Call of the Haunted, target: Blue-Eyes White Dragon}
  - {activate: Metal Detector}
  - {activate: Royal Decree}
expect:
  verdict: legal
  chains: [[Call of the Haunted, Metal Detector, Royal Decree]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Metal Detector], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [{card: Call of the Haunted, position: face-up}, {card: Royal Decree, position: face-up}], graveyard: [Blue-Eyes White Dragon], banished: [], deck: 20}
---
id: modern-1-51119924-1
title: Puppet Plant activates
ruleset: modern
tags: ['card: Puppet Plant', positive, plain]
source: ocgcore
A: {hand: [Puppet Plant]}
B: {monsters: [Mystical Elf]}
play:
  - {activate: Puppet Plant, target: Mystical Elf}
expect:
  verdict: legal
  chains: [[Puppet Plant]]
  A: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [Puppet Plant], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-51119924-2
title: Skill Drain is chained to Puppet Plant
ruleset: modern
tags: ['card: Puppet Plant', positive, answered]
source: ocgcore
A: {hand: [Puppet Plant]}
B: {monsters: [Mystical Elf], spells: [Skill Drain]}
play:
  - {activate: Puppet Plant, target: Mystical Elf}
  - {activate: Skill Drain}
expect:
  verdict: legal
  chains: [[Puppet Plant, Skill Drain]]
  A: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [Puppet Plant], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [], spells: [{card: Skill Drain, position: face-up}], graveyard: [], banished: [], deck: 20}
---
id: modern-1-88279736-1
title: Archfiend Soldier attacks Mystical Elf; Robbin' Goblin activates
ruleset: modern
tags: ['card: Robbin'' Goblin', positive, battle]
source: ocgcore
A: {monsters: [Archfiend Soldier], spells: [{card: Robbin' Goblin, position: face-up}]}
B: {monsters: [Mystical Elf]}
play:
  - {phase: battle}
  - {attack: Archfiend Soldier, target: Mystical Elf}
  - {activate: Robbin' Goblin, at: after-damage-calculation}
expect:
  verdict: legal
  chains: [[Robbin' Goblin]]
  A: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [{card: Robbin' Goblin, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 6900, hand: [], monsters: [], spells: [], graveyard: [Mystical Elf], banished: [], deck: 20}
---
id: modern-1-88279736-2
title: Robbin' Goblin activates; Celtic Guardian attacks Serpent Night Dragon; Robbin' Goblin activates
ruleset: modern
tags: ['card: Robbin'' Goblin', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Serpent Night Dragon], spells: [Robbin' Goblin]}
B: {hand: [Kozaky], monsters: [Celtic Guardian]}
play:
  - {phase: battle}
  - {activate: Robbin' Goblin}
  - {attack: Celtic Guardian, target: Serpent Night Dragon}
expect:
  verdict: legal
  chains: [[Robbin' Goblin], [Robbin' Goblin]]
  A: {life: 8000, hand: [], monsters: [{card: Serpent Night Dragon, position: attack, atk: 2350, def: 2400}], spells: [{card: Robbin' Goblin, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 7050, hand: [], monsters: [], spells: [], graveyard: [Celtic Guardian, Kozaky], banished: [], deck: 20}
---
id: modern-1-24068492-1
title: Just Desserts activates
ruleset: modern
tags: ['card: Just Desserts', positive, plain]
source: ocgcore
A: {spells: [Just Desserts]}
B: {monsters: [{card: Mystical Elf, position: set}]}
play:
  - {activate: Just Desserts}
expect:
  verdict: legal
  chains: [[Just Desserts]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Just Desserts], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [{card: Mystical Elf, position: set}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-24068492-2
title: Seven Tools is chained to Just Desserts
ruleset: modern
tags: ['card: Just Desserts', positive, answered]
source: ocgcore
A: {spells: [Just Desserts]}
B: {monsters: [{card: Mystical Elf, position: set}], spells: [Seven Tools of the Bandit]}
play:
  - {activate: Just Desserts}
  - {activate: Seven Tools of the Bandit}
expect:
  verdict: legal
  chains: [[Just Desserts, Seven Tools of the Bandit]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Just Desserts], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [{card: Mystical Elf, position: set}], spells: [], graveyard: [Seven Tools of the Bandit], banished: [], deck: 20}
---
id: modern-1-50078509-1
title: Penguin Soldier is flip summoned; Fiendish Chain is chained to Penguin Soldier
ruleset: modern
tags: ['card: Fiendish Chain', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Mystical Elf], spells: [Fiendish Chain]}
B: {monsters: [Summoned Skull, {card: Penguin Soldier, position: set}]}
play:
  - {flip_summon: Penguin Soldier}
  - {activate: Penguin Soldier, target: Mystical Elf}
  - {activate: Fiendish Chain, target: Penguin Soldier}
expect:
  verdict: legal
  chains: [[Penguin Soldier, Fiendish Chain]]
  A: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [{card: Fiendish Chain, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}, {card: Penguin Soldier, position: attack, atk: 750, def: 500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-50078509-2
title: Fiendish Chain is chained to Smashing Ground
ruleset: modern
tags: ['card: Fiendish Chain', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Man-Eater Bug], spells: [Fiendish Chain]}
B: {hand: [Smashing Ground]}
play:
  - {activate: Smashing Ground}
  - {activate: Fiendish Chain, target: Man-Eater Bug}
expect:
  verdict: legal
  chains: [[Smashing Ground, Fiendish Chain]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Fiendish Chain, Man-Eater Bug], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Smashing Ground], banished: [], deck: 20}
---
id: modern-1-87010442-1
title: Legacy Hunter is flip summoned; Legacy Hunter attacks set Mystical Shine Ball; Legacy Hunter activates
ruleset: modern
tags: ['card: Legacy Hunter', positive, battle]
source: ocgcore
A: {monsters: [{card: Legacy Hunter, position: set}]}
B: {hand: [The Judgement Hand], monsters: [{card: Mystical Shine Ball, position: set}]}
play:
  - {flip_summon: Legacy Hunter}
  - {phase: battle}
  - {attack: Legacy Hunter, target: Mystical Shine Ball}
  - {activate: Legacy Hunter}
expect:
  verdict: legal
  chains: [[Legacy Hunter]]
  A: {life: 8000, hand: [], monsters: [{card: Legacy Hunter, position: attack, atk: 1000, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Mystical Shine Ball], banished: [], deck: 21}
---
id: modern-1-87010442-2
title: Legacy Hunter is flip summoned; Legacy Hunter attacks set Mystical Shine Ball; Legacy Hunter cannot be activated after damage calculation
ruleset: modern
tags: ['card: Legacy Hunter', negative, timing]
source: ocgcore
A: {monsters: [{card: Legacy Hunter, position: set}]}
B: {hand: [The Judgement Hand], monsters: [{card: Mystical Shine Ball, position: set}]}
play:
  - {flip_summon: Legacy Hunter}
  - {phase: battle}
  - {attack: Legacy Hunter, target: Mystical Shine Ball}
  - {activate: Legacy Hunter, at: after-damage-calculation}
expect: {verdict: illegal, stopped_at: 4}
---
id: modern-1-7489323-1
title: Parrot Dragon is summoned (Milus Radiant in play)
ruleset: modern
tags: ['card: Milus Radiant', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Milus Radiant]}
B: {hand: [Parrot Dragon], monsters: [Giant Soldier of Stone]}
play:
  - {summon: Parrot Dragon, tribute: Giant Soldier of Stone}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Milus Radiant, position: attack, atk: 800, def: 250}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Parrot Dragon, position: attack, atk: 1600, def: 1300}], spells: [], graveyard: [Giant Soldier of Stone], banished: [], deck: 20}
---
id: modern-1-84478195-1
title: Call of the Haunted cannot be activated on Blue-Eyes White Dragon (Barrier Statue of the Abyss in play)
ruleset: modern
tags: ['card: Barrier Statue of the Abyss', negative, forbidden]
source: ocgcore
turn: B
A: {monsters: [{card: Barrier Statue of the Abyss, position: defense}]}
B: {spells: [Call of the Haunted], graveyard: [Blue-Eyes White Dragon]}
play:
  - {activate: Call of the Haunted, target: Blue-Eyes White Dragon}
expect: {verdict: illegal, stopped_at: 1}
---
id: modern-1-48576971-2
title: Necklace of Command activates; Mystical Elf attacks Dark Magician; Necklace of Command cannot be activated after damage calculation
ruleset: modern
tags: ['card: Necklace of Command', negative, timing]
source: ocgcore
A: {hand: [Necklace of Command], monsters: [Mystical Elf]}
B: {hand: [Firegrass], monsters: [Dark Magician]}
play:
  - {activate: Necklace of Command, target: Mystical Elf}
  - {phase: battle}
  - {attack: Mystical Elf, target: Dark Magician}
  - {activate: Necklace of Command, at: after-damage-calculation}
expect: {verdict: illegal, stopped_at: 4}
---
id: modern-1-11052544-1
title: Saber Slash activates
ruleset: modern
tags: ['card: Saber Slash', positive, plain]
source: ocgcore
A: {hand: [Saber Slash], monsters: [X-Saber Airbellum, X-Saber Anu Piranha, Sky Dragon, XX-Saber Gottoms]}
B: {}
play:
  - {activate: Saber Slash, choose: [Sky Dragon, X-Saber Airbellum, X-Saber Anu Piranha]}
expect:
  verdict: legal
  chains: [[Saber Slash]]
  A: {life: 8000, hand: [], monsters: [{card: XX-Saber Gottoms, position: attack, atk: 3100, def: 2600}], spells: [], graveyard: [Saber Slash, Sky Dragon, X-Saber Airbellum, X-Saber Anu Piranha], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-11052544-2
title: Typhoon is chained to Saber Slash
ruleset: modern
tags: ['card: Saber Slash', positive, answered]
source: ocgcore
A: {hand: [Saber Slash], monsters: [X-Saber Airbellum, X-Saber Anu Piranha, Sky Dragon, XX-Saber Gottoms]}
B: {spells: [Mystical Space Typhoon]}
play:
  - {activate: Saber Slash, choose: [Sky Dragon, X-Saber Airbellum, X-Saber Anu Piranha]}
  - {activate: Mystical Space Typhoon, target: Saber Slash}
expect:
  verdict: legal
  chains: [[Saber Slash, Mystical Space Typhoon]]
  A: {life: 8000, hand: [], monsters: [{card: XX-Saber Gottoms, position: attack, atk: 3100, def: 2600}], spells: [], graveyard: [Saber Slash, Sky Dragon, X-Saber Airbellum, X-Saber Anu Piranha], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Mystical Space Typhoon], banished: [], deck: 20}
---
id: modern-1-96631852-1
title: Impenetrable Formation activates
ruleset: modern
tags: ['card: Impenetrable Formation', positive, plain]
source: ocgcore
A: {hand: [Impenetrable Formation], monsters: [Drooling Lizard, {card: Dunames Dark Witch, position: defense}]}
B: {}
play:
  - {activate: Impenetrable Formation, target: Dunames Dark Witch}
expect:
  verdict: legal
  chains: [[Impenetrable Formation]]
  A: {life: 8000, hand: [], monsters: [{card: Drooling Lizard, position: attack, atk: 900, def: 800}, {card: Dunames Dark Witch, position: defense, atk: 1800, def: 1050}], spells: [{card: Impenetrable Formation, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-96631852-2
title: Impenetrable Formation activates; Archfiend Soldier attacks Blue-Eyes White Dragon
ruleset: modern
tags: ['card: Impenetrable Formation', positive, battle]
source: ocgcore
A: {hand: [Impenetrable Formation], monsters: [Archfiend Soldier]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {activate: Impenetrable Formation, target: Archfiend Soldier}
  - {phase: battle}
  - {attack: Archfiend Soldier, target: Blue-Eyes White Dragon}
expect:
  verdict: legal
  chains: [[Impenetrable Formation]]
  A: {life: 6900, hand: [], monsters: [], spells: [], graveyard: [Archfiend Soldier, Impenetrable Formation], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-53388413-1
title: 'Commander Gottoms, Swordmaster: play goes on to the battle phase'
ruleset: modern
tags: ['card: Commander Gottoms, Swordmaster', positive, plain]
source: ocgcore
A: {monsters: ['Commander Gottoms, Swordmaster', {card: X-Saber Anu Piranha, position: defense}]}
B: {}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: 'Commander Gottoms, Swordmaster', position: attack, atk: 2100, def: 1600}, {card: X-Saber Anu Piranha, position: defense, atk: 2200, def: 1100}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-53388413-2
title: 'Commander Gottoms, Swordmaster is turned'
ruleset: modern
tags: ['card: Commander Gottoms, Swordmaster', positive, plain]
source: ocgcore
A: {monsters: ['Commander Gottoms, Swordmaster', X-Saber Anu Piranha, Kozaky]}
B: {}
play:
  - {change_position: 'Commander Gottoms, Swordmaster'}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: 'Commander Gottoms, Swordmaster', position: defense, atk: 2100, def: 1600}, {card: X-Saber Anu Piranha, position: attack, atk: 2200, def: 1100}, {card: Kozaky, position: attack, atk: 400, def: 400}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-71983925-1
title: Warwolf attacks Sealmaster Meisei (Talisman of Spell Sealing in play)
ruleset: modern
tags: ['card: Talisman of Spell Sealing', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Sealmaster Meisei, position: defense}], spells: [{card: Talisman of Spell Sealing, position: face-up}]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {phase: battle}
  - {attack: Gene-Warped Warwolf, target: Sealmaster Meisei}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Sealmaster Meisei, Talisman of Spell Sealing], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-71983925-2
title: Warwolf attacks Sealmaster Meisei; Compulsory activates; the attack is replayed (Talisman of Spell Sealing in play)
ruleset: modern
tags: ['card: Talisman of Spell Sealing', positive, answered]
source: ocgcore
turn: B
A: {monsters: [{card: Sealmaster Meisei, position: defense}], spells: [{card: Talisman of Spell Sealing, position: face-up}]}
B: {monsters: [Gene-Warped Warwolf], spells: [Compulsory Evacuation Device]}
play:
  - {phase: battle}
  - {attack: Gene-Warped Warwolf, target: Sealmaster Meisei}
  - {activate: Compulsory Evacuation Device, target: Sealmaster Meisei}
expect:
  verdict: legal
  chains: [[Compulsory Evacuation Device]]
  A: {life: 8000, hand: [Sealmaster Meisei], monsters: [], spells: [], graveyard: [Talisman of Spell Sealing], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [Compulsory Evacuation Device], banished: [], deck: 20}
---
id: modern-1-37970940-1
title: Aussa the Earth Charmer is flip summoned; Aussa the Earth Charmer activates
ruleset: modern
tags: ['card: Aussa the Earth Charmer', positive, plain]
source: ocgcore
A: {monsters: [{card: Aussa the Earth Charmer, position: set}]}
B: {monsters: [Pyramid Turtle]}
play:
  - {flip_summon: Aussa the Earth Charmer}
  - {activate: Aussa the Earth Charmer, at: summon-response, target: Pyramid Turtle}
expect:
  verdict: legal
  chains: [[Aussa the Earth Charmer]]
  A: {life: 8000, hand: [], monsters: [{card: Aussa the Earth Charmer, position: attack, atk: 500, def: 1500}, {card: Pyramid Turtle, position: attack, atk: 1200, def: 1400}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-37970940-2
title: Aussa the Earth Charmer is flip summoned; Compulsory is chained to Aussa the Earth Charmer
ruleset: modern
tags: ['card: Aussa the Earth Charmer', positive, answered]
source: ocgcore
A: {monsters: [{card: Aussa the Earth Charmer, position: set}]}
B: {monsters: [Pyramid Turtle], spells: [Compulsory Evacuation Device]}
play:
  - {flip_summon: Aussa the Earth Charmer}
  - {activate: Aussa the Earth Charmer, at: summon-response, target: Pyramid Turtle}
  - {activate: Compulsory Evacuation Device, target: Pyramid Turtle}
expect:
  verdict: legal
  chains: [[Aussa the Earth Charmer, Compulsory Evacuation Device]]
  A: {life: 8000, hand: [], monsters: [{card: Aussa the Earth Charmer, position: attack, atk: 500, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Pyramid Turtle], monsters: [], spells: [], graveyard: [Compulsory Evacuation Device], banished: [], deck: 20}
---
id: modern-1-95178994-1
title: Luster Dragon attacks Giant Germ; Giant Germ activates
ruleset: modern
tags: ['card: Giant Germ', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Giant Germ]}
B: {monsters: [Giant Germ, Luster Dragon]}
play:
  - {phase: battle}
  - {attack: Luster Dragon, target: Giant Germ}
  - {activate: Giant Germ, at: damage-step-end}
expect:
  verdict: legal
  chains: [[Giant Germ]]
  A: {life: 7100, hand: [], monsters: [], spells: [], graveyard: [Giant Germ], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [{card: Giant Germ, position: attack, atk: 1000, def: 100}, {card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-95178994-2
title: Luster Dragon attacks Giant Germ; Divine Wrath is chained to Giant Germ
ruleset: modern
tags: ['card: Giant Germ', positive, answered]
source: ocgcore
turn: B
A: {monsters: [Giant Germ]}
B: {hand: [Kozaky], monsters: [Giant Germ, Luster Dragon], spells: [Divine Wrath]}
play:
  - {phase: battle}
  - {attack: Luster Dragon, target: Giant Germ}
  - {activate: Giant Germ, at: damage-step-end}
  - {activate: Divine Wrath, cost: Kozaky}
expect:
  verdict: legal
  chains: [[Giant Germ, Divine Wrath]]
  A: {life: 7100, hand: [], monsters: [], spells: [], graveyard: [Giant Germ], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Giant Germ, position: attack, atk: 1000, def: 100}, {card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [Divine Wrath, Kozaky], banished: [], deck: 20}
---
id: modern-1-68663748-1
title: Fortune's Future activates
ruleset: modern
tags: ['card: Fortune''s Future', positive, plain, 'needs: Fortune Lady Light']
source: ocgcore
A: {hand: [Fortune's Future], banished: [{card: Fortune Lady Light, effects: ignored}]}
B: {}
play:
  - {activate: Fortune's Future, target: Fortune Lady Light}
expect:
  verdict: legal
  chains: [[Fortune's Future]]
  A: {life: 8000, hand: [Unknown card, Unknown card], monsters: [], spells: [], graveyard: [Fortune Lady Light, Fortune's Future], banished: [], deck: 18}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-68663748-2
title: Typhoon is chained to Fortune's Future
ruleset: modern
tags: ['card: Fortune''s Future', positive, answered, 'needs: Fortune Lady Light']
source: ocgcore
A: {hand: [Fortune's Future], banished: [{card: Fortune Lady Light, effects: ignored}]}
B: {spells: [Mystical Space Typhoon]}
play:
  - {activate: Fortune's Future, target: Fortune Lady Light}
  - {activate: Mystical Space Typhoon, target: Fortune's Future}
expect:
  verdict: legal
  chains: [[Fortune's Future, Mystical Space Typhoon]]
  A: {life: 8000, hand: [Unknown card, Unknown card], monsters: [], spells: [], graveyard: [Fortune Lady Light, Fortune's Future], banished: [], deck: 18}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Mystical Space Typhoon], banished: [], deck: 20}
---
id: modern-1-54343893-1
title: Vice Dragon is special summoned
ruleset: modern
tags: ['card: Vice Dragon', positive, plain]
source: ocgcore
A: {hand: [Vice Dragon]}
B: {monsters: [{card: Giant Soldier of Stone, position: defense}]}
play:
  - {special_summon: Vice Dragon}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Vice Dragon, position: attack, atk: 1000, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: defense, atk: 1300, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-54343893-2
title: Vice Dragon is special summoned; Compulsory activates
ruleset: modern
tags: ['card: Vice Dragon', positive, answered]
source: ocgcore
A: {hand: [Vice Dragon]}
B: {monsters: [{card: Giant Soldier of Stone, position: defense}], spells: [Compulsory Evacuation Device]}
play:
  - {special_summon: Vice Dragon}
  - {activate: Compulsory Evacuation Device, target: Vice Dragon}
expect:
  verdict: legal
  chains: [[Compulsory Evacuation Device]]
  A: {life: 8000, hand: [Vice Dragon], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: defense, atk: 1300, def: 2000}], spells: [], graveyard: [Compulsory Evacuation Device], banished: [], deck: 20}
---
id: modern-1-70865988-1
title: Full Salvo activates
ruleset: modern
tags: ['card: Full Salvo', positive, plain]
source: ocgcore
turn: B
A: {hand: [Gene-Warped Warwolf], spells: [Full Salvo]}
B: {}
play:
  - {activate: Full Salvo}
expect:
  verdict: legal
  chains: [[Full Salvo]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Full Salvo, Gene-Warped Warwolf], banished: [], deck: 20}
  B: {life: 7800, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-70865988-2
title: Solemn Judgment is chained to Full Salvo
ruleset: modern
tags: ['card: Full Salvo', positive, answered]
source: ocgcore
turn: B
A: {hand: [Gene-Warped Warwolf], spells: [Full Salvo]}
B: {spells: [Solemn Judgment]}
play:
  - {activate: Full Salvo}
  - {activate: Solemn Judgment}
expect:
  verdict: legal
  chains: [[Full Salvo, Solemn Judgment]]
  A: {life: 8000, hand: [Gene-Warped Warwolf], monsters: [], spells: [], graveyard: [Full Salvo], banished: [], deck: 20}
  B: {life: 4000, hand: [], monsters: [], spells: [], graveyard: [Solemn Judgment], banished: [], deck: 20}
---
id: modern-1-34664411-1
title: Dust Tornado is chained to Lucky Iron Axe; Lucky Iron Axe activates
ruleset: modern
tags: ['card: Lucky Iron Axe', positive, plain]
source: ocgcore
A: {hand: [Lucky Iron Axe]}
B: {monsters: [Dark Magician], spells: [Dust Tornado]}
play:
  - {activate: Lucky Iron Axe, target: Dark Magician}
  - {activate: Dust Tornado, target: Lucky Iron Axe}
expect:
  verdict: legal
  chains: [[Lucky Iron Axe, Dust Tornado], [Lucky Iron Axe]]
  A: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Lucky Iron Axe], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [{card: Dark Magician, position: attack, atk: 2500, def: 2100}], spells: [], graveyard: [Dust Tornado], banished: [], deck: 20}
---
id: modern-1-34664411-2
title: Lucky Iron Axe activates
ruleset: modern
tags: ['card: Lucky Iron Axe', positive, plain]
source: ocgcore
A: {hand: [Lucky Iron Axe], monsters: [Shining Abyss]}
B: {}
play:
  - {activate: Lucky Iron Axe, target: Shining Abyss}
expect:
  verdict: legal
  chains: [[Lucky Iron Axe]]
  A: {life: 8000, hand: [], monsters: [{card: Shining Abyss, position: attack, atk: 2100, def: 1800}], spells: [{card: Lucky Iron Axe, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-21840375-1
title: Hidden Spellbook activates
ruleset: modern
tags: ['card: Hidden Spellbook', positive, plain]
source: ocgcore
A: {spells: [Hidden Spellbook], graveyard: [Super Solar Nutrient, D.D.R. - Different Dimension Reincarnation]}
B: {}
play:
  - {activate: Hidden Spellbook, target: [Super Solar Nutrient, D.D.R. - Different Dimension Reincarnation]}
expect:
  verdict: legal
  chains: [[Hidden Spellbook]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Hidden Spellbook], banished: [], deck: 22}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-21840375-2
title: Solemn Judgment is chained to Hidden Spellbook
ruleset: modern
tags: ['card: Hidden Spellbook', positive, answered]
source: ocgcore
A: {spells: [Hidden Spellbook], graveyard: [Super Solar Nutrient, D.D.R. - Different Dimension Reincarnation]}
B: {spells: [Solemn Judgment]}
play:
  - {activate: Hidden Spellbook, target: [Super Solar Nutrient, D.D.R. - Different Dimension Reincarnation]}
  - {activate: Solemn Judgment}
expect:
  verdict: legal
  chains: [[Hidden Spellbook, Solemn Judgment]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [D.D.R. - Different Dimension Reincarnation, Hidden Spellbook, Super Solar Nutrient], banished: [], deck: 20}
  B: {life: 4000, hand: [], monsters: [], spells: [], graveyard: [Solemn Judgment], banished: [], deck: 20}
---
id: modern-1-84968490-1
title: Needlebug Nest activates
ruleset: modern
tags: ['card: Needlebug Nest', positive, plain]
source: ocgcore
A: {monsters: [Luster Dragon], spells: [Needlebug Nest]}
B: {}
play:
  - {activate: Needlebug Nest}
expect:
  verdict: legal
  chains: [[Needlebug Nest]]
  A: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [Needlebug Nest, Unknown card, Unknown card, Unknown card, Unknown card, Unknown card], banished: [], deck: 15}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-84968490-2
title: Typhoon is chained to Needlebug Nest
ruleset: modern
tags: ['card: Needlebug Nest', positive, answered]
source: ocgcore
A: {monsters: [Luster Dragon], spells: [Needlebug Nest]}
B: {spells: [Mystical Space Typhoon]}
play:
  - {activate: Needlebug Nest}
  - {activate: Mystical Space Typhoon, target: Needlebug Nest}
expect:
  verdict: legal
  chains: [[Needlebug Nest, Mystical Space Typhoon]]
  A: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [Needlebug Nest, Unknown card, Unknown card, Unknown card, Unknown card, Unknown card], banished: [], deck: 15}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Mystical Space Typhoon], banished: [], deck: 20}
---
id: modern-1-82213171-1
title: 'Prometheus, King of the Shadows is summoned; Prometheus, King of the Shadows activates'
ruleset: modern
tags: ['card: Prometheus, King of the Shadows', positive, plain]
source: ocgcore
A: {hand: ['Prometheus, King of the Shadows'], graveyard: [Summoned Skull]}
B: {}
play:
  - {summon: 'Prometheus, King of the Shadows'}
  - {activate: 'Prometheus, King of the Shadows'}
expect:
  verdict: legal
  chains: [['Prometheus, King of the Shadows']]
  A: {life: 8000, hand: [], monsters: [{card: 'Prometheus, King of the Shadows', position: attack, atk: 1600, def: 800}], spells: [], graveyard: [], banished: [Summoned Skull], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-82213171-2
title: 'Prometheus, King of the Shadows is summoned; Book of Moon is chained to Prometheus, King of the Shadows'
ruleset: modern
tags: ['card: Prometheus, King of the Shadows', positive, answered]
source: ocgcore
A: {hand: ['Prometheus, King of the Shadows'], graveyard: [Summoned Skull]}
B: {spells: [Book of Moon]}
play:
  - {summon: 'Prometheus, King of the Shadows'}
  - {activate: 'Prometheus, King of the Shadows'}
  - {activate: Book of Moon, target: 'Prometheus, King of the Shadows'}
expect:
  verdict: legal
  chains: [['Prometheus, King of the Shadows', Book of Moon]]
  A: {life: 8000, hand: [], monsters: [{card: 'Prometheus, King of the Shadows', position: set}], spells: [], graveyard: [], banished: [Summoned Skull], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Book of Moon], banished: [], deck: 20}
---
id: modern-1-86188410-1
title: Mystical Elf attacks Dunames Dark Witch; Karma Cut activates (Elemental HERO Wildheart in play)
ruleset: modern
tags: ['card: Elemental HERO Wildheart', positive, battle]
source: ocgcore
A: {monsters: [{card: Elemental HERO Wildheart, position: defense}, Mystical Elf], graveyard: [Celtic Guardian]}
B: {hand: [Kozaky], monsters: [{card: Dunames Dark Witch, position: defense}], spells: [Karma Cut]}
play:
  - {phase: battle}
  - {attack: Mystical Elf, target: Dunames Dark Witch}
  - {activate: Karma Cut, cost: Kozaky, target: Elemental HERO Wildheart}
expect:
  verdict: legal
  chains: [[Karma Cut]]
  A: {life: 7750, hand: [], monsters: [{card: Elemental HERO Wildheart, position: defense, atk: 1500, def: 1600}, {card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [Celtic Guardian], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: defense, atk: 1800, def: 1050}], spells: [], graveyard: [Karma Cut, Kozaky], banished: [], deck: 20}
---
id: modern-1-86188410-2
title: Mystical Elf attacks Dunames Dark Witch; Karma Cut is chained to Book of Moon (Elemental HERO Wildheart in play)
ruleset: modern
tags: ['card: Elemental HERO Wildheart', positive, answered]
source: ocgcore
A: {monsters: [{card: Elemental HERO Wildheart, position: defense}, Mystical Elf], graveyard: [Celtic Guardian]}
B: {hand: [Kozaky], monsters: [{card: Dunames Dark Witch, position: defense}], spells: [Karma Cut, Book of Moon]}
play:
  - {phase: battle}
  - {attack: Mystical Elf, target: Dunames Dark Witch}
  - {activate: Book of Moon, target: Elemental HERO Wildheart}
  - {activate: Karma Cut, cost: Kozaky, target: Elemental HERO Wildheart}
expect:
  verdict: legal
  chains: [[Book of Moon, Karma Cut]]
  A: {life: 7750, hand: [], monsters: [{card: Elemental HERO Wildheart, position: set}, {card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [Celtic Guardian], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: defense, atk: 1800, def: 1050}], spells: [], graveyard: [Book of Moon, Karma Cut, Kozaky], banished: [], deck: 20}
---
id: modern-1-17985575-1
title: Lord of D. is summoned; Treacherous Trap Hole cannot be activated on Beta The Magnet Warrior and Lesser Dragon in response to the summon
ruleset: modern
tags: ['card: Lord of D.', negative, forbidden]
source: ocgcore
A: {hand: [Lord of D.]}
B: {monsters: [Lesser Dragon, Beta The Magnet Warrior], spells: [Treacherous Trap Hole]}
play:
  - {summon: Lord of D.}
  - {activate: Treacherous Trap Hole, at: summon-response, target: [Beta The Magnet Warrior, Lesser Dragon]}
expect: {verdict: illegal, stopped_at: 2}
---
id: modern-1-9264485-1
title: Shrink cannot be activated on Horus the Black Flame Dragon LV8 (Horus' Servant in play)
ruleset: modern
tags: ['card: Horus'' Servant', negative, forbidden, 'needs: Horus the Black Flame Dragon LV8']
source: ocgcore
turn: B
A: {monsters: [Horus' Servant]}
B: {monsters: [{card: Horus the Black Flame Dragon LV8, effects: ignored}], spells: [Shrink]}
play:
  - {activate: Shrink, target: Horus the Black Flame Dragon LV8}
expect: {verdict: illegal, stopped_at: 1}
---
id: modern-1-12298909-1
title: Prime Material Dragon is chained to Nobleman of Crossout
ruleset: modern
tags: ['card: Prime Material Dragon', positive, plain]
source: ocgcore
turn: B
A: {hand: [Giant Soldier of Stone], monsters: [Prime Material Dragon]}
B: {hand: [Nobleman of Crossout], monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}
play:
  - {activate: Nobleman of Crossout, target: 'Ryko, Lightsworn Hunter'}
  - {activate: Prime Material Dragon, cost: Giant Soldier of Stone}
expect:
  verdict: legal
  chains: [[Nobleman of Crossout, Prime Material Dragon]]
  A: {life: 8000, hand: [], monsters: [{card: Prime Material Dragon, position: attack, atk: 2400, def: 2000}], spells: [], graveyard: [Giant Soldier of Stone], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}], spells: [], graveyard: [Nobleman of Crossout], banished: [], deck: 20}
---
id: modern-1-12298909-2
title: Final Flame activates (Prime Material Dragon in play)
ruleset: modern
tags: ['card: Prime Material Dragon', positive, plain, 'needs: Final Flame']
source: ocgcore
turn: B
A: {monsters: [Prime Material Dragon]}
B: {hand: [Final Flame]}
play:
  - {activate: Final Flame}
expect:
  verdict: legal
  chains: [[Final Flame]]
  A: {life: 8600, hand: [], monsters: [{card: Prime Material Dragon, position: attack, atk: 2400, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Final Flame], banished: [], deck: 20}
---
id: modern-1-34002992-1
title: Rainbow Life is chained to Final Flame
ruleset: modern
tags: ['card: Rainbow Life', positive, plain, 'needs: Final Flame']
source: ocgcore
turn: B
A: {hand: [Banisher of the Radiance], spells: [Rainbow Life]}
B: {hand: [Final Flame]}
play:
  - {activate: Final Flame}
  - {activate: Rainbow Life, cost: Banisher of the Radiance}
expect:
  verdict: legal
  chains: [[Final Flame, Rainbow Life]]
  A: {life: 8600, hand: [], monsters: [], spells: [], graveyard: [Banisher of the Radiance, Rainbow Life], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Final Flame], banished: [], deck: 20}
---
id: modern-1-34002992-2
title: 'Chain of Final Flame, Rainbow Life, Typhoon'
ruleset: modern
tags: ['card: Rainbow Life', positive, answered, 'needs: Final Flame']
source: ocgcore
turn: B
A: {hand: [Banisher of the Radiance], spells: [Rainbow Life]}
B: {hand: [Final Flame], spells: [Mystical Space Typhoon]}
play:
  - {activate: Final Flame}
  - {activate: Rainbow Life, cost: Banisher of the Radiance}
  - {activate: Mystical Space Typhoon, target: Rainbow Life}
expect:
  verdict: legal
  chains: [[Final Flame, Rainbow Life, Mystical Space Typhoon]]
  A: {life: 8600, hand: [], monsters: [], spells: [], graveyard: [Banisher of the Radiance, Rainbow Life], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Final Flame, Mystical Space Typhoon], banished: [], deck: 20}
---
id: modern-1-67316075-1
title: Upstart Goblin activates (Darklord Nurse Reficule in play)
ruleset: modern
tags: ['card: Darklord Nurse Reficule', positive, plain]
source: ocgcore
A: {hand: [Upstart Goblin], monsters: [Darklord Nurse Reficule]}
B: {monsters: [Kozaky]}
play:
  - {activate: Upstart Goblin}
expect:
  verdict: legal
  chains: [[Upstart Goblin]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Darklord Nurse Reficule, position: attack, atk: 1400, def: 600}], spells: [], graveyard: [Upstart Goblin], banished: [], deck: 19}
  B: {life: 7000, hand: [], monsters: [{card: Kozaky, position: attack, atk: 400, def: 400}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-40633297-1
title: Upstart Goblin activates (Bad Reaction to Simochi in play)
ruleset: modern
tags: ['card: Bad Reaction to Simochi', positive, plain]
source: ocgcore
A: {hand: [Upstart Goblin], spells: [{card: Bad Reaction to Simochi, position: face-up}]}
B: {}
play:
  - {activate: Upstart Goblin}
expect:
  verdict: legal
  chains: [[Upstart Goblin]]
  A: {life: 8000, hand: [Unknown card], monsters: [], spells: [{card: Bad Reaction to Simochi, position: face-up}], graveyard: [Upstart Goblin], banished: [], deck: 19}
  B: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-40633297-2
title: Bad Reaction to Simochi activates; Upstart Goblin activates
ruleset: modern
tags: ['card: Bad Reaction to Simochi', positive, plain]
source: ocgcore
A: {hand: [Upstart Goblin], spells: [Bad Reaction to Simochi]}
B: {}
play:
  - {activate: Bad Reaction to Simochi}
  - {activate: Upstart Goblin}
expect:
  verdict: legal
  chains: [[Bad Reaction to Simochi], [Upstart Goblin]]
  A: {life: 8000, hand: [Unknown card], monsters: [], spells: [{card: Bad Reaction to Simochi, position: face-up}], graveyard: [Upstart Goblin], banished: [], deck: 19}
  B: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-9637706-1
title: Final Flame activates (Des Wombat in play)
ruleset: modern
tags: ['card: Des Wombat', positive, plain, 'needs: Final Flame']
source: ocgcore
turn: B
A: {monsters: [Des Wombat]}
B: {hand: [Final Flame]}
play:
  - {activate: Final Flame}
expect:
  verdict: legal
  chains: [[Final Flame]]
  A: {life: 8000, hand: [], monsters: [{card: Des Wombat, position: attack, atk: 1600, def: 300}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Final Flame], banished: [], deck: 20}
---
id: modern-1-9637706-2
title: Tremendous Fire activates (Des Wombat in play)
ruleset: modern
tags: ['card: Des Wombat', positive, plain, 'needs: Tremendous Fire']
source: ocgcore
turn: B
A: {monsters: [Des Wombat]}
B: {hand: [Tremendous Fire], monsters: [Blue-Eyes White Dragon]}
play:
  - {activate: Tremendous Fire}
expect:
  verdict: legal
  chains: [[Tremendous Fire]]
  A: {life: 8000, hand: [], monsters: [{card: Des Wombat, position: attack, atk: 1600, def: 300}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [Tremendous Fire], banished: [], deck: 20}
---
id: modern-1-94004268-1
title: Summoned Skull attacks Amazoness Swords Woman
ruleset: modern
tags: ['card: Amazoness Swords Woman', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Amazoness Swords Woman]}
B: {monsters: [Summoned Skull]}
play:
  - {phase: battle}
  - {attack: Summoned Skull, target: Amazoness Swords Woman}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Amazoness Swords Woman], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-76714458-1
title: Spell of Pain is chained to Tremendous Fire
ruleset: modern
tags: ['card: Spell of Pain', positive, plain, 'needs: Tremendous Fire']
source: ocgcore
turn: B
A: {spells: [Spell of Pain]}
B: {hand: [Tremendous Fire]}
play:
  - {activate: Tremendous Fire}
  - {activate: Spell of Pain}
expect:
  verdict: legal
  chains: [[Tremendous Fire, Spell of Pain]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Spell of Pain], banished: [], deck: 20}
  B: {life: 6500, hand: [], monsters: [], spells: [], graveyard: [Tremendous Fire], banished: [], deck: 20}
---
id: modern-1-76714458-2
title: 'Chain of Tremendous Fire, Spell of Pain, Typhoon'
ruleset: modern
tags: ['card: Spell of Pain', positive, answered, 'needs: Tremendous Fire']
source: ocgcore
turn: B
A: {spells: [Spell of Pain]}
B: {hand: [Tremendous Fire], spells: [Mystical Space Typhoon]}
play:
  - {activate: Tremendous Fire}
  - {activate: Spell of Pain}
  - {activate: Mystical Space Typhoon, target: Spell of Pain}
expect:
  verdict: legal
  chains: [[Tremendous Fire, Spell of Pain, Mystical Space Typhoon]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Spell of Pain], banished: [], deck: 20}
  B: {life: 6500, hand: [], monsters: [], spells: [], graveyard: [Mystical Space Typhoon, Tremendous Fire], banished: [], deck: 20}
---
id: modern-1-24566654-2
title: 'Chain of Tremendous Fire, Crimson Fire, Seven Tools'
ruleset: modern
tags: ['card: Crimson Fire', positive, answered, 'needs: Tremendous Fire']
source: ocgcore
turn: B
A: {monsters: [Red Dragon Archfiend], spells: [Crimson Fire]}
B: {hand: [Tremendous Fire], spells: [Seven Tools of the Bandit]}
play:
  - {activate: Tremendous Fire}
  - {activate: Crimson Fire}
  - {activate: Seven Tools of the Bandit}
expect:
  verdict: legal
  chains: [[Tremendous Fire, Crimson Fire, Seven Tools of the Bandit]]
  A: {life: 7000, hand: [], monsters: [{card: Red Dragon Archfiend, position: attack, atk: 3000, def: 2000}], spells: [], graveyard: [Crimson Fire], banished: [], deck: 20}
  B: {life: 6500, hand: [], monsters: [], spells: [], graveyard: [Seven Tools of the Bandit, Tremendous Fire], banished: [], deck: 20}
---
id: modern-1-4259068-1
title: System Down activates (Spell Economics in play)
ruleset: modern
tags: ['card: Spell Economics', positive, plain]
source: ocgcore
A: {hand: [System Down], spells: [{card: Spell Economics, position: face-up}]}
B: {monsters: [Metal Fish]}
play:
  - {activate: System Down}
expect:
  verdict: legal
  chains: [[System Down]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Spell Economics, position: face-up}], graveyard: [System Down], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [Metal Fish], deck: 20}
---
id: modern-1-68392533-1
title: Telekinetic Charging Cell activates; Raigeki Break activates; Telekinetic Charging Cell activates
ruleset: modern
tags: ['card: Telekinetic Charging Cell', positive, plain, 'needs: Telekinetic Shocker']
source: ocgcore
A: {hand: [Telekinetic Charging Cell], monsters: [Telekinetic Shocker]}
B: {hand: [Dunames Dark Witch], monsters: [{card: Blue-Eyes White Dragon, position: defense}], spells: [Raigeki Break]}
play:
  - {activate: Telekinetic Charging Cell, target: Telekinetic Shocker}
  - resolve
  - {activate: Raigeki Break, cost: Dunames Dark Witch, target: Telekinetic Shocker}
  - {activate: Telekinetic Charging Cell}
expect:
  verdict: legal
  chains: [[Telekinetic Charging Cell], [Raigeki Break], [Telekinetic Charging Cell]]
  A: {life: 7000, hand: [Telekinetic Charging Cell], monsters: [], spells: [], graveyard: [Telekinetic Shocker], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: defense, atk: 3000, def: 2500}], spells: [], graveyard: [Dunames Dark Witch, Raigeki Break], banished: [], deck: 20}
---
id: modern-1-68392533-2
title: Telekinetic Charging Cell activates; the turn ends; Thought Ruler attacks Blue-Eyes White Dragon; Telekinetic Charging Cell activates
ruleset: modern
tags: ['card: Telekinetic Charging Cell', positive, battle]
source: ocgcore
A: {hand: [Telekinetic Charging Cell], monsters: [Blue-Eyes White Dragon]}
B: {monsters: [Thought Ruler Archfiend, {card: Kozaky, position: set}]}
play:
  - {activate: Telekinetic Charging Cell, target: Thought Ruler Archfiend}
  - {phase: main}
  - {phase: battle}
  - {attack: Thought Ruler Archfiend, target: Blue-Eyes White Dragon}
  - {activate: Telekinetic Charging Cell}
expect:
  verdict: legal
  chains: [[Telekinetic Charging Cell], [Telekinetic Charging Cell]]
  A: {life: 7000, hand: [Telekinetic Charging Cell], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7700, hand: [Unknown card], monsters: [{card: Kozaky, position: set}], spells: [], graveyard: [Thought Ruler Archfiend], banished: [], deck: 19}
---
id: modern-1-15866454-1
title: Spiritualism activates
ruleset: modern
tags: ['card: Spiritualism', positive, plain]
source: ocgcore
A: {hand: [Spiritualism]}
B: {spells: [Icarus Attack]}
play:
  - {activate: Spiritualism, target: Icarus Attack}
expect:
  verdict: legal
  chains: [[Spiritualism]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Spiritualism], banished: [], deck: 20}
  B: {life: 8000, hand: [Icarus Attack], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-15866454-2
title: Typhoon is chained to Spiritualism
ruleset: modern
tags: ['card: Spiritualism', positive, answered]
source: ocgcore
A: {hand: [Spiritualism]}
B: {spells: [Icarus Attack, Mystical Space Typhoon]}
play:
  - {activate: Spiritualism, target: Icarus Attack}
  - {activate: Mystical Space Typhoon, target: Spiritualism}
expect:
  verdict: legal
  chains: [[Spiritualism, Mystical Space Typhoon]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Spiritualism], banished: [], deck: 20}
  B: {life: 8000, hand: [Icarus Attack], monsters: [], spells: [], graveyard: [Mystical Space Typhoon], banished: [], deck: 20}
---
id: modern-1-91623717-1
title: Chain Strike is chained to Trap Stun
ruleset: modern
tags: ['card: Chain Strike', positive, plain]
source: ocgcore
turn: B
A: {spells: [Chain Strike]}
B: {spells: [Trap Stun]}
play:
  - {activate: Trap Stun}
  - {activate: Chain Strike}
expect:
  verdict: legal
  chains: [[Trap Stun, Chain Strike]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Chain Strike], banished: [], deck: 20}
  B: {life: 7200, hand: [], monsters: [], spells: [], graveyard: [Trap Stun], banished: [], deck: 20}
---
id: modern-1-91623717-2
title: 'Chain of Trap Stun, Chain Strike, Typhoon'
ruleset: modern
tags: ['card: Chain Strike', positive, answered]
source: ocgcore
turn: B
A: {spells: [Chain Strike]}
B: {spells: [Trap Stun, Mystical Space Typhoon]}
play:
  - {activate: Trap Stun}
  - {activate: Chain Strike}
  - {activate: Mystical Space Typhoon, target: Chain Strike}
expect:
  verdict: legal
  chains: [[Trap Stun, Chain Strike, Mystical Space Typhoon]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Chain Strike], banished: [], deck: 20}
  B: {life: 7200, hand: [], monsters: [], spells: [], graveyard: [Mystical Space Typhoon, Trap Stun], banished: [], deck: 20}
---
id: modern-1-98444741-1
title: 'Chain of Trap Stun, Jar of Greed, Waboku, Accumulated Fortune'
ruleset: modern
tags: ['card: Accumulated Fortune', positive, plain]
source: ocgcore
turn: B
A: {spells: [Accumulated Fortune]}
B: {monsters: [Mystical Elf], spells: [Waboku, Jar of Greed, Trap Stun]}
play:
  - {activate: Trap Stun}
  - {activate: Jar of Greed}
  - {activate: Waboku}
  - {activate: Accumulated Fortune}
expect:
  verdict: legal
  chains: [[Trap Stun, Jar of Greed, Waboku, Accumulated Fortune]]
  A: {life: 8000, hand: [Unknown card, Unknown card], monsters: [], spells: [], graveyard: [Accumulated Fortune], banished: [], deck: 18}
  B: {life: 8000, hand: [Unknown card], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [Jar of Greed, Trap Stun, Waboku], banished: [], deck: 19}
---
id: modern-1-98444741-2
title: 'Chain of Trap Stun, Jar of Greed, Waboku, Accumulated Fortune, Royal Decree'
ruleset: modern
tags: ['card: Accumulated Fortune', positive, answered]
source: ocgcore
turn: B
A: {spells: [Accumulated Fortune]}
B: {monsters: [Mystical Elf], spells: [Waboku, Jar of Greed, Trap Stun, Royal Decree]}
play:
  - {activate: Trap Stun}
  - {activate: Jar of Greed}
  - {activate: Waboku}
  - {activate: Accumulated Fortune}
  - {activate: Royal Decree}
expect:
  verdict: legal
  chains: [[Trap Stun, Jar of Greed, Waboku, Accumulated Fortune, Royal Decree]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Accumulated Fortune], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [{card: Royal Decree, position: face-up}], graveyard: [Jar of Greed, Trap Stun, Waboku], banished: [], deck: 20}
---
id: modern-1-17653779-1
title: Fairy's Hand Mirror is chained to Rush Recklessly
ruleset: modern
tags: ['card: Fairy''s Hand Mirror', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Celtic Guardian], spells: [Fairy's Hand Mirror]}
B: {monsters: [Mystical Elf], spells: [Rush Recklessly]}
play:
  - {activate: Rush Recklessly, target: Mystical Elf}
  - {activate: Fairy's Hand Mirror, target: Celtic Guardian}
expect:
  verdict: legal
  chains: [[Rush Recklessly, Fairy's Hand Mirror]]
  A: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 2100, def: 1200}], spells: [], graveyard: [Fairy's Hand Mirror], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [Rush Recklessly], banished: [], deck: 20}
---
id: modern-1-17653779-2
title: 'Chain of Rush Recklessly, Fairy''s Hand Mirror, Typhoon'
ruleset: modern
tags: ['card: Fairy''s Hand Mirror', positive, answered]
source: ocgcore
turn: B
A: {monsters: [Celtic Guardian], spells: [Fairy's Hand Mirror]}
B: {monsters: [Mystical Elf], spells: [Rush Recklessly, Mystical Space Typhoon]}
play:
  - {activate: Rush Recklessly, target: Mystical Elf}
  - {activate: Fairy's Hand Mirror, target: Celtic Guardian}
  - {activate: Mystical Space Typhoon, target: Fairy's Hand Mirror}
expect:
  verdict: legal
  chains: [[Rush Recklessly, Fairy's Hand Mirror, Mystical Space Typhoon]]
  A: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 2100, def: 1200}], spells: [], graveyard: [Fairy's Hand Mirror], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [Mystical Space Typhoon, Rush Recklessly], banished: [], deck: 20}
---
id: modern-1-61656650-1
title: Man-Eater Bug is flip summoned; Remote Revenge is chained to Man-Eater Bug
ruleset: modern
tags: ['card: Remote Revenge', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Gene-Warped Warwolf], spells: [Remote Revenge]}
B: {monsters: [{card: Man-Eater Bug, position: set}]}
play:
  - {flip_summon: Man-Eater Bug}
  - {activate: Man-Eater Bug, target: Gene-Warped Warwolf}
  - {activate: Remote Revenge, target: Man-Eater Bug}
expect:
  verdict: legal
  chains: [[Man-Eater Bug, Remote Revenge]]
  A: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [Remote Revenge], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Man-Eater Bug], banished: [], deck: 20}
---
id: modern-1-61656650-2
title: 'Man-Eater Bug is flip summoned; chain of Man-Eater Bug, Remote Revenge, Compulsory'
ruleset: modern
tags: ['card: Remote Revenge', positive, answered]
source: ocgcore
turn: B
A: {monsters: [Gene-Warped Warwolf], spells: [Remote Revenge]}
B: {monsters: [{card: Man-Eater Bug, position: set}], spells: [Compulsory Evacuation Device]}
play:
  - {flip_summon: Man-Eater Bug}
  - {activate: Man-Eater Bug, target: Gene-Warped Warwolf}
  - {activate: Remote Revenge, target: Man-Eater Bug}
  - {activate: Compulsory Evacuation Device, target: Man-Eater Bug}
expect:
  verdict: legal
  chains: [[Man-Eater Bug, Remote Revenge, Compulsory Evacuation Device]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Gene-Warped Warwolf, Remote Revenge], banished: [], deck: 20}
  B: {life: 8000, hand: [Man-Eater Bug], monsters: [], spells: [], graveyard: [Compulsory Evacuation Device], banished: [], deck: 20}
---
id: modern-1-22858242-1
title: Kozaky attacks Zeman the Ape King; Zeman the Ape King activates
ruleset: modern
tags: ['card: Zeman the Ape King', positive, battle]
source: ocgcore
turn: B
A: {hand: [Archfiend Soldier], monsters: [Zeman the Ape King]}
B: {monsters: [Kozaky]}
play:
  - {phase: battle}
  - {attack: Kozaky, target: Zeman the Ape King}
  - {activate: Zeman the Ape King, cost: Archfiend Soldier}
expect:
  verdict: legal
  chains: [[Zeman the Ape King]]
  A: {life: 8000, hand: [], monsters: [{card: Zeman the Ape King, position: attack, atk: 2500, def: 1800}], spells: [], graveyard: [Archfiend Soldier], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Kozaky, position: attack, atk: 400, def: 400}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-22858242-2
title: Zeman the Ape King is special summoned
ruleset: modern
tags: ['card: Zeman the Ape King', positive, plain]
source: ocgcore
A: {monsters: [Blackwing - Gale the Whirlwind, Dark Rabbit], extra: [Zeman the Ape King]}
B: {}
play:
  - {special_summon: Zeman the Ape King, cost: [Blackwing - Gale the Whirlwind, Dark Rabbit], position: defense}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Zeman the Ape King, position: defense, atk: 2500, def: 1800}], spells: [], graveyard: [Blackwing - Gale the Whirlwind, Dark Rabbit], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-72258771-1
title: Koa'ki Meiru Valafar attacks Gravekeeper's Spy; Sakuretsu Armor activates
ruleset: modern
tags: ['card: Koa''ki Meiru Valafar', positive, battle]
source: ocgcore
A: {monsters: [Koa'ki Meiru Valafar]}
B: {monsters: [Gravekeeper's Spy], spells: [Sakuretsu Armor]}
play:
  - {phase: battle}
  - {attack: Koa'ki Meiru Valafar, target: Gravekeeper's Spy}
  - {activate: Sakuretsu Armor, at: attack-declaration}
expect:
  verdict: legal
  chains: [[Sakuretsu Armor]]
  A: {life: 8000, hand: [], monsters: [{card: Koa'ki Meiru Valafar, position: attack, atk: 3000, def: 2100}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6200, hand: [], monsters: [], spells: [], graveyard: [Gravekeeper's Spy, Sakuretsu Armor], banished: [], deck: 20}
---
id: modern-1-72258771-2
title: Koa'ki Meiru Valafar attacks Gravekeeper's Spy; Sakuretsu Armor is chained to Compulsory
ruleset: modern
tags: ['card: Koa''ki Meiru Valafar', positive, answered]
source: ocgcore
A: {monsters: [Koa'ki Meiru Valafar]}
B: {monsters: [Gravekeeper's Spy], spells: [Sakuretsu Armor, Compulsory Evacuation Device]}
play:
  - {phase: battle}
  - {attack: Koa'ki Meiru Valafar, target: Gravekeeper's Spy}
  - {activate: Compulsory Evacuation Device, target: Koa'ki Meiru Valafar}
  - {activate: Sakuretsu Armor, at: attack-declaration}
expect:
  verdict: legal
  chains: [[Compulsory Evacuation Device, Sakuretsu Armor]]
  A: {life: 8000, hand: [Koa'ki Meiru Valafar], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Gravekeeper's Spy, position: attack, atk: 1200, def: 2000}], spells: [], graveyard: [Compulsory Evacuation Device, Sakuretsu Armor], banished: [], deck: 20}
---
id: modern-1-7634581-1
title: Blue-Eyes White Dragon attacks Space Mambo; Orichalcos Shunoros activates
ruleset: modern
tags: ['card: Orichalcos Shunoros', positive, battle]
source: ocgcore
turn: B
A: {hand: [Orichalcos Shunoros], monsters: [Space Mambo]}
B: {monsters: [Mystic Clown, Blue-Eyes White Dragon]}
play:
  - {phase: battle}
  - {attack: Blue-Eyes White Dragon, target: Space Mambo}
  - {activate: Orichalcos Shunoros}
expect:
  verdict: legal
  chains: [[Orichalcos Shunoros]]
  A: {life: 6700, hand: [], monsters: [{card: Orichalcos Shunoros, position: attack, atk: 2000, def: 0}], spells: [], graveyard: [Space Mambo], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Mystic Clown, position: attack, atk: 1500, def: 1000}, {card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-7634581-2
title: Smashing Ground activates (Orichalcos Shunoros in play)
ruleset: modern
tags: ['card: Orichalcos Shunoros', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Orichalcos Shunoros, Luster Dragon]}
B: {hand: [Smashing Ground]}
play:
  - {activate: Smashing Ground}
expect:
  verdict: legal
  chains: [[Smashing Ground]]
  A: {life: 8000, hand: [], monsters: [{card: Orichalcos Shunoros, position: attack, atk: 0, def: 0}, {card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Smashing Ground], banished: [], deck: 20}
---
id: modern-1-6150044-1
title: Arcana Knight Joker is chained to Mind Control
ruleset: modern
tags: ['card: Arcana Knight Joker', positive, plain]
source: ocgcore
turn: B
A: {hand: [Allure of Darkness], monsters: [Arcana Knight Joker]}
B: {hand: [Mind Control]}
play:
  - {activate: Mind Control, target: Arcana Knight Joker}
  - {activate: Arcana Knight Joker, cost: Allure of Darkness}
expect:
  verdict: legal
  chains: [[Mind Control, Arcana Knight Joker]]
  A: {life: 8000, hand: [], monsters: [{card: Arcana Knight Joker, position: attack, atk: 3800, def: 2500}], spells: [], graveyard: [Allure of Darkness], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Mind Control], banished: [], deck: 20}
---
id: modern-1-6150044-2
title: Polymerization activates (Arcana Knight Joker in play)
ruleset: modern
tags: ['card: Arcana Knight Joker', positive, plain, 'needs: King''s Knight']
source: ocgcore
A: {hand: [Polymerization], monsters: [Queen's Knight, Jack's Knight, {card: King's Knight, effects: ignored}], extra: [Arcana Knight Joker]}
B: {}
play:
  - {activate: Polymerization, choose: [Arcana Knight Joker, King's Knight, Jack's Knight, Queen's Knight]}
expect:
  verdict: legal
  chains: [[Polymerization]]
  A: {life: 8000, hand: [], monsters: [{card: Arcana Knight Joker, position: attack, atk: 3800, def: 2500}], spells: [], graveyard: [Jack's Knight, King's Knight, Polymerization, Queen's Knight], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-75524092-1
title: Vicious Claw activates; Blue-Eyes White Dragon attacks Luster Dragon
ruleset: modern
tags: ['card: Vicious Claw', positive, battle]
source: ocgcore
A: {monsters: [Blue-Eyes White Dragon], spells: [Vicious Claw]}
B: {monsters: [Luster Dragon]}
play:
  - {activate: Vicious Claw, target: Luster Dragon}
  - {phase: battle}
  - {attack: Blue-Eyes White Dragon, target: Luster Dragon}
expect:
  verdict: legal
  chains: [[Vicious Claw]]
  A: {life: 8000, hand: [Vicious Claw], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6600, hand: [], monsters: [{card: Evil Token, position: attack, atk: 2500, def: 2500}], spells: [], graveyard: [Luster Dragon], banished: [], deck: 20}
---
id: modern-1-75524092-2
title: Book of Moon is chained to Vicious Claw; Blue-Eyes White Dragon attacks set Luster Dragon
ruleset: modern
tags: ['card: Vicious Claw', positive, answered]
source: ocgcore
A: {monsters: [Blue-Eyes White Dragon], spells: [Vicious Claw]}
B: {monsters: [Luster Dragon], spells: [Book of Moon]}
play:
  - {activate: Vicious Claw, target: Luster Dragon}
  - {activate: Book of Moon, target: Luster Dragon}
  - {phase: battle}
  - {attack: Blue-Eyes White Dragon, target: Luster Dragon}
expect:
  verdict: legal
  chains: [[Vicious Claw, Book of Moon]]
  A: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [Vicious Claw], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Book of Moon, Luster Dragon], banished: [], deck: 20}
---
id: modern-1-72677437-1
title: Vennominon the King of Poisonous Snakes is summoned; Vennominon the King of Poisonous Snakes attacks Archfiend Soldier; Vennominon the King of Poisonous Snakes activates
ruleset: modern
tags: ['card: Vennominon the King of Poisonous Snakes', positive, battle]
source: ocgcore
A: {hand: [Vennominon the King of Poisonous Snakes], monsters: [Luster Dragon, Gigobyte]}
B: {monsters: [Archfiend Soldier]}
play:
  - {summon: Vennominon the King of Poisonous Snakes, tribute: [Gigobyte, Luster Dragon]}
  - {phase: battle}
  - {attack: Vennominon the King of Poisonous Snakes, target: Archfiend Soldier}
  - {activate: Vennominon the King of Poisonous Snakes, cost: Gigobyte}
expect:
  verdict: legal
  chains: [[Vennominon the King of Poisonous Snakes]]
  A: {life: 6600, hand: [], monsters: [{card: Vennominon the King of Poisonous Snakes, position: attack, atk: 0, def: 0}], spells: [], graveyard: [Luster Dragon], banished: [Gigobyte], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-72677437-2
title: Toon Alligator attacks Vennominon the King of Poisonous Snakes; Vennominon the King of Poisonous Snakes activates
ruleset: modern
tags: ['card: Vennominon the King of Poisonous Snakes', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Vennominon the King of Poisonous Snakes, position: defense}], graveyard: [Drooling Lizard]}
B: {monsters: [Toon Alligator]}
play:
  - {phase: battle}
  - {attack: Toon Alligator, target: Vennominon the King of Poisonous Snakes}
  - {activate: Vennominon the King of Poisonous Snakes, cost: Drooling Lizard}
expect:
  verdict: legal
  chains: [[Vennominon the King of Poisonous Snakes]]
  A: {life: 8000, hand: [], monsters: [{card: Vennominon the King of Poisonous Snakes, position: attack, atk: 0, def: 0}], spells: [], graveyard: [], banished: [Drooling Lizard], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Toon Alligator, position: attack, atk: 800, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-73134081-1
title: Final Flame activates
ruleset: modern
tags: ['card: Final Flame', positive, plain]
source: ocgcore
A: {hand: [Final Flame]}
B: {}
play:
  - {activate: Final Flame}
expect:
  verdict: legal
  chains: [[Final Flame]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Final Flame], banished: [], deck: 20}
  B: {life: 7400, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-73134081-2
title: Typhoon is chained to Final Flame
ruleset: modern
tags: ['card: Final Flame', positive, answered]
source: ocgcore
A: {hand: [Final Flame]}
B: {spells: [Mystical Space Typhoon]}
play:
  - {activate: Final Flame}
  - {activate: Mystical Space Typhoon, target: Final Flame}
expect:
  verdict: legal
  chains: [[Final Flame, Mystical Space Typhoon]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Final Flame], banished: [], deck: 20}
  B: {life: 7400, hand: [], monsters: [], spells: [], graveyard: [Mystical Space Typhoon], banished: [], deck: 20}
---
id: modern-1-11224103-2
title: Brain Control activates (Horus the Black Flame Dragon LV6 in play)
ruleset: modern
tags: ['card: Horus the Black Flame Dragon LV6', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: Horus the Black Flame Dragon LV6, position: defense}]}
B: {hand: [Brain Control]}
play:
  - {activate: Brain Control, target: Horus the Black Flame Dragon LV6}
expect:
  verdict: legal
  chains: [[Brain Control]]
  A: {life: 8000, hand: [], monsters: [{card: Horus the Black Flame Dragon LV6, position: defense, atk: 2300, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7200, hand: [], monsters: [], spells: [], graveyard: [Brain Control], banished: [], deck: 20}
