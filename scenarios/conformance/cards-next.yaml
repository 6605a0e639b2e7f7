# One or two cases for each card, with results computed by ocgcore.
id: modern-1-41356845-1
title: Acid Trap Hole activates
ruleset: modern
tags: ['card: Acid Trap Hole', positive, plain]
source: ocgcore
A: {spells: [Acid Trap Hole]}
B: {monsters: [{card: Mystical Elf, position: set}]}
play:
  - {activate: Acid Trap Hole, target: Mystical Elf}
expect:
  verdict: legal
  chains: [[Acid Trap Hole]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Acid Trap Hole], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Mystical Elf], banished: [], deck: 20}
---
id: modern-1-31557782-1
title: Ancient Gear is special summoned
ruleset: modern
tags: ['card: Ancient Gear', positive, plain]
source: ocgcore
A: {hand: [Ancient Gear], monsters: [{card: Ancient Gear, position: defense}]}
B: {}
play:
  - {special_summon: Ancient Gear}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Ancient Gear, position: defense, atk: 100, def: 800}, {card: Ancient Gear, position: attack, atk: 100, def: 800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-50933533-1
title: Ancient Gear Gadjiltron Dragon is summoned; Ancient Gear Gadjiltron Dragon attacks directly; Ancient Gear Gadjiltron Dragon activates
ruleset: modern
tags: ['card: Ancient Gear Gadjiltron Dragon', positive, battle, 'needs: Red Gadget']
source: ocgcore
A: {hand: [Ancient Gear Gadjiltron Dragon], monsters: [Red Gadget, Meda Bat]}
B: {}
play:
  - {summon: Ancient Gear Gadjiltron Dragon, tribute: [Red Gadget, Meda Bat]}
  - {phase: battle}
  - {attack: Ancient Gear Gadjiltron Dragon}
  - {activate: Ancient Gear Gadjiltron Dragon}
expect:
  verdict: legal
  chains: [[Ancient Gear Gadjiltron Dragon]]
  A: {life: 8000, hand: [], monsters: [{card: Ancient Gear Gadjiltron Dragon, position: attack, atk: 3000, def: 2000}], spells: [], graveyard: [Meda Bat, Red Gadget], banished: [], deck: 20}
  B: {life: 4600, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-50933533-2
title: Ancient Gear Gadjiltron Dragon is summoned; Ancient Gear Gadjiltron Dragon attacks Dunames Dark Witch; Ancient Gear Gadjiltron Dragon activates
ruleset: modern
tags: ['card: Ancient Gear Gadjiltron Dragon', positive, battle, 'needs: Yellow Gadget']
source: ocgcore
A: {hand: [Ancient Gear Gadjiltron Dragon], monsters: [Yellow Gadget, Yellow Gadget]}
B: {monsters: [{card: Dunames Dark Witch, position: defense}]}
play:
  - {summon: Ancient Gear Gadjiltron Dragon, tribute: [Yellow Gadget, Yellow Gadget]}
  - {phase: battle}
  - {attack: Ancient Gear Gadjiltron Dragon, target: Dunames Dark Witch}
expect:
  verdict: legal
  chains: [[Ancient Gear Gadjiltron Dragon]]
  A: {life: 8000, hand: [], monsters: [{card: Ancient Gear Gadjiltron Dragon, position: attack, atk: 3000, def: 2000}], spells: [], graveyard: [Yellow Gadget, Yellow Gadget], banished: [], deck: 20}
  B: {life: 7400, hand: [], monsters: [], spells: [], graveyard: [Dunames Dark Witch], banished: [], deck: 20}
---
id: modern-1-83104731-1
title: Ancient Gear Golem is summoned; Ancient Gear Golem attacks Dunames Dark Witch
ruleset: modern
tags: ['card: Ancient Gear Golem', positive, battle]
source: ocgcore
A: {hand: [Ancient Gear Golem], monsters: [Luster Dragon, {card: Girochin Kuwagata, position: defense}]}
B: {monsters: [{card: Dunames Dark Witch, position: defense}]}
play:
  - {summon: Ancient Gear Golem, tribute: [Girochin Kuwagata, Luster Dragon]}
  - {phase: battle}
  - {attack: Ancient Gear Golem, target: Dunames Dark Witch}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Ancient Gear Golem, position: attack, atk: 3000, def: 3000}], spells: [], graveyard: [Girochin Kuwagata, Luster Dragon], banished: [], deck: 20}
  B: {life: 6050, hand: [], monsters: [], spells: [], graveyard: [Dunames Dark Witch], banished: [], deck: 20}
---
id: modern-1-13250922-1
title: Anteatereatingant activates
ruleset: modern
tags: ['card: Anteatereatingant', positive, plain]
source: ocgcore
A: {monsters: [Anteatereatingant, Mystical Elf]}
B: {spells: [Trap Dustshoot]}
play:
  - {activate: Anteatereatingant, target: Trap Dustshoot}
expect:
  verdict: legal
  chains: [[Anteatereatingant]]
  A: {life: 8000, hand: [], monsters: [{card: Anteatereatingant, position: attack, atk: 2000, def: 500}, {card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Trap Dustshoot], banished: [], deck: 20}
---
id: modern-1-13250922-2
title: Anteatereatingant is special summoned; Anteatereatingant activates
ruleset: modern
tags: ['card: Anteatereatingant', positive, plain]
source: ocgcore
A: {hand: [Anteatereatingant], spells: [Super Rejuvenation, Legacy of Yata-Garasu]}
B: {spells: [Trap Stun]}
play:
  - {special_summon: Anteatereatingant, cost: [Legacy of Yata-Garasu, Super Rejuvenation]}
  - {activate: Anteatereatingant, target: Trap Stun}
expect:
  verdict: legal
  chains: [[Anteatereatingant]]
  A: {life: 8000, hand: [], monsters: [{card: Anteatereatingant, position: attack, atk: 2000, def: 500}], spells: [], graveyard: [Legacy of Yata-Garasu, Super Rejuvenation], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Trap Stun], banished: [], deck: 20}
---
id: modern-1-48539234-1
title: Cards of Consonance activates (Appropriate in play)
ruleset: modern
tags: ['card: Appropriate', positive, plain]
source: ocgcore
turn: B
A: {spells: [{card: Appropriate, position: face-up}], deck: [Mage Power, Giant Soldier of Stone, 10]}
B: {hand: [Cards of Consonance, Debris Dragon], deck: [Deck Devastation Virus, Luster Dragon, 10]}
play:
  - {activate: Cards of Consonance, cost: Debris Dragon}
expect:
  verdict: legal
  chains: [[Cards of Consonance]]
  A: {life: 8000, hand: [Giant Soldier of Stone, Mage Power], monsters: [], spells: [{card: Appropriate, position: face-up}], graveyard: [], banished: [], deck: 10}
  B: {life: 8000, hand: [Deck Devastation Virus, Luster Dragon], monsters: [], spells: [], graveyard: [Cards of Consonance, Debris Dragon], banished: [], deck: 10}
---
id: modern-1-48539234-2
title: Allure of Darkness activates (Appropriate in play)
ruleset: modern
tags: ['card: Appropriate', positive, plain]
source: ocgcore
turn: B
A: {spells: [{card: Appropriate, position: face-up}], deck: [Giant Soldier of Stone, Kozaky, 10]}
B: {hand: [Allure of Darkness, Archfiend Soldier], deck: [Soul Release, Dunames Dark Witch, 10]}
play:
  - {activate: Allure of Darkness, choose: Archfiend Soldier}
expect:
  verdict: legal
  chains: [[Allure of Darkness]]
  A: {life: 8000, hand: [Giant Soldier of Stone, Kozaky], monsters: [], spells: [{card: Appropriate, position: face-up}], graveyard: [], banished: [], deck: 10}
  B: {life: 8000, hand: [Dunames Dark Witch, Soul Release], monsters: [], spells: [], graveyard: [Allure of Darkness], banished: [Archfiend Soldier], deck: 10}
---
id: modern-1-31924889-1
title: Arcanite Magician is special summoned; Arcanite Magician activates
ruleset: modern
tags: ['card: Arcanite Magician', positive, plain]
source: ocgcore
A: {monsters: [Tune Warrior, Gemini Elf], extra: [Arcanite Magician]}
B: {}
play:
  - {special_summon: Arcanite Magician, cost: [Tune Warrior, Gemini Elf]}
  - {activate: Arcanite Magician}
expect:
  verdict: legal
  chains: [[Arcanite Magician]]
  A: {life: 8000, hand: [], monsters: [{card: Arcanite Magician, position: attack, atk: 2400, def: 1800, counters: 2}], spells: [], graveyard: [Gemini Elf, Tune Warrior], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-31924889-2
title: Arcanite Magician is special summoned; Arcanite Magician activates; Arcanite Magician activates again
ruleset: modern
tags: ['card: Arcanite Magician', positive, plain]
source: ocgcore
A: {monsters: [Tune Warrior, Mystical Elf], extra: [Arcanite Magician]}
B: {spells: [Macro Cosmos]}
play:
  - {special_summon: Arcanite Magician, cost: [Tune Warrior, Mystical Elf], position: defense}
  - {activate: Arcanite Magician}
  - resolve
  - {activate: Arcanite Magician, target: Macro Cosmos}
expect:
  verdict: legal
  chains: [[Arcanite Magician], [Arcanite Magician]]
  A: {life: 8000, hand: [], monsters: [{card: Arcanite Magician, position: defense, atk: 1400, def: 1800, counters: 1}], spells: [], graveyard: [Mystical Elf, Tune Warrior], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Macro Cosmos], banished: [], deck: 20}
---
id: modern-1-80280737-1
title: Assault Mode Activate activates
ruleset: modern
tags: ['card: Assault Mode Activate', positive, plain, 'needs: Colossal Fighter/Assault Mode']
source: ocgcore
A: {monsters: [Colossal Fighter], spells: [Assault Mode Activate], deck: [Colossal Fighter/Assault Mode, 10]}
B: {hand: [Serpent Night Dragon]}
play:
  - {activate: Assault Mode Activate, cost: Colossal Fighter, choose: Colossal Fighter/Assault Mode}
expect:
  verdict: legal
  chains: [[Assault Mode Activate]]
  A: {life: 8000, hand: [], monsters: [{card: Colossal Fighter/Assault Mode, position: attack, atk: 3300, def: 1500}], spells: [], graveyard: [Assault Mode Activate, Colossal Fighter], banished: [], deck: 10}
  B: {life: 8000, hand: [Serpent Night Dragon], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-80280737-4
title: Colossal Fighter attacks Arcanite Magician/Assault Mode; Assault Mode Activate activates
ruleset: modern
tags: ['card: Assault Mode Activate', positive, battle, 'needs: Colossal Fighter/Assault Mode', 'needs: Arcanite Magician/Assault Mode']
source: ocgcore
A: {monsters: [Colossal Fighter], spells: [Assault Mode Activate], deck: [Colossal Fighter/Assault Mode, 10]}
B: {hand: [Kozaky], monsters: [Arcanite Magician/Assault Mode]}
play:
  - {phase: battle}
  - {attack: Colossal Fighter, target: Arcanite Magician/Assault Mode}
  - {activate: Assault Mode Activate, at: attack-declaration, cost: Colossal Fighter, choose: Colossal Fighter/Assault Mode}
expect:
  verdict: legal
  chains: [[Assault Mode Activate]]
  A: {life: 8000, hand: [], monsters: [{card: Colossal Fighter/Assault Mode, position: attack, atk: 3300, def: 1500}], spells: [], graveyard: [Assault Mode Activate, Colossal Fighter], banished: [], deck: 10}
  B: {life: 8000, hand: [Kozaky], monsters: [{card: Arcanite Magician/Assault Mode, position: attack, atk: 800, def: 2300}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-37053871-1
title: Summoned Skull attacks Warwolf; Astral Barrier activates; Summoned Skull attacks directly
ruleset: modern
tags: ['card: Astral Barrier', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Gene-Warped Warwolf, position: defense}], spells: [{card: Astral Barrier, position: face-up}]}
B: {monsters: [Summoned Skull]}
play:
  - {phase: battle}
  - {attack: Summoned Skull, target: Gene-Warped Warwolf}
  - {activate: Astral Barrier}
expect:
  verdict: legal
  chains: [[Astral Barrier]]
  A: {life: 5500, hand: [], monsters: [{card: Gene-Warped Warwolf, position: defense, atk: 2000, def: 100}], spells: [{card: Astral Barrier, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-7183277-1
title: 'The turn ends; Aurkus, Lightsworn Druid activates'
ruleset: modern
tags: ['card: Aurkus, Lightsworn Druid', positive, plain]
source: ocgcore
A: {monsters: ['Aurkus, Lightsworn Druid']}
B: {}
play:
  - {phase: end}
  - {activate: 'Aurkus, Lightsworn Druid'}
  - {phase: main}
expect:
  verdict: legal
  chains: [['Aurkus, Lightsworn Druid']]
  A: {life: 8000, hand: [], monsters: [{card: 'Aurkus, Lightsworn Druid', position: attack, atk: 1200, def: 1800}], spells: [], graveyard: [Unknown card, Unknown card], banished: [], deck: 18}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-7183277-3
title: 'Two turns end; Aurkus, Lightsworn Druid activates'
ruleset: modern
tags: ['card: Aurkus, Lightsworn Druid', positive, plain]
source: ocgcore
turn: B
A: {monsters: ['Aurkus, Lightsworn Druid']}
B: {}
play:
  - {phase: main}
  - {phase: end}
  - {activate: 'Aurkus, Lightsworn Druid'}
  - {phase: main}
expect:
  verdict: legal
  chains: [['Aurkus, Lightsworn Druid']]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: 'Aurkus, Lightsworn Druid', position: attack, atk: 1200, def: 1800}], spells: [], graveyard: [Unknown card, Unknown card], banished: [], deck: 17}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-71453557-1
title: Autonomous Action Unit activates
ruleset: modern
tags: ['card: Autonomous Action Unit', positive, plain]
source: ocgcore
A: {hand: [Autonomous Action Unit]}
B: {graveyard: [Summoned Skull]}
play:
  - {activate: Autonomous Action Unit, target: Summoned Skull}
expect:
  verdict: legal
  chains: [[Autonomous Action Unit]]
  A: {life: 6500, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [{card: Autonomous Action Unit, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-71453557-2
title: Autonomous Action Unit activates; Heavy Storm activates
ruleset: modern
tags: ['card: Autonomous Action Unit', positive, plain]
source: ocgcore
A: {hand: [Heavy Storm], spells: [Autonomous Action Unit, Future Fusion]}
B: {graveyard: [Petit Moth]}
play:
  - {activate: Autonomous Action Unit, target: Petit Moth}
  - {activate: Heavy Storm}
expect:
  verdict: legal
  chains: [[Autonomous Action Unit], [Heavy Storm]]
  A: {life: 6500, hand: [], monsters: [], spells: [], graveyard: [Autonomous Action Unit, Future Fusion, Heavy Storm], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Petit Moth], banished: [], deck: 20}
---
id: modern-1-69514125-1
title: Avenging Knight Parshath activates
ruleset: modern
tags: ['card: Avenging Knight Parshath', positive, plain]
source: ocgcore
A: {monsters: [Avenging Knight Parshath]}
B: {hand: [Zoa], monsters: [Dunames Dark Witch]}
play:
  - {activate: Avenging Knight Parshath, target: Dunames Dark Witch}
expect:
  verdict: legal
  chains: [[Avenging Knight Parshath]]
  A: {life: 8000, hand: [], monsters: [{card: Avenging Knight Parshath, position: attack, atk: 2600, def: 2100}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Zoa], monsters: [{card: Dunames Dark Witch, position: defense, atk: 1800, def: 1050}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-69514125-2
title: Avenging Knight Parshath is special summoned; Avenging Knight Parshath activates
ruleset: modern
tags: ['card: Avenging Knight Parshath', positive, plain]
source: ocgcore
A: {monsters: [Flamvell Guard, Lady of Faith, Dunames Dark Witch], extra: [Avenging Knight Parshath]}
B: {monsters: [Luster Dragon]}
play:
  - {special_summon: Avenging Knight Parshath, cost: [Flamvell Guard, Lady of Faith, Dunames Dark Witch]}
  - {activate: Avenging Knight Parshath, target: Luster Dragon}
expect:
  verdict: legal
  chains: [[Avenging Knight Parshath]]
  A: {life: 8000, hand: [], monsters: [{card: Avenging Knight Parshath, position: attack, atk: 2600, def: 2100}], spells: [], graveyard: [Dunames Dark Witch, Flamvell Guard, Lady of Faith], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: defense, atk: 1900, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-7165085-1
title: Bait Doll activates
ruleset: modern
tags: ['card: Bait Doll', positive, plain]
source: ocgcore
A: {hand: [Bait Doll]}
B: {spells: [Allure of Darkness]}
play:
  - {activate: Bait Doll, target: Allure of Darkness}
expect:
  verdict: legal
  chains: [[Bait Doll]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 21}
  B: {life: 8000, hand: [], monsters: [], spells: [{card: Allure of Darkness, position: set}], graveyard: [], banished: [], deck: 20}
---
id: modern-1-78783370-1
title: Barrel Behind the Door is chained to Tremendous Fire
ruleset: modern
tags: ['card: Barrel Behind the Door', positive, plain, 'needs: Tremendous Fire']
source: ocgcore
turn: B
A: {spells: [Barrel Behind the Door]}
B: {hand: [Tremendous Fire]}
play:
  - {activate: Tremendous Fire}
  - {activate: Barrel Behind the Door}
expect:
  verdict: legal
  chains: [[Tremendous Fire, Barrel Behind the Door]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Barrel Behind the Door], banished: [], deck: 20}
  B: {life: 6500, hand: [], monsters: [], spells: [], graveyard: [Tremendous Fire], banished: [], deck: 20}
---
id: modern-1-78783370-3
title: Barrel Behind the Door is chained to Final Flame
ruleset: modern
tags: ['card: Barrel Behind the Door', positive, plain, 'needs: Final Flame']
source: ocgcore
turn: B
A: {spells: [Barrel Behind the Door]}
B: {hand: [Final Flame], monsters: [Summoned Skull]}
play:
  - {activate: Final Flame}
  - {activate: Barrel Behind the Door}
expect:
  verdict: legal
  chains: [[Final Flame, Barrel Behind the Door]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Barrel Behind the Door], banished: [], deck: 20}
  B: {life: 7400, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [Final Flame], banished: [], deck: 20}
---
id: modern-1-49522489-1
title: 'Beelze Frog: play goes on to the battle phase'
ruleset: modern
tags: ['card: Beelze Frog', positive, plain, 'needs: T.A.D.P.O.L.E.']
source: ocgcore
A: {monsters: [Beelze Frog], graveyard: [T.A.D.P.O.L.E.]}
B: {}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Beelze Frog, position: attack, atk: 1500, def: 800}], spells: [], graveyard: [T.A.D.P.O.L.E.], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-49522489-2
title: Beelze Frog is summoned
ruleset: modern
tags: ['card: Beelze Frog', positive, plain, 'needs: T.A.D.P.O.L.E.']
source: ocgcore
A: {hand: [Beelze Frog], graveyard: [T.A.D.P.O.L.E.]}
B: {}
play:
  - {summon: Beelze Frog}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Beelze Frog, position: attack, atk: 1500, def: 800}], spells: [], graveyard: [T.A.D.P.O.L.E.], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-71645242-1
title: Black Garden activates
ruleset: modern
tags: ['card: Black Garden', positive, plain]
source: ocgcore
A: {monsters: [Man Eater], spells: [{card: Black Garden, position: face-up}], graveyard: [Mikazukinoyaiba]}
B: {monsters: [Bean Soldier]}
play:
  - {activate: Black Garden, target: Mikazukinoyaiba}
expect:
  verdict: legal
  chains: [[Black Garden]]
  A: {life: 8000, hand: [], monsters: [{card: Mikazukinoyaiba, position: attack, atk: 2200, def: 2350}], spells: [], graveyard: [Black Garden, Man Eater], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Bean Soldier], banished: [], deck: 20}
---
id: modern-1-71645242-2
title: Gigaplant is summoned; Black Garden activates
ruleset: modern
tags: ['card: Black Garden', positive, plain]
source: ocgcore
turn: B
A: {spells: [{card: Black Garden, position: face-up}]}
B: {hand: [Gigaplant], monsters: [{card: Summoned Skull, position: defense}]}
play:
  - {summon: Gigaplant, tribute: Summoned Skull}
  - {activate: Black Garden, at: summon-response}
expect:
  verdict: legal
  chains: [[Black Garden]]
  A: {life: 8000, hand: [], monsters: [{card: Rose Token, position: attack, atk: 800, def: 800}], spells: [{card: Black Garden, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Gigaplant, position: attack, atk: 1200, def: 1200}], spells: [], graveyard: [Summoned Skull], banished: [], deck: 20}
---
id: modern-1-50323155-1
title: Iron Chain Dragon is special summoned; Black Horn of Heaven activates
ruleset: modern
tags: ['card: Black Horn of Heaven', positive, plain]
source: ocgcore
turn: B
A: {hand: [Giant Soldier of Stone], spells: [Black Horn of Heaven]}
B: {monsters: [Water Spirit, Garoozis], extra: [Iron Chain Dragon]}
play:
  - {special_summon: Iron Chain Dragon, cost: [Water Spirit, Garoozis]}
  - {activate: Black Horn of Heaven, at: summon-negation}
expect:
  verdict: legal
  chains: [[Black Horn of Heaven]]
  A: {life: 8000, hand: [Giant Soldier of Stone], monsters: [], spells: [], graveyard: [Black Horn of Heaven], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Garoozis, Iron Chain Dragon, Water Spirit], banished: [], deck: 20}
---
id: modern-1-65169794-1
title: Black Pendant activates; Heavy Storm activates; Black Pendant activates
ruleset: modern
tags: ['card: Black Pendant', positive, plain]
source: ocgcore
A: {hand: [Heavy Storm], monsters: [Gene-Warped Warwolf], spells: [Black Pendant]}
B: {monsters: [{card: Kozaky, position: defense}], spells: [E - Emergency Call]}
play:
  - {activate: Black Pendant, target: Gene-Warped Warwolf}
  - {activate: Heavy Storm}
expect:
  verdict: legal
  chains: [[Black Pendant], [Heavy Storm], [Black Pendant]]
  A: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [Black Pendant, Heavy Storm], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [{card: Kozaky, position: defense, atk: 400, def: 400}], spells: [], graveyard: [E - Emergency Call], banished: [], deck: 20}
---
id: modern-1-65169794-2
title: Black Pendant activates
ruleset: modern
tags: ['card: Black Pendant', positive, plain]
source: ocgcore
A: {hand: [Black Pendant]}
B: {monsters: [{card: Thousand-Eyes Idol, position: defense}, Dunames Dark Witch]}
play:
  - {activate: Black Pendant, target: Dunames Dark Witch}
expect:
  verdict: legal
  chains: [[Black Pendant]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Black Pendant, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Thousand-Eyes Idol, position: defense, atk: 0, def: 0}, {card: Dunames Dark Witch, position: attack, atk: 2300, def: 1050}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-88671720-1
title: Black Salvo is summoned; Black Salvo activates
ruleset: modern
tags: ['card: Black Salvo', positive, plain]
source: ocgcore
A: {hand: [Black Salvo], graveyard: [Mechanicalchaser]}
B: {}
play:
  - {summon: Black Salvo}
  - {activate: Black Salvo, target: Mechanicalchaser}
expect:
  verdict: legal
  chains: [[Black Salvo]]
  A: {life: 8000, hand: [], monsters: [{card: Black Salvo, position: attack, atk: 100, def: 1100}, {card: Mechanicalchaser, position: defense, atk: 1850, def: 800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-88671720-4
title: Man-Eater Bug is flip summoned; Man-Eater Bug activates; Black Salvo is summoned; Black Salvo activates
ruleset: modern
tags: ['card: Black Salvo', positive, plain]
source: ocgcore
A: {hand: [Black Salvo], monsters: [{card: Blocker, position: defense}, {card: Man-Eater Bug, position: set}], graveyard: [Cyber Soldier of Darkworld]}
B: {}
play:
  - {flip_summon: Man-Eater Bug}
  - {activate: Man-Eater Bug, at: summon-response, target: Blocker}
  - {summon: Black Salvo}
  - {activate: Black Salvo, target: Cyber Soldier of Darkworld}
expect:
  verdict: legal
  chains: [[Man-Eater Bug], [Black Salvo]]
  A: {life: 8000, hand: [], monsters: [{card: Black Salvo, position: attack, atk: 100, def: 1100}, {card: Man-Eater Bug, position: attack, atk: 450, def: 600}, {card: Cyber Soldier of Darkworld, position: defense, atk: 1400, def: 1200}], spells: [], graveyard: [Blocker], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-39507162-1
title: Blade Knight attacks set Man-Eater Bug; Man-Eater Bug activates
ruleset: modern
tags: ['card: Blade Knight', positive, battle]
source: ocgcore
A: {monsters: [Blade Knight]}
B: {monsters: [{card: Man-Eater Bug, position: set}]}
play:
  - {phase: battle}
  - {attack: Blade Knight, target: Man-Eater Bug}
expect:
  verdict: legal
  chains: [[Man-Eater Bug]]
  A: {life: 8000, hand: [], monsters: [{card: Blade Knight, position: attack, atk: 2000, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Man-Eater Bug], banished: [], deck: 20}
---
id: modern-1-98239899-1
title: Blast with Chain is chained to Dust Tornado; Blast with Chain activates
ruleset: modern
tags: ['card: Blast with Chain', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: Mystical Elf, position: defense}], spells: [Blast with Chain]}
B: {hand: ['Steel Ogre Grotto #2'], spells: [Dust Tornado]}
play:
  - {activate: Dust Tornado, target: Blast with Chain}
  - {activate: Blast with Chain, target: Mystical Elf}
  - resolve
  - {activate: Blast with Chain, target: Mystical Elf}
expect:
  verdict: legal
  chains: [[Dust Tornado, Blast with Chain], [Blast with Chain]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Blast with Chain, Mystical Elf], banished: [], deck: 20}
  B: {life: 8000, hand: ['Steel Ogre Grotto #2'], monsters: [], spells: [], graveyard: [Dust Tornado], banished: [], deck: 20}
---
id: modern-1-98239899-3
title: Blast with Chain is chained to Heavy Storm; Blast with Chain activates
ruleset: modern
tags: ['card: Blast with Chain', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Clown Zombie], spells: [Blast with Chain, Miracle Fertilizer]}
B: {hand: [Heavy Storm]}
play:
  - {activate: Heavy Storm}
  - {activate: Blast with Chain, target: Clown Zombie}
  - resolve
  - {activate: Blast with Chain, target: Clown Zombie}
expect:
  verdict: legal
  chains: [[Heavy Storm, Blast with Chain], [Blast with Chain]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Blast with Chain, Clown Zombie, Miracle Fertilizer], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Heavy Storm], banished: [], deck: 20}
---
id: modern-1-35480699-1
title: Book of Eclipse activates
ruleset: modern
tags: ['card: Book of Eclipse', positive, plain]
source: ocgcore
A: {hand: [Book of Eclipse], monsters: [{card: Archfiend Soldier, position: defense}]}
B: {}
play:
  - {activate: Book of Eclipse}
expect:
  verdict: legal
  chains: [[Book of Eclipse]]
  A: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: set}], spells: [], graveyard: [Book of Eclipse], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-38699854-1
title: Book of Taiyou activates
ruleset: modern
tags: ['card: Book of Taiyou', positive, plain]
source: ocgcore
A: {hand: [Book of Taiyou], monsters: [{card: Gene-Warped Warwolf, position: set}, 'Fiend Reflection #2']}
B: {}
play:
  - {activate: Book of Taiyou, target: Gene-Warped Warwolf}
expect:
  verdict: legal
  chains: [[Book of Taiyou]]
  A: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}, {card: 'Fiend Reflection #2', position: attack, atk: 1100, def: 1400}], spells: [], graveyard: [Book of Taiyou], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-11384280-1
title: Cannon Soldier activates
ruleset: modern
tags: ['card: Cannon Soldier', positive, plain]
source: ocgcore
A: {monsters: [Cannon Soldier, Celtic Guardian]}
B: {hand: [Archfiend Soldier]}
play:
  - {activate: Cannon Soldier, cost: Celtic Guardian}
expect:
  verdict: legal
  chains: [[Cannon Soldier]]
  A: {life: 8000, hand: [], monsters: [{card: Cannon Soldier, position: attack, atk: 1400, def: 1300}], spells: [], graveyard: [Celtic Guardian], banished: [], deck: 20}
  B: {life: 7500, hand: [Archfiend Soldier], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-11384280-3
title: Cannon Soldier is summoned; Cannon Soldier activates
ruleset: modern
tags: ['card: Cannon Soldier', positive, plain]
source: ocgcore
A: {hand: [Cannon Soldier], monsters: [Dunames Dark Witch]}
B: {}
play:
  - {summon: Cannon Soldier}
  - {activate: Cannon Soldier, cost: Dunames Dark Witch}
expect:
  verdict: legal
  chains: [[Cannon Soldier]]
  A: {life: 8000, hand: [], monsters: [{card: Cannon Soldier, position: attack, atk: 1400, def: 1300}], spells: [], graveyard: [Dunames Dark Witch], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-36468556-1
title: Ceasefire activates
ruleset: modern
tags: ['card: Ceasefire', positive, plain]
source: ocgcore
turn: B
A: {spells: [Ceasefire]}
B: {monsters: [Man-Eater Bug, Dunames Dark Witch]}
play:
  - {activate: Ceasefire}
expect:
  verdict: legal
  chains: [[Ceasefire]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Ceasefire], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [{card: Man-Eater Bug, position: attack, atk: 450, def: 600}, {card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-57139487-1
title: Unknown Warrior of Fiend is summoned; Chain Disappearance activates
ruleset: modern
tags: ['card: Chain Disappearance', positive, plain]
source: ocgcore
A: {hand: [Unknown Warrior of Fiend], spells: [Chain Disappearance]}
B: {hand: [Green Phantom King]}
play:
  - {summon: Unknown Warrior of Fiend}
  - {activate: Chain Disappearance, at: summon-response}
expect:
  verdict: legal
  chains: [[Chain Disappearance]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Chain Disappearance], banished: [Unknown Warrior of Fiend], deck: 20}
  B: {life: 8000, hand: [Green Phantom King], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-57139487-3
title: Meda Bat is flip summoned; Chain Disappearance activates
ruleset: modern
tags: ['card: Chain Disappearance', positive, plain]
source: ocgcore
turn: B
A: {spells: [Chain Disappearance]}
B: {monsters: [{card: Meda Bat, position: set}]}
play:
  - {flip_summon: Meda Bat}
  - {activate: Chain Disappearance, at: summon-response}
expect:
  verdict: legal
  chains: [[Chain Disappearance]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Chain Disappearance], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [Meda Bat], deck: 20}
---
id: modern-1-64599569-1
title: Polymerization activates; Chimeratech Overdragon activates
ruleset: modern
tags: ['card: Chimeratech Overdragon', positive, plain]
source: ocgcore
A: {hand: [Cyber Dragon, Polymerization], monsters: [Battle Footballer, Kozaky], spells: [Hidden Armory], extra: [Chimeratech Overdragon]}
B: {}
play:
  - {activate: Polymerization, choose: [Chimeratech Overdragon, Battle Footballer, Cyber Dragon]}
  - {activate: Chimeratech Overdragon}
expect:
  verdict: legal
  chains: [[Polymerization], [Chimeratech Overdragon]]
  A: {life: 8000, hand: [], monsters: [{card: Chimeratech Overdragon, position: attack, atk: 1600, def: 1600}], spells: [], graveyard: [Battle Footballer, Cyber Dragon, Hidden Armory, Kozaky, Polymerization], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-79853073-1
title: Masaki the Legendary Swordsman attacks Cipher Soldier; Cipher Soldier activates
ruleset: modern
tags: ['card: Cipher Soldier', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Cipher Soldier]}
B: {monsters: [Masaki the Legendary Swordsman]}
play:
  - {phase: battle}
  - {attack: Masaki the Legendary Swordsman, target: Cipher Soldier}
  - {activate: Cipher Soldier, at: damage-calculation}
expect:
  verdict: legal
  chains: [[Cipher Soldier]]
  A: {life: 8000, hand: [], monsters: [{card: Cipher Soldier, position: attack, atk: 1350, def: 1800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 5750, hand: [], monsters: [], spells: [], graveyard: [Masaki the Legendary Swordsman], banished: [], deck: 20}
---
id: modern-1-79853073-3
title: Cipher Soldier is summoned; Cipher Soldier attacks Celtic Guardian; Cipher Soldier activates
ruleset: modern
tags: ['card: Cipher Soldier', positive, battle]
source: ocgcore
A: {hand: [Cipher Soldier]}
B: {monsters: [Celtic Guardian]}
play:
  - {summon: Cipher Soldier}
  - {phase: battle}
  - {attack: Cipher Soldier, target: Celtic Guardian}
  - {activate: Cipher Soldier}
expect:
  verdict: legal
  chains: [[Cipher Soldier]]
  A: {life: 8000, hand: [], monsters: [{card: Cipher Soldier, position: attack, atk: 1350, def: 1800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6050, hand: [], monsters: [], spells: [], graveyard: [Celtic Guardian], banished: [], deck: 20}
---
id: modern-1-66457407-1
title: Copy Plant activates
ruleset: modern
tags: ['card: Copy Plant', positive, plain]
source: ocgcore
A: {monsters: [{card: Copy Plant, position: defense}, Summoned Skull]}
B: {monsters: [Bean Soldier]}
play:
  - {activate: Copy Plant, target: Bean Soldier}
expect:
  verdict: legal
  chains: [[Copy Plant]]
  A: {life: 8000, hand: [], monsters: [{card: Copy Plant, position: defense, atk: 0, def: 0}, {card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Bean Soldier, position: attack, atk: 1400, def: 1300}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-66457407-3
title: Call of the Haunted activates; Copy Plant activates
ruleset: modern
tags: ['card: Copy Plant', positive, plain]
source: ocgcore
A: {monsters: [Trent], spells: [Call of the Haunted], graveyard: [Copy Plant]}
B: {}
play:
  - {activate: Call of the Haunted, target: Copy Plant}
  - {activate: Copy Plant, target: Trent}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Copy Plant]]
  A: {life: 8000, hand: [], monsters: [{card: Trent, position: attack, atk: 1500, def: 1800}, {card: Copy Plant, position: attack, atk: 0, def: 0}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-23265313-1
title: Cost Down activates
ruleset: modern
tags: ['card: Cost Down', positive, plain]
source: ocgcore
A: {hand: [Cost Down, Archfiend Soldier]}
B: {}
play:
  - {activate: Cost Down, cost: Archfiend Soldier}
expect:
  verdict: legal
  chains: [[Cost Down]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Archfiend Soldier, Cost Down], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-3657444-1
title: Molten Behemoth attacks Cyber Valley; Cyber Valley activates
ruleset: modern
tags: ['card: Cyber Valley', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Cyber Valley]}
B: {monsters: [Molten Behemoth]}
play:
  - {phase: battle}
  - {attack: Molten Behemoth, target: Cyber Valley}
  - {activate: Cyber Valley}
expect:
  verdict: legal
  chains: [[Cyber Valley]]
  A: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [Cyber Valley], deck: 19}
  B: {life: 8000, hand: [], monsters: [{card: Molten Behemoth, position: attack, atk: 1000, def: 2200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-3657444-2
title: Cyber Valley activates
ruleset: modern
tags: ['card: Cyber Valley', positive, plain]
source: ocgcore
A: {monsters: [Cyber Valley, Summoned Skull]}
B: {hand: [Mystical Elf]}
play:
  - {activate: Cyber Valley, target: Summoned Skull}
expect:
  verdict: legal
  chains: [[Cyber Valley]]
  A: {life: 8000, hand: [Unknown card, Unknown card], monsters: [], spells: [], graveyard: [], banished: [Cyber Valley, Summoned Skull], deck: 18}
  B: {life: 8000, hand: [Mystical Elf], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-9910360-1
title: Polymerization activates (D.3.S. Frog in play)
ruleset: modern
tags: ['card: D.3.S. Frog', positive, plain]
source: ocgcore
A: {hand: [Des Frog, Des Frog, Des Frog, Polymerization], extra: [D.3.S. Frog]}
B: {}
play:
  - {activate: Polymerization, choose: [D.3.S. Frog, Des Frog, Des Frog, Des Frog]}
expect:
  verdict: legal
  chains: [[Polymerization]]
  A: {life: 8000, hand: [], monsters: [{card: D.3.S. Frog, position: attack, atk: 2500, def: 2000}], spells: [], graveyard: [Des Frog, Des Frog, Des Frog, Polymerization], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-9910360-2
title: 'D.3.S. Frog: play goes on to the battle phase'
ruleset: modern
tags: ['card: D.3.S. Frog', positive, plain]
source: ocgcore
turn: B
A: {monsters: [D.3.S. Frog], graveyard: [Treeborn Frog]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: D.3.S. Frog, position: attack, atk: 3000, def: 2000}], spells: [], graveyard: [Treeborn Frog], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-37043180-1
title: D.D. Warrior attacks D.D. Assailant; D.D. Warrior activates
ruleset: modern
tags: ['card: D.D. Warrior', positive, battle]
source: ocgcore
A: {monsters: [D.D. Warrior]}
B: {monsters: [D.D. Assailant]}
play:
  - {phase: battle}
  - {attack: D.D. Warrior, target: D.D. Assailant}
  - {activate: D.D. Warrior}
expect:
  verdict: legal
  chains: [[D.D. Warrior]]
  A: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [], banished: [D.D. Warrior], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [D.D. Assailant], deck: 20}
---
id: modern-1-37043180-3
title: D.D. Warrior is summoned; D.D. Warrior attacks Summoned Skull; D.D. Warrior activates
ruleset: modern
tags: ['card: D.D. Warrior', positive, battle]
source: ocgcore
A: {hand: [D.D. Warrior]}
B: {monsters: [{card: Summoned Skull, position: defense}]}
play:
  - {summon: D.D. Warrior}
  - {phase: battle}
  - {attack: D.D. Warrior, target: Summoned Skull}
  - {activate: D.D. Warrior}
expect:
  verdict: legal
  chains: [[D.D. Warrior]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [D.D. Warrior], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [Summoned Skull], deck: 20}
---
id: modern-1-80071763-1
title: Dark Balter the Terrible is chained to Heavy Storm
ruleset: modern
tags: ['card: Dark Balter the Terrible', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Dark Balter the Terrible], spells: [Lightning Vortex]}
B: {hand: [Heavy Storm], monsters: [Dunames Dark Witch]}
play:
  - {activate: Heavy Storm}
  - {activate: Dark Balter the Terrible}
expect:
  verdict: legal
  chains: [[Heavy Storm, Dark Balter the Terrible]]
  A: {life: 7000, hand: [], monsters: [{card: Dark Balter the Terrible, position: attack, atk: 2000, def: 1200}], spells: [{card: Lightning Vortex, position: set}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [], graveyard: [Heavy Storm], banished: [], deck: 20}
---
id: modern-1-80071763-3
title: Dark Balter the Terrible is chained to Foolish Burial
ruleset: modern
tags: ['card: Dark Balter the Terrible', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: Dark Balter the Terrible, position: defense}]}
B: {hand: [Foolish Burial], deck: [Kozaky, 10]}
play:
  - {activate: Foolish Burial}
  - {activate: Dark Balter the Terrible}
expect:
  verdict: legal
  chains: [[Foolish Burial, Dark Balter the Terrible]]
  A: {life: 7000, hand: [], monsters: [{card: Dark Balter the Terrible, position: defense, atk: 2000, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Foolish Burial], banished: [], deck: 11}
---
id: modern-1-89111398-1
title: Dark Dust Spirit is summoned; Dark Dust Spirit activates
ruleset: modern
tags: ['card: Dark Dust Spirit', positive, plain]
source: ocgcore
A: {hand: [Dark Dust Spirit], monsters: [Kozaky, People Running About]}
B: {hand: [Dark Bat], monsters: [Celtic Guardian, Cyber Falcon]}
play:
  - {summon: Dark Dust Spirit, tribute: People Running About}
  - {activate: Dark Dust Spirit}
expect:
  verdict: legal
  chains: [[Dark Dust Spirit]]
  A: {life: 8000, hand: [], monsters: [{card: Dark Dust Spirit, position: attack, atk: 2200, def: 1800}], spells: [], graveyard: [Kozaky, People Running About], banished: [], deck: 20}
  B: {life: 8000, hand: [Dark Bat], monsters: [], spells: [], graveyard: [Celtic Guardian, Cyber Falcon], banished: [], deck: 20}
---
id: modern-1-89111398-2
title: Dark Dust Spirit is summoned; Dark Dust Spirit activates; the turn ends; Dark Dust Spirit activates
ruleset: modern
tags: ['card: Dark Dust Spirit', positive, plain]
source: ocgcore
A: {hand: [Dark Dust Spirit], monsters: [{card: Summoned Skull, position: defense}]}
B: {}
play:
  - {summon: Dark Dust Spirit, tribute: Summoned Skull}
  - {activate: Dark Dust Spirit}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Dark Dust Spirit], [Dark Dust Spirit]]
  A: {life: 8000, hand: [Dark Dust Spirit], monsters: [], spells: [], graveyard: [Summoned Skull], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-674561-1
title: Dark Eruption activates
ruleset: modern
tags: ['card: Dark Eruption', positive, plain]
source: ocgcore
A: {hand: [Dark Eruption], graveyard: [Left Leg of the Forbidden One]}
B: {}
play:
  - {activate: Dark Eruption, target: Left Leg of the Forbidden One}
expect:
  verdict: legal
  chains: [[Dark Eruption]]
  A: {life: 8000, hand: [Left Leg of the Forbidden One], monsters: [], spells: [], graveyard: [Dark Eruption], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-674561-3
title: Beast of Talwar is summoned; Dark Eruption activates
ruleset: modern
tags: ['card: Dark Eruption', positive, plain]
source: ocgcore
A: {hand: [Dark Eruption, Beast of Talwar], monsters: [Blocker]}
B: {}
play:
  - {summon: Beast of Talwar, tribute: Blocker}
  - {activate: Dark Eruption, target: Blocker}
expect:
  verdict: legal
  chains: [[Dark Eruption]]
  A: {life: 8000, hand: [Blocker], monsters: [{card: Beast of Talwar, position: attack, atk: 2400, def: 2150}], spells: [], graveyard: [Dark Eruption], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-5562461-1
title: Dark Illusion is chained to Compulsory
ruleset: modern
tags: ['card: Dark Illusion', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: Dunames Dark Witch, position: set}], spells: [Dark Illusion]}
B: {monsters: [Kozaky], spells: [Compulsory Evacuation Device]}
play:
  - {activate: Compulsory Evacuation Device, target: Kozaky}
  - {activate: Dark Illusion}
expect:
  verdict: legal
  chains: [[Compulsory Evacuation Device, Dark Illusion]]
  A: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: set}], spells: [], graveyard: [Dark Illusion], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Kozaky, position: attack, atk: 400, def: 400}], spells: [], graveyard: [Compulsory Evacuation Device], banished: [], deck: 20}
---
id: modern-1-5562461-3
title: Dark Illusion is chained to Mind Control
ruleset: modern
tags: ['card: Dark Illusion', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Summoned Skull], spells: [Dark Illusion]}
B: {hand: [Mind Control]}
play:
  - {activate: Mind Control, target: Summoned Skull}
  - {activate: Dark Illusion}
expect:
  verdict: legal
  chains: [[Mind Control, Dark Illusion]]
  A: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [Dark Illusion], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Mind Control], banished: [], deck: 20}
---
id: modern-1-11366199-1
title: Dark Simorgh activates
ruleset: modern
tags: ['card: Dark Simorgh', positive, plain]
source: ocgcore
A: {hand: [Dark Simorgh], monsters: [The Dragon Dwelling in the Cave], graveyard: [Luster Dragon, Jinzo]}
B: {}
play:
  - {activate: Dark Simorgh, cost: [Jinzo, Luster Dragon]}
expect:
  verdict: legal
  chains: [[Dark Simorgh]]
  A: {life: 8000, hand: [], monsters: [{card: The Dragon Dwelling in the Cave, position: attack, atk: 1300, def: 2000}, {card: Dark Simorgh, position: attack, atk: 2700, def: 1000}], spells: [], graveyard: [], banished: [Jinzo, Luster Dragon], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-11366199-3
title: Parrot Dragon is summoned; Dark Simorgh activates
ruleset: modern
tags: ['card: Dark Simorgh', positive, plain]
source: ocgcore
A: {hand: [Dark Simorgh, Summoned Skull, Parrot Dragon], monsters: [Archfiend Soldier], graveyard: [Luster Dragon]}
B: {}
play:
  - {summon: Parrot Dragon, tribute: Archfiend Soldier}
  - {activate: Dark Simorgh, cost: [Archfiend Soldier, Luster Dragon]}
expect:
  verdict: legal
  chains: [[Dark Simorgh]]
  A: {life: 8000, hand: [Summoned Skull], monsters: [{card: Parrot Dragon, position: attack, atk: 2000, def: 1300}, {card: Dark Simorgh, position: attack, atk: 2700, def: 1000}], spells: [], graveyard: [], banished: [Archfiend Soldier, Luster Dragon], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-87621407-1
title: Dekoichi the Battlechanted Locomotive is flip summoned; Dekoichi the Battlechanted Locomotive activates
ruleset: modern
tags: ['card: Dekoichi the Battlechanted Locomotive', positive, plain]
source: ocgcore
A: {monsters: [{card: Dekoichi the Battlechanted Locomotive, position: set}, {card: Bokoichi the Freightening Car, position: defense}]}
B: {}
play:
  - {flip_summon: Dekoichi the Battlechanted Locomotive}
  - {activate: Dekoichi the Battlechanted Locomotive, at: summon-response}
expect:
  verdict: legal
  chains: [[Dekoichi the Battlechanted Locomotive]]
  A: {life: 8000, hand: [Unknown card, Unknown card], monsters: [{card: Dekoichi the Battlechanted Locomotive, position: attack, atk: 1400, def: 1000}, {card: Bokoichi the Freightening Car, position: defense, atk: 500, def: 500}], spells: [], graveyard: [], banished: [], deck: 18}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-87621407-4
title: Jellyfish attacks set Dekoichi the Battlechanted Locomotive; Dekoichi the Battlechanted Locomotive activates
ruleset: modern
tags: ['card: Dekoichi the Battlechanted Locomotive', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Dekoichi the Battlechanted Locomotive, position: set}]}
B: {monsters: [Jellyfish]}
play:
  - {phase: battle}
  - {attack: Jellyfish, target: Dekoichi the Battlechanted Locomotive}
  - {activate: Dekoichi the Battlechanted Locomotive, at: after-damage-calculation}
expect:
  verdict: legal
  chains: [[Dekoichi the Battlechanted Locomotive]]
  A: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Dekoichi the Battlechanted Locomotive], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [{card: Jellyfish, position: attack, atk: 1200, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-59839761-1
title: Delta Crow - Anti Reverse activates
ruleset: modern
tags: ['card: Delta Crow - Anti Reverse', positive, plain]
source: ocgcore
A: {monsters: [Blackwing - Shura the Blue Flame], spells: [Delta Crow - Anti Reverse]}
B: {spells: [Future Fusion, Nobleman of Crossout]}
play:
  - {activate: Delta Crow - Anti Reverse}
expect:
  verdict: legal
  chains: [[Delta Crow - Anti Reverse]]
  A: {life: 8000, hand: [], monsters: [{card: Blackwing - Shura the Blue Flame, position: attack, atk: 1800, def: 1200}], spells: [], graveyard: [Delta Crow - Anti Reverse], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Future Fusion, Nobleman of Crossout], banished: [], deck: 20}
---
id: modern-1-45809008-1
title: Destiny Draw activates
ruleset: modern
tags: ['card: Destiny Draw', positive, plain]
source: ocgcore
A: {hand: [Destiny Draw, Destiny HERO - Plasma], monsters: [Luster Dragon]}
B: {}
play:
  - {activate: Destiny Draw, cost: Destiny HERO - Plasma}
expect:
  verdict: legal
  chains: [[Destiny Draw]]
  A: {life: 8000, hand: [Unknown card, Unknown card], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [Destiny Draw, Destiny HERO - Plasma], banished: [], deck: 18}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-54749427-1
title: The turn ends; Destiny HERO - Defender activates
ruleset: modern
tags: ['card: Destiny HERO - Defender', positive, plain]
source: ocgcore
A: {monsters: [{card: Destiny HERO - Defender, position: defense}]}
B: {}
play:
  - {phase: standby}
  - {activate: Destiny HERO - Defender}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Destiny HERO - Defender]]
  A: {life: 8000, hand: [], monsters: [{card: Destiny HERO - Defender, position: defense, atk: 100, def: 2700}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card, Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 18}
---
id: modern-1-54749427-3
title: Two turns end; Destiny HERO - Defender activates
ruleset: modern
tags: ['card: Destiny HERO - Defender', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: Destiny HERO - Defender, position: defense}]}
B: {}
play:
  - {phase: main}
  - {phase: standby}
  - {activate: Destiny HERO - Defender}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Destiny HERO - Defender]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Destiny HERO - Defender, position: defense, atk: 100, def: 2700}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card, Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 18}
---
id: modern-1-41613948-1
title: Destiny HERO - Doom Lord is summoned; Destiny HERO - Doom Lord activates
ruleset: modern
tags: ['card: Destiny HERO - Doom Lord', positive, plain]
source: ocgcore
A: {hand: [Destiny HERO - Doom Lord]}
B: {monsters: [{card: Summoned Skull, position: defense}]}
play:
  - {summon: Destiny HERO - Doom Lord}
  - {activate: Destiny HERO - Doom Lord, target: Summoned Skull}
expect:
  verdict: legal
  chains: [[Destiny HERO - Doom Lord]]
  A: {life: 8000, hand: [], monsters: [{card: Destiny HERO - Doom Lord, position: attack, atk: 600, def: 800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [Summoned Skull], deck: 20}
---
id: modern-1-41613948-3
title: Destiny HERO - Doom Lord activates
ruleset: modern
tags: ['card: Destiny HERO - Doom Lord', positive, plain]
source: ocgcore
A: {monsters: [Destiny HERO - Doom Lord, Dunames Dark Witch]}
B: {monsters: [Giant Soldier of Stone]}
play:
  - {activate: Destiny HERO - Doom Lord, target: Giant Soldier of Stone}
expect:
  verdict: legal
  chains: [[Destiny HERO - Doom Lord]]
  A: {life: 8000, hand: [], monsters: [{card: Destiny HERO - Doom Lord, position: attack, atk: 600, def: 800}, {card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [Giant Soldier of Stone], deck: 20}
---
id: modern-1-80744121-1
title: Celtic Guardian attacks Destiny HERO - Fear Monger; the turn ends; Destiny HERO - Fear Monger activates
ruleset: modern
tags: ['card: Destiny HERO - Fear Monger', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Destiny HERO - Fear Monger]}
B: {monsters: [Celtic Guardian]}
play:
  - {phase: battle}
  - {attack: Celtic Guardian, target: Destiny HERO - Fear Monger}
  - {phase: standby}
  - {activate: Destiny HERO - Fear Monger}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Destiny HERO - Fear Monger]]
  A: {life: 7600, hand: [Unknown card], monsters: [], spells: [], graveyard: [Destiny HERO - Fear Monger], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-80744121-3
title: Archfiend Soldier attacks Destiny HERO - Fear Monger; the turn ends; Destiny HERO - Fear Monger activates
ruleset: modern
tags: ['card: Destiny HERO - Fear Monger', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Destiny HERO - Fear Monger], graveyard: [Destiny HERO - Malicious], deck: [Destiny HERO - Plasma, 10]}
B: {monsters: [Archfiend Soldier]}
play:
  - {phase: battle}
  - {attack: Archfiend Soldier, target: Destiny HERO - Fear Monger}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Destiny HERO - Fear Monger]]
  A: {life: 7100, hand: [Destiny HERO - Plasma], monsters: [{card: Destiny HERO - Malicious, position: attack, atk: 800, def: 800}], spells: [], graveyard: [Destiny HERO - Fear Monger], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-11961740-1
title: Different Dimension Capsule activates
ruleset: modern
tags: ['card: Different Dimension Capsule', positive, plain]
source: ocgcore
A: {hand: [Different Dimension Capsule], deck: [Dunames Dark Witch, 10]}
B: {}
play:
  - {activate: Different Dimension Capsule, choose: Dunames Dark Witch}
expect:
  verdict: legal
  chains: [[Different Dimension Capsule]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Different Dimension Capsule, position: face-up}], graveyard: [], banished: [Dunames Dark Witch], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-56460688-1
title: Different Dimension Gate activates
ruleset: modern
tags: ['card: Different Dimension Gate', positive, plain]
source: ocgcore
A: {hand: [Gene-Warped Warwolf], monsters: [Spherous Lady], spells: [Different Dimension Gate]}
B: {monsters: [{card: Great Angus, position: defense}]}
play:
  - {activate: Different Dimension Gate, target: [Spherous Lady, Great Angus]}
expect:
  verdict: legal
  chains: [[Different Dimension Gate]]
  A: {life: 8000, hand: [Gene-Warped Warwolf], monsters: [], spells: [{card: Different Dimension Gate, position: face-up}], graveyard: [], banished: [Spherous Lady], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [Great Angus], deck: 20}
---
id: modern-1-87880531-3
title: Diffusion Wave-Motion activates; Cosmo Queen attacks Labyrinth Wall; Cosmo Queen attacks Dark Magician
ruleset: modern
tags: ['card: Diffusion Wave-Motion', positive, battle]
source: ocgcore
A: {hand: [Diffusion Wave-Motion], monsters: [Cosmo Queen]}
B: {monsters: [Dark Magician, Labyrinth Wall]}
play:
  - {activate: Diffusion Wave-Motion, target: Cosmo Queen}
  - {phase: battle}
  - {attack: Cosmo Queen, target: Labyrinth Wall}
  - {attack: Cosmo Queen, target: Dark Magician}
expect:
  verdict: legal
  chains: [[Diffusion Wave-Motion]]
  A: {life: 7000, hand: [], monsters: [{card: Cosmo Queen, position: attack, atk: 2900, def: 2450}], spells: [], graveyard: [Diffusion Wave-Motion], banished: [], deck: 20}
  B: {life: 4700, hand: [], monsters: [], spells: [], graveyard: [Dark Magician, Labyrinth Wall], banished: [], deck: 20}
---
id: modern-1-36733451-1
title: Warwolf attacks Dimensional Alchemist; Dimensional Alchemist activates
ruleset: modern
tags: ['card: Dimensional Alchemist', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Dimensional Alchemist], banished: [Blue-Eyes White Dragon]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {phase: battle}
  - {attack: Gene-Warped Warwolf, target: Dimensional Alchemist}
  - {activate: Dimensional Alchemist, at: damage-step-end, target: Blue-Eyes White Dragon}
expect:
  verdict: legal
  chains: [[Dimensional Alchemist]]
  A: {life: 7300, hand: [Blue-Eyes White Dragon], monsters: [], spells: [], graveyard: [Dimensional Alchemist], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-36733451-2
title: Dimensional Alchemist is summoned; Dimensional Alchemist activates
ruleset: modern
tags: ['card: Dimensional Alchemist', positive, plain]
source: ocgcore
A: {hand: [Dimensional Alchemist], banished: [Summoned Skull], deck: [Luster Dragon, 10]}
B: {}
play:
  - {summon: Dimensional Alchemist}
  - {activate: Dimensional Alchemist}
expect:
  verdict: legal
  chains: [[Dimensional Alchemist]]
  A: {life: 8000, hand: [], monsters: [{card: Dimensional Alchemist, position: attack, atk: 1800, def: 200}], spells: [], graveyard: [], banished: [Luster Dragon, Summoned Skull], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-22959079-1
title: Dimensionhole activates
ruleset: modern
tags: ['card: Dimensionhole', positive, plain]
source: ocgcore
A: {hand: [Dimensionhole], monsters: [{card: Mystical Elf, position: defense}]}
B: {}
play:
  - {activate: Dimensionhole, target: Mystical Elf}
expect:
  verdict: legal
  chains: [[Dimensionhole]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Dimensionhole], banished: [Mystical Elf], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-24623598-1
title: Disappear activates
ruleset: modern
tags: ['card: Disappear', positive, plain]
source: ocgcore
A: {monsters: [{card: Celtic Guardian, position: defense}], spells: [Disappear]}
B: {graveyard: [Gene-Warped Warwolf]}
play:
  - {activate: Disappear, target: Gene-Warped Warwolf}
expect:
  verdict: legal
  chains: [[Disappear]]
  A: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: defense, atk: 1400, def: 1200}], spells: [], graveyard: [Disappear], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [Gene-Warped Warwolf], deck: 20}
---
id: modern-1-56769674-1
title: Blue-Eyes White Dragon attacks Celtic Guardian; DNA Transplant activates
ruleset: modern
tags: ['card: DNA Transplant', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Celtic Guardian, position: defense}], spells: [DNA Transplant]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {phase: battle}
  - {attack: Blue-Eyes White Dragon, target: Celtic Guardian}
  - {activate: DNA Transplant, choose: DARK}
expect:
  verdict: legal
  chains: [[DNA Transplant]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: DNA Transplant, position: face-up}], graveyard: [Celtic Guardian], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-56769674-4
title: DNA Transplant activates
ruleset: modern
tags: ['card: DNA Transplant', positive, plain]
source: ocgcore
A: {spells: [DNA Transplant]}
B: {}
play:
  - {activate: DNA Transplant, choose: DARK}
expect:
  verdict: legal
  chains: [[DNA Transplant]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: DNA Transplant, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-3429238-1
title: Drill Warrior is special summoned; Drill Warrior activates; Drill Warrior activates again
ruleset: modern
tags: ['card: Drill Warrior', positive, plain, effect-number, 'needs: Quickdraw Synchron']
source: ocgcore
A: {hand: [Niwatori], monsters: [Quickdraw Synchron, Kozaky], graveyard: [Dunames Dark Witch], extra: [Drill Warrior]}
B: {}
play:
  - {special_summon: Drill Warrior, cost: [Quickdraw Synchron, Kozaky], position: defense}
  - {activate: Drill Warrior, effect: 1}
  - resolve
  - {activate: Drill Warrior, choose: Niwatori}
expect:
  verdict: legal
  chains: [[Drill Warrior], [Drill Warrior]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Dunames Dark Witch, Kozaky, Niwatori, Quickdraw Synchron], banished: [Drill Warrior], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-3429238-2
title: Drill Warrior activates
ruleset: modern
tags: ['card: Drill Warrior', positive, plain]
source: ocgcore
A: {monsters: [Drill Warrior]}
B: {}
play:
  - {activate: Drill Warrior}
expect:
  verdict: legal
  chains: [[Drill Warrior]]
  A: {life: 8000, hand: [], monsters: [{card: Drill Warrior, position: attack, atk: 1200, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-97342942-1
title: The turn ends; Ectoplasmer activates
ruleset: modern
tags: ['card: Ectoplasmer', positive, plain]
source: ocgcore
turn: B
A: {spells: [{card: Ectoplasmer, position: face-up}]}
B: {monsters: [Masaki the Legendary Swordsman], graveyard: [Blue-Eyes White Dragon]}
play:
  - {phase: end}
  - {activate: Ectoplasmer, choose: Masaki the Legendary Swordsman}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Ectoplasmer]]
  A: {life: 7450, hand: [Unknown card], monsters: [], spells: [{card: Ectoplasmer, position: face-up}], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Blue-Eyes White Dragon, Masaki the Legendary Swordsman], banished: [], deck: 20}
---
id: modern-1-97342942-3
title: The turn ends; Ectoplasmer activates; the turn ends; Ectoplasmer activates
ruleset: modern
tags: ['card: Ectoplasmer', positive, plain]
source: ocgcore
A: {spells: [{card: Ectoplasmer, position: face-up}]}
B: {monsters: [Kozaky]}
play:
  - {phase: end}
  - {activate: Ectoplasmer}
  - {phase: main}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Ectoplasmer], [Ectoplasmer]]
  A: {life: 7800, hand: [Unknown card], monsters: [], spells: [{card: Ectoplasmer, position: face-up}], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Kozaky], banished: [], deck: 19}
---
id: modern-1-53046408-1
title: Emergency Provisions activates
ruleset: modern
tags: ['card: Emergency Provisions', positive, plain]
source: ocgcore
A: {monsters: [Giant Soldier of Stone], spells: [Emergency Provisions, Solemn Judgment, Scapegoat]}
B: {}
play:
  - {activate: Emergency Provisions, cost: [Solemn Judgment, Scapegoat]}
expect:
  verdict: legal
  chains: [[Emergency Provisions]]
  A: {life: 10000, hand: [], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}], spells: [], graveyard: [Emergency Provisions, Scapegoat, Solemn Judgment], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-67723438-1
title: Emergency Teleport activates
ruleset: modern
tags: ['card: Emergency Teleport', positive, plain, 'needs: Mind Master']
source: ocgcore
A: {hand: [Emergency Teleport, Mind Master]}
B: {}
play:
  - {activate: Emergency Teleport, choose: Mind Master, position: defense}
expect:
  verdict: legal
  chains: [[Emergency Teleport]]
  A: {life: 8000, hand: [], monsters: [{card: Mind Master, position: defense, atk: 100, def: 200}], spells: [], graveyard: [Emergency Teleport], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-58554959-1
title: Evil HERO Malicious Edge attacks set Summoned Skull
ruleset: modern
tags: ['card: Evil HERO Malicious Edge', positive, battle]
source: ocgcore
A: {monsters: [Evil HERO Malicious Edge]}
B: {monsters: [{card: Summoned Skull, position: set}]}
play:
  - {phase: battle}
  - {attack: Evil HERO Malicious Edge, target: Summoned Skull}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Evil HERO Malicious Edge, position: attack, atk: 2600, def: 1800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6600, hand: [], monsters: [], spells: [], graveyard: [Summoned Skull], banished: [], deck: 20}
---
id: modern-1-58554959-2
title: Evil HERO Malicious Edge is summoned
ruleset: modern
tags: ['card: Evil HERO Malicious Edge', positive, plain]
source: ocgcore
A: {hand: [Evil HERO Malicious Edge], monsters: [{card: Blue-Eyes White Dragon, position: defense}]}
B: {monsters: [Summoned Skull]}
play:
  - {summon: Evil HERO Malicious Edge, tribute: Blue-Eyes White Dragon}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Evil HERO Malicious Edge, position: attack, atk: 2600, def: 1800}], spells: [], graveyard: [Blue-Eyes White Dragon], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-5556668-1
title: Exchange activates
ruleset: modern
tags: ['card: Exchange', positive, plain]
source: ocgcore
A: {hand: [Exchange, Luster Dragon]}
B: {hand: [Archfiend Soldier]}
play:
  - {activate: Exchange, choose: [Archfiend Soldier, Luster Dragon]}
expect:
  verdict: legal
  chains: [[Exchange]]
  A: {life: 8000, hand: [Archfiend Soldier], monsters: [], spells: [], graveyard: [Exchange], banished: [], deck: 20}
  B: {life: 8000, hand: [Luster Dragon], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-21598948-1
title: 'Fairy Box: play goes on to the main phase'
ruleset: modern
tags: ['card: Fairy Box', positive, plain]
source: ocgcore
turn: B
A: {spells: [{card: Fairy Box, position: face-up}]}
B: {}
play:
  - {phase: main}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Fairy Box], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-21598948-2
title: 'Fairy Box: play goes on to the main phase'
ruleset: modern
tags: ['card: Fairy Box', positive, plain]
source: ocgcore
A: {spells: [{card: Fairy Box, position: face-up}]}
B: {}
play:
  - {phase: main}
  - {phase: main}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Fairy Box], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-97687912-1
title: Fairy Meteor Crush activates; Celtic Guardian attacks Summoned Skull
ruleset: modern
tags: ['card: Fairy Meteor Crush', positive, battle]
source: ocgcore
A: {monsters: [Celtic Guardian, Red-Eyes Black Dragon], spells: [Fairy Meteor Crush]}
B: {monsters: [{card: Summoned Skull, position: defense}]}
play:
  - {activate: Fairy Meteor Crush, target: Celtic Guardian}
  - {phase: battle}
  - {attack: Celtic Guardian, target: Summoned Skull}
expect:
  verdict: legal
  chains: [[Fairy Meteor Crush]]
  A: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}, {card: Red-Eyes Black Dragon, position: attack, atk: 2400, def: 2000}], spells: [{card: Fairy Meteor Crush, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 7800, hand: [], monsters: [], spells: [], graveyard: [Summoned Skull], banished: [], deck: 20}
---
id: modern-1-3027001-1
title: Fake Trap is chained to Typhoon
ruleset: modern
tags: ['card: Fake Trap', positive, plain]
source: ocgcore
turn: B
A: {spells: [Fake Trap, Trap Hole], graveyard: [Mystical Elf]}
B: {spells: [Mystical Space Typhoon]}
play:
  - {activate: Mystical Space Typhoon, target: Trap Hole}
  - {activate: Fake Trap}
expect:
  verdict: legal
  chains: [[Mystical Space Typhoon, Fake Trap]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Trap Hole, position: set}], graveyard: [Fake Trap, Mystical Elf], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Mystical Space Typhoon], banished: [], deck: 20}
---
id: modern-1-66235877-1
title: Fiend Skull Dragon attacks Sorcerer of the Doomed; Dimensional Prison activates
ruleset: modern
tags: ['card: Fiend Skull Dragon', positive, battle]
source: ocgcore
A: {monsters: [Fiend Skull Dragon]}
B: {monsters: [Sorcerer of the Doomed], spells: [Dimensional Prison]}
play:
  - {phase: battle}
  - {attack: Fiend Skull Dragon, target: Sorcerer of the Doomed}
  - {activate: Dimensional Prison}
expect:
  verdict: legal
  chains: [[Dimensional Prison]]
  A: {life: 8000, hand: [], monsters: [{card: Fiend Skull Dragon, position: attack, atk: 2000, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7450, hand: [], monsters: [], spells: [], graveyard: [Dimensional Prison, Sorcerer of the Doomed], banished: [], deck: 20}
---
id: modern-1-66235877-2
title: Man-Eater Bug is flip summoned; Man-Eater Bug activates; Polymerization activates (Fiend Skull Dragon in play)
ruleset: modern
tags: ['card: Fiend Skull Dragon', positive, plain, 'needs: Cave Dragon', 'needs: Lesser Fiend']
source: ocgcore
A: {hand: [Cave Dragon, Lesser Fiend, Polymerization], monsters: [{card: Man-Eater Bug, position: set}], extra: [Fiend Skull Dragon]}
B: {monsters: [{card: Gene-Warped Warwolf, position: defense}]}
play:
  - {flip_summon: Man-Eater Bug}
  - {activate: Man-Eater Bug, target: Gene-Warped Warwolf}
  - {activate: Polymerization, choose: [Fiend Skull Dragon, Lesser Fiend, Cave Dragon]}
expect:
  verdict: legal
  chains: [[Man-Eater Bug], [Polymerization]]
  A: {life: 8000, hand: [], monsters: [{card: Man-Eater Bug, position: attack, atk: 450, def: 600}, {card: Fiend Skull Dragon, position: attack, atk: 2000, def: 1200}], spells: [], graveyard: [Cave Dragon, Lesser Fiend, Polymerization], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Gene-Warped Warwolf], banished: [], deck: 20}
---
id: modern-1-52503575-1
title: Summoned Skull attacks set Luster Dragon (Final Attack Orders in play)
ruleset: modern
tags: ['card: Final Attack Orders', positive, battle]
source: ocgcore
A: {monsters: [Summoned Skull], spells: [{card: Final Attack Orders, position: face-up}]}
B: {hand: [Blue-Eyes White Dragon], monsters: [{card: Luster Dragon, position: set}]}
play:
  - {phase: battle}
  - {attack: Summoned Skull, target: Luster Dragon}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [{card: Final Attack Orders, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 7400, hand: [Blue-Eyes White Dragon], monsters: [], spells: [], graveyard: [Luster Dragon], banished: [], deck: 20}
---
id: modern-1-52503575-2
title: Final Attack Orders activates
ruleset: modern
tags: ['card: Final Attack Orders', positive, plain]
source: ocgcore
A: {monsters: [{card: Thunder King Rai-Oh, position: defense}], spells: [Final Attack Orders]}
B: {monsters: [{card: Dunames Dark Witch, position: set}]}
play:
  - {activate: Final Attack Orders}
expect:
  verdict: legal
  chains: [[Final Attack Orders]]
  A: {life: 8000, hand: [], monsters: [{card: Thunder King Rai-Oh, position: attack, atk: 1900, def: 800}], spells: [{card: Final Attack Orders, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: set}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-64752646-1
title: Upstart Goblin activates (Fire Princess in play)
ruleset: modern
tags: ['card: Fire Princess', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Fire Princess]}
B: {hand: [Upstart Goblin]}
play:
  - {activate: Upstart Goblin}
expect:
  verdict: legal
  chains: [[Upstart Goblin]]
  A: {life: 9000, hand: [], monsters: [{card: Fire Princess, position: attack, atk: 1300, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7500, hand: [Unknown card], monsters: [], spells: [], graveyard: [Upstart Goblin], banished: [], deck: 19}
---
id: modern-1-99267150-1
title: Polymerization activates (Five-Headed Dragon in play)
ruleset: modern
tags: ['card: Five-Headed Dragon', positive, plain]
source: ocgcore
A: {hand: [Luster Dragon, Blue-Eyes White Dragon, Yamadron, Polymerization], monsters: [Red-Eyes Black Dragon, {card: Sky Dragon, position: defense}], extra: [Five-Headed Dragon]}
B: {}
play:
  - {activate: Polymerization, choose: [Five-Headed Dragon, Sky Dragon, Blue-Eyes White Dragon, Red-Eyes Black Dragon, Luster Dragon, Yamadron]}
expect:
  verdict: legal
  chains: [[Polymerization]]
  A: {life: 8000, hand: [], monsters: [{card: Five-Headed Dragon, position: attack, atk: 5000, def: 5000}], spells: [], graveyard: [Blue-Eyes White Dragon, Luster Dragon, Polymerization, Red-Eyes Black Dragon, Sky Dragon, Yamadron], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-99267150-2
title: Polymerization activates; White Stone activates (Five-Headed Dragon in play)
ruleset: modern
tags: ['card: Five-Headed Dragon', positive, plain]
source: ocgcore
A: {hand: [Blue-Eyes White Dragon, Luster Dragon, The White Stone of Legend, Polymerization], monsters: [Sky Dragon, {card: Curse of Dragon, position: defense}], extra: [Five-Headed Dragon]}
B: {}
play:
  - {activate: Polymerization, choose: [Five-Headed Dragon, Sky Dragon, Luster Dragon, The White Stone of Legend, Curse of Dragon, Blue-Eyes White Dragon], position: defense}
expect:
  verdict: legal
  chains: [[Polymerization], [The White Stone of Legend]]
  A: {life: 8000, hand: [], monsters: [{card: Five-Headed Dragon, position: defense, atk: 5000, def: 5000}], spells: [], graveyard: [Blue-Eyes White Dragon, Curse of Dragon, Luster Dragon, Polymerization, Sky Dragon, The White Stone of Legend], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-51632798-1
title: 'Fusilier Dragon, the Dual-Mode Beast is summoned'
ruleset: modern
tags: ['card: Fusilier Dragon, the Dual-Mode Beast', positive, plain]
source: ocgcore
A: {hand: ['Fusilier Dragon, the Dual-Mode Beast']}
B: {}
play:
  - {summon: 'Fusilier Dragon, the Dual-Mode Beast'}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: 'Fusilier Dragon, the Dual-Mode Beast', position: attack, atk: 1400, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-37694547-1
title: Typhoon activates; Geartown activates
ruleset: modern
tags: ['card: Geartown', positive, plain, 'needs: Ancient Gear Soldier']
source: ocgcore
turn: B
A: {spells: [{card: Geartown, position: face-up}], graveyard: [Ancient Gear Soldier]}
B: {spells: [Mystical Space Typhoon]}
play:
  - {activate: Mystical Space Typhoon, target: Geartown}
  - {activate: Geartown, choose: Ancient Gear Soldier}
expect:
  verdict: legal
  chains: [[Mystical Space Typhoon], [Geartown]]
  A: {life: 8000, hand: [], monsters: [{card: Ancient Gear Soldier, position: attack, atk: 1300, def: 1300}], spells: [], graveyard: [Geartown], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Mystical Space Typhoon], banished: [], deck: 20}
---
id: modern-1-37694547-2
title: Ancient Gear Golem is summoned (Geartown in play)
ruleset: modern
tags: ['card: Geartown', positive, plain, 'needs: Ancient Gear Golem']
source: ocgcore
turn: B
A: {spells: [{card: Geartown, position: face-up}]}
B: {hand: [Ancient Gear Golem], monsters: [Celtic Guardian]}
play:
  - {summon: Ancient Gear Golem, tribute: Celtic Guardian}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Geartown, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Ancient Gear Golem, position: attack, atk: 3000, def: 3000}], spells: [], graveyard: [Celtic Guardian], banished: [], deck: 20}
---
id: modern-1-73698349-1
title: Giant Orc is summoned; Giant Orc attacks Ushi Oni
ruleset: modern
tags: ['card: Giant Orc', positive, battle]
source: ocgcore
A: {hand: [Giant Orc], monsters: [Armored Starfish]}
B: {monsters: [{card: Ushi Oni, position: defense}]}
play:
  - {summon: Giant Orc}
  - {phase: battle}
  - {attack: Giant Orc, target: Ushi Oni}
  - {phase: main2}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Armored Starfish, position: attack, atk: 850, def: 1400}, {card: Giant Orc, position: defense, atk: 2200, def: 0}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Ushi Oni], banished: [], deck: 20}
---
id: modern-1-73698349-3
title: Call of the Haunted activates; Giant Orc attacks directly
ruleset: modern
tags: ['card: Giant Orc', positive, battle]
source: ocgcore
A: {monsters: [{card: Blue-Eyes White Dragon, position: defense}], spells: [Call of the Haunted], graveyard: [Giant Orc]}
B: {}
play:
  - {phase: battle}
  - {activate: Call of the Haunted, target: Giant Orc}
  - {attack: Giant Orc}
  - {phase: main2}
expect:
  verdict: legal
  chains: [[Call of the Haunted]]
  A: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: defense, atk: 3000, def: 2500}, {card: Giant Orc, position: defense, atk: 2200, def: 0}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 5800, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-90957527-1
title: Gladiator Beast Gaiodiaz attacks Gladiator Beast Spartacus; Gladiator Beast Gaiodiaz activates
ruleset: modern
tags: ['card: Gladiator Beast Gaiodiaz', positive, battle, 'needs: Gladiator Beast Spartacus']
source: ocgcore
A: {monsters: [Gladiator Beast Gaiodiaz, Gladiator Beast Spartacus]}
B: {monsters: [{card: Gladiator Beast Spartacus, position: defense}]}
play:
  - {phase: battle}
  - {attack: Gladiator Beast Gaiodiaz, target: Gladiator Beast Spartacus}
  - {activate: Gladiator Beast Gaiodiaz}
expect:
  verdict: legal
  chains: [[Gladiator Beast Gaiodiaz]]
  A: {life: 8000, hand: [], monsters: [{card: Gladiator Beast Gaiodiaz, position: attack, atk: 2600, def: 1500}, {card: Gladiator Beast Spartacus, position: attack, atk: 2200, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6400, hand: [], monsters: [], spells: [], graveyard: [Gladiator Beast Spartacus], banished: [], deck: 20}
---
id: modern-1-90957527-2
title: Gladiator Beast Gaiodiaz is special summoned; Gladiator Beast Gaiodiaz attacks Gladiator Beast Spartacus; Gladiator Beast Gaiodiaz activates; Gladiator Beast Gaiodiaz activates at the end of the battle phase
ruleset: modern
tags: ['card: Gladiator Beast Gaiodiaz', positive, battle, 'needs: Gladiator Beast Spartacus']
source: ocgcore
A: {monsters: [Gladiator Beast Spartacus, Gladiator Beast Spartacus, Gladiator Beast Gyzarus, Great Angus], extra: [Gladiator Beast Gaiodiaz], deck: [Gladiator Beast Laquari, Gladiator Beast Darius, 10]}
B: {monsters: [Gladiator Beast Spartacus]}
play:
  - {special_summon: Gladiator Beast Gaiodiaz, cost: [Gladiator Beast Spartacus, Gladiator Beast Gyzarus]}
  - {phase: battle}
  - {attack: Gladiator Beast Gaiodiaz, target: Gladiator Beast Spartacus}
  - {phase: main2}
  - {activate: Gladiator Beast Gaiodiaz, at: end-step, choose: [Gladiator Beast Laquari, Gladiator Beast Darius], position: defense}
expect:
  verdict: legal
  chains: [[Gladiator Beast Gaiodiaz], [Gladiator Beast Gaiodiaz]]
  A: {life: 8000, hand: [], monsters: [{card: Gladiator Beast Laquari, position: defense, atk: 2100, def: 400}, {card: Gladiator Beast Spartacus, position: attack, atk: 2200, def: 1600}, {card: Gladiator Beast Darius, position: defense, atk: 1700, def: 300}, {card: Great Angus, position: attack, atk: 1800, def: 600}], spells: [], graveyard: [], banished: [], deck: 11}
  B: {life: 6000, hand: [], monsters: [], spells: [], graveyard: [Gladiator Beast Spartacus], banished: [], deck: 20}
---
id: modern-1-35224440-1
title: Gladiator Proving Ground activates
ruleset: modern
tags: ['card: Gladiator Proving Ground', positive, plain]
source: ocgcore
A: {hand: [Gladiator Proving Ground], deck: [Gladiator Beast Andal, 10]}
B: {}
play:
  - {activate: Gladiator Proving Ground, choose: Gladiator Beast Andal}
expect:
  verdict: legal
  chains: [[Gladiator Proving Ground]]
  A: {life: 8000, hand: [Gladiator Beast Andal], monsters: [], spells: [], graveyard: [Gladiator Proving Ground], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-78658564-1
title: Goblin Attack Force is summoned; Goblin Attack Force attacks set Mystical Elf
ruleset: modern
tags: ['card: Goblin Attack Force', positive, battle]
source: ocgcore
A: {hand: [Goblin Attack Force], monsters: [Sorcerer of the Doomed]}
B: {monsters: [{card: Mystical Elf, position: set}]}
play:
  - {summon: Goblin Attack Force}
  - {phase: battle}
  - {attack: Goblin Attack Force, target: Mystical Elf}
  - {phase: main2}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Sorcerer of the Doomed, position: attack, atk: 1450, def: 1200}, {card: Goblin Attack Force, position: defense, atk: 2300, def: 0}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Mystical Elf], banished: [], deck: 20}
---
id: modern-1-78658564-2
title: Goblin Attack Force attacks Elemental HERO Burstinatrix
ruleset: modern
tags: ['card: Goblin Attack Force', positive, battle]
source: ocgcore
A: {monsters: [Goblin Attack Force]}
B: {monsters: [Elemental HERO Burstinatrix]}
play:
  - {phase: battle}
  - {attack: Goblin Attack Force, target: Elemental HERO Burstinatrix}
  - {phase: main2}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Goblin Attack Force, position: defense, atk: 2300, def: 0}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6900, hand: [], monsters: [], spells: [], graveyard: [Elemental HERO Burstinatrix], banished: [], deck: 20}
---
id: modern-1-17393207-1
title: Gravekeeper's Commandant activates
ruleset: modern
tags: ['card: Gravekeeper''s Commandant', positive, plain]
source: ocgcore
A: {hand: [Gravekeeper's Commandant], deck: [Necrovalley, 10]}
B: {}
play:
  - {activate: Gravekeeper's Commandant}
expect:
  verdict: legal
  chains: [[Gravekeeper's Commandant]]
  A: {life: 8000, hand: [Necrovalley], monsters: [], spells: [], graveyard: [Gravekeeper's Commandant], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-37101832-1
title: Slot Machine attacks set Gravekeeper's Guard; Gravekeeper's Guard activates
ruleset: modern
tags: ['card: Gravekeeper''s Guard', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Gravekeeper's Guard, position: set}]}
B: {monsters: [Slot Machine]}
play:
  - {phase: battle}
  - {attack: Slot Machine, target: Gravekeeper's Guard}
  - {activate: Gravekeeper's Guard, at: after-damage-calculation, target: Slot Machine}
expect:
  verdict: legal
  chains: [[Gravekeeper's Guard]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Gravekeeper's Guard], banished: [], deck: 20}
  B: {life: 8000, hand: [Slot Machine], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-37101832-2
title: Gravekeeper's Guard is flip summoned; Gravekeeper's Guard activates
ruleset: modern
tags: ['card: Gravekeeper''s Guard', positive, plain]
source: ocgcore
A: {monsters: [{card: Gravekeeper's Guard, position: set}]}
B: {monsters: [Kozaky]}
play:
  - {flip_summon: Gravekeeper's Guard}
  - {activate: Gravekeeper's Guard, target: Kozaky}
expect:
  verdict: legal
  chains: [[Gravekeeper's Guard]]
  A: {life: 8000, hand: [], monsters: [{card: Gravekeeper's Guard, position: attack, atk: 1000, def: 1900}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Kozaky], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-16762927-1
title: Warwolf attacks directly (Gravekeeper's Servant in play)
ruleset: modern
tags: ['card: Gravekeeper''s Servant', positive, battle]
source: ocgcore
turn: B
A: {spells: [{card: Gravekeeper's Servant, position: face-up}]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {phase: battle}
  - {attack: Gene-Warped Warwolf}
expect:
  verdict: legal
  chains: []
  A: {life: 6000, hand: [], monsters: [], spells: [{card: Gravekeeper's Servant, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [Unknown card], banished: [], deck: 19}
---
id: modern-1-99523325-1
title: Gravekeeper's Stele activates
ruleset: modern
tags: ['card: Gravekeeper''s Stele', positive, plain]
source: ocgcore
A: {hand: [Gravekeeper's Stele], graveyard: [Gravekeeper's Spy, Gravekeeper's Descendant]}
B: {monsters: [Kozaky]}
play:
  - {activate: Gravekeeper's Stele, target: [Gravekeeper's Spy, Gravekeeper's Descendant]}
expect:
  verdict: legal
  chains: [[Gravekeeper's Stele]]
  A: {life: 8000, hand: [Gravekeeper's Descendant, Gravekeeper's Spy], monsters: [], spells: [], graveyard: [Gravekeeper's Stele], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Kozaky, position: attack, atk: 400, def: 400}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-61705417-1
title: Graverobber activates
ruleset: modern
tags: ['card: Graverobber', positive, plain]
source: ocgcore
turn: B
A: {spells: [Graverobber]}
B: {graveyard: [Enemy Controller]}
play:
  - {activate: Graverobber, target: Enemy Controller}
expect:
  verdict: legal
  chains: [[Graverobber]]
  A: {life: 8000, hand: [Enemy Controller], monsters: [], spells: [], graveyard: [Graverobber], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-61705417-4
title: Gravekeeper's Descendant activates; Graverobber activates
ruleset: modern
tags: ['card: Graverobber', positive, plain]
source: ocgcore
A: {monsters: [Gravekeeper's Descendant, {card: Gravekeeper's Spy, position: defense}], spells: [Graverobber]}
B: {spells: [Smashing Ground]}
play:
  - {activate: Gravekeeper's Descendant, cost: Gravekeeper's Spy, target: Smashing Ground}
  - {activate: Graverobber, target: Smashing Ground}
expect:
  verdict: legal
  chains: [[Gravekeeper's Descendant], [Graverobber]]
  A: {life: 8000, hand: [Smashing Ground], monsters: [{card: Gravekeeper's Descendant, position: attack, atk: 1500, def: 1200}], spells: [], graveyard: [Gravekeeper's Spy, Graverobber], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-85742772-1
title: Gemini Elf attacks Empress Mantis; Gravity Bind activates
ruleset: modern
tags: ['card: Gravity Bind', positive, battle]
source: ocgcore
A: {monsters: [Gemini Elf, Giga Gagagigo], spells: [Gravity Bind]}
B: {monsters: [Empress Mantis]}
play:
  - {phase: battle}
  - {attack: Gemini Elf, target: Empress Mantis}
  - {activate: Gravity Bind}
expect:
  verdict: legal
  chains: [[Gravity Bind]]
  A: {life: 8000, hand: [], monsters: [{card: Gemini Elf, position: attack, atk: 1900, def: 900}, {card: Giga Gagagigo, position: attack, atk: 2450, def: 1500}], spells: [{card: Gravity Bind, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Empress Mantis, position: attack, atk: 2200, def: 1400}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-63176202-1
title: Great Shogun Shien is special summoned
ruleset: modern
tags: ['card: Great Shogun Shien', positive, plain, 'needs: Grandmaster of the Six Samurai']
source: ocgcore
A: {hand: [Great Shogun Shien], monsters: [Chamberlain of the Six Samurai, Grandmaster of the Six Samurai]}
B: {}
play:
  - {special_summon: Great Shogun Shien, position: defense}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Chamberlain of the Six Samurai, position: attack, atk: 200, def: 2000}, {card: Grandmaster of the Six Samurai, position: attack, atk: 2100, def: 800}, {card: Great Shogun Shien, position: defense, atk: 2500, def: 2400}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-41172955-1
title: Green Gadget is summoned; Green Gadget activates
ruleset: modern
tags: ['card: Green Gadget', positive, plain, 'needs: Red Gadget']
source: ocgcore
A: {hand: [Green Gadget], monsters: [Archfiend Soldier], deck: [Red Gadget, 10]}
B: {}
play:
  - {summon: Green Gadget}
  - {activate: Green Gadget}
expect:
  verdict: legal
  chains: [[Green Gadget]]
  A: {life: 8000, hand: [Red Gadget], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}, {card: Green Gadget, position: attack, atk: 1400, def: 600}], spells: [], graveyard: [], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-9633505-1
title: Celtic Guardian is flip summoned; Luster Dragon attacks Archfiend Soldier; Celtic Guardian attacks directly (Guardian Kay'est in play)
ruleset: modern
tags: ['card: Guardian Kay''est', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Guardian Kay'est, Archfiend Soldier]}
B: {monsters: [Luster Dragon, {card: Celtic Guardian, position: set}]}
play:
  - {flip_summon: Celtic Guardian}
  - {phase: battle}
  - {attack: Luster Dragon, target: Archfiend Soldier}
  - {attack: Celtic Guardian}
expect:
  verdict: legal
  chains: []
  A: {life: 6600, hand: [], monsters: [{card: Guardian Kay'est, position: attack, atk: 1000, def: 1800}], spells: [], graveyard: [Archfiend Soldier], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [Luster Dragon], banished: [], deck: 20}
---
id: modern-1-9633505-2
title: Rod of Silence - Kay'est activates (Guardian Kay'est in play)
ruleset: modern
tags: ['card: Guardian Kay''est', positive, plain, 'needs: Rod of Silence - Kay''est']
source: ocgcore
A: {hand: [Rod of Silence - Kay'est], monsters: [{card: Guardian Kay'est, position: defense}, Archfiend Soldier]}
B: {}
play:
  - {activate: Rod of Silence - Kay'est, target: Guardian Kay'est}
expect:
  verdict: legal
  chains: [[Rod of Silence - Kay'est]]
  A: {life: 8000, hand: [], monsters: [{card: Guardian Kay'est, position: defense, atk: 1000, def: 1800}, {card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [{card: Rod of Silence - Kay'est, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-40659562-1
title: Guardian Sphinx is summoned; Guardian Sphinx activates
ruleset: modern
tags: ['card: Guardian Sphinx', positive, plain]
source: ocgcore
A: {hand: [Guardian Sphinx], monsters: [Archfiend Soldier]}
B: {}
play:
  - {summon: Guardian Sphinx, tribute: Archfiend Soldier}
  - {activate: Guardian Sphinx}
expect:
  verdict: legal
  chains: [[Guardian Sphinx]]
  A: {life: 8000, hand: [], monsters: [{card: Guardian Sphinx, position: set}], spells: [], graveyard: [Archfiend Soldier], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-40659562-2
title: Guardian Sphinx is flip summoned; Guardian Sphinx activates
ruleset: modern
tags: ['card: Guardian Sphinx', positive, plain]
source: ocgcore
A: {monsters: [{card: Guardian Sphinx, position: set}]}
B: {monsters: [Giant Soldier of Stone, {card: Luster Dragon, position: set}, {card: Two-Mouth Darkruler, position: defense}, {card: Atlantean Pikeman, position: defense}]}
play:
  - {flip_summon: Guardian Sphinx}
  - {activate: Guardian Sphinx}
expect:
  verdict: legal
  chains: [[Guardian Sphinx]]
  A: {life: 8000, hand: [], monsters: [{card: Guardian Sphinx, position: attack, atk: 1700, def: 2400}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Atlantean Pikeman, Giant Soldier of Stone, Luster Dragon, Two-Mouth Darkruler], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-32491822-1
title: 'Hamon, Lord of Striking Thunder attacks Warwolf; Hamon, Lord of Striking Thunder activates'
ruleset: modern
tags: ['card: Hamon, Lord of Striking Thunder', positive, battle]
source: ocgcore
A: {monsters: ['Hamon, Lord of Striking Thunder']}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {phase: battle}
  - {attack: 'Hamon, Lord of Striking Thunder', target: Gene-Warped Warwolf}
  - {activate: 'Hamon, Lord of Striking Thunder'}
expect:
  verdict: legal
  chains: [['Hamon, Lord of Striking Thunder']]
  A: {life: 8000, hand: [], monsters: [{card: 'Hamon, Lord of Striking Thunder', position: attack, atk: 4000, def: 4000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 5000, hand: [], monsters: [], spells: [], graveyard: [Gene-Warped Warwolf], banished: [], deck: 20}
---
id: modern-1-32491822-2
title: 'Hamon, Lord of Striking Thunder is special summoned'
ruleset: modern
tags: ['card: Hamon, Lord of Striking Thunder', positive, plain, 'needs: Yellow Luster Shield']
source: ocgcore
A: {hand: ['Hamon, Lord of Striking Thunder', Darkworld Thorns], spells: [{card: Black Whirlwind, position: face-up}, {card: Miracle Fertilizer, position: face-up}, {card: Yellow Luster Shield, position: face-up}]}
B: {}
play:
  - {special_summon: 'Hamon, Lord of Striking Thunder', cost: [Miracle Fertilizer, Black Whirlwind, Yellow Luster Shield], position: defense}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [Darkworld Thorns], monsters: [{card: 'Hamon, Lord of Striking Thunder', position: defense, atk: 4000, def: 4000}], spells: [], graveyard: [Black Whirlwind, Miracle Fertilizer, Yellow Luster Shield], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-74519184-1
title: Hand Destruction activates
ruleset: modern
tags: ['card: Hand Destruction', positive, plain]
source: ocgcore
A: {hand: [Hand Destruction, Dunames Dark Witch, Morphing Jar]}
B: {hand: [Cyber Soldier of Darkworld, Giant Soldier of Stone]}
play:
  - {activate: Hand Destruction, choose: [Dunames Dark Witch, Morphing Jar, Giant Soldier of Stone, Cyber Soldier of Darkworld]}
expect:
  verdict: legal
  chains: [[Hand Destruction]]
  A: {life: 8000, hand: [Unknown card, Unknown card], monsters: [], spells: [], graveyard: [Dunames Dark Witch, Hand Destruction, Morphing Jar], banished: [], deck: 18}
  B: {life: 8000, hand: [Unknown card, Unknown card], monsters: [], spells: [], graveyard: [Cyber Soldier of Darkworld, Giant Soldier of Stone], banished: [], deck: 18}
---
id: modern-1-20450925-1
title: Hanewata activates; Tremendous Fire activates
ruleset: modern
tags: ['card: Hanewata', positive, plain, 'needs: Tremendous Fire']
source: ocgcore
A: {hand: [Hanewata, Tremendous Fire]}
B: {}
play:
  - {activate: Hanewata}
  - {activate: Tremendous Fire}
expect:
  verdict: legal
  chains: [[Hanewata], [Tremendous Fire]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Hanewata, Tremendous Fire], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-20450925-4
title: Hanewata is chained to Hinotama
ruleset: modern
tags: ['card: Hanewata', positive, plain, 'needs: Hinotama']
source: ocgcore
turn: B
A: {hand: [Hanewata]}
B: {hand: [Hinotama]}
play:
  - {activate: Hinotama}
  - {activate: Hanewata}
expect:
  verdict: legal
  chains: [[Hinotama, Hanewata]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Hanewata], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Hinotama], banished: [], deck: 20}
---
id: modern-1-21015833-1
title: Hayabusa Knight attacks set Armored Lizard; Hayabusa Knight attacks Armored Lizard
ruleset: modern
tags: ['card: Hayabusa Knight', positive, battle]
source: ocgcore
A: {monsters: [Hayabusa Knight]}
B: {monsters: [{card: Armored Lizard, position: set}]}
play:
  - {phase: battle}
  - {attack: Hayabusa Knight, target: Armored Lizard}
  - {attack: Hayabusa Knight, target: Armored Lizard}
expect:
  verdict: legal
  chains: []
  A: {life: 7600, hand: [], monsters: [{card: Hayabusa Knight, position: attack, atk: 1000, def: 700}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Armored Lizard, position: defense, atk: 1500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-21015833-3
title: Hayabusa Knight is summoned; Hayabusa Knight attacks Moon Envoy; Hayabusa Knight attacks Dunames Dark Witch
ruleset: modern
tags: ['card: Hayabusa Knight', positive, battle]
source: ocgcore
A: {hand: [Hayabusa Knight]}
B: {monsters: [{card: Moon Envoy, position: defense}, Dunames Dark Witch]}
play:
  - {summon: Hayabusa Knight}
  - {phase: battle}
  - {attack: Hayabusa Knight, target: Moon Envoy}
  - {attack: Hayabusa Knight, target: Dunames Dark Witch}
expect:
  verdict: legal
  chains: []
  A: {life: 7200, hand: [], monsters: [], spells: [], graveyard: [Hayabusa Knight], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Moon Envoy, position: defense, atk: 1100, def: 1000}, {card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-64801562-1
title: Heart of Clear Water activates
ruleset: modern
tags: ['card: Heart of Clear Water', positive, plain]
source: ocgcore
A: {hand: [Heart of Clear Water]}
B: {monsters: [Elemental HERO Neos Alius, Blue-Eyes White Dragon]}
play:
  - {activate: Heart of Clear Water, target: Elemental HERO Neos Alius}
expect:
  verdict: legal
  chains: [[Heart of Clear Water]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Heart of Clear Water], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Elemental HERO Neos Alius, position: attack, atk: 1900, def: 1300}, {card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-64801562-2
title: Heart of Clear Water activates; Blazing Inpachi attacks Mokey Mokey
ruleset: modern
tags: ['card: Heart of Clear Water', positive, battle]
source: ocgcore
A: {hand: [Heart of Clear Water], monsters: [Blazing Inpachi]}
B: {monsters: [Mokey Mokey]}
play:
  - {activate: Heart of Clear Water, target: Mokey Mokey}
  - {phase: battle}
  - {attack: Blazing Inpachi, target: Mokey Mokey}
expect:
  verdict: legal
  chains: [[Heart of Clear Water]]
  A: {life: 8000, hand: [], monsters: [{card: Blazing Inpachi, position: attack, atk: 1850, def: 0}], spells: [{card: Heart of Clear Water, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 6450, hand: [], monsters: [{card: Mokey Mokey, position: attack, atk: 300, def: 100}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-76052811-1
title: Summoned Skull attacks Helpoemer; Helpoemer activates at the end of the battle phase
ruleset: modern
tags: ['card: Helpoemer', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Helpoemer, position: defense}]}
B: {hand: [Mystical Elf], monsters: [Summoned Skull]}
play:
  - {phase: battle}
  - {attack: Summoned Skull, target: Helpoemer}
  - {phase: main2}
  - {activate: Helpoemer, at: end-step}
expect:
  verdict: legal
  chains: [[Helpoemer]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Helpoemer], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [Mystical Elf], banished: [], deck: 20}
---
id: modern-1-76052811-2
title: Ancient Forest activates; Blue-Eyes White Dragon attacks Helpoemer; Ancient Forest activates at the end of the battle phase; Helpoemer activates
ruleset: modern
tags: ['card: Helpoemer', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Helpoemer, {card: Gene-Warped Warwolf, position: defense}]}
B: {hand: [Summoned Skull, Ancient Forest], monsters: [Blue-Eyes White Dragon, Archfiend Soldier]}
play:
  - {activate: Ancient Forest}
  - {phase: battle}
  - {attack: Blue-Eyes White Dragon, target: Helpoemer}
  - {phase: main2}
  - {activate: Helpoemer, at: end-step}
expect:
  verdict: legal
  chains: [[Ancient Forest], [Ancient Forest], [Helpoemer]]
  A: {life: 7000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [Helpoemer], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [{card: Ancient Forest, position: face-up}], graveyard: [Blue-Eyes White Dragon, Summoned Skull], banished: [], deck: 20}
---
id: modern-1-37412656-1
title: Hero Blast activates
ruleset: modern
tags: ['card: Hero Blast', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: Summoned Skull, position: defense}], spells: [Hero Blast], graveyard: [Elemental HERO Neos]}
B: {monsters: [Flame Dancer]}
play:
  - {activate: Hero Blast, target: Elemental HERO Neos, choose: Flame Dancer}
expect:
  verdict: legal
  chains: [[Hero Blast]]
  A: {life: 8000, hand: [Elemental HERO Neos], monsters: [{card: Summoned Skull, position: defense, atk: 2500, def: 1200}], spells: [], graveyard: [Hero Blast], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Flame Dancer], banished: [], deck: 20}
---
id: modern-1-37412656-4
title: Elemental HERO Avian attacks Elemental HERO Clayman; Hero Blast activates
ruleset: modern
tags: ['card: Hero Blast', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Elemental HERO Clayman], spells: [Hero Blast], graveyard: [Elemental HERO Burstinatrix]}
B: {monsters: [Elemental HERO Avian]}
play:
  - {phase: battle}
  - {attack: Elemental HERO Avian, target: Elemental HERO Clayman}
  - {activate: Hero Blast, target: Elemental HERO Burstinatrix, choose: Elemental HERO Avian}
expect:
  verdict: legal
  chains: [[Hero Blast]]
  A: {life: 8000, hand: [Elemental HERO Burstinatrix], monsters: [{card: Elemental HERO Clayman, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [Hero Blast], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Elemental HERO Avian], banished: [], deck: 20}
---
id: modern-1-85854214-1
title: Hero's Rule 2 is chained to Soul Release
ruleset: modern
tags: ['card: Hero''s Rule 2', positive, plain]
source: ocgcore
A: {hand: [Soul Release], spells: [Hero's Rule 2]}
B: {graveyard: [Blue-Eyes White Dragon]}
play:
  - {activate: Soul Release, target: Blue-Eyes White Dragon}
  - {activate: Hero's Rule 2}
expect:
  verdict: legal
  chains: [[Soul Release, Hero's Rule 2]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Hero's Rule 2, Soul Release], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Blue-Eyes White Dragon], banished: [], deck: 20}
---
id: modern-1-85854214-3
title: Lonefire Blossom activates; Hero's Rule 2 is chained to Soul Release
ruleset: modern
tags: ['card: Hero''s Rule 2', positive, plain]
source: ocgcore
turn: B
A: {hand: [Blue-Eyes White Dragon], spells: [Hero's Rule 2], graveyard: [Summoned Skull]}
B: {hand: [Soul Release], monsters: [Lonefire Blossom, Mushroom Man], deck: [Queen of Autumn Leaves, 10]}
play:
  - {activate: Lonefire Blossom, cost: Mushroom Man, choose: Queen of Autumn Leaves}
  - {activate: Soul Release, target: [Mushroom Man, Summoned Skull]}
  - {activate: Hero's Rule 2}
expect:
  verdict: legal
  chains: [[Lonefire Blossom], [Soul Release, Hero's Rule 2]]
  A: {life: 8000, hand: [Blue-Eyes White Dragon], monsters: [], spells: [], graveyard: [Hero's Rule 2, Summoned Skull], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Lonefire Blossom, position: attack, atk: 500, def: 1400}, {card: Queen of Autumn Leaves, position: attack, atk: 1800, def: 1500}], spells: [], graveyard: [Mushroom Man, Soul Release], banished: [], deck: 10}
---
id: modern-1-99177923-1
title: Call of the Haunted activates; Infernity Archfiend activates
ruleset: modern
tags: ['card: Infernity Archfiend', positive, plain, 'needs: Infernity Guardian']
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Infernity Archfiend, Dunames Dark Witch], deck: [Infernity Guardian, 10]}
B: {}
play:
  - {activate: Call of the Haunted, target: Infernity Archfiend}
  - {activate: Infernity Archfiend, choose: Infernity Guardian}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Infernity Archfiend]]
  A: {life: 8000, hand: [Infernity Guardian], monsters: [{card: Infernity Archfiend, position: attack, atk: 1800, def: 1200}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [Dunames Dark Witch], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-56209279-1
title: Infernity Necromancer activates
ruleset: modern
tags: ['card: Infernity Necromancer', positive, plain, 'needs: Infernity Dwarf']
source: ocgcore
A: {monsters: [Infernity Necromancer], graveyard: [Infernity Dwarf]}
B: {}
play:
  - {activate: Infernity Necromancer, target: Infernity Dwarf}
expect:
  verdict: legal
  chains: [[Infernity Necromancer]]
  A: {life: 8000, hand: [], monsters: [{card: Infernity Necromancer, position: attack, atk: 0, def: 2000}, {card: Infernity Dwarf, position: attack, atk: 800, def: 500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-56209279-2
title: Infernity Necromancer is summoned; Infernity Necromancer activates
ruleset: modern
tags: ['card: Infernity Necromancer', positive, plain]
source: ocgcore
A: {hand: [Infernity Necromancer]}
B: {}
play:
  - {summon: Infernity Necromancer}
  - {activate: Infernity Necromancer}
expect:
  verdict: legal
  chains: [[Infernity Necromancer]]
  A: {life: 8000, hand: [], monsters: [{card: Infernity Necromancer, position: defense, atk: 0, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-1845204-1
title: Instant Fusion activates
ruleset: modern
tags: ['card: Instant Fusion', positive, plain, 'needs: Amphibious Bugroth']
source: ocgcore
A: {hand: [Instant Fusion, Summoned Skull], extra: [Amphibious Bugroth]}
B: {}
play:
  - {activate: Instant Fusion, choose: Amphibious Bugroth}
expect:
  verdict: legal
  chains: [[Instant Fusion]]
  A: {life: 7000, hand: [Summoned Skull], monsters: [{card: Amphibious Bugroth, position: attack, atk: 1850, def: 1300}], spells: [], graveyard: [Instant Fusion], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-36623431-1
title: The turn ends; Iron Core of Koa'ki Meiru activates
ruleset: modern
tags: ['card: Iron Core of Koa''ki Meiru', positive, plain, effect-number, 'needs: Koa''ki Meiru Tornado', 'needs: Koa''ki Meiru Drago']
source: ocgcore
turn: B
A: {hand: [Koa'ki Meiru Tornado], graveyard: [Iron Core of Koa'ki Meiru]}
B: {monsters: [Koa'ki Meiru Drago]}
play:
  - {phase: draw}
  - {activate: Iron Core of Koa'ki Meiru, effect: 2, cost: Koa'ki Meiru Tornado}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Iron Core of Koa'ki Meiru]]
  A: {life: 8000, hand: [Iron Core of Koa'ki Meiru, Unknown card], monsters: [], spells: [], graveyard: [Koa'ki Meiru Tornado], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Koa'ki Meiru Drago], banished: [], deck: 20}
---
id: modern-1-36623431-2
title: Two turns end; Iron Core of Koa'ki Meiru activates
ruleset: modern
tags: ['card: Iron Core of Koa''ki Meiru', positive, plain, 'needs: Koa''ki Meiru Gravirose']
source: ocgcore
A: {graveyard: [Iron Core of Koa'ki Meiru]}
B: {monsters: [{card: Koa'ki Meiru Gravirose, position: defense}]}
play:
  - {phase: main}
  - {phase: draw}
  - {activate: Iron Core of Koa'ki Meiru}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Iron Core of Koa'ki Meiru]]
  A: {life: 8000, hand: [Iron Core of Koa'ki Meiru], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Koa'ki Meiru Gravirose], banished: [], deck: 19}
---
id: modern-1-41855169-1
title: Call of the Haunted activates; Jowgen the Spiritualist activates
ruleset: modern
tags: ['card: Jowgen the Spiritualist', positive, plain]
source: ocgcore
A: {hand: [Giant Soldier of Stone], monsters: [Sealmaster Meisei], spells: [Call of the Haunted], graveyard: [Jowgen the Spiritualist]}
B: {}
play:
  - {activate: Call of the Haunted, target: Jowgen the Spiritualist}
  - {activate: Jowgen the Spiritualist}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Jowgen the Spiritualist]]
  A: {life: 8000, hand: [], monsters: [{card: Sealmaster Meisei, position: attack, atk: 1100, def: 900}], spells: [], graveyard: [Call of the Haunted, Giant Soldier of Stone, Jowgen the Spiritualist], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-83986578-1
title: King Tiger Wanghu is summoned; Call of the Haunted activates; King Tiger Wanghu activates
ruleset: modern
tags: ['card: King Tiger Wanghu', positive, plain]
source: ocgcore
A: {hand: [King Tiger Wanghu], spells: [Call of the Haunted], graveyard: [Lesser Dragon]}
B: {}
play:
  - {summon: King Tiger Wanghu}
  - {activate: Call of the Haunted, target: Lesser Dragon}
  - {activate: King Tiger Wanghu}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [King Tiger Wanghu]]
  A: {life: 8000, hand: [], monsters: [{card: King Tiger Wanghu, position: attack, atk: 1700, def: 1000}], spells: [], graveyard: [Call of the Haunted, Lesser Dragon], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-83986578-4
title: Blue-Eyes White Dragon attacks King Tiger Wanghu; Call of the Haunted activates; King Tiger Wanghu activates
ruleset: modern
tags: ['card: King Tiger Wanghu', positive, battle]
source: ocgcore
turn: B
A: {monsters: [King Tiger Wanghu]}
B: {monsters: [Blue-Eyes White Dragon], spells: [Call of the Haunted], graveyard: [Flame Manipulator]}
play:
  - {phase: battle}
  - {attack: Blue-Eyes White Dragon, target: King Tiger Wanghu}
  - {activate: Call of the Haunted, target: Flame Manipulator}
  - {activate: King Tiger Wanghu}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [King Tiger Wanghu]]
  A: {life: 6700, hand: [], monsters: [], spells: [], graveyard: [King Tiger Wanghu], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [Call of the Haunted, Flame Manipulator], banished: [], deck: 20}
---
id: modern-1-12435193-1
title: 'Koa''ki Meiru Drago: play goes on to the main phase'
ruleset: modern
tags: ['card: Koa''ki Meiru Drago', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: Koa'ki Meiru Drago, position: defense}]}
B: {}
play:
  - {phase: main}
  - {phase: main}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Koa'ki Meiru Drago], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-12435193-2
title: 'Koa''ki Meiru Drago: play goes on to the main phase'
ruleset: modern
tags: ['card: Koa''ki Meiru Drago', positive, plain]
source: ocgcore
A: {monsters: [Koa'ki Meiru Drago]}
B: {monsters: [{card: Summoned Skull, position: defense}]}
play:
  - {phase: main}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Koa'ki Meiru Drago], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [{card: Summoned Skull, position: defense, atk: 2500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-59575539-1
title: Kozaky attacks Krebons; Krebons activates
ruleset: modern
tags: ['card: Krebons', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Krebons]}
B: {monsters: [Kozaky]}
play:
  - {phase: battle}
  - {attack: Kozaky, target: Krebons}
  - {activate: Krebons, at: attack-declaration}
expect:
  verdict: legal
  chains: [[Krebons]]
  A: {life: 7200, hand: [], monsters: [{card: Krebons, position: attack, atk: 1200, def: 400}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Kozaky, position: attack, atk: 400, def: 400}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-62867251-1
title: Light of Intervention activates
ruleset: modern
tags: ['card: Light of Intervention', positive, plain]
source: ocgcore
A: {monsters: [Summoned Skull], spells: [Light of Intervention]}
B: {}
play:
  - {activate: Light of Intervention}
expect:
  verdict: legal
  chains: [[Light of Intervention]]
  A: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [{card: Light of Intervention, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-27551-1
title: Mystical Elf attacks Right Arm of the Forbidden One; Limit Reverse activates; the attack is replayed
ruleset: modern
tags: ['card: Limit Reverse', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Right Arm of the Forbidden One, position: defense}], spells: [Limit Reverse], graveyard: [Kozaky]}
B: {monsters: [Mystical Elf]}
play:
  - {phase: battle}
  - {attack: Mystical Elf, target: Right Arm of the Forbidden One}
  - {activate: Limit Reverse, at: attack-declaration, target: Kozaky}
expect:
  verdict: legal
  chains: [[Limit Reverse]]
  A: {life: 8000, hand: [], monsters: [{card: Right Arm of the Forbidden One, position: defense, atk: 200, def: 300}, {card: Kozaky, position: attack, atk: 400, def: 400}], spells: [{card: Limit Reverse, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-27551-2
title: Limit Reverse is chained to Typhoon
ruleset: modern
tags: ['card: Limit Reverse', positive, plain]
source: ocgcore
A: {spells: [Limit Reverse, Mystical Space Typhoon], graveyard: [Thousand-Eyes Idol]}
B: {}
play:
  - {activate: Mystical Space Typhoon, target: Limit Reverse}
  - {activate: Limit Reverse, target: Thousand-Eyes Idol}
expect:
  verdict: legal
  chains: [[Mystical Space Typhoon, Limit Reverse]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Limit Reverse, Mystical Space Typhoon, Thousand-Eyes Idol], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-23171610-1
title: Limiter Removal activates
ruleset: modern
tags: ['card: Limiter Removal', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Disk Magician], spells: [Limiter Removal]}
B: {}
play:
  - {activate: Limiter Removal}
expect:
  verdict: legal
  chains: [[Limiter Removal]]
  A: {life: 8000, hand: [], monsters: [{card: Disk Magician, position: attack, atk: 2700, def: 1000}], spells: [], graveyard: [Limiter Removal], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-59344077-1
title: Magic Drain is chained to Giant Trunade
ruleset: modern
tags: ['card: Magic Drain', positive, plain]
source: ocgcore
turn: B
A: {spells: [Magic Drain, Treacherous Trap Hole]}
B: {hand: [Giant Trunade], monsters: [{card: Giant Soldier of Stone, position: defense}]}
play:
  - {activate: Giant Trunade}
  - {activate: Magic Drain}
expect:
  verdict: legal
  chains: [[Giant Trunade, Magic Drain]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Treacherous Trap Hole, position: set}], graveyard: [Magic Drain], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: defense, atk: 1300, def: 2000}], spells: [], graveyard: [Giant Trunade], banished: [], deck: 20}
---
id: modern-1-59344077-3
title: Magic Drain is chained to System Down
ruleset: modern
tags: ['card: Magic Drain', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Kozaky], spells: [Magic Drain], graveyard: [V-Tiger Jet]}
B: {hand: [System Down]}
play:
  - {activate: System Down}
  - {activate: Magic Drain}
expect:
  verdict: legal
  chains: [[System Down, Magic Drain]]
  A: {life: 8000, hand: [], monsters: [{card: Kozaky, position: attack, atk: 400, def: 400}], spells: [], graveyard: [Magic Drain, V-Tiger Jet], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [System Down], banished: [], deck: 20}
---
id: modern-1-81210420-1
title: Luster Dragon attacks Takriminos; Magical Hats activates at the end of the battle phase
ruleset: modern
tags: ['card: Magical Hats', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Summoned Skull, position: defense}, Takriminos], spells: [Magical Hats], deck: [Mark of the Rose, Return from the Different Dimension, 10]}
B: {monsters: [Luster Dragon]}
play:
  - {phase: battle}
  - {attack: Luster Dragon, target: Takriminos}
  - {phase: main2}
  - {activate: Magical Hats, at: end-step, choose: [Summoned Skull, Return from the Different Dimension, Mark of the Rose]}
expect:
  verdict: legal
  chains: [[Magical Hats]]
  A: {life: 7600, hand: [], monsters: [{card: Summoned Skull, position: set}], spells: [], graveyard: [Magical Hats, Mark of the Rose, Return from the Different Dimension, Takriminos], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-98494543-1
title: Magical Stone Excavation activates
ruleset: modern
tags: ['card: Magical Stone Excavation', positive, plain]
source: ocgcore
A: {hand: [Magical Stone Excavation, Insect Knight, Mystical Elf], graveyard: [Book of Moon]}
B: {}
play:
  - {activate: Magical Stone Excavation, cost: [Insect Knight, Mystical Elf], target: Book of Moon}
expect:
  verdict: legal
  chains: [[Magical Stone Excavation]]
  A: {life: 8000, hand: [Book of Moon], monsters: [], spells: [], graveyard: [Insect Knight, Magical Stone Excavation, Mystical Elf], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-1224927-1
title: Kozaky attacks set Master Kyonshee; Malevolent Catastrophe activates
ruleset: modern
tags: ['card: Malevolent Catastrophe', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Master Kyonshee, position: set}], spells: [Malevolent Catastrophe, Rush Recklessly]}
B: {monsters: [Kozaky]}
play:
  - {phase: battle}
  - {attack: Kozaky, target: Master Kyonshee}
  - {activate: Malevolent Catastrophe}
expect:
  verdict: legal
  chains: [[Malevolent Catastrophe]]
  A: {life: 8000, hand: [], monsters: [{card: Master Kyonshee, position: defense, atk: 1750, def: 1000}], spells: [], graveyard: [Malevolent Catastrophe, Rush Recklessly], banished: [], deck: 20}
  B: {life: 7400, hand: [], monsters: [{card: Kozaky, position: attack, atk: 400, def: 400}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-77121851-1
title: Summoned Skull is summoned; the turn ends; Manticore of Darkness activates
ruleset: modern
tags: ['card: Manticore of Darkness', positive, plain]
source: ocgcore
A: {hand: [Gene-Warped Warwolf, Summoned Skull], monsters: [{card: Manticore of Darkness, position: defense}]}
B: {}
play:
  - {summon: Summoned Skull, tribute: Manticore of Darkness}
  - {phase: end}
  - {activate: Manticore of Darkness, cost: Gene-Warped Warwolf}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Manticore of Darkness]]
  A: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}, {card: Manticore of Darkness, position: attack, atk: 2300, def: 1000}], spells: [], graveyard: [Gene-Warped Warwolf], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-2460565-1
title: Marauding Captain is summoned; Marauding Captain activates
ruleset: modern
tags: ['card: Marauding Captain', positive, plain]
source: ocgcore
A: {hand: [Marauding Captain, 'Renge, Gatekeeper of Dark World']}
B: {}
play:
  - {summon: Marauding Captain}
  - {activate: Marauding Captain, choose: 'Renge, Gatekeeper of Dark World'}
expect:
  verdict: legal
  chains: [[Marauding Captain]]
  A: {life: 8000, hand: [], monsters: [{card: Marauding Captain, position: attack, atk: 1200, def: 400}, {card: 'Renge, Gatekeeper of Dark World', position: attack, atk: 100, def: 2100}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-28933734-1
title: Mask of Darkness is flip summoned; Mask of Darkness activates
ruleset: modern
tags: ['card: Mask of Darkness', positive, plain]
source: ocgcore
A: {monsters: [{card: Mask of Darkness, position: set}], graveyard: [Skill Drain]}
B: {}
play:
  - {flip_summon: Mask of Darkness}
  - {activate: Mask of Darkness, target: Skill Drain}
expect:
  verdict: legal
  chains: [[Mask of Darkness]]
  A: {life: 8000, hand: [Skill Drain], monsters: [{card: Mask of Darkness, position: attack, atk: 900, def: 400}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-28933734-3
title: Archfiend Soldier attacks set Mask of Darkness; Mask of Darkness activates
ruleset: modern
tags: ['card: Mask of Darkness', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Mask of Darkness, position: set}], graveyard: [Mirror Force]}
B: {monsters: [Archfiend Soldier]}
play:
  - {phase: battle}
  - {attack: Archfiend Soldier, target: Mask of Darkness}
  - {activate: Mask of Darkness, at: after-damage-calculation, target: Mirror Force}
expect:
  verdict: legal
  chains: [[Mask of Darkness]]
  A: {life: 8000, hand: [Mirror Force], monsters: [], spells: [], graveyard: [Mask of Darkness], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-34906152-1
title: Mass Driver activates
ruleset: modern
tags: ['card: Mass Driver', positive, plain]
source: ocgcore
A: {monsters: [{card: Giant Soldier of Stone, position: defense}], spells: [{card: Mass Driver, position: face-up}]}
B: {}
play:
  - {activate: Mass Driver, cost: Giant Soldier of Stone}
expect:
  verdict: legal
  chains: [[Mass Driver]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Mass Driver, position: face-up}], graveyard: [Giant Soldier of Stone], banished: [], deck: 20}
  B: {life: 7600, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-34906152-3
title: Mass Driver activates; Mass Driver activates again
ruleset: modern
tags: ['card: Mass Driver', positive, plain]
source: ocgcore
A: {hand: [Mass Driver], monsters: [{card: Kozaky, position: defense}, {card: Roboyarou, position: defense}]}
B: {}
play:
  - {activate: Mass Driver}
  - resolve
  - {activate: Mass Driver, cost: Roboyarou}
expect:
  verdict: legal
  chains: [[Mass Driver], [Mass Driver]]
  A: {life: 8000, hand: [], monsters: [{card: Kozaky, position: defense, atk: 400, def: 400}], spells: [{card: Mass Driver, position: face-up}], graveyard: [Roboyarou], banished: [], deck: 20}
  B: {life: 7600, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-80921533-1
title: Mausoleum of the Emperor activates
ruleset: modern
tags: ['card: Mausoleum of the Emperor', positive, plain]
source: ocgcore
A: {hand: [Octoberser], spells: [{card: Mausoleum of the Emperor, position: face-up}]}
B: {}
play:
  - {activate: Mausoleum of the Emperor, choose: Octoberser}
expect:
  verdict: legal
  chains: [[Mausoleum of the Emperor]]
  A: {life: 7000, hand: [], monsters: [{card: Octoberser, position: attack, atk: 1600, def: 1400}], spells: [{card: Mausoleum of the Emperor, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-80921533-4
title: Mausoleum of the Emperor activates; Mausoleum of the Emperor activates again
ruleset: modern
tags: ['card: Mausoleum of the Emperor', positive, plain]
source: ocgcore
A: {hand: [Mausoleum of the Emperor, Blue-Eyes White Dragon]}
B: {}
play:
  - {activate: Mausoleum of the Emperor}
  - resolve
  - {activate: Mausoleum of the Emperor, choose: Blue-Eyes White Dragon, position: set}
expect:
  verdict: legal
  chains: [[Mausoleum of the Emperor], [Mausoleum of the Emperor]]
  A: {life: 6000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: set}], spells: [{card: Mausoleum of the Emperor, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-22046459-1
title: Megamorph activates
ruleset: modern
tags: ['card: Megamorph', positive, plain]
source: ocgcore
A: {hand: [Megamorph]}
B: {life: 10000, monsters: [Kozaky]}
play:
  - {activate: Megamorph, target: Kozaky}
expect:
  verdict: legal
  chains: [[Megamorph]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Megamorph, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 10000, hand: [], monsters: [{card: Kozaky, position: attack, atk: 800, def: 400}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-22046459-3
title: Megamorph activates; Killer Needle attacks Dunames Dark Witch
ruleset: modern
tags: ['card: Megamorph', positive, battle]
source: ocgcore
A: {hand: [Megamorph], monsters: [Dokuroyaiba, Killer Needle]}
B: {monsters: [Dunames Dark Witch]}
play:
  - {activate: Megamorph, target: Dokuroyaiba}
  - {phase: battle}
  - {attack: Killer Needle, target: Dunames Dark Witch}
expect:
  verdict: legal
  chains: [[Megamorph]]
  A: {life: 7400, hand: [], monsters: [{card: Dokuroyaiba, position: attack, atk: 2000, def: 400}], spells: [{card: Megamorph, position: face-up}], graveyard: [Killer Needle], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-92826944-1
title: Mezuki activates
ruleset: modern
tags: ['card: Mezuki', positive, plain]
source: ocgcore
A: {monsters: [Clown Zombie], graveyard: [Mezuki, Dragon Zombie]}
B: {}
play:
  - {activate: Mezuki, target: Dragon Zombie}
expect:
  verdict: legal
  chains: [[Mezuki]]
  A: {life: 8000, hand: [], monsters: [{card: Clown Zombie, position: attack, atk: 1350, def: 0}, {card: Dragon Zombie, position: attack, atk: 1600, def: 0}], spells: [], graveyard: [], banished: [Mezuki], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-92826944-3
title: Summoned Skull is summoned; Mezuki activates
ruleset: modern
tags: ['card: Mezuki', positive, plain]
source: ocgcore
A: {hand: [Summoned Skull], monsters: [Mezuki], graveyard: [Yaranzo]}
B: {}
play:
  - {summon: Summoned Skull, tribute: Mezuki}
  - {activate: Mezuki, target: Yaranzo}
expect:
  verdict: legal
  chains: [[Mezuki]]
  A: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}, {card: Yaranzo, position: attack, atk: 1300, def: 1500}], spells: [], graveyard: [], banished: [Mezuki], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-22359980-1
title: Blue-Eyes White Dragon attacks Celtic Guardian; Mirror Wall activates
ruleset: modern
tags: ['card: Mirror Wall', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Celtic Guardian], spells: [Mirror Wall]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {phase: battle}
  - {attack: Blue-Eyes White Dragon, target: Celtic Guardian}
  - {activate: Mirror Wall, at: damage-step-start}
expect:
  verdict: legal
  chains: [[Mirror Wall]]
  A: {life: 7900, hand: [], monsters: [], spells: [{card: Mirror Wall, position: face-up}], graveyard: [Celtic Guardian], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 1500, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-22359980-2
title: Summoned Skull attacks Luster Dragon; Mirror Wall activates; Dunames Dark Witch attacks Luster Dragon
ruleset: modern
tags: ['card: Mirror Wall', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Luster Dragon], spells: [Mirror Wall]}
B: {monsters: [Dunames Dark Witch, Celtic Guardian, Summoned Skull]}
play:
  - {phase: battle}
  - {attack: Summoned Skull, target: Luster Dragon}
  - {activate: Mirror Wall}
  - {attack: Dunames Dark Witch, target: Luster Dragon}
expect:
  verdict: legal
  chains: [[Mirror Wall]]
  A: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [{card: Mirror Wall, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 6350, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [Dunames Dark Witch, Summoned Skull], banished: [], deck: 20}
---
id: modern-1-74848038-1
title: Monster Reincarnation activates
ruleset: modern
tags: ['card: Monster Reincarnation', positive, plain]
source: ocgcore
A: {hand: [Monster Reincarnation, Mystical Elf], graveyard: [Gene-Warped Warwolf]}
B: {}
play:
  - {activate: Monster Reincarnation, cost: Mystical Elf, target: Gene-Warped Warwolf}
expect:
  verdict: legal
  chains: [[Monster Reincarnation]]
  A: {life: 8000, hand: [Gene-Warped Warwolf], monsters: [], spells: [], graveyard: [Monster Reincarnation, Mystical Elf], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-14315573-1
title: Celtic Guardian attacks Luster Dragon; Negate Attack activates
ruleset: modern
tags: ['card: Negate Attack', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Luster Dragon], spells: [Negate Attack]}
B: {monsters: [Celtic Guardian]}
play:
  - {phase: battle}
  - {attack: Celtic Guardian, target: Luster Dragon}
  - {activate: Negate Attack}
expect:
  verdict: legal
  chains: [[Negate Attack]]
  A: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [Negate Attack], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-43237273-1
title: Neo-Spacian Dark Panther activates
ruleset: modern
tags: ['card: Neo-Spacian Dark Panther', positive, plain]
source: ocgcore
A: {monsters: [Neo-Spacian Dark Panther]}
B: {monsters: [King of Yamimakai]}
play:
  - {activate: Neo-Spacian Dark Panther, target: King of Yamimakai}
expect:
  verdict: legal
  chains: [[Neo-Spacian Dark Panther]]
  A: {life: 8000, hand: [], monsters: [{card: Neo-Spacian Dark Panther, position: attack, atk: 1000, def: 500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: King of Yamimakai, position: attack, atk: 2000, def: 1530}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-43237273-3
title: Call of the Haunted activates; Neo-Spacian Dark Panther activates
ruleset: modern
tags: ['card: Neo-Spacian Dark Panther', positive, plain]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Neo-Spacian Dark Panther]}
B: {monsters: [Prisman]}
play:
  - {activate: Call of the Haunted, target: Neo-Spacian Dark Panther}
  - {activate: Neo-Spacian Dark Panther, target: Prisman}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Neo-Spacian Dark Panther]]
  A: {life: 8000, hand: [], monsters: [{card: Neo-Spacian Dark Panther, position: attack, atk: 1000, def: 500}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Prisman, position: attack, atk: 800, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-16226786-1
title: Hamster attacks set Night Assailant; Night Assailant activates
ruleset: modern
tags: ['card: Night Assailant', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Night Assailant, position: set}]}
B: {monsters: [Luster Dragon, Super-Nimble Mega Hamster]}
play:
  - {phase: battle}
  - {attack: Super-Nimble Mega Hamster, target: Night Assailant}
  - {activate: Night Assailant, target: Super-Nimble Mega Hamster}
expect:
  verdict: legal
  chains: [[Night Assailant]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Night Assailant], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [Super-Nimble Mega Hamster], banished: [], deck: 20}
---
id: modern-1-16226786-2
title: Morphing Jar is flip summoned; Morphing Jar activates; Night Assailant activates
ruleset: modern
tags: ['card: Night Assailant', positive, plain]
source: ocgcore
A: {hand: [Night Assailant, Dunames Dark Witch, Nobleman of Crossout], monsters: [{card: Morphing Jar, position: set}], graveyard: ['Ryko, Lightsworn Hunter'], deck: [Luster Dragon, Kozaky, Jinzo, Spiral Serpent, 10]}
B: {deck: [Celtic Guardian, Summoned Skull, Giant Soldier of Stone, Kagemusha of the Blue Flame, 10]}
play:
  - {flip_summon: Morphing Jar}
  - {activate: Night Assailant, target: 'Ryko, Lightsworn Hunter'}
expect:
  verdict: legal
  chains: [[Morphing Jar], [Night Assailant]]
  A: {life: 8000, hand: [Jinzo, Kozaky, Luster Dragon, 'Ryko, Lightsworn Hunter', Spiral Serpent, Unknown card], monsters: [{card: Morphing Jar, position: attack, atk: 700, def: 600}], spells: [], graveyard: [Dunames Dark Witch, Night Assailant, Nobleman of Crossout], banished: [], deck: 9}
  B: {life: 8000, hand: [Celtic Guardian, Giant Soldier of Stone, Kagemusha of the Blue Flame, Summoned Skull, Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 9}
---
id: modern-1-54704216-1
title: Nightmare Wheel activates; the turn ends; Nightmare Wheel activates
ruleset: modern
tags: ['card: Nightmare Wheel', positive, plain]
source: ocgcore
turn: B
A: {spells: [Nightmare Wheel]}
B: {monsters: [{card: Dunames Dark Witch, position: defense}]}
play:
  - {activate: Nightmare Wheel, target: Dunames Dark Witch}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Nightmare Wheel], [Nightmare Wheel]]
  A: {life: 8000, hand: [Unknown card], monsters: [], spells: [{card: Nightmare Wheel, position: face-up}], graveyard: [], banished: [], deck: 19}
  B: {life: 7500, hand: [], monsters: [{card: Dunames Dark Witch, position: defense, atk: 1800, def: 1050}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-54704216-2
title: Nightmare Wheel activates; Twin-Headed Fire Dragon attacks set Celtic Guardian
ruleset: modern
tags: ['card: Nightmare Wheel', positive, battle]
source: ocgcore
A: {monsters: [Twin-Headed Fire Dragon], spells: [Nightmare Wheel]}
B: {monsters: [{card: Celtic Guardian, position: set}]}
play:
  - {phase: battle}
  - {activate: Nightmare Wheel, target: Celtic Guardian}
  - {attack: Twin-Headed Fire Dragon, target: Celtic Guardian}
expect:
  verdict: legal
  chains: [[Nightmare Wheel]]
  A: {life: 8000, hand: [], monsters: [{card: Twin-Headed Fire Dragon, position: attack, atk: 2200, def: 1700}], spells: [], graveyard: [Nightmare Wheel], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Celtic Guardian], banished: [], deck: 20}
---
id: modern-1-22567609-1
title: Nimble Momonga attacks Nimble Momonga; Nimble Momonga is chained to Nimble Momonga
ruleset: modern
tags: ['card: Nimble Momonga', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Nimble Momonga], deck: [Nimble Momonga, 10]}
B: {monsters: [Nimble Momonga]}
play:
  - {phase: battle}
  - {attack: Nimble Momonga, target: Nimble Momonga}
  - {activate: Nimble Momonga, at: damage-step-end}
expect:
  verdict: legal
  chains: [[Nimble Momonga, Nimble Momonga]]
  A: {life: 9000, hand: [], monsters: [], spells: [], graveyard: [Nimble Momonga], banished: [], deck: 11}
  B: {life: 9000, hand: [], monsters: [], spells: [], graveyard: [Nimble Momonga], banished: [], deck: 20}
---
id: modern-1-22567609-3
title: Tongyo attacks Nimble Momonga; Nimble Momonga activates
ruleset: modern
tags: ['card: Nimble Momonga', positive, battle]
source: ocgcore
A: {monsters: [Tongyo], graveyard: [Nimble Momonga, Nimble Momonga], deck: [Nimble Momonga, 10]}
B: {monsters: [Nimble Momonga]}
play:
  - {phase: battle}
  - {attack: Tongyo, target: Nimble Momonga}
  - {activate: Nimble Momonga}
expect:
  verdict: legal
  chains: [[Nimble Momonga]]
  A: {life: 8000, hand: [], monsters: [{card: Tongyo, position: attack, atk: 1350, def: 800}], spells: [], graveyard: [Nimble Momonga, Nimble Momonga], banished: [], deck: 11}
  B: {life: 8650, hand: [], monsters: [], spells: [], graveyard: [Nimble Momonga], banished: [], deck: 20}
---
id: modern-1-17449108-1
title: Nobleman of Extermination activates
ruleset: modern
tags: ['card: Nobleman of Extermination', positive, plain]
source: ocgcore
A: {hand: [Nobleman of Extermination], spells: [Reinforcement of the Army]}
B: {}
play:
  - {activate: Nobleman of Extermination, target: Reinforcement of the Army}
expect:
  verdict: legal
  chains: [[Nobleman of Extermination]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Nobleman of Extermination], banished: [Reinforcement of the Army], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-27581098-1
title: Non-Fusion Area activates
ruleset: modern
tags: ['card: Non-Fusion Area', positive, plain]
source: ocgcore
A: {spells: [Non-Fusion Area]}
B: {}
play:
  - {activate: Non-Fusion Area}
expect:
  verdict: legal
  chains: [[Non-Fusion Area]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Non-Fusion Area, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-27581098-4
title: Red Dragon Archfiend is special summoned; Non-Fusion Area activates
ruleset: modern
tags: ['card: Non-Fusion Area', positive, plain]
source: ocgcore
A: {monsters: [Flamvell Guard, Dunames Dark Witch, Giant Soldier of Stone], spells: [Non-Fusion Area], extra: [Red Dragon Archfiend]}
B: {}
play:
  - {special_summon: Red Dragon Archfiend, cost: [Flamvell Guard, Giant Soldier of Stone, Dunames Dark Witch]}
  - {activate: Non-Fusion Area}
expect:
  verdict: legal
  chains: [[Non-Fusion Area]]
  A: {life: 8000, hand: [], monsters: [{card: Red Dragon Archfiend, position: attack, atk: 3000, def: 2000}], spells: [{card: Non-Fusion Area, position: face-up}], graveyard: [Dunames Dark Witch, Flamvell Guard, Giant Soldier of Stone], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-94585852-1
title: Pandemonium activates
ruleset: modern
tags: ['card: Pandemonium', positive, plain]
source: ocgcore
A: {hand: [Pandemonium]}
B: {}
play:
  - {activate: Pandemonium}
expect:
  verdict: legal
  chains: [[Pandemonium]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Pandemonium, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-27911549-1
title: Parasite Paracide is flip summoned; Parasite Paracide activates
ruleset: modern
tags: ['card: Parasite Paracide', positive, plain]
source: ocgcore
A: {monsters: [{card: Parasite Paracide, position: set}]}
B: {}
play:
  - {flip_summon: Parasite Paracide}
  - {activate: Parasite Paracide}
expect:
  verdict: legal
  chains: [[Parasite Paracide]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 21}
---
id: modern-1-27911549-4
title: Celtic Guardian attacks set Parasite Paracide; Parasite Paracide activates
ruleset: modern
tags: ['card: Parasite Paracide', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Parasite Paracide, position: set}]}
B: {monsters: [Celtic Guardian]}
play:
  - {phase: battle}
  - {attack: Celtic Guardian, target: Parasite Paracide}
  - {activate: Parasite Paracide}
expect:
  verdict: legal
  chains: [[Parasite Paracide]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Parasite Paracide], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-23558733-1
title: Firegrass attacks Phoenixian Cluster Amaryllis; Phoenixian Cluster Amaryllis activates
ruleset: modern
tags: ['card: Phoenixian Cluster Amaryllis', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Phoenixian Cluster Amaryllis, position: defense}]}
B: {monsters: [Firegrass]}
play:
  - {phase: battle}
  - {attack: Firegrass, target: Phoenixian Cluster Amaryllis}
  - {activate: Phoenixian Cluster Amaryllis}
expect:
  verdict: legal
  chains: [[Phoenixian Cluster Amaryllis]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Phoenixian Cluster Amaryllis], banished: [], deck: 20}
  B: {life: 7200, hand: [], monsters: [{card: Firegrass, position: attack, atk: 700, def: 600}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-23558733-2
title: Two turns end; Phoenixian Cluster Amaryllis activates
ruleset: modern
tags: ['card: Phoenixian Cluster Amaryllis', positive, plain]
source: ocgcore
turn: B
A: {graveyard: [Phoenixian Cluster Amaryllis, Bean Soldier]}
B: {}
play:
  - {phase: main}
  - {phase: end}
  - {activate: Phoenixian Cluster Amaryllis, cost: Bean Soldier}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Phoenixian Cluster Amaryllis]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Phoenixian Cluster Amaryllis, position: defense, atk: 2200, def: 0}], spells: [], graveyard: [], banished: [Bean Soldier], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-56840658-1
title: Poison Draw Frog is summoned; Poison Draw Frog attacks Archfiend Soldier; Poison Draw Frog activates
ruleset: modern
tags: ['card: Poison Draw Frog', positive, battle]
source: ocgcore
A: {hand: [Poison Draw Frog]}
B: {monsters: [Archfiend Soldier]}
play:
  - {summon: Poison Draw Frog}
  - {phase: battle}
  - {attack: Poison Draw Frog, target: Archfiend Soldier}
  - {activate: Poison Draw Frog}
expect:
  verdict: legal
  chains: [[Poison Draw Frog]]
  A: {life: 6200, hand: [Unknown card], monsters: [], spells: [], graveyard: [Poison Draw Frog], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-56840658-3
title: Blackland Fire Dragon attacks Poison Draw Frog; Poison Draw Frog activates
ruleset: modern
tags: ['card: Poison Draw Frog', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Poison Draw Frog]}
B: {monsters: [Blackland Fire Dragon]}
play:
  - {phase: battle}
  - {attack: Blackland Fire Dragon, target: Poison Draw Frog}
  - {activate: Poison Draw Frog}
expect:
  verdict: legal
  chains: [[Poison Draw Frog]]
  A: {life: 6600, hand: [Unknown card], monsters: [], spells: [], graveyard: [Poison Draw Frog], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [{card: Blackland Fire Dragon, position: attack, atk: 1500, def: 800}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-52860176-1
title: Possessed Dark Soul activates
ruleset: modern
tags: ['card: Possessed Dark Soul', positive, plain]
source: ocgcore
A: {monsters: [Possessed Dark Soul]}
B: {monsters: [Kozaky]}
play:
  - {activate: Possessed Dark Soul}
expect:
  verdict: legal
  chains: [[Possessed Dark Soul]]
  A: {life: 8000, hand: [], monsters: [{card: Kozaky, position: attack, atk: 400, def: 400}], spells: [], graveyard: [Possessed Dark Soul], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-52860176-3
title: Possessed Dark Soul is summoned; Possessed Dark Soul activates
ruleset: modern
tags: ['card: Possessed Dark Soul', positive, plain]
source: ocgcore
A: {hand: [Possessed Dark Soul]}
B: {monsters: [Giant Soldier of Stone, Banisher of the Radiance]}
play:
  - {summon: Possessed Dark Soul}
  - {activate: Possessed Dark Soul}
expect:
  verdict: legal
  chains: [[Possessed Dark Soul]]
  A: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}, {card: Banisher of the Radiance, position: attack, atk: 1600, def: 0}], spells: [], graveyard: [], banished: [Possessed Dark Soul], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-43711255-1
title: Prohibition activates
ruleset: modern
tags: ['card: Prohibition', positive, plain]
source: ocgcore
A: {hand: [Prohibition]}
B: {monsters: [Spirit of the Harp]}
play:
  - {activate: Prohibition, choose: Spirit of the Harp}
expect:
  verdict: legal
  chains: [[Prohibition]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Prohibition, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Spirit of the Harp, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-21454943-1
title: Psychic Commander is summoned; Psychic Commander attacks Magical Android; Psychic Commander activates
ruleset: modern
tags: ['card: Psychic Commander', positive, battle]
source: ocgcore
A: {hand: [Psychic Commander]}
B: {monsters: [Magical Android]}
play:
  - {summon: Psychic Commander}
  - {phase: battle}
  - {attack: Psychic Commander, target: Magical Android}
  - {activate: Psychic Commander, at: damage-step-start, choose: 300}
expect:
  verdict: legal
  chains: [[Psychic Commander]]
  A: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [Psychic Commander], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Magical Android, position: attack, atk: 2100, def: 1400}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-45379225-1
title: Psychic Lifetrancer activates
ruleset: modern
tags: ['card: Psychic Lifetrancer', positive, plain]
source: ocgcore
A: {monsters: [Psychic Lifetrancer], graveyard: [Thought Ruler Archfiend]}
B: {}
play:
  - {activate: Psychic Lifetrancer, cost: Thought Ruler Archfiend}
expect:
  verdict: legal
  chains: [[Psychic Lifetrancer]]
  A: {life: 9200, hand: [], monsters: [{card: Psychic Lifetrancer, position: attack, atk: 2400, def: 2000}], spells: [], graveyard: [], banished: [Thought Ruler Archfiend], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-45379225-2
title: Psychic Lifetrancer is special summoned
ruleset: modern
tags: ['card: Psychic Lifetrancer', positive, plain]
source: ocgcore
A: {monsters: [Tune Warrior, Luster Dragon], extra: [Psychic Lifetrancer]}
B: {}
play:
  - {special_summon: Psychic Lifetrancer, cost: [Tune Warrior, Luster Dragon]}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Psychic Lifetrancer, position: attack, atk: 2400, def: 2000}], spells: [], graveyard: [Luster Dragon, Tune Warrior], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-20932152-1
title: Quickdraw Synchron is special summoned
ruleset: modern
tags: ['card: Quickdraw Synchron', positive, plain]
source: ocgcore
A: {hand: [Quickdraw Synchron, Blue-Eyes White Dragon]}
B: {}
play:
  - {special_summon: Quickdraw Synchron, cost: Blue-Eyes White Dragon}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Quickdraw Synchron, position: attack, atk: 700, def: 1400}], spells: [], graveyard: [Blue-Eyes White Dragon], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-7625614-1
title: Raregold Armor activates
ruleset: modern
tags: ['card: Raregold Armor', positive, plain]
source: ocgcore
A: {hand: [Raregold Armor], monsters: [Mystic Horseman]}
B: {}
play:
  - {activate: Raregold Armor, target: Mystic Horseman}
expect:
  verdict: legal
  chains: [[Raregold Armor]]
  A: {life: 8000, hand: [], monsters: [{card: Mystic Horseman, position: attack, atk: 1300, def: 1550}], spells: [{card: Raregold Armor, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-85684223-2
title: Mind Control activates (Reaper on the Nightmare in play)
ruleset: modern
tags: ['card: Reaper on the Nightmare', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Reaper on the Nightmare]}
B: {hand: [Mind Control]}
play:
  - {activate: Mind Control, target: Reaper on the Nightmare}
expect:
  verdict: legal
  chains: [[Mind Control]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Reaper on the Nightmare], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Mind Control], banished: [], deck: 20}
---
id: modern-1-85684223-4
title: Blue-Eyes White Dragon attacks Reaper on the Nightmare
ruleset: modern
tags: ['card: Reaper on the Nightmare', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Reaper on the Nightmare]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {phase: battle}
  - {attack: Blue-Eyes White Dragon, target: Reaper on the Nightmare}
expect:
  verdict: legal
  chains: []
  A: {life: 5800, hand: [], monsters: [{card: Reaper on the Nightmare, position: attack, atk: 800, def: 600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-86445415-1
title: Red Gadget is summoned; Red Gadget activates
ruleset: modern
tags: ['card: Red Gadget', positive, plain, 'needs: Yellow Gadget']
source: ocgcore
A: {hand: [Red Gadget], deck: [Yellow Gadget, 10]}
B: {}
play:
  - {summon: Red Gadget}
  - {activate: Red Gadget, at: summon-response}
expect:
  verdict: legal
  chains: [[Red Gadget]]
  A: {life: 8000, hand: [Yellow Gadget], monsters: [{card: Red Gadget, position: attack, atk: 1300, def: 1500}], spells: [], graveyard: [], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-86445415-4
title: Call of the Haunted activates; Red Gadget activates
ruleset: modern
tags: ['card: Red Gadget', positive, plain, 'needs: Yellow Gadget']
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Red Gadget, Curse of Dragon], deck: [Yellow Gadget, 10]}
B: {}
play:
  - {activate: Call of the Haunted, target: Red Gadget}
  - {activate: Red Gadget}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Red Gadget]]
  A: {life: 8000, hand: [Yellow Gadget], monsters: [{card: Red Gadget, position: attack, atk: 1300, def: 1500}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [Curse of Dragon], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-67300516-1
title: The turn ends; Red-Eyes Wyvern activates
ruleset: modern
tags: ['card: Red-Eyes Wyvern', positive, plain]
source: ocgcore
A: {graveyard: [Red-Eyes Wyvern, Red-Eyes Darkness Metal Dragon]}
B: {}
play:
  - {phase: end}
  - {activate: Red-Eyes Wyvern, target: Red-Eyes Darkness Metal Dragon}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Red-Eyes Wyvern]]
  A: {life: 8000, hand: [], monsters: [{card: Red-Eyes Darkness Metal Dragon, position: attack, atk: 2800, def: 2400}], spells: [], graveyard: [], banished: [Red-Eyes Wyvern], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-67300516-3
title: Two turns end; Red-Eyes Wyvern activates
ruleset: modern
tags: ['card: Red-Eyes Wyvern', positive, plain]
source: ocgcore
turn: B
A: {graveyard: [Red-Eyes Wyvern, Red-Eyes Darkness Metal Dragon]}
B: {}
play:
  - {phase: main}
  - {phase: end}
  - {activate: Red-Eyes Wyvern, target: Red-Eyes Darkness Metal Dragon}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Red-Eyes Wyvern]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Red-Eyes Darkness Metal Dragon, position: attack, atk: 2800, def: 2400}], spells: [], graveyard: [], banished: [Red-Eyes Wyvern], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-77622396-1
title: Reverse Trap activates
ruleset: modern
tags: ['card: Reverse Trap', positive, plain]
source: ocgcore
A: {monsters: [{card: Giant Soldier of Stone, position: defense}], spells: [Reverse Trap]}
B: {}
play:
  - {activate: Reverse Trap}
expect:
  verdict: legal
  chains: [[Reverse Trap]]
  A: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: defense, atk: 1300, def: 2000}], spells: [], graveyard: [Reverse Trap], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-1557341-1
title: 'Rose, Warrior of Revenge attacks Kozaky; Rose, Warrior of Revenge activates'
ruleset: modern
tags: ['card: Rose, Warrior of Revenge', positive, battle]
source: ocgcore
A: {monsters: ['Rose, Warrior of Revenge']}
B: {monsters: [Kozaky]}
play:
  - {phase: battle}
  - {attack: 'Rose, Warrior of Revenge', target: Kozaky}
  - {activate: 'Rose, Warrior of Revenge'}
expect:
  verdict: legal
  chains: [['Rose, Warrior of Revenge']]
  A: {life: 8000, hand: [], monsters: [{card: 'Rose, Warrior of Revenge', position: attack, atk: 1600, def: 600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6500, hand: [], monsters: [], spells: [], graveyard: [Kozaky], banished: [], deck: 20}
---
id: modern-1-1557341-2
title: 'Rose, Warrior of Revenge is summoned; Rose, Warrior of Revenge attacks Battle Footballer; Rose, Warrior of Revenge activates'
ruleset: modern
tags: ['card: Rose, Warrior of Revenge', positive, battle]
source: ocgcore
A: {hand: ['Rose, Warrior of Revenge', Celtic Guardian]}
B: {monsters: [Battle Footballer]}
play:
  - {summon: 'Rose, Warrior of Revenge'}
  - {phase: battle}
  - {attack: 'Rose, Warrior of Revenge', target: Battle Footballer}
  - {activate: 'Rose, Warrior of Revenge', at: after-damage-calculation}
expect:
  verdict: legal
  chains: [['Rose, Warrior of Revenge']]
  A: {life: 8000, hand: [Celtic Guardian], monsters: [{card: 'Rose, Warrior of Revenge', position: attack, atk: 1600, def: 600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7100, hand: [], monsters: [], spells: [], graveyard: [Battle Footballer], banished: [], deck: 20}
---
id: modern-1-72405967-1
title: Royal Tribute activates
ruleset: modern
tags: ['card: Royal Tribute', positive, plain]
source: ocgcore
A: {hand: [Royal Tribute, Sonic Maid], spells: [{card: Necrovalley, position: face-up}]}
B: {hand: [Celtic Guardian, Kozaky, Blue-Eyes White Dragon]}
play:
  - {activate: Royal Tribute}
expect:
  verdict: legal
  chains: [[Royal Tribute]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Necrovalley, position: face-up}], graveyard: [Royal Tribute, Sonic Maid], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Blue-Eyes White Dragon, Celtic Guardian, Kozaky], banished: [], deck: 20}
---
id: modern-1-49868263-1
title: Morphing Jar is flip summoned; Morphing Jar activates; Ryu Senshi is chained to Waboku; Morphing Jar attacks Ryu Senshi
ruleset: modern
tags: ['card: Ryu Senshi', positive, battle]
source: ocgcore
turn: B
A: {hand: [V-Tiger Jet], monsters: [Ryu Senshi]}
B: {hand: [Giant Soldier of Stone], monsters: [{card: Morphing Jar, position: set}], spells: [Waboku]}
play:
  - {flip_summon: Morphing Jar}
  - {phase: battle}
  - {activate: Waboku}
  - {activate: Ryu Senshi}
  - {attack: Morphing Jar, target: Ryu Senshi}
expect:
  verdict: legal
  chains: [[Morphing Jar], [Waboku, Ryu Senshi]]
  A: {life: 7000, hand: [Unknown card, Unknown card, Unknown card, Unknown card, Unknown card], monsters: [{card: Ryu Senshi, position: attack, atk: 2000, def: 1200}], spells: [], graveyard: [V-Tiger Jet], banished: [], deck: 15}
  B: {life: 6700, hand: [Unknown card, Unknown card, Unknown card, Unknown card, Unknown card], monsters: [], spells: [], graveyard: [Giant Soldier of Stone, Morphing Jar, Waboku], banished: [], deck: 15}
---
id: modern-1-49868263-2
title: Mind Control activates (Ryu Senshi in play)
ruleset: modern
tags: ['card: Ryu Senshi', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Ryu Senshi]}
B: {hand: [Mind Control]}
play:
  - {activate: Mind Control, target: Ryu Senshi}
expect:
  verdict: legal
  chains: [[Mind Control]]
  A: {life: 8000, hand: [], monsters: [{card: Ryu Senshi, position: attack, atk: 2000, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Mind Control], banished: [], deck: 20}
---
id: modern-1-44901281-1
title: X-Saber Uruz is summoned; Saber Hole activates
ruleset: modern
tags: ['card: Saber Hole', positive, plain, 'needs: X-Saber Uruz']
source: ocgcore
turn: B
A: {monsters: [X-Saber Anu Piranha], spells: [Saber Hole]}
B: {hand: [X-Saber Uruz]}
play:
  - {summon: X-Saber Uruz}
  - {activate: Saber Hole, at: summon-negation}
expect:
  verdict: legal
  chains: [[Saber Hole]]
  A: {life: 8000, hand: [], monsters: [{card: X-Saber Anu Piranha, position: attack, atk: 1800, def: 1100}], spells: [], graveyard: [Saber Hole], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [X-Saber Uruz], banished: [], deck: 20}
---
id: modern-1-44901281-3
title: Junk Warrior is special summoned; Saber Hole activates
ruleset: modern
tags: ['card: Saber Hole', positive, plain]
source: ocgcore
turn: B
A: {monsters: [X-Saber Anu Piranha], spells: [Saber Hole]}
B: {monsters: [Junk Synchron, Psychic Kappa], extra: [Junk Warrior]}
play:
  - {special_summon: Junk Warrior, cost: [Junk Synchron, Psychic Kappa]}
  - {activate: Saber Hole}
expect:
  verdict: legal
  chains: [[Saber Hole]]
  A: {life: 8000, hand: [], monsters: [{card: X-Saber Anu Piranha, position: attack, atk: 1800, def: 1100}], spells: [], graveyard: [Saber Hole], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Junk Synchron, Junk Warrior, Psychic Kappa], banished: [], deck: 20}
---
id: modern-1-10352095-1
title: Scroll of Bewitchment activates
ruleset: modern
tags: ['card: Scroll of Bewitchment', positive, plain]
source: ocgcore
A: {hand: [Scroll of Bewitchment], monsters: [{card: Gene-Warped Warwolf, position: defense}]}
B: {}
play:
  - {activate: Scroll of Bewitchment, target: Gene-Warped Warwolf, choose: WIND}
expect:
  verdict: legal
  chains: [[Scroll of Bewitchment]]
  A: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: defense, atk: 2000, def: 100}], spells: [{card: Scroll of Bewitchment, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-76891401-1
title: Fissure activates; Sea Dragon Lord Gishilnodon activates
ruleset: modern
tags: ['card: Sea Dragon Lord Gishilnodon', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Sea Dragon Lord Gishilnodon, Bokoichi the Freightening Car]}
B: {hand: [Fissure]}
play:
  - {activate: Fissure}
  - {activate: Sea Dragon Lord Gishilnodon}
expect:
  verdict: legal
  chains: [[Fissure], [Sea Dragon Lord Gishilnodon]]
  A: {life: 8000, hand: [], monsters: [{card: Sea Dragon Lord Gishilnodon, position: attack, atk: 3000, def: 1800}], spells: [], graveyard: [Bokoichi the Freightening Car], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Fissure], banished: [], deck: 20}
---
id: modern-1-76891401-2
title: Sea Dragon Lord Gishilnodon is special summoned
ruleset: modern
tags: ['card: Sea Dragon Lord Gishilnodon', positive, plain]
source: ocgcore
A: {monsters: [Blackwing - Blizzard the Far North, Giant Soldier of Stone], extra: [Sea Dragon Lord Gishilnodon]}
B: {}
play:
  - {special_summon: Sea Dragon Lord Gishilnodon, cost: [Blackwing - Blizzard the Far North, Giant Soldier of Stone]}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Sea Dragon Lord Gishilnodon, position: attack, atk: 2300, def: 1800}], spells: [], graveyard: [Blackwing - Blizzard the Far North, Giant Soldier of Stone], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-99735427-1
title: Gravekeeper's Descendant activates (Shadow-Imprisoning Mirror in play)
ruleset: modern
tags: ['card: Shadow-Imprisoning Mirror', positive, plain]
source: ocgcore
turn: B
A: {spells: [{card: Shadow-Imprisoning Mirror, position: face-up}]}
B: {monsters: [Gravekeeper's Descendant, Gravekeeper's Spy]}
play:
  - {activate: Gravekeeper's Descendant, cost: Gravekeeper's Spy, target: Shadow-Imprisoning Mirror}
expect:
  verdict: legal
  chains: [[Gravekeeper's Descendant]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Shadow-Imprisoning Mirror, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Gravekeeper's Descendant, position: attack, atk: 1500, def: 1200}], spells: [], graveyard: [Gravekeeper's Spy], banished: [], deck: 20}
---
id: modern-1-52097679-1
title: Shield & Sword activates
ruleset: modern
tags: ['card: Shield & Sword', positive, plain]
source: ocgcore
A: {hand: [Shield & Sword], graveyard: [Shining Friendship]}
B: {monsters: [Dunames Dark Witch]}
play:
  - {activate: Shield & Sword}
expect:
  verdict: legal
  chains: [[Shield & Sword]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Shield & Sword, Shining Friendship], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1050, def: 1800}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-94081496-1
title: Colossal Fighter is special summoned; Shiny Black "C" activates
ruleset: modern
tags: ['card: Shiny Black "C"', positive, plain]
source: ocgcore
turn: B
A: {graveyard: [Shiny Black "C"]}
B: {monsters: [Flamvell Guard, Giant Soldier of Stone, Beautiful Headhuntress], extra: [Colossal Fighter]}
play:
  - {special_summon: Colossal Fighter, cost: [Flamvell Guard, Giant Soldier of Stone, Beautiful Headhuntress]}
  - {activate: Shiny Black "C"}
expect:
  verdict: legal
  chains: [[Shiny Black "C"]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [Shiny Black "C"], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Beautiful Headhuntress, Colossal Fighter, Flamvell Guard, Giant Soldier of Stone], banished: [], deck: 20}
---
id: modern-1-94081496-3
title: Tempest Magician is special summoned; Shiny Black "C" is chained to Tempest Magician
ruleset: modern
tags: ['card: Shiny Black "C"', positive, plain]
source: ocgcore
turn: B
A: {graveyard: [Shiny Black "C"]}
B: {monsters: [Tune Warrior, Flame Manipulator], extra: [Tempest Magician]}
play:
  - {special_summon: Tempest Magician, cost: [Tune Warrior, Flame Manipulator]}
  - {activate: Shiny Black "C", at: summon-response}
expect:
  verdict: legal
  chains: [[Tempest Magician, Shiny Black "C"]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [Shiny Black "C"], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Flame Manipulator, Tempest Magician, Tune Warrior], banished: [], deck: 20}
---
id: modern-1-73729209-1
title: Skill Successor activates
ruleset: modern
tags: ['card: Skill Successor', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Kozaky], spells: [Skill Successor]}
B: {}
play:
  - {activate: Skill Successor, target: Kozaky}
expect:
  verdict: legal
  chains: [[Skill Successor]]
  A: {life: 8000, hand: [], monsters: [{card: Kozaky, position: attack, atk: 800, def: 400}], spells: [], graveyard: [Skill Successor], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-6733059-1
title: Skull Lair activates
ruleset: modern
tags: ['card: Skull Lair', positive, plain]
source: ocgcore
A: {monsters: [Blue-Eyes White Dragon, Right Arm of the Forbidden One], spells: [{card: Skull Lair, position: face-up}], graveyard: [Tiger Axe]}
B: {}
play:
  - {activate: Skull Lair, cost: Tiger Axe, choose: Right Arm of the Forbidden One}
expect:
  verdict: legal
  chains: [[Skull Lair]]
  A: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [{card: Skull Lair, position: face-up}], graveyard: [Right Arm of the Forbidden One], banished: [Tiger Axe], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-35346968-1
title: 'Solemn Wishes: play goes on to the main phase'
ruleset: modern
tags: ['card: Solemn Wishes', positive, plain]
source: ocgcore
turn: B
A: {spells: [{card: Solemn Wishes, position: face-up}], deck: [Kozaky, 10]}
B: {}
play:
  - {phase: main}
expect:
  verdict: legal
  chains: []
  A: {life: 8500, hand: [Kozaky], monsters: [], spells: [{card: Solemn Wishes, position: face-up}], graveyard: [], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-35346968-2
title: 'Solemn Wishes: play goes on to the main phase'
ruleset: modern
tags: ['card: Solemn Wishes', positive, plain]
source: ocgcore
A: {spells: [{card: Solemn Wishes, position: face-up}], deck: [Miracle Fusion, 10]}
B: {deck: [Gene-Warped Warwolf, 10]}
play:
  - {phase: main}
  - {phase: main}
expect:
  verdict: legal
  chains: []
  A: {life: 8500, hand: [Miracle Fusion], monsters: [], spells: [{card: Solemn Wishes, position: face-up}], graveyard: [], banished: [], deck: 10}
  B: {life: 8000, hand: [Gene-Warped Warwolf], monsters: [], spells: [], graveyard: [], banished: [], deck: 10}
---
id: modern-1-86780027-1
title: 'Solidarity: play goes on to the battle phase'
ruleset: modern
tags: ['card: Solidarity', positive, plain]
source: ocgcore
A: {monsters: [Tongyo], spells: [{card: Solidarity, position: face-up}], graveyard: [Root Water]}
B: {}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Tongyo, position: attack, atk: 2150, def: 800}], spells: [{card: Solidarity, position: face-up}], graveyard: [Root Water], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-81510157-1
title: Soul Taker activates
ruleset: modern
tags: ['card: Soul Taker', positive, plain]
source: ocgcore
A: {hand: [Soul Taker]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {activate: Soul Taker, target: Gene-Warped Warwolf}
expect:
  verdict: legal
  chains: [[Soul Taker]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Soul Taker], banished: [], deck: 20}
  B: {life: 9000, hand: [], monsters: [], spells: [], graveyard: [Gene-Warped Warwolf], banished: [], deck: 20}
---
id: modern-1-58551308-1
title: Dark Rabbit attacks set Spear Cretin; Spear Cretin activates
ruleset: modern
tags: ['card: Spear Cretin', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Spear Cretin, position: set}], graveyard: [Dharma Cannon]}
B: {monsters: [Dark Rabbit], graveyard: [Mystical Elf]}
play:
  - {phase: battle}
  - {attack: Dark Rabbit, target: Spear Cretin}
  - {activate: Spear Cretin, target: [Dharma Cannon, Mystical Elf]}
expect:
  verdict: legal
  chains: [[Spear Cretin]]
  A: {life: 8000, hand: [], monsters: [{card: Dharma Cannon, position: attack, atk: 900, def: 500}], spells: [], graveyard: [Spear Cretin], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Dark Rabbit, position: attack, atk: 1100, def: 1500}, {card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-58551308-3
title: Tune Warrior attacks set Spear Cretin; Spear Cretin activates
ruleset: modern
tags: ['card: Spear Cretin', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Spear Cretin, position: set}]}
B: {monsters: [Tune Warrior]}
play:
  - {phase: battle}
  - {attack: Tune Warrior, target: Spear Cretin}
expect:
  verdict: legal
  chains: [[Spear Cretin]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Spear Cretin], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Tune Warrior, position: attack, atk: 1600, def: 200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-31553716-1
title: Spear Dragon attacks Warwolf
ruleset: modern
tags: ['card: Spear Dragon', positive, battle]
source: ocgcore
A: {monsters: [Spear Dragon]}
B: {monsters: [{card: Gene-Warped Warwolf, position: defense}]}
play:
  - {phase: battle}
  - {attack: Spear Dragon, target: Gene-Warped Warwolf}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Spear Dragon, position: defense, atk: 1900, def: 0}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6200, hand: [], monsters: [], spells: [], graveyard: [Gene-Warped Warwolf], banished: [], deck: 20}
---
id: modern-1-31553716-2
title: Spear Dragon is summoned; Spear Dragon attacks Stuffed Animal
ruleset: modern
tags: ['card: Spear Dragon', positive, battle]
source: ocgcore
A: {hand: [Spear Dragon]}
B: {monsters: [{card: Stuffed Animal, position: defense}]}
play:
  - {summon: Spear Dragon}
  - {phase: battle}
  - {attack: Spear Dragon, target: Stuffed Animal}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Spear Dragon, position: defense, atk: 1900, def: 0}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [Stuffed Animal], banished: [], deck: 20}
---
id: modern-1-84636823-1
title: Emergency Call cannot be activated (Spell Canceller in play)
ruleset: modern
tags: ['card: Spell Canceller', negative, forbidden]
source: ocgcore
turn: B
A: {monsters: [Spell Canceller]}
B: {hand: [E - Emergency Call], deck: [Elemental HERO Sparkman, 10]}
play:
  - {activate: E - Emergency Call}
expect: {verdict: illegal, stopped_at: 1}
---
id: modern-1-41006930-1
title: Rude Kaiser is summoned; Call of the Haunted activates; Strike Ninja activates
ruleset: modern
tags: ['card: Strike Ninja', positive, plain]
source: ocgcore
A: {hand: [Rude Kaiser], monsters: [Gladiator Beast Gyzarus], spells: [Call of the Haunted], graveyard: [Strike Ninja, Summoned Skull, Sea Serpent Warrior of Darkness, The 13th Grave]}
B: {}
play:
  - {summon: Rude Kaiser, tribute: Gladiator Beast Gyzarus}
  - {activate: Call of the Haunted, target: Strike Ninja}
  - {activate: Strike Ninja, cost: [The 13th Grave, Summoned Skull]}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Strike Ninja]]
  A: {life: 8000, hand: [], monsters: [{card: Rude Kaiser, position: attack, atk: 1800, def: 1600}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [Gladiator Beast Gyzarus, Sea Serpent Warrior of Darkness], banished: [Strike Ninja, Summoned Skull, The 13th Grave], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-41006930-4
title: Summoned Skull is summoned; Summoned Skull attacks Strike Ninja; Strike Ninja activates; the attack is replayed
ruleset: modern
tags: ['card: Strike Ninja', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Strike Ninja], graveyard: [Kozaky, Doma The Angel of Silence]}
B: {hand: [Summoned Skull], monsters: [Celtic Guardian, {card: Sand Stone, position: defense}]}
play:
  - {summon: Summoned Skull, tribute: Celtic Guardian}
  - {phase: battle}
  - {attack: Summoned Skull, target: Strike Ninja}
  - {activate: Strike Ninja, at: battle-step, cost: [Doma The Angel of Silence, Kozaky]}
expect:
  verdict: legal
  chains: [[Strike Ninja]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [Doma The Angel of Silence, Kozaky, Strike Ninja], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}, {card: Sand Stone, position: defense, atk: 1300, def: 1600}], spells: [], graveyard: [Celtic Guardian], banished: [], deck: 20}
---
id: modern-1-34646691-1
title: Archfiend Soldier is flip summoned; Stumbling activates
ruleset: modern
tags: ['card: Stumbling', positive, plain]
source: ocgcore
turn: B
A: {spells: [{card: Stumbling, position: face-up}]}
B: {monsters: [{card: Archfiend Soldier, position: set}]}
play:
  - {flip_summon: Archfiend Soldier}
  - {activate: Stumbling}
expect:
  verdict: legal
  chains: [[Stumbling]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Stumbling, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: defense, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-34646691-4
title: Stumbling activates; Giant Soldier is summoned; Stumbling activates
ruleset: modern
tags: ['card: Stumbling', positive, plain]
source: ocgcore
A: {hand: [Stumbling, Giant Soldier of Stone]}
B: {}
play:
  - {activate: Stumbling}
  - {summon: Giant Soldier of Stone}
expect:
  verdict: legal
  chains: [[Stumbling], [Stumbling]]
  A: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: defense, atk: 1300, def: 2000}], spells: [{card: Stumbling, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-86137485-1
title: Dunames Dark Witch attacks Stygian Sergeants; Stygian Sergeants activates
ruleset: modern
tags: ['card: Stygian Sergeants', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Stygian Sergeants]}
B: {monsters: [Dunames Dark Witch]}
play:
  - {phase: battle}
  - {attack: Dunames Dark Witch, target: Stygian Sergeants}
  - {activate: Stygian Sergeants}
expect:
  verdict: legal
  chains: [[Stygian Sergeants]]
  A: {life: 8000, hand: [], monsters: [{card: Stygian Sergeants, position: attack, atk: 3000, def: 1800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7600, hand: [], monsters: [], spells: [], graveyard: [Dunames Dark Witch], banished: [], deck: 20}
---
id: modern-1-86137485-3
title: Stygian Sergeants is special summoned; Stygian Sergeants attacks Giant Soldier; Stygian Sergeants activates
ruleset: modern
tags: ['card: Stygian Sergeants', positive, battle, 'needs: Supay']
source: ocgcore
A: {monsters: [Supay, Divine Dragon Ragnarok], extra: [Stygian Sergeants]}
B: {monsters: [Giant Soldier of Stone]}
play:
  - {special_summon: Stygian Sergeants, cost: [Supay, Divine Dragon Ragnarok]}
  - {phase: battle}
  - {attack: Stygian Sergeants, target: Giant Soldier of Stone}
  - {activate: Stygian Sergeants, at: damage-step-end}
expect:
  verdict: legal
  chains: [[Stygian Sergeants]]
  A: {life: 8000, hand: [], monsters: [{card: Stygian Sergeants, position: attack, atk: 3000, def: 1800}], spells: [], graveyard: [Divine Dragon Ragnarok, Supay], banished: [], deck: 20}
  B: {life: 7100, hand: [], monsters: [], spells: [], graveyard: [Giant Soldier of Stone], banished: [], deck: 20}
---
id: modern-1-423585-1
title: Summoner Monk is summoned; Summoner Monk activates
ruleset: modern
tags: ['card: Summoner Monk', positive, plain]
source: ocgcore
A: {hand: [Summoner Monk], monsters: [Shining Abyss]}
B: {}
play:
  - {summon: Summoner Monk}
  - {activate: Summoner Monk, at: summon-response}
expect:
  verdict: legal
  chains: [[Summoner Monk]]
  A: {life: 8000, hand: [], monsters: [{card: Shining Abyss, position: attack, atk: 1600, def: 1800}, {card: Summoner Monk, position: defense, atk: 800, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-423585-2
title: Summoner Monk is summoned; Summoner Monk activates; Summoner Monk activates again
ruleset: modern
tags: ['card: Summoner Monk', positive, plain]
source: ocgcore
A: {hand: [Summoner Monk, Gemini Spark], deck: [Dunames Dark Witch, 10]}
B: {}
play:
  - {summon: Summoner Monk}
  - {activate: Summoner Monk}
  - resolve
  - {activate: Summoner Monk, cost: Gemini Spark, choose: Dunames Dark Witch}
expect:
  verdict: legal
  chains: [[Summoner Monk], [Summoner Monk]]
  A: {life: 8000, hand: [], monsters: [{card: Summoner Monk, position: defense, atk: 800, def: 1600}, {card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [], graveyard: [Gemini Spark], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-14644902-1
title: Summoner of Illusions is flip summoned; Summoner of Illusions activates
ruleset: modern
tags: ['card: Summoner of Illusions', positive, plain]
source: ocgcore
A: {monsters: [{card: Summoner of Illusions, position: set}]}
B: {}
play:
  - {flip_summon: Summoner of Illusions}
  - {activate: Summoner of Illusions}
expect:
  verdict: legal
  chains: [[Summoner of Illusions]]
  A: {life: 8000, hand: [], monsters: [{card: Summoner of Illusions, position: attack, atk: 800, def: 900}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-14644902-3
title: Archfiend Soldier attacks set Summoner of Illusions; Summoner of Illusions activates
ruleset: modern
tags: ['card: Summoner of Illusions', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Summoner of Illusions, position: set}]}
B: {monsters: [Archfiend Soldier]}
play:
  - {phase: battle}
  - {attack: Archfiend Soldier, target: Summoner of Illusions}
  - {activate: Summoner of Illusions}
expect:
  verdict: legal
  chains: [[Summoner of Illusions]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Summoner of Illusions], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-64463828-1
title: Polymerization activates (Superalloy Beast Raptinus in play)
ruleset: modern
tags: ['card: Superalloy Beast Raptinus', positive, plain, 'needs: Dawnbreak Gardna']
source: ocgcore
A: {hand: [Polymerization], monsters: [Gigaplant, {card: Elemental HERO Neos Alius, position: defense}, Dawnbreak Gardna], extra: [Superalloy Beast Raptinus]}
B: {}
play:
  - {activate: Polymerization, choose: [Superalloy Beast Raptinus, Elemental HERO Neos Alius, Gigaplant]}
expect:
  verdict: legal
  chains: [[Polymerization]]
  A: {life: 8000, hand: [], monsters: [{card: Superalloy Beast Raptinus, position: attack, atk: 2200, def: 2200}, {card: Dawnbreak Gardna, position: attack, atk: 1500, def: 2300}], spells: [], graveyard: [Elemental HERO Neos Alius, Gigaplant, Polymerization], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-64463828-2
title: 'Superalloy Beast Raptinus: play goes on to the battle phase'
ruleset: modern
tags: ['card: Superalloy Beast Raptinus', positive, plain, 'needs: Goggle Golem']
source: ocgcore
turn: B
A: {monsters: [Superalloy Beast Raptinus]}
B: {monsters: [Goggle Golem]}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Superalloy Beast Raptinus, position: attack, atk: 2200, def: 2200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Goggle Golem, position: attack, atk: 2100, def: 500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-10651797-1
title: Gravekeeper's Spy is flip summoned; Gravekeeper's Spy activates; Swallow Flip is chained to Gravekeeper's Curse
ruleset: modern
tags: ['card: Swallow Flip', positive, plain, 'needs: Gravekeeper''s Curse']
source: ocgcore
turn: B
A: {spells: [Swallow Flip]}
B: {monsters: [{card: Gravekeeper's Spy, position: set}], deck: [Gravekeeper's Curse, 10]}
play:
  - {flip_summon: Gravekeeper's Spy}
  - {activate: Swallow Flip}
expect:
  verdict: legal
  chains: [[Gravekeeper's Spy], [Gravekeeper's Curse, Swallow Flip]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Swallow Flip], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Gravekeeper's Spy, position: attack, atk: 1200, def: 2000}], spells: [], graveyard: [Gravekeeper's Curse], banished: [], deck: 10}
---
id: modern-1-51345461-1
title: Sword Hunter is summoned; Sword Hunter attacks Warwolf; Sword Hunter activates at the end of the battle phase
ruleset: modern
tags: ['card: Sword Hunter', positive, battle]
source: ocgcore
A: {hand: [Sword Hunter], monsters: [Kozaky, Summoned Skull]}
B: {monsters: [{card: Gene-Warped Warwolf, position: defense}]}
play:
  - {summon: Sword Hunter, tribute: [Summoned Skull, Kozaky]}
  - {phase: battle}
  - {attack: Sword Hunter, target: Gene-Warped Warwolf}
  - {phase: main2}
  - {activate: Sword Hunter, at: end-step}
expect:
  verdict: legal
  chains: [[Sword Hunter]]
  A: {life: 8000, hand: [], monsters: [{card: Sword Hunter, position: attack, atk: 2650, def: 1700}], spells: [{card: Gene-Warped Warwolf, position: face-up}], graveyard: [Kozaky, Summoned Skull], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-51345461-2
title: Amazon of the Seas attacks Sword Hunter; Sword Hunter activates at the end of the battle phase
ruleset: modern
tags: ['card: Sword Hunter', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Sword Hunter, Archfiend Soldier]}
B: {monsters: [Amazon of the Seas]}
play:
  - {phase: battle}
  - {attack: Amazon of the Seas, target: Sword Hunter}
  - {phase: main2}
  - {activate: Sword Hunter, at: end-step}
expect:
  verdict: legal
  chains: [[Sword Hunter]]
  A: {life: 8000, hand: [], monsters: [{card: Sword Hunter, position: attack, atk: 2650, def: 1700}, {card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [{card: Amazon of the Seas, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 6850, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-73628505-1
title: Terraforming activates
ruleset: modern
tags: ['card: Terraforming', positive, plain]
source: ocgcore
A: {hand: [Terraforming], monsters: [Giant Soldier of Stone], deck: [Ancient Forest, 10]}
B: {}
play:
  - {activate: Terraforming, choose: Ancient Forest}
expect:
  verdict: legal
  chains: [[Terraforming]]
  A: {life: 8000, hand: [Ancient Forest], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}], spells: [], graveyard: [Terraforming], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-35975813-1
title: 'Terrorking Archfiend: play goes on to the main phase'
ruleset: modern
tags: ['card: Terrorking Archfiend', positive, plain]
source: ocgcore
A: {monsters: [{card: Terrorking Archfiend, position: defense}]}
B: {}
play:
  - {phase: main}
  - {phase: main}
expect:
  verdict: legal
  chains: []
  A: {life: 7200, hand: [Unknown card], monsters: [{card: Terrorking Archfiend, position: defense, atk: 2000, def: 1500}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-35975813-2
title: 'Terrorking Archfiend: play goes on to the main phase'
ruleset: modern
tags: ['card: Terrorking Archfiend', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Terrorking Archfiend]}
B: {}
play:
  - {phase: main}
expect:
  verdict: legal
  chains: []
  A: {life: 7200, hand: [Unknown card], monsters: [{card: Terrorking Archfiend, position: attack, atk: 2000, def: 1500}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-30606547-1
title: The Dark Door activates
ruleset: modern
tags: ['card: The Dark Door', positive, plain]
source: ocgcore
A: {hand: [The Dark Door]}
B: {}
play:
  - {activate: The Dark Door}
expect:
  verdict: legal
  chains: [[The Dark Door]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: The Dark Door, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-65403020-1
title: Soul Release activates (The End of Anubis in play)
ruleset: modern
tags: ['card: The End of Anubis', positive, plain]
source: ocgcore
A: {hand: [Soul Release], monsters: [The End of Anubis], graveyard: [Celtic Guardian]}
B: {}
play:
  - {activate: Soul Release, target: Celtic Guardian}
expect:
  verdict: legal
  chains: [[Soul Release]]
  A: {life: 8000, hand: [], monsters: [{card: The End of Anubis, position: attack, atk: 2500, def: 0}], spells: [], graveyard: [Celtic Guardian, Soul Release], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-65403020-2
title: Man-Eater Bug is flip summoned; Man-Eater Bug activates; Soul Release activates (The End of Anubis in play)
ruleset: modern
tags: ['card: The End of Anubis', positive, plain]
source: ocgcore
turn: B
A: {monsters: [The End of Anubis]}
B: {hand: [Soul Release], monsters: [{card: Man-Eater Bug, position: set}, {card: Luster Dragon, position: defense}]}
play:
  - {flip_summon: Man-Eater Bug}
  - {activate: Man-Eater Bug, at: summon-response, target: Luster Dragon}
  - {activate: Soul Release, target: Luster Dragon}
expect:
  verdict: legal
  chains: [[Man-Eater Bug], [Soul Release]]
  A: {life: 8000, hand: [], monsters: [{card: The End of Anubis, position: attack, atk: 2500, def: 0}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Man-Eater Bug, position: attack, atk: 450, def: 600}], spells: [], graveyard: [Luster Dragon, Soul Release], banished: [], deck: 20}
---
id: modern-1-43434803-1
title: The Shallow Grave activates
ruleset: modern
tags: ['card: The Shallow Grave', positive, plain]
source: ocgcore
A: {hand: [The Shallow Grave], graveyard: [Mystical Elf]}
B: {graveyard: [Dunames Dark Witch]}
play:
  - {activate: The Shallow Grave, target: [Mystical Elf, Dunames Dark Witch]}
expect:
  verdict: legal
  chains: [[The Shallow Grave]]
  A: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: set}], spells: [], graveyard: [The Shallow Grave], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: set}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-82003859-1
title: Cloudian - Smoke Ball attacks Celtic Guardian (Toll in play)
ruleset: modern
tags: ['card: Toll', positive, battle]
source: ocgcore
A: {monsters: [Cloudian - Smoke Ball], spells: [{card: Toll, position: face-up}]}
B: {monsters: [Celtic Guardian]}
play:
  - {phase: battle}
  - {attack: Cloudian - Smoke Ball, target: Celtic Guardian}
expect:
  verdict: legal
  chains: []
  A: {life: 6300, hand: [], monsters: [], spells: [{card: Toll, position: face-up}], graveyard: [Cloudian - Smoke Ball], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-79759861-1
title: Tribute to The Doomed activates
ruleset: modern
tags: ['card: Tribute to The Doomed', positive, plain]
source: ocgcore
A: {hand: [Tribute to The Doomed, Burglar], monsters: [Summoned Skull, The Furious Sea King]}
B: {}
play:
  - {activate: Tribute to The Doomed, cost: Burglar, target: Summoned Skull}
expect:
  verdict: legal
  chains: [[Tribute to The Doomed]]
  A: {life: 8000, hand: [], monsters: [{card: The Furious Sea King, position: attack, atk: 800, def: 700}], spells: [], graveyard: [Burglar, Summoned Skull, Tribute to The Doomed], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-46195773-1
title: Turbo Warrior attacks Mist Wurm; Turbo Warrior activates
ruleset: modern
tags: ['card: Turbo Warrior', positive, battle]
source: ocgcore
A: {monsters: [Turbo Warrior]}
B: {monsters: [Mist Wurm, Archfiend Soldier]}
play:
  - {phase: battle}
  - {attack: Turbo Warrior, target: Mist Wurm}
  - {activate: Turbo Warrior}
expect:
  verdict: legal
  chains: [[Turbo Warrior]]
  A: {life: 8000, hand: [], monsters: [{card: Turbo Warrior, position: attack, atk: 2500, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6750, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [Mist Wurm], banished: [], deck: 20}
---
id: modern-1-46195773-2
title: Turbo Warrior is special summoned
ruleset: modern
tags: ['card: Turbo Warrior', positive, plain, 'needs: Turbo Synchron']
source: ocgcore
A: {monsters: [Turbo Synchron, Left Leg of the Forbidden One, Luster Dragon], extra: [Turbo Warrior]}
B: {}
play:
  - {special_summon: Turbo Warrior, cost: [Turbo Synchron, Left Leg of the Forbidden One, Luster Dragon]}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Turbo Warrior, position: attack, atk: 2500, def: 1500}], spells: [], graveyard: [Left Leg of the Forbidden One, Luster Dragon, Turbo Synchron], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-45939841-1
title: Twister activates
ruleset: modern
tags: ['card: Twister', positive, plain]
source: ocgcore
A: {spells: [Twister]}
B: {spells: [{card: Royal Decree, position: face-up}]}
play:
  - {activate: Twister, target: Royal Decree}
expect:
  verdict: legal
  chains: [[Twister]]
  A: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [Twister], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Royal Decree], banished: [], deck: 20}
---
id: modern-1-94568601-1
title: Treacherous Trap Hole activates (Tyrant Dragon in play)
ruleset: modern
tags: ['card: Tyrant Dragon', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Tyrant Dragon, Turu-Purun, Kozaky]}
B: {spells: [Treacherous Trap Hole]}
play:
  - {activate: Treacherous Trap Hole, target: [Tyrant Dragon, Kozaky]}
expect:
  verdict: legal
  chains: [[Treacherous Trap Hole]]
  A: {life: 8000, hand: [], monsters: [{card: Tyrant Dragon, position: attack, atk: 2900, def: 2500}, {card: Turu-Purun, position: attack, atk: 450, def: 500}, {card: Kozaky, position: attack, atk: 400, def: 400}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Treacherous Trap Hole], banished: [], deck: 20}
---
id: modern-1-94568601-2
title: Call of the Haunted activates; Tyrant Dragon attacks Warwolf; Tyrant Dragon attacks set Kozaky
ruleset: modern
tags: ['card: Tyrant Dragon', positive, battle]
source: ocgcore
A: {monsters: [Blue-Eyes White Dragon], spells: [Call of the Haunted], graveyard: [Tyrant Dragon]}
B: {monsters: [{card: Kozaky, position: set}, Gene-Warped Warwolf]}
play:
  - {activate: Call of the Haunted, target: Tyrant Dragon, choose: Blue-Eyes White Dragon}
  - {phase: battle}
  - {attack: Tyrant Dragon, target: Gene-Warped Warwolf}
  - {attack: Tyrant Dragon, target: Kozaky}
expect:
  verdict: legal
  chains: [[Call of the Haunted]]
  A: {life: 8000, hand: [], monsters: [{card: Tyrant Dragon, position: attack, atk: 2900, def: 2500}], spells: [], graveyard: [Blue-Eyes White Dragon, Call of the Haunted], banished: [], deck: 20}
  B: {life: 7100, hand: [], monsters: [], spells: [], graveyard: [Gene-Warped Warwolf, Kozaky], banished: [], deck: 20}
---
id: modern-1-22702055-1
title: 'Umi: play goes on to the battle phase'
ruleset: modern
tags: ['card: Umi', positive, plain]
source: ocgcore
A: {spells: [{card: Umi, position: face-up}]}
B: {monsters: [Cyber Dragon]}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Umi, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Cyber Dragon, position: attack, atk: 1900, def: 1400}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-22702055-2
title: Umi activates
ruleset: modern
tags: ['card: Umi', positive, plain]
source: ocgcore
A: {hand: [Umi], monsters: [Slot Machine]}
B: {hand: [Kozaky]}
play:
  - {activate: Umi}
expect:
  verdict: legal
  chains: [[Umi]]
  A: {life: 8000, hand: [], monsters: [{card: Slot Machine, position: attack, atk: 1800, def: 2100}], spells: [{card: Umi, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Kozaky], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-53839837-4
title: Vampire Lord is summoned; Needle Ceiling activates; two turns end; Vampire Lord activates
ruleset: modern
tags: ['card: Vampire Lord', positive, plain]
source: ocgcore
A: {hand: [Vampire Lord], monsters: [Celtic Guardian, Gene-Warped Warwolf, Luster Dragon, Three-Headed Geedo, Battle Steer]}
B: {monsters: [Dunames Dark Witch, Volcanic Rat, Blue-Eyes White Dragon, Archfiend Soldier], spells: [Needle Ceiling]}
play:
  - {summon: Vampire Lord, tribute: Three-Headed Geedo}
  - {activate: Needle Ceiling}
  - {phase: main}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Needle Ceiling], [Vampire Lord]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Vampire Lord, position: attack, atk: 2000, def: 1500}], spells: [], graveyard: [Battle Steer, Celtic Guardian, Gene-Warped Warwolf, Luster Dragon, Three-Headed Geedo], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Archfiend Soldier, Blue-Eyes White Dragon, Dunames Dark Witch, Needle Ceiling, Volcanic Rat], banished: [], deck: 19}
---
id: modern-1-24857466-1
title: 'Ryko is flip summoned; chain of Ryko, War Chariot, Dark Bribe; Van''Dalgyon the Dark Dragon Lord activates; Van''Dalgyon the Dark Dragon Lord activates again'
ruleset: modern
tags: ['card: Van''Dalgyon the Dark Dragon Lord', positive, plain]
source: ocgcore
A: {hand: [Van'Dalgyon the Dark Dragon Lord, Blue-Eyes White Dragon], monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}], spells: [Dark Bribe], deck: [Celtic Guardian, 10]}
B: {monsters: [Kagemusha of the Blue Flame, Gladiator Beast Andal], spells: [Gladiator Beast War Chariot], deck: [Gladiator Beast Murmillo, 10]}
play:
  - {flip_summon: 'Ryko, Lightsworn Hunter'}
  - {activate: Gladiator Beast War Chariot}
  - {activate: Dark Bribe, at: summon-response}
  - {activate: Van'Dalgyon the Dark Dragon Lord}
  - resolve
  - {activate: Van'Dalgyon the Dark Dragon Lord, target: Kagemusha of the Blue Flame}
expect:
  verdict: legal
  chains: [['Ryko, Lightsworn Hunter', Gladiator Beast War Chariot, Dark Bribe], [Van'Dalgyon the Dark Dragon Lord], [Van'Dalgyon the Dark Dragon Lord]]
  A: {life: 8000, hand: [Blue-Eyes White Dragon], monsters: [{card: 'Ryko, Lightsworn Hunter', position: attack, atk: 200, def: 100}, {card: Van'Dalgyon the Dark Dragon Lord, position: attack, atk: 2800, def: 2500}], spells: [], graveyard: [Celtic Guardian, Dark Bribe, Unknown card, Unknown card], banished: [], deck: 8}
  B: {life: 8000, hand: [Gladiator Beast Murmillo], monsters: [{card: Gladiator Beast Andal, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [Gladiator Beast War Chariot, Kagemusha of the Blue Flame], banished: [], deck: 10}
---
id: modern-1-24857466-3
title: Solemn Judgment is chained to The Transmigration Prophecy; Van'Dalgyon the Dark Dragon Lord activates; Van'Dalgyon the Dark Dragon Lord activates again
ruleset: modern
tags: ['card: Van''Dalgyon the Dark Dragon Lord', positive, plain]
source: ocgcore
turn: B
A: {hand: [Van'Dalgyon the Dark Dragon Lord], spells: [Solemn Judgment]}
B: {monsters: [Two-Mouth Darkruler], spells: [The Transmigration Prophecy], graveyard: [Gene-Warped Warwolf, Woodborg Inpachi]}
play:
  - {activate: The Transmigration Prophecy, target: [Woodborg Inpachi, Gene-Warped Warwolf]}
  - {activate: Solemn Judgment}
  - {activate: Van'Dalgyon the Dark Dragon Lord}
  - resolve
  - {activate: Van'Dalgyon the Dark Dragon Lord, target: Two-Mouth Darkruler}
expect:
  verdict: legal
  chains: [[The Transmigration Prophecy, Solemn Judgment], [Van'Dalgyon the Dark Dragon Lord], [Van'Dalgyon the Dark Dragon Lord]]
  A: {life: 4000, hand: [], monsters: [{card: Van'Dalgyon the Dark Dragon Lord, position: attack, atk: 2800, def: 2500}], spells: [], graveyard: [Solemn Judgment], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Gene-Warped Warwolf, The Transmigration Prophecy, Two-Mouth Darkruler, Woodborg Inpachi], banished: [], deck: 20}
---
id: modern-1-7736719-1
title: Treacherous Trap Hole activates; Vortex Trooper activates
ruleset: modern
tags: ['card: Vortex Trooper', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Vortex Trooper, Summoned Skull]}
B: {spells: [Treacherous Trap Hole]}
play:
  - {activate: Treacherous Trap Hole, target: [Vortex Trooper, Summoned Skull]}
  - {activate: Vortex Trooper}
expect:
  verdict: legal
  chains: [[Treacherous Trap Hole], [Vortex Trooper]]
  A: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Summoned Skull, Vortex Trooper], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Treacherous Trap Hole], banished: [], deck: 20}
---
id: modern-1-7736719-4
title: Luster Dragon attacks Vortex Trooper; Vortex Trooper activates
ruleset: modern
tags: ['card: Vortex Trooper', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Vortex Trooper]}
B: {monsters: [Luster Dragon]}
play:
  - {phase: battle}
  - {attack: Luster Dragon, target: Vortex Trooper}
  - {activate: Vortex Trooper, at: damage-step-end}
expect:
  verdict: legal
  chains: [[Vortex Trooper]]
  A: {life: 6100, hand: [Unknown card], monsters: [], spells: [], graveyard: [Vortex Trooper], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-80108118-1
title: X-Saber Urbellum is special summoned
ruleset: modern
tags: ['card: X-Saber Urbellum', positive, plain]
source: ocgcore
A: {monsters: [Tune Warrior, Luster Dragon], extra: [X-Saber Urbellum]}
B: {}
play:
  - {special_summon: X-Saber Urbellum, cost: [Tune Warrior, Luster Dragon], position: defense}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: X-Saber Urbellum, position: defense, atk: 2200, def: 1300}], spells: [], graveyard: [Luster Dragon, Tune Warrior], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-42737833-1
title: X-Saber Airbellum attacks XX-Saber Emmersblade; XX-Saber Emmersblade activates
ruleset: modern
tags: ['card: XX-Saber Emmersblade', positive, battle]
source: ocgcore
turn: B
A: {monsters: [XX-Saber Emmersblade], deck: [X-Saber Anu Piranha, 10]}
B: {monsters: [X-Saber Airbellum]}
play:
  - {phase: battle}
  - {attack: X-Saber Airbellum, target: XX-Saber Emmersblade}
  - {activate: XX-Saber Emmersblade, choose: X-Saber Anu Piranha}
expect:
  verdict: legal
  chains: [[XX-Saber Emmersblade]]
  A: {life: 7700, hand: [], monsters: [{card: X-Saber Anu Piranha, position: attack, atk: 1800, def: 1100}], spells: [], graveyard: [XX-Saber Emmersblade], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [{card: X-Saber Airbellum, position: attack, atk: 1600, def: 200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-42737833-3
title: XX-Saber Emmersblade is summoned; XX-Saber Emmersblade attacks Blue-Eyes White Dragon; XX-Saber Emmersblade activates
ruleset: modern
tags: ['card: XX-Saber Emmersblade', positive, battle]
source: ocgcore
A: {hand: [XX-Saber Emmersblade], deck: [X-Saber Anu Piranha, 10]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {summon: XX-Saber Emmersblade}
  - {phase: battle}
  - {attack: XX-Saber Emmersblade, target: Blue-Eyes White Dragon}
  - {activate: XX-Saber Emmersblade, choose: X-Saber Anu Piranha}
expect:
  verdict: legal
  chains: [[XX-Saber Emmersblade]]
  A: {life: 6300, hand: [], monsters: [{card: X-Saber Anu Piranha, position: attack, atk: 1800, def: 1100}], spells: [], graveyard: [XX-Saber Emmersblade], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-51808422-1
title: XX-Saber Faultroll is special summoned; XX-Saber Faultroll activates
ruleset: modern
tags: ['card: XX-Saber Faultroll', positive, plain]
source: ocgcore
A: {hand: [XX-Saber Faultroll], monsters: [XX-Saber Gottoms, {card: X-Saber Airbellum, position: defense}], graveyard: [X-Saber Anu Piranha]}
B: {}
play:
  - {special_summon: XX-Saber Faultroll}
  - {activate: XX-Saber Faultroll, target: X-Saber Anu Piranha}
expect:
  verdict: legal
  chains: [[XX-Saber Faultroll]]
  A: {life: 8000, hand: [], monsters: [{card: XX-Saber Gottoms, position: attack, atk: 3100, def: 2600}, {card: X-Saber Airbellum, position: defense, atk: 1600, def: 200}, {card: XX-Saber Faultroll, position: attack, atk: 2400, def: 1800}, {card: X-Saber Anu Piranha, position: attack, atk: 1800, def: 1100}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-51808422-3
title: XX-Saber Faultroll activates
ruleset: modern
tags: ['card: XX-Saber Faultroll', positive, plain]
source: ocgcore
A: {monsters: [XX-Saber Faultroll], graveyard: [X-Saber Airbellum]}
B: {}
play:
  - {activate: XX-Saber Faultroll, target: X-Saber Airbellum}
expect:
  verdict: legal
  chains: [[XX-Saber Faultroll]]
  A: {life: 8000, hand: [], monsters: [{card: XX-Saber Faultroll, position: attack, atk: 2400, def: 1800}, {card: X-Saber Airbellum, position: attack, atk: 1600, def: 200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-78422252-1
title: X-Saber Anu Piranha attacks XX-Saber Fulhelmknight; XX-Saber Fulhelmknight activates
ruleset: modern
tags: ['card: XX-Saber Fulhelmknight', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: XX-Saber Fulhelmknight, position: defense}]}
B: {monsters: [X-Saber Anu Piranha]}
play:
  - {phase: battle}
  - {attack: X-Saber Anu Piranha, target: XX-Saber Fulhelmknight}
  - {activate: XX-Saber Fulhelmknight}
expect:
  verdict: legal
  chains: [[XX-Saber Fulhelmknight]]
  A: {life: 8000, hand: [], monsters: [{card: XX-Saber Fulhelmknight, position: defense, atk: 1300, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: X-Saber Anu Piranha, position: attack, atk: 1800, def: 1100}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-2203790-1
title: XX-Saber Hyunlei is special summoned; XX-Saber Hyunlei activates
ruleset: modern
tags: ['card: XX-Saber Hyunlei', positive, plain]
source: ocgcore
A: {monsters: [Deep Sea Diva, X-Saber Anu Piranha], spells: [Compulsory Evacuation Device], extra: [XX-Saber Hyunlei]}
B: {hand: [Battle Steer]}
play:
  - {special_summon: XX-Saber Hyunlei, cost: [Deep Sea Diva, X-Saber Anu Piranha]}
  - {activate: XX-Saber Hyunlei, at: summon-response, target: Compulsory Evacuation Device}
expect:
  verdict: legal
  chains: [[XX-Saber Hyunlei]]
  A: {life: 8000, hand: [], monsters: [{card: XX-Saber Hyunlei, position: attack, atk: 2300, def: 1300}], spells: [], graveyard: [Compulsory Evacuation Device, Deep Sea Diva, X-Saber Anu Piranha], banished: [], deck: 20}
  B: {life: 8000, hand: [Battle Steer], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-87292536-1
title: XX-Saber Ragigura is summoned; XX-Saber Ragigura activates
ruleset: modern
tags: ['card: XX-Saber Ragigura', positive, plain]
source: ocgcore
A: {hand: [XX-Saber Ragigura], graveyard: [X-Saber Anu Piranha]}
B: {}
play:
  - {summon: XX-Saber Ragigura}
  - {activate: XX-Saber Ragigura, target: X-Saber Anu Piranha}
expect:
  verdict: legal
  chains: [[XX-Saber Ragigura]]
  A: {life: 8000, hand: [X-Saber Anu Piranha], monsters: [{card: XX-Saber Ragigura, position: attack, atk: 200, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-91998119-1
title: XYZ-Dragon Cannon activates
ruleset: modern
tags: ['card: XYZ-Dragon Cannon', positive, plain]
source: ocgcore
A: {hand: [Cyber Falcon], monsters: [XYZ-Dragon Cannon]}
B: {monsters: [Luster Dragon]}
play:
  - {activate: XYZ-Dragon Cannon, cost: Cyber Falcon, target: Luster Dragon}
expect:
  verdict: legal
  chains: [[XYZ-Dragon Cannon]]
  A: {life: 8000, hand: [], monsters: [{card: XYZ-Dragon Cannon, position: attack, atk: 2800, def: 2600}], spells: [], graveyard: [Cyber Falcon], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Luster Dragon], banished: [], deck: 20}
---
id: modern-1-91998119-2
title: XYZ-Dragon Cannon is special summoned
ruleset: modern
tags: ['card: XYZ-Dragon Cannon', positive, plain, 'needs: Y-Dragon Head', 'needs: Z-Metal Tank']
source: ocgcore
A: {monsters: [X-Head Cannon, Y-Dragon Head, Z-Metal Tank, Dunames Dark Witch], extra: [XYZ-Dragon Cannon]}
B: {}
play:
  - {special_summon: XYZ-Dragon Cannon, cost: [Y-Dragon Head, X-Head Cannon, Z-Metal Tank]}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: XYZ-Dragon Cannon, position: attack, atk: 2800, def: 2600}, {card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [], graveyard: [], banished: [X-Head Cannon, Y-Dragon Head, Z-Metal Tank], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-13839120-1
title: Yellow Gadget is summoned; Yellow Gadget activates
ruleset: modern
tags: ['card: Yellow Gadget', positive, plain, 'needs: Green Gadget']
source: ocgcore
A: {hand: [Yellow Gadget], deck: [Green Gadget, 10]}
B: {graveyard: [Kozaky]}
play:
  - {summon: Yellow Gadget}
  - {activate: Yellow Gadget}
expect:
  verdict: legal
  chains: [[Yellow Gadget]]
  A: {life: 8000, hand: [Green Gadget], monsters: [{card: Yellow Gadget, position: attack, atk: 1200, def: 1200}], spells: [], graveyard: [], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Kozaky], banished: [], deck: 20}
---
id: modern-1-13839120-3
title: Call of the Haunted activates; Yellow Gadget activates
ruleset: modern
tags: ['card: Yellow Gadget', positive, plain, 'needs: Green Gadget']
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Yellow Gadget], deck: [Green Gadget, 10]}
B: {}
play:
  - {activate: Call of the Haunted, target: Yellow Gadget}
  - {activate: Yellow Gadget}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Yellow Gadget]]
  A: {life: 8000, hand: [Green Gadget], monsters: [{card: Yellow Gadget, position: attack, atk: 1200, def: 1200}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-17259470-1
title: Zombie Master activates
ruleset: modern
tags: ['card: Zombie Master', positive, plain]
source: ocgcore
A: {hand: [The Judgement Hand], monsters: [Zombie Master]}
B: {graveyard: [Magical Ghost]}
play:
  - {activate: Zombie Master, cost: The Judgement Hand, target: Magical Ghost}
expect:
  verdict: legal
  chains: [[Zombie Master]]
  A: {life: 8000, hand: [], monsters: [{card: Zombie Master, position: attack, atk: 1800, def: 0}, {card: Magical Ghost, position: attack, atk: 1300, def: 1400}], spells: [], graveyard: [The Judgement Hand], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-17259470-3
title: Zombie Master is summoned; Zombie Master activates
ruleset: modern
tags: ['card: Zombie Master', positive, plain]
source: ocgcore
A: {hand: [Zombie Master, Celtic Guardian], graveyard: [Corroding Shark]}
B: {}
play:
  - {summon: Zombie Master}
  - {activate: Zombie Master, cost: Celtic Guardian, target: Corroding Shark}
expect:
  verdict: legal
  chains: [[Zombie Master]]
  A: {life: 8000, hand: [], monsters: [{card: Zombie Master, position: attack, atk: 1800, def: 0}, {card: Corroding Shark, position: attack, atk: 1100, def: 700}], spells: [], graveyard: [Celtic Guardian], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-4064256-1
title: Zombie World activates
ruleset: modern
tags: ['card: Zombie World', positive, plain]
source: ocgcore
A: {hand: [Zombie World]}
B: {}
play:
  - {activate: Zombie World}
expect:
  verdict: legal
  chains: [[Zombie World]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Zombie World, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-72302403-1
title: Swords of Revealing Light activates
ruleset: modern
tags: ['card: Swords of Revealing Light', positive, plain]
source: ocgcore
A: {hand: [Swords of Revealing Light]}
B: {monsters: [{card: Mystical Elf, position: set}, {card: Blackland Fire Dragon, position: set}]}
play:
  - {activate: Swords of Revealing Light}
expect:
  verdict: legal
  chains: [[Swords of Revealing Light]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Swords of Revealing Light, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: defense, atk: 800, def: 2000}, {card: Blackland Fire Dragon, position: defense, atk: 1500, def: 800}], spells: [], graveyard: [], banished: [], deck: 20}
