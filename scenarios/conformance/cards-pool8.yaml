# One or two cases for each card, with results computed by ocgcore.
id: modern-1-33725271-1
title: Volcanic Recharge activates
ruleset: modern
tags: ['card: Volcanic Recharge', positive, plain]
source: ocgcore
A: {spells: [Volcanic Recharge], graveyard: [Volcanic Rat]}
B: {}
play:
  - {activate: Volcanic Recharge, target: Volcanic Rat}
expect:
  verdict: legal
  chains: [[Volcanic Recharge]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Volcanic Recharge], banished: [], deck: 21}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-68170903-1
title: Baron of the Fiend Sword attacks Kozaky; A Feint Plan activates
ruleset: modern
tags: ['card: A Feint Plan', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Kozaky, position: defense}], spells: [A Feint Plan]}
B: {monsters: [Baron of the Fiend Sword]}
play:
  - {phase: battle}
  - {attack: Baron of the Fiend Sword, target: Kozaky}
  - {activate: A Feint Plan, at: battle-step}
expect:
  verdict: legal
  chains: [[A Feint Plan]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [A Feint Plan, Kozaky], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Baron of the Fiend Sword, position: attack, atk: 1550, def: 800}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-21597117-1
title: Kozaky attacks Warwolf; A Hero Emerges activates; the attack is replayed
ruleset: modern
tags: ['card: A Hero Emerges', positive, battle]
source: ocgcore
turn: B
A: {hand: [Archfiend Soldier], monsters: [Gene-Warped Warwolf], spells: [A Hero Emerges]}
B: {monsters: [Kozaky]}
play:
  - {phase: battle}
  - {attack: Kozaky, target: Gene-Warped Warwolf}
  - {activate: A Hero Emerges, at: attack-declaration}
expect:
  verdict: legal
  chains: [[A Hero Emerges]]
  A: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}, {card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [A Hero Emerges], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Kozaky, position: attack, atk: 400, def: 400}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-32207100-1
title: Ancient Fairy Dragon is special summoned; A Major Upset activates
ruleset: modern
tags: ['card: A Major Upset', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Kozaky], spells: [A Major Upset]}
B: {monsters: [Tune Warrior, Luster Dragon], extra: [Ancient Fairy Dragon]}
play:
  - {special_summon: Ancient Fairy Dragon, cost: [Tune Warrior, Luster Dragon]}
  - {activate: A Major Upset, cost: Kozaky}
expect:
  verdict: legal
  chains: [[A Major Upset]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [A Major Upset, Kozaky], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Luster Dragon, Tune Warrior], banished: [], deck: 20}
---
id: modern-1-32207100-3
title: Ancient Fairy Dragon is special summoned; Ancient Fairy Dragon attacks Kozaky; A Major Upset activates
ruleset: modern
tags: ['card: A Major Upset', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Kozaky], spells: [A Major Upset]}
B: {monsters: [Blackwing - Gale the Whirlwind, Dunames Dark Witch], extra: [Ancient Fairy Dragon]}
play:
  - {special_summon: Ancient Fairy Dragon, cost: [Blackwing - Gale the Whirlwind, Dunames Dark Witch]}
  - {phase: battle}
  - {attack: Ancient Fairy Dragon, target: Kozaky}
  - {activate: A Major Upset, at: attack-declaration, cost: Kozaky}
expect:
  verdict: legal
  chains: [[A Major Upset]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [A Major Upset, Kozaky], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Blackwing - Gale the Whirlwind, Dunames Dark Witch], banished: [], deck: 20}
---
id: modern-1-5728014-1
title: A Rival Appears! activates at the end of the battle phase
ruleset: modern
tags: ['card: A Rival Appears!', positive, plain]
source: ocgcore
turn: B
A: {hand: [Luster Dragon], spells: [A Rival Appears!]}
B: {monsters: [Archfiend Soldier]}
play:
  - {phase: main2}
  - {activate: A Rival Appears!, at: end-step, target: Archfiend Soldier, choose: Luster Dragon}
expect:
  verdict: legal
  chains: [[A Rival Appears!]]
  A: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [A Rival Appears!], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-5728014-2
title: A Rival Appears! activates
ruleset: modern
tags: ['card: A Rival Appears!', positive, plain]
source: ocgcore
A: {hand: [Vorse Raider], spells: [A Rival Appears!]}
B: {monsters: [{card: Mystical Elf, position: defense}, {card: Celtic Guardian, position: defense}]}
play:
  - {activate: A Rival Appears!, target: Mystical Elf, choose: Vorse Raider, position: defense}
expect:
  verdict: legal
  chains: [[A Rival Appears!]]
  A: {life: 8000, hand: [], monsters: [{card: Vorse Raider, position: defense, atk: 1900, def: 1200}], spells: [], graveyard: [A Rival Appears!], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: defense, atk: 800, def: 2000}, {card: Celtic Guardian, position: defense, atk: 1400, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-27744077-5
title: Mystical Elf attacks Archfiend Soldier; Absolute End cannot be activated at the start of the damage step
ruleset: modern
tags: ['card: Absolute End', negative, timing]
source: ocgcore
turn: B
A: {monsters: [Archfiend Soldier], spells: [Absolute End]}
B: {monsters: [Mystical Elf]}
play:
  - {phase: battle}
  - {attack: Mystical Elf, target: Archfiend Soldier}
  - {activate: Absolute End, at: damage-step-start}
expect: {verdict: illegal, stopped_at: 3}
---
id: modern-1-7935043-1
title: Aegis of the Ocean Dragon Lord activates
ruleset: modern
tags: ['card: Aegis of the Ocean Dragon Lord', positive, plain]
source: ocgcore
A: {monsters: [Luster Dragon], spells: [Aegis of the Ocean Dragon Lord]}
B: {}
play:
  - {activate: Aegis of the Ocean Dragon Lord}
expect:
  verdict: legal
  chains: [[Aegis of the Ocean Dragon Lord]]
  A: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [Aegis of the Ocean Dragon Lord], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-7935043-4
title: Ancient Forest activates; Aegis of the Ocean Dragon Lord activates; Enchanting Mermaid attacks Archfiend Soldier
ruleset: modern
tags: ['card: Aegis of the Ocean Dragon Lord', positive, battle]
source: ocgcore
A: {hand: [Ancient Forest], monsters: [{card: Dunames Dark Witch, position: defense}, {card: Mystical Elf, position: defense}, {card: Enchanting Mermaid, position: defense}], spells: [Aegis of the Ocean Dragon Lord]}
B: {monsters: [{card: Celtic Guardian, position: defense}, Archfiend Soldier]}
play:
  - {activate: Ancient Forest}
  - {phase: battle}
  - {activate: Aegis of the Ocean Dragon Lord}
  - {attack: Enchanting Mermaid, target: Archfiend Soldier}
expect:
  verdict: legal
  chains: [[Ancient Forest], [Aegis of the Ocean Dragon Lord]]
  A: {life: 7300, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}, {card: Mystical Elf, position: attack, atk: 800, def: 2000}, {card: Enchanting Mermaid, position: attack, atk: 1200, def: 900}], spells: [{card: Ancient Forest, position: face-up}], graveyard: [Aegis of the Ocean Dragon Lord], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}, {card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-65384019-1
title: Alchemy Cycle activates
ruleset: modern
tags: ['card: Alchemy Cycle', positive, plain]
source: ocgcore
A: {monsters: [Oscillo Hero], spells: [Alchemy Cycle]}
B: {monsters: [{card: Giant Soldier of Stone, position: set}]}
play:
  - {activate: Alchemy Cycle}
expect:
  verdict: legal
  chains: [[Alchemy Cycle]]
  A: {life: 8000, hand: [], monsters: [{card: Oscillo Hero, position: attack, atk: 0, def: 700}], spells: [], graveyard: [Alchemy Cycle], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: set}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-65384019-4
title: Fairy's Gift attacks HERO Gaia; Alchemy Cycle activates; Alchemy Cycle activates again
ruleset: modern
tags: ['card: Alchemy Cycle', positive, battle]
source: ocgcore
A: {monsters: [Fairy's Gift], spells: [Alchemy Cycle]}
B: {monsters: [Elemental HERO Gaia]}
play:
  - {phase: battle}
  - {attack: Fairy's Gift, target: Elemental HERO Gaia}
  - {activate: Alchemy Cycle, at: damage-step-start}
expect:
  verdict: legal
  chains: [[Alchemy Cycle], [Alchemy Cycle]]
  A: {life: 5800, hand: [Unknown card], monsters: [], spells: [], graveyard: [Alchemy Cycle, Fairy's Gift], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [{card: Elemental HERO Gaia, position: attack, atk: 2200, def: 2600}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-21070956-1
title: Altar for Tribute activates
ruleset: modern
tags: ['card: Altar for Tribute', positive, plain]
source: ocgcore
A: {monsters: [{card: Mystical Elf, position: set}], spells: [Altar for Tribute]}
B: {}
play:
  - {activate: Altar for Tribute, cost: Mystical Elf}
expect:
  verdict: legal
  chains: [[Altar for Tribute]]
  A: {life: 8800, hand: [], monsters: [], spells: [], graveyard: [Altar for Tribute, Mystical Elf], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-21070956-4
title: Altar for Tribute activates; Sangan activates
ruleset: modern
tags: ['card: Altar for Tribute', positive, plain]
source: ocgcore
A: {monsters: [{card: Sangan, position: set}], spells: [Altar for Tribute]}
B: {}
play:
  - {activate: Altar for Tribute, cost: Sangan}
expect:
  verdict: legal
  chains: [[Altar for Tribute], [Sangan]]
  A: {life: 9000, hand: [], monsters: [], spells: [], graveyard: [Altar for Tribute, Sangan], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-77972406-1
title: Giant Soldier attacks Venom Cobra; Ambush Fangs activates
ruleset: modern
tags: ['card: Ambush Fangs', positive, battle]
source: ocgcore
turn: B
A: {hand: [Gene-Warped Warwolf], monsters: [Venom Cobra], spells: [Ambush Fangs]}
B: {monsters: [Giant Soldier of Stone]}
play:
  - {phase: battle}
  - {attack: Giant Soldier of Stone, target: Venom Cobra}
  - {activate: Ambush Fangs}
expect:
  verdict: legal
  chains: [[Ambush Fangs]]
  A: {life: 8000, hand: [Gene-Warped Warwolf], monsters: [{card: Venom Cobra, position: attack, atk: 100, def: 2000}], spells: [], graveyard: [Ambush Fangs], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000, counters: 1}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-55348096-1
title: Arsenal Robber activates
ruleset: modern
tags: ['card: Arsenal Robber', positive, plain]
source: ocgcore
A: {spells: [Arsenal Robber]}
B: {deck: [Axe of Despair, 10]}
play:
  - {activate: Arsenal Robber}
expect:
  verdict: legal
  chains: [[Arsenal Robber]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Arsenal Robber], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Axe of Despair], banished: [], deck: 10}
---
id: modern-1-40012727-1
title: Assault Slash activates
ruleset: modern
tags: ['card: Assault Slash', positive, plain, 'needs: Stardust Dragon/Assault Mode']
source: ocgcore
turn: B
A: {monsters: [Archfiend Soldier, Stardust Dragon/Assault Mode, Luster Dragon], spells: [Assault Slash]}
B: {monsters: [Ogre of the Black Shadow, Mystical Elf, Kozaky]}
play:
  - {activate: Assault Slash}
expect:
  verdict: legal
  chains: [[Assault Slash]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Archfiend Soldier, Assault Slash, Luster Dragon, Stardust Dragon/Assault Mode], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Kozaky, Mystical Elf, Ogre of the Black Shadow], banished: [], deck: 20}
---
id: modern-1-62633180-1
title: Assault on GHQ activates
ruleset: modern
tags: ['card: Assault on GHQ', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Gene-Warped Warwolf], spells: [Assault on GHQ]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Assault on GHQ, target: Gene-Warped Warwolf}
expect:
  verdict: legal
  chains: [[Assault on GHQ]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Assault on GHQ, Gene-Warped Warwolf], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [Unknown card, Unknown card], banished: [], deck: 18}
---
id: modern-1-62633180-4
title: Ray & Temperature attacks Prevent Rat; Assault on GHQ activates; the attack is replayed
ruleset: modern
tags: ['card: Assault on GHQ', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Prevent Rat], spells: [Assault on GHQ]}
B: {monsters: [Ray & Temperature, Celtic Guardian]}
play:
  - {phase: battle}
  - {attack: Ray & Temperature, target: Prevent Rat}
  - {activate: Assault on GHQ, at: battle-step, target: Prevent Rat}
expect:
  verdict: legal
  chains: [[Assault on GHQ]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Assault on GHQ, Prevent Rat], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Ray & Temperature, position: attack, atk: 1000, def: 1000}, {card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [Unknown card, Unknown card], banished: [], deck: 18}
---
id: modern-1-91989718-1
title: Attack Reflector Unit activates
ruleset: modern
tags: ['card: Attack Reflector Unit', positive, plain, 'needs: Cyber Barrier Dragon']
source: ocgcore
A: {monsters: [Cyber Dragon], spells: [Attack Reflector Unit], graveyard: [Kozaky], deck: [Cyber Barrier Dragon, 10]}
B: {}
play:
  - {activate: Attack Reflector Unit, cost: Cyber Dragon, choose: Cyber Barrier Dragon}
expect:
  verdict: legal
  chains: [[Attack Reflector Unit]]
  A: {life: 8000, hand: [], monsters: [{card: Cyber Barrier Dragon, position: attack, atk: 800, def: 2800}], spells: [], graveyard: [Attack Reflector Unit, Cyber Dragon, Kozaky], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-63689843-1
title: Final Flame activates; Attack and Receive activates
ruleset: modern
tags: ['card: Attack and Receive', positive, plain, 'needs: Final Flame']
source: ocgcore
turn: B
A: {spells: [Attack and Receive], graveyard: [Attack and Receive]}
B: {hand: [Final Flame]}
play:
  - {activate: Final Flame}
  - {activate: Attack and Receive}
expect:
  verdict: legal
  chains: [[Final Flame], [Attack and Receive]]
  A: {life: 7400, hand: [], monsters: [], spells: [], graveyard: [Attack and Receive, Attack and Receive], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [Final Flame], banished: [], deck: 20}
---
id: modern-1-63689843-3
title: Tremendous Fire activates; Attack and Receive activates
ruleset: modern
tags: ['card: Attack and Receive', positive, plain, 'needs: Tremendous Fire']
source: ocgcore
A: {hand: [Tremendous Fire], spells: [Attack and Receive]}
B: {}
play:
  - {activate: Tremendous Fire}
  - {activate: Attack and Receive}
expect:
  verdict: legal
  chains: [[Tremendous Fire], [Attack and Receive]]
  A: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [Attack and Receive, Tremendous Fire], banished: [], deck: 20}
  B: {life: 6300, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-58990631-1
title: Kycoo is summoned; Automatic Laser activates
ruleset: modern
tags: ['card: Automatic Laser', positive, plain, 'needs: Iron Core of Koa''ki Meiru']
source: ocgcore
turn: B
A: {hand: [Iron Core of Koa'ki Meiru], spells: [Automatic Laser]}
B: {hand: [Kycoo the Ghost Destroyer]}
play:
  - {summon: Kycoo the Ghost Destroyer}
  - {activate: Automatic Laser, cost: Iron Core of Koa'ki Meiru}
expect:
  verdict: legal
  chains: [[Automatic Laser]]
  A: {life: 8000, hand: [Iron Core of Koa'ki Meiru], monsters: [], spells: [], graveyard: [Automatic Laser], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Kycoo the Ghost Destroyer], banished: [], deck: 20}
---
id: modern-1-58990631-3
title: Call of the Haunted activates; Automatic Laser activates
ruleset: modern
tags: ['card: Automatic Laser', positive, plain, 'needs: Iron Core of Koa''ki Meiru']
source: ocgcore
turn: B
A: {hand: [Iron Core of Koa'ki Meiru], spells: [Automatic Laser]}
B: {spells: [Call of the Haunted], graveyard: [Archfiend Soldier]}
play:
  - {activate: Call of the Haunted, target: Archfiend Soldier}
  - {activate: Automatic Laser, cost: Iron Core of Koa'ki Meiru}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Automatic Laser]]
  A: {life: 8000, hand: [Iron Core of Koa'ki Meiru], monsters: [], spells: [], graveyard: [Automatic Laser], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Archfiend Soldier, Call of the Haunted], banished: [], deck: 20}
---
id: modern-1-28062325-1
title: Bamboo Scrap activates
ruleset: modern
tags: ['card: Bamboo Scrap', positive, plain]
source: ocgcore
A: {monsters: [Queen of Autumn Leaves], spells: [Bamboo Scrap]}
B: {}
play:
  - {activate: Bamboo Scrap, cost: Queen of Autumn Leaves}
expect:
  verdict: legal
  chains: [[Bamboo Scrap]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Bamboo Scrap, Queen of Autumn Leaves], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Plant Token, position: defense, atk: 800, def: 500}, {card: Plant Token, position: defense, atk: 800, def: 500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-28062325-4
title: Pharaonic Protector attacks Man Eater; Bamboo Scrap activates; the attack is replayed
ruleset: modern
tags: ['card: Bamboo Scrap', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Man Eater], spells: [Bamboo Scrap]}
B: {monsters: [Pharaonic Protector]}
play:
  - {phase: battle}
  - {attack: Pharaonic Protector, target: Man Eater}
  - {activate: Bamboo Scrap, cost: Man Eater}
expect:
  verdict: legal
  chains: [[Bamboo Scrap]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Bamboo Scrap, Man Eater], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Pharaonic Protector, position: attack, atk: 900, def: 0}, {card: Plant Token, position: defense, atk: 800, def: 500}, {card: Plant Token, position: defense, atk: 800, def: 500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-71652522-4
title: Battle Teleportation activates; Thought Ruler attacks directly
ruleset: modern
tags: ['card: Battle Teleportation', positive, battle]
source: ocgcore
A: {monsters: [Thought Ruler Archfiend], spells: [Battle Teleportation]}
B: {monsters: [Mystical Elf]}
play:
  - {activate: Battle Teleportation}
  - {phase: battle}
  - {attack: Thought Ruler Archfiend}
expect:
  verdict: legal
  chains: [[Battle Teleportation]]
  A: {life: 8000, hand: [], monsters: [{card: Thought Ruler Archfiend, position: attack, atk: 2700, def: 2300}], spells: [], graveyard: [Battle Teleportation], banished: [], deck: 20}
  B: {life: 5300, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-35149085-1
title: Beast Soul Swap activates
ruleset: modern
tags: ['card: Beast Soul Swap', positive, plain]
source: ocgcore
A: {hand: [Gazelle the King of Mythical Beasts], monsters: [Skull Dog Marron], spells: [Beast Soul Swap]}
B: {graveyard: [Gene-Warped Warwolf]}
play:
  - {activate: Beast Soul Swap, target: Skull Dog Marron, choose: Gazelle the King of Mythical Beasts}
expect:
  verdict: legal
  chains: [[Beast Soul Swap]]
  A: {life: 8000, hand: [Skull Dog Marron], monsters: [{card: Gazelle the King of Mythical Beasts, position: attack, atk: 1500, def: 1200}], spells: [], graveyard: [Beast Soul Swap], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Gene-Warped Warwolf], banished: [], deck: 20}
---
id: modern-1-47778083-1
title: Bone Temple Block activates
ruleset: modern
tags: ['card: Bone Temple Block', positive, plain]
source: ocgcore
turn: B
A: {hand: [Mystical Elf], spells: [Bone Temple Block], graveyard: [Luster Dragon]}
B: {graveyard: [Plaguespreader Zombie]}
play:
  - {activate: Bone Temple Block, target: [Plaguespreader Zombie, Luster Dragon], choose: Mystical Elf}
expect:
  verdict: legal
  chains: [[Bone Temple Block]]
  A: {life: 8000, hand: [], monsters: [{card: Plaguespreader Zombie, position: attack, atk: 400, def: 200}], spells: [], graveyard: [Bone Temple Block, Mystical Elf], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-47778083-4
title: Bone Temple Block is chained to Enemy Controller
ruleset: modern
tags: ['card: Bone Temple Block', positive, plain]
source: ocgcore
turn: B
A: {hand: [Giant Soldier of Stone], monsters: [Celtic Guardian], spells: [Bone Temple Block], graveyard: [Lizard Soldier]}
B: {monsters: [Archfiend Soldier], spells: [Enemy Controller]}
play:
  - {activate: Enemy Controller, effect: 2, cost: Archfiend Soldier, target: Celtic Guardian}
  - {activate: Bone Temple Block, target: [Archfiend Soldier, Lizard Soldier], choose: Giant Soldier of Stone, position: defense}
expect:
  verdict: legal
  chains: [[Enemy Controller, Bone Temple Block]]
  A: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: defense, atk: 1900, def: 1500}], spells: [], graveyard: [Bone Temple Block, Giant Soldier of Stone], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Lizard Soldier, position: defense, atk: 1100, def: 800}, {card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [Enemy Controller], banished: [], deck: 20}
---
id: modern-1-80163754-1
title: Burst Breath activates
ruleset: modern
tags: ['card: Burst Breath', positive, plain]
source: ocgcore
A: {monsters: [Kozaky, Elemental HERO Burstinatrix, Blackland Fire Dragon, Guardian of the Labyrinth], spells: [Burst Breath]}
B: {}
play:
  - {activate: Burst Breath, cost: Blackland Fire Dragon}
expect:
  verdict: legal
  chains: [[Burst Breath]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Blackland Fire Dragon, Burst Breath, Elemental HERO Burstinatrix, Guardian of the Labyrinth, Kozaky], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-80163754-4
title: Archfiend Soldier attacks Celtic Guardian; Burst Breath activates
ruleset: modern
tags: ['card: Burst Breath', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Luster Dragon, position: defense}, {card: Celtic Guardian, position: defense}], spells: [Burst Breath]}
B: {monsters: [Grand Tiki Elder, Archfiend Soldier, Succubus Knight]}
play:
  - {phase: battle}
  - {attack: Archfiend Soldier, target: Celtic Guardian}
  - {activate: Burst Breath, at: battle-step, cost: Luster Dragon}
expect:
  verdict: legal
  chains: [[Burst Breath]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Burst Breath, Celtic Guardian, Luster Dragon], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Archfiend Soldier, Grand Tiki Elder, Succubus Knight], banished: [], deck: 20}
---
id: modern-1-45133463-1
title: Call of the Haunted activates; Call of the Reaper activates
ruleset: modern
tags: ['card: Call of the Reaper', positive, plain, 'needs: Supay']
source: ocgcore
A: {spells: [Call of the Reaper, Call of the Haunted], graveyard: [Supay, Dunames Dark Witch]}
B: {}
play:
  - {activate: Call of the Haunted, target: Dunames Dark Witch}
  - {activate: Call of the Reaper, target: Supay}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Call of the Reaper]]
  A: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}, {card: Supay, position: attack, atk: 300, def: 100}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [Call of the Reaper], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-44209392-1
title: Castle Walls activates
ruleset: modern
tags: ['card: Castle Walls', positive, plain]
source: ocgcore
A: {spells: [Castle Walls]}
B: {monsters: [{card: Flame Cerebrus, position: defense}]}
play:
  - {activate: Castle Walls, target: Flame Cerebrus}
expect:
  verdict: legal
  chains: [[Castle Walls]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Castle Walls], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Flame Cerebrus, position: defense, atk: 2100, def: 2300}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-51394546-1
title: Cemetary Bomb activates
ruleset: modern
tags: ['card: Cemetary Bomb', positive, plain]
source: ocgcore
A: {spells: [Cemetary Bomb]}
B: {graveyard: [Archfiend Soldier]}
play:
  - {activate: Cemetary Bomb}
expect:
  verdict: legal
  chains: [[Cemetary Bomb]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Cemetary Bomb], banished: [], deck: 20}
  B: {life: 7900, hand: [], monsters: [], spells: [], graveyard: [Archfiend Soldier], banished: [], deck: 20}
---
id: modern-1-51394546-4
title: Warwolf attacks Celtic Guardian; Cemetary Bomb activates
ruleset: modern
tags: ['card: Cemetary Bomb', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Celtic Guardian, position: defense}], spells: [Cemetary Bomb]}
B: {monsters: [Gene-Warped Warwolf], graveyard: [Dunames Dark Witch]}
play:
  - {phase: battle}
  - {attack: Gene-Warped Warwolf, target: Celtic Guardian}
  - {activate: Cemetary Bomb, at: attack-declaration}
expect:
  verdict: legal
  chains: [[Cemetary Bomb]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Celtic Guardian, Cemetary Bomb], banished: [], deck: 20}
  B: {life: 7900, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [Dunames Dark Witch], banished: [], deck: 20}
---
id: modern-1-51449743-1
title: Chain Detonation activates
ruleset: modern
tags: ['card: Chain Detonation', positive, plain]
source: ocgcore
A: {spells: [Chain Detonation]}
B: {}
play:
  - {activate: Chain Detonation}
expect:
  verdict: legal
  chains: [[Chain Detonation]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Chain Detonation], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-25050038-1
title: Chain Healing activates
ruleset: modern
tags: ['card: Chain Healing', positive, plain]
source: ocgcore
turn: B
A: {spells: [Chain Healing]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {activate: Chain Healing}
expect:
  verdict: legal
  chains: [[Chain Healing]]
  A: {life: 8500, hand: [], monsters: [], spells: [], graveyard: [Chain Healing], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-25050038-4
title: Dunames Dark Witch attacks Kozaky; Chain Healing activates
ruleset: modern
tags: ['card: Chain Healing', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Kozaky], spells: [Chain Healing]}
B: {monsters: [Dunames Dark Witch]}
play:
  - {phase: battle}
  - {attack: Dunames Dark Witch, target: Kozaky}
  - {activate: Chain Healing, at: attack-declaration}
expect:
  verdict: legal
  chains: [[Chain Healing]]
  A: {life: 7100, hand: [], monsters: [], spells: [], graveyard: [Chain Healing, Kozaky], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-18271561-1
title: Lightning Vortex activates; Chthonian Blast activates
ruleset: modern
tags: ['card: Chthonian Blast', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Summoned Skull, Blue-Eyes White Dragon, Mikazukinoyaiba], spells: [Chthonian Blast]}
B: {hand: [Lightning Vortex, Skull Red Bird], monsters: [Celtic Guardian]}
play:
  - {activate: Lightning Vortex, cost: Skull Red Bird}
  - {activate: Chthonian Blast}
expect:
  verdict: legal
  chains: [[Lightning Vortex], [Chthonian Blast]]
  A: {life: 7300, hand: [], monsters: [], spells: [], graveyard: [Blue-Eyes White Dragon, Chthonian Blast, Mikazukinoyaiba, Summoned Skull], banished: [], deck: 20}
  B: {life: 7300, hand: [], monsters: [], spells: [], graveyard: [Celtic Guardian, Lightning Vortex, Skull Red Bird], banished: [], deck: 20}
---
id: modern-1-18271561-3
title: Smashing Ground activates; Chthonian Blast activates
ruleset: modern
tags: ['card: Chthonian Blast', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Kozaky, Blue-Eyes White Dragon], spells: [Chthonian Blast]}
B: {hand: [Smashing Ground]}
play:
  - {activate: Smashing Ground}
  - {activate: Chthonian Blast}
expect:
  verdict: legal
  chains: [[Smashing Ground], [Chthonian Blast]]
  A: {life: 7800, hand: [], monsters: [], spells: [], graveyard: [Blue-Eyes White Dragon, Chthonian Blast, Kozaky], banished: [], deck: 20}
  B: {life: 7800, hand: [], monsters: [], spells: [], graveyard: [Smashing Ground], banished: [], deck: 20}
---
id: modern-1-22479888-1
title: Mystical Elf attacks set Elemental HERO Clayman; Clay Charge activates
ruleset: modern
tags: ['card: Clay Charge', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Elemental HERO Clayman, position: set}], spells: [Clay Charge]}
B: {monsters: [Mystical Elf]}
play:
  - {phase: battle}
  - {attack: Mystical Elf, target: Elemental HERO Clayman}
  - {activate: Clay Charge}
expect:
  verdict: legal
  chains: [[Clay Charge]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Clay Charge, Elemental HERO Clayman], banished: [], deck: 20}
  B: {life: 7200, hand: [], monsters: [], spells: [], graveyard: [Mystical Elf], banished: [], deck: 20}
---
id: modern-1-86871614-1
title: Archfiend Soldier is summoned; Cloning activates
ruleset: modern
tags: ['card: Cloning', positive, plain]
source: ocgcore
turn: B
A: {spells: [Cloning]}
B: {hand: [Archfiend Soldier]}
play:
  - {summon: Archfiend Soldier}
  - {activate: Cloning, at: summon-response}
expect:
  verdict: legal
  chains: [[Cloning]]
  A: {life: 8000, hand: [], monsters: [{card: Clone Token, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [Cloning], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-7565547-1
title: Collected Power is chained to D.D.R.
ruleset: modern
tags: ['card: Collected Power', positive, plain]
source: ocgcore
A: {hand: [D.D.R. - Different Dimension Reincarnation, Burglar], monsters: [Summoned Skull], spells: [Collected Power], banished: [Luster Dragon]}
B: {monsters: [Mystical Elf]}
play:
  - {activate: D.D.R. - Different Dimension Reincarnation, cost: Burglar, target: Luster Dragon}
  - {activate: Collected Power, target: Mystical Elf}
expect:
  verdict: legal
  chains: [[D.D.R. - Different Dimension Reincarnation, Collected Power]]
  A: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [Burglar, Collected Power, D.D.R. - Different Dimension Reincarnation], banished: [Luster Dragon], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-40465719-1
title: Common Charity activates
ruleset: modern
tags: ['card: Common Charity', positive, plain]
source: ocgcore
A: {hand: [Kozaky], spells: [Common Charity]}
B: {}
play:
  - {activate: Common Charity, choose: Kozaky}
expect:
  verdict: legal
  chains: [[Common Charity]]
  A: {life: 8000, hand: [Unknown card, Unknown card], monsters: [], spells: [], graveyard: [Common Charity], banished: [Kozaky], deck: 18}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-40465719-4
title: Common Charity activates at the end of the battle phase
ruleset: modern
tags: ['card: Common Charity', positive, plain]
source: ocgcore
turn: B
A: {spells: [Common Charity]}
B: {}
play:
  - {phase: main2}
  - {activate: Common Charity, at: end-step}
expect:
  verdict: legal
  chains: [[Common Charity]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Common Charity, Unknown card, Unknown card], banished: [], deck: 18}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-74458486-1
title: Luster Dragon attacks Mystical Elf; Covering Fire activates
ruleset: modern
tags: ['card: Covering Fire', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Mystical Elf, {card: Celtic Guardian, position: defense}], spells: [Covering Fire]}
B: {hand: [Kozaky], monsters: [Luster Dragon]}
play:
  - {phase: battle}
  - {attack: Luster Dragon, target: Mystical Elf}
  - {activate: Covering Fire, target: Celtic Guardian}
expect:
  verdict: legal
  chains: [[Covering Fire]]
  A: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}, {card: Celtic Guardian, position: defense, atk: 1400, def: 1200}], spells: [], graveyard: [Covering Fire], banished: [], deck: 20}
  B: {life: 7700, hand: [Kozaky], monsters: [], spells: [], graveyard: [Luster Dragon], banished: [], deck: 20}
---
id: modern-1-37083210-3
title: Battle Fader attacks White Stone; Cross Counter activates
ruleset: modern
tags: ['card: Cross Counter', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: The White Stone of Legend, position: defense}], spells: [Cross Counter]}
B: {monsters: [Battle Fader]}
play:
  - {phase: battle}
  - {attack: Battle Fader, target: The White Stone of Legend}
  - {activate: Cross Counter}
expect:
  verdict: legal
  chains: [[Cross Counter]]
  A: {life: 8000, hand: [], monsters: [{card: The White Stone of Legend, position: defense, atk: 300, def: 250}], spells: [], graveyard: [Cross Counter], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [Battle Fader], banished: [], deck: 20}
---
id: modern-1-57728570-1
title: Crush Card Virus activates
ruleset: modern
tags: ['card: Crush Card Virus', positive, plain]
source: ocgcore
A: {monsters: [Kozaky], spells: [Crush Card Virus]}
B: {hand: [Dunames Dark Witch], monsters: [{card: Luster Dragon, position: set}], deck: [Blue-Eyes White Dragon, 10]}
play:
  - {activate: Crush Card Virus, cost: Kozaky}
expect:
  verdict: legal
  chains: [[Crush Card Virus]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Crush Card Virus, Kozaky], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Dunames Dark Witch, Luster Dragon], banished: [], deck: 11}
---
id: modern-1-57728570-4
title: Ansatsu is summoned; Crush Card Virus activates
ruleset: modern
tags: ['card: Crush Card Virus', positive, plain]
source: ocgcore
turn: B
A: {monsters: ['Renge, Gatekeeper of Dark World'], spells: [Crush Card Virus]}
B: {hand: [Archfiend Soldier, Elemental HERO Sparkman, Ansatsu], monsters: [{card: Luster Dragon, position: set}, {card: Celtic Guardian, position: set}, Summoned Skull], deck: [Frostosaurus, 10]}
play:
  - {summon: Ansatsu, tribute: Celtic Guardian}
  - {activate: Crush Card Virus, cost: 'Renge, Gatekeeper of Dark World', choose: Frostosaurus}
expect:
  verdict: legal
  chains: [[Crush Card Virus]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Crush Card Virus, 'Renge, Gatekeeper of Dark World'], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Ansatsu, Archfiend Soldier, Celtic Guardian, Elemental HERO Sparkman, Frostosaurus, Luster Dragon, Summoned Skull], banished: [], deck: 10}
---
id: modern-1-41398771-1
title: Curse of Aging activates
ruleset: modern
tags: ['card: Curse of Aging', positive, plain]
source: ocgcore
A: {hand: [Dunames Dark Witch], spells: [Curse of Aging]}
B: {monsters: [Luster Dragon]}
play:
  - {activate: Curse of Aging, cost: Dunames Dark Witch}
expect:
  verdict: legal
  chains: [[Curse of Aging]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Curse of Aging, Dunames Dark Witch], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1400, def: 1100}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-41398771-4
title: Celtic Guardian attacks Dunames Dark Witch; Curse of Aging activates
ruleset: modern
tags: ['card: Curse of Aging', positive, battle]
source: ocgcore
turn: B
A: {hand: [Mystical Elf], monsters: [Dunames Dark Witch], spells: [Curse of Aging]}
B: {monsters: [Celtic Guardian]}
play:
  - {phase: battle}
  - {attack: Celtic Guardian, target: Dunames Dark Witch}
  - {activate: Curse of Aging, at: battle-step, cost: Mystical Elf}
expect:
  verdict: legal
  chains: [[Curse of Aging]]
  A: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [], graveyard: [Curse of Aging, Mystical Elf], banished: [], deck: 20}
  B: {life: 7100, hand: [], monsters: [], spells: [], graveyard: [Celtic Guardian], banished: [], deck: 20}
---
id: modern-1-66742250-1
title: Warwolf attacks Mobius; Curse of Anubis activates
ruleset: modern
tags: ['card: Curse of Anubis', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Mobius the Frost Monarch], spells: [Curse of Anubis]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {phase: battle}
  - {attack: Gene-Warped Warwolf, target: Mobius the Frost Monarch}
  - {activate: Curse of Anubis}
expect:
  verdict: legal
  chains: [[Curse of Anubis]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Curse of Anubis, Mobius the Frost Monarch], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-66742250-4
title: Curse of Anubis activates
ruleset: modern
tags: ['card: Curse of Anubis', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Pyramid Turtle], spells: [Curse of Anubis]}
B: {monsters: [Des Frog]}
play:
  - {activate: Curse of Anubis}
expect:
  verdict: legal
  chains: [[Curse of Anubis]]
  A: {life: 8000, hand: [], monsters: [{card: Pyramid Turtle, position: defense, atk: 1200, def: 0}], spells: [], graveyard: [Curse of Anubis], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Des Frog, position: defense, atk: 1900, def: 0}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-43405287-1
title: D - Chain activates
ruleset: modern
tags: ['card: D - Chain', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Destiny HERO - Plasma], spells: [D - Chain]}
B: {}
play:
  - {activate: D - Chain, target: Destiny HERO - Plasma}
expect:
  verdict: legal
  chains: [[D - Chain]]
  A: {life: 8000, hand: [], monsters: [{card: Destiny HERO - Plasma, position: attack, atk: 2400, def: 600}], spells: [{card: D - Chain, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-43405287-4
title: Destiny HERO - Dread Servant attacks Plasma; D - Chain activates; D - Chain activates again
ruleset: modern
tags: ['card: D - Chain', positive, battle, 'needs: Destiny HERO - Dread Servant']
source: ocgcore
turn: B
A: {hand: [Luster Dragon], monsters: [Destiny HERO - Plasma], spells: [D - Chain]}
B: {monsters: [Destiny HERO - Dread Servant]}
play:
  - {phase: battle}
  - {attack: Destiny HERO - Dread Servant, target: Destiny HERO - Plasma}
  - {activate: D - Chain, at: battle-step, target: Destiny HERO - Plasma}
expect:
  verdict: legal
  chains: [[D - Chain], [D - Chain]]
  A: {life: 8000, hand: [Luster Dragon], monsters: [{card: Destiny HERO - Plasma, position: attack, atk: 2400, def: 600}], spells: [{card: D - Chain, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 5500, hand: [], monsters: [], spells: [], graveyard: [Destiny HERO - Dread Servant], banished: [], deck: 20}
---
id: modern-1-8698851-1
title: Summoned Skull attacks Malicious; D - Counter activates
ruleset: modern
tags: ['card: D - Counter', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Destiny HERO - Malicious, position: defense}], spells: [D - Counter]}
B: {monsters: [Summoned Skull]}
play:
  - {phase: battle}
  - {attack: Summoned Skull, target: Destiny HERO - Malicious}
  - {activate: D - Counter}
expect:
  verdict: legal
  chains: [[D - Counter]]
  A: {life: 8000, hand: [], monsters: [{card: Destiny HERO - Malicious, position: defense, atk: 800, def: 800}], spells: [], graveyard: [D - Counter], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Summoned Skull], banished: [], deck: 20}
---
id: modern-1-9201964-1
title: Plasma attacks directly; D - Fortune activates
ruleset: modern
tags: ['card: D - Fortune', positive, battle]
source: ocgcore
turn: B
A: {spells: [D - Fortune], graveyard: [Destiny HERO - Malicious]}
B: {monsters: [Destiny HERO - Plasma]}
play:
  - {phase: battle}
  - {attack: Destiny HERO - Plasma}
  - {activate: D - Fortune, cost: Destiny HERO - Malicious}
expect:
  verdict: legal
  chains: [[D - Fortune]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [D - Fortune], banished: [Destiny HERO - Malicious], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Destiny HERO - Plasma, position: attack, atk: 1900, def: 600}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-62868900-1
title: Destiny HERO - Fear Monger attacks Malicious; D - Shield activates
ruleset: modern
tags: ['card: D - Shield', positive, battle, 'needs: Destiny HERO - Fear Monger']
source: ocgcore
turn: B
A: {monsters: [Destiny HERO - Malicious], spells: [D - Shield]}
B: {monsters: [Destiny HERO - Fear Monger]}
play:
  - {phase: battle}
  - {attack: Destiny HERO - Fear Monger, target: Destiny HERO - Malicious}
  - {activate: D - Shield, at: attack-declaration}
expect:
  verdict: legal
  chains: [[D - Shield]]
  A: {life: 8000, hand: [], monsters: [{card: Destiny HERO - Malicious, position: defense, atk: 800, def: 800}], spells: [{card: D - Shield, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Destiny HERO - Fear Monger, position: attack, atk: 1000, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-99075257-1
title: Smashing Ground activates; D - Time activates
ruleset: modern
tags: ['card: D - Time', positive, plain, 'needs: Destiny HERO - Blade Master']
source: ocgcore
turn: B
A: {monsters: [Elemental HERO Clayman], spells: [D - Time], deck: [Destiny HERO - Blade Master, 10]}
B: {hand: [Smashing Ground]}
play:
  - {activate: Smashing Ground}
  - {activate: D - Time, choose: Destiny HERO - Blade Master}
expect:
  verdict: legal
  chains: [[Smashing Ground], [D - Time]]
  A: {life: 8000, hand: [Destiny HERO - Blade Master], monsters: [], spells: [], graveyard: [D - Time, Elemental HERO Clayman], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Smashing Ground], banished: [], deck: 20}
---
id: modern-1-2833249-1
title: D. Tribe activates
ruleset: modern
tags: ['card: D. Tribe', positive, plain]
source: ocgcore
A: {monsters: [Dunames Dark Witch], spells: [D. Tribe]}
B: {}
play:
  - {activate: D. Tribe}
expect:
  verdict: legal
  chains: [[D. Tribe]]
  A: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [], graveyard: [D. Tribe], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-8628798-1
title: D.D. Dynamite activates
ruleset: modern
tags: ['card: D.D. Dynamite', positive, plain]
source: ocgcore
A: {spells: [D.D. Dynamite]}
B: {monsters: [Dunames Dark Witch], banished: [Summoned Skull]}
play:
  - {activate: D.D. Dynamite}
expect:
  verdict: legal
  chains: [[D.D. Dynamite]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [D.D. Dynamite], banished: [], deck: 20}
  B: {life: 7700, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [], graveyard: [], banished: [Summoned Skull], deck: 20}
---
id: modern-1-35268887-1
title: Damage Translation is chained to Tremendous Fire
ruleset: modern
tags: ['card: Damage Translation', positive, plain, 'needs: Tremendous Fire']
source: ocgcore
turn: B
A: {spells: [Damage Translation]}
B: {hand: [Tremendous Fire], monsters: [{card: Cyber Falcon, position: set}]}
play:
  - {activate: Tremendous Fire}
  - {activate: Damage Translation}
expect:
  verdict: legal
  chains: [[Tremendous Fire, Damage Translation]]
  A: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [Damage Translation], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [{card: Cyber Falcon, position: set}], spells: [], graveyard: [Tremendous Fire], banished: [], deck: 20}
---
id: modern-1-35268887-4
title: Damage Translation activates; Tremendous Fire activates
ruleset: modern
tags: ['card: Damage Translation', positive, plain, 'needs: Tremendous Fire']
source: ocgcore
A: {hand: [Tremendous Fire], spells: [Damage Translation]}
B: {}
play:
  - {activate: Damage Translation}
  - {activate: Tremendous Fire}
expect:
  verdict: legal
  chains: [[Damage Translation], [Tremendous Fire]]
  A: {life: 7750, hand: [], monsters: [], spells: [], graveyard: [Damage Translation, Tremendous Fire], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-1804528-1
title: Heavy Storm activates; Dark Coffin activates
ruleset: modern
tags: ['card: Dark Coffin', positive, plain]
source: ocgcore
turn: B
A: {spells: [Dark Coffin, Macro Cosmos]}
B: {hand: [Heavy Storm], monsters: [{card: Gene-Warped Warwolf, position: set}]}
play:
  - {activate: Heavy Storm}
  - {activate: Dark Coffin, choose: Gene-Warped Warwolf}
expect:
  verdict: legal
  chains: [[Heavy Storm], [Dark Coffin]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Dark Coffin, Macro Cosmos], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Gene-Warped Warwolf, Heavy Storm], banished: [], deck: 20}
---
id: modern-1-1804528-3
title: Typhoon activates; Dark Coffin activates
ruleset: modern
tags: ['card: Dark Coffin', positive, plain]
source: ocgcore
A: {spells: [Dark Coffin, Mystical Space Typhoon]}
B: {monsters: [{card: Dark Rabbit, position: defense}]}
play:
  - {activate: Mystical Space Typhoon, target: Dark Coffin}
  - {activate: Dark Coffin, choose: Dark Rabbit}
expect:
  verdict: legal
  chains: [[Mystical Space Typhoon], [Dark Coffin]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Dark Coffin, Mystical Space Typhoon], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Dark Rabbit], banished: [], deck: 20}
---
id: modern-1-20522190-1
title: Megasonic Eye attacks Celtic Guardian; Dark Mirror Force activates
ruleset: modern
tags: ['card: Dark Mirror Force', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Celtic Guardian], spells: [Dark Mirror Force]}
B: {monsters: [{card: Summoned Skull, position: defense}, Kozaky, Megasonic Eye]}
play:
  - {phase: battle}
  - {attack: Megasonic Eye, target: Celtic Guardian}
  - {activate: Dark Mirror Force}
expect:
  verdict: legal
  chains: [[Dark Mirror Force]]
  A: {life: 7900, hand: [], monsters: [], spells: [], graveyard: [Celtic Guardian, Dark Mirror Force], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Kozaky, position: attack, atk: 400, def: 400}, {card: Megasonic Eye, position: attack, atk: 1500, def: 1800}], spells: [], graveyard: [], banished: [Summoned Skull], deck: 20}
---
id: modern-1-38167722-1
title: Summoned Skull is summoned; Dark Spirit Art - Greed activates
ruleset: modern
tags: ['card: Dark Spirit Art - Greed', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: Archfiend Soldier, position: defense}], spells: [Dark Spirit Art - Greed]}
B: {hand: [Allure of Darkness, Summoned Skull], monsters: [{card: Kozaky, position: set}]}
play:
  - {summon: Summoned Skull, tribute: Kozaky}
  - {activate: Dark Spirit Art - Greed, cost: Archfiend Soldier}
expect:
  verdict: legal
  chains: [[Dark Spirit Art - Greed]]
  A: {life: 8000, hand: [Unknown card, Unknown card], monsters: [], spells: [], graveyard: [Archfiend Soldier, Dark Spirit Art - Greed], banished: [], deck: 18}
  B: {life: 8000, hand: [Allure of Darkness], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [Kozaky], banished: [], deck: 20}
---
id: modern-1-38167722-3
title: Dark Spirit Art - Greed activates
ruleset: modern
tags: ['card: Dark Spirit Art - Greed', positive, plain]
source: ocgcore
A: {hand: [Neo Aqua Madoor], monsters: [Dark Magician], spells: [Dark Spirit Art - Greed]}
B: {}
play:
  - {activate: Dark Spirit Art - Greed, cost: Dark Magician}
expect:
  verdict: legal
  chains: [[Dark Spirit Art - Greed]]
  A: {life: 8000, hand: [Neo Aqua Madoor, Unknown card, Unknown card], monsters: [], spells: [], graveyard: [Dark Magician, Dark Spirit Art - Greed], banished: [], deck: 18}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-69122763-1
title: Deal of Phantom activates
ruleset: modern
tags: ['card: Deal of Phantom', positive, plain]
source: ocgcore
A: {spells: [Deal of Phantom], graveyard: [Kozaky]}
B: {monsters: [{card: Skull Red Bird, position: defense}]}
play:
  - {activate: Deal of Phantom, target: Skull Red Bird}
expect:
  verdict: legal
  chains: [[Deal of Phantom]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Deal of Phantom, Kozaky], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Skull Red Bird, position: defense, atk: 1650, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-69122763-4
title: Mystical Elf attacks directly; Deal of Phantom activates
ruleset: modern
tags: ['card: Deal of Phantom', positive, battle]
source: ocgcore
turn: B
A: {spells: [Deal of Phantom], graveyard: [Monster Egg]}
B: {monsters: [Mystical Elf]}
play:
  - {phase: battle}
  - {attack: Mystical Elf}
  - {activate: Deal of Phantom, at: battle-step, target: Mystical Elf}
expect:
  verdict: legal
  chains: [[Deal of Phantom]]
  A: {life: 7100, hand: [], monsters: [], spells: [], graveyard: [Deal of Phantom, Monster Egg], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 900, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-24268052-1
title: Giant Soldier attacks directly; Defense Draw activates
ruleset: modern
tags: ['card: Defense Draw', positive, battle]
source: ocgcore
turn: B
A: {spells: [Defense Draw]}
B: {monsters: [Giant Soldier of Stone]}
play:
  - {phase: battle}
  - {attack: Giant Soldier of Stone}
  - {activate: Defense Draw}
expect:
  verdict: legal
  chains: [[Defense Draw]]
  A: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Defense Draw], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-24268052-4
title: Summoned Skull attacks set Warwolf; Mystical Elf attacks directly; Defense Draw activates
ruleset: modern
tags: ['card: Defense Draw', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Gene-Warped Warwolf, position: set}], spells: [Defense Draw]}
B: {monsters: [Summoned Skull, Mystical Elf]}
play:
  - {phase: battle}
  - {attack: Summoned Skull, target: Gene-Warped Warwolf}
  - {attack: Mystical Elf}
  - {activate: Defense Draw, at: damage-calculation}
expect:
  verdict: legal
  chains: [[Defense Draw]]
  A: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Defense Draw, Gene-Warped Warwolf], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}, {card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-28877100-1
title: Bestiari attacks Retiari; Defensive Tactics activates
ruleset: modern
tags: ['card: Defensive Tactics', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Gladiator Beast Retiari], spells: [Defensive Tactics]}
B: {monsters: [Gladiator Beast Bestiari]}
play:
  - {phase: battle}
  - {attack: Gladiator Beast Bestiari, target: Gladiator Beast Retiari}
  - {activate: Defensive Tactics}
expect:
  verdict: legal
  chains: [[Defensive Tactics]]
  A: {life: 8000, hand: [], monsters: [{card: Gladiator Beast Retiari, position: attack, atk: 1200, def: 800}], spells: [], graveyard: [], banished: [], deck: 21}
  B: {life: 8000, hand: [], monsters: [{card: Gladiator Beast Bestiari, position: attack, atk: 1500, def: 800}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-28877100-4
title: Defensive Tactics activates
ruleset: modern
tags: ['card: Defensive Tactics', positive, plain]
source: ocgcore
A: {monsters: [Gladiator Beast Andal], spells: [Defensive Tactics]}
B: {graveyard: [Dunames Dark Witch]}
play:
  - {activate: Defensive Tactics}
expect:
  verdict: legal
  chains: [[Defensive Tactics]]
  A: {life: 8000, hand: [], monsters: [{card: Gladiator Beast Andal, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 21}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Dunames Dark Witch], banished: [], deck: 20}
---
id: modern-1-15294090-1
title: Lightning Vortex activates; Destiny Mirage activates
ruleset: modern
tags: ['card: Destiny Mirage', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Destiny HERO - Malicious, Dragon Zombie, Celtic Guardian], spells: [Destiny Mirage]}
B: {hand: [Lightning Vortex, Creature Swap]}
play:
  - {activate: Lightning Vortex, cost: Creature Swap}
  - {activate: Destiny Mirage}
expect:
  verdict: legal
  chains: [[Lightning Vortex], [Destiny Mirage]]
  A: {life: 8000, hand: [], monsters: [{card: Destiny HERO - Malicious, position: attack, atk: 800, def: 800}], spells: [], graveyard: [Celtic Guardian, Destiny Mirage, Dragon Zombie], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Creature Swap, Lightning Vortex], banished: [], deck: 20}
---
id: modern-1-15294090-3
title: Fissure activates; Destiny Mirage activates
ruleset: modern
tags: ['card: Destiny Mirage', positive, plain, 'needs: Destiny HERO - Dread Servant']
source: ocgcore
turn: B
A: {monsters: [Destiny HERO - Dread Servant, Mikazukinoyaiba], spells: [Destiny Mirage]}
B: {hand: [Fissure]}
play:
  - {activate: Fissure}
  - {activate: Destiny Mirage}
expect:
  verdict: legal
  chains: [[Fissure], [Destiny Mirage]]
  A: {life: 8000, hand: [], monsters: [{card: Destiny HERO - Dread Servant, position: attack, atk: 400, def: 700}, {card: Mikazukinoyaiba, position: attack, atk: 2200, def: 2350}], spells: [], graveyard: [Destiny Mirage], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Fissure], banished: [], deck: 20}
---
id: modern-1-18739764-1
title: Destruct Potion activates
ruleset: modern
tags: ['card: Destruct Potion', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Luster Dragon], spells: [Destruct Potion]}
B: {}
play:
  - {activate: Destruct Potion, target: Luster Dragon}
expect:
  verdict: legal
  chains: [[Destruct Potion]]
  A: {life: 9900, hand: [], monsters: [], spells: [], graveyard: [Destruct Potion, Luster Dragon], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-5616412-1
title: 'Dunames Dark Witch attacks set Renge, Gatekeeper of Dark World; Destruction Punch activates'
ruleset: modern
tags: ['card: Destruction Punch', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: 'Renge, Gatekeeper of Dark World', position: set}], spells: [Destruction Punch]}
B: {hand: [Giant Soldier of Stone], monsters: [Dunames Dark Witch]}
play:
  - {phase: battle}
  - {attack: Dunames Dark Witch, target: 'Renge, Gatekeeper of Dark World'}
  - {activate: Destruction Punch}
expect:
  verdict: legal
  chains: [[Destruction Punch]]
  A: {life: 8000, hand: [], monsters: [{card: 'Renge, Gatekeeper of Dark World', position: defense, atk: 100, def: 2100}], spells: [], graveyard: [Destruction Punch], banished: [], deck: 20}
  B: {life: 7700, hand: [Giant Soldier of Stone], monsters: [], spells: [], graveyard: [Dunames Dark Witch], banished: [], deck: 20}
---
id: modern-1-21219755-1
title: Destruction Ring activates; Sangan activates
ruleset: modern
tags: ['card: Destruction Ring', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: Sangan, position: defense}], spells: [Destruction Ring]}
B: {monsters: [Kozaky]}
play:
  - {activate: Destruction Ring, target: Sangan}
expect:
  verdict: legal
  chains: [[Destruction Ring], [Sangan]]
  A: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [Destruction Ring, Sangan], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [{card: Kozaky, position: attack, atk: 400, def: 400}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-21219755-4
title: Destruction Ring activates
ruleset: modern
tags: ['card: Destruction Ring', positive, plain]
source: ocgcore
A: {monsters: [{card: Destroyer Golem, position: defense}], spells: [Destruction Ring]}
B: {}
play:
  - {activate: Destruction Ring, target: Destroyer Golem}
expect:
  verdict: legal
  chains: [[Destruction Ring]]
  A: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [Destroyer Golem, Destruction Ring], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-62980542-1
title: Destruction of Destiny activates
ruleset: modern
tags: ['card: Destruction of Destiny', positive, plain]
source: ocgcore
A: {spells: [Destruction of Destiny], deck: [Dust Tornado, Mind Control, Return from the Different Dimension, 10]}
B: {hand: [Luster Dragon]}
play:
  - {activate: Destruction of Destiny}
expect:
  verdict: legal
  chains: [[Destruction of Destiny]]
  A: {life: 5000, hand: [], monsters: [], spells: [], graveyard: [Destruction of Destiny, Dust Tornado, Mind Control, Return from the Different Dimension], banished: [], deck: 10}
  B: {life: 8000, hand: [Luster Dragon], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-67095270-1
title: Archfiend Soldier attacks Dunames Dark Witch; Dimension Wall activates
ruleset: modern
tags: ['card: Dimension Wall', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Dunames Dark Witch], spells: [Dimension Wall]}
B: {monsters: [Archfiend Soldier]}
play:
  - {phase: battle}
  - {attack: Archfiend Soldier, target: Dunames Dark Witch}
  - {activate: Dimension Wall, at: attack-declaration}
expect:
  verdict: legal
  chains: [[Dimension Wall]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Dimension Wall, Dunames Dark Witch], banished: [], deck: 20}
  B: {life: 7900, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-98666339-1
title: Karma Cut activates; Dimensional Inversion activates
ruleset: modern
tags: ['card: Dimensional Inversion', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Celtic Guardian], spells: [Dimensional Inversion]}
B: {hand: [Gene-Warped Warwolf], spells: [Karma Cut]}
play:
  - {activate: Karma Cut, cost: Gene-Warped Warwolf, target: Celtic Guardian}
  - {activate: Dimensional Inversion, target: Celtic Guardian}
expect:
  verdict: legal
  chains: [[Karma Cut], [Dimensional Inversion]]
  A: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [Dimensional Inversion], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Gene-Warped Warwolf, Karma Cut], banished: [], deck: 20}
---
id: modern-1-98666339-3
title: Nobleman of Crossout activates; Dimensional Inversion activates
ruleset: modern
tags: ['card: Dimensional Inversion', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: Robolady, position: set}], spells: [Dimensional Inversion]}
B: {hand: [Nobleman of Crossout], monsters: [Mystical Elf]}
play:
  - {activate: Nobleman of Crossout, target: Robolady}
  - {activate: Dimensional Inversion, target: Robolady}
expect:
  verdict: legal
  chains: [[Nobleman of Crossout], [Dimensional Inversion]]
  A: {life: 8000, hand: [], monsters: [{card: Robolady, position: attack, atk: 450, def: 900}], spells: [], graveyard: [Dimensional Inversion], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [Nobleman of Crossout], banished: [], deck: 20}
---
id: modern-1-20727787-1
title: Disarmament is chained to Mage Power
ruleset: modern
tags: ['card: Disarmament', positive, plain]
source: ocgcore
A: {hand: [Mage Power], monsters: [Baby Dragon], spells: [Disarmament], graveyard: [Gigobyte]}
B: {}
play:
  - {activate: Mage Power, target: Baby Dragon}
  - {activate: Disarmament}
expect:
  verdict: legal
  chains: [[Mage Power, Disarmament]]
  A: {life: 8000, hand: [], monsters: [{card: Baby Dragon, position: attack, atk: 1200, def: 700}], spells: [], graveyard: [Disarmament, Gigobyte, Mage Power], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-20727787-4
title: Disarmament is chained to Mark of the Rose
ruleset: modern
tags: ['card: Disarmament', positive, plain]
source: ocgcore
A: {hand: [Mark of the Rose], spells: [Disarmament], graveyard: [Trent]}
B: {monsters: [{card: Elemental HERO Neos Alius, position: defense}]}
play:
  - {activate: Mark of the Rose, cost: Trent, target: Elemental HERO Neos Alius}
  - {activate: Disarmament}
expect:
  verdict: legal
  chains: [[Mark of the Rose, Disarmament]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Disarmament, Mark of the Rose], banished: [Trent], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Elemental HERO Neos Alius, position: defense, atk: 1900, def: 1300}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-67223587-1
title: Call of the Haunted activates; Double Tag Team activates
ruleset: modern
tags: ['card: Double Tag Team', positive, plain]
source: ocgcore
A: {hand: [Gladiator Beast Andal], spells: [Double Tag Team, Call of the Haunted], graveyard: [Gladiator Beast Retiari]}
B: {}
play:
  - {activate: Call of the Haunted, target: Gladiator Beast Retiari}
  - {activate: Double Tag Team, choose: Gladiator Beast Andal}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Double Tag Team]]
  A: {life: 8000, hand: [], monsters: [{card: Gladiator Beast Retiari, position: attack, atk: 1200, def: 800}, {card: Gladiator Beast Andal, position: attack, atk: 1900, def: 1500}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [Double Tag Team], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-43250041-1
title: Archfiend Soldier attacks Lumina; Draining Shield activates
ruleset: modern
tags: ['card: Draining Shield', positive, battle]
source: ocgcore
turn: B
A: {monsters: ['Lumina, Lightsworn Summoner'], spells: [Draining Shield]}
B: {monsters: [Archfiend Soldier]}
play:
  - {phase: battle}
  - {attack: Archfiend Soldier, target: 'Lumina, Lightsworn Summoner'}
  - {activate: Draining Shield, at: attack-declaration}
expect:
  verdict: legal
  chains: [[Draining Shield]]
  A: {life: 9900, hand: [], monsters: [{card: 'Lumina, Lightsworn Summoner', position: attack, atk: 1000, def: 1000}], spells: [], graveyard: [Draining Shield], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-88341502-1
title: Ebon Arrow activates
ruleset: modern
tags: ['card: Ebon Arrow', positive, plain]
source: ocgcore
A: {monsters: [Summoned Skull], spells: [Ebon Arrow]}
B: {}
play:
  - {activate: Ebon Arrow, target: Summoned Skull}
expect:
  verdict: legal
  chains: [[Ebon Arrow]]
  A: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2000, def: 1200}], spells: [], graveyard: [Ebon Arrow], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-88341502-4
title: Amazon of the Seas attacks Queen Bird; Ebon Arrow activates
ruleset: modern
tags: ['card: Ebon Arrow', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Queen Bird, Soul Tiger], spells: [Ebon Arrow]}
B: {monsters: [Amazon of the Seas]}
play:
  - {phase: battle}
  - {attack: Amazon of the Seas, target: Queen Bird}
  - {activate: Ebon Arrow, at: before-damage-calculation, target: Queen Bird}
expect:
  verdict: legal
  chains: [[Ebon Arrow]]
  A: {life: 7400, hand: [], monsters: [{card: Soul Tiger, position: attack, atk: 0, def: 2100}], spells: [], graveyard: [Ebon Arrow, Queen Bird], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Amazon of the Seas, position: attack, atk: 1300, def: 1400}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-84361420-1
title: Edge Hammer activates
ruleset: modern
tags: ['card: Edge Hammer', positive, plain, 'needs: Elemental HERO Bladedge']
source: ocgcore
A: {monsters: [Elemental HERO Bladedge], spells: [Edge Hammer]}
B: {monsters: [{card: Archfiend Soldier, position: defense}]}
play:
  - {activate: Edge Hammer, cost: Elemental HERO Bladedge, target: Archfiend Soldier}
expect:
  verdict: legal
  chains: [[Edge Hammer]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Edge Hammer, Elemental HERO Bladedge], banished: [], deck: 20}
  B: {life: 6100, hand: [], monsters: [], spells: [], graveyard: [Archfiend Soldier], banished: [], deck: 20}
---
id: modern-1-84361420-4
title: Kozaky attacks Elemental HERO Bladedge; Edge Hammer activates
ruleset: modern
tags: ['card: Edge Hammer', positive, battle, 'needs: Elemental HERO Bladedge']
source: ocgcore
turn: B
A: {monsters: [Elemental HERO Bladedge], spells: [Edge Hammer]}
B: {monsters: [Kozaky]}
play:
  - {phase: battle}
  - {attack: Kozaky, target: Elemental HERO Bladedge}
  - {activate: Edge Hammer, at: attack-declaration, cost: Elemental HERO Bladedge, target: Kozaky}
expect:
  verdict: legal
  chains: [[Edge Hammer]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Edge Hammer, Elemental HERO Bladedge], banished: [], deck: 20}
  B: {life: 7600, hand: [], monsters: [], spells: [], graveyard: [Kozaky], banished: [], deck: 20}
---
id: modern-1-36586443-1
title: Elemental Recharge activates
ruleset: modern
tags: ['card: Elemental Recharge', positive, plain]
source: ocgcore
A: {monsters: [Elemental HERO Clayman], spells: [Elemental Recharge]}
B: {}
play:
  - {activate: Elemental Recharge}
expect:
  verdict: legal
  chains: [[Elemental Recharge]]
  A: {life: 9000, hand: [], monsters: [{card: Elemental HERO Clayman, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [Elemental Recharge], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-36586443-4
title: Elemental HERO Neos attacks Elemental HERO Avian; Elemental Recharge activates
ruleset: modern
tags: ['card: Elemental Recharge', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Elemental HERO Avian], spells: [Elemental Recharge]}
B: {monsters: [Elemental HERO Neos]}
play:
  - {phase: battle}
  - {attack: Elemental HERO Neos, target: Elemental HERO Avian}
  - {activate: Elemental Recharge, at: attack-declaration}
expect:
  verdict: legal
  chains: [[Elemental Recharge]]
  A: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [Elemental HERO Avian, Elemental Recharge], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Elemental HERO Neos, position: attack, atk: 2500, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-73872164-1
title: Eliminating the League activates
ruleset: modern
tags: ['card: Eliminating the League', positive, plain]
source: ocgcore
A: {hand: [Scapegoat], spells: [Eliminating the League]}
B: {monsters: [Kozaky]}
play:
  - {activate: Eliminating the League, cost: Scapegoat, target: Kozaky}
expect:
  verdict: legal
  chains: [[Eliminating the League]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Eliminating the League, Scapegoat], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Kozaky], banished: [], deck: 20}
---
id: modern-1-96355986-1
title: Trent attacks directly; Enchanted Javelin activates
ruleset: modern
tags: ['card: Enchanted Javelin', positive, battle]
source: ocgcore
turn: B
A: {spells: [Enchanted Javelin]}
B: {monsters: [Trent]}
play:
  - {phase: battle}
  - {attack: Trent}
  - {activate: Enchanted Javelin}
expect:
  verdict: legal
  chains: [[Enchanted Javelin]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Enchanted Javelin], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Trent, position: attack, atk: 1500, def: 1800}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-57006589-1
title: Energy-Absorbing Monolith is chained to Hinotama
ruleset: modern
tags: ['card: Energy-Absorbing Monolith', positive, plain, 'needs: Hinotama']
source: ocgcore
turn: B
A: {spells: [Energy-Absorbing Monolith]}
B: {hand: [Hinotama]}
play:
  - {activate: Hinotama}
  - {activate: Energy-Absorbing Monolith}
expect:
  verdict: legal
  chains: [[Hinotama, Energy-Absorbing Monolith]]
  A: {life: 8500, hand: [], monsters: [], spells: [], graveyard: [Energy-Absorbing Monolith], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Hinotama], banished: [], deck: 20}
---
id: modern-1-57006589-3
title: Energy-Absorbing Monolith is chained to Tremendous Fire
ruleset: modern
tags: ['card: Energy-Absorbing Monolith', positive, plain, 'needs: Tremendous Fire']
source: ocgcore
turn: B
A: {hand: [Mystical Elf], spells: [Energy-Absorbing Monolith]}
B: {hand: [Tremendous Fire]}
play:
  - {activate: Tremendous Fire}
  - {activate: Energy-Absorbing Monolith}
expect:
  verdict: legal
  chains: [[Tremendous Fire, Energy-Absorbing Monolith]]
  A: {life: 9000, hand: [Mystical Elf], monsters: [], spells: [], graveyard: [Energy-Absorbing Monolith], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [Tremendous Fire], banished: [], deck: 20}
---
id: modern-1-35787450-1
title: Eternal Dread activates
ruleset: modern
tags: ['card: Eternal Dread', positive, plain, 'needs: Clock Tower Prison']
source: ocgcore
A: {spells: [Eternal Dread, {card: Clock Tower Prison, position: face-up}]}
B: {}
play:
  - {activate: Eternal Dread}
expect:
  verdict: legal
  chains: [[Eternal Dread]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Clock Tower Prison, position: face-up, counters: 2}], graveyard: [Eternal Dread], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-92595643-1
title: Fine activates
ruleset: modern
tags: ['card: Fine', positive, plain]
source: ocgcore
A: {hand: [Dunames Dark Witch, Baron of the Fiend Sword], spells: [Fine]}
B: {monsters: [Two-Mouth Darkruler]}
play:
  - {activate: Fine, choose: [Dunames Dark Witch, Baron of the Fiend Sword]}
expect:
  verdict: legal
  chains: [[Fine]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Baron of the Fiend Sword, Dunames Dark Witch, Fine], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Two-Mouth Darkruler, position: attack, atk: 900, def: 700}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-58873391-1
title: Fish Depth Charge activates
ruleset: modern
tags: ['card: Fish Depth Charge', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Wow Warrior], spells: [Fish Depth Charge]}
B: {spells: [Icarus Attack]}
play:
  - {activate: Fish Depth Charge, cost: Wow Warrior, target: Icarus Attack}
expect:
  verdict: legal
  chains: [[Fish Depth Charge]]
  A: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Fish Depth Charge, Wow Warrior], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Icarus Attack], banished: [], deck: 20}
---
id: modern-1-58873391-4
title: Fish Depth Charge is chained to Supervise; Supervise activates
ruleset: modern
tags: ['card: Fish Depth Charge', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Space Mambo], spells: [Fish Depth Charge]}
B: {hand: [Supervise], monsters: [Gigaplant], graveyard: [Blue-Eyes White Dragon]}
play:
  - {activate: Supervise, target: Gigaplant}
  - {activate: Fish Depth Charge, cost: Space Mambo, target: Gigaplant}
  - {activate: Supervise, target: Gigaplant}
expect:
  verdict: legal
  chains: [[Supervise, Fish Depth Charge], [Supervise]]
  A: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Fish Depth Charge, Space Mambo], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [{card: Gigaplant, position: attack, atk: 2400, def: 1200}], spells: [], graveyard: [Blue-Eyes White Dragon, Supervise], banished: [], deck: 20}
---
id: modern-1-83778600-1
title: Foolish Revival activates
ruleset: modern
tags: ['card: Foolish Revival', positive, plain]
source: ocgcore
A: {spells: [Foolish Revival]}
B: {graveyard: [Morinphen]}
play:
  - {activate: Foolish Revival, target: Morinphen}
expect:
  verdict: legal
  chains: [[Foolish Revival]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Foolish Revival], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Morinphen, position: defense, atk: 1550, def: 1300}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-26931058-5
title: Giant Soldier attacks Luster Dragon; Formation Union cannot be activated on Metallizing Parasite - Lunatite and Cycroid at the end of the damage step
ruleset: modern
tags: ['card: Formation Union', negative, timing, 'needs: Metallizing Parasite - Lunatite']
source: ocgcore
A: {monsters: [Cycroid, Metallizing Parasite - Lunatite, Giant Soldier of Stone], spells: [Formation Union]}
B: {monsters: [Luster Dragon]}
play:
  - {phase: battle}
  - {attack: Giant Soldier of Stone, target: Luster Dragon}
  - {activate: Formation Union, target: [Metallizing Parasite - Lunatite, Cycroid], at: damage-step-end}
expect: {verdict: illegal, stopped_at: 3}
---
id: modern-1-34351849-1
title: Des Frog attacks Flip Flop Frog; Froggy Forcefield activates
ruleset: modern
tags: ['card: Froggy Forcefield', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Flip Flop Frog, position: defense}], spells: [Froggy Forcefield]}
B: {monsters: [Mystical Elf, Des Frog, Summoned Skull]}
play:
  - {phase: battle}
  - {attack: Des Frog, target: Flip Flop Frog}
  - {activate: Froggy Forcefield, at: attack-declaration}
expect:
  verdict: legal
  chains: [[Froggy Forcefield]]
  A: {life: 8000, hand: [], monsters: [{card: Flip Flop Frog, position: defense, atk: 500, def: 200}], spells: [], graveyard: [Froggy Forcefield], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Des Frog, Mystical Elf, Summoned Skull], banished: [], deck: 20}
---
id: modern-1-1781310-1
title: Fuh-Rin-Ka-Zan activates
ruleset: modern
tags: ['card: Fuh-Rin-Ka-Zan', positive, plain]
source: ocgcore
A: {monsters: [Luster Dragon, Humanoid Slime, Flame Manipulator, Giant Soldier of Stone], spells: [Fuh-Rin-Ka-Zan]}
B: {}
play:
  - {activate: Fuh-Rin-Ka-Zan}
expect:
  verdict: legal
  chains: [[Fuh-Rin-Ka-Zan]]
  A: {life: 8000, hand: [Unknown card, Unknown card], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}, {card: Humanoid Slime, position: attack, atk: 800, def: 2000}, {card: Flame Manipulator, position: attack, atk: 900, def: 1000}, {card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}], spells: [], graveyard: [Fuh-Rin-Ka-Zan], banished: [], deck: 18}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-18096222-1
title: Neos Alius attacks Gigaplant; Gemini Booster activates; Heavy Storm activates; Gemini Booster activates
ruleset: modern
tags: ['card: Gemini Booster', positive, battle]
source: ocgcore
A: {hand: [Heavy Storm], monsters: [Elemental HERO Neos Alius], spells: [Gemini Booster]}
B: {monsters: [{card: Gigaplant, position: defense}], spells: [Raigeki Break]}
play:
  - {phase: battle}
  - {attack: Elemental HERO Neos Alius, target: Gigaplant}
  - {activate: Gemini Booster, target: Elemental HERO Neos Alius}
  - {phase: main2}
  - {activate: Heavy Storm}
expect:
  verdict: legal
  chains: [[Gemini Booster], [Heavy Storm], [Gemini Booster]]
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Neos Alius, position: attack, atk: 1900, def: 1300}], spells: [], graveyard: [Gemini Booster, Heavy Storm], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Gigaplant, Raigeki Break], banished: [], deck: 20}
---
id: modern-1-18096222-4
title: Gemini Booster activates; Dust Tornado activates; Gemini Booster activates
ruleset: modern
tags: ['card: Gemini Booster', positive, plain, 'needs: Dawnbreak Gardna']
source: ocgcore
A: {monsters: [Dawnbreak Gardna], spells: [Gemini Booster], graveyard: [Jerry Beans Man]}
B: {spells: [Dust Tornado]}
play:
  - {activate: Gemini Booster, target: Dawnbreak Gardna}
  - resolve
  - {activate: Dust Tornado, target: Gemini Booster}
  - {activate: Gemini Booster, target: Dawnbreak Gardna}
expect:
  verdict: legal
  chains: [[Gemini Booster], [Dust Tornado], [Gemini Booster]]
  A: {life: 8000, hand: [], monsters: [{card: Dawnbreak Gardna, position: attack, atk: 1500, def: 2300}], spells: [], graveyard: [Gemini Booster, Jerry Beans Man], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Dust Tornado], banished: [], deck: 20}
---
id: modern-1-98299011-1
title: Gift of The Mystical Elf activates
ruleset: modern
tags: ['card: Gift of The Mystical Elf', positive, plain]
source: ocgcore
A: {spells: [Gift of The Mystical Elf]}
B: {monsters: [{card: Mystical Elf, position: defense}]}
play:
  - {activate: Gift of The Mystical Elf}
expect:
  verdict: legal
  chains: [[Gift of The Mystical Elf]]
  A: {life: 8300, hand: [], monsters: [], spells: [], graveyard: [Gift of The Mystical Elf], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: defense, atk: 800, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-55465441-1
title: Black Rose Dragon is special summoned; Give and Take activates
ruleset: modern
tags: ['card: Give and Take', positive, plain]
source: ocgcore
A: {monsters: [Water Spirit, Summoned Skull], spells: [Give and Take], extra: [Black Rose Dragon]}
B: {}
play:
  - {special_summon: Black Rose Dragon, cost: [Water Spirit, Summoned Skull]}
  - {activate: Give and Take, target: [Summoned Skull, Black Rose Dragon]}
expect:
  verdict: legal
  chains: [[Give and Take]]
  A: {life: 8000, hand: [], monsters: [{card: Black Rose Dragon, position: attack, atk: 2400, def: 1800}], spells: [], graveyard: [Give and Take, Water Spirit], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: defense, atk: 2500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-55465441-3
title: Give and Take activates
ruleset: modern
tags: ['card: Give and Take', positive, plain]
source: ocgcore
A: {monsters: [Elemental HERO Burstinatrix], spells: [Give and Take], graveyard: [Left Leg of the Forbidden One]}
B: {}
play:
  - {activate: Give and Take, target: [Left Leg of the Forbidden One, Elemental HERO Burstinatrix]}
expect:
  verdict: legal
  chains: [[Give and Take]]
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Burstinatrix, position: attack, atk: 1200, def: 800}], spells: [], graveyard: [Give and Take], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Left Leg of the Forbidden One, position: defense, atk: 200, def: 300}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-52648457-1
title: Gorgon's Eye activates
ruleset: modern
tags: ['card: Gorgon''s Eye', positive, plain]
source: ocgcore
turn: B
A: {spells: [Gorgon's Eye]}
B: {}
play:
  - {activate: Gorgon's Eye}
expect:
  verdict: legal
  chains: [[Gorgon's Eye]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Gorgon's Eye], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-73079365-1
title: Dust Tornado activates at the end of the battle phase; Gust activates
ruleset: modern
tags: ['card: Gust', positive, plain]
source: ocgcore
A: {monsters: [Giant Soldier of Stone], spells: [Gust, Cards of Consonance, Future Fusion]}
B: {spells: [Dust Tornado]}
play:
  - {phase: main2}
  - {activate: Dust Tornado, at: end-step, target: Cards of Consonance}
  - {activate: Gust, at: end-step, target: Future Fusion}
expect:
  verdict: legal
  chains: [[Dust Tornado], [Gust]]
  A: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}], spells: [], graveyard: [Cards of Consonance, Future Fusion, Gust], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Dust Tornado], banished: [], deck: 20}
---
id: modern-1-15552258-5
title: Giant Soldier attacks 7 Colored Fish; Half or Nothing cannot be activated before damage calculation
ruleset: modern
tags: ['card: Half or Nothing', negative, timing]
source: ocgcore
turn: B
A: {monsters: [7 Colored Fish], spells: [Half or Nothing]}
B: {monsters: [Giant Soldier of Stone]}
play:
  - {phase: battle}
  - {attack: Giant Soldier of Stone, target: 7 Colored Fish}
  - {activate: Half or Nothing, at: before-damage-calculation}
expect: {verdict: illegal, stopped_at: 3}
---
id: modern-1-93895605-1
title: Meda Bat attacks Kozaky; Hate Buster activates
ruleset: modern
tags: ['card: Hate Buster', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Kozaky], spells: [Hate Buster]}
B: {monsters: [Meda Bat]}
play:
  - {phase: battle}
  - {attack: Meda Bat, target: Kozaky}
  - {activate: Hate Buster, at: attack-declaration}
expect:
  verdict: legal
  chains: [[Hate Buster]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Hate Buster, Kozaky], banished: [], deck: 20}
  B: {life: 7200, hand: [], monsters: [], spells: [], graveyard: [Meda Bat], banished: [], deck: 20}
---
id: modern-1-44676200-1
title: Elemental HERO Clayman attacks Elemental HERO Sparkman; Hero Barrier activates
ruleset: modern
tags: ['card: Hero Barrier', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Elemental HERO Sparkman], spells: [Hero Barrier]}
B: {monsters: [Elemental HERO Clayman]}
play:
  - {phase: battle}
  - {attack: Elemental HERO Clayman, target: Elemental HERO Sparkman}
  - {activate: Hero Barrier}
expect:
  verdict: legal
  chains: [[Hero Barrier]]
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Sparkman, position: attack, atk: 1600, def: 1400}], spells: [], graveyard: [Hero Barrier], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Elemental HERO Clayman, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-44676200-4
title: Hero Barrier activates; Blue-Eyes White Dragon attacks Elemental HERO Neos
ruleset: modern
tags: ['card: Hero Barrier', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Elemental HERO Neos], spells: [Hero Barrier]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {phase: battle}
  - {activate: Hero Barrier}
  - {attack: Blue-Eyes White Dragon, target: Elemental HERO Neos}
expect:
  verdict: legal
  chains: [[Hero Barrier]]
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Neos, position: attack, atk: 2500, def: 2000}], spells: [], graveyard: [Hero Barrier], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-19024706-1
title: Elemental HERO Sparkman attacks set Elemental HERO Avian; Hero Counterattack activates
ruleset: modern
tags: ['card: Hero Counterattack', positive, battle]
source: ocgcore
turn: B
A: {hand: [Elemental HERO Neos Alius], monsters: [{card: Elemental HERO Avian, position: set}], spells: [Hero Counterattack]}
B: {monsters: [Elemental HERO Sparkman]}
play:
  - {phase: battle}
  - {attack: Elemental HERO Sparkman, target: Elemental HERO Avian}
  - {activate: Hero Counterattack, choose: Elemental HERO Sparkman}
expect:
  verdict: legal
  chains: [[Hero Counterattack]]
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Neos Alius, position: attack, atk: 1900, def: 1300}], spells: [], graveyard: [Elemental HERO Avian, Hero Counterattack], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Elemental HERO Sparkman], banished: [], deck: 20}
---
id: modern-1-26647858-1
title: Hibikime attacks Celtic Guardian; Hero Ring activates
ruleset: modern
tags: ['card: Hero Ring', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Celtic Guardian, position: defense}], spells: [Hero Ring]}
B: {monsters: [Hibikime]}
play:
  - {phase: battle}
  - {attack: Hibikime, target: Celtic Guardian}
  - {activate: Hero Ring, at: battle-step, target: Celtic Guardian}
expect:
  verdict: legal
  chains: [[Hero Ring]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Celtic Guardian, Hero Ring], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Hibikime, position: attack, atk: 1450, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-26647858-4
title: Hero Ring is chained to Mage Power
ruleset: modern
tags: ['card: Hero Ring', positive, plain]
source: ocgcore
A: {hand: [Mage Power], monsters: [Chamberlain of the Six Samurai, Celtic Guardian], spells: [Hero Ring, D.D.R. - Different Dimension Reincarnation]}
B: {}
play:
  - {activate: Mage Power, target: Chamberlain of the Six Samurai}
  - {activate: Hero Ring, target: Chamberlain of the Six Samurai}
expect:
  verdict: legal
  chains: [[Mage Power, Hero Ring]]
  A: {life: 8000, hand: [], monsters: [{card: Chamberlain of the Six Samurai, position: attack, atk: 1200, def: 3000}, {card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [{card: D.D.R. - Different Dimension Reincarnation, position: set}, {card: Mage Power, position: face-up}], graveyard: [Hero Ring], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-22020907-1
title: Giant Soldier attacks Elemental HERO Clayman; Hero Signal activates
ruleset: modern
tags: ['card: Hero Signal', positive, battle]
source: ocgcore
turn: B
A: {hand: [Elemental HERO Burstinatrix], monsters: [Elemental HERO Clayman], spells: [Hero Signal]}
B: {monsters: [Giant Soldier of Stone]}
play:
  - {phase: battle}
  - {attack: Giant Soldier of Stone, target: Elemental HERO Clayman}
  - {activate: Hero Signal, choose: Elemental HERO Burstinatrix, position: defense}
expect:
  verdict: legal
  chains: [[Hero Signal]]
  A: {life: 7500, hand: [], monsters: [{card: Elemental HERO Burstinatrix, position: defense, atk: 1200, def: 800}], spells: [], graveyard: [Elemental HERO Clayman, Hero Signal], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-81167171-2
title: HERO Gaia attacks Blue-Eyes White Dragon; Elemental HERO Sparkman attacks Luster Dragon; Seven Tools is chained to Hero Spirit
ruleset: modern
tags: ['card: Hero Spirit', positive, answered]
source: ocgcore
A: {monsters: [Elemental HERO Sparkman, Elemental HERO Gaia], spells: [Hero Spirit]}
B: {monsters: [Luster Dragon, Blue-Eyes White Dragon], spells: [Seven Tools of the Bandit]}
play:
  - {phase: battle}
  - {attack: Elemental HERO Gaia, target: Blue-Eyes White Dragon}
  - {attack: Elemental HERO Sparkman, target: Luster Dragon}
  - {activate: Hero Spirit}
  - {activate: Seven Tools of the Bandit}
expect:
  verdict: legal
  chains: [[Hero Spirit, Seven Tools of the Bandit]]
  A: {life: 6900, hand: [], monsters: [], spells: [], graveyard: [Elemental HERO Gaia, Elemental HERO Sparkman, Hero Spirit], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}, {card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [Seven Tools of the Bandit], banished: [], deck: 20}
---
id: modern-1-81167171-4
title: Summoned Skull attacks Elemental HERO Clayman; Elemental HERO Avian attacks Mystical Elf; Hero Spirit activates
ruleset: modern
tags: ['card: Hero Spirit', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Mystical Elf, position: defense}, {card: Elemental HERO Clayman, position: defense}], spells: [Hero Spirit]}
B: {monsters: [Summoned Skull, Elemental HERO Avian]}
play:
  - {phase: battle}
  - {attack: Summoned Skull, target: Elemental HERO Clayman}
  - {attack: Elemental HERO Avian, target: Mystical Elf}
  - {activate: Hero Spirit, at: attack-declaration}
expect:
  verdict: legal
  chains: [[Hero Spirit]]
  A: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: defense, atk: 800, def: 2000}], spells: [], graveyard: [Elemental HERO Clayman, Hero Spirit], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}, {card: Elemental HERO Avian, position: attack, atk: 1000, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-2047519-1
title: Summoned Skull is summoned; Hidden Soldiers activates
ruleset: modern
tags: ['card: Hidden Soldiers', positive, plain]
source: ocgcore
turn: B
A: {hand: [Kozaky], spells: [Hidden Soldiers]}
B: {hand: [Summoned Skull], monsters: [Blocker]}
play:
  - {summon: Summoned Skull, tribute: Blocker}
  - {activate: Hidden Soldiers, choose: Kozaky}
expect:
  verdict: legal
  chains: [[Hidden Soldiers]]
  A: {life: 8000, hand: [], monsters: [{card: Kozaky, position: attack, atk: 400, def: 400}], spells: [], graveyard: [Hidden Soldiers], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [Blocker], banished: [], deck: 20}
---
id: modern-1-15083728-1
title: Warwolf is summoned; House of Adhesive Tape activates
ruleset: modern
tags: ['card: House of Adhesive Tape', positive, plain]
source: ocgcore
turn: B
A: {spells: [House of Adhesive Tape]}
B: {hand: [Gene-Warped Warwolf]}
play:
  - {summon: Gene-Warped Warwolf}
  - {activate: House of Adhesive Tape, at: summon-response}
expect:
  verdict: legal
  chains: [[House of Adhesive Tape]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [House of Adhesive Tape], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Gene-Warped Warwolf], banished: [], deck: 20}
---
id: modern-1-15083728-3
title: Flame Viper is flip summoned; House of Adhesive Tape activates
ruleset: modern
tags: ['card: House of Adhesive Tape', positive, plain]
source: ocgcore
turn: B
A: {spells: [House of Adhesive Tape]}
B: {monsters: [{card: Flame Viper, position: set}]}
play:
  - {flip_summon: Flame Viper}
  - {activate: House of Adhesive Tape, at: summon-response}
expect:
  verdict: legal
  chains: [[House of Adhesive Tape]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [House of Adhesive Tape], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Flame Viper], banished: [], deck: 20}
---
id: modern-1-11925569-1
title: Call of the Haunted activates; Hunting Instinct activates
ruleset: modern
tags: ['card: Hunting Instinct', positive, plain]
source: ocgcore
turn: B
A: {hand: [Mammoth Graveyard], monsters: [{card: Two-Mouth Darkruler, position: defense}], spells: [Hunting Instinct]}
B: {spells: [Call of the Haunted], graveyard: [Celtic Guardian]}
play:
  - {activate: Call of the Haunted, target: Celtic Guardian}
  - {activate: Hunting Instinct, choose: Mammoth Graveyard}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Hunting Instinct]]
  A: {life: 8000, hand: [], monsters: [{card: Two-Mouth Darkruler, position: defense, atk: 900, def: 700}, {card: Mammoth Graveyard, position: attack, atk: 1200, def: 800}], spells: [], graveyard: [Hunting Instinct], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 20}
---
id: modern-1-57384901-1
title: Corruption Cell "A" activates; Interdimensional Warp activates
ruleset: modern
tags: ['card: Interdimensional Warp', positive, plain, 'needs: Corruption Cell "A"']
source: ocgcore
A: {hand: [Corruption Cell "A"], monsters: [{card: Dunames Dark Witch, position: defense}], spells: [Interdimensional Warp]}
B: {monsters: [Kozaky]}
play:
  - {activate: Corruption Cell "A", target: Kozaky}
  - {activate: Interdimensional Warp, target: [Kozaky, Dunames Dark Witch]}
expect:
  verdict: legal
  chains: [[Corruption Cell "A"], [Interdimensional Warp]]
  A: {life: 8000, hand: [], monsters: [{card: Kozaky, position: attack, atk: 400, def: 400, counters: 1}], spells: [], graveyard: [Corruption Cell "A", Interdimensional Warp], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: defense, atk: 1800, def: 1050}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-79161790-1
title: Inverse Universe activates
ruleset: modern
tags: ['card: Inverse Universe', positive, plain]
source: ocgcore
A: {monsters: [{card: Ancient Fairy Dragon, position: defense}], spells: [Inverse Universe]}
B: {monsters: [Lady of Faith]}
play:
  - {activate: Inverse Universe}
expect:
  verdict: legal
  chains: [[Inverse Universe]]
  A: {life: 8000, hand: [], monsters: [{card: Ancient Fairy Dragon, position: defense, atk: 3000, def: 2100}], spells: [], graveyard: [Inverse Universe], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Lady of Faith, position: attack, atk: 1100, def: 800}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-79161790-4
title: Gigaplant attacks Man-Eater Bug; Inverse Universe activates
ruleset: modern
tags: ['card: Inverse Universe', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Man-Eater Bug], spells: [Inverse Universe]}
B: {monsters: [Gigaplant]}
play:
  - {phase: battle}
  - {attack: Gigaplant, target: Man-Eater Bug}
  - {activate: Inverse Universe}
expect:
  verdict: legal
  chains: [[Inverse Universe]]
  A: {life: 6200, hand: [], monsters: [], spells: [], graveyard: [Inverse Universe, Man-Eater Bug], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Gigaplant, position: attack, atk: 2400, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-85080048-1
title: Tripwire Beast is summoned; Judgment of Thunder activates
ruleset: modern
tags: ['card: Judgment of Thunder', positive, plain]
source: ocgcore
A: {hand: [Tripwire Beast], spells: [Judgment of Thunder]}
B: {monsters: [{card: Summoned Skull, position: defense}]}
play:
  - {summon: Tripwire Beast}
  - {activate: Judgment of Thunder, target: Summoned Skull}
expect:
  verdict: legal
  chains: [[Judgment of Thunder]]
  A: {life: 8000, hand: [], monsters: [{card: Tripwire Beast, position: attack, atk: 1200, def: 1300}], spells: [], graveyard: [Judgment of Thunder], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Summoned Skull], banished: [], deck: 20}
---
id: modern-1-55948544-2
title: Honest is flip summoned; Judgment of the Pharaoh activates
ruleset: modern
tags: ['card: Judgment of the Pharaoh', positive, plain, 'needs: Unity']
source: ocgcore
turn: B
A: {spells: [Judgment of the Pharaoh], graveyard: [Unity]}
B: {monsters: [{card: Celtic Guardian, position: defense}, {card: Honest, position: set}]}
play:
  - {flip_summon: Honest}
  - {activate: Judgment of the Pharaoh, at: summon-response}
expect:
  verdict: legal
  chains: [[Judgment of the Pharaoh]]
  A: {life: 4000, hand: [], monsters: [], spells: [], graveyard: [Judgment of the Pharaoh, Unity], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: defense, atk: 1400, def: 1200}, {card: Honest, position: attack, atk: 1100, def: 1900}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-55948544-4
title: Judgment of the Pharaoh activates
ruleset: modern
tags: ['card: Judgment of the Pharaoh', positive, plain, 'needs: Unity']
source: ocgcore
A: {spells: [Judgment of the Pharaoh], graveyard: [Unity]}
B: {}
play:
  - {activate: Judgment of the Pharaoh}
expect:
  verdict: legal
  chains: [[Judgment of the Pharaoh]]
  A: {life: 4000, hand: [], monsters: [], spells: [], graveyard: [Judgment of the Pharaoh, Unity], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-10759529-1
title: Summoned Skull attacks Silverwind; Kid Guard activates
ruleset: modern
tags: ['card: Kid Guard', positive, battle, 'needs: Hero Kid']
source: ocgcore
turn: B
A: {monsters: [Hero Kid, Blackwing - Silverwind the Ascendant], spells: [Kid Guard], deck: [Elemental HERO Neos, 10]}
B: {hand: [Dunames Dark Witch], monsters: [Summoned Skull]}
play:
  - {phase: battle}
  - {attack: Summoned Skull, target: Blackwing - Silverwind the Ascendant}
  - {activate: Kid Guard, at: attack-declaration, cost: Hero Kid, choose: Elemental HERO Neos}
expect:
  verdict: legal
  chains: [[Kid Guard]]
  A: {life: 8000, hand: [Elemental HERO Neos], monsters: [{card: Blackwing - Silverwind the Ascendant, position: attack, atk: 2800, def: 2000}], spells: [], graveyard: [Hero Kid, Kid Guard], banished: [], deck: 10}
  B: {life: 8000, hand: [Dunames Dark Witch], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-21908319-1
title: Heavy Storm activates; Kozaky's Self-Destruct Button activates
ruleset: modern
tags: ['card: Kozaky''s Self-Destruct Button', positive, plain]
source: ocgcore
turn: B
A: {spells: [Kozaky's Self-Destruct Button, Trap Dustshoot]}
B: {hand: [Heavy Storm]}
play:
  - {activate: Heavy Storm}
  - {activate: Kozaky's Self-Destruct Button}
expect:
  verdict: legal
  chains: [[Heavy Storm], [Kozaky's Self-Destruct Button]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Kozaky's Self-Destruct Button, Trap Dustshoot], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [Heavy Storm], banished: [], deck: 20}
---
id: modern-1-21908319-2
title: Typhoon activates; Kozaky's Self-Destruct Button activates
ruleset: modern
tags: ['card: Kozaky''s Self-Destruct Button', positive, plain]
source: ocgcore
A: {monsters: [Archfiend Soldier], spells: [Kozaky's Self-Destruct Button, Mystical Space Typhoon]}
B: {}
play:
  - {activate: Mystical Space Typhoon, target: Kozaky's Self-Destruct Button}
  - {activate: Kozaky's Self-Destruct Button}
expect:
  verdict: legal
  chains: [[Mystical Space Typhoon], [Kozaky's Self-Destruct Button]]
  A: {life: 7000, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [Kozaky's Self-Destruct Button, Mystical Space Typhoon], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-37390589-2
title: Kunai with Chain activates
ruleset: modern
tags: ['card: Kunai with Chain', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Gene-Warped Warwolf], spells: [Kunai with Chain]}
B: {}
play:
  - {activate: Kunai with Chain, target: Gene-Warped Warwolf}
expect:
  verdict: legal
  chains: [[Kunai with Chain]]
  A: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2500, def: 100}], spells: [{card: Kunai with Chain, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-37390589-4
title: Giant Soldier attacks Dunames Dark Witch; Kunai with Chain activates
ruleset: modern
tags: ['card: Kunai with Chain', positive, battle, effect-number]
source: ocgcore
turn: B
A: {monsters: [{card: Dunames Dark Witch, position: defense}], spells: [Kunai with Chain]}
B: {monsters: [Blue-Eyes White Dragon, Giant Soldier of Stone]}
play:
  - {phase: battle}
  - {attack: Giant Soldier of Stone, target: Dunames Dark Witch}
  - {activate: Kunai with Chain, effect: 2, target: Dunames Dark Witch}
expect:
  verdict: legal
  chains: [[Kunai with Chain]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Dunames Dark Witch, Kunai with Chain], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}, {card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-81128478-1
title: Lair Wire activates
ruleset: modern
tags: ['card: Lair Wire', positive, plain]
source: ocgcore
A: {spells: [Lair Wire], graveyard: [Girochin Kuwagata]}
B: {monsters: [Claw Reacher]}
play:
  - {activate: Lair Wire, cost: Girochin Kuwagata, target: Claw Reacher}
expect:
  verdict: legal
  chains: [[Lair Wire]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Lair Wire], banished: [Girochin Kuwagata], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Claw Reacher], banished: [], deck: 20}
---
id: modern-1-97970833-1
title: Warwolf attacks directly; Last Resort activates
ruleset: modern
tags: ['card: Last Resort', positive, battle, 'needs: Ancient City - Rainbow Ruins']
source: ocgcore
turn: B
A: {spells: [Last Resort], deck: [Ancient City - Rainbow Ruins, 10]}
B: {hand: [Protector of the Throne], monsters: [Gene-Warped Warwolf]}
play:
  - {phase: battle}
  - {attack: Gene-Warped Warwolf}
  - {activate: Last Resort, choose: Ancient City - Rainbow Ruins}
expect:
  verdict: legal
  chains: [[Last Resort]]
  A: {life: 6000, hand: [], monsters: [], spells: [{card: Ancient City - Rainbow Ruins, position: face-up}], graveyard: [Last Resort], banished: [], deck: 10}
  B: {life: 8000, hand: [Protector of the Throne], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-82324105-1
title: Limit Impulse activates
ruleset: modern
tags: ['card: Limit Impulse', positive, plain]
source: ocgcore
A: {hand: [Dunames Dark Witch, Spikebot, Summoned Skull], spells: [Limit Impulse]}
B: {}
play:
  - {activate: Limit Impulse, cost: [Spikebot, Dunames Dark Witch]}
expect:
  verdict: legal
  chains: [[Limit Impulse]]
  A: {life: 8000, hand: [Summoned Skull], monsters: [{card: Soul Token, position: attack, atk: 0, def: 0}, {card: Soul Token, position: attack, atk: 0, def: 0}], spells: [], graveyard: [Dunames Dark Witch, Limit Impulse, Spikebot], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-82324105-4
title: Summoned Skull is summoned; Limit Impulse activates
ruleset: modern
tags: ['card: Limit Impulse', positive, plain]
source: ocgcore
turn: B
A: {hand: [Kozaky, Flame Cerebrus], monsters: [Celtic Guardian], spells: [Limit Impulse]}
B: {hand: [Summoned Skull], monsters: [{card: Headless Knight, position: defense}]}
play:
  - {summon: Summoned Skull, tribute: Headless Knight}
  - {activate: Limit Impulse, cost: [Flame Cerebrus, Kozaky]}
expect:
  verdict: legal
  chains: [[Limit Impulse]]
  A: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}, {card: Soul Token, position: attack, atk: 0, def: 0}, {card: Soul Token, position: attack, atk: 0, def: 0}], spells: [], graveyard: [Flame Cerebrus, Kozaky, Limit Impulse], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [Headless Knight], banished: [], deck: 20}
---
id: modern-1-92450185-1
title: Heavy Storm activates; Limiter Overload activates
ruleset: modern
tags: ['card: Limiter Overload', positive, plain, 'needs: Speed Warrior']
source: ocgcore
turn: B
A: {hand: [Speed Warrior], spells: [Limiter Overload]}
B: {hand: [Heavy Storm], spells: [Light-Imprisoning Mirror]}
play:
  - {activate: Heavy Storm}
  - {activate: Limiter Overload, choose: Speed Warrior}
expect:
  verdict: legal
  chains: [[Heavy Storm], [Limiter Overload]]
  A: {life: 8000, hand: [], monsters: [{card: Speed Warrior, position: attack, atk: 900, def: 400}], spells: [], graveyard: [Limiter Overload], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Heavy Storm, Light-Imprisoning Mirror], banished: [], deck: 20}
---
id: modern-1-92450185-2
title: Typhoon activates; Limiter Overload activates
ruleset: modern
tags: ['card: Limiter Overload', positive, plain, 'needs: Speed Warrior']
source: ocgcore
turn: B
A: {spells: [Limiter Overload], graveyard: [Speed Warrior]}
B: {spells: [Mystical Space Typhoon]}
play:
  - {activate: Mystical Space Typhoon, target: Limiter Overload}
  - {activate: Limiter Overload, choose: Speed Warrior}
expect:
  verdict: legal
  chains: [[Mystical Space Typhoon], [Limiter Overload]]
  A: {life: 8000, hand: [], monsters: [{card: Speed Warrior, position: attack, atk: 900, def: 400}], spells: [], graveyard: [Limiter Overload], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Mystical Space Typhoon], banished: [], deck: 20}
---
id: modern-1-29307554-1
title: Lightning Vortex activates; Lineage of Destruction activates
ruleset: modern
tags: ['card: Lineage of Destruction', positive, plain]
source: ocgcore
A: {hand: [Spiral Serpent, Lightning Vortex], monsters: [Blue-Eyes White Dragon], spells: [Lineage of Destruction]}
B: {monsters: [Sengenjin, {card: Summoned Skull, position: defense}]}
play:
  - {activate: Lightning Vortex, cost: Spiral Serpent}
  - {activate: Lineage of Destruction, target: Blue-Eyes White Dragon}
expect:
  verdict: legal
  chains: [[Lightning Vortex], [Lineage of Destruction]]
  A: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [Lightning Vortex, Lineage of Destruction, Spiral Serpent], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Sengenjin, Summoned Skull], banished: [], deck: 20}
---
id: modern-1-29307554-4
title: Fissure activates; Lineage of Destruction activates; Metal Armored Bug attacks Giant Soldier; Metal Armored Bug attacks Summoned Skull
ruleset: modern
tags: ['card: Lineage of Destruction', positive, battle]
source: ocgcore
A: {hand: [Fissure], monsters: [Metal Armored Bug], spells: [Lineage of Destruction]}
B: {monsters: [Giant Soldier of Stone, Summoned Skull, {card: Kozaky, position: defense}]}
play:
  - {activate: Fissure}
  - {activate: Lineage of Destruction, target: Metal Armored Bug}
  - {phase: battle}
  - {attack: Metal Armored Bug, target: Giant Soldier of Stone}
  - {attack: Metal Armored Bug, target: Summoned Skull}
expect:
  verdict: legal
  chains: [[Fissure], [Lineage of Destruction]]
  A: {life: 8000, hand: [], monsters: [{card: Metal Armored Bug, position: attack, atk: 2800, def: 1500}], spells: [], graveyard: [Fissure, Lineage of Destruction], banished: [], deck: 20}
  B: {life: 6200, hand: [], monsters: [], spells: [], graveyard: [Giant Soldier of Stone, Kozaky, Summoned Skull], banished: [], deck: 20}
---
id: modern-1-32723153-1
title: Magical Explosion activates
ruleset: modern
tags: ['card: Magical Explosion', positive, plain]
source: ocgcore
A: {spells: [Magical Explosion], graveyard: [Mark of the Rose]}
B: {}
play:
  - {activate: Magical Explosion}
expect:
  verdict: legal
  chains: [[Magical Explosion]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Magical Explosion, Mark of the Rose], banished: [], deck: 20}
  B: {life: 7800, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-9074847-1
title: Compulsory activates; Major Riot activates
ruleset: modern
tags: ['card: Major Riot', positive, plain, 'needs: Elemental HERO Bladedge', 'needs: Jinzo #7']
source: ocgcore
turn: B
A: {hand: [Elemental HERO Prisma], monsters: [{card: Elemental HERO Neos, position: defense}, {card: Elemental HERO Bladedge, position: defense}, Toon Alligator], spells: [Major Riot]}
B: {hand: ['Jinzo #7'], monsters: [Giant Soldier of Stone], spells: [Compulsory Evacuation Device]}
play:
  - {activate: Compulsory Evacuation Device, target: Toon Alligator}
  - {activate: Major Riot, choose: [Elemental HERO Prisma, Toon Alligator, 'Jinzo #7']}
expect:
  verdict: legal
  chains: [[Compulsory Evacuation Device], [Major Riot]]
  A: {life: 8000, hand: [Elemental HERO Bladedge, Elemental HERO Neos], monsters: [{card: Elemental HERO Prisma, position: set}, {card: Toon Alligator, position: set}], spells: [], graveyard: [Major Riot], banished: [], deck: 20}
  B: {life: 8000, hand: [Giant Soldier of Stone], monsters: [{card: 'Jinzo #7', position: set}], spells: [], graveyard: [Compulsory Evacuation Device], banished: [], deck: 20}
---
id: modern-1-57882509-1
title: The Illusory Gentleman attacks Celtic Guardian; Mask of Weakness activates
ruleset: modern
tags: ['card: Mask of Weakness', positive, battle]
source: ocgcore
A: {monsters: [The Illusory Gentleman], spells: [Mask of Weakness]}
B: {monsters: [Celtic Guardian]}
play:
  - {phase: battle}
  - {attack: The Illusory Gentleman, target: Celtic Guardian}
  - {activate: Mask of Weakness, at: battle-step}
expect:
  verdict: legal
  chains: [[Mask of Weakness]]
  A: {life: 7400, hand: [], monsters: [], spells: [], graveyard: [Mask of Weakness, The Illusory Gentleman], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-68540058-1
title: Metalmorph activates
ruleset: modern
tags: ['card: Metalmorph', positive, plain]
source: ocgcore
A: {spells: [Metalmorph]}
B: {monsters: [Kabazauls]}
play:
  - {activate: Metalmorph, target: Kabazauls}
expect:
  verdict: legal
  chains: [[Metalmorph]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Metalmorph, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Kabazauls, position: attack, atk: 2000, def: 1800}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-68540058-4
title: Warwolf attacks Archfiend Soldier; Metalmorph activates
ruleset: modern
tags: ['card: Metalmorph', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Archfiend Soldier], spells: [Metalmorph]}
B: {monsters: [Giant Soldier of Stone, Gene-Warped Warwolf]}
play:
  - {phase: battle}
  - {attack: Gene-Warped Warwolf, target: Archfiend Soldier}
  - {activate: Metalmorph, at: before-damage-calculation, target: Giant Soldier of Stone}
expect:
  verdict: legal
  chains: [[Metalmorph]]
  A: {life: 7900, hand: [], monsters: [], spells: [{card: Metalmorph, position: face-up}], graveyard: [Archfiend Soldier], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 1600, def: 2300}, {card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-56856951-1
title: Meteor Flare activates
ruleset: modern
tags: ['card: Meteor Flare', positive, plain]
source: ocgcore
A: {hand: [Gene-Warped Warwolf, Archfiend Soldier], spells: [Meteor Flare]}
B: {monsters: [{card: Celtic Guardian, position: set}]}
play:
  - {activate: Meteor Flare, cost: [Archfiend Soldier, Gene-Warped Warwolf]}
expect:
  verdict: legal
  chains: [[Meteor Flare]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Archfiend Soldier, Gene-Warped Warwolf, Meteor Flare], banished: [], deck: 20}
  B: {life: 6000, hand: [], monsters: [{card: Celtic Guardian, position: set}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-56856951-2
title: The turn ends; Meteor Flare activates
ruleset: modern
tags: ['card: Meteor Flare', positive, plain]
source: ocgcore
turn: B
A: {graveyard: [Meteor Flare]}
B: {monsters: [Succubus Knight]}
play:
  - {phase: draw}
  - {activate: Meteor Flare}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Meteor Flare]]
  A: {life: 8000, hand: [Meteor Flare], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Succubus Knight, position: attack, atk: 1650, def: 1300}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-64274292-1
title: Meteorain activates; Blue-Eyes White Dragon attacks Mystical Elf
ruleset: modern
tags: ['card: Meteorain', positive, battle]
source: ocgcore
A: {monsters: [Summoned Skull, Blue-Eyes White Dragon], spells: [Meteorain]}
B: {monsters: [{card: Mystical Elf, position: defense}]}
play:
  - {activate: Meteorain}
  - {phase: battle}
  - {attack: Blue-Eyes White Dragon, target: Mystical Elf}
expect:
  verdict: legal
  chains: [[Meteorain]]
  A: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}, {card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [Meteorain], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [Mystical Elf], banished: [], deck: 20}
---
id: modern-1-64274292-4
title: Meteorain activates
ruleset: modern
tags: ['card: Meteorain', positive, plain]
source: ocgcore
A: {monsters: [Summoned Skull], spells: [Meteorain]}
B: {}
play:
  - {activate: Meteorain}
expect:
  verdict: legal
  chains: [[Meteorain]]
  A: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [Meteorain], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-37580756-1
title: Jellyfish attacks Bottom Dweller; Michizure activates
ruleset: modern
tags: ['card: Michizure', positive, battle]
source: ocgcore
A: {monsters: [Jellyfish, Mystical Elf], spells: [Michizure]}
B: {monsters: [Bottom Dweller]}
play:
  - {phase: battle}
  - {attack: Jellyfish, target: Bottom Dweller}
  - {activate: Michizure, target: Mystical Elf}
expect:
  verdict: legal
  chains: [[Michizure]]
  A: {life: 7550, hand: [], monsters: [], spells: [], graveyard: [Jellyfish, Michizure, Mystical Elf], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Bottom Dweller, position: attack, atk: 1650, def: 1700}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-37580756-2
title: Smashing Ground activates; Michizure activates
ruleset: modern
tags: ['card: Michizure', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: Giant Soldier of Stone, position: defense}], spells: [Michizure]}
B: {hand: [Smashing Ground], monsters: [{card: Mystical Elf, position: defense}]}
play:
  - {activate: Smashing Ground}
  - {activate: Michizure, target: Mystical Elf}
expect:
  verdict: legal
  chains: [[Smashing Ground], [Michizure]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Giant Soldier of Stone, Michizure], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Mystical Elf, Smashing Ground], banished: [], deck: 20}
---
id: modern-1-18190572-1
title: Micro Ray activates
ruleset: modern
tags: ['card: Micro Ray', positive, plain]
source: ocgcore
A: {monsters: [Giant Soldier of Stone], spells: [Micro Ray]}
B: {monsters: [Dunames Dark Witch]}
play:
  - {activate: Micro Ray, target: Dunames Dark Witch}
expect:
  verdict: legal
  chains: [[Micro Ray]]
  A: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}], spells: [], graveyard: [Micro Ray], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 0}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-18190572-4
title: Luster Dragon attacks Dunames Dark Witch; Micro Ray activates
ruleset: modern
tags: ['card: Micro Ray', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Dunames Dark Witch], spells: [Micro Ray]}
B: {monsters: [Luster Dragon]}
play:
  - {phase: battle}
  - {attack: Luster Dragon, target: Dunames Dark Witch}
  - {activate: Micro Ray, target: Dunames Dark Witch}
expect:
  verdict: legal
  chains: [[Micro Ray]]
  A: {life: 7900, hand: [], monsters: [], spells: [], graveyard: [Dunames Dark Witch, Micro Ray], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-85519211-1
title: Minefield Eruption activates
ruleset: modern
tags: ['card: Minefield Eruption', positive, plain, 'needs: Mine Golem']
source: ocgcore
A: {monsters: [Mine Golem], spells: [Minefield Eruption]}
B: {}
play:
  - {activate: Minefield Eruption}
expect:
  verdict: legal
  chains: [[Minefield Eruption]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Mine Golem, Minefield Eruption], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-55985014-1
title: Miracle Kids activates
ruleset: modern
tags: ['card: Miracle Kids', positive, plain, 'needs: Hero Kid']
source: ocgcore
A: {spells: [Miracle Kids], graveyard: [Hero Kid]}
B: {monsters: [Summoned Skull]}
play:
  - {activate: Miracle Kids, target: Summoned Skull}
expect:
  verdict: legal
  chains: [[Miracle Kids]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Hero Kid, Miracle Kids], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2100, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-97168905-1
title: Darkworld Thorns attacks Warwolf; Miracle Locus activates
ruleset: modern
tags: ['card: Miracle Locus', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Gene-Warped Warwolf], spells: [Miracle Locus]}
B: {monsters: [Giant Soldier of Stone, Darkworld Thorns]}
play:
  - {phase: battle}
  - {attack: Darkworld Thorns, target: Gene-Warped Warwolf}
  - {activate: Miracle Locus, target: Gene-Warped Warwolf}
expect:
  verdict: legal
  chains: [[Miracle Locus]]
  A: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 3000, def: 100}], spells: [], graveyard: [Miracle Locus], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}], spells: [], graveyard: [Darkworld Thorns], banished: [], deck: 19}
---
id: modern-1-97168905-4
title: Miracle Locus activates
ruleset: modern
tags: ['card: Miracle Locus', positive, plain]
source: ocgcore
A: {monsters: [Blue-Eyes White Dragon], spells: [Miracle Locus]}
B: {}
play:
  - {activate: Miracle Locus, target: Blue-Eyes White Dragon}
expect:
  verdict: legal
  chains: [[Miracle Locus]]
  A: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 4000, def: 2500}], spells: [], graveyard: [Miracle Locus], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-92890308-1
title: Morphtronic Datatron attacks Morphtronic Magnen; Morphtransition activates
ruleset: modern
tags: ['card: Morphtransition', positive, battle, 'needs: Morphtronic Magnen', 'needs: Morphtronic Datatron']
source: ocgcore
turn: B
A: {monsters: [Morphtronic Magnen], spells: [Morphtransition]}
B: {hand: [Kozaky], monsters: [Morphtronic Datatron]}
play:
  - {phase: battle}
  - {attack: Morphtronic Datatron, target: Morphtronic Magnen}
  - {activate: Morphtransition}
expect:
  verdict: legal
  chains: [[Morphtransition]]
  A: {life: 8000, hand: [], monsters: [{card: Morphtronic Magnen, position: defense, atk: 800, def: 800}], spells: [], graveyard: [Morphtransition], banished: [], deck: 20}
  B: {life: 8000, hand: [Kozaky], monsters: [{card: Morphtronic Datatron, position: attack, atk: 1200, def: 600}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-49251811-1
title: Mystic Probe is chained to Super Solar Nutrient
ruleset: modern
tags: ['card: Mystic Probe', positive, plain]
source: ocgcore
A: {hand: [Super Solar Nutrient, Green Phantom King], monsters: [Man Eater], spells: [Mystic Probe]}
B: {}
play:
  - {activate: Super Solar Nutrient, cost: Man Eater}
  - {activate: Mystic Probe}
expect:
  verdict: legal
  chains: [[Super Solar Nutrient, Mystic Probe]]
  A: {life: 8000, hand: [Green Phantom King], monsters: [], spells: [{card: Super Solar Nutrient, position: face-up}], graveyard: [Man Eater, Mystic Probe], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-49251811-3
title: Mystic Probe is chained to Future Fusion
ruleset: modern
tags: ['card: Mystic Probe', positive, plain]
source: ocgcore
A: {hand: [Future Fusion], spells: [Mystic Probe]}
B: {hand: [Darkworld Thorns]}
play:
  - {activate: Future Fusion}
  - {activate: Mystic Probe}
expect:
  verdict: legal
  chains: [[Future Fusion, Mystic Probe]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Future Fusion, position: face-up}], graveyard: [Mystic Probe], banished: [], deck: 20}
  B: {life: 8000, hand: [Darkworld Thorns], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-83467607-1
title: Nature's Reflection is chained to Hinotama
ruleset: modern
tags: ['card: Nature''s Reflection', positive, plain, 'needs: Hinotama']
source: ocgcore
turn: B
A: {spells: [Nature's Reflection]}
B: {hand: [Hinotama]}
play:
  - {activate: Hinotama}
  - {activate: Nature's Reflection}
expect:
  verdict: legal
  chains: [[Hinotama, Nature's Reflection]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Nature's Reflection], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [Hinotama], banished: [], deck: 20}
---
id: modern-1-83467607-4
title: Nature's Reflection activates
ruleset: modern
tags: ['card: Nature''s Reflection', positive, plain]
source: ocgcore
turn: B
A: {hand: [Blue-Eyes White Dragon], spells: [Nature's Reflection]}
B: {}
play:
  - {activate: Nature's Reflection}
expect:
  verdict: legal
  chains: [[Nature's Reflection]]
  A: {life: 8000, hand: [Blue-Eyes White Dragon], monsters: [], spells: [], graveyard: [Nature's Reflection], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-60306104-1
title: No Entry!! activates
ruleset: modern
tags: ['card: No Entry!!', positive, plain]
source: ocgcore
A: {monsters: [Gaia The Fierce Knight, Archfiend Soldier], spells: [No Entry!!]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: No Entry!!}
expect:
  verdict: legal
  chains: [[No Entry!!]]
  A: {life: 8000, hand: [], monsters: [{card: Gaia The Fierce Knight, position: defense, atk: 2300, def: 2100}, {card: Archfiend Soldier, position: defense, atk: 1900, def: 1500}], spells: [], graveyard: [No Entry!!], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: defense, atk: 1400, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-60306104-4
title: Turu-Purun attacks set Dunames Dark Witch; No Entry!! activates
ruleset: modern
tags: ['card: No Entry!!', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Dunames Dark Witch, position: set}], spells: [No Entry!!]}
B: {monsters: [Turu-Purun]}
play:
  - {phase: battle}
  - {attack: Turu-Purun, target: Dunames Dark Witch}
  - {activate: No Entry!!, at: attack-declaration}
expect:
  verdict: legal
  chains: [[No Entry!!]]
  A: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: set}], spells: [], graveyard: [No Entry!!], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Turu-Purun, position: defense, atk: 450, def: 500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-76848240-1
title: The turn ends; Non Aggression Area activates
ruleset: modern
tags: ['card: Non Aggression Area', positive, plain]
source: ocgcore
turn: B
A: {spells: [Non Aggression Area]}
B: {}
play:
  - {phase: standby}
  - {activate: Non Aggression Area, cost: Unknown card}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Non Aggression Area]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Non Aggression Area, Unknown card], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-2130625-1
title: Hinotama activates; Numinous Healer activates
ruleset: modern
tags: ['card: Numinous Healer', positive, plain, 'needs: Hinotama']
source: ocgcore
turn: B
A: {spells: [Numinous Healer], graveyard: [Numinous Healer]}
B: {hand: [Hinotama]}
play:
  - {activate: Hinotama}
  - {activate: Numinous Healer}
expect:
  verdict: legal
  chains: [[Hinotama], [Numinous Healer]]
  A: {life: 9000, hand: [], monsters: [], spells: [], graveyard: [Numinous Healer, Numinous Healer], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Hinotama], banished: [], deck: 20}
---
id: modern-1-2130625-3
title: Final Flame activates; Numinous Healer activates
ruleset: modern
tags: ['card: Numinous Healer', positive, plain, 'needs: Final Flame']
source: ocgcore
turn: B
A: {spells: [Numinous Healer]}
B: {hand: [Final Flame]}
play:
  - {activate: Final Flame}
  - {activate: Numinous Healer}
expect:
  verdict: legal
  chains: [[Final Flame], [Numinous Healer]]
  A: {life: 8400, hand: [], monsters: [], spells: [], graveyard: [Numinous Healer], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Final Flame], banished: [], deck: 20}
---
id: modern-1-82340056-1
title: Blue-Eyes White Dragon attacks Gatekeeper; Oni Tank T-34 attacks directly; Offering to the Immortals activates
ruleset: modern
tags: ['card: Offering to the Immortals', positive, battle, 'needs: Earthbound Immortal Revival']
source: ocgcore
turn: B
A: {life: 3000, monsters: [{card: Gatekeeper, position: defense}], spells: [Offering to the Immortals], deck: [Earthbound Immortal Revival, 10]}
B: {monsters: [Blue-Eyes White Dragon, Oni Tank T-34]}
play:
  - {phase: battle}
  - {attack: Blue-Eyes White Dragon, target: Gatekeeper}
  - {attack: Oni Tank T-34}
  - {activate: Offering to the Immortals, at: attack-declaration, choose: Earthbound Immortal Revival}
expect:
  verdict: legal
  chains: [[Offering to the Immortals]]
  A: {life: 3000, hand: [Earthbound Immortal Revival], monsters: [{card: Ceremonial Token, position: attack, atk: 0, def: 0}, {card: Ceremonial Token, position: attack, atk: 0, def: 0}], spells: [], graveyard: [Gatekeeper, Offering to the Immortals], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}, {card: Oni Tank T-34, position: attack, atk: 1400, def: 1700}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-33248692-1
title: Archfiend Soldier attacks Warwolf; Option Hunter activates
ruleset: modern
tags: ['card: Option Hunter', positive, battle]
source: ocgcore
A: {monsters: [Archfiend Soldier], spells: [Option Hunter]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {phase: battle}
  - {attack: Archfiend Soldier, target: Gene-Warped Warwolf}
  - {activate: Option Hunter}
expect:
  verdict: legal
  chains: [[Option Hunter]]
  A: {life: 9800, hand: [], monsters: [], spells: [], graveyard: [Archfiend Soldier, Option Hunter], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-39019325-1
title: Order to Smash activates
ruleset: modern
tags: ['card: Order to Smash', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Kozaky], spells: [Order to Smash]}
B: {spells: [Scapegoat]}
play:
  - {activate: Order to Smash, target: Kozaky, choose: Scapegoat}
expect:
  verdict: legal
  chains: [[Order to Smash]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Kozaky, Order to Smash], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Scapegoat], banished: [], deck: 20}
---
id: modern-1-23282832-1
title: Mystical Elf attacks Kozaky; Over Limit activates
ruleset: modern
tags: ['card: Over Limit', positive, battle]
source: ocgcore
A: {monsters: [Mystical Elf], spells: [Over Limit]}
B: {monsters: [Kozaky]}
play:
  - {phase: battle}
  - {attack: Mystical Elf, target: Kozaky}
  - {activate: Over Limit, choose: Kozaky, position: defense}
expect:
  verdict: legal
  chains: [[Over Limit]]
  A: {life: 7500, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}, {card: Kozaky, position: defense, atk: 400, def: 400}], spells: [], graveyard: [Over Limit], banished: [], deck: 20}
  B: {life: 7600, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-23282832-3
title: Kozaky attacks Summoned Skull; Over Limit activates at the end of the battle phase
ruleset: modern
tags: ['card: Over Limit', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Summoned Skull], spells: [Over Limit]}
B: {monsters: [Kozaky]}
play:
  - {phase: battle}
  - {attack: Kozaky, target: Summoned Skull}
  - {phase: main2}
  - {activate: Over Limit, at: end-step, choose: Kozaky}
expect:
  verdict: legal
  chains: [[Over Limit]]
  A: {life: 7500, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}, {card: Kozaky, position: attack, atk: 400, def: 400}], spells: [], graveyard: [Over Limit], banished: [], deck: 20}
  B: {life: 5900, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-967928-1
title: Penalty Game! activates; two turns end
ruleset: modern
tags: ['card: Penalty Game!', positive, plain, effect-number]
source: ocgcore
turn: B
A: {spells: [Penalty Game!]}
B: {hand: [Giant Soldier of Stone, Kozaky, Dark Gray, Archfiend Soldier]}
play:
  - {activate: Penalty Game!, effect: 1}
  - {phase: main}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Penalty Game!]]
  A: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Penalty Game!], banished: [], deck: 19}
  B: {life: 8000, hand: [Archfiend Soldier, Dark Gray, Giant Soldier of Stone, Kozaky], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-967928-2
title: Penalty Game! activates
ruleset: modern
tags: ['card: Penalty Game!', positive, plain, effect-number]
source: ocgcore
A: {spells: [Penalty Game!]}
B: {hand: [Luster Dragon, Gene-Warped Warwolf, Celtic Guardian, Blue-Eyes White Dragon]}
play:
  - {activate: Penalty Game!, effect: 2}
expect:
  verdict: legal
  chains: [[Penalty Game!]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Penalty Game!], banished: [], deck: 20}
  B: {life: 8000, hand: [Blue-Eyes White Dragon, Celtic Guardian, Gene-Warped Warwolf, Luster Dragon], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-63571750-1
title: Pharaoh's Treasure activates
ruleset: modern
tags: ['card: Pharaoh''s Treasure', positive, plain]
source: ocgcore
A: {spells: [Pharaoh's Treasure]}
B: {}
play:
  - {activate: Pharaoh's Treasure}
expect:
  verdict: legal
  chains: [[Pharaoh's Treasure]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 21}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-63442604-1
title: Physical Double activates
ruleset: modern
tags: ['card: Physical Double', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Celtic Guardian], spells: [Physical Double]}
B: {monsters: [Archfiend Soldier]}
play:
  - {activate: Physical Double, target: Archfiend Soldier}
expect:
  verdict: legal
  chains: [[Physical Double]]
  A: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}, {card: Mirage Token, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [Physical Double], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-63442604-4
title: King of Yamimakai is summoned; Physical Double activates
ruleset: modern
tags: ['card: Physical Double', positive, plain]
source: ocgcore
turn: B
A: {spells: [Physical Double]}
B: {hand: [King of Yamimakai], monsters: [Gene-Warped Warwolf]}
play:
  - {summon: King of Yamimakai, tribute: Gene-Warped Warwolf}
  - {activate: Physical Double, target: King of Yamimakai}
expect:
  verdict: legal
  chains: [[Physical Double]]
  A: {life: 8000, hand: [], monsters: [{card: Mirage Token, position: attack, atk: 2000, def: 1530}], spells: [], graveyard: [Physical Double], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: King of Yamimakai, position: attack, atk: 2000, def: 1530}], spells: [], graveyard: [Gene-Warped Warwolf], banished: [], deck: 20}
---
id: modern-1-58015506-1
title: Pikeru's Second Sight activates
ruleset: modern
tags: ['card: Pikeru''s Second Sight', positive, plain]
source: ocgcore
A: {spells: [Pikeru's Second Sight]}
B: {}
play:
  - {activate: Pikeru's Second Sight}
expect:
  verdict: legal
  chains: [[Pikeru's Second Sight]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Pikeru's Second Sight], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-54451023-1
title: Plant Food Chain activates
ruleset: modern
tags: ['card: Plant Food Chain', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Bean Soldier], spells: [Plant Food Chain]}
B: {}
play:
  - {activate: Plant Food Chain, target: Bean Soldier}
expect:
  verdict: legal
  chains: [[Plant Food Chain]]
  A: {life: 8000, hand: [], monsters: [{card: Bean Soldier, position: attack, atk: 1900, def: 1300}], spells: [{card: Plant Food Chain, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-54451023-2
title: Plant Food Chain is chained to Supervise; Heavy Storm activates; Plant Food Chain is chained to Supervise
ruleset: modern
tags: ['card: Plant Food Chain', positive, plain]
source: ocgcore
A: {hand: [Heavy Storm, Supervise], monsters: [{card: Trent, position: defense}, Elemental HERO Neos Alius], spells: [Plant Food Chain, Imperial Iron Wall], graveyard: [Darkworld Thorns, Celtic Guardian]}
B: {}
play:
  - {activate: Supervise, target: Elemental HERO Neos Alius}
  - {activate: Plant Food Chain, target: Trent}
  - {activate: Heavy Storm}
  - {activate: Supervise, target: Celtic Guardian, position: defense}
  - {activate: Plant Food Chain, target: Darkworld Thorns}
expect:
  verdict: legal
  chains: [[Supervise, Plant Food Chain], [Heavy Storm], [Supervise, Plant Food Chain]]
  A: {life: 8000, hand: [], monsters: [{card: Trent, position: defense, atk: 1500, def: 1800}, {card: Elemental HERO Neos Alius, position: attack, atk: 1900, def: 1300}, {card: Darkworld Thorns, position: attack, atk: 1200, def: 900}, {card: Celtic Guardian, position: defense, atk: 1400, def: 1200}], spells: [], graveyard: [Heavy Storm, Imperial Iron Wall, Plant Food Chain, Supervise], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-66518841-1
title: Summoned Skull attacks Dunames Dark Witch; Prideful Roar activates
ruleset: modern
tags: ['card: Prideful Roar', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Dunames Dark Witch], spells: [Prideful Roar]}
B: {hand: [Mystical Elf], monsters: [Summoned Skull]}
play:
  - {phase: battle}
  - {attack: Summoned Skull, target: Dunames Dark Witch}
  - {activate: Prideful Roar}
expect:
  verdict: legal
  chains: [[Prideful Roar]]
  A: {life: 7300, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [], graveyard: [Prideful Roar], banished: [], deck: 20}
  B: {life: 7700, hand: [Mystical Elf], monsters: [], spells: [], graveyard: [Summoned Skull], banished: [], deck: 20}
---
id: modern-1-16678947-1
title: Curse of Dragon attacks Magical Android; Psi-Curse activates
ruleset: modern
tags: ['card: Psi-Curse', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Magical Android, position: defense}], spells: [Psi-Curse]}
B: {monsters: [Curse of Dragon]}
play:
  - {phase: battle}
  - {attack: Curse of Dragon, target: Magical Android}
  - {activate: Psi-Curse}
expect:
  verdict: legal
  chains: [[Psi-Curse]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Magical Android, Psi-Curse], banished: [], deck: 20}
  B: {life: 6500, hand: [], monsters: [], spells: [], graveyard: [Curse of Dragon], banished: [], deck: 20}
---
id: modern-1-16678947-3
title: Thought Ruler attacks set Magical Android; Psi-Curse is chained to Thought Ruler
ruleset: modern
tags: ['card: Psi-Curse', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Magical Android, position: set}], spells: [Psi-Curse]}
B: {monsters: [Thought Ruler Archfiend, Gene-Warped Warwolf]}
play:
  - {phase: battle}
  - {attack: Thought Ruler Archfiend, target: Magical Android}
  - {activate: Psi-Curse, at: damage-step-end}
expect:
  verdict: legal
  chains: [[Thought Ruler Archfiend, Psi-Curse]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Magical Android, Psi-Curse], banished: [], deck: 20}
  B: {life: 8900, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [Thought Ruler Archfiend], banished: [], deck: 20}
---
id: modern-1-21488686-1
title: Dunames Dark Witch attacks Magical Android; Psychic Rejuvenation activates
ruleset: modern
tags: ['card: Psychic Rejuvenation', positive, battle]
source: ocgcore
turn: B
A: {hand: [Turtle Bird], monsters: [Magical Android], spells: [Psychic Rejuvenation]}
B: {monsters: [Dunames Dark Witch]}
play:
  - {phase: battle}
  - {attack: Dunames Dark Witch, target: Magical Android}
  - {activate: Psychic Rejuvenation}
expect:
  verdict: legal
  chains: [[Psychic Rejuvenation]]
  A: {life: 9000, hand: [Turtle Bird], monsters: [{card: Magical Android, position: attack, atk: 2400, def: 1700}], spells: [], graveyard: [Psychic Rejuvenation], banished: [], deck: 20}
  B: {life: 7400, hand: [], monsters: [], spells: [], graveyard: [Dunames Dark Witch], banished: [], deck: 20}
---
id: modern-1-21488686-4
title: Psychic Rejuvenation activates
ruleset: modern
tags: ['card: Psychic Rejuvenation', positive, plain]
source: ocgcore
A: {monsters: [{card: Magical Android, position: defense}], spells: [Psychic Rejuvenation]}
B: {}
play:
  - {activate: Psychic Rejuvenation}
expect:
  verdict: legal
  chains: [[Psychic Rejuvenation]]
  A: {life: 9000, hand: [], monsters: [{card: Magical Android, position: defense, atk: 2400, def: 1700}], spells: [], graveyard: [Psychic Rejuvenation], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-33323657-1
title: Psychic Soul activates
ruleset: modern
tags: ['card: Psychic Soul', positive, plain]
source: ocgcore
A: {monsters: [Thought Ruler Archfiend], spells: [Psychic Soul]}
B: {}
play:
  - {activate: Psychic Soul, cost: Thought Ruler Archfiend}
expect:
  verdict: legal
  chains: [[Psychic Soul]]
  A: {life: 10400, hand: [], monsters: [], spells: [], graveyard: [Psychic Soul, Thought Ruler Archfiend], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-55673611-1
title: Psychic Emperor attacks Sengenjin; Psychic Trigger activates
ruleset: modern
tags: ['card: Psychic Trigger', positive, battle, 'needs: Psychic Emperor']
source: ocgcore
A: {monsters: [Psychic Emperor], spells: [Psychic Trigger], graveyard: [Thought Ruler Archfiend]}
B: {monsters: [Sengenjin]}
play:
  - {phase: battle}
  - {attack: Psychic Emperor, target: Sengenjin}
  - {activate: Psychic Trigger, target: [Thought Ruler Archfiend, Psychic Emperor]}
expect:
  verdict: legal
  chains: [[Psychic Trigger]]
  A: {life: 7650, hand: [Unknown card, Unknown card], monsters: [], spells: [], graveyard: [Psychic Trigger], banished: [Psychic Emperor, Thought Ruler Archfiend], deck: 18}
  B: {life: 8000, hand: [], monsters: [{card: Sengenjin, position: attack, atk: 2750, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-55673611-3
title: Psychic Trigger activates
ruleset: modern
tags: ['card: Psychic Trigger', positive, plain]
source: ocgcore
A: {life: 6000, spells: [Psychic Trigger], graveyard: [Magical Android, Thought Ruler Archfiend]}
B: {}
play:
  - {activate: Psychic Trigger, target: [Magical Android, Thought Ruler Archfiend]}
expect:
  verdict: legal
  chains: [[Psychic Trigger]]
  A: {life: 6000, hand: [Unknown card, Unknown card], monsters: [], spells: [], graveyard: [Psychic Trigger], banished: [Magical Android, Thought Ruler Archfiend], deck: 18}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-21481146-1
title: Mystical Elf attacks directly; Radiant Mirror Force activates
ruleset: modern
tags: ['card: Radiant Mirror Force', positive, battle]
source: ocgcore
turn: B
A: {spells: [Radiant Mirror Force]}
B: {monsters: [Ogre of the Black Shadow, Luster Dragon, Mystical Elf, Celtic Guardian]}
play:
  - {phase: battle}
  - {attack: Mystical Elf}
  - {activate: Radiant Mirror Force}
expect:
  verdict: legal
  chains: [[Radiant Mirror Force]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Radiant Mirror Force], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Celtic Guardian, Luster Dragon, Mystical Elf, Ogre of the Black Shadow], banished: [], deck: 20}
---
id: modern-1-63806265-1
title: Rainbow Gravity activates
ruleset: modern
tags: ['card: Rainbow Gravity', positive, plain, 'needs: Crystal Beast Topaz Tiger', 'needs: Crystal Beast Amethyst Cat', 'needs: Crystal Beast Cobalt Eagle', 'needs: Crystal Beast Emerald Tortoise', 'needs: Crystal Beast Sapphire Pegasus', 'needs: Crystal Beast Amber Mammoth', 'needs: Crystal Beast Ruby Carbuncle', 'needs: Rainbow Dragon']
source: ocgcore
A: {monsters: [Crystal Beast Topaz Tiger, Crystal Beast Amethyst Cat, {card: Crystal Beast Cobalt Eagle, position: defense}, {card: Crystal Beast Emerald Tortoise, position: defense}], spells: [Rainbow Gravity], graveyard: [Crystal Beast Sapphire Pegasus, Crystal Beast Amber Mammoth, Crystal Beast Ruby Carbuncle], deck: [Rainbow Dragon, 10]}
B: {}
play:
  - {activate: Rainbow Gravity, choose: Rainbow Dragon}
expect:
  verdict: legal
  chains: [[Rainbow Gravity]]
  A: {life: 8000, hand: [], monsters: [{card: Crystal Beast Topaz Tiger, position: attack, atk: 1600, def: 1000}, {card: Crystal Beast Amethyst Cat, position: attack, atk: 1200, def: 400}, {card: Crystal Beast Cobalt Eagle, position: defense, atk: 1400, def: 800}, {card: Crystal Beast Emerald Tortoise, position: defense, atk: 600, def: 2000}, {card: Rainbow Dragon, position: attack, atk: 4000, def: 0}], spells: [], graveyard: [Crystal Beast Amber Mammoth, Crystal Beast Ruby Carbuncle, Crystal Beast Sapphire Pegasus, Rainbow Gravity], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-82529174-1
title: Summoned Skull is summoned; Ray of Hope activates
ruleset: modern
tags: ['card: Ray of Hope', positive, plain]
source: ocgcore
turn: B
A: {spells: [Ray of Hope], graveyard: [Dunames Dark Witch, Blue-Eyes White Dragon]}
B: {hand: [Summoned Skull], monsters: [Celtic Guardian]}
play:
  - {summon: Summoned Skull, tribute: Celtic Guardian}
  - {activate: Ray of Hope, target: [Dunames Dark Witch, Blue-Eyes White Dragon]}
expect:
  verdict: legal
  chains: [[Ray of Hope]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Ray of Hope], banished: [], deck: 22}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [Celtic Guardian], banished: [], deck: 20}
---
id: modern-1-82529174-3
title: Ray of Hope activates
ruleset: modern
tags: ['card: Ray of Hope', positive, plain]
source: ocgcore
A: {spells: [Ray of Hope], graveyard: [Dunames Dark Witch, Mystical Elf]}
B: {}
play:
  - {activate: Ray of Hope, target: [Mystical Elf, Dunames Dark Witch]}
expect:
  verdict: legal
  chains: [[Ray of Hope]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Ray of Hope], banished: [], deck: 22}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-31785398-1
title: Ready for Intercepting activates
ruleset: modern
tags: ['card: Ready for Intercepting', positive, plain]
source: ocgcore
turn: B
A: {spells: [Ready for Intercepting]}
B: {monsters: [Rogue Doll]}
play:
  - {activate: Ready for Intercepting, target: Rogue Doll}
expect:
  verdict: legal
  chains: [[Ready for Intercepting]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Ready for Intercepting], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Rogue Doll, position: set}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-31785398-4
title: Nemuriko attacks Mystical Elf; Ready for Intercepting activates
ruleset: modern
tags: ['card: Ready for Intercepting', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Mystical Elf], spells: [Ready for Intercepting]}
B: {monsters: [Nemuriko]}
play:
  - {phase: battle}
  - {attack: Nemuriko, target: Mystical Elf}
  - {activate: Ready for Intercepting, at: battle-step, target: Mystical Elf}
expect:
  verdict: legal
  chains: [[Ready for Intercepting]]
  A: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: defense, atk: 800, def: 2000}], spells: [], graveyard: [Ready for Intercepting], banished: [], deck: 20}
  B: {life: 6800, hand: [], monsters: [{card: Nemuriko, position: attack, atk: 800, def: 700}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-28121403-1
title: Mage Power activates; Really Eternal Rest activates
ruleset: modern
tags: ['card: Really Eternal Rest', positive, plain]
source: ocgcore
A: {hand: [Mage Power], spells: [Really Eternal Rest]}
B: {monsters: [{card: Mystical Elf, position: defense}, Petit Angel]}
play:
  - {activate: Mage Power, target: Petit Angel}
  - {activate: Really Eternal Rest}
expect:
  verdict: legal
  chains: [[Mage Power], [Really Eternal Rest]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Mage Power, Really Eternal Rest], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: defense, atk: 800, def: 2000}], spells: [], graveyard: [Petit Angel], banished: [], deck: 20}
---
id: modern-1-28121403-4
title: Mark of the Rose activates; Really Eternal Rest activates
ruleset: modern
tags: ['card: Really Eternal Rest', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Celtic Guardian], spells: [Really Eternal Rest]}
B: {hand: [Mark of the Rose], graveyard: [Darkworld Thorns]}
play:
  - {activate: Mark of the Rose, cost: Darkworld Thorns, target: Celtic Guardian}
  - {activate: Really Eternal Rest}
expect:
  verdict: legal
  chains: [[Mark of the Rose], [Really Eternal Rest]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Celtic Guardian, Really Eternal Rest], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Mark of the Rose], banished: [Darkworld Thorns], deck: 20}
---
id: modern-1-79544790-1
title: Gazelle the King of Mythical Beasts attacks Headless Knight; Regretful Rebirth activates
ruleset: modern
tags: ['card: Regretful Rebirth', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Headless Knight], spells: [Regretful Rebirth]}
B: {monsters: [{card: Giant Soldier of Stone, position: set}, Gazelle the King of Mythical Beasts]}
play:
  - {phase: battle}
  - {attack: Gazelle the King of Mythical Beasts, target: Headless Knight}
  - {activate: Regretful Rebirth, at: damage-step-end, target: Headless Knight}
expect:
  verdict: legal
  chains: [[Regretful Rebirth]]
  A: {life: 7950, hand: [], monsters: [{card: Headless Knight, position: defense, atk: 1450, def: 1700}], spells: [], graveyard: [Regretful Rebirth], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: set}, {card: Gazelle the King of Mythical Beasts, position: attack, atk: 1500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-10118318-1
title: Reinforce Truth activates at the end of the battle phase
ruleset: modern
tags: ['card: Reinforce Truth', positive, plain]
source: ocgcore
turn: B
A: {spells: [Reinforce Truth], deck: [Mystic Swordsman LV2, 10]}
B: {}
play:
  - {phase: main2}
  - {activate: Reinforce Truth, at: end-step, choose: Mystic Swordsman LV2}
expect:
  verdict: legal
  chains: [[Reinforce Truth]]
  A: {life: 8000, hand: [], monsters: [{card: Mystic Swordsman LV2, position: attack, atk: 900, def: 0}], spells: [], graveyard: [Reinforce Truth], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-10118318-2
title: Warwolf attacks Mystic Swordsman LV2; Reinforce Truth activates; the attack is replayed
ruleset: modern
tags: ['card: Reinforce Truth', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Mystic Swordsman LV2], spells: [Reinforce Truth], deck: [Kagemusha of the Blue Flame, 10]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {phase: battle}
  - {attack: Gene-Warped Warwolf, target: Mystic Swordsman LV2}
  - {activate: Reinforce Truth, choose: Kagemusha of the Blue Flame}
expect:
  verdict: legal
  chains: [[Reinforce Truth]]
  A: {life: 8000, hand: [], monsters: [{card: Mystic Swordsman LV2, position: attack, atk: 900, def: 0}, {card: Kagemusha of the Blue Flame, position: attack, atk: 800, def: 400}], spells: [], graveyard: [Reinforce Truth], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-17814387-1
title: Reinforcements activates
ruleset: modern
tags: ['card: Reinforcements', positive, plain]
source: ocgcore
A: {monsters: [Kozaky], spells: [Reinforcements]}
B: {monsters: [Oscillo Hero]}
play:
  - {activate: Reinforcements, target: Oscillo Hero}
expect:
  verdict: legal
  chains: [[Reinforcements]]
  A: {life: 8000, hand: [], monsters: [{card: Kozaky, position: attack, atk: 400, def: 400}], spells: [], graveyard: [Reinforcements], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Oscillo Hero, position: attack, atk: 1750, def: 700}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-17814387-4
title: Summoned Skull attacks Cosmo Queen; Reinforcements activates
ruleset: modern
tags: ['card: Reinforcements', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Cosmo Queen], spells: [Reinforcements]}
B: {monsters: [Summoned Skull]}
play:
  - {phase: battle}
  - {attack: Summoned Skull, target: Cosmo Queen}
  - {activate: Reinforcements, at: before-damage-calculation, target: Cosmo Queen}
expect:
  verdict: legal
  chains: [[Reinforcements]]
  A: {life: 8000, hand: [], monsters: [{card: Cosmo Queen, position: attack, atk: 3400, def: 2450}], spells: [], graveyard: [Reinforcements], banished: [], deck: 20}
  B: {life: 7100, hand: [], monsters: [], spells: [], graveyard: [Summoned Skull], banished: [], deck: 20}
---
id: modern-1-93912845-1
title: Revival Gift activates
ruleset: modern
tags: ['card: Revival Gift', positive, plain]
source: ocgcore
A: {spells: [Revival Gift], graveyard: [Flamvell Guard]}
B: {}
play:
  - {activate: Revival Gift, target: Flamvell Guard}
expect:
  verdict: legal
  chains: [[Revival Gift]]
  A: {life: 8000, hand: [], monsters: [{card: Flamvell Guard, position: attack, atk: 100, def: 2000}], spells: [], graveyard: [Revival Gift], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Gift Fiend Token, position: attack, atk: 1500, def: 1500}, {card: Gift Fiend Token, position: attack, atk: 1500, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-93912845-4
title: Summoned Skull is summoned; Revival Gift activates
ruleset: modern
tags: ['card: Revival Gift', positive, plain]
source: ocgcore
A: {hand: [Summoned Skull], monsters: [{card: Trent, position: set}], spells: [Revival Gift], graveyard: [Flamvell Magician]}
B: {}
play:
  - {summon: Summoned Skull, tribute: Trent}
  - {activate: Revival Gift, at: summon-response, target: Flamvell Magician}
expect:
  verdict: legal
  chains: [[Revival Gift]]
  A: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}, {card: Flamvell Magician, position: attack, atk: 1400, def: 200}], spells: [], graveyard: [Revival Gift, Trent], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Gift Fiend Token, position: attack, atk: 1500, def: 1500}, {card: Gift Fiend Token, position: attack, atk: 1500, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-39967326-1
title: Mystical Elf attacks Dunames Dark Witch; Revival of the Immortals activates
ruleset: modern
tags: ['card: Revival of the Immortals', positive, battle, 'needs: Earthbound Immortal Chacu Challhua']
source: ocgcore
turn: B
A: {monsters: [{card: Dunames Dark Witch, position: defense}], spells: [Revival of the Immortals], graveyard: [Earthbound Immortal Chacu Challhua]}
B: {monsters: [Mystical Elf]}
play:
  - {phase: battle}
  - {attack: Mystical Elf, target: Dunames Dark Witch}
  - {activate: Revival of the Immortals, target: Earthbound Immortal Chacu Challhua, position: defense}
expect:
  verdict: legal
  chains: [[Revival of the Immortals]]
  A: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: defense, atk: 1800, def: 1050}], spells: [], graveyard: [Earthbound Immortal Chacu Challhua, Revival of the Immortals], banished: [], deck: 20}
  B: {life: 7750, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-16067089-1
title: Needle Ceiling activates; Rise of the Snake Deity activates
ruleset: modern
tags: ['card: Rise of the Snake Deity', positive, plain, 'needs: Vennominon the King of Poisonous Snakes', 'needs: Vennominaga the Deity of Poisonous Snakes']
source: ocgcore
turn: B
A: {monsters: [Vennominon the King of Poisonous Snakes, {card: Summoned Skull, position: defense}, Celtic Guardian, Dunames Dark Witch], spells: [Rise of the Snake Deity], deck: [Vennominaga the Deity of Poisonous Snakes, 10]}
B: {monsters: [Vennominon the King of Poisonous Snakes, Blue-Eyes White Dragon, Archfiend Soldier], spells: [Needle Ceiling], graveyard: [Luster Dragon]}
play:
  - {activate: Needle Ceiling}
  - {activate: Rise of the Snake Deity, choose: Vennominaga the Deity of Poisonous Snakes}
expect:
  verdict: legal
  chains: [[Needle Ceiling], [Rise of the Snake Deity]]
  A: {life: 8000, hand: [], monsters: [{card: Vennominaga the Deity of Poisonous Snakes, position: attack, atk: 500, def: 0}], spells: [], graveyard: [Celtic Guardian, Dunames Dark Witch, Rise of the Snake Deity, Summoned Skull, Vennominon the King of Poisonous Snakes], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Archfiend Soldier, Blue-Eyes White Dragon, Luster Dragon, Needle Ceiling, Vennominon the King of Poisonous Snakes], banished: [], deck: 20}
---
id: modern-1-78211862-1
title: Rising Energy activates
ruleset: modern
tags: ['card: Rising Energy', positive, plain]
source: ocgcore
A: {hand: [Gene-Warped Warwolf], spells: [Rising Energy]}
B: {monsters: [{card: Giant Soldier of Stone, position: defense}]}
play:
  - {activate: Rising Energy, cost: Gene-Warped Warwolf, target: Giant Soldier of Stone}
expect:
  verdict: legal
  chains: [[Rising Energy]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Gene-Warped Warwolf, Rising Energy], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: defense, atk: 2800, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-78211862-4
title: Ray & Temperature attacks Warwolf; Rising Energy activates
ruleset: modern
tags: ['card: Rising Energy', positive, battle]
source: ocgcore
turn: B
A: {hand: [Beaver Warrior, Giant Soldier of Stone], monsters: [Gene-Warped Warwolf], spells: [Rising Energy]}
B: {monsters: [Ray & Temperature]}
play:
  - {phase: battle}
  - {attack: Ray & Temperature, target: Gene-Warped Warwolf}
  - {activate: Rising Energy, at: battle-step, cost: Giant Soldier of Stone, target: Ray & Temperature}
expect:
  verdict: legal
  chains: [[Rising Energy]]
  A: {life: 7500, hand: [Beaver Warrior], monsters: [], spells: [], graveyard: [Gene-Warped Warwolf, Giant Soldier of Stone, Rising Energy], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Ray & Temperature, position: attack, atk: 2500, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-91597389-1
title: Roll Out! activates
ruleset: modern
tags: ['card: Roll Out!', positive, plain]
source: ocgcore
A: {monsters: [Unicycular], spells: [Roll Out!], graveyard: [Machina Gearframe]}
B: {}
play:
  - {activate: Roll Out!, target: Machina Gearframe, choose: Unicycular}
expect:
  verdict: legal
  chains: [[Roll Out!]]
  A: {life: 8000, hand: [], monsters: [{card: Unicycular, position: attack, atk: 100, def: 100}], spells: [{card: Machina Gearframe, position: face-up}], graveyard: [Roll Out!], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-91597389-4
title: Z-Metal Tank attacks Dunames Dark Witch; Roll Out! activates
ruleset: modern
tags: ['card: Roll Out!', positive, battle, 'needs: Y-Dragon Head', 'needs: Z-Metal Tank']
source: ocgcore
turn: B
A: {monsters: [Dunames Dark Witch, Y-Dragon Head], spells: [Roll Out!], graveyard: [Machina Gearframe]}
B: {monsters: [Z-Metal Tank]}
play:
  - {phase: battle}
  - {attack: Z-Metal Tank, target: Dunames Dark Witch}
  - {activate: Roll Out!, target: Machina Gearframe, choose: Y-Dragon Head}
expect:
  verdict: legal
  chains: [[Roll Out!]]
  A: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}, {card: Y-Dragon Head, position: attack, atk: 1500, def: 1600}], spells: [{card: Machina Gearframe, position: face-up}], graveyard: [Roll Out!], banished: [], deck: 20}
  B: {life: 7700, hand: [], monsters: [], spells: [], graveyard: [Z-Metal Tank], banished: [], deck: 20}
---
id: modern-1-93382620-1
title: Archfiend Soldier attacks Giant Soldier; Rope of Life activates
ruleset: modern
tags: ['card: Rope of Life', positive, battle]
source: ocgcore
turn: B
A: {hand: [Launcher Spider, Mechanical Snail], monsters: [Giant Soldier of Stone], spells: [Rope of Life]}
B: {monsters: [Archfiend Soldier]}
play:
  - {phase: battle}
  - {attack: Archfiend Soldier, target: Giant Soldier of Stone}
  - {activate: Rope of Life, at: damage-step-end}
expect:
  verdict: legal
  chains: [[Rope of Life]]
  A: {life: 7400, hand: [], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 2100, def: 2000}], spells: [], graveyard: [Launcher Spider, Mechanical Snail, Rope of Life], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-86742443-1
title: The turn ends; Royal Writ of Taxation activates; two turns end
ruleset: modern
tags: ['card: Royal Writ of Taxation', positive, plain]
source: ocgcore
A: {spells: [Royal Writ of Taxation]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {phase: standby}
  - {activate: Royal Writ of Taxation}
  - {phase: main}
  - {phase: main}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Royal Writ of Taxation]]
  A: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Royal Writ of Taxation], banished: [], deck: 19}
  B: {life: 7000, hand: [Unknown card, Unknown card], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 18}
---
id: modern-1-95096437-1
title: Mystical Elf attacks Dunames Dark Witch; Secrets of the Gallant activates; Secrets of the Gallant activates again
ruleset: modern
tags: ['card: Secrets of the Gallant', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Dunames Dark Witch, position: defense}], spells: [Secrets of the Gallant]}
B: {hand: [Warrior Dai Grepher], monsters: [Mystical Elf]}
play:
  - {phase: battle}
  - {attack: Mystical Elf, target: Dunames Dark Witch}
  - {activate: Secrets of the Gallant, at: attack-declaration, target: Dunames Dark Witch}
expect:
  verdict: legal
  chains: [[Secrets of the Gallant], [Secrets of the Gallant]]
  A: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: defense, atk: 1800, def: 1050}], spells: [], graveyard: [Secrets of the Gallant], banished: [], deck: 20}
  B: {life: 7750, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [Warrior Dai Grepher], banished: [], deck: 20}
---
id: modern-1-95096437-4
title: Judge Man attacks Skull Dog Marron; Secrets of the Gallant activates
ruleset: modern
tags: ['card: Secrets of the Gallant', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Skull Dog Marron, position: defense}], spells: [Secrets of the Gallant]}
B: {monsters: [Judge Man]}
play:
  - {phase: battle}
  - {attack: Judge Man, target: Skull Dog Marron}
  - {activate: Secrets of the Gallant, at: battle-step, target: Skull Dog Marron}
expect:
  verdict: legal
  chains: [[Secrets of the Gallant]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Secrets of the Gallant, Skull Dog Marron], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Judge Man, position: attack, atk: 2200, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-26533075-1
title: Giant Soldier attacks set Archfiend Soldier; Security Orb activates
ruleset: modern
tags: ['card: Security Orb', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Archfiend Soldier, position: set}], spells: [Security Orb]}
B: {monsters: [Giant Soldier of Stone]}
play:
  - {phase: battle}
  - {attack: Giant Soldier of Stone, target: Archfiend Soldier}
  - {activate: Security Orb}
expect:
  verdict: legal
  chains: [[Security Orb]]
  A: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: set}], spells: [], graveyard: [Security Orb], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: defense, atk: 1300, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-26533075-2
title: Dust Tornado activates; Security Orb activates
ruleset: modern
tags: ['card: Security Orb', positive, plain]
source: ocgcore
turn: B
A: {spells: [Security Orb]}
B: {monsters: [{card: Summoned Skull, position: defense}], spells: [Dust Tornado]}
play:
  - {activate: Dust Tornado, target: Security Orb}
  - {activate: Security Orb, target: Summoned Skull}
expect:
  verdict: legal
  chains: [[Dust Tornado], [Security Orb]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Security Orb], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Dust Tornado, Summoned Skull], banished: [], deck: 20}
---
id: modern-1-3244563-1
title: Ojama Green attacks Lightning Conger; Shield Spear activates
ruleset: modern
tags: ['card: Shield Spear', positive, battle]
source: ocgcore
turn: B
A: {hand: [Summoned Skull], monsters: [Lightning Conger], spells: [Shield Spear]}
B: {monsters: [Ojama Green]}
play:
  - {phase: battle}
  - {attack: Ojama Green, target: Lightning Conger}
  - {activate: Shield Spear, target: Lightning Conger}
expect:
  verdict: legal
  chains: [[Shield Spear]]
  A: {life: 8000, hand: [Summoned Skull], monsters: [{card: Lightning Conger, position: attack, atk: 750, def: 1150}], spells: [], graveyard: [Shield Spear], banished: [], deck: 20}
  B: {life: 7250, hand: [], monsters: [], spells: [], graveyard: [Ojama Green], banished: [], deck: 20}
---
id: modern-1-3244563-4
title: Shield Spear activates
ruleset: modern
tags: ['card: Shield Spear', positive, plain]
source: ocgcore
A: {spells: [Shield Spear]}
B: {monsters: [D.D. Trainer]}
play:
  - {activate: Shield Spear, target: D.D. Trainer}
expect:
  verdict: legal
  chains: [[Shield Spear]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Shield Spear], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: D.D. Trainer, position: attack, atk: 500, def: 2400}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-60406591-1
title: Summoned Skull is summoned; Summoned Skull attacks Giant Soldier; Sinister Seeds activates
ruleset: modern
tags: ['card: Sinister Seeds', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Giant Soldier of Stone], spells: [Sinister Seeds]}
B: {hand: [Summoned Skull], monsters: [Rogue Doll, Kozaky]}
play:
  - {summon: Summoned Skull, tribute: Kozaky}
  - {phase: battle}
  - {attack: Summoned Skull, target: Giant Soldier of Stone}
  - {activate: Sinister Seeds, at: damage-step-end}
expect:
  verdict: legal
  chains: [[Sinister Seeds]]
  A: {life: 6800, hand: [], monsters: [{card: Sinister Seed Token, position: attack, atk: 100, def: 100}, {card: Sinister Seed Token, position: attack, atk: 100, def: 100}], spells: [], graveyard: [Giant Soldier of Stone, Sinister Seeds], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Rogue Doll, position: attack, atk: 1600, def: 1000}, {card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [Kozaky], banished: [], deck: 20}
---
id: modern-1-60406591-3
title: Dunames Dark Witch attacks Blue-Eyes White Dragon; Sinister Seeds activates
ruleset: modern
tags: ['card: Sinister Seeds', positive, battle]
source: ocgcore
A: {monsters: [Dunames Dark Witch], spells: [Sinister Seeds]}
B: {monsters: [Blue-Eyes White Dragon, {card: Flamvell Guard, position: defense}]}
play:
  - {phase: battle}
  - {attack: Dunames Dark Witch, target: Blue-Eyes White Dragon}
  - {activate: Sinister Seeds, at: damage-step-end}
expect:
  verdict: legal
  chains: [[Sinister Seeds]]
  A: {life: 6800, hand: [], monsters: [{card: Sinister Seed Token, position: attack, atk: 100, def: 100}, {card: Sinister Seed Token, position: attack, atk: 100, def: 100}], spells: [], graveyard: [Dunames Dark Witch, Sinister Seeds], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}, {card: Flamvell Guard, position: defense, atk: 100, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-94484482-1
title: Call of the Haunted activates; Slip Summon activates
ruleset: modern
tags: ['card: Slip Summon', positive, plain]
source: ocgcore
turn: B
A: {hand: [Aqua Madoor], spells: [Slip Summon]}
B: {spells: [Call of the Haunted], graveyard: [Dunames Dark Witch]}
play:
  - {activate: Call of the Haunted, target: Dunames Dark Witch}
  - {activate: Slip Summon, choose: Aqua Madoor}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Slip Summon]]
  A: {life: 8000, hand: [], monsters: [{card: Aqua Madoor, position: defense, atk: 1200, def: 2000}], spells: [], graveyard: [Slip Summon], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 20}
---
id: modern-1-94484482-4
title: Mystical Elf is flip summoned; Slip Summon activates
ruleset: modern
tags: ['card: Slip Summon', positive, plain]
source: ocgcore
turn: B
A: {hand: [Celtic Guardian], spells: [Slip Summon]}
B: {monsters: [{card: Mystical Elf, position: set}]}
play:
  - {flip_summon: Mystical Elf}
  - {activate: Slip Summon}
expect:
  verdict: legal
  chains: [[Slip Summon]]
  A: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: defense, atk: 1400, def: 1200}], spells: [], graveyard: [Slip Summon], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-596051-1
title: Girochin Kuwagata attacks Dunames Dark Witch; Snake Fang activates
ruleset: modern
tags: ['card: Snake Fang', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Dunames Dark Witch], spells: [Snake Fang]}
B: {monsters: [Girochin Kuwagata]}
play:
  - {phase: battle}
  - {attack: Girochin Kuwagata, target: Dunames Dark Witch}
  - {activate: Snake Fang, at: attack-declaration, target: Dunames Dark Witch}
expect:
  verdict: legal
  chains: [[Snake Fang]]
  A: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 550}], spells: [], graveyard: [Snake Fang], banished: [], deck: 20}
  B: {life: 7900, hand: [], monsters: [], spells: [], graveyard: [Girochin Kuwagata], banished: [], deck: 20}
---
id: modern-1-596051-4
title: Snake Fang activates
ruleset: modern
tags: ['card: Snake Fang', positive, plain]
source: ocgcore
A: {monsters: [Giant Soldier of Stone], spells: [Snake Fang]}
B: {monsters: [Robolady]}
play:
  - {activate: Snake Fang, target: Giant Soldier of Stone}
expect:
  verdict: legal
  chains: [[Snake Fang]]
  A: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 1300, def: 1500}], spells: [], graveyard: [Snake Fang], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Robolady, position: attack, atk: 450, def: 900}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-81791932-1
title: Treacherous Trap Hole activates; Snake Whistle activates
ruleset: modern
tags: ['card: Snake Whistle', positive, plain]
source: ocgcore
A: {monsters: [Venom Cobra, Neo the Magic Swordsman], spells: [Snake Whistle, Treacherous Trap Hole], deck: [Drooling Lizard, 10]}
B: {}
play:
  - {activate: Treacherous Trap Hole, target: [Venom Cobra, Neo the Magic Swordsman]}
  - {activate: Snake Whistle, choose: Drooling Lizard}
expect:
  verdict: legal
  chains: [[Treacherous Trap Hole], [Snake Whistle]]
  A: {life: 8000, hand: [], monsters: [{card: Drooling Lizard, position: attack, atk: 900, def: 800}], spells: [], graveyard: [Neo the Magic Swordsman, Snake Whistle, Treacherous Trap Hole, Venom Cobra], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-81791932-3
title: Lightning Vortex activates; Snake Whistle activates
ruleset: modern
tags: ['card: Snake Whistle', positive, plain]
source: ocgcore
turn: B
A: {hand: [Ancient Lizard Warrior], monsters: [Drooling Lizard, King Fog], spells: [Snake Whistle], deck: [Gladiator Beast Secutor, 10]}
B: {hand: [Lightning Vortex, Celtic Guardian]}
play:
  - {activate: Lightning Vortex, cost: Celtic Guardian}
  - {activate: Snake Whistle, choose: Gladiator Beast Secutor}
expect:
  verdict: legal
  chains: [[Lightning Vortex], [Snake Whistle]]
  A: {life: 8000, hand: [Ancient Lizard Warrior], monsters: [{card: Gladiator Beast Secutor, position: attack, atk: 400, def: 300}], spells: [], graveyard: [Drooling Lizard, King Fog, Snake Whistle], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Celtic Guardian, Lightning Vortex], banished: [], deck: 20}
---
id: modern-1-23471572-1
title: Solomon's Lawbook activates
ruleset: modern
tags: ['card: Solomon''s Lawbook', positive, plain]
source: ocgcore
A: {spells: [Solomon's Lawbook]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {activate: Solomon's Lawbook}
expect:
  verdict: legal
  chains: [[Solomon's Lawbook]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Solomon's Lawbook], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-37383714-1
title: Lightning Vortex activates; Soul Rope activates
ruleset: modern
tags: ['card: Soul Rope', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Giant Soldier of Stone], spells: [Soul Rope], deck: [Dunames Dark Witch, 10]}
B: {hand: [Lightning Vortex, Heavy Storm]}
play:
  - {activate: Lightning Vortex, cost: Heavy Storm}
  - {activate: Soul Rope, choose: Dunames Dark Witch, position: defense}
expect:
  verdict: legal
  chains: [[Lightning Vortex], [Soul Rope]]
  A: {life: 7000, hand: [], monsters: [{card: Dunames Dark Witch, position: defense, atk: 1800, def: 1050}], spells: [], graveyard: [Giant Soldier of Stone, Soul Rope], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Heavy Storm, Lightning Vortex], banished: [], deck: 20}
---
id: modern-1-37383714-3
title: Treacherous Trap Hole activates; Soul Rope activates
ruleset: modern
tags: ['card: Soul Rope', positive, plain]
source: ocgcore
A: {monsters: [D. Human, Kozaky], spells: [Soul Rope, Treacherous Trap Hole], deck: [Luster Dragon, 10]}
B: {}
play:
  - {activate: Treacherous Trap Hole, target: [Kozaky, D. Human]}
  - {activate: Soul Rope, choose: Luster Dragon}
expect:
  verdict: legal
  chains: [[Treacherous Trap Hole], [Soul Rope]]
  A: {life: 7000, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [D. Human, Kozaky, Soul Rope, Treacherous Trap Hole], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-76137276-1
title: Spell Reclamation is chained to Upstart Goblin
ruleset: modern
tags: ['card: Spell Reclamation', positive, plain]
source: ocgcore
A: {hand: [V-Tiger Jet, Upstart Goblin], spells: [Spell Reclamation]}
B: {}
play:
  - {activate: Upstart Goblin}
  - {activate: Spell Reclamation, cost: V-Tiger Jet}
expect:
  verdict: legal
  chains: [[Upstart Goblin, Spell Reclamation]]
  A: {life: 8000, hand: [Unknown card, Upstart Goblin], monsters: [], spells: [], graveyard: [Spell Reclamation, V-Tiger Jet], banished: [], deck: 19}
  B: {life: 9000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-76137276-3
title: Spell Reclamation is chained to Foolish Burial
ruleset: modern
tags: ['card: Spell Reclamation', positive, plain]
source: ocgcore
A: {hand: [Summoned Skull, Foolish Burial], spells: [Spell Reclamation], deck: [Gene-Warped Warwolf, 10]}
B: {}
play:
  - {activate: Foolish Burial, choose: Gene-Warped Warwolf}
  - {activate: Spell Reclamation, cost: Summoned Skull}
expect:
  verdict: legal
  chains: [[Foolish Burial, Spell Reclamation]]
  A: {life: 8000, hand: [Foolish Burial], monsters: [], spells: [], graveyard: [Gene-Warped Warwolf, Spell Reclamation, Summoned Skull], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-56051648-1
title: Basic Insect attacks directly; Spider Egg activates
ruleset: modern
tags: ['card: Spider Egg', positive, battle]
source: ocgcore
turn: B
A: {spells: [Spider Egg], graveyard: [Gokibore, Metal Armored Bug, Dungeon Worm]}
B: {monsters: [Basic Insect]}
play:
  - {phase: battle}
  - {attack: Basic Insect}
  - {activate: Spider Egg}
expect:
  verdict: legal
  chains: [[Spider Egg]]
  A: {life: 8000, hand: [], monsters: [{card: Spider Token, position: attack, atk: 100, def: 100}, {card: Spider Token, position: attack, atk: 100, def: 100}, {card: Spider Token, position: attack, atk: 100, def: 100}], spells: [], graveyard: [Dungeon Worm, Gokibore, Metal Armored Bug, Spider Egg], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Basic Insect, position: attack, atk: 500, def: 700}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-56051648-3
title: Empress Mantis is summoned; Empress Mantis attacks directly; Spider Egg activates
ruleset: modern
tags: ['card: Spider Egg', positive, battle]
source: ocgcore
turn: B
A: {spells: [Spider Egg], graveyard: [Basic Insect, 'Flying Kamakiri #2', Hercules Beetle]}
B: {hand: [Empress Mantis], monsters: [Hunter Spider]}
play:
  - {summon: Empress Mantis, tribute: Hunter Spider}
  - {phase: battle}
  - {attack: Empress Mantis}
  - {activate: Spider Egg}
expect:
  verdict: legal
  chains: [[Spider Egg]]
  A: {life: 8000, hand: [], monsters: [{card: Spider Token, position: attack, atk: 100, def: 100}, {card: Spider Token, position: attack, atk: 100, def: 100}, {card: Spider Token, position: attack, atk: 100, def: 100}], spells: [], graveyard: [Basic Insect, 'Flying Kamakiri #2', Hercules Beetle, Spider Egg], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Empress Mantis, position: attack, atk: 2200, def: 1400}], spells: [], graveyard: [Hunter Spider], banished: [], deck: 20}
---
id: modern-1-16674846-1
title: Archfiend Soldier attacks Sword Master; Torapart attacks directly; Spirit Force activates
ruleset: modern
tags: ['card: Spirit Force', positive, battle, 'needs: Sword Master', 'needs: Torapart']
source: ocgcore
turn: B
A: {monsters: [{card: Sword Master, position: defense}], spells: [Spirit Force], graveyard: [Tune Warrior]}
B: {hand: [Toon Alligator], monsters: [Torapart, Archfiend Soldier]}
play:
  - {phase: battle}
  - {attack: Archfiend Soldier, target: Sword Master}
  - {attack: Torapart}
  - {activate: Spirit Force, at: damage-calculation, choose: Tune Warrior}
expect:
  verdict: legal
  chains: [[Spirit Force]]
  A: {life: 8000, hand: [Tune Warrior], monsters: [], spells: [], graveyard: [Spirit Force, Sword Master], banished: [], deck: 20}
  B: {life: 8000, hand: [Toon Alligator], monsters: [{card: Torapart, position: attack, atk: 600, def: 600}, {card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-16674846-3
title: Shining Abyss attacks Flame Dancer; Spirit Force activates
ruleset: modern
tags: ['card: Spirit Force', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Flame Dancer], spells: [Spirit Force], graveyard: [Tune Warrior]}
B: {monsters: [Shining Abyss]}
play:
  - {phase: battle}
  - {attack: Shining Abyss, target: Flame Dancer}
  - {activate: Spirit Force, at: damage-calculation, choose: Tune Warrior}
expect:
  verdict: legal
  chains: [[Spirit Force]]
  A: {life: 8000, hand: [Tune Warrior], monsters: [], spells: [], graveyard: [Flame Dancer, Spirit Force], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Shining Abyss, position: attack, atk: 1600, def: 1800}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-70156997-1
title: Gatekeeper is summoned; Gatekeeper attacks Warwolf; Spiritual Earth Art - Kurogane activates; the attack is replayed
ruleset: modern
tags: ['card: Spiritual Earth Art - Kurogane', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Gene-Warped Warwolf, Sleeping Lion], spells: [Spiritual Earth Art - Kurogane], graveyard: [Celtic Guardian]}
B: {hand: [Gatekeeper], monsters: [{card: Crawling Dragon, position: defense}]}
play:
  - {summon: Gatekeeper, tribute: Crawling Dragon}
  - {phase: battle}
  - {attack: Gatekeeper, target: Gene-Warped Warwolf}
  - {activate: Spiritual Earth Art - Kurogane, cost: Sleeping Lion, target: Celtic Guardian}
expect:
  verdict: legal
  chains: [[Spiritual Earth Art - Kurogane]]
  A: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}, {card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [Sleeping Lion, Spiritual Earth Art - Kurogane], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Gatekeeper, position: attack, atk: 1500, def: 1800}], spells: [], graveyard: [Crawling Dragon], banished: [], deck: 20}
---
id: modern-1-70156997-4
title: Spiritual Earth Art - Kurogane activates
ruleset: modern
tags: ['card: Spiritual Earth Art - Kurogane', positive, plain]
source: ocgcore
A: {hand: [Summoned Skull], monsters: [Sonic Maid], spells: [Spiritual Earth Art - Kurogane], graveyard: [Giant Soldier of Stone]}
B: {}
play:
  - {activate: Spiritual Earth Art - Kurogane, cost: Sonic Maid, target: Giant Soldier of Stone}
expect:
  verdict: legal
  chains: [[Spiritual Earth Art - Kurogane]]
  A: {life: 8000, hand: [Summoned Skull], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}], spells: [], graveyard: [Sonic Maid, Spiritual Earth Art - Kurogane], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-79333300-1
title: 'Steel Ogre Grotto #1 is summoned; Spiritual Wind Art - Miyabi activates'
ruleset: modern
tags: ['card: Spiritual Wind Art - Miyabi', positive, plain]
source: ocgcore
A: {hand: ['Steel Ogre Grotto #1'], monsters: [Killer Needle, Luster Dragon, Kozaky], spells: [Spiritual Wind Art - Miyabi]}
B: {monsters: [Summoned Skull]}
play:
  - {summon: 'Steel Ogre Grotto #1', tribute: Kozaky}
  - {activate: Spiritual Wind Art - Miyabi, at: summon-response, cost: Killer Needle, target: Summoned Skull}
expect:
  verdict: legal
  chains: [[Spiritual Wind Art - Miyabi]]
  A: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}, {card: 'Steel Ogre Grotto #1', position: attack, atk: 1400, def: 1800}], spells: [], graveyard: [Killer Needle, Kozaky, Spiritual Wind Art - Miyabi], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 21}
---
id: modern-1-79333300-3
title: Raiza is summoned; Spiritual Wind Art - Miyabi is chained to Raiza
ruleset: modern
tags: ['card: Spiritual Wind Art - Miyabi', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Soitsu], spells: [Spiritual Wind Art - Miyabi]}
B: {hand: [Raiza the Storm Monarch], monsters: [{card: Celtic Guardian, position: set}]}
play:
  - {summon: Raiza the Storm Monarch, tribute: Celtic Guardian}
  - {activate: Raiza the Storm Monarch, target: Spiritual Wind Art - Miyabi}
  - {activate: Spiritual Wind Art - Miyabi, at: summon-response, cost: Soitsu, target: Raiza the Storm Monarch}
expect:
  verdict: legal
  chains: [[Raiza the Storm Monarch, Spiritual Wind Art - Miyabi]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Soitsu, Spiritual Wind Art - Miyabi], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Celtic Guardian], banished: [], deck: 21}
---
id: modern-1-65810489-1
title: Summoned Skull is summoned; Typhoon activates; Statue of the Wicked activates
ruleset: modern
tags: ['card: Statue of the Wicked', positive, plain]
source: ocgcore
A: {hand: [Summoned Skull], monsters: [{card: Gene-Warped Warwolf, position: defense}, Blue-Eyes White Dragon], spells: [Statue of the Wicked]}
B: {spells: [Mystical Space Typhoon]}
play:
  - {summon: Summoned Skull, tribute: Gene-Warped Warwolf}
  - {activate: Mystical Space Typhoon, target: Statue of the Wicked}
  - {activate: Statue of the Wicked}
expect:
  verdict: legal
  chains: [[Mystical Space Typhoon], [Statue of the Wicked]]
  A: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}, {card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}, {card: Wicked Token, position: attack, atk: 1000, def: 1000}], spells: [], graveyard: [Gene-Warped Warwolf, Statue of the Wicked], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Mystical Space Typhoon], banished: [], deck: 20}
---
id: modern-1-92854392-1
title: Archfiend Soldier attacks Thestalos; Staunch Defender activates; Archfiend Soldier attacks Celtic Guardian
ruleset: modern
tags: ['card: Staunch Defender', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Celtic Guardian, position: defense}, Thestalos the Firestorm Monarch], spells: [Staunch Defender]}
B: {monsters: [Archfiend Soldier]}
play:
  - {phase: battle}
  - {attack: Archfiend Soldier, target: Thestalos the Firestorm Monarch}
  - {activate: Staunch Defender, at: attack-declaration, target: Celtic Guardian}
expect:
  verdict: legal
  chains: [[Staunch Defender]]
  A: {life: 8000, hand: [], monsters: [{card: Thestalos the Firestorm Monarch, position: attack, atk: 2400, def: 1000}], spells: [], graveyard: [Celtic Guardian, Staunch Defender], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-30643162-1
title: Celtic Guardian attacks Dunames Dark Witch; Strike Slash activates
ruleset: modern
tags: ['card: Strike Slash', positive, battle]
source: ocgcore
A: {monsters: [Celtic Guardian], spells: [Strike Slash]}
B: {monsters: [Dunames Dark Witch]}
play:
  - {phase: battle}
  - {attack: Celtic Guardian, target: Dunames Dark Witch}
  - {activate: Strike Slash, at: attack-declaration}
expect:
  verdict: legal
  chains: [[Strike Slash]]
  A: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 2100, def: 1200}], spells: [], graveyard: [Strike Slash], banished: [], deck: 20}
  B: {life: 7700, hand: [], monsters: [], spells: [], graveyard: [Dunames Dark Witch], banished: [], deck: 20}
---
id: modern-1-6859683-5
title: Kozaky attacks Gyzarus; Success Probability 0% cannot be activated at the start of the damage step
ruleset: modern
tags: ['card: Success Probability 0%', negative, timing]
source: ocgcore
turn: B
A: {monsters: [{card: Gladiator Beast Gyzarus, position: defense}], spells: [Success Probability 0%]}
B: {monsters: [Kozaky], extra: [Dark End Dragon, Chimeratech Fortress Dragon]}
play:
  - {phase: battle}
  - {attack: Kozaky, target: Gladiator Beast Gyzarus}
  - {activate: Success Probability 0%, at: damage-step-start}
expect: {verdict: illegal, stopped_at: 3}
---
id: modern-1-49980185-1
title: Magical Android attacks Reinforced Human Psychic Borg; the turn ends; Supernatural Regeneration is chained to Magical Android
ruleset: modern
tags: ['card: Supernatural Regeneration', positive, battle, 'needs: Reinforced Human Psychic Borg']
source: ocgcore
turn: B
A: {monsters: [{card: Reinforced Human Psychic Borg, position: defense}], spells: [Supernatural Regeneration]}
B: {monsters: [Magical Android]}
play:
  - {phase: battle}
  - {attack: Magical Android, target: Reinforced Human Psychic Borg}
  - {phase: end}
  - {activate: Supernatural Regeneration}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Magical Android, Supernatural Regeneration]]
  A: {life: 9000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Reinforced Human Psychic Borg, Supernatural Regeneration], banished: [], deck: 19}
  B: {life: 8600, hand: [], monsters: [{card: Magical Android, position: attack, atk: 2400, def: 1700}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-58419204-1
title: Survival Instinct activates
ruleset: modern
tags: ['card: Survival Instinct', positive, plain]
source: ocgcore
A: {spells: [Survival Instinct], graveyard: [Two-Mouth Darkruler]}
B: {}
play:
  - {activate: Survival Instinct, cost: Two-Mouth Darkruler}
expect:
  verdict: legal
  chains: [[Survival Instinct]]
  A: {life: 8400, hand: [], monsters: [], spells: [], graveyard: [Survival Instinct], banished: [Two-Mouth Darkruler], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-58419204-4
title: Mammoth Graveyard attacks Dunames Dark Witch; Survival Instinct activates
ruleset: modern
tags: ['card: Survival Instinct', positive, battle]
source: ocgcore
A: {monsters: [Mammoth Graveyard], spells: [Survival Instinct]}
B: {monsters: [{card: Sabersaurus, position: set}, Dunames Dark Witch]}
play:
  - {phase: battle}
  - {attack: Mammoth Graveyard, target: Dunames Dark Witch}
  - {activate: Survival Instinct, cost: Mammoth Graveyard}
expect:
  verdict: legal
  chains: [[Survival Instinct]]
  A: {life: 7800, hand: [], monsters: [], spells: [], graveyard: [Survival Instinct], banished: [Mammoth Graveyard], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Sabersaurus, position: set}, {card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-23323812-1
title: Thought Ruler attacks Magical Android; Telepathic Power is chained to Thought Ruler
ruleset: modern
tags: ['card: Telepathic Power', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Magical Android, Summoned Skull], spells: [Telepathic Power]}
B: {monsters: [Thought Ruler Archfiend]}
play:
  - {phase: battle}
  - {attack: Thought Ruler Archfiend, target: Magical Android}
  - {activate: Telepathic Power, at: damage-step-end}
expect:
  verdict: legal
  chains: [[Thought Ruler Archfiend, Telepathic Power]]
  A: {life: 10400, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [Magical Android, Telepathic Power], banished: [], deck: 20}
  B: {life: 10400, hand: [], monsters: [], spells: [], graveyard: [Thought Ruler Archfiend], banished: [], deck: 20}
---
id: modern-1-26509612-1
title: Terra Firma Gravity activates
ruleset: modern
tags: ['card: Terra Firma Gravity', positive, plain, 'needs: Elemental HERO Terra Firma']
source: ocgcore
turn: B
A: {monsters: [Elemental HERO Terra Firma], spells: [Terra Firma Gravity]}
B: {monsters: [{card: Archfiend Soldier, position: defense}]}
play:
  - {phase: battle}
  - {activate: Terra Firma Gravity}
expect:
  verdict: legal
  chains: [[Terra Firma Gravity]]
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Terra Firma, position: attack, atk: 2500, def: 2000}], spells: [], graveyard: [Terra Firma Gravity], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: defense, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-26509612-3
title: Archfiend Soldier attacks Elemental HERO Terra Firma; Terra Firma Gravity activates
ruleset: modern
tags: ['card: Terra Firma Gravity', positive, battle, 'needs: Elemental HERO Terra Firma']
source: ocgcore
turn: B
A: {monsters: [Elemental HERO Terra Firma], spells: [Terra Firma Gravity]}
B: {monsters: [Archfiend Soldier]}
play:
  - {phase: battle}
  - {attack: Archfiend Soldier, target: Elemental HERO Terra Firma}
  - {activate: Terra Firma Gravity}
expect:
  verdict: legal
  chains: [[Terra Firma Gravity]]
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Terra Firma, position: attack, atk: 2500, def: 2000}], spells: [], graveyard: [Terra Firma Gravity], banished: [], deck: 20}
  B: {life: 7400, hand: [], monsters: [], spells: [], graveyard: [Archfiend Soldier], banished: [], deck: 20}
---
id: modern-1-69724380-1
title: Terrible Deal is chained to Reinforcement of the Army
ruleset: modern
tags: ['card: Terrible Deal', positive, plain]
source: ocgcore
turn: B
A: {spells: [Terrible Deal], graveyard: [Mystical Elf]}
B: {hand: [Misairuzame, Reinforcement of the Army], deck: [Elemental HERO Avian, 10]}
play:
  - {activate: Reinforcement of the Army, choose: Elemental HERO Avian}
  - {activate: Terrible Deal}
expect:
  verdict: legal
  chains: [[Reinforcement of the Army, Terrible Deal]]
  A: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [Mystical Elf, Terrible Deal], banished: [], deck: 20}
  B: {life: 8000, hand: [Elemental HERO Avian], monsters: [], spells: [], graveyard: [Misairuzame, Reinforcement of the Army], banished: [], deck: 10}
---
id: modern-1-69724380-3
title: Terrible Deal is chained to Upstart Goblin
ruleset: modern
tags: ['card: Terrible Deal', positive, plain]
source: ocgcore
turn: B
A: {spells: [Terrible Deal]}
B: {hand: [Turtle Bird, Upstart Goblin], monsters: [Giant Soldier of Stone]}
play:
  - {activate: Upstart Goblin}
  - {activate: Terrible Deal}
expect:
  verdict: legal
  chains: [[Upstart Goblin, Terrible Deal]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Terrible Deal], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}], spells: [], graveyard: [Turtle Bird, Upstart Goblin], banished: [], deck: 19}
---
id: modern-1-5915629-1
title: The Gift of Greed activates
ruleset: modern
tags: ['card: The Gift of Greed', positive, plain]
source: ocgcore
A: {spells: [The Gift of Greed]}
B: {}
play:
  - {activate: The Gift of Greed}
expect:
  verdict: legal
  chains: [[The Gift of Greed]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [The Gift of Greed], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card, Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 18}
---
id: modern-1-84136000-1
title: Dunames Dark Witch attacks Sentinel of the Seas; The Grave of Enkindling activates
ruleset: modern
tags: ['card: The Grave of Enkindling', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Sentinel of the Seas, position: defense}], spells: [The Grave of Enkindling]}
B: {monsters: [Mystical Elf, Dunames Dark Witch], graveyard: [Celtic Guardian]}
play:
  - {phase: battle}
  - {attack: Dunames Dark Witch, target: Sentinel of the Seas}
  - {activate: The Grave of Enkindling, target: [Sentinel of the Seas, Celtic Guardian]}
expect:
  verdict: legal
  chains: [[The Grave of Enkindling]]
  A: {life: 8000, hand: [], monsters: [{card: Sentinel of the Seas, position: defense, atk: 1300, def: 1000}], spells: [], graveyard: [The Grave of Enkindling], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}, {card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}, {card: Celtic Guardian, position: defense, atk: 1400, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-84136000-2
title: Luster Dragon attacks Blue-Eyes White Dragon; Enemy Controller activates; Celtic Guardian attacks Luster Dragon; The Grave of Enkindling activates
ruleset: modern
tags: ['card: The Grave of Enkindling', positive, battle]
source: ocgcore
A: {monsters: [Luster Dragon, Celtic Guardian], spells: [The Grave of Enkindling]}
B: {monsters: [{card: Blue-Eyes White Dragon, position: defense}], spells: [Enemy Controller]}
play:
  - {phase: battle}
  - {attack: Luster Dragon, target: Blue-Eyes White Dragon}
  - {activate: Enemy Controller, at: attack-declaration, effect: 2, cost: Blue-Eyes White Dragon, target: Luster Dragon}
  - {attack: Celtic Guardian, target: Luster Dragon}
  - {activate: The Grave of Enkindling, target: [Celtic Guardian, Blue-Eyes White Dragon]}
expect:
  verdict: legal
  chains: [[Enemy Controller], [The Grave of Enkindling]]
  A: {life: 7500, hand: [], monsters: [{card: Celtic Guardian, position: defense, atk: 1400, def: 1200}], spells: [], graveyard: [The Grave of Enkindling], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}, {card: Blue-Eyes White Dragon, position: defense, atk: 3000, def: 2500}], spells: [], graveyard: [Enemy Controller], banished: [], deck: 20}
---
id: modern-1-99517131-1
title: The Spell Absorbing Life activates
ruleset: modern
tags: ['card: The Spell Absorbing Life', positive, plain]
source: ocgcore
A: {spells: [The Spell Absorbing Life]}
B: {monsters: [{card: Wretched Ghost of the Attic, position: set}, Dunames Dark Witch]}
play:
  - {activate: The Spell Absorbing Life}
expect:
  verdict: legal
  chains: [[The Spell Absorbing Life]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [The Spell Absorbing Life], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Wretched Ghost of the Attic, position: defense, atk: 550, def: 400}, {card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-99517131-4
title: Absolute Zero attacks Malicious; The Spell Absorbing Life activates
ruleset: modern
tags: ['card: The Spell Absorbing Life', positive, battle]
source: ocgcore
A: {monsters: [{card: Luster Dragon, position: set}, {card: Blue-Eyes White Dragon, position: set}, {card: Twin-Headed Fire Dragon, position: set}, {card: Summoned Skull, position: set}, Elemental HERO Absolute Zero], spells: [The Spell Absorbing Life]}
B: {monsters: [Destiny HERO - Malicious]}
play:
  - {phase: battle}
  - {attack: Elemental HERO Absolute Zero, target: Destiny HERO - Malicious}
  - {activate: The Spell Absorbing Life, at: attack-declaration}
expect:
  verdict: legal
  chains: [[The Spell Absorbing Life]]
  A: {life: 8800, hand: [], monsters: [{card: Luster Dragon, position: defense, atk: 1900, def: 1600}, {card: Blue-Eyes White Dragon, position: defense, atk: 3000, def: 2500}, {card: Twin-Headed Fire Dragon, position: defense, atk: 2200, def: 1700}, {card: Summoned Skull, position: defense, atk: 2500, def: 1200}, {card: Elemental HERO Absolute Zero, position: attack, atk: 2500, def: 2000}], spells: [], graveyard: [The Spell Absorbing Life], banished: [], deck: 20}
  B: {life: 6300, hand: [], monsters: [], spells: [], graveyard: [Destiny HERO - Malicious], banished: [], deck: 20}
---
id: modern-1-91781589-1
title: The turn ends; Thunder of Ruler activates
ruleset: modern
tags: ['card: Thunder of Ruler', positive, plain]
source: ocgcore
A: {spells: [Thunder of Ruler]}
B: {}
play:
  - {phase: standby}
  - {activate: Thunder of Ruler}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Thunder of Ruler]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Thunder of Ruler], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-80987696-1
title: Hard Armor attacks Dunames Dark Witch; Time Machine activates
ruleset: modern
tags: ['card: Time Machine', positive, battle]
source: ocgcore
A: {monsters: [Hard Armor], spells: [Time Machine]}
B: {monsters: [Dunames Dark Witch]}
play:
  - {phase: battle}
  - {attack: Hard Armor, target: Dunames Dark Witch}
  - {activate: Time Machine}
expect:
  verdict: legal
  chains: [[Time Machine]]
  A: {life: 6500, hand: [], monsters: [{card: Hard Armor, position: attack, atk: 300, def: 1200}], spells: [], graveyard: [Time Machine], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-83675475-1
title: Goyo Guardian is special summoned; Scapegoat activates; Token Feastevil activates
ruleset: modern
tags: ['card: Token Feastevil', positive, plain]
source: ocgcore
A: {monsters: [Tune Warrior, Giant Soldier of Stone], spells: [Token Feastevil], extra: [Goyo Guardian]}
B: {spells: [Scapegoat]}
play:
  - {special_summon: Goyo Guardian, cost: [Tune Warrior, Giant Soldier of Stone]}
  - {activate: Scapegoat}
  - {activate: Token Feastevil}
expect:
  verdict: legal
  chains: [[Scapegoat], [Token Feastevil]]
  A: {life: 8000, hand: [], monsters: [{card: Goyo Guardian, position: attack, atk: 2800, def: 2000}], spells: [], graveyard: [Giant Soldier of Stone, Token Feastevil, Tune Warrior], banished: [], deck: 20}
  B: {life: 6800, hand: [], monsters: [], spells: [], graveyard: [Scapegoat], banished: [], deck: 20}
---
id: modern-1-83675475-3
title: Scapegoat activates; Token Feastevil activates
ruleset: modern
tags: ['card: Token Feastevil', positive, plain]
source: ocgcore
turn: B
A: {spells: [Token Feastevil]}
B: {spells: [Scapegoat]}
play:
  - {activate: Scapegoat}
  - {activate: Token Feastevil}
expect:
  verdict: legal
  chains: [[Scapegoat], [Token Feastevil]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Token Feastevil], banished: [], deck: 20}
  B: {life: 6800, hand: [], monsters: [], spells: [], graveyard: [Scapegoat], banished: [], deck: 20}
---
id: modern-1-35686187-1
title: Dunames Dark Witch is turned; Tragedy activates
ruleset: modern
tags: ['card: Tragedy', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: High Tide Gyojin, position: set}], spells: [Tragedy]}
B: {monsters: [{card: Mystical Elf, position: defense}, {card: Red Archery Girl, position: set}, Dunames Dark Witch]}
play:
  - {change_position: Dunames Dark Witch}
  - {activate: Tragedy}
expect:
  verdict: legal
  chains: [[Tragedy]]
  A: {life: 8000, hand: [], monsters: [{card: High Tide Gyojin, position: set}], spells: [], graveyard: [Tragedy], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Dunames Dark Witch, Mystical Elf, Red Archery Girl], banished: [], deck: 20}
---
id: modern-1-79766336-1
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
id: modern-1-54762426-1
title: Treasure Map is chained to Giant Trunade
ruleset: modern
tags: ['card: Treasure Map', positive, plain]
source: ocgcore
turn: B
A: {hand: [Sky Dragon], spells: [Treasure Map, Miracle Fusion]}
B: {hand: [Giant Trunade]}
play:
  - {activate: Giant Trunade}
  - {activate: Treasure Map, choose: Sky Dragon}
expect:
  verdict: legal
  chains: [[Giant Trunade, Treasure Map]]
  A: {life: 8000, hand: [Miracle Fusion, Unknown card, Unknown card], monsters: [], spells: [], graveyard: [Sky Dragon, Treasure Map], banished: [], deck: 18}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Giant Trunade], banished: [], deck: 20}
---
id: modern-1-63323539-1
title: Giant Soldier attacks Dunames Dark Witch; Enemy Controller activates; Trojan Blast activates
ruleset: modern
tags: ['card: Trojan Blast', positive, battle]
source: ocgcore
A: {monsters: [Giant Soldier of Stone], spells: [Trojan Blast]}
B: {monsters: [Dunames Dark Witch, {card: 'Ehren, Lightsworn Monk', position: defense}], spells: [Enemy Controller]}
play:
  - {phase: battle}
  - {attack: Giant Soldier of Stone, target: Dunames Dark Witch}
  - {activate: Enemy Controller, at: attack-declaration, effect: 2, cost: 'Ehren, Lightsworn Monk', target: Giant Soldier of Stone}
  - {activate: Trojan Blast, choose: Giant Soldier of Stone}
expect:
  verdict: legal
  chains: [[Enemy Controller], [Trojan Blast]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Giant Soldier of Stone, Trojan Blast], banished: [], deck: 20}
  B: {life: 6700, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [], graveyard: ['Ehren, Lightsworn Monk', Enemy Controller], banished: [], deck: 20}
---
id: modern-1-63323539-3
title: Creature Swap activates; Trojan Blast activates
ruleset: modern
tags: ['card: Trojan Blast', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Giant Soldier of Stone], spells: [Trojan Blast]}
B: {hand: [Creature Swap], monsters: [Celtic Guardian]}
play:
  - {activate: Creature Swap, choose: [Celtic Guardian, Giant Soldier of Stone]}
  - {activate: Trojan Blast, choose: Giant Soldier of Stone}
expect:
  verdict: legal
  chains: [[Creature Swap], [Trojan Blast]]
  A: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [Giant Soldier of Stone, Trojan Blast], banished: [], deck: 20}
  B: {life: 6700, hand: [], monsters: [], spells: [], graveyard: [Creature Swap], banished: [], deck: 20}
---
id: modern-1-50951359-1
title: Ancient Fairy Dragon is special summoned; Tuner Capture activates
ruleset: modern
tags: ['card: Tuner Capture', positive, plain]
source: ocgcore
turn: B
A: {spells: [Tuner Capture]}
B: {monsters: [Water Spirit, Summoned Skull], extra: [Ancient Fairy Dragon]}
play:
  - {special_summon: Ancient Fairy Dragon, cost: [Water Spirit, Summoned Skull]}
  - {activate: Tuner Capture, at: summon-response, target: Water Spirit}
expect:
  verdict: legal
  chains: [[Tuner Capture]]
  A: {life: 8000, hand: [], monsters: [{card: Water Spirit, position: attack, atk: 400, def: 1200}], spells: [], graveyard: [Tuner Capture], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Ancient Fairy Dragon, position: attack, atk: 2100, def: 3000}], spells: [], graveyard: [Summoned Skull], banished: [], deck: 20}
---
id: modern-1-50951359-4
title: Mist Wurm is special summoned; Tuner Capture is chained to Mist Wurm
ruleset: modern
tags: ['card: Tuner Capture', positive, plain]
source: ocgcore
turn: B
A: {spells: [Tuner Capture]}
B: {monsters: [Flamvell Guard, Mystical Elf, Archfiend Soldier], extra: [Mist Wurm]}
play:
  - {special_summon: Mist Wurm, cost: [Flamvell Guard, Archfiend Soldier, Mystical Elf]}
  - {activate: Tuner Capture, target: Flamvell Guard, position: defense}
expect:
  verdict: legal
  chains: [[Mist Wurm, Tuner Capture]]
  A: {life: 8000, hand: [], monsters: [{card: Flamvell Guard, position: defense, atk: 100, def: 2000}], spells: [], graveyard: [Tuner Capture], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Mist Wurm, position: attack, atk: 2500, def: 1500}], spells: [], graveyard: [Archfiend Soldier, Mystical Elf], banished: [], deck: 20}
---
id: modern-1-90557975-1
title: Fog Control activates; Updraft activates
ruleset: modern
tags: ['card: Updraft', positive, plain, 'needs: Fog Control', 'needs: Cloudian - Ghost Fog']
source: ocgcore
A: {monsters: [Cloudian - Smoke Ball], spells: [Updraft, Fog Control]}
B: {monsters: [{card: Cloudian - Ghost Fog, position: defense}, Blue-Eyes White Dragon]}
play:
  - {activate: Fog Control, cost: Cloudian - Smoke Ball, target: Cloudian - Ghost Fog}
  - {activate: Updraft}
expect:
  verdict: legal
  chains: [[Fog Control], [Updraft]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Cloudian - Smoke Ball, Fog Control, Updraft], banished: [], deck: 20}
  B: {life: 7100, hand: [], monsters: [{card: Cloudian - Ghost Fog, position: defense, atk: 0, def: 0}, {card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-54591086-1
title: Virus Cannon activates
ruleset: modern
tags: ['card: Virus Cannon', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Great Angus], spells: [Virus Cannon]}
B: {deck: [Solar Recharge, 10]}
play:
  - {activate: Virus Cannon, cost: Great Angus, choose: Solar Recharge}
expect:
  verdict: legal
  chains: [[Virus Cannon]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Great Angus, Virus Cannon], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Solar Recharge], banished: [], deck: 10}
---
id: modern-1-42175079-1
title: Two turns end; Volcanic Eruption activates
ruleset: modern
tags: ['card: Volcanic Eruption', positive, plain, 'needs: Jurassic World']
source: ocgcore
turn: B
A: {spells: [Volcanic Eruption, {card: Jurassic World, position: face-up}], graveyard: [Hunter Spider], deck: [Jurassic World, 10]}
B: {monsters: [Celtic Guardian], spells: [One for One, Gladiator Beast War Chariot, Pulling the Rug]}
play:
  - {phase: main}
  - {phase: end}
  - {activate: Volcanic Eruption}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Volcanic Eruption]]
  A: {life: 8000, hand: [Jurassic World], monsters: [], spells: [], graveyard: [Hunter Spider, Jurassic World, Volcanic Eruption], banished: [], deck: 10}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Celtic Guardian, Gladiator Beast War Chariot, One for One, Pulling the Rug], banished: [], deck: 19}
---
id: modern-1-42175079-3
title: The turn ends; Volcanic Eruption activates
ruleset: modern
tags: ['card: Volcanic Eruption', positive, plain, 'needs: Jurassic World']
source: ocgcore
A: {monsters: [Blue-Eyes White Dragon, Dunames Dark Witch], spells: [Volcanic Eruption, {card: Jurassic World, position: face-up}]}
B: {monsters: [Mystical Elf]}
play:
  - {phase: end}
  - {activate: Volcanic Eruption}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Volcanic Eruption]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Blue-Eyes White Dragon, Dunames Dark Witch, Jurassic World, Volcanic Eruption], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Mystical Elf], banished: [], deck: 19}
---
id: modern-1-2779999-1
title: Firegrass attacks Gigaplant; Wall of Thorns activates
ruleset: modern
tags: ['card: Wall of Thorns', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Gigaplant, position: defense}], spells: [Wall of Thorns]}
B: {monsters: [Armored Zombie, Gladiator Beast Hoplomus, Firegrass, Celtic Guardian]}
play:
  - {phase: battle}
  - {attack: Firegrass, target: Gigaplant}
  - {activate: Wall of Thorns}
expect:
  verdict: legal
  chains: [[Wall of Thorns]]
  A: {life: 8000, hand: [], monsters: [{card: Gigaplant, position: defense, atk: 2400, def: 1200}], spells: [], graveyard: [Wall of Thorns], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Armored Zombie, Celtic Guardian, Firegrass, Gladiator Beast Hoplomus], banished: [], deck: 20}
---
id: modern-1-28604635-1
title: Weed Out activates
ruleset: modern
tags: ['card: Weed Out', positive, plain]
source: ocgcore
A: {monsters: [Niwatori], spells: [Weed Out]}
B: {monsters: [Dokuroyaiba, Darkworld Thorns]}
play:
  - {activate: Weed Out}
expect:
  verdict: legal
  chains: [[Weed Out]]
  A: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [Niwatori, Weed Out], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Darkworld Thorns, Dokuroyaiba], banished: [], deck: 20}
---
id: modern-1-28604635-4
title: Blue-Eyes White Dragon attacks Gale; Weed Out activates; the attack is replayed
ruleset: modern
tags: ['card: Weed Out', positive, battle]
source: ocgcore
A: {monsters: [Niwatori, Blue-Eyes White Dragon], spells: [Weed Out]}
B: {monsters: [Blackwing - Gale the Whirlwind]}
play:
  - {phase: battle}
  - {attack: Blue-Eyes White Dragon, target: Blackwing - Gale the Whirlwind}
  - {activate: Weed Out, at: battle-step}
expect:
  verdict: legal
  chains: [[Weed Out]]
  A: {life: 7500, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [Niwatori, Weed Out], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Blackwing - Gale the Whirlwind], banished: [], deck: 20}
---
id: modern-1-50684552-1
title: Heavy Storm activates; Wonder Garage activates
ruleset: modern
tags: ['card: Wonder Garage', positive, plain]
source: ocgcore
A: {hand: [Cycroid, Heavy Storm], spells: [Wonder Garage, Raigeki Break, Charge of the Light Brigade]}
B: {spells: [Lightning Vortex, Future Fusion]}
play:
  - {activate: Heavy Storm}
  - {activate: Wonder Garage, choose: Cycroid}
expect:
  verdict: legal
  chains: [[Heavy Storm], [Wonder Garage]]
  A: {life: 8000, hand: [], monsters: [{card: Cycroid, position: attack, atk: 800, def: 1000}], spells: [], graveyard: [Charge of the Light Brigade, Heavy Storm, Raigeki Break, Wonder Garage], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Future Fusion, Lightning Vortex], banished: [], deck: 20}
---
id: modern-1-50684552-2
title: Dust Tornado activates at the end of the battle phase; Wonder Garage activates
ruleset: modern
tags: ['card: Wonder Garage', positive, plain]
source: ocgcore
A: {hand: [Cycroid], spells: [Wonder Garage]}
B: {spells: [Dust Tornado]}
play:
  - {phase: main2}
  - {activate: Dust Tornado, at: end-step, target: Wonder Garage}
  - {activate: Wonder Garage, at: end-step, choose: Cycroid}
expect:
  verdict: legal
  chains: [[Dust Tornado], [Wonder Garage]]
  A: {life: 8000, hand: [], monsters: [{card: Cycroid, position: attack, atk: 800, def: 1000}], spells: [], graveyard: [Wonder Garage], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Dust Tornado], banished: [], deck: 20}
---
id: modern-1-12253117-1
title: World Suppression is chained to Ancient Forest
ruleset: modern
tags: ['card: World Suppression', positive, plain]
source: ocgcore
A: {hand: [Ancient Forest], monsters: [{card: Trial of Nightmare, position: defense}], spells: [World Suppression], deck: [Destiny HERO - Malicious, 10]}
B: {}
play:
  - {activate: Ancient Forest}
  - {activate: World Suppression}
expect:
  verdict: legal
  chains: [[Ancient Forest, World Suppression]]
  A: {life: 8000, hand: [], monsters: [{card: Trial of Nightmare, position: defense, atk: 1300, def: 900}], spells: [{card: Ancient Forest, position: face-up}], graveyard: [World Suppression], banished: [], deck: 11}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-83133491-1
title: Zero Gravity activates
ruleset: modern
tags: ['card: Zero Gravity', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: Luster Dragon, position: defense}], spells: [Zero Gravity]}
B: {monsters: [Neo Bug, Doma The Angel of Silence]}
play:
  - {activate: Zero Gravity}
expect:
  verdict: legal
  chains: [[Zero Gravity]]
  A: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [Zero Gravity], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Neo Bug, position: defense, atk: 1800, def: 1700}, {card: Doma The Angel of Silence, position: defense, atk: 1600, def: 1400}], spells: [], graveyard: [], banished: [], deck: 20}
