# One or two cases for each card, with results computed by ocgcore.
id: modern-1-11548522-1
title: Raigeki Break activates; Outstanding Dog Marron activates
ruleset: modern
tags: ['card: Outstanding Dog Marron', positive, plain]
source: ocgcore
A: {hand: [Harpie Lady], monsters: [Outstanding Dog Marron], spells: [Raigeki Break]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Raigeki Break, cost: Harpie Lady, target: Outstanding Dog Marron}
  - {activate: Outstanding Dog Marron}
expect:
  verdict: legal
  chains: [[Raigeki Break], [Outstanding Dog Marron]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Harpie Lady, Raigeki Break], banished: [], deck: 21}
  B: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-11548522-4
title: Summoned Skull is summoned; Outstanding Dog Marron activates
ruleset: modern
tags: ['card: Outstanding Dog Marron', positive, plain]
source: ocgcore
A: {hand: [Summoned Skull], monsters: [{card: Outstanding Dog Marron, position: defense}]}
B: {}
play:
  - {summon: Summoned Skull, tribute: Outstanding Dog Marron}
  - {activate: Outstanding Dog Marron}
expect:
  verdict: legal
  chains: [[Outstanding Dog Marron]]
  A: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 21}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-36262024-1
title: Black Dragon's Chick activates
ruleset: modern
tags: ['card: Black Dragon''s Chick', positive, plain]
source: ocgcore
A: {hand: [Red-Eyes Black Dragon], monsters: [Black Dragon's Chick]}
B: {}
play:
  - {activate: Black Dragon's Chick, choose: Red-Eyes Black Dragon}
expect:
  verdict: legal
  chains: [[Black Dragon's Chick]]
  A: {life: 8000, hand: [], monsters: [{card: Red-Eyes Black Dragon, position: attack, atk: 2400, def: 2000}], spells: [], graveyard: [Black Dragon's Chick], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-36262024-3
title: Black Dragon's Chick is summoned; Black Dragon's Chick activates
ruleset: modern
tags: ['card: Black Dragon''s Chick', positive, plain]
source: ocgcore
A: {hand: [Black Dragon's Chick, Red-Eyes Black Dragon, Kozaky], monsters: [{card: Red-Eyes Black Dragon, position: defense}]}
B: {}
play:
  - {summon: Black Dragon's Chick}
  - {activate: Black Dragon's Chick, choose: Red-Eyes Black Dragon, position: defense}
expect:
  verdict: legal
  chains: [[Black Dragon's Chick]]
  A: {life: 8000, hand: [Kozaky], monsters: [{card: Red-Eyes Black Dragon, position: defense, atk: 2400, def: 2000}, {card: Red-Eyes Black Dragon, position: defense, atk: 2400, def: 2000}], spells: [], graveyard: [Black Dragon's Chick], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-68658728-1
title: Summoned Skull is summoned (Little Chimera in play)
ruleset: modern
tags: ['card: Little Chimera', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Little Chimera]}
B: {hand: [Summoned Skull], monsters: [Dokuroyaiba]}
play:
  - {summon: Summoned Skull, tribute: Dokuroyaiba}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Little Chimera, position: attack, atk: 1100, def: 550}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [Dokuroyaiba], banished: [], deck: 20}
---
id: modern-1-68658728-2
title: 'Little Chimera: play goes on to the battle phase'
ruleset: modern
tags: ['card: Little Chimera', positive, plain]
source: ocgcore
A: {monsters: [Little Chimera, Water Magician]}
B: {}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Little Chimera, position: attack, atk: 1100, def: 550}, {card: Water Magician, position: attack, atk: 1000, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-35464895-1
title: Destiny HERO - Blade Master attacks Gradius; Destiny Signal activates
ruleset: modern
tags: ['card: Destiny Signal', positive, battle, 'needs: Destiny HERO - Blade Master', 'needs: Destiny HERO - Dunker']
source: ocgcore
A: {monsters: [Destiny HERO - Blade Master], spells: [Destiny Signal], deck: [Destiny HERO - Dunker, 10]}
B: {monsters: [Gradius]}
play:
  - {phase: battle}
  - {attack: Destiny HERO - Blade Master, target: Gradius}
  - {activate: Destiny Signal, choose: Destiny HERO - Dunker}
expect:
  verdict: legal
  chains: [[Destiny Signal]]
  A: {life: 7100, hand: [], monsters: [{card: Destiny HERO - Dunker, position: attack, atk: 1200, def: 1700}], spells: [], graveyard: [Destiny HERO - Blade Master, Destiny Signal], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [{card: Gradius, position: attack, atk: 1200, def: 800}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-37507488-1
title: Giant Soldier attacks Mystical Elf; Relieve Monster activates; the attack is replayed
ruleset: modern
tags: ['card: Relieve Monster', positive, battle]
source: ocgcore
turn: B
A: {hand: [Gene-Warped Warwolf], monsters: [{card: Mystical Elf, position: defense}], spells: [Relieve Monster]}
B: {monsters: [Giant Soldier of Stone]}
play:
  - {phase: battle}
  - {attack: Giant Soldier of Stone, target: Mystical Elf}
  - {activate: Relieve Monster, target: Mystical Elf, choose: Mystical Elf, position: defense}
expect:
  verdict: legal
  chains: [[Relieve Monster]]
  A: {life: 8000, hand: [Gene-Warped Warwolf], monsters: [{card: Mystical Elf, position: defense, atk: 800, def: 2000}], spells: [], graveyard: [Relieve Monster], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-87997872-1
title: Dust Tornado activates; Theinen the Great Sphinx cannot be activated
ruleset: modern
tags: ['card: Theinen the Great Sphinx', negative, missed-timing]
source: ocgcore
turn: B
A: {hand: [Theinen the Great Sphinx], spells: [Gold Sarcophagus]}
B: {hand: [Gene-Warped Warwolf, Nobleman of Crossout], spells: [Dust Tornado]}
play:
  - {activate: Dust Tornado, target: Gold Sarcophagus, choose: Nobleman of Crossout}
  - {activate: Theinen the Great Sphinx}
expect: {verdict: illegal, stopped_at: 2}
---
id: modern-1-59797187-1
title: Swap Frog attacks set Gonogo; Gonogo activates
ruleset: modern
tags: ['card: Gonogo', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Gonogo, position: set}]}
B: {monsters: [Swap Frog]}
play:
  - {phase: battle}
  - {attack: Swap Frog, target: Gonogo}
  - {activate: Gonogo, at: damage-step-end}
expect:
  verdict: legal
  chains: [[Gonogo]]
  A: {life: 8000, hand: [], monsters: [{card: Gonogo, position: defense, atk: 1350, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7400, hand: [], monsters: [{card: Swap Frog, position: set}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-59797187-4
title: Gonogo is summoned; Gonogo attacks The Judgement Hand; Gonogo activates
ruleset: modern
tags: ['card: Gonogo', positive, battle]
source: ocgcore
A: {hand: [Gonogo], monsters: [Three-Legged Zombies]}
B: {monsters: [The Judgement Hand]}
play:
  - {summon: Gonogo}
  - {phase: battle}
  - {attack: Gonogo, target: The Judgement Hand}
  - {activate: Gonogo, at: damage-step-end}
expect:
  verdict: legal
  chains: [[Gonogo]]
  A: {life: 7950, hand: [], monsters: [{card: Three-Legged Zombies, position: attack, atk: 1100, def: 800}], spells: [], graveyard: [Gonogo], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: The Judgement Hand, position: set}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-14255590-1
title: Malice Ascendant is summoned; the turn ends; Malice Ascendant activates
ruleset: modern
tags: ['card: Malice Ascendant', positive, plain]
source: ocgcore
A: {hand: [Malice Ascendant], graveyard: [Malice Ascendant]}
B: {}
play:
  - {summon: Malice Ascendant}
  - {phase: standby}
  - {activate: Malice Ascendant}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Malice Ascendant]]
  A: {life: 8000, hand: [], monsters: [{card: Malice Ascendant, position: attack, atk: 700, def: 1000}], spells: [], graveyard: [Malice Ascendant], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Unknown card], banished: [], deck: 18}
---
id: modern-1-14255590-3
title: Call of the Haunted activates; Malice Ascendant activates; Malice Ascendant activates
ruleset: modern
tags: ['card: Malice Ascendant', positive, plain]
source: ocgcore
turn: B
A: {spells: [Call of the Haunted], graveyard: [Malice Ascendant, Malice Ascendant, Malice Ascendant, Malice Ascendant]}
B: {monsters: [Malice Ascendant]}
play:
  - {activate: Call of the Haunted, target: Malice Ascendant}
  - {phase: standby}
  - {activate: Malice Ascendant}
  - {phase: main}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Malice Ascendant], [Malice Ascendant]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Malice Ascendant, position: attack, atk: 700, def: 1000}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [Malice Ascendant, Malice Ascendant, Malice Ascendant], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [{card: Malice Ascendant, position: attack, atk: 700, def: 1000}], spells: [], graveyard: [Unknown card, Unknown card, Unknown card], banished: [], deck: 16}
---
id: modern-1-92219931-1
title: Simultaneous Loss activates
ruleset: modern
tags: ['card: Simultaneous Loss', positive, plain]
source: ocgcore
A: {spells: [Simultaneous Loss]}
B: {}
play:
  - {activate: Simultaneous Loss}
expect:
  verdict: legal
  chains: [[Simultaneous Loss]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Simultaneous Loss, Unknown card], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Unknown card], banished: [], deck: 19}
---
id: modern-1-83235263-1
title: 'Tyranno Infinity: play goes on to the battle phase'
ruleset: modern
tags: ['card: Tyranno Infinity', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Tyranno Infinity], banished: [Sabersaurus]}
B: {}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Tyranno Infinity, position: attack, atk: 1000, def: 0}], spells: [], graveyard: [], banished: [Sabersaurus], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-83235263-2
title: Tyranno Infinity is summoned
ruleset: modern
tags: ['card: Tyranno Infinity', positive, plain]
source: ocgcore
A: {hand: [Tyranno Infinity], banished: [Trakodon]}
B: {}
play:
  - {summon: Tyranno Infinity}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Tyranno Infinity, position: attack, atk: 1000, def: 0}], spells: [], graveyard: [], banished: [Trakodon], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-88650530-1
title: Worm Apocalypse is flip summoned; Worm Apocalypse activates
ruleset: modern
tags: ['card: Worm Apocalypse', positive, plain]
source: ocgcore
A: {monsters: [{card: Worm Apocalypse, position: set}], spells: [Jar of Greed]}
B: {}
play:
  - {flip_summon: Worm Apocalypse}
  - {activate: Worm Apocalypse, target: Jar of Greed}
expect:
  verdict: legal
  chains: [[Worm Apocalypse]]
  A: {life: 8000, hand: [], monsters: [{card: Worm Apocalypse, position: attack, atk: 300, def: 200}], spells: [], graveyard: [Jar of Greed], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-88650530-4
title: Warwolf attacks set Worm Apocalypse; Worm Apocalypse activates
ruleset: modern
tags: ['card: Worm Apocalypse', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Worm Apocalypse, position: set}], spells: [Future Fusion]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {phase: battle}
  - {attack: Gene-Warped Warwolf, target: Worm Apocalypse}
  - {activate: Worm Apocalypse, target: Future Fusion}
expect:
  verdict: legal
  chains: [[Worm Apocalypse]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Future Fusion, Worm Apocalypse], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-62121-1
title: Castle of Dark Illusions is flip summoned; Castle of Dark Illusions activates
ruleset: modern
tags: ['card: Castle of Dark Illusions', positive, plain]
source: ocgcore
A: {monsters: [{card: Castle of Dark Illusions, position: set}, {card: Armored Zombie, position: defense}]}
B: {}
play:
  - {flip_summon: Castle of Dark Illusions}
  - {activate: Castle of Dark Illusions, at: summon-response}
expect:
  verdict: legal
  chains: [[Castle of Dark Illusions]]
  A: {life: 8000, hand: [], monsters: [{card: Castle of Dark Illusions, position: attack, atk: 920, def: 1930}, {card: Armored Zombie, position: defense, atk: 1700, def: 200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-62121-3
title: Yaranzo attacks set Castle of Dark Illusions; Castle of Dark Illusions activates
ruleset: modern
tags: ['card: Castle of Dark Illusions', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Castle of Dark Illusions, position: set}]}
B: {monsters: [Yaranzo]}
play:
  - {phase: battle}
  - {attack: Yaranzo, target: Castle of Dark Illusions}
  - {activate: Castle of Dark Illusions}
expect:
  verdict: legal
  chains: [[Castle of Dark Illusions]]
  A: {life: 8000, hand: [], monsters: [{card: Castle of Dark Illusions, position: defense, atk: 920, def: 1930}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7370, hand: [], monsters: [{card: Yaranzo, position: attack, atk: 1500, def: 1700}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-73665146-1
title: Smashing Ground activates (Silent Magician LV4 in play)
ruleset: modern
tags: ['card: Silent Magician LV4', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: Silent Magician LV4, counters: 1}, Celtic Guardian]}
B: {hand: [Smashing Ground]}
play:
  - {activate: Smashing Ground}
expect:
  verdict: legal
  chains: [[Smashing Ground]]
  A: {life: 8000, hand: [], monsters: [{card: Silent Magician LV4, position: attack, atk: 1500, def: 1000, counters: 1}], spells: [], graveyard: [Celtic Guardian], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Smashing Ground], banished: [], deck: 20}
---
id: modern-1-73665146-2
title: Silent Magician LV4 is summoned; the turn ends
ruleset: modern
tags: ['card: Silent Magician LV4', positive, plain]
source: ocgcore
A: {hand: [Silent Magician LV4]}
B: {deck: [Necrovalley, 10]}
play:
  - {summon: Silent Magician LV4}
  - {phase: main}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Silent Magician LV4, position: attack, atk: 1500, def: 1000, counters: 1}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Necrovalley], monsters: [], spells: [], graveyard: [], banished: [], deck: 10}
---
id: modern-1-86229493-1
title: Warwolf attacks Umbral Soul; Umbral Soul activates
ruleset: modern
tags: ['card: Umbral Soul', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Umbral Soul, {card: Hibikime, position: set}, {card: Archfiend Soldier, position: set}, Dunames Dark Witch, Dancing Elf]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {phase: battle}
  - {attack: Gene-Warped Warwolf, target: Umbral Soul}
  - {activate: Umbral Soul}
expect:
  verdict: legal
  chains: [[Umbral Soul]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Archfiend Soldier, Dancing Elf, Dunames Dark Witch, Hibikime, Umbral Soul], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Gene-Warped Warwolf], banished: [], deck: 20}
---
id: modern-1-86229493-3
title: Summoned Skull is summoned; Summoned Skull attacks set Umbral Soul; Umbral Soul activates
ruleset: modern
tags: ['card: Umbral Soul', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Umbral Soul, position: set}, Luster Dragon]}
B: {hand: [Summoned Skull], monsters: [{card: Mystical Elf, position: set}]}
play:
  - {summon: Summoned Skull, tribute: Mystical Elf}
  - {phase: battle}
  - {attack: Summoned Skull, target: Umbral Soul}
  - {activate: Umbral Soul}
expect:
  verdict: legal
  chains: [[Umbral Soul]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Luster Dragon, Umbral Soul], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [Mystical Elf], banished: [], deck: 20}
---
id: modern-1-48381268-1
title: Morphtronic Boarden attacks directly
ruleset: modern
tags: ['card: Morphtronic Boarden', positive, battle, 'needs: Morphtronic Radion']
source: ocgcore
A: {monsters: [Morphtronic Boarden]}
B: {monsters: [{card: Morphtronic Radion, position: defense}]}
play:
  - {phase: battle}
  - {attack: Morphtronic Boarden}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Morphtronic Boarden, position: attack, atk: 500, def: 1800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [{card: Morphtronic Radion, position: defense, atk: 1000, def: 1900}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-48381268-3
title: Call of the Haunted activates; Morphtronic Boarden attacks directly
ruleset: modern
tags: ['card: Morphtronic Boarden', positive, battle]
source: ocgcore
A: {monsters: [Summoned Skull], spells: [Call of the Haunted], graveyard: [Morphtronic Boarden]}
B: {monsters: [Mystical Elf]}
play:
  - {activate: Call of the Haunted, target: Morphtronic Boarden}
  - {phase: battle}
  - {attack: Morphtronic Boarden}
expect:
  verdict: legal
  chains: [[Call of the Haunted]]
  A: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}, {card: Morphtronic Boarden, position: attack, atk: 500, def: 1800}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-80193355-1
title: Dramatic Rescue is chained to Amazoness Spellcaster
ruleset: modern
tags: ['card: Dramatic Rescue', positive, plain, 'needs: Amazoness Spellcaster', 'needs: Amazoness Archer', 'needs: Amazoness Chain Master']
source: ocgcore
A: {hand: [Archfiend Soldier, Amazoness Spellcaster], monsters: [Amazoness Archer], spells: [Dramatic Rescue]}
B: {monsters: [Amazoness Chain Master]}
play:
  - {activate: Amazoness Spellcaster, target: [Amazoness Archer, Amazoness Chain Master]}
  - {activate: Dramatic Rescue, choose: Archfiend Soldier}
expect:
  verdict: legal
  chains: [[Amazoness Spellcaster, Dramatic Rescue]]
  A: {life: 8000, hand: [Amazoness Archer], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [Amazoness Spellcaster, Dramatic Rescue], banished: [], deck: 20}
  B: {life: 8000, hand: [Amazoness Chain Master], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-80193355-3
title: Dramatic Rescue is chained to Exiled Force
ruleset: modern
tags: ['card: Dramatic Rescue', positive, plain, 'needs: Amazoness Chain Master']
source: ocgcore
turn: B
A: {hand: [Giant Soldier of Stone], monsters: [Amazoness Chain Master], spells: [Dramatic Rescue]}
B: {monsters: [Exiled Force]}
play:
  - {activate: Exiled Force, target: Amazoness Chain Master}
  - {activate: Dramatic Rescue, choose: Giant Soldier of Stone}
expect:
  verdict: legal
  chains: [[Exiled Force, Dramatic Rescue]]
  A: {life: 8000, hand: [Amazoness Chain Master], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}], spells: [], graveyard: [Dramatic Rescue], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Exiled Force], banished: [], deck: 20}
---
id: modern-1-44472639-1
title: Solar Ray activates
ruleset: modern
tags: ['card: Solar Ray', positive, plain]
source: ocgcore
A: {monsters: [Mystical Elf], spells: [Solar Ray]}
B: {hand: [Gene-Warped Warwolf]}
play:
  - {activate: Solar Ray}
expect:
  verdict: legal
  chains: [[Solar Ray]]
  A: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [Solar Ray], banished: [], deck: 20}
  B: {life: 7400, hand: [Gene-Warped Warwolf], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-44472639-4
title: Summoned Skull is summoned; Solar Ray activates
ruleset: modern
tags: ['card: Solar Ray', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Prisman], spells: [Solar Ray]}
B: {hand: [Summoned Skull], monsters: [Kozaky]}
play:
  - {summon: Summoned Skull, tribute: Kozaky}
  - {activate: Solar Ray}
expect:
  verdict: legal
  chains: [[Solar Ray]]
  A: {life: 8000, hand: [], monsters: [{card: Prisman, position: attack, atk: 800, def: 1000}], spells: [], graveyard: [Solar Ray], banished: [], deck: 20}
  B: {life: 7400, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [Kozaky], banished: [], deck: 20}
---
id: modern-1-60694662-1
title: Mystical Elf attacks set Skelengel; Skelengel activates
ruleset: modern
tags: ['card: Skelengel', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Skelengel, position: set}]}
B: {monsters: [Mystical Elf]}
play:
  - {phase: battle}
  - {attack: Mystical Elf, target: Skelengel}
  - {activate: Skelengel, at: after-damage-calculation}
expect:
  verdict: legal
  chains: [[Skelengel]]
  A: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Skelengel], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-60694662-3
title: Skelengel is flip summoned; Skelengel activates
ruleset: modern
tags: ['card: Skelengel', positive, plain]
source: ocgcore
A: {monsters: [{card: Skelengel, position: set}]}
B: {}
play:
  - {flip_summon: Skelengel}
  - {activate: Skelengel}
expect:
  verdict: legal
  chains: [[Skelengel]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Skelengel, position: attack, atk: 900, def: 400}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-70307656-1
title: Mucus Yolk attacks directly
ruleset: modern
tags: ['card: Mucus Yolk', positive, battle]
source: ocgcore
A: {monsters: [Mucus Yolk]}
B: {monsters: [Celtic Guardian]}
play:
  - {phase: battle}
  - {attack: Mucus Yolk}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Mucus Yolk, position: attack, atk: 0, def: 100}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-70307656-3
title: Call of the Haunted activates; Mucus Yolk attacks directly
ruleset: modern
tags: ['card: Mucus Yolk', positive, battle]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Mucus Yolk]}
B: {monsters: [Giant Soldier of Stone]}
play:
  - {phase: battle}
  - {activate: Call of the Haunted, target: Mucus Yolk}
  - {attack: Mucus Yolk}
expect:
  verdict: legal
  chains: [[Call of the Haunted]]
  A: {life: 8000, hand: [], monsters: [{card: Mucus Yolk, position: attack, atk: 0, def: 100}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-28378427-1
title: Man-Eating Treasure Chest attacks directly; Damage Condenser activates
ruleset: modern
tags: ['card: Damage Condenser', positive, battle]
source: ocgcore
turn: B
A: {hand: [Luster Dragon], spells: [Damage Condenser], deck: [Mystical Elf, 10]}
B: {monsters: [Man-Eating Treasure Chest]}
play:
  - {phase: battle}
  - {attack: Man-Eating Treasure Chest}
  - {activate: Damage Condenser, at: after-damage-calculation, cost: Luster Dragon, choose: Mystical Elf}
expect:
  verdict: legal
  chains: [[Damage Condenser]]
  A: {life: 6400, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [Damage Condenser, Luster Dragon], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [{card: Man-Eating Treasure Chest, position: attack, atk: 1600, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-22873798-1
title: Hyena attacks Hyena; Hyena activates
ruleset: modern
tags: ['card: Hyena', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Hyena, {card: Kozaky, position: set}], deck: [Hyena, 10]}
B: {monsters: [Hyena]}
play:
  - {phase: battle}
  - {attack: Hyena, target: Hyena}
  - {activate: Hyena, choose: Hyena, position: defense}
expect:
  verdict: legal
  chains: [[Hyena]]
  A: {life: 8000, hand: [], monsters: [{card: Hyena, position: defense, atk: 1000, def: 300}, {card: Kozaky, position: set}], spells: [], graveyard: [Hyena], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Hyena], banished: [], deck: 20}
---
id: modern-1-22873798-3
title: Hyena is summoned; Hyena attacks Hyena; Hyena activates
ruleset: modern
tags: ['card: Hyena', positive, battle]
source: ocgcore
A: {hand: [Hyena], deck: [Hyena, 10]}
B: {monsters: [Hyena]}
play:
  - {summon: Hyena}
  - {phase: battle}
  - {attack: Hyena, target: Hyena}
  - {activate: Hyena, choose: Hyena}
expect:
  verdict: legal
  chains: [[Hyena]]
  A: {life: 8000, hand: [], monsters: [{card: Hyena, position: attack, atk: 1000, def: 300}], spells: [], graveyard: [Hyena], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Hyena], banished: [], deck: 20}
---
id: modern-1-29826127-1
title: The Forces of Darkness activates
ruleset: modern
tags: ['card: The Forces of Darkness', positive, plain]
source: ocgcore
A: {monsters: [Sentinel of the Seas], spells: [The Forces of Darkness], graveyard: ['Renge, Gatekeeper of Dark World', 'Zure, Knight of Dark World']}
B: {}
play:
  - {activate: The Forces of Darkness, target: ['Zure, Knight of Dark World', 'Renge, Gatekeeper of Dark World']}
expect:
  verdict: legal
  chains: [[The Forces of Darkness]]
  A: {life: 8000, hand: ['Renge, Gatekeeper of Dark World', 'Zure, Knight of Dark World'], monsters: [{card: Sentinel of the Seas, position: attack, atk: 1300, def: 1000}], spells: [], graveyard: [The Forces of Darkness], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-52702748-1
title: The turn ends; D.D. Guide activates
ruleset: modern
tags: ['card: D.D. Guide', positive, plain]
source: ocgcore
turn: B
A: {monsters: [D.D. Guide], graveyard: [Mega Thunderball]}
B: {}
play:
  - {phase: end}
  - {activate: D.D. Guide, target: Mega Thunderball}
  - {phase: main}
expect:
  verdict: legal
  chains: [[D.D. Guide]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: D.D. Guide, position: attack, atk: 1400, def: 1000}], spells: [], graveyard: [], banished: [Mega Thunderball], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-52702748-2
title: D.D. Guide is summoned; D.D. Guide activates
ruleset: modern
tags: ['card: D.D. Guide', positive, plain]
source: ocgcore
A: {hand: [D.D. Guide]}
B: {}
play:
  - {summon: D.D. Guide}
  - {activate: D.D. Guide, at: summon-response}
expect:
  verdict: legal
  chains: [[D.D. Guide]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: D.D. Guide, position: attack, atk: 1400, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-51020079-1
title: Cyborg Doctor activates
ruleset: modern
tags: ['card: Cyborg Doctor', positive, plain]
source: ocgcore
A: {monsters: [{card: Cyborg Doctor, position: defense}, {card: Tune Warrior, position: defense}], graveyard: [Larvas]}
B: {}
play:
  - {activate: Cyborg Doctor, cost: Tune Warrior, target: Tune Warrior, position: defense}
expect:
  verdict: legal
  chains: [[Cyborg Doctor]]
  A: {life: 8000, hand: [], monsters: [{card: Cyborg Doctor, position: defense, atk: 1500, def: 1700}, {card: Tune Warrior, position: defense, atk: 1600, def: 200}], spells: [], graveyard: [Larvas], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-16886617-1
title: Reptilianne Vaskii activates
ruleset: modern
tags: ['card: Reptilianne Vaskii', positive, plain]
source: ocgcore
A: {monsters: [Reptilianne Vaskii]}
B: {monsters: [Archfiend Soldier]}
play:
  - {activate: Reptilianne Vaskii, target: Archfiend Soldier}
expect:
  verdict: legal
  chains: [[Reptilianne Vaskii]]
  A: {life: 8000, hand: [], monsters: [{card: Reptilianne Vaskii, position: attack, atk: 2600, def: 0}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Archfiend Soldier], banished: [], deck: 20}
---
id: modern-1-16886617-2
title: Reptilianne Vaskii is special summoned
ruleset: modern
tags: ['card: Reptilianne Vaskii', positive, plain]
source: ocgcore
A: {hand: [Reptilianne Vaskii], monsters: [{card: Soitsu, position: defense}, Soul Tiger]}
B: {}
play:
  - {special_summon: Reptilianne Vaskii, cost: [Soitsu, Soul Tiger]}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Reptilianne Vaskii, position: attack, atk: 2600, def: 0}], spells: [], graveyard: [Soitsu, Soul Tiger], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-4732017-1
title: Call of the Haunted activates; Molten Zombie activates
ruleset: modern
tags: ['card: Molten Zombie', positive, plain]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Molten Zombie]}
B: {}
play:
  - {activate: Call of the Haunted, target: Molten Zombie}
  - {activate: Molten Zombie}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Molten Zombie]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Molten Zombie, position: attack, atk: 1600, def: 400}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-77936940-1
title: Raigeki Break activates; the turn ends; Gernia activates
ruleset: modern
tags: ['card: Gernia', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Gernia]}
B: {hand: [Gene-Warped Warwolf], spells: [Raigeki Break]}
play:
  - {activate: Raigeki Break, cost: Gene-Warped Warwolf, target: Gernia}
  - {phase: standby}
  - {activate: Gernia}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Raigeki Break], [Gernia]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Gernia, position: attack, atk: 1300, def: 1200}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Gene-Warped Warwolf, Raigeki Break], banished: [], deck: 20}
---
id: modern-1-33977496-1
title: Overdrive attacks Thousand Needles; Thousand Needles activates
ruleset: modern
tags: ['card: Thousand Needles', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Thousand Needles, position: defense}]}
B: {monsters: [Overdrive]}
play:
  - {phase: battle}
  - {attack: Overdrive, target: Thousand Needles}
  - {activate: Thousand Needles, at: damage-step-end}
expect:
  verdict: legal
  chains: [[Thousand Needles]]
  A: {life: 8000, hand: [], monsters: [{card: Thousand Needles, position: defense, atk: 1000, def: 1800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7800, hand: [], monsters: [], spells: [], graveyard: [Overdrive], banished: [], deck: 20}
---
id: modern-1-38670435-1
title: Black Tyranno is summoned; Black Tyranno attacks directly
ruleset: modern
tags: ['card: Black Tyranno', positive, battle]
source: ocgcore
A: {hand: [Black Tyranno], monsters: [Celtic Guardian, Kozaky]}
B: {monsters: [{card: Metal Guardian, position: set}]}
play:
  - {summon: Black Tyranno, tribute: [Kozaky, Celtic Guardian]}
  - {phase: battle}
  - {attack: Black Tyranno}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Black Tyranno, position: attack, atk: 2600, def: 1800}], spells: [], graveyard: [Celtic Guardian, Kozaky], banished: [], deck: 20}
  B: {life: 5400, hand: [], monsters: [{card: Metal Guardian, position: set}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-38670435-2
title: Black Tyranno attacks directly
ruleset: modern
tags: ['card: Black Tyranno', positive, battle]
source: ocgcore
A: {monsters: [Black Tyranno]}
B: {monsters: [{card: Rogue Doll, position: defense}]}
play:
  - {phase: battle}
  - {attack: Black Tyranno}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Black Tyranno, position: attack, atk: 2600, def: 1800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 5400, hand: [], monsters: [{card: Rogue Doll, position: defense, atk: 1600, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-67757079-1
title: King of the Beasts activates
ruleset: modern
tags: ['card: King of the Beasts', positive, plain, 'needs: Moja']
source: ocgcore
A: {monsters: [Moja, Mr. Volcano], graveyard: [King of the Beasts]}
B: {}
play:
  - {activate: King of the Beasts, cost: Moja}
expect:
  verdict: legal
  chains: [[King of the Beasts]]
  A: {life: 8000, hand: [], monsters: [{card: King of the Beasts, position: attack, atk: 2500, def: 800}, {card: Mr. Volcano, position: attack, atk: 2100, def: 1300}], spells: [], graveyard: [Moja], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-7180418-1
title: 'Armor Exe: play goes on to the main phase'
ruleset: modern
tags: ['card: Armor Exe', positive, plain]
source: ocgcore
A: {monsters: [Armor Exe, Blue-Eyes White Dragon]}
B: {}
play:
  - {phase: main}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [Armor Exe], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-7180418-2
title: Armor Exe is summoned; the turn ends
ruleset: modern
tags: ['card: Armor Exe', positive, plain]
source: ocgcore
A: {hand: [Armor Exe]}
B: {}
play:
  - {summon: Armor Exe}
  - {phase: main}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Armor Exe], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-96561011-1
title: Red-Eyes Darkness Dragon is special summoned
ruleset: modern
tags: ['card: Red-Eyes Darkness Dragon', positive, plain]
source: ocgcore
A: {hand: [Red-Eyes Darkness Dragon], monsters: [Red-Eyes Black Dragon]}
B: {}
play:
  - {special_summon: Red-Eyes Darkness Dragon, cost: Red-Eyes Black Dragon}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Red-Eyes Darkness Dragon, position: attack, atk: 2700, def: 2000}], spells: [], graveyard: [Red-Eyes Black Dragon], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-96561011-3
title: 'Red-Eyes Darkness Dragon: play goes on to the battle phase'
ruleset: modern
tags: ['card: Red-Eyes Darkness Dragon', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Red-Eyes Darkness Dragon], graveyard: [Luster Dragon]}
B: {}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Red-Eyes Darkness Dragon, position: attack, atk: 2700, def: 2000}], spells: [], graveyard: [Luster Dragon], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-57274196-1
title: Sectarian of Secrets attacks Lyla; Enlightenment activates; Sectarian of Secrets attacks directly
ruleset: modern
tags: ['card: Enlightenment', positive, battle]
source: ocgcore
A: {monsters: [Sectarian of Secrets], spells: [Enlightenment]}
B: {monsters: [{card: 'Lyla, Lightsworn Sorceress', position: defense}]}
play:
  - {phase: battle}
  - {attack: Sectarian of Secrets, target: 'Lyla, Lightsworn Sorceress'}
  - {activate: Enlightenment}
  - {attack: Sectarian of Secrets}
expect:
  verdict: legal
  chains: [[Enlightenment]]
  A: {life: 8000, hand: [], monsters: [{card: Sectarian of Secrets, position: attack, atk: 700, def: 500}], spells: [], graveyard: [Enlightenment], banished: [], deck: 20}
  B: {life: 7300, hand: [], monsters: [], spells: [], graveyard: ['Lyla, Lightsworn Sorceress'], banished: [], deck: 20}
---
id: modern-1-20210570-1
title: Regulus activates
ruleset: modern
tags: ['card: Regulus', positive, plain]
source: ocgcore
A: {monsters: [Regulus, Luster Dragon], graveyard: [Necrovalley]}
B: {}
play:
  - {activate: Regulus, target: Necrovalley}
expect:
  verdict: legal
  chains: [[Regulus]]
  A: {life: 8000, hand: [], monsters: [{card: Regulus, position: attack, atk: 1700, def: 1000}, {card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [], banished: [], deck: 21}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-20210570-3
title: Regulus is summoned; Regulus activates
ruleset: modern
tags: ['card: Regulus', positive, plain]
source: ocgcore
A: {hand: [Regulus], graveyard: [Ancient Forest]}
B: {}
play:
  - {summon: Regulus}
  - {activate: Regulus, target: Ancient Forest}
expect:
  verdict: legal
  chains: [[Regulus]]
  A: {life: 8000, hand: [], monsters: [{card: Regulus, position: attack, atk: 1700, def: 1000}], spells: [], graveyard: [], banished: [], deck: 21}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-75392615-1
title: Mind Haxorz activates
ruleset: modern
tags: ['card: Mind Haxorz', positive, plain]
source: ocgcore
A: {spells: [Mind Haxorz]}
B: {monsters: [{card: Enchanting Mermaid, position: set}]}
play:
  - {activate: Mind Haxorz}
expect:
  verdict: legal
  chains: [[Mind Haxorz]]
  A: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [Mind Haxorz], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Enchanting Mermaid, position: set}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-75392615-4
title: The turn ends; Mind Haxorz activates
ruleset: modern
tags: ['card: Mind Haxorz', positive, plain]
source: ocgcore
A: {spells: [Mind Haxorz]}
B: {}
play:
  - {phase: standby}
  - {activate: Mind Haxorz}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Mind Haxorz]]
  A: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [Mind Haxorz], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-97093037-1
title: The Creator Incarnate activates
ruleset: modern
tags: ['card: The Creator Incarnate', positive, plain, 'needs: The Creator']
source: ocgcore
A: {hand: [The Creator], monsters: [{card: The Creator Incarnate, position: defense}]}
B: {}
play:
  - {activate: The Creator Incarnate, choose: The Creator}
expect:
  verdict: legal
  chains: [[The Creator Incarnate]]
  A: {life: 8000, hand: [], monsters: [{card: The Creator, position: attack, atk: 2300, def: 3000}], spells: [], graveyard: [The Creator Incarnate], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-97093037-3
title: The Creator Incarnate is summoned; The Creator Incarnate activates
ruleset: modern
tags: ['card: The Creator Incarnate', positive, plain, 'needs: The Creator']
source: ocgcore
A: {hand: [The Creator Incarnate, The Creator]}
B: {graveyard: [Archfiend Soldier]}
play:
  - {summon: The Creator Incarnate}
  - {activate: The Creator Incarnate, choose: The Creator}
expect:
  verdict: legal
  chains: [[The Creator Incarnate]]
  A: {life: 8000, hand: [], monsters: [{card: The Creator, position: attack, atk: 2300, def: 3000}], spells: [], graveyard: [The Creator Incarnate], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Archfiend Soldier], banished: [], deck: 20}
---
id: modern-1-81383947-1
title: The turn ends; White Magician Pikeru activates
ruleset: modern
tags: ['card: White Magician Pikeru', positive, plain]
source: ocgcore
turn: B
A: {monsters: [White Magician Pikeru, Blue-Eyes White Dragon]}
B: {}
play:
  - {phase: standby}
  - {activate: White Magician Pikeru}
  - {phase: main}
expect:
  verdict: legal
  chains: [[White Magician Pikeru]]
  A: {life: 8800, hand: [Unknown card], monsters: [{card: White Magician Pikeru, position: attack, atk: 1200, def: 0}, {card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-81383947-3
title: Two turns end; White Magician Pikeru activates
ruleset: modern
tags: ['card: White Magician Pikeru', positive, plain]
source: ocgcore
A: {monsters: [White Magician Pikeru]}
B: {monsters: [Kozaky]}
play:
  - {phase: main}
  - {phase: standby}
  - {activate: White Magician Pikeru}
  - {phase: main}
expect:
  verdict: legal
  chains: [[White Magician Pikeru]]
  A: {life: 8400, hand: [Unknown card], monsters: [{card: White Magician Pikeru, position: attack, atk: 1200, def: 0}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [{card: Kozaky, position: attack, atk: 400, def: 400}], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-4334811-1
title: Call of the Haunted activates; Scrap Recycler activates
ruleset: modern
tags: ['card: Scrap Recycler', positive, plain]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Scrap Recycler, Maiden of the Moonlight], deck: [Shapesnatch, 10]}
B: {}
play:
  - {activate: Call of the Haunted, target: Scrap Recycler}
  - {activate: Scrap Recycler, choose: Shapesnatch}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Scrap Recycler]]
  A: {life: 8000, hand: [], monsters: [{card: Scrap Recycler, position: attack, atk: 900, def: 1200}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [Maiden of the Moonlight, Shapesnatch], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-4334811-3
title: Scrap Recycler is summoned; Scrap Recycler activates
ruleset: modern
tags: ['card: Scrap Recycler', positive, plain]
source: ocgcore
A: {hand: [Scrap Recycler], deck: [Overdrive, 10]}
B: {}
play:
  - {summon: Scrap Recycler}
  - {activate: Scrap Recycler, choose: Overdrive}
expect:
  verdict: legal
  chains: [[Scrap Recycler]]
  A: {life: 8000, hand: [], monsters: [{card: Scrap Recycler, position: attack, atk: 900, def: 1200}], spells: [], graveyard: [Overdrive], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-24082387-1
title: Celtic Guardian attacks Kozaky; Crop Circles activates; the attack is replayed
ruleset: modern
tags: ['card: Crop Circles', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Blue-Eyes White Dragon, Kozaky, Worm Drake], spells: [Crop Circles], deck: [Alien Shocktrooper, 10]}
B: {monsters: [Celtic Guardian]}
play:
  - {phase: battle}
  - {attack: Celtic Guardian, target: Kozaky}
  - {activate: Crop Circles, at: attack-declaration, cost: Worm Drake, choose: Alien Shocktrooper}
expect:
  verdict: legal
  chains: [[Crop Circles]]
  A: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}, {card: Kozaky, position: attack, atk: 400, def: 400}, {card: Alien Shocktrooper, position: attack, atk: 1900, def: 800}], spells: [], graveyard: [Crop Circles, Worm Drake], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-24082387-4
title: Crop Circles activates
ruleset: modern
tags: ['card: Crop Circles', positive, plain]
source: ocgcore
A: {monsters: [Luster Dragon], spells: [Crop Circles], deck: [Alien Shocktrooper, 10]}
B: {}
play:
  - {activate: Crop Circles, cost: Luster Dragon, choose: Alien Shocktrooper}
expect:
  verdict: legal
  chains: [[Crop Circles]]
  A: {life: 8000, hand: [], monsters: [{card: Alien Shocktrooper, position: attack, atk: 1900, def: 800}], spells: [], graveyard: [Crop Circles, Luster Dragon], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-21340051-1
title: Boar Soldier is summoned; Boar Soldier activates
ruleset: modern
tags: ['card: Boar Soldier', positive, plain]
source: ocgcore
A: {hand: [Boar Soldier]}
B: {}
play:
  - {summon: Boar Soldier}
  - {activate: Boar Soldier, at: summon-response}
expect:
  verdict: legal
  chains: [[Boar Soldier]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Boar Soldier], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-21340051-2
title: 'Boar Soldier: play goes on to the battle phase'
ruleset: modern
tags: ['card: Boar Soldier', positive, plain]
source: ocgcore
A: {monsters: [Boar Soldier]}
B: {monsters: [Yaranzo]}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Boar Soldier, position: attack, atk: 1000, def: 500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Yaranzo, position: attack, atk: 1300, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-32271987-2
title: Featherizer attacks Blue-Eyes White Dragon; Divine Wrath is chained to Featherizer
ruleset: modern
tags: ['card: Featherizer', positive, answered]
source: ocgcore
A: {monsters: [Featherizer, {card: Gene-Warped Warwolf, position: set}], deck: [Luster Dragon, Gigaplant, 10]}
B: {hand: [Mystical Elf], monsters: [Blue-Eyes White Dragon], spells: [Divine Wrath]}
play:
  - {phase: battle}
  - {attack: Featherizer, target: Blue-Eyes White Dragon}
  - {activate: Featherizer, at: damage-step-end}
  - {activate: Divine Wrath, cost: Mystical Elf}
expect:
  verdict: legal
  chains: [[Featherizer, Divine Wrath]]
  A: {life: 5700, hand: [], monsters: [{card: Gene-Warped Warwolf, position: set}], spells: [], graveyard: [Featherizer], banished: [], deck: 12}
  B: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [Divine Wrath, Mystical Elf], banished: [], deck: 20}
---
id: modern-1-32271987-3
title: Summoned Skull attacks Featherizer; Featherizer activates
ruleset: modern
tags: ['card: Featherizer', positive, battle]
source: ocgcore
turn: B
A: {hand: ['Tyhone #2'], monsters: [Featherizer], deck: [Gigaplant, 10]}
B: {monsters: [Summoned Skull]}
play:
  - {phase: battle}
  - {attack: Summoned Skull, target: Featherizer}
  - {activate: Featherizer, choose: Gigaplant}
expect:
  verdict: legal
  chains: [[Featherizer]]
  A: {life: 6200, hand: ['Tyhone #2', Unknown card], monsters: [], spells: [], graveyard: [Featherizer, Gigaplant], banished: [], deck: 9}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-73507661-1
title: Fairy Wind activates
ruleset: modern
tags: ['card: Fairy Wind', positive, plain]
source: ocgcore
turn: B
A: {spells: [Fairy Wind]}
B: {spells: [{card: Black Whirlwind, position: face-up}]}
play:
  - {activate: Fairy Wind}
expect:
  verdict: legal
  chains: [[Fairy Wind]]
  A: {life: 7700, hand: [], monsters: [], spells: [], graveyard: [Fairy Wind], banished: [], deck: 20}
  B: {life: 7700, hand: [], monsters: [], spells: [], graveyard: [Black Whirlwind], banished: [], deck: 20}
---
id: modern-1-42945701-1
title: Aitsu is summoned; Spiritual Fire Art - Kurenai activates
ruleset: modern
tags: ['card: Spiritual Fire Art - Kurenai', positive, plain]
source: ocgcore
A: {hand: [Aitsu], monsters: [Volcanic Rat], spells: [Spiritual Fire Art - Kurenai]}
B: {}
play:
  - {summon: Aitsu, tribute: Volcanic Rat}
  - {activate: Spiritual Fire Art - Kurenai, at: summon-response, cost: Aitsu}
expect:
  verdict: legal
  chains: [[Spiritual Fire Art - Kurenai]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Aitsu, Spiritual Fire Art - Kurenai, Volcanic Rat], banished: [], deck: 20}
  B: {life: 7900, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-42945701-3
title: Spiritual Fire Art - Kurenai activates
ruleset: modern
tags: ['card: Spiritual Fire Art - Kurenai', positive, plain]
source: ocgcore
A: {monsters: [Gadget Soldier], spells: [Spiritual Fire Art - Kurenai]}
B: {}
play:
  - {activate: Spiritual Fire Art - Kurenai, cost: Gadget Soldier}
expect:
  verdict: legal
  chains: [[Spiritual Fire Art - Kurenai]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Gadget Soldier, Spiritual Fire Art - Kurenai], banished: [], deck: 20}
  B: {life: 6200, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-53100061-1
title: X-Saber Axel is summoned; X-Saber Anu Piranha attacks X-Saber Airbellum; X-Saber Axel activates
ruleset: modern
tags: ['card: X-Saber Axel', positive, battle]
source: ocgcore
A: {hand: [X-Saber Axel, Kozaky], monsters: [X-Saber Anu Piranha], deck: [Sabersaurus, 10]}
B: {monsters: [X-Saber Airbellum]}
play:
  - {summon: X-Saber Axel}
  - {phase: battle}
  - {attack: X-Saber Anu Piranha, target: X-Saber Airbellum}
  - {activate: X-Saber Axel, at: damage-step-end}
expect:
  verdict: legal
  chains: [[X-Saber Axel]]
  A: {life: 8000, hand: [Kozaky, Sabersaurus], monsters: [{card: X-Saber Anu Piranha, position: attack, atk: 1800, def: 1100}, {card: X-Saber Axel, position: attack, atk: 400, def: 100}], spells: [], graveyard: [], banished: [], deck: 10}
  B: {life: 7800, hand: [], monsters: [], spells: [], graveyard: [X-Saber Airbellum], banished: [], deck: 20}
---
id: modern-1-53100061-3
title: X-Saber Axel attacks X-Saber Airbellum; X-Saber Axel activates
ruleset: modern
tags: ['card: X-Saber Axel', positive, battle]
source: ocgcore
A: {monsters: [X-Saber Axel]}
B: {monsters: [{card: X-Saber Airbellum, position: defense}]}
play:
  - {phase: battle}
  - {attack: X-Saber Axel, target: X-Saber Airbellum}
  - {activate: X-Saber Axel}
expect:
  verdict: legal
  chains: [[X-Saber Axel]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: X-Saber Axel, position: attack, atk: 400, def: 100}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [X-Saber Airbellum], banished: [], deck: 20}
---
id: modern-1-87523462-1
title: Winged Sage Falcos attacks Celtic Guardian; Winged Sage Falcos activates
ruleset: modern
tags: ['card: Winged Sage Falcos', positive, battle]
source: ocgcore
A: {monsters: [Winged Sage Falcos]}
B: {monsters: [Celtic Guardian]}
play:
  - {phase: battle}
  - {attack: Winged Sage Falcos, target: Celtic Guardian}
  - {activate: Winged Sage Falcos, at: damage-step-end}
expect:
  verdict: legal
  chains: [[Winged Sage Falcos]]
  A: {life: 8000, hand: [], monsters: [{card: Winged Sage Falcos, position: attack, atk: 1700, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7700, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 21}
---
id: modern-1-87523462-4
title: Winged Sage Falcos is summoned; Winged Sage Falcos attacks Mystical Elf; Winged Sage Falcos activates
ruleset: modern
tags: ['card: Winged Sage Falcos', positive, battle]
source: ocgcore
A: {hand: [Winged Sage Falcos]}
B: {monsters: [Mystical Elf]}
play:
  - {summon: Winged Sage Falcos}
  - {phase: battle}
  - {attack: Winged Sage Falcos, target: Mystical Elf}
  - {activate: Winged Sage Falcos}
expect:
  verdict: legal
  chains: [[Winged Sage Falcos]]
  A: {life: 8000, hand: [], monsters: [{card: Winged Sage Falcos, position: attack, atk: 1700, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7100, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 21}
---
id: modern-1-20985997-1
title: Corruption Cell "A" activates; Detonator Circle "A" activates
ruleset: modern
tags: ['card: Detonator Circle "A"', positive, plain, 'needs: Corruption Cell "A"']
source: ocgcore
A: {hand: [Corruption Cell "A"], spells: [Detonator Circle "A"]}
B: {monsters: [Gil Garth]}
play:
  - {activate: Corruption Cell "A", target: Gil Garth}
  - {activate: Detonator Circle "A", target: Gil Garth}
expect:
  verdict: legal
  chains: [[Corruption Cell "A"], [Detonator Circle "A"]]
  A: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [Corruption Cell "A", Detonator Circle "A"], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [Gil Garth], banished: [], deck: 20}
---
id: modern-1-96875080-1
title: Alien Mars attacks Alien Shocktrooper; Orbital Bombardment activates; the attack is replayed
ruleset: modern
tags: ['card: Orbital Bombardment', positive, battle, 'needs: Alien Mars']
source: ocgcore
turn: B
A: {monsters: [Alien Shocktrooper], spells: [Orbital Bombardment]}
B: {monsters: [Alien Mars], spells: [Upstart Goblin]}
play:
  - {phase: battle}
  - {attack: Alien Mars, target: Alien Shocktrooper}
  - {activate: Orbital Bombardment, cost: Alien Shocktrooper, target: Upstart Goblin}
expect:
  verdict: legal
  chains: [[Orbital Bombardment]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Alien Shocktrooper, Orbital Bombardment], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Alien Mars, position: attack, atk: 1000, def: 1000}], spells: [], graveyard: [Upstart Goblin], banished: [], deck: 20}
---
id: modern-1-96875080-4
title: Orbital Bombardment activates
ruleset: modern
tags: ['card: Orbital Bombardment', positive, plain]
source: ocgcore
A: {monsters: [Alien Shocktrooper], spells: [Orbital Bombardment]}
B: {spells: [Black Whirlwind]}
play:
  - {activate: Orbital Bombardment, cost: Alien Shocktrooper, target: Black Whirlwind}
expect:
  verdict: legal
  chains: [[Orbital Bombardment]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Alien Shocktrooper, Orbital Bombardment], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Black Whirlwind], banished: [], deck: 20}
---
id: modern-1-96218085-1
title: Breakthrough! activates
ruleset: modern
tags: ['card: Breakthrough!', positive, plain, 'needs: The Six Samurai - Yaichi']
source: ocgcore
A: {monsters: [The Six Samurai - Yaichi], spells: [Breakthrough!]}
B: {}
play:
  - {activate: Breakthrough!, target: The Six Samurai - Yaichi}
expect:
  verdict: legal
  chains: [[Breakthrough!]]
  A: {life: 8000, hand: [], monsters: [{card: The Six Samurai - Yaichi, position: attack, atk: 1300, def: 800}], spells: [], graveyard: [Breakthrough!], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-96218085-4
title: The Six Samurai - Yaichi attacks The Six Samurai - Nisashi; Breakthrough! activates
ruleset: modern
tags: ['card: Breakthrough!', positive, battle, 'needs: The Six Samurai - Nisashi', 'needs: The Six Samurai - Yaichi']
source: ocgcore
turn: B
A: {monsters: [Chamberlain of the Six Samurai, The Six Samurai - Nisashi], spells: [Breakthrough!]}
B: {monsters: [The Six Samurai - Yaichi]}
play:
  - {phase: battle}
  - {attack: The Six Samurai - Yaichi, target: The Six Samurai - Nisashi}
  - {activate: Breakthrough!, target: Chamberlain of the Six Samurai}
expect:
  verdict: legal
  chains: [[Breakthrough!]]
  A: {life: 8000, hand: [], monsters: [{card: Chamberlain of the Six Samurai, position: attack, atk: 200, def: 2000}, {card: The Six Samurai - Nisashi, position: attack, atk: 1400, def: 700}], spells: [], graveyard: [Breakthrough!], banished: [], deck: 20}
  B: {life: 7900, hand: [], monsters: [], spells: [], graveyard: [The Six Samurai - Yaichi], banished: [], deck: 20}
---
id: modern-1-27782503-1
title: The Six Samurai - Irou attacks set Archfiend Soldier; The Six Samurai - Irou activates
ruleset: modern
tags: ['card: The Six Samurai - Irou', positive, battle]
source: ocgcore
A: {monsters: [The Six Samurai - Irou, {card: Chamberlain of the Six Samurai, position: defense}]}
B: {monsters: [{card: Archfiend Soldier, position: set}]}
play:
  - {phase: battle}
  - {attack: The Six Samurai - Irou, target: Archfiend Soldier}
  - {activate: The Six Samurai - Irou}
expect:
  verdict: legal
  chains: [[The Six Samurai - Irou]]
  A: {life: 8000, hand: [], monsters: [{card: The Six Samurai - Irou, position: attack, atk: 1700, def: 1200}, {card: Chamberlain of the Six Samurai, position: defense, atk: 200, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Archfiend Soldier], banished: [], deck: 20}
---
id: modern-1-27782503-2
title: The Six Samurai - Irou is summoned; The Six Samurai - Irou attacks set The Six Samurai - Yariza; The Six Samurai - Irou activates
ruleset: modern
tags: ['card: The Six Samurai - Irou', positive, battle, 'needs: The Six Samurai - Yariza']
source: ocgcore
A: {hand: [The Six Samurai - Irou], monsters: [Chamberlain of the Six Samurai]}
B: {monsters: [{card: The Six Samurai - Yariza, position: set}]}
play:
  - {summon: The Six Samurai - Irou}
  - {phase: battle}
  - {attack: The Six Samurai - Irou, target: The Six Samurai - Yariza}
  - {activate: The Six Samurai - Irou}
expect:
  verdict: legal
  chains: [[The Six Samurai - Irou]]
  A: {life: 8000, hand: [], monsters: [{card: Chamberlain of the Six Samurai, position: attack, atk: 200, def: 2000}, {card: The Six Samurai - Irou, position: attack, atk: 1700, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [The Six Samurai - Yariza], banished: [], deck: 20}
---
id: modern-1-13944422-1
title: Treacherous Trap Hole activates; Granadora activates
ruleset: modern
tags: ['card: Granadora', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Granadora]}
B: {monsters: [Kozaky], spells: [Treacherous Trap Hole]}
play:
  - {activate: Treacherous Trap Hole, target: [Granadora, Kozaky]}
  - {activate: Granadora}
expect:
  verdict: legal
  chains: [[Treacherous Trap Hole], [Granadora]]
  A: {life: 6000, hand: [], monsters: [], spells: [], graveyard: [Granadora], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Kozaky, Treacherous Trap Hole], banished: [], deck: 20}
---
id: modern-1-13944422-2
title: Granadora is summoned; Granadora activates
ruleset: modern
tags: ['card: Granadora', positive, plain]
source: ocgcore
A: {hand: [Granadora]}
B: {}
play:
  - {summon: Granadora}
  - {activate: Granadora}
expect:
  verdict: legal
  chains: [[Granadora]]
  A: {life: 9000, hand: [], monsters: [{card: Granadora, position: attack, atk: 1900, def: 700}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-26046205-1
title: Summoned Skull attacks Vengeful Shinobi; Vengeful Shinobi activates
ruleset: modern
tags: ['card: Vengeful Shinobi', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Vengeful Shinobi, Mushroom Man]}
B: {monsters: [Summoned Skull]}
play:
  - {phase: battle}
  - {attack: Summoned Skull, target: Vengeful Shinobi}
  - {activate: Vengeful Shinobi}
expect:
  verdict: legal
  chains: [[Vengeful Shinobi]]
  A: {life: 5900, hand: [Unknown card], monsters: [{card: Mushroom Man, position: attack, atk: 800, def: 600}], spells: [], graveyard: [Vengeful Shinobi], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-95472621-1
title: Big Burn is chained to Soul Release
ruleset: modern
tags: ['card: Big Burn', positive, plain]
source: ocgcore
turn: B
A: {spells: [Big Burn], graveyard: [Blue-Eyes White Dragon]}
B: {hand: [Soul Release], monsters: [Archfiend Soldier], graveyard: [Dunames Dark Witch]}
play:
  - {activate: Soul Release, target: Blue-Eyes White Dragon}
  - {activate: Big Burn}
expect:
  verdict: legal
  chains: [[Soul Release, Big Burn]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Big Burn], banished: [Blue-Eyes White Dragon], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [Soul Release], banished: [Dunames Dark Witch], deck: 20}
---
id: modern-1-91345518-1
title: The Agent of Judgment - Saturn is summoned; The Agent of Judgment - Saturn activates
ruleset: modern
tags: ['card: The Agent of Judgment - Saturn', positive, plain, 'needs: The Sanctuary in the Sky']
source: ocgcore
A: {life: 10000, hand: [The Agent of Judgment - Saturn], monsters: [Nin-Ken Dog], spells: [{card: The Sanctuary in the Sky, position: face-up}]}
B: {}
play:
  - {summon: The Agent of Judgment - Saturn, tribute: Nin-Ken Dog}
  - {activate: The Agent of Judgment - Saturn}
expect:
  verdict: legal
  chains: [[The Agent of Judgment - Saturn]]
  A: {life: 10000, hand: [], monsters: [], spells: [{card: The Sanctuary in the Sky, position: face-up}], graveyard: [Nin-Ken Dog, The Agent of Judgment - Saturn], banished: [], deck: 20}
  B: {life: 6000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-91345518-3
title: The Agent of Judgment - Saturn activates
ruleset: modern
tags: ['card: The Agent of Judgment - Saturn', positive, plain, 'needs: The Sanctuary in the Sky']
source: ocgcore
A: {life: 10000, monsters: [{card: The Agent of Judgment - Saturn, position: defense}], spells: [{card: The Sanctuary in the Sky, position: face-up}]}
B: {}
play:
  - {activate: The Agent of Judgment - Saturn}
expect:
  verdict: legal
  chains: [[The Agent of Judgment - Saturn]]
  A: {life: 10000, hand: [], monsters: [], spells: [{card: The Sanctuary in the Sky, position: face-up}], graveyard: [The Agent of Judgment - Saturn], banished: [], deck: 20}
  B: {life: 6000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-55063681-1
title: Power Supplier is summoned; Power Supplier activates
ruleset: modern
tags: ['card: Power Supplier', positive, plain]
source: ocgcore
A: {hand: [Power Supplier], monsters: [Kozaky]}
B: {}
play:
  - {summon: Power Supplier}
  - {activate: Power Supplier, target: Kozaky}
expect:
  verdict: legal
  chains: [[Power Supplier]]
  A: {life: 8000, hand: [], monsters: [{card: Kozaky, position: attack, atk: 800, def: 400}, {card: Power Supplier, position: attack, atk: 400, def: 400}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-55063681-3
title: Power Supplier activates
ruleset: modern
tags: ['card: Power Supplier', positive, plain]
source: ocgcore
A: {monsters: [Power Supplier], graveyard: [Oscillo Hero]}
B: {}
play:
  - {activate: Power Supplier, target: Power Supplier}
expect:
  verdict: legal
  chains: [[Power Supplier]]
  A: {life: 8000, hand: [], monsters: [{card: Power Supplier, position: attack, atk: 800, def: 400}], spells: [], graveyard: [Oscillo Hero], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-56916805-1
title: Energy Drain activates
ruleset: modern
tags: ['card: Energy Drain', positive, plain]
source: ocgcore
A: {monsters: [Succubus Knight], spells: [Energy Drain]}
B: {hand: [Dunames Dark Witch]}
play:
  - {activate: Energy Drain, target: Succubus Knight}
expect:
  verdict: legal
  chains: [[Energy Drain]]
  A: {life: 8000, hand: [], monsters: [{card: Succubus Knight, position: attack, atk: 1850, def: 1500}], spells: [], graveyard: [Energy Drain], banished: [], deck: 20}
  B: {life: 8000, hand: [Dunames Dark Witch], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-56916805-4
title: Summoned Skull attacks Kozaky; Energy Drain activates
ruleset: modern
tags: ['card: Energy Drain', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Kozaky], spells: [Energy Drain]}
B: {hand: [Mokey Mokey], monsters: [Summoned Skull]}
play:
  - {phase: battle}
  - {attack: Summoned Skull, target: Kozaky}
  - {activate: Energy Drain, at: battle-step, target: Kozaky}
expect:
  verdict: legal
  chains: [[Energy Drain]]
  A: {life: 6100, hand: [], monsters: [], spells: [], graveyard: [Energy Drain, Kozaky], banished: [], deck: 20}
  B: {life: 8000, hand: [Mokey Mokey], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-32603633-1
title: Backs to the Wall activates
ruleset: modern
tags: ['card: Backs to the Wall', positive, plain]
source: ocgcore
A: {spells: [Backs to the Wall], graveyard: [Chamberlain of the Six Samurai]}
B: {}
play:
  - {activate: Backs to the Wall, choose: Chamberlain of the Six Samurai}
expect:
  verdict: legal
  chains: [[Backs to the Wall]]
  A: {life: 100, hand: [], monsters: [{card: Chamberlain of the Six Samurai, position: attack, atk: 200, def: 2000}], spells: [], graveyard: [Backs to the Wall], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-27408609-1
title: 'Golden Homunculus: play goes on to the battle phase'
ruleset: modern
tags: ['card: Golden Homunculus', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Golden Homunculus], banished: [Mechanical Snail]}
B: {}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Golden Homunculus, position: attack, atk: 1800, def: 1800}], spells: [], graveyard: [], banished: [Mechanical Snail], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-27408609-2
title: Golden Homunculus is summoned
ruleset: modern
tags: ['card: Golden Homunculus', positive, plain]
source: ocgcore
A: {hand: [Golden Homunculus], monsters: [Luster Dragon], banished: [Dark Titan of Terror]}
B: {}
play:
  - {summon: Golden Homunculus, tribute: Luster Dragon}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Golden Homunculus, position: attack, atk: 1800, def: 1800}], spells: [], graveyard: [Luster Dragon], banished: [Dark Titan of Terror], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-43708640-1
title: Minoan Centaur activates
ruleset: modern
tags: ['card: Minoan Centaur', positive, plain]
source: ocgcore
A: {monsters: [Minoan Centaur], deck: [Tiger Axe, Gene-Warped Warwolf, 10]}
B: {}
play:
  - {activate: Minoan Centaur, choose: [Gene-Warped Warwolf, Tiger Axe]}
expect:
  verdict: legal
  chains: [[Minoan Centaur]]
  A: {life: 8000, hand: [], monsters: [{card: Tiger Axe, position: attack, atk: 1300, def: 1100}, {card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [Minoan Centaur], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-43708640-3
title: Minoan Centaur is summoned; Minoan Centaur activates
ruleset: modern
tags: ['card: Minoan Centaur', positive, plain]
source: ocgcore
A: {hand: [Minoan Centaur], monsters: [Summoned Skull], deck: [Nin-Ken Dog, Gladiator Beast Andal, 10]}
B: {}
play:
  - {summon: Minoan Centaur, tribute: Summoned Skull}
  - {activate: Minoan Centaur, choose: [Gladiator Beast Andal, Nin-Ken Dog]}
expect:
  verdict: legal
  chains: [[Minoan Centaur]]
  A: {life: 8000, hand: [], monsters: [{card: Nin-Ken Dog, position: attack, atk: 1800, def: 1000}, {card: Gladiator Beast Andal, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [Minoan Centaur, Summoned Skull], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-32485518-1
title: Immortal Ruler activates
ruleset: modern
tags: ['card: Immortal Ruler', positive, plain, 'needs: Zombie World']
source: ocgcore
A: {monsters: [Immortal Ruler], graveyard: [Zombie World]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {activate: Immortal Ruler, target: Zombie World}
expect:
  verdict: legal
  chains: [[Immortal Ruler]]
  A: {life: 8000, hand: [Zombie World], monsters: [], spells: [], graveyard: [Immortal Ruler], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-32485518-3
title: Immortal Ruler is summoned; Immortal Ruler activates
ruleset: modern
tags: ['card: Immortal Ruler', positive, plain, 'needs: Zombie World']
source: ocgcore
A: {hand: [Immortal Ruler], graveyard: [Zombie World]}
B: {}
play:
  - {summon: Immortal Ruler}
  - {activate: Immortal Ruler, target: Zombie World}
expect:
  verdict: legal
  chains: [[Immortal Ruler]]
  A: {life: 8000, hand: [Zombie World], monsters: [], spells: [], graveyard: [Immortal Ruler], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
