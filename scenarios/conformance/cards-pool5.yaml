# One or two cases for each card, with results computed by ocgcore.
id: modern-1-83994646-1
title: Celtic Guardian attacks set 4-Starred Ladybug of Doom; 4-Starred Ladybug of Doom activates
ruleset: modern
tags: ['card: 4-Starred Ladybug of Doom', positive, battle]
source: ocgcore
turn: B
A: {hand: [Mystical Elf], monsters: [{card: 4-Starred Ladybug of Doom, position: set}]}
B: {monsters: [Celtic Guardian, Dunames Dark Witch, Armageddon Knight, Destroyer Golem, Gene-Warped Warwolf]}
play:
  - {phase: battle}
  - {attack: Celtic Guardian, target: 4-Starred Ladybug of Doom}
  - {activate: 4-Starred Ladybug of Doom}
expect:
  verdict: legal
  chains: [[4-Starred Ladybug of Doom]]
  A: {life: 8000, hand: [Mystical Elf], monsters: [], spells: [], graveyard: [4-Starred Ladybug of Doom], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Armageddon Knight, Celtic Guardian, Destroyer Golem, Dunames Dark Witch, Gene-Warped Warwolf], banished: [], deck: 20}
---
id: modern-1-83994646-4
title: 4-Starred Ladybug of Doom is flip summoned; 4-Starred Ladybug of Doom activates
ruleset: modern
tags: ['card: 4-Starred Ladybug of Doom', positive, plain]
source: ocgcore
A: {monsters: [{card: 4-Starred Ladybug of Doom, position: set}]}
B: {monsters: [Water Omotics, Archfiend Soldier, Gene-Warped Warwolf]}
play:
  - {flip_summon: 4-Starred Ladybug of Doom}
  - {activate: 4-Starred Ladybug of Doom}
expect:
  verdict: legal
  chains: [[4-Starred Ladybug of Doom]]
  A: {life: 8000, hand: [], monsters: [{card: 4-Starred Ladybug of Doom, position: attack, atk: 800, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Archfiend Soldier, Gene-Warped Warwolf, Water Omotics], banished: [], deck: 20}
---
id: modern-1-57409948-1
title: Bombardment Beetle is flip summoned; Bombardment Beetle activates
ruleset: modern
tags: ['card: Bombardment Beetle', positive, plain]
source: ocgcore
A: {monsters: [{card: Bombardment Beetle, position: set}]}
B: {monsters: [{card: Dark Armed Dragon, position: set}]}
play:
  - {flip_summon: Bombardment Beetle}
  - {activate: Bombardment Beetle, at: summon-response, target: Dark Armed Dragon}
expect:
  verdict: legal
  chains: [[Bombardment Beetle]]
  A: {life: 8000, hand: [], monsters: [{card: Bombardment Beetle, position: attack, atk: 400, def: 900}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Dark Armed Dragon], banished: [], deck: 20}
---
id: modern-1-57409948-4
title: Inpachi attacks set Bombardment Beetle; Bombardment Beetle activates
ruleset: modern
tags: ['card: Bombardment Beetle', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Bombardment Beetle, position: set}]}
B: {monsters: [{card: Gene-Warped Warwolf, position: set}, Inpachi]}
play:
  - {phase: battle}
  - {attack: Inpachi, target: Bombardment Beetle}
  - {activate: Bombardment Beetle, target: Gene-Warped Warwolf}
expect:
  verdict: legal
  chains: [[Bombardment Beetle]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Bombardment Beetle], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: set}, {card: Inpachi, position: attack, atk: 1600, def: 1900}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-50074522-1
title: Giga-Tech Wolf attacks set Magnetic Mosquito; Magnetic Mosquito activates
ruleset: modern
tags: ['card: Magnetic Mosquito', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Magnetic Mosquito, position: set}, Shapesnatch, Rogue Doll]}
B: {monsters: [Giga-Tech Wolf]}
play:
  - {phase: battle}
  - {attack: Giga-Tech Wolf, target: Magnetic Mosquito}
  - {activate: Magnetic Mosquito, at: after-damage-calculation}
expect:
  verdict: legal
  chains: [[Magnetic Mosquito]]
  A: {life: 8000, hand: [], monsters: [{card: Rogue Doll, position: attack, atk: 1600, def: 1000}], spells: [], graveyard: [Magnetic Mosquito, Shapesnatch], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Giga-Tech Wolf], banished: [], deck: 20}
---
id: modern-1-50074522-4
title: Magnetic Mosquito is flip summoned; Magnetic Mosquito activates
ruleset: modern
tags: ['card: Magnetic Mosquito', positive, plain]
source: ocgcore
A: {monsters: [{card: Magnetic Mosquito, position: set}, 'Steel Ogre Grotto #1']}
B: {monsters: [Woodborg Inpachi, Shapesnatch]}
play:
  - {flip_summon: Magnetic Mosquito}
  - {activate: Magnetic Mosquito}
expect:
  verdict: legal
  chains: [[Magnetic Mosquito]]
  A: {life: 8000, hand: [], monsters: [{card: Magnetic Mosquito, position: attack, atk: 300, def: 1000}], spells: [], graveyard: ['Steel Ogre Grotto #1'], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Shapesnatch, Woodborg Inpachi], banished: [], deck: 20}
---
id: modern-1-65878864-1
title: Nobleman-Eater Bug is flip summoned; Nobleman-Eater Bug activates
ruleset: modern
tags: ['card: Nobleman-Eater Bug', positive, plain]
source: ocgcore
A: {monsters: [{card: Nobleman-Eater Bug, position: set}, Archfiend Soldier]}
B: {monsters: [Armored Lizard]}
play:
  - {flip_summon: Nobleman-Eater Bug}
  - {activate: Nobleman-Eater Bug, target: [Armored Lizard, Archfiend Soldier]}
expect:
  verdict: legal
  chains: [[Nobleman-Eater Bug]]
  A: {life: 8000, hand: [], monsters: [{card: Nobleman-Eater Bug, position: attack, atk: 900, def: 1200}], spells: [], graveyard: [Archfiend Soldier], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Armored Lizard], banished: [], deck: 20}
---
id: modern-1-65878864-3
title: Giant Soldier attacks set Nobleman-Eater Bug; Nobleman-Eater Bug activates
ruleset: modern
tags: ['card: Nobleman-Eater Bug', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Nobleman-Eater Bug, position: set}, {card: Gene-Warped Warwolf, position: defense}]}
B: {monsters: [Giant Soldier of Stone]}
play:
  - {phase: battle}
  - {attack: Giant Soldier of Stone, target: Nobleman-Eater Bug}
  - {activate: Nobleman-Eater Bug, at: after-damage-calculation, target: [Giant Soldier of Stone, Gene-Warped Warwolf]}
expect:
  verdict: legal
  chains: [[Nobleman-Eater Bug]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Gene-Warped Warwolf, Nobleman-Eater Bug], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Giant Soldier of Stone], banished: [], deck: 20}
---
id: modern-1-56605802-1
title: Luster Dragon attacks set Phantom Cricket; Phantom Cricket activates
ruleset: modern
tags: ['card: Phantom Cricket', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Phantom Cricket, position: set}, {card: Giant Soldier of Stone, position: set}]}
B: {monsters: [Luster Dragon]}
play:
  - {phase: battle}
  - {attack: Luster Dragon, target: Phantom Cricket}
  - {activate: Phantom Cricket, target: Giant Soldier of Stone}
expect:
  verdict: legal
  chains: [[Phantom Cricket]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Phantom Cricket], banished: [], deck: 21}
  B: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-56605802-2
title: Phantom Cricket is flip summoned; Phantom Cricket activates
ruleset: modern
tags: ['card: Phantom Cricket', positive, plain]
source: ocgcore
A: {monsters: [{card: Phantom Cricket, position: set}, {card: Dunames Dark Witch, position: set}]}
B: {}
play:
  - {flip_summon: Phantom Cricket}
  - {activate: Phantom Cricket, target: Dunames Dark Witch}
expect:
  verdict: legal
  chains: [[Phantom Cricket]]
  A: {life: 8000, hand: [], monsters: [{card: Phantom Cricket, position: attack, atk: 300, def: 1000}], spells: [], graveyard: [], banished: [], deck: 21}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-14506878-1
title: Kozaky attacks set DUCKER Mobile Cannon; DUCKER Mobile Cannon activates
ruleset: modern
tags: ['card: DUCKER Mobile Cannon', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: DUCKER Mobile Cannon, position: set}], graveyard: [Celtic Guardian]}
B: {monsters: [Kozaky]}
play:
  - {phase: battle}
  - {attack: Kozaky, target: DUCKER Mobile Cannon}
  - {activate: DUCKER Mobile Cannon, target: Celtic Guardian}
expect:
  verdict: legal
  chains: [[DUCKER Mobile Cannon]]
  A: {life: 8000, hand: [Celtic Guardian], monsters: [{card: DUCKER Mobile Cannon, position: defense, atk: 500, def: 500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7900, hand: [], monsters: [{card: Kozaky, position: attack, atk: 400, def: 400}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-14506878-3
title: DUCKER Mobile Cannon is flip summoned; DUCKER Mobile Cannon activates
ruleset: modern
tags: ['card: DUCKER Mobile Cannon', positive, plain]
source: ocgcore
A: {monsters: [{card: DUCKER Mobile Cannon, position: set}, {card: Kozaky, position: defense}], graveyard: [Archfiend Soldier]}
B: {}
play:
  - {flip_summon: DUCKER Mobile Cannon}
  - {activate: DUCKER Mobile Cannon, target: Archfiend Soldier}
expect:
  verdict: legal
  chains: [[DUCKER Mobile Cannon]]
  A: {life: 8000, hand: [Archfiend Soldier], monsters: [{card: DUCKER Mobile Cannon, position: attack, atk: 500, def: 500}, {card: Kozaky, position: defense, atk: 400, def: 400}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-73414375-1
title: Dimension Jar is flip summoned; Dimension Jar activates
ruleset: modern
tags: ['card: Dimension Jar', positive, plain]
source: ocgcore
A: {monsters: [{card: Dimension Jar, position: set}]}
B: {graveyard: [Giant Soldier of Stone]}
play:
  - {flip_summon: Dimension Jar}
  - {activate: Dimension Jar, choose: Giant Soldier of Stone}
expect:
  verdict: legal
  chains: [[Dimension Jar]]
  A: {life: 8000, hand: [], monsters: [{card: Dimension Jar, position: attack, atk: 200, def: 200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [Giant Soldier of Stone], deck: 20}
---
id: modern-1-73414375-3
title: Warwolf attacks set Dimension Jar; Dimension Jar activates
ruleset: modern
tags: ['card: Dimension Jar', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Dimension Jar, position: set}]}
B: {monsters: [Gene-Warped Warwolf], graveyard: [Dunames Dark Witch]}
play:
  - {phase: battle}
  - {attack: Gene-Warped Warwolf, target: Dimension Jar}
  - {activate: Dimension Jar, at: after-damage-calculation, choose: Dunames Dark Witch}
expect:
  verdict: legal
  chains: [[Dimension Jar]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Dimension Jar], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [], banished: [Dunames Dark Witch], deck: 20}
---
id: modern-1-84550200-1
title: Archfiend Soldier attacks set Sonic Jammer; Sonic Jammer activates
ruleset: modern
tags: ['card: Sonic Jammer', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Sonic Jammer, position: set}]}
B: {monsters: [Archfiend Soldier]}
play:
  - {phase: battle}
  - {attack: Archfiend Soldier, target: Sonic Jammer}
  - {activate: Sonic Jammer}
expect:
  verdict: legal
  chains: [[Sonic Jammer]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Sonic Jammer], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-84550200-3
title: Sonic Jammer is flip summoned; Sonic Jammer activates
ruleset: modern
tags: ['card: Sonic Jammer', positive, plain]
source: ocgcore
A: {monsters: [{card: Sonic Jammer, position: set}]}
B: {}
play:
  - {flip_summon: Sonic Jammer}
  - {activate: Sonic Jammer}
expect:
  verdict: legal
  chains: [[Sonic Jammer]]
  A: {life: 8000, hand: [], monsters: [{card: Sonic Jammer, position: attack, atk: 350, def: 650}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-31440542-1
title: Rafflesia Seduction is flip summoned; Rafflesia Seduction activates
ruleset: modern
tags: ['card: Rafflesia Seduction', positive, plain]
source: ocgcore
A: {monsters: [{card: Rafflesia Seduction, position: set}]}
B: {monsters: [Luster Dragon]}
play:
  - {flip_summon: Rafflesia Seduction}
  - {activate: Rafflesia Seduction, at: summon-response, target: Luster Dragon}
expect:
  verdict: legal
  chains: [[Rafflesia Seduction]]
  A: {life: 8000, hand: [], monsters: [{card: Rafflesia Seduction, position: attack, atk: 300, def: 900}, {card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-31440542-4
title: Mystical Elf attacks set Rafflesia Seduction; Rafflesia Seduction activates
ruleset: modern
tags: ['card: Rafflesia Seduction', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Rafflesia Seduction, position: set}]}
B: {monsters: [Mystical Elf]}
play:
  - {phase: battle}
  - {attack: Mystical Elf, target: Rafflesia Seduction}
  - {activate: Rafflesia Seduction, target: Mystical Elf}
expect:
  verdict: legal
  chains: [[Rafflesia Seduction]]
  A: {life: 8000, hand: [], monsters: [{card: Rafflesia Seduction, position: defense, atk: 300, def: 900}, {card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7900, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-39180960-1
title: Warwolf attacks Rigorous Reaver; Rigorous Reaver activates
ruleset: modern
tags: ['card: Rigorous Reaver', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Rigorous Reaver, {card: Archfiend Soldier, position: defense}]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {phase: battle}
  - {attack: Gene-Warped Warwolf, target: Rigorous Reaver}
  - {activate: Rigorous Reaver}
expect:
  verdict: legal
  chains: [[Rigorous Reaver]]
  A: {life: 7600, hand: [], monsters: [{card: Archfiend Soldier, position: defense, atk: 1900, def: 1500}], spells: [], graveyard: [Rigorous Reaver], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 1500, def: 0}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-39180960-2
title: Cycroid attacks set Rigorous Reaver; Rigorous Reaver activates; Rigorous Reaver activates again
ruleset: modern
tags: ['card: Rigorous Reaver', positive, battle]
source: ocgcore
turn: B
A: {hand: [Archfiend Soldier], monsters: [{card: Rigorous Reaver, position: set}]}
B: {hand: [Kozaky], monsters: [Cycroid]}
play:
  - {phase: battle}
  - {attack: Cycroid, target: Rigorous Reaver}
  - {activate: Rigorous Reaver, at: after-damage-calculation, choose: [Archfiend Soldier, Kozaky]}
expect:
  verdict: legal
  chains: [[Rigorous Reaver], [Rigorous Reaver]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Archfiend Soldier, Rigorous Reaver], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Cycroid, position: attack, atk: 300, def: 500}], spells: [], graveyard: [Kozaky], banished: [], deck: 20}
---
id: modern-1-86801871-1
title: Cobra Jar is flip summoned; Cobra Jar activates
ruleset: modern
tags: ['card: Cobra Jar', positive, plain]
source: ocgcore
A: {monsters: [{card: Cobra Jar, position: set}]}
B: {}
play:
  - {flip_summon: Cobra Jar}
  - {activate: Cobra Jar, position: defense}
expect:
  verdict: legal
  chains: [[Cobra Jar]]
  A: {life: 8000, hand: [], monsters: [{card: Cobra Jar, position: attack, atk: 600, def: 300}, {card: Poisonous Snake Token, position: defense, atk: 1200, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-86801871-4
title: Summoned Skull is summoned; Summoned Skull attacks set Cobra Jar; Cobra Jar activates
ruleset: modern
tags: ['card: Cobra Jar', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Cobra Jar, position: set}]}
B: {hand: [Summoned Skull], monsters: [Dunames Dark Witch]}
play:
  - {summon: Summoned Skull, tribute: Dunames Dark Witch}
  - {phase: battle}
  - {attack: Summoned Skull, target: Cobra Jar}
  - {activate: Cobra Jar}
expect:
  verdict: legal
  chains: [[Cobra Jar]]
  A: {life: 8000, hand: [], monsters: [{card: Poisonous Snake Token, position: attack, atk: 1200, def: 1200}], spells: [], graveyard: [Cobra Jar], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [Dunames Dark Witch], banished: [], deck: 20}
---
id: modern-1-81985784-1
title: Larvas attacks set Des Feral Imp; Des Feral Imp activates
ruleset: modern
tags: ['card: Des Feral Imp', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Des Feral Imp, position: set}], graveyard: [Luster Dragon]}
B: {monsters: [Larvas]}
play:
  - {phase: battle}
  - {attack: Larvas, target: Des Feral Imp}
  - {activate: Des Feral Imp, target: Luster Dragon}
expect:
  verdict: legal
  chains: [[Des Feral Imp]]
  A: {life: 8000, hand: [], monsters: [{card: Des Feral Imp, position: defense, atk: 1600, def: 1800}], spells: [], graveyard: [], banished: [], deck: 21}
  B: {life: 7000, hand: [], monsters: [{card: Larvas, position: attack, atk: 800, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-81985784-2
title: Des Feral Imp is flip summoned; Des Feral Imp activates
ruleset: modern
tags: ['card: Des Feral Imp', positive, plain]
source: ocgcore
A: {monsters: [{card: Des Feral Imp, position: set}], graveyard: [Dragon Zombie]}
B: {}
play:
  - {flip_summon: Des Feral Imp}
  - {activate: Des Feral Imp, at: summon-response, target: Dragon Zombie}
expect:
  verdict: legal
  chains: [[Des Feral Imp]]
  A: {life: 8000, hand: [], monsters: [{card: Des Feral Imp, position: attack, atk: 1600, def: 1800}], spells: [], graveyard: [], banished: [], deck: 21}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-77491079-1
title: Archfiend Soldier attacks set Gale Lizard; Gale Lizard activates
ruleset: modern
tags: ['card: Gale Lizard', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Gale Lizard, position: set}]}
B: {monsters: [Archfiend Soldier]}
play:
  - {phase: battle}
  - {attack: Archfiend Soldier, target: Gale Lizard}
  - {activate: Gale Lizard, at: after-damage-calculation, target: Archfiend Soldier}
expect:
  verdict: legal
  chains: [[Gale Lizard]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Gale Lizard], banished: [], deck: 20}
  B: {life: 8000, hand: [Archfiend Soldier], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-77491079-3
title: Gale Lizard is flip summoned; Gale Lizard activates
ruleset: modern
tags: ['card: Gale Lizard', positive, plain]
source: ocgcore
A: {monsters: [{card: Gale Lizard, position: set}]}
B: {monsters: [Kozaky]}
play:
  - {flip_summon: Gale Lizard}
  - {activate: Gale Lizard, target: Kozaky}
expect:
  verdict: legal
  chains: [[Gale Lizard]]
  A: {life: 8000, hand: [], monsters: [{card: Gale Lizard, position: attack, atk: 1400, def: 700}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Kozaky], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-13532663-1
title: Dummy Golem is flip summoned; Dummy Golem activates
ruleset: modern
tags: ['card: Dummy Golem', positive, plain]
source: ocgcore
A: {monsters: [{card: Dummy Golem, position: set}, {card: Axe Raider, position: defense}]}
B: {monsters: [Right Arm of the Forbidden One]}
play:
  - {flip_summon: Dummy Golem}
  - {activate: Dummy Golem, choose: Right Arm of the Forbidden One}
expect:
  verdict: legal
  chains: [[Dummy Golem]]
  A: {life: 8000, hand: [], monsters: [{card: Right Arm of the Forbidden One, position: attack, atk: 200, def: 300}, {card: Axe Raider, position: defense, atk: 1700, def: 1150}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Dummy Golem, position: attack, atk: 800, def: 800}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-13532663-3
title: Kozaky attacks set Dummy Golem; Dummy Golem activates
ruleset: modern
tags: ['card: Dummy Golem', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Dummy Golem, position: set}]}
B: {monsters: [Kozaky, Gene-Warped Warwolf]}
play:
  - {phase: battle}
  - {attack: Kozaky, target: Dummy Golem}
  - {activate: Dummy Golem, choose: Kozaky}
expect:
  verdict: legal
  chains: [[Dummy Golem]]
  A: {life: 8000, hand: [], monsters: [{card: Kozaky, position: attack, atk: 400, def: 400}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7600, hand: [], monsters: [{card: Dummy Golem, position: defense, atk: 800, def: 800}, {card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-85489096-1
title: Arsenal Summoner is flip summoned; Arsenal Summoner activates
ruleset: modern
tags: ['card: Arsenal Summoner', positive, plain]
source: ocgcore
A: {monsters: [{card: Arsenal Summoner, position: set}], deck: [Metal Guardian, 10]}
B: {}
play:
  - {flip_summon: Arsenal Summoner}
  - {activate: Arsenal Summoner, choose: Metal Guardian}
expect:
  verdict: legal
  chains: [[Arsenal Summoner]]
  A: {life: 8000, hand: [Metal Guardian], monsters: [{card: Arsenal Summoner, position: attack, atk: 1600, def: 1600}], spells: [], graveyard: [], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-85489096-4
title: 'Zure, Knight of Dark World attacks set Arsenal Summoner; Arsenal Summoner activates'
ruleset: modern
tags: ['card: Arsenal Summoner', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Arsenal Summoner, position: set}], deck: [Guardian of the Throne Room, 10]}
B: {monsters: ['Zure, Knight of Dark World']}
play:
  - {phase: battle}
  - {attack: 'Zure, Knight of Dark World', target: Arsenal Summoner}
  - {activate: Arsenal Summoner, choose: Guardian of the Throne Room}
expect:
  verdict: legal
  chains: [[Arsenal Summoner]]
  A: {life: 8000, hand: [Guardian of the Throne Room], monsters: [], spells: [], graveyard: [Arsenal Summoner], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [{card: 'Zure, Knight of Dark World', position: attack, atk: 1800, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-7802006-1
title: Breaker is summoned; Breaker activates; Breaker activates again; Magical Plant Mandragola activates
ruleset: modern
tags: ['card: Magical Plant Mandragola', positive, plain]
source: ocgcore
A: {hand: [Breaker the Magical Warrior], monsters: [{card: Magical Plant Mandragola, position: set}]}
B: {spells: [Miracle Fusion]}
play:
  - {summon: Breaker the Magical Warrior}
  - {activate: Breaker the Magical Warrior, at: summon-response}
  - resolve
  - {activate: Breaker the Magical Warrior, target: Miracle Fusion}
  - {flip_summon: Magical Plant Mandragola}
  - {activate: Magical Plant Mandragola}
expect:
  verdict: legal
  chains: [[Breaker the Magical Warrior], [Breaker the Magical Warrior], [Magical Plant Mandragola]]
  A: {life: 8000, hand: [], monsters: [{card: Magical Plant Mandragola, position: attack, atk: 500, def: 200}, {card: Breaker the Magical Warrior, position: attack, atk: 1900, def: 1000, counters: 1}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Miracle Fusion], banished: [], deck: 20}
---
id: modern-1-7802006-4
title: Magical Plant Mandragola is flip summoned; Magical Plant Mandragola activates
ruleset: modern
tags: ['card: Magical Plant Mandragola', positive, plain]
source: ocgcore
A: {monsters: [{card: Magical Plant Mandragola, position: set}]}
B: {}
play:
  - {flip_summon: Magical Plant Mandragola}
  - {activate: Magical Plant Mandragola}
expect:
  verdict: legal
  chains: [[Magical Plant Mandragola]]
  A: {life: 8000, hand: [], monsters: [{card: Magical Plant Mandragola, position: attack, atk: 500, def: 200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-1347977-2
title: Mysterious Guard is flip summoned; Mysterious Guard activates
ruleset: modern
tags: ['card: Mysterious Guard', positive, plain]
source: ocgcore
A: {monsters: [{card: Mysterious Guard, position: set}]}
B: {monsters: [Giant Soldier of Stone]}
play:
  - {flip_summon: Mysterious Guard}
  - {activate: Mysterious Guard, target: Giant Soldier of Stone}
expect:
  verdict: legal
  chains: [[Mysterious Guard]]
  A: {life: 8000, hand: [], monsters: [{card: Mysterious Guard, position: attack, atk: 800, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 21}
---
id: modern-1-48659020-1
title: Spirit Caller is flip summoned; Spirit Caller activates
ruleset: modern
tags: ['card: Spirit Caller', positive, plain]
source: ocgcore
A: {monsters: [{card: Spirit Caller, position: set}], graveyard: [Giant Soldier of Stone]}
B: {}
play:
  - {flip_summon: Spirit Caller}
  - {activate: Spirit Caller, at: summon-response, target: Giant Soldier of Stone}
expect:
  verdict: legal
  chains: [[Spirit Caller]]
  A: {life: 8000, hand: [], monsters: [{card: Spirit Caller, position: attack, atk: 1000, def: 1000}, {card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-48659020-3
title: Giant Soldier attacks set Spirit Caller; Spirit Caller activates
ruleset: modern
tags: ['card: Spirit Caller', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Spirit Caller, position: set}], graveyard: [Kozaky]}
B: {monsters: [Giant Soldier of Stone]}
play:
  - {phase: battle}
  - {attack: Giant Soldier of Stone, target: Spirit Caller}
  - {activate: Spirit Caller, target: Kozaky}
expect:
  verdict: legal
  chains: [[Spirit Caller]]
  A: {life: 8000, hand: [], monsters: [{card: Kozaky, position: attack, atk: 400, def: 400}], spells: [], graveyard: [Spirit Caller], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-75946257-1
title: Mystical Elf attacks set Witch Doctor of Chaos; Witch Doctor of Chaos activates
ruleset: modern
tags: ['card: Witch Doctor of Chaos', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Witch Doctor of Chaos, position: set}, Dunames Dark Witch]}
B: {monsters: [Mystical Elf], graveyard: [Necrolancer the Time-lord]}
play:
  - {phase: battle}
  - {attack: Mystical Elf, target: Witch Doctor of Chaos}
  - {activate: Witch Doctor of Chaos, target: Necrolancer the Time-lord}
expect:
  verdict: legal
  chains: [[Witch Doctor of Chaos]]
  A: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [], graveyard: [Witch Doctor of Chaos], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [], banished: [Necrolancer the Time-lord], deck: 20}
---
id: modern-1-75946257-2
title: Witch Doctor of Chaos is flip summoned; Witch Doctor of Chaos activates
ruleset: modern
tags: ['card: Witch Doctor of Chaos', positive, plain]
source: ocgcore
A: {monsters: [{card: Witch Doctor of Chaos, position: set}]}
B: {graveyard: [Gogiga Gagagigo]}
play:
  - {flip_summon: Witch Doctor of Chaos}
  - {activate: Witch Doctor of Chaos, target: Gogiga Gagagigo}
expect:
  verdict: legal
  chains: [[Witch Doctor of Chaos]]
  A: {life: 8000, hand: [], monsters: [{card: Witch Doctor of Chaos, position: attack, atk: 500, def: 500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [Gogiga Gagagigo], deck: 20}
---
id: modern-1-63018132-1
title: Dragon Manipulator is flip summoned; Dragon Manipulator activates
ruleset: modern
tags: ['card: Dragon Manipulator', positive, plain]
source: ocgcore
A: {monsters: [{card: Dragon Manipulator, position: set}]}
B: {monsters: [{card: Blue-Eyes White Dragon, position: defense}]}
play:
  - {flip_summon: Dragon Manipulator}
  - {activate: Dragon Manipulator, target: Blue-Eyes White Dragon}
expect:
  verdict: legal
  chains: [[Dragon Manipulator]]
  A: {life: 8000, hand: [], monsters: [{card: Dragon Manipulator, position: attack, atk: 700, def: 800}, {card: Blue-Eyes White Dragon, position: defense, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-63018132-3
title: Blue-Eyes White Dragon attacks set Dragon Manipulator; Dragon Manipulator activates
ruleset: modern
tags: ['card: Dragon Manipulator', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Dragon Manipulator, position: set}]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {phase: battle}
  - {attack: Blue-Eyes White Dragon, target: Dragon Manipulator}
  - {activate: Dragon Manipulator, target: Blue-Eyes White Dragon}
expect:
  verdict: legal
  chains: [[Dragon Manipulator]]
  A: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [Dragon Manipulator], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-3056267-1
title: Invader of the Throne is flip summoned; Invader of the Throne activates
ruleset: modern
tags: ['card: Invader of the Throne', positive, plain]
source: ocgcore
A: {monsters: [{card: Invader of the Throne, position: set}, Giant Soldier of Stone]}
B: {monsters: [Root Water]}
play:
  - {flip_summon: Invader of the Throne}
  - {activate: Invader of the Throne, target: Root Water}
expect:
  verdict: legal
  chains: [[Invader of the Throne]]
  A: {life: 8000, hand: [], monsters: [{card: Root Water, position: attack, atk: 900, def: 800}, {card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Invader of the Throne, position: attack, atk: 1350, def: 1700}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-71283180-1
title: Tornado Bird is flip summoned; Tornado Bird activates
ruleset: modern
tags: ['card: Tornado Bird', positive, plain]
source: ocgcore
A: {monsters: [{card: Tornado Bird, position: set}], spells: [Charge of the Light Brigade]}
B: {spells: [The Transmigration Prophecy]}
play:
  - {flip_summon: Tornado Bird}
  - {activate: Tornado Bird, target: [Charge of the Light Brigade, The Transmigration Prophecy]}
expect:
  verdict: legal
  chains: [[Tornado Bird]]
  A: {life: 8000, hand: [Charge of the Light Brigade], monsters: [{card: Tornado Bird, position: attack, atk: 1100, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [The Transmigration Prophecy], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-71283180-3
title: Maiden of the Moonlight attacks set Tornado Bird; Tornado Bird activates
ruleset: modern
tags: ['card: Tornado Bird', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Tornado Bird, position: set}], spells: [Fissure]}
B: {monsters: [Maiden of the Moonlight, {card: Luster Dragon, position: defense}], spells: [Magic Jammer]}
play:
  - {phase: battle}
  - {attack: Maiden of the Moonlight, target: Tornado Bird}
  - {activate: Tornado Bird, target: [Magic Jammer, Fissure]}
expect:
  verdict: legal
  chains: [[Tornado Bird]]
  A: {life: 8000, hand: [Fissure], monsters: [], spells: [], graveyard: [Tornado Bird], banished: [], deck: 20}
  B: {life: 8000, hand: [Magic Jammer], monsters: [{card: Maiden of the Moonlight, position: attack, atk: 1500, def: 1300}, {card: Luster Dragon, position: defense, atk: 1900, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-43716289-1
title: The Earl of Demise attacks set Poison Mummy; Poison Mummy activates
ruleset: modern
tags: ['card: Poison Mummy', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Poison Mummy, position: set}]}
B: {monsters: [The Earl of Demise]}
play:
  - {phase: battle}
  - {attack: The Earl of Demise, target: Poison Mummy}
  - {activate: Poison Mummy}
expect:
  verdict: legal
  chains: [[Poison Mummy]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Poison Mummy], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [{card: The Earl of Demise, position: attack, atk: 2000, def: 700}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-43716289-2
title: Poison Mummy is flip summoned; Poison Mummy activates
ruleset: modern
tags: ['card: Poison Mummy', positive, plain]
source: ocgcore
A: {monsters: [{card: Poison Mummy, position: set}]}
B: {}
play:
  - {flip_summon: Poison Mummy}
  - {activate: Poison Mummy}
expect:
  verdict: legal
  chains: [[Poison Mummy]]
  A: {life: 8000, hand: [], monsters: [{card: Poison Mummy, position: attack, atk: 1000, def: 1800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-62873545-1
title: Polymerization activates (Dragon Master Knight in play)
ruleset: modern
tags: ['card: Dragon Master Knight', positive, plain, 'needs: Black Luster Soldier', 'needs: Blue-Eyes Ultimate Dragon']
source: ocgcore
A: {hand: [Polymerization], monsters: [Black Luster Soldier, Blue-Eyes Ultimate Dragon], extra: [Dragon Master Knight]}
B: {}
play:
  - {activate: Polymerization, choose: [Dragon Master Knight, Black Luster Soldier, Blue-Eyes Ultimate Dragon]}
expect:
  verdict: legal
  chains: [[Polymerization]]
  A: {life: 8000, hand: [], monsters: [{card: Dragon Master Knight, position: attack, atk: 5000, def: 5000}], spells: [], graveyard: [Black Luster Soldier, Blue-Eyes Ultimate Dragon, Polymerization], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-62873545-2
title: 'Dragon Master Knight: play goes on to the battle phase'
ruleset: modern
tags: ['card: Dragon Master Knight', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Dragon Master Knight, Lizard Soldier]}
B: {}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Dragon Master Knight, position: attack, atk: 5500, def: 5000}, {card: Lizard Soldier, position: attack, atk: 1100, def: 800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-58859575-1
title: VW-Tiger Catapult is special summoned; VW-Tiger Catapult activates
ruleset: modern
tags: ['card: VW-Tiger Catapult', positive, plain, 'needs: W-Wing Catapult']
source: ocgcore
A: {hand: [Dunames Dark Witch], monsters: [V-Tiger Jet, W-Wing Catapult], extra: [VW-Tiger Catapult]}
B: {hand: ['Darkfire Soldier #1'], monsters: [Blue-Eyes White Dragon]}
play:
  - {special_summon: VW-Tiger Catapult, cost: [W-Wing Catapult, V-Tiger Jet]}
  - {activate: VW-Tiger Catapult, cost: Dunames Dark Witch, target: Blue-Eyes White Dragon}
expect:
  verdict: legal
  chains: [[VW-Tiger Catapult]]
  A: {life: 8000, hand: [], monsters: [{card: VW-Tiger Catapult, position: attack, atk: 2000, def: 2100}], spells: [], graveyard: [Dunames Dark Witch], banished: [V-Tiger Jet, W-Wing Catapult], deck: 20}
  B: {life: 8000, hand: ['Darkfire Soldier #1'], monsters: [{card: Blue-Eyes White Dragon, position: defense, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-58859575-3
title: VW-Tiger Catapult activates
ruleset: modern
tags: ['card: VW-Tiger Catapult', positive, plain]
source: ocgcore
A: {hand: [Ryu-Kishin], monsters: [VW-Tiger Catapult]}
B: {hand: [Luster Dragon], monsters: ['Tytannial, Princess of Camellias']}
play:
  - {activate: VW-Tiger Catapult, cost: Ryu-Kishin, target: 'Tytannial, Princess of Camellias'}
expect:
  verdict: legal
  chains: [[VW-Tiger Catapult]]
  A: {life: 8000, hand: [], monsters: [{card: VW-Tiger Catapult, position: attack, atk: 2000, def: 2100}], spells: [], graveyard: [Ryu-Kishin], banished: [], deck: 20}
  B: {life: 8000, hand: [Luster Dragon], monsters: [{card: 'Tytannial, Princess of Camellias', position: defense, atk: 2800, def: 2600}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-76263644-1
title: Destiny End Dragoon activates
ruleset: modern
tags: ['card: Destiny End Dragoon', positive, plain]
source: ocgcore
A: {monsters: [{card: Destiny End Dragoon, position: defense}]}
B: {monsters: [{card: Giant Soldier of Stone, position: defense}]}
play:
  - {activate: Destiny End Dragoon, target: Giant Soldier of Stone}
expect:
  verdict: legal
  chains: [[Destiny End Dragoon]]
  A: {life: 8000, hand: [], monsters: [{card: Destiny End Dragoon, position: defense, atk: 3000, def: 3000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6700, hand: [], monsters: [], spells: [], graveyard: [Giant Soldier of Stone], banished: [], deck: 20}
---
id: modern-1-76263644-2
title: The turn ends; Destiny End Dragoon activates
ruleset: modern
tags: ['card: Destiny End Dragoon', positive, plain]
source: ocgcore
turn: B
A: {graveyard: [Destiny End Dragoon, Destiny HERO - Plasma]}
B: {}
play:
  - {phase: standby}
  - {activate: Destiny End Dragoon, cost: Destiny HERO - Plasma}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Destiny End Dragoon]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Destiny End Dragoon, position: attack, atk: 3000, def: 3000}], spells: [], graveyard: [], banished: [Destiny HERO - Plasma], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-22377815-1
title: Aquarian Alessa is summoned; Aquarian Alessa attacks set Celtic Guardian; Aquarian Alessa activates
ruleset: modern
tags: ['card: Aquarian Alessa', positive, battle]
source: ocgcore
A: {monsters: [Aquarian Alessa]}
B: {hand: [Luster Dragon], monsters: [{card: Celtic Guardian, position: set}]}
play:
  - {summon: Aquarian Alessa}
  - {phase: battle}
  - {attack: Aquarian Alessa, target: Celtic Guardian}
  - {activate: Aquarian Alessa}
expect:
  verdict: legal
  chains: [[Aquarian Alessa]]
  A: {life: 8000, hand: [], monsters: [{card: Aquarian Alessa, position: attack, atk: 1500, def: 500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Celtic Guardian, Luster Dragon], banished: [], deck: 20}
---
id: modern-1-3918345-1
title: Magical Reflect Slime is summoned; Magical Reflect Slime attacks Queen's Knight
ruleset: modern
tags: ['card: Magical Reflect Slime', positive, battle]
source: ocgcore
A: {monsters: [Magical Reflect Slime]}
B: {monsters: [Kozaky, Queen's Knight]}
play:
  - {summon: Magical Reflect Slime}
  - {phase: battle}
  - {attack: Magical Reflect Slime, target: Queen's Knight}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Magical Reflect Slime], banished: [], deck: 20}
  B: {life: 7200, hand: [], monsters: [{card: Kozaky, position: attack, atk: 400, def: 400}, {card: Queen's Knight, position: attack, atk: 1500, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-95888876-1
title: Chthonian Emperor Dragon is summoned; Chthonian Emperor Dragon attacks Hyosube; Chthonian Emperor Dragon attacks Octoberser
ruleset: modern
tags: ['card: Chthonian Emperor Dragon', positive, battle]
source: ocgcore
A: {monsters: [Chthonian Emperor Dragon]}
B: {monsters: [{card: Hyosube, position: defense}, Octoberser]}
play:
  - {summon: Chthonian Emperor Dragon}
  - {phase: battle}
  - {attack: Chthonian Emperor Dragon, target: Hyosube}
  - {attack: Chthonian Emperor Dragon, target: Octoberser}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Chthonian Emperor Dragon, position: attack, atk: 2400, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7200, hand: [], monsters: [], spells: [], graveyard: [Hyosube, Octoberser], banished: [], deck: 20}
---
id: modern-1-95888876-3
title: Chthonian Emperor Dragon is summoned; Warwolf attacks Kozaky; Chthonian Emperor Dragon attacks directly; Chthonian Emperor Dragon attacks directly
ruleset: modern
tags: ['card: Chthonian Emperor Dragon', positive, battle]
source: ocgcore
A: {monsters: [Chthonian Emperor Dragon, Gene-Warped Warwolf]}
B: {monsters: [Kozaky]}
play:
  - {summon: Chthonian Emperor Dragon}
  - {phase: battle}
  - {attack: Gene-Warped Warwolf, target: Kozaky}
  - {attack: Chthonian Emperor Dragon}
  - {attack: Chthonian Emperor Dragon}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Chthonian Emperor Dragon, position: attack, atk: 2400, def: 1500}, {card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 1600, hand: [], monsters: [], spells: [], graveyard: [Kozaky], banished: [], deck: 20}
---
id: modern-1-68762510-1
title: Lucky Pied Piper is summoned; Lucky Pied Piper attacks Celtic Guardian; Lucky Pied Piper activates
ruleset: modern
tags: ['card: Lucky Pied Piper', positive, battle]
source: ocgcore
A: {monsters: [Lucky Pied Piper]}
B: {hand: [Kozaky], monsters: [Celtic Guardian]}
play:
  - {summon: Lucky Pied Piper}
  - {phase: battle}
  - {attack: Lucky Pied Piper, target: Celtic Guardian}
  - {activate: Lucky Pied Piper}
expect:
  verdict: legal
  chains: [[Lucky Pied Piper]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Lucky Pied Piper, position: attack, atk: 1500, def: 500}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 7900, hand: [Kozaky], monsters: [], spells: [], graveyard: [Celtic Guardian], banished: [], deck: 20}
---
id: modern-1-68762510-2
title: Lucky Pied Piper is flip summoned; Lucky Pied Piper is summoned; Lucky Pied Piper attacks Ray & Temperature; Lucky Pied Piper activates
ruleset: modern
tags: ['card: Lucky Pied Piper', positive, battle]
source: ocgcore
A: {monsters: [{card: Lucky Pied Piper, position: set}]}
B: {monsters: [Ray & Temperature]}
play:
  - {flip_summon: Lucky Pied Piper}
  - {summon: Lucky Pied Piper}
  - {phase: battle}
  - {attack: Lucky Pied Piper, target: Ray & Temperature}
  - {activate: Lucky Pied Piper, at: damage-step-end}
expect:
  verdict: legal
  chains: [[Lucky Pied Piper]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Lucky Pied Piper, position: attack, atk: 1500, def: 500}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [Ray & Temperature], banished: [], deck: 20}
---
id: modern-1-76520646-1
title: Infinity Dark is summoned; Infinity Dark attacks Tripwire Beast; Infinity Dark activates
ruleset: modern
tags: ['card: Infinity Dark', positive, battle]
source: ocgcore
A: {monsters: [Infinity Dark]}
B: {monsters: [Tripwire Beast]}
play:
  - {summon: Infinity Dark}
  - {phase: battle}
  - {attack: Infinity Dark, target: Tripwire Beast}
  - {activate: Infinity Dark, target: Tripwire Beast}
expect:
  verdict: legal
  chains: [[Infinity Dark]]
  A: {life: 8000, hand: [], monsters: [{card: Infinity Dark, position: attack, atk: 1500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Tripwire Beast], banished: [], deck: 20}
---
id: modern-1-76520646-4
title: Call of the Haunted activates; Infinity Dark is summoned; Infinity Dark attacks Dunames Dark Witch; Infinity Dark activates
ruleset: modern
tags: ['card: Infinity Dark', positive, battle]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Infinity Dark]}
B: {monsters: [Dunames Dark Witch]}
play:
  - {activate: Call of the Haunted, target: Infinity Dark}
  - {summon: Infinity Dark}
  - {phase: battle}
  - {attack: Infinity Dark, target: Dunames Dark Witch}
  - {activate: Infinity Dark, target: Dunames Dark Witch}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Infinity Dark]]
  A: {life: 8000, hand: [], monsters: [{card: Infinity Dark, position: attack, atk: 1500, def: 1200}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Dunames Dark Witch], banished: [], deck: 20}
---
id: modern-1-57827484-1
title: Shadow Delver is summoned; Shadow Delver activates; Science Soldier attacks directly
ruleset: modern
tags: ['card: Shadow Delver', positive, battle]
source: ocgcore
A: {monsters: [Shadow Delver, Science Soldier]}
B: {monsters: [Terra the Terrible]}
play:
  - {summon: Shadow Delver}
  - {activate: Shadow Delver, target: Science Soldier}
  - {phase: battle}
  - {attack: Science Soldier}
expect:
  verdict: legal
  chains: [[Shadow Delver]]
  A: {life: 8000, hand: [], monsters: [{card: Shadow Delver, position: attack, atk: 1500, def: 500}, {card: Science Soldier, position: attack, atk: 800, def: 800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7200, hand: [], monsters: [{card: Terra the Terrible, position: attack, atk: 1200, def: 1300}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-57827484-3
title: Shadow Delver is summoned; Shadow Delver activates
ruleset: modern
tags: ['card: Shadow Delver', positive, plain]
source: ocgcore
A: {monsters: [Shadow Delver]}
B: {}
play:
  - {summon: Shadow Delver}
  - {activate: Shadow Delver, target: Shadow Delver}
expect:
  verdict: legal
  chains: [[Shadow Delver]]
  A: {life: 8000, hand: [], monsters: [{card: Shadow Delver, position: attack, atk: 1500, def: 500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-43191636-1
title: Phantom Dragonray Bronto is summoned
ruleset: modern
tags: ['card: Phantom Dragonray Bronto', positive, plain]
source: ocgcore
A: {monsters: [Phantom Dragonray Bronto]}
B: {}
play:
  - {summon: Phantom Dragonray Bronto}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Phantom Dragonray Bronto, position: attack, atk: 2300, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-43191636-2
title: Phantom Dragonray Bronto is summoned; Phantom Dragonray Bronto attacks Kozaky
ruleset: modern
tags: ['card: Phantom Dragonray Bronto', positive, battle]
source: ocgcore
A: {monsters: [Phantom Dragonray Bronto]}
B: {monsters: [Kozaky]}
play:
  - {summon: Phantom Dragonray Bronto}
  - {phase: battle}
  - {attack: Phantom Dragonray Bronto, target: Kozaky}
  - {phase: main2}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Phantom Dragonray Bronto, position: defense, atk: 2300, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6100, hand: [], monsters: [], spells: [], graveyard: [Kozaky], banished: [], deck: 20}
---
id: modern-1-16984449-1
title: Blazewing Butterfly is summoned; Blazewing Butterfly activates
ruleset: modern
tags: ['card: Blazewing Butterfly', positive, plain]
source: ocgcore
A: {monsters: [Blazewing Butterfly], graveyard: [Gigaplant]}
B: {}
play:
  - {summon: Blazewing Butterfly}
  - {activate: Blazewing Butterfly, target: Gigaplant}
expect:
  verdict: legal
  chains: [[Blazewing Butterfly]]
  A: {life: 8000, hand: [], monsters: [{card: Gigaplant, position: attack, atk: 2400, def: 1200}], spells: [], graveyard: [Blazewing Butterfly], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-16984449-4
title: Call of the Haunted activates; Blazewing Butterfly is summoned; Blazewing Butterfly activates
ruleset: modern
tags: ['card: Blazewing Butterfly', positive, plain]
source: ocgcore
A: {monsters: [Dunames Dark Witch], spells: [Call of the Haunted], graveyard: [Blazewing Butterfly, Elemental HERO Neos Alius]}
B: {}
play:
  - {activate: Call of the Haunted, target: Blazewing Butterfly}
  - {summon: Blazewing Butterfly}
  - {activate: Blazewing Butterfly, target: Elemental HERO Neos Alius}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Blazewing Butterfly]]
  A: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}, {card: Elemental HERO Neos Alius, position: attack, atk: 1900, def: 1300}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [Blazewing Butterfly], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-95166228-1
title: Grasschopper is summoned; Grasschopper attacks Archfiend Soldier; Grasschopper attacks Warwolf
ruleset: modern
tags: ['card: Grasschopper', positive, battle]
source: ocgcore
A: {monsters: [Grasschopper]}
B: {monsters: [{card: Archfiend Soldier, position: defense}, Gene-Warped Warwolf]}
play:
  - {summon: Grasschopper}
  - {phase: battle}
  - {attack: Grasschopper, target: Archfiend Soldier}
  - {attack: Grasschopper, target: Gene-Warped Warwolf}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Grasschopper, position: attack, atk: 2350, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7650, hand: [], monsters: [], spells: [], graveyard: [Archfiend Soldier, Gene-Warped Warwolf], banished: [], deck: 20}
---
id: modern-1-21155323-1
title: Goggle Golem is summoned
ruleset: modern
tags: ['card: Goggle Golem', positive, plain]
source: ocgcore
A: {monsters: [Goggle Golem]}
B: {}
play:
  - {summon: Goggle Golem}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Goggle Golem, position: attack, atk: 2100, def: 500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-26254876-1
title: Gemini Lancer is summoned; Gemini Lancer attacks Flying Fish
ruleset: modern
tags: ['card: Gemini Lancer', positive, battle]
source: ocgcore
A: {hand: [Mystical Elf], monsters: [Gemini Lancer]}
B: {monsters: [{card: Flying Fish, position: defense}]}
play:
  - {summon: Gemini Lancer}
  - {phase: battle}
  - {attack: Gemini Lancer, target: Flying Fish}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [Mystical Elf], monsters: [{card: Gemini Lancer, position: attack, atk: 1800, def: 1400}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6700, hand: [], monsters: [], spells: [], graveyard: [Flying Fish], banished: [], deck: 20}
---
id: modern-1-94944637-1
title: Doom Shaman is summoned; Doom Shaman activates
ruleset: modern
tags: ['card: Doom Shaman', positive, plain]
source: ocgcore
A: {monsters: [Doom Shaman]}
B: {graveyard: [Ryu-Kishin]}
play:
  - {summon: Doom Shaman}
  - {activate: Doom Shaman, choose: Ryu-Kishin}
expect:
  verdict: legal
  chains: [[Doom Shaman]]
  A: {life: 8000, hand: [], monsters: [{card: Doom Shaman, position: attack, atk: 2400, def: 2000}, {card: Ryu-Kishin, position: attack, atk: 1000, def: 500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-94944637-3
title: Call of the Haunted activates; Doom Shaman is summoned; Doom Shaman activates
ruleset: modern
tags: ['card: Doom Shaman', positive, plain]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Doom Shaman, Archfiend Soldier]}
B: {}
play:
  - {activate: Call of the Haunted, target: Doom Shaman}
  - {summon: Doom Shaman}
  - {activate: Doom Shaman, choose: Archfiend Soldier, position: defense}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Doom Shaman]]
  A: {life: 8000, hand: [], monsters: [{card: Doom Shaman, position: attack, atk: 2400, def: 2000}, {card: Archfiend Soldier, position: defense, atk: 1900, def: 1500}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-57549932-1
title: Dawnbreak Gardna is summoned
ruleset: modern
tags: ['card: Dawnbreak Gardna', positive, plain]
source: ocgcore
A: {monsters: [{card: Dawnbreak Gardna, position: defense}]}
B: {monsters: [{card: Kozaky, position: set}]}
play:
  - {summon: Dawnbreak Gardna}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Dawnbreak Gardna, position: defense, atk: 1500, def: 2300}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Kozaky, position: set}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-57549932-3
title: Call of the Haunted activates; Dawnbreak Gardna is summoned
ruleset: modern
tags: ['card: Dawnbreak Gardna', positive, plain]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Dawnbreak Gardna]}
B: {}
play:
  - {activate: Call of the Haunted, target: Dawnbreak Gardna}
  - {summon: Dawnbreak Gardna}
expect:
  verdict: legal
  chains: [[Call of the Haunted]]
  A: {life: 8000, hand: [], monsters: [{card: Dawnbreak Gardna, position: attack, atk: 1500, def: 2300}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-96872283-1
title: Evocator Chevalier is summoned; Mage Power activates; Evocator Chevalier activates
ruleset: modern
tags: ['card: Evocator Chevalier', positive, plain]
source: ocgcore
A: {hand: [Mage Power], monsters: [Evocator Chevalier]}
B: {monsters: [Left Arm of the Forbidden One]}
play:
  - {summon: Evocator Chevalier}
  - {activate: Mage Power, target: Evocator Chevalier}
  - {activate: Evocator Chevalier, cost: Mage Power, target: Left Arm of the Forbidden One}
expect:
  verdict: legal
  chains: [[Mage Power], [Evocator Chevalier]]
  A: {life: 8000, hand: [], monsters: [{card: Evocator Chevalier, position: attack, atk: 1900, def: 900}], spells: [], graveyard: [Mage Power], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Left Arm of the Forbidden One], banished: [], deck: 20}
---
id: modern-1-96872283-3
title: Supervise activates; Evocator Chevalier activates; Supervise activates
ruleset: modern
tags: ['card: Evocator Chevalier', positive, plain]
source: ocgcore
A: {hand: [Supervise], monsters: [Evocator Chevalier]}
B: {monsters: [Luster Dragon]}
play:
  - {activate: Supervise, target: Evocator Chevalier}
  - {activate: Evocator Chevalier, cost: Supervise, target: Luster Dragon}
expect:
  verdict: legal
  chains: [[Supervise], [Evocator Chevalier], [Supervise]]
  A: {life: 8000, hand: [], monsters: [{card: Evocator Chevalier, position: attack, atk: 1900, def: 900}], spells: [], graveyard: [Supervise], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Luster Dragon], banished: [], deck: 20}
---
id: modern-1-90642597-1
title: Future Samurai is summoned; Future Samurai activates
ruleset: modern
tags: ['card: Future Samurai', positive, plain]
source: ocgcore
A: {monsters: [Future Samurai, {card: Trakodon, position: defense}], graveyard: [Two-Mouth Darkruler]}
B: {}
play:
  - {summon: Future Samurai}
  - {activate: Future Samurai, cost: Two-Mouth Darkruler, target: Trakodon}
expect:
  verdict: legal
  chains: [[Future Samurai]]
  A: {life: 8000, hand: [], monsters: [{card: Future Samurai, position: attack, atk: 1600, def: 1200}], spells: [], graveyard: [Trakodon], banished: [Two-Mouth Darkruler], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-68366996-1
title: Gemini Soldier is summoned; Gemini Soldier attacks directly; Gemini Soldier activates
ruleset: modern
tags: ['card: Gemini Soldier', positive, battle]
source: ocgcore
A: {monsters: [Gemini Soldier], deck: [Elemental HERO Neos Alius, 10]}
B: {}
play:
  - {summon: Gemini Soldier}
  - {phase: battle}
  - {attack: Gemini Soldier}
  - {activate: Gemini Soldier, at: after-damage-calculation, choose: Elemental HERO Neos Alius}
expect:
  verdict: legal
  chains: [[Gemini Soldier]]
  A: {life: 8000, hand: [], monsters: [{card: Gemini Soldier, position: attack, atk: 500, def: 300}, {card: Elemental HERO Neos Alius, position: attack, atk: 1900, def: 1300}], spells: [], graveyard: [], banished: [], deck: 10}
  B: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-68366996-4
title: Gemini Soldier is summoned; Gemini Soldier attacks Gemini Lancer
ruleset: modern
tags: ['card: Gemini Soldier', positive, battle, 'needs: Gemini Lancer']
source: ocgcore
A: {monsters: [Gemini Soldier]}
B: {monsters: [Gemini Lancer]}
play:
  - {summon: Gemini Soldier}
  - {phase: battle}
  - {attack: Gemini Soldier, target: Gemini Lancer}
expect:
  verdict: legal
  chains: []
  A: {life: 6700, hand: [], monsters: [{card: Gemini Soldier, position: attack, atk: 500, def: 300}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Gemini Lancer, position: attack, atk: 1800, def: 1400}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-84385264-2
title: Lycanthrope attacks Bokoichi the Freightening Car; Lycanthrope activates
ruleset: modern
tags: ['card: Lycanthrope', positive, battle]
source: ocgcore
A: {monsters: [Lycanthrope], graveyard: [Giant Soldier of Stone]}
B: {hand: [Celtic Guardian], monsters: [Bokoichi the Freightening Car]}
play:
  - {phase: battle}
  - {attack: Lycanthrope, target: Bokoichi the Freightening Car}
  - {activate: Lycanthrope}
expect:
  verdict: legal
  chains: [[Lycanthrope]]
  A: {life: 8000, hand: [], monsters: [{card: Lycanthrope, position: attack, atk: 2400, def: 1800}], spells: [], graveyard: [Giant Soldier of Stone], banished: [], deck: 20}
  B: {life: 5900, hand: [Celtic Guardian], monsters: [], spells: [], graveyard: [Bokoichi the Freightening Car], banished: [], deck: 20}
---
id: modern-1-73398797-1
title: Paladin of White Dragon activates
ruleset: modern
tags: ['card: Paladin of White Dragon', positive, plain]
source: ocgcore
A: {hand: [Blue-Eyes White Dragon], monsters: [Paladin of White Dragon]}
B: {}
play:
  - {activate: Paladin of White Dragon, choose: Blue-Eyes White Dragon}
expect:
  verdict: legal
  chains: [[Paladin of White Dragon]]
  A: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [Paladin of White Dragon], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-86327225-2
title: 'Shinato, King of a Higher Plane attacks set Warwolf; Shinato, King of a Higher Plane activates'
ruleset: modern
tags: ['card: Shinato, King of a Higher Plane', positive, battle]
source: ocgcore
A: {monsters: ['Shinato, King of a Higher Plane']}
B: {monsters: [{card: Gene-Warped Warwolf, position: set}]}
play:
  - {phase: battle}
  - {attack: 'Shinato, King of a Higher Plane', target: Gene-Warped Warwolf}
  - {activate: 'Shinato, King of a Higher Plane'}
expect:
  verdict: legal
  chains: [['Shinato, King of a Higher Plane']]
  A: {life: 8000, hand: [], monsters: [{card: 'Shinato, King of a Higher Plane', position: attack, atk: 3300, def: 3000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6000, hand: [], monsters: [], spells: [], graveyard: [Gene-Warped Warwolf], banished: [], deck: 20}
---
id: modern-1-72426662-1
title: 'Demise, King of Armageddon activates'
ruleset: modern
tags: ['card: Demise, King of Armageddon', positive, plain]
source: ocgcore
A: {monsters: ['Demise, King of Armageddon']}
B: {spells: [Seven Tools of the Bandit]}
play:
  - {activate: 'Demise, King of Armageddon'}
expect:
  verdict: legal
  chains: [['Demise, King of Armageddon']]
  A: {life: 6000, hand: [], monsters: [{card: 'Demise, King of Armageddon', position: attack, atk: 2400, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Seven Tools of the Bandit], banished: [], deck: 20}
---
id: modern-1-62420419-1
title: Reshef the Dark Being activates
ruleset: modern
tags: ['card: Reshef the Dark Being', positive, plain]
source: ocgcore
A: {hand: [Salvage], monsters: [{card: Reshef the Dark Being, position: defense}]}
B: {monsters: [Haniwa, Summoned Skull]}
play:
  - {activate: Reshef the Dark Being, cost: Salvage, target: Haniwa}
expect:
  verdict: legal
  chains: [[Reshef the Dark Being]]
  A: {life: 8000, hand: [], monsters: [{card: Reshef the Dark Being, position: defense, atk: 2500, def: 1500}, {card: Haniwa, position: attack, atk: 500, def: 500}], spells: [], graveyard: [Salvage], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-62420419-3
title: Final Ritual of the Ancients activates; Reshef the Dark Being activates
ruleset: modern
tags: ['card: Reshef the Dark Being', positive, plain, 'needs: Final Ritual of the Ancients']
source: ocgcore
A: {hand: [Reshef the Dark Being, Final Ritual of the Ancients, Axe of Despair], monsters: [Blue-Eyes White Dragon]}
B: {monsters: [Luster Dragon]}
play:
  - {activate: Final Ritual of the Ancients, choose: [Reshef the Dark Being, Blue-Eyes White Dragon]}
  - {activate: Reshef the Dark Being, cost: Axe of Despair, target: Luster Dragon}
expect:
  verdict: legal
  chains: [[Final Ritual of the Ancients], [Reshef the Dark Being]]
  A: {life: 8000, hand: [], monsters: [{card: Reshef the Dark Being, position: attack, atk: 2500, def: 1500}, {card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [Axe of Despair, Blue-Eyes White Dragon, Final Ritual of the Ancients], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-60258960-1
title: Legendary Flame Lord activates
ruleset: modern
tags: ['card: Legendary Flame Lord', positive, plain]
source: ocgcore
A: {monsters: [{card: Legendary Flame Lord, counters: 3}, {card: Celtic Guardian, position: defense}]}
B: {}
play:
  - {activate: Legendary Flame Lord}
expect:
  verdict: legal
  chains: [[Legendary Flame Lord]]
  A: {life: 8000, hand: [], monsters: [{card: Legendary Flame Lord, position: attack, atk: 2400, def: 2000}], spells: [], graveyard: [Celtic Guardian], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-60258960-2
title: Upstart Goblin activates; Legendary Flame Lord activates
ruleset: modern
tags: ['card: Legendary Flame Lord', positive, plain]
source: ocgcore
A: {hand: [Upstart Goblin], monsters: [{card: Legendary Flame Lord, counters: 3}, Summoned Skull]}
B: {}
play:
  - {activate: Upstart Goblin}
  - {activate: Legendary Flame Lord}
expect:
  verdict: legal
  chains: [[Upstart Goblin], [Legendary Flame Lord]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Legendary Flame Lord, position: attack, atk: 2400, def: 2000, counters: 1}], spells: [], graveyard: [Summoned Skull, Upstart Goblin], banished: [], deck: 19}
  B: {life: 9000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-10789972-3
title: "C\xFA Chulainn the Awakened activates"
ruleset: modern
tags: ["card: C\xFA Chulainn the Awakened", positive, plain]
source: ocgcore
A: {monsters: [{card: "C\xFA Chulainn the Awakened", position: defense}], graveyard: [Luster Dragon]}
B: {}
play:
  - {activate: "C\xFA Chulainn the Awakened", target: Luster Dragon}
expect:
  verdict: legal
  chains: [["C\xFA Chulainn the Awakened"]]
  A: {life: 8000, hand: [], monsters: [{card: "C\xFA Chulainn the Awakened", position: defense, atk: 2400, def: 1000}], spells: [], graveyard: [], banished: [Luster Dragon], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-45452224-1
title: Kinka-byo is summoned; Kinka-byo activates; the turn ends; Kinka-byo activates
ruleset: modern
tags: ['card: Kinka-byo', positive, plain]
source: ocgcore
A: {hand: [Kinka-byo], graveyard: [Skull Servant]}
B: {}
play:
  - {summon: Kinka-byo}
  - {activate: Kinka-byo, target: Skull Servant}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Kinka-byo], [Kinka-byo]]
  A: {life: 8000, hand: [Kinka-byo], monsters: [], spells: [], graveyard: [], banished: [Skull Servant], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-45452224-2
title: Kinka-byo is flip summoned; the turn ends; Kinka-byo activates
ruleset: modern
tags: ['card: Kinka-byo', positive, plain]
source: ocgcore
A: {monsters: [{card: Kinka-byo, position: set}, Cloudian - Smoke Ball]}
B: {}
play:
  - {flip_summon: Kinka-byo}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Kinka-byo]]
  A: {life: 8000, hand: [Kinka-byo], monsters: [{card: Cloudian - Smoke Ball, position: attack, atk: 200, def: 600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-2356994-1
title: Great Long Nose is summoned; Great Long Nose attacks directly; Great Long Nose activates
ruleset: modern
tags: ['card: Great Long Nose', positive, battle]
source: ocgcore
A: {hand: [Great Long Nose], monsters: [Mystical Elf]}
B: {}
play:
  - {summon: Great Long Nose, tribute: Mystical Elf}
  - {phase: battle}
  - {attack: Great Long Nose}
  - {activate: Great Long Nose, at: after-damage-calculation}
expect:
  verdict: legal
  chains: [[Great Long Nose]]
  A: {life: 8000, hand: [], monsters: [{card: Great Long Nose, position: attack, atk: 1900, def: 1700}], spells: [], graveyard: [Mystical Elf], banished: [], deck: 20}
  B: {life: 6100, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-2356994-2
title: Great Long Nose is summoned; the turn ends; Great Long Nose activates
ruleset: modern
tags: ['card: Great Long Nose', positive, plain]
source: ocgcore
A: {hand: [Great Long Nose], monsters: [Giant Soldier of Stone]}
B: {}
play:
  - {summon: Great Long Nose, tribute: Giant Soldier of Stone}
  - {phase: end}
  - {activate: Great Long Nose}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Great Long Nose]]
  A: {life: 8000, hand: [Great Long Nose], monsters: [], spells: [], graveyard: [Giant Soldier of Stone], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-76862289-1
title: Yamata Dragon is summoned; the turn ends; Yamata Dragon activates
ruleset: modern
tags: ['card: Yamata Dragon', positive, plain]
source: ocgcore
A: {hand: [Yamata Dragon], monsters: [{card: Luster Dragon, position: defense}, {card: Mystical Elf, position: defense}]}
B: {}
play:
  - {summon: Yamata Dragon, tribute: [Mystical Elf, Luster Dragon]}
  - {phase: end}
  - {activate: Yamata Dragon}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Yamata Dragon]]
  A: {life: 8000, hand: [Yamata Dragon], monsters: [], spells: [], graveyard: [Luster Dragon, Mystical Elf], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-76862289-2
title: Yamata Dragon is summoned; Warwolf attacks set King Fog; Yamata Dragon attacks directly; Yamata Dragon activates
ruleset: modern
tags: ['card: Yamata Dragon', positive, battle]
source: ocgcore
A: {hand: [Yamata Dragon], monsters: [Archfiend Soldier, Dokuroyaiba, Gene-Warped Warwolf]}
B: {monsters: [{card: King Fog, position: set}]}
play:
  - {summon: Yamata Dragon, tribute: [Archfiend Soldier, Dokuroyaiba]}
  - {phase: battle}
  - {attack: Gene-Warped Warwolf, target: King Fog}
  - {attack: Yamata Dragon}
  - {activate: Yamata Dragon}
expect:
  verdict: legal
  chains: [[Yamata Dragon]]
  A: {life: 8000, hand: [Unknown card, Unknown card, Unknown card, Unknown card, Unknown card], monsters: [{card: Yamata Dragon, position: attack, atk: 2600, def: 3100}, {card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [Archfiend Soldier, Dokuroyaiba], banished: [], deck: 15}
  B: {life: 5400, hand: [], monsters: [], spells: [], graveyard: [King Fog], banished: [], deck: 20}
---
id: modern-1-43543777-1
title: Izanami is summoned; Izanami activates
ruleset: modern
tags: ['card: Izanami', positive, plain, 'needs: Susa Soldier']
source: ocgcore
A: {hand: [Izanami, Kozaky], monsters: [Trakodon], graveyard: [Susa Soldier]}
B: {}
play:
  - {summon: Izanami}
  - {activate: Izanami, cost: Kozaky, target: Susa Soldier}
expect:
  verdict: legal
  chains: [[Izanami]]
  A: {life: 8000, hand: [Susa Soldier], monsters: [{card: Trakodon, position: attack, atk: 1300, def: 800}, {card: Izanami, position: attack, atk: 1100, def: 1800}], spells: [], graveyard: [Kozaky], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-43543777-2
title: Izanami is summoned; the turn ends; Izanami activates
ruleset: modern
tags: ['card: Izanami', positive, plain]
source: ocgcore
A: {hand: [Izanami]}
B: {}
play:
  - {summon: Izanami}
  - {phase: end}
  - {activate: Izanami}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Izanami]]
  A: {life: 8000, hand: [Izanami], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-3078576-1
title: Yata-Garasu attacks directly; Yata-Garasu activates; the turn ends
ruleset: modern
tags: ['card: Yata-Garasu', positive, battle]
source: ocgcore
A: {monsters: [Yata-Garasu]}
B: {}
play:
  - {phase: battle}
  - {attack: Yata-Garasu}
  - {activate: Yata-Garasu, at: after-damage-calculation}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Yata-Garasu]]
  A: {life: 8000, hand: [], monsters: [{card: Yata-Garasu, position: attack, atk: 200, def: 100}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7800, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-3078576-2
title: Yata-Garasu is summoned; the turn ends; Yata-Garasu activates
ruleset: modern
tags: ['card: Yata-Garasu', positive, plain]
source: ocgcore
A: {hand: [Yata-Garasu]}
B: {}
play:
  - {summon: Yata-Garasu}
  - {phase: end}
  - {activate: Yata-Garasu}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Yata-Garasu]]
  A: {life: 8000, hand: [Yata-Garasu], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-38975369-1
title: XX-Saber Gottoms attacks Gundari; Gundari activates
ruleset: modern
tags: ['card: Gundari', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Gundari, Blue-Eyes White Dragon]}
B: {monsters: [XX-Saber Gottoms]}
play:
  - {phase: battle}
  - {attack: XX-Saber Gottoms, target: Gundari}
  - {activate: Gundari}
expect:
  verdict: legal
  chains: [[Gundari]]
  A: {life: 8000, hand: [Gundari], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-38975369-2
title: Gundari is summoned; the turn ends; Gundari activates
ruleset: modern
tags: ['card: Gundari', positive, plain]
source: ocgcore
A: {hand: [Gundari]}
B: {}
play:
  - {summon: Gundari}
  - {phase: end}
  - {activate: Gundari}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Gundari]]
  A: {life: 8000, hand: [Gundari], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-75745607-1
title: Hino-Kagu-Tsuchi is summoned; the turn ends; Hino-Kagu-Tsuchi activates
ruleset: modern
tags: ['card: Hino-Kagu-Tsuchi', positive, plain]
source: ocgcore
A: {hand: [Hino-Kagu-Tsuchi], monsters: [Kurama, Kozaky]}
B: {}
play:
  - {summon: Hino-Kagu-Tsuchi, tribute: [Kozaky, Kurama]}
  - {phase: end}
  - {activate: Hino-Kagu-Tsuchi}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Hino-Kagu-Tsuchi]]
  A: {life: 8000, hand: [Hino-Kagu-Tsuchi], monsters: [], spells: [], graveyard: [Kozaky, Kurama], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-75745607-2
title: Feral Imp attacks Hino-Kagu-Tsuchi; Hino-Kagu-Tsuchi activates; the turn ends
ruleset: modern
tags: ['card: Hino-Kagu-Tsuchi', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Hino-Kagu-Tsuchi, position: defense}]}
B: {hand: [Dunames Dark Witch, Kozaky], monsters: [Feral Imp]}
play:
  - {phase: battle}
  - {attack: Feral Imp, target: Hino-Kagu-Tsuchi}
  - {activate: Hino-Kagu-Tsuchi}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Hino-Kagu-Tsuchi]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Hino-Kagu-Tsuchi, position: defense, atk: 2800, def: 2900}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 6400, hand: [], monsters: [{card: Feral Imp, position: attack, atk: 1300, def: 1400}], spells: [], graveyard: [Dunames Dark Witch, Kozaky], banished: [], deck: 20}
---
id: modern-1-40695128-1
title: Two turns end; Maharaghi activates; Maharaghi activates
ruleset: modern
tags: ['card: Maharaghi', positive, plain]
source: ocgcore
A: {hand: [Maharaghi], deck: [Call of the Haunted, 10]}
B: {deck: [Smashing Ground, Axe Raider, 10]}
play:
  - {phase: main}
  - {phase: main}
  - {summon: Maharaghi}
  - {activate: Maharaghi}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Maharaghi], [Maharaghi]]
  A: {life: 8000, hand: [Call of the Haunted, Maharaghi], monsters: [], spells: [], graveyard: [], banished: [], deck: 10}
  B: {life: 8000, hand: [Axe Raider, Smashing Ground], monsters: [], spells: [], graveyard: [], banished: [], deck: 10}
---
id: modern-1-82841979-1
title: Yamato-no-Kami attacks Kozaky; Yamato-no-Kami activates
ruleset: modern
tags: ['card: Yamato-no-Kami', positive, battle]
source: ocgcore
A: {hand: [Inpachi], monsters: [Yamato-no-Kami]}
B: {monsters: [{card: Kozaky, position: defense}], spells: [Miracle Fertilizer]}
play:
  - {phase: battle}
  - {attack: Yamato-no-Kami, target: Kozaky}
  - {activate: Yamato-no-Kami, target: Miracle Fertilizer}
expect:
  verdict: legal
  chains: [[Yamato-no-Kami]]
  A: {life: 8000, hand: [Inpachi], monsters: [{card: Yamato-no-Kami, position: attack, atk: 2200, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Kozaky, Miracle Fertilizer], banished: [], deck: 20}
---
id: modern-1-82841979-2
title: Yamato-no-Kami is special summoned; the turn ends; Yamato-no-Kami activates
ruleset: modern
tags: ['card: Yamato-no-Kami', positive, plain, 'needs: Hino-Kagu-Tsuchi']
source: ocgcore
A: {hand: [Yamato-no-Kami], monsters: [Giant Soldier of Stone], graveyard: [Hino-Kagu-Tsuchi]}
B: {}
play:
  - {special_summon: Yamato-no-Kami, cost: Hino-Kagu-Tsuchi}
  - {phase: end}
  - {activate: Yamato-no-Kami}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Yamato-no-Kami]]
  A: {life: 8000, hand: [Yamato-no-Kami], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}], spells: [], graveyard: [], banished: [Hino-Kagu-Tsuchi], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-38538445-1
title: Kozaky attacks Fushi No Tori; Fushi No Tori activates
ruleset: modern
tags: ['card: Fushi No Tori', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Fushi No Tori]}
B: {monsters: [Kozaky]}
play:
  - {phase: battle}
  - {attack: Kozaky, target: Fushi No Tori}
  - {activate: Fushi No Tori}
expect:
  verdict: legal
  chains: [[Fushi No Tori]]
  A: {life: 8800, hand: [], monsters: [{card: Fushi No Tori, position: attack, atk: 1200, def: 0}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7200, hand: [], monsters: [], spells: [], graveyard: [Kozaky], banished: [], deck: 20}
---
id: modern-1-38538445-2
title: Fushi No Tori is summoned; the turn ends; Fushi No Tori activates
ruleset: modern
tags: ['card: Fushi No Tori', positive, plain]
source: ocgcore
A: {hand: [Fushi No Tori]}
B: {}
play:
  - {summon: Fushi No Tori}
  - {phase: end}
  - {activate: Fushi No Tori}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Fushi No Tori]]
  A: {life: 8000, hand: [Fushi No Tori], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-40529384-1
title: The Gross Ghost of Fled Dreams attacks Exploder Dragonwing; Exploder Dragonwing activates
ruleset: modern
tags: ['card: Exploder Dragonwing', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Exploder Dragonwing]}
B: {hand: [Summoned Skull], monsters: [The Gross Ghost of Fled Dreams]}
play:
  - {phase: battle}
  - {attack: The Gross Ghost of Fled Dreams, target: Exploder Dragonwing}
  - {activate: Exploder Dragonwing, at: damage-step-start}
expect:
  verdict: legal
  chains: [[Exploder Dragonwing]]
  A: {life: 8000, hand: [], monsters: [{card: Exploder Dragonwing, position: attack, atk: 2400, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6700, hand: [Summoned Skull], monsters: [], spells: [], graveyard: [The Gross Ghost of Fled Dreams], banished: [], deck: 20}
---
id: modern-1-40529384-2
title: Exploder Dragonwing is special summoned; Exploder Dragonwing attacks Mystical Elf; Exploder Dragonwing activates
ruleset: modern
tags: ['card: Exploder Dragonwing', positive, battle]
source: ocgcore
A: {monsters: [Tune Warrior, Luster Dragon, Celtic Guardian], extra: [Exploder Dragonwing]}
B: {monsters: [{card: Mystical Elf, position: defense}]}
play:
  - {special_summon: Exploder Dragonwing, cost: [Tune Warrior, Luster Dragon]}
  - {phase: battle}
  - {attack: Exploder Dragonwing, target: Mystical Elf}
  - {activate: Exploder Dragonwing}
expect:
  verdict: legal
  chains: [[Exploder Dragonwing]]
  A: {life: 8000, hand: [], monsters: [{card: Exploder Dragonwing, position: attack, atk: 2400, def: 1600}, {card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [Luster Dragon, Tune Warrior], banished: [], deck: 20}
  B: {life: 7200, hand: [], monsters: [], spells: [], graveyard: [Mystical Elf], banished: [], deck: 20}
---
id: modern-1-25132288-1
title: Light End Dragon is special summoned; Light End Dragon attacks Rai-Oh; Light End Dragon activates
ruleset: modern
tags: ['card: Light End Dragon', positive, battle]
source: ocgcore
A: {monsters: [Water Spirit, Elemental HERO Neos], extra: [Light End Dragon]}
B: {monsters: [{card: Thunder King Rai-Oh, position: defense}]}
play:
  - {special_summon: Light End Dragon, cost: [Water Spirit, Elemental HERO Neos]}
  - {phase: battle}
  - {attack: Light End Dragon, target: Thunder King Rai-Oh}
  - {activate: Light End Dragon}
expect:
  verdict: legal
  chains: [[Light End Dragon]]
  A: {life: 8000, hand: [], monsters: [{card: Light End Dragon, position: attack, atk: 2100, def: 1600}], spells: [], graveyard: [Elemental HERO Neos, Water Spirit], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Thunder King Rai-Oh], banished: [], deck: 20}
---
id: modern-1-25132288-3
title: Dungeon Worm attacks Light End Dragon; Light End Dragon activates
ruleset: modern
tags: ['card: Light End Dragon', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Light End Dragon]}
B: {monsters: [Dungeon Worm]}
play:
  - {phase: battle}
  - {attack: Dungeon Worm, target: Light End Dragon}
  - {activate: Light End Dragon, at: attack-declaration}
expect:
  verdict: legal
  chains: [[Light End Dragon]]
  A: {life: 8000, hand: [], monsters: [{card: Light End Dragon, position: attack, atk: 2100, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6200, hand: [], monsters: [], spells: [], graveyard: [Dungeon Worm], banished: [], deck: 20}
---
id: modern-1-39823987-1
title: Blue-Eyes White Dragon attacks Sun Dragon Inti; Sun Dragon Inti activates
ruleset: modern
tags: ['card: Sun Dragon Inti', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Sun Dragon Inti, position: defense}]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {phase: battle}
  - {attack: Blue-Eyes White Dragon, target: Sun Dragon Inti}
  - {activate: Sun Dragon Inti}
expect:
  verdict: legal
  chains: [[Sun Dragon Inti]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Sun Dragon Inti], banished: [], deck: 20}
  B: {life: 6500, hand: [], monsters: [], spells: [], graveyard: [Blue-Eyes White Dragon], banished: [], deck: 20}
---
id: modern-1-39823987-2
title: Sun Dragon Inti is special summoned
ruleset: modern
tags: ['card: Sun Dragon Inti', positive, plain, 'needs: Fire Ant Ascator']
source: ocgcore
A: {monsters: [Fire Ant Ascator, Shapesnatch], extra: [Sun Dragon Inti]}
B: {}
play:
  - {special_summon: Sun Dragon Inti, cost: [Fire Ant Ascator, Shapesnatch]}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Sun Dragon Inti, position: attack, atk: 3000, def: 2800}], spells: [], graveyard: [Fire Ant Ascator, Shapesnatch], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-39402797-1
title: Trident Dragion is special summoned; Trident Dragion activates
ruleset: modern
tags: ['card: Trident Dragion', positive, plain]
source: ocgcore
A: {monsters: [Flamvell Guard, Crawling Dragon, Luster Dragon, {card: Archfiend Soldier, position: defense}, Summoned Skull], extra: [Trident Dragion]}
B: {}
play:
  - {special_summon: Trident Dragion, cost: [Flamvell Guard, Crawling Dragon, Luster Dragon]}
  - {activate: Trident Dragion, target: [Archfiend Soldier, Summoned Skull]}
expect:
  verdict: legal
  chains: [[Trident Dragion]]
  A: {life: 8000, hand: [], monsters: [{card: Trident Dragion, position: attack, atk: 3000, def: 2800}], spells: [], graveyard: [Archfiend Soldier, Crawling Dragon, Flamvell Guard, Luster Dragon, Summoned Skull], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-25958491-1
title: Ancient Sacred Wyvern is special summoned; White Stone activates; Ancient Sacred Wyvern attacks Giant Soldier; Ancient Sacred Wyvern activates
ruleset: modern
tags: ['card: Ancient Sacred Wyvern', positive, battle]
source: ocgcore
A: {life: 6000, monsters: [The White Stone of Legend, Summoned Skull], extra: [Ancient Sacred Wyvern]}
B: {monsters: [Giant Soldier of Stone]}
play:
  - {special_summon: Ancient Sacred Wyvern, cost: [The White Stone of Legend, Summoned Skull]}
  - {phase: battle}
  - {attack: Ancient Sacred Wyvern, target: Giant Soldier of Stone}
  - {activate: Ancient Sacred Wyvern, position: defense}
expect:
  verdict: legal
  chains: [[The White Stone of Legend], [Ancient Sacred Wyvern]]
  A: {life: 3800, hand: [], monsters: [{card: Ancient Sacred Wyvern, position: defense, atk: 0, def: 2000}], spells: [], graveyard: [Summoned Skull, The White Stone of Legend], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-25958491-3
title: Ancient Sacred Wyvern is special summoned; Ancient Sacred Wyvern attacks Kozaky; Ancient Sacred Wyvern activates
ruleset: modern
tags: ['card: Ancient Sacred Wyvern', positive, battle]
source: ocgcore
A: {monsters: [Herald of Orange Light, Megasonic Eye], extra: [Ancient Sacred Wyvern]}
B: {life: 10000, monsters: [Kozaky]}
play:
  - {special_summon: Ancient Sacred Wyvern, cost: [Herald of Orange Light, Megasonic Eye]}
  - {phase: battle}
  - {attack: Ancient Sacred Wyvern, target: Kozaky}
  - {activate: Ancient Sacred Wyvern, at: damage-step-end}
expect:
  verdict: legal
  chains: [[Ancient Sacred Wyvern]]
  A: {life: 6700, hand: [], monsters: [{card: Ancient Sacred Wyvern, position: attack, atk: 0, def: 2000}], spells: [], graveyard: [Herald of Orange Light, Megasonic Eye], banished: [], deck: 20}
  B: {life: 10000, hand: [], monsters: [{card: Kozaky, position: attack, atk: 400, def: 400}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-32646477-1
title: Dark Strike Fighter is special summoned; Dark Strike Fighter activates
ruleset: modern
tags: ['card: Dark Strike Fighter', positive, plain]
source: ocgcore
A: {monsters: [Blackwing - Gale the Whirlwind, Soul Tiger, {card: V-Tiger Jet, position: defense}], extra: [Dark Strike Fighter]}
B: {}
play:
  - {special_summon: Dark Strike Fighter, cost: [Blackwing - Gale the Whirlwind, V-Tiger Jet]}
  - {activate: Dark Strike Fighter, cost: Soul Tiger}
expect:
  verdict: legal
  chains: [[Dark Strike Fighter]]
  A: {life: 8000, hand: [], monsters: [{card: Dark Strike Fighter, position: attack, atk: 2600, def: 1800}], spells: [], graveyard: [Blackwing - Gale the Whirlwind, Soul Tiger, V-Tiger Jet], banished: [], deck: 20}
  B: {life: 7200, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-32646477-3
title: Dark Strike Fighter activates
ruleset: modern
tags: ['card: Dark Strike Fighter', positive, plain]
source: ocgcore
A: {monsters: [Dark Strike Fighter, Giant Soldier of Stone]}
B: {}
play:
  - {activate: Dark Strike Fighter, cost: Giant Soldier of Stone}
expect:
  verdict: legal
  chains: [[Dark Strike Fighter]]
  A: {life: 8000, hand: [], monsters: [{card: Dark Strike Fighter, position: attack, atk: 2600, def: 1800}], spells: [], graveyard: [Giant Soldier of Stone], banished: [], deck: 20}
  B: {life: 7400, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-13574687-1
title: Turbo Cannon activates
ruleset: modern
tags: ['card: Turbo Cannon', positive, plain, 'needs: Turbo Rocket']
source: ocgcore
A: {monsters: [Turbo Cannon, Turbo Rocket]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Turbo Cannon, target: Turbo Rocket}
expect:
  verdict: legal
  chains: [[Turbo Cannon]]
  A: {life: 8000, hand: [], monsters: [{card: Turbo Cannon, position: attack, atk: 0, def: 0}], spells: [], graveyard: [Turbo Rocket], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-13574687-2
title: Turbo Cannon is special summoned; Turbo Cannon activates
ruleset: modern
tags: ['card: Turbo Cannon', positive, plain, 'needs: Turbo Rocket']
source: ocgcore
A: {monsters: [Turbo Rocket, Kozaky, Celtic Guardian], extra: [Turbo Cannon]}
B: {monsters: [Turbo Rocket]}
play:
  - {special_summon: Turbo Cannon, cost: [Turbo Rocket, Kozaky]}
  - {activate: Turbo Cannon, target: Turbo Cannon}
expect:
  verdict: legal
  chains: [[Turbo Cannon]]
  A: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [Kozaky, Turbo Cannon, Turbo Rocket], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Turbo Rocket, position: attack, atk: 0, def: 0}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-45500495-1
title: Queen of Thorns is special summoned
ruleset: modern
tags: ['card: Queen of Thorns', positive, plain]
source: ocgcore
A: {hand: [Gene-Warped Warwolf], monsters: [Tune Warrior, Green Phantom King], extra: [Queen of Thorns]}
B: {}
play:
  - {special_summon: Queen of Thorns, cost: [Tune Warrior, Green Phantom King]}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [Gene-Warped Warwolf], monsters: [{card: Queen of Thorns, position: attack, atk: 2200, def: 1800}], spells: [], graveyard: [Green Phantom King, Tune Warrior], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-95526884-1
title: Hyper Psychic Blaster is special summoned; Hyper Psychic Blaster attacks Celtic Guardian; Hyper Psychic Blaster activates
ruleset: modern
tags: ['card: Hyper Psychic Blaster', positive, battle]
source: ocgcore
A: {monsters: [Flamvell Guard, Thought Ruler Archfiend], extra: [Hyper Psychic Blaster]}
B: {monsters: [{card: Celtic Guardian, position: defense}]}
play:
  - {special_summon: Hyper Psychic Blaster, cost: [Flamvell Guard, Thought Ruler Archfiend]}
  - {phase: battle}
  - {attack: Hyper Psychic Blaster, target: Celtic Guardian}
  - {activate: Hyper Psychic Blaster}
expect:
  verdict: legal
  chains: [[Hyper Psychic Blaster]]
  A: {life: 9800, hand: [], monsters: [{card: Hyper Psychic Blaster, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [Flamvell Guard, Thought Ruler Archfiend], banished: [], deck: 20}
  B: {life: 6200, hand: [], monsters: [], spells: [], graveyard: [Celtic Guardian], banished: [], deck: 20}
---
id: modern-1-68319538-6
title: Cosmic Fortress Gol'gar attacks Summoned Skull; Cosmic Fortress Gol'gar cannot be activated on Alien Shocktrooper
ruleset: modern
tags: ['card: Cosmic Fortress Gol''gar', negative, card-changed]
source: ocgcore
A: {monsters: [Cosmic Fortress Gol'gar]}
B: {monsters: [Alien Shocktrooper, Summoned Skull]}
play:
  - {phase: battle}
  - {attack: Cosmic Fortress Gol'gar, target: Summoned Skull}
  - {phase: main2}
  - {activate: Cosmic Fortress Gol'gar, target: Alien Shocktrooper}
expect: {verdict: illegal, stopped_at: 4}
---
id: modern-1-33413279-1
title: Explosive Magician is special summoned; White Stone activates
ruleset: modern
tags: ['card: Explosive Magician', positive, plain]
source: ocgcore
A: {monsters: [The White Stone of Legend, Thousand-Eyes Idol, Aqua Madoor], extra: [Explosive Magician]}
B: {}
play:
  - {special_summon: Explosive Magician, cost: [The White Stone of Legend, Thousand-Eyes Idol, Aqua Madoor]}
expect:
  verdict: legal
  chains: [[The White Stone of Legend]]
  A: {life: 8000, hand: [], monsters: [{card: Explosive Magician, position: attack, atk: 2500, def: 1800}], spells: [], graveyard: [Aqua Madoor, The White Stone of Legend, Thousand-Eyes Idol], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-33413279-3
title: Explosive Magician is special summoned
ruleset: modern
tags: ['card: Explosive Magician', positive, plain]
source: ocgcore
A: {monsters: [Water Spirit, Thousand-Eyes Idol, Mystical Elf, Blue-Eyes White Dragon], extra: [Explosive Magician]}
B: {}
play:
  - {special_summon: Explosive Magician, cost: [Water Spirit, Mystical Elf, Thousand-Eyes Idol]}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Explosive Magician, position: attack, atk: 2500, def: 1800}, {card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [Mystical Elf, Thousand-Eyes Idol, Water Spirit], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-27416701-1
title: Shiba-Warrior Taro is summoned; Summoned Skull attacks Celtic Guardian; Shiba-Warrior Taro activates
ruleset: modern
tags: ['card: Shiba-Warrior Taro', positive, battle]
source: ocgcore
A: {hand: [Shiba-Warrior Taro], monsters: [Summoned Skull]}
B: {monsters: [{card: Celtic Guardian, position: defense}]}
play:
  - {summon: Shiba-Warrior Taro}
  - {phase: battle}
  - {attack: Summoned Skull, target: Celtic Guardian}
  - {activate: Shiba-Warrior Taro, at: damage-step-end}
expect:
  verdict: legal
  chains: [[Shiba-Warrior Taro]]
  A: {life: 8000, hand: [Shiba-Warrior Taro], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Celtic Guardian], banished: [], deck: 20}
---
id: modern-1-27416701-2
title: Witty Phantom attacks Shiba-Warrior Taro
ruleset: modern
tags: ['card: Shiba-Warrior Taro', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Shiba-Warrior Taro]}
B: {monsters: [Witty Phantom]}
play:
  - {phase: battle}
  - {attack: Witty Phantom, target: Shiba-Warrior Taro}
expect:
  verdict: legal
  chains: []
  A: {life: 7400, hand: [], monsters: [{card: Shiba-Warrior Taro, position: attack, atk: 800, def: 600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Witty Phantom, position: attack, atk: 1400, def: 1300}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-36750412-1
title: Giant Soldier attacks Magna Drago; Magna Drago activates
ruleset: modern
tags: ['card: Magna Drago', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Magna Drago, {card: Celtic Guardian, position: defense}]}
B: {monsters: [Giant Soldier of Stone]}
play:
  - {phase: battle}
  - {attack: Giant Soldier of Stone, target: Magna Drago}
  - {activate: Magna Drago}
expect:
  verdict: legal
  chains: [[Magna Drago]]
  A: {life: 8000, hand: [], monsters: [{card: Magna Drago, position: attack, atk: 1600, def: 600}, {card: Celtic Guardian, position: defense, atk: 1400, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7900, hand: [], monsters: [], spells: [], graveyard: [Giant Soldier of Stone], banished: [], deck: 20}
---
id: modern-1-36750412-4
title: Magna Drago is summoned; Magna Drago attacks Giant Soldier; Magna Drago activates
ruleset: modern
tags: ['card: Magna Drago', positive, battle]
source: ocgcore
A: {hand: [Magna Drago], monsters: [Mystical Elf]}
B: {monsters: [Giant Soldier of Stone]}
play:
  - {summon: Magna Drago}
  - {phase: battle}
  - {attack: Magna Drago, target: Giant Soldier of Stone}
  - {activate: Magna Drago}
expect:
  verdict: legal
  chains: [[Magna Drago]]
  A: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}, {card: Magna Drago, position: attack, atk: 1600, def: 600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7900, hand: [], monsters: [], spells: [], graveyard: [Giant Soldier of Stone], banished: [], deck: 20}
---
id: modern-1-5519829-1
title: Brionac is special summoned; Counselor Lily activates
ruleset: modern
tags: ['card: Counselor Lily', positive, plain]
source: ocgcore
A: {monsters: [{card: Counselor Lily, position: defense}, Darkworld Thorns], extra: ['Brionac, Dragon of the Ice Barrier']}
B: {}
play:
  - {special_summon: 'Brionac, Dragon of the Ice Barrier', cost: [Counselor Lily, Darkworld Thorns]}
  - {activate: Counselor Lily, at: summon-response}
expect:
  verdict: legal
  chains: [[Counselor Lily]]
  A: {life: 7500, hand: [], monsters: [{card: 'Brionac, Dragon of the Ice Barrier', position: attack, atk: 3300, def: 1400}], spells: [], graveyard: [Counselor Lily, Darkworld Thorns], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-5519829-3
title: Counselor Lily is summoned; Gaia Knight is special summoned; Counselor Lily activates
ruleset: modern
tags: ['card: Counselor Lily', positive, plain]
source: ocgcore
A: {hand: [Counselor Lily], monsters: [The All-Seeing White Tiger], extra: ['Gaia Knight, the Force of Earth']}
B: {}
play:
  - {summon: Counselor Lily}
  - {special_summon: 'Gaia Knight, the Force of Earth', cost: [Counselor Lily, The All-Seeing White Tiger]}
  - {activate: Counselor Lily, at: summon-response}
expect:
  verdict: legal
  chains: [[Counselor Lily]]
  A: {life: 7500, hand: [], monsters: [{card: 'Gaia Knight, the Force of Earth', position: attack, atk: 3600, def: 800}], spells: [], graveyard: [Counselor Lily, The All-Seeing White Tiger], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-42685062-1
title: Emissary from Pandemonium is summoned
ruleset: modern
tags: ['card: Emissary from Pandemonium', positive, plain]
source: ocgcore
A: {hand: [Emissary from Pandemonium], monsters: [Archfiend Soldier]}
B: {}
play:
  - {summon: Emissary from Pandemonium, tribute: Archfiend Soldier}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Emissary from Pandemonium, position: attack, atk: 1300, def: 900}], spells: [], graveyard: [Archfiend Soldier], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-42685062-3
title: Metal Guardian attacks Celtic Guardian; Emissary from Pandemonium is summoned
ruleset: modern
tags: ['card: Emissary from Pandemonium', positive, battle]
source: ocgcore
A: {hand: [Emissary from Pandemonium], monsters: [Metal Guardian, Archfiend Soldier]}
B: {monsters: [Dunames Dark Witch, Celtic Guardian]}
play:
  - {phase: battle}
  - {attack: Metal Guardian, target: Celtic Guardian}
  - {phase: main2}
  - {summon: Emissary from Pandemonium, tribute: Archfiend Soldier}
expect:
  verdict: legal
  chains: []
  A: {life: 7750, hand: [], monsters: [{card: Emissary from Pandemonium, position: attack, atk: 1300, def: 900}], spells: [], graveyard: [Archfiend Soldier, Metal Guardian], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}, {card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-50732780-1
title: Stygian Security is summoned; Stygian Security attacks Goblin Calligrapher; Stygian Security activates
ruleset: modern
tags: ['card: Stygian Security', positive, battle]
source: ocgcore
A: {hand: [Stygian Security], deck: [Kozaky, 10]}
B: {monsters: [Goblin Calligrapher]}
play:
  - {summon: Stygian Security}
  - {phase: battle}
  - {attack: Stygian Security, target: Goblin Calligrapher}
  - {activate: Stygian Security, choose: Kozaky}
expect:
  verdict: legal
  chains: [[Stygian Security]]
  A: {life: 7700, hand: [], monsters: [{card: Kozaky, position: attack, atk: 400, def: 400}], spells: [], graveyard: [Stygian Security], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [{card: Goblin Calligrapher, position: attack, atk: 400, def: 400}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-50732780-2
title: Kozaky attacks Stygian Security; Stygian Security activates
ruleset: modern
tags: ['card: Stygian Security', positive, battle]
source: ocgcore
turn: B
A: {hand: [Mystical Elf], monsters: [Stygian Security], deck: [D.D. Trainer, 10]}
B: {monsters: [Kozaky]}
play:
  - {phase: battle}
  - {attack: Kozaky, target: Stygian Security}
  - {activate: Stygian Security, choose: D.D. Trainer}
expect:
  verdict: legal
  chains: [[Stygian Security]]
  A: {life: 7700, hand: [Mystical Elf], monsters: [{card: D.D. Trainer, position: attack, atk: 100, def: 2000}], spells: [], graveyard: [Stygian Security], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [{card: Kozaky, position: attack, atk: 400, def: 400}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-78275321-1
title: Ansatsu attacks Fire Ant Ascator; Fire Ant Ascator activates
ruleset: modern
tags: ['card: Fire Ant Ascator', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Fire Ant Ascator], graveyard: [Dark Witch]}
B: {monsters: [Ansatsu]}
play:
  - {phase: battle}
  - {attack: Ansatsu, target: Fire Ant Ascator}
  - {activate: Fire Ant Ascator, target: Dark Witch}
expect:
  verdict: legal
  chains: [[Fire Ant Ascator]]
  A: {life: 7000, hand: [], monsters: [{card: Dark Witch, position: attack, atk: 1800, def: 1700}], spells: [], graveyard: [Fire Ant Ascator], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Ansatsu, position: attack, atk: 1700, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-78275321-3
title: Parshath attacks Fire Ant Ascator; Parshath activates; Fire Ant Ascator activates
ruleset: modern
tags: ['card: Fire Ant Ascator', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Fire Ant Ascator], graveyard: [Octoberser]}
B: {monsters: [Airknight Parshath]}
play:
  - {phase: battle}
  - {attack: Airknight Parshath, target: Fire Ant Ascator}
  - {activate: Fire Ant Ascator, at: damage-step-end, target: Octoberser}
expect:
  verdict: legal
  chains: [[Airknight Parshath], [Fire Ant Ascator]]
  A: {life: 6800, hand: [], monsters: [{card: Octoberser, position: attack, atk: 1600, def: 1400}], spells: [], graveyard: [Fire Ant Ascator], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [{card: Airknight Parshath, position: attack, atk: 1900, def: 1400}], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-6142213-1
title: Turbo Rocket is summoned; Turbo Rocket attacks Luster Dragon; Turbo Rocket activates
ruleset: modern
tags: ['card: Turbo Rocket', positive, battle]
source: ocgcore
A: {hand: [Turbo Rocket]}
B: {monsters: [Luster Dragon]}
play:
  - {summon: Turbo Rocket}
  - {phase: battle}
  - {attack: Turbo Rocket, target: Luster Dragon}
  - {activate: Turbo Rocket}
expect:
  verdict: legal
  chains: [[Turbo Rocket]]
  A: {life: 6100, hand: [], monsters: [{card: Turbo Rocket, position: attack, atk: 0, def: 0}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7050, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-6142213-2
title: Turbo Rocket attacks Warwolf; Turbo Rocket activates
ruleset: modern
tags: ['card: Turbo Rocket', positive, battle]
source: ocgcore
A: {monsters: [Turbo Rocket]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {phase: battle}
  - {attack: Turbo Rocket, target: Gene-Warped Warwolf}
  - {activate: Turbo Rocket}
expect:
  verdict: legal
  chains: [[Turbo Rocket]]
  A: {life: 6000, hand: [], monsters: [{card: Turbo Rocket, position: attack, atk: 0, def: 0}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-96782886-1
title: Mind Master activates
ruleset: modern
tags: ['card: Mind Master', positive, plain, 'needs: Pandaborg']
source: ocgcore
A: {monsters: [Mind Master, Thought Ruler Archfiend], deck: [Pandaborg, 10]}
B: {}
play:
  - {activate: Mind Master, cost: Thought Ruler Archfiend, choose: Pandaborg}
expect:
  verdict: legal
  chains: [[Mind Master]]
  A: {life: 7200, hand: [], monsters: [{card: Mind Master, position: attack, atk: 100, def: 200}, {card: Pandaborg, position: attack, atk: 1700, def: 1400}], spells: [], graveyard: [Thought Ruler Archfiend], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-52430902-1
title: Psychic Jumper activates
ruleset: modern
tags: ['card: Psychic Jumper', positive, plain]
source: ocgcore
A: {monsters: [Psychic Jumper, Thought Ruler Archfiend]}
B: {monsters: [Giant Soldier of Stone]}
play:
  - {activate: Psychic Jumper, target: [Thought Ruler Archfiend, Giant Soldier of Stone]}
expect:
  verdict: legal
  chains: [[Psychic Jumper]]
  A: {life: 7000, hand: [], monsters: [{card: Psychic Jumper, position: attack, atk: 100, def: 1500}, {card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Thought Ruler Archfiend, position: attack, atk: 2700, def: 2300}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-40048324-6
title: XX-Saber Gottoms is special summoned; Arcane Apprentice cannot be activated
ruleset: modern
tags: ['card: Arcane Apprentice', negative, card-removed]
source: ocgcore
A: {monsters: [Arcane Apprentice, Gene-Warped Warwolf, Giant Soldier of Stone], extra: [XX-Saber Gottoms]}
B: {}
play:
  - {special_summon: XX-Saber Gottoms, cost: [Arcane Apprentice, Giant Soldier of Stone, Gene-Warped Warwolf]}
  - {activate: Arcane Apprentice}
expect: {verdict: illegal, stopped_at: 2}
---
id: modern-1-62154416-1
title: Frequency Magician activates
ruleset: modern
tags: ['card: Frequency Magician', positive, plain]
source: ocgcore
A: {hand: [Blue-Eyes White Dragon], monsters: [{card: Frequency Magician, counters: 1, position: defense}, Hyosube]}
B: {}
play:
  - {activate: Frequency Magician, target: Hyosube}
expect:
  verdict: legal
  chains: [[Frequency Magician]]
  A: {life: 8000, hand: [Blue-Eyes White Dragon], monsters: [{card: Frequency Magician, position: defense, atk: 800, def: 400}, {card: Hyosube, position: attack, atk: 2000, def: 900}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-62154416-2
title: Frequency Magician is summoned; Frequency Magician activates
ruleset: modern
tags: ['card: Frequency Magician', positive, plain]
source: ocgcore
A: {hand: [Frequency Magician], monsters: ['Steel Ogre Grotto #2']}
B: {}
play:
  - {summon: Frequency Magician}
  - {activate: Frequency Magician}
expect:
  verdict: legal
  chains: [[Frequency Magician]]
  A: {life: 8000, hand: [], monsters: [{card: 'Steel Ogre Grotto #2', position: attack, atk: 1900, def: 2200}, {card: Frequency Magician, position: attack, atk: 800, def: 400, counters: 1}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-36107810-1
title: Call of the Haunted activates; Night's End Sorcerer activates
ruleset: modern
tags: ['card: Night''s End Sorcerer', positive, plain]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Night's End Sorcerer]}
B: {graveyard: [Gene-Warped Warwolf]}
play:
  - {activate: Call of the Haunted, target: Night's End Sorcerer}
  - {activate: Night's End Sorcerer, target: Gene-Warped Warwolf}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Night's End Sorcerer]]
  A: {life: 8000, hand: [], monsters: [{card: Night's End Sorcerer, position: attack, atk: 1300, def: 400}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [Gene-Warped Warwolf], deck: 20}
---
id: modern-1-36107810-4
title: Summoned Skull attacks Spike Seadra; Call of the Haunted activates; Night's End Sorcerer activates
ruleset: modern
tags: ['card: Night''s End Sorcerer', positive, battle]
source: ocgcore
A: {monsters: [Summoned Skull], spells: [Call of the Haunted], graveyard: [Night's End Sorcerer]}
B: {monsters: [Spike Seadra], graveyard: [Giant Soldier of Stone]}
play:
  - {phase: battle}
  - {attack: Summoned Skull, target: Spike Seadra}
  - {activate: Call of the Haunted, target: Night's End Sorcerer}
  - {activate: Night's End Sorcerer, target: Giant Soldier of Stone}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Night's End Sorcerer]]
  A: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}, {card: Night's End Sorcerer, position: attack, atk: 1300, def: 400}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 7100, hand: [], monsters: [], spells: [], graveyard: [Spike Seadra], banished: [Giant Soldier of Stone], deck: 20}
---
id: modern-1-73837870-1
title: Magical Android is special summoned; Sunny Pixie activates
ruleset: modern
tags: ['card: Sunny Pixie', positive, plain]
source: ocgcore
A: {monsters: [Sunny Pixie, Water Spirit, Aqua Madoor], extra: [Magical Android]}
B: {}
play:
  - {special_summon: Magical Android, cost: [Sunny Pixie, Aqua Madoor]}
  - {activate: Sunny Pixie}
expect:
  verdict: legal
  chains: [[Sunny Pixie]]
  A: {life: 9000, hand: [], monsters: [{card: Magical Android, position: attack, atk: 2400, def: 1700}, {card: Water Spirit, position: attack, atk: 400, def: 1200}], spells: [], graveyard: [Aqua Madoor, Sunny Pixie], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-83602069-1
title: 'Comrade Swordsman of Landstar: play goes on to the battle phase'
ruleset: modern
tags: ['card: Comrade Swordsman of Landstar', positive, plain]
source: ocgcore
A: {monsters: [Comrade Swordsman of Landstar, {card: The Judgement Hand, position: defense}]}
B: {}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Comrade Swordsman of Landstar, position: attack, atk: 900, def: 1200}, {card: The Judgement Hand, position: defense, atk: 1800, def: 700}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-83602069-2
title: Call of the Haunted activates (Comrade Swordsman of Landstar in play)
ruleset: modern
tags: ['card: Comrade Swordsman of Landstar', positive, plain]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Comrade Swordsman of Landstar]}
B: {}
play:
  - {activate: Call of the Haunted, target: Comrade Swordsman of Landstar}
expect:
  verdict: legal
  chains: [[Call of the Haunted]]
  A: {life: 8000, hand: [], monsters: [{card: Comrade Swordsman of Landstar, position: attack, atk: 900, def: 1200}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-81336148-1
title: Chamberlain of the Six Samurai attacks set Elemental HERO Burstinatrix; Sword Master activates
ruleset: modern
tags: ['card: Sword Master', positive, battle]
source: ocgcore
A: {hand: [Sword Master], monsters: [Chamberlain of the Six Samurai]}
B: {monsters: [{card: Elemental HERO Burstinatrix, position: set}]}
play:
  - {phase: battle}
  - {attack: Chamberlain of the Six Samurai, target: Elemental HERO Burstinatrix}
  - {activate: Sword Master, at: damage-step-end}
expect:
  verdict: legal
  chains: [[Sword Master]]
  A: {life: 7400, hand: [], monsters: [{card: Chamberlain of the Six Samurai, position: attack, atk: 200, def: 2000}, {card: Sword Master, position: attack, atk: 1200, def: 0}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Elemental HERO Burstinatrix, position: defense, atk: 1200, def: 800}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-81336148-2
title: Sword Master attacks Petit Angel
ruleset: modern
tags: ['card: Sword Master', positive, battle]
source: ocgcore
A: {monsters: [Sword Master, Man Eater]}
B: {monsters: [{card: Petit Angel, position: defense}]}
play:
  - {phase: battle}
  - {attack: Sword Master, target: Petit Angel}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Sword Master, position: attack, atk: 1200, def: 0}, {card: Man Eater, position: attack, atk: 800, def: 600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7700, hand: [], monsters: [], spells: [], graveyard: [Petit Angel], banished: [], deck: 20}
---
id: modern-1-83370323-1
title: XX-Saber Gottoms cannot be special summoned (Torapart in play)
ruleset: modern
tags: ['card: Torapart', negative, forbidden]
source: ocgcore
A: {monsters: [Torapart, Stone Dragon], extra: [XX-Saber Gottoms]}
B: {monsters: [Archfiend Soldier]}
play:
  - {special_summon: XX-Saber Gottoms, cost: [Torapart, Stone Dragon]}
expect: {verdict: illegal, stopped_at: 1}
---
id: modern-1-85359414-1
title: Freezing Beast activates; Burning Beast attacks Kozaky; Freezing Beast activates
ruleset: modern
tags: ['card: Freezing Beast', positive, battle, 'needs: Burning Beast']
source: ocgcore
A: {monsters: [Freezing Beast, Burning Beast], spells: [Dimensional Prison]}
B: {monsters: [Burning Beast, Kozaky]}
play:
  - {activate: Freezing Beast, target: Burning Beast}
  - {phase: battle}
  - {attack: Burning Beast, target: Kozaky}
  - {activate: Freezing Beast, at: after-damage-calculation, target: Dimensional Prison}
expect:
  verdict: legal
  chains: [[Freezing Beast], [Freezing Beast]]
  A: {life: 8000, hand: [], monsters: [{card: Burning Beast, position: attack, atk: 1500, def: 1000}], spells: [{card: Freezing Beast, position: face-up}], graveyard: [Dimensional Prison], banished: [], deck: 20}
  B: {life: 6900, hand: [], monsters: [{card: Burning Beast, position: attack, atk: 1500, def: 1000}], spells: [], graveyard: [Kozaky], banished: [], deck: 20}
---
id: modern-1-85359414-2
title: Freezing Beast activates; Burning Beast attacks Burning Beast
ruleset: modern
tags: ['card: Freezing Beast', positive, battle, 'needs: Burning Beast']
source: ocgcore
A: {monsters: [Freezing Beast, Burning Beast]}
B: {monsters: [Burning Beast]}
play:
  - {activate: Freezing Beast, target: Burning Beast}
  - {phase: battle}
  - {attack: Burning Beast, target: Burning Beast}
expect:
  verdict: legal
  chains: [[Freezing Beast]]
  A: {life: 8000, hand: [], monsters: [{card: Burning Beast, position: attack, atk: 1500, def: 1000}], spells: [], graveyard: [Freezing Beast], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Burning Beast], banished: [], deck: 20}
---
id: modern-1-7369217-1
title: Metallizing Parasite - Lunatite activates
ruleset: modern
tags: ['card: Metallizing Parasite - Lunatite', positive, plain]
source: ocgcore
A: {monsters: [Metallizing Parasite - Lunatite, {card: Gene-Warped Warwolf, position: defense}]}
B: {}
play:
  - {activate: Metallizing Parasite - Lunatite, target: Gene-Warped Warwolf}
expect:
  verdict: legal
  chains: [[Metallizing Parasite - Lunatite]]
  A: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: defense, atk: 2000, def: 100}], spells: [{card: Metallizing Parasite - Lunatite, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-7369217-3
title: Metallizing Parasite - Lunatite is summoned; Metallizing Parasite - Lunatite activates
ruleset: modern
tags: ['card: Metallizing Parasite - Lunatite', positive, plain]
source: ocgcore
A: {hand: [Metallizing Parasite - Lunatite], monsters: [{card: Thunder King Rai-Oh, position: defense}, Queen of Autumn Leaves, Kozaky, Tripwire Beast]}
B: {}
play:
  - {summon: Metallizing Parasite - Lunatite, tribute: [Thunder King Rai-Oh, Tripwire Beast]}
  - {activate: Metallizing Parasite - Lunatite, target: Kozaky}
expect:
  verdict: legal
  chains: [[Metallizing Parasite - Lunatite]]
  A: {life: 8000, hand: [], monsters: [{card: Queen of Autumn Leaves, position: attack, atk: 1800, def: 1500}, {card: Kozaky, position: attack, atk: 400, def: 400}], spells: [{card: Metallizing Parasite - Lunatite, position: face-up}], graveyard: [Thunder King Rai-Oh, Tripwire Beast], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-84814897-1
title: Kiryu activates
ruleset: modern
tags: ['card: Kiryu', positive, plain]
source: ocgcore
A: {monsters: [Kiryu, {card: Dark Blade, position: defense}]}
B: {}
play:
  - {activate: Kiryu, target: Dark Blade}
expect:
  verdict: legal
  chains: [[Kiryu]]
  A: {life: 8000, hand: [], monsters: [{card: Dark Blade, position: defense, atk: 2700, def: 2400}], spells: [{card: Kiryu, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-84814897-2
title: Kiryu activates; Kiryu activates again; Dark Blade attacks directly
ruleset: modern
tags: ['card: Kiryu', positive, battle]
source: ocgcore
A: {monsters: [Kiryu, Dark Blade]}
B: {monsters: [{card: Dunames Dark Witch, position: defense}]}
play:
  - {activate: Kiryu, target: Dark Blade}
  - resolve
  - {activate: Kiryu}
  - {phase: battle}
  - {attack: Dark Blade}
expect:
  verdict: legal
  chains: [[Kiryu], [Kiryu]]
  A: {life: 8000, hand: [], monsters: [{card: Dark Blade, position: attack, atk: 1800, def: 1500}], spells: [], graveyard: [Kiryu], banished: [], deck: 20}
  B: {life: 6200, hand: [], monsters: [{card: Dunames Dark Witch, position: defense, atk: 1800, def: 1050}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-47415292-1
title: Pitch-Dark Dragon activates
ruleset: modern
tags: ['card: Pitch-Dark Dragon', positive, plain]
source: ocgcore
A: {monsters: [Pitch-Dark Dragon, Dark Blade]}
B: {monsters: [Dark Blade]}
play:
  - {activate: Pitch-Dark Dragon, target: Dark Blade}
expect:
  verdict: legal
  chains: [[Pitch-Dark Dragon]]
  A: {life: 8000, hand: [], monsters: [{card: Dark Blade, position: attack, atk: 2200, def: 1900}], spells: [{card: Pitch-Dark Dragon, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Dark Blade, position: attack, atk: 1800, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-47415292-2
title: Pitch-Dark Dragon activates; Dark Blade attacks set Celtic Guardian
ruleset: modern
tags: ['card: Pitch-Dark Dragon', positive, battle]
source: ocgcore
A: {monsters: [Pitch-Dark Dragon, Dark Blade]}
B: {monsters: [Luster Dragon, {card: Celtic Guardian, position: set}]}
play:
  - {activate: Pitch-Dark Dragon, target: Dark Blade}
  - {phase: battle}
  - {attack: Dark Blade, target: Celtic Guardian}
expect:
  verdict: legal
  chains: [[Pitch-Dark Dragon]]
  A: {life: 8000, hand: [], monsters: [{card: Dark Blade, position: attack, atk: 2200, def: 1900}], spells: [{card: Pitch-Dark Dragon, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [Celtic Guardian], banished: [], deck: 20}
---
id: modern-1-57062206-1
title: Doitsu activates; two turns end; Doitsu activates
ruleset: modern
tags: ['card: Doitsu', positive, plain]
source: ocgcore
A: {monsters: [Doitsu, Soitsu], graveyard: [Giant Soldier of Stone]}
B: {}
play:
  - {activate: Doitsu, target: Soitsu}
  - {phase: main}
  - {phase: main}
  - {activate: Doitsu}
expect:
  verdict: legal
  chains: [[Doitsu], [Doitsu]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Doitsu, position: attack, atk: 100, def: 200}, {card: Soitsu, position: attack, atk: 0, def: 0}], spells: [], graveyard: [Giant Soldier of Stone], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-57062206-2
title: Doitsu activates
ruleset: modern
tags: ['card: Doitsu', positive, plain]
source: ocgcore
A: {monsters: [{card: Doitsu, position: defense}, Soitsu]}
B: {}
play:
  - {activate: Doitsu, target: Soitsu}
expect:
  verdict: legal
  chains: [[Doitsu]]
  A: {life: 8000, hand: [], monsters: [{card: Soitsu, position: attack, atk: 2500, def: 0}], spells: [{card: Doitsu, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-69456283-1
title: Koitsu activates
ruleset: modern
tags: ['card: Koitsu', positive, plain]
source: ocgcore
A: {monsters: [Koitsu, Aitsu]}
B: {}
play:
  - {activate: Koitsu, target: Aitsu}
expect:
  verdict: legal
  chains: [[Koitsu]]
  A: {life: 8000, hand: [], monsters: [{card: Aitsu, position: attack, atk: 3100, def: 100}], spells: [{card: Koitsu, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-69456283-2
title: Koitsu is summoned; Koitsu activates; Aitsu attacks Aitsu
ruleset: modern
tags: ['card: Koitsu', positive, battle]
source: ocgcore
A: {hand: [Koitsu], monsters: [Giant Soldier of Stone, Aitsu, {card: Flamvell Firedog, position: defense}]}
B: {monsters: [{card: Aitsu, position: defense}]}
play:
  - {summon: Koitsu, tribute: [Flamvell Firedog, Giant Soldier of Stone]}
  - {activate: Koitsu, target: Aitsu}
  - {phase: battle}
  - {attack: Aitsu, target: Aitsu}
expect:
  verdict: legal
  chains: [[Koitsu]]
  A: {life: 8000, hand: [], monsters: [{card: Aitsu, position: attack, atk: 3100, def: 100}], spells: [{card: Koitsu, position: face-up}], graveyard: [Flamvell Firedog, Giant Soldier of Stone], banished: [], deck: 20}
  B: {life: 5000, hand: [], monsters: [], spells: [], graveyard: [Aitsu], banished: [], deck: 20}
---
id: modern-1-11678191-1
title: Protective Soul Ailin activates; Protective Soul Ailin activates again
ruleset: modern
tags: ['card: Protective Soul Ailin', positive, plain, 'needs: Indomitable Fighter Lei Lei']
source: ocgcore
A: {monsters: [Protective Soul Ailin, {card: Indomitable Fighter Lei Lei, position: defense}, Gradius]}
B: {}
play:
  - {activate: Protective Soul Ailin, target: Indomitable Fighter Lei Lei}
  - resolve
  - {activate: Protective Soul Ailin}
expect:
  verdict: legal
  chains: [[Protective Soul Ailin], [Protective Soul Ailin]]
  A: {life: 8000, hand: [], monsters: [{card: Indomitable Fighter Lei Lei, position: attack, atk: 2300, def: 0}, {card: Gradius, position: attack, atk: 1200, def: 800}], spells: [{card: Protective Soul Ailin, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-11678191-2
title: Protective Soul Ailin is summoned; Protective Soul Ailin activates; Protective Soul Ailin activates again
ruleset: modern
tags: ['card: Protective Soul Ailin', positive, plain, 'needs: Indomitable Fighter Lei Lei']
source: ocgcore
A: {hand: [Protective Soul Ailin], monsters: [Indomitable Fighter Lei Lei]}
B: {}
play:
  - {summon: Protective Soul Ailin}
  - {activate: Protective Soul Ailin, target: Indomitable Fighter Lei Lei}
  - resolve
  - {activate: Protective Soul Ailin}
expect:
  verdict: legal
  chains: [[Protective Soul Ailin], [Protective Soul Ailin]]
  A: {life: 8000, hand: [], monsters: [{card: Indomitable Fighter Lei Lei, position: defense, atk: 2300, def: 0}], spells: [{card: Protective Soul Ailin, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-23265594-1
title: Heavy Mech Support Platform activates
ruleset: modern
tags: ['card: Heavy Mech Support Platform', positive, plain]
source: ocgcore
A: {monsters: [Heavy Mech Support Platform, Ally of Justice Catastor]}
B: {}
play:
  - {activate: Heavy Mech Support Platform, target: Ally of Justice Catastor}
expect:
  verdict: legal
  chains: [[Heavy Mech Support Platform]]
  A: {life: 8000, hand: [], monsters: [{card: Ally of Justice Catastor, position: attack, atk: 2700, def: 1700}], spells: [{card: Heavy Mech Support Platform, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-23265594-2
title: Heavy Mech Support Platform activates; Bokoichi the Freightening Car attacks Ancient Lizard Warrior
ruleset: modern
tags: ['card: Heavy Mech Support Platform', positive, battle]
source: ocgcore
A: {monsters: [{card: Heavy Mech Support Platform, position: defense}, Ground Attacker Bugroth, Bokoichi the Freightening Car]}
B: {monsters: [Ancient Lizard Warrior]}
play:
  - {activate: Heavy Mech Support Platform, target: Bokoichi the Freightening Car}
  - {phase: battle}
  - {attack: Bokoichi the Freightening Car, target: Ancient Lizard Warrior}
expect:
  verdict: legal
  chains: [[Heavy Mech Support Platform]]
  A: {life: 7600, hand: [], monsters: [{card: Ground Attacker Bugroth, position: attack, atk: 1500, def: 1000}, {card: Bokoichi the Freightening Car, position: attack, atk: 500, def: 500}], spells: [], graveyard: [Heavy Mech Support Platform], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Ancient Lizard Warrior, position: attack, atk: 1400, def: 1100}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-31768112-1
title: Axe of Despair activates; Oilman activates; Ally of Justice Clausolas attacks Blue-Eyes White Dragon; Oilman activates
ruleset: modern
tags: ['card: Oilman', positive, battle]
source: ocgcore
A: {hand: [Axe of Despair], monsters: [Oilman, Ally of Justice Clausolas]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {activate: Axe of Despair, target: Ally of Justice Clausolas}
  - {activate: Oilman, target: Ally of Justice Clausolas}
  - {phase: battle}
  - {attack: Ally of Justice Clausolas, target: Blue-Eyes White Dragon}
expect:
  verdict: legal
  chains: [[Axe of Despair], [Oilman], [Oilman]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Ally of Justice Clausolas, position: attack, atk: 3300, def: 1200}], spells: [{card: Axe of Despair, position: face-up}, {card: Oilman, position: face-up}], graveyard: [], banished: [], deck: 19}
  B: {life: 7700, hand: [], monsters: [], spells: [], graveyard: [Blue-Eyes White Dragon], banished: [], deck: 20}
---
id: modern-1-31768112-2
title: Oilman activates; Spikebot attacks Mechanicalchaser
ruleset: modern
tags: ['card: Oilman', positive, battle]
source: ocgcore
A: {monsters: [Oilman, Spikebot]}
B: {monsters: [Mechanicalchaser]}
play:
  - {activate: Oilman, target: Spikebot}
  - {phase: battle}
  - {attack: Spikebot, target: Mechanicalchaser}
expect:
  verdict: legal
  chains: [[Oilman]]
  A: {life: 7950, hand: [], monsters: [{card: Spikebot, position: attack, atk: 1800, def: 1700}], spells: [], graveyard: [Oilman], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Mechanicalchaser, position: attack, atk: 1850, def: 800}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-96300057-1
title: W-Wing Catapult activates
ruleset: modern
tags: ['card: W-Wing Catapult', positive, plain]
source: ocgcore
A: {monsters: [{card: W-Wing Catapult, position: defense}, V-Tiger Jet]}
B: {}
play:
  - {activate: W-Wing Catapult, target: V-Tiger Jet}
expect:
  verdict: legal
  chains: [[W-Wing Catapult]]
  A: {life: 8000, hand: [], monsters: [{card: V-Tiger Jet, position: attack, atk: 2000, def: 2200}], spells: [{card: W-Wing Catapult, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-96300057-2
title: W-Wing Catapult activates; Man-Eater Bug is flip summoned; Man-Eater Bug activates
ruleset: modern
tags: ['card: W-Wing Catapult', positive, plain]
source: ocgcore
A: {monsters: [W-Wing Catapult, V-Tiger Jet, {card: Man-Eater Bug, position: set}]}
B: {}
play:
  - {activate: W-Wing Catapult, target: V-Tiger Jet}
  - {flip_summon: Man-Eater Bug}
  - {activate: Man-Eater Bug, at: summon-response, target: V-Tiger Jet}
expect:
  verdict: legal
  chains: [[W-Wing Catapult], [Man-Eater Bug]]
  A: {life: 8000, hand: [], monsters: [{card: V-Tiger Jet, position: attack, atk: 1600, def: 1800}, {card: Man-Eater Bug, position: attack, atk: 450, def: 600}], spells: [], graveyard: [W-Wing Catapult], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-59364406-1
title: Burning Beast activates
ruleset: modern
tags: ['card: Burning Beast', positive, plain, 'needs: Freezing Beast']
source: ocgcore
A: {monsters: [Burning Beast, Freezing Beast, Freezing Beast]}
B: {}
play:
  - {activate: Burning Beast, target: Freezing Beast}
expect:
  verdict: legal
  chains: [[Burning Beast]]
  A: {life: 8000, hand: [], monsters: [{card: Freezing Beast, position: attack, atk: 1500, def: 1000}, {card: Freezing Beast, position: attack, atk: 1500, def: 1000}], spells: [{card: Burning Beast, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-59364406-2
title: Burning Beast activates; Freezing Beast attacks directly; Burning Beast activates
ruleset: modern
tags: ['card: Burning Beast', positive, battle, 'needs: Freezing Beast']
source: ocgcore
A: {monsters: [{card: Burning Beast, position: defense}, Freezing Beast]}
B: {}
play:
  - {activate: Burning Beast, target: Freezing Beast}
  - {phase: battle}
  - {attack: Freezing Beast}
expect:
  verdict: legal
  chains: [[Burning Beast], [Burning Beast]]
  A: {life: 8000, hand: [], monsters: [{card: Freezing Beast, position: attack, atk: 1500, def: 1000}], spells: [], graveyard: [Burning Beast], banished: [], deck: 20}
  B: {life: 6500, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-87798440-1
title: Armor Breaker activates
ruleset: modern
tags: ['card: Armor Breaker', positive, plain]
source: ocgcore
A: {monsters: [Armor Breaker, Celtic Guardian]}
B: {}
play:
  - {activate: Armor Breaker, target: Celtic Guardian}
expect:
  verdict: legal
  chains: [[Armor Breaker]]
  A: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [{card: Armor Breaker, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-87798440-2
title: Armor Breaker activates; Elemental HERO Neos attacks Giant Soldier; Armor Breaker activates
ruleset: modern
tags: ['card: Armor Breaker', positive, battle]
source: ocgcore
A: {monsters: [Armor Breaker, Elemental HERO Neos]}
B: {monsters: [Giant Soldier of Stone, Mystical Elf]}
play:
  - {activate: Armor Breaker, target: Elemental HERO Neos}
  - {phase: battle}
  - {attack: Elemental HERO Neos, target: Giant Soldier of Stone}
  - {activate: Armor Breaker, target: Armor Breaker}
expect:
  verdict: legal
  chains: [[Armor Breaker], [Armor Breaker]]
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Neos, position: attack, atk: 2500, def: 2000}], spells: [], graveyard: [Armor Breaker], banished: [], deck: 20}
  B: {life: 6800, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [Giant Soldier of Stone], banished: [], deck: 20}
---
id: modern-1-51670553-2
title: Broken Bamboo Sword activates; Soul Devouring Bamboo Sword activates; two turns end; two turns end
ruleset: modern
tags: ['card: Soul Devouring Bamboo Sword', positive, plain, 'needs: Broken Bamboo Sword']
source: ocgcore
A: {hand: [Soul Devouring Bamboo Sword, Broken Bamboo Sword], monsters: [Dunames Dark Witch, Kozaky]}
B: {}
play:
  - {activate: Broken Bamboo Sword, target: Kozaky}
  - {activate: Soul Devouring Bamboo Sword, target: Kozaky}
  - {phase: main}
  - {phase: main}
  - {phase: main}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Broken Bamboo Sword], [Soul Devouring Bamboo Sword]]
  A: {life: 8000, hand: [Unknown card, Unknown card], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}, {card: Kozaky, position: attack, atk: 400, def: 400}], spells: [{card: Broken Bamboo Sword, position: face-up}], graveyard: [Soul Devouring Bamboo Sword], banished: [], deck: 18}
  B: {life: 8000, hand: [Unknown card, Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 18}
---
id: modern-1-21420702-1
title: Tri-Blaze Accelerator activates
ruleset: modern
tags: ['card: Tri-Blaze Accelerator', positive, plain]
source: ocgcore
A: {hand: [Volcanic Rat], spells: [{card: Tri-Blaze Accelerator, position: face-up}]}
B: {monsters: [{card: Archfiend Marmot of Nefariousness, position: defense}]}
play:
  - {activate: Tri-Blaze Accelerator, target: Archfiend Marmot of Nefariousness, choose: Volcanic Rat}
expect:
  verdict: legal
  chains: [[Tri-Blaze Accelerator]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Tri-Blaze Accelerator, position: face-up}], graveyard: [Volcanic Rat], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [Archfiend Marmot of Nefariousness], banished: [], deck: 20}
---
id: modern-1-21420702-3
title: Tri-Blaze Accelerator activates; Tri-Blaze Accelerator activates again
ruleset: modern
tags: ['card: Tri-Blaze Accelerator', positive, plain, 'needs: Blaze Accelerator']
source: ocgcore
A: {hand: [Tri-Blaze Accelerator, Flame Dancer], spells: [{card: Blaze Accelerator, position: face-up}]}
B: {monsters: [{card: Charcoal Inpachi, position: set}]}
play:
  - {activate: Tri-Blaze Accelerator, cost: Blaze Accelerator}
  - resolve
  - {activate: Tri-Blaze Accelerator, target: Charcoal Inpachi, choose: Flame Dancer}
expect:
  verdict: legal
  chains: [[Tri-Blaze Accelerator], [Tri-Blaze Accelerator]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Tri-Blaze Accelerator, position: face-up}], graveyard: [Blaze Accelerator, Flame Dancer], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [Charcoal Inpachi], banished: [], deck: 20}
---
id: modern-1-10035717-1
title: Two turns end; Weapon Change activates
ruleset: modern
tags: ['card: Weapon Change', positive, plain]
source: ocgcore
A: {monsters: [X-Head Cannon], spells: [{card: Weapon Change, position: face-up}]}
B: {}
play:
  - {phase: main}
  - {phase: standby}
  - {activate: Weapon Change, target: X-Head Cannon}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Weapon Change]]
  A: {life: 7300, hand: [Unknown card], monsters: [{card: X-Head Cannon, position: attack, atk: 1500, def: 1800}], spells: [{card: Weapon Change, position: face-up}], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-10035717-3
title: Weapon Change activates; two turns end; Weapon Change activates
ruleset: modern
tags: ['card: Weapon Change', positive, plain]
source: ocgcore
A: {hand: [Weapon Change], monsters: [Dark Blade, Kozaky]}
B: {}
play:
  - {activate: Weapon Change}
  - {phase: main}
  - {phase: standby}
  - {activate: Weapon Change, target: Dark Blade}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Weapon Change], [Weapon Change]]
  A: {life: 7300, hand: [Unknown card], monsters: [{card: Dark Blade, position: attack, atk: 1500, def: 1800}, {card: Kozaky, position: attack, atk: 400, def: 400}], spells: [{card: Weapon Change, position: face-up}], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-4542651-1
title: 'Yellow Luster Shield: play goes on to the battle phase'
ruleset: modern
tags: ['card: Yellow Luster Shield', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: Mystical Elf, position: defense}], spells: [{card: Yellow Luster Shield, position: face-up}]}
B: {monsters: [Celtic Guardian]}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: defense, atk: 800, def: 2300}], spells: [{card: Yellow Luster Shield, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-4542651-2
title: Yellow Luster Shield activates
ruleset: modern
tags: ['card: Yellow Luster Shield', positive, plain]
source: ocgcore
A: {hand: [Yellow Luster Shield], monsters: [Violent Rain], graveyard: [Gagagigo]}
B: {}
play:
  - {activate: Yellow Luster Shield}
expect:
  verdict: legal
  chains: [[Yellow Luster Shield]]
  A: {life: 8000, hand: [], monsters: [{card: Violent Rain, position: attack, atk: 1550, def: 1100}], spells: [{card: Yellow Luster Shield, position: face-up}], graveyard: [Gagagigo], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-90135989-1
title: Two turns end; Cloudian Squall activates
ruleset: modern
tags: ['card: Cloudian Squall', positive, plain]
source: ocgcore
A: {spells: [{card: Cloudian Squall, position: face-up}]}
B: {monsters: [{card: Elemental HERO Prisma, position: defense}]}
play:
  - {phase: main}
  - {phase: standby}
  - {activate: Cloudian Squall}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Cloudian Squall]]
  A: {life: 8000, hand: [Unknown card], monsters: [], spells: [{card: Cloudian Squall, position: face-up}], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [{card: Elemental HERO Prisma, position: defense, atk: 1700, def: 1100, counters: 1}], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-90135989-3
title: The turn ends; Cloudian Squall activates
ruleset: modern
tags: ['card: Cloudian Squall', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Luster Dragon], spells: [{card: Cloudian Squall, position: face-up}]}
B: {}
play:
  - {phase: standby}
  - {activate: Cloudian Squall}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Cloudian Squall]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600, counters: 1}], spells: [{card: Cloudian Squall, position: face-up}], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-47408488-1
title: Crystal Tree activates
ruleset: modern
tags: ['card: Crystal Tree', positive, plain, 'needs: Crystal Beast Sapphire Pegasus']
source: ocgcore
A: {hand: [Elemental HERO Clayman], spells: [{card: Crystal Tree, counters: 1, position: face-up}], deck: [Crystal Beast Sapphire Pegasus, 10]}
B: {}
play:
  - {activate: Crystal Tree, choose: Crystal Beast Sapphire Pegasus}
expect:
  verdict: legal
  chains: [[Crystal Tree]]
  A: {life: 8000, hand: [Elemental HERO Clayman], monsters: [], spells: [{card: Crystal Beast Sapphire Pegasus, position: face-up}], graveyard: [Crystal Tree], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-47408488-2
title: Jar of Greed is chained to Crystal Tree
ruleset: modern
tags: ['card: Crystal Tree', positive, plain, 'needs: Crystal Beast Amber Mammoth', 'needs: Crystal Beast Sapphire Pegasus']
source: ocgcore
A: {spells: [{card: Crystal Tree, counters: 1, position: face-up}, Jar of Greed], deck: [Crystal Beast Amber Mammoth, Crystal Beast Sapphire Pegasus, 10]}
B: {}
play:
  - {activate: Crystal Tree}
  - {activate: Jar of Greed}
expect:
  verdict: legal
  chains: [[Crystal Tree, Jar of Greed]]
  A: {life: 8000, hand: [Crystal Beast Amber Mammoth], monsters: [], spells: [{card: Crystal Beast Sapphire Pegasus, position: face-up}], graveyard: [Crystal Tree, Jar of Greed], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-61623148-1
title: Dark World Grimoire activates
ruleset: modern
tags: ['card: Dark World Grimoire', positive, plain]
source: ocgcore
A: {hand: [Dark World Grimoire]}
B: {}
play:
  - {activate: Dark World Grimoire}
expect:
  verdict: legal
  chains: [[Dark World Grimoire]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Dark World Grimoire, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-31828916-1
title: Disk Magician attacks Dunames Dark Witch; Machina Armored Unit activates
ruleset: modern
tags: ['card: Machina Armored Unit', positive, battle, 'needs: Heavy Mech Support Platform']
source: ocgcore
A: {monsters: [Disk Magician], spells: [{card: Machina Armored Unit, position: face-up}], deck: [Heavy Mech Support Platform, 10]}
B: {monsters: [Dunames Dark Witch]}
play:
  - {phase: battle}
  - {attack: Disk Magician, target: Dunames Dark Witch}
  - {activate: Machina Armored Unit, choose: Heavy Mech Support Platform}
expect:
  verdict: legal
  chains: [[Machina Armored Unit]]
  A: {life: 7550, hand: [], monsters: [{card: Heavy Mech Support Platform, position: attack, atk: 500, def: 500}], spells: [{card: Machina Armored Unit, position: face-up}], graveyard: [Disk Magician], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-72345736-2
title: Hand of the Six Samurai is summoned; Six Samurai United activates
ruleset: modern
tags: ['card: Six Samurai United', positive, plain, 'needs: Hand of the Six Samurai']
source: ocgcore
A: {hand: [Hand of the Six Samurai], spells: [{card: Six Samurai United, position: face-up}]}
B: {}
play:
  - {summon: Hand of the Six Samurai}
  - {activate: Six Samurai United}
expect:
  verdict: legal
  chains: [[Six Samurai United]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Hand of the Six Samurai, position: attack, atk: 1600, def: 1000}], spells: [], graveyard: [Six Samurai United], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-72345736-3
title: Six Samurai United activates
ruleset: modern
tags: ['card: Six Samurai United', positive, plain]
source: ocgcore
A: {spells: [{card: Six Samurai United, counters: 1, position: face-up}]}
B: {}
play:
  - {activate: Six Samurai United}
expect:
  verdict: legal
  chains: [[Six Samurai United]]
  A: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Six Samurai United], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-34541863-1
title: '"A" Cell Breeding Device activates; two turns end; "A" Cell Breeding Device activates'
ruleset: modern
tags: ['card: "A" Cell Breeding Device', positive, plain]
source: ocgcore
A: {hand: ['"A" Cell Breeding Device']}
B: {monsters: [Flamvell Firedog]}
play:
  - {activate: '"A" Cell Breeding Device'}
  - {phase: main}
  - {phase: standby}
  - {activate: '"A" Cell Breeding Device', target: Flamvell Firedog}
  - {phase: main}
expect:
  verdict: legal
  chains: [['"A" Cell Breeding Device'], ['"A" Cell Breeding Device']]
  A: {life: 8000, hand: [Unknown card], monsters: [], spells: [{card: '"A" Cell Breeding Device', position: face-up}], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [{card: Flamvell Firedog, position: attack, atk: 1900, def: 200, counters: 1}], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-34541863-3
title: Two turns end; "A" Cell Breeding Device activates
ruleset: modern
tags: ['card: "A" Cell Breeding Device', positive, plain]
source: ocgcore
A: {spells: [{card: '"A" Cell Breeding Device', position: face-up}]}
B: {monsters: [Alien Shocktrooper, Mystical Elf]}
play:
  - {phase: main}
  - {phase: standby}
  - {activate: '"A" Cell Breeding Device', target: Mystical Elf}
  - {phase: main}
expect:
  verdict: legal
  chains: [['"A" Cell Breeding Device']]
  A: {life: 8000, hand: [Unknown card], monsters: [], spells: [{card: '"A" Cell Breeding Device', position: face-up}], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [{card: Alien Shocktrooper, position: attack, atk: 1900, def: 800}, {card: Mystical Elf, position: attack, atk: 800, def: 2000, counters: 1}], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-64163367-1
title: '"A" Cell Incubator activates'
ruleset: modern
tags: ['card: "A" Cell Incubator', positive, plain]
source: ocgcore
A: {hand: ['"A" Cell Incubator']}
B: {}
play:
  - {activate: '"A" Cell Incubator'}
expect:
  verdict: legal
  chains: [['"A" Cell Incubator']]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: '"A" Cell Incubator', position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-38589847-1
title: Advance Force activates
ruleset: modern
tags: ['card: Advance Force', positive, plain]
source: ocgcore
A: {hand: [Advance Force]}
B: {monsters: [Archfiend Soldier]}
play:
  - {activate: Advance Force}
expect:
  verdict: legal
  chains: [[Advance Force]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Advance Force, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-17896384-1
title: Arcane Barrier activates
ruleset: modern
tags: ['card: Arcane Barrier', positive, plain]
source: ocgcore
A: {monsters: [Mystical Elf], spells: [{card: Arcane Barrier, counters: 1, position: face-up}]}
B: {}
play:
  - {activate: Arcane Barrier, cost: Mystical Elf}
expect:
  verdict: legal
  chains: [[Arcane Barrier]]
  A: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Arcane Barrier, Mystical Elf], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-17896384-2
title: Treacherous Trap Hole activates (Arcane Barrier in play)
ruleset: modern
tags: ['card: Arcane Barrier', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: Kozaky, position: defense}], spells: [{card: Arcane Barrier, counters: 2, position: face-up}]}
B: {monsters: [{card: Blue-Eyes White Dragon, position: defense}, Mystical Elf], spells: [Treacherous Trap Hole]}
play:
  - {activate: Treacherous Trap Hole, target: [Mystical Elf, Kozaky]}
expect:
  verdict: legal
  chains: [[Treacherous Trap Hole]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Arcane Barrier, position: face-up, counters: 3}], graveyard: [Kozaky], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: defense, atk: 3000, def: 2500}], spells: [], graveyard: [Mystical Elf, Treacherous Trap Hole], banished: [], deck: 20}
---
id: modern-1-88301833-1
title: Ascending Soul activates
ruleset: modern
tags: ['card: Ascending Soul', positive, plain]
source: ocgcore
A: {hand: [Ascending Soul]}
B: {}
play:
  - {activate: Ascending Soul}
expect:
  verdict: legal
  chains: [[Ascending Soul]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Ascending Soul, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-68786330-2
title: Venom Cobra attacks Gagagigo; Attack Pheromones cannot be activated during damage calculation
ruleset: modern
tags: ['card: Attack Pheromones', negative, timing]
source: ocgcore
turn: B
A: {monsters: [{card: Gagagigo, position: defense}], spells: [{card: Attack Pheromones, position: face-up}]}
B: {hand: [Celtic Guardian], monsters: [Venom Cobra]}
play:
  - {phase: battle}
  - {attack: Venom Cobra, target: Gagagigo}
  - {activate: Attack Pheromones, at: damage-calculation}
expect: {verdict: illegal, stopped_at: 3}
---
id: modern-1-10012614-1
title: 'Banner of Courage: play goes on to the battle phase'
ruleset: modern
tags: ['card: Banner of Courage', positive, plain]
source: ocgcore
A: {monsters: [Grand Tiki Elder], spells: [{card: Banner of Courage, position: face-up}]}
B: {}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Grand Tiki Elder, position: attack, atk: 1700, def: 800}], spells: [{card: Banner of Courage, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-10012614-2
title: Banner of Courage activates
ruleset: modern
tags: ['card: Banner of Courage', positive, plain]
source: ocgcore
A: {hand: [Banner of Courage], monsters: [{card: Dunames Dark Witch, position: defense}]}
B: {}
play:
  - {activate: Banner of Courage}
  - {phase: battle}
expect:
  verdict: legal
  chains: [[Banner of Courage]]
  A: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: defense, atk: 2000, def: 1050}], spells: [{card: Banner of Courage, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-30653113-1
title: Blessings of the Nile activates
ruleset: modern
tags: ['card: Blessings of the Nile', positive, plain]
source: ocgcore
A: {hand: [Blessings of the Nile]}
B: {}
play:
  - {activate: Blessings of the Nile}
expect:
  verdict: legal
  chains: [[Blessings of the Nile]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Blessings of the Nile, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-30548775-1
title: Branch! activates
ruleset: modern
tags: ['card: Branch!', positive, plain]
source: ocgcore
A: {hand: [Branch!]}
B: {}
play:
  - {activate: Branch!}
expect:
  verdict: legal
  chains: [[Branch!]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Branch!, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-44947065-1
title: 'Burden of the Mighty: play goes on to the battle phase'
ruleset: modern
tags: ['card: Burden of the Mighty', positive, plain]
source: ocgcore
A: {spells: [{card: Burden of the Mighty, position: face-up}]}
B: {monsters: [Doma The Angel of Silence]}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Burden of the Mighty, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Doma The Angel of Silence, position: attack, atk: 1100, def: 1400}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-44947065-2
title: Burden of the Mighty activates
ruleset: modern
tags: ['card: Burden of the Mighty', positive, plain]
source: ocgcore
A: {hand: [Burden of the Mighty]}
B: {monsters: [{card: Luster Dragon, position: defense}]}
play:
  - {activate: Burden of the Mighty}
expect:
  verdict: legal
  chains: [[Burden of the Mighty]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Burden of the Mighty, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: defense, atk: 1500, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-24294108-1
title: Burning Land activates; the turn ends; Burning Land activates
ruleset: modern
tags: ['card: Burning Land', positive, plain]
source: ocgcore
A: {hand: [Burning Land]}
B: {}
play:
  - {activate: Burning Land}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Burning Land], [Burning Land]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Burning Land, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 7500, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-24294108-2
title: Burning Land activates
ruleset: modern
tags: ['card: Burning Land', positive, plain]
source: ocgcore
A: {hand: [Burning Land], spells: [{card: Necrovalley, position: face-up}], graveyard: [Luster Dragon]}
B: {}
play:
  - {activate: Burning Land}
expect:
  verdict: legal
  chains: [[Burning Land]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Burning Land, position: face-up}], graveyard: [Luster Dragon, Necrovalley], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-4861205-1
title: Call of the Mummy activates
ruleset: modern
tags: ['card: Call of the Mummy', positive, plain]
source: ocgcore
A: {hand: [Magical Ghost], spells: [{card: Call of the Mummy, position: face-up}]}
B: {}
play:
  - {activate: Call of the Mummy, choose: Magical Ghost}
expect:
  verdict: legal
  chains: [[Call of the Mummy]]
  A: {life: 8000, hand: [], monsters: [{card: Magical Ghost, position: attack, atk: 1300, def: 1400}], spells: [{card: Call of the Mummy, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-4861205-3
title: Call of the Mummy activates; Call of the Mummy activates again
ruleset: modern
tags: ['card: Call of the Mummy', positive, plain]
source: ocgcore
A: {hand: [Call of the Mummy, Pharaonic Protector]}
B: {}
play:
  - {activate: Call of the Mummy}
  - resolve
  - {activate: Call of the Mummy, choose: Pharaonic Protector}
expect:
  verdict: legal
  chains: [[Call of the Mummy], [Call of the Mummy]]
  A: {life: 8000, hand: [], monsters: [{card: Pharaonic Protector, position: attack, atk: 900, def: 0}], spells: [{card: Call of the Mummy, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-48712195-1
title: Two turns end; Card Trader activates
ruleset: modern
tags: ['card: Card Trader', positive, plain]
source: ocgcore
A: {monsters: [Kozaky], spells: [{card: Card Trader, position: face-up}]}
B: {}
play:
  - {phase: main}
  - {phase: standby}
  - {activate: Card Trader, cost: Unknown card}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Card Trader]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Kozaky, position: attack, atk: 400, def: 400}], spells: [{card: Card Trader, position: face-up}], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-48712195-3
title: Card Trader activates; two turns end; Card Trader activates
ruleset: modern
tags: ['card: Card Trader', positive, plain]
source: ocgcore
A: {hand: [Card Trader]}
B: {}
play:
  - {activate: Card Trader}
  - {phase: main}
  - {phase: standby}
  - {activate: Card Trader, cost: Unknown card}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Card Trader], [Card Trader]]
  A: {life: 8000, hand: [Unknown card], monsters: [], spells: [{card: Card Trader, position: face-up}], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-14772491-1
title: Common Soul activates
ruleset: modern
tags: ['card: Common Soul', positive, plain]
source: ocgcore
A: {hand: [Neo-Spacian Grand Mole], monsters: [{card: Gene-Warped Warwolf, position: defense}], spells: [Common Soul]}
B: {}
play:
  - {activate: Common Soul, target: Gene-Warped Warwolf, choose: Neo-Spacian Grand Mole}
expect:
  verdict: legal
  chains: [[Common Soul]]
  A: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: defense, atk: 2900, def: 100}, {card: Neo-Spacian Grand Mole, position: attack, atk: 900, def: 300}], spells: [{card: Common Soul, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-14772491-2
title: Common Soul activates; Heavy Storm activates
ruleset: modern
tags: ['card: Common Soul', positive, plain]
source: ocgcore
A: {hand: [Neo-Spacian Grand Mole, Heavy Storm], spells: [Common Soul, Charge of the Light Brigade]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {activate: Common Soul, target: Gene-Warped Warwolf, choose: Neo-Spacian Grand Mole, position: defense}
  - {activate: Heavy Storm}
expect:
  verdict: legal
  chains: [[Common Soul], [Heavy Storm]]
  A: {life: 8000, hand: [Neo-Spacian Grand Mole], monsters: [], spells: [], graveyard: [Charge of the Light Brigade, Common Soul, Heavy Storm], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-68057622-1
title: Blazing Inpachi attacks Giant Soldier (Continuous Destruction Punch in play)
ruleset: modern
tags: ['card: Continuous Destruction Punch', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Giant Soldier of Stone, position: defense}], spells: [{card: Continuous Destruction Punch, position: face-up}]}
B: {monsters: [Blazing Inpachi]}
play:
  - {phase: battle}
  - {attack: Blazing Inpachi, target: Giant Soldier of Stone}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: defense, atk: 1300, def: 2000}], spells: [{card: Continuous Destruction Punch, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 7850, hand: [], monsters: [], spells: [], graveyard: [Blazing Inpachi], banished: [], deck: 20}
---
id: modern-1-74329404-1
title: Plasma attacks Malicious (D - Formation in play)
ruleset: modern
tags: ['card: D - Formation', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Destiny HERO - Malicious], spells: [{card: D - Formation, counters: 1, position: face-up}]}
B: {monsters: [Destiny HERO - Plasma, Archfiend Soldier]}
play:
  - {phase: battle}
  - {attack: Destiny HERO - Plasma, target: Destiny HERO - Malicious}
expect:
  verdict: legal
  chains: []
  A: {life: 6900, hand: [], monsters: [], spells: [{card: D - Formation, position: face-up, counters: 2}], graveyard: [Destiny HERO - Malicious], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Destiny HERO - Plasma, position: attack, atk: 1900, def: 600}, {card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-60912752-1
title: D.D. Borderline activates
ruleset: modern
tags: ['card: D.D. Borderline', positive, plain]
source: ocgcore
A: {spells: [D.D. Borderline]}
B: {}
play:
  - {activate: D.D. Borderline}
expect:
  verdict: legal
  chains: [[D.D. Borderline]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: D.D. Borderline, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-47233801-1
title: Two turns end; Dark Snake Syndrome activates
ruleset: modern
tags: ['card: Dark Snake Syndrome', positive, plain]
source: ocgcore
A: {spells: [{card: Dark Snake Syndrome, position: face-up}]}
B: {}
play:
  - {phase: main}
  - {phase: standby}
  - {activate: Dark Snake Syndrome}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Dark Snake Syndrome]]
  A: {life: 7800, hand: [Unknown card], monsters: [], spells: [{card: Dark Snake Syndrome, position: face-up}], graveyard: [], banished: [], deck: 19}
  B: {life: 7800, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-47233801-3
title: The turn ends; Dark Snake Syndrome activates
ruleset: modern
tags: ['card: Dark Snake Syndrome', positive, plain]
source: ocgcore
turn: B
A: {spells: [{card: Dark Snake Syndrome, position: face-up}]}
B: {}
play:
  - {phase: standby}
  - {activate: Dark Snake Syndrome}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Dark Snake Syndrome]]
  A: {life: 7800, hand: [Unknown card], monsters: [], spells: [{card: Dark Snake Syndrome, position: face-up}], graveyard: [], banished: [], deck: 19}
  B: {life: 7800, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-1149109-1
title: Deck Lockdown activates
ruleset: modern
tags: ['card: Deck Lockdown', positive, plain]
source: ocgcore
A: {hand: [Deck Lockdown]}
B: {graveyard: [Spirit of the Harp]}
play:
  - {activate: Deck Lockdown}
expect:
  verdict: legal
  chains: [[Deck Lockdown]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Deck Lockdown, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Spirit of the Harp], banished: [], deck: 20}
---
id: modern-1-36995273-1
title: 'Degenerate Circuit: play goes on to the main phase'
ruleset: modern
tags: ['card: Degenerate Circuit', positive, plain]
source: ocgcore
A: {monsters: [Lightning Conger], spells: [{card: Degenerate Circuit, position: face-up}]}
B: {}
play:
  - {phase: main}
  - {phase: main}
expect:
  verdict: legal
  chains: []
  A: {life: 7500, hand: [Unknown card], monsters: [{card: Lightning Conger, position: attack, atk: 350, def: 750}], spells: [{card: Degenerate Circuit, position: face-up}], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-36995273-2
title: Degenerate Circuit activates; two turns end
ruleset: modern
tags: ['card: Degenerate Circuit', positive, plain]
source: ocgcore
A: {hand: [Degenerate Circuit]}
B: {}
play:
  - {activate: Degenerate Circuit}
  - {phase: main}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Degenerate Circuit]]
  A: {life: 7500, hand: [Unknown card], monsters: [], spells: [{card: Degenerate Circuit, position: face-up}], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-32663969-1
title: Archfiend Soldier attacks Blue-Eyes White Dragon; Domino Effect activates
ruleset: modern
tags: ['card: Domino Effect', positive, battle]
source: ocgcore
turn: B
A: {hand: [Summoned Skull], monsters: [Blue-Eyes White Dragon], spells: [{card: Domino Effect, position: face-up}]}
B: {monsters: [Archfiend Soldier, {card: Dunames Dark Witch, position: set}]}
play:
  - {phase: battle}
  - {attack: Archfiend Soldier, target: Blue-Eyes White Dragon}
  - {activate: Domino Effect, cost: Blue-Eyes White Dragon, target: Dunames Dark Witch}
expect:
  verdict: legal
  chains: [[Domino Effect]]
  A: {life: 8000, hand: [Summoned Skull], monsters: [], spells: [{card: Domino Effect, position: face-up}], graveyard: [Blue-Eyes White Dragon], banished: [], deck: 20}
  B: {life: 6900, hand: [], monsters: [], spells: [], graveyard: [Archfiend Soldier, Dunames Dark Witch], banished: [], deck: 20}
---
id: modern-1-32663969-2
title: Domino Effect activates; Summoned Skull attacks Dunames Dark Witch; Domino Effect activates
ruleset: modern
tags: ['card: Domino Effect', positive, battle]
source: ocgcore
A: {hand: [Domino Effect], monsters: [Summoned Skull]}
B: {monsters: [{card: Mystical Elf, position: defense}, Dunames Dark Witch]}
play:
  - {activate: Domino Effect}
  - {phase: battle}
  - {attack: Summoned Skull, target: Dunames Dark Witch}
  - {activate: Domino Effect, at: damage-step-end, cost: Summoned Skull, target: Mystical Elf}
expect:
  verdict: legal
  chains: [[Domino Effect], [Domino Effect]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Domino Effect, position: face-up}], graveyard: [Summoned Skull], banished: [], deck: 20}
  B: {life: 7300, hand: [], monsters: [], spells: [], graveyard: [Dunames Dark Witch, Mystical Elf], banished: [], deck: 20}
---
id: modern-1-31476755-1
title: Dust Barrier activates; Rush Recklessly activates
ruleset: modern
tags: ['card: Dust Barrier', positive, plain]
source: ocgcore
A: {hand: [Dust Barrier], monsters: [Tiger Axe]}
B: {spells: [Rush Recklessly]}
play:
  - {activate: Dust Barrier}
  - resolve
  - {activate: Rush Recklessly, target: Tiger Axe}
expect:
  verdict: legal
  chains: [[Dust Barrier], [Rush Recklessly]]
  A: {life: 8000, hand: [], monsters: [{card: Tiger Axe, position: attack, atk: 1300, def: 1100}], spells: [{card: Dust Barrier, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Rush Recklessly], banished: [], deck: 20}
---
id: modern-1-31476755-3
title: Dust Barrier activates; Enemy Controller activates
ruleset: modern
tags: ['card: Dust Barrier', positive, plain]
source: ocgcore
A: {hand: [Dust Barrier], monsters: [Kurama, Takuhee]}
B: {spells: [Enemy Controller]}
play:
  - {activate: Dust Barrier}
  - resolve
  - {activate: Enemy Controller, target: Kurama}
expect:
  verdict: legal
  chains: [[Dust Barrier], [Enemy Controller]]
  A: {life: 8000, hand: [], monsters: [{card: Kurama, position: attack, atk: 800, def: 800}, {card: Takuhee, position: attack, atk: 1450, def: 1000}], spells: [{card: Dust Barrier, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Enemy Controller], banished: [], deck: 20}
---
id: modern-1-31467372-1
title: Call of the Haunted activates; Everliving Underworld Cannon activates
ruleset: modern
tags: ['card: Everliving Underworld Cannon', positive, plain]
source: ocgcore
A: {spells: [{card: Everliving Underworld Cannon, position: face-up}, Call of the Haunted], graveyard: [Corroding Shark]}
B: {}
play:
  - {activate: Call of the Haunted, target: Corroding Shark}
  - {activate: Everliving Underworld Cannon}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Everliving Underworld Cannon]]
  A: {life: 8000, hand: [], monsters: [{card: Corroding Shark, position: attack, atk: 1100, def: 700}], spells: [{card: Everliving Underworld Cannon, position: face-up}, {card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 7200, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-7153114-1
title: Heavy Storm activates (Field Barrier in play)
ruleset: modern
tags: ['card: Field Barrier', positive, plain]
source: ocgcore
A: {hand: [Heavy Storm], spells: [{card: Field Barrier, position: face-up}, Phoenix Wing Wind Blast, Starlight Road]}
B: {spells: [{card: Necrovalley, position: face-up}, Mark of the Rose]}
play:
  - {activate: Heavy Storm}
expect:
  verdict: legal
  chains: [[Heavy Storm]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Field Barrier, Heavy Storm, Phoenix Wing Wind Blast, Starlight Road], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [{card: Necrovalley, position: face-up}], graveyard: [Mark of the Rose], banished: [], deck: 20}
---
id: modern-1-7153114-2
title: Field Barrier activates; Heavy Storm activates
ruleset: modern
tags: ['card: Field Barrier', positive, plain]
source: ocgcore
A: {hand: [Field Barrier, Heavy Storm], spells: [Scapegoat]}
B: {spells: [{card: Necrovalley, position: face-up}, Jar of Greed, System Down, Pulling the Rug, Mystical Space Typhoon]}
play:
  - {activate: Field Barrier}
  - {activate: Heavy Storm}
expect:
  verdict: legal
  chains: [[Field Barrier], [Heavy Storm]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Field Barrier, Heavy Storm, Scapegoat], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [{card: Necrovalley, position: face-up}], graveyard: [Jar of Greed, Mystical Space Typhoon, Pulling the Rug, System Down], banished: [], deck: 20}
---
id: modern-1-35762283-1
title: The turn ends; Heart of the Underdog activates
ruleset: modern
tags: ['card: Heart of the Underdog', positive, plain]
source: ocgcore
turn: B
A: {spells: [{card: Heart of the Underdog, position: face-up}], deck: [Wattkid, Summoned Skull, 10]}
B: {}
play:
  - {phase: draw}
  - {activate: Heart of the Underdog}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Heart of the Underdog]]
  A: {life: 8000, hand: [Summoned Skull, Wattkid], monsters: [], spells: [{card: Heart of the Underdog, position: face-up}], graveyard: [], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-35762283-3
title: Two turns end; Heart of the Underdog activates
ruleset: modern
tags: ['card: Heart of the Underdog', positive, plain]
source: ocgcore
A: {spells: [{card: Heart of the Underdog, position: face-up}], deck: [Kozaky, Black Whirlwind, 10]}
B: {deck: [The Transmigration Prophecy, 10]}
play:
  - {phase: main}
  - {phase: draw}
  - {activate: Heart of the Underdog}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Heart of the Underdog]]
  A: {life: 8000, hand: [Black Whirlwind, Kozaky], monsters: [], spells: [{card: Heart of the Underdog, position: face-up}], graveyard: [], banished: [], deck: 10}
  B: {life: 8000, hand: [The Transmigration Prophecy], monsters: [], spells: [], graveyard: [], banished: [], deck: 10}
---
id: modern-1-57441100-1
title: Herculean Power activates
ruleset: modern
tags: ['card: Herculean Power', positive, plain]
source: ocgcore
A: {hand: [Elemental HERO Neos Alius], spells: [{card: Herculean Power, position: face-up}]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {activate: Herculean Power, choose: Elemental HERO Neos Alius}
expect:
  verdict: legal
  chains: [[Herculean Power]]
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Neos Alius, position: attack, atk: 1900, def: 1300}], spells: [{card: Herculean Power, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-23615409-1
title: Insect Barrier activates
ruleset: modern
tags: ['card: Insect Barrier', positive, plain]
source: ocgcore
A: {hand: [Insect Barrier]}
B: {}
play:
  - {activate: Insect Barrier}
expect:
  verdict: legal
  chains: [[Insect Barrier]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Insect Barrier, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-22991179-1
title: Celtic Guardian attacks Dunames Dark Witch; Insect Neglect activates
ruleset: modern
tags: ['card: Insect Neglect', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Dunames Dark Witch], spells: [{card: Insect Neglect, position: face-up}], graveyard: [Girochin Kuwagata]}
B: {monsters: [Celtic Guardian]}
play:
  - {phase: battle}
  - {attack: Celtic Guardian, target: Dunames Dark Witch}
  - {activate: Insect Neglect, cost: Girochin Kuwagata}
expect:
  verdict: legal
  chains: [[Insect Neglect]]
  A: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [{card: Insect Neglect, position: face-up}], graveyard: [], banished: [Girochin Kuwagata], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-16227556-1
title: Two turns end; Inspection activates
ruleset: modern
tags: ['card: Inspection', positive, plain]
source: ocgcore
turn: B
A: {spells: [{card: Inspection, position: face-up}]}
B: {}
play:
  - {phase: main}
  - {phase: standby}
  - {activate: Inspection}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Inspection]]
  A: {life: 7500, hand: [Unknown card], monsters: [], spells: [{card: Inspection, position: face-up}], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-16227556-3
title: The turn ends; Inspection activates
ruleset: modern
tags: ['card: Inspection', positive, plain]
source: ocgcore
A: {spells: [{card: Inspection, position: face-up}]}
B: {}
play:
  - {phase: standby}
  - {activate: Inspection}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Inspection]]
  A: {life: 7500, hand: [], monsters: [], spells: [{card: Inspection, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-21770260-1
title: The turn ends; Jam Breeding Machine activates
ruleset: modern
tags: ['card: Jam Breeding Machine', positive, plain]
source: ocgcore
turn: B
A: {spells: [{card: Jam Breeding Machine, position: face-up}]}
B: {}
play:
  - {phase: standby}
  - {activate: Jam Breeding Machine}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Jam Breeding Machine]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Slime Token, position: attack, atk: 500, def: 500}], spells: [{card: Jam Breeding Machine, position: face-up}], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-21770260-3
title: Two turns end; Jam Breeding Machine activates
ruleset: modern
tags: ['card: Jam Breeding Machine', positive, plain]
source: ocgcore
A: {spells: [{card: Jam Breeding Machine, position: face-up}]}
B: {}
play:
  - {phase: main}
  - {phase: standby}
  - {activate: Jam Breeding Machine}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Jam Breeding Machine]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Slime Token, position: attack, atk: 500, def: 500}], spells: [{card: Jam Breeding Machine, position: face-up}], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-60519422-1
title: Witty Phantom attacks Water Magician (Kishido Spirit in play)
ruleset: modern
tags: ['card: Kishido Spirit', positive, battle]
source: ocgcore
A: {monsters: [Witty Phantom], spells: [{card: Kishido Spirit, position: face-up}]}
B: {monsters: [Water Magician]}
play:
  - {phase: battle}
  - {attack: Witty Phantom, target: Water Magician}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Witty Phantom, position: attack, atk: 1400, def: 1300}], spells: [{card: Kishido Spirit, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Water Magician], banished: [], deck: 20}
---
id: modern-1-25518020-1
title: Machine Assembly Line activates
ruleset: modern
tags: ['card: Machine Assembly Line', positive, plain]
source: ocgcore
A: {monsters: [Oni Tank T-34], spells: [{card: Machine Assembly Line, counters: 3, position: face-up}], graveyard: [Unicycular]}
B: {}
play:
  - {activate: Machine Assembly Line, target: Unicycular}
expect:
  verdict: legal
  chains: [[Machine Assembly Line]]
  A: {life: 8000, hand: [], monsters: [{card: Oni Tank T-34, position: attack, atk: 1400, def: 1700}, {card: Unicycular, position: attack, atk: 100, def: 100}], spells: [], graveyard: [Machine Assembly Line], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-25518020-2
title: Lightning Vortex activates (Machine Assembly Line in play)
ruleset: modern
tags: ['card: Machine Assembly Line', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: Acrobat Monkey, position: defense}, Unicycular, Launcher Spider, Spikebot, Mystical Elf], spells: [{card: Machine Assembly Line, position: face-up}]}
B: {hand: [Lightning Vortex, Millennium Golem]}
play:
  - {activate: Lightning Vortex, cost: Millennium Golem}
expect:
  verdict: legal
  chains: [[Lightning Vortex]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Machine Assembly Line, position: face-up, counters: 2}], graveyard: [Acrobat Monkey, Launcher Spider, Mystical Elf, Spikebot, Unicycular], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Lightning Vortex, Millennium Golem], banished: [], deck: 20}
---
id: modern-1-66865880-1
title: Marshmallon Glasses activates
ruleset: modern
tags: ['card: Marshmallon Glasses', positive, plain]
source: ocgcore
A: {hand: [Marshmallon Glasses]}
B: {}
play:
  - {activate: Marshmallon Glasses}
expect:
  verdict: legal
  chains: [[Marshmallon Glasses]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Marshmallon Glasses, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-20765952-1
title: Mask of Dispel activates
ruleset: modern
tags: ['card: Mask of Dispel', positive, plain]
source: ocgcore
A: {hand: [Mask of Dispel]}
B: {spells: [{card: Necrovalley, position: face-up}]}
play:
  - {activate: Mask of Dispel, target: Necrovalley}
expect:
  verdict: legal
  chains: [[Mask of Dispel]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Mask of Dispel, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [{card: Necrovalley, position: face-up}], graveyard: [], banished: [], deck: 20}
---
id: modern-1-41482598-1
title: Mirage of Nightmare activates; Mirage of Nightmare activates; Mirage of Nightmare activates
ruleset: modern
tags: ['card: Mirage of Nightmare', positive, plain]
source: ocgcore
A: {hand: [Mirage of Nightmare]}
B: {}
play:
  - {activate: Mirage of Nightmare}
  - {phase: main}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Mirage of Nightmare], [Mirage of Nightmare], [Mirage of Nightmare]]
  A: {life: 8000, hand: [Unknown card], monsters: [], spells: [{card: Mirage of Nightmare, position: face-up}], graveyard: [Unknown card, Unknown card, Unknown card, Unknown card], banished: [], deck: 15}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-1965724-1
title: Dunames Dark Witch attacks Blue-Eyes White Dragon (Mokey Mokey Smackdown in play)
ruleset: modern
tags: ['card: Mokey Mokey Smackdown', positive, battle]
source: ocgcore
A: {monsters: [{card: Mokey Mokey, position: defense}, Dunames Dark Witch], spells: [{card: Mokey Mokey Smackdown, position: face-up}]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {phase: battle}
  - {attack: Dunames Dark Witch, target: Blue-Eyes White Dragon}
expect:
  verdict: legal
  chains: []
  A: {life: 6800, hand: [], monsters: [{card: Mokey Mokey, position: defense, atk: 3000, def: 100}], spells: [{card: Mokey Mokey Smackdown, position: face-up}], graveyard: [Dunames Dark Witch], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-93671934-1
title: Mage Power activates; Morale Boost activates; Smashing Ground activates; Morale Boost activates
ruleset: modern
tags: ['card: Morale Boost', positive, plain]
source: ocgcore
A: {hand: [Smashing Ground, Mage Power], spells: [{card: Morale Boost, position: face-up}]}
B: {monsters: [{card: Mystical Elf, position: defense}]}
play:
  - {activate: Mage Power, target: Mystical Elf}
  - {activate: Morale Boost}
  - {activate: Smashing Ground}
expect:
  verdict: legal
  chains: [[Mage Power], [Morale Boost], [Smashing Ground], [Morale Boost]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Morale Boost, position: face-up}], graveyard: [Mage Power, Smashing Ground], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Mystical Elf], banished: [], deck: 20}
---
id: modern-1-93671934-3
title: Mage Power activates; Treacherous Trap Hole is chained to Morale Boost; Morale Boost activates
ruleset: modern
tags: ['card: Morale Boost', positive, plain]
source: ocgcore
turn: B
A: {spells: [{card: Morale Boost, position: face-up}]}
B: {hand: [Mage Power], monsters: [Mystical Elf, {card: Turtle Tiger, position: defense}], spells: [Treacherous Trap Hole]}
play:
  - {activate: Mage Power, target: Turtle Tiger}
  - {activate: Morale Boost}
  - {activate: Treacherous Trap Hole, target: [Mystical Elf, Turtle Tiger]}
expect:
  verdict: legal
  chains: [[Mage Power], [Morale Boost, Treacherous Trap Hole], [Morale Boost]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Morale Boost, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Mage Power, Mystical Elf, Treacherous Trap Hole, Turtle Tiger], banished: [], deck: 20}
---
id: modern-1-20065549-1
title: Book of Moon activates (Non-Spellcasting Area in play)
ruleset: modern
tags: ['card: Non-Spellcasting Area', positive, plain]
source: ocgcore
turn: B
A: {spells: [{card: Non-Spellcasting Area, position: face-up}]}
B: {monsters: [Celtic Guardian], spells: [Book of Moon]}
play:
  - {activate: Book of Moon, target: Celtic Guardian}
expect:
  verdict: legal
  chains: [[Book of Moon]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Non-Spellcasting Area, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [Book of Moon], banished: [], deck: 20}
---
id: modern-1-20065549-2
title: Fissure activates (Non-Spellcasting Area in play)
ruleset: modern
tags: ['card: Non-Spellcasting Area', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Mystical Elf], spells: [{card: Non-Spellcasting Area, position: face-up}]}
B: {hand: [Fissure]}
play:
  - {activate: Fissure}
expect:
  verdict: legal
  chains: [[Fissure]]
  A: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [{card: Non-Spellcasting Area, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Fissure], banished: [], deck: 20}
---
id: modern-1-79707116-1
title: Paralyzing Chain activates
ruleset: modern
tags: ['card: Paralyzing Chain', positive, plain]
source: ocgcore
A: {hand: [Paralyzing Chain]}
B: {}
play:
  - {activate: Paralyzing Chain}
expect:
  verdict: legal
  chains: [[Paralyzing Chain]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Paralyzing Chain, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-33302407-1
title: Poison Chain activates; the turn ends; Poison Chain activates
ruleset: modern
tags: ['card: Poison Chain', positive, plain]
source: ocgcore
A: {hand: [Poison Chain], monsters: [Iron Chain Dragon], graveyard: [Ushi Oni]}
B: {}
play:
  - {activate: Poison Chain}
  - {phase: end}
  - {activate: Poison Chain}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Poison Chain], [Poison Chain]]
  A: {life: 8000, hand: [], monsters: [{card: Iron Chain Dragon, position: attack, atk: 2500, def: 1300}], spells: [{card: Poison Chain, position: face-up}], graveyard: [Ushi Oni], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Unknown card], banished: [], deck: 18}
---
id: modern-1-33302407-3
title: Poison Chain activates; two turns end; the turn ends; Poison Chain activates
ruleset: modern
tags: ['card: Poison Chain', positive, plain]
source: ocgcore
A: {hand: [Poison Chain], monsters: [Iron Chain Dragon]}
B: {}
play:
  - {activate: Poison Chain}
  - {phase: main}
  - {phase: main}
  - {phase: end}
  - {activate: Poison Chain}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Poison Chain], [Poison Chain]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Iron Chain Dragon, position: attack, atk: 2500, def: 1300}], spells: [{card: Poison Chain, position: face-up}], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card, Unknown card], monsters: [], spells: [], graveyard: [Unknown card], banished: [], deck: 17}
---
id: modern-1-19844995-1
title: Power Filter activates
ruleset: modern
tags: ['card: Power Filter', positive, plain]
source: ocgcore
A: {hand: [Power Filter]}
B: {}
play:
  - {activate: Power Filter}
expect:
  verdict: legal
  chains: [[Power Filter]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Power Filter, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-68304813-1
title: Precious Cards from Beyond activates
ruleset: modern
tags: ['card: Precious Cards from Beyond', positive, plain]
source: ocgcore
A: {hand: [Precious Cards from Beyond]}
B: {}
play:
  - {activate: Precious Cards from Beyond}
expect:
  verdict: legal
  chains: [[Precious Cards from Beyond]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Precious Cards from Beyond, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-86016245-1
title: Dig Beak attacks Left Arm of the Forbidden One; Pride of the Weak activates
ruleset: modern
tags: ['card: Pride of the Weak', positive, battle]
source: ocgcore
A: {monsters: [Dig Beak], spells: [{card: Pride of the Weak, position: face-up}]}
B: {monsters: [Left Arm of the Forbidden One]}
play:
  - {phase: battle}
  - {attack: Dig Beak, target: Left Arm of the Forbidden One}
  - {activate: Pride of the Weak}
expect:
  verdict: legal
  chains: [[Pride of the Weak]]
  A: {life: 8000, hand: [Unknown card, Unknown card], monsters: [{card: Dig Beak, position: attack, atk: 500, def: 800}], spells: [{card: Pride of the Weak, position: face-up}], graveyard: [], banished: [], deck: 18}
  B: {life: 7700, hand: [], monsters: [], spells: [], graveyard: [Left Arm of the Forbidden One], banished: [], deck: 20}
---
id: modern-1-86016245-2
title: Pride of the Weak activates; Kozaky attacks Fishborg Blaster; Pride of the Weak activates
ruleset: modern
tags: ['card: Pride of the Weak', positive, battle]
source: ocgcore
A: {hand: [Pride of the Weak], monsters: [Kozaky]}
B: {monsters: [Fishborg Blaster]}
play:
  - {activate: Pride of the Weak}
  - {phase: battle}
  - {attack: Kozaky, target: Fishborg Blaster}
expect:
  verdict: legal
  chains: [[Pride of the Weak], [Pride of the Weak]]
  A: {life: 8000, hand: [Unknown card, Unknown card], monsters: [{card: Kozaky, position: attack, atk: 400, def: 400}], spells: [{card: Pride of the Weak, position: face-up}], graveyard: [], banished: [], deck: 18}
  B: {life: 7700, hand: [], monsters: [], spells: [], graveyard: [Fishborg Blaster], banished: [], deck: 20}
---
id: modern-1-4230620-6
title: Luster Dragon is summoned; Psi-Station cannot be activated in response to the summon
ruleset: modern
tags: ['card: Psi-Station', negative, card-changed]
source: ocgcore
A: {hand: [Luster Dragon], spells: [{card: Psi-Station, position: face-up}]}
B: {}
play:
  - {summon: Luster Dragon}
  - {activate: Psi-Station, at: summon-response}
expect: {verdict: illegal, stopped_at: 2}
---
id: modern-1-96316857-1
title: Two turns end; Recycle activates
ruleset: modern
tags: ['card: Recycle', positive, plain]
source: ocgcore
A: {spells: [{card: Recycle, position: face-up}], graveyard: [One for One]}
B: {monsters: [{card: Kozaky, position: defense}]}
play:
  - {phase: main}
  - {phase: standby}
  - {activate: Recycle, target: One for One}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Recycle]]
  A: {life: 7700, hand: [Unknown card], monsters: [], spells: [{card: Recycle, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [{card: Kozaky, position: defense, atk: 400, def: 400}], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-96316857-3
title: The turn ends; Recycle activates; two turns end; Recycle activates
ruleset: modern
tags: ['card: Recycle', positive, plain]
source: ocgcore
turn: B
A: {hand: [Recycle], graveyard: [Super Rejuvenation]}
B: {}
play:
  - {phase: main}
  - {activate: Recycle}
  - {phase: main}
  - {phase: standby}
  - {activate: Recycle, target: Super Rejuvenation}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Recycle], [Recycle]]
  A: {life: 7700, hand: [Unknown card, Unknown card], monsters: [], spells: [{card: Recycle, position: face-up}], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-25796442-1
title: Ryko is flip summoned; Ryko activates (Ritual Cage in play)
ruleset: modern
tags: ['card: Ritual Cage', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: Relinquished, position: defense}], spells: [{card: Ritual Cage, position: face-up}]}
B: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}, Giant Soldier of Stone]}
play:
  - {flip_summon: 'Ryko, Lightsworn Hunter'}
  - {activate: 'Ryko, Lightsworn Hunter', choose: Relinquished}
expect:
  verdict: legal
  chains: [['Ryko, Lightsworn Hunter']]
  A: {life: 8000, hand: [], monsters: [{card: Relinquished, position: defense, atk: 0, def: 0}], spells: [{card: Ritual Cage, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: 'Ryko, Lightsworn Hunter', position: attack, atk: 200, def: 100}, {card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}], spells: [], graveyard: [Unknown card, Unknown card, Unknown card], banished: [], deck: 17}
---
id: modern-1-25796442-2
title: Relinquished attacks Flamvell Firedog (Ritual Cage in play)
ruleset: modern
tags: ['card: Ritual Cage', positive, battle]
source: ocgcore
A: {monsters: [Relinquished], spells: [{card: Ritual Cage, position: face-up}]}
B: {monsters: [Flamvell Firedog]}
play:
  - {phase: battle}
  - {attack: Relinquished, target: Flamvell Firedog}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Ritual Cage, position: face-up}], graveyard: [Relinquished], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Flamvell Firedog, position: attack, atk: 1900, def: 200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-44182827-1
title: Samsara activates
ruleset: modern
tags: ['card: Samsara', positive, plain]
source: ocgcore
A: {hand: [Samsara]}
B: {}
play:
  - {activate: Samsara}
expect:
  verdict: legal
  chains: [[Samsara]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Samsara, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-36562627-1
title: Second Coin Toss activates
ruleset: modern
tags: ['card: Second Coin Toss', positive, plain]
source: ocgcore
A: {hand: [Second Coin Toss]}
B: {}
play:
  - {activate: Second Coin Toss}
expect:
  verdict: legal
  chains: [[Second Coin Toss]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Second Coin Toss, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-81524977-1
title: Seed Cannon activates
ruleset: modern
tags: ['card: Seed Cannon', positive, plain]
source: ocgcore
A: {spells: [{card: Seed Cannon, counters: 2, position: face-up}]}
B: {}
play:
  - {activate: Seed Cannon}
expect:
  verdict: legal
  chains: [[Seed Cannon]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Seed Cannon], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-81524977-2
title: Firegrass is flip summoned; Seed Cannon activates
ruleset: modern
tags: ['card: Seed Cannon', positive, plain]
source: ocgcore
A: {monsters: [{card: Firegrass, position: set}], spells: [{card: Seed Cannon, counters: 3, position: face-up}]}
B: {}
play:
  - {flip_summon: Firegrass}
  - {activate: Seed Cannon}
expect:
  verdict: legal
  chains: [[Seed Cannon]]
  A: {life: 8000, hand: [], monsters: [{card: Firegrass, position: attack, atk: 700, def: 600}], spells: [], graveyard: [Seed Cannon], banished: [], deck: 20}
  B: {life: 6000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-60391791-1
title: Two turns end; Senri Eye activates
ruleset: modern
tags: ['card: Senri Eye', positive, plain]
source: ocgcore
A: {spells: [{card: Senri Eye, position: face-up}], deck: [Flying Fish, 10]}
B: {deck: [Torrential Tribute, 10]}
play:
  - {phase: main}
  - {phase: standby}
  - {activate: Senri Eye}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Senri Eye]]
  A: {life: 7900, hand: [Flying Fish], monsters: [], spells: [{card: Senri Eye, position: face-up}], graveyard: [], banished: [], deck: 10}
  B: {life: 8000, hand: [Torrential Tribute], monsters: [], spells: [], graveyard: [], banished: [], deck: 10}
---
id: modern-1-60391791-3
title: Senri Eye activates; two turns end; Senri Eye activates
ruleset: modern
tags: ['card: Senri Eye', positive, plain]
source: ocgcore
A: {hand: [Senri Eye], deck: [Super Rejuvenation, 10]}
B: {deck: [Kabazauls, 10]}
play:
  - {activate: Senri Eye}
  - {phase: main}
  - {phase: standby}
  - {activate: Senri Eye}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Senri Eye], [Senri Eye]]
  A: {life: 7900, hand: [Super Rejuvenation], monsters: [], spells: [{card: Senri Eye, position: face-up}], graveyard: [], banished: [], deck: 10}
  B: {life: 8000, hand: [Kabazauls], monsters: [], spells: [], graveyard: [], banished: [], deck: 10}
---
id: modern-1-68073522-1
title: Soul Absorption activates; Soul Release activates; Soul Absorption activates
ruleset: modern
tags: ['card: Soul Absorption', positive, plain]
source: ocgcore
A: {hand: [Soul Absorption, Soul Release], graveyard: [Luster Dragon]}
B: {}
play:
  - {activate: Soul Absorption}
  - {activate: Soul Release, target: Luster Dragon}
expect:
  verdict: legal
  chains: [[Soul Absorption], [Soul Release], [Soul Absorption]]
  A: {life: 8500, hand: [], monsters: [], spells: [{card: Soul Absorption, position: face-up}], graveyard: [Soul Release], banished: [Luster Dragon], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-68073522-3
title: Scapegoat is chained to Soul Absorption; Soul Release activates; Soul Absorption activates
ruleset: modern
tags: ['card: Soul Absorption', positive, plain]
source: ocgcore
A: {hand: [Soul Absorption, Soul Release]}
B: {spells: [Scapegoat], graveyard: [Summoned Skull]}
play:
  - {activate: Soul Absorption}
  - {activate: Scapegoat}
  - {activate: Soul Release, target: [Summoned Skull, Scapegoat]}
expect:
  verdict: legal
  chains: [[Soul Absorption, Scapegoat], [Soul Release], [Soul Absorption]]
  A: {life: 9000, hand: [], monsters: [], spells: [{card: Soul Absorption, position: face-up}], graveyard: [Soul Release], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Sheep Token, position: defense, atk: 0, def: 0}, {card: Sheep Token, position: defense, atk: 0, def: 0}, {card: Sheep Token, position: defense, atk: 0, def: 0}, {card: Sheep Token, position: defense, atk: 0, def: 0}], spells: [], graveyard: [], banished: [Scapegoat, Summoned Skull], deck: 20}
---
id: modern-1-74402414-1
title: Spell Chronicle activates
ruleset: modern
tags: ['card: Spell Chronicle', positive, plain]
source: ocgcore
A: {hand: [Summoned Skull, Giant Soldier of Stone, Trent, Dunames Dark Witch], spells: [Spell Chronicle], deck: [Scapegoat, Waboku, Shrink, Mark of the Rose, Salvage, 10]}
B: {}
play:
  - {activate: Spell Chronicle, choose: [Salvage, Waboku, Scapegoat, Mark of the Rose, Shrink]}
expect:
  verdict: legal
  chains: [[Spell Chronicle]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Spell Chronicle, position: face-up}], graveyard: [Dunames Dark Witch, Giant Soldier of Stone, Summoned Skull, Trent], banished: [Mark of the Rose, Salvage, Scapegoat, Shrink, Waboku], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-26640671-1
title: Spiders' Lair activates
ruleset: modern
tags: ['card: Spiders'' Lair', positive, plain]
source: ocgcore
A: {monsters: [Killer Needle], spells: [{card: Spiders' Lair, position: face-up}]}
B: {}
play:
  - {activate: Spiders' Lair, target: Killer Needle}
expect:
  verdict: legal
  chains: [[Spiders' Lair]]
  A: {life: 8000, hand: [], monsters: [{card: Killer Needle, position: attack, atk: 1200, def: 1000}], spells: [{card: Spiders' Lair, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-26640671-2
title: Spiders' Lair activates; Spiders' Lair activates again; Kumootoko attacks Summoned Skull; the turn ends
ruleset: modern
tags: ['card: Spiders'' Lair', positive, battle]
source: ocgcore
A: {hand: [Spiders' Lair], monsters: [Kumootoko]}
B: {monsters: [Summoned Skull]}
play:
  - {activate: Spiders' Lair}
  - resolve
  - {activate: Spiders' Lair, target: Kumootoko}
  - {phase: battle}
  - {attack: Kumootoko, target: Summoned Skull}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Spiders' Lair], [Spiders' Lair]]
  A: {life: 6200, hand: [], monsters: [], spells: [{card: Spiders' Lair, position: face-up}], graveyard: [Kumootoko], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [{card: Summoned Skull, position: defense, atk: 2500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-49328340-1
title: Gaia the Dragon Champion attacks Giant Soldier; Spiral Spear Strike activates
ruleset: modern
tags: ['card: Spiral Spear Strike', positive, battle, 'needs: Gaia the Dragon Champion']
source: ocgcore
A: {hand: [Kozaky], monsters: [Gaia the Dragon Champion], spells: [{card: Spiral Spear Strike, position: face-up}]}
B: {monsters: [{card: Giant Soldier of Stone, position: defense}]}
play:
  - {phase: battle}
  - {attack: Gaia the Dragon Champion, target: Giant Soldier of Stone}
  - {activate: Spiral Spear Strike, choose: Kozaky}
expect:
  verdict: legal
  chains: [[Spiral Spear Strike]]
  A: {life: 8000, hand: [Unknown card, Unknown card], monsters: [{card: Gaia the Dragon Champion, position: attack, atk: 2600, def: 2100}], spells: [{card: Spiral Spear Strike, position: face-up}], graveyard: [Kozaky], banished: [], deck: 18}
  B: {life: 7400, hand: [], monsters: [], spells: [], graveyard: [Giant Soldier of Stone], banished: [], deck: 20}
---
id: modern-1-49328340-2
title: Spiral Spear Strike activates; Gaia the Dragon Champion attacks Gaia the Dragon Champion; Spiral Spear Strike activates
ruleset: modern
tags: ['card: Spiral Spear Strike', positive, battle, 'needs: Gaia the Dragon Champion']
source: ocgcore
A: {hand: [Spiral Spear Strike, Flame Viper], monsters: [Gaia the Dragon Champion]}
B: {monsters: [{card: Gaia the Dragon Champion, position: defense}]}
play:
  - {activate: Spiral Spear Strike}
  - {phase: battle}
  - {attack: Gaia the Dragon Champion, target: Gaia the Dragon Champion}
  - {activate: Spiral Spear Strike, choose: Flame Viper}
expect:
  verdict: legal
  chains: [[Spiral Spear Strike], [Spiral Spear Strike]]
  A: {life: 8000, hand: [Unknown card, Unknown card], monsters: [{card: Gaia the Dragon Champion, position: attack, atk: 2600, def: 2100}], spells: [{card: Spiral Spear Strike, position: face-up}], graveyard: [Flame Viper], banished: [], deck: 18}
  B: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [Gaia the Dragon Champion], banished: [], deck: 20}
---
id: modern-1-99173029-2
title: Spiritual Energy Settle Machine activates; the turn ends
ruleset: modern
tags: ['card: Spiritual Energy Settle Machine', positive, plain]
source: ocgcore
A: {hand: [Spiritual Energy Settle Machine]}
B: {}
play:
  - {activate: Spiritual Energy Settle Machine}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Spiritual Energy Settle Machine]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Spiritual Energy Settle Machine], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-99173029-4
title: 'Spiritual Energy Settle Machine: play goes on to the main phase'
ruleset: modern
tags: ['card: Spiritual Energy Settle Machine', positive, plain, 'needs: Yamata Dragon', 'needs: Hino-Kagu-Tsuchi', 'needs: Yata-Garasu', 'needs: Susa Soldier']
source: ocgcore
turn: B
A: {monsters: [{card: Yamata Dragon, position: defense}, Hino-Kagu-Tsuchi], spells: [{card: Spiritual Energy Settle Machine, position: face-up}]}
B: {monsters: [{card: Yata-Garasu, position: defense}, Susa Soldier]}
play:
  - {phase: main}
  - {phase: main}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [Hino-Kagu-Tsuchi, Unknown card, Yamata Dragon], monsters: [], spells: [], graveyard: [Spiritual Energy Settle Machine], banished: [], deck: 19}
  B: {life: 8000, hand: [Susa Soldier, Unknown card, Yata-Garasu], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-55375684-1
title: Summon Cloud activates; Summon Cloud activates again
ruleset: modern
tags: ['card: Summon Cloud', positive, plain]
source: ocgcore
A: {hand: [Summon Cloud], graveyard: [Cloudian - Smoke Ball]}
B: {}
play:
  - {activate: Summon Cloud}
  - resolve
  - {activate: Summon Cloud, choose: Cloudian - Smoke Ball, position: defense}
expect:
  verdict: legal
  chains: [[Summon Cloud], [Summon Cloud]]
  A: {life: 8000, hand: [], monsters: [{card: Cloudian - Smoke Ball, position: defense, atk: 200, def: 600}], spells: [], graveyard: [Summon Cloud], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-55375684-3
title: Summon Cloud activates
ruleset: modern
tags: ['card: Summon Cloud', positive, plain]
source: ocgcore
A: {spells: [{card: Summon Cloud, position: face-up}], graveyard: [Cloudian - Smoke Ball, Archfiend Soldier]}
B: {}
play:
  - {activate: Summon Cloud, choose: Cloudian - Smoke Ball}
expect:
  verdict: legal
  chains: [[Summon Cloud]]
  A: {life: 8000, hand: [], monsters: [{card: Cloudian - Smoke Ball, position: attack, atk: 200, def: 600}], spells: [], graveyard: [Archfiend Soldier, Summon Cloud], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-61032879-1
title: Synch Realm activates; Thought Ruler is special summoned; Synch Realm activates
ruleset: modern
tags: ['card: Synch Realm', positive, plain]
source: ocgcore
A: {hand: [Synch Realm], monsters: [Flamvell Guard, Blackwing Armor Master], extra: [Thought Ruler Archfiend]}
B: {}
play:
  - {activate: Synch Realm}
  - {special_summon: Thought Ruler Archfiend, cost: [Flamvell Guard, Blackwing Armor Master]}
expect:
  verdict: legal
  chains: [[Synch Realm], [Synch Realm]]
  A: {life: 8000, hand: [], monsters: [{card: Thought Ruler Archfiend, position: attack, atk: 2700, def: 2300}], spells: [{card: Synch Realm, position: face-up}], graveyard: [Blackwing Armor Master, Flamvell Guard], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-61032879-3
title: Ancient Fairy Dragon is special summoned; Synch Realm activates
ruleset: modern
tags: ['card: Synch Realm', positive, plain]
source: ocgcore
A: {monsters: [Tune Warrior, Dunames Dark Witch], spells: [{card: Synch Realm, position: face-up}], extra: [Ancient Fairy Dragon]}
B: {}
play:
  - {special_summon: Ancient Fairy Dragon, cost: [Tune Warrior, Dunames Dark Witch]}
  - {activate: Synch Realm}
expect:
  verdict: legal
  chains: [[Synch Realm]]
  A: {life: 8000, hand: [], monsters: [{card: Ancient Fairy Dragon, position: attack, atk: 2100, def: 3000}], spells: [{card: Synch Realm, position: face-up}], graveyard: [Dunames Dark Witch, Tune Warrior], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-19312169-1
title: Gravekeeper's Descendant activates (Talisman of Trap Sealing in play)
ruleset: modern
tags: ['card: Talisman of Trap Sealing', positive, plain, 'needs: Gravekeeper''s Assailant']
source: ocgcore
turn: B
A: {monsters: [Sealmaster Meisei, {card: Temple of Skulls, position: defense}], spells: [{card: Talisman of Trap Sealing, position: face-up}]}
B: {monsters: [Gravekeeper's Descendant, Gravekeeper's Assailant]}
play:
  - {activate: Gravekeeper's Descendant, cost: Gravekeeper's Assailant, target: Sealmaster Meisei}
expect:
  verdict: legal
  chains: [[Gravekeeper's Descendant]]
  A: {life: 8000, hand: [], monsters: [{card: Temple of Skulls, position: defense, atk: 900, def: 1300}], spells: [], graveyard: [Sealmaster Meisei, Talisman of Trap Sealing], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Gravekeeper's Descendant, position: attack, atk: 1500, def: 1200}], spells: [], graveyard: [Gravekeeper's Assailant], banished: [], deck: 20}
---
id: modern-1-19312169-2
title: Sirocco attacks Sealmaster Meisei (Talisman of Trap Sealing in play)
ruleset: modern
tags: ['card: Talisman of Trap Sealing', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Sealmaster Meisei], spells: [{card: Talisman of Trap Sealing, position: face-up}]}
B: {monsters: [Blackwing - Sirocco the Dawn]}
play:
  - {phase: battle}
  - {attack: Blackwing - Sirocco the Dawn, target: Sealmaster Meisei}
expect:
  verdict: legal
  chains: []
  A: {life: 7100, hand: [], monsters: [], spells: [], graveyard: [Sealmaster Meisei, Talisman of Trap Sealing], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Blackwing - Sirocco the Dawn, position: attack, atk: 2000, def: 900}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-91468551-1
title: Call of the Haunted activates (Temple of the Sun in play)
ruleset: modern
tags: ['card: Temple of the Sun', positive, plain]
source: ocgcore
A: {spells: [{card: Temple of the Sun, position: face-up}, Call of the Haunted], graveyard: [Summoned Skull]}
B: {}
play:
  - {activate: Call of the Haunted, target: Summoned Skull}
expect:
  verdict: legal
  chains: [[Call of the Haunted]]
  A: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2800, def: 1200}], spells: [{card: Temple of the Sun, position: face-up}, {card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-91468551-2
title: Black Rose Dragon is special summoned; Call of the Haunted activates (Temple of the Sun in play)
ruleset: modern
tags: ['card: Temple of the Sun', positive, plain]
source: ocgcore
A: {monsters: [Tune Warrior, Dunames Dark Witch], spells: [{card: Temple of the Sun, position: face-up}, Call of the Haunted], extra: [Black Rose Dragon]}
B: {}
play:
  - {special_summon: Black Rose Dragon, cost: [Tune Warrior, Dunames Dark Witch]}
  - {activate: Call of the Haunted, target: Dunames Dark Witch}
expect:
  verdict: legal
  chains: [[Call of the Haunted]]
  A: {life: 8000, hand: [], monsters: [{card: Black Rose Dragon, position: attack, atk: 2400, def: 1800}, {card: Dunames Dark Witch, position: attack, atk: 2100, def: 1050}], spells: [{card: Temple of the Sun, position: face-up}, {card: Call of the Haunted, position: face-up}], graveyard: [Tune Warrior], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-403847-1
title: The A. Forces activates
ruleset: modern
tags: ['card: The A. Forces', positive, plain]
source: ocgcore
A: {hand: [The A. Forces], monsters: [Sonic Maid]}
B: {}
play:
  - {activate: The A. Forces}
expect:
  verdict: legal
  chains: [[The A. Forces]]
  A: {life: 8000, hand: [], monsters: [{card: Sonic Maid, position: attack, atk: 1400, def: 900}], spells: [{card: The A. Forces, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-403847-3
title: 'The A. Forces: play goes on to the battle phase'
ruleset: modern
tags: ['card: The A. Forces', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Dark Blade], spells: [{card: The A. Forces, position: face-up}]}
B: {}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Dark Blade, position: attack, atk: 2000, def: 1500}], spells: [{card: The A. Forces, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-5973663-1
title: The World Tree activates
ruleset: modern
tags: ['card: The World Tree', positive, plain]
source: ocgcore
A: {monsters: [{card: Mystical Elf, position: set}], spells: [{card: The World Tree, counters: 3, position: face-up}]}
B: {}
play:
  - {activate: The World Tree, target: Mystical Elf}
expect:
  verdict: legal
  chains: [[The World Tree]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: The World Tree, position: face-up, counters: 1}], graveyard: [Mystical Elf], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-5973663-3
title: The World Tree activates; Mushroom Man attacks Queen of Autumn Leaves
ruleset: modern
tags: ['card: The World Tree', positive, battle]
source: ocgcore
A: {hand: [The World Tree], monsters: [Mushroom Man]}
B: {monsters: [Queen of Autumn Leaves]}
play:
  - {activate: The World Tree}
  - {phase: battle}
  - {attack: Mushroom Man, target: Queen of Autumn Leaves}
expect:
  verdict: legal
  chains: [[The World Tree]]
  A: {life: 7000, hand: [], monsters: [], spells: [{card: The World Tree, position: face-up, counters: 1}], graveyard: [Mushroom Man], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Queen of Autumn Leaves, position: attack, atk: 1800, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-1353770-1
title: 'Valhalla, Hall of the Fallen activates'
ruleset: modern
tags: ['card: Valhalla, Hall of the Fallen', positive, plain]
source: ocgcore
A: {hand: [Dunames Dark Witch], spells: [{card: 'Valhalla, Hall of the Fallen', position: face-up}]}
B: {}
play:
  - {activate: 'Valhalla, Hall of the Fallen', choose: Dunames Dark Witch, position: defense}
expect:
  verdict: legal
  chains: [['Valhalla, Hall of the Fallen']]
  A: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: defense, atk: 1800, def: 1050}], spells: [{card: 'Valhalla, Hall of the Fallen', position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-90434926-1
title: Veil of Darkness activates; two turns end; Veil of Darkness activates
ruleset: modern
tags: ['card: Veil of Darkness', positive, plain]
source: ocgcore
A: {hand: [Veil of Darkness], deck: [Archfiend Soldier, Hunter Dragon, 10]}
B: {deck: [Kozaky, 10]}
play:
  - {activate: Veil of Darkness}
  - {phase: main}
  - {phase: draw}
  - {activate: Veil of Darkness, choose: true}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Veil of Darkness], [Veil of Darkness]]
  A: {life: 8000, hand: [Hunter Dragon], monsters: [], spells: [{card: Veil of Darkness, position: face-up}], graveyard: [Archfiend Soldier], banished: [], deck: 10}
  B: {life: 8000, hand: [Kozaky], monsters: [], spells: [], graveyard: [], banished: [], deck: 10}
---
id: modern-1-90434926-3
title: The turn ends; Veil of Darkness activates
ruleset: modern
tags: ['card: Veil of Darkness', positive, plain]
source: ocgcore
turn: B
A: {spells: [{card: Veil of Darkness, position: face-up}], deck: [Zoa, Axe of Despair, 10]}
B: {}
play:
  - {phase: draw}
  - {activate: Veil of Darkness, choose: true}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Veil of Darkness]]
  A: {life: 8000, hand: [Axe of Despair], monsters: [], spells: [{card: Veil of Darkness, position: face-up}], graveyard: [Zoa], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-95220856-1
title: Vengeful Bog Spirit activates
ruleset: modern
tags: ['card: Vengeful Bog Spirit', positive, plain]
source: ocgcore
A: {hand: [Vengeful Bog Spirit]}
B: {}
play:
  - {activate: Vengeful Bog Spirit}
expect:
  verdict: legal
  chains: [[Vengeful Bog Spirit]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Vengeful Bog Spirit, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-49669730-1
title: Water Hazard activates; Water Hazard activates again
ruleset: modern
tags: ['card: Water Hazard', positive, plain]
source: ocgcore
A: {hand: [Water Hazard, Red Archery Girl, Summoned Skull]}
B: {}
play:
  - {activate: Water Hazard}
  - resolve
  - {activate: Water Hazard, choose: Red Archery Girl}
expect:
  verdict: legal
  chains: [[Water Hazard], [Water Hazard]]
  A: {life: 8000, hand: [Summoned Skull], monsters: [{card: Red Archery Girl, position: attack, atk: 1400, def: 1500}], spells: [{card: Water Hazard, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-49669730-3
title: Water Hazard activates
ruleset: modern
tags: ['card: Water Hazard', positive, plain]
source: ocgcore
A: {hand: [Atlantean Pikeman], spells: [{card: Water Hazard, position: face-up}]}
B: {}
play:
  - {activate: Water Hazard, choose: Atlantean Pikeman}
expect:
  verdict: legal
  chains: [[Water Hazard]]
  A: {life: 8000, hand: [], monsters: [{card: Atlantean Pikeman, position: attack, atk: 1400, def: 0}], spells: [{card: Water Hazard, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-40830387-3
title: Ancient Gear Fist activates; Mark of the Rose activates; Mystical Elf attacks Ancient Gear Engineer; Ancient Gear Fist activates
ruleset: modern
tags: ['card: Ancient Gear Fist', positive, battle, 'needs: Ancient Gear Engineer']
source: ocgcore
A: {hand: [Ancient Gear Fist, Mark of the Rose], graveyard: [Bean Soldier]}
B: {monsters: [{card: Ancient Gear Engineer, position: defense}, Mystical Elf]}
play:
  - {activate: Ancient Gear Fist, target: Ancient Gear Engineer}
  - {activate: Mark of the Rose, cost: Bean Soldier, target: Mystical Elf}
  - {phase: battle}
  - {attack: Mystical Elf, target: Ancient Gear Engineer}
expect:
  verdict: legal
  chains: [[Ancient Gear Fist], [Mark of the Rose], [Ancient Gear Fist]]
  A: {life: 7300, hand: [], monsters: [], spells: [{card: Ancient Gear Fist, position: face-up}], graveyard: [Mark of the Rose], banished: [Bean Soldier], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Ancient Gear Engineer, position: defense, atk: 1500, def: 1500}], spells: [], graveyard: [Mystical Elf], banished: [], deck: 20}
---
id: modern-1-37457534-6
title: Ancient Gear Tank cannot be activated on Warwolf
ruleset: modern
tags: ['card: Ancient Gear Tank', negative, card-changed]
source: ocgcore
A: {monsters: [Gene-Warped Warwolf, {card: Dunames Dark Witch, position: defense}], spells: [Ancient Gear Tank]}
B: {spells: [Mystical Space Typhoon]}
play:
  - {activate: Ancient Gear Tank, target: Gene-Warped Warwolf}
expect: {verdict: illegal, stopped_at: 1}
---
id: modern-1-41587307-1
title: Broken Bamboo Sword activates
ruleset: modern
tags: ['card: Broken Bamboo Sword', positive, plain]
source: ocgcore
A: {hand: [Broken Bamboo Sword, Nemuriko], monsters: [{card: Giant Soldier of Stone, position: defense}]}
B: {}
play:
  - {activate: Broken Bamboo Sword, target: Giant Soldier of Stone}
expect:
  verdict: legal
  chains: [[Broken Bamboo Sword]]
  A: {life: 8000, hand: [Nemuriko], monsters: [{card: Giant Soldier of Stone, position: defense, atk: 1300, def: 2000}], spells: [{card: Broken Bamboo Sword, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-90374791-1
title: Armed Changer activates; Kozaky attacks Mystical Elf; Armed Changer activates
ruleset: modern
tags: ['card: Armed Changer', positive, battle]
source: ocgcore
A: {hand: [Armed Changer, Supervise], monsters: [Kozaky]}
B: {monsters: [Mystical Elf]}
play:
  - {activate: Armed Changer, cost: Supervise, target: Mystical Elf}
  - {phase: battle}
  - {attack: Kozaky, target: Mystical Elf}
  - {activate: Armed Changer, target: Kozaky}
expect:
  verdict: legal
  chains: [[Armed Changer], [Armed Changer]]
  A: {life: 7600, hand: [Kozaky], monsters: [], spells: [{card: Armed Changer, position: face-up}], graveyard: [Supervise], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-90374791-2
title: Armed Changer activates; Spherous Lady attacks Flying Penguin; Archfiend Soldier attacks Mystical Elf; Armed Changer activates
ruleset: modern
tags: ['card: Armed Changer', positive, battle]
source: ocgcore
A: {hand: [Armed Changer, Axe of Despair], monsters: [Luster Dragon, Archfiend Soldier, Spherous Lady]}
B: {monsters: [Mystical Elf, Flying Penguin]}
play:
  - {activate: Armed Changer, cost: Axe of Despair, target: Archfiend Soldier}
  - {phase: battle}
  - {attack: Spherous Lady, target: Flying Penguin}
  - {attack: Archfiend Soldier, target: Mystical Elf}
  - {activate: Armed Changer, target: Spherous Lady}
expect:
  verdict: legal
  chains: [[Armed Changer], [Armed Changer]]
  A: {life: 7200, hand: [Spherous Lady], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}, {card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [{card: Armed Changer, position: face-up}], graveyard: [Axe of Despair], banished: [], deck: 20}
  B: {life: 6900, hand: [], monsters: [{card: Flying Penguin, position: attack, atk: 1200, def: 1000}], spells: [], graveyard: [Mystical Elf], banished: [], deck: 20}
---
id: modern-1-10004783-1
title: Typhoon activates; Crystal Release activates
ruleset: modern
tags: ['card: Crystal Release', positive, plain, 'needs: Crystal Beast Amber Mammoth']
source: ocgcore
A: {hand: [Mystical Space Typhoon], spells: [Crystal Release], deck: [Crystal Beast Amber Mammoth, 10]}
B: {}
play:
  - {activate: Mystical Space Typhoon, target: Crystal Release}
  - {activate: Crystal Release, choose: Crystal Beast Amber Mammoth}
expect:
  verdict: legal
  chains: [[Mystical Space Typhoon], [Crystal Release]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Crystal Beast Amber Mammoth, position: face-up}], graveyard: [Crystal Release, Mystical Space Typhoon], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-10004783-2
title: Crystal Release activates
ruleset: modern
tags: ['card: Crystal Release', positive, plain, 'needs: Crystal Beast Emerald Tortoise']
source: ocgcore
A: {hand: [Crystal Release], monsters: [Crystal Beast Emerald Tortoise]}
B: {}
play:
  - {activate: Crystal Release, target: Crystal Beast Emerald Tortoise}
expect:
  verdict: legal
  chains: [[Crystal Release]]
  A: {life: 8000, hand: [], monsters: [{card: Crystal Beast Emerald Tortoise, position: attack, atk: 1400, def: 2000}], spells: [{card: Crystal Release, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-54351224-1
title: Ritual Weapon activates
ruleset: modern
tags: ['card: Ritual Weapon', positive, plain]
source: ocgcore
A: {hand: [Ritual Weapon], monsters: [Relinquished]}
B: {}
play:
  - {activate: Ritual Weapon, target: Relinquished}
expect:
  verdict: legal
  chains: [[Ritual Weapon]]
  A: {life: 8000, hand: [], monsters: [{card: Relinquished, position: attack, atk: 1500, def: 1500}], spells: [{card: Ritual Weapon, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-8730435-1
title: Gladiator Beast's Battle Archfiend Shield activates; Raigeki Break activates
ruleset: modern
tags: ['card: Gladiator Beast''s Battle Archfiend Shield', positive, plain]
source: ocgcore
A: {hand: [Gladiator Beast's Battle Archfiend Shield], monsters: [{card: Gladiator Beast Andal, position: defense}]}
B: {hand: [Gene-Warped Warwolf], spells: [Raigeki Break]}
play:
  - {activate: Gladiator Beast's Battle Archfiend Shield, target: Gladiator Beast Andal}
  - resolve
  - {activate: Raigeki Break, cost: Gene-Warped Warwolf, target: Gladiator Beast Andal}
expect:
  verdict: legal
  chains: [[Gladiator Beast's Battle Archfiend Shield], [Raigeki Break]]
  A: {life: 8000, hand: [], monsters: [{card: Gladiator Beast Andal, position: defense, atk: 1900, def: 1500}], spells: [], graveyard: [Gladiator Beast's Battle Archfiend Shield], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Gene-Warped Warwolf, Raigeki Break], banished: [], deck: 20}
---
id: modern-1-8730435-3
title: Gladiator Beast's Battle Archfiend Shield activates; Exiled Force activates
ruleset: modern
tags: ['card: Gladiator Beast''s Battle Archfiend Shield', positive, plain]
source: ocgcore
A: {hand: [Gladiator Beast's Battle Archfiend Shield], monsters: [{card: Gladiator Beast Andal, position: defense}, Exiled Force]}
B: {}
play:
  - {activate: Gladiator Beast's Battle Archfiend Shield, target: Gladiator Beast Andal}
  - {activate: Exiled Force, target: Gladiator Beast Andal}
expect:
  verdict: legal
  chains: [[Gladiator Beast's Battle Archfiend Shield], [Exiled Force]]
  A: {life: 8000, hand: [], monsters: [{card: Gladiator Beast Andal, position: defense, atk: 1900, def: 1500}], spells: [], graveyard: [Exiled Force, Gladiator Beast's Battle Archfiend Shield], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-25407406-1
title: Gladiator Beast's Battle Gladius activates
ruleset: modern
tags: ['card: Gladiator Beast''s Battle Gladius', positive, plain]
source: ocgcore
A: {hand: [Gladiator Beast's Battle Gladius], monsters: [Gladiator Beast Equeste]}
B: {}
play:
  - {activate: Gladiator Beast's Battle Gladius, target: Gladiator Beast Equeste}
expect:
  verdict: legal
  chains: [[Gladiator Beast's Battle Gladius]]
  A: {life: 8000, hand: [], monsters: [{card: Gladiator Beast Equeste, position: attack, atk: 1900, def: 1200}], spells: [{card: Gladiator Beast's Battle Gladius, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-99013397-1
title: Gladiator Beast's Battle Halberd activates; Gladiator Beast Andal attacks Secutor; Gladiator Beast's Battle Halberd activates
ruleset: modern
tags: ['card: Gladiator Beast''s Battle Halberd', positive, battle]
source: ocgcore
A: {hand: [Gladiator Beast's Battle Halberd], monsters: [Gladiator Beast Andal]}
B: {monsters: [Gladiator Beast Secutor], spells: [Scapegoat]}
play:
  - {activate: Gladiator Beast's Battle Halberd, target: Gladiator Beast Andal}
  - {phase: battle}
  - {attack: Gladiator Beast Andal, target: Gladiator Beast Secutor}
  - {activate: Gladiator Beast's Battle Halberd, target: Scapegoat}
expect:
  verdict: legal
  chains: [[Gladiator Beast's Battle Halberd], [Gladiator Beast's Battle Halberd]]
  A: {life: 8000, hand: [], monsters: [{card: Gladiator Beast Andal, position: attack, atk: 1900, def: 1500}], spells: [{card: Gladiator Beast's Battle Halberd, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 6500, hand: [], monsters: [], spells: [], graveyard: [Gladiator Beast Secutor, Scapegoat], banished: [], deck: 20}
---
id: modern-1-99013397-2
title: Gladiator Beast's Battle Halberd activates; Axe of Despair activates; Gladiator Beast Andal attacks Giant Red Seasnake; Gladiator Beast's Battle Halberd activates
ruleset: modern
tags: ['card: Gladiator Beast''s Battle Halberd', positive, battle]
source: ocgcore
A: {hand: [Axe of Despair], monsters: [Gladiator Beast Andal, {card: Archfiend Marmot of Nefariousness, position: defense}], spells: [Gladiator Beast's Battle Halberd]}
B: {monsters: [Giant Red Seasnake]}
play:
  - {activate: Gladiator Beast's Battle Halberd, target: Gladiator Beast Andal}
  - {activate: Axe of Despair, target: Archfiend Marmot of Nefariousness}
  - {phase: battle}
  - {attack: Gladiator Beast Andal, target: Giant Red Seasnake}
  - {activate: Gladiator Beast's Battle Halberd, at: damage-step-end, target: Axe of Despair}
expect:
  verdict: legal
  chains: [[Gladiator Beast's Battle Halberd], [Axe of Despair], [Gladiator Beast's Battle Halberd]]
  A: {life: 8000, hand: [], monsters: [{card: Gladiator Beast Andal, position: attack, atk: 1900, def: 1500}, {card: Archfiend Marmot of Nefariousness, position: defense, atk: 400, def: 600}], spells: [{card: Gladiator Beast's Battle Halberd, position: face-up}], graveyard: [Axe of Despair], banished: [], deck: 20}
  B: {life: 7900, hand: [], monsters: [], spells: [], graveyard: [Giant Red Seasnake], banished: [], deck: 20}
---
id: modern-1-52496105-1
title: Gladiator Beast's Battle Manica activates; Blue-Eyes White Dragon attacks Gyzarus
ruleset: modern
tags: ['card: Gladiator Beast''s Battle Manica', positive, battle]
source: ocgcore
A: {hand: [Gladiator Beast's Battle Manica], monsters: [Celtic Guardian, Blue-Eyes White Dragon]}
B: {monsters: [Gladiator Beast Gyzarus]}
play:
  - {activate: Gladiator Beast's Battle Manica, target: Gladiator Beast Gyzarus}
  - {phase: battle}
  - {attack: Blue-Eyes White Dragon, target: Gladiator Beast Gyzarus}
expect:
  verdict: legal
  chains: [[Gladiator Beast's Battle Manica]]
  A: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}, {card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [{card: Gladiator Beast's Battle Manica, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 7400, hand: [], monsters: [{card: Gladiator Beast Gyzarus, position: attack, atk: 2400, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-79068663-1
title: Junk Barrage activates; Giant Soldier attacks Dunames Dark Witch; Junk Barrage activates
ruleset: modern
tags: ['card: Junk Barrage', positive, battle]
source: ocgcore
A: {hand: [Junk Barrage], monsters: [Giant Soldier of Stone, {card: Harpie Lady, position: defense}]}
B: {monsters: [Dunames Dark Witch]}
play:
  - {activate: Junk Barrage, target: Dunames Dark Witch}
  - {phase: battle}
  - {attack: Giant Soldier of Stone, target: Dunames Dark Witch}
expect:
  verdict: legal
  chains: [[Junk Barrage], [Junk Barrage]]
  A: {life: 7500, hand: [], monsters: [{card: Harpie Lady, position: defense, atk: 1300, def: 1400}], spells: [{card: Junk Barrage, position: face-up}], graveyard: [Giant Soldier of Stone], banished: [], deck: 20}
  B: {life: 7350, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-79068663-3
title: Axe of Despair activates; Junk Barrage activates; Kozaky attacks Mystical Elf; Junk Barrage activates
ruleset: modern
tags: ['card: Junk Barrage', positive, battle]
source: ocgcore
A: {hand: [Junk Barrage, Axe of Despair], monsters: [Kozaky]}
B: {monsters: [Mystical Elf, Summoned Skull]}
play:
  - {activate: Axe of Despair, target: Kozaky}
  - {activate: Junk Barrage, target: Kozaky}
  - {phase: battle}
  - {attack: Kozaky, target: Mystical Elf}
expect:
  verdict: legal
  chains: [[Axe of Despair], [Junk Barrage], [Junk Barrage]]
  A: {life: 8000, hand: [], monsters: [{card: Kozaky, position: attack, atk: 1400, def: 400}], spells: [{card: Axe of Despair, position: face-up}, {card: Junk Barrage, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [Mystical Elf], banished: [], deck: 20}
---
id: modern-1-30502181-1
title: Lightsworn Sabre activates
ruleset: modern
tags: ['card: Lightsworn Sabre', positive, plain]
source: ocgcore
A: {hand: [Lightsworn Sabre], monsters: [{card: Mystical Elf, position: defense}]}
B: {monsters: ['Jain, Lightsworn Paladin']}
play:
  - {activate: Lightsworn Sabre, target: 'Jain, Lightsworn Paladin'}
expect:
  verdict: legal
  chains: [[Lightsworn Sabre]]
  A: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: defense, atk: 800, def: 2000}], spells: [{card: Lightsworn Sabre, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: 'Jain, Lightsworn Paladin', position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-70423794-1
title: Morphtronic Cord activates; Ancient Forest activates; Morphtronic Cord activates
ruleset: modern
tags: ['card: Morphtronic Cord', positive, plain, 'needs: Morphtronic Datatron']
source: ocgcore
A: {hand: [Morphtronic Cord, Ancient Forest], monsters: [{card: Mystical Elf, position: defense}]}
B: {monsters: [{card: Morphtronic Datatron, position: defense}]}
play:
  - {activate: Morphtronic Cord, target: Morphtronic Datatron}
  - {activate: Ancient Forest}
  - {activate: Morphtronic Cord, target: Morphtronic Cord}
expect:
  verdict: legal
  chains: [[Morphtronic Cord], [Ancient Forest], [Morphtronic Cord]]
  A: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [{card: Ancient Forest, position: face-up}], graveyard: [Morphtronic Cord], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Morphtronic Datatron, position: attack, atk: 1200, def: 600}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-70423794-3
title: Morphtronic Cord activates; Morphtronic Magnen Bar is turned; Morphtronic Cord activates
ruleset: modern
tags: ['card: Morphtronic Cord', positive, plain, 'needs: Morphtronic Magnen Bar']
source: ocgcore
A: {hand: [Morphtronic Cord], monsters: [Morphtronic Magnen Bar], spells: [Call of the Haunted]}
B: {}
play:
  - {activate: Morphtronic Cord, target: Morphtronic Magnen Bar}
  - {change_position: Morphtronic Magnen Bar}
  - {activate: Morphtronic Cord, target: Call of the Haunted}
expect:
  verdict: legal
  chains: [[Morphtronic Cord], [Morphtronic Cord]]
  A: {life: 8000, hand: [], monsters: [{card: Morphtronic Magnen Bar, position: defense, atk: 100, def: 100}], spells: [{card: Morphtronic Cord, position: face-up}], graveyard: [Call of the Haunted], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-7817703-1
title: Morphtronic Engine activates
ruleset: modern
tags: ['card: Morphtronic Engine', positive, plain, 'needs: Morphtronic Scopen']
source: ocgcore
A: {hand: [Morphtronic Engine], monsters: [Morphtronic Scopen]}
B: {}
play:
  - {activate: Morphtronic Engine, target: Morphtronic Scopen}
expect:
  verdict: legal
  chains: [[Morphtronic Engine]]
  A: {life: 8000, hand: [], monsters: [{card: Morphtronic Scopen, position: attack, atk: 1600, def: 1400}], spells: [{card: Morphtronic Engine, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-20686759-1
title: Morphtronic Rusty Engine activates; Morphtronic Magnen attacks Archfiend Soldier; Morphtronic Rusty Engine activates
ruleset: modern
tags: ['card: Morphtronic Rusty Engine', positive, battle, 'needs: Morphtronic Magnen']
source: ocgcore
A: {hand: [Morphtronic Rusty Engine], monsters: [Morphtronic Magnen]}
B: {monsters: [Archfiend Soldier]}
play:
  - {activate: Morphtronic Rusty Engine, target: Morphtronic Magnen}
  - {phase: battle}
  - {attack: Morphtronic Magnen, target: Archfiend Soldier}
expect:
  verdict: legal
  chains: [[Morphtronic Rusty Engine], [Morphtronic Rusty Engine]]
  A: {life: 6100, hand: [], monsters: [], spells: [], graveyard: [Morphtronic Magnen, Morphtronic Rusty Engine], banished: [], deck: 20}
  B: {life: 7200, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-20686759-3
title: Morphtronic Rusty Engine activates; Lightning Vortex activates; Morphtronic Rusty Engine activates
ruleset: modern
tags: ['card: Morphtronic Rusty Engine', positive, plain, 'needs: Morphtronic Datatron', 'needs: Morphtronic Radion']
source: ocgcore
A: {hand: [Morphtronic Rusty Engine, Lightning Vortex, Mystical Elf]}
B: {monsters: [{card: Morphtronic Datatron, position: defense}, Morphtronic Radion, {card: Luster Dragon, position: defense}, Blue-Eyes White Dragon]}
play:
  - {activate: Morphtronic Rusty Engine, target: Morphtronic Radion}
  - {activate: Lightning Vortex, cost: Mystical Elf}
expect:
  verdict: legal
  chains: [[Morphtronic Rusty Engine], [Lightning Vortex], [Morphtronic Rusty Engine]]
  A: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [Lightning Vortex, Morphtronic Rusty Engine, Mystical Elf], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [Blue-Eyes White Dragon, Luster Dragon, Morphtronic Datatron, Morphtronic Radion], banished: [], deck: 20}
---
id: modern-1-37684215-1
title: Fusion Sword Murasame Blade activates
ruleset: modern
tags: ['card: Fusion Sword Murasame Blade', positive, plain]
source: ocgcore
A: {hand: [Fusion Sword Murasame Blade]}
B: {monsters: [Elemental HERO Burstinatrix]}
play:
  - {activate: Fusion Sword Murasame Blade, target: Elemental HERO Burstinatrix}
expect:
  verdict: legal
  chains: [[Fusion Sword Murasame Blade]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Fusion Sword Murasame Blade, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Elemental HERO Burstinatrix, position: attack, atk: 2000, def: 800}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-37684215-2
title: Fusion Sword Murasame Blade activates; Heavy Storm activates
ruleset: modern
tags: ['card: Fusion Sword Murasame Blade', positive, plain]
source: ocgcore
A: {hand: [Fusion Sword Murasame Blade, Heavy Storm], monsters: [Celtic Guardian], spells: [Smashing Ground], graveyard: [Darkworld Thorns]}
B: {spells: [Burial from a Different Dimension]}
play:
  - {activate: Fusion Sword Murasame Blade, target: Celtic Guardian}
  - {activate: Heavy Storm}
expect:
  verdict: legal
  chains: [[Fusion Sword Murasame Blade], [Heavy Storm]]
  A: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 2200, def: 1200}], spells: [{card: Fusion Sword Murasame Blade, position: face-up}], graveyard: [Darkworld Thorns, Heavy Storm, Smashing Ground], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Burial from a Different Dimension], banished: [], deck: 20}
---
id: modern-1-27967615-1
title: Fusion Weapon activates
ruleset: modern
tags: ['card: Fusion Weapon', positive, plain]
source: ocgcore
A: {hand: [Fusion Weapon]}
B: {monsters: [Gladiator Beast Gyzarus]}
play:
  - {activate: Fusion Weapon, target: Gladiator Beast Gyzarus}
expect:
  verdict: legal
  chains: [[Fusion Weapon]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Fusion Weapon, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Gladiator Beast Gyzarus, position: attack, atk: 3900, def: 3000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-91580102-1
title: Heavy Storm activates; Reptilianne Rage activates
ruleset: modern
tags: ['card: Reptilianne Rage', positive, plain]
source: ocgcore
A: {hand: [Heavy Storm], monsters: [{card: Blue-Eyes White Dragon, position: defense}], spells: [Reptilianne Rage]}
B: {monsters: [{card: Ryu-Ran, position: defense}], spells: [Waboku]}
play:
  - {activate: Heavy Storm}
  - {activate: Reptilianne Rage, target: Ryu-Ran}
expect:
  verdict: legal
  chains: [[Heavy Storm], [Reptilianne Rage]]
  A: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: defense, atk: 3000, def: 2500}], spells: [], graveyard: [Heavy Storm, Reptilianne Rage], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Ryu-Ran, position: defense, atk: 1400, def: 2600}], spells: [], graveyard: [Waboku], banished: [], deck: 20}
---
id: modern-1-91580102-2
title: Reptilianne Rage activates
ruleset: modern
tags: ['card: Reptilianne Rage', positive, plain]
source: ocgcore
A: {hand: [Reptilianne Rage], monsters: [Gene-Warped Warwolf, Kozaky]}
B: {}
play:
  - {activate: Reptilianne Rage, target: Gene-Warped Warwolf}
expect:
  verdict: legal
  chains: [[Reptilianne Rage]]
  A: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2800, def: 100}, {card: Kozaky, position: attack, atk: 400, def: 400}], spells: [{card: Reptilianne Rage, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-303660-1
title: Amplifier activates; Dust Tornado activates
ruleset: modern
tags: ['card: Amplifier', positive, plain]
source: ocgcore
A: {spells: [Amplifier]}
B: {monsters: [Jinzo], spells: [Dust Tornado]}
play:
  - {activate: Amplifier, target: Jinzo}
  - {activate: Dust Tornado, target: Amplifier}
expect:
  verdict: legal
  chains: [[Amplifier], [Dust Tornado]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Amplifier], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Dust Tornado, Jinzo], banished: [], deck: 20}
---
id: modern-1-303660-4
title: Amplifier activates; Raigeki Break activates
ruleset: modern
tags: ['card: Amplifier', positive, plain]
source: ocgcore
A: {hand: [Amplifier]}
B: {hand: [The Portrait's Secret], monsters: [Jinzo], spells: [Raigeki Break]}
play:
  - {activate: Amplifier, target: Jinzo}
  - {activate: Raigeki Break, cost: The Portrait's Secret, target: Amplifier}
expect:
  verdict: legal
  chains: [[Amplifier], [Raigeki Break]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Amplifier], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Jinzo, Raigeki Break, The Portrait's Secret], banished: [], deck: 20}
---
id: modern-1-5183693-1
title: Amulet of Ambition activates; Lightning Vortex activates; Amulet of Ambition activates
ruleset: modern
tags: ['card: Amulet of Ambition', positive, plain]
source: ocgcore
A: {hand: [Amulet of Ambition, Lightning Vortex, Liquid Beast]}
B: {monsters: [Summoned Skull, Luster Dragon, Trakodon]}
play:
  - {activate: Amulet of Ambition, target: Summoned Skull}
  - {activate: Lightning Vortex, cost: Liquid Beast}
  - {activate: Amulet of Ambition}
expect:
  verdict: legal
  chains: [[Amulet of Ambition], [Lightning Vortex], [Amulet of Ambition]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Lightning Vortex, Liquid Beast], banished: [], deck: 21}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Luster Dragon, Summoned Skull, Trakodon], banished: [], deck: 20}
---
id: modern-1-5183693-2
title: Amulet of Ambition activates; Neos Alius attacks Left Arm of the Forbidden One
ruleset: modern
tags: ['card: Amulet of Ambition', positive, battle]
source: ocgcore
A: {hand: [Amulet of Ambition], monsters: [Elemental HERO Neos Alius]}
B: {monsters: [Left Arm of the Forbidden One]}
play:
  - {activate: Amulet of Ambition, target: Left Arm of the Forbidden One}
  - {phase: battle}
  - {attack: Elemental HERO Neos Alius, target: Left Arm of the Forbidden One}
expect:
  verdict: legal
  chains: [[Amulet of Ambition]]
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Neos Alius, position: attack, atk: 1900, def: 1300}], spells: [], graveyard: [Amulet of Ambition], banished: [], deck: 20}
  B: {life: 7800, hand: [], monsters: [], spells: [], graveyard: [Left Arm of the Forbidden One], banished: [], deck: 20}
---
id: modern-1-88190790-1
title: Assault Armor activates; Assault Armor activates again
ruleset: modern
tags: ['card: Assault Armor', positive, plain]
source: ocgcore
A: {hand: [Assault Armor], monsters: [Celtic Guardian]}
B: {}
play:
  - {activate: Assault Armor, target: Celtic Guardian}
  - resolve
  - {activate: Assault Armor}
expect:
  verdict: legal
  chains: [[Assault Armor], [Assault Armor]]
  A: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [Assault Armor], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-88190790-2
title: Assault Armor activates; Assault Armor activates again; Jack's Knight attacks Celtic Guardian; Jack's Knight attacks directly
ruleset: modern
tags: ['card: Assault Armor', positive, battle]
source: ocgcore
A: {monsters: [Jack's Knight], spells: [Assault Armor]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Assault Armor, target: Jack's Knight}
  - resolve
  - {activate: Assault Armor}
  - {phase: battle}
  - {attack: Jack's Knight, target: Celtic Guardian}
  - {attack: Jack's Knight}
expect:
  verdict: legal
  chains: [[Assault Armor], [Assault Armor]]
  A: {life: 8000, hand: [], monsters: [{card: Jack's Knight, position: attack, atk: 1900, def: 1000}], spells: [], graveyard: [Assault Armor], banished: [], deck: 20}
  B: {life: 5600, hand: [], monsters: [], spells: [], graveyard: [Celtic Guardian], banished: [], deck: 20}
---
id: modern-1-242146-1
title: Ballista of Rampart Smashing activates; Gazelle the King of Mythical Beasts attacks set Archfiend Soldier
ruleset: modern
tags: ['card: Ballista of Rampart Smashing', positive, battle]
source: ocgcore
A: {hand: [Ballista of Rampart Smashing], monsters: [Gazelle the King of Mythical Beasts]}
B: {monsters: [{card: Archfiend Soldier, position: set}]}
play:
  - {activate: Ballista of Rampart Smashing, target: Gazelle the King of Mythical Beasts}
  - {phase: battle}
  - {attack: Gazelle the King of Mythical Beasts, target: Archfiend Soldier}
expect:
  verdict: legal
  chains: [[Ballista of Rampart Smashing]]
  A: {life: 8000, hand: [], monsters: [{card: Gazelle the King of Mythical Beasts, position: attack, atk: 1500, def: 1200}], spells: [{card: Ballista of Rampart Smashing, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Archfiend Soldier], banished: [], deck: 20}
---
id: modern-1-46009906-1
title: Beast Fangs activates
ruleset: modern
tags: ['card: Beast Fangs', positive, plain]
source: ocgcore
A: {hand: [Beast Fangs]}
B: {monsters: [Prevent Rat]}
play:
  - {activate: Beast Fangs, target: Prevent Rat}
expect:
  verdict: legal
  chains: [[Beast Fangs]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Beast Fangs, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Prevent Rat, position: attack, atk: 800, def: 2300}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-91595718-1
title: Book of Secret Arts activates
ruleset: modern
tags: ['card: Book of Secret Arts', positive, plain]
source: ocgcore
A: {hand: [Book of Secret Arts]}
B: {monsters: [Right Arm of the Forbidden One]}
play:
  - {activate: Book of Secret Arts, target: Right Arm of the Forbidden One}
expect:
  verdict: legal
  chains: [[Book of Secret Arts]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Book of Secret Arts, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Right Arm of the Forbidden One, position: attack, atk: 500, def: 600}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-63851864-1
title: Break! Draw! activates; Gatekeeper attacks Mystical Elf; Break! Draw! activates
ruleset: modern
tags: ['card: Break! Draw!', positive, battle]
source: ocgcore
A: {hand: [Break! Draw!], monsters: [Gatekeeper, Luster Dragon]}
B: {monsters: [Mystical Elf]}
play:
  - {activate: Break! Draw!, target: Gatekeeper}
  - {phase: battle}
  - {attack: Gatekeeper, target: Mystical Elf}
expect:
  verdict: legal
  chains: [[Break! Draw!], [Break! Draw!]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Gatekeeper, position: attack, atk: 1500, def: 1800}, {card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [{card: Break! Draw!, position: face-up}], graveyard: [], banished: [], deck: 19}
  B: {life: 7300, hand: [], monsters: [], spells: [], graveyard: [Mystical Elf], banished: [], deck: 20}
---
id: modern-1-18937875-1
title: Burning Spear activates
ruleset: modern
tags: ['card: Burning Spear', positive, plain]
source: ocgcore
A: {hand: [Burning Spear], monsters: ['Darkfire Soldier #1']}
B: {}
play:
  - {activate: Burning Spear, target: 'Darkfire Soldier #1'}
expect:
  verdict: legal
  chains: [[Burning Spear]]
  A: {life: 8000, hand: [], monsters: [{card: 'Darkfire Soldier #1', position: attack, atk: 2100, def: 950}], spells: [{card: Burning Spear, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-18937875-3
title: Mark of the Rose activates; Flame Cerebrus is summoned; Burning Spear activates
ruleset: modern
tags: ['card: Burning Spear', positive, plain]
source: ocgcore
A: {hand: [Burning Spear, Mark of the Rose, Flame Cerebrus], graveyard: [Darkworld Thorns]}
B: {monsters: [{card: Reflect Bounder, position: defense}]}
play:
  - {activate: Mark of the Rose, cost: Darkworld Thorns, target: Reflect Bounder}
  - {summon: Flame Cerebrus, tribute: Reflect Bounder}
  - {activate: Burning Spear, target: Flame Cerebrus}
expect:
  verdict: legal
  chains: [[Mark of the Rose], [Burning Spear]]
  A: {life: 8000, hand: [], monsters: [{card: Flame Cerebrus, position: attack, atk: 2500, def: 1600}], spells: [{card: Burning Spear, position: face-up}], graveyard: [Mark of the Rose], banished: [Darkworld Thorns], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Reflect Bounder], banished: [], deck: 20}
---
id: modern-1-84740193-1
title: Buster Rancher activates; Kozaky attacks Gogiga Gagagigo
ruleset: modern
tags: ['card: Buster Rancher', positive, battle]
source: ocgcore
A: {hand: [Buster Rancher], monsters: [Kozaky, {card: Fairy's Gift, position: defense}]}
B: {monsters: [Gogiga Gagagigo]}
play:
  - {activate: Buster Rancher, target: Kozaky}
  - {phase: battle}
  - {attack: Kozaky, target: Gogiga Gagagigo}
expect:
  verdict: legal
  chains: [[Buster Rancher]]
  A: {life: 7950, hand: [], monsters: [{card: Fairy's Gift, position: defense, atk: 1400, def: 1000}], spells: [], graveyard: [Buster Rancher, Kozaky], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Gogiga Gagagigo, position: attack, atk: 2950, def: 2800}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-69243953-1
title: Butterfly Dagger - Elma activates; Heavy Storm activates; Butterfly Dagger - Elma activates
ruleset: modern
tags: ['card: Butterfly Dagger - Elma', positive, plain]
source: ocgcore
A: {hand: [Heavy Storm], spells: [Butterfly Dagger - Elma]}
B: {monsters: [Frostosaurus], spells: [Trap Dustshoot]}
play:
  - {activate: Butterfly Dagger - Elma, target: Frostosaurus}
  - {activate: Heavy Storm}
  - {activate: Butterfly Dagger - Elma}
expect:
  verdict: legal
  chains: [[Butterfly Dagger - Elma], [Heavy Storm], [Butterfly Dagger - Elma]]
  A: {life: 8000, hand: [Butterfly Dagger - Elma], monsters: [], spells: [], graveyard: [Heavy Storm], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Frostosaurus, position: attack, atk: 2600, def: 1700}], spells: [], graveyard: [Trap Dustshoot], banished: [], deck: 20}
---
id: modern-1-69243953-2
title: Butterfly Dagger - Elma activates
ruleset: modern
tags: ['card: Butterfly Dagger - Elma', positive, plain]
source: ocgcore
A: {hand: [Butterfly Dagger - Elma, Maiden of the Moonlight], monsters: [Blue-Eyes White Dragon]}
B: {}
play:
  - {activate: Butterfly Dagger - Elma, target: Blue-Eyes White Dragon}
expect:
  verdict: legal
  chains: [[Butterfly Dagger - Elma]]
  A: {life: 8000, hand: [Maiden of the Moonlight], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3300, def: 2500}], spells: [{card: Butterfly Dagger - Elma, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-28106077-1
title: Cestus of Dagla activates; Dunames Dark Witch attacks Mystical Elf; Cestus of Dagla activates
ruleset: modern
tags: ['card: Cestus of Dagla', positive, battle]
source: ocgcore
A: {hand: [Cestus of Dagla], monsters: [Dunames Dark Witch]}
B: {monsters: [Mystical Elf]}
play:
  - {activate: Cestus of Dagla, target: Dunames Dark Witch}
  - {phase: battle}
  - {attack: Dunames Dark Witch, target: Mystical Elf}
expect:
  verdict: legal
  chains: [[Cestus of Dagla], [Cestus of Dagla]]
  A: {life: 9500, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 2300, def: 1050}], spells: [{card: Cestus of Dagla, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 6500, hand: [], monsters: [], spells: [], graveyard: [Mystical Elf], banished: [], deck: 20}
---
id: modern-1-28106077-3
title: Mark of the Rose activates; Cestus of Dagla activates; Dunames Dark Witch attacks Shining Abyss; Cestus of Dagla activates
ruleset: modern
tags: ['card: Cestus of Dagla', positive, battle]
source: ocgcore
A: {hand: [Cestus of Dagla, Mark of the Rose], graveyard: [Green Phantom King]}
B: {monsters: [Shining Abyss, Dunames Dark Witch]}
play:
  - {activate: Mark of the Rose, cost: Green Phantom King, target: Dunames Dark Witch}
  - {activate: Cestus of Dagla, target: Dunames Dark Witch}
  - {phase: battle}
  - {attack: Dunames Dark Witch, target: Shining Abyss}
expect:
  verdict: legal
  chains: [[Mark of the Rose], [Cestus of Dagla], [Cestus of Dagla]]
  A: {life: 8700, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 2300, def: 1050}], spells: [{card: Mark of the Rose, position: face-up}, {card: Cestus of Dagla, position: face-up}], graveyard: [], banished: [Green Phantom King], deck: 20}
  B: {life: 7300, hand: [], monsters: [], spells: [], graveyard: [Shining Abyss], banished: [], deck: 20}
---
id: modern-1-46910446-1
title: Chthonian Alliance activates
ruleset: modern
tags: ['card: Chthonian Alliance', positive, plain]
source: ocgcore
A: {hand: [Chthonian Alliance], monsters: [Dunames Dark Witch]}
B: {}
play:
  - {activate: Chthonian Alliance, target: Dunames Dark Witch}
expect:
  verdict: legal
  chains: [[Chthonian Alliance]]
  A: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [{card: Chthonian Alliance, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-59385322-5
title: 'Core Blaster activates; Steel Ogre Grotto #2 is summoned; Core Blaster cannot be activated'
ruleset: modern
tags: ['card: Core Blaster', negative, missed-timing, 'needs: Koa''ki Meiru Doom']
source: ocgcore
A: {hand: [Core Blaster, 'Steel Ogre Grotto #2', Mystical Elf], monsters: [{card: Koa'ki Meiru Doom, position: defense}]}
B: {}
play:
  - {activate: Core Blaster, target: Koa'ki Meiru Doom}
  - {summon: 'Steel Ogre Grotto #2', tribute: Koa'ki Meiru Doom}
  - {activate: Core Blaster}
expect: {verdict: illegal, stopped_at: 3}
---
id: modern-1-5494820-1
title: Cyclon Laser activates; Gradius attacks Enchanting Mermaid
ruleset: modern
tags: ['card: Cyclon Laser', positive, battle]
source: ocgcore
A: {hand: [Cyclon Laser], monsters: [Gradius]}
B: {monsters: [{card: Enchanting Mermaid, position: defense}]}
play:
  - {activate: Cyclon Laser, target: Gradius}
  - {phase: battle}
  - {attack: Gradius, target: Enchanting Mermaid}
expect:
  verdict: legal
  chains: [[Cyclon Laser]]
  A: {life: 8000, hand: [], monsters: [{card: Gradius, position: attack, atk: 1500, def: 800}], spells: [{card: Cyclon Laser, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 7400, hand: [], monsters: [], spells: [], graveyard: [Enchanting Mermaid], banished: [], deck: 20}
---
id: modern-1-22147147-1
title: Cyclone Blade activates; Plasma attacks Archfiend Marmot of Nefariousness; Cyclone Blade activates
ruleset: modern
tags: ['card: Cyclone Blade', positive, battle]
source: ocgcore
A: {hand: [Cyclone Blade], monsters: [Destiny HERO - Plasma]}
B: {monsters: [{card: Archfiend Marmot of Nefariousness, position: defense}], spells: [Compulsory Evacuation Device]}
play:
  - {activate: Cyclone Blade, target: Destiny HERO - Plasma}
  - {phase: battle}
  - {attack: Destiny HERO - Plasma, target: Archfiend Marmot of Nefariousness}
  - {activate: Cyclone Blade, target: Compulsory Evacuation Device}
expect:
  verdict: legal
  chains: [[Cyclone Blade], [Cyclone Blade]]
  A: {life: 8000, hand: [], monsters: [{card: Destiny HERO - Plasma, position: attack, atk: 1900, def: 600}], spells: [{card: Cyclone Blade, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Archfiend Marmot of Nefariousness, Compulsory Evacuation Device], banished: [], deck: 20}
---
id: modern-1-22147147-2
title: Cyclone Blade activates; Hyosube attacks set Malicious; Plasma attacks directly; Cyclone Blade activates
ruleset: modern
tags: ['card: Cyclone Blade', positive, battle]
source: ocgcore
A: {hand: [Cyclone Blade], monsters: [Destiny HERO - Plasma, Hyosube]}
B: {monsters: [{card: Destiny HERO - Malicious, position: set}]}
play:
  - {activate: Cyclone Blade, target: Destiny HERO - Plasma}
  - {phase: battle}
  - {attack: Hyosube, target: Destiny HERO - Malicious}
  - {attack: Destiny HERO - Plasma}
expect:
  verdict: legal
  chains: [[Cyclone Blade], [Cyclone Blade]]
  A: {life: 8000, hand: [], monsters: [{card: Destiny HERO - Plasma, position: attack, atk: 1900, def: 600}, {card: Hyosube, position: attack, atk: 1500, def: 900}], spells: [], graveyard: [Cyclone Blade], banished: [], deck: 20}
  B: {life: 6100, hand: [], monsters: [], spells: [], graveyard: [Destiny HERO - Malicious], banished: [], deck: 20}
---
id: modern-1-29612557-1
title: Cyclone Boomerang activates; Lightning Vortex activates; Cyclone Boomerang activates
ruleset: modern
tags: ['card: Cyclone Boomerang', positive, plain, 'needs: Elemental HERO Wildheart']
source: ocgcore
A: {hand: [Cyclone Boomerang, Lightning Vortex, Summoned Skull], monsters: [Archfiend Soldier], spells: [Supervise]}
B: {monsters: [Elemental HERO Wildheart, Celtic Guardian, {card: Gene-Warped Warwolf, position: defense}, Dunames Dark Witch], spells: [Call of the Haunted]}
play:
  - {activate: Cyclone Boomerang, target: Elemental HERO Wildheart}
  - {activate: Lightning Vortex, cost: Summoned Skull}
expect:
  verdict: legal
  chains: [[Cyclone Boomerang], [Lightning Vortex], [Cyclone Boomerang]]
  A: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [Cyclone Boomerang, Lightning Vortex, Summoned Skull, Supervise], banished: [], deck: 20}
  B: {life: 7800, hand: [], monsters: [], spells: [], graveyard: [Call of the Haunted, Celtic Guardian, Dunames Dark Witch, Elemental HERO Wildheart, Gene-Warped Warwolf], banished: [], deck: 20}
---
id: modern-1-29612557-2
title: Cyclone Boomerang activates
ruleset: modern
tags: ['card: Cyclone Boomerang', positive, plain, 'needs: Elemental HERO Wildheart']
source: ocgcore
A: {hand: [Cyclone Boomerang]}
B: {monsters: [Elemental HERO Wildheart]}
play:
  - {activate: Cyclone Boomerang, target: Elemental HERO Wildheart}
expect:
  verdict: legal
  chains: [[Cyclone Boomerang]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Cyclone Boomerang, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Elemental HERO Wildheart, position: attack, atk: 2000, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-4614116-1
title: Dark Energy activates
ruleset: modern
tags: ['card: Dark Energy', positive, plain]
source: ocgcore
A: {hand: [Dark Energy]}
B: {monsters: [Archfiend Soldier]}
play:
  - {activate: Dark Energy, target: Archfiend Soldier}
expect:
  verdict: legal
  chains: [[Dark Energy]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Dark Energy, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 2200, def: 1800}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-72575145-1
title: Junk Warrior is special summoned; Junk Warrior activates; Demotion activates
ruleset: modern
tags: ['card: Demotion', positive, plain]
source: ocgcore
A: {hand: [Demotion], monsters: [Junk Synchron, Thunder Kid], extra: [Junk Warrior]}
B: {}
play:
  - {special_summon: Junk Warrior, cost: [Junk Synchron, Thunder Kid]}
  - {activate: Demotion, target: Junk Warrior}
expect:
  verdict: legal
  chains: [[Junk Warrior], [Demotion]]
  A: {life: 8000, hand: [], monsters: [{card: Junk Warrior, position: attack, atk: 2300, def: 1300}], spells: [{card: Demotion, position: face-up}], graveyard: [Junk Synchron, Thunder Kid], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-72575145-3
title: Demotion activates
ruleset: modern
tags: ['card: Demotion', positive, plain]
source: ocgcore
A: {hand: [Demotion]}
B: {monsters: [Archfiend Soldier]}
play:
  - {activate: Demotion, target: Archfiend Soldier}
expect:
  verdict: legal
  chains: [[Demotion]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Demotion, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-63730624-1
title: Double Tool C&D activates
ruleset: modern
tags: ['card: Double Tool C&D', positive, plain]
source: ocgcore
A: {hand: [Double Tool C&D], monsters: [Power Tool Dragon]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {activate: Double Tool C&D, target: Power Tool Dragon}
expect:
  verdict: legal
  chains: [[Double Tool C&D]]
  A: {life: 8000, hand: [], monsters: [{card: Power Tool Dragon, position: attack, atk: 3300, def: 2500}], spells: [{card: Double Tool C&D, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-32437102-1
title: Dragonic Attack activates
ruleset: modern
tags: ['card: Dragonic Attack', positive, plain]
source: ocgcore
A: {hand: [Dragonic Attack]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Dragonic Attack, target: Celtic Guardian}
expect:
  verdict: legal
  chains: [[Dragonic Attack]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Dragonic Attack, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1900, def: 1700}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-37820550-1
title: Electro-Whip activates
ruleset: modern
tags: ['card: Electro-Whip', positive, plain]
source: ocgcore
A: {hand: [Electro-Whip], monsters: [United Resistance]}
B: {}
play:
  - {activate: Electro-Whip, target: United Resistance}
expect:
  verdict: legal
  chains: [[Electro-Whip]]
  A: {life: 8000, hand: [], monsters: [{card: United Resistance, position: attack, atk: 1300, def: 700}], spells: [{card: Electro-Whip, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-39897277-1
title: Elf's Light activates
ruleset: modern
tags: ['card: Elf''s Light', positive, plain]
source: ocgcore
A: {spells: [Elf's Light]}
B: {hand: [Aitsu], monsters: [Blue-Eyes White Dragon]}
play:
  - {activate: Elf's Light, target: Blue-Eyes White Dragon}
expect:
  verdict: legal
  chains: [[Elf's Light]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Elf's Light, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Aitsu], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3400, def: 2300}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-39897277-3
title: Gyakutenno Megami is summoned; Elf's Light activates
ruleset: modern
tags: ['card: Elf''s Light', positive, plain]
source: ocgcore
A: {hand: [Elf's Light, Gyakutenno Megami], monsters: [Mystical Elf]}
B: {}
play:
  - {summon: Gyakutenno Megami, tribute: Mystical Elf}
  - {activate: Elf's Light, target: Gyakutenno Megami}
expect:
  verdict: legal
  chains: [[Elf's Light]]
  A: {life: 8000, hand: [], monsters: [{card: Gyakutenno Megami, position: attack, atk: 2200, def: 1800}], spells: [{card: Elf's Light, position: face-up}], graveyard: [Mystical Elf], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-6178850-1
title: Fighting Spirit activates
ruleset: modern
tags: ['card: Fighting Spirit', positive, plain]
source: ocgcore
A: {hand: [Fighting Spirit], monsters: [{card: The Statue of Easter Island, position: defense}]}
B: {monsters: [Luster Dragon]}
play:
  - {activate: Fighting Spirit, target: Luster Dragon}
expect:
  verdict: legal
  chains: [[Fighting Spirit]]
  A: {life: 8000, hand: [], monsters: [{card: The Statue of Easter Island, position: defense, atk: 1100, def: 1400}], spells: [{card: Fighting Spirit, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 2200, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-75560629-1
title: Mark of the Rose activates; Flint activates; Lightning Vortex activates; Flint activates
ruleset: modern
tags: ['card: Flint', positive, plain]
source: ocgcore
A: {hand: [Flint, Lightning Vortex, Mystical Elf, Mark of the Rose], graveyard: [Queen of Autumn Leaves]}
B: {monsters: [Gene-Warped Warwolf, {card: Fossil Dyna Pachycephalo, position: defense}, Super-Nimble Mega Hamster, Luster Dragon]}
play:
  - {activate: Mark of the Rose, cost: Queen of Autumn Leaves, target: Super-Nimble Mega Hamster}
  - {activate: Flint, target: Luster Dragon}
  - {activate: Lightning Vortex, cost: Mystical Elf}
  - {activate: Flint, target: Super-Nimble Mega Hamster}
expect:
  verdict: legal
  chains: [[Mark of the Rose], [Flint], [Lightning Vortex], [Flint]]
  A: {life: 8000, hand: [], monsters: [{card: Super-Nimble Mega Hamster, position: attack, atk: 800, def: 1800}], spells: [{card: Mark of the Rose, position: face-up}, {card: Flint, position: face-up}], graveyard: [Lightning Vortex, Mystical Elf], banished: [Queen of Autumn Leaves], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Fossil Dyna Pachycephalo, Gene-Warped Warwolf, Luster Dragon], banished: [], deck: 20}
---
id: modern-1-75560629-3
title: Flint activates; Axe of Despair activates; Luster Dragon attacks Gogiga Gagagigo; Flint activates
ruleset: modern
tags: ['card: Flint', positive, battle]
source: ocgcore
A: {hand: [Flint, Axe of Despair], monsters: [Luster Dragon]}
B: {monsters: [Gogiga Gagagigo]}
play:
  - {activate: Flint, target: Gogiga Gagagigo}
  - {activate: Axe of Despair, target: Luster Dragon}
  - {phase: battle}
  - {attack: Luster Dragon, target: Gogiga Gagagigo}
  - {activate: Flint, target: Luster Dragon}
expect:
  verdict: legal
  chains: [[Flint], [Axe of Despair], [Flint]]
  A: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 2600, def: 1600}], spells: [{card: Flint, position: face-up}, {card: Axe of Despair, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 7750, hand: [], monsters: [], spells: [], graveyard: [Gogiga Gagagigo], banished: [], deck: 20}
---
id: modern-1-9373534-1
title: Typhoon is chained to Fuhma Shuriken; Fuhma Shuriken activates
ruleset: modern
tags: ['card: Fuhma Shuriken', positive, plain]
source: ocgcore
A: {hand: [Mystical Space Typhoon], monsters: [{card: Ninja Grandmaster Sasuke, position: defense}], spells: [Fuhma Shuriken]}
B: {}
play:
  - {activate: Fuhma Shuriken, target: Ninja Grandmaster Sasuke}
  - {activate: Mystical Space Typhoon, target: Fuhma Shuriken}
expect:
  verdict: legal
  chains: [[Fuhma Shuriken, Mystical Space Typhoon], [Fuhma Shuriken]]
  A: {life: 8000, hand: [], monsters: [{card: Ninja Grandmaster Sasuke, position: defense, atk: 1800, def: 1000}], spells: [], graveyard: [Fuhma Shuriken, Mystical Space Typhoon], banished: [], deck: 20}
  B: {life: 7300, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-9373534-2
title: Fuhma Shuriken activates
ruleset: modern
tags: ['card: Fuhma Shuriken', positive, plain]
source: ocgcore
A: {hand: [Fuhma Shuriken]}
B: {monsters: [Ninja Grandmaster Sasuke]}
play:
  - {activate: Fuhma Shuriken, target: Ninja Grandmaster Sasuke}
expect:
  verdict: legal
  chains: [[Fuhma Shuriken]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Fuhma Shuriken, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Ninja Grandmaster Sasuke, position: attack, atk: 2500, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-48206762-1
title: Fulfillment of the Contract activates
ruleset: modern
tags: ['card: Fulfillment of the Contract', positive, plain]
source: ocgcore
A: {spells: [Fulfillment of the Contract], graveyard: [Relinquished]}
B: {monsters: [{card: Luster Dragon, position: set}]}
play:
  - {activate: Fulfillment of the Contract, target: Relinquished}
expect:
  verdict: legal
  chains: [[Fulfillment of the Contract]]
  A: {life: 7200, hand: [], monsters: [{card: Relinquished, position: attack, atk: 0, def: 0}], spells: [{card: Fulfillment of the Contract, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: set}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-24668830-1
title: Germ Infection activates; two turns end
ruleset: modern
tags: ['card: Germ Infection', positive, plain]
source: ocgcore
A: {hand: [Germ Infection]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {activate: Germ Infection, target: Gene-Warped Warwolf}
  - {phase: main}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Germ Infection]]
  A: {life: 8000, hand: [Unknown card], monsters: [], spells: [{card: Germ Infection, position: face-up}], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 1700, def: 100}], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-32022366-1
title: Gravity Axe - Grarl activates
ruleset: modern
tags: ['card: Gravity Axe - Grarl', positive, plain]
source: ocgcore
A: {hand: [Gravity Axe - Grarl], monsters: [Luster Dragon]}
B: {}
play:
  - {activate: Gravity Axe - Grarl, target: Luster Dragon}
expect:
  verdict: legal
  chains: [[Gravity Axe - Grarl]]
  A: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 2400, def: 1600}], spells: [{card: Gravity Axe - Grarl, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-55321970-1
title: Gust Fan activates
ruleset: modern
tags: ['card: Gust Fan', positive, plain]
source: ocgcore
A: {hand: [Gust Fan], monsters: [Luster Dragon]}
B: {}
play:
  - {activate: Gust Fan, target: Luster Dragon}
expect:
  verdict: legal
  chains: [[Gust Fan]]
  A: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 2300, def: 1400}], spells: [{card: Gust Fan, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-55321970-3
title: Peacock is summoned; Gust Fan activates
ruleset: modern
tags: ['card: Gust Fan', positive, plain]
source: ocgcore
A: {hand: [Gust Fan, Peacock], monsters: [{card: Gene-Warped Warwolf, position: defense}]}
B: {}
play:
  - {summon: Peacock, tribute: Gene-Warped Warwolf}
  - {activate: Gust Fan, target: Peacock}
expect:
  verdict: legal
  chains: [[Gust Fan]]
  A: {life: 8000, hand: [], monsters: [{card: Peacock, position: attack, atk: 2100, def: 1300}], spells: [{card: Gust Fan, position: face-up}], graveyard: [Gene-Warped Warwolf], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-38552107-1
title: Heavy Storm activates; Horn of Light activates
ruleset: modern
tags: ['card: Horn of Light', positive, plain]
source: ocgcore
A: {hand: [Heavy Storm], spells: [Horn of Light, Deck Devastation Virus, Book of Moon]}
B: {}
play:
  - {activate: Heavy Storm}
  - {activate: Horn of Light}
expect:
  verdict: legal
  chains: [[Heavy Storm], [Horn of Light]]
  A: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [Book of Moon, Deck Devastation Virus, Heavy Storm], banished: [], deck: 21}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-38552107-2
title: Horn of Light activates
ruleset: modern
tags: ['card: Horn of Light', positive, plain]
source: ocgcore
A: {hand: [Horn of Light], monsters: [Hinotama Soul]}
B: {}
play:
  - {activate: Horn of Light, target: Hinotama Soul}
expect:
  verdict: legal
  chains: [[Horn of Light]]
  A: {life: 8000, hand: [], monsters: [{card: Hinotama Soul, position: attack, atk: 600, def: 1300}], spells: [{card: Horn of Light, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-64047146-1
title: Typhoon is chained to Horn of the Unicorn; Horn of the Unicorn activates
ruleset: modern
tags: ['card: Horn of the Unicorn', positive, plain]
source: ocgcore
A: {monsters: [{card: Kozaky, position: defense}], spells: [Horn of the Unicorn]}
B: {spells: [Mystical Space Typhoon]}
play:
  - {activate: Horn of the Unicorn, target: Kozaky}
  - {activate: Mystical Space Typhoon, target: Horn of the Unicorn}
expect:
  verdict: legal
  chains: [[Horn of the Unicorn, Mystical Space Typhoon], [Horn of the Unicorn]]
  A: {life: 8000, hand: [], monsters: [{card: Kozaky, position: defense, atk: 400, def: 400}], spells: [], graveyard: [], banished: [], deck: 21}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Mystical Space Typhoon], banished: [], deck: 20}
---
id: modern-1-64047146-2
title: Horn of the Unicorn activates
ruleset: modern
tags: ['card: Horn of the Unicorn', positive, plain]
source: ocgcore
A: {hand: [Horn of the Unicorn], monsters: [Gene-Warped Warwolf]}
B: {}
play:
  - {activate: Horn of the Unicorn, target: Gene-Warped Warwolf}
expect:
  verdict: legal
  chains: [[Horn of the Unicorn]]
  A: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2700, def: 800}], spells: [{card: Horn of the Unicorn, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-12174035-2
title: Typhoon is chained to Hydro Pressure Cannon; Slime Toad attacks Boneheimer
ruleset: modern
tags: ['card: Hydro Pressure Cannon', positive, answered]
source: ocgcore
A: {hand: [Hydro Pressure Cannon], monsters: [Slime Toad, Giant Soldier of Stone]}
B: {hand: [Summoned Skull], monsters: [Boneheimer], spells: [Mystical Space Typhoon]}
play:
  - {activate: Hydro Pressure Cannon, target: Boneheimer}
  - {activate: Mystical Space Typhoon, target: Hydro Pressure Cannon}
  - {phase: battle}
  - {attack: Slime Toad, target: Boneheimer}
expect:
  verdict: legal
  chains: [[Hydro Pressure Cannon, Mystical Space Typhoon]]
  A: {life: 7850, hand: [], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}], spells: [], graveyard: [Hydro Pressure Cannon, Slime Toad], banished: [], deck: 20}
  B: {life: 8000, hand: [Summoned Skull], monsters: [{card: Boneheimer, position: attack, atk: 850, def: 400}], spells: [], graveyard: [Mystical Space Typhoon], banished: [], deck: 20}
---
id: modern-1-20457551-6
title: Iron Core Armor cannot be activated
ruleset: modern
tags: ['card: Iron Core Armor', negative, card-removed]
source: ocgcore
A: {spells: [Iron Core Armor]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {activate: Iron Core Armor}
expect: {verdict: illegal, stopped_at: 1}
---
id: modern-1-77007920-1
title: Laser Cannon Armor activates
ruleset: modern
tags: ['card: Laser Cannon Armor', positive, plain]
source: ocgcore
A: {hand: [Laser Cannon Armor], monsters: [Kozaky]}
B: {monsters: [Insect Knight]}
play:
  - {activate: Laser Cannon Armor, target: Insect Knight}
expect:
  verdict: legal
  chains: [[Laser Cannon Armor]]
  A: {life: 8000, hand: [], monsters: [{card: Kozaky, position: attack, atk: 400, def: 400}], spells: [{card: Laser Cannon Armor, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Insect Knight, position: attack, atk: 2200, def: 1800}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-12324546-1
title: Legendary Ebon Steed activates
ruleset: modern
tags: ['card: Legendary Ebon Steed', positive, plain]
source: ocgcore
A: {hand: [Legendary Ebon Steed]}
B: {monsters: [Chamberlain of the Six Samurai]}
play:
  - {activate: Legendary Ebon Steed, target: Chamberlain of the Six Samurai}
expect:
  verdict: legal
  chains: [[Legendary Ebon Steed]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Legendary Ebon Steed, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Chamberlain of the Six Samurai, position: attack, atk: 400, def: 2200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-12324546-2
title: Legendary Ebon Steed activates; Exiled Force activates
ruleset: modern
tags: ['card: Legendary Ebon Steed', positive, plain]
source: ocgcore
A: {hand: [Legendary Ebon Steed], monsters: [Exiled Force]}
B: {monsters: [Chamberlain of the Six Samurai]}
play:
  - {activate: Legendary Ebon Steed, target: Chamberlain of the Six Samurai}
  - {activate: Exiled Force, target: Chamberlain of the Six Samurai}
expect:
  verdict: legal
  chains: [[Legendary Ebon Steed], [Exiled Force]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Exiled Force, Legendary Ebon Steed], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Chamberlain of the Six Samurai, position: attack, atk: 200, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-61854111-1
title: Legendary Sword activates
ruleset: modern
tags: ['card: Legendary Sword', positive, plain]
source: ocgcore
A: {hand: [Legendary Sword]}
B: {monsters: [Elemental HERO Clayman, Kozaky]}
play:
  - {activate: Legendary Sword, target: Elemental HERO Clayman}
expect:
  verdict: legal
  chains: [[Legendary Sword]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Legendary Sword, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Elemental HERO Clayman, position: attack, atk: 1100, def: 2300}, {card: Kozaky, position: attack, atk: 400, def: 400}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-11471117-1
title: Light Laser activates; Celtic Guardian attacks Elemental HERO Neos; Light Laser activates
ruleset: modern
tags: ['card: Light Laser', positive, battle]
source: ocgcore
A: {hand: [Light Laser, Kozaky], monsters: [Celtic Guardian]}
B: {monsters: [Elemental HERO Neos]}
play:
  - {activate: Light Laser, target: Elemental HERO Neos}
  - {phase: battle}
  - {attack: Celtic Guardian, target: Elemental HERO Neos}
expect:
  verdict: legal
  chains: [[Light Laser], [Light Laser]]
  A: {life: 6900, hand: [Kozaky], monsters: [], spells: [{card: Light Laser, position: face-up}], graveyard: [], banished: [Celtic Guardian], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Elemental HERO Neos, position: attack, atk: 2500, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-55226821-1
title: Lightning Blade activates
ruleset: modern
tags: ['card: Lightning Blade', positive, plain]
source: ocgcore
A: {hand: [Lightning Blade], monsters: [Warrior Dai Grepher, Giant Turtle Who Feeds on Flames, Guardian of the Labyrinth]}
B: {}
play:
  - {activate: Lightning Blade, target: Guardian of the Labyrinth}
expect:
  verdict: legal
  chains: [[Lightning Blade]]
  A: {life: 8000, hand: [], monsters: [{card: Warrior Dai Grepher, position: attack, atk: 1700, def: 1600}, {card: Giant Turtle Who Feeds on Flames, position: attack, atk: 900, def: 1800}, {card: Guardian of the Labyrinth, position: attack, atk: 1800, def: 1200}], spells: [{card: Lightning Blade, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-55226821-3
title: Ansatsu is summoned; Lightning Blade activates
ruleset: modern
tags: ['card: Lightning Blade', positive, plain]
source: ocgcore
A: {hand: [Lightning Blade, Ansatsu], monsters: [{card: 'Ehren, Lightsworn Monk', position: defense}, Mad Lobster]}
B: {}
play:
  - {summon: Ansatsu, tribute: 'Ehren, Lightsworn Monk'}
  - {activate: Lightning Blade, target: Ansatsu}
expect:
  verdict: legal
  chains: [[Lightning Blade]]
  A: {life: 8000, hand: [], monsters: [{card: Ansatsu, position: attack, atk: 2500, def: 1200}, {card: Mad Lobster, position: attack, atk: 1200, def: 1000}], spells: [{card: Lightning Blade, position: face-up}], graveyard: ['Ehren, Lightsworn Monk'], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-25769732-1
title: Machine Conversion Factory activates
ruleset: modern
tags: ['card: Machine Conversion Factory', positive, plain]
source: ocgcore
A: {monsters: [Dharma Cannon], spells: [Machine Conversion Factory]}
B: {}
play:
  - {activate: Machine Conversion Factory, target: Dharma Cannon}
expect:
  verdict: legal
  chains: [[Machine Conversion Factory]]
  A: {life: 8000, hand: [], monsters: [{card: Dharma Cannon, position: attack, atk: 1200, def: 800}], spells: [{card: Machine Conversion Factory, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-67227834-1
title: Heavy Storm activates; Magic Formula activates
ruleset: modern
tags: ['card: Magic Formula', positive, plain]
source: ocgcore
turn: B
A: {spells: [Magic Formula, Super Rejuvenation]}
B: {hand: [Heavy Storm], monsters: [Judge Man]}
play:
  - {activate: Heavy Storm}
  - {activate: Magic Formula}
expect:
  verdict: legal
  chains: [[Heavy Storm], [Magic Formula]]
  A: {life: 9000, hand: [], monsters: [], spells: [], graveyard: [Magic Formula, Super Rejuvenation], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Judge Man, position: attack, atk: 2200, def: 1500}], spells: [], graveyard: [Heavy Storm], banished: [], deck: 20}
---
id: modern-1-67227834-2
title: Magic Formula activates
ruleset: modern
tags: ['card: Magic Formula', positive, plain]
source: ocgcore
A: {hand: [Magic Formula]}
B: {monsters: [Dark Magician]}
play:
  - {activate: Magic Formula, target: Dark Magician}
expect:
  verdict: legal
  chains: [[Magic Formula]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Magic Formula, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Dark Magician, position: attack, atk: 3200, def: 2100}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-99597615-1
title: Raigeki Break is chained to Malevolent Nuzzler; Malevolent Nuzzler activates
ruleset: modern
tags: ['card: Malevolent Nuzzler', positive, plain]
source: ocgcore
A: {hand: [Malevolent Nuzzler]}
B: {hand: [Gene-Warped Warwolf], monsters: [Archfiend Soldier], spells: [Raigeki Break]}
play:
  - {activate: Malevolent Nuzzler, target: Archfiend Soldier}
  - {activate: Raigeki Break, cost: Gene-Warped Warwolf, target: Archfiend Soldier}
  - {activate: Malevolent Nuzzler}
expect:
  verdict: legal
  chains: [[Malevolent Nuzzler, Raigeki Break], [Malevolent Nuzzler]]
  A: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 21}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Archfiend Soldier, Gene-Warped Warwolf, Raigeki Break], banished: [], deck: 20}
---
id: modern-1-99597615-2
title: Malevolent Nuzzler activates
ruleset: modern
tags: ['card: Malevolent Nuzzler', positive, plain]
source: ocgcore
A: {hand: [Malevolent Nuzzler], monsters: [{card: Divine Dragon Ragnarok, position: defense}]}
B: {}
play:
  - {activate: Malevolent Nuzzler, target: Divine Dragon Ragnarok}
expect:
  verdict: legal
  chains: [[Malevolent Nuzzler]]
  A: {life: 8000, hand: [], monsters: [{card: Divine Dragon Ragnarok, position: defense, atk: 2200, def: 1000}], spells: [{card: Malevolent Nuzzler, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-82432018-1
title: Mask of Brutality activates; two turns end
ruleset: modern
tags: ['card: Mask of Brutality', positive, plain]
source: ocgcore
A: {hand: [Mask of Brutality]}
B: {monsters: [Giant Soldier of Stone], graveyard: [Celtic Guardian]}
play:
  - {activate: Mask of Brutality, target: Giant Soldier of Stone}
  - {phase: main}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Mask of Brutality]]
  A: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Mask of Brutality], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}], spells: [], graveyard: [Celtic Guardian], banished: [], deck: 19}
---
id: modern-1-82432018-2
title: Mask of Brutality activates
ruleset: modern
tags: ['card: Mask of Brutality', positive, plain]
source: ocgcore
A: {hand: [Mask of Brutality], monsters: [Dark Rabbit]}
B: {monsters: [{card: Dig Beak, position: defense}]}
play:
  - {activate: Mask of Brutality, target: Dig Beak}
expect:
  verdict: legal
  chains: [[Mask of Brutality]]
  A: {life: 8000, hand: [], monsters: [{card: Dark Rabbit, position: attack, atk: 1100, def: 1500}], spells: [{card: Mask of Brutality, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Dig Beak, position: defense, atk: 1500, def: 0}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-1200843-1
title: Mirror of Yata activates; Yata-Garasu attacks Blue-Eyes White Dragon
ruleset: modern
tags: ['card: Mirror of Yata', positive, battle, 'needs: Yata-Garasu']
source: ocgcore
A: {hand: [Mirror of Yata], monsters: [Yata-Garasu]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {activate: Mirror of Yata, target: Yata-Garasu}
  - {phase: battle}
  - {attack: Yata-Garasu, target: Blue-Eyes White Dragon}
expect:
  verdict: legal
  chains: [[Mirror of Yata]]
  A: {life: 5200, hand: [], monsters: [{card: Yata-Garasu, position: attack, atk: 200, def: 100}], spells: [], graveyard: [Mirror of Yata], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-1200843-3
title: Mirror of Yata activates; Susa Soldier attacks Hino-Kagu-Tsuchi; Hino-Kagu-Tsuchi activates
ruleset: modern
tags: ['card: Mirror of Yata', positive, battle, 'needs: Susa Soldier', 'needs: Hino-Kagu-Tsuchi']
source: ocgcore
A: {monsters: [Susa Soldier], spells: [Mirror of Yata]}
B: {monsters: [Hino-Kagu-Tsuchi]}
play:
  - {activate: Mirror of Yata, target: Susa Soldier}
  - {phase: battle}
  - {attack: Susa Soldier, target: Hino-Kagu-Tsuchi}
expect:
  verdict: legal
  chains: [[Mirror of Yata], [Hino-Kagu-Tsuchi]]
  A: {life: 7200, hand: [], monsters: [{card: Susa Soldier, position: attack, atk: 2000, def: 1600}], spells: [], graveyard: [Mirror of Yata], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Hino-Kagu-Tsuchi, position: attack, atk: 2800, def: 2900}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-83269557-3
title: Dark Valkyria is summoned; Compulsory is chained to Dark Valkyria
ruleset: modern
tags: ['card: Dark Valkyria', positive, answered, effect-number]
source: ocgcore
A: {monsters: [{card: Dark Valkyria, counters: 2, position: defense}]}
B: {spells: [Compulsory Evacuation Device]}
play:
  - {summon: Dark Valkyria}
  - {activate: Dark Valkyria, effect: 1}
  - {activate: Compulsory Evacuation Device, target: Dark Valkyria}
expect:
  verdict: legal
  chains: [[Dark Valkyria, Compulsory Evacuation Device]]
  A: {life: 8000, hand: [Dark Valkyria], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Compulsory Evacuation Device], banished: [], deck: 20}
---
id: modern-1-83269557-4
title: Call of the Haunted activates; Dark Valkyria is summoned; Dark Valkyria activates
ruleset: modern
tags: ['card: Dark Valkyria', positive, plain]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Dark Valkyria]}
B: {}
play:
  - {activate: Call of the Haunted, target: Dark Valkyria}
  - {summon: Dark Valkyria}
  - {activate: Dark Valkyria}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Dark Valkyria]]
  A: {life: 8000, hand: [], monsters: [{card: Dark Valkyria, position: attack, atk: 2100, def: 1050, counters: 1}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
