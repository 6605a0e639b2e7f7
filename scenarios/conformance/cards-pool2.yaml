# One or two cases for each card, with results computed by ocgcore.
id: modern-1-74591968-1
title: Mystic Swordsman LV4 attacks set Kozaky; Mystic Swordsman LV4 activates
ruleset: modern
tags: ['card: Mystic Swordsman LV4', positive, battle, 'needs: Mystic Swordsman LV6']
source: ocgcore
A: {monsters: [Mystic Swordsman LV4], deck: [Mystic Swordsman LV6, 10]}
B: {monsters: [{card: Kozaky, position: set}]}
play:
  - {phase: battle}
  - {attack: Mystic Swordsman LV4, target: Kozaky}
  - {activate: Mystic Swordsman LV4}
expect:
  verdict: legal
  chains: [[Mystic Swordsman LV4]]
  A: {life: 8000, hand: [], monsters: [{card: Mystic Swordsman LV4, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [], banished: [], deck: 11}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Kozaky], banished: [], deck: 20}
---
id: modern-1-74591968-2
title: Mystic Swordsman LV4 attacks 7 Colored Fish; the turn ends; Mystic Swordsman LV4 activates
ruleset: modern
tags: ['card: Mystic Swordsman LV4', positive, battle, 'needs: Mystic Swordsman LV6']
source: ocgcore
A: {monsters: [Mystic Swordsman LV4], deck: [Mystic Swordsman LV6, 10]}
B: {hand: [Luster Dragon], monsters: [7 Colored Fish]}
play:
  - {phase: battle}
  - {attack: Mystic Swordsman LV4, target: 7 Colored Fish}
  - {phase: end}
  - {activate: Mystic Swordsman LV4, choose: Mystic Swordsman LV6}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Mystic Swordsman LV4]]
  A: {life: 8000, hand: [], monsters: [{card: Mystic Swordsman LV6, position: attack, atk: 2300, def: 1700}], spells: [], graveyard: [Mystic Swordsman LV4], banished: [], deck: 10}
  B: {life: 7900, hand: [Luster Dragon, Unknown card], monsters: [], spells: [], graveyard: [7 Colored Fish], banished: [], deck: 19}
---
id: modern-1-72443568-1
title: Enemy Controller activates (Silent Magician LV8 in play)
ruleset: modern
tags: ['card: Silent Magician LV8', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: Silent Magician LV8, position: defense}]}
B: {hand: [Enemy Controller]}
play:
  - {activate: Enemy Controller, target: Silent Magician LV8}
expect:
  verdict: legal
  chains: [[Enemy Controller]]
  A: {life: 8000, hand: [], monsters: [{card: Silent Magician LV8, position: defense, atk: 3500, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Enemy Controller], banished: [], deck: 20}
---
id: modern-1-72443568-2
title: Book of Moon activates (Silent Magician LV8 in play)
ruleset: modern
tags: ['card: Silent Magician LV8', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Silent Magician LV8]}
B: {hand: [Book of Moon]}
play:
  - {activate: Book of Moon, target: Silent Magician LV8}
expect:
  verdict: legal
  chains: [[Book of Moon]]
  A: {life: 8000, hand: [], monsters: [{card: Silent Magician LV8, position: attack, atk: 3500, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Book of Moon], banished: [], deck: 20}
---
id: modern-1-1995985-1
title: The turn ends; Silent Swordsman LV3 activates
ruleset: modern
tags: ['card: Silent Swordsman LV3', positive, plain, 'needs: Silent Swordsman LV5']
source: ocgcore
turn: B
A: {monsters: [Silent Swordsman LV3], deck: [Silent Swordsman LV5, 10]}
B: {}
play:
  - {phase: standby}
  - {activate: Silent Swordsman LV3, choose: Silent Swordsman LV5}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Silent Swordsman LV3]]
  A: {life: 8000, hand: [], monsters: [{card: Silent Swordsman LV5, position: attack, atk: 2300, def: 1000}], spells: [], graveyard: [Silent Swordsman LV3], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-1995985-3
title: Silent Swordsman LV3 is summoned; two turns end; Silent Swordsman LV3 activates
ruleset: modern
tags: ['card: Silent Swordsman LV3', positive, plain, 'needs: Silent Swordsman LV5']
source: ocgcore
A: {hand: [Silent Swordsman LV3, Silent Swordsman LV5]}
B: {}
play:
  - {summon: Silent Swordsman LV3}
  - {phase: main}
  - {phase: standby}
  - {activate: Silent Swordsman LV3, choose: Silent Swordsman LV5, position: defense}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Silent Swordsman LV3]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Silent Swordsman LV5, position: defense, atk: 2300, def: 1000}], spells: [], graveyard: [Silent Swordsman LV3], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-74388798-1
title: Creature Swap activates (Silent Swordsman LV5 in play)
ruleset: modern
tags: ['card: Silent Swordsman LV5', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Silent Swordsman LV5]}
B: {hand: [Creature Swap], monsters: [{card: Giant Soldier of Stone, position: defense}]}
play:
  - {activate: Creature Swap, choose: [Giant Soldier of Stone, Silent Swordsman LV5]}
expect:
  verdict: legal
  chains: [[Creature Swap]]
  A: {life: 8000, hand: [], monsters: [{card: Silent Swordsman LV5, position: attack, atk: 2300, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: defense, atk: 1300, def: 2000}], spells: [], graveyard: [Creature Swap], banished: [], deck: 20}
---
id: modern-1-74388798-2
title: Rush Recklessly activates (Silent Swordsman LV5 in play)
ruleset: modern
tags: ['card: Silent Swordsman LV5', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: Silent Swordsman LV5, position: defense}]}
B: {hand: [Rush Recklessly]}
play:
  - {activate: Rush Recklessly, target: Silent Swordsman LV5}
expect:
  verdict: legal
  chains: [[Rush Recklessly]]
  A: {life: 8000, hand: [], monsters: [{card: Silent Swordsman LV5, position: defense, atk: 2300, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Rush Recklessly], banished: [], deck: 20}
---
id: modern-1-37267041-1
title: Call of the Haunted cannot be activated on Silent Swordsman LV7
ruleset: modern
tags: ['card: Silent Swordsman LV7', negative, forbidden]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Silent Swordsman LV7]}
B: {}
play:
  - {activate: Call of the Haunted, target: Silent Swordsman LV7}
expect: {verdict: illegal, stopped_at: 1}
---
id: modern-1-49441499-1
title: Ultimate Insect LV1 is summoned; two turns end; Ultimate Insect LV1 activates
ruleset: modern
tags: ['card: Ultimate Insect LV1', positive, plain, 'needs: Ultimate Insect LV3']
source: ocgcore
A: {hand: [Ultimate Insect LV1, Ultimate Insect LV3]}
B: {}
play:
  - {summon: Ultimate Insect LV1}
  - {phase: main}
  - {phase: standby}
  - {activate: Ultimate Insect LV1, choose: Ultimate Insect LV3}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Ultimate Insect LV1]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Ultimate Insect LV3, position: attack, atk: 1400, def: 900}], spells: [], graveyard: [Ultimate Insect LV1], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-49441499-2
title: Ultimate Insect LV1 is summoned; Rush Recklessly activates
ruleset: modern
tags: ['card: Ultimate Insect LV1', positive, plain]
source: ocgcore
A: {hand: [Ultimate Insect LV1, Rush Recklessly]}
B: {}
play:
  - {summon: Ultimate Insect LV1}
  - {activate: Rush Recklessly, at: summon-response, target: Ultimate Insect LV1}
expect:
  verdict: legal
  chains: [[Rush Recklessly]]
  A: {life: 8000, hand: [], monsters: [{card: Ultimate Insect LV1, position: attack, atk: 0, def: 0}], spells: [], graveyard: [Rush Recklessly], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-34088136-1
title: The turn ends; Ultimate Insect LV3 activates
ruleset: modern
tags: ['card: Ultimate Insect LV3', positive, plain, 'needs: Ultimate Insect LV5']
source: ocgcore
turn: B
A: {monsters: [Ultimate Insect LV3], deck: [Ultimate Insect LV5, 10]}
B: {}
play:
  - {phase: standby}
  - {activate: Ultimate Insect LV3, choose: Ultimate Insect LV5}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Ultimate Insect LV3]]
  A: {life: 8000, hand: [], monsters: [{card: Ultimate Insect LV5, position: attack, atk: 2300, def: 900}], spells: [], graveyard: [Ultimate Insect LV3], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-34088136-3
title: Ultimate Insect LV3 is summoned; two turns end; Ultimate Insect LV3 activates
ruleset: modern
tags: ['card: Ultimate Insect LV3', positive, plain, 'needs: Ultimate Insect LV5']
source: ocgcore
A: {hand: [Ultimate Insect LV3], monsters: [Ultimate Insect LV5], deck: [Ultimate Insect LV5, 10]}
B: {}
play:
  - {summon: Ultimate Insect LV3}
  - {phase: main}
  - {phase: standby}
  - {activate: Ultimate Insect LV3, choose: Ultimate Insect LV5, position: defense}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Ultimate Insect LV3]]
  A: {life: 8000, hand: [], monsters: [{card: Ultimate Insect LV5, position: attack, atk: 2300, def: 900}, {card: Ultimate Insect LV5, position: defense, atk: 2300, def: 900}], spells: [], graveyard: [Ultimate Insect LV3], banished: [], deck: 10}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-34830502-1
title: The turn ends; Ultimate Insect LV5 activates
ruleset: modern
tags: ['card: Ultimate Insect LV5', positive, plain, 'needs: Ultimate Insect LV7']
source: ocgcore
turn: B
A: {hand: [Ultimate Insect LV7], monsters: [Ultimate Insect LV5]}
B: {monsters: [Luster Dragon]}
play:
  - {phase: standby}
  - {activate: Ultimate Insect LV5, choose: Ultimate Insect LV7}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Ultimate Insect LV5]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Ultimate Insect LV7, position: attack, atk: 2600, def: 1200}], spells: [], graveyard: [Ultimate Insect LV5], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1200, def: 900}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-34830502-3
title: Two turns end; Ultimate Insect LV5 activates
ruleset: modern
tags: ['card: Ultimate Insect LV5', positive, plain, 'needs: Ultimate Insect LV7']
source: ocgcore
A: {hand: [Ultimate Insect LV7, Giant Soldier of Stone], monsters: [Ultimate Insect LV5]}
B: {}
play:
  - {phase: main}
  - {phase: standby}
  - {activate: Ultimate Insect LV5, choose: Ultimate Insect LV7}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Ultimate Insect LV5]]
  A: {life: 8000, hand: [Giant Soldier of Stone, Unknown card], monsters: [{card: Ultimate Insect LV7, position: attack, atk: 2600, def: 1200}], spells: [], graveyard: [Ultimate Insect LV5], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-19877898-1
title: Two turns end; Ultimate Insect LV5 activates (Ultimate Insect LV7 in play)
ruleset: modern
tags: ['card: Ultimate Insect LV7', positive, plain, 'needs: Ultimate Insect LV5']
source: ocgcore
A: {hand: [Ultimate Insect LV7], monsters: [Ultimate Insect LV5], deck: [Ultimate Insect LV7, 10]}
B: {monsters: [Ultimate Insect LV7]}
play:
  - {phase: main}
  - {phase: standby}
  - {activate: Ultimate Insect LV5, choose: Ultimate Insect LV7}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Ultimate Insect LV5]]
  A: {life: 8000, hand: [Ultimate Insect LV7], monsters: [{card: Ultimate Insect LV7, position: attack, atk: 2600, def: 1200}], spells: [], graveyard: [Ultimate Insect LV5], banished: [], deck: 10}
  B: {life: 8000, hand: [Unknown card], monsters: [{card: Ultimate Insect LV7, position: attack, atk: 1900, def: 500}], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-33776734-1
title: 'Chain of Heavy Storm, Waboku, Winged Kuriboh LV9'
ruleset: modern
tags: ['card: Winged Kuriboh LV9', positive, plain]
source: ocgcore
turn: B
A: {hand: [Winged Kuriboh LV9], spells: [Trap Dustshoot, Waboku, Karma Cut]}
B: {hand: [Heavy Storm], spells: [Reckless Greed, Macro Cosmos]}
play:
  - {activate: Heavy Storm}
  - {activate: Waboku}
  - {activate: Winged Kuriboh LV9}
expect:
  verdict: legal
  chains: [[Heavy Storm, Waboku, Winged Kuriboh LV9]]
  A: {life: 8000, hand: [], monsters: [{card: Winged Kuriboh LV9, position: attack, atk: 0, def: 0}], spells: [], graveyard: [Karma Cut, Trap Dustshoot, Waboku], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Macro Cosmos, Reckless Greed], banished: [Heavy Storm], deck: 20}
---
id: modern-1-33776734-2
title: Smashing Ground activates (Winged Kuriboh LV9 in play)
ruleset: modern
tags: ['card: Winged Kuriboh LV9', positive, plain]
source: ocgcore
A: {hand: [Smashing Ground], monsters: [Winged Kuriboh LV9]}
B: {monsters: [D. Human], graveyard: [Reinforcement of the Army]}
play:
  - {activate: Smashing Ground}
expect:
  verdict: legal
  chains: [[Smashing Ground]]
  A: {life: 8000, hand: [], monsters: [{card: Winged Kuriboh LV9, position: attack, atk: 500, def: 500}], spells: [], graveyard: [], banished: [Smashing Ground], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [D. Human, Reinforcement of the Army], banished: [], deck: 20}
---
id: modern-1-21785144-1
title: 'Two turns end; Gragonith, Lightsworn Dragon activates'
ruleset: modern
tags: ['card: Gragonith, Lightsworn Dragon', positive, plain]
source: ocgcore
turn: B
A: {monsters: ['Gragonith, Lightsworn Dragon']}
B: {}
play:
  - {phase: main}
  - {phase: end}
  - {activate: 'Gragonith, Lightsworn Dragon'}
  - {phase: main}
expect:
  verdict: legal
  chains: [['Gragonith, Lightsworn Dragon']]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: 'Gragonith, Lightsworn Dragon', position: attack, atk: 2000, def: 1600}], spells: [], graveyard: [Unknown card, Unknown card, Unknown card], banished: [], deck: 16}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-21785144-4
title: 'Gragonith, Lightsworn Dragon is summoned'
ruleset: modern
tags: ['card: Gragonith, Lightsworn Dragon', positive, plain]
source: ocgcore
A: {hand: ['Gragonith, Lightsworn Dragon'], monsters: [Left Leg of the Forbidden One, Celtic Guardian], graveyard: ['Ehren, Lightsworn Monk']}
B: {}
play:
  - {summon: 'Gragonith, Lightsworn Dragon', tribute: Celtic Guardian}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Left Leg of the Forbidden One, position: attack, atk: 200, def: 300}, {card: 'Gragonith, Lightsworn Dragon', position: attack, atk: 2300, def: 1900}], spells: [], graveyard: [Celtic Guardian, 'Ehren, Lightsworn Monk'], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-38815069-1
title: 'Giant Soldier attacks set Rinyan, Lightsworn Rogue; Rinyan, Lightsworn Rogue activates'
ruleset: modern
tags: ['card: Rinyan, Lightsworn Rogue', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: 'Rinyan, Lightsworn Rogue', position: set}]}
B: {monsters: [Giant Soldier of Stone]}
play:
  - {phase: battle}
  - {attack: Giant Soldier of Stone, target: 'Rinyan, Lightsworn Rogue'}
  - {activate: 'Rinyan, Lightsworn Rogue'}
expect:
  verdict: legal
  chains: [['Rinyan, Lightsworn Rogue']]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: ['Rinyan, Lightsworn Rogue'], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-38815069-2
title: 'Rinyan, Lightsworn Rogue is flip summoned; Rinyan, Lightsworn Rogue activates'
ruleset: modern
tags: ['card: Rinyan, Lightsworn Rogue', positive, plain]
source: ocgcore
A: {monsters: [{card: 'Rinyan, Lightsworn Rogue', position: set}]}
B: {}
play:
  - {flip_summon: 'Rinyan, Lightsworn Rogue'}
  - {activate: 'Rinyan, Lightsworn Rogue'}
expect:
  verdict: legal
  chains: [['Rinyan, Lightsworn Rogue']]
  A: {life: 8000, hand: [], monsters: [{card: 'Rinyan, Lightsworn Rogue', position: attack, atk: 100, def: 100}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-2420921-1
title: 'The turn ends; Call of the Haunted activates; the turn ends; Shire, Lightsworn Spirit activates'
ruleset: modern
tags: ['card: Shire, Lightsworn Spirit', positive, plain]
source: ocgcore
turn: B
A: {spells: [Call of the Haunted], graveyard: ['Shire, Lightsworn Spirit']}
B: {}
play:
  - {phase: end}
  - {activate: Call of the Haunted, target: 'Shire, Lightsworn Spirit'}
  - {phase: end}
  - {activate: 'Shire, Lightsworn Spirit'}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Call of the Haunted], ['Shire, Lightsworn Spirit']]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: 'Shire, Lightsworn Spirit', position: attack, atk: 400, def: 1400}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [Unknown card, Unknown card], banished: [], deck: 17}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-2420921-2
title: 'Shire, Lightsworn Spirit: play goes on to the battle phase'
ruleset: modern
tags: ['card: Shire, Lightsworn Spirit', positive, plain]
source: ocgcore
turn: B
A: {monsters: ['Shire, Lightsworn Spirit'], graveyard: ['Ehren, Lightsworn Monk']}
B: {}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: 'Shire, Lightsworn Spirit', position: attack, atk: 700, def: 1400}], spells: [], graveyard: ['Ehren, Lightsworn Monk'], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-78349103-1
title: Machina Peacekeeper activates; two turns end; Machina Peacekeeper activates
ruleset: modern
tags: ['card: Machina Peacekeeper', positive, plain]
source: ocgcore
A: {monsters: [Machina Peacekeeper, 'Steel Ogre Grotto #1'], deck: [Machina Gearframe, 10]}
B: {}
play:
  - {activate: Machina Peacekeeper, target: 'Steel Ogre Grotto #1'}
  - {phase: main}
  - {phase: main}
  - {activate: Machina Peacekeeper}
expect:
  verdict: legal
  chains: [[Machina Peacekeeper], [Machina Peacekeeper]]
  A: {life: 8000, hand: [Machina Gearframe], monsters: [{card: Machina Peacekeeper, position: attack, atk: 500, def: 400}, {card: 'Steel Ogre Grotto #1', position: attack, atk: 1400, def: 1800}], spells: [], graveyard: [], banished: [], deck: 10}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-78349103-2
title: Machina Peacekeeper activates; Jinzo attacks Summoned Skull; Machina Peacekeeper activates
ruleset: modern
tags: ['card: Machina Peacekeeper', positive, battle]
source: ocgcore
A: {monsters: [Machina Peacekeeper, Jinzo, Mystical Elf], deck: [Machina Gearframe, 10]}
B: {monsters: [Summoned Skull]}
play:
  - {activate: Machina Peacekeeper, target: Jinzo}
  - {phase: battle}
  - {attack: Jinzo, target: Summoned Skull}
  - {activate: Machina Peacekeeper, choose: Machina Gearframe}
expect:
  verdict: legal
  chains: [[Machina Peacekeeper], [Machina Peacekeeper]]
  A: {life: 7900, hand: [Machina Gearframe], monsters: [{card: Jinzo, position: attack, atk: 2400, def: 1500}, {card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [Machina Peacekeeper], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-23782705-1
title: Machina Sniper cannot attack Machina Peacekeeper
ruleset: modern
tags: ['card: Machina Sniper', negative, forbidden, 'needs: Machina Peacekeeper']
source: ocgcore
A: {monsters: [Machina Sniper]}
B: {monsters: [Machina Peacekeeper, Summoned Skull]}
play:
  - {phase: battle}
  - {attack: Machina Sniper, target: Machina Peacekeeper}
expect: {verdict: illegal, stopped_at: 2}
---
id: modern-1-60999392-1
title: Machina Soldier is summoned; Machina Soldier activates
ruleset: modern
tags: ['card: Machina Soldier', positive, plain]
source: ocgcore
A: {hand: [Machina Soldier, Machina Fortress]}
B: {}
play:
  - {summon: Machina Soldier}
  - {activate: Machina Soldier, at: summon-response, choose: Machina Fortress, position: defense}
expect:
  verdict: legal
  chains: [[Machina Soldier]]
  A: {life: 8000, hand: [], monsters: [{card: Machina Soldier, position: attack, atk: 1600, def: 1500}, {card: Machina Fortress, position: defense, atk: 2500, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-38033121-1
title: 'Dark Magician Girl: play goes on to the battle phase'
ruleset: modern
tags: ['card: Dark Magician Girl', positive, plain, 'needs: Magician of Black Chaos']
source: ocgcore
A: {monsters: [Dark Magician Girl], graveyard: [Magician of Black Chaos]}
B: {}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Dark Magician Girl, position: attack, atk: 2300, def: 1700}], spells: [], graveyard: [Magician of Black Chaos], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-38033121-2
title: Dark Magician Girl is turned
ruleset: modern
tags: ['card: Dark Magician Girl', positive, plain, 'needs: Magician of Black Chaos']
source: ocgcore
A: {hand: [Dark Magician Girl], monsters: [Dark Magician Girl, Blue-Eyes White Dragon], graveyard: [Magician of Black Chaos], deck: [Dark Magician, 10]}
B: {}
play:
  - {change_position: Dark Magician Girl}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [Dark Magician Girl], monsters: [{card: Dark Magician Girl, position: defense, atk: 2300, def: 1700}, {card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [Magician of Black Chaos], banished: [], deck: 11}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-50725996-4
title: Call of the Haunted cannot be activated on Dark Magician Knight
ruleset: modern
tags: ['card: Dark Magician Knight', negative, forbidden]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Dark Magician Knight, Giant Soldier of Stone]}
B: {spells: [{card: Necrovalley, position: face-up}]}
play:
  - {activate: Call of the Haunted, target: Dark Magician Knight}
expect: {verdict: illegal, stopped_at: 1}
---
id: modern-1-21159309-1
title: Colossal Fighter cannot be special summoned (Majestic Dragon in play)
ruleset: modern
tags: ['card: Majestic Dragon', negative, forbidden]
source: ocgcore
A: {monsters: [{card: Majestic Dragon, position: defense}, Giant Soldier of Stone, Faith Bird], extra: [Colossal Fighter]}
B: {}
play:
  - {special_summon: Colossal Fighter, cost: [Majestic Dragon, Faith Bird, Giant Soldier of Stone]}
expect: {verdict: illegal, stopped_at: 1}
---
id: modern-1-9433350-1
title: Malefic Blue-Eyes White Dragon is special summoned
ruleset: modern
tags: ['card: Malefic Blue-Eyes White Dragon', positive, plain]
source: ocgcore
A: {hand: [Malefic Blue-Eyes White Dragon], monsters: [Spikebot, Blue-Eyes White Dragon], deck: [Blue-Eyes White Dragon, 10]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {special_summon: Malefic Blue-Eyes White Dragon, cost: Blue-Eyes White Dragon}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Spikebot, position: attack, atk: 1800, def: 1700}, {card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [Malefic Blue-Eyes White Dragon], banished: [Blue-Eyes White Dragon], deck: 10}
  B: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-22837504-1
title: Mist Valley Soldier is summoned; Mist Valley Soldier attacks Blue-Eyes White Dragon; Mist Valley Soldier activates
ruleset: modern
tags: ['card: Mist Valley Soldier', positive, battle]
source: ocgcore
A: {hand: [Mist Valley Soldier]}
B: {monsters: [{card: Blue-Eyes White Dragon, position: defense}]}
play:
  - {summon: Mist Valley Soldier}
  - {phase: battle}
  - {attack: Mist Valley Soldier, target: Blue-Eyes White Dragon}
  - {activate: Mist Valley Soldier}
expect:
  verdict: legal
  chains: [[Mist Valley Soldier]]
  A: {life: 7200, hand: [], monsters: [{card: Mist Valley Soldier, position: attack, atk: 1700, def: 300}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Blue-Eyes White Dragon], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-22837504-2
title: Mist Valley Soldier attacks Blue-Eyes White Dragon; Mist Valley Soldier activates
ruleset: modern
tags: ['card: Mist Valley Soldier', positive, battle]
source: ocgcore
A: {monsters: [Mist Valley Soldier]}
B: {monsters: [{card: Blue-Eyes White Dragon, position: defense}]}
play:
  - {phase: battle}
  - {attack: Mist Valley Soldier, target: Blue-Eyes White Dragon}
  - {activate: Mist Valley Soldier}
expect:
  verdict: legal
  chains: [[Mist Valley Soldier]]
  A: {life: 7200, hand: [], monsters: [{card: Mist Valley Soldier, position: attack, atk: 1700, def: 300}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Blue-Eyes White Dragon], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-69448290-1
title: Compulsory activates; Mist Valley Thunderbird activates
ruleset: modern
tags: ['card: Mist Valley Thunderbird', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Mist Valley Thunderbird]}
B: {spells: [Compulsory Evacuation Device]}
play:
  - {activate: Compulsory Evacuation Device, target: Mist Valley Thunderbird}
  - {activate: Mist Valley Thunderbird}
expect:
  verdict: legal
  chains: [[Compulsory Evacuation Device], [Mist Valley Thunderbird]]
  A: {life: 8000, hand: [], monsters: [{card: Mist Valley Thunderbird, position: attack, atk: 1100, def: 700}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Compulsory Evacuation Device], banished: [], deck: 20}
---
id: modern-1-92720564-2
title: Morphtronic Boomboxen attacks Morphtronic Videon; Morphtronic Boomboxen attacks directly
ruleset: modern
tags: ['card: Morphtronic Boomboxen', positive, battle, 'needs: Morphtronic Videon']
source: ocgcore
A: {monsters: [Morphtronic Boomboxen]}
B: {monsters: [{card: Morphtronic Videon, position: defense}]}
play:
  - {phase: battle}
  - {attack: Morphtronic Boomboxen, target: Morphtronic Videon}
  - {attack: Morphtronic Boomboxen}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Morphtronic Boomboxen, position: attack, atk: 1200, def: 400}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6800, hand: [], monsters: [], spells: [], graveyard: [Morphtronic Videon], banished: [], deck: 20}
---
id: modern-1-92720564-4
title: Morphtronic Boomboxen is summoned; Morphtronic Boomboxen attacks directly; Morphtronic Boomboxen attacks directly
ruleset: modern
tags: ['card: Morphtronic Boomboxen', positive, battle]
source: ocgcore
A: {hand: [Morphtronic Boomboxen]}
B: {}
play:
  - {summon: Morphtronic Boomboxen}
  - {phase: battle}
  - {attack: Morphtronic Boomboxen}
  - {attack: Morphtronic Boomboxen}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Morphtronic Boomboxen, position: attack, atk: 1200, def: 400}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 5600, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-28124263-1
title: Morphtronic Radion attacks Archfiend Soldier; Morphtronic Cameran attacks Archfiend Soldier; Morphtronic Cameran activates
ruleset: modern
tags: ['card: Morphtronic Cameran', positive, battle, 'needs: Morphtronic Radion']
source: ocgcore
A: {monsters: [Morphtronic Cameran, Morphtronic Radion]}
B: {monsters: [Archfiend Soldier]}
play:
  - {phase: battle}
  - {attack: Morphtronic Radion, target: Archfiend Soldier}
  - {attack: Morphtronic Cameran, target: Archfiend Soldier}
  - {activate: Morphtronic Cameran, choose: Morphtronic Radion}
expect:
  verdict: legal
  chains: [[Morphtronic Cameran]]
  A: {life: 6800, hand: [], monsters: [{card: Morphtronic Radion, position: attack, atk: 1800, def: 900}], spells: [], graveyard: [Morphtronic Cameran], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-28124263-4
title: Morphtronic Cameran is summoned; Morphtronic Cameran attacks Morphtronic Magnen; Morphtronic Cameran activates
ruleset: modern
tags: ['card: Morphtronic Cameran', positive, battle, 'needs: Morphtronic Magnen Bar', 'needs: Morphtronic Magnen']
source: ocgcore
A: {hand: [Morphtronic Cameran, Morphtronic Magnen Bar]}
B: {monsters: [Morphtronic Magnen]}
play:
  - {summon: Morphtronic Cameran}
  - {phase: battle}
  - {attack: Morphtronic Cameran, target: Morphtronic Magnen}
  - {activate: Morphtronic Cameran, choose: Morphtronic Magnen Bar}
expect:
  verdict: legal
  chains: [[Morphtronic Cameran]]
  A: {life: 8000, hand: [], monsters: [{card: Morphtronic Magnen Bar, position: attack, atk: 100, def: 100}], spells: [], graveyard: [Morphtronic Cameran], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Morphtronic Magnen], banished: [], deck: 20}
---
id: modern-1-91607976-1
title: Morphtronic Clocken activates; Morphtronic Clocken activates again
ruleset: modern
tags: ['card: Morphtronic Clocken', positive, plain, effect-number]
source: ocgcore
A: {monsters: [{card: Morphtronic Clocken, counters: 3, position: defense}]}
B: {}
play:
  - {activate: Morphtronic Clocken, effect: 1}
  - resolve
  - {activate: Morphtronic Clocken}
expect:
  verdict: legal
  chains: [[Morphtronic Clocken], [Morphtronic Clocken]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Morphtronic Clocken], banished: [], deck: 20}
  B: {life: 4000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-91607976-2
title: 'Morphtronic Clocken: play goes on to the battle phase'
ruleset: modern
tags: ['card: Morphtronic Clocken', positive, plain]
source: ocgcore
A: {monsters: [{card: Morphtronic Clocken, counters: 2}]}
B: {}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Morphtronic Clocken, position: attack, atk: 1600, def: 1100, counters: 2}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-66331855-1
title: Morphtronic Datatron is summoned; Morphtronic Datatron activates
ruleset: modern
tags: ['card: Morphtronic Datatron', positive, plain]
source: ocgcore
A: {hand: [Morphtronic Datatron], monsters: [Volcanic Rat]}
B: {}
play:
  - {summon: Morphtronic Datatron}
  - {activate: Morphtronic Datatron, cost: Volcanic Rat}
expect:
  verdict: legal
  chains: [[Morphtronic Datatron]]
  A: {life: 8000, hand: [], monsters: [{card: Morphtronic Datatron, position: attack, atk: 1200, def: 600}], spells: [], graveyard: [Volcanic Rat], banished: [], deck: 20}
  B: {life: 7400, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-66331855-2
title: Morphtronic Datatron activates
ruleset: modern
tags: ['card: Morphtronic Datatron', positive, plain]
source: ocgcore
A: {monsters: [{card: Morphtronic Datatron, position: defense}]}
B: {}
play:
  - {activate: Morphtronic Datatron}
expect:
  verdict: legal
  chains: [[Morphtronic Datatron]]
  A: {life: 8000, hand: [], monsters: [{card: Morphtronic Datatron, position: defense, atk: 1200, def: 600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7700, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-29947751-1
title: Morphtronic Magnen cannot attack Luster Dragon
ruleset: modern
tags: ['card: Morphtronic Magnen', negative, forbidden]
source: ocgcore
A: {monsters: [Morphtronic Magnen]}
B: {monsters: [Luster Dragon, Blue-Eyes White Dragon]}
play:
  - {phase: battle}
  - {attack: Morphtronic Magnen, target: Luster Dragon}
expect: {verdict: illegal, stopped_at: 2}
---
id: modern-1-45593005-1
title: Morphtronic Magnen Bar is summoned; Morphtronic Magnen Bar activates
ruleset: modern
tags: ['card: Morphtronic Magnen Bar', positive, plain]
source: ocgcore
A: {hand: [Morphtronic Magnen Bar], monsters: [Gene-Warped Warwolf, Mystical Elf]}
B: {monsters: [{card: Kozaky, position: set}]}
play:
  - {summon: Morphtronic Magnen Bar}
  - {activate: Morphtronic Magnen Bar}
expect:
  verdict: legal
  chains: [[Morphtronic Magnen Bar]]
  A: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}, {card: Mystical Elf, position: attack, atk: 800, def: 2000}, {card: Morphtronic Magnen Bar, position: attack, atk: 2900, def: 100}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Kozaky, position: set}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-45593005-3
title: Morphtronic Magnen Bar activates
ruleset: modern
tags: ['card: Morphtronic Magnen Bar', positive, plain]
source: ocgcore
A: {monsters: [Morphtronic Magnen Bar, Celtic Guardian, Gaia The Fierce Knight]}
B: {}
play:
  - {activate: Morphtronic Magnen Bar}
expect:
  verdict: legal
  chains: [[Morphtronic Magnen Bar]]
  A: {life: 8000, hand: [], monsters: [{card: Morphtronic Magnen Bar, position: attack, atk: 3800, def: 100}, {card: Celtic Guardian, position: attack, atk: 1400, def: 1200}, {card: Gaia The Fierce Knight, position: attack, atk: 2300, def: 2100}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-57108202-1
title: Morphtronic Remoten activates
ruleset: modern
tags: ['card: Morphtronic Remoten', positive, plain, 'needs: Morphtronic Radion', 'needs: Morphtronic Boomboxen']
source: ocgcore
A: {hand: [Morphtronic Radion], monsters: [{card: Morphtronic Remoten, position: defense}], graveyard: [Morphtronic Boomboxen]}
B: {hand: [Guardian of the Labyrinth]}
play:
  - {activate: Morphtronic Remoten, choose: [Morphtronic Radion, Morphtronic Boomboxen]}
expect:
  verdict: legal
  chains: [[Morphtronic Remoten]]
  A: {life: 8000, hand: [Morphtronic Boomboxen], monsters: [{card: Morphtronic Remoten, position: defense, atk: 300, def: 1200}], spells: [], graveyard: [Morphtronic Radion], banished: [], deck: 20}
  B: {life: 8000, hand: [Guardian of the Labyrinth], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-57108202-4
title: Call of the Haunted activates; Morphtronic Remoten activates
ruleset: modern
tags: ['card: Morphtronic Remoten', positive, plain, 'needs: Morphtronic Videon', 'needs: Morphtronic Radion']
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Morphtronic Remoten, Morphtronic Videon], deck: [Morphtronic Radion, 10]}
B: {}
play:
  - {activate: Call of the Haunted, target: Morphtronic Remoten}
  - {activate: Morphtronic Remoten, target: Morphtronic Videon, choose: Morphtronic Radion}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Morphtronic Remoten]]
  A: {life: 8000, hand: [Morphtronic Radion], monsters: [{card: Morphtronic Remoten, position: attack, atk: 300, def: 1200}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [], banished: [Morphtronic Videon], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-10591919-1
title: Morphtronic Scopen is summoned; Morphtronic Scopen activates
ruleset: modern
tags: ['card: Morphtronic Scopen', positive, plain, 'needs: Morphtronic Videon']
source: ocgcore
A: {hand: [Morphtronic Scopen, Morphtronic Videon], graveyard: [Blue-Eyes White Dragon]}
B: {}
play:
  - {summon: Morphtronic Scopen}
  - {activate: Morphtronic Scopen, choose: Morphtronic Videon}
expect:
  verdict: legal
  chains: [[Morphtronic Scopen]]
  A: {life: 8000, hand: [], monsters: [{card: Morphtronic Scopen, position: attack, atk: 800, def: 1400}, {card: Morphtronic Videon, position: attack, atk: 1000, def: 1000}], spells: [], graveyard: [Blue-Eyes White Dragon], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-10591919-3
title: Morphtronic Scopen activates
ruleset: modern
tags: ['card: Morphtronic Scopen', positive, plain, 'needs: Morphtronic Videon']
source: ocgcore
A: {hand: [Morphtronic Videon], monsters: [Morphtronic Scopen]}
B: {}
play:
  - {activate: Morphtronic Scopen, choose: Morphtronic Videon}
expect:
  verdict: legal
  chains: [[Morphtronic Scopen]]
  A: {life: 8000, hand: [], monsters: [{card: Morphtronic Scopen, position: attack, atk: 800, def: 1400}, {card: Morphtronic Videon, position: attack, atk: 1000, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-75775867-3
title: Morphtronic Slingen is summoned; Morphtronic Slingen activates
ruleset: modern
tags: ['card: Morphtronic Slingen', positive, plain, 'needs: Morphtronic Magnen Bar']
source: ocgcore
A: {hand: [Morphtronic Slingen], monsters: [Morphtronic Magnen Bar]}
B: {monsters: [Archfiend Soldier]}
play:
  - {summon: Morphtronic Slingen}
  - {activate: Morphtronic Slingen, cost: Morphtronic Magnen Bar, target: Archfiend Soldier}
expect:
  verdict: legal
  chains: [[Morphtronic Slingen]]
  A: {life: 8000, hand: [], monsters: [{card: Morphtronic Slingen, position: attack, atk: 1200, def: 800}], spells: [], graveyard: [Morphtronic Magnen Bar], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Archfiend Soldier], banished: [], deck: 20}
---
id: modern-1-84592800-1
title: Mage Power activates (Morphtronic Videon in play)
ruleset: modern
tags: ['card: Morphtronic Videon', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: Morphtronic Videon, position: defense}]}
B: {hand: [Mage Power]}
play:
  - {activate: Mage Power, target: Morphtronic Videon}
expect:
  verdict: legal
  chains: [[Mage Power]]
  A: {life: 8000, hand: [], monsters: [{card: Morphtronic Videon, position: defense, atk: 1500, def: 2300}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [{card: Mage Power, position: face-up}], graveyard: [], banished: [], deck: 20}
---
id: modern-1-84592800-2
title: Mark of the Rose activates (Morphtronic Videon in play)
ruleset: modern
tags: ['card: Morphtronic Videon', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Morphtronic Videon]}
B: {hand: [Mark of the Rose], graveyard: [Bean Soldier]}
play:
  - {activate: Mark of the Rose, cost: Bean Soldier, target: Morphtronic Videon}
expect:
  verdict: legal
  chains: [[Mark of the Rose]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Morphtronic Videon, position: attack, atk: 1800, def: 1000}], spells: [{card: Mark of the Rose, position: face-up}], graveyard: [], banished: [Bean Soldier], deck: 20}
---
id: modern-1-55424270-1
title: Mythical Beast Cerberus is summoned; Giant Trunade activates
ruleset: modern
tags: ['card: Mythical Beast Cerberus', positive, plain]
source: ocgcore
A: {hand: [Mythical Beast Cerberus, Giant Trunade], spells: [Karma Cut]}
B: {}
play:
  - {summon: Mythical Beast Cerberus}
  - {activate: Giant Trunade}
expect:
  verdict: legal
  chains: [[Giant Trunade]]
  A: {life: 8000, hand: [Karma Cut], monsters: [{card: Mythical Beast Cerberus, position: attack, atk: 1900, def: 1400, counters: 1}], spells: [], graveyard: [Giant Trunade], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-55424270-2
title: Crawling Dragon attacks Mythical Beast Cerberus
ruleset: modern
tags: ['card: Mythical Beast Cerberus', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Mythical Beast Cerberus, counters: 1}, Dunames Dark Witch]}
B: {monsters: [Crawling Dragon]}
play:
  - {phase: battle}
  - {attack: Crawling Dragon, target: Mythical Beast Cerberus}
  - {phase: main2}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Mythical Beast Cerberus, position: attack, atk: 1400, def: 1400}, {card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7700, hand: [], monsters: [], spells: [], graveyard: [Crawling Dragon], banished: [], deck: 20}
---
id: modern-1-14553285-3
title: Trade-In activates (Arcanite Magician/Assault Mode in play)
ruleset: modern
tags: ['card: Arcanite Magician/Assault Mode', positive, plain]
source: ocgcore
A: {hand: [Trade-In, Blue-Eyes White Dragon], monsters: [{card: Arcanite Magician/Assault Mode, counters: 3, position: defense}]}
B: {}
play:
  - {activate: Trade-In, cost: Blue-Eyes White Dragon}
expect:
  verdict: legal
  chains: [[Trade-In]]
  A: {life: 8000, hand: [Unknown card, Unknown card], monsters: [{card: Arcanite Magician/Assault Mode, position: defense, atk: 3900, def: 2300, counters: 3}], spells: [], graveyard: [Blue-Eyes White Dragon, Trade-In], banished: [], deck: 18}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-14553285-4
title: System Down activates (Arcanite Magician/Assault Mode in play)
ruleset: modern
tags: ['card: Arcanite Magician/Assault Mode', positive, plain]
source: ocgcore
A: {hand: [System Down], monsters: [{card: Arcanite Magician/Assault Mode, counters: 1}]}
B: {monsters: [UFO Turtle, Robotic Knight]}
play:
  - {activate: System Down}
expect:
  verdict: legal
  chains: [[System Down]]
  A: {life: 7000, hand: [], monsters: [{card: Arcanite Magician/Assault Mode, position: attack, atk: 1900, def: 2300, counters: 1}], spells: [], graveyard: [System Down], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [Robotic Knight, UFO Turtle], deck: 20}
---
id: modern-1-38898779-2
title: Lightning Vortex activates; Colossal Fighter/Assault Mode activates
ruleset: modern
tags: ['card: Colossal Fighter/Assault Mode', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Colossal Fighter/Assault Mode, Dunames Dark Witch, Gene-Warped Warwolf], graveyard: [Colossal Fighter]}
B: {hand: [Lightning Vortex, Kozaky], monsters: [Colossal Fighter]}
play:
  - {activate: Lightning Vortex, cost: Kozaky}
  - {activate: Colossal Fighter/Assault Mode, target: Colossal Fighter, position: defense}
expect:
  verdict: legal
  chains: [[Lightning Vortex], [Colossal Fighter/Assault Mode]]
  A: {life: 8000, hand: [], monsters: [{card: Colossal Fighter, position: defense, atk: 2900, def: 1000}], spells: [], graveyard: [Colossal Fighter/Assault Mode, Dunames Dark Witch, Gene-Warped Warwolf], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Colossal Fighter, position: attack, atk: 2900, def: 1000}], spells: [], graveyard: [Kozaky, Lightning Vortex], banished: [], deck: 20}
---
id: modern-1-38898779-3
title: 'Colossal Fighter/Assault Mode: play goes on to the battle phase'
ruleset: modern
tags: ['card: Colossal Fighter/Assault Mode', positive, plain]
source: ocgcore
A: {monsters: [{card: Colossal Fighter/Assault Mode, position: defense}], graveyard: [Celtic Guardian]}
B: {monsters: [Archfiend Soldier]}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Colossal Fighter/Assault Mode, position: defense, atk: 3300, def: 1500}], spells: [], graveyard: [Celtic Guardian], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1800, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-1764972-1
title: Doomkaiser Dragon attacks Doomkaiser Dragon/Assault Mode; Doomkaiser Dragon/Assault Mode activates
ruleset: modern
tags: ['card: Doomkaiser Dragon/Assault Mode', positive, battle, 'needs: Doomkaiser Dragon']
source: ocgcore
turn: B
A: {monsters: [{card: Doomkaiser Dragon/Assault Mode, position: defense}], graveyard: [Doomkaiser Dragon]}
B: {monsters: [Doomkaiser Dragon]}
play:
  - {phase: battle}
  - {attack: Doomkaiser Dragon, target: Doomkaiser Dragon/Assault Mode}
  - {activate: Doomkaiser Dragon/Assault Mode, at: damage-step-end, target: Doomkaiser Dragon}
expect:
  verdict: legal
  chains: [[Doomkaiser Dragon/Assault Mode]]
  A: {life: 8000, hand: [], monsters: [{card: Doomkaiser Dragon, position: attack, atk: 2400, def: 1500}], spells: [], graveyard: [Doomkaiser Dragon/Assault Mode], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Doomkaiser Dragon, position: attack, atk: 2400, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-37169670-4
title: Hyper Psychic Blaster/Assault Mode attacks Dunames Dark Witch; Hyper Psychic Blaster/Assault Mode activates
ruleset: modern
tags: ['card: Hyper Psychic Blaster/Assault Mode', positive, battle]
source: ocgcore
A: {monsters: [Hyper Psychic Blaster/Assault Mode]}
B: {monsters: [Dunames Dark Witch]}
play:
  - {phase: battle}
  - {attack: Hyper Psychic Blaster/Assault Mode, target: Dunames Dark Witch}
  - {activate: Hyper Psychic Blaster/Assault Mode}
expect:
  verdict: legal
  chains: [[Hyper Psychic Blaster/Assault Mode]]
  A: {life: 9800, hand: [], monsters: [{card: Hyper Psychic Blaster/Assault Mode, position: attack, atk: 3500, def: 3000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 5250, hand: [], monsters: [], spells: [], graveyard: [Dunames Dark Witch], banished: [], deck: 20}
---
id: modern-1-77336644-1
title: Red Dragon Archfiend/Assault Mode attacks set Dragon Zombie; Red Dragon Archfiend/Assault Mode activates
ruleset: modern
tags: ['card: Red Dragon Archfiend/Assault Mode', positive, battle]
source: ocgcore
A: {monsters: [Red Dragon Archfiend/Assault Mode, Gene-Warped Warwolf, Luster Dragon]}
B: {monsters: [{card: Dragon Zombie, position: set}]}
play:
  - {phase: battle}
  - {attack: Red Dragon Archfiend/Assault Mode, target: Dragon Zombie}
  - {activate: Red Dragon Archfiend/Assault Mode}
expect:
  verdict: legal
  chains: [[Red Dragon Archfiend/Assault Mode]]
  A: {life: 8000, hand: [], monsters: [{card: Red Dragon Archfiend/Assault Mode, position: attack, atk: 3500, def: 2500}], spells: [], graveyard: [Gene-Warped Warwolf, Luster Dragon], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Dragon Zombie], banished: [], deck: 20}
---
id: modern-1-61257789-1
title: Stardust Dragon/Assault Mode is chained to Nobleman of Crossout; the turn ends; Stardust Dragon/Assault Mode activates
ruleset: modern
tags: ['card: Stardust Dragon/Assault Mode', positive, plain]
source: ocgcore
A: {hand: [Nobleman of Crossout], monsters: [Stardust Dragon/Assault Mode, {card: Super-Nimble Mega Hamster, position: set}]}
B: {monsters: [{card: Mystical Elf, position: set}], deck: [Giant Soldier of Stone, 10]}
play:
  - {activate: Nobleman of Crossout, target: Super-Nimble Mega Hamster}
  - {activate: Stardust Dragon/Assault Mode}
  - {phase: end}
  - {activate: Stardust Dragon/Assault Mode}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Nobleman of Crossout, Stardust Dragon/Assault Mode], [Stardust Dragon/Assault Mode]]
  A: {life: 8000, hand: [], monsters: [{card: Stardust Dragon/Assault Mode, position: attack, atk: 3000, def: 2500}, {card: Super-Nimble Mega Hamster, position: set}], spells: [], graveyard: [Nobleman of Crossout], banished: [], deck: 20}
  B: {life: 8000, hand: [Giant Soldier of Stone], monsters: [{card: Mystical Elf, position: set}], spells: [], graveyard: [], banished: [], deck: 10}
---
id: modern-1-61257789-2
title: Blue-Eyes White Dragon attacks Stardust Dragon/Assault Mode; Stardust Dragon/Assault Mode activates
ruleset: modern
tags: ['card: Stardust Dragon/Assault Mode', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Stardust Dragon/Assault Mode, Stardust Dragon], graveyard: [Stardust Dragon]}
B: {monsters: [Hyozanryu, Blue-Eyes White Dragon]}
play:
  - {phase: battle}
  - {attack: Blue-Eyes White Dragon, target: Stardust Dragon/Assault Mode}
  - {activate: Stardust Dragon/Assault Mode, target: Stardust Dragon}
expect:
  verdict: legal
  chains: [[Stardust Dragon/Assault Mode]]
  A: {life: 8000, hand: [], monsters: [{card: Stardust Dragon, position: attack, atk: 2500, def: 2000}, {card: Stardust Dragon, position: attack, atk: 2500, def: 2000}], spells: [], graveyard: [Stardust Dragon/Assault Mode], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Hyozanryu, position: attack, atk: 2100, def: 2800}], spells: [], graveyard: [Blue-Eyes White Dragon], banished: [], deck: 20}
---
id: modern-1-54959865-1
title: Neo-Spacian Air Hummingbird is summoned; Neo-Spacian Air Hummingbird activates
ruleset: modern
tags: ['card: Neo-Spacian Air Hummingbird', positive, plain]
source: ocgcore
A: {hand: [Neo-Spacian Air Hummingbird]}
B: {hand: [Kozaky]}
play:
  - {summon: Neo-Spacian Air Hummingbird}
  - {activate: Neo-Spacian Air Hummingbird}
expect:
  verdict: legal
  chains: [[Neo-Spacian Air Hummingbird]]
  A: {life: 8500, hand: [], monsters: [{card: Neo-Spacian Air Hummingbird, position: attack, atk: 800, def: 600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Kozaky], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-54959865-3
title: Neo-Spacian Air Hummingbird activates
ruleset: modern
tags: ['card: Neo-Spacian Air Hummingbird', positive, plain]
source: ocgcore
A: {monsters: [Neo-Spacian Air Hummingbird]}
B: {hand: [Beast of Talwar]}
play:
  - {activate: Neo-Spacian Air Hummingbird}
expect:
  verdict: legal
  chains: [[Neo-Spacian Air Hummingbird]]
  A: {life: 8500, hand: [], monsters: [{card: Neo-Spacian Air Hummingbird, position: attack, atk: 800, def: 600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Beast of Talwar], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-17732278-1
title: Neo-Spacian Glow Moss is summoned; Neo-Spacian Glow Moss attacks Dunames Dark Witch; Neo-Spacian Glow Moss activates; Neo-Spacian Glow Moss attacks directly
ruleset: modern
tags: ['card: Neo-Spacian Glow Moss', positive, battle]
source: ocgcore
A: {hand: [Neo-Spacian Glow Moss]}
B: {monsters: [Dunames Dark Witch], deck: [Giant Trunade, 10]}
play:
  - {summon: Neo-Spacian Glow Moss}
  - {phase: battle}
  - {attack: Neo-Spacian Glow Moss, target: Dunames Dark Witch}
  - {activate: Neo-Spacian Glow Moss, at: attack-declaration, choose: true}
expect:
  verdict: legal
  chains: [[Neo-Spacian Glow Moss]]
  A: {life: 8000, hand: [], monsters: [{card: Neo-Spacian Glow Moss, position: attack, atk: 300, def: 900}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7700, hand: [Giant Trunade], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [], graveyard: [], banished: [], deck: 10}
---
id: modern-1-17732278-3
title: Neo-Spacian Glow Moss attacks set Petit Moth; Neo-Spacian Glow Moss activates
ruleset: modern
tags: ['card: Neo-Spacian Glow Moss', positive, battle]
source: ocgcore
A: {monsters: [Neo-Spacian Glow Moss]}
B: {monsters: [{card: Petit Moth, position: set}], deck: [Dark Bribe, 10]}
play:
  - {phase: battle}
  - {attack: Neo-Spacian Glow Moss, target: Petit Moth}
  - {activate: Neo-Spacian Glow Moss, at: attack-declaration}
expect:
  verdict: legal
  chains: [[Neo-Spacian Glow Moss]]
  A: {life: 8000, hand: [], monsters: [{card: Neo-Spacian Glow Moss, position: defense, atk: 300, def: 900}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Dark Bribe], monsters: [{card: Petit Moth, position: set}], spells: [], graveyard: [], banished: [], deck: 10}
---
id: modern-1-78734254-1
title: Neo-Spacian Marine Dolphin activates
ruleset: modern
tags: ['card: Neo-Spacian Marine Dolphin', positive, plain]
source: ocgcore
A: {hand: [Dunames Dark Witch], monsters: [Neo-Spacian Marine Dolphin, Summoned Skull]}
B: {hand: [Gene-Warped Warwolf]}
play:
  - {activate: Neo-Spacian Marine Dolphin, cost: Dunames Dark Witch}
expect:
  verdict: legal
  chains: [[Neo-Spacian Marine Dolphin]]
  A: {life: 8000, hand: [], monsters: [{card: Neo-Spacian Marine Dolphin, position: attack, atk: 900, def: 1100}, {card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [Dunames Dark Witch], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [Gene-Warped Warwolf], banished: [], deck: 20}
---
id: modern-1-60417395-1
title: Archfiend Soldier attacks Master & Expert; Darkness Neosphere activates; the attack is replayed
ruleset: modern
tags: ['card: Darkness Neosphere', positive, battle]
source: ocgcore
turn: B
A: {hand: [Darkness Neosphere, Kozaky], monsters: [Summoned Skull, Master & Expert]}
B: {monsters: [Archfiend Soldier]}
play:
  - {phase: battle}
  - {attack: Archfiend Soldier, target: Master & Expert}
  - {activate: Darkness Neosphere, cost: [Summoned Skull, Kozaky]}
expect:
  verdict: legal
  chains: [[Darkness Neosphere]]
  A: {life: 8000, hand: [], monsters: [{card: Darkness Neosphere, position: attack, atk: 4000, def: 4000}, {card: Master & Expert, position: attack, atk: 1200, def: 1000}], spells: [], graveyard: [Kozaky, Summoned Skull], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-60417395-2
title: Darkness Neosphere activates
ruleset: modern
tags: ['card: Darkness Neosphere', positive, plain]
source: ocgcore
A: {monsters: [{card: Darkness Neosphere, position: defense}], spells: [{card: Light-Imprisoning Mirror, position: face-up}]}
B: {}
play:
  - {activate: Darkness Neosphere}
expect:
  verdict: legal
  chains: [[Darkness Neosphere]]
  A: {life: 8000, hand: [Light-Imprisoning Mirror], monsters: [{card: Darkness Neosphere, position: defense, atk: 4000, def: 4000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-19594506-5
title: Neo Space Pathfinder cannot be activated
ruleset: modern
tags: ['card: Neo Space Pathfinder', negative, card-changed]
source: ocgcore
A: {hand: [Neo Space Pathfinder, Sabersaurus], graveyard: [Summoned Skull]}
B: {}
play:
  - {activate: Neo Space Pathfinder, choose: Summoned Skull}
expect: {verdict: illegal, stopped_at: 1}
---
id: modern-1-5126490-1
title: Yubel attacks Neos Wiseman; Neos Wiseman activates; Blue-Eyes White Dragon attacks Neos Wiseman; Neos Wiseman activates
ruleset: modern
tags: ['card: Neos Wiseman', positive, battle, 'needs: Yubel']
source: ocgcore
turn: B
A: {monsters: [Neos Wiseman]}
B: {monsters: [Yubel, Blue-Eyes White Dragon]}
play:
  - {phase: battle}
  - {attack: Yubel, target: Neos Wiseman}
  - {activate: Neos Wiseman, at: damage-step-end}
  - {attack: Blue-Eyes White Dragon, target: Neos Wiseman}
expect:
  verdict: legal
  chains: [[Neos Wiseman], [Neos Wiseman]]
  A: {life: 10500, hand: [], monsters: [], spells: [], graveyard: [Neos Wiseman], banished: [], deck: 20}
  B: {life: 5000, hand: [], monsters: [{card: Yubel, position: attack, atk: 0, def: 0}], spells: [], graveyard: [Blue-Eyes White Dragon], banished: [], deck: 20}
---
id: modern-1-5126490-2
title: Neos Wiseman is special summoned
ruleset: modern
tags: ['card: Neos Wiseman', positive, plain, 'needs: Yubel']
source: ocgcore
A: {hand: [Neos Wiseman], monsters: [Yubel, Elemental HERO Neos]}
B: {}
play:
  - {special_summon: Neos Wiseman, cost: [Elemental HERO Neos, Yubel]}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Neos Wiseman, position: attack, atk: 3000, def: 3000}], spells: [], graveyard: [Elemental HERO Neos, Yubel], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-38107923-1
title: Call of the Haunted activates; Dark Nephthys activates
ruleset: modern
tags: ['card: Dark Nephthys', positive, plain]
source: ocgcore
A: {spells: [Call of the Haunted, Raigeki Break], graveyard: [Dark Nephthys, Luster Dragon]}
B: {}
play:
  - {activate: Call of the Haunted, target: Dark Nephthys}
  - {activate: Dark Nephthys, target: Raigeki Break}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Dark Nephthys]]
  A: {life: 8000, hand: [], monsters: [{card: Dark Nephthys, position: attack, atk: 2400, def: 1600}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [Luster Dragon, Raigeki Break], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-38107923-2
title: Dark Nephthys activates
ruleset: modern
tags: ['card: Dark Nephthys', positive, plain]
source: ocgcore
A: {hand: [Dark Nephthys], graveyard: [Curse of Dragon, Terra the Terrible, Kozaky]}
B: {}
play:
  - {activate: Dark Nephthys, cost: [Kozaky, Terra the Terrible]}
expect:
  verdict: legal
  chains: [[Dark Nephthys]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Curse of Dragon, Dark Nephthys], banished: [Kozaky, Terra the Terrible], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-57844634-1
title: Summoned Skull attacks Nimble Musasabi; Nimble Musasabi activates
ruleset: modern
tags: ['card: Nimble Musasabi', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Nimble Musasabi]}
B: {monsters: [Summoned Skull]}
play:
  - {phase: battle}
  - {attack: Summoned Skull, target: Nimble Musasabi}
  - {activate: Nimble Musasabi, at: damage-step-end}
expect:
  verdict: legal
  chains: [[Nimble Musasabi]]
  A: {life: 6300, hand: [], monsters: [], spells: [], graveyard: [Nimble Musasabi], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-57844634-3
title: Nimble Musasabi attacks Nimble Musasabi; Nimble Musasabi is chained to Nimble Musasabi
ruleset: modern
tags: ['card: Nimble Musasabi', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Nimble Musasabi, Kozaky], deck: [Nimble Musasabi, 10]}
B: {monsters: [Nimble Musasabi]}
play:
  - {phase: battle}
  - {attack: Nimble Musasabi, target: Nimble Musasabi}
  - {activate: Nimble Musasabi}
expect:
  verdict: legal
  chains: [[Nimble Musasabi, Nimble Musasabi]]
  A: {life: 7500, hand: [], monsters: [{card: Kozaky, position: attack, atk: 400, def: 400}], spells: [], graveyard: [Nimble Musasabi], banished: [], deck: 11}
  B: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [Nimble Musasabi], banished: [], deck: 20}
---
id: modern-1-9076207-1
title: Armed Ninja is flip summoned; Armed Ninja activates
ruleset: modern
tags: ['card: Armed Ninja', positive, plain]
source: ocgcore
A: {monsters: [{card: Armed Ninja, position: set}, Dunames Dark Witch], spells: [Super Solar Nutrient]}
B: {}
play:
  - {flip_summon: Armed Ninja}
  - {activate: Armed Ninja, at: summon-response, target: Super Solar Nutrient}
expect:
  verdict: legal
  chains: [[Armed Ninja]]
  A: {life: 8000, hand: [], monsters: [{card: Armed Ninja, position: attack, atk: 300, def: 300}, {card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [], graveyard: [Super Solar Nutrient], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-9076207-4
title: Giant Soldier attacks set Armed Ninja; Armed Ninja activates
ruleset: modern
tags: ['card: Armed Ninja', positive, battle]
source: ocgcore
turn: B
A: {hand: [Temple of Skulls], monsters: [{card: Armed Ninja, position: set}], spells: [Black Illusion Ritual]}
B: {monsters: [Giant Soldier of Stone]}
play:
  - {phase: battle}
  - {attack: Giant Soldier of Stone, target: Armed Ninja}
  - {activate: Armed Ninja, target: Black Illusion Ritual}
expect:
  verdict: legal
  chains: [[Armed Ninja]]
  A: {life: 8000, hand: [Temple of Skulls], monsters: [], spells: [], graveyard: [Armed Ninja, Black Illusion Ritual], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-82005435-1
title: Lady Ninja Yae activates
ruleset: modern
tags: ['card: Lady Ninja Yae', positive, plain]
source: ocgcore
A: {hand: ['Luster Dragon #2'], monsters: [Lady Ninja Yae]}
B: {spells: [Smashing Ground]}
play:
  - {activate: Lady Ninja Yae, cost: 'Luster Dragon #2'}
expect:
  verdict: legal
  chains: [[Lady Ninja Yae]]
  A: {life: 8000, hand: [], monsters: [{card: Lady Ninja Yae, position: attack, atk: 1100, def: 200}], spells: [], graveyard: ['Luster Dragon #2'], banished: [], deck: 20}
  B: {life: 8000, hand: [Smashing Ground], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-82005435-3
title: Lady Ninja Yae is summoned; Lady Ninja Yae activates
ruleset: modern
tags: ['card: Lady Ninja Yae', positive, plain]
source: ocgcore
A: {hand: [Lady Ninja Yae, Queen Bird]}
B: {spells: [Mind Control, Smashing Ground]}
play:
  - {summon: Lady Ninja Yae}
  - {activate: Lady Ninja Yae, cost: Queen Bird}
expect:
  verdict: legal
  chains: [[Lady Ninja Yae]]
  A: {life: 8000, hand: [], monsters: [{card: Lady Ninja Yae, position: attack, atk: 1100, def: 200}], spells: [], graveyard: [Queen Bird], banished: [], deck: 20}
  B: {life: 8000, hand: [Mind Control, Smashing Ground], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-1571945-1
title: White Ninja is flip summoned; White Ninja activates
ruleset: modern
tags: ['card: White Ninja', positive, plain]
source: ocgcore
A: {monsters: [{card: White Ninja, position: set}, {card: Dunames Dark Witch, position: defense}]}
B: {}
play:
  - {flip_summon: White Ninja}
  - {activate: White Ninja, target: Dunames Dark Witch}
expect:
  verdict: legal
  chains: [[White Ninja]]
  A: {life: 8000, hand: [], monsters: [{card: White Ninja, position: attack, atk: 1500, def: 800}], spells: [], graveyard: [Dunames Dark Witch], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-1571945-3
title: Summoned Skull attacks set White Ninja; White Ninja activates
ruleset: modern
tags: ['card: White Ninja', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: White Ninja, position: set}, {card: Kozaky, position: defense}]}
B: {monsters: [Summoned Skull]}
play:
  - {phase: battle}
  - {attack: Summoned Skull, target: White Ninja}
  - {activate: White Ninja, target: Kozaky}
expect:
  verdict: legal
  chains: [[White Ninja]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Kozaky, White Ninja], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-64627453-1
title: Ojama Blue attacks Left Leg of the Forbidden One; Ojama Blue activates
ruleset: modern
tags: ['card: Ojama Blue', positive, battle]
source: ocgcore
A: {monsters: [Ojama Blue], deck: [Ojama Black, Ojama Green, 10]}
B: {hand: [Blue-Eyes White Dragon], monsters: [Left Leg of the Forbidden One]}
play:
  - {phase: battle}
  - {attack: Ojama Blue, target: Left Leg of the Forbidden One}
  - {activate: Ojama Blue, choose: [Ojama Black, Ojama Green]}
expect:
  verdict: legal
  chains: [[Ojama Blue]]
  A: {life: 7800, hand: [Ojama Black, Ojama Green], monsters: [], spells: [], graveyard: [Ojama Blue], banished: [], deck: 10}
  B: {life: 8000, hand: [Blue-Eyes White Dragon], monsters: [{card: Left Leg of the Forbidden One, position: attack, atk: 200, def: 300}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-64627453-2
title: Call of the Haunted activates; Ojama Blue attacks Celtic Guardian; Ojama Blue activates
ruleset: modern
tags: ['card: Ojama Blue', positive, battle]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Ojama Blue, Nin-Ken Dog], deck: [Ojama Green, Ojama Yellow, 10]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Call of the Haunted, target: Ojama Blue}
  - {phase: battle}
  - {attack: Ojama Blue, target: Celtic Guardian}
  - {activate: Ojama Blue, choose: [Ojama Green, Ojama Yellow]}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Ojama Blue]]
  A: {life: 6600, hand: [Ojama Green, Ojama Yellow], monsters: [], spells: [], graveyard: [Call of the Haunted, Nin-Ken Dog, Ojama Blue], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-37132349-1
title: Ojama Red is summoned; Ojama Red activates
ruleset: modern
tags: ['card: Ojama Red', positive, plain]
source: ocgcore
A: {hand: [Ojama Red, Ojama Black]}
B: {}
play:
  - {summon: Ojama Red}
  - {activate: Ojama Red, choose: Ojama Black}
expect:
  verdict: legal
  chains: [[Ojama Red]]
  A: {life: 8000, hand: [], monsters: [{card: Ojama Red, position: attack, atk: 0, def: 1000}, {card: Ojama Black, position: attack, atk: 0, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-76925842-1
title: Darknight Parshath is summoned; Darknight Parshath attacks Ryu-Kishin; Darknight Parshath activates
ruleset: modern
tags: ['card: Darknight Parshath', positive, battle]
source: ocgcore
A: {hand: [Darknight Parshath], monsters: [Kozaky], graveyard: [Dark Blade]}
B: {monsters: [{card: Ryu-Kishin, position: defense}]}
play:
  - {summon: Darknight Parshath, tribute: Kozaky}
  - {phase: battle}
  - {attack: Darknight Parshath, target: Ryu-Kishin}
  - {activate: Darknight Parshath, cost: Dark Blade}
expect:
  verdict: legal
  chains: [[Darknight Parshath]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Darknight Parshath, position: attack, atk: 2000, def: 1400}], spells: [], graveyard: [Kozaky], banished: [Dark Blade], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Ryu-Kishin], banished: [], deck: 20}
---
id: modern-1-76925842-3
title: Warwolf attacks Darknight Parshath; Darknight Parshath activates
ruleset: modern
tags: ['card: Darknight Parshath', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Darknight Parshath], graveyard: [Metal Guardian, Right Leg of the Forbidden One]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {phase: battle}
  - {attack: Gene-Warped Warwolf, target: Darknight Parshath}
  - {activate: Darknight Parshath, cost: Metal Guardian}
expect:
  verdict: legal
  chains: [[Darknight Parshath]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Darknight Parshath, position: attack, atk: 2000, def: 1400}], spells: [], graveyard: [Right Leg of the Forbidden One], banished: [Metal Guardian], deck: 19}
  B: {life: 7900, hand: [], monsters: [], spells: [], graveyard: [Gene-Warped Warwolf], banished: [], deck: 20}
---
id: modern-1-12510878-1
title: 'Neo-Parshath, the Sky Paladin is special summoned; Neo-Parshath, the Sky Paladin attacks Inpachi; Neo-Parshath, the Sky Paladin activates'
ruleset: modern
tags: ['card: Neo-Parshath, the Sky Paladin', positive, battle]
source: ocgcore
A: {hand: ['Neo-Parshath, the Sky Paladin'], monsters: [Airknight Parshath, Airknight Parshath]}
B: {monsters: [{card: Inpachi, position: defense}]}
play:
  - {special_summon: 'Neo-Parshath, the Sky Paladin', cost: Airknight Parshath}
  - {phase: battle}
  - {attack: 'Neo-Parshath, the Sky Paladin', target: Inpachi}
  - {activate: 'Neo-Parshath, the Sky Paladin', at: after-damage-calculation}
expect:
  verdict: legal
  chains: [['Neo-Parshath, the Sky Paladin']]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: 'Neo-Parshath, the Sky Paladin', position: attack, atk: 2300, def: 2000}, {card: Airknight Parshath, position: attack, atk: 1900, def: 1400}], spells: [], graveyard: [Airknight Parshath], banished: [], deck: 19}
  B: {life: 7600, hand: [], monsters: [], spells: [], graveyard: [Inpachi], banished: [], deck: 20}
---
id: modern-1-12510878-2
title: 'Neo-Parshath, the Sky Paladin: play goes on to the battle phase'
ruleset: modern
tags: ['card: Neo-Parshath, the Sky Paladin', positive, plain, 'needs: The Sanctuary in the Sky']
source: ocgcore
A: {monsters: ['Neo-Parshath, the Sky Paladin'], spells: [{card: The Sanctuary in the Sky, position: face-up}]}
B: {life: 6000}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: 'Neo-Parshath, the Sky Paladin', position: attack, atk: 4300, def: 4000}], spells: [{card: The Sanctuary in the Sky, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 6000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-43378048-1
title: 'Armityle the Chaos Phantasm: play goes on to the battle phase'
ruleset: modern
tags: ['card: Armityle the Chaos Phantasm', positive, plain]
source: ocgcore
A: {monsters: [Armityle the Chaos Phantasm]}
B: {}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Armityle the Chaos Phantasm, position: attack, atk: 10000, def: 0}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-69890967-1
title: 'Summoned Skull is summoned; Raviel, Lord of Phantasms activates'
ruleset: modern
tags: ['card: Raviel, Lord of Phantasms', positive, plain]
source: ocgcore
turn: B
A: {monsters: ['Raviel, Lord of Phantasms', Sleeping Lion]}
B: {hand: [Summoned Skull], monsters: [Celtic Guardian]}
play:
  - {summon: Summoned Skull, tribute: Celtic Guardian}
  - {activate: 'Raviel, Lord of Phantasms', position: defense}
expect:
  verdict: legal
  chains: [['Raviel, Lord of Phantasms']]
  A: {life: 8000, hand: [], monsters: [{card: 'Raviel, Lord of Phantasms', position: attack, atk: 4000, def: 4000}, {card: Sleeping Lion, position: attack, atk: 700, def: 1700}, {card: Phantasm Token, position: defense, atk: 1000, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [Celtic Guardian], banished: [], deck: 20}
---
id: modern-1-69890967-2
title: 'Raviel, Lord of Phantasms is special summoned; Raviel, Lord of Phantasms activates'
ruleset: modern
tags: ['card: Raviel, Lord of Phantasms', positive, plain]
source: ocgcore
A: {hand: ['Raviel, Lord of Phantasms'], monsters: [Magical Ghost, {card: Kozaky, position: defense}, Whiptail Crow, Mystic Clown, Summoned Skull]}
B: {}
play:
  - {special_summon: 'Raviel, Lord of Phantasms', cost: [Mystic Clown, Whiptail Crow, Kozaky]}
  - {activate: 'Raviel, Lord of Phantasms', cost: Summoned Skull}
expect:
  verdict: legal
  chains: [['Raviel, Lord of Phantasms']]
  A: {life: 8000, hand: [], monsters: [{card: Magical Ghost, position: attack, atk: 1300, def: 1400}, {card: 'Raviel, Lord of Phantasms', position: attack, atk: 6500, def: 4000}], spells: [], graveyard: [Kozaky, Mystic Clown, Summoned Skull, Whiptail Crow], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-70969517-1
title: Phantom Beast Wild-Horn attacks Phantom Beast Rock-Lizard; Phantom Beast Rock-Lizard activates
ruleset: modern
tags: ['card: Phantom Beast Rock-Lizard', positive, battle, 'needs: Phantom Beast Wild-Horn']
source: ocgcore
turn: B
A: {monsters: [Phantom Beast Rock-Lizard]}
B: {monsters: [Phantom Beast Wild-Horn]}
play:
  - {phase: battle}
  - {attack: Phantom Beast Wild-Horn, target: Phantom Beast Rock-Lizard}
  - {activate: Phantom Beast Rock-Lizard}
expect:
  verdict: legal
  chains: [[Phantom Beast Rock-Lizard]]
  A: {life: 8000, hand: [], monsters: [{card: Phantom Beast Rock-Lizard, position: attack, atk: 2200, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [Phantom Beast Wild-Horn], banished: [], deck: 20}
---
id: modern-1-70969517-2
title: Phantom Beast Rock-Lizard is summoned; Phantom Beast Rock-Lizard attacks Queen Bird; Phantom Beast Rock-Lizard activates
ruleset: modern
tags: ['card: Phantom Beast Rock-Lizard', positive, battle, 'needs: Chimera the Flying Mythical Beast']
source: ocgcore
A: {hand: [Phantom Beast Rock-Lizard], monsters: [Chimera the Flying Mythical Beast]}
B: {monsters: [{card: Gazelle the King of Mythical Beasts, position: defense}, {card: Queen Bird, position: defense}]}
play:
  - {summon: Phantom Beast Rock-Lizard, tribute: Chimera the Flying Mythical Beast}
  - {phase: battle}
  - {attack: Phantom Beast Rock-Lizard, target: Queen Bird}
  - {activate: Phantom Beast Rock-Lizard}
expect:
  verdict: legal
  chains: [[Phantom Beast Rock-Lizard]]
  A: {life: 8000, hand: [], monsters: [{card: Phantom Beast Rock-Lizard, position: attack, atk: 2200, def: 2000}], spells: [], graveyard: [Chimera the Flying Mythical Beast], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [{card: Gazelle the King of Mythical Beasts, position: defense, atk: 1500, def: 1200}], spells: [], graveyard: [Queen Bird], banished: [], deck: 20}
---
id: modern-1-34961968-1
title: Mystical Elf attacks Gazelle the King of Mythical Beasts; Phantom Beast Thunder-Pegasus activates; Phantom Beast Wild-Horn attacks Gazelle the King of Mythical Beasts
ruleset: modern
tags: ['card: Phantom Beast Thunder-Pegasus', positive, battle, 'needs: Phantom Beast Wild-Horn']
source: ocgcore
turn: B
A: {monsters: [Gazelle the King of Mythical Beasts], graveyard: [Phantom Beast Thunder-Pegasus]}
B: {monsters: [Phantom Beast Wild-Horn, Mystical Elf]}
play:
  - {phase: battle}
  - {attack: Mystical Elf, target: Gazelle the King of Mythical Beasts}
  - {activate: Phantom Beast Thunder-Pegasus, at: attack-declaration, target: Gazelle the King of Mythical Beasts}
  - {attack: Phantom Beast Wild-Horn, target: Gazelle the King of Mythical Beasts}
expect:
  verdict: legal
  chains: [[Phantom Beast Thunder-Pegasus]]
  A: {life: 7800, hand: [], monsters: [{card: Gazelle the King of Mythical Beasts, position: attack, atk: 1500, def: 1200}], spells: [], graveyard: [], banished: [Phantom Beast Thunder-Pegasus], deck: 20}
  B: {life: 7300, hand: [], monsters: [{card: Phantom Beast Wild-Horn, position: attack, atk: 1700, def: 0}], spells: [], graveyard: [Mystical Elf], banished: [], deck: 20}
---
id: modern-1-34961968-3
title: Chimera the Flying Mythical Beast attacks Gazelle the King of Mythical Beasts; Phantom Beast Thunder-Pegasus activates
ruleset: modern
tags: ['card: Phantom Beast Thunder-Pegasus', positive, battle, 'needs: Chimera the Flying Mythical Beast']
source: ocgcore
turn: B
A: {monsters: [Gazelle the King of Mythical Beasts], graveyard: [Phantom Beast Thunder-Pegasus]}
B: {monsters: [Chimera the Flying Mythical Beast]}
play:
  - {phase: battle}
  - {attack: Chimera the Flying Mythical Beast, target: Gazelle the King of Mythical Beasts}
  - {activate: Phantom Beast Thunder-Pegasus, at: attack-declaration, target: Gazelle the King of Mythical Beasts}
expect:
  verdict: legal
  chains: [[Phantom Beast Thunder-Pegasus]]
  A: {life: 7400, hand: [], monsters: [{card: Gazelle the King of Mythical Beasts, position: attack, atk: 1500, def: 1200}], spells: [], graveyard: [], banished: [Phantom Beast Thunder-Pegasus], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Chimera the Flying Mythical Beast, position: attack, atk: 2100, def: 1800}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-7576264-1
title: Phantom Beast Wild-Horn is summoned; Phantom Beast Wild-Horn attacks Consecrated Light
ruleset: modern
tags: ['card: Phantom Beast Wild-Horn', positive, battle]
source: ocgcore
A: {hand: [Phantom Beast Wild-Horn], monsters: [Kozaky]}
B: {monsters: [{card: Consecrated Light, position: defense}]}
play:
  - {summon: Phantom Beast Wild-Horn}
  - {phase: battle}
  - {attack: Phantom Beast Wild-Horn, target: Consecrated Light}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Kozaky, position: attack, atk: 400, def: 400}, {card: Phantom Beast Wild-Horn, position: attack, atk: 1700, def: 0}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6300, hand: [], monsters: [], spells: [], graveyard: [Consecrated Light], banished: [], deck: 20}
---
id: modern-1-7576264-3
title: Phantom Beast Wild-Horn attacks Wretched Ghost of the Attic
ruleset: modern
tags: ['card: Phantom Beast Wild-Horn', positive, battle]
source: ocgcore
A: {monsters: [Phantom Beast Wild-Horn]}
B: {monsters: [{card: Wretched Ghost of the Attic, position: defense}]}
play:
  - {phase: battle}
  - {attack: Phantom Beast Wild-Horn, target: Wretched Ghost of the Attic}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Phantom Beast Wild-Horn, position: attack, atk: 1700, def: 0}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6700, hand: [], monsters: [], spells: [], graveyard: [Wretched Ghost of the Attic], banished: [], deck: 20}
---
id: modern-1-2525268-1
title: 'Defender, the Magical Knight is summoned; Defender, the Magical Knight activates'
ruleset: modern
tags: ['card: Defender, the Magical Knight', positive, plain]
source: ocgcore
A: {hand: ['Defender, the Magical Knight']}
B: {}
play:
  - {summon: 'Defender, the Magical Knight'}
  - {activate: 'Defender, the Magical Knight', at: summon-response}
expect:
  verdict: legal
  chains: [['Defender, the Magical Knight']]
  A: {life: 8000, hand: [], monsters: [{card: 'Defender, the Magical Knight', position: attack, atk: 1600, def: 2000, counters: 1}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-46128076-1
title: Two turns end; Ebon Magician Curran activates
ruleset: modern
tags: ['card: Ebon Magician Curran', positive, plain]
source: ocgcore
A: {monsters: [Ebon Magician Curran, V-Tiger Jet]}
B: {monsters: [{card: Moon Envoy, position: defense}]}
play:
  - {phase: main}
  - {phase: standby}
  - {activate: Ebon Magician Curran}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Ebon Magician Curran]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Ebon Magician Curran, position: attack, atk: 1200, def: 0}, {card: V-Tiger Jet, position: attack, atk: 1600, def: 1800}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 7700, hand: [Unknown card], monsters: [{card: Moon Envoy, position: defense, atk: 1100, def: 1000}], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-46128076-3
title: The turn ends; Ebon Magician Curran activates
ruleset: modern
tags: ['card: Ebon Magician Curran', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Ebon Magician Curran, Summoned Skull]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {phase: standby}
  - {activate: Ebon Magician Curran}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Ebon Magician Curran]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Ebon Magician Curran, position: attack, atk: 1200, def: 0}, {card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 7700, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-40732515-1
title: 'Endymion, the Master Magician activates'
ruleset: modern
tags: ['card: Endymion, the Master Magician', positive, plain]
source: ocgcore
A: {hand: [Creature Swap], monsters: ['Endymion, the Master Magician']}
B: {spells: [Skill Drain]}
play:
  - {activate: 'Endymion, the Master Magician', cost: Creature Swap, target: Skill Drain}
expect:
  verdict: legal
  chains: [['Endymion, the Master Magician']]
  A: {life: 8000, hand: [], monsters: [{card: 'Endymion, the Master Magician', position: attack, atk: 2700, def: 1700}], spells: [], graveyard: [Creature Swap], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Skill Drain], banished: [], deck: 20}
---
id: modern-1-40732515-3
title: 'Endymion, the Master Magician is summoned; Endymion, the Master Magician activates'
ruleset: modern
tags: ['card: Endymion, the Master Magician', positive, plain]
source: ocgcore
A: {hand: ['Endymion, the Master Magician', Upstart Goblin], monsters: [{card: Giant Soldier of Stone, position: defense}, {card: Gene-Warped Warwolf, position: defense}, {card: Skull Mariner, position: defense}]}
B: {}
play:
  - {summon: 'Endymion, the Master Magician', tribute: [Giant Soldier of Stone, Gene-Warped Warwolf]}
  - {activate: 'Endymion, the Master Magician', cost: Upstart Goblin, target: Skull Mariner}
expect:
  verdict: legal
  chains: [['Endymion, the Master Magician']]
  A: {life: 8000, hand: [], monsters: [{card: 'Endymion, the Master Magician', position: attack, atk: 2700, def: 1700}], spells: [], graveyard: [Gene-Warped Warwolf, Giant Soldier of Stone, Skull Mariner, Upstart Goblin], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-34206604-1
title: Magical Scientist activates
ruleset: modern
tags: ['card: Magical Scientist', positive, plain, 'needs: Cyber Saurus']
source: ocgcore
A: {monsters: [Magical Scientist], extra: [Cyber Saurus]}
B: {}
play:
  - {activate: Magical Scientist, choose: Cyber Saurus}
expect:
  verdict: legal
  chains: [[Magical Scientist]]
  A: {life: 7000, hand: [], monsters: [{card: Magical Scientist, position: attack, atk: 300, def: 300}, {card: Cyber Saurus, position: attack, atk: 1800, def: 1400}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-15175429-1
title: "Spell Reactor \u30FBRE is chained to Smashing Ground"
ruleset: modern
tags: ["card: Spell Reactor \u30FBRE", positive, plain]
source: ocgcore
turn: B
A: {monsters: ["Spell Reactor \u30FBRE", {card: Celtic Guardian, position: defense}]}
B: {hand: [Smashing Ground]}
play:
  - {activate: Smashing Ground}
  - {activate: "Spell Reactor \u30FBRE"}
expect:
  verdict: legal
  chains: [[Smashing Ground, "Spell Reactor \u30FBRE"]]
  A: {life: 8000, hand: [], monsters: [{card: "Spell Reactor \u30FBRE", position: attack, atk: 1200, def: 900}], spells: [], graveyard: [Celtic Guardian], banished: [], deck: 20}
  B: {life: 7200, hand: [], monsters: [], spells: [], graveyard: [Smashing Ground], banished: [], deck: 20}
---
id: modern-1-15175429-3
title: "Spell Reactor \u30FBRE is chained to Upstart Goblin"
ruleset: modern
tags: ["card: Spell Reactor \u30FBRE", positive, plain]
source: ocgcore
turn: B
A: {monsters: ["Spell Reactor \u30FBRE"]}
B: {hand: [Upstart Goblin], deck: [The All-Seeing White Tiger, 10]}
play:
  - {activate: Upstart Goblin}
  - {activate: "Spell Reactor \u30FBRE"}
expect:
  verdict: legal
  chains: [[Upstart Goblin, "Spell Reactor \u30FBRE"]]
  A: {life: 9000, hand: [], monsters: [{card: "Spell Reactor \u30FBRE", position: attack, atk: 1200, def: 900}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7200, hand: [The All-Seeing White Tiger], monsters: [], spells: [], graveyard: [Upstart Goblin], banished: [], deck: 10}
---
id: modern-1-89493368-6
title: "Summon Reactor \u30FBSK is summoned; Summon Reactor \u30FBSK cannot be activated"
ruleset: modern
tags: ["card: Summon Reactor \u30FBSK", negative, card-removed, "needs: Spell Reactor \u30FBRE", "needs: Trap Reactor \u30FBY FI"]
source: ocgcore
A: {hand: ["Summon Reactor \u30FBSK"], monsters: ["Spell Reactor \u30FBRE", "Spell Reactor \u30FBRE", {card: "Trap Reactor \u30FBY FI", position: defense}]}
B: {}
play:
  - {summon: "Summon Reactor \u30FBSK", tribute: "Spell Reactor \u30FBRE"}
  - {activate: "Summon Reactor \u30FBSK"}
expect: {verdict: illegal, stopped_at: 2}
---
id: modern-1-5186893-1
title: Red-Eyes Zombie Dragon is flip summoned; Red-Eyes Zombie Dragon attacks set Dragon Zombie; Red-Eyes Zombie Dragon activates
ruleset: modern
tags: ['card: Red-Eyes Zombie Dragon', positive, battle]
source: ocgcore
A: {monsters: [{card: Red-Eyes Zombie Dragon, position: set}]}
B: {monsters: [{card: Dragon Zombie, position: set}]}
play:
  - {flip_summon: Red-Eyes Zombie Dragon}
  - {phase: battle}
  - {attack: Red-Eyes Zombie Dragon, target: Dragon Zombie}
  - {activate: Red-Eyes Zombie Dragon}
expect:
  verdict: legal
  chains: [[Red-Eyes Zombie Dragon]]
  A: {life: 8000, hand: [], monsters: [{card: Red-Eyes Zombie Dragon, position: attack, atk: 2400, def: 2000}, {card: Dragon Zombie, position: attack, atk: 1600, def: 0}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-5186893-3
title: Master Kyonshee attacks Red-Eyes Zombie Dragon; Red-Eyes Zombie Dragon activates
ruleset: modern
tags: ['card: Red-Eyes Zombie Dragon', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Red-Eyes Zombie Dragon]}
B: {monsters: [Master Kyonshee]}
play:
  - {phase: battle}
  - {attack: Master Kyonshee, target: Red-Eyes Zombie Dragon}
  - {activate: Red-Eyes Zombie Dragon}
expect:
  verdict: legal
  chains: [[Red-Eyes Zombie Dragon]]
  A: {life: 8000, hand: [], monsters: [{card: Red-Eyes Zombie Dragon, position: attack, atk: 2400, def: 2000}, {card: Master Kyonshee, position: attack, atk: 1750, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7350, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-43002864-1
title: Reptilianne Medusa attacks Reptilianne Gardna; Reptilianne Gardna activates
ruleset: modern
tags: ['card: Reptilianne Gardna', positive, battle, 'needs: Reptilianne Viper', 'needs: Reptilianne Medusa']
source: ocgcore
turn: B
A: {monsters: [Reptilianne Gardna], deck: [Reptilianne Viper, 10]}
B: {monsters: [Reptilianne Medusa]}
play:
  - {phase: battle}
  - {attack: Reptilianne Medusa, target: Reptilianne Gardna}
  - {activate: Reptilianne Gardna, at: damage-step-end, choose: Reptilianne Viper}
expect:
  verdict: legal
  chains: [[Reptilianne Gardna]]
  A: {life: 5800, hand: [Reptilianne Viper], monsters: [], spells: [], graveyard: [Reptilianne Gardna], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [{card: Reptilianne Medusa, position: attack, atk: 2200, def: 800}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-43426903-1
title: Reptilianne Gorgon is turned; Reptilianne Gorgon attacks Luster Dragon; Reptilianne Gorgon activates
ruleset: modern
tags: ['card: Reptilianne Gorgon', positive, battle]
source: ocgcore
A: {monsters: [{card: Reptilianne Gorgon, position: defense}]}
B: {monsters: [{card: Luster Dragon, position: defense}]}
play:
  - {change_position: Reptilianne Gorgon}
  - {phase: battle}
  - {attack: Reptilianne Gorgon, target: Luster Dragon}
  - {activate: Reptilianne Gorgon}
expect:
  verdict: legal
  chains: [[Reptilianne Gorgon]]
  A: {life: 7800, hand: [], monsters: [{card: Reptilianne Gorgon, position: attack, atk: 1400, def: 1400}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: defense, atk: 0, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-43426903-3
title: Reptilianne Gorgon attacks set Mushroom Man; Reptilianne Gorgon activates
ruleset: modern
tags: ['card: Reptilianne Gorgon', positive, battle]
source: ocgcore
A: {monsters: [Reptilianne Gorgon, {card: Summoned Skull, position: defense}]}
B: {monsters: [{card: Mushroom Man, position: set}]}
play:
  - {phase: battle}
  - {attack: Reptilianne Gorgon, target: Mushroom Man}
  - {activate: Reptilianne Gorgon, at: after-damage-calculation}
expect:
  verdict: legal
  chains: [[Reptilianne Gorgon]]
  A: {life: 8000, hand: [], monsters: [{card: Reptilianne Gorgon, position: attack, atk: 1400, def: 1400}, {card: Summoned Skull, position: defense, atk: 2500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Mushroom Man], banished: [], deck: 20}
---
id: modern-1-89810518-1
title: Reptilianne Medusa activates
ruleset: modern
tags: ['card: Reptilianne Medusa', positive, plain]
source: ocgcore
A: {hand: [Luster Dragon], monsters: [Reptilianne Medusa, Archfiend Soldier]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {activate: Reptilianne Medusa, cost: Luster Dragon, target: Blue-Eyes White Dragon}
expect:
  verdict: legal
  chains: [[Reptilianne Medusa]]
  A: {life: 8000, hand: [], monsters: [{card: Reptilianne Medusa, position: attack, atk: 2200, def: 800}, {card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [Luster Dragon], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 0, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-89810518-3
title: Reptilianne Medusa is summoned; Reptilianne Medusa activates
ruleset: modern
tags: ['card: Reptilianne Medusa', positive, plain]
source: ocgcore
A: {hand: [Reptilianne Medusa, Giant Soldier of Stone], monsters: [Summoned Skull]}
B: {monsters: [Insect Knight, Shining Abyss]}
play:
  - {summon: Reptilianne Medusa, tribute: Summoned Skull}
  - {activate: Reptilianne Medusa, cost: Giant Soldier of Stone, target: Insect Knight}
expect:
  verdict: legal
  chains: [[Reptilianne Medusa]]
  A: {life: 8000, hand: [], monsters: [{card: Reptilianne Medusa, position: attack, atk: 2200, def: 800}], spells: [], graveyard: [Giant Soldier of Stone, Summoned Skull], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Insect Knight, position: attack, atk: 0, def: 1500}, {card: Shining Abyss, position: attack, atk: 1600, def: 1800}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-16008155-1
title: Reptilianne Servant is summoned
ruleset: modern
tags: ['card: Reptilianne Servant', positive, plain]
source: ocgcore
A: {hand: [Reptilianne Servant], monsters: [{card: Kozaky, position: defense}]}
B: {}
play:
  - {summon: Reptilianne Servant}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Kozaky, position: defense, atk: 400, def: 400}], spells: [], graveyard: [Reptilianne Servant], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-16008155-2
title: Call of the Haunted activates (Reptilianne Servant in play)
ruleset: modern
tags: ['card: Reptilianne Servant', positive, plain]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Reptilianne Servant]}
B: {}
play:
  - {activate: Call of the Haunted, target: Reptilianne Servant}
expect:
  verdict: legal
  chains: [[Call of the Haunted]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Call of the Haunted, Reptilianne Servant], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-42303365-1
title: Reptilianne Viper is summoned; Reptilianne Viper activates
ruleset: modern
tags: ['card: Reptilianne Viper', positive, plain]
source: ocgcore
A: {hand: [Reptilianne Viper]}
B: {monsters: [Ojama Yellow, Big Koala]}
play:
  - {summon: Reptilianne Viper}
  - {activate: Reptilianne Viper, at: summon-response, target: Ojama Yellow}
expect:
  verdict: legal
  chains: [[Reptilianne Viper]]
  A: {life: 8000, hand: [], monsters: [{card: Reptilianne Viper, position: attack, atk: 0, def: 0}, {card: Ojama Yellow, position: attack, atk: 0, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Big Koala, position: attack, atk: 2700, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-97021916-1
title: Dunames Dark Witch attacks Dark Resonator
ruleset: modern
tags: ['card: Dark Resonator', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Dark Resonator]}
B: {monsters: [Dunames Dark Witch]}
play:
  - {phase: battle}
  - {attack: Dunames Dark Witch, target: Dark Resonator}
expect:
  verdict: legal
  chains: []
  A: {life: 7500, hand: [], monsters: [{card: Dark Resonator, position: attack, atk: 1300, def: 300}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-97021916-3
title: Call of the Haunted activates; Dark Resonator attacks Giant Soldier
ruleset: modern
tags: ['card: Dark Resonator', positive, battle]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Dark Resonator]}
B: {monsters: [Giant Soldier of Stone]}
play:
  - {activate: Call of the Haunted, target: Dark Resonator}
  - {phase: battle}
  - {attack: Dark Resonator, target: Giant Soldier of Stone}
expect:
  verdict: legal
  chains: [[Call of the Haunted]]
  A: {life: 8000, hand: [], monsters: [{card: Dark Resonator, position: attack, atk: 1300, def: 300}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Giant Soldier of Stone], banished: [], deck: 20}
---
id: modern-1-31986288-1
title: Summoned Skull is summoned; Summoned Skull attacks Regenerating Rose; Regenerating Rose activates
ruleset: modern
tags: ['card: Regenerating Rose', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Regenerating Rose, position: defense}]}
B: {hand: [Summoned Skull], monsters: [Gene-Warped Warwolf]}
play:
  - {summon: Summoned Skull, tribute: Gene-Warped Warwolf}
  - {phase: battle}
  - {attack: Summoned Skull, target: Regenerating Rose}
  - {activate: Regenerating Rose}
expect:
  verdict: legal
  chains: [[Regenerating Rose]]
  A: {life: 8000, hand: [], monsters: [{card: Regenerating Rose Token, position: attack, atk: 1200, def: 1200}, {card: Regenerating Rose Token, position: attack, atk: 1200, def: 1200}], spells: [], graveyard: [Regenerating Rose], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [Gene-Warped Warwolf], banished: [], deck: 20}
---
id: modern-1-31986288-3
title: Summoned Skull is summoned; Call of the Haunted activates; Regenerating Rose activates
ruleset: modern
tags: ['card: Regenerating Rose', positive, battle]
source: ocgcore
A: {hand: [Summoned Skull], monsters: [Mystical Elf], spells: [Call of the Haunted], graveyard: [Regenerating Rose, Archfiend Soldier]}
B: {monsters: [Blue-Eyes White Dragon, Gadget Soldier]}
play:
  - {summon: Summoned Skull, tribute: Mystical Elf}
  - {phase: battle}
  - {attack: Summoned Skull, target: Gadget Soldier}
  - {activate: Call of the Haunted, target: Regenerating Rose}
  - {attack: Regenerating Rose, target: Blue-Eyes White Dragon}
  - {activate: Regenerating Rose}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Regenerating Rose]]
  A: {life: 5000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}, {card: Regenerating Rose Token, position: attack, atk: 1200, def: 1200}, {card: Regenerating Rose Token, position: attack, atk: 1200, def: 1200}], spells: [], graveyard: [Archfiend Soldier, Call of the Haunted, Mystical Elf, Regenerating Rose], banished: [], deck: 20}
  B: {life: 7300, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [Gadget Soldier], banished: [], deck: 20}
---
id: modern-1-41160533-1
title: Rose Tentacles attacks Bean Soldier; Rose Tentacles activates
ruleset: modern
tags: ['card: Rose Tentacles', positive, battle]
source: ocgcore
A: {hand: [Kozaky], monsters: [Rose Tentacles]}
B: {monsters: [Bean Soldier]}
play:
  - {phase: battle}
  - {attack: Rose Tentacles, target: Bean Soldier}
  - {activate: Rose Tentacles}
expect:
  verdict: legal
  chains: [[Rose Tentacles]]
  A: {life: 8000, hand: [Kozaky], monsters: [{card: Rose Tentacles, position: attack, atk: 2200, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6900, hand: [], monsters: [], spells: [], graveyard: [Bean Soldier], banished: [], deck: 20}
---
id: modern-1-41160533-2
title: Rose Tentacles attacks Bean Soldier; Rose Tentacles activates; Rose Tentacles attacks Jerry Beans Man; Rose Tentacles activates
ruleset: modern
tags: ['card: Rose Tentacles', positive, battle]
source: ocgcore
A: {monsters: [Rose Tentacles]}
B: {monsters: [Bean Soldier, {card: Jerry Beans Man, position: defense}]}
play:
  - {phase: battle}
  - {attack: Rose Tentacles, target: Bean Soldier}
  - {activate: Rose Tentacles}
  - {attack: Rose Tentacles, target: Jerry Beans Man}
expect:
  verdict: legal
  chains: [[Rose Tentacles], [Rose Tentacles]]
  A: {life: 8000, hand: [], monsters: [{card: Rose Tentacles, position: attack, atk: 2200, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6600, hand: [], monsters: [], spells: [], graveyard: [Bean Soldier, Jerry Beans Man], banished: [], deck: 20}
---
id: modern-1-2986553-1
title: Twilight Rose Knight is summoned; Twilight Rose Knight activates
ruleset: modern
tags: ['card: Twilight Rose Knight', positive, plain]
source: ocgcore
A: {hand: [Twilight Rose Knight, Man Eater]}
B: {}
play:
  - {summon: Twilight Rose Knight}
  - {activate: Twilight Rose Knight, choose: Man Eater}
expect:
  verdict: legal
  chains: [[Twilight Rose Knight]]
  A: {life: 8000, hand: [], monsters: [{card: Twilight Rose Knight, position: attack, atk: 1000, def: 1000}, {card: Man Eater, position: attack, atk: 800, def: 600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-17720747-1
title: Call of the Haunted cannot be activated on Witch of the Black Rose
ruleset: modern
tags: ['card: Witch of the Black Rose', negative, forbidden]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Witch of the Black Rose]}
B: {}
play:
  - {activate: Call of the Haunted, target: Witch of the Black Rose}
expect: {verdict: illegal, stopped_at: 1}
---
id: modern-1-49645921-1
title: Saber Beetle attacks Gil Garth
ruleset: modern
tags: ['card: Saber Beetle', positive, battle]
source: ocgcore
A: {monsters: [Saber Beetle]}
B: {monsters: [{card: Gil Garth, position: defense}]}
play:
  - {phase: battle}
  - {attack: Saber Beetle, target: Gil Garth}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Saber Beetle, position: attack, atk: 2400, def: 600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6800, hand: [], monsters: [], spells: [], graveyard: [Gil Garth], banished: [], deck: 20}
---
id: modern-1-49645921-2
title: Saber Beetle is summoned; Saber Beetle attacks Giant Soldier
ruleset: modern
tags: ['card: Saber Beetle', positive, battle]
source: ocgcore
A: {hand: [Saber Beetle], monsters: [Kozaky]}
B: {monsters: [{card: Giant Soldier of Stone, position: defense}]}
play:
  - {summon: Saber Beetle, tribute: Kozaky}
  - {phase: battle}
  - {attack: Saber Beetle, target: Giant Soldier of Stone}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Saber Beetle, position: attack, atk: 2400, def: 600}], spells: [], graveyard: [Kozaky], banished: [], deck: 20}
  B: {life: 7600, hand: [], monsters: [], spells: [], graveyard: [Giant Soldier of Stone], banished: [], deck: 20}
---
id: modern-1-50604950-1
title: Sirocco attacks X-Saber Galahad; X-Saber Galahad activates
ruleset: modern
tags: ['card: X-Saber Galahad', positive, battle]
source: ocgcore
turn: B
A: {monsters: [X-Saber Galahad, Sabersaurus]}
B: {monsters: [Blackwing - Sirocco the Dawn]}
play:
  - {phase: battle}
  - {attack: Blackwing - Sirocco the Dawn, target: X-Saber Galahad}
  - {activate: X-Saber Galahad, cost: Sabersaurus}
expect:
  verdict: legal
  chains: [[X-Saber Galahad]]
  A: {life: 8000, hand: [], monsters: [{card: X-Saber Galahad, position: attack, atk: 1800, def: 800}], spells: [], graveyard: [Sabersaurus], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Blackwing - Sirocco the Dawn, position: attack, atk: 2000, def: 900}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-50604950-2
title: X-Saber Galahad is summoned; X-Saber Galahad attacks Seiyaryu
ruleset: modern
tags: ['card: X-Saber Galahad', positive, battle]
source: ocgcore
A: {hand: [X-Saber Galahad]}
B: {monsters: [{card: Seiyaryu, position: defense}]}
play:
  - {summon: X-Saber Galahad}
  - {phase: battle}
  - {attack: X-Saber Galahad, target: Seiyaryu}
expect:
  verdict: legal
  chains: []
  A: {life: 7800, hand: [], monsters: [{card: X-Saber Galahad, position: attack, atk: 1800, def: 800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Seiyaryu, position: defense, atk: 2500, def: 2300}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-26993374-1
title: X-Saber Uruz is summoned; X-Saber Uruz attacks set Summoned Skull; X-Saber Uruz activates
ruleset: modern
tags: ['card: X-Saber Uruz', positive, battle]
source: ocgcore
A: {hand: [X-Saber Uruz]}
B: {monsters: [{card: Summoned Skull, position: set}]}
play:
  - {summon: X-Saber Uruz}
  - {phase: battle}
  - {attack: X-Saber Uruz, target: Summoned Skull}
  - {activate: X-Saber Uruz}
expect:
  verdict: legal
  chains: [[X-Saber Uruz]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [X-Saber Uruz], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 21}
---
id: modern-1-26993374-2
title: X-Saber Uruz attacks Mystical Elf; X-Saber Uruz activates
ruleset: modern
tags: ['card: X-Saber Uruz', positive, battle]
source: ocgcore
A: {monsters: [X-Saber Uruz]}
B: {monsters: [Mystical Elf]}
play:
  - {phase: battle}
  - {attack: X-Saber Uruz, target: Mystical Elf}
  - {activate: X-Saber Uruz}
expect:
  verdict: legal
  chains: [[X-Saber Uruz]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [X-Saber Uruz], banished: [], deck: 20}
  B: {life: 7200, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 21}
---
id: modern-1-42024143-1
title: XX-Saber Gardestrike is special summoned
ruleset: modern
tags: ['card: XX-Saber Gardestrike', positive, plain]
source: ocgcore
A: {hand: [XX-Saber Gardestrike], graveyard: [X-Saber Anu Piranha, XX-Saber Gottoms]}
B: {}
play:
  - {special_summon: XX-Saber Gardestrike}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: XX-Saber Gardestrike, position: attack, atk: 2100, def: 1400}], spells: [], graveyard: [X-Saber Anu Piranha, XX-Saber Gottoms], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-77330185-1
title: Treacherous Trap Hole activates; XX-Saber Garsem activates
ruleset: modern
tags: ['card: XX-Saber Garsem', positive, plain]
source: ocgcore
turn: B
A: {monsters: [XX-Saber Garsem], deck: [X-Saber Airbellum, 10]}
B: {monsters: [Blackland Fire Dragon], spells: [Treacherous Trap Hole]}
play:
  - {activate: Treacherous Trap Hole, target: [Blackland Fire Dragon, XX-Saber Garsem]}
  - {activate: XX-Saber Garsem, choose: X-Saber Airbellum}
expect:
  verdict: legal
  chains: [[Treacherous Trap Hole], [XX-Saber Garsem]]
  A: {life: 8000, hand: [X-Saber Airbellum], monsters: [], spells: [], graveyard: [XX-Saber Garsem], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Blackland Fire Dragon, Treacherous Trap Hole], banished: [], deck: 20}
---
id: modern-1-77330185-2
title: 'XX-Saber Garsem: play goes on to the battle phase'
ruleset: modern
tags: ['card: XX-Saber Garsem', positive, plain]
source: ocgcore
turn: B
A: {monsters: [XX-Saber Garsem]}
B: {}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: XX-Saber Garsem, position: attack, atk: 1600, def: 400}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-99675356-1
title: The Six Samurai - Yariza attacks Shien's Footsoldier; Shien's Footsoldier activates
ruleset: modern
tags: ['card: Shien''s Footsoldier', positive, battle, 'needs: The Six Samurai - Yariza']
source: ocgcore
turn: B
A: {monsters: [{card: Shien's Footsoldier, position: defense}], deck: [Chamberlain of the Six Samurai, 10]}
B: {monsters: [The Six Samurai - Yariza]}
play:
  - {phase: battle}
  - {attack: The Six Samurai - Yariza, target: Shien's Footsoldier}
  - {activate: Shien's Footsoldier, at: damage-step-end, choose: Chamberlain of the Six Samurai}
expect:
  verdict: legal
  chains: [[Shien's Footsoldier]]
  A: {life: 8000, hand: [], monsters: [{card: Chamberlain of the Six Samurai, position: attack, atk: 200, def: 2000}], spells: [], graveyard: [Shien's Footsoldier], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [{card: The Six Samurai - Yariza, position: attack, atk: 1000, def: 500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-99675356-4
title: Shien's Footsoldier is summoned; Shien's Footsoldier attacks Takuhee; Shien's Footsoldier activates
ruleset: modern
tags: ['card: Shien''s Footsoldier', positive, battle]
source: ocgcore
A: {hand: [Shien's Footsoldier], deck: [Chamberlain of the Six Samurai, 10]}
B: {monsters: [Takuhee]}
play:
  - {summon: Shien's Footsoldier}
  - {phase: battle}
  - {attack: Shien's Footsoldier, target: Takuhee}
  - {activate: Shien's Footsoldier, choose: Chamberlain of the Six Samurai}
expect:
  verdict: legal
  chains: [[Shien's Footsoldier]]
  A: {life: 7250, hand: [], monsters: [{card: Chamberlain of the Six Samurai, position: attack, atk: 200, def: 2000}], spells: [], graveyard: [Shien's Footsoldier], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [{card: Takuhee, position: attack, atk: 1450, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-41589166-1
title: Tenkabito Shien is summoned; Torrential Tribute activates
ruleset: modern
tags: ['card: Tenkabito Shien', positive, plain]
source: ocgcore
A: {hand: [Tenkabito Shien], monsters: [Summoned Skull]}
B: {monsters: [{card: Blue-Eyes White Dragon, position: set}], spells: [Torrential Tribute]}
play:
  - {summon: Tenkabito Shien}
  - {activate: Torrential Tribute}
expect:
  verdict: legal
  chains: [[Torrential Tribute]]
  A: {life: 8000, hand: [], monsters: [{card: Tenkabito Shien, position: attack, atk: 1500, def: 1000}], spells: [], graveyard: [Summoned Skull], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Blue-Eyes White Dragon, Torrential Tribute], banished: [], deck: 20}
---
id: modern-1-41589166-3
title: Nobleman of Crossout activates; Warwolf attacks directly; Mirror Force activates (Tenkabito Shien in play)
ruleset: modern
tags: ['card: Tenkabito Shien', positive, battle]
source: ocgcore
A: {hand: [Nobleman of Crossout], monsters: [Tenkabito Shien, Gene-Warped Warwolf]}
B: {monsters: [{card: Giga Gagagigo, position: set}], spells: [Mirror Force]}
play:
  - {activate: Nobleman of Crossout, target: Giga Gagagigo}
  - {phase: battle}
  - {attack: Gene-Warped Warwolf}
  - {activate: Mirror Force}
expect:
  verdict: legal
  chains: [[Nobleman of Crossout], [Mirror Force]]
  A: {life: 8000, hand: [], monsters: [{card: Tenkabito Shien, position: attack, atk: 1500, def: 1000}], spells: [], graveyard: [Gene-Warped Warwolf, Nobleman of Crossout], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Mirror Force], banished: [Giga Gagagigo], deck: 20}
---
id: modern-1-86489182-1
title: 'Simorgh, Bird of Ancestry is summoned; Simorgh, Bird of Ancestry activates'
ruleset: modern
tags: ['card: Simorgh, Bird of Ancestry', positive, plain]
source: ocgcore
A: {hand: ['Simorgh, Bird of Ancestry'], monsters: [Luster Dragon, Parrot Dragon]}
B: {spells: [Book of Moon]}
play:
  - {summon: 'Simorgh, Bird of Ancestry', tribute: [Luster Dragon, Parrot Dragon]}
  - {activate: 'Simorgh, Bird of Ancestry', target: Book of Moon}
expect:
  verdict: legal
  chains: [['Simorgh, Bird of Ancestry']]
  A: {life: 8000, hand: [], monsters: [{card: 'Simorgh, Bird of Ancestry', position: attack, atk: 2900, def: 2000}], spells: [], graveyard: [Luster Dragon, Parrot Dragon], banished: [], deck: 20}
  B: {life: 8000, hand: [Book of Moon], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-86489182-2
title: 'Peacock is summoned (Simorgh, Bird of Ancestry in play)'
ruleset: modern
tags: ['card: Simorgh, Bird of Ancestry', positive, plain]
source: ocgcore
turn: B
A: {monsters: ['Simorgh, Bird of Ancestry', Giant Soldier of Stone]}
B: {hand: [Peacock]}
play:
  - {summon: Peacock}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: 'Simorgh, Bird of Ancestry', position: attack, atk: 2900, def: 2000}, {card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Peacock, position: attack, atk: 1700, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-14989021-1
title: 'The turn ends; Simorgh, Bird of Divinity activates'
ruleset: modern
tags: ['card: Simorgh, Bird of Divinity', positive, plain]
source: ocgcore
turn: B
A: {monsters: ['Simorgh, Bird of Divinity']}
B: {}
play:
  - {phase: end}
  - {activate: 'Simorgh, Bird of Divinity'}
  - {phase: main}
expect:
  verdict: legal
  chains: [['Simorgh, Bird of Divinity']]
  A: {life: 7000, hand: [Unknown card], monsters: [{card: 'Simorgh, Bird of Divinity', position: attack, atk: 2700, def: 1000}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-78792195-3
title: Hand of the Six Samurai is summoned; Hand of the Six Samurai activates
ruleset: modern
tags: ['card: Hand of the Six Samurai', positive, plain, 'needs: Spirit of the Six Samurai']
source: ocgcore
A: {hand: [Hand of the Six Samurai], monsters: [Chamberlain of the Six Samurai, Spirit of the Six Samurai]}
B: {hand: [Stone Ogre Grotto]}
play:
  - {summon: Hand of the Six Samurai}
  - {activate: Hand of the Six Samurai, cost: Spirit of the Six Samurai, target: Chamberlain of the Six Samurai}
expect:
  verdict: legal
  chains: [[Hand of the Six Samurai]]
  A: {life: 8000, hand: [], monsters: [{card: Hand of the Six Samurai, position: attack, atk: 1600, def: 1000}], spells: [], graveyard: [Chamberlain of the Six Samurai, Spirit of the Six Samurai], banished: [], deck: 20}
  B: {life: 8000, hand: [Stone Ogre Grotto], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-65685470-1
title: Spirit of the Six Samurai activates
ruleset: modern
tags: ['card: Spirit of the Six Samurai', positive, plain, 'needs: Hand of the Six Samurai']
source: ocgcore
A: {monsters: [{card: Spirit of the Six Samurai, position: defense}, Hand of the Six Samurai]}
B: {}
play:
  - {activate: Spirit of the Six Samurai, target: Hand of the Six Samurai}
expect:
  verdict: legal
  chains: [[Spirit of the Six Samurai]]
  A: {life: 8000, hand: [], monsters: [{card: Hand of the Six Samurai, position: attack, atk: 2100, def: 1500}], spells: [{card: Spirit of the Six Samurai, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-65685470-2
title: Spirit of the Six Samurai activates; Hand of the Six Samurai attacks Dunames Dark Witch; Spirit of the Six Samurai activates
ruleset: modern
tags: ['card: Spirit of the Six Samurai', positive, battle, 'needs: Hand of the Six Samurai']
source: ocgcore
A: {monsters: [Spirit of the Six Samurai, Hand of the Six Samurai]}
B: {monsters: [{card: Dunames Dark Witch, position: defense}]}
play:
  - {activate: Spirit of the Six Samurai, target: Hand of the Six Samurai}
  - {phase: battle}
  - {attack: Hand of the Six Samurai, target: Dunames Dark Witch}
expect:
  verdict: legal
  chains: [[Spirit of the Six Samurai], [Spirit of the Six Samurai]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Hand of the Six Samurai, position: attack, atk: 2100, def: 1500}], spells: [{card: Spirit of the Six Samurai, position: face-up}], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Dunames Dark Witch], banished: [], deck: 20}
---
id: modern-1-90397998-1
title: The Six Samurai - Kamon activates
ruleset: modern
tags: ['card: The Six Samurai - Kamon', positive, plain]
source: ocgcore
A: {monsters: [The Six Samurai - Kamon, {card: Chamberlain of the Six Samurai, position: defense}], spells: [{card: Black Whirlwind, position: face-up}]}
B: {}
play:
  - {activate: The Six Samurai - Kamon, target: Black Whirlwind}
expect:
  verdict: legal
  chains: [[The Six Samurai - Kamon]]
  A: {life: 8000, hand: [], monsters: [{card: The Six Samurai - Kamon, position: attack, atk: 1500, def: 1000}, {card: Chamberlain of the Six Samurai, position: defense, atk: 200, def: 2000}], spells: [], graveyard: [Black Whirlwind], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-90397998-3
title: The Six Samurai - Kamon is summoned; The Six Samurai - Kamon activates
ruleset: modern
tags: ['card: The Six Samurai - Kamon', positive, plain]
source: ocgcore
A: {hand: [The Six Samurai - Kamon], monsters: [Chamberlain of the Six Samurai]}
B: {spells: [{card: Black Whirlwind, position: face-up}]}
play:
  - {summon: The Six Samurai - Kamon}
  - {activate: The Six Samurai - Kamon, target: Black Whirlwind}
expect:
  verdict: legal
  chains: [[The Six Samurai - Kamon]]
  A: {life: 8000, hand: [], monsters: [{card: Chamberlain of the Six Samurai, position: attack, atk: 200, def: 2000}, {card: The Six Samurai - Kamon, position: attack, atk: 1500, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Black Whirlwind], banished: [], deck: 20}
---
id: modern-1-31904181-4
title: The Six Samurai - Nisashi attacks Giant Soldier; The Six Samurai - Nisashi attacks directly
ruleset: modern
tags: ['card: The Six Samurai - Nisashi', positive, battle]
source: ocgcore
A: {monsters: [The Six Samurai - Nisashi, Chamberlain of the Six Samurai]}
B: {monsters: [Giant Soldier of Stone]}
play:
  - {phase: battle}
  - {attack: The Six Samurai - Nisashi, target: Giant Soldier of Stone}
  - {attack: The Six Samurai - Nisashi}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: The Six Samurai - Nisashi, position: attack, atk: 1400, def: 700}, {card: Chamberlain of the Six Samurai, position: attack, atk: 200, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6500, hand: [], monsters: [], spells: [], graveyard: [Giant Soldier of Stone], banished: [], deck: 20}
---
id: modern-1-69025477-3
title: Call of the Haunted activates; The Six Samurai - Yariza attacks directly
ruleset: modern
tags: ['card: The Six Samurai - Yariza', positive, battle, 'needs: Spirit of the Six Samurai']
source: ocgcore
A: {monsters: [Chamberlain of the Six Samurai], spells: [Call of the Haunted], graveyard: [The Six Samurai - Yariza]}
B: {monsters: [{card: Spirit of the Six Samurai, position: set}]}
play:
  - {activate: Call of the Haunted, target: The Six Samurai - Yariza}
  - {phase: battle}
  - {attack: The Six Samurai - Yariza}
expect:
  verdict: legal
  chains: [[Call of the Haunted]]
  A: {life: 8000, hand: [], monsters: [{card: Chamberlain of the Six Samurai, position: attack, atk: 200, def: 2000}, {card: The Six Samurai - Yariza, position: attack, atk: 1000, def: 500}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [{card: Spirit of the Six Samurai, position: set}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-12958919-1
title: Two turns end; Phantom Skyblaster activates
ruleset: modern
tags: ['card: Phantom Skyblaster', positive, plain]
source: ocgcore
A: {monsters: [Phantom Skyblaster]}
B: {}
play:
  - {phase: main}
  - {phase: standby}
  - {activate: Phantom Skyblaster}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Phantom Skyblaster]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Phantom Skyblaster, position: attack, atk: 1100, def: 800}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 7700, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-51402177-1
title: Sphinx Teleia attacks Celtic Guardian; Sphinx Teleia activates
ruleset: modern
tags: ['card: Sphinx Teleia', positive, battle]
source: ocgcore
A: {monsters: [Sphinx Teleia]}
B: {monsters: [{card: Celtic Guardian, position: defense}]}
play:
  - {phase: battle}
  - {attack: Sphinx Teleia, target: Celtic Guardian}
  - {activate: Sphinx Teleia}
expect:
  verdict: legal
  chains: [[Sphinx Teleia]]
  A: {life: 8000, hand: [], monsters: [{card: Sphinx Teleia, position: attack, atk: 2500, def: 3000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7400, hand: [], monsters: [], spells: [], graveyard: [Celtic Guardian], banished: [], deck: 20}
---
id: modern-1-68543408-1
title: Stardust Dragon attacks Stardust Xiaolong
ruleset: modern
tags: ['card: Stardust Xiaolong', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Stardust Xiaolong]}
B: {monsters: [Stardust Dragon]}
play:
  - {phase: battle}
  - {attack: Stardust Dragon, target: Stardust Xiaolong}
expect:
  verdict: legal
  chains: []
  A: {life: 5600, hand: [], monsters: [{card: Stardust Xiaolong, position: attack, atk: 100, def: 100}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Stardust Dragon, position: attack, atk: 2500, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-68543408-3
title: Stardust Xiaolong is summoned; Stardust Xiaolong attacks Stardust Dragon
ruleset: modern
tags: ['card: Stardust Xiaolong', positive, battle]
source: ocgcore
A: {hand: [Stardust Xiaolong], monsters: [Stardust Dragon]}
B: {monsters: [Stardust Dragon]}
play:
  - {summon: Stardust Xiaolong}
  - {phase: battle}
  - {attack: Stardust Xiaolong, target: Stardust Dragon}
expect:
  verdict: legal
  chains: []
  A: {life: 5600, hand: [], monsters: [{card: Stardust Dragon, position: attack, atk: 2500, def: 2000}, {card: Stardust Xiaolong, position: attack, atk: 100, def: 100}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Stardust Dragon, position: attack, atk: 2500, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-56286179-1
title: Oscillo Hero attacks Stuffed Animal; Drill Synchron activates
ruleset: modern
tags: ['card: Drill Synchron', positive, battle]
source: ocgcore
A: {monsters: [{card: Drill Synchron, position: defense}, Oscillo Hero, Dark Blade]}
B: {monsters: [{card: Stuffed Animal, position: defense}]}
play:
  - {phase: battle}
  - {attack: Oscillo Hero, target: Stuffed Animal}
  - {activate: Drill Synchron}
expect:
  verdict: legal
  chains: [[Drill Synchron]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Drill Synchron, position: defense, atk: 800, def: 300}, {card: Oscillo Hero, position: attack, atk: 1250, def: 700}, {card: Dark Blade, position: attack, atk: 1800, def: 1500}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 7650, hand: [], monsters: [], spells: [], graveyard: [Stuffed Animal], banished: [], deck: 20}
---
id: modern-1-56286179-3
title: Drill Synchron is summoned; HERO Gaia attacks set Protector of the Throne; Drill Synchron activates
ruleset: modern
tags: ['card: Drill Synchron', positive, battle]
source: ocgcore
A: {hand: [Drill Synchron], monsters: [Elemental HERO Gaia]}
B: {monsters: [{card: Protector of the Throne, position: set}]}
play:
  - {summon: Drill Synchron}
  - {phase: battle}
  - {attack: Elemental HERO Gaia, target: Protector of the Throne}
  - {activate: Drill Synchron}
expect:
  verdict: legal
  chains: [[Drill Synchron]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Elemental HERO Gaia, position: attack, atk: 2200, def: 2600}, {card: Drill Synchron, position: attack, atk: 800, def: 300}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 7300, hand: [], monsters: [], spells: [], graveyard: [Protector of the Throne], banished: [], deck: 20}
---
id: modern-1-71971554-1
title: Road Synchron attacks Kozaky; Road Synchron activates
ruleset: modern
tags: ['card: Road Synchron', positive, battle]
source: ocgcore
A: {monsters: [Road Synchron]}
B: {monsters: [Kozaky]}
play:
  - {phase: battle}
  - {attack: Road Synchron, target: Kozaky}
  - {activate: Road Synchron}
expect:
  verdict: legal
  chains: [[Road Synchron]]
  A: {life: 8000, hand: [], monsters: [{card: Road Synchron, position: attack, atk: 1600, def: 800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6800, hand: [], monsters: [], spells: [], graveyard: [Kozaky], banished: [], deck: 20}
---
id: modern-1-71971554-3
title: Road Synchron is summoned; Road Synchron attacks directly; Road Synchron activates
ruleset: modern
tags: ['card: Road Synchron', positive, battle]
source: ocgcore
A: {hand: [Road Synchron]}
B: {}
play:
  - {summon: Road Synchron}
  - {phase: battle}
  - {attack: Road Synchron}
  - {activate: Road Synchron, at: damage-step-end}
expect:
  verdict: legal
  chains: [[Road Synchron]]
  A: {life: 8000, hand: [], monsters: [{card: Road Synchron, position: attack, atk: 1600, def: 800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6400, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-67270095-1
title: Turbo Synchron is summoned; Turbo Synchron attacks Mystical Elf; Turbo Synchron activates
ruleset: modern
tags: ['card: Turbo Synchron', positive, battle]
source: ocgcore
A: {hand: [Turbo Synchron]}
B: {monsters: [Mystical Elf]}
play:
  - {summon: Turbo Synchron}
  - {phase: battle}
  - {attack: Turbo Synchron, target: Mystical Elf}
  - {activate: Turbo Synchron}
expect:
  verdict: legal
  chains: [[Turbo Synchron]]
  A: {life: 6100, hand: [], monsters: [{card: Turbo Synchron, position: attack, atk: 100, def: 500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: defense, atk: 800, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-67270095-4
title: Turbo Synchron attacks Dancing Elf; Turbo Synchron activates
ruleset: modern
tags: ['card: Turbo Synchron', positive, battle]
source: ocgcore
A: {monsters: [Turbo Synchron]}
B: {monsters: [Dancing Elf]}
play:
  - {phase: battle}
  - {attack: Turbo Synchron, target: Dancing Elf}
  - {activate: Turbo Synchron, at: attack-declaration}
expect:
  verdict: legal
  chains: [[Turbo Synchron]]
  A: {life: 7900, hand: [], monsters: [{card: Turbo Synchron, position: attack, atk: 100, def: 500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Dancing Elf, position: defense, atk: 300, def: 200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-91123920-1
title: Brain Control activates (The Agent of Force - Mars in play)
ruleset: modern
tags: ['card: The Agent of Force - Mars', positive, plain]
source: ocgcore
turn: B
A: {monsters: [The Agent of Force - Mars]}
B: {hand: [Brain Control]}
play:
  - {activate: Brain Control, target: The Agent of Force - Mars}
expect:
  verdict: legal
  chains: [[Brain Control]]
  A: {life: 8000, hand: [], monsters: [{card: The Agent of Force - Mars, position: attack, atk: 0, def: 0}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7200, hand: [], monsters: [], spells: [], graveyard: [Brain Control], banished: [], deck: 20}
---
id: modern-1-91123920-2
title: 'The Agent of Force - Mars: play goes on to the battle phase'
ruleset: modern
tags: ['card: The Agent of Force - Mars', positive, plain, 'needs: The Sanctuary in the Sky']
source: ocgcore
A: {monsters: [The Agent of Force - Mars], spells: [{card: The Sanctuary in the Sky, position: face-up}]}
B: {life: 3000}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: The Agent of Force - Mars, position: attack, atk: 5000, def: 5000}], spells: [{card: The Sanctuary in the Sky, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 3000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-38730226-1
title: The turn ends; The Agent of Wisdom - Mercury activates
ruleset: modern
tags: ['card: The Agent of Wisdom - Mercury', positive, plain]
source: ocgcore
turn: B
A: {monsters: [The Agent of Wisdom - Mercury]}
B: {}
play:
  - {phase: standby}
  - {activate: The Agent of Wisdom - Mercury}
  - {phase: main}
expect:
  verdict: legal
  chains: [[The Agent of Wisdom - Mercury]]
  A: {life: 8000, hand: [Unknown card, Unknown card], monsters: [{card: The Agent of Wisdom - Mercury, position: attack, atk: 0, def: 1700}], spells: [], graveyard: [], banished: [], deck: 18}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-38730226-3
title: The Agent of Wisdom - Mercury is summoned; two turns end; The Agent of Wisdom - Mercury activates
ruleset: modern
tags: ['card: The Agent of Wisdom - Mercury', positive, plain]
source: ocgcore
A: {hand: [The Agent of Wisdom - Mercury]}
B: {monsters: [{card: Archfiend Soldier, position: set}]}
play:
  - {summon: The Agent of Wisdom - Mercury}
  - {phase: main}
  - {phase: main}
expect:
  verdict: legal
  chains: [[The Agent of Wisdom - Mercury]]
  A: {life: 8000, hand: [Unknown card, Unknown card], monsters: [{card: The Agent of Wisdom - Mercury, position: attack, atk: 0, def: 1700}], spells: [], graveyard: [], banished: [], deck: 18}
  B: {life: 8000, hand: [Unknown card], monsters: [{card: Archfiend Soldier, position: set}], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-38369349-1
title: Manga Ryu-Ran attacks directly
ruleset: modern
tags: ['card: Manga Ryu-Ran', positive, battle]
source: ocgcore
A: {hand: [Left Arm of the Forbidden One], monsters: [Manga Ryu-Ran]}
B: {monsters: [Dunames Dark Witch]}
play:
  - {phase: battle}
  - {attack: Manga Ryu-Ran}
expect:
  verdict: legal
  chains: []
  A: {life: 7500, hand: [Left Arm of the Forbidden One], monsters: [{card: Manga Ryu-Ran, position: attack, atk: 2200, def: 2600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 5800, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-38369349-2
title: Heavy Storm activates (Manga Ryu-Ran in play)
ruleset: modern
tags: ['card: Manga Ryu-Ran', positive, plain, 'needs: Toon World', 'needs: Toon Gemini Elf']
source: ocgcore
turn: B
A: {monsters: [Manga Ryu-Ran], spells: [{card: Toon World, position: face-up}, Enemy Controller]}
B: {hand: [Heavy Storm], monsters: [Toon Gemini Elf]}
play:
  - {activate: Heavy Storm}
expect:
  verdict: legal
  chains: [[Heavy Storm]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Enemy Controller, Manga Ryu-Ran, Toon World], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Heavy Storm, Toon Gemini Elf], banished: [], deck: 20}
---
id: modern-1-90960358-1
title: Toon Dark Magician Girl is special summoned
ruleset: modern
tags: ['card: Toon Dark Magician Girl', positive, plain, 'needs: Toon World']
source: ocgcore
A: {hand: [Toon Dark Magician Girl], monsters: [Summoned Skull], spells: [{card: Toon World, position: face-up}], graveyard: [Mystical Elf]}
B: {}
play:
  - {special_summon: Toon Dark Magician Girl, cost: Summoned Skull}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Toon Dark Magician Girl, position: attack, atk: 2000, def: 1700}], spells: [{card: Toon World, position: face-up}], graveyard: [Mystical Elf, Summoned Skull], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-90960358-2
title: Nobleman of Crossout activates (Toon Dark Magician Girl in play)
ruleset: modern
tags: ['card: Toon Dark Magician Girl', positive, plain, 'needs: Magician of Black Chaos']
source: ocgcore
turn: B
A: {monsters: [{card: Toon Dark Magician Girl, position: defense}], graveyard: [Magician of Black Chaos]}
B: {hand: [Nobleman of Crossout], monsters: [{card: Man-Eater Bug, position: set}]}
play:
  - {activate: Nobleman of Crossout, target: Man-Eater Bug}
expect:
  verdict: legal
  chains: [[Nobleman of Crossout]]
  A: {life: 8000, hand: [], monsters: [{card: Toon Dark Magician Girl, position: defense, atk: 2300, def: 1700}], spells: [], graveyard: [Magician of Black Chaos], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Nobleman of Crossout], banished: [Man-Eater Bug], deck: 20}
---
id: modern-1-56387350-1
title: Kozaky attacks Vampire Baby; Vampire Baby activates at the end of the battle phase
ruleset: modern
tags: ['card: Vampire Baby', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Vampire Baby]}
B: {monsters: [Kozaky], graveyard: [Slime Toad]}
play:
  - {phase: battle}
  - {attack: Kozaky, target: Vampire Baby}
  - {phase: main2}
  - {activate: Vampire Baby, at: end-step, choose: Kozaky}
expect:
  verdict: legal
  chains: [[Vampire Baby]]
  A: {life: 8000, hand: [], monsters: [{card: Vampire Baby, position: attack, atk: 700, def: 1000}, {card: Kozaky, position: attack, atk: 400, def: 400}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7700, hand: [], monsters: [], spells: [], graveyard: [Slime Toad], banished: [], deck: 20}
---
id: modern-1-56387350-2
title: Vampire Baby is summoned; Vampire Baby attacks Thousand-Eyes Idol; Vampire Baby activates at the end of the battle phase
ruleset: modern
tags: ['card: Vampire Baby', positive, battle]
source: ocgcore
A: {hand: [Vampire Baby]}
B: {monsters: [Thousand-Eyes Idol]}
play:
  - {summon: Vampire Baby}
  - {phase: battle}
  - {attack: Vampire Baby, target: Thousand-Eyes Idol}
  - {phase: main2}
  - {activate: Vampire Baby, at: end-step, choose: Thousand-Eyes Idol}
expect:
  verdict: legal
  chains: [[Vampire Baby]]
  A: {life: 8000, hand: [], monsters: [{card: Vampire Baby, position: attack, atk: 700, def: 1000}, {card: Thousand-Eyes Idol, position: attack, atk: 0, def: 0}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7300, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-22056710-1
title: Vampire Genesis activates
ruleset: modern
tags: ['card: Vampire Genesis', positive, plain]
source: ocgcore
A: {hand: [Clown Zombie], monsters: [Vampire Genesis], graveyard: [Skull Servant]}
B: {}
play:
  - {activate: Vampire Genesis, cost: Clown Zombie, target: Skull Servant}
expect:
  verdict: legal
  chains: [[Vampire Genesis]]
  A: {life: 8000, hand: [], monsters: [{card: Vampire Genesis, position: attack, atk: 3000, def: 2100}, {card: Skull Servant, position: attack, atk: 300, def: 200}], spells: [], graveyard: [Clown Zombie], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-36278828-1
title: Venom Serpent is summoned; Venom Serpent activates
ruleset: modern
tags: ['card: Venom Serpent', positive, plain]
source: ocgcore
A: {hand: [Venom Serpent]}
B: {monsters: [Yamadron]}
play:
  - {summon: Venom Serpent}
  - {activate: Venom Serpent, target: Yamadron}
expect:
  verdict: legal
  chains: [[Venom Serpent]]
  A: {life: 8000, hand: [], monsters: [{card: Venom Serpent, position: attack, atk: 1000, def: 800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Yamadron, position: attack, atk: 1600, def: 1800, counters: 1}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-36278828-3
title: Call of the Haunted activates; Venom Serpent activates
ruleset: modern
tags: ['card: Venom Serpent', positive, plain]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Venom Serpent]}
B: {monsters: [Celtic Guardian, {card: Luster Dragon, position: defense}]}
play:
  - {activate: Call of the Haunted, target: Venom Serpent}
  - {activate: Venom Serpent, target: Luster Dragon}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Venom Serpent]]
  A: {life: 8000, hand: [], monsters: [{card: Venom Serpent, position: attack, atk: 1000, def: 800}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}, {card: Luster Dragon, position: defense, atk: 1900, def: 1600, counters: 1}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-73899015-1
title: Venom Snake is summoned; Venom Snake activates
ruleset: modern
tags: ['card: Venom Snake', positive, plain]
source: ocgcore
A: {hand: [Venom Snake]}
B: {monsters: [{card: Gladiator Beast Andal, position: defense}]}
play:
  - {summon: Venom Snake}
  - {activate: Venom Snake, target: Gladiator Beast Andal}
expect:
  verdict: legal
  chains: [[Venom Snake]]
  A: {life: 8000, hand: [], monsters: [{card: Venom Snake, position: attack, atk: 1200, def: 600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Gladiator Beast Andal, position: defense, atk: 1900, def: 1500, counters: 1}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-73899015-3
title: Venom Snake activates
ruleset: modern
tags: ['card: Venom Snake', positive, plain]
source: ocgcore
A: {monsters: [Venom Snake]}
B: {monsters: [Luster Dragon]}
play:
  - {activate: Venom Snake, target: Luster Dragon}
expect:
  verdict: legal
  chains: [[Venom Snake]]
  A: {life: 8000, hand: [], monsters: [{card: Venom Snake, position: attack, atk: 1200, def: 600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600, counters: 1}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-21051146-1
title: Fissure activates; Blast Magician activates
ruleset: modern
tags: ['card: Blast Magician', positive, plain]
source: ocgcore
A: {hand: [Fissure], monsters: [{card: Blast Magician, counters: 1}, 'Sasuke Samurai #4']}
B: {monsters: [Giant Soldier of Stone]}
play:
  - {activate: Fissure}
  - {activate: Blast Magician, target: 'Sasuke Samurai #4'}
expect:
  verdict: legal
  chains: [[Fissure], [Blast Magician]]
  A: {life: 8000, hand: [], monsters: [{card: Blast Magician, position: attack, atk: 1400, def: 1700}], spells: [], graveyard: [Fissure, 'Sasuke Samurai #4'], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Giant Soldier of Stone], banished: [], deck: 20}
---
id: modern-1-21051146-3
title: Blast Magician activates
ruleset: modern
tags: ['card: Blast Magician', positive, plain]
source: ocgcore
A: {monsters: [{card: Blast Magician, counters: 2}]}
B: {monsters: [Giant Soldier of Stone]}
play:
  - {activate: Blast Magician, target: Giant Soldier of Stone}
expect:
  verdict: legal
  chains: [[Blast Magician]]
  A: {life: 8000, hand: [], monsters: [{card: Blast Magician, position: attack, atk: 1400, def: 1700}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Giant Soldier of Stone], banished: [], deck: 20}
---
id: modern-1-66436257-3
title: Summoned Skull is summoned; Summoned Skull attacks Flamvell Guard; Volcanic Counter activates
ruleset: modern
tags: ['card: Volcanic Counter', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Flamvell Guard], graveyard: [Volcanic Counter]}
B: {hand: [Summoned Skull], monsters: [Dunames Dark Witch]}
play:
  - {summon: Summoned Skull, tribute: Dunames Dark Witch}
  - {phase: battle}
  - {attack: Summoned Skull, target: Flamvell Guard}
  - {activate: Volcanic Counter}
expect:
  verdict: legal
  chains: [[Volcanic Counter]]
  A: {life: 5600, hand: [], monsters: [], spells: [], graveyard: [Flamvell Guard], banished: [Volcanic Counter], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [Dunames Dark Witch], banished: [], deck: 20}
---
id: modern-1-32543380-1
title: Retiari attacks Volcanic Doomfire; Volcanic Doomfire activates
ruleset: modern
tags: ['card: Volcanic Doomfire', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Volcanic Doomfire]}
B: {monsters: [Gladiator Beast Retiari, Tempest Magician, Blue-Eyes White Dragon, Dunames Dark Witch, Summoned Skull]}
play:
  - {phase: battle}
  - {attack: Gladiator Beast Retiari, target: Volcanic Doomfire}
  - {activate: Volcanic Doomfire}
expect:
  verdict: legal
  chains: [[Volcanic Doomfire]]
  A: {life: 8000, hand: [], monsters: [{card: Volcanic Doomfire, position: attack, atk: 3000, def: 1800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 4200, hand: [], monsters: [], spells: [], graveyard: [Blue-Eyes White Dragon, Dunames Dark Witch, Gladiator Beast Retiari, Summoned Skull, Tempest Magician], banished: [], deck: 20}
---
id: modern-1-54514594-1
title: Volcanic Hammerer activates
ruleset: modern
tags: ['card: Volcanic Hammerer', positive, plain]
source: ocgcore
A: {monsters: [{card: Volcanic Hammerer, position: defense}], graveyard: [Volcanic Rat]}
B: {}
play:
  - {activate: Volcanic Hammerer}
expect:
  verdict: legal
  chains: [[Volcanic Hammerer]]
  A: {life: 8000, hand: [], monsters: [{card: Volcanic Hammerer, position: defense, atk: 2400, def: 1500}], spells: [], graveyard: [Volcanic Rat], banished: [], deck: 20}
  B: {life: 7800, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-54514594-3
title: Volcanic Hammerer is summoned; Volcanic Scattershot activates; Volcanic Hammerer activates
ruleset: modern
tags: ['card: Volcanic Hammerer', positive, plain, 'needs: Volcanic Scattershot']
source: ocgcore
A: {hand: [Volcanic Hammerer], monsters: [{card: Volcanic Rat, position: defense}, {card: Volcanic Scattershot, position: defense}]}
B: {}
play:
  - {summon: Volcanic Hammerer, tribute: Volcanic Scattershot}
  - {activate: Volcanic Hammerer}
expect:
  verdict: legal
  chains: [[Volcanic Scattershot], [Volcanic Hammerer]]
  A: {life: 8000, hand: [], monsters: [{card: Volcanic Rat, position: defense, atk: 500, def: 500}, {card: Volcanic Hammerer, position: attack, atk: 2400, def: 1500}], spells: [], graveyard: [Volcanic Scattershot], banished: [], deck: 20}
  B: {life: 7300, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-63014935-1
title: The turn ends; Volcanic Queen activates
ruleset: modern
tags: ['card: Volcanic Queen', positive, plain]
source: ocgcore
A: {monsters: [{card: Volcanic Queen, position: defense}, Mystical Elf, Beautiful Headhuntress]}
B: {}
play:
  - {phase: end}
  - {activate: Volcanic Queen, choose: Beautiful Headhuntress}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Volcanic Queen]]
  A: {life: 8000, hand: [], monsters: [{card: Volcanic Queen, position: defense, atk: 2500, def: 1200}, {card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [Beautiful Headhuntress], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-63014935-2
title: Volcanic Queen activates
ruleset: modern
tags: ['card: Volcanic Queen', positive, plain]
source: ocgcore
A: {monsters: [Volcanic Queen, Blue-Eyes White Dragon]}
B: {}
play:
  - {activate: Volcanic Queen, cost: Blue-Eyes White Dragon}
expect:
  verdict: legal
  chains: [[Volcanic Queen]]
  A: {life: 8000, hand: [], monsters: [{card: Volcanic Queen, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [Blue-Eyes White Dragon], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-76459806-1
title: Call of the Haunted activates; Volcanic Rocket activates
ruleset: modern
tags: ['card: Volcanic Rocket', positive, plain, 'needs: Blaze Accelerator']
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Volcanic Rocket], deck: [Blaze Accelerator, 10]}
B: {graveyard: [Luster Dragon]}
play:
  - {activate: Call of the Haunted, target: Volcanic Rocket}
  - {activate: Volcanic Rocket, choose: Blaze Accelerator}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Volcanic Rocket]]
  A: {life: 8000, hand: [Blaze Accelerator], monsters: [{card: Volcanic Rocket, position: attack, atk: 1900, def: 1400}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Luster Dragon], banished: [], deck: 20}
---
id: modern-1-69750546-1
title: Volcanic Scattershot attacks Luster Dragon; Volcanic Scattershot activates
ruleset: modern
tags: ['card: Volcanic Scattershot', positive, battle, 'needs: Blaze Accelerator']
source: ocgcore
A: {hand: [Volcanic Scattershot, Volcanic Scattershot], monsters: [Volcanic Scattershot, Volcanic Scattershot], deck: [Blaze Accelerator, 10]}
B: {monsters: [Luster Dragon]}
play:
  - {phase: battle}
  - {attack: Volcanic Scattershot, target: Luster Dragon}
  - {activate: Volcanic Scattershot, at: damage-step-end}
expect:
  verdict: legal
  chains: [[Volcanic Scattershot]]
  A: {life: 6600, hand: [Volcanic Scattershot, Volcanic Scattershot], monsters: [{card: Volcanic Scattershot, position: attack, atk: 500, def: 0}], spells: [], graveyard: [Volcanic Scattershot], banished: [], deck: 11}
  B: {life: 7500, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-69750546-2
title: Summoned Skull is summoned; Volcanic Scattershot activates
ruleset: modern
tags: ['card: Volcanic Scattershot', positive, plain]
source: ocgcore
A: {hand: [Volcanic Scattershot, Volcanic Scattershot, Volcanic Scattershot, Summoned Skull, Dunames Dark Witch], monsters: [Volcanic Scattershot]}
B: {}
play:
  - {summon: Summoned Skull, tribute: Volcanic Scattershot}
  - {activate: Volcanic Scattershot, at: summon-response}
expect:
  verdict: legal
  chains: [[Volcanic Scattershot]]
  A: {life: 8000, hand: [Dunames Dark Witch, Volcanic Scattershot, Volcanic Scattershot, Volcanic Scattershot], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [Volcanic Scattershot], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-33365932-1
title: Summoned Skull is summoned; Volcanic Shell activates
ruleset: modern
tags: ['card: Volcanic Shell', positive, plain]
source: ocgcore
A: {hand: [Summoned Skull], monsters: [Volcanic Shell], deck: [Volcanic Shell, 10]}
B: {monsters: [Archfiend Soldier]}
play:
  - {summon: Summoned Skull, tribute: Volcanic Shell}
  - {activate: Volcanic Shell}
expect:
  verdict: legal
  chains: [[Volcanic Shell]]
  A: {life: 7500, hand: [Volcanic Shell], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [Volcanic Shell], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-33365932-3
title: Volcanic Shell activates
ruleset: modern
tags: ['card: Volcanic Shell', positive, plain]
source: ocgcore
A: {graveyard: [Volcanic Shell], deck: [Volcanic Shell, 10]}
B: {}
play:
  - {activate: Volcanic Shell}
expect:
  verdict: legal
  chains: [[Volcanic Shell]]
  A: {life: 7500, hand: [Volcanic Shell], monsters: [], spells: [], graveyard: [Volcanic Shell], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-18013090-2
title: Nitro Warrior is special summoned; System Down activates; Nitro Warrior attacks directly
ruleset: modern
tags: ['card: Nitro Warrior', positive, battle, 'needs: Quickdraw Synchron']
source: ocgcore
A: {hand: [System Down], monsters: [Quickdraw Synchron, Flame Dancer], extra: [Nitro Warrior]}
B: {monsters: [Slot Machine], graveyard: [Gradius]}
play:
  - {special_summon: Nitro Warrior, cost: [Quickdraw Synchron, Flame Dancer]}
  - {activate: System Down}
  - {phase: battle}
  - {attack: Nitro Warrior}
expect:
  verdict: legal
  chains: [[System Down]]
  A: {life: 7000, hand: [], monsters: [{card: Nitro Warrior, position: attack, atk: 2800, def: 1800}], spells: [], graveyard: [Flame Dancer, Quickdraw Synchron, System Down], banished: [], deck: 20}
  B: {life: 4200, hand: [], monsters: [], spells: [], graveyard: [], banished: [Gradius, Slot Machine], deck: 20}
---
id: modern-1-18013090-4
title: Nitro Warrior is special summoned; Nitro Warrior attacks Mr. Volcano; Nitro Warrior activates
ruleset: modern
tags: ['card: Nitro Warrior', positive, battle, 'needs: Quickdraw Synchron']
source: ocgcore
A: {monsters: [Quickdraw Synchron, Flame Dancer], extra: [Nitro Warrior]}
B: {monsters: [{card: Haniwa, position: defense}, {card: Mr. Volcano, position: defense}]}
play:
  - {special_summon: Nitro Warrior, cost: [Quickdraw Synchron, Flame Dancer]}
  - {phase: battle}
  - {attack: Nitro Warrior, target: Mr. Volcano}
  - {activate: Nitro Warrior, target: Haniwa}
expect:
  verdict: legal
  chains: [[Nitro Warrior]]
  A: {life: 8000, hand: [], monsters: [{card: Nitro Warrior, position: attack, atk: 2800, def: 1800}], spells: [], graveyard: [Flame Dancer, Quickdraw Synchron], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Haniwa, position: attack, atk: 500, def: 500}], spells: [], graveyard: [Mr. Volcano], banished: [], deck: 20}
---
id: modern-1-2322421-1
title: Road Warrior is special summoned; Road Warrior activates
ruleset: modern
tags: ['card: Road Warrior', positive, plain, 'needs: Road Synchron']
source: ocgcore
A: {monsters: [Road Synchron, Jerry Beans Man, Kozaky], extra: [Road Warrior], deck: [Dharma Cannon, 10]}
B: {}
play:
  - {special_summon: Road Warrior, cost: [Road Synchron, Kozaky, Jerry Beans Man]}
  - {activate: Road Warrior, choose: Dharma Cannon}
expect:
  verdict: legal
  chains: [[Road Warrior]]
  A: {life: 8000, hand: [], monsters: [{card: Road Warrior, position: attack, atk: 3000, def: 1500}, {card: Dharma Cannon, position: attack, atk: 900, def: 500}], spells: [], graveyard: [Jerry Beans Man, Kozaky, Road Synchron], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-2322421-3
title: Road Warrior activates
ruleset: modern
tags: ['card: Road Warrior', positive, plain]
source: ocgcore
A: {monsters: [{card: Road Warrior, position: defense}], deck: [Dharma Cannon, 10]}
B: {}
play:
  - {activate: Road Warrior, choose: Dharma Cannon}
expect:
  verdict: legal
  chains: [[Road Warrior]]
  A: {life: 8000, hand: [], monsters: [{card: Road Warrior, position: defense, atk: 3000, def: 1500}, {card: Dharma Cannon, position: attack, atk: 900, def: 500}], spells: [], graveyard: [], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-75081613-1
title: 'Aztekipede, the Worm Warrior is special summoned; Aztekipede, the Worm Warrior attacks Claw Reacher; Aztekipede, the Worm Warrior activates'
ruleset: modern
tags: ['card: Aztekipede, the Worm Warrior', positive, battle]
source: ocgcore
A: {hand: ['Aztekipede, the Worm Warrior'], graveyard: [Petit Moth]}
B: {monsters: [Claw Reacher]}
play:
  - {special_summon: 'Aztekipede, the Worm Warrior', cost: Petit Moth}
  - {phase: battle}
  - {attack: 'Aztekipede, the Worm Warrior', target: Claw Reacher}
  - {activate: 'Aztekipede, the Worm Warrior', at: after-damage-calculation}
expect:
  verdict: legal
  chains: [['Aztekipede, the Worm Warrior']]
  A: {life: 8000, hand: [], monsters: [{card: 'Aztekipede, the Worm Warrior', position: attack, atk: 1900, def: 400}], spells: [], graveyard: [], banished: [Petit Moth], deck: 20}
  B: {life: 7100, hand: [], monsters: [], spells: [], graveyard: [Claw Reacher, Unknown card], banished: [], deck: 19}
---
id: modern-1-75081613-3
title: 'Hunter Spider attacks Aztekipede, the Worm Warrior; Aztekipede, the Worm Warrior activates'
ruleset: modern
tags: ['card: Aztekipede, the Worm Warrior', positive, battle]
source: ocgcore
turn: B
A: {monsters: ['Aztekipede, the Worm Warrior']}
B: {monsters: [Hunter Spider]}
play:
  - {phase: battle}
  - {attack: Hunter Spider, target: 'Aztekipede, the Worm Warrior'}
  - {activate: 'Aztekipede, the Worm Warrior'}
expect:
  verdict: legal
  chains: [['Aztekipede, the Worm Warrior']]
  A: {life: 8000, hand: [], monsters: [{card: 'Aztekipede, the Worm Warrior', position: attack, atk: 1900, def: 400}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7700, hand: [], monsters: [], spells: [], graveyard: [Hunter Spider, Unknown card], banished: [], deck: 19}
---
id: modern-1-24725825-1
title: Electric Virus activates
ruleset: modern
tags: ['card: Electric Virus', positive, plain]
source: ocgcore
A: {hand: [Electric Virus]}
B: {monsters: [Luster Dragon]}
play:
  - {activate: Electric Virus, target: Luster Dragon}
expect:
  verdict: legal
  chains: [[Electric Virus]]
  A: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [Electric Virus], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-81843628-1
title: Dunames Dark Witch attacks set Needle Worm; Needle Worm activates
ruleset: modern
tags: ['card: Needle Worm', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Needle Worm, position: set}, {card: Kozaky, position: defense}]}
B: {monsters: [Dunames Dark Witch]}
play:
  - {phase: battle}
  - {attack: Dunames Dark Witch, target: Needle Worm}
  - {activate: Needle Worm}
expect:
  verdict: legal
  chains: [[Needle Worm]]
  A: {life: 8000, hand: [], monsters: [{card: Kozaky, position: defense, atk: 400, def: 400}], spells: [], graveyard: [Needle Worm], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [], graveyard: [Unknown card, Unknown card, Unknown card, Unknown card, Unknown card], banished: [], deck: 15}
---
id: modern-1-81843628-2
title: Needle Worm is flip summoned; Needle Worm activates
ruleset: modern
tags: ['card: Needle Worm', positive, plain]
source: ocgcore
A: {monsters: [{card: Needle Worm, position: set}]}
B: {hand: [Celtic Guardian]}
play:
  - {flip_summon: Needle Worm}
  - {activate: Needle Worm}
expect:
  verdict: legal
  chains: [[Needle Worm]]
  A: {life: 8000, hand: [], monsters: [{card: Needle Worm, position: attack, atk: 750, def: 600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Celtic Guardian], monsters: [], spells: [], graveyard: [Unknown card, Unknown card, Unknown card, Unknown card, Unknown card], banished: [], deck: 15}
---
id: modern-1-15939448-1
title: Shield Worm is flip summoned; Shield Worm activates
ruleset: modern
tags: ['card: Shield Worm', positive, plain]
source: ocgcore
A: {monsters: [{card: Shield Worm, position: set}, Girochin Kuwagata]}
B: {}
play:
  - {flip_summon: Shield Worm}
  - {activate: Shield Worm}
expect:
  verdict: legal
  chains: [[Shield Worm]]
  A: {life: 8000, hand: [], monsters: [{card: Shield Worm, position: defense, atk: 800, def: 2000}, {card: Girochin Kuwagata, position: attack, atk: 1700, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Unknown card, Unknown card], banished: [], deck: 18}
---
id: modern-1-15939448-3
title: Shield Worm is summoned; Shield Worm activates
ruleset: modern
tags: ['card: Shield Worm', positive, plain]
source: ocgcore
A: {hand: [Shield Worm]}
B: {}
play:
  - {summon: Shield Worm}
  - {activate: Shield Worm}
expect:
  verdict: legal
  chains: [[Shield Worm]]
  A: {life: 8000, hand: [], monsters: [{card: Shield Worm, position: defense, atk: 800, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Unknown card], banished: [], deck: 19}
---
id: modern-1-16751086-1
title: 'Warm Worm attacks Fiend Reflection #2; Warm Worm activates'
ruleset: modern
tags: ['card: Warm Worm', positive, battle]
source: ocgcore
A: {monsters: [Warm Worm, Amazon of the Seas]}
B: {monsters: ['Fiend Reflection #2']}
play:
  - {phase: battle}
  - {attack: Warm Worm, target: 'Fiend Reflection #2'}
  - {activate: Warm Worm}
expect:
  verdict: legal
  chains: [[Warm Worm]]
  A: {life: 7500, hand: [], monsters: [{card: Amazon of the Seas, position: attack, atk: 1300, def: 1400}], spells: [], graveyard: [Warm Worm], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: 'Fiend Reflection #2', position: attack, atk: 1100, def: 1400}], spells: [], graveyard: [Unknown card, Unknown card, Unknown card], banished: [], deck: 17}
---
id: modern-1-16751086-4
title: Treacherous Trap Hole activates; Warm Worm activates
ruleset: modern
tags: ['card: Warm Worm', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Warm Worm]}
B: {monsters: [Summoned Skull, Luster Dragon], spells: [Treacherous Trap Hole]}
play:
  - {activate: Treacherous Trap Hole, target: [Warm Worm, Luster Dragon]}
  - {activate: Warm Worm}
expect:
  verdict: legal
  chains: [[Treacherous Trap Hole], [Warm Worm]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Warm Worm], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [Luster Dragon, Treacherous Trap Hole, Unknown card, Unknown card, Unknown card], banished: [], deck: 17}
---
id: modern-1-15658249-1
title: Worm Barses is summoned; Worm Barses activates
ruleset: modern
tags: ['card: Worm Barses', positive, plain]
source: ocgcore
A: {hand: [Worm Barses]}
B: {monsters: [{card: Kozaky, position: defense}]}
play:
  - {summon: Worm Barses}
  - {activate: Worm Barses, target: Kozaky}
expect:
  verdict: legal
  chains: [[Worm Barses]]
  A: {life: 8000, hand: [], monsters: [{card: Worm Barses, position: attack, atk: 1400, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Kozaky, position: attack, atk: 400, def: 400}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-14936691-1
title: Worm Erokin activates
ruleset: modern
tags: ['card: Worm Erokin', positive, plain]
source: ocgcore
A: {monsters: [Worm Erokin, Worm Drake]}
B: {monsters: [Killer Needle]}
play:
  - {activate: Worm Erokin, target: Worm Drake}
expect:
  verdict: legal
  chains: [[Worm Erokin]]
  A: {life: 8000, hand: [], monsters: [{card: Worm Erokin, position: attack, atk: 2400, def: 1200}, {card: Worm Drake, position: set}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Killer Needle, position: attack, atk: 1200, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-14936691-3
title: Worm Erokin is flip summoned; Worm Erokin activates
ruleset: modern
tags: ['card: Worm Erokin', positive, plain]
source: ocgcore
A: {monsters: [{card: Worm Erokin, position: set}, Worm Drake]}
B: {}
play:
  - {flip_summon: Worm Erokin}
  - {activate: Worm Erokin, target: Worm Drake}
expect:
  verdict: legal
  chains: [[Worm Erokin]]
  A: {life: 8000, hand: [], monsters: [{card: Worm Erokin, position: attack, atk: 2400, def: 1200}, {card: Worm Drake, position: set}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-98927491-1
title: Polymerization activates; Warwolf attacks Summoned Skull; Ambulance Rescueroid activates
ruleset: modern
tags: ['card: Ambulance Rescueroid', positive, battle, 'needs: Rescueroid', 'needs: Ambulanceroid']
source: ocgcore
A: {hand: [Polymerization], monsters: [{card: Rescueroid, position: defense}, Ambulanceroid, Gene-Warped Warwolf], extra: [Ambulance Rescueroid]}
B: {monsters: [Summoned Skull]}
play:
  - {activate: Polymerization, choose: [Ambulance Rescueroid, Rescueroid, Ambulanceroid], position: defense}
  - {phase: battle}
  - {attack: Gene-Warped Warwolf, target: Summoned Skull}
  - {activate: Ambulance Rescueroid}
expect:
  verdict: legal
  chains: [[Polymerization], [Ambulance Rescueroid]]
  A: {life: 7500, hand: [], monsters: [{card: Ambulance Rescueroid, position: defense, atk: 2300, def: 1800}, {card: Gene-Warped Warwolf, position: defense, atk: 2000, def: 100}], spells: [], graveyard: [Ambulanceroid, Polymerization, Rescueroid], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-36378213-1
title: Allure of Darkness activates; Ambulanceroid cannot be activated
ruleset: modern
tags: ['card: Ambulanceroid', negative, missed-timing]
source: ocgcore
turn: B
A: {monsters: [{card: Ambulanceroid, position: defense}]}
B: {hand: [Allure of Darkness, Kozaky]}
play:
  - {activate: Allure of Darkness, choose: Kozaky}
  - {activate: Ambulanceroid}
expect: {verdict: illegal, stopped_at: 2}
---
id: modern-1-73333463-1
title: Armoroid is summoned; Armoroid activates
ruleset: modern
tags: ['card: Armoroid', positive, plain]
source: ocgcore
A: {hand: [Armoroid], monsters: [{card: Cycroid, position: defense}, Magical Android], spells: [Allure of Darkness]}
B: {}
play:
  - {summon: Armoroid, tribute: [Cycroid, Magical Android]}
  - {activate: Armoroid, at: summon-response}
expect:
  verdict: legal
  chains: [[Armoroid]]
  A: {life: 8000, hand: [], monsters: [{card: Armoroid, position: attack, atk: 2700, def: 2000}], spells: [], graveyard: [Cycroid, Magical Android], banished: [Allure of Darkness], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-90980792-1
title: Dark Jeroid is flip summoned; Dark Jeroid activates
ruleset: modern
tags: ['card: Dark Jeroid', positive, plain]
source: ocgcore
A: {monsters: [{card: Dark Jeroid, position: set}, Celtic Guardian, Summoned Skull]}
B: {}
play:
  - {flip_summon: Dark Jeroid}
  - {activate: Dark Jeroid, at: summon-response, target: Summoned Skull}
expect:
  verdict: legal
  chains: [[Dark Jeroid]]
  A: {life: 8000, hand: [], monsters: [{card: Dark Jeroid, position: attack, atk: 1200, def: 1500}, {card: Celtic Guardian, position: attack, atk: 1400, def: 1200}, {card: Summoned Skull, position: attack, atk: 1700, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-90980792-3
title: Dark Jeroid is summoned; Dark Jeroid activates
ruleset: modern
tags: ['card: Dark Jeroid', positive, plain]
source: ocgcore
A: {hand: [Dark Jeroid]}
B: {}
play:
  - {summon: Dark Jeroid}
  - {activate: Dark Jeroid, target: Dark Jeroid}
expect:
  verdict: legal
  chains: [[Dark Jeroid]]
  A: {life: 8000, hand: [], monsters: [{card: Dark Jeroid, position: attack, atk: 400, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-25034083-1
title: Giant Soldier cannot attack Bottom Dweller (Decoyroid in play)
ruleset: modern
tags: ['card: Decoyroid', negative, forbidden]
source: ocgcore
turn: B
A: {monsters: [Decoyroid, Bottom Dweller]}
B: {monsters: [Giant Soldier of Stone]}
play:
  - {phase: battle}
  - {attack: Giant Soldier of Stone, target: Bottom Dweller}
expect: {verdict: illegal, stopped_at: 2}
---
id: modern-1-71218746-1
title: Drillroid attacks set Kozaky; Drillroid activates
ruleset: modern
tags: ['card: Drillroid', positive, battle]
source: ocgcore
A: {monsters: [Drillroid]}
B: {monsters: [{card: Kozaky, position: set}]}
play:
  - {phase: battle}
  - {attack: Drillroid, target: Kozaky}
  - {activate: Drillroid}
expect:
  verdict: legal
  chains: [[Drillroid]]
  A: {life: 8000, hand: [], monsters: [{card: Drillroid, position: attack, atk: 1600, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Kozaky], banished: [], deck: 20}
---
id: modern-1-71218746-3
title: Drillroid is summoned; Drillroid attacks set Archfiend Soldier; Drillroid activates
ruleset: modern
tags: ['card: Drillroid', positive, battle]
source: ocgcore
A: {hand: [Drillroid]}
B: {monsters: [{card: Archfiend Soldier, position: set}]}
play:
  - {summon: Drillroid}
  - {phase: battle}
  - {attack: Drillroid, target: Archfiend Soldier}
  - {activate: Drillroid}
expect:
  verdict: legal
  chains: [[Drillroid]]
  A: {life: 8000, hand: [], monsters: [{card: Drillroid, position: attack, atk: 1600, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Archfiend Soldier], banished: [], deck: 20}
---
id: modern-1-984114-1
title: Expressroid is summoned; Expressroid activates
ruleset: modern
tags: ['card: Expressroid', positive, plain]
source: ocgcore
A: {hand: [Expressroid], graveyard: [Cycroid, Magical Android]}
B: {}
play:
  - {summon: Expressroid}
  - {activate: Expressroid, target: [Magical Android, Cycroid]}
expect:
  verdict: legal
  chains: [[Expressroid]]
  A: {life: 8000, hand: [Cycroid], monsters: [{card: Expressroid, position: attack, atk: 400, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-71930383-1
title: Patroid activates
ruleset: modern
tags: ['card: Patroid', positive, plain]
source: ocgcore
A: {monsters: [{card: Patroid, position: defense}, Luster Dragon]}
B: {spells: [Giant Trunade]}
play:
  - {activate: Patroid, target: Giant Trunade}
expect:
  verdict: legal
  chains: [[Patroid]]
  A: {life: 8000, hand: [], monsters: [{card: Patroid, position: defense, atk: 1200, def: 1200}, {card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [{card: Giant Trunade, position: set}], graveyard: [], banished: [], deck: 20}
---
id: modern-1-71930383-3
title: Patroid is flip summoned; Patroid activates
ruleset: modern
tags: ['card: Patroid', positive, plain]
source: ocgcore
A: {monsters: [{card: Patroid, position: set}]}
B: {spells: [Dimensional Prison]}
play:
  - {flip_summon: Patroid}
  - {activate: Patroid, target: Dimensional Prison}
expect:
  verdict: legal
  chains: [[Patroid]]
  A: {life: 8000, hand: [], monsters: [{card: Patroid, position: attack, atk: 1200, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [{card: Dimensional Prison, position: set}], graveyard: [], banished: [], deck: 20}
---
id: modern-1-24311595-1
title: Cycroid attacks Gyroid; Rescueroid activates
ruleset: modern
tags: ['card: Rescueroid', positive, battle, 'needs: Gyroid']
source: ocgcore
A: {monsters: [Rescueroid, Cycroid]}
B: {monsters: [Gyroid, Giant Soldier of Stone]}
play:
  - {phase: battle}
  - {attack: Cycroid, target: Gyroid}
  - {activate: Rescueroid}
expect:
  verdict: legal
  chains: [[Rescueroid]]
  A: {life: 7800, hand: [Cycroid], monsters: [{card: Rescueroid, position: attack, atk: 1600, def: 1800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Gyroid, position: attack, atk: 1000, def: 1000}, {card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-24311595-3
title: Rescueroid is summoned; Cycroid attacks Super Vehicroid Jumbo Drill; Rescueroid activates
ruleset: modern
tags: ['card: Rescueroid', positive, battle, 'needs: Patroid', 'needs: Super Vehicroid Jumbo Drill']
source: ocgcore
A: {hand: [Rescueroid], monsters: [Cycroid, Patroid, {card: Science Soldier, position: defense}]}
B: {monsters: [Super Vehicroid Jumbo Drill]}
play:
  - {summon: Rescueroid, tribute: Patroid}
  - {phase: battle}
  - {attack: Cycroid, target: Super Vehicroid Jumbo Drill}
  - {activate: Rescueroid}
expect:
  verdict: legal
  chains: [[Rescueroid]]
  A: {life: 5800, hand: [Cycroid], monsters: [{card: Rescueroid, position: attack, atk: 1600, def: 1800}, {card: Science Soldier, position: defense, atk: 800, def: 800}], spells: [], graveyard: [Patroid], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Super Vehicroid Jumbo Drill, position: attack, atk: 3000, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-98049038-1
title: Stealthroid attacks set Patroid; Stealthroid activates at the end of the battle phase
ruleset: modern
tags: ['card: Stealthroid', positive, battle, 'needs: Patroid']
source: ocgcore
A: {monsters: [Stealthroid, Cycroid]}
B: {monsters: [{card: Patroid, position: set}], spells: [Magic Jammer]}
play:
  - {phase: battle}
  - {attack: Stealthroid, target: Patroid}
  - {phase: main2}
  - {activate: Stealthroid, at: end-step, target: Magic Jammer}
expect:
  verdict: legal
  chains: [[Stealthroid]]
  A: {life: 8000, hand: [], monsters: [{card: Stealthroid, position: attack, atk: 1200, def: 0}, {card: Cycroid, position: attack, atk: 800, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Patroid, position: defense, atk: 1200, def: 1200}], spells: [], graveyard: [Magic Jammer], banished: [], deck: 20}
---
id: modern-1-98049038-2
title: Pharaonic Protector attacks Volcanic Rat; Stealthroid attacks directly; Stealthroid activates at the end of the battle phase
ruleset: modern
tags: ['card: Stealthroid', positive, battle]
source: ocgcore
A: {monsters: [Stealthroid, Cycroid, Pharaonic Protector], spells: [Brain Control]}
B: {monsters: [{card: Volcanic Rat, position: defense}]}
play:
  - {phase: battle}
  - {attack: Pharaonic Protector, target: Volcanic Rat}
  - {attack: Stealthroid}
  - {phase: main2}
  - {activate: Stealthroid, at: end-step, target: Brain Control}
expect:
  verdict: legal
  chains: [[Stealthroid]]
  A: {life: 8000, hand: [], monsters: [{card: Stealthroid, position: attack, atk: 1200, def: 0}, {card: Cycroid, position: attack, atk: 800, def: 1000}, {card: Pharaonic Protector, position: attack, atk: 900, def: 0}], spells: [], graveyard: [Brain Control], banished: [], deck: 20}
  B: {life: 6800, hand: [], monsters: [], spells: [], graveyard: [Volcanic Rat], banished: [], deck: 20}
---
id: modern-1-99861526-1
title: Submarineroid attacks directly; Submarineroid activates
ruleset: modern
tags: ['card: Submarineroid', positive, battle]
source: ocgcore
A: {monsters: [Submarineroid]}
B: {}
play:
  - {phase: battle}
  - {attack: Submarineroid}
  - {activate: Submarineroid, at: damage-step-end}
expect:
  verdict: legal
  chains: [[Submarineroid]]
  A: {life: 8000, hand: [], monsters: [{card: Submarineroid, position: defense, atk: 800, def: 1800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7200, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-99861526-2
title: Call of the Haunted activates; Submarineroid attacks directly; Submarineroid activates
ruleset: modern
tags: ['card: Submarineroid', positive, battle]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Submarineroid]}
B: {monsters: [Archfiend Soldier]}
play:
  - {phase: battle}
  - {activate: Call of the Haunted, target: Submarineroid}
  - {attack: Submarineroid}
  - {activate: Submarineroid}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Submarineroid]]
  A: {life: 8000, hand: [], monsters: [{card: Submarineroid, position: defense, atk: 800, def: 1800}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 7200, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-3897065-1
title: Super Vehicroid - Stealth Union activates
ruleset: modern
tags: ['card: Super Vehicroid - Stealth Union', positive, plain]
source: ocgcore
A: {monsters: [Super Vehicroid - Stealth Union], extra: [Super Vehicroid - Stealth Union]}
B: {monsters: [{card: Giant Soldier of Stone, position: defense}]}
play:
  - {activate: Super Vehicroid - Stealth Union, target: Giant Soldier of Stone}
expect:
  verdict: legal
  chains: [[Super Vehicroid - Stealth Union]]
  A: {life: 8000, hand: [], monsters: [{card: Super Vehicroid - Stealth Union, position: attack, atk: 3600, def: 3000}], spells: [{card: Giant Soldier of Stone, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-3897065-2
title: Super Vehicroid - Stealth Union activates; Super Vehicroid - Stealth Union attacks set Behegon
ruleset: modern
tags: ['card: Super Vehicroid - Stealth Union', positive, battle]
source: ocgcore
A: {monsters: [Super Vehicroid - Stealth Union, Gene-Warped Warwolf]}
B: {monsters: [{card: Super Vehicroid - Stealth Union, position: defense}, {card: Behegon, position: set}]}
play:
  - {activate: Super Vehicroid - Stealth Union, target: Gene-Warped Warwolf}
  - {phase: battle}
  - {attack: Super Vehicroid - Stealth Union, target: Behegon}
expect:
  verdict: legal
  chains: [[Super Vehicroid - Stealth Union]]
  A: {life: 8000, hand: [], monsters: [{card: Super Vehicroid - Stealth Union, position: attack, atk: 3600, def: 3000}], spells: [{card: Gene-Warped Warwolf, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 7200, hand: [], monsters: [{card: Super Vehicroid - Stealth Union, position: defense, atk: 3600, def: 3000}], spells: [], graveyard: [Behegon], banished: [], deck: 20}
---
id: modern-1-7602840-1
title: UFOroid is summoned; UFOroid attacks Celtic Guardian; UFOroid activates
ruleset: modern
tags: ['card: UFOroid', positive, battle]
source: ocgcore
A: {hand: [UFOroid], monsters: [Shovel Crusher], deck: [Card Trooper, 10]}
B: {monsters: [Celtic Guardian]}
play:
  - {summon: UFOroid, tribute: Shovel Crusher}
  - {phase: battle}
  - {attack: UFOroid, target: Celtic Guardian}
  - {activate: UFOroid, at: damage-step-end, choose: Card Trooper}
expect:
  verdict: legal
  chains: [[UFOroid]]
  A: {life: 7800, hand: [], monsters: [{card: Card Trooper, position: attack, atk: 400, def: 400}], spells: [], graveyard: [Shovel Crusher, UFOroid], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-7602840-3
title: UFOroid attacks Warwolf; UFOroid activates
ruleset: modern
tags: ['card: UFOroid', positive, battle]
source: ocgcore
A: {monsters: [UFOroid], deck: [Mechanical Snail, 10]}
B: {hand: [Celtic Guardian], monsters: [Gene-Warped Warwolf]}
play:
  - {phase: battle}
  - {attack: UFOroid, target: Gene-Warped Warwolf}
  - {activate: UFOroid, choose: Mechanical Snail}
expect:
  verdict: legal
  chains: [[UFOroid]]
  A: {life: 7200, hand: [], monsters: [{card: Mechanical Snail, position: attack, atk: 800, def: 1000}], spells: [], graveyard: [UFOroid], banished: [], deck: 10}
  B: {life: 8000, hand: [Celtic Guardian], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-32752319-1
title: Polymerization activates (UFOroid Fighter in play)
ruleset: modern
tags: ['card: UFOroid Fighter', positive, plain, 'needs: UFOroid']
source: ocgcore
A: {hand: [UFOroid, Polymerization], monsters: [Celtic Guardian, Summoned Skull], extra: [UFOroid Fighter]}
B: {}
play:
  - {activate: Polymerization, choose: [UFOroid Fighter, Celtic Guardian, UFOroid], position: defense}
expect:
  verdict: legal
  chains: [[Polymerization]]
  A: {life: 8000, hand: [], monsters: [{card: UFOroid Fighter, position: defense, atk: 2600, def: 2600}, {card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [Celtic Guardian, Polymerization, UFOroid], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-10963799-1
title: Barrier Statue of the Torrent is summoned; Silverwind cannot be special summoned
ruleset: modern
tags: ['card: Barrier Statue of the Torrent', negative, forbidden]
source: ocgcore
A: {hand: [Barrier Statue of the Torrent], monsters: [Blackwing - Gale the Whirlwind, Kozaky], extra: [Blackwing - Silverwind the Ascendant]}
B: {}
play:
  - {summon: Barrier Statue of the Torrent}
  - {special_summon: Blackwing - Silverwind the Ascendant, cost: [Blackwing - Gale the Whirlwind, Kozaky, Barrier Statue of the Torrent]}
expect: {verdict: illegal, stopped_at: 2}
---
id: modern-1-95614612-1
title: Cannonball Spear Shellfish is summoned
ruleset: modern
tags: ['card: Cannonball Spear Shellfish', positive, plain, 'needs: A Legendary Ocean']
source: ocgcore
A: {hand: [Cannonball Spear Shellfish], spells: [{card: A Legendary Ocean, position: face-up}]}
B: {}
play:
  - {summon: Cannonball Spear Shellfish}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Cannonball Spear Shellfish, position: attack, atk: 1000, def: 1000}], spells: [{card: A Legendary Ocean, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-95614612-3
title: 'Cannonball Spear Shellfish: play goes on to the battle phase'
ruleset: modern
tags: ['card: Cannonball Spear Shellfish', positive, plain, 'needs: A Legendary Ocean']
source: ocgcore
A: {monsters: [Cannonball Spear Shellfish], spells: [{card: A Legendary Ocean, position: face-up}]}
B: {}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Cannonball Spear Shellfish, position: attack, atk: 1000, def: 1000}], spells: [{card: A Legendary Ocean, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-95727991-1
title: Catapult Turtle activates
ruleset: modern
tags: ['card: Catapult Turtle', positive, plain]
source: ocgcore
A: {monsters: [Catapult Turtle, Archfiend Soldier, {card: Kozaky, position: defense}]}
B: {}
play:
  - {activate: Catapult Turtle, cost: Archfiend Soldier}
expect:
  verdict: legal
  chains: [[Catapult Turtle]]
  A: {life: 8000, hand: [], monsters: [{card: Catapult Turtle, position: attack, atk: 1000, def: 2000}, {card: Kozaky, position: defense, atk: 400, def: 400}], spells: [], graveyard: [Archfiend Soldier], banished: [], deck: 20}
  B: {life: 7050, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-95727991-3
title: Catapult Turtle is summoned; Catapult Turtle activates
ruleset: modern
tags: ['card: Catapult Turtle', positive, plain]
source: ocgcore
A: {hand: [Catapult Turtle, Dunames Dark Witch], monsters: [Gene-Warped Warwolf, Celtic Guardian]}
B: {}
play:
  - {summon: Catapult Turtle, tribute: Celtic Guardian}
  - {activate: Catapult Turtle, cost: Gene-Warped Warwolf}
expect:
  verdict: legal
  chains: [[Catapult Turtle]]
  A: {life: 8000, hand: [Dunames Dark Witch], monsters: [{card: Catapult Turtle, position: attack, atk: 1000, def: 2000}], spells: [], graveyard: [Celtic Guardian, Gene-Warped Warwolf], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-80233946-1
title: Archfiend Soldier cannot attack Gora Turtle
ruleset: modern
tags: ['card: Gora Turtle', negative, forbidden]
source: ocgcore
turn: B
A: {monsters: [Gora Turtle]}
B: {monsters: [Archfiend Soldier]}
play:
  - {phase: battle}
  - {attack: Archfiend Soldier, target: Gora Turtle}
expect: {verdict: illegal, stopped_at: 2}
---
id: modern-1-42868711-1
title: Mind Control activates (Gora Turtle of Illusion in play)
ruleset: modern
tags: ['card: Gora Turtle of Illusion', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: Gora Turtle of Illusion, position: defense}]}
B: {hand: [Mind Control]}
play:
  - {activate: Mind Control, target: Gora Turtle of Illusion}
expect:
  verdict: legal
  chains: [[Mind Control]]
  A: {life: 8000, hand: [], monsters: [{card: Gora Turtle of Illusion, position: defense, atk: 1200, def: 1400}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Mind Control], banished: [], deck: 20}
---
id: modern-1-42868711-2
title: Rush Recklessly activates (Gora Turtle of Illusion in play)
ruleset: modern
tags: ['card: Gora Turtle of Illusion', positive, plain]
source: ocgcore
A: {monsters: [Gora Turtle of Illusion]}
B: {spells: [Rush Recklessly]}
play:
  - {activate: Rush Recklessly, target: Gora Turtle of Illusion}
expect:
  verdict: legal
  chains: [[Rush Recklessly]]
  A: {life: 8000, hand: [], monsters: [{card: Gora Turtle of Illusion, position: attack, atk: 1200, def: 1400}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Rush Recklessly], banished: [], deck: 20}
---
id: modern-1-71466592-1
title: Maryokutai is chained to System Down
ruleset: modern
tags: ['card: Maryokutai', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Maryokutai], graveyard: [Bokoichi the Freightening Car]}
B: {hand: [System Down]}
play:
  - {activate: System Down}
  - {activate: Maryokutai}
expect:
  verdict: legal
  chains: [[System Down, Maryokutai]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Bokoichi the Freightening Car, Maryokutai], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [System Down], banished: [], deck: 20}
---
id: modern-1-71466592-3
title: Maryokutai is chained to Lightning Vortex
ruleset: modern
tags: ['card: Maryokutai', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Maryokutai, Gene-Warped Warwolf]}
B: {hand: [Lightning Vortex, Empress Mantis]}
play:
  - {activate: Lightning Vortex, cost: Empress Mantis}
  - {activate: Maryokutai}
expect:
  verdict: legal
  chains: [[Lightning Vortex, Maryokutai]]
  A: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [Maryokutai], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Empress Mantis, Lightning Vortex], banished: [], deck: 20}
---
id: modern-1-24435369-2
title: Mermaid Knight is summoned; Warwolf attacks set Summoned Skull; Mermaid Knight attacks directly; Mermaid Knight attacks directly
ruleset: modern
tags: ['card: Mermaid Knight', positive, battle, 'needs: A Legendary Ocean']
source: ocgcore
A: {hand: [Mermaid Knight], monsters: [Gene-Warped Warwolf], spells: [{card: A Legendary Ocean, position: face-up}]}
B: {monsters: [{card: Summoned Skull, position: set}]}
play:
  - {summon: Mermaid Knight}
  - {phase: battle}
  - {attack: Gene-Warped Warwolf, target: Summoned Skull}
  - {attack: Mermaid Knight}
  - {attack: Mermaid Knight}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}, {card: Mermaid Knight, position: attack, atk: 1700, def: 900}], spells: [{card: A Legendary Ocean, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 4600, hand: [], monsters: [], spells: [], graveyard: [Summoned Skull], banished: [], deck: 20}
---
id: modern-1-58861941-1
title: Call of the Haunted activates; Ooguchi attacks directly
ruleset: modern
tags: ['card: Ooguchi', positive, battle]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Ooguchi]}
B: {monsters: [Summoned Skull]}
play:
  - {activate: Call of the Haunted, target: Ooguchi}
  - {phase: battle}
  - {attack: Ooguchi}
expect:
  verdict: legal
  chains: [[Call of the Haunted]]
  A: {life: 8000, hand: [], monsters: [{card: Ooguchi, position: attack, atk: 300, def: 250}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 7700, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-58861941-2
title: Ooguchi is summoned; Ooguchi attacks directly
ruleset: modern
tags: ['card: Ooguchi', positive, battle]
source: ocgcore
A: {hand: [Ooguchi]}
B: {monsters: [Lord of the Lamp]}
play:
  - {summon: Ooguchi}
  - {phase: battle}
  - {attack: Ooguchi}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Ooguchi, position: attack, atk: 300, def: 250}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7700, hand: [], monsters: [{card: Lord of the Lamp, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-2792265-1
title: Servant of Catabolism attacks directly
ruleset: modern
tags: ['card: Servant of Catabolism', positive, battle]
source: ocgcore
A: {monsters: [Servant of Catabolism, Millennium Shield]}
B: {monsters: [{card: Consecrated Light, position: defense}]}
play:
  - {phase: battle}
  - {attack: Servant of Catabolism}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Servant of Catabolism, position: attack, atk: 700, def: 500}, {card: Millennium Shield, position: attack, atk: 0, def: 3000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7300, hand: [], monsters: [{card: Consecrated Light, position: defense, atk: 0, def: 0}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-2792265-3
title: Call of the Haunted activates; Servant of Catabolism attacks directly
ruleset: modern
tags: ['card: Servant of Catabolism', positive, battle]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Servant of Catabolism]}
B: {monsters: [{card: Thousand-Eyes Idol, position: set}]}
play:
  - {phase: battle}
  - {activate: Call of the Haunted, target: Servant of Catabolism}
  - {attack: Servant of Catabolism}
expect:
  verdict: legal
  chains: [[Call of the Haunted]]
  A: {life: 8000, hand: [], monsters: [{card: Servant of Catabolism, position: attack, atk: 700, def: 500}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 7300, hand: [], monsters: [{card: Thousand-Eyes Idol, position: set}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-8201910-1
title: Mr. Volcano is summoned (Star Boy in play)
ruleset: modern
tags: ['card: Star Boy', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Star Boy]}
B: {hand: [Mr. Volcano], monsters: [Turtle Tiger]}
play:
  - {summon: Mr. Volcano, tribute: Turtle Tiger}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Star Boy, position: attack, atk: 1050, def: 500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Mr. Volcano, position: attack, atk: 1700, def: 1300}], spells: [], graveyard: [Turtle Tiger], banished: [], deck: 20}
---
id: modern-1-8201910-2
title: 'Star Boy: play goes on to the battle phase'
ruleset: modern
tags: ['card: Star Boy', positive, plain]
source: ocgcore
A: {monsters: [{card: Star Boy, position: defense}]}
B: {}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Star Boy, position: defense, atk: 1050, def: 500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-98434877-1
title: Gagagigo attacks Suijin; Suijin activates
ruleset: modern
tags: ['card: Suijin', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Suijin]}
B: {monsters: [Gagagigo]}
play:
  - {phase: battle}
  - {attack: Gagagigo, target: Suijin}
  - {activate: Suijin}
expect:
  verdict: legal
  chains: [[Suijin]]
  A: {life: 8000, hand: [], monsters: [{card: Suijin, position: attack, atk: 2500, def: 2400}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 5500, hand: [], monsters: [], spells: [], graveyard: [Gagagigo], banished: [], deck: 20}
---
id: modern-1-10456559-1
title: Celtic Guardian attacks T.A.D.P.O.L.E.; T.A.D.P.O.L.E. activates
ruleset: modern
tags: ['card: T.A.D.P.O.L.E.', positive, battle]
source: ocgcore
turn: B
A: {monsters: [T.A.D.P.O.L.E., T.A.D.P.O.L.E.], deck: [T.A.D.P.O.L.E., T.A.D.P.O.L.E., 10]}
B: {monsters: [Celtic Guardian]}
play:
  - {phase: battle}
  - {attack: Celtic Guardian, target: T.A.D.P.O.L.E.}
  - {activate: T.A.D.P.O.L.E., at: damage-step-end, choose: [T.A.D.P.O.L.E., T.A.D.P.O.L.E.]}
expect:
  verdict: legal
  chains: [[T.A.D.P.O.L.E.]]
  A: {life: 6600, hand: [T.A.D.P.O.L.E., T.A.D.P.O.L.E.], monsters: [{card: T.A.D.P.O.L.E., position: attack, atk: 0, def: 0}], spells: [], graveyard: [T.A.D.P.O.L.E.], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-10456559-4
title: T.A.D.P.O.L.E. is summoned; T.A.D.P.O.L.E. attacks Archfiend Soldier; T.A.D.P.O.L.E. activates
ruleset: modern
tags: ['card: T.A.D.P.O.L.E.', positive, battle]
source: ocgcore
A: {hand: [T.A.D.P.O.L.E.], deck: [T.A.D.P.O.L.E., 10]}
B: {monsters: [Archfiend Soldier]}
play:
  - {summon: T.A.D.P.O.L.E.}
  - {phase: battle}
  - {attack: T.A.D.P.O.L.E., target: Archfiend Soldier}
  - {activate: T.A.D.P.O.L.E., at: damage-step-end, choose: T.A.D.P.O.L.E.}
expect:
  verdict: legal
  chains: [[T.A.D.P.O.L.E.]]
  A: {life: 6100, hand: [T.A.D.P.O.L.E.], monsters: [], spells: [], graveyard: [T.A.D.P.O.L.E.], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-29380133-1
title: Enemy Controller activates; Yado Karu activates
ruleset: modern
tags: ['card: Yado Karu', positive, plain]
source: ocgcore
turn: B
A: {hand: [Kozaky], monsters: [Yado Karu]}
B: {monsters: [Blue-Eyes White Dragon], spells: [Enemy Controller]}
play:
  - {activate: Enemy Controller, effect: 1, target: Yado Karu}
  - {activate: Yado Karu, choose: Kozaky}
expect:
  verdict: legal
  chains: [[Enemy Controller], [Yado Karu]]
  A: {life: 8000, hand: [], monsters: [{card: Yado Karu, position: defense, atk: 900, def: 1700}], spells: [], graveyard: [], banished: [], deck: 21}
  B: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [Enemy Controller], banished: [], deck: 20}
---
id: modern-1-86100785-1
title: Zone Eater attacks Celtic Guardian; Zone Eater activates
ruleset: modern
tags: ['card: Zone Eater', positive, battle]
source: ocgcore
A: {monsters: [{card: Zone Eater, position: defense}, Zone Eater, Zone Eater]}
B: {monsters: [Summoned Skull, Celtic Guardian]}
play:
  - {phase: battle}
  - {attack: Zone Eater, target: Celtic Guardian}
  - {activate: Zone Eater}
expect:
  verdict: legal
  chains: [[Zone Eater]]
  A: {life: 6850, hand: [], monsters: [{card: Zone Eater, position: defense, atk: 250, def: 200}, {card: Zone Eater, position: attack, atk: 250, def: 200}], spells: [], graveyard: [Zone Eater], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}, {card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-86100785-4
title: Zone Eater is summoned; Zone Eater attacks Zone Eater; Zone Eater activates
ruleset: modern
tags: ['card: Zone Eater', positive, battle]
source: ocgcore
A: {hand: [Zone Eater], monsters: [Blue-Eyes White Dragon]}
B: {monsters: [Zone Eater]}
play:
  - {summon: Zone Eater}
  - {phase: battle}
  - {attack: Zone Eater, target: Zone Eater}
  - {activate: Zone Eater}
expect:
  verdict: legal
  chains: [[Zone Eater]]
  A: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [Zone Eater], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Zone Eater], banished: [], deck: 20}
---
id: modern-1-50781944-1
title: Warwolf attacks Blue-Eyes White Dragon; Ancient Crimson Ape activates
ruleset: modern
tags: ['card: Ancient Crimson Ape', positive, battle]
source: ocgcore
A: {monsters: [{card: Ancient Crimson Ape, position: defense}, Gene-Warped Warwolf]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {phase: battle}
  - {attack: Gene-Warped Warwolf, target: Blue-Eyes White Dragon}
  - {activate: Ancient Crimson Ape, at: damage-step-end}
expect:
  verdict: legal
  chains: [[Ancient Crimson Ape]]
  A: {life: 8000, hand: [], monsters: [{card: Ancient Crimson Ape, position: defense, atk: 2600, def: 1800}], spells: [], graveyard: [Gene-Warped Warwolf], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-50781944-2
title: Deck Devastation Virus activates; Ancient Crimson Ape activates
ruleset: modern
tags: ['card: Ancient Crimson Ape', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Ancient Crimson Ape, Kozaky, {card: Celtic Guardian, position: set}, The Furious Sea King]}
B: {monsters: [Summoned Skull], spells: [Deck Devastation Virus]}
play:
  - {activate: Deck Devastation Virus, cost: Summoned Skull}
  - {activate: Ancient Crimson Ape}
expect:
  verdict: legal
  chains: [[Deck Devastation Virus], [Ancient Crimson Ape]]
  A: {life: 9000, hand: [], monsters: [{card: Ancient Crimson Ape, position: attack, atk: 2600, def: 1800}], spells: [], graveyard: [Celtic Guardian, Kozaky, The Furious Sea King], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Deck Devastation Virus, Summoned Skull], banished: [], deck: 20}
---
id: modern-1-21362970-1
title: Beast Striker activates
ruleset: modern
tags: ['card: Beast Striker', positive, plain, 'needs: Moja']
source: ocgcore
A: {hand: [Archfiend Marmot of Nefariousness], monsters: [Beast Striker], deck: [Moja, 10]}
B: {}
play:
  - {activate: Beast Striker, cost: Archfiend Marmot of Nefariousness, choose: Moja, position: defense}
expect:
  verdict: legal
  chains: [[Beast Striker]]
  A: {life: 8000, hand: [], monsters: [{card: Beast Striker, position: attack, atk: 1850, def: 400}, {card: Moja, position: defense, atk: 100, def: 100}], spells: [], graveyard: [Archfiend Marmot of Nefariousness], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-21362970-3
title: Beast Striker is summoned; Beast Striker activates
ruleset: modern
tags: ['card: Beast Striker', positive, plain, 'needs: Moja']
source: ocgcore
A: {hand: [Beast Striker, Mystical Elf], deck: [Moja, 10]}
B: {}
play:
  - {summon: Beast Striker}
  - {activate: Beast Striker, cost: Mystical Elf, choose: Moja, position: defense}
expect:
  verdict: legal
  chains: [[Beast Striker]]
  A: {life: 8000, hand: [], monsters: [{card: Beast Striker, position: attack, atk: 1850, def: 400}, {card: Moja, position: defense, atk: 100, def: 100}], spells: [], graveyard: [Mystical Elf], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-58268433-1
title: Blade Rabbit is turned; Blade Rabbit activates
ruleset: modern
tags: ['card: Blade Rabbit', positive, plain]
source: ocgcore
A: {monsters: [Blade Rabbit]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {change_position: Blade Rabbit}
  - {activate: Blade Rabbit, target: Blue-Eyes White Dragon}
expect:
  verdict: legal
  chains: [[Blade Rabbit]]
  A: {life: 8000, hand: [], monsters: [{card: Blade Rabbit, position: defense, atk: 400, def: 300}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Blue-Eyes White Dragon], banished: [], deck: 20}
---
id: modern-1-96501677-1
title: Catnipped Kitty activates
ruleset: modern
tags: ['card: Catnipped Kitty', positive, plain]
source: ocgcore
A: {monsters: [{card: Catnipped Kitty, position: defense}]}
B: {monsters: [Dunames Dark Witch]}
play:
  - {activate: Catnipped Kitty, target: Dunames Dark Witch}
expect:
  verdict: legal
  chains: [[Catnipped Kitty]]
  A: {life: 8000, hand: [], monsters: [{card: Catnipped Kitty, position: defense, atk: 0, def: 500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 0}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-96501677-3
title: Catnipped Kitty is summoned; Catnipped Kitty activates
ruleset: modern
tags: ['card: Catnipped Kitty', positive, plain]
source: ocgcore
A: {hand: [Catnipped Kitty]}
B: {monsters: [Celtic Guardian]}
play:
  - {summon: Catnipped Kitty}
  - {activate: Catnipped Kitty, target: Celtic Guardian}
expect:
  verdict: legal
  chains: [[Catnipped Kitty]]
  A: {life: 8000, hand: [], monsters: [{card: Catnipped Kitty, position: attack, atk: 0, def: 500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 0}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-59784896-1
title: The turn ends; Dark Zebra activates
ruleset: modern
tags: ['card: Dark Zebra', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Dark Zebra]}
B: {}
play:
  - {phase: standby}
  - {activate: Dark Zebra}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Dark Zebra]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Dark Zebra, position: defense, atk: 1800, def: 400}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-59784896-3
title: Two turns end; Dark Zebra activates
ruleset: modern
tags: ['card: Dark Zebra', positive, plain]
source: ocgcore
A: {monsters: [Dark Zebra]}
B: {}
play:
  - {phase: main}
  - {phase: standby}
  - {activate: Dark Zebra}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Dark Zebra]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Dark Zebra, position: defense, atk: 1800, def: 400}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-30915572-1
title: Gallis the Star Beast activates
ruleset: modern
tags: ['card: Gallis the Star Beast', positive, plain]
source: ocgcore
A: {hand: [Gallis the Star Beast], deck: [Jar of Greed, 10]}
B: {}
play:
  - {activate: Gallis the Star Beast}
expect:
  verdict: legal
  chains: [[Gallis the Star Beast]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Gallis the Star Beast, Jar of Greed], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-56931015-1
title: Gravity Behemoth activates
ruleset: modern
tags: ['card: Gravity Behemoth', positive, plain]
source: ocgcore
A: {monsters: [{card: Gravity Behemoth, position: defense}]}
B: {spells: [{card: Necrovalley, position: face-up}]}
play:
  - {activate: Gravity Behemoth}
expect:
  verdict: legal
  chains: [[Gravity Behemoth]]
  A: {life: 8000, hand: [], monsters: [{card: Gravity Behemoth, position: defense, atk: 2300, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Necrovalley], banished: [], deck: 20}
---
id: modern-1-56931015-2
title: Two turns end; Gravity Behemoth is summoned
ruleset: modern
tags: ['card: Gravity Behemoth', positive, plain]
source: ocgcore
A: {hand: [Gravity Behemoth], deck: [Super-Nimble Mega Hamster, 10]}
B: {}
play:
  - {phase: main}
  - {phase: main}
  - {summon: Gravity Behemoth}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [Super-Nimble Mega Hamster], monsters: [{card: Gravity Behemoth, position: attack, atk: 2300, def: 2000}], spells: [], graveyard: [], banished: [], deck: 10}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-46668237-1
title: 'Needle Ceiling activates; Green Baboon, Defender of the Forest activates'
ruleset: modern
tags: ['card: Green Baboon, Defender of the Forest', positive, plain]
source: ocgcore
A: {monsters: [Big Koala, Test Tiger, Archfiend Soldier, Mystical Elf, Wolf Axwielder], spells: [Needle Ceiling], graveyard: ['Green Baboon, Defender of the Forest']}
B: {monsters: [Archfiend Marmot of Nefariousness, Dark Rabbit, {card: Giant Soldier of Stone, position: defense}, Summoned Skull]}
play:
  - {activate: Needle Ceiling}
  - {activate: 'Green Baboon, Defender of the Forest'}
expect:
  verdict: legal
  chains: [[Needle Ceiling], ['Green Baboon, Defender of the Forest']]
  A: {life: 7000, hand: [], monsters: [{card: 'Green Baboon, Defender of the Forest', position: attack, atk: 2600, def: 1800}], spells: [], graveyard: [Archfiend Soldier, Big Koala, Mystical Elf, Needle Ceiling, Test Tiger, Wolf Axwielder], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Archfiend Marmot of Nefariousness, Dark Rabbit, Giant Soldier of Stone, Summoned Skull], banished: [], deck: 20}
---
id: modern-1-46668237-3
title: 'Raigeki Break activates; Green Baboon, Defender of the Forest activates'
ruleset: modern
tags: ['card: Green Baboon, Defender of the Forest', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Big Koala], graveyard: ['Green Baboon, Defender of the Forest']}
B: {hand: [Skull Dog Marron], spells: [Raigeki Break], graveyard: [Sonic Duck]}
play:
  - {activate: Raigeki Break, cost: Skull Dog Marron, target: Big Koala}
  - {activate: 'Green Baboon, Defender of the Forest'}
expect:
  verdict: legal
  chains: [[Raigeki Break], ['Green Baboon, Defender of the Forest']]
  A: {life: 7000, hand: [], monsters: [{card: 'Green Baboon, Defender of the Forest', position: attack, atk: 2600, def: 1800}], spells: [], graveyard: [Big Koala], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Raigeki Break, Skull Dog Marron, Sonic Duck], banished: [], deck: 20}
---
id: modern-1-60102563-1
title: Rescue Cat attacks Maji-Gire Panda; Maji-Gire Panda activates
ruleset: modern
tags: ['card: Maji-Gire Panda', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Maji-Gire Panda]}
B: {monsters: [Rescue Cat]}
play:
  - {phase: battle}
  - {attack: Rescue Cat, target: Maji-Gire Panda}
  - {activate: Maji-Gire Panda}
expect:
  verdict: legal
  chains: [[Maji-Gire Panda]]
  A: {life: 8000, hand: [], monsters: [{card: Maji-Gire Panda, position: attack, atk: 1500, def: 800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7300, hand: [], monsters: [], spells: [], graveyard: [Rescue Cat], banished: [], deck: 20}
---
id: modern-1-60102563-3
title: Fissure activates; Maji-Gire Panda activates
ruleset: modern
tags: ['card: Maji-Gire Panda', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: Maji-Gire Panda, position: defense}, Ojama Yellow]}
B: {hand: [Fissure]}
play:
  - {activate: Fissure}
  - {activate: Maji-Gire Panda}
expect:
  verdict: legal
  chains: [[Fissure], [Maji-Gire Panda]]
  A: {life: 8000, hand: [], monsters: [{card: Maji-Gire Panda, position: defense, atk: 1500, def: 800}], spells: [], graveyard: [Ojama Yellow], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Fissure], banished: [], deck: 20}
---
id: modern-1-94878265-1
title: Moja attacks Petit Moth; Moja activates
ruleset: modern
tags: ['card: Moja', positive, battle]
source: ocgcore
A: {monsters: [Moja, Archfiend Soldier], graveyard: [Rescue Cat]}
B: {monsters: [Petit Moth]}
play:
  - {phase: battle}
  - {attack: Moja, target: Petit Moth}
  - {activate: Moja, at: damage-step-end, target: Rescue Cat}
expect:
  verdict: legal
  chains: [[Moja]]
  A: {life: 7800, hand: [Rescue Cat], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [Moja], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Petit Moth, position: attack, atk: 300, def: 200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-8483333-1
title: Mosaic Manticore is summoned; two turns end; Mosaic Manticore activates
ruleset: modern
tags: ['card: Mosaic Manticore', positive, plain]
source: ocgcore
A: {hand: [Mosaic Manticore], monsters: [Mystical Elf, Fireyarou]}
B: {}
play:
  - {summon: Mosaic Manticore, tribute: [Mystical Elf, Fireyarou]}
  - {phase: main}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Mosaic Manticore]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Mosaic Manticore, position: attack, atk: 2800, def: 2500}, {card: Mystical Elf, position: attack, atk: 800, def: 2000}, {card: Fireyarou, position: attack, atk: 1300, def: 1000}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-8483333-2
title: Mosaic Manticore is summoned; two turns end; Mosaic Manticore activates
ruleset: modern
tags: ['card: Mosaic Manticore', positive, plain]
source: ocgcore
A: {hand: [Mosaic Manticore], monsters: [Shovel Crusher, Luster Dragon]}
B: {}
play:
  - {summon: Mosaic Manticore, tribute: [Shovel Crusher, Luster Dragon]}
  - {phase: main}
  - {phase: standby}
  - {activate: Mosaic Manticore}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Mosaic Manticore]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Mosaic Manticore, position: attack, atk: 2800, def: 2500}, {card: Shovel Crusher, position: attack, atk: 900, def: 1200}, {card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-87685879-1
title: Sea Koala activates
ruleset: modern
tags: ['card: Sea Koala', positive, plain]
source: ocgcore
A: {monsters: [Sea Koala, Soul Tiger]}
B: {monsters: [Cyber Dragon]}
play:
  - {activate: Sea Koala, target: Cyber Dragon}
expect:
  verdict: legal
  chains: [[Sea Koala]]
  A: {life: 8000, hand: [], monsters: [{card: Sea Koala, position: attack, atk: 100, def: 1600}, {card: Soul Tiger, position: attack, atk: 0, def: 2100}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Cyber Dragon, position: attack, atk: 0, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-87685879-3
title: Sea Koala is summoned; Sea Koala activates
ruleset: modern
tags: ['card: Sea Koala', positive, plain]
source: ocgcore
A: {hand: [Sea Koala], monsters: [Dig Beak]}
B: {monsters: [{card: Dark Rabbit, position: defense}]}
play:
  - {summon: Sea Koala}
  - {activate: Sea Koala, target: Dark Rabbit}
expect:
  verdict: legal
  chains: [[Sea Koala]]
  A: {life: 8000, hand: [], monsters: [{card: Dig Beak, position: attack, atk: 500, def: 800}, {card: Sea Koala, position: attack, atk: 100, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Dark Rabbit, position: defense, atk: 0, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-3030892-1
title: Test Ape attacks Murmillo; Test Ape activates
ruleset: modern
tags: ['card: Test Ape', positive, battle]
source: ocgcore
A: {monsters: [Test Ape], deck: [Gladiator Beast Andal, 10]}
B: {monsters: [Gladiator Beast Murmillo]}
play:
  - {phase: battle}
  - {attack: Test Ape, target: Gladiator Beast Murmillo}
  - {activate: Test Ape, choose: Gladiator Beast Andal}
expect:
  verdict: legal
  chains: [[Test Ape]]
  A: {life: 7900, hand: [], monsters: [{card: Gladiator Beast Andal, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [Test Ape], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [{card: Gladiator Beast Murmillo, position: attack, atk: 800, def: 400}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-3030892-2
title: Test Ape is summoned; Test Ape attacks Laquari; Test Ape activates
ruleset: modern
tags: ['card: Test Ape', positive, battle]
source: ocgcore
A: {hand: [Test Ape], deck: [Gladiator Beast Andal, 10]}
B: {monsters: [Gladiator Beast Laquari]}
play:
  - {summon: Test Ape}
  - {phase: battle}
  - {attack: Test Ape, target: Gladiator Beast Laquari}
  - {activate: Test Ape, at: damage-step-end, choose: Gladiator Beast Andal}
expect:
  verdict: legal
  chains: [[Test Ape]]
  A: {life: 6900, hand: [], monsters: [{card: Gladiator Beast Andal, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [Test Ape], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [{card: Gladiator Beast Laquari, position: attack, atk: 1800, def: 400}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-71759912-1
title: Tree Otter activates
ruleset: modern
tags: ['card: Tree Otter', positive, plain]
source: ocgcore
A: {monsters: [Tree Otter, Great Angus]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {activate: Tree Otter, target: Great Angus}
expect:
  verdict: legal
  chains: [[Tree Otter]]
  A: {life: 8000, hand: [], monsters: [{card: Tree Otter, position: attack, atk: 1200, def: 100}, {card: Great Angus, position: attack, atk: 2800, def: 600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-71759912-3
title: Call of the Haunted activates; Tree Otter activates
ruleset: modern
tags: ['card: Tree Otter', positive, plain]
source: ocgcore
A: {monsters: [Ojama Black], spells: [Call of the Haunted], graveyard: [Tree Otter]}
B: {}
play:
  - {activate: Call of the Haunted, target: Tree Otter}
  - {activate: Tree Otter, target: Ojama Black}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Tree Otter]]
  A: {life: 8000, hand: [], monsters: [{card: Ojama Black, position: attack, atk: 1000, def: 1000}, {card: Tree Otter, position: attack, atk: 1200, def: 100}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-82035781-1
title: Twinheaded Beast attacks Kozaky; Twinheaded Beast attacks directly
ruleset: modern
tags: ['card: Twinheaded Beast', positive, battle]
source: ocgcore
A: {monsters: [Twinheaded Beast]}
B: {monsters: [Kozaky]}
play:
  - {phase: battle}
  - {attack: Twinheaded Beast, target: Kozaky}
  - {attack: Twinheaded Beast}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Twinheaded Beast, position: attack, atk: 1700, def: 1900}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 5000, hand: [], monsters: [], spells: [], graveyard: [Kozaky], banished: [], deck: 20}
---
id: modern-1-82035781-3
title: Twinheaded Beast is summoned; Twinheaded Beast attacks Warwolf; Twinheaded Beast attacks directly
ruleset: modern
tags: ['card: Twinheaded Beast', positive, battle]
source: ocgcore
A: {hand: [Twinheaded Beast], monsters: [Ogre of the Black Shadow], graveyard: [Blue-Eyes White Dragon]}
B: {monsters: [{card: Gene-Warped Warwolf, position: defense}]}
play:
  - {summon: Twinheaded Beast, tribute: Ogre of the Black Shadow}
  - {phase: battle}
  - {attack: Twinheaded Beast, target: Gene-Warped Warwolf}
  - {attack: Twinheaded Beast}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Twinheaded Beast, position: attack, atk: 1700, def: 1900}], spells: [], graveyard: [Blue-Eyes White Dragon, Ogre of the Black Shadow], banished: [], deck: 20}
  B: {life: 6300, hand: [], monsters: [], spells: [], graveyard: [Gene-Warped Warwolf], banished: [], deck: 20}
---
id: modern-1-83228073-1
title: Mystical Elf attacks Two Thousand Needles; Two Thousand Needles activates
ruleset: modern
tags: ['card: Two Thousand Needles', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Two Thousand Needles, position: defense}]}
B: {monsters: [Mystical Elf]}
play:
  - {phase: battle}
  - {attack: Mystical Elf, target: Two Thousand Needles}
  - {activate: Two Thousand Needles, at: damage-step-end}
expect:
  verdict: legal
  chains: [[Two Thousand Needles]]
  A: {life: 8000, hand: [], monsters: [{card: Two Thousand Needles, position: defense, atk: 2000, def: 1800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [Mystical Elf], banished: [], deck: 20}
---
id: modern-1-93151201-1
title: Blue-Eyes White Dragon attacks Celtic Guardian; Voltic Kong attacks directly; Voltic Kong activates
ruleset: modern
tags: ['card: Voltic Kong', positive, battle]
source: ocgcore
A: {monsters: [Voltic Kong, Blue-Eyes White Dragon], graveyard: [Summoned Skull]}
B: {monsters: [{card: Celtic Guardian, position: defense}]}
play:
  - {phase: battle}
  - {attack: Blue-Eyes White Dragon, target: Celtic Guardian}
  - {attack: Voltic Kong}
  - {activate: Voltic Kong}
expect:
  verdict: legal
  chains: [[Voltic Kong]]
  A: {life: 8000, hand: [], monsters: [{card: Voltic Kong, position: attack, atk: 1800, def: 1000}, {card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [Summoned Skull], banished: [], deck: 20}
  B: {life: 6200, hand: [], monsters: [], spells: [], graveyard: [Celtic Guardian, Unknown card, Unknown card], banished: [], deck: 18}
---
id: modern-1-93151201-2
title: Ray & Temperature attacks Voltic Kong; Voltic Kong activates
ruleset: modern
tags: ['card: Voltic Kong', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Voltic Kong]}
B: {monsters: [Ray & Temperature]}
play:
  - {phase: battle}
  - {attack: Ray & Temperature, target: Voltic Kong}
  - {activate: Voltic Kong, at: after-damage-calculation}
expect:
  verdict: legal
  chains: [[Voltic Kong]]
  A: {life: 8000, hand: [], monsters: [{card: Voltic Kong, position: attack, atk: 1800, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7200, hand: [], monsters: [], spells: [], graveyard: [Ray & Temperature, Unknown card], banished: [], deck: 19}
---
id: modern-1-65303664-1
title: 'Giant Soldier attacks Ojama Yellow; Yellow Baboon, Archer of the Forest activates'
ruleset: modern
tags: ['card: Yellow Baboon, Archer of the Forest', positive, battle]
source: ocgcore
turn: B
A: {hand: ['Yellow Baboon, Archer of the Forest'], monsters: [Ojama Yellow], graveyard: [Soul Tiger]}
B: {monsters: [Giant Soldier of Stone]}
play:
  - {phase: battle}
  - {attack: Giant Soldier of Stone, target: Ojama Yellow}
  - {activate: 'Yellow Baboon, Archer of the Forest', cost: [Ojama Yellow, Soul Tiger]}
expect:
  verdict: legal
  chains: [['Yellow Baboon, Archer of the Forest']]
  A: {life: 6700, hand: [], monsters: [{card: 'Yellow Baboon, Archer of the Forest', position: attack, atk: 2600, def: 1800}], spells: [], graveyard: [], banished: [Ojama Yellow, Soul Tiger], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-65303664-4
title: 'Frenzied Panda attacks Larvas; Blue-Eyes White Dragon attacks Great Angus; Yellow Baboon, Archer of the Forest activates'
ruleset: modern
tags: ['card: Yellow Baboon, Archer of the Forest', positive, battle]
source: ocgcore
turn: B
A: {hand: ['Yellow Baboon, Archer of the Forest', Dark Rabbit], monsters: [Great Angus, Larvas]}
B: {monsters: [Frenzied Panda, Blue-Eyes White Dragon]}
play:
  - {phase: battle}
  - {attack: Frenzied Panda, target: Larvas}
  - {attack: Blue-Eyes White Dragon, target: Great Angus}
  - {activate: 'Yellow Baboon, Archer of the Forest', cost: [Great Angus, Larvas], position: defense}
expect:
  verdict: legal
  chains: [['Yellow Baboon, Archer of the Forest']]
  A: {life: 6400, hand: [Dark Rabbit], monsters: [{card: 'Yellow Baboon, Archer of the Forest', position: defense, atk: 2600, def: 1800}], spells: [], graveyard: [], banished: [Great Angus, Larvas], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Frenzied Panda, position: attack, atk: 1200, def: 1000}, {card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-3431737-5
title: Assault Beast cannot be activated
ruleset: modern
tags: ['card: Assault Beast', negative, card-changed]
source: ocgcore
A: {hand: [Assault Beast], deck: [Luster Dragon, 10]}
B: {}
play:
  - {activate: Assault Beast}
expect: {verdict: illegal, stopped_at: 1}
---
id: modern-1-63749102-1
title: Exarion Universe is summoned; Exarion Universe attacks set Blue-Eyes White Dragon; Exarion Universe activates
ruleset: modern
tags: ['card: Exarion Universe', positive, battle]
source: ocgcore
A: {hand: [Exarion Universe]}
B: {monsters: [{card: Blue-Eyes White Dragon, position: set}]}
play:
  - {summon: Exarion Universe}
  - {phase: battle}
  - {attack: Exarion Universe, target: Blue-Eyes White Dragon}
  - {activate: Exarion Universe, at: battle-step}
expect:
  verdict: legal
  chains: [[Exarion Universe]]
  A: {life: 6900, hand: [], monsters: [{card: Exarion Universe, position: attack, atk: 1400, def: 1900}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: defense, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-13386503-1
title: Hinotama Soul attacks Ghost Knight of Jackal; Ghost Knight of Jackal activates
ruleset: modern
tags: ['card: Ghost Knight of Jackal', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Ghost Knight of Jackal]}
B: {monsters: [Hinotama Soul]}
play:
  - {phase: battle}
  - {attack: Hinotama Soul, target: Ghost Knight of Jackal}
  - {activate: Ghost Knight of Jackal}
expect:
  verdict: legal
  chains: [[Ghost Knight of Jackal]]
  A: {life: 8000, hand: [], monsters: [{card: Ghost Knight of Jackal, position: attack, atk: 1700, def: 1600}, {card: Hinotama Soul, position: defense, atk: 600, def: 500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6900, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-13386503-3
title: Ghost Knight of Jackal is summoned; Ghost Knight of Jackal attacks set Archfiend Soldier; Ghost Knight of Jackal activates
ruleset: modern
tags: ['card: Ghost Knight of Jackal', positive, battle]
source: ocgcore
A: {hand: [Ghost Knight of Jackal], monsters: [{card: Blue-Eyes White Dragon, position: defense}]}
B: {monsters: [{card: Archfiend Soldier, position: set}]}
play:
  - {summon: Ghost Knight of Jackal, tribute: Blue-Eyes White Dragon}
  - {phase: battle}
  - {attack: Ghost Knight of Jackal, target: Archfiend Soldier}
  - {activate: Ghost Knight of Jackal}
expect:
  verdict: legal
  chains: [[Ghost Knight of Jackal]]
  A: {life: 8000, hand: [], monsters: [{card: Ghost Knight of Jackal, position: attack, atk: 1700, def: 1600}, {card: Archfiend Soldier, position: defense, atk: 1900, def: 1500}], spells: [], graveyard: [Blue-Eyes White Dragon], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-84173492-1
title: Indomitable Fighter Lei Lei is summoned; Indomitable Fighter Lei Lei attacks set Mystic Horseman
ruleset: modern
tags: ['card: Indomitable Fighter Lei Lei', positive, battle]
source: ocgcore
A: {hand: [Indomitable Fighter Lei Lei]}
B: {monsters: [{card: Mystic Horseman, position: set}], graveyard: [Archfiend Soldier]}
play:
  - {summon: Indomitable Fighter Lei Lei}
  - {phase: battle}
  - {attack: Indomitable Fighter Lei Lei, target: Mystic Horseman}
  - {phase: main2}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Indomitable Fighter Lei Lei, position: defense, atk: 2300, def: 0}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Archfiend Soldier, Mystic Horseman], banished: [], deck: 20}
---
id: modern-1-84173492-2
title: Indomitable Fighter Lei Lei is turned; Thunder Kid attacks Kozaky; Indomitable Fighter Lei Lei attacks directly
ruleset: modern
tags: ['card: Indomitable Fighter Lei Lei', positive, battle]
source: ocgcore
A: {monsters: [{card: Indomitable Fighter Lei Lei, position: defense}, Thunder Kid]}
B: {monsters: [{card: Kozaky, position: defense}]}
play:
  - {change_position: Indomitable Fighter Lei Lei}
  - {phase: battle}
  - {attack: Thunder Kid, target: Kozaky}
  - {attack: Indomitable Fighter Lei Lei}
  - {phase: main2}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Indomitable Fighter Lei Lei, position: defense, atk: 2300, def: 0}, {card: Thunder Kid, position: attack, atk: 700, def: 600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 5700, hand: [], monsters: [], spells: [], graveyard: [Kozaky], banished: [], deck: 20}
---
id: modern-1-38480590-1
title: Mystical Elf attacks Summoned Skull; Lady Panther activates
ruleset: modern
tags: ['card: Lady Panther', positive, battle]
source: ocgcore
A: {monsters: [Lady Panther, Mystical Elf]}
B: {hand: [Blue-Eyes White Dragon], monsters: [Summoned Skull]}
play:
  - {phase: battle}
  - {attack: Mystical Elf, target: Summoned Skull}
  - {phase: main2}
  - {activate: Lady Panther, target: Mystical Elf}
expect:
  verdict: legal
  chains: [[Lady Panther]]
  A: {life: 6300, hand: [], monsters: [], spells: [], graveyard: [Lady Panther], banished: [], deck: 21}
  B: {life: 8000, hand: [Blue-Eyes White Dragon], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-71395725-1
title: Reckless Greed is chained to Giant Trunade (Man Beast of Ares in play)
ruleset: modern
tags: ['card: Man Beast of Ares', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Man Beast of Ares]}
B: {hand: [Giant Trunade], spells: [Reckless Greed, Upstart Goblin, Heavy Storm]}
play:
  - {activate: Giant Trunade}
  - {activate: Reckless Greed}
expect:
  verdict: legal
  chains: [[Giant Trunade, Reckless Greed]]
  A: {life: 8000, hand: [], monsters: [{card: Man Beast of Ares, position: attack, atk: 1000, def: 500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Heavy Storm, Unknown card, Unknown card, Upstart Goblin], monsters: [], spells: [], graveyard: [Giant Trunade, Reckless Greed], banished: [], deck: 18}
---
id: modern-1-43714890-1
title: Man-Thro' Tro' is summoned; Man-Thro' Tro' activates
ruleset: modern
tags: ['card: Man-Thro'' Tro''', positive, plain]
source: ocgcore
A: {hand: [Man-Thro' Tro'], monsters: [Archfiend Soldier]}
B: {graveyard: [The Dragon Dwelling in the Cave]}
play:
  - {summon: Man-Thro' Tro'}
  - {activate: Man-Thro' Tro', cost: Archfiend Soldier}
expect:
  verdict: legal
  chains: [[Man-Thro' Tro']]
  A: {life: 8000, hand: [], monsters: [{card: Man-Thro' Tro', position: attack, atk: 1000, def: 1000}], spells: [], graveyard: [Archfiend Soldier], banished: [], deck: 20}
  B: {life: 7200, hand: [], monsters: [], spells: [], graveyard: [The Dragon Dwelling in the Cave], banished: [], deck: 20}
---
id: modern-1-43714890-3
title: Call of the Haunted activates; Man-Thro' Tro' activates
ruleset: modern
tags: ['card: Man-Thro'' Tro''', positive, plain]
source: ocgcore
A: {monsters: [Kozaky], spells: [Call of the Haunted], graveyard: [Man-Thro' Tro']}
B: {}
play:
  - {activate: Call of the Haunted, target: Man-Thro' Tro'}
  - {activate: Man-Thro' Tro', cost: Kozaky}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Man-Thro' Tro']]
  A: {life: 8000, hand: [], monsters: [{card: Man-Thro' Tro', position: attack, atk: 1000, def: 1000}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [Kozaky], banished: [], deck: 20}
  B: {life: 7200, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-98745000-1
title: Mystical Knight of Jackal attacks Larvas; Mystical Knight of Jackal activates
ruleset: modern
tags: ['card: Mystical Knight of Jackal', positive, battle]
source: ocgcore
A: {monsters: [Mystical Knight of Jackal]}
B: {hand: [Mystical Elf], monsters: [{card: Larvas, position: defense}]}
play:
  - {phase: battle}
  - {attack: Mystical Knight of Jackal, target: Larvas}
  - {activate: Mystical Knight of Jackal}
expect:
  verdict: legal
  chains: [[Mystical Knight of Jackal]]
  A: {life: 8000, hand: [], monsters: [{card: Mystical Knight of Jackal, position: attack, atk: 2700, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Mystical Elf], monsters: [], spells: [], graveyard: [], banished: [], deck: 21}
---
id: modern-1-98745000-3
title: Mystical Knight of Jackal is summoned; Mystical Knight of Jackal attacks Kojikocy; Mystical Knight of Jackal activates
ruleset: modern
tags: ['card: Mystical Knight of Jackal', positive, battle]
source: ocgcore
A: {hand: [Mystical Knight of Jackal], monsters: [Blue-Eyes White Dragon, Ally of Justice Catastor]}
B: {monsters: [{card: Kojikocy, position: defense}]}
play:
  - {summon: Mystical Knight of Jackal, tribute: [Ally of Justice Catastor, Blue-Eyes White Dragon]}
  - {phase: battle}
  - {attack: Mystical Knight of Jackal, target: Kojikocy}
  - {activate: Mystical Knight of Jackal, at: damage-step-end}
expect:
  verdict: legal
  chains: [[Mystical Knight of Jackal]]
  A: {life: 8000, hand: [], monsters: [{card: Mystical Knight of Jackal, position: attack, atk: 2700, def: 1200}], spells: [], graveyard: [Ally of Justice Catastor, Blue-Eyes White Dragon], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 21}
---
id: modern-1-9848939-1
title: Woodland Archer activates
ruleset: modern
tags: ['card: Woodland Archer', positive, plain]
source: ocgcore
A: {monsters: [Woodland Archer], graveyard: [Luster Dragon], deck: [Gigaplant, 10]}
B: {}
play:
  - {activate: Woodland Archer, choose: Gigaplant}
expect:
  verdict: legal
  chains: [[Woodland Archer]]
  A: {life: 8000, hand: [Gigaplant], monsters: [], spells: [], graveyard: [Luster Dragon, Woodland Archer], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-9848939-2
title: Woodland Archer is special summoned; Woodland Archer activates
ruleset: modern
tags: ['card: Woodland Archer', positive, plain]
source: ocgcore
A: {hand: [Woodland Archer], graveyard: [Woodborg Inpachi, Stone Dragon], deck: [Elemental HERO Neos Alius, 10]}
B: {}
play:
  - {special_summon: Woodland Archer, position: defense}
  - {activate: Woodland Archer, choose: Elemental HERO Neos Alius}
expect:
  verdict: legal
  chains: [[Woodland Archer]]
  A: {life: 8000, hand: [Elemental HERO Neos Alius], monsters: [], spells: [], graveyard: [Stone Dragon, Woodborg Inpachi, Woodland Archer], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-36042004-1
title: Lightning Vortex activates; Babycerasaurus activates
ruleset: modern
tags: ['card: Babycerasaurus', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: Babycerasaurus, position: defense}, Trakodon, Archfiend Soldier], deck: [Two-Headed King Rex, 10]}
B: {hand: [Lightning Vortex, Kozaky]}
play:
  - {activate: Lightning Vortex, cost: Kozaky}
  - {activate: Babycerasaurus}
expect:
  verdict: legal
  chains: [[Lightning Vortex], [Babycerasaurus]]
  A: {life: 8000, hand: [], monsters: [{card: Two-Headed King Rex, position: attack, atk: 1600, def: 1200}], spells: [], graveyard: [Archfiend Soldier, Babycerasaurus, Trakodon], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Kozaky, Lightning Vortex], banished: [], deck: 20}
---
id: modern-1-36042004-3
title: Fissure activates; Babycerasaurus activates
ruleset: modern
tags: ['card: Babycerasaurus', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Babycerasaurus, 'Zure, Knight of Dark World'], deck: ['Crawling Dragon #2', 10]}
B: {hand: [Fissure]}
play:
  - {activate: Fissure}
  - {activate: Babycerasaurus, choose: 'Crawling Dragon #2'}
expect:
  verdict: legal
  chains: [[Fissure], [Babycerasaurus]]
  A: {life: 8000, hand: [], monsters: [{card: 'Crawling Dragon #2', position: attack, atk: 1600, def: 1200}, {card: 'Zure, Knight of Dark World', position: attack, atk: 1800, def: 1500}], spells: [], graveyard: [Babycerasaurus], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Fissure], banished: [], deck: 20}
---
id: modern-1-90654356-1
title: Summoned Skull is summoned; Black Ptera activates
ruleset: modern
tags: ['card: Black Ptera', positive, plain]
source: ocgcore
A: {hand: [Summoned Skull], monsters: [Black Ptera, 'Winged Dragon, Guardian of the Fortress #2']}
B: {}
play:
  - {summon: Summoned Skull, tribute: Black Ptera}
  - {activate: Black Ptera, at: summon-response}
expect:
  verdict: legal
  chains: [[Black Ptera]]
  A: {life: 8000, hand: [Black Ptera], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}, {card: 'Winged Dragon, Guardian of the Fortress #2', position: attack, atk: 1200, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-90654356-3
title: Needle Ceiling activates; Black Ptera activates
ruleset: modern
tags: ['card: Black Ptera', positive, plain]
source: ocgcore
A: {monsters: [Black Ptera, {card: Luster Dragon, position: defense}], spells: [Needle Ceiling]}
B: {monsters: [{card: Kozaky, position: defense}, {card: Archfiend Soldier, position: defense}, The Judgement Hand, {card: 'Winged Dragon, Guardian of the Fortress #2', position: defense}, Gladiator Beast Andal]}
play:
  - {activate: Needle Ceiling}
  - {activate: Black Ptera}
expect:
  verdict: legal
  chains: [[Needle Ceiling], [Black Ptera]]
  A: {life: 8000, hand: [Black Ptera], monsters: [], spells: [], graveyard: [Luster Dragon, Needle Ceiling], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Archfiend Soldier, Gladiator Beast Andal, Kozaky, The Judgement Hand, 'Winged Dragon, Guardian of the Fortress #2'], banished: [], deck: 20}
---
id: modern-1-79409334-1
title: Penguin Soldier attacks Black Stego; Black Stego activates
ruleset: modern
tags: ['card: Black Stego', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Black Stego, Giant Soldier of Stone]}
B: {monsters: [Penguin Soldier]}
play:
  - {phase: battle}
  - {attack: Penguin Soldier, target: Black Stego}
  - {activate: Black Stego}
expect:
  verdict: legal
  chains: [[Black Stego]]
  A: {life: 8000, hand: [], monsters: [{card: Black Stego, position: defense, atk: 1200, def: 2000}, {card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6750, hand: [], monsters: [{card: Penguin Soldier, position: attack, atk: 750, def: 500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-52319752-1
title: Celtic Guardian attacks Black Veloci
ruleset: modern
tags: ['card: Black Veloci', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Black Veloci]}
B: {monsters: [Celtic Guardian]}
play:
  - {phase: battle}
  - {attack: Celtic Guardian, target: Black Veloci}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Black Veloci], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Celtic Guardian], banished: [], deck: 20}
---
id: modern-1-52319752-2
title: Black Veloci is summoned; Black Veloci attacks Blue-Eyes White Dragon
ruleset: modern
tags: ['card: Black Veloci', positive, battle]
source: ocgcore
A: {hand: [Black Veloci], monsters: [Archfiend Soldier]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {summon: Black Veloci}
  - {phase: battle}
  - {attack: Black Veloci, target: Blue-Eyes White Dragon}
expect:
  verdict: legal
  chains: []
  A: {life: 7200, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [Black Veloci], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-65287621-1
title: Dark Driceratops is summoned; Dark Driceratops attacks set Liquid Beast
ruleset: modern
tags: ['card: Dark Driceratops', positive, battle]
source: ocgcore
A: {hand: [Dark Driceratops], monsters: [Blue-Eyes White Dragon]}
B: {monsters: [{card: Liquid Beast, position: set}]}
play:
  - {summon: Dark Driceratops, tribute: Blue-Eyes White Dragon}
  - {phase: battle}
  - {attack: Dark Driceratops, target: Liquid Beast}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Dark Driceratops, position: attack, atk: 2400, def: 1500}], spells: [], graveyard: [Blue-Eyes White Dragon], banished: [], deck: 20}
  B: {life: 6400, hand: [], monsters: [], spells: [], graveyard: [Liquid Beast], banished: [], deck: 20}
---
id: modern-1-65287621-2
title: Dark Driceratops attacks Kozaky
ruleset: modern
tags: ['card: Dark Driceratops', positive, battle]
source: ocgcore
A: {monsters: [Dark Driceratops]}
B: {monsters: [{card: Kozaky, position: defense}]}
play:
  - {phase: battle}
  - {attack: Dark Driceratops, target: Kozaky}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Dark Driceratops, position: attack, atk: 2400, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6000, hand: [], monsters: [], spells: [], graveyard: [Kozaky], banished: [], deck: 20}
---
id: modern-1-80186010-5
title: Destroyersaurus cannot be activated
ruleset: modern
tags: ['card: Destroyersaurus', negative, card-changed]
source: ocgcore
A: {hand: [Destroyersaurus], deck: [Dunames Dark Witch, 10]}
B: {}
play:
  - {activate: Destroyersaurus}
expect: {verdict: illegal, stopped_at: 1}
---
id: modern-1-22587018-1
title: Kozaky attacks Hydrogeddon; Hydrogeddon activates
ruleset: modern
tags: ['card: Hydrogeddon', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Hydrogeddon], deck: [Hydrogeddon, 10]}
B: {monsters: [Kozaky]}
play:
  - {phase: battle}
  - {attack: Kozaky, target: Hydrogeddon}
  - {activate: Hydrogeddon}
expect:
  verdict: legal
  chains: [[Hydrogeddon]]
  A: {life: 8000, hand: [], monsters: [{card: Hydrogeddon, position: attack, atk: 1600, def: 1000}, {card: Hydrogeddon, position: attack, atk: 1600, def: 1000}], spells: [], graveyard: [], banished: [], deck: 10}
  B: {life: 6800, hand: [], monsters: [], spells: [], graveyard: [Kozaky], banished: [], deck: 20}
---
id: modern-1-2671330-1
title: Hyper Hammerhead is summoned; Hyper Hammerhead attacks Dunames Dark Witch; Hyper Hammerhead activates
ruleset: modern
tags: ['card: Hyper Hammerhead', positive, battle]
source: ocgcore
A: {hand: [Hyper Hammerhead]}
B: {monsters: [Dunames Dark Witch]}
play:
  - {summon: Hyper Hammerhead}
  - {phase: battle}
  - {attack: Hyper Hammerhead, target: Dunames Dark Witch}
  - {activate: Hyper Hammerhead}
expect:
  verdict: legal
  chains: [[Hyper Hammerhead]]
  A: {life: 7700, hand: [], monsters: [], spells: [], graveyard: [Hyper Hammerhead], banished: [], deck: 20}
  B: {life: 8000, hand: [Dunames Dark Witch], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-2671330-2
title: Summoned Skull attacks Hyper Hammerhead; Hyper Hammerhead activates
ruleset: modern
tags: ['card: Hyper Hammerhead', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Hyper Hammerhead]}
B: {monsters: [Summoned Skull]}
play:
  - {phase: battle}
  - {attack: Summoned Skull, target: Hyper Hammerhead}
  - {activate: Hyper Hammerhead}
expect:
  verdict: legal
  chains: [[Hyper Hammerhead]]
  A: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [Hyper Hammerhead], banished: [], deck: 20}
  B: {life: 8000, hand: [Summoned Skull], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-79870141-1
title: Mad Sword Beast is summoned; Mad Sword Beast attacks Necrolancer the Time-lord
ruleset: modern
tags: ['card: Mad Sword Beast', positive, battle]
source: ocgcore
A: {hand: [Mad Sword Beast]}
B: {monsters: [{card: Necrolancer the Time-lord, position: defense}]}
play:
  - {summon: Mad Sword Beast}
  - {phase: battle}
  - {attack: Mad Sword Beast, target: Necrolancer the Time-lord}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Mad Sword Beast, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [Necrolancer the Time-lord], banished: [], deck: 20}
---
id: modern-1-79870141-2
title: Mad Sword Beast attacks Kozaky
ruleset: modern
tags: ['card: Mad Sword Beast', positive, battle]
source: ocgcore
A: {monsters: [Mad Sword Beast]}
B: {monsters: [{card: Kozaky, position: defense}]}
play:
  - {phase: battle}
  - {attack: Mad Sword Beast, target: Kozaky}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Mad Sword Beast, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [Kozaky], banished: [], deck: 20}
---
id: modern-1-63259351-1
title: Miracle Jurassic Egg activates
ruleset: modern
tags: ['card: Miracle Jurassic Egg', positive, plain]
source: ocgcore
A: {monsters: [{card: Miracle Jurassic Egg, counters: 3, position: defense}], deck: [Mammoth Graveyard, 10]}
B: {}
play:
  - {activate: Miracle Jurassic Egg, choose: Mammoth Graveyard}
expect:
  verdict: legal
  chains: [[Miracle Jurassic Egg]]
  A: {life: 8000, hand: [], monsters: [{card: Mammoth Graveyard, position: attack, atk: 1200, def: 800}], spells: [], graveyard: [Miracle Jurassic Egg], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-63259351-2
title: Miracle Jurassic Egg is summoned; Raigeki Break activates
ruleset: modern
tags: ['card: Miracle Jurassic Egg', positive, plain]
source: ocgcore
A: {hand: [Miracle Jurassic Egg], monsters: [{card: Kabazauls, position: defense}]}
B: {hand: [Giant Soldier of Stone], spells: [Raigeki Break]}
play:
  - {summon: Miracle Jurassic Egg}
  - {activate: Raigeki Break, cost: Giant Soldier of Stone, target: Kabazauls}
expect:
  verdict: legal
  chains: [[Raigeki Break]]
  A: {life: 8000, hand: [], monsters: [{card: Miracle Jurassic Egg, position: attack, atk: 0, def: 2000, counters: 2}], spells: [], graveyard: [Kabazauls], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Giant Soldier of Stone, Raigeki Break], banished: [], deck: 20}
---
id: modern-1-58071123-1
title: Flame Cerebrus attacks Oxygeddon; Oxygeddon activates
ruleset: modern
tags: ['card: Oxygeddon', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Oxygeddon]}
B: {monsters: [Flame Cerebrus]}
play:
  - {phase: battle}
  - {attack: Flame Cerebrus, target: Oxygeddon}
  - {activate: Oxygeddon}
expect:
  verdict: legal
  chains: [[Oxygeddon]]
  A: {life: 6900, hand: [], monsters: [], spells: [], graveyard: [Oxygeddon], banished: [], deck: 20}
  B: {life: 7200, hand: [], monsters: [{card: Flame Cerebrus, position: attack, atk: 2100, def: 1800}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-58071123-2
title: Flamvell Uruquizas attacks Oxygeddon; Flamvell Uruquizas activates; Oxygeddon activates
ruleset: modern
tags: ['card: Oxygeddon', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Oxygeddon, position: defense}]}
B: {monsters: [Flamvell Uruquizas]}
play:
  - {phase: battle}
  - {attack: Flamvell Uruquizas, target: Oxygeddon}
  - {activate: Oxygeddon, at: damage-step-end}
expect:
  verdict: legal
  chains: [[Flamvell Uruquizas], [Oxygeddon]]
  A: {life: 5900, hand: [], monsters: [], spells: [], graveyard: [Oxygeddon], banished: [], deck: 20}
  B: {life: 7200, hand: [], monsters: [{card: Flamvell Uruquizas, position: attack, atk: 2400, def: 400}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-41753322-1
title: Sauropod Brachion is flip summoned; Sauropod Brachion activates
ruleset: modern
tags: ['card: Sauropod Brachion', positive, plain]
source: ocgcore
A: {monsters: [{card: Sauropod Brachion, position: set}, Kozaky, Luster Dragon, Baby Dragon, Mammoth Graveyard]}
B: {monsters: [Celtic Guardian]}
play:
  - {flip_summon: Sauropod Brachion}
  - {activate: Sauropod Brachion, at: summon-response}
expect:
  verdict: legal
  chains: [[Sauropod Brachion]]
  A: {life: 8000, hand: [], monsters: [{card: Sauropod Brachion, position: attack, atk: 1500, def: 3000}, {card: Kozaky, position: set}, {card: Luster Dragon, position: set}, {card: Baby Dragon, position: set}, {card: Mammoth Graveyard, position: set}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: set}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-41753322-2
title: Sauropod Brachion activates
ruleset: modern
tags: ['card: Sauropod Brachion', positive, plain]
source: ocgcore
A: {monsters: [Sauropod Brachion]}
B: {}
play:
  - {activate: Sauropod Brachion}
expect:
  verdict: legal
  chains: [[Sauropod Brachion]]
  A: {life: 8000, hand: [], monsters: [{card: Sauropod Brachion, position: set}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-85520851-1
title: Super Conductor Tyranno activates
ruleset: modern
tags: ['card: Super Conductor Tyranno', positive, plain]
source: ocgcore
A: {monsters: [Super Conductor Tyranno, Luster Dragon]}
B: {}
play:
  - {activate: Super Conductor Tyranno, cost: Luster Dragon}
expect:
  verdict: legal
  chains: [[Super Conductor Tyranno]]
  A: {life: 8000, hand: [], monsters: [{card: Super Conductor Tyranno, position: attack, atk: 3300, def: 1400}], spells: [], graveyard: [Luster Dragon], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-85520851-3
title: Super Conductor Tyranno is summoned; Super Conductor Tyranno activates
ruleset: modern
tags: ['card: Super Conductor Tyranno', positive, plain]
source: ocgcore
A: {hand: [Super Conductor Tyranno], monsters: [Celtic Guardian, Summoned Skull, Kozaky]}
B: {}
play:
  - {summon: Super Conductor Tyranno, tribute: [Summoned Skull, Celtic Guardian]}
  - {activate: Super Conductor Tyranno, cost: Kozaky}
expect:
  verdict: legal
  chains: [[Super Conductor Tyranno]]
  A: {life: 8000, hand: [], monsters: [{card: Super Conductor Tyranno, position: attack, atk: 3300, def: 1400}], spells: [], graveyard: [Celtic Guardian, Kozaky, Summoned Skull], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-6849042-1
title: Call of the Haunted activates; Super-Ancient Dinobeast activates
ruleset: modern
tags: ['card: Super-Ancient Dinobeast', positive, plain]
source: ocgcore
A: {monsters: [{card: Super-Ancient Dinobeast, position: defense}], spells: [Call of the Haunted], graveyard: [Kabazauls]}
B: {}
play:
  - {activate: Call of the Haunted, target: Kabazauls}
  - {activate: Super-Ancient Dinobeast}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Super-Ancient Dinobeast]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Super-Ancient Dinobeast, position: defense, atk: 2700, def: 1400}, {card: Kabazauls, position: attack, atk: 1700, def: 1500}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-61802346-1
title: Blizzard Dragon activates
ruleset: modern
tags: ['card: Blizzard Dragon', positive, plain]
source: ocgcore
A: {monsters: [Blizzard Dragon]}
B: {monsters: [{card: Summoned Skull, position: defense}]}
play:
  - {activate: Blizzard Dragon, target: Summoned Skull}
expect:
  verdict: legal
  chains: [[Blizzard Dragon]]
  A: {life: 8000, hand: [], monsters: [{card: Blizzard Dragon, position: attack, atk: 1800, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: defense, atk: 2500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-93220472-1
title: Cave Dragon cannot attack Luster Dragon
ruleset: modern
tags: ['card: Cave Dragon', negative, forbidden]
source: ocgcore
A: {hand: [Bottom Dweller], monsters: [Cave Dragon]}
B: {monsters: [{card: Luster Dragon, position: defense}]}
play:
  - {phase: battle}
  - {attack: Cave Dragon, target: Luster Dragon}
expect: {verdict: illegal, stopped_at: 2}
---
id: modern-1-66214679-1
title: Heavy Storm activates; Dark Horus activates
ruleset: modern
tags: ['card: Dark Horus', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: Dark Horus, position: defense}], spells: [Magic Jammer], graveyard: [Archfiend Soldier]}
B: {hand: [Heavy Storm], spells: [Royal Oppression]}
play:
  - {activate: Heavy Storm}
  - {activate: Dark Horus, target: Archfiend Soldier, position: defense}
expect:
  verdict: legal
  chains: [[Heavy Storm], [Dark Horus]]
  A: {life: 8000, hand: [], monsters: [{card: Dark Horus, position: defense, atk: 3000, def: 1800}, {card: Archfiend Soldier, position: defense, atk: 1900, def: 1500}], spells: [], graveyard: [Magic Jammer], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Heavy Storm, Royal Oppression], banished: [], deck: 20}
---
id: modern-1-66214679-3
title: Fissure activates; Dark Horus activates
ruleset: modern
tags: ['card: Dark Horus', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Dark Horus, Giant Soldier of Stone], graveyard: [Opticlops]}
B: {hand: [Fissure]}
play:
  - {activate: Fissure}
  - {activate: Dark Horus, target: Opticlops}
expect:
  verdict: legal
  chains: [[Fissure], [Dark Horus]]
  A: {life: 8000, hand: [], monsters: [{card: Dark Horus, position: attack, atk: 3000, def: 1800}, {card: Opticlops, position: attack, atk: 1800, def: 1700}], spells: [], graveyard: [Giant Soldier of Stone], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Fissure], banished: [], deck: 20}
---
id: modern-1-39343610-1
title: Call of the Haunted activates; Darkblaze Dragon activates
ruleset: modern
tags: ['card: Darkblaze Dragon', positive, plain]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Darkblaze Dragon]}
B: {}
play:
  - {activate: Call of the Haunted, target: Darkblaze Dragon}
  - {activate: Darkblaze Dragon}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Darkblaze Dragon]]
  A: {life: 8000, hand: [], monsters: [{card: Darkblaze Dragon, position: attack, atk: 2400, def: 2000}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-39343610-2
title: Darkblaze Dragon attacks Bio-Mage; Darkblaze Dragon activates
ruleset: modern
tags: ['card: Darkblaze Dragon', positive, battle]
source: ocgcore
A: {monsters: [Darkblaze Dragon]}
B: {monsters: [{card: Bio-Mage, position: defense}]}
play:
  - {phase: battle}
  - {attack: Darkblaze Dragon, target: Bio-Mage}
  - {activate: Darkblaze Dragon}
expect:
  verdict: legal
  chains: [[Darkblaze Dragon]]
  A: {life: 8000, hand: [], monsters: [{card: Darkblaze Dragon, position: attack, atk: 1200, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6850, hand: [], monsters: [], spells: [], graveyard: [Bio-Mage], banished: [], deck: 20}
---
id: modern-1-81059524-1
title: Luster Dragon attacks Des Volstgalph; Des Volstgalph activates
ruleset: modern
tags: ['card: Des Volstgalph', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Des Volstgalph]}
B: {monsters: [Luster Dragon]}
play:
  - {phase: battle}
  - {attack: Luster Dragon, target: Des Volstgalph}
  - {activate: Des Volstgalph}
expect:
  verdict: legal
  chains: [[Des Volstgalph]]
  A: {life: 8000, hand: [], monsters: [{card: Des Volstgalph, position: attack, atk: 2200, def: 1700}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7200, hand: [], monsters: [], spells: [], graveyard: [Luster Dragon], banished: [], deck: 20}
---
id: modern-1-81059524-2
title: Foolish Burial activates (Des Volstgalph in play)
ruleset: modern
tags: ['card: Des Volstgalph', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Des Volstgalph]}
B: {hand: [Foolish Burial], deck: [Firegrass, 10]}
play:
  - {activate: Foolish Burial, choose: Firegrass}
expect:
  verdict: legal
  chains: [[Foolish Burial]]
  A: {life: 8000, hand: [], monsters: [{card: Des Volstgalph, position: attack, atk: 2400, def: 1700}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Firegrass, Foolish Burial], banished: [], deck: 10}
---
id: modern-1-10032958-3
title: Divine Dragon - Excelion is summoned; Book of Moon is chained to Divine Dragon - Excelion
ruleset: modern
tags: ['card: Divine Dragon - Excelion', positive, answered, effect-number]
source: ocgcore
A: {hand: [Divine Dragon - Excelion], monsters: [Divine Dragon - Excelion]}
B: {monsters: [Gradius], spells: [Book of Moon]}
play:
  - {summon: Divine Dragon - Excelion, tribute: Divine Dragon - Excelion}
  - {activate: Divine Dragon - Excelion, effect: 1}
  - {activate: Book of Moon, target: Divine Dragon - Excelion}
expect:
  verdict: legal
  chains: [[Divine Dragon - Excelion, Book of Moon]]
  A: {life: 8000, hand: [], monsters: [{card: Divine Dragon - Excelion, position: set}], spells: [], graveyard: [Divine Dragon - Excelion], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Gradius, position: attack, atk: 1200, def: 800}], spells: [], graveyard: [Book of Moon], banished: [], deck: 20}
---
id: modern-1-64262809-1
title: Call of the Haunted activates; Dragon Ice activates
ruleset: modern
tags: ['card: Dragon Ice', positive, plain]
source: ocgcore
turn: B
A: {hand: [Kozaky], graveyard: [Dragon Ice]}
B: {spells: [Call of the Haunted], graveyard: [Lady of Faith]}
play:
  - {activate: Call of the Haunted, target: Lady of Faith}
  - {activate: Dragon Ice, cost: Kozaky}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Dragon Ice]]
  A: {life: 8000, hand: [], monsters: [{card: Dragon Ice, position: attack, atk: 1800, def: 2200}], spells: [], graveyard: [Kozaky], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Lady of Faith, position: attack, atk: 1100, def: 800}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 20}
---
id: modern-1-64262809-3
title: Colossal Fighter is special summoned; Dragon Ice activates
ruleset: modern
tags: ['card: Dragon Ice', positive, plain]
source: ocgcore
turn: B
A: {hand: [Kozaky], graveyard: [Dragon Ice]}
B: {monsters: [Flamvell Guard, Armageddon Knight, Giant Soldier of Stone], extra: [Colossal Fighter]}
play:
  - {special_summon: Colossal Fighter, cost: [Flamvell Guard, Giant Soldier of Stone, Armageddon Knight]}
  - {activate: Dragon Ice, at: summon-response, cost: Kozaky, position: defense}
expect:
  verdict: legal
  chains: [[Dragon Ice]]
  A: {life: 8000, hand: [], monsters: [{card: Dragon Ice, position: defense, atk: 1800, def: 2200}], spells: [], graveyard: [Kozaky], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Colossal Fighter, position: attack, atk: 2900, def: 1000}], spells: [], graveyard: [Armageddon Knight, Flamvell Guard, Giant Soldier of Stone], banished: [], deck: 20}
---
id: modern-1-80513550-1
title: Dragon Queen of Tragic Endings attacks Kozaky; Dragon Queen of Tragic Endings activates
ruleset: modern
tags: ['card: Dragon Queen of Tragic Endings', positive, battle]
source: ocgcore
A: {monsters: [Dragon Queen of Tragic Endings]}
B: {hand: [Guardian of the Throne Room], monsters: [Kozaky]}
play:
  - {phase: battle}
  - {attack: Dragon Queen of Tragic Endings, target: Kozaky}
  - {activate: Dragon Queen of Tragic Endings, at: after-damage-calculation, choose: Guardian of the Throne Room}
expect:
  verdict: legal
  chains: [[Dragon Queen of Tragic Endings]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Dragon Queen of Tragic Endings, position: attack, atk: 1900, def: 2600}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 6500, hand: [], monsters: [], spells: [], graveyard: [Guardian of the Throne Room, Kozaky], banished: [], deck: 20}
---
id: modern-1-80513550-2
title: Super Solar Nutrient activates; Dragon Queen of Tragic Endings is special summoned
ruleset: modern
tags: ['card: Dragon Queen of Tragic Endings', positive, plain]
source: ocgcore
A: {hand: [Dragon Queen of Tragic Endings, Super Solar Nutrient, Trent], monsters: [Green Phantom King, Mushroom Man], spells: [{card: Miracle Fertilizer, position: face-up}, {card: Black Whirlwind, position: face-up}]}
B: {}
play:
  - {activate: Super Solar Nutrient, cost: Mushroom Man, choose: Trent}
  - {special_summon: Dragon Queen of Tragic Endings}
expect:
  verdict: legal
  chains: [[Super Solar Nutrient]]
  A: {life: 8000, hand: [], monsters: [{card: Green Phantom King, position: attack, atk: 500, def: 1600}, {card: Trent, position: attack, atk: 1500, def: 1800}, {card: Dragon Queen of Tragic Endings, position: attack, atk: 1900, def: 2600}], spells: [{card: Miracle Fertilizer, position: face-up}, {card: Black Whirlwind, position: face-up}, {card: Super Solar Nutrient, position: face-up}], graveyard: [Mushroom Man], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
