# One or two cases for each card, with results computed by ocgcore.
id: modern-1-86442081-1
title: Blue-Eyes White Dragon attacks Silent Abyss; Silent Abyss activates
ruleset: modern
tags: ['card: Silent Abyss', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Silent Abyss, position: defense}, Ocubeam]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {phase: battle}
  - {attack: Blue-Eyes White Dragon, target: Silent Abyss}
  - {activate: Silent Abyss}
expect:
  verdict: legal
  chains: [[Silent Abyss]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Ocubeam, Silent Abyss], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Blue-Eyes White Dragon], banished: [], deck: 20}
---
id: modern-1-86442081-3
title: Summoned Skull is summoned; Summoned Skull attacks Silent Abyss; Silent Abyss activates
ruleset: modern
tags: ['card: Silent Abyss', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Silent Abyss]}
B: {hand: [Summoned Skull], monsters: [{card: Blue-Eyes White Dragon, position: set}, {card: Gene-Warped Warwolf, position: set}, {card: Dunames Dark Witch, position: set}, Petit Dragon]}
play:
  - {summon: Summoned Skull, tribute: Dunames Dark Witch}
  - {phase: battle}
  - {attack: Summoned Skull, target: Silent Abyss}
  - {activate: Silent Abyss}
expect:
  verdict: legal
  chains: [[Silent Abyss]]
  A: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [Silent Abyss], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Blue-Eyes White Dragon, Dunames Dark Witch, Gene-Warped Warwolf, Petit Dragon, Summoned Skull], banished: [], deck: 20}
---
id: modern-1-652362-1
title: Alien Ammonite is summoned; Alien Ammonite activates
ruleset: modern
tags: ['card: Alien Ammonite', positive, plain]
source: ocgcore
A: {hand: [Alien Ammonite], graveyard: [Alien Shocktrooper]}
B: {}
play:
  - {summon: Alien Ammonite}
  - {activate: Alien Ammonite, at: summon-response, target: Alien Shocktrooper}
expect:
  verdict: legal
  chains: [[Alien Ammonite]]
  A: {life: 8000, hand: [], monsters: [{card: Alien Ammonite, position: attack, atk: 500, def: 200}, {card: Alien Shocktrooper, position: attack, atk: 1900, def: 800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-62437709-1
title: Archfiend Soldier attacks set Alien Grey; Alien Grey activates; Alien Grey activates again
ruleset: modern
tags: ['card: Alien Grey', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Alien Grey, position: set}, Alien Shocktrooper]}
B: {monsters: [Archfiend Soldier]}
play:
  - {phase: battle}
  - {attack: Archfiend Soldier, target: Alien Grey}
  - {activate: Alien Grey, at: after-damage-calculation, target: Archfiend Soldier}
expect:
  verdict: legal
  chains: [[Alien Grey], [Alien Grey]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Alien Shocktrooper, position: attack, atk: 1900, def: 800}], spells: [], graveyard: [Alien Grey], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500, counters: 1}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-62437709-2
title: Corruption Cell "A" activates; Alien Warrior attacks Ancient Elf (Alien Grey in play)
ruleset: modern
tags: ['card: Alien Grey', positive, battle, 'needs: Corruption Cell "A"', 'needs: Alien Warrior']
source: ocgcore
A: {hand: [Corruption Cell "A"], monsters: [{card: Alien Grey, position: defense}, Alien Warrior]}
B: {monsters: [{card: Pale Beast, position: defense}, Ancient Elf]}
play:
  - {activate: Corruption Cell "A", target: Ancient Elf}
  - {phase: battle}
  - {attack: Alien Warrior, target: Ancient Elf}
expect:
  verdict: legal
  chains: [[Corruption Cell "A"]]
  A: {life: 8000, hand: [], monsters: [{card: Alien Grey, position: defense, atk: 300, def: 800}, {card: Alien Warrior, position: attack, atk: 1800, def: 1000}], spells: [], graveyard: [Corruption Cell "A"], banished: [], deck: 20}
  B: {life: 7050, hand: [], monsters: [{card: Pale Beast, position: defense, atk: 1500, def: 1200}], spells: [], graveyard: [Ancient Elf], banished: [], deck: 20}
---
id: modern-1-38468214-1
title: Corruption Cell "A" activates; Alien Hypno is summoned; Alien Hypno activates
ruleset: modern
tags: ['card: Alien Hypno', positive, plain, 'needs: Corruption Cell "A"']
source: ocgcore
A: {hand: [Corruption Cell "A"], monsters: [Alien Hypno]}
B: {monsters: [Magical Android]}
play:
  - {activate: Corruption Cell "A", target: Magical Android}
  - {summon: Alien Hypno}
  - {activate: Alien Hypno, target: Magical Android}
expect:
  verdict: legal
  chains: [[Corruption Cell "A"], [Alien Hypno]]
  A: {life: 8000, hand: [], monsters: [{card: Alien Hypno, position: attack, atk: 1600, def: 700}, {card: Magical Android, position: attack, atk: 2400, def: 1700, counters: 1}], spells: [], graveyard: [Corruption Cell "A"], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-38468214-3
title: Alien Hypno is summoned; Corruption Cell "A" activates; Alien Hypno activates
ruleset: modern
tags: ['card: Alien Hypno', positive, plain, 'needs: Corruption Cell "A"']
source: ocgcore
A: {hand: [Corruption Cell "A"], monsters: [Alien Hypno]}
B: {monsters: [Summoned Skull]}
play:
  - {summon: Alien Hypno}
  - {activate: Corruption Cell "A", target: Summoned Skull}
  - {activate: Alien Hypno, target: Summoned Skull}
expect:
  verdict: legal
  chains: [[Corruption Cell "A"], [Alien Hypno]]
  A: {life: 8000, hand: [], monsters: [{card: Alien Hypno, position: attack, atk: 1600, def: 700}, {card: Summoned Skull, position: attack, atk: 2500, def: 1200, counters: 1}], spells: [], graveyard: [Corruption Cell "A"], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-64160836-1
title: Corruption Cell "A" activates; Alien Kid is summoned; Alien Kid attacks Blue-Eyes White Dragon
ruleset: modern
tags: ['card: Alien Kid', positive, battle, 'needs: Corruption Cell "A"']
source: ocgcore
A: {hand: [Alien Kid, Corruption Cell "A"]}
B: {monsters: [{card: Blue-Eyes White Dragon, position: defense}]}
play:
  - {activate: Corruption Cell "A", target: Blue-Eyes White Dragon}
  - {summon: Alien Kid}
  - {phase: battle}
  - {attack: Alien Kid, target: Blue-Eyes White Dragon}
expect:
  verdict: legal
  chains: [[Corruption Cell "A"]]
  A: {life: 7400, hand: [], monsters: [{card: Alien Kid, position: attack, atk: 1600, def: 700}], spells: [], graveyard: [Corruption Cell "A"], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: defense, atk: 3000, def: 2500, counters: 1}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-64160836-2
title: Corruption Cell "A" activates; Alien Shocktrooper attacks Archfiend Soldier (Alien Kid in play)
ruleset: modern
tags: ['card: Alien Kid', positive, battle, 'needs: Corruption Cell "A"']
source: ocgcore
A: {hand: [Corruption Cell "A"], monsters: [Alien Kid, Alien Shocktrooper]}
B: {monsters: [Archfiend Soldier]}
play:
  - {activate: Corruption Cell "A", target: Archfiend Soldier}
  - {phase: battle}
  - {attack: Alien Shocktrooper, target: Archfiend Soldier}
expect:
  verdict: legal
  chains: [[Corruption Cell "A"]]
  A: {life: 8000, hand: [], monsters: [{card: Alien Kid, position: attack, atk: 1600, def: 700}, {card: Alien Shocktrooper, position: attack, atk: 1900, def: 800}], spells: [], graveyard: [Corruption Cell "A"], banished: [], deck: 20}
  B: {life: 7700, hand: [], monsters: [], spells: [], graveyard: [Archfiend Soldier], banished: [], deck: 20}
---
id: modern-1-24104865-1
title: Alien Mother is summoned; Corruption Cell "A" activates; Alien Mother attacks Giant Soldier; Alien Mother activates at the end of the battle phase
ruleset: modern
tags: ['card: Alien Mother', positive, battle, 'needs: Corruption Cell "A"']
source: ocgcore
A: {hand: [Alien Mother, Corruption Cell "A"], monsters: [Blue-Eyes White Dragon]}
B: {monsters: [Giant Soldier of Stone]}
play:
  - {summon: Alien Mother, tribute: Blue-Eyes White Dragon}
  - {activate: Corruption Cell "A", target: Giant Soldier of Stone}
  - {phase: battle}
  - {attack: Alien Mother, target: Giant Soldier of Stone}
  - {phase: main2}
expect:
  verdict: legal
  chains: [[Corruption Cell "A"], [Alien Mother]]
  A: {life: 8000, hand: [], monsters: [{card: Alien Mother, position: attack, atk: 2300, def: 1500}, {card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}], spells: [], graveyard: [Blue-Eyes White Dragon, Corruption Cell "A"], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-63253763-1
title: Alien Overlord activates
ruleset: modern
tags: ['card: Alien Overlord', positive, plain]
source: ocgcore
A: {monsters: [{card: Alien Overlord, position: defense}]}
B: {monsters: [Sabersaurus]}
play:
  - {activate: Alien Overlord}
expect:
  verdict: legal
  chains: [[Alien Overlord]]
  A: {life: 8000, hand: [], monsters: [{card: Alien Overlord, position: defense, atk: 2200, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Sabersaurus, position: attack, atk: 1900, def: 500, counters: 1}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-63253763-2
title: Alien Overlord activates; Alien Overlord attacks Celtic Guardian
ruleset: modern
tags: ['card: Alien Overlord', positive, battle]
source: ocgcore
A: {monsters: [Alien Overlord]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Alien Overlord}
  - {phase: battle}
  - {attack: Alien Overlord, target: Celtic Guardian}
expect:
  verdict: legal
  chains: [[Alien Overlord]]
  A: {life: 8000, hand: [], monsters: [{card: Alien Overlord, position: attack, atk: 2200, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6900, hand: [], monsters: [], spells: [], graveyard: [Celtic Guardian], banished: [], deck: 20}
---
id: modern-1-58012107-1
title: Alien Psychic is summoned; Alien Psychic activates
ruleset: modern
tags: ['card: Alien Psychic', positive, plain]
source: ocgcore
A: {hand: [Alien Psychic]}
B: {monsters: [{card: Giant Soldier of Stone, position: defense}]}
play:
  - {summon: Alien Psychic}
  - {activate: Alien Psychic, at: summon-response}
expect:
  verdict: legal
  chains: [[Alien Psychic]]
  A: {life: 8000, hand: [], monsters: [{card: Alien Psychic, position: defense, atk: 200, def: 100}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: defense, atk: 1300, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-58012107-4
title: Alien Psychic is flip summoned; Alien Psychic activates
ruleset: modern
tags: ['card: Alien Psychic', positive, plain]
source: ocgcore
A: {monsters: [{card: Alien Psychic, position: set}]}
B: {}
play:
  - {flip_summon: Alien Psychic}
  - {activate: Alien Psychic, at: summon-response}
expect:
  verdict: legal
  chains: [[Alien Psychic]]
  A: {life: 8000, hand: [], monsters: [{card: Alien Psychic, position: defense, atk: 200, def: 100}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-25920413-1
title: Alien Skull is special summoned
ruleset: modern
tags: ['card: Alien Skull', positive, plain, 'needs: Alien Psychic']
source: ocgcore
A: {hand: [Alien Skull]}
B: {monsters: [Alien Psychic]}
play:
  - {special_summon: Alien Skull, cost: Alien Psychic, position: defense}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Alien Skull, position: defense, atk: 1600, def: 1800, counters: 1}], spells: [], graveyard: [Alien Psychic], banished: [], deck: 20}
---
id: modern-1-91070115-1
title: Corruption Cell "A" activates; Alien Telepath activates
ruleset: modern
tags: ['card: Alien Telepath', positive, plain, 'needs: Corruption Cell "A"']
source: ocgcore
A: {hand: [Corruption Cell "A"], monsters: [Alien Telepath]}
B: {monsters: [Alien Shocktrooper], spells: [Starlight Road]}
play:
  - {activate: Corruption Cell "A", target: Alien Shocktrooper}
  - {activate: Alien Telepath, target: Starlight Road}
expect:
  verdict: legal
  chains: [[Corruption Cell "A"], [Alien Telepath]]
  A: {life: 8000, hand: [], monsters: [{card: Alien Telepath, position: attack, atk: 1600, def: 1000}], spells: [], graveyard: [Corruption Cell "A"], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Alien Shocktrooper, position: attack, atk: 1900, def: 800}], spells: [], graveyard: [Starlight Road], banished: [], deck: 20}
---
id: modern-1-98719226-1
title: Alien Warrior attacks Summoned Skull; Alien Warrior activates
ruleset: modern
tags: ['card: Alien Warrior', positive, battle]
source: ocgcore
A: {monsters: [Alien Warrior]}
B: {monsters: [Summoned Skull]}
play:
  - {phase: battle}
  - {attack: Alien Warrior, target: Summoned Skull}
  - {activate: Alien Warrior, at: damage-step-end}
expect:
  verdict: legal
  chains: [[Alien Warrior]]
  A: {life: 7300, hand: [], monsters: [], spells: [], graveyard: [Alien Warrior], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200, counters: 2}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-25771826-1
title: Ally of Justice Garadholg is summoned; Ally of Justice Garadholg attacks Mystical Elf
ruleset: modern
tags: ['card: Ally of Justice Garadholg', positive, battle]
source: ocgcore
A: {hand: [Ally of Justice Garadholg]}
B: {monsters: [Mystical Elf]}
play:
  - {summon: Ally of Justice Garadholg}
  - {phase: battle}
  - {attack: Ally of Justice Garadholg, target: Mystical Elf}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Ally of Justice Garadholg, position: attack, atk: 1600, def: 400}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [Mystical Elf], banished: [], deck: 20}
---
id: modern-1-25771826-2
title: Blue-Eyes White Dragon attacks Ally of Justice Garadholg
ruleset: modern
tags: ['card: Ally of Justice Garadholg', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Ally of Justice Garadholg]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {phase: battle}
  - {attack: Blue-Eyes White Dragon, target: Ally of Justice Garadholg}
expect:
  verdict: legal
  chains: []
  A: {life: 6800, hand: [], monsters: [], spells: [], graveyard: [Ally of Justice Garadholg], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-52265835-1
title: Moon Envoy attacks Ally of Justice Rudra
ruleset: modern
tags: ['card: Ally of Justice Rudra', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Ally of Justice Rudra]}
B: {monsters: [Moon Envoy]}
play:
  - {phase: battle}
  - {attack: Moon Envoy, target: Ally of Justice Rudra}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Ally of Justice Rudra, position: attack, atk: 1900, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6500, hand: [], monsters: [], spells: [], graveyard: [Moon Envoy], banished: [], deck: 20}
---
id: modern-1-52265835-2
title: Ally of Justice Rudra is summoned; Ally of Justice Rudra attacks Blue-Eyes White Dragon
ruleset: modern
tags: ['card: Ally of Justice Rudra', positive, battle]
source: ocgcore
A: {hand: [Ally of Justice Rudra, Summoned Skull], monsters: [{card: Dunames Dark Witch, position: defense}]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {summon: Ally of Justice Rudra, tribute: Dunames Dark Witch}
  - {phase: battle}
  - {attack: Ally of Justice Rudra, target: Blue-Eyes White Dragon}
expect:
  verdict: legal
  chains: []
  A: {life: 7600, hand: [Summoned Skull], monsters: [], spells: [], graveyard: [Ally of Justice Rudra, Dunames Dark Witch], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-73574678-1
title: Two turns end; Amazoness Blowpiper activates
ruleset: modern
tags: ['card: Amazoness Blowpiper', positive, plain]
source: ocgcore
A: {monsters: [Amazoness Blowpiper]}
B: {monsters: [Giant Soldier of Stone]}
play:
  - {phase: main}
  - {phase: standby}
  - {activate: Amazoness Blowpiper, target: Giant Soldier of Stone}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Amazoness Blowpiper]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Amazoness Blowpiper, position: attack, atk: 800, def: 1500}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-73574678-3
title: The turn ends; Amazoness Blowpiper activates
ruleset: modern
tags: ['card: Amazoness Blowpiper', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Amazoness Blowpiper]}
B: {monsters: [{card: Kozaky, position: defense}]}
play:
  - {phase: standby}
  - {activate: Amazoness Blowpiper, target: Kozaky}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Amazoness Blowpiper]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Amazoness Blowpiper, position: attack, atk: 800, def: 1500}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [{card: Kozaky, position: defense, atk: 0, def: 400}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-29654737-1
title: Luster Dragon attacks Amazoness Chain Master; Amazoness Chain Master activates
ruleset: modern
tags: ['card: Amazoness Chain Master', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Amazoness Chain Master]}
B: {hand: [Swordstalker], monsters: [Luster Dragon]}
play:
  - {phase: battle}
  - {attack: Luster Dragon, target: Amazoness Chain Master}
  - {activate: Amazoness Chain Master, at: damage-step-end, choose: Swordstalker}
expect:
  verdict: legal
  chains: [[Amazoness Chain Master]]
  A: {life: 6100, hand: [Swordstalker], monsters: [], spells: [], graveyard: [Amazoness Chain Master], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-29654737-3
title: Amazoness Chain Master is summoned; Amazoness Chain Master attacks Dunames Dark Witch; Amazoness Chain Master activates
ruleset: modern
tags: ['card: Amazoness Chain Master', positive, battle]
source: ocgcore
A: {hand: [Amazoness Chain Master], monsters: [{card: Oni Tank T-34, position: defense}]}
B: {hand: [Celtic Guardian], monsters: [Dunames Dark Witch]}
play:
  - {summon: Amazoness Chain Master}
  - {phase: battle}
  - {attack: Amazoness Chain Master, target: Dunames Dark Witch}
  - {activate: Amazoness Chain Master, choose: Celtic Guardian}
expect:
  verdict: legal
  chains: [[Amazoness Chain Master]]
  A: {life: 6200, hand: [Celtic Guardian], monsters: [{card: Oni Tank T-34, position: defense, atk: 1400, def: 1700}], spells: [], graveyard: [Amazoness Chain Master], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-55821894-1
title: Archfiend Soldier attacks Amazoness Fighter
ruleset: modern
tags: ['card: Amazoness Fighter', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Amazoness Fighter]}
B: {monsters: [Archfiend Soldier]}
play:
  - {phase: battle}
  - {attack: Archfiend Soldier, target: Amazoness Fighter}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Amazoness Fighter], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-55821894-2
title: Amazoness Fighter is summoned; Amazoness Fighter attacks Archfiend Soldier
ruleset: modern
tags: ['card: Amazoness Fighter', positive, battle]
source: ocgcore
A: {hand: [Amazoness Fighter]}
B: {monsters: [Archfiend Soldier]}
play:
  - {summon: Amazoness Fighter}
  - {phase: battle}
  - {attack: Amazoness Fighter, target: Archfiend Soldier}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Amazoness Fighter], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-47480070-1
title: 'Amazoness Paladin: play goes on to the battle phase'
ruleset: modern
tags: ['card: Amazoness Paladin', positive, plain]
source: ocgcore
A: {monsters: [Amazoness Paladin]}
B: {monsters: [{card: Archfiend Soldier, position: defense}]}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Amazoness Paladin, position: attack, atk: 1800, def: 300}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: defense, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-47480070-2
title: Amazoness Paladin is summoned
ruleset: modern
tags: ['card: Amazoness Paladin', positive, plain]
source: ocgcore
A: {hand: [Amazoness Paladin, Dunames Dark Witch]}
B: {}
play:
  - {summon: Amazoness Paladin}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [Dunames Dark Witch], monsters: [{card: Amazoness Paladin, position: attack, atk: 1800, def: 300}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-10979723-1
title: 'Amazoness Tiger: play goes on to the battle phase'
ruleset: modern
tags: ['card: Amazoness Tiger', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: Amazoness Tiger, position: defense}]}
B: {graveyard: [Pharaoh's Servant]}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Amazoness Tiger, position: defense, atk: 1500, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Pharaoh's Servant], banished: [], deck: 20}
---
id: modern-1-10979723-2
title: Call of the Haunted activates (Amazoness Tiger in play)
ruleset: modern
tags: ['card: Amazoness Tiger', positive, plain]
source: ocgcore
turn: B
A: {spells: [Call of the Haunted], graveyard: [Amazoness Tiger]}
B: {}
play:
  - {activate: Call of the Haunted, target: Amazoness Tiger}
expect:
  verdict: legal
  chains: [[Call of the Haunted]]
  A: {life: 8000, hand: [], monsters: [{card: Amazoness Tiger, position: attack, atk: 1500, def: 1500}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-10509340-1
title: Call of the Haunted cannot be activated on Ancient Gear Beast
ruleset: modern
tags: ['card: Ancient Gear Beast', negative, forbidden]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Ancient Gear Beast]}
B: {}
play:
  - {activate: Call of the Haunted, target: Ancient Gear Beast}
expect: {verdict: illegal, stopped_at: 1}
---
id: modern-1-80045583-1
title: Ancient Gear Cannon activates
ruleset: modern
tags: ['card: Ancient Gear Cannon', positive, plain]
source: ocgcore
A: {monsters: [Ancient Gear Cannon]}
B: {}
play:
  - {activate: Ancient Gear Cannon}
expect:
  verdict: legal
  chains: [[Ancient Gear Cannon]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Ancient Gear Cannon], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-80045583-3
title: Ancient Gear Cannon is summoned; Ancient Gear Cannon activates
ruleset: modern
tags: ['card: Ancient Gear Cannon', positive, plain]
source: ocgcore
A: {hand: [Ancient Gear Cannon]}
B: {}
play:
  - {summon: Ancient Gear Cannon}
  - {activate: Ancient Gear Cannon}
expect:
  verdict: legal
  chains: [[Ancient Gear Cannon]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Ancient Gear Cannon], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-86321248-1
title: Ancient Gear Gadjiltron Chimera is summoned
ruleset: modern
tags: ['card: Ancient Gear Gadjiltron Chimera', positive, plain, 'needs: Green Gadget']
source: ocgcore
A: {hand: [Ancient Gear Gadjiltron Chimera], monsters: [Green Gadget]}
B: {}
play:
  - {summon: Ancient Gear Gadjiltron Chimera, tribute: Green Gadget}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Ancient Gear Gadjiltron Chimera, position: attack, atk: 2600, def: 1300}], spells: [], graveyard: [Green Gadget], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-86321248-2
title: Ancient Gear Gadjiltron Chimera is summoned; Ancient Gear Gadjiltron Chimera attacks Red Gadget; Ancient Gear Gadjiltron Chimera activates
ruleset: modern
tags: ['card: Ancient Gear Gadjiltron Chimera', positive, battle, 'needs: Yellow Gadget', 'needs: Red Gadget']
source: ocgcore
A: {hand: [Ancient Gear Gadjiltron Chimera], monsters: [Yellow Gadget]}
B: {monsters: [Red Gadget, {card: Yellow Gadget, position: defense}]}
play:
  - {summon: Ancient Gear Gadjiltron Chimera, tribute: Yellow Gadget}
  - {phase: battle}
  - {attack: Ancient Gear Gadjiltron Chimera, target: Red Gadget}
  - {activate: Ancient Gear Gadjiltron Chimera}
expect:
  verdict: legal
  chains: [[Ancient Gear Gadjiltron Chimera]]
  A: {life: 8000, hand: [], monsters: [{card: Ancient Gear Gadjiltron Chimera, position: attack, atk: 2300, def: 1300}], spells: [], graveyard: [Yellow Gadget], banished: [], deck: 20}
  B: {life: 6300, hand: [], monsters: [{card: Yellow Gadget, position: defense, atk: 1200, def: 1200}], spells: [], graveyard: [Red Gadget], banished: [], deck: 20}
---
id: modern-1-39303359-1
title: Ancient Gear Knight is summoned; Ancient Gear Knight attacks directly; Reckless Greed cannot be activated at the attack declaration
ruleset: modern
tags: ['card: Ancient Gear Knight', negative, forbidden]
source: ocgcore
A: {monsters: [Ancient Gear Knight]}
B: {spells: [Reckless Greed]}
play:
  - {summon: Ancient Gear Knight}
  - {phase: battle}
  - {attack: Ancient Gear Knight}
  - {activate: Reckless Greed, at: attack-declaration}
expect: {verdict: illegal, stopped_at: 4}
---
id: modern-1-12652643-1
title: Ultimate Ancient Gear Golem attacks set Luster Dragon
ruleset: modern
tags: ['card: Ultimate Ancient Gear Golem', positive, battle, 'needs: Ancient Gear Golem']
source: ocgcore
A: {monsters: [Ultimate Ancient Gear Golem], deck: [Ancient Gear Golem, 10]}
B: {monsters: [{card: Luster Dragon, position: set}]}
play:
  - {phase: battle}
  - {attack: Ultimate Ancient Gear Golem, target: Luster Dragon}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Ultimate Ancient Gear Golem, position: attack, atk: 4400, def: 3400}], spells: [], graveyard: [], banished: [], deck: 11}
  B: {life: 5200, hand: [], monsters: [], spells: [], graveyard: [Luster Dragon], banished: [], deck: 20}
---
id: modern-1-12652643-2
title: Polymerization activates (Ultimate Ancient Gear Golem in play)
ruleset: modern
tags: ['card: Ultimate Ancient Gear Golem', positive, plain, 'needs: Ancient Gear Beast', 'needs: Ancient Gear Golem', 'needs: Ancient Gear']
source: ocgcore
A: {hand: [Ancient Gear Beast, Polymerization], monsters: [Ancient Gear Golem, Ancient Gear], extra: [Ultimate Ancient Gear Golem]}
B: {}
play:
  - {activate: Polymerization, choose: [Ultimate Ancient Gear Golem, Ancient Gear Golem, Ancient Gear Beast, Ancient Gear]}
expect:
  verdict: legal
  chains: [[Polymerization]]
  A: {life: 8000, hand: [], monsters: [{card: Ultimate Ancient Gear Golem, position: attack, atk: 4400, def: 3400}], spells: [], graveyard: [Ancient Gear, Ancient Gear Beast, Ancient Gear Golem, Polymerization], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-67964209-1
title: Divine Dragon Aquabizarre activates
ruleset: modern
tags: ['card: Divine Dragon Aquabizarre', positive, plain]
source: ocgcore
A: {monsters: [Divine Dragon Aquabizarre, Dupe Frog], graveyard: [Black Whirlwind]}
B: {}
play:
  - {activate: Divine Dragon Aquabizarre, cost: Dupe Frog, target: Black Whirlwind}
expect:
  verdict: legal
  chains: [[Divine Dragon Aquabizarre]]
  A: {life: 8000, hand: [], monsters: [{card: Divine Dragon Aquabizarre, position: attack, atk: 2100, def: 1500}], spells: [], graveyard: [Dupe Frog], banished: [], deck: 21}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-55171412-1
title: Elemental HERO Aqua Neos activates
ruleset: modern
tags: ['card: Elemental HERO Aqua Neos', positive, plain]
source: ocgcore
A: {hand: [Luster Dragon, Summoned Skull], monsters: [Elemental HERO Aqua Neos]}
B: {hand: [Salvage]}
play:
  - {activate: Elemental HERO Aqua Neos, cost: Summoned Skull}
expect:
  verdict: legal
  chains: [[Elemental HERO Aqua Neos]]
  A: {life: 8000, hand: [Luster Dragon], monsters: [{card: Elemental HERO Aqua Neos, position: attack, atk: 2500, def: 2000}], spells: [], graveyard: [Summoned Skull], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Salvage], banished: [], deck: 20}
---
id: modern-1-55171412-2
title: Elemental HERO Aqua Neos activates; the turn ends; Elemental HERO Aqua Neos activates
ruleset: modern
tags: ['card: Elemental HERO Aqua Neos', positive, plain]
source: ocgcore
A: {hand: [Giant Soldier of Stone], monsters: [Elemental HERO Aqua Neos]}
B: {hand: [Dunames Dark Witch]}
play:
  - {activate: Elemental HERO Aqua Neos, cost: Giant Soldier of Stone}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Elemental HERO Aqua Neos], [Elemental HERO Aqua Neos]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Giant Soldier of Stone], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Dunames Dark Witch], banished: [], deck: 19}
---
id: modern-1-17955766-1
title: Neo-Spacian Aqua Dolphin activates
ruleset: modern
tags: ['card: Neo-Spacian Aqua Dolphin', positive, plain]
source: ocgcore
A: {hand: ['M-Warrior #1'], monsters: [{card: Neo-Spacian Aqua Dolphin, position: defense}]}
B: {hand: [Summoned Skull]}
play:
  - {activate: Neo-Spacian Aqua Dolphin, cost: 'M-Warrior #1', choose: Summoned Skull}
expect:
  verdict: legal
  chains: [[Neo-Spacian Aqua Dolphin]]
  A: {life: 7500, hand: [], monsters: [{card: Neo-Spacian Aqua Dolphin, position: defense, atk: 600, def: 800}], spells: [], graveyard: ['M-Warrior #1'], banished: [], deck: 20}
  B: {life: 8000, hand: [Summoned Skull], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-17955766-3
title: Neo-Spacian Aqua Dolphin is summoned; Neo-Spacian Aqua Dolphin activates
ruleset: modern
tags: ['card: Neo-Spacian Aqua Dolphin', positive, plain]
source: ocgcore
A: {hand: [Neo-Spacian Aqua Dolphin, Mystical Elf, Curse of Dragon]}
B: {hand: [Giant Soldier of Stone]}
play:
  - {summon: Neo-Spacian Aqua Dolphin}
  - {activate: Neo-Spacian Aqua Dolphin, cost: Curse of Dragon, choose: Giant Soldier of Stone}
expect:
  verdict: legal
  chains: [[Neo-Spacian Aqua Dolphin]]
  A: {life: 7500, hand: [Mystical Elf], monsters: [{card: Neo-Spacian Aqua Dolphin, position: attack, atk: 600, def: 800}], spells: [], graveyard: [Curse of Dragon], banished: [], deck: 20}
  B: {life: 8000, hand: [Giant Soldier of Stone], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-62892347-1
title: Arcana Force 0 - The Fool is flip summoned; Karma Cut is chained to Arcana Force 0 - The Fool
ruleset: modern
tags: ['card: Arcana Force 0 - The Fool', positive, plain]
source: ocgcore
A: {monsters: [{card: Arcana Force 0 - The Fool, position: set}]}
B: {hand: [Summoned Skull], spells: [Karma Cut]}
play:
  - {flip_summon: Arcana Force 0 - The Fool}
  - {activate: Arcana Force 0 - The Fool}
  - {activate: Karma Cut, cost: Summoned Skull, target: Arcana Force 0 - The Fool}
expect:
  verdict: legal
  chains: [[Arcana Force 0 - The Fool, Karma Cut]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [Arcana Force 0 - The Fool], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Karma Cut, Summoned Skull], banished: [], deck: 20}
---
id: modern-1-62892347-2
title: Arcana Force 0 - The Fool attacks Overdrive
ruleset: modern
tags: ['card: Arcana Force 0 - The Fool', positive, battle]
source: ocgcore
A: {monsters: [Arcana Force 0 - The Fool]}
B: {monsters: [Overdrive]}
play:
  - {phase: battle}
  - {attack: Arcana Force 0 - The Fool, target: Overdrive}
expect:
  verdict: legal
  chains: []
  A: {life: 6400, hand: [], monsters: [{card: Arcana Force 0 - The Fool, position: attack, atk: 0, def: 0}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Overdrive, position: attack, atk: 1600, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-69831560-1
title: Dust Tornado activates; Call of the Haunted cannot be activated on Arcana Force EX - The Dark Ruler
ruleset: modern
tags: ['card: Arcana Force EX - The Dark Ruler', negative, forbidden]
source: ocgcore
turn: B
A: {spells: [Call of the Haunted], graveyard: [Arcana Force EX - The Dark Ruler]}
B: {spells: [Dust Tornado]}
play:
  - {activate: Dust Tornado, target: Call of the Haunted}
  - {activate: Call of the Haunted, target: Arcana Force EX - The Dark Ruler}
expect: {verdict: illegal, stopped_at: 2}
---
id: modern-1-60953118-1
title: Mystical Elf attacks Dunames Dark Witch; Arcana Force XIV - Temperance activates
ruleset: modern
tags: ['card: Arcana Force XIV - Temperance', positive, battle]
source: ocgcore
A: {hand: [Arcana Force XIV - Temperance], monsters: [Mystical Elf]}
B: {monsters: [Dunames Dark Witch]}
play:
  - {phase: battle}
  - {attack: Mystical Elf, target: Dunames Dark Witch}
  - {activate: Arcana Force XIV - Temperance}
expect:
  verdict: legal
  chains: [[Arcana Force XIV - Temperance]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Arcana Force XIV - Temperance, Mystical Elf], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-60953118-3
title: Luster Dragon attacks set Dunames Dark Witch; Summoned Skull attacks directly; Arcana Force XIV - Temperance activates
ruleset: modern
tags: ['card: Arcana Force XIV - Temperance', positive, battle]
source: ocgcore
turn: B
A: {hand: [Arcana Force XIV - Temperance], monsters: [{card: Dunames Dark Witch, position: set}]}
B: {monsters: [Luster Dragon, Summoned Skull]}
play:
  - {phase: battle}
  - {attack: Luster Dragon, target: Dunames Dark Witch}
  - {attack: Summoned Skull}
  - {activate: Arcana Force XIV - Temperance}
expect:
  verdict: legal
  chains: [[Arcana Force XIV - Temperance]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Arcana Force XIV - Temperance, Dunames Dark Witch], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}, {card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-48675364-1
title: Archfiend General activates
ruleset: modern
tags: ['card: Archfiend General', positive, plain, 'needs: Pandemonium']
source: ocgcore
A: {hand: [Archfiend General], deck: [Pandemonium, 10]}
B: {}
play:
  - {activate: Archfiend General}
expect:
  verdict: legal
  chains: [[Archfiend General]]
  A: {life: 8000, hand: [Pandemonium], monsters: [], spells: [], graveyard: [Archfiend General], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-48675364-2
title: Archfiend General is summoned
ruleset: modern
tags: ['card: Archfiend General', positive, plain]
source: ocgcore
A: {hand: [Archfiend General]}
B: {}
play:
  - {summon: Archfiend General}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Archfiend General], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-59969392-1
title: Ryko is flip summoned; Ryko activates (Archfiend Zombie-Skull in play)
ruleset: modern
tags: ['card: Archfiend Zombie-Skull', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: Archfiend Zombie-Skull, position: defense}, {card: Yaranzo, position: defense}]}
B: {hand: [Luster Dragon], monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}
play:
  - {flip_summon: 'Ryko, Lightsworn Hunter'}
  - {activate: 'Ryko, Lightsworn Hunter', choose: Yaranzo}
expect:
  verdict: legal
  chains: [['Ryko, Lightsworn Hunter']]
  A: {life: 8000, hand: [], monsters: [{card: Archfiend Zombie-Skull, position: defense, atk: 2500, def: 1200}, {card: Yaranzo, position: defense, atk: 1300, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Luster Dragon], monsters: [{card: 'Ryko, Lightsworn Hunter', position: attack, atk: 200, def: 100}], spells: [], graveyard: [Unknown card, Unknown card, Unknown card], banished: [], deck: 17}
---
id: modern-1-59969392-2
title: Archfiend Zombie-Skull is special summoned
ruleset: modern
tags: ['card: Archfiend Zombie-Skull', positive, plain]
source: ocgcore
A: {monsters: [Plaguespreader Zombie, Skull Servant, Dragon Zombie], extra: [Archfiend Zombie-Skull]}
B: {}
play:
  - {special_summon: Archfiend Zombie-Skull, cost: [Plaguespreader Zombie, Skull Servant, Dragon Zombie]}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Archfiend Zombie-Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [Dragon Zombie, Plaguespreader Zombie, Skull Servant], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-50287060-1
title: Lightning Vortex activates; Archfiend of Gilfer activates
ruleset: modern
tags: ['card: Archfiend of Gilfer', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Archfiend of Gilfer, Dunames Dark Witch, Water Spirit]}
B: {hand: [Lightning Vortex, Mage Power], monsters: [{card: Succubus Knight, position: defense}]}
play:
  - {activate: Lightning Vortex, cost: Mage Power}
  - {activate: Archfiend of Gilfer, target: Succubus Knight}
expect:
  verdict: legal
  chains: [[Lightning Vortex], [Archfiend of Gilfer]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Archfiend of Gilfer, position: face-up}], graveyard: [Dunames Dark Witch, Water Spirit], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Succubus Knight, position: defense, atk: 1150, def: 1300}], spells: [], graveyard: [Lightning Vortex, Mage Power], banished: [], deck: 20}
---
id: modern-1-50287060-3
title: Smashing Ground activates; Archfiend of Gilfer activates
ruleset: modern
tags: ['card: Archfiend of Gilfer', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Archfiend of Gilfer, Kozaky]}
B: {hand: [Smashing Ground]}
play:
  - {activate: Smashing Ground}
  - {activate: Archfiend of Gilfer, target: Kozaky}
expect:
  verdict: legal
  chains: [[Smashing Ground], [Archfiend of Gilfer]]
  A: {life: 8000, hand: [], monsters: [{card: Kozaky, position: attack, atk: 0, def: 400}], spells: [{card: Archfiend of Gilfer, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Smashing Ground], banished: [], deck: 20}
---
id: modern-1-59907935-1
title: The turn ends; Cyber Archfiend activates
ruleset: modern
tags: ['card: Cyber Archfiend', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Cyber Archfiend]}
B: {}
play:
  - {phase: draw}
  - {activate: Cyber Archfiend}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Cyber Archfiend]]
  A: {life: 8000, hand: [Unknown card, Unknown card], monsters: [{card: Cyber Archfiend, position: attack, atk: 1000, def: 2000}], spells: [], graveyard: [], banished: [], deck: 18}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-59907935-4
title: Cyber Archfiend is summoned; the turn ends; Cyber Archfiend activates
ruleset: modern
tags: ['card: Cyber Archfiend', positive, plain]
source: ocgcore
A: {hand: [Cyber Archfiend, Kozaky]}
B: {}
play:
  - {summon: Cyber Archfiend}
  - {phase: end}
  - {activate: Cyber Archfiend}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Cyber Archfiend]]
  A: {life: 8000, hand: [Kozaky], monsters: [], spells: [], graveyard: [Cyber Archfiend], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-72192100-1
title: 'Desrook Archfiend: play goes on to the main phase'
ruleset: modern
tags: ['card: Desrook Archfiend', positive, plain, 'needs: Terrorking Archfiend']
source: ocgcore
turn: B
A: {monsters: [Desrook Archfiend], deck: [Terrorking Archfiend, 10]}
B: {}
play:
  - {phase: main}
expect:
  verdict: legal
  chains: []
  A: {life: 7500, hand: [Terrorking Archfiend], monsters: [{card: Desrook Archfiend, position: attack, atk: 1100, def: 1800}], spells: [], graveyard: [], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-72192100-2
title: 'Desrook Archfiend: play goes on to the main phase'
ruleset: modern
tags: ['card: Desrook Archfiend', positive, plain]
source: ocgcore
A: {monsters: [Desrook Archfiend]}
B: {}
play:
  - {phase: main}
  - {phase: main}
expect:
  verdict: legal
  chains: []
  A: {life: 7500, hand: [Unknown card], monsters: [{card: Desrook Archfiend, position: attack, atk: 1100, def: 1800}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-52248570-1
title: Two turns end; Imprisoned Queen Archfiend activates
ruleset: modern
tags: ['card: Imprisoned Queen Archfiend', positive, plain, 'needs: Pandemonium']
source: ocgcore
A: {monsters: [Kozaky], spells: [{card: Pandemonium, position: face-up}], graveyard: [Imprisoned Queen Archfiend]}
B: {monsters: [Gil Garth]}
play:
  - {phase: main}
  - {phase: standby}
  - {activate: Imprisoned Queen Archfiend, target: Kozaky}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Imprisoned Queen Archfiend]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Kozaky, position: attack, atk: 1400, def: 400}], spells: [{card: Pandemonium, position: face-up}], graveyard: [Imprisoned Queen Archfiend], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [{card: Gil Garth, position: attack, atk: 1800, def: 1200}], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-52248570-2
title: 'Imprisoned Queen Archfiend: play goes on to the main phase'
ruleset: modern
tags: ['card: Imprisoned Queen Archfiend', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Imprisoned Queen Archfiend]}
B: {}
play:
  - {phase: main}
expect:
  verdict: legal
  chains: []
  A: {life: 7000, hand: [Unknown card], monsters: [{card: Imprisoned Queen Archfiend, position: attack, atk: 2600, def: 1700}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-16475472-1
title: Call of the Haunted activates; Lesser Fiend attacks set Ancient Lizard Warrior
ruleset: modern
tags: ['card: Lesser Fiend', positive, battle]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Lesser Fiend]}
B: {monsters: [{card: Ancient Lizard Warrior, position: set}]}
play:
  - {activate: Call of the Haunted, target: Lesser Fiend}
  - {phase: battle}
  - {attack: Lesser Fiend, target: Ancient Lizard Warrior}
expect:
  verdict: legal
  chains: [[Call of the Haunted]]
  A: {life: 8000, hand: [], monsters: [{card: Lesser Fiend, position: attack, atk: 2100, def: 1000}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [Ancient Lizard Warrior], deck: 20}
---
id: modern-1-16475472-2
title: Lesser Fiend attacks Mystical Elf
ruleset: modern
tags: ['card: Lesser Fiend', positive, battle]
source: ocgcore
A: {monsters: [Lesser Fiend]}
B: {monsters: [Mystical Elf]}
play:
  - {phase: battle}
  - {attack: Lesser Fiend, target: Mystical Elf}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Lesser Fiend, position: attack, atk: 2100, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6700, hand: [], monsters: [], spells: [], graveyard: [], banished: [Mystical Elf], deck: 20}
---
id: modern-1-94664694-1
title: Summoned Skull attacks Mad Archfiend; Mad Archfiend activates
ruleset: modern
tags: ['card: Mad Archfiend', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Mad Archfiend]}
B: {monsters: [Summoned Skull]}
play:
  - {phase: battle}
  - {attack: Summoned Skull, target: Mad Archfiend}
  - {activate: Mad Archfiend}
expect:
  verdict: legal
  chains: [[Mad Archfiend]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Mad Archfiend], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-94664694-2
title: Mad Archfiend attacks Kozaky
ruleset: modern
tags: ['card: Mad Archfiend', positive, battle]
source: ocgcore
A: {monsters: [Mad Archfiend]}
B: {monsters: [{card: Kozaky, position: defense}]}
play:
  - {phase: battle}
  - {attack: Mad Archfiend, target: Kozaky}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Mad Archfiend, position: attack, atk: 1800, def: 0}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6600, hand: [], monsters: [], spells: [], graveyard: [Kozaky], banished: [], deck: 20}
---
id: modern-1-28601770-1
title: Mist Archfiend is summoned; the turn ends; Mist Archfiend activates
ruleset: modern
tags: ['card: Mist Archfiend', positive, plain]
source: ocgcore
A: {hand: [Mist Archfiend]}
B: {}
play:
  - {summon: Mist Archfiend}
  - {phase: end}
  - {activate: Mist Archfiend}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Mist Archfiend]]
  A: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [Mist Archfiend], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-37620434-1
title: Shadow Tamer is flip summoned; Shadow Tamer activates
ruleset: modern
tags: ['card: Shadow Tamer', positive, plain]
source: ocgcore
A: {monsters: [{card: Shadow Tamer, position: set}]}
B: {monsters: [Archfiend Soldier]}
play:
  - {flip_summon: Shadow Tamer}
  - {activate: Shadow Tamer, at: summon-response, target: Archfiend Soldier}
expect:
  verdict: legal
  chains: [[Shadow Tamer]]
  A: {life: 8000, hand: [], monsters: [{card: Shadow Tamer, position: attack, atk: 800, def: 700}, {card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-37620434-3
title: Summoned Skull attacks set Shadow Tamer; Shadow Tamer activates
ruleset: modern
tags: ['card: Shadow Tamer', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Shadow Tamer, position: set}]}
B: {monsters: [Summoned Skull]}
play:
  - {phase: battle}
  - {attack: Summoned Skull, target: Shadow Tamer}
  - {activate: Shadow Tamer, at: after-damage-calculation, target: Summoned Skull}
expect:
  verdict: legal
  chains: [[Shadow Tamer]]
  A: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [Shadow Tamer], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-9603356-1
title: 'Shadowknight Archfiend: play goes on to the main phase'
ruleset: modern
tags: ['card: Shadowknight Archfiend', positive, plain]
source: ocgcore
A: {monsters: [Shadowknight Archfiend]}
B: {}
play:
  - {phase: main}
  - {phase: main}
expect:
  verdict: legal
  chains: []
  A: {life: 7100, hand: [Unknown card], monsters: [{card: Shadowknight Archfiend, position: attack, atk: 2000, def: 1600}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-9603356-2
title: Archfiend Soldier attacks set Mammoth Graveyard; Shadowknight Archfiend attacks directly
ruleset: modern
tags: ['card: Shadowknight Archfiend', positive, battle]
source: ocgcore
A: {monsters: [Shadowknight Archfiend, Archfiend Soldier]}
B: {monsters: [{card: Mammoth Graveyard, position: set}]}
play:
  - {phase: battle}
  - {attack: Archfiend Soldier, target: Mammoth Graveyard}
  - {attack: Shadowknight Archfiend}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Shadowknight Archfiend, position: attack, atk: 2000, def: 1600}, {card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [Mammoth Graveyard], banished: [], deck: 20}
---
id: modern-1-73219648-1
title: 'Vilepawn Archfiend: play goes on to the main phase'
ruleset: modern
tags: ['card: Vilepawn Archfiend', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Vilepawn Archfiend]}
B: {}
play:
  - {phase: main}
expect:
  verdict: legal
  chains: []
  A: {life: 7500, hand: [Unknown card], monsters: [{card: Vilepawn Archfiend, position: attack, atk: 1200, def: 200}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-73219648-2
title: Vilepawn Archfiend is summoned; two turns end
ruleset: modern
tags: ['card: Vilepawn Archfiend', positive, plain]
source: ocgcore
A: {hand: [Vilepawn Archfiend]}
B: {}
play:
  - {summon: Vilepawn Archfiend}
  - {phase: main}
  - {phase: main}
expect:
  verdict: legal
  chains: []
  A: {life: 7500, hand: [Unknown card], monsters: [{card: Vilepawn Archfiend, position: attack, atk: 1200, def: 200}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-14148099-1
title: B.E.S. Big Core is summoned; B.E.S. Big Core activates
ruleset: modern
tags: ['card: B.E.S. Big Core', positive, plain]
source: ocgcore
A: {hand: [B.E.S. Big Core], monsters: [{card: Dunames Dark Witch, position: defense}]}
B: {}
play:
  - {summon: B.E.S. Big Core, tribute: Dunames Dark Witch}
  - {activate: B.E.S. Big Core}
expect:
  verdict: legal
  chains: [[B.E.S. Big Core]]
  A: {life: 8000, hand: [], monsters: [{card: B.E.S. Big Core, position: attack, atk: 2300, def: 1100, counters: 3}], spells: [], graveyard: [Dunames Dark Witch], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-14148099-2
title: Summoned Skull attacks B.E.S. Big Core; B.E.S. Big Core activates
ruleset: modern
tags: ['card: B.E.S. Big Core', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: B.E.S. Big Core, counters: 2}]}
B: {monsters: [Summoned Skull]}
play:
  - {phase: battle}
  - {attack: Summoned Skull, target: B.E.S. Big Core}
  - {activate: B.E.S. Big Core}
expect:
  verdict: legal
  chains: [[B.E.S. Big Core]]
  A: {life: 7800, hand: [], monsters: [{card: B.E.S. Big Core, position: attack, atk: 2300, def: 1100, counters: 1}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-75937826-1
title: B.E.S. Big Core MK-2 attacks Dunames Dark Witch; B.E.S. Big Core MK-2 activates
ruleset: modern
tags: ['card: B.E.S. Big Core MK-2', positive, battle]
source: ocgcore
A: {monsters: [{card: B.E.S. Big Core MK-2, counters: 2}]}
B: {hand: [Luster Dragon], monsters: [{card: Dunames Dark Witch, position: defense}]}
play:
  - {phase: battle}
  - {attack: B.E.S. Big Core MK-2, target: Dunames Dark Witch}
  - {activate: B.E.S. Big Core MK-2}
expect:
  verdict: legal
  chains: [[B.E.S. Big Core MK-2]]
  A: {life: 8000, hand: [], monsters: [{card: B.E.S. Big Core MK-2, position: attack, atk: 2400, def: 1100, counters: 1}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Luster Dragon], monsters: [], spells: [], graveyard: [Dunames Dark Witch], banished: [], deck: 20}
---
id: modern-1-75937826-3
title: Call of the Haunted activates; B.E.S. Big Core MK-2 activates
ruleset: modern
tags: ['card: B.E.S. Big Core MK-2', positive, plain]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [B.E.S. Big Core MK-2]}
B: {}
play:
  - {activate: Call of the Haunted, target: B.E.S. Big Core MK-2}
  - {activate: B.E.S. Big Core MK-2}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [B.E.S. Big Core MK-2]]
  A: {life: 8000, hand: [], monsters: [{card: B.E.S. Big Core MK-2, position: attack, atk: 2400, def: 1100, counters: 3}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-44954628-1
title: B.E.S. Tetran is summoned; B.E.S. Tetran activates; B.E.S. Tetran attacks Luster Dragon; B.E.S. Tetran activates
ruleset: modern
tags: ['card: B.E.S. Tetran', positive, battle]
source: ocgcore
A: {hand: [B.E.S. Tetran], monsters: [Gene-Warped Warwolf]}
B: {hand: [Elemental HERO Clayman], monsters: [Luster Dragon]}
play:
  - {summon: B.E.S. Tetran, tribute: Gene-Warped Warwolf}
  - {activate: B.E.S. Tetran}
  - {phase: battle}
  - {attack: B.E.S. Tetran, target: Luster Dragon}
expect:
  verdict: legal
  chains: [[B.E.S. Tetran], [B.E.S. Tetran]]
  A: {life: 7900, hand: [], monsters: [{card: B.E.S. Tetran, position: attack, atk: 1800, def: 2300, counters: 2}], spells: [], graveyard: [Gene-Warped Warwolf], banished: [], deck: 20}
  B: {life: 8000, hand: [Elemental HERO Clayman], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-44954628-2
title: Mad Dog of Darkness attacks B.E.S. Tetran; B.E.S. Tetran activates
ruleset: modern
tags: ['card: B.E.S. Tetran', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: B.E.S. Tetran, position: defense}]}
B: {monsters: [Mad Dog of Darkness, Blue-Eyes White Dragon]}
play:
  - {phase: battle}
  - {attack: Mad Dog of Darkness, target: B.E.S. Tetran}
  - {activate: B.E.S. Tetran}
expect:
  verdict: legal
  chains: [[B.E.S. Tetran]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [B.E.S. Tetran], banished: [], deck: 20}
  B: {life: 7600, hand: [], monsters: [{card: Mad Dog of Darkness, position: attack, atk: 1900, def: 1400}, {card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-19028307-1
title: "Beast Machine King Barbaros \xDCr is summoned; Beast Machine King Barbaros \xDCr attacks Wolf Axwielder"
ruleset: modern
tags: ["card: Beast Machine King Barbaros \xDCr", positive, battle]
source: ocgcore
A: {hand: ["Beast Machine King Barbaros \xDCr"], monsters: [{card: Overdrive, position: defense}, Archfiend Soldier]}
B: {monsters: [Wolf Axwielder]}
play:
  - {summon: "Beast Machine King Barbaros \xDCr", tribute: [Overdrive, Archfiend Soldier]}
  - {phase: battle}
  - {attack: "Beast Machine King Barbaros \xDCr", target: Wolf Axwielder}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: "Beast Machine King Barbaros \xDCr", position: attack, atk: 3800, def: 1200}], spells: [], graveyard: [Archfiend Soldier, Overdrive], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Wolf Axwielder], banished: [], deck: 20}
---
id: modern-1-19028307-2
title: "Beast Machine King Barbaros \xDCr is special summoned"
ruleset: modern
tags: ["card: Beast Machine King Barbaros \xDCr", positive, plain]
source: ocgcore
A: {hand: ["Beast Machine King Barbaros \xDCr"], monsters: [Roboyarou, Bokoichi the Freightening Car], graveyard: [Gene-Warped Warwolf]}
B: {}
play:
  - {special_summon: "Beast Machine King Barbaros \xDCr", cost: [Roboyarou, Gene-Warped Warwolf]}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: "Beast Machine King Barbaros \xDCr", position: attack, atk: 3800, def: 1200}, {card: Bokoichi the Freightening Car, position: attack, atk: 500, def: 500}], spells: [], graveyard: [], banished: [Gene-Warped Warwolf, Roboyarou], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-63142001-1
title: Batteryman AA is turned
ruleset: modern
tags: ['card: Batteryman AA', positive, plain]
source: ocgcore
A: {hand: [Batteryman AA], monsters: [{card: Batteryman AA, position: defense}]}
B: {}
play:
  - {change_position: Batteryman AA}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [Batteryman AA], monsters: [{card: Batteryman AA, position: attack, atk: 1000, def: 0}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-63142001-2
title: 'Batteryman AA: play goes on to the battle phase'
ruleset: modern
tags: ['card: Batteryman AA', positive, plain]
source: ocgcore
A: {monsters: [{card: Batteryman AA, position: defense}]}
B: {}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Batteryman AA, position: defense, atk: 0, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-83446909-1
title: Batteryman Charger is summoned; Batteryman Charger activates
ruleset: modern
tags: ['card: Batteryman Charger', positive, plain, 'needs: Batteryman C']
source: ocgcore
A: {hand: [Batteryman Charger, Batteryman C], monsters: [Gene-Warped Warwolf]}
B: {hand: [Lord of the Lamp]}
play:
  - {summon: Batteryman Charger, tribute: Gene-Warped Warwolf}
  - {activate: Batteryman Charger, choose: Batteryman C}
expect:
  verdict: legal
  chains: [[Batteryman Charger]]
  A: {life: 8000, hand: [], monsters: [{card: Batteryman Charger, position: attack, atk: 2400, def: 1800}, {card: Batteryman C, position: attack, atk: 0, def: 0}], spells: [], graveyard: [Gene-Warped Warwolf], banished: [], deck: 20}
  B: {life: 8000, hand: [Lord of the Lamp], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-55401221-1
title: Jinzo cannot attack Tripwire Beast (Batteryman D in play)
ruleset: modern
tags: ['card: Batteryman D', negative, forbidden]
source: ocgcore
turn: B
A: {monsters: [{card: Batteryman D, position: defense}, Tripwire Beast]}
B: {monsters: [Jinzo]}
play:
  - {phase: battle}
  - {attack: Jinzo, target: Tripwire Beast}
expect: {verdict: illegal, stopped_at: 2}
---
id: modern-1-19441018-1
title: Batteryman Industrial Strength activates
ruleset: modern
tags: ['card: Batteryman Industrial Strength', positive, plain, 'needs: Batteryman D']
source: ocgcore
A: {monsters: [Batteryman Industrial Strength, {card: Dunames Dark Witch, position: set}], graveyard: [Batteryman D]}
B: {spells: [Return from the Different Dimension]}
play:
  - {activate: Batteryman Industrial Strength, cost: Batteryman D, target: [Dunames Dark Witch, Return from the Different Dimension]}
expect:
  verdict: legal
  chains: [[Batteryman Industrial Strength]]
  A: {life: 8000, hand: [], monsters: [{card: Batteryman Industrial Strength, position: attack, atk: 2600, def: 0}], spells: [], graveyard: [Dunames Dark Witch], banished: [Batteryman D], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Return from the Different Dimension], banished: [], deck: 20}
---
id: modern-1-19441018-2
title: Batteryman Industrial Strength is special summoned
ruleset: modern
tags: ['card: Batteryman Industrial Strength', positive, plain, 'needs: Batteryman Micro-Cell', 'needs: Batteryman D']
source: ocgcore
A: {hand: [Batteryman Industrial Strength], graveyard: [Batteryman Micro-Cell, Batteryman D]}
B: {}
play:
  - {special_summon: Batteryman Industrial Strength, cost: [Batteryman Micro-Cell, Batteryman D]}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Batteryman Industrial Strength, position: attack, atk: 2600, def: 0}], spells: [], graveyard: [], banished: [Batteryman D, Batteryman Micro-Cell], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-56839613-1
title: Batteryman Micro-Cell is flip summoned; Batteryman Micro-Cell activates
ruleset: modern
tags: ['card: Batteryman Micro-Cell', positive, plain, 'needs: Batteryman D', 'needs: Batteryman C']
source: ocgcore
A: {monsters: [{card: Batteryman Micro-Cell, position: set}], deck: [Batteryman D, Batteryman C, 10]}
B: {}
play:
  - {flip_summon: Batteryman Micro-Cell}
  - {activate: Batteryman Micro-Cell, at: summon-response, choose: Batteryman D, position: defense}
expect:
  verdict: legal
  chains: [[Batteryman Micro-Cell]]
  A: {life: 8000, hand: [], monsters: [{card: Batteryman Micro-Cell, position: attack, atk: 100, def: 100}, {card: Batteryman D, position: defense, atk: 0, def: 1900}], spells: [], graveyard: [], banished: [], deck: 11}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-56839613-2
title: Batteryman Industrial Strength is flip summoned; Batteryman Industrial Strength attacks set Batteryman Micro-Cell; Batteryman Micro-Cell activates; Batteryman Micro-Cell activates again
ruleset: modern
tags: ['card: Batteryman Micro-Cell', positive, battle, 'needs: Batteryman D', 'needs: Batteryman Industrial Strength']
source: ocgcore
turn: B
A: {monsters: [{card: Batteryman Micro-Cell, position: set}], deck: [Batteryman D, 10]}
B: {monsters: [{card: Batteryman Industrial Strength, position: set}]}
play:
  - {flip_summon: Batteryman Industrial Strength}
  - {phase: battle}
  - {attack: Batteryman Industrial Strength, target: Batteryman Micro-Cell}
  - {activate: Batteryman Micro-Cell, choose: Batteryman D}
expect:
  verdict: legal
  chains: [[Batteryman Micro-Cell], [Batteryman Micro-Cell]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Batteryman D, position: attack, atk: 0, def: 1900}], spells: [], graveyard: [Batteryman Micro-Cell], banished: [], deck: 9}
  B: {life: 8000, hand: [], monsters: [{card: Batteryman Industrial Strength, position: attack, atk: 2600, def: 0}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-11613567-1
title: Blackwing - Elphin the Raven is summoned; Blackwing - Elphin the Raven activates
ruleset: modern
tags: ['card: Blackwing - Elphin the Raven', positive, plain]
source: ocgcore
A: {hand: [Blackwing - Elphin the Raven, Summoned Skull], monsters: [Dunames Dark Witch]}
B: {monsters: [Celtic Guardian]}
play:
  - {summon: Blackwing - Elphin the Raven, tribute: Dunames Dark Witch}
  - {activate: Blackwing - Elphin the Raven, target: Celtic Guardian}
expect:
  verdict: legal
  chains: [[Blackwing - Elphin the Raven]]
  A: {life: 8000, hand: [Summoned Skull], monsters: [{card: Blackwing - Elphin the Raven, position: attack, atk: 2200, def: 1200}], spells: [], graveyard: [Dunames Dark Witch], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: defense, atk: 1400, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-46710683-1
title: Smashing Ground activates; Blackwing - Mistral the Silver Shield activates; Celtic Guardian attacks Cloudian - Smoke Ball
ruleset: modern
tags: ['card: Blackwing - Mistral the Silver Shield', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Blackwing - Mistral the Silver Shield, Cloudian - Smoke Ball]}
B: {hand: [Smashing Ground], monsters: [Celtic Guardian]}
play:
  - {activate: Smashing Ground}
  - {activate: Blackwing - Mistral the Silver Shield}
  - {phase: battle}
  - {attack: Celtic Guardian, target: Cloudian - Smoke Ball}
expect:
  verdict: legal
  chains: [[Smashing Ground], [Blackwing - Mistral the Silver Shield]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Blackwing - Mistral the Silver Shield, Cloudian - Smoke Ball], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [Smashing Ground], banished: [], deck: 20}
---
id: modern-1-46710683-3
title: Island Turtle attacks Blackwing - Mistral the Silver Shield; Blackwing - Mistral the Silver Shield activates; Dunames Dark Witch attacks directly
ruleset: modern
tags: ['card: Blackwing - Mistral the Silver Shield', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Blackwing - Mistral the Silver Shield]}
B: {monsters: [Island Turtle, Dunames Dark Witch]}
play:
  - {phase: battle}
  - {attack: Island Turtle, target: Blackwing - Mistral the Silver Shield}
  - {activate: Blackwing - Mistral the Silver Shield, at: damage-step-end}
  - {attack: Dunames Dark Witch}
expect:
  verdict: legal
  chains: [[Blackwing - Mistral the Silver Shield]]
  A: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [Blackwing - Mistral the Silver Shield], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Island Turtle, position: attack, atk: 1100, def: 2000}, {card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-78193831-1
title: 'Buster Blader: play goes on to the battle phase'
ruleset: modern
tags: ['card: Buster Blader', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Buster Blader]}
B: {monsters: [Divine Dragon Ragnarok]}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Buster Blader, position: attack, atk: 3100, def: 2300}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Divine Dragon Ragnarok, position: attack, atk: 1500, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-78193831-2
title: Buster Blader is summoned
ruleset: modern
tags: ['card: Buster Blader', positive, plain]
source: ocgcore
A: {hand: [Buster Blader], monsters: [Blue-Eyes White Dragon, Luster Dragon]}
B: {monsters: [Red-Eyes Black Dragon]}
play:
  - {summon: Buster Blader, tribute: [Blue-Eyes White Dragon, Luster Dragon]}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Buster Blader, position: attack, atk: 3100, def: 2300}], spells: [], graveyard: [Blue-Eyes White Dragon, Luster Dragon], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Red-Eyes Black Dragon, position: attack, atk: 2400, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-52077741-1
title: Obnoxious Celtic Guard is summoned; Obnoxious Celtic Guard attacks Spiral Serpent
ruleset: modern
tags: ['card: Obnoxious Celtic Guard', positive, battle]
source: ocgcore
A: {hand: [Obnoxious Celtic Guard]}
B: {hand: [Luster Dragon], monsters: [Spiral Serpent]}
play:
  - {summon: Obnoxious Celtic Guard}
  - {phase: battle}
  - {attack: Obnoxious Celtic Guard, target: Spiral Serpent}
expect:
  verdict: legal
  chains: []
  A: {life: 6500, hand: [], monsters: [{card: Obnoxious Celtic Guard, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Luster Dragon], monsters: [{card: Spiral Serpent, position: attack, atk: 2900, def: 2900}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-52077741-2
title: Ushi Oni attacks Obnoxious Celtic Guard
ruleset: modern
tags: ['card: Obnoxious Celtic Guard', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Obnoxious Celtic Guard, position: defense}]}
B: {monsters: [Ushi Oni]}
play:
  - {phase: battle}
  - {attack: Ushi Oni, target: Obnoxious Celtic Guard}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Obnoxious Celtic Guard, position: defense, atk: 1400, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Ushi Oni, position: attack, atk: 2150, def: 1950}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-82301904-1
title: Chaos Emperor Dragon - Envoy of the End activates
ruleset: modern
tags: ['card: Chaos Emperor Dragon - Envoy of the End', positive, plain]
source: ocgcore
A: {hand: [Brain Control], monsters: [Chaos Emperor Dragon - Envoy of the End, {card: Gene-Warped Warwolf, position: defense}, Kozaky, Skull Servant]}
B: {monsters: [Mystical Elf, Humanoid Slime]}
play:
  - {activate: Chaos Emperor Dragon - Envoy of the End}
expect:
  verdict: legal
  chains: [[Chaos Emperor Dragon - Envoy of the End]]
  A: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [Brain Control, Chaos Emperor Dragon - Envoy of the End, Gene-Warped Warwolf, Kozaky, Skull Servant], banished: [], deck: 20}
  B: {life: 7400, hand: [], monsters: [], spells: [], graveyard: [Humanoid Slime, Mystical Elf], banished: [], deck: 20}
---
id: modern-1-82301904-2
title: Chaos Emperor Dragon - Envoy of the End is special summoned
ruleset: modern
tags: ['card: Chaos Emperor Dragon - Envoy of the End', positive, plain]
source: ocgcore
A: {hand: [Chaos Emperor Dragon - Envoy of the End], graveyard: [Summoned Skull, Blue-Eyes White Dragon]}
B: {}
play:
  - {special_summon: Chaos Emperor Dragon - Envoy of the End, cost: [Blue-Eyes White Dragon, Summoned Skull]}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Chaos Emperor Dragon - Envoy of the End, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [Blue-Eyes White Dragon, Summoned Skull], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-1434352-1
title: 'Chaos Necromancer: play goes on to the battle phase'
ruleset: modern
tags: ['card: Chaos Necromancer', positive, plain]
source: ocgcore
A: {monsters: [Chaos Necromancer], graveyard: [Archfiend Soldier]}
B: {}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Chaos Necromancer, position: attack, atk: 300, def: 0}], spells: [], graveyard: [Archfiend Soldier], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-1434352-2
title: Call of the Haunted activates (Chaos Necromancer in play)
ruleset: modern
tags: ['card: Chaos Necromancer', positive, plain]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Chaos Necromancer, Kozaky]}
B: {}
play:
  - {activate: Call of the Haunted, target: Chaos Necromancer}
expect:
  verdict: legal
  chains: [[Call of the Haunted]]
  A: {life: 8000, hand: [], monsters: [{card: Chaos Necromancer, position: attack, atk: 300, def: 0}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [Kozaky], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-46609443-1
title: Mystical Elf attacks Chaos-End Master; Chaos-End Master activates
ruleset: modern
tags: ['card: Chaos-End Master', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Chaos-End Master], deck: [Aitsu, 10]}
B: {monsters: [Mystical Elf]}
play:
  - {phase: battle}
  - {attack: Mystical Elf, target: Chaos-End Master}
  - {activate: Chaos-End Master, at: damage-step-end, choose: Aitsu}
expect:
  verdict: legal
  chains: [[Chaos-End Master]]
  A: {life: 8000, hand: [], monsters: [{card: Chaos-End Master, position: attack, atk: 1500, def: 1000}, {card: Aitsu, position: attack, atk: 100, def: 100}], spells: [], graveyard: [], banished: [], deck: 10}
  B: {life: 7300, hand: [], monsters: [], spells: [], graveyard: [Mystical Elf], banished: [], deck: 20}
---
id: modern-1-46609443-3
title: 'Chaos-End Master is summoned; Chaos-End Master attacks M-Warrior #2; Chaos-End Master activates'
ruleset: modern
tags: ['card: Chaos-End Master', positive, battle]
source: ocgcore
A: {hand: [Chaos-End Master], deck: [Ocubeam, 10]}
B: {monsters: ['M-Warrior #2']}
play:
  - {summon: Chaos-End Master}
  - {phase: battle}
  - {attack: Chaos-End Master, target: 'M-Warrior #2'}
  - {activate: Chaos-End Master, at: damage-step-end, choose: Ocubeam}
expect:
  verdict: legal
  chains: [[Chaos-End Master]]
  A: {life: 8000, hand: [], monsters: [{card: Chaos-End Master, position: attack, atk: 1500, def: 1000}, {card: Ocubeam, position: attack, atk: 1550, def: 1650}], spells: [], graveyard: [], banished: [], deck: 10}
  B: {life: 7000, hand: [], monsters: [], spells: [], graveyard: ['M-Warrior #2'], banished: [], deck: 20}
---
id: modern-1-47829960-1
title: Chaosrider Gustaph activates
ruleset: modern
tags: ['card: Chaosrider Gustaph', positive, plain]
source: ocgcore
A: {monsters: [{card: Chaosrider Gustaph, position: defense}], graveyard: [Shrink]}
B: {}
play:
  - {activate: Chaosrider Gustaph, choose: Shrink}
expect:
  verdict: legal
  chains: [[Chaosrider Gustaph]]
  A: {life: 8000, hand: [], monsters: [{card: Chaosrider Gustaph, position: defense, atk: 1700, def: 1500}], spells: [], graveyard: [], banished: [Shrink], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-47829960-3
title: Chaosrider Gustaph is summoned; Chaosrider Gustaph activates
ruleset: modern
tags: ['card: Chaosrider Gustaph', positive, plain]
source: ocgcore
A: {hand: [Chaosrider Gustaph], graveyard: [Gemini Spark]}
B: {monsters: [{card: Mystical Elf, position: defense}]}
play:
  - {summon: Chaosrider Gustaph}
  - {activate: Chaosrider Gustaph, choose: Gemini Spark}
expect:
  verdict: legal
  chains: [[Chaosrider Gustaph]]
  A: {life: 8000, hand: [], monsters: [{card: Chaosrider Gustaph, position: attack, atk: 1700, def: 1500}], spells: [], graveyard: [], banished: [Gemini Spark], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: defense, atk: 800, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-82693042-1
title: Sphere of Chaos is summoned; Sphere of Chaos activates
ruleset: modern
tags: ['card: Sphere of Chaos', positive, plain]
source: ocgcore
A: {hand: [Sphere of Chaos], monsters: [Giant Soldier of Stone], deck: ['Mystical Sheep #2', 10]}
B: {}
play:
  - {summon: Sphere of Chaos, tribute: Giant Soldier of Stone}
  - {activate: Sphere of Chaos, choose: 'Mystical Sheep #2'}
expect:
  verdict: legal
  chains: [[Sphere of Chaos]]
  A: {life: 8000, hand: ['Mystical Sheep #2'], monsters: [{card: Sphere of Chaos, position: attack, atk: 1600, def: 0}], spells: [], graveyard: [Giant Soldier of Stone], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-82693042-2
title: Sonic Duck attacks Sphere of Chaos
ruleset: modern
tags: ['card: Sphere of Chaos', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Sphere of Chaos]}
B: {monsters: [Sonic Duck]}
play:
  - {phase: battle}
  - {attack: Sonic Duck, target: Sphere of Chaos}
expect:
  verdict: legal
  chains: []
  A: {life: 7900, hand: [], monsters: [{card: Sphere of Chaos, position: attack, atk: 1600, def: 0}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Sonic Duck, position: attack, atk: 1700, def: 700}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-19327348-1
title: Dharc the Dark Charmer is flip summoned; Dharc the Dark Charmer activates
ruleset: modern
tags: ['card: Dharc the Dark Charmer', positive, plain]
source: ocgcore
A: {monsters: [{card: Dharc the Dark Charmer, position: set}, Summoned Skull]}
B: {monsters: [{card: Kozaky, position: defense}]}
play:
  - {flip_summon: Dharc the Dark Charmer}
  - {activate: Dharc the Dark Charmer, target: Kozaky}
expect:
  verdict: legal
  chains: [[Dharc the Dark Charmer]]
  A: {life: 8000, hand: [], monsters: [{card: Dharc the Dark Charmer, position: attack, atk: 500, def: 1500}, {card: Summoned Skull, position: attack, atk: 2500, def: 1200}, {card: Kozaky, position: defense, atk: 400, def: 400}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-19327348-3
title: Brain Control activates; Luster Dragon attacks set Dharc the Dark Charmer; Dharc the Dark Charmer activates
ruleset: modern
tags: ['card: Dharc the Dark Charmer', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Dharc the Dark Charmer, position: set}, Luster Dragon]}
B: {hand: [Brain Control]}
play:
  - {activate: Brain Control, target: Luster Dragon}
  - {phase: battle}
  - {attack: Luster Dragon, target: Dharc the Dark Charmer}
  - {activate: Dharc the Dark Charmer, at: after-damage-calculation}
expect:
  verdict: legal
  chains: [[Brain Control], [Dharc the Dark Charmer]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Dharc the Dark Charmer], banished: [], deck: 20}
  B: {life: 7200, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [Brain Control], banished: [], deck: 20}
---
id: modern-1-74364659-1
title: Kozaky attacks set Eria the Water Charmer; Eria the Water Charmer activates
ruleset: modern
tags: ['card: Eria the Water Charmer', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Eria the Water Charmer, position: set}]}
B: {monsters: [Red Archery Girl, Kozaky]}
play:
  - {phase: battle}
  - {attack: Kozaky, target: Eria the Water Charmer}
  - {activate: Eria the Water Charmer, at: after-damage-calculation, target: Red Archery Girl}
expect:
  verdict: legal
  chains: [[Eria the Water Charmer]]
  A: {life: 8000, hand: [], monsters: [{card: Eria the Water Charmer, position: defense, atk: 500, def: 1500}, {card: Red Archery Girl, position: attack, atk: 1400, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6900, hand: [], monsters: [{card: Kozaky, position: attack, atk: 400, def: 400}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-74364659-3
title: Eria the Water Charmer is flip summoned; Eria the Water Charmer activates
ruleset: modern
tags: ['card: Eria the Water Charmer', positive, plain]
source: ocgcore
A: {monsters: [{card: Eria the Water Charmer, position: set}]}
B: {monsters: [Lightning Conger]}
play:
  - {flip_summon: Eria the Water Charmer}
  - {activate: Eria the Water Charmer, target: Lightning Conger}
expect:
  verdict: legal
  chains: [[Eria the Water Charmer]]
  A: {life: 8000, hand: [], monsters: [{card: Eria the Water Charmer, position: attack, atk: 500, def: 1500}, {card: Lightning Conger, position: attack, atk: 350, def: 750}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-759393-1
title: Hiita the Fire Charmer is flip summoned; Hiita the Fire Charmer activates
ruleset: modern
tags: ['card: Hiita the Fire Charmer', positive, plain]
source: ocgcore
A: {monsters: [{card: Hiita the Fire Charmer, position: set}]}
B: {monsters: [Flame Champion]}
play:
  - {flip_summon: Hiita the Fire Charmer}
  - {activate: Hiita the Fire Charmer, at: summon-response, target: Flame Champion}
expect:
  verdict: legal
  chains: [[Hiita the Fire Charmer]]
  A: {life: 8000, hand: [], monsters: [{card: Hiita the Fire Charmer, position: attack, atk: 500, def: 1500}, {card: Flame Champion, position: attack, atk: 1900, def: 1300}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-759393-4
title: Molten Behemoth is summoned; Molten Behemoth attacks set Hiita the Fire Charmer; Hiita the Fire Charmer activates
ruleset: modern
tags: ['card: Hiita the Fire Charmer', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Hiita the Fire Charmer, position: set}]}
B: {hand: [Molten Behemoth], monsters: [Woodborg Inpachi]}
play:
  - {summon: Molten Behemoth, tribute: Woodborg Inpachi}
  - {phase: battle}
  - {attack: Molten Behemoth, target: Hiita the Fire Charmer}
  - {activate: Hiita the Fire Charmer, target: Molten Behemoth}
expect:
  verdict: legal
  chains: [[Hiita the Fire Charmer]]
  A: {life: 8000, hand: [], monsters: [{card: Hiita the Fire Charmer, position: defense, atk: 500, def: 1500}, {card: Molten Behemoth, position: attack, atk: 1000, def: 2200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [Woodborg Inpachi], banished: [], deck: 20}
---
id: modern-1-37744402-1
title: Wynn the Wind Charmer is flip summoned; Wynn the Wind Charmer activates
ruleset: modern
tags: ['card: Wynn the Wind Charmer', positive, plain]
source: ocgcore
A: {monsters: [{card: Wynn the Wind Charmer, position: set}]}
B: {monsters: [Luster Dragon]}
play:
  - {flip_summon: Wynn the Wind Charmer}
  - {activate: Wynn the Wind Charmer, at: summon-response, target: Luster Dragon}
expect:
  verdict: legal
  chains: [[Wynn the Wind Charmer]]
  A: {life: 8000, hand: [], monsters: [{card: Wynn the Wind Charmer, position: attack, atk: 500, def: 1500}, {card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-37744402-3
title: Brain Control activates; Raiza activates; Wynn the Wind Charmer activates
ruleset: modern
tags: ['card: Wynn the Wind Charmer', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Wynn the Wind Charmer, position: set}, {card: Kozaky, position: defense}]}
B: {hand: [Raiza the Storm Monarch, Brain Control], monsters: [Luster Dragon, Clown Zombie]}
play:
  - {activate: Brain Control, target: Kozaky}
  - {summon: Raiza the Storm Monarch, tribute: Kozaky}
  - {activate: Raiza the Storm Monarch, target: Raiza the Storm Monarch}
  - {phase: battle}
  - {attack: Clown Zombie, target: Wynn the Wind Charmer}
  - {activate: Wynn the Wind Charmer, target: Luster Dragon}
expect:
  verdict: legal
  chains: [[Brain Control], [Raiza the Storm Monarch], [Wynn the Wind Charmer]]
  A: {life: 8000, hand: [], monsters: [{card: Wynn the Wind Charmer, position: defense, atk: 500, def: 1500}, {card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [Kozaky], banished: [], deck: 20}
  B: {life: 7050, hand: [], monsters: [{card: Clown Zombie, position: attack, atk: 1350, def: 0}], spells: [], graveyard: [Brain Control], banished: [], deck: 21}
---
id: modern-1-17363041-1
title: Chrysalis Chicky is summoned; Chrysalis Chicky activates
ruleset: modern
tags: ['card: Chrysalis Chicky', positive, plain, 'needs: Neo-Spacian Air Hummingbird', 'needs: Neo Space']
source: ocgcore
A: {hand: [Chrysalis Chicky, Neo-Spacian Air Hummingbird], monsters: [{card: Mystical Elf, position: set}], spells: [{card: Neo Space, position: face-up}]}
B: {}
play:
  - {summon: Chrysalis Chicky}
  - {activate: Chrysalis Chicky, choose: Neo-Spacian Air Hummingbird}
expect:
  verdict: legal
  chains: [[Chrysalis Chicky]]
  A: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: set}, {card: Neo-Spacian Air Hummingbird, position: attack, atk: 800, def: 600}], spells: [{card: Neo Space, position: face-up}], graveyard: [Chrysalis Chicky], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-17363041-3
title: Chrysalis Chicky activates
ruleset: modern
tags: ['card: Chrysalis Chicky', positive, plain, 'needs: Neo Space', 'needs: Neo-Spacian Air Hummingbird']
source: ocgcore
A: {monsters: [Chrysalis Chicky], spells: [{card: Neo Space, position: face-up}], deck: [Neo-Spacian Air Hummingbird, 10]}
B: {}
play:
  - {activate: Chrysalis Chicky, choose: Neo-Spacian Air Hummingbird}
expect:
  verdict: legal
  chains: [[Chrysalis Chicky]]
  A: {life: 8000, hand: [], monsters: [{card: Neo-Spacian Air Hummingbird, position: attack, atk: 800, def: 600}], spells: [{card: Neo Space, position: face-up}], graveyard: [Chrysalis Chicky], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-16241441-1
title: Chrysalis Larva activates
ruleset: modern
tags: ['card: Chrysalis Larva', positive, plain, 'needs: Neo-Spacian Flare Scarab', 'needs: Neo Space']
source: ocgcore
A: {hand: [Neo-Spacian Flare Scarab], monsters: [{card: Chrysalis Larva, position: defense}], spells: [{card: Neo Space, position: face-up}]}
B: {}
play:
  - {activate: Chrysalis Larva, choose: Neo-Spacian Flare Scarab}
expect:
  verdict: legal
  chains: [[Chrysalis Larva]]
  A: {life: 8000, hand: [], monsters: [{card: Neo-Spacian Flare Scarab, position: attack, atk: 500, def: 500}], spells: [{card: Neo Space, position: face-up}], graveyard: [Chrysalis Larva], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-16241441-3
title: Chrysalis Larva is summoned; Chrysalis Larva activates
ruleset: modern
tags: ['card: Chrysalis Larva', positive, plain, 'needs: Neo Space', 'needs: Neo-Spacian Flare Scarab']
source: ocgcore
A: {hand: [Chrysalis Larva], spells: [{card: Neo Space, position: face-up}], deck: [Neo-Spacian Flare Scarab, 10]}
B: {}
play:
  - {summon: Chrysalis Larva}
  - {activate: Chrysalis Larva, choose: Neo-Spacian Flare Scarab}
expect:
  verdict: legal
  chains: [[Chrysalis Larva]]
  A: {life: 8000, hand: [], monsters: [{card: Neo-Spacian Flare Scarab, position: attack, atk: 500, def: 500}], spells: [{card: Neo Space, position: face-up}], graveyard: [Chrysalis Larva], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-42239546-1
title: Chrysalis Mole activates
ruleset: modern
tags: ['card: Chrysalis Mole', positive, plain, 'needs: Neo Space']
source: ocgcore
A: {hand: [Cloudian - Smoke Ball], monsters: [Chrysalis Mole], spells: [{card: Neo Space, position: face-up}], deck: [Neo-Spacian Grand Mole, 10]}
B: {}
play:
  - {activate: Chrysalis Mole, choose: Neo-Spacian Grand Mole}
expect:
  verdict: legal
  chains: [[Chrysalis Mole]]
  A: {life: 8000, hand: [Cloudian - Smoke Ball], monsters: [{card: Neo-Spacian Grand Mole, position: attack, atk: 900, def: 300}], spells: [{card: Neo Space, position: face-up}], graveyard: [Chrysalis Mole], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-42239546-3
title: Chrysalis Mole is summoned; Chrysalis Mole activates
ruleset: modern
tags: ['card: Chrysalis Mole', positive, plain, 'needs: Neo Space']
source: ocgcore
A: {hand: [Chrysalis Mole, Neo-Spacian Grand Mole], spells: [{card: Neo Space, position: face-up}]}
B: {}
play:
  - {summon: Chrysalis Mole}
  - {activate: Chrysalis Mole, choose: Neo-Spacian Grand Mole}
expect:
  verdict: legal
  chains: [[Chrysalis Mole]]
  A: {life: 8000, hand: [], monsters: [{card: Neo-Spacian Grand Mole, position: attack, atk: 900, def: 300}], spells: [{card: Neo Space, position: face-up}], graveyard: [Chrysalis Mole], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-29246354-1
title: Chrysalis Pinny is summoned; Chrysalis Pinny activates
ruleset: modern
tags: ['card: Chrysalis Pinny', positive, plain, 'needs: Neo Space', 'needs: Neo-Spacian Glow Moss']
source: ocgcore
A: {hand: [Chrysalis Pinny], spells: [{card: Neo Space, position: face-up}], deck: [Neo-Spacian Glow Moss, 10]}
B: {}
play:
  - {summon: Chrysalis Pinny}
  - {activate: Chrysalis Pinny, choose: Neo-Spacian Glow Moss}
expect:
  verdict: legal
  chains: [[Chrysalis Pinny]]
  A: {life: 8000, hand: [], monsters: [{card: Neo-Spacian Glow Moss, position: attack, atk: 300, def: 900}], spells: [{card: Neo Space, position: face-up}], graveyard: [Chrysalis Pinny], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-29246354-3
title: Chrysalis Pinny activates
ruleset: modern
tags: ['card: Chrysalis Pinny', positive, plain, 'needs: Neo Space', 'needs: Neo-Spacian Glow Moss']
source: ocgcore
A: {monsters: [Chrysalis Pinny], spells: [{card: Neo Space, position: face-up}], deck: [Neo-Spacian Glow Moss, 10]}
B: {}
play:
  - {activate: Chrysalis Pinny, choose: Neo-Spacian Glow Moss}
expect:
  verdict: legal
  chains: [[Chrysalis Pinny]]
  A: {life: 8000, hand: [], monsters: [{card: Neo-Spacian Glow Moss, position: attack, atk: 300, def: 900}], spells: [{card: Neo Space, position: face-up}], graveyard: [Chrysalis Pinny], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-17810268-1
title: Cloudian - Acid Cloud is summoned; Cloudian - Acid Cloud activates; Cloudian - Acid Cloud activates again
ruleset: modern
tags: ['card: Cloudian - Acid Cloud', positive, plain]
source: ocgcore
A: {hand: [Cloudian - Acid Cloud], monsters: [Cloudian - Smoke Ball]}
B: {spells: [Bottomless Trap Hole]}
play:
  - {summon: Cloudian - Acid Cloud}
  - {activate: Cloudian - Acid Cloud, at: summon-response}
  - resolve
  - {activate: Cloudian - Acid Cloud, target: Bottomless Trap Hole}
expect:
  verdict: legal
  chains: [[Cloudian - Acid Cloud], [Cloudian - Acid Cloud]]
  A: {life: 8000, hand: [], monsters: [{card: Cloudian - Smoke Ball, position: attack, atk: 200, def: 600}, {card: Cloudian - Acid Cloud, position: attack, atk: 500, def: 0}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Bottomless Trap Hole], banished: [], deck: 20}
---
id: modern-1-17810268-2
title: Cloudian - Acid Cloud is summoned; Cloudian - Acid Cloud activates; Cloudian - Acid Cloud attacks Mystical Elf
ruleset: modern
tags: ['card: Cloudian - Acid Cloud', positive, battle]
source: ocgcore
A: {hand: [Cloudian - Acid Cloud]}
B: {monsters: [Mystical Elf]}
play:
  - {summon: Cloudian - Acid Cloud}
  - {activate: Cloudian - Acid Cloud, at: summon-response}
  - {phase: battle}
  - {attack: Cloudian - Acid Cloud, target: Mystical Elf}
expect:
  verdict: legal
  chains: [[Cloudian - Acid Cloud]]
  A: {life: 7700, hand: [], monsters: [{card: Cloudian - Acid Cloud, position: attack, atk: 500, def: 0, counters: 1}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-79703905-1
title: Cloudian - Altus is summoned; Cloudian - Altus activates
ruleset: modern
tags: ['card: Cloudian - Altus', positive, plain]
source: ocgcore
A: {hand: [Cloudian - Altus]}
B: {}
play:
  - {summon: Cloudian - Altus}
  - {activate: Cloudian - Altus}
expect:
  verdict: legal
  chains: [[Cloudian - Altus]]
  A: {life: 8000, hand: [], monsters: [{card: Cloudian - Altus, position: attack, atk: 1300, def: 0, counters: 1}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-79703905-2
title: Cloudian - Altus is summoned; Cloudian - Altus activates; Cloudian - Altus activates again
ruleset: modern
tags: ['card: Cloudian - Altus', positive, plain, 'needs: Cloudian - Nimbusman']
source: ocgcore
A: {hand: [Cloudian - Altus], monsters: [Cloudian - Nimbusman], graveyard: [Celtic Guardian]}
B: {hand: [D. Human], monsters: [Cloudian - Smoke Ball]}
play:
  - {summon: Cloudian - Altus}
  - {activate: Cloudian - Altus}
  - resolve
  - {activate: Cloudian - Altus}
expect:
  verdict: legal
  chains: [[Cloudian - Altus], [Cloudian - Altus]]
  A: {life: 8000, hand: [], monsters: [{card: Cloudian - Nimbusman, position: attack, atk: 1000, def: 1000}, {card: Cloudian - Altus, position: attack, atk: 1300, def: 0}], spells: [], graveyard: [Celtic Guardian], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Cloudian - Smoke Ball, position: attack, atk: 200, def: 600}], spells: [], graveyard: [D. Human], banished: [], deck: 20}
---
id: modern-1-43318266-1
title: Cloudian - Cirrostratus is summoned; Cloudian - Cirrostratus activates; Cloudian - Cirrostratus activates again
ruleset: modern
tags: ['card: Cloudian - Cirrostratus', positive, plain]
source: ocgcore
A: {hand: [Cloudian - Cirrostratus], monsters: [Cloudian - Smoke Ball]}
B: {monsters: [Celtic Guardian, Mystical Elf]}
play:
  - {summon: Cloudian - Cirrostratus}
  - {activate: Cloudian - Cirrostratus}
  - resolve
  - {activate: Cloudian - Cirrostratus, target: Celtic Guardian}
expect:
  verdict: legal
  chains: [[Cloudian - Cirrostratus], [Cloudian - Cirrostratus]]
  A: {life: 8000, hand: [], monsters: [{card: Cloudian - Smoke Ball, position: attack, atk: 200, def: 600}, {card: Cloudian - Cirrostratus, position: attack, atk: 900, def: 0}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [Celtic Guardian], banished: [], deck: 20}
---
id: modern-1-43318266-2
title: Cloudian - Cirrostratus is summoned; Cloudian - Cirrostratus activates; Cloudian - Cirrostratus attacks Alien Warrior
ruleset: modern
tags: ['card: Cloudian - Cirrostratus', positive, battle, 'needs: Alien Warrior']
source: ocgcore
A: {hand: [Cloudian - Cirrostratus]}
B: {monsters: [Alien Warrior, Blazing Inpachi]}
play:
  - {summon: Cloudian - Cirrostratus}
  - {activate: Cloudian - Cirrostratus, at: summon-response}
  - {phase: battle}
  - {attack: Cloudian - Cirrostratus, target: Alien Warrior}
expect:
  verdict: legal
  chains: [[Cloudian - Cirrostratus]]
  A: {life: 7100, hand: [], monsters: [{card: Cloudian - Cirrostratus, position: attack, atk: 900, def: 0, counters: 1}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Alien Warrior, position: attack, atk: 1800, def: 1000}, {card: Blazing Inpachi, position: attack, atk: 1850, def: 0}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-83604828-1
title: Cloudian - Ghost Fog attacks Mystical Elf; Cloudian - Ghost Fog activates
ruleset: modern
tags: ['card: Cloudian - Ghost Fog', positive, battle]
source: ocgcore
A: {monsters: [Cloudian - Ghost Fog, Alien Shocktrooper]}
B: {monsters: [Jerry Beans Man, Mystical Elf]}
play:
  - {phase: battle}
  - {attack: Cloudian - Ghost Fog, target: Mystical Elf}
  - {activate: Cloudian - Ghost Fog, choose: [Jerry Beans Man, Alien Shocktrooper, Jerry Beans Man, Mystical Elf]}
expect:
  verdict: legal
  chains: [[Cloudian - Ghost Fog]]
  A: {life: 8000, hand: [], monsters: [{card: Alien Shocktrooper, position: attack, atk: 1900, def: 800, counters: 1}], spells: [], graveyard: [Cloudian - Ghost Fog], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Jerry Beans Man, position: attack, atk: 1750, def: 0, counters: 2}, {card: Mystical Elf, position: attack, atk: 800, def: 2000, counters: 1}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-20003527-1
title: Summoned Skull is summoned; Summoned Skull attacks Cloudian - Nimbusman
ruleset: modern
tags: ['card: Cloudian - Nimbusman', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Cloudian - Nimbusman]}
B: {hand: [Summoned Skull], monsters: [Archfiend Soldier]}
play:
  - {summon: Summoned Skull, tribute: Archfiend Soldier}
  - {phase: battle}
  - {attack: Summoned Skull, target: Cloudian - Nimbusman}
expect:
  verdict: legal
  chains: []
  A: {life: 6500, hand: [], monsters: [{card: Cloudian - Nimbusman, position: attack, atk: 1000, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [Archfiend Soldier], banished: [], deck: 20}
---
id: modern-1-20003527-2
title: Cloudian - Nimbusman attacks Space Mambo
ruleset: modern
tags: ['card: Cloudian - Nimbusman', positive, battle]
source: ocgcore
A: {monsters: [Cloudian - Nimbusman], graveyard: [Hyosube]}
B: {monsters: [Space Mambo]}
play:
  - {phase: battle}
  - {attack: Cloudian - Nimbusman, target: Space Mambo}
expect:
  verdict: legal
  chains: []
  A: {life: 7300, hand: [], monsters: [{card: Cloudian - Nimbusman, position: attack, atk: 1000, def: 1000}], spells: [], graveyard: [Hyosube], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Space Mambo, position: attack, atk: 1700, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-83982270-1
title: Cloudian - Poison Cloud is summoned; Cloudian - Poison Cloud attacks Warwolf; Cloudian - Poison Cloud activates
ruleset: modern
tags: ['card: Cloudian - Poison Cloud', positive, battle]
source: ocgcore
A: {hand: [Cloudian - Poison Cloud]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {summon: Cloudian - Poison Cloud}
  - {phase: battle}
  - {attack: Cloudian - Poison Cloud, target: Gene-Warped Warwolf}
  - {activate: Cloudian - Poison Cloud, at: damage-step-end}
expect:
  verdict: legal
  chains: [[Cloudian - Poison Cloud]]
  A: {life: 6000, hand: [], monsters: [], spells: [], graveyard: [Cloudian - Poison Cloud], banished: [], deck: 20}
  B: {life: 7200, hand: [], monsters: [], spells: [], graveyard: [Gene-Warped Warwolf], banished: [], deck: 20}
---
id: modern-1-83982270-2
title: Blue-Eyes White Dragon attacks Cloudian - Poison Cloud; Cloudian - Poison Cloud activates
ruleset: modern
tags: ['card: Cloudian - Poison Cloud', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Cloudian - Poison Cloud]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {phase: battle}
  - {attack: Blue-Eyes White Dragon, target: Cloudian - Poison Cloud}
  - {activate: Cloudian - Poison Cloud, at: damage-step-end}
expect:
  verdict: legal
  chains: [[Cloudian - Poison Cloud]]
  A: {life: 5000, hand: [], monsters: [], spells: [], graveyard: [Cloudian - Poison Cloud], banished: [], deck: 20}
  B: {life: 7200, hand: [], monsters: [], spells: [], graveyard: [Blue-Eyes White Dragon], banished: [], deck: 20}
---
id: modern-1-56597272-1
title: Yamadron is summoned; Yamadron attacks Cloudian - Sheep Cloud; Cloudian - Sheep Cloud activates
ruleset: modern
tags: ['card: Cloudian - Sheep Cloud', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Cloudian - Sheep Cloud]}
B: {hand: [Yamadron], monsters: [Cloudian - Smoke Ball]}
play:
  - {summon: Yamadron, tribute: Cloudian - Smoke Ball}
  - {phase: battle}
  - {attack: Yamadron, target: Cloudian - Sheep Cloud}
  - {activate: Cloudian - Sheep Cloud}
expect:
  verdict: legal
  chains: [[Cloudian - Sheep Cloud]]
  A: {life: 6400, hand: [], monsters: [{card: Cloudian Token, position: defense, atk: 0, def: 0}, {card: Cloudian Token, position: defense, atk: 0, def: 0}], spells: [], graveyard: [Cloudian - Sheep Cloud], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Yamadron, position: attack, atk: 1600, def: 1800}], spells: [], graveyard: [Cloudian - Smoke Ball], banished: [], deck: 20}
---
id: modern-1-56597272-3
title: Cloudian - Sheep Cloud attacks Skull Servant; Cloudian - Sheep Cloud activates
ruleset: modern
tags: ['card: Cloudian - Sheep Cloud', positive, battle]
source: ocgcore
A: {monsters: [Cloudian - Sheep Cloud, {card: Cloudian - Smoke Ball, position: defense}]}
B: {monsters: [Skull Servant]}
play:
  - {phase: battle}
  - {attack: Cloudian - Sheep Cloud, target: Skull Servant}
  - {activate: Cloudian - Sheep Cloud}
expect:
  verdict: legal
  chains: [[Cloudian - Sheep Cloud]]
  A: {life: 7700, hand: [], monsters: [{card: Cloudian Token, position: defense, atk: 0, def: 0}, {card: Cloudian - Smoke Ball, position: defense, atk: 200, def: 600}, {card: Cloudian Token, position: defense, atk: 0, def: 0}], spells: [], graveyard: [Cloudian - Sheep Cloud], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Skull Servant, position: attack, atk: 300, def: 200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-16197610-1
title: Cloudian - Turbulence is summoned; Cloudian - Turbulence activates; Cloudian - Turbulence activates again
ruleset: modern
tags: ['card: Cloudian - Turbulence', positive, plain]
source: ocgcore
A: {hand: [Cloudian - Turbulence], graveyard: [Cloudian - Smoke Ball]}
B: {}
play:
  - {summon: Cloudian - Turbulence}
  - {activate: Cloudian - Turbulence, at: summon-response}
  - resolve
  - {activate: Cloudian - Turbulence, choose: Cloudian - Smoke Ball}
expect:
  verdict: legal
  chains: [[Cloudian - Turbulence], [Cloudian - Turbulence]]
  A: {life: 8000, hand: [], monsters: [{card: Cloudian - Turbulence, position: attack, atk: 800, def: 0}, {card: Cloudian - Smoke Ball, position: attack, atk: 200, def: 600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-16197610-2
title: Cloudian - Eye of the Typhoon attacks Cloudian - Turbulence; Cloudian - Eye of the Typhoon activates
ruleset: modern
tags: ['card: Cloudian - Turbulence', positive, battle, 'needs: Cloudian - Eye of the Typhoon']
source: ocgcore
turn: B
A: {monsters: [Cloudian - Turbulence, Cloudian - Smoke Ball]}
B: {monsters: [Cloudian - Eye of the Typhoon]}
play:
  - {phase: battle}
  - {attack: Cloudian - Eye of the Typhoon, target: Cloudian - Turbulence}
expect:
  verdict: legal
  chains: [[Cloudian - Eye of the Typhoon]]
  A: {life: 5800, hand: [], monsters: [{card: Cloudian - Turbulence, position: attack, atk: 800, def: 0}, {card: Cloudian - Smoke Ball, position: attack, atk: 200, def: 600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Cloudian - Eye of the Typhoon, position: attack, atk: 3000, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-21698716-1
title: Crystal Beast Cobalt Eagle activates
ruleset: modern
tags: ['card: Crystal Beast Cobalt Eagle', positive, plain, 'needs: Crystal Beast Sapphire Pegasus']
source: ocgcore
A: {monsters: [Crystal Beast Cobalt Eagle, Crystal Beast Sapphire Pegasus]}
B: {}
play:
  - {activate: Crystal Beast Cobalt Eagle, target: Crystal Beast Sapphire Pegasus}
expect:
  verdict: legal
  chains: [[Crystal Beast Cobalt Eagle]]
  A: {life: 8000, hand: [], monsters: [{card: Crystal Beast Cobalt Eagle, position: attack, atk: 1400, def: 800}], spells: [], graveyard: [], banished: [], deck: 21}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-21698716-4
title: Crystal Beast Cobalt Eagle is summoned; Crystal Beast Cobalt Eagle activates
ruleset: modern
tags: ['card: Crystal Beast Cobalt Eagle', positive, plain, 'needs: Crystal Beast Topaz Tiger']
source: ocgcore
A: {hand: [Crystal Beast Cobalt Eagle], monsters: [{card: Crystal Beast Topaz Tiger, position: defense}]}
B: {}
play:
  - {summon: Crystal Beast Cobalt Eagle}
  - {activate: Crystal Beast Cobalt Eagle, target: Crystal Beast Topaz Tiger}
expect:
  verdict: legal
  chains: [[Crystal Beast Cobalt Eagle]]
  A: {life: 8000, hand: [], monsters: [{card: Crystal Beast Cobalt Eagle, position: attack, atk: 1400, def: 800}], spells: [], graveyard: [], banished: [], deck: 21}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-32710364-1
title: Kozaky attacks Ushi Oni; Deck Devastation Virus activates (Crystal Beast Ruby Carbuncle in play)
ruleset: modern
tags: ['card: Crystal Beast Ruby Carbuncle', positive, battle, 'needs: Darkfire Dragon']
source: ocgcore
A: {hand: [Celtic Guardian], monsters: [Crystal Beast Ruby Carbuncle, Darkfire Dragon, {card: Giant Soldier of Stone, position: defense}, Kozaky]}
B: {monsters: [Ushi Oni], spells: [Deck Devastation Virus]}
play:
  - {phase: battle}
  - {attack: Kozaky, target: Ushi Oni}
  - {activate: Deck Devastation Virus, at: battle-step, cost: Ushi Oni, choose: true}
expect:
  verdict: legal
  chains: [[Deck Devastation Virus]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Crystal Beast Ruby Carbuncle, position: face-up}], graveyard: [Celtic Guardian, Darkfire Dragon, Giant Soldier of Stone, Kozaky], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Deck Devastation Virus, Ushi Oni], banished: [], deck: 20}
---
id: modern-1-32710364-3
title: Treacherous Trap Hole activates (Crystal Beast Ruby Carbuncle in play)
ruleset: modern
tags: ['card: Crystal Beast Ruby Carbuncle', positive, plain, 'needs: Crystal Beast Emerald Tortoise']
source: ocgcore
A: {monsters: [Crystal Beast Ruby Carbuncle, {card: Crystal Beast Emerald Tortoise, position: defense}], spells: [Treacherous Trap Hole]}
B: {}
play:
  - {activate: Treacherous Trap Hole, target: [Crystal Beast Ruby Carbuncle, Crystal Beast Emerald Tortoise], choose: true}
expect:
  verdict: legal
  chains: [[Treacherous Trap Hole]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Crystal Beast Ruby Carbuncle, position: face-up}], graveyard: [Crystal Beast Emerald Tortoise, Treacherous Trap Hole], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-95600067-1
title: Needle Ceiling activates (Crystal Beast Topaz Tiger in play)
ruleset: modern
tags: ['card: Crystal Beast Topaz Tiger', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Crystal Beast Topaz Tiger, V-Tiger Jet, Molten Behemoth, Giant Soldier of Stone]}
B: {monsters: [Root Water, Blue-Eyes White Dragon], spells: [Needle Ceiling]}
play:
  - {activate: Needle Ceiling, choose: true}
expect:
  verdict: legal
  chains: [[Needle Ceiling]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Crystal Beast Topaz Tiger, position: face-up}], graveyard: [Giant Soldier of Stone, Molten Behemoth, V-Tiger Jet], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Blue-Eyes White Dragon, Needle Ceiling, Root Water], banished: [], deck: 20}
---
id: modern-1-95600067-2
title: Crystal Beast Topaz Tiger is summoned; Crystal Beast Topaz Tiger attacks set Blue-Eyes White Dragon
ruleset: modern
tags: ['card: Crystal Beast Topaz Tiger', positive, battle]
source: ocgcore
A: {hand: [Crystal Beast Topaz Tiger]}
B: {monsters: [{card: Blue-Eyes White Dragon, position: set}]}
play:
  - {summon: Crystal Beast Topaz Tiger}
  - {phase: battle}
  - {attack: Crystal Beast Topaz Tiger, target: Blue-Eyes White Dragon}
expect:
  verdict: legal
  chains: []
  A: {life: 7500, hand: [], monsters: [{card: Crystal Beast Topaz Tiger, position: attack, atk: 1600, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: defense, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-79856792-1
title: Rainbow Dragon activates
ruleset: modern
tags: ['card: Rainbow Dragon', positive, plain, effect-number, 'needs: Crystal Beast Topaz Tiger', 'needs: Crystal Beast Ruby Carbuncle', 'needs: Crystal Beast Amber Mammoth']
source: ocgcore
A: {monsters: [Rainbow Dragon, {card: Crystal Beast Topaz Tiger, position: defense}], spells: [Icarus Attack], graveyard: [Crystal Beast Ruby Carbuncle]}
B: {monsters: [Crystal Beast Amber Mammoth], spells: [Imperial Iron Wall]}
play:
  - {activate: Rainbow Dragon, effect: 2}
expect:
  verdict: legal
  chains: [[Rainbow Dragon]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [Crystal Beast Ruby Carbuncle], deck: 23}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 22}
---
id: modern-1-79856792-2
title: Summoned Skull attacks Rainbow Dragon; Rainbow Dragon activates; the attack is replayed
ruleset: modern
tags: ['card: Rainbow Dragon', positive, battle, 'needs: Crystal Beast Sapphire Pegasus', 'needs: Crystal Beast Amethyst Cat']
source: ocgcore
turn: B
A: {monsters: [Rainbow Dragon, Crystal Beast Sapphire Pegasus, Crystal Beast Amethyst Cat]}
B: {monsters: [Summoned Skull]}
play:
  - {phase: battle}
  - {attack: Summoned Skull, target: Rainbow Dragon}
  - {activate: Rainbow Dragon, at: battle-step}
expect:
  verdict: legal
  chains: [[Rainbow Dragon]]
  A: {life: 8000, hand: [], monsters: [{card: Rainbow Dragon, position: attack, atk: 6000, def: 0}], spells: [], graveyard: [Crystal Beast Amethyst Cat, Crystal Beast Sapphire Pegasus], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-67159705-1
title: Armored Cybern activates
ruleset: modern
tags: ['card: Armored Cybern', positive, plain]
source: ocgcore
A: {monsters: [Armored Cybern, Cyber Dragon, {card: Blue-Eyes White Dragon, position: defense}]}
B: {}
play:
  - {activate: Armored Cybern, target: Cyber Dragon}
expect:
  verdict: legal
  chains: [[Armored Cybern]]
  A: {life: 8000, hand: [], monsters: [{card: Cyber Dragon, position: attack, atk: 2100, def: 1600}, {card: Blue-Eyes White Dragon, position: defense, atk: 3000, def: 2500}], spells: [{card: Armored Cybern, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-67159705-2
title: Armored Cybern activates; Armored Cybern activates again
ruleset: modern
tags: ['card: Armored Cybern', positive, plain]
source: ocgcore
A: {monsters: [Armored Cybern, Cyber Dragon]}
B: {monsters: [Mystical Elf]}
play:
  - {activate: Armored Cybern, target: Cyber Dragon}
  - resolve
  - {activate: Armored Cybern, target: Cyber Dragon}
expect:
  verdict: legal
  chains: [[Armored Cybern], [Armored Cybern]]
  A: {life: 8000, hand: [], monsters: [{card: Cyber Dragon, position: attack, atk: 1100, def: 1600}], spells: [], graveyard: [Armored Cybern], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-68774379-1
title: Dark Gray attacks Cyber Barrier Dragon
ruleset: modern
tags: ['card: Cyber Barrier Dragon', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Cyber Barrier Dragon]}
B: {monsters: [Dark Gray]}
play:
  - {phase: battle}
  - {attack: Dark Gray, target: Cyber Barrier Dragon}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Cyber Barrier Dragon, position: attack, atk: 800, def: 2800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Dark Gray, position: attack, atk: 800, def: 900}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-10248389-1
title: Polymerization activates (Cyber Blader in play)
ruleset: modern
tags: ['card: Cyber Blader', positive, plain, 'needs: Etoile Cyber']
source: ocgcore
A: {hand: [Etoile Cyber, Polymerization], monsters: [{card: Blade Skater, position: defense}], extra: [Cyber Blader]}
B: {monsters: [Gene-Warped Warwolf, Archfiend Soldier]}
play:
  - {activate: Polymerization, choose: [Cyber Blader, Etoile Cyber, Blade Skater]}
expect:
  verdict: legal
  chains: [[Polymerization]]
  A: {life: 8000, hand: [], monsters: [{card: Cyber Blader, position: attack, atk: 4200, def: 800}], spells: [], graveyard: [Blade Skater, Etoile Cyber, Polymerization], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}, {card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-10248389-2
title: Jar of Greed activates (Cyber Blader in play)
ruleset: modern
tags: ['card: Cyber Blader', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Cyber Blader]}
B: {monsters: [{card: Mystical Elf, position: defense}, Celtic Guardian, Amphibian Beast], spells: [Jar of Greed]}
play:
  - {activate: Jar of Greed}
expect:
  verdict: legal
  chains: [[Jar of Greed]]
  A: {life: 8000, hand: [], monsters: [{card: Cyber Blader, position: attack, atk: 2100, def: 800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: defense, atk: 800, def: 2000}, {card: Celtic Guardian, position: attack, atk: 1400, def: 1200}, {card: Amphibian Beast, position: attack, atk: 2400, def: 2000}], spells: [], graveyard: [Jar of Greed], banished: [], deck: 20}
---
id: modern-1-5373478-1
title: Cyber Dragon Zwei activates
ruleset: modern
tags: ['card: Cyber Dragon Zwei', positive, plain]
source: ocgcore
A: {hand: [Heavy Storm], monsters: [{card: Cyber Dragon Zwei, position: defense}], deck: [Cyber Dragon, 10]}
B: {monsters: [{card: Celtic Guardian, position: set}]}
play:
  - {activate: Cyber Dragon Zwei, cost: Heavy Storm}
expect:
  verdict: legal
  chains: [[Cyber Dragon Zwei]]
  A: {life: 8000, hand: [Heavy Storm], monsters: [{card: Cyber Dragon Zwei, position: defense, atk: 1500, def: 1000}], spells: [], graveyard: [], banished: [], deck: 11}
  B: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: set}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-5373478-2
title: Cyber Dragon Zwei attacks Celtic Guardian
ruleset: modern
tags: ['card: Cyber Dragon Zwei', positive, battle]
source: ocgcore
A: {monsters: [Cyber Dragon Zwei]}
B: {monsters: [Celtic Guardian]}
play:
  - {phase: battle}
  - {attack: Cyber Dragon Zwei, target: Celtic Guardian}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Cyber Dragon Zwei, position: attack, atk: 1500, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7600, hand: [], monsters: [], spells: [], graveyard: [Celtic Guardian], banished: [], deck: 20}
---
id: modern-1-91663373-1
title: Cyber Esper is summoned; Reckless Greed activates; Cyber Esper activates
ruleset: modern
tags: ['card: Cyber Esper', positive, plain]
source: ocgcore
A: {hand: [Cyber Esper]}
B: {spells: [Reckless Greed], deck: [Miracle Fertilizer, Blue-Eyes White Dragon, 10]}
play:
  - {summon: Cyber Esper}
  - {activate: Reckless Greed}
  - {activate: Cyber Esper}
expect:
  verdict: legal
  chains: [[Reckless Greed], [Cyber Esper]]
  A: {life: 8000, hand: [], monsters: [{card: Cyber Esper, position: attack, atk: 1200, def: 1800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Blue-Eyes White Dragon, Miracle Fertilizer], monsters: [], spells: [], graveyard: [Reckless Greed], banished: [], deck: 10}
---
id: modern-1-91663373-3
title: Call of the Haunted is chained to Trade-In; Cyber Esper activates
ruleset: modern
tags: ['card: Cyber Esper', positive, plain]
source: ocgcore
turn: B
A: {spells: [Call of the Haunted], graveyard: [Cyber Esper]}
B: {hand: [Trade-In, Tri-Horned Dragon], monsters: ['M-Warrior #1'], deck: [Black Illusion Ritual, Deck Devastation Virus, 10]}
play:
  - {activate: Trade-In, cost: Tri-Horned Dragon}
  - {activate: Call of the Haunted, target: Cyber Esper}
  - {activate: Cyber Esper}
expect:
  verdict: legal
  chains: [[Trade-In, Call of the Haunted], [Cyber Esper]]
  A: {life: 8000, hand: [], monsters: [{card: Cyber Esper, position: attack, atk: 1200, def: 1800}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Black Illusion Ritual, Deck Devastation Virus], monsters: [{card: 'M-Warrior #1', position: attack, atk: 1000, def: 500}], spells: [], graveyard: [Trade-In, Tri-Horned Dragon], banished: [], deck: 10}
---
id: modern-1-76763417-1
title: Cyber Gymnast is summoned; Cyber Gymnast activates
ruleset: modern
tags: ['card: Cyber Gymnast', positive, plain]
source: ocgcore
A: {hand: [Cyber Gymnast, Basic Insect]}
B: {monsters: [Ancient One of the Deep Forest]}
play:
  - {summon: Cyber Gymnast}
  - {activate: Cyber Gymnast, cost: Basic Insect, target: Ancient One of the Deep Forest}
expect:
  verdict: legal
  chains: [[Cyber Gymnast]]
  A: {life: 8000, hand: [], monsters: [{card: Cyber Gymnast, position: attack, atk: 800, def: 1800}], spells: [], graveyard: [Basic Insect], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Ancient One of the Deep Forest], banished: [], deck: 20}
---
id: modern-1-76763417-3
title: Cyber Gymnast activates
ruleset: modern
tags: ['card: Cyber Gymnast', positive, plain]
source: ocgcore
A: {hand: [Celtic Guardian, Three-Headed Geedo], monsters: [Cyber Gymnast]}
B: {monsters: [Gatekeeper]}
play:
  - {activate: Cyber Gymnast, cost: Celtic Guardian, target: Gatekeeper}
expect:
  verdict: legal
  chains: [[Cyber Gymnast]]
  A: {life: 8000, hand: [Three-Headed Geedo], monsters: [{card: Cyber Gymnast, position: attack, atk: 800, def: 1800}], spells: [], graveyard: [Celtic Guardian], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Gatekeeper], banished: [], deck: 20}
---
id: modern-1-76986005-1
title: Cyber Kirin activates; Tremendous Fire activates
ruleset: modern
tags: ['card: Cyber Kirin', positive, plain, 'needs: Tremendous Fire']
source: ocgcore
A: {hand: [Tremendous Fire], monsters: [Cyber Kirin]}
B: {}
play:
  - {activate: Cyber Kirin}
  - {activate: Tremendous Fire}
expect:
  verdict: legal
  chains: [[Cyber Kirin], [Tremendous Fire]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Cyber Kirin, Tremendous Fire], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-76986005-3
title: Cyber Kirin activates
ruleset: modern
tags: ['card: Cyber Kirin', positive, plain]
source: ocgcore
A: {monsters: [{card: Cyber Kirin, position: defense}]}
B: {}
play:
  - {activate: Cyber Kirin}
expect:
  verdict: legal
  chains: [[Cyber Kirin]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Cyber Kirin], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-64268668-1
title: Cyber Ogre attacks Cyber Ogre; Cyber Ogre activates
ruleset: modern
tags: ['card: Cyber Ogre', positive, battle]
source: ocgcore
turn: B
A: {hand: [Cyber Ogre], monsters: [Cyber Ogre], deck: [Cyber Ogre, 10]}
B: {monsters: [Cyber Ogre]}
play:
  - {phase: battle}
  - {attack: Cyber Ogre, target: Cyber Ogre}
  - {activate: Cyber Ogre}
expect:
  verdict: legal
  chains: [[Cyber Ogre]]
  A: {life: 8000, hand: [], monsters: [{card: Cyber Ogre, position: attack, atk: 3900, def: 1200}], spells: [], graveyard: [Cyber Ogre], banished: [], deck: 11}
  B: {life: 8000, hand: [], monsters: [{card: Cyber Ogre, position: attack, atk: 1900, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-37057012-1
title: Polymerization activates (Cyber Ogre 2 in play)
ruleset: modern
tags: ['card: Cyber Ogre 2', positive, plain, 'needs: Cyber Ogre']
source: ocgcore
A: {hand: [Polymerization], monsters: [Cyber Ogre, Cyber Ogre], extra: [Cyber Ogre 2]}
B: {}
play:
  - {activate: Polymerization, choose: [Cyber Ogre 2, Cyber Ogre, Cyber Ogre], position: defense}
expect:
  verdict: legal
  chains: [[Polymerization]]
  A: {life: 8000, hand: [], monsters: [{card: Cyber Ogre 2, position: defense, atk: 2600, def: 1900}], spells: [], graveyard: [Cyber Ogre, Cyber Ogre, Polymerization], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-37057012-2
title: Cyber Ogre 2 attacks Souleater
ruleset: modern
tags: ['card: Cyber Ogre 2', positive, battle]
source: ocgcore
A: {monsters: [Cyber Ogre 2, Archfiend Soldier]}
B: {monsters: [Souleater]}
play:
  - {phase: battle}
  - {attack: Cyber Ogre 2, target: Souleater}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Cyber Ogre 2, position: attack, atk: 2600, def: 1900}, {card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6000, hand: [], monsters: [], spells: [], graveyard: [Souleater], banished: [], deck: 20}
---
id: modern-1-30042158-1
title: Cyber Ouroboros is summoned; Cyber Ouroboros attacks directly; Karma Cut activates; Cyber Ouroboros activates
ruleset: modern
tags: ['card: Cyber Ouroboros', positive, battle]
source: ocgcore
A: {hand: [Cyber Ouroboros, Kozaky]}
B: {hand: [Celtic Guardian], spells: [Karma Cut]}
play:
  - {summon: Cyber Ouroboros}
  - {phase: battle}
  - {attack: Cyber Ouroboros}
  - {activate: Karma Cut, cost: Celtic Guardian, target: Cyber Ouroboros}
  - {activate: Cyber Ouroboros, cost: Kozaky}
expect:
  verdict: legal
  chains: [[Karma Cut], [Cyber Ouroboros]]
  A: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Kozaky], banished: [Cyber Ouroboros], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Celtic Guardian, Karma Cut], banished: [], deck: 20}
---
id: modern-1-30042158-3
title: Cyber Ouroboros is summoned; Karma Cut activates; Cyber Ouroboros activates
ruleset: modern
tags: ['card: Cyber Ouroboros', positive, plain]
source: ocgcore
A: {hand: [Cyber Ouroboros, Mystical Elf], monsters: [Blue-Eyes White Dragon]}
B: {hand: [Dark Witch], spells: [Karma Cut]}
play:
  - {summon: Cyber Ouroboros}
  - {activate: Karma Cut, cost: Dark Witch, target: Cyber Ouroboros}
  - {activate: Cyber Ouroboros, cost: Mystical Elf}
expect:
  verdict: legal
  chains: [[Karma Cut], [Cyber Ouroboros]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [Mystical Elf], banished: [Cyber Ouroboros], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Dark Witch, Karma Cut], banished: [], deck: 20}
---
id: modern-1-2158562-1
title: Cyber Prima is summoned; Cyber Prima activates
ruleset: modern
tags: ['card: Cyber Prima', positive, plain]
source: ocgcore
A: {hand: [Cyber Prima], monsters: [Dunames Dark Witch, Luster Dragon], spells: [{card: Necrovalley, position: face-up}]}
B: {}
play:
  - {summon: Cyber Prima, tribute: Dunames Dark Witch}
  - {activate: Cyber Prima, at: summon-response}
expect:
  verdict: legal
  chains: [[Cyber Prima]]
  A: {life: 8000, hand: [], monsters: [{card: Cyber Prima, position: attack, atk: 2300, def: 1600}, {card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [Dunames Dark Witch, Necrovalley], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-39978267-1
title: Mage Power activates; Cyber Raider is flip summoned; Cyber Raider activates
ruleset: modern
tags: ['card: Cyber Raider', positive, plain, effect-number]
source: ocgcore
A: {hand: [Mage Power], monsters: [{card: Cyber Raider, position: set}, Kozaky]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {activate: Mage Power, target: Gene-Warped Warwolf}
  - {flip_summon: Cyber Raider}
  - {activate: Cyber Raider, effect: 2, target: Mage Power}
expect:
  verdict: legal
  chains: [[Mage Power], [Cyber Raider]]
  A: {life: 8000, hand: [], monsters: [{card: Cyber Raider, position: attack, atk: 1900, def: 1500}, {card: Kozaky, position: attack, atk: 400, def: 400}], spells: [{card: Mage Power, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-39978267-2
title: Supervise activates; Cyber Raider is flip summoned; Cyber Raider activates; Supervise activates
ruleset: modern
tags: ['card: Cyber Raider', positive, plain]
source: ocgcore
A: {hand: [Supervise], monsters: [{card: Cyber Raider, position: set}, Gigaplant, {card: Luster Dragon, position: defense}]}
B: {}
play:
  - {activate: Supervise, target: Gigaplant}
  - {flip_summon: Cyber Raider}
  - {activate: Cyber Raider, at: summon-response, target: Supervise}
expect:
  verdict: legal
  chains: [[Supervise], [Cyber Raider], [Supervise]]
  A: {life: 8000, hand: [], monsters: [{card: Cyber Raider, position: attack, atk: 1400, def: 1000}, {card: Gigaplant, position: attack, atk: 2400, def: 1200}, {card: Luster Dragon, position: defense, atk: 1900, def: 1600}], spells: [], graveyard: [Supervise], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-49375719-1
title: Cyber Tutu is summoned; Kozaky attacks set Summoned Skull; Cyber Tutu attacks directly
ruleset: modern
tags: ['card: Cyber Tutu', positive, battle]
source: ocgcore
A: {hand: [Cyber Tutu], monsters: [Kozaky]}
B: {monsters: [{card: Summoned Skull, position: set}]}
play:
  - {summon: Cyber Tutu}
  - {phase: battle}
  - {attack: Kozaky, target: Summoned Skull}
  - {attack: Cyber Tutu}
expect:
  verdict: legal
  chains: []
  A: {life: 7200, hand: [], monsters: [{card: Kozaky, position: attack, atk: 400, def: 400}, {card: Cyber Tutu, position: attack, atk: 1000, def: 800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [{card: Summoned Skull, position: defense, atk: 2500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-49375719-2
title: Cyber Tutu attacks directly
ruleset: modern
tags: ['card: Cyber Tutu', positive, battle]
source: ocgcore
A: {monsters: [Cyber Tutu]}
B: {monsters: [Spike Seadra]}
play:
  - {phase: battle}
  - {attack: Cyber Tutu}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Cyber Tutu, position: attack, atk: 1000, def: 800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [{card: Spike Seadra, position: attack, atk: 1600, def: 1300}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-40418351-1
title: Polymerization activates; Cyberdark Dragon activates
ruleset: modern
tags: ['card: Cyberdark Dragon', positive, plain, 'needs: Cyberdark Edge', 'needs: Cyberdark Keel', 'needs: Cyberdark Horn']
source: ocgcore
A: {hand: [Cyberdark Edge, Cyberdark Keel, Polymerization], monsters: [{card: Cyberdark Horn, position: defense}], extra: [Cyberdark Dragon]}
B: {}
play:
  - {activate: Polymerization, choose: [Cyberdark Dragon, Cyberdark Keel, Cyberdark Horn, Cyberdark Edge]}
  - {activate: Cyberdark Dragon}
expect:
  verdict: legal
  chains: [[Polymerization], [Cyberdark Dragon]]
  A: {life: 8000, hand: [], monsters: [{card: Cyberdark Dragon, position: attack, atk: 1300, def: 1000}], spells: [], graveyard: [Cyberdark Edge, Cyberdark Horn, Cyberdark Keel, Polymerization], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-41230939-1
title: Cyberdark Horn is summoned; Cyberdark Horn activates
ruleset: modern
tags: ['card: Cyberdark Horn', positive, plain]
source: ocgcore
A: {hand: [Cyberdark Horn], graveyard: [Hunter Dragon]}
B: {}
play:
  - {summon: Cyberdark Horn}
  - {activate: Cyberdark Horn, target: Hunter Dragon}
expect:
  verdict: legal
  chains: [[Cyberdark Horn]]
  A: {life: 8000, hand: [], monsters: [{card: Cyberdark Horn, position: attack, atk: 2500, def: 800}], spells: [{card: Hunter Dragon, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-41230939-2
title: Cyberdark Horn attacks Kozaky
ruleset: modern
tags: ['card: Cyberdark Horn', positive, battle]
source: ocgcore
A: {monsters: [Cyberdark Horn]}
B: {monsters: [{card: Kozaky, position: defense}]}
play:
  - {phase: battle}
  - {attack: Cyberdark Horn, target: Kozaky}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Cyberdark Horn, position: attack, atk: 800, def: 800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7600, hand: [], monsters: [], spells: [], graveyard: [Kozaky], banished: [], deck: 20}
---
id: modern-1-96428622-1
title: 'Cybernetic Cyclopean: play goes on to the battle phase'
ruleset: modern
tags: ['card: Cybernetic Cyclopean', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Cybernetic Cyclopean]}
B: {}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Cybernetic Cyclopean, position: attack, atk: 2400, def: 200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-96428622-2
title: Cybernetic Cyclopean is summoned
ruleset: modern
tags: ['card: Cybernetic Cyclopean', positive, plain]
source: ocgcore
A: {hand: [Cybernetic Cyclopean], monsters: [Archfiend Soldier]}
B: {}
play:
  - {summon: Cybernetic Cyclopean}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}, {card: Cybernetic Cyclopean, position: attack, atk: 2400, def: 200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-59023523-1
title: Cybernetic Magician activates
ruleset: modern
tags: ['card: Cybernetic Magician', positive, plain]
source: ocgcore
A: {hand: [Dunames Dark Witch], monsters: [Cybernetic Magician]}
B: {monsters: [Stone Ogre Grotto]}
play:
  - {activate: Cybernetic Magician, cost: Dunames Dark Witch, target: Stone Ogre Grotto}
expect:
  verdict: legal
  chains: [[Cybernetic Magician]]
  A: {life: 8000, hand: [], monsters: [{card: Cybernetic Magician, position: attack, atk: 2400, def: 1000}], spells: [], graveyard: [Dunames Dark Witch], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Stone Ogre Grotto, position: attack, atk: 2000, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-59023523-3
title: Cybernetic Magician is summoned; Cybernetic Magician activates
ruleset: modern
tags: ['card: Cybernetic Magician', positive, plain]
source: ocgcore
A: {hand: [Cybernetic Magician, Dunames Dark Witch], monsters: [{card: Ally of Justice Catastor, position: defense}]}
B: {monsters: [Celtic Guardian]}
play:
  - {summon: Cybernetic Magician, tribute: Ally of Justice Catastor}
  - {activate: Cybernetic Magician, cost: Dunames Dark Witch, target: Celtic Guardian}
expect:
  verdict: legal
  chains: [[Cybernetic Magician]]
  A: {life: 8000, hand: [], monsters: [{card: Cybernetic Magician, position: attack, atk: 2400, def: 1000}], spells: [], graveyard: [Ally of Justice Catastor, Dunames Dark Witch], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 2000, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-48768179-1
title: Dark Scorpion - Gorg the Strong attacks Giant Soldier; Dark Scorpion - Gorg the Strong activates
ruleset: modern
tags: ['card: Dark Scorpion - Gorg the Strong', positive, battle]
source: ocgcore
A: {monsters: [Dark Scorpion - Gorg the Strong]}
B: {monsters: [Giant Soldier of Stone]}
play:
  - {phase: battle}
  - {attack: Dark Scorpion - Gorg the Strong, target: Giant Soldier of Stone}
  - {activate: Dark Scorpion - Gorg the Strong, at: after-damage-calculation}
expect:
  verdict: legal
  chains: [[Dark Scorpion - Gorg the Strong]]
  A: {life: 8000, hand: [], monsters: [{card: Dark Scorpion - Gorg the Strong, position: attack, atk: 1800, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [Giant Soldier of Stone, Unknown card], banished: [], deck: 19}
---
id: modern-1-48768179-3
title: Dark Scorpion - Gorg the Strong is summoned; Dark Scorpion - Gorg the Strong attacks Kojikocy; Dark Scorpion - Gorg the Strong activates
ruleset: modern
tags: ['card: Dark Scorpion - Gorg the Strong', positive, battle]
source: ocgcore
A: {hand: [Dark Scorpion - Gorg the Strong], monsters: [Inpachi]}
B: {monsters: [Kojikocy]}
play:
  - {summon: Dark Scorpion - Gorg the Strong, tribute: Inpachi}
  - {phase: battle}
  - {attack: Dark Scorpion - Gorg the Strong, target: Kojikocy}
  - {activate: Dark Scorpion - Gorg the Strong, at: after-damage-calculation}
expect:
  verdict: legal
  chains: [[Dark Scorpion - Gorg the Strong]]
  A: {life: 8000, hand: [], monsters: [{card: Dark Scorpion - Gorg the Strong, position: attack, atk: 1800, def: 1500}], spells: [], graveyard: [Inpachi], banished: [], deck: 20}
  B: {life: 7700, hand: [], monsters: [], spells: [], graveyard: [Kojikocy, Unknown card], banished: [], deck: 19}
---
id: modern-1-40933924-1
title: Shovel Crusher attacks Dark Scorpion Burglars; Dark Scorpion Burglars activates
ruleset: modern
tags: ['card: Dark Scorpion Burglars', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Dark Scorpion Burglars]}
B: {monsters: [Shovel Crusher], deck: [Book of Moon, 10]}
play:
  - {phase: battle}
  - {attack: Shovel Crusher, target: Dark Scorpion Burglars}
  - {activate: Dark Scorpion Burglars, choose: Book of Moon}
expect:
  verdict: legal
  chains: [[Dark Scorpion Burglars]]
  A: {life: 8000, hand: [], monsters: [{card: Dark Scorpion Burglars, position: attack, atk: 1000, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7900, hand: [], monsters: [], spells: [], graveyard: [Book of Moon, Shovel Crusher], banished: [], deck: 10}
---
id: modern-1-40933924-3
title: Call of the Haunted activates; Dark Scorpion Burglars attacks directly; Dark Scorpion Burglars activates
ruleset: modern
tags: ['card: Dark Scorpion Burglars', positive, battle]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Dark Scorpion Burglars]}
B: {deck: [Burial from a Different Dimension, 10]}
play:
  - {phase: battle}
  - {activate: Call of the Haunted, target: Dark Scorpion Burglars}
  - {attack: Dark Scorpion Burglars}
  - {activate: Dark Scorpion Burglars, choose: Burial from a Different Dimension}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Dark Scorpion Burglars]]
  A: {life: 8000, hand: [], monsters: [{card: Dark Scorpion Burglars, position: attack, atk: 1000, def: 1000}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [Burial from a Different Dimension], banished: [], deck: 10}
---
id: modern-1-33731070-1
title: 'Morphing Jar is flip summoned; Morphing Jar activates; Beiige, Vanguard of Dark World activates'
ruleset: modern
tags: ['card: Beiige, Vanguard of Dark World', positive, plain]
source: ocgcore
turn: B
A: {hand: ['Beiige, Vanguard of Dark World', Mystical Elf]}
B: {hand: [Kozaky, Archfiend Soldier, Gene-Warped Warwolf, Summoned Skull], monsters: [{card: Morphing Jar, position: set}, Celtic Guardian]}
play:
  - {flip_summon: Morphing Jar}
  - {activate: 'Beiige, Vanguard of Dark World', position: defense}
expect:
  verdict: legal
  chains: [[Morphing Jar], ['Beiige, Vanguard of Dark World']]
  A: {life: 8000, hand: [Unknown card, Unknown card, Unknown card, Unknown card, Unknown card], monsters: [{card: 'Beiige, Vanguard of Dark World', position: defense, atk: 1600, def: 1300}], spells: [], graveyard: [Mystical Elf], banished: [], deck: 15}
  B: {life: 8000, hand: [Unknown card, Unknown card, Unknown card, Unknown card, Unknown card], monsters: [{card: Morphing Jar, position: attack, atk: 700, def: 600}, {card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [Archfiend Soldier, Gene-Warped Warwolf, Kozaky, Summoned Skull], banished: [], deck: 15}
---
id: modern-1-79126789-1
title: 'Morphing Jar is flip summoned; Morphing Jar activates; Broww, Huntsman of Dark World activates'
ruleset: modern
tags: ['card: Broww, Huntsman of Dark World', positive, plain]
source: ocgcore
turn: B
A: {hand: ['Broww, Huntsman of Dark World']}
B: {hand: [Fire Kraken, Kozaky], monsters: [{card: Morphing Jar, position: set}]}
play:
  - {flip_summon: Morphing Jar}
  - {activate: 'Broww, Huntsman of Dark World'}
expect:
  verdict: legal
  chains: [[Morphing Jar], ['Broww, Huntsman of Dark World']]
  A: {life: 8000, hand: [Unknown card, Unknown card, Unknown card, Unknown card, Unknown card, Unknown card, Unknown card], monsters: [], spells: [], graveyard: ['Broww, Huntsman of Dark World'], banished: [], deck: 13}
  B: {life: 8000, hand: [Unknown card, Unknown card, Unknown card, Unknown card, Unknown card], monsters: [{card: Morphing Jar, position: attack, atk: 700, def: 600}], spells: [], graveyard: [Fire Kraken, Kozaky], banished: [], deck: 15}
---
id: modern-1-51232472-1
title: 'Morphing Jar is flip summoned; Morphing Jar activates; Gren, Tactician of Dark World activates'
ruleset: modern
tags: ['card: Gren, Tactician of Dark World', positive, plain]
source: ocgcore
turn: B
A: {hand: ['Gren, Tactician of Dark World', One-Eyed Shield Dragon, Archfiend Soldier, Tongyo]}
B: {hand: [Blue-Eyes White Dragon, Ancient One of the Deep Forest], monsters: [{card: Morphing Jar, position: set}], spells: [Mirror Force]}
play:
  - {flip_summon: Morphing Jar}
  - {activate: 'Gren, Tactician of Dark World', target: Mirror Force}
expect:
  verdict: legal
  chains: [[Morphing Jar], ['Gren, Tactician of Dark World']]
  A: {life: 8000, hand: [Unknown card, Unknown card, Unknown card, Unknown card, Unknown card], monsters: [], spells: [], graveyard: [Archfiend Soldier, 'Gren, Tactician of Dark World', One-Eyed Shield Dragon, Tongyo], banished: [], deck: 15}
  B: {life: 8000, hand: [Unknown card, Unknown card, Unknown card, Unknown card, Unknown card], monsters: [{card: Morphing Jar, position: attack, atk: 700, def: 600}], spells: [], graveyard: [Ancient One of the Deep Forest, Blue-Eyes White Dragon, Mirror Force], banished: [], deck: 15}
---
id: modern-1-99458769-3
title: 'Morphing Jar is flip summoned; Morphing Jar activates; Reign-Beaux, Overlord of Dark World activates; Reign-Beaux, Overlord of Dark World activates again'
ruleset: modern
tags: ['card: Reign-Beaux, Overlord of Dark World', positive, plain]
source: ocgcore
turn: B
A: {hand: ['Reign-Beaux, Overlord of Dark World'], monsters: [{card: Luster Dragon, position: defense}]}
B: {monsters: [Robolady, {card: Killer Needle, position: set}, {card: Morphing Jar, position: set}]}
play:
  - {flip_summon: Morphing Jar}
  - {activate: 'Reign-Beaux, Overlord of Dark World'}
expect:
  verdict: legal
  chains: [[Morphing Jar], ['Reign-Beaux, Overlord of Dark World'], ['Reign-Beaux, Overlord of Dark World']]
  A: {life: 8000, hand: [Unknown card, Unknown card, Unknown card, Unknown card, Unknown card], monsters: [{card: Luster Dragon, position: defense, atk: 1900, def: 1600}, {card: 'Reign-Beaux, Overlord of Dark World', position: attack, atk: 2500, def: 1800}], spells: [], graveyard: [], banished: [], deck: 15}
  B: {life: 8000, hand: [Unknown card, Unknown card, Unknown card, Unknown card, Unknown card], monsters: [], spells: [], graveyard: [Killer Needle, Morphing Jar, Robolady], banished: [], deck: 15}
---
id: modern-1-5498296-1
title: 'Zure, Knight of Dark World attacks Scarr, Scout of Dark World; Scarr, Scout of Dark World activates'
ruleset: modern
tags: ['card: Scarr, Scout of Dark World', positive, battle]
source: ocgcore
turn: B
A: {monsters: ['Scarr, Scout of Dark World'], deck: ['Renge, Gatekeeper of Dark World', 10]}
B: {monsters: ['Zure, Knight of Dark World']}
play:
  - {phase: battle}
  - {attack: 'Zure, Knight of Dark World', target: 'Scarr, Scout of Dark World'}
  - {activate: 'Scarr, Scout of Dark World', choose: 'Renge, Gatekeeper of Dark World'}
expect:
  verdict: legal
  chains: [['Scarr, Scout of Dark World']]
  A: {life: 6700, hand: ['Renge, Gatekeeper of Dark World'], monsters: [], spells: [], graveyard: ['Scarr, Scout of Dark World'], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [{card: 'Zure, Knight of Dark World', position: attack, atk: 1800, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-5498296-4
title: 'Scarr, Scout of Dark World is summoned; Scarr, Scout of Dark World attacks Sky Dragon; Scarr, Scout of Dark World activates'
ruleset: modern
tags: ['card: Scarr, Scout of Dark World', positive, battle]
source: ocgcore
A: {hand: ['Scarr, Scout of Dark World'], deck: ['Zure, Knight of Dark World', 10]}
B: {monsters: [Sky Dragon]}
play:
  - {summon: 'Scarr, Scout of Dark World'}
  - {phase: battle}
  - {attack: 'Scarr, Scout of Dark World', target: Sky Dragon}
  - {activate: 'Scarr, Scout of Dark World', choose: 'Zure, Knight of Dark World'}
expect:
  verdict: legal
  chains: [['Scarr, Scout of Dark World']]
  A: {life: 6600, hand: ['Zure, Knight of Dark World'], monsters: [], spells: [], graveyard: ['Scarr, Scout of Dark World'], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [{card: Sky Dragon, position: attack, atk: 1900, def: 1800}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-32619583-1
title: 'Morphing Jar is flip summoned; Morphing Jar activates; Sillva, Warlord of Dark World activates'
ruleset: modern
tags: ['card: Sillva, Warlord of Dark World', positive, plain]
source: ocgcore
A: {hand: ['Sillva, Warlord of Dark World', Dig Beak], monsters: [{card: Morphing Jar, position: set}]}
B: {hand: [Giant Soldier of Stone, Blue-Eyes White Dragon, Luster Dragon, Dunames Dark Witch], monsters: [{card: Summoned Skull, position: set}]}
play:
  - {flip_summon: Morphing Jar}
  - {activate: 'Sillva, Warlord of Dark World'}
expect:
  verdict: legal
  chains: [[Morphing Jar], ['Sillva, Warlord of Dark World']]
  A: {life: 8000, hand: [Unknown card, Unknown card, Unknown card, Unknown card, Unknown card], monsters: [{card: Morphing Jar, position: attack, atk: 700, def: 600}, {card: 'Sillva, Warlord of Dark World', position: attack, atk: 2300, def: 1400}], spells: [], graveyard: [Dig Beak], banished: [], deck: 15}
  B: {life: 8000, hand: [Unknown card, Unknown card, Unknown card, Unknown card, Unknown card], monsters: [{card: Summoned Skull, position: set}], spells: [], graveyard: [Blue-Eyes White Dragon, Dunames Dark Witch, Giant Soldier of Stone, Luster Dragon], banished: [], deck: 15}
---
id: modern-1-57579381-1
title: Two turns end; Darklord Marie activates
ruleset: modern
tags: ['card: Darklord Marie', positive, plain]
source: ocgcore
A: {hand: [Luster Dragon], graveyard: [Darklord Marie]}
B: {}
play:
  - {phase: main}
  - {phase: standby}
  - {activate: Darklord Marie}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Darklord Marie]]
  A: {life: 8200, hand: [Luster Dragon, Unknown card], monsters: [], spells: [], graveyard: [Darklord Marie], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-57579381-3
title: The turn ends; Darklord Marie activates
ruleset: modern
tags: ['card: Darklord Marie', positive, plain]
source: ocgcore
turn: B
A: {graveyard: [Darklord Marie]}
B: {}
play:
  - {phase: standby}
  - {activate: Darklord Marie}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Darklord Marie]]
  A: {life: 8200, hand: [Unknown card], monsters: [], spells: [], graveyard: [Darklord Marie], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-40921744-1
title: Darklord Zerato activates; the turn ends; Darklord Zerato activates
ruleset: modern
tags: ['card: Darklord Zerato', positive, plain]
source: ocgcore
A: {hand: ['Renge, Gatekeeper of Dark World'], monsters: [Darklord Zerato]}
B: {monsters: [Master Kyonshee]}
play:
  - {activate: Darklord Zerato, cost: 'Renge, Gatekeeper of Dark World'}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Darklord Zerato], [Darklord Zerato]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Darklord Zerato, 'Renge, Gatekeeper of Dark World'], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Master Kyonshee], banished: [], deck: 19}
---
id: modern-1-40921744-3
title: The turn ends; Darklord Zerato activates; the turn ends; Darklord Zerato activates
ruleset: modern
tags: ['card: Darklord Zerato', positive, plain]
source: ocgcore
turn: B
A: {hand: [Kozaky], monsters: [{card: Darklord Zerato, position: defense}], graveyard: [Archfiend Soldier]}
B: {monsters: [{card: Millennium Golem, position: defense}, Blackwing - Sirocco the Dawn]}
play:
  - {phase: main}
  - {activate: Darklord Zerato, cost: Kozaky}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Darklord Zerato], [Darklord Zerato]]
  A: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Archfiend Soldier, Darklord Zerato, Kozaky], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Blackwing - Sirocco the Dawn, Millennium Golem], banished: [], deck: 19}
---
id: modern-1-55763552-1
title: Dragon Piper is flip summoned; Dragon Piper activates
ruleset: modern
tags: ['card: Dragon Piper', positive, plain, 'needs: Dragon Capture Jar']
source: ocgcore
A: {hand: [Giant Soldier of Stone], monsters: [{card: Dragon Piper, position: set}]}
B: {monsters: [{card: Luster Dragon, position: defense}, {card: Blue-Eyes White Dragon, position: defense}, {card: Tri-Horned Dragon, position: defense}], spells: [{card: Dragon Capture Jar, position: face-up}]}
play:
  - {flip_summon: Dragon Piper}
  - {activate: Dragon Piper, at: summon-response}
expect:
  verdict: legal
  chains: [[Dragon Piper]]
  A: {life: 8000, hand: [Giant Soldier of Stone], monsters: [{card: Dragon Piper, position: attack, atk: 200, def: 1800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}, {card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}, {card: Tri-Horned Dragon, position: attack, atk: 2850, def: 2350}], spells: [], graveyard: [Dragon Capture Jar], banished: [], deck: 20}
---
id: modern-1-55763552-3
title: Launcher Spider attacks set Dragon Piper; Dragon Piper activates
ruleset: modern
tags: ['card: Dragon Piper', positive, battle, 'needs: Dragon Capture Jar']
source: ocgcore
turn: B
A: {monsters: [{card: Dragon Piper, position: set}, {card: Luster Dragon, position: defense}, {card: Blue-Eyes White Dragon, position: defense}]}
B: {monsters: [Launcher Spider], spells: [{card: Dragon Capture Jar, position: face-up}]}
play:
  - {phase: battle}
  - {attack: Launcher Spider, target: Dragon Piper}
  - {activate: Dragon Piper, at: after-damage-calculation}
expect:
  verdict: legal
  chains: [[Dragon Piper]]
  A: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}, {card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [Dragon Piper], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Launcher Spider, position: attack, atk: 2200, def: 2500}], spells: [], graveyard: [Dragon Capture Jar], banished: [], deck: 20}
---
id: modern-1-32240937-1
title: Absolute Zero attacks Ultimate Obedient Fiend; Absolute Zero activates
ruleset: modern
tags: ['card: Ultimate Obedient Fiend', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Ultimate Obedient Fiend]}
B: {monsters: [Elemental HERO Absolute Zero, Blue-Eyes White Dragon]}
play:
  - {phase: battle}
  - {attack: Elemental HERO Absolute Zero, target: Ultimate Obedient Fiend}
expect:
  verdict: legal
  chains: [[Elemental HERO Absolute Zero]]
  A: {life: 8000, hand: [], monsters: [{card: Ultimate Obedient Fiend, position: attack, atk: 3500, def: 3000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [Elemental HERO Absolute Zero], banished: [], deck: 20}
---
id: modern-1-10875327-1
title: Call of the Haunted activates (Earthbound Immortal Aslla piscu in play)
ruleset: modern
tags: ['card: Earthbound Immortal Aslla piscu', positive, plain]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Earthbound Immortal Aslla piscu]}
B: {}
play:
  - {activate: Call of the Haunted, target: Earthbound Immortal Aslla piscu}
expect:
  verdict: legal
  chains: [[Call of the Haunted]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Call of the Haunted, Earthbound Immortal Aslla piscu], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-46263076-1
title: Ancient Forest activates (Earthbound Immortal Ccapac Apu in play)
ruleset: modern
tags: ['card: Earthbound Immortal Ccapac Apu', positive, plain, 'needs: Jurassic World']
source: ocgcore
turn: B
A: {monsters: [Earthbound Immortal Ccapac Apu]}
B: {hand: [Ancient Forest], monsters: [{card: Labyrinth Wall, position: defense}, {card: Lady of Faith, position: defense}, Blue-Eyes White Dragon], spells: [{card: Jurassic World, position: face-up}]}
play:
  - {activate: Ancient Forest}
expect:
  verdict: legal
  chains: [[Ancient Forest]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Earthbound Immortal Ccapac Apu], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Labyrinth Wall, position: attack, atk: 0, def: 3000}, {card: Lady of Faith, position: attack, atk: 1100, def: 800}, {card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [{card: Ancient Forest, position: face-up}], graveyard: [Jurassic World], banished: [], deck: 20}
---
id: modern-1-79798060-1
title: Ancient Forest activates (Earthbound Immortal Ccarayhua in play)
ruleset: modern
tags: ['card: Earthbound Immortal Ccarayhua', positive, plain, 'needs: Sogen']
source: ocgcore
turn: B
A: {hand: [Celtic Guardian], monsters: [Earthbound Immortal Ccarayhua, {card: Ryu-Kishin Powered, position: defense}]}
B: {hand: [Ancient Forest], monsters: [{card: Blue-Eyes White Dragon, position: defense}, {card: Island Turtle, position: defense}, {card: Sky Dragon, position: defense}, {card: Dunames Dark Witch, position: defense}], spells: [{card: Sogen, position: face-up}]}
play:
  - {activate: Ancient Forest}
expect:
  verdict: legal
  chains: [[Ancient Forest]]
  A: {life: 8000, hand: [Celtic Guardian], monsters: [{card: Ryu-Kishin Powered, position: attack, atk: 1600, def: 1200}], spells: [], graveyard: [Earthbound Immortal Ccarayhua], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}, {card: Island Turtle, position: attack, atk: 1100, def: 2000}, {card: Sky Dragon, position: attack, atk: 1900, def: 1800}, {card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [{card: Ancient Forest, position: face-up}], graveyard: [Sogen], banished: [], deck: 20}
---
id: modern-1-69931927-1
title: Earthbound Immortal Chacu Challhua activates
ruleset: modern
tags: ['card: Earthbound Immortal Chacu Challhua', positive, plain]
source: ocgcore
A: {monsters: [Earthbound Immortal Chacu Challhua], spells: [{card: Necrovalley, position: face-up}]}
B: {}
play:
  - {activate: Earthbound Immortal Chacu Challhua}
expect:
  verdict: legal
  chains: [[Earthbound Immortal Chacu Challhua]]
  A: {life: 8000, hand: [], monsters: [{card: Earthbound Immortal Chacu Challhua, position: attack, atk: 2900, def: 2400}], spells: [{card: Necrovalley, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 6800, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-33537328-1
title: Ancient Forest activates (Earthbound Immortal Cusillu in play)
ruleset: modern
tags: ['card: Earthbound Immortal Cusillu', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: Earthbound Immortal Cusillu, position: defense}, {card: Mad Lobster, position: defense}, {card: Gene-Warped Warwolf, position: defense}]}
B: {hand: [Ancient Forest], monsters: [{card: Neo-Spacian Grand Mole, position: defense}, {card: Dunames Dark Witch, position: defense}], spells: [{card: Necrovalley, position: face-up}]}
play:
  - {activate: Ancient Forest}
expect:
  verdict: legal
  chains: [[Ancient Forest]]
  A: {life: 8000, hand: [], monsters: [{card: Mad Lobster, position: attack, atk: 1700, def: 1000}, {card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [Earthbound Immortal Cusillu], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Neo-Spacian Grand Mole, position: attack, atk: 900, def: 300}, {card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [{card: Ancient Forest, position: face-up}], graveyard: [Necrovalley], banished: [], deck: 20}
---
id: modern-1-15187079-1
title: Earthbound Immortal Uru activates
ruleset: modern
tags: ['card: Earthbound Immortal Uru', positive, plain]
source: ocgcore
A: {hand: [Summoned Skull], monsters: [Earthbound Immortal Uru, {card: Pharaoh's Servant, position: set}], spells: [{card: Necrovalley, position: face-up}]}
B: {monsters: [{card: Kozaky, position: defense}]}
play:
  - {activate: Earthbound Immortal Uru, cost: Pharaoh's Servant, target: Kozaky}
expect:
  verdict: legal
  chains: [[Earthbound Immortal Uru]]
  A: {life: 8000, hand: [Summoned Skull], monsters: [{card: Earthbound Immortal Uru, position: attack, atk: 3000, def: 3000}, {card: Kozaky, position: defense, atk: 400, def: 400}], spells: [{card: Necrovalley, position: face-up}], graveyard: [Pharaoh's Servant], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-15187079-2
title: Ancient Forest activates (Earthbound Immortal Uru in play)
ruleset: modern
tags: ['card: Earthbound Immortal Uru', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Earthbound Immortal Uru, {card: Spike Seadra, position: defense}]}
B: {hand: [Ancient Forest], monsters: [Giant Soldier of Stone, {card: Kozaky, position: defense}, {card: Archfiend Soldier, position: defense}], spells: [{card: Necrovalley, position: face-up}]}
play:
  - {activate: Ancient Forest}
expect:
  verdict: legal
  chains: [[Ancient Forest]]
  A: {life: 8000, hand: [], monsters: [{card: Spike Seadra, position: attack, atk: 1600, def: 1300}], spells: [], graveyard: [Earthbound Immortal Uru], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}, {card: Kozaky, position: attack, atk: 400, def: 400}, {card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [{card: Ancient Forest, position: face-up}], graveyard: [Necrovalley], banished: [], deck: 20}
---
id: modern-1-41181774-5
title: Earthbound Immortal Wiraqocha Rasca is summoned; Earthbound Immortal Wiraqocha Rasca cannot be activated on Summoned Skull before the summon succeeds
ruleset: modern
tags: ['card: Earthbound Immortal Wiraqocha Rasca', negative, timing]
source: ocgcore
A: {hand: [Earthbound Immortal Wiraqocha Rasca], monsters: [Mystical Elf, Shining Abyss, {card: Blue-Eyes White Dragon, position: defense}, {card: Summoned Skull, position: defense}]}
B: {hand: [Giant Soldier of Stone]}
play:
  - {summon: Earthbound Immortal Wiraqocha Rasca, tribute: [Mystical Elf, Shining Abyss]}
  - {activate: Earthbound Immortal Wiraqocha Rasca, at: summon-negation, target: Summoned Skull}
expect: {verdict: illegal, stopped_at: 2}
---
id: modern-1-73853830-1
title: Breaker is summoned; Breaker activates; Breaker activates again; Crusader of Endymion activates
ruleset: modern
tags: ['card: Crusader of Endymion', positive, plain]
source: ocgcore
A: {hand: [Breaker the Magical Warrior], monsters: [Crusader of Endymion, Dunames Dark Witch], spells: [Mystical Space Typhoon]}
B: {}
play:
  - {summon: Breaker the Magical Warrior}
  - {activate: Breaker the Magical Warrior, at: summon-response}
  - resolve
  - {activate: Breaker the Magical Warrior, target: Mystical Space Typhoon}
  - {phase: main}
  - {phase: main}
  - {summon: Crusader of Endymion}
  - {activate: Crusader of Endymion, target: Breaker the Magical Warrior}
expect:
  verdict: legal
  chains: [[Breaker the Magical Warrior], [Breaker the Magical Warrior], [Crusader of Endymion]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Crusader of Endymion, position: attack, atk: 2500, def: 1200}, {card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}, {card: Breaker the Magical Warrior, position: attack, atk: 1900, def: 1000, counters: 1}], spells: [], graveyard: [Mystical Space Typhoon], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-12600382-1
title: Contract with Exodia activates; two turns end; Exodia Necross activates
ruleset: modern
tags: ['card: Exodia Necross', positive, plain, 'needs: Contract with Exodia', 'needs: Exodia the Forbidden One']
source: ocgcore
A: {hand: [Exodia Necross, Contract with Exodia, Exodia Necross], graveyard: [Right Leg of the Forbidden One, Left Leg of the Forbidden One, Right Arm of the Forbidden One, Left Arm of the Forbidden One, Exodia the Forbidden One]}
B: {}
play:
  - {activate: Contract with Exodia, choose: Exodia Necross, position: defense}
  - {phase: main}
  - {phase: standby}
  - {activate: Exodia Necross}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Contract with Exodia], [Exodia Necross]]
  A: {life: 8000, hand: [Exodia Necross, Unknown card], monsters: [{card: Exodia Necross, position: defense, atk: 2300, def: 0}], spells: [], graveyard: [Contract with Exodia, Exodia the Forbidden One, Left Arm of the Forbidden One, Left Leg of the Forbidden One, Right Arm of the Forbidden One, Right Leg of the Forbidden One], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-12600382-3
title: The turn ends; Exodia Necross activates
ruleset: modern
tags: ['card: Exodia Necross', positive, plain, 'needs: Exodia the Forbidden One']
source: ocgcore
turn: B
A: {monsters: [Exodia Necross], graveyard: [Right Leg of the Forbidden One, Left Leg of the Forbidden One, Right Arm of the Forbidden One, Left Arm of the Forbidden One, Exodia the Forbidden One]}
B: {}
play:
  - {phase: standby}
  - {activate: Exodia Necross}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Exodia Necross]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Exodia Necross, position: attack, atk: 2300, def: 0}], spells: [], graveyard: [Exodia the Forbidden One, Left Arm of the Forbidden One, Left Leg of the Forbidden One, Right Arm of the Forbidden One, Right Leg of the Forbidden One], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-68881649-1
title: Familiar-Possessed - Eria is special summoned
ruleset: modern
tags: ['card: Familiar-Possessed - Eria', positive, plain, 'needs: Eria the Water Charmer']
source: ocgcore
A: {hand: [Familiar-Possessed - Eria], monsters: [Eria the Water Charmer, {card: Neo Aqua Madoor, position: defense}]}
B: {}
play:
  - {special_summon: Familiar-Possessed - Eria, cost: [Neo Aqua Madoor, Eria the Water Charmer]}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Familiar-Possessed - Eria, position: attack, atk: 1850, def: 1500}], spells: [], graveyard: [Eria the Water Charmer, Neo Aqua Madoor], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-4376658-1
title: Mr. Volcano is summoned; Familiar-Possessed - Hiita is special summoned
ruleset: modern
tags: ['card: Familiar-Possessed - Hiita', positive, plain, 'needs: Hiita the Fire Charmer']
source: ocgcore
A: {hand: [Familiar-Possessed - Hiita, Mr. Volcano], monsters: [Hiita the Fire Charmer, Unknown Warrior of Fiend]}
B: {}
play:
  - {summon: Mr. Volcano, tribute: Unknown Warrior of Fiend}
  - {special_summon: Familiar-Possessed - Hiita, cost: [Mr. Volcano, Hiita the Fire Charmer]}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Familiar-Possessed - Hiita, position: attack, atk: 1850, def: 1500}], spells: [], graveyard: [Hiita the Fire Charmer, Mr. Volcano, Unknown Warrior of Fiend], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-4376658-3
title: Familiar-Possessed - Hiita is special summoned
ruleset: modern
tags: ['card: Familiar-Possessed - Hiita', positive, plain, 'needs: Hiita the Fire Charmer']
source: ocgcore
A: {hand: [Familiar-Possessed - Hiita], monsters: [Hiita the Fire Charmer, 'Tyhone #2']}
B: {}
play:
  - {special_summon: Familiar-Possessed - Hiita, cost: ['Tyhone #2', Hiita the Fire Charmer]}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Familiar-Possessed - Hiita, position: attack, atk: 1850, def: 1500}], spells: [], graveyard: [Hiita the Fire Charmer, 'Tyhone #2'], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-31764353-1
title: Familiar-Possessed - Wynn is special summoned
ruleset: modern
tags: ['card: Familiar-Possessed - Wynn', positive, plain, 'needs: Wynn the Wind Charmer']
source: ocgcore
A: {hand: [Familiar-Possessed - Wynn], monsters: [Elemental HERO Avian, Wynn the Wind Charmer]}
B: {monsters: [Wynn the Wind Charmer]}
play:
  - {special_summon: Familiar-Possessed - Wynn, cost: [Wynn the Wind Charmer, Elemental HERO Avian]}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Familiar-Possessed - Wynn, position: attack, atk: 1850, def: 1500}], spells: [], graveyard: [Elemental HERO Avian, Wynn the Wind Charmer], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Wynn the Wind Charmer, position: attack, atk: 500, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-40189917-1
title: Flamvell Commando activates
ruleset: modern
tags: ['card: Flamvell Commando', positive, plain]
source: ocgcore
A: {monsters: [Flamvell Commando], graveyard: [Souls of the Forgotten]}
B: {monsters: [{card: Sealmaster Meisei, position: defense}]}
play:
  - {activate: Flamvell Commando, cost: Souls of the Forgotten}
expect:
  verdict: legal
  chains: [[Flamvell Commando]]
  A: {life: 8000, hand: [], monsters: [{card: Flamvell Commando, position: attack, atk: 2200, def: 200}], spells: [], graveyard: [], banished: [Souls of the Forgotten], deck: 20}
  B: {life: 7100, hand: [], monsters: [{card: Sealmaster Meisei, position: defense, atk: 1100, def: 900}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-40189917-3
title: Flamvell Commando is summoned; Flamvell Commando activates
ruleset: modern
tags: ['card: Flamvell Commando', positive, plain]
source: ocgcore
A: {hand: [Flamvell Commando], monsters: [Summoned Skull, Flamvell Magician], graveyard: [Petit Moth]}
B: {}
play:
  - {summon: Flamvell Commando, tribute: Flamvell Magician}
  - {activate: Flamvell Commando, cost: Petit Moth}
expect:
  verdict: legal
  chains: [[Flamvell Commando]]
  A: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}, {card: Flamvell Commando, position: attack, atk: 2200, def: 200}], spells: [], graveyard: [Flamvell Magician], banished: [Petit Moth], deck: 20}
  B: {life: 7700, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-68226653-1
title: Flamvell Dragnov is summoned; Flamvell Dragnov attacks Flamvell Dragnov; Flamvell Dragnov activates
ruleset: modern
tags: ['card: Flamvell Dragnov', positive, battle]
source: ocgcore
A: {hand: [Flamvell Dragnov], deck: [Flamvell Dragnov, 10]}
B: {monsters: [{card: Flamvell Dragnov, position: defense}]}
play:
  - {summon: Flamvell Dragnov}
  - {phase: battle}
  - {attack: Flamvell Dragnov, target: Flamvell Dragnov}
  - {activate: Flamvell Dragnov, at: damage-step-end}
expect:
  verdict: legal
  chains: [[Flamvell Dragnov]]
  A: {life: 7500, hand: [], monsters: [{card: Flamvell Dragnov, position: attack, atk: 1100, def: 200}], spells: [], graveyard: [], banished: [], deck: 11}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Flamvell Dragnov], banished: [], deck: 20}
---
id: modern-1-68226653-2
title: Summoned Skull is summoned; Flamvell Dragnov activates
ruleset: modern
tags: ['card: Flamvell Dragnov', positive, plain]
source: ocgcore
A: {hand: [Summoned Skull], monsters: [Flamvell Dragnov, Great Angus], deck: [Flamvell Dragnov, 10]}
B: {}
play:
  - {summon: Summoned Skull, tribute: Flamvell Dragnov}
  - {activate: Flamvell Dragnov, cost: Great Angus}
expect:
  verdict: legal
  chains: [[Flamvell Dragnov]]
  A: {life: 8000, hand: [Flamvell Dragnov], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [], banished: [Flamvell Dragnov, Great Angus], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-55586621-1
title: Fortune Lady Earth attacks Fortune Lady Light; Fortune Lady Dark activates; Fortune Lady Fire activates
ruleset: modern
tags: ['card: Fortune Lady Dark', positive, battle, 'needs: Fortune Lady Earth', 'needs: Fortune Lady Fire', 'needs: Fortune Lady Light']
source: ocgcore
A: {monsters: [{card: Fortune Lady Dark, position: defense}, Fortune Lady Earth], graveyard: [Fortune Lady Fire]}
B: {monsters: [Fortune Lady Light]}
play:
  - {phase: battle}
  - {attack: Fortune Lady Earth, target: Fortune Lady Light}
  - {activate: Fortune Lady Dark, at: damage-step-end, target: Fortune Lady Fire}
expect:
  verdict: legal
  chains: [[Fortune Lady Dark], [Fortune Lady Fire]]
  A: {life: 8000, hand: [], monsters: [{card: Fortune Lady Dark, position: defense, atk: 2000, def: 2000}, {card: Fortune Lady Earth, position: attack, atk: 2400, def: 2400}, {card: Fortune Lady Fire, position: attack, atk: 400, def: 400}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 5800, hand: [], monsters: [], spells: [], graveyard: [Fortune Lady Light], banished: [], deck: 20}
---
id: modern-1-55586621-2
title: The turn ends; Fortune Lady Dark activates
ruleset: modern
tags: ['card: Fortune Lady Dark', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Fortune Lady Dark]}
B: {monsters: [Mystic Horseman]}
play:
  - {phase: standby}
  - {activate: Fortune Lady Dark}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Fortune Lady Dark]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Fortune Lady Dark, position: attack, atk: 2400, def: 2400}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [{card: Mystic Horseman, position: attack, atk: 1300, def: 1550}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-82971335-1
title: Fortune Lady Earth is summoned
ruleset: modern
tags: ['card: Fortune Lady Earth', positive, plain]
source: ocgcore
A: {hand: [Fortune Lady Earth], monsters: [Luster Dragon]}
B: {}
play:
  - {summon: Fortune Lady Earth, tribute: Luster Dragon}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Fortune Lady Earth, position: attack, atk: 2400, def: 2400}], spells: [], graveyard: [Luster Dragon], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-82971335-2
title: Magical Android is special summoned (Fortune Lady Earth in play)
ruleset: modern
tags: ['card: Fortune Lady Earth', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Fortune Lady Earth]}
B: {monsters: [{card: Luster Dragon, position: defense}, Flamvell Guard, Archfiend Soldier], extra: [Magical Android]}
play:
  - {special_summon: Magical Android, cost: [Flamvell Guard, Luster Dragon]}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Fortune Lady Earth, position: attack, atk: 2400, def: 2400}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Magical Android, position: attack, atk: 2400, def: 1700}, {card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [Flamvell Guard, Luster Dragon], banished: [], deck: 20}
---
id: modern-1-71870152-1
title: Two turns end; Fortune Lady Fire activates
ruleset: modern
tags: ['card: Fortune Lady Fire', positive, plain]
source: ocgcore
A: {monsters: [Fortune Lady Fire]}
B: {}
play:
  - {phase: main}
  - {phase: standby}
  - {activate: Fortune Lady Fire}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Fortune Lady Fire]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Fortune Lady Fire, position: attack, atk: 600, def: 600}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-71870152-3
title: Fortune Lady Fire is flip summoned; two turns end; Fortune Lady Fire activates
ruleset: modern
tags: ['card: Fortune Lady Fire', positive, plain]
source: ocgcore
A: {monsters: [{card: Fortune Lady Fire, position: set}]}
B: {}
play:
  - {flip_summon: Fortune Lady Fire}
  - {phase: main}
  - {phase: standby}
  - {activate: Fortune Lady Fire}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Fortune Lady Fire]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Fortune Lady Fire, position: attack, atk: 600, def: 600}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-34471458-1
title: The turn ends; Fortune Lady Light activates
ruleset: modern
tags: ['card: Fortune Lady Light', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: Fortune Lady Light, position: defense}]}
B: {monsters: [Dunames Dark Witch]}
play:
  - {phase: standby}
  - {activate: Fortune Lady Light}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Fortune Lady Light]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Fortune Lady Light, position: defense, atk: 400, def: 400}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-34471458-2
title: Needle Ceiling activates; Fortune Lady Light activates
ruleset: modern
tags: ['card: Fortune Lady Light', positive, plain, 'needs: Fortune Lady Dark']
source: ocgcore
A: {monsters: [Fortune Lady Light, {card: Misairuzame, position: defense}, {card: Luster Dragon, position: defense}, {card: Sabersaurus, position: defense}, Flamvell Guard], spells: [Needle Ceiling], deck: [Fortune Lady Dark, 10]}
B: {monsters: [Grand Tiki Elder, Giant Soldier of Stone]}
play:
  - {activate: Needle Ceiling}
  - {activate: Fortune Lady Light, choose: Fortune Lady Dark}
expect:
  verdict: legal
  chains: [[Needle Ceiling], [Fortune Lady Light]]
  A: {life: 8000, hand: [], monsters: [{card: Fortune Lady Dark, position: attack, atk: 2000, def: 2000}], spells: [], graveyard: [Flamvell Guard, Fortune Lady Light, Luster Dragon, Misairuzame, Needle Ceiling, Sabersaurus], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Giant Soldier of Stone, Grand Tiki Elder], banished: [], deck: 20}
---
id: modern-1-29088922-1
title: Fortune Lady Water is summoned; two turns end; Fortune Lady Water activates
ruleset: modern
tags: ['card: Fortune Lady Water', positive, plain]
source: ocgcore
A: {hand: [Fortune Lady Water]}
B: {monsters: [Luster Dragon]}
play:
  - {summon: Fortune Lady Water}
  - {phase: main}
  - {phase: standby}
  - {activate: Fortune Lady Water}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Fortune Lady Water]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Fortune Lady Water, position: attack, atk: 1500, def: 1500}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-29088922-2
title: Call of the Haunted activates; Fortune Lady Water activates
ruleset: modern
tags: ['card: Fortune Lady Water', positive, plain, 'needs: Fortune Lady Earth', 'needs: Fortune Lady Dark']
source: ocgcore
A: {monsters: [Fortune Lady Earth], spells: [Call of the Haunted], graveyard: [Fortune Lady Water], deck: [Fortune Lady Dark, 10]}
B: {}
play:
  - {activate: Call of the Haunted, target: Fortune Lady Water}
  - {activate: Fortune Lady Water}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Fortune Lady Water]]
  A: {life: 8000, hand: [Fortune Lady Dark, Unknown card], monsters: [{card: Fortune Lady Earth, position: attack, atk: 2400, def: 2400}, {card: Fortune Lady Water, position: attack, atk: 1200, def: 1200}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 9}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-82693917-1
title: The turn ends; Fortune Lady Wind activates
ruleset: modern
tags: ['card: Fortune Lady Wind', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Fortune Lady Wind]}
B: {}
play:
  - {phase: standby}
  - {activate: Fortune Lady Wind}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Fortune Lady Wind]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Fortune Lady Wind, position: attack, atk: 1200, def: 1200}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-82693917-2
title: Fortune Lady Wind is summoned; Fortune Lady Wind activates
ruleset: modern
tags: ['card: Fortune Lady Wind', positive, plain, 'needs: Fortune Lady Light', 'needs: Fortune Lady Water']
source: ocgcore
A: {hand: [Fortune Lady Wind], monsters: [Fortune Lady Light, Fortune Lady Water]}
B: {spells: [Seven Tools of the Bandit, Reckless Greed, Axe of Despair]}
play:
  - {summon: Fortune Lady Wind}
  - {activate: Fortune Lady Wind, choose: [Axe of Despair, Reckless Greed, Seven Tools of the Bandit]}
expect:
  verdict: legal
  chains: [[Fortune Lady Wind]]
  A: {life: 8000, hand: [], monsters: [{card: Fortune Lady Light, position: attack, atk: 200, def: 200}, {card: Fortune Lady Water, position: attack, atk: 1200, def: 1200}, {card: Fortune Lady Wind, position: attack, atk: 900, def: 900}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Axe of Despair, Reckless Greed, Seven Tools of the Bandit], banished: [], deck: 20}
---
id: modern-1-63948258-1
title: Submarine Frog attacks Kozaky
ruleset: modern
tags: ['card: Submarine Frog', positive, battle]
source: ocgcore
A: {monsters: [Submarine Frog, Luster Dragon]}
B: {monsters: [{card: Kozaky, position: defense}]}
play:
  - {phase: battle}
  - {attack: Submarine Frog, target: Kozaky}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Submarine Frog, position: attack, atk: 1200, def: 600}, {card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7200, hand: [], monsters: [], spells: [], graveyard: [Kozaky], banished: [], deck: 20}
---
id: modern-1-47985614-1
title: Feral Imp attacks set Gadget Arms; Gadget Arms activates
ruleset: modern
tags: ['card: Gadget Arms', positive, battle, 'needs: Morphtronic Accelerator']
source: ocgcore
turn: B
A: {monsters: [{card: Gadget Arms, position: set}], graveyard: [Morphtronic Accelerator, Summoned Skull]}
B: {monsters: [Feral Imp]}
play:
  - {phase: battle}
  - {attack: Feral Imp, target: Gadget Arms}
  - {activate: Gadget Arms, target: Morphtronic Accelerator}
expect:
  verdict: legal
  chains: [[Gadget Arms]]
  A: {life: 8000, hand: [Morphtronic Accelerator], monsters: [], spells: [], graveyard: [Gadget Arms, Summoned Skull], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Feral Imp, position: attack, atk: 1300, def: 1400}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-47985614-3
title: Gadget Arms is flip summoned; Gadget Arms activates
ruleset: modern
tags: ['card: Gadget Arms', positive, plain, 'needs: Morphtronic Accelerator']
source: ocgcore
A: {monsters: [{card: Gadget Arms, position: set}], graveyard: [Morphtronic Accelerator]}
B: {}
play:
  - {flip_summon: Gadget Arms}
  - {activate: Gadget Arms, at: summon-response, target: Morphtronic Accelerator}
expect:
  verdict: legal
  chains: [[Gadget Arms]]
  A: {life: 8000, hand: [Morphtronic Accelerator], monsters: [{card: Gadget Arms, position: attack, atk: 200, def: 400}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-54497620-1
title: Gadget Driver activates
ruleset: modern
tags: ['card: Gadget Driver', positive, plain, 'needs: Morphtronic Radion']
source: ocgcore
turn: B
A: {hand: [Gadget Driver], monsters: [Morphtronic Radion]}
B: {monsters: [Mystical Elf]}
play:
  - {activate: Gadget Driver, target: Morphtronic Radion}
expect:
  verdict: legal
  chains: [[Gadget Driver]]
  A: {life: 8000, hand: [], monsters: [{card: Morphtronic Radion, position: defense, atk: 1000, def: 1900}], spells: [], graveyard: [Gadget Driver], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-28002611-1
title: Gadget Hauler activates
ruleset: modern
tags: ['card: Gadget Hauler', positive, plain, 'needs: Morphtronic Boomboxen']
source: ocgcore
A: {hand: [Morphtronic Boomboxen], monsters: [{card: Gadget Hauler, position: defense}, {card: Gene-Warped Warwolf, position: defense}]}
B: {}
play:
  - {activate: Gadget Hauler, choose: Morphtronic Boomboxen}
expect:
  verdict: legal
  chains: [[Gadget Hauler]]
  A: {life: 8000, hand: [], monsters: [{card: Gadget Hauler, position: defense, atk: 2100, def: 0}, {card: Gene-Warped Warwolf, position: defense, atk: 2000, def: 100}], spells: [], graveyard: [Morphtronic Boomboxen], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-28002611-3
title: Gadget Hauler is summoned; Gadget Hauler activates
ruleset: modern
tags: ['card: Gadget Hauler', positive, plain, 'needs: Morphtronic Radion', 'needs: Morphtronic Clocken']
source: ocgcore
A: {hand: [Gadget Hauler, Morphtronic Radion], monsters: [Morphtronic Clocken]}
B: {}
play:
  - {summon: Gadget Hauler, tribute: Morphtronic Clocken}
  - {activate: Gadget Hauler, choose: Morphtronic Radion}
expect:
  verdict: legal
  chains: [[Gadget Hauler]]
  A: {life: 8000, hand: [], monsters: [{card: Gadget Hauler, position: attack, atk: 2100, def: 0}], spells: [], graveyard: [Morphtronic Clocken, Morphtronic Radion], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-64681432-1
title: Gandora the Dragon of Destruction is summoned; Gandora the Dragon of Destruction activates; the turn ends; Gandora the Dragon of Destruction activates
ruleset: modern
tags: ['card: Gandora the Dragon of Destruction', positive, plain]
source: ocgcore
A: {hand: [Gandora the Dragon of Destruction], monsters: [Red Archery Girl, {card: Summoned Skull, position: defense}, Kozaky]}
B: {}
play:
  - {summon: Gandora the Dragon of Destruction, tribute: [Kozaky, Red Archery Girl]}
  - {activate: Gandora the Dragon of Destruction}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Gandora the Dragon of Destruction], [Gandora the Dragon of Destruction]]
  A: {life: 4000, hand: [], monsters: [], spells: [], graveyard: [Gandora the Dragon of Destruction, Kozaky, Red Archery Girl], banished: [Summoned Skull], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-64681432-2
title: Gandora the Dragon of Destruction is flip summoned; Gandora the Dragon of Destruction activates; the turn ends; Gandora the Dragon of Destruction activates
ruleset: modern
tags: ['card: Gandora the Dragon of Destruction', positive, plain]
source: ocgcore
A: {monsters: [{card: Gandora the Dragon of Destruction, position: set}, {card: Dunames Dark Witch, position: set}, Blue-Eyes White Dragon]}
B: {}
play:
  - {flip_summon: Gandora the Dragon of Destruction}
  - {activate: Gandora the Dragon of Destruction}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Gandora the Dragon of Destruction], [Gandora the Dragon of Destruction]]
  A: {life: 4000, hand: [], monsters: [], spells: [], graveyard: [Gandora the Dragon of Destruction], banished: [Blue-Eyes White Dragon, Dunames Dark Witch], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-42592719-1
title: Gladiator Beast Alexander is summoned; Gladiator Beast Alexander attacks directly; Gladiator Beast Alexander activates at the end of the battle phase
ruleset: modern
tags: ['card: Gladiator Beast Alexander', positive, battle]
source: ocgcore
A: {hand: [Gladiator Beast Alexander], monsters: [Gladiator Beast Hoplomus], deck: [Gladiator Beast Andal, 10]}
B: {}
play:
  - {summon: Gladiator Beast Alexander, tribute: Gladiator Beast Hoplomus}
  - {phase: battle}
  - {attack: Gladiator Beast Alexander}
  - {phase: main2}
  - {activate: Gladiator Beast Alexander, at: end-step, choose: Gladiator Beast Andal}
expect:
  verdict: legal
  chains: [[Gladiator Beast Alexander]]
  A: {life: 8000, hand: [], monsters: [{card: Gladiator Beast Andal, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [Gladiator Beast Hoplomus], banished: [], deck: 11}
  B: {life: 5600, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-42592719-2
title: Gladiator Beast Alexander attacks Murmillo; Gladiator Beast Alexander activates at the end of the battle phase
ruleset: modern
tags: ['card: Gladiator Beast Alexander', positive, battle]
source: ocgcore
A: {monsters: [Gladiator Beast Alexander], deck: [Gladiator Beast Andal, 10]}
B: {hand: [Mystical Elf], monsters: [{card: Gladiator Beast Murmillo, position: defense}]}
play:
  - {phase: battle}
  - {attack: Gladiator Beast Alexander, target: Gladiator Beast Murmillo}
  - {phase: main2}
  - {activate: Gladiator Beast Alexander, at: end-step, choose: Gladiator Beast Andal}
expect:
  verdict: legal
  chains: [[Gladiator Beast Alexander]]
  A: {life: 8000, hand: [], monsters: [{card: Gladiator Beast Andal, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 11}
  B: {life: 8000, hand: [Mystical Elf], monsters: [], spells: [], graveyard: [Gladiator Beast Murmillo], banished: [], deck: 20}
---
id: modern-1-31247589-1
title: Gladiator Beast Dimacari is summoned; Giant Soldier attacks set Equeste; Gladiator Beast Dimacari attacks directly; Gladiator Beast Dimacari activates at the end of the battle phase
ruleset: modern
tags: ['card: Gladiator Beast Dimacari', positive, battle]
source: ocgcore
A: {hand: [Gladiator Beast Dimacari], monsters: [Giant Soldier of Stone], deck: [Gladiator Beast Andal, 10]}
B: {hand: [Archfiend Soldier], monsters: [{card: Gladiator Beast Equeste, position: set}]}
play:
  - {summon: Gladiator Beast Dimacari}
  - {phase: battle}
  - {attack: Giant Soldier of Stone, target: Gladiator Beast Equeste}
  - {attack: Gladiator Beast Dimacari}
  - {phase: main2}
  - {activate: Gladiator Beast Dimacari, at: end-step, choose: Gladiator Beast Andal, position: defense}
expect:
  verdict: legal
  chains: [[Gladiator Beast Dimacari]]
  A: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}, {card: Gladiator Beast Andal, position: defense, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 11}
  B: {life: 6400, hand: [Archfiend Soldier], monsters: [], spells: [], graveyard: [Gladiator Beast Equeste], banished: [], deck: 20}
---
id: modern-1-31247589-2
title: Gladiator Beast Dimacari is summoned; Gladiator Beast Dimacari attacks directly; Gladiator Beast Dimacari activates at the end of the battle phase
ruleset: modern
tags: ['card: Gladiator Beast Dimacari', positive, battle]
source: ocgcore
A: {hand: [Gladiator Beast Dimacari], deck: [Gladiator Beast Andal, 10]}
B: {}
play:
  - {summon: Gladiator Beast Dimacari}
  - {phase: battle}
  - {attack: Gladiator Beast Dimacari}
  - {phase: main2}
  - {activate: Gladiator Beast Dimacari, at: end-step, choose: Gladiator Beast Andal}
expect:
  verdict: legal
  chains: [[Gladiator Beast Dimacari]]
  A: {life: 8000, hand: [], monsters: [{card: Gladiator Beast Andal, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 11}
  B: {life: 6400, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-29590752-1
title: Bestiari attacks Hoplomus; Equeste attacks directly; Equeste activates at the end of the battle phase; Gladiator Beast Octavius activates
ruleset: modern
tags: ['card: Gladiator Beast Octavius', positive, battle]
source: ocgcore
A: {monsters: [Gladiator Beast Equeste, Gladiator Beast Bestiari], deck: [Gladiator Beast Octavius, 10]}
B: {monsters: [Gladiator Beast Hoplomus], spells: [Macro Cosmos]}
play:
  - {phase: battle}
  - {attack: Gladiator Beast Bestiari, target: Gladiator Beast Hoplomus}
  - {attack: Gladiator Beast Equeste}
  - {phase: main2}
  - {activate: Gladiator Beast Equeste, at: end-step, choose: Gladiator Beast Octavius}
  - {activate: Gladiator Beast Octavius, at: end-step, target: Macro Cosmos}
expect:
  verdict: legal
  chains: [[Gladiator Beast Equeste], [Gladiator Beast Octavius]]
  A: {life: 8000, hand: [], monsters: [{card: Gladiator Beast Octavius, position: attack, atk: 2500, def: 1200}, {card: Gladiator Beast Bestiari, position: attack, atk: 1500, def: 800}], spells: [], graveyard: [], banished: [], deck: 11}
  B: {life: 5600, hand: [], monsters: [], spells: [], graveyard: [Gladiator Beast Hoplomus, Macro Cosmos], banished: [], deck: 20}
---
id: modern-1-29590752-2
title: Gladiator Beast Octavius is summoned; Gladiator Beast Octavius attacks Luster Dragon; Gladiator Beast Octavius activates at the end of the battle phase
ruleset: modern
tags: ['card: Gladiator Beast Octavius', positive, battle]
source: ocgcore
A: {hand: [Gladiator Beast Octavius, Gagagigo], monsters: [Gene-Warped Warwolf, Mystical Elf]}
B: {monsters: [{card: Luster Dragon, position: defense}]}
play:
  - {summon: Gladiator Beast Octavius, tribute: [Gene-Warped Warwolf, Mystical Elf]}
  - {phase: battle}
  - {attack: Gladiator Beast Octavius, target: Luster Dragon}
  - {phase: main2}
  - {activate: Gladiator Beast Octavius, at: end-step, choose: Gagagigo}
expect:
  verdict: legal
  chains: [[Gladiator Beast Octavius]]
  A: {life: 8000, hand: [], monsters: [{card: Gladiator Beast Octavius, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [Gagagigo, Gene-Warped Warwolf, Mystical Elf], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Luster Dragon], banished: [], deck: 20}
---
id: modern-1-79580323-1
title: Gyzarus attacks Hoplomus; Cyber Soldier of Darkworld attacks Celtic Guardian; Gladiator Beast Spartacus attacks directly; Gladiator Beast Spartacus activates at the end of the battle phase
ruleset: modern
tags: ['card: Gladiator Beast Spartacus', positive, battle]
source: ocgcore
A: {monsters: [Gladiator Beast Spartacus, Cyber Soldier of Darkworld, Gladiator Beast Gyzarus], deck: [Gladiator Beast Andal, 10]}
B: {monsters: [Gladiator Beast Hoplomus, {card: Celtic Guardian, position: defense}]}
play:
  - {phase: battle}
  - {attack: Gladiator Beast Gyzarus, target: Gladiator Beast Hoplomus}
  - {attack: Cyber Soldier of Darkworld, target: Celtic Guardian}
  - {attack: Gladiator Beast Spartacus}
  - {phase: main2}
  - {activate: Gladiator Beast Spartacus, at: end-step, choose: Gladiator Beast Andal}
expect:
  verdict: legal
  chains: [[Gladiator Beast Spartacus]]
  A: {life: 8000, hand: [], monsters: [{card: Gladiator Beast Andal, position: attack, atk: 1900, def: 1500}, {card: Cyber Soldier of Darkworld, position: attack, atk: 1400, def: 1200}, {card: Gladiator Beast Gyzarus, position: attack, atk: 2400, def: 1500}], spells: [], graveyard: [], banished: [], deck: 11}
  B: {life: 4100, hand: [], monsters: [], spells: [], graveyard: [Celtic Guardian, Gladiator Beast Hoplomus], banished: [], deck: 20}
---
id: modern-1-79580323-2
title: Gladiator Beast's Battle Halberd activates; Gladiator Beast's Battle Halberd activates; Gladiator Beast Spartacus activates at the end of the battle phase; Gladiator Beast's Battle Gladius is chained to Gladiator Beast's Battle Halberd
ruleset: modern
tags: ['card: Gladiator Beast Spartacus', positive, battle, 'needs: Gladiator Beast''s Battle Halberd', 'needs: Gladiator Beast''s Battle Gladius']
source: ocgcore
A: {hand: [Gladiator Beast's Battle Halberd, Gladiator Beast's Battle Gladius], monsters: [Gladiator Beast Spartacus], spells: [Gladiator Beast War Chariot], deck: [Gladiator Beast Andal, 10]}
B: {monsters: [{card: Mystical Elf, position: set}]}
play:
  - {activate: Gladiator Beast's Battle Halberd, target: Gladiator Beast Spartacus}
  - {activate: Gladiator Beast's Battle Gladius, target: Gladiator Beast Spartacus}
  - {phase: battle}
  - {attack: Gladiator Beast Spartacus, target: Mystical Elf}
  - {activate: Gladiator Beast's Battle Halberd, at: damage-step-end, target: Gladiator Beast War Chariot}
  - {phase: main2}
  - {activate: Gladiator Beast Spartacus, at: end-step, choose: Gladiator Beast Andal}
  - {activate: Gladiator Beast's Battle Halberd, at: end-step}
  - {activate: Gladiator Beast's Battle Gladius, at: end-step}
expect:
  verdict: legal
  chains: [[Gladiator Beast's Battle Halberd], [Gladiator Beast's Battle Gladius], [Gladiator Beast's Battle Halberd], [Gladiator Beast Spartacus], [Gladiator Beast's Battle Halberd, Gladiator Beast's Battle Gladius]]
  A: {life: 8000, hand: [Gladiator Beast's Battle Gladius, Gladiator Beast's Battle Halberd], monsters: [{card: Gladiator Beast Andal, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [Gladiator Beast War Chariot], banished: [], deck: 11}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Mystical Elf], banished: [], deck: 20}
---
id: modern-1-42541548-1
title: Two turns end; Coach Goblin activates
ruleset: modern
tags: ['card: Coach Goblin', positive, plain]
source: ocgcore
turn: B
A: {hand: [Archfiend Soldier], monsters: [{card: Coach Goblin, position: defense}]}
B: {}
play:
  - {phase: main}
  - {phase: end}
  - {activate: Coach Goblin, cost: Archfiend Soldier}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Coach Goblin]]
  A: {life: 8000, hand: [Unknown card, Unknown card], monsters: [{card: Coach Goblin, position: defense, atk: 1200, def: 1500}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-42541548-3
title: The turn ends; Coach Goblin activates
ruleset: modern
tags: ['card: Coach Goblin', positive, plain]
source: ocgcore
A: {hand: [Archfiend Soldier], monsters: [Coach Goblin]}
B: {}
play:
  - {phase: end}
  - {activate: Coach Goblin, cost: Archfiend Soldier}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Coach Goblin]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Coach Goblin, position: attack, atk: 1200, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-66707058-1
title: Goblin Black Ops attacks directly
ruleset: modern
tags: ['card: Goblin Black Ops', positive, battle]
source: ocgcore
A: {monsters: [Goblin Black Ops]}
B: {monsters: [Celtic Guardian]}
play:
  - {phase: battle}
  - {attack: Goblin Black Ops}
  - {phase: main2}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Goblin Black Ops, position: defense, atk: 1300, def: 0}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6700, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-66707058-4
title: Goblin Black Ops is summoned; Goblin Black Ops attacks directly
ruleset: modern
tags: ['card: Goblin Black Ops', positive, battle]
source: ocgcore
A: {hand: [Goblin Black Ops]}
B: {}
play:
  - {summon: Goblin Black Ops}
  - {phase: battle}
  - {attack: Goblin Black Ops}
  - {phase: main2}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Goblin Black Ops, position: defense, atk: 1300, def: 0}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6700, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-18960169-1
title: Goblin Decoy Squad attacks Kozaky; Goblin Decoy Squad activates
ruleset: modern
tags: ['card: Goblin Decoy Squad', positive, battle]
source: ocgcore
A: {monsters: [Goblin Decoy Squad]}
B: {monsters: [Kozaky]}
play:
  - {phase: battle}
  - {attack: Goblin Decoy Squad, target: Kozaky}
  - {activate: Goblin Decoy Squad}
expect:
  verdict: legal
  chains: [[Goblin Decoy Squad]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Goblin Decoy Squad, position: attack, atk: 1000, def: 0}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 7400, hand: [], monsters: [], spells: [], graveyard: [Kozaky], banished: [], deck: 20}
---
id: modern-1-18960169-2
title: Goblin Decoy Squad is summoned; Goblin Decoy Squad attacks Peacock
ruleset: modern
tags: ['card: Goblin Decoy Squad', positive, battle]
source: ocgcore
A: {hand: [Goblin Decoy Squad]}
B: {monsters: [{card: Peacock, position: defense}]}
play:
  - {summon: Goblin Decoy Squad}
  - {phase: battle}
  - {attack: Goblin Decoy Squad, target: Peacock}
  - {phase: main2}
expect:
  verdict: legal
  chains: []
  A: {life: 7500, hand: [], monsters: [{card: Goblin Decoy Squad, position: defense, atk: 1000, def: 0}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Peacock, position: defense, atk: 1700, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-85306040-1
title: Goblin Elite Attack Force is summoned; Goblin Elite Attack Force attacks Giant Soldier
ruleset: modern
tags: ['card: Goblin Elite Attack Force', positive, battle]
source: ocgcore
A: {hand: [Goblin Elite Attack Force]}
B: {monsters: [Giant Soldier of Stone]}
play:
  - {summon: Goblin Elite Attack Force}
  - {phase: battle}
  - {attack: Goblin Elite Attack Force, target: Giant Soldier of Stone}
  - {phase: main2}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Goblin Elite Attack Force, position: defense, atk: 2200, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7100, hand: [], monsters: [], spells: [], graveyard: [Giant Soldier of Stone], banished: [], deck: 20}
---
id: modern-1-85306040-2
title: Goblin Elite Attack Force is turned; Goblin Elite Attack Force attacks Warwolf; the turn ends
ruleset: modern
tags: ['card: Goblin Elite Attack Force', positive, battle]
source: ocgcore
A: {monsters: [{card: Goblin Elite Attack Force, position: defense}]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {change_position: Goblin Elite Attack Force}
  - {phase: battle}
  - {attack: Goblin Elite Attack Force, target: Gene-Warped Warwolf}
  - {phase: main}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Goblin Elite Attack Force, position: defense, atk: 2200, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7800, hand: [Unknown card], monsters: [], spells: [], graveyard: [Gene-Warped Warwolf], banished: [], deck: 19}
---
id: modern-1-18590133-1
title: 'Goblin King: play goes on to the battle phase'
ruleset: modern
tags: ['card: Goblin King', positive, plain]
source: ocgcore
A: {monsters: [Goblin King, Archfiend Soldier, Dunames Dark Witch]}
B: {}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Goblin King, position: attack, atk: 1000, def: 1000}, {card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}, {card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-18590133-2
title: Goblin King is summoned
ruleset: modern
tags: ['card: Goblin King', positive, plain]
source: ocgcore
A: {hand: [Goblin King], monsters: [Archfiend Soldier]}
B: {}
play:
  - {summon: Goblin King}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}, {card: Goblin King, position: attack, atk: 1000, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-82324312-1
title: Call of the Haunted activates; two turns end; Goblin Recon Squad attacks directly; Goblin Recon Squad activates
ruleset: modern
tags: ['card: Goblin Recon Squad', positive, battle]
source: ocgcore
A: {hand: ['Steel Ogre Grotto #1'], spells: [Call of the Haunted], graveyard: [Goblin Recon Squad]}
B: {}
play:
  - {activate: Call of the Haunted, target: Goblin Recon Squad}
  - {phase: main}
  - {phase: main}
  - {phase: battle}
  - {attack: Goblin Recon Squad}
  - {activate: Goblin Recon Squad, at: after-damage-calculation}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Goblin Recon Squad]]
  A: {life: 8000, hand: ['Steel Ogre Grotto #1', Unknown card], monsters: [{card: Goblin Recon Squad, position: attack, atk: 1700, def: 0}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 19}
  B: {life: 6300, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-82324312-2
title: Goblin Recon Squad is turned; Goblin Recon Squad attacks directly
ruleset: modern
tags: ['card: Goblin Recon Squad', positive, battle]
source: ocgcore
A: {monsters: [{card: Goblin Recon Squad, position: defense}, Celtic Guardian]}
B: {}
play:
  - {change_position: Goblin Recon Squad}
  - {phase: battle}
  - {attack: Goblin Recon Squad}
  - {phase: main2}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Goblin Recon Squad, position: defense, atk: 1700, def: 0}, {card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6300, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-19086954-1
title: Second Goblin activates; Second Goblin activates again
ruleset: modern
tags: ['card: Second Goblin', positive, plain, 'needs: Giant Orc']
source: ocgcore
A: {monsters: [{card: Second Goblin, position: defense}, Giant Orc]}
B: {}
play:
  - {activate: Second Goblin, target: Giant Orc}
  - resolve
  - {activate: Second Goblin}
expect:
  verdict: legal
  chains: [[Second Goblin], [Second Goblin]]
  A: {life: 8000, hand: [], monsters: [{card: Giant Orc, position: defense, atk: 2200, def: 0}], spells: [{card: Second Goblin, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-19086954-2
title: Call of the Haunted activates; Second Goblin activates; two turns end; Second Goblin activates
ruleset: modern
tags: ['card: Second Goblin', positive, plain, effect-number, 'needs: Giant Orc']
source: ocgcore
A: {monsters: [Giant Orc], spells: [Call of the Haunted], graveyard: [Second Goblin]}
B: {}
play:
  - {activate: Call of the Haunted, target: Second Goblin}
  - {activate: Second Goblin, target: Giant Orc}
  - {phase: main}
  - {phase: main}
  - {activate: Second Goblin, effect: 2}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Second Goblin], [Second Goblin]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Giant Orc, position: attack, atk: 2200, def: 0}, {card: Second Goblin, position: attack, atk: 100, def: 100}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-99877698-1
title: Gravekeeper's Cannonholder activates
ruleset: modern
tags: ['card: Gravekeeper''s Cannonholder', positive, plain]
source: ocgcore
A: {monsters: [Gravekeeper's Cannonholder, {card: Gravekeeper's Descendant, position: defense}]}
B: {}
play:
  - {activate: Gravekeeper's Cannonholder, cost: Gravekeeper's Descendant}
expect:
  verdict: legal
  chains: [[Gravekeeper's Cannonholder]]
  A: {life: 8000, hand: [], monsters: [{card: Gravekeeper's Cannonholder, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [Gravekeeper's Descendant], banished: [], deck: 20}
  B: {life: 7300, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-99877698-3
title: Gravekeeper's Cannonholder is summoned; Gravekeeper's Cannonholder activates
ruleset: modern
tags: ['card: Gravekeeper''s Cannonholder', positive, plain]
source: ocgcore
A: {hand: [Gravekeeper's Cannonholder], monsters: [Gravekeeper's Spy]}
B: {}
play:
  - {summon: Gravekeeper's Cannonholder}
  - {activate: Gravekeeper's Cannonholder, cost: Gravekeeper's Spy}
expect:
  verdict: legal
  chains: [[Gravekeeper's Cannonholder]]
  A: {life: 8000, hand: [], monsters: [{card: Gravekeeper's Cannonholder, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [Gravekeeper's Spy], banished: [], deck: 20}
  B: {life: 7300, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-62473983-1
title: Gravekeeper's Chief is summoned; Gravekeeper's Chief activates
ruleset: modern
tags: ['card: Gravekeeper''s Chief', positive, plain, 'needs: Gravekeeper''s Assailant']
source: ocgcore
A: {hand: [Gravekeeper's Chief], monsters: [Gravekeeper's Assailant]}
B: {}
play:
  - {summon: Gravekeeper's Chief, tribute: Gravekeeper's Assailant}
  - {activate: Gravekeeper's Chief, target: Gravekeeper's Assailant}
expect:
  verdict: legal
  chains: [[Gravekeeper's Chief]]
  A: {life: 8000, hand: [], monsters: [{card: Gravekeeper's Chief, position: attack, atk: 1900, def: 1200}, {card: Gravekeeper's Assailant, position: attack, atk: 1500, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-50712728-1
title: Gravekeeper's Curse is summoned; Gravekeeper's Curse activates
ruleset: modern
tags: ['card: Gravekeeper''s Curse', positive, plain]
source: ocgcore
A: {hand: [Gravekeeper's Curse]}
B: {}
play:
  - {summon: Gravekeeper's Curse}
  - {activate: Gravekeeper's Curse}
expect:
  verdict: legal
  chains: [[Gravekeeper's Curse]]
  A: {life: 8000, hand: [], monsters: [{card: Gravekeeper's Curse, position: attack, atk: 800, def: 800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-50712728-3
title: Call of the Haunted activates; Gravekeeper's Curse activates
ruleset: modern
tags: ['card: Gravekeeper''s Curse', positive, plain]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Gravekeeper's Curse, Gaia The Fierce Knight]}
B: {}
play:
  - {activate: Call of the Haunted, target: Gravekeeper's Curse}
  - {activate: Gravekeeper's Curse}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Gravekeeper's Curse]]
  A: {life: 8000, hand: [], monsters: [{card: Gravekeeper's Curse, position: attack, atk: 800, def: 800}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [Gaia The Fierce Knight], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-3381441-1
title: 'Gravekeeper''s Priestess: play goes on to the battle phase'
ruleset: modern
tags: ['card: Gravekeeper''s Priestess', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Gravekeeper's Priestess]}
B: {}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Gravekeeper's Priestess, position: attack, atk: 1200, def: 1700}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-3381441-2
title: Gravekeeper's Priestess is summoned
ruleset: modern
tags: ['card: Gravekeeper''s Priestess', positive, plain]
source: ocgcore
A: {hand: [Gravekeeper's Priestess]}
B: {}
play:
  - {summon: Gravekeeper's Priestess}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Gravekeeper's Priestess, position: attack, atk: 1200, def: 1700}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-3825890-1
title: 'Gravekeeper''s Visionary: play goes on to the battle phase'
ruleset: modern
tags: ['card: Gravekeeper''s Visionary', positive, plain]
source: ocgcore
A: {monsters: [Gravekeeper's Visionary], graveyard: [Gravekeeper's Descendant]}
B: {}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Gravekeeper's Visionary, position: attack, atk: 2200, def: 1800}], spells: [], graveyard: [Gravekeeper's Descendant], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-3825890-2
title: Summoned Skull is summoned (Gravekeeper's Visionary in play)
ruleset: modern
tags: ['card: Gravekeeper''s Visionary', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Gravekeeper's Visionary], graveyard: [Gravekeeper's Descendant]}
B: {hand: [Summoned Skull], monsters: [Garnecia Elefantis]}
play:
  - {summon: Summoned Skull, tribute: Garnecia Elefantis}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Gravekeeper's Visionary, position: attack, atk: 2200, def: 1800}], spells: [], graveyard: [Gravekeeper's Descendant], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [Garnecia Elefantis], banished: [], deck: 20}
---
id: modern-1-68007326-1
title: Guardian Angel Joan attacks set Queen of Autumn Leaves; Guardian Angel Joan activates
ruleset: modern
tags: ['card: Guardian Angel Joan', positive, battle]
source: ocgcore
A: {monsters: [Guardian Angel Joan]}
B: {monsters: [{card: Queen of Autumn Leaves, position: set}]}
play:
  - {phase: battle}
  - {attack: Guardian Angel Joan, target: Queen of Autumn Leaves}
  - {activate: Guardian Angel Joan}
expect:
  verdict: legal
  chains: [[Guardian Angel Joan]]
  A: {life: 9800, hand: [], monsters: [{card: Guardian Angel Joan, position: attack, atk: 2800, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Queen of Autumn Leaves], banished: [], deck: 20}
---
id: modern-1-68007326-3
title: Call of the Haunted activates; Guardian Angel Joan attacks set Basic Insect; Guardian Angel Joan activates
ruleset: modern
tags: ['card: Guardian Angel Joan', positive, battle]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Guardian Angel Joan]}
B: {monsters: [{card: Basic Insect, position: set}]}
play:
  - {activate: Call of the Haunted, target: Guardian Angel Joan}
  - {phase: battle}
  - {attack: Guardian Angel Joan, target: Basic Insect}
  - {activate: Guardian Angel Joan}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Guardian Angel Joan]]
  A: {life: 8500, hand: [], monsters: [{card: Guardian Angel Joan, position: attack, atk: 2800, def: 2000}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Basic Insect], banished: [], deck: 20}
---
id: modern-1-73544866-1
title: Test Tiger attacks Guardian Baou; Guardian Baou activates
ruleset: modern
tags: ['card: Guardian Baou', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Guardian Baou]}
B: {monsters: [Test Tiger]}
play:
  - {phase: battle}
  - {attack: Test Tiger, target: Guardian Baou}
  - {activate: Guardian Baou}
expect:
  verdict: legal
  chains: [[Guardian Baou]]
  A: {life: 8000, hand: [], monsters: [{card: Guardian Baou, position: attack, atk: 1800, def: 400}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7800, hand: [], monsters: [], spells: [], graveyard: [Test Tiger], banished: [], deck: 20}
---
id: modern-1-73544866-3
title: Guardian Baou is turned; Guardian Baou attacks Card Trooper; Card Trooper is chained to Guardian Baou
ruleset: modern
tags: ['card: Guardian Baou', positive, battle]
source: ocgcore
A: {monsters: [{card: Guardian Baou, position: defense}, Archfiend Soldier]}
B: {monsters: [Card Trooper]}
play:
  - {change_position: Guardian Baou}
  - {phase: battle}
  - {attack: Guardian Baou, target: Card Trooper}
  - {activate: Guardian Baou, at: damage-step-end}
expect:
  verdict: legal
  chains: [[Guardian Baou, Card Trooper]]
  A: {life: 8000, hand: [], monsters: [{card: Guardian Baou, position: attack, atk: 1800, def: 400}, {card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7600, hand: [], monsters: [], spells: [], graveyard: [Card Trooper], banished: [], deck: 20}
---
id: modern-1-10755153-1
title: Shooting Star Bow - Ceal activates; Guardian Ceal activates
ruleset: modern
tags: ['card: Guardian Ceal', positive, plain, 'needs: Shooting Star Bow - Ceal']
source: ocgcore
A: {hand: [Shooting Star Bow - Ceal], monsters: [Guardian Ceal, Celtic Guardian]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {activate: Shooting Star Bow - Ceal, target: Guardian Ceal}
  - {activate: Guardian Ceal, cost: Shooting Star Bow - Ceal, target: Gene-Warped Warwolf}
expect:
  verdict: legal
  chains: [[Shooting Star Bow - Ceal], [Guardian Ceal]]
  A: {life: 8000, hand: [], monsters: [{card: Guardian Ceal, position: attack, atk: 1700, def: 1400}, {card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [Shooting Star Bow - Ceal], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Gene-Warped Warwolf], banished: [], deck: 20}
---
id: modern-1-10755153-3
title: Axe of Despair activates; Guardian Ceal activates
ruleset: modern
tags: ['card: Guardian Ceal', positive, plain]
source: ocgcore
A: {hand: [Axe of Despair], monsters: [Guardian Ceal]}
B: {monsters: [Archfiend Soldier, Man Eater]}
play:
  - {activate: Axe of Despair, target: Guardian Ceal}
  - {activate: Guardian Ceal, cost: Axe of Despair, target: Man Eater}
expect:
  verdict: legal
  chains: [[Axe of Despair], [Guardian Ceal]]
  A: {life: 8000, hand: [], monsters: [{card: Guardian Ceal, position: attack, atk: 1700, def: 1400}], spells: [], graveyard: [Axe of Despair], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [Man Eater], banished: [], deck: 20}
---
id: modern-1-34022290-1
title: Axe of Despair activates; Guardian Eatos activates
ruleset: modern
tags: ['card: Guardian Eatos', positive, plain]
source: ocgcore
A: {hand: [Axe of Despair], monsters: [Guardian Eatos]}
B: {graveyard: [Archfiend Soldier]}
play:
  - {activate: Axe of Despair, target: Guardian Eatos}
  - {activate: Guardian Eatos, cost: Axe of Despair, target: Archfiend Soldier}
expect:
  verdict: legal
  chains: [[Axe of Despair], [Guardian Eatos]]
  A: {life: 8000, hand: [], monsters: [{card: Guardian Eatos, position: attack, atk: 3000, def: 2000}], spells: [], graveyard: [Axe of Despair], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [Archfiend Soldier], deck: 20}
---
id: modern-1-34022290-2
title: Guardian Eatos is special summoned
ruleset: modern
tags: ['card: Guardian Eatos', positive, plain]
source: ocgcore
A: {hand: [Guardian Eatos]}
B: {}
play:
  - {special_summon: Guardian Eatos}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Guardian Eatos, position: attack, atk: 2500, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-74367458-1
title: Butterfly Dagger - Elma activates; Guardian Elma is summoned; Guardian Elma activates
ruleset: modern
tags: ['card: Guardian Elma', positive, plain, 'needs: Butterfly Dagger - Elma']
source: ocgcore
A: {hand: [Guardian Elma, Butterfly Dagger - Elma], monsters: [Archfiend Soldier], graveyard: [Axe of Despair, Butterfly Dagger - Elma]}
B: {}
play:
  - {activate: Butterfly Dagger - Elma, target: Archfiend Soldier}
  - {summon: Guardian Elma}
  - {activate: Guardian Elma, target: Axe of Despair}
expect:
  verdict: legal
  chains: [[Butterfly Dagger - Elma], [Guardian Elma]]
  A: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 2200, def: 1500}, {card: Guardian Elma, position: attack, atk: 2300, def: 1200}], spells: [{card: Butterfly Dagger - Elma, position: face-up}, {card: Axe of Despair, position: face-up}], graveyard: [Butterfly Dagger - Elma], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-47150851-1
title: Gravity Axe - Grarl activates; Guardian Grarl is special summoned
ruleset: modern
tags: ['card: Guardian Grarl', positive, plain, 'needs: Gravity Axe - Grarl']
source: ocgcore
A: {hand: [Guardian Grarl, Gravity Axe - Grarl]}
B: {monsters: [Summoned Skull]}
play:
  - {activate: Gravity Axe - Grarl, target: Summoned Skull}
  - {special_summon: Guardian Grarl}
expect:
  verdict: legal
  chains: [[Gravity Axe - Grarl]]
  A: {life: 8000, hand: [], monsters: [{card: Guardian Grarl, position: attack, atk: 2500, def: 1000}], spells: [{card: Gravity Axe - Grarl, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 3000, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-75209824-1
title: Guardian Statue activates
ruleset: modern
tags: ['card: Guardian Statue', positive, plain]
source: ocgcore
A: {monsters: [{card: Guardian Statue, position: defense}]}
B: {}
play:
  - {activate: Guardian Statue}
expect:
  verdict: legal
  chains: [[Guardian Statue]]
  A: {life: 8000, hand: [], monsters: [{card: Guardian Statue, position: set}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-75209824-2
title: Guardian Statue is flip summoned; Guardian Statue activates
ruleset: modern
tags: ['card: Guardian Statue', positive, plain]
source: ocgcore
A: {monsters: [{card: Guardian Statue, position: set}]}
B: {monsters: [The Illusory Gentleman]}
play:
  - {flip_summon: Guardian Statue}
  - {activate: Guardian Statue, at: summon-response, target: The Illusory Gentleman}
expect:
  verdict: legal
  chains: [[Guardian Statue]]
  A: {life: 8000, hand: [], monsters: [{card: Guardian Statue, position: attack, atk: 800, def: 1400}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [The Illusory Gentleman], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-46037213-5
title: Call of the Haunted cannot be activated on Guardian Tryce
ruleset: modern
tags: ['card: Guardian Tryce', negative, forbidden]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Guardian Tryce, Trakodon]}
B: {}
play:
  - {activate: Call of the Haunted, target: Guardian Tryce}
expect: {verdict: illegal, stopped_at: 1}
---
id: modern-1-45871897-1
title: 'Lost Guardian: play goes on to the battle phase'
ruleset: modern
tags: ['card: Lost Guardian', positive, plain]
source: ocgcore
A: {monsters: [Lost Guardian], banished: [Giant Soldier of Stone]}
B: {}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Lost Guardian, position: attack, atk: 100, def: 700}], spells: [], graveyard: [], banished: [Giant Soldier of Stone], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-45871897-2
title: Lost Guardian is summoned
ruleset: modern
tags: ['card: Lost Guardian', positive, plain]
source: ocgcore
A: {hand: [Lost Guardian], banished: [The Statue of Easter Island]}
B: {}
play:
  - {summon: Lost Guardian}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Lost Guardian, position: attack, atk: 100, def: 700}], spells: [], graveyard: [], banished: [The Statue of Easter Island], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-55461064-1
title: Kozaky attacks Destiny HERO - Defender; Destiny HERO - Blade Master activates
ruleset: modern
tags: ['card: Destiny HERO - Blade Master', positive, battle, 'needs: Destiny HERO - Defender']
source: ocgcore
turn: B
A: {hand: [Destiny HERO - Blade Master], monsters: [Destiny HERO - Defender]}
B: {monsters: [Kozaky]}
play:
  - {phase: battle}
  - {attack: Kozaky, target: Destiny HERO - Defender}
  - {activate: Destiny HERO - Blade Master, at: battle-step}
expect:
  verdict: legal
  chains: [[Destiny HERO - Blade Master]]
  A: {life: 8000, hand: [], monsters: [{card: Destiny HERO - Defender, position: attack, atk: 900, def: 2700}], spells: [], graveyard: [Destiny HERO - Blade Master], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [Kozaky], banished: [], deck: 20}
---
id: modern-1-81866673-1
title: Two turns end; Destiny HERO - Dasher activates
ruleset: modern
tags: ['card: Destiny HERO - Dasher', positive, plain]
source: ocgcore
A: {graveyard: [Destiny HERO - Dasher], deck: [Gene-Warped Warwolf, 10]}
B: {deck: [Frenzied Panda, 10]}
play:
  - {phase: main}
  - {phase: draw}
  - {activate: Destiny HERO - Dasher}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Destiny HERO - Dasher]]
  A: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [Destiny HERO - Dasher], banished: [], deck: 10}
  B: {life: 8000, hand: [Frenzied Panda], monsters: [], spells: [], graveyard: [], banished: [], deck: 10}
---
id: modern-1-81866673-2
title: Destiny HERO - Dasher is flip summoned; Destiny HERO - Dasher activates
ruleset: modern
tags: ['card: Destiny HERO - Dasher', positive, plain]
source: ocgcore
A: {monsters: [{card: Destiny HERO - Dasher, position: set}, Celtic Guardian]}
B: {monsters: [{card: Mystical Elf, position: defense}]}
play:
  - {flip_summon: Destiny HERO - Dasher}
  - {activate: Destiny HERO - Dasher, cost: Celtic Guardian}
expect:
  verdict: legal
  chains: [[Destiny HERO - Dasher]]
  A: {life: 8000, hand: [], monsters: [{card: Destiny HERO - Dasher, position: attack, atk: 3100, def: 1000}], spells: [], graveyard: [Celtic Guardian], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: defense, atk: 800, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-39829561-1
title: Treacherous Trap Hole activates at the end of the battle phase; two turns end; Destiny HERO - Departed activates
ruleset: modern
tags: ['card: Destiny HERO - Departed', positive, plain]
source: ocgcore
A: {monsters: [Destiny HERO - Departed]}
B: {monsters: [Kozaky, Celtic Guardian], spells: [Treacherous Trap Hole]}
play:
  - {phase: main2}
  - {activate: Treacherous Trap Hole, at: end-step, target: [Destiny HERO - Departed, Celtic Guardian]}
  - {phase: main}
  - {phase: standby}
  - {activate: Destiny HERO - Departed}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Treacherous Trap Hole], [Destiny HERO - Departed]]
  A: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [{card: Kozaky, position: attack, atk: 400, def: 400}, {card: Destiny HERO - Departed, position: attack, atk: 1000, def: 0}], spells: [], graveyard: [Celtic Guardian, Treacherous Trap Hole], banished: [], deck: 19}
---
id: modern-1-39829561-2
title: Destiny HERO - Departed attacks Dunames Dark Witch
ruleset: modern
tags: ['card: Destiny HERO - Departed', positive, battle]
source: ocgcore
A: {monsters: [Destiny HERO - Departed]}
B: {monsters: [Dunames Dark Witch]}
play:
  - {phase: battle}
  - {attack: Destiny HERO - Departed, target: Dunames Dark Witch}
expect:
  verdict: legal
  chains: []
  A: {life: 7200, hand: [], monsters: [], spells: [], graveyard: [], banished: [Destiny HERO - Departed], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-17132130-1
title: Destiny HERO - Dogma is special summoned; the turn ends; Destiny HERO - Dogma activates
ruleset: modern
tags: ['card: Destiny HERO - Dogma', positive, plain]
source: ocgcore
A: {hand: [Destiny HERO - Dogma], monsters: [{card: Dunames Dark Witch, position: defense}, Summoned Skull, Destiny HERO - Malicious]}
B: {monsters: [Mystical Elf]}
play:
  - {special_summon: Destiny HERO - Dogma, cost: [Destiny HERO - Malicious, Summoned Skull, Dunames Dark Witch]}
  - {phase: standby}
  - {activate: Destiny HERO - Dogma}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Destiny HERO - Dogma]]
  A: {life: 8000, hand: [], monsters: [{card: Destiny HERO - Dogma, position: attack, atk: 3400, def: 2400}], spells: [], graveyard: [Destiny HERO - Malicious, Dunames Dark Witch, Summoned Skull], banished: [], deck: 20}
  B: {life: 4000, hand: [Unknown card], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-28355718-1
title: Destiny HERO - Double Dude attacks set Thousand-Eyes Idol; Destiny HERO - Double Dude attacks Archfiend Soldier
ruleset: modern
tags: ['card: Destiny HERO - Double Dude', positive, battle]
source: ocgcore
A: {monsters: [Destiny HERO - Double Dude]}
B: {monsters: [{card: Thousand-Eyes Idol, position: set}, Archfiend Soldier]}
play:
  - {phase: battle}
  - {attack: Destiny HERO - Double Dude, target: Thousand-Eyes Idol}
  - {attack: Destiny HERO - Double Dude, target: Archfiend Soldier}
expect:
  verdict: legal
  chains: []
  A: {life: 7100, hand: [], monsters: [], spells: [], graveyard: [Destiny HERO - Double Dude], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [Thousand-Eyes Idol], banished: [], deck: 20}
---
id: modern-1-28355718-2
title: Summoned Skull attacks Destiny HERO - Double Dude; the turn ends; Destiny HERO - Double Dude activates
ruleset: modern
tags: ['card: Destiny HERO - Double Dude', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Destiny HERO - Double Dude]}
B: {monsters: [Summoned Skull, {card: Dunames Dark Witch, position: defense}]}
play:
  - {phase: battle}
  - {attack: Summoned Skull, target: Destiny HERO - Double Dude}
  - {phase: standby}
  - {activate: Destiny HERO - Double Dude}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Destiny HERO - Double Dude]]
  A: {life: 6500, hand: [Unknown card], monsters: [{card: Double Dude Token, position: attack, atk: 1000, def: 1000}, {card: Double Dude Token, position: attack, atk: 1000, def: 1000}], spells: [], graveyard: [Destiny HERO - Double Dude], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}, {card: Dunames Dark Witch, position: defense, atk: 1800, def: 1050}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-36625827-1
title: Kozaky attacks Destiny HERO - Dread Servant; Destiny HERO - Dread Servant activates
ruleset: modern
tags: ['card: Destiny HERO - Dread Servant', positive, battle]
source: ocgcore
turn: B
A: {hand: [Luster Dragon], monsters: [Destiny HERO - Dread Servant], spells: [Return from the Different Dimension]}
B: {monsters: [Kozaky]}
play:
  - {phase: battle}
  - {attack: Kozaky, target: Destiny HERO - Dread Servant}
  - {activate: Destiny HERO - Dread Servant, target: Return from the Different Dimension}
expect:
  verdict: legal
  chains: [[Destiny HERO - Dread Servant]]
  A: {life: 8000, hand: [Luster Dragon], monsters: [], spells: [], graveyard: [Destiny HERO - Dread Servant, Return from the Different Dimension], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Kozaky], banished: [], deck: 20}
---
id: modern-1-36625827-2
title: Destiny HERO - Dread Servant is summoned; Destiny HERO - Dread Servant activates
ruleset: modern
tags: ['card: Destiny HERO - Dread Servant', positive, plain, 'needs: Clock Tower Prison']
source: ocgcore
A: {hand: [Destiny HERO - Dread Servant], spells: [{card: Clock Tower Prison, position: face-up}]}
B: {}
play:
  - {summon: Destiny HERO - Dread Servant}
  - {activate: Destiny HERO - Dread Servant, at: summon-response}
expect:
  verdict: legal
  chains: [[Destiny HERO - Dread Servant]]
  A: {life: 8000, hand: [], monsters: [{card: Destiny HERO - Dread Servant, position: attack, atk: 400, def: 700}], spells: [{card: Clock Tower Prison, position: face-up, counters: 1}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-40591390-1
title: 'Destiny HERO - Dreadmaster: play goes on to the battle phase'
ruleset: modern
tags: ['card: Destiny HERO - Dreadmaster', positive, plain]
source: ocgcore
A: {monsters: [Destiny HERO - Dreadmaster, Destiny HERO - Plasma]}
B: {}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Destiny HERO - Dreadmaster, position: attack, atk: 1900, def: 1900}, {card: Destiny HERO - Plasma, position: attack, atk: 1900, def: 600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-40591390-2
title: Destiny HERO - Dreadmaster is summoned
ruleset: modern
tags: ['card: Destiny HERO - Dreadmaster', positive, plain, 'needs: Destiny HERO - Dunker']
source: ocgcore
A: {hand: [Destiny HERO - Dreadmaster], monsters: [Destiny HERO - Plasma, Destiny HERO - Dunker, Luster Dragon]}
B: {}
play:
  - {summon: Destiny HERO - Dreadmaster, tribute: [Destiny HERO - Dunker, Luster Dragon]}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Destiny HERO - Plasma, position: attack, atk: 1900, def: 600}, {card: Destiny HERO - Dreadmaster, position: attack, atk: 1900, def: 1900}], spells: [], graveyard: [Destiny HERO - Dunker, Luster Dragon], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-93431862-1
title: Destiny HERO - Dunker activates
ruleset: modern
tags: ['card: Destiny HERO - Dunker', positive, plain]
source: ocgcore
A: {hand: [Destiny HERO - Malicious], monsters: [Destiny HERO - Dunker]}
B: {}
play:
  - {activate: Destiny HERO - Dunker, cost: Destiny HERO - Malicious}
expect:
  verdict: legal
  chains: [[Destiny HERO - Dunker]]
  A: {life: 8000, hand: [], monsters: [{card: Destiny HERO - Dunker, position: attack, atk: 1200, def: 1700}], spells: [], graveyard: [Destiny HERO - Malicious], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-93431862-3
title: Destiny HERO - Dunker is summoned; Destiny HERO - Dunker activates
ruleset: modern
tags: ['card: Destiny HERO - Dunker', positive, plain]
source: ocgcore
A: {hand: [Destiny HERO - Dunker, Destiny HERO - Plasma]}
B: {}
play:
  - {summon: Destiny HERO - Dunker}
  - {activate: Destiny HERO - Dunker, cost: Destiny HERO - Plasma}
expect:
  verdict: legal
  chains: [[Destiny HERO - Dunker]]
  A: {life: 8000, hand: [], monsters: [{card: Destiny HERO - Dunker, position: attack, atk: 1200, def: 1700}], spells: [], graveyard: [Destiny HERO - Plasma], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-11502550-1
title: The turn ends; Elemental HERO Air Neos activates
ruleset: modern
tags: ['card: Elemental HERO Air Neos', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Elemental HERO Air Neos, Elemental HERO Neos]}
B: {}
play:
  - {phase: end}
  - {activate: Elemental HERO Air Neos}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Elemental HERO Air Neos]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Elemental HERO Neos, position: attack, atk: 2500, def: 2000}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-11502550-2
title: Elemental HERO Air Neos is special summoned
ruleset: modern
tags: ['card: Elemental HERO Air Neos', positive, plain, 'needs: Neo-Spacian Air Hummingbird']
source: ocgcore
A: {monsters: [Elemental HERO Neos, {card: Neo-Spacian Air Hummingbird, position: defense}], extra: [Elemental HERO Air Neos]}
B: {}
play:
  - {special_summon: Elemental HERO Air Neos, cost: [Elemental HERO Neos, Neo-Spacian Air Hummingbird]}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Air Neos, position: attack, atk: 2500, def: 2000}], spells: [], graveyard: [], banished: [], deck: 22}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-59793705-1
title: Elemental HERO Bladedge is summoned; Elemental HERO Bladedge attacks Summoned Skull
ruleset: modern
tags: ['card: Elemental HERO Bladedge', positive, battle]
source: ocgcore
A: {hand: [Elemental HERO Bladedge], monsters: [Giant Soldier of Stone, {card: Blue-Eyes White Dragon, position: defense}]}
B: {monsters: [{card: Summoned Skull, position: defense}]}
play:
  - {summon: Elemental HERO Bladedge, tribute: [Blue-Eyes White Dragon, Giant Soldier of Stone]}
  - {phase: battle}
  - {attack: Elemental HERO Bladedge, target: Summoned Skull}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Bladedge, position: attack, atk: 2600, def: 1800}], spells: [], graveyard: [Blue-Eyes White Dragon, Giant Soldier of Stone], banished: [], deck: 20}
  B: {life: 6600, hand: [], monsters: [], spells: [], graveyard: [Summoned Skull], banished: [], deck: 20}
---
id: modern-1-59793705-2
title: Elemental HERO Bladedge attacks Dunames Dark Witch
ruleset: modern
tags: ['card: Elemental HERO Bladedge', positive, battle]
source: ocgcore
A: {monsters: [Elemental HERO Bladedge]}
B: {monsters: [{card: Dunames Dark Witch, position: defense}]}
play:
  - {phase: battle}
  - {attack: Elemental HERO Bladedge, target: Dunames Dark Witch}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Bladedge, position: attack, atk: 2600, def: 1800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6450, hand: [], monsters: [], spells: [], graveyard: [Dunames Dark Witch], banished: [], deck: 20}
---
id: modern-1-79979666-1
title: Elemental HERO Bubbleman is special summoned; Elemental HERO Bubbleman activates
ruleset: modern
tags: ['card: Elemental HERO Bubbleman', positive, plain]
source: ocgcore
A: {hand: [Elemental HERO Bubbleman]}
B: {}
play:
  - {special_summon: Elemental HERO Bubbleman}
  - {activate: Elemental HERO Bubbleman}
expect:
  verdict: legal
  chains: [[Elemental HERO Bubbleman]]
  A: {life: 8000, hand: [Unknown card, Unknown card], monsters: [{card: Elemental HERO Bubbleman, position: attack, atk: 800, def: 1200}], spells: [], graveyard: [], banished: [], deck: 18}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-79979666-3
title: Elemental HERO Bubbleman is flip summoned; Elemental HERO Bubbleman activates
ruleset: modern
tags: ['card: Elemental HERO Bubbleman', positive, plain]
source: ocgcore
A: {monsters: [{card: Elemental HERO Bubbleman, position: set}]}
B: {}
play:
  - {flip_summon: Elemental HERO Bubbleman}
  - {activate: Elemental HERO Bubbleman}
expect:
  verdict: legal
  chains: [[Elemental HERO Bubbleman]]
  A: {life: 8000, hand: [Unknown card, Unknown card], monsters: [{card: Elemental HERO Bubbleman, position: attack, atk: 800, def: 1200}], spells: [], graveyard: [], banished: [], deck: 18}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-17032740-1
title: The turn ends; Elemental HERO Chaos Neos activates
ruleset: modern
tags: ['card: Elemental HERO Chaos Neos', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Elemental HERO Chaos Neos, Gil Garth]}
B: {monsters: [Summoned Skull]}
play:
  - {phase: end}
  - {activate: Elemental HERO Chaos Neos}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Elemental HERO Chaos Neos]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Gil Garth, position: set}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: set}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-17032740-2
title: Elemental HERO Chaos Neos is special summoned
ruleset: modern
tags: ['card: Elemental HERO Chaos Neos', positive, plain, 'needs: Neo-Spacian Dark Panther', 'needs: Neo-Spacian Twinkle Moss']
source: ocgcore
A: {monsters: [Elemental HERO Neos, Neo-Spacian Dark Panther, Neo-Spacian Twinkle Moss], extra: [Elemental HERO Chaos Neos]}
B: {}
play:
  - {special_summon: Elemental HERO Chaos Neos, cost: [Elemental HERO Neos, Neo-Spacian Twinkle Moss, Neo-Spacian Dark Panther], position: defense}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Chaos Neos, position: defense, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 22}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-31111109-1
title: Polymerization activates; Elemental HERO Divine Neos activates
ruleset: modern
tags: ['card: Elemental HERO Divine Neos', positive, plain]
source: ocgcore
A: {hand: [Elemental HERO Burstinatrix, Elemental HERO Sparkman, Polymerization], monsters: [{card: Elemental HERO Neos, position: defense}, Neo-Spacian Grand Mole, Elemental HERO Avian], extra: [Elemental HERO Divine Neos]}
B: {}
play:
  - {activate: Polymerization, choose: [Elemental HERO Divine Neos, Neo-Spacian Grand Mole, Elemental HERO Neos, Elemental HERO Burstinatrix, Elemental HERO Avian, Elemental HERO Sparkman]}
  - {activate: Elemental HERO Divine Neos, cost: Elemental HERO Sparkman}
expect:
  verdict: legal
  chains: [[Polymerization], [Elemental HERO Divine Neos]]
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Divine Neos, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [Elemental HERO Avian, Elemental HERO Burstinatrix, Elemental HERO Neos, Neo-Spacian Grand Mole, Polymerization], banished: [Elemental HERO Sparkman], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-31111109-3
title: Polymerization activates; Absolute Zero activates; Elemental HERO Divine Neos activates
ruleset: modern
tags: ['card: Elemental HERO Divine Neos', positive, plain]
source: ocgcore
A: {hand: [Neo-Spacian Grand Mole, Polymerization], monsters: [Elemental HERO Absolute Zero, Elemental HERO Neos Alius, {card: Elemental HERO Clayman, position: defense}, Elemental HERO Sparkman], extra: [Elemental HERO Divine Neos]}
B: {monsters: [Evil HERO Infernal Prodigy, Elemental HERO Gaia]}
play:
  - {activate: Polymerization, choose: [Elemental HERO Divine Neos, Elemental HERO Clayman, Neo-Spacian Grand Mole, Elemental HERO Sparkman, Elemental HERO Absolute Zero, Elemental HERO Neos Alius]}
  - {activate: Elemental HERO Divine Neos, cost: Elemental HERO Neos Alius}
expect:
  verdict: legal
  chains: [[Polymerization], [Elemental HERO Absolute Zero], [Elemental HERO Divine Neos]]
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Divine Neos, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [Elemental HERO Absolute Zero, Elemental HERO Clayman, Elemental HERO Sparkman, Neo-Spacian Grand Mole, Polymerization], banished: [Elemental HERO Neos Alius], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Elemental HERO Gaia, Evil HERO Infernal Prodigy], banished: [], deck: 20}
---
id: modern-1-29343734-1
title: Polymerization activates; Elemental HERO Electrum activates
ruleset: modern
tags: ['card: Elemental HERO Electrum', positive, plain, 'needs: Elemental HERO Bubbleman']
source: ocgcore
A: {hand: [Elemental HERO Burstinatrix, Elemental HERO Bubbleman, Polymerization], monsters: [Elemental HERO Avian, Elemental HERO Clayman], extra: [Elemental HERO Electrum]}
B: {monsters: [Dunames Dark Witch], banished: [Kozaky, Luster Dragon, Giant Soldier of Stone]}
play:
  - {activate: Polymerization, choose: [Elemental HERO Electrum, Elemental HERO Avian, Elemental HERO Clayman, Elemental HERO Burstinatrix, Elemental HERO Bubbleman], position: defense}
  - {activate: Elemental HERO Electrum}
expect:
  verdict: legal
  chains: [[Polymerization], [Elemental HERO Electrum]]
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Electrum, position: defense, atk: 3200, def: 2600}], spells: [], graveyard: [Elemental HERO Avian, Elemental HERO Bubbleman, Elemental HERO Burstinatrix, Elemental HERO Clayman, Polymerization], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [], graveyard: [], banished: [], deck: 23}
---
id: modern-1-29343734-2
title: Misairuzame is summoned (Elemental HERO Electrum in play)
ruleset: modern
tags: ['card: Elemental HERO Electrum', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Elemental HERO Electrum]}
B: {hand: [Misairuzame], monsters: [Gene-Warped Warwolf]}
play:
  - {summon: Misairuzame, tribute: Gene-Warped Warwolf}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Electrum, position: attack, atk: 3200, def: 2600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Misairuzame, position: attack, atk: 1400, def: 1600}], spells: [], graveyard: [Gene-Warped Warwolf], banished: [], deck: 20}
---
id: modern-1-81566151-1
title: The turn ends; Elemental HERO Flare Neos activates
ruleset: modern
tags: ['card: Elemental HERO Flare Neos', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Elemental HERO Flare Neos]}
B: {monsters: [Celtic Guardian]}
play:
  - {phase: end}
  - {activate: Elemental HERO Flare Neos}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Elemental HERO Flare Neos]]
  A: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-81566151-2
title: Elemental HERO Flare Neos is special summoned
ruleset: modern
tags: ['card: Elemental HERO Flare Neos', positive, plain, 'needs: Neo-Spacian Flare Scarab']
source: ocgcore
A: {monsters: [Elemental HERO Neos, Neo-Spacian Flare Scarab], extra: [Elemental HERO Flare Neos]}
B: {}
play:
  - {special_summon: Elemental HERO Flare Neos, cost: [Neo-Spacian Flare Scarab, Elemental HERO Neos]}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Flare Neos, position: attack, atk: 2500, def: 2000}], spells: [], graveyard: [], banished: [], deck: 22}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-85507811-1
title: The turn ends; Elemental HERO Glow Neos activates
ruleset: modern
tags: ['card: Elemental HERO Glow Neos', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Elemental HERO Glow Neos]}
B: {}
play:
  - {phase: end}
  - {activate: Elemental HERO Glow Neos}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Elemental HERO Glow Neos]]
  A: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-85507811-2
title: Elemental HERO Glow Neos activates
ruleset: modern
tags: ['card: Elemental HERO Glow Neos', positive, plain]
source: ocgcore
A: {monsters: [Elemental HERO Glow Neos]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {activate: Elemental HERO Glow Neos, target: Gene-Warped Warwolf}
expect:
  verdict: legal
  chains: [[Elemental HERO Glow Neos]]
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Glow Neos, position: attack, atk: 2500, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Gene-Warped Warwolf], banished: [], deck: 20}
---
id: modern-1-98266377-1
title: Elemental HERO Heat is summoned
ruleset: modern
tags: ['card: Elemental HERO Heat', positive, plain]
source: ocgcore
A: {hand: [Elemental HERO Heat], monsters: [Elemental HERO Avian]}
B: {}
play:
  - {summon: Elemental HERO Heat}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Avian, position: attack, atk: 1000, def: 1000}, {card: Elemental HERO Heat, position: attack, atk: 2000, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-98266377-2
title: 'Elemental HERO Heat: play goes on to the battle phase'
ruleset: modern
tags: ['card: Elemental HERO Heat', positive, plain]
source: ocgcore
A: {monsters: [{card: Elemental HERO Heat, position: defense}]}
B: {}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Heat, position: defense, atk: 1800, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-68745629-1
title: Polymerization activates (Elemental HERO Inferno in play)
ruleset: modern
tags: ['card: Elemental HERO Inferno', positive, plain, 'needs: Elemental HERO Heat', 'needs: Elemental HERO Lady Heat']
source: ocgcore
A: {hand: [Elemental HERO Heat, Elemental HERO Lady Heat, Polymerization], monsters: [Celtic Guardian], extra: [Elemental HERO Inferno]}
B: {}
play:
  - {activate: Polymerization, choose: [Elemental HERO Inferno, Elemental HERO Lady Heat, Elemental HERO Heat]}
expect:
  verdict: legal
  chains: [[Polymerization]]
  A: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}, {card: Elemental HERO Inferno, position: attack, atk: 2300, def: 1600}], spells: [], graveyard: [Elemental HERO Heat, Elemental HERO Lady Heat, Polymerization], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-68745629-2
title: Giga Gagagigo is summoned; Giga Gagagigo attacks Elemental HERO Inferno
ruleset: modern
tags: ['card: Elemental HERO Inferno', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Elemental HERO Inferno, {card: Celtic Guardian, position: set}]}
B: {hand: [Giga Gagagigo], monsters: [Summoned Skull]}
play:
  - {summon: Giga Gagagigo, tribute: Summoned Skull}
  - {phase: battle}
  - {attack: Giga Gagagigo, target: Elemental HERO Inferno}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Inferno, position: attack, atk: 2300, def: 1600}, {card: Celtic Guardian, position: set}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7150, hand: [], monsters: [], spells: [], graveyard: [Giga Gagagigo, Summoned Skull], banished: [], deck: 20}
---
id: modern-1-62107981-1
title: Elemental HERO Knospe attacks directly; Elemental HERO Knospe activates
ruleset: modern
tags: ['card: Elemental HERO Knospe', positive, battle]
source: ocgcore
A: {monsters: [Elemental HERO Knospe]}
B: {}
play:
  - {phase: battle}
  - {attack: Elemental HERO Knospe}
  - {activate: Elemental HERO Knospe}
expect:
  verdict: legal
  chains: [[Elemental HERO Knospe]]
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Knospe, position: attack, atk: 700, def: 900}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7400, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-62107981-2
title: Elemental HERO Knospe is summoned; Elemental HERO Knospe attacks directly; Elemental HERO Knospe activates
ruleset: modern
tags: ['card: Elemental HERO Knospe', positive, battle]
source: ocgcore
A: {hand: [Elemental HERO Knospe], monsters: [Elemental HERO Neos Alius]}
B: {monsters: [Luster Dragon]}
play:
  - {summon: Elemental HERO Knospe}
  - {phase: battle}
  - {attack: Elemental HERO Knospe}
  - {activate: Elemental HERO Knospe, at: after-damage-calculation}
expect:
  verdict: legal
  chains: [[Elemental HERO Knospe]]
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Neos Alius, position: attack, atk: 1900, def: 1300}, {card: Elemental HERO Knospe, position: attack, atk: 700, def: 900}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7400, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-95362816-1
title: Two turns end; Elemental HERO Lady Heat activates
ruleset: modern
tags: ['card: Elemental HERO Lady Heat', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Elemental HERO Lady Heat]}
B: {}
play:
  - {phase: main}
  - {phase: end}
  - {activate: Elemental HERO Lady Heat}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Elemental HERO Lady Heat]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Elemental HERO Lady Heat, position: attack, atk: 1300, def: 1000}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 7800, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-95362816-3
title: The turn ends; Elemental HERO Lady Heat activates
ruleset: modern
tags: ['card: Elemental HERO Lady Heat', positive, plain]
source: ocgcore
A: {monsters: [{card: Elemental HERO Lady Heat, position: defense}]}
B: {}
play:
  - {phase: end}
  - {activate: Elemental HERO Lady Heat}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Elemental HERO Lady Heat]]
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Lady Heat, position: defense, atk: 1300, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7800, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-5128859-1
title: Elemental HERO Marine Neos activates
ruleset: modern
tags: ['card: Elemental HERO Marine Neos', positive, plain]
source: ocgcore
A: {monsters: [{card: Elemental HERO Marine Neos, position: defense}]}
B: {hand: [Archfiend Soldier]}
play:
  - {activate: Elemental HERO Marine Neos}
expect:
  verdict: legal
  chains: [[Elemental HERO Marine Neos]]
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Marine Neos, position: defense, atk: 2800, def: 2300}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Archfiend Soldier], banished: [], deck: 20}
---
id: modern-1-14225239-1
title: Polymerization activates (Elemental HERO Mariner in play)
ruleset: modern
tags: ['card: Elemental HERO Mariner', positive, plain, 'needs: Elemental HERO Bubbleman']
source: ocgcore
A: {hand: [Elemental HERO Bubbleman, Elemental HERO Avian, Polymerization], extra: [Elemental HERO Mariner]}
B: {}
play:
  - {activate: Polymerization, choose: [Elemental HERO Mariner, Elemental HERO Avian, Elemental HERO Bubbleman]}
expect:
  verdict: legal
  chains: [[Polymerization]]
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Mariner, position: attack, atk: 1400, def: 1000}], spells: [], graveyard: [Elemental HERO Avian, Elemental HERO Bubbleman, Polymerization], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-14225239-2
title: Elemental HERO Mariner attacks directly
ruleset: modern
tags: ['card: Elemental HERO Mariner', positive, battle]
source: ocgcore
A: {monsters: [Elemental HERO Mariner], spells: [Torrential Tribute]}
B: {monsters: [{card: Archfiend Soldier, position: defense}]}
play:
  - {phase: battle}
  - {attack: Elemental HERO Mariner}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Mariner, position: attack, atk: 1400, def: 1000}], spells: [{card: Torrential Tribute, position: set}], graveyard: [], banished: [], deck: 20}
  B: {life: 6600, hand: [], monsters: [{card: Archfiend Soldier, position: defense, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-52031567-1
title: Polymerization activates (Elemental HERO Mudballman in play)
ruleset: modern
tags: ['card: Elemental HERO Mudballman', positive, plain, 'needs: Elemental HERO Bubbleman']
source: ocgcore
A: {hand: [Polymerization], monsters: [Elemental HERO Bubbleman, Elemental HERO Clayman], extra: [Elemental HERO Mudballman]}
B: {}
play:
  - {activate: Polymerization, choose: [Elemental HERO Mudballman, Elemental HERO Bubbleman, Elemental HERO Clayman]}
expect:
  verdict: legal
  chains: [[Polymerization]]
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Mudballman, position: attack, atk: 1900, def: 3000}], spells: [], graveyard: [Elemental HERO Bubbleman, Elemental HERO Clayman, Polymerization], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-5285665-1
title: Summoned Skull attacks Elemental HERO Neo Bubbleman; Elemental HERO Neo Bubbleman activates
ruleset: modern
tags: ['card: Elemental HERO Neo Bubbleman', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Elemental HERO Neo Bubbleman, position: defense}]}
B: {monsters: [Summoned Skull]}
play:
  - {phase: battle}
  - {attack: Summoned Skull, target: Elemental HERO Neo Bubbleman}
  - {activate: Elemental HERO Neo Bubbleman}
expect:
  verdict: legal
  chains: [[Elemental HERO Neo Bubbleman]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Elemental HERO Neo Bubbleman], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Summoned Skull], banished: [], deck: 20}
---
id: modern-1-5285665-2
title: Elemental HERO Neo Bubbleman is special summoned; Elemental HERO Neo Bubbleman attacks Dunames Dark Witch; Elemental HERO Neo Bubbleman activates
ruleset: modern
tags: ['card: Elemental HERO Neo Bubbleman', positive, battle, 'needs: Metamorphosis', 'needs: Elemental HERO Bubbleman']
source: ocgcore
A: {hand: [Elemental HERO Neo Bubbleman, Metamorphosis], monsters: [{card: Elemental HERO Bubbleman, position: defense}]}
B: {monsters: [Dunames Dark Witch]}
play:
  - {special_summon: Elemental HERO Neo Bubbleman, cost: [Metamorphosis, Elemental HERO Bubbleman]}
  - {phase: battle}
  - {attack: Elemental HERO Neo Bubbleman, target: Dunames Dark Witch}
  - {activate: Elemental HERO Neo Bubbleman}
expect:
  verdict: legal
  chains: [[Elemental HERO Neo Bubbleman]]
  A: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [Elemental HERO Bubbleman, Elemental HERO Neo Bubbleman, Metamorphosis], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Dunames Dark Witch], banished: [], deck: 20}
---
id: modern-1-41436536-1
title: Summoned Skull attacks Elemental HERO Phoenix Enforcer
ruleset: modern
tags: ['card: Elemental HERO Phoenix Enforcer', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Elemental HERO Phoenix Enforcer], graveyard: [Dunames Dark Witch]}
B: {monsters: [Summoned Skull]}
play:
  - {phase: battle}
  - {attack: Summoned Skull, target: Elemental HERO Phoenix Enforcer}
expect:
  verdict: legal
  chains: []
  A: {life: 7600, hand: [], monsters: [{card: Elemental HERO Phoenix Enforcer, position: attack, atk: 2100, def: 1200}], spells: [], graveyard: [Dunames Dark Witch], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-41436536-2
title: Polymerization activates (Elemental HERO Phoenix Enforcer in play)
ruleset: modern
tags: ['card: Elemental HERO Phoenix Enforcer', positive, plain]
source: ocgcore
A: {hand: [Elemental HERO Avian, Elemental HERO Burstinatrix, Polymerization], extra: [Elemental HERO Phoenix Enforcer]}
B: {}
play:
  - {activate: Polymerization, choose: [Elemental HERO Phoenix Enforcer, Elemental HERO Burstinatrix, Elemental HERO Avian]}
expect:
  verdict: legal
  chains: [[Polymerization]]
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Phoenix Enforcer, position: attack, atk: 2100, def: 1200}], spells: [], graveyard: [Elemental HERO Avian, Elemental HERO Burstinatrix, Polymerization], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-60493189-1
title: Elemental HERO Plasma Vice activates
ruleset: modern
tags: ['card: Elemental HERO Plasma Vice', positive, plain]
source: ocgcore
A: {hand: [High Tide Gyojin], monsters: [{card: Elemental HERO Plasma Vice, position: defense}]}
B: {monsters: [Master Kyonshee]}
play:
  - {activate: Elemental HERO Plasma Vice, cost: High Tide Gyojin, target: Master Kyonshee}
expect:
  verdict: legal
  chains: [[Elemental HERO Plasma Vice]]
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Plasma Vice, position: defense, atk: 2600, def: 2300}], spells: [], graveyard: [High Tide Gyojin], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Master Kyonshee], banished: [], deck: 20}
---
id: modern-1-60493189-2
title: Polymerization activates; Elemental HERO Plasma Vice activates
ruleset: modern
tags: ['card: Elemental HERO Plasma Vice', positive, plain, 'needs: Elemental HERO Bladedge']
source: ocgcore
A: {hand: [Polymerization, Summoned Skull], monsters: [Elemental HERO Sparkman, {card: Elemental HERO Bladedge, position: defense}], extra: [Elemental HERO Plasma Vice]}
B: {monsters: [Luster Dragon]}
play:
  - {activate: Polymerization, choose: [Elemental HERO Plasma Vice, Elemental HERO Sparkman, Elemental HERO Bladedge]}
  - {activate: Elemental HERO Plasma Vice, cost: Summoned Skull, target: Luster Dragon}
expect:
  verdict: legal
  chains: [[Polymerization], [Elemental HERO Plasma Vice]]
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Plasma Vice, position: attack, atk: 2600, def: 2300}], spells: [], graveyard: [Elemental HERO Bladedge, Elemental HERO Sparkman, Polymerization, Summoned Skull], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Luster Dragon], banished: [], deck: 20}
---
id: modern-1-51085303-1
title: Celtic Guardian attacks Elemental HERO Poison Rose; Elemental HERO Poison Rose activates
ruleset: modern
tags: ['card: Elemental HERO Poison Rose', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Elemental HERO Poison Rose, Gene-Warped Warwolf]}
B: {monsters: [Celtic Guardian]}
play:
  - {phase: battle}
  - {attack: Celtic Guardian, target: Elemental HERO Poison Rose}
  - {activate: Elemental HERO Poison Rose}
expect:
  verdict: legal
  chains: [[Elemental HERO Poison Rose]]
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Poison Rose, position: attack, atk: 2100, def: 1800}, {card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [Celtic Guardian], banished: [], deck: 20}
---
id: modern-1-51085303-4
title: Rose Bud activates; Elemental HERO Poison Rose attacks Kozaky; Elemental HERO Poison Rose activates
ruleset: modern
tags: ['card: Elemental HERO Poison Rose', positive, battle, 'needs: Rose Bud', 'needs: Elemental HERO Knospe']
source: ocgcore
A: {hand: [Rose Bud], monsters: [Elemental HERO Knospe], deck: [Elemental HERO Poison Rose, Elemental HERO Poison Rose, 10]}
B: {monsters: [Kozaky]}
play:
  - {activate: Rose Bud, cost: Elemental HERO Knospe, choose: Elemental HERO Poison Rose}
  - {phase: battle}
  - {attack: Elemental HERO Poison Rose, target: Kozaky}
  - {activate: Elemental HERO Poison Rose}
expect:
  verdict: legal
  chains: [[Rose Bud], [Elemental HERO Poison Rose]]
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Poison Rose, position: attack, atk: 2100, def: 1800}], spells: [], graveyard: [Elemental HERO Knospe, Rose Bud], banished: [], deck: 11}
  B: {life: 6500, hand: [], monsters: [], spells: [], graveyard: [Kozaky], banished: [], deck: 20}
---
id: modern-1-25366484-1
title: Elemental HERO Shining Flare Wingman attacks set Elemental HERO Clayman; Elemental HERO Shining Flare Wingman activates
ruleset: modern
tags: ['card: Elemental HERO Shining Flare Wingman', positive, battle]
source: ocgcore
A: {monsters: [Elemental HERO Shining Flare Wingman, Elemental HERO Burstinatrix]}
B: {monsters: [{card: Elemental HERO Clayman, position: set}]}
play:
  - {phase: battle}
  - {attack: Elemental HERO Shining Flare Wingman, target: Elemental HERO Clayman}
  - {activate: Elemental HERO Shining Flare Wingman}
expect:
  verdict: legal
  chains: [[Elemental HERO Shining Flare Wingman]]
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Shining Flare Wingman, position: attack, atk: 2500, def: 2100}, {card: Elemental HERO Burstinatrix, position: attack, atk: 1200, def: 800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7200, hand: [], monsters: [], spells: [], graveyard: [Elemental HERO Clayman], banished: [], deck: 20}
---
id: modern-1-25366484-2
title: Polymerization activates; Elemental HERO Shining Flare Wingman attacks set Elemental HERO Clayman; Elemental HERO Shining Flare Wingman activates
ruleset: modern
tags: ['card: Elemental HERO Shining Flare Wingman', positive, battle, 'needs: Elemental HERO Flame Wingman']
source: ocgcore
A: {hand: [Polymerization], monsters: [Elemental HERO Flame Wingman, Elemental HERO Sparkman], extra: [Elemental HERO Shining Flare Wingman]}
B: {monsters: [{card: Elemental HERO Clayman, position: set}]}
play:
  - {activate: Polymerization, choose: [Elemental HERO Shining Flare Wingman, Elemental HERO Flame Wingman, Elemental HERO Sparkman]}
  - {phase: battle}
  - {attack: Elemental HERO Shining Flare Wingman, target: Elemental HERO Clayman}
  - {activate: Elemental HERO Shining Flare Wingman, at: damage-step-end}
expect:
  verdict: legal
  chains: [[Polymerization], [Elemental HERO Shining Flare Wingman]]
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Shining Flare Wingman, position: attack, atk: 3100, def: 2100}], spells: [], graveyard: [Elemental HERO Flame Wingman, Elemental HERO Sparkman, Polymerization], banished: [], deck: 20}
  B: {life: 7200, hand: [], monsters: [], spells: [], graveyard: [Elemental HERO Clayman], banished: [], deck: 20}
---
id: modern-1-88820235-1
title: Black Brutdrago attacks Elemental HERO Shining Phoenix Enforcer
ruleset: modern
tags: ['card: Elemental HERO Shining Phoenix Enforcer', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Elemental HERO Shining Phoenix Enforcer]}
B: {monsters: [Elemental HERO Clayman, Black Brutdrago]}
play:
  - {phase: battle}
  - {attack: Black Brutdrago, target: Elemental HERO Shining Phoenix Enforcer}
expect:
  verdict: legal
  chains: []
  A: {life: 7500, hand: [], monsters: [{card: Elemental HERO Shining Phoenix Enforcer, position: attack, atk: 2500, def: 2100}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Elemental HERO Clayman, position: attack, atk: 800, def: 2000}, {card: Black Brutdrago, position: attack, atk: 3000, def: 2600}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-88820235-2
title: 'Elemental HERO Shining Phoenix Enforcer: play goes on to the battle phase'
ruleset: modern
tags: ['card: Elemental HERO Shining Phoenix Enforcer', positive, plain]
source: ocgcore
A: {monsters: [{card: Elemental HERO Shining Phoenix Enforcer, position: defense}], graveyard: [Elemental HERO Avian]}
B: {}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Shining Phoenix Enforcer, position: defense, atk: 2800, def: 2100}], spells: [], graveyard: [Elemental HERO Avian], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-81197327-1
title: 'Polymerization activates; Elemental HERO Steam Healer attacks Darkfire Soldier #2; Elemental HERO Steam Healer activates'
ruleset: modern
tags: ['card: Elemental HERO Steam Healer', positive, battle, 'needs: Elemental HERO Bubbleman']
source: ocgcore
A: {hand: [Elemental HERO Burstinatrix, Elemental HERO Bubbleman, Polymerization], monsters: [Fiend Scorpion], extra: [Elemental HERO Steam Healer]}
B: {monsters: ['Darkfire Soldier #2']}
play:
  - {activate: Polymerization, choose: [Elemental HERO Steam Healer, Elemental HERO Bubbleman, Elemental HERO Burstinatrix]}
  - {phase: battle}
  - {attack: Elemental HERO Steam Healer, target: 'Darkfire Soldier #2'}
  - {activate: Elemental HERO Steam Healer}
expect:
  verdict: legal
  chains: [[Polymerization], [Elemental HERO Steam Healer]]
  A: {life: 9700, hand: [], monsters: [{card: Fiend Scorpion, position: attack, atk: 900, def: 200}, {card: Elemental HERO Steam Healer, position: attack, atk: 1800, def: 1000}], spells: [], graveyard: [Elemental HERO Bubbleman, Elemental HERO Burstinatrix, Polymerization], banished: [], deck: 20}
  B: {life: 7900, hand: [], monsters: [], spells: [], graveyard: ['Darkfire Soldier #2'], banished: [], deck: 20}
---
id: modern-1-81197327-2
title: Giant Soldier attacks Elemental HERO Steam Healer; Elemental HERO Steam Healer activates
ruleset: modern
tags: ['card: Elemental HERO Steam Healer', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Elemental HERO Steam Healer]}
B: {monsters: [Giant Soldier of Stone]}
play:
  - {phase: battle}
  - {attack: Giant Soldier of Stone, target: Elemental HERO Steam Healer}
  - {activate: Elemental HERO Steam Healer}
expect:
  verdict: legal
  chains: [[Elemental HERO Steam Healer]]
  A: {life: 9300, hand: [], monsters: [{card: Elemental HERO Steam Healer, position: attack, atk: 1800, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [Giant Soldier of Stone], banished: [], deck: 20}
---
id: modern-1-49352945-1
title: Elemental HERO Storm Neos activates
ruleset: modern
tags: ['card: Elemental HERO Storm Neos', positive, plain]
source: ocgcore
A: {monsters: [Elemental HERO Storm Neos], spells: [Icarus Attack]}
B: {spells: [Foolish Burial, Phoenix Wing Wind Blast]}
play:
  - {activate: Elemental HERO Storm Neos}
expect:
  verdict: legal
  chains: [[Elemental HERO Storm Neos]]
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Storm Neos, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [Icarus Attack], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Foolish Burial, Phoenix Wing Wind Blast], banished: [], deck: 20}
---
id: modern-1-49352945-2
title: Elemental HERO Storm Neos is special summoned
ruleset: modern
tags: ['card: Elemental HERO Storm Neos', positive, plain, 'needs: Neo-Spacian Aqua Dolphin', 'needs: Neo-Spacian Air Hummingbird']
source: ocgcore
A: {monsters: [Elemental HERO Neos, Neo-Spacian Aqua Dolphin, Neo-Spacian Air Hummingbird], extra: [Elemental HERO Storm Neos]}
B: {}
play:
  - {special_summon: Elemental HERO Storm Neos, cost: [Neo-Spacian Air Hummingbird, Elemental HERO Neos, Neo-Spacian Aqua Dolphin]}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Storm Neos, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 23}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-83121692-1
title: Polymerization activates; Elemental HERO Tempest activates; Protector of the Throne attacks Takuhee
ruleset: modern
tags: ['card: Elemental HERO Tempest', positive, battle, 'needs: Elemental HERO Bubbleman']
source: ocgcore
A: {hand: [Elemental HERO Avian, Polymerization], monsters: [{card: Elemental HERO Sparkman, position: defense}, Elemental HERO Bubbleman, Protector of the Throne, Blue-Eyes White Dragon, Mystical Elf], extra: [Elemental HERO Tempest]}
B: {monsters: [Takuhee]}
play:
  - {activate: Polymerization, choose: [Elemental HERO Tempest, Elemental HERO Bubbleman, Elemental HERO Sparkman, Elemental HERO Avian]}
  - {activate: Elemental HERO Tempest, cost: Blue-Eyes White Dragon, target: Protector of the Throne}
  - {phase: battle}
  - {attack: Protector of the Throne, target: Takuhee}
expect:
  verdict: legal
  chains: [[Polymerization], [Elemental HERO Tempest]]
  A: {life: 7350, hand: [], monsters: [{card: Elemental HERO Tempest, position: attack, atk: 2800, def: 2800}, {card: Protector of the Throne, position: attack, atk: 800, def: 1500}, {card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [Blue-Eyes White Dragon, Elemental HERO Avian, Elemental HERO Bubbleman, Elemental HERO Sparkman, Polymerization], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Takuhee, position: attack, atk: 1450, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-83121692-3
title: Elemental HERO Tempest activates
ruleset: modern
tags: ['card: Elemental HERO Tempest', positive, plain]
source: ocgcore
A: {monsters: [Elemental HERO Tempest, {card: Kozaky, position: set}]}
B: {}
play:
  - {activate: Elemental HERO Tempest, cost: Kozaky, target: Elemental HERO Tempest}
expect:
  verdict: legal
  chains: [[Elemental HERO Tempest]]
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Tempest, position: attack, atk: 2800, def: 2800}], spells: [], graveyard: [Kozaky], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-74711057-1
title: Polymerization activates; Elemental HERO Terra Firma activates
ruleset: modern
tags: ['card: Elemental HERO Terra Firma', positive, plain, 'needs: Elemental HERO Woodsman']
source: ocgcore
A: {hand: [Elemental HERO Ocean, Elemental HERO Woodsman, Polymerization], monsters: [Elemental HERO Neos], extra: [Elemental HERO Terra Firma]}
B: {}
play:
  - {activate: Polymerization, choose: [Elemental HERO Terra Firma, Elemental HERO Ocean, Elemental HERO Woodsman]}
  - {activate: Elemental HERO Terra Firma, cost: Elemental HERO Neos}
expect:
  verdict: legal
  chains: [[Polymerization], [Elemental HERO Terra Firma]]
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Terra Firma, position: attack, atk: 5000, def: 2000}], spells: [], graveyard: [Elemental HERO Neos, Elemental HERO Ocean, Elemental HERO Woodsman, Polymerization], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-74711057-3
title: Elemental HERO Terra Firma activates
ruleset: modern
tags: ['card: Elemental HERO Terra Firma', positive, plain]
source: ocgcore
A: {monsters: [Elemental HERO Terra Firma, {card: Elemental HERO Clayman, position: defense}]}
B: {}
play:
  - {activate: Elemental HERO Terra Firma, cost: Elemental HERO Clayman}
expect:
  verdict: legal
  chains: [[Elemental HERO Terra Firma]]
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Terra Firma, position: attack, atk: 3300, def: 2000}], spells: [], graveyard: [Elemental HERO Clayman], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-75434695-1
title: The turn ends; Elemental HERO Woodsman activates
ruleset: modern
tags: ['card: Elemental HERO Woodsman', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Elemental HERO Woodsman], graveyard: [Polymerization]}
B: {}
play:
  - {phase: standby}
  - {activate: Elemental HERO Woodsman, choose: Polymerization}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Elemental HERO Woodsman]]
  A: {life: 8000, hand: [Polymerization, Unknown card], monsters: [{card: Elemental HERO Woodsman, position: attack, atk: 1000, def: 2000}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-75434695-3
title: Two turns end; Elemental HERO Woodsman activates
ruleset: modern
tags: ['card: Elemental HERO Woodsman', positive, plain]
source: ocgcore
A: {monsters: [Elemental HERO Woodsman], graveyard: [Polymerization]}
B: {}
play:
  - {phase: main}
  - {phase: standby}
  - {activate: Elemental HERO Woodsman, choose: Polymerization}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Elemental HERO Woodsman]]
  A: {life: 8000, hand: [Polymerization, Unknown card], monsters: [{card: Elemental HERO Woodsman, position: attack, atk: 1000, def: 2000}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-50282757-1
title: The turn ends; Evil HERO Infernal Sniper activates
ruleset: modern
tags: ['card: Evil HERO Infernal Sniper', positive, plain, 'needs: Dark Fusion']
source: ocgcore
turn: B
A: {monsters: [{card: Evil HERO Infernal Sniper, position: defense}], deck: [Dark Fusion, 10]}
B: {}
play:
  - {phase: standby}
  - {activate: Evil HERO Infernal Sniper}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Evil HERO Infernal Sniper]]
  A: {life: 8000, hand: [Dark Fusion], monsters: [{card: Evil HERO Infernal Sniper, position: defense, atk: 2000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 10}
  B: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-50282757-2
title: Lightning Vortex activates (Evil HERO Infernal Sniper in play)
ruleset: modern
tags: ['card: Evil HERO Infernal Sniper', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Evil HERO Infernal Sniper, Elemental HERO Burstinatrix, Mystical Elf]}
B: {hand: [Lightning Vortex, Gene-Warped Warwolf]}
play:
  - {activate: Lightning Vortex, cost: Gene-Warped Warwolf}
expect:
  verdict: legal
  chains: [[Lightning Vortex]]
  A: {life: 8000, hand: [], monsters: [{card: Evil HERO Infernal Sniper, position: attack, atk: 2000, def: 2500}], spells: [], graveyard: [Elemental HERO Burstinatrix, Mystical Elf], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Gene-Warped Warwolf, Lightning Vortex], banished: [], deck: 20}
---
id: modern-1-22160245-1
title: Evil HERO Inferno Wing attacks Elemental HERO Avian; Evil HERO Inferno Wing activates
ruleset: modern
tags: ['card: Evil HERO Inferno Wing', positive, battle]
source: ocgcore
A: {hand: [Giant Soldier of Stone], monsters: [Evil HERO Inferno Wing]}
B: {monsters: [Elemental HERO Avian]}
play:
  - {phase: battle}
  - {attack: Evil HERO Inferno Wing, target: Elemental HERO Avian}
  - {activate: Evil HERO Inferno Wing, at: damage-step-end}
expect:
  verdict: legal
  chains: [[Evil HERO Inferno Wing]]
  A: {life: 8000, hand: [Giant Soldier of Stone], monsters: [{card: Evil HERO Inferno Wing, position: attack, atk: 2100, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 5900, hand: [], monsters: [], spells: [], graveyard: [Elemental HERO Avian], banished: [], deck: 20}
---
id: modern-1-22160245-2
title: Dark Fusion activates; Evil HERO Inferno Wing attacks Dark Bat; Evil HERO Inferno Wing activates
ruleset: modern
tags: ['card: Evil HERO Inferno Wing', positive, battle, 'needs: Dark Fusion']
source: ocgcore
A: {hand: [Elemental HERO Avian, Dark Fusion], monsters: [Elemental HERO Burstinatrix, Elemental HERO Burstinatrix], extra: [Evil HERO Inferno Wing]}
B: {monsters: [Elemental HERO Burstinatrix, {card: Dark Bat, position: defense}]}
play:
  - {activate: Dark Fusion, choose: [Evil HERO Inferno Wing, Elemental HERO Burstinatrix, Elemental HERO Avian]}
  - {phase: battle}
  - {attack: Evil HERO Inferno Wing, target: Dark Bat}
  - {activate: Evil HERO Inferno Wing, at: damage-step-end}
expect:
  verdict: legal
  chains: [[Dark Fusion], [Evil HERO Inferno Wing]]
  A: {life: 8000, hand: [], monsters: [{card: Evil HERO Inferno Wing, position: attack, atk: 2100, def: 1200}, {card: Elemental HERO Burstinatrix, position: attack, atk: 1200, def: 800}], spells: [], graveyard: [Dark Fusion, Elemental HERO Avian, Elemental HERO Burstinatrix], banished: [], deck: 20}
  B: {life: 5900, hand: [], monsters: [{card: Elemental HERO Burstinatrix, position: attack, atk: 1200, def: 800}], spells: [], graveyard: [Dark Bat], banished: [], deck: 20}
---
id: modern-1-21947653-1
title: Evil HERO Lightning Golem activates
ruleset: modern
tags: ['card: Evil HERO Lightning Golem', positive, plain]
source: ocgcore
A: {monsters: [Evil HERO Lightning Golem]}
B: {monsters: [Giant Soldier of Stone]}
play:
  - {activate: Evil HERO Lightning Golem, target: Giant Soldier of Stone}
expect:
  verdict: legal
  chains: [[Evil HERO Lightning Golem]]
  A: {life: 8000, hand: [], monsters: [{card: Evil HERO Lightning Golem, position: attack, atk: 2400, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Giant Soldier of Stone], banished: [], deck: 20}
---
id: modern-1-21947653-2
title: Dark Fusion activates; Evil HERO Lightning Golem activates
ruleset: modern
tags: ['card: Evil HERO Lightning Golem', positive, plain, 'needs: Dark Fusion']
source: ocgcore
A: {hand: [Elemental HERO Sparkman, Dark Fusion], monsters: [Elemental HERO Clayman], extra: [Evil HERO Lightning Golem]}
B: {monsters: [{card: Right Leg of the Forbidden One, position: defense}]}
play:
  - {activate: Dark Fusion, choose: [Evil HERO Lightning Golem, Elemental HERO Clayman, Elemental HERO Sparkman]}
  - {activate: Evil HERO Lightning Golem, target: Evil HERO Lightning Golem}
expect:
  verdict: legal
  chains: [[Dark Fusion], [Evil HERO Lightning Golem]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Dark Fusion, Elemental HERO Clayman, Elemental HERO Sparkman, Evil HERO Lightning Golem], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Right Leg of the Forbidden One, position: defense, atk: 200, def: 300}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-86676862-1
title: 'Evil HERO Malicious Fiend: play goes on to the battle phase'
ruleset: modern
tags: ['card: Evil HERO Malicious Fiend', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Evil HERO Malicious Fiend]}
B: {monsters: [{card: Giant Soldier of Stone, position: defense}]}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Evil HERO Malicious Fiend, position: attack, atk: 3500, def: 2100}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-86676862-2
title: Dark Fusion activates (Evil HERO Malicious Fiend in play)
ruleset: modern
tags: ['card: Evil HERO Malicious Fiend', positive, plain, 'needs: Dark Fusion', 'needs: Evil HERO Malicious Edge']
source: ocgcore
A: {hand: [Summoned Skull, Dark Fusion], monsters: [Evil HERO Malicious Edge], extra: [Evil HERO Malicious Fiend]}
B: {}
play:
  - {activate: Dark Fusion, choose: [Evil HERO Malicious Fiend, Summoned Skull, Evil HERO Malicious Edge]}
expect:
  verdict: legal
  chains: [[Dark Fusion]]
  A: {life: 8000, hand: [], monsters: [{card: Evil HERO Malicious Fiend, position: attack, atk: 3500, def: 2100}], spells: [], graveyard: [Dark Fusion, Evil HERO Malicious Edge, Summoned Skull], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-27927359-1
title: Harpie Lady 2 is turned; Harpie Lady 2 attacks set Needle Worm; Needle Worm activates
ruleset: modern
tags: ['card: Harpie Lady 2', positive, battle, 'needs: Needle Worm']
source: ocgcore
A: {monsters: [{card: Harpie Lady 2, position: defense}]}
B: {monsters: [{card: Needle Worm, position: set}]}
play:
  - {change_position: Harpie Lady 2}
  - {phase: battle}
  - {attack: Harpie Lady 2, target: Needle Worm}
expect:
  verdict: legal
  chains: [[Needle Worm]]
  A: {life: 8000, hand: [], monsters: [{card: Harpie Lady 2, position: attack, atk: 1300, def: 1400}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Needle Worm], banished: [], deck: 20}
---
id: modern-1-75064463-1
title: Harpie Queen activates
ruleset: modern
tags: ['card: Harpie Queen', positive, plain, 'needs: Harpies'' Hunting Ground']
source: ocgcore
A: {hand: [Harpie Queen], deck: [Harpies' Hunting Ground, 10]}
B: {}
play:
  - {activate: Harpie Queen}
expect:
  verdict: legal
  chains: [[Harpie Queen]]
  A: {life: 8000, hand: [Harpies' Hunting Ground], monsters: [], spells: [], graveyard: [Harpie Queen], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-75064463-2
title: Harpie Queen is summoned; Harpies' Hunting Ground activates
ruleset: modern
tags: ['card: Harpie Queen', positive, plain, 'needs: Harpies'' Hunting Ground']
source: ocgcore
A: {hand: [Harpie Queen], spells: [{card: Harpies' Hunting Ground, position: face-up}]}
B: {}
play:
  - {summon: Harpie Queen}
expect:
  verdict: legal
  chains: [[Harpies' Hunting Ground]]
  A: {life: 8000, hand: [], monsters: [{card: Harpie Queen, position: attack, atk: 1900, def: 1200}], spells: [], graveyard: [Harpies' Hunting Ground], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-6924874-1
title: Harpie's Pet Baby Dragon activates
ruleset: modern
tags: ['card: Harpie''s Pet Baby Dragon', positive, plain, 'needs: Cyber Harpie Lady']
source: ocgcore
A: {monsters: [Harpie's Pet Baby Dragon, Harpie Lady, {card: Harpie Girl, position: defense}, Cyber Harpie Lady]}
B: {monsters: [Giant Soldier of Stone]}
play:
  - {activate: Harpie's Pet Baby Dragon, target: Giant Soldier of Stone}
expect:
  verdict: legal
  chains: [[Harpie's Pet Baby Dragon]]
  A: {life: 8000, hand: [], monsters: [{card: Harpie's Pet Baby Dragon, position: attack, atk: 2400, def: 1200}, {card: Harpie Lady, position: attack, atk: 1300, def: 1400}, {card: Harpie Girl, position: defense, atk: 500, def: 500}, {card: Cyber Harpie Lady, position: attack, atk: 1800, def: 1300}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Giant Soldier of Stone], banished: [], deck: 20}
---
id: modern-1-6924874-3
title: Harpie's Pet Baby Dragon is summoned; Harpie's Pet Baby Dragon activates
ruleset: modern
tags: ['card: Harpie''s Pet Baby Dragon', positive, plain, 'needs: Harpie Lady 3']
source: ocgcore
A: {hand: [Harpie's Pet Baby Dragon], monsters: [Harpie Lady, Harpie Girl, Harpie Lady 3]}
B: {spells: [Trap Stun]}
play:
  - {summon: Harpie's Pet Baby Dragon}
  - {activate: Harpie's Pet Baby Dragon, target: Trap Stun}
expect:
  verdict: legal
  chains: [[Harpie's Pet Baby Dragon]]
  A: {life: 8000, hand: [], monsters: [{card: Harpie Lady, position: attack, atk: 1300, def: 1400}, {card: Harpie Girl, position: attack, atk: 500, def: 500}, {card: Harpie Lady 3, position: attack, atk: 1300, def: 1400}, {card: Harpie's Pet Baby Dragon, position: attack, atk: 2400, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Trap Stun], banished: [], deck: 20}
---
id: modern-1-52040216-1
title: 'Harpie''s Pet Dragon: play goes on to the battle phase'
ruleset: modern
tags: ['card: Harpie''s Pet Dragon', positive, plain, 'needs: Harpie Lady 3']
source: ocgcore
turn: B
A: {hand: [Celtic Guardian], monsters: [{card: Harpie's Pet Dragon, position: defense}, Harpie Lady 3]}
B: {}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [Celtic Guardian], monsters: [{card: Harpie's Pet Dragon, position: defense, atk: 2300, def: 2800}, {card: Harpie Lady 3, position: attack, atk: 1300, def: 1400}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-52040216-2
title: Harpie's Pet Dragon is summoned
ruleset: modern
tags: ['card: Harpie''s Pet Dragon', positive, plain, 'needs: Harpie Lady 2', 'needs: Harpie Lady 3']
source: ocgcore
A: {hand: [Harpie's Pet Dragon], monsters: [{card: Lady of Faith, position: defense}, {card: Harpie Lady 2, position: defense}]}
B: {monsters: [Harpie Lady 3]}
play:
  - {summon: Harpie's Pet Dragon, tribute: [Lady of Faith, Harpie Lady 2]}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Harpie's Pet Dragon, position: attack, atk: 2300, def: 2800}], spells: [], graveyard: [Harpie Lady 2, Lady of Faith], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Harpie Lady 3, position: attack, atk: 1300, def: 1400}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-82458280-1
title: Magic Hole Golem activates
ruleset: modern
tags: ['card: Magic Hole Golem', positive, plain]
source: ocgcore
A: {monsters: [Magic Hole Golem, {card: Luster Dragon, position: defense}]}
B: {}
play:
  - {activate: Magic Hole Golem, target: Luster Dragon}
expect:
  verdict: legal
  chains: [[Magic Hole Golem]]
  A: {life: 8000, hand: [], monsters: [{card: Magic Hole Golem, position: attack, atk: 0, def: 2000}, {card: Luster Dragon, position: defense, atk: 950, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-82458280-3
title: Magic Hole Golem is summoned; Magic Hole Golem activates
ruleset: modern
tags: ['card: Magic Hole Golem', positive, plain]
source: ocgcore
A: {hand: [Magic Hole Golem], monsters: [Dokuroyaiba]}
B: {}
play:
  - {summon: Magic Hole Golem}
  - {activate: Magic Hole Golem, target: Dokuroyaiba}
expect:
  verdict: legal
  chains: [[Magic Hole Golem]]
  A: {life: 8000, hand: [], monsters: [{card: Dokuroyaiba, position: attack, atk: 500, def: 400}, {card: Magic Hole Golem, position: attack, atk: 0, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-60161788-1
title: 'Giant Soldier attacks Blizzed, Defender of the Ice Barrier; Blizzed, Defender of the Ice Barrier activates'
ruleset: modern
tags: ['card: Blizzed, Defender of the Ice Barrier', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: 'Blizzed, Defender of the Ice Barrier', position: defense}]}
B: {monsters: [Giant Soldier of Stone]}
play:
  - {phase: battle}
  - {attack: Giant Soldier of Stone, target: 'Blizzed, Defender of the Ice Barrier'}
  - {activate: 'Blizzed, Defender of the Ice Barrier'}
expect:
  verdict: legal
  chains: [['Blizzed, Defender of the Ice Barrier']]
  A: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: ['Blizzed, Defender of the Ice Barrier'], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-60161788-4
title: 'Blizzed, Defender of the Ice Barrier is summoned; Blizzed, Defender of the Ice Barrier attacks Mystical Elf; Blizzed, Defender of the Ice Barrier activates'
ruleset: modern
tags: ['card: Blizzed, Defender of the Ice Barrier', positive, battle]
source: ocgcore
A: {hand: ['Blizzed, Defender of the Ice Barrier']}
B: {monsters: [Mystical Elf]}
play:
  - {summon: 'Blizzed, Defender of the Ice Barrier'}
  - {phase: battle}
  - {attack: 'Blizzed, Defender of the Ice Barrier', target: Mystical Elf}
  - {activate: 'Blizzed, Defender of the Ice Barrier'}
expect:
  verdict: legal
  chains: [['Blizzed, Defender of the Ice Barrier']]
  A: {life: 7500, hand: [Unknown card], monsters: [], spells: [], graveyard: ['Blizzed, Defender of the Ice Barrier'], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-23950192-1
title: Brionac cannot attack Warwolf (Cryomancer of the Ice Barrier in play)
ruleset: modern
tags: ['card: Cryomancer of the Ice Barrier', negative, forbidden]
source: ocgcore
A: {monsters: [Cryomancer of the Ice Barrier, 'Brionac, Dragon of the Ice Barrier']}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {phase: battle}
  - {attack: 'Brionac, Dragon of the Ice Barrier', target: Gene-Warped Warwolf}
expect: {verdict: illegal, stopped_at: 2}
---
id: modern-1-25171661-1
title: Blue-Eyes White Dragon attacks Worm Drake (Infernity Dwarf in play)
ruleset: modern
tags: ['card: Infernity Dwarf', positive, battle]
source: ocgcore
A: {monsters: [Infernity Dwarf, Blue-Eyes White Dragon]}
B: {monsters: [{card: Worm Drake, position: defense}]}
play:
  - {phase: battle}
  - {attack: Blue-Eyes White Dragon, target: Worm Drake}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Infernity Dwarf, position: attack, atk: 800, def: 500}, {card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6500, hand: [], monsters: [], spells: [], graveyard: [Worm Drake], banished: [], deck: 20}
---
id: modern-1-25171661-2
title: Infernity Dwarf is summoned; Luster Dragon attacks set Parrot Dragon
ruleset: modern
tags: ['card: Infernity Dwarf', positive, battle]
source: ocgcore
A: {hand: [Infernity Dwarf], monsters: [Celtic Guardian, Luster Dragon]}
B: {monsters: [{card: Parrot Dragon, position: set}]}
play:
  - {summon: Infernity Dwarf}
  - {phase: battle}
  - {attack: Luster Dragon, target: Parrot Dragon}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}, {card: Luster Dragon, position: attack, atk: 1900, def: 1600}, {card: Infernity Dwarf, position: attack, atk: 800, def: 500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7400, hand: [], monsters: [], spells: [], graveyard: [Parrot Dragon], banished: [], deck: 20}
---
id: modern-1-39703254-1
title: Mushroom Man attacks Dunames Dark Witch; Inmato is chained to Book of Moon
ruleset: modern
tags: ['card: Inmato', positive, battle]
source: ocgcore
A: {monsters: [Inmato, Mushroom Man]}
B: {monsters: [Dunames Dark Witch], spells: [Book of Moon]}
play:
  - {phase: battle}
  - {attack: Mushroom Man, target: Dunames Dark Witch}
  - {activate: Book of Moon, target: Mushroom Man}
  - {activate: Inmato}
expect:
  verdict: legal
  chains: [[Book of Moon, Inmato]]
  A: {life: 8000, hand: [Unknown card, Unknown card], monsters: [{card: Mushroom Man, position: set}], spells: [], graveyard: [Inmato], banished: [], deck: 18}
  B: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [], graveyard: [Book of Moon], banished: [], deck: 20}
---
id: modern-1-26157485-1
title: Iron Chain Blaster is summoned; Iron Chain Blaster activates
ruleset: modern
tags: ['card: Iron Chain Blaster', positive, plain, 'needs: Iron Chain Coil']
source: ocgcore
A: {hand: [Iron Chain Blaster, Summoned Skull], monsters: [Iron Chain Coil]}
B: {}
play:
  - {summon: Iron Chain Blaster}
  - {activate: Iron Chain Blaster, cost: Iron Chain Coil}
expect:
  verdict: legal
  chains: [[Iron Chain Blaster]]
  A: {life: 8000, hand: [Summoned Skull], monsters: [{card: Iron Chain Blaster, position: attack, atk: 1100, def: 0}], spells: [], graveyard: [Iron Chain Coil], banished: [], deck: 20}
  B: {life: 7200, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-26157485-3
title: Iron Chain Blaster activates
ruleset: modern
tags: ['card: Iron Chain Blaster', positive, plain]
source: ocgcore
A: {monsters: [Iron Chain Blaster, Iron Chain Dragon]}
B: {}
play:
  - {activate: Iron Chain Blaster, cost: Iron Chain Dragon}
expect:
  verdict: legal
  chains: [[Iron Chain Blaster]]
  A: {life: 8000, hand: [], monsters: [{card: Iron Chain Blaster, position: attack, atk: 1100, def: 0}], spells: [], graveyard: [Iron Chain Dragon], banished: [], deck: 20}
  B: {life: 7200, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-53152590-1
title: Iron Chain Coil is summoned; Iron Chain Coil activates
ruleset: modern
tags: ['card: Iron Chain Coil', positive, plain]
source: ocgcore
A: {hand: [Iron Chain Coil], monsters: [{card: Iron Chain Dragon, position: defense}]}
B: {}
play:
  - {summon: Iron Chain Coil}
  - {activate: Iron Chain Coil, target: Iron Chain Dragon}
expect:
  verdict: legal
  chains: [[Iron Chain Coil]]
  A: {life: 8000, hand: [], monsters: [{card: Iron Chain Dragon, position: defense, atk: 2800, def: 1600}, {card: Iron Chain Coil, position: attack, atk: 1100, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-53152590-3
title: Iron Chain Coil activates
ruleset: modern
tags: ['card: Iron Chain Coil', positive, plain]
source: ocgcore
A: {monsters: [{card: Iron Chain Coil, position: defense}, Iron Chain Dragon]}
B: {}
play:
  - {activate: Iron Chain Coil, target: Iron Chain Dragon}
expect:
  verdict: legal
  chains: [[Iron Chain Coil]]
  A: {life: 8000, hand: [], monsters: [{card: Iron Chain Coil, position: defense, atk: 1100, def: 1600}, {card: Iron Chain Dragon, position: attack, atk: 2800, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-53274132-1
title: Iron Chain Snake attacks Iron Chain Repairman; Iron Chain Repairman activates
ruleset: modern
tags: ['card: Iron Chain Repairman', positive, battle, 'needs: Iron Chain Snake']
source: ocgcore
turn: B
A: {monsters: [Iron Chain Repairman]}
B: {monsters: [Iron Chain Snake]}
play:
  - {phase: battle}
  - {attack: Iron Chain Snake, target: Iron Chain Repairman}
  - {activate: Iron Chain Repairman}
expect:
  verdict: legal
  chains: [[Iron Chain Repairman]]
  A: {life: 8000, hand: [], monsters: [{card: Iron Chain Repairman, position: attack, atk: 1600, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6900, hand: [], monsters: [], spells: [], graveyard: [Iron Chain Snake], banished: [], deck: 20}
---
id: modern-1-53274132-2
title: Iron Chain Repairman is summoned; Iron Chain Repairman activates
ruleset: modern
tags: ['card: Iron Chain Repairman', positive, plain, 'needs: Iron Chain Coil']
source: ocgcore
A: {hand: [Iron Chain Repairman], graveyard: [Iron Chain Coil]}
B: {monsters: [{card: 'Luster Dragon #2', position: defense}]}
play:
  - {summon: Iron Chain Repairman}
  - {activate: Iron Chain Repairman, target: Iron Chain Coil}
expect:
  verdict: legal
  chains: [[Iron Chain Repairman]]
  A: {life: 8000, hand: [], monsters: [{card: Iron Chain Repairman, position: attack, atk: 1600, def: 1200}, {card: Iron Chain Coil, position: attack, atk: 1100, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: 'Luster Dragon #2', position: defense, atk: 2400, def: 1400}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-80769747-1
title: Iron Chain Snake activates
ruleset: modern
tags: ['card: Iron Chain Snake', positive, plain]
source: ocgcore
A: {monsters: [Iron Chain Snake]}
B: {monsters: [{card: Luster Dragon, position: defense}]}
play:
  - {activate: Iron Chain Snake, target: Luster Dragon}
expect:
  verdict: legal
  chains: [[Iron Chain Snake]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Iron Chain Snake, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: defense, atk: 1100, def: 800}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-80769747-2
title: Iron Chain Snake is summoned; Iron Chain Snake activates; Dunames Dark Witch attacks Archfiend Soldier; Iron Chain Snake activates
ruleset: modern
tags: ['card: Iron Chain Snake', positive, battle]
source: ocgcore
A: {hand: [Iron Chain Snake], monsters: [Dunames Dark Witch]}
B: {monsters: [Flying Penguin, {card: Archfiend Soldier, position: defense}]}
play:
  - {summon: Iron Chain Snake}
  - {activate: Iron Chain Snake, target: Archfiend Soldier}
  - {phase: battle}
  - {attack: Dunames Dark Witch, target: Archfiend Soldier}
expect:
  verdict: legal
  chains: [[Iron Chain Snake], [Iron Chain Snake]]
  A: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [], graveyard: [Iron Chain Snake], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Flying Penguin, position: attack, atk: 1200, def: 1000}], spells: [], graveyard: [Archfiend Soldier, Unknown card, Unknown card, Unknown card, Unknown card], banished: [], deck: 16}
---
id: modern-1-32809211-1
title: 'Jinzo #7 is summoned; Jinzo #7 attacks directly'
ruleset: modern
tags: ['card: Jinzo #7', positive, battle]
source: ocgcore
A: {hand: ['Jinzo #7']}
B: {monsters: [Archfiend Soldier]}
play:
  - {summon: 'Jinzo #7'}
  - {phase: battle}
  - {attack: 'Jinzo #7'}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: 'Jinzo #7', position: attack, atk: 500, def: 400}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-32809211-4
title: 'Jinzo #7 attacks directly'
ruleset: modern
tags: ['card: Jinzo #7', positive, battle]
source: ocgcore
A: {monsters: ['Jinzo #7']}
B: {monsters: [Kozaky]}
play:
  - {phase: battle}
  - {attack: 'Jinzo #7'}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: 'Jinzo #7', position: attack, atk: 500, def: 400}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [{card: Kozaky, position: attack, atk: 400, def: 400}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-35803249-1
title: Jinzo - Lord is special summoned
ruleset: modern
tags: ['card: Jinzo - Lord', positive, plain]
source: ocgcore
A: {hand: [Jinzo - Lord], monsters: [{card: Jinzo, position: defense}]}
B: {}
play:
  - {special_summon: Jinzo - Lord, cost: Jinzo, position: defense}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Jinzo - Lord, position: defense, atk: 2600, def: 1600}], spells: [], graveyard: [Jinzo], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-42810973-1
title: Junk Archer activates
ruleset: modern
tags: ['card: Junk Archer', positive, plain, 'needs: Quickdraw Synchron']
source: ocgcore
A: {monsters: [{card: Junk Archer, position: defense}]}
B: {monsters: [{card: Quickdraw Synchron, position: defense}]}
play:
  - {activate: Junk Archer, target: Quickdraw Synchron}
expect:
  verdict: legal
  chains: [[Junk Archer]]
  A: {life: 8000, hand: [], monsters: [{card: Junk Archer, position: defense, atk: 2300, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [Quickdraw Synchron], deck: 20}
---
id: modern-1-42810973-2
title: Junk Archer is special summoned; Junk Archer activates
ruleset: modern
tags: ['card: Junk Archer', positive, plain]
source: ocgcore
A: {monsters: [Junk Synchron, Mystical Elf], extra: [Junk Archer]}
B: {monsters: [{card: Archfiend Soldier, position: set}]}
play:
  - {special_summon: Junk Archer, cost: [Junk Synchron, Mystical Elf]}
  - {activate: Junk Archer, target: Archfiend Soldier}
expect:
  verdict: legal
  chains: [[Junk Archer]]
  A: {life: 8000, hand: [], monsters: [{card: Junk Archer, position: attack, atk: 2300, def: 2000}], spells: [], graveyard: [Junk Synchron, Mystical Elf], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [Archfiend Soldier], deck: 20}
---
id: modern-1-39037517-1
title: Call of the Haunted activates; Koa'ki Meiru Beetle activates
ruleset: modern
tags: ['card: Koa''ki Meiru Beetle', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Koa'ki Meiru Beetle]}
B: {monsters: [Kozaky], spells: [Call of the Haunted], graveyard: [Dunames Dark Witch]}
play:
  - {activate: Call of the Haunted, target: Dunames Dark Witch}
  - {activate: Koa'ki Meiru Beetle}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Koa'ki Meiru Beetle]]
  A: {life: 8000, hand: [], monsters: [{card: Koa'ki Meiru Beetle, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Kozaky, position: attack, atk: 400, def: 400}, {card: Dunames Dark Witch, position: defense, atk: 1800, def: 1050}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 20}
---
id: modern-1-6320631-1
title: Koa'ki Meiru Sea Panther attacks Koa'ki Meiru Boulder; Koa'ki Meiru Boulder activates
ruleset: modern
tags: ['card: Koa''ki Meiru Boulder', positive, battle, 'needs: Koa''ki Meiru Hydro Barrier', 'needs: Koa''ki Meiru Sea Panther']
source: ocgcore
turn: B
A: {monsters: [{card: Koa'ki Meiru Boulder, position: defense}], deck: [Koa'ki Meiru Hydro Barrier, 10]}
B: {monsters: [Koa'ki Meiru Sea Panther]}
play:
  - {phase: battle}
  - {attack: Koa'ki Meiru Sea Panther, target: Koa'ki Meiru Boulder}
  - {activate: Koa'ki Meiru Boulder, choose: Koa'ki Meiru Hydro Barrier}
expect:
  verdict: legal
  chains: [[Koa'ki Meiru Boulder]]
  A: {life: 8000, hand: [Koa'ki Meiru Hydro Barrier], monsters: [], spells: [], graveyard: [Koa'ki Meiru Boulder], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [{card: Koa'ki Meiru Sea Panther, position: attack, atk: 1900, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-6320631-3
title: Koa'ki Meiru Boulder is summoned; Koa'ki Meiru Boulder attacks Koa'ki Meiru Powerhand; Koa'ki Meiru Boulder activates
ruleset: modern
tags: ['card: Koa''ki Meiru Boulder', positive, battle, 'needs: Koa''ki Meiru Crusader', 'needs: Koa''ki Meiru Powerhand']
source: ocgcore
A: {hand: [Koa'ki Meiru Boulder], deck: [Koa'ki Meiru Crusader, 10]}
B: {monsters: [Koa'ki Meiru Powerhand]}
play:
  - {summon: Koa'ki Meiru Boulder}
  - {phase: battle}
  - {attack: Koa'ki Meiru Boulder, target: Koa'ki Meiru Powerhand}
  - {activate: Koa'ki Meiru Boulder, at: damage-step-end, choose: Koa'ki Meiru Crusader}
expect:
  verdict: legal
  chains: [[Koa'ki Meiru Boulder]]
  A: {life: 7100, hand: [Koa'ki Meiru Crusader], monsters: [], spells: [], graveyard: [Koa'ki Meiru Boulder], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [{card: Koa'ki Meiru Powerhand, position: attack, atk: 2100, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-32314730-1
title: Koa'ki Meiru Crusader attacks Celtic Guardian; Koa'ki Meiru Crusader activates
ruleset: modern
tags: ['card: Koa''ki Meiru Crusader', positive, battle, 'needs: Koa''ki Meiru Doom']
source: ocgcore
A: {monsters: [Koa'ki Meiru Crusader], graveyard: [Koa'ki Meiru Doom]}
B: {monsters: [Celtic Guardian]}
play:
  - {phase: battle}
  - {attack: Koa'ki Meiru Crusader, target: Celtic Guardian}
  - {activate: Koa'ki Meiru Crusader, target: Koa'ki Meiru Doom}
expect:
  verdict: legal
  chains: [[Koa'ki Meiru Crusader]]
  A: {life: 8000, hand: [Koa'ki Meiru Doom], monsters: [{card: Koa'ki Meiru Crusader, position: attack, atk: 1900, def: 1300}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [Celtic Guardian], banished: [], deck: 20}
---
id: modern-1-32314730-4
title: Call of the Haunted activates; Koa'ki Meiru Crusader attacks set Koa'ki Meiru Boulder; Koa'ki Meiru Crusader activates
ruleset: modern
tags: ['card: Koa''ki Meiru Crusader', positive, battle, 'needs: Iron Core of Koa''ki Meiru', 'needs: Koa''ki Meiru Boulder']
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Koa'ki Meiru Crusader, Iron Core of Koa'ki Meiru]}
B: {monsters: [{card: Koa'ki Meiru Boulder, position: set}]}
play:
  - {activate: Call of the Haunted, target: Koa'ki Meiru Crusader}
  - {phase: battle}
  - {attack: Koa'ki Meiru Crusader, target: Koa'ki Meiru Boulder}
  - {activate: Koa'ki Meiru Crusader, target: Iron Core of Koa'ki Meiru}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Koa'ki Meiru Crusader]]
  A: {life: 8000, hand: [Iron Core of Koa'ki Meiru], monsters: [{card: Koa'ki Meiru Crusader, position: attack, atk: 1900, def: 1300}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Koa'ki Meiru Boulder], banished: [], deck: 20}
---
id: modern-1-41201555-1
title: The turn ends; Koa'ki Meiru Gravirose activates
ruleset: modern
tags: ['card: Koa''ki Meiru Gravirose', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Koa'ki Meiru Gravirose], deck: [Legendary Jujitsu Master, Sangan, 10]}
B: {}
play:
  - {phase: standby}
  - {activate: Koa'ki Meiru Gravirose, choose: Sangan}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Koa'ki Meiru Gravirose]]
  A: {life: 8000, hand: [Legendary Jujitsu Master], monsters: [{card: Koa'ki Meiru Gravirose, position: attack, atk: 1900, def: 1300}], spells: [], graveyard: [Sangan], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-41201555-2
title: 'Koa''ki Meiru Gravirose: play goes on to the main phase'
ruleset: modern
tags: ['card: Koa''ki Meiru Gravirose', positive, plain]
source: ocgcore
A: {monsters: [Koa'ki Meiru Gravirose, Jerry Beans Man]}
B: {}
play:
  - {phase: main}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Jerry Beans Man, position: attack, atk: 1750, def: 0}], spells: [], graveyard: [Koa'ki Meiru Gravirose], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-45041488-1
title: Ryko is flip summoned; Koa'ki Meiru Guardian is chained to Ryko
ruleset: modern
tags: ['card: Koa''ki Meiru Guardian', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Koa'ki Meiru Guardian]}
B: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}
play:
  - {flip_summon: 'Ryko, Lightsworn Hunter'}
  - {activate: Koa'ki Meiru Guardian}
expect:
  verdict: legal
  chains: [['Ryko, Lightsworn Hunter', Koa'ki Meiru Guardian]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Koa'ki Meiru Guardian], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: ['Ryko, Lightsworn Hunter'], banished: [], deck: 20}
---
id: modern-1-45041488-3
title: Koa'ki Meiru Guardian is summoned; Man-Eater Bug is flip summoned; Koa'ki Meiru Guardian is chained to Man-Eater Bug
ruleset: modern
tags: ['card: Koa''ki Meiru Guardian', positive, plain]
source: ocgcore
A: {hand: [Koa'ki Meiru Guardian], monsters: [{card: Man-Eater Bug, position: set}]}
B: {}
play:
  - {summon: Koa'ki Meiru Guardian}
  - {flip_summon: Man-Eater Bug}
  - {activate: Man-Eater Bug, target: Koa'ki Meiru Guardian}
  - {activate: Koa'ki Meiru Guardian}
expect:
  verdict: legal
  chains: [[Man-Eater Bug, Koa'ki Meiru Guardian]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Koa'ki Meiru Guardian, Man-Eater Bug], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-31692182-1
title: Koa'ki Meiru Hydro Barrier activates; the turn ends; Flamvell Uruquizas attacks Koa'ki Meiru Hydro Barrier; Flamvell Uruquizas activates
ruleset: modern
tags: ['card: Koa''ki Meiru Hydro Barrier', positive, battle, 'needs: Iron Core of Koa''ki Meiru']
source: ocgcore
A: {hand: [Iron Core of Koa'ki Meiru], monsters: [Koa'ki Meiru Hydro Barrier]}
B: {monsters: [Flamvell Uruquizas]}
play:
  - {activate: Koa'ki Meiru Hydro Barrier, cost: Iron Core of Koa'ki Meiru}
  - {phase: main}
  - {phase: battle}
  - {attack: Flamvell Uruquizas, target: Koa'ki Meiru Hydro Barrier}
expect:
  verdict: legal
  chains: [[Koa'ki Meiru Hydro Barrier], [Flamvell Uruquizas]]
  A: {life: 6900, hand: [], monsters: [], spells: [], graveyard: [Koa'ki Meiru Hydro Barrier], banished: [], deck: 21}
  B: {life: 8000, hand: [Unknown card], monsters: [{card: Flamvell Uruquizas, position: attack, atk: 2100, def: 400}], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-31692182-3
title: Koa'ki Meiru Hydro Barrier activates
ruleset: modern
tags: ['card: Koa''ki Meiru Hydro Barrier', positive, plain, 'needs: Iron Core of Koa''ki Meiru']
source: ocgcore
A: {hand: [Iron Core of Koa'ki Meiru], monsters: [Koa'ki Meiru Hydro Barrier]}
B: {}
play:
  - {activate: Koa'ki Meiru Hydro Barrier, cost: Iron Core of Koa'ki Meiru}
expect:
  verdict: legal
  chains: [[Koa'ki Meiru Hydro Barrier]]
  A: {life: 8000, hand: [], monsters: [{card: Koa'ki Meiru Hydro Barrier, position: attack, atk: 1000, def: 1900}], spells: [], graveyard: [], banished: [], deck: 21}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-54520292-1
title: Call of the Haunted activates; Koa'ki Meiru Ice activates
ruleset: modern
tags: ['card: Koa''ki Meiru Ice', positive, plain]
source: ocgcore
A: {hand: [Elemental HERO Sparkman], spells: [Call of the Haunted], graveyard: [Koa'ki Meiru Ice]}
B: {}
play:
  - {activate: Call of the Haunted, target: Koa'ki Meiru Ice}
  - {activate: Koa'ki Meiru Ice, cost: Elemental HERO Sparkman, target: Koa'ki Meiru Ice}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Koa'ki Meiru Ice]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Call of the Haunted, Elemental HERO Sparkman, Koa'ki Meiru Ice], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-54520292-3
title: Koa'ki Meiru Ice is summoned; Call of the Haunted activates; Koa'ki Meiru Ice activates
ruleset: modern
tags: ['card: Koa''ki Meiru Ice', positive, plain, 'needs: Iron Core of Koa''ki Meiru']
source: ocgcore
A: {hand: [Koa'ki Meiru Ice, Iron Core of Koa'ki Meiru], spells: [Call of the Haunted], graveyard: [Blue-Eyes White Dragon, Giant Soldier of Stone]}
B: {}
play:
  - {summon: Koa'ki Meiru Ice}
  - {activate: Call of the Haunted, at: summon-response, target: Blue-Eyes White Dragon}
  - {activate: Koa'ki Meiru Ice, cost: Iron Core of Koa'ki Meiru, target: Blue-Eyes White Dragon}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Koa'ki Meiru Ice]]
  A: {life: 8000, hand: [], monsters: [{card: Koa'ki Meiru Ice, position: attack, atk: 1900, def: 1200}], spells: [], graveyard: [Blue-Eyes White Dragon, Call of the Haunted, Giant Soldier of Stone, Iron Core of Koa'ki Meiru], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-65026212-1
title: Koa'ki Meiru Maximus activates
ruleset: modern
tags: ['card: Koa''ki Meiru Maximus', positive, plain, 'needs: Koa''ki Meiru Beetle']
source: ocgcore
A: {monsters: [Koa'ki Meiru Maximus]}
B: {monsters: [{card: Koa'ki Meiru Beetle, position: set}]}
play:
  - {activate: Koa'ki Meiru Maximus, target: Koa'ki Meiru Beetle}
expect:
  verdict: legal
  chains: [[Koa'ki Meiru Maximus]]
  A: {life: 8000, hand: [], monsters: [{card: Koa'ki Meiru Maximus, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Koa'ki Meiru Beetle], banished: [], deck: 20}
---
id: modern-1-65026212-2
title: Koa'ki Meiru Maximus is special summoned; Koa'ki Meiru Maximus activates
ruleset: modern
tags: ['card: Koa''ki Meiru Maximus', positive, plain, 'needs: Iron Core of Koa''ki Meiru']
source: ocgcore
A: {hand: [Koa'ki Meiru Maximus, Iron Core of Koa'ki Meiru, Iron Core of Koa'ki Meiru, Iron Core of Koa'ki Meiru]}
B: {spells: [Axe of Despair]}
play:
  - {special_summon: Koa'ki Meiru Maximus, cost: Iron Core of Koa'ki Meiru, position: defense}
  - {activate: Koa'ki Meiru Maximus, target: Axe of Despair}
expect:
  verdict: legal
  chains: [[Koa'ki Meiru Maximus]]
  A: {life: 8000, hand: [Iron Core of Koa'ki Meiru, Iron Core of Koa'ki Meiru], monsters: [{card: Koa'ki Meiru Maximus, position: defense, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [Iron Core of Koa'ki Meiru], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Axe of Despair], banished: [], deck: 20}
---
id: modern-1-19642889-1
title: 'Koa''ki Meiru Powerhand: play goes on to the main phase'
ruleset: modern
tags: ['card: Koa''ki Meiru Powerhand', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Koa'ki Meiru Powerhand], deck: [Blue-Eyes White Dragon, 10]}
B: {monsters: [{card: 'Twin Long Rods #2', position: defense}]}
play:
  - {phase: main}
  - {phase: main}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [Blue-Eyes White Dragon], monsters: [], spells: [], graveyard: [Koa'ki Meiru Powerhand], banished: [], deck: 10}
  B: {life: 8000, hand: [Unknown card], monsters: [{card: 'Twin Long Rods #2', position: defense, atk: 850, def: 700}], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-19642889-2
title: 'Koa''ki Meiru Powerhand: play goes on to the main phase'
ruleset: modern
tags: ['card: Koa''ki Meiru Powerhand', positive, plain]
source: ocgcore
A: {monsters: [Koa'ki Meiru Powerhand, Warrior of Zera]}
B: {}
play:
  - {phase: main}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Warrior of Zera, position: attack, atk: 1600, def: 1600}], spells: [], graveyard: [Koa'ki Meiru Powerhand], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-10060427-1
title: Koa'ki Meiru Rooklord is summoned; Koa'ki Meiru Rooklord activates
ruleset: modern
tags: ['card: Koa''ki Meiru Rooklord', positive, plain, 'needs: Koa''ki Meiru Boulder']
source: ocgcore
A: {hand: [Koa'ki Meiru Rooklord], monsters: [{card: Koa'ki Meiru Boulder, position: defense}]}
B: {spells: [Solemn Judgment, Fissure]}
play:
  - {summon: Koa'ki Meiru Rooklord, tribute: Koa'ki Meiru Boulder}
  - {activate: Koa'ki Meiru Rooklord, cost: Koa'ki Meiru Boulder, target: [Solemn Judgment, Fissure]}
expect:
  verdict: legal
  chains: [[Koa'ki Meiru Rooklord]]
  A: {life: 8000, hand: [], monsters: [{card: Koa'ki Meiru Rooklord, position: attack, atk: 2800, def: 2200}], spells: [], graveyard: [], banished: [Koa'ki Meiru Boulder], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Fissure, Solemn Judgment], banished: [], deck: 20}
---
id: modern-1-74576482-1
title: Koa'ki Meiru Sea Panther activates
ruleset: modern
tags: ['card: Koa''ki Meiru Sea Panther', positive, plain, 'needs: Iron Core of Koa''ki Meiru']
source: ocgcore
A: {hand: [Iron Core of Koa'ki Meiru], monsters: [Koa'ki Meiru Sea Panther], graveyard: [E - Emergency Call]}
B: {}
play:
  - {activate: Koa'ki Meiru Sea Panther, cost: Iron Core of Koa'ki Meiru, target: E - Emergency Call}
expect:
  verdict: legal
  chains: [[Koa'ki Meiru Sea Panther]]
  A: {life: 8000, hand: [], monsters: [{card: Koa'ki Meiru Sea Panther, position: attack, atk: 1900, def: 1200}], spells: [], graveyard: [Iron Core of Koa'ki Meiru], banished: [], deck: 21}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-74576482-2
title: 'Koa''ki Meiru Sea Panther: play goes on to the main phase'
ruleset: modern
tags: ['card: Koa''ki Meiru Sea Panther', positive, plain]
source: ocgcore
A: {monsters: [Koa'ki Meiru Sea Panther, Lightning Conger]}
B: {}
play:
  - {phase: main}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Lightning Conger, position: attack, atk: 350, def: 750}], spells: [], graveyard: [Koa'ki Meiru Sea Panther], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-68809475-1
title: The turn ends; Koa'ki Meiru Speeder activates
ruleset: modern
tags: ['card: Koa''ki Meiru Speeder', positive, plain, 'needs: Iron Core of Koa''ki Meiru']
source: ocgcore
turn: B
A: {monsters: [Koa'ki Meiru Speeder], deck: [Iron Core of Koa'ki Meiru, Needle Ceiling, 10]}
B: {}
play:
  - {phase: draw}
  - {activate: Koa'ki Meiru Speeder}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Koa'ki Meiru Speeder]]
  A: {life: 8000, hand: [Iron Core of Koa'ki Meiru, Needle Ceiling], monsters: [{card: Koa'ki Meiru Speeder, position: attack, atk: 1200, def: 2200}], spells: [], graveyard: [], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-95204084-1
title: Koa'ki Meiru Tornado is summoned; Call of the Haunted activates; Koa'ki Meiru Tornado activates
ruleset: modern
tags: ['card: Koa''ki Meiru Tornado', positive, plain, 'needs: Iron Core of Koa''ki Meiru']
source: ocgcore
A: {hand: [Koa'ki Meiru Tornado, Iron Core of Koa'ki Meiru]}
B: {spells: [Call of the Haunted], graveyard: [Summoned Skull]}
play:
  - {summon: Koa'ki Meiru Tornado}
  - {activate: Call of the Haunted, target: Summoned Skull}
  - {activate: Koa'ki Meiru Tornado, cost: Iron Core of Koa'ki Meiru}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Koa'ki Meiru Tornado]]
  A: {life: 8000, hand: [], monsters: [{card: Koa'ki Meiru Tornado, position: attack, atk: 1500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 21}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Call of the Haunted, Summoned Skull], banished: [], deck: 20}
---
id: modern-1-95204084-3
title: Koa'ki Meiru Tornado activates
ruleset: modern
tags: ['card: Koa''ki Meiru Tornado', positive, plain, 'needs: Iron Core of Koa''ki Meiru']
source: ocgcore
A: {hand: [Iron Core of Koa'ki Meiru], monsters: [Koa'ki Meiru Tornado]}
B: {monsters: [Gladiator Beast Heraklinos]}
play:
  - {activate: Koa'ki Meiru Tornado, cost: Iron Core of Koa'ki Meiru}
expect:
  verdict: legal
  chains: [[Koa'ki Meiru Tornado]]
  A: {life: 8000, hand: [], monsters: [{card: Koa'ki Meiru Tornado, position: attack, atk: 1500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 21}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Gladiator Beast Heraklinos], banished: [], deck: 20}
---
id: modern-1-30936186-1
title: Koa'ki Meiru Urnight activates
ruleset: modern
tags: ['card: Koa''ki Meiru Urnight', positive, plain, 'needs: Iron Core of Koa''ki Meiru', 'needs: Koa''ki Meiru Boulder']
source: ocgcore
A: {hand: [Iron Core of Koa'ki Meiru], monsters: [Koa'ki Meiru Urnight], deck: [Koa'ki Meiru Boulder, 10]}
B: {}
play:
  - {activate: Koa'ki Meiru Urnight, cost: Iron Core of Koa'ki Meiru, choose: Koa'ki Meiru Boulder, position: defense}
expect:
  verdict: legal
  chains: [[Koa'ki Meiru Urnight]]
  A: {life: 8000, hand: [Iron Core of Koa'ki Meiru], monsters: [{card: Koa'ki Meiru Urnight, position: attack, atk: 2000, def: 1500}, {card: Koa'ki Meiru Boulder, position: defense, atk: 1200, def: 1000}], spells: [], graveyard: [], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-30936186-3
title: Call of the Haunted activates; Koa'ki Meiru Urnight activates
ruleset: modern
tags: ['card: Koa''ki Meiru Urnight', positive, plain, 'needs: Iron Core of Koa''ki Meiru', 'needs: Koa''ki Meiru Doom']
source: ocgcore
A: {hand: [Iron Core of Koa'ki Meiru], spells: [Call of the Haunted], graveyard: [Koa'ki Meiru Urnight, Gene-Warped Warwolf], deck: [Koa'ki Meiru Doom, 10]}
B: {}
play:
  - {activate: Call of the Haunted, target: Koa'ki Meiru Urnight}
  - {activate: Koa'ki Meiru Urnight, cost: Iron Core of Koa'ki Meiru, choose: Koa'ki Meiru Doom}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Koa'ki Meiru Urnight]]
  A: {life: 8000, hand: [Iron Core of Koa'ki Meiru], monsters: [{card: Koa'ki Meiru Urnight, position: attack, atk: 2000, def: 1500}, {card: Koa'ki Meiru Doom, position: attack, atk: 1700, def: 800}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [Gene-Warped Warwolf], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-95090813-1
title: Koa'ki Meiru War Arms activates
ruleset: modern
tags: ['card: Koa''ki Meiru War Arms', positive, plain]
source: ocgcore
A: {monsters: [Koa'ki Meiru War Arms], graveyard: [Unknown Warrior of Fiend]}
B: {}
play:
  - {activate: Koa'ki Meiru War Arms, target: Unknown Warrior of Fiend}
expect:
  verdict: legal
  chains: [[Koa'ki Meiru War Arms]]
  A: {life: 8000, hand: [], monsters: [{card: Koa'ki Meiru War Arms, position: attack, atk: 1900, def: 1200}], spells: [{card: Unknown Warrior of Fiend, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-95090813-2
title: Koa'ki Meiru War Arms is summoned; the turn ends
ruleset: modern
tags: ['card: Koa''ki Meiru War Arms', positive, plain]
source: ocgcore
A: {hand: [Koa'ki Meiru War Arms, Gene-Warped Warwolf]}
B: {}
play:
  - {summon: Koa'ki Meiru War Arms}
  - {phase: main}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [Gene-Warped Warwolf], monsters: [], spells: [], graveyard: [Koa'ki Meiru War Arms], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-87257460-1
title: Allure Queen LV3 is summoned; Allure Queen LV3 activates
ruleset: modern
tags: ['card: Allure Queen LV3', positive, plain]
source: ocgcore
A: {hand: [Allure Queen LV3, Blue-Eyes White Dragon]}
B: {monsters: [Kozaky]}
play:
  - {summon: Allure Queen LV3}
  - {activate: Allure Queen LV3, target: Kozaky}
expect:
  verdict: legal
  chains: [[Allure Queen LV3]]
  A: {life: 8000, hand: [Blue-Eyes White Dragon], monsters: [{card: Allure Queen LV3, position: attack, atk: 500, def: 500}], spells: [{card: Kozaky, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-87257460-2
title: Allure Queen LV3 is summoned; Allure Queen LV3 activates; two turns end; Allure Queen LV3 activates
ruleset: modern
tags: ['card: Allure Queen LV3', positive, plain, 'needs: Allure Queen LV5']
source: ocgcore
A: {hand: [Allure Queen LV3, Battle Footballer], deck: [Allure Queen LV5, 10]}
B: {monsters: [Corroding Shark]}
play:
  - {summon: Allure Queen LV3}
  - {activate: Allure Queen LV3, target: Corroding Shark}
  - {phase: main}
  - {phase: standby}
  - {activate: Allure Queen LV3, choose: Allure Queen LV5}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Allure Queen LV3], [Allure Queen LV3]]
  A: {life: 8000, hand: [Battle Footballer], monsters: [{card: Allure Queen LV5, position: attack, atk: 1000, def: 1000}], spells: [], graveyard: [Allure Queen LV3], banished: [], deck: 10}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Corroding Shark], banished: [], deck: 19}
---
id: modern-1-59464593-1
title: Armed Dragon LV10 activates
ruleset: modern
tags: ['card: Armed Dragon LV10', positive, plain]
source: ocgcore
A: {hand: [Celtic Guardian], monsters: [Armed Dragon LV10]}
B: {monsters: [Mystical Elf, {card: Summoned Skull, position: defense}, Dunames Dark Witch, Luster Dragon, Stone Dragon]}
play:
  - {activate: Armed Dragon LV10, cost: Celtic Guardian}
expect:
  verdict: legal
  chains: [[Armed Dragon LV10]]
  A: {life: 8000, hand: [], monsters: [{card: Armed Dragon LV10, position: attack, atk: 3000, def: 2000}], spells: [], graveyard: [Celtic Guardian], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Dunames Dark Witch, Luster Dragon, Mystical Elf, Stone Dragon, Summoned Skull], banished: [], deck: 20}
---
id: modern-1-59464593-2
title: Armed Dragon LV10 is special summoned
ruleset: modern
tags: ['card: Armed Dragon LV10', positive, plain, 'needs: Armed Dragon LV7']
source: ocgcore
A: {hand: [Armed Dragon LV10], monsters: [Armed Dragon LV7]}
B: {}
play:
  - {special_summon: Armed Dragon LV10, cost: Armed Dragon LV7}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Armed Dragon LV10, position: attack, atk: 3000, def: 2000}], spells: [], graveyard: [Armed Dragon LV7], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-85313220-1
title: Dark Lucius LV4 is summoned; Dark Lucius LV4 attacks Dark Lucius LV6; two turns end; Dark Lucius LV4 activates
ruleset: modern
tags: ['card: Dark Lucius LV4', positive, battle, 'needs: Dark Lucius LV6']
source: ocgcore
A: {hand: [Dark Lucius LV4], monsters: [Dark Lucius LV6], deck: [Dark Lucius LV6, 10]}
B: {monsters: [{card: Dark Lucius LV6, position: defense}]}
play:
  - {summon: Dark Lucius LV4}
  - {phase: battle}
  - {attack: Dark Lucius LV4, target: Dark Lucius LV6}
  - {phase: main}
  - {phase: standby}
  - {activate: Dark Lucius LV4, choose: Dark Lucius LV6}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Dark Lucius LV4]]
  A: {life: 8000, hand: [], monsters: [{card: Dark Lucius LV6, position: attack, atk: 1700, def: 600}, {card: Dark Lucius LV6, position: attack, atk: 1700, def: 600}], spells: [], graveyard: [Dark Lucius LV4], banished: [], deck: 10}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Dark Lucius LV6], banished: [], deck: 19}
