# One or two cases for each card, with results computed by ocgcore.
id: modern-1-78009994-1
title: Warwolf is set (Dragonic Guard in play)
ruleset: modern
tags: ['card: Dragonic Guard', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: Dragonic Guard, counters: 1}]}
B: {hand: [Gene-Warped Warwolf]}
play:
  - {set: Gene-Warped Warwolf}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Dragonic Guard, position: attack, atk: 1500, def: 1800, counters: 2}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: set}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-78009994-2
title: Harpie Lady is summoned (Dragonic Guard in play)
ruleset: modern
tags: ['card: Dragonic Guard', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: Dragonic Guard, counters: 1}]}
B: {hand: [Harpie Lady]}
play:
  - {summon: Harpie Lady}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Dragonic Guard, position: attack, atk: 1500, def: 1800, counters: 2}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Harpie Lady, position: attack, atk: 1300, def: 1400}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-38109772-1
title: Dragonic Knight is chained to Exiled Force
ruleset: modern
tags: ['card: Dragonic Knight', positive, plain]
source: ocgcore
turn: B
A: {hand: [Dragonic Knight], monsters: [Luster Dragon]}
B: {monsters: [Exiled Force]}
play:
  - {activate: Exiled Force, target: Luster Dragon}
  - {activate: Dragonic Knight}
expect:
  verdict: legal
  chains: [[Exiled Force, Dragonic Knight]]
  A: {life: 8000, hand: [], monsters: [{card: Dragonic Knight, position: attack, atk: 2800, def: 2300}], spells: [], graveyard: [Luster Dragon], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Exiled Force], banished: [], deck: 20}
---
id: modern-1-38109772-3
title: Man-Eater Bug is flip summoned; Dragonic Knight is chained to Man-Eater Bug
ruleset: modern
tags: ['card: Dragonic Knight', positive, plain]
source: ocgcore
turn: B
A: {hand: [Dragonic Knight], monsters: [{card: Giant Soldier of Stone, position: defense}]}
B: {monsters: [{card: Man-Eater Bug, position: set}]}
play:
  - {flip_summon: Man-Eater Bug}
  - {activate: Man-Eater Bug, target: Giant Soldier of Stone}
  - {activate: Dragonic Knight, at: summon-response, position: defense}
expect:
  verdict: legal
  chains: [[Man-Eater Bug, Dragonic Knight]]
  A: {life: 8000, hand: [], monsters: [{card: Dragonic Knight, position: defense, atk: 2800, def: 2300}], spells: [], graveyard: [Giant Soldier of Stone], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Man-Eater Bug, position: attack, atk: 450, def: 600}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-46508640-1
title: Future Fusion activates (Dweller in the Depths in play)
ruleset: modern
tags: ['card: Dweller in the Depths', positive, plain]
source: ocgcore
A: {hand: [Future Fusion], monsters: [Dweller in the Depths]}
B: {}
play:
  - {activate: Future Fusion}
expect:
  verdict: legal
  chains: [[Future Fusion]]
  A: {life: 8000, hand: [], monsters: [{card: Dweller in the Depths, position: attack, atk: 1800, def: 700}], spells: [{card: Future Fusion, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-46508640-2
title: 'Dweller in the Depths: play goes on to the battle phase'
ruleset: modern
tags: ['card: Dweller in the Depths', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Dweller in the Depths], spells: [{card: Black Whirlwind, position: face-up}]}
B: {}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Dweller in the Depths, position: attack, atk: 1800, def: 700}], spells: [{card: Black Whirlwind, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-30314994-1
title: Element Dragon is summoned; Element Dragon attacks Faith Bird; Element Dragon activates; Element Dragon attacks Blue-Eyes White Dragon
ruleset: modern
tags: ['card: Element Dragon', positive, battle]
source: ocgcore
A: {hand: [Element Dragon], monsters: [Luster Dragon]}
B: {monsters: [{card: Faith Bird, position: defense}, {card: Blue-Eyes White Dragon, position: defense}]}
play:
  - {summon: Element Dragon}
  - {phase: battle}
  - {attack: Element Dragon, target: Faith Bird}
  - {activate: Element Dragon}
  - {attack: Element Dragon, target: Blue-Eyes White Dragon}
expect:
  verdict: legal
  chains: [[Element Dragon]]
  A: {life: 7000, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}, {card: Element Dragon, position: attack, atk: 1500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: defense, atk: 3000, def: 2500}], spells: [], graveyard: [Faith Bird], banished: [], deck: 20}
---
id: modern-1-30314994-2
title: Summoned Skull is summoned (Element Dragon in play)
ruleset: modern
tags: ['card: Element Dragon', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Element Dragon]}
B: {hand: [Summoned Skull], monsters: [Gladiator Beast Heraklinos, Hinotama Soul]}
play:
  - {summon: Summoned Skull, tribute: Gladiator Beast Heraklinos}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Element Dragon, position: attack, atk: 2000, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}, {card: Hinotama Soul, position: attack, atk: 600, def: 500}], spells: [], graveyard: [Gladiator Beast Heraklinos], banished: [], deck: 20}
---
id: modern-1-20586572-1
title: Archfiend Soldier attacks Exploder Dragon; Exploder Dragon activates
ruleset: modern
tags: ['card: Exploder Dragon', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Exploder Dragon]}
B: {monsters: [Archfiend Soldier]}
play:
  - {phase: battle}
  - {attack: Archfiend Soldier, target: Exploder Dragon}
  - {activate: Exploder Dragon, at: damage-step-end}
expect:
  verdict: legal
  chains: [[Exploder Dragon]]
  A: {life: 7100, hand: [], monsters: [], spells: [], graveyard: [Exploder Dragon], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Archfiend Soldier], banished: [], deck: 20}
---
id: modern-1-20586572-3
title: Exploder Dragon is summoned; Exploder Dragon attacks directly
ruleset: modern
tags: ['card: Exploder Dragon', positive, battle]
source: ocgcore
A: {hand: [Exploder Dragon]}
B: {}
play:
  - {summon: Exploder Dragon}
  - {phase: battle}
  - {attack: Exploder Dragon}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Exploder Dragon, position: attack, atk: 1000, def: 0}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-55589254-1
title: Frost and Flame Dragon activates
ruleset: modern
tags: ['card: Frost and Flame Dragon', positive, plain]
source: ocgcore
A: {hand: [Archfiend Soldier], monsters: [Frost and Flame Dragon, {card: Spined Gillman, position: defense}]}
B: {}
play:
  - {activate: Frost and Flame Dragon, cost: Archfiend Soldier, target: Spined Gillman}
expect:
  verdict: legal
  chains: [[Frost and Flame Dragon]]
  A: {life: 8000, hand: [], monsters: [{card: Frost and Flame Dragon, position: attack, atk: 2300, def: 2000}], spells: [], graveyard: [Archfiend Soldier, Spined Gillman], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-55589254-2
title: Launcher Spider is summoned; Frost and Flame Dragon is special summoned; Frost and Flame Dragon activates
ruleset: modern
tags: ['card: Frost and Flame Dragon', positive, plain]
source: ocgcore
A: {hand: [Frost and Flame Dragon, Launcher Spider, Kozaky], monsters: [{card: Flame Manipulator, position: defense}, Red Archery Girl], graveyard: [Amazon of the Seas]}
B: {}
play:
  - {summon: Launcher Spider, tribute: [Red Archery Girl, Flame Manipulator]}
  - {special_summon: Frost and Flame Dragon, cost: [Red Archery Girl, Flame Manipulator, Amazon of the Seas]}
  - {activate: Frost and Flame Dragon, cost: Kozaky, target: Launcher Spider}
expect:
  verdict: legal
  chains: [[Frost and Flame Dragon]]
  A: {life: 8000, hand: [], monsters: [{card: Frost and Flame Dragon, position: attack, atk: 2300, def: 2000}], spells: [], graveyard: [Kozaky, Launcher Spider], banished: [Amazon of the Seas, Flame Manipulator, Red Archery Girl], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-31038159-1
title: Summoned Skull is summoned; Summoned Skull attacks Genesis Dragon; Genesis Dragon activates
ruleset: modern
tags: ['card: Genesis Dragon', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Genesis Dragon], graveyard: [Parrot Dragon]}
B: {hand: [Summoned Skull], monsters: [Gene-Warped Warwolf]}
play:
  - {summon: Summoned Skull, tribute: Gene-Warped Warwolf}
  - {phase: battle}
  - {attack: Summoned Skull, target: Genesis Dragon}
  - {activate: Genesis Dragon, at: damage-step-end}
expect:
  verdict: legal
  chains: [[Genesis Dragon]]
  A: {life: 7700, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 22}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [Gene-Warped Warwolf], banished: [], deck: 20}
---
id: modern-1-31038159-2
title: Genesis Dragon activates
ruleset: modern
tags: ['card: Genesis Dragon', positive, plain]
source: ocgcore
A: {hand: [Hunter Dragon], monsters: [Genesis Dragon], graveyard: [Blue-Eyes White Dragon]}
B: {}
play:
  - {activate: Genesis Dragon, cost: Hunter Dragon, target: Hunter Dragon}
expect:
  verdict: legal
  chains: [[Genesis Dragon]]
  A: {life: 8000, hand: [Hunter Dragon], monsters: [{card: Genesis Dragon, position: attack, atk: 2200, def: 1800}], spells: [], graveyard: [Blue-Eyes White Dragon], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-9391354-1
title: Gravi-Crush Dragon activates
ruleset: modern
tags: ['card: Gravi-Crush Dragon', positive, plain]
source: ocgcore
A: {monsters: [Gravi-Crush Dragon], spells: [{card: Miracle Fertilizer, position: face-up}]}
B: {monsters: [{card: Wattkid, position: set}]}
play:
  - {activate: Gravi-Crush Dragon, cost: Miracle Fertilizer, target: Wattkid}
expect:
  verdict: legal
  chains: [[Gravi-Crush Dragon]]
  A: {life: 8000, hand: [], monsters: [{card: Gravi-Crush Dragon, position: attack, atk: 2400, def: 1200}], spells: [], graveyard: [Miracle Fertilizer], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Wattkid], banished: [], deck: 20}
---
id: modern-1-9391354-3
title: Future Fusion activates; Gravi-Crush Dragon activates
ruleset: modern
tags: ['card: Gravi-Crush Dragon', positive, plain]
source: ocgcore
A: {hand: [Future Fusion], monsters: [Gravi-Crush Dragon]}
B: {hand: [Luster Dragon], monsters: [{card: D.D. Trainer, position: set}]}
play:
  - {activate: Future Fusion}
  - {activate: Gravi-Crush Dragon, cost: Future Fusion, target: D.D. Trainer}
expect:
  verdict: legal
  chains: [[Future Fusion], [Gravi-Crush Dragon]]
  A: {life: 8000, hand: [], monsters: [{card: Gravi-Crush Dragon, position: attack, atk: 2400, def: 1200}], spells: [], graveyard: [Future Fusion], banished: [], deck: 20}
  B: {life: 8000, hand: [Luster Dragon], monsters: [], spells: [], graveyard: [D.D. Trainer], banished: [], deck: 20}
---
id: modern-1-29618570-1
title: Gray Wing is summoned; Gray Wing activates
ruleset: modern
tags: ['card: Gray Wing', positive, battle]
source: ocgcore
A: {hand: [Gray Wing, Beautiful Headhuntress], monsters: [Dunames Dark Witch]}
B: {monsters: [{card: Summoned Skull, position: set}]}
play:
  - {summon: Gray Wing}
  - {activate: Gray Wing, cost: Beautiful Headhuntress}
  - {phase: battle}
  - {attack: Dunames Dark Witch, target: Summoned Skull}
  - {attack: Gray Wing}
  - {attack: Gray Wing}
expect:
  verdict: legal
  chains: [[Gray Wing]]
  A: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}, {card: Gray Wing, position: attack, atk: 1300, def: 700}], spells: [], graveyard: [Beautiful Headhuntress], banished: [], deck: 20}
  B: {life: 5400, hand: [], monsters: [], spells: [], graveyard: [Summoned Skull], banished: [], deck: 20}
---
id: modern-1-29618570-3
title: Gray Wing activates; The Earl of Demise attacks Kozaky; Gray Wing attacks directly; Gray Wing attacks directly
ruleset: modern
tags: ['card: Gray Wing', positive, battle]
source: ocgcore
A: {hand: [Neo Bug], monsters: [Gray Wing, The Earl of Demise]}
B: {monsters: [{card: Kozaky, position: defense}]}
play:
  - {activate: Gray Wing, cost: Neo Bug}
  - {phase: battle}
  - {attack: The Earl of Demise, target: Kozaky}
  - {attack: Gray Wing}
  - {attack: Gray Wing}
expect:
  verdict: legal
  chains: [[Gray Wing]]
  A: {life: 8000, hand: [], monsters: [{card: Gray Wing, position: attack, atk: 1300, def: 700}, {card: The Earl of Demise, position: attack, atk: 2000, def: 700}], spells: [], graveyard: [Neo Bug], banished: [], deck: 20}
  B: {life: 5400, hand: [], monsters: [], spells: [], graveyard: [Kozaky], banished: [], deck: 20}
---
id: modern-1-97904474-1
title: Chaos Sorcerer attacks Handcuffs Dragon; Handcuffs Dragon activates
ruleset: modern
tags: ['card: Handcuffs Dragon', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Handcuffs Dragon]}
B: {monsters: [Chaos Sorcerer]}
play:
  - {phase: battle}
  - {attack: Chaos Sorcerer, target: Handcuffs Dragon}
  - {activate: Handcuffs Dragon}
expect:
  verdict: legal
  chains: [[Handcuffs Dragon]]
  A: {life: 7500, hand: [], monsters: [], spells: [{card: Handcuffs Dragon, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Chaos Sorcerer, position: attack, atk: 500, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-68473226-1
title: Hardened Armed Dragon is special summoned
ruleset: modern
tags: ['card: Hardened Armed Dragon', positive, plain]
source: ocgcore
A: {hand: [Hardened Armed Dragon, Cosmo Queen], graveyard: [Sengenjin]}
B: {}
play:
  - {special_summon: Hardened Armed Dragon, cost: Cosmo Queen, position: defense}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Hardened Armed Dragon, position: defense, atk: 1500, def: 800}], spells: [], graveyard: [Cosmo Queen, Sengenjin], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-47754278-1
title: Blue-Eyes White Dragon attacks Infernal Dragon; Infernal Dragon activates
ruleset: modern
tags: ['card: Infernal Dragon', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Infernal Dragon, Celtic Guardian]}
B: {hand: [King of Yamimakai], monsters: [Blue-Eyes White Dragon]}
play:
  - {phase: battle}
  - {attack: Blue-Eyes White Dragon, target: Infernal Dragon}
  - {activate: Infernal Dragon, at: damage-step-end, cost: Celtic Guardian}
expect:
  verdict: legal
  chains: [[Infernal Dragon]]
  A: {life: 7000, hand: [], monsters: [{card: Infernal Dragon, position: attack, atk: 2000, def: 0}], spells: [], graveyard: [Celtic Guardian], banished: [], deck: 20}
  B: {life: 8000, hand: [King of Yamimakai], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-47754278-2
title: Infernal Dragon attacks Clown Zombie; the turn ends; Infernal Dragon activates
ruleset: modern
tags: ['card: Infernal Dragon', positive, battle]
source: ocgcore
A: {monsters: [Infernal Dragon]}
B: {monsters: [Clown Zombie]}
play:
  - {phase: battle}
  - {attack: Infernal Dragon, target: Clown Zombie}
  - {phase: end}
  - {activate: Infernal Dragon}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Infernal Dragon]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Infernal Dragon], banished: [], deck: 20}
  B: {life: 7350, hand: [Unknown card], monsters: [], spells: [], graveyard: [Clown Zombie], banished: [], deck: 19}
---
id: modern-1-52824910-1
title: Summoned Skull attacks Kaiser Glider; Kaiser Glider activates
ruleset: modern
tags: ['card: Kaiser Glider', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Kaiser Glider, Blue-Eyes White Dragon]}
B: {monsters: [{card: Dunames Dark Witch, position: defense}, Summoned Skull]}
play:
  - {phase: battle}
  - {attack: Summoned Skull, target: Kaiser Glider}
  - {activate: Kaiser Glider, target: Blue-Eyes White Dragon}
expect:
  verdict: legal
  chains: [[Kaiser Glider]]
  A: {life: 7900, hand: [Blue-Eyes White Dragon], monsters: [], spells: [], graveyard: [Kaiser Glider], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: defense, atk: 1800, def: 1050}, {card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-52824910-3
title: Tyhone attacks Kaiser Glider; Treacherous Trap Hole activates; Kaiser Glider activates
ruleset: modern
tags: ['card: Kaiser Glider', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Kaiser Glider]}
B: {monsters: [Tyhone, Kozaky], spells: [Treacherous Trap Hole]}
play:
  - {phase: battle}
  - {attack: Tyhone, target: Kaiser Glider}
  - {activate: Treacherous Trap Hole, at: attack-declaration, target: [Kaiser Glider, Tyhone]}
  - {activate: Kaiser Glider, target: Kozaky}
expect:
  verdict: legal
  chains: [[Treacherous Trap Hole], [Kaiser Glider]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Kaiser Glider], banished: [], deck: 20}
  B: {life: 8000, hand: [Kozaky], monsters: [], spells: [], graveyard: [Treacherous Trap Hole, Tyhone], banished: [], deck: 20}
---
id: modern-1-41741922-1
title: Lava Dragon activates
ruleset: modern
tags: ['card: Lava Dragon', positive, plain]
source: ocgcore
A: {hand: [Hunter Dragon], monsters: [{card: Lava Dragon, position: defense}], graveyard: [Lizard Soldier]}
B: {}
play:
  - {activate: Lava Dragon, choose: [Hunter Dragon, Lizard Soldier], position: defense}
expect:
  verdict: legal
  chains: [[Lava Dragon]]
  A: {life: 8000, hand: [], monsters: [{card: Hunter Dragon, position: defense, atk: 1700, def: 100}, {card: Lizard Soldier, position: defense, atk: 1100, def: 800}], spells: [], graveyard: [Lava Dragon], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-72903645-1
title: Future Fusion activates; Magna-Slash Dragon activates
ruleset: modern
tags: ['card: Magna-Slash Dragon', positive, plain]
source: ocgcore
A: {hand: [Future Fusion], monsters: [{card: Magna-Slash Dragon, position: defense}]}
B: {spells: [Miracle Fusion], graveyard: [Summoned Skull]}
play:
  - {activate: Future Fusion}
  - {activate: Magna-Slash Dragon, cost: Future Fusion, target: Miracle Fusion}
expect:
  verdict: legal
  chains: [[Future Fusion], [Magna-Slash Dragon]]
  A: {life: 8000, hand: [], monsters: [{card: Magna-Slash Dragon, position: defense, atk: 2400, def: 1200}], spells: [], graveyard: [Future Fusion], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Miracle Fusion, Summoned Skull], banished: [], deck: 20}
---
id: modern-1-72903645-3
title: Magna-Slash Dragon activates
ruleset: modern
tags: ['card: Magna-Slash Dragon', positive, plain]
source: ocgcore
A: {monsters: [Magna-Slash Dragon], spells: [{card: Miracle Fertilizer, position: face-up}]}
B: {spells: [Deck Devastation Virus]}
play:
  - {activate: Magna-Slash Dragon, cost: Miracle Fertilizer, target: Deck Devastation Virus}
expect:
  verdict: legal
  chains: [[Magna-Slash Dragon]]
  A: {life: 8000, hand: [], monsters: [{card: Magna-Slash Dragon, position: attack, atk: 2400, def: 1200}], spells: [], graveyard: [Miracle Fertilizer], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Deck Devastation Virus], banished: [], deck: 20}
---
id: modern-1-39191307-1
title: Summoned Skull attacks Masked Dragon; Masked Dragon activates
ruleset: modern
tags: ['card: Masked Dragon', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Masked Dragon, {card: Lizard Soldier, position: set}], deck: [Debris Dragon, 10]}
B: {monsters: [Summoned Skull]}
play:
  - {phase: battle}
  - {attack: Summoned Skull, target: Masked Dragon}
  - {activate: Masked Dragon, at: damage-step-end, choose: Debris Dragon}
expect:
  verdict: legal
  chains: [[Masked Dragon]]
  A: {life: 6900, hand: [], monsters: [{card: Debris Dragon, position: attack, atk: 1000, def: 2000}, {card: Lizard Soldier, position: set}], spells: [], graveyard: [Masked Dragon], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-23303072-1
title: Montage Dragon is special summoned
ruleset: modern
tags: ['card: Montage Dragon', positive, plain]
source: ocgcore
A: {hand: [Montage Dragon, Archfiend Soldier, The Portrait's Secret, Gokibore], monsters: [Dark Magician]}
B: {}
play:
  - {special_summon: Montage Dragon, cost: [The Portrait's Secret, Archfiend Soldier, Gokibore]}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Dark Magician, position: attack, atk: 2500, def: 2100}, {card: Montage Dragon, position: attack, atk: 3600, def: 0}], spells: [], graveyard: [Archfiend Soldier, Gokibore, The Portrait's Secret], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-50621530-1
title: 'Powered Tuner: play goes on to the battle phase'
ruleset: modern
tags: ['card: Powered Tuner', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Powered Tuner]}
B: {monsters: [Water Spirit]}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Powered Tuner, position: attack, atk: 1900, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Water Spirit, position: attack, atk: 400, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-50621530-2
title: Powered Tuner is summoned
ruleset: modern
tags: ['card: Powered Tuner', positive, plain]
source: ocgcore
A: {hand: [Powered Tuner], monsters: [{card: Flamvell Guard, position: defense}]}
B: {}
play:
  - {summon: Powered Tuner}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Flamvell Guard, position: defense, atk: 100, def: 2000}, {card: Powered Tuner, position: attack, atk: 1900, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-23770284-1
title: Strong Wind Dragon is summoned; Strong Wind Dragon activates
ruleset: modern
tags: ['card: Strong Wind Dragon', positive, plain]
source: ocgcore
A: {hand: [Strong Wind Dragon], monsters: [Luster Dragon]}
B: {}
play:
  - {summon: Strong Wind Dragon, tribute: Luster Dragon}
  - {activate: Strong Wind Dragon}
expect:
  verdict: legal
  chains: [[Strong Wind Dragon]]
  A: {life: 8000, hand: [], monsters: [{card: Strong Wind Dragon, position: attack, atk: 3350, def: 1000}], spells: [], graveyard: [Luster Dragon], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-23770284-2
title: Strong Wind Dragon attacks set Luster Dragon
ruleset: modern
tags: ['card: Strong Wind Dragon', positive, battle]
source: ocgcore
A: {monsters: [Strong Wind Dragon]}
B: {monsters: [{card: Luster Dragon, position: set}]}
play:
  - {phase: battle}
  - {attack: Strong Wind Dragon, target: Luster Dragon}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Strong Wind Dragon, position: attack, atk: 2400, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7200, hand: [], monsters: [], spells: [], graveyard: [Luster Dragon], banished: [], deck: 20}
---
id: modern-1-10097168-1
title: Tiger Dragon is summoned; Tiger Dragon activates
ruleset: modern
tags: ['card: Tiger Dragon', positive, plain]
source: ocgcore
A: {hand: [Tiger Dragon], monsters: [Luster Dragon]}
B: {spells: [Spiritual Water Art - Aoi, Dimensional Prison]}
play:
  - {summon: Tiger Dragon, tribute: Luster Dragon}
  - {activate: Tiger Dragon, at: summon-response, target: [Dimensional Prison, Spiritual Water Art - Aoi]}
expect:
  verdict: legal
  chains: [[Tiger Dragon]]
  A: {life: 8000, hand: [], monsters: [{card: Tiger Dragon, position: attack, atk: 2400, def: 1800}], spells: [], graveyard: [Luster Dragon], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Dimensional Prison, Spiritual Water Art - Aoi], banished: [], deck: 20}
---
id: modern-1-564541-1
title: The turn ends; Totem Dragon activates
ruleset: modern
tags: ['card: Totem Dragon', positive, plain]
source: ocgcore
turn: B
A: {graveyard: [Totem Dragon]}
B: {}
play:
  - {phase: standby}
  - {activate: Totem Dragon}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Totem Dragon]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Totem Dragon, position: attack, atk: 400, def: 200}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-564541-3
title: Lightning Vortex activates; the turn ends; Totem Dragon activates
ruleset: modern
tags: ['card: Totem Dragon', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Totem Dragon]}
B: {hand: [Lightning Vortex, Summoned Skull, Elemental HERO Burstinatrix]}
play:
  - {activate: Lightning Vortex, cost: Summoned Skull}
  - {phase: standby}
  - {activate: Totem Dragon}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Lightning Vortex], [Totem Dragon]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Totem Dragon, position: attack, atk: 400, def: 200}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [Elemental HERO Burstinatrix], monsters: [], spells: [], graveyard: [Lightning Vortex, Summoned Skull], banished: [], deck: 20}
---
id: modern-1-55013285-1
title: Troop Dragon attacks Ray & Temperature; Troop Dragon activates
ruleset: modern
tags: ['card: Troop Dragon', positive, battle]
source: ocgcore
A: {monsters: [Troop Dragon], deck: [Troop Dragon, 10]}
B: {monsters: [Ray & Temperature]}
play:
  - {phase: battle}
  - {attack: Troop Dragon, target: Ray & Temperature}
  - {activate: Troop Dragon, choose: Troop Dragon}
expect:
  verdict: legal
  chains: [[Troop Dragon]]
  A: {life: 7700, hand: [], monsters: [{card: Troop Dragon, position: attack, atk: 700, def: 800}], spells: [], graveyard: [Troop Dragon], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [{card: Ray & Temperature, position: attack, atk: 1000, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-77135531-1
title: Needle Ceiling activates; Vanguard of the Dragon activates
ruleset: modern
tags: ['card: Vanguard of the Dragon', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: Vanguard of the Dragon, position: defense}, {card: Archfiend Soldier, position: defense}, Vanity's Fiend]}
B: {hand: [Lightning Conger], monsters: [Mr. Volcano, Celtic Guardian, Blue-Eyes White Dragon, Kozaky], spells: [Needle Ceiling]}
play:
  - {activate: Needle Ceiling}
  - {activate: Vanguard of the Dragon, target: Blue-Eyes White Dragon}
expect:
  verdict: legal
  chains: [[Needle Ceiling], [Vanguard of the Dragon]]
  A: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [Archfiend Soldier, Vanguard of the Dragon, Vanity's Fiend], banished: [], deck: 20}
  B: {life: 8000, hand: [Lightning Conger], monsters: [], spells: [], graveyard: [Celtic Guardian, Kozaky, Mr. Volcano, Needle Ceiling], banished: [], deck: 20}
---
id: modern-1-77135531-2
title: Vanguard of the Dragon activates
ruleset: modern
tags: ['card: Vanguard of the Dragon', positive, plain]
source: ocgcore
A: {hand: [Tri-Horned Dragon], monsters: [Vanguard of the Dragon]}
B: {}
play:
  - {activate: Vanguard of the Dragon, cost: Tri-Horned Dragon}
expect:
  verdict: legal
  chains: [[Vanguard of the Dragon]]
  A: {life: 8000, hand: [], monsters: [{card: Vanguard of the Dragon, position: attack, atk: 2000, def: 1300}], spells: [], graveyard: [Tri-Horned Dragon], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-44910027-1
title: Victory Dragon cannot be summoned
ruleset: modern
tags: ['card: Victory Dragon', negative, forbidden]
source: ocgcore
A: {hand: [Victory Dragon], monsters: [{card: Kozaky, position: defense}, Dunames Dark Witch, Ray & Temperature]}
B: {}
play:
  - {summon: Victory Dragon, tribute: [Ray & Temperature, Dunames Dark Witch, Kozaky]}
expect: {verdict: illegal, stopped_at: 1}
---
id: modern-1-73891874-1
title: White-Horned Dragon is summoned; White-Horned Dragon activates
ruleset: modern
tags: ['card: White-Horned Dragon', positive, plain]
source: ocgcore
A: {hand: [White-Horned Dragon], monsters: [Celtic Guardian]}
B: {graveyard: [Creature Swap]}
play:
  - {summon: White-Horned Dragon, tribute: Celtic Guardian}
  - {activate: White-Horned Dragon, target: Creature Swap}
expect:
  verdict: legal
  chains: [[White-Horned Dragon]]
  A: {life: 8000, hand: [], monsters: [{card: White-Horned Dragon, position: attack, atk: 2500, def: 1400}], spells: [], graveyard: [Celtic Guardian], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [Creature Swap], deck: 20}
---
id: modern-1-73891874-3
title: Call of the Haunted activates; White-Horned Dragon activates
ruleset: modern
tags: ['card: White-Horned Dragon', positive, plain]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [White-Horned Dragon]}
B: {}
play:
  - {activate: Call of the Haunted, target: White-Horned Dragon}
  - {activate: White-Horned Dragon}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [White-Horned Dragon]]
  A: {life: 8000, hand: [], monsters: [{card: White-Horned Dragon, position: attack, atk: 2200, def: 1400}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-49771608-1
title: Absorbing Kid from the Sky is summoned; Absorbing Kid from the Sky attacks Volcanic Rat; Absorbing Kid from the Sky activates
ruleset: modern
tags: ['card: Absorbing Kid from the Sky', positive, battle]
source: ocgcore
A: {hand: [Absorbing Kid from the Sky]}
B: {monsters: [Volcanic Rat]}
play:
  - {summon: Absorbing Kid from the Sky}
  - {phase: battle}
  - {attack: Absorbing Kid from the Sky, target: Volcanic Rat}
  - {activate: Absorbing Kid from the Sky}
expect:
  verdict: legal
  chains: [[Absorbing Kid from the Sky]]
  A: {life: 8300, hand: [], monsters: [{card: Absorbing Kid from the Sky, position: attack, atk: 1300, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7200, hand: [], monsters: [], spells: [], graveyard: [Volcanic Rat], banished: [], deck: 20}
---
id: modern-1-49771608-3
title: Absorbing Kid from the Sky is turned; Absorbing Kid from the Sky attacks Mystical Elf; Absorbing Kid from the Sky activates
ruleset: modern
tags: ['card: Absorbing Kid from the Sky', positive, battle]
source: ocgcore
A: {monsters: [{card: Absorbing Kid from the Sky, position: defense}]}
B: {monsters: [Mystical Elf]}
play:
  - {change_position: Absorbing Kid from the Sky}
  - {phase: battle}
  - {attack: Absorbing Kid from the Sky, target: Mystical Elf}
  - {activate: Absorbing Kid from the Sky, at: damage-step-end}
expect:
  verdict: legal
  chains: [[Absorbing Kid from the Sky]]
  A: {life: 9200, hand: [], monsters: [{card: Absorbing Kid from the Sky, position: attack, atk: 1300, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [Mystical Elf], banished: [], deck: 20}
---
id: modern-1-56784842-1
title: Angel O7 is summoned; Man-Eater Bug is flip summoned
ruleset: modern
tags: ['card: Angel O7', positive, plain]
source: ocgcore
A: {hand: [Angel O7], monsters: ['Winged Dragon, Guardian of the Fortress #1', {card: Man-Eater Bug, position: set}, Celtic Guardian]}
B: {}
play:
  - {summon: Angel O7, tribute: [Celtic Guardian, 'Winged Dragon, Guardian of the Fortress #1']}
  - {flip_summon: Man-Eater Bug}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Angel O7, position: attack, atk: 2500, def: 1500}, {card: Man-Eater Bug, position: attack, atk: 450, def: 600}], spells: [], graveyard: [Celtic Guardian, 'Winged Dragon, Guardian of the Fortress #1'], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-18378582-1
title: Archlord Zerato activates
ruleset: modern
tags: ['card: Archlord Zerato', positive, plain, 'needs: The Sanctuary in the Sky']
source: ocgcore
A: {hand: [Mystical Elf], monsters: [{card: Archlord Zerato, position: defense}], spells: [{card: The Sanctuary in the Sky, position: face-up}]}
B: {monsters: [Dunames Dark Witch, Ground Attacker Bugroth, Spirit of the Books]}
play:
  - {activate: Archlord Zerato, cost: Mystical Elf}
expect:
  verdict: legal
  chains: [[Archlord Zerato]]
  A: {life: 8000, hand: [], monsters: [{card: Archlord Zerato, position: defense, atk: 2800, def: 2300}], spells: [{card: The Sanctuary in the Sky, position: face-up}], graveyard: [Mystical Elf], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Dunames Dark Witch, Ground Attacker Bugroth, Spirit of the Books], banished: [], deck: 20}
---
id: modern-1-18378582-2
title: Archlord Zerato is special summoned
ruleset: modern
tags: ['card: Archlord Zerato', positive, plain, 'needs: The Sanctuary in the Sky']
source: ocgcore
A: {hand: [Archlord Zerato], monsters: [Warrior of Zera], spells: [{card: The Sanctuary in the Sky, position: face-up}]}
B: {}
play:
  - {special_summon: Archlord Zerato, cost: Warrior of Zera}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Archlord Zerato, position: attack, atk: 2800, def: 2300}], spells: [{card: The Sanctuary in the Sky, position: face-up}], graveyard: [Warrior of Zera], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-48964966-1
title: Athena is summoned; Athena activates; Athena activates again
ruleset: modern
tags: ['card: Athena', positive, plain]
source: ocgcore
A: {hand: [Athena], monsters: [Celtic Guardian, Cloudian - Smoke Ball, {card: Kozaky, position: defense}], graveyard: [Happy Lover]}
B: {}
play:
  - {summon: Athena, tribute: [Kozaky, Celtic Guardian]}
  - {activate: Athena, cost: Cloudian - Smoke Ball, target: Cloudian - Smoke Ball}
expect:
  verdict: legal
  chains: [[Athena], [Athena]]
  A: {life: 8000, hand: [], monsters: [{card: Athena, position: attack, atk: 2600, def: 800}, {card: Cloudian - Smoke Ball, position: attack, atk: 200, def: 600}], spells: [], graveyard: [Celtic Guardian, Happy Lover, Kozaky], banished: [], deck: 20}
  B: {life: 7400, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-48964966-3
title: Call of the Haunted activates; Athena activates; Athena activates again
ruleset: modern
tags: ['card: Athena', positive, plain]
source: ocgcore
A: {monsters: [Dunames Dark Witch], spells: [Call of the Haunted], graveyard: [Athena, Bio-Mage]}
B: {}
play:
  - {activate: Call of the Haunted, target: Athena}
  - {activate: Athena, cost: Dunames Dark Witch, target: Dunames Dark Witch}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Athena], [Athena]]
  A: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}, {card: Athena, position: attack, atk: 2600, def: 800}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [Bio-Mage], banished: [], deck: 20}
  B: {life: 7400, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-46145256-1
title: Catastor cannot be special summoned (Barrier Statue of the Heavens in play)
ruleset: modern
tags: ['card: Barrier Statue of the Heavens', negative, forbidden]
source: ocgcore
turn: B
A: {monsters: [Barrier Statue of the Heavens]}
B: {monsters: [Water Spirit, Gene-Warped Warwolf], extra: [Ally of Justice Catastor]}
play:
  - {special_summon: Ally of Justice Catastor, cost: [Water Spirit, Gene-Warped Warwolf], position: defense}
expect: {verdict: illegal, stopped_at: 1}
---
id: modern-1-90925163-1
title: Dancing Fairy is turned; two turns end; Dancing Fairy activates
ruleset: modern
tags: ['card: Dancing Fairy', positive, plain]
source: ocgcore
A: {monsters: [Dancing Fairy]}
B: {}
play:
  - {change_position: Dancing Fairy}
  - {phase: main}
  - {phase: standby}
  - {activate: Dancing Fairy}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Dancing Fairy]]
  A: {life: 9000, hand: [Unknown card], monsters: [{card: Dancing Fairy, position: defense, atk: 1700, def: 1000}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-90925163-3
title: Two turns end; Dancing Fairy activates
ruleset: modern
tags: ['card: Dancing Fairy', positive, plain]
source: ocgcore
A: {monsters: [{card: Dancing Fairy, position: defense}]}
B: {}
play:
  - {phase: main}
  - {phase: standby}
  - {activate: Dancing Fairy}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Dancing Fairy]]
  A: {life: 9000, hand: [Unknown card], monsters: [{card: Dancing Fairy, position: defense, atk: 1700, def: 1000}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-97623219-1
title: 'Element Valkyrie: play goes on to the battle phase'
ruleset: modern
tags: ['card: Element Valkyrie', positive, plain]
source: ocgcore
A: {monsters: [Element Valkyrie, {card: Aitsu, position: defense}]}
B: {hand: [Summoned Skull]}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Element Valkyrie, position: attack, atk: 2000, def: 1200}, {card: Aitsu, position: defense, atk: 100, def: 100}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Summoned Skull], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-97623219-2
title: Element Valkyrie is summoned
ruleset: modern
tags: ['card: Element Valkyrie', positive, plain]
source: ocgcore
A: {hand: [Element Valkyrie]}
B: {monsters: ['Darkfire Soldier #1']}
play:
  - {summon: Element Valkyrie}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Element Valkyrie, position: attack, atk: 2000, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: 'Darkfire Soldier #1', position: attack, atk: 1700, def: 1150}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-11662742-1
title: Tremendous Fire activates; Gellenduo activates
ruleset: modern
tags: ['card: Gellenduo', positive, plain, 'needs: Tremendous Fire']
source: ocgcore
turn: B
A: {monsters: [Gellenduo]}
B: {hand: [Tremendous Fire], monsters: [Summoned Skull]}
play:
  - {activate: Tremendous Fire}
  - {activate: Gellenduo}
expect:
  verdict: legal
  chains: [[Tremendous Fire], [Gellenduo]]
  A: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [Gellenduo], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [Tremendous Fire], banished: [], deck: 20}
---
id: modern-1-11662742-2
title: Morinphen is summoned; Morinphen attacks Gellenduo
ruleset: modern
tags: ['card: Gellenduo', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Gellenduo, position: defense}]}
B: {hand: [Morinphen], monsters: [Giant Soldier of Stone]}
play:
  - {summon: Morinphen, tribute: Giant Soldier of Stone}
  - {phase: battle}
  - {attack: Morinphen, target: Gellenduo}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Gellenduo, position: defense, atk: 1700, def: 0}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Morinphen, position: attack, atk: 1550, def: 1300}], spells: [], graveyard: [Giant Soldier of Stone], banished: [], deck: 20}
---
id: modern-1-85399281-1
title: Warwolf attacks Harvest Angel of Wisdom; Harvest Angel of Wisdom activates
ruleset: modern
tags: ['card: Harvest Angel of Wisdom', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Harvest Angel of Wisdom], graveyard: [Seven Tools of the Bandit]}
B: {monsters: [Corroding Shark, Gene-Warped Warwolf]}
play:
  - {phase: battle}
  - {attack: Gene-Warped Warwolf, target: Harvest Angel of Wisdom}
  - {activate: Harvest Angel of Wisdom, target: Seven Tools of the Bandit}
expect:
  verdict: legal
  chains: [[Harvest Angel of Wisdom]]
  A: {life: 7800, hand: [Seven Tools of the Bandit], monsters: [], spells: [], graveyard: [Harvest Angel of Wisdom], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Corroding Shark, position: attack, atk: 1100, def: 700}, {card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-85399281-2
title: Harvest Angel of Wisdom is summoned; Harvest Angel of Wisdom attacks Luster Dragon; Harvest Angel of Wisdom activates
ruleset: modern
tags: ['card: Harvest Angel of Wisdom', positive, battle]
source: ocgcore
A: {hand: [Harvest Angel of Wisdom], graveyard: [Divine Wrath]}
B: {monsters: [Luster Dragon]}
play:
  - {summon: Harvest Angel of Wisdom}
  - {phase: battle}
  - {attack: Harvest Angel of Wisdom, target: Luster Dragon}
  - {activate: Harvest Angel of Wisdom, at: damage-step-end, target: Divine Wrath}
expect:
  verdict: legal
  chains: [[Harvest Angel of Wisdom]]
  A: {life: 7900, hand: [Divine Wrath], monsters: [], spells: [], graveyard: [Harvest Angel of Wisdom], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-74968065-1
title: Hecatrice activates
ruleset: modern
tags: ['card: Hecatrice', positive, plain, 'needs: Valhalla, Hall of the Fallen']
source: ocgcore
A: {hand: [Hecatrice], deck: ['Valhalla, Hall of the Fallen', 10]}
B: {}
play:
  - {activate: Hecatrice}
expect:
  verdict: legal
  chains: [[Hecatrice]]
  A: {life: 8000, hand: ['Valhalla, Hall of the Fallen'], monsters: [], spells: [], graveyard: [Hecatrice], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-21074344-1
title: Herald of Green Light is chained to Lightning Vortex
ruleset: modern
tags: ['card: Herald of Green Light', positive, plain]
source: ocgcore
turn: B
A: {hand: [Herald of Green Light, Dunames Dark Witch], monsters: [Gene-Warped Warwolf]}
B: {hand: [Lightning Vortex, Giant Soldier of Stone]}
play:
  - {activate: Lightning Vortex, cost: Giant Soldier of Stone}
  - {activate: Herald of Green Light, cost: Dunames Dark Witch}
expect:
  verdict: legal
  chains: [[Lightning Vortex, Herald of Green Light]]
  A: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [Dunames Dark Witch, Herald of Green Light], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Giant Soldier of Stone, Lightning Vortex], banished: [], deck: 20}
---
id: modern-1-21074344-3
title: Herald of Green Light is chained to Trade-In
ruleset: modern
tags: ['card: Herald of Green Light', positive, plain]
source: ocgcore
turn: B
A: {hand: [Herald of Green Light, Dark Witch]}
B: {hand: [Trade-In, Blue-Eyes White Dragon]}
play:
  - {activate: Trade-In, cost: Blue-Eyes White Dragon}
  - {activate: Herald of Green Light, cost: Dark Witch}
expect:
  verdict: legal
  chains: [[Trade-In, Herald of Green Light]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Dark Witch, Herald of Green Light], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Blue-Eyes White Dragon, Trade-In], banished: [], deck: 20}
---
id: modern-1-94689635-1
title: Gigobyte is summoned; Gigobyte attacks Aitsu; Herald of Purple Light is chained to Sakuretsu Armor
ruleset: modern
tags: ['card: Herald of Purple Light', positive, battle]
source: ocgcore
A: {hand: [Herald of Purple Light, Mokey Mokey, Gigobyte]}
B: {monsters: [Aitsu], spells: [Sakuretsu Armor]}
play:
  - {summon: Gigobyte}
  - {phase: battle}
  - {attack: Gigobyte, target: Aitsu}
  - {activate: Sakuretsu Armor}
  - {activate: Herald of Purple Light, at: attack-declaration, cost: Mokey Mokey}
expect:
  verdict: legal
  chains: [[Sakuretsu Armor, Herald of Purple Light]]
  A: {life: 8000, hand: [], monsters: [{card: Gigobyte, position: attack, atk: 350, def: 300}], spells: [], graveyard: [Herald of Purple Light, Mokey Mokey], banished: [], deck: 20}
  B: {life: 7750, hand: [], monsters: [], spells: [], graveyard: [Aitsu, Sakuretsu Armor], banished: [], deck: 20}
---
id: modern-1-94689635-3
title: Summoned Skull attacks Mystical Elf; Herald of Purple Light is chained to Dimensional Prison
ruleset: modern
tags: ['card: Herald of Purple Light', positive, battle]
source: ocgcore
A: {hand: [Herald of Purple Light, Cloudian - Smoke Ball], monsters: [Dunames Dark Witch, Summoned Skull]}
B: {monsters: [Mystical Elf], spells: [Dimensional Prison]}
play:
  - {phase: battle}
  - {attack: Summoned Skull, target: Mystical Elf}
  - {activate: Dimensional Prison}
  - {activate: Herald of Purple Light, cost: Cloudian - Smoke Ball}
expect:
  verdict: legal
  chains: [[Dimensional Prison, Herald of Purple Light]]
  A: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}, {card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [Cloudian - Smoke Ball, Herald of Purple Light], banished: [], deck: 20}
  B: {life: 6300, hand: [], monsters: [], spells: [], graveyard: [Dimensional Prison, Mystical Elf], banished: [], deck: 20}
---
id: modern-1-67629977-1
title: Summoned Skull is summoned (Hoshiningen in play)
ruleset: modern
tags: ['card: Hoshiningen', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Hoshiningen]}
B: {hand: [Summoned Skull], monsters: [Mystical Shine Ball, Elemental HERO Neos]}
play:
  - {summon: Summoned Skull, tribute: Mystical Shine Ball}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Hoshiningen, position: attack, atk: 1000, def: 700}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2100, def: 1200}, {card: Elemental HERO Neos, position: attack, atk: 3000, def: 2000}], spells: [], graveyard: [Mystical Shine Ball], banished: [], deck: 20}
---
id: modern-1-67629977-2
title: 'Hoshiningen: play goes on to the battle phase'
ruleset: modern
tags: ['card: Hoshiningen', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: Hoshiningen, position: defense}]}
B: {monsters: [Archfiend Soldier]}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Hoshiningen, position: defense, atk: 1000, def: 700}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1500, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-80441106-1
title: Keldo attacks Luster Dragon; Keldo activates
ruleset: modern
tags: ['card: Keldo', positive, battle]
source: ocgcore
A: {monsters: [Keldo]}
B: {monsters: [Luster Dragon], graveyard: [Archfiend Soldier, Man-Eater Bug]}
play:
  - {phase: battle}
  - {attack: Keldo, target: Luster Dragon}
  - {activate: Keldo, target: [Man-Eater Bug, Archfiend Soldier]}
expect:
  verdict: legal
  chains: [[Keldo]]
  A: {life: 7300, hand: [], monsters: [], spells: [], graveyard: [Keldo], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [], banished: [], deck: 22}
---
id: modern-1-80441106-3
title: Call of the Haunted activates; Keldo attacks Giant Soldier; Keldo activates
ruleset: modern
tags: ['card: Keldo', positive, battle]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Keldo]}
B: {monsters: [Giant Soldier of Stone], graveyard: [Dunames Dark Witch, 'Nekogal #2']}
play:
  - {activate: Call of the Haunted, target: Keldo}
  - {phase: battle}
  - {attack: Keldo, target: Giant Soldier of Stone}
  - {activate: Keldo, at: damage-step-end, target: [Dunames Dark Witch, 'Nekogal #2']}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Keldo]]
  A: {life: 7900, hand: [], monsters: [], spells: [], graveyard: [Call of the Haunted, Keldo], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}], spells: [], graveyard: [], banished: [], deck: 22}
---
id: modern-1-95701283-1
title: Majestic Mech - Goryu attacks set Dunames Dark Witch
ruleset: modern
tags: ['card: Majestic Mech - Goryu', positive, battle]
source: ocgcore
A: {monsters: [Majestic Mech - Goryu]}
B: {monsters: [{card: Dunames Dark Witch, position: set}]}
play:
  - {phase: battle}
  - {attack: Majestic Mech - Goryu, target: Dunames Dark Witch}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Majestic Mech - Goryu, position: attack, atk: 2900, def: 1800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6150, hand: [], monsters: [], spells: [], graveyard: [Dunames Dark Witch], banished: [], deck: 20}
---
id: modern-1-69303178-1
title: Majestic Mech - Ohka is summoned; the turn ends; Majestic Mech - Ohka activates
ruleset: modern
tags: ['card: Majestic Mech - Ohka', positive, plain]
source: ocgcore
A: {hand: [Majestic Mech - Ohka]}
B: {}
play:
  - {summon: Majestic Mech - Ohka}
  - {phase: end}
  - {activate: Majestic Mech - Ohka}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Majestic Mech - Ohka]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Majestic Mech - Ohka], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-69303178-3
title: Majestic Mech - Ohka is summoned
ruleset: modern
tags: ['card: Majestic Mech - Ohka', positive, plain]
source: ocgcore
A: {hand: [Majestic Mech - Ohka]}
B: {}
play:
  - {summon: Majestic Mech - Ohka}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Majestic Mech - Ohka, position: attack, atk: 2400, def: 1400}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-32918479-1
title: Majestic Mech - Senku attacks directly; Majestic Mech - Senku activates
ruleset: modern
tags: ['card: Majestic Mech - Senku', positive, battle]
source: ocgcore
A: {monsters: [Majestic Mech - Senku]}
B: {}
play:
  - {phase: battle}
  - {attack: Majestic Mech - Senku}
  - {activate: Majestic Mech - Senku, at: after-damage-calculation}
expect:
  verdict: legal
  chains: [[Majestic Mech - Senku]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Majestic Mech - Senku, position: attack, atk: 1000, def: 500}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-32918479-2
title: Call of the Haunted activates; the turn ends; Majestic Mech - Senku activates
ruleset: modern
tags: ['card: Majestic Mech - Senku', positive, plain]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Majestic Mech - Senku]}
B: {}
play:
  - {activate: Call of the Haunted, target: Majestic Mech - Senku}
  - {phase: end}
  - {activate: Majestic Mech - Senku}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Majestic Mech - Senku]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [Majestic Mech - Senku], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-82108372-1
title: Mudora is summoned
ruleset: modern
tags: ['card: Mudora', positive, plain]
source: ocgcore
A: {hand: [Mudora], graveyard: [Dunames Dark Witch]}
B: {}
play:
  - {summon: Mudora}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Mudora, position: attack, atk: 1700, def: 1800}], spells: [], graveyard: [Dunames Dark Witch], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-82108372-2
title: 'Mudora: play goes on to the battle phase'
ruleset: modern
tags: ['card: Mudora', positive, plain]
source: ocgcore
A: {monsters: [Mudora], graveyard: [Aitsu]}
B: {}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Mudora, position: attack, atk: 1700, def: 1800}], spells: [], graveyard: [Aitsu], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-48783998-1
title: Parshath attacks Nova Summoner; Nova Summoner activates
ruleset: modern
tags: ['card: Nova Summoner', positive, battle, 'needs: The Sanctuary in the Sky']
source: ocgcore
turn: B
A: {monsters: [Nova Summoner], spells: [{card: The Sanctuary in the Sky, position: face-up}], deck: [Airknight Parshath, 10]}
B: {monsters: [Airknight Parshath]}
play:
  - {phase: battle}
  - {attack: Airknight Parshath, target: Nova Summoner}
  - {activate: Nova Summoner, at: damage-step-end, choose: Airknight Parshath}
expect:
  verdict: legal
  chains: [[Nova Summoner]]
  A: {life: 8000, hand: [], monsters: [{card: Airknight Parshath, position: attack, atk: 1900, def: 1400}], spells: [{card: The Sanctuary in the Sky, position: face-up}], graveyard: [Nova Summoner], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [{card: Airknight Parshath, position: attack, atk: 1900, def: 1400}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-48783998-4
title: Summoned Skull is summoned; Summoned Skull attacks Nova Summoner; Nova Summoner activates
ruleset: modern
tags: ['card: Nova Summoner', positive, battle, 'needs: The Sanctuary in the Sky']
source: ocgcore
turn: B
A: {monsters: [Nova Summoner, {card: Airknight Parshath, position: set}], spells: [{card: The Sanctuary in the Sky, position: face-up}], deck: [Airknight Parshath, 10]}
B: {hand: [Summoned Skull], monsters: [Airknight Parshath]}
play:
  - {summon: Summoned Skull, tribute: Airknight Parshath}
  - {phase: battle}
  - {attack: Summoned Skull, target: Nova Summoner}
  - {activate: Nova Summoner, at: damage-step-end, choose: Airknight Parshath}
expect:
  verdict: legal
  chains: [[Nova Summoner]]
  A: {life: 8000, hand: [], monsters: [{card: Airknight Parshath, position: attack, atk: 1900, def: 1400}, {card: Airknight Parshath, position: set}], spells: [{card: The Sanctuary in the Sky, position: face-up}], graveyard: [Nova Summoner], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [Airknight Parshath], banished: [], deck: 20}
---
id: modern-1-84177693-1
title: Needle Ceiling activates; Radiant Jeral activates
ruleset: modern
tags: ['card: Radiant Jeral', positive, plain, 'needs: The Sanctuary in the Sky']
source: ocgcore
turn: B
A: {monsters: [Radiant Jeral, Kozaky, People Running About, Mystical Elf, Blue-Eyes White Dragon], spells: [{card: The Sanctuary in the Sky, position: face-up}]}
B: {monsters: [Archfiend Soldier, Frostosaurus], spells: [Needle Ceiling]}
play:
  - {activate: Needle Ceiling}
  - {activate: Radiant Jeral}
expect:
  verdict: legal
  chains: [[Needle Ceiling], [Radiant Jeral]]
  A: {life: 9000, hand: [], monsters: [], spells: [{card: The Sanctuary in the Sky, position: face-up}], graveyard: [Blue-Eyes White Dragon, Kozaky, Mystical Elf, People Running About, Radiant Jeral], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Archfiend Soldier, Frostosaurus, Needle Ceiling], banished: [], deck: 20}
---
id: modern-1-84177693-4
title: Treacherous Trap Hole activates; Radiant Jeral activates
ruleset: modern
tags: ['card: Radiant Jeral', positive, plain, 'needs: The Sanctuary in the Sky']
source: ocgcore
A: {monsters: [Radiant Jeral, Vorse Raider]}
B: {monsters: [Archfiend Soldier], spells: [{card: The Sanctuary in the Sky, position: face-up}, Treacherous Trap Hole]}
play:
  - {activate: Treacherous Trap Hole, target: [Radiant Jeral, Vorse Raider]}
  - {activate: Radiant Jeral}
expect:
  verdict: legal
  chains: [[Treacherous Trap Hole], [Radiant Jeral]]
  A: {life: 9000, hand: [], monsters: [], spells: [], graveyard: [Radiant Jeral, Vorse Raider], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [{card: The Sanctuary in the Sky, position: face-up}], graveyard: [Treacherous Trap Hole], banished: [], deck: 20}
---
id: modern-1-68280530-1
title: Royal Knight attacks Haniwa; Royal Knight activates
ruleset: modern
tags: ['card: Royal Knight', positive, battle]
source: ocgcore
A: {monsters: [Royal Knight]}
B: {monsters: [Haniwa]}
play:
  - {phase: battle}
  - {attack: Royal Knight, target: Haniwa}
  - {activate: Royal Knight}
expect:
  verdict: legal
  chains: [[Royal Knight]]
  A: {life: 8500, hand: [], monsters: [{card: Royal Knight, position: attack, atk: 1300, def: 800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7200, hand: [], monsters: [], spells: [], graveyard: [Haniwa], banished: [], deck: 20}
---
id: modern-1-68280530-3
title: Royal Knight is summoned; Royal Knight attacks Roboyarou; Royal Knight activates
ruleset: modern
tags: ['card: Royal Knight', positive, battle]
source: ocgcore
A: {hand: [Royal Knight]}
B: {monsters: [{card: Roboyarou, position: defense}], graveyard: [Summoned Skull]}
play:
  - {summon: Royal Knight}
  - {phase: battle}
  - {attack: Royal Knight, target: Roboyarou}
  - {activate: Royal Knight}
expect:
  verdict: legal
  chains: [[Royal Knight]]
  A: {life: 8450, hand: [], monsters: [{card: Royal Knight, position: attack, atk: 1300, def: 800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Roboyarou, Summoned Skull], banished: [], deck: 20}
---
id: modern-1-11458071-1
title: Sky Scourge Enrise activates
ruleset: modern
tags: ['card: Sky Scourge Enrise', positive, plain]
source: ocgcore
A: {monsters: [{card: Sky Scourge Enrise, position: defense}, Kozaky]}
B: {}
play:
  - {activate: Sky Scourge Enrise, target: Kozaky}
expect:
  verdict: legal
  chains: [[Sky Scourge Enrise]]
  A: {life: 8000, hand: [], monsters: [{card: Sky Scourge Enrise, position: defense, atk: 2400, def: 1500}], spells: [], graveyard: [], banished: [Kozaky], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-11458071-2
title: Summoned Skull is summoned; Sky Scourge Enrise is special summoned; Sky Scourge Enrise activates
ruleset: modern
tags: ['card: Sky Scourge Enrise', positive, plain]
source: ocgcore
A: {hand: [Sky Scourge Enrise, Summoned Skull], monsters: [Ocubeam], graveyard: [Kozaky, Dunames Dark Witch, Shining Friendship]}
B: {monsters: [Darkworld Thorns]}
play:
  - {summon: Summoned Skull, tribute: Ocubeam}
  - {special_summon: Sky Scourge Enrise, cost: [Dunames Dark Witch, Kozaky, Shining Friendship, Ocubeam]}
  - {activate: Sky Scourge Enrise, target: Summoned Skull}
expect:
  verdict: legal
  chains: [[Sky Scourge Enrise]]
  A: {life: 8000, hand: [], monsters: [{card: Sky Scourge Enrise, position: attack, atk: 2400, def: 1500}], spells: [], graveyard: [], banished: [Dunames Dark Witch, Kozaky, Ocubeam, Shining Friendship, Summoned Skull], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Darkworld Thorns, position: attack, atk: 1200, def: 900}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-77527210-1
title: Summoned Skull is summoned; Soul of Purity and Light is special summoned
ruleset: modern
tags: ['card: Soul of Purity and Light', positive, plain]
source: ocgcore
A: {hand: [Soul of Purity and Light, Summoned Skull], monsters: [Blue-Eyes White Dragon], graveyard: [Neo the Magic Swordsman]}
B: {}
play:
  - {summon: Summoned Skull, tribute: Blue-Eyes White Dragon}
  - {special_summon: Soul of Purity and Light, cost: [Neo the Magic Swordsman, Blue-Eyes White Dragon]}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}, {card: Soul of Purity and Light, position: attack, atk: 2000, def: 1800}], spells: [], graveyard: [], banished: [Blue-Eyes White Dragon, Neo the Magic Swordsman], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-77527210-2
title: 'Soul of Purity and Light: play goes on to the battle phase'
ruleset: modern
tags: ['card: Soul of Purity and Light', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Soul of Purity and Light]}
B: {monsters: [Summoned Skull]}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Soul of Purity and Light, position: attack, atk: 2000, def: 1800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2200, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-53530069-1
title: Two turns end; Spirit of the Breeze activates
ruleset: modern
tags: ['card: Spirit of the Breeze', positive, plain]
source: ocgcore
A: {monsters: [Spirit of the Breeze]}
B: {monsters: [{card: Soitsu, position: set}]}
play:
  - {phase: main}
  - {phase: standby}
  - {activate: Spirit of the Breeze}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Spirit of the Breeze]]
  A: {life: 9000, hand: [Unknown card], monsters: [{card: Spirit of the Breeze, position: attack, atk: 0, def: 1800}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [{card: Soitsu, position: set}], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-53530069-3
title: The turn ends; Spirit of the Breeze activates
ruleset: modern
tags: ['card: Spirit of the Breeze', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Spirit of the Breeze]}
B: {}
play:
  - {phase: standby}
  - {activate: Spirit of the Breeze}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Spirit of the Breeze]]
  A: {life: 9000, hand: [Unknown card], monsters: [{card: Spirit of the Breeze, position: attack, atk: 0, def: 1800}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-4896788-1
title: Pot of Greed activates; Spirit of the Pot of Greed activates
ruleset: modern
tags: ['card: Spirit of the Pot of Greed', positive, plain, 'needs: Pot of Greed']
source: ocgcore
A: {hand: [Pot of Greed], monsters: [Spirit of the Pot of Greed], deck: [Summoned Skull, 10]}
B: {}
play:
  - {activate: Pot of Greed}
  - {activate: Spirit of the Pot of Greed, choose: true}
expect:
  verdict: legal
  chains: [[Pot of Greed], [Spirit of the Pot of Greed]]
  A: {life: 8000, hand: [Summoned Skull, Unknown card, Unknown card], monsters: [{card: Spirit of the Pot of Greed, position: attack, atk: 100, def: 100}], spells: [], graveyard: [Pot of Greed], banished: [], deck: 8}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-4896788-3
title: Spirit of the Pot of Greed is summoned; Pot of Greed activates; Spirit of the Pot of Greed activates
ruleset: modern
tags: ['card: Spirit of the Pot of Greed', positive, plain, 'needs: Pot of Greed']
source: ocgcore
A: {hand: [Spirit of the Pot of Greed, Pot of Greed]}
B: {}
play:
  - {summon: Spirit of the Pot of Greed}
  - {activate: Pot of Greed}
  - {activate: Spirit of the Pot of Greed, choose: true}
expect:
  verdict: legal
  chains: [[Pot of Greed], [Spirit of the Pot of Greed]]
  A: {life: 8000, hand: [Unknown card, Unknown card, Unknown card], monsters: [{card: Spirit of the Pot of Greed, position: attack, atk: 100, def: 100}], spells: [], graveyard: [Pot of Greed], banished: [], deck: 17}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-87148330-1
title: 'The turn ends; Tethys, Goddess of Light activates'
ruleset: modern
tags: ['card: Tethys, Goddess of Light', positive, plain]
source: ocgcore
turn: B
A: {monsters: ['Tethys, Goddess of Light'], deck: [Dunames Dark Witch, Happy Lover, 10]}
B: {}
play:
  - {phase: draw}
  - {activate: 'Tethys, Goddess of Light'}
  - {phase: main}
expect:
  verdict: legal
  chains: [['Tethys, Goddess of Light']]
  A: {life: 8000, hand: [Dunames Dark Witch, Happy Lover], monsters: [{card: 'Tethys, Goddess of Light', position: attack, atk: 2400, def: 1800}], spells: [], graveyard: [], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-87148330-3
title: 'Two turns end; Tethys, Goddess of Light activates'
ruleset: modern
tags: ['card: Tethys, Goddess of Light', positive, plain]
source: ocgcore
A: {monsters: ['Tethys, Goddess of Light'], deck: [Mystical Shine Ball, Doma The Angel of Silence, 10]}
B: {deck: [Consecrated Light, 10]}
play:
  - {phase: main}
  - {phase: draw}
  - {activate: 'Tethys, Goddess of Light'}
  - {phase: main}
expect:
  verdict: legal
  chains: [['Tethys, Goddess of Light']]
  A: {life: 8000, hand: [Doma The Angel of Silence, Mystical Shine Ball], monsters: [{card: 'Tethys, Goddess of Light', position: attack, atk: 2400, def: 1800}], spells: [], graveyard: [], banished: [], deck: 10}
  B: {life: 8000, hand: [Consecrated Light], monsters: [], spells: [], graveyard: [], banished: [], deck: 10}
---
id: modern-1-27769400-1
title: Black Luster Soldier attacks Yaranzo; Archfiend Soldier attacks Luster Dragon; Tualatin activates; Tualatin activates again
ruleset: modern
tags: ['card: Tualatin', positive, battle, 'needs: Black Luster Soldier']
source: ocgcore
turn: B
A: {hand: [Tualatin], monsters: [Luster Dragon, {card: Yaranzo, position: defense}]}
B: {monsters: [Dunames Dark Witch, Blue-Eyes White Dragon, Archfiend Soldier, Black Luster Soldier]}
play:
  - {phase: battle}
  - {attack: Black Luster Soldier, target: Yaranzo}
  - {attack: Archfiend Soldier, target: Luster Dragon}
  - {activate: Tualatin, at: damage-step-end}
  - resolve
  - {activate: Tualatin, choose: LIGHT}
expect:
  verdict: legal
  chains: [[Tualatin], [Tualatin]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Luster Dragon, Tualatin, Yaranzo], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Black Luster Soldier, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [Archfiend Soldier, Blue-Eyes White Dragon, Dunames Dark Witch], banished: [], deck: 20}
---
id: modern-1-75162696-1
title: Victoria is summoned; Victoria activates
ruleset: modern
tags: ['card: Victoria', positive, plain]
source: ocgcore
A: {hand: [Victoria]}
B: {graveyard: [Luster Dragon]}
play:
  - {summon: Victoria}
  - {activate: Victoria, target: Luster Dragon}
expect:
  verdict: legal
  chains: [[Victoria]]
  A: {life: 8000, hand: [], monsters: [{card: Victoria, position: attack, atk: 1800, def: 1500}, {card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-75162696-3
title: Victoria activates
ruleset: modern
tags: ['card: Victoria', positive, plain]
source: ocgcore
A: {monsters: [Victoria]}
B: {graveyard: [Koumori Dragon]}
play:
  - {activate: Victoria, target: Koumori Dragon}
expect:
  verdict: legal
  chains: [[Victoria]]
  A: {life: 8000, hand: [], monsters: [{card: Victoria, position: attack, atk: 1800, def: 1500}, {card: Koumori Dragon, position: attack, atk: 1500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-98024118-1
title: White Potan is summoned; Water Spirit attacks Junk Synchron; White Potan activates
ruleset: modern
tags: ['card: White Potan', positive, battle]
source: ocgcore
A: {hand: [White Potan], monsters: [Water Spirit]}
B: {monsters: [Junk Synchron]}
play:
  - {summon: White Potan}
  - {phase: battle}
  - {attack: Water Spirit, target: Junk Synchron}
  - {activate: White Potan}
expect:
  verdict: legal
  chains: [[White Potan]]
  A: {life: 7100, hand: [], monsters: [{card: White Potan, position: attack, atk: 100, def: 200}], spells: [], graveyard: [Water Spirit], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [{card: Junk Synchron, position: attack, atk: 1300, def: 500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-98024118-2
title: Celtic Guardian attacks White Potan
ruleset: modern
tags: ['card: White Potan', positive, battle]
source: ocgcore
turn: B
A: {monsters: [White Potan, Water Spirit]}
B: {monsters: [Celtic Guardian]}
play:
  - {phase: battle}
  - {attack: Celtic Guardian, target: White Potan}
expect:
  verdict: legal
  chains: []
  A: {life: 6700, hand: [], monsters: [{card: White Potan, position: attack, atk: 100, def: 200}, {card: Water Spirit, position: attack, atk: 400, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-12171659-1
title: 'Zeradias, Herald of Heaven activates'
ruleset: modern
tags: ['card: Zeradias, Herald of Heaven', positive, plain, 'needs: The Sanctuary in the Sky']
source: ocgcore
A: {hand: ['Zeradias, Herald of Heaven'], deck: [The Sanctuary in the Sky, 10]}
B: {hand: [Neo the Magic Swordsman]}
play:
  - {activate: 'Zeradias, Herald of Heaven'}
expect:
  verdict: legal
  chains: [['Zeradias, Herald of Heaven']]
  A: {life: 8000, hand: [The Sanctuary in the Sky], monsters: [], spells: [], graveyard: ['Zeradias, Herald of Heaven'], banished: [], deck: 10}
  B: {life: 8000, hand: [Neo the Magic Swordsman], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-64382839-1
title: Nobleman of Crossout activates; Zeta Reticulant activates
ruleset: modern
tags: ['card: Zeta Reticulant', positive, plain]
source: ocgcore
A: {hand: [Zeta Reticulant, Nobleman of Crossout], graveyard: [Zeta Reticulant]}
B: {monsters: [{card: Celtic Guardian, position: set}]}
play:
  - {activate: Nobleman of Crossout, target: Celtic Guardian}
  - {activate: Zeta Reticulant}
expect:
  verdict: legal
  chains: [[Nobleman of Crossout], [Zeta Reticulant]]
  A: {life: 8000, hand: [Zeta Reticulant], monsters: [{card: Eva Token, position: attack, atk: 500, def: 500}], spells: [], graveyard: [Nobleman of Crossout, Zeta Reticulant], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [Celtic Guardian], deck: 20}
---
id: modern-1-64382839-3
title: Karma Cut activates; Zeta Reticulant activates
ruleset: modern
tags: ['card: Zeta Reticulant', positive, plain]
source: ocgcore
A: {hand: [Souleater, Blue-Eyes White Dragon], spells: [Karma Cut], graveyard: [Zeta Reticulant]}
B: {monsters: [Zeta Reticulant]}
play:
  - {activate: Karma Cut, cost: Blue-Eyes White Dragon, target: Zeta Reticulant}
  - {activate: Zeta Reticulant}
expect:
  verdict: legal
  chains: [[Karma Cut], [Zeta Reticulant]]
  A: {life: 8000, hand: [Souleater], monsters: [{card: Eva Token, position: attack, atk: 500, def: 500}], spells: [], graveyard: [Blue-Eyes White Dragon, Karma Cut, Zeta Reticulant], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [Zeta Reticulant], deck: 20}
---
id: modern-1-16268841-1
title: Megasonic Eye is summoned; Zolga activates
ruleset: modern
tags: ['card: Zolga', positive, plain]
source: ocgcore
A: {hand: [Megasonic Eye], monsters: [Zolga]}
B: {}
play:
  - {summon: Megasonic Eye, tribute: Zolga}
  - {activate: Zolga, at: summon-response}
expect:
  verdict: legal
  chains: [[Zolga]]
  A: {life: 10000, hand: [], monsters: [{card: Megasonic Eye, position: attack, atk: 1500, def: 1800}], spells: [], graveyard: [Zolga], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-16268841-3
title: Call of the Haunted activates; Summoned Skull is summoned; Zolga activates
ruleset: modern
tags: ['card: Zolga', positive, plain]
source: ocgcore
A: {hand: [Summoned Skull], spells: [Call of the Haunted], graveyard: [Zolga]}
B: {}
play:
  - {activate: Call of the Haunted, target: Zolga}
  - {summon: Summoned Skull, tribute: Zolga}
  - {activate: Zolga}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Zolga]]
  A: {life: 10000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [Zolga], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-12694768-1
title: Call of the Haunted activates; Abaki attacks Warwolf; Abaki activates
ruleset: modern
tags: ['card: Abaki', positive, battle]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Abaki]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {activate: Call of the Haunted, target: Abaki}
  - {phase: battle}
  - {attack: Abaki, target: Gene-Warped Warwolf}
  - {activate: Abaki}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Abaki]]
  A: {life: 7200, hand: [], monsters: [], spells: [], graveyard: [Abaki, Call of the Haunted], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-12694768-3
title: Alien Shocktrooper attacks Abaki; Abaki activates
ruleset: modern
tags: ['card: Abaki', positive, battle]
source: ocgcore
turn: B
A: {hand: [Summoned Skull], monsters: [{card: Abaki, position: defense}]}
B: {monsters: [Alien Shocktrooper]}
play:
  - {phase: battle}
  - {attack: Alien Shocktrooper, target: Abaki}
  - {activate: Abaki, at: damage-step-end}
expect:
  verdict: legal
  chains: [[Abaki]]
  A: {life: 7500, hand: [Summoned Skull], monsters: [], spells: [], graveyard: [Abaki], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [{card: Alien Shocktrooper, position: attack, atk: 1900, def: 800}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-88236094-1
title: Kozaky attacks Aswan Apparition; Aswan Apparition activates
ruleset: modern
tags: ['card: Aswan Apparition', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Aswan Apparition], graveyard: [Torrential Tribute]}
B: {monsters: [Kozaky]}
play:
  - {phase: battle}
  - {attack: Kozaky, target: Aswan Apparition}
  - {activate: Aswan Apparition, target: Torrential Tribute}
expect:
  verdict: legal
  chains: [[Aswan Apparition]]
  A: {life: 8000, hand: [], monsters: [{card: Aswan Apparition, position: attack, atk: 500, def: 500}], spells: [], graveyard: [], banished: [], deck: 21}
  B: {life: 7900, hand: [], monsters: [], spells: [], graveyard: [Kozaky], banished: [], deck: 20}
---
id: modern-1-88236094-3
title: Aswan Apparition is summoned; Blue-Eyes White Dragon attacks set Mystical Elf; Aswan Apparition attacks directly; Aswan Apparition activates
ruleset: modern
tags: ['card: Aswan Apparition', positive, battle]
source: ocgcore
A: {hand: [Aswan Apparition], monsters: [Blue-Eyes White Dragon], graveyard: [Icarus Attack]}
B: {monsters: [{card: Mystical Elf, position: set}]}
play:
  - {summon: Aswan Apparition}
  - {phase: battle}
  - {attack: Blue-Eyes White Dragon, target: Mystical Elf}
  - {attack: Aswan Apparition}
  - {activate: Aswan Apparition, at: after-damage-calculation, target: Icarus Attack}
expect:
  verdict: legal
  chains: [[Aswan Apparition]]
  A: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}, {card: Aswan Apparition, position: attack, atk: 500, def: 500}], spells: [], graveyard: [], banished: [], deck: 21}
  B: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [Mystical Elf], banished: [], deck: 20}
---
id: modern-1-33655493-1
title: Blue-Eyes White Dragon cannot attack Garoozis (Belial - Marquis of Darkness in play)
ruleset: modern
tags: ['card: Belial - Marquis of Darkness', negative, forbidden]
source: ocgcore
turn: B
A: {monsters: [Belial - Marquis of Darkness, Garoozis]}
B: {monsters: [Woodborg Inpachi, Blue-Eyes White Dragon]}
play:
  - {phase: battle}
  - {attack: Blue-Eyes White Dragon, target: Garoozis}
expect: {verdict: illegal, stopped_at: 2}
---
id: modern-1-76218643-1
title: Deep Sea Diva attacks Water Magician; Black Potan activates
ruleset: modern
tags: ['card: Black Potan', positive, battle]
source: ocgcore
A: {monsters: [Black Potan, Deep Sea Diva]}
B: {monsters: [Water Magician]}
play:
  - {phase: battle}
  - {attack: Deep Sea Diva, target: Water Magician}
  - {activate: Black Potan}
expect:
  verdict: legal
  chains: [[Black Potan]]
  A: {life: 7600, hand: [], monsters: [{card: Black Potan, position: attack, atk: 200, def: 100}], spells: [], graveyard: [Deep Sea Diva], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Water Magician, position: attack, atk: 1400, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-76218643-2
title: Black Potan attacks Flamvell Magician
ruleset: modern
tags: ['card: Black Potan', positive, battle]
source: ocgcore
A: {monsters: [Black Potan, Tune Warrior]}
B: {monsters: [Flamvell Magician]}
play:
  - {phase: battle}
  - {attack: Black Potan, target: Flamvell Magician}
expect:
  verdict: legal
  chains: []
  A: {life: 6800, hand: [], monsters: [{card: Black Potan, position: attack, atk: 200, def: 100}, {card: Tune Warrior, position: attack, atk: 1600, def: 200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Flamvell Magician, position: attack, atk: 1400, def: 200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-11685347-1
title: Royal Decree is chained to Upstart Goblin; Blast Asmodian activates
ruleset: modern
tags: ['card: Blast Asmodian', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: Blast Asmodian, position: defense}]}
B: {hand: [Upstart Goblin], spells: [Royal Decree]}
play:
  - {activate: Upstart Goblin}
  - {activate: Royal Decree}
  - {activate: Blast Asmodian}
expect:
  verdict: legal
  chains: [[Upstart Goblin, Royal Decree], [Blast Asmodian]]
  A: {life: 9000, hand: [], monsters: [{card: Blast Asmodian, position: defense, atk: 1000, def: 300}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7500, hand: [Unknown card], monsters: [], spells: [{card: Royal Decree, position: face-up}], graveyard: [Upstart Goblin], banished: [], deck: 19}
---
id: modern-1-11685347-3
title: Aoi is chained to Upstart Goblin; Blast Asmodian activates
ruleset: modern
tags: ['card: Blast Asmodian', positive, plain]
source: ocgcore
turn: B
A: {hand: [Kozaky], monsters: [Blast Asmodian]}
B: {hand: [Upstart Goblin], monsters: [{card: Takriminos, position: defense}], spells: [Spiritual Water Art - Aoi]}
play:
  - {activate: Upstart Goblin}
  - {activate: Spiritual Water Art - Aoi, cost: Takriminos, choose: Kozaky}
  - {activate: Blast Asmodian}
expect:
  verdict: legal
  chains: [[Upstart Goblin, Spiritual Water Art - Aoi], [Blast Asmodian]]
  A: {life: 9000, hand: [], monsters: [{card: Blast Asmodian, position: attack, atk: 1000, def: 300}], spells: [], graveyard: [Kozaky], banished: [], deck: 20}
  B: {life: 7500, hand: [Unknown card], monsters: [], spells: [], graveyard: [Spiritual Water Art - Aoi, Takriminos, Upstart Goblin], banished: [], deck: 19}
---
id: modern-1-17313545-1
title: Brain Golem attacks Mystical Elf; Brain Golem activates; Brain Golem attacks Lyla
ruleset: modern
tags: ['card: Brain Golem', positive, battle]
source: ocgcore
A: {monsters: [Brain Golem]}
B: {monsters: ['Lyla, Lightsworn Sorceress', {card: Mystical Elf, position: defense}]}
play:
  - {phase: battle}
  - {attack: Brain Golem, target: Mystical Elf}
  - {activate: Brain Golem}
  - {attack: Brain Golem, target: 'Lyla, Lightsworn Sorceress'}
expect:
  verdict: legal
  chains: [[Brain Golem]]
  A: {life: 8000, hand: [], monsters: [{card: Brain Golem, position: attack, atk: 2500, def: 1800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7200, hand: [], monsters: [], spells: [], graveyard: ['Lyla, Lightsworn Sorceress', Mystical Elf], banished: [], deck: 20}
---
id: modern-1-17313545-2
title: Summoned Skull is summoned (Brain Golem in play)
ruleset: modern
tags: ['card: Brain Golem', positive, plain]
source: ocgcore
A: {hand: [Summoned Skull], monsters: [{card: Brain Golem, position: defense}]}
B: {monsters: [Consecrated Light]}
play:
  - {summon: Summoned Skull, tribute: Brain Golem}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [Brain Golem], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Consecrated Light, position: attack, atk: 0, def: 0}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-4694209-1
title: Call of the Haunted activates; Card Guard activates; Card Guard activates again
ruleset: modern
tags: ['card: Card Guard', positive, plain]
source: ocgcore
A: {monsters: [Archfiend Soldier], spells: [Call of the Haunted], graveyard: [Card Guard]}
B: {}
play:
  - {activate: Call of the Haunted, target: Card Guard}
  - {activate: Card Guard}
  - resolve
  - {activate: Card Guard, target: Archfiend Soldier}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Card Guard], [Card Guard]]
  A: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500, counters: 1}, {card: Card Guard, position: attack, atk: 1600, def: 500}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-4694209-2
title: Card Guard is summoned; Card Guard activates
ruleset: modern
tags: ['card: Card Guard', positive, plain]
source: ocgcore
A: {hand: [Card Guard]}
B: {}
play:
  - {summon: Card Guard}
  - {activate: Card Guard}
expect:
  verdict: legal
  chains: [[Card Guard]]
  A: {life: 8000, hand: [], monsters: [{card: Card Guard, position: attack, atk: 1900, def: 500, counters: 1}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-93889755-1
title: Ancient Forest activates; Crass Clown activates
ruleset: modern
tags: ['card: Crass Clown', positive, plain]
source: ocgcore
A: {hand: [Ancient Forest], monsters: [{card: Crass Clown, position: set}, {card: Pharaonic Protector, position: defense}, {card: Gene-Warped Warwolf, position: defense}, {card: Kozaky, position: set}]}
B: {monsters: [Summoned Skull, {card: Blue-Eyes White Dragon, position: defense}]}
play:
  - {activate: Ancient Forest}
  - {activate: Crass Clown, target: Blue-Eyes White Dragon}
expect:
  verdict: legal
  chains: [[Ancient Forest], [Crass Clown]]
  A: {life: 8000, hand: [], monsters: [{card: Crass Clown, position: attack, atk: 1350, def: 1400}, {card: Pharaonic Protector, position: attack, atk: 900, def: 0}, {card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}, {card: Kozaky, position: attack, atk: 400, def: 400}], spells: [{card: Ancient Forest, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Blue-Eyes White Dragon], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-93889755-3
title: Crass Clown is flip summoned; Crass Clown activates
ruleset: modern
tags: ['card: Crass Clown', positive, plain]
source: ocgcore
A: {monsters: [{card: Crass Clown, position: set}]}
B: {}
play:
  - {flip_summon: Crass Clown}
  - {activate: Crass Clown}
expect:
  verdict: legal
  chains: [[Crass Clown]]
  A: {life: 8000, hand: [], monsters: [{card: Crass Clown, position: attack, atk: 1350, def: 1400}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-19357125-1
title: Dark Hunter activates
ruleset: modern
tags: ['card: Dark Hunter', positive, plain]
source: ocgcore
A: {monsters: [Dark Hunter], graveyard: [Summoned Skull, Kozaky, Archfiend Soldier, Kuriboh, King of Yamimakai]}
B: {monsters: [{card: Luster Dragon, position: set}]}
play:
  - {activate: Dark Hunter}
expect:
  verdict: legal
  chains: [[Dark Hunter]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Archfiend Soldier, Dark Hunter, King of Yamimakai, Kozaky, Kuriboh, Summoned Skull], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Luster Dragon], banished: [], deck: 20}
---
id: modern-1-19357125-2
title: 'Dark Hunter: play goes on to the battle phase'
ruleset: modern
tags: ['card: Dark Hunter', positive, plain]
source: ocgcore
A: {monsters: [Dark Hunter]}
B: {}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Dark Hunter, position: attack, atk: 1200, def: 400}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-93709215-1
title: Darkness Destroyer is summoned; Darkness Destroyer attacks Kozaky
ruleset: modern
tags: ['card: Darkness Destroyer', positive, battle]
source: ocgcore
A: {hand: [Darkness Destroyer], monsters: [Gene-Warped Warwolf, Summoned Skull]}
B: {monsters: [{card: Kozaky, position: defense}]}
play:
  - {summon: Darkness Destroyer, tribute: [Gene-Warped Warwolf, Summoned Skull]}
  - {phase: battle}
  - {attack: Darkness Destroyer, target: Kozaky}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Darkness Destroyer, position: attack, atk: 2300, def: 1800}], spells: [], graveyard: [Gene-Warped Warwolf, Summoned Skull], banished: [], deck: 20}
  B: {life: 6100, hand: [], monsters: [], spells: [], graveyard: [Kozaky], banished: [], deck: 20}
---
id: modern-1-93709215-2
title: Darkness Destroyer is summoned; Darkness Destroyer attacks Archfiend Soldier; Darkness Destroyer attacks directly
ruleset: modern
tags: ['card: Darkness Destroyer', positive, battle]
source: ocgcore
A: {hand: [Darkness Destroyer], monsters: [Gene-Warped Warwolf, Summoned Skull]}
B: {monsters: [Archfiend Soldier]}
play:
  - {summon: Darkness Destroyer, tribute: [Summoned Skull, Gene-Warped Warwolf]}
  - {phase: battle}
  - {attack: Darkness Destroyer, target: Archfiend Soldier}
  - {attack: Darkness Destroyer}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Darkness Destroyer, position: attack, atk: 2300, def: 1800}], spells: [], graveyard: [Gene-Warped Warwolf, Summoned Skull], banished: [], deck: 20}
  B: {life: 5300, hand: [], monsters: [], spells: [], graveyard: [Archfiend Soldier], banished: [], deck: 20}
---
id: modern-1-81977953-1
title: Desert Twister activates
ruleset: modern
tags: ['card: Desert Twister', positive, plain]
source: ocgcore
A: {hand: [Giant Soldier of Stone], monsters: [Desert Twister]}
B: {spells: [Rush Recklessly]}
play:
  - {activate: Desert Twister, cost: Giant Soldier of Stone, target: Rush Recklessly}
expect:
  verdict: legal
  chains: [[Desert Twister]]
  A: {life: 8000, hand: [], monsters: [{card: Desert Twister, position: attack, atk: 2300, def: 2000}], spells: [], graveyard: [Giant Soldier of Stone], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Rush Recklessly], banished: [], deck: 20}
---
id: modern-1-81977953-3
title: Desert Twister is special summoned; Desert Twister activates
ruleset: modern
tags: ['card: Desert Twister', positive, plain]
source: ocgcore
A: {hand: [Desert Twister, Giant Soldier of Stone], monsters: ['Luster Dragon #2'], graveyard: [Faith Bird, Luster Dragon, Gene-Warped Warwolf]}
B: {spells: [Mask of Restrict]}
play:
  - {special_summon: Desert Twister, cost: [Luster Dragon, Faith Bird, Gene-Warped Warwolf]}
  - {activate: Desert Twister, cost: Giant Soldier of Stone, target: Mask of Restrict}
expect:
  verdict: legal
  chains: [[Desert Twister]]
  A: {life: 8000, hand: [], monsters: [{card: 'Luster Dragon #2', position: attack, atk: 2400, def: 1400}, {card: Desert Twister, position: attack, atk: 2300, def: 2000}], spells: [], graveyard: [Giant Soldier of Stone], banished: [Faith Bird, Gene-Warped Warwolf, Luster Dragon], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Mask of Restrict], banished: [], deck: 20}
---
id: modern-1-41113025-1
title: Diskblade Rider activates
ruleset: modern
tags: ['card: Diskblade Rider', positive, plain]
source: ocgcore
A: {hand: [Summoned Skull], monsters: [Diskblade Rider], graveyard: [The Transmigration Prophecy]}
B: {}
play:
  - {activate: Diskblade Rider, target: The Transmigration Prophecy}
expect:
  verdict: legal
  chains: [[Diskblade Rider]]
  A: {life: 8000, hand: [Summoned Skull], monsters: [{card: Diskblade Rider, position: attack, atk: 2200, def: 1500}], spells: [], graveyard: [], banished: [The Transmigration Prophecy], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-41113025-3
title: Diskblade Rider is summoned; Diskblade Rider activates
ruleset: modern
tags: ['card: Diskblade Rider', positive, plain]
source: ocgcore
A: {hand: [Diskblade Rider], monsters: [Luster Dragon], graveyard: [Jar of Greed]}
B: {}
play:
  - {summon: Diskblade Rider}
  - {activate: Diskblade Rider, target: Jar of Greed}
expect:
  verdict: legal
  chains: [[Diskblade Rider]]
  A: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}, {card: Diskblade Rider, position: attack, atk: 2200, def: 1500}], spells: [], graveyard: [], banished: [Jar of Greed], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-28563545-1
title: Dragon Seeker is summoned; Dragon Seeker activates
ruleset: modern
tags: ['card: Dragon Seeker', positive, plain]
source: ocgcore
A: {hand: [Dragon Seeker], monsters: [{card: Blue-Eyes White Dragon, position: defense}]}
B: {monsters: [The Dragon Dwelling in the Cave]}
play:
  - {summon: Dragon Seeker, tribute: Blue-Eyes White Dragon}
  - {activate: Dragon Seeker, target: The Dragon Dwelling in the Cave}
expect:
  verdict: legal
  chains: [[Dragon Seeker]]
  A: {life: 8000, hand: [], monsters: [{card: Dragon Seeker, position: attack, atk: 2000, def: 2100}], spells: [], graveyard: [Blue-Eyes White Dragon], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [The Dragon Dwelling in the Cave], banished: [], deck: 20}
---
id: modern-1-28563545-3
title: Dragon Seeker is flip summoned; Dragon Seeker activates
ruleset: modern
tags: ['card: Dragon Seeker', positive, plain]
source: ocgcore
A: {monsters: [{card: Dragon Seeker, position: set}]}
B: {monsters: [Parrot Dragon]}
play:
  - {flip_summon: Dragon Seeker}
  - {activate: Dragon Seeker, target: Parrot Dragon}
expect:
  verdict: legal
  chains: [[Dragon Seeker]]
  A: {life: 8000, hand: [], monsters: [{card: Dragon Seeker, position: attack, atk: 2000, def: 2100}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Parrot Dragon], banished: [], deck: 20}
---
id: modern-1-66712593-1
title: Brain Control cannot be activated on Element Soldier
ruleset: modern
tags: ['card: Element Soldier', negative, forbidden]
source: ocgcore
turn: B
A: {monsters: [Element Soldier]}
B: {hand: [Brain Control], monsters: [Giant Red Seasnake]}
play:
  - {activate: Brain Control, target: Element Soldier}
expect: {verdict: illegal, stopped_at: 1}
---
id: modern-1-58098303-1
title: Flame Ogre is summoned; Flame Ogre activates
ruleset: modern
tags: ['card: Flame Ogre', positive, plain]
source: ocgcore
A: {hand: [Flame Ogre], monsters: [Archfiend Soldier, Giant Soldier of Stone, Blue-Eyes White Dragon]}
B: {}
play:
  - {summon: Flame Ogre, tribute: [Blue-Eyes White Dragon, Giant Soldier of Stone]}
  - {activate: Flame Ogre}
expect:
  verdict: legal
  chains: [[Flame Ogre]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}, {card: Flame Ogre, position: attack, atk: 2400, def: 1700}], spells: [], graveyard: [Blue-Eyes White Dragon, Giant Soldier of Stone], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-96890582-1
title: 'Flash Assailant: play goes on to the battle phase'
ruleset: modern
tags: ['card: Flash Assailant', positive, plain]
source: ocgcore
A: {hand: [Dark Magician], monsters: [Flash Assailant]}
B: {}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [Dark Magician], monsters: [{card: Flash Assailant, position: attack, atk: 1600, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-96890582-2
title: Flash Assailant is summoned
ruleset: modern
tags: ['card: Flash Assailant', positive, plain]
source: ocgcore
A: {hand: [Flash Assailant, Blue-Eyes White Dragon]}
B: {}
play:
  - {summon: Flash Assailant}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [Blue-Eyes White Dragon], monsters: [{card: Flash Assailant, position: attack, atk: 1600, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-98336111-1
title: Heraklinos attacks Fusion Devourer
ruleset: modern
tags: ['card: Fusion Devourer', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Fusion Devourer, position: defense}]}
B: {monsters: [Gladiator Beast Heraklinos]}
play:
  - {phase: battle}
  - {attack: Gladiator Beast Heraklinos, target: Fusion Devourer}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Fusion Devourer, position: defense, atk: 1400, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6800, hand: [], monsters: [{card: Gladiator Beast Heraklinos, position: attack, atk: 3000, def: 2800}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-98336111-3
title: Fusion Devourer is summoned; Fusion Devourer attacks HERO Gaia
ruleset: modern
tags: ['card: Fusion Devourer', positive, battle]
source: ocgcore
A: {hand: [Fusion Devourer]}
B: {monsters: [Elemental HERO Gaia]}
play:
  - {summon: Fusion Devourer}
  - {phase: battle}
  - {attack: Fusion Devourer, target: Elemental HERO Gaia}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Fusion Devourer, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6600, hand: [], monsters: [], spells: [], graveyard: [Elemental HERO Gaia], banished: [], deck: 20}
---
id: modern-1-67688478-1
title: Morphing Jar is flip summoned; Gemini Imps is chained to Morphing Jar
ruleset: modern
tags: ['card: Gemini Imps', positive, plain]
source: ocgcore
turn: B
A: {hand: [Gemini Imps]}
B: {monsters: [{card: Morphing Jar, position: set}]}
play:
  - {flip_summon: Morphing Jar}
  - {activate: Gemini Imps, at: summon-response}
expect:
  verdict: legal
  chains: [[Morphing Jar, Gemini Imps]]
  A: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Gemini Imps], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Morphing Jar], banished: [], deck: 20}
---
id: modern-1-48343627-1
title: Shovel Crusher attacks Grave Squirmer; Grave Squirmer activates
ruleset: modern
tags: ['card: Grave Squirmer', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Grave Squirmer, position: defense}, Blue-Eyes White Dragon]}
B: {monsters: [Shovel Crusher]}
play:
  - {phase: battle}
  - {attack: Shovel Crusher, target: Grave Squirmer}
  - {activate: Grave Squirmer, target: Shovel Crusher}
expect:
  verdict: legal
  chains: [[Grave Squirmer]]
  A: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [Grave Squirmer], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Shovel Crusher], banished: [], deck: 20}
---
id: modern-1-48343627-4
title: Mystical Elf attacks directly; Call of the Haunted activates; on the replay it attacks Grave Squirmer; Grave Squirmer activates
ruleset: modern
tags: ['card: Grave Squirmer', positive, battle]
source: ocgcore
turn: B
A: {spells: [Call of the Haunted], graveyard: [Grave Squirmer]}
B: {monsters: [Mystical Elf]}
play:
  - {phase: battle}
  - {attack: Mystical Elf}
  - {activate: Call of the Haunted, at: battle-step, target: Grave Squirmer}
  - {attack: Mystical Elf, target: Grave Squirmer}
  - {activate: Grave Squirmer, at: damage-step-end, target: Mystical Elf}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Grave Squirmer]]
  A: {life: 7200, hand: [], monsters: [], spells: [], graveyard: [Call of the Haunted, Grave Squirmer], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Mystical Elf], banished: [], deck: 20}
---
id: modern-1-47942531-1
title: Great Maju Garzett is summoned
ruleset: modern
tags: ['card: Great Maju Garzett', positive, plain]
source: ocgcore
A: {hand: [Great Maju Garzett, Armored Zombie], monsters: [The 13th Grave]}
B: {}
play:
  - {summon: Great Maju Garzett, tribute: The 13th Grave}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [Armored Zombie], monsters: [{card: Great Maju Garzett, position: attack, atk: 2400, def: 0}], spells: [], graveyard: [The 13th Grave], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-36584821-1
title: 'Gren Maju Da Eiza: play goes on to the battle phase'
ruleset: modern
tags: ['card: Gren Maju Da Eiza', positive, plain]
source: ocgcore
A: {monsters: [Gren Maju Da Eiza], banished: [Right Arm of the Forbidden One]}
B: {}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Gren Maju Da Eiza, position: attack, atk: 400, def: 400}], spells: [], graveyard: [], banished: [Right Arm of the Forbidden One], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-36584821-2
title: Gren Maju Da Eiza is summoned
ruleset: modern
tags: ['card: Gren Maju Da Eiza', positive, plain]
source: ocgcore
A: {hand: [Gren Maju Da Eiza], banished: [Gene-Warped Warwolf]}
B: {}
play:
  - {summon: Gren Maju Da Eiza}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Gren Maju Da Eiza, position: attack, atk: 400, def: 400}], spells: [], graveyard: [], banished: [Gene-Warped Warwolf], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-35984222-1
title: Lightning Vortex activates; the turn ends; Ido the Supreme Magical Force activates
ruleset: modern
tags: ['card: Ido the Supreme Magical Force', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: Ido the Supreme Magical Force, position: defense}, Gene-Warped Warwolf, {card: Celtic Guardian, position: defense}, Luster Dragon]}
B: {hand: [Lightning Vortex, Kozaky], monsters: [Archfiend Soldier]}
play:
  - {activate: Lightning Vortex, cost: Kozaky}
  - {phase: standby}
  - {activate: Ido the Supreme Magical Force}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Lightning Vortex], [Ido the Supreme Magical Force]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Ido the Supreme Magical Force, position: attack, atk: 2200, def: 800}], spells: [], graveyard: [Celtic Guardian, Gene-Warped Warwolf, Luster Dragon], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [Kozaky, Lightning Vortex], banished: [], deck: 20}
---
id: modern-1-35984222-3
title: Mystical Elf is flip summoned; Needle Ceiling activates; the turn ends; Ido the Supreme Magical Force activates
ruleset: modern
tags: ['card: Ido the Supreme Magical Force', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Ido the Supreme Magical Force, Summoned Skull, Gene-Warped Warwolf, Flamvell Magician, Kozaky]}
B: {monsters: [{card: Giant Soldier of Stone, position: defense}, Armored Zombie, Luster Dragon, {card: Mystical Elf, position: set}], spells: [Needle Ceiling]}
play:
  - {flip_summon: Mystical Elf}
  - {activate: Needle Ceiling}
  - {phase: standby}
  - {activate: Ido the Supreme Magical Force}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Needle Ceiling], [Ido the Supreme Magical Force]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Ido the Supreme Magical Force, position: attack, atk: 2200, def: 800}], spells: [], graveyard: [Flamvell Magician, Gene-Warped Warwolf, Kozaky, Summoned Skull], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Armored Zombie, Giant Soldier of Stone, Luster Dragon, Mystical Elf, Needle Ceiling], banished: [], deck: 20}
---
id: modern-1-17185260-1
title: D.D. Trainer attacks Inferno Hammer; Inferno Hammer activates
ruleset: modern
tags: ['card: Inferno Hammer', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Inferno Hammer]}
B: {monsters: [D.D. Trainer, {card: Spikebot, position: defense}, Mystical Elf]}
play:
  - {phase: battle}
  - {attack: D.D. Trainer, target: Inferno Hammer}
  - {activate: Inferno Hammer, target: Spikebot}
expect:
  verdict: legal
  chains: [[Inferno Hammer]]
  A: {life: 8000, hand: [], monsters: [{card: Inferno Hammer, position: attack, atk: 2400, def: 0}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 5700, hand: [], monsters: [{card: Spikebot, position: set}, {card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [D.D. Trainer], banished: [], deck: 20}
---
id: modern-1-56647086-1
title: Burial cannot be activated on Warwolf (Invader of Darkness in play)
ruleset: modern
tags: ['card: Invader of Darkness', negative, forbidden]
source: ocgcore
turn: B
A: {monsters: [{card: Invader of Darkness, position: defense}]}
B: {spells: [Burial from a Different Dimension], banished: [Gene-Warped Warwolf]}
play:
  - {activate: Burial from a Different Dimension, target: Gene-Warped Warwolf}
expect: {verdict: illegal, stopped_at: 1}
---
id: modern-1-4266839-1
title: Thousand-Eyes Idol attacks set Kiseitai; Kiseitai activates
ruleset: modern
tags: ['card: Kiseitai', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Kiseitai, position: set}]}
B: {monsters: [Thousand-Eyes Idol]}
play:
  - {phase: battle}
  - {attack: Thousand-Eyes Idol, target: Kiseitai}
  - {activate: Kiseitai}
expect:
  verdict: legal
  chains: [[Kiseitai]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Kiseitai, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Thousand-Eyes Idol, position: attack, atk: 0, def: 0}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-4266839-2
title: Brain Control activates; Summoned Skull attacks set Kiseitai; Kiseitai activates
ruleset: modern
tags: ['card: Kiseitai', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Kiseitai, position: set}, Summoned Skull]}
B: {hand: [Brain Control]}
play:
  - {activate: Brain Control, target: Summoned Skull}
  - {phase: battle}
  - {attack: Summoned Skull, target: Kiseitai}
  - {activate: Kiseitai}
expect:
  verdict: legal
  chains: [[Brain Control], [Kiseitai]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Kiseitai, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 7200, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [Brain Control], banished: [], deck: 20}
---
id: modern-1-31034919-1
title: Giant Soldier attacks Mad Reloader; Mad Reloader activates
ruleset: modern
tags: ['card: Mad Reloader', positive, battle]
source: ocgcore
turn: B
A: {hand: [The Judgement Hand, Ojama Green], monsters: [{card: Mad Reloader, position: defense}]}
B: {monsters: [Giant Soldier of Stone]}
play:
  - {phase: battle}
  - {attack: Giant Soldier of Stone, target: Mad Reloader}
  - {activate: Mad Reloader, choose: [The Judgement Hand, Ojama Green]}
expect:
  verdict: legal
  chains: [[Mad Reloader]]
  A: {life: 8000, hand: [Unknown card, Unknown card], monsters: [], spells: [], graveyard: [Mad Reloader, Ojama Green, The Judgement Hand], banished: [], deck: 18}
  B: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-31034919-4
title: Mad Reloader is summoned; Mad Reloader attacks Flame Viper; Mad Reloader activates
ruleset: modern
tags: ['card: Mad Reloader', positive, battle]
source: ocgcore
A: {hand: [Mad Reloader, Celtic Guardian, Luster Dragon]}
B: {monsters: [Flame Viper]}
play:
  - {summon: Mad Reloader}
  - {phase: battle}
  - {attack: Mad Reloader, target: Flame Viper}
  - {activate: Mad Reloader, at: damage-step-end, choose: [Luster Dragon, Celtic Guardian]}
expect:
  verdict: legal
  chains: [[Mad Reloader]]
  A: {life: 7600, hand: [Unknown card, Unknown card], monsters: [], spells: [], graveyard: [Celtic Guardian, Luster Dragon, Mad Reloader], banished: [], deck: 18}
  B: {life: 8000, hand: [], monsters: [{card: Flame Viper, position: attack, atk: 400, def: 450}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-8794435-1
title: Maju Garzett is summoned
ruleset: modern
tags: ['card: Maju Garzett', positive, plain]
source: ocgcore
A: {hand: [Maju Garzett], monsters: [Molten Behemoth, Spherous Lady]}
B: {}
play:
  - {summon: Maju Garzett, tribute: [Spherous Lady, Molten Behemoth]}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Maju Garzett, position: attack, atk: 1400, def: 0}], spells: [], graveyard: [Molten Behemoth, Spherous Lady], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-8794435-2
title: Maju Garzett is summoned; Absolute Zero activates
ruleset: modern
tags: ['card: Maju Garzett', positive, plain]
source: ocgcore
A: {hand: [Maju Garzett], monsters: [Elemental HERO Absolute Zero, Blue-Eyes White Dragon]}
B: {}
play:
  - {summon: Maju Garzett, tribute: [Blue-Eyes White Dragon, Elemental HERO Absolute Zero]}
expect:
  verdict: legal
  chains: [[Elemental HERO Absolute Zero]]
  A: {life: 8000, hand: [], monsters: [{card: Maju Garzett, position: attack, atk: 5500, def: 0}], spells: [], graveyard: [Blue-Eyes White Dragon, Elemental HERO Absolute Zero], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-48948935-1
title: Summoned Skull is summoned; Masked Beast Des Gardius activates
ruleset: modern
tags: ['card: Masked Beast Des Gardius', positive, plain, 'needs: The Mask of Remnants']
source: ocgcore
A: {hand: [The Mask of Remnants, Summoned Skull], monsters: [{card: Masked Beast Des Gardius, position: defense}, Melchid the Four-Face Beast], deck: [The Mask of Remnants, 10]}
B: {monsters: [Three-Legged Zombies]}
play:
  - {summon: Summoned Skull, tribute: Masked Beast Des Gardius}
  - {activate: Masked Beast Des Gardius, target: Three-Legged Zombies, choose: The Mask of Remnants}
expect:
  verdict: legal
  chains: [[Masked Beast Des Gardius]]
  A: {life: 8000, hand: [The Mask of Remnants], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}, {card: Melchid the Four-Face Beast, position: attack, atk: 1500, def: 1200}, {card: Three-Legged Zombies, position: attack, atk: 1100, def: 800}], spells: [{card: The Mask of Remnants, position: face-up}], graveyard: [Masked Beast Des Gardius], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-48948935-2
title: Masked Beast Des Gardius is special summoned
ruleset: modern
tags: ['card: Masked Beast Des Gardius', positive, plain]
source: ocgcore
A: {hand: [Masked Beast Des Gardius], monsters: [Grand Tiki Elder, {card: Violent Rain, position: defense}]}
B: {}
play:
  - {special_summon: Masked Beast Des Gardius, cost: [Grand Tiki Elder, Violent Rain]}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Masked Beast Des Gardius, position: attack, atk: 3300, def: 2500}], spells: [], graveyard: [Grand Tiki Elder, Violent Rain], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-87350908-1
title: Fishborg Blaster attacks Masked Chopper; Masked Chopper activates
ruleset: modern
tags: ['card: Masked Chopper', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Masked Chopper]}
B: {monsters: [Fishborg Blaster, {card: Dunames Dark Witch, position: defense}]}
play:
  - {phase: battle}
  - {attack: Fishborg Blaster, target: Masked Chopper}
  - {activate: Masked Chopper}
expect:
  verdict: legal
  chains: [[Masked Chopper]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Masked Chopper], banished: [], deck: 20}
  B: {life: 6000, hand: [], monsters: [{card: Dunames Dark Witch, position: defense, atk: 1800, def: 1050}], spells: [], graveyard: [Fishborg Blaster], banished: [], deck: 20}
---
id: modern-1-6133894-5
title: Call of the Haunted cannot be activated on Mazera DeVille
ruleset: modern
tags: ['card: Mazera DeVille', negative, forbidden]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Mazera DeVille]}
B: {}
play:
  - {activate: Call of the Haunted, target: Mazera DeVille}
expect: {verdict: illegal, stopped_at: 1}
---
id: modern-1-48700891-1
title: Memory Crusher attacks directly; Memory Crusher activates
ruleset: modern
tags: ['card: Memory Crusher', positive, battle]
source: ocgcore
A: {monsters: [Memory Crusher]}
B: {extra: [Goyo Guardian]}
play:
  - {phase: battle}
  - {attack: Memory Crusher}
  - {activate: Memory Crusher}
expect:
  verdict: legal
  chains: [[Memory Crusher]]
  A: {life: 8000, hand: [], monsters: [{card: Memory Crusher, position: attack, atk: 1000, def: 600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6900, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-48700891-4
title: Memory Crusher is summoned; Memory Crusher attacks directly; Memory Crusher activates
ruleset: modern
tags: ['card: Memory Crusher', positive, battle]
source: ocgcore
A: {hand: [Memory Crusher], monsters: [People Running About]}
B: {extra: [Black Rose Dragon]}
play:
  - {summon: Memory Crusher}
  - {phase: battle}
  - {attack: Memory Crusher}
  - {activate: Memory Crusher}
expect:
  verdict: legal
  chains: [[Memory Crusher]]
  A: {life: 8000, hand: [], monsters: [{card: People Running About, position: attack, atk: 600, def: 600}, {card: Memory Crusher, position: attack, atk: 1000, def: 600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6900, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-49808196-1
title: Summoned Skull is summoned; Metabo Globster activates
ruleset: modern
tags: ['card: Metabo Globster', positive, plain]
source: ocgcore
A: {hand: [Summoned Skull], monsters: [Metabo Globster]}
B: {}
play:
  - {summon: Summoned Skull, tribute: Metabo Globster}
  - {activate: Metabo Globster, at: summon-response}
expect:
  verdict: legal
  chains: [[Metabo Globster]]
  A: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}, {card: Metabo Token, position: defense, atk: 0, def: 0}, {card: Metabo Token, position: defense, atk: 0, def: 0}, {card: Metabo Token, position: defense, atk: 0, def: 0}], spells: [], graveyard: [Metabo Globster], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-12953226-1
title: Nuvia the Wicked is summoned; Nuvia the Wicked activates
ruleset: modern
tags: ['card: Nuvia the Wicked', positive, plain]
source: ocgcore
A: {hand: [Nuvia the Wicked]}
B: {monsters: [Dunames Dark Witch]}
play:
  - {summon: Nuvia the Wicked}
  - {activate: Nuvia the Wicked, at: summon-response}
expect:
  verdict: legal
  chains: [[Nuvia the Wicked]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Nuvia the Wicked], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-12953226-2
title: 'Nuvia the Wicked: play goes on to the battle phase'
ruleset: modern
tags: ['card: Nuvia the Wicked', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Nuvia the Wicked]}
B: {monsters: [Celtic Guardian]}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Nuvia the Wicked, position: attack, atk: 1800, def: 800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-18842395-1
title: Power Invader is summoned
ruleset: modern
tags: ['card: Power Invader', positive, plain]
source: ocgcore
A: {hand: [Power Invader]}
B: {monsters: [Summoned Skull, {card: Giant Soldier of Stone, position: defense}]}
play:
  - {summon: Power Invader}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Power Invader, position: attack, atk: 2200, def: 0}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}, {card: Giant Soldier of Stone, position: defense, atk: 1300, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-41442341-1
title: Puppet Master is summoned; Puppet Master activates
ruleset: modern
tags: ['card: Puppet Master', positive, plain]
source: ocgcore
A: {hand: [Puppet Master], monsters: [Archfiend Soldier], graveyard: [Ryu-Kishin Powered]}
B: {}
play:
  - {summon: Puppet Master, tribute: Archfiend Soldier}
  - {activate: Puppet Master, target: [Archfiend Soldier, Ryu-Kishin Powered]}
expect:
  verdict: legal
  chains: [[Puppet Master]]
  A: {life: 6000, hand: [], monsters: [{card: Puppet Master, position: attack, atk: 0, def: 0}, {card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}, {card: Ryu-Kishin Powered, position: attack, atk: 1600, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-42647539-1
title: Ryu-Kishin Clown is summoned; Ryu-Kishin Clown activates
ruleset: modern
tags: ['card: Ryu-Kishin Clown', positive, plain]
source: ocgcore
A: {hand: [Ryu-Kishin Clown], monsters: [Kozaky]}
B: {}
play:
  - {summon: Ryu-Kishin Clown}
  - {activate: Ryu-Kishin Clown, target: Kozaky}
expect:
  verdict: legal
  chains: [[Ryu-Kishin Clown]]
  A: {life: 8000, hand: [], monsters: [{card: Kozaky, position: defense, atk: 400, def: 400}, {card: Ryu-Kishin Clown, position: attack, atk: 800, def: 500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-42647539-3
title: Call of the Haunted activates; Ryu-Kishin Clown activates
ruleset: modern
tags: ['card: Ryu-Kishin Clown', positive, plain]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Ryu-Kishin Clown, Summoned Skull]}
B: {monsters: [Swordstalker]}
play:
  - {activate: Call of the Haunted, target: Ryu-Kishin Clown}
  - {activate: Ryu-Kishin Clown, target: Swordstalker}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Ryu-Kishin Clown]]
  A: {life: 8000, hand: [], monsters: [{card: Ryu-Kishin Clown, position: attack, atk: 800, def: 500}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [Summoned Skull], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Swordstalker, position: defense, atk: 2000, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-20939559-1
title: Shadowslayer attacks directly
ruleset: modern
tags: ['card: Shadowslayer', positive, battle]
source: ocgcore
A: {monsters: [Shadowslayer]}
B: {monsters: [{card: Kozaky, position: set}]}
play:
  - {phase: battle}
  - {attack: Shadowslayer}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Shadowslayer, position: attack, atk: 1400, def: 200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6600, hand: [], monsters: [{card: Kozaky, position: set}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-15653824-1
title: 'Summoned Skull is summoned; Skull Knight #2 activates'
ruleset: modern
tags: ['card: Skull Knight #2', positive, plain]
source: ocgcore
A: {hand: [Summoned Skull], monsters: ['Skull Knight #2', 'Skull Knight #2', Mystic Clown], deck: ['Skull Knight #2', 'Skull Knight #2', 10]}
B: {}
play:
  - {summon: Summoned Skull, tribute: 'Skull Knight #2'}
  - {activate: 'Skull Knight #2'}
expect:
  verdict: legal
  chains: [['Skull Knight #2']]
  A: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}, {card: 'Skull Knight #2', position: attack, atk: 1000, def: 1200}, {card: Mystic Clown, position: attack, atk: 1500, def: 1000}, {card: 'Skull Knight #2', position: attack, atk: 1000, def: 1200}], spells: [], graveyard: ['Skull Knight #2'], banished: [], deck: 11}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-48453776-1
title: Sky Scourge Norleras activates
ruleset: modern
tags: ['card: Sky Scourge Norleras', positive, plain]
source: ocgcore
A: {hand: [Metal Armored Bug], monsters: [Sky Scourge Norleras, Archfiend Soldier, Mushroom Man]}
B: {hand: [The All-Seeing White Tiger], monsters: [{card: Giant Soldier of Stone, position: defense}]}
play:
  - {activate: Sky Scourge Norleras}
expect:
  verdict: legal
  chains: [[Sky Scourge Norleras]]
  A: {life: 7000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Archfiend Soldier, Metal Armored Bug, Mushroom Man, Sky Scourge Norleras], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Giant Soldier of Stone, The All-Seeing White Tiger], banished: [], deck: 20}
---
id: modern-1-48453776-2
title: Sky Scourge Norleras is special summoned; Sky Scourge Norleras activates
ruleset: modern
tags: ['card: Sky Scourge Norleras', positive, plain]
source: ocgcore
A: {hand: [Sky Scourge Norleras, Mystical Elf], monsters: [Kozaky], graveyard: [Petit Angel, Archfiend Soldier, Summoned Skull, Ushi Oni]}
B: {hand: [Blue-Eyes White Dragon]}
play:
  - {special_summon: Sky Scourge Norleras, cost: [Ushi Oni, Summoned Skull, Petit Angel, Archfiend Soldier]}
  - {activate: Sky Scourge Norleras}
expect:
  verdict: legal
  chains: [[Sky Scourge Norleras]]
  A: {life: 7000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Kozaky, Mystical Elf, Sky Scourge Norleras], banished: [Archfiend Soldier, Petit Angel, Summoned Skull, Ushi Oni], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Blue-Eyes White Dragon], banished: [], deck: 20}
---
id: modern-1-71107816-1
title: Basic Insect attacks The Bistro Butcher; The Bistro Butcher activates
ruleset: modern
tags: ['card: The Bistro Butcher', positive, battle]
source: ocgcore
turn: B
A: {monsters: [The Bistro Butcher]}
B: {monsters: [Basic Insect]}
play:
  - {phase: battle}
  - {attack: Basic Insect, target: The Bistro Butcher}
  - {activate: The Bistro Butcher, at: after-damage-calculation}
expect:
  verdict: legal
  chains: [[The Bistro Butcher]]
  A: {life: 8000, hand: [], monsters: [{card: The Bistro Butcher, position: attack, atk: 1800, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6700, hand: [Unknown card, Unknown card], monsters: [], spells: [], graveyard: [Basic Insect], banished: [], deck: 18}
---
id: modern-1-71107816-4
title: Call of the Haunted activates; The Bistro Butcher attacks Giant Soldier; The Bistro Butcher activates
ruleset: modern
tags: ['card: The Bistro Butcher', positive, battle]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [The Bistro Butcher]}
B: {monsters: [Giant Soldier of Stone]}
play:
  - {activate: Call of the Haunted, target: The Bistro Butcher}
  - {phase: battle}
  - {attack: The Bistro Butcher, target: Giant Soldier of Stone}
  - {activate: The Bistro Butcher}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [The Bistro Butcher]]
  A: {life: 8000, hand: [], monsters: [{card: The Bistro Butcher, position: attack, atk: 1800, def: 1000}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 7500, hand: [Unknown card, Unknown card], monsters: [], spells: [], graveyard: [Giant Soldier of Stone], banished: [], deck: 18}
---
id: modern-1-21208154-4
title: The Wicked Avatar is summoned; The Wicked Avatar activates
ruleset: modern
tags: ['card: The Wicked Avatar', positive, plain]
source: ocgcore
A: {hand: [The Wicked Avatar], monsters: [{card: Kozaky, position: defense}, {card: Celtic Guardian, position: defense}, Liquid Beast]}
B: {}
play:
  - {summon: The Wicked Avatar, tribute: [Liquid Beast, Kozaky, Celtic Guardian]}
  - {activate: The Wicked Avatar}
expect:
  verdict: legal
  chains: [[The Wicked Avatar]]
  A: {life: 8000, hand: [], monsters: [{card: The Wicked Avatar, position: attack, atk: 100, def: 100}], spells: [], graveyard: [Celtic Guardian, Kozaky, Liquid Beast], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-62180201-1
title: 'The Wicked Dreadroot: play goes on to the battle phase'
ruleset: modern
tags: ['card: The Wicked Dreadroot', positive, plain]
source: ocgcore
A: {monsters: [The Wicked Dreadroot]}
B: {monsters: [Dark Bat]}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: The Wicked Dreadroot, position: attack, atk: 4000, def: 4000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Dark Bat, position: attack, atk: 500, def: 500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-62180201-2
title: The Wicked Dreadroot is summoned
ruleset: modern
tags: ['card: The Wicked Dreadroot', positive, plain]
source: ocgcore
A: {hand: [The Wicked Dreadroot], monsters: [Giant Soldier of Stone, {card: Mystical Elf, position: defense}, Dunames Dark Witch]}
B: {monsters: [Kozaky]}
play:
  - {summon: The Wicked Dreadroot, tribute: [Giant Soldier of Stone, Mystical Elf, Dunames Dark Witch]}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: The Wicked Dreadroot, position: attack, atk: 4000, def: 4000}], spells: [], graveyard: [Dunames Dark Witch, Giant Soldier of Stone, Mystical Elf], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Kozaky, position: attack, atk: 200, def: 200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-57793869-1
title: The Wicked Eraser is summoned; The Wicked Eraser activates; The Wicked Eraser activates again
ruleset: modern
tags: ['card: The Wicked Eraser', positive, plain]
source: ocgcore
A: {hand: [The Wicked Eraser], monsters: [Turtle Bird, Ground Attacker Bugroth, Space Mambo, Mechanical Snail], spells: [Ancient Forest, Treacherous Trap Hole]}
B: {monsters: [Archfiend Soldier]}
play:
  - {summon: The Wicked Eraser, tribute: [Space Mambo, Turtle Bird, Mechanical Snail]}
  - {activate: The Wicked Eraser}
expect:
  verdict: legal
  chains: [[The Wicked Eraser], [The Wicked Eraser]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Ancient Forest, Ground Attacker Bugroth, Mechanical Snail, Space Mambo, The Wicked Eraser, Treacherous Trap Hole, Turtle Bird], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Archfiend Soldier], banished: [], deck: 20}
---
id: modern-1-57793869-2
title: 'The Wicked Eraser: play goes on to the battle phase'
ruleset: modern
tags: ['card: The Wicked Eraser', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: The Wicked Eraser, position: defense}]}
B: {monsters: [{card: Luster Dragon, position: defense}]}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: The Wicked Eraser, position: defense, atk: 1000, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: defense, atk: 1900, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-51838385-1
title: Theban Nightmare is summoned
ruleset: modern
tags: ['card: Theban Nightmare', positive, plain]
source: ocgcore
A: {hand: [Theban Nightmare]}
B: {}
play:
  - {summon: Theban Nightmare}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Theban Nightmare, position: attack, atk: 3000, def: 500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-89258225-1
title: Winged Minion activates
ruleset: modern
tags: ['card: Winged Minion', positive, plain]
source: ocgcore
A: {monsters: [Winged Minion], graveyard: [Celtic Guardian]}
B: {monsters: [{card: Archfiend Soldier, position: defense}]}
play:
  - {activate: Winged Minion, target: Archfiend Soldier}
expect:
  verdict: legal
  chains: [[Winged Minion]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Celtic Guardian, Winged Minion], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: defense, atk: 2600, def: 2200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-89258225-3
title: Winged Minion is summoned; Winged Minion activates
ruleset: modern
tags: ['card: Winged Minion', positive, plain]
source: ocgcore
A: {hand: [Winged Minion]}
B: {monsters: [Kozaky]}
play:
  - {summon: Winged Minion}
  - {activate: Winged Minion, target: Kozaky}
expect:
  verdict: legal
  chains: [[Winged Minion]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Winged Minion], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Kozaky, position: attack, atk: 1100, def: 1100}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-4779091-2
title: Giant Soldier attacks Yubel - Terror Incarnate; Yubel - Terror Incarnate activates
ruleset: modern
tags: ['card: Yubel - Terror Incarnate', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Yubel - Terror Incarnate, Celtic Guardian]}
B: {monsters: [Giant Soldier of Stone]}
play:
  - {phase: battle}
  - {attack: Giant Soldier of Stone, target: Yubel - Terror Incarnate}
  - {activate: Yubel - Terror Incarnate, at: before-damage-calculation}
expect:
  verdict: legal
  chains: [[Yubel - Terror Incarnate]]
  A: {life: 8000, hand: [], monsters: [{card: Yubel - Terror Incarnate, position: attack, atk: 0, def: 0}, {card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6700, hand: [], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-4779091-4
title: Yubel - The Ultimate Nightmare attacks Yubel - Terror Incarnate; Yubel - Terror Incarnate activates; Yubel - The Ultimate Nightmare activates
ruleset: modern
tags: ['card: Yubel - Terror Incarnate', positive, battle, 'needs: Yubel', 'needs: Yubel - The Ultimate Nightmare']
source: ocgcore
turn: B
A: {monsters: [Yubel - Terror Incarnate], deck: [Yubel, 10]}
B: {monsters: [Yubel - The Ultimate Nightmare]}
play:
  - {phase: battle}
  - {attack: Yubel - The Ultimate Nightmare, target: Yubel - Terror Incarnate}
  - {activate: Yubel - Terror Incarnate, at: before-damage-calculation}
expect:
  verdict: legal
  chains: [[Yubel - Terror Incarnate], [Yubel - The Ultimate Nightmare]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Yubel - Terror Incarnate], banished: [], deck: 11}
  B: {life: 8000, hand: [], monsters: [{card: Yubel - The Ultimate Nightmare, position: attack, atk: 0, def: 0}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-31764700-1
title: Yubel - The Ultimate Nightmare attacks Tyhone; Yubel - The Ultimate Nightmare activates
ruleset: modern
tags: ['card: Yubel - The Ultimate Nightmare', positive, battle]
source: ocgcore
A: {monsters: [Yubel - The Ultimate Nightmare]}
B: {monsters: [Tyhone]}
play:
  - {phase: battle}
  - {attack: Yubel - The Ultimate Nightmare, target: Tyhone}
  - {activate: Yubel - The Ultimate Nightmare}
expect:
  verdict: legal
  chains: [[Yubel - The Ultimate Nightmare]]
  A: {life: 8000, hand: [], monsters: [{card: Yubel - The Ultimate Nightmare, position: attack, atk: 0, def: 0}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6800, hand: [], monsters: [], spells: [], graveyard: [Tyhone], banished: [], deck: 20}
---
id: modern-1-18828179-1
title: Cranium Fish activates
ruleset: modern
tags: ['card: Cranium Fish', positive, plain]
source: ocgcore
A: {hand: [Amazon of the Seas], monsters: [{card: Cranium Fish, position: defense}, {card: Killer Needle, position: defense}], spells: [Rush Recklessly]}
B: {}
play:
  - {activate: Cranium Fish, cost: Amazon of the Seas, target: Rush Recklessly}
expect:
  verdict: legal
  chains: [[Cranium Fish]]
  A: {life: 8000, hand: [], monsters: [{card: Cranium Fish, position: defense, atk: 2400, def: 1000}, {card: Killer Needle, position: defense, atk: 1200, def: 1000}], spells: [], graveyard: [Amazon of the Seas, Rush Recklessly], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-18828179-2
title: Cranium Fish is special summoned; Cranium Fish activates
ruleset: modern
tags: ['card: Cranium Fish', positive, plain, 'needs: Ocean''s Keeper']
source: ocgcore
A: {hand: [Cranium Fish, Island Turtle], monsters: [Ocean's Keeper, Psychic Kappa], spells: [Skill Drain]}
B: {}
play:
  - {special_summon: Cranium Fish, cost: Ocean's Keeper}
  - {activate: Cranium Fish, cost: Island Turtle, target: Skill Drain}
expect:
  verdict: legal
  chains: [[Cranium Fish]]
  A: {life: 8000, hand: [], monsters: [{card: Cranium Fish, position: attack, atk: 2400, def: 1000}, {card: Psychic Kappa, position: attack, atk: 400, def: 1000}], spells: [], graveyard: [Island Turtle, Ocean's Keeper, Skill Drain], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-85802526-1
title: The turn ends; Cure Mermaid activates
ruleset: modern
tags: ['card: Cure Mermaid', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Cure Mermaid]}
B: {}
play:
  - {phase: standby}
  - {activate: Cure Mermaid}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Cure Mermaid]]
  A: {life: 8800, hand: [Unknown card], monsters: [{card: Cure Mermaid, position: attack, atk: 1500, def: 800}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-85802526-3
title: Cure Mermaid is summoned; two turns end; Cure Mermaid activates
ruleset: modern
tags: ['card: Cure Mermaid', positive, plain]
source: ocgcore
A: {hand: [Cure Mermaid]}
B: {}
play:
  - {summon: Cure Mermaid}
  - {phase: main}
  - {phase: standby}
  - {activate: Cure Mermaid}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Cure Mermaid]]
  A: {life: 8800, hand: [Unknown card], monsters: [{card: Cure Mermaid, position: attack, atk: 1500, def: 800}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-13314457-1
title: Ground Attacker Bugroth attacks Deepsea Macrotrema; Deepsea Macrotrema activates
ruleset: modern
tags: ['card: Deepsea Macrotrema', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Deepsea Macrotrema, {card: Takriminos, position: defense}]}
B: {monsters: [Ground Attacker Bugroth]}
play:
  - {phase: battle}
  - {attack: Ground Attacker Bugroth, target: Deepsea Macrotrema}
  - {activate: Deepsea Macrotrema}
expect:
  verdict: legal
  chains: [[Deepsea Macrotrema]]
  A: {life: 7100, hand: [], monsters: [{card: Takriminos, position: defense, atk: 2000, def: 1200}], spells: [], graveyard: [Deepsea Macrotrema], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Ground Attacker Bugroth, position: attack, atk: 1500, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-13314457-2
title: Blue-Eyes White Dragon is summoned; Deepsea Macrotrema activates
ruleset: modern
tags: ['card: Deepsea Macrotrema', positive, plain]
source: ocgcore
A: {hand: [Blue-Eyes White Dragon], monsters: [Deepsea Macrotrema, Amazon of the Seas, Spiral Serpent, {card: Mystical Elf, position: defense}]}
B: {}
play:
  - {summon: Blue-Eyes White Dragon, tribute: [Amazon of the Seas, Deepsea Macrotrema]}
  - {activate: Deepsea Macrotrema}
expect:
  verdict: legal
  chains: [[Deepsea Macrotrema]]
  A: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}, {card: Spiral Serpent, position: attack, atk: 3400, def: 2900}, {card: Mystical Elf, position: defense, atk: 800, def: 2000}], spells: [], graveyard: [Amazon of the Seas, Deepsea Macrotrema], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-76203291-1
title: Golden Flying Fish activates
ruleset: modern
tags: ['card: Golden Flying Fish', positive, plain]
source: ocgcore
A: {monsters: [Golden Flying Fish, 7 Colored Fish]}
B: {monsters: [Lord of the Lamp]}
play:
  - {activate: Golden Flying Fish, cost: 7 Colored Fish, target: Lord of the Lamp}
expect:
  verdict: legal
  chains: [[Golden Flying Fish]]
  A: {life: 8000, hand: [], monsters: [{card: Golden Flying Fish, position: attack, atk: 1700, def: 1000}], spells: [], graveyard: [7 Colored Fish], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Lord of the Lamp], banished: [], deck: 20}
---
id: modern-1-37792478-1
title: Metabo-Shark is summoned; Metabo-Shark activates
ruleset: modern
tags: ['card: Metabo-Shark', positive, plain]
source: ocgcore
A: {hand: [Metabo-Shark], graveyard: [7 Colored Fish, Space Mambo]}
B: {graveyard: [Cycroid]}
play:
  - {summon: Metabo-Shark}
  - {activate: Metabo-Shark, target: [Space Mambo, 7 Colored Fish]}
expect:
  verdict: legal
  chains: [[Metabo-Shark]]
  A: {life: 8000, hand: [], monsters: [{card: Metabo-Shark, position: attack, atk: 1800, def: 500}], spells: [], graveyard: [], banished: [], deck: 22}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Cycroid], banished: [], deck: 20}
---
id: modern-1-83239739-1
title: Summoned Skull is summoned; Oyster Meister activates
ruleset: modern
tags: ['card: Oyster Meister', positive, plain]
source: ocgcore
A: {hand: [Summoned Skull], monsters: [Oyster Meister]}
B: {monsters: [Mystical Elf]}
play:
  - {summon: Summoned Skull, tribute: Oyster Meister}
  - {activate: Oyster Meister}
expect:
  verdict: legal
  chains: [[Oyster Meister]]
  A: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}, {card: Oyster Token, position: attack, atk: 0, def: 0}], spells: [], graveyard: [Oyster Meister], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-83239739-4
title: Raigeki Break activates; Oyster Meister activates
ruleset: modern
tags: ['card: Oyster Meister', positive, plain]
source: ocgcore
turn: B
A: {hand: [Dunames Dark Witch], monsters: [Oyster Meister], spells: [Raigeki Break]}
B: {}
play:
  - {activate: Raigeki Break, cost: Dunames Dark Witch, target: Oyster Meister}
  - {activate: Oyster Meister}
expect:
  verdict: legal
  chains: [[Raigeki Break], [Oyster Meister]]
  A: {life: 8000, hand: [], monsters: [{card: Oyster Token, position: attack, atk: 0, def: 0}], spells: [], graveyard: [Dunames Dark Witch, Oyster Meister, Raigeki Break], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-50823978-1
title: Piranha Army attacks directly
ruleset: modern
tags: ['card: Piranha Army', positive, battle]
source: ocgcore
A: {monsters: [Piranha Army]}
B: {}
play:
  - {phase: battle}
  - {attack: Piranha Army}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Piranha Army, position: attack, atk: 800, def: 200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6400, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-50823978-2
title: Call of the Haunted activates; Piranha Army attacks directly
ruleset: modern
tags: ['card: Piranha Army', positive, battle]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Piranha Army]}
B: {}
play:
  - {activate: Call of the Haunted, target: Piranha Army}
  - {phase: battle}
  - {attack: Piranha Army}
expect:
  verdict: legal
  chains: [[Call of the Haunted]]
  A: {life: 8000, hand: [], monsters: [{card: Piranha Army, position: attack, atk: 800, def: 200}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 6400, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-20358953-1
title: Treacherous Trap Hole activates; Shark Cruiser activates
ruleset: modern
tags: ['card: Shark Cruiser', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: Shark Cruiser, position: defense}, Giant Soldier of Stone], deck: [Slime Toad, Gigobyte, 10]}
B: {spells: [Treacherous Trap Hole]}
play:
  - {activate: Treacherous Trap Hole, target: [Shark Cruiser, Giant Soldier of Stone]}
  - {activate: Shark Cruiser, choose: [Slime Toad, Gigobyte], position: defense}
expect:
  verdict: legal
  chains: [[Treacherous Trap Hole], [Shark Cruiser]]
  A: {life: 8000, hand: [], monsters: [{card: Slime Toad, position: defense, atk: 700, def: 500}, {card: Gigobyte, position: defense, atk: 350, def: 300}], spells: [], graveyard: [Giant Soldier of Stone, Shark Cruiser], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Treacherous Trap Hole], banished: [], deck: 20}
---
id: modern-1-20358953-4
title: Lightning Vortex activates; Shark Cruiser activates
ruleset: modern
tags: ['card: Shark Cruiser', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Shark Cruiser, Frostosaurus], deck: [Aqua Madoor, 10]}
B: {hand: [Lightning Vortex, Blue-Eyes White Dragon]}
play:
  - {activate: Lightning Vortex, cost: Blue-Eyes White Dragon}
  - {activate: Shark Cruiser, choose: Aqua Madoor}
expect:
  verdict: legal
  chains: [[Lightning Vortex], [Shark Cruiser]]
  A: {life: 8000, hand: [], monsters: [{card: Aqua Madoor, position: attack, atk: 1200, def: 2000}], spells: [], graveyard: [Frostosaurus, Shark Cruiser], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Blue-Eyes White Dragon, Lightning Vortex], banished: [], deck: 20}
---
id: modern-1-88307361-1
title: Superancient Deepsea King Coelacanth is chained to Treacherous Trap Hole
ruleset: modern
tags: ['card: Superancient Deepsea King Coelacanth', positive, plain]
source: ocgcore
A: {monsters: [Superancient Deepsea King Coelacanth, Enchanting Mermaid], spells: [Treacherous Trap Hole]}
B: {}
play:
  - {activate: Treacherous Trap Hole, target: [Superancient Deepsea King Coelacanth, Enchanting Mermaid]}
  - {activate: Superancient Deepsea King Coelacanth, cost: Enchanting Mermaid}
expect:
  verdict: legal
  chains: [[Treacherous Trap Hole, Superancient Deepsea King Coelacanth]]
  A: {life: 8000, hand: [], monsters: [{card: Superancient Deepsea King Coelacanth, position: attack, atk: 2800, def: 2200}], spells: [], graveyard: [Enchanting Mermaid, Treacherous Trap Hole], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-88307361-2
title: Superancient Deepsea King Coelacanth activates
ruleset: modern
tags: ['card: Superancient Deepsea King Coelacanth', positive, plain]
source: ocgcore
A: {hand: [Mystical Elf], monsters: [Superancient Deepsea King Coelacanth], deck: [Amazon of the Seas, 10]}
B: {}
play:
  - {activate: Superancient Deepsea King Coelacanth, cost: Mystical Elf, choose: Amazon of the Seas}
expect:
  verdict: legal
  chains: [[Superancient Deepsea King Coelacanth]]
  A: {life: 8000, hand: [], monsters: [{card: Superancient Deepsea King Coelacanth, position: attack, atk: 2800, def: 2200}, {card: Amazon of the Seas, position: attack, atk: 1300, def: 1400}], spells: [], graveyard: [Mystical Elf], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-81434470-1
title: Thousand-Eyes Jellyfish is special summoned
ruleset: modern
tags: ['card: Thousand-Eyes Jellyfish', positive, plain, 'needs: Ocean''s Keeper']
source: ocgcore
A: {hand: [Thousand-Eyes Jellyfish], monsters: [{card: Ocean's Keeper, position: defense}]}
B: {}
play:
  - {special_summon: Thousand-Eyes Jellyfish, cost: Ocean's Keeper}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Thousand-Eyes Jellyfish, position: attack, atk: 300, def: 2100}], spells: [], graveyard: [Ocean's Keeper], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-90337190-1
title: 'Torpedo Fish: play goes on to the battle phase'
ruleset: modern
tags: ['card: Torpedo Fish', positive, plain, 'needs: A Legendary Ocean']
source: ocgcore
A: {monsters: [Torpedo Fish], spells: [{card: A Legendary Ocean, position: face-up}]}
B: {monsters: [{card: Giant Soldier of Stone, position: defense}]}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Torpedo Fish, position: attack, atk: 1000, def: 1000}], spells: [{card: A Legendary Ocean, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: defense, atk: 1300, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-90337190-2
title: Upstart Goblin activates (Torpedo Fish in play)
ruleset: modern
tags: ['card: Torpedo Fish', positive, plain, 'needs: A Legendary Ocean']
source: ocgcore
turn: B
A: {monsters: [Torpedo Fish], spells: [{card: A Legendary Ocean, position: face-up}]}
B: {hand: [Upstart Goblin]}
play:
  - {activate: Upstart Goblin}
expect:
  verdict: legal
  chains: [[Upstart Goblin]]
  A: {life: 9000, hand: [], monsters: [{card: Torpedo Fish, position: attack, atk: 1000, def: 1000}], spells: [{card: A Legendary Ocean, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Upstart Goblin], banished: [], deck: 19}
---
id: modern-1-14261867-1
title: 8-Claws Scorpion activates
ruleset: modern
tags: ['card: 8-Claws Scorpion', positive, plain]
source: ocgcore
A: {monsters: [{card: 8-Claws Scorpion, position: defense}]}
B: {}
play:
  - {activate: 8-Claws Scorpion}
expect:
  verdict: legal
  chains: [[8-Claws Scorpion]]
  A: {life: 8000, hand: [], monsters: [{card: 8-Claws Scorpion, position: set}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-14261867-2
title: 8-Claws Scorpion attacks set Petit Moth; 8-Claws Scorpion activates
ruleset: modern
tags: ['card: 8-Claws Scorpion', positive, battle]
source: ocgcore
A: {monsters: [8-Claws Scorpion]}
B: {monsters: [{card: Petit Moth, position: set}]}
play:
  - {phase: battle}
  - {attack: 8-Claws Scorpion, target: Petit Moth}
  - {activate: 8-Claws Scorpion}
expect:
  verdict: legal
  chains: [[8-Claws Scorpion]]
  A: {life: 8000, hand: [], monsters: [{card: 8-Claws Scorpion, position: attack, atk: 300, def: 200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Petit Moth], banished: [], deck: 20}
---
id: modern-1-87340664-1
title: Call of the Haunted activates; Atomic Firefly attacks Celtic Guardian; Atomic Firefly activates
ruleset: modern
tags: ['card: Atomic Firefly', positive, battle]
source: ocgcore
A: {monsters: [Maiden of the Moonlight], spells: [Call of the Haunted], graveyard: [Atomic Firefly]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Call of the Haunted, target: Atomic Firefly}
  - {phase: battle}
  - {attack: Atomic Firefly, target: Celtic Guardian}
  - {activate: Atomic Firefly}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Atomic Firefly]]
  A: {life: 6700, hand: [], monsters: [{card: Maiden of the Moonlight, position: attack, atk: 1500, def: 1300}], spells: [], graveyard: [Atomic Firefly, Call of the Haunted], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-87340664-3
title: Archfiend Soldier attacks Atomic Firefly; Atomic Firefly activates
ruleset: modern
tags: ['card: Atomic Firefly', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Atomic Firefly]}
B: {monsters: [Archfiend Soldier]}
play:
  - {phase: battle}
  - {attack: Archfiend Soldier, target: Atomic Firefly}
  - {activate: Atomic Firefly}
expect:
  verdict: legal
  chains: [[Atomic Firefly]]
  A: {life: 6200, hand: [], monsters: [], spells: [], graveyard: [Atomic Firefly], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-1474910-1
title: Bee List Soldier is summoned; Bee List Soldier activates
ruleset: modern
tags: ['card: Bee List Soldier', positive, plain]
source: ocgcore
A: {hand: [Bee List Soldier], monsters: [{card: Hercules Beetle, position: defense}]}
B: {}
play:
  - {summon: Bee List Soldier}
  - {activate: Bee List Soldier, cost: Hercules Beetle}
expect:
  verdict: legal
  chains: [[Bee List Soldier]]
  A: {life: 8000, hand: [Unknown card, Unknown card], monsters: [], spells: [], graveyard: [Bee List Soldier, Hercules Beetle], banished: [], deck: 18}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-1474910-3
title: Bee List Soldier activates
ruleset: modern
tags: ['card: Bee List Soldier', positive, plain]
source: ocgcore
A: {monsters: [Bee List Soldier, Petit Moth]}
B: {}
play:
  - {activate: Bee List Soldier, cost: Petit Moth}
expect:
  verdict: legal
  chains: [[Bee List Soldier]]
  A: {life: 8000, hand: [Unknown card, Unknown card], monsters: [], spells: [], graveyard: [Bee List Soldier, Petit Moth], banished: [], deck: 18}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-28470714-1
title: 'Bladefly: play goes on to the battle phase'
ruleset: modern
tags: ['card: Bladefly', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: Bladefly, position: defense}, Luster Dragon, Celtic Guardian]}
B: {}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Bladefly, position: defense, atk: 1100, def: 700}, {card: Luster Dragon, position: attack, atk: 2400, def: 1600}, {card: Celtic Guardian, position: attack, atk: 1000, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-28470714-2
title: Bladefly is summoned
ruleset: modern
tags: ['card: Bladefly', positive, plain]
source: ocgcore
A: {hand: [Bladefly]}
B: {monsters: [Giant Soldier of Stone]}
play:
  - {summon: Bladefly}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Bladefly, position: attack, atk: 1100, def: 700}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 900, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-81919143-1
title: Ushi Oni attacks Brain Crusher; the turn ends; Brain Crusher activates
ruleset: modern
tags: ['card: Brain Crusher', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Brain Crusher]}
B: {monsters: [Ushi Oni]}
play:
  - {phase: battle}
  - {attack: Ushi Oni, target: Brain Crusher}
  - {phase: end}
  - {activate: Brain Crusher, target: Ushi Oni}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Brain Crusher]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Brain Crusher, position: attack, atk: 2400, def: 1500}, {card: Ushi Oni, position: attack, atk: 2150, def: 1950}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 7750, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-81919143-3
title: Brain Crusher is summoned; Brain Crusher attacks Celtic Guardian; the turn ends; Brain Crusher activates
ruleset: modern
tags: ['card: Brain Crusher', positive, battle]
source: ocgcore
A: {hand: [Brain Crusher], monsters: [Blue-Eyes White Dragon, Mystical Elf]}
B: {monsters: [Celtic Guardian]}
play:
  - {summon: Brain Crusher, tribute: [Blue-Eyes White Dragon, Mystical Elf]}
  - {phase: battle}
  - {attack: Brain Crusher, target: Celtic Guardian}
  - {phase: end}
  - {activate: Brain Crusher, target: Celtic Guardian}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Brain Crusher]]
  A: {life: 8000, hand: [], monsters: [{card: Brain Crusher, position: attack, atk: 2400, def: 1500}, {card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [Blue-Eyes White Dragon, Mystical Elf], banished: [], deck: 20}
  B: {life: 7000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-77252217-1
title: Blue-Eyes White Dragon attacks Chainsaw Insect; Chainsaw Insect activates
ruleset: modern
tags: ['card: Chainsaw Insect', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Chainsaw Insect, Yamadron]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {phase: battle}
  - {attack: Blue-Eyes White Dragon, target: Chainsaw Insect}
  - {activate: Chainsaw Insect}
expect:
  verdict: legal
  chains: [[Chainsaw Insect]]
  A: {life: 7400, hand: [], monsters: [{card: Yamadron, position: attack, atk: 1600, def: 1800}], spells: [], graveyard: [Chainsaw Insect], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-77252217-4
title: Chainsaw Insect is summoned; Chainsaw Insect attacks Summoned Skull; Chainsaw Insect activates
ruleset: modern
tags: ['card: Chainsaw Insect', positive, battle]
source: ocgcore
A: {hand: [Chainsaw Insect]}
B: {monsters: [Summoned Skull]}
play:
  - {summon: Chainsaw Insect}
  - {phase: battle}
  - {attack: Chainsaw Insect, target: Summoned Skull}
  - {activate: Chainsaw Insect}
expect:
  verdict: legal
  chains: [[Chainsaw Insect]]
  A: {life: 7900, hand: [], monsters: [], spells: [], graveyard: [Chainsaw Insect], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-33413638-1
title: Summoned Skull is summoned; Cockroach Knight activates
ruleset: modern
tags: ['card: Cockroach Knight', positive, plain]
source: ocgcore
A: {hand: [Summoned Skull], monsters: [{card: Cockroach Knight, position: defense}]}
B: {}
play:
  - {summon: Summoned Skull, tribute: Cockroach Knight}
  - {activate: Cockroach Knight, at: summon-response}
expect:
  verdict: legal
  chains: [[Cockroach Knight]]
  A: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 21}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-33413638-3
title: 'Cockroach Knight is summoned; Cockroach Knight attacks Darkfire Soldier #2; Cockroach Knight activates'
ruleset: modern
tags: ['card: Cockroach Knight', positive, battle]
source: ocgcore
A: {hand: [Cockroach Knight]}
B: {monsters: ['Darkfire Soldier #2']}
play:
  - {summon: Cockroach Knight}
  - {phase: battle}
  - {attack: Cockroach Knight, target: 'Darkfire Soldier #2'}
  - {activate: Cockroach Knight}
expect:
  verdict: legal
  chains: [[Cockroach Knight]]
  A: {life: 7100, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 21}
  B: {life: 8000, hand: [], monsters: [{card: 'Darkfire Soldier #2', position: attack, atk: 1700, def: 1100}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-40240595-1
title: Cocoon of Evolution activates
ruleset: modern
tags: ['card: Cocoon of Evolution', positive, plain]
source: ocgcore
A: {hand: [Cocoon of Evolution], monsters: [Petit Moth]}
B: {}
play:
  - {activate: Cocoon of Evolution, target: Petit Moth}
expect:
  verdict: legal
  chains: [[Cocoon of Evolution]]
  A: {life: 8000, hand: [], monsters: [{card: Petit Moth, position: attack, atk: 0, def: 2000}], spells: [{card: Cocoon of Evolution, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-74976215-1
title: Metal Armored Bug attacks Killer Needle (Cross-Sword Beetle in play)
ruleset: modern
tags: ['card: Cross-Sword Beetle', positive, battle]
source: ocgcore
A: {monsters: [Cross-Sword Beetle, Metal Armored Bug]}
B: {monsters: [{card: Killer Needle, position: defense}]}
play:
  - {phase: battle}
  - {attack: Metal Armored Bug, target: Killer Needle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Cross-Sword Beetle, position: attack, atk: 1800, def: 1200}, {card: Metal Armored Bug, position: attack, atk: 2800, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6200, hand: [], monsters: [], spells: [], graveyard: [Killer Needle], banished: [], deck: 20}
---
id: modern-1-74976215-3
title: Cross-Sword Beetle is summoned; Cross-Sword Beetle attacks set Neo Bug
ruleset: modern
tags: ['card: Cross-Sword Beetle', positive, battle]
source: ocgcore
A: {hand: [Cross-Sword Beetle], monsters: [Fiend Scorpion]}
B: {monsters: [{card: Neo Bug, position: set}]}
play:
  - {summon: Cross-Sword Beetle}
  - {phase: battle}
  - {attack: Cross-Sword Beetle, target: Neo Bug}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Fiend Scorpion, position: attack, atk: 900, def: 200}, {card: Cross-Sword Beetle, position: attack, atk: 1800, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7900, hand: [], monsters: [], spells: [], graveyard: [Neo Bug], banished: [], deck: 20}
---
id: modern-1-44341034-1
title: Dark Bug is summoned; Dark Bug activates
ruleset: modern
tags: ['card: Dark Bug', positive, plain]
source: ocgcore
A: {hand: [Dark Bug], graveyard: [Tune Warrior]}
B: {}
play:
  - {summon: Dark Bug}
  - {activate: Dark Bug, target: Tune Warrior}
expect:
  verdict: legal
  chains: [[Dark Bug]]
  A: {life: 8000, hand: [], monsters: [{card: Dark Bug, position: attack, atk: 100, def: 100}, {card: Tune Warrior, position: attack, atk: 1600, def: 200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-81759748-1
title: Dark Spider is summoned; Dark Spider activates
ruleset: modern
tags: ['card: Dark Spider', positive, plain]
source: ocgcore
A: {hand: [Dark Spider], monsters: [Dunames Dark Witch]}
B: {}
play:
  - {summon: Dark Spider}
  - {activate: Dark Spider, target: Dark Spider}
expect:
  verdict: legal
  chains: [[Dark Spider]]
  A: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}, {card: Dark Spider, position: attack, atk: 0, def: 0}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-81759748-3
title: Dark Spider activates
ruleset: modern
tags: ['card: Dark Spider', positive, plain]
source: ocgcore
A: {monsters: [Dark Spider, {card: Gokibore, position: defense}]}
B: {}
play:
  - {activate: Dark Spider, target: Gokibore}
expect:
  verdict: legal
  chains: [[Dark Spider]]
  A: {life: 8000, hand: [], monsters: [{card: Dark Spider, position: attack, atk: 0, def: 0}, {card: Gokibore, position: defense, atk: 1200, def: 1400}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-33695750-1
title: Des Mosquito is summoned; Des Mosquito activates
ruleset: modern
tags: ['card: Des Mosquito', positive, plain]
source: ocgcore
A: {hand: [Des Mosquito]}
B: {}
play:
  - {summon: Des Mosquito}
  - {activate: Des Mosquito, at: summon-response}
expect:
  verdict: legal
  chains: [[Des Mosquito]]
  A: {life: 8000, hand: [], monsters: [{card: Des Mosquito, position: attack, atk: 1500, def: 500, counters: 2}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-33695750-2
title: Blue-Eyes White Dragon attacks Des Mosquito
ruleset: modern
tags: ['card: Des Mosquito', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Des Mosquito, counters: 1, position: defense}]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {phase: battle}
  - {attack: Blue-Eyes White Dragon, target: Des Mosquito}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Des Mosquito, position: defense, atk: 500, def: 500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-66973070-1
title: Dreadscythe Harvester is summoned; Dreadscythe Harvester activates
ruleset: modern
tags: ['card: Dreadscythe Harvester', positive, plain]
source: ocgcore
A: {hand: [Dreadscythe Harvester], monsters: [{card: Hunter Spider, position: defense}, Killer Needle, {card: Dungeon Worm, position: defense}]}
B: {}
play:
  - {summon: Dreadscythe Harvester, tribute: [Killer Needle, Hunter Spider]}
  - {activate: Dreadscythe Harvester, cost: Dungeon Worm}
expect:
  verdict: legal
  chains: [[Dreadscythe Harvester]]
  A: {life: 8000, hand: [], monsters: [{card: Dreadscythe Harvester, position: attack, atk: 2800, def: 1600}], spells: [], graveyard: [Dungeon Worm, Hunter Spider, Killer Needle], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-66973070-3
title: Dreadscythe Harvester activates
ruleset: modern
tags: ['card: Dreadscythe Harvester', positive, plain]
source: ocgcore
A: {monsters: [Dreadscythe Harvester, Petit Moth]}
B: {}
play:
  - {activate: Dreadscythe Harvester, cost: Petit Moth}
expect:
  verdict: legal
  chains: [[Dreadscythe Harvester]]
  A: {life: 8000, hand: [], monsters: [{card: Dreadscythe Harvester, position: attack, atk: 2800, def: 1600}], spells: [], graveyard: [Petit Moth], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-88733579-3
title: The turn ends; Call of the Haunted activates; Drill Bug attacks Parasite Paracide; Drill Bug activates; Drill Bug cannot be activated at the end of the damage step
ruleset: modern
tags: ['card: Drill Bug', negative, timing, 'needs: Parasite Paracide']
source: ocgcore
turn: B
A: {spells: [Call of the Haunted], graveyard: [Drill Bug], deck: [Parasite Paracide, 10]}
B: {monsters: [Parasite Paracide], deck: [Parasite Paracide, Parasite Paracide, 10]}
play:
  - {phase: standby}
  - {activate: Call of the Haunted, target: Drill Bug}
  - {phase: battle}
  - {attack: Drill Bug, target: Parasite Paracide}
  - {activate: Drill Bug, at: damage-step-end}
expect: {verdict: illegal, stopped_at: 5}
---
id: modern-1-84834865-1
title: 'Misairuzame is summoned; Misairuzame attacks Flying Kamakiri #1; Flying Kamakiri #1 activates'
ruleset: modern
tags: ['card: Flying Kamakiri #1', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: 'Flying Kamakiri #1', position: defense}], deck: [Thunder Kid, 10]}
B: {hand: [Misairuzame], monsters: [Dunames Dark Witch]}
play:
  - {summon: Misairuzame, tribute: Dunames Dark Witch}
  - {phase: battle}
  - {attack: Misairuzame, target: 'Flying Kamakiri #1'}
  - {activate: 'Flying Kamakiri #1', at: damage-step-end, choose: Thunder Kid}
expect:
  verdict: legal
  chains: [['Flying Kamakiri #1']]
  A: {life: 8000, hand: [], monsters: [{card: Thunder Kid, position: attack, atk: 700, def: 600}], spells: [], graveyard: ['Flying Kamakiri #1'], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [{card: Misairuzame, position: attack, atk: 1400, def: 1600}], spells: [], graveyard: [Dunames Dark Witch], banished: [], deck: 20}
---
id: modern-1-84834865-4
title: 'Winged Dragon, Guardian of the Fortress #1 attacks Flying Kamakiri #1; Flying Kamakiri #1 activates'
ruleset: modern
tags: ['card: Flying Kamakiri #1', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: 'Flying Kamakiri #1', position: defense}], deck: [Gladiator Beast Bestiari, 10]}
B: {monsters: ['Winged Dragon, Guardian of the Fortress #1']}
play:
  - {phase: battle}
  - {attack: 'Winged Dragon, Guardian of the Fortress #1', target: 'Flying Kamakiri #1'}
  - {activate: 'Flying Kamakiri #1', choose: Gladiator Beast Bestiari}
expect:
  verdict: legal
  chains: [['Flying Kamakiri #1']]
  A: {life: 8000, hand: [], monsters: [{card: Gladiator Beast Bestiari, position: attack, atk: 1500, def: 800}], spells: [], graveyard: ['Flying Kamakiri #1'], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [{card: 'Winged Dragon, Guardian of the Fortress #1', position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-16229315-1
title: Gale Dogra activates
ruleset: modern
tags: ['card: Gale Dogra', positive, plain]
source: ocgcore
A: {monsters: [Gale Dogra], extra: [Gladiator Beast Gyzarus]}
B: {}
play:
  - {activate: Gale Dogra, choose: Gladiator Beast Gyzarus}
expect:
  verdict: legal
  chains: [[Gale Dogra]]
  A: {life: 5000, hand: [], monsters: [{card: Gale Dogra, position: attack, atk: 650, def: 600}], spells: [], graveyard: [Gladiator Beast Gyzarus], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-16229315-3
title: Gale Dogra is summoned; Gale Dogra activates
ruleset: modern
tags: ['card: Gale Dogra', positive, plain]
source: ocgcore
A: {hand: [Gale Dogra], extra: [Power Tool Dragon]}
B: {}
play:
  - {summon: Gale Dogra}
  - {activate: Gale Dogra, choose: Power Tool Dragon}
expect:
  verdict: legal
  chains: [[Gale Dogra]]
  A: {life: 5000, hand: [], monsters: [{card: Gale Dogra, position: attack, atk: 650, def: 600}], spells: [], graveyard: [Power Tool Dragon], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-14472500-1
title: Gokipon attacks Warwolf; Gokipon activates
ruleset: modern
tags: ['card: Gokipon', positive, battle]
source: ocgcore
A: {monsters: [Gokipon], deck: [Basic Insect, 10]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {phase: battle}
  - {attack: Gokipon, target: Gene-Warped Warwolf}
  - {activate: Gokipon, choose: Basic Insect}
expect:
  verdict: legal
  chains: [[Gokipon]]
  A: {life: 6800, hand: [Basic Insect], monsters: [], spells: [], graveyard: [Gokipon], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-14472500-2
title: Gokipon is summoned; Gokipon attacks Blue-Eyes White Dragon; Gokipon activates
ruleset: modern
tags: ['card: Gokipon', positive, battle]
source: ocgcore
A: {hand: [Gokipon], monsters: [Dunames Dark Witch], deck: [Man-Eater Bug, 10]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {summon: Gokipon}
  - {phase: battle}
  - {attack: Gokipon, target: Blue-Eyes White Dragon}
  - {activate: Gokipon, choose: Man-Eater Bug}
expect:
  verdict: legal
  chains: [[Gokipon]]
  A: {life: 5800, hand: [Man-Eater Bug], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [], graveyard: [Gokipon], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-87102774-1
title: The turn ends; Golden Ladybug activates
ruleset: modern
tags: ['card: Golden Ladybug', positive, plain]
source: ocgcore
turn: B
A: {hand: [Golden Ladybug]}
B: {}
play:
  - {phase: standby}
  - {activate: Golden Ladybug}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Golden Ladybug]]
  A: {life: 8500, hand: [Golden Ladybug, Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-87102774-3
title: Two turns end; Golden Ladybug activates
ruleset: modern
tags: ['card: Golden Ladybug', positive, plain]
source: ocgcore
A: {hand: [Golden Ladybug]}
B: {}
play:
  - {phase: main}
  - {phase: standby}
  - {activate: Golden Ladybug}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Golden Ladybug]]
  A: {life: 8500, hand: [Golden Ladybug, Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-17243896-1
title: Call of the Haunted activates; Ground Spider activates
ruleset: modern
tags: ['card: Ground Spider', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: Ground Spider, position: defense}]}
B: {spells: [Call of the Haunted], graveyard: [Luster Dragon, Neo Aqua Madoor]}
play:
  - {activate: Call of the Haunted, target: Neo Aqua Madoor}
  - {activate: Ground Spider}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Ground Spider]]
  A: {life: 8000, hand: [], monsters: [{card: Ground Spider, position: defense, atk: 0, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Neo Aqua Madoor, position: defense, atk: 1200, def: 3000}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [Luster Dragon], banished: [], deck: 20}
---
id: modern-1-17243896-4
title: Dunames Dark Witch is summoned; Ground Spider activates
ruleset: modern
tags: ['card: Ground Spider', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: Ground Spider, position: defense}]}
B: {hand: [Dunames Dark Witch]}
play:
  - {summon: Dunames Dark Witch}
  - {activate: Ground Spider}
expect:
  verdict: legal
  chains: [[Ground Spider]]
  A: {life: 8000, hand: [], monsters: [{card: Ground Spider, position: defense, atk: 0, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: defense, atk: 1800, def: 1050}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-93107608-1
title: Howling Insect is summoned; Howling Insect attacks Dunames Dark Witch; Howling Insect activates
ruleset: modern
tags: ['card: Howling Insect', positive, battle]
source: ocgcore
A: {hand: [Howling Insect], deck: [Killer Needle, 10]}
B: {monsters: [Dunames Dark Witch]}
play:
  - {summon: Howling Insect}
  - {phase: battle}
  - {attack: Howling Insect, target: Dunames Dark Witch}
  - {activate: Howling Insect, at: damage-step-end, choose: Killer Needle}
expect:
  verdict: legal
  chains: [[Howling Insect]]
  A: {life: 7400, hand: [], monsters: [{card: Killer Needle, position: attack, atk: 1200, def: 1000}], spells: [], graveyard: [Howling Insect], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-93107608-3
title: Gokibore attacks Howling Insect; Howling Insect activates
ruleset: modern
tags: ['card: Howling Insect', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Howling Insect, {card: Petit Moth, position: defense}], deck: ["Kuwagata \u03B1", 10]}
B: {monsters: [Gokibore]}
play:
  - {phase: battle}
  - {attack: Gokibore, target: Howling Insect}
  - {activate: Howling Insect, choose: "Kuwagata \u03B1"}
expect:
  verdict: legal
  chains: [[Howling Insect]]
  A: {life: 8000, hand: [], monsters: [{card: "Kuwagata \u03B1", position: attack, atk: 1250, def: 1000}, {card: Petit Moth, position: defense, atk: 300, def: 200}], spells: [], graveyard: [Howling Insect], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Gokibore], banished: [], deck: 20}
---
id: modern-1-4941482-1
title: Deck Devastation Virus activates; Informer Spider activates
ruleset: modern
tags: ['card: Informer Spider', positive, plain]
source: ocgcore
turn: B
A: {hand: [Left Leg of the Forbidden One], monsters: [Informer Spider, {card: Mystical Elf, position: defense}, Basic Insect]}
B: {monsters: [{card: Archfiend Soldier, position: defense}, Summoned Skull], spells: [Deck Devastation Virus]}
play:
  - {activate: Deck Devastation Virus, cost: Summoned Skull}
  - {activate: Informer Spider, target: Archfiend Soldier}
expect:
  verdict: legal
  chains: [[Deck Devastation Virus], [Informer Spider]]
  A: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: defense, atk: 1900, def: 1500}], spells: [], graveyard: [Basic Insect, Informer Spider, Left Leg of the Forbidden One, Mystical Elf], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Deck Devastation Virus, Summoned Skull], banished: [], deck: 20}
---
id: modern-1-4941482-3
title: Trakodon attacks Informer Spider; Needle Ceiling activates; Informer Spider activates
ruleset: modern
tags: ['card: Informer Spider', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Informer Spider, Celtic Guardian, Slime Toad, Archfiend Soldier, {card: Mystical Elf, position: defense}]}
B: {monsters: [{card: Gene-Warped Warwolf, position: defense}, Trakodon, Dark Magician], spells: [Needle Ceiling]}
play:
  - {phase: battle}
  - {attack: Trakodon, target: Informer Spider}
  - {activate: Needle Ceiling, at: attack-declaration}
  - {activate: Informer Spider}
expect:
  verdict: legal
  chains: [[Needle Ceiling], [Informer Spider]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Archfiend Soldier, Celtic Guardian, Informer Spider, Mystical Elf, Slime Toad], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Dark Magician, Gene-Warped Warwolf, Needle Ceiling, Trakodon], banished: [], deck: 20}
---
id: modern-1-37957847-1
title: Insect Princess is summoned; Insect Princess attacks Petit Moth; Insect Princess activates
ruleset: modern
tags: ['card: Insect Princess', positive, battle]
source: ocgcore
A: {hand: [Insect Princess], monsters: [Man-Eater Bug]}
B: {monsters: [Petit Moth]}
play:
  - {summon: Insect Princess, tribute: Man-Eater Bug}
  - {phase: battle}
  - {attack: Insect Princess, target: Petit Moth}
  - {activate: Insect Princess}
expect:
  verdict: legal
  chains: [[Insect Princess]]
  A: {life: 8000, hand: [], monsters: [{card: Insect Princess, position: attack, atk: 2400, def: 1200}], spells: [], graveyard: [Man-Eater Bug], banished: [], deck: 20}
  B: {life: 6400, hand: [], monsters: [], spells: [], graveyard: [Petit Moth], banished: [], deck: 20}
---
id: modern-1-37957847-2
title: Insect Princess attacks set Petit Moth; Insect Princess activates
ruleset: modern
tags: ['card: Insect Princess', positive, battle]
source: ocgcore
A: {monsters: [Insect Princess]}
B: {monsters: [Mystical Elf, {card: Petit Moth, position: set}]}
play:
  - {phase: battle}
  - {attack: Insect Princess, target: Petit Moth}
  - {activate: Insect Princess}
expect:
  verdict: legal
  chains: [[Insect Princess]]
  A: {life: 8000, hand: [], monsters: [{card: Insect Princess, position: attack, atk: 2400, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6400, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [Petit Moth], banished: [], deck: 20}
---
id: modern-1-7019529-1
title: Insect Soldiers of the Sky is summoned; Insect Soldiers of the Sky attacks Lesser Dragon
ruleset: modern
tags: ['card: Insect Soldiers of the Sky', positive, battle]
source: ocgcore
A: {hand: [Insect Soldiers of the Sky], graveyard: [Luster Dragon]}
B: {monsters: [Lesser Dragon]}
play:
  - {summon: Insect Soldiers of the Sky}
  - {phase: battle}
  - {attack: Insect Soldiers of the Sky, target: Lesser Dragon}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Insect Soldiers of the Sky, position: attack, atk: 1000, def: 800}], spells: [], graveyard: [Luster Dragon], banished: [], deck: 20}
  B: {life: 7200, hand: [], monsters: [], spells: [], graveyard: [Lesser Dragon], banished: [], deck: 20}
---
id: modern-1-7019529-3
title: Insect Soldiers of the Sky attacks Luster Dragon
ruleset: modern
tags: ['card: Insect Soldiers of the Sky', positive, battle]
source: ocgcore
A: {monsters: [Insect Soldiers of the Sky]}
B: {monsters: [Luster Dragon]}
play:
  - {phase: battle}
  - {attack: Insect Soldiers of the Sky, target: Luster Dragon}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Insect Soldiers of the Sky, position: attack, atk: 1000, def: 800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7900, hand: [], monsters: [], spells: [], graveyard: [Luster Dragon], banished: [], deck: 20}
---
id: modern-1-12472242-1
title: Leghul attacks directly
ruleset: modern
tags: ['card: Leghul', positive, battle]
source: ocgcore
A: {monsters: [Leghul]}
B: {monsters: [Monster Egg]}
play:
  - {phase: battle}
  - {attack: Leghul}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Leghul, position: attack, atk: 300, def: 350}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7700, hand: [], monsters: [{card: Monster Egg, position: attack, atk: 600, def: 900}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-12472242-3
title: Leghul is summoned; Leghul attacks directly
ruleset: modern
tags: ['card: Leghul', positive, battle]
source: ocgcore
A: {hand: [Leghul]}
B: {monsters: [Summoned Skull]}
play:
  - {summon: Leghul}
  - {phase: battle}
  - {attack: Leghul}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Leghul, position: attack, atk: 300, def: 350}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7700, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-57421866-1
title: Level Eater activates
ruleset: modern
tags: ['card: Level Eater', positive, plain]
source: ocgcore
A: {monsters: [Blue-Eyes White Dragon], graveyard: [Level Eater]}
B: {}
play:
  - {activate: Level Eater, target: Blue-Eyes White Dragon}
expect:
  verdict: legal
  chains: [[Level Eater]]
  A: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}, {card: Level Eater, position: attack, atk: 600, def: 0}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-57421866-3
title: Brionac is special summoned; Level Eater activates
ruleset: modern
tags: ['card: Level Eater', positive, plain]
source: ocgcore
A: {monsters: [Tune Warrior, Giant Soldier of Stone], graveyard: [Level Eater], extra: ['Brionac, Dragon of the Ice Barrier']}
B: {}
play:
  - {special_summon: 'Brionac, Dragon of the Ice Barrier', cost: [Tune Warrior, Giant Soldier of Stone]}
  - {activate: Level Eater, target: 'Brionac, Dragon of the Ice Barrier'}
expect:
  verdict: legal
  chains: [[Level Eater]]
  A: {life: 8000, hand: [], monsters: [{card: 'Brionac, Dragon of the Ice Barrier', position: attack, atk: 2300, def: 1400}, {card: Level Eater, position: attack, atk: 600, def: 0}], spells: [], graveyard: [Giant Soldier of Stone, Tune Warrior], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-87514539-1
title: Marionette Mite activates
ruleset: modern
tags: ['card: Marionette Mite', positive, plain]
source: ocgcore
A: {hand: [Marionette Mite]}
B: {monsters: [Summoned Skull]}
play:
  - {activate: Marionette Mite, target: Summoned Skull}
expect:
  verdict: legal
  chains: [[Marionette Mite]]
  A: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [Marionette Mite], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-82482194-1
title: Ogre of the Black Shadow attacks Millennium Scorpion; Millennium Scorpion activates
ruleset: modern
tags: ['card: Millennium Scorpion', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Millennium Scorpion]}
B: {monsters: [Ogre of the Black Shadow]}
play:
  - {phase: battle}
  - {attack: Ogre of the Black Shadow, target: Millennium Scorpion}
  - {activate: Millennium Scorpion}
expect:
  verdict: legal
  chains: [[Millennium Scorpion]]
  A: {life: 8000, hand: [], monsters: [{card: Millennium Scorpion, position: attack, atk: 2500, def: 1800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7200, hand: [], monsters: [], spells: [], graveyard: [Ogre of the Black Shadow], banished: [], deck: 20}
---
id: modern-1-82482194-4
title: Millennium Scorpion is summoned; Millennium Scorpion attacks set Archfiend Soldier; Millennium Scorpion activates
ruleset: modern
tags: ['card: Millennium Scorpion', positive, battle]
source: ocgcore
A: {hand: [Millennium Scorpion], monsters: [Divine Dragon Ragnarok]}
B: {monsters: [{card: Archfiend Soldier, position: set}]}
play:
  - {summon: Millennium Scorpion, tribute: Divine Dragon Ragnarok}
  - {phase: battle}
  - {attack: Millennium Scorpion, target: Archfiend Soldier}
  - {activate: Millennium Scorpion, at: damage-step-end}
expect:
  verdict: legal
  chains: [[Millennium Scorpion]]
  A: {life: 8000, hand: [], monsters: [{card: Millennium Scorpion, position: attack, atk: 2500, def: 1800}], spells: [], graveyard: [Divine Dragon Ragnarok], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Archfiend Soldier], banished: [], deck: 20}
---
id: modern-1-45620686-1
title: Noisy Gnat activates; Flamvell Uruquizas is special summoned
ruleset: modern
tags: ['card: Noisy Gnat', positive, plain]
source: ocgcore
A: {hand: [Noisy Gnat], monsters: [Mystical Elf, Flamvell Guard], extra: [Flamvell Uruquizas]}
B: {}
play:
  - {activate: Noisy Gnat, target: Mystical Elf}
  - {special_summon: Flamvell Uruquizas, cost: [Flamvell Guard, Mystical Elf]}
expect:
  verdict: legal
  chains: [[Noisy Gnat]]
  A: {life: 8000, hand: [], monsters: [{card: Flamvell Uruquizas, position: attack, atk: 2100, def: 400}], spells: [], graveyard: [Flamvell Guard, Mystical Elf, Noisy Gnat], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-45620686-3
title: Noisy Gnat activates
ruleset: modern
tags: ['card: Noisy Gnat', positive, plain]
source: ocgcore
A: {hand: [Noisy Gnat], monsters: [Giant Soldier of Stone, Gemini Elf]}
B: {}
play:
  - {activate: Noisy Gnat, target: Gemini Elf}
expect:
  verdict: legal
  chains: [[Noisy Gnat]]
  A: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}, {card: Gemini Elf, position: attack, atk: 1900, def: 900}], spells: [], graveyard: [Noisy Gnat], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-26185991-1
title: 'Flying Kamakiri #2 attacks Pinch Hopper; Pinch Hopper activates'
ruleset: modern
tags: ['card: Pinch Hopper', positive, battle]
source: ocgcore
turn: B
A: {hand: ["Kuwagata \u03B1"], monsters: [Pinch Hopper]}
B: {monsters: ['Flying Kamakiri #2']}
play:
  - {phase: battle}
  - {attack: 'Flying Kamakiri #2', target: Pinch Hopper}
  - {activate: Pinch Hopper, at: damage-step-end, choose: "Kuwagata \u03B1"}
expect:
  verdict: legal
  chains: [[Pinch Hopper]]
  A: {life: 7500, hand: [], monsters: [{card: "Kuwagata \u03B1", position: attack, atk: 1250, def: 1000}], spells: [], graveyard: [Pinch Hopper], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: 'Flying Kamakiri #2', position: attack, atk: 1500, def: 800}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-26185991-2
title: Lightning Vortex activates; Pinch Hopper activates
ruleset: modern
tags: ['card: Pinch Hopper', positive, plain]
source: ocgcore
turn: B
A: {hand: [Girochin Kuwagata], monsters: [Pinch Hopper, Beautiful Headhuntress, Mad Dog of Darkness]}
B: {hand: [Lightning Vortex, Dark Witch]}
play:
  - {activate: Lightning Vortex, cost: Dark Witch}
  - {activate: Pinch Hopper, choose: Girochin Kuwagata}
expect:
  verdict: legal
  chains: [[Lightning Vortex], [Pinch Hopper]]
  A: {life: 8000, hand: [], monsters: [{card: Girochin Kuwagata, position: attack, atk: 1700, def: 1000}], spells: [], graveyard: [Beautiful Headhuntress, Mad Dog of Darkness, Pinch Hopper], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Dark Witch, Lightning Vortex], banished: [], deck: 20}
---
id: modern-1-54248491-1
title: Relinquished Spider activates
ruleset: modern
tags: ['card: Relinquished Spider', positive, plain]
source: ocgcore
A: {monsters: [Relinquished Spider], graveyard: [Hunter Spider, Man-Eater Bug, 'Flying Kamakiri #2', Kumootoko]}
B: {monsters: [{card: Giant Soldier of Stone, position: defense}]}
play:
  - {activate: Relinquished Spider}
expect:
  verdict: legal
  chains: [[Relinquished Spider]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: ['Flying Kamakiri #2', Hunter Spider, Kumootoko, Man-Eater Bug, Relinquished Spider], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Giant Soldier of Stone], banished: [], deck: 20}
---
id: modern-1-54248491-3
title: Relinquished Spider is summoned; Relinquished Spider activates
ruleset: modern
tags: ['card: Relinquished Spider', positive, plain]
source: ocgcore
A: {hand: [Relinquished Spider], graveyard: [Basic Insect, Man-Eater Bug, Giant Flea, Petit Moth]}
B: {monsters: [{card: Dunames Dark Witch, position: defense}]}
play:
  - {summon: Relinquished Spider}
  - {activate: Relinquished Spider}
expect:
  verdict: legal
  chains: [[Relinquished Spider]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Basic Insect, Giant Flea, Man-Eater Bug, Petit Moth, Relinquished Spider], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Dunames Dark Witch], banished: [], deck: 20}
---
id: modern-1-40867519-1
title: Silent Insect is summoned; Silent Insect activates
ruleset: modern
tags: ['card: Silent Insect', positive, plain]
source: ocgcore
A: {hand: [Silent Insect]}
B: {monsters: [Bean Soldier]}
play:
  - {summon: Silent Insect}
  - {activate: Silent Insect, at: summon-response}
expect:
  verdict: legal
  chains: [[Silent Insect]]
  A: {life: 8000, hand: [], monsters: [{card: Silent Insect, position: defense, atk: 200, def: 300}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Bean Soldier, position: attack, atk: 1400, def: 1300}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-40867519-4
title: Silent Insect is flip summoned; Silent Insect activates
ruleset: modern
tags: ['card: Silent Insect', positive, plain]
source: ocgcore
A: {monsters: [{card: Silent Insect, position: set}]}
B: {monsters: [{card: Sky Scout, position: defense}]}
play:
  - {flip_summon: Silent Insect}
  - {activate: Silent Insect}
expect:
  verdict: legal
  chains: [[Silent Insect]]
  A: {life: 8000, hand: [], monsters: [{card: Silent Insect, position: defense, atk: 200, def: 300}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Sky Scout, position: defense, atk: 1800, def: 600}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-18235577-1
title: Silent Strider activates
ruleset: modern
tags: ['card: Silent Strider', positive, plain]
source: ocgcore
A: {hand: [Silent Strider], monsters: [Swordstalker]}
B: {monsters: [{card: Corroding Shark, position: defense}]}
play:
  - {activate: Silent Strider, target: Corroding Shark}
expect:
  verdict: legal
  chains: [[Silent Strider]]
  A: {life: 8000, hand: [], monsters: [{card: Swordstalker, position: attack, atk: 2000, def: 1600}], spells: [], graveyard: [Silent Strider], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Corroding Shark, position: defense, atk: 1100, def: 700}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-18235577-3
title: Colossal Fighter is special summoned; Silent Strider activates
ruleset: modern
tags: ['card: Silent Strider', positive, plain]
source: ocgcore
A: {hand: [Silent Strider], monsters: [Tune Warrior, Giant Soldier of Stone, Sectarian of Secrets], extra: [Colossal Fighter]}
B: {monsters: [Space Mambo]}
play:
  - {special_summon: Colossal Fighter, cost: [Tune Warrior, Sectarian of Secrets, Giant Soldier of Stone]}
  - {activate: Silent Strider, target: Colossal Fighter}
expect:
  verdict: legal
  chains: [[Silent Strider]]
  A: {life: 8000, hand: [], monsters: [{card: Colossal Fighter, position: attack, atk: 2900, def: 1000}], spells: [], graveyard: [Giant Soldier of Stone, Sectarian of Secrets, Silent Strider, Tune Warrior], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Space Mambo, position: attack, atk: 1700, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-64306248-1
title: Mystical Elf attacks Skull-Mark Ladybug; Skull-Mark Ladybug activates
ruleset: modern
tags: ['card: Skull-Mark Ladybug', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Skull-Mark Ladybug]}
B: {monsters: [Kozaky, Mystical Elf]}
play:
  - {phase: battle}
  - {attack: Mystical Elf, target: Skull-Mark Ladybug}
  - {activate: Skull-Mark Ladybug}
expect:
  verdict: legal
  chains: [[Skull-Mark Ladybug]]
  A: {life: 8700, hand: [], monsters: [], spells: [], graveyard: [Skull-Mark Ladybug], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Kozaky, position: attack, atk: 400, def: 400}, {card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-64306248-3
title: Fissure activates; Skull-Mark Ladybug activates
ruleset: modern
tags: ['card: Skull-Mark Ladybug', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Skull-Mark Ladybug, Gene-Warped Warwolf]}
B: {hand: [Fissure]}
play:
  - {activate: Fissure}
  - {activate: Skull-Mark Ladybug}
expect:
  verdict: legal
  chains: [[Fissure], [Skull-Mark Ladybug]]
  A: {life: 9000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [Skull-Mark Ladybug], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Fissure], banished: [], deck: 20}
---
id: modern-1-80637190-1
title: Spyder Spider is summoned; Spyder Spider attacks Niwatori; Spyder Spider activates
ruleset: modern
tags: ['card: Spyder Spider', positive, battle]
source: ocgcore
A: {hand: [Spyder Spider], graveyard: [Giant Flea]}
B: {monsters: [{card: Niwatori, position: defense}]}
play:
  - {summon: Spyder Spider}
  - {phase: battle}
  - {attack: Spyder Spider, target: Niwatori}
  - {activate: Spyder Spider, target: Giant Flea}
expect:
  verdict: legal
  chains: [[Spyder Spider]]
  A: {life: 8000, hand: [], monsters: [{card: Spyder Spider, position: attack, atk: 1500, def: 1000}, {card: Giant Flea, position: attack, atk: 1500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Niwatori], banished: [], deck: 20}
---
id: modern-1-80637190-2
title: Spyder Spider attacks Gokibore; Spyder Spider activates
ruleset: modern
tags: ['card: Spyder Spider', positive, battle]
source: ocgcore
A: {monsters: [Spyder Spider], graveyard: [Killer Needle]}
B: {monsters: [{card: Gokibore, position: defense}]}
play:
  - {phase: battle}
  - {attack: Spyder Spider, target: Gokibore}
  - {activate: Spyder Spider, at: damage-step-end, target: Killer Needle}
expect:
  verdict: legal
  chains: [[Spyder Spider]]
  A: {life: 8000, hand: [], monsters: [{card: Spyder Spider, position: attack, atk: 1500, def: 1000}, {card: Killer Needle, position: attack, atk: 1200, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Gokibore], banished: [], deck: 20}
---
id: modern-1-13026402-1
title: 'A-Team: Trap Disposal Unit is chained to Imperial Iron Wall'
ruleset: modern
tags: ['card: A-Team: Trap Disposal Unit', positive, plain]
source: ocgcore
turn: B
A: {monsters: ['A-Team: Trap Disposal Unit']}
B: {spells: [Imperial Iron Wall]}
play:
  - {activate: Imperial Iron Wall}
  - {activate: 'A-Team: Trap Disposal Unit'}
expect:
  verdict: legal
  chains: [[Imperial Iron Wall, 'A-Team: Trap Disposal Unit']]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: ['A-Team: Trap Disposal Unit'], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Imperial Iron Wall], banished: [], deck: 20}
---
id: modern-1-13026402-3
title: 'A-Team: Trap Disposal Unit is chained to The Transmigration Prophecy'
ruleset: modern
tags: ['card: A-Team: Trap Disposal Unit', positive, plain]
source: ocgcore
turn: B
A: {monsters: ['A-Team: Trap Disposal Unit'], graveyard: [Blue-Eyes White Dragon]}
B: {spells: [The Transmigration Prophecy], graveyard: [Dunames Dark Witch]}
play:
  - {activate: The Transmigration Prophecy, target: [Dunames Dark Witch, Blue-Eyes White Dragon]}
  - {activate: 'A-Team: Trap Disposal Unit'}
expect:
  verdict: legal
  chains: [[The Transmigration Prophecy, 'A-Team: Trap Disposal Unit']]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: ['A-Team: Trap Disposal Unit', Blue-Eyes White Dragon], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Dunames Dark Witch, The Transmigration Prophecy], banished: [], deck: 20}
---
id: modern-1-64342551-1
title: Amphibious Bugroth MK-3 attacks directly
ruleset: modern
tags: ['card: Amphibious Bugroth MK-3', positive, battle, 'needs: A Legendary Ocean']
source: ocgcore
A: {monsters: [Amphibious Bugroth MK-3], spells: [{card: A Legendary Ocean, position: face-up}]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {phase: battle}
  - {attack: Amphibious Bugroth MK-3}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Amphibious Bugroth MK-3, position: attack, atk: 1700, def: 1500}], spells: [{card: A Legendary Ocean, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 6300, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-83392426-1
title: Bicular attacks Blue-Eyes White Dragon; Bicular activates
ruleset: modern
tags: ['card: Bicular', positive, battle]
source: ocgcore
A: {monsters: [Bicular], deck: [Unicycular, 10]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {phase: battle}
  - {attack: Bicular, target: Blue-Eyes White Dragon}
  - {activate: Bicular, choose: Unicycular}
expect:
  verdict: legal
  chains: [[Bicular]]
  A: {life: 5200, hand: [], monsters: [{card: Unicycular, position: attack, atk: 100, def: 100}], spells: [], graveyard: [Bicular], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-83392426-3
title: Bicular is summoned; Bicular attacks Dunames Dark Witch; Bicular activates
ruleset: modern
tags: ['card: Bicular', positive, battle]
source: ocgcore
A: {hand: [Bicular], graveyard: [Blue-Eyes White Dragon], deck: [Unicycular, 10]}
B: {monsters: [Dunames Dark Witch]}
play:
  - {summon: Bicular}
  - {phase: battle}
  - {attack: Bicular, target: Dunames Dark Witch}
  - {activate: Bicular, at: damage-step-end, choose: Unicycular}
expect:
  verdict: legal
  chains: [[Bicular]]
  A: {life: 6400, hand: [], monsters: [{card: Unicycular, position: attack, atk: 100, def: 100}], spells: [], graveyard: [Bicular, Blue-Eyes White Dragon], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-70138455-1
title: The turn ends; Blast Juggler activates
ruleset: modern
tags: ['card: Blast Juggler', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Blast Juggler, Skull Servant]}
B: {monsters: [Mystical Elf]}
play:
  - {phase: standby}
  - {activate: Blast Juggler, target: [Skull Servant, Mystical Elf]}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Blast Juggler]]
  A: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Blast Juggler, Skull Servant], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Mystical Elf], banished: [], deck: 20}
---
id: modern-1-70138455-3
title: Two turns end; Blast Juggler activates
ruleset: modern
tags: ['card: Blast Juggler', positive, plain]
source: ocgcore
A: {monsters: [Blast Juggler, Mystical Elf, Kozaky]}
B: {}
play:
  - {phase: main}
  - {phase: standby}
  - {activate: Blast Juggler, target: [Mystical Elf, Kozaky]}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Blast Juggler]]
  A: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Blast Juggler, Kozaky, Mystical Elf], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-26302522-1
title: Kozaky attacks set Blast Sphere; Blast Sphere activates
ruleset: modern
tags: ['card: Blast Sphere', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Blast Sphere, position: set}]}
B: {monsters: [Kozaky]}
play:
  - {phase: battle}
  - {attack: Kozaky, target: Blast Sphere}
  - {activate: Blast Sphere}
expect:
  verdict: legal
  chains: [[Blast Sphere]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Blast Sphere, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Kozaky, position: attack, atk: 400, def: 400}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-14089428-1
title: Blue Thunder T-45 is summoned; Blue Thunder T-45 attacks Giant Soldier; Blue Thunder T-45 activates
ruleset: modern
tags: ['card: Blue Thunder T-45', positive, battle]
source: ocgcore
A: {hand: [Blue Thunder T-45]}
B: {monsters: [Giant Soldier of Stone]}
play:
  - {summon: Blue Thunder T-45}
  - {phase: battle}
  - {attack: Blue Thunder T-45, target: Giant Soldier of Stone}
  - {activate: Blue Thunder T-45}
expect:
  verdict: legal
  chains: [[Blue Thunder T-45]]
  A: {life: 8000, hand: [], monsters: [{card: Blue Thunder T-45, position: attack, atk: 1700, def: 1000}, {card: Thunder Option Token, position: attack, atk: 1500, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7600, hand: [], monsters: [], spells: [], graveyard: [Giant Soldier of Stone], banished: [], deck: 20}
---
id: modern-1-14089428-2
title: Blue Thunder T-45 attacks Mystical Elf; Blue Thunder T-45 activates
ruleset: modern
tags: ['card: Blue Thunder T-45', positive, battle]
source: ocgcore
A: {monsters: [Blue Thunder T-45]}
B: {monsters: [Mystical Elf]}
play:
  - {phase: battle}
  - {attack: Blue Thunder T-45, target: Mystical Elf}
  - {activate: Blue Thunder T-45}
expect:
  verdict: legal
  chains: [[Blue Thunder T-45]]
  A: {life: 8000, hand: [], monsters: [{card: Blue Thunder T-45, position: attack, atk: 1700, def: 1000}, {card: Thunder Option Token, position: attack, atk: 1500, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7100, hand: [], monsters: [], spells: [], graveyard: [Mystical Elf], banished: [], deck: 20}
---
id: modern-1-13316346-1
title: 'Boot-Up Soldier - Dread Dynamo: play goes on to the battle phase'
ruleset: modern
tags: ['card: Boot-Up Soldier - Dread Dynamo', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Boot-Up Soldier - Dread Dynamo, {card: Gadget Soldier, position: defense}]}
B: {}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Boot-Up Soldier - Dread Dynamo, position: attack, atk: 2000, def: 2000}, {card: Gadget Soldier, position: defense, atk: 1800, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-13316346-2
title: Boot-Up Soldier - Dread Dynamo is summoned
ruleset: modern
tags: ['card: Boot-Up Soldier - Dread Dynamo', positive, plain]
source: ocgcore
A: {hand: [Boot-Up Soldier - Dread Dynamo], monsters: [Gadget Soldier]}
B: {}
play:
  - {summon: Boot-Up Soldier - Dread Dynamo}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Gadget Soldier, position: attack, atk: 1800, def: 2000}, {card: Boot-Up Soldier - Dread Dynamo, position: attack, atk: 2000, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-52090844-1
title: Bowganian is summoned; two turns end; Bowganian activates
ruleset: modern
tags: ['card: Bowganian', positive, plain]
source: ocgcore
A: {hand: [Bowganian]}
B: {}
play:
  - {summon: Bowganian}
  - {phase: main}
  - {phase: standby}
  - {activate: Bowganian}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Bowganian]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Bowganian, position: attack, atk: 1300, def: 1000}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 7400, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-52090844-3
title: Two turns end; Bowganian activates
ruleset: modern
tags: ['card: Bowganian', positive, plain]
source: ocgcore
A: {monsters: [Bowganian]}
B: {}
play:
  - {phase: main}
  - {phase: standby}
  - {activate: Bowganian}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Bowganian]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Bowganian, position: attack, atk: 1300, def: 1000}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 7400, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-14702066-1
title: Cannon Soldier MK-2 activates
ruleset: modern
tags: ['card: Cannon Soldier MK-2', positive, plain]
source: ocgcore
A: {monsters: [Cannon Soldier MK-2, Archfiend Soldier, {card: Luster Dragon, position: defense}], graveyard: [Mystical Elf]}
B: {}
play:
  - {activate: Cannon Soldier MK-2, cost: [Luster Dragon, Archfiend Soldier]}
expect:
  verdict: legal
  chains: [[Cannon Soldier MK-2]]
  A: {life: 8000, hand: [], monsters: [{card: Cannon Soldier MK-2, position: attack, atk: 1900, def: 1200}], spells: [], graveyard: [Archfiend Soldier, Luster Dragon, Mystical Elf], banished: [], deck: 20}
  B: {life: 6500, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-14702066-3
title: Cannon Soldier MK-2 is summoned; Cannon Soldier MK-2 activates
ruleset: modern
tags: ['card: Cannon Soldier MK-2', positive, plain]
source: ocgcore
A: {hand: [Cannon Soldier MK-2], monsters: [Blue-Eyes White Dragon, Warrior Dai Grepher, {card: The Dragon Dwelling in the Cave, position: set}]}
B: {}
play:
  - {summon: Cannon Soldier MK-2, tribute: Warrior Dai Grepher}
  - {activate: Cannon Soldier MK-2, cost: [Blue-Eyes White Dragon, The Dragon Dwelling in the Cave]}
expect:
  verdict: legal
  chains: [[Cannon Soldier MK-2]]
  A: {life: 8000, hand: [], monsters: [{card: Cannon Soldier MK-2, position: attack, atk: 1900, def: 1200}], spells: [], graveyard: [Blue-Eyes White Dragon, The Dragon Dwelling in the Cave, Warrior Dai Grepher], banished: [], deck: 20}
  B: {life: 6500, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-22666164-1
title: Commander Covington is summoned; Commander Covington activates
ruleset: modern
tags: ['card: Commander Covington', positive, plain, 'needs: Machina Soldier', 'needs: Machina Sniper', 'needs: Machina Defender']
source: ocgcore
A: {hand: [Commander Covington, Machina Force], monsters: [Machina Soldier, {card: Machina Sniper, position: defense}, {card: Machina Defender, position: defense}]}
B: {monsters: [{card: Machina Force, position: set}]}
play:
  - {summon: Commander Covington}
  - {activate: Commander Covington, cost: [Machina Soldier, Machina Sniper, Machina Defender], choose: Machina Force}
expect:
  verdict: legal
  chains: [[Commander Covington]]
  A: {life: 8000, hand: [], monsters: [{card: Machina Force, position: attack, atk: 4600, def: 4100}, {card: Commander Covington, position: attack, atk: 1000, def: 600}], spells: [], graveyard: [Machina Defender, Machina Sniper, Machina Soldier], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Machina Force, position: set}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-22666164-3
title: Commander Covington activates
ruleset: modern
tags: ['card: Commander Covington', positive, plain, 'needs: Machina Soldier', 'needs: Machina Sniper', 'needs: Machina Defender']
source: ocgcore
A: {hand: [Machina Force], monsters: [Commander Covington, Machina Soldier, Machina Sniper, Machina Sniper, Machina Defender]}
B: {}
play:
  - {activate: Commander Covington, cost: [Machina Soldier, Machina Defender, Machina Sniper], choose: Machina Force, position: defense}
expect:
  verdict: legal
  chains: [[Commander Covington]]
  A: {life: 8000, hand: [], monsters: [{card: Commander Covington, position: attack, atk: 1000, def: 600}, {card: Machina Force, position: defense, atk: 4600, def: 4100}, {card: Machina Sniper, position: attack, atk: 1800, def: 800}], spells: [], graveyard: [Machina Defender, Machina Sniper, Machina Soldier], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-3773196-1
title: Karma Cut activates; the turn ends; D.D. Scout Plane activates
ruleset: modern
tags: ['card: D.D. Scout Plane', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: D.D. Scout Plane, position: defense}]}
B: {hand: [Sonic Duck], spells: [Karma Cut]}
play:
  - {activate: Karma Cut, cost: Sonic Duck, target: D.D. Scout Plane}
  - {phase: end}
  - {activate: D.D. Scout Plane}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Karma Cut], [D.D. Scout Plane]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: D.D. Scout Plane, position: attack, atk: 800, def: 1200}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Karma Cut, Sonic Duck], banished: [], deck: 20}
---
id: modern-1-33875961-1
title: Dark Catapulter activates
ruleset: modern
tags: ['card: Dark Catapulter', positive, plain]
source: ocgcore
A: {monsters: [{card: Dark Catapulter, counters: 2}], spells: [D.D.R. - Different Dimension Reincarnation, Call of the Haunted], graveyard: [Celtic Guardian, Mystical Elf]}
B: {}
play:
  - {activate: Dark Catapulter, cost: [Celtic Guardian, Mystical Elf], target: [D.D.R. - Different Dimension Reincarnation, Call of the Haunted]}
expect:
  verdict: legal
  chains: [[Dark Catapulter]]
  A: {life: 8000, hand: [], monsters: [{card: Dark Catapulter, position: attack, atk: 1000, def: 1500}], spells: [], graveyard: [Call of the Haunted, D.D.R. - Different Dimension Reincarnation], banished: [Celtic Guardian, Mystical Elf], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-33875961-2
title: Two turns end; Dark Catapulter activates
ruleset: modern
tags: ['card: Dark Catapulter', positive, plain]
source: ocgcore
A: {monsters: [{card: Dark Catapulter, counters: 1, position: defense}, Chu-Ske the Mouse Fighter]}
B: {}
play:
  - {phase: main}
  - {phase: standby}
  - {activate: Dark Catapulter}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Dark Catapulter]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Dark Catapulter, position: defense, atk: 1000, def: 1500, counters: 2}, {card: Chu-Ske the Mouse Fighter, position: attack, atk: 1200, def: 0}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-34659866-1
title: Armory Arm is special summoned; Darksea Rescue activates
ruleset: modern
tags: ['card: Darksea Rescue', positive, plain]
source: ocgcore
A: {monsters: [Darksea Rescue, Tune Warrior], extra: [Armory Arm]}
B: {}
play:
  - {special_summon: Armory Arm, cost: [Tune Warrior, Darksea Rescue], position: defense}
  - {activate: Darksea Rescue}
expect:
  verdict: legal
  chains: [[Darksea Rescue]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Armory Arm, position: defense, atk: 1800, def: 1200}], spells: [], graveyard: [Darksea Rescue, Tune Warrior], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-86170989-1
title: "Falchion\u03B2 is summoned; Falchion\u03B2 attacks Searchlightman; Falchion\u03B2 activates"
ruleset: modern
tags: ["card: Falchion\u03B2", positive, battle, 'needs: Searchlightman']
source: ocgcore
A: {hand: ["Falchion\u03B2"], deck: [Gradius, 10]}
B: {monsters: [{card: Searchlightman, position: defense}]}
play:
  - {summon: "Falchion\u03B2"}
  - {phase: battle}
  - {attack: "Falchion\u03B2", target: Searchlightman}
  - {activate: "Falchion\u03B2", choose: Gradius}
expect:
  verdict: legal
  chains: [["Falchion\u03B2"]]
  A: {life: 8000, hand: [], monsters: [{card: "Falchion\u03B2", position: attack, atk: 1200, def: 800}], spells: [], graveyard: [Gradius], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Searchlightman], banished: [], deck: 20}
---
id: modern-1-82556058-1
title: "Fiendish Engine \u03A9 activates"
ruleset: modern
tags: ["card: Fiendish Engine \u03A9", positive, plain]
source: ocgcore
A: {monsters: ["Fiendish Engine \u03A9"]}
B: {}
play:
  - {activate: "Fiendish Engine \u03A9"}
expect:
  verdict: legal
  chains: [["Fiendish Engine \u03A9"]]
  A: {life: 8000, hand: [], monsters: [{card: "Fiendish Engine \u03A9", position: attack, atk: 3800, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-82556058-3
title: "Call of the Haunted activates; Fiendish Engine \u03A9 activates"
ruleset: modern
tags: ["card: Fiendish Engine \u03A9", positive, plain]
source: ocgcore
A: {monsters: [Grand Tiki Elder], spells: [Call of the Haunted], graveyard: ["Fiendish Engine \u03A9"]}
B: {}
play:
  - {activate: Call of the Haunted, target: "Fiendish Engine \u03A9"}
  - {activate: "Fiendish Engine \u03A9"}
expect:
  verdict: legal
  chains: [[Call of the Haunted], ["Fiendish Engine \u03A9"]]
  A: {life: 8000, hand: [], monsters: [{card: Grand Tiki Elder, position: attack, atk: 1500, def: 800}, {card: "Fiendish Engine \u03A9", position: attack, atk: 3800, def: 2000}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-83812099-1
title: Flint Lock is summoned; Flint activates; Flint Lock activates
ruleset: modern
tags: ['card: Flint Lock', positive, plain, 'needs: Flint']
source: ocgcore
A: {hand: [Flint Lock, Flint]}
B: {monsters: [Celtic Guardian, {card: Archfiend Soldier, position: defense}]}
play:
  - {summon: Flint Lock}
  - {activate: Flint, target: Celtic Guardian}
  - {activate: Flint Lock, choose: Flint}
expect:
  verdict: legal
  chains: [[Flint], [Flint Lock]]
  A: {life: 8000, hand: [], monsters: [{card: Flint Lock, position: attack, atk: 1500, def: 800}], spells: [{card: Flint, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}, {card: Archfiend Soldier, position: defense, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-16898077-1
title: Kozaky is summoned; Flying Fortress SKY FIRE activates
ruleset: modern
tags: ['card: Flying Fortress SKY FIRE', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Flying Fortress SKY FIRE]}
B: {hand: [Kozaky]}
play:
  - {summon: Kozaky}
  - {activate: Flying Fortress SKY FIRE}
expect:
  verdict: legal
  chains: [[Flying Fortress SKY FIRE]]
  A: {life: 8000, hand: [], monsters: [{card: Flying Fortress SKY FIRE, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7200, hand: [], monsters: [], spells: [], graveyard: [Kozaky], banished: [], deck: 20}
---
id: modern-1-16898077-2
title: Flying Fortress SKY FIRE activates
ruleset: modern
tags: ['card: Flying Fortress SKY FIRE', positive, plain]
source: ocgcore
A: {hand: [Two-Mouth Darkruler], monsters: [Flying Fortress SKY FIRE]}
B: {spells: [Shrink]}
play:
  - {activate: Flying Fortress SKY FIRE, cost: Two-Mouth Darkruler, target: Shrink}
expect:
  verdict: legal
  chains: [[Flying Fortress SKY FIRE]]
  A: {life: 8000, hand: [], monsters: [{card: Flying Fortress SKY FIRE, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [Two-Mouth Darkruler], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Shrink], banished: [], deck: 20}
---
id: modern-1-97697678-1
title: The turn ends; Flying Saucer Muusik'i activates
ruleset: modern
tags: ['card: Flying Saucer Muusik''i', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Flying Saucer Muusik'i], deck: [Alien Shocktrooper, 10]}
B: {}
play:
  - {phase: draw}
  - {activate: Flying Saucer Muusik'i, choose: Alien Shocktrooper}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Flying Saucer Muusik'i]]
  A: {life: 8000, hand: [Alien Shocktrooper], monsters: [{card: Flying Saucer Muusik'i, position: attack, atk: 1000, def: 2000}], spells: [], graveyard: [], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-14291024-1
title: Gradius' Option is special summoned
ruleset: modern
tags: ['card: Gradius'' Option', positive, plain]
source: ocgcore
A: {hand: [Gradius' Option], monsters: [Gradius, Summoned Skull]}
B: {}
play:
  - {special_summon: Gradius' Option}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Gradius, position: attack, atk: 1200, def: 800}, {card: Summoned Skull, position: attack, atk: 2500, def: 1200}, {card: Gradius' Option, position: attack, atk: 1200, def: 800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-31281980-1
title: Healing Wave Generator activates
ruleset: modern
tags: ['card: Healing Wave Generator', positive, plain]
source: ocgcore
A: {monsters: [{card: Healing Wave Generator, position: defense}, Neo Aqua Madoor]}
B: {}
play:
  - {activate: Healing Wave Generator, target: Neo Aqua Madoor}
expect:
  verdict: legal
  chains: [[Healing Wave Generator]]
  A: {life: 8600, hand: [], monsters: [{card: Healing Wave Generator, position: defense, atk: 800, def: 1600}, {card: Neo Aqua Madoor, position: attack, atk: 1200, def: 3000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-31281980-3
title: Healing Wave Generator is summoned; Healing Wave Generator activates
ruleset: modern
tags: ['card: Healing Wave Generator', positive, plain]
source: ocgcore
A: {hand: [Healing Wave Generator], monsters: [Giant Soldier of Stone, 'Renge, Gatekeeper of Dark World']}
B: {}
play:
  - {summon: Healing Wave Generator}
  - {activate: Healing Wave Generator, target: Giant Soldier of Stone}
expect:
  verdict: legal
  chains: [[Healing Wave Generator]]
  A: {life: 8300, hand: [], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}, {card: 'Renge, Gatekeeper of Dark World', position: attack, atk: 100, def: 2100}, {card: Healing Wave Generator, position: attack, atk: 800, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-47025270-1
title: Helping Robo for Combat attacks Celtic Guardian; Helping Robo for Combat activates
ruleset: modern
tags: ['card: Helping Robo for Combat', positive, battle]
source: ocgcore
A: {hand: [Wolf Axwielder], monsters: [Helping Robo for Combat, Archfiend Soldier]}
B: {monsters: [Celtic Guardian]}
play:
  - {phase: battle}
  - {attack: Helping Robo for Combat, target: Celtic Guardian}
  - {activate: Helping Robo for Combat, at: damage-step-end, choose: Wolf Axwielder}
expect:
  verdict: legal
  chains: [[Helping Robo for Combat]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Helping Robo for Combat, position: attack, atk: 1600, def: 0}, {card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7800, hand: [], monsters: [], spells: [], graveyard: [Celtic Guardian], banished: [], deck: 20}
---
id: modern-1-44364207-1
title: Ansatsu is summoned; Ansatsu attacks Jade Knight; Jade Knight activates
ruleset: modern
tags: ['card: Jade Knight', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Jade Knight], deck: [V-Tiger Jet, 10]}
B: {hand: [Ansatsu], monsters: ['Steel Ogre Grotto #2']}
play:
  - {summon: Ansatsu, tribute: 'Steel Ogre Grotto #2'}
  - {phase: battle}
  - {attack: Ansatsu, target: Jade Knight}
  - {activate: Jade Knight, at: damage-step-end, choose: V-Tiger Jet}
expect:
  verdict: legal
  chains: [[Jade Knight]]
  A: {life: 7300, hand: [V-Tiger Jet], monsters: [], spells: [], graveyard: [Jade Knight], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [{card: Ansatsu, position: attack, atk: 1700, def: 1200}], spells: [], graveyard: ['Steel Ogre Grotto #2'], banished: [], deck: 20}
---
id: modern-1-44364207-2
title: Deck Devastation Virus activates (Jade Knight in play)
ruleset: modern
tags: ['card: Jade Knight', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Jade Knight, {card: Giant Soldier of Stone, position: defense}]}
B: {monsters: [{card: Summoned Skull, position: defense}], spells: [Deck Devastation Virus]}
play:
  - {activate: Deck Devastation Virus, cost: Summoned Skull}
expect:
  verdict: legal
  chains: [[Deck Devastation Virus]]
  A: {life: 8000, hand: [], monsters: [{card: Jade Knight, position: attack, atk: 1000, def: 1800}], spells: [], graveyard: [Giant Soldier of Stone], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Deck Devastation Virus, Summoned Skull], banished: [], deck: 20}
---
id: modern-1-52768103-1
title: KA-2 Des Scissors attacks Niwatori; KA-2 Des Scissors activates
ruleset: modern
tags: ['card: KA-2 Des Scissors', positive, battle]
source: ocgcore
A: {monsters: [KA-2 Des Scissors, Trent]}
B: {monsters: [{card: Niwatori, position: defense}]}
play:
  - {phase: battle}
  - {attack: KA-2 Des Scissors, target: Niwatori}
  - {activate: KA-2 Des Scissors}
expect:
  verdict: legal
  chains: [[KA-2 Des Scissors]]
  A: {life: 8000, hand: [], monsters: [{card: KA-2 Des Scissors, position: attack, atk: 1000, def: 1000}, {card: Trent, position: attack, atk: 1500, def: 1800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6500, hand: [], monsters: [], spells: [], graveyard: [Niwatori], banished: [], deck: 20}
---
id: modern-1-35514096-1
title: Lord British Space Fighter attacks set Kozaky; Lord British Space Fighter activates
ruleset: modern
tags: ['card: Lord British Space Fighter', positive, battle, effect-number]
source: ocgcore
A: {monsters: [Lord British Space Fighter, Lord British Space Fighter], spells: [Mage Power], graveyard: [Lord British Space Fighter, Blue-Eyes White Dragon]}
B: {monsters: [{card: Kozaky, position: set}]}
play:
  - {phase: battle}
  - {attack: Lord British Space Fighter, target: Kozaky}
  - {activate: Lord British Space Fighter, at: damage-step-end, effect: 2, target: Mage Power}
expect:
  verdict: legal
  chains: [[Lord British Space Fighter]]
  A: {life: 8000, hand: [], monsters: [{card: Lord British Space Fighter, position: attack, atk: 1200, def: 800}, {card: Lord British Space Fighter, position: attack, atk: 1200, def: 800}], spells: [], graveyard: [Blue-Eyes White Dragon, Lord British Space Fighter, Mage Power], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Kozaky], banished: [], deck: 20}
---
id: modern-1-46700124-1
title: 'Machine King: play goes on to the battle phase'
ruleset: modern
tags: ['card: Machine King', positive, plain]
source: ocgcore
A: {monsters: [Machine King]}
B: {monsters: [{card: Disk Magician, position: defense}]}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Machine King, position: attack, atk: 2400, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Disk Magician, position: defense, atk: 1350, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-46700124-2
title: Machine King is summoned
ruleset: modern
tags: ['card: Machine King', positive, plain]
source: ocgcore
A: {hand: [Machine King], monsters: [{card: Blocker, position: defense}]}
B: {}
play:
  - {summon: Machine King, tribute: Blocker}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Machine King, position: attack, atk: 2300, def: 2000}], spells: [], graveyard: [Blocker], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-89222931-1
title: Machine King Prototype is summoned
ruleset: modern
tags: ['card: Machine King Prototype', positive, plain]
source: ocgcore
A: {hand: [Machine King Prototype], monsters: [Inpachi]}
B: {}
play:
  - {summon: Machine King Prototype}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Inpachi, position: attack, atk: 1600, def: 1900}, {card: Machine King Prototype, position: attack, atk: 1700, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-89222931-2
title: 'Machine King Prototype: play goes on to the battle phase'
ruleset: modern
tags: ['card: Machine King Prototype', positive, plain]
source: ocgcore
A: {monsters: [{card: Machine King Prototype, position: defense}, Battle Footballer]}
B: {}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Machine King Prototype, position: defense, atk: 1700, def: 1600}, {card: Battle Footballer, position: attack, atk: 1000, def: 2100}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-96938777-1
title: "Machine Lord \xDCr is summoned; Machine Lord \xDCr attacks Celtic Guardian; Machine Lord \xDCr attacks set Black Brutdrago"
ruleset: modern
tags: ["card: Machine Lord \xDCr", positive, battle]
source: ocgcore
A: {hand: ["Machine Lord \xDCr"], monsters: [Inpachi]}
B: {monsters: [{card: Black Brutdrago, position: set}, Celtic Guardian]}
play:
  - {summon: "Machine Lord \xDCr"}
  - {phase: battle}
  - {attack: "Machine Lord \xDCr", target: Celtic Guardian}
  - {attack: "Machine Lord \xDCr", target: Black Brutdrago}
expect:
  verdict: legal
  chains: []
  A: {life: 7000, hand: [], monsters: [{card: Inpachi, position: attack, atk: 1600, def: 1900}, {card: "Machine Lord \xDCr", position: attack, atk: 1600, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Black Brutdrago, position: defense, atk: 3000, def: 2600}], spells: [], graveyard: [Celtic Guardian], banished: [], deck: 20}
---
id: modern-1-94667532-1
title: Needle Ceiling activates; Mecha-Dog Marron activates
ruleset: modern
tags: ['card: Mecha-Dog Marron', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Mecha-Dog Marron, Summoned Skull, Archfiend Soldier, {card: Dunames Dark Witch, position: defense}, Kozaky]}
B: {monsters: ['Wulf, Lightsworn Beast', Blue-Eyes White Dragon, {card: Celtic Guardian, position: defense}, Mystical Elf], spells: [Needle Ceiling]}
play:
  - {activate: Needle Ceiling}
  - {activate: Mecha-Dog Marron}
expect:
  verdict: legal
  chains: [[Needle Ceiling], [Mecha-Dog Marron]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Archfiend Soldier, Dunames Dark Witch, Kozaky, Mecha-Dog Marron, Summoned Skull], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [Blue-Eyes White Dragon, Celtic Guardian, Mystical Elf, Needle Ceiling, 'Wulf, Lightsworn Beast'], banished: [], deck: 20}
---
id: modern-1-94667532-4
title: Deck Devastation Virus activates; Mecha-Dog Marron activates
ruleset: modern
tags: ['card: Mecha-Dog Marron', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Mecha-Dog Marron, {card: Kozaky, position: defense}, {card: Dark Bat, position: defense}, Celtic Guardian, Giant Soldier of Stone]}
B: {monsters: [King of Yamimakai], spells: [Deck Devastation Virus]}
play:
  - {activate: Deck Devastation Virus, cost: King of Yamimakai}
  - {activate: Mecha-Dog Marron}
expect:
  verdict: legal
  chains: [[Deck Devastation Virus], [Mecha-Dog Marron]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Celtic Guardian, Dark Bat, Giant Soldier of Stone, Kozaky, Mecha-Dog Marron], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [Deck Devastation Virus, King of Yamimakai], banished: [], deck: 20}
---
id: modern-1-22512237-1
title: Lightning Vortex cannot be activated (Mechanical Hound in play)
ruleset: modern
tags: ['card: Mechanical Hound', negative, forbidden]
source: ocgcore
turn: B
A: {monsters: [Mechanical Hound]}
B: {hand: [Lightning Vortex, Summoned Skull]}
play:
  - {activate: Lightning Vortex, cost: Summoned Skull}
expect: {verdict: illegal, stopped_at: 1}
---
id: modern-1-70948327-1
title: Nanobreaker attacks Petit Moth; Nanobreaker activates
ruleset: modern
tags: ['card: Nanobreaker', positive, battle]
source: ocgcore
A: {monsters: [Nanobreaker]}
B: {monsters: [Petit Moth]}
play:
  - {phase: battle}
  - {attack: Nanobreaker, target: Petit Moth}
  - {activate: Nanobreaker}
expect:
  verdict: legal
  chains: [[Nanobreaker]]
  A: {life: 8000, hand: [], monsters: [{card: Nanobreaker, position: attack, atk: 1600, def: 1800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Petit Moth], banished: [], deck: 20}
---
id: modern-1-76775123-1
title: Two turns end; Patrol Robo activates
ruleset: modern
tags: ['card: Patrol Robo', positive, plain]
source: ocgcore
A: {monsters: [Patrol Robo]}
B: {monsters: [{card: Mystical Elf, position: set}]}
play:
  - {phase: main}
  - {phase: standby}
  - {activate: Patrol Robo, target: Mystical Elf}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Patrol Robo]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Patrol Robo, position: attack, atk: 1100, def: 900}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [{card: Mystical Elf, position: set}], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-76775123-3
title: The turn ends; Patrol Robo activates
ruleset: modern
tags: ['card: Patrol Robo', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Patrol Robo]}
B: {spells: [Trap Hole]}
play:
  - {phase: standby}
  - {activate: Patrol Robo, target: Trap Hole}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Patrol Robo]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Patrol Robo, position: attack, atk: 1100, def: 900}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [{card: Trap Hole, position: set}], graveyard: [], banished: [], deck: 20}
---
id: modern-1-18891691-1
title: 'Perfect Machine King: play goes on to the battle phase'
ruleset: modern
tags: ['card: Perfect Machine King', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Perfect Machine King, Gatekeeper]}
B: {}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Perfect Machine King, position: attack, atk: 3200, def: 1500}, {card: Gatekeeper, position: attack, atk: 1500, def: 1800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-18891691-2
title: Perfect Machine King is summoned
ruleset: modern
tags: ['card: Perfect Machine King', positive, plain]
source: ocgcore
A: {hand: [Perfect Machine King], monsters: [Cyber Falcon, {card: Roboyarou, position: defense}, Celtic Guardian]}
B: {}
play:
  - {summon: Perfect Machine King, tribute: [Celtic Guardian, Cyber Falcon]}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Perfect Machine King, position: attack, atk: 3200, def: 1500}, {card: Roboyarou, position: defense, atk: 900, def: 450}], spells: [], graveyard: [Celtic Guardian, Cyber Falcon], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-27870033-1
title: Dunames Dark Witch attacks set Celtic Guardian; Pursuit Chaser activates
ruleset: modern
tags: ['card: Pursuit Chaser', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Pursuit Chaser, {card: Celtic Guardian, position: set}]}
B: {monsters: [Dunames Dark Witch]}
play:
  - {phase: battle}
  - {attack: Dunames Dark Witch, target: Celtic Guardian}
  - {activate: Pursuit Chaser}
expect:
  verdict: legal
  chains: [[Pursuit Chaser]]
  A: {life: 8000, hand: [], monsters: [{card: Pursuit Chaser, position: attack, atk: 1400, def: 600}], spells: [], graveyard: [Celtic Guardian], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-27870033-2
title: Blue-Eyes White Dragon attacks set Summoned Skull; Call of the Haunted activates; Pursuit Chaser activates
ruleset: modern
tags: ['card: Pursuit Chaser', positive, battle]
source: ocgcore
A: {monsters: [Blue-Eyes White Dragon], spells: [Call of the Haunted], graveyard: [Pursuit Chaser]}
B: {monsters: [{card: Summoned Skull, position: set}]}
play:
  - {phase: battle}
  - {attack: Blue-Eyes White Dragon, target: Summoned Skull}
  - {activate: Call of the Haunted, at: battle-step, target: Pursuit Chaser}
  - {activate: Pursuit Chaser}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Pursuit Chaser]]
  A: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}, {card: Pursuit Chaser, position: attack, atk: 1400, def: 600}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [Summoned Skull], banished: [], deck: 20}
---
id: modern-1-23571046-1
title: Quillbolt Hedgehog activates
ruleset: modern
tags: ['card: Quillbolt Hedgehog', positive, plain]
source: ocgcore
A: {monsters: [{card: Flamvell Guard, position: defense}], graveyard: [Quillbolt Hedgehog]}
B: {}
play:
  - {activate: Quillbolt Hedgehog}
expect:
  verdict: legal
  chains: [[Quillbolt Hedgehog]]
  A: {life: 8000, hand: [], monsters: [{card: Flamvell Guard, position: defense, atk: 100, def: 2000}, {card: Quillbolt Hedgehog, position: attack, atk: 800, def: 800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-50400231-1
title: The turn ends; Satellite Cannon activates
ruleset: modern
tags: ['card: Satellite Cannon', positive, plain]
source: ocgcore
A: {monsters: [Satellite Cannon]}
B: {}
play:
  - {phase: end}
  - {activate: Satellite Cannon}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Satellite Cannon]]
  A: {life: 8000, hand: [], monsters: [{card: Satellite Cannon, position: attack, atk: 1000, def: 0}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-50400231-2
title: Mystical Elf attacks Satellite Cannon
ruleset: modern
tags: ['card: Satellite Cannon', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Satellite Cannon]}
B: {monsters: [Mystical Elf]}
play:
  - {phase: battle}
  - {attack: Mystical Elf, target: Satellite Cannon}
expect:
  verdict: legal
  chains: []
  A: {life: 7200, hand: [], monsters: [{card: Satellite Cannon, position: attack, atk: 0, def: 0}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-75198893-1
title: Scanner activates
ruleset: modern
tags: ['card: Scanner', positive, plain]
source: ocgcore
A: {hand: [Zoa], monsters: [Scanner]}
B: {banished: [Mystical Elf]}
play:
  - {activate: Scanner, target: Mystical Elf}
expect:
  verdict: legal
  chains: [[Scanner]]
  A: {life: 8000, hand: [Zoa], monsters: [{card: Scanner, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [Mystical Elf], deck: 20}
---
id: modern-1-75198893-4
title: Scanner is summoned; Scanner activates
ruleset: modern
tags: ['card: Scanner', positive, plain]
source: ocgcore
A: {hand: [Scanner]}
B: {banished: [Celtic Guardian]}
play:
  - {summon: Scanner}
  - {activate: Scanner, target: Celtic Guardian}
expect:
  verdict: legal
  chains: [[Scanner]]
  A: {life: 8000, hand: [], monsters: [{card: Scanner, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [Celtic Guardian], deck: 20}
---
id: modern-1-13599884-1
title: Blue-Eyes White Dragon attacks Steel Scorpion; Steel Scorpion activates
ruleset: modern
tags: ['card: Steel Scorpion', positive, battle]
source: ocgcore
A: {hand: [Steel Scorpion], monsters: [Blue-Eyes White Dragon]}
B: {monsters: [Steel Scorpion]}
play:
  - {phase: battle}
  - {attack: Blue-Eyes White Dragon, target: Steel Scorpion}
  - {activate: Steel Scorpion}
expect:
  verdict: legal
  chains: [[Steel Scorpion]]
  A: {life: 8000, hand: [Steel Scorpion], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 5250, hand: [], monsters: [], spells: [], graveyard: [Steel Scorpion], banished: [], deck: 20}
---
id: modern-1-34004470-1
title: The Big Saturn is summoned; The Big Saturn activates
ruleset: modern
tags: ['card: The Big Saturn', positive, plain]
source: ocgcore
A: {hand: [The Big Saturn, Luster Dragon], monsters: [Celtic Guardian, Mystical Elf]}
B: {graveyard: [Dunames Dark Witch]}
play:
  - {summon: The Big Saturn, tribute: [Mystical Elf, Celtic Guardian]}
  - {activate: The Big Saturn, cost: Luster Dragon}
expect:
  verdict: legal
  chains: [[The Big Saturn]]
  A: {life: 7000, hand: [], monsters: [{card: The Big Saturn, position: attack, atk: 3800, def: 2200}], spells: [], graveyard: [Celtic Guardian, Luster Dragon, Mystical Elf], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Dunames Dark Witch], banished: [], deck: 20}
---
id: modern-1-34004470-2
title: Needle Ceiling activates; The Big Saturn activates
ruleset: modern
tags: ['card: The Big Saturn', positive, plain]
source: ocgcore
turn: B
A: {monsters: [The Big Saturn, Celtic Guardian, Giant Soldier of Stone, Luster Dragon, Dunames Dark Witch]}
B: {monsters: [Summoned Skull, Mystical Elf, Gene-Warped Warwolf, Kozaky], spells: [Needle Ceiling]}
play:
  - {activate: Needle Ceiling}
  - {activate: The Big Saturn}
expect:
  verdict: legal
  chains: [[Needle Ceiling], [The Big Saturn]]
  A: {life: 5200, hand: [], monsters: [], spells: [], graveyard: [Celtic Guardian, Dunames Dark Witch, Giant Soldier of Stone, Luster Dragon, The Big Saturn], banished: [], deck: 20}
  B: {life: 5200, hand: [], monsters: [], spells: [], graveyard: [Gene-Warped Warwolf, Kozaky, Mystical Elf, Needle Ceiling, Summoned Skull], banished: [], deck: 20}
---
id: modern-1-20797524-1
title: Tricular is summoned; Tricular attacks Mystical Elf; Tricular activates
ruleset: modern
tags: ['card: Tricular', positive, battle, 'needs: Bicular']
source: ocgcore
A: {hand: [Tricular], monsters: [Bicular], deck: [Bicular, 10]}
B: {monsters: [Bicular, Mystical Elf]}
play:
  - {summon: Tricular}
  - {phase: battle}
  - {attack: Tricular, target: Mystical Elf}
  - {activate: Tricular, choose: Bicular, position: defense}
expect:
  verdict: legal
  chains: [[Tricular]]
  A: {life: 7500, hand: [], monsters: [{card: Bicular, position: attack, atk: 200, def: 200}, {card: Bicular, position: defense, atk: 200, def: 200}], spells: [], graveyard: [Tricular], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [{card: Bicular, position: attack, atk: 200, def: 200}, {card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-20797524-3
title: Mad Lobster attacks Tricular; Tricular activates
ruleset: modern
tags: ['card: Tricular', positive, battle, 'needs: Bicular']
source: ocgcore
turn: B
A: {hand: [Bicular], monsters: [Tricular]}
B: {monsters: [Bicular, Mad Lobster]}
play:
  - {phase: battle}
  - {attack: Mad Lobster, target: Tricular}
  - {activate: Tricular, at: damage-step-end, choose: Bicular}
expect:
  verdict: legal
  chains: [[Tricular]]
  A: {life: 6600, hand: [], monsters: [{card: Bicular, position: attack, atk: 200, def: 200}], spells: [], graveyard: [Tricular], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Bicular, position: attack, atk: 200, def: 200}, {card: Mad Lobster, position: attack, atk: 1700, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-60187739-1
title: Turbo Booster is summoned; Turbo Booster attacks Luster Dragon; Turbo Booster activates
ruleset: modern
tags: ['card: Turbo Booster', positive, battle]
source: ocgcore
A: {hand: [Turbo Booster]}
B: {monsters: [{card: Luster Dragon, position: defense}]}
play:
  - {summon: Turbo Booster}
  - {phase: battle}
  - {attack: Turbo Booster, target: Luster Dragon}
  - {phase: main2}
  - {activate: Turbo Booster, target: Luster Dragon}
expect:
  verdict: legal
  chains: [[Turbo Booster]]
  A: {life: 6400, hand: [], monsters: [], spells: [], graveyard: [Turbo Booster], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Luster Dragon], banished: [], deck: 20}
---
id: modern-1-60187739-3
title: Turbo Booster attacks Fishborg Blaster; Turbo Booster activates
ruleset: modern
tags: ['card: Turbo Booster', positive, battle]
source: ocgcore
A: {monsters: [Turbo Booster]}
B: {monsters: [{card: Fishborg Blaster, position: defense}]}
play:
  - {phase: battle}
  - {attack: Turbo Booster, target: Fishborg Blaster}
  - {phase: main2}
  - {activate: Turbo Booster, target: Fishborg Blaster}
expect:
  verdict: legal
  chains: [[Turbo Booster]]
  A: {life: 7800, hand: [], monsters: [], spells: [], graveyard: [Turbo Booster], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Fishborg Blaster], banished: [], deck: 20}
---
id: modern-1-70050374-1
title: Twin-Barrel Dragon is summoned; Twin-Barrel Dragon activates
ruleset: modern
tags: ['card: Twin-Barrel Dragon', positive, plain]
source: ocgcore
A: {hand: [Twin-Barrel Dragon]}
B: {}
play:
  - {summon: Twin-Barrel Dragon}
  - {activate: Twin-Barrel Dragon, at: summon-response}
expect:
  verdict: legal
  chains: [[Twin-Barrel Dragon]]
  A: {life: 8000, hand: [], monsters: [{card: Twin-Barrel Dragon, position: attack, atk: 1700, def: 200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-70050374-3
title: Call of the Haunted activates; Twin-Barrel Dragon activates
ruleset: modern
tags: ['card: Twin-Barrel Dragon', positive, plain]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Twin-Barrel Dragon]}
B: {}
play:
  - {activate: Call of the Haunted, target: Twin-Barrel Dragon}
  - {activate: Twin-Barrel Dragon}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Twin-Barrel Dragon]]
  A: {life: 8000, hand: [], monsters: [{card: Twin-Barrel Dragon, position: attack, atk: 1700, def: 200}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-11743119-1
title: Union Rider activates
ruleset: modern
tags: ['card: Union Rider', positive, plain]
source: ocgcore
A: {monsters: [Union Rider]}
B: {monsters: [Machina Gearframe]}
play:
  - {activate: Union Rider, target: Machina Gearframe}
expect:
  verdict: legal
  chains: [[Union Rider]]
  A: {life: 8000, hand: [], monsters: [{card: Union Rider, position: attack, atk: 1000, def: 1000}], spells: [{card: Machina Gearframe, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-11743119-3
title: Union Rider is summoned; Union Rider activates
ruleset: modern
tags: ['card: Union Rider', positive, plain]
source: ocgcore
A: {hand: [Union Rider]}
B: {monsters: [Machina Gearframe, Battle Steer]}
play:
  - {summon: Union Rider}
  - {activate: Union Rider, target: Machina Gearframe}
expect:
  verdict: legal
  chains: [[Union Rider]]
  A: {life: 8000, hand: [], monsters: [{card: Union Rider, position: attack, atk: 1000, def: 1000}], spells: [{card: Machina Gearframe, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Battle Steer, position: attack, atk: 1800, def: 1300}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-93130021-1
title: Power Tool Dragon is special summoned; Creature Swap activates; Victory Viper XX03 attacks Jack's Knight; Victory Viper XX03 activates
ruleset: modern
tags: ['card: Victory Viper XX03', positive, battle, effect-number]
source: ocgcore
turn: B
A: {monsters: [Victory Viper XX03]}
B: {hand: [Creature Swap], monsters: [Tune Warrior, Archfiend Soldier, {card: Jack's Knight, position: defense}], extra: [Power Tool Dragon]}
play:
  - {special_summon: Power Tool Dragon, cost: [Tune Warrior, Archfiend Soldier], position: defense}
  - {activate: Creature Swap, choose: [Jack's Knight, Victory Viper XX03]}
  - {phase: battle}
  - {attack: Victory Viper XX03, target: Jack's Knight}
  - {activate: Victory Viper XX03, at: damage-step-end, effect: 3}
expect:
  verdict: legal
  chains: [[Creature Swap], [Victory Viper XX03]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Power Tool Dragon, position: defense, atk: 2300, def: 2500}, {card: Victory Viper XX03, position: attack, atk: 1200, def: 1000}, {card: Option Token, position: attack, atk: 1200, def: 1000}], spells: [], graveyard: [Archfiend Soldier, Creature Swap, Jack's Knight, Tune Warrior], banished: [], deck: 20}
---
id: modern-1-93130021-2
title: Victory Viper XX03 is summoned; Victory Viper XX03 attacks set Kozaky; Victory Viper XX03 activates
ruleset: modern
tags: ['card: Victory Viper XX03', positive, battle, effect-number]
source: ocgcore
A: {hand: [Victory Viper XX03], monsters: [Dunames Dark Witch]}
B: {monsters: [{card: Kozaky, position: set}]}
play:
  - {summon: Victory Viper XX03}
  - {phase: battle}
  - {attack: Victory Viper XX03, target: Kozaky}
  - {activate: Victory Viper XX03, effect: 1}
expect:
  verdict: legal
  chains: [[Victory Viper XX03]]
  A: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}, {card: Victory Viper XX03, position: attack, atk: 1600, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Kozaky], banished: [], deck: 20}
---
id: modern-1-6480253-1
title: Elemental HERO Neos attacks Wroughtweiler; Wroughtweiler activates
ruleset: modern
tags: ['card: Wroughtweiler', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Wroughtweiler], graveyard: [Elemental HERO Stratos, Polymerization]}
B: {monsters: [Elemental HERO Neos]}
play:
  - {phase: battle}
  - {attack: Elemental HERO Neos, target: Wroughtweiler}
  - {activate: Wroughtweiler, target: [Elemental HERO Stratos, Polymerization]}
expect:
  verdict: legal
  chains: [[Wroughtweiler]]
  A: {life: 6300, hand: [Elemental HERO Stratos, Polymerization], monsters: [], spells: [], graveyard: [Wroughtweiler], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Elemental HERO Neos, position: attack, atk: 2500, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-6480253-2
title: Wroughtweiler is summoned; Wroughtweiler attacks Elemental HERO Avian; Wroughtweiler activates
ruleset: modern
tags: ['card: Wroughtweiler', positive, battle]
source: ocgcore
A: {hand: [Wroughtweiler, Elemental HERO Burstinatrix]}
B: {monsters: [Elemental HERO Avian]}
play:
  - {summon: Wroughtweiler}
  - {phase: battle}
  - {attack: Wroughtweiler, target: Elemental HERO Avian}
  - {activate: Wroughtweiler, at: damage-step-end}
expect:
  verdict: legal
  chains: [[Wroughtweiler]]
  A: {life: 7800, hand: [Elemental HERO Burstinatrix], monsters: [], spells: [], graveyard: [Wroughtweiler], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Elemental HERO Avian, position: attack, atk: 1000, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-65064143-1
title: Anti-Aircraft Flower activates
ruleset: modern
tags: ['card: Anti-Aircraft Flower', positive, plain]
source: ocgcore
A: {monsters: [Anti-Aircraft Flower, Hunter Spider]}
B: {}
play:
  - {activate: Anti-Aircraft Flower, cost: Hunter Spider}
expect:
  verdict: legal
  chains: [[Anti-Aircraft Flower]]
  A: {life: 8000, hand: [], monsters: [{card: Anti-Aircraft Flower, position: attack, atk: 0, def: 1600}], spells: [], graveyard: [Hunter Spider], banished: [], deck: 20}
  B: {life: 7200, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-65064143-3
title: Anti-Aircraft Flower is summoned; Anti-Aircraft Flower activates
ruleset: modern
tags: ['card: Anti-Aircraft Flower', positive, plain]
source: ocgcore
A: {hand: [Anti-Aircraft Flower], monsters: [Giant Flea]}
B: {}
play:
  - {summon: Anti-Aircraft Flower}
  - {activate: Anti-Aircraft Flower, cost: Giant Flea}
expect:
  verdict: legal
  chains: [[Anti-Aircraft Flower]]
  A: {life: 8000, hand: [], monsters: [{card: Anti-Aircraft Flower, position: attack, atk: 0, def: 1600}], spells: [], graveyard: [Giant Flea], banished: [], deck: 20}
  B: {life: 7200, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-84824601-1
title: Deck Devastation Virus activates; Botanical Girl activates
ruleset: modern
tags: ['card: Botanical Girl', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Botanical Girl, Three-Legged Zombies, Mystical Elf, Giant Soldier of Stone, Celtic Guardian], deck: [Jerry Beans Man, 10]}
B: {monsters: [{card: Swordstalker, position: defense}], spells: [Deck Devastation Virus]}
play:
  - {activate: Deck Devastation Virus, cost: Swordstalker}
  - {activate: Botanical Girl, choose: Jerry Beans Man}
expect:
  verdict: legal
  chains: [[Deck Devastation Virus], [Botanical Girl]]
  A: {life: 8000, hand: [Jerry Beans Man], monsters: [], spells: [], graveyard: [Botanical Girl, Celtic Guardian, Giant Soldier of Stone, Mystical Elf, Three-Legged Zombies], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Deck Devastation Virus, Swordstalker], banished: [], deck: 20}
---
id: modern-1-84824601-3
title: Botanical Girl attacks Dunames Dark Witch; Botanical Girl activates
ruleset: modern
tags: ['card: Botanical Girl', positive, battle]
source: ocgcore
A: {monsters: [Botanical Girl], deck: [Mushroom Man, 10]}
B: {monsters: [Dunames Dark Witch]}
play:
  - {phase: battle}
  - {attack: Botanical Girl, target: Dunames Dark Witch}
  - {activate: Botanical Girl, at: damage-step-end, choose: Mushroom Man}
expect:
  verdict: legal
  chains: [[Botanical Girl]]
  A: {life: 7500, hand: [Mushroom Man], monsters: [], spells: [], graveyard: [Botanical Girl], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-20546916-1
title: Creature Swap activates (Botanical Lion in play)
ruleset: modern
tags: ['card: Botanical Lion', positive, plain]
source: ocgcore
A: {hand: [Creature Swap], monsters: [Botanical Lion, Green Phantom King, Summoned Skull]}
B: {monsters: [Science Soldier]}
play:
  - {activate: Creature Swap, choose: [Summoned Skull, Science Soldier]}
expect:
  verdict: legal
  chains: [[Creature Swap]]
  A: {life: 8000, hand: [], monsters: [{card: Botanical Lion, position: attack, atk: 2200, def: 2000}, {card: Green Phantom King, position: attack, atk: 500, def: 1600}, {card: Science Soldier, position: attack, atk: 800, def: 800}], spells: [], graveyard: [Creature Swap], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-20546916-2
title: 'Botanical Lion: play goes on to the battle phase'
ruleset: modern
tags: ['card: Botanical Lion', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Botanical Lion, {card: Queen of Autumn Leaves, position: defense}]}
B: {}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Botanical Lion, position: attack, atk: 2200, def: 2000}, {card: Queen of Autumn Leaves, position: defense, atk: 1800, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-31615285-1
title: Catastor cannot be special summoned (Cactus Bouncer in play)
ruleset: modern
tags: ['card: Cactus Bouncer', negative, forbidden]
source: ocgcore
turn: B
A: {monsters: [Cactus Bouncer, Firegrass]}
B: {monsters: [Water Spirit, Celtic Guardian], extra: [Ally of Justice Catastor]}
play:
  - {special_summon: Ally of Justice Catastor, cost: [Water Spirit, Celtic Guardian]}
expect: {verdict: illegal, stopped_at: 1}
---
id: modern-1-74440055-1
title: Cactus Fighter attacks Kozaky; Cactus Fighter activates
ruleset: modern
tags: ['card: Cactus Fighter', positive, battle]
source: ocgcore
A: {monsters: [Cactus Fighter]}
B: {monsters: [Kozaky]}
play:
  - {phase: battle}
  - {attack: Cactus Fighter, target: Kozaky}
  - {activate: Cactus Fighter, at: damage-step-end}
expect:
  verdict: legal
  chains: [[Cactus Fighter]]
  A: {life: 8000, hand: [], monsters: [{card: Cactus Fighter, position: attack, atk: 1900, def: 400}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6500, hand: [], monsters: [{card: Needle Token, position: defense, atk: 500, def: 500}], spells: [], graveyard: [Kozaky], banished: [], deck: 20}
---
id: modern-1-74440055-2
title: Cactus Fighter is summoned; Cactus Fighter attacks Dunames Dark Witch; Cactus Fighter activates
ruleset: modern
tags: ['card: Cactus Fighter', positive, battle]
source: ocgcore
A: {hand: [Cactus Fighter]}
B: {monsters: [Dunames Dark Witch]}
play:
  - {summon: Cactus Fighter}
  - {phase: battle}
  - {attack: Cactus Fighter, target: Dunames Dark Witch}
  - {activate: Cactus Fighter}
expect:
  verdict: legal
  chains: [[Cactus Fighter]]
  A: {life: 8000, hand: [], monsters: [{card: Cactus Fighter, position: attack, atk: 1900, def: 400}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7900, hand: [], monsters: [{card: Needle Token, position: defense, atk: 500, def: 500}], spells: [], graveyard: [Dunames Dark Witch], banished: [], deck: 20}
---
id: modern-1-50164989-6
title: Celtic Guardian is summoned; Dark Verger cannot be activated
ruleset: modern
tags: ['card: Dark Verger', negative, card-changed]
source: ocgcore
A: {hand: [Celtic Guardian], graveyard: [Dark Verger]}
B: {monsters: [Luster Dragon]}
play:
  - {summon: Celtic Guardian}
  - {activate: Dark Verger}
expect: {verdict: illegal, stopped_at: 2}
---
id: modern-1-8687195-1
title: Bottom Dweller attacks Dreamsprite; Dreamsprite activates; Bottom Dweller attacks Water Omotics
ruleset: modern
tags: ['card: Dreamsprite', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Dreamsprite, {card: Water Omotics, position: defense}]}
B: {monsters: [Bottom Dweller]}
play:
  - {phase: battle}
  - {attack: Bottom Dweller, target: Dreamsprite}
  - {activate: Dreamsprite, at: before-damage-calculation, target: Water Omotics}
expect:
  verdict: legal
  chains: [[Dreamsprite]]
  A: {life: 8000, hand: [], monsters: [{card: Dreamsprite, position: attack, atk: 300, def: 200}], spells: [], graveyard: [Water Omotics], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Bottom Dweller, position: attack, atk: 1650, def: 1700}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-85431040-1
title: Evil Thorn activates
ruleset: modern
tags: ['card: Evil Thorn', positive, plain]
source: ocgcore
A: {hand: [Evil Thorn], monsters: [{card: Evil Thorn, position: defense}], deck: [Evil Thorn, 10]}
B: {}
play:
  - {activate: Evil Thorn, choose: Evil Thorn}
expect:
  verdict: legal
  chains: [[Evil Thorn]]
  A: {life: 8000, hand: [Evil Thorn], monsters: [{card: Evil Thorn, position: attack, atk: 100, def: 300}], spells: [], graveyard: [Evil Thorn], banished: [], deck: 10}
  B: {life: 7700, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-85431040-3
title: Evil Thorn is summoned; Evil Thorn activates
ruleset: modern
tags: ['card: Evil Thorn', positive, plain]
source: ocgcore
A: {hand: [Evil Thorn], deck: [Evil Thorn, 10]}
B: {monsters: [Summoned Skull]}
play:
  - {summon: Evil Thorn}
  - {activate: Evil Thorn, choose: Evil Thorn}
expect:
  verdict: legal
  chains: [[Evil Thorn]]
  A: {life: 8000, hand: [], monsters: [{card: Evil Thorn, position: attack, atk: 100, def: 300}], spells: [], graveyard: [Evil Thorn], banished: [], deck: 10}
  B: {life: 7700, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-45425051-1
title: 'Fairy King Truesdale: play goes on to the battle phase'
ruleset: modern
tags: ['card: Fairy King Truesdale', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: Fairy King Truesdale, position: defense}]}
B: {}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Fairy King Truesdale, position: defense, atk: 2700, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-45425051-2
title: Fairy King Truesdale is turned
ruleset: modern
tags: ['card: Fairy King Truesdale', positive, plain]
source: ocgcore
A: {monsters: [Fairy King Truesdale, Celtic Guardian]}
B: {}
play:
  - {change_position: Fairy King Truesdale}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Fairy King Truesdale, position: defense, atk: 2700, def: 2000}, {card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-82116191-1
title: Darkworld Thorns attacks Gigantic Cephalotus; Gigantic Cephalotus activates
ruleset: modern
tags: ['card: Gigantic Cephalotus', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Gigantic Cephalotus]}
B: {monsters: [Darkworld Thorns]}
play:
  - {phase: battle}
  - {attack: Darkworld Thorns, target: Gigantic Cephalotus}
  - {activate: Gigantic Cephalotus, at: damage-step-end}
expect:
  verdict: legal
  chains: [[Gigantic Cephalotus]]
  A: {life: 8000, hand: [], monsters: [{card: Gigantic Cephalotus, position: attack, atk: 2050, def: 700}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7350, hand: [], monsters: [], spells: [], graveyard: [Darkworld Thorns], banished: [], deck: 20}
---
id: modern-1-41249545-1
title: 'Grass Phantom: play goes on to the battle phase'
ruleset: modern
tags: ['card: Grass Phantom', positive, plain]
source: ocgcore
A: {monsters: [Grass Phantom], graveyard: [Grass Phantom]}
B: {}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Grass Phantom, position: attack, atk: 1500, def: 1000}], spells: [], graveyard: [Grass Phantom], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-41249545-2
title: Grass Phantom is summoned
ruleset: modern
tags: ['card: Grass Phantom', positive, plain]
source: ocgcore
A: {hand: [Grass Phantom], graveyard: [Grass Phantom]}
B: {}
play:
  - {summon: Grass Phantom}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Grass Phantom, position: attack, atk: 1500, def: 1000}], spells: [], graveyard: [Grass Phantom], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-59042331-1
title: Warwolf attacks Amazon of the Seas; Hedge Guard activates
ruleset: modern
tags: ['card: Hedge Guard', positive, battle]
source: ocgcore
A: {hand: [Hedge Guard], monsters: [Gene-Warped Warwolf]}
B: {monsters: [Amazon of the Seas]}
play:
  - {phase: battle}
  - {attack: Gene-Warped Warwolf, target: Amazon of the Seas}
  - {activate: Hedge Guard}
expect:
  verdict: legal
  chains: [[Hedge Guard]]
  A: {life: 7700, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 1000, def: 100}], spells: [], graveyard: [Hedge Guard], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Amazon of the Seas, position: attack, atk: 1300, def: 1400}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-82994509-1
title: Summoned Skull is summoned; Summoned Skull attacks Horseytail; Horseytail activates
ruleset: modern
tags: ['card: Horseytail', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Horseytail]}
B: {hand: [Summoned Skull], monsters: [Man Eater]}
play:
  - {summon: Summoned Skull, tribute: Man Eater}
  - {phase: battle}
  - {attack: Summoned Skull, target: Horseytail}
  - {activate: Horseytail}
expect:
  verdict: legal
  chains: [[Horseytail]]
  A: {life: 5900, hand: [], monsters: [], spells: [], graveyard: [Horseytail], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}, {card: Horseytail Token, position: defense, atk: 0, def: 0}], spells: [], graveyard: [Man Eater], banished: [], deck: 20}
---
id: modern-1-82994509-3
title: Firegrass attacks Horseytail; Horseytail activates
ruleset: modern
tags: ['card: Horseytail', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Horseytail]}
B: {monsters: [Firegrass]}
play:
  - {phase: battle}
  - {attack: Firegrass, target: Horseytail}
  - {activate: Horseytail}
expect:
  verdict: legal
  chains: [[Horseytail]]
  A: {life: 7700, hand: [], monsters: [], spells: [], graveyard: [Horseytail], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Firegrass, position: attack, atk: 700, def: 600}, {card: Horseytail Token, position: defense, atk: 0, def: 0}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-62543393-1
title: Lekunga activates
ruleset: modern
tags: ['card: Lekunga', positive, plain]
source: ocgcore
A: {monsters: [Lekunga], graveyard: [Violent Rain, Aqua Madoor]}
B: {}
play:
  - {activate: Lekunga, cost: [Violent Rain, Aqua Madoor]}
expect:
  verdict: legal
  chains: [[Lekunga]]
  A: {life: 8000, hand: [], monsters: [{card: Lekunga, position: attack, atk: 1700, def: 500}, {card: Lekunga Token, position: attack, atk: 700, def: 700}], spells: [], graveyard: [], banished: [Aqua Madoor, Violent Rain], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-40320754-1
title: Call of the Haunted activates; Lord Poison attacks Queen of Autumn Leaves; Lord Poison activates
ruleset: modern
tags: ['card: Lord Poison', positive, battle]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Lord Poison, Bean Soldier]}
B: {monsters: [Queen of Autumn Leaves]}
play:
  - {phase: battle}
  - {activate: Call of the Haunted, target: Lord Poison}
  - {attack: Lord Poison, target: Queen of Autumn Leaves}
  - {activate: Lord Poison, at: damage-step-end, target: Bean Soldier}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Lord Poison]]
  A: {life: 7700, hand: [], monsters: [{card: Bean Soldier, position: attack, atk: 1400, def: 1300}], spells: [], graveyard: [Call of the Haunted, Lord Poison], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Queen of Autumn Leaves, position: attack, atk: 1800, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-40320754-3
title: Lord Poison attacks Jerry Beans Man; Lord Poison activates
ruleset: modern
tags: ['card: Lord Poison', positive, battle]
source: ocgcore
A: {monsters: [Lord Poison, Darkworld Thorns], graveyard: [Green Phantom King]}
B: {monsters: [Jerry Beans Man]}
play:
  - {phase: battle}
  - {attack: Lord Poison, target: Jerry Beans Man}
  - {activate: Lord Poison, at: damage-step-end, target: Green Phantom King}
expect:
  verdict: legal
  chains: [[Lord Poison]]
  A: {life: 7750, hand: [], monsters: [{card: Green Phantom King, position: attack, atk: 500, def: 1600}, {card: Darkworld Thorns, position: attack, atk: 1200, def: 900}], spells: [], graveyard: [Lord Poison], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Jerry Beans Man, position: attack, atk: 1750, def: 0}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-96553688-6
title: Phoenixian Seed cannot be activated
ruleset: modern
tags: ['card: Phoenixian Seed', negative, card-changed]
source: ocgcore
A: {hand: [Luster Dragon], monsters: [Phoenixian Seed]}
B: {}
play:
  - {activate: Phoenixian Seed, choose: Luster Dragon}
expect: {verdict: illegal, stopped_at: 1}
---
id: modern-1-91559748-1
title: Magical Ghost attacks Prickle Fairy; Prickle Fairy activates
ruleset: modern
tags: ['card: Prickle Fairy', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Prickle Fairy]}
B: {monsters: [Magical Ghost]}
play:
  - {phase: battle}
  - {attack: Magical Ghost, target: Prickle Fairy}
  - {activate: Prickle Fairy}
expect:
  verdict: legal
  chains: [[Prickle Fairy]]
  A: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [Prickle Fairy], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Magical Ghost, position: defense, atk: 1300, def: 1400}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-91559748-3
title: Blue-Eyes White Dragon attacks Petit Moth; Call of the Haunted activates; on the replay it attacks Prickle Fairy; Prickle Fairy activates
ruleset: modern
tags: ['card: Prickle Fairy', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Petit Moth, position: defense}], spells: [Call of the Haunted], graveyard: [Prickle Fairy]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {phase: battle}
  - {attack: Blue-Eyes White Dragon, target: Petit Moth}
  - {activate: Call of the Haunted, at: attack-declaration, target: Prickle Fairy}
  - {attack: Blue-Eyes White Dragon, target: Prickle Fairy}
  - {activate: Prickle Fairy}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Prickle Fairy]]
  A: {life: 5300, hand: [], monsters: [{card: Petit Moth, position: defense, atk: 300, def: 200}], spells: [], graveyard: [Call of the Haunted, Prickle Fairy], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: defense, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-21347810-1
title: Rainbow Flower is summoned; Rainbow Flower attacks directly
ruleset: modern
tags: ['card: Rainbow Flower', positive, battle]
source: ocgcore
A: {hand: [Rainbow Flower]}
B: {monsters: [{card: Archfiend Soldier, position: set}]}
play:
  - {summon: Rainbow Flower}
  - {phase: battle}
  - {attack: Rainbow Flower}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Rainbow Flower, position: attack, atk: 400, def: 500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7600, hand: [], monsters: [{card: Archfiend Soldier, position: set}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-21347810-4
title: Rainbow Flower attacks directly
ruleset: modern
tags: ['card: Rainbow Flower', positive, battle]
source: ocgcore
A: {monsters: [Rainbow Flower]}
B: {monsters: [{card: D.D. Crow, position: set}]}
play:
  - {phase: battle}
  - {attack: Rainbow Flower}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Rainbow Flower, position: attack, atk: 400, def: 500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7600, hand: [], monsters: [{card: D.D. Crow, position: set}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-44125452-1
title: Cards of Consonance activates; Rose Fairy activates
ruleset: modern
tags: ['card: Rose Fairy', positive, plain]
source: ocgcore
A: {hand: [Cards of Consonance, Flamvell Guard], deck: [Rose Fairy, 10]}
B: {}
play:
  - {activate: Cards of Consonance, cost: Flamvell Guard}
  - {activate: Rose Fairy}
expect:
  verdict: legal
  chains: [[Cards of Consonance], [Rose Fairy]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Rose Fairy, position: attack, atk: 600, def: 1200}], spells: [], graveyard: [Cards of Consonance, Flamvell Guard], banished: [], deck: 9}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-44125452-3
title: Upstart Goblin activates; Rose Fairy activates
ruleset: modern
tags: ['card: Rose Fairy', positive, plain]
source: ocgcore
A: {hand: [Upstart Goblin], deck: [Rose Fairy, 10]}
B: {}
play:
  - {activate: Upstart Goblin}
  - {activate: Rose Fairy}
expect:
  verdict: legal
  chains: [[Upstart Goblin], [Rose Fairy]]
  A: {life: 8000, hand: [], monsters: [{card: Rose Fairy, position: attack, atk: 600, def: 1200}], spells: [], graveyard: [Upstart Goblin], banished: [], deck: 10}
  B: {life: 9000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-5592689-1
title: Two turns end; Samsara Lotus activates
ruleset: modern
tags: ['card: Samsara Lotus', positive, plain]
source: ocgcore
A: {monsters: [Samsara Lotus]}
B: {}
play:
  - {phase: main}
  - {phase: standby}
  - {activate: Samsara Lotus}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Samsara Lotus]]
  A: {life: 7000, hand: [Unknown card], monsters: [{card: Samsara Lotus, position: attack, atk: 0, def: 0}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-5592689-2
title: The turn ends; Samsara Lotus activates
ruleset: modern
tags: ['card: Samsara Lotus', positive, plain]
source: ocgcore
A: {monsters: [Archfiend Soldier], graveyard: [Samsara Lotus]}
B: {}
play:
  - {phase: end}
  - {activate: Samsara Lotus}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Samsara Lotus]]
  A: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}, {card: Samsara Lotus, position: attack, atk: 0, def: 0}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-38041940-1
title: Smashing Ground activates; Seed of Flame activates
ruleset: modern
tags: ['card: Seed of Flame', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: Seed of Flame, position: defense}, Summoned Skull], graveyard: [Man Eater]}
B: {hand: [Smashing Ground]}
play:
  - {activate: Smashing Ground, choose: Seed of Flame}
  - {activate: Seed of Flame, target: Man Eater}
expect:
  verdict: legal
  chains: [[Smashing Ground], [Seed of Flame]]
  A: {life: 8000, hand: [], monsters: [{card: Man Eater, position: attack, atk: 800, def: 600}, {card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [Seed of Flame], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Seed Token, position: defense, atk: 0, def: 0}], spells: [], graveyard: [Smashing Ground], banished: [], deck: 20}
---
id: modern-1-38041940-3
title: Needle Ceiling activates; Seed of Flame is chained to Sangan
ruleset: modern
tags: ['card: Seed of Flame', positive, plain]
source: ocgcore
A: {monsters: [Seed of Flame, {card: Blue-Eyes White Dragon, position: defense}, Sangan, Battle Footballer, Dunames Dark Witch], spells: [Needle Ceiling], graveyard: [Man Eater]}
B: {monsters: [Blazing Inpachi]}
play:
  - {activate: Needle Ceiling}
  - {activate: Seed of Flame, target: Man Eater, position: defense}
expect:
  verdict: legal
  chains: [[Needle Ceiling], [Sangan, Seed of Flame]]
  A: {life: 8000, hand: [], monsters: [{card: Man Eater, position: defense, atk: 800, def: 600}], spells: [], graveyard: [Battle Footballer, Blue-Eyes White Dragon, Dunames Dark Witch, Needle Ceiling, Sangan, Seed of Flame], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Seed Token, position: defense, atk: 0, def: 0}], spells: [], graveyard: [Blazing Inpachi], banished: [], deck: 20}
---
id: modern-1-46571052-1
title: Vampiric Orchis is summoned; Vampiric Orchis activates
ruleset: modern
tags: ['card: Vampiric Orchis', positive, plain, 'needs: Des Dendle']
source: ocgcore
A: {hand: [Vampiric Orchis, Des Dendle], monsters: [Des Dendle]}
B: {monsters: [Des Dendle]}
play:
  - {summon: Vampiric Orchis}
  - {activate: Vampiric Orchis, choose: Des Dendle}
expect:
  verdict: legal
  chains: [[Vampiric Orchis]]
  A: {life: 8000, hand: [], monsters: [{card: Des Dendle, position: attack, atk: 300, def: 2000}, {card: Vampiric Orchis, position: attack, atk: 1700, def: 1000}, {card: Des Dendle, position: attack, atk: 300, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Des Dendle, position: attack, atk: 300, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-6979239-1
title: Axe of Despair activates; Woodland Sprite activates
ruleset: modern
tags: ['card: Woodland Sprite', positive, plain]
source: ocgcore
A: {hand: [Axe of Despair], monsters: [Woodland Sprite]}
B: {}
play:
  - {activate: Axe of Despair, target: Woodland Sprite}
  - {activate: Woodland Sprite, cost: Axe of Despair}
expect:
  verdict: legal
  chains: [[Axe of Despair], [Woodland Sprite]]
  A: {life: 8000, hand: [], monsters: [{card: Woodland Sprite, position: attack, atk: 900, def: 400}], spells: [], graveyard: [Axe of Despair], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-6979239-3
title: Mage Power activates; Woodland Sprite activates
ruleset: modern
tags: ['card: Woodland Sprite', positive, plain]
source: ocgcore
A: {hand: [Mage Power], monsters: [Woodland Sprite]}
B: {}
play:
  - {activate: Mage Power, target: Woodland Sprite}
  - {activate: Woodland Sprite, cost: Mage Power}
expect:
  verdict: legal
  chains: [[Mage Power], [Woodland Sprite]]
  A: {life: 8000, hand: [], monsters: [{card: Woodland Sprite, position: attack, atk: 900, def: 400}], spells: [], graveyard: [Mage Power], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-62742651-1
title: Armored Axon Kicker attacks Shapesnatch; Armored Axon Kicker activates
ruleset: modern
tags: ['card: Armored Axon Kicker', positive, battle]
source: ocgcore
A: {monsters: [Armored Axon Kicker]}
B: {monsters: [Shapesnatch]}
play:
  - {phase: battle}
  - {attack: Armored Axon Kicker, target: Shapesnatch}
  - {activate: Armored Axon Kicker}
expect:
  verdict: legal
  chains: [[Armored Axon Kicker]]
  A: {life: 7400, hand: [], monsters: [{card: Armored Axon Kicker, position: attack, atk: 2200, def: 1800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [Shapesnatch], banished: [], deck: 20}
---
id: modern-1-62742651-2
title: Armored Axon Kicker is summoned; Armored Axon Kicker attacks Giant Soldier; Armored Axon Kicker activates
ruleset: modern
tags: ['card: Armored Axon Kicker', positive, battle]
source: ocgcore
A: {hand: [Armored Axon Kicker], monsters: [Mystical Elf], graveyard: [Kozaky]}
B: {monsters: [{card: Giant Soldier of Stone, position: defense}]}
play:
  - {summon: Armored Axon Kicker, tribute: Mystical Elf}
  - {phase: battle}
  - {attack: Armored Axon Kicker, target: Giant Soldier of Stone}
  - {activate: Armored Axon Kicker}
expect:
  verdict: legal
  chains: [[Armored Axon Kicker]]
  A: {life: 7350, hand: [], monsters: [{card: Armored Axon Kicker, position: attack, atk: 2200, def: 1800}], spells: [], graveyard: [Kozaky, Mystical Elf], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Giant Soldier of Stone], banished: [], deck: 20}
---
id: modern-1-11232355-1
title: Call of the Haunted activates; Destructotron activates; the turn ends; Destructotron activates
ruleset: modern
tags: ['card: Destructotron', positive, plain]
source: ocgcore
A: {monsters: [{card: Blue-Eyes White Dragon, position: set}], spells: [Call of the Haunted], graveyard: [Destructotron]}
B: {spells: [Light-Imprisoning Mirror]}
play:
  - {activate: Call of the Haunted, target: Destructotron}
  - {activate: Destructotron}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Destructotron], [Destructotron]]
  A: {life: 7000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: set}], spells: [], graveyard: [Call of the Haunted, Destructotron], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Light-Imprisoning Mirror], banished: [], deck: 19}
---
id: modern-1-11232355-3
title: The turn ends; Destructotron activates
ruleset: modern
tags: ['card: Destructotron', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: Destructotron, position: defense}]}
B: {}
play:
  - {phase: end}
  - {activate: Destructotron}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Destructotron]]
  A: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Destructotron], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-22171591-3
title: Thought Ruler attacks Doctor Cranium; Doctor Cranium is chained to Thought Ruler
ruleset: modern
tags: ['card: Doctor Cranium', positive, battle, 'needs: Reinforced Human Psychic Borg']
source: ocgcore
turn: B
A: {monsters: [{card: Doctor Cranium, position: defense}], deck: [Reinforced Human Psychic Borg, 10]}
B: {hand: [Gogiga Gagagigo], monsters: [Thought Ruler Archfiend]}
play:
  - {phase: battle}
  - {attack: Thought Ruler Archfiend, target: Doctor Cranium}
  - {activate: Doctor Cranium, choose: Reinforced Human Psychic Borg}
expect:
  verdict: legal
  chains: [[Thought Ruler Archfiend, Doctor Cranium]]
  A: {life: 7200, hand: [Reinforced Human Psychic Borg], monsters: [], spells: [], graveyard: [Doctor Cranium], banished: [], deck: 10}
  B: {life: 8100, hand: [Gogiga Gagagigo], monsters: [{card: Thought Ruler Archfiend, position: attack, atk: 2700, def: 2300}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-98147766-1
title: Genetic Woman activates
ruleset: modern
tags: ['card: Genetic Woman', positive, plain]
source: ocgcore
A: {monsters: [Genetic Woman, Dunames Dark Witch], banished: [Magical Android]}
B: {}
play:
  - {activate: Genetic Woman, target: Magical Android}
expect:
  verdict: legal
  chains: [[Genetic Woman]]
  A: {life: 7000, hand: [], monsters: [{card: Genetic Woman, position: attack, atk: 1700, def: 1200}, {card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-98147766-3
title: Genetic Woman is summoned; Genetic Woman activates
ruleset: modern
tags: ['card: Genetic Woman', positive, plain]
source: ocgcore
A: {hand: [Genetic Woman], monsters: [Battle Footballer], banished: [Thought Ruler Archfiend]}
B: {}
play:
  - {summon: Genetic Woman}
  - {activate: Genetic Woman, target: Thought Ruler Archfiend}
expect:
  verdict: legal
  chains: [[Genetic Woman]]
  A: {life: 7000, hand: [], monsters: [{card: Battle Footballer, position: attack, atk: 1000, def: 2100}, {card: Genetic Woman, position: attack, atk: 1700, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-32907538-1
title: Grapple Blocker is summoned; Grapple Blocker activates
ruleset: modern
tags: ['card: Grapple Blocker', positive, plain]
source: ocgcore
A: {hand: [Grapple Blocker, 'Nekogal #1']}
B: {monsters: [{card: Mystical Elf, position: defense}]}
play:
  - {summon: Grapple Blocker}
  - {activate: Grapple Blocker, target: Mystical Elf}
expect:
  verdict: legal
  chains: [[Grapple Blocker]]
  A: {life: 8000, hand: ['Nekogal #1'], monsters: [{card: Grapple Blocker, position: attack, atk: 1200, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: defense, atk: 800, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-32907538-2
title: 'Grapple Blocker: play goes on to the main phase'
ruleset: modern
tags: ['card: Grapple Blocker', positive, plain]
source: ocgcore
A: {monsters: [Grapple Blocker]}
B: {}
play:
  - {phase: main}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Grapple Blocker], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-76214441-1
title: Man-Eater Bug is flip summoned; Man-Eater Bug activates; Lifeforce Harmonizer is chained to Hinotama
ruleset: modern
tags: ['card: Lifeforce Harmonizer', positive, plain, 'needs: Hinotama']
source: ocgcore
turn: B
A: {hand: [Lifeforce Harmonizer], monsters: [Summoned Skull]}
B: {hand: [Hinotama], monsters: [{card: Man-Eater Bug, position: set}]}
play:
  - {flip_summon: Man-Eater Bug}
  - {activate: Man-Eater Bug, target: Summoned Skull}
  - {activate: Hinotama}
  - {activate: Lifeforce Harmonizer}
expect:
  verdict: legal
  chains: [[Man-Eater Bug], [Hinotama, Lifeforce Harmonizer]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Lifeforce Harmonizer, Summoned Skull], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Man-Eater Bug, position: attack, atk: 450, def: 600}], spells: [], graveyard: [Hinotama], banished: [], deck: 20}
---
id: modern-1-76214441-3
title: Lifeforce Harmonizer is chained to Hinotama
ruleset: modern
tags: ['card: Lifeforce Harmonizer', positive, plain, 'needs: Hinotama']
source: ocgcore
turn: B
A: {hand: [Lifeforce Harmonizer]}
B: {hand: [Hinotama]}
play:
  - {activate: Hinotama}
  - {activate: Lifeforce Harmonizer}
expect:
  verdict: legal
  chains: [[Hinotama, Lifeforce Harmonizer]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Lifeforce Harmonizer], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Hinotama], banished: [], deck: 20}
---
id: modern-1-16191953-1
title: Master Gig is summoned; Master Gig activates
ruleset: modern
tags: ['card: Master Gig', positive, plain, 'needs: Reinforced Human Psychic Borg', 'needs: Power Injector', 'needs: Doctor Cranium']
source: ocgcore
A: {hand: [Master Gig], monsters: [{card: Magical Android, position: defense}, Thought Ruler Archfiend, Reinforced Human Psychic Borg, {card: Power Injector, position: defense}, Doctor Cranium]}
B: {monsters: [{card: Kozaky, position: defense}, Octoberser, Luster Dragon, Summoned Skull]}
play:
  - {summon: Master Gig, tribute: [Doctor Cranium, Thought Ruler Archfiend]}
  - {activate: Master Gig, choose: [Summoned Skull, Kozaky, Luster Dragon, Octoberser]}
expect:
  verdict: legal
  chains: [[Master Gig]]
  A: {life: 7000, hand: [], monsters: [{card: Magical Android, position: defense, atk: 2400, def: 1700}, {card: Master Gig, position: attack, atk: 2600, def: 1400}, {card: Reinforced Human Psychic Borg, position: attack, atk: 1500, def: 800}, {card: Power Injector, position: defense, atk: 1300, def: 1400}], spells: [], graveyard: [Doctor Cranium, Thought Ruler Archfiend], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Kozaky, Luster Dragon, Octoberser, Summoned Skull], banished: [], deck: 20}
---
id: modern-1-16191953-3
title: Master Gig activates
ruleset: modern
tags: ['card: Master Gig', positive, plain]
source: ocgcore
A: {monsters: [Master Gig, Magical Android, Thought Ruler Archfiend]}
B: {hand: [Giant Soldier of Stone], monsters: [Luster Dragon, Blue-Eyes White Dragon, Mystical Elf]}
play:
  - {activate: Master Gig, choose: [Luster Dragon, Blue-Eyes White Dragon, Mystical Elf]}
expect:
  verdict: legal
  chains: [[Master Gig]]
  A: {life: 7000, hand: [], monsters: [{card: Master Gig, position: attack, atk: 2600, def: 1400}, {card: Magical Android, position: attack, atk: 2400, def: 1700}, {card: Thought Ruler Archfiend, position: attack, atk: 2700, def: 2300}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Giant Soldier of Stone], monsters: [], spells: [], graveyard: [Blue-Eyes White Dragon, Luster Dragon, Mystical Elf], banished: [], deck: 20}
---
id: modern-1-85060248-1
title: 'Mind Protector: play goes on to the main phase'
ruleset: modern
tags: ['card: Mind Protector', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Mind Protector, {card: Celtic Guardian, position: defense}]}
B: {}
play:
  - {phase: main}
expect:
  verdict: legal
  chains: []
  A: {life: 7500, hand: [Unknown card], monsters: [{card: Mind Protector, position: attack, atk: 0, def: 2200}, {card: Celtic Guardian, position: defense, atk: 1400, def: 1200}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-85060248-2
title: 'Mind Protector: play goes on to the main phase'
ruleset: modern
tags: ['card: Mind Protector', positive, plain]
source: ocgcore
A: {monsters: [Mind Protector]}
B: {hand: [Volcanic Rat]}
play:
  - {phase: main}
  - {phase: main}
expect:
  verdict: legal
  chains: []
  A: {life: 7500, hand: [Unknown card], monsters: [{card: Mind Protector, position: attack, atk: 0, def: 2200}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card, Volcanic Rat], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-1834753-5
title: Call of the Haunted cannot be activated on Overdrive Teleporter
ruleset: modern
tags: ['card: Overdrive Teleporter', negative, forbidden]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Overdrive Teleporter]}
B: {}
play:
  - {activate: Call of the Haunted, target: Overdrive Teleporter}
expect: {verdict: illegal, stopped_at: 1}
---
id: modern-1-89547299-1
title: Power Injector activates
ruleset: modern
tags: ['card: Power Injector', positive, plain]
source: ocgcore
A: {monsters: [Power Injector, Giant Soldier of Stone]}
B: {}
play:
  - {activate: Power Injector}
expect:
  verdict: legal
  chains: [[Power Injector]]
  A: {life: 7400, hand: [], monsters: [{card: Power Injector, position: attack, atk: 1800, def: 1400}, {card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-89547299-3
title: Power Injector is summoned; Power Injector activates
ruleset: modern
tags: ['card: Power Injector', positive, plain]
source: ocgcore
A: {hand: [Power Injector]}
B: {}
play:
  - {summon: Power Injector}
  - {activate: Power Injector}
expect:
  verdict: legal
  chains: [[Power Injector]]
  A: {life: 7400, hand: [], monsters: [{card: Power Injector, position: attack, atk: 1800, def: 1400}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-58453942-1
title: Psychic Snail activates; Thought Ruler activates
ruleset: modern
tags: ['card: Psychic Snail', positive, battle, 'needs: Genetic Woman']
source: ocgcore
A: {monsters: [Psychic Snail, Thought Ruler Archfiend, Giant Soldier of Stone]}
B: {monsters: [Genetic Woman, Kozaky]}
play:
  - {activate: Psychic Snail, target: Thought Ruler Archfiend}
  - {phase: battle}
  - {attack: Thought Ruler Archfiend, target: Genetic Woman}
  - {attack: Giant Soldier of Stone, target: Kozaky}
  - {attack: Thought Ruler Archfiend}
expect:
  verdict: legal
  chains: [[Psychic Snail], [Thought Ruler Archfiend]]
  A: {life: 8900, hand: [], monsters: [{card: Psychic Snail, position: attack, atk: 1900, def: 1200}, {card: Thought Ruler Archfiend, position: attack, atk: 2700, def: 2300}, {card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 3400, hand: [], monsters: [], spells: [], graveyard: [Genetic Woman, Kozaky], banished: [], deck: 20}
---
id: modern-1-58453942-3
title: Psychic Snail activates; Thought Ruler attacks directly; Thought Ruler attacks directly
ruleset: modern
tags: ['card: Psychic Snail', positive, battle]
source: ocgcore
A: {monsters: [Psychic Snail, Thought Ruler Archfiend]}
B: {}
play:
  - {activate: Psychic Snail, target: Thought Ruler Archfiend}
  - {phase: battle}
  - {attack: Thought Ruler Archfiend}
  - {attack: Thought Ruler Archfiend}
expect:
  verdict: legal
  chains: [[Psychic Snail]]
  A: {life: 7200, hand: [], monsters: [{card: Psychic Snail, position: attack, atk: 1900, def: 1200}, {card: Thought Ruler Archfiend, position: attack, atk: 2700, def: 2300}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 2600, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-80102359-1
title: Reinforced Human Psychic Borg activates
ruleset: modern
tags: ['card: Reinforced Human Psychic Borg', positive, plain]
source: ocgcore
A: {monsters: [Reinforced Human Psychic Borg], graveyard: [Magical Android]}
B: {}
play:
  - {activate: Reinforced Human Psychic Borg, cost: Magical Android}
expect:
  verdict: legal
  chains: [[Reinforced Human Psychic Borg]]
  A: {life: 8000, hand: [], monsters: [{card: Reinforced Human Psychic Borg, position: attack, atk: 2000, def: 800}], spells: [], graveyard: [], banished: [Magical Android], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-80102359-3
title: Reinforced Human Psychic Borg is summoned; Reinforced Human Psychic Borg activates
ruleset: modern
tags: ['card: Reinforced Human Psychic Borg', positive, plain]
source: ocgcore
A: {hand: [Reinforced Human Psychic Borg], graveyard: [Thought Ruler Archfiend]}
B: {}
play:
  - {summon: Reinforced Human Psychic Borg}
  - {activate: Reinforced Human Psychic Borg, cost: Thought Ruler Archfiend}
expect:
  verdict: legal
  chains: [[Reinforced Human Psychic Borg]]
  A: {life: 8000, hand: [], monsters: [{card: Reinforced Human Psychic Borg, position: attack, atk: 2000, def: 800}], spells: [], graveyard: [], banished: [Thought Ruler Archfiend], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-6544078-1
title: Izanagi is special summoned
ruleset: modern
tags: ['card: Izanagi', positive, plain, 'needs: Inaba White Rabbit']
source: ocgcore
A: {hand: [Izanagi, Inaba White Rabbit]}
B: {}
play:
  - {special_summon: Izanagi, cost: Inaba White Rabbit}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Izanagi, position: attack, atk: 2200, def: 1000}], spells: [], graveyard: [], banished: [Inaba White Rabbit], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-67987302-1
title: Creature Swap activates (Earthbound Linewalker in play)
ruleset: modern
tags: ['card: Earthbound Linewalker', positive, plain, 'needs: Earthbound Immortal Cusillu']
source: ocgcore
A: {hand: [Creature Swap], monsters: [{card: Earthbound Linewalker, position: defense}, Giant Soldier of Stone]}
B: {monsters: [Earthbound Immortal Cusillu]}
play:
  - {activate: Creature Swap, choose: [Earthbound Linewalker, Earthbound Immortal Cusillu]}
expect:
  verdict: legal
  chains: [[Creature Swap]]
  A: {life: 8000, hand: [], monsters: [{card: Earthbound Immortal Cusillu, position: attack, atk: 2800, def: 2400}, {card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}], spells: [], graveyard: [Creature Swap], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Earthbound Linewalker, position: defense, atk: 1200, def: 1900}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-67987302-2
title: Ryko is flip summoned; Ryko activates (Earthbound Linewalker in play)
ruleset: modern
tags: ['card: Earthbound Linewalker', positive, plain, 'needs: Earthbound Immortal Ccarayhua']
source: ocgcore
turn: B
A: {monsters: [Earthbound Linewalker]}
B: {monsters: [Earthbound Immortal Ccarayhua, {card: 'Ryko, Lightsworn Hunter', position: set}]}
play:
  - {flip_summon: 'Ryko, Lightsworn Hunter'}
expect:
  verdict: legal
  chains: [['Ryko, Lightsworn Hunter']]
  A: {life: 8000, hand: [], monsters: [{card: Earthbound Linewalker, position: attack, atk: 1200, def: 1900}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Earthbound Immortal Ccarayhua, position: attack, atk: 2800, def: 1800}, {card: 'Ryko, Lightsworn Hunter', position: attack, atk: 200, def: 100}], spells: [], graveyard: [Unknown card, Unknown card, Unknown card], banished: [], deck: 17}
