# One or two cases for each card, with results computed by ocgcore.
id: modern-1-63391643-1
title: Thousand Knives activates
ruleset: modern
tags: ['card: Thousand Knives', positive, plain]
source: ocgcore
A: {hand: [Thousand Knives], monsters: [Dark Magician]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Thousand Knives, target: Celtic Guardian}
expect:
  verdict: legal
  chains: [[Thousand Knives]]
  A: {life: 8000, hand: [], monsters: [{card: Dark Magician, position: attack, atk: 2500, def: 2100}], spells: [], graveyard: [Thousand Knives], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Celtic Guardian], banished: [], deck: 20}
---
id: modern-1-69196160-1
title: Thunder Crash activates
ruleset: modern
tags: ['card: Thunder Crash', positive, plain]
source: ocgcore
A: {hand: [Thunder Crash], monsters: [Violent Rain]}
B: {}
play:
  - {activate: Thunder Crash}
expect:
  verdict: legal
  chains: [[Thunder Crash]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Thunder Crash, Violent Rain], banished: [], deck: 20}
  B: {life: 7700, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-69196160-3
title: Thunder Crash activates; Card Trooper activates
ruleset: modern
tags: ['card: Thunder Crash', positive, plain]
source: ocgcore
A: {hand: [Thunder Crash, Mystical Elf], monsters: [Card Trooper]}
B: {}
play:
  - {activate: Thunder Crash}
expect:
  verdict: legal
  chains: [[Thunder Crash], [Card Trooper]]
  A: {life: 8000, hand: [Mystical Elf, Unknown card], monsters: [], spells: [], graveyard: [Card Trooper, Thunder Crash], banished: [], deck: 19}
  B: {life: 7700, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-40350910-1
title: Timidity activates; Heavy Storm activates
ruleset: modern
tags: ['card: Timidity', positive, plain]
source: ocgcore
A: {hand: [Timidity, Heavy Storm], spells: [Ancient Forest]}
B: {hand: [Dunames Dark Witch]}
play:
  - {activate: Timidity}
  - {activate: Heavy Storm}
expect:
  verdict: legal
  chains: [[Timidity], [Heavy Storm]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Ancient Forest, position: set}], graveyard: [Heavy Storm, Timidity], banished: [], deck: 20}
  B: {life: 8000, hand: [Dunames Dark Witch], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-40350910-3
title: Timidity activates
ruleset: modern
tags: ['card: Timidity', positive, plain]
source: ocgcore
A: {hand: [Timidity]}
B: {}
play:
  - {activate: Timidity}
expect:
  verdict: legal
  chains: [[Timidity]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Timidity], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-12181376-1
title: Triangle Ecstasy Spark activates
ruleset: modern
tags: ['card: Triangle Ecstasy Spark', positive, plain, 'needs: Harpie Lady Sisters']
source: ocgcore
A: {hand: [Triangle Ecstasy Spark], monsters: [Harpie Lady Sisters]}
B: {}
play:
  - {activate: Triangle Ecstasy Spark}
expect:
  verdict: legal
  chains: [[Triangle Ecstasy Spark]]
  A: {life: 8000, hand: [], monsters: [{card: Harpie Lady Sisters, position: attack, atk: 2700, def: 2100}], spells: [], graveyard: [Triangle Ecstasy Spark], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-32298781-1
title: Triangle Power activates
ruleset: modern
tags: ['card: Triangle Power', positive, plain]
source: ocgcore
A: {hand: [Triangle Power], monsters: [{card: Gigobyte, position: defense}]}
B: {}
play:
  - {activate: Triangle Power}
expect:
  verdict: legal
  chains: [[Triangle Power]]
  A: {life: 8000, hand: [], monsters: [{card: Gigobyte, position: defense, atk: 2350, def: 2300}], spells: [], graveyard: [Triangle Power], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-2903036-1
title: Tribute Doll activates
ruleset: modern
tags: ['card: Tribute Doll', positive, plain]
source: ocgcore
A: {hand: [Tribute Doll, Wingweaver], monsters: [Mr. Volcano]}
B: {}
play:
  - {activate: Tribute Doll, cost: Mr. Volcano, choose: Wingweaver}
expect:
  verdict: legal
  chains: [[Tribute Doll]]
  A: {life: 8000, hand: [], monsters: [{card: Wingweaver, position: attack, atk: 2750, def: 2400}], spells: [], graveyard: [Mr. Volcano, Tribute Doll], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-60399954-1
title: Union Attack activates
ruleset: modern
tags: ['card: Union Attack', positive, plain]
source: ocgcore
A: {hand: [Union Attack], monsters: [Celtic Guardian, Gene-Warped Warwolf]}
B: {}
play:
  - {activate: Union Attack, target: Celtic Guardian}
  - {phase: battle}
expect:
  verdict: legal
  chains: [[Union Attack]]
  A: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 3400, def: 1200}, {card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [Union Attack], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-60399954-4
title: Union Attack activates
ruleset: modern
tags: ['card: Union Attack', positive, plain]
source: ocgcore
A: {hand: [Union Attack], monsters: [Takuhee]}
B: {}
play:
  - {activate: Union Attack, target: Takuhee}
expect:
  verdict: legal
  chains: [[Union Attack]]
  A: {life: 8000, hand: [], monsters: [{card: Takuhee, position: attack, atk: 1450, def: 1000}], spells: [], graveyard: [Union Attack], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-99002135-1
title: Urgent Synthesis activates
ruleset: modern
tags: ['card: Urgent Synthesis', positive, plain, 'needs: Koa''ki Meiru Doom', 'needs: Iron Core of Koa''ki Meiru']
source: ocgcore
A: {hand: [Koa'ki Meiru Doom], spells: [Urgent Synthesis], graveyard: [Iron Core of Koa'ki Meiru]}
B: {}
play:
  - {activate: Urgent Synthesis, cost: Iron Core of Koa'ki Meiru, choose: Koa'ki Meiru Doom}
expect:
  verdict: legal
  chains: [[Urgent Synthesis]]
  A: {life: 8000, hand: [], monsters: [{card: Koa'ki Meiru Doom, position: attack, atk: 1700, def: 800}], spells: [], graveyard: [Urgent Synthesis], banished: [], deck: 21}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-65196094-5
title: Warwolf is summoned; Variety Comes Out cannot be activated on Flamvell Uruquizas and Vayu and Tune Warrior and Flamvell Guard and Water Spirit in response to the summon
ruleset: modern
tags: ['card: Variety Comes Out', negative, timing]
source: ocgcore
A: {hand: [Variety Comes Out, Gene-Warped Warwolf], monsters: [Flamvell Uruquizas], graveyard: [Water Spirit, Flamvell Guard, Tune Warrior, Blackwing - Vayu the Emblem of Honor, Summoned Skull]}
B: {}
play:
  - {summon: Gene-Warped Warwolf}
  - {activate: Variety Comes Out, target: [Flamvell Uruquizas, Blackwing - Vayu the Emblem of Honor, Tune Warrior, Flamvell Guard, Water Spirit], at: summon-response}
expect: {verdict: illegal, stopped_at: 2}
---
id: modern-1-64973456-1
title: Viper's Rebirth activates
ruleset: modern
tags: ['card: Viper''s Rebirth', positive, plain]
source: ocgcore
A: {hand: [Viper's Rebirth], graveyard: [Worm Drake]}
B: {}
play:
  - {activate: Viper's Rebirth, target: Worm Drake}
expect:
  verdict: legal
  chains: [[Viper's Rebirth]]
  A: {life: 8000, hand: [], monsters: [{card: Worm Drake, position: attack, atk: 1400, def: 1500}], spells: [], graveyard: [Viper's Rebirth], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-90873992-1
title: Warrior Elimination activates
ruleset: modern
tags: ['card: Warrior Elimination', positive, plain]
source: ocgcore
A: {spells: [Warrior Elimination]}
B: {monsters: [Axe Raider]}
play:
  - {activate: Warrior Elimination}
expect:
  verdict: legal
  chains: [[Warrior Elimination]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Warrior Elimination], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Axe Raider], banished: [], deck: 20}
---
id: modern-1-90873992-3
title: Warrior Elimination activates; Absolute Zero activates
ruleset: modern
tags: ['card: Warrior Elimination', positive, plain]
source: ocgcore
A: {hand: [Warrior Elimination], monsters: [Celtic Guardian, Elemental HERO Absolute Zero]}
B: {monsters: [{card: Elemental HERO Avian, position: defense}]}
play:
  - {activate: Warrior Elimination}
expect:
  verdict: legal
  chains: [[Warrior Elimination], [Elemental HERO Absolute Zero]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Celtic Guardian, Elemental HERO Absolute Zero, Warrior Elimination], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Elemental HERO Avian], banished: [], deck: 20}
---
id: modern-1-38568567-1
title: Wonder Clover activates; Luster Dragon attacks set Giant Soldier; Luster Dragon attacks Giant Soldier
ruleset: modern
tags: ['card: Wonder Clover', positive, battle]
source: ocgcore
A: {hand: [Wonder Clover, Bean Soldier], monsters: [Luster Dragon]}
B: {monsters: [{card: Giant Soldier of Stone, position: set}]}
play:
  - {activate: Wonder Clover, cost: Bean Soldier, target: Luster Dragon}
  - {phase: battle}
  - {attack: Luster Dragon, target: Giant Soldier of Stone}
  - {attack: Luster Dragon, target: Giant Soldier of Stone}
expect:
  verdict: legal
  chains: [[Wonder Clover]]
  A: {life: 7800, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [Bean Soldier, Wonder Clover], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: defense, atk: 1300, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-38568567-3
title: Wonder Clover activates
ruleset: modern
tags: ['card: Wonder Clover', positive, plain]
source: ocgcore
A: {hand: [Wonder Clover, Bean Soldier], monsters: [Mystical Elf]}
B: {hand: [Celtic Guardian]}
play:
  - {activate: Wonder Clover, cost: Bean Soldier, target: Mystical Elf}
expect:
  verdict: legal
  chains: [[Wonder Clover]]
  A: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [Bean Soldier, Wonder Clover], banished: [], deck: 20}
  B: {life: 8000, hand: [Celtic Guardian], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-81332143-2
title: Yu-Jo Friendship activates
ruleset: modern
tags: ['card: Yu-Jo Friendship', positive, plain, 'needs: Unity']
source: ocgcore
A: {life: 500, hand: [Yu-Jo Friendship, Unity, Flame Cerebrus]}
B: {}
play:
  - {activate: Yu-Jo Friendship, choose: Unity}
expect:
  verdict: legal
  chains: [[Yu-Jo Friendship]]
  A: {life: 4250, hand: [Flame Cerebrus, Unity], monsters: [], spells: [], graveyard: [Yu-Jo Friendship], banished: [], deck: 20}
  B: {life: 4250, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-6850209-1
title: Peacock attacks Berserk Dragon; Berserk Dragon attacks directly; A Deal with Dark Ruler activates; the attack is replayed
ruleset: modern
tags: ['card: A Deal with Dark Ruler', positive, battle, 'needs: Berserk Dragon']
source: ocgcore
turn: B
A: {monsters: [{card: Berserk Dragon, position: defense}], spells: [A Deal with Dark Ruler], deck: [Berserk Dragon, 10]}
B: {monsters: [Berserk Dragon, Peacock]}
play:
  - {phase: battle}
  - {attack: Peacock, target: Berserk Dragon}
  - {attack: Berserk Dragon}
  - {activate: A Deal with Dark Ruler, at: attack-declaration, choose: Berserk Dragon, position: defense}
expect:
  verdict: legal
  chains: [[A Deal with Dark Ruler]]
  A: {life: 8000, hand: [], monsters: [{card: Berserk Dragon, position: defense, atk: 3500, def: 0}], spells: [], graveyard: [A Deal with Dark Ruler, Berserk Dragon], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [{card: Berserk Dragon, position: attack, atk: 3500, def: 0}, {card: Peacock, position: attack, atk: 1700, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-93431518-1
title: 'Scarr, Scout of Dark World is summoned; Gateway to Dark World activates'
ruleset: modern
tags: ['card: Gateway to Dark World', positive, plain, 'needs: Scarr, Scout of Dark World']
source: ocgcore
turn: B
A: {monsters: [Gene-Warped Warwolf], spells: [Gateway to Dark World], graveyard: ['Renge, Gatekeeper of Dark World']}
B: {hand: ['Scarr, Scout of Dark World']}
play:
  - {summon: 'Scarr, Scout of Dark World'}
  - {activate: Gateway to Dark World, target: 'Renge, Gatekeeper of Dark World'}
expect:
  verdict: legal
  chains: [[Gateway to Dark World]]
  A: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}, {card: 'Renge, Gatekeeper of Dark World', position: attack, atk: 100, def: 2100}], spells: [], graveyard: [Gateway to Dark World], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: 'Scarr, Scout of Dark World', position: attack, atk: 500, def: 500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-93431518-3
title: Gateway to Dark World activates
ruleset: modern
tags: ['card: Gateway to Dark World', positive, plain]
source: ocgcore
A: {hand: [Gateway to Dark World], graveyard: ['Zure, Knight of Dark World']}
B: {}
play:
  - {activate: Gateway to Dark World, target: 'Zure, Knight of Dark World'}
expect:
  verdict: legal
  chains: [[Gateway to Dark World]]
  A: {life: 8000, hand: [], monsters: [{card: 'Zure, Knight of Dark World', position: attack, atk: 1800, def: 1500}], spells: [], graveyard: [Gateway to Dark World], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-25789292-1
title: Forbidden Chalice activates
ruleset: modern
tags: ['card: Forbidden Chalice', positive, plain]
source: ocgcore
A: {hand: [Forbidden Chalice]}
B: {monsters: [Luster Dragon]}
play:
  - {activate: Forbidden Chalice, target: Luster Dragon}
expect:
  verdict: legal
  chains: [[Forbidden Chalice]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Forbidden Chalice], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 2300, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-55136228-1
title: Indomitable Gladiator Beast activates
ruleset: modern
tags: ['card: Indomitable Gladiator Beast', positive, plain]
source: ocgcore
A: {monsters: [Gladiator Beast Andal, Gladiator Beast Darius], spells: [Indomitable Gladiator Beast]}
B: {}
play:
  - {activate: Indomitable Gladiator Beast, target: Gladiator Beast Darius}
expect:
  verdict: legal
  chains: [[Indomitable Gladiator Beast]]
  A: {life: 8000, hand: [], monsters: [{card: Gladiator Beast Andal, position: attack, atk: 1900, def: 1500}, {card: Gladiator Beast Darius, position: attack, atk: 2200, def: 300}], spells: [], graveyard: [Indomitable Gladiator Beast], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-55136228-4
title: Indomitable Gladiator Beast activates; Indomitable Gladiator Beast activates again
ruleset: modern
tags: ['card: Indomitable Gladiator Beast', positive, plain]
source: ocgcore
A: {monsters: [Gladiator Beast Retiari], spells: [Indomitable Gladiator Beast], graveyard: [Gladiator Beast Andal, Gladiator Beast Murmillo]}
B: {}
play:
  - {activate: Indomitable Gladiator Beast, target: Gladiator Beast Retiari}
  - resolve
  - {activate: Indomitable Gladiator Beast, cost: [Gladiator Beast Murmillo, Gladiator Beast Andal]}
expect:
  verdict: legal
  chains: [[Indomitable Gladiator Beast], [Indomitable Gladiator Beast]]
  A: {life: 8000, hand: [Indomitable Gladiator Beast], monsters: [{card: Gladiator Beast Retiari, position: attack, atk: 1700, def: 800}], spells: [], graveyard: [], banished: [], deck: 22}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-20065322-5
title: Mystical Elf attacks Celtic Guardian; The Flute of Summoning Kuriboh cannot be activated during damage calculation
ruleset: modern
tags: ['card: The Flute of Summoning Kuriboh', negative, timing]
source: ocgcore
A: {hand: [The Flute of Summoning Kuriboh], monsters: [Mystical Elf], deck: [Kuriboh, 10]}
B: {monsters: [{card: Celtic Guardian, position: defense}]}
play:
  - {phase: battle}
  - {attack: Mystical Elf, target: Celtic Guardian}
  - {activate: The Flute of Summoning Kuriboh, choose: Kuriboh, at: damage-calculation}
expect: {verdict: illegal, stopped_at: 3}
---
id: modern-1-18302224-1
title: Celtic Guardian attacks Blue-Eyes White Dragon; Needle Ceiling activates; Reverse of Neos activates
ruleset: modern
tags: ['card: Reverse of Neos', positive, battle, 'needs: Elemental HERO Aqua Neos']
source: ocgcore
A: {hand: [Reverse of Neos], monsters: [{card: Elemental HERO Aqua Neos, position: defense}, Cyber Soldier of Darkworld, {card: Luster Dragon, position: defense}, Celtic Guardian], deck: [Elemental HERO Neos, 10]}
B: {monsters: [{card: Blue-Eyes White Dragon, position: defense}, 'M-Warrior #1', Gene-Warped Warwolf], spells: [Needle Ceiling]}
play:
  - {phase: battle}
  - {attack: Celtic Guardian, target: Blue-Eyes White Dragon}
  - {activate: Needle Ceiling, at: battle-step}
  - {activate: Reverse of Neos, choose: Elemental HERO Neos}
expect:
  verdict: legal
  chains: [[Needle Ceiling], [Reverse of Neos]]
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Neos, position: attack, atk: 3500, def: 2000}], spells: [], graveyard: [Celtic Guardian, Cyber Soldier of Darkworld, Elemental HERO Aqua Neos, Luster Dragon, Reverse of Neos], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Blue-Eyes White Dragon, Gene-Warped Warwolf, 'M-Warrior #1', Needle Ceiling], banished: [], deck: 20}
---
id: modern-1-18302224-3
title: Needle Ceiling activates; Reverse of Neos activates
ruleset: modern
tags: ['card: Reverse of Neos', positive, plain, 'needs: Elemental HERO Aqua Neos']
source: ocgcore
A: {hand: [Reverse of Neos], monsters: [{card: Elemental HERO Aqua Neos, position: defense}, Elemental HERO Neos Alius, Kozaky, Gene-Warped Warwolf, Elemental HERO Neos], spells: [Needle Ceiling], deck: [Elemental HERO Neos, 10]}
B: {hand: [Celtic Guardian], monsters: [Luster Dragon, Dunames Dark Witch, Summoned Skull]}
play:
  - {activate: Needle Ceiling}
  - {activate: Reverse of Neos, choose: Elemental HERO Neos}
expect:
  verdict: legal
  chains: [[Needle Ceiling], [Reverse of Neos]]
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Neos, position: attack, atk: 3500, def: 2000}], spells: [], graveyard: [Elemental HERO Aqua Neos, Elemental HERO Neos, Elemental HERO Neos Alius, Gene-Warped Warwolf, Kozaky, Needle Ceiling, Reverse of Neos], banished: [], deck: 10}
  B: {life: 8000, hand: [Celtic Guardian], monsters: [], spells: [], graveyard: [Dunames Dark Witch, Luster Dragon, Summoned Skull], banished: [], deck: 20}
---
id: modern-1-66607691-1
title: Photon Generator Unit activates
ruleset: modern
tags: ['card: Photon Generator Unit', positive, plain, 'needs: Cyber Laser Dragon']
source: ocgcore
A: {hand: [Photon Generator Unit], monsters: [Cyber Dragon, Cyber Dragon], graveyard: [Cyber Laser Dragon]}
B: {}
play:
  - {activate: Photon Generator Unit, cost: [Cyber Dragon, Cyber Dragon], choose: Cyber Laser Dragon}
expect:
  verdict: legal
  chains: [[Photon Generator Unit]]
  A: {life: 8000, hand: [], monsters: [{card: Cyber Laser Dragon, position: attack, atk: 2400, def: 1800}], spells: [], graveyard: [Cyber Dragon, Cyber Dragon, Photon Generator Unit], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-95286165-1
title: De-Fusion activates
ruleset: modern
tags: ['card: De-Fusion', positive, plain]
source: ocgcore
A: {hand: [De-Fusion], monsters: [{card: Gladiator Beast Heraklinos, position: defense}]}
B: {hand: [Dunames Dark Witch]}
play:
  - {activate: De-Fusion, target: Gladiator Beast Heraklinos}
expect:
  verdict: legal
  chains: [[De-Fusion]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [De-Fusion], banished: [], deck: 20}
  B: {life: 8000, hand: [Dunames Dark Witch], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-73262676-1
title: '"A" Cell Scatter Burst activates'
ruleset: modern
tags: ['card: "A" Cell Scatter Burst', positive, plain, 'needs: Alien Telepath', 'needs: Alien Mars']
source: ocgcore
A: {monsters: [{card: Alien Telepath, position: defense}], spells: ['"A" Cell Scatter Burst']}
B: {monsters: [Science Soldier, Alien Mars]}
play:
  - {activate: '"A" Cell Scatter Burst', target: Alien Telepath, choose: [Alien Mars, Alien Mars, Alien Mars, Science Soldier]}
expect:
  verdict: legal
  chains: [['"A" Cell Scatter Burst']]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: ['"A" Cell Scatter Burst', Alien Telepath], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Science Soldier, position: attack, atk: 800, def: 800, counters: 1}, {card: Alien Mars, position: attack, atk: 1000, def: 1000, counters: 3}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-93469007-1
title: Assault Overload activates
ruleset: modern
tags: ['card: Assault Overload', positive, plain, 'needs: Red Dragon Archfiend/Assault Mode']
source: ocgcore
A: {monsters: [Red Dragon Archfiend/Assault Mode], spells: [Assault Overload]}
B: {}
play:
  - {activate: Assault Overload, cost: Red Dragon Archfiend/Assault Mode}
expect:
  verdict: legal
  chains: [[Assault Overload]]
  A: {life: 6000, hand: [], monsters: [], spells: [], graveyard: [Assault Overload, Red Dragon Archfiend/Assault Mode], banished: [], deck: 20}
  B: {life: 6000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-93469007-4
title: Doomkaiser Dragon/Assault Mode attacks Hyper Psychic Blaster/Assault Mode; Assault Overload activates; the attack is replayed
ruleset: modern
tags: ['card: Assault Overload', positive, battle, 'needs: Hyper Psychic Blaster/Assault Mode', 'needs: Doomkaiser Dragon/Assault Mode']
source: ocgcore
turn: B
A: {monsters: [Hyper Psychic Blaster/Assault Mode], spells: [Assault Overload]}
B: {monsters: [Doomkaiser Dragon/Assault Mode]}
play:
  - {phase: battle}
  - {attack: Doomkaiser Dragon/Assault Mode, target: Hyper Psychic Blaster/Assault Mode}
  - {activate: Assault Overload, at: battle-step, cost: Hyper Psychic Blaster/Assault Mode}
expect:
  verdict: legal
  chains: [[Assault Overload]]
  A: {life: 5800, hand: [], monsters: [], spells: [], graveyard: [Assault Overload, Hyper Psychic Blaster/Assault Mode], banished: [], deck: 20}
  B: {life: 5800, hand: [], monsters: [{card: Doomkaiser Dragon/Assault Mode, position: attack, atk: 2900, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-56252810-1
title: Assault Revival activates
ruleset: modern
tags: ['card: Assault Revival', positive, plain, 'needs: Doomkaiser Dragon/Assault Mode', 'needs: Assault Mode Activate', 'needs: Red Dragon Archfiend/Assault Mode']
source: ocgcore
A: {hand: [Assault Revival], monsters: [{card: La Jinn the Mystical Genie of the Lamp, position: defense}, Doomkaiser Dragon/Assault Mode], graveyard: [Assault Mode Activate, Red Dragon Archfiend/Assault Mode]}
B: {monsters: [Giant Soldier of Stone]}
play:
  - {activate: Assault Revival, cost: Assault Mode Activate, target: Red Dragon Archfiend/Assault Mode}
expect:
  verdict: legal
  chains: [[Assault Revival]]
  A: {life: 8000, hand: [], monsters: [{card: Red Dragon Archfiend/Assault Mode, position: attack, atk: 3500, def: 2500}], spells: [], graveyard: [Assault Revival, Doomkaiser Dragon/Assault Mode, La Jinn the Mystical Genie of the Lamp], banished: [Assault Mode Activate], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-56252810-4
title: Summoned Skull attacks Colossal Fighter/Assault Mode; Assault Revival activates; Arcanite Magician/Assault Mode activates
ruleset: modern
tags: ['card: Assault Revival', positive, battle, 'needs: Red Dragon Archfiend/Assault Mode', 'needs: Doomkaiser Dragon/Assault Mode', 'needs: Assault Mode Activate', 'needs: Arcanite Magician/Assault Mode', 'needs: Colossal Fighter/Assault Mode']
source: ocgcore
A: {hand: [Assault Revival], monsters: [Archfiend Soldier, Red Dragon Archfiend/Assault Mode, Doomkaiser Dragon/Assault Mode, Summoned Skull], graveyard: [Assault Mode Activate, Arcanite Magician/Assault Mode]}
B: {monsters: [Colossal Fighter/Assault Mode], graveyard: [Mystical Elf]}
play:
  - {phase: battle}
  - {attack: Summoned Skull, target: Colossal Fighter/Assault Mode}
  - {activate: Assault Revival, cost: Assault Mode Activate, target: Arcanite Magician/Assault Mode}
expect:
  verdict: legal
  chains: [[Assault Revival], [Arcanite Magician/Assault Mode]]
  A: {life: 8000, hand: [], monsters: [{card: Arcanite Magician/Assault Mode, position: attack, atk: 900, def: 2300}], spells: [], graveyard: [Archfiend Soldier, Assault Revival, Doomkaiser Dragon/Assault Mode, Red Dragon Archfiend/Assault Mode, Summoned Skull], banished: [Assault Mode Activate], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Colossal Fighter/Assault Mode, position: attack, atk: 3300, def: 1500}], spells: [], graveyard: [Mystical Elf], banished: [], deck: 20}
---
id: modern-1-5052212-1
title: Battle Tuned activates
ruleset: modern
tags: ['card: Battle Tuned', positive, plain]
source: ocgcore
A: {hand: [Battle Tuned], monsters: [Judge Man], graveyard: [Tune Warrior]}
B: {}
play:
  - {activate: Battle Tuned, cost: Tune Warrior, target: Judge Man}
expect:
  verdict: legal
  chains: [[Battle Tuned]]
  A: {life: 8000, hand: [], monsters: [{card: Judge Man, position: attack, atk: 3800, def: 1500}], spells: [], graveyard: [Battle Tuned], banished: [Tune Warrior], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-15471265-1
title: Berserker Crush activates
ruleset: modern
tags: ['card: Berserker Crush', positive, plain, 'needs: Winged Kuriboh']
source: ocgcore
A: {monsters: [Winged Kuriboh], spells: [Berserker Crush], graveyard: [Mad Dog of Darkness]}
B: {}
play:
  - {activate: Berserker Crush, cost: Mad Dog of Darkness, target: Winged Kuriboh}
expect:
  verdict: legal
  chains: [[Berserker Crush]]
  A: {life: 8000, hand: [], monsters: [{card: Winged Kuriboh, position: attack, atk: 1900, def: 1400}], spells: [], graveyard: [Berserker Crush], banished: [Mad Dog of Darkness], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-80075749-1
title: Bubble Illusion activates
ruleset: modern
tags: ['card: Bubble Illusion', positive, plain, 'needs: Elemental HERO Bubbleman']
source: ocgcore
A: {hand: [Bubble Illusion], monsters: [{card: Elemental HERO Bubbleman, position: defense}]}
B: {}
play:
  - {activate: Bubble Illusion}
expect:
  verdict: legal
  chains: [[Bubble Illusion]]
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Bubbleman, position: defense, atk: 800, def: 1200}], spells: [], graveyard: [Bubble Illusion], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-80075749-4
title: Blue-Eyes White Dragon attacks Elemental HERO Bubbleman; Bubble Illusion activates
ruleset: modern
tags: ['card: Bubble Illusion', positive, battle, 'needs: Elemental HERO Bubbleman']
source: ocgcore
turn: B
A: {monsters: [Elemental HERO Bubbleman, Mystical Elf], spells: [Bubble Illusion]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {phase: battle}
  - {attack: Blue-Eyes White Dragon, target: Elemental HERO Bubbleman}
  - {activate: Bubble Illusion}
expect:
  verdict: legal
  chains: [[Bubble Illusion]]
  A: {life: 5800, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [Bubble Illusion, Elemental HERO Bubbleman], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-28890974-1
title: Celestial Transformation activates
ruleset: modern
tags: ['card: Celestial Transformation', positive, plain]
source: ocgcore
A: {hand: [Celestial Transformation, Dunames Dark Witch]}
B: {}
play:
  - {activate: Celestial Transformation, choose: Dunames Dark Witch}
expect:
  verdict: legal
  chains: [[Celestial Transformation]]
  A: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 900, def: 1050}], spells: [], graveyard: [Celestial Transformation], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-28890974-4
title: Warwolf attacks Shining Abyss; Celestial Transformation activates; the attack is replayed
ruleset: modern
tags: ['card: Celestial Transformation', positive, battle]
source: ocgcore
turn: B
A: {hand: [Dunames Dark Witch], monsters: [Shining Abyss], spells: [Celestial Transformation]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {phase: battle}
  - {attack: Gene-Warped Warwolf, target: Shining Abyss}
  - {activate: Celestial Transformation, at: attack-declaration, choose: Dunames Dark Witch}
expect:
  verdict: legal
  chains: [[Celestial Transformation]]
  A: {life: 8000, hand: [], monsters: [{card: Shining Abyss, position: attack, atk: 1600, def: 1800}, {card: Dunames Dark Witch, position: attack, atk: 900, def: 1050}], spells: [], graveyard: [Celestial Transformation], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-69270537-1
title: Contact Out activates
ruleset: modern
tags: ['card: Contact Out', positive, plain, 'needs: Elemental HERO Air Neos']
source: ocgcore
A: {hand: [Contact Out], monsters: [Elemental HERO Air Neos]}
B: {}
play:
  - {activate: Contact Out, target: Elemental HERO Air Neos}
expect:
  verdict: legal
  chains: [[Contact Out]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Contact Out], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-89086566-1
title: Detonate activates
ruleset: modern
tags: ['card: Detonate', positive, plain]
source: ocgcore
A: {hand: [Detonate], monsters: [Kuriboh]}
B: {monsters: [Archfiend Soldier]}
play:
  - {activate: Detonate, choose: Archfiend Soldier}
expect:
  verdict: legal
  chains: [[Detonate]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Detonate, Kuriboh], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Archfiend Soldier], banished: [], deck: 20}
---
id: modern-1-1896112-1
title: Dimension Explosion activates
ruleset: modern
tags: ['card: Dimension Explosion', positive, plain]
source: ocgcore
A: {hand: [Dimension Explosion], monsters: [Gladiator Beast Heraklinos], banished: [Parrot Dragon]}
B: {banished: [Flamvell Uruquizas]}
play:
  - {activate: Dimension Explosion, cost: Gladiator Beast Heraklinos, target: [Parrot Dragon, Flamvell Uruquizas], position: defense}
expect:
  verdict: legal
  chains: [[Dimension Explosion]]
  A: {life: 8000, hand: [], monsters: [{card: Parrot Dragon, position: defense, atk: 2000, def: 1300}], spells: [], graveyard: [Dimension Explosion], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Flamvell Uruquizas, position: defense, atk: 2100, def: 400}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-1896112-4
title: Absolute Zero attacks HERO Gaia; Dimension Explosion activates; the attack is replayed
ruleset: modern
tags: ['card: Dimension Explosion', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Elemental HERO Gaia], spells: [Dimension Explosion], banished: [Dunames Dark Witch, Blue-Eyes White Dragon]}
B: {monsters: [Elemental HERO Absolute Zero], banished: [Gladiator Beast Bestiari]}
play:
  - {phase: battle}
  - {attack: Elemental HERO Absolute Zero, target: Elemental HERO Gaia}
  - {activate: Dimension Explosion, cost: Elemental HERO Gaia, target: [Dunames Dark Witch, Blue-Eyes White Dragon, Gladiator Beast Bestiari]}
expect:
  verdict: legal
  chains: [[Dimension Explosion]]
  A: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}, {card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [Dimension Explosion], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Elemental HERO Absolute Zero, position: attack, atk: 2500, def: 2000}, {card: Gladiator Beast Bestiari, position: attack, atk: 1500, def: 800}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-7030340-1
title: Factory of 100 Machines activates
ruleset: modern
tags: ['card: Factory of 100 Machines', positive, plain, 'needs: Morphtronic Magnen Bar', 'needs: Morphtronic Clocken', 'needs: Morphtronic Datatron', 'needs: Morphtronic Radion']
source: ocgcore
A: {hand: [Factory of 100 Machines], monsters: [Ally of Justice Clausolas, Guardian of the Throne Room], graveyard: [Morphtronic Magnen Bar, Morphtronic Clocken, Morphtronic Datatron, Morphtronic Radion]}
B: {}
play:
  - {activate: Factory of 100 Machines, target: Guardian of the Throne Room}
expect:
  verdict: legal
  chains: [[Factory of 100 Machines]]
  A: {life: 8000, hand: [], monsters: [{card: Ally of Justice Clausolas, position: attack, atk: 2300, def: 1200}, {card: Guardian of the Throne Room, position: attack, atk: 2450, def: 1600}], spells: [], graveyard: [Factory of 100 Machines], banished: [Morphtronic Clocken, Morphtronic Datatron, Morphtronic Magnen Bar, Morphtronic Radion], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-46173679-1
title: Fires of Doomsday activates
ruleset: modern
tags: ['card: Fires of Doomsday', positive, plain]
source: ocgcore
A: {hand: [Fires of Doomsday, Luster Dragon]}
B: {}
play:
  - {activate: Fires of Doomsday}
expect:
  verdict: legal
  chains: [[Fires of Doomsday]]
  A: {life: 8000, hand: [Luster Dragon], monsters: [{card: Doomsday Token, position: defense, atk: 0, def: 0}, {card: Doomsday Token, position: defense, atk: 0, def: 0}], spells: [], graveyard: [Fires of Doomsday], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-46173679-3
title: Kozaky is flip summoned; Fires of Doomsday activates
ruleset: modern
tags: ['card: Fires of Doomsday', positive, plain]
source: ocgcore
turn: B
A: {spells: [Fires of Doomsday]}
B: {monsters: [{card: Kozaky, position: set}]}
play:
  - {flip_summon: Kozaky}
  - {activate: Fires of Doomsday, at: summon-response}
expect:
  verdict: legal
  chains: [[Fires of Doomsday]]
  A: {life: 8000, hand: [], monsters: [{card: Doomsday Token, position: defense, atk: 0, def: 0}, {card: Doomsday Token, position: defense, atk: 0, def: 0}], spells: [], graveyard: [Fires of Doomsday], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Kozaky, position: attack, atk: 400, def: 400}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-16437822-4
title: 'Flint activates; Morphing Jar is flip summoned; Flint Missile is chained to Morphing Jar; Flint activates; after the chain, Flint Missile cannot be activated'
ruleset: modern
tags: ['card: Flint Missile', negative, too-late, 'needs: Flint']
source: ocgcore
A: {hand: [Flint Missile, Flint], monsters: [Violent Rain, {card: Morphing Jar, position: set}]}
B: {hand: [Kozaky, Mystical Elf, Dunames Dark Witch], monsters: [Celtic Guardian]}
play:
  - {activate: Flint, target: Violent Rain}
  - {flip_summon: Morphing Jar}
  - {activate: Flint Missile, target: Violent Rain}
  - {activate: Flint, target: Celtic Guardian}
  - resolve
  - {activate: Flint Missile}
expect: {verdict: illegal, stopped_at: 6}
---
id: modern-1-63741331-1
title: Fog Control activates
ruleset: modern
tags: ['card: Fog Control', positive, plain, 'needs: Cloudian - Nimbusman']
source: ocgcore
A: {hand: [Fog Control], monsters: [Cloudian - Nimbusman]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Fog Control, cost: Cloudian - Nimbusman, target: Celtic Guardian}
expect:
  verdict: legal
  chains: [[Fog Control]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Cloudian - Nimbusman, Fog Control], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200, counters: 3}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-38430673-1
title: Grand Convergence is chained to Macro Cosmos
ruleset: modern
tags: ['card: Grand Convergence', positive, plain, 'needs: Helios - The Primordial Sun']
source: ocgcore
A: {hand: [Grand Convergence], monsters: [{card: Kozaky, position: defense}, {card: Dunames Dark Witch, position: defense}, {card: Luster Dragon, position: defense}, Celtic Guardian], spells: [Macro Cosmos], deck: [Helios - The Primordial Sun, 10]}
B: {monsters: [{card: Hinotama Soul, position: defense}, Summoned Skull]}
play:
  - {activate: Macro Cosmos, choose: Helios - The Primordial Sun}
  - {activate: Grand Convergence}
expect:
  verdict: legal
  chains: [[Macro Cosmos, Grand Convergence]]
  A: {life: 8000, hand: [], monsters: [{card: Helios - The Primordial Sun, position: attack, atk: 0, def: 0}], spells: [{card: Macro Cosmos, position: face-up}], graveyard: [Celtic Guardian, Dunames Dark Witch, Kozaky, Luster Dragon], banished: [Grand Convergence], deck: 10}
  B: {life: 7700, hand: [], monsters: [], spells: [], graveyard: [Hinotama Soul, Summoned Skull], banished: [], deck: 20}
---
id: modern-1-3972721-1
title: Silverwind attacks Psychic Lifetrancer; Greed Grado activates
ruleset: modern
tags: ['card: Greed Grado', positive, battle, 'needs: Psychic Lifetrancer']
source: ocgcore
A: {monsters: [Blackwing - Silverwind the Ascendant], spells: [Greed Grado]}
B: {monsters: [Psychic Lifetrancer]}
play:
  - {phase: battle}
  - {attack: Blackwing - Silverwind the Ascendant, target: Psychic Lifetrancer}
  - {activate: Greed Grado}
expect:
  verdict: legal
  chains: [[Greed Grado]]
  A: {life: 8000, hand: [Unknown card, Unknown card], monsters: [{card: Blackwing - Silverwind the Ascendant, position: attack, atk: 2800, def: 2000}], spells: [], graveyard: [Greed Grado], banished: [], deck: 18}
  B: {life: 7600, hand: [], monsters: [], spells: [], graveyard: [Psychic Lifetrancer], banished: [], deck: 20}
---
id: modern-1-48653261-1
title: Guard Penalty activates
ruleset: modern
tags: ['card: Guard Penalty', positive, plain]
source: ocgcore
A: {hand: [Guard Penalty], monsters: [{card: Gene-Warped Warwolf, position: defense}]}
B: {}
play:
  - {activate: Guard Penalty, target: Gene-Warped Warwolf}
expect:
  verdict: legal
  chains: [[Guard Penalty]]
  A: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: defense, atk: 2000, def: 100}], spells: [], graveyard: [Guard Penalty], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-48653261-4
title: Stone Ogre Grotto is flip summoned; Guard Penalty activates
ruleset: modern
tags: ['card: Guard Penalty', positive, plain]
source: ocgcore
turn: B
A: {spells: [Guard Penalty]}
B: {monsters: [{card: Stone Ogre Grotto, position: set}]}
play:
  - {flip_summon: Stone Ogre Grotto}
  - {activate: Guard Penalty, at: summon-response, target: Stone Ogre Grotto}
expect:
  verdict: legal
  chains: [[Guard Penalty]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Guard Penalty], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Stone Ogre Grotto, position: attack, atk: 1600, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-33784505-1
title: Jar Robber is chained to Pot of Greed
ruleset: modern
tags: ['card: Jar Robber', positive, plain, 'needs: Pot of Greed']
source: ocgcore
A: {hand: [Pot of Greed], spells: [Jar Robber], graveyard: [Celtic Guardian]}
B: {}
play:
  - {activate: Pot of Greed}
  - {activate: Jar Robber}
expect:
  verdict: legal
  chains: [[Pot of Greed, Jar Robber]]
  A: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Celtic Guardian, Jar Robber, Pot of Greed], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-28553439-1
title: Magical Dimension activates
ruleset: modern
tags: ['card: Magical Dimension', positive, plain]
source: ocgcore
A: {hand: [Magical Dimension, Saggi the Dark Clown], monsters: [{card: Cosmo Queen, position: defense}], graveyard: [Dunames Dark Witch]}
B: {}
play:
  - {activate: Magical Dimension, target: Cosmo Queen, choose: Saggi the Dark Clown, position: defense}
expect:
  verdict: legal
  chains: [[Magical Dimension]]
  A: {life: 8000, hand: [], monsters: [{card: Saggi the Dark Clown, position: defense, atk: 600, def: 1500}], spells: [], graveyard: [Cosmo Queen, Dunames Dark Witch, Magical Dimension], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-28553439-4
title: Mystical Elf attacks Ojama Green; Magical Dimension activates
ruleset: modern
tags: ['card: Magical Dimension', positive, battle]
source: ocgcore
A: {hand: [Magical Dimension, Neo the Magic Swordsman], monsters: [Mystical Elf, {card: Summoned Skull, position: defense}]}
B: {monsters: [Ojama Green]}
play:
  - {phase: battle}
  - {attack: Mystical Elf, target: Ojama Green}
  - {activate: Magical Dimension, at: battle-step, target: Mystical Elf, choose: [Neo the Magic Swordsman, Summoned Skull]}
expect:
  verdict: legal
  chains: [[Magical Dimension]]
  A: {life: 8000, hand: [], monsters: [{card: Neo the Magic Swordsman, position: attack, atk: 1700, def: 1000}], spells: [], graveyard: [Magical Dimension, Mystical Elf, Summoned Skull], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Ojama Green, position: attack, atk: 0, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-37011715-1
title: 'Chain of Trap Stun, Reckless Greed, Jar of Greed, Miraculous Rebirth'
ruleset: modern
tags: ['card: Miraculous Rebirth', positive, plain]
source: ocgcore
A: {spells: [Miraculous Rebirth, Trap Stun, Jar of Greed]}
B: {spells: [Reckless Greed], graveyard: [Gene-Warped Warwolf]}
play:
  - {activate: Trap Stun}
  - {activate: Reckless Greed}
  - {activate: Jar of Greed}
  - {activate: Miraculous Rebirth, target: Gene-Warped Warwolf}
expect:
  verdict: legal
  chains: [[Trap Stun, Reckless Greed, Jar of Greed, Miraculous Rebirth]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [Jar of Greed, Miraculous Rebirth, Trap Stun], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card, Unknown card], monsters: [], spells: [], graveyard: [Reckless Greed], banished: [], deck: 18}
---
id: modern-1-37011715-3
title: 'Chain of Reckless Greed, Trap Stun, Jar of Greed, Miraculous Rebirth'
ruleset: modern
tags: ['card: Miraculous Rebirth', positive, plain]
source: ocgcore
turn: B
A: {spells: [Miraculous Rebirth], graveyard: [The All-Seeing White Tiger]}
B: {spells: [Jar of Greed, Trap Stun, Reckless Greed]}
play:
  - {activate: Reckless Greed}
  - {activate: Trap Stun}
  - {activate: Jar of Greed}
  - {activate: Miraculous Rebirth, target: The All-Seeing White Tiger}
expect:
  verdict: legal
  chains: [[Reckless Greed, Trap Stun, Jar of Greed, Miraculous Rebirth]]
  A: {life: 8000, hand: [], monsters: [{card: The All-Seeing White Tiger, position: attack, atk: 1300, def: 500}], spells: [], graveyard: [Miraculous Rebirth], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Jar of Greed, Reckless Greed, Trap Stun], banished: [], deck: 19}
---
id: modern-1-53291093-1
title: Alien Telepath attacks Alien Warrior; Alien Warrior activates; Mysterious Triangle activates
ruleset: modern
tags: ['card: Mysterious Triangle', positive, battle, 'needs: Alien Telepath', 'needs: Alien Warrior']
source: ocgcore
A: {hand: [Mysterious Triangle], monsters: [Alien Telepath], deck: [Alien Shocktrooper, 10]}
B: {monsters: [{card: Alien Warrior, position: defense}], graveyard: [Summoned Skull]}
play:
  - {phase: battle}
  - {attack: Alien Telepath, target: Alien Warrior}
  - {activate: Mysterious Triangle, target: Alien Telepath, choose: Alien Shocktrooper, position: defense}
expect:
  verdict: legal
  chains: [[Alien Warrior], [Mysterious Triangle]]
  A: {life: 8000, hand: [], monsters: [{card: Alien Shocktrooper, position: defense, atk: 1900, def: 800}], spells: [], graveyard: [Alien Telepath, Mysterious Triangle], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Alien Warrior, Summoned Skull], banished: [], deck: 20}
---
id: modern-1-53291093-3
title: Corruption Cell "A" activates; Mysterious Triangle activates
ruleset: modern
tags: ['card: Mysterious Triangle', positive, plain, 'needs: Corruption Cell "A"', 'needs: Alien Kid']
source: ocgcore
A: {hand: [Mysterious Triangle, Corruption Cell "A"], deck: [Alien Kid, 10]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {activate: Corruption Cell "A", target: Blue-Eyes White Dragon}
  - {activate: Mysterious Triangle, target: Blue-Eyes White Dragon, choose: Alien Kid}
expect:
  verdict: legal
  chains: [[Corruption Cell "A"], [Mysterious Triangle]]
  A: {life: 8000, hand: [], monsters: [{card: Alien Kid, position: attack, atk: 1600, def: 700}], spells: [], graveyard: [Corruption Cell "A", Mysterious Triangle], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Blue-Eyes White Dragon], banished: [], deck: 20}
---
id: modern-1-63516460-1
title: 'Chain of Waboku, Jar of Greed, Mystical Wind Typhoon'
ruleset: modern
tags: ['card: Mystical Wind Typhoon', positive, plain]
source: ocgcore
A: {hand: [Mystical Wind Typhoon], spells: [Mind Control, Waboku]}
B: {spells: [Jar of Greed]}
play:
  - {activate: Waboku}
  - {activate: Jar of Greed}
  - {activate: Mystical Wind Typhoon, target: Mind Control}
expect:
  verdict: legal
  chains: [[Waboku, Jar of Greed, Mystical Wind Typhoon]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Mind Control, Mystical Wind Typhoon, Waboku], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Jar of Greed], banished: [], deck: 19}
---
id: modern-1-63516460-3
title: 'Chain of Trap Stun, Waboku, Mystical Wind Typhoon'
ruleset: modern
tags: ['card: Mystical Wind Typhoon', positive, plain]
source: ocgcore
turn: B
A: {spells: [Mystical Wind Typhoon, Dark Bribe]}
B: {monsters: [{card: Grand Tiki Elder, position: defense}], spells: [Trap Stun, Waboku]}
play:
  - {activate: Trap Stun}
  - {activate: Waboku}
  - {activate: Mystical Wind Typhoon, target: Dark Bribe}
expect:
  verdict: legal
  chains: [[Trap Stun, Waboku, Mystical Wind Typhoon]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Dark Bribe, Mystical Wind Typhoon], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Grand Tiki Elder, position: defense, atk: 1500, def: 800}], spells: [], graveyard: [Trap Stun, Waboku], banished: [], deck: 20}
---
id: modern-1-76754619-1
title: Pyramid Energy activates
ruleset: modern
tags: ['card: Pyramid Energy', positive, plain, effect-number]
source: ocgcore
A: {hand: [Pyramid Energy], monsters: [{card: Luster Dragon, position: defense}]}
B: {}
play:
  - {activate: Pyramid Energy, effect: 1}
expect:
  verdict: legal
  chains: [[Pyramid Energy]]
  A: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: defense, atk: 2100, def: 1600}], spells: [], graveyard: [Pyramid Energy], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-49479374-1
title: Quick Charger activates
ruleset: modern
tags: ['card: Quick Charger', positive, plain, 'needs: Batteryman C', 'needs: Batteryman Micro-Cell']
source: ocgcore
A: {hand: [Quick Charger], monsters: [Gene-Warped Warwolf], graveyard: [Batteryman C, Batteryman Micro-Cell]}
B: {}
play:
  - {activate: Quick Charger, target: [Batteryman Micro-Cell, Batteryman C]}
expect:
  verdict: legal
  chains: [[Quick Charger]]
  A: {life: 8000, hand: [Batteryman C, Batteryman Micro-Cell], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [Quick Charger], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-49479374-4
title: 'Zure, Knight of Dark World attacks Summoned Skull; Quick Charger activates'
ruleset: modern
tags: ['card: Quick Charger', positive, battle, 'needs: Batteryman D', 'needs: Batteryman Micro-Cell']
source: ocgcore
turn: B
A: {monsters: [{card: Summoned Skull, position: defense}], spells: [Quick Charger], graveyard: [Batteryman D, Batteryman Micro-Cell]}
B: {monsters: ['Zure, Knight of Dark World']}
play:
  - {phase: battle}
  - {attack: 'Zure, Knight of Dark World', target: Summoned Skull}
  - {activate: Quick Charger, at: attack-declaration, target: [Batteryman Micro-Cell, Batteryman D]}
expect:
  verdict: legal
  chains: [[Quick Charger]]
  A: {life: 8000, hand: [Batteryman D, Batteryman Micro-Cell], monsters: [], spells: [], graveyard: [Quick Charger, Summoned Skull], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: 'Zure, Knight of Dark World', position: attack, atk: 1800, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-95507060-1
title: Raging Mad Plants activates
ruleset: modern
tags: ['card: Raging Mad Plants', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: Bean Soldier, position: defense}], spells: [Raging Mad Plants], graveyard: [Queen of Autumn Leaves]}
B: {}
play:
  - {activate: Raging Mad Plants}
expect:
  verdict: legal
  chains: [[Raging Mad Plants]]
  A: {life: 8000, hand: [], monsters: [{card: Bean Soldier, position: defense, atk: 1700, def: 1300}], spells: [], graveyard: [Queen of Autumn Leaves, Raging Mad Plants], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-58641905-1
title: Battle Footballer attacks directly; Ring of Defense is chained to Magic Cylinder
ruleset: modern
tags: ['card: Ring of Defense', positive, battle]
source: ocgcore
A: {hand: [Ring of Defense], monsters: [Battle Footballer]}
B: {spells: [Magic Cylinder]}
play:
  - {phase: battle}
  - {attack: Battle Footballer}
  - {activate: Magic Cylinder}
  - {activate: Ring of Defense}
expect:
  verdict: legal
  chains: [[Magic Cylinder, Ring of Defense]]
  A: {life: 8000, hand: [], monsters: [{card: Battle Footballer, position: attack, atk: 1000, def: 2100}], spells: [], graveyard: [Ring of Defense], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Magic Cylinder], banished: [], deck: 20}
---
id: modern-1-22537443-1
title: Blue-Eyes White Dragon attacks set Celtic Guardian; Dunames Dark Witch attacks directly; Sebek's Blessing activates
ruleset: modern
tags: ['card: Sebek''s Blessing', positive, battle]
source: ocgcore
A: {hand: [Sebek's Blessing], monsters: [Dunames Dark Witch, Blue-Eyes White Dragon]}
B: {monsters: [{card: Celtic Guardian, position: set}]}
play:
  - {phase: battle}
  - {attack: Blue-Eyes White Dragon, target: Celtic Guardian}
  - {attack: Dunames Dark Witch}
  - {activate: Sebek's Blessing}
expect:
  verdict: legal
  chains: [[Sebek's Blessing]]
  A: {life: 9800, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}, {card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [Sebek's Blessing], banished: [], deck: 20}
  B: {life: 6200, hand: [], monsters: [], spells: [], graveyard: [Celtic Guardian], banished: [], deck: 20}
---
id: modern-1-22537443-3
title: Chu-Ske the Mouse Fighter attacks directly; Sebek's Blessing activates
ruleset: modern
tags: ['card: Sebek''s Blessing', positive, battle]
source: ocgcore
A: {monsters: [Chu-Ske the Mouse Fighter], spells: [Sebek's Blessing]}
B: {}
play:
  - {phase: battle}
  - {attack: Chu-Ske the Mouse Fighter}
  - {activate: Sebek's Blessing}
expect:
  verdict: legal
  chains: [[Sebek's Blessing]]
  A: {life: 9200, hand: [], monsters: [{card: Chu-Ske the Mouse Fighter, position: attack, atk: 1200, def: 0}], spells: [], graveyard: [Sebek's Blessing], banished: [], deck: 20}
  B: {life: 6800, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-18752938-1
title: Seed of Deception activates
ruleset: modern
tags: ['card: Seed of Deception', positive, plain]
source: ocgcore
A: {hand: [Man Eater], monsters: [Luster Dragon], spells: [Seed of Deception]}
B: {}
play:
  - {activate: Seed of Deception, choose: Man Eater}
expect:
  verdict: legal
  chains: [[Seed of Deception]]
  A: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}, {card: Man Eater, position: attack, atk: 800, def: 600}], spells: [], graveyard: [Seed of Deception], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-54913680-1
title: Six Scrolls of the Samurai activates
ruleset: modern
tags: ['card: Six Scrolls of the Samurai', positive, plain, 'needs: Grandmaster of the Six Samurai', 'needs: Spirit of the Six Samurai', 'needs: Great Shogun Shien']
source: ocgcore
A: {hand: [Six Scrolls of the Samurai], monsters: [Grandmaster of the Six Samurai, Spirit of the Six Samurai], deck: [Great Shogun Shien, 10]}
B: {}
play:
  - {activate: Six Scrolls of the Samurai, cost: [Spirit of the Six Samurai, Grandmaster of the Six Samurai], choose: Great Shogun Shien}
expect:
  verdict: legal
  chains: [[Six Scrolls of the Samurai]]
  A: {life: 8000, hand: [], monsters: [{card: Great Shogun Shien, position: attack, atk: 2500, def: 2400}], spells: [], graveyard: [Grandmaster of the Six Samurai, Six Scrolls of the Samurai, Spirit of the Six Samurai], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-54913680-4
title: Return of the Six Samurai activates; Six Scrolls of the Samurai activates
ruleset: modern
tags: ['card: Six Scrolls of the Samurai', positive, plain, 'needs: Spirit of the Six Samurai', 'needs: Return of the Six Samurai', 'needs: The Six Samurai - Yariza', 'needs: Great Shogun Shien']
source: ocgcore
A: {monsters: [Spirit of the Six Samurai], spells: [Six Scrolls of the Samurai, Return of the Six Samurai], graveyard: [The Six Samurai - Yariza], deck: [Great Shogun Shien, 10]}
B: {}
play:
  - {activate: Return of the Six Samurai, target: The Six Samurai - Yariza}
  - {activate: Six Scrolls of the Samurai, cost: [Spirit of the Six Samurai, The Six Samurai - Yariza], choose: Great Shogun Shien}
expect:
  verdict: legal
  chains: [[Return of the Six Samurai], [Six Scrolls of the Samurai]]
  A: {life: 8000, hand: [], monsters: [{card: Great Shogun Shien, position: attack, atk: 2500, def: 2400}], spells: [], graveyard: [Return of the Six Samurai, Six Scrolls of the Samurai, Spirit of the Six Samurai, The Six Samurai - Yariza], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-78864369-1
title: Soul Reversal activates
ruleset: modern
tags: ['card: Soul Reversal', positive, plain]
source: ocgcore
A: {spells: [Soul Reversal], graveyard: [Gravekeeper's Spy]}
B: {}
play:
  - {activate: Soul Reversal, target: Gravekeeper's Spy}
expect:
  verdict: legal
  chains: [[Soul Reversal]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Soul Reversal], banished: [], deck: 21}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-93260132-1
title: Spell Shattering Arrow activates
ruleset: modern
tags: ['card: Spell Shattering Arrow', positive, plain]
source: ocgcore
turn: B
A: {spells: [Spell Shattering Arrow]}
B: {spells: [{card: Black Whirlwind, position: face-up}]}
play:
  - {activate: Spell Shattering Arrow}
expect:
  verdict: legal
  chains: [[Spell Shattering Arrow]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Spell Shattering Arrow], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [Black Whirlwind], banished: [], deck: 20}
---
id: modern-1-93260132-4
title: Mystical Elf attacks Warwolf; Spell Shattering Arrow activates
ruleset: modern
tags: ['card: Spell Shattering Arrow', positive, battle]
source: ocgcore
A: {hand: [Dunames Dark Witch], monsters: [Mystical Elf], spells: [Spell Shattering Arrow]}
B: {monsters: [Gene-Warped Warwolf], spells: [{card: Necrovalley, position: face-up}]}
play:
  - {phase: battle}
  - {attack: Mystical Elf, target: Gene-Warped Warwolf}
  - {activate: Spell Shattering Arrow, at: battle-step}
expect:
  verdict: legal
  chains: [[Spell Shattering Arrow]]
  A: {life: 6800, hand: [Dunames Dark Witch], monsters: [], spells: [], graveyard: [Mystical Elf, Spell Shattering Arrow], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [Necrovalley], banished: [], deck: 20}
---
id: modern-1-26120084-1
title: Super Double Summon activates; the turn ends
ruleset: modern
tags: ['card: Super Double Summon', positive, plain]
source: ocgcore
A: {hand: [Super Double Summon], monsters: [Elemental HERO Neos Alius]}
B: {}
play:
  - {activate: Super Double Summon, target: Elemental HERO Neos Alius}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Super Double Summon]]
  A: {life: 8000, hand: [Elemental HERO Neos Alius], monsters: [], spells: [], graveyard: [Super Double Summon], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-26120084-4
title: Super Double Summon activates
ruleset: modern
tags: ['card: Super Double Summon', positive, plain, 'needs: Goggle Golem']
source: ocgcore
A: {hand: [Super Double Summon], monsters: [Goggle Golem]}
B: {}
play:
  - {activate: Super Double Summon, target: Goggle Golem}
expect:
  verdict: legal
  chains: [[Super Double Summon]]
  A: {life: 8000, hand: [], monsters: [{card: Goggle Golem, position: attack, atk: 2100, def: 500}], spells: [], graveyard: [Super Double Summon], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-28741524-1
title: Telekinetic Power Well activates
ruleset: modern
tags: ['card: Telekinetic Power Well', positive, plain, 'needs: Psychic Jumper']
source: ocgcore
A: {hand: [Telekinetic Power Well], graveyard: [Psychic Jumper]}
B: {}
play:
  - {activate: Telekinetic Power Well, target: Psychic Jumper}
expect:
  verdict: legal
  chains: [[Telekinetic Power Well]]
  A: {life: 7400, hand: [], monsters: [{card: Psychic Jumper, position: attack, atk: 100, def: 1500}], spells: [], graveyard: [Telekinetic Power Well], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-16430187-1
title: The Reliable Guardian activates
ruleset: modern
tags: ['card: The Reliable Guardian', positive, plain]
source: ocgcore
A: {hand: [The Reliable Guardian]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {activate: The Reliable Guardian, target: Gene-Warped Warwolf}
expect:
  verdict: legal
  chains: [[The Reliable Guardian]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [The Reliable Guardian], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 800}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-94068856-1
title: Time Passage activates
ruleset: modern
tags: ['card: Time Passage', positive, plain, 'needs: Fortune Lady Dark']
source: ocgcore
A: {hand: [Time Passage], monsters: [{card: Fortune Lady Dark, position: defense}]}
B: {}
play:
  - {activate: Time Passage, target: Fortune Lady Dark}
expect:
  verdict: legal
  chains: [[Time Passage]]
  A: {life: 8000, hand: [], monsters: [{card: Fortune Lady Dark, position: defense, atk: 3200, def: 3200}], spells: [], graveyard: [Time Passage], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-94068856-4
title: Mist Wurm is special summoned; Time Passage is chained to Mist Wurm
ruleset: modern
tags: ['card: Time Passage', positive, plain, 'needs: Fortune Lady Fire', 'needs: Fortune Lady Wind', 'needs: Fortune Lady Earth']
source: ocgcore
A: {hand: [Time Passage], monsters: [Fortune Lady Fire, {card: Fortune Lady Wind, position: defense}, Fortune Lady Earth, Water Spirit], extra: [Mist Wurm]}
B: {monsters: [{card: Cyber Soldier of Darkworld, position: set}]}
play:
  - {special_summon: Mist Wurm, cost: [Water Spirit, Fortune Lady Earth, Fortune Lady Fire]}
  - {activate: Time Passage, target: Fortune Lady Wind}
expect:
  verdict: legal
  chains: [[Mist Wurm, Time Passage]]
  A: {life: 8000, hand: [], monsters: [{card: Mist Wurm, position: attack, atk: 2500, def: 1500}, {card: Fortune Lady Wind, position: defense, atk: 1800, def: 1800}], spells: [], graveyard: [Fortune Lady Earth, Fortune Lady Fire, Time Passage, Water Spirit], banished: [], deck: 20}
  B: {life: 8000, hand: [Cyber Soldier of Darkworld], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-61068510-1
title: Tornado activates
ruleset: modern
tags: ['card: Tornado', positive, plain]
source: ocgcore
A: {hand: [Tornado], monsters: [{card: Larvas, position: defense}]}
B: {spells: [Skill Drain, Magic Cylinder, Raigeki Break]}
play:
  - {activate: Tornado, target: Magic Cylinder}
expect:
  verdict: legal
  chains: [[Tornado]]
  A: {life: 8000, hand: [], monsters: [{card: Larvas, position: defense, atk: 800, def: 1000}], spells: [], graveyard: [Tornado], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [{card: Skill Drain, position: set}, {card: Raigeki Break, position: set}], graveyard: [Magic Cylinder], banished: [], deck: 20}
---
id: modern-1-75622824-1
title: Tricky Spell 4 activates
ruleset: modern
tags: ['card: Tricky Spell 4', positive, plain, 'needs: The Tricky']
source: ocgcore
A: {hand: [Hunter Spider], monsters: [The Tricky, The Tricky], spells: [Tricky Spell 4, Tricky Spell 4], deck: [Tricky Spell 4, Tricky Spell 4, 10]}
B: {monsters: [{card: Celtic Guardian, position: defense}]}
play:
  - {activate: Tricky Spell 4, cost: The Tricky}
expect:
  verdict: legal
  chains: [[Tricky Spell 4]]
  A: {life: 8000, hand: [Hunter Spider], monsters: [{card: Tricky Token, position: defense, atk: 2000, def: 1200}, {card: The Tricky, position: attack, atk: 2000, def: 1200}], spells: [{card: Tricky Spell 4, position: set}], graveyard: [The Tricky, Tricky Spell 4], banished: [], deck: 12}
  B: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: defense, atk: 1400, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-75622824-4
title: The Tricky attacks Luster Dragon; Tricky Spell 4 activates
ruleset: modern
tags: ['card: Tricky Spell 4', positive, battle, 'needs: The Tricky']
source: ocgcore
A: {monsters: [The Tricky], spells: [Tricky Spell 4], deck: [Tricky Spell 4, 10]}
B: {monsters: [{card: Luster Dragon, position: defense}]}
play:
  - {phase: battle}
  - {attack: The Tricky, target: Luster Dragon}
  - {activate: Tricky Spell 4, at: attack-declaration, cost: The Tricky}
expect:
  verdict: legal
  chains: [[Tricky Spell 4]]
  A: {life: 8000, hand: [], monsters: [{card: Tricky Token, position: defense, atk: 2000, def: 1200}], spells: [], graveyard: [The Tricky, Tricky Spell 4], banished: [], deck: 11}
  B: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: defense, atk: 1900, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-14731897-1
title: Unity activates
ruleset: modern
tags: ['card: Unity', positive, plain]
source: ocgcore
A: {hand: [Unity], monsters: [Archfiend Soldier, Celtic Guardian]}
B: {}
play:
  - {activate: Unity, target: Archfiend Soldier}
expect:
  verdict: legal
  chains: [[Unity]]
  A: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 2700}, {card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [Unity], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-14731897-4
title: Shining Friendship attacks directly; Unity activates
ruleset: modern
tags: ['card: Unity', positive, battle]
source: ocgcore
A: {monsters: [Shining Friendship, Archfiend Soldier], spells: [Unity]}
B: {hand: [Giant Soldier of Stone]}
play:
  - {phase: battle}
  - {attack: Shining Friendship}
  - {activate: Unity, at: attack-declaration, target: Archfiend Soldier}
expect:
  verdict: legal
  chains: [[Unity]]
  A: {life: 8000, hand: [], monsters: [{card: Shining Friendship, position: attack, atk: 1300, def: 1100}, {card: Archfiend Soldier, position: attack, atk: 1900, def: 2600}], spells: [], graveyard: [Unity], banished: [], deck: 20}
  B: {life: 6700, hand: [Giant Soldier of Stone], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-68815401-1
title: Wild Fire activates
ruleset: modern
tags: ['card: Wild Fire', positive, plain, 'needs: Blaze Accelerator', 'needs: Tri-Blaze Accelerator']
source: ocgcore
turn: B
A: {monsters: [Spherous Lady, {card: Mystical Elf, position: defense}], spells: [Wild Fire, {card: Blaze Accelerator, position: face-up}, {card: Tri-Blaze Accelerator, position: face-up}]}
B: {monsters: [Summoned Skull]}
play:
  - {activate: Wild Fire}
expect:
  verdict: legal
  chains: [[Wild Fire]]
  A: {life: 7500, hand: [], monsters: [{card: Wild Fire Token, position: attack, atk: 1000, def: 1000}], spells: [], graveyard: [Blaze Accelerator, Mystical Elf, Spherous Lady, Tri-Blaze Accelerator, Wild Fire], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Summoned Skull], banished: [], deck: 20}
---
id: modern-1-68815401-4
title: Archfiend Soldier attacks Dunames Dark Witch; Wild Fire activates
ruleset: modern
tags: ['card: Wild Fire', positive, battle, 'needs: Blaze Accelerator']
source: ocgcore
turn: B
A: {monsters: [Dunames Dark Witch, {card: Giant Soldier of Stone, position: defense}], spells: [Wild Fire, {card: Blaze Accelerator, position: face-up}]}
B: {monsters: [Archfiend Soldier]}
play:
  - {phase: battle}
  - {attack: Archfiend Soldier, target: Dunames Dark Witch}
  - {activate: Wild Fire}
expect:
  verdict: legal
  chains: [[Wild Fire]]
  A: {life: 7500, hand: [], monsters: [{card: Wild Fire Token, position: attack, atk: 1000, def: 1000}], spells: [], graveyard: [Blaze Accelerator, Dunames Dark Witch, Giant Soldier of Stone, Wild Fire], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Archfiend Soldier], banished: [], deck: 20}
---
id: modern-1-55761792-1
title: Black Luster Ritual activates
ruleset: modern
tags: ['card: Black Luster Ritual', positive, plain, 'needs: Black Luster Soldier']
source: ocgcore
A: {hand: [Black Luster Ritual, Black Luster Soldier, Giant Soldier of Stone, Woodborg Inpachi, Mystic Horseman]}
B: {}
play:
  - {activate: Black Luster Ritual, choose: [Black Luster Soldier, Woodborg Inpachi, Mystic Horseman]}
expect:
  verdict: legal
  chains: [[Black Luster Ritual]]
  A: {life: 8000, hand: [Giant Soldier of Stone], monsters: [{card: Black Luster Soldier, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [Black Luster Ritual, Mystic Horseman, Woodborg Inpachi], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-76792184-1
title: Black Magic Ritual activates
ruleset: modern
tags: ['card: Black Magic Ritual', positive, plain, 'needs: Magician of Black Chaos']
source: ocgcore
A: {hand: [Black Magic Ritual, Magician of Black Chaos, Blue-Eyes White Dragon]}
B: {}
play:
  - {activate: Black Magic Ritual, choose: [Magician of Black Chaos, Blue-Eyes White Dragon]}
expect:
  verdict: legal
  chains: [[Black Magic Ritual]]
  A: {life: 8000, hand: [], monsters: [{card: Magician of Black Chaos, position: attack, atk: 2800, def: 2600}], spells: [], graveyard: [Black Magic Ritual, Blue-Eyes White Dragon], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-77454922-1
title: Fortress Whale's Oath activates
ruleset: modern
tags: ['card: Fortress Whale''s Oath', positive, plain, 'needs: Fortress Whale']
source: ocgcore
A: {hand: [Fortress Whale's Oath, Fortress Whale, Archfiend Soldier, Summoned Skull], monsters: [{card: Gene-Warped Warwolf, position: defense}]}
B: {}
play:
  - {activate: Fortress Whale's Oath, choose: [Fortress Whale, Archfiend Soldier, Gene-Warped Warwolf]}
expect:
  verdict: legal
  chains: [[Fortress Whale's Oath]]
  A: {life: 8000, hand: [Summoned Skull], monsters: [{card: Fortress Whale, position: attack, atk: 2350, def: 2150}], spells: [], graveyard: [Archfiend Soldier, Fortress Whale's Oath, Gene-Warped Warwolf], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-78577570-1
title: Garma Sword Oath activates
ruleset: modern
tags: ['card: Garma Sword Oath', positive, plain, 'needs: Garma Sword']
source: ocgcore
A: {hand: [Garma Sword Oath, Garma Sword], monsters: [Luster Dragon, Celtic Guardian]}
B: {}
play:
  - {activate: Garma Sword Oath, choose: [Garma Sword, Luster Dragon, Celtic Guardian]}
expect:
  verdict: legal
  chains: [[Garma Sword Oath]]
  A: {life: 8000, hand: [], monsters: [{card: Garma Sword, position: attack, atk: 2550, def: 2150}], spells: [], graveyard: [Celtic Guardian, Garma Sword Oath, Luster Dragon], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-80811661-1
title: Hamburger Recipe activates
ruleset: modern
tags: ['card: Hamburger Recipe', positive, plain, 'needs: Hungry Burger']
source: ocgcore
A: {hand: [Hamburger Recipe, Hungry Burger, Moon Envoy, Chu-Ske the Mouse Fighter]}
B: {}
play:
  - {activate: Hamburger Recipe, choose: [Hungry Burger, Moon Envoy, Chu-Ske the Mouse Fighter]}
expect:
  verdict: legal
  chains: [[Hamburger Recipe]]
  A: {life: 8000, hand: [], monsters: [{card: Hungry Burger, position: attack, atk: 2000, def: 1850}], spells: [], graveyard: [Chu-Ske the Mouse Fighter, Hamburger Recipe, Moon Envoy], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-41182875-1
title: Javelin Beetle Pact activates
ruleset: modern
tags: ['card: Javelin Beetle Pact', positive, plain, 'needs: Javelin Beetle']
source: ocgcore
A: {hand: [Javelin Beetle Pact, Javelin Beetle], monsters: [{card: Mystical Elf, position: defense}, {card: Gene-Warped Warwolf, position: defense}]}
B: {}
play:
  - {activate: Javelin Beetle Pact, choose: [Javelin Beetle, Mystical Elf, Gene-Warped Warwolf]}
expect:
  verdict: legal
  chains: [[Javelin Beetle Pact]]
  A: {life: 8000, hand: [], monsters: [{card: Javelin Beetle, position: attack, atk: 2450, def: 2550}], spells: [], graveyard: [Gene-Warped Warwolf, Javelin Beetle Pact, Mystical Elf], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-31066283-1
title: Revival of Dokurorider activates
ruleset: modern
tags: ['card: Revival of Dokurorider', positive, plain, 'needs: Dokurorider']
source: ocgcore
A: {hand: [Revival of Dokurorider, Dokurorider, Summoned Skull]}
B: {}
play:
  - {activate: Revival of Dokurorider, choose: [Dokurorider, Summoned Skull]}
expect:
  verdict: legal
  chains: [[Revival of Dokurorider]]
  A: {life: 8000, hand: [], monsters: [{card: Dokurorider, position: attack, atk: 1900, def: 1850}], spells: [], graveyard: [Revival of Dokurorider, Summoned Skull], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-52913738-1
title: Ritual of Destruction activates; Dokurorider attacks Giant Soldier
ruleset: modern
tags: ['card: Ritual of Destruction', positive, battle, 'needs: Dokurorider']
source: ocgcore
A: {hand: [Blue-Eyes White Dragon], monsters: [Dokurorider], graveyard: [Ritual of Destruction]}
B: {monsters: [Giant Soldier of Stone]}
play:
  - {activate: Ritual of Destruction}
  - {phase: battle}
  - {attack: Dokurorider, target: Giant Soldier of Stone}
expect:
  verdict: legal
  chains: [[Ritual of Destruction]]
  A: {life: 8000, hand: [Blue-Eyes White Dragon], monsters: [{card: Dokurorider, position: attack, atk: 1900, def: 1850}], spells: [], graveyard: [], banished: [Ritual of Destruction], deck: 20}
  B: {life: 7400, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 21}
---
id: modern-1-52913738-2
title: Ritual of Destruction activates
ruleset: modern
tags: ['card: Ritual of Destruction', positive, plain]
source: ocgcore
A: {graveyard: [Ritual of Destruction]}
B: {}
play:
  - {activate: Ritual of Destruction}
expect:
  verdict: legal
  chains: [[Ritual of Destruction]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [Ritual of Destruction], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-60234913-1
title: Ritual of Grace activates
ruleset: modern
tags: ['card: Ritual of Grace', positive, plain]
source: ocgcore
A: {monsters: [Relinquished], graveyard: [Ritual of Grace]}
B: {}
play:
  - {activate: Ritual of Grace, target: Relinquished}
expect:
  verdict: legal
  chains: [[Ritual of Grace]]
  A: {life: 8000, hand: [], monsters: [{card: Relinquished, position: attack, atk: 0, def: 0}], spells: [], graveyard: [], banished: [Ritual of Grace], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-60234913-3
title: Black Illusion Ritual activates; Ritual of Grace activates
ruleset: modern
tags: ['card: Ritual of Grace', positive, plain]
source: ocgcore
A: {hand: [Black Illusion Ritual, Relinquished, Archfiend Soldier], graveyard: [Ritual of Grace]}
B: {monsters: [Summoned Skull]}
play:
  - {activate: Black Illusion Ritual, choose: [Relinquished, Archfiend Soldier]}
  - {activate: Ritual of Grace, target: Relinquished}
expect:
  verdict: legal
  chains: [[Black Illusion Ritual], [Ritual of Grace]]
  A: {life: 8000, hand: [], monsters: [{card: Relinquished, position: attack, atk: 0, def: 0}], spells: [], graveyard: [Archfiend Soldier, Black Illusion Ritual], banished: [Ritual of Grace], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-76806714-1
title: Turtle Oath activates
ruleset: modern
tags: ['card: Turtle Oath', positive, plain, 'needs: Crab Turtle']
source: ocgcore
A: {hand: [Turtle Oath, Crab Turtle, Tiger Axe, Giant Soldier of Stone, Acrobat Monkey], graveyard: [Gene-Warped Warwolf]}
B: {}
play:
  - {activate: Turtle Oath, choose: [Crab Turtle, Tiger Axe, Giant Soldier of Stone, Acrobat Monkey]}
expect:
  verdict: legal
  chains: [[Turtle Oath]]
  A: {life: 8000, hand: [], monsters: [{card: Crab Turtle, position: attack, atk: 2550, def: 2500}], spells: [], graveyard: [Acrobat Monkey, Gene-Warped Warwolf, Giant Soldier of Stone, Tiger Axe, Turtle Oath], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-95132338-1
title: Aqua Chorus activates
ruleset: modern
tags: ['card: Aqua Chorus', positive, plain]
source: ocgcore
turn: B
A: {spells: [Aqua Chorus]}
B: {}
play:
  - {activate: Aqua Chorus}
expect:
  verdict: legal
  chains: [[Aqua Chorus]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Aqua Chorus, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-95132338-4
title: Celtic Guardian attacks Magical Ghost; Aqua Chorus activates
ruleset: modern
tags: ['card: Aqua Chorus', positive, battle]
source: ocgcore
A: {monsters: [Kozaky, Celtic Guardian], spells: [Aqua Chorus]}
B: {monsters: [Magical Ghost]}
play:
  - {phase: battle}
  - {attack: Celtic Guardian, target: Magical Ghost}
  - {activate: Aqua Chorus, at: damage-step-start}
expect:
  verdict: legal
  chains: [[Aqua Chorus]]
  A: {life: 8000, hand: [], monsters: [{card: Kozaky, position: attack, atk: 400, def: 400}, {card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [{card: Aqua Chorus, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 7900, hand: [], monsters: [], spells: [], graveyard: [Magical Ghost], banished: [], deck: 20}
---
id: modern-1-90440725-1
title: Summoned Skull is summoned; Cyber Shadow Gardna activates
ruleset: modern
tags: ['card: Cyber Shadow Gardna', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Archfiend Soldier], spells: [Cyber Shadow Gardna]}
B: {hand: [Summoned Skull], monsters: [Kozaky]}
play:
  - {summon: Summoned Skull, tribute: Kozaky}
  - {activate: Cyber Shadow Gardna}
expect:
  verdict: legal
  chains: [[Cyber Shadow Gardna]]
  A: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}, {card: Cyber Shadow Gardna, position: attack, atk: 0, def: 0}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [Kozaky], banished: [], deck: 20}
---
id: modern-1-63477921-1
title: Call of the Haunted activates; Cyber Summon Blaster activates
ruleset: modern
tags: ['card: Cyber Summon Blaster', positive, plain]
source: ocgcore
turn: B
A: {spells: [{card: Cyber Summon Blaster, position: face-up}]}
B: {spells: [Call of the Haunted], graveyard: [Cycroid]}
play:
  - {activate: Call of the Haunted, target: Cycroid}
  - {activate: Cyber Summon Blaster}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Cyber Summon Blaster]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Cyber Summon Blaster, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 7700, hand: [], monsters: [{card: Cycroid, position: attack, atk: 800, def: 1000}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 20}
---
id: modern-1-63477921-4
title: Catastor is special summoned; Cyber Summon Blaster activates
ruleset: modern
tags: ['card: Cyber Summon Blaster', positive, plain]
source: ocgcore
A: {monsters: [Flamvell Guard, Sleeping Lion], spells: [{card: Cyber Summon Blaster, position: face-up}], extra: [Ally of Justice Catastor]}
B: {}
play:
  - {special_summon: Ally of Justice Catastor, cost: [Flamvell Guard, Sleeping Lion], position: defense}
  - {activate: Cyber Summon Blaster}
expect:
  verdict: legal
  chains: [[Cyber Summon Blaster]]
  A: {life: 8000, hand: [], monsters: [{card: Ally of Justice Catastor, position: defense, atk: 2200, def: 1200}], spells: [{card: Cyber Summon Blaster, position: face-up}], graveyard: [Flamvell Guard, Sleeping Lion], banished: [], deck: 20}
  B: {life: 7700, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-92773018-1
title: Cyber Dragon attacks Cyber Dragon; Cybernetic Hidden Technology activates
ruleset: modern
tags: ['card: Cybernetic Hidden Technology', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Cyber Dragon, position: defense}], spells: [{card: Cybernetic Hidden Technology, position: face-up}]}
B: {monsters: [Cyber Dragon]}
play:
  - {phase: battle}
  - {attack: Cyber Dragon, target: Cyber Dragon}
  - {activate: Cybernetic Hidden Technology, cost: Cyber Dragon}
expect:
  verdict: legal
  chains: [[Cybernetic Hidden Technology]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Cybernetic Hidden Technology, position: face-up}], graveyard: [Cyber Dragon], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Cyber Dragon], banished: [], deck: 20}
---
id: modern-1-57753602-1
title: Gem Flash Energy activates; the turn ends; Gem Flash Energy activates
ruleset: modern
tags: ['card: Gem Flash Energy', positive, plain]
source: ocgcore
turn: B
A: {spells: [Gem Flash Energy]}
B: {spells: [{card: Black Whirlwind, position: face-up}]}
play:
  - {activate: Gem Flash Energy}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Gem Flash Energy], [Gem Flash Energy]]
  A: {life: 8000, hand: [Unknown card], monsters: [], spells: [{card: Gem Flash Energy, position: face-up}], graveyard: [], banished: [], deck: 19}
  B: {life: 7700, hand: [], monsters: [], spells: [{card: Black Whirlwind, position: face-up}], graveyard: [], banished: [], deck: 20}
---
id: modern-1-57753602-4
title: The turn ends; Gem Flash Energy activates
ruleset: modern
tags: ['card: Gem Flash Energy', positive, plain]
source: ocgcore
turn: B
A: {spells: [{card: Gem Flash Energy, position: face-up}]}
B: {monsters: [{card: Summoned Skull, position: defense}], spells: [{card: Black Whirlwind, position: face-up}]}
play:
  - {phase: standby}
  - {activate: Gem Flash Energy}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Gem Flash Energy]]
  A: {life: 8000, hand: [Unknown card], monsters: [], spells: [{card: Gem Flash Energy, position: face-up}], graveyard: [], banished: [], deck: 19}
  B: {life: 7700, hand: [], monsters: [{card: Summoned Skull, position: defense, atk: 2500, def: 1200}], spells: [{card: Black Whirlwind, position: face-up}], graveyard: [], banished: [], deck: 20}
---
id: modern-1-68875140-1
title: Kozaky attacks Giant Soldier; Hard-sellin' Goblin activates
ruleset: modern
tags: ['card: Hard-sellin'' Goblin', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Giant Soldier of Stone], spells: [{card: Hard-sellin' Goblin, position: face-up}]}
B: {monsters: [Kozaky], spells: [Trade-In]}
play:
  - {phase: battle}
  - {attack: Kozaky, target: Giant Soldier of Stone}
  - {activate: Hard-sellin' Goblin, target: Trade-In}
expect:
  verdict: legal
  chains: [[Hard-sellin' Goblin]]
  A: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}], spells: [{card: Hard-sellin' Goblin, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 7100, hand: [Trade-In], monsters: [], spells: [], graveyard: [Kozaky], banished: [], deck: 20}
---
id: modern-1-68875140-3
title: Hard-sellin' Goblin activates; Dunames Dark Witch attacks Mystical Elf; Hard-sellin' Goblin activates
ruleset: modern
tags: ['card: Hard-sellin'' Goblin', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Mystical Elf, position: defense}], spells: [Hard-sellin' Goblin]}
B: {monsters: [Dunames Dark Witch], spells: [Pulling the Rug]}
play:
  - {phase: battle}
  - {activate: Hard-sellin' Goblin}
  - {attack: Dunames Dark Witch, target: Mystical Elf}
expect:
  verdict: legal
  chains: [[Hard-sellin' Goblin], [Hard-sellin' Goblin]]
  A: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: defense, atk: 800, def: 2000}], spells: [{card: Hard-sellin' Goblin, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 7800, hand: [Pulling the Rug], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-1918087-1
title: The turn ends; Minor Goblin Official activates
ruleset: modern
tags: ['card: Minor Goblin Official', positive, plain]
source: ocgcore
A: {spells: [{card: Minor Goblin Official, position: face-up}]}
B: {monsters: [Archfiend Soldier]}
play:
  - {phase: standby}
  - {activate: Minor Goblin Official}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Minor Goblin Official]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Minor Goblin Official, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 7500, hand: [Unknown card], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-1918087-3
title: Two turns end; Minor Goblin Official activates
ruleset: modern
tags: ['card: Minor Goblin Official', positive, plain]
source: ocgcore
turn: B
A: {spells: [{card: Minor Goblin Official, position: face-up}]}
B: {}
play:
  - {phase: main}
  - {phase: standby}
  - {activate: Minor Goblin Official}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Minor Goblin Official]]
  A: {life: 8000, hand: [Unknown card], monsters: [], spells: [{card: Minor Goblin Official, position: face-up}], graveyard: [], banished: [], deck: 19}
  B: {life: 7500, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-13955608-2
title: Summoned Skull is summoned; Typhoon is chained to Stronghold the Moving Fortress
ruleset: modern
tags: ['card: Stronghold the Moving Fortress', positive, answered]
source: ocgcore
turn: B
A: {spells: [Stronghold the Moving Fortress]}
B: {hand: [Summoned Skull], monsters: [Elemental HERO Gaia], spells: [Mystical Space Typhoon]}
play:
  - {summon: Summoned Skull, tribute: Elemental HERO Gaia}
  - {activate: Stronghold the Moving Fortress, at: summon-response}
  - {activate: Mystical Space Typhoon, target: Stronghold the Moving Fortress}
expect:
  verdict: legal
  chains: [[Stronghold the Moving Fortress, Mystical Space Typhoon]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Stronghold the Moving Fortress], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [Elemental HERO Gaia, Mystical Space Typhoon], banished: [], deck: 20}
---
id: modern-1-22201234-1
title: Luster Dragon attacks Wulf; Lightsworn Barrier activates
ruleset: modern
tags: ['card: Lightsworn Barrier', positive, battle]
source: ocgcore
turn: B
A: {monsters: ['Wulf, Lightsworn Beast'], spells: [{card: Lightsworn Barrier, position: face-up}]}
B: {monsters: [Luster Dragon]}
play:
  - {phase: battle}
  - {attack: Luster Dragon, target: 'Wulf, Lightsworn Beast'}
  - {activate: Lightsworn Barrier}
expect:
  verdict: legal
  chains: [[Lightsworn Barrier]]
  A: {life: 8000, hand: [], monsters: [{card: 'Wulf, Lightsworn Beast', position: attack, atk: 2100, def: 300}], spells: [{card: Lightsworn Barrier, position: face-up}], graveyard: [Unknown card, Unknown card], banished: [], deck: 18}
  B: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-85101228-1
title: Morphtronic Bind activates
ruleset: modern
tags: ['card: Morphtronic Bind', positive, plain]
source: ocgcore
A: {spells: [Morphtronic Bind]}
B: {}
play:
  - {activate: Morphtronic Bind}
expect:
  verdict: legal
  chains: [[Morphtronic Bind]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Morphtronic Bind, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-85101228-4
title: Celtic Guardian attacks Kozaky; Morphtronic Bind activates
ruleset: modern
tags: ['card: Morphtronic Bind', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Kozaky, position: defense}], spells: [Morphtronic Bind]}
B: {monsters: [Celtic Guardian]}
play:
  - {phase: battle}
  - {attack: Celtic Guardian, target: Kozaky}
  - {activate: Morphtronic Bind}
expect:
  verdict: legal
  chains: [[Morphtronic Bind]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Morphtronic Bind, position: face-up}], graveyard: [Kozaky], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-89628781-4
title: Lady Ninja Yae attacks Ninja Sasuke; Ninjitsu Art of Decoy activates
ruleset: modern
tags: ['card: Ninjitsu Art of Decoy', positive, battle, 'needs: Lady Ninja Yae']
source: ocgcore
turn: B
A: {monsters: [{card: Ninja Grandmaster Sasuke, position: defense}], spells: [Ninjitsu Art of Decoy]}
B: {monsters: [Lady Ninja Yae]}
play:
  - {phase: battle}
  - {attack: Lady Ninja Yae, target: Ninja Grandmaster Sasuke}
  - {activate: Ninjitsu Art of Decoy, target: Ninja Grandmaster Sasuke}
expect:
  verdict: legal
  chains: [[Ninjitsu Art of Decoy]]
  A: {life: 8000, hand: [], monsters: [{card: Ninja Grandmaster Sasuke, position: defense, atk: 1800, def: 1000}], spells: [{card: Ninjitsu Art of Decoy, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Lady Ninja Yae, position: attack, atk: 1100, def: 200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-70861343-1
title: Ninjitsu Art of Transformation activates
ruleset: modern
tags: ['card: Ninjitsu Art of Transformation', positive, plain]
source: ocgcore
A: {hand: [Kumootoko], monsters: [Ninja Grandmaster Sasuke], spells: [Ninjitsu Art of Transformation]}
B: {}
play:
  - {activate: Ninjitsu Art of Transformation, cost: Ninja Grandmaster Sasuke, choose: Kumootoko}
expect:
  verdict: legal
  chains: [[Ninjitsu Art of Transformation]]
  A: {life: 8000, hand: [], monsters: [{card: Kumootoko, position: attack, atk: 700, def: 1400}], spells: [{card: Ninjitsu Art of Transformation, position: face-up}], graveyard: [Ninja Grandmaster Sasuke], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-70861343-2
title: Ninjitsu Art of Transformation is chained to Heavy Storm
ruleset: modern
tags: ['card: Ninjitsu Art of Transformation', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Ninja Grandmaster Sasuke], spells: [Ninjitsu Art of Transformation, Supervise], deck: [Takuhee, 10]}
B: {hand: [Heavy Storm], spells: [E - Emergency Call]}
play:
  - {activate: Heavy Storm}
  - {activate: Ninjitsu Art of Transformation, cost: Ninja Grandmaster Sasuke, choose: Takuhee}
expect:
  verdict: legal
  chains: [[Heavy Storm, Ninjitsu Art of Transformation]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Ninja Grandmaster Sasuke, Ninjitsu Art of Transformation, Supervise, Takuhee], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [E - Emergency Call, Heavy Storm], banished: [], deck: 20}
---
id: modern-1-30834988-1
title: Dark End Dragon is special summoned; All-Out Attacks activates
ruleset: modern
tags: ['card: All-Out Attacks', positive, plain]
source: ocgcore
turn: B
A: {spells: [{card: All-Out Attacks, position: face-up}]}
B: {monsters: [Tune Warrior, Archfiend Soldier, Kozaky], extra: [Dark End Dragon]}
play:
  - {special_summon: Dark End Dragon, cost: [Tune Warrior, Archfiend Soldier, Kozaky]}
  - {activate: All-Out Attacks, at: summon-response}
expect:
  verdict: legal
  chains: [[All-Out Attacks]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: All-Out Attacks, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Dark End Dragon, position: attack, atk: 2600, def: 2100}], spells: [], graveyard: [Archfiend Soldier, Kozaky, Tune Warrior], banished: [], deck: 20}
---
id: modern-1-30834988-3
title: All-Out Attacks is chained to Call of the Haunted; All-Out Attacks activates
ruleset: modern
tags: ['card: All-Out Attacks', positive, plain]
source: ocgcore
turn: B
A: {spells: [All-Out Attacks]}
B: {spells: [Call of the Haunted], graveyard: [Archfiend Soldier]}
play:
  - {activate: Call of the Haunted, target: Archfiend Soldier}
  - {activate: All-Out Attacks}
expect:
  verdict: legal
  chains: [[Call of the Haunted, All-Out Attacks], [All-Out Attacks]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: All-Out Attacks, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 20}
---
id: modern-1-84389640-1
title: Archfiend Soldier attacks Kozaky; Attack of the Cornered Rat activates
ruleset: modern
tags: ['card: Attack of the Cornered Rat', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Kozaky], spells: [{card: Attack of the Cornered Rat, position: face-up}]}
B: {monsters: [Archfiend Soldier]}
play:
  - {phase: battle}
  - {attack: Archfiend Soldier, target: Kozaky}
  - {activate: Attack of the Cornered Rat, choose: 900}
expect:
  verdict: legal
  chains: [[Attack of the Cornered Rat]]
  A: {life: 6500, hand: [], monsters: [], spells: [{card: Attack of the Cornered Rat, position: face-up}], graveyard: [Kozaky], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1000, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-84389640-3
title: Giant Soldier attacks The Furious Sea King; Return activates; on the replay it attacks Kozaky; Attack of the Cornered Rat activates
ruleset: modern
tags: ['card: Attack of the Cornered Rat', positive, battle]
source: ocgcore
turn: B
A: {monsters: [The Furious Sea King], spells: [{card: Attack of the Cornered Rat, position: face-up}, Return from the Different Dimension], banished: [Kozaky]}
B: {monsters: [Giant Soldier of Stone]}
play:
  - {phase: battle}
  - {attack: Giant Soldier of Stone, target: The Furious Sea King}
  - {activate: Return from the Different Dimension, choose: Kozaky}
  - {attack: Giant Soldier of Stone, target: Kozaky}
  - {activate: Attack of the Cornered Rat, choose: 900}
expect:
  verdict: legal
  chains: [[Return from the Different Dimension], [Attack of the Cornered Rat]]
  A: {life: 3100, hand: [], monsters: [{card: The Furious Sea King, position: attack, atk: 800, def: 700}], spells: [{card: Attack of the Cornered Rat, position: face-up}], graveyard: [Kozaky, Return from the Different Dimension], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Giant Soldier of Stone], banished: [], deck: 20}
---
id: modern-1-82705573-1
title: Flame Champion attacks Fireyarou; Backfire activates
ruleset: modern
tags: ['card: Backfire', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Fireyarou], spells: [{card: Backfire, position: face-up}]}
B: {monsters: [Flame Champion]}
play:
  - {phase: battle}
  - {attack: Flame Champion, target: Fireyarou}
  - {activate: Backfire, at: damage-step-end}
expect:
  verdict: legal
  chains: [[Backfire]]
  A: {life: 7400, hand: [], monsters: [], spells: [{card: Backfire, position: face-up}], graveyard: [Fireyarou], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [{card: Flame Champion, position: attack, atk: 1900, def: 1300}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-82705573-2
title: Yamadron is summoned; Yamadron attacks Fire Kraken; Backfire activates
ruleset: modern
tags: ['card: Backfire', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Fire Kraken, position: defense}], spells: [{card: Backfire, position: face-up}]}
B: {hand: [Yamadron], monsters: [{card: Summoned Skull, position: set}]}
play:
  - {summon: Yamadron, tribute: Summoned Skull}
  - {phase: battle}
  - {attack: Yamadron, target: Fire Kraken}
  - {activate: Backfire}
expect:
  verdict: legal
  chains: [[Backfire]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Backfire, position: face-up}], graveyard: [Fire Kraken], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [{card: Yamadron, position: attack, atk: 1600, def: 1800}], spells: [], graveyard: [Summoned Skull], banished: [], deck: 20}
---
id: modern-1-20374520-1
title: 'Kozaky attacks Cyber-Tech Alligator; Begone, Knave! activates'
ruleset: modern
tags: ['card: Begone, Knave!', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Cyber-Tech Alligator], spells: [{card: 'Begone, Knave!', position: face-up}]}
B: {monsters: [Kozaky, {card: Blue-Eyes White Dragon, position: defense}]}
play:
  - {phase: battle}
  - {attack: Kozaky, target: Cyber-Tech Alligator}
  - {activate: 'Begone, Knave!', at: after-damage-calculation}
expect:
  verdict: legal
  chains: [['Begone, Knave!']]
  A: {life: 8000, hand: [Cyber-Tech Alligator], monsters: [], spells: [{card: 'Begone, Knave!', position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 5900, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: defense, atk: 3000, def: 2500}], spells: [], graveyard: [Kozaky], banished: [], deck: 20}
---
id: modern-1-20374520-3
title: 'Giga Gagagigo attacks Celtic Guardian; Begone, Knave! activates; Begone, Knave! activates again'
ruleset: modern
tags: ['card: Begone, Knave!', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Celtic Guardian], spells: ['Begone, Knave!']}
B: {monsters: [Giga Gagagigo]}
play:
  - {phase: battle}
  - {attack: Giga Gagagigo, target: Celtic Guardian}
  - {activate: 'Begone, Knave!'}
expect:
  verdict: legal
  chains: [['Begone, Knave!'], ['Begone, Knave!']]
  A: {life: 6950, hand: [], monsters: [], spells: [{card: 'Begone, Knave!', position: face-up}], graveyard: [Celtic Guardian], banished: [], deck: 20}
  B: {life: 8000, hand: [Giga Gagagigo], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-56535497-1
title: Berserking activates
ruleset: modern
tags: ['card: Berserking', positive, plain]
source: ocgcore
A: {monsters: [{card: Mystic Horseman, position: defense}], spells: [{card: Berserking, position: face-up}]}
B: {monsters: [{card: Archfiend Marmot of Nefariousness, position: defense}]}
play:
  - {activate: Berserking, target: [Mystic Horseman, Archfiend Marmot of Nefariousness], choose: Archfiend Marmot of Nefariousness}
expect:
  verdict: legal
  chains: [[Berserking]]
  A: {life: 8000, hand: [], monsters: [{card: Mystic Horseman, position: defense, atk: 1500, def: 1550}], spells: [{card: Berserking, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Archfiend Marmot of Nefariousness, position: defense, atk: 200, def: 600}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-56535497-4
title: Enchanting Mermaid attacks Giant Rat; Berserking activates
ruleset: modern
tags: ['card: Berserking', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Frenzied Panda, Giant Rat], spells: [{card: Berserking, position: face-up}]}
B: {monsters: [Enchanting Mermaid]}
play:
  - {phase: battle}
  - {attack: Enchanting Mermaid, target: Giant Rat}
  - {activate: Berserking, at: attack-declaration, target: [Giant Rat, Frenzied Panda], choose: Giant Rat}
expect:
  verdict: legal
  chains: [[Berserking]]
  A: {life: 7500, hand: [], monsters: [{card: Frenzied Panda, position: attack, atk: 1900, def: 1000}], spells: [{card: Berserking, position: face-up}], graveyard: [Giant Rat], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Enchanting Mermaid, position: attack, atk: 1200, def: 900}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-35539880-1
title: Birthright activates
ruleset: modern
tags: ['card: Birthright', positive, plain]
source: ocgcore
A: {spells: [Birthright], graveyard: [Mystic Horseman]}
B: {}
play:
  - {activate: Birthright, target: Mystic Horseman}
expect:
  verdict: legal
  chains: [[Birthright]]
  A: {life: 8000, hand: [], monsters: [{card: Mystic Horseman, position: attack, atk: 1300, def: 1550}], spells: [{card: Birthright, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-35539880-2
title: Ancient Forest activates; Birthright activates
ruleset: modern
tags: ['card: Birthright', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Kozaky], spells: [Birthright]}
B: {hand: [Ancient Forest], monsters: [{card: Archfiend Soldier, position: defense}, {card: Luster Dragon, position: defense}, Sectarian of Secrets]}
play:
  - {activate: Ancient Forest}
  - {phase: battle}
  - {attack: Luster Dragon, target: Kozaky}
  - {attack: Sectarian of Secrets}
  - {activate: Birthright, target: Kozaky}
  - {attack: Sectarian of Secrets, target: Kozaky}
expect:
  verdict: legal
  chains: [[Ancient Forest], [Birthright]]
  A: {life: 6200, hand: [], monsters: [], spells: [], graveyard: [Birthright, Kozaky], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}, {card: Luster Dragon, position: attack, atk: 1900, def: 1600}, {card: Sectarian of Secrets, position: attack, atk: 700, def: 500}], spells: [{card: Ancient Forest, position: face-up}], graveyard: [], banished: [], deck: 20}
---
id: modern-1-32015116-1
title: Blind Destruction activates
ruleset: modern
tags: ['card: Blind Destruction', positive, plain]
source: ocgcore
turn: B
A: {spells: [Blind Destruction]}
B: {}
play:
  - {activate: Blind Destruction}
expect:
  verdict: legal
  chains: [[Blind Destruction]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Blind Destruction, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-76532077-1
title: Two turns end; Bottomless Shifting Sand activates
ruleset: modern
tags: ['card: Bottomless Shifting Sand', positive, plain]
source: ocgcore
A: {spells: [{card: Bottomless Shifting Sand, position: face-up}]}
B: {monsters: [{card: Blue-Eyes White Dragon, position: defense}]}
play:
  - {phase: main}
  - {phase: end}
  - {activate: Bottomless Shifting Sand}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Bottomless Shifting Sand]]
  A: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Bottomless Shifting Sand], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Blue-Eyes White Dragon], banished: [], deck: 19}
---
id: modern-1-76532077-3
title: The turn ends; Bottomless Shifting Sand activates
ruleset: modern
tags: ['card: Bottomless Shifting Sand', positive, plain]
source: ocgcore
turn: B
A: {hand: [Summoned Skull], monsters: [Armored Lizard], spells: [{card: Bottomless Shifting Sand, position: face-up}]}
B: {}
play:
  - {phase: end}
  - {activate: Bottomless Shifting Sand}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Bottomless Shifting Sand]]
  A: {life: 8000, hand: [Summoned Skull, Unknown card], monsters: [], spells: [], graveyard: [Armored Lizard, Bottomless Shifting Sand], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-35011819-1
title: By Order of the Emperor activates
ruleset: modern
tags: ['card: By Order of the Emperor', positive, plain]
source: ocgcore
A: {spells: [By Order of the Emperor]}
B: {}
play:
  - {activate: By Order of the Emperor}
expect:
  verdict: legal
  chains: [[By Order of the Emperor]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: By Order of the Emperor, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-35011819-2
title: By Order of the Emperor activates; Breaker is summoned; By Order of the Emperor is chained to Breaker
ruleset: modern
tags: ['card: By Order of the Emperor', positive, plain]
source: ocgcore
A: {hand: [Breaker the Magical Warrior], spells: [By Order of the Emperor]}
B: {hand: [Cyber Soldier of Darkworld]}
play:
  - {activate: By Order of the Emperor}
  - {summon: Breaker the Magical Warrior}
  - {activate: By Order of the Emperor, at: summon-response}
expect:
  verdict: legal
  chains: [[By Order of the Emperor], [Breaker the Magical Warrior, By Order of the Emperor]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Breaker the Magical Warrior, position: attack, atk: 1600, def: 1000, counters: 0}], spells: [{card: By Order of the Emperor, position: face-up}], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [Cyber Soldier of Darkworld], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-78637313-3
title: Call of Darkness is chained to Monster Reborn
ruleset: modern
tags: ['card: Call of Darkness', positive, plain, 'needs: Monster Reborn']
source: ocgcore
A: {hand: [Monster Reborn], spells: [Call of Darkness], graveyard: [Mystical Elf]}
B: {monsters: [{card: Dunames Dark Witch, position: set}]}
play:
  - {activate: Monster Reborn, target: Mystical Elf}
  - {activate: Call of Darkness}
expect:
  verdict: legal
  chains: [[Monster Reborn, Call of Darkness]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Call of Darkness, position: face-up}], graveyard: [Monster Reborn, Mystical Elf], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: set}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-8323633-1
title: Cloak and Dagger activates
ruleset: modern
tags: ['card: Cloak and Dagger', positive, plain]
source: ocgcore
A: {monsters: [{card: Giant Soldier of Stone, position: set}], spells: [Cloak and Dagger]}
B: {}
play:
  - {activate: Cloak and Dagger, choose: Giant Soldier of Stone}
expect:
  verdict: legal
  chains: [[Cloak and Dagger]]
  A: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: set}], spells: [{card: Cloak and Dagger, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-65830223-1
title: Needle Ceiling activates; Coffin Seller activates
ruleset: modern
tags: ['card: Coffin Seller', positive, plain]
source: ocgcore
A: {monsters: [Summoned Skull, Giant Soldier of Stone, Mystical Elf, {card: Queen of Autumn Leaves, position: defense}], spells: [{card: Coffin Seller, position: face-up}, Needle Ceiling]}
B: {monsters: [{card: Blue-Eyes White Dragon, position: defense}, Banisher of the Light, Maiden of the Moonlight]}
play:
  - {activate: Needle Ceiling}
  - {activate: Coffin Seller}
expect:
  verdict: legal
  chains: [[Needle Ceiling], [Coffin Seller]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Coffin Seller, position: face-up}], graveyard: [Giant Soldier of Stone, Mystical Elf, Needle Ceiling, Queen of Autumn Leaves, Summoned Skull], banished: [], deck: 20}
  B: {life: 7700, hand: [], monsters: [], spells: [], graveyard: [Banisher of the Light, Blue-Eyes White Dragon, Maiden of the Moonlight], banished: [], deck: 20}
---
id: modern-1-65830223-4
title: Coffin Seller activates; Deck Devastation Virus activates; Coffin Seller activates
ruleset: modern
tags: ['card: Coffin Seller', positive, plain]
source: ocgcore
A: {monsters: [Giant Soldier of Stone, Water Magician], spells: [Coffin Seller]}
B: {monsters: [{card: Summoned Skull, position: defense}], spells: [Deck Devastation Virus]}
play:
  - {activate: Coffin Seller}
  - resolve
  - {activate: Deck Devastation Virus, cost: Summoned Skull}
expect:
  verdict: legal
  chains: [[Coffin Seller], [Deck Devastation Virus], [Coffin Seller]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Coffin Seller, position: face-up}], graveyard: [Giant Soldier of Stone, Water Magician], banished: [], deck: 20}
  B: {life: 7700, hand: [], monsters: [], spells: [], graveyard: [Deck Devastation Virus, Summoned Skull], banished: [], deck: 20}
---
id: modern-1-18517177-1
title: The turn ends; Core Blast activates
ruleset: modern
tags: ['card: Core Blast', positive, plain, 'needs: Koa''ki Meiru Beetle']
source: ocgcore
turn: B
A: {monsters: [Koa'ki Meiru Beetle, Luster Dragon], spells: [{card: Core Blast, position: face-up}]}
B: {monsters: [Dunames Dark Witch, Saggi the Dark Clown, {card: Machina Force, position: set}], spells: [Salvage, Phoenix Wing Wind Blast]}
play:
  - {phase: standby}
  - {activate: Core Blast, choose: [Salvage, Phoenix Wing Wind Blast, Machina Force]}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Core Blast]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Koa'ki Meiru Beetle, position: attack, atk: 1900, def: 1500}, {card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [{card: Core Blast, position: face-up}], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}, {card: Saggi the Dark Clown, position: attack, atk: 600, def: 1500}], spells: [], graveyard: [Machina Force, Phoenix Wing Wind Blast, Salvage], banished: [], deck: 20}
---
id: modern-1-18517177-3
title: Two turns end; Core Blast activates
ruleset: modern
tags: ['card: Core Blast', positive, plain, 'needs: Koa''ki Meiru Valafar', 'needs: Koa''ki Meiru Hydro Barrier']
source: ocgcore
A: {monsters: [Koa'ki Meiru Valafar, {card: Koa'ki Meiru Hydro Barrier, position: defense}, Celtic Guardian, Dunames Dark Witch], spells: [{card: Core Blast, position: face-up}]}
B: {monsters: [Giant Soldier of Stone, Gene-Warped Warwolf, Kozaky, Blue-Eyes White Dragon], spells: [The Transmigration Prophecy]}
play:
  - {phase: main}
  - {phase: standby}
  - {activate: Core Blast, choose: [The Transmigration Prophecy, Giant Soldier of Stone]}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Core Blast]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Koa'ki Meiru Hydro Barrier, position: defense, atk: 1000, def: 1900}, {card: Celtic Guardian, position: attack, atk: 1400, def: 1200}, {card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [{card: Core Blast, position: face-up}], graveyard: [Koa'ki Meiru Valafar], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}, {card: Kozaky, position: attack, atk: 400, def: 400}, {card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [Giant Soldier of Stone, The Transmigration Prophecy], banished: [], deck: 19}
---
id: modern-1-8057630-1
title: Core Reinforcement activates at the end of the battle phase
ruleset: modern
tags: ['card: Core Reinforcement', positive, plain, 'needs: Koa''ki Meiru Drago']
source: ocgcore
turn: B
A: {spells: [Core Reinforcement], graveyard: [Koa'ki Meiru Drago]}
B: {}
play:
  - {phase: main2}
  - {activate: Core Reinforcement, at: end-step, target: Koa'ki Meiru Drago}
expect:
  verdict: legal
  chains: [[Core Reinforcement]]
  A: {life: 8000, hand: [], monsters: [{card: Koa'ki Meiru Drago, position: attack, atk: 1900, def: 1600}], spells: [{card: Core Reinforcement, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-39712330-1
title: Cry Havoc! activates
ruleset: modern
tags: ['card: Cry Havoc!', positive, plain]
source: ocgcore
A: {hand: [Giant Soldier of Stone, Dunames Dark Witch], spells: [{card: Cry Havoc!, position: face-up}], graveyard: [Archfiend Soldier]}
B: {}
play:
  - {activate: Cry Havoc!, cost: Archfiend Soldier, choose: Giant Soldier of Stone}
expect:
  verdict: legal
  chains: [[Cry Havoc!]]
  A: {life: 8000, hand: [Dunames Dark Witch], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}], spells: [{card: Cry Havoc!, position: face-up}], graveyard: [], banished: [Archfiend Soldier], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-44584775-1
title: Alien Shocktrooper attacks directly; Damage = Reptile activates
ruleset: modern
tags: ['card: Damage = Reptile', positive, battle]
source: ocgcore
turn: B
A: {spells: [{card: Damage = Reptile, position: face-up}], deck: [Toon Alligator, 10]}
B: {monsters: [Alien Shocktrooper]}
play:
  - {phase: battle}
  - {attack: Alien Shocktrooper}
  - {activate: Damage = Reptile, at: after-damage-calculation, choose: Toon Alligator}
expect:
  verdict: legal
  chains: [[Damage = Reptile]]
  A: {life: 6100, hand: [], monsters: [{card: Toon Alligator, position: attack, atk: 800, def: 1600}], spells: [{card: Damage = Reptile, position: face-up}], graveyard: [], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [{card: Alien Shocktrooper, position: attack, atk: 1900, def: 800}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-8279188-1
title: Depth Amulet activates
ruleset: modern
tags: ['card: Depth Amulet', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Dunames Dark Witch], spells: [Depth Amulet]}
B: {}
play:
  - {activate: Depth Amulet}
expect:
  verdict: legal
  chains: [[Depth Amulet]]
  A: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [{card: Depth Amulet, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-8279188-2
title: Depth Amulet activates; Necrolancer the Time-lord attacks directly; Depth Amulet activates
ruleset: modern
tags: ['card: Depth Amulet', positive, battle]
source: ocgcore
turn: B
A: {hand: [Summoned Skull], spells: [Depth Amulet]}
B: {hand: [Molten Behemoth], monsters: [Necrolancer the Time-lord]}
play:
  - {phase: battle}
  - {activate: Depth Amulet}
  - {attack: Necrolancer the Time-lord}
  - {activate: Depth Amulet, choose: Summoned Skull}
expect:
  verdict: legal
  chains: [[Depth Amulet], [Depth Amulet]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Depth Amulet, position: face-up}], graveyard: [Summoned Skull], banished: [], deck: 20}
  B: {life: 8000, hand: [Molten Behemoth], monsters: [{card: Necrolancer the Time-lord, position: attack, atk: 800, def: 900}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-39131963-1
title: Des Counterblow activates; Thought Ruler attacks directly; Des Counterblow activates
ruleset: modern
tags: ['card: Des Counterblow', positive, battle]
source: ocgcore
A: {monsters: [Thought Ruler Archfiend], spells: [Des Counterblow]}
B: {}
play:
  - {activate: Des Counterblow}
  - {phase: battle}
  - {attack: Thought Ruler Archfiend}
expect:
  verdict: legal
  chains: [[Des Counterblow], [Des Counterblow]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Des Counterblow, position: face-up}], graveyard: [Thought Ruler Archfiend], banished: [], deck: 20}
  B: {life: 5300, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-39131963-3
title: Ancient One of the Deep Forest attacks directly; Des Counterblow activates
ruleset: modern
tags: ['card: Des Counterblow', positive, battle]
source: ocgcore
A: {monsters: [Ancient One of the Deep Forest], spells: [{card: Des Counterblow, position: face-up}]}
B: {}
play:
  - {phase: battle}
  - {attack: Ancient One of the Deep Forest}
  - {activate: Des Counterblow}
expect:
  verdict: legal
  chains: [[Des Counterblow]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Des Counterblow, position: face-up}], graveyard: [Ancient One of the Deep Forest], banished: [], deck: 20}
  B: {life: 6200, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-94212438-1
title: Two turns end; Destiny Board activates
ruleset: modern
tags: ['card: Destiny Board', positive, plain, 'needs: Spirit Message "I"']
source: ocgcore
A: {hand: [Spirit Message "I"], monsters: [Mystical Elf], spells: [{card: Destiny Board, position: face-up}], deck: [Giant Soldier of Stone, 10]}
B: {}
play:
  - {phase: draw}
  - {phase: end}
  - {activate: Destiny Board}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Destiny Board]]
  A: {life: 8000, hand: [Giant Soldier of Stone], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [{card: Destiny Board, position: face-up}, {card: Spirit Message "I", position: face-up}], graveyard: [], banished: [], deck: 10}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-94212438-3
title: Destiny Board activates; the turn ends; Destiny Board activates
ruleset: modern
tags: ['card: Destiny Board', positive, plain]
source: ocgcore
turn: B
A: {hand: [Kozaky], spells: [Destiny Board], deck: [Mystical Elf, 10]}
B: {}
play:
  - {activate: Destiny Board}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Destiny Board], [Destiny Board]]
  A: {life: 8000, hand: [Kozaky, Mystical Elf], monsters: [], spells: [{card: Destiny Board, position: face-up}], graveyard: [], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-77859858-1
title: The turn ends; Destructive Draw activates
ruleset: modern
tags: ['card: Destructive Draw', positive, plain]
source: ocgcore
turn: B
A: {spells: [{card: Destructive Draw, position: face-up}], deck: [Solemn Judgment, Dunames Dark Witch, 10]}
B: {}
play:
  - {phase: draw}
  - {activate: Destructive Draw}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Destructive Draw]]
  A: {life: 8000, hand: [Dunames Dark Witch, Solemn Judgment], monsters: [], spells: [{card: Destructive Draw, position: face-up}], graveyard: [], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-77859858-2
title: 'Destructive Draw: play goes on to the main phase'
ruleset: modern
tags: ['card: Destructive Draw', positive, plain]
source: ocgcore
A: {spells: [{card: Destructive Draw, position: face-up}]}
B: {deck: [Seven Tools of the Bandit, 10]}
play:
  - {phase: main}
expect:
  verdict: legal
  chains: []
  A: {life: 7300, hand: [], monsters: [], spells: [{card: Destructive Draw, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Seven Tools of the Bandit], monsters: [], spells: [], graveyard: [], banished: [], deck: 10}
---
id: modern-1-46480475-1
title: Discord activates
ruleset: modern
tags: ['card: Discord', positive, plain]
source: ocgcore
turn: B
A: {spells: [Discord]}
B: {}
play:
  - {activate: Discord}
expect:
  verdict: legal
  chains: [[Discord]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Discord, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-66395299-1
title: Doppelganger activates
ruleset: modern
tags: ['card: Doppelganger', positive, plain]
source: ocgcore
turn: B
A: {spells: [Doppelganger]}
B: {}
play:
  - {activate: Doppelganger}
expect:
  verdict: legal
  chains: [[Doppelganger]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Doppelganger, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-66395299-4
title: Right Leg of the Forbidden One attacks directly; Doppelganger activates
ruleset: modern
tags: ['card: Doppelganger', positive, battle]
source: ocgcore
turn: B
A: {spells: [Doppelganger]}
B: {monsters: [Right Leg of the Forbidden One]}
play:
  - {phase: battle}
  - {attack: Right Leg of the Forbidden One}
  - {activate: Doppelganger}
expect:
  verdict: legal
  chains: [[Doppelganger]]
  A: {life: 7800, hand: [], monsters: [], spells: [{card: Doppelganger, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Right Leg of the Forbidden One, position: attack, atk: 200, def: 300}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-54178050-1
title: Dragon's Rage activates; Blue-Eyes White Dragon attacks set Luster Dragon
ruleset: modern
tags: ['card: Dragon''s Rage', positive, battle]
source: ocgcore
A: {monsters: [Blue-Eyes White Dragon], spells: [Dragon's Rage]}
B: {monsters: [{card: Luster Dragon, position: set}]}
play:
  - {activate: Dragon's Rage}
  - {phase: battle}
  - {attack: Blue-Eyes White Dragon, target: Luster Dragon}
expect:
  verdict: legal
  chains: [[Dragon's Rage]]
  A: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [{card: Dragon's Rage, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 6600, hand: [], monsters: [], spells: [], graveyard: [Luster Dragon], banished: [], deck: 20}
---
id: modern-1-54178050-4
title: Blue-Eyes White Dragon attacks Lightning Conger (Dragon's Rage in play)
ruleset: modern
tags: ['card: Dragon''s Rage', positive, battle]
source: ocgcore
A: {monsters: [Blue-Eyes White Dragon], spells: [{card: Dragon's Rage, position: face-up}]}
B: {monsters: [{card: Lightning Conger, position: defense}]}
play:
  - {phase: battle}
  - {attack: Blue-Eyes White Dragon, target: Lightning Conger}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [{card: Dragon's Rage, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 5750, hand: [], monsters: [], spells: [], graveyard: [Lightning Conger], banished: [], deck: 20}
---
id: modern-1-94253609-1
title: Elemental Absorber activates
ruleset: modern
tags: ['card: Elemental Absorber', positive, plain]
source: ocgcore
A: {hand: [Gene-Warped Warwolf], spells: [Elemental Absorber]}
B: {}
play:
  - {activate: Elemental Absorber, choose: Gene-Warped Warwolf}
expect:
  verdict: legal
  chains: [[Elemental Absorber]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Elemental Absorber, position: face-up}], graveyard: [], banished: [Gene-Warped Warwolf], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-94253609-4
title: Summoned Skull is summoned; Elemental Absorber activates
ruleset: modern
tags: ['card: Elemental Absorber', positive, plain]
source: ocgcore
turn: B
A: {hand: [Kozaky], spells: [Elemental Absorber]}
B: {hand: [Summoned Skull], monsters: [Gene-Warped Warwolf, Cyber Falcon]}
play:
  - {summon: Summoned Skull, tribute: Gene-Warped Warwolf}
  - {activate: Elemental Absorber, choose: Kozaky}
expect:
  verdict: legal
  chains: [[Elemental Absorber]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Elemental Absorber, position: face-up}], graveyard: [], banished: [Kozaky], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}, {card: Cyber Falcon, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [Gene-Warped Warwolf], banished: [], deck: 20}
---
id: modern-1-26022485-1
title: Enervating Mist activates
ruleset: modern
tags: ['card: Enervating Mist', positive, plain]
source: ocgcore
A: {spells: [Enervating Mist]}
B: {}
play:
  - {activate: Enervating Mist}
expect:
  verdict: legal
  chains: [[Enervating Mist]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Enervating Mist, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-31550470-1
title: Escape from the Dark Dimension activates
ruleset: modern
tags: ['card: Escape from the Dark Dimension', positive, plain]
source: ocgcore
A: {spells: [Escape from the Dark Dimension], banished: [Kozaky]}
B: {}
play:
  - {activate: Escape from the Dark Dimension, target: Kozaky}
expect:
  verdict: legal
  chains: [[Escape from the Dark Dimension]]
  A: {life: 8000, hand: [], monsters: [{card: Kozaky, position: attack, atk: 400, def: 400}], spells: [{card: Escape from the Dark Dimension, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-31550470-2
title: Escape from the Dark Dimension is chained to Typhoon
ruleset: modern
tags: ['card: Escape from the Dark Dimension', positive, plain]
source: ocgcore
turn: B
A: {spells: [Escape from the Dark Dimension], banished: [Kozaky]}
B: {spells: [Mystical Space Typhoon]}
play:
  - {activate: Mystical Space Typhoon, target: Escape from the Dark Dimension}
  - {activate: Escape from the Dark Dimension, target: Kozaky}
expect:
  verdict: legal
  chains: [[Mystical Space Typhoon, Escape from the Dark Dimension]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Escape from the Dark Dimension], banished: [Kozaky], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Mystical Space Typhoon], banished: [], deck: 20}
---
id: modern-1-77910045-1
title: Smashing Ground activates (Fatal Abacus in play)
ruleset: modern
tags: ['card: Fatal Abacus', positive, plain]
source: ocgcore
A: {hand: [Smashing Ground], spells: [{card: Fatal Abacus, position: face-up}]}
B: {monsters: [Giant Soldier of Stone]}
play:
  - {activate: Smashing Ground}
expect:
  verdict: legal
  chains: [[Smashing Ground]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Fatal Abacus, position: face-up}], graveyard: [Smashing Ground], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [Giant Soldier of Stone], banished: [], deck: 20}
---
id: modern-1-77910045-2
title: Left Arm of the Forbidden One attacks Blue-Eyes White Dragon (Fatal Abacus in play)
ruleset: modern
tags: ['card: Fatal Abacus', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Blue-Eyes White Dragon], spells: [{card: Fatal Abacus, position: face-up}]}
B: {monsters: [Left Arm of the Forbidden One], graveyard: [Mystical Elf]}
play:
  - {phase: battle}
  - {attack: Left Arm of the Forbidden One, target: Blue-Eyes White Dragon}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [{card: Fatal Abacus, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 4700, hand: [], monsters: [], spells: [], graveyard: [Left Arm of the Forbidden One, Mystical Elf], banished: [], deck: 20}
---
id: modern-1-94804055-1
title: Fireyarou attacks directly; Firewall activates
ruleset: modern
tags: ['card: Firewall', positive, battle]
source: ocgcore
turn: B
A: {spells: [{card: Firewall, position: face-up}], graveyard: [Charcoal Inpachi]}
B: {monsters: [Fireyarou]}
play:
  - {phase: battle}
  - {attack: Fireyarou}
  - {activate: Firewall, at: attack-declaration, cost: Charcoal Inpachi}
expect:
  verdict: legal
  chains: [[Firewall]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Firewall, position: face-up}], graveyard: [], banished: [Charcoal Inpachi], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Fireyarou, position: attack, atk: 1300, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-94804055-2
title: 'Firewall: play goes on to the main phase'
ruleset: modern
tags: ['card: Firewall', positive, plain]
source: ocgcore
A: {spells: [{card: Firewall, position: face-up}]}
B: {}
play:
  - {phase: main}
  - {phase: main}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Firewall], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-74923978-1
title: Morphing Jar is flip summoned; Morphing Jar activates; Forced Requisition activates
ruleset: modern
tags: ['card: Forced Requisition', positive, plain]
source: ocgcore
A: {hand: [Pharaonic Protector, Archfiend Soldier], monsters: [{card: Morphing Jar, position: set}], spells: [{card: Forced Requisition, position: face-up}]}
B: {hand: [Mystical Elf]}
play:
  - {flip_summon: Morphing Jar}
  - {activate: Forced Requisition, choose: [Unknown card, Unknown card]}
expect:
  verdict: legal
  chains: [[Morphing Jar], [Forced Requisition]]
  A: {life: 8000, hand: [Unknown card, Unknown card, Unknown card, Unknown card, Unknown card], monsters: [{card: Morphing Jar, position: attack, atk: 700, def: 600}], spells: [{card: Forced Requisition, position: face-up}], graveyard: [Archfiend Soldier, Pharaonic Protector], banished: [], deck: 15}
  B: {life: 8000, hand: [Unknown card, Unknown card, Unknown card], monsters: [], spells: [], graveyard: [Mystical Elf, Unknown card, Unknown card], banished: [], deck: 15}
---
id: modern-1-74923978-3
title: Wind Blast activates; Forced Requisition activates
ruleset: modern
tags: ['card: Forced Requisition', positive, plain]
source: ocgcore
A: {hand: [Dunames Dark Witch, Gene-Warped Warwolf], spells: [{card: Forced Requisition, position: face-up}, Phoenix Wing Wind Blast]}
B: {monsters: [Giant Soldier of Stone]}
play:
  - {activate: Phoenix Wing Wind Blast, cost: Gene-Warped Warwolf, target: Giant Soldier of Stone}
  - {activate: Forced Requisition}
expect:
  verdict: legal
  chains: [[Phoenix Wing Wind Blast], [Forced Requisition]]
  A: {life: 8000, hand: [Dunames Dark Witch], monsters: [], spells: [{card: Forced Requisition, position: face-up}], graveyard: [Gene-Warped Warwolf, Phoenix Wing Wind Blast], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 21}
---
id: modern-1-43889633-1
title: Forgotten Temple of the Deep activates
ruleset: modern
tags: ['card: Forgotten Temple of the Deep', positive, plain]
source: ocgcore
A: {monsters: [7 Colored Fish], spells: [{card: Forgotten Temple of the Deep, position: face-up}], banished: [Toon Alligator]}
B: {}
play:
  - {activate: Forgotten Temple of the Deep, target: 7 Colored Fish}
expect:
  verdict: legal
  chains: [[Forgotten Temple of the Deep]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Forgotten Temple of the Deep, position: face-up}], graveyard: [], banished: [7 Colored Fish, Toon Alligator], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-23869735-1
title: Fossil Excavation activates
ruleset: modern
tags: ['card: Fossil Excavation', positive, plain]
source: ocgcore
turn: B
A: {hand: [Dunames Dark Witch], spells: [Fossil Excavation], graveyard: [Two-Headed King Rex]}
B: {}
play:
  - {activate: Fossil Excavation, cost: Dunames Dark Witch, target: Two-Headed King Rex}
expect:
  verdict: legal
  chains: [[Fossil Excavation]]
  A: {life: 8000, hand: [], monsters: [{card: Two-Headed King Rex, position: attack, atk: 1600, def: 1200}], spells: [{card: Fossil Excavation, position: face-up}], graveyard: [Dunames Dark Witch], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-23869735-2
title: Fossil Excavation is chained to Heavy Storm
ruleset: modern
tags: ['card: Fossil Excavation', positive, plain]
source: ocgcore
turn: B
A: {hand: [Archfiend Soldier], spells: [Fossil Excavation, Axe of Despair, Super Rejuvenation], graveyard: [Mammoth Graveyard]}
B: {hand: [Heavy Storm]}
play:
  - {activate: Heavy Storm}
  - {activate: Fossil Excavation, cost: Archfiend Soldier, target: Mammoth Graveyard}
expect:
  verdict: legal
  chains: [[Heavy Storm, Fossil Excavation]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Archfiend Soldier, Axe of Despair, Fossil Excavation, Mammoth Graveyard, Super Rejuvenation], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Heavy Storm], banished: [], deck: 20}
---
id: modern-1-61962135-1
title: Wulf attacks Succubus Knight; Glorious Illusion activates; the attack is replayed
ruleset: modern
tags: ['card: Glorious Illusion', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Succubus Knight], spells: [Glorious Illusion], graveyard: ['Ehren, Lightsworn Monk']}
B: {monsters: ['Wulf, Lightsworn Beast']}
play:
  - {phase: battle}
  - {attack: 'Wulf, Lightsworn Beast', target: Succubus Knight}
  - {activate: Glorious Illusion, target: 'Ehren, Lightsworn Monk'}
expect:
  verdict: legal
  chains: [[Glorious Illusion]]
  A: {life: 8000, hand: [], monsters: [{card: Succubus Knight, position: attack, atk: 1650, def: 1300}, {card: 'Ehren, Lightsworn Monk', position: attack, atk: 1600, def: 1000}], spells: [{card: Glorious Illusion, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: 'Wulf, Lightsworn Beast', position: attack, atk: 2100, def: 300}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-61962135-2
title: Dunames Dark Witch attacks Warwolf; Glorious Illusion activates; the turn ends; Glorious Illusion activates
ruleset: modern
tags: ['card: Glorious Illusion', positive, battle]
source: ocgcore
A: {monsters: [Dunames Dark Witch], spells: [Glorious Illusion], graveyard: ['Celestia, Lightsworn Angel']}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {phase: battle}
  - {attack: Dunames Dark Witch, target: Gene-Warped Warwolf}
  - {activate: Glorious Illusion, at: attack-declaration, target: 'Celestia, Lightsworn Angel'}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Glorious Illusion], [Glorious Illusion]]
  A: {life: 7800, hand: [], monsters: [{card: 'Celestia, Lightsworn Angel', position: attack, atk: 2300, def: 200}], spells: [{card: Glorious Illusion, position: face-up}], graveyard: [Dunames Dark Witch, Unknown card, Unknown card], banished: [], deck: 18}
  B: {life: 8000, hand: [Unknown card], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-4149689-1
title: Goblin Fan activates; Right Leg of the Forbidden One is flip summoned
ruleset: modern
tags: ['card: Goblin Fan', positive, plain]
source: ocgcore
A: {monsters: [{card: Right Leg of the Forbidden One, position: set}], spells: [Goblin Fan]}
B: {}
play:
  - {activate: Goblin Fan}
  - {flip_summon: Right Leg of the Forbidden One}
expect:
  verdict: legal
  chains: [[Goblin Fan]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Goblin Fan, position: face-up}], graveyard: [Right Leg of the Forbidden One], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-4149689-4
title: Ryko is flip summoned (Goblin Fan in play)
ruleset: modern
tags: ['card: Goblin Fan', positive, plain]
source: ocgcore
turn: B
A: {spells: [{card: Goblin Fan, position: face-up}]}
B: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}
play:
  - {flip_summon: 'Ryko, Lightsworn Hunter'}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Goblin Fan, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: ['Ryko, Lightsworn Hunter'], banished: [], deck: 20}
---
id: modern-1-98273947-1
title: Graceful Revival activates
ruleset: modern
tags: ['card: Graceful Revival', positive, plain]
source: ocgcore
turn: B
A: {spells: [Graceful Revival], graveyard: [Cloudian - Smoke Ball]}
B: {}
play:
  - {activate: Graceful Revival, target: Cloudian - Smoke Ball}
expect:
  verdict: legal
  chains: [[Graceful Revival]]
  A: {life: 8000, hand: [], monsters: [{card: Cloudian - Smoke Ball, position: attack, atk: 200, def: 600}], spells: [{card: Graceful Revival, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-98273947-2
title: Graceful Revival is chained to Typhoon
ruleset: modern
tags: ['card: Graceful Revival', positive, plain]
source: ocgcore
turn: B
A: {spells: [Graceful Revival], graveyard: [Kozaky]}
B: {spells: [Mystical Space Typhoon]}
play:
  - {activate: Mystical Space Typhoon, target: Graceful Revival}
  - {activate: Graceful Revival, target: Kozaky}
expect:
  verdict: legal
  chains: [[Mystical Space Typhoon, Graceful Revival]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Graceful Revival, Kozaky], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Mystical Space Typhoon], banished: [], deck: 20}
---
id: modern-1-83266092-1
title: Blue-Eyes White Dragon attacks Slot Machine; Grave of the Super Ancient Organism activates
ruleset: modern
tags: ['card: Grave of the Super Ancient Organism', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Slot Machine], spells: [Grave of the Super Ancient Organism]}
B: {monsters: [Summoned Skull, Blue-Eyes White Dragon]}
play:
  - {phase: battle}
  - {attack: Blue-Eyes White Dragon, target: Slot Machine}
  - {activate: Grave of the Super Ancient Organism}
expect:
  verdict: legal
  chains: [[Grave of the Super Ancient Organism]]
  A: {life: 7000, hand: [], monsters: [], spells: [{card: Grave of the Super Ancient Organism, position: face-up}], graveyard: [Slot Machine], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}, {card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-83266092-4
title: Penguin Soldier is flip summoned; Grave of the Super Ancient Organism activates
ruleset: modern
tags: ['card: Grave of the Super Ancient Organism', positive, plain]
source: ocgcore
A: {monsters: [{card: Penguin Soldier, position: set}, Witty Phantom], spells: [Grave of the Super Ancient Organism]}
B: {}
play:
  - {flip_summon: Penguin Soldier}
  - {activate: Grave of the Super Ancient Organism}
expect:
  verdict: legal
  chains: [[Grave of the Super Ancient Organism]]
  A: {life: 8000, hand: [], monsters: [{card: Penguin Soldier, position: attack, atk: 750, def: 500}, {card: Witty Phantom, position: attack, atk: 1400, def: 1300}], spells: [{card: Grave of the Super Ancient Organism, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-33737664-1
title: Two turns end; Graverobber's Retribution activates
ruleset: modern
tags: ['card: Graverobber''s Retribution', positive, plain]
source: ocgcore
A: {spells: [{card: Graverobber's Retribution, position: face-up}]}
B: {banished: [The Earl of Demise]}
play:
  - {phase: main}
  - {phase: standby}
  - {activate: Graverobber's Retribution}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Graverobber's Retribution]]
  A: {life: 8000, hand: [Unknown card], monsters: [], spells: [{card: Graverobber's Retribution, position: face-up}], graveyard: [], banished: [], deck: 19}
  B: {life: 7900, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [The Earl of Demise], deck: 19}
---
id: modern-1-33737664-3
title: The turn ends; Graverobber's Retribution activates
ruleset: modern
tags: ['card: Graverobber''s Retribution', positive, plain]
source: ocgcore
turn: B
A: {spells: [{card: Graverobber's Retribution, position: face-up}]}
B: {banished: [Mammoth Graveyard]}
play:
  - {phase: standby}
  - {activate: Graverobber's Retribution}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Graverobber's Retribution]]
  A: {life: 8000, hand: [Unknown card], monsters: [], spells: [{card: Graverobber's Retribution, position: face-up}], graveyard: [], banished: [], deck: 19}
  B: {life: 7900, hand: [], monsters: [], spells: [], graveyard: [], banished: [Mammoth Graveyard], deck: 20}
---
id: modern-1-89405199-1
title: Allure of Darkness activates; the turn ends; Greed activates
ruleset: modern
tags: ['card: Greed', positive, plain]
source: ocgcore
turn: B
A: {spells: [{card: Greed, position: face-up}], deck: [Jar of Greed, 10]}
B: {hand: [Allure of Darkness, Blackwing - Vayu the Emblem of Honor], monsters: [Mystical Elf], deck: [Imperial Iron Wall, System Down, 10]}
play:
  - {activate: Allure of Darkness, choose: Blackwing - Vayu the Emblem of Honor}
  - {phase: end}
  - {activate: Greed}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Allure of Darkness], [Greed]]
  A: {life: 8000, hand: [Jar of Greed], monsters: [], spells: [{card: Greed, position: face-up}], graveyard: [], banished: [], deck: 10}
  B: {life: 7000, hand: [Imperial Iron Wall, System Down], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [Allure of Darkness], banished: [Blackwing - Vayu the Emblem of Honor], deck: 10}
---
id: modern-1-89405199-3
title: Reckless Greed activates; the turn ends; Greed activates
ruleset: modern
tags: ['card: Greed', positive, plain]
source: ocgcore
A: {spells: [{card: Greed, position: face-up}]}
B: {spells: [Reckless Greed], deck: [Celtic Guardian, Rush Recklessly, 10]}
play:
  - {activate: Reckless Greed}
  - {phase: end}
  - {activate: Greed}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Reckless Greed], [Greed]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Greed, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 7000, hand: [Celtic Guardian, Rush Recklessly], monsters: [], spells: [], graveyard: [Reckless Greed], banished: [], deck: 10}
---
id: modern-1-94374859-1
title: Celtic Guardian attacks Mystical Elf; Hard-sellin' Zombie activates
ruleset: modern
tags: ['card: Hard-sellin'' Zombie', positive, battle]
source: ocgcore
A: {monsters: [Celtic Guardian], spells: [{card: Hard-sellin' Zombie, position: face-up}]}
B: {monsters: [Mystical Elf], graveyard: [Petit Angel]}
play:
  - {phase: battle}
  - {attack: Celtic Guardian, target: Mystical Elf}
  - {activate: Hard-sellin' Zombie, target: Petit Angel}
expect:
  verdict: legal
  chains: [[Hard-sellin' Zombie]]
  A: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [{card: Hard-sellin' Zombie, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 7400, hand: [], monsters: [], spells: [], graveyard: [Mystical Elf], banished: [], deck: 21}
---
id: modern-1-94374859-3
title: Hard-sellin' Zombie activates; Mystical Elf attacks set Giant Soldier; Hard-sellin' Zombie activates
ruleset: modern
tags: ['card: Hard-sellin'' Zombie', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Giant Soldier of Stone, position: set}], spells: [Hard-sellin' Zombie]}
B: {monsters: [Mystical Elf], graveyard: [Celtic Guardian]}
play:
  - {phase: battle}
  - {activate: Hard-sellin' Zombie}
  - {attack: Mystical Elf, target: Giant Soldier of Stone}
expect:
  verdict: legal
  chains: [[Hard-sellin' Zombie], [Hard-sellin' Zombie]]
  A: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: defense, atk: 1300, def: 2000}], spells: [{card: Hard-sellin' Zombie, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 6800, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [], banished: [], deck: 21}
---
id: modern-1-30353551-1
title: Human-Wave Tactics activates; People Running About attacks Clown Zombie; the turn ends; Human-Wave Tactics activates
ruleset: modern
tags: ['card: Human-Wave Tactics', positive, battle]
source: ocgcore
A: {monsters: [People Running About], spells: [Human-Wave Tactics], deck: [Kozaky, 10]}
B: {hand: [Blazing Inpachi], monsters: [Clown Zombie]}
play:
  - {phase: battle}
  - {activate: Human-Wave Tactics}
  - {attack: People Running About, target: Clown Zombie}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Human-Wave Tactics], [Human-Wave Tactics]]
  A: {life: 7250, hand: [], monsters: [{card: Kozaky, position: attack, atk: 400, def: 400}], spells: [{card: Human-Wave Tactics, position: face-up}], graveyard: [People Running About], banished: [], deck: 10}
  B: {life: 8000, hand: [Blazing Inpachi, Unknown card], monsters: [{card: Clown Zombie, position: attack, atk: 1350, def: 0}], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-77778835-1
title: Hysteric Party activates
ruleset: modern
tags: ['card: Hysteric Party', positive, plain, 'needs: Harpie Lady 3', 'needs: Harpie Lady 1']
source: ocgcore
A: {hand: [Archfiend Soldier, Harpie Lady 3], spells: [Hysteric Party], graveyard: [Harpie Lady 1]}
B: {}
play:
  - {activate: Hysteric Party, cost: Harpie Lady 3, choose: [Harpie Lady 3, Harpie Lady 1]}
expect:
  verdict: legal
  chains: [[Hysteric Party]]
  A: {life: 8000, hand: [Archfiend Soldier], monsters: [{card: Harpie Lady 3, position: attack, atk: 1600, def: 1400}, {card: Harpie Lady 1, position: attack, atk: 1600, def: 1400}], spells: [{card: Hysteric Party, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-77778835-2
title: Hysteric Party activates; the turn ends; Typhoon activates
ruleset: modern
tags: ['card: Hysteric Party', positive, plain, 'needs: Harpie Lady 1']
source: ocgcore
A: {hand: [Summoned Skull], spells: [Hysteric Party], graveyard: [Harpie Lady 1]}
B: {spells: [Mystical Space Typhoon]}
play:
  - {activate: Hysteric Party, cost: Summoned Skull, choose: Harpie Lady 1}
  - {phase: main}
  - {activate: Mystical Space Typhoon, target: Hysteric Party}
expect:
  verdict: legal
  chains: [[Hysteric Party], [Mystical Space Typhoon]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Harpie Lady 1, Hysteric Party, Summoned Skull], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Mystical Space Typhoon], banished: [], deck: 19}
---
id: modern-1-9995766-1
title: Call of the Haunted activates; Warwolf attacks Turu-Purun (Imperial Custom in play)
ruleset: modern
tags: ['card: Imperial Custom', positive, battle]
source: ocgcore
turn: B
A: {spells: [{card: Imperial Custom, position: face-up}, Call of the Haunted], graveyard: [Turu-Purun]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {phase: battle}
  - {activate: Call of the Haunted, target: Turu-Purun}
  - {attack: Gene-Warped Warwolf, target: Turu-Purun}
expect:
  verdict: legal
  chains: [[Call of the Haunted]]
  A: {life: 6450, hand: [], monsters: [], spells: [{card: Imperial Custom, position: face-up}, {card: Call of the Haunted, position: face-up}], graveyard: [Turu-Purun], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-61740673-1
title: Imperial Order activates; the turn ends
ruleset: modern
tags: ['card: Imperial Order', positive, plain]
source: ocgcore
turn: B
A: {hand: [Archfiend Soldier], spells: [Imperial Order]}
B: {}
play:
  - {activate: Imperial Order}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Imperial Order]]
  A: {life: 7300, hand: [Archfiend Soldier, Unknown card], monsters: [], spells: [{card: Imperial Order, position: face-up}], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-61740673-4
title: 'Imperial Order: play goes on to the main phase'
ruleset: modern
tags: ['card: Imperial Order', positive, plain]
source: ocgcore
A: {spells: [{card: Imperial Order, position: face-up}]}
B: {}
play:
  - {phase: main}
expect:
  verdict: legal
  chains: []
  A: {life: 7300, hand: [], monsters: [], spells: [{card: Imperial Order, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-4869446-1
title: Judgment of the Desert activates
ruleset: modern
tags: ['card: Judgment of the Desert', positive, plain]
source: ocgcore
A: {spells: [Judgment of the Desert]}
B: {}
play:
  - {activate: Judgment of the Desert}
expect:
  verdict: legal
  chains: [[Judgment of the Desert]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Judgment of the Desert, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-66526672-1
title: The turn ends; Labyrinth of Nightmare activates
ruleset: modern
tags: ['card: Labyrinth of Nightmare', positive, plain]
source: ocgcore
turn: B
A: {spells: [{card: Labyrinth of Nightmare, position: face-up}]}
B: {monsters: [Dunames Dark Witch]}
play:
  - {phase: end}
  - {activate: Labyrinth of Nightmare}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Labyrinth of Nightmare]]
  A: {life: 8000, hand: [Unknown card], monsters: [], spells: [{card: Labyrinth of Nightmare, position: face-up}], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: defense, atk: 1800, def: 1050}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-66526672-4
title: The turn ends; Labyrinth of Nightmare activates; the turn ends; Labyrinth of Nightmare activates
ruleset: modern
tags: ['card: Labyrinth of Nightmare', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Caius the Shadow Monarch, Behegon], spells: [Labyrinth of Nightmare]}
B: {}
play:
  - {phase: main}
  - {activate: Labyrinth of Nightmare}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Labyrinth of Nightmare], [Labyrinth of Nightmare]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Caius the Shadow Monarch, position: defense, atk: 2400, def: 1000}, {card: Behegon, position: defense, atk: 1350, def: 1000}], spells: [{card: Labyrinth of Nightmare, position: face-up}], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-54976796-1
title: Celtic Guardian attacks set Kozaky (Level Limit - Area A in play)
ruleset: modern
tags: ['card: Level Limit - Area A', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Kozaky, position: set}], spells: [{card: Level Limit - Area A, position: face-up}]}
B: {monsters: [Celtic Guardian]}
play:
  - {phase: battle}
  - {attack: Celtic Guardian, target: Kozaky}
expect:
  verdict: legal
  chains: []
  A: {life: 7000, hand: [], monsters: [], spells: [{card: Level Limit - Area A, position: face-up}], graveyard: [Kozaky], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-54976796-2
title: Level Limit - Area A activates
ruleset: modern
tags: ['card: Level Limit - Area A', positive, plain]
source: ocgcore
A: {spells: [Level Limit - Area A]}
B: {monsters: [{card: Giant Soldier of Stone, position: defense}]}
play:
  - {activate: Level Limit - Area A}
expect:
  verdict: legal
  chains: [[Level Limit - Area A]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Level Limit - Area A, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-82452993-1
title: Lone Wolf activates; Chu-Ske the Mouse Fighter attacks Master Monk
ruleset: modern
tags: ['card: Lone Wolf', positive, battle, 'needs: Master Monk']
source: ocgcore
A: {monsters: [Chu-Ske the Mouse Fighter], spells: [Lone Wolf]}
B: {monsters: [Master Monk]}
play:
  - {phase: battle}
  - {activate: Lone Wolf}
  - {attack: Chu-Ske the Mouse Fighter, target: Master Monk}
expect:
  verdict: legal
  chains: [[Lone Wolf]]
  A: {life: 7300, hand: [], monsters: [{card: Chu-Ske the Mouse Fighter, position: attack, atk: 1200, def: 0}], spells: [{card: Lone Wolf, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Master Monk, position: attack, atk: 1900, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-70406920-2
title: Seven Tools is chained to Machine King - 3000 B.C.
ruleset: modern
tags: ['card: Machine King - 3000 B.C.', positive, answered]
source: ocgcore
A: {spells: [Machine King - 3000 B.C.]}
B: {spells: [Seven Tools of the Bandit], graveyard: [Yaranzo]}
play:
  - {activate: Machine King - 3000 B.C.}
  - {activate: Seven Tools of the Bandit}
expect:
  verdict: legal
  chains: [[Machine King - 3000 B.C., Seven Tools of the Bandit]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Machine King - 3000 B.C.], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [Seven Tools of the Bandit, Yaranzo], banished: [], deck: 20}
---
id: modern-1-53119267-1
title: Karma Cut activates (Magical Thorn in play)
ruleset: modern
tags: ['card: Magical Thorn', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Dunames Dark Witch, Celtic Guardian], spells: [{card: Magical Thorn, position: face-up}]}
B: {hand: [Giant Soldier of Stone], spells: [Karma Cut]}
play:
  - {activate: Karma Cut, cost: Giant Soldier of Stone, target: Dunames Dark Witch}
expect:
  verdict: legal
  chains: [[Karma Cut]]
  A: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [{card: Magical Thorn, position: face-up}], graveyard: [], banished: [Dunames Dark Witch], deck: 20}
  B: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [Giant Soldier of Stone, Karma Cut], banished: [], deck: 20}
---
id: modern-1-53119267-2
title: Raigeki Break activates (Magical Thorn in play)
ruleset: modern
tags: ['card: Magical Thorn', positive, plain]
source: ocgcore
turn: B
A: {spells: [{card: Magical Thorn, position: face-up}], graveyard: [The Illusory Gentleman]}
B: {hand: [Lesser Dragon], spells: [Raigeki Break]}
play:
  - {activate: Raigeki Break, cost: Lesser Dragon, target: Magical Thorn}
expect:
  verdict: legal
  chains: [[Raigeki Break]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Magical Thorn, The Illusory Gentleman], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [Lesser Dragon, Raigeki Break], banished: [], deck: 20}
---
id: modern-1-21768554-3
title: Corruption Cell "A" activates; Kozaky attacks Celtic Guardian; Mass Hypnosis activates; the attack is replayed
ruleset: modern
tags: ['card: Mass Hypnosis', positive, timing, 'needs: Corruption Cell "A"']
source: ocgcore
A: {hand: [Corruption Cell "A"], monsters: [Alien Shocktrooper, Kozaky], spells: [Mass Hypnosis]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Corruption Cell "A", target: Celtic Guardian}
  - {phase: battle}
  - {attack: Kozaky, target: Celtic Guardian}
  - {activate: Mass Hypnosis, target: Celtic Guardian, at: attack-declaration}
expect:
  verdict: legal
  chains: [[Corruption Cell "A"], [Mass Hypnosis]]
  A: {life: 8000, hand: [], monsters: [{card: Alien Shocktrooper, position: attack, atk: 1900, def: 800}, {card: Kozaky, position: attack, atk: 400, def: 400}, {card: Celtic Guardian, position: attack, atk: 1400, def: 1200, counters: 1}], spells: [{card: Mass Hypnosis, position: face-up}], graveyard: [Corruption Cell "A"], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-34815282-1
title: Archfiend Soldier attacks Gogiga Gagagigo; Miniaturize activates
ruleset: modern
tags: ['card: Miniaturize', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Giant Soldier of Stone, Gogiga Gagagigo], spells: [Miniaturize]}
B: {monsters: [Archfiend Soldier]}
play:
  - {phase: battle}
  - {attack: Archfiend Soldier, target: Gogiga Gagagigo}
  - {activate: Miniaturize, target: Archfiend Soldier}
expect:
  verdict: legal
  chains: [[Miniaturize]]
  A: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}, {card: Gogiga Gagagigo, position: attack, atk: 2950, def: 2800}], spells: [], graveyard: [Miniaturize], banished: [], deck: 20}
  B: {life: 5950, hand: [], monsters: [], spells: [], graveyard: [Archfiend Soldier], banished: [], deck: 20}
---
id: modern-1-34815282-4
title: Miniaturize activates; Luster Dragon attacks Dunames Dark Witch
ruleset: modern
tags: ['card: Miniaturize', positive, battle]
source: ocgcore
A: {monsters: [Luster Dragon], spells: [Miniaturize]}
B: {monsters: [{card: Dunames Dark Witch, position: defense}]}
play:
  - {activate: Miniaturize, target: Dunames Dark Witch}
  - {phase: battle}
  - {attack: Luster Dragon, target: Dunames Dark Witch}
expect:
  verdict: legal
  chains: [[Miniaturize]]
  A: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [Miniaturize], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Dunames Dark Witch], banished: [], deck: 20}
---
id: modern-1-40172183-1
title: Narrow Pass activates
ruleset: modern
tags: ['card: Narrow Pass', positive, plain]
source: ocgcore
A: {spells: [Narrow Pass]}
B: {}
play:
  - {activate: Narrow Pass}
expect:
  verdict: legal
  chains: [[Narrow Pass]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Narrow Pass, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-40172183-4
title: Giant Soldier attacks Warwolf; Narrow Pass activates
ruleset: modern
tags: ['card: Narrow Pass', positive, battle]
source: ocgcore
A: {monsters: [Summoned Skull, Giant Soldier of Stone], spells: [Narrow Pass]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {phase: battle}
  - {attack: Giant Soldier of Stone, target: Gene-Warped Warwolf}
  - {activate: Narrow Pass}
expect:
  verdict: legal
  chains: [[Narrow Pass]]
  A: {life: 7300, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [{card: Narrow Pass, position: face-up}], graveyard: [Giant Soldier of Stone], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-18158397-1
title: Cloudian - Smoke Ball attacks Cloudian - Poison Cloud; Cloudian - Poison Cloud activates; Natural Disaster activates
ruleset: modern
tags: ['card: Natural Disaster', positive, battle, 'needs: Cloudian - Poison Cloud']
source: ocgcore
turn: B
A: {monsters: [Cloudian - Poison Cloud], spells: [{card: Natural Disaster, position: face-up}]}
B: {monsters: [Cloudian - Smoke Ball]}
play:
  - {phase: battle}
  - {attack: Cloudian - Smoke Ball, target: Cloudian - Poison Cloud}
  - {activate: Natural Disaster}
expect:
  verdict: legal
  chains: [[Cloudian - Poison Cloud], [Natural Disaster]]
  A: {life: 7800, hand: [], monsters: [], spells: [{card: Natural Disaster, position: face-up}], graveyard: [Cloudian - Poison Cloud], banished: [], deck: 20}
  B: {life: 6700, hand: [], monsters: [], spells: [], graveyard: [Cloudian - Smoke Ball], banished: [], deck: 20}
---
id: modern-1-18158397-2
title: Natural Disaster activates; Cloudian - Smoke Ball attacks set Cloudian - Nimbusman; Natural Disaster activates
ruleset: modern
tags: ['card: Natural Disaster', positive, battle, 'needs: Cloudian - Nimbusman']
source: ocgcore
A: {monsters: [Cloudian - Smoke Ball], spells: [Natural Disaster]}
B: {monsters: [{card: Cloudian - Nimbusman, position: set}]}
play:
  - {activate: Natural Disaster}
  - {phase: battle}
  - {attack: Cloudian - Smoke Ball, target: Cloudian - Nimbusman}
expect:
  verdict: legal
  chains: [[Natural Disaster], [Natural Disaster]]
  A: {life: 7200, hand: [], monsters: [{card: Cloudian - Smoke Ball, position: attack, atk: 200, def: 600}], spells: [{card: Natural Disaster, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [Cloudian - Nimbusman], banished: [], deck: 20}
---
id: modern-1-56995655-1
title: The turn ends; Ominous Fortunetelling activates
ruleset: modern
tags: ['card: Ominous Fortunetelling', positive, plain]
source: ocgcore
turn: B
A: {spells: [{card: Ominous Fortunetelling, position: face-up}]}
B: {hand: [Archfiend Soldier]}
play:
  - {phase: standby}
  - {activate: Ominous Fortunetelling, choose: trap}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Ominous Fortunetelling]]
  A: {life: 8000, hand: [Unknown card], monsters: [], spells: [{card: Ominous Fortunetelling, position: face-up}], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [Archfiend Soldier], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-56995655-3
title: Ominous Fortunetelling activates; the turn ends; Ominous Fortunetelling activates
ruleset: modern
tags: ['card: Ominous Fortunetelling', positive, plain]
source: ocgcore
turn: B
A: {spells: [Ominous Fortunetelling]}
B: {hand: [Archfiend Soldier]}
play:
  - {activate: Ominous Fortunetelling}
  - {phase: standby}
  - {activate: Ominous Fortunetelling, choose: trap}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Ominous Fortunetelling], [Ominous Fortunetelling]]
  A: {life: 8000, hand: [Unknown card], monsters: [], spells: [{card: Ominous Fortunetelling, position: face-up}], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [Archfiend Soldier], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-39537362-1
title: Ordeal of a Traveler activates; Archfiend Soldier attacks Mystical Elf; Ordeal of a Traveler activates
ruleset: modern
tags: ['card: Ordeal of a Traveler', positive, battle]
source: ocgcore
turn: B
A: {hand: [Blue-Eyes White Dragon], monsters: [Mystical Elf], spells: [Ordeal of a Traveler]}
B: {monsters: [Archfiend Soldier]}
play:
  - {phase: battle}
  - {activate: Ordeal of a Traveler}
  - {attack: Archfiend Soldier, target: Mystical Elf}
  - {activate: Ordeal of a Traveler, choose: trap}
expect:
  verdict: legal
  chains: [[Ordeal of a Traveler], [Ordeal of a Traveler]]
  A: {life: 8000, hand: [Blue-Eyes White Dragon], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [{card: Ordeal of a Traveler, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Archfiend Soldier], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-39537362-3
title: Chu-Ske the Mouse Fighter attacks set Celtic Guardian; Ordeal of a Traveler activates
ruleset: modern
tags: ['card: Ordeal of a Traveler', positive, battle]
source: ocgcore
turn: B
A: {hand: [Dunames Dark Witch], monsters: [{card: Celtic Guardian, position: set}], spells: [{card: Ordeal of a Traveler, position: face-up}]}
B: {monsters: [Chu-Ske the Mouse Fighter]}
play:
  - {phase: battle}
  - {attack: Chu-Ske the Mouse Fighter, target: Celtic Guardian}
  - {activate: Ordeal of a Traveler, choose: trap}
expect:
  verdict: legal
  chains: [[Ordeal of a Traveler]]
  A: {life: 8000, hand: [Dunames Dark Witch], monsters: [{card: Celtic Guardian, position: set}], spells: [{card: Ordeal of a Traveler, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Chu-Ske the Mouse Fighter], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-46502013-1
title: Pixie Ring activates
ruleset: modern
tags: ['card: Pixie Ring', positive, plain]
source: ocgcore
A: {spells: [Pixie Ring]}
B: {}
play:
  - {activate: Pixie Ring}
expect:
  verdict: legal
  chains: [[Pixie Ring]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Pixie Ring, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-46502013-4
title: Haniwa attacks directly; Pixie Ring activates
ruleset: modern
tags: ['card: Pixie Ring', positive, battle]
source: ocgcore
turn: B
A: {spells: [Pixie Ring]}
B: {monsters: [Haniwa]}
play:
  - {phase: battle}
  - {attack: Haniwa}
  - {activate: Pixie Ring}
expect:
  verdict: legal
  chains: [[Pixie Ring]]
  A: {life: 7500, hand: [], monsters: [], spells: [{card: Pixie Ring, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Haniwa, position: attack, atk: 500, def: 500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-4483989-1
title: Warwolf attacks directly; Prepare to Strike Back activates
ruleset: modern
tags: ['card: Prepare to Strike Back', positive, battle]
source: ocgcore
turn: B
A: {spells: [Prepare to Strike Back]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {phase: battle}
  - {attack: Gene-Warped Warwolf}
  - {activate: Prepare to Strike Back, at: battle-step}
expect:
  verdict: legal
  chains: [[Prepare to Strike Back]]
  A: {life: 6000, hand: [], monsters: [], spells: [{card: Prepare to Strike Back, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-3891471-1
title: Psychic Tuning is chained to Dust Tornado; Psychic Tuning activates
ruleset: modern
tags: ['card: Psychic Tuning', positive, plain]
source: ocgcore
turn: B
A: {spells: [Psychic Tuning], graveyard: [Magical Android]}
B: {spells: [Dust Tornado]}
play:
  - {activate: Dust Tornado, target: Psychic Tuning}
  - {activate: Psychic Tuning, target: Magical Android}
expect:
  verdict: legal
  chains: [[Dust Tornado, Psychic Tuning], [Psychic Tuning]]
  A: {life: 6000, hand: [], monsters: [], spells: [], graveyard: [Magical Android, Psychic Tuning], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Dust Tornado], banished: [], deck: 20}
---
id: modern-1-3891471-3
title: Psychic Tuning is chained to Heavy Storm; Psychic Tuning activates
ruleset: modern
tags: ['card: Psychic Tuning', positive, plain]
source: ocgcore
turn: B
A: {spells: [Psychic Tuning, DNA Surgery], graveyard: [Thought Ruler Archfiend]}
B: {hand: [Heavy Storm], spells: [Gold Sarcophagus]}
play:
  - {activate: Heavy Storm}
  - {activate: Psychic Tuning, target: Thought Ruler Archfiend}
expect:
  verdict: legal
  chains: [[Heavy Storm, Psychic Tuning], [Psychic Tuning]]
  A: {life: 4800, hand: [], monsters: [], spells: [], graveyard: [DNA Surgery, Psychic Tuning, Thought Ruler Archfiend], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Gold Sarcophagus, Heavy Storm], banished: [], deck: 20}
---
id: modern-1-53569894-1
title: Typhoon activates (Pyramid of Light in play)
ruleset: modern
tags: ['card: Pyramid of Light', positive, plain, 'needs: Andro Sphinx']
source: ocgcore
turn: B
A: {monsters: [Andro Sphinx], spells: [{card: Pyramid of Light, position: face-up}]}
B: {monsters: [Gene-Warped Warwolf], spells: [Mystical Space Typhoon]}
play:
  - {activate: Mystical Space Typhoon, target: Pyramid of Light}
expect:
  verdict: legal
  chains: [[Mystical Space Typhoon]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Pyramid of Light], banished: [Andro Sphinx], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [Mystical Space Typhoon], banished: [], deck: 20}
---
id: modern-1-53569894-2
title: Heavy Storm activates (Pyramid of Light in play)
ruleset: modern
tags: ['card: Pyramid of Light', positive, plain, 'needs: Andro Sphinx', 'needs: Sphinx Teleia']
source: ocgcore
A: {hand: [Heavy Storm], monsters: [Andro Sphinx, Sphinx Teleia], spells: [{card: Pyramid of Light, position: face-up}]}
B: {spells: [Super Rejuvenation, Mark of the Rose]}
play:
  - {activate: Heavy Storm}
expect:
  verdict: legal
  chains: [[Heavy Storm]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Heavy Storm, Pyramid of Light], banished: [Andro Sphinx, Sphinx Teleia], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Mark of the Rose, Super Rejuvenation], banished: [], deck: 20}
---
id: modern-1-12503902-1
title: Rare Metalmorph activates
ruleset: modern
tags: ['card: Rare Metalmorph', positive, plain]
source: ocgcore
A: {monsters: [Inpachi], spells: [Rare Metalmorph]}
B: {}
play:
  - {activate: Rare Metalmorph, target: Inpachi}
expect:
  verdict: legal
  chains: [[Rare Metalmorph]]
  A: {life: 8000, hand: [], monsters: [{card: Inpachi, position: attack, atk: 2100, def: 1900}], spells: [{card: Rare Metalmorph, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-12503902-2
title: Archfiend Soldier attacks Mystical Elf; Rare Metalmorph is chained to Needle Ceiling
ruleset: modern
tags: ['card: Rare Metalmorph', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Launcher Spider, {card: V-Tiger Jet, position: defense}, {card: Mystical Elf, position: defense}, Giant Soldier of Stone, Luster Dragon], spells: [Rare Metalmorph, Needle Ceiling]}
B: {monsters: [Kozaky, Worm Drake, Celtic Guardian, Archfiend Soldier, Summoned Skull]}
play:
  - {phase: battle}
  - {attack: Archfiend Soldier, target: Mystical Elf}
  - {activate: Needle Ceiling}
  - {activate: Rare Metalmorph, target: V-Tiger Jet}
expect:
  verdict: legal
  chains: [[Needle Ceiling, Rare Metalmorph]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Giant Soldier of Stone, Launcher Spider, Luster Dragon, Mystical Elf, Needle Ceiling, Rare Metalmorph, V-Tiger Jet], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Archfiend Soldier, Celtic Guardian, Kozaky, Summoned Skull, Worm Drake], banished: [], deck: 20}
---
id: modern-1-26956670-1
title: Release from Stone activates
ruleset: modern
tags: ['card: Release from Stone', positive, plain]
source: ocgcore
A: {spells: [Release from Stone], banished: [Alpha The Magnet Warrior]}
B: {graveyard: [Dunames Dark Witch]}
play:
  - {activate: Release from Stone, target: Alpha The Magnet Warrior}
expect:
  verdict: legal
  chains: [[Release from Stone]]
  A: {life: 8000, hand: [], monsters: [{card: Alpha The Magnet Warrior, position: attack, atk: 1400, def: 1700}], spells: [{card: Release from Stone, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Dunames Dark Witch], banished: [], deck: 20}
---
id: modern-1-26956670-2
title: Release from Stone activates; the turn ends; Typhoon activates
ruleset: modern
tags: ['card: Release from Stone', positive, plain]
source: ocgcore
A: {spells: [Release from Stone], banished: [Giant Soldier of Stone]}
B: {hand: [Mystical Elf], spells: [Mystical Space Typhoon]}
play:
  - {activate: Release from Stone, target: Giant Soldier of Stone}
  - {phase: main}
  - {activate: Mystical Space Typhoon, target: Release from Stone}
expect:
  verdict: legal
  chains: [[Release from Stone], [Mystical Space Typhoon]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Giant Soldier of Stone, Release from Stone], banished: [], deck: 20}
  B: {life: 8000, hand: [Mystical Elf, Unknown card], monsters: [], spells: [], graveyard: [Mystical Space Typhoon], banished: [], deck: 19}
---
id: modern-1-8951260-1
title: Respect Play activates
ruleset: modern
tags: ['card: Respect Play', positive, plain]
source: ocgcore
A: {spells: [Respect Play]}
B: {}
play:
  - {activate: Respect Play}
expect:
  verdict: legal
  chains: [[Respect Play]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Respect Play, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-83258273-1
title: Kozaky attacks Summoned Skull; Robbin' Zombie activates
ruleset: modern
tags: ['card: Robbin'' Zombie', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Summoned Skull], spells: [{card: Robbin' Zombie, position: face-up}]}
B: {monsters: [Kozaky]}
play:
  - {phase: battle}
  - {attack: Kozaky, target: Summoned Skull}
  - {activate: Robbin' Zombie}
expect:
  verdict: legal
  chains: [[Robbin' Zombie]]
  A: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [{card: Robbin' Zombie, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 5900, hand: [], monsters: [], spells: [], graveyard: [Kozaky, Unknown card], banished: [], deck: 19}
---
id: modern-1-83258273-3
title: Robbin' Zombie activates; Luster Dragon attacks Millennium Shield; Robbin' Zombie activates
ruleset: modern
tags: ['card: Robbin'' Zombie', positive, battle]
source: ocgcore
A: {monsters: [Luster Dragon], spells: [Robbin' Zombie]}
B: {monsters: [Millennium Shield]}
play:
  - {activate: Robbin' Zombie}
  - {phase: battle}
  - {attack: Luster Dragon, target: Millennium Shield}
expect:
  verdict: legal
  chains: [[Robbin' Zombie], [Robbin' Zombie]]
  A: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [{card: Robbin' Zombie, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 6100, hand: [], monsters: [], spells: [], graveyard: [Millennium Shield, Unknown card], banished: [], deck: 19}
---
id: modern-1-60627999-1
title: Sanguine Swamp activates
ruleset: modern
tags: ['card: Sanguine Swamp', positive, plain]
source: ocgcore
A: {spells: [Sanguine Swamp, Mark of the Rose]}
B: {monsters: [Kozaky]}
play:
  - {activate: Sanguine Swamp}
expect:
  verdict: legal
  chains: [[Sanguine Swamp]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Mark of the Rose, position: set}], graveyard: [Sanguine Swamp], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Kozaky, position: attack, atk: 400, def: 400}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-60627999-4
title: Luster Dragon attacks Kozaky; Sanguine Swamp activates
ruleset: modern
tags: ['card: Sanguine Swamp', positive, battle]
source: ocgcore
A: {monsters: [Luster Dragon], spells: [Sanguine Swamp, One for One]}
B: {monsters: [{card: Kozaky, position: defense}]}
play:
  - {phase: battle}
  - {attack: Luster Dragon, target: Kozaky}
  - {activate: Sanguine Swamp}
expect:
  verdict: legal
  chains: [[Sanguine Swamp]]
  A: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [{card: One for One, position: set}], graveyard: [Sanguine Swamp], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Kozaky], banished: [], deck: 20}
---
id: modern-1-79205581-1
title: Scrubbed Raid activates
ruleset: modern
tags: ['card: Scrubbed Raid', positive, plain]
source: ocgcore
A: {spells: [{card: Scrubbed Raid, position: face-up}, Divine Wrath]}
B: {}
play:
  - {phase: battle}
  - {activate: Scrubbed Raid, cost: Divine Wrath}
expect:
  verdict: legal
  chains: [[Scrubbed Raid]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Scrubbed Raid, position: face-up}], graveyard: [Divine Wrath], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-79205581-3
title: Giant Soldier attacks Dunames Dark Witch; Scrubbed Raid activates
ruleset: modern
tags: ['card: Scrubbed Raid', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Dunames Dark Witch, position: defense}], spells: [{card: Scrubbed Raid, position: face-up}]}
B: {monsters: [Giant Soldier of Stone]}
play:
  - {phase: battle}
  - {attack: Giant Soldier of Stone, target: Dunames Dark Witch}
  - {activate: Scrubbed Raid, at: battle-step, cost: Dunames Dark Witch}
expect:
  verdict: legal
  chains: [[Scrubbed Raid]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Scrubbed Raid, position: face-up}], graveyard: [Dunames Dark Witch], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-17874674-1
title: Seal of Wickedness activates
ruleset: modern
tags: ['card: Seal of Wickedness', positive, plain]
source: ocgcore
turn: B
A: {spells: [Seal of Wickedness]}
B: {}
play:
  - {activate: Seal of Wickedness}
expect:
  verdict: legal
  chains: [[Seal of Wickedness]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Seal of Wickedness, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-17874674-2
title: Seal of Wickedness activates; the turn ends; Seal of Wickedness activates
ruleset: modern
tags: ['card: Seal of Wickedness', positive, plain]
source: ocgcore
A: {spells: [Seal of Wickedness]}
B: {hand: [Dharma Cannon]}
play:
  - {activate: Seal of Wickedness}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Seal of Wickedness], [Seal of Wickedness]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Seal of Wickedness, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Dharma Cannon, Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-19451302-1
title: Reptilianne Poison activates; Reptilianne Hydra attacks Blue-Eyes White Dragon (Serpent Suppression in play)
ruleset: modern
tags: ['card: Serpent Suppression', positive, battle, 'needs: Reptilianne Poison', 'needs: Reptilianne Hydra']
source: ocgcore
A: {hand: [Reptilianne Poison], monsters: [Reptilianne Hydra, Mystical Elf], spells: [{card: Serpent Suppression, position: face-up}]}
B: {monsters: [{card: Blue-Eyes White Dragon, position: defense}]}
play:
  - {activate: Reptilianne Poison, target: Blue-Eyes White Dragon}
  - {phase: battle}
  - {attack: Reptilianne Hydra, target: Blue-Eyes White Dragon}
expect:
  verdict: legal
  chains: [[Reptilianne Poison]]
  A: {life: 8000, hand: [], monsters: [{card: Reptilianne Hydra, position: attack, atk: 2100, def: 1500}, {card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [{card: Serpent Suppression, position: face-up}], graveyard: [Reptilianne Poison], banished: [], deck: 20}
  B: {life: 5900, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 0, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-19451302-2
title: Soul Tiger attacks Reptilianne Medusa; Serpent Suppression activates
ruleset: modern
tags: ['card: Serpent Suppression', positive, battle, 'needs: Reptilianne Medusa']
source: ocgcore
turn: B
A: {monsters: [Reptilianne Medusa], spells: [Serpent Suppression]}
B: {monsters: [Soul Tiger]}
play:
  - {phase: battle}
  - {attack: Soul Tiger, target: Reptilianne Medusa}
  - {activate: Serpent Suppression, at: battle-step}
expect:
  verdict: legal
  chains: [[Serpent Suppression]]
  A: {life: 8000, hand: [], monsters: [{card: Reptilianne Medusa, position: attack, atk: 2200, def: 800}], spells: [{card: Serpent Suppression, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 5800, hand: [], monsters: [{card: Soul Tiger, position: attack, atk: 0, def: 2100}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-29267084-1
title: Shadow Spell activates; Dunames Dark Witch attacks Warwolf
ruleset: modern
tags: ['card: Shadow Spell', positive, battle]
source: ocgcore
A: {monsters: [Luster Dragon, Dunames Dark Witch], spells: [Shadow Spell]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {activate: Shadow Spell, target: Gene-Warped Warwolf}
  - {phase: battle}
  - {attack: Dunames Dark Witch, target: Gene-Warped Warwolf}
expect:
  verdict: legal
  chains: [[Shadow Spell]]
  A: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}, {card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [], graveyard: [Shadow Spell], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [Gene-Warped Warwolf], banished: [], deck: 20}
---
id: modern-1-29267084-2
title: Turtle Tiger attacks Giant Soldier; Shadow Spell activates
ruleset: modern
tags: ['card: Shadow Spell', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Giant Soldier of Stone, position: defense}], spells: [Shadow Spell]}
B: {monsters: [Turtle Tiger]}
play:
  - {phase: battle}
  - {attack: Turtle Tiger, target: Giant Soldier of Stone}
  - {activate: Shadow Spell, at: attack-declaration, target: Turtle Tiger}
expect:
  verdict: legal
  chains: [[Shadow Spell]]
  A: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: defense, atk: 1300, def: 2000}], spells: [{card: Shadow Spell, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Turtle Tiger, position: attack, atk: 300, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-12117532-2
title: Shattered Axe activates; Kozaky attacks XX-Saber Gottoms
ruleset: modern
tags: ['card: Shattered Axe', positive, battle]
source: ocgcore
turn: B
A: {monsters: [XX-Saber Gottoms], spells: [Shattered Axe]}
B: {monsters: [Kozaky]}
play:
  - {phase: battle}
  - {activate: Shattered Axe, target: Kozaky}
  - {attack: Kozaky, target: XX-Saber Gottoms}
expect:
  verdict: legal
  chains: [[Shattered Axe]]
  A: {life: 8000, hand: [], monsters: [{card: XX-Saber Gottoms, position: attack, atk: 3100, def: 2600}], spells: [], graveyard: [Shattered Axe], banished: [], deck: 20}
  B: {life: 5300, hand: [], monsters: [], spells: [], graveyard: [Kozaky], banished: [], deck: 20}
---
id: modern-1-12117532-4
title: Dunames Dark Witch attacks Blue-Eyes White Dragon; Shattered Axe activates
ruleset: modern
tags: ['card: Shattered Axe', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Blue-Eyes White Dragon], spells: [Shattered Axe]}
B: {monsters: [Dunames Dark Witch]}
play:
  - {phase: battle}
  - {attack: Dunames Dark Witch, target: Blue-Eyes White Dragon}
  - {activate: Shattered Axe, at: battle-step, target: Dunames Dark Witch}
expect:
  verdict: legal
  chains: [[Shattered Axe]]
  A: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [Shattered Axe], banished: [], deck: 20}
  B: {life: 6800, hand: [], monsters: [], spells: [], graveyard: [Dunames Dark Witch], banished: [], deck: 20}
---
id: modern-1-98139712-1
title: Creature Swap activates (Skull Invitation in play)
ruleset: modern
tags: ['card: Skull Invitation', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: Kozaky, position: defense}], spells: [{card: Skull Invitation, position: face-up}]}
B: {hand: [Creature Swap, Blue-Eyes White Dragon], monsters: [Luster Dragon]}
play:
  - {activate: Creature Swap, choose: [Luster Dragon, Kozaky]}
expect:
  verdict: legal
  chains: [[Creature Swap]]
  A: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [{card: Skull Invitation, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 7700, hand: [Blue-Eyes White Dragon], monsters: [{card: Kozaky, position: defense, atk: 400, def: 400}], spells: [], graveyard: [Creature Swap], banished: [], deck: 20}
---
id: modern-1-98139712-2
title: Karma Cut activates (Skull Invitation in play)
ruleset: modern
tags: ['card: Skull Invitation', positive, plain]
source: ocgcore
A: {hand: [Giant Soldier of Stone], spells: [{card: Skull Invitation, position: face-up}, Karma Cut]}
B: {monsters: [{card: Mystical Elf, position: defense}]}
play:
  - {activate: Karma Cut, cost: Giant Soldier of Stone, target: Mystical Elf}
expect:
  verdict: legal
  chains: [[Karma Cut]]
  A: {life: 7400, hand: [], monsters: [], spells: [{card: Skull Invitation, position: face-up}], graveyard: [Giant Soldier of Stone, Karma Cut], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [Mystical Elf], deck: 20}
---
id: modern-1-76297408-1
title: Soul Demolition activates
ruleset: modern
tags: ['card: Soul Demolition', positive, plain]
source: ocgcore
A: {monsters: [Archfiend Soldier], spells: [{card: Soul Demolition, position: face-up}], graveyard: [Dunames Dark Witch]}
B: {graveyard: [Mystical Elf]}
play:
  - {activate: Soul Demolition, target: [Mystical Elf, Dunames Dark Witch]}
expect:
  verdict: legal
  chains: [[Soul Demolition]]
  A: {life: 7500, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [{card: Soul Demolition, position: face-up}], graveyard: [], banished: [Dunames Dark Witch], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [Mystical Elf], deck: 20}
---
id: modern-1-92924317-1
title: Soul Resurrection activates
ruleset: modern
tags: ['card: Soul Resurrection', positive, plain]
source: ocgcore
A: {spells: [Soul Resurrection], graveyard: [Giant Soldier of Stone]}
B: {monsters: [Summoned Skull]}
play:
  - {activate: Soul Resurrection, target: Giant Soldier of Stone}
expect:
  verdict: legal
  chains: [[Soul Resurrection]]
  A: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: defense, atk: 1300, def: 2000}], spells: [{card: Soul Resurrection, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-92924317-2
title: Soul Resurrection is chained to Fissure
ruleset: modern
tags: ['card: Soul Resurrection', positive, plain]
source: ocgcore
turn: B
A: {hand: [Celtic Guardian], monsters: [Summoned Skull], spells: [Soul Resurrection], graveyard: [Archfiend Soldier]}
B: {hand: [Fissure]}
play:
  - {activate: Fissure}
  - {activate: Soul Resurrection, target: Archfiend Soldier}
expect:
  verdict: legal
  chains: [[Fissure, Soul Resurrection]]
  A: {life: 8000, hand: [Celtic Guardian], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [Archfiend Soldier, Soul Resurrection], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Fissure], banished: [], deck: 20}
---
id: modern-1-97151365-1
title: Giant Soldier attacks set Ancient Elf (Spacegate in play)
ruleset: modern
tags: ['card: Spacegate', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Ancient Elf, position: set}], spells: [{card: Spacegate, counters: 1, position: face-up}]}
B: {monsters: [Giant Soldier of Stone]}
play:
  - {phase: battle}
  - {attack: Giant Soldier of Stone, target: Ancient Elf}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Spacegate, position: face-up, counters: 2}], graveyard: [Ancient Elf], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-18807108-1
title: Flame Champion attacks Blue-Eyes White Dragon; Spellbinding Circle activates
ruleset: modern
tags: ['card: Spellbinding Circle', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Blue-Eyes White Dragon], spells: [Spellbinding Circle]}
B: {monsters: [Flame Champion]}
play:
  - {phase: battle}
  - {attack: Flame Champion, target: Blue-Eyes White Dragon}
  - {activate: Spellbinding Circle, target: Flame Champion}
expect:
  verdict: legal
  chains: [[Spellbinding Circle]]
  A: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [{card: Spellbinding Circle, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Flame Champion, position: attack, atk: 1900, def: 1300}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-18807108-2
title: 'Spellbinding Circle activates; Celtic Guardian attacks M-Warrior #1'
ruleset: modern
tags: ['card: Spellbinding Circle', positive, battle]
source: ocgcore
A: {monsters: [Celtic Guardian], spells: [Spellbinding Circle]}
B: {hand: [Kozaky], monsters: ['M-Warrior #1']}
play:
  - {phase: battle}
  - {activate: Spellbinding Circle, target: 'M-Warrior #1'}
  - {attack: Celtic Guardian, target: 'M-Warrior #1'}
expect:
  verdict: legal
  chains: [[Spellbinding Circle]]
  A: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [Spellbinding Circle], banished: [], deck: 20}
  B: {life: 7600, hand: [Kozaky], monsters: [], spells: [], graveyard: ['M-Warrior #1'], banished: [], deck: 20}
---
id: modern-1-53239672-1
title: Mystical Elf attacks Blue-Eyes White Dragon (Spirit Barrier in play)
ruleset: modern
tags: ['card: Spirit Barrier', positive, battle]
source: ocgcore
A: {monsters: [The Judgement Hand, Mystical Elf], spells: [{card: Spirit Barrier, position: face-up}]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {phase: battle}
  - {attack: Mystical Elf, target: Blue-Eyes White Dragon}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: The Judgement Hand, position: attack, atk: 1400, def: 700}], spells: [{card: Spirit Barrier, position: face-up}], graveyard: [Mystical Elf], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-92394653-1
title: 'Spirit''s Invitation: play goes on to the main phase'
ruleset: modern
tags: ['card: Spirit''s Invitation', positive, plain]
source: ocgcore
A: {spells: [{card: Spirit's Invitation, position: face-up}]}
B: {}
play:
  - {phase: main}
  - {phase: main}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Spirit's Invitation], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-92394653-2
title: Spirit's Invitation activates; two turns end
ruleset: modern
tags: ['card: Spirit''s Invitation', positive, plain]
source: ocgcore
A: {spells: [Spirit's Invitation]}
B: {monsters: [Harpie Lady]}
play:
  - {activate: Spirit's Invitation}
  - {phase: main}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Spirit's Invitation]]
  A: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Spirit's Invitation], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [{card: Harpie Lady, position: attack, atk: 1300, def: 1400}], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-71934924-1
title: Swift Samurai Storm! activates; The Six Samurai - Yaichi attacks Chamberlain of the Six Samurai
ruleset: modern
tags: ['card: Swift Samurai Storm!', positive, battle, 'needs: The Six Samurai - Nisashi', 'needs: The Six Samurai - Yaichi']
source: ocgcore
turn: B
A: {monsters: [Chamberlain of the Six Samurai, The Six Samurai - Nisashi], spells: [Swift Samurai Storm!]}
B: {monsters: [The Six Samurai - Yaichi]}
play:
  - {phase: battle}
  - {activate: Swift Samurai Storm!}
  - {attack: The Six Samurai - Yaichi, target: Chamberlain of the Six Samurai}
expect:
  verdict: legal
  chains: [[Swift Samurai Storm!]]
  A: {life: 6900, hand: [], monsters: [{card: The Six Samurai - Nisashi, position: attack, atk: 1700, def: 700}], spells: [{card: Swift Samurai Storm!, position: face-up}], graveyard: [Chamberlain of the Six Samurai], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: The Six Samurai - Yaichi, position: attack, atk: 1300, def: 800}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-71934924-3
title: Grandmaster of the Six Samurai attacks Summoned Skull (Swift Samurai Storm! in play)
ruleset: modern
tags: ['card: Swift Samurai Storm!', positive, battle, 'needs: Grandmaster of the Six Samurai']
source: ocgcore
A: {monsters: [{card: Chamberlain of the Six Samurai, position: defense}, Grandmaster of the Six Samurai], spells: [{card: Swift Samurai Storm!, position: face-up}]}
B: {monsters: [Summoned Skull]}
play:
  - {phase: battle}
  - {attack: Grandmaster of the Six Samurai, target: Summoned Skull}
expect:
  verdict: legal
  chains: []
  A: {life: 7600, hand: [], monsters: [{card: Chamberlain of the Six Samurai, position: defense, atk: 500, def: 2000}], spells: [{card: Swift Samurai Storm!, position: face-up}], graveyard: [Grandmaster of the Six Samurai], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-84613836-1
title: Solar Recharge activates; two turns end; Swiftstrike Armor activates
ruleset: modern
tags: ['card: Swiftstrike Armor', positive, plain, 'needs: Grandmaster of the Six Samurai']
source: ocgcore
A: {hand: [Solar Recharge, 'Celestia, Lightsworn Angel'], spells: [{card: Swiftstrike Armor, position: face-up}], deck: [Blue-Eyes White Dragon, Summoned Skull, Kozaky, Giant Red Seasnake, Grandmaster of the Six Samurai, 10]}
B: {deck: [Icarus Attack, 10]}
play:
  - {activate: Solar Recharge, cost: 'Celestia, Lightsworn Angel'}
  - {phase: main}
  - {phase: draw}
  - {activate: Swiftstrike Armor, position: defense}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Solar Recharge], [Swiftstrike Armor]]
  A: {life: 8000, hand: [Blue-Eyes White Dragon, Summoned Skull], monsters: [{card: Grandmaster of the Six Samurai, position: defense, atk: 2100, def: 800}], spells: [{card: Swiftstrike Armor, position: face-up}], graveyard: ['Celestia, Lightsworn Angel', Giant Red Seasnake, Kozaky, Solar Recharge], banished: [], deck: 10}
  B: {life: 8000, hand: [Icarus Attack], monsters: [], spells: [], graveyard: [], banished: [], deck: 10}
---
id: modern-1-84613836-3
title: Two turns end; Swiftstrike Armor activates
ruleset: modern
tags: ['card: Swiftstrike Armor', positive, plain]
source: ocgcore
A: {spells: [{card: Swiftstrike Armor, position: face-up}], deck: [Chamberlain of the Six Samurai, 10]}
B: {deck: [Polymerization, 10]}
play:
  - {phase: main}
  - {phase: draw}
  - {activate: Swiftstrike Armor}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Swiftstrike Armor]]
  A: {life: 8000, hand: [], monsters: [{card: Chamberlain of the Six Samurai, position: attack, atk: 200, def: 2000}], spells: [{card: Swiftstrike Armor, position: face-up}], graveyard: [], banished: [], deck: 10}
  B: {life: 8000, hand: [Polymerization], monsters: [], spells: [], graveyard: [], banished: [], deck: 10}
---
id: modern-1-16946849-1
title: Luster Dragon attacks Jain; Seven Tools is chained to Light-Imprisoning Mirror; the attack is replayed (Synthetic Seraphim in play)
ruleset: modern
tags: ['card: Synthetic Seraphim', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: 'Jain, Lightsworn Paladin', position: defense}], spells: [{card: Synthetic Seraphim, position: face-up}, Seven Tools of the Bandit]}
B: {monsters: [Luster Dragon], spells: [Light-Imprisoning Mirror]}
play:
  - {phase: battle}
  - {attack: Luster Dragon, target: 'Jain, Lightsworn Paladin'}
  - {activate: Light-Imprisoning Mirror}
  - {activate: Seven Tools of the Bandit, at: attack-declaration}
expect:
  verdict: legal
  chains: [[Light-Imprisoning Mirror, Seven Tools of the Bandit]]
  A: {life: 7000, hand: [], monsters: [{card: 'Jain, Lightsworn Paladin', position: defense, atk: 1800, def: 1200}, {card: Synthetic Seraphim Token, position: attack, atk: 300, def: 300}], spells: [{card: Synthetic Seraphim, position: face-up}], graveyard: [Seven Tools of the Bandit], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [Light-Imprisoning Mirror], banished: [], deck: 20}
---
id: modern-1-92408984-1
title: Fairy Dragon is summoned; The Dragon's Bead is chained to Trap Hole
ruleset: modern
tags: ['card: The Dragon''s Bead', positive, plain]
source: ocgcore
A: {hand: [Dunames Dark Witch, Fairy Dragon], spells: [{card: The Dragon's Bead, position: face-up}]}
B: {spells: [Trap Hole]}
play:
  - {summon: Fairy Dragon}
  - {activate: Trap Hole}
  - {activate: The Dragon's Bead, at: summon-response, cost: Dunames Dark Witch}
expect:
  verdict: legal
  chains: [[Trap Hole, The Dragon's Bead]]
  A: {life: 8000, hand: [], monsters: [{card: Fairy Dragon, position: attack, atk: 1100, def: 1200}], spells: [{card: The Dragon's Bead, position: face-up}], graveyard: [Dunames Dark Witch], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Trap Hole], banished: [], deck: 20}
---
id: modern-1-92408984-4
title: Luster Dragon attacks Lizard Soldier; The Dragon's Bead is chained to Magic Cylinder
ruleset: modern
tags: ['card: The Dragon''s Bead', positive, battle]
source: ocgcore
turn: B
A: {hand: [Dunames Dark Witch], monsters: [Lizard Soldier], spells: [{card: The Dragon's Bead, position: face-up}, Magic Cylinder]}
B: {hand: [Archfiend Soldier], monsters: [Luster Dragon]}
play:
  - {phase: battle}
  - {attack: Luster Dragon, target: Lizard Soldier}
  - {activate: Magic Cylinder}
  - {activate: The Dragon's Bead, at: attack-declaration, cost: Dunames Dark Witch}
expect:
  verdict: legal
  chains: [[Magic Cylinder, The Dragon's Bead]]
  A: {life: 7200, hand: [], monsters: [], spells: [{card: The Dragon's Bead, position: face-up}], graveyard: [Dunames Dark Witch, Lizard Soldier, Magic Cylinder], banished: [], deck: 20}
  B: {life: 8000, hand: [Archfiend Soldier], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-68400115-1
title: Mage Power activates (The Emperor's Holiday in play)
ruleset: modern
tags: ['card: The Emperor''s Holiday', positive, plain]
source: ocgcore
A: {hand: [Mage Power], spells: [{card: The Emperor's Holiday, position: face-up}]}
B: {monsters: [Summoned Skull]}
play:
  - {activate: Mage Power, target: Summoned Skull}
expect:
  verdict: legal
  chains: [[Mage Power]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: The Emperor's Holiday, position: face-up}, {card: Mage Power, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-68400115-2
title: The Emperor's Holiday is chained to Mage Power
ruleset: modern
tags: ['card: The Emperor''s Holiday', positive, plain]
source: ocgcore
turn: B
A: {spells: [The Emperor's Holiday]}
B: {hand: [Mage Power], monsters: [Archfiend Marmot of Nefariousness]}
play:
  - {activate: Mage Power, target: Archfiend Marmot of Nefariousness}
  - {activate: The Emperor's Holiday}
expect:
  verdict: legal
  chains: [[Mage Power, The Emperor's Holiday]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: The Emperor's Holiday, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Archfiend Marmot of Nefariousness, position: attack, atk: 400, def: 600}], spells: [{card: Mage Power, position: face-up}], graveyard: [], banished: [], deck: 20}
---
id: modern-1-34694160-1
title: The turn ends; The Eye of Truth activates
ruleset: modern
tags: ['card: The Eye of Truth', positive, plain]
source: ocgcore
A: {spells: [{card: The Eye of Truth, position: face-up}]}
B: {hand: [E - Emergency Call, Mystical Shine Ball]}
play:
  - {phase: standby}
  - {activate: The Eye of Truth}
  - {phase: main}
expect:
  verdict: legal
  chains: [[The Eye of Truth]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: The Eye of Truth, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 9000, hand: [E - Emergency Call, Mystical Shine Ball, Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-34694160-3
title: The Eye of Truth activates; the turn ends; The Eye of Truth activates
ruleset: modern
tags: ['card: The Eye of Truth', positive, plain]
source: ocgcore
A: {spells: [The Eye of Truth]}
B: {hand: [Ancient Forest]}
play:
  - {activate: The Eye of Truth}
  - {phase: main}
expect:
  verdict: legal
  chains: [[The Eye of Truth], [The Eye of Truth]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: The Eye of Truth, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 9000, hand: [Ancient Forest, Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-296499-1
title: The Regulation of Tribe activates; two turns end
ruleset: modern
tags: ['card: The Regulation of Tribe', positive, plain]
source: ocgcore
A: {spells: [The Regulation of Tribe]}
B: {}
play:
  - {activate: The Regulation of Tribe, choose: Fiend}
  - {phase: main}
  - {phase: main}
expect:
  verdict: legal
  chains: [[The Regulation of Tribe]]
  A: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [The Regulation of Tribe], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-18605135-1
title: Summoned Skull attacks Giant Soldier (Tornado Wall in play)
ruleset: modern
tags: ['card: Tornado Wall', positive, battle, 'needs: A Legendary Ocean']
source: ocgcore
turn: B
A: {monsters: [Giant Soldier of Stone], spells: [{card: Tornado Wall, position: face-up}, {card: A Legendary Ocean, position: face-up}]}
B: {monsters: [Summoned Skull]}
play:
  - {phase: battle}
  - {attack: Summoned Skull, target: Giant Soldier of Stone}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Tornado Wall, position: face-up}, {card: A Legendary Ocean, position: face-up}], graveyard: [Giant Soldier of Stone], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-18605135-2
title: Kozaky attacks set Luster Dragon; Tornado Wall activates
ruleset: modern
tags: ['card: Tornado Wall', positive, battle, 'needs: Umi']
source: ocgcore
A: {monsters: [Kozaky], spells: [Tornado Wall, {card: Umi, position: face-up}]}
B: {monsters: [{card: Luster Dragon, position: set}, Gene-Warped Warwolf]}
play:
  - {phase: battle}
  - {attack: Kozaky, target: Luster Dragon}
  - {activate: Tornado Wall, at: battle-step}
expect:
  verdict: legal
  chains: [[Tornado Wall]]
  A: {life: 8000, hand: [], monsters: [{card: Kozaky, position: attack, atk: 400, def: 400}], spells: [{card: Tornado Wall, position: face-up}, {card: Umi, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: defense, atk: 1900, def: 1600}, {card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-62784717-1
title: Tour of Doom activates
ruleset: modern
tags: ['card: Tour of Doom', positive, plain]
source: ocgcore
turn: B
A: {spells: [Tour of Doom]}
B: {}
play:
  - {activate: Tour of Doom}
expect:
  verdict: legal
  chains: [[Tour of Doom]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Tour of Doom, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-62784717-4
title: Dunames Dark Witch is summoned; Tour of Doom activates
ruleset: modern
tags: ['card: Tour of Doom', positive, plain]
source: ocgcore
turn: B
A: {spells: [Tour of Doom]}
B: {hand: [Dunames Dark Witch]}
play:
  - {summon: Dunames Dark Witch}
  - {activate: Tour of Doom}
expect:
  verdict: legal
  chains: [[Tour of Doom]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Tour of Doom, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-94256039-1
title: System Down activates (Tower of Babel in play)
ruleset: modern
tags: ['card: Tower of Babel', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Overdrive], spells: [{card: Tower of Babel, counters: 1, position: face-up}], graveyard: [Robotic Knight]}
B: {hand: [System Down]}
play:
  - {activate: System Down}
expect:
  verdict: legal
  chains: [[System Down]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Tower of Babel, position: face-up, counters: 2}], graveyard: [], banished: [Overdrive, Robotic Knight], deck: 20}
  B: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [System Down], banished: [], deck: 20}
---
id: modern-1-94256039-2
title: Upstart Goblin activates (Tower of Babel in play)
ruleset: modern
tags: ['card: Tower of Babel', positive, plain]
source: ocgcore
turn: B
A: {spells: [{card: Tower of Babel, position: face-up}]}
B: {hand: [Upstart Goblin]}
play:
  - {activate: Upstart Goblin}
expect:
  verdict: legal
  chains: [[Upstart Goblin]]
  A: {life: 9000, hand: [], monsters: [], spells: [{card: Tower of Babel, position: face-up, counters: 1}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Upstart Goblin], banished: [], deck: 19}
---
id: modern-1-66100045-1
title: Transmigration Break activates
ruleset: modern
tags: ['card: Transmigration Break', positive, plain]
source: ocgcore
turn: B
A: {spells: [Transmigration Break]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Transmigration Break}
expect:
  verdict: legal
  chains: [[Transmigration Break]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Transmigration Break, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-66100045-4
title: Celtic Guardian attacks directly; Transmigration Break activates
ruleset: modern
tags: ['card: Transmigration Break', positive, battle]
source: ocgcore
turn: B
A: {spells: [Transmigration Break]}
B: {monsters: [Celtic Guardian]}
play:
  - {phase: battle}
  - {attack: Celtic Guardian}
  - {activate: Transmigration Break}
expect:
  verdict: legal
  chains: [[Transmigration Break]]
  A: {life: 6600, hand: [], monsters: [], spells: [{card: Transmigration Break, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-70284332-1
title: XX-Saber Gottoms is special summoned; Tuner's Scheme activates
ruleset: modern
tags: ['card: Tuner''s Scheme', positive, plain]
source: ocgcore
turn: B
A: {hand: [Archfiend Soldier], spells: [Tuner's Scheme]}
B: {monsters: [Water Spirit, Celtic Guardian, Gene-Warped Warwolf], extra: [XX-Saber Gottoms]}
play:
  - {special_summon: XX-Saber Gottoms, cost: [Water Spirit, Celtic Guardian, Gene-Warped Warwolf]}
  - {activate: Tuner's Scheme, target: XX-Saber Gottoms}
expect:
  verdict: legal
  chains: [[Tuner's Scheme]]
  A: {life: 8000, hand: [Archfiend Soldier], monsters: [{card: XX-Saber Gottoms, position: attack, atk: 3100, def: 2600}], spells: [{card: Tuner's Scheme, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Celtic Guardian, Gene-Warped Warwolf, Water Spirit], banished: [], deck: 20}
---
id: modern-1-23440062-1
title: Wicked Rebirth activates
ruleset: modern
tags: ['card: Wicked Rebirth', positive, plain]
source: ocgcore
A: {spells: [Wicked Rebirth], graveyard: [Thought Ruler Archfiend]}
B: {}
play:
  - {activate: Wicked Rebirth, target: Thought Ruler Archfiend}
expect:
  verdict: legal
  chains: [[Wicked Rebirth]]
  A: {life: 7200, hand: [], monsters: [{card: Thought Ruler Archfiend, position: attack, atk: 2700, def: 2300}], spells: [{card: Wicked Rebirth, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-23440062-3
title: Wicked Rebirth is chained to Lightning Vortex
ruleset: modern
tags: ['card: Wicked Rebirth', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Armory Arm, {card: Kozaky, position: defense}], spells: [Wicked Rebirth], graveyard: [Red Dragon Archfiend]}
B: {hand: [Lightning Vortex, Mystical Elf], monsters: [{card: Celtic Guardian, position: defense}]}
play:
  - {activate: Lightning Vortex, cost: Mystical Elf}
  - {activate: Wicked Rebirth, target: Red Dragon Archfiend}
expect:
  verdict: legal
  chains: [[Lightning Vortex, Wicked Rebirth]]
  A: {life: 7200, hand: [], monsters: [], spells: [], graveyard: [Armory Arm, Kozaky, Red Dragon Archfiend, Wicked Rebirth], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: defense, atk: 1400, def: 1200}], spells: [], graveyard: [Lightning Vortex, Mystical Elf], banished: [], deck: 20}
---
id: modern-1-42167046-1
title: Penguin Soldier is flip summoned; Widespread Dud is chained to Penguin Soldier
ruleset: modern
tags: ['card: Widespread Dud', positive, plain]
source: ocgcore
A: {monsters: [{card: Penguin Soldier, position: set}, Mist Wurm], spells: [Widespread Dud]}
B: {}
play:
  - {flip_summon: Penguin Soldier}
  - {activate: Penguin Soldier, target: Mist Wurm}
  - {activate: Widespread Dud, target: [Mist Wurm, Penguin Soldier]}
expect:
  verdict: legal
  chains: [[Penguin Soldier, Widespread Dud]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Penguin Soldier, Widespread Dud], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-42167046-3
title: Widespread Dud activates; Heavy Storm activates
ruleset: modern
tags: ['card: Widespread Dud', positive, plain]
source: ocgcore
A: {hand: [Heavy Storm], spells: [Widespread Dud, The Transmigration Prophecy]}
B: {monsters: [Luster Dragon, Elemental HERO Avian], spells: [Smashing Ground]}
play:
  - {activate: Widespread Dud, target: [Luster Dragon, Elemental HERO Avian]}
  - {activate: Heavy Storm}
expect:
  verdict: legal
  chains: [[Widespread Dud], [Heavy Storm]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Heavy Storm, The Transmigration Prophecy, Widespread Dud], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Elemental HERO Avian, Luster Dragon, Smashing Ground], banished: [], deck: 20}
---
id: modern-1-60718396-1
title: Flamvell Counter is chained to Upstart Goblin
ruleset: modern
tags: ['card: Flamvell Counter', positive, plain]
source: ocgcore
A: {hand: [Upstart Goblin], spells: [Flamvell Counter], graveyard: [Flamvell Firedog]}
B: {}
play:
  - {activate: Upstart Goblin}
  - {activate: Flamvell Counter, cost: Flamvell Firedog}
expect:
  verdict: legal
  chains: [[Upstart Goblin, Flamvell Counter]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Flamvell Counter, Upstart Goblin], banished: [Flamvell Firedog], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-60718396-4
title: Flamvell Counter is chained to Royal Decree
ruleset: modern
tags: ['card: Flamvell Counter', positive, plain]
source: ocgcore
turn: B
A: {spells: [Flamvell Counter], graveyard: [Flamvell Magician]}
B: {spells: [Royal Decree]}
play:
  - {activate: Royal Decree}
  - {activate: Flamvell Counter, cost: Flamvell Magician}
expect:
  verdict: legal
  chains: [[Royal Decree, Flamvell Counter]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Flamvell Counter], banished: [Flamvell Magician], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Royal Decree], banished: [], deck: 20}
---
id: modern-1-73026394-1
title: Fusion Guard is chained to Tremendous Fire
ruleset: modern
tags: ['card: Fusion Guard', positive, plain, 'needs: Tremendous Fire']
source: ocgcore
A: {hand: [Tremendous Fire], spells: [Fusion Guard], extra: [Gladiator Beast Heraklinos]}
B: {}
play:
  - {activate: Tremendous Fire}
  - {activate: Fusion Guard}
expect:
  verdict: legal
  chains: [[Tremendous Fire, Fusion Guard]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Fusion Guard, Gladiator Beast Heraklinos, Tremendous Fire], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-73026394-3
title: Fusion Guard is chained to Final Flame
ruleset: modern
tags: ['card: Fusion Guard', positive, plain, 'needs: Final Flame']
source: ocgcore
turn: B
A: {monsters: [Science Soldier], spells: [Fusion Guard], extra: [Gladiator Beast Heraklinos]}
B: {hand: [Final Flame]}
play:
  - {activate: Final Flame}
  - {activate: Fusion Guard}
expect:
  verdict: legal
  chains: [[Final Flame, Fusion Guard]]
  A: {life: 8000, hand: [], monsters: [{card: Science Soldier, position: attack, atk: 800, def: 800}], spells: [], graveyard: [Fusion Guard, Gladiator Beast Heraklinos], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Final Flame], banished: [], deck: 20}
---
id: modern-1-76407432-1
title: Ryko is flip summoned; Assault Counter is chained to Ryko
ruleset: modern
tags: ['card: Assault Counter', positive, plain, 'needs: Doomkaiser Dragon/Assault Mode']
source: ocgcore
A: {monsters: [Doomkaiser Dragon/Assault Mode, {card: 'Ryko, Lightsworn Hunter', position: set}, Giant Soldier of Stone], spells: [Assault Counter]}
B: {}
play:
  - {flip_summon: 'Ryko, Lightsworn Hunter'}
  - {activate: Assault Counter, at: summon-response}
expect:
  verdict: legal
  chains: [['Ryko, Lightsworn Hunter', Assault Counter]]
  A: {life: 8000, hand: [], monsters: [{card: Doomkaiser Dragon/Assault Mode, position: attack, atk: 2900, def: 2000}, {card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}], spells: [], graveyard: [Assault Counter, 'Ryko, Lightsworn Hunter'], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-76407432-3
title: Morphing Jar is flip summoned; Assault Counter is chained to Morphing Jar
ruleset: modern
tags: ['card: Assault Counter', positive, plain, 'needs: Stardust Dragon/Assault Mode']
source: ocgcore
turn: B
A: {monsters: [Stardust Dragon/Assault Mode], spells: [Assault Counter], graveyard: [Mystical Elf]}
B: {monsters: [{card: Morphing Jar, position: set}]}
play:
  - {flip_summon: Morphing Jar}
  - {activate: Assault Counter}
expect:
  verdict: legal
  chains: [[Morphing Jar, Assault Counter]]
  A: {life: 8000, hand: [], monsters: [{card: Stardust Dragon/Assault Mode, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [Assault Counter, Mystical Elf], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Morphing Jar], banished: [], deck: 20}
---
id: modern-1-94662235-1
title: Fortune Lady Water is summoned; Bending Destiny activates
ruleset: modern
tags: ['card: Bending Destiny', positive, plain, 'needs: Fortune Lady Water', 'needs: Fortune Lady Dark']
source: ocgcore
A: {hand: [Fortune Lady Water], monsters: [{card: Fortune Lady Dark, position: defense}], spells: [Bending Destiny]}
B: {}
play:
  - {summon: Fortune Lady Water}
  - {activate: Bending Destiny}
expect:
  verdict: legal
  chains: [[Bending Destiny]]
  A: {life: 8000, hand: [], monsters: [{card: Fortune Lady Dark, position: defense, atk: 2000, def: 2000}], spells: [], graveyard: [Bending Destiny], banished: [Fortune Lady Water], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-94662235-2
title: Bending Destiny is chained to System Down
ruleset: modern
tags: ['card: Bending Destiny', positive, plain, 'needs: Fortune Lady Dark', 'needs: Steam Gyroid']
source: ocgcore
A: {hand: [System Down, The All-Seeing White Tiger], monsters: [Fortune Lady Dark], spells: [Bending Destiny]}
B: {monsters: [Steam Gyroid]}
play:
  - {activate: System Down}
  - {activate: Bending Destiny}
expect:
  verdict: legal
  chains: [[System Down, Bending Destiny]]
  A: {life: 7000, hand: [The All-Seeing White Tiger], monsters: [{card: Fortune Lady Dark, position: attack, atk: 2000, def: 2000}], spells: [], graveyard: [Bending Destiny], banished: [System Down], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Steam Gyroid, position: attack, atk: 2200, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-42309337-1
title: 'Chain of Compulsory, Seven Tools, Counter Counter'
ruleset: modern
tags: ['card: Counter Counter', positive, plain]
source: ocgcore
A: {monsters: [Summoned Skull], spells: [Counter Counter, Seven Tools of the Bandit, Compulsory Evacuation Device]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Compulsory Evacuation Device, target: Celtic Guardian}
  - {activate: Seven Tools of the Bandit}
  - {activate: Counter Counter}
expect:
  verdict: legal
  chains: [[Compulsory Evacuation Device, Seven Tools of the Bandit, Counter Counter]]
  A: {life: 7000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [Compulsory Evacuation Device, Counter Counter, Seven Tools of the Bandit], banished: [], deck: 20}
  B: {life: 8000, hand: [Celtic Guardian], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-42309337-3
title: 'Chain of Lightning Vortex, Magic Jammer, Counter Counter'
ruleset: modern
tags: ['card: Counter Counter', positive, plain]
source: ocgcore
turn: B
A: {hand: [Prevent Rat], monsters: [Mystical Elf], spells: [Counter Counter, Magic Jammer]}
B: {hand: [Lightning Vortex, Giant Soldier of Stone]}
play:
  - {activate: Lightning Vortex, cost: Giant Soldier of Stone}
  - {activate: Magic Jammer, cost: Prevent Rat}
  - {activate: Counter Counter}
expect:
  verdict: legal
  chains: [[Lightning Vortex, Magic Jammer, Counter Counter]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Counter Counter, Magic Jammer, Mystical Elf, Prevent Rat], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Giant Soldier of Stone, Lightning Vortex], banished: [], deck: 20}
---
id: modern-1-46031686-1
title: Damage Polarizer is chained to Hinotama
ruleset: modern
tags: ['card: Damage Polarizer', positive, plain, 'needs: Hinotama']
source: ocgcore
turn: B
A: {spells: [Damage Polarizer]}
B: {hand: [Hinotama]}
play:
  - {activate: Hinotama}
  - {activate: Damage Polarizer}
expect:
  verdict: legal
  chains: [[Hinotama, Damage Polarizer]]
  A: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Damage Polarizer], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Hinotama], banished: [], deck: 19}
---
id: modern-1-46031686-3
title: Damage Polarizer is chained to Tremendous Fire
ruleset: modern
tags: ['card: Damage Polarizer', positive, plain, 'needs: Tremendous Fire']
source: ocgcore
turn: B
A: {spells: [Damage Polarizer]}
B: {hand: [Tremendous Fire]}
play:
  - {activate: Tremendous Fire}
  - {activate: Damage Polarizer}
expect:
  verdict: legal
  chains: [[Tremendous Fire, Damage Polarizer]]
  A: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Damage Polarizer], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Tremendous Fire], banished: [], deck: 19}
---
id: modern-1-98956134-1
title: Destruction Jammer is chained to Smashing Ground
ruleset: modern
tags: ['card: Destruction Jammer', positive, plain]
source: ocgcore
turn: B
A: {hand: [Venom Cobra], monsters: [Machina Fortress], spells: [Destruction Jammer]}
B: {hand: [Smashing Ground], monsters: [Atlantean Pikeman]}
play:
  - {activate: Smashing Ground}
  - {activate: Destruction Jammer, cost: Venom Cobra}
expect:
  verdict: legal
  chains: [[Smashing Ground, Destruction Jammer]]
  A: {life: 8000, hand: [], monsters: [{card: Machina Fortress, position: attack, atk: 2500, def: 1600}], spells: [], graveyard: [Destruction Jammer, Venom Cobra], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Atlantean Pikeman, position: attack, atk: 1400, def: 0}], spells: [], graveyard: [Smashing Ground], banished: [], deck: 20}
---
id: modern-1-98956134-3
title: Man-Eater Bug is flip summoned; Destruction Jammer is chained to Man-Eater Bug
ruleset: modern
tags: ['card: Destruction Jammer', positive, plain]
source: ocgcore
turn: B
A: {hand: [Giant Soldier of Stone], monsters: [Beta The Magnet Warrior], spells: [Destruction Jammer]}
B: {monsters: [{card: Man-Eater Bug, position: set}]}
play:
  - {flip_summon: Man-Eater Bug}
  - {activate: Man-Eater Bug, target: Beta The Magnet Warrior}
  - {activate: Destruction Jammer, at: summon-response, cost: Giant Soldier of Stone}
expect:
  verdict: legal
  chains: [[Man-Eater Bug, Destruction Jammer]]
  A: {life: 8000, hand: [], monsters: [{card: Beta The Magnet Warrior, position: attack, atk: 1700, def: 1600}], spells: [], graveyard: [Destruction Jammer, Giant Soldier of Stone], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Man-Eater Bug], banished: [], deck: 20}
---
id: modern-1-26834022-1
title: Disarm is chained to Emergency Call
ruleset: modern
tags: ['card: Disarm', positive, plain]
source: ocgcore
turn: B
A: {hand: [Gladiator Beast Darius], spells: [Disarm]}
B: {hand: [E - Emergency Call], monsters: [Elemental HERO Neos], deck: [Elemental HERO Sparkman, 10]}
play:
  - {activate: E - Emergency Call}
  - {activate: Disarm, choose: Gladiator Beast Darius}
expect:
  verdict: legal
  chains: [[E - Emergency Call, Disarm]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Disarm], banished: [], deck: 21}
  B: {life: 8000, hand: [], monsters: [{card: Elemental HERO Neos, position: attack, atk: 2500, def: 2000}], spells: [], graveyard: [E - Emergency Call], banished: [], deck: 11}
---
id: modern-1-26834022-3
title: Disarm is chained to Smashing Ground
ruleset: modern
tags: ['card: Disarm', positive, plain]
source: ocgcore
turn: B
A: {hand: [Gladiator Beast Equeste], monsters: [Archfiend Soldier], spells: [Disarm]}
B: {hand: [Smashing Ground]}
play:
  - {activate: Smashing Ground}
  - {activate: Disarm, choose: Gladiator Beast Equeste}
expect:
  verdict: legal
  chains: [[Smashing Ground, Disarm]]
  A: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [Disarm], banished: [], deck: 21}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Smashing Ground], banished: [], deck: 20}
---
id: modern-1-4440873-1
title: Reckless Greed activates; Drastic Drop Off activates
ruleset: modern
tags: ['card: Drastic Drop Off', positive, plain]
source: ocgcore
A: {spells: [Drastic Drop Off]}
B: {spells: [Reckless Greed]}
play:
  - {activate: Reckless Greed}
  - {activate: Drastic Drop Off, choose: Unknown card}
expect:
  verdict: legal
  chains: [[Reckless Greed], [Drastic Drop Off]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Drastic Drop Off], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Reckless Greed, Unknown card], banished: [], deck: 18}
---
id: modern-1-4440873-3
title: Jar of Greed activates; Drastic Drop Off activates
ruleset: modern
tags: ['card: Drastic Drop Off', positive, plain]
source: ocgcore
turn: B
A: {spells: [Drastic Drop Off]}
B: {spells: [Jar of Greed]}
play:
  - {activate: Jar of Greed}
  - {activate: Drastic Drop Off}
expect:
  verdict: legal
  chains: [[Jar of Greed], [Drastic Drop Off]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Drastic Drop Off], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Jar of Greed, Unknown card], banished: [], deck: 19}
---
id: modern-1-71060915-1
title: Feather Wind is chained to Heavy Storm
ruleset: modern
tags: ['card: Feather Wind', positive, plain]
source: ocgcore
A: {hand: [Heavy Storm], monsters: [Elemental HERO Avian], spells: [Feather Wind, Icarus Attack]}
B: {}
play:
  - {activate: Heavy Storm}
  - {activate: Feather Wind}
expect:
  verdict: legal
  chains: [[Heavy Storm, Feather Wind]]
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Avian, position: attack, atk: 1000, def: 1000}], spells: [{card: Icarus Attack, position: set}], graveyard: [Feather Wind, Heavy Storm], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-71060915-3
title: Feather Wind is chained to Aoi
ruleset: modern
tags: ['card: Feather Wind', positive, plain]
source: ocgcore
A: {hand: [Giant Soldier of Stone], monsters: [{card: Elemental HERO Avian, position: defense}], spells: [Feather Wind]}
B: {monsters: [{card: Hyosube, position: defense}], spells: [Spiritual Water Art - Aoi]}
play:
  - {activate: Spiritual Water Art - Aoi, cost: Hyosube}
  - {activate: Feather Wind}
expect:
  verdict: legal
  chains: [[Spiritual Water Art - Aoi, Feather Wind]]
  A: {life: 8000, hand: [Giant Soldier of Stone], monsters: [{card: Elemental HERO Avian, position: defense, atk: 1000, def: 1000}], spells: [], graveyard: [Feather Wind], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Hyosube, Spiritual Water Art - Aoi], banished: [], deck: 20}
---
id: modern-1-43340443-1
title: Warwolf is summoned; Forced Back activates
ruleset: modern
tags: ['card: Forced Back', positive, plain]
source: ocgcore
A: {hand: [Gene-Warped Warwolf], spells: [Forced Back]}
B: {}
play:
  - {summon: Gene-Warped Warwolf}
  - {activate: Forced Back}
expect:
  verdict: legal
  chains: [[Forced Back]]
  A: {life: 8000, hand: [Gene-Warped Warwolf], monsters: [], spells: [], graveyard: [Forced Back], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-43340443-3
title: Luster Dragon is flip summoned; Forced Back activates
ruleset: modern
tags: ['card: Forced Back', positive, plain]
source: ocgcore
A: {monsters: [{card: Luster Dragon, position: set}], spells: [Forced Back]}
B: {}
play:
  - {flip_summon: Luster Dragon}
  - {activate: Forced Back}
expect:
  verdict: legal
  chains: [[Forced Back]]
  A: {life: 8000, hand: [Luster Dragon], monsters: [], spells: [], graveyard: [Forced Back], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-81601517-1
title: Gemini Counter is chained to Foolish Burial
ruleset: modern
tags: ['card: Gemini Counter', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Elemental HERO Neos Alius], spells: [Gemini Counter]}
B: {hand: [Foolish Burial], deck: [Dunames Dark Witch, 10]}
play:
  - {activate: Foolish Burial}
  - {activate: Gemini Counter, target: Elemental HERO Neos Alius}
expect:
  verdict: legal
  chains: [[Foolish Burial, Gemini Counter]]
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Neos Alius, position: set}], spells: [], graveyard: [Gemini Counter], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Foolish Burial], banished: [], deck: 11}
---
id: modern-1-81601517-2
title: Gemini Counter is chained to Upstart Goblin
ruleset: modern
tags: ['card: Gemini Counter', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Elemental HERO Neos Alius], spells: [Gemini Counter]}
B: {hand: [Upstart Goblin, Mystical Elf]}
play:
  - {activate: Upstart Goblin}
  - {activate: Gemini Counter, target: Elemental HERO Neos Alius}
expect:
  verdict: legal
  chains: [[Upstart Goblin, Gemini Counter]]
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Neos Alius, position: set}], spells: [], graveyard: [Gemini Counter], banished: [], deck: 20}
  B: {life: 8000, hand: [Mystical Elf], monsters: [], spells: [], graveyard: [Upstart Goblin], banished: [], deck: 20}
---
id: modern-1-34545235-1
title: Iron Core Luster is chained to Smashing Ground
ruleset: modern
tags: ['card: Iron Core Luster', positive, plain, 'needs: Iron Core of Koa''ki Meiru']
source: ocgcore
turn: B
A: {hand: [Iron Core of Koa'ki Meiru], monsters: [Gene-Warped Warwolf], spells: [Iron Core Luster]}
B: {hand: [Smashing Ground]}
play:
  - {activate: Smashing Ground}
  - {activate: Iron Core Luster, cost: Iron Core of Koa'ki Meiru}
expect:
  verdict: legal
  chains: [[Smashing Ground, Iron Core Luster]]
  A: {life: 8000, hand: [Iron Core of Koa'ki Meiru], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [Iron Core Luster], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Smashing Ground], banished: [], deck: 20}
---
id: modern-1-34545235-3
title: Iron Core Luster is chained to System Down
ruleset: modern
tags: ['card: Iron Core Luster', positive, plain, 'needs: Iron Core of Koa''ki Meiru']
source: ocgcore
turn: B
A: {hand: [Iron Core of Koa'ki Meiru], spells: [Iron Core Luster], graveyard: [Oni Tank T-34]}
B: {hand: [System Down]}
play:
  - {activate: System Down}
  - {activate: Iron Core Luster, cost: Iron Core of Koa'ki Meiru}
expect:
  verdict: legal
  chains: [[System Down, Iron Core Luster]]
  A: {life: 8000, hand: [Iron Core of Koa'ki Meiru], monsters: [], spells: [], graveyard: [Iron Core Luster, Oni Tank T-34], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [System Down], banished: [], deck: 20}
---
id: modern-1-6137095-1
title: Malfunction is chained to Jar of Greed
ruleset: modern
tags: ['card: Malfunction', positive, plain]
source: ocgcore
turn: B
A: {spells: [Malfunction]}
B: {spells: [Jar of Greed]}
play:
  - {activate: Jar of Greed}
  - {activate: Malfunction}
expect:
  verdict: legal
  chains: [[Jar of Greed, Malfunction]]
  A: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [Malfunction], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [{card: Jar of Greed, position: set}], graveyard: [], banished: [], deck: 20}
---
id: modern-1-6137095-3
title: Dunames Dark Witch is summoned; Malfunction is chained to Torrential Tribute
ruleset: modern
tags: ['card: Malfunction', positive, plain]
source: ocgcore
turn: B
A: {spells: [Malfunction, Torrential Tribute]}
B: {hand: [Dunames Dark Witch], graveyard: [Opticlops]}
play:
  - {summon: Dunames Dark Witch}
  - {activate: Torrential Tribute}
  - {activate: Malfunction, at: summon-response}
expect:
  verdict: legal
  chains: [[Torrential Tribute, Malfunction]]
  A: {life: 7500, hand: [], monsters: [], spells: [{card: Torrential Tribute, position: set}], graveyard: [Malfunction], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [], graveyard: [Opticlops], banished: [], deck: 20}
---
id: modern-1-59718521-1
title: Mind Over Matter is chained to Upstart Goblin
ruleset: modern
tags: ['card: Mind Over Matter', positive, plain]
source: ocgcore
A: {hand: [Upstart Goblin], monsters: [Magical Android], spells: [Mind Over Matter]}
B: {}
play:
  - {activate: Upstart Goblin}
  - {activate: Mind Over Matter, cost: Magical Android}
expect:
  verdict: legal
  chains: [[Upstart Goblin, Mind Over Matter]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Magical Android, Mind Over Matter, Upstart Goblin], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-59718521-2
title: Warwolf is summoned; Mind Over Matter activates
ruleset: modern
tags: ['card: Mind Over Matter', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Magical Android], spells: [Mind Over Matter]}
B: {hand: [Gene-Warped Warwolf]}
play:
  - {summon: Gene-Warped Warwolf}
  - {activate: Mind Over Matter, cost: Magical Android}
expect:
  verdict: legal
  chains: [[Mind Over Matter]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Magical Android, Mind Over Matter], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Gene-Warped Warwolf], banished: [], deck: 20}
---
id: modern-1-55117418-1
title: Nega-Ton Corepanel is chained to Lonefire Blossom
ruleset: modern
tags: ['card: Nega-Ton Corepanel', positive, plain, 'needs: Koa''ki Meiru Boulder', 'needs: Iron Core of Koa''ki Meiru']
source: ocgcore
turn: B
A: {monsters: [{card: Koa'ki Meiru Boulder, position: defense}], spells: [Nega-Ton Corepanel], graveyard: [Iron Core of Koa'ki Meiru]}
B: {monsters: [Lonefire Blossom, Jerry Beans Man], deck: [Bean Soldier, 10]}
play:
  - {activate: Lonefire Blossom, cost: Jerry Beans Man}
  - {activate: Nega-Ton Corepanel}
expect:
  verdict: legal
  chains: [[Lonefire Blossom, Nega-Ton Corepanel]]
  A: {life: 8000, hand: [], monsters: [{card: Koa'ki Meiru Boulder, position: defense, atk: 1200, def: 1000}], spells: [], graveyard: [Iron Core of Koa'ki Meiru, Nega-Ton Corepanel], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Jerry Beans Man, Lonefire Blossom], banished: [], deck: 11}
---
id: modern-1-55117418-3
title: Ryko is flip summoned; Nega-Ton Corepanel is chained to Ryko
ruleset: modern
tags: ['card: Nega-Ton Corepanel', positive, plain, 'needs: Koa''ki Meiru Doom', 'needs: Iron Core of Koa''ki Meiru']
source: ocgcore
turn: B
A: {monsters: [Koa'ki Meiru Doom], spells: [Nega-Ton Corepanel], graveyard: [Iron Core of Koa'ki Meiru]}
B: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}
play:
  - {flip_summon: 'Ryko, Lightsworn Hunter'}
  - {activate: Nega-Ton Corepanel}
expect:
  verdict: legal
  chains: [['Ryko, Lightsworn Hunter', Nega-Ton Corepanel]]
  A: {life: 8000, hand: [], monsters: [{card: Koa'ki Meiru Doom, position: attack, atk: 1700, def: 800}], spells: [], graveyard: [Iron Core of Koa'ki Meiru, Nega-Ton Corepanel], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: ['Ryko, Lightsworn Hunter'], banished: [], deck: 20}
---
id: modern-1-52228131-1
title: Retiari attacks Gyzarus; Parry is chained to Magic Cylinder
ruleset: modern
tags: ['card: Parry', positive, battle]
source: ocgcore
A: {hand: [Gladiator Beast Andal], monsters: [Gladiator Beast Retiari], spells: [Parry]}
B: {monsters: [Gladiator Beast Gyzarus], spells: [Magic Cylinder]}
play:
  - {phase: battle}
  - {attack: Gladiator Beast Retiari, target: Gladiator Beast Gyzarus}
  - {activate: Magic Cylinder}
  - {activate: Parry, choose: Gladiator Beast Andal}
expect:
  verdict: legal
  chains: [[Magic Cylinder, Parry]]
  A: {life: 6800, hand: [], monsters: [], spells: [], graveyard: [Gladiator Beast Retiari, Parry], banished: [], deck: 21}
  B: {life: 8000, hand: [], monsters: [{card: Gladiator Beast Gyzarus, position: attack, atk: 2400, def: 1500}], spells: [], graveyard: [Magic Cylinder], banished: [], deck: 20}
---
id: modern-1-52228131-3
title: Elemental HERO Burstinatrix attacks Spined Gillman; Parry is chained to Mirror Force
ruleset: modern
tags: ['card: Parry', positive, battle]
source: ocgcore
A: {hand: [Gladiator Beast Andal], monsters: [Elemental HERO Burstinatrix], spells: [Parry]}
B: {monsters: [Spined Gillman], spells: [Mirror Force]}
play:
  - {phase: battle}
  - {attack: Elemental HERO Burstinatrix, target: Spined Gillman}
  - {activate: Mirror Force}
  - {activate: Parry, choose: Gladiator Beast Andal}
expect:
  verdict: legal
  chains: [[Mirror Force, Parry]]
  A: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [Elemental HERO Burstinatrix, Parry], banished: [], deck: 21}
  B: {life: 8000, hand: [], monsters: [{card: Spined Gillman, position: attack, atk: 1700, def: 0}], spells: [], graveyard: [Mirror Force], banished: [], deck: 20}
---
id: modern-1-91078716-1
title: Pollinosis is chained to Heavy Storm
ruleset: modern
tags: ['card: Pollinosis', positive, plain]
source: ocgcore
A: {hand: [Heavy Storm], monsters: [Jerry Beans Man, {card: Sentinel of the Seas, position: defense}], spells: [Pollinosis, Trap Hole]}
B: {}
play:
  - {activate: Heavy Storm}
  - {activate: Pollinosis, cost: Jerry Beans Man}
expect:
  verdict: legal
  chains: [[Heavy Storm, Pollinosis]]
  A: {life: 8000, hand: [], monsters: [{card: Sentinel of the Seas, position: defense, atk: 1300, def: 1000}], spells: [{card: Trap Hole, position: set}], graveyard: [Heavy Storm, Jerry Beans Man, Pollinosis], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-91078716-2
title: Dunames Dark Witch is summoned; Pollinosis activates
ruleset: modern
tags: ['card: Pollinosis', positive, plain]
source: ocgcore
A: {hand: [Dunames Dark Witch], monsters: [Trent, Darkworld Thorns], spells: [Pollinosis]}
B: {}
play:
  - {summon: Dunames Dark Witch}
  - {activate: Pollinosis, at: summon-negation, cost: Trent}
expect:
  verdict: legal
  chains: [[Pollinosis]]
  A: {life: 8000, hand: [], monsters: [{card: Darkworld Thorns, position: attack, atk: 1200, def: 900}], spells: [], graveyard: [Dunames Dark Witch, Pollinosis, Trent], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-70344351-1
title: Riryoku Field is chained to Book of Moon
ruleset: modern
tags: ['card: Riryoku Field', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Celtic Guardian], spells: [Riryoku Field]}
B: {hand: [Book of Moon]}
play:
  - {activate: Book of Moon, target: Celtic Guardian}
  - {activate: Riryoku Field}
expect:
  verdict: legal
  chains: [[Book of Moon, Riryoku Field]]
  A: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [Riryoku Field], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Book of Moon], banished: [], deck: 20}
---
id: modern-1-70344351-3
title: Riryoku Field is chained to Shrink
ruleset: modern
tags: ['card: Riryoku Field', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Dunames Dark Witch], spells: [Riryoku Field]}
B: {hand: [Shrink]}
play:
  - {activate: Shrink, target: Dunames Dark Witch}
  - {activate: Riryoku Field}
expect:
  verdict: legal
  chains: [[Shrink, Riryoku Field]]
  A: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [], graveyard: [Riryoku Field], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Shrink], banished: [], deck: 20}
---
id: modern-1-89563150-1
title: Archfiend Soldier attacks Stone Ogre Grotto; Shining Silver Force is chained to Magic Cylinder
ruleset: modern
tags: ['card: Shining Silver Force', positive, battle]
source: ocgcore
A: {monsters: [Archfiend Soldier], spells: [Shining Silver Force]}
B: {monsters: [{card: Stone Ogre Grotto, position: defense}], spells: [Magic Cylinder]}
play:
  - {phase: battle}
  - {attack: Archfiend Soldier, target: Stone Ogre Grotto}
  - {activate: Magic Cylinder}
  - {activate: Shining Silver Force}
expect:
  verdict: legal
  chains: [[Magic Cylinder, Shining Silver Force]]
  A: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [Shining Silver Force], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Magic Cylinder, Stone Ogre Grotto], banished: [], deck: 20}
---
id: modern-1-80678380-1
title: Snake Deity's Command is chained to Foolish Burial
ruleset: modern
tags: ['card: Snake Deity''s Command', positive, plain]
source: ocgcore
turn: B
A: {hand: [Venom Cobra], spells: [Snake Deity's Command]}
B: {hand: [Foolish Burial], deck: [Archfiend Soldier, 10]}
play:
  - {activate: Foolish Burial}
  - {activate: Snake Deity's Command, cost: Venom Cobra}
expect:
  verdict: legal
  chains: [[Foolish Burial, Snake Deity's Command]]
  A: {life: 8000, hand: [Venom Cobra], monsters: [], spells: [], graveyard: [Snake Deity's Command], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Foolish Burial], banished: [], deck: 11}
---
id: modern-1-80678380-3
title: Snake Deity's Command is chained to Lightning Vortex
ruleset: modern
tags: ['card: Snake Deity''s Command', positive, plain]
source: ocgcore
turn: B
A: {hand: [Venom Cobra], monsters: [Blue-Eyes White Dragon], spells: [Snake Deity's Command]}
B: {hand: [Lightning Vortex, Larvas]}
play:
  - {activate: Lightning Vortex, cost: Larvas}
  - {activate: Snake Deity's Command, cost: Venom Cobra}
expect:
  verdict: legal
  chains: [[Lightning Vortex, Snake Deity's Command]]
  A: {life: 8000, hand: [Venom Cobra], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [Snake Deity's Command], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Larvas, Lightning Vortex], banished: [], deck: 20}
---
id: modern-1-30888983-1
title: Guardian of the Labyrinth is summoned; The Selection activates
ruleset: modern
tags: ['card: The Selection', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Celtic Guardian], spells: [The Selection]}
B: {hand: [Guardian of the Labyrinth]}
play:
  - {summon: Guardian of the Labyrinth}
  - {activate: The Selection}
expect:
  verdict: legal
  chains: [[The Selection]]
  A: {life: 7000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [The Selection], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Guardian of the Labyrinth], banished: [], deck: 20}
---
id: modern-1-19252988-1
title: Luster Dragon attacks set Great White; Trap Jammer is chained to Dimensional Prison
ruleset: modern
tags: ['card: Trap Jammer', positive, battle]
source: ocgcore
A: {monsters: [Luster Dragon], spells: [Trap Jammer]}
B: {monsters: [{card: Great White, position: set}], spells: [Dimensional Prison]}
play:
  - {phase: battle}
  - {attack: Luster Dragon, target: Great White}
  - {activate: Dimensional Prison, at: attack-declaration}
  - {activate: Trap Jammer}
expect:
  verdict: legal
  chains: [[Dimensional Prison, Trap Jammer]]
  A: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [Trap Jammer], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Dimensional Prison, Great White], banished: [], deck: 20}
---
id: modern-1-19252988-3
title: Blue-Eyes White Dragon attacks Summoned Skull; Trap Jammer is chained to Light-Imprisoning Mirror
ruleset: modern
tags: ['card: Trap Jammer', positive, battle]
source: ocgcore
A: {monsters: [Blue-Eyes White Dragon], spells: [Trap Jammer]}
B: {monsters: [Summoned Skull], spells: [Light-Imprisoning Mirror]}
play:
  - {phase: battle}
  - {attack: Blue-Eyes White Dragon, target: Summoned Skull}
  - {activate: Light-Imprisoning Mirror, at: attack-declaration}
  - {activate: Trap Jammer}
expect:
  verdict: legal
  chains: [[Light-Imprisoning Mirror, Trap Jammer]]
  A: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [Trap Jammer], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [Light-Imprisoning Mirror, Summoned Skull], banished: [], deck: 20}
---
id: modern-1-3149764-1
title: Tutan Mask is chained to Shrink
ruleset: modern
tags: ['card: Tutan Mask', positive, plain]
source: ocgcore
A: {monsters: [Master Kyonshee], spells: [Tutan Mask, Shrink]}
B: {}
play:
  - {activate: Shrink, target: Master Kyonshee}
  - {activate: Tutan Mask}
expect:
  verdict: legal
  chains: [[Shrink, Tutan Mask]]
  A: {life: 8000, hand: [], monsters: [{card: Master Kyonshee, position: attack, atk: 1750, def: 1000}], spells: [], graveyard: [Shrink, Tutan Mask], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-3149764-4
title: Tutan Mask is chained to Compulsory
ruleset: modern
tags: ['card: Tutan Mask', positive, plain]
source: ocgcore
A: {monsters: [Magical Ghost], spells: [Tutan Mask, Compulsory Evacuation Device]}
B: {}
play:
  - {activate: Compulsory Evacuation Device, target: Magical Ghost}
  - {activate: Tutan Mask}
expect:
  verdict: legal
  chains: [[Compulsory Evacuation Device, Tutan Mask]]
  A: {life: 8000, hand: [], monsters: [{card: Magical Ghost, position: attack, atk: 1300, def: 1400}], spells: [], graveyard: [Compulsory Evacuation Device, Tutan Mask], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-24838456-1
title: 'Chain of Reckless Greed, Trap Stun, Jar of Greed, Vanity''s Call'
ruleset: modern
tags: ['card: Vanity''s Call', positive, plain]
source: ocgcore
A: {spells: [Vanity's Call]}
B: {spells: [Reckless Greed, Trap Stun, Jar of Greed]}
play:
  - {activate: Reckless Greed}
  - {activate: Trap Stun}
  - {activate: Jar of Greed}
  - {activate: Vanity's Call}
expect:
  verdict: legal
  chains: [[Reckless Greed, Trap Stun, Jar of Greed, Vanity's Call]]
  A: {life: 4000, hand: [], monsters: [], spells: [], graveyard: [Vanity's Call], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Jar of Greed, Reckless Greed, Trap Stun], banished: [], deck: 20}
---
id: modern-1-24838456-3
title: 'Man-Eater Bug is flip summoned; chain of Man-Eater Bug, Trap Stun, Reckless Greed, Vanity''s Call'
ruleset: modern
tags: ['card: Vanity''s Call', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: Ally of Justice Clausolas, position: defense}, 'Steel Ogre Grotto #2'], spells: [Vanity's Call, Trap Stun]}
B: {monsters: [{card: Man-Eater Bug, position: set}], spells: [Reckless Greed]}
play:
  - {flip_summon: Man-Eater Bug}
  - {activate: Man-Eater Bug, at: summon-response, target: Ally of Justice Clausolas}
  - {activate: Trap Stun}
  - {activate: Reckless Greed}
  - {activate: Vanity's Call}
expect:
  verdict: legal
  chains: [[Man-Eater Bug, Trap Stun, Reckless Greed, Vanity's Call]]
  A: {life: 4000, hand: [], monsters: [{card: Ally of Justice Clausolas, position: defense, atk: 2300, def: 1200}, {card: 'Steel Ogre Grotto #2', position: attack, atk: 1900, def: 2200}], spells: [], graveyard: [Trap Stun, Vanity's Call], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Man-Eater Bug, Reckless Greed], banished: [], deck: 20}
---
id: modern-1-32233746-1
title: Junk Warrior is special summoned; Vanquishing Light activates
ruleset: modern
tags: ['card: Vanquishing Light', positive, plain]
source: ocgcore
turn: B
A: {monsters: ['Lyla, Lightsworn Sorceress'], spells: [Vanquishing Light]}
B: {monsters: [Junk Synchron, Mega Thunderball], extra: [Junk Warrior]}
play:
  - {special_summon: Junk Warrior, cost: [Junk Synchron, Mega Thunderball], position: defense}
  - {activate: Vanquishing Light, cost: 'Lyla, Lightsworn Sorceress'}
expect:
  verdict: legal
  chains: [[Vanquishing Light]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: ['Lyla, Lightsworn Sorceress', Vanquishing Light], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Junk Synchron, Junk Warrior, Mega Thunderball], banished: [], deck: 20}
---
id: modern-1-32233746-3
title: Alien Shocktrooper is summoned; Vanquishing Light activates
ruleset: modern
tags: ['card: Vanquishing Light', positive, plain]
source: ocgcore
A: {hand: [Alien Shocktrooper], monsters: ['Ryko, Lightsworn Hunter'], spells: [Vanquishing Light]}
B: {}
play:
  - {summon: Alien Shocktrooper}
  - {activate: Vanquishing Light, cost: 'Ryko, Lightsworn Hunter'}
expect:
  verdict: legal
  chains: [[Vanquishing Light]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Alien Shocktrooper, 'Ryko, Lightsworn Hunter', Vanquishing Light], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-17490535-1
title: Blue-Eyes White Dragon attacks Venom Cobra; Alien Brain activates
ruleset: modern
tags: ['card: Alien Brain', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Venom Cobra], spells: [Alien Brain]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {phase: battle}
  - {attack: Blue-Eyes White Dragon, target: Venom Cobra}
  - {activate: Alien Brain, at: damage-step-end}
expect:
  verdict: legal
  chains: [[Alien Brain]]
  A: {life: 5100, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [Alien Brain, Venom Cobra], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-67987611-1
title: Mystical Elf attacks Amazoness Swords Woman; Amazoness Archers activates
ruleset: modern
tags: ['card: Amazoness Archers', positive, battle, 'needs: Amazoness Swords Woman']
source: ocgcore
turn: B
A: {monsters: [Amazoness Swords Woman, Aqua Madoor], spells: [Amazoness Archers]}
B: {monsters: [{card: Kozaky, position: defense}, {card: Serpent Night Dragon, position: set}, Mystical Elf]}
play:
  - {phase: battle}
  - {attack: Mystical Elf, target: Amazoness Swords Woman}
  - {activate: Amazoness Archers}
expect:
  verdict: legal
  chains: [[Amazoness Archers]]
  A: {life: 8000, hand: [], monsters: [{card: Amazoness Swords Woman, position: attack, atk: 1500, def: 1600}, {card: Aqua Madoor, position: attack, atk: 1200, def: 2000}], spells: [], graveyard: [Amazoness Archers], banished: [], deck: 20}
  B: {life: 6800, hand: [], monsters: [{card: Kozaky, position: attack, atk: 0, def: 400}, {card: Serpent Night Dragon, position: attack, atk: 1850, def: 2400}], spells: [], graveyard: [Mystical Elf], banished: [], deck: 20}
---
id: modern-1-56246017-1
title: Archfiend's Roar activates
ruleset: modern
tags: ['card: Archfiend''s Roar', positive, plain]
source: ocgcore
A: {spells: [Archfiend's Roar], graveyard: [Archfiend Soldier]}
B: {}
play:
  - {activate: Archfiend's Roar, target: Archfiend Soldier}
expect:
  verdict: legal
  chains: [[Archfiend's Roar]]
  A: {life: 7500, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [Archfiend's Roar], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-56246017-4
title: Beast of Talwar is summoned; Archfiend's Roar activates
ruleset: modern
tags: ['card: Archfiend''s Roar', positive, plain]
source: ocgcore
A: {hand: [Beast of Talwar], monsters: [{card: Great Angus, position: defense}], spells: [Archfiend's Roar], graveyard: [Archfiend Marmot of Nefariousness]}
B: {}
play:
  - {summon: Beast of Talwar, tribute: Great Angus}
  - {activate: Archfiend's Roar, target: Archfiend Marmot of Nefariousness}
expect:
  verdict: legal
  chains: [[Archfiend's Roar]]
  A: {life: 7500, hand: [], monsters: [{card: Beast of Talwar, position: attack, atk: 2400, def: 2150}, {card: Archfiend Marmot of Nefariousness, position: attack, atk: 400, def: 600}], spells: [], graveyard: [Archfiend's Roar, Great Angus], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-42956963-1
title: Nightmare Archfiends activates
ruleset: modern
tags: ['card: Nightmare Archfiends', positive, plain]
source: ocgcore
A: {monsters: [{card: Pyramid Turtle, position: set}], spells: [Nightmare Archfiends]}
B: {monsters: [{card: Summoned Skull, position: defense}]}
play:
  - {activate: Nightmare Archfiends, cost: Pyramid Turtle}
expect:
  verdict: legal
  chains: [[Nightmare Archfiends]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Nightmare Archfiends, Pyramid Turtle], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: defense, atk: 2500, def: 1200}, {card: Nightmare Archfiend Token, position: attack, atk: 2000, def: 2000}, {card: Nightmare Archfiend Token, position: attack, atk: 2000, def: 2000}, {card: Nightmare Archfiend Token, position: attack, atk: 2000, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-42956963-4
title: Summoned Skull is summoned; Nightmare Archfiends activates
ruleset: modern
tags: ['card: Nightmare Archfiends', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Archfiend Soldier], spells: [Nightmare Archfiends]}
B: {hand: [Summoned Skull], monsters: [Mystical Elf]}
play:
  - {summon: Summoned Skull, tribute: Mystical Elf}
  - {activate: Nightmare Archfiends, at: summon-response, cost: Archfiend Soldier}
expect:
  verdict: legal
  chains: [[Nightmare Archfiends]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Archfiend Soldier, Nightmare Archfiends], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}, {card: Nightmare Archfiend Token, position: attack, atk: 2000, def: 2000}, {card: Nightmare Archfiend Token, position: attack, atk: 2000, def: 2000}, {card: Nightmare Archfiend Token, position: attack, atk: 2000, def: 2000}], spells: [], graveyard: [Mystical Elf], banished: [], deck: 20}
---
id: modern-1-74095602-1
title: Blue-Eyes White Dragon attacks set Absolute Zero; Change of Hero - Reflector Ray is chained to Absolute Zero
ruleset: modern
tags: ['card: Change of Hero - Reflector Ray', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Elemental HERO Absolute Zero, position: set}], spells: [Change of Hero - Reflector Ray]}
B: {monsters: [Blue-Eyes White Dragon, {card: The Earl of Demise, position: defense}]}
play:
  - {phase: battle}
  - {attack: Blue-Eyes White Dragon, target: Elemental HERO Absolute Zero}
  - {activate: Change of Hero - Reflector Ray}
expect:
  verdict: legal
  chains: [[Elemental HERO Absolute Zero, Change of Hero - Reflector Ray]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Change of Hero - Reflector Ray, Elemental HERO Absolute Zero], banished: [], deck: 20}
  B: {life: 5600, hand: [], monsters: [], spells: [], graveyard: [Blue-Eyes White Dragon, The Earl of Demise], banished: [], deck: 20}
---
id: modern-1-74095602-3
title: Absolute Zero attacks HERO Gaia; Change of Hero - Reflector Ray activates
ruleset: modern
tags: ['card: Change of Hero - Reflector Ray', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Elemental HERO Gaia], spells: [Change of Hero - Reflector Ray]}
B: {monsters: [Elemental HERO Absolute Zero, Elemental HERO Clayman]}
play:
  - {phase: battle}
  - {attack: Elemental HERO Absolute Zero, target: Elemental HERO Gaia}
  - {activate: Change of Hero - Reflector Ray}
expect:
  verdict: legal
  chains: [[Change of Hero - Reflector Ray]]
  A: {life: 7700, hand: [], monsters: [], spells: [], graveyard: [Change of Hero - Reflector Ray, Elemental HERO Gaia], banished: [], deck: 20}
  B: {life: 6200, hand: [], monsters: [{card: Elemental HERO Absolute Zero, position: attack, atk: 2500, def: 2000}, {card: Elemental HERO Clayman, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-24673894-3
title: Mystical Elf attacks Chu-Ske the Mouse Fighter; Solemn Judgment is chained to Changing Destiny
ruleset: modern
tags: ['card: Changing Destiny', positive, answered, effect-number]
source: ocgcore
turn: B
A: {monsters: [{card: Chu-Ske the Mouse Fighter, position: defense}], spells: [Changing Destiny]}
B: {monsters: [Mystical Elf], spells: [Solemn Judgment]}
play:
  - {phase: battle}
  - {attack: Mystical Elf, target: Chu-Ske the Mouse Fighter}
  - {activate: Changing Destiny, effect: 1}
  - {activate: Solemn Judgment}
expect:
  verdict: legal
  chains: [[Changing Destiny, Solemn Judgment]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Changing Destiny, Chu-Ske the Mouse Fighter], banished: [], deck: 20}
  B: {life: 4000, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [Solemn Judgment], banished: [], deck: 20}
---
id: modern-1-97234686-1
title: Call of the Haunted activates; Gladiator Lash activates
ruleset: modern
tags: ['card: Gladiator Lash', positive, plain]
source: ocgcore
turn: B
A: {spells: [Gladiator Lash, Call of the Haunted], graveyard: [Gladiator Beast Hoplomus]}
B: {hand: [Gene-Warped Warwolf]}
play:
  - {activate: Call of the Haunted, target: Gladiator Beast Hoplomus}
  - {activate: Gladiator Lash, choose: Gene-Warped Warwolf}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Gladiator Lash]]
  A: {life: 8000, hand: [], monsters: [{card: Gladiator Beast Hoplomus, position: attack, atk: 700, def: 2100}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [Gladiator Lash], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Gene-Warped Warwolf], banished: [], deck: 20}
---
id: modern-1-59560625-1
title: Warwolf attacks Giant Soldier; Shift activates; Warwolf attacks set Meda Bat
ruleset: modern
tags: ['card: Shift', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Giant Soldier of Stone, {card: Meda Bat, position: set}], spells: [Shift]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {phase: battle}
  - {attack: Gene-Warped Warwolf, target: Giant Soldier of Stone}
  - {activate: Shift, at: attack-declaration, target: Meda Bat}
expect:
  verdict: legal
  chains: [[Shift]]
  A: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}], spells: [], graveyard: [Meda Bat, Shift], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-59560625-2
title: Shift is chained to Mind Control
ruleset: modern
tags: ['card: Shift', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: Summoned Skull, position: defense}, {card: Mystical Elf, position: defense}, Gene-Warped Warwolf], spells: [Shift]}
B: {hand: [Mind Control]}
play:
  - {activate: Mind Control, target: Gene-Warped Warwolf}
  - {activate: Shift, target: Summoned Skull}
expect:
  verdict: legal
  chains: [[Mind Control, Shift]]
  A: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: defense, atk: 800, def: 2000}, {card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [Shift], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: defense, atk: 2500, def: 1200}], spells: [], graveyard: [Mind Control], banished: [], deck: 20}
---
id: modern-1-4923662-1
title: Luster Dragon attacks Blue-Eyes White Dragon; Chaos Burst activates
ruleset: modern
tags: ['card: Chaos Burst', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Blue-Eyes White Dragon], spells: [Chaos Burst]}
B: {monsters: [Luster Dragon]}
play:
  - {phase: battle}
  - {attack: Luster Dragon, target: Blue-Eyes White Dragon}
  - {activate: Chaos Burst, at: attack-declaration, cost: Blue-Eyes White Dragon}
expect:
  verdict: legal
  chains: [[Chaos Burst]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Blue-Eyes White Dragon, Chaos Burst], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [Luster Dragon], banished: [], deck: 20}
---
id: modern-1-47121070-1
title: Archfiend Soldier attacks Crystal Beast Cobalt Eagle; Crystal Pair activates
ruleset: modern
tags: ['card: Crystal Pair', positive, battle, 'needs: Crystal Beast Cobalt Eagle', 'needs: Crystal Beast Emerald Tortoise']
source: ocgcore
turn: B
A: {monsters: [Crystal Beast Cobalt Eagle], spells: [Crystal Pair], deck: [Crystal Beast Emerald Tortoise, 10]}
B: {monsters: [Archfiend Soldier]}
play:
  - {phase: battle}
  - {attack: Archfiend Soldier, target: Crystal Beast Cobalt Eagle}
  - {activate: Crystal Pair, at: damage-step-end, choose: Crystal Beast Emerald Tortoise}
expect:
  verdict: legal
  chains: [[Crystal Pair]]
  A: {life: 7500, hand: [], monsters: [], spells: [{card: Crystal Beast Emerald Tortoise, position: face-up}], graveyard: [Crystal Beast Cobalt Eagle, Crystal Pair], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-20858318-1
title: Dark Scorpion Combination activates; Don Zaloog attacks directly
ruleset: modern
tags: ['card: Dark Scorpion Combination', positive, battle, 'needs: Dark Scorpion - Cliff the Trap Remover', 'needs: Dark Scorpion - Chick the Yellow', 'needs: Dark Scorpion - Gorg the Strong', 'needs: Dark Scorpion - Meanae the Thorn']
source: ocgcore
A: {monsters: [Don Zaloog, Dark Scorpion - Cliff the Trap Remover, Dark Scorpion - Chick the Yellow, Dark Scorpion - Gorg the Strong, Dark Scorpion - Meanae the Thorn], spells: [Dark Scorpion Combination]}
B: {}
play:
  - {activate: Dark Scorpion Combination}
  - {phase: battle}
  - {attack: Don Zaloog}
expect:
  verdict: legal
  chains: [[Dark Scorpion Combination]]
  A: {life: 8000, hand: [], monsters: [{card: Don Zaloog, position: attack, atk: 1400, def: 1500}, {card: Dark Scorpion - Cliff the Trap Remover, position: attack, atk: 1200, def: 1000}, {card: Dark Scorpion - Chick the Yellow, position: attack, atk: 1000, def: 1000}, {card: Dark Scorpion - Gorg the Strong, position: attack, atk: 1800, def: 1500}, {card: Dark Scorpion - Meanae the Thorn, position: attack, atk: 1000, def: 1800}], spells: [], graveyard: [Dark Scorpion Combination], banished: [], deck: 20}
  B: {life: 7600, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-20858318-3
title: Don Zaloog attacks Dark Scorpion - Chick the Yellow; Dark Scorpion Combination activates
ruleset: modern
tags: ['card: Dark Scorpion Combination', positive, battle, 'needs: Dark Scorpion - Cliff the Trap Remover', 'needs: Dark Scorpion - Chick the Yellow', 'needs: Dark Scorpion - Gorg the Strong', 'needs: Dark Scorpion - Meanae the Thorn']
source: ocgcore
turn: B
A: {monsters: [{card: Don Zaloog, position: defense}, Dark Scorpion - Cliff the Trap Remover, {card: Dark Scorpion - Chick the Yellow, position: defense}, {card: Dark Scorpion - Gorg the Strong, position: defense}, Dark Scorpion - Meanae the Thorn], spells: [Dark Scorpion Combination]}
B: {monsters: [Don Zaloog]}
play:
  - {phase: battle}
  - {attack: Don Zaloog, target: Dark Scorpion - Chick the Yellow}
  - {activate: Dark Scorpion Combination, at: attack-declaration}
expect:
  verdict: legal
  chains: [[Dark Scorpion Combination]]
  A: {life: 8000, hand: [], monsters: [{card: Don Zaloog, position: defense, atk: 1400, def: 1500}, {card: Dark Scorpion - Cliff the Trap Remover, position: attack, atk: 1200, def: 1000}, {card: Dark Scorpion - Gorg the Strong, position: defense, atk: 1800, def: 1500}, {card: Dark Scorpion - Meanae the Thorn, position: attack, atk: 1000, def: 1800}], spells: [], graveyard: [Dark Scorpion - Chick the Yellow, Dark Scorpion Combination], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Don Zaloog, position: attack, atk: 1400, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-11136371-1
title: Counter Gem activates
ruleset: modern
tags: ['card: Counter Gem', positive, plain, 'needs: Crystal Beast Amethyst Cat', 'needs: Crystal Beast Cobalt Eagle']
source: ocgcore
turn: B
A: {spells: [Counter Gem, D.D.R. - Different Dimension Reincarnation], graveyard: [Crystal Beast Amethyst Cat, Crystal Beast Cobalt Eagle]}
B: {}
play:
  - {activate: Counter Gem, choose: [Crystal Beast Amethyst Cat, Crystal Beast Cobalt Eagle]}
expect:
  verdict: legal
  chains: [[Counter Gem]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Crystal Beast Amethyst Cat, position: face-up}, {card: Crystal Beast Cobalt Eagle, position: face-up}], graveyard: [Counter Gem, D.D.R. - Different Dimension Reincarnation], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-11136371-4
title: Crystal Beast Amber Mammoth attacks Crystal Beast Amethyst Cat; Counter Gem activates
ruleset: modern
tags: ['card: Counter Gem', positive, battle, 'needs: Crystal Beast Amethyst Cat', 'needs: Crystal Beast Topaz Tiger', 'needs: Crystal Beast Amber Mammoth']
source: ocgcore
turn: B
A: {monsters: [Crystal Beast Amethyst Cat], spells: [Counter Gem, Upstart Goblin, Reckless Greed], graveyard: [Crystal Beast Topaz Tiger]}
B: {monsters: [Crystal Beast Amber Mammoth]}
play:
  - {phase: battle}
  - {attack: Crystal Beast Amber Mammoth, target: Crystal Beast Amethyst Cat}
  - {activate: Counter Gem, choose: Crystal Beast Topaz Tiger}
expect:
  verdict: legal
  chains: [[Counter Gem]]
  A: {life: 7500, hand: [], monsters: [], spells: [{card: Crystal Beast Topaz Tiger, position: face-up}], graveyard: [Counter Gem, Crystal Beast Amethyst Cat, Reckless Greed, Upstart Goblin], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Crystal Beast Amber Mammoth, position: attack, atk: 1700, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-76384284-1
title: Trojan Gladiator Beast activates
ruleset: modern
tags: ['card: Trojan Gladiator Beast', positive, plain]
source: ocgcore
A: {hand: [Gladiator Beast Andal], spells: [Trojan Gladiator Beast]}
B: {}
play:
  - {activate: Trojan Gladiator Beast, choose: Gladiator Beast Andal}
expect:
  verdict: legal
  chains: [[Trojan Gladiator Beast]]
  A: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Trojan Gladiator Beast], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [{card: Gladiator Beast Andal, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-76384284-4
title: Terrorking Salmon attacks Bestiari; Trojan Gladiator Beast activates; the attack is replayed
ruleset: modern
tags: ['card: Trojan Gladiator Beast', positive, battle]
source: ocgcore
A: {hand: [Gladiator Beast Andal], monsters: [Celtic Guardian, Terrorking Salmon], spells: [Trojan Gladiator Beast]}
B: {monsters: [Gladiator Beast Bestiari]}
play:
  - {phase: battle}
  - {attack: Terrorking Salmon, target: Gladiator Beast Bestiari}
  - {activate: Trojan Gladiator Beast, choose: Gladiator Beast Andal}
expect:
  verdict: legal
  chains: [[Trojan Gladiator Beast]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}, {card: Terrorking Salmon, position: attack, atk: 2400, def: 1000}], spells: [], graveyard: [Trojan Gladiator Beast], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [{card: Gladiator Beast Bestiari, position: attack, atk: 1500, def: 800}, {card: Gladiator Beast Andal, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-18712704-5
title: Infernity Necromancer attacks Blue-Eyes White Dragon; Infernity Force cannot be activated on Infernity Archfiend at the attack declaration
ruleset: modern
tags: ['card: Infernity Force', negative, card-changed, 'needs: Infernity Necromancer', 'needs: Infernity Archfiend']
source: ocgcore
A: {monsters: [Infernity Necromancer], spells: [Infernity Force], graveyard: [Infernity Archfiend]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {phase: battle}
  - {attack: Infernity Necromancer, target: Blue-Eyes White Dragon}
  - {activate: Infernity Force, at: attack-declaration, target: Infernity Archfiend}
expect: {verdict: illegal, stopped_at: 3}
---
id: modern-1-46874015-1
title: Return of the Six Samurai activates
ruleset: modern
tags: ['card: Return of the Six Samurai', positive, plain]
source: ocgcore
turn: B
A: {spells: [Return of the Six Samurai], graveyard: [Chamberlain of the Six Samurai]}
B: {}
play:
  - {activate: Return of the Six Samurai, target: Chamberlain of the Six Samurai}
expect:
  verdict: legal
  chains: [[Return of the Six Samurai]]
  A: {life: 8000, hand: [], monsters: [{card: Chamberlain of the Six Samurai, position: attack, atk: 200, def: 2000}], spells: [], graveyard: [Return of the Six Samurai], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-46874015-4
title: The Six Samurai - Yariza attacks set Dragon Zombie; Return of the Six Samurai activates; the attack is replayed
ruleset: modern
tags: ['card: Return of the Six Samurai', positive, battle, 'needs: The Six Samurai - Yariza']
source: ocgcore
turn: B
A: {monsters: [{card: Dragon Zombie, position: set}], spells: [Return of the Six Samurai], graveyard: [Chamberlain of the Six Samurai]}
B: {monsters: [The Six Samurai - Yariza]}
play:
  - {phase: battle}
  - {attack: The Six Samurai - Yariza, target: Dragon Zombie}
  - {activate: Return of the Six Samurai, at: attack-declaration, target: Chamberlain of the Six Samurai}
expect:
  verdict: legal
  chains: [[Return of the Six Samurai]]
  A: {life: 8000, hand: [], monsters: [{card: Dragon Zombie, position: set}, {card: Chamberlain of the Six Samurai, position: attack, atk: 200, def: 2000}], spells: [], graveyard: [Return of the Six Samurai], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: The Six Samurai - Yariza, position: attack, atk: 1000, def: 500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-21879581-1
title: Synchro Barrier is chained to Tremendous Fire
ruleset: modern
tags: ['card: Synchro Barrier', positive, plain, 'needs: Tremendous Fire']
source: ocgcore
turn: B
A: {monsters: [Red Dragon Archfiend, Dunames Dark Witch], spells: [Synchro Barrier]}
B: {hand: [Tremendous Fire]}
play:
  - {activate: Tremendous Fire}
  - {activate: Synchro Barrier, cost: Red Dragon Archfiend}
expect:
  verdict: legal
  chains: [[Tremendous Fire, Synchro Barrier]]
  A: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [], graveyard: [Red Dragon Archfiend, Synchro Barrier], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [Tremendous Fire], banished: [], deck: 20}
---
id: modern-1-21879581-4
title: Synchro Barrier is chained to Final Flame
ruleset: modern
tags: ['card: Synchro Barrier', positive, plain, 'needs: Final Flame']
source: ocgcore
turn: B
A: {monsters: [{card: Thought Ruler Archfiend, position: defense}], spells: [Synchro Barrier]}
B: {hand: [Final Flame]}
play:
  - {activate: Final Flame}
  - {activate: Synchro Barrier, cost: Thought Ruler Archfiend}
expect:
  verdict: legal
  chains: [[Final Flame, Synchro Barrier]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Synchro Barrier, Thought Ruler Archfiend], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Final Flame], banished: [], deck: 20}
---
id: modern-1-24545464-1
title: Kozaky attacks Armory Arm; Synchro Deflector activates
ruleset: modern
tags: ['card: Synchro Deflector', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Armory Arm], spells: [Synchro Deflector]}
B: {monsters: [Kozaky]}
play:
  - {phase: battle}
  - {attack: Kozaky, target: Armory Arm}
  - {activate: Synchro Deflector, target: Kozaky}
expect:
  verdict: legal
  chains: [[Synchro Deflector]]
  A: {life: 8000, hand: [], monsters: [{card: Armory Arm, position: attack, atk: 1800, def: 1200}], spells: [], graveyard: [Synchro Deflector], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Kozaky], banished: [], deck: 20}
---
id: modern-1-62325062-1
title: Kagemusha of the Blue Flame is summoned; Adhesion Trap Hole activates
ruleset: modern
tags: ['card: Adhesion Trap Hole', positive, plain]
source: ocgcore
turn: B
A: {spells: [Adhesion Trap Hole]}
B: {hand: [Kagemusha of the Blue Flame]}
play:
  - {summon: Kagemusha of the Blue Flame}
  - {activate: Adhesion Trap Hole, at: summon-response}
expect:
  verdict: legal
  chains: [[Adhesion Trap Hole]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Adhesion Trap Hole], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Kagemusha of the Blue Flame, position: attack, atk: 400, def: 400}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-62325062-3
title: Tempest Magician is special summoned; Adhesion Trap Hole is chained to Tempest Magician
ruleset: modern
tags: ['card: Adhesion Trap Hole', positive, plain]
source: ocgcore
turn: B
A: {spells: [Adhesion Trap Hole]}
B: {monsters: [Plaguespreader Zombie, Mystical Elf], extra: [Tempest Magician]}
play:
  - {special_summon: Tempest Magician, cost: [Plaguespreader Zombie, Mystical Elf]}
  - {activate: Adhesion Trap Hole}
expect:
  verdict: legal
  chains: [[Tempest Magician, Adhesion Trap Hole]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Adhesion Trap Hole], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Tempest Magician, position: attack, atk: 1100, def: 1400, counters: 1}], spells: [], graveyard: [Mystical Elf, Plaguespreader Zombie], banished: [], deck: 20}
---
id: modern-1-4466015-1
title: Venom Shot activates; Venom Burn activates
ruleset: modern
tags: ['card: Venom Burn', positive, plain, 'needs: Venom Shot', 'needs: Vennominaga the Deity of Poisonous Snakes']
source: ocgcore
A: {hand: [Venom Shot], monsters: [{card: Vennominaga the Deity of Poisonous Snakes, position: defense}], spells: [Venom Burn], deck: [Venom Cobra, 10]}
B: {monsters: [High Tide Gyojin]}
play:
  - {activate: Venom Shot, target: High Tide Gyojin, choose: Venom Cobra}
  - {activate: Venom Burn, target: High Tide Gyojin}
expect:
  verdict: legal
  chains: [[Venom Shot], [Venom Burn]]
  A: {life: 8000, hand: [], monsters: [{card: Vennominaga the Deity of Poisonous Snakes, position: defense, atk: 500, def: 0}], spells: [], graveyard: [Venom Burn, Venom Cobra, Venom Shot], banished: [], deck: 10}
  B: {life: 6600, hand: [], monsters: [{card: High Tide Gyojin, position: attack, atk: 1650, def: 1300}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-69632396-1
title: Goblin Out of the Frying Pan is chained to Emergency Call
ruleset: modern
tags: ['card: Goblin Out of the Frying Pan', positive, plain]
source: ocgcore
turn: B
A: {spells: [Goblin Out of the Frying Pan]}
B: {hand: [E - Emergency Call, Kojikocy], deck: [Elemental HERO Avian, 10]}
play:
  - {activate: E - Emergency Call}
  - {activate: Goblin Out of the Frying Pan}
expect:
  verdict: legal
  chains: [[E - Emergency Call, Goblin Out of the Frying Pan]]
  A: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [Goblin Out of the Frying Pan], banished: [], deck: 20}
  B: {life: 8000, hand: [E - Emergency Call, Kojikocy], monsters: [], spells: [], graveyard: [], banished: [], deck: 11}
---
id: modern-1-69632396-3
title: Goblin Out of the Frying Pan is chained to Foolish Burial
ruleset: modern
tags: ['card: Goblin Out of the Frying Pan', positive, plain]
source: ocgcore
A: {hand: [Foolish Burial], spells: [Goblin Out of the Frying Pan], deck: ['Tyhone #2', 10]}
B: {}
play:
  - {activate: Foolish Burial}
  - {activate: Goblin Out of the Frying Pan}
expect:
  verdict: legal
  chains: [[Foolish Burial, Goblin Out of the Frying Pan]]
  A: {life: 7500, hand: [Foolish Burial], monsters: [], spells: [], graveyard: [Goblin Out of the Frying Pan], banished: [], deck: 11}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
