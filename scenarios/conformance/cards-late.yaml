# Cases for cards that borrow or stand in for others, and for those that a sweep showed wrong, with results computed by ocgcore.
id: modern-5-47432275-1
title: D. Human attacks Kuribon; Kuribon activates
ruleset: modern
tags: ['card: Kuribon', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Kuribon]}
B: {monsters: [D. Human]}
play:
  - {phase: battle}
  - {attack: D. Human, target: Kuribon}
  - {activate: Kuribon, at: damage-calculation}
expect:
  verdict: legal
  chains: [[Kuribon]]
  A: {life: 8000, hand: [Kuribon], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 9300, hand: [], monsters: [{card: D. Human, position: attack, atk: 1300, def: 1100}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-5-47432275-6
title: Summoned Skull attacks Kuribon; Kuribon cannot be activated after damage calculation
ruleset: modern
tags: ['card: Kuribon', negative, timing]
source: ocgcore
turn: B
A: {monsters: [Kuribon]}
B: {monsters: [Summoned Skull]}
play:
  - {phase: battle}
  - {attack: Summoned Skull, target: Kuribon}
  - {activate: Kuribon, at: after-damage-calculation}
expect: {verdict: illegal, stopped_at: 3}
---
id: modern-5-58132856-1
title: Toy Magician is flip summoned; Toy Magician activates
ruleset: modern
tags: ['card: Toy Magician', positive, plain]
source: ocgcore
A: {monsters: [{card: Toy Magician, position: set}]}
B: {monsters: [Toy Magician, Giant Soldier of Stone], spells: [Compulsory Evacuation Device, Divine Wrath]}
play:
  - {flip_summon: Toy Magician}
  - {activate: Toy Magician, at: summon-response, choose: [Compulsory Evacuation Device, Divine Wrath]}
expect:
  verdict: legal
  chains: [[Toy Magician]]
  A: {life: 8000, hand: [], monsters: [{card: Toy Magician, position: attack, atk: 1600, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Toy Magician, position: attack, atk: 1600, def: 1500}, {card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}], spells: [], graveyard: [Compulsory Evacuation Device, Divine Wrath], banished: [], deck: 20}
---
id: modern-5-58132856-5
title: Toy Magician is flip summoned; Toy Magician cannot be activated before the summon succeeds
ruleset: modern
tags: ['card: Toy Magician', negative, timing]
source: ocgcore
A: {monsters: [{card: Toy Magician, position: set}, Toy Magician], spells: [Shrink, Upstart Goblin]}
B: {}
play:
  - {flip_summon: Toy Magician}
  - {activate: Toy Magician, choose: [Upstart Goblin, Shrink], at: summon-negation}
expect: {verdict: illegal, stopped_at: 2}
---
id: modern-5-54306223-1
title: The turn ends; Venom Swamp activates
ruleset: modern
tags: ['card: Venom Swamp', positive, plain]
source: ocgcore
A: {monsters: [Ojama Yellow], spells: [{card: Venom Swamp, position: face-up}]}
B: {}
play:
  - {phase: end}
  - {activate: Venom Swamp}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Venom Swamp]]
  A: {life: 8000, hand: [], monsters: [{card: Ojama Yellow, position: attack, atk: 0, def: 1000, counters: 1}], spells: [{card: Venom Swamp, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-5-54306223-7
title: Venom Swamp cannot be activated
ruleset: modern
tags: ['card: Venom Swamp', negative, other-turn, 'needs: Venom Serpent']
source: ocgcore
turn: B
A: {hand: [Venom Swamp], monsters: [Dunames Dark Witch, Venom Serpent], spells: [{card: Venom Swamp, position: face-up}]}
B: {monsters: [Kozaky]}
play:
  - {activate: Venom Swamp}
expect: {verdict: illegal, stopped_at: 1}
---
id: modern-5-22628574-1
title: Fake Feather activates
ruleset: modern
tags: ['card: Fake Feather', positive, plain]
source: ocgcore
A: {hand: [Blackwing - Gale the Whirlwind], spells: [Fake Feather]}
B: {monsters: ['Fiend Reflection #2'], spells: [Pulling the Rug], graveyard: [Icarus Attack]}
play:
  - {activate: Fake Feather, cost: Blackwing - Gale the Whirlwind, target: [Icarus Attack, 'Fiend Reflection #2', Pulling the Rug]}
expect:
  verdict: legal
  chains: [[Fake Feather]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Blackwing - Gale the Whirlwind, Fake Feather], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: ['Fiend Reflection #2', Icarus Attack, Pulling the Rug], banished: [], deck: 20}
---
id: modern-5-22628574-7
title: 'Fake Feather cannot be activated on Blue-Eyes White Dragon and Fiend Reflection #2 and Pulling the Rug'
ruleset: modern
tags: ['card: Fake Feather', negative, card-changed]
source: ocgcore
A: {hand: [Blackwing - Gale the Whirlwind], spells: [Fake Feather]}
B: {monsters: ['Fiend Reflection #2'], spells: [Pulling the Rug], graveyard: [Blue-Eyes White Dragon]}
play:
  - {activate: Fake Feather, cost: Blackwing - Gale the Whirlwind, target: [Blue-Eyes White Dragon, 'Fiend Reflection #2', Pulling the Rug]}
expect: {verdict: illegal, stopped_at: 1}
---
id: modern-5-62878208-1
title: Axe of Despair activates; Kozaky attacks Summoned Skull; Equip Shot activates; Mystical Elf attacks Summoned Skull
ruleset: modern
tags: ['card: Equip Shot', positive, battle]
source: ocgcore
A: {hand: [Axe of Despair], monsters: [Mystical Elf, Kozaky], spells: [Equip Shot]}
B: {monsters: [Summoned Skull]}
play:
  - {activate: Axe of Despair, target: Mystical Elf}
  - {phase: battle}
  - {attack: Kozaky, target: Summoned Skull}
  - {activate: Equip Shot, target: [Axe of Despair, Summoned Skull]}
expect:
  verdict: legal
  chains: [[Axe of Despair], [Equip Shot]]
  A: {life: 5300, hand: [], monsters: [{card: Kozaky, position: attack, atk: 400, def: 400}], spells: [{card: Axe of Despair, position: face-up}], graveyard: [Equip Shot, Mystical Elf], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 3500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-5-62878208-7
title: Axe of Despair activates; Kozaky attacks Summoned Skull; Equip Shot cannot be activated on Axe of Despair and Summoned Skull at the start of the damage step
ruleset: modern
tags: ['card: Equip Shot', negative, timing]
source: ocgcore
A: {hand: [Axe of Despair], monsters: [Mystical Elf, Kozaky], spells: [Equip Shot]}
B: {monsters: [Summoned Skull]}
play:
  - {activate: Axe of Despair, target: Mystical Elf}
  - {phase: battle}
  - {attack: Kozaky, target: Summoned Skull}
  - {activate: Equip Shot, target: [Axe of Despair, Summoned Skull], at: damage-step-start}
expect: {verdict: illegal, stopped_at: 4}
---
id: modern-5-92001300-1
title: Ancient Gear Cannon is set (Ancient Gear Castle in play)
ruleset: modern
tags: ['card: Ancient Gear Castle', positive, plain, 'needs: Ancient Gear Cannon']
source: ocgcore
A: {hand: [Ancient Gear Cannon], spells: [{card: Ancient Gear Castle, position: face-up}]}
B: {}
play:
  - {set: Ancient Gear Cannon}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Ancient Gear Cannon, position: set}], spells: [{card: Ancient Gear Castle, position: face-up, counters: 1}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-5-92001300-7
title: Celtic Guardian attacks Ancient Gear Soldier; Ancient Gear Castle cannot be activated at the start of the damage step
ruleset: modern
tags: ['card: Ancient Gear Castle', negative, timing, 'needs: Ancient Gear Soldier']
source: ocgcore
A: {hand: [Ancient Gear Castle], monsters: [Celtic Guardian]}
B: {monsters: [Ancient Gear Soldier]}
play:
  - {phase: battle}
  - {attack: Celtic Guardian, target: Ancient Gear Soldier}
  - {activate: Ancient Gear Castle, at: damage-step-start}
expect: {verdict: illegal, stopped_at: 3}
---
id: modern-5-7841112-1
title: The turn ends; Majestic Star Dragon activates
ruleset: modern
tags: ['card: Majestic Star Dragon', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: Majestic Star Dragon, position: defense}], graveyard: [Stardust Dragon]}
B: {}
play:
  - {phase: end}
  - {activate: Majestic Star Dragon, target: Stardust Dragon}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Majestic Star Dragon]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Stardust Dragon, position: attack, atk: 2500, def: 2000}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-5-7841112-7
title: 'Majestic Star Dragon activates; after the chain, Majestic Star Dragon cannot be activated'
ruleset: modern
tags: ['card: Majestic Star Dragon', negative, again, effect-number]
source: ocgcore
A: {hand: [Archfiend Soldier], monsters: [Majestic Star Dragon]}
B: {monsters: [Spined Gillman]}
play:
  - {activate: Majestic Star Dragon, effect: 2, target: Spined Gillman}
  - resolve
  - {activate: Majestic Star Dragon}
expect: {verdict: illegal, stopped_at: 3}
---
id: modern-5-79766336-1
title: Trap of Darkness activates
ruleset: modern
tags: ['card: Trap of Darkness', positive, plain]
source: ocgcore
A: {life: 3000, spells: [Trap of Darkness], graveyard: [Trap Stun]}
B: {}
play:
  - {activate: Trap of Darkness, target: Trap Stun}
expect:
  verdict: legal
  chains: [[Trap of Darkness]]
  A: {life: 2000, hand: [], monsters: [], spells: [], graveyard: [Trap of Darkness], banished: [Trap Stun], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-5-79766336-7
title: Dunames Dark Witch attacks directly; Trap of Darkness cannot be activated on Trap Stun at the start of the damage step
ruleset: modern
tags: ['card: Trap of Darkness', negative, timing]
source: ocgcore
A: {life: 3000, monsters: [Dunames Dark Witch], spells: [Trap of Darkness], graveyard: [Trap Stun]}
B: {}
play:
  - {phase: battle}
  - {attack: Dunames Dark Witch}
  - {activate: Trap of Darkness, target: Trap Stun, at: damage-step-start}
expect: {verdict: illegal, stopped_at: 3}
---
id: modern-5-19327348-1
title: Dharc the Dark Charmer is flip summoned; Dharc the Dark Charmer activates
ruleset: modern
tags: ['card: Dharc the Dark Charmer', positive, plain]
source: ocgcore
A: {monsters: [{card: Dharc the Dark Charmer, position: set}]}
B: {monsters: [Archfiend Soldier]}
play:
  - {flip_summon: Dharc the Dark Charmer}
  - {activate: Dharc the Dark Charmer, at: summon-response, target: Archfiend Soldier}
expect:
  verdict: legal
  chains: [[Dharc the Dark Charmer]]
  A: {life: 8000, hand: [], monsters: [{card: Dharc the Dark Charmer, position: attack, atk: 500, def: 1500}, {card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-5-19327348-7
title: Dharc the Dark Charmer is flip summoned; Dharc the Dark Charmer cannot be activated on Goblin Calligrapher before the summon succeeds
ruleset: modern
tags: ['card: Dharc the Dark Charmer', negative, timing]
source: ocgcore
A: {monsters: [{card: Dharc the Dark Charmer, position: set}]}
B: {monsters: [{card: Goblin Calligrapher, position: defense}]}
play:
  - {flip_summon: Dharc the Dark Charmer}
  - {activate: Dharc the Dark Charmer, target: Goblin Calligrapher, at: summon-negation}
expect: {verdict: illegal, stopped_at: 2}
---
id: modern-123102-27744077-1
title: Absolute End activates; Spikebot attacks directly
ruleset: modern
tags: ['card: Absolute End', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Darkworld Thorns, position: defense}], spells: [Absolute End]}
B: {monsters: [Spikebot]}
play:
  - {phase: battle}
  - {activate: Absolute End}
  - {attack: Spikebot}
expect:
  verdict: legal
  chains: [[Absolute End]]
  A: {life: 6200, hand: [], monsters: [{card: Darkworld Thorns, position: defense, atk: 1200, def: 900}], spells: [], graveyard: [Absolute End], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Spikebot, position: attack, atk: 1800, def: 1700}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-123102-24673894-1
title: Blue-Eyes White Dragon attacks Bean Soldier; Changing Destiny activates
ruleset: modern
tags: ['card: Changing Destiny', positive, battle, effect-number]
source: ocgcore
turn: B
A: {monsters: [Bean Soldier], spells: [Changing Destiny]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {phase: battle}
  - {attack: Blue-Eyes White Dragon, target: Bean Soldier}
  - {activate: Changing Destiny, effect: 1}
expect:
  verdict: legal
  chains: [[Changing Destiny]]
  A: {life: 8000, hand: [], monsters: [{card: Bean Soldier, position: attack, atk: 1400, def: 1300}], spells: [], graveyard: [Changing Destiny], banished: [], deck: 20}
  B: {life: 9500, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: defense, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-123102-24673894-2
title: Celtic Guardian attacks Warwolf; Changing Destiny activates
ruleset: modern
tags: ['card: Changing Destiny', positive, battle, effect-number]
source: ocgcore
turn: B
A: {monsters: [Gene-Warped Warwolf], spells: [Changing Destiny]}
B: {monsters: [Celtic Guardian]}
play:
  - {phase: battle}
  - {attack: Celtic Guardian, target: Gene-Warped Warwolf}
  - {activate: Changing Destiny, at: attack-declaration, effect: 2}
expect:
  verdict: legal
  chains: [[Changing Destiny]]
  A: {life: 7300, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [Changing Destiny], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: defense, atk: 1400, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-123102-77625948-3
title: Cyberdark Edge is summoned; Compulsory is chained to Cyberdark Edge
ruleset: modern
tags: ['card: Cyberdark Edge', positive, answered]
source: ocgcore
A: {hand: [Cyberdark Edge], graveyard: [The White Stone of Legend]}
B: {spells: [Compulsory Evacuation Device]}
play:
  - {summon: Cyberdark Edge}
  - {activate: Cyberdark Edge, target: The White Stone of Legend}
  - {activate: Compulsory Evacuation Device, target: Cyberdark Edge}
expect:
  verdict: legal
  chains: [[Cyberdark Edge, Compulsory Evacuation Device]]
  A: {life: 8000, hand: [Cyberdark Edge], monsters: [], spells: [], graveyard: [The White Stone of Legend], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Compulsory Evacuation Device], banished: [], deck: 20}
---
id: modern-123102-81332143-1
title: Yu-Jo Friendship activates
ruleset: modern
tags: ['card: Yu-Jo Friendship', positive, plain, effect-number, 'needs: Unity']
source: ocgcore
A: {hand: [Yu-Jo Friendship, Unity]}
B: {}
play:
  - {activate: Yu-Jo Friendship, effect: 2}
expect:
  verdict: legal
  chains: [[Yu-Jo Friendship]]
  A: {life: 8000, hand: [Unity], monsters: [], spells: [], graveyard: [Yu-Jo Friendship], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
