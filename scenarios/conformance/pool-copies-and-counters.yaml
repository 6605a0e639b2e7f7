# Cards that copy, equip, change kind or use counters, with others drawn from the pool: a legal and an illegal case for each, where one was found.
# Results computed as in modern-core.yaml. Left out: those in which a trap monster stays, since that run gives it 0 ATK and DEF against its text.
id: modern-1-15475415-1
title: Alien Hunter is summoned; Alien Dog activates; Alien Dog activates again
ruleset: modern
tags: ['card: Alien Dog', positive, plain, 'needs: Alien Hunter']
source: ocgcore
A: {hand: [Alien Dog, Alien Hunter]}
B: {}
play:
  - {summon: Alien Hunter}
  - {activate: Alien Dog}
expect:
  verdict: legal
  chains: [[Alien Dog], [Alien Dog]]
  A: {life: 8000, hand: [], monsters: [{card: Alien Hunter, position: attack, atk: 1600, def: 800}, {card: Alien Dog, position: attack, atk: 1500, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-15475415-3
title: Kozaky is summoned; Alien Dog cannot be activated
ruleset: modern
tags: ['card: Alien Dog', negative, card-changed]
source: ocgcore
A: {hand: [Alien Dog, Kozaky]}
B: {}
play:
  - {summon: Kozaky}
  - {activate: Alien Dog}
expect: {verdict: illegal, stopped_at: 2}
---
id: modern-1-73752131-1
title: Reinforcement of the Army activates; Skilled Dark Magician activates
ruleset: modern
tags: ['card: Skilled Dark Magician', positive, plain]
source: ocgcore
A: {hand: [Reinforcement of the Army], monsters: [{card: Skilled Dark Magician, counters: 2}], graveyard: [Dark Magician], deck: [Celtic Guardian, 10]}
B: {}
play:
  - {activate: Reinforcement of the Army, choose: Celtic Guardian}
  - {activate: Skilled Dark Magician, choose: Dark Magician, position: defense}
expect:
  verdict: legal
  chains: [[Reinforcement of the Army], [Skilled Dark Magician]]
  A: {life: 8000, hand: [Celtic Guardian], monsters: [{card: Dark Magician, position: defense, atk: 2500, def: 2100}], spells: [], graveyard: [Reinforcement of the Army, Skilled Dark Magician], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-73752131-3
title: Reinforcement of the Army activates; Giant Soldier attacks directly; Skilled Dark Magician cannot be activated after damage calculation
ruleset: modern
tags: ['card: Skilled Dark Magician', negative, timing]
source: ocgcore
A: {hand: [Reinforcement of the Army], monsters: [{card: Skilled Dark Magician, counters: 2}, Giant Soldier of Stone], graveyard: [Dark Magician], deck: [Celtic Guardian, 10]}
B: {}
play:
  - {activate: Reinforcement of the Army, choose: Celtic Guardian}
  - {phase: battle}
  - {attack: Giant Soldier of Stone}
  - {activate: Skilled Dark Magician, choose: Dark Magician, position: defense, at: after-damage-calculation}
expect: {verdict: illegal, stopped_at: 4}
---
id: modern-1-8034697-1
title: Magical Marionette activates
ruleset: modern
tags: ['card: Magical Marionette', positive, plain]
source: ocgcore
A: {monsters: [{card: Magical Marionette, counters: 2}, Celtic Guardian, Blue-Eyes White Dragon]}
B: {}
play:
  - {activate: Magical Marionette, target: Celtic Guardian}
expect:
  verdict: legal
  chains: [[Magical Marionette]]
  A: {life: 8000, hand: [], monsters: [{card: Magical Marionette, position: attack, atk: 2000, def: 1000}, {card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [Celtic Guardian], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-8034697-3
title: Dunames Dark Witch attacks directly; Magical Marionette cannot be activated on Celtic Guardian after damage calculation
ruleset: modern
tags: ['card: Magical Marionette', negative, timing]
source: ocgcore
A: {monsters: [{card: Magical Marionette, counters: 2}, Celtic Guardian, Blue-Eyes White Dragon, Dunames Dark Witch]}
B: {}
play:
  - {phase: battle}
  - {attack: Dunames Dark Witch}
  - {activate: Magical Marionette, target: Celtic Guardian, at: after-damage-calculation}
expect: {verdict: illegal, stopped_at: 3}
---
id: modern-1-95174353-1
title: Brain Control activates; Ameba activates
ruleset: modern
tags: ['card: Ameba', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Ameba]}
B: {hand: [Brain Control]}
play:
  - {activate: Brain Control, target: Ameba}
  - {activate: Ameba}
expect:
  verdict: legal
  chains: [[Brain Control], [Ameba]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 5200, hand: [], monsters: [{card: Ameba, position: attack, atk: 300, def: 350}], spells: [], graveyard: [Brain Control], banished: [], deck: 20}
---
id: modern-1-95744531-1
title: Creature Swap activates; Griggle activates
ruleset: modern
tags: ['card: Griggle', positive, plain]
source: ocgcore
A: {hand: [Creature Swap], monsters: [Griggle]}
B: {monsters: [{card: Dandylion, position: defense}]}
play:
  - {activate: Creature Swap, choose: [Griggle, Dandylion]}
  - {activate: Griggle}
expect:
  verdict: legal
  chains: [[Creature Swap], [Griggle]]
  A: {life: 11000, hand: [], monsters: [{card: Dandylion, position: defense, atk: 300, def: 300}], spells: [], graveyard: [Creature Swap], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Griggle, position: attack, atk: 350, def: 300}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-78512663-1
title: Elemental HERO Magma Neos is special summoned
ruleset: modern
tags: ['card: Elemental HERO Magma Neos', positive, plain, 'needs: Neo-Spacian Flare Scarab']
source: ocgcore
A: {monsters: [Elemental HERO Neos, {card: Neo-Spacian Flare Scarab, position: defense}, Neo-Spacian Grand Mole], extra: [Elemental HERO Magma Neos]}
B: {}
play:
  - {special_summon: Elemental HERO Magma Neos, cost: [Elemental HERO Neos, Neo-Spacian Grand Mole, Neo-Spacian Flare Scarab], position: defense}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Magma Neos, position: defense, atk: 3400, def: 2500}], spells: [], graveyard: [], banished: [], deck: 23}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-78512663-3
title: Elemental HERO Magma Neos cannot be special summoned
ruleset: modern
tags: ['card: Elemental HERO Magma Neos', negative, card-changed]
source: ocgcore
A: {monsters: [Elemental HERO Neos, {card: Archfiend Soldier, position: defense}, Neo-Spacian Grand Mole], extra: [Elemental HERO Magma Neos]}
B: {}
play:
  - {special_summon: Elemental HERO Magma Neos, cost: [Elemental HERO Neos, Neo-Spacian Grand Mole, Archfiend Soldier], position: defense}
expect: {verdict: illegal, stopped_at: 1}
---
id: modern-1-28677304-1
title: Elemental HERO Dark Neos activates
ruleset: modern
tags: ['card: Elemental HERO Dark Neos', positive, plain]
source: ocgcore
A: {monsters: [{card: Elemental HERO Dark Neos, position: defense}]}
B: {monsters: [Giant Rat]}
play:
  - {activate: Elemental HERO Dark Neos, target: Giant Rat}
expect:
  verdict: legal
  chains: [[Elemental HERO Dark Neos]]
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Dark Neos, position: defense, atk: 2500, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Giant Rat, position: attack, atk: 1400, def: 1450}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-28677304-3
title: Elemental HERO Dark Neos activates; Elemental HERO Dark Neos cannot be activated on Flamvell Magician
ruleset: modern
tags: ['card: Elemental HERO Dark Neos', negative, forbidden, effect-number]
source: ocgcore
A: {monsters: [Elemental HERO Dark Neos, Rude Kaiser]}
B: {monsters: [Flamvell Magician]}
play:
  - {activate: Elemental HERO Dark Neos, target: Flamvell Magician}
  - {activate: Elemental HERO Dark Neos, effect: 2, target: Flamvell Magician}
expect: {verdict: illegal, stopped_at: 2}
---
id: modern-1-30155789-1
title: Ojama Black attacks set Archfiend Soldier; Brutal Potion activates; Warwolf attacks Celtic Guardian
ruleset: modern
tags: ['card: Brutal Potion', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Celtic Guardian, {card: Archfiend Soldier, position: set}], spells: [Brutal Potion]}
B: {monsters: [Gene-Warped Warwolf, Ojama Black]}
play:
  - {phase: battle}
  - {attack: Ojama Black, target: Archfiend Soldier}
  - {activate: Brutal Potion, at: attack-declaration, target: Celtic Guardian}
  - {attack: Gene-Warped Warwolf, target: Celtic Guardian}
expect:
  verdict: legal
  chains: [[Brutal Potion]]
  A: {life: 7400, hand: [], monsters: [{card: Archfiend Soldier, position: defense, atk: 1900, def: 1500}], spells: [], graveyard: [Brutal Potion, Celtic Guardian], banished: [], deck: 20}
  B: {life: 6500, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}, {card: Ojama Black, position: attack, atk: 0, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-30155789-3
title: Ojama Black attacks set Archfiend Soldier; Brutal Potion cannot be activated on Celtic Guardian at the start of the damage step
ruleset: modern
tags: ['card: Brutal Potion', negative, timing]
source: ocgcore
turn: B
A: {monsters: [Celtic Guardian, {card: Archfiend Soldier, position: set}], spells: [Brutal Potion]}
B: {monsters: [Gene-Warped Warwolf, Ojama Black]}
play:
  - {phase: battle}
  - {attack: Ojama Black, target: Archfiend Soldier}
  - {activate: Brutal Potion, at: damage-step-start, target: Celtic Guardian}
expect: {verdict: illegal, stopped_at: 3}
---
id: modern-1-31076103-1
title: Two turns end; The First Sarcophagus activates
ruleset: modern
tags: ['card: The First Sarcophagus', positive, plain, 'needs: The Second Sarcophagus']
source: ocgcore
A: {hand: [The Second Sarcophagus], spells: [{card: The First Sarcophagus, position: face-up}]}
B: {}
play:
  - {phase: main}
  - {phase: end}
  - {activate: The First Sarcophagus, choose: The Second Sarcophagus}
  - {phase: main}
expect:
  verdict: legal
  chains: [[The First Sarcophagus]]
  A: {life: 8000, hand: [Unknown card], monsters: [], spells: [{card: The First Sarcophagus, position: face-up}, {card: The Second Sarcophagus, position: face-up}], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-25343280-1
title: Call of the Haunted cannot be activated on Spirit of the Pharaoh
ruleset: modern
tags: ['card: Spirit of the Pharaoh', negative, forbidden]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Spirit of the Pharaoh]}
B: {}
play:
  - {activate: Call of the Haunted, target: Spirit of the Pharaoh}
expect: {verdict: illegal, stopped_at: 1}
---
id: modern-1-95451366-1
title: Breaker is summoned; Breaker activates; Exhausting Spell activates
ruleset: modern
tags: ['card: Exhausting Spell', positive, plain]
source: ocgcore
A: {hand: [Breaker the Magical Warrior], spells: [Exhausting Spell]}
B: {}
play:
  - {summon: Breaker the Magical Warrior}
  - {activate: Exhausting Spell}
expect:
  verdict: legal
  chains: [[Breaker the Magical Warrior], [Exhausting Spell]]
  A: {life: 8000, hand: [], monsters: [{card: Breaker the Magical Warrior, position: attack, atk: 1600, def: 1000, counters: 0}], spells: [], graveyard: [Exhausting Spell], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-95451366-3
title: Breaker is summoned; Exhausting Spell cannot be activated before the summon succeeds
ruleset: modern
tags: ['card: Exhausting Spell', negative, timing]
source: ocgcore
A: {hand: [Breaker the Magical Warrior], spells: [Exhausting Spell]}
B: {}
play:
  - {summon: Breaker the Magical Warrior}
  - {activate: Exhausting Spell, at: summon-negation}
expect: {verdict: illegal, stopped_at: 2}
---
id: modern-1-77584012-1
title: Pseudo Space activates
ruleset: modern
tags: ['card: Pseudo Space', positive, plain]
source: ocgcore
A: {spells: [{card: Pseudo Space, position: face-up}], graveyard: [Ancient Forest]}
B: {}
play:
  - {activate: Pseudo Space, cost: Ancient Forest}
expect:
  verdict: legal
  chains: [[Pseudo Space]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Pseudo Space, position: face-up}], graveyard: [], banished: [Ancient Forest], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-77584012-3
title: Luster Dragon attacks directly; Pseudo Space cannot be activated before damage calculation
ruleset: modern
tags: ['card: Pseudo Space', negative, timing]
source: ocgcore
A: {monsters: [Luster Dragon], spells: [{card: Pseudo Space, position: face-up}], graveyard: [Ancient Forest]}
B: {}
play:
  - {phase: battle}
  - {attack: Luster Dragon}
  - {activate: Pseudo Space, cost: Ancient Forest, at: before-damage-calculation}
expect: {verdict: illegal, stopped_at: 3}
---
id: modern-1-30312361-1
title: Phantom of Chaos activates
ruleset: modern
tags: ['card: Phantom of Chaos', positive, plain]
source: ocgcore
A: {monsters: [Phantom of Chaos, Summoned Skull], graveyard: [Flamvell Uruquizas]}
B: {}
play:
  - {activate: Phantom of Chaos, target: Flamvell Uruquizas}
expect:
  verdict: legal
  chains: [[Phantom of Chaos]]
  A: {life: 8000, hand: [], monsters: [{card: Phantom of Chaos, position: attack, atk: 2100, def: 0}, {card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [], banished: [Flamvell Uruquizas], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-30312361-3
title: Warwolf is summoned; Phantom of Chaos cannot be activated on Bora in response to the summon
ruleset: modern
tags: ['card: Phantom of Chaos', negative, timing]
source: ocgcore
A: {hand: [Gene-Warped Warwolf], monsters: [Phantom of Chaos], graveyard: [Blackwing - Bora the Spear]}
B: {}
play:
  - {summon: Gene-Warped Warwolf}
  - {activate: Phantom of Chaos, target: Blackwing - Bora the Spear, at: summon-response}
expect: {verdict: illegal, stopped_at: 2}
---
id: modern-1-75141056-1
title: Hero Mask activates
ruleset: modern
tags: ['card: Hero Mask', positive, plain]
source: ocgcore
A: {hand: [Hero Mask], monsters: [Summoned Skull], deck: [Elemental HERO Prisma, 10]}
B: {}
play:
  - {activate: Hero Mask, target: Summoned Skull, choose: Elemental HERO Prisma}
expect:
  verdict: legal
  chains: [[Hero Mask]]
  A: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [Elemental HERO Prisma, Hero Mask], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-75141056-3
title: Hero Mask cannot be activated
ruleset: modern
tags: ['card: Hero Mask', negative, card-removed]
source: ocgcore
A: {hand: [Hero Mask], deck: [Elemental HERO Prisma, 10]}
B: {}
play:
  - {activate: Hero Mask}
expect: {verdict: illegal, stopped_at: 1}
---
id: modern-1-27970830-1
title: Gateway of the Six activates
ruleset: modern
tags: ['card: Gateway of the Six', positive, plain, 'needs: Grandmaster of the Six Samurai']
source: ocgcore
A: {spells: [{card: Gateway of the Six, counters: 2, position: face-up}]}
B: {monsters: [Grandmaster of the Six Samurai]}
play:
  - {activate: Gateway of the Six, target: Grandmaster of the Six Samurai}
expect:
  verdict: legal
  chains: [[Gateway of the Six]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Gateway of the Six, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Grandmaster of the Six Samurai, position: attack, atk: 2600, def: 800}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-27970830-3
title: Warwolf attacks Grandmaster of the Six Samurai; Gateway of the Six cannot be activated on Grandmaster of the Six Samurai during damage calculation
ruleset: modern
tags: ['card: Gateway of the Six', negative, timing, 'needs: Grandmaster of the Six Samurai']
source: ocgcore
A: {monsters: [Gene-Warped Warwolf], spells: [{card: Gateway of the Six, counters: 2, position: face-up}]}
B: {monsters: [Grandmaster of the Six Samurai]}
play:
  - {phase: battle}
  - {attack: Gene-Warped Warwolf, target: Grandmaster of the Six Samurai}
  - {activate: Gateway of the Six, target: Grandmaster of the Six Samurai, at: damage-calculation}
expect: {verdict: illegal, stopped_at: 3}
---
id: modern-1-9156135-1
title: Apprentice Magician is summoned; Apprentice Magician activates
ruleset: modern
tags: ['card: Apprentice Magician', positive, plain]
source: ocgcore
A: {hand: [Apprentice Magician]}
B: {}
play:
  - {summon: Apprentice Magician}
  - {activate: Apprentice Magician, at: summon-response}
expect:
  verdict: legal
  chains: [[Apprentice Magician]]
  A: {life: 8000, hand: [], monsters: [{card: Apprentice Magician, position: attack, atk: 400, def: 800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-9156135-3
title: Warwolf attacks Apprentice Magician; Apprentice Magician cannot be activated during damage calculation
ruleset: modern
tags: ['card: Apprentice Magician', negative, timing]
source: ocgcore
turn: B
A: {monsters: [Apprentice Magician], deck: [Sectarian of Secrets, 10]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {phase: battle}
  - {attack: Gene-Warped Warwolf, target: Apprentice Magician}
  - {activate: Apprentice Magician, choose: Sectarian of Secrets, at: damage-calculation}
expect: {verdict: illegal, stopped_at: 3}
---
id: modern-1-34029630-1
title: Pitch-Black Power Stone activates
ruleset: modern
tags: ['card: Pitch-Black Power Stone', positive, plain]
source: ocgcore
turn: B
A: {spells: [Pitch-Black Power Stone]}
B: {}
play:
  - {activate: Pitch-Black Power Stone}
expect:
  verdict: legal
  chains: [[Pitch-Black Power Stone]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Pitch-Black Power Stone, position: face-up, counters: 3}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-36868108-1
title: Axe of Despair activates; Armored Glass activates
ruleset: modern
tags: ['card: Armored Glass', positive, plain]
source: ocgcore
turn: B
A: {spells: [Armored Glass]}
B: {hand: [Axe of Despair], monsters: [Blue-Eyes White Dragon]}
play:
  - {activate: Axe of Despair, target: Blue-Eyes White Dragon}
  - {activate: Armored Glass}
expect:
  verdict: legal
  chains: [[Axe of Despair], [Armored Glass]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Armored Glass], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [{card: Axe of Despair, position: face-up}], graveyard: [], banished: [], deck: 20}
---
id: modern-1-58621589-1
title: Fireyarou is set; Shadow of Eyes activates
ruleset: modern
tags: ['card: Shadow of Eyes', positive, plain]
source: ocgcore
turn: B
A: {spells: [Shadow of Eyes]}
B: {hand: [Fireyarou]}
play:
  - {set: Fireyarou}
  - {activate: Shadow of Eyes}
expect:
  verdict: legal
  chains: [[Shadow of Eyes]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Shadow of Eyes], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Fireyarou, position: attack, atk: 1300, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-31829185-1
title: Blue-Eyes White Dragon attacks Dark Necrofear; the turn ends; Dark Necrofear activates
ruleset: modern
tags: ['card: Dark Necrofear', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Dark Necrofear, position: defense}, Summoned Skull]}
B: {monsters: [Ryu-Kishin Powered, Blue-Eyes White Dragon]}
play:
  - {phase: battle}
  - {attack: Blue-Eyes White Dragon, target: Dark Necrofear}
  - {phase: end}
  - {activate: Dark Necrofear, target: Ryu-Kishin Powered}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Dark Necrofear]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Ryu-Kishin Powered, position: attack, atk: 1600, def: 1200}, {card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [{card: Dark Necrofear, position: face-up}], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-31829185-3
title: Dark Necrofear cannot be special summoned
ruleset: modern
tags: ['card: Dark Necrofear', negative, card-changed]
source: ocgcore
A: {hand: [Dark Necrofear], graveyard: [Archfiend Soldier, Kozaky, Luster Dragon]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {special_summon: Dark Necrofear, cost: [Kozaky, Archfiend Soldier, Luster Dragon]}
expect: {verdict: illegal, stopped_at: 1}
---
id: modern-1-29436665-1
title: Dark Eradicator Warlock is special summoned; Foolish Burial activates
ruleset: modern
tags: ['card: Dark Eradicator Warlock', positive, plain]
source: ocgcore
A: {hand: [Dark Eradicator Warlock, Foolish Burial], monsters: [Dark Magician], deck: [Dark Magician, 10]}
B: {}
play:
  - {special_summon: Dark Eradicator Warlock, cost: Dark Magician}
  - {activate: Foolish Burial, choose: Dark Magician}
expect:
  verdict: legal
  chains: [[Foolish Burial]]
  A: {life: 8000, hand: [], monsters: [{card: Dark Eradicator Warlock, position: attack, atk: 2500, def: 2100}], spells: [], graveyard: [Dark Magician, Dark Magician, Foolish Burial], banished: [], deck: 10}
  B: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-29436665-3
title: Call of the Haunted cannot be activated on Dark Eradicator Warlock
ruleset: modern
tags: ['card: Dark Eradicator Warlock', negative, forbidden]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Dark Eradicator Warlock, Dunames Dark Witch]}
B: {}
play:
  - {activate: Call of the Haunted, target: Dark Eradicator Warlock}
expect: {verdict: illegal, stopped_at: 1}
---
id: modern-1-48276469-1
title: Prisma attacks set Luster Dragon; Sakuretsu Armor activates (Chain Burst in play)
ruleset: modern
tags: ['card: Chain Burst', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Luster Dragon, position: set}], spells: [{card: Chain Burst, position: face-up}, Sakuretsu Armor]}
B: {monsters: [Elemental HERO Prisma]}
play:
  - {phase: battle}
  - {attack: Elemental HERO Prisma, target: Luster Dragon}
  - {activate: Sakuretsu Armor}
expect:
  verdict: legal
  chains: [[Sakuretsu Armor]]
  A: {life: 7000, hand: [], monsters: [{card: Luster Dragon, position: set}], spells: [{card: Chain Burst, position: face-up}], graveyard: [Sakuretsu Armor], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Elemental HERO Prisma], banished: [], deck: 20}
---
id: modern-1-3019642-1
title: Cyberdark Keel attacks White Stone; White Stone is chained to Cyberdark Keel
ruleset: modern
tags: ['card: Cyberdark Keel', positive, battle]
source: ocgcore
A: {monsters: [Cyberdark Keel]}
B: {monsters: [The White Stone of Legend]}
play:
  - {phase: battle}
  - {attack: Cyberdark Keel, target: The White Stone of Legend}
  - {activate: Cyberdark Keel}
expect:
  verdict: legal
  chains: [[Cyberdark Keel, The White Stone of Legend]]
  A: {life: 8000, hand: [], monsters: [{card: Cyberdark Keel, position: attack, atk: 800, def: 800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7200, hand: [], monsters: [], spells: [], graveyard: [The White Stone of Legend], banished: [], deck: 20}
---
id: modern-1-3019642-3
title: Cyberdark Keel attacks White Stone; Cyberdark Keel cannot be activated after damage calculation
ruleset: modern
tags: ['card: Cyberdark Keel', negative, timing]
source: ocgcore
A: {monsters: [Cyberdark Keel]}
B: {monsters: [The White Stone of Legend]}
play:
  - {phase: battle}
  - {attack: Cyberdark Keel, target: The White Stone of Legend}
  - {activate: Cyberdark Keel, at: after-damage-calculation}
expect: {verdict: illegal, stopped_at: 3}
---
id: modern-1-63465535-1
title: Supervise activates; Underground Arachnid activates; Supervise activates
ruleset: modern
tags: ['card: Underground Arachnid', positive, plain]
source: ocgcore
A: {hand: [Supervise], monsters: [Underground Arachnid], graveyard: [United Resistance]}
B: {monsters: [Elemental HERO Neos Alius]}
play:
  - {activate: Supervise, target: Elemental HERO Neos Alius}
  - {activate: Underground Arachnid, target: Elemental HERO Neos Alius}
  - {activate: Supervise, target: United Resistance, position: defense}
expect:
  verdict: legal
  chains: [[Supervise], [Underground Arachnid], [Supervise]]
  A: {life: 8000, hand: [], monsters: [{card: Underground Arachnid, position: attack, atk: 2400, def: 1200}, {card: United Resistance, position: defense, atk: 1000, def: 400}], spells: [{card: Elemental HERO Neos Alius, position: face-up}], graveyard: [Supervise], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-61538782-1
title: Mage Power activates; Fire Kraken attacks Truckroid; Truckroid activates
ruleset: modern
tags: ['card: Truckroid', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Truckroid]}
B: {hand: [Mage Power], monsters: [Fire Kraken], spells: [Black Illusion Ritual]}
play:
  - {activate: Mage Power, target: Truckroid}
  - {phase: battle}
  - {attack: Fire Kraken, target: Truckroid}
  - {activate: Truckroid}
expect:
  verdict: legal
  chains: [[Mage Power], [Truckroid]]
  A: {life: 8000, hand: [], monsters: [{card: Truckroid, position: attack, atk: 3600, def: 3000}], spells: [{card: Fire Kraken, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 7600, hand: [], monsters: [], spells: [{card: Black Illusion Ritual, position: set}, {card: Mage Power, position: face-up}], graveyard: [], banished: [], deck: 20}
---
id: modern-1-61538782-3
title: Mage Power activates; Fire Kraken attacks Truckroid; Truckroid cannot be activated during damage calculation
ruleset: modern
tags: ['card: Truckroid', negative, timing]
source: ocgcore
turn: B
A: {monsters: [Truckroid]}
B: {hand: [Mage Power], monsters: [Fire Kraken], spells: [Black Illusion Ritual]}
play:
  - {activate: Mage Power, target: Truckroid}
  - {phase: battle}
  - {attack: Fire Kraken, target: Truckroid}
  - {activate: Truckroid, at: damage-calculation}
expect: {verdict: illegal, stopped_at: 4}
---
id: modern-1-48934760-1
title: Junk Warrior is special summoned; Demise of the Land is chained to Junk Warrior
ruleset: modern
tags: ['card: Demise of the Land', positive, plain]
source: ocgcore
turn: B
A: {spells: [Demise of the Land], deck: [Necrovalley, 10]}
B: {monsters: [Junk Synchron, Mega Thunderball], extra: [Junk Warrior]}
play:
  - {special_summon: Junk Warrior, cost: [Junk Synchron, Mega Thunderball]}
  - {activate: Demise of the Land, at: summon-response, choose: Necrovalley}
expect:
  verdict: legal
  chains: [[Junk Warrior, Demise of the Land]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Necrovalley, position: face-up}], graveyard: [Demise of the Land], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [{card: Junk Warrior, position: attack, atk: 2300, def: 1300}], spells: [], graveyard: [Junk Synchron, Mega Thunderball], banished: [], deck: 20}
---
id: modern-1-48934760-3
title: Junk Warrior is special summoned; Demise of the Land cannot be activated before the summon succeeds
ruleset: modern
tags: ['card: Demise of the Land', negative, timing]
source: ocgcore
turn: B
A: {spells: [Demise of the Land], deck: [Necrovalley, 10]}
B: {monsters: [Junk Synchron, Mega Thunderball], extra: [Junk Warrior]}
play:
  - {special_summon: Junk Warrior, cost: [Junk Synchron, Mega Thunderball]}
  - {activate: Demise of the Land, at: summon-negation, choose: Necrovalley}
expect: {verdict: illegal, stopped_at: 2}
---
id: modern-1-53828396-1
title: 'Darkfire Soldier #1 attacks set Adhesive Explosive; Adhesive Explosive activates'
ruleset: modern
tags: ['card: Adhesive Explosive', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Adhesive Explosive, position: set}]}
B: {monsters: ['Darkfire Soldier #1']}
play:
  - {phase: battle}
  - {attack: 'Darkfire Soldier #1', target: Adhesive Explosive}
  - {activate: Adhesive Explosive}
expect:
  verdict: legal
  chains: [[Adhesive Explosive]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Adhesive Explosive, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: 'Darkfire Soldier #1', position: attack, atk: 1700, def: 1150}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-53828396-3
title: 'Darkfire Soldier #1 attacks set Adhesive Explosive; Adhesive Explosive cannot be activated at the start of the damage step'
ruleset: modern
tags: ['card: Adhesive Explosive', negative, timing]
source: ocgcore
turn: B
A: {monsters: [{card: Adhesive Explosive, position: set}]}
B: {monsters: ['Darkfire Soldier #1']}
play:
  - {phase: battle}
  - {attack: 'Darkfire Soldier #1', target: Adhesive Explosive}
  - {activate: Adhesive Explosive, at: damage-step-start}
expect: {verdict: illegal, stopped_at: 3}
---
id: modern-1-423705-1
title: Gearfried the Iron Knight is summoned; Axe of Despair activates; Gearfried the Iron Knight activates
ruleset: modern
tags: ['card: Gearfried the Iron Knight', positive, plain]
source: ocgcore
A: {hand: [Gearfried the Iron Knight, Axe of Despair], monsters: [Kozaky]}
B: {}
play:
  - {summon: Gearfried the Iron Knight}
  - {activate: Axe of Despair, target: Gearfried the Iron Knight}
  - {activate: Gearfried the Iron Knight}
expect:
  verdict: legal
  chains: [[Axe of Despair], [Gearfried the Iron Knight]]
  A: {life: 8000, hand: [], monsters: [{card: Kozaky, position: attack, atk: 400, def: 400}, {card: Gearfried the Iron Knight, position: attack, atk: 1800, def: 1600}], spells: [], graveyard: [Axe of Despair], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-49398568-1
title: Serial Spell is chained to Nobleman of Crossout
ruleset: modern
tags: ['card: Serial Spell', positive, plain]
source: ocgcore
A: {hand: [Serial Spell, Blue-Eyes White Dragon, Kozaky, Nobleman of Crossout, 'M-Warrior #1'], monsters: [{card: Archfiend Soldier, position: set}]}
B: {monsters: [{card: Gene-Warped Warwolf, position: defense}]}
play:
  - {activate: Nobleman of Crossout, target: Archfiend Soldier}
  - {activate: Serial Spell, target: Archfiend Soldier}
expect:
  verdict: legal
  chains: [[Nobleman of Crossout, Serial Spell]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Blue-Eyes White Dragon, Kozaky, 'M-Warrior #1', Nobleman of Crossout, Serial Spell], banished: [Archfiend Soldier], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: defense, atk: 2000, def: 100}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-49398568-3
title: 'Nobleman of Crossout activates; after the chain, Serial Spell cannot be activated on Archfiend Soldier'
ruleset: modern
tags: ['card: Serial Spell', negative, too-late]
source: ocgcore
A: {hand: [Serial Spell, Blue-Eyes White Dragon, Kozaky, Nobleman of Crossout, 'M-Warrior #1'], monsters: [{card: Archfiend Soldier, position: set}]}
B: {monsters: [{card: Gene-Warped Warwolf, position: defense}]}
play:
  - {activate: Nobleman of Crossout, target: Archfiend Soldier}
  - resolve
  - {activate: Serial Spell, target: Archfiend Soldier}
expect: {verdict: illegal, stopped_at: 3}
---
id: modern-1-44762290-1
title: Opti-Camouflage Armor activates; Petit Moth attacks directly
ruleset: modern
tags: ['card: Opti-Camouflage Armor', positive, battle]
source: ocgcore
A: {hand: [Opti-Camouflage Armor], monsters: [Petit Moth, Dunames Dark Witch]}
B: {monsters: [Kozaky]}
play:
  - {activate: Opti-Camouflage Armor, target: Petit Moth}
  - {phase: battle}
  - {attack: Petit Moth}
expect:
  verdict: legal
  chains: [[Opti-Camouflage Armor]]
  A: {life: 8000, hand: [], monsters: [{card: Petit Moth, position: attack, atk: 300, def: 200}, {card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [{card: Opti-Camouflage Armor, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 7700, hand: [], monsters: [{card: Kozaky, position: attack, atk: 400, def: 400}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-44762290-3
title: Opti-Camouflage Armor cannot be activated on Warwolf
ruleset: modern
tags: ['card: Opti-Camouflage Armor', negative, card-changed]
source: ocgcore
A: {hand: [Opti-Camouflage Armor], monsters: [Gene-Warped Warwolf, Dunames Dark Witch]}
B: {monsters: [Kozaky]}
play:
  - {activate: Opti-Camouflage Armor, target: Gene-Warped Warwolf}
expect: {verdict: illegal, stopped_at: 1}
---
id: modern-1-98374133-1
title: Invigoration activates
ruleset: modern
tags: ['card: Invigoration', positive, plain]
source: ocgcore
A: {hand: [Invigoration], monsters: [{card: Giant Soldier of Stone, position: defense}]}
B: {}
play:
  - {activate: Invigoration, target: Giant Soldier of Stone}
expect:
  verdict: legal
  chains: [[Invigoration]]
  A: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: defense, atk: 1700, def: 1800}], spells: [{card: Invigoration, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-98374133-3
title: Luster Dragon attacks directly; Invigoration cannot be activated on Giant Soldier later in the battle step
ruleset: modern
tags: ['card: Invigoration', negative, timing]
source: ocgcore
A: {hand: [Invigoration], monsters: [{card: Giant Soldier of Stone, position: defense}, Luster Dragon]}
B: {}
play:
  - {phase: battle}
  - {attack: Luster Dragon}
  - {activate: Invigoration, target: Giant Soldier of Stone, at: battle-step}
expect: {verdict: illegal, stopped_at: 3}
---
id: modern-1-23842445-1
title: Nitro Unit activates; Morphing Jar activates; Nitro Unit activates
ruleset: modern
tags: ['card: Nitro Unit', positive, battle, 'needs: Final Flame']
source: ocgcore
A: {hand: [Nitro Unit, Final Flame, Celtic Guardian], monsters: [{card: Morphing Jar, position: set}], graveyard: [Summoned Skull]}
B: {hand: [Mystical Elf, Succubus Knight], monsters: [Kozaky]}
play:
  - {activate: Nitro Unit, target: Kozaky}
  - {flip_summon: Morphing Jar}
  - {phase: battle}
  - {attack: Morphing Jar, target: Kozaky}
expect:
  verdict: legal
  chains: [[Nitro Unit], [Morphing Jar], [Nitro Unit]]
  A: {life: 8000, hand: [Unknown card, Unknown card, Unknown card, Unknown card, Unknown card], monsters: [{card: Morphing Jar, position: attack, atk: 700, def: 600}], spells: [], graveyard: [Celtic Guardian, Final Flame, Nitro Unit, Summoned Skull], banished: [], deck: 15}
  B: {life: 7300, hand: [Unknown card, Unknown card, Unknown card, Unknown card, Unknown card], monsters: [], spells: [], graveyard: [Kozaky, Mystical Elf, Succubus Knight], banished: [], deck: 15}
---
id: modern-1-23842445-3
title: Nitro Unit cannot be activated on Kozaky
ruleset: modern
tags: ['card: Nitro Unit', negative, card-changed, 'needs: Final Flame']
source: ocgcore
A: {hand: [Nitro Unit, Final Flame, Celtic Guardian], monsters: [{card: Morphing Jar, position: set}], graveyard: [Summoned Skull]}
B: {hand: [Mystical Elf, Succubus Knight], monsters: [{card: Kozaky, position: set}]}
play:
  - {activate: Nitro Unit, target: Kozaky}
expect: {verdict: illegal, stopped_at: 1}
---
id: modern-1-56747793-1
title: United We Stand activates
ruleset: modern
tags: ['card: United We Stand', positive, plain]
source: ocgcore
A: {monsters: [People Running About], spells: [United We Stand]}
B: {}
play:
  - {activate: United We Stand, target: People Running About}
expect:
  verdict: legal
  chains: [[United We Stand]]
  A: {life: 8000, hand: [], monsters: [{card: People Running About, position: attack, atk: 1400, def: 1400}], spells: [{card: United We Stand, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-56747793-3
title: Giant Soldier is summoned; United We Stand cannot be activated on People Running About in response to the summon
ruleset: modern
tags: ['card: United We Stand', negative, timing]
source: ocgcore
A: {hand: [Giant Soldier of Stone], monsters: [People Running About], spells: [United We Stand]}
B: {}
play:
  - {summon: Giant Soldier of Stone}
  - {activate: United We Stand, target: People Running About, at: summon-response}
expect: {verdict: illegal, stopped_at: 2}
---
id: modern-1-40884383-1
title: Chopman the Desperate Outlaw is flip summoned; Chopman the Desperate Outlaw activates
ruleset: modern
tags: ['card: Chopman the Desperate Outlaw', positive, plain]
source: ocgcore
A: {monsters: [{card: Chopman the Desperate Outlaw, position: set}], graveyard: [Mage Power, Beta The Magnet Warrior]}
B: {}
play:
  - {flip_summon: Chopman the Desperate Outlaw}
  - {activate: Chopman the Desperate Outlaw, target: Mage Power}
expect:
  verdict: legal
  chains: [[Chopman the Desperate Outlaw]]
  A: {life: 8000, hand: [], monsters: [{card: Chopman the Desperate Outlaw, position: attack, atk: 1600, def: 1000}], spells: [{card: Mage Power, position: face-up}], graveyard: [Beta The Magnet Warrior], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-40884383-3
title: Chopman the Desperate Outlaw is flip summoned; Chopman the Desperate Outlaw cannot be activated on Mage Power before the summon succeeds
ruleset: modern
tags: ['card: Chopman the Desperate Outlaw', negative, timing]
source: ocgcore
A: {monsters: [{card: Chopman the Desperate Outlaw, position: set}], graveyard: [Mage Power, Beta The Magnet Warrior]}
B: {}
play:
  - {flip_summon: Chopman the Desperate Outlaw}
  - {activate: Chopman the Desperate Outlaw, target: Mage Power, at: summon-negation}
expect: {verdict: illegal, stopped_at: 2}
---
id: modern-1-99747800-1
title: Two turns end; Legendary Fiend activates
ruleset: modern
tags: ['card: Legendary Fiend', positive, plain]
source: ocgcore
A: {monsters: [{card: Legendary Fiend, position: defense}]}
B: {monsters: [Amazon of the Seas]}
play:
  - {phase: main}
  - {phase: standby}
  - {activate: Legendary Fiend}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Legendary Fiend]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Legendary Fiend, position: defense, atk: 2200, def: 1800}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [{card: Amazon of the Seas, position: attack, atk: 1300, def: 1400}], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-9327502-1
title: Elemental HERO Voltic attacks directly; Elemental HERO Voltic activates
ruleset: modern
tags: ['card: Elemental HERO Voltic', positive, battle]
source: ocgcore
A: {monsters: [Elemental HERO Voltic], banished: [Elemental HERO Prisma]}
B: {}
play:
  - {phase: battle}
  - {attack: Elemental HERO Voltic}
  - {activate: Elemental HERO Voltic, target: Elemental HERO Prisma}
expect:
  verdict: legal
  chains: [[Elemental HERO Voltic]]
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Voltic, position: attack, atk: 1000, def: 1500}, {card: Elemental HERO Prisma, position: attack, atk: 1700, def: 1100}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-9327502-3
title: Elemental HERO Voltic attacks directly; Elemental HERO Voltic cannot be activated on Prisma at the end of the damage step
ruleset: modern
tags: ['card: Elemental HERO Voltic', negative, timing]
source: ocgcore
A: {monsters: [Elemental HERO Voltic], banished: [Elemental HERO Prisma]}
B: {}
play:
  - {phase: battle}
  - {attack: Elemental HERO Voltic}
  - {activate: Elemental HERO Voltic, target: Elemental HERO Prisma, at: damage-step-end}
expect: {verdict: illegal, stopped_at: 3}
---
id: modern-1-89899996-1
title: D - Spirit activates
ruleset: modern
tags: ['card: D - Spirit', positive, plain, 'needs: Destiny HERO - Disk Commander']
source: ocgcore
A: {hand: [D - Spirit, Destiny HERO - Disk Commander]}
B: {monsters: [{card: Giant Soldier of Stone, position: defense}]}
play:
  - {activate: D - Spirit, choose: Destiny HERO - Disk Commander, position: defense}
expect:
  verdict: legal
  chains: [[D - Spirit]]
  A: {life: 8000, hand: [], monsters: [{card: Destiny HERO - Disk Commander, position: defense, atk: 300, def: 300}], spells: [], graveyard: [D - Spirit], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: defense, atk: 1300, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-89899996-3
title: Kozaky is summoned; D - Spirit cannot be activated in response to the summon
ruleset: modern
tags: ['card: D - Spirit', negative, timing, 'needs: Destiny HERO - Disk Commander']
source: ocgcore
A: {hand: [D - Spirit, Destiny HERO - Disk Commander, Kozaky]}
B: {monsters: [{card: Giant Soldier of Stone, position: defense}]}
play:
  - {summon: Kozaky}
  - {activate: D - Spirit, choose: Destiny HERO - Disk Commander, position: defense, at: summon-response}
expect: {verdict: illegal, stopped_at: 2}
---
id: modern-1-20871001-1
title: Blue Medicine activates
ruleset: modern
tags: ['card: Blue Medicine', positive, plain]
source: ocgcore
A: {hand: [Blue Medicine]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {activate: Blue Medicine}
expect:
  verdict: legal
  chains: [[Blue Medicine]]
  A: {life: 8400, hand: [], monsters: [], spells: [], graveyard: [Blue Medicine], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-20871001-3
title: Archfiend Soldier is summoned; Blue Medicine cannot be activated in response to the summon
ruleset: modern
tags: ['card: Blue Medicine', negative, timing]
source: ocgcore
A: {hand: [Blue Medicine, Archfiend Soldier]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {summon: Archfiend Soldier}
  - {activate: Blue Medicine, at: summon-response}
expect: {verdict: illegal, stopped_at: 2}
---
id: modern-1-25573054-1
title: Transcendent Wings activates
ruleset: modern
tags: ['card: Transcendent Wings', positive, plain, 'needs: Winged Kuriboh LV10', 'needs: Winged Kuriboh']
source: ocgcore
A: {hand: [Transcendent Wings, Winged Kuriboh LV10, Celtic Guardian, 'Flying Kamakiri #2'], monsters: [{card: Winged Kuriboh, position: defense}, {card: Winged Kuriboh, position: defense}]}
B: {}
play:
  - {activate: Transcendent Wings, cost: ['Flying Kamakiri #2', Winged Kuriboh, Celtic Guardian], choose: Winged Kuriboh LV10}
expect:
  verdict: legal
  chains: [[Transcendent Wings]]
  A: {life: 8000, hand: [], monsters: [{card: Winged Kuriboh LV10, position: attack, atk: 300, def: 200}, {card: Winged Kuriboh, position: defense, atk: 300, def: 200}], spells: [], graveyard: [Celtic Guardian, 'Flying Kamakiri #2', Transcendent Wings, Winged Kuriboh], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-25573054-3
title: Dunames Dark Witch attacks directly; Transcendent Wings cannot be activated during damage calculation
ruleset: modern
tags: ['card: Transcendent Wings', negative, timing, 'needs: Winged Kuriboh LV10', 'needs: Winged Kuriboh']
source: ocgcore
A: {hand: [Transcendent Wings, Winged Kuriboh LV10, Celtic Guardian, 'Flying Kamakiri #2'], monsters: [{card: Winged Kuriboh, position: defense}, {card: Winged Kuriboh, position: defense}, Dunames Dark Witch]}
B: {}
play:
  - {phase: battle}
  - {attack: Dunames Dark Witch}
  - {activate: Transcendent Wings, cost: ['Flying Kamakiri #2', Winged Kuriboh, Celtic Guardian], choose: Winged Kuriboh LV10, at: damage-calculation}
expect: {verdict: illegal, stopped_at: 3}
---
id: modern-1-98585345-1
title: Blue-Eyes White Dragon attacks Winged Kuriboh LV10; Winged Kuriboh LV10 activates
ruleset: modern
tags: ['card: Winged Kuriboh LV10', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Winged Kuriboh LV10]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {phase: battle}
  - {attack: Blue-Eyes White Dragon, target: Winged Kuriboh LV10}
  - {activate: Winged Kuriboh LV10, at: battle-step}
expect:
  verdict: legal
  chains: [[Winged Kuriboh LV10]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Winged Kuriboh LV10], banished: [], deck: 20}
  B: {life: 5000, hand: [], monsters: [], spells: [], graveyard: [Blue-Eyes White Dragon], banished: [], deck: 20}
---
id: modern-1-98585345-3
title: Call of the Haunted cannot be activated on Winged Kuriboh LV10
ruleset: modern
tags: ['card: Winged Kuriboh LV10', negative, forbidden]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Winged Kuriboh LV10, Luster Dragon]}
B: {}
play:
  - {activate: Call of the Haunted, target: Winged Kuriboh LV10}
expect: {verdict: illegal, stopped_at: 1}
---
id: modern-1-81489939-1
title: Stardust Dragon is special summoned (Stygian Dirge in play)
ruleset: modern
tags: ['card: Stygian Dirge', positive, plain]
source: ocgcore
turn: B
A: {spells: [{card: Stygian Dirge, position: face-up}]}
B: {monsters: [Blue-Eyes White Dragon, Flamvell Guard], extra: [Stardust Dragon]}
play:
  - {special_summon: Stardust Dragon, cost: [Flamvell Guard, Blue-Eyes White Dragon]}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Stygian Dirge, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Stardust Dragon, position: attack, atk: 2500, def: 2000}], spells: [], graveyard: [Blue-Eyes White Dragon, Flamvell Guard], banished: [], deck: 20}
---
id: modern-1-81489939-2
title: Magical Android cannot be special summoned (Stygian Dirge in play)
ruleset: modern
tags: ['card: Stygian Dirge', negative, forbidden]
source: ocgcore
turn: B
A: {spells: [{card: Stygian Dirge, position: face-up}]}
B: {monsters: [Water Spirit, Luster Dragon], extra: [Magical Android]}
play:
  - {special_summon: Magical Android, cost: [Water Spirit, Luster Dragon]}
expect: {verdict: illegal, stopped_at: 1}
---
id: modern-1-14730606-1
title: Typhoon activates; Ivy Shackles activates
ruleset: modern
tags: ['card: Ivy Shackles', positive, plain]
source: ocgcore
turn: B
A: {spells: [{card: Ivy Shackles, position: face-up}]}
B: {spells: [Mystical Space Typhoon]}
play:
  - {activate: Mystical Space Typhoon, target: Ivy Shackles}
  - {activate: Ivy Shackles}
expect:
  verdict: legal
  chains: [[Mystical Space Typhoon], [Ivy Shackles]]
  A: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Ivy Shackles], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Mystical Space Typhoon], banished: [], deck: 20}
---
id: modern-1-24661486-1
title: Cold Enchanter activates
ruleset: modern
tags: ['card: Cold Enchanter', positive, plain]
source: ocgcore
A: {hand: [Ancient Elf], monsters: [{card: Cold Enchanter, position: defense}, Gene-Warped Warwolf, Blue-Eyes White Dragon]}
B: {}
play:
  - {activate: Cold Enchanter, cost: Ancient Elf, target: Gene-Warped Warwolf}
expect:
  verdict: legal
  chains: [[Cold Enchanter]]
  A: {life: 8000, hand: [], monsters: [{card: Cold Enchanter, position: defense, atk: 1900, def: 1200}, {card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100, counters: 1}, {card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [Ancient Elf], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-24661486-3
title: Archfiend Soldier is summoned; Cold Enchanter cannot be activated on Warwolf in response to the summon
ruleset: modern
tags: ['card: Cold Enchanter', negative, timing]
source: ocgcore
A: {hand: [Ancient Elf, Archfiend Soldier], monsters: [{card: Cold Enchanter, position: defense}, Gene-Warped Warwolf, Blue-Eyes White Dragon]}
B: {}
play:
  - {summon: Archfiend Soldier}
  - {activate: Cold Enchanter, cost: Ancient Elf, target: Gene-Warped Warwolf, at: summon-response}
expect: {verdict: illegal, stopped_at: 2}
---
id: modern-1-67934141-1
title: Ultimate Baseball Kid activates
ruleset: modern
tags: ['card: Ultimate Baseball Kid', positive, plain]
source: ocgcore
A: {monsters: [Ultimate Baseball Kid, Lonefire Blossom]}
B: {}
play:
  - {activate: Ultimate Baseball Kid, cost: Lonefire Blossom}
expect:
  verdict: legal
  chains: [[Ultimate Baseball Kid]]
  A: {life: 8000, hand: [], monsters: [{card: Ultimate Baseball Kid, position: attack, atk: 500, def: 1000}], spells: [], graveyard: [Lonefire Blossom], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-67934141-3
title: Ultimate Baseball Kid cannot be activated
ruleset: modern
tags: ['card: Ultimate Baseball Kid', negative, card-changed]
source: ocgcore
A: {monsters: [Ultimate Baseball Kid, Archfiend Soldier]}
B: {}
play:
  - {activate: Ultimate Baseball Kid, cost: Archfiend Soldier}
expect: {verdict: illegal, stopped_at: 1}
---
id: modern-1-69579761-1
title: 'Nekogal #2 attacks set Des Koala; Des Koala activates'
ruleset: modern
tags: ['card: Des Koala', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Des Koala, position: set}, {card: Kozaky, position: set}]}
B: {hand: [Archfiend Soldier], monsters: ['Nekogal #2']}
play:
  - {phase: battle}
  - {attack: 'Nekogal #2', target: Des Koala}
  - {activate: Des Koala}
expect:
  verdict: legal
  chains: [[Des Koala]]
  A: {life: 8000, hand: [], monsters: [{card: Kozaky, position: set}], spells: [], graveyard: [Des Koala], banished: [], deck: 20}
  B: {life: 7600, hand: [Archfiend Soldier], monsters: [{card: 'Nekogal #2', position: attack, atk: 1900, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-69579761-3
title: 'Nekogal #2 attacks set Des Koala; Des Koala activates; Des Koala cannot be activated at the end of the damage step'
ruleset: modern
tags: ['card: Des Koala', negative, timing]
source: ocgcore
turn: B
A: {monsters: [{card: Des Koala, position: set}, {card: Kozaky, position: set}]}
B: {hand: [Archfiend Soldier], monsters: ['Nekogal #2']}
play:
  - {phase: battle}
  - {attack: 'Nekogal #2', target: Des Koala}
  - {activate: Des Koala, at: damage-step-end}
expect: {verdict: illegal, stopped_at: 3}
---
id: modern-1-91798373-1
title: Gemini Scorpion is summoned; Gemini Scorpion activates
ruleset: modern
tags: ['card: Gemini Scorpion', positive, plain]
source: ocgcore
A: {hand: [Gemini Scorpion, Elemental HERO Neos Alius]}
B: {}
play:
  - {summon: Gemini Scorpion}
  - {activate: Gemini Scorpion, choose: Elemental HERO Neos Alius}
expect:
  verdict: legal
  chains: [[Gemini Scorpion]]
  A: {life: 8000, hand: [], monsters: [{card: Gemini Scorpion, position: attack, atk: 1600, def: 400}, {card: Elemental HERO Neos Alius, position: attack, atk: 1900, def: 1300}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-91798373-3
title: Gemini Scorpion is summoned; Gemini Scorpion cannot be activated
ruleset: modern
tags: ['card: Gemini Scorpion', negative, card-changed]
source: ocgcore
A: {hand: [Gemini Scorpion, Summoned Skull]}
B: {}
play:
  - {summon: Gemini Scorpion}
  - {activate: Gemini Scorpion, choose: Summoned Skull}
expect: {verdict: illegal, stopped_at: 2}
---
id: modern-1-12398280-1
title: 'Freya, Spirit of Victory is turned'
ruleset: modern
tags: ['card: Freya, Spirit of Victory', positive, plain]
source: ocgcore
A: {monsters: ['Freya, Spirit of Victory']}
B: {}
play:
  - {change_position: 'Freya, Spirit of Victory'}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: 'Freya, Spirit of Victory', position: defense, atk: 500, def: 500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-12398280-3
title: 'Shining Friendship cannot attack Freya, Spirit of Victory'
ruleset: modern
tags: ['card: Freya, Spirit of Victory', negative, forbidden]
source: ocgcore
turn: B
A: {monsters: ['Freya, Spirit of Victory', Petit Angel]}
B: {monsters: [Shining Friendship]}
play:
  - {phase: battle}
  - {attack: Shining Friendship, target: 'Freya, Spirit of Victory'}
expect: {verdict: illegal, stopped_at: 2}
---
id: modern-1-31887905-1
title: Familiar-Possessed - Aussa is special summoned
ruleset: modern
tags: ['card: Familiar-Possessed - Aussa', positive, plain, 'needs: Aussa the Earth Charmer']
source: ocgcore
A: {hand: [Familiar-Possessed - Aussa], monsters: [Aussa the Earth Charmer, Gene-Warped Warwolf]}
B: {}
play:
  - {special_summon: Familiar-Possessed - Aussa, cost: [Aussa the Earth Charmer, Gene-Warped Warwolf]}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Familiar-Possessed - Aussa, position: attack, atk: 1850, def: 1500}], spells: [], graveyard: [Aussa the Earth Charmer, Gene-Warped Warwolf], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-31887905-3
title: Familiar-Possessed - Aussa cannot be special summoned
ruleset: modern
tags: ['card: Familiar-Possessed - Aussa', negative, card-changed, 'needs: Aussa the Earth Charmer']
source: ocgcore
A: {hand: [Familiar-Possessed - Aussa], monsters: [{card: Aussa the Earth Charmer, position: set}, Gene-Warped Warwolf]}
B: {}
play:
  - {special_summon: Familiar-Possessed - Aussa, cost: [Aussa the Earth Charmer, Gene-Warped Warwolf]}
expect: {verdict: illegal, stopped_at: 1}
---
id: modern-1-21417692-1
title: Dark Elf attacks Archfiend Soldier
ruleset: modern
tags: ['card: Dark Elf', positive, battle]
source: ocgcore
A: {monsters: [Dark Elf]}
B: {monsters: [Archfiend Soldier]}
play:
  - {phase: battle}
  - {attack: Dark Elf, target: Archfiend Soldier}
expect:
  verdict: legal
  chains: []
  A: {life: 7000, hand: [], monsters: [{card: Dark Elf, position: attack, atk: 2000, def: 800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7900, hand: [], monsters: [], spells: [], graveyard: [Archfiend Soldier], banished: [], deck: 20}
---
id: modern-1-22589918-1
title: Two turns end; Reload activates
ruleset: modern
tags: ['card: Reload', positive, plain]
source: ocgcore
A: {hand: [Reload]}
B: {}
play:
  - {phase: main}
  - {phase: draw}
  - {activate: Reload}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Reload]]
  A: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Reload], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-42578427-1
title: Kozaky is summoned; Eatgaboon activates
ruleset: modern
tags: ['card: Eatgaboon', positive, plain]
source: ocgcore
turn: B
A: {spells: [Eatgaboon]}
B: {hand: [Kozaky]}
play:
  - {summon: Kozaky}
  - {activate: Eatgaboon}
expect:
  verdict: legal
  chains: [[Eatgaboon]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Eatgaboon], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Kozaky], banished: [], deck: 20}
---
id: modern-1-42578427-3
title: Mystical Elf is summoned; Eatgaboon cannot be activated
ruleset: modern
tags: ['card: Eatgaboon', negative, card-changed]
source: ocgcore
turn: B
A: {spells: [Eatgaboon]}
B: {hand: [Mystical Elf]}
play:
  - {summon: Mystical Elf}
  - {activate: Eatgaboon}
expect: {verdict: illegal, stopped_at: 2}
---
id: modern-1-27053506-1
title: Secret Barrel activates
ruleset: modern
tags: ['card: Secret Barrel', positive, plain]
source: ocgcore
A: {spells: [Secret Barrel]}
B: {hand: [Gene-Warped Warwolf]}
play:
  - {activate: Secret Barrel}
expect:
  verdict: legal
  chains: [[Secret Barrel]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Secret Barrel], banished: [], deck: 20}
  B: {life: 7800, hand: [Gene-Warped Warwolf], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-27053506-3
title: Dunames Dark Witch attacks directly; Secret Barrel cannot be activated before damage calculation
ruleset: modern
tags: ['card: Secret Barrel', negative, timing]
source: ocgcore
A: {monsters: [Dunames Dark Witch], spells: [Secret Barrel]}
B: {hand: [Gene-Warped Warwolf]}
play:
  - {phase: battle}
  - {attack: Dunames Dark Witch}
  - {activate: Secret Barrel, at: before-damage-calculation}
expect: {verdict: illegal, stopped_at: 3}
---
id: modern-1-88289295-1
title: Synchro Control activates
ruleset: modern
tags: ['card: Synchro Control', positive, plain]
source: ocgcore
A: {hand: [Synchro Control]}
B: {monsters: [Tempest Magician]}
play:
  - {activate: Synchro Control, target: Tempest Magician}
expect:
  verdict: legal
  chains: [[Synchro Control]]
  A: {life: 7000, hand: [], monsters: [{card: Tempest Magician, position: attack, atk: 2200, def: 1400, counters: 0}], spells: [], graveyard: [Synchro Control], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-88289295-3
title: Giant Soldier attacks Tempest Magician; Synchro Control cannot be activated on Tempest Magician at the end of the damage step
ruleset: modern
tags: ['card: Synchro Control', negative, timing]
source: ocgcore
A: {hand: [Synchro Control], monsters: [Giant Soldier of Stone]}
B: {monsters: [Tempest Magician]}
play:
  - {phase: battle}
  - {attack: Giant Soldier of Stone, target: Tempest Magician}
  - {activate: Synchro Control, target: Tempest Magician, at: damage-step-end}
expect: {verdict: illegal, stopped_at: 3}
---
id: modern-1-7672244-1
title: Shien's Spy activates
ruleset: modern
tags: ['card: Shien''s Spy', positive, plain]
source: ocgcore
A: {hand: [Shien's Spy], monsters: [Kozaky]}
B: {graveyard: [Summoned Skull]}
play:
  - {activate: Shien's Spy, target: Kozaky}
expect:
  verdict: legal
  chains: [[Shien's Spy]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Shien's Spy], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Kozaky, position: attack, atk: 400, def: 400}], spells: [], graveyard: [Summoned Skull], banished: [], deck: 20}
---
id: modern-1-7672244-3
title: Archfiend Soldier attacks directly; Shien's Spy cannot be activated on Kozaky later in the battle step
ruleset: modern
tags: ['card: Shien''s Spy', negative, timing]
source: ocgcore
A: {hand: [Shien's Spy], monsters: [Kozaky, Archfiend Soldier]}
B: {graveyard: [Summoned Skull]}
play:
  - {phase: battle}
  - {attack: Archfiend Soldier}
  - {activate: Shien's Spy, target: Kozaky, at: battle-step}
expect: {verdict: illegal, stopped_at: 3}
---
id: modern-1-25774450-1
title: Mystic Box activates
ruleset: modern
tags: ['card: Mystic Box', positive, plain]
source: ocgcore
A: {hand: [Mystic Box], monsters: [{card: One-Eyed Shield Dragon, position: defense}]}
B: {monsters: [Two-Headed King Rex]}
play:
  - {activate: Mystic Box, target: [Two-Headed King Rex, One-Eyed Shield Dragon]}
expect:
  verdict: legal
  chains: [[Mystic Box]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Mystic Box], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: One-Eyed Shield Dragon, position: defense, atk: 700, def: 1300}], spells: [], graveyard: [Two-Headed King Rex], banished: [], deck: 20}
---
id: modern-1-25774450-3
title: Mystic Box cannot be activated
ruleset: modern
tags: ['card: Mystic Box', negative, card-removed]
source: ocgcore
A: {hand: [Mystic Box], monsters: [{card: One-Eyed Shield Dragon, position: defense}]}
B: {}
play:
  - {activate: Mystic Box}
expect: {verdict: illegal, stopped_at: 1}
---
id: modern-1-78636495-1
title: Slate Warrior is flip summoned; Slate Warrior activates
ruleset: modern
tags: ['card: Slate Warrior', positive, plain]
source: ocgcore
A: {monsters: [{card: Slate Warrior, position: set}]}
B: {}
play:
  - {flip_summon: Slate Warrior}
  - {activate: Slate Warrior, at: summon-response}
expect:
  verdict: legal
  chains: [[Slate Warrior]]
  A: {life: 8000, hand: [], monsters: [{card: Slate Warrior, position: attack, atk: 2400, def: 900}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-78636495-3
title: Slate Warrior is flip summoned; Slate Warrior cannot be activated before the summon succeeds
ruleset: modern
tags: ['card: Slate Warrior', negative, timing]
source: ocgcore
A: {monsters: [{card: Slate Warrior, position: set}]}
B: {}
play:
  - {flip_summon: Slate Warrior}
  - {activate: Slate Warrior, at: summon-negation}
expect: {verdict: illegal, stopped_at: 2}
---
id: modern-1-6214884-1
title: 'Brron, Mad King of Dark World attacks directly; Brron, Mad King of Dark World activates'
ruleset: modern
tags: ['card: Brron, Mad King of Dark World', positive, battle]
source: ocgcore
A: {hand: [Giant Soldier of Stone], monsters: ['Brron, Mad King of Dark World']}
B: {}
play:
  - {phase: battle}
  - {attack: 'Brron, Mad King of Dark World'}
  - {activate: 'Brron, Mad King of Dark World', at: after-damage-calculation, choose: Giant Soldier of Stone}
expect:
  verdict: legal
  chains: [['Brron, Mad King of Dark World']]
  A: {life: 8000, hand: [], monsters: [{card: 'Brron, Mad King of Dark World', position: attack, atk: 1800, def: 400}], spells: [], graveyard: [Giant Soldier of Stone], banished: [], deck: 20}
  B: {life: 6200, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-6214884-3
title: 'Brron, Mad King of Dark World attacks directly; Brron, Mad King of Dark World cannot be activated at the end of the damage step'
ruleset: modern
tags: ['card: Brron, Mad King of Dark World', negative, timing]
source: ocgcore
A: {hand: [Giant Soldier of Stone], monsters: ['Brron, Mad King of Dark World']}
B: {}
play:
  - {phase: battle}
  - {attack: 'Brron, Mad King of Dark World'}
  - {activate: 'Brron, Mad King of Dark World', at: damage-step-end, choose: Giant Soldier of Stone}
expect: {verdict: illegal, stopped_at: 3}
---
id: modern-1-95443805-1
title: Mist Valley Shaman activates
ruleset: modern
tags: ['card: Mist Valley Shaman', positive, plain]
source: ocgcore
A: {monsters: [Mist Valley Shaman, Celtic Guardian]}
B: {}
play:
  - {activate: Mist Valley Shaman, cost: Celtic Guardian}
expect:
  verdict: legal
  chains: [[Mist Valley Shaman]]
  A: {life: 8000, hand: [Celtic Guardian], monsters: [{card: Mist Valley Shaman, position: attack, atk: 1700, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-95443805-3
title: Mist Valley Shaman cannot be activated
ruleset: modern
tags: ['card: Mist Valley Shaman', negative, card-removed]
source: ocgcore
A: {monsters: [Mist Valley Shaman]}
B: {}
play:
  - {activate: Mist Valley Shaman}
expect: {verdict: illegal, stopped_at: 1}
---
id: modern-1-70595331-1
title: Il Blud is summoned; Il Blud activates
ruleset: modern
tags: ['card: Il Blud', positive, plain]
source: ocgcore
A: {monsters: [Il Blud]}
B: {hand: [Summoned Skull], graveyard: [Corroding Shark]}
play:
  - {summon: Il Blud}
  - {activate: Il Blud, choose: Corroding Shark}
expect:
  verdict: legal
  chains: [[Il Blud]]
  A: {life: 8000, hand: [], monsters: [{card: Il Blud, position: attack, atk: 2100, def: 800}, {card: Corroding Shark, position: attack, atk: 1100, def: 700}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Summoned Skull], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-70595331-3
title: Il Blud is summoned; Il Blud cannot be activated before the summon succeeds
ruleset: modern
tags: ['card: Il Blud', negative, timing]
source: ocgcore
A: {monsters: [Il Blud]}
B: {hand: [Summoned Skull], graveyard: [Corroding Shark]}
play:
  - {summon: Il Blud}
  - {activate: Il Blud, choose: Corroding Shark, at: summon-negation}
expect: {verdict: illegal, stopped_at: 2}
---
id: modern-1-78004197-1
title: 'Morphing Jar is flip summoned; Morphing Jar activates; Goldd, Wu-Lord of Dark World activates'
ruleset: modern
tags: ['card: Goldd, Wu-Lord of Dark World', positive, plain]
source: ocgcore
A: {hand: ['Goldd, Wu-Lord of Dark World', Mr. Volcano], monsters: [{card: Morphing Jar, position: set}]}
B: {}
play:
  - {flip_summon: Morphing Jar}
  - {activate: 'Goldd, Wu-Lord of Dark World'}
expect:
  verdict: legal
  chains: [[Morphing Jar], ['Goldd, Wu-Lord of Dark World']]
  A: {life: 8000, hand: [Unknown card, Unknown card, Unknown card, Unknown card, Unknown card], monsters: [{card: Morphing Jar, position: attack, atk: 700, def: 600}, {card: 'Goldd, Wu-Lord of Dark World', position: attack, atk: 2300, def: 1400}], spells: [], graveyard: [Mr. Volcano], banished: [], deck: 15}
  B: {life: 8000, hand: [Unknown card, Unknown card, Unknown card, Unknown card, Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 15}
---
id: modern-1-78004197-3
title: 'Morphing Jar is flip summoned; Goldd, Wu-Lord of Dark World cannot be activated before the summon succeeds'
ruleset: modern
tags: ['card: Goldd, Wu-Lord of Dark World', negative, timing]
source: ocgcore
A: {hand: ['Goldd, Wu-Lord of Dark World', Mr. Volcano], monsters: [{card: Morphing Jar, position: set}]}
B: {}
play:
  - {flip_summon: Morphing Jar}
  - {activate: 'Goldd, Wu-Lord of Dark World', at: summon-negation}
expect: {verdict: illegal, stopped_at: 2}
---
id: modern-1-18430390-1
title: Winged Rhynos is chained to Mask of Restrict
ruleset: modern
tags: ['card: Winged Rhynos', positive, plain]
source: ocgcore
A: {monsters: [Winged Rhynos], spells: [Mask of Restrict]}
B: {}
play:
  - {activate: Mask of Restrict}
  - {activate: Winged Rhynos}
expect:
  verdict: legal
  chains: [[Mask of Restrict, Winged Rhynos]]
  A: {life: 8000, hand: [Winged Rhynos], monsters: [], spells: [{card: Mask of Restrict, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-18430390-3
title: 'Mask of Restrict activates; after the chain, Winged Rhynos cannot be activated'
ruleset: modern
tags: ['card: Winged Rhynos', negative, too-late]
source: ocgcore
A: {monsters: [Winged Rhynos], spells: [Mask of Restrict]}
B: {}
play:
  - {activate: Mask of Restrict}
  - resolve
  - {activate: Winged Rhynos}
expect: {verdict: illegal, stopped_at: 3}
---
id: modern-1-26905245-2
title: Summoned Skull is summoned; Seven Tools is chained to Metal Reflect Slime
ruleset: modern
tags: ['card: Metal Reflect Slime', positive, answered]
source: ocgcore
A: {hand: [Summoned Skull], monsters: [Dunames Dark Witch], spells: [Metal Reflect Slime]}
B: {spells: [Seven Tools of the Bandit]}
play:
  - {summon: Summoned Skull, tribute: Dunames Dark Witch}
  - {activate: Metal Reflect Slime, at: summon-response}
  - {activate: Seven Tools of the Bandit}
expect:
  verdict: legal
  chains: [[Metal Reflect Slime, Seven Tools of the Bandit]]
  A: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [Dunames Dark Witch, Metal Reflect Slime], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [Seven Tools of the Bandit], banished: [], deck: 20}
---
id: modern-1-26905245-3
title: Summoned Skull is summoned; Metal Reflect Slime cannot be activated before the summon succeeds
ruleset: modern
tags: ['card: Metal Reflect Slime', negative, timing]
source: ocgcore
A: {hand: [Summoned Skull], monsters: [Dunames Dark Witch], spells: [Metal Reflect Slime]}
B: {}
play:
  - {summon: Summoned Skull, tribute: Dunames Dark Witch}
  - {activate: Metal Reflect Slime, at: summon-negation}
expect: {verdict: illegal, stopped_at: 2}
---
id: modern-1-28649820-2
title: Typhoon is chained to Embodiment of Apophis
ruleset: modern
tags: ['card: Embodiment of Apophis', positive, answered]
source: ocgcore
A: {spells: [Embodiment of Apophis]}
B: {spells: [Mystical Space Typhoon]}
play:
  - {activate: Embodiment of Apophis}
  - {activate: Mystical Space Typhoon, target: Embodiment of Apophis}
expect:
  verdict: legal
  chains: [[Embodiment of Apophis, Mystical Space Typhoon]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Embodiment of Apophis], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Mystical Space Typhoon], banished: [], deck: 20}
---
id: modern-1-28649820-3
title: Warwolf attacks directly; Embodiment of Apophis cannot be activated after damage calculation
ruleset: modern
tags: ['card: Embodiment of Apophis', negative, timing]
source: ocgcore
A: {monsters: [Gene-Warped Warwolf], spells: [Embodiment of Apophis]}
B: {}
play:
  - {phase: battle}
  - {attack: Gene-Warped Warwolf}
  - {activate: Embodiment of Apophis, at: after-damage-calculation}
expect: {verdict: illegal, stopped_at: 3}
---
id: modern-1-79852326-2
title: Seven Tools is chained to Zoma the Spirit
ruleset: modern
tags: ['card: Zoma the Spirit', positive, answered]
source: ocgcore
A: {spells: [Zoma the Spirit]}
B: {spells: [Seven Tools of the Bandit]}
play:
  - {activate: Zoma the Spirit}
  - {activate: Seven Tools of the Bandit}
expect:
  verdict: legal
  chains: [[Zoma the Spirit, Seven Tools of the Bandit]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Zoma the Spirit], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [Seven Tools of the Bandit], banished: [], deck: 20}
---
id: modern-1-79852326-3
title: Archfiend Soldier attacks directly; Zoma the Spirit cannot be activated after damage calculation
ruleset: modern
tags: ['card: Zoma the Spirit', negative, timing]
source: ocgcore
A: {monsters: [Archfiend Soldier], spells: [Zoma the Spirit]}
B: {}
play:
  - {phase: battle}
  - {attack: Archfiend Soldier}
  - {activate: Zoma the Spirit, at: after-damage-calculation}
expect: {verdict: illegal, stopped_at: 3}
---
id: modern-1-65622692-1
title: Y-Dragon Head activates
ruleset: modern
tags: ['card: Y-Dragon Head', positive, plain]
source: ocgcore
A: {monsters: [Y-Dragon Head, X-Head Cannon, Summoned Skull]}
B: {}
play:
  - {activate: Y-Dragon Head, target: X-Head Cannon}
expect:
  verdict: legal
  chains: [[Y-Dragon Head]]
  A: {life: 8000, hand: [], monsters: [{card: X-Head Cannon, position: attack, atk: 2200, def: 1900}, {card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [{card: Y-Dragon Head, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-65622692-3
title: Giant Soldier is summoned; Y-Dragon Head cannot be activated on X-Head Cannon in response to the summon
ruleset: modern
tags: ['card: Y-Dragon Head', negative, timing]
source: ocgcore
A: {hand: [Giant Soldier of Stone], monsters: [Y-Dragon Head, X-Head Cannon, Summoned Skull]}
B: {}
play:
  - {summon: Giant Soldier of Stone}
  - {activate: Y-Dragon Head, target: X-Head Cannon, at: summon-response}
expect: {verdict: illegal, stopped_at: 2}
---
id: modern-1-64500000-1
title: Z-Metal Tank activates
ruleset: modern
tags: ['card: Z-Metal Tank', positive, plain, 'needs: Y-Dragon Head']
source: ocgcore
A: {monsters: [{card: Z-Metal Tank, position: defense}, Y-Dragon Head]}
B: {monsters: [Dunames Dark Witch]}
play:
  - {activate: Z-Metal Tank, target: Y-Dragon Head}
expect:
  verdict: legal
  chains: [[Z-Metal Tank]]
  A: {life: 8000, hand: [], monsters: [{card: Y-Dragon Head, position: attack, atk: 2100, def: 2200}], spells: [{card: Z-Metal Tank, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-64500000-3
title: Z-Metal Tank cannot be activated on Y-Dragon Head
ruleset: modern
tags: ['card: Z-Metal Tank', negative, card-changed, 'needs: Y-Dragon Head']
source: ocgcore
A: {monsters: [{card: Z-Metal Tank, position: defense}, {card: Y-Dragon Head, position: set}]}
B: {monsters: [Dunames Dark Witch]}
play:
  - {activate: Z-Metal Tank, target: Y-Dragon Head}
expect: {verdict: illegal, stopped_at: 1}
---
id: modern-1-35486099-1
title: Crystal Blessing activates
ruleset: modern
tags: ['card: Crystal Blessing', positive, plain, 'needs: Crystal Beast Amber Mammoth']
source: ocgcore
A: {hand: [Crystal Blessing], graveyard: [Crystal Beast Amber Mammoth]}
B: {}
play:
  - {activate: Crystal Blessing, target: Crystal Beast Amber Mammoth}
expect:
  verdict: legal
  chains: [[Crystal Blessing]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Crystal Beast Amber Mammoth, position: face-up}], graveyard: [Crystal Blessing], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-35486099-3
title: Mystical Elf attacks directly; Crystal Blessing cannot be activated on Crystal Beast Amber Mammoth at the start of the damage step
ruleset: modern
tags: ['card: Crystal Blessing', negative, timing, 'needs: Crystal Beast Amber Mammoth']
source: ocgcore
A: {hand: [Crystal Blessing], monsters: [Mystical Elf], graveyard: [Crystal Beast Amber Mammoth]}
B: {}
play:
  - {phase: battle}
  - {attack: Mystical Elf}
  - {activate: Crystal Blessing, target: Crystal Beast Amber Mammoth, at: damage-step-start}
expect: {verdict: illegal, stopped_at: 3}
---
id: modern-1-7093411-1
title: Crystal Beast Sapphire Pegasus is summoned; Crystal Beast Sapphire Pegasus activates
ruleset: modern
tags: ['card: Crystal Beast Sapphire Pegasus', positive, plain, 'needs: Crystal Beast Amethyst Cat']
source: ocgcore
A: {hand: [Crystal Beast Sapphire Pegasus], graveyard: [Crystal Beast Amethyst Cat]}
B: {}
play:
  - {summon: Crystal Beast Sapphire Pegasus}
  - {activate: Crystal Beast Sapphire Pegasus, choose: Crystal Beast Amethyst Cat}
expect:
  verdict: legal
  chains: [[Crystal Beast Sapphire Pegasus]]
  A: {life: 8000, hand: [], monsters: [{card: Crystal Beast Sapphire Pegasus, position: attack, atk: 1800, def: 1200}], spells: [{card: Crystal Beast Amethyst Cat, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-7093411-3
title: Crystal Beast Sapphire Pegasus is summoned; Crystal Beast Sapphire Pegasus cannot be activated
ruleset: modern
tags: ['card: Crystal Beast Sapphire Pegasus', negative, card-removed]
source: ocgcore
A: {hand: [Crystal Beast Sapphire Pegasus]}
B: {}
play:
  - {summon: Crystal Beast Sapphire Pegasus}
  - {activate: Crystal Beast Sapphire Pegasus}
expect: {verdict: illegal, stopped_at: 2}
---
id: modern-1-68215963-1
title: Kozaky attacks set Hunter Spider; Crystal Beast Emerald Tortoise activates
ruleset: modern
tags: ['card: Crystal Beast Emerald Tortoise', positive, battle]
source: ocgcore
A: {monsters: [{card: Crystal Beast Emerald Tortoise, position: defense}, Gene-Warped Warwolf, Kozaky]}
B: {monsters: [{card: Hunter Spider, position: set}]}
play:
  - {phase: battle}
  - {attack: Kozaky, target: Hunter Spider}
  - {phase: main2}
  - {activate: Crystal Beast Emerald Tortoise, target: Kozaky}
expect:
  verdict: legal
  chains: [[Crystal Beast Emerald Tortoise]]
  A: {life: 7000, hand: [], monsters: [{card: Crystal Beast Emerald Tortoise, position: defense, atk: 600, def: 2000}, {card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}, {card: Kozaky, position: defense, atk: 400, def: 400}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Hunter Spider, position: defense, atk: 1600, def: 1400}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-68215963-3
title: Kozaky attacks Hunter Spider; Crystal Beast Emerald Tortoise cannot be activated on Kozaky
ruleset: modern
tags: ['card: Crystal Beast Emerald Tortoise', negative, card-changed]
source: ocgcore
A: {monsters: [{card: Crystal Beast Emerald Tortoise, position: defense}, Gene-Warped Warwolf, Kozaky]}
B: {monsters: [{card: Hunter Spider, position: attack}]}
play:
  - {phase: battle}
  - {attack: Kozaky, target: Hunter Spider}
  - {phase: main2}
  - {activate: Crystal Beast Emerald Tortoise, target: Kozaky}
expect: {verdict: illegal, stopped_at: 4}
---
id: modern-1-43641473-1
title: Mage Power activates; Tailor of the Fickle activates
ruleset: modern
tags: ['card: Tailor of the Fickle', positive, plain]
source: ocgcore
A: {hand: [Tailor of the Fickle, Mage Power], monsters: [{card: Elemental HERO Neos Alius, position: defense}, Celtic Guardian]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {activate: Mage Power, target: Elemental HERO Neos Alius}
  - {activate: Tailor of the Fickle, target: [Mage Power, Celtic Guardian]}
expect:
  verdict: legal
  chains: [[Mage Power], [Tailor of the Fickle]]
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Neos Alius, position: defense, atk: 1900, def: 1300}, {card: Celtic Guardian, position: attack, atk: 1900, def: 1700}], spells: [{card: Mage Power, position: face-up}], graveyard: [Tailor of the Fickle], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-43641473-3
title: Mage Power activates; Tailor of the Fickle cannot be activated on Mage Power and Celtic Guardian
ruleset: modern
tags: ['card: Tailor of the Fickle', negative, card-changed]
source: ocgcore
A: {hand: [Tailor of the Fickle, Mage Power], monsters: [{card: Elemental HERO Neos Alius, position: defense}, {card: Celtic Guardian, position: set}]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {activate: Mage Power, target: Elemental HERO Neos Alius}
  - {activate: Tailor of the Fickle, target: [Mage Power, Celtic Guardian]}
expect: {verdict: illegal, stopped_at: 2}
---
id: modern-2-73134081-1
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
id: modern-2-73134081-3
title: Mystical Elf attacks directly; Final Flame cannot be activated at the end of the damage step
ruleset: modern
tags: ['card: Final Flame', negative, timing]
source: ocgcore
A: {hand: [Final Flame], monsters: [Mystical Elf]}
B: {}
play:
  - {phase: battle}
  - {attack: Mystical Elf}
  - {activate: Final Flame, at: damage-step-end}
expect: {verdict: illegal, stopped_at: 3}
---
id: modern-2-57116033-1
title: Winged Kuriboh attacks Archfiend Soldier; Winged Kuriboh activates; Mystical Elf attacks Archfiend Soldier
ruleset: modern
tags: ['card: Winged Kuriboh', positive, battle]
source: ocgcore
A: {monsters: [Winged Kuriboh, Mystical Elf]}
B: {monsters: [Archfiend Soldier]}
play:
  - {phase: battle}
  - {attack: Winged Kuriboh, target: Archfiend Soldier}
  - {activate: Winged Kuriboh}
  - {attack: Mystical Elf, target: Archfiend Soldier}
expect:
  verdict: legal
  chains: [[Winged Kuriboh]]
  A: {life: 6400, hand: [], monsters: [], spells: [], graveyard: [Mystical Elf, Winged Kuriboh], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-2-57116033-3
title: Winged Kuriboh attacks Archfiend Soldier; Winged Kuriboh cannot be activated during damage calculation
ruleset: modern
tags: ['card: Winged Kuriboh', negative, timing]
source: ocgcore
A: {monsters: [Winged Kuriboh, Mystical Elf]}
B: {monsters: [Archfiend Soldier]}
play:
  - {phase: battle}
  - {attack: Winged Kuriboh, target: Archfiend Soldier}
  - {activate: Winged Kuriboh, at: damage-calculation}
expect: {verdict: illegal, stopped_at: 3}
---
id: modern-2-69937550-2
title: Needle Ceiling activates (Crystal Beast Amber Mammoth in play)
ruleset: modern
tags: ['card: Crystal Beast Amber Mammoth', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Crystal Beast Amber Mammoth, Giant Soldier of Stone, Archfiend Soldier, Summoned Skull, {card: Luster Dragon, position: defense}]}
B: {monsters: [Mystical Elf, Earthbound Spirit, Celtic Guardian], spells: [Needle Ceiling]}
play:
  - {activate: Needle Ceiling, choose: true}
expect:
  verdict: legal
  chains: [[Needle Ceiling]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Crystal Beast Amber Mammoth, position: face-up}], graveyard: [Archfiend Soldier, Giant Soldier of Stone, Luster Dragon, Summoned Skull], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Celtic Guardian, Earthbound Spirit, Mystical Elf, Needle Ceiling], banished: [], deck: 20}
---
id: modern-2-32933942-1
title: Treacherous Trap Hole activates (Crystal Beast Amethyst Cat in play)
ruleset: modern
tags: ['card: Crystal Beast Amethyst Cat', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: Crystal Beast Amethyst Cat, position: defense}]}
B: {monsters: [{card: Summoned Skull, position: set}], spells: [Treacherous Trap Hole]}
play:
  - {activate: Treacherous Trap Hole, target: [Crystal Beast Amethyst Cat, Summoned Skull], choose: true}
expect:
  verdict: legal
  chains: [[Treacherous Trap Hole]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Crystal Beast Amethyst Cat, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Summoned Skull, Treacherous Trap Hole], banished: [], deck: 20}
---
id: modern-2-64398890-1
title: The Six Samurai - Yaichi activates
ruleset: modern
tags: ['card: The Six Samurai - Yaichi', positive, plain]
source: ocgcore
A: {monsters: [The Six Samurai - Yaichi, Chamberlain of the Six Samurai]}
B: {spells: [Allure of Darkness]}
play:
  - {activate: The Six Samurai - Yaichi, target: Allure of Darkness}
expect:
  verdict: legal
  chains: [[The Six Samurai - Yaichi]]
  A: {life: 8000, hand: [], monsters: [{card: The Six Samurai - Yaichi, position: attack, atk: 1300, def: 800}, {card: Chamberlain of the Six Samurai, position: attack, atk: 200, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Allure of Darkness], banished: [], deck: 20}
---
id: modern-2-64398890-3
title: Luster Dragon attacks directly; The Six Samurai - Yaichi cannot be activated on Allure of Darkness at the start of the damage step
ruleset: modern
tags: ['card: The Six Samurai - Yaichi', negative, timing]
source: ocgcore
A: {monsters: [The Six Samurai - Yaichi, Chamberlain of the Six Samurai, Luster Dragon]}
B: {spells: [Allure of Darkness]}
play:
  - {phase: battle}
  - {attack: Luster Dragon}
  - {activate: The Six Samurai - Yaichi, target: Allure of Darkness, at: damage-step-start}
expect: {verdict: illegal, stopped_at: 3}
---
id: modern-2-74841885-1
title: Sky Scourge Invicil is summoned; Wind Blast activates
ruleset: modern
tags: ['card: Sky Scourge Invicil', positive, plain]
source: ocgcore
A: {hand: [Sky Scourge Invicil], monsters: [Kozaky, Luster Dragon]}
B: {hand: [Giant Soldier of Stone], monsters: [{card: Gene-Warped Warwolf, position: defense}], spells: [Phoenix Wing Wind Blast]}
play:
  - {summon: Sky Scourge Invicil, tribute: Kozaky}
  - {activate: Phoenix Wing Wind Blast, cost: Giant Soldier of Stone, target: Luster Dragon}
expect:
  verdict: legal
  chains: [[Phoenix Wing Wind Blast]]
  A: {life: 8000, hand: [], monsters: [{card: Sky Scourge Invicil, position: attack, atk: 2200, def: 1600}, {card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [Kozaky], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: defense, atk: 2000, def: 100}], spells: [], graveyard: [Giant Soldier of Stone, Phoenix Wing Wind Blast], banished: [], deck: 20}
---
id: modern-2-74841885-3
title: Call of the Haunted cannot be activated on Sky Scourge Invicil
ruleset: modern
tags: ['card: Sky Scourge Invicil', negative, forbidden]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Sky Scourge Invicil]}
B: {}
play:
  - {activate: Call of the Haunted, target: Sky Scourge Invicil}
expect: {verdict: illegal, stopped_at: 1}
