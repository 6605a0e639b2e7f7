# One or two cases for each card, with results computed by ocgcore.
id: modern-1-47961808-1
title: 'Call of the Haunted cannot be activated on Winged Dragon, Guardian of the Fortress #1 (Barrier Statue of the Inferno in play)'
ruleset: modern
tags: ['card: Barrier Statue of the Inferno', negative, forbidden]
source: ocgcore
A: {monsters: [Barrier Statue of the Inferno], spells: [Call of the Haunted], graveyard: ['Winged Dragon, Guardian of the Fortress #1']}
B: {}
play:
  - {activate: Call of the Haunted, target: 'Winged Dragon, Guardian of the Fortress #1'}
expect: {verdict: illegal, stopped_at: 1}
---
id: modern-1-41859700-1
title: Mystical Elf attacks Burning Algae; Burning Algae activates
ruleset: modern
tags: ['card: Burning Algae', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Burning Algae]}
B: {monsters: [Giant Soldier of Stone, Mystical Elf]}
play:
  - {phase: battle}
  - {attack: Mystical Elf, target: Burning Algae}
  - {activate: Burning Algae}
expect:
  verdict: legal
  chains: [[Burning Algae]]
  A: {life: 7700, hand: [], monsters: [], spells: [], graveyard: [Burning Algae], banished: [], deck: 20}
  B: {life: 9000, hand: [], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}, {card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-41859700-3
title: Summoned Skull is summoned; Burning Algae activates
ruleset: modern
tags: ['card: Burning Algae', positive, plain]
source: ocgcore
A: {hand: [Summoned Skull], monsters: [Burning Algae]}
B: {}
play:
  - {summon: Summoned Skull, tribute: Burning Algae}
  - {activate: Burning Algae}
expect:
  verdict: legal
  chains: [[Burning Algae]]
  A: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [Burning Algae], banished: [], deck: 20}
  B: {life: 9000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-88753985-1
title: Luster Dragon attacks Fox Fire; the turn ends; Fox Fire activates
ruleset: modern
tags: ['card: Fox Fire', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Fox Fire]}
B: {monsters: [Luster Dragon]}
play:
  - {phase: battle}
  - {attack: Luster Dragon, target: Fox Fire}
  - {phase: end}
  - {activate: Fox Fire}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Fox Fire]]
  A: {life: 6400, hand: [Unknown card], monsters: [{card: Fox Fire, position: attack, atk: 300, def: 200}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-88753985-3
title: Blue-Eyes White Dragon attacks Fox Fire; the turn ends; Fox Fire activates
ruleset: modern
tags: ['card: Fox Fire', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Fox Fire]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {phase: battle}
  - {attack: Blue-Eyes White Dragon, target: Fox Fire}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Fox Fire]]
  A: {life: 5300, hand: [Unknown card], monsters: [{card: Fox Fire, position: attack, atk: 300, def: 200}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-51355346-1
title: Gaia Soul the Combustible Collective is summoned; Gaia Soul the Combustible Collective activates
ruleset: modern
tags: ['card: Gaia Soul the Combustible Collective', positive, plain]
source: ocgcore
A: {hand: [Gaia Soul the Combustible Collective], monsters: [Hinotama Soul]}
B: {}
play:
  - {summon: Gaia Soul the Combustible Collective}
  - {activate: Gaia Soul the Combustible Collective, cost: Hinotama Soul}
expect:
  verdict: legal
  chains: [[Gaia Soul the Combustible Collective]]
  A: {life: 8000, hand: [], monsters: [{card: Gaia Soul the Combustible Collective, position: attack, atk: 3000, def: 0}], spells: [], graveyard: [Hinotama Soul], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-51355346-2
title: The turn ends; Gaia Soul the Combustible Collective activates
ruleset: modern
tags: ['card: Gaia Soul the Combustible Collective', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Gaia Soul the Combustible Collective]}
B: {}
play:
  - {phase: end}
  - {activate: Gaia Soul the Combustible Collective}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Gaia Soul the Combustible Collective]]
  A: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Gaia Soul the Combustible Collective], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-54493213-1
title: Helios - The Primordial Sun is summoned
ruleset: modern
tags: ['card: Helios - The Primordial Sun', positive, plain]
source: ocgcore
A: {hand: [Helios - The Primordial Sun], banished: [Mystical Elf]}
B: {}
play:
  - {summon: Helios - The Primordial Sun}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Helios - The Primordial Sun, position: attack, atk: 100, def: 100}], spells: [], graveyard: [], banished: [Mystical Elf], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-54493213-2
title: 'Helios - The Primordial Sun: play goes on to the battle phase'
ruleset: modern
tags: ['card: Helios - The Primordial Sun', positive, plain]
source: ocgcore
A: {monsters: [Helios - The Primordial Sun], banished: [Summoned Skull]}
B: {}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Helios - The Primordial Sun, position: attack, atk: 100, def: 100}], spells: [], graveyard: [], banished: [Summoned Skull], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-80887952-1
title: Helios Duo Megistus is special summoned
ruleset: modern
tags: ['card: Helios Duo Megistus', positive, plain, 'needs: Helios - The Primordial Sun']
source: ocgcore
A: {hand: [Helios Duo Megistus], monsters: [Helios - The Primordial Sun]}
B: {}
play:
  - {special_summon: Helios Duo Megistus, cost: Helios - The Primordial Sun}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Helios Duo Megistus, position: attack, atk: 0, def: 0}], spells: [], graveyard: [Helios - The Primordial Sun], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-80887952-2
title: Helios Duo Megistus is summoned
ruleset: modern
tags: ['card: Helios Duo Megistus', positive, plain, 'needs: Helios - The Primordial Sun']
source: ocgcore
A: {hand: [Helios Duo Megistus], monsters: [Helios - The Primordial Sun], banished: [Archfiend Marmot of Nefariousness]}
B: {}
play:
  - {summon: Helios Duo Megistus, tribute: Helios - The Primordial Sun}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Helios Duo Megistus, position: attack, atk: 200, def: 200}], spells: [], graveyard: [Helios - The Primordial Sun], banished: [Archfiend Marmot of Nefariousness], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-19847532-1
title: Infernal Flame Emperor is summoned; Infernal Flame Emperor activates
ruleset: modern
tags: ['card: Infernal Flame Emperor', positive, plain]
source: ocgcore
A: {hand: [Infernal Flame Emperor], monsters: [{card: Black Rose Dragon, position: defense}, Lonefire Blossom, Blue-Eyes White Dragon]}
B: {spells: [Bottomless Trap Hole]}
play:
  - {summon: Infernal Flame Emperor, tribute: [Lonefire Blossom, Black Rose Dragon]}
  - {activate: Infernal Flame Emperor, cost: Black Rose Dragon, choose: Bottomless Trap Hole}
expect:
  verdict: legal
  chains: [[Infernal Flame Emperor]]
  A: {life: 8000, hand: [], monsters: [{card: Infernal Flame Emperor, position: attack, atk: 2700, def: 1600}, {card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [Lonefire Blossom], banished: [Black Rose Dragon], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Bottomless Trap Hole], banished: [], deck: 20}
---
id: modern-1-74823665-1
title: Inferno is special summoned; Inferno attacks set The Furious Sea King; Inferno activates
ruleset: modern
tags: ['card: Inferno', positive, battle]
source: ocgcore
A: {hand: [Inferno], monsters: [Garoozis], graveyard: [Flame Cerebrus]}
B: {monsters: [{card: The Furious Sea King, position: set}]}
play:
  - {special_summon: Inferno, cost: Flame Cerebrus}
  - {phase: battle}
  - {attack: Inferno, target: The Furious Sea King}
  - {activate: Inferno, at: damage-step-end}
expect:
  verdict: legal
  chains: [[Inferno]]
  A: {life: 8000, hand: [], monsters: [{card: Garoozis, position: attack, atk: 1800, def: 1500}, {card: Inferno, position: attack, atk: 1100, def: 1900}], spells: [], graveyard: [], banished: [Flame Cerebrus], deck: 20}
  B: {life: 6500, hand: [], monsters: [], spells: [], graveyard: [The Furious Sea King], banished: [], deck: 20}
---
id: modern-1-74823665-3
title: Inferno attacks set Volcanic Rat; Inferno activates
ruleset: modern
tags: ['card: Inferno', positive, battle]
source: ocgcore
A: {monsters: [Inferno]}
B: {monsters: [{card: Volcanic Rat, position: set}]}
play:
  - {phase: battle}
  - {attack: Inferno, target: Volcanic Rat}
  - {activate: Inferno}
expect:
  verdict: legal
  chains: [[Inferno]]
  A: {life: 8000, hand: [], monsters: [{card: Inferno, position: attack, atk: 1100, def: 1900}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6500, hand: [], monsters: [], spells: [], graveyard: [Volcanic Rat], banished: [], deck: 20}
---
id: modern-1-90810762-1
title: Raging Flame Sprite is summoned; Raging Flame Sprite attacks directly; Raging Flame Sprite activates
ruleset: modern
tags: ['card: Raging Flame Sprite', positive, battle]
source: ocgcore
A: {hand: [Raging Flame Sprite]}
B: {}
play:
  - {summon: Raging Flame Sprite}
  - {phase: battle}
  - {attack: Raging Flame Sprite}
  - {activate: Raging Flame Sprite}
expect:
  verdict: legal
  chains: [[Raging Flame Sprite]]
  A: {life: 8000, hand: [], monsters: [{card: Raging Flame Sprite, position: attack, atk: 1100, def: 200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7900, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-90810762-2
title: Kozaky attacks Warwolf; Call of the Haunted activates; Raging Flame Sprite attacks directly; Raging Flame Sprite activates
ruleset: modern
tags: ['card: Raging Flame Sprite', positive, battle]
source: ocgcore
A: {monsters: [Kozaky], spells: [Call of the Haunted], graveyard: [Raging Flame Sprite]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {phase: battle}
  - {attack: Kozaky, target: Gene-Warped Warwolf}
  - {activate: Call of the Haunted, at: attack-declaration, target: Raging Flame Sprite}
  - {attack: Raging Flame Sprite}
  - {activate: Raging Flame Sprite, at: after-damage-calculation}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Raging Flame Sprite]]
  A: {life: 6400, hand: [], monsters: [{card: Raging Flame Sprite, position: attack, atk: 1100, def: 200}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [Kozaky], banished: [], deck: 20}
  B: {life: 7900, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-54040221-1
title: Royal Firestorm Guards is summoned; Royal Firestorm Guards activates
ruleset: modern
tags: ['card: Royal Firestorm Guards', positive, plain]
source: ocgcore
A: {hand: [Royal Firestorm Guards]}
B: {}
play:
  - {summon: Royal Firestorm Guards}
  - {activate: Royal Firestorm Guards}
expect:
  verdict: legal
  chains: [[Royal Firestorm Guards]]
  A: {life: 8000, hand: [], monsters: [{card: Royal Firestorm Guards, position: attack, atk: 1700, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-13522325-1
title: Yamadron is summoned; Spirit of Flames is special summoned
ruleset: modern
tags: ['card: Spirit of Flames', positive, plain]
source: ocgcore
A: {hand: [Spirit of Flames, Yamadron], monsters: [Flame Champion]}
B: {}
play:
  - {summon: Yamadron, tribute: Flame Champion}
  - {special_summon: Spirit of Flames, cost: Flame Champion}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Yamadron, position: attack, atk: 1600, def: 1800}, {card: Spirit of Flames, position: attack, atk: 1700, def: 1000}], spells: [], graveyard: [], banished: [Flame Champion], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-13522325-2
title: 'Spirit of Flames: play goes on to the battle phase'
ruleset: modern
tags: ['card: Spirit of Flames', positive, plain]
source: ocgcore
A: {monsters: [Spirit of Flames]}
B: {monsters: [{card: Bottom Dweller, position: defense}]}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Spirit of Flames, position: attack, atk: 2000, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Bottom Dweller, position: defense, atk: 1650, def: 1700}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-78243409-1
title: 'The Thing in the Crater is summoned; The Thing in the Crater attacks Darkfire Soldier #2; The Thing in the Crater activates'
ruleset: modern
tags: ['card: The Thing in the Crater', positive, battle]
source: ocgcore
A: {hand: [The Thing in the Crater, Volcanic Rat]}
B: {monsters: ['Darkfire Soldier #2']}
play:
  - {summon: The Thing in the Crater}
  - {phase: battle}
  - {attack: The Thing in the Crater, target: 'Darkfire Soldier #2'}
  - {activate: The Thing in the Crater, choose: Volcanic Rat}
expect:
  verdict: legal
  chains: [[The Thing in the Crater]]
  A: {life: 7300, hand: [], monsters: [{card: Volcanic Rat, position: attack, atk: 500, def: 500}], spells: [], graveyard: [The Thing in the Crater], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: 'Darkfire Soldier #2', position: attack, atk: 1700, def: 1100}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-78243409-3
title: The Thing in the Crater attacks Archfiend Soldier; The Thing in the Crater activates
ruleset: modern
tags: ['card: The Thing in the Crater', positive, battle]
source: ocgcore
A: {hand: [Volcanic Rat], monsters: [The Thing in the Crater]}
B: {monsters: [Archfiend Soldier]}
play:
  - {phase: battle}
  - {attack: The Thing in the Crater, target: Archfiend Soldier}
  - {activate: The Thing in the Crater, choose: Volcanic Rat, position: defense}
expect:
  verdict: legal
  chains: [[The Thing in the Crater]]
  A: {life: 7100, hand: [], monsters: [{card: Volcanic Rat, position: defense, atk: 500, def: 500}], spells: [], graveyard: [The Thing in the Crater], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-6007213-1
title: 'Uria, Lord of Searing Flames activates'
ruleset: modern
tags: ['card: Uria, Lord of Searing Flames', positive, plain]
source: ocgcore
A: {monsters: ['Uria, Lord of Searing Flames']}
B: {spells: [Polymerization]}
play:
  - {activate: 'Uria, Lord of Searing Flames', target: Polymerization}
expect:
  verdict: legal
  chains: [['Uria, Lord of Searing Flames']]
  A: {life: 8000, hand: [], monsters: [{card: 'Uria, Lord of Searing Flames', position: attack, atk: 0, def: 0}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Polymerization], banished: [], deck: 20}
---
id: modern-1-6007213-2
title: 'Uria, Lord of Searing Flames: play goes on to the battle phase'
ruleset: modern
tags: ['card: Uria, Lord of Searing Flames', positive, plain]
source: ocgcore
A: {monsters: [{card: 'Uria, Lord of Searing Flames', position: defense}], graveyard: [Mask of Restrict]}
B: {graveyard: [Dunames Dark Witch]}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: 'Uria, Lord of Searing Flames', position: defense, atk: 1000, def: 0}], spells: [], graveyard: [Mask of Restrict], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Dunames Dark Witch], banished: [], deck: 20}
---
id: modern-1-39892082-1
title: Two turns end; Balloon Lizard activates
ruleset: modern
tags: ['card: Balloon Lizard', positive, plain]
source: ocgcore
A: {monsters: [{card: Balloon Lizard, counters: 2, position: defense}]}
B: {}
play:
  - {phase: main}
  - {phase: standby}
  - {activate: Balloon Lizard}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Balloon Lizard]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Balloon Lizard, position: defense, atk: 500, def: 1900, counters: 3}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-39892082-2
title: Treacherous Trap Hole activates; Balloon Lizard activates
ruleset: modern
tags: ['card: Balloon Lizard', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: Balloon Lizard, counters: 1}, {card: Kozaky, position: defense}]}
B: {spells: [Treacherous Trap Hole]}
play:
  - {activate: Treacherous Trap Hole, target: [Balloon Lizard, Kozaky]}
  - {activate: Balloon Lizard}
expect:
  verdict: legal
  chains: [[Treacherous Trap Hole], [Balloon Lizard]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Balloon Lizard, Kozaky], banished: [], deck: 20}
  B: {life: 7600, hand: [], monsters: [], spells: [], graveyard: [Treacherous Trap Hole], banished: [], deck: 20}
---
id: modern-1-75109441-1
title: Cobraman Sakuzy is summoned; Cobraman Sakuzy activates
ruleset: modern
tags: ['card: Cobraman Sakuzy', positive, plain]
source: ocgcore
A: {hand: [Cobraman Sakuzy]}
B: {}
play:
  - {summon: Cobraman Sakuzy}
  - {activate: Cobraman Sakuzy}
expect:
  verdict: legal
  chains: [[Cobraman Sakuzy]]
  A: {life: 8000, hand: [], monsters: [{card: Cobraman Sakuzy, position: set}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-75109441-2
title: Warwolf is flip summoned; Warwolf attacks set Cobraman Sakuzy; Cobraman Sakuzy activates
ruleset: modern
tags: ['card: Cobraman Sakuzy', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Cobraman Sakuzy, position: set}]}
B: {monsters: [{card: Gene-Warped Warwolf, position: set}]}
play:
  - {flip_summon: Gene-Warped Warwolf}
  - {phase: battle}
  - {attack: Gene-Warped Warwolf, target: Cobraman Sakuzy}
  - {activate: Cobraman Sakuzy}
expect:
  verdict: legal
  chains: [[Cobraman Sakuzy]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Cobraman Sakuzy], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-51192573-1
title: Cosmic Horror Gangi'el activates
ruleset: modern
tags: ['card: Cosmic Horror Gangi''el', positive, plain]
source: ocgcore
A: {monsters: [Cosmic Horror Gangi'el]}
B: {monsters: [Summoned Skull]}
play:
  - {activate: Cosmic Horror Gangi'el, target: Summoned Skull}
expect:
  verdict: legal
  chains: [[Cosmic Horror Gangi'el]]
  A: {life: 8000, hand: [], monsters: [{card: Cosmic Horror Gangi'el, position: attack, atk: 2600, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200, counters: 1}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-51192573-2
title: Cosmic Horror Gangi'el activates; Alien Mars attacks Mystical Elf
ruleset: modern
tags: ['card: Cosmic Horror Gangi''el', positive, battle, 'needs: Alien Mars']
source: ocgcore
A: {monsters: [{card: Cosmic Horror Gangi'el, position: defense}, Alien Mars]}
B: {monsters: [Mystical Elf]}
play:
  - {activate: Cosmic Horror Gangi'el, target: Mystical Elf}
  - {phase: battle}
  - {attack: Alien Mars, target: Mystical Elf}
expect:
  verdict: legal
  chains: [[Cosmic Horror Gangi'el]]
  A: {life: 8000, hand: [], monsters: [{card: Cosmic Horror Gangi'el, position: defense, atk: 2600, def: 2000}, {card: Alien Mars, position: attack, atk: 1000, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [Mystical Elf], banished: [], deck: 20}
---
id: modern-1-59235795-1
title: Mr. Volcano attacks set Destruction Cyclone; Destruction Cyclone activates
ruleset: modern
tags: ['card: Destruction Cyclone', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Destruction Cyclone, position: set}, {card: Dunames Dark Witch, position: set}, {card: Space Mambo, position: set}]}
B: {monsters: [Celtic Guardian, Mr. Volcano]}
play:
  - {phase: battle}
  - {attack: Mr. Volcano, target: Destruction Cyclone}
  - {activate: Destruction Cyclone, at: damage-step-end}
expect:
  verdict: legal
  chains: [[Destruction Cyclone]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Destruction Cyclone, Dunames Dark Witch, Space Mambo], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Celtic Guardian, Mr. Volcano], banished: [], deck: 20}
---
id: modern-1-59235795-3
title: Summoned Skull is summoned; Summoned Skull attacks Destruction Cyclone; Destruction Cyclone activates
ruleset: modern
tags: ['card: Destruction Cyclone', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Destruction Cyclone, {card: Kozaky, position: set}, {card: Giant Soldier of Stone, position: defense}]}
B: {hand: [Summoned Skull], monsters: [{card: Mystical Elf, position: set}, {card: Mighty Guard, position: set}, {card: Luster Dragon, position: set}, Blue-Eyes White Dragon]}
play:
  - {summon: Summoned Skull, tribute: Luster Dragon}
  - {phase: battle}
  - {attack: Summoned Skull, target: Destruction Cyclone}
  - {activate: Destruction Cyclone}
expect:
  verdict: legal
  chains: [[Destruction Cyclone]]
  A: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [Destruction Cyclone, Giant Soldier of Stone, Kozaky], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Blue-Eyes White Dragon, Luster Dragon, Mighty Guard, Mystical Elf, Summoned Skull], banished: [], deck: 20}
---
id: modern-1-8400623-1
title: Evil Dragon Ananta is special summoned; the turn ends; Evil Dragon Ananta activates
ruleset: modern
tags: ['card: Evil Dragon Ananta', positive, plain]
source: ocgcore
A: {hand: [Evil Dragon Ananta], monsters: [Giga Gagagigo]}
B: {monsters: [{card: Drooling Lizard, position: defense}]}
play:
  - {special_summon: Evil Dragon Ananta, position: defense}
  - {phase: end}
  - {activate: Evil Dragon Ananta, target: Drooling Lizard}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Evil Dragon Ananta]]
  A: {life: 8000, hand: [], monsters: [{card: Evil Dragon Ananta, position: defense, atk: 600, def: 600}], spells: [], graveyard: [], banished: [Giga Gagagigo], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Drooling Lizard], banished: [], deck: 19}
---
id: modern-1-8400623-3
title: The turn ends; Evil Dragon Ananta activates
ruleset: modern
tags: ['card: Evil Dragon Ananta', positive, plain]
source: ocgcore
A: {monsters: [{card: Evil Dragon Ananta, position: defense}, Gene-Warped Warwolf]}
B: {}
play:
  - {phase: end}
  - {activate: Evil Dragon Ananta, target: Gene-Warped Warwolf}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Evil Dragon Ananta]]
  A: {life: 8000, hand: [], monsters: [{card: Evil Dragon Ananta, position: defense, atk: 0, def: 0}], spells: [], graveyard: [Gene-Warped Warwolf], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-13846680-1
title: Summoned Skull is summoned; Summoned Skull attacks Firestorm Prominence; Firestorm Prominence activates
ruleset: modern
tags: ['card: Firestorm Prominence', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Firestorm Prominence, {card: Garnecia Elefantis, position: defense}]}
B: {hand: [Summoned Skull], monsters: [{card: Firegrass, position: set}, {card: Archfiend Soldier, position: defense}]}
play:
  - {summon: Summoned Skull, tribute: Archfiend Soldier}
  - {phase: battle}
  - {attack: Summoned Skull, target: Firestorm Prominence}
  - {activate: Firestorm Prominence, at: damage-step-end}
expect:
  verdict: legal
  chains: [[Firestorm Prominence]]
  A: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [Firestorm Prominence, Garnecia Elefantis], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Archfiend Soldier, Firegrass, Summoned Skull], banished: [], deck: 20}
---
id: modern-1-13846680-4
title: Rogue Doll attacks set Firestorm Prominence; Firestorm Prominence activates
ruleset: modern
tags: ['card: Firestorm Prominence', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Firestorm Prominence, position: set}]}
B: {monsters: [{card: Archfiend Soldier, position: set}, Rogue Doll, Mystical Shine Ball]}
play:
  - {phase: battle}
  - {attack: Rogue Doll, target: Firestorm Prominence}
  - {activate: Firestorm Prominence, at: damage-step-end}
expect:
  verdict: legal
  chains: [[Firestorm Prominence]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Firestorm Prominence], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Archfiend Soldier, Mystical Shine Ball, Rogue Doll], banished: [], deck: 20}
---
id: modern-1-37869028-1
title: Hydra Viper is summoned; Hydra Viper attacks Kozaky
ruleset: modern
tags: ['card: Hydra Viper', positive, battle]
source: ocgcore
A: {hand: [Hydra Viper], monsters: [{card: High Tide Gyojin, position: defense}]}
B: {monsters: [Kozaky]}
play:
  - {summon: Hydra Viper}
  - {phase: battle}
  - {attack: Hydra Viper, cost: High Tide Gyojin, target: Kozaky}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Hydra Viper, position: attack, atk: 1800, def: 400}], spells: [], graveyard: [High Tide Gyojin], banished: [], deck: 20}
  B: {life: 6600, hand: [], monsters: [], spells: [], graveyard: [Kozaky], banished: [], deck: 20}
---
id: modern-1-37869028-2
title: Hydra Viper attacks directly; Hydra Viper attacks directly
ruleset: modern
tags: ['card: Hydra Viper', positive, battle]
source: ocgcore
A: {monsters: [Hydra Viper, Turtle Bird, Hyosube]}
B: {}
play:
  - {phase: battle}
  - {attack: Hydra Viper, cost: Turtle Bird}
  - {attack: Hydra Viper, cost: Hyosube}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Hydra Viper, position: attack, atk: 1800, def: 400}], spells: [], graveyard: [Hyosube, Turtle Bird], banished: [], deck: 20}
  B: {life: 4400, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-14729426-1
title: Axe Raider attacks Interplanetary Invader "A"; Interplanetary Invader "A" activates at the end of the battle phase; the turn ends
ruleset: modern
tags: ['card: Interplanetary Invader "A"', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Interplanetary Invader "A"]}
B: {monsters: [Axe Raider]}
play:
  - {phase: battle}
  - {attack: Axe Raider, target: Interplanetary Invader "A"}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Interplanetary Invader "A"]]
  A: {life: 6300, hand: [Unknown card], monsters: [{card: Axe Raider, position: attack, atk: 1700, def: 1150}], spells: [], graveyard: [Interplanetary Invader "A"], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-14729426-2
title: Luster Dragon attacks Interplanetary Invader "A"; Interplanetary Invader "A" activates at the end of the battle phase
ruleset: modern
tags: ['card: Interplanetary Invader "A"', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Interplanetary Invader "A"]}
B: {monsters: [Luster Dragon]}
play:
  - {phase: battle}
  - {attack: Luster Dragon, target: Interplanetary Invader "A"}
  - {phase: main2}
  - {activate: Interplanetary Invader "A", at: end-step}
expect:
  verdict: legal
  chains: [[Interplanetary Invader "A"]]
  A: {life: 6100, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [Interplanetary Invader "A"], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-71519605-1
title: Celtic Guardian attacks Oshaleon; Oshaleon activates
ruleset: modern
tags: ['card: Oshaleon', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Oshaleon], deck: [Gigobyte, 10]}
B: {monsters: [Celtic Guardian]}
play:
  - {phase: battle}
  - {attack: Celtic Guardian, target: Oshaleon}
  - {activate: Oshaleon, choose: Gigobyte}
expect:
  verdict: legal
  chains: [[Oshaleon]]
  A: {life: 8000, hand: [Gigobyte], monsters: [], spells: [], graveyard: [Oshaleon], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Celtic Guardian], banished: [], deck: 20}
---
id: modern-1-71519605-3
title: Oshaleon is summoned; Oshaleon attacks Warwolf; Oshaleon activates
ruleset: modern
tags: ['card: Oshaleon', positive, battle]
source: ocgcore
A: {hand: [Oshaleon], deck: [Gigobyte, 10]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {summon: Oshaleon}
  - {phase: battle}
  - {attack: Oshaleon, target: Gene-Warped Warwolf}
  - {activate: Oshaleon, choose: Gigobyte}
expect:
  verdict: legal
  chains: [[Oshaleon]]
  A: {life: 7400, hand: [Gigobyte], monsters: [], spells: [], graveyard: [Oshaleon], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-12624008-1
title: Summoned Skull is summoned; Summoned Skull attacks Radiant Spirit; Radiant Spirit activates
ruleset: modern
tags: ['card: Radiant Spirit', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Radiant Spirit, {card: Stone Dragon, position: set}, Celtic Guardian]}
B: {hand: [Summoned Skull], monsters: [{card: Warrior of Zera, position: set}, Mikazukinoyaiba]}
play:
  - {summon: Summoned Skull, tribute: Mikazukinoyaiba}
  - {phase: battle}
  - {attack: Summoned Skull, target: Radiant Spirit}
  - {activate: Radiant Spirit, at: damage-step-end}
expect:
  verdict: legal
  chains: [[Radiant Spirit]]
  A: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [Celtic Guardian, Radiant Spirit, Stone Dragon], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Mikazukinoyaiba, Summoned Skull, Warrior of Zera], banished: [], deck: 20}
---
id: modern-1-12624008-3
title: Amphibian Beast attacks Radiant Spirit; Radiant Spirit activates
ruleset: modern
tags: ['card: Radiant Spirit', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Radiant Spirit, {card: Celtic Guardian, position: set}, {card: Dark Rabbit, position: defense}]}
B: {monsters: [Archfiend Soldier, Amphibian Beast]}
play:
  - {phase: battle}
  - {attack: Amphibian Beast, target: Radiant Spirit}
  - {activate: Radiant Spirit}
expect:
  verdict: legal
  chains: [[Radiant Spirit]]
  A: {life: 7600, hand: [], monsters: [], spells: [], graveyard: [Celtic Guardian, Dark Rabbit, Radiant Spirit], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Amphibian Beast, Archfiend Soldier], banished: [], deck: 20}
---
id: modern-1-50957346-1
title: Cyber-Tech Alligator attacks Raging Earth; Raging Earth activates
ruleset: modern
tags: ['card: Raging Earth', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Raging Earth, {card: Luster Dragon, position: set}, {card: Archfiend Soldier, position: defense}]}
B: {monsters: [{card: Blue-Eyes White Dragon, position: set}, Cyber-Tech Alligator]}
play:
  - {phase: battle}
  - {attack: Cyber-Tech Alligator, target: Raging Earth}
  - {activate: Raging Earth, at: damage-step-end}
expect:
  verdict: legal
  chains: [[Raging Earth]]
  A: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [Archfiend Soldier, Luster Dragon, Raging Earth], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Blue-Eyes White Dragon, Cyber-Tech Alligator], banished: [], deck: 20}
---
id: modern-1-50957346-2
title: Summoned Skull is summoned; Summoned Skull attacks Raging Earth; Raging Earth activates
ruleset: modern
tags: ['card: Raging Earth', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Raging Earth, {card: Archfiend Soldier, position: set}]}
B: {hand: [Summoned Skull], monsters: [Kozaky]}
play:
  - {summon: Summoned Skull, tribute: Kozaky}
  - {phase: battle}
  - {attack: Summoned Skull, target: Raging Earth}
  - {activate: Raging Earth, at: damage-step-end}
expect:
  verdict: legal
  chains: [[Raging Earth]]
  A: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [Archfiend Soldier, Raging Earth], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Kozaky, Summoned Skull], banished: [], deck: 20}
---
id: modern-1-18372968-1
title: Razor Lizard attacks set Toon Alligator; Razor Lizard activates
ruleset: modern
tags: ['card: Razor Lizard', positive, battle]
source: ocgcore
A: {monsters: [Razor Lizard, Ancient Lizard Warrior]}
B: {monsters: [{card: Toon Alligator, position: set}]}
play:
  - {phase: battle}
  - {attack: Razor Lizard, target: Toon Alligator}
  - {activate: Razor Lizard}
expect:
  verdict: legal
  chains: [[Razor Lizard]]
  A: {life: 8000, hand: [], monsters: [{card: Razor Lizard, position: attack, atk: 1500, def: 300}, {card: Ancient Lizard Warrior, position: attack, atk: 1400, def: 1100}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Toon Alligator], banished: [], deck: 20}
---
id: modern-1-27655513-1
title: Skreech attacks Warwolf; Skreech activates
ruleset: modern
tags: ['card: Skreech', positive, battle]
source: ocgcore
A: {monsters: [Skreech], deck: [Turtle Tiger, High Tide Gyojin, 10]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {phase: battle}
  - {attack: Skreech, target: Gene-Warped Warwolf}
  - {activate: Skreech, choose: [High Tide Gyojin, Turtle Tiger]}
expect:
  verdict: legal
  chains: [[Skreech]]
  A: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [High Tide Gyojin, Skreech, Turtle Tiger], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-27655513-2
title: Summoned Skull is summoned; Summoned Skull attacks Skreech; Skreech activates
ruleset: modern
tags: ['card: Skreech', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Skreech, position: defense}], deck: [Psychic Kappa, Sentinel of the Seas, 10]}
B: {hand: [Summoned Skull], monsters: [Dark Bat]}
play:
  - {summon: Summoned Skull, tribute: Dark Bat}
  - {phase: battle}
  - {attack: Summoned Skull, target: Skreech}
  - {activate: Skreech, choose: [Psychic Kappa, Sentinel of the Seas]}
expect:
  verdict: legal
  chains: [[Skreech]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Psychic Kappa, Sentinel of the Seas, Skreech], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [Dark Bat], banished: [], deck: 20}
---
id: modern-1-8062132-1
title: Venom Cobra attacks Vennominaga the Deity of Poisonous Snakes; Vennominaga the Deity of Poisonous Snakes activates; Maiden of the Moonlight attacks Vennominaga the Deity of Poisonous Snakes; Vennominaga the Deity of Poisonous Snakes activates
ruleset: modern
tags: ['card: Vennominaga the Deity of Poisonous Snakes', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Vennominaga the Deity of Poisonous Snakes, counters: 1, position: defense}], graveyard: [Ancient Lizard Warrior, Drooling Lizard, Armored Lizard, Worm Drake, Giga Gagagigo]}
B: {monsters: [Venom Cobra, Maiden of the Moonlight]}
play:
  - {phase: battle}
  - {attack: Venom Cobra, target: Vennominaga the Deity of Poisonous Snakes}
  - {activate: Vennominaga the Deity of Poisonous Snakes, at: damage-step-end, cost: Drooling Lizard}
  - {attack: Maiden of the Moonlight, target: Vennominaga the Deity of Poisonous Snakes}
expect:
  verdict: legal
  chains: [[Vennominaga the Deity of Poisonous Snakes], [Vennominaga the Deity of Poisonous Snakes]]
  A: {life: 8000, hand: [], monsters: [{card: Vennominaga the Deity of Poisonous Snakes, position: attack, atk: 2000, def: 0, counters: 1}], spells: [], graveyard: [Ancient Lizard Warrior, Armored Lizard, Giga Gagagigo, Worm Drake], banished: [Drooling Lizard], deck: 20}
  B: {life: 7500, hand: [], monsters: [{card: Venom Cobra, position: attack, atk: 100, def: 2000}], spells: [], graveyard: [Maiden of the Moonlight], banished: [], deck: 20}
---
id: modern-1-8062132-2
title: Creature Swap activates (Vennominaga the Deity of Poisonous Snakes in play)
ruleset: modern
tags: ['card: Vennominaga the Deity of Poisonous Snakes', positive, plain]
source: ocgcore
A: {hand: [Creature Swap], monsters: [{card: Vennominaga the Deity of Poisonous Snakes, counters: 1}]}
B: {monsters: [{card: Giant Soldier of Stone, position: defense}]}
play:
  - {activate: Creature Swap, choose: [Vennominaga the Deity of Poisonous Snakes, Giant Soldier of Stone]}
expect:
  verdict: legal
  chains: [[Creature Swap]]
  A: {life: 8000, hand: [], monsters: [{card: Vennominaga the Deity of Poisonous Snakes, position: attack, atk: 0, def: 0, counters: 1}], spells: [], graveyard: [Creature Swap], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: defense, atk: 1300, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-99284890-1
title: Avatar of The Pot activates
ruleset: modern
tags: ['card: Avatar of The Pot', positive, plain, 'needs: Pot of Greed']
source: ocgcore
A: {hand: [Pot of Greed], monsters: [Avatar of The Pot, Gene-Warped Warwolf]}
B: {}
play:
  - {activate: Avatar of The Pot, cost: Pot of Greed}
expect:
  verdict: legal
  chains: [[Avatar of The Pot]]
  A: {life: 8000, hand: [Unknown card, Unknown card, Unknown card], monsters: [{card: Avatar of The Pot, position: attack, atk: 1200, def: 1300}, {card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [Pot of Greed], banished: [], deck: 17}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-99284890-3
title: Avatar of The Pot is summoned; Avatar of The Pot activates
ruleset: modern
tags: ['card: Avatar of The Pot', positive, plain, 'needs: Pot of Greed']
source: ocgcore
A: {hand: [Avatar of The Pot, Pot of Greed]}
B: {}
play:
  - {summon: Avatar of The Pot}
  - {activate: Avatar of The Pot, cost: Pot of Greed}
expect:
  verdict: legal
  chains: [[Avatar of The Pot]]
  A: {life: 8000, hand: [Unknown card, Unknown card, Unknown card], monsters: [{card: Avatar of The Pot, position: attack, atk: 1200, def: 1300}], spells: [], graveyard: [Pot of Greed], banished: [], deck: 17}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-19740112-1
title: Tempest Magician cannot be special summoned (Barrier Statue of the Drought in play)
ruleset: modern
tags: ['card: Barrier Statue of the Drought', negative, forbidden]
source: ocgcore
turn: B
A: {monsters: [Barrier Statue of the Drought]}
B: {monsters: [Flamvell Guard, Right Arm of the Forbidden One, Mystical Elf], extra: [Tempest Magician]}
play:
  - {special_summon: Tempest Magician, cost: [Flamvell Guard, Right Arm of the Forbidden One, Mystical Elf]}
expect: {verdict: illegal, stopped_at: 1}
---
id: modern-1-48115277-1
title: Blockman activates
ruleset: modern
tags: ['card: Blockman', positive, plain]
source: ocgcore
A: {monsters: [Blockman]}
B: {}
play:
  - {activate: Blockman}
expect:
  verdict: legal
  chains: [[Blockman]]
  A: {life: 8000, hand: [], monsters: [{card: Block Token, position: defense, atk: 1000, def: 1500}], spells: [], graveyard: [Blockman], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-48115277-2
title: Two turns end; Blockman activates
ruleset: modern
tags: ['card: Blockman', positive, plain]
source: ocgcore
A: {monsters: [Blockman]}
B: {}
play:
  - {phase: main}
  - {phase: main}
  - {activate: Blockman}
expect:
  verdict: legal
  chains: [[Blockman]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Block Token, position: defense, atk: 1000, def: 1500}, {card: Block Token, position: defense, atk: 1000, def: 1500}], spells: [], graveyard: [Blockman], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-36931229-1
title: Castle Gate activates
ruleset: modern
tags: ['card: Castle Gate', positive, plain]
source: ocgcore
A: {monsters: [Castle Gate, Archfiend Soldier, {card: Blocker, position: defense}]}
B: {}
play:
  - {activate: Castle Gate, cost: Archfiend Soldier}
expect:
  verdict: legal
  chains: [[Castle Gate]]
  A: {life: 8000, hand: [], monsters: [{card: Castle Gate, position: attack, atk: 0, def: 2400}, {card: Blocker, position: defense, atk: 850, def: 1800}], spells: [], graveyard: [Archfiend Soldier], banished: [], deck: 20}
  B: {life: 6100, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-36931229-2
title: Mystical Elf attacks Castle Gate
ruleset: modern
tags: ['card: Castle Gate', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Castle Gate, Celtic Guardian]}
B: {monsters: [Mystical Elf]}
play:
  - {phase: battle}
  - {attack: Mystical Elf, target: Castle Gate}
expect:
  verdict: legal
  chains: []
  A: {life: 7200, hand: [], monsters: [{card: Castle Gate, position: attack, atk: 0, def: 2400}, {card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-50412166-1
title: Charm of Shabti activates; Gravekeeper's Vassal attacks Blue-Eyes White Dragon
ruleset: modern
tags: ['card: Charm of Shabti', positive, battle, 'needs: Gravekeeper''s Vassal']
source: ocgcore
A: {hand: [Charm of Shabti], monsters: [Gravekeeper's Vassal]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {phase: battle}
  - {activate: Charm of Shabti}
  - {attack: Gravekeeper's Vassal, target: Blue-Eyes White Dragon}
expect:
  verdict: legal
  chains: [[Charm of Shabti]]
  A: {life: 5700, hand: [], monsters: [{card: Gravekeeper's Vassal, position: attack, atk: 700, def: 500}], spells: [], graveyard: [Charm of Shabti], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-50412166-3
title: Charm of Shabti activates; Gravekeeper's Vassal attacks Mushroom Man
ruleset: modern
tags: ['card: Charm of Shabti', positive, battle, 'needs: Gravekeeper''s Vassal']
source: ocgcore
A: {hand: [Charm of Shabti], monsters: [Gravekeeper's Vassal]}
B: {monsters: [Mushroom Man]}
play:
  - {activate: Charm of Shabti}
  - {phase: battle}
  - {attack: Gravekeeper's Vassal, target: Mushroom Man}
expect:
  verdict: legal
  chains: [[Charm of Shabti]]
  A: {life: 7900, hand: [], monsters: [{card: Gravekeeper's Vassal, position: attack, atk: 700, def: 500}], spells: [], graveyard: [Charm of Shabti], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Mushroom Man, position: attack, atk: 800, def: 600}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-85166216-1
title: Morphing Jar is flip summoned; Morphing Jar activates; Elephant Statue of Blessing activates
ruleset: modern
tags: ['card: Elephant Statue of Blessing', positive, plain]
source: ocgcore
turn: B
A: {hand: [Elephant Statue of Blessing]}
B: {hand: [Kozaky], monsters: [{card: Morphing Jar, position: set}]}
play:
  - {flip_summon: Morphing Jar}
  - {activate: Elephant Statue of Blessing}
expect:
  verdict: legal
  chains: [[Morphing Jar], [Elephant Statue of Blessing]]
  A: {life: 10000, hand: [Unknown card, Unknown card, Unknown card, Unknown card, Unknown card], monsters: [], spells: [], graveyard: [Elephant Statue of Blessing], banished: [], deck: 15}
  B: {life: 8000, hand: [Unknown card, Unknown card, Unknown card, Unknown card, Unknown card], monsters: [{card: Morphing Jar, position: attack, atk: 700, def: 600}], spells: [], graveyard: [Kozaky], banished: [], deck: 15}
---
id: modern-1-91862578-1
title: 'Enraged Muka Muka: play goes on to the battle phase'
ruleset: modern
tags: ['card: Enraged Muka Muka', positive, plain]
source: ocgcore
A: {hand: [Mystical Elf], monsters: [Enraged Muka Muka]}
B: {}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [Mystical Elf], monsters: [{card: Enraged Muka Muka, position: attack, atk: 1600, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-91862578-2
title: Call of the Haunted activates (Enraged Muka Muka in play)
ruleset: modern
tags: ['card: Enraged Muka Muka', positive, plain]
source: ocgcore
A: {hand: [Dunames Dark Witch], spells: [Call of the Haunted], graveyard: [Enraged Muka Muka]}
B: {}
play:
  - {activate: Call of the Haunted, target: Enraged Muka Muka}
expect:
  verdict: legal
  chains: [[Call of the Haunted]]
  A: {life: 8000, hand: [Dunames Dark Witch], monsters: [{card: Enraged Muka Muka, position: attack, atk: 1600, def: 1000}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-55737443-1
title: 'Exxod, Master of The Guard is special summoned; Celtic Guardian is flip summoned; Exxod, Master of The Guard activates'
ruleset: modern
tags: ['card: Exxod, Master of The Guard', positive, plain, 'needs: Hieracosphinx']
source: ocgcore
A: {hand: ['Exxod, Master of The Guard'], monsters: [{card: Hieracosphinx, position: defense}, {card: Celtic Guardian, position: set}]}
B: {}
play:
  - {special_summon: 'Exxod, Master of The Guard', cost: Hieracosphinx}
  - {flip_summon: Celtic Guardian}
  - {activate: 'Exxod, Master of The Guard'}
expect:
  verdict: legal
  chains: [['Exxod, Master of The Guard']]
  A: {life: 8000, hand: [], monsters: [{card: 'Exxod, Master of The Guard', position: attack, atk: 0, def: 4000}, {card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [Hieracosphinx], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-55737443-3
title: 'Warwolf is flip summoned; Exxod, Master of The Guard activates'
ruleset: modern
tags: ['card: Exxod, Master of The Guard', positive, plain]
source: ocgcore
turn: B
A: {monsters: ['Exxod, Master of The Guard']}
B: {monsters: [{card: Gene-Warped Warwolf, position: set}]}
play:
  - {flip_summon: Gene-Warped Warwolf}
  - {activate: 'Exxod, Master of The Guard', at: summon-response}
expect:
  verdict: legal
  chains: [['Exxod, Master of The Guard']]
  A: {life: 8000, hand: [], monsters: [{card: 'Exxod, Master of The Guard', position: attack, atk: 0, def: 4000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-17706537-1
title: Flying Penguin attacks Fossil Tusker; Fossil Tusker activates
ruleset: modern
tags: ['card: Fossil Tusker', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Fossil Tusker]}
B: {monsters: [Flying Penguin]}
play:
  - {phase: battle}
  - {attack: Flying Penguin, target: Fossil Tusker}
  - {activate: Fossil Tusker}
expect:
  verdict: legal
  chains: [[Fossil Tusker]]
  A: {life: 8000, hand: [], monsters: [{card: Fossil Tusker, position: attack, atk: 1800, def: 0}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [Flying Penguin], banished: [], deck: 20}
---
id: modern-1-17706537-3
title: Fossil Tusker is summoned; Fossil Tusker attacks set Goblin Calligrapher; Fossil Tusker activates
ruleset: modern
tags: ['card: Fossil Tusker', positive, battle]
source: ocgcore
A: {hand: [Fossil Tusker]}
B: {monsters: [{card: Goblin Calligrapher, position: set}]}
play:
  - {summon: Fossil Tusker}
  - {phase: battle}
  - {attack: Fossil Tusker, target: Goblin Calligrapher}
  - {activate: Fossil Tusker}
expect:
  verdict: legal
  chains: [[Fossil Tusker]]
  A: {life: 8000, hand: [], monsters: [{card: Fossil Tusker, position: attack, atk: 1800, def: 0}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7600, hand: [], monsters: [], spells: [], graveyard: [Goblin Calligrapher], banished: [], deck: 20}
---
id: modern-1-14258627-1
title: 'Gaia Plate the Earth Giant: play goes on to the main phase'
ruleset: modern
tags: ['card: Gaia Plate the Earth Giant', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Gaia Plate the Earth Giant]}
B: {}
play:
  - {phase: main}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Gaia Plate the Earth Giant], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-14258627-2
title: Gaia Plate the Earth Giant is special summoned
ruleset: modern
tags: ['card: Gaia Plate the Earth Giant', positive, plain]
source: ocgcore
A: {hand: [Gaia Plate the Earth Giant], graveyard: [Giant Soldier of Stone, Stone Ogre Grotto]}
B: {}
play:
  - {special_summon: Gaia Plate the Earth Giant, cost: [Giant Soldier of Stone, Stone Ogre Grotto]}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Gaia Plate the Earth Giant, position: attack, atk: 2800, def: 1000}], spells: [], graveyard: [], banished: [Giant Soldier of Stone, Stone Ogre Grotto], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-40937767-1
title: Summoned Skull is flip summoned; Grave Ohja activates
ruleset: modern
tags: ['card: Grave Ohja', positive, plain]
source: ocgcore
A: {monsters: [{card: Grave Ohja, position: defense}, {card: Summoned Skull, position: set}]}
B: {}
play:
  - {flip_summon: Summoned Skull}
  - {activate: Grave Ohja}
expect:
  verdict: legal
  chains: [[Grave Ohja]]
  A: {life: 8000, hand: [], monsters: [{card: Grave Ohja, position: defense, atk: 1600, def: 1500}, {card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7700, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-40937767-3
title: Grave Ohja is summoned; Summoned Skull is flip summoned; Grave Ohja activates
ruleset: modern
tags: ['card: Grave Ohja', positive, plain]
source: ocgcore
A: {hand: [Grave Ohja], monsters: [{card: Summoned Skull, position: set}]}
B: {}
play:
  - {summon: Grave Ohja}
  - {flip_summon: Summoned Skull}
  - {activate: Grave Ohja}
expect:
  verdict: legal
  chains: [[Grave Ohja]]
  A: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}, {card: Grave Ohja, position: attack, atk: 1600, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7700, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-49814180-1
title: Master Monk is special summoned
ruleset: modern
tags: ['card: Master Monk', positive, plain, 'needs: Monk Fighter']
source: ocgcore
A: {hand: [Master Monk], monsters: [Monk Fighter]}
B: {}
play:
  - {special_summon: Master Monk, cost: Monk Fighter}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Master Monk, position: attack, atk: 1900, def: 1000}], spells: [], graveyard: [Monk Fighter], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-49814180-2
title: Master Monk attacks Monk Fighter; Master Monk attacks Warwolf
ruleset: modern
tags: ['card: Master Monk', positive, battle, 'needs: Monk Fighter']
source: ocgcore
A: {monsters: [Master Monk, Monk Fighter]}
B: {monsters: [Monk Fighter, Gene-Warped Warwolf]}
play:
  - {phase: battle}
  - {attack: Master Monk, target: Monk Fighter}
  - {attack: Master Monk, target: Gene-Warped Warwolf}
expect:
  verdict: legal
  chains: []
  A: {life: 7900, hand: [], monsters: [{card: Monk Fighter, position: attack, atk: 1300, def: 1000}], spells: [], graveyard: [Master Monk], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [Monk Fighter], banished: [], deck: 20}
---
id: modern-1-58843503-1
title: Medium Piece Golem is summoned; Medium Piece Golem activates
ruleset: modern
tags: ['card: Medium Piece Golem', positive, plain, 'needs: Big Piece Golem', 'needs: Small Piece Golem']
source: ocgcore
A: {hand: [Medium Piece Golem], monsters: [Big Piece Golem, Small Piece Golem, Kozaky], deck: [Small Piece Golem, 10]}
B: {}
play:
  - {summon: Medium Piece Golem}
  - {activate: Medium Piece Golem, choose: Small Piece Golem}
expect:
  verdict: legal
  chains: [[Medium Piece Golem]]
  A: {life: 8000, hand: [], monsters: [{card: Big Piece Golem, position: attack, atk: 2100, def: 0}, {card: Small Piece Golem, position: attack, atk: 1100, def: 0}, {card: Kozaky, position: attack, atk: 400, def: 400}, {card: Medium Piece Golem, position: attack, atk: 1600, def: 0}, {card: Small Piece Golem, position: attack, atk: 1100, def: 0}], spells: [], graveyard: [], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-71544954-1
title: Megarock Dragon is special summoned
ruleset: modern
tags: ['card: Megarock Dragon', positive, plain]
source: ocgcore
A: {hand: [Megarock Dragon], monsters: [Beta The Magnet Warrior], graveyard: [Labyrinth Wall]}
B: {}
play:
  - {special_summon: Megarock Dragon, cost: Labyrinth Wall}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Beta The Magnet Warrior, position: attack, atk: 1700, def: 1600}, {card: Megarock Dragon, position: attack, atk: 700, def: 700}], spells: [], graveyard: [], banished: [Labyrinth Wall], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-76321376-1
title: Luster Dragon attacks Mine Golem; Mine Golem activates
ruleset: modern
tags: ['card: Mine Golem', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Mine Golem]}
B: {monsters: [Luster Dragon]}
play:
  - {phase: battle}
  - {attack: Luster Dragon, target: Mine Golem}
  - {activate: Mine Golem}
expect:
  verdict: legal
  chains: [[Mine Golem]]
  A: {life: 7100, hand: [], monsters: [], spells: [], graveyard: [Mine Golem], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-76321376-2
title: Mine Golem is summoned; Mine Golem attacks Archfiend Soldier; Mine Golem activates
ruleset: modern
tags: ['card: Mine Golem', positive, battle]
source: ocgcore
A: {hand: [Mine Golem]}
B: {monsters: [Archfiend Soldier]}
play:
  - {summon: Mine Golem}
  - {phase: battle}
  - {attack: Mine Golem, target: Archfiend Soldier}
  - {activate: Mine Golem, at: damage-step-end}
expect:
  verdict: legal
  chains: [[Mine Golem]]
  A: {life: 7100, hand: [], monsters: [], spells: [], graveyard: [Mine Golem], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-45159319-1
title: Moai Interceptor Cannons is summoned; Moai Interceptor Cannons activates
ruleset: modern
tags: ['card: Moai Interceptor Cannons', positive, plain]
source: ocgcore
A: {hand: [Moai Interceptor Cannons]}
B: {}
play:
  - {summon: Moai Interceptor Cannons}
  - {activate: Moai Interceptor Cannons}
expect:
  verdict: legal
  chains: [[Moai Interceptor Cannons]]
  A: {life: 8000, hand: [], monsters: [{card: Moai Interceptor Cannons, position: set}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-45159319-3
title: Moai Interceptor Cannons activates
ruleset: modern
tags: ['card: Moai Interceptor Cannons', positive, plain]
source: ocgcore
A: {monsters: [{card: Moai Interceptor Cannons, position: defense}]}
B: {}
play:
  - {activate: Moai Interceptor Cannons}
expect:
  verdict: legal
  chains: [[Moai Interceptor Cannons]]
  A: {life: 8000, hand: [], monsters: [{card: Moai Interceptor Cannons, position: set}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-3810071-1
title: Dunames Dark Witch attacks Monk Fighter
ruleset: modern
tags: ['card: Monk Fighter', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Monk Fighter]}
B: {monsters: [Dunames Dark Witch]}
play:
  - {phase: battle}
  - {attack: Dunames Dark Witch, target: Monk Fighter}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Monk Fighter], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-3810071-2
title: Call of the Haunted activates; Monk Fighter attacks Blue-Eyes White Dragon
ruleset: modern
tags: ['card: Monk Fighter', positive, battle]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Monk Fighter]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {phase: battle}
  - {activate: Call of the Haunted, target: Monk Fighter}
  - {attack: Monk Fighter, target: Blue-Eyes White Dragon}
expect:
  verdict: legal
  chains: [[Call of the Haunted]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Call of the Haunted, Monk Fighter], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-71717923-1
title: Mormolith activates
ruleset: modern
tags: ['card: Mormolith', positive, plain]
source: ocgcore
A: {monsters: [{card: Mormolith, position: defense}, Summoned Skull, Pale Beast, Gene-Warped Warwolf]}
B: {}
play:
  - {activate: Mormolith, cost: Pale Beast}
expect:
  verdict: legal
  chains: [[Mormolith]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Gene-Warped Warwolf, Mormolith, Pale Beast, Summoned Skull], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-71717923-3
title: Empress Mantis is summoned; Mormolith activates
ruleset: modern
tags: ['card: Mormolith', positive, plain]
source: ocgcore
A: {hand: [Empress Mantis], monsters: [Mormolith, Gene-Warped Warwolf]}
B: {monsters: [Wow Warrior], graveyard: [Blue-Eyes White Dragon]}
play:
  - {summon: Empress Mantis, tribute: Gene-Warped Warwolf}
  - {activate: Mormolith}
expect:
  verdict: legal
  chains: [[Mormolith]]
  A: {life: 8000, hand: [], monsters: [{card: Empress Mantis, position: attack, atk: 2200, def: 1400}], spells: [], graveyard: [Gene-Warped Warwolf, Mormolith], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Blue-Eyes White Dragon, Wow Warrior], banished: [], deck: 20}
---
id: modern-1-46657337-1
title: 'Muka Muka: play goes on to the battle phase'
ruleset: modern
tags: ['card: Muka Muka', positive, plain]
source: ocgcore
A: {hand: [Kozaky], monsters: [{card: Muka Muka, position: defense}]}
B: {}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [Kozaky], monsters: [{card: Muka Muka, position: defense, atk: 900, def: 600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-46657337-2
title: Muka Muka is summoned
ruleset: modern
tags: ['card: Muka Muka', positive, plain]
source: ocgcore
A: {hand: [Muka Muka, Gene-Warped Warwolf]}
B: {}
play:
  - {summon: Muka Muka}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [Gene-Warped Warwolf], monsters: [{card: Muka Muka, position: attack, atk: 900, def: 600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-90464188-1
title: Mind Control activates (Obsidian Dragon in play)
ruleset: modern
tags: ['card: Obsidian Dragon', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Obsidian Dragon]}
B: {hand: [Mind Control]}
play:
  - {activate: Mind Control, target: Obsidian Dragon}
expect:
  verdict: legal
  chains: [[Mind Control]]
  A: {life: 8000, hand: [], monsters: [{card: Obsidian Dragon, position: attack, atk: 800, def: 2100}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Mind Control], banished: [], deck: 20}
---
id: modern-1-90464188-2
title: Rush Recklessly activates (Obsidian Dragon in play)
ruleset: modern
tags: ['card: Obsidian Dragon', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Obsidian Dragon]}
B: {hand: [Rush Recklessly], monsters: [Summoned Skull]}
play:
  - {activate: Rush Recklessly, target: Obsidian Dragon}
expect:
  verdict: legal
  chains: [[Rush Recklessly]]
  A: {life: 8000, hand: [], monsters: [{card: Obsidian Dragon, position: attack, atk: 800, def: 2100}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [Rush Recklessly], banished: [], deck: 20}
---
id: modern-1-53890795-1
title: Rocket Jumper attacks directly
ruleset: modern
tags: ['card: Rocket Jumper', positive, battle]
source: ocgcore
A: {monsters: [Rocket Jumper]}
B: {monsters: [{card: Gene-Warped Warwolf, position: defense}]}
play:
  - {phase: battle}
  - {attack: Rocket Jumper}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Rocket Jumper, position: attack, atk: 1000, def: 800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: defense, atk: 2000, def: 100}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-51987571-1
title: Luster Dragon attacks Rockstone Warrior
ruleset: modern
tags: ['card: Rockstone Warrior', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Rockstone Warrior]}
B: {monsters: [Luster Dragon]}
play:
  - {phase: battle}
  - {attack: Luster Dragon, target: Rockstone Warrior}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Rockstone Warrior], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-51987571-2
title: Blue-Eyes White Dragon is summoned; Blue-Eyes White Dragon attacks Rockstone Warrior
ruleset: modern
tags: ['card: Rockstone Warrior', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Rockstone Warrior]}
B: {hand: [Blue-Eyes White Dragon], monsters: [Gene-Warped Warwolf, Archfiend Soldier]}
play:
  - {summon: Blue-Eyes White Dragon, tribute: [Gene-Warped Warwolf, Archfiend Soldier]}
  - {phase: battle}
  - {attack: Blue-Eyes White Dragon, target: Rockstone Warrior}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Rockstone Warrior], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [Archfiend Soldier, Gene-Warped Warwolf], banished: [], deck: 20}
---
id: modern-1-22754505-1
title: Small Piece Golem is summoned; Small Piece Golem activates
ruleset: modern
tags: ['card: Small Piece Golem', positive, plain, 'needs: Big Piece Golem', 'needs: Medium Piece Golem']
source: ocgcore
A: {hand: [Small Piece Golem], monsters: [Big Piece Golem], deck: [Medium Piece Golem, 10]}
B: {}
play:
  - {summon: Small Piece Golem}
  - {activate: Small Piece Golem, at: summon-response, choose: Medium Piece Golem}
expect:
  verdict: legal
  chains: [[Small Piece Golem]]
  A: {life: 8000, hand: [], monsters: [{card: Big Piece Golem, position: attack, atk: 2100, def: 0}, {card: Small Piece Golem, position: attack, atk: 1100, def: 0}, {card: Medium Piece Golem, position: attack, atk: 1600, def: 0}], spells: [], graveyard: [], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-22754505-3
title: Call of the Haunted activates; Small Piece Golem activates
ruleset: modern
tags: ['card: Small Piece Golem', positive, plain, 'needs: Big Piece Golem', 'needs: Medium Piece Golem']
source: ocgcore
A: {monsters: [Big Piece Golem], spells: [Call of the Haunted], graveyard: [Small Piece Golem], deck: [Medium Piece Golem, 10]}
B: {}
play:
  - {activate: Call of the Haunted, target: Small Piece Golem}
  - {activate: Small Piece Golem, choose: Medium Piece Golem}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Small Piece Golem]]
  A: {life: 8000, hand: [], monsters: [{card: Big Piece Golem, position: attack, atk: 2100, def: 0}, {card: Small Piece Golem, position: attack, atk: 1100, def: 0}, {card: Medium Piece Golem, position: attack, atk: 1600, def: 0}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-31812496-1
title: Mystical Elf attacks Stone Statue of the Aztecs
ruleset: modern
tags: ['card: Stone Statue of the Aztecs', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Stone Statue of the Aztecs, position: defense}]}
B: {monsters: [Mystical Elf]}
play:
  - {phase: battle}
  - {attack: Mystical Elf, target: Stone Statue of the Aztecs}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Stone Statue of the Aztecs, position: defense, atk: 300, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 5600, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-20470500-1
title: Morphing Jar is flip summoned; Morphing Jar activates; Morphing Jar attacks Armed Sea Hunter; Armed Sea Hunter activates
ruleset: modern
tags: ['card: Armed Sea Hunter', positive, battle]
source: ocgcore
turn: B
A: {hand: [Man-Eater Bug], monsters: [Armed Sea Hunter, Jellyfish], deck: [D.D. Crow, 10]}
B: {monsters: [{card: Morphing Jar, position: set}]}
play:
  - {flip_summon: Morphing Jar}
  - {phase: battle}
  - {attack: Morphing Jar, target: Armed Sea Hunter}
  - {activate: Armed Sea Hunter, at: after-damage-calculation}
expect:
  verdict: legal
  chains: [[Morphing Jar], [Armed Sea Hunter]]
  A: {life: 8000, hand: [D.D. Crow, Unknown card, Unknown card, Unknown card, Unknown card], monsters: [{card: Armed Sea Hunter, position: attack, atk: 1800, def: 400}, {card: Jellyfish, position: attack, atk: 1200, def: 1500}], spells: [], graveyard: [Man-Eater Bug], banished: [], deck: 6}
  B: {life: 6900, hand: [Unknown card, Unknown card, Unknown card, Unknown card, Unknown card], monsters: [], spells: [], graveyard: [Morphing Jar], banished: [], deck: 15}
---
id: modern-1-20470500-2
title: Armed Sea Hunter attacks Debris Dragon; Armed Sea Hunter activates
ruleset: modern
tags: ['card: Armed Sea Hunter', positive, battle]
source: ocgcore
A: {monsters: [Armed Sea Hunter, Violent Rain]}
B: {monsters: [Debris Dragon]}
play:
  - {phase: battle}
  - {attack: Armed Sea Hunter, target: Debris Dragon}
  - {activate: Armed Sea Hunter, at: after-damage-calculation}
expect:
  verdict: legal
  chains: [[Armed Sea Hunter]]
  A: {life: 8000, hand: [], monsters: [{card: Armed Sea Hunter, position: attack, atk: 1800, def: 400}, {card: Violent Rain, position: attack, atk: 1550, def: 800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7200, hand: [], monsters: [], spells: [], graveyard: [Debris Dragon], banished: [], deck: 20}
---
id: modern-1-65496056-1
title: Codarus is summoned; Codarus activates
ruleset: modern
tags: ['card: Codarus', positive, plain, 'needs: A Legendary Ocean']
source: ocgcore
A: {hand: [Codarus], spells: [{card: A Legendary Ocean, position: face-up}], deck: [A Legendary Ocean, 10]}
B: {spells: [Heavy Storm]}
play:
  - {summon: Codarus}
  - {activate: Codarus, cost: A Legendary Ocean, target: Heavy Storm}
expect:
  verdict: legal
  chains: [[Codarus]]
  A: {life: 8000, hand: [], monsters: [{card: Codarus, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [A Legendary Ocean], banished: [], deck: 11}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Heavy Storm], banished: [], deck: 20}
---
id: modern-1-65496056-3
title: Codarus activates
ruleset: modern
tags: ['card: Codarus', positive, plain, 'needs: A Legendary Ocean']
source: ocgcore
A: {monsters: [Codarus], spells: [{card: A Legendary Ocean, position: face-up}]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {activate: Codarus, cost: A Legendary Ocean, target: Gene-Warped Warwolf}
expect:
  verdict: legal
  chains: [[Codarus]]
  A: {life: 8000, hand: [], monsters: [{card: Codarus, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [A Legendary Ocean], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Gene-Warped Warwolf], banished: [], deck: 20}
---
id: modern-1-4252828-1
title: Mermaid Archer is summoned; Mermaid Archer activates
ruleset: modern
tags: ['card: Mermaid Archer', positive, plain]
source: ocgcore
A: {hand: [Mermaid Archer], monsters: [Giant Soldier of Stone]}
B: {}
play:
  - {summon: Mermaid Archer}
  - {activate: Mermaid Archer, target: Giant Soldier of Stone}
expect:
  verdict: legal
  chains: [[Mermaid Archer]]
  A: {life: 8000, hand: [], monsters: [{card: Mermaid Archer, position: attack, atk: 2000, def: 200}], spells: [{card: Giant Soldier of Stone, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-4252828-3
title: Call of the Haunted activates; Mermaid Archer activates
ruleset: modern
tags: ['card: Mermaid Archer', positive, plain]
source: ocgcore
A: {monsters: [Giant Soldier of Stone, Mikazukinoyaiba], spells: [Call of the Haunted], graveyard: [Mermaid Archer]}
B: {}
play:
  - {activate: Call of the Haunted, target: Mermaid Archer}
  - {activate: Mermaid Archer, target: Giant Soldier of Stone}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Mermaid Archer]]
  A: {life: 8000, hand: [], monsters: [{card: Mikazukinoyaiba, position: attack, atk: 2200, def: 2350}, {card: Mermaid Archer, position: attack, atk: 2000, def: 200}], spells: [{card: Call of the Haunted, position: face-up}, {card: Giant Soldier of Stone, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-10485110-1
title: Ocean Dragon Lord - Neo-Daedalus activates
ruleset: modern
tags: ['card: Ocean Dragon Lord - Neo-Daedalus', positive, plain, 'needs: A Legendary Ocean']
source: ocgcore
A: {monsters: [{card: Ocean Dragon Lord - Neo-Daedalus, position: defense}], spells: [Upstart Goblin, {card: A Legendary Ocean, position: face-up}]}
B: {hand: [Luster Dragon], monsters: [Gladiator Beast Andal]}
play:
  - {activate: Ocean Dragon Lord - Neo-Daedalus, cost: A Legendary Ocean}
expect:
  verdict: legal
  chains: [[Ocean Dragon Lord - Neo-Daedalus]]
  A: {life: 8000, hand: [], monsters: [{card: Ocean Dragon Lord - Neo-Daedalus, position: defense, atk: 2900, def: 1600}], spells: [], graveyard: [A Legendary Ocean, Upstart Goblin], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Gladiator Beast Andal, Luster Dragon], banished: [], deck: 20}
---
id: modern-1-10485110-2
title: Ocean Dragon Lord - Neo-Daedalus is special summoned; Ocean Dragon Lord - Neo-Daedalus activates
ruleset: modern
tags: ['card: Ocean Dragon Lord - Neo-Daedalus', positive, plain, 'needs: Levia-Dragon - Daedalus', 'needs: Umi']
source: ocgcore
A: {hand: [Ocean Dragon Lord - Neo-Daedalus], monsters: [Levia-Dragon - Daedalus], spells: [{card: Umi, position: face-up}]}
B: {hand: [Mystical Elf], spells: [Super Rejuvenation]}
play:
  - {special_summon: Ocean Dragon Lord - Neo-Daedalus, cost: Levia-Dragon - Daedalus}
  - {activate: Ocean Dragon Lord - Neo-Daedalus, cost: Umi}
expect:
  verdict: legal
  chains: [[Ocean Dragon Lord - Neo-Daedalus]]
  A: {life: 8000, hand: [], monsters: [{card: Ocean Dragon Lord - Neo-Daedalus, position: attack, atk: 2900, def: 1600}], spells: [], graveyard: [Levia-Dragon - Daedalus, Umi], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Mystical Elf, Super Rejuvenation], banished: [], deck: 20}
---
id: modern-1-63120904-1
title: Orca Mega-Fortress of Darkness activates
ruleset: modern
tags: ['card: Orca Mega-Fortress of Darkness', positive, plain, 'needs: Cannonball Spear Shellfish']
source: ocgcore
A: {monsters: [Orca Mega-Fortress of Darkness, Cannonball Spear Shellfish]}
B: {spells: [Giant Trunade]}
play:
  - {activate: Orca Mega-Fortress of Darkness, cost: Cannonball Spear Shellfish, target: Giant Trunade}
expect:
  verdict: legal
  chains: [[Orca Mega-Fortress of Darkness]]
  A: {life: 8000, hand: [], monsters: [{card: Orca Mega-Fortress of Darkness, position: attack, atk: 2100, def: 1200}], spells: [], graveyard: [Cannonball Spear Shellfish], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Giant Trunade], banished: [], deck: 20}
---
id: modern-1-63120904-3
title: Call of the Haunted activates; Orca Mega-Fortress of Darkness activates
ruleset: modern
tags: ['card: Orca Mega-Fortress of Darkness', positive, plain, 'needs: Cannonball Spear Shellfish']
source: ocgcore
A: {monsters: [Cannonball Spear Shellfish, Cannonball Spear Shellfish], spells: [Call of the Haunted], graveyard: [Orca Mega-Fortress of Darkness]}
B: {spells: [Torrential Tribute]}
play:
  - {activate: Call of the Haunted, target: Orca Mega-Fortress of Darkness}
  - {activate: Orca Mega-Fortress of Darkness, cost: Cannonball Spear Shellfish, target: Torrential Tribute}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Orca Mega-Fortress of Darkness]]
  A: {life: 8000, hand: [], monsters: [{card: Cannonball Spear Shellfish, position: attack, atk: 1000, def: 1000}, {card: Orca Mega-Fortress of Darkness, position: attack, atk: 2100, def: 1200}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [Cannonball Spear Shellfish], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Torrential Tribute], banished: [], deck: 20}
---
id: modern-1-4404099-1
title: Blue-Eyes White Dragon is summoned; The Dragon Dwelling in the Deep activates
ruleset: modern
tags: ['card: The Dragon Dwelling in the Deep', positive, plain]
source: ocgcore
A: {hand: [Blue-Eyes White Dragon], monsters: [{card: The Dragon Dwelling in the Deep, counters: 3}, Enchanting Mermaid]}
B: {}
play:
  - {summon: Blue-Eyes White Dragon, tribute: [The Dragon Dwelling in the Deep, Enchanting Mermaid]}
  - {activate: The Dragon Dwelling in the Deep}
expect:
  verdict: legal
  chains: [[The Dragon Dwelling in the Deep]]
  A: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [Enchanting Mermaid, The Dragon Dwelling in the Deep], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-4404099-2
title: The turn ends; The Dragon Dwelling in the Deep activates
ruleset: modern
tags: ['card: The Dragon Dwelling in the Deep', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: The Dragon Dwelling in the Deep, counters: 1, position: defense}]}
B: {}
play:
  - {phase: standby}
  - {activate: The Dragon Dwelling in the Deep}
  - {phase: main}
expect:
  verdict: legal
  chains: [[The Dragon Dwelling in the Deep]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: The Dragon Dwelling in the Deep, position: defense, atk: 1700, def: 1400, counters: 2}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-85066822-1
title: Blue-Eyes White Dragon attacks Water Dragon; Water Dragon activates
ruleset: modern
tags: ['card: Water Dragon', positive, battle, 'needs: Hydrogeddon', 'needs: Oxygeddon']
source: ocgcore
turn: B
A: {monsters: [{card: Water Dragon, position: defense}], graveyard: [Hydrogeddon, Hydrogeddon, Oxygeddon]}
B: {monsters: [Hinotama Soul, Blue-Eyes White Dragon]}
play:
  - {phase: battle}
  - {attack: Blue-Eyes White Dragon, target: Water Dragon}
  - {activate: Water Dragon, at: damage-step-end, target: [Hydrogeddon, Hydrogeddon, Oxygeddon]}
expect:
  verdict: legal
  chains: [[Water Dragon]]
  A: {life: 8000, hand: [], monsters: [{card: Oxygeddon, position: attack, atk: 1800, def: 800}, {card: Hydrogeddon, position: attack, atk: 1600, def: 1000}, {card: Hydrogeddon, position: attack, atk: 1600, def: 1000}], spells: [], graveyard: [Water Dragon], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Hinotama Soul, position: attack, atk: 600, def: 500}, {card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-85066822-2
title: Twin-Headed Fire Dragon is summoned (Water Dragon in play)
ruleset: modern
tags: ['card: Water Dragon', positive, plain]
source: ocgcore
A: {hand: [Twin-Headed Fire Dragon], monsters: [{card: Water Dragon, position: defense}, Charcoal Inpachi]}
B: {}
play:
  - {summon: Twin-Headed Fire Dragon, tribute: Charcoal Inpachi}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Water Dragon, position: defense, atk: 2800, def: 2600}, {card: Twin-Headed Fire Dragon, position: attack, atk: 0, def: 1700}], spells: [], graveyard: [Charcoal Inpachi], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-78121572-1
title: Alchemist of Black Spells activates
ruleset: modern
tags: ['card: Alchemist of Black Spells', positive, plain]
source: ocgcore
A: {monsters: [Alchemist of Black Spells, {card: Breaker the Magical Warrior, position: defense}]}
B: {}
play:
  - {activate: Alchemist of Black Spells, target: Breaker the Magical Warrior}
expect:
  verdict: legal
  chains: [[Alchemist of Black Spells]]
  A: {life: 8000, hand: [], monsters: [{card: Alchemist of Black Spells, position: defense, atk: 1200, def: 1800}, {card: Breaker the Magical Warrior, position: defense, atk: 1900, def: 1000, counters: 1}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-78121572-3
title: Breaker is summoned; Breaker activates; Breaker activates again; Alchemist of Black Spells activates
ruleset: modern
tags: ['card: Alchemist of Black Spells', positive, plain]
source: ocgcore
A: {hand: [Breaker the Magical Warrior], monsters: [Alchemist of Black Spells], spells: [Gemini Spark]}
B: {}
play:
  - {summon: Breaker the Magical Warrior}
  - {activate: Breaker the Magical Warrior}
  - {activate: Breaker the Magical Warrior, target: Gemini Spark}
  - {activate: Alchemist of Black Spells, target: Breaker the Magical Warrior}
expect:
  verdict: legal
  chains: [[Breaker the Magical Warrior], [Breaker the Magical Warrior], [Alchemist of Black Spells]]
  A: {life: 8000, hand: [], monsters: [{card: Alchemist of Black Spells, position: defense, atk: 1200, def: 1800}, {card: Breaker the Magical Warrior, position: attack, atk: 1900, def: 1000, counters: 1}], spells: [], graveyard: [Gemini Spark], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-54912977-1
title: Ancient Lamp activates
ruleset: modern
tags: ['card: Ancient Lamp', positive, plain]
source: ocgcore
A: {hand: [La Jinn the Mystical Genie of the Lamp], monsters: [Ancient Lamp]}
B: {}
play:
  - {activate: Ancient Lamp, choose: La Jinn the Mystical Genie of the Lamp}
expect:
  verdict: legal
  chains: [[Ancient Lamp]]
  A: {life: 8000, hand: [], monsters: [{card: Ancient Lamp, position: attack, atk: 900, def: 1400}, {card: La Jinn the Mystical Genie of the Lamp, position: attack, atk: 1800, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-54912977-2
title: Flame Manipulator attacks set Ancient Lamp; Ancient Lamp activates; Flame Manipulator attacks Celtic Guardian
ruleset: modern
tags: ['card: Ancient Lamp', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Ancient Lamp, position: set}]}
B: {monsters: [Flame Manipulator, {card: Celtic Guardian, position: defense}]}
play:
  - {phase: battle}
  - {attack: Flame Manipulator, target: Ancient Lamp}
  - {activate: Ancient Lamp, at: before-damage-calculation, target: Celtic Guardian}
expect:
  verdict: legal
  chains: [[Ancient Lamp]]
  A: {life: 8000, hand: [], monsters: [{card: Ancient Lamp, position: defense, atk: 900, def: 1400}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7700, hand: [], monsters: [{card: Flame Manipulator, position: attack, atk: 900, def: 1000}, {card: Celtic Guardian, position: defense, atk: 1400, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-29139104-1
title: Avalanching Aussa activates
ruleset: modern
tags: ['card: Avalanching Aussa', positive, plain]
source: ocgcore
A: {hand: [Gene-Warped Warwolf], monsters: [Avalanching Aussa, Celtic Guardian, Avalanching Aussa]}
B: {}
play:
  - {activate: Avalanching Aussa, cost: Celtic Guardian, choose: Gene-Warped Warwolf}
expect:
  verdict: legal
  chains: [[Avalanching Aussa]]
  A: {life: 8000, hand: [], monsters: [{card: Avalanching Aussa, position: attack, atk: 800, def: 1500}, {card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}, {card: Avalanching Aussa, position: attack, atk: 800, def: 1500}], spells: [], graveyard: [Celtic Guardian], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-29139104-3
title: Avalanching Aussa is summoned; Avalanching Aussa activates
ruleset: modern
tags: ['card: Avalanching Aussa', positive, plain]
source: ocgcore
A: {hand: [Avalanching Aussa, Avalanching Aussa], monsters: [Giant Soldier of Stone, Dark Gray]}
B: {}
play:
  - {summon: Avalanching Aussa}
  - {activate: Avalanching Aussa, cost: Giant Soldier of Stone, choose: Avalanching Aussa}
expect:
  verdict: legal
  chains: [[Avalanching Aussa]]
  A: {life: 8000, hand: [], monsters: [{card: Avalanching Aussa, position: attack, atk: 800, def: 1500}, {card: Dark Gray, position: attack, atk: 800, def: 900}, {card: Avalanching Aussa, position: attack, atk: 800, def: 1500}], spells: [], graveyard: [Giant Soldier of Stone], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-92518817-1
title: Blazing Hiita activates
ruleset: modern
tags: ['card: Blazing Hiita', positive, plain]
source: ocgcore
A: {hand: [Gladiator Beast Laquari], monsters: [Blazing Hiita, 'Tyhone #2']}
B: {}
play:
  - {activate: Blazing Hiita, cost: 'Tyhone #2', choose: Gladiator Beast Laquari}
expect:
  verdict: legal
  chains: [[Blazing Hiita]]
  A: {life: 8000, hand: [], monsters: [{card: Blazing Hiita, position: attack, atk: 800, def: 1500}, {card: Gladiator Beast Laquari, position: attack, atk: 1800, def: 400}], spells: [], graveyard: ['Tyhone #2'], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-92518817-3
title: Call of the Haunted activates; Blazing Hiita activates
ruleset: modern
tags: ['card: Blazing Hiita', positive, plain]
source: ocgcore
A: {hand: [Flame Champion], monsters: [Elemental HERO Burstinatrix], spells: [Call of the Haunted], graveyard: [Blazing Hiita, Blazing Hiita]}
B: {}
play:
  - {activate: Call of the Haunted, target: Blazing Hiita}
  - {activate: Blazing Hiita, cost: Elemental HERO Burstinatrix, choose: Flame Champion}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Blazing Hiita]]
  A: {life: 8000, hand: [], monsters: [{card: Flame Champion, position: attack, atk: 1900, def: 1300}, {card: Blazing Hiita, position: attack, atk: 800, def: 1500}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [Blazing Hiita, Elemental HERO Burstinatrix], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-26701483-1
title: Card Ejector activates
ruleset: modern
tags: ['card: Card Ejector', positive, plain]
source: ocgcore
A: {monsters: [Card Ejector]}
B: {graveyard: [Giant Soldier of Stone, Mystical Elf]}
play:
  - {activate: Card Ejector, target: Mystical Elf}
expect:
  verdict: legal
  chains: [[Card Ejector]]
  A: {life: 8000, hand: [], monsters: [{card: Card Ejector, position: attack, atk: 400, def: 400}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Giant Soldier of Stone], banished: [Mystical Elf], deck: 20}
---
id: modern-1-26701483-3
title: Call of the Haunted activates; Card Ejector activates
ruleset: modern
tags: ['card: Card Ejector', positive, plain]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Card Ejector, Giant Soldier of Stone]}
B: {graveyard: [King of Yamimakai]}
play:
  - {activate: Call of the Haunted, target: Card Ejector}
  - {activate: Card Ejector, target: King of Yamimakai}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Card Ejector]]
  A: {life: 8000, hand: [], monsters: [{card: Card Ejector, position: attack, atk: 400, def: 400}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [Giant Soldier of Stone], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [King of Yamimakai], deck: 20}
---
id: modern-1-54360049-1
title: Reptilianne Hydra is special summoned; Catoblepas and the Witch of Fate is chained to Reptilianne Hydra
ruleset: modern
tags: ['card: Catoblepas and the Witch of Fate', positive, plain, 'needs: Reptilianne Viper', 'needs: Reptilianne Hydra']
source: ocgcore
turn: B
A: {monsters: [Catoblepas and the Witch of Fate, Hinotama Soul], graveyard: [Exodius the Ultimate Forbidden Lord]}
B: {monsters: [Reptilianne Viper, Warrior Dai Grepher], extra: [Reptilianne Hydra]}
play:
  - {special_summon: Reptilianne Hydra, cost: [Reptilianne Viper, Warrior Dai Grepher]}
  - {activate: Catoblepas and the Witch of Fate, cost: Exodius the Ultimate Forbidden Lord}
expect:
  verdict: legal
  chains: [[Reptilianne Hydra, Catoblepas and the Witch of Fate]]
  A: {life: 8000, hand: [], monsters: [{card: Catoblepas and the Witch of Fate, position: attack, atk: 1800, def: 0}, {card: Hinotama Soul, position: attack, atk: 600, def: 500}], spells: [], graveyard: [], banished: [Exodius the Ultimate Forbidden Lord], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Reptilianne Hydra, Reptilianne Viper, Warrior Dai Grepher], banished: [], deck: 20}
---
id: modern-1-26376390-1
title: Copycat is flip summoned; Copycat activates
ruleset: modern
tags: ['card: Copycat', positive, plain]
source: ocgcore
A: {monsters: [{card: Copycat, position: set}]}
B: {monsters: [Ryu-Kishin Powered]}
play:
  - {flip_summon: Copycat}
  - {activate: Copycat, at: summon-response, target: Ryu-Kishin Powered}
expect:
  verdict: legal
  chains: [[Copycat]]
  A: {life: 8000, hand: [], monsters: [{card: Copycat, position: attack, atk: 1600, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Ryu-Kishin Powered, position: attack, atk: 1600, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-26376390-4
title: Copycat is summoned; Copycat activates
ruleset: modern
tags: ['card: Copycat', positive, plain]
source: ocgcore
A: {hand: [Copycat]}
B: {monsters: [Dunames Dark Witch]}
play:
  - {summon: Copycat}
  - {activate: Copycat, target: Dunames Dark Witch}
expect:
  verdict: legal
  chains: [[Copycat]]
  A: {life: 8000, hand: [], monsters: [{card: Copycat, position: attack, atk: 1800, def: 1050}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-82112775-1
title: D.D.M. - Different Dimension Master activates
ruleset: modern
tags: ['card: D.D.M. - Different Dimension Master', positive, plain]
source: ocgcore
A: {hand: [Soul Exchange], monsters: [D.D.M. - Different Dimension Master], banished: [Dunames Dark Witch]}
B: {}
play:
  - {activate: D.D.M. - Different Dimension Master, cost: Soul Exchange, target: Dunames Dark Witch}
expect:
  verdict: legal
  chains: [[D.D.M. - Different Dimension Master]]
  A: {life: 8000, hand: [], monsters: [{card: D.D.M. - Different Dimension Master, position: attack, atk: 1700, def: 1500}, {card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [], graveyard: [Soul Exchange], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-82112775-3
title: D.D.M. - Different Dimension Master is summoned; D.D.M. - Different Dimension Master activates
ruleset: modern
tags: ['card: D.D.M. - Different Dimension Master', positive, plain]
source: ocgcore
A: {hand: [D.D.M. - Different Dimension Master, Black Whirlwind], monsters: [Mystical Elf], banished: [Swordstalker]}
B: {monsters: [Giant Soldier of Stone]}
play:
  - {summon: D.D.M. - Different Dimension Master, tribute: Mystical Elf}
  - {activate: D.D.M. - Different Dimension Master, cost: Black Whirlwind, target: Swordstalker}
expect:
  verdict: legal
  chains: [[D.D.M. - Different Dimension Master]]
  A: {life: 8000, hand: [], monsters: [{card: D.D.M. - Different Dimension Master, position: attack, atk: 1700, def: 1500}, {card: Swordstalker, position: attack, atk: 2000, def: 1600}], spells: [], graveyard: [Black Whirlwind, Mystical Elf], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-45462639-1
title: Dark Red Enchanter activates
ruleset: modern
tags: ['card: Dark Red Enchanter', positive, plain]
source: ocgcore
A: {monsters: [{card: Dark Red Enchanter, counters: 3}]}
B: {hand: [Archfiend Soldier]}
play:
  - {activate: Dark Red Enchanter}
expect:
  verdict: legal
  chains: [[Dark Red Enchanter]]
  A: {life: 8000, hand: [], monsters: [{card: Dark Red Enchanter, position: attack, atk: 2000, def: 2200, counters: 1}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Archfiend Soldier], banished: [], deck: 20}
---
id: modern-1-45462639-2
title: Dark Red Enchanter is summoned; Dark Red Enchanter activates
ruleset: modern
tags: ['card: Dark Red Enchanter', positive, plain]
source: ocgcore
A: {hand: [Dark Red Enchanter], monsters: [Mystical Elf]}
B: {}
play:
  - {summon: Dark Red Enchanter, tribute: Mystical Elf}
  - {activate: Dark Red Enchanter}
expect:
  verdict: legal
  chains: [[Dark Red Enchanter]]
  A: {life: 8000, hand: [], monsters: [{card: Dark Red Enchanter, position: attack, atk: 2300, def: 2200, counters: 2}], spells: [], graveyard: [Mystical Elf], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-76137614-1
title: Breaker is summoned; Breaker activates; Disenchanter activates
ruleset: modern
tags: ['card: Disenchanter', positive, plain]
source: ocgcore
A: {hand: [Breaker the Magical Warrior], monsters: [Disenchanter]}
B: {spells: [{card: Black Whirlwind, position: face-up}]}
play:
  - {summon: Breaker the Magical Warrior}
  - {activate: Disenchanter, target: Black Whirlwind}
expect:
  verdict: legal
  chains: [[Breaker the Magical Warrior], [Disenchanter]]
  A: {life: 8000, hand: [], monsters: [{card: Disenchanter, position: attack, atk: 2000, def: 2300}, {card: Breaker the Magical Warrior, position: attack, atk: 1600, def: 1000, counters: 0}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Black Whirlwind], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-65260293-1
title: Element Magician attacks Firegrass; Element Magician activates; Element Magician attacks directly
ruleset: modern
tags: ['card: Element Magician', positive, battle]
source: ocgcore
A: {monsters: [Element Magician, {card: Mega Thunderball, position: defense}]}
B: {monsters: [Firegrass]}
play:
  - {phase: battle}
  - {attack: Element Magician, target: Firegrass}
  - {activate: Element Magician}
  - {attack: Element Magician}
expect:
  verdict: legal
  chains: [[Element Magician]]
  A: {life: 8000, hand: [], monsters: [{card: Element Magician, position: attack, atk: 1500, def: 1200}, {card: Mega Thunderball, position: defense, atk: 750, def: 600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 5700, hand: [], monsters: [], spells: [], graveyard: [Firegrass], banished: [], deck: 20}
---
id: modern-1-6103294-1
title: Celtic Guardian attacks Giant Soldier (Emissary of the Oasis in play)
ruleset: modern
tags: ['card: Emissary of the Oasis', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Emissary of the Oasis, Giant Soldier of Stone]}
B: {monsters: [Dancing Elf, Celtic Guardian]}
play:
  - {phase: battle}
  - {attack: Celtic Guardian, target: Giant Soldier of Stone}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Emissary of the Oasis, position: attack, atk: 600, def: 400}], spells: [], graveyard: [Giant Soldier of Stone], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Dancing Elf, position: attack, atk: 300, def: 200}, {card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-6103294-2
title: Call of the Haunted activates; Emissary of the Oasis attacks Sealmaster Meisei
ruleset: modern
tags: ['card: Emissary of the Oasis', positive, battle]
source: ocgcore
A: {monsters: [Ojama Black], spells: [Call of the Haunted], graveyard: [Emissary of the Oasis]}
B: {monsters: [{card: Sealmaster Meisei, position: defense}]}
play:
  - {activate: Call of the Haunted, target: Emissary of the Oasis}
  - {phase: battle}
  - {attack: Emissary of the Oasis, target: Sealmaster Meisei}
expect:
  verdict: legal
  chains: [[Call of the Haunted]]
  A: {life: 8000, hand: [], monsters: [{card: Ojama Black, position: attack, atk: 0, def: 1000}, {card: Emissary of the Oasis, position: attack, atk: 600, def: 400}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Sealmaster Meisei, position: defense, atk: 1100, def: 900}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-6614221-1
title: Fog King is summoned
ruleset: modern
tags: ['card: Fog King', positive, plain]
source: ocgcore
A: {hand: [Fog King], graveyard: [Dunames Dark Witch]}
B: {}
play:
  - {summon: Fog King}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Fog King, position: attack, atk: 0, def: 0}], spells: [], graveyard: [Dunames Dark Witch], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-38742075-1
title: 'M-Warrior #1 attacks Winged Dragon, Guardian of the Fortress #1; Shrink activates (Frontier Wiseman in play)'
ruleset: modern
tags: ['card: Frontier Wiseman', positive, battle]
source: ocgcore
A: {hand: [Dunames Dark Witch], monsters: [Frontier Wiseman, 'M-Warrior #1']}
B: {monsters: [{card: 'Winged Dragon, Guardian of the Fortress #1', position: defense}], spells: [Shrink]}
play:
  - {phase: battle}
  - {attack: 'M-Warrior #1', target: 'Winged Dragon, Guardian of the Fortress #1'}
  - {activate: Shrink, target: 'M-Warrior #1'}
expect:
  verdict: legal
  chains: [[Shrink]]
  A: {life: 7800, hand: [Dunames Dark Witch], monsters: [{card: Frontier Wiseman, position: attack, atk: 1600, def: 800}, {card: 'M-Warrior #1', position: attack, atk: 1000, def: 500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: 'Winged Dragon, Guardian of the Fortress #1', position: defense, atk: 1400, def: 1200}], spells: [], graveyard: [Shrink], banished: [], deck: 20}
---
id: modern-1-38742075-4
title: Mind Control activates (Frontier Wiseman in play)
ruleset: modern
tags: ['card: Frontier Wiseman', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Frontier Wiseman, Monster Egg]}
B: {hand: [Mind Control]}
play:
  - {activate: Mind Control, target: Monster Egg}
expect:
  verdict: legal
  chains: [[Mind Control]]
  A: {life: 8000, hand: [], monsters: [{card: Frontier Wiseman, position: attack, atk: 1600, def: 800}, {card: Monster Egg, position: attack, atk: 600, def: 900}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Mind Control], banished: [], deck: 20}
---
id: modern-1-19041767-1
title: The turn ends; Gemini Summoner activates
ruleset: modern
tags: ['card: Gemini Summoner', positive, plain]
source: ocgcore
turn: B
A: {hand: [Elemental HERO Neos Alius], monsters: [{card: Gemini Summoner, position: defense}]}
B: {hand: [Dunames Dark Witch]}
play:
  - {phase: end}
  - {activate: Gemini Summoner}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Gemini Summoner]]
  A: {life: 7500, hand: [Unknown card], monsters: [{card: Gemini Summoner, position: defense, atk: 1500, def: 0}, {card: Elemental HERO Neos Alius, position: attack, atk: 1900, def: 1300}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [Dunames Dark Witch], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-19041767-2
title: Chthonian Emperor Dragon attacks Gemini Summoner
ruleset: modern
tags: ['card: Gemini Summoner', positive, battle, 'needs: Chthonian Emperor Dragon']
source: ocgcore
turn: B
A: {monsters: [Gemini Summoner]}
B: {monsters: [Chthonian Emperor Dragon]}
play:
  - {phase: battle}
  - {attack: Chthonian Emperor Dragon, target: Gemini Summoner}
expect:
  verdict: legal
  chains: []
  A: {life: 7100, hand: [], monsters: [{card: Gemini Summoner, position: attack, atk: 1500, def: 0}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Chthonian Emperor Dragon, position: attack, atk: 2400, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-10809984-1
title: Call of the Haunted activates; Great Phantom Thief attacks directly; Great Phantom Thief activates
ruleset: modern
tags: ['card: Great Phantom Thief', positive, battle]
source: ocgcore
A: {monsters: [Archfiend Soldier], spells: [Call of the Haunted], graveyard: [Great Phantom Thief]}
B: {hand: [Sleeping Lion]}
play:
  - {activate: Call of the Haunted, target: Great Phantom Thief}
  - {phase: battle}
  - {attack: Great Phantom Thief}
  - {activate: Great Phantom Thief, choose: Sleeping Lion}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Great Phantom Thief]]
  A: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}, {card: Great Phantom Thief, position: attack, atk: 1000, def: 1000}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [Sleeping Lion], banished: [], deck: 20}
---
id: modern-1-10809984-3
title: Great Phantom Thief attacks directly; Great Phantom Thief activates
ruleset: modern
tags: ['card: Great Phantom Thief', positive, battle]
source: ocgcore
A: {monsters: [Great Phantom Thief]}
B: {hand: [Blue-Eyes White Dragon]}
play:
  - {phase: battle}
  - {attack: Great Phantom Thief}
  - {activate: Great Phantom Thief, choose: Blue-Eyes White Dragon}
expect:
  verdict: legal
  chains: [[Great Phantom Thief]]
  A: {life: 8000, hand: [], monsters: [{card: Great Phantom Thief, position: attack, atk: 1000, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [Blue-Eyes White Dragon], banished: [], deck: 20}
---
id: modern-1-5640330-1
title: Hannibal Necromancer is summoned; Hannibal Necromancer activates
ruleset: modern
tags: ['card: Hannibal Necromancer', positive, plain]
source: ocgcore
A: {hand: [Hannibal Necromancer]}
B: {}
play:
  - {summon: Hannibal Necromancer}
  - {activate: Hannibal Necromancer, at: summon-response}
expect:
  verdict: legal
  chains: [[Hannibal Necromancer]]
  A: {life: 8000, hand: [], monsters: [{card: Hannibal Necromancer, position: attack, atk: 1400, def: 1800, counters: 1}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-5640330-2
title: Hannibal Necromancer is summoned; Hannibal Necromancer activates; Hannibal Necromancer activates again
ruleset: modern
tags: ['card: Hannibal Necromancer', positive, plain]
source: ocgcore
A: {hand: [Hannibal Necromancer]}
B: {spells: [{card: Royal Oppression, position: face-up}]}
play:
  - {summon: Hannibal Necromancer}
  - {activate: Hannibal Necromancer, at: summon-response}
  - resolve
  - {activate: Hannibal Necromancer, target: Royal Oppression}
expect:
  verdict: legal
  chains: [[Hannibal Necromancer], [Hannibal Necromancer]]
  A: {life: 8000, hand: [], monsters: [{card: Hannibal Necromancer, position: attack, atk: 1400, def: 1800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Royal Oppression], banished: [], deck: 20}
---
id: modern-1-66337215-1
title: Herald of Creation activates
ruleset: modern
tags: ['card: Herald of Creation', positive, plain]
source: ocgcore
A: {hand: [Luster Dragon], monsters: [{card: Herald of Creation, position: defense}], graveyard: [Blue-Eyes White Dragon]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {activate: Herald of Creation, cost: Luster Dragon, target: Blue-Eyes White Dragon}
expect:
  verdict: legal
  chains: [[Herald of Creation]]
  A: {life: 8000, hand: [Blue-Eyes White Dragon], monsters: [{card: Herald of Creation, position: defense, atk: 1800, def: 600}], spells: [], graveyard: [Luster Dragon], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-66337215-3
title: Herald of Creation is summoned; Herald of Creation activates
ruleset: modern
tags: ['card: Herald of Creation', positive, plain]
source: ocgcore
A: {hand: [Herald of Creation, Kozaky, Dancing Elf], graveyard: [Blue-Eyes White Dragon]}
B: {}
play:
  - {summon: Herald of Creation}
  - {activate: Herald of Creation, cost: Dancing Elf, target: Blue-Eyes White Dragon}
expect:
  verdict: legal
  chains: [[Herald of Creation]]
  A: {life: 8000, hand: [Blue-Eyes White Dragon, Kozaky], monsters: [{card: Herald of Creation, position: attack, atk: 1800, def: 600}], spells: [], graveyard: [Dancing Elf], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-32750510-1
title: Ice Master is summoned; Ice Master activates; Ice Master activates again
ruleset: modern
tags: ['card: Ice Master', positive, plain, 'needs: Cold Enchanter']
source: ocgcore
A: {hand: [Ice Master], monsters: [Giant Soldier of Stone, Cold Enchanter, Blue-Eyes White Dragon]}
B: {}
play:
  - {summon: Ice Master, tribute: [Giant Soldier of Stone, Blue-Eyes White Dragon]}
  - {activate: Ice Master, target: Cold Enchanter}
  - resolve
  - {activate: Ice Master}
expect:
  verdict: legal
  chains: [[Ice Master], [Ice Master]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Blue-Eyes White Dragon, Cold Enchanter, Giant Soldier of Stone, Ice Master], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-32750510-2
title: Ice Master is special summoned
ruleset: modern
tags: ['card: Ice Master', positive, plain]
source: ocgcore
A: {hand: [Ice Master], monsters: [{card: Swap Frog, position: defense}, Metal Fish]}
B: {}
play:
  - {special_summon: Ice Master, cost: [Metal Fish, Swap Frog]}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Ice Master, position: attack, atk: 2500, def: 2000}], spells: [], graveyard: [Metal Fish, Swap Frog], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-14462257-1
title: Gogiga Gagagigo attacks Ice Queen; Ice Queen activates
ruleset: modern
tags: ['card: Ice Queen', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Ice Queen], graveyard: [Mystical Elf, Neo the Magic Swordsman, Mark of the Rose]}
B: {monsters: [Gogiga Gagagigo]}
play:
  - {phase: battle}
  - {attack: Gogiga Gagagigo, target: Ice Queen}
  - {activate: Ice Queen, at: damage-step-end, target: Mark of the Rose}
expect:
  verdict: legal
  chains: [[Ice Queen]]
  A: {life: 7950, hand: [Mark of the Rose], monsters: [], spells: [], graveyard: [Ice Queen, Mystical Elf, Neo the Magic Swordsman], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Gogiga Gagagigo, position: attack, atk: 2950, def: 2800}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-14462257-3
title: Ice Queen attacks set Corroding Shark; Treacherous Trap Hole activates; Ice Queen activates
ruleset: modern
tags: ['card: Ice Queen', positive, battle]
source: ocgcore
A: {monsters: [Ice Queen], graveyard: [Ancient Elf, Necrolancer the Time-lord, Nobleman of Crossout]}
B: {monsters: [{card: Corroding Shark, position: set}], spells: [Treacherous Trap Hole]}
play:
  - {phase: battle}
  - {attack: Ice Queen, target: Corroding Shark}
  - {activate: Treacherous Trap Hole, target: [Ice Queen, Corroding Shark]}
  - {activate: Ice Queen, target: Nobleman of Crossout}
expect:
  verdict: legal
  chains: [[Treacherous Trap Hole], [Ice Queen]]
  A: {life: 8000, hand: [Nobleman of Crossout], monsters: [], spells: [], graveyard: [Ancient Elf, Ice Queen, Necrolancer the Time-lord], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Corroding Shark, Treacherous Trap Hole], banished: [], deck: 20}
---
id: modern-1-8487449-1
title: Jester Confit is special summoned; two turns end; Jester Confit activates
ruleset: modern
tags: ['card: Jester Confit', positive, plain]
source: ocgcore
A: {hand: [Jester Confit]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {special_summon: Jester Confit}
  - {phase: main}
  - {phase: end}
  - {activate: Jester Confit, target: Blue-Eyes White Dragon}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Jester Confit]]
  A: {life: 8000, hand: [Jester Confit, Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [Blue-Eyes White Dragon, Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-8487449-3
title: Jester Confit is special summoned; two turns end; Jester Confit activates
ruleset: modern
tags: ['card: Jester Confit', positive, plain]
source: ocgcore
A: {hand: [Jester Confit]}
B: {monsters: [Kozaky]}
play:
  - {special_summon: Jester Confit}
  - {phase: main}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Jester Confit]]
  A: {life: 8000, hand: [Jester Confit, Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [Kozaky, Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-62340868-1
title: Summoned Skull attacks Kazejin; Kazejin activates
ruleset: modern
tags: ['card: Kazejin', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Kazejin]}
B: {monsters: [Summoned Skull]}
play:
  - {phase: battle}
  - {attack: Summoned Skull, target: Kazejin}
  - {activate: Kazejin}
expect:
  verdict: legal
  chains: [[Kazejin]]
  A: {life: 8000, hand: [], monsters: [{card: Kazejin, position: attack, atk: 2400, def: 2200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 5600, hand: [], monsters: [], spells: [], graveyard: [Summoned Skull], banished: [], deck: 20}
---
id: modern-1-6061630-1
title: Magical Exemplar activates
ruleset: modern
tags: ['card: Magical Exemplar', positive, plain]
source: ocgcore
A: {monsters: [{card: Magical Exemplar, counters: 2}], graveyard: [Right Leg of the Forbidden One]}
B: {}
play:
  - {activate: Magical Exemplar, choose: [1, Right Leg of the Forbidden One], position: defense}
expect:
  verdict: legal
  chains: [[Magical Exemplar]]
  A: {life: 8000, hand: [], monsters: [{card: Magical Exemplar, position: attack, atk: 1700, def: 1400, counters: 1}, {card: Right Leg of the Forbidden One, position: defense, atk: 200, def: 300}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-6061630-2
title: Heavy Storm activates (Magical Exemplar in play)
ruleset: modern
tags: ['card: Magical Exemplar', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: Magical Exemplar, counters: 1}, {card: Dark King of the Abyss, position: defense}], spells: [Cards of Consonance]}
B: {hand: [Heavy Storm]}
play:
  - {activate: Heavy Storm}
expect:
  verdict: legal
  chains: [[Heavy Storm]]
  A: {life: 8000, hand: [], monsters: [{card: Magical Exemplar, position: attack, atk: 1700, def: 1400, counters: 3}, {card: Dark King of the Abyss, position: defense, atk: 1200, def: 800}], spells: [], graveyard: [Cards of Consonance], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Heavy Storm], banished: [], deck: 20}
---
id: modern-1-25531465-1
title: Tempest Magician is special summoned; Magicat is chained to Tempest Magician
ruleset: modern
tags: ['card: Magicat', positive, plain]
source: ocgcore
A: {monsters: [Magicat, Flamvell Guard, Flame Manipulator], graveyard: [Solar Recharge], extra: [Tempest Magician]}
B: {monsters: [Dunames Dark Witch]}
play:
  - {special_summon: Tempest Magician, cost: [Flamvell Guard, Magicat, Flame Manipulator]}
  - {activate: Magicat, at: summon-response, target: Solar Recharge}
expect:
  verdict: legal
  chains: [[Tempest Magician, Magicat]]
  A: {life: 8000, hand: [], monsters: [{card: Tempest Magician, position: attack, atk: 2200, def: 1400, counters: 1}], spells: [], graveyard: [Flame Manipulator, Flamvell Guard, Magicat], banished: [], deck: 21}
  B: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-93013676-1
title: Mage Power activates (Maha Vailo in play)
ruleset: modern
tags: ['card: Maha Vailo', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: Maha Vailo, position: defense}]}
B: {hand: [Mage Power]}
play:
  - {activate: Mage Power, target: Maha Vailo}
expect:
  verdict: legal
  chains: [[Mage Power]]
  A: {life: 8000, hand: [], monsters: [{card: Maha Vailo, position: defense, atk: 2550, def: 1900}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [{card: Mage Power, position: face-up}], graveyard: [], banished: [], deck: 20}
---
id: modern-1-93013676-2
title: Axe of Despair activates (Maha Vailo in play)
ruleset: modern
tags: ['card: Maha Vailo', positive, plain]
source: ocgcore
A: {hand: [Axe of Despair], monsters: [Maha Vailo]}
B: {}
play:
  - {activate: Axe of Despair, target: Maha Vailo}
expect:
  verdict: legal
  chains: [[Axe of Despair]]
  A: {life: 8000, hand: [], monsters: [{card: Maha Vailo, position: attack, atk: 3050, def: 1400}], spells: [{card: Axe of Despair, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-33455338-1
title: Two turns end; Maniacal Servant activates
ruleset: modern
tags: ['card: Maniacal Servant', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: Maniacal Servant, position: defense}], graveyard: [Melchid the Four-Face Beast]}
B: {}
play:
  - {phase: main}
  - {phase: standby}
  - {activate: Maniacal Servant, cost: Melchid the Four-Face Beast}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Maniacal Servant]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Maniacal Servant, position: defense, atk: 600, def: 1500}], spells: [], graveyard: [], banished: [Melchid the Four-Face Beast], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-33455338-3
title: Call of the Haunted activates; the turn ends; Maniacal Servant activates
ruleset: modern
tags: ['card: Maniacal Servant', positive, plain]
source: ocgcore
A: {monsters: [Blue-Eyes White Dragon], spells: [Call of the Haunted], graveyard: [Maniacal Servant, Summoned Skull]}
B: {}
play:
  - {activate: Call of the Haunted, target: Maniacal Servant}
  - {phase: standby}
  - {activate: Maniacal Servant, cost: Summoned Skull}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Maniacal Servant]]
  A: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}, {card: Maniacal Servant, position: attack, atk: 600, def: 1500}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [], banished: [Summoned Skull], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-10189126-1
title: Masked Sorcerer attacks directly; Masked Sorcerer activates
ruleset: modern
tags: ['card: Masked Sorcerer', positive, battle]
source: ocgcore
A: {monsters: [Masked Sorcerer]}
B: {}
play:
  - {phase: battle}
  - {attack: Masked Sorcerer}
  - {activate: Masked Sorcerer}
expect:
  verdict: legal
  chains: [[Masked Sorcerer]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Masked Sorcerer, position: attack, atk: 900, def: 1400}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 7100, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-10189126-3
title: Masked Sorcerer is summoned; Masked Sorcerer attacks Mystical Elf; Masked Sorcerer activates
ruleset: modern
tags: ['card: Masked Sorcerer', positive, battle]
source: ocgcore
A: {hand: [Masked Sorcerer]}
B: {monsters: [Mystical Elf]}
play:
  - {summon: Masked Sorcerer}
  - {phase: battle}
  - {attack: Masked Sorcerer, target: Mystical Elf}
  - {activate: Masked Sorcerer}
expect:
  verdict: legal
  chains: [[Masked Sorcerer]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Masked Sorcerer, position: attack, atk: 900, def: 1400}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 7900, hand: [], monsters: [], spells: [], graveyard: [Mystical Elf], banished: [], deck: 20}
---
id: modern-1-47731128-1
title: 'Mei-Kou, Master of Barriers activates'
ruleset: modern
tags: ['card: Mei-Kou, Master of Barriers', positive, plain]
source: ocgcore
A: {monsters: ['Mei-Kou, Master of Barriers', Kozaky]}
B: {spells: [{card: Miracle Fertilizer, position: face-up}]}
play:
  - {activate: 'Mei-Kou, Master of Barriers', target: Miracle Fertilizer}
expect:
  verdict: legal
  chains: [['Mei-Kou, Master of Barriers']]
  A: {life: 8000, hand: [], monsters: [{card: Kozaky, position: attack, atk: 400, def: 400}], spells: [], graveyard: ['Mei-Kou, Master of Barriers'], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Miracle Fertilizer], banished: [], deck: 20}
---
id: modern-1-47731128-3
title: 'Mei-Kou, Master of Barriers is summoned; Mei-Kou, Master of Barriers activates'
ruleset: modern
tags: ['card: Mei-Kou, Master of Barriers', positive, plain]
source: ocgcore
A: {hand: ['Mei-Kou, Master of Barriers'], monsters: [Magical Ghost], spells: [{card: Royal Decree, position: face-up}]}
B: {}
play:
  - {summon: 'Mei-Kou, Master of Barriers'}
  - {activate: 'Mei-Kou, Master of Barriers', target: Royal Decree}
expect:
  verdict: legal
  chains: [['Mei-Kou, Master of Barriers']]
  A: {life: 8000, hand: [], monsters: [{card: Magical Ghost, position: attack, atk: 1300, def: 1400}], spells: [], graveyard: ['Mei-Kou, Master of Barriers', Royal Decree], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-98049915-1
title: Mystic Lamp attacks directly
ruleset: modern
tags: ['card: Mystic Lamp', positive, battle]
source: ocgcore
A: {monsters: [Mystic Lamp]}
B: {monsters: [Dancing Elf]}
play:
  - {phase: battle}
  - {attack: Mystic Lamp}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Mystic Lamp, position: attack, atk: 400, def: 300}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7600, hand: [], monsters: [{card: Dancing Elf, position: attack, atk: 300, def: 200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-98049915-3
title: Mystic Lamp is summoned; Mystic Lamp attacks directly
ruleset: modern
tags: ['card: Mystic Lamp', positive, battle]
source: ocgcore
A: {hand: [Mystic Lamp]}
B: {monsters: [{card: Machina Gearframe, position: set}]}
play:
  - {summon: Mystic Lamp}
  - {phase: battle}
  - {attack: Mystic Lamp}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Mystic Lamp, position: attack, atk: 400, def: 300}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7600, hand: [], monsters: [{card: Machina Gearframe, position: set}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-42280216-1
title: Oracle of the Sun attacks Warwolf; Oracle of the Sun activates
ruleset: modern
tags: ['card: Oracle of the Sun', positive, battle, 'needs: Fire Ant Ascator']
source: ocgcore
A: {monsters: [Oracle of the Sun], deck: [Fire Ant Ascator, 10]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {phase: battle}
  - {attack: Oracle of the Sun, target: Gene-Warped Warwolf}
  - {activate: Oracle of the Sun, choose: Fire Ant Ascator}
expect:
  verdict: legal
  chains: [[Oracle of the Sun]]
  A: {life: 7000, hand: [Fire Ant Ascator], monsters: [], spells: [], graveyard: [Oracle of the Sun], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-42280216-2
title: Oracle of the Sun is special summoned
ruleset: modern
tags: ['card: Oracle of the Sun', positive, plain]
source: ocgcore
A: {hand: [Oracle of the Sun]}
B: {monsters: [Flying Penguin]}
play:
  - {special_summon: Oracle of the Sun}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Oracle of the Sun, position: attack, atk: 1000, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Flying Penguin, position: attack, atk: 1200, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-35429292-1
title: Luster Dragon attacks Pixie Knight; Pixie Knight activates
ruleset: modern
tags: ['card: Pixie Knight', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Pixie Knight, Blue-Eyes White Dragon], graveyard: [Rush Recklessly]}
B: {monsters: [Luster Dragon]}
play:
  - {phase: battle}
  - {attack: Luster Dragon, target: Pixie Knight}
  - {activate: Pixie Knight, target: Rush Recklessly}
expect:
  verdict: legal
  chains: [[Pixie Knight]]
  A: {life: 7400, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [Pixie Knight], banished: [], deck: 21}
  B: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-35429292-3
title: Pixie Knight is summoned; Pixie Knight attacks Luster Dragon; Pixie Knight activates
ruleset: modern
tags: ['card: Pixie Knight', positive, battle]
source: ocgcore
A: {hand: [Pixie Knight], graveyard: [Ancient Forest]}
B: {monsters: [Luster Dragon]}
play:
  - {summon: Pixie Knight}
  - {phase: battle}
  - {attack: Pixie Knight, target: Luster Dragon}
  - {activate: Pixie Knight, target: Ancient Forest}
expect:
  verdict: legal
  chains: [[Pixie Knight]]
  A: {life: 7400, hand: [], monsters: [], spells: [], graveyard: [Pixie Knight], banished: [], deck: 21}
  B: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-75917088-1
title: The turn ends; Princess Pikeru activates
ruleset: modern
tags: ['card: Princess Pikeru', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: Princess Pikeru, position: defense}]}
B: {}
play:
  - {phase: standby}
  - {activate: Princess Pikeru}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Princess Pikeru]]
  A: {life: 8800, hand: [Unknown card], monsters: [{card: Princess Pikeru, position: defense, atk: 2000, def: 0}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-75917088-3
title: Two turns end; Princess Pikeru activates
ruleset: modern
tags: ['card: Princess Pikeru', positive, plain]
source: ocgcore
A: {monsters: [{card: Princess Pikeru, position: defense}]}
B: {}
play:
  - {phase: main}
  - {phase: standby}
  - {activate: Princess Pikeru}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Princess Pikeru]]
  A: {life: 8800, hand: [Unknown card], monsters: [{card: Princess Pikeru, position: defense, atk: 2000, def: 0}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-56524813-1
title: Raging Eria activates
ruleset: modern
tags: ['card: Raging Eria', positive, plain]
source: ocgcore
A: {hand: [Giant Turtle Who Feeds on Flames], monsters: [{card: Raging Eria, position: defense}, Kabazauls], deck: [Raging Eria, 10]}
B: {}
play:
  - {activate: Raging Eria, cost: Kabazauls, choose: Giant Turtle Who Feeds on Flames}
expect:
  verdict: legal
  chains: [[Raging Eria]]
  A: {life: 8000, hand: [], monsters: [{card: Raging Eria, position: defense, atk: 800, def: 1500}, {card: Giant Turtle Who Feeds on Flames, position: attack, atk: 1400, def: 1800}], spells: [], graveyard: [Kabazauls], banished: [], deck: 11}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-56524813-3
title: Raging Eria is summoned; Raging Eria activates
ruleset: modern
tags: ['card: Raging Eria', positive, plain]
source: ocgcore
A: {hand: [Raging Eria, The Furious Sea King], monsters: [Enchanting Mermaid]}
B: {}
play:
  - {summon: Raging Eria}
  - {activate: Raging Eria, cost: Enchanting Mermaid, choose: The Furious Sea King}
expect:
  verdict: legal
  chains: [[Raging Eria]]
  A: {life: 8000, hand: [], monsters: [{card: The Furious Sea King, position: attack, atk: 800, def: 700}, {card: Raging Eria, position: attack, atk: 800, def: 1500}], spells: [], graveyard: [Enchanting Mermaid], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-6337436-1
title: Fissure activates (Rapid-Fire Magician in play)
ruleset: modern
tags: ['card: Rapid-Fire Magician', positive, plain]
source: ocgcore
A: {hand: [Fissure], monsters: [Rapid-Fire Magician]}
B: {monsters: [{card: Amazon of the Seas, position: defense}, Amphibian Beast]}
play:
  - {activate: Fissure}
expect:
  verdict: legal
  chains: [[Fissure]]
  A: {life: 8000, hand: [], monsters: [{card: Rapid-Fire Magician, position: attack, atk: 1600, def: 1200}], spells: [], graveyard: [Fissure], banished: [], deck: 20}
  B: {life: 7600, hand: [], monsters: [{card: Amphibian Beast, position: attack, atk: 2400, def: 2000}], spells: [], graveyard: [Amazon of the Seas], banished: [], deck: 20}
---
id: modern-1-6337436-2
title: Reinforcement of the Army activates (Rapid-Fire Magician in play)
ruleset: modern
tags: ['card: Rapid-Fire Magician', positive, plain]
source: ocgcore
A: {hand: [Reinforcement of the Army], monsters: [Rapid-Fire Magician], deck: [Science Soldier, 10]}
B: {}
play:
  - {activate: Reinforcement of the Army, choose: Science Soldier}
expect:
  verdict: legal
  chains: [[Reinforcement of the Army]]
  A: {life: 8000, hand: [Science Soldier], monsters: [{card: Rapid-Fire Magician, position: attack, atk: 1600, def: 1200}], spells: [], graveyard: [Reinforcement of the Army], banished: [], deck: 10}
  B: {life: 7600, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-26669055-1
title: Giant Soldier attacks Sage of Silence; Sage of Silence activates
ruleset: modern
tags: ['card: Sage of Silence', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Sage of Silence]}
B: {monsters: [Giant Soldier of Stone]}
play:
  - {phase: battle}
  - {attack: Giant Soldier of Stone, target: Sage of Silence}
  - {activate: Sage of Silence}
expect:
  verdict: legal
  chains: [[Sage of Silence]]
  A: {life: 8000, hand: [], monsters: [{card: Sage of Silence, position: attack, atk: 1400, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7900, hand: [], monsters: [], spells: [], graveyard: [Giant Soldier of Stone], banished: [], deck: 20}
---
id: modern-1-26669055-3
title: Sage of Silence is summoned; Sage of Silence attacks Battle Fader; Sage of Silence activates
ruleset: modern
tags: ['card: Sage of Silence', positive, battle]
source: ocgcore
A: {hand: [Sage of Silence], monsters: [Summoned Skull]}
B: {monsters: [Battle Fader]}
play:
  - {summon: Sage of Silence}
  - {phase: battle}
  - {attack: Sage of Silence, target: Battle Fader}
  - {activate: Sage of Silence}
expect:
  verdict: legal
  chains: [[Sage of Silence]]
  A: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}, {card: Sage of Silence, position: attack, atk: 1400, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6600, hand: [], monsters: [], spells: [], graveyard: [Battle Fader], banished: [], deck: 20}
---
id: modern-1-27869883-1
title: Shadowpriestess of Ohm activates
ruleset: modern
tags: ['card: Shadowpriestess of Ohm', positive, plain]
source: ocgcore
A: {monsters: [Shadowpriestess of Ohm]}
B: {}
play:
  - {activate: Shadowpriestess of Ohm}
expect:
  verdict: legal
  chains: [[Shadowpriestess of Ohm]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Shadowpriestess of Ohm], banished: [], deck: 20}
  B: {life: 7200, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-27869883-3
title: Shadowpriestess of Ohm is summoned; Shadowpriestess of Ohm activates
ruleset: modern
tags: ['card: Shadowpriestess of Ohm', positive, plain]
source: ocgcore
A: {hand: [Shadowpriestess of Ohm], monsters: [Summoned Skull, Robolady]}
B: {}
play:
  - {summon: Shadowpriestess of Ohm}
  - {activate: Shadowpriestess of Ohm, cost: Summoned Skull}
expect:
  verdict: legal
  chains: [[Shadowpriestess of Ohm]]
  A: {life: 8000, hand: [], monsters: [{card: Robolady, position: attack, atk: 450, def: 900}, {card: Shadowpriestess of Ohm, position: attack, atk: 1700, def: 1600}], spells: [], graveyard: [Summoned Skull], banished: [], deck: 20}
  B: {life: 7200, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-28966434-1
title: Solitaire Magician activates
ruleset: modern
tags: ['card: Solitaire Magician', positive, plain, 'needs: Fortune Lady Earth']
source: ocgcore
A: {monsters: [Solitaire Magician, Fortune Lady Earth]}
B: {monsters: [Archfiend Soldier]}
play:
  - {activate: Solitaire Magician, target: [Fortune Lady Earth, Archfiend Soldier]}
expect:
  verdict: legal
  chains: [[Solitaire Magician]]
  A: {life: 8000, hand: [], monsters: [{card: Solitaire Magician, position: attack, atk: 1600, def: 1300}, {card: Fortune Lady Earth, position: attack, atk: 1200, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Archfiend Soldier], banished: [], deck: 20}
---
id: modern-1-28966434-3
title: Solitaire Magician is flip summoned; Solitaire Magician activates
ruleset: modern
tags: ['card: Solitaire Magician', positive, plain, 'needs: Fortune Lady Earth']
source: ocgcore
A: {monsters: [{card: Solitaire Magician, position: set}, Fortune Lady Earth]}
B: {monsters: [Archfiend Soldier]}
play:
  - {flip_summon: Solitaire Magician}
  - {activate: Solitaire Magician, target: [Fortune Lady Earth, Archfiend Soldier]}
expect:
  verdict: legal
  chains: [[Solitaire Magician]]
  A: {life: 8000, hand: [], monsters: [{card: Solitaire Magician, position: attack, atk: 1600, def: 1300}, {card: Fortune Lady Earth, position: attack, atk: 1200, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Archfiend Soldier], banished: [], deck: 20}
---
id: modern-1-88619463-1
title: Sorcerer of Dark Magic is flip summoned; Sorcerer of Dark Magic is chained to Imperial Iron Wall
ruleset: modern
tags: ['card: Sorcerer of Dark Magic', positive, plain]
source: ocgcore
A: {monsters: [{card: Sorcerer of Dark Magic, position: set}, Cosmo Queen], spells: [Imperial Iron Wall]}
B: {}
play:
  - {flip_summon: Sorcerer of Dark Magic}
  - {activate: Imperial Iron Wall}
  - {activate: Sorcerer of Dark Magic}
expect:
  verdict: legal
  chains: [[Imperial Iron Wall, Sorcerer of Dark Magic]]
  A: {life: 8000, hand: [], monsters: [{card: Sorcerer of Dark Magic, position: attack, atk: 3200, def: 2800}, {card: Cosmo Queen, position: attack, atk: 2900, def: 2450}], spells: [], graveyard: [Imperial Iron Wall], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-88619463-2
title: Sorcerer of Dark Magic is special summoned
ruleset: modern
tags: ['card: Sorcerer of Dark Magic', positive, plain]
source: ocgcore
A: {hand: [Sorcerer of Dark Magic], monsters: [{card: Neo Aqua Madoor, position: defense}, Chaos Sorcerer]}
B: {}
play:
  - {special_summon: Sorcerer of Dark Magic, cost: [Chaos Sorcerer, Neo Aqua Madoor]}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Sorcerer of Dark Magic, position: attack, atk: 3200, def: 2800}], spells: [], graveyard: [Chaos Sorcerer, Neo Aqua Madoor], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-29013526-1
title: Storming Wynn activates
ruleset: modern
tags: ['card: Storming Wynn', positive, plain]
source: ocgcore
A: {hand: [The All-Seeing White Tiger, Metal Guardian], monsters: [Storming Wynn, Storming Wynn]}
B: {}
play:
  - {activate: Storming Wynn, cost: Storming Wynn, choose: The All-Seeing White Tiger}
expect:
  verdict: legal
  chains: [[Storming Wynn]]
  A: {life: 8000, hand: [Metal Guardian], monsters: [{card: Storming Wynn, position: attack, atk: 800, def: 1500}, {card: The All-Seeing White Tiger, position: attack, atk: 1300, def: 500}], spells: [], graveyard: [Storming Wynn], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-29013526-3
title: Storming Wynn is summoned; Storming Wynn activates
ruleset: modern
tags: ['card: Storming Wynn', positive, plain]
source: ocgcore
A: {hand: [Storming Wynn, Raiza the Storm Monarch], monsters: ['Luster Dragon #2']}
B: {}
play:
  - {summon: Storming Wynn}
  - {activate: Storming Wynn, cost: 'Luster Dragon #2', choose: Raiza the Storm Monarch}
expect:
  verdict: legal
  chains: [[Storming Wynn]]
  A: {life: 8000, hand: [], monsters: [{card: Raiza the Storm Monarch, position: attack, atk: 2400, def: 1000}, {card: Storming Wynn, position: attack, atk: 800, def: 1500}], spells: [], graveyard: ['Luster Dragon #2'], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-14778250-1
title: The Tricky is special summoned
ruleset: modern
tags: ['card: The Tricky', positive, plain]
source: ocgcore
A: {hand: [The Tricky, Three-Legged Zombies, Summoned Skull]}
B: {}
play:
  - {special_summon: The Tricky, cost: Three-Legged Zombies}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [Summoned Skull], monsters: [{card: The Tricky, position: attack, atk: 2000, def: 1200}], spells: [], graveyard: [Three-Legged Zombies], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-27618634-1
title: Dark Gray attacks The Unhappy Girl
ruleset: modern
tags: ['card: The Unhappy Girl', positive, battle]
source: ocgcore
turn: B
A: {monsters: [The Unhappy Girl]}
B: {monsters: [Dark Gray]}
play:
  - {phase: battle}
  - {attack: Dark Gray, target: The Unhappy Girl}
expect:
  verdict: legal
  chains: []
  A: {life: 7600, hand: [], monsters: [{card: The Unhappy Girl, position: attack, atk: 400, def: 300}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Dark Gray, position: attack, atk: 800, def: 900}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-27618634-2
title: The Unhappy Girl is summoned; The Unhappy Girl attacks Celtic Guardian
ruleset: modern
tags: ['card: The Unhappy Girl', positive, battle]
source: ocgcore
A: {hand: [The Unhappy Girl]}
B: {monsters: [Celtic Guardian]}
play:
  - {summon: The Unhappy Girl}
  - {phase: battle}
  - {attack: The Unhappy Girl, target: Celtic Guardian}
expect:
  verdict: legal
  chains: []
  A: {life: 7000, hand: [], monsters: [{card: The Unhappy Girl, position: attack, atk: 400, def: 300}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-51275027-1
title: The Unhappy Maiden is summoned; The Unhappy Maiden attacks Warwolf; The Unhappy Maiden activates
ruleset: modern
tags: ['card: The Unhappy Maiden', positive, battle]
source: ocgcore
A: {hand: [The Unhappy Maiden]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {summon: The Unhappy Maiden}
  - {phase: battle}
  - {attack: The Unhappy Maiden, target: Gene-Warped Warwolf}
  - {activate: The Unhappy Maiden}
expect:
  verdict: legal
  chains: [[The Unhappy Maiden]]
  A: {life: 6000, hand: [], monsters: [], spells: [], graveyard: [The Unhappy Maiden], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-51275027-3
title: The Unhappy Maiden attacks Dunames Dark Witch; The Unhappy Maiden activates
ruleset: modern
tags: ['card: The Unhappy Maiden', positive, battle]
source: ocgcore
A: {monsters: [The Unhappy Maiden]}
B: {monsters: [Dunames Dark Witch]}
play:
  - {phase: battle}
  - {attack: The Unhappy Maiden, target: Dunames Dark Witch}
  - {activate: The Unhappy Maiden}
expect:
  verdict: legal
  chains: [[The Unhappy Maiden]]
  A: {life: 6200, hand: [], monsters: [], spells: [], graveyard: [The Unhappy Maiden], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-62379337-1
title: Gigaplant attacks Violet Witch; Violet Witch activates
ruleset: modern
tags: ['card: Violet Witch', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Violet Witch], deck: [Darkworld Thorns, 10]}
B: {monsters: [Gigaplant]}
play:
  - {phase: battle}
  - {attack: Gigaplant, target: Violet Witch}
  - {activate: Violet Witch, choose: Darkworld Thorns}
expect:
  verdict: legal
  chains: [[Violet Witch]]
  A: {life: 6700, hand: [Darkworld Thorns], monsters: [], spells: [], graveyard: [Violet Witch], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [{card: Gigaplant, position: attack, atk: 2400, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-62379337-2
title: Violet Witch is summoned; Violet Witch attacks Mr. Volcano; Violet Witch activates
ruleset: modern
tags: ['card: Violet Witch', positive, battle]
source: ocgcore
A: {hand: [Violet Witch]}
B: {monsters: [Mr. Volcano]}
play:
  - {summon: Violet Witch}
  - {phase: battle}
  - {attack: Violet Witch, target: Mr. Volcano}
  - {activate: Violet Witch, at: damage-step-end}
expect:
  verdict: legal
  chains: [[Violet Witch]]
  A: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [Violet Witch], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Mr. Volcano, position: attack, atk: 2100, def: 1300}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-15150365-1
title: White Magical Hat is summoned; Summoned Skull attacks Warwolf; White Magical Hat attacks directly; White Magical Hat activates
ruleset: modern
tags: ['card: White Magical Hat', positive, battle]
source: ocgcore
A: {hand: [White Magical Hat], monsters: [Summoned Skull]}
B: {hand: ['Winged Dragon, Guardian of the Fortress #1'], monsters: [Gene-Warped Warwolf]}
play:
  - {summon: White Magical Hat}
  - {phase: battle}
  - {attack: Summoned Skull, target: Gene-Warped Warwolf}
  - {attack: White Magical Hat}
  - {activate: White Magical Hat}
expect:
  verdict: legal
  chains: [[White Magical Hat]]
  A: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}, {card: White Magical Hat, position: attack, atk: 1000, def: 700}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6500, hand: [], monsters: [], spells: [], graveyard: [Gene-Warped Warwolf, 'Winged Dragon, Guardian of the Fortress #1'], banished: [], deck: 20}
---
id: modern-1-15150365-3
title: White Magical Hat attacks Lightning Conger; White Magical Hat activates
ruleset: modern
tags: ['card: White Magical Hat', positive, battle]
source: ocgcore
A: {monsters: [White Magical Hat]}
B: {hand: [Acrobat Monkey], monsters: [Lightning Conger]}
play:
  - {phase: battle}
  - {attack: White Magical Hat, target: Lightning Conger}
  - {activate: White Magical Hat}
expect:
  verdict: legal
  chains: [[White Magical Hat]]
  A: {life: 8000, hand: [], monsters: [{card: White Magical Hat, position: attack, atk: 1000, def: 700}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7350, hand: [], monsters: [], spells: [], graveyard: [Acrobat Monkey, Lightning Conger], banished: [], deck: 20}
---
id: modern-1-78010363-1
title: Treacherous Trap Hole activates; Witch of the Black Forest activates
ruleset: modern
tags: ['card: Witch of the Black Forest', positive, plain]
source: ocgcore
A: {monsters: [Witch of the Black Forest, Machina Fortress], deck: [Kozaky, 10]}
B: {spells: [Treacherous Trap Hole]}
play:
  - {activate: Treacherous Trap Hole, target: [Witch of the Black Forest, Machina Fortress]}
  - {activate: Witch of the Black Forest, choose: Kozaky}
expect:
  verdict: legal
  chains: [[Treacherous Trap Hole], [Witch of the Black Forest]]
  A: {life: 8000, hand: [Kozaky], monsters: [], spells: [], graveyard: [Machina Fortress, Witch of the Black Forest], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Treacherous Trap Hole], banished: [], deck: 20}
---
id: modern-1-78010363-3
title: Witch of the Black Forest is summoned; Witch of the Black Forest attacks Gravekeeper's Assailant; Witch of the Black Forest activates
ruleset: modern
tags: ['card: Witch of the Black Forest', positive, battle, 'needs: Gravekeeper''s Vassal', 'needs: Gravekeeper''s Assailant']
source: ocgcore
A: {hand: [Witch of the Black Forest], deck: [Gravekeeper's Vassal, 10]}
B: {monsters: [Gravekeeper's Assailant]}
play:
  - {summon: Witch of the Black Forest}
  - {phase: battle}
  - {attack: Witch of the Black Forest, target: Gravekeeper's Assailant}
  - {activate: Witch of the Black Forest, at: damage-step-end, choose: Gravekeeper's Vassal}
expect:
  verdict: legal
  chains: [[Witch of the Black Forest]]
  A: {life: 7600, hand: [Gravekeeper's Vassal], monsters: [], spells: [], graveyard: [Witch of the Black Forest], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [{card: Gravekeeper's Assailant, position: attack, atk: 1500, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-80741828-1
title: 'Witch''s Apprentice: play goes on to the battle phase'
ruleset: modern
tags: ['card: Witch''s Apprentice', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Witch's Apprentice]}
B: {}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Witch's Apprentice, position: attack, atk: 1050, def: 500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-80741828-2
title: 'Steel Ogre Grotto #2 is summoned (Witch''s Apprentice in play)'
ruleset: modern
tags: ['card: Witch''s Apprentice', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Witch's Apprentice, Mystical Elf]}
B: {hand: ['Steel Ogre Grotto #2'], monsters: [{card: Celtic Guardian, position: defense}]}
play:
  - {summon: 'Steel Ogre Grotto #2', tribute: Celtic Guardian}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Witch's Apprentice, position: attack, atk: 1050, def: 500}, {card: Mystical Elf, position: attack, atk: 400, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: 'Steel Ogre Grotto #2', position: attack, atk: 1900, def: 2200}], spells: [], graveyard: [Celtic Guardian], banished: [], deck: 20}
---
id: modern-1-41158734-1
title: Blue-Eyes White Dragon attacks Apocatequil; Apocatequil activates
ruleset: modern
tags: ['card: Apocatequil', positive, battle, 'needs: Oracle of the Sun']
source: ocgcore
turn: B
A: {monsters: [{card: Apocatequil, position: defense}], graveyard: [Oracle of the Sun]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {phase: battle}
  - {attack: Blue-Eyes White Dragon, target: Apocatequil}
  - {activate: Apocatequil, target: Oracle of the Sun}
expect:
  verdict: legal
  chains: [[Apocatequil]]
  A: {life: 8000, hand: [], monsters: [{card: Oracle of the Sun, position: attack, atk: 1000, def: 2000}], spells: [], graveyard: [Apocatequil], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-41158734-2
title: Iron Chain Dragon is special summoned (Apocatequil in play)
ruleset: modern
tags: ['card: Apocatequil', positive, plain]
source: ocgcore
A: {monsters: [Apocatequil, Water Spirit], extra: [Iron Chain Dragon]}
B: {}
play:
  - {special_summon: Iron Chain Dragon, cost: [Water Spirit, Apocatequil]}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Iron Chain Dragon, position: attack, atk: 2500, def: 1300}], spells: [], graveyard: [Apocatequil, Water Spirit], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-55875323-1
title: Blue-Eyes White Dragon attacks Electric Lizard; Electric Lizard activates
ruleset: modern
tags: ['card: Electric Lizard', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Electric Lizard, position: defense}]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {phase: battle}
  - {attack: Blue-Eyes White Dragon, target: Electric Lizard}
  - {activate: Electric Lizard, at: after-damage-calculation}
expect:
  verdict: legal
  chains: [[Electric Lizard]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Electric Lizard], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-55875323-4
title: Creature Swap activates; Sectarian of Secrets attacks Electric Lizard; Electric Lizard activates
ruleset: modern
tags: ['card: Electric Lizard', positive, battle]
source: ocgcore
A: {hand: [Creature Swap], monsters: [Electric Lizard, Sectarian of Secrets]}
B: {monsters: [Mystical Elf]}
play:
  - {activate: Creature Swap, choose: [Electric Lizard, Mystical Elf]}
  - {phase: battle}
  - {attack: Sectarian of Secrets, target: Electric Lizard}
  - {activate: Electric Lizard}
expect:
  verdict: legal
  chains: [[Creature Swap], [Electric Lizard]]
  A: {life: 7850, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [Creature Swap, Sectarian of Secrets], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Electric Lizard, position: attack, atk: 850, def: 800}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-37829468-1
title: The turn ends; Rai-Jin activates
ruleset: modern
tags: ['card: Rai-Jin', positive, plain]
source: ocgcore
A: {monsters: [{card: Rai-Jin, position: defense}, Petit Angel, {card: Dunames Dark Witch, position: defense}]}
B: {}
play:
  - {phase: end}
  - {activate: Rai-Jin, target: Petit Angel}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Rai-Jin]]
  A: {life: 8000, hand: [], monsters: [{card: Rai-Jin, position: defense, atk: 100, def: 1000}, {card: Dunames Dark Witch, position: defense, atk: 1900, def: 1050}], spells: [], graveyard: [Petit Angel], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-37829468-3
title: Two turns end; Rai-Jin activates
ruleset: modern
tags: ['card: Rai-Jin', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: Rai-Jin, position: defense}, Moon Envoy]}
B: {}
play:
  - {phase: main}
  - {phase: end}
  - {activate: Rai-Jin, target: Moon Envoy}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Rai-Jin]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Rai-Jin, position: defense, atk: 100, def: 1000}], spells: [], graveyard: [Moon Envoy], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-63223467-1
title: Archfiend Soldier attacks Rai-Mei; Rai-Mei activates
ruleset: modern
tags: ['card: Rai-Mei', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Rai-Mei], deck: [Consecrated Light, 10]}
B: {monsters: [Archfiend Soldier]}
play:
  - {phase: battle}
  - {attack: Archfiend Soldier, target: Rai-Mei}
  - {activate: Rai-Mei, choose: Consecrated Light}
expect:
  verdict: legal
  chains: [[Rai-Mei]]
  A: {life: 7500, hand: [Consecrated Light], monsters: [], spells: [], graveyard: [Rai-Mei], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-63223467-3
title: Summoned Skull is summoned; Summoned Skull attacks Rai-Mei; Rai-Mei activates
ruleset: modern
tags: ['card: Rai-Mei', positive, battle]
source: ocgcore
turn: B
A: {hand: [Elemental HERO Clayman], monsters: [Rai-Mei], deck: [Ojama Black, 10]}
B: {hand: [Summoned Skull], monsters: [Herald of Orange Light]}
play:
  - {summon: Summoned Skull, tribute: Herald of Orange Light}
  - {phase: battle}
  - {attack: Summoned Skull, target: Rai-Mei}
  - {activate: Rai-Mei, at: damage-step-end, choose: Ojama Black}
expect:
  verdict: legal
  chains: [[Rai-Mei]]
  A: {life: 6900, hand: [Elemental HERO Clayman, Ojama Black], monsters: [], spells: [], graveyard: [Rai-Mei], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [Herald of Orange Light], banished: [], deck: 20}
---
id: modern-1-25955164-1
title: Blue-Eyes White Dragon attacks Sanga of the Thunder; Sanga of the Thunder activates
ruleset: modern
tags: ['card: Sanga of the Thunder', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Sanga of the Thunder]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {phase: battle}
  - {attack: Blue-Eyes White Dragon, target: Sanga of the Thunder}
  - {activate: Sanga of the Thunder}
expect:
  verdict: legal
  chains: [[Sanga of the Thunder]]
  A: {life: 8000, hand: [], monsters: [{card: Sanga of the Thunder, position: attack, atk: 2600, def: 2200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 5400, hand: [], monsters: [], spells: [], graveyard: [Blue-Eyes White Dragon], banished: [], deck: 20}
---
id: modern-1-51196174-1
title: 'The Calculator: play goes on to the battle phase'
ruleset: modern
tags: ['card: The Calculator', positive, plain]
source: ocgcore
turn: B
A: {monsters: [The Calculator]}
B: {monsters: [{card: Trent, position: set}]}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: The Calculator, position: attack, atk: 600, def: 0}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Trent, position: set}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-51196174-2
title: The Calculator is summoned
ruleset: modern
tags: ['card: The Calculator', positive, plain]
source: ocgcore
A: {hand: [The Calculator]}
B: {}
play:
  - {summon: The Calculator}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: The Calculator, position: attack, atk: 600, def: 0}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-92719314-1
title: The Dark Creator activates
ruleset: modern
tags: ['card: The Dark Creator', positive, plain]
source: ocgcore
A: {monsters: [The Dark Creator], graveyard: [Summoned Skull, Koumori Dragon]}
B: {}
play:
  - {activate: The Dark Creator, cost: Koumori Dragon, target: Summoned Skull}
expect:
  verdict: legal
  chains: [[The Dark Creator]]
  A: {life: 8000, hand: [], monsters: [{card: The Dark Creator, position: attack, atk: 2300, def: 3000}, {card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [], banished: [Koumori Dragon], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-92719314-2
title: The Dark Creator is special summoned; The Dark Creator activates
ruleset: modern
tags: ['card: The Dark Creator', positive, plain]
source: ocgcore
A: {hand: [The Dark Creator, 'Steel Ogre Grotto #2'], graveyard: [Three-Headed Geedo, Summoned Skull, Mikazukinoyaiba, Archfiend Soldier, Kozaky]}
B: {}
play:
  - {special_summon: The Dark Creator}
  - {activate: The Dark Creator, cost: Archfiend Soldier, target: Kozaky}
expect:
  verdict: legal
  chains: [[The Dark Creator]]
  A: {life: 8000, hand: ['Steel Ogre Grotto #2'], monsters: [{card: The Dark Creator, position: attack, atk: 2300, def: 3000}, {card: Kozaky, position: attack, atk: 400, def: 400}], spells: [], graveyard: [Mikazukinoyaiba, Summoned Skull, Three-Headed Geedo], banished: [Archfiend Soldier], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-70797118-1
title: Summoned Skull is summoned (Thunder Nyan Nyan in play)
ruleset: modern
tags: ['card: Thunder Nyan Nyan', positive, plain]
source: ocgcore
A: {hand: [Summoned Skull], monsters: [Thunder Nyan Nyan, 'Fiend Reflection #2']}
B: {}
play:
  - {summon: Summoned Skull, tribute: 'Fiend Reflection #2'}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: ['Fiend Reflection #2', Thunder Nyan Nyan], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-55001420-1
title: Arcane Archer of the Forest activates
ruleset: modern
tags: ['card: Arcane Archer of the Forest', positive, plain]
source: ocgcore
A: {monsters: [{card: Arcane Archer of the Forest, position: defense}, Trent]}
B: {spells: [Upstart Goblin]}
play:
  - {activate: Arcane Archer of the Forest, cost: Trent, target: Upstart Goblin}
expect:
  verdict: legal
  chains: [[Arcane Archer of the Forest]]
  A: {life: 8000, hand: [], monsters: [{card: Arcane Archer of the Forest, position: defense, atk: 900, def: 1400}], spells: [], graveyard: [Trent], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Upstart Goblin], banished: [], deck: 20}
---
id: modern-1-77036039-1
title: Assault Mercenary activates
ruleset: modern
tags: ['card: Assault Mercenary', positive, plain, 'needs: Assault Mode Activate']
source: ocgcore
A: {hand: [Assault Mode Activate], monsters: [Assault Mercenary]}
B: {monsters: [Giant Soldier of Stone], spells: [Dark Bribe]}
play:
  - {activate: Assault Mercenary, cost: Assault Mode Activate, target: Dark Bribe}
expect:
  verdict: legal
  chains: [[Assault Mercenary]]
  A: {life: 8000, hand: [], monsters: [{card: Assault Mercenary, position: attack, atk: 1800, def: 300}], spells: [], graveyard: [], banished: [], deck: 21}
  B: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}], spells: [], graveyard: [Dark Bribe], banished: [], deck: 20}
---
id: modern-1-77036039-3
title: Assault Mercenary is summoned; Assault Mercenary activates
ruleset: modern
tags: ['card: Assault Mercenary', positive, plain, 'needs: Assault Mode Activate']
source: ocgcore
A: {hand: [Assault Mercenary, Assault Mode Activate]}
B: {monsters: [{card: Spherous Lady, position: set}], spells: [Pulling the Rug]}
play:
  - {summon: Assault Mercenary}
  - {activate: Assault Mercenary, cost: Assault Mode Activate, target: Pulling the Rug}
expect:
  verdict: legal
  chains: [[Assault Mercenary]]
  A: {life: 8000, hand: [], monsters: [{card: Assault Mercenary, position: attack, atk: 1800, def: 300}], spells: [], graveyard: [], banished: [], deck: 21}
  B: {life: 8000, hand: [], monsters: [{card: Spherous Lady, position: set}], spells: [], graveyard: [Pulling the Rug], banished: [], deck: 20}
---
id: modern-1-42256406-1
title: Card Blocker is summoned; Card Blocker activates
ruleset: modern
tags: ['card: Card Blocker', positive, plain]
source: ocgcore
A: {hand: [Card Blocker]}
B: {}
play:
  - {summon: Card Blocker}
  - {activate: Card Blocker, at: summon-response}
expect:
  verdict: legal
  chains: [[Card Blocker]]
  A: {life: 8000, hand: [], monsters: [{card: Card Blocker, position: defense, atk: 400, def: 400}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-42256406-2
title: Dunames Dark Witch attacks Card Blocker; Card Blocker activates
ruleset: modern
tags: ['card: Card Blocker', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Card Blocker, position: defense}]}
B: {monsters: [Dunames Dark Witch]}
play:
  - {phase: battle}
  - {attack: Dunames Dark Witch, target: Card Blocker}
  - {activate: Card Blocker, at: attack-declaration, choose: 3}
expect:
  verdict: legal
  chains: [[Card Blocker]]
  A: {life: 8000, hand: [], monsters: [{card: Card Blocker, position: defense, atk: 400, def: 1900}], spells: [], graveyard: [Unknown card, Unknown card, Unknown card], banished: [], deck: 17}
  B: {life: 7900, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-88190453-1
title: Chain Thrasher attacks Thousand-Eyes Idol; Chain Thrasher attacks Koumori Dragon
ruleset: modern
tags: ['card: Chain Thrasher', positive, battle]
source: ocgcore
A: {monsters: [Chain Thrasher], graveyard: [Chain Thrasher]}
B: {monsters: [Thousand-Eyes Idol, {card: Koumori Dragon, position: defense}]}
play:
  - {phase: battle}
  - {attack: Chain Thrasher, target: Thousand-Eyes Idol}
  - {attack: Chain Thrasher, target: Koumori Dragon}
expect:
  verdict: legal
  chains: []
  A: {life: 7800, hand: [], monsters: [{card: Chain Thrasher, position: attack, atk: 1000, def: 600}], spells: [], graveyard: [Chain Thrasher], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [{card: Koumori Dragon, position: defense, atk: 1500, def: 1200}], spells: [], graveyard: [Thousand-Eyes Idol], banished: [], deck: 20}
---
id: modern-1-88190453-3
title: Call of the Haunted activates; Chain Thrasher is turned; Chain Thrasher attacks Chain Thrasher; Chain Thrasher attacks directly
ruleset: modern
tags: ['card: Chain Thrasher', positive, battle]
source: ocgcore
A: {monsters: [Chain Thrasher], spells: [Call of the Haunted], graveyard: [Chain Thrasher, Chain Thrasher, Dark Magician, Chain Thrasher]}
B: {monsters: [{card: Chain Thrasher, position: defense}]}
play:
  - {activate: Call of the Haunted, target: Chain Thrasher}
  - {change_position: Chain Thrasher}
  - {phase: battle}
  - {attack: Chain Thrasher, target: Chain Thrasher}
  - {attack: Chain Thrasher}
expect:
  verdict: legal
  chains: [[Call of the Haunted]]
  A: {life: 8000, hand: [], monsters: [{card: Chain Thrasher, position: defense, atk: 1000, def: 600}, {card: Chain Thrasher, position: attack, atk: 1000, def: 600}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [Chain Thrasher, Chain Thrasher, Dark Magician], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [Chain Thrasher], banished: [], deck: 20}
---
id: modern-1-50916353-1
title: Giant Soldier attacks Chthonian Soldier; Chthonian Soldier activates
ruleset: modern
tags: ['card: Chthonian Soldier', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Chthonian Soldier]}
B: {monsters: [Giant Soldier of Stone]}
play:
  - {phase: battle}
  - {attack: Giant Soldier of Stone, target: Chthonian Soldier}
  - {activate: Chthonian Soldier}
expect:
  verdict: legal
  chains: [[Chthonian Soldier]]
  A: {life: 7900, hand: [], monsters: [], spells: [], graveyard: [Chthonian Soldier], banished: [], deck: 20}
  B: {life: 7900, hand: [], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-8806072-1
title: Combo Fighter is summoned; Trap Stun is chained to Waboku
ruleset: modern
tags: ['card: Combo Fighter', positive, battle]
source: ocgcore
A: {hand: [Combo Fighter], monsters: [Mystical Elf], spells: [Waboku]}
B: {monsters: [{card: Lightning Conger, position: defense}], spells: [Trap Stun]}
play:
  - {summon: Combo Fighter}
  - {activate: Waboku, at: summon-response}
  - {activate: Trap Stun}
  - {phase: battle}
  - {attack: Mystical Elf, target: Lightning Conger}
  - {attack: Combo Fighter}
  - {attack: Combo Fighter}
expect:
  verdict: legal
  chains: [[Waboku, Trap Stun]]
  A: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}, {card: Combo Fighter, position: attack, atk: 1600, def: 800}], spells: [], graveyard: [Waboku], banished: [], deck: 20}
  B: {life: 4800, hand: [], monsters: [], spells: [], graveyard: [Lightning Conger, Trap Stun], banished: [], deck: 20}
---
id: modern-1-8806072-3
title: Combo Fighter is summoned; Waboku is chained to Jar of Greed
ruleset: modern
tags: ['card: Combo Fighter', positive, battle]
source: ocgcore
A: {hand: [Combo Fighter], monsters: [Summoned Skull], spells: [Waboku]}
B: {monsters: [{card: Celtic Guardian, position: defense}], spells: [Jar of Greed]}
play:
  - {summon: Combo Fighter}
  - {activate: Jar of Greed}
  - {activate: Waboku}
  - {phase: battle}
  - {attack: Summoned Skull, target: Celtic Guardian}
  - {attack: Combo Fighter}
  - {attack: Combo Fighter}
expect:
  verdict: legal
  chains: [[Jar of Greed, Waboku]]
  A: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}, {card: Combo Fighter, position: attack, atk: 1600, def: 800}], spells: [], graveyard: [Waboku], banished: [], deck: 20}
  B: {life: 4800, hand: [Unknown card], monsters: [], spells: [], graveyard: [Celtic Guardian, Jar of Greed], banished: [], deck: 19}
---
id: modern-1-44800181-1
title: Combo Master is summoned; Waboku is chained to Jar of Greed; Combo Master attacks set Warwolf; Combo Master attacks Misairuzame
ruleset: modern
tags: ['card: Combo Master', positive, battle]
source: ocgcore
A: {hand: [Combo Master], monsters: [{card: Kozaky, position: defense}]}
B: {monsters: [Mystical Elf, {card: Gene-Warped Warwolf, position: set}, {card: Misairuzame, position: defense}], spells: [Jar of Greed, Waboku]}
play:
  - {summon: Combo Master, tribute: Kozaky}
  - {activate: Jar of Greed}
  - {activate: Waboku}
  - {phase: battle}
  - {attack: Combo Master, target: Gene-Warped Warwolf}
  - {attack: Combo Master, target: Misairuzame}
expect:
  verdict: legal
  chains: [[Jar of Greed, Waboku]]
  A: {life: 8000, hand: [], monsters: [{card: Combo Master, position: attack, atk: 2200, def: 1500}], spells: [], graveyard: [Kozaky], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}, {card: Gene-Warped Warwolf, position: defense, atk: 2000, def: 100}, {card: Misairuzame, position: defense, atk: 1400, def: 1600}], spells: [], graveyard: [Jar of Greed, Waboku], banished: [], deck: 19}
---
id: modern-1-10375182-1
title: 'Command Knight: play goes on to the battle phase'
ruleset: modern
tags: ['card: Command Knight', positive, plain]
source: ocgcore
A: {monsters: [Command Knight]}
B: {}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Command Knight, position: attack, atk: 1600, def: 1900}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-10375182-2
title: Call of the Haunted activates (Command Knight in play)
ruleset: modern
tags: ['card: Command Knight', positive, plain]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Command Knight]}
B: {}
play:
  - {activate: Call of the Haunted, target: Command Knight}
expect:
  verdict: legal
  chains: [[Call of the Haunted]]
  A: {life: 8000, hand: [], monsters: [{card: Command Knight, position: attack, atk: 1600, def: 1900}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-28358902-1
title: Archfiend Soldier attacks Blue-Eyes White Dragon; Crimson Sentry activates
ruleset: modern
tags: ['card: Crimson Sentry', positive, battle]
source: ocgcore
A: {monsters: [{card: Crimson Sentry, position: defense}, Archfiend Soldier]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {phase: battle}
  - {attack: Archfiend Soldier, target: Blue-Eyes White Dragon}
  - {phase: main2}
  - {activate: Crimson Sentry, target: Archfiend Soldier}
expect:
  verdict: legal
  chains: [[Crimson Sentry]]
  A: {life: 6900, hand: [], monsters: [], spells: [], graveyard: [Crimson Sentry], banished: [], deck: 21}
  B: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-73146473-1
title: Cross Porter activates; Cross Porter activates again
ruleset: modern
tags: ['card: Cross Porter', positive, plain, 'needs: Neo-Spacian Aqua Dolphin', 'needs: Neo-Spacian Flare Scarab']
source: ocgcore
A: {hand: [Neo-Spacian Aqua Dolphin], monsters: [Cross Porter], deck: [Neo-Spacian Flare Scarab, 10]}
B: {}
play:
  - {activate: Cross Porter, target: Cross Porter, choose: Neo-Spacian Aqua Dolphin, position: defense}
  - resolve
  - {activate: Cross Porter, choose: Neo-Spacian Flare Scarab}
expect:
  verdict: legal
  chains: [[Cross Porter], [Cross Porter]]
  A: {life: 8000, hand: [Neo-Spacian Flare Scarab], monsters: [{card: Neo-Spacian Aqua Dolphin, position: defense, atk: 600, def: 800}], spells: [], graveyard: [Cross Porter], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-73146473-3
title: Luster Dragon attacks Cross Porter; Cross Porter activates
ruleset: modern
tags: ['card: Cross Porter', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Cross Porter], deck: [Neo-Spacian Grand Mole, 10]}
B: {monsters: [Luster Dragon]}
play:
  - {phase: battle}
  - {attack: Luster Dragon, target: Cross Porter}
  - {activate: Cross Porter, choose: Neo-Spacian Grand Mole}
expect:
  verdict: legal
  chains: [[Cross Porter]]
  A: {life: 6500, hand: [Neo-Spacian Grand Mole], monsters: [], spells: [], graveyard: [Cross Porter], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-91596726-1
title: Dark Crusader activates
ruleset: modern
tags: ['card: Dark Crusader', positive, plain]
source: ocgcore
A: {hand: [Summoned Skull], monsters: [Dark Crusader]}
B: {}
play:
  - {activate: Dark Crusader, cost: Summoned Skull}
expect:
  verdict: legal
  chains: [[Dark Crusader]]
  A: {life: 8000, hand: [], monsters: [{card: Dark Crusader, position: attack, atk: 2000, def: 200}], spells: [], graveyard: [Summoned Skull], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-91596726-3
title: Call of the Haunted activates; Dark Crusader activates
ruleset: modern
tags: ['card: Dark Crusader', positive, plain]
source: ocgcore
A: {hand: [Archfiend Soldier], spells: [Call of the Haunted], graveyard: [Dark Crusader]}
B: {monsters: [Mystical Elf]}
play:
  - {activate: Call of the Haunted, target: Dark Crusader}
  - {activate: Dark Crusader, cost: Archfiend Soldier}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Dark Crusader]]
  A: {life: 8000, hand: [], monsters: [{card: Dark Crusader, position: attack, atk: 2000, def: 200}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [Archfiend Soldier], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-24128274-1
title: Smashing Ground activates (Deepsea Warrior in play)
ruleset: modern
tags: ['card: Deepsea Warrior', positive, plain, 'needs: Umi']
source: ocgcore
turn: B
A: {monsters: [Deepsea Warrior], spells: [{card: Umi, position: face-up}]}
B: {hand: [Smashing Ground]}
play:
  - {activate: Smashing Ground}
expect:
  verdict: legal
  chains: [[Smashing Ground]]
  A: {life: 8000, hand: [], monsters: [{card: Deepsea Warrior, position: attack, atk: 1600, def: 1800}], spells: [{card: Umi, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Smashing Ground], banished: [], deck: 20}
---
id: modern-1-24128274-2
title: Shrink activates (Deepsea Warrior in play)
ruleset: modern
tags: ['card: Deepsea Warrior', positive, plain, 'needs: A Legendary Ocean']
source: ocgcore
A: {monsters: [Deepsea Warrior], spells: [{card: A Legendary Ocean, position: face-up}, Shrink]}
B: {}
play:
  - {activate: Shrink, target: Deepsea Warrior}
expect:
  verdict: legal
  chains: [[Shrink]]
  A: {life: 8000, hand: [], monsters: [{card: Deepsea Warrior, position: attack, atk: 1600, def: 1800}], spells: [{card: A Legendary Ocean, position: face-up}], graveyard: [Shrink], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-19612721-1
title: Call of the Haunted activates; Disc Fighter attacks Mystical Elf; Disc Fighter activates
ruleset: modern
tags: ['card: Disc Fighter', positive, battle]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Disc Fighter]}
B: {monsters: [{card: Mystical Elf, position: defense}]}
play:
  - {phase: battle}
  - {activate: Call of the Haunted, target: Disc Fighter}
  - {attack: Disc Fighter, target: Mystical Elf}
  - {activate: Disc Fighter}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Disc Fighter]]
  A: {life: 8000, hand: [], monsters: [{card: Disc Fighter, position: attack, atk: 1000, def: 1000}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Mystical Elf], banished: [], deck: 20}
---
id: modern-1-19612721-3
title: Disc Fighter is summoned; Disc Fighter attacks Big Koala; Disc Fighter activates
ruleset: modern
tags: ['card: Disc Fighter', positive, battle]
source: ocgcore
A: {hand: [Disc Fighter]}
B: {monsters: [{card: Big Koala, position: defense}]}
play:
  - {summon: Disc Fighter}
  - {phase: battle}
  - {attack: Disc Fighter, target: Big Koala}
  - {activate: Disc Fighter, at: before-damage-calculation}
expect:
  verdict: legal
  chains: [[Disc Fighter]]
  A: {life: 8000, hand: [], monsters: [{card: Disc Fighter, position: attack, atk: 1000, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Big Koala], banished: [], deck: 20}
---
id: modern-1-15595052-1
title: Disciple of the Forbidden Spell is summoned; Disciple of the Forbidden Spell activates
ruleset: modern
tags: ['card: Disciple of the Forbidden Spell', positive, plain]
source: ocgcore
A: {hand: [Disciple of the Forbidden Spell], graveyard: [Disciple of the Forbidden Spell]}
B: {monsters: [Disciple of the Forbidden Spell]}
play:
  - {summon: Disciple of the Forbidden Spell}
  - {activate: Disciple of the Forbidden Spell, choose: DARK}
expect:
  verdict: legal
  chains: [[Disciple of the Forbidden Spell]]
  A: {life: 8000, hand: [], monsters: [{card: Disciple of the Forbidden Spell, position: attack, atk: 1700, def: 800}], spells: [], graveyard: [Disciple of the Forbidden Spell], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Disciple of the Forbidden Spell, position: attack, atk: 1700, def: 800}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-89731911-1
title: Hitotsu-Me Giant attacks Familiar Knight; Familiar Knight activates
ruleset: modern
tags: ['card: Familiar Knight', positive, battle]
source: ocgcore
turn: B
A: {hand: [Luster Dragon], monsters: [Familiar Knight]}
B: {hand: [Dunames Dark Witch], monsters: [Hitotsu-Me Giant]}
play:
  - {phase: battle}
  - {attack: Hitotsu-Me Giant, target: Familiar Knight}
  - {activate: Familiar Knight, at: damage-step-end, choose: Luster Dragon}
expect:
  verdict: legal
  chains: [[Familiar Knight]]
  A: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [Familiar Knight], banished: [], deck: 20}
  B: {life: 8000, hand: [Dunames Dark Witch], monsters: [], spells: [], graveyard: [Hitotsu-Me Giant], banished: [], deck: 20}
---
id: modern-1-89731911-3
title: Familiar Knight is summoned; Familiar Knight attacks Twin-Headed Fire Dragon; Familiar Knight activates
ruleset: modern
tags: ['card: Familiar Knight', positive, battle]
source: ocgcore
A: {hand: [Familiar Knight, Mystical Elf]}
B: {hand: [Master Kyonshee], monsters: [Twin-Headed Fire Dragon]}
play:
  - {summon: Familiar Knight}
  - {phase: battle}
  - {attack: Familiar Knight, target: Twin-Headed Fire Dragon}
  - {activate: Familiar Knight, choose: Mystical Elf}
expect:
  verdict: legal
  chains: [[Familiar Knight]]
  A: {life: 7000, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [Familiar Knight], banished: [], deck: 20}
  B: {life: 8000, hand: [Master Kyonshee], monsters: [{card: Twin-Headed Fire Dragon, position: attack, atk: 2200, def: 1700}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-53927679-1
title: Fire Trooper is summoned; Fire Trooper activates
ruleset: modern
tags: ['card: Fire Trooper', positive, plain]
source: ocgcore
A: {hand: [Fire Trooper]}
B: {}
play:
  - {summon: Fire Trooper}
  - {activate: Fire Trooper, at: summon-response}
expect:
  verdict: legal
  chains: [[Fire Trooper]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Fire Trooper], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-53927679-4
title: Call of the Haunted activates; Fire Trooper activates
ruleset: modern
tags: ['card: Fire Trooper', positive, plain]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Fire Trooper]}
B: {}
play:
  - {activate: Call of the Haunted, target: Fire Trooper}
  - {activate: Fire Trooper}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Fire Trooper]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [Fire Trooper], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-66288028-1
title: Celtic Guardian attacks Fortress Warrior
ruleset: modern
tags: ['card: Fortress Warrior', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Fortress Warrior]}
B: {monsters: [Celtic Guardian]}
play:
  - {phase: battle}
  - {attack: Celtic Guardian, target: Fortress Warrior}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Fortress Warrior, position: attack, atk: 600, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-66288028-3
title: Fortress Warrior is summoned; Fortress Warrior attacks Zoa
ruleset: modern
tags: ['card: Fortress Warrior', positive, battle]
source: ocgcore
A: {hand: [Fortress Warrior]}
B: {monsters: [Zoa]}
play:
  - {summon: Fortress Warrior}
  - {phase: battle}
  - {attack: Fortress Warrior, target: Zoa}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Fortress Warrior, position: attack, atk: 600, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Zoa, position: attack, atk: 2600, def: 1900}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-79337169-1
title: Gauntlet Warrior is summoned; Gauntlet Warrior attacks Blue-Eyes White Dragon; Gauntlet Warrior activates
ruleset: modern
tags: ['card: Gauntlet Warrior', positive, battle]
source: ocgcore
A: {hand: [Gauntlet Warrior], monsters: [Elemental HERO Absolute Zero]}
B: {monsters: [{card: Blue-Eyes White Dragon, position: defense}]}
play:
  - {summon: Gauntlet Warrior}
  - {phase: battle}
  - {attack: Gauntlet Warrior, target: Blue-Eyes White Dragon}
  - {activate: Gauntlet Warrior, at: battle-step}
expect:
  verdict: legal
  chains: [[Gauntlet Warrior]]
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Absolute Zero, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [Gauntlet Warrior], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: defense, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-79337169-4
title: Gauntlet Warrior is summoned; Gauntlet Warrior activates
ruleset: modern
tags: ['card: Gauntlet Warrior', positive, plain]
source: ocgcore
A: {hand: [Gauntlet Warrior], monsters: [Celtic Guardian]}
B: {}
play:
  - {summon: Gauntlet Warrior}
  - {activate: Gauntlet Warrior}
expect:
  verdict: legal
  chains: [[Gauntlet Warrior]]
  A: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1900, def: 1700}], spells: [], graveyard: [Gauntlet Warrior], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-57046845-1
title: Mage Power activates; Gearfried the Swordmaster activates
ruleset: modern
tags: ['card: Gearfried the Swordmaster', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Gearfried the Swordmaster, Luster Dragon]}
B: {hand: [Mage Power], monsters: [Summoned Skull]}
play:
  - {activate: Mage Power, target: Gearfried the Swordmaster}
  - {activate: Gearfried the Swordmaster, target: Summoned Skull}
expect:
  verdict: legal
  chains: [[Mage Power], [Gearfried the Swordmaster]]
  A: {life: 8000, hand: [], monsters: [{card: Gearfried the Swordmaster, position: attack, atk: 3100, def: 2700}, {card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [{card: Mage Power, position: face-up}], graveyard: [Summoned Skull], banished: [], deck: 20}
---
id: modern-1-57046845-3
title: Axe of Despair activates; Gearfried the Swordmaster activates
ruleset: modern
tags: ['card: Gearfried the Swordmaster', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Gearfried the Swordmaster]}
B: {hand: [Axe of Despair], monsters: [{card: Gene-Warped Warwolf, position: defense}]}
play:
  - {activate: Axe of Despair, target: Gearfried the Swordmaster}
  - {activate: Gearfried the Swordmaster, target: Gene-Warped Warwolf}
expect:
  verdict: legal
  chains: [[Axe of Despair], [Gearfried the Swordmaster]]
  A: {life: 8000, hand: [], monsters: [{card: Gearfried the Swordmaster, position: attack, atk: 3600, def: 2200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [{card: Axe of Despair, position: face-up}], graveyard: [Gene-Warped Warwolf], banished: [], deck: 20}
---
id: modern-1-21887179-1
title: Kozaky attacks Getsu Fuhma; Getsu Fuhma activates
ruleset: modern
tags: ['card: Getsu Fuhma', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Getsu Fuhma, position: defense}]}
B: {monsters: [Kozaky]}
play:
  - {phase: battle}
  - {attack: Kozaky, target: Getsu Fuhma}
  - {activate: Getsu Fuhma}
expect:
  verdict: legal
  chains: [[Getsu Fuhma]]
  A: {life: 8000, hand: [], monsters: [{card: Getsu Fuhma, position: defense, atk: 1700, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7200, hand: [], monsters: [], spells: [], graveyard: [Kozaky], banished: [], deck: 20}
---
id: modern-1-21887179-3
title: 'Getsu Fuhma is summoned; Getsu Fuhma attacks Zure, Knight of Dark World; Getsu Fuhma activates'
ruleset: modern
tags: ['card: Getsu Fuhma', positive, battle]
source: ocgcore
A: {hand: [Getsu Fuhma]}
B: {monsters: ['Zure, Knight of Dark World']}
play:
  - {summon: Getsu Fuhma}
  - {phase: battle}
  - {attack: Getsu Fuhma, target: 'Zure, Knight of Dark World'}
  - {activate: Getsu Fuhma}
expect:
  verdict: legal
  chains: [[Getsu Fuhma]]
  A: {life: 7900, hand: [], monsters: [], spells: [], graveyard: [Getsu Fuhma], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: ['Zure, Knight of Dark World'], banished: [], deck: 20}
---
id: modern-1-59965151-1
title: Ghost Gardna attacks Giant Soldier; Ghost Gardna activates
ruleset: modern
tags: ['card: Ghost Gardna', positive, battle]
source: ocgcore
A: {monsters: [Ghost Gardna]}
B: {monsters: [Giant Soldier of Stone]}
play:
  - {phase: battle}
  - {attack: Ghost Gardna, target: Giant Soldier of Stone}
  - {activate: Ghost Gardna, target: Giant Soldier of Stone}
expect:
  verdict: legal
  chains: [[Ghost Gardna]]
  A: {life: 6700, hand: [], monsters: [], spells: [], graveyard: [Ghost Gardna], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 300, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-59965151-4
title: Summoned Skull is summoned; the turn ends; Ghost Gardna attacks Summoned Skull; Ghost Gardna activates
ruleset: modern
tags: ['card: Ghost Gardna', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Ghost Gardna]}
B: {hand: [Summoned Skull], monsters: [Giant Soldier of Stone], graveyard: [Mystical Elf]}
play:
  - {summon: Summoned Skull, tribute: Giant Soldier of Stone}
  - {phase: main}
  - {phase: battle}
  - {attack: Ghost Gardna, target: Summoned Skull}
  - {activate: Ghost Gardna, target: Summoned Skull}
expect:
  verdict: legal
  chains: [[Ghost Gardna]]
  A: {life: 5500, hand: [Unknown card], monsters: [], spells: [], graveyard: [Ghost Gardna], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 1500, def: 1200}], spells: [], graveyard: [Giant Soldier of Stone, Mystical Elf], banished: [], deck: 20}
---
id: modern-1-69933858-1
title: Gilford the Legend is summoned; Gilford the Legend activates
ruleset: modern
tags: ['card: Gilford the Legend', positive, plain]
source: ocgcore
A: {hand: [Gilford the Legend], monsters: [Dark Blade, 'M-Warrior #1', Elemental HERO Neos Alius], graveyard: [Mage Power]}
B: {}
play:
  - {summon: Gilford the Legend, tribute: ['M-Warrior #1', Dark Blade]}
  - {activate: Gilford the Legend, choose: [Mage Power, Elemental HERO Neos Alius]}
expect:
  verdict: legal
  chains: [[Gilford the Legend]]
  A: {life: 8000, hand: [], monsters: [{card: Gilford the Legend, position: attack, atk: 2600, def: 2000}, {card: Elemental HERO Neos Alius, position: attack, atk: 2400, def: 1800}], spells: [{card: Mage Power, position: face-up}], graveyard: [Dark Blade, 'M-Warrior #1'], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-69933858-3
title: Mage Power activates; Gilford the Legend is summoned; Gilford the Legend activates
ruleset: modern
tags: ['card: Gilford the Legend', positive, plain]
source: ocgcore
A: {hand: [Gilford the Legend, Mage Power], monsters: [Mystical Elf, Masaki the Legendary Swordsman, Judge Man]}
B: {}
play:
  - {activate: Mage Power, target: Masaki the Legendary Swordsman}
  - {summon: Gilford the Legend, tribute: [Mystical Elf, Masaki the Legendary Swordsman]}
  - {activate: Gilford the Legend, choose: [Mage Power, Judge Man]}
expect:
  verdict: legal
  chains: [[Mage Power], [Gilford the Legend]]
  A: {life: 8000, hand: [], monsters: [{card: Gilford the Legend, position: attack, atk: 2600, def: 2000}, {card: Judge Man, position: attack, atk: 2700, def: 2000}], spells: [{card: Mage Power, position: face-up}], graveyard: [Masaki the Legendary Swordsman, Mystical Elf], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-32679370-1
title: Call of the Haunted activates; Hero Kid activates
ruleset: modern
tags: ['card: Hero Kid', positive, plain]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Hero Kid, Hero Kid], deck: [Hero Kid, 10]}
B: {}
play:
  - {activate: Call of the Haunted, target: Hero Kid}
  - {activate: Hero Kid, choose: Hero Kid, position: defense}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Hero Kid]]
  A: {life: 8000, hand: [], monsters: [{card: Hero Kid, position: attack, atk: 300, def: 600}, {card: Hero Kid, position: defense, atk: 300, def: 600}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [Hero Kid], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-34627841-1
title: Kaibaman activates
ruleset: modern
tags: ['card: Kaibaman', positive, plain]
source: ocgcore
A: {hand: [Blue-Eyes White Dragon, Kozaky], monsters: [Kaibaman]}
B: {}
play:
  - {activate: Kaibaman, choose: Blue-Eyes White Dragon, position: defense}
expect:
  verdict: legal
  chains: [[Kaibaman]]
  A: {life: 8000, hand: [Kozaky], monsters: [{card: Blue-Eyes White Dragon, position: defense, atk: 3000, def: 2500}], spells: [], graveyard: [Kaibaman], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-34627841-3
title: Kaibaman is summoned; Kaibaman activates
ruleset: modern
tags: ['card: Kaibaman', positive, plain]
source: ocgcore
A: {hand: [Kaibaman, Blue-Eyes White Dragon]}
B: {}
play:
  - {summon: Kaibaman}
  - {activate: Kaibaman, choose: Blue-Eyes White Dragon}
expect:
  verdict: legal
  chains: [[Kaibaman]]
  A: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [Kaibaman], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-64788463-1
title: King's Knight is summoned; King's Knight activates
ruleset: modern
tags: ['card: King''s Knight', positive, plain]
source: ocgcore
A: {hand: [King's Knight], monsters: [Queen's Knight], deck: [Jack's Knight, 10]}
B: {}
play:
  - {summon: King's Knight}
  - {activate: King's Knight, choose: Jack's Knight}
expect:
  verdict: legal
  chains: [[King's Knight]]
  A: {life: 8000, hand: [], monsters: [{card: Queen's Knight, position: attack, atk: 1500, def: 1600}, {card: King's Knight, position: attack, atk: 1600, def: 1400}, {card: Jack's Knight, position: attack, atk: 1900, def: 1000}], spells: [], graveyard: [], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-46237548-1
title: Knight of the Red Lotus is summoned; Knight of the Red Lotus activates
ruleset: modern
tags: ['card: Knight of the Red Lotus', positive, plain]
source: ocgcore
A: {hand: [Knight of the Red Lotus], monsters: [{card: Summoned Skull, position: defense}], graveyard: [Giant Soldier of Stone]}
B: {monsters: [{card: Yamadron, position: set}]}
play:
  - {summon: Knight of the Red Lotus, tribute: Summoned Skull}
  - {activate: Knight of the Red Lotus, target: Giant Soldier of Stone}
expect:
  verdict: legal
  chains: [[Knight of the Red Lotus]]
  A: {life: 8000, hand: [], monsters: [{card: Knight of the Red Lotus, position: attack, atk: 2100, def: 1800}, {card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}], spells: [], graveyard: [Summoned Skull], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Yamadron, position: set}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-46237548-2
title: Knight of the Red Lotus is special summoned
ruleset: modern
tags: ['card: Knight of the Red Lotus', positive, plain]
source: ocgcore
A: {hand: [Knight of the Red Lotus], graveyard: [Summoned Skull, Giant Soldier of Stone, Dunames Dark Witch]}
B: {monsters: [Spikebot]}
play:
  - {special_summon: Knight of the Red Lotus, cost: [Giant Soldier of Stone, Dunames Dark Witch]}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Knight of the Red Lotus, position: attack, atk: 2100, def: 1800}], spells: [], graveyard: [Summoned Skull], banished: [Dunames Dark Witch, Giant Soldier of Stone], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Spikebot, position: attack, atk: 1800, def: 1700}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-56514812-1
title: Kunoichi is summoned; Creature Swap activates; Kunoichi activates
ruleset: modern
tags: ['card: Kunoichi', positive, plain]
source: ocgcore
A: {hand: [Kunoichi, Creature Swap]}
B: {monsters: [{card: Neo Bug, position: set}]}
play:
  - {summon: Kunoichi}
  - {activate: Creature Swap, choose: [Kunoichi, Neo Bug]}
  - {activate: Kunoichi}
expect:
  verdict: legal
  chains: [[Creature Swap], [Kunoichi]]
  A: {life: 8000, hand: [], monsters: [{card: Neo Bug, position: set}], spells: [], graveyard: [Creature Swap], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Kunoichi, position: attack, atk: 1800, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-56514812-3
title: Creature Swap activates; Kunoichi activates
ruleset: modern
tags: ['card: Kunoichi', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Kunoichi]}
B: {hand: [Creature Swap], monsters: [{card: Kozaky, position: set}]}
play:
  - {activate: Creature Swap, choose: [Kozaky, Kunoichi]}
  - {activate: Kunoichi}
expect:
  verdict: legal
  chains: [[Creature Swap], [Kunoichi]]
  A: {life: 8000, hand: [], monsters: [{card: Kozaky, position: set}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Kunoichi, position: attack, atk: 1800, def: 1000}], spells: [], graveyard: [Creature Swap], banished: [], deck: 20}
---
id: modern-1-57666212-1
title: Kuraz the Light Monarch is summoned; Kuraz the Light Monarch activates
ruleset: modern
tags: ['card: Kuraz the Light Monarch', positive, plain]
source: ocgcore
A: {hand: [Kuraz the Light Monarch], monsters: [Gene-Warped Warwolf]}
B: {monsters: [Unicycular, {card: Giant Soldier of Stone, position: set}]}
play:
  - {summon: Kuraz the Light Monarch, tribute: Gene-Warped Warwolf}
  - {activate: Kuraz the Light Monarch, at: summon-response, target: [Unicycular, Giant Soldier of Stone], choose: true}
expect:
  verdict: legal
  chains: [[Kuraz the Light Monarch]]
  A: {life: 8000, hand: [], monsters: [{card: Kuraz the Light Monarch, position: attack, atk: 2400, def: 1000}], spells: [], graveyard: [Gene-Warped Warwolf], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card, Unknown card], monsters: [], spells: [], graveyard: [Giant Soldier of Stone, Unicycular], banished: [], deck: 18}
---
id: modern-1-57666212-4
title: Call of the Haunted activates; Kuraz the Light Monarch activates
ruleset: modern
tags: ['card: Kuraz the Light Monarch', positive, plain]
source: ocgcore
A: {monsters: [Blade Skater], spells: [Call of the Haunted], graveyard: [Kuraz the Light Monarch]}
B: {}
play:
  - {activate: Call of the Haunted, target: Kuraz the Light Monarch}
  - {activate: Kuraz the Light Monarch, target: Blade Skater, choose: true}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Kuraz the Light Monarch]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Kuraz the Light Monarch, position: attack, atk: 2400, def: 1000}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [Blade Skater], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-20394040-1
title: 'Lava Battleguard: play goes on to the battle phase'
ruleset: modern
tags: ['card: Lava Battleguard', positive, plain, 'needs: Swamp Battleguard']
source: ocgcore
A: {monsters: [Lava Battleguard, Swamp Battleguard]}
B: {}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Lava Battleguard, position: attack, atk: 2050, def: 1800}, {card: Swamp Battleguard, position: attack, atk: 2300, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-20394040-2
title: Lava Battleguard is summoned
ruleset: modern
tags: ['card: Lava Battleguard', positive, plain, 'needs: Swamp Battleguard']
source: ocgcore
A: {hand: [Lava Battleguard], monsters: [Swamp Battleguard, Swamp Battleguard]}
B: {}
play:
  - {summon: Lava Battleguard, tribute: Swamp Battleguard}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Lava Battleguard, position: attack, atk: 2050, def: 1800}, {card: Swamp Battleguard, position: attack, atk: 2300, def: 1500}], spells: [], graveyard: [Swamp Battleguard], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-97385276-1
title: Level Warrior is special summoned
ruleset: modern
tags: ['card: Level Warrior', positive, plain]
source: ocgcore
A: {hand: [Level Warrior, Luster Dragon]}
B: {monsters: [Celtic Guardian]}
play:
  - {special_summon: Level Warrior}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [Luster Dragon], monsters: [{card: Level Warrior, position: attack, atk: 300, def: 600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-90790253-1
title: Little-Winguard is summoned; the turn ends; Little-Winguard activates
ruleset: modern
tags: ['card: Little-Winguard', positive, plain]
source: ocgcore
A: {hand: [Little-Winguard]}
B: {}
play:
  - {summon: Little-Winguard}
  - {phase: end}
  - {activate: Little-Winguard}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Little-Winguard]]
  A: {life: 8000, hand: [], monsters: [{card: Little-Winguard, position: defense, atk: 1400, def: 1800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-90790253-3
title: Call of the Haunted activates; the turn ends; Little-Winguard activates
ruleset: modern
tags: ['card: Little-Winguard', positive, plain]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Little-Winguard]}
B: {}
play:
  - {activate: Call of the Haunted, target: Little-Winguard}
  - {phase: end}
  - {activate: Little-Winguard}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Little-Winguard]]
  A: {life: 8000, hand: [], monsters: [{card: Little-Winguard, position: defense, atk: 1400, def: 1800}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-57482479-1
title: Summoned Skull is summoned; Summoned Skull attacks Luminous Soldier
ruleset: modern
tags: ['card: Luminous Soldier', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Luminous Soldier]}
B: {hand: [Summoned Skull], monsters: [Archfiend Soldier]}
play:
  - {summon: Summoned Skull, tribute: Archfiend Soldier}
  - {phase: battle}
  - {attack: Summoned Skull, target: Luminous Soldier}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Luminous Soldier, position: attack, atk: 2100, def: 1400}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7900, hand: [], monsters: [], spells: [], graveyard: [Archfiend Soldier, Summoned Skull], banished: [], deck: 20}
---
id: modern-1-57482479-2
title: Luminous Soldier attacks Wretched Ghost of the Attic
ruleset: modern
tags: ['card: Luminous Soldier', positive, battle]
source: ocgcore
A: {monsters: [Luminous Soldier]}
B: {monsters: [Wretched Ghost of the Attic]}
play:
  - {phase: battle}
  - {attack: Luminous Soldier, target: Wretched Ghost of the Attic}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Luminous Soldier, position: attack, atk: 2100, def: 1400}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 5950, hand: [], monsters: [], spells: [], graveyard: [Wretched Ghost of the Attic], banished: [], deck: 20}
---
id: modern-1-21593977-1
title: Summoned Skull is summoned; Makyura the Destructor activates
ruleset: modern
tags: ['card: Makyura the Destructor', positive, plain]
source: ocgcore
A: {hand: [Summoned Skull], monsters: [Makyura the Destructor], banished: [Destroyer Golem]}
B: {}
play:
  - {summon: Summoned Skull, tribute: Makyura the Destructor}
  - {activate: Makyura the Destructor}
expect:
  verdict: legal
  chains: [[Makyura the Destructor]]
  A: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [Makyura the Destructor], banished: [Destroyer Golem], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-21593977-3
title: Makyura the Destructor attacks Slot Machine; Makyura the Destructor activates
ruleset: modern
tags: ['card: Makyura the Destructor', positive, battle]
source: ocgcore
A: {monsters: [Makyura the Destructor]}
B: {monsters: [Slot Machine]}
play:
  - {phase: battle}
  - {attack: Makyura the Destructor, target: Slot Machine}
  - {activate: Makyura the Destructor}
expect:
  verdict: legal
  chains: [[Makyura the Destructor]]
  A: {life: 7600, hand: [], monsters: [], spells: [], graveyard: [Makyura the Destructor], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Slot Machine, position: attack, atk: 2000, def: 2300}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-94538053-1
title: Max Warrior is summoned; Max Warrior attacks Warwolf; Max Warrior activates
ruleset: modern
tags: ['card: Max Warrior', positive, battle]
source: ocgcore
A: {hand: [Max Warrior]}
B: {monsters: [{card: Gene-Warped Warwolf, position: defense}]}
play:
  - {summon: Max Warrior}
  - {phase: battle}
  - {attack: Max Warrior, target: Gene-Warped Warwolf}
  - {activate: Max Warrior}
expect:
  verdict: legal
  chains: [[Max Warrior]]
  A: {life: 8000, hand: [], monsters: [{card: Max Warrior, position: attack, atk: 900, def: 400}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Gene-Warped Warwolf], banished: [], deck: 20}
---
id: modern-1-94538053-2
title: Max Warrior is summoned; Max Warrior attacks Blue-Eyes White Dragon
ruleset: modern
tags: ['card: Max Warrior', positive, battle]
source: ocgcore
A: {hand: [Max Warrior]}
B: {monsters: [{card: Blue-Eyes White Dragon, position: defense}]}
play:
  - {summon: Max Warrior}
  - {phase: battle}
  - {attack: Max Warrior, target: Blue-Eyes White Dragon}
expect:
  verdict: legal
  chains: []
  A: {life: 7700, hand: [], monsters: [{card: Max Warrior, position: attack, atk: 1800, def: 800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: defense, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-75487237-1
title: Mid Shield Gardna activates
ruleset: modern
tags: ['card: Mid Shield Gardna', positive, plain]
source: ocgcore
A: {monsters: [{card: Mid Shield Gardna, position: defense}]}
B: {}
play:
  - {activate: Mid Shield Gardna}
expect:
  verdict: legal
  chains: [[Mid Shield Gardna]]
  A: {life: 8000, hand: [], monsters: [{card: Mid Shield Gardna, position: set}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-75487237-2
title: Mid Shield Gardna is summoned; Mid Shield Gardna activates; Mid Shield Gardna is chained to Nobleman of Crossout
ruleset: modern
tags: ['card: Mid Shield Gardna', positive, plain]
source: ocgcore
A: {hand: [Mid Shield Gardna, Nobleman of Crossout]}
B: {}
play:
  - {summon: Mid Shield Gardna}
  - {activate: Mid Shield Gardna}
  - {activate: Nobleman of Crossout, target: Mid Shield Gardna}
expect:
  verdict: legal
  chains: [[Mid Shield Gardna], [Nobleman of Crossout, Mid Shield Gardna]]
  A: {life: 8000, hand: [], monsters: [{card: Mid Shield Gardna, position: defense, atk: 100, def: 1800}], spells: [], graveyard: [Nobleman of Crossout], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-49217579-1
title: Warwolf attacks Mirage Knight; the turn ends; Mirage Knight activates
ruleset: modern
tags: ['card: Mirage Knight', positive, battle]
source: ocgcore
turn: B
A: {hand: [Warrior of Zera], monsters: [{card: Mirage Knight, position: defense}]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {phase: battle}
  - {attack: Gene-Warped Warwolf, target: Mirage Knight}
  - {phase: end}
  - {activate: Mirage Knight}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Mirage Knight]]
  A: {life: 8000, hand: [Unknown card, Warrior of Zera], monsters: [], spells: [], graveyard: [], banished: [Mirage Knight], deck: 19}
  B: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-49217579-2
title: Luster Dragon attacks Mirage Knight
ruleset: modern
tags: ['card: Mirage Knight', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Mirage Knight]}
B: {monsters: [Luster Dragon]}
play:
  - {phase: battle}
  - {attack: Luster Dragon, target: Mirage Knight}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Mirage Knight, position: attack, atk: 2800, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 5200, hand: [], monsters: [], spells: [], graveyard: [Luster Dragon], banished: [], deck: 20}
---
id: modern-1-93900406-1
title: 'The turn ends; Mushroom Man #2 activates; Mushroom Man #2 activates; Mushroom Man #2 activates again'
ruleset: modern
tags: ['card: Mushroom Man #2', positive, plain]
source: ocgcore
turn: B
A: {monsters: ['Mushroom Man #2', Neo Aqua Madoor]}
B: {}
play:
  - {phase: standby}
  - {phase: end}
  - {activate: 'Mushroom Man #2'}
  - {phase: main}
expect:
  verdict: legal
  chains: [['Mushroom Man #2'], ['Mushroom Man #2'], ['Mushroom Man #2']]
  A: {life: 7200, hand: [Unknown card], monsters: [{card: Neo Aqua Madoor, position: attack, atk: 1200, def: 3000}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 7700, hand: [Unknown card], monsters: [{card: 'Mushroom Man #2', position: attack, atk: 1250, def: 800}], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-93900406-3
title: 'The turn ends; Mushroom Man #2 activates; Mushroom Man #2 activates again'
ruleset: modern
tags: ['card: Mushroom Man #2', positive, plain]
source: ocgcore
A: {monsters: ['Mushroom Man #2']}
B: {}
play:
  - {phase: end}
  - {activate: 'Mushroom Man #2'}
  - {phase: main}
expect:
  verdict: legal
  chains: [['Mushroom Man #2'], ['Mushroom Man #2']]
  A: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7700, hand: [Unknown card], monsters: [{card: 'Mushroom Man #2', position: attack, atk: 1250, def: 800}], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-54098121-1
title: Dark Rabbit is summoned; Mysterious Puppeteer activates
ruleset: modern
tags: ['card: Mysterious Puppeteer', positive, plain]
source: ocgcore
A: {hand: [Dark Rabbit], monsters: [Mysterious Puppeteer]}
B: {}
play:
  - {summon: Dark Rabbit}
  - {activate: Mysterious Puppeteer, at: summon-response}
expect:
  verdict: legal
  chains: [[Mysterious Puppeteer]]
  A: {life: 8500, hand: [], monsters: [{card: Mysterious Puppeteer, position: attack, atk: 1000, def: 1500}, {card: Dark Rabbit, position: attack, atk: 1100, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-54098121-4
title: Flying Penguin is flip summoned; Mysterious Puppeteer activates
ruleset: modern
tags: ['card: Mysterious Puppeteer', positive, plain]
source: ocgcore
A: {monsters: [Mysterious Puppeteer, {card: Flying Penguin, position: set}]}
B: {}
play:
  - {flip_summon: Flying Penguin}
  - {activate: Mysterious Puppeteer, at: summon-response}
expect:
  verdict: legal
  chains: [[Mysterious Puppeteer]]
  A: {life: 8500, hand: [], monsters: [{card: Mysterious Puppeteer, position: attack, atk: 1000, def: 1500}, {card: Flying Penguin, position: attack, atk: 1200, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-51616747-1
title: Nubian Guard attacks directly; Nubian Guard activates
ruleset: modern
tags: ['card: Nubian Guard', positive, battle]
source: ocgcore
A: {monsters: [Nubian Guard], graveyard: [Future Fusion]}
B: {}
play:
  - {phase: battle}
  - {attack: Nubian Guard}
  - {activate: Nubian Guard, target: Future Fusion}
expect:
  verdict: legal
  chains: [[Nubian Guard]]
  A: {life: 8000, hand: [], monsters: [{card: Nubian Guard, position: attack, atk: 500, def: 500}], spells: [], graveyard: [], banished: [], deck: 21}
  B: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-51616747-2
title: Archfiend Soldier attacks Kozaky; Nubian Guard attacks directly; Nubian Guard activates
ruleset: modern
tags: ['card: Nubian Guard', positive, battle]
source: ocgcore
A: {monsters: [Nubian Guard, Archfiend Soldier], graveyard: [Black Whirlwind]}
B: {monsters: [Kozaky]}
play:
  - {phase: battle}
  - {attack: Archfiend Soldier, target: Kozaky}
  - {attack: Nubian Guard}
  - {activate: Nubian Guard, target: Black Whirlwind}
expect:
  verdict: legal
  chains: [[Nubian Guard]]
  A: {life: 8000, hand: [], monsters: [{card: Nubian Guard, position: attack, atk: 500, def: 500}, {card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 21}
  B: {life: 6000, hand: [], monsters: [], spells: [], graveyard: [Kozaky], banished: [], deck: 20}
---
id: modern-1-64751286-1
title: Dunames Dark Witch attacks Penumbral Soldier Lady
ruleset: modern
tags: ['card: Penumbral Soldier Lady', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Penumbral Soldier Lady]}
B: {monsters: [Dunames Dark Witch]}
play:
  - {phase: battle}
  - {attack: Dunames Dark Witch, target: Penumbral Soldier Lady}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Penumbral Soldier Lady, position: attack, atk: 2100, def: 1400}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6700, hand: [], monsters: [], spells: [], graveyard: [Dunames Dark Witch], banished: [], deck: 20}
---
id: modern-1-64751286-2
title: Penumbral Soldier Lady is summoned; Penumbral Soldier Lady attacks set Blue-Eyes White Dragon
ruleset: modern
tags: ['card: Penumbral Soldier Lady', positive, battle]
source: ocgcore
A: {hand: [Penumbral Soldier Lady], monsters: [Fairy's Gift]}
B: {monsters: [{card: Blue-Eyes White Dragon, position: set}]}
play:
  - {summon: Penumbral Soldier Lady, tribute: Fairy's Gift}
  - {phase: battle}
  - {attack: Penumbral Soldier Lady, target: Blue-Eyes White Dragon}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Penumbral Soldier Lady, position: attack, atk: 2100, def: 1400}], spells: [], graveyard: [Fairy's Gift], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Blue-Eyes White Dragon], banished: [], deck: 20}
---
id: modern-1-71411377-1
title: Warwolf cannot attack Allure Queen LV7 (Queen's Bodyguard in play)
ruleset: modern
tags: ['card: Queen''s Bodyguard', negative, forbidden, 'needs: Allure Queen LV7']
source: ocgcore
turn: B
A: {monsters: [Queen's Bodyguard, Allure Queen LV7]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {phase: battle}
  - {attack: Gene-Warped Warwolf, target: Allure Queen LV7}
expect: {verdict: illegal, stopped_at: 2}
---
id: modern-1-30860696-1
title: Rocket Warrior is summoned; Rocket Warrior attacks Summoned Skull; Rocket Warrior activates
ruleset: modern
tags: ['card: Rocket Warrior', positive, battle]
source: ocgcore
A: {hand: [Rocket Warrior]}
B: {monsters: [Summoned Skull]}
play:
  - {summon: Rocket Warrior}
  - {phase: battle}
  - {attack: Rocket Warrior, target: Summoned Skull}
  - {activate: Rocket Warrior, at: after-damage-calculation}
expect:
  verdict: legal
  chains: [[Rocket Warrior]]
  A: {life: 8000, hand: [], monsters: [{card: Rocket Warrior, position: attack, atk: 1500, def: 1300}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2000, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-30860696-4
title: Rocket Warrior attacks Dunames Dark Witch; Rocket Warrior activates
ruleset: modern
tags: ['card: Rocket Warrior', positive, battle]
source: ocgcore
A: {monsters: [Rocket Warrior, The Dragon Dwelling in the Cave]}
B: {monsters: [Dunames Dark Witch]}
play:
  - {phase: battle}
  - {attack: Rocket Warrior, target: Dunames Dark Witch}
  - {activate: Rocket Warrior}
expect:
  verdict: legal
  chains: [[Rocket Warrior]]
  A: {life: 8000, hand: [], monsters: [{card: Rocket Warrior, position: attack, atk: 1500, def: 1300}, {card: The Dragon Dwelling in the Cave, position: attack, atk: 1300, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1300, def: 1050}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-72237166-1
title: Dark Witch is summoned; Samsara Kaiser activates
ruleset: modern
tags: ['card: Samsara Kaiser', positive, plain]
source: ocgcore
A: {hand: [Dark Witch], monsters: [{card: Samsara Kaiser, position: defense}]}
B: {}
play:
  - {summon: Dark Witch, tribute: Samsara Kaiser}
  - {activate: Samsara Kaiser}
expect:
  verdict: legal
  chains: [[Samsara Kaiser]]
  A: {life: 8000, hand: [Samsara Kaiser], monsters: [{card: Dark Witch, position: attack, atk: 1800, def: 1700}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-14344682-1
title: Samurai Sword Baron activates
ruleset: modern
tags: ['card: Samurai Sword Baron', positive, plain]
source: ocgcore
A: {monsters: [Samurai Sword Baron]}
B: {monsters: [{card: Celtic Guardian, position: defense}, 'Steel Ogre Grotto #2']}
play:
  - {activate: Samurai Sword Baron, target: Celtic Guardian}
expect:
  verdict: legal
  chains: [[Samurai Sword Baron]]
  A: {life: 8000, hand: [], monsters: [{card: Samurai Sword Baron, position: attack, atk: 1600, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}, {card: 'Steel Ogre Grotto #2', position: attack, atk: 1900, def: 2200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-14344682-3
title: Samurai Sword Baron is summoned; Samurai Sword Baron activates
ruleset: modern
tags: ['card: Samurai Sword Baron', positive, plain]
source: ocgcore
A: {hand: [Samurai Sword Baron]}
B: {monsters: [{card: Gene-Warped Warwolf, position: defense}]}
play:
  - {summon: Samurai Sword Baron}
  - {activate: Samurai Sword Baron, target: Gene-Warped Warwolf}
expect:
  verdict: legal
  chains: [[Samurai Sword Baron]]
  A: {life: 8000, hand: [], monsters: [{card: Samurai Sword Baron, position: attack, atk: 1600, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-16222645-1
title: Sasuke Samurai attacks set Giant Soldier; Sasuke Samurai activates
ruleset: modern
tags: ['card: Sasuke Samurai', positive, battle]
source: ocgcore
A: {monsters: [Sasuke Samurai]}
B: {monsters: [{card: Giant Soldier of Stone, position: set}]}
play:
  - {phase: battle}
  - {attack: Sasuke Samurai, target: Giant Soldier of Stone}
  - {activate: Sasuke Samurai, at: damage-step-start}
expect:
  verdict: legal
  chains: [[Sasuke Samurai]]
  A: {life: 8000, hand: [], monsters: [{card: Sasuke Samurai, position: attack, atk: 500, def: 800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Giant Soldier of Stone], banished: [], deck: 20}
---
id: modern-1-16222645-2
title: Sasuke Samurai is summoned; Sasuke Samurai attacks set Blue-Eyes White Dragon; Sasuke Samurai activates
ruleset: modern
tags: ['card: Sasuke Samurai', positive, battle]
source: ocgcore
A: {hand: [Sasuke Samurai]}
B: {monsters: [{card: Blue-Eyes White Dragon, position: set}]}
play:
  - {summon: Sasuke Samurai}
  - {phase: battle}
  - {attack: Sasuke Samurai, target: Blue-Eyes White Dragon}
  - {activate: Sasuke Samurai}
expect:
  verdict: legal
  chains: [[Sasuke Samurai]]
  A: {life: 8000, hand: [], monsters: [{card: Sasuke Samurai, position: attack, atk: 500, def: 800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Blue-Eyes White Dragon], banished: [], deck: 20}
---
id: modern-1-11760174-1
title: 'Sasuke Samurai #2 activates'
ruleset: modern
tags: ['card: Sasuke Samurai #2', positive, plain]
source: ocgcore
A: {monsters: ['Sasuke Samurai #2']}
B: {}
play:
  - {activate: 'Sasuke Samurai #2'}
expect:
  verdict: legal
  chains: [['Sasuke Samurai #2']]
  A: {life: 7200, hand: [], monsters: [{card: 'Sasuke Samurai #2', position: attack, atk: 200, def: 300}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-11760174-3
title: 'Sasuke Samurai #2 is summoned; Sasuke Samurai #2 activates'
ruleset: modern
tags: ['card: Sasuke Samurai #2', positive, plain]
source: ocgcore
A: {hand: ['Sasuke Samurai #2']}
B: {}
play:
  - {summon: 'Sasuke Samurai #2'}
  - {activate: 'Sasuke Samurai #2'}
expect:
  verdict: legal
  chains: [['Sasuke Samurai #2']]
  A: {life: 7200, hand: [], monsters: [{card: 'Sasuke Samurai #2', position: attack, atk: 200, def: 300}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-77379481-1
title: 'Beautiful Headhuntress attacks set Kozaky; Machina Force attacks Sleeping Lion; Sasuke Samurai #3 attacks directly; Sasuke Samurai #3 activates'
ruleset: modern
tags: ['card: Sasuke Samurai #3', positive, battle]
source: ocgcore
A: {monsters: ['Sasuke Samurai #3', Beautiful Headhuntress, Machina Force]}
B: {monsters: [{card: Kozaky, position: set}, {card: Sleeping Lion, position: defense}]}
play:
  - {phase: battle}
  - {attack: Beautiful Headhuntress, target: Kozaky}
  - {attack: Machina Force, target: Sleeping Lion}
  - {attack: 'Sasuke Samurai #3'}
  - {activate: 'Sasuke Samurai #3', at: after-damage-calculation}
expect:
  verdict: legal
  chains: [['Sasuke Samurai #3']]
  A: {life: 7000, hand: [], monsters: [{card: 'Sasuke Samurai #3', position: attack, atk: 1000, def: 1000}, {card: Beautiful Headhuntress, position: attack, atk: 1600, def: 800}, {card: Machina Force, position: attack, atk: 4600, def: 4100}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7000, hand: [Unknown card, Unknown card, Unknown card, Unknown card, Unknown card, Unknown card, Unknown card], monsters: [], spells: [], graveyard: [Kozaky, Sleeping Lion], banished: [], deck: 13}
---
id: modern-1-77379481-3
title: 'Sasuke Samurai #3 attacks Kozaky; Sasuke Samurai #3 activates'
ruleset: modern
tags: ['card: Sasuke Samurai #3', positive, battle]
source: ocgcore
A: {monsters: ['Sasuke Samurai #3']}
B: {monsters: [Kozaky]}
play:
  - {phase: battle}
  - {attack: 'Sasuke Samurai #3', target: Kozaky}
  - {activate: 'Sasuke Samurai #3', at: after-damage-calculation}
expect:
  verdict: legal
  chains: [['Sasuke Samurai #3']]
  A: {life: 8000, hand: [], monsters: [{card: 'Sasuke Samurai #3', position: attack, atk: 1000, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7400, hand: [Unknown card, Unknown card, Unknown card, Unknown card, Unknown card, Unknown card, Unknown card], monsters: [], spells: [], graveyard: [Kozaky], banished: [], deck: 13}
---
id: modern-1-80885324-1
title: Search Striker is summoned; Search Striker attacks set Luster Dragon; Search Striker activates
ruleset: modern
tags: ['card: Search Striker', positive, battle]
source: ocgcore
A: {hand: [Search Striker]}
B: {monsters: [{card: Luster Dragon, position: set}]}
play:
  - {summon: Search Striker}
  - {phase: battle}
  - {attack: Search Striker, target: Luster Dragon}
  - {activate: Search Striker}
expect:
  verdict: legal
  chains: [[Search Striker]]
  A: {life: 8000, hand: [], monsters: [{card: Search Striker, position: attack, atk: 1600, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Luster Dragon], banished: [], deck: 20}
---
id: modern-1-80885324-2
title: Call of the Haunted activates; Search Striker attacks set Dunames Dark Witch; Search Striker activates
ruleset: modern
tags: ['card: Search Striker', positive, battle]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Search Striker]}
B: {monsters: [{card: Dunames Dark Witch, position: set}]}
play:
  - {activate: Call of the Haunted, target: Search Striker}
  - {phase: battle}
  - {attack: Search Striker, target: Dunames Dark Witch}
  - {activate: Search Striker}
  - {phase: main2}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Search Striker]]
  A: {life: 8000, hand: [], monsters: [{card: Search Striker, position: defense, atk: 1600, def: 1200}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Dunames Dark Witch], banished: [], deck: 20}
---
id: modern-1-95360850-1
title: Mystical Elf attacks Giant Soldier; Shield Warrior activates
ruleset: modern
tags: ['card: Shield Warrior', positive, battle]
source: ocgcore
A: {monsters: [Mystical Elf], graveyard: [Shield Warrior]}
B: {monsters: [Giant Soldier of Stone]}
play:
  - {phase: battle}
  - {attack: Mystical Elf, target: Giant Soldier of Stone}
  - {activate: Shield Warrior, at: damage-calculation}
expect:
  verdict: legal
  chains: [[Shield Warrior]]
  A: {life: 7500, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [], banished: [Shield Warrior], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-95360850-4
title: Summoned Skull is summoned; Summoned Skull attacks directly; Shield Warrior activates
ruleset: modern
tags: ['card: Shield Warrior', positive, battle]
source: ocgcore
A: {hand: [Summoned Skull], monsters: [Shield Warrior]}
B: {}
play:
  - {summon: Summoned Skull, tribute: Shield Warrior}
  - {phase: battle}
  - {attack: Summoned Skull}
  - {activate: Shield Warrior}
expect:
  verdict: legal
  chains: [[Shield Warrior]]
  A: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [], banished: [Shield Warrior], deck: 20}
  B: {life: 5500, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-9365703-1
title: Speed Warrior is summoned; Dunames Dark Witch attacks Luster Dragon; Speed Warrior activates
ruleset: modern
tags: ['card: Speed Warrior', positive, battle]
source: ocgcore
A: {hand: [Speed Warrior], monsters: [Dunames Dark Witch]}
B: {monsters: [Luster Dragon]}
play:
  - {summon: Speed Warrior}
  - {phase: battle}
  - {attack: Dunames Dark Witch, target: Luster Dragon}
  - {activate: Speed Warrior}
expect:
  verdict: legal
  chains: [[Speed Warrior]]
  A: {life: 7900, hand: [], monsters: [{card: Speed Warrior, position: attack, atk: 1800, def: 400}], spells: [], graveyard: [Dunames Dark Witch], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-9365703-4
title: Speed Warrior is summoned; Speed Warrior activates
ruleset: modern
tags: ['card: Speed Warrior', positive, plain]
source: ocgcore
A: {hand: [Speed Warrior]}
B: {}
play:
  - {summon: Speed Warrior}
  - {phase: battle}
  - {activate: Speed Warrior}
expect:
  verdict: legal
  chains: [[Speed Warrior]]
  A: {life: 8000, hand: [], monsters: [{card: Speed Warrior, position: attack, atk: 1800, def: 400}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-93187568-1
title: Spell Striker attacks directly
ruleset: modern
tags: ['card: Spell Striker', positive, battle]
source: ocgcore
A: {hand: [Archfiend Soldier], monsters: [Spell Striker]}
B: {monsters: [{card: Mystical Elf, position: defense}]}
play:
  - {phase: battle}
  - {attack: Spell Striker}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [Archfiend Soldier], monsters: [{card: Spell Striker, position: attack, atk: 600, def: 200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7400, hand: [], monsters: [{card: Mystical Elf, position: defense, atk: 800, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-93187568-2
title: Spell Striker is special summoned
ruleset: modern
tags: ['card: Spell Striker', positive, plain]
source: ocgcore
A: {hand: [Spell Striker], graveyard: [Smashing Ground]}
B: {}
play:
  - {special_summon: Spell Striker, cost: Smashing Ground}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Spell Striker, position: attack, atk: 600, def: 200}], spells: [], graveyard: [], banished: [Smashing Ground], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-40453765-1
title: 'Swamp Battleguard: play goes on to the battle phase'
ruleset: modern
tags: ['card: Swamp Battleguard', positive, plain, 'needs: Lava Battleguard']
source: ocgcore
A: {monsters: [Swamp Battleguard, Lava Battleguard]}
B: {monsters: [Sorcerer of the Doomed]}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Swamp Battleguard, position: attack, atk: 2300, def: 1500}, {card: Lava Battleguard, position: attack, atk: 2050, def: 1800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Sorcerer of the Doomed, position: attack, atk: 1450, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-40453765-2
title: Swamp Battleguard is turned
ruleset: modern
tags: ['card: Swamp Battleguard', positive, plain, 'needs: Lava Battleguard']
source: ocgcore
A: {monsters: [Swamp Battleguard, Lava Battleguard]}
B: {}
play:
  - {change_position: Swamp Battleguard}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Swamp Battleguard, position: defense, atk: 2300, def: 1500}, {card: Lava Battleguard, position: attack, atk: 2050, def: 1800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-16469012-1
title: Teva is summoned; Teva activates
ruleset: modern
tags: ['card: Teva', positive, plain]
source: ocgcore
A: {hand: [Teva], monsters: [Kycoo the Ghost Destroyer]}
B: {}
play:
  - {summon: Teva, tribute: Kycoo the Ghost Destroyer}
  - {activate: Teva, at: summon-response}
expect:
  verdict: legal
  chains: [[Teva]]
  A: {life: 8000, hand: [], monsters: [{card: Teva, position: attack, atk: 2000, def: 1500}], spells: [], graveyard: [Kycoo the Ghost Destroyer], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-52035300-1
title: The turn ends; The Immortal Bushi activates
ruleset: modern
tags: ['card: The Immortal Bushi', positive, plain]
source: ocgcore
turn: B
A: {graveyard: [The Immortal Bushi]}
B: {}
play:
  - {phase: standby}
  - {activate: The Immortal Bushi}
  - {phase: main}
expect:
  verdict: legal
  chains: [[The Immortal Bushi]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: The Immortal Bushi, position: attack, atk: 1200, def: 600}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-65475294-1
title: 'The Unfriendly Amazon: play goes on to the main phase'
ruleset: modern
tags: ['card: The Unfriendly Amazon', positive, plain]
source: ocgcore
A: {monsters: [The Unfriendly Amazon]}
B: {}
play:
  - {phase: main}
  - {phase: main}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [The Unfriendly Amazon], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-76075810-1
title: Throwstone Unit activates
ruleset: modern
tags: ['card: Throwstone Unit', positive, plain]
source: ocgcore
A: {monsters: [Throwstone Unit, Elemental HERO Burstinatrix, Kozaky]}
B: {}
play:
  - {activate: Throwstone Unit, cost: Elemental HERO Burstinatrix, choose: Kozaky}
expect:
  verdict: legal
  chains: [[Throwstone Unit]]
  A: {life: 8000, hand: [], monsters: [{card: Throwstone Unit, position: attack, atk: 900, def: 2000}], spells: [], graveyard: [Elemental HERO Burstinatrix, Kozaky], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-88559132-1
title: Turret Warrior is special summoned
ruleset: modern
tags: ['card: Turret Warrior', positive, plain]
source: ocgcore
A: {hand: [Turret Warrior], monsters: [{card: Celtic Guardian, position: defense}]}
B: {}
play:
  - {special_summon: Turret Warrior, cost: Celtic Guardian}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Turret Warrior, position: attack, atk: 2600, def: 2000}], spells: [], graveyard: [Celtic Guardian], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-24025620-1
title: Blue-Eyes White Dragon attacks Twin-Shield Defender; Twin-Shield Defender activates
ruleset: modern
tags: ['card: Twin-Shield Defender', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Twin-Shield Defender]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {phase: battle}
  - {attack: Blue-Eyes White Dragon, target: Twin-Shield Defender}
  - {activate: Twin-Shield Defender, target: Blue-Eyes White Dragon}
expect:
  verdict: legal
  chains: [[Twin-Shield Defender]]
  A: {life: 5700, hand: [], monsters: [], spells: [], graveyard: [Twin-Shield Defender], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 1500, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-24025620-3
title: Twin-Shield Defender is summoned; Twin-Shield Defender attacks Archfiend Soldier; Twin-Shield Defender activates
ruleset: modern
tags: ['card: Twin-Shield Defender', positive, battle]
source: ocgcore
A: {hand: [Twin-Shield Defender]}
B: {monsters: [Archfiend Soldier]}
play:
  - {summon: Twin-Shield Defender}
  - {phase: battle}
  - {attack: Twin-Shield Defender, target: Archfiend Soldier}
  - {activate: Twin-Shield Defender, target: Archfiend Soldier}
expect:
  verdict: legal
  chains: [[Twin-Shield Defender]]
  A: {life: 6800, hand: [], monsters: [], spells: [], graveyard: [Twin-Shield Defender], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 950, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-40225398-1
title: Twin-Sword Marauder is summoned; Twin-Sword Marauder attacks Giant Soldier; Twin-Sword Marauder attacks Giant Soldier
ruleset: modern
tags: ['card: Twin-Sword Marauder', positive, battle]
source: ocgcore
A: {hand: [Twin-Sword Marauder], monsters: [Summoned Skull]}
B: {monsters: [{card: Giant Soldier of Stone, position: defense}]}
play:
  - {summon: Twin-Sword Marauder}
  - {phase: battle}
  - {attack: Twin-Sword Marauder, target: Giant Soldier of Stone}
  - {attack: Twin-Sword Marauder, target: Giant Soldier of Stone}
expect:
  verdict: legal
  chains: []
  A: {life: 7200, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}, {card: Twin-Sword Marauder, position: attack, atk: 1600, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: defense, atk: 1300, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-40225398-2
title: Twin-Sword Marauder is summoned; Twin-Sword Marauder attacks set Kozaky
ruleset: modern
tags: ['card: Twin-Sword Marauder', positive, battle]
source: ocgcore
A: {hand: [Twin-Sword Marauder]}
B: {monsters: [{card: Kozaky, position: set}]}
play:
  - {summon: Twin-Sword Marauder}
  - {phase: battle}
  - {attack: Twin-Sword Marauder, target: Kozaky}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Twin-Sword Marauder, position: attack, atk: 1600, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6800, hand: [], monsters: [], spells: [], graveyard: [Kozaky], banished: [], deck: 20}
---
id: modern-1-5438492-1
title: Dunames Dark Witch attacks Warrior Lady of the Wasteland; Warrior Lady of the Wasteland activates
ruleset: modern
tags: ['card: Warrior Lady of the Wasteland', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Warrior Lady of the Wasteland], deck: [Celtic Guardian, 10]}
B: {monsters: [Dunames Dark Witch]}
play:
  - {phase: battle}
  - {attack: Dunames Dark Witch, target: Warrior Lady of the Wasteland}
  - {activate: Warrior Lady of the Wasteland, choose: Celtic Guardian}
expect:
  verdict: legal
  chains: [[Warrior Lady of the Wasteland]]
  A: {life: 7300, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [Warrior Lady of the Wasteland], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-5438492-4
title: Warrior Lady of the Wasteland is summoned; Warrior Lady of the Wasteland attacks Blue-Eyes White Dragon; Warrior Lady of the Wasteland activates
ruleset: modern
tags: ['card: Warrior Lady of the Wasteland', positive, battle]
source: ocgcore
A: {hand: [Warrior Lady of the Wasteland], deck: ['M-Warrior #2', 10]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {summon: Warrior Lady of the Wasteland}
  - {phase: battle}
  - {attack: Warrior Lady of the Wasteland, target: Blue-Eyes White Dragon}
  - {activate: Warrior Lady of the Wasteland, at: damage-step-end, choose: 'M-Warrior #2'}
expect:
  verdict: legal
  chains: [[Warrior Lady of the Wasteland]]
  A: {life: 6100, hand: [], monsters: [{card: 'M-Warrior #2', position: attack, atk: 500, def: 1000}], spells: [], graveyard: [Warrior Lady of the Wasteland], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-42883273-1
title: 'Wodan the Resident of the Forest: play goes on to the main phase'
ruleset: modern
tags: ['card: Wodan the Resident of the Forest', positive, plain]
source: ocgcore
A: {monsters: [Wodan the Resident of the Forest]}
B: {monsters: [Dandylion]}
play:
  - {phase: main}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Wodan the Resident of the Forest, position: attack, atk: 1000, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [{card: Dandylion, position: attack, atk: 300, def: 300}], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-42883273-2
title: Wodan the Resident of the Forest is turned
ruleset: modern
tags: ['card: Wodan the Resident of the Forest', positive, plain]
source: ocgcore
A: {monsters: [{card: Wodan the Resident of the Forest, position: defense}, Firegrass]}
B: {}
play:
  - {change_position: Wodan the Resident of the Forest}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Wodan the Resident of the Forest, position: attack, atk: 1000, def: 1200}, {card: Firegrass, position: attack, atk: 700, def: 600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-93816465-1
title: Zero Gardna activates; Kozaky attacks Luster Dragon
ruleset: modern
tags: ['card: Zero Gardna', positive, battle]
source: ocgcore
A: {monsters: [Zero Gardna, Kozaky]}
B: {monsters: [Luster Dragon]}
play:
  - {activate: Zero Gardna}
  - {phase: battle}
  - {attack: Kozaky, target: Luster Dragon}
expect:
  verdict: legal
  chains: [[Zero Gardna]]
  A: {life: 8000, hand: [], monsters: [{card: Kozaky, position: attack, atk: 400, def: 400}], spells: [], graveyard: [Zero Gardna], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-93816465-4
title: Zero Gardna is summoned; Zero Gardna activates; Celtic Guardian attacks Archfiend Soldier
ruleset: modern
tags: ['card: Zero Gardna', positive, battle]
source: ocgcore
A: {hand: [Zero Gardna], monsters: [Celtic Guardian]}
B: {monsters: [{card: Archfiend Soldier, position: defense}]}
play:
  - {summon: Zero Gardna}
  - {activate: Zero Gardna, at: summon-response}
  - {phase: battle}
  - {attack: Celtic Guardian, target: Archfiend Soldier}
expect:
  verdict: legal
  chains: [[Zero Gardna]]
  A: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [Zero Gardna], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: defense, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-73356503-1
title: Mystical Elf attacks directly; Call of the Haunted cannot be activated on Dunames Dark Witch at the attack declaration (Barrier Statue of the Stormwinds in play)
ruleset: modern
tags: ['card: Barrier Statue of the Stormwinds', negative, forbidden]
source: ocgcore
A: {monsters: [{card: Barrier Statue of the Stormwinds, position: defense}, Mystical Elf]}
B: {spells: [Call of the Haunted], graveyard: [Blue-Eyes White Dragon, Dunames Dark Witch]}
play:
  - {phase: battle}
  - {attack: Mystical Elf}
  - {activate: Call of the Haunted, at: attack-declaration, target: Dunames Dark Witch}
expect: {verdict: illegal, stopped_at: 3}
---
id: modern-1-69695704-1
title: Battlestorm activates
ruleset: modern
tags: ['card: Battlestorm', positive, plain]
source: ocgcore
A: {monsters: [{card: Battlestorm, position: defense}, {card: Sky Scout, position: defense}, Harpie Girl]}
B: {spells: [Gemini Spark]}
play:
  - {activate: Battlestorm, target: Gemini Spark}
expect:
  verdict: legal
  chains: [[Battlestorm]]
  A: {life: 8000, hand: [], monsters: [{card: Battlestorm, position: defense, atk: 2000, def: 1000}, {card: Sky Scout, position: defense, atk: 1800, def: 600}, {card: Harpie Girl, position: attack, atk: 500, def: 500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Gemini Spark], banished: [], deck: 20}
---
id: modern-1-69695704-3
title: Battlestorm is summoned; Battlestorm activates
ruleset: modern
tags: ['card: Battlestorm', positive, plain]
source: ocgcore
A: {hand: [Battlestorm], monsters: ['Winged Dragon, Guardian of the Fortress #2', Peacock]}
B: {spells: [Super Solar Nutrient]}
play:
  - {summon: Battlestorm}
  - {activate: Battlestorm, target: Super Solar Nutrient}
expect:
  verdict: legal
  chains: [[Battlestorm]]
  A: {life: 8000, hand: [], monsters: [{card: 'Winged Dragon, Guardian of the Fortress #2', position: attack, atk: 1200, def: 1000}, {card: Peacock, position: attack, atk: 1700, def: 1500}, {card: Battlestorm, position: attack, atk: 2000, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Super Solar Nutrient], banished: [], deck: 20}
---
id: modern-1-45547649-1
title: Summoned Skull attacks Birdface; Birdface activates
ruleset: modern
tags: ['card: Birdface', positive, battle, 'needs: Harpie Lady 3']
source: ocgcore
turn: B
A: {monsters: [Birdface], deck: [Harpie Lady 3, 10]}
B: {monsters: [Summoned Skull, Mystical Elf]}
play:
  - {phase: battle}
  - {attack: Summoned Skull, target: Birdface}
  - {activate: Birdface, choose: Harpie Lady 3}
expect:
  verdict: legal
  chains: [[Birdface]]
  A: {life: 7100, hand: [Harpie Lady 3], monsters: [], spells: [], graveyard: [Birdface], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}, {card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-45547649-2
title: Birdface is summoned; Birdface attacks Luster Dragon; Birdface activates
ruleset: modern
tags: ['card: Birdface', positive, battle]
source: ocgcore
A: {hand: [Birdface], monsters: [Dunames Dark Witch], deck: [Harpie Lady, 10]}
B: {monsters: [Luster Dragon]}
play:
  - {summon: Birdface}
  - {phase: battle}
  - {attack: Birdface, target: Luster Dragon}
  - {activate: Birdface, at: damage-step-end, choose: Harpie Lady}
expect:
  verdict: legal
  chains: [[Birdface]]
  A: {life: 7700, hand: [Harpie Lady], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [], graveyard: [Birdface], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-87473172-1
title: Blue-Winged Crown attacks Sonic Duck; Firebird activates
ruleset: modern
tags: ['card: Firebird', positive, battle]
source: ocgcore
A: {monsters: [{card: Firebird, position: defense}, Blue-Winged Crown]}
B: {monsters: [Sonic Duck]}
play:
  - {phase: battle}
  - {attack: Blue-Winged Crown, target: Sonic Duck}
  - {activate: Firebird}
expect:
  verdict: legal
  chains: [[Firebird]]
  A: {life: 7900, hand: [], monsters: [{card: Firebird, position: defense, atk: 1500, def: 800}], spells: [], graveyard: [Blue-Winged Crown], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Sonic Duck, position: attack, atk: 1700, def: 700}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-51962254-1
title: 'Hunter Owl: play goes on to the battle phase'
ruleset: modern
tags: ['card: Hunter Owl', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Hunter Owl, Luster Dragon]}
B: {}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Hunter Owl, position: attack, atk: 2000, def: 900}, {card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-51962254-2
title: King of Yamimakai is summoned (Hunter Owl in play)
ruleset: modern
tags: ['card: Hunter Owl', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: Hunter Owl, position: defense}]}
B: {hand: [King of Yamimakai], monsters: [Giant Soldier of Stone]}
play:
  - {summon: King of Yamimakai, tribute: Giant Soldier of Stone}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Hunter Owl, position: defense, atk: 1500, def: 900}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: King of Yamimakai, position: attack, atk: 2000, def: 1530}], spells: [], graveyard: [Giant Soldier of Stone], banished: [], deck: 20}
---
id: modern-1-1287123-1
title: Prime Material Falcon is chained to Lyla
ruleset: modern
tags: ['card: Prime Material Falcon', positive, plain]
source: ocgcore
A: {hand: [Kozaky], monsters: [Prime Material Falcon, 'Lyla, Lightsworn Sorceress']}
B: {spells: [Upstart Goblin]}
play:
  - {activate: 'Lyla, Lightsworn Sorceress', target: Upstart Goblin}
  - {activate: Prime Material Falcon, cost: Kozaky}
expect:
  verdict: legal
  chains: [['Lyla, Lightsworn Sorceress', Prime Material Falcon]]
  A: {life: 8000, hand: [], monsters: [{card: Prime Material Falcon, position: attack, atk: 2200, def: 800}], spells: [], graveyard: [Kozaky, 'Lyla, Lightsworn Sorceress'], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [{card: Upstart Goblin, position: set}], graveyard: [], banished: [], deck: 20}
---
id: modern-1-41382147-1
title: Call of the Haunted activates; Rallis the Star Bird attacks set Giant Soldier; Rallis the Star Bird activates
ruleset: modern
tags: ['card: Rallis the Star Bird', positive, battle]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Rallis the Star Bird]}
B: {monsters: [{card: Giant Soldier of Stone, position: set}]}
play:
  - {phase: battle}
  - {activate: Call of the Haunted, target: Rallis the Star Bird}
  - {attack: Rallis the Star Bird, target: Giant Soldier of Stone}
  - {activate: Rallis the Star Bird}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Rallis the Star Bird]]
  A: {life: 7400, hand: [], monsters: [], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [], banished: [Rallis the Star Bird], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: defense, atk: 1300, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-41382147-3
title: Rallis the Star Bird attacks set Kozaky; Rallis the Star Bird activates
ruleset: modern
tags: ['card: Rallis the Star Bird', positive, battle]
source: ocgcore
A: {monsters: [Rallis the Star Bird]}
B: {monsters: [{card: Kozaky, position: set}]}
play:
  - {phase: battle}
  - {attack: Rallis the Star Bird, target: Kozaky}
  - {activate: Rallis the Star Bird}
expect:
  verdict: legal
  chains: [[Rallis the Star Bird]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [Rallis the Star Bird], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Kozaky], banished: [], deck: 20}
---
id: modern-1-28859794-1
title: Blue-Eyes White Dragon attacks Shield Wing
ruleset: modern
tags: ['card: Shield Wing', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Shield Wing]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {phase: battle}
  - {attack: Blue-Eyes White Dragon, target: Shield Wing}
expect:
  verdict: legal
  chains: []
  A: {life: 5000, hand: [], monsters: [{card: Shield Wing, position: attack, atk: 0, def: 900}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-28859794-3
title: Shield Wing is turned; Shield Wing attacks Summoned Skull
ruleset: modern
tags: ['card: Shield Wing', positive, battle]
source: ocgcore
A: {monsters: [{card: Shield Wing, position: defense}]}
B: {monsters: [Summoned Skull]}
play:
  - {change_position: Shield Wing}
  - {phase: battle}
  - {attack: Shield Wing, target: Summoned Skull}
expect:
  verdict: legal
  chains: []
  A: {life: 5500, hand: [], monsters: [{card: Shield Wing, position: attack, atk: 0, def: 900}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-36472900-1
title: Call of the Haunted activates; Sonic Chick attacks Summoned Skull
ruleset: modern
tags: ['card: Sonic Chick', positive, battle]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Sonic Chick]}
B: {monsters: [Summoned Skull]}
play:
  - {activate: Call of the Haunted, target: Sonic Chick}
  - {phase: battle}
  - {attack: Sonic Chick, target: Summoned Skull}
expect:
  verdict: legal
  chains: [[Call of the Haunted]]
  A: {life: 5800, hand: [], monsters: [{card: Sonic Chick, position: attack, atk: 300, def: 300}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-36472900-2
title: Call of the Haunted activates; Sonic Chick attacks Metal Armored Bug
ruleset: modern
tags: ['card: Sonic Chick', positive, battle]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Sonic Chick, Dark Magician]}
B: {monsters: [Metal Armored Bug]}
play:
  - {phase: battle}
  - {activate: Call of the Haunted, target: Sonic Chick}
  - {attack: Sonic Chick, target: Metal Armored Bug}
expect:
  verdict: legal
  chains: [[Call of the Haunted]]
  A: {life: 5500, hand: [], monsters: [{card: Sonic Chick, position: attack, atk: 300, def: 300}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [Dark Magician], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Metal Armored Bug, position: attack, atk: 2800, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-40384720-1
title: Sonic Shooter attacks directly
ruleset: modern
tags: ['card: Sonic Shooter', positive, battle]
source: ocgcore
A: {monsters: [Sonic Shooter]}
B: {monsters: [{card: Kozaky, position: defense}]}
play:
  - {phase: battle}
  - {attack: Sonic Shooter}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Sonic Shooter, position: attack, atk: 1300, def: 600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6700, hand: [], monsters: [{card: Kozaky, position: defense, atk: 400, def: 400}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-40384720-2
title: Celtic Guardian attacks Luster Dragon; Call of the Haunted activates; Sonic Shooter attacks directly
ruleset: modern
tags: ['card: Sonic Shooter', positive, battle]
source: ocgcore
A: {monsters: [Celtic Guardian], spells: [Call of the Haunted], graveyard: [Sonic Shooter, Master Kyonshee]}
B: {monsters: [{card: Luster Dragon, position: defense}]}
play:
  - {phase: battle}
  - {attack: Celtic Guardian, target: Luster Dragon}
  - {activate: Call of the Haunted, at: battle-step, target: Sonic Shooter}
  - {attack: Sonic Shooter}
expect:
  verdict: legal
  chains: [[Call of the Haunted]]
  A: {life: 7800, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}, {card: Sonic Shooter, position: attack, atk: 1300, def: 600}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [Master Kyonshee], banished: [], deck: 20}
  B: {life: 6700, hand: [], monsters: [{card: Luster Dragon, position: defense, atk: 1900, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-83903521-1
title: Beast of the Pharaoh is summoned; XX-Saber Gottoms is special summoned; Beast of the Pharaoh activates
ruleset: modern
tags: ['card: Beast of the Pharaoh', positive, plain]
source: ocgcore
A: {hand: [Beast of the Pharaoh], monsters: [Tune Warrior, Silver Fang], graveyard: [Dragon Zombie], extra: [XX-Saber Gottoms]}
B: {}
play:
  - {summon: Beast of the Pharaoh}
  - {special_summon: XX-Saber Gottoms, cost: [Tune Warrior, Silver Fang, Beast of the Pharaoh]}
  - {activate: Beast of the Pharaoh, target: Dragon Zombie}
expect:
  verdict: legal
  chains: [[Beast of the Pharaoh]]
  A: {life: 8000, hand: [], monsters: [{card: XX-Saber Gottoms, position: attack, atk: 3100, def: 2600}, {card: Dragon Zombie, position: attack, atk: 1600, def: 0}], spells: [], graveyard: [Beast of the Pharaoh, Silver Fang, Tune Warrior], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-83903521-4
title: Red Dragon Archfiend is special summoned; Beast of the Pharaoh activates
ruleset: modern
tags: ['card: Beast of the Pharaoh', positive, plain]
source: ocgcore
A: {monsters: [{card: Beast of the Pharaoh, position: defense}, Water Spirit, Archfiend Soldier], graveyard: [Clown Zombie], extra: [Red Dragon Archfiend]}
B: {}
play:
  - {special_summon: Red Dragon Archfiend, cost: [Water Spirit, Beast of the Pharaoh, Archfiend Soldier], position: defense}
  - {activate: Beast of the Pharaoh, target: Clown Zombie, position: defense}
expect:
  verdict: legal
  chains: [[Beast of the Pharaoh]]
  A: {life: 8000, hand: [], monsters: [{card: Red Dragon Archfiend, position: defense, atk: 3000, def: 2000}, {card: Clown Zombie, position: defense, atk: 1350, def: 0}], spells: [], graveyard: [Archfiend Soldier, Beast of the Pharaoh, Water Spirit], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-85605684-1
title: Two turns end; Berserk Dragon activates
ruleset: modern
tags: ['card: Berserk Dragon', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: Berserk Dragon, position: defense}]}
B: {}
play:
  - {phase: main}
  - {phase: end}
  - {activate: Berserk Dragon}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Berserk Dragon]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Berserk Dragon, position: defense, atk: 3000, def: 0}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-85605684-3
title: The turn ends; Berserk Dragon activates
ruleset: modern
tags: ['card: Berserk Dragon', positive, plain]
source: ocgcore
A: {hand: [Berserk Dragon], monsters: [Berserk Dragon], deck: [Berserk Dragon, 10]}
B: {}
play:
  - {phase: end}
  - {activate: Berserk Dragon}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Berserk Dragon]]
  A: {life: 8000, hand: [Berserk Dragon], monsters: [{card: Berserk Dragon, position: attack, atk: 3000, def: 0}], spells: [], graveyard: [], banished: [], deck: 11}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-37675138-1
title: Call of the Haunted activates; the turn ends; Bone Crusher activates
ruleset: modern
tags: ['card: Bone Crusher', positive, plain]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Bone Crusher, Mystical Elf]}
B: {}
play:
  - {activate: Call of the Haunted, target: Bone Crusher}
  - {phase: end}
  - {activate: Bone Crusher}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Bone Crusher]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Bone Crusher, Call of the Haunted, Mystical Elf], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-37675138-3
title: Call of the Haunted activates; the turn ends; Bone Crusher activates
ruleset: modern
tags: ['card: Bone Crusher', positive, plain]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Bone Crusher]}
B: {}
play:
  - {activate: Call of the Haunted, target: Bone Crusher}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Bone Crusher]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Bone Crusher, Call of the Haunted], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-26293219-1
title: Burning Skull Head activates
ruleset: modern
tags: ['card: Burning Skull Head', positive, plain, 'needs: Skull Flame']
source: ocgcore
A: {hand: [Skull Flame], monsters: [Burning Skull Head]}
B: {banished: [Skull Flame]}
play:
  - {activate: Burning Skull Head, target: Skull Flame}
expect:
  verdict: legal
  chains: [[Burning Skull Head]]
  A: {life: 8000, hand: [Skull Flame], monsters: [], spells: [], graveyard: [], banished: [Burning Skull Head], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Skull Flame], banished: [], deck: 20}
---
id: modern-1-26293219-2
title: Skull Flame activates; Burning Skull Head activates
ruleset: modern
tags: ['card: Burning Skull Head', positive, plain, 'needs: Skull Flame']
source: ocgcore
A: {hand: [Burning Skull Head], monsters: [Skull Flame], graveyard: [Burning Skull Head], deck: [Burning Skull Head, 10]}
B: {banished: [Skull Flame]}
play:
  - {activate: Skull Flame, choose: Burning Skull Head}
  - {activate: Burning Skull Head}
expect:
  verdict: legal
  chains: [[Skull Flame], [Burning Skull Head]]
  A: {life: 8000, hand: [], monsters: [{card: Skull Flame, position: attack, atk: 2600, def: 2000}, {card: Burning Skull Head, position: attack, atk: 1000, def: 800}], spells: [], graveyard: [Burning Skull Head], banished: [], deck: 11}
  B: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [], banished: [Skull Flame], deck: 20}
---
id: modern-1-10209545-1
title: Decayed Commander attacks directly; Decayed Commander activates
ruleset: modern
tags: ['card: Decayed Commander', positive, battle]
source: ocgcore
A: {monsters: [Decayed Commander]}
B: {hand: [Celtic Guardian]}
play:
  - {phase: battle}
  - {attack: Decayed Commander}
  - {activate: Decayed Commander}
expect:
  verdict: legal
  chains: [[Decayed Commander]]
  A: {life: 8000, hand: [], monsters: [{card: Decayed Commander, position: attack, atk: 1000, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [Celtic Guardian], banished: [], deck: 20}
---
id: modern-1-10209545-2
title: Decayed Commander is summoned; Decayed Commander activates
ruleset: modern
tags: ['card: Decayed Commander', positive, plain, 'needs: Zombie Tiger']
source: ocgcore
A: {hand: [Decayed Commander, Zombie Tiger]}
B: {}
play:
  - {summon: Decayed Commander}
  - {activate: Decayed Commander, choose: Zombie Tiger}
expect:
  verdict: legal
  chains: [[Decayed Commander]]
  A: {life: 8000, hand: [], monsters: [{card: Decayed Commander, position: attack, atk: 1000, def: 1500}, {card: Zombie Tiger, position: attack, atk: 1400, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-39711336-1
title: Fushioh Richie is chained to Book of Moon
ruleset: modern
tags: ['card: Fushioh Richie', positive, plain]
source: ocgcore
A: {monsters: [Fushioh Richie], spells: [Book of Moon], graveyard: [Terra the Terrible]}
B: {}
play:
  - {activate: Book of Moon, target: Fushioh Richie}
  - {activate: Fushioh Richie}
expect:
  verdict: legal
  chains: [[Book of Moon, Fushioh Richie]]
  A: {life: 8000, hand: [], monsters: [{card: Fushioh Richie, position: attack, atk: 2600, def: 2900}], spells: [], graveyard: [Book of Moon, Terra the Terrible], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-39711336-2
title: Fushioh Richie activates
ruleset: modern
tags: ['card: Fushioh Richie', positive, plain]
source: ocgcore
A: {monsters: [Fushioh Richie]}
B: {}
play:
  - {activate: Fushioh Richie}
expect:
  verdict: legal
  chains: [[Fushioh Richie]]
  A: {life: 8000, hand: [], monsters: [{card: Fushioh Richie, position: set}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-78266168-1
title: Giant Axe Mummy is summoned; Giant Axe Mummy activates
ruleset: modern
tags: ['card: Giant Axe Mummy', positive, plain]
source: ocgcore
A: {hand: [Giant Axe Mummy], monsters: [Celtic Guardian]}
B: {}
play:
  - {summon: Giant Axe Mummy, tribute: Celtic Guardian}
  - {activate: Giant Axe Mummy}
expect:
  verdict: legal
  chains: [[Giant Axe Mummy]]
  A: {life: 8000, hand: [], monsters: [{card: Giant Axe Mummy, position: set}], spells: [], graveyard: [Celtic Guardian], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-78266168-3
title: Giant Axe Mummy activates
ruleset: modern
tags: ['card: Giant Axe Mummy', positive, plain]
source: ocgcore
A: {monsters: [Giant Axe Mummy]}
B: {}
play:
  - {activate: Giant Axe Mummy}
expect:
  verdict: legal
  chains: [[Giant Axe Mummy]]
  A: {life: 8000, hand: [], monsters: [{card: Giant Axe Mummy, position: set}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-23116808-1
title: 'The turn ends; Goka, the Pyre of Malice activates'
ruleset: modern
tags: ['card: Goka, the Pyre of Malice', positive, plain]
source: ocgcore
turn: B
A: {monsters: ['Goka, the Pyre of Malice']}
B: {}
play:
  - {phase: standby}
  - {activate: 'Goka, the Pyre of Malice'}
  - {phase: main}
expect:
  verdict: legal
  chains: [['Goka, the Pyre of Malice']]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: 'Goka, the Pyre of Malice', position: attack, atk: 2200, def: 1900}, {card: Fireball Token, position: defense, atk: 100, def: 100}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-23116808-2
title: 'Goka, the Pyre of Malice is special summoned; Goka, the Pyre of Malice activates'
ruleset: modern
tags: ['card: Goka, the Pyre of Malice', positive, plain]
source: ocgcore
A: {hand: ['Goka, the Pyre of Malice'], monsters: [Giga-Tech Wolf, {card: Prevent Rat, position: set}]}
B: {}
play:
  - {special_summon: 'Goka, the Pyre of Malice'}
  - {activate: 'Goka, the Pyre of Malice', target: Giga-Tech Wolf}
expect:
  verdict: legal
  chains: [['Goka, the Pyre of Malice']]
  A: {life: 8000, hand: [], monsters: [{card: Prevent Rat, position: set}, {card: 'Goka, the Pyre of Malice', position: attack, atk: 2200, def: 1900}], spells: [], graveyard: [Giga-Tech Wolf], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-52512994-1
title: Kasha is special summoned; Kasha activates
ruleset: modern
tags: ['card: Kasha', positive, plain]
source: ocgcore
A: {hand: [Kasha], monsters: [Pharaoh's Servant, Temple of Skulls], graveyard: [Celtic Guardian]}
B: {monsters: [Gene-Warped Warwolf, Clown Zombie]}
play:
  - {special_summon: Kasha}
  - {activate: Kasha}
expect:
  verdict: legal
  chains: [[Kasha]]
  A: {life: 8000, hand: [], monsters: [{card: Kasha, position: attack, atk: 3000, def: 1000}], spells: [], graveyard: [Celtic Guardian], banished: [], deck: 22}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 22}
---
id: modern-1-55818463-1
title: 'Lich Lord, King of the Underworld cannot be summoned'
ruleset: modern
tags: ['card: Lich Lord, King of the Underworld', negative, forbidden]
source: ocgcore
A: {hand: ['Lich Lord, King of the Underworld'], monsters: [Gene-Warped Warwolf]}
B: {}
play:
  - {summon: 'Lich Lord, King of the Underworld', tribute: Gene-Warped Warwolf}
expect: {verdict: illegal, stopped_at: 1}
---
id: modern-1-31571902-1
title: Malevolent Mech - Goku En is summoned; the turn ends; Malevolent Mech - Goku En activates
ruleset: modern
tags: ['card: Malevolent Mech - Goku En', positive, plain]
source: ocgcore
A: {hand: [Malevolent Mech - Goku En]}
B: {}
play:
  - {summon: Malevolent Mech - Goku En}
  - {phase: end}
  - {activate: Malevolent Mech - Goku En}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Malevolent Mech - Goku En]]
  A: {life: 5600, hand: [], monsters: [], spells: [], graveyard: [Malevolent Mech - Goku En], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-28297833-1
title: Necroface is summoned; Necroface activates
ruleset: modern
tags: ['card: Necroface', positive, plain]
source: ocgcore
A: {hand: [Necroface], banished: [Archfiend Soldier, Kozaky]}
B: {}
play:
  - {summon: Necroface}
  - {activate: Necroface, at: summon-response}
expect:
  verdict: legal
  chains: [[Necroface]]
  A: {life: 8000, hand: [], monsters: [{card: Necroface, position: attack, atk: 1400, def: 1800}], spells: [], graveyard: [], banished: [], deck: 22}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-28297833-2
title: Karma Cut activates; Necroface activates
ruleset: modern
tags: ['card: Necroface', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Necroface, Celtic Guardian], deck: [Rush Recklessly, Burglar, Archfiend Soldier, The Dragon Dwelling in the Cave, Needle Ceiling, 10]}
B: {hand: [Kozaky], spells: [Karma Cut], deck: [Return from the Different Dimension, Gemini Elf, Gladiator Beast War Chariot, Upstart Goblin, Green Phantom King, 10]}
play:
  - {activate: Karma Cut, cost: Kozaky, target: Necroface}
  - {activate: Necroface}
expect:
  verdict: legal
  chains: [[Karma Cut], [Necroface]]
  A: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [], banished: [Archfiend Soldier, Burglar, Necroface, Needle Ceiling, Rush Recklessly, The Dragon Dwelling in the Cave], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Karma Cut, Kozaky], banished: [Gemini Elf, Gladiator Beast War Chariot, Green Phantom King, Return from the Different Dimension, Upstart Goblin], deck: 10}
---
id: modern-1-59290628-1
title: Call of the Haunted activates; Nightmare Horse attacks directly
ruleset: modern
tags: ['card: Nightmare Horse', positive, battle]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Nightmare Horse]}
B: {monsters: [{card: Archfiend Soldier, position: defense}]}
play:
  - {activate: Call of the Haunted, target: Nightmare Horse}
  - {phase: battle}
  - {attack: Nightmare Horse}
expect:
  verdict: legal
  chains: [[Call of the Haunted]]
  A: {life: 8000, hand: [], monsters: [{card: Nightmare Horse, position: attack, atk: 500, def: 400}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [{card: Archfiend Soldier, position: defense, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-59290628-2
title: Nightmare Horse attacks directly
ruleset: modern
tags: ['card: Nightmare Horse', positive, battle]
source: ocgcore
A: {monsters: [Nightmare Horse]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {phase: battle}
  - {attack: Nightmare Horse}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Nightmare Horse, position: attack, atk: 500, def: 400}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-68670547-1
title: Master Kyonshee attacks The 13th Grave; two turns end; Paladin of the Cursed Dragon activates
ruleset: modern
tags: ['card: Paladin of the Cursed Dragon', positive, battle]
source: ocgcore
A: {monsters: [Paladin of the Cursed Dragon, Master Kyonshee]}
B: {monsters: [The 13th Grave]}
play:
  - {phase: battle}
  - {attack: Master Kyonshee, target: The 13th Grave}
  - {phase: main}
  - {phase: main}
  - {activate: Paladin of the Cursed Dragon, target: The 13th Grave}
expect:
  verdict: legal
  chains: [[Paladin of the Cursed Dragon]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Paladin of the Cursed Dragon, position: attack, atk: 1900, def: 1200}, {card: Master Kyonshee, position: attack, atk: 1750, def: 1000}, {card: The 13th Grave, position: attack, atk: 1200, def: 900}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 7450, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-55696885-1
title: Plague Wolf activates
ruleset: modern
tags: ['card: Plague Wolf', positive, plain]
source: ocgcore
A: {monsters: [Plague Wolf]}
B: {}
play:
  - {activate: Plague Wolf}
expect:
  verdict: legal
  chains: [[Plague Wolf]]
  A: {life: 8000, hand: [], monsters: [{card: Plague Wolf, position: attack, atk: 2000, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-55696885-3
title: Call of the Haunted activates; Plague Wolf activates
ruleset: modern
tags: ['card: Plague Wolf', positive, plain]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Plague Wolf]}
B: {}
play:
  - {activate: Call of the Haunted, target: Plague Wolf}
  - {activate: Plague Wolf}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Plague Wolf]]
  A: {life: 8000, hand: [], monsters: [{card: Plague Wolf, position: attack, atk: 2000, def: 1000}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-29155212-6
title: Two turns end; Pumpking the King of Ghosts cannot be activated
ruleset: modern
tags: ['card: Pumpking the King of Ghosts', negative, card-removed]
source: ocgcore
A: {monsters: [Pumpking the King of Ghosts]}
B: {}
play:
  - {phase: main}
  - {phase: standby}
  - {activate: Pumpking the King of Ghosts}
expect: {verdict: illegal, stopped_at: 3}
---
id: modern-1-23421244-1
title: Reborn Zombie attacks Dunames Dark Witch
ruleset: modern
tags: ['card: Reborn Zombie', positive, battle]
source: ocgcore
A: {monsters: [Reborn Zombie]}
B: {hand: [Ojama Green], monsters: [Dunames Dark Witch]}
play:
  - {phase: battle}
  - {attack: Reborn Zombie, target: Dunames Dark Witch}
expect:
  verdict: legal
  chains: []
  A: {life: 7200, hand: [], monsters: [{card: Reborn Zombie, position: attack, atk: 1000, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Ojama Green], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-68722455-1
title: Red Ogre is summoned; Red Ogre activates
ruleset: modern
tags: ['card: Red Ogre', positive, plain]
source: ocgcore
A: {hand: [Red Ogre, Giant Soldier of Stone], monsters: [Gene-Warped Warwolf, {card: Dunames Dark Witch, position: defense}]}
B: {}
play:
  - {summon: Red Ogre, tribute: [Gene-Warped Warwolf, Dunames Dark Witch]}
  - {activate: Red Ogre, cost: Giant Soldier of Stone, target: Red Ogre}
expect:
  verdict: legal
  chains: [[Red Ogre]]
  A: {life: 8000, hand: [Red Ogre], monsters: [], spells: [], graveyard: [Dunames Dark Witch, Gene-Warped Warwolf, Giant Soldier of Stone], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-16509093-1
title: Lesser Dragon attacks set Royal Keeper; Royal Keeper activates
ruleset: modern
tags: ['card: Royal Keeper', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Royal Keeper, position: set}]}
B: {monsters: [Lesser Dragon]}
play:
  - {phase: battle}
  - {attack: Lesser Dragon, target: Royal Keeper}
  - {activate: Royal Keeper}
expect:
  verdict: legal
  chains: [[Royal Keeper]]
  A: {life: 8000, hand: [], monsters: [{card: Royal Keeper, position: defense, atk: 1900, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [{card: Lesser Dragon, position: attack, atk: 1200, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-16509093-2
title: Royal Keeper activates
ruleset: modern
tags: ['card: Royal Keeper', positive, plain]
source: ocgcore
A: {monsters: [Royal Keeper]}
B: {}
play:
  - {activate: Royal Keeper}
expect:
  verdict: legal
  chains: [[Royal Keeper]]
  A: {life: 8000, hand: [], monsters: [{card: Royal Keeper, position: set}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-30778711-1
title: 'Shadow Ghoul: play goes on to the battle phase'
ruleset: modern
tags: ['card: Shadow Ghoul', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Shadow Ghoul], graveyard: [Shapesnatch]}
B: {}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Shadow Ghoul, position: attack, atk: 1700, def: 1300}], spells: [], graveyard: [Shapesnatch], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-30778711-2
title: Shadow Ghoul is summoned
ruleset: modern
tags: ['card: Shadow Ghoul', positive, plain]
source: ocgcore
A: {hand: [Shadow Ghoul], monsters: [Gene-Warped Warwolf]}
B: {}
play:
  - {summon: Shadow Ghoul, tribute: Gene-Warped Warwolf}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Shadow Ghoul, position: attack, atk: 1700, def: 1300}], spells: [], graveyard: [Gene-Warped Warwolf], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-65422840-1
title: Shutendoji activates
ruleset: modern
tags: ['card: Shutendoji', positive, plain]
source: ocgcore
A: {monsters: [Shutendoji, {card: Gene-Warped Warwolf, position: defense}], banished: [Temple of Skulls]}
B: {}
play:
  - {activate: Shutendoji, target: Temple of Skulls}
expect:
  verdict: legal
  chains: [[Shutendoji]]
  A: {life: 8000, hand: [], monsters: [{card: Shutendoji, position: attack, atk: 1500, def: 800}, {card: Gene-Warped Warwolf, position: defense, atk: 2000, def: 100}], spells: [], graveyard: [], banished: [], deck: 21}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-65422840-2
title: Shutendoji is summoned; Shutendoji activates
ruleset: modern
tags: ['card: Shutendoji', positive, plain]
source: ocgcore
A: {hand: [Shutendoji], monsters: [Skull Servant], graveyard: [Master Kyonshee, Three-Legged Zombies]}
B: {}
play:
  - {summon: Shutendoji}
  - {activate: Shutendoji, cost: [Master Kyonshee, Three-Legged Zombies]}
expect:
  verdict: legal
  chains: [[Shutendoji]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Skull Servant, position: attack, atk: 300, def: 200}, {card: Shutendoji, position: attack, atk: 1500, def: 800}], spells: [], graveyard: [], banished: [Master Kyonshee, Three-Legged Zombies], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-99899504-1
title: The turn ends; Skull Flame activates
ruleset: modern
tags: ['card: Skull Flame', positive, plain, 'needs: Burning Skull Head']
source: ocgcore
turn: B
A: {monsters: [Skull Flame], graveyard: [Burning Skull Head]}
B: {}
play:
  - {phase: draw}
  - {activate: Skull Flame, target: Burning Skull Head}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Skull Flame]]
  A: {life: 8000, hand: [Burning Skull Head], monsters: [{card: Skull Flame, position: attack, atk: 2600, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-99899504-2
title: Skull Flame is summoned; Skull Flame activates; Burning Skull Head activates
ruleset: modern
tags: ['card: Skull Flame', positive, plain, 'needs: Burning Skull Head']
source: ocgcore
A: {hand: [Skull Flame, Burning Skull Head], monsters: [Burning Skull Head, Burning Skull Head]}
B: {}
play:
  - {summon: Skull Flame, tribute: [Burning Skull Head, Burning Skull Head]}
  - {activate: Skull Flame, choose: Burning Skull Head}
expect:
  verdict: legal
  chains: [[Skull Flame], [Burning Skull Head]]
  A: {life: 8000, hand: [], monsters: [{card: Skull Flame, position: attack, atk: 2600, def: 2000}, {card: Burning Skull Head, position: attack, atk: 1000, def: 800}], spells: [], graveyard: [Burning Skull Head, Burning Skull Head], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-90407382-1
title: Call of the Haunted activates; The Kick Man activates
ruleset: modern
tags: ['card: The Kick Man', positive, plain]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [The Kick Man, Mage Power]}
B: {}
play:
  - {activate: Call of the Haunted, target: The Kick Man}
  - {activate: The Kick Man, target: Mage Power}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [The Kick Man]]
  A: {life: 8000, hand: [], monsters: [{card: The Kick Man, position: attack, atk: 2300, def: 1300}], spells: [{card: Call of the Haunted, position: face-up}, {card: Mage Power, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-42994702-1
title: Wandering Mummy activates
ruleset: modern
tags: ['card: Wandering Mummy', positive, plain]
source: ocgcore
A: {monsters: [Wandering Mummy]}
B: {}
play:
  - {activate: Wandering Mummy}
expect:
  verdict: legal
  chains: [[Wandering Mummy]]
  A: {life: 8000, hand: [], monsters: [{card: Wandering Mummy, position: set}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-42994702-3
title: Wandering Mummy is summoned; Wandering Mummy activates
ruleset: modern
tags: ['card: Wandering Mummy', positive, plain]
source: ocgcore
A: {hand: [Wandering Mummy, Amphibian Beast]}
B: {}
play:
  - {summon: Wandering Mummy}
  - {activate: Wandering Mummy}
expect:
  verdict: legal
  chains: [[Wandering Mummy]]
  A: {life: 8000, hand: [Amphibian Beast], monsters: [{card: Wandering Mummy, position: set}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-6104968-1
title: Bubonic Vermin is flip summoned; Bubonic Vermin activates
ruleset: modern
tags: ['card: Bubonic Vermin', positive, plain]
source: ocgcore
A: {monsters: [{card: Bubonic Vermin, position: set}], deck: [Bubonic Vermin, 10]}
B: {}
play:
  - {flip_summon: Bubonic Vermin}
  - {activate: Bubonic Vermin, at: summon-response}
expect:
  verdict: legal
  chains: [[Bubonic Vermin]]
  A: {life: 8000, hand: [], monsters: [{card: Bubonic Vermin, position: attack, atk: 900, def: 600}, {card: Bubonic Vermin, position: set}], spells: [], graveyard: [], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-6104968-4
title: Bubonic Vermin attacks set Bubonic Vermin; Bubonic Vermin activates
ruleset: modern
tags: ['card: Bubonic Vermin', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Bubonic Vermin, position: set}], deck: [Bubonic Vermin, 10]}
B: {monsters: [Bubonic Vermin]}
play:
  - {phase: battle}
  - {attack: Bubonic Vermin, target: Bubonic Vermin}
  - {activate: Bubonic Vermin}
expect:
  verdict: legal
  chains: [[Bubonic Vermin]]
  A: {life: 8000, hand: [], monsters: [{card: Bubonic Vermin, position: set}], spells: [], graveyard: [Bubonic Vermin], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [{card: Bubonic Vermin, position: attack, atk: 900, def: 600}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-8634636-1
title: Dunames Dark Witch attacks set Dark Cat with White Tail; Dark Cat with White Tail activates
ruleset: modern
tags: ['card: Dark Cat with White Tail', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Dark Cat with White Tail, position: set}, {card: Archfiend Soldier, position: defense}]}
B: {monsters: [Dunames Dark Witch, Gene-Warped Warwolf, Celtic Guardian]}
play:
  - {phase: battle}
  - {attack: Dunames Dark Witch, target: Dark Cat with White Tail}
  - {activate: Dark Cat with White Tail, target: [Dunames Dark Witch, Gene-Warped Warwolf, Archfiend Soldier]}
expect:
  verdict: legal
  chains: [[Dark Cat with White Tail]]
  A: {life: 8000, hand: [Archfiend Soldier], monsters: [], spells: [], graveyard: [Dark Cat with White Tail], banished: [], deck: 20}
  B: {life: 8000, hand: [Dunames Dark Witch, Gene-Warped Warwolf], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-8634636-2
title: Dark Cat with White Tail is flip summoned; Dark Cat with White Tail activates
ruleset: modern
tags: ['card: Dark Cat with White Tail', positive, plain]
source: ocgcore
A: {monsters: [{card: Dark Cat with White Tail, position: set}, {card: Giant Soldier of Stone, position: set}]}
B: {monsters: [Archfiend Soldier, 'Darkfire Soldier #2']}
play:
  - {flip_summon: Dark Cat with White Tail}
  - {activate: Dark Cat with White Tail, target: ['Darkfire Soldier #2', Archfiend Soldier, Giant Soldier of Stone]}
expect:
  verdict: legal
  chains: [[Dark Cat with White Tail]]
  A: {life: 8000, hand: [Giant Soldier of Stone], monsters: [{card: Dark Cat with White Tail, position: attack, atk: 800, def: 500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Archfiend Soldier, 'Darkfire Soldier #2'], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-13409151-1
title: Dunames Dark Witch attacks set Desertapir; Desertapir activates
ruleset: modern
tags: ['card: Desertapir', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Desertapir, position: set}]}
B: {monsters: [Dunames Dark Witch]}
play:
  - {phase: battle}
  - {attack: Dunames Dark Witch, target: Desertapir}
  - {activate: Desertapir, target: Dunames Dark Witch}
expect:
  verdict: legal
  chains: [[Desertapir]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Desertapir], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: set}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-13409151-3
title: Desertapir is flip summoned; Desertapir activates
ruleset: modern
tags: ['card: Desertapir', positive, plain]
source: ocgcore
A: {monsters: [{card: Desertapir, position: set}, Summoned Skull]}
B: {}
play:
  - {flip_summon: Desertapir}
  - {activate: Desertapir, target: Summoned Skull}
expect:
  verdict: legal
  chains: [[Desertapir]]
  A: {life: 8000, hand: [], monsters: [{card: Desertapir, position: attack, atk: 900, def: 300}, {card: Summoned Skull, position: set}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-57346400-1
title: Guard Dog is flip summoned; Guard Dog activates
ruleset: modern
tags: ['card: Guard Dog', positive, plain]
source: ocgcore
A: {monsters: [{card: Guard Dog, position: set}]}
B: {}
play:
  - {flip_summon: Guard Dog}
  - {activate: Guard Dog}
expect:
  verdict: legal
  chains: [[Guard Dog]]
  A: {life: 8000, hand: [], monsters: [{card: Guard Dog, position: attack, atk: 1500, def: 500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-28357177-1
title: Giant Red Seasnake attacks set Hade-Hane; Hade-Hane activates
ruleset: modern
tags: ['card: Hade-Hane', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Hade-Hane, position: set}, Giant Soldier of Stone, Blue-Eyes White Dragon]}
B: {monsters: [Giant Red Seasnake]}
play:
  - {phase: battle}
  - {attack: Giant Red Seasnake, target: Hade-Hane}
  - {activate: Hade-Hane, at: after-damage-calculation, target: [Blue-Eyes White Dragon, Giant Soldier of Stone]}
expect:
  verdict: legal
  chains: [[Hade-Hane]]
  A: {life: 8000, hand: [Blue-Eyes White Dragon, Giant Soldier of Stone], monsters: [], spells: [], graveyard: [Hade-Hane], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Giant Red Seasnake, position: attack, atk: 1800, def: 800}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-28357177-4
title: Hade-Hane is flip summoned; Hade-Hane activates
ruleset: modern
tags: ['card: Hade-Hane', positive, plain]
source: ocgcore
A: {monsters: [{card: Hade-Hane, position: set}]}
B: {monsters: [{card: Mystical Elf, position: defense}]}
play:
  - {flip_summon: Hade-Hane}
  - {activate: Hade-Hane, target: Mystical Elf}
expect:
  verdict: legal
  chains: [[Hade-Hane]]
  A: {life: 8000, hand: [], monsters: [{card: Hade-Hane, position: attack, atk: 900, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Mystical Elf], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-93730409-1
title: Whirlwind Weasel is flip summoned; Whirlwind Weasel activates
ruleset: modern
tags: ['card: Whirlwind Weasel', positive, plain]
source: ocgcore
A: {monsters: [{card: Whirlwind Weasel, position: set}]}
B: {graveyard: [Megasonic Eye]}
play:
  - {flip_summon: Whirlwind Weasel}
  - {activate: Whirlwind Weasel}
expect:
  verdict: legal
  chains: [[Whirlwind Weasel]]
  A: {life: 8000, hand: [], monsters: [{card: Whirlwind Weasel, position: attack, atk: 500, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Megasonic Eye], banished: [], deck: 20}
---
id: modern-1-93730409-4
title: Card Trooper attacks set Whirlwind Weasel; Whirlwind Weasel activates
ruleset: modern
tags: ['card: Whirlwind Weasel', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Whirlwind Weasel, position: set}]}
B: {monsters: [Card Trooper]}
play:
  - {phase: battle}
  - {attack: Card Trooper, target: Whirlwind Weasel}
  - {activate: Whirlwind Weasel}
expect:
  verdict: legal
  chains: [[Whirlwind Weasel]]
  A: {life: 8000, hand: [], monsters: [{card: Whirlwind Weasel, position: defense, atk: 500, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6900, hand: [], monsters: [{card: Card Trooper, position: attack, atk: 400, def: 400}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-50122883-1
title: Summoned Skull attacks set Bite Shoes; Bite Shoes activates
ruleset: modern
tags: ['card: Bite Shoes', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Bite Shoes, position: set}]}
B: {monsters: [Summoned Skull]}
play:
  - {phase: battle}
  - {attack: Summoned Skull, target: Bite Shoes}
  - {activate: Bite Shoes, target: Summoned Skull}
expect:
  verdict: legal
  chains: [[Bite Shoes]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Bite Shoes], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: defense, atk: 2500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-50122883-4
title: Bite Shoes is flip summoned; Bite Shoes activates
ruleset: modern
tags: ['card: Bite Shoes', positive, plain]
source: ocgcore
A: {monsters: [{card: Bite Shoes, position: set}]}
B: {monsters: [{card: Mystical Elf, position: defense}]}
play:
  - {flip_summon: Bite Shoes}
  - {activate: Bite Shoes, target: Mystical Elf}
expect:
  verdict: legal
  chains: [[Bite Shoes]]
  A: {life: 8000, hand: [], monsters: [{card: Bite Shoes, position: attack, atk: 500, def: 300}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-40267580-1
title: Mystical Elf attacks set Brain Jacker; Brain Jacker activates
ruleset: modern
tags: ['card: Brain Jacker', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Brain Jacker, position: set}, Luster Dragon]}
B: {monsters: [Mystical Elf]}
play:
  - {phase: battle}
  - {attack: Mystical Elf, target: Brain Jacker}
  - {activate: Brain Jacker, target: Mystical Elf}
expect:
  verdict: legal
  chains: [[Brain Jacker]]
  A: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}, {card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [{card: Brain Jacker, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 7900, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-40267580-2
title: Brain Control activates; Kozaky attacks set Brain Jacker; Brain Jacker activates
ruleset: modern
tags: ['card: Brain Jacker', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Brain Jacker, position: set}, {card: Dunames Dark Witch, position: defense}]}
B: {hand: [Brain Control], monsters: [Kozaky]}
play:
  - {activate: Brain Control, target: Dunames Dark Witch}
  - {phase: battle}
  - {attack: Kozaky, target: Brain Jacker}
  - {activate: Brain Jacker, target: Dunames Dark Witch}
expect:
  verdict: legal
  chains: [[Brain Control], [Brain Jacker]]
  A: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: defense, atk: 1800, def: 1050}], spells: [{card: Brain Jacker, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 6700, hand: [], monsters: [{card: Kozaky, position: attack, atk: 400, def: 400}], spells: [], graveyard: [Brain Control], banished: [], deck: 20}
---
id: modern-1-33066139-1
title: Dunames Dark Witch attacks set Reaper of the Cards; Reaper of the Cards activates
ruleset: modern
tags: ['card: Reaper of the Cards', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Reaper of the Cards, position: set}, {card: Kozaky, position: set}]}
B: {monsters: [Dunames Dark Witch], spells: [Eradicator Epidemic Virus]}
play:
  - {phase: battle}
  - {attack: Dunames Dark Witch, target: Reaper of the Cards}
  - {activate: Reaper of the Cards, target: Eradicator Epidemic Virus}
expect:
  verdict: legal
  chains: [[Reaper of the Cards]]
  A: {life: 8000, hand: [], monsters: [{card: Reaper of the Cards, position: defense, atk: 1380, def: 1930}, {card: Kozaky, position: set}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7870, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [], graveyard: [Eradicator Epidemic Virus], banished: [], deck: 20}
---
id: modern-1-33066139-3
title: Reaper of the Cards is flip summoned; Reaper of the Cards activates
ruleset: modern
tags: ['card: Reaper of the Cards', positive, plain]
source: ocgcore
A: {monsters: [{card: Reaper of the Cards, position: set}]}
B: {spells: [Royal Oppression]}
play:
  - {flip_summon: Reaper of the Cards}
  - {activate: Reaper of the Cards, at: summon-response, target: Royal Oppression}
expect:
  verdict: legal
  chains: [[Reaper of the Cards]]
  A: {life: 8000, hand: [], monsters: [{card: Reaper of the Cards, position: attack, atk: 1380, def: 1930}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Royal Oppression], banished: [], deck: 20}
