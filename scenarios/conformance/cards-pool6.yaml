# One or two cases for each card, with results computed by ocgcore.
id: modern-1-47529357-1
title: Mist Body activates; Neos Alius attacks Celtic Guardian
ruleset: modern
tags: ['card: Mist Body', positive, battle]
source: ocgcore
A: {hand: [Mist Body], monsters: [Elemental HERO Neos Alius]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Mist Body, target: Celtic Guardian}
  - {phase: battle}
  - {attack: Elemental HERO Neos Alius, target: Celtic Guardian}
expect:
  verdict: legal
  chains: [[Mist Body]]
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Neos Alius, position: attack, atk: 1900, def: 1300}], spells: [{card: Mist Body, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-95784434-1
title: Molting Escape activates; Venom Cobra attacks Gagagigo; Molting Escape activates
ruleset: modern
tags: ['card: Molting Escape', positive, battle]
source: ocgcore
A: {hand: [Molting Escape], monsters: [Venom Cobra]}
B: {monsters: [Gagagigo]}
play:
  - {activate: Molting Escape, target: Venom Cobra}
  - {phase: battle}
  - {attack: Venom Cobra, target: Gagagigo}
expect:
  verdict: legal
  chains: [[Molting Escape], [Molting Escape]]
  A: {life: 6250, hand: [], monsters: [{card: Venom Cobra, position: attack, atk: 400, def: 2000}], spells: [{card: Molting Escape, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Gagagigo, position: attack, atk: 1850, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-36607978-1
title: Mystical Moon activates
ruleset: modern
tags: ['card: Mystical Moon', positive, plain]
source: ocgcore
A: {hand: [Mystical Moon], monsters: [Gene-Warped Warwolf]}
B: {hand: [Giant Soldier of Stone]}
play:
  - {activate: Mystical Moon, target: Gene-Warped Warwolf}
expect:
  verdict: legal
  chains: [[Mystical Moon]]
  A: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2300, def: 400}], spells: [{card: Mystical Moon, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Giant Soldier of Stone], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-74115234-1
title: Orb of Yasaka activates; Hino-Kagu-Tsuchi attacks set Asura Priest; Orb of Yasaka activates
ruleset: modern
tags: ['card: Orb of Yasaka', positive, battle, 'needs: Hino-Kagu-Tsuchi', 'needs: Asura Priest']
source: ocgcore
A: {hand: [Orb of Yasaka], monsters: [Hino-Kagu-Tsuchi]}
B: {monsters: [{card: Asura Priest, position: set}]}
play:
  - {activate: Orb of Yasaka, target: Hino-Kagu-Tsuchi}
  - {phase: battle}
  - {attack: Hino-Kagu-Tsuchi, target: Asura Priest}
expect:
  verdict: legal
  chains: [[Orb of Yasaka], [Orb of Yasaka]]
  A: {life: 9700, hand: [], monsters: [{card: Hino-Kagu-Tsuchi, position: attack, atk: 2800, def: 2900}], spells: [{card: Orb of Yasaka, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Asura Priest], banished: [], deck: 20}
---
id: modern-1-74115234-3
title: Supervise activates; Orb of Yasaka activates; Hino-Kagu-Tsuchi activates; Supervise is chained to Orb of Yasaka
ruleset: modern
tags: ['card: Orb of Yasaka', positive, battle, 'needs: Hino-Kagu-Tsuchi']
source: ocgcore
A: {hand: [Orb of Yasaka, Supervise], monsters: [Hino-Kagu-Tsuchi], graveyard: [Summoned Skull]}
B: {monsters: [Elemental HERO Neos Alius]}
play:
  - {activate: Supervise, target: Elemental HERO Neos Alius}
  - {activate: Orb of Yasaka, target: Hino-Kagu-Tsuchi}
  - {phase: battle}
  - {attack: Hino-Kagu-Tsuchi, target: Elemental HERO Neos Alius}
  - {activate: Orb of Yasaka, at: damage-step-end}
  - {activate: Supervise, target: Summoned Skull}
expect:
  verdict: legal
  chains: [[Supervise], [Orb of Yasaka], [Hino-Kagu-Tsuchi], [Orb of Yasaka, Supervise]]
  A: {life: 9900, hand: [], monsters: [{card: Hino-Kagu-Tsuchi, position: attack, atk: 2800, def: 2900}, {card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [{card: Orb of Yasaka, position: face-up}], graveyard: [Supervise], banished: [], deck: 20}
  B: {life: 7100, hand: [], monsters: [], spells: [], graveyard: [Elemental HERO Neos Alius], banished: [], deck: 20}
---
id: modern-1-42709949-1
title: Phalanx Pike activates
ruleset: modern
tags: ['card: Phalanx Pike', positive, plain]
source: ocgcore
A: {hand: [Phalanx Pike], monsters: [Celtic Guardian]}
B: {}
play:
  - {activate: Phalanx Pike, target: Celtic Guardian}
expect:
  verdict: legal
  chains: [[Phalanx Pike]]
  A: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [{card: Phalanx Pike, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-90246973-1
title: Power Pickaxe activates; Power Pickaxe activates again
ruleset: modern
tags: ['card: Power Pickaxe', positive, plain]
source: ocgcore
A: {hand: [Power Pickaxe], monsters: [Blue-Eyes White Dragon]}
B: {monsters: [{card: Gene-Warped Warwolf, position: defense}], graveyard: [Luster Dragon]}
play:
  - {activate: Power Pickaxe, target: Blue-Eyes White Dragon}
  - resolve
  - {activate: Power Pickaxe, target: Luster Dragon}
expect:
  verdict: legal
  chains: [[Power Pickaxe], [Power Pickaxe]]
  A: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3500, def: 2500}], spells: [{card: Power Pickaxe, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: defense, atk: 2000, def: 100}], spells: [], graveyard: [], banished: [Luster Dragon], deck: 20}
---
id: modern-1-90246973-3
title: Mark of the Rose activates; Power Pickaxe activates; Luster Dragon attacks Blue-Eyes White Dragon; Power Pickaxe activates
ruleset: modern
tags: ['card: Power Pickaxe', positive, battle]
source: ocgcore
A: {hand: [Power Pickaxe, Mark of the Rose], monsters: [Mystical Elf], graveyard: [Darkworld Thorns]}
B: {monsters: [Blue-Eyes White Dragon, Luster Dragon]}
play:
  - {activate: Mark of the Rose, cost: Darkworld Thorns, target: Luster Dragon}
  - {activate: Power Pickaxe, target: Mystical Elf}
  - {phase: battle}
  - {attack: Luster Dragon, target: Blue-Eyes White Dragon}
  - {phase: main2}
  - {activate: Power Pickaxe, target: Luster Dragon}
expect:
  verdict: legal
  chains: [[Mark of the Rose], [Power Pickaxe], [Power Pickaxe]]
  A: {life: 6900, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 1300, def: 2000}], spells: [{card: Power Pickaxe, position: face-up}], graveyard: [Mark of the Rose], banished: [Darkworld Thorns], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [Luster Dragon], deck: 20}
---
id: modern-1-77027445-1
title: Power of Kaishin activates
ruleset: modern
tags: ['card: Power of Kaishin', positive, plain]
source: ocgcore
A: {hand: [Power of Kaishin, Luster Dragon], monsters: [Island Turtle]}
B: {}
play:
  - {activate: Power of Kaishin, target: Island Turtle}
expect:
  verdict: legal
  chains: [[Power of Kaishin]]
  A: {life: 8000, hand: [Luster Dragon], monsters: [{card: Island Turtle, position: attack, atk: 1400, def: 2300}], spells: [{card: Power of Kaishin, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-94303232-1
title: Luster Dragon is turned; Prevention Star activates
ruleset: modern
tags: ['card: Prevention Star', positive, plain]
source: ocgcore
A: {hand: [Prevention Star], monsters: [{card: Summoned Skull, position: defense}, Luster Dragon]}
B: {monsters: ['Winged Dragon, Guardian of the Fortress #2']}
play:
  - {change_position: Luster Dragon}
  - {activate: Prevention Star, target: [Luster Dragon, 'Winged Dragon, Guardian of the Fortress #2']}
expect:
  verdict: legal
  chains: [[Prevention Star]]
  A: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: defense, atk: 2500, def: 1200}, {card: Luster Dragon, position: defense, atk: 1900, def: 1600}], spells: [{card: Prevention Star, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: 'Winged Dragon, Guardian of the Fortress #2', position: attack, atk: 1200, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-92346415-1
title: Psychic Sword activates
ruleset: modern
tags: ['card: Psychic Sword', positive, plain]
source: ocgcore
A: {hand: [Psychic Sword], monsters: [Thought Ruler Archfiend]}
B: {life: 10000}
play:
  - {activate: Psychic Sword, target: Thought Ruler Archfiend}
expect:
  verdict: legal
  chains: [[Psychic Sword]]
  A: {life: 8000, hand: [], monsters: [{card: Thought Ruler Archfiend, position: attack, atk: 4700, def: 2300}], spells: [{card: Psychic Sword, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 10000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-51267887-1
title: Raise Body Heat activates
ruleset: modern
tags: ['card: Raise Body Heat', positive, plain]
source: ocgcore
A: {hand: [Raise Body Heat], monsters: [Two-Mouth Darkruler]}
B: {}
play:
  - {activate: Raise Body Heat, target: Two-Mouth Darkruler}
expect:
  verdict: legal
  chains: [[Raise Body Heat]]
  A: {life: 8000, hand: [], monsters: [{card: Two-Mouth Darkruler, position: attack, atk: 1200, def: 1000}], spells: [{card: Raise Body Heat, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-37534148-1
title: Ribbon of Rebirth activates
ruleset: modern
tags: ['card: Ribbon of Rebirth', positive, plain]
source: ocgcore
A: {hand: [Ribbon of Rebirth], monsters: [Archfiend Soldier]}
B: {}
play:
  - {activate: Ribbon of Rebirth, target: Archfiend Soldier}
expect:
  verdict: legal
  chains: [[Ribbon of Rebirth]]
  A: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [{card: Ribbon of Rebirth, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-27863269-1
title: Rocket Pilder activates; Mystical Elf attacks Neos Alius; Rocket Pilder activates
ruleset: modern
tags: ['card: Rocket Pilder', positive, battle]
source: ocgcore
A: {monsters: [Mystical Elf], spells: [Rocket Pilder], graveyard: [Celtic Guardian]}
B: {monsters: [{card: Elemental HERO Neos Alius, position: defense}]}
play:
  - {activate: Rocket Pilder, target: Mystical Elf}
  - {phase: battle}
  - {attack: Mystical Elf, target: Elemental HERO Neos Alius}
expect:
  verdict: legal
  chains: [[Rocket Pilder], [Rocket Pilder]]
  A: {life: 7500, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [{card: Rocket Pilder, position: face-up}], graveyard: [Celtic Guardian], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Elemental HERO Neos Alius, position: defense, atk: 1100, def: 1300}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-27863269-2
title: Rocket Pilder activates; Axe of Despair activates; Rocket Pilder activates
ruleset: modern
tags: ['card: Rocket Pilder', positive, battle]
source: ocgcore
A: {hand: [Rocket Pilder, Axe of Despair], monsters: [Dunames Dark Witch]}
B: {monsters: [Archfiend Soldier]}
play:
  - {activate: Rocket Pilder, target: Archfiend Soldier}
  - {activate: Axe of Despair, target: Dunames Dark Witch}
  - {phase: main}
  - {phase: battle}
  - {attack: Archfiend Soldier, target: Dunames Dark Witch}
expect:
  verdict: legal
  chains: [[Rocket Pilder], [Axe of Despair], [Rocket Pilder]]
  A: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 900, def: 1050}], spells: [{card: Rocket Pilder, position: face-up}, {card: Axe of Despair, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 7100, hand: [Unknown card], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-95515060-1
title: Rod of Silence - Kay'est activates
ruleset: modern
tags: ['card: Rod of Silence - Kay''est', positive, plain]
source: ocgcore
A: {hand: [Rod of Silence - Kay'est]}
B: {monsters: [Humanoid Slime]}
play:
  - {activate: Rod of Silence - Kay'est, target: Humanoid Slime}
expect:
  verdict: legal
  chains: [[Rod of Silence - Kay'est]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Rod of Silence - Kay'est, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Humanoid Slime, position: attack, atk: 800, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-95515060-3
title: Hamster is flip summoned; Rod of Silence - Kay'est activates
ruleset: modern
tags: ['card: Rod of Silence - Kay''est', positive, plain]
source: ocgcore
A: {hand: [Rod of Silence - Kay'est], monsters: [{card: Super-Nimble Mega Hamster, position: set}]}
B: {hand: [Dunames Dark Witch]}
play:
  - {flip_summon: Super-Nimble Mega Hamster}
  - {activate: Rod of Silence - Kay'est, target: Super-Nimble Mega Hamster}
expect:
  verdict: legal
  chains: [[Rod of Silence - Kay'est]]
  A: {life: 8000, hand: [], monsters: [{card: Super-Nimble Mega Hamster, position: attack, atk: 1100, def: 2300}], spells: [{card: Rod of Silence - Kay'est, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Dunames Dark Witch], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-94793422-2
title: Solemn Judgment is chained to Rod of the Mind's Eye; Blue-Eyes White Dragon attacks Archfiend Soldier
ruleset: modern
tags: ['card: Rod of the Mind''s Eye', positive, answered]
source: ocgcore
A: {hand: [Rod of the Mind's Eye], monsters: [Blue-Eyes White Dragon]}
B: {monsters: [Archfiend Soldier, {card: Gene-Warped Warwolf, position: set}], spells: [Solemn Judgment]}
play:
  - {activate: Rod of the Mind's Eye, target: Archfiend Soldier}
  - {activate: Solemn Judgment}
  - {phase: battle}
  - {attack: Blue-Eyes White Dragon, target: Archfiend Soldier}
expect:
  verdict: legal
  chains: [[Rod of the Mind's Eye, Solemn Judgment]]
  A: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [Rod of the Mind's Eye], banished: [], deck: 20}
  B: {life: 2900, hand: [], monsters: [{card: Gene-Warped Warwolf, position: set}], spells: [], graveyard: [Archfiend Soldier, Solemn Judgment], banished: [], deck: 20}
---
id: modern-1-94793422-3
title: Rod of the Mind's Eye activates; Ancient One of the Deep Forest attacks Takuhee; Lord of the Lamp attacks directly
ruleset: modern
tags: ['card: Rod of the Mind''s Eye', positive, battle]
source: ocgcore
A: {hand: [Rod of the Mind's Eye], monsters: [Ancient One of the Deep Forest, Lord of the Lamp]}
B: {monsters: [{card: Takuhee, position: defense}]}
play:
  - {activate: Rod of the Mind's Eye, target: Lord of the Lamp}
  - {phase: battle}
  - {attack: Ancient One of the Deep Forest, target: Takuhee}
  - {attack: Lord of the Lamp}
expect:
  verdict: legal
  chains: [[Rod of the Mind's Eye]]
  A: {life: 8000, hand: [], monsters: [{card: Ancient One of the Deep Forest, position: attack, atk: 1800, def: 1900}, {card: Lord of the Lamp, position: attack, atk: 1400, def: 1200}], spells: [{card: Rod of the Mind's Eye, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [Takuhee], banished: [], deck: 20}
---
id: modern-1-32268901-1
title: Salamandra activates
ruleset: modern
tags: ['card: Salamandra', positive, plain]
source: ocgcore
A: {monsters: [Blazing Inpachi, United Resistance], spells: [Salamandra]}
B: {}
play:
  - {activate: Salamandra, target: Blazing Inpachi}
expect:
  verdict: legal
  chains: [[Salamandra]]
  A: {life: 8000, hand: [], monsters: [{card: Blazing Inpachi, position: attack, atk: 2550, def: 0}, {card: United Resistance, position: attack, atk: 1000, def: 400}], spells: [{card: Salamandra, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-32268901-3
title: Flame Champion is summoned; Salamandra activates
ruleset: modern
tags: ['card: Salamandra', positive, plain]
source: ocgcore
A: {hand: [Salamandra, Flame Champion], monsters: [{card: Twin-Headed Fire Dragon, position: defense}]}
B: {}
play:
  - {summon: Flame Champion, tribute: Twin-Headed Fire Dragon}
  - {activate: Salamandra, target: Flame Champion}
expect:
  verdict: legal
  chains: [[Salamandra]]
  A: {life: 8000, hand: [], monsters: [{card: Flame Champion, position: attack, atk: 2600, def: 1300}], spells: [{card: Salamandra, position: face-up}], graveyard: [Twin-Headed Fire Dragon], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-82878489-1
title: Shine Palace activates
ruleset: modern
tags: ['card: Shine Palace', positive, plain]
source: ocgcore
A: {hand: [Shine Palace]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {activate: Shine Palace, target: Blue-Eyes White Dragon}
expect:
  verdict: legal
  chains: [[Shine Palace]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Shine Palace, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3700, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-95638658-1
title: Shooting Star Bow - Ceal activates; Gigaplant attacks directly
ruleset: modern
tags: ['card: Shooting Star Bow - Ceal', positive, battle]
source: ocgcore
A: {hand: [Shooting Star Bow - Ceal], monsters: [Gigaplant]}
B: {monsters: [{card: Elemental HERO Neos Alius, position: defense}]}
play:
  - {activate: Shooting Star Bow - Ceal, target: Gigaplant}
  - {phase: battle}
  - {attack: Gigaplant}
expect:
  verdict: legal
  chains: [[Shooting Star Bow - Ceal]]
  A: {life: 8000, hand: [], monsters: [{card: Gigaplant, position: attack, atk: 1400, def: 1200}], spells: [{card: Shooting Star Bow - Ceal, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 6600, hand: [], monsters: [{card: Elemental HERO Neos Alius, position: defense, atk: 1900, def: 1300}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-1557499-1
title: Silver Bow and Arrow activates
ruleset: modern
tags: ['card: Silver Bow and Arrow', positive, plain]
source: ocgcore
A: {hand: [Silver Bow and Arrow], monsters: [Dunames Dark Witch]}
B: {}
play:
  - {activate: Silver Bow and Arrow, target: Dunames Dark Witch}
expect:
  verdict: legal
  chains: [[Silver Bow and Arrow]]
  A: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 2100, def: 1350}], spells: [{card: Silver Bow and Arrow, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-25231813-1
title: Silver Wing activates; Red Dragon Archfiend attacks Dark End Dragon
ruleset: modern
tags: ['card: Silver Wing', positive, battle]
source: ocgcore
A: {hand: [Silver Wing], monsters: [Red Dragon Archfiend]}
B: {monsters: [Dark End Dragon]}
play:
  - {activate: Silver Wing, target: Dark End Dragon}
  - {phase: battle}
  - {attack: Red Dragon Archfiend, target: Dark End Dragon}
expect:
  verdict: legal
  chains: [[Silver Wing]]
  A: {life: 8000, hand: [], monsters: [{card: Red Dragon Archfiend, position: attack, atk: 3000, def: 2000}], spells: [{card: Silver Wing, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 7600, hand: [], monsters: [{card: Dark End Dragon, position: attack, atk: 2600, def: 2100}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-97362768-1
title: Spark Blaster activates; Spark Blaster activates again
ruleset: modern
tags: ['card: Spark Blaster', positive, plain]
source: ocgcore
A: {monsters: [{card: Elemental HERO Sparkman, position: defense}], spells: [Spark Blaster]}
B: {}
play:
  - {activate: Spark Blaster, target: Elemental HERO Sparkman}
  - resolve
  - {activate: Spark Blaster, target: Elemental HERO Sparkman}
expect:
  verdict: legal
  chains: [[Spark Blaster], [Spark Blaster]]
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Sparkman, position: attack, atk: 1600, def: 1400}], spells: [{card: Spark Blaster, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-50418970-1
title: Two turns end; Spirit Burner activates
ruleset: modern
tags: ['card: Spirit Burner', positive, plain]
source: ocgcore
A: {graveyard: [Spirit Burner]}
B: {}
play:
  - {phase: main}
  - {phase: draw}
  - {activate: Spirit Burner}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Spirit Burner]]
  A: {life: 8000, hand: [Spirit Burner], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-50418970-2
title: Spirit Burner activates; Spirit Burner activates again
ruleset: modern
tags: ['card: Spirit Burner', positive, plain]
source: ocgcore
A: {hand: [Spirit Burner]}
B: {hand: [Summoned Skull], monsters: [Luster Dragon]}
play:
  - {activate: Spirit Burner, target: Luster Dragon}
  - resolve
  - {activate: Spirit Burner}
expect:
  verdict: legal
  chains: [[Spirit Burner], [Spirit Burner]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Spirit Burner, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Summoned Skull], monsters: [{card: Luster Dragon, position: defense, atk: 1900, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-2370081-1
title: Steel Shell activates
ruleset: modern
tags: ['card: Steel Shell', positive, plain]
source: ocgcore
A: {hand: [Steel Shell]}
B: {monsters: [Frostosaurus]}
play:
  - {activate: Steel Shell, target: Frostosaurus}
expect:
  verdict: legal
  chains: [[Steel Shell]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Steel Shell, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Frostosaurus, position: attack, atk: 3000, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-2370081-3
title: Mobius is summoned; Steel Shell activates
ruleset: modern
tags: ['card: Steel Shell', positive, plain]
source: ocgcore
A: {hand: [Steel Shell, Mobius the Frost Monarch], monsters: [Kozaky]}
B: {monsters: [Mystical Elf]}
play:
  - {summon: Mobius the Frost Monarch, tribute: Kozaky}
  - {activate: Steel Shell, target: Mobius the Frost Monarch}
expect:
  verdict: legal
  chains: [[Steel Shell]]
  A: {life: 8000, hand: [], monsters: [{card: Mobius the Frost Monarch, position: attack, atk: 2800, def: 800}], spells: [{card: Steel Shell, position: face-up}], graveyard: [Kozaky], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-83225447-1
title: Stim-Pack activates; two turns end
ruleset: modern
tags: ['card: Stim-Pack', positive, plain]
source: ocgcore
A: {hand: [Stim-Pack]}
B: {monsters: [Luster Dragon]}
play:
  - {activate: Stim-Pack, target: Luster Dragon}
  - {phase: main}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Stim-Pack]]
  A: {life: 8000, hand: [Unknown card], monsters: [], spells: [{card: Stim-Pack, position: face-up}], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [{card: Luster Dragon, position: attack, atk: 2400, def: 1600}], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-37120512-1
title: Sword of Dark Destruction activates
ruleset: modern
tags: ['card: Sword of Dark Destruction', positive, plain]
source: ocgcore
A: {hand: [Sword of Dark Destruction], monsters: [Dharma Cannon]}
B: {}
play:
  - {activate: Sword of Dark Destruction, target: Dharma Cannon}
expect:
  verdict: legal
  chains: [[Sword of Dark Destruction]]
  A: {life: 8000, hand: [], monsters: [{card: Dharma Cannon, position: attack, atk: 1300, def: 300}], spells: [{card: Sword of Dark Destruction, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-37120512-3
title: Supervise activates; King of Yamimakai is summoned; Supervise activates; Sword of Dark Destruction activates
ruleset: modern
tags: ['card: Sword of Dark Destruction', positive, plain]
source: ocgcore
A: {hand: [Sword of Dark Destruction, Supervise, King of Yamimakai], monsters: [Summoned Skull, Elemental HERO Neos Alius, {card: Celtic Guardian, position: set}]}
B: {}
play:
  - {activate: Supervise, target: Elemental HERO Neos Alius}
  - {summon: King of Yamimakai, tribute: Elemental HERO Neos Alius}
  - {activate: Supervise, at: summon-response, target: Elemental HERO Neos Alius, position: defense}
  - {activate: Sword of Dark Destruction, target: Summoned Skull}
expect:
  verdict: legal
  chains: [[Supervise], [Supervise], [Sword of Dark Destruction]]
  A: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2900, def: 1000}, {card: King of Yamimakai, position: attack, atk: 2000, def: 1530}, {card: Celtic Guardian, position: set}, {card: Elemental HERO Neos Alius, position: defense, atk: 1900, def: 1300}], spells: [{card: Sword of Dark Destruction, position: face-up}], graveyard: [Supervise], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-17589298-1
title: Sword of Dark Rites activates; Ushi Oni is summoned; Sword of Dark Rites activates
ruleset: modern
tags: ['card: Sword of Dark Rites', positive, plain]
source: ocgcore
A: {hand: [Sword of Dark Rites, Ushi Oni], monsters: [Kozaky]}
B: {}
play:
  - {activate: Sword of Dark Rites, target: Kozaky}
  - {summon: Ushi Oni, tribute: Kozaky}
expect:
  verdict: legal
  chains: [[Sword of Dark Rites], [Sword of Dark Rites]]
  A: {life: 8000, hand: [Sword of Dark Rites], monsters: [{card: Ushi Oni, position: attack, atk: 2150, def: 1950}], spells: [], graveyard: [Kozaky], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-17589298-2
title: Sword of Dark Rites activates
ruleset: modern
tags: ['card: Sword of Dark Rites', positive, plain]
source: ocgcore
A: {hand: [Sword of Dark Rites]}
B: {monsters: [{card: Archfiend Soldier, position: defense}]}
play:
  - {activate: Sword of Dark Rites, target: Archfiend Soldier}
expect:
  verdict: legal
  chains: [[Sword of Dark Rites]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Sword of Dark Rites, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: defense, atk: 2300, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-48447192-1
title: Sword of Sparkles activates
ruleset: modern
tags: ['card: Sword of Sparkles', positive, plain]
source: ocgcore
A: {monsters: [Dunames Dark Witch], graveyard: [Sword of Sparkles]}
B: {}
play:
  - {activate: Sword of Sparkles, cost: Dunames Dark Witch}
expect:
  verdict: legal
  chains: [[Sword of Sparkles]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Dunames Dark Witch], banished: [], deck: 21}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-48447192-2
title: Sword of Sparkles activates; XX-Saber Gottoms attacks Dupe Frog; Sword of Sparkles activates
ruleset: modern
tags: ['card: Sword of Sparkles', positive, battle]
source: ocgcore
A: {monsters: [XX-Saber Gottoms], spells: [Sword of Sparkles]}
B: {monsters: [Hunter Spider, Dupe Frog]}
play:
  - {activate: Sword of Sparkles, target: XX-Saber Gottoms}
  - {phase: battle}
  - {attack: XX-Saber Gottoms, target: Dupe Frog}
  - {activate: Sword of Sparkles, target: Hunter Spider}
expect:
  verdict: legal
  chains: [[Sword of Sparkles], [Sword of Sparkles]]
  A: {life: 8000, hand: [], monsters: [{card: XX-Saber Gottoms, position: attack, atk: 3100, def: 2600}], spells: [{card: Sword of Sparkles, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 5000, hand: [], monsters: [], spells: [], graveyard: [Dupe Frog, Hunter Spider], banished: [], deck: 20}
---
id: modern-1-78794994-1
title: Symbols of Duty activates
ruleset: modern
tags: ['card: Symbols of Duty', positive, plain]
source: ocgcore
A: {monsters: [Baron of the Fiend Sword], spells: [Symbols of Duty]}
B: {graveyard: [Blue-Eyes White Dragon]}
play:
  - {activate: Symbols of Duty, cost: Baron of the Fiend Sword, target: Baron of the Fiend Sword}
expect:
  verdict: legal
  chains: [[Symbols of Duty]]
  A: {life: 8000, hand: [], monsters: [{card: Baron of the Fiend Sword, position: attack, atk: 1550, def: 800}], spells: [{card: Symbols of Duty, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Blue-Eyes White Dragon], banished: [], deck: 20}
---
id: modern-1-78794994-3
title: Ancient Forest activates; Symbols of Duty activates
ruleset: modern
tags: ['card: Symbols of Duty', positive, plain]
source: ocgcore
A: {hand: [Symbols of Duty, Ancient Forest], monsters: [{card: Luster Dragon, position: set}, {card: Kozaky, position: defense}, {card: Black Rose Dragon, position: defense}], graveyard: [Blue-Eyes White Dragon]}
B: {}
play:
  - {activate: Ancient Forest}
  - {activate: Symbols of Duty, cost: Luster Dragon, target: Luster Dragon}
expect:
  verdict: legal
  chains: [[Ancient Forest], [Symbols of Duty]]
  A: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}, {card: Kozaky, position: attack, atk: 400, def: 400}, {card: Black Rose Dragon, position: attack, atk: 2400, def: 1800}], spells: [{card: Symbols of Duty, position: face-up}, {card: Ancient Forest, position: face-up}], graveyard: [Blue-Eyes White Dragon], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-72709014-1
title: Trial of the Princesses activates
ruleset: modern
tags: ['card: Trial of the Princesses', positive, plain, 'needs: Ebon Magician Curran']
source: ocgcore
A: {hand: [Trial of the Princesses], monsters: [{card: Ebon Magician Curran, position: defense}]}
B: {}
play:
  - {activate: Trial of the Princesses, target: Ebon Magician Curran}
expect:
  verdict: legal
  chains: [[Trial of the Princesses]]
  A: {life: 8000, hand: [], monsters: [{card: Ebon Magician Curran, position: defense, atk: 2000, def: 0}], spells: [{card: Trial of the Princesses, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-21702241-1
title: Vengeful Servant activates; Creature Swap activates; Vengeful Servant activates
ruleset: modern
tags: ['card: Vengeful Servant', positive, plain]
source: ocgcore
A: {hand: [Vengeful Servant, Creature Swap], monsters: [{card: Giant Soldier of Stone, position: defense}]}
B: {monsters: [{card: Blackwing - Sirocco the Dawn, position: set}]}
play:
  - {activate: Vengeful Servant, target: Giant Soldier of Stone}
  - {activate: Creature Swap, choose: [Giant Soldier of Stone, Blackwing - Sirocco the Dawn]}
expect:
  verdict: legal
  chains: [[Vengeful Servant], [Creature Swap], [Vengeful Servant]]
  A: {life: 8000, hand: [], monsters: [{card: Blackwing - Sirocco the Dawn, position: set}], spells: [{card: Vengeful Servant, position: face-up}], graveyard: [Creature Swap], banished: [], deck: 20}
  B: {life: 6700, hand: [], monsters: [{card: Giant Soldier of Stone, position: defense, atk: 1300, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-68427465-1
title: Wicked-Breaking Flamberge - Baou activates
ruleset: modern
tags: ['card: Wicked-Breaking Flamberge - Baou', positive, plain]
source: ocgcore
A: {hand: [Wicked-Breaking Flamberge - Baou, Kozaky], monsters: [D.D. Warrior Lady]}
B: {}
play:
  - {activate: Wicked-Breaking Flamberge - Baou, cost: Kozaky, target: D.D. Warrior Lady}
expect:
  verdict: legal
  chains: [[Wicked-Breaking Flamberge - Baou]]
  A: {life: 8000, hand: [], monsters: [{card: D.D. Warrior Lady, position: attack, atk: 2000, def: 1600}], spells: [{card: Wicked-Breaking Flamberge - Baou, position: face-up}], graveyard: [Kozaky], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-56074358-1
title: Typhoon activates; Morphtronic Map activates
ruleset: modern
tags: ['card: Morphtronic Map', positive, plain, 'needs: Morphtronic Clocken']
source: ocgcore
turn: B
A: {spells: [{card: Morphtronic Map, position: face-up}], graveyard: [Morphtronic Clocken]}
B: {spells: [Mystical Space Typhoon]}
play:
  - {activate: Mystical Space Typhoon, target: Morphtronic Map}
  - {activate: Morphtronic Map, target: Morphtronic Clocken, position: defense}
expect:
  verdict: legal
  chains: [[Mystical Space Typhoon], [Morphtronic Map]]
  A: {life: 8000, hand: [], monsters: [{card: Morphtronic Clocken, position: defense, atk: 600, def: 1100}], spells: [], graveyard: [Morphtronic Map], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Mystical Space Typhoon], banished: [], deck: 20}
---
id: modern-1-56074358-4
title: Dust Tornado activates; Morphtronic Map activates
ruleset: modern
tags: ['card: Morphtronic Map', positive, plain, 'needs: Morphtronic Boomboxen']
source: ocgcore
turn: B
A: {spells: [{card: Morphtronic Map, counters: 3, position: face-up}], graveyard: [Morphtronic Boomboxen]}
B: {spells: [Dust Tornado]}
play:
  - {activate: Dust Tornado, target: Morphtronic Map}
  - {activate: Morphtronic Map, target: Morphtronic Boomboxen}
expect:
  verdict: legal
  chains: [[Dust Tornado], [Morphtronic Map]]
  A: {life: 8000, hand: [], monsters: [{card: Morphtronic Boomboxen, position: attack, atk: 1200, def: 400}], spells: [], graveyard: [Morphtronic Map], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Dust Tornado], banished: [], deck: 20}
---
id: modern-1-42015635-1
title: Neo Space activates
ruleset: modern
tags: ['card: Neo Space', positive, plain]
source: ocgcore
A: {hand: [Neo Space], monsters: [Elemental HERO Neos]}
B: {}
play:
  - {activate: Neo Space}
expect:
  verdict: legal
  chains: [[Neo Space]]
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Neos, position: attack, atk: 3000, def: 2000}], spells: [{card: Neo Space, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-42015635-3
title: 'Neo Space: play goes on to the battle phase'
ruleset: modern
tags: ['card: Neo Space', positive, plain]
source: ocgcore
A: {monsters: [Elemental HERO Neos], spells: [{card: Neo Space, position: face-up}]}
B: {}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Neos, position: attack, atk: 3000, def: 2000}], spells: [{card: Neo Space, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-90011152-1
title: Ojama Country activates
ruleset: modern
tags: ['card: Ojama Country', positive, plain]
source: ocgcore
A: {hand: [Ojama Black], spells: [{card: Ojama Country, position: face-up}], graveyard: [Ojama Green]}
B: {}
play:
  - {activate: Ojama Country, cost: Ojama Black, target: Ojama Black}
expect:
  verdict: legal
  chains: [[Ojama Country]]
  A: {life: 8000, hand: [], monsters: [{card: Ojama Black, position: attack, atk: 1000, def: 0}], spells: [{card: Ojama Country, position: face-up}], graveyard: [Ojama Green], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-90011152-3
title: Ojama Country activates; Ojama Country activates again
ruleset: modern
tags: ['card: Ojama Country', positive, plain]
source: ocgcore
A: {hand: [Ojama Country, Ojama Green], graveyard: [Ojama Yellow]}
B: {}
play:
  - {activate: Ojama Country}
  - resolve
  - {activate: Ojama Country, cost: Ojama Green, target: Ojama Green}
expect:
  verdict: legal
  chains: [[Ojama Country], [Ojama Country]]
  A: {life: 8000, hand: [], monsters: [{card: Ojama Green, position: attack, atk: 1000, def: 0}], spells: [{card: Ojama Country, position: face-up}], graveyard: [Ojama Yellow], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-33550694-1
title: Fusion Gate activates
ruleset: modern
tags: ['card: Fusion Gate', positive, plain]
source: ocgcore
A: {hand: [Elemental HERO Neos, Amazon of the Seas], spells: [{card: Fusion Gate, position: face-up}], extra: [Elemental HERO Absolute Zero]}
B: {}
play:
  - {activate: Fusion Gate, choose: [Elemental HERO Absolute Zero, Elemental HERO Neos, Amazon of the Seas]}
expect:
  verdict: legal
  chains: [[Fusion Gate]]
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Absolute Zero, position: attack, atk: 2500, def: 2000}], spells: [{card: Fusion Gate, position: face-up}], graveyard: [], banished: [Amazon of the Seas, Elemental HERO Neos], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-33550694-3
title: Fusion Gate activates; HERO Gaia activates
ruleset: modern
tags: ['card: Fusion Gate', positive, plain]
source: ocgcore
A: {hand: [Elemental HERO Avian, Gene-Warped Warwolf], spells: [{card: Fusion Gate, position: face-up}], extra: [Elemental HERO Gaia]}
B: {monsters: [Giant Soldier of Stone]}
play:
  - {activate: Fusion Gate, choose: [Elemental HERO Gaia, Elemental HERO Avian, Gene-Warped Warwolf]}
expect:
  verdict: legal
  chains: [[Fusion Gate], [Elemental HERO Gaia]]
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Gaia, position: attack, atk: 2850, def: 2600}], spells: [{card: Fusion Gate, position: face-up}], graveyard: [], banished: [Elemental HERO Avian, Gene-Warped Warwolf], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 650, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-11102908-1
title: Dunames Dark Witch attacks Chamberlain of the Six Samurai (Shien's Castle of Mist in play)
ruleset: modern
tags: ['card: Shien''s Castle of Mist', positive, battle]
source: ocgcore
A: {hand: [Mystical Elf], monsters: [Dunames Dark Witch], spells: [{card: Shien's Castle of Mist, position: face-up}]}
B: {monsters: [{card: Chamberlain of the Six Samurai, position: defense}]}
play:
  - {phase: battle}
  - {attack: Dunames Dark Witch, target: Chamberlain of the Six Samurai}
expect:
  verdict: legal
  chains: []
  A: {life: 7300, hand: [Mystical Elf], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [{card: Shien's Castle of Mist, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Chamberlain of the Six Samurai, position: defense, atk: 200, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-11102908-3
title: Shien's Castle of Mist activates; Chamberlain of the Six Samurai attacks Spirit of the Six Samurai
ruleset: modern
tags: ['card: Shien''s Castle of Mist', positive, battle, 'needs: Spirit of the Six Samurai']
source: ocgcore
A: {hand: [Shien's Castle of Mist], monsters: [Chamberlain of the Six Samurai]}
B: {monsters: [Spirit of the Six Samurai]}
play:
  - {activate: Shien's Castle of Mist}
  - {phase: battle}
  - {attack: Chamberlain of the Six Samurai, target: Spirit of the Six Samurai}
expect:
  verdict: legal
  chains: [[Shien's Castle of Mist]]
  A: {life: 7500, hand: [], monsters: [], spells: [{card: Shien's Castle of Mist, position: face-up}], graveyard: [Chamberlain of the Six Samurai], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Spirit of the Six Samurai, position: attack, atk: 500, def: 500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-63035430-1
title: 'Skyscraper activates; Elemental HERO Clayman attacks Steel Ogre Grotto #1'
ruleset: modern
tags: ['card: Skyscraper', positive, battle]
source: ocgcore
A: {hand: [Skyscraper], monsters: [Elemental HERO Clayman]}
B: {monsters: ['Steel Ogre Grotto #1']}
play:
  - {activate: Skyscraper}
  - {phase: battle}
  - {attack: Elemental HERO Clayman, target: 'Steel Ogre Grotto #1'}
expect:
  verdict: legal
  chains: [[Skyscraper]]
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Clayman, position: attack, atk: 800, def: 2000}], spells: [{card: Skyscraper, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 7600, hand: [], monsters: [], spells: [], graveyard: ['Steel Ogre Grotto #1'], banished: [], deck: 20}
---
id: modern-1-63035430-3
title: Ocean attacks Blue-Eyes White Dragon (Skyscraper in play)
ruleset: modern
tags: ['card: Skyscraper', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Blue-Eyes White Dragon], spells: [{card: Skyscraper, position: face-up}]}
B: {monsters: [Elemental HERO Ocean]}
play:
  - {phase: battle}
  - {attack: Elemental HERO Ocean, target: Blue-Eyes White Dragon}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [{card: Skyscraper, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [Elemental HERO Ocean], banished: [], deck: 20}
---
id: modern-1-47596607-1
title: Elemental HERO Avian attacks Elemental HERO Neos; Skyscraper 2 - Hero City activates
ruleset: modern
tags: ['card: Skyscraper 2 - Hero City', positive, battle]
source: ocgcore
A: {monsters: [Elemental HERO Avian], spells: [{card: Skyscraper 2 - Hero City, position: face-up}]}
B: {monsters: [Elemental HERO Neos]}
play:
  - {phase: battle}
  - {attack: Elemental HERO Avian, target: Elemental HERO Neos}
  - {phase: main2}
  - {activate: Skyscraper 2 - Hero City, target: Elemental HERO Avian}
expect:
  verdict: legal
  chains: [[Skyscraper 2 - Hero City]]
  A: {life: 6500, hand: [], monsters: [{card: Elemental HERO Avian, position: attack, atk: 1000, def: 1000}], spells: [{card: Skyscraper 2 - Hero City, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Elemental HERO Neos, position: attack, atk: 2500, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-35956022-1
title: Parrot Dragon is summoned (Acidic Downpour in play)
ruleset: modern
tags: ['card: Acidic Downpour', positive, plain]
source: ocgcore
A: {hand: [Parrot Dragon], monsters: [Archfiend Soldier], spells: [{card: Acidic Downpour, position: face-up}]}
B: {monsters: [Giant Soldier of Stone]}
play:
  - {summon: Parrot Dragon, tribute: Archfiend Soldier}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Parrot Dragon, position: attack, atk: 2000, def: 1300}], spells: [{card: Acidic Downpour, position: face-up}], graveyard: [Archfiend Soldier], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 800, def: 2400}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-35956022-2
title: 'Acidic Downpour: play goes on to the battle phase'
ruleset: modern
tags: ['card: Acidic Downpour', positive, plain]
source: ocgcore
turn: B
A: {spells: [{card: Acidic Downpour, position: face-up}]}
B: {monsters: [Giant Soldier of Stone]}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Acidic Downpour, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 800, def: 2400}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-34487429-1
title: Ancient City - Rainbow Ruins activates
ruleset: modern
tags: ['card: Ancient City - Rainbow Ruins', positive, plain]
source: ocgcore
A: {hand: [Ancient City - Rainbow Ruins]}
B: {}
play:
  - {activate: Ancient City - Rainbow Ruins}
expect:
  verdict: legal
  chains: [[Ancient City - Rainbow Ruins]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Ancient City - Rainbow Ruins, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-34487429-3
title: Man-Eater Bug is flip summoned; Man-Eater Bug activates; Ancient City - Rainbow Ruins activates
ruleset: modern
tags: ['card: Ancient City - Rainbow Ruins', positive, plain]
source: ocgcore
A: {hand: [Ancient City - Rainbow Ruins], monsters: [{card: Man-Eater Bug, position: set}]}
B: {monsters: [{card: Gene-Warped Warwolf, position: defense}]}
play:
  - {flip_summon: Man-Eater Bug}
  - {activate: Man-Eater Bug, target: Man-Eater Bug}
  - {activate: Ancient City - Rainbow Ruins}
expect:
  verdict: legal
  chains: [[Man-Eater Bug], [Ancient City - Rainbow Ruins]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Ancient City - Rainbow Ruins, position: face-up}], graveyard: [Man-Eater Bug], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: defense, atk: 2000, def: 100}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-33900648-1
title: Smashing Ground activates (Clear World in play)
ruleset: modern
tags: ['card: Clear World', positive, plain]
source: ocgcore
A: {hand: [Smashing Ground], monsters: [Luster Dragon], spells: [{card: Clear World, position: face-up}]}
B: {monsters: [Swordsman of Landstar]}
play:
  - {activate: Smashing Ground}
expect:
  verdict: legal
  chains: [[Smashing Ground]]
  A: {life: 7500, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [{card: Clear World, position: face-up}], graveyard: [Smashing Ground], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Swordsman of Landstar], banished: [], deck: 20}
---
id: modern-1-33900648-2
title: Foolish Burial activates (Clear World in play)
ruleset: modern
tags: ['card: Clear World', positive, plain]
source: ocgcore
A: {hand: [Foolish Burial], monsters: [{card: Sonic Duck, position: defense}], spells: [{card: Clear World, position: face-up}], deck: [Celtic Guardian, 10]}
B: {}
play:
  - {activate: Foolish Burial, choose: Celtic Guardian}
expect:
  verdict: legal
  chains: [[Foolish Burial]]
  A: {life: 7500, hand: [], monsters: [{card: Sonic Duck, position: defense, atk: 1700, def: 700}], spells: [{card: Clear World, position: face-up}], graveyard: [Celtic Guardian, Foolish Burial], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-75041269-1
title: The turn ends; Clock Tower Prison activates
ruleset: modern
tags: ['card: Clock Tower Prison', positive, plain]
source: ocgcore
A: {spells: [{card: Clock Tower Prison, position: face-up}]}
B: {}
play:
  - {phase: standby}
  - {activate: Clock Tower Prison}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Clock Tower Prison]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Clock Tower Prison, position: face-up, counters: 1}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-75041269-4
title: Clock Tower Prison activates; the turn ends; Clock Tower Prison activates
ruleset: modern
tags: ['card: Clock Tower Prison', positive, plain]
source: ocgcore
A: {hand: [Clock Tower Prison]}
B: {}
play:
  - {activate: Clock Tower Prison}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Clock Tower Prison], [Clock Tower Prison]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Clock Tower Prison, position: face-up, counters: 1}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-87902575-1
title: Future Visions activates; Giant Soldier is summoned; Future Visions activates
ruleset: modern
tags: ['card: Future Visions', positive, plain]
source: ocgcore
A: {hand: [Future Visions, Giant Soldier of Stone]}
B: {}
play:
  - {activate: Future Visions}
  - {summon: Giant Soldier of Stone}
expect:
  verdict: legal
  chains: [[Future Visions], [Future Visions]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Future Visions, position: face-up}], graveyard: [], banished: [Giant Soldier of Stone], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-10080320-1
title: 'Jurassic World: play goes on to the battle phase'
ruleset: modern
tags: ['card: Jurassic World', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Sabersaurus], spells: [{card: Jurassic World, position: face-up}]}
B: {}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Sabersaurus, position: attack, atk: 2200, def: 800}], spells: [{card: Jurassic World, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-10080320-2
title: Jurassic World activates
ruleset: modern
tags: ['card: Jurassic World', positive, plain]
source: ocgcore
A: {hand: [Jurassic World], monsters: ['Crawling Dragon #2']}
B: {}
play:
  - {activate: Jurassic World}
expect:
  verdict: legal
  chains: [[Jurassic World]]
  A: {life: 8000, hand: [], monsters: [{card: 'Crawling Dragon #2', position: attack, atk: 1900, def: 1500}], spells: [{card: Jurassic World, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-81777047-1
title: Summoned Skull is summoned (Luminous Spark in play)
ruleset: modern
tags: ['card: Luminous Spark', positive, plain]
source: ocgcore
turn: B
A: {spells: [{card: Luminous Spark, position: face-up}]}
B: {hand: [Summoned Skull], monsters: [Dunames Dark Witch, Spiral Serpent]}
play:
  - {summon: Summoned Skull, tribute: Spiral Serpent}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Luminous Spark, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 2300, def: 650}, {card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [Spiral Serpent], banished: [], deck: 20}
---
id: modern-1-81777047-2
title: Luminous Spark activates
ruleset: modern
tags: ['card: Luminous Spark', positive, plain]
source: ocgcore
A: {hand: [Luminous Spark], monsters: [{card: Dunames Dark Witch, position: defense}]}
B: {}
play:
  - {activate: Luminous Spark}
expect:
  verdict: legal
  chains: [[Luminous Spark]]
  A: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: defense, atk: 2300, def: 650}], spells: [{card: Luminous Spark, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-19384334-1
title: Yamadron is summoned (Molten Destruction in play)
ruleset: modern
tags: ['card: Molten Destruction', positive, plain]
source: ocgcore
A: {hand: [Yamadron], monsters: [Kozaky], spells: [{card: Molten Destruction, position: face-up}]}
B: {}
play:
  - {summon: Yamadron, tribute: Kozaky}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Yamadron, position: attack, atk: 2100, def: 1400}], spells: [{card: Molten Destruction, position: face-up}], graveyard: [Kozaky], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-19384334-2
title: Molten Destruction activates
ruleset: modern
tags: ['card: Molten Destruction', positive, plain]
source: ocgcore
A: {hand: [Molten Destruction], monsters: [Yamadron]}
B: {}
play:
  - {activate: Molten Destruction}
expect:
  verdict: legal
  chains: [[Molten Destruction]]
  A: {life: 8000, hand: [], monsters: [{card: Yamadron, position: attack, atk: 2100, def: 1400}], spells: [{card: Molten Destruction, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-50913601-1
title: Mountain activates
ruleset: modern
tags: ['card: Mountain', positive, plain]
source: ocgcore
A: {hand: [Mountain], monsters: [Luster Dragon]}
B: {}
play:
  - {activate: Mountain}
expect:
  verdict: legal
  chains: [[Mountain]]
  A: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 2100, def: 1800}], spells: [{card: Mountain, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-50913601-3
title: 'Mountain: play goes on to the battle phase'
ruleset: modern
tags: ['card: Mountain', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Blue-Eyes White Dragon], spells: [{card: Mountain, position: face-up}]}
B: {}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3200, def: 2700}], spells: [{card: Mountain, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-18161786-1
title: Mystic Plasma Zone activates
ruleset: modern
tags: ['card: Mystic Plasma Zone', positive, plain]
source: ocgcore
A: {hand: [Mystic Plasma Zone], monsters: [Zoa]}
B: {}
play:
  - {activate: Mystic Plasma Zone}
expect:
  verdict: legal
  chains: [[Mystic Plasma Zone]]
  A: {life: 8000, hand: [], monsters: [{card: Zoa, position: attack, atk: 3100, def: 1500}], spells: [{card: Mystic Plasma Zone, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-18161786-3
title: Summoned Skull is summoned (Mystic Plasma Zone in play)
ruleset: modern
tags: ['card: Mystic Plasma Zone', positive, plain]
source: ocgcore
A: {hand: [Summoned Skull], monsters: [Mystical Elf], spells: [{card: Mystic Plasma Zone, position: face-up}]}
B: {monsters: [Archfiend Soldier]}
play:
  - {summon: Summoned Skull, tribute: Mystical Elf}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 3000, def: 800}], spells: [{card: Mystic Plasma Zone, position: face-up}], graveyard: [Mystical Elf], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 2400, def: 1100}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-60946968-1
title: Kozaky attacks Alien Shocktrooper (Otherworld - The "A" Zone in play)
ruleset: modern
tags: ['card: Otherworld - The "A" Zone', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Alien Shocktrooper, position: defense}], spells: [{card: Otherworld - The "A" Zone, position: face-up}]}
B: {monsters: [Kozaky]}
play:
  - {phase: battle}
  - {attack: Kozaky, target: Alien Shocktrooper}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Alien Shocktrooper, position: defense, atk: 1900, def: 800}], spells: [{card: Otherworld - The "A" Zone, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 7300, hand: [], monsters: [{card: Kozaky, position: attack, atk: 400, def: 400}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-36099620-1
title: 'Realm of Light: play goes on to the battle phase'
ruleset: modern
tags: ['card: Realm of Light', positive, plain]
source: ocgcore
turn: B
A: {monsters: ['Ryko, Lightsworn Hunter'], spells: [{card: Realm of Light, counters: 1, position: face-up}]}
B: {}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: 'Ryko, Lightsworn Hunter', position: attack, atk: 300, def: 100}], spells: [{card: Realm of Light, position: face-up, counters: 1}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-36099620-2
title: Lightning Vortex activates (Realm of Light in play)
ruleset: modern
tags: ['card: Realm of Light', positive, plain]
source: ocgcore
A: {hand: [Lightning Vortex, Soitsu], monsters: ['Garoth, Lightsworn Warrior'], spells: [{card: Realm of Light, counters: 1, position: face-up}]}
B: {monsters: [Blue-Eyes White Dragon, Luster Dragon]}
play:
  - {activate: Lightning Vortex, cost: Soitsu}
expect:
  verdict: legal
  chains: [[Lightning Vortex]]
  A: {life: 8000, hand: [], monsters: [{card: 'Garoth, Lightsworn Warrior', position: attack, atk: 1950, def: 1300}], spells: [{card: Realm of Light, position: face-up, counters: 1}], graveyard: [Lightning Vortex, Soitsu], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Blue-Eyes White Dragon, Luster Dragon], banished: [], deck: 20}
---
id: modern-1-45778932-1
title: Succubus Knight is summoned (Rising Air Current in play)
ruleset: modern
tags: ['card: Rising Air Current', positive, plain]
source: ocgcore
A: {hand: [Succubus Knight], monsters: [Luster Dragon], spells: [{card: Rising Air Current, position: face-up}]}
B: {monsters: [Thunder Kid]}
play:
  - {summon: Succubus Knight, tribute: Luster Dragon}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Succubus Knight, position: attack, atk: 1650, def: 1300}], spells: [{card: Rising Air Current, position: face-up}], graveyard: [Luster Dragon], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Thunder Kid, position: attack, atk: 1200, def: 200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-45778932-2
title: Rising Air Current activates
ruleset: modern
tags: ['card: Rising Air Current', positive, plain]
source: ocgcore
A: {hand: [Rising Air Current]}
B: {monsters: [{card: Luster Dragon, position: defense}]}
play:
  - {activate: Rising Air Current}
expect:
  verdict: legal
  chains: [[Rising Air Current]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Rising Air Current, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: defense, atk: 2400, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-68462976-1
title: Secret Village of the Spellcasters activates
ruleset: modern
tags: ['card: Secret Village of the Spellcasters', positive, plain]
source: ocgcore
A: {hand: [Secret Village of the Spellcasters], monsters: [Spike Seadra]}
B: {}
play:
  - {activate: Secret Village of the Spellcasters}
expect:
  verdict: legal
  chains: [[Secret Village of the Spellcasters]]
  A: {life: 8000, hand: [], monsters: [{card: Spike Seadra, position: attack, atk: 1600, def: 1300}], spells: [{card: Secret Village of the Spellcasters, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-86318356-1
title: 'Sogen: play goes on to the battle phase'
ruleset: modern
tags: ['card: Sogen', positive, plain]
source: ocgcore
A: {monsters: [Celtic Guardian], spells: [{card: Sogen, position: face-up}]}
B: {}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1600, def: 1400}], spells: [{card: Sogen, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-86318356-2
title: Sogen activates
ruleset: modern
tags: ['card: Sogen', positive, plain]
source: ocgcore
A: {hand: [Sogen]}
B: {monsters: [{card: Elemental HERO Clayman, position: defense}]}
play:
  - {activate: Sogen}
expect:
  verdict: legal
  chains: [[Sogen]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Sogen, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Elemental HERO Clayman, position: defense, atk: 1000, def: 2200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-82999629-1
title: 'Umiiruka: play goes on to the battle phase'
ruleset: modern
tags: ['card: Umiiruka', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Enchanting Mermaid], spells: [{card: Umiiruka, position: face-up}]}
B: {}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Enchanting Mermaid, position: attack, atk: 1700, def: 500}], spells: [{card: Umiiruka, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-82999629-2
title: Neo Aqua Madoor is summoned (Umiiruka in play)
ruleset: modern
tags: ['card: Umiiruka', positive, plain]
source: ocgcore
A: {hand: [Neo Aqua Madoor], monsters: [Jellyfish], spells: [{card: Umiiruka, position: face-up}]}
B: {}
play:
  - {summon: Neo Aqua Madoor, tribute: Jellyfish}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Neo Aqua Madoor, position: attack, atk: 1700, def: 2600}], spells: [{card: Umiiruka, position: face-up}], graveyard: [Jellyfish], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-2084239-1
title: Summoned Skull is summoned (Wetlands in play)
ruleset: modern
tags: ['card: Wetlands', positive, plain]
source: ocgcore
A: {hand: [Summoned Skull], monsters: [Oppressed People, Giant Soldier of Stone], spells: [{card: Wetlands, position: face-up}]}
B: {}
play:
  - {summon: Summoned Skull, tribute: Giant Soldier of Stone}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Oppressed People, position: attack, atk: 1600, def: 2000}, {card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [{card: Wetlands, position: face-up}], graveyard: [Giant Soldier of Stone], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-2084239-2
title: 'Wetlands: play goes on to the battle phase'
ruleset: modern
tags: ['card: Wetlands', positive, plain]
source: ocgcore
A: {spells: [{card: Wetlands, position: face-up}]}
B: {monsters: [{card: Psychic Kappa, position: defense}]}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Wetlands, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Psychic Kappa, position: defense, atk: 1600, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-59197169-1
title: 'Yami: play goes on to the battle phase'
ruleset: modern
tags: ['card: Yami', positive, plain]
source: ocgcore
A: {spells: [{card: Yami, position: face-up}]}
B: {monsters: [Dunames Dark Witch], graveyard: [Gene-Warped Warwolf]}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Yami, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1600, def: 850}], spells: [], graveyard: [Gene-Warped Warwolf], banished: [], deck: 20}
---
id: modern-1-59197169-2
title: Yami activates
ruleset: modern
tags: ['card: Yami', positive, plain]
source: ocgcore
A: {hand: [Yami]}
B: {monsters: [Archfiend Soldier]}
play:
  - {activate: Yami}
expect:
  verdict: legal
  chains: [[Yami]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Yami, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 2100, def: 1700}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-4446672-6
title: Ancient Gear Explosive cannot be activated
ruleset: modern
tags: ['card: Ancient Gear Explosive', negative, card-removed]
source: ocgcore
A: {hand: [Ancient Gear Explosive]}
B: {}
play:
  - {activate: Ancient Gear Explosive}
expect: {verdict: illegal, stopped_at: 1}
---
id: modern-1-59811955-6
title: Ancient Gear Workshop cannot be activated on Mystical Elf
ruleset: modern
tags: ['card: Ancient Gear Workshop', negative, card-changed]
source: ocgcore
A: {hand: [Ancient Gear Workshop], graveyard: [Mystical Elf]}
B: {}
play:
  - {activate: Ancient Gear Workshop, target: Mystical Elf}
expect: {verdict: illegal, stopped_at: 1}
---
id: modern-1-45898858-5
title: Bonding - H2O cannot be activated
ruleset: modern
tags: ['card: Bonding - H2O', negative, card-changed, 'needs: Oxygeddon', 'needs: Hydrogeddon']
source: ocgcore
A: {hand: [Bonding - H2O], monsters: [{card: Oxygeddon, position: defense}, Hydrogeddon, Hydrogeddon], graveyard: [Dunames Dark Witch]}
B: {monsters: [Dunames Dark Witch]}
play:
  - {activate: Bonding - H2O, cost: [Hydrogeddon, Oxygeddon, Hydrogeddon], choose: Dunames Dark Witch}
expect: {verdict: illegal, stopped_at: 1}
---
id: modern-1-61044390-1
title: Chaos End activates
ruleset: modern
tags: ['card: Chaos End', positive, plain]
source: ocgcore
A: {hand: [Chaos End], banished: [Giant Soldier of Stone, Dunames Dark Witch, Archfiend Soldier, Blue-Eyes White Dragon, Luster Dragon, 'M-Warrior #1', Mystical Elf]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Chaos End}
expect:
  verdict: legal
  chains: [[Chaos End]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Chaos End], banished: [Archfiend Soldier, Blue-Eyes White Dragon, Dunames Dark Witch, Giant Soldier of Stone, Luster Dragon, 'M-Warrior #1', Mystical Elf], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Celtic Guardian], banished: [], deck: 20}
---
id: modern-1-97439308-1
title: Chaos Greed activates
ruleset: modern
tags: ['card: Chaos Greed', positive, plain]
source: ocgcore
A: {hand: [Chaos Greed], banished: [Illusionist Faceless Mage, Battle Ox, Archfiend Soldier, Blue-Eyes White Dragon]}
B: {}
play:
  - {activate: Chaos Greed}
expect:
  verdict: legal
  chains: [[Chaos Greed]]
  A: {life: 8000, hand: [Unknown card, Unknown card], monsters: [], spells: [], graveyard: [Chaos Greed], banished: [Archfiend Soldier, Battle Ox, Blue-Eyes White Dragon, Illusionist Faceless Mage], deck: 18}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-68191243-5
title: Mustering of the Dark Scorpions cannot be activated
ruleset: modern
tags: ['card: Mustering of the Dark Scorpions', negative, card-changed]
source: ocgcore
A: {hand: [Summoned Skull], monsters: [Don Zaloog, {card: Mystical Elf, position: defense}], spells: [Mustering of the Dark Scorpions]}
B: {}
play:
  - {activate: Mustering of the Dark Scorpions, choose: Summoned Skull}
expect: {verdict: illegal, stopped_at: 1}
---
id: modern-1-74117290-1
title: Dark World Dealings activates
ruleset: modern
tags: ['card: Dark World Dealings', positive, plain]
source: ocgcore
A: {hand: [Dark World Dealings, Dunames Dark Witch]}
B: {hand: [Lightning Vortex]}
play:
  - {activate: Dark World Dealings, choose: [Dunames Dark Witch, Lightning Vortex]}
expect:
  verdict: legal
  chains: [[Dark World Dealings]]
  A: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Dark World Dealings, Dunames Dark Witch], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Lightning Vortex], banished: [], deck: 19}
---
id: modern-1-93554166-1
title: Dark World Lightning activates
ruleset: modern
tags: ['card: Dark World Lightning', positive, plain]
source: ocgcore
A: {hand: [Dark World Lightning, Luster Dragon], monsters: [{card: Kozaky, position: set}]}
B: {}
play:
  - {activate: Dark World Lightning, target: Kozaky, choose: Luster Dragon}
expect:
  verdict: legal
  chains: [[Dark World Lightning]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Dark World Lightning, Kozaky, Luster Dragon], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-84808313-1
title: Big Evolution Pill activates
ruleset: modern
tags: ['card: Big Evolution Pill', positive, plain]
source: ocgcore
A: {hand: [Big Evolution Pill], monsters: [Mammoth Graveyard]}
B: {}
play:
  - {activate: Big Evolution Pill, cost: Mammoth Graveyard}
expect:
  verdict: legal
  chains: [[Big Evolution Pill]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Big Evolution Pill, position: face-up}], graveyard: [Mammoth Graveyard], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-22431243-1
title: Ultra Evolution Pill activates
ruleset: modern
tags: ['card: Ultra Evolution Pill', positive, plain]
source: ocgcore
A: {hand: [Ultra Evolution Pill, Kabazauls], monsters: [Armored Lizard]}
B: {}
play:
  - {activate: Ultra Evolution Pill, cost: Armored Lizard, choose: Kabazauls}
expect:
  verdict: legal
  chains: [[Ultra Evolution Pill]]
  A: {life: 8000, hand: [], monsters: [{card: Kabazauls, position: attack, atk: 1700, def: 1500}], spells: [], graveyard: [Armored Lizard, Ultra Evolution Pill], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-11868825-1
title: Goblin's Secret Remedy activates
ruleset: modern
tags: ['card: Goblin''s Secret Remedy', positive, plain]
source: ocgcore
A: {hand: [Goblin's Secret Remedy], graveyard: [Blue-Eyes White Dragon]}
B: {}
play:
  - {activate: Goblin's Secret Remedy}
expect:
  verdict: legal
  chains: [[Goblin's Secret Remedy]]
  A: {life: 8600, hand: [], monsters: [], spells: [], graveyard: [Blue-Eyes White Dragon, Goblin's Secret Remedy], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-76442616-1
title: HERO's Bond activates
ruleset: modern
tags: ['card: HERO''s Bond', positive, plain]
source: ocgcore
A: {hand: [Elemental HERO Avian, Elemental HERO Burstinatrix], monsters: [Elemental HERO Clayman], spells: [HERO's Bond]}
B: {}
play:
  - {activate: HERO's Bond, choose: [Elemental HERO Avian, Elemental HERO Burstinatrix]}
expect:
  verdict: legal
  chains: [[HERO's Bond]]
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Clayman, position: attack, atk: 800, def: 2000}, {card: Elemental HERO Avian, position: attack, atk: 1000, def: 1000}, {card: Elemental HERO Burstinatrix, position: attack, atk: 1200, def: 800}], spells: [], graveyard: [HERO's Bond], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-53129443-1
title: Dark Hole activates
ruleset: modern
tags: ['card: Dark Hole', positive, plain]
source: ocgcore
A: {hand: [Dark Hole], monsters: [Celtic Guardian]}
B: {monsters: [Giant Soldier of Stone]}
play:
  - {activate: Dark Hole}
expect:
  verdict: legal
  chains: [[Dark Hole]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Celtic Guardian, Dark Hole], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Giant Soldier of Stone], banished: [], deck: 20}
---
id: modern-1-37745919-1
title: Junk Box activates
ruleset: modern
tags: ['card: Junk Box', positive, plain, 'needs: Morphtronic Radion']
source: ocgcore
A: {hand: [Junk Box], graveyard: [Morphtronic Radion]}
B: {}
play:
  - {activate: Junk Box, target: Morphtronic Radion}
expect:
  verdict: legal
  chains: [[Junk Box]]
  A: {life: 8000, hand: [], monsters: [{card: Morphtronic Radion, position: attack, atk: 1800, def: 900}], spells: [], graveyard: [Junk Box], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-94940436-1
title: Magnet Circle LV2 activates
ruleset: modern
tags: ['card: Magnet Circle LV2', positive, plain]
source: ocgcore
A: {hand: [Magnet Circle LV2, Bokoichi the Freightening Car]}
B: {}
play:
  - {activate: Magnet Circle LV2, choose: Bokoichi the Freightening Car}
expect:
  verdict: legal
  chains: [[Magnet Circle LV2]]
  A: {life: 8000, hand: [], monsters: [{card: Bokoichi the Freightening Car, position: attack, atk: 500, def: 500}], spells: [], graveyard: [Magnet Circle LV2], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-8251996-1
title: Ojama Delta Hurricane!! activates
ruleset: modern
tags: ['card: Ojama Delta Hurricane!!', positive, plain]
source: ocgcore
A: {hand: [Ojama Delta Hurricane!!], monsters: [Ojama Green, Ojama Yellow, Ojama Black]}
B: {monsters: [{card: Archfiend Soldier, position: set}], spells: [Eradicator Epidemic Virus]}
play:
  - {activate: Ojama Delta Hurricane!!}
expect:
  verdict: legal
  chains: [[Ojama Delta Hurricane!!]]
  A: {life: 8000, hand: [], monsters: [{card: Ojama Green, position: attack, atk: 0, def: 1000}, {card: Ojama Yellow, position: attack, atk: 0, def: 1000}, {card: Ojama Black, position: attack, atk: 0, def: 1000}], spells: [], graveyard: [Ojama Delta Hurricane!!], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Archfiend Soldier, Eradicator Epidemic Virus], banished: [], deck: 20}
---
id: modern-1-24643836-1
title: Morphing Jar is flip summoned; Morphing Jar activates; Ojamagic activates
ruleset: modern
tags: ['card: Ojamagic', positive, plain]
source: ocgcore
A: {hand: [Ojamagic, Ojama Green], monsters: [{card: Morphing Jar, position: set}], graveyard: [Ojama Black], deck: [Ojama Yellow, 10]}
B: {hand: [Giant Soldier of Stone]}
play:
  - {flip_summon: Morphing Jar}
  - {activate: Ojamagic}
expect:
  verdict: legal
  chains: [[Morphing Jar], [Ojamagic]]
  A: {life: 8000, hand: [Ojama Yellow, Unknown card, Unknown card, Unknown card, Unknown card], monsters: [{card: Morphing Jar, position: attack, atk: 700, def: 600}], spells: [], graveyard: [Ojama Black, Ojama Green, Ojamagic], banished: [], deck: 6}
  B: {life: 8000, hand: [Unknown card, Unknown card, Unknown card, Unknown card, Unknown card], monsters: [], spells: [], graveyard: [Giant Soldier of Stone], banished: [], deck: 15}
---
id: modern-1-24643836-2
title: D.D.R. activates; Ojamagic activates
ruleset: modern
tags: ['card: Ojamagic', positive, plain]
source: ocgcore
A: {hand: [Ojamagic, D.D.R. - Different Dimension Reincarnation], banished: [Giant Soldier of Stone]}
B: {}
play:
  - {activate: D.D.R. - Different Dimension Reincarnation, cost: Ojamagic, target: Giant Soldier of Stone}
  - {activate: Ojamagic}
expect:
  verdict: legal
  chains: [[D.D.R. - Different Dimension Reincarnation], [Ojamagic]]
  A: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}], spells: [{card: D.D.R. - Different Dimension Reincarnation, position: face-up}], graveyard: [Ojamagic], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-93224848-6
title: Phantasmal Martyrs cannot be activated
ruleset: modern
tags: ['card: Phantasmal Martyrs', negative, card-removed]
source: ocgcore
A: {hand: [Phantasmal Martyrs, Archfiend Soldier, Celtic Guardian, Summoned Skull]}
B: {monsters: [Mystical Elf]}
play:
  - {activate: Phantasmal Martyrs}
expect: {verdict: illegal, stopped_at: 1}
---
id: modern-1-26902560-1
title: Fusion Sage activates
ruleset: modern
tags: ['card: Fusion Sage', positive, plain]
source: ocgcore
A: {hand: [Fusion Sage, Polymerization], deck: [Polymerization, 10]}
B: {}
play:
  - {activate: Fusion Sage, choose: Polymerization}
expect:
  verdict: legal
  chains: [[Fusion Sage]]
  A: {life: 8000, hand: [Polymerization, Polymerization], monsters: [], spells: [], graveyard: [Fusion Sage], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-49469105-1
title: Revoke Fusion activates
ruleset: modern
tags: ['card: Revoke Fusion', positive, plain]
source: ocgcore
A: {hand: [Revoke Fusion, Polymerization, Cyber Dragon], extra: [Chimeratech Fortress Dragon]}
B: {}
play:
  - {activate: Revoke Fusion, cost: Polymerization, choose: [Chimeratech Fortress Dragon, Cyber Dragon]}
expect:
  verdict: legal
  chains: [[Revoke Fusion]]
  A: {life: 8000, hand: [], monsters: [{card: Cyber Dragon, position: attack, atk: 2100, def: 1600}], spells: [], graveyard: [Chimeratech Fortress Dragon, Polymerization, Revoke Fusion], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-90576781-1
title: Reptilianne Poison activates
ruleset: modern
tags: ['card: Reptilianne Poison', positive, plain, 'needs: Reptilianne Medusa']
source: ocgcore
A: {hand: [Reptilianne Poison], monsters: [Reptilianne Medusa]}
B: {monsters: [{card: Giant Soldier of Stone, position: defense}, {card: Luster Dragon, position: set}]}
play:
  - {activate: Reptilianne Poison, target: Giant Soldier of Stone}
expect:
  verdict: legal
  chains: [[Reptilianne Poison]]
  A: {life: 8000, hand: [], monsters: [{card: Reptilianne Medusa, position: attack, atk: 2200, def: 800}], spells: [], graveyard: [Reptilianne Poison], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 0, def: 2000}, {card: Luster Dragon, position: set}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-35537860-1
title: Synch Blast Wave activates
ruleset: modern
tags: ['card: Synch Blast Wave', positive, plain]
source: ocgcore
A: {hand: [Synch Blast Wave, Luster Dragon], monsters: [Tempest Magician]}
B: {monsters: [{card: Mystical Elf, position: defense}]}
play:
  - {activate: Synch Blast Wave, target: Mystical Elf}
expect:
  verdict: legal
  chains: [[Synch Blast Wave]]
  A: {life: 8000, hand: [Luster Dragon], monsters: [{card: Tempest Magician, position: attack, atk: 2200, def: 1400, counters: 0}], spells: [], graveyard: [Synch Blast Wave], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Mystical Elf], banished: [], deck: 20}
---
id: modern-1-60728397-1
title: Venom Shot activates
ruleset: modern
tags: ['card: Venom Shot', positive, plain]
source: ocgcore
A: {hand: [Venom Shot, Blue-Eyes White Dragon], monsters: [Venom Cobra], deck: [Ancient Lizard Warrior, 10]}
B: {monsters: [Giant Soldier of Stone]}
play:
  - {activate: Venom Shot, target: Giant Soldier of Stone, choose: Ancient Lizard Warrior}
expect:
  verdict: legal
  chains: [[Venom Shot]]
  A: {life: 8000, hand: [Blue-Eyes White Dragon], monsters: [{card: Venom Cobra, position: attack, atk: 100, def: 2000}], spells: [], graveyard: [Ancient Lizard Warrior, Venom Shot], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000, counters: 2}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-43140791-1
title: Worm Bait activates
ruleset: modern
tags: ['card: Worm Bait', positive, plain]
source: ocgcore
A: {hand: [Worm Bait], monsters: [Metal Armored Bug]}
B: {}
play:
  - {activate: Worm Bait}
expect:
  verdict: legal
  chains: [[Worm Bait]]
  A: {life: 8000, hand: [], monsters: [{card: Metal Armored Bug, position: attack, atk: 2800, def: 1500}, {card: Worm Token, position: attack, atk: 0, def: 0}, {card: Worm Token, position: attack, atk: 0, def: 0}], spells: [], graveyard: [Worm Bait], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-43140791-3
title: XX-Saber Gottoms is special summoned; Worm Bait activates
ruleset: modern
tags: ['card: Worm Bait', positive, plain]
source: ocgcore
A: {hand: [Worm Bait], monsters: [Girochin Kuwagata, Flamvell Guard, Celtic Guardian, Giant Rat], extra: [XX-Saber Gottoms]}
B: {}
play:
  - {special_summon: XX-Saber Gottoms, cost: [Flamvell Guard, Giant Rat, Celtic Guardian]}
  - {activate: Worm Bait}
expect:
  verdict: legal
  chains: [[Worm Bait]]
  A: {life: 8000, hand: [], monsters: [{card: Girochin Kuwagata, position: attack, atk: 1700, def: 1000}, {card: XX-Saber Gottoms, position: attack, atk: 3100, def: 2600}, {card: Worm Token, position: attack, atk: 0, def: 0}, {card: Worm Token, position: attack, atk: 0, def: 0}], spells: [], graveyard: [Celtic Guardian, Flamvell Guard, Giant Rat, Worm Bait], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-28596933-1
title: A Wingbeat of Giant Dragon activates
ruleset: modern
tags: ['card: A Wingbeat of Giant Dragon', positive, plain]
source: ocgcore
A: {hand: [A Wingbeat of Giant Dragon], monsters: [Blue-Eyes White Dragon], spells: [Treacherous Trap Hole, Burial from a Different Dimension]}
B: {}
play:
  - {activate: A Wingbeat of Giant Dragon, choose: Blue-Eyes White Dragon}
expect:
  verdict: legal
  chains: [[A Wingbeat of Giant Dragon]]
  A: {life: 8000, hand: [Blue-Eyes White Dragon], monsters: [], spells: [], graveyard: [A Wingbeat of Giant Dragon, Burial from a Different Dimension, Treacherous Trap Hole], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-89801755-1
title: Abyssal Designator activates
ruleset: modern
tags: ['card: Abyssal Designator', positive, plain]
source: ocgcore
A: {hand: [Summoned Skull], spells: [Abyssal Designator]}
B: {}
play:
  - {activate: Abyssal Designator, choose: [EARTH, Dragon]}
expect:
  verdict: legal
  chains: [[Abyssal Designator]]
  A: {life: 7000, hand: [Summoned Skull], monsters: [], spells: [], graveyard: [Abyssal Designator], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-25345186-1
title: After the Struggle activates; Blue-Eyes White Dragon attacks Spirit of the Harp
ruleset: modern
tags: ['card: After the Struggle', positive, battle]
source: ocgcore
A: {hand: [After the Struggle], monsters: [Blue-Eyes White Dragon]}
B: {monsters: [Spirit of the Harp]}
play:
  - {activate: After the Struggle}
  - {phase: battle}
  - {attack: Blue-Eyes White Dragon, target: Spirit of the Harp}
  - {phase: main2}
expect:
  verdict: legal
  chains: [[After the Struggle]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [After the Struggle, Blue-Eyes White Dragon], banished: [], deck: 20}
  B: {life: 5800, hand: [], monsters: [], spells: [], graveyard: [Spirit of the Harp], banished: [], deck: 20}
---
id: modern-1-25345186-3
title: After the Struggle activates
ruleset: modern
tags: ['card: After the Struggle', positive, plain]
source: ocgcore
A: {hand: [After the Struggle]}
B: {}
play:
  - {activate: After the Struggle}
expect:
  verdict: legal
  chains: [[After the Struggle]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [After the Struggle], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-64952266-1
title: Against the Wind activates
ruleset: modern
tags: ['card: Against the Wind', positive, plain]
source: ocgcore
A: {spells: [Against the Wind], graveyard: [Blackwing - Blizzard the Far North]}
B: {}
play:
  - {activate: Against the Wind, target: Blackwing - Blizzard the Far North}
expect:
  verdict: legal
  chains: [[Against the Wind]]
  A: {life: 6700, hand: [Blackwing - Blizzard the Far North], monsters: [], spells: [], graveyard: [Against the Wind], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-11830996-1
title: Ancient Leaf activates
ruleset: modern
tags: ['card: Ancient Leaf', positive, plain]
source: ocgcore
A: {life: 9000, hand: [Ancient Leaf]}
B: {}
play:
  - {activate: Ancient Leaf}
expect:
  verdict: legal
  chains: [[Ancient Leaf]]
  A: {life: 7000, hand: [Unknown card, Unknown card], monsters: [], spells: [], graveyard: [Ancient Leaf], banished: [], deck: 18}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-10667321-1
title: Ancient Rules activates
ruleset: modern
tags: ['card: Ancient Rules', positive, plain]
source: ocgcore
A: {hand: [Ancient Rules, Woodborg Inpachi]}
B: {monsters: [Mystical Elf]}
play:
  - {activate: Ancient Rules, choose: Woodborg Inpachi}
expect:
  verdict: legal
  chains: [[Ancient Rules]]
  A: {life: 8000, hand: [], monsters: [{card: Woodborg Inpachi, position: attack, atk: 500, def: 2500}], spells: [], graveyard: [Ancient Rules], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-34236961-1
title: Ante activates
ruleset: modern
tags: ['card: Ante', positive, plain]
source: ocgcore
A: {hand: [Ante, Summoned Skull]}
B: {hand: [Giant Soldier of Stone], graveyard: [Mystical Elf]}
play:
  - {activate: Ante}
expect:
  verdict: legal
  chains: [[Ante]]
  A: {life: 8000, hand: [Summoned Skull], monsters: [], spells: [], graveyard: [Ante], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [Giant Soldier of Stone, Mystical Elf], banished: [], deck: 20}
---
id: modern-1-61181383-6
title: Battery Charger cannot be activated
ruleset: modern
tags: ['card: Battery Charger', negative, card-removed]
source: ocgcore
A: {hand: [Battery Charger]}
B: {}
play:
  - {activate: Battery Charger}
expect: {verdict: illegal, stopped_at: 1}
---
id: modern-1-51562916-1
title: Big Wave Small Wave activates
ruleset: modern
tags: ['card: Big Wave Small Wave', positive, plain]
source: ocgcore
A: {hand: [Big Wave Small Wave, Water Spirit, Neo Aqua Madoor], monsters: [{card: Turtle Tiger, position: defense}, {card: Flip Flop Frog, position: defense}]}
B: {}
play:
  - {activate: Big Wave Small Wave, choose: [Water Spirit, Neo Aqua Madoor]}
expect:
  verdict: legal
  chains: [[Big Wave Small Wave]]
  A: {life: 8000, hand: [], monsters: [{card: Water Spirit, position: attack, atk: 400, def: 1200}, {card: Neo Aqua Madoor, position: attack, atk: 1200, def: 3000}], spells: [], graveyard: [Big Wave Small Wave, Flip Flop Frog, Turtle Tiger], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-25880422-1
title: Block Attack activates
ruleset: modern
tags: ['card: Block Attack', positive, plain]
source: ocgcore
A: {hand: [Block Attack], monsters: [Gil Garth]}
B: {monsters: [Summoned Skull]}
play:
  - {activate: Block Attack, target: Summoned Skull}
expect:
  verdict: legal
  chains: [[Block Attack]]
  A: {life: 8000, hand: [], monsters: [{card: Gil Garth, position: attack, atk: 1800, def: 1200}], spells: [], graveyard: [Block Attack], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: defense, atk: 2500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-20101223-1
title: Breath of Light activates
ruleset: modern
tags: ['card: Breath of Light', positive, plain]
source: ocgcore
A: {hand: [Breath of Light]}
B: {monsters: [Gamma The Magnet Warrior]}
play:
  - {activate: Breath of Light}
expect:
  verdict: legal
  chains: [[Breath of Light]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Breath of Light], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Gamma The Magnet Warrior], banished: [], deck: 20}
---
id: modern-1-27191436-1
title: Burst Return activates
ruleset: modern
tags: ['card: Burst Return', positive, plain]
source: ocgcore
A: {hand: [Burst Return], monsters: [Elemental HERO Burstinatrix, Lightning Conger]}
B: {monsters: [Elemental HERO Avian, {card: Elemental HERO Clayman, position: defense}]}
play:
  - {activate: Burst Return}
expect:
  verdict: legal
  chains: [[Burst Return]]
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Burstinatrix, position: attack, atk: 1200, def: 800}, {card: Lightning Conger, position: attack, atk: 350, def: 750}], spells: [], graveyard: [Burst Return], banished: [], deck: 20}
  B: {life: 8000, hand: [Elemental HERO Avian, Elemental HERO Clayman], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-17655904-1
title: Burst Stream of Destruction activates
ruleset: modern
tags: ['card: Burst Stream of Destruction', positive, plain]
source: ocgcore
A: {hand: [Burst Stream of Destruction], monsters: [Blue-Eyes White Dragon]}
B: {monsters: [Giant Soldier of Stone, Mobius the Frost Monarch]}
play:
  - {activate: Burst Stream of Destruction}
expect:
  verdict: legal
  chains: [[Burst Stream of Destruction]]
  A: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [Burst Stream of Destruction], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Giant Soldier of Stone, Mobius the Frost Monarch], banished: [], deck: 20}
---
id: modern-1-51773900-1
title: Calming Magic activates
ruleset: modern
tags: ['card: Calming Magic', positive, plain]
source: ocgcore
A: {hand: [Calming Magic]}
B: {}
play:
  - {activate: Calming Magic}
expect:
  verdict: legal
  chains: [[Calming Magic]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Calming Magic], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-72767833-1
title: Card Rotator activates
ruleset: modern
tags: ['card: Card Rotator', positive, plain]
source: ocgcore
A: {hand: [Cyber-Tech Alligator], spells: [Card Rotator]}
B: {monsters: [Sengenjin, {card: Celtic Guardian, position: set}]}
play:
  - {activate: Card Rotator, cost: Cyber-Tech Alligator}
expect:
  verdict: legal
  chains: [[Card Rotator]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Card Rotator, Cyber-Tech Alligator], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Sengenjin, position: defense, atk: 2750, def: 2500}, {card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-4031928-1
title: Change of Heart activates
ruleset: modern
tags: ['card: Change of Heart', positive, plain]
source: ocgcore
A: {hand: [Change of Heart]}
B: {monsters: [{card: Luster Dragon, position: defense}]}
play:
  - {activate: Change of Heart, target: Luster Dragon}
expect:
  verdict: legal
  chains: [[Change of Heart]]
  A: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: defense, atk: 1900, def: 1600}], spells: [], graveyard: [Change of Heart], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-80368942-1
title: Cocoon Party activates
ruleset: modern
tags: ['card: Cocoon Party', positive, plain, 'needs: Chrysalis Pantail']
source: ocgcore
A: {hand: [Cocoon Party], monsters: [Kozaky], graveyard: [Neo-Spacian Grand Mole], deck: [Chrysalis Pantail, 10]}
B: {}
play:
  - {activate: Cocoon Party, choose: Chrysalis Pantail, position: defense}
expect:
  verdict: legal
  chains: [[Cocoon Party]]
  A: {life: 8000, hand: [], monsters: [{card: Kozaky, position: attack, atk: 400, def: 400}, {card: Chrysalis Pantail, position: defense, atk: 800, def: 300}], spells: [], graveyard: [Cocoon Party, Neo-Spacian Grand Mole], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-17375316-1
title: Confiscation activates
ruleset: modern
tags: ['card: Confiscation', positive, plain]
source: ocgcore
A: {hand: [Confiscation]}
B: {hand: [Spirit of the Harp]}
play:
  - {activate: Confiscation, choose: Spirit of the Harp}
expect:
  verdict: legal
  chains: [[Confiscation]]
  A: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [Confiscation], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Spirit of the Harp], banished: [], deck: 20}
---
id: modern-1-2561846-1
title: Corruption Cell "A" activates
ruleset: modern
tags: ['card: Corruption Cell "A"', positive, plain]
source: ocgcore
A: {hand: [Corruption Cell "A"]}
B: {monsters: [Gagagigo]}
play:
  - {activate: Corruption Cell "A", target: Gagagigo}
expect:
  verdict: legal
  chains: [[Corruption Cell "A"]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Corruption Cell "A"], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Gagagigo, position: attack, atk: 1850, def: 1000, counters: 1}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-38834303-1
title: Corruption Cell "A" activates; Counter Cleaner activates
ruleset: modern
tags: ['card: Counter Cleaner', positive, plain, 'needs: Corruption Cell "A"']
source: ocgcore
A: {hand: [Counter Cleaner, Corruption Cell "A"]}
B: {monsters: [Kozaky]}
play:
  - {activate: Corruption Cell "A", target: Kozaky}
  - {activate: Counter Cleaner}
expect:
  verdict: legal
  chains: [[Corruption Cell "A"], [Counter Cleaner]]
  A: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [Corruption Cell "A", Counter Cleaner], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Kozaky, position: attack, atk: 400, def: 400}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-15305240-1
title: Creature Seizure activates
ruleset: modern
tags: ['card: Creature Seizure', positive, plain]
source: ocgcore
A: {hand: [Creature Seizure], monsters: [Luster Dragon]}
B: {monsters: [Dunames Dark Witch]}
play:
  - {activate: Creature Seizure, choose: [Luster Dragon, Dunames Dark Witch]}
expect:
  verdict: legal
  chains: [[Creature Seizure]]
  A: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [], graveyard: [Creature Seizure], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-70231910-1
title: Dark Core activates
ruleset: modern
tags: ['card: Dark Core', positive, plain]
source: ocgcore
A: {hand: ['Crawling Dragon #2'], spells: [Dark Core]}
B: {monsters: [{card: Dunames Dark Witch, position: defense}]}
play:
  - {activate: Dark Core, cost: 'Crawling Dragon #2', target: Dunames Dark Witch}
expect:
  verdict: legal
  chains: [[Dark Core]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: ['Crawling Dragon #2', Dark Core], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [Dunames Dark Witch], deck: 20}
---
id: modern-1-70231910-3
title: Two turns end; Dark Core activates
ruleset: modern
tags: ['card: Dark Core', positive, plain]
source: ocgcore
A: {hand: [Dark Core], monsters: [Monster Egg]}
B: {}
play:
  - {phase: main}
  - {phase: main}
  - {activate: Dark Core, cost: Unknown card, target: Monster Egg}
expect:
  verdict: legal
  chains: [[Dark Core]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Dark Core, Unknown card], banished: [Monster Egg], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-78053598-1
title: Dark Designator activates
ruleset: modern
tags: ['card: Dark Designator', positive, plain]
source: ocgcore
A: {hand: [Dark Designator]}
B: {deck: [Luster Dragon, 10]}
play:
  - {activate: Dark Designator, choose: [Luster Dragon, Luster Dragon]}
expect:
  verdict: legal
  chains: [[Dark Designator]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Dark Designator], banished: [], deck: 20}
  B: {life: 8000, hand: [Luster Dragon], monsters: [], spells: [], graveyard: [], banished: [], deck: 10}
---
id: modern-1-90928333-1
title: Dark Factory of Mass Production activates
ruleset: modern
tags: ['card: Dark Factory of Mass Production', positive, plain]
source: ocgcore
A: {hand: [Dark Factory of Mass Production], graveyard: [Mystical Elf, Gene-Warped Warwolf]}
B: {}
play:
  - {activate: Dark Factory of Mass Production, target: [Mystical Elf, Gene-Warped Warwolf]}
expect:
  verdict: legal
  chains: [[Dark Factory of Mass Production]]
  A: {life: 8000, hand: [Gene-Warped Warwolf, Mystical Elf], monsters: [], spells: [], graveyard: [Dark Factory of Mass Production], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-2314238-1
title: Dark Magic Attack activates
ruleset: modern
tags: ['card: Dark Magic Attack', positive, plain]
source: ocgcore
A: {monsters: [Dark Magician], spells: [Dark Magic Attack]}
B: {spells: [Book of Moon, Future Fusion]}
play:
  - {activate: Dark Magic Attack}
expect:
  verdict: legal
  chains: [[Dark Magic Attack]]
  A: {life: 8000, hand: [], monsters: [{card: Dark Magician, position: attack, atk: 2500, def: 2100}], spells: [], graveyard: [Dark Magic Attack], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Book of Moon, Future Fusion], banished: [], deck: 20}
---
id: modern-1-99789342-1
title: Dark Magic Curtain activates
ruleset: modern
tags: ['card: Dark Magic Curtain', positive, plain]
source: ocgcore
A: {hand: [Dark Magic Curtain], deck: [Dark Magician, 10]}
B: {}
play:
  - {activate: Dark Magic Curtain, choose: Dark Magician}
expect:
  verdict: legal
  chains: [[Dark Magic Curtain]]
  A: {life: 4000, hand: [], monsters: [{card: Dark Magician, position: attack, atk: 2500, def: 2100}], spells: [], graveyard: [Dark Magic Curtain], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-45895206-1
title: Dark-Piercing Light activates
ruleset: modern
tags: ['card: Dark-Piercing Light', positive, plain]
source: ocgcore
A: {spells: [Dark-Piercing Light]}
B: {monsters: [{card: United Resistance, position: set}, {card: Summoned Skull, position: set}, {card: Divine Dragon Ragnarok, position: set}]}
play:
  - {activate: Dark-Piercing Light}
expect:
  verdict: legal
  chains: [[Dark-Piercing Light]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Dark-Piercing Light], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: United Resistance, position: defense, atk: 1000, def: 400}, {card: Summoned Skull, position: defense, atk: 2500, def: 1200}, {card: Divine Dragon Ragnarok, position: defense, atk: 1500, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-44883830-1
title: Des Croaking activates
ruleset: modern
tags: ['card: Des Croaking', positive, plain]
source: ocgcore
A: {hand: [Des Croaking], monsters: [Des Frog, Des Frog, Des Frog]}
B: {spells: [Super Solar Nutrient, Foolish Burial]}
play:
  - {activate: Des Croaking}
expect:
  verdict: legal
  chains: [[Des Croaking]]
  A: {life: 8000, hand: [], monsters: [{card: Des Frog, position: attack, atk: 1900, def: 0}, {card: Des Frog, position: attack, atk: 1900, def: 0}, {card: Des Frog, position: attack, atk: 1900, def: 0}], spells: [], graveyard: [Des Croaking], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Foolish Burial, Super Solar Nutrient], banished: [], deck: 20}
---
id: modern-1-84257639-1
title: Dian Keto the Cure Master activates
ruleset: modern
tags: ['card: Dian Keto the Cure Master', positive, plain]
source: ocgcore
A: {hand: [Dian Keto the Cure Master], monsters: ['Zure, Knight of Dark World']}
B: {}
play:
  - {activate: Dian Keto the Cure Master}
expect:
  verdict: legal
  chains: [[Dian Keto the Cure Master]]
  A: {life: 9000, hand: [], monsters: [{card: 'Zure, Knight of Dark World', position: attack, atk: 1800, def: 1500}], spells: [], graveyard: [Dian Keto the Cure Master], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-95194279-1
title: Dimension Distortion activates
ruleset: modern
tags: ['card: Dimension Distortion', positive, plain]
source: ocgcore
A: {hand: [Dimension Distortion], monsters: [Dunames Dark Witch], banished: [Summoned Skull]}
B: {}
play:
  - {activate: Dimension Distortion, target: Summoned Skull}
expect:
  verdict: legal
  chains: [[Dimension Distortion]]
  A: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}, {card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [Dimension Distortion], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-34187685-1
title: Double Attack activates; Celtic Guardian attacks Luster Dragon; Celtic Guardian attacks Luster Dragon
ruleset: modern
tags: ['card: Double Attack', positive, battle]
source: ocgcore
A: {hand: [Summoned Skull], monsters: [Celtic Guardian], spells: [Double Attack]}
B: {monsters: [{card: Luster Dragon, position: defense}]}
play:
  - {activate: Double Attack, cost: Summoned Skull, target: Celtic Guardian}
  - {phase: battle}
  - {attack: Celtic Guardian, target: Luster Dragon}
  - {attack: Celtic Guardian, target: Luster Dragon}
expect:
  verdict: legal
  chains: [[Double Attack]]
  A: {life: 7600, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [Double Attack, Summoned Skull], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: defense, atk: 1900, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-34187685-3
title: Double Attack activates
ruleset: modern
tags: ['card: Double Attack', positive, plain]
source: ocgcore
A: {hand: [Double Attack, Summoned Skull], monsters: [{card: Gene-Warped Warwolf, position: defense}]}
B: {monsters: [{card: Celtic Guardian, position: defense}]}
play:
  - {activate: Double Attack, cost: Summoned Skull, target: Gene-Warped Warwolf}
expect:
  verdict: legal
  chains: [[Double Attack]]
  A: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: defense, atk: 2000, def: 100}], spells: [], graveyard: [Double Attack, Summoned Skull], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: defense, atk: 1400, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-96907086-5
title: Earthbound Whirlwind cannot be activated
ruleset: modern
tags: ['card: Earthbound Whirlwind', negative, card-removed]
source: ocgcore
A: {hand: [Earthbound Whirlwind], graveyard: [Celtic Guardian]}
B: {spells: [{card: Necrovalley, position: face-up}]}
play:
  - {activate: Earthbound Whirlwind}
expect: {verdict: illegal, stopped_at: 1}
---
id: modern-1-82828051-1
title: Earthquake activates
ruleset: modern
tags: ['card: Earthquake', positive, plain]
source: ocgcore
A: {hand: [Earthquake], monsters: [Celtic Guardian]}
B: {monsters: [Giant Soldier of Stone, Mystical Elf]}
play:
  - {activate: Earthquake}
expect:
  verdict: legal
  chains: [[Earthquake]]
  A: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: defense, atk: 1400, def: 1200}], spells: [], graveyard: [Earthquake], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: defense, atk: 1300, def: 2000}, {card: Mystical Elf, position: defense, atk: 800, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-90219263-6
title: Elegant Egotist cannot be activated
ruleset: modern
tags: ['card: Elegant Egotist', negative, card-removed]
source: ocgcore
A: {spells: [Elegant Egotist], deck: [Harpie Lady, 10]}
B: {}
play:
  - {activate: Elegant Egotist, choose: Harpie Lady}
expect: {verdict: illegal, stopped_at: 1}
---
id: modern-1-6390406-6
title: Emblem of Dragon Destroyer cannot be activated
ruleset: modern
tags: ['card: Emblem of Dragon Destroyer', negative, card-changed]
source: ocgcore
A: {hand: [Emblem of Dragon Destroyer], deck: [Summoned Skull, 10]}
B: {}
play:
  - {activate: Emblem of Dragon Destroyer, choose: Summoned Skull}
expect: {verdict: illegal, stopped_at: 1}
---
id: modern-1-95051344-1
title: Axe of Despair activates; Eternal Rest activates
ruleset: modern
tags: ['card: Eternal Rest', positive, plain]
source: ocgcore
A: {hand: [Eternal Rest, Axe of Despair], monsters: [{card: Blue-Eyes White Dragon, position: defense}, Luster Dragon]}
B: {}
play:
  - {activate: Axe of Despair, target: Luster Dragon}
  - {activate: Eternal Rest}
expect:
  verdict: legal
  chains: [[Axe of Despair], [Eternal Rest]]
  A: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: defense, atk: 3000, def: 2500}], spells: [], graveyard: [Axe of Despair, Eternal Rest, Luster Dragon], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-95051344-3
title: Mage Power activates; Eternal Rest activates
ruleset: modern
tags: ['card: Eternal Rest', positive, plain]
source: ocgcore
A: {hand: [Eternal Rest, Mage Power]}
B: {monsters: [Summoned Skull, {card: Giant Soldier of Stone, position: defense}]}
play:
  - {activate: Mage Power, target: Giant Soldier of Stone}
  - {activate: Eternal Rest}
expect:
  verdict: legal
  chains: [[Mage Power], [Eternal Rest]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Eternal Rest, Mage Power], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [Giant Soldier of Stone], banished: [], deck: 20}
---
id: modern-1-52875873-1
title: Evolution Burst activates
ruleset: modern
tags: ['card: Evolution Burst', positive, plain]
source: ocgcore
A: {hand: [Evolution Burst], monsters: [Cyber Dragon, Kozaky]}
B: {monsters: [{card: The Judgement Hand, position: set}]}
play:
  - {activate: Evolution Burst, target: The Judgement Hand}
expect:
  verdict: legal
  chains: [[Evolution Burst]]
  A: {life: 8000, hand: [], monsters: [{card: Cyber Dragon, position: attack, atk: 2100, def: 1600}, {card: Kozaky, position: attack, atk: 400, def: 400}], spells: [], graveyard: [Evolution Burst], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [The Judgement Hand], banished: [], deck: 20}
---
id: modern-1-20188127-1
title: Fairy of the Spring activates
ruleset: modern
tags: ['card: Fairy of the Spring', positive, plain]
source: ocgcore
A: {hand: [Fairy of the Spring], graveyard: [Axe of Despair]}
B: {}
play:
  - {activate: Fairy of the Spring, target: Axe of Despair}
expect:
  verdict: legal
  chains: [[Fairy of the Spring]]
  A: {life: 8000, hand: [Axe of Despair], monsters: [], spells: [], graveyard: [Fairy of the Spring], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-20188127-3
title: Man-Eater Bug is flip summoned; Man-Eater Bug activates; Fairy of the Spring activates
ruleset: modern
tags: ['card: Fairy of the Spring', positive, plain]
source: ocgcore
A: {hand: [Fairy of the Spring], monsters: [{card: Man-Eater Bug, position: set}], graveyard: [Axe of Despair]}
B: {}
play:
  - {flip_summon: Man-Eater Bug}
  - {activate: Man-Eater Bug, target: Man-Eater Bug}
  - {activate: Fairy of the Spring, target: Axe of Despair}
expect:
  verdict: legal
  chains: [[Man-Eater Bug], [Fairy of the Spring]]
  A: {life: 8000, hand: [Axe of Despair], monsters: [], spells: [], graveyard: [Fairy of the Spring, Man-Eater Bug], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-78387742-1
title: Fake Hero activates
ruleset: modern
tags: ['card: Fake Hero', positive, plain]
source: ocgcore
A: {hand: [Elemental HERO Avian], spells: [Fake Hero]}
B: {}
play:
  - {activate: Fake Hero}
expect:
  verdict: legal
  chains: [[Fake Hero]]
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Avian, position: attack, atk: 1000, def: 1000}], spells: [], graveyard: [Fake Hero], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-68396778-1
title: Black Brutdrago is special summoned; Faustian Bargain activates
ruleset: modern
tags: ['card: Faustian Bargain', positive, plain]
source: ocgcore
A: {hand: [Faustian Bargain, Kozaky], monsters: [Deep Sea Diva, Gigaplant], extra: [Black Brutdrago]}
B: {}
play:
  - {special_summon: Black Brutdrago, cost: [Deep Sea Diva, Gigaplant]}
  - {activate: Faustian Bargain, target: Black Brutdrago, choose: Kozaky}
expect:
  verdict: legal
  chains: [[Faustian Bargain]]
  A: {life: 8000, hand: [], monsters: [{card: Kozaky, position: attack, atk: 400, def: 400}], spells: [], graveyard: [Black Brutdrago, Deep Sea Diva, Faustian Bargain, Gigaplant], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-68396778-3
title: Call of the Haunted activates; Faustian Bargain activates
ruleset: modern
tags: ['card: Faustian Bargain', positive, plain]
source: ocgcore
A: {hand: [Faustian Bargain, Kozaky], spells: [Call of the Haunted], graveyard: [Archfiend Soldier]}
B: {}
play:
  - {activate: Call of the Haunted, target: Archfiend Soldier}
  - {activate: Faustian Bargain, target: Archfiend Soldier, choose: Kozaky}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Faustian Bargain]]
  A: {life: 8000, hand: [], monsters: [{card: Kozaky, position: attack, atk: 400, def: 400}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [Archfiend Soldier, Faustian Bargain], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-19394153-1
title: Feather Shot activates; Elemental HERO Avian attacks set Elemental HERO Avian; Elemental HERO Avian attacks Elemental HERO Avian
ruleset: modern
tags: ['card: Feather Shot', positive, battle]
source: ocgcore
A: {hand: [Feather Shot], monsters: [Elemental HERO Avian, Blue-Eyes White Dragon]}
B: {monsters: [{card: Elemental HERO Avian, position: set}]}
play:
  - {activate: Feather Shot, target: Elemental HERO Avian}
  - {phase: battle}
  - {attack: Elemental HERO Avian, target: Elemental HERO Avian}
  - {attack: Elemental HERO Avian, target: Elemental HERO Avian}
expect:
  verdict: legal
  chains: [[Feather Shot]]
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Avian, position: attack, atk: 1000, def: 1000}, {card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [Feather Shot], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Elemental HERO Avian, position: defense, atk: 1000, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-19394153-3
title: Feather Shot activates
ruleset: modern
tags: ['card: Feather Shot', positive, plain]
source: ocgcore
A: {monsters: [Elemental HERO Avian, Elemental HERO Avian], spells: [Feather Shot]}
B: {}
play:
  - {activate: Feather Shot, target: Elemental HERO Avian}
expect:
  verdict: legal
  chains: [[Feather Shot]]
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Avian, position: attack, atk: 1000, def: 1000}, {card: Elemental HERO Avian, position: attack, atk: 1000, def: 1000}], spells: [], graveyard: [Feather Shot], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-24874630-1
title: Fiend's Sanctuary activates
ruleset: modern
tags: ['card: Fiend''s Sanctuary', positive, plain]
source: ocgcore
A: {spells: [Fiend's Sanctuary]}
B: {}
play:
  - {activate: Fiend's Sanctuary}
expect:
  verdict: legal
  chains: [[Fiend's Sanctuary]]
  A: {life: 8000, hand: [], monsters: [{card: Metal Fiend Token, position: attack, atk: 0, def: 0}], spells: [], graveyard: [Fiend's Sanctuary], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-47325505-1
title: Fossil Dig activates
ruleset: modern
tags: ['card: Fossil Dig', positive, plain]
source: ocgcore
A: {hand: [Fossil Dig], deck: [Kabazauls, 10]}
B: {}
play:
  - {activate: Fossil Dig, choose: Kabazauls}
expect:
  verdict: legal
  chains: [[Fossil Dig]]
  A: {life: 8000, hand: [Kabazauls], monsters: [], spells: [], graveyard: [Fossil Dig], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-69584564-1
title: Fragrance Storm activates
ruleset: modern
tags: ['card: Fragrance Storm', positive, plain]
source: ocgcore
A: {hand: [Fragrance Storm], monsters: [Green Phantom King], deck: [Firegrass, Seven Tools of the Bandit, 10]}
B: {}
play:
  - {activate: Fragrance Storm, target: Green Phantom King, choose: true}
expect:
  verdict: legal
  chains: [[Fragrance Storm]]
  A: {life: 8000, hand: [Firegrass, Seven Tools of the Bandit], monsters: [], spells: [], graveyard: [Fragrance Storm, Green Phantom King], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-7512044-1
title: Gather Your Mind activates
ruleset: modern
tags: ['card: Gather Your Mind', positive, plain]
source: ocgcore
A: {hand: [Gather Your Mind], deck: [Gather Your Mind, 10]}
B: {}
play:
  - {activate: Gather Your Mind, choose: Gather Your Mind}
expect:
  verdict: legal
  chains: [[Gather Your Mind]]
  A: {life: 8000, hand: [Gather Your Mind], monsters: [], spells: [], graveyard: [Gather Your Mind], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-34370473-1
title: Gryphon's Feather Duster activates
ruleset: modern
tags: ['card: Gryphon''s Feather Duster', positive, plain]
source: ocgcore
A: {hand: [Gryphon's Feather Duster], spells: [Needle Ceiling]}
B: {}
play:
  - {activate: Gryphon's Feather Duster}
expect:
  verdict: legal
  chains: [[Gryphon's Feather Duster]]
  A: {life: 8500, hand: [], monsters: [], spells: [], graveyard: [Gryphon's Feather Duster, Needle Ceiling], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-74825788-1
title: H - Heated Heart activates
ruleset: modern
tags: ['card: H - Heated Heart', positive, plain]
source: ocgcore
A: {hand: [H - Heated Heart], monsters: [Giant Soldier of Stone]}
B: {}
play:
  - {activate: H - Heated Heart, target: Giant Soldier of Stone}
expect:
  verdict: legal
  chains: [[H - Heated Heart]]
  A: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 1800, def: 2000}], spells: [], graveyard: [H - Heated Heart], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-67951831-1
title: Hero Heart activates
ruleset: modern
tags: ['card: Hero Heart', positive, plain]
source: ocgcore
A: {hand: [Hero Heart], monsters: [Elemental HERO Prisma]}
B: {}
play:
  - {activate: Hero Heart, target: Elemental HERO Prisma}
expect:
  verdict: legal
  chains: [[Hero Heart]]
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Prisma, position: attack, atk: 850, def: 1100}], spells: [], graveyard: [Hero Heart], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-46130346-1
title: Hinotama activates
ruleset: modern
tags: ['card: Hinotama', positive, plain]
source: ocgcore
A: {spells: [Hinotama]}
B: {}
play:
  - {activate: Hinotama}
expect:
  verdict: legal
  chains: [[Hinotama]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Hinotama], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-52684508-1
title: Inferno Fire Blast activates
ruleset: modern
tags: ['card: Inferno Fire Blast', positive, plain]
source: ocgcore
A: {hand: [Inferno Fire Blast], monsters: [Red-Eyes Black Dragon]}
B: {}
play:
  - {activate: Inferno Fire Blast, target: Red-Eyes Black Dragon}
expect:
  verdict: legal
  chains: [[Inferno Fire Blast]]
  A: {life: 8000, hand: [], monsters: [{card: Red-Eyes Black Dragon, position: attack, atk: 2400, def: 2000}], spells: [], graveyard: [Inferno Fire Blast], banished: [], deck: 20}
  B: {life: 5600, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-63018036-6
title: Iron Core Immediate Disposal cannot be activated
ruleset: modern
tags: ['card: Iron Core Immediate Disposal', negative, card-changed]
source: ocgcore
A: {spells: [Iron Core Immediate Disposal], deck: [Giant Soldier of Stone, 10]}
B: {}
play:
  - {activate: Iron Core Immediate Disposal, choose: Giant Soldier of Stone}
expect: {verdict: illegal, stopped_at: 1}
---
id: modern-1-97570038-3
title: Kaminote Blow activates
ruleset: modern
tags: ['card: Kaminote Blow', positive, plain]
source: ocgcore
A: {hand: [Kaminote Blow], monsters: [Chu-Ske the Mouse Fighter, Mechanicalchaser]}
B: {}
play:
  - {activate: Kaminote Blow}
expect:
  verdict: legal
  chains: [[Kaminote Blow]]
  A: {life: 8000, hand: [], monsters: [{card: Chu-Ske the Mouse Fighter, position: attack, atk: 1200, def: 0}, {card: Mechanicalchaser, position: attack, atk: 1850, def: 800}], spells: [], graveyard: [Kaminote Blow], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-87210505-1
title: Knight's Title activates; Dark Magician Knight activates
ruleset: modern
tags: ['card: Knight''s Title', positive, plain, 'needs: Dark Magician Knight']
source: ocgcore
A: {hand: [Knight's Title], monsters: [Dark Magician], deck: [Dark Magician Knight, 10]}
B: {}
play:
  - {activate: Knight's Title, cost: Dark Magician, choose: Dark Magician Knight}
  - {activate: Dark Magician Knight, target: Dark Magician Knight}
expect:
  verdict: legal
  chains: [[Knight's Title], [Dark Magician Knight]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Dark Magician, Dark Magician Knight, Knight's Title], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-87210505-3
title: Knight's Title activates; Dark Magician Knight activates
ruleset: modern
tags: ['card: Knight''s Title', positive, plain, 'needs: Dark Magician Knight']
source: ocgcore
A: {hand: [Knight's Title], monsters: [Dark Magician], deck: [Dark Magician Knight, Dark Magician Knight, 10]}
B: {graveyard: [Kozaky]}
play:
  - {activate: Knight's Title, cost: Dark Magician, choose: Dark Magician Knight}
expect:
  verdict: legal
  chains: [[Knight's Title], [Dark Magician Knight]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Dark Magician, Dark Magician Knight, Knight's Title], banished: [], deck: 11}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Kozaky], banished: [], deck: 20}
---
id: modern-1-90330453-1
title: Last Day of Witch activates
ruleset: modern
tags: ['card: Last Day of Witch', positive, plain]
source: ocgcore
A: {hand: [Last Day of Witch], monsters: [{card: Mystical Elf, position: defense}]}
B: {}
play:
  - {activate: Last Day of Witch}
expect:
  verdict: legal
  chains: [[Last Day of Witch]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Last Day of Witch, Mystical Elf], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-61850482-3
title: Level Modulation activates
ruleset: modern
tags: ['card: Level Modulation', positive, plain]
source: ocgcore
A: {hand: [Level Modulation], graveyard: [Mystic Swordsman LV2]}
B: {}
play:
  - {activate: Level Modulation, target: Mystic Swordsman LV2}
expect:
  verdict: legal
  chains: [[Level Modulation]]
  A: {life: 8000, hand: [], monsters: [{card: Mystic Swordsman LV2, position: attack, atk: 900, def: 0}], spells: [], graveyard: [Level Modulation], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card, Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 18}
---
id: modern-1-74741494-1
title: Level Tuning activates
ruleset: modern
tags: ['card: Level Tuning', positive, plain]
source: ocgcore
A: {monsters: [{card: Blue-Eyes White Dragon, position: defense}], spells: [Level Tuning]}
B: {}
play:
  - {activate: Level Tuning}
expect:
  verdict: legal
  chains: [[Level Tuning]]
  A: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: defense, atk: 3000, def: 2500}], spells: [], graveyard: [Level Tuning], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-74741494-3
title: Level Tuning activates; Black Rose Dragon is special summoned
ruleset: modern
tags: ['card: Level Tuning', positive, plain]
source: ocgcore
A: {monsters: [Gene-Warped Warwolf, Skull Dog Marron, Flamvell Guard], spells: [Level Tuning], extra: [Black Rose Dragon]}
B: {}
play:
  - {activate: Level Tuning}
  - {special_summon: Black Rose Dragon, cost: [Flamvell Guard, Gene-Warped Warwolf, Skull Dog Marron]}
expect:
  verdict: legal
  chains: [[Level Tuning]]
  A: {life: 8000, hand: [], monsters: [{card: Black Rose Dragon, position: attack, atk: 2400, def: 1800}], spells: [], graveyard: [Flamvell Guard, Gene-Warped Warwolf, Level Tuning, Skull Dog Marron], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-2362787-1
title: Light of Redemption activates
ruleset: modern
tags: ['card: Light of Redemption', positive, plain]
source: ocgcore
A: {hand: [Light of Redemption], banished: [Mystical Elf]}
B: {}
play:
  - {activate: Light of Redemption, target: Mystical Elf}
expect:
  verdict: legal
  chains: [[Light of Redemption]]
  A: {life: 7200, hand: [Mystical Elf], monsters: [], spells: [], graveyard: [Light of Redemption], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-78845026-1
title: Lightwave Tuning activates
ruleset: modern
tags: ['card: Lightwave Tuning', positive, plain]
source: ocgcore
A: {hand: [Lightwave Tuning], monsters: [Mystical Elf]}
B: {}
play:
  - {activate: Lightwave Tuning, target: Mystical Elf}
expect:
  verdict: legal
  chains: [[Lightwave Tuning]]
  A: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [Lightwave Tuning], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-64238008-1
title: Linear Accelerator Cannon activates
ruleset: modern
tags: ['card: Linear Accelerator Cannon', positive, plain]
source: ocgcore
A: {hand: [Linear Accelerator Cannon], monsters: [{card: Celtic Guardian, position: defense}, Summoned Skull]}
B: {}
play:
  - {activate: Linear Accelerator Cannon, cost: Celtic Guardian}
expect:
  verdict: legal
  chains: [[Linear Accelerator Cannon]]
  A: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [Celtic Guardian, Linear Accelerator Cannon], banished: [], deck: 20}
  B: {life: 7300, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-82760689-1
title: Lucky Cloud activates
ruleset: modern
tags: ['card: Lucky Cloud', positive, plain]
source: ocgcore
A: {hand: [Lucky Cloud]}
B: {}
play:
  - {activate: Lucky Cloud}
expect:
  verdict: legal
  chains: [[Lucky Cloud]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Lucky Cloud], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-1073952-1
title: Magic Planter activates
ruleset: modern
tags: ['card: Magic Planter', positive, plain]
source: ocgcore
A: {hand: [Magic Planter], spells: [{card: Imperial Iron Wall, position: face-up}]}
B: {}
play:
  - {activate: Magic Planter, cost: Imperial Iron Wall}
expect:
  verdict: legal
  chains: [[Magic Planter]]
  A: {life: 8000, hand: [Unknown card, Unknown card], monsters: [], spells: [], graveyard: [Imperial Iron Wall, Magic Planter], banished: [], deck: 18}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-1073952-3
title: Call of the Haunted activates; Magic Planter activates
ruleset: modern
tags: ['card: Magic Planter', positive, plain]
source: ocgcore
A: {hand: [Magic Planter], spells: [Call of the Haunted], graveyard: [Giant Soldier of Stone]}
B: {}
play:
  - {activate: Call of the Haunted, target: Giant Soldier of Stone}
  - {activate: Magic Planter, cost: Call of the Haunted}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Magic Planter]]
  A: {life: 8000, hand: [Unknown card, Unknown card], monsters: [], spells: [], graveyard: [Call of the Haunted, Giant Soldier of Stone, Magic Planter], banished: [], deck: 18}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-36045450-1
title: Magicians Unite activates
ruleset: modern
tags: ['card: Magicians Unite', positive, plain]
source: ocgcore
A: {monsters: [Nemuriko, Left Arm of the Forbidden One], spells: [Magicians Unite]}
B: {}
play:
  - {activate: Magicians Unite, target: Left Arm of the Forbidden One}
expect:
  verdict: legal
  chains: [[Magicians Unite]]
  A: {life: 8000, hand: [], monsters: [{card: Nemuriko, position: attack, atk: 800, def: 700}, {card: Left Arm of the Forbidden One, position: attack, atk: 3000, def: 300}], spells: [], graveyard: [Magicians Unite], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-48642904-1
title: Mesmeric Control activates
ruleset: modern
tags: ['card: Mesmeric Control', positive, plain]
source: ocgcore
A: {hand: [Mesmeric Control]}
B: {}
play:
  - {activate: Mesmeric Control}
expect:
  verdict: legal
  chains: [[Mesmeric Control]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Mesmeric Control], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-38680149-1
title: Mind Trust activates
ruleset: modern
tags: ['card: Mind Trust', positive, plain]
source: ocgcore
A: {hand: [Mind Trust], monsters: [Summoned Skull], graveyard: [Tune Warrior]}
B: {}
play:
  - {activate: Mind Trust, cost: Summoned Skull, target: Tune Warrior}
expect:
  verdict: legal
  chains: [[Mind Trust]]
  A: {life: 8000, hand: [Tune Warrior], monsters: [], spells: [], graveyard: [Mind Trust, Summoned Skull], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-6343408-1
title: Miracle Dig activates
ruleset: modern
tags: ['card: Miracle Dig', positive, plain]
source: ocgcore
A: {hand: [Miracle Dig], banished: [Soitsu, Archfiend Marmot of Nefariousness, Blue-Eyes White Dragon, Gene-Warped Warwolf, Archfiend Soldier]}
B: {}
play:
  - {activate: Miracle Dig, target: [Blue-Eyes White Dragon, Gene-Warped Warwolf, Archfiend Soldier]}
expect:
  verdict: legal
  chains: [[Miracle Dig]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Archfiend Soldier, Blue-Eyes White Dragon, Gene-Warped Warwolf, Miracle Dig], banished: [Archfiend Marmot of Nefariousness, Soitsu], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-1036974-1
title: Misfortune activates
ruleset: modern
tags: ['card: Misfortune', positive, plain]
source: ocgcore
A: {hand: [Misfortune], monsters: [Celtic Guardian]}
B: {monsters: [Dig Beak]}
play:
  - {activate: Misfortune, target: Dig Beak}
expect:
  verdict: legal
  chains: [[Misfortune]]
  A: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [Misfortune], banished: [], deck: 20}
  B: {life: 7750, hand: [], monsters: [{card: Dig Beak, position: attack, atk: 500, def: 800}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-83764718-1
title: Monster Reborn activates
ruleset: modern
tags: ['card: Monster Reborn', positive, plain]
source: ocgcore
A: {hand: [Monster Reborn]}
B: {graveyard: [Hitotsu-Me Giant, Luster Dragon]}
play:
  - {activate: Monster Reborn, target: Luster Dragon}
expect:
  verdict: legal
  chains: [[Monster Reborn]]
  A: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [Monster Reborn], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Hitotsu-Me Giant], banished: [], deck: 20}
---
id: modern-1-22493811-1
title: Empress Mantis is summoned; Multiplication of Ants activates
ruleset: modern
tags: ['card: Multiplication of Ants', positive, plain]
source: ocgcore
A: {hand: [Empress Mantis], monsters: [{card: Killer Needle, position: defense}], spells: [Multiplication of Ants]}
B: {}
play:
  - {summon: Empress Mantis, tribute: Killer Needle}
  - {activate: Multiplication of Ants, cost: Empress Mantis, position: defense}
expect:
  verdict: legal
  chains: [[Multiplication of Ants]]
  A: {life: 8000, hand: [], monsters: [{card: Army Ant Token, position: defense, atk: 500, def: 1200}, {card: Army Ant Token, position: defense, atk: 500, def: 1200}], spells: [], graveyard: [Empress Mantis, Killer Needle, Multiplication of Ants], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-22493811-3
title: Multiplication of Ants activates
ruleset: modern
tags: ['card: Multiplication of Ants', positive, plain]
source: ocgcore
A: {monsters: ["Kuwagata \u03B1"], spells: [Multiplication of Ants]}
B: {}
play:
  - {activate: Multiplication of Ants, cost: "Kuwagata \u03B1", position: defense}
expect:
  verdict: legal
  chains: [[Multiplication of Ants]]
  A: {life: 8000, hand: [], monsters: [{card: Army Ant Token, position: defense, atk: 500, def: 1200}, {card: Army Ant Token, position: defense, atk: 500, def: 1200}], spells: [], graveyard: ["Kuwagata \u03B1", Multiplication of Ants], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-62896588-1
title: Natural Tune activates
ruleset: modern
tags: ['card: Natural Tune', positive, plain]
source: ocgcore
A: {hand: [Natural Tune], monsters: [{card: Luster Dragon, position: defense}, Flamvell Guard]}
B: {}
play:
  - {activate: Natural Tune, target: Luster Dragon}
expect:
  verdict: legal
  chains: [[Natural Tune]]
  A: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: defense, atk: 1900, def: 1600}, {card: Flamvell Guard, position: attack, atk: 100, def: 2000}], spells: [], graveyard: [Natural Tune], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-19523799-1
title: Ookazi activates
ruleset: modern
tags: ['card: Ookazi', positive, plain]
source: ocgcore
A: {hand: [Ookazi]}
B: {}
play:
  - {activate: Ookazi}
expect:
  verdict: legal
  chains: [[Ookazi]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Ookazi], banished: [], deck: 20}
  B: {life: 7200, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-72204747-1
title: Over Destiny activates
ruleset: modern
tags: ['card: Over Destiny', positive, plain, 'needs: Destiny HERO - Diamond Dude']
source: ocgcore
A: {hand: [Over Destiny], graveyard: [Destiny HERO - Plasma], deck: [Destiny HERO - Diamond Dude, 10]}
B: {}
play:
  - {activate: Over Destiny, target: Destiny HERO - Plasma, choose: Destiny HERO - Diamond Dude, position: defense}
expect:
  verdict: legal
  chains: [[Over Destiny]]
  A: {life: 8000, hand: [], monsters: [{card: Destiny HERO - Diamond Dude, position: defense, atk: 1400, def: 1600}], spells: [], graveyard: [Destiny HERO - Plasma, Over Destiny], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-9720537-1
title: Brain Control activates; Owner's Seal activates
ruleset: modern
tags: ['card: Owner''s Seal', positive, plain]
source: ocgcore
A: {hand: [Owner's Seal, Brain Control]}
B: {monsters: [Mad Dog of Darkness]}
play:
  - {activate: Brain Control, target: Mad Dog of Darkness}
  - {activate: Owner's Seal}
expect:
  verdict: legal
  chains: [[Brain Control], [Owner's Seal]]
  A: {life: 7200, hand: [], monsters: [], spells: [], graveyard: [Brain Control, Owner's Seal], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Mad Dog of Darkness, position: attack, atk: 1900, def: 1400}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-9720537-3
title: Creature Swap activates; Owner's Seal activates
ruleset: modern
tags: ['card: Owner''s Seal', positive, plain]
source: ocgcore
A: {hand: [Owner's Seal, Creature Swap], monsters: [Mystical Elf]}
B: {monsters: [Archfiend Soldier]}
play:
  - {activate: Creature Swap, choose: [Mystical Elf, Archfiend Soldier]}
  - {activate: Owner's Seal}
expect:
  verdict: legal
  chains: [[Creature Swap], [Owner's Seal]]
  A: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [Creature Swap, Owner's Seal], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-74191942-1
title: Painful Choice activates
ruleset: modern
tags: ['card: Painful Choice', positive, plain]
source: ocgcore
A: {hand: [Painful Choice], deck: [Woodborg Inpachi, Summoned Skull, Dunames Dark Witch, Grand Tiki Elder, Oppressed People, 10]}
B: {}
play:
  - {activate: Painful Choice, choose: [Summoned Skull, Woodborg Inpachi, Oppressed People, Dunames Dark Witch, Grand Tiki Elder, Summoned Skull]}
expect:
  verdict: legal
  chains: [[Painful Choice]]
  A: {life: 8000, hand: [Summoned Skull], monsters: [], spells: [], graveyard: [Dunames Dark Witch, Grand Tiki Elder, Oppressed People, Painful Choice, Woodborg Inpachi], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-51790181-1
title: Pot of Benevolence activates
ruleset: modern
tags: ['card: Pot of Benevolence', positive, plain]
source: ocgcore
A: {spells: [Pot of Benevolence]}
B: {graveyard: [Spirit of the Books, Summoned Skull]}
play:
  - {activate: Pot of Benevolence, target: [Summoned Skull, Spirit of the Books]}
expect:
  verdict: legal
  chains: [[Pot of Benevolence]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [Pot of Benevolence], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 22}
---
id: modern-1-70278545-1
title: Pot of Generosity activates
ruleset: modern
tags: ['card: Pot of Generosity', positive, plain]
source: ocgcore
A: {hand: [Pot of Generosity, Giant Soldier of Stone, Celtic Guardian]}
B: {}
play:
  - {activate: Pot of Generosity, choose: [Giant Soldier of Stone, Celtic Guardian]}
expect:
  verdict: legal
  chains: [[Pot of Generosity]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Pot of Generosity], banished: [], deck: 22}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-23701465-6
title: Primal Seed cannot be activated on Summoned Skull and Mystical Elf
ruleset: modern
tags: ['card: Primal Seed', negative, card-changed]
source: ocgcore
A: {hand: [Primal Seed], banished: [Summoned Skull, Mystical Elf]}
B: {monsters: [{card: Giant Soldier of Stone, position: defense}]}
play:
  - {activate: Primal Seed, target: [Summoned Skull, Mystical Elf]}
expect: {verdict: illegal, stopped_at: 1}
---
id: modern-1-25401880-1
title: Psychic Path activates
ruleset: modern
tags: ['card: Psychic Path', positive, plain]
source: ocgcore
A: {hand: [Psychic Path, Kozaky], banished: [Thought Ruler Archfiend, Magical Android]}
B: {}
play:
  - {activate: Psychic Path, target: [Magical Android, Thought Ruler Archfiend]}
expect:
  verdict: legal
  chains: [[Psychic Path]]
  A: {life: 7200, hand: [Kozaky], monsters: [], spells: [], graveyard: [Psychic Path], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-32180819-1
title: Psychokinesis activates
ruleset: modern
tags: ['card: Psychokinesis', positive, plain]
source: ocgcore
A: {hand: [Psychokinesis], monsters: [{card: Magical Android, position: defense}], spells: [Salvage]}
B: {}
play:
  - {activate: Psychokinesis, target: Salvage}
expect:
  verdict: legal
  chains: [[Psychokinesis]]
  A: {life: 7000, hand: [], monsters: [{card: Magical Android, position: defense, atk: 2400, def: 1700}], spells: [], graveyard: [Psychokinesis, Salvage], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-38723936-1
title: Question activates
ruleset: modern
tags: ['card: Question', positive, plain]
source: ocgcore
A: {hand: [Question], graveyard: [Blue-Eyes White Dragon, Summoned Skull]}
B: {}
play:
  - {activate: Question, choose: Summoned Skull}
expect:
  verdict: legal
  chains: [[Question]]
  A: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [Question, Summoned Skull], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-37318031-1
title: R - Righteous Justice activates
ruleset: modern
tags: ['card: R - Righteous Justice', positive, plain]
source: ocgcore
A: {hand: [R - Righteous Justice], monsters: [Elemental HERO Neos], spells: [Rush Recklessly]}
B: {}
play:
  - {activate: R - Righteous Justice, choose: Rush Recklessly}
expect:
  verdict: legal
  chains: [[R - Righteous Justice]]
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Neos, position: attack, atk: 2500, def: 2000}], spells: [], graveyard: [R - Righteous Justice, Rush Recklessly], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-12580477-1
title: Raigeki activates
ruleset: modern
tags: ['card: Raigeki', positive, plain]
source: ocgcore
A: {hand: [Raigeki]}
B: {hand: [Gene-Warped Warwolf], monsters: [Ojama Black, Luster Dragon]}
play:
  - {activate: Raigeki}
expect:
  verdict: legal
  chains: [[Raigeki]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Raigeki], banished: [], deck: 20}
  B: {life: 8000, hand: [Gene-Warped Warwolf], monsters: [], spells: [], graveyard: [Luster Dragon, Ojama Black], banished: [], deck: 20}
---
id: modern-1-66719324-1
title: Rain of Mercy activates
ruleset: modern
tags: ['card: Rain of Mercy', positive, plain]
source: ocgcore
A: {hand: [Rain of Mercy]}
B: {}
play:
  - {activate: Rain of Mercy}
expect:
  verdict: legal
  chains: [[Rain of Mercy]]
  A: {life: 9000, hand: [], monsters: [], spells: [], graveyard: [Rain of Mercy], banished: [], deck: 20}
  B: {life: 9000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-94681654-1
title: Raptor Wing Strike activates
ruleset: modern
tags: ['card: Raptor Wing Strike', positive, plain]
source: ocgcore
A: {hand: [Raptor Wing Strike], monsters: [Blackwing - Vayu the Emblem of Honor], deck: [Blackwing - Bora the Spear, 10]}
B: {}
play:
  - {activate: Raptor Wing Strike, cost: Blackwing - Vayu the Emblem of Honor, choose: Blackwing - Vayu the Emblem of Honor}
expect:
  verdict: legal
  chains: [[Raptor Wing Strike]]
  A: {life: 8000, hand: [Blackwing - Vayu the Emblem of Honor], monsters: [], spells: [], graveyard: [Raptor Wing Strike], banished: [], deck: 11}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-81191584-1
title: Recurring Nightmare activates
ruleset: modern
tags: ['card: Recurring Nightmare', positive, plain]
source: ocgcore
A: {hand: [Recurring Nightmare, 'Steel Ogre Grotto #2'], graveyard: [Armored Zombie, Clown Zombie]}
B: {}
play:
  - {activate: Recurring Nightmare, target: [Clown Zombie, Armored Zombie]}
expect:
  verdict: legal
  chains: [[Recurring Nightmare]]
  A: {life: 8000, hand: [Armored Zombie, Clown Zombie, 'Steel Ogre Grotto #2'], monsters: [], spells: [], graveyard: [Recurring Nightmare], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-99995595-1
title: Recycling Batteries activates
ruleset: modern
tags: ['card: Recycling Batteries', positive, plain]
source: ocgcore
A: {spells: [Recycling Batteries], graveyard: [United Resistance, Mega Thunderball]}
B: {}
play:
  - {activate: Recycling Batteries, target: [Mega Thunderball, United Resistance]}
expect:
  verdict: legal
  chains: [[Recycling Batteries]]
  A: {life: 8000, hand: [Mega Thunderball, United Resistance], monsters: [], spells: [], graveyard: [Recycling Batteries], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-38199696-1
title: Red Medicine activates
ruleset: modern
tags: ['card: Red Medicine', positive, plain]
source: ocgcore
A: {hand: [Red Medicine]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {activate: Red Medicine}
expect:
  verdict: legal
  chains: [[Red Medicine]]
  A: {life: 8500, hand: [], monsters: [], spells: [], graveyard: [Red Medicine], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-75417459-6
title: Release Restraint cannot be activated
ruleset: modern
tags: ['card: Release Restraint', negative, card-changed, 'needs: Gearfried the Iron Knight']
source: ocgcore
A: {hand: [Release Restraint, Blue-Eyes White Dragon], monsters: [Gearfried the Iron Knight, {card: Blue-Eyes White Dragon, position: defense}]}
B: {}
play:
  - {activate: Release Restraint, cost: Gearfried the Iron Knight, choose: Blue-Eyes White Dragon}
expect: {verdict: illegal, stopped_at: 1}
---
id: modern-1-98847704-1
title: Axe of Despair activates; Release Restraint Wave activates
ruleset: modern
tags: ['card: Release Restraint Wave', positive, plain]
source: ocgcore
A: {hand: [Release Restraint Wave, Axe of Despair], monsters: [Dunames Dark Witch]}
B: {spells: [Allure of Darkness]}
play:
  - {activate: Axe of Despair, target: Dunames Dark Witch}
  - {activate: Release Restraint Wave, target: Axe of Despair}
expect:
  verdict: legal
  chains: [[Axe of Despair], [Release Restraint Wave]]
  A: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [], graveyard: [Axe of Despair, Release Restraint Wave], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Allure of Darkness], banished: [], deck: 20}
---
id: modern-1-98847704-3
title: Mark of the Rose activates; Release Restraint Wave activates
ruleset: modern
tags: ['card: Release Restraint Wave', positive, plain]
source: ocgcore
A: {hand: [Release Restraint Wave, Mark of the Rose], graveyard: [Queen of Autumn Leaves]}
B: {monsters: [Celtic Guardian], spells: [Solar Recharge]}
play:
  - {activate: Mark of the Rose, cost: Queen of Autumn Leaves, target: Celtic Guardian}
  - {activate: Release Restraint Wave, target: Mark of the Rose}
expect:
  verdict: legal
  chains: [[Mark of the Rose], [Release Restraint Wave]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Mark of the Rose, Release Restraint Wave], banished: [Queen of Autumn Leaves], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [Solar Recharge], banished: [], deck: 20}
---
id: modern-1-51482758-1
title: Remove Trap activates
ruleset: modern
tags: ['card: Remove Trap', positive, plain]
source: ocgcore
A: {hand: [Remove Trap]}
B: {spells: [{card: Royal Decree, position: face-up}]}
play:
  - {activate: Remove Trap, target: Royal Decree}
expect:
  verdict: legal
  chains: [[Remove Trap]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Remove Trap], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Royal Decree], banished: [], deck: 20}
---
id: modern-1-34016756-1
title: Riryoku activates
ruleset: modern
tags: ['card: Riryoku', positive, plain]
source: ocgcore
A: {hand: [Riryoku], monsters: [{card: Terra the Terrible, position: defense}]}
B: {hand: [Summoned Skull], monsters: [{card: Celtic Guardian, position: defense}]}
play:
  - {activate: Riryoku, target: [Terra the Terrible, Celtic Guardian], choose: Celtic Guardian}
expect:
  verdict: legal
  chains: [[Riryoku]]
  A: {life: 8000, hand: [], monsters: [{card: Terra the Terrible, position: defense, atk: 1900, def: 1300}], spells: [], graveyard: [Riryoku], banished: [], deck: 20}
  B: {life: 8000, hand: [Summoned Skull], monsters: [{card: Celtic Guardian, position: defense, atk: 700, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-65450690-1
title: Ritual Foregone activates
ruleset: modern
tags: ['card: Ritual Foregone', positive, plain, 'needs: Dokurorider']
source: ocgcore
A: {hand: [Ritual Foregone, Dokurorider]}
B: {}
play:
  - {activate: Ritual Foregone, choose: Dokurorider}
expect:
  verdict: legal
  chains: [[Ritual Foregone]]
  A: {life: 7000, hand: [], monsters: [{card: Dokurorider, position: attack, atk: 1900, def: 1850}], spells: [], graveyard: [Ritual Foregone], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-73148972-1
title: Ruthless Denial activates
ruleset: modern
tags: ['card: Ruthless Denial', positive, plain]
source: ocgcore
A: {monsters: [Flame Champion], spells: [Ruthless Denial]}
B: {hand: [Blue-Eyes White Dragon]}
play:
  - {activate: Ruthless Denial, target: Flame Champion}
expect:
  verdict: legal
  chains: [[Ruthless Denial]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Flame Champion, Ruthless Denial], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Blue-Eyes White Dragon], banished: [], deck: 20}
---
id: modern-1-13604200-1
title: Sage's Stone activates
ruleset: modern
tags: ['card: Sage''s Stone', positive, plain, 'needs: Dark Magician Girl']
source: ocgcore
A: {hand: [Sage's Stone, Dark Magician], monsters: [Dark Magician Girl]}
B: {}
play:
  - {activate: Sage's Stone, choose: Dark Magician}
expect:
  verdict: legal
  chains: [[Sage's Stone]]
  A: {life: 8000, hand: [], monsters: [{card: Dark Magician Girl, position: attack, atk: 2000, def: 1700}, {card: Dark Magician, position: attack, atk: 2500, def: 2100}], spells: [], graveyard: [Sage's Stone], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-97809599-1
title: Seal of the Ancients activates
ruleset: modern
tags: ['card: Seal of the Ancients', positive, plain]
source: ocgcore
A: {hand: [Seal of the Ancients]}
B: {spells: [Reinforcement of the Army]}
play:
  - {activate: Seal of the Ancients}
expect:
  verdict: legal
  chains: [[Seal of the Ancients]]
  A: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [Seal of the Ancients], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [{card: Reinforcement of the Army, position: set}], graveyard: [], banished: [], deck: 20}
---
id: modern-1-56830749-1
title: Share the Pain activates
ruleset: modern
tags: ['card: Share the Pain', positive, plain]
source: ocgcore
A: {hand: [Share the Pain], monsters: [Summoned Skull]}
B: {monsters: [{card: Giant Turtle Who Feeds on Flames, position: defense}]}
play:
  - {activate: Share the Pain, cost: Summoned Skull, choose: Giant Turtle Who Feeds on Flames}
expect:
  verdict: legal
  chains: [[Share the Pain]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Share the Pain, Summoned Skull], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Giant Turtle Who Feeds on Flames], banished: [], deck: 20}
---
id: modern-1-30683373-1
title: Shield Crush activates
ruleset: modern
tags: ['card: Shield Crush', positive, plain]
source: ocgcore
A: {hand: [Shield Crush]}
B: {monsters: [{card: Archfiend Soldier, position: defense}]}
play:
  - {activate: Shield Crush, target: Archfiend Soldier}
expect:
  verdict: legal
  chains: [[Shield Crush]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Shield Crush], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Archfiend Soldier], banished: [], deck: 20}
---
id: modern-1-42534368-1
title: Silent Doom activates
ruleset: modern
tags: ['card: Silent Doom', positive, plain]
source: ocgcore
A: {hand: [Silent Doom], graveyard: [Summoned Skull]}
B: {graveyard: [Kozaky]}
play:
  - {activate: Silent Doom, target: Summoned Skull}
expect:
  verdict: legal
  chains: [[Silent Doom]]
  A: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: defense, atk: 2500, def: 1200}], spells: [], graveyard: [Silent Doom], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Kozaky], banished: [], deck: 20}
---
id: modern-1-17189677-1
title: Snake Rain activates
ruleset: modern
tags: ['card: Snake Rain', positive, plain]
source: ocgcore
A: {hand: [Snake Rain, Tyhone], monsters: [{card: Summoned Skull, position: defense}], deck: [Ancient Lizard Warrior, Gigobyte, Gagagigo, Toon Alligator, 10]}
B: {}
play:
  - {activate: Snake Rain, cost: Tyhone, choose: [Toon Alligator, Gagagigo, Ancient Lizard Warrior, Gigobyte]}
expect:
  verdict: legal
  chains: [[Snake Rain]]
  A: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: defense, atk: 2500, def: 1200}], spells: [], graveyard: [Ancient Lizard Warrior, Gagagigo, Gigobyte, Snake Rain, Toon Alligator, Tyhone], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-95026693-1
title: Soul of Fire activates
ruleset: modern
tags: ['card: Soul of Fire', positive, plain]
source: ocgcore
A: {hand: [Soul of Fire], deck: [Thestalos the Firestorm Monarch, 10]}
B: {}
play:
  - {activate: Soul of Fire, choose: Thestalos the Firestorm Monarch}
expect:
  verdict: legal
  chains: [[Soul of Fire]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Soul of Fire], banished: [Thestalos the Firestorm Monarch], deck: 10}
  B: {life: 6800, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-47852924-1
title: Soul of the Pure activates
ruleset: modern
tags: ['card: Soul of the Pure', positive, plain]
source: ocgcore
A: {hand: [Soul of the Pure]}
B: {}
play:
  - {activate: Soul of the Pure}
expect:
  verdict: legal
  chains: [[Soul of the Pure]]
  A: {life: 8800, hand: [], monsters: [], spells: [], graveyard: [Soul of the Pure], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-76103675-1
title: Sparks activates
ruleset: modern
tags: ['card: Sparks', positive, plain]
source: ocgcore
A: {hand: [Sparks]}
B: {}
play:
  - {activate: Sparks}
expect:
  verdict: legal
  chains: [[Sparks]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Sparks], banished: [], deck: 20}
  B: {life: 7800, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-42598242-1
title: Goyo Guardian is special summoned; Special Hurricane activates
ruleset: modern
tags: ['card: Special Hurricane', positive, plain]
source: ocgcore
A: {hand: [Special Hurricane, Archfiend Soldier], monsters: [Tune Warrior, Giant Soldier of Stone], extra: [Goyo Guardian]}
B: {}
play:
  - {special_summon: Goyo Guardian, cost: [Tune Warrior, Giant Soldier of Stone]}
  - {activate: Special Hurricane, cost: Archfiend Soldier}
expect:
  verdict: legal
  chains: [[Special Hurricane]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Archfiend Soldier, Giant Soldier of Stone, Goyo Guardian, Special Hurricane, Tune Warrior], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-42598242-3
title: Call of the Haunted activates; Special Hurricane activates
ruleset: modern
tags: ['card: Special Hurricane', positive, plain]
source: ocgcore
A: {hand: [Special Hurricane, Kozaky], spells: [Call of the Haunted], graveyard: [Gene-Warped Warwolf]}
B: {}
play:
  - {activate: Call of the Haunted, target: Gene-Warped Warwolf}
  - {activate: Special Hurricane, cost: Kozaky}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Special Hurricane]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Call of the Haunted, Gene-Warped Warwolf, Kozaky, Special Hurricane], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-75014062-1
title: Breaker is summoned; Breaker activates; Breaker activates again; Spell Power Grasp activates
ruleset: modern
tags: ['card: Spell Power Grasp', positive, plain]
source: ocgcore
A: {hand: [Spell Power Grasp, Breaker the Magical Warrior], spells: [Book of Moon], deck: [Spell Power Grasp, 10]}
B: {}
play:
  - {summon: Breaker the Magical Warrior}
  - {activate: Breaker the Magical Warrior}
  - resolve
  - {activate: Breaker the Magical Warrior, target: Book of Moon}
  - {activate: Spell Power Grasp, target: Breaker the Magical Warrior}
expect:
  verdict: legal
  chains: [[Breaker the Magical Warrior], [Breaker the Magical Warrior], [Spell Power Grasp]]
  A: {life: 8000, hand: [], monsters: [{card: Breaker the Magical Warrior, position: attack, atk: 1900, def: 1000, counters: 1}], spells: [], graveyard: [Book of Moon, Spell Power Grasp], banished: [], deck: 11}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-63102017-1
title: Stop Defense activates
ruleset: modern
tags: ['card: Stop Defense', positive, plain]
source: ocgcore
A: {hand: [Stop Defense]}
B: {monsters: [{card: Archfiend Soldier, position: defense}]}
play:
  - {activate: Stop Defense, target: Archfiend Soldier}
expect:
  verdict: legal
  chains: [[Stop Defense]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Stop Defense], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-60764581-1
title: Stray Lambs activates
ruleset: modern
tags: ['card: Stray Lambs', positive, plain]
source: ocgcore
A: {hand: [Stray Lambs]}
B: {}
play:
  - {activate: Stray Lambs}
expect:
  verdict: legal
  chains: [[Stray Lambs]]
  A: {life: 8000, hand: [], monsters: [{card: Lamb Token, position: defense, atk: 0, def: 0}, {card: Lamb Token, position: defense, atk: 0, def: 0}], spells: [], graveyard: [Stray Lambs], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-98380593-1
title: Supremacy Berry activates
ruleset: modern
tags: ['card: Supremacy Berry', positive, plain]
source: ocgcore
A: {spells: [Supremacy Berry]}
B: {life: 500}
play:
  - {activate: Supremacy Berry}
expect:
  verdict: legal
  chains: [[Supremacy Berry]]
  A: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [Supremacy Berry], banished: [], deck: 20}
  B: {life: 500, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-96765646-1
title: Swing of Memories activates
ruleset: modern
tags: ['card: Swing of Memories', positive, plain]
source: ocgcore
A: {hand: [Swing of Memories], graveyard: [Celtic Guardian]}
B: {}
play:
  - {activate: Swing of Memories, target: Celtic Guardian}
expect:
  verdict: legal
  chains: [[Swing of Memories]]
  A: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [Swing of Memories], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-83682725-1
title: Tail Swipe activates
ruleset: modern
tags: ['card: Tail Swipe', positive, plain, 'needs: Pragtical']
source: ocgcore
A: {hand: [Tail Swipe], monsters: [Frostosaurus]}
B: {monsters: [Pragtical]}
play:
  - {activate: Tail Swipe, target: Frostosaurus, choose: Pragtical}
expect:
  verdict: legal
  chains: [[Tail Swipe]]
  A: {life: 8000, hand: [], monsters: [{card: Frostosaurus, position: attack, atk: 2600, def: 1700}], spells: [], graveyard: [Tail Swipe], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-73680966-1
title: The Beginning of the End activates
ruleset: modern
tags: ['card: The Beginning of the End', positive, plain]
source: ocgcore
A: {hand: [The Beginning of the End], graveyard: [Archfiend Soldier, Kozaky, Summoned Skull, Gatekeeper, Opticlops, King Fog, La Jinn the Mystical Genie of the Lamp]}
B: {}
play:
  - {activate: The Beginning of the End, cost: [Gatekeeper, Opticlops, Summoned Skull, La Jinn the Mystical Genie of the Lamp, Kozaky]}
expect:
  verdict: legal
  chains: [[The Beginning of the End]]
  A: {life: 8000, hand: [Unknown card, Unknown card, Unknown card], monsters: [], spells: [], graveyard: [Archfiend Soldier, King Fog, The Beginning of the End], banished: [Gatekeeper, Kozaky, La Jinn the Mystical Genie of the Lamp, Opticlops, Summoned Skull], deck: 17}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-41142615-1
title: The Cheerful Coffin activates
ruleset: modern
tags: ['card: The Cheerful Coffin', positive, plain]
source: ocgcore
A: {hand: [The Cheerful Coffin, Kozaky]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {activate: The Cheerful Coffin, choose: Kozaky}
expect:
  verdict: legal
  chains: [[The Cheerful Coffin]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Kozaky, The Cheerful Coffin], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-88089103-1
title: The Graveyard in the Fourth Dimension activates
ruleset: modern
tags: ['card: The Graveyard in the Fourth Dimension', positive, plain, 'needs: Dark Mimic LV3']
source: ocgcore
A: {spells: [The Graveyard in the Fourth Dimension], graveyard: [Mystic Swordsman LV2, Dark Mimic LV3]}
B: {graveyard: [Celtic Guardian]}
play:
  - {activate: The Graveyard in the Fourth Dimension, target: [Mystic Swordsman LV2, Dark Mimic LV3]}
expect:
  verdict: legal
  chains: [[The Graveyard in the Fourth Dimension]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [The Graveyard in the Fourth Dimension], banished: [], deck: 22}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Celtic Guardian], banished: [], deck: 20}
---
id: modern-1-81820689-1
title: The Inexperienced Spy activates
ruleset: modern
tags: ['card: The Inexperienced Spy', positive, plain]
source: ocgcore
A: {hand: [The Inexperienced Spy, Archfiend Soldier]}
B: {hand: [Mystical Elf]}
play:
  - {activate: The Inexperienced Spy, choose: Mystical Elf}
expect:
  verdict: legal
  chains: [[The Inexperienced Spy]]
  A: {life: 8000, hand: [Archfiend Soldier], monsters: [], spells: [], graveyard: [The Inexperienced Spy], banished: [], deck: 20}
  B: {life: 8000, hand: [Mystical Elf], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-40703393-1
title: The Puppet Magic of Dark Ruler activates
ruleset: modern
tags: ['card: The Puppet Magic of Dark Ruler', positive, plain]
source: ocgcore
A: {hand: [The Puppet Magic of Dark Ruler], monsters: [Dunames Dark Witch], graveyard: [La Jinn the Mystical Genie of the Lamp]}
B: {}
play:
  - {activate: The Puppet Magic of Dark Ruler, target: La Jinn the Mystical Genie of the Lamp, choose: Dunames Dark Witch, position: defense}
expect:
  verdict: legal
  chains: [[The Puppet Magic of Dark Ruler]]
  A: {life: 8000, hand: [], monsters: [{card: La Jinn the Mystical Genie of the Lamp, position: defense, atk: 1800, def: 1000}], spells: [], graveyard: [The Puppet Magic of Dark Ruler], banished: [Dunames Dark Witch], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-54289683-5
title: Dunames Dark Witch attacks directly; Power Capsule cannot be activated on Victory Viper XX03 at the attack declaration
ruleset: modern
tags: ['card: Power Capsule', negative, timing, 'needs: Victory Viper XX03']
source: ocgcore
A: {hand: [Power Capsule], monsters: [{card: Victory Viper XX03, position: defense}, Dunames Dark Witch]}
B: {}
play:
  - {phase: battle}
  - {attack: Dunames Dark Witch}
  - {activate: Power Capsule, target: Victory Viper XX03, at: attack-declaration}
expect: {verdict: illegal, stopped_at: 3}
---
id: modern-1-12470447-1
title: Two turns end; Curse of Fiend activates
ruleset: modern
tags: ['card: Curse of Fiend', positive, plain]
source: ocgcore
A: {monsters: [Kozaky], spells: [Curse of Fiend]}
B: {monsters: [Archfiend Soldier], graveyard: [Celtic Guardian]}
play:
  - {phase: main}
  - {phase: standby}
  - {activate: Curse of Fiend}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Curse of Fiend]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Kozaky, position: defense, atk: 400, def: 400}], spells: [], graveyard: [Curse of Fiend], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [{card: Archfiend Soldier, position: defense, atk: 1900, def: 1500}], spells: [], graveyard: [Celtic Guardian], banished: [], deck: 19}
---
id: modern-1-4857085-1
title: Omega Goggles activates; Omega Goggles activates again
ruleset: modern
tags: ['card: Omega Goggles', positive, plain]
source: ocgcore
A: {hand: [Omega Goggles], monsters: [{card: Mystical Elf, position: defense}], graveyard: [Turu-Purun]}
B: {hand: [Celtic Guardian]}
play:
  - {activate: Omega Goggles, target: Mystical Elf}
  - resolve
  - {activate: Omega Goggles}
expect:
  verdict: legal
  chains: [[Omega Goggles], [Omega Goggles]]
  A: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: defense, atk: 800, def: 2000}], spells: [{card: Omega Goggles, position: face-up}], graveyard: [Turu-Purun], banished: [], deck: 20}
  B: {life: 8000, hand: [Celtic Guardian], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-50152549-1
title: Paralyzing Potion activates
ruleset: modern
tags: ['card: Paralyzing Potion', positive, plain]
source: ocgcore
A: {monsters: [Elemental HERO Neos Alius], spells: [Paralyzing Potion]}
B: {}
play:
  - {activate: Paralyzing Potion, target: Elemental HERO Neos Alius}
expect:
  verdict: legal
  chains: [[Paralyzing Potion]]
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Neos Alius, position: attack, atk: 1900, def: 1300}], spells: [{card: Paralyzing Potion, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-98495314-1
title: Morphing Jar is flip summoned; Morphing Jar activates; Sword of Deep-Seated activates
ruleset: modern
tags: ['card: Sword of Deep-Seated', positive, plain]
source: ocgcore
A: {hand: [Sword of Deep-Seated, Guardian of the Throne Room, Dragon Zombie], monsters: [{card: Morphing Jar, position: set}]}
B: {hand: [Summoned Skull, D. Human, Luster Dragon]}
play:
  - {flip_summon: Morphing Jar}
  - {activate: Sword of Deep-Seated}
expect:
  verdict: legal
  chains: [[Morphing Jar], [Sword of Deep-Seated]]
  A: {life: 8000, hand: [Unknown card, Unknown card, Unknown card, Unknown card, Unknown card], monsters: [{card: Morphing Jar, position: attack, atk: 700, def: 600}], spells: [], graveyard: [Dragon Zombie, Guardian of the Throne Room], banished: [], deck: 16}
  B: {life: 8000, hand: [Unknown card, Unknown card, Unknown card, Unknown card, Unknown card], monsters: [], spells: [], graveyard: [D. Human, Luster Dragon, Summoned Skull], banished: [], deck: 15}
---
id: modern-1-98495314-2
title: Sword of Deep-Seated activates
ruleset: modern
tags: ['card: Sword of Deep-Seated', positive, plain]
source: ocgcore
A: {hand: [Sword of Deep-Seated], monsters: [Kozaky]}
B: {monsters: [{card: Archfiend Soldier, position: defense}]}
play:
  - {activate: Sword of Deep-Seated, target: Archfiend Soldier}
expect:
  verdict: legal
  chains: [[Sword of Deep-Seated]]
  A: {life: 8000, hand: [], monsters: [{card: Kozaky, position: attack, atk: 400, def: 400}], spells: [{card: Sword of Deep-Seated, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: defense, atk: 2400, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-48716139-1
title: Sword of Kusanagi activates; Hino-Kagu-Tsuchi attacks set Psychic Kappa; Hino-Kagu-Tsuchi activates
ruleset: modern
tags: ['card: Sword of Kusanagi', positive, battle, 'needs: Hino-Kagu-Tsuchi']
source: ocgcore
A: {hand: [Sword of Kusanagi], monsters: [Hino-Kagu-Tsuchi]}
B: {monsters: [{card: Psychic Kappa, position: set}]}
play:
  - {activate: Sword of Kusanagi, target: Hino-Kagu-Tsuchi}
  - {phase: battle}
  - {attack: Hino-Kagu-Tsuchi, target: Psychic Kappa}
expect:
  verdict: legal
  chains: [[Sword of Kusanagi], [Hino-Kagu-Tsuchi]]
  A: {life: 8000, hand: [], monsters: [{card: Hino-Kagu-Tsuchi, position: attack, atk: 2800, def: 2900}], spells: [{card: Sword of Kusanagi, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 6200, hand: [], monsters: [], spells: [], graveyard: [Psychic Kappa], banished: [], deck: 20}
---
id: modern-1-65079854-1
title: Thorn of Malice activates; Black Rose Dragon attacks set Black Rose Dragon; Thorn of Malice activates
ruleset: modern
tags: ['card: Thorn of Malice', positive, battle]
source: ocgcore
A: {hand: [Thorn of Malice], monsters: [Black Rose Dragon]}
B: {monsters: [{card: Black Rose Dragon, position: set}]}
play:
  - {activate: Thorn of Malice, target: Black Rose Dragon}
  - {phase: battle}
  - {attack: Black Rose Dragon, target: Black Rose Dragon}
expect:
  verdict: legal
  chains: [[Thorn of Malice], [Thorn of Malice]]
  A: {life: 8000, hand: [], monsters: [{card: Black Rose Dragon, position: attack, atk: 3000, def: 1800}], spells: [{card: Thorn of Malice, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 6800, hand: [], monsters: [{card: Black Rose Dragon, position: defense, atk: 1800, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-39910367-1
title: Magical Citadel of Endymion activates; Emergency Call activates
ruleset: modern
tags: ['card: Magical Citadel of Endymion', positive, plain]
source: ocgcore
A: {hand: [Magical Citadel of Endymion, E - Emergency Call], deck: [Elemental HERO Neos, 10]}
B: {}
play:
  - {activate: Magical Citadel of Endymion}
  - {activate: E - Emergency Call, choose: Elemental HERO Neos}
expect:
  verdict: legal
  chains: [[Magical Citadel of Endymion], [E - Emergency Call]]
  A: {life: 8000, hand: [Elemental HERO Neos], monsters: [], spells: [{card: Magical Citadel of Endymion, position: face-up, counters: 1}], graveyard: [E - Emergency Call], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-39910367-3
title: Reinforcement of the Army activates (Magical Citadel of Endymion in play)
ruleset: modern
tags: ['card: Magical Citadel of Endymion', positive, plain]
source: ocgcore
turn: B
A: {spells: [{card: Magical Citadel of Endymion, position: face-up}]}
B: {hand: [Reinforcement of the Army], deck: [Celtic Guardian, 10]}
play:
  - {activate: Reinforcement of the Army, choose: Celtic Guardian}
expect:
  verdict: legal
  chains: [[Reinforcement of the Army]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Magical Citadel of Endymion, position: face-up, counters: 1}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Celtic Guardian], monsters: [], spells: [], graveyard: [Reinforcement of the Army], banished: [], deck: 10}
---
id: modern-1-52518793-1
title: Treacherous Trap Hole activates (Colosseum - Cage of the Gladiator Beasts in play)
ruleset: modern
tags: ['card: Colosseum - Cage of the Gladiator Beasts', positive, plain]
source: ocgcore
A: {monsters: [Gladiator Beast Samnite], spells: [{card: Colosseum - Cage of the Gladiator Beasts, counters: 3, position: face-up}, Treacherous Trap Hole]}
B: {monsters: [Gladiator Beast Andal, Two-Mouth Darkruler, Haniwa]}
play:
  - {activate: Treacherous Trap Hole, target: [Gladiator Beast Andal, Haniwa]}
expect:
  verdict: legal
  chains: [[Treacherous Trap Hole]]
  A: {life: 8000, hand: [], monsters: [{card: Gladiator Beast Samnite, position: attack, atk: 1900, def: 1500}], spells: [{card: Colosseum - Cage of the Gladiator Beasts, position: face-up, counters: 3}], graveyard: [Treacherous Trap Hole], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Two-Mouth Darkruler, position: attack, atk: 900, def: 700}], spells: [], graveyard: [Gladiator Beast Andal, Haniwa], banished: [], deck: 20}
---
id: modern-1-52518793-2
title: 'Colosseum - Cage of the Gladiator Beasts: play goes on to the battle phase'
ruleset: modern
tags: ['card: Colosseum - Cage of the Gladiator Beasts', positive, plain]
source: ocgcore
turn: B
A: {hand: [Colosseum - Cage of the Gladiator Beasts], monsters: [{card: Gladiator Beast Andal, position: defense}, {card: Summoned Skull, position: defense}], spells: [{card: Colosseum - Cage of the Gladiator Beasts, counters: 2, position: face-up}]}
B: {}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [Colosseum - Cage of the Gladiator Beasts], monsters: [{card: Gladiator Beast Andal, position: defense, atk: 2100, def: 1700}, {card: Summoned Skull, position: defense, atk: 2500, def: 1200}], spells: [{card: Colosseum - Cage of the Gladiator Beasts, position: face-up, counters: 2}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-1801154-1
title: Centrifugal Field activates
ruleset: modern
tags: ['card: Centrifugal Field', positive, plain]
source: ocgcore
A: {hand: [Centrifugal Field]}
B: {}
play:
  - {activate: Centrifugal Field}
expect:
  verdict: legal
  chains: [[Centrifugal Field]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Centrifugal Field, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-81380218-1
title: 'Chorus of Sanctuary: play goes on to the battle phase'
ruleset: modern
tags: ['card: Chorus of Sanctuary', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Kozaky], spells: [{card: Chorus of Sanctuary, position: face-up}]}
B: {monsters: [{card: Summoned Skull, position: defense}]}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Kozaky, position: attack, atk: 400, def: 400}], spells: [{card: Chorus of Sanctuary, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: defense, atk: 2500, def: 1700}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-81380218-2
title: Chorus of Sanctuary activates
ruleset: modern
tags: ['card: Chorus of Sanctuary', positive, plain]
source: ocgcore
A: {hand: [Chorus of Sanctuary], monsters: [{card: Gene-Warped Warwolf, position: defense}]}
B: {}
play:
  - {activate: Chorus of Sanctuary}
expect:
  verdict: legal
  chains: [[Chorus of Sanctuary]]
  A: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: defense, atk: 2000, def: 600}], spells: [{card: Chorus of Sanctuary, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-87430998-1
title: 'Forest: play goes on to the battle phase'
ruleset: modern
tags: ['card: Forest', positive, plain]
source: ocgcore
A: {monsters: [{card: Neo Bug, position: defense}], spells: [{card: Forest, position: face-up}]}
B: {}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Neo Bug, position: defense, atk: 2000, def: 1900}], spells: [{card: Forest, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-87430998-2
title: Forest activates
ruleset: modern
tags: ['card: Forest', positive, plain]
source: ocgcore
A: {hand: [Forest], monsters: [Gene-Warped Warwolf]}
B: {}
play:
  - {activate: Forest}
expect:
  verdict: legal
  chains: [[Forest]]
  A: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2200, def: 300}], spells: [{card: Forest, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-53039326-1
title: 'Iron Core Specimen Lab: play goes on to the main phase'
ruleset: modern
tags: ['card: Iron Core Specimen Lab', positive, plain]
source: ocgcore
A: {spells: [{card: Iron Core Specimen Lab, position: face-up}]}
B: {}
play:
  - {phase: main}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Iron Core Specimen Lab], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-73206827-1
title: Arcana Force VI - The Lovers attacks Arcana Force XVIII - The Moon; Light Barrier activates
ruleset: modern
tags: ['card: Light Barrier', positive, battle, 'needs: Arcana Force XVIII - The Moon', 'needs: Arcana Force VI - The Lovers']
source: ocgcore
turn: B
A: {monsters: [Arcana Force XVIII - The Moon], spells: [{card: Light Barrier, position: face-up}]}
B: {monsters: [Arcana Force VI - The Lovers]}
play:
  - {phase: battle}
  - {attack: Arcana Force VI - The Lovers, target: Arcana Force XVIII - The Moon}
  - {activate: Light Barrier, at: damage-step-end}
expect:
  verdict: legal
  chains: [[Light Barrier]]
  A: {life: 9600, hand: [], monsters: [{card: Arcana Force XVIII - The Moon, position: attack, atk: 2800, def: 2800}], spells: [{card: Light Barrier, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 6800, hand: [], monsters: [], spells: [], graveyard: [Arcana Force VI - The Lovers], banished: [], deck: 20}
---
id: modern-1-73206827-3
title: Light Barrier activates; Arcana Force XXI - The World attacks Arcana Force VI - The Lovers; Light Barrier activates
ruleset: modern
tags: ['card: Light Barrier', positive, battle, 'needs: Arcana Force XXI - The World', 'needs: Arcana Force VI - The Lovers']
source: ocgcore
A: {hand: [Light Barrier], monsters: [Arcana Force XXI - The World]}
B: {monsters: [Arcana Force VI - The Lovers]}
play:
  - {activate: Light Barrier}
  - {phase: battle}
  - {attack: Arcana Force XXI - The World, target: Arcana Force VI - The Lovers}
expect:
  verdict: legal
  chains: [[Light Barrier], [Light Barrier]]
  A: {life: 9600, hand: [], monsters: [{card: Arcana Force XXI - The World, position: attack, atk: 3100, def: 3100}], spells: [{card: Light Barrier, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 6500, hand: [], monsters: [], spells: [], graveyard: [Arcana Force VI - The Lovers], banished: [], deck: 20}
---
id: modern-1-67829249-1
title: Ancient Gear Drill activates
ruleset: modern
tags: ['card: Ancient Gear Drill', positive, plain, 'needs: Ancient Gear']
source: ocgcore
A: {hand: [Trade-In], monsters: [Ancient Gear], spells: [Ancient Gear Drill], deck: [Mage Power, 10]}
B: {}
play:
  - {activate: Ancient Gear Drill, cost: Trade-In, choose: Mage Power}
expect:
  verdict: legal
  chains: [[Ancient Gear Drill]]
  A: {life: 8000, hand: [], monsters: [{card: Ancient Gear, position: attack, atk: 100, def: 800}], spells: [{card: Mage Power, position: set}], graveyard: [Ancient Gear Drill, Trade-In], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-67829249-3
title: Giant Trunade activates; Ancient Gear Drill activates
ruleset: modern
tags: ['card: Ancient Gear Drill', positive, plain, 'needs: Ancient Gear Knight']
source: ocgcore
A: {hand: [Ancient Gear Drill, Giant Trunade], monsters: [Ancient Gear Knight], spells: [Hidden Armory], deck: [Black Whirlwind, 10]}
B: {}
play:
  - {activate: Giant Trunade}
  - {activate: Ancient Gear Drill, cost: Hidden Armory, choose: Black Whirlwind}
expect:
  verdict: legal
  chains: [[Giant Trunade], [Ancient Gear Drill]]
  A: {life: 8000, hand: [], monsters: [{card: Ancient Gear Knight, position: attack, atk: 1800, def: 500}], spells: [{card: Black Whirlwind, position: set}], graveyard: [Ancient Gear Drill, Giant Trunade, Hidden Armory], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-74029853-1
title: Broken Bamboo Sword activates; Golden Bamboo Sword activates
ruleset: modern
tags: ['card: Golden Bamboo Sword', positive, plain, 'needs: Broken Bamboo Sword']
source: ocgcore
A: {hand: [Golden Bamboo Sword, Broken Bamboo Sword]}
B: {monsters: [{card: Gene-Warped Warwolf, position: defense}]}
play:
  - {activate: Broken Bamboo Sword, target: Gene-Warped Warwolf}
  - {activate: Golden Bamboo Sword}
expect:
  verdict: legal
  chains: [[Broken Bamboo Sword], [Golden Bamboo Sword]]
  A: {life: 8000, hand: [Unknown card, Unknown card], monsters: [], spells: [{card: Broken Bamboo Sword, position: face-up}], graveyard: [Golden Bamboo Sword], banished: [], deck: 18}
  B: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: defense, atk: 2000, def: 100}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-36737092-1
title: Synchro Change activates
ruleset: modern
tags: ['card: Synchro Change', positive, plain]
source: ocgcore
A: {hand: [Synchro Change], monsters: [Goyo Guardian], extra: ['Gaia Knight, the Force of Earth']}
B: {}
play:
  - {activate: Synchro Change, cost: Goyo Guardian, choose: 'Gaia Knight, the Force of Earth'}
expect:
  verdict: legal
  chains: [[Synchro Change]]
  A: {life: 8000, hand: [], monsters: [{card: 'Gaia Knight, the Force of Earth', position: attack, atk: 2600, def: 800}], spells: [], graveyard: [Synchro Change], banished: [Goyo Guardian], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-51630558-1
title: Advance Draw activates
ruleset: modern
tags: ['card: Advance Draw', positive, plain]
source: ocgcore
A: {hand: [Advance Draw], monsters: [{card: Blue-Eyes White Dragon, position: defense}, Mystical Elf]}
B: {}
play:
  - {activate: Advance Draw, cost: Blue-Eyes White Dragon}
expect:
  verdict: legal
  chains: [[Advance Draw]]
  A: {life: 8000, hand: [Unknown card, Unknown card], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [Advance Draw, Blue-Eyes White Dragon], banished: [], deck: 18}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-42664989-1
title: Card of Sanctity activates
ruleset: modern
tags: ['card: Card of Sanctity', positive, plain]
source: ocgcore
A: {hand: [Archfiend Soldier, Gene-Warped Warwolf, Celtic Guardian, Kozaky], spells: [Card of Sanctity, {card: Necrovalley, position: face-up}]}
B: {}
play:
  - {activate: Card of Sanctity}
expect:
  verdict: legal
  chains: [[Card of Sanctity]]
  A: {life: 8000, hand: [Unknown card, Unknown card], monsters: [], spells: [], graveyard: [Card of Sanctity], banished: [Archfiend Soldier, Celtic Guardian, Gene-Warped Warwolf, Kozaky, Necrovalley], deck: 18}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-21888494-1
title: Chosen One activates
ruleset: modern
tags: ['card: Chosen One', positive, plain]
source: ocgcore
A: {hand: [Chosen One, Blue-Eyes White Dragon, System Down, Rush Recklessly]}
B: {}
play:
  - {activate: Chosen One, choose: [Blue-Eyes White Dragon, Rush Recklessly, System Down, Rush Recklessly]}
expect:
  verdict: legal
  chains: [[Chosen One]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Blue-Eyes White Dragon, Chosen One, Rush Recklessly, System Down], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-26725158-1
title: Exile of the Wicked activates
ruleset: modern
tags: ['card: Exile of the Wicked', positive, plain]
source: ocgcore
A: {hand: [Exile of the Wicked], monsters: [{card: Archfiend Soldier, position: defense}, Battle Footballer]}
B: {}
play:
  - {activate: Exile of the Wicked}
expect:
  verdict: legal
  chains: [[Exile of the Wicked]]
  A: {life: 8000, hand: [], monsters: [{card: Battle Footballer, position: attack, atk: 1000, def: 2100}], spells: [], graveyard: [Archfiend Soldier, Exile of the Wicked], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-63703130-1
title: O - Oversoul activates
ruleset: modern
tags: ['card: O - Oversoul', positive, plain]
source: ocgcore
A: {hand: [O - Oversoul], graveyard: [Elemental HERO Avian]}
B: {}
play:
  - {activate: O - Oversoul, target: Elemental HERO Avian}
expect:
  verdict: legal
  chains: [[O - Oversoul]]
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Avian, position: attack, atk: 1000, def: 1000}], spells: [], graveyard: [O - Oversoul], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-67196946-1
title: Gaia Knight is special summoned; Star Blast activates
ruleset: modern
tags: ['card: Star Blast', positive, plain]
source: ocgcore
A: {hand: [Star Blast], monsters: [Gene-Warped Warwolf, Tune Warrior, Chamberlain of the Six Samurai], extra: ['Gaia Knight, the Force of Earth']}
B: {}
play:
  - {special_summon: 'Gaia Knight, the Force of Earth', cost: [Tune Warrior, Chamberlain of the Six Samurai]}
  - {activate: Star Blast, choose: [2500, 'Gaia Knight, the Force of Earth']}
expect:
  verdict: legal
  chains: [[Star Blast]]
  A: {life: 5500, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}, {card: 'Gaia Knight, the Force of Earth', position: attack, atk: 2600, def: 800}], spells: [], graveyard: [Chamberlain of the Six Samurai, Star Blast, Tune Warrior], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-67196946-3
title: Star Blast activates; Thought Ruler is special summoned
ruleset: modern
tags: ['card: Star Blast', positive, plain]
source: ocgcore
A: {monsters: [Water Spirit, Celtic Guardian, Gene-Warped Warwolf], spells: [Star Blast], extra: [Thought Ruler Archfiend]}
B: {}
play:
  - {activate: Star Blast, choose: [500, Gene-Warped Warwolf]}
  - {special_summon: Thought Ruler Archfiend, cost: [Water Spirit, Celtic Guardian, Gene-Warped Warwolf]}
expect:
  verdict: legal
  chains: [[Star Blast]]
  A: {life: 7500, hand: [], monsters: [{card: Thought Ruler Archfiend, position: attack, atk: 2700, def: 2300}], spells: [], graveyard: [Celtic Guardian, Gene-Warped Warwolf, Star Blast, Water Spirit], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-79816536-1
title: Summoner's Art activates
ruleset: modern
tags: ['card: Summoner''s Art', positive, plain]
source: ocgcore
A: {hand: [Summoner's Art], deck: [Blue-Eyes White Dragon, 10]}
B: {}
play:
  - {activate: Summoner's Art, choose: Blue-Eyes White Dragon}
expect:
  verdict: legal
  chains: [[Summoner's Art]]
  A: {life: 8000, hand: [Blue-Eyes White Dragon], monsters: [], spells: [], graveyard: [Summoner's Art], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-99351431-1
title: The Secret of the Bandit activates
ruleset: modern
tags: ['card: The Secret of the Bandit', positive, plain]
source: ocgcore
A: {hand: [The Secret of the Bandit], monsters: [Archfiend Marmot of Nefariousness]}
B: {}
play:
  - {activate: The Secret of the Bandit, target: Archfiend Marmot of Nefariousness}
expect:
  verdict: legal
  chains: [[The Secret of the Bandit]]
  A: {life: 8000, hand: [], monsters: [{card: Archfiend Marmot of Nefariousness, position: attack, atk: 400, def: 600}], spells: [], graveyard: [The Secret of the Bandit], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-99351431-3
title: The Secret of the Bandit activates; Mystical Elf attacks directly; The Secret of the Bandit activates
ruleset: modern
tags: ['card: The Secret of the Bandit', positive, battle]
source: ocgcore
A: {hand: [The Secret of the Bandit], monsters: [Mystical Elf]}
B: {hand: [Gyakutenno Megami]}
play:
  - {activate: The Secret of the Bandit, target: Mystical Elf}
  - {phase: battle}
  - {attack: Mystical Elf}
expect:
  verdict: legal
  chains: [[The Secret of the Bandit], [The Secret of the Bandit]]
  A: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [The Secret of the Bandit], banished: [], deck: 20}
  B: {life: 7200, hand: [], monsters: [], spells: [], graveyard: [Gyakutenno Megami], banished: [], deck: 20}
