# One or two cases for each card. Where the source is ocgcore, it computed the result.
id: modern-1-49140998-1
title: A Feather of the Phoenix activates
ruleset: modern
tags: ['card: A Feather of the Phoenix', positive, plain]
source: ocgcore
A: {hand: [A Feather of the Phoenix, Giant Soldier of Stone], graveyard: [Celtic Guardian]}
B: {}
play:
  - {activate: A Feather of the Phoenix, cost: Giant Soldier of Stone, target: Celtic Guardian}
expect:
  verdict: legal
  chains: [[A Feather of the Phoenix]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [A Feather of the Phoenix, Giant Soldier of Stone], banished: [], deck: 21}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-18318842-1
title: Abyss Soldier activates
ruleset: modern
tags: ['card: Abyss Soldier', positive, plain]
source: ocgcore
A: {hand: [Cloudian - Smoke Ball], monsters: [{card: Abyss Soldier, position: defense}]}
B: {spells: [Threatening Roar]}
play:
  - {activate: Abyss Soldier, cost: Cloudian - Smoke Ball, target: Threatening Roar}
expect:
  verdict: legal
  chains: [[Abyss Soldier]]
  A: {life: 8000, hand: [], monsters: [{card: Abyss Soldier, position: defense, atk: 1800, def: 1300}], spells: [], graveyard: [Cloudian - Smoke Ball], banished: [], deck: 20}
  B: {life: 8000, hand: [Threatening Roar], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-18318842-3
title: Abyss Soldier is summoned; Abyss Soldier activates
ruleset: modern
tags: ['card: Abyss Soldier', positive, plain]
source: ocgcore
A: {hand: [Abyss Soldier, Dupe Frog]}
B: {monsters: [One-Eyed Shield Dragon]}
play:
  - {summon: Abyss Soldier}
  - {activate: Abyss Soldier, cost: Dupe Frog, target: One-Eyed Shield Dragon}
expect:
  verdict: legal
  chains: [[Abyss Soldier]]
  A: {life: 8000, hand: [], monsters: [{card: Abyss Soldier, position: attack, atk: 1800, def: 1300}], spells: [], graveyard: [Dupe Frog], banished: [], deck: 20}
  B: {life: 8000, hand: [One-Eyed Shield Dragon], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-91869203-1
title: Amazoness Archer activates
ruleset: modern
tags: ['card: Amazoness Archer', positive, plain]
source: ocgcore
A: {monsters: [Amazoness Archer, Dunames Dark Witch, Summoned Skull]}
B: {}
play:
  - {activate: Amazoness Archer, cost: [Summoned Skull, Dunames Dark Witch]}
expect:
  verdict: legal
  chains: [[Amazoness Archer]]
  A: {life: 8000, hand: [], monsters: [{card: Amazoness Archer, position: attack, atk: 1400, def: 1000}], spells: [], graveyard: [Dunames Dark Witch, Summoned Skull], banished: [], deck: 20}
  B: {life: 6800, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-91869203-3
title: Call of the Haunted activates; Amazoness Archer activates
ruleset: modern
tags: ['card: Amazoness Archer', positive, plain]
source: ocgcore
A: {monsters: [Mystical Elf, Hyozanryu], spells: [Call of the Haunted], graveyard: [Amazoness Archer]}
B: {}
play:
  - {activate: Call of the Haunted, target: Amazoness Archer}
  - {activate: Amazoness Archer, cost: [Hyozanryu, Mystical Elf]}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Amazoness Archer]]
  A: {life: 8000, hand: [], monsters: [{card: Amazoness Archer, position: attack, atk: 1400, def: 1000}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [Hyozanryu, Mystical Elf], banished: [], deck: 20}
  B: {life: 6800, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-40916023-1
title: Two turns end; Aqua Spirit activates
ruleset: modern
tags: ['card: Aqua Spirit', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: Aqua Spirit, position: defense}], deck: [Frostosaurus, 10]}
B: {monsters: [Dunames Dark Witch, Luster Dragon]}
play:
  - {phase: main}
  - {phase: standby}
  - {activate: Aqua Spirit, target: Luster Dragon}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Aqua Spirit]]
  A: {life: 8000, hand: [Frostosaurus], monsters: [{card: Aqua Spirit, position: defense, atk: 1600, def: 1200}], spells: [], graveyard: [], banished: [], deck: 10}
  B: {life: 8000, hand: [Unknown card], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}, {card: Luster Dragon, position: defense, atk: 1900, def: 1600}], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-40916023-2
title: Summoned Skull is summoned; Aqua Spirit is special summoned; the turn ends; Aqua Spirit activates
ruleset: modern
tags: ['card: Aqua Spirit', positive, plain]
source: ocgcore
A: {hand: [Aqua Spirit, Summoned Skull], monsters: [Gagagigo, Water Magician]}
B: {monsters: [Blackwing - Silverwind the Ascendant]}
play:
  - {summon: Summoned Skull, tribute: Gagagigo}
  - {special_summon: Aqua Spirit, cost: Gagagigo}
  - {phase: standby}
  - {activate: Aqua Spirit, target: Blackwing - Silverwind the Ascendant}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Aqua Spirit]]
  A: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}, {card: Water Magician, position: attack, atk: 1400, def: 1000}, {card: Aqua Spirit, position: attack, atk: 1600, def: 1200}], spells: [], graveyard: [], banished: [Gagagigo], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [{card: Blackwing - Silverwind the Ascendant, position: defense, atk: 2800, def: 2000}], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-84430950-1
title: Armed Samurai - Ben Kei is summoned; Mage Power activates
ruleset: modern
tags: ['card: Armed Samurai - Ben Kei', positive, battle]
source: ocgcore
A: {hand: [Armed Samurai - Ben Kei, Mage Power], monsters: [Lightning Conger, Mystical Elf]}
B: {monsters: [Right Leg of the Forbidden One]}
play:
  - {summon: Armed Samurai - Ben Kei}
  - {activate: Mage Power, target: Armed Samurai - Ben Kei}
  - {phase: battle}
  - {attack: Lightning Conger, target: Right Leg of the Forbidden One}
  - {attack: Armed Samurai - Ben Kei}
  - {attack: Armed Samurai - Ben Kei}
expect:
  verdict: legal
  chains: [[Mage Power]]
  A: {life: 8000, hand: [], monsters: [{card: Lightning Conger, position: attack, atk: 350, def: 750}, {card: Mystical Elf, position: attack, atk: 800, def: 2000}, {card: Armed Samurai - Ben Kei, position: attack, atk: 1000, def: 1300}], spells: [{card: Mage Power, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 5850, hand: [], monsters: [], spells: [], graveyard: [Right Leg of the Forbidden One], banished: [], deck: 20}
---
id: modern-1-84430950-2
title: Axe of Despair activates; Armed Samurai - Ben Kei attacks set Dark King of the Abyss; Armed Samurai - Ben Kei attacks directly
ruleset: modern
tags: ['card: Armed Samurai - Ben Kei', positive, battle]
source: ocgcore
A: {hand: [Axe of Despair], monsters: [Armed Samurai - Ben Kei, {card: Giant Soldier of Stone, position: defense}]}
B: {monsters: [{card: Dark King of the Abyss, position: set}]}
play:
  - {activate: Axe of Despair, target: Armed Samurai - Ben Kei}
  - {phase: battle}
  - {attack: Armed Samurai - Ben Kei, target: Dark King of the Abyss}
  - {attack: Armed Samurai - Ben Kei}
expect:
  verdict: legal
  chains: [[Axe of Despair]]
  A: {life: 8000, hand: [], monsters: [{card: Armed Samurai - Ben Kei, position: attack, atk: 1500, def: 800}, {card: Giant Soldier of Stone, position: defense, atk: 1300, def: 2000}], spells: [{card: Axe of Despair, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 6500, hand: [], monsters: [], spells: [], graveyard: [Dark King of the Abyss], banished: [], deck: 20}
---
id: modern-1-47453433-1
title: Back to Square One activates
ruleset: modern
tags: ['card: Back to Square One', positive, plain]
source: ocgcore
A: {hand: [Back to Square One, Celtic Guardian], monsters: [Mystical Elf]}
B: {}
play:
  - {activate: Back to Square One, cost: Celtic Guardian, target: Mystical Elf}
expect:
  verdict: legal
  chains: [[Back to Square One]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Back to Square One, Celtic Guardian], banished: [], deck: 21}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-36280194-1
title: Backup Soldier activates
ruleset: modern
tags: ['card: Backup Soldier', positive, plain]
source: ocgcore
turn: B
A: {spells: [Backup Soldier], graveyard: [Ryu-Ran, Blue-Eyes White Dragon, Kozaky, Shining Friendship, Celtic Guardian]}
B: {}
play:
  - {activate: Backup Soldier, target: [Shining Friendship, Celtic Guardian, Kozaky]}
expect:
  verdict: legal
  chains: [[Backup Soldier]]
  A: {life: 8000, hand: [Celtic Guardian, Kozaky, Shining Friendship], monsters: [], spells: [], graveyard: [Backup Soldier, Blue-Eyes White Dragon, Ryu-Ran], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-61127349-1
title: Big Bang Shot activates; Axe of Despair activates; Drooling Lizard attacks set Archfiend Soldier
ruleset: modern
tags: ['card: Big Bang Shot', positive, battle]
source: ocgcore
A: {hand: [Big Bang Shot, Axe of Despair], monsters: [Drooling Lizard]}
B: {monsters: [{card: Archfiend Soldier, position: set}]}
play:
  - {activate: Big Bang Shot, target: Drooling Lizard}
  - {activate: Axe of Despair, target: Drooling Lizard}
  - {phase: battle}
  - {attack: Drooling Lizard, target: Archfiend Soldier}
expect:
  verdict: legal
  chains: [[Big Bang Shot], [Axe of Despair]]
  A: {life: 8000, hand: [], monsters: [{card: Drooling Lizard, position: attack, atk: 2300, def: 800}], spells: [{card: Big Bang Shot, position: face-up}, {card: Axe of Despair, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 7200, hand: [], monsters: [], spells: [], graveyard: [Archfiend Soldier], banished: [], deck: 20}
---
id: modern-1-61127349-2
title: Big Bang Shot activates; Morphing Jar activates; Typhoon activates
ruleset: modern
tags: ['card: Big Bang Shot', positive, battle]
source: ocgcore
A: {hand: [Big Bang Shot, Destroyer Golem, Blocker, Mark of the Rose], monsters: [{card: Morphing Jar, position: set}, Bean Soldier]}
B: {hand: [Archfiend Soldier], monsters: [Luster Dragon, Gokibore], spells: [Mystical Space Typhoon]}
play:
  - {activate: Big Bang Shot, target: Bean Soldier}
  - {flip_summon: Morphing Jar}
  - {phase: battle}
  - {attack: Morphing Jar, target: Luster Dragon}
  - {activate: Mystical Space Typhoon, target: Big Bang Shot}
expect:
  verdict: legal
  chains: [[Big Bang Shot], [Morphing Jar], [Mystical Space Typhoon]]
  A: {life: 6800, hand: [Unknown card, Unknown card, Unknown card, Unknown card, Unknown card], monsters: [], spells: [], graveyard: [Big Bang Shot, Blocker, Destroyer Golem, Mark of the Rose, Morphing Jar], banished: [Bean Soldier], deck: 15}
  B: {life: 8000, hand: [Unknown card, Unknown card, Unknown card, Unknown card, Unknown card], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}, {card: Gokibore, position: attack, atk: 1200, def: 1400}], spells: [], graveyard: [Archfiend Soldier, Mystical Space Typhoon], banished: [], deck: 15}
---
id: modern-1-72989439-1
title: Black Luster Soldier - Envoy of the Beginning activates
ruleset: modern
tags: ['card: Black Luster Soldier - Envoy of the Beginning', positive, plain]
source: ocgcore
A: {monsters: [Black Luster Soldier - Envoy of the Beginning, {card: Mystical Elf, position: defense}]}
B: {}
play:
  - {activate: Black Luster Soldier - Envoy of the Beginning, target: Mystical Elf}
expect:
  verdict: legal
  chains: [[Black Luster Soldier - Envoy of the Beginning]]
  A: {life: 8000, hand: [], monsters: [{card: Black Luster Soldier - Envoy of the Beginning, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [Mystical Elf], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-72989439-2
title: Black Luster Soldier - Envoy of the Beginning is special summoned; Black Luster Soldier - Envoy of the Beginning activates
ruleset: modern
tags: ['card: Black Luster Soldier - Envoy of the Beginning', positive, plain]
source: ocgcore
A: {hand: [Black Luster Soldier - Envoy of the Beginning], graveyard: [Dunames Dark Witch, Summoned Skull, Unknown Warrior of Fiend]}
B: {}
play:
  - {special_summon: Black Luster Soldier - Envoy of the Beginning, cost: [Unknown Warrior of Fiend, Dunames Dark Witch]}
  - {activate: Black Luster Soldier - Envoy of the Beginning, target: Black Luster Soldier - Envoy of the Beginning}
expect:
  verdict: legal
  chains: [[Black Luster Soldier - Envoy of the Beginning]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Summoned Skull], banished: [Black Luster Soldier - Envoy of the Beginning, Dunames Dark Witch, Unknown Warrior of Fiend], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-17597059-1
title: Byser Shock is flip summoned; Byser Shock activates
ruleset: modern
tags: ['card: Byser Shock', positive, plain]
source: ocgcore
A: {monsters: [{card: Byser Shock, position: set}, Luster Dragon]}
B: {monsters: [{card: Mystical Elf, position: set}], spells: [Phoenix Wing Wind Blast]}
play:
  - {flip_summon: Byser Shock}
  - {activate: Byser Shock}
expect:
  verdict: legal
  chains: [[Byser Shock]]
  A: {life: 8000, hand: [], monsters: [{card: Byser Shock, position: attack, atk: 800, def: 600}, {card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Mystical Elf, Phoenix Wing Wind Blast], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-17597059-3
title: Byser Shock is summoned; Byser Shock activates
ruleset: modern
tags: ['card: Byser Shock', positive, plain]
source: ocgcore
A: {hand: [Byser Shock], monsters: [Giant Soldier of Stone, {card: Giga-Tech Wolf, position: set}, {card: Gene-Warped Warwolf, position: set}], spells: [Cards of Consonance]}
B: {}
play:
  - {summon: Byser Shock, tribute: Giga-Tech Wolf}
  - {activate: Byser Shock}
expect:
  verdict: legal
  chains: [[Byser Shock]]
  A: {life: 8000, hand: [Cards of Consonance, Gene-Warped Warwolf], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}, {card: Byser Shock, position: attack, atk: 800, def: 600}], spells: [], graveyard: [Giga-Tech Wolf], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-57953380-1
title: Call of the Haunted activates; Card of Safe Return activates
ruleset: modern
tags: ['card: Card of Safe Return', positive, plain]
source: ocgcore
A: {spells: [{card: Card of Safe Return, position: face-up}, Call of the Haunted], graveyard: [Summoned Skull]}
B: {}
play:
  - {activate: Call of the Haunted, target: Summoned Skull}
  - {activate: Card of Safe Return}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Card of Safe Return]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [{card: Card of Safe Return, position: face-up}, {card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-72630549-1
title: Exiled Force activates (Chaos Command Magician in play)
ruleset: modern
tags: ['card: Chaos Command Magician', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: Chaos Command Magician, position: defense}]}
B: {monsters: [Exiled Force]}
play:
  - {activate: Exiled Force, target: Chaos Command Magician}
expect:
  verdict: legal
  chains: [[Exiled Force]]
  A: {life: 8000, hand: [], monsters: [{card: Chaos Command Magician, position: defense, atk: 2400, def: 1900}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Exiled Force], banished: [], deck: 20}
---
id: modern-1-16956455-1
title: Chiron the Mage activates
ruleset: modern
tags: ['card: Chiron the Mage', positive, plain]
source: ocgcore
A: {hand: [Trade-In], monsters: [Chiron the Mage]}
B: {spells: [Cards of Consonance]}
play:
  - {activate: Chiron the Mage, cost: Trade-In, target: Cards of Consonance}
expect:
  verdict: legal
  chains: [[Chiron the Mage]]
  A: {life: 8000, hand: [], monsters: [{card: Chiron the Mage, position: attack, atk: 1800, def: 1000}], spells: [], graveyard: [Trade-In], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Cards of Consonance], banished: [], deck: 20}
---
id: modern-1-16956455-3
title: Chiron the Mage is summoned; Chiron the Mage activates
ruleset: modern
tags: ['card: Chiron the Mage', positive, plain]
source: ocgcore
A: {hand: [Chiron the Mage, Burial from a Different Dimension]}
B: {spells: [{card: Necrovalley, position: face-up}]}
play:
  - {summon: Chiron the Mage}
  - {activate: Chiron the Mage, cost: Burial from a Different Dimension, target: Necrovalley}
expect:
  verdict: legal
  chains: [[Chiron the Mage]]
  A: {life: 8000, hand: [], monsters: [{card: Chiron the Mage, position: attack, atk: 1800, def: 1000}], spells: [], graveyard: [Burial from a Different Dimension], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Necrovalley], banished: [], deck: 20}
---
id: modern-1-14618326-1
title: The Gross Ghost of Fled Dreams attacks set Crimson Ninja; Crimson Ninja activates
ruleset: modern
tags: ['card: Crimson Ninja', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Crimson Ninja, position: set}]}
B: {monsters: [The Gross Ghost of Fled Dreams], spells: [Trap Hole]}
play:
  - {phase: battle}
  - {attack: The Gross Ghost of Fled Dreams, target: Crimson Ninja}
  - {activate: Crimson Ninja, target: Trap Hole}
expect:
  verdict: legal
  chains: [[Crimson Ninja]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Crimson Ninja], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: The Gross Ghost of Fled Dreams, position: attack, atk: 1300, def: 1800}], spells: [], graveyard: [Trap Hole], banished: [], deck: 20}
---
id: modern-1-14618326-3
title: Crimson Ninja is flip summoned; Crimson Ninja activates
ruleset: modern
tags: ['card: Crimson Ninja', positive, plain]
source: ocgcore
A: {monsters: [{card: Crimson Ninja, position: set}], spells: [Waboku]}
B: {}
play:
  - {flip_summon: Crimson Ninja}
  - {activate: Crimson Ninja, at: summon-response, target: Waboku}
expect:
  verdict: legal
  chains: [[Crimson Ninja]]
  A: {life: 8000, hand: [], monsters: [{card: Crimson Ninja, position: attack, atk: 300, def: 300}], spells: [], graveyard: [Waboku], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-58851034-1
title: Cursed Seal of the Forbidden Spell is chained to Heavy Storm
ruleset: modern
tags: ['card: Cursed Seal of the Forbidden Spell', positive, plain]
source: ocgcore
turn: B
A: {hand: [D.D.R. - Different Dimension Reincarnation], spells: [Cursed Seal of the Forbidden Spell, Soul Release]}
B: {hand: [Heavy Storm]}
play:
  - {activate: Heavy Storm}
  - {activate: Cursed Seal of the Forbidden Spell, cost: D.D.R. - Different Dimension Reincarnation}
expect:
  verdict: legal
  chains: [[Heavy Storm, Cursed Seal of the Forbidden Spell]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Soul Release, position: set}], graveyard: [Cursed Seal of the Forbidden Spell, D.D.R. - Different Dimension Reincarnation], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Heavy Storm], banished: [], deck: 20}
---
id: modern-1-58851034-3
title: Cursed Seal of the Forbidden Spell is chained to System Down
ruleset: modern
tags: ['card: Cursed Seal of the Forbidden Spell', positive, plain]
source: ocgcore
turn: B
A: {hand: [Shrink], monsters: [Gatekeeper], spells: [Cursed Seal of the Forbidden Spell]}
B: {hand: [System Down]}
play:
  - {activate: System Down}
  - {activate: Cursed Seal of the Forbidden Spell, cost: Shrink}
expect:
  verdict: legal
  chains: [[System Down, Cursed Seal of the Forbidden Spell]]
  A: {life: 8000, hand: [], monsters: [{card: Gatekeeper, position: attack, atk: 1500, def: 1800}], spells: [], graveyard: [Cursed Seal of the Forbidden Spell, Shrink], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [System Down], banished: [], deck: 20}
---
id: modern-1-69015963-1
title: Call of the Haunted activates; Cyber-Stein activates
ruleset: modern
tags: ['card: Cyber-Stein', positive, plain, 'needs: Amphibious Bugroth']
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Cyber-Stein], extra: [Amphibious Bugroth]}
B: {}
play:
  - {activate: Call of the Haunted, target: Cyber-Stein}
  - {activate: Cyber-Stein, choose: Amphibious Bugroth}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Cyber-Stein]]
  A: {life: 3000, hand: [], monsters: [{card: Cyber-Stein, position: attack, atk: 700, def: 500}, {card: Amphibious Bugroth, position: attack, atk: 1850, def: 1300}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-33423043-1
title: D.D. Designator activates
ruleset: modern
tags: ['card: D.D. Designator', positive, plain]
source: ocgcore
A: {hand: [D.D. Designator, Celtic Guardian]}
B: {hand: [Blue-Eyes White Dragon]}
play:
  - {activate: D.D. Designator, choose: [Blue-Eyes White Dragon, Blue-Eyes White Dragon]}
expect:
  verdict: legal
  chains: [[D.D. Designator]]
  A: {life: 8000, hand: [Celtic Guardian], monsters: [], spells: [], graveyard: [D.D. Designator], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [Blue-Eyes White Dragon], deck: 20}
---
id: modern-1-48092532-1
title: Karma Cut activates; the turn ends; D.D. Survivor activates
ruleset: modern
tags: ['card: D.D. Survivor', positive, plain]
source: ocgcore
A: {monsters: [D.D. Survivor, Giant Soldier of Stone]}
B: {hand: [Dragon Zombie], spells: [Karma Cut]}
play:
  - {activate: Karma Cut, cost: Dragon Zombie, target: D.D. Survivor}
  - {phase: end}
  - {activate: D.D. Survivor, position: defense}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Karma Cut], [D.D. Survivor]]
  A: {life: 8000, hand: [], monsters: [{card: D.D. Survivor, position: defense, atk: 1800, def: 200}, {card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Dragon Zombie, Karma Cut], banished: [], deck: 19}
---
id: modern-1-48092532-3
title: Karma Cut activates; the turn ends; D.D. Survivor activates
ruleset: modern
tags: ['card: D.D. Survivor', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: D.D. Survivor, position: defense}, Summoned Skull]}
B: {hand: [Thousand-Eyes Idol], spells: [Karma Cut]}
play:
  - {activate: Karma Cut, cost: Thousand-Eyes Idol, target: D.D. Survivor}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Karma Cut], [D.D. Survivor]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: D.D. Survivor, position: attack, atk: 1800, def: 200}, {card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Karma Cut, Thousand-Eyes Idol], banished: [], deck: 20}
---
id: modern-1-86805855-1
title: Mystic Horseman attacks Dark Blade the Dragon Knight; Dark Blade the Dragon Knight activates
ruleset: modern
tags: ['card: Dark Blade the Dragon Knight', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Dark Blade the Dragon Knight]}
B: {monsters: [Mystic Horseman, Summoned Skull], graveyard: [Celtic Guardian]}
play:
  - {phase: battle}
  - {attack: Mystic Horseman, target: Dark Blade the Dragon Knight}
  - {activate: Dark Blade the Dragon Knight, target: Celtic Guardian}
expect:
  verdict: legal
  chains: [[Dark Blade the Dragon Knight]]
  A: {life: 8000, hand: [], monsters: [{card: Dark Blade the Dragon Knight, position: attack, atk: 2200, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7100, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [Mystic Horseman], banished: [Celtic Guardian], deck: 20}
---
id: modern-1-13722870-2
title: Polymerization activates (Dark Flare Knight in play)
ruleset: modern
tags: ['card: Dark Flare Knight', positive, plain, 'needs: Flame Swordsman']
source: ocgcore
A: {hand: [Dark Magician, Polymerization], monsters: [Flame Swordsman], extra: [Dark Flare Knight]}
B: {}
play:
  - {activate: Polymerization, choose: [Dark Flare Knight, Flame Swordsman, Dark Magician]}
expect:
  verdict: legal
  chains: [[Polymerization]]
  A: {life: 8000, hand: [], monsters: [{card: Dark Flare Knight, position: attack, atk: 2200, def: 800}], spells: [], graveyard: [Dark Magician, Flame Swordsman, Polymerization], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-40737112-1
title: Dark Magician of Chaos is summoned; the turn ends; Dark Magician of Chaos activates
ruleset: modern
tags: ['card: Dark Magician of Chaos', positive, plain]
source: ocgcore
A: {hand: [Dark Magician of Chaos], monsters: [{card: Gene-Warped Warwolf, position: defense}, {card: Summoned Skull, position: defense}], graveyard: [E - Emergency Call]}
B: {}
play:
  - {summon: Dark Magician of Chaos, tribute: [Gene-Warped Warwolf, Summoned Skull]}
  - {phase: end}
  - {activate: Dark Magician of Chaos, target: E - Emergency Call}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Dark Magician of Chaos]]
  A: {life: 8000, hand: [E - Emergency Call], monsters: [{card: Dark Magician of Chaos, position: attack, atk: 2800, def: 2600}], spells: [], graveyard: [Gene-Warped Warwolf, Summoned Skull], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-40737112-2
title: Dark Magician of Chaos is summoned; Dark Magician of Chaos attacks Insect Knight; Dark Magician of Chaos activates
ruleset: modern
tags: ['card: Dark Magician of Chaos', positive, battle]
source: ocgcore
A: {hand: [Dark Magician of Chaos], monsters: [{card: Flying Penguin, position: defense}, Ansatsu]}
B: {monsters: [Insect Knight]}
play:
  - {summon: Dark Magician of Chaos, tribute: [Flying Penguin, Ansatsu]}
  - {phase: battle}
  - {attack: Dark Magician of Chaos, target: Insect Knight}
  - {activate: Dark Magician of Chaos}
expect:
  verdict: legal
  chains: [[Dark Magician of Chaos]]
  A: {life: 8000, hand: [], monsters: [{card: Dark Magician of Chaos, position: attack, atk: 2800, def: 2600}], spells: [], graveyard: [Ansatsu, Flying Penguin], banished: [], deck: 20}
  B: {life: 7100, hand: [], monsters: [], spells: [], graveyard: [], banished: [Insect Knight], deck: 20}
---
id: modern-1-74713516-1
title: Dark Mimic LV3 attacks set Dark Mimic LV1; Dark Mimic LV1 activates
ruleset: modern
tags: ['card: Dark Mimic LV1', positive, battle, 'needs: Dark Mimic LV3']
source: ocgcore
turn: B
A: {hand: [Dark Mimic LV3], monsters: [{card: Dark Mimic LV1, position: set}, {card: Dark Mimic LV3, position: set}, Takuhee]}
B: {monsters: [Dark Mimic LV3]}
play:
  - {phase: battle}
  - {attack: Dark Mimic LV3, target: Dark Mimic LV1}
  - {activate: Dark Mimic LV1}
expect:
  verdict: legal
  chains: [[Dark Mimic LV1]]
  A: {life: 8000, hand: [Dark Mimic LV3, Unknown card], monsters: [{card: Dark Mimic LV1, position: defense, atk: 100, def: 1000}, {card: Dark Mimic LV3, position: set}, {card: Takuhee, position: attack, atk: 1450, def: 1000}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [{card: Dark Mimic LV3, position: attack, atk: 1000, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-74713516-2
title: Two turns end; Dark Mimic LV1 activates
ruleset: modern
tags: ['card: Dark Mimic LV1', positive, plain, 'needs: Dark Mimic LV3']
source: ocgcore
A: {hand: [Dark Mimic LV3], monsters: [Dark Mimic LV1]}
B: {}
play:
  - {phase: main}
  - {phase: standby}
  - {activate: Dark Mimic LV1, choose: Dark Mimic LV3}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Dark Mimic LV1]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Dark Mimic LV3, position: attack, atk: 1000, def: 1000}], spells: [], graveyard: [Dark Mimic LV1], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-1102515-1
title: Dark Mimic LV3 attacks Giant Soldier; Dark Mimic LV3 activates
ruleset: modern
tags: ['card: Dark Mimic LV3', positive, battle]
source: ocgcore
A: {monsters: [Dark Mimic LV3]}
B: {monsters: [Giant Soldier of Stone]}
play:
  - {phase: battle}
  - {attack: Dark Mimic LV3, target: Giant Soldier of Stone}
  - {activate: Dark Mimic LV3}
expect:
  verdict: legal
  chains: [[Dark Mimic LV3]]
  A: {life: 7700, hand: [Unknown card], monsters: [], spells: [], graveyard: [Dark Mimic LV3], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-1102515-2
title: Dark Mimic LV3 is summoned; Dark Mimic LV3 attacks Beta The Magnet Warrior; Dark Mimic LV3 activates
ruleset: modern
tags: ['card: Dark Mimic LV3', positive, battle]
source: ocgcore
A: {hand: [Dark Mimic LV3]}
B: {monsters: [Beta The Magnet Warrior]}
play:
  - {summon: Dark Mimic LV3}
  - {phase: battle}
  - {attack: Dark Mimic LV3, target: Beta The Magnet Warrior}
  - {activate: Dark Mimic LV3}
expect:
  verdict: legal
  chains: [[Dark Mimic LV3]]
  A: {life: 7300, hand: [Unknown card], monsters: [], spells: [], graveyard: [Dark Mimic LV3], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [{card: Beta The Magnet Warrior, position: attack, atk: 1700, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-98502113-3
title: Dark Paladin is chained to Trade-In
ruleset: modern
tags: ['card: Dark Paladin', positive, plain]
source: ocgcore
A: {hand: [Jinzo, Trade-In, Tri-Horned Dragon], monsters: [Dark Paladin]}
B: {}
play:
  - {activate: Trade-In, cost: Tri-Horned Dragon}
  - {activate: Dark Paladin, cost: Jinzo}
expect:
  verdict: legal
  chains: [[Trade-In, Dark Paladin]]
  A: {life: 8000, hand: [], monsters: [{card: Dark Paladin, position: attack, atk: 3400, def: 2400}], spells: [], graveyard: [Jinzo, Trade-In, Tri-Horned Dragon], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-98502113-4
title: Dark Paladin is chained to Smashing Ground
ruleset: modern
tags: ['card: Dark Paladin', positive, plain]
source: ocgcore
turn: B
A: {hand: [Giant Soldier of Stone], monsters: [Dark Paladin]}
B: {hand: [Smashing Ground]}
play:
  - {activate: Smashing Ground}
  - {activate: Dark Paladin, cost: Giant Soldier of Stone}
expect:
  verdict: legal
  chains: [[Smashing Ground, Dark Paladin]]
  A: {life: 8000, hand: [], monsters: [{card: Dark Paladin, position: attack, atk: 2900, def: 2400}], spells: [], graveyard: [Giant Soldier of Stone], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Smashing Ground], banished: [], deck: 20}
---
id: modern-1-6967870-1
title: Dark Scorpion - Cliff the Trap Remover is summoned; Dark Scorpion - Cliff the Trap Remover attacks Kozaky; Dark Scorpion - Cliff the Trap Remover activates
ruleset: modern
tags: ['card: Dark Scorpion - Cliff the Trap Remover', positive, battle]
source: ocgcore
A: {hand: [Dark Scorpion - Cliff the Trap Remover], monsters: [Girochin Kuwagata]}
B: {monsters: [Kozaky]}
play:
  - {summon: Dark Scorpion - Cliff the Trap Remover}
  - {phase: battle}
  - {attack: Dark Scorpion - Cliff the Trap Remover, target: Kozaky}
  - {activate: Dark Scorpion - Cliff the Trap Remover}
expect:
  verdict: legal
  chains: [[Dark Scorpion - Cliff the Trap Remover]]
  A: {life: 8000, hand: [], monsters: [{card: Girochin Kuwagata, position: attack, atk: 1700, def: 1000}, {card: Dark Scorpion - Cliff the Trap Remover, position: attack, atk: 1200, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7200, hand: [], monsters: [], spells: [], graveyard: [Kozaky, Unknown card, Unknown card], banished: [], deck: 18}
---
id: modern-1-6967870-2
title: Dark Scorpion - Cliff the Trap Remover is summoned; Blue-Eyes White Dragon attacks set Hard Armor; Dark Scorpion - Cliff the Trap Remover attacks directly; Dark Scorpion - Cliff the Trap Remover activates
ruleset: modern
tags: ['card: Dark Scorpion - Cliff the Trap Remover', positive, battle, effect-number]
source: ocgcore
A: {hand: [Dark Scorpion - Cliff the Trap Remover], monsters: [Blue-Eyes White Dragon]}
B: {monsters: [{card: Hard Armor, position: set}], spells: [Royal Oppression]}
play:
  - {summon: Dark Scorpion - Cliff the Trap Remover}
  - {phase: battle}
  - {attack: Blue-Eyes White Dragon, target: Hard Armor}
  - {attack: Dark Scorpion - Cliff the Trap Remover}
  - {activate: Dark Scorpion - Cliff the Trap Remover, effect: 1, target: Royal Oppression}
expect:
  verdict: legal
  chains: [[Dark Scorpion - Cliff the Trap Remover]]
  A: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}, {card: Dark Scorpion - Cliff the Trap Remover, position: attack, atk: 1200, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6800, hand: [], monsters: [], spells: [], graveyard: [Hard Armor, Royal Oppression], banished: [], deck: 20}
---
id: modern-1-69542930-1
title: Dedication through Light and Darkness activates
ruleset: modern
tags: ['card: Dedication through Light and Darkness', positive, plain, 'needs: Dark Magician of Chaos']
source: ocgcore
A: {hand: [Dark Magician of Chaos], monsters: [Dark Magician], spells: [Dedication through Light and Darkness]}
B: {}
play:
  - {activate: Dedication through Light and Darkness, cost: Dark Magician, choose: Dark Magician of Chaos}
expect:
  verdict: legal
  chains: [[Dedication through Light and Darkness]]
  A: {life: 8000, hand: [], monsters: [{card: Dark Magician of Chaos, position: attack, atk: 2800, def: 2600}], spells: [], graveyard: [Dark Magician, Dedication through Light and Darkness], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-44763025-1
title: Delinquent Duo activates
ruleset: modern
tags: ['card: Delinquent Duo', positive, plain]
source: ocgcore
A: {hand: [Delinquent Duo]}
B: {hand: [Kozaky]}
play:
  - {activate: Delinquent Duo}
expect:
  verdict: legal
  chains: [[Delinquent Duo]]
  A: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [Delinquent Duo], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Kozaky], banished: [], deck: 20}
---
id: modern-1-2326738-1
title: Des Lacooda is flip summoned; Des Lacooda activates
ruleset: modern
tags: ['card: Des Lacooda', positive, plain]
source: ocgcore
A: {monsters: [{card: Des Lacooda, position: set}]}
B: {}
play:
  - {flip_summon: Des Lacooda}
  - {activate: Des Lacooda}
expect:
  verdict: legal
  chains: [[Des Lacooda]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Des Lacooda, position: attack, atk: 500, def: 600}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-2326738-2
title: Des Lacooda is summoned; Des Lacooda activates
ruleset: modern
tags: ['card: Des Lacooda', positive, plain]
source: ocgcore
A: {hand: [Des Lacooda], monsters: [Gene-Warped Warwolf]}
B: {}
play:
  - {summon: Des Lacooda}
  - {activate: Des Lacooda}
expect:
  verdict: legal
  chains: [[Des Lacooda]]
  A: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}, {card: Des Lacooda, position: set}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-50939127-1
title: Fissure activates (Different Dimension Dragon in play)
ruleset: modern
tags: ['card: Different Dimension Dragon', positive, plain]
source: ocgcore
turn: B
A: {hand: [Archfiend Soldier], monsters: [Different Dimension Dragon]}
B: {hand: [Fissure]}
play:
  - {activate: Fissure}
expect:
  verdict: legal
  chains: [[Fissure]]
  A: {life: 8000, hand: [Archfiend Soldier], monsters: [{card: Different Dimension Dragon, position: attack, atk: 1200, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Fissure], banished: [], deck: 20}
---
id: modern-1-50939127-2
title: Hunter Spider attacks Different Dimension Dragon
ruleset: modern
tags: ['card: Different Dimension Dragon', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Different Dimension Dragon, position: defense}]}
B: {monsters: [Hunter Spider]}
play:
  - {phase: battle}
  - {attack: Hunter Spider, target: Different Dimension Dragon}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Different Dimension Dragon, position: defense, atk: 1200, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Hunter Spider, position: attack, atk: 1600, def: 1400}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-16435215-1
title: Dragged Down into the Grave activates
ruleset: modern
tags: ['card: Dragged Down into the Grave', positive, plain]
source: ocgcore
A: {hand: [Dragged Down into the Grave, Dunames Dark Witch]}
B: {hand: [Luster Dragon]}
play:
  - {activate: Dragged Down into the Grave, choose: [Luster Dragon, Dunames Dark Witch]}
expect:
  verdict: legal
  chains: [[Dragged Down into the Grave]]
  A: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Dragged Down into the Grave, Dunames Dark Witch], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Luster Dragon], banished: [], deck: 19}
---
id: modern-1-13215230-1
title: Dream Clown is turned; Dream Clown activates
ruleset: modern
tags: ['card: Dream Clown', positive, plain]
source: ocgcore
A: {hand: [Summoned Skull], monsters: [Dream Clown]}
B: {monsters: [Volcanic Rat]}
play:
  - {change_position: Dream Clown}
  - {activate: Dream Clown, target: Volcanic Rat}
expect:
  verdict: legal
  chains: [[Dream Clown]]
  A: {life: 8000, hand: [Summoned Skull], monsters: [{card: Dream Clown, position: defense, atk: 1200, def: 900}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Volcanic Rat], banished: [], deck: 20}
---
id: modern-1-69954399-1
title: Ekibyo Drakmord activates
ruleset: modern
tags: ['card: Ekibyo Drakmord', positive, plain]
source: ocgcore
A: {hand: [Ekibyo Drakmord], monsters: [{card: Kurama, position: defense}, Mystical Elf]}
B: {}
play:
  - {activate: Ekibyo Drakmord, target: Kurama}
expect:
  verdict: legal
  chains: [[Ekibyo Drakmord]]
  A: {life: 8000, hand: [], monsters: [{card: Kurama, position: defense, atk: 800, def: 800}, {card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [{card: Ekibyo Drakmord, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-11324436-1
title: Morphing Jar is flip summoned; Morphing Jar activates; Electric Snake activates
ruleset: modern
tags: ['card: Electric Snake', positive, plain]
source: ocgcore
turn: B
A: {hand: [Electric Snake, E - Emergency Call]}
B: {monsters: [{card: Morphing Jar, position: set}]}
play:
  - {flip_summon: Morphing Jar}
  - {activate: Electric Snake}
expect:
  verdict: legal
  chains: [[Morphing Jar], [Electric Snake]]
  A: {life: 8000, hand: [Unknown card, Unknown card, Unknown card, Unknown card, Unknown card, Unknown card, Unknown card], monsters: [], spells: [], graveyard: [E - Emergency Call, Electric Snake], banished: [], deck: 13}
  B: {life: 8000, hand: [Unknown card, Unknown card, Unknown card, Unknown card, Unknown card], monsters: [{card: Morphing Jar, position: attack, atk: 700, def: 600}], spells: [], graveyard: [], banished: [], deck: 15}
---
id: modern-1-92755808-1
title: Garoozis is summoned (Element Saurus in play)
ruleset: modern
tags: ['card: Element Saurus', positive, plain]
source: ocgcore
A: {hand: [Garoozis], monsters: [Element Saurus, Gene-Warped Warwolf], graveyard: [Mighty Guard]}
B: {}
play:
  - {summon: Garoozis, tribute: Gene-Warped Warwolf}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Element Saurus, position: attack, atk: 2000, def: 1200}, {card: Garoozis, position: attack, atk: 1800, def: 1500}], spells: [], graveyard: [Gene-Warped Warwolf, Mighty Guard], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-92755808-2
title: 'Element Saurus: play goes on to the battle phase'
ruleset: modern
tags: ['card: Element Saurus', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: Element Saurus, position: defense}]}
B: {monsters: ['Darkfire Soldier #2']}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Element Saurus, position: defense, atk: 2000, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: 'Darkfire Soldier #2', position: attack, atk: 1700, def: 1100}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-35809262-1
title: Polymerization activates; Elemental HERO Flame Wingman attacks set Warwolf; Elemental HERO Flame Wingman activates
ruleset: modern
tags: ['card: Elemental HERO Flame Wingman', positive, battle]
source: ocgcore
A: {hand: [Polymerization], monsters: [Elemental HERO Avian, Elemental HERO Burstinatrix], extra: [Elemental HERO Flame Wingman]}
B: {monsters: [{card: Gene-Warped Warwolf, position: set}]}
play:
  - {activate: Polymerization, choose: [Elemental HERO Flame Wingman, Elemental HERO Burstinatrix, Elemental HERO Avian]}
  - {phase: battle}
  - {attack: Elemental HERO Flame Wingman, target: Gene-Warped Warwolf}
  - {activate: Elemental HERO Flame Wingman, at: damage-step-end}
expect:
  verdict: legal
  chains: [[Polymerization], [Elemental HERO Flame Wingman]]
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Flame Wingman, position: attack, atk: 2100, def: 1200}], spells: [], graveyard: [Elemental HERO Avian, Elemental HERO Burstinatrix, Polymerization], banished: [], deck: 20}
  B: {life: 6000, hand: [], monsters: [], spells: [], graveyard: [Gene-Warped Warwolf], banished: [], deck: 20}
---
id: modern-1-35809262-3
title: Pale Beast attacks Elemental HERO Flame Wingman; Elemental HERO Flame Wingman activates
ruleset: modern
tags: ['card: Elemental HERO Flame Wingman', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Elemental HERO Flame Wingman]}
B: {monsters: [Pale Beast]}
play:
  - {phase: battle}
  - {attack: Pale Beast, target: Elemental HERO Flame Wingman}
  - {activate: Elemental HERO Flame Wingman}
expect:
  verdict: legal
  chains: [[Elemental HERO Flame Wingman]]
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Flame Wingman, position: attack, atk: 2100, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 5900, hand: [], monsters: [], spells: [], graveyard: [Pale Beast], banished: [], deck: 20}
---
id: modern-1-61204971-1
title: Elemental HERO Thunder Giant activates
ruleset: modern
tags: ['card: Elemental HERO Thunder Giant', positive, plain]
source: ocgcore
A: {hand: [Dunames Dark Witch], monsters: [Elemental HERO Thunder Giant, Killer Needle]}
B: {}
play:
  - {activate: Elemental HERO Thunder Giant, cost: Dunames Dark Witch, target: Killer Needle}
expect:
  verdict: legal
  chains: [[Elemental HERO Thunder Giant]]
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Thunder Giant, position: attack, atk: 2400, def: 1500}], spells: [], graveyard: [Dunames Dark Witch, Killer Needle], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-61204971-2
title: Polymerization activates; Elemental HERO Thunder Giant activates
ruleset: modern
tags: ['card: Elemental HERO Thunder Giant', positive, plain]
source: ocgcore
A: {hand: [Elemental HERO Clayman, Polymerization, Psychic Kappa], monsters: [Elemental HERO Sparkman], extra: [Elemental HERO Thunder Giant]}
B: {monsters: [{card: Banisher of the Radiance, position: defense}]}
play:
  - {activate: Polymerization, choose: [Elemental HERO Thunder Giant, Elemental HERO Sparkman, Elemental HERO Clayman]}
  - {activate: Elemental HERO Thunder Giant, cost: Psychic Kappa, target: Banisher of the Radiance}
expect:
  verdict: legal
  chains: [[Polymerization], [Elemental HERO Thunder Giant]]
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Thunder Giant, position: attack, atk: 2400, def: 1500}], spells: [], graveyard: [], banished: [Elemental HERO Clayman, Elemental HERO Sparkman, Polymerization, Psychic Kappa], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Banisher of the Radiance], banished: [], deck: 20}
---
id: modern-1-75043725-1
title: Blue-Eyes White Dragon is summoned; Emissary of the Afterlife activates
ruleset: modern
tags: ['card: Emissary of the Afterlife', positive, plain]
source: ocgcore
A: {hand: [Blue-Eyes White Dragon], monsters: [Emissary of the Afterlife, {card: Kozaky, position: defense}], deck: [King Fog, 10]}
B: {}
play:
  - {summon: Blue-Eyes White Dragon, tribute: [Kozaky, Emissary of the Afterlife]}
  - {activate: Emissary of the Afterlife, choose: King Fog}
expect:
  verdict: legal
  chains: [[Emissary of the Afterlife]]
  A: {life: 8000, hand: [King Fog], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [Emissary of the Afterlife, Kozaky], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-75043725-3
title: Emissary of the Afterlife attacks Archfiend Soldier; Emissary of the Afterlife activates
ruleset: modern
tags: ['card: Emissary of the Afterlife', positive, battle]
source: ocgcore
A: {monsters: [Emissary of the Afterlife], deck: [Water Spirit, 10]}
B: {monsters: [Archfiend Soldier], deck: [Kozaky, 10]}
play:
  - {phase: battle}
  - {attack: Emissary of the Afterlife, target: Archfiend Soldier}
  - {activate: Emissary of the Afterlife, at: damage-step-end, choose: [Water Spirit, Kozaky]}
expect:
  verdict: legal
  chains: [[Emissary of the Afterlife]]
  A: {life: 7700, hand: [Water Spirit], monsters: [], spells: [], graveyard: [Emissary of the Afterlife], banished: [], deck: 10}
  B: {life: 8000, hand: [Kozaky], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 10}
---
id: modern-1-76909279-1
title: Enraged Battle Ox is summoned; Enraged Battle Ox attacks set Celtic Guardian
ruleset: modern
tags: ['card: Enraged Battle Ox', positive, battle]
source: ocgcore
A: {hand: [Enraged Battle Ox], monsters: [{card: Giant Soldier of Stone, position: set}]}
B: {monsters: [{card: Celtic Guardian, position: set}]}
play:
  - {summon: Enraged Battle Ox}
  - {phase: battle}
  - {attack: Enraged Battle Ox, target: Celtic Guardian}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: set}, {card: Enraged Battle Ox, position: attack, atk: 1700, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [Celtic Guardian], banished: [], deck: 20}
---
id: modern-1-76909279-2
title: Garnecia Elefantis attacks set Kozaky (Enraged Battle Ox in play)
ruleset: modern
tags: ['card: Enraged Battle Ox', positive, battle]
source: ocgcore
A: {monsters: [Enraged Battle Ox, Garnecia Elefantis, 'Nekogal #1']}
B: {monsters: [{card: Kozaky, position: set}]}
play:
  - {phase: battle}
  - {attack: Garnecia Elefantis, target: Kozaky}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Enraged Battle Ox, position: attack, atk: 1700, def: 1000}, {card: Garnecia Elefantis, position: attack, atk: 2400, def: 2000}, {card: 'Nekogal #1', position: attack, atk: 1100, def: 900}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6000, hand: [], monsters: [], spells: [], graveyard: [Kozaky], banished: [], deck: 20}
---
id: modern-1-32919136-1
title: Falling Down activates; the turn ends; Falling Down activates
ruleset: modern
tags: ['card: Falling Down', positive, plain]
source: ocgcore
A: {hand: [Falling Down], monsters: [Summoned Skull]}
B: {monsters: [Kozaky]}
play:
  - {activate: Falling Down, target: Kozaky}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Falling Down], [Falling Down]]
  A: {life: 7200, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}, {card: Kozaky, position: attack, atk: 400, def: 400}], spells: [{card: Falling Down, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-32919136-2
title: Falling Down activates
ruleset: modern
tags: ['card: Falling Down', positive, plain]
source: ocgcore
A: {monsters: [Celtic Guardian], spells: [Falling Down]}
B: {monsters: [{card: Kozaky, position: defense}]}
play:
  - {activate: Falling Down, target: Kozaky}
expect:
  verdict: legal
  chains: [[Falling Down]]
  A: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [Falling Down], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Kozaky, position: defense, atk: 400, def: 400}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-34193084-1
title: Morphing Jar is flip summoned; Morphing Jar activates; Fear from the Dark activates
ruleset: modern
tags: ['card: Fear from the Dark', positive, plain]
source: ocgcore
turn: B
A: {hand: [Fear from the Dark, Stuffed Animal, Celtic Guardian, Blue-Eyes White Dragon]}
B: {hand: [Summoned Skull, Dunames Dark Witch], monsters: [{card: Morphing Jar, position: set}]}
play:
  - {flip_summon: Morphing Jar}
  - {activate: Fear from the Dark}
expect:
  verdict: legal
  chains: [[Morphing Jar], [Fear from the Dark]]
  A: {life: 8000, hand: [Unknown card, Unknown card, Unknown card, Unknown card, Unknown card], monsters: [{card: Fear from the Dark, position: attack, atk: 1700, def: 1500}], spells: [], graveyard: [Blue-Eyes White Dragon, Celtic Guardian, Stuffed Animal], banished: [], deck: 15}
  B: {life: 8000, hand: [Unknown card, Unknown card, Unknown card, Unknown card, Unknown card], monsters: [{card: Morphing Jar, position: attack, atk: 700, def: 600}], spells: [], graveyard: [Dunames Dark Witch, Summoned Skull], banished: [], deck: 15}
---
id: modern-1-37406863-4
title: Magic Jammer is chained to Fengsheng Mirror
ruleset: modern
tags: ['card: Fengsheng Mirror', positive, answered]
source: ocgcore
A: {hand: [Fengsheng Mirror]}
B: {hand: [Giant Soldier of Stone], spells: [Magic Jammer]}
play:
  - {activate: Fengsheng Mirror}
  - {activate: Magic Jammer, cost: Giant Soldier of Stone}
expect:
  verdict: legal
  chains: [[Fengsheng Mirror, Magic Jammer]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Fengsheng Mirror], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Giant Soldier of Stone, Magic Jammer], banished: [], deck: 20}
---
id: modern-1-16556849-1
title: Freed the Brave Wanderer is summoned; Freed the Brave Wanderer activates
ruleset: modern
tags: ['card: Freed the Brave Wanderer', positive, plain]
source: ocgcore
A: {hand: [Freed the Brave Wanderer], graveyard: [Blue-Eyes White Dragon, Rogue Doll]}
B: {monsters: [Dunames Dark Witch]}
play:
  - {summon: Freed the Brave Wanderer}
  - {activate: Freed the Brave Wanderer, cost: [Rogue Doll, Blue-Eyes White Dragon], target: Dunames Dark Witch}
expect:
  verdict: legal
  chains: [[Freed the Brave Wanderer]]
  A: {life: 8000, hand: [], monsters: [{card: Freed the Brave Wanderer, position: attack, atk: 1700, def: 1200}], spells: [], graveyard: [], banished: [Blue-Eyes White Dragon, Rogue Doll], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Dunames Dark Witch], banished: [], deck: 20}
---
id: modern-1-87751584-1
title: Polymerization activates (Gatling Dragon in play)
ruleset: modern
tags: ['card: Gatling Dragon', positive, plain, 'needs: Barrel Dragon', 'needs: Blowback Dragon']
source: ocgcore
A: {hand: [Barrel Dragon, Polymerization], monsters: [Blowback Dragon], extra: [Gatling Dragon]}
B: {}
play:
  - {activate: Polymerization, choose: [Gatling Dragon, Blowback Dragon, Barrel Dragon]}
expect:
  verdict: legal
  chains: [[Polymerization]]
  A: {life: 8000, hand: [], monsters: [{card: Gatling Dragon, position: attack, atk: 2600, def: 1200}], spells: [], graveyard: [Barrel Dragon, Blowback Dragon, Polymerization], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-47606319-1
title: Blue-Eyes White Dragon attacks Gigantes; Gigantes activates
ruleset: modern
tags: ['card: Gigantes', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Gigantes], spells: [Phoenix Wing Wind Blast, Macro Cosmos]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {phase: battle}
  - {attack: Blue-Eyes White Dragon, target: Gigantes}
  - {activate: Gigantes, at: damage-step-end}
expect:
  verdict: legal
  chains: [[Gigantes]]
  A: {life: 6900, hand: [], monsters: [], spells: [], graveyard: [Gigantes, Macro Cosmos, Phoenix Wing Wind Blast], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-47606319-2
title: Summoned Skull is summoned; Gigantes is special summoned
ruleset: modern
tags: ['card: Gigantes', positive, plain]
source: ocgcore
A: {hand: [Gigantes, Summoned Skull], monsters: [Giant Soldier of Stone, Archfiend Marmot of Nefariousness]}
B: {}
play:
  - {summon: Summoned Skull, tribute: Archfiend Marmot of Nefariousness}
  - {special_summon: Gigantes, cost: Archfiend Marmot of Nefariousness}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}, {card: Summoned Skull, position: attack, atk: 2500, def: 1200}, {card: Gigantes, position: attack, atk: 1900, def: 1300}], spells: [], graveyard: [], banished: [Archfiend Marmot of Nefariousness], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-45894482-1
title: Gilasaurus is special summoned; Gilasaurus activates
ruleset: modern
tags: ['card: Gilasaurus', positive, plain]
source: ocgcore
A: {hand: [Gilasaurus], monsters: [{card: Lizard Soldier, position: defense}]}
B: {graveyard: [Summoned Skull]}
play:
  - {special_summon: Gilasaurus}
  - {activate: Gilasaurus, choose: Summoned Skull}
expect:
  verdict: legal
  chains: [[Gilasaurus]]
  A: {life: 8000, hand: [], monsters: [{card: Lizard Soldier, position: defense, atk: 1100, def: 800}, {card: Gilasaurus, position: attack, atk: 1400, def: 400}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-52323207-1
title: Golem Sentry activates
ruleset: modern
tags: ['card: Golem Sentry', positive, plain]
source: ocgcore
A: {monsters: [Golem Sentry]}
B: {}
play:
  - {activate: Golem Sentry}
expect:
  verdict: legal
  chains: [[Golem Sentry]]
  A: {life: 8000, hand: [], monsters: [{card: Golem Sentry, position: set}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-52323207-2
title: Golem Sentry is flip summoned; Golem Sentry activates
ruleset: modern
tags: ['card: Golem Sentry', positive, plain]
source: ocgcore
A: {monsters: [{card: Golem Sentry, position: set}]}
B: {monsters: [Summoned Skull]}
play:
  - {flip_summon: Golem Sentry}
  - {activate: Golem Sentry, target: Summoned Skull}
expect:
  verdict: legal
  chains: [[Golem Sentry]]
  A: {life: 8000, hand: [], monsters: [{card: Golem Sentry, position: attack, atk: 800, def: 1800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Summoned Skull], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-9744376-1
title: Good Goblin Housekeeping activates
ruleset: modern
tags: ['card: Good Goblin Housekeeping', positive, plain]
source: ocgcore
A: {hand: [Science Soldier], monsters: [Shovel Crusher], spells: [Good Goblin Housekeeping], graveyard: [Good Goblin Housekeeping]}
B: {}
play:
  - {activate: Good Goblin Housekeeping, choose: Science Soldier}
expect:
  verdict: legal
  chains: [[Good Goblin Housekeeping]]
  A: {life: 8000, hand: [Unknown card, Unknown card], monsters: [{card: Shovel Crusher, position: attack, atk: 900, def: 1200}], spells: [], graveyard: [Good Goblin Housekeeping, Good Goblin Housekeeping], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-79571449-1
title: Graceful Charity activates
ruleset: modern
tags: ['card: Graceful Charity', positive, plain]
source: ocgcore
A: {hand: [Graceful Charity, Kozaky, Giant Soldier of Stone]}
B: {}
play:
  - {activate: Graceful Charity, choose: [Giant Soldier of Stone, Unknown card]}
expect:
  verdict: legal
  chains: [[Graceful Charity]]
  A: {life: 8000, hand: [Kozaky, Unknown card, Unknown card], monsters: [], spells: [], graveyard: [Giant Soldier of Stone, Graceful Charity, Unknown card], banished: [], deck: 17}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-60229110-1
title: Granmarg the Rock Monarch is summoned; Granmarg the Rock Monarch activates
ruleset: modern
tags: ['card: Granmarg the Rock Monarch', positive, plain]
source: ocgcore
A: {hand: [Granmarg the Rock Monarch], monsters: [Celtic Guardian]}
B: {monsters: [{card: Violent Rain, position: set}]}
play:
  - {summon: Granmarg the Rock Monarch, tribute: Celtic Guardian}
  - {activate: Granmarg the Rock Monarch, target: Violent Rain}
expect:
  verdict: legal
  chains: [[Granmarg the Rock Monarch]]
  A: {life: 8000, hand: [], monsters: [{card: Granmarg the Rock Monarch, position: attack, atk: 2400, def: 1000}], spells: [], graveyard: [Celtic Guardian], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Violent Rain], banished: [], deck: 20}
---
id: modern-1-63695531-1
title: Giant Soldier attacks set Three-Headed Geedo; Call of the Haunted activates; Gravekeeper's Spear Soldier attacks Three-Headed Geedo
ruleset: modern
tags: ['card: Gravekeeper''s Spear Soldier', positive, battle]
source: ocgcore
A: {monsters: [Giant Soldier of Stone], spells: [Call of the Haunted], graveyard: [Gravekeeper's Spear Soldier]}
B: {monsters: [{card: Three-Headed Geedo, position: set}]}
play:
  - {phase: battle}
  - {attack: Giant Soldier of Stone, target: Three-Headed Geedo}
  - {activate: Call of the Haunted, at: battle-step, target: Gravekeeper's Spear Soldier}
  - {attack: Gravekeeper's Spear Soldier, target: Three-Headed Geedo}
expect:
  verdict: legal
  chains: [[Call of the Haunted]]
  A: {life: 7900, hand: [], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}, {card: Gravekeeper's Spear Soldier, position: attack, atk: 1500, def: 1000}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 7900, hand: [], monsters: [], spells: [], graveyard: [Three-Headed Geedo], banished: [], deck: 20}
---
id: modern-1-63695531-2
title: Gravekeeper's Spear Soldier attacks set Celtic Guardian
ruleset: modern
tags: ['card: Gravekeeper''s Spear Soldier', positive, battle]
source: ocgcore
A: {monsters: [Gravekeeper's Spear Soldier, Gene-Warped Warwolf]}
B: {monsters: [{card: Celtic Guardian, position: set}]}
play:
  - {phase: battle}
  - {attack: Gravekeeper's Spear Soldier, target: Celtic Guardian}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Gravekeeper's Spear Soldier, position: attack, atk: 1500, def: 1000}, {card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7700, hand: [], monsters: [], spells: [], graveyard: [Celtic Guardian], banished: [], deck: 20}
---
id: modern-1-61831093-1
title: Greenkappa is flip summoned; Greenkappa activates
ruleset: modern
tags: ['card: Greenkappa', positive, plain]
source: ocgcore
A: {monsters: [{card: Greenkappa, position: set}], spells: [Trade-In, Shrink]}
B: {}
play:
  - {flip_summon: Greenkappa}
  - {activate: Greenkappa, at: summon-response, target: [Trade-In, Shrink]}
expect:
  verdict: legal
  chains: [[Greenkappa]]
  A: {life: 8000, hand: [], monsters: [{card: Greenkappa, position: attack, atk: 650, def: 900}], spells: [], graveyard: [Shrink, Trade-In], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-61831093-3
title: Gagagigo attacks set Greenkappa; Greenkappa activates
ruleset: modern
tags: ['card: Greenkappa', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Greenkappa, position: set}]}
B: {monsters: [Gagagigo], spells: [E - Emergency Call, Trap Stun]}
play:
  - {phase: battle}
  - {attack: Gagagigo, target: Greenkappa}
  - {activate: Greenkappa, target: [Trap Stun, E - Emergency Call]}
expect:
  verdict: legal
  chains: [[Greenkappa]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Greenkappa], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Gagagigo, position: attack, atk: 1850, def: 1000}], spells: [], graveyard: [E - Emergency Call, Trap Stun], banished: [], deck: 20}
---
id: modern-1-9817927-1
title: 'Gyaku-Gire Panda: play goes on to the battle phase'
ruleset: modern
tags: ['card: Gyaku-Gire Panda', positive, plain]
source: ocgcore
A: {monsters: [Gyaku-Gire Panda]}
B: {monsters: [Luster Dragon]}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Gyaku-Gire Panda, position: attack, atk: 1300, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-9817927-2
title: Gyaku-Gire Panda is summoned; Gyaku-Gire Panda attacks set Kozaky
ruleset: modern
tags: ['card: Gyaku-Gire Panda', positive, battle]
source: ocgcore
A: {hand: [Gyaku-Gire Panda]}
B: {monsters: [{card: Kozaky, position: set}]}
play:
  - {summon: Gyaku-Gire Panda}
  - {phase: battle}
  - {attack: Gyaku-Gire Panda, target: Kozaky}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Gyaku-Gire Panda, position: attack, atk: 800, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7100, hand: [], monsters: [], spells: [], graveyard: [Kozaky], banished: [], deck: 20}
---
id: modern-1-88789641-1
title: Hallowed Life Barrier is chained to Tremendous Fire
ruleset: modern
tags: ['card: Hallowed Life Barrier', positive, plain, 'needs: Tremendous Fire']
source: ocgcore
turn: B
A: {hand: [Celtic Guardian], monsters: [{card: Queen Bird, position: set}], spells: [Hallowed Life Barrier]}
B: {hand: [Tremendous Fire]}
play:
  - {activate: Tremendous Fire}
  - {activate: Hallowed Life Barrier, cost: Celtic Guardian}
expect:
  verdict: legal
  chains: [[Tremendous Fire, Hallowed Life Barrier]]
  A: {life: 8000, hand: [], monsters: [{card: Queen Bird, position: set}], spells: [], graveyard: [Celtic Guardian, Hallowed Life Barrier], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [Tremendous Fire], banished: [], deck: 20}
---
id: modern-1-88789641-4
title: Hallowed Life Barrier activates; Warwolf attacks Summoned Skull
ruleset: modern
tags: ['card: Hallowed Life Barrier', positive, battle]
source: ocgcore
A: {hand: [Giant Soldier of Stone, Master & Expert], monsters: [Gene-Warped Warwolf], spells: [Hallowed Life Barrier]}
B: {monsters: [Summoned Skull]}
play:
  - {activate: Hallowed Life Barrier, cost: Master & Expert}
  - {phase: battle}
  - {attack: Gene-Warped Warwolf, target: Summoned Skull}
expect:
  verdict: legal
  chains: [[Hallowed Life Barrier]]
  A: {life: 8000, hand: [Giant Soldier of Stone], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [Hallowed Life Barrier, Master & Expert], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-98446407-1
title: Hand of Nephthys is summoned; Hand of Nephthys activates
ruleset: modern
tags: ['card: Hand of Nephthys', positive, plain, 'needs: Sacred Phoenix of Nephthys']
source: ocgcore
A: {hand: [Hand of Nephthys, Sacred Phoenix of Nephthys], monsters: [Sacred Phoenix of Nephthys]}
B: {monsters: [Sacred Phoenix of Nephthys]}
play:
  - {summon: Hand of Nephthys}
  - {activate: Hand of Nephthys, cost: Sacred Phoenix of Nephthys, choose: Sacred Phoenix of Nephthys}
expect:
  verdict: legal
  chains: [[Hand of Nephthys]]
  A: {life: 8000, hand: [], monsters: [{card: Sacred Phoenix of Nephthys, position: attack, atk: 2400, def: 1600}], spells: [], graveyard: [Hand of Nephthys, Sacred Phoenix of Nephthys], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Sacred Phoenix of Nephthys, position: attack, atk: 2400, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-98446407-3
title: Hand of Nephthys activates
ruleset: modern
tags: ['card: Hand of Nephthys', positive, plain, 'needs: Sacred Phoenix of Nephthys']
source: ocgcore
A: {monsters: [Hand of Nephthys, Right Arm of the Forbidden One], graveyard: [Sacred Phoenix of Nephthys], deck: [Sacred Phoenix of Nephthys, 10]}
B: {}
play:
  - {activate: Hand of Nephthys, cost: Right Arm of the Forbidden One, choose: Sacred Phoenix of Nephthys, position: defense}
expect:
  verdict: legal
  chains: [[Hand of Nephthys]]
  A: {life: 8000, hand: [], monsters: [{card: Sacred Phoenix of Nephthys, position: defense, atk: 2400, def: 1600}], spells: [], graveyard: [Hand of Nephthys, Right Arm of the Forbidden One, Sacred Phoenix of Nephthys], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-81863068-1
title: Hiro's Shadow Scout is flip summoned; Hiro's Shadow Scout activates
ruleset: modern
tags: ['card: Hiro''s Shadow Scout', positive, plain]
source: ocgcore
A: {monsters: [{card: Hiro's Shadow Scout, position: set}], graveyard: [Dunames Dark Witch]}
B: {deck: [Mystical Elf, Kozaky, Luster Dragon, 10]}
play:
  - {flip_summon: Hiro's Shadow Scout}
  - {activate: Hiro's Shadow Scout}
expect:
  verdict: legal
  chains: [[Hiro's Shadow Scout]]
  A: {life: 8000, hand: [], monsters: [{card: Hiro's Shadow Scout, position: attack, atk: 650, def: 500}], spells: [], graveyard: [Dunames Dark Witch], banished: [], deck: 20}
  B: {life: 8000, hand: [Kozaky, Luster Dragon, Mystical Elf], monsters: [], spells: [], graveyard: [], banished: [], deck: 10}
---
id: modern-1-81863068-3
title: Celtic Guardian attacks set Hiro's Shadow Scout; Hiro's Shadow Scout activates
ruleset: modern
tags: ['card: Hiro''s Shadow Scout', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Hiro's Shadow Scout, position: set}]}
B: {monsters: [Celtic Guardian], deck: [Mark of the Rose, Cards of Consonance, Judge Man, 10]}
play:
  - {phase: battle}
  - {attack: Celtic Guardian, target: Hiro's Shadow Scout}
  - {activate: Hiro's Shadow Scout, at: after-damage-calculation}
expect:
  verdict: legal
  chains: [[Hiro's Shadow Scout]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Hiro's Shadow Scout], banished: [], deck: 20}
  B: {life: 8000, hand: [Judge Man], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [Cards of Consonance, Mark of the Rose], banished: [], deck: 10}
---
id: modern-1-40410110-1
title: Homunculus the Alchemic Being activates
ruleset: modern
tags: ['card: Homunculus the Alchemic Being', positive, plain]
source: ocgcore
A: {monsters: [Homunculus the Alchemic Being]}
B: {}
play:
  - {activate: Homunculus the Alchemic Being, choose: DARK}
expect:
  verdict: legal
  chains: [[Homunculus the Alchemic Being]]
  A: {life: 8000, hand: [], monsters: [{card: Homunculus the Alchemic Being, position: attack, atk: 1800, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-40410110-3
title: Homunculus the Alchemic Being is summoned; Homunculus the Alchemic Being activates
ruleset: modern
tags: ['card: Homunculus the Alchemic Being', positive, plain]
source: ocgcore
A: {hand: [Homunculus the Alchemic Being]}
B: {}
play:
  - {summon: Homunculus the Alchemic Being}
  - {activate: Homunculus the Alchemic Being, choose: FIRE}
expect:
  verdict: legal
  chains: [[Homunculus the Alchemic Being]]
  A: {life: 8000, hand: [], monsters: [{card: Homunculus the Alchemic Being, position: attack, atk: 1800, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-48229808-1
title: Horus the Black Flame Dragon LV8 is flip summoned; Horus the Black Flame Dragon LV8 is chained to Heavy Storm
ruleset: modern
tags: ['card: Horus the Black Flame Dragon LV8', positive, plain]
source: ocgcore
A: {hand: [Heavy Storm], monsters: [{card: Horus the Black Flame Dragon LV8, position: set}]}
B: {spells: [Treacherous Trap Hole]}
play:
  - {flip_summon: Horus the Black Flame Dragon LV8}
  - {activate: Heavy Storm}
  - {activate: Horus the Black Flame Dragon LV8}
expect:
  verdict: legal
  chains: [[Heavy Storm, Horus the Black Flame Dragon LV8]]
  A: {life: 8000, hand: [], monsters: [{card: Horus the Black Flame Dragon LV8, position: attack, atk: 3000, def: 1800}], spells: [], graveyard: [Heavy Storm], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [{card: Treacherous Trap Hole, position: set}], graveyard: [], banished: [], deck: 20}
---
id: modern-1-48229808-3
title: Horus the Black Flame Dragon LV8 is chained to Giant Trunade
ruleset: modern
tags: ['card: Horus the Black Flame Dragon LV8', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: Horus the Black Flame Dragon LV8, position: defense}], spells: [Dimensional Prison]}
B: {hand: [Giant Trunade]}
play:
  - {activate: Giant Trunade}
  - {activate: Horus the Black Flame Dragon LV8}
expect:
  verdict: legal
  chains: [[Giant Trunade, Horus the Black Flame Dragon LV8]]
  A: {life: 8000, hand: [], monsters: [{card: Horus the Black Flame Dragon LV8, position: defense, atk: 3000, def: 1800}], spells: [{card: Dimensional Prison, position: set}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Giant Trunade], banished: [], deck: 20}
---
id: modern-1-21297224-1
title: Hysteric Fairy activates
ruleset: modern
tags: ['card: Hysteric Fairy', positive, plain]
source: ocgcore
A: {monsters: [Hysteric Fairy, {card: Fairy's Gift, position: defense}, Summoned Skull]}
B: {}
play:
  - {activate: Hysteric Fairy, cost: [Fairy's Gift, Summoned Skull]}
expect:
  verdict: legal
  chains: [[Hysteric Fairy]]
  A: {life: 9000, hand: [], monsters: [{card: Hysteric Fairy, position: attack, atk: 1800, def: 500}], spells: [], graveyard: [Fairy's Gift, Summoned Skull], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-21297224-3
title: Call of the Haunted activates; Hysteric Fairy activates
ruleset: modern
tags: ['card: Hysteric Fairy', positive, plain]
source: ocgcore
A: {monsters: [Gene-Warped Warwolf, Luster Dragon], spells: [Call of the Haunted], graveyard: [Hysteric Fairy, Giant Soldier of Stone]}
B: {}
play:
  - {activate: Call of the Haunted, target: Hysteric Fairy}
  - {activate: Hysteric Fairy, cost: [Luster Dragon, Gene-Warped Warwolf]}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Hysteric Fairy]]
  A: {life: 9000, hand: [], monsters: [{card: Hysteric Fairy, position: attack, atk: 1800, def: 500}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [Gene-Warped Warwolf, Giant Soldier of Stone, Luster Dragon], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-8581705-1
title: Infernalqueen Archfiend is summoned; the turn ends; Infernalqueen Archfiend activates
ruleset: modern
tags: ['card: Infernalqueen Archfiend', positive, plain]
source: ocgcore
A: {hand: [Infernalqueen Archfiend]}
B: {}
play:
  - {summon: Infernalqueen Archfiend}
  - {phase: standby}
  - {activate: Infernalqueen Archfiend, target: Infernalqueen Archfiend}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Infernalqueen Archfiend]]
  A: {life: 8000, hand: [], monsters: [{card: Infernalqueen Archfiend, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-8581705-3
title: The turn ends; Infernalqueen Archfiend activates
ruleset: modern
tags: ['card: Infernalqueen Archfiend', positive, plain]
source: ocgcore
A: {monsters: [Infernalqueen Archfiend, Summoned Skull]}
B: {}
play:
  - {phase: standby}
  - {activate: Infernalqueen Archfiend, target: Summoned Skull}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Infernalqueen Archfiend]]
  A: {life: 8000, hand: [], monsters: [{card: Infernalqueen Archfiend, position: attack, atk: 900, def: 1500}, {card: Summoned Skull, position: attack, atk: 3500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-73431236-1
title: Iron Blacksmith Kotetsu is flip summoned; Iron Blacksmith Kotetsu activates
ruleset: modern
tags: ['card: Iron Blacksmith Kotetsu', positive, plain]
source: ocgcore
A: {monsters: [{card: Iron Blacksmith Kotetsu, position: set}], deck: [Supervise, 10]}
B: {monsters: [Kozaky]}
play:
  - {flip_summon: Iron Blacksmith Kotetsu}
  - {activate: Iron Blacksmith Kotetsu, choose: Supervise}
expect:
  verdict: legal
  chains: [[Iron Blacksmith Kotetsu]]
  A: {life: 8000, hand: [Supervise], monsters: [{card: Iron Blacksmith Kotetsu, position: attack, atk: 500, def: 500}], spells: [], graveyard: [], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [{card: Kozaky, position: attack, atk: 400, def: 400}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-73431236-3
title: Gazelle the King of Mythical Beasts attacks set Iron Blacksmith Kotetsu; Iron Blacksmith Kotetsu activates
ruleset: modern
tags: ['card: Iron Blacksmith Kotetsu', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Iron Blacksmith Kotetsu, position: set}], deck: [Supervise, 10]}
B: {monsters: [Gazelle the King of Mythical Beasts]}
play:
  - {phase: battle}
  - {attack: Gazelle the King of Mythical Beasts, target: Iron Blacksmith Kotetsu}
  - {activate: Iron Blacksmith Kotetsu}
expect:
  verdict: legal
  chains: [[Iron Blacksmith Kotetsu]]
  A: {life: 8000, hand: [Supervise], monsters: [], spells: [], graveyard: [Iron Blacksmith Kotetsu], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [{card: Gazelle the King of Mythical Beasts, position: attack, atk: 1500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-55256016-1
title: Judgment of Anubis is chained to Heavy Storm
ruleset: modern
tags: ['card: Judgment of Anubis', positive, plain]
source: ocgcore
turn: B
A: {hand: [Luster Dragon], spells: [Judgment of Anubis, Compulsory Evacuation Device]}
B: {hand: [Heavy Storm], monsters: [Kozaky]}
play:
  - {activate: Heavy Storm}
  - {activate: Judgment of Anubis, cost: Luster Dragon}
expect:
  verdict: legal
  chains: [[Heavy Storm, Judgment of Anubis]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Compulsory Evacuation Device, position: set}], graveyard: [Judgment of Anubis, Luster Dragon], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Kozaky, position: attack, atk: 400, def: 400}], spells: [], graveyard: [Heavy Storm], banished: [], deck: 20}
---
id: modern-1-55256016-3
title: Judgment of Anubis is chained to Typhoon
ruleset: modern
tags: ['card: Judgment of Anubis', positive, plain]
source: ocgcore
turn: B
A: {hand: [Stone Ogre Grotto], spells: [Judgment of Anubis]}
B: {monsters: [Blue-Eyes White Dragon], spells: [Mystical Space Typhoon]}
play:
  - {activate: Mystical Space Typhoon, target: Judgment of Anubis}
  - {activate: Judgment of Anubis, cost: Stone Ogre Grotto}
expect:
  verdict: legal
  chains: [[Mystical Space Typhoon, Judgment of Anubis]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Judgment of Anubis, Stone Ogre Grotto], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [Mystical Space Typhoon], banished: [], deck: 20}
---
id: modern-1-13756293-1
title: Polymerization activates; King Dragun activates
ruleset: modern
tags: ['card: King Dragun', positive, plain, 'needs: Lord of D.']
source: ocgcore
A: {hand: [Lord of D., Polymerization, Luster Dragon], monsters: [Divine Dragon Ragnarok], extra: [King Dragun]}
B: {}
play:
  - {activate: Polymerization, choose: [King Dragun, Lord of D., Divine Dragon Ragnarok]}
  - {activate: King Dragun, choose: Luster Dragon}
expect:
  verdict: legal
  chains: [[Polymerization], [King Dragun]]
  A: {life: 8000, hand: [], monsters: [{card: King Dragun, position: attack, atk: 2400, def: 1100}, {card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [Divine Dragon Ragnarok, Lord of D., Polymerization], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-13756293-3
title: King Dragun activates
ruleset: modern
tags: ['card: King Dragun', positive, plain]
source: ocgcore
A: {hand: [Luster Dragon], monsters: [King Dragun]}
B: {}
play:
  - {activate: King Dragun, choose: Luster Dragon}
expect:
  verdict: legal
  chains: [[King Dragun]]
  A: {life: 8000, hand: [], monsters: [{card: King Dragun, position: attack, atk: 2400, def: 1100}, {card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-31560081-1
title: Blue-Eyes White Dragon attacks set Magician of Faith; Magician of Faith activates
ruleset: modern
tags: ['card: Magician of Faith', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Magician of Faith, position: set}], graveyard: [Rush Recklessly]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {phase: battle}
  - {attack: Blue-Eyes White Dragon, target: Magician of Faith}
  - {activate: Magician of Faith, target: Rush Recklessly}
expect:
  verdict: legal
  chains: [[Magician of Faith]]
  A: {life: 8000, hand: [Rush Recklessly], monsters: [], spells: [], graveyard: [Magician of Faith], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-31560081-2
title: Magician of Faith is flip summoned; Magician of Faith activates
ruleset: modern
tags: ['card: Magician of Faith', positive, plain]
source: ocgcore
A: {monsters: [{card: Magician of Faith, position: set}], graveyard: [Black Whirlwind]}
B: {}
play:
  - {flip_summon: Magician of Faith}
  - {activate: Magician of Faith, target: Black Whirlwind}
expect:
  verdict: legal
  chains: [[Magician of Faith]]
  A: {life: 8000, hand: [Black Whirlwind], monsters: [{card: Magician of Faith, position: attack, atk: 300, def: 400}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-13626450-1
title: Malice Dispersion is chained to DNA Surgery
ruleset: modern
tags: ['card: Malice Dispersion', positive, plain]
source: ocgcore
turn: B
A: {hand: [Celtic Guardian], spells: [Malice Dispersion]}
B: {spells: [DNA Surgery]}
play:
  - {activate: DNA Surgery, choose: Warrior}
  - {activate: Malice Dispersion, cost: Celtic Guardian}
expect:
  verdict: legal
  chains: [[DNA Surgery, Malice Dispersion]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Celtic Guardian, Malice Dispersion], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [DNA Surgery], banished: [], deck: 20}
---
id: modern-1-13626450-4
title: Malice Dispersion is chained to Call of the Haunted
ruleset: modern
tags: ['card: Malice Dispersion', positive, plain]
source: ocgcore
A: {hand: [Malice Dispersion, Hard Armor], spells: [Call of the Haunted], graveyard: [Summoned Skull]}
B: {}
play:
  - {activate: Call of the Haunted, target: Summoned Skull}
  - {activate: Malice Dispersion, cost: Hard Armor}
expect:
  verdict: legal
  chains: [[Call of the Haunted, Malice Dispersion]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Call of the Haunted, Hard Armor, Malice Dispersion, Summoned Skull], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-95492061-1
title: Manju of the Ten Thousand Hands is flip summoned; Manju of the Ten Thousand Hands activates
ruleset: modern
tags: ['card: Manju of the Ten Thousand Hands', positive, plain]
source: ocgcore
A: {monsters: [{card: Manju of the Ten Thousand Hands, position: set}], deck: [Black Illusion Ritual, 10]}
B: {}
play:
  - {flip_summon: Manju of the Ten Thousand Hands}
  - {activate: Manju of the Ten Thousand Hands, choose: Black Illusion Ritual}
expect:
  verdict: legal
  chains: [[Manju of the Ten Thousand Hands]]
  A: {life: 8000, hand: [Black Illusion Ritual], monsters: [{card: Manju of the Ten Thousand Hands, position: attack, atk: 1400, def: 1000}], spells: [], graveyard: [], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-95492061-3
title: Manju of the Ten Thousand Hands is summoned; Manju of the Ten Thousand Hands activates
ruleset: modern
tags: ['card: Manju of the Ten Thousand Hands', positive, plain]
source: ocgcore
A: {hand: [Manju of the Ten Thousand Hands], deck: [Black Illusion Ritual, 10]}
B: {}
play:
  - {summon: Manju of the Ten Thousand Hands}
  - {activate: Manju of the Ten Thousand Hands, choose: Black Illusion Ritual}
expect:
  verdict: legal
  chains: [[Manju of the Ten Thousand Hands]]
  A: {life: 8000, hand: [Black Illusion Ritual], monsters: [{card: Manju of the Ten Thousand Hands, position: attack, atk: 1400, def: 1000}], spells: [], graveyard: [], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-2694423-1
title: Medusa Worm is flip summoned; Medusa Worm activates
ruleset: modern
tags: ['card: Medusa Worm', positive, plain]
source: ocgcore
A: {monsters: [{card: Medusa Worm, position: set}]}
B: {monsters: [{card: Giant Soldier of Stone, position: defense}]}
play:
  - {flip_summon: Medusa Worm}
  - {activate: Medusa Worm, target: Giant Soldier of Stone}
expect:
  verdict: legal
  chains: [[Medusa Worm]]
  A: {life: 8000, hand: [], monsters: [{card: Medusa Worm, position: attack, atk: 500, def: 600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Giant Soldier of Stone], banished: [], deck: 20}
---
id: modern-1-2694423-2
title: Medusa Worm is summoned; Medusa Worm activates
ruleset: modern
tags: ['card: Medusa Worm', positive, plain]
source: ocgcore
A: {hand: [Medusa Worm]}
B: {}
play:
  - {summon: Medusa Worm}
  - {activate: Medusa Worm}
expect:
  verdict: legal
  chains: [[Medusa Worm]]
  A: {life: 8000, hand: [], monsters: [{card: Medusa Worm, position: set}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-46820049-1
title: Mefist the Infernal General is summoned; Mefist the Infernal General attacks Celtic Guardian; Mefist the Infernal General activates
ruleset: modern
tags: ['card: Mefist the Infernal General', positive, battle]
source: ocgcore
A: {hand: [Mefist the Infernal General, Gene-Warped Warwolf], monsters: [Dunames Dark Witch]}
B: {hand: [Blue-Eyes White Dragon], monsters: [Celtic Guardian]}
play:
  - {summon: Mefist the Infernal General, tribute: Dunames Dark Witch}
  - {phase: battle}
  - {attack: Mefist the Infernal General, target: Celtic Guardian}
  - {activate: Mefist the Infernal General, at: after-damage-calculation}
expect:
  verdict: legal
  chains: [[Mefist the Infernal General]]
  A: {life: 8000, hand: [Gene-Warped Warwolf], monsters: [{card: Mefist the Infernal General, position: attack, atk: 1800, def: 1700}], spells: [], graveyard: [Dunames Dark Witch], banished: [], deck: 20}
  B: {life: 7600, hand: [], monsters: [], spells: [], graveyard: [Blue-Eyes White Dragon, Celtic Guardian], banished: [], deck: 20}
---
id: modern-1-46820049-2
title: Mefist the Infernal General attacks One-Eyed Shield Dragon; Mefist the Infernal General activates
ruleset: modern
tags: ['card: Mefist the Infernal General', positive, battle]
source: ocgcore
A: {hand: [Dunames Dark Witch], monsters: [Mefist the Infernal General]}
B: {monsters: [{card: One-Eyed Shield Dragon, position: defense}]}
play:
  - {phase: battle}
  - {attack: Mefist the Infernal General, target: One-Eyed Shield Dragon}
  - {activate: Mefist the Infernal General, at: after-damage-calculation}
expect:
  verdict: legal
  chains: [[Mefist the Infernal General]]
  A: {life: 8000, hand: [Dunames Dark Witch], monsters: [{card: Mefist the Infernal General, position: attack, atk: 1800, def: 1700}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [One-Eyed Shield Dragon], banished: [], deck: 20}
---
id: modern-1-46411259-1
title: Metamorphosis activates
ruleset: modern
tags: ['card: Metamorphosis', positive, plain, 'needs: Labyrinth Tank']
source: ocgcore
A: {hand: [Metamorphosis], monsters: [Black Rose Dragon], extra: [Labyrinth Tank]}
B: {}
play:
  - {activate: Metamorphosis, cost: Black Rose Dragon, choose: Labyrinth Tank}
expect:
  verdict: legal
  chains: [[Metamorphosis]]
  A: {life: 8000, hand: [], monsters: [{card: Labyrinth Tank, position: attack, atk: 2400, def: 2400}], spells: [], graveyard: [Black Rose Dragon, Metamorphosis], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-33767325-1
title: Meteor of Destruction activates
ruleset: modern
tags: ['card: Meteor of Destruction', positive, plain]
source: ocgcore
A: {hand: [Meteor of Destruction], monsters: [Giant Soldier of Stone]}
B: {}
play:
  - {activate: Meteor of Destruction}
expect:
  verdict: legal
  chains: [[Meteor of Destruction]]
  A: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}], spells: [], graveyard: [Meteor of Destruction], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-32539892-1
title: Morphing Jar is flip summoned; Morphing Jar activates; Minar activates
ruleset: modern
tags: ['card: Minar', positive, plain]
source: ocgcore
turn: B
A: {hand: [Minar, La Jinn the Mystical Genie of the Lamp], monsters: [Celtic Guardian]}
B: {hand: [Silver Fang, Dunames Dark Witch, The Judgement Hand], monsters: [{card: Morphing Jar, position: set}]}
play:
  - {flip_summon: Morphing Jar}
  - {activate: Minar}
expect:
  verdict: legal
  chains: [[Morphing Jar], [Minar]]
  A: {life: 8000, hand: [Unknown card, Unknown card, Unknown card, Unknown card, Unknown card], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [La Jinn the Mystical Genie of the Lamp, Minar], banished: [], deck: 15}
  B: {life: 7000, hand: [Unknown card, Unknown card, Unknown card, Unknown card, Unknown card], monsters: [{card: Morphing Jar, position: attack, atk: 700, def: 600}], spells: [], graveyard: [Dunames Dark Witch, Silver Fang, The Judgement Hand], banished: [], deck: 15}
---
id: modern-1-15960641-1
title: Mirage Dragon attacks set Kozaky; Royal Decree cannot be activated at the attack declaration
ruleset: modern
tags: ['card: Mirage Dragon', negative, forbidden]
source: ocgcore
A: {monsters: [Mirage Dragon]}
B: {monsters: [{card: Kozaky, position: set}], spells: [Royal Decree]}
play:
  - {phase: battle}
  - {attack: Mirage Dragon, target: Kozaky}
  - {activate: Royal Decree, at: attack-declaration}
expect: {verdict: illegal, stopped_at: 3}
---
id: modern-1-13803864-1
title: Mokey Mokey attacks Mokey Mokey King; Mokey Mokey King activates
ruleset: modern
tags: ['card: Mokey Mokey King', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Mokey Mokey King, position: defense}], graveyard: [Mokey Mokey]}
B: {monsters: [Mokey Mokey]}
play:
  - {phase: battle}
  - {attack: Mokey Mokey, target: Mokey Mokey King}
  - {activate: Mokey Mokey King, choose: Mokey Mokey}
expect:
  verdict: legal
  chains: [[Mokey Mokey King]]
  A: {life: 8000, hand: [], monsters: [{card: Mokey Mokey, position: attack, atk: 300, def: 100}], spells: [], graveyard: [Mokey Mokey King], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Mokey Mokey, position: attack, atk: 300, def: 100}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-13803864-2
title: Polymerization activates (Mokey Mokey King in play)
ruleset: modern
tags: ['card: Mokey Mokey King', positive, plain]
source: ocgcore
A: {hand: [Mokey Mokey, Mokey Mokey, Mokey Mokey, Polymerization], extra: [Mokey Mokey King]}
B: {}
play:
  - {activate: Polymerization, choose: [Mokey Mokey King, Mokey Mokey, Mokey Mokey, Mokey Mokey]}
expect:
  verdict: legal
  chains: [[Polymerization]]
  A: {life: 8000, hand: [], monsters: [{card: Mokey Mokey King, position: attack, atk: 300, def: 100}], spells: [], graveyard: [Mokey Mokey, Mokey Mokey, Mokey Mokey, Polymerization], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-57839750-1
title: Mother Grizzly is summoned; Mother Grizzly attacks Celtic Guardian; Mother Grizzly activates
ruleset: modern
tags: ['card: Mother Grizzly', positive, battle]
source: ocgcore
A: {hand: [Mother Grizzly], deck: [Root Water, 10]}
B: {monsters: [Celtic Guardian]}
play:
  - {summon: Mother Grizzly}
  - {phase: battle}
  - {attack: Mother Grizzly, target: Celtic Guardian}
  - {activate: Mother Grizzly, choose: Root Water}
expect:
  verdict: legal
  chains: [[Mother Grizzly]]
  A: {life: 8000, hand: [], monsters: [{card: Root Water, position: attack, atk: 900, def: 800}], spells: [], graveyard: [Mother Grizzly], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Celtic Guardian], banished: [], deck: 20}
---
id: modern-1-57839750-4
title: Archfiend Soldier attacks Mother Grizzly; Mother Grizzly activates
ruleset: modern
tags: ['card: Mother Grizzly', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Mother Grizzly], deck: [Humanoid Slime, 10]}
B: {monsters: [Archfiend Soldier]}
play:
  - {phase: battle}
  - {attack: Archfiend Soldier, target: Mother Grizzly}
  - {activate: Mother Grizzly, choose: Humanoid Slime}
expect:
  verdict: legal
  chains: [[Mother Grizzly]]
  A: {life: 7500, hand: [], monsters: [{card: Humanoid Slime, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [Mother Grizzly], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-60482781-1
title: Brain Control activates; Mystic Swordsman LV6 attacks set Warwolf; Mystic Swordsman LV6 activates
ruleset: modern
tags: ['card: Mystic Swordsman LV6', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Mystic Swordsman LV6, {card: Gene-Warped Warwolf, position: set}]}
B: {hand: [Brain Control]}
play:
  - {activate: Brain Control, target: Mystic Swordsman LV6}
  - {phase: battle}
  - {attack: Mystic Swordsman LV6, target: Gene-Warped Warwolf}
  - {activate: Mystic Swordsman LV6, at: damage-step-start, choose: true}
expect:
  verdict: legal
  chains: [[Brain Control], [Mystic Swordsman LV6]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 21}
  B: {life: 7200, hand: [], monsters: [{card: Mystic Swordsman LV6, position: attack, atk: 2300, def: 1700}], spells: [], graveyard: [Brain Control], banished: [], deck: 20}
---
id: modern-1-60482781-3
title: Mystic Swordsman LV6 is flip summoned; Mystic Swordsman LV6 attacks set Worm Drake; Mystic Swordsman LV6 activates
ruleset: modern
tags: ['card: Mystic Swordsman LV6', positive, battle]
source: ocgcore
A: {monsters: [{card: Mystic Swordsman LV6, position: set}], graveyard: [Luster Dragon]}
B: {monsters: [{card: Worm Drake, position: set}]}
play:
  - {flip_summon: Mystic Swordsman LV6}
  - {phase: battle}
  - {attack: Mystic Swordsman LV6, target: Worm Drake}
  - {activate: Mystic Swordsman LV6, at: damage-step-start, choose: true}
expect:
  verdict: legal
  chains: [[Mystic Swordsman LV6]]
  A: {life: 8000, hand: [], monsters: [{card: Mystic Swordsman LV6, position: attack, atk: 2300, def: 1700}], spells: [], graveyard: [Luster Dragon], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 21}
---
id: modern-1-80161395-1
title: Mystik Wok activates
ruleset: modern
tags: ['card: Mystik Wok', positive, plain, effect-number]
source: ocgcore
A: {monsters: [Giant Red Seasnake], spells: [Mystik Wok]}
B: {}
play:
  - {activate: Mystik Wok, cost: Giant Red Seasnake, effect: 1}
expect:
  verdict: legal
  chains: [[Mystik Wok]]
  A: {life: 9800, hand: [], monsters: [], spells: [], graveyard: [Giant Red Seasnake, Mystik Wok], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-98162242-1
title: Needle Burrower attacks set Kozaky; Needle Burrower activates
ruleset: modern
tags: ['card: Needle Burrower', positive, battle]
source: ocgcore
A: {monsters: [Needle Burrower]}
B: {monsters: [{card: Kozaky, position: set}]}
play:
  - {phase: battle}
  - {attack: Needle Burrower, target: Kozaky}
  - {activate: Needle Burrower, at: damage-step-end}
expect:
  verdict: legal
  chains: [[Needle Burrower]]
  A: {life: 8000, hand: [], monsters: [{card: Needle Burrower, position: attack, atk: 1700, def: 1700}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [Kozaky], banished: [], deck: 20}
---
id: modern-1-98162242-4
title: Needle Burrower is summoned; Needle Burrower attacks set Lily; Needle Burrower activates
ruleset: modern
tags: ['card: Needle Burrower', positive, battle]
source: ocgcore
A: {hand: [Needle Burrower], monsters: [Summoned Skull, Charcoal Inpachi]}
B: {monsters: [{card: Injection Fairy Lily, position: set}]}
play:
  - {summon: Needle Burrower, tribute: Summoned Skull}
  - {phase: battle}
  - {attack: Needle Burrower, target: Injection Fairy Lily}
  - {activate: Needle Burrower, at: damage-step-end}
expect:
  verdict: legal
  chains: [[Needle Burrower]]
  A: {life: 8000, hand: [], monsters: [{card: Needle Burrower, position: attack, atk: 1700, def: 1700}, {card: Charcoal Inpachi, position: attack, atk: 100, def: 2100}], spells: [], graveyard: [Summoned Skull], banished: [], deck: 20}
  B: {life: 6500, hand: [], monsters: [], spells: [], graveyard: [Injection Fairy Lily], banished: [], deck: 20}
---
id: modern-1-4335645-1
title: Warwolf attacks Newdoria; Newdoria activates
ruleset: modern
tags: ['card: Newdoria', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Newdoria, position: defense}]}
B: {monsters: [Gene-Warped Warwolf, Giant Soldier of Stone]}
play:
  - {phase: battle}
  - {attack: Gene-Warped Warwolf, target: Newdoria}
  - {activate: Newdoria, target: Gene-Warped Warwolf}
expect:
  verdict: legal
  chains: [[Newdoria]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Newdoria], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}], spells: [], graveyard: [Gene-Warped Warwolf], banished: [], deck: 20}
---
id: modern-1-4335645-3
title: Call of the Haunted activates; The Earl of Demise attacks Newdoria; Newdoria activates
ruleset: modern
tags: ['card: Newdoria', positive, battle]
source: ocgcore
turn: B
A: {spells: [Call of the Haunted], graveyard: [Newdoria]}
B: {monsters: [The Earl of Demise]}
play:
  - {phase: battle}
  - {activate: Call of the Haunted, target: Newdoria}
  - {attack: The Earl of Demise, target: Newdoria}
  - {activate: Newdoria, target: The Earl of Demise}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Newdoria]]
  A: {life: 7200, hand: [], monsters: [], spells: [], graveyard: [Call of the Haunted, Newdoria], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [The Earl of Demise], banished: [], deck: 20}
---
id: modern-1-81306586-1
title: Nightmare Penguin is flip summoned; Nightmare Penguin activates
ruleset: modern
tags: ['card: Nightmare Penguin', positive, plain]
source: ocgcore
A: {monsters: [{card: Nightmare Penguin, position: set}]}
B: {monsters: [Gene-Warped Warwolf, Blue-Eyes White Dragon]}
play:
  - {flip_summon: Nightmare Penguin}
  - {activate: Nightmare Penguin, target: Blue-Eyes White Dragon}
expect:
  verdict: legal
  chains: [[Nightmare Penguin]]
  A: {life: 8000, hand: [], monsters: [{card: Nightmare Penguin, position: attack, atk: 1100, def: 1800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Blue-Eyes White Dragon], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-81306586-4
title: Turu-Purun is flip summoned; Turu-Purun attacks set Nightmare Penguin; Nightmare Penguin activates
ruleset: modern
tags: ['card: Nightmare Penguin', positive, battle]
source: ocgcore
turn: B
A: {hand: [Blue-Eyes White Dragon], monsters: [{card: Nightmare Penguin, position: set}]}
B: {monsters: [{card: Turu-Purun, position: set}]}
play:
  - {flip_summon: Turu-Purun}
  - {phase: battle}
  - {attack: Turu-Purun, target: Nightmare Penguin}
  - {activate: Nightmare Penguin, at: after-damage-calculation, target: Turu-Purun}
expect:
  verdict: legal
  chains: [[Nightmare Penguin]]
  A: {life: 8000, hand: [Blue-Eyes White Dragon], monsters: [{card: Nightmare Penguin, position: defense, atk: 1100, def: 1800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6650, hand: [Turu-Purun], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-19230407-1
title: Offerings to the Doomed activates
ruleset: modern
tags: ['card: Offerings to the Doomed', positive, plain]
source: ocgcore
A: {monsters: [Summoned Skull], spells: [Offerings to the Doomed]}
B: {}
play:
  - {activate: Offerings to the Doomed, target: Summoned Skull}
expect:
  verdict: legal
  chains: [[Offerings to the Doomed]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Offerings to the Doomed, Summoned Skull], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-45141844-1
title: Luster Dragon attacks set Old Vindictive Magician; Old Vindictive Magician activates
ruleset: modern
tags: ['card: Old Vindictive Magician', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Old Vindictive Magician, position: set}]}
B: {monsters: [Luster Dragon]}
play:
  - {phase: battle}
  - {attack: Luster Dragon, target: Old Vindictive Magician}
  - {activate: Old Vindictive Magician, target: Luster Dragon}
expect:
  verdict: legal
  chains: [[Old Vindictive Magician]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Old Vindictive Magician], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Luster Dragon], banished: [], deck: 20}
---
id: modern-1-45141844-3
title: Old Vindictive Magician is flip summoned; Old Vindictive Magician activates
ruleset: modern
tags: ['card: Old Vindictive Magician', positive, plain]
source: ocgcore
A: {monsters: [{card: Old Vindictive Magician, position: set}]}
B: {monsters: [Luster Dragon, Volcanic Rat]}
play:
  - {flip_summon: Old Vindictive Magician}
  - {activate: Old Vindictive Magician, target: Volcanic Rat}
expect:
  verdict: legal
  chains: [[Old Vindictive Magician]]
  A: {life: 8000, hand: [], monsters: [{card: Old Vindictive Magician, position: attack, atk: 450, def: 600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [Volcanic Rat], banished: [], deck: 20}
---
id: modern-1-74270067-1
title: Pikeru's Circle of Enchantment is chained to Tremendous Fire
ruleset: modern
tags: ['card: Pikeru''s Circle of Enchantment', positive, plain, 'needs: Tremendous Fire']
source: ocgcore
turn: B
A: {spells: [Pikeru's Circle of Enchantment]}
B: {hand: [Tremendous Fire]}
play:
  - {activate: Tremendous Fire}
  - {activate: Pikeru's Circle of Enchantment}
expect:
  verdict: legal
  chains: [[Tremendous Fire, Pikeru's Circle of Enchantment]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Pikeru's Circle of Enchantment], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [Tremendous Fire], banished: [], deck: 20}
---
id: modern-1-88975532-1
title: Lily attacks Kozaky; The Transmigration Prophecy cannot be activated on Dunames Dark Witch and Luster Dragon at the attack declaration (Pitch-Black Warwolf in play)
ruleset: modern
tags: ['card: Pitch-Black Warwolf', negative, forbidden]
source: ocgcore
A: {monsters: [Pitch-Black Warwolf, Injection Fairy Lily], graveyard: [Dunames Dark Witch]}
B: {monsters: [Kozaky], spells: [The Transmigration Prophecy], graveyard: [Luster Dragon]}
play:
  - {phase: battle}
  - {attack: Injection Fairy Lily, target: Kozaky}
  - {activate: The Transmigration Prophecy, at: attack-declaration, target: [Dunames Dark Witch, Luster Dragon]}
expect: {verdict: illegal, stopped_at: 3}
---
id: modern-1-8842266-1
title: Poison of the Old Man activates
ruleset: modern
tags: ['card: Poison of the Old Man', positive, plain, effect-number]
source: ocgcore
A: {spells: [Poison of the Old Man]}
B: {}
play:
  - {activate: Poison of the Old Man, effect: 1}
expect:
  verdict: legal
  chains: [[Poison of the Old Man]]
  A: {life: 9200, hand: [], monsters: [], spells: [], graveyard: [Poison of the Old Man], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-55144522-1
title: Pot of Greed activates
ruleset: modern
tags: ['card: Pot of Greed', positive, plain]
source: ocgcore
A: {hand: [Pot of Greed]}
B: {}
play:
  - {activate: Pot of Greed}
expect:
  verdict: legal
  chains: [[Pot of Greed]]
  A: {life: 8000, hand: [Unknown card, Unknown card], monsters: [], spells: [], graveyard: [Pot of Greed], banished: [], deck: 18}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-70828912-1
title: Premature Burial activates
ruleset: modern
tags: ['card: Premature Burial', positive, plain]
source: ocgcore
A: {hand: [Premature Burial], graveyard: [Gene-Warped Warwolf]}
B: {}
play:
  - {activate: Premature Burial, target: Gene-Warped Warwolf}
expect:
  verdict: legal
  chains: [[Premature Burial]]
  A: {life: 7200, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [{card: Premature Burial, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-24221739-1
title: Solar Recharge cannot be activated (Protector of the Sanctuary in play)
ruleset: modern
tags: ['card: Protector of the Sanctuary', negative, forbidden]
source: ocgcore
turn: B
A: {monsters: [Protector of the Sanctuary]}
B: {hand: [Solar Recharge, 'Ryko, Lightsworn Hunter', Kozaky]}
play:
  - {activate: Solar Recharge, cost: 'Ryko, Lightsworn Hunter'}
expect: {verdict: illegal, stopped_at: 1}
---
id: modern-1-70821187-1
title: Morphing Jar is flip summoned; Morphing Jar activates; Regenerating Mummy activates
ruleset: modern
tags: ['card: Regenerating Mummy', positive, plain]
source: ocgcore
turn: B
A: {hand: [Regenerating Mummy, Root Water, Dunames Dark Witch]}
B: {monsters: [{card: Morphing Jar, position: set}]}
play:
  - {flip_summon: Morphing Jar}
  - {activate: Regenerating Mummy}
expect:
  verdict: legal
  chains: [[Morphing Jar], [Regenerating Mummy]]
  A: {life: 8000, hand: [Regenerating Mummy, Unknown card, Unknown card, Unknown card, Unknown card, Unknown card], monsters: [], spells: [], graveyard: [Dunames Dark Witch, Root Water], banished: [], deck: 15}
  B: {life: 8000, hand: [Unknown card, Unknown card, Unknown card, Unknown card, Unknown card], monsters: [{card: Morphing Jar, position: attack, atk: 700, def: 600}], spells: [], graveyard: [], banished: [], deck: 15}
---
id: modern-1-99518961-1
title: Restructer Revolution activates
ruleset: modern
tags: ['card: Restructer Revolution', positive, plain]
source: ocgcore
A: {hand: [Restructer Revolution, Summoned Skull]}
B: {hand: [Luster Dragon]}
play:
  - {activate: Restructer Revolution}
expect:
  verdict: legal
  chains: [[Restructer Revolution]]
  A: {life: 8000, hand: [Summoned Skull], monsters: [], spells: [], graveyard: [Restructer Revolution], banished: [], deck: 20}
  B: {life: 7800, hand: [Luster Dragon], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-83555666-1
title: Armored Starfish attacks directly; Ring of Destruction activates
ruleset: modern
tags: ['card: Ring of Destruction', positive, battle]
source: ocgcore
turn: B
A: {spells: [Ring of Destruction]}
B: {monsters: [Armored Starfish]}
play:
  - {phase: battle}
  - {attack: Armored Starfish}
  - {activate: Ring of Destruction, target: Armored Starfish}
expect:
  verdict: legal
  chains: [[Ring of Destruction]]
  A: {life: 7150, hand: [], monsters: [], spells: [], graveyard: [Ring of Destruction], banished: [], deck: 20}
  B: {life: 7150, hand: [], monsters: [], spells: [], graveyard: [Armored Starfish], banished: [], deck: 20}
---
id: modern-1-20781762-1
title: Labyrinth Wall attacks set Sand Stone; Rock Bombardment activates
ruleset: modern
tags: ['card: Rock Bombardment', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Sand Stone, position: set}], spells: [Rock Bombardment], deck: [Giant Soldier of Stone, 10]}
B: {monsters: [Labyrinth Wall]}
play:
  - {phase: battle}
  - {attack: Labyrinth Wall, target: Sand Stone}
  - {activate: Rock Bombardment, cost: Giant Soldier of Stone}
expect:
  verdict: legal
  chains: [[Rock Bombardment]]
  A: {life: 8000, hand: [], monsters: [{card: Sand Stone, position: defense, atk: 1300, def: 1600}], spells: [], graveyard: [Giant Soldier of Stone, Rock Bombardment], banished: [], deck: 10}
  B: {life: 5900, hand: [], monsters: [{card: Labyrinth Wall, position: attack, atk: 0, def: 3000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-20781762-4
title: Rock Bombardment activates
ruleset: modern
tags: ['card: Rock Bombardment', positive, plain]
source: ocgcore
A: {spells: [Rock Bombardment], deck: [Giant Soldier of Stone, 10]}
B: {}
play:
  - {activate: Rock Bombardment, cost: Giant Soldier of Stone}
expect:
  verdict: legal
  chains: [[Rock Bombardment]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Giant Soldier of Stone, Rock Bombardment], banished: [], deck: 10}
  B: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-70791313-1
title: Royal Magical Library activates
ruleset: modern
tags: ['card: Royal Magical Library', positive, plain]
source: ocgcore
A: {monsters: [{card: Royal Magical Library, counters: 3}]}
B: {}
play:
  - {activate: Royal Magical Library}
expect:
  verdict: legal
  chains: [[Royal Magical Library]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Royal Magical Library, position: attack, atk: 0, def: 2000}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-70791313-2
title: Reinforcement of the Army activates (Royal Magical Library in play)
ruleset: modern
tags: ['card: Royal Magical Library', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: Royal Magical Library, counters: 1, position: defense}]}
B: {hand: [Reinforcement of the Army], deck: [Kagemusha of the Blue Flame, 10]}
play:
  - {activate: Reinforcement of the Army, choose: Kagemusha of the Blue Flame}
expect:
  verdict: legal
  chains: [[Reinforcement of the Army]]
  A: {life: 8000, hand: [], monsters: [{card: Royal Magical Library, position: defense, atk: 0, def: 2000, counters: 2}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Kagemusha of the Blue Flame], monsters: [], spells: [], graveyard: [Reinforcement of the Army], banished: [], deck: 10}
---
id: modern-1-30914564-1
title: Call of the Haunted activates; Sacred Crane activates
ruleset: modern
tags: ['card: Sacred Crane', positive, plain]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Sacred Crane]}
B: {}
play:
  - {activate: Call of the Haunted, target: Sacred Crane}
  - {activate: Sacred Crane}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Sacred Crane]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Sacred Crane, position: attack, atk: 1600, def: 400}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-61441708-1
title: Lightning Vortex activates; the turn ends; Sacred Phoenix of Nephthys activates; Sacred Phoenix of Nephthys activates again
ruleset: modern
tags: ['card: Sacred Phoenix of Nephthys', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Sacred Phoenix of Nephthys, Celtic Guardian, {card: Blue-Eyes White Dragon, position: defense}]}
B: {hand: [Lightning Vortex, Luster Dragon], monsters: [Beast of Talwar], spells: [Jar of Greed]}
play:
  - {activate: Lightning Vortex, cost: Luster Dragon}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Lightning Vortex], [Sacred Phoenix of Nephthys], [Sacred Phoenix of Nephthys]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Sacred Phoenix of Nephthys, position: attack, atk: 2400, def: 1600}], spells: [], graveyard: [Blue-Eyes White Dragon, Celtic Guardian], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [{card: Beast of Talwar, position: attack, atk: 2400, def: 2150}], spells: [], graveyard: [Jar of Greed, Lightning Vortex, Luster Dragon], banished: [], deck: 20}
---
id: modern-1-23401839-1
title: Senju of the Thousand Hands is summoned; Senju of the Thousand Hands activates
ruleset: modern
tags: ['card: Senju of the Thousand Hands', positive, plain, 'needs: Fortress Whale']
source: ocgcore
A: {hand: [Senju of the Thousand Hands], deck: [Fortress Whale, 10]}
B: {}
play:
  - {summon: Senju of the Thousand Hands}
  - {activate: Senju of the Thousand Hands, at: summon-response, choose: Fortress Whale}
expect:
  verdict: legal
  chains: [[Senju of the Thousand Hands]]
  A: {life: 8000, hand: [Fortress Whale], monsters: [{card: Senju of the Thousand Hands, position: attack, atk: 1400, def: 1000}], spells: [], graveyard: [], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-8131171-1
title: Sinister Serpent attacks Sinister Serpent; the turn ends; Sinister Serpent activates
ruleset: modern
tags: ['card: Sinister Serpent', positive, battle]
source: ocgcore
A: {monsters: [Sinister Serpent, Sinister Serpent]}
B: {monsters: [Sinister Serpent]}
play:
  - {phase: battle}
  - {attack: Sinister Serpent, target: Sinister Serpent}
  - {phase: standby}
  - {activate: Sinister Serpent}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Sinister Serpent]]
  A: {life: 8000, hand: [], monsters: [{card: Sinister Serpent, position: attack, atk: 300, def: 250}], spells: [], graveyard: [Sinister Serpent], banished: [], deck: 20}
  B: {life: 8000, hand: [Sinister Serpent, Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-8131171-3
title: The turn ends; Sinister Serpent activates
ruleset: modern
tags: ['card: Sinister Serpent', positive, plain]
source: ocgcore
turn: B
A: {hand: [Sinister Serpent], graveyard: [Sinister Serpent, Sinister Serpent]}
B: {}
play:
  - {phase: standby}
  - {activate: Sinister Serpent}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Sinister Serpent]]
  A: {life: 8000, hand: [Sinister Serpent, Sinister Serpent, Unknown card], monsters: [], spells: [], graveyard: [Sinister Serpent], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-63789924-1
title: Smoke Grenade of the Thief activates; Typhoon activates; Smoke Grenade of the Thief activates
ruleset: modern
tags: ['card: Smoke Grenade of the Thief', positive, plain]
source: ocgcore
A: {hand: [Mystical Space Typhoon], monsters: [Archfiend Soldier], spells: [Smoke Grenade of the Thief]}
B: {hand: [Celtic Guardian]}
play:
  - {activate: Smoke Grenade of the Thief, target: Archfiend Soldier}
  - resolve
  - {activate: Mystical Space Typhoon, target: Smoke Grenade of the Thief}
expect:
  verdict: legal
  chains: [[Smoke Grenade of the Thief], [Mystical Space Typhoon], [Smoke Grenade of the Thief]]
  A: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [Mystical Space Typhoon, Smoke Grenade of the Thief], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Celtic Guardian], banished: [], deck: 20}
---
id: modern-1-63789924-3
title: Smoke Grenade of the Thief activates; Raigeki Break activates; Smoke Grenade of the Thief activates
ruleset: modern
tags: ['card: Smoke Grenade of the Thief', positive, plain]
source: ocgcore
A: {hand: [Smoke Grenade of the Thief, Mark of the Rose], spells: [Raigeki Break]}
B: {hand: [Summoned Skull, Gene-Warped Warwolf], monsters: [Archfiend Soldier]}
play:
  - {activate: Smoke Grenade of the Thief, target: Archfiend Soldier}
  - resolve
  - {activate: Raigeki Break, cost: Mark of the Rose, target: Smoke Grenade of the Thief}
  - {activate: Smoke Grenade of the Thief, choose: Gene-Warped Warwolf}
expect:
  verdict: legal
  chains: [[Smoke Grenade of the Thief], [Raigeki Break], [Smoke Grenade of the Thief]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Mark of the Rose, Raigeki Break, Smoke Grenade of the Thief], banished: [], deck: 20}
  B: {life: 8000, hand: [Summoned Skull], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [Gene-Warped Warwolf], banished: [], deck: 20}
---
id: modern-1-45986603-1
title: Snatch Steal activates; the turn ends; Snatch Steal activates
ruleset: modern
tags: ['card: Snatch Steal', positive, plain]
source: ocgcore
A: {hand: [Snatch Steal]}
B: {monsters: [{card: Spirit of the Harp, position: defense}]}
play:
  - {activate: Snatch Steal, target: Spirit of the Harp}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Snatch Steal], [Snatch Steal]]
  A: {life: 8000, hand: [], monsters: [{card: Spirit of the Harp, position: defense, atk: 800, def: 2000}], spells: [{card: Snatch Steal, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 9000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-45986603-3
title: Two turns end; Snatch Steal activates; the turn ends; Snatch Steal activates
ruleset: modern
tags: ['card: Snatch Steal', positive, plain]
source: ocgcore
A: {hand: [Snatch Steal]}
B: {monsters: [The Judgement Hand]}
play:
  - {phase: main}
  - {phase: main}
  - {activate: Snatch Steal, target: The Judgement Hand}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Snatch Steal], [Snatch Steal]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: The Judgement Hand, position: attack, atk: 1400, def: 700}], spells: [{card: Snatch Steal, position: face-up}], graveyard: [], banished: [], deck: 19}
  B: {life: 9000, hand: [Unknown card, Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 18}
---
id: modern-1-45985838-1
title: The turn ends; Solar Flare Dragon activates
ruleset: modern
tags: ['card: Solar Flare Dragon', positive, plain]
source: ocgcore
A: {monsters: [Solar Flare Dragon]}
B: {}
play:
  - {phase: end}
  - {activate: Solar Flare Dragon}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Solar Flare Dragon]]
  A: {life: 8000, hand: [], monsters: [{card: Solar Flare Dragon, position: attack, atk: 1500, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7500, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-45985838-3
title: Two turns end; Solar Flare Dragon activates
ruleset: modern
tags: ['card: Solar Flare Dragon', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Solar Flare Dragon]}
B: {}
play:
  - {phase: main}
  - {phase: end}
  - {activate: Solar Flare Dragon}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Solar Flare Dragon]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Solar Flare Dragon, position: attack, atk: 1500, def: 1000}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 7500, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-57617178-1
title: Sonic Bird is summoned; Sonic Bird activates
ruleset: modern
tags: ['card: Sonic Bird', positive, plain]
source: ocgcore
A: {hand: [Sonic Bird], deck: [Black Illusion Ritual, 10]}
B: {}
play:
  - {summon: Sonic Bird}
  - {activate: Sonic Bird, choose: Black Illusion Ritual}
expect:
  verdict: legal
  chains: [[Sonic Bird]]
  A: {life: 8000, hand: [Black Illusion Ritual], monsters: [{card: Sonic Bird, position: attack, atk: 1400, def: 1000}], spells: [], graveyard: [], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-57617178-4
title: Sonic Bird is flip summoned; Sonic Bird activates
ruleset: modern
tags: ['card: Sonic Bird', positive, plain]
source: ocgcore
A: {monsters: [{card: Sonic Bird, position: set}], deck: [Black Illusion Ritual, 10]}
B: {}
play:
  - {flip_summon: Sonic Bird}
  - {activate: Sonic Bird, choose: Black Illusion Ritual}
expect:
  verdict: legal
  chains: [[Sonic Bird]]
  A: {life: 8000, hand: [Black Illusion Ritual], monsters: [{card: Sonic Bird, position: attack, atk: 1400, def: 1000}], spells: [], graveyard: [], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-1669772-4
title: Spell Purification activates
ruleset: modern
tags: ['card: Spell Purification', positive, plain]
source: ocgcore
A: {hand: [Summoned Skull], spells: [Spell Purification, {card: Black Whirlwind, position: face-up}]}
B: {}
play:
  - {activate: Spell Purification, cost: Summoned Skull}
expect:
  verdict: legal
  chains: [[Spell Purification]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Black Whirlwind, Spell Purification, Summoned Skull], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-29228529-1
title: Spell Reproduction activates
ruleset: modern
tags: ['card: Spell Reproduction', positive, plain]
source: ocgcore
A: {hand: [Spell Reproduction, Gold Sarcophagus, Necrovalley], graveyard: [Reinforcement of the Army]}
B: {}
play:
  - {activate: Spell Reproduction, cost: [Gold Sarcophagus, Necrovalley], target: Necrovalley}
expect:
  verdict: legal
  chains: [[Spell Reproduction]]
  A: {life: 8000, hand: [Necrovalley], monsters: [], spells: [], graveyard: [Gold Sarcophagus, Reinforcement of the Army, Spell Reproduction], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-38275183-1
title: Spell Shield Type-8 is chained to System Down
ruleset: modern
tags: ['card: Spell Shield Type-8', positive, plain]
source: ocgcore
turn: B
A: {hand: [Ancient Forest], spells: [Spell Shield Type-8], graveyard: [Roboyarou]}
B: {hand: [System Down]}
play:
  - {activate: System Down}
  - {activate: Spell Shield Type-8, cost: Ancient Forest}
expect:
  verdict: legal
  chains: [[System Down, Spell Shield Type-8]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Ancient Forest, Roboyarou, Spell Shield Type-8], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [System Down], banished: [], deck: 20}
---
id: modern-1-38275183-3
title: Spell Shield Type-8 is chained to Reinforcement of the Army
ruleset: modern
tags: ['card: Spell Shield Type-8', positive, plain]
source: ocgcore
turn: B
A: {hand: [Axe of Despair], spells: [Spell Shield Type-8]}
B: {hand: [Reinforcement of the Army], deck: [Celtic Guardian, 10]}
play:
  - {activate: Reinforcement of the Army}
  - {activate: Spell Shield Type-8, cost: Axe of Despair}
expect:
  verdict: legal
  chains: [[Reinforcement of the Army, Spell Shield Type-8]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Axe of Despair, Spell Shield Type-8], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Reinforcement of the Army], banished: [], deck: 11}
---
id: modern-1-94425169-1
title: Blue-Eyes White Dragon attacks Warwolf; Compulsory activates; Spring of Rebirth activates
ruleset: modern
tags: ['card: Spring of Rebirth', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Gene-Warped Warwolf, position: defense}], spells: [{card: Spring of Rebirth, position: face-up}, Compulsory Evacuation Device]}
B: {monsters: [Giant Soldier of Stone, Blue-Eyes White Dragon]}
play:
  - {phase: battle}
  - {attack: Blue-Eyes White Dragon, target: Gene-Warped Warwolf}
  - {activate: Compulsory Evacuation Device, target: Giant Soldier of Stone}
  - {activate: Spring of Rebirth}
expect:
  verdict: legal
  chains: [[Compulsory Evacuation Device], [Spring of Rebirth]]
  A: {life: 8500, hand: [], monsters: [], spells: [{card: Spring of Rebirth, position: face-up}], graveyard: [Compulsory Evacuation Device, Gene-Warped Warwolf], banished: [], deck: 20}
  B: {life: 8000, hand: [Giant Soldier of Stone], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-94425169-4
title: Compulsory activates; Spring of Rebirth activates
ruleset: modern
tags: ['card: Spring of Rebirth', positive, plain]
source: ocgcore
turn: B
A: {spells: [{card: Spring of Rebirth, position: face-up}]}
B: {monsters: [{card: Summoned Skull, position: set}], spells: [Compulsory Evacuation Device]}
play:
  - {activate: Compulsory Evacuation Device, target: Summoned Skull}
  - {activate: Spring of Rebirth}
expect:
  verdict: legal
  chains: [[Compulsory Evacuation Device], [Spring of Rebirth]]
  A: {life: 8500, hand: [], monsters: [], spells: [{card: Spring of Rebirth, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Summoned Skull], monsters: [], spells: [], graveyard: [Compulsory Evacuation Device], banished: [], deck: 20}
---
id: modern-1-3510565-1
title: Stealth Bird activates
ruleset: modern
tags: ['card: Stealth Bird', positive, plain]
source: ocgcore
A: {monsters: [Stealth Bird]}
B: {}
play:
  - {activate: Stealth Bird}
expect:
  verdict: legal
  chains: [[Stealth Bird]]
  A: {life: 8000, hand: [], monsters: [{card: Stealth Bird, position: set}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-3510565-2
title: Stealth Bird is flip summoned; Stealth Bird activates
ruleset: modern
tags: ['card: Stealth Bird', positive, plain]
source: ocgcore
A: {monsters: [{card: Stealth Bird, position: set}]}
B: {monsters: [{card: Enchanting Mermaid, position: defense}]}
play:
  - {flip_summon: Stealth Bird}
  - {activate: Stealth Bird}
expect:
  verdict: legal
  chains: [[Stealth Bird]]
  A: {life: 8000, hand: [], monsters: [{card: Stealth Bird, position: attack, atk: 700, def: 1700}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [{card: Enchanting Mermaid, position: defense, atk: 1200, def: 900}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-75923050-1
title: Super Robolady activates
ruleset: modern
tags: ['card: Super Robolady', positive, plain, 'needs: Super Roboyarou']
source: ocgcore
A: {monsters: [Super Robolady], extra: [Super Roboyarou]}
B: {}
play:
  - {activate: Super Robolady, choose: Super Roboyarou}
expect:
  verdict: legal
  chains: [[Super Robolady]]
  A: {life: 8000, hand: [], monsters: [{card: Super Roboyarou, position: attack, atk: 1200, def: 500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-75923050-2
title: Polymerization activates; Super Robolady attacks directly
ruleset: modern
tags: ['card: Super Robolady', positive, battle]
source: ocgcore
A: {hand: [Robolady, Polymerization], monsters: [Roboyarou], extra: [Super Robolady]}
B: {}
play:
  - {activate: Polymerization, choose: [Super Robolady, Robolady, Roboyarou]}
  - {phase: battle}
  - {attack: Super Robolady}
expect:
  verdict: legal
  chains: [[Polymerization]]
  A: {life: 8000, hand: [], monsters: [{card: Super Robolady, position: attack, atk: 1200, def: 500}], spells: [], graveyard: [Polymerization, Robolady, Roboyarou], banished: [], deck: 20}
  B: {life: 5800, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-1412158-1
title: Super Roboyarou activates
ruleset: modern
tags: ['card: Super Roboyarou', positive, plain, 'needs: Super Robolady']
source: ocgcore
A: {monsters: [Super Roboyarou], extra: [Super Robolady]}
B: {monsters: [Mystical Elf]}
play:
  - {activate: Super Roboyarou, choose: Super Robolady}
expect:
  verdict: legal
  chains: [[Super Roboyarou]]
  A: {life: 8000, hand: [], monsters: [{card: Super Robolady, position: attack, atk: 1200, def: 500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-1412158-2
title: Polymerization activates; Super Roboyarou attacks Super Robolady
ruleset: modern
tags: ['card: Super Roboyarou', positive, battle, 'needs: Super Robolady']
source: ocgcore
A: {hand: [Polymerization], monsters: [Robolady, Roboyarou], extra: [Super Roboyarou]}
B: {monsters: [Super Robolady]}
play:
  - {activate: Polymerization, choose: [Super Roboyarou, Roboyarou, Robolady]}
  - {phase: battle}
  - {attack: Super Roboyarou, target: Super Robolady}
expect:
  verdict: legal
  chains: [[Polymerization]]
  A: {life: 8000, hand: [], monsters: [{card: Super Roboyarou, position: attack, atk: 1200, def: 500}], spells: [], graveyard: [Polymerization, Robolady, Roboyarou], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [Super Robolady], banished: [], deck: 20}
---
id: modern-1-40473581-1
title: Susa Soldier is summoned; the turn ends; Susa Soldier activates
ruleset: modern
tags: ['card: Susa Soldier', positive, plain]
source: ocgcore
A: {hand: [Susa Soldier]}
B: {hand: [Gene-Warped Warwolf]}
play:
  - {summon: Susa Soldier}
  - {phase: end}
  - {activate: Susa Soldier}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Susa Soldier]]
  A: {life: 8000, hand: [Susa Soldier], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Gene-Warped Warwolf, Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-40473581-2
title: Susa Soldier is summoned; Susa Soldier attacks Celtic Guardian; the turn ends; Susa Soldier activates
ruleset: modern
tags: ['card: Susa Soldier', positive, battle]
source: ocgcore
A: {hand: [Susa Soldier]}
B: {monsters: [Celtic Guardian]}
play:
  - {summon: Susa Soldier}
  - {phase: battle}
  - {attack: Susa Soldier, target: Celtic Guardian}
  - {phase: end}
  - {activate: Susa Soldier}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Susa Soldier]]
  A: {life: 8000, hand: [Susa Soldier], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7700, hand: [Unknown card], monsters: [], spells: [], graveyard: [Celtic Guardian], banished: [], deck: 19}
---
id: modern-1-41872150-1
title: Swarm of Locusts is summoned; Swarm of Locusts activates
ruleset: modern
tags: ['card: Swarm of Locusts', positive, plain]
source: ocgcore
A: {hand: [Swarm of Locusts]}
B: {}
play:
  - {summon: Swarm of Locusts}
  - {activate: Swarm of Locusts}
expect:
  verdict: legal
  chains: [[Swarm of Locusts]]
  A: {life: 8000, hand: [], monsters: [{card: Swarm of Locusts, position: set}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-41872150-2
title: Swarm of Locusts is flip summoned; Swarm of Locusts activates
ruleset: modern
tags: ['card: Swarm of Locusts', positive, plain]
source: ocgcore
A: {monsters: [{card: Swarm of Locusts, position: set}]}
B: {spells: [Soul Exchange]}
play:
  - {flip_summon: Swarm of Locusts}
  - {activate: Swarm of Locusts, target: Soul Exchange}
expect:
  verdict: legal
  chains: [[Swarm of Locusts]]
  A: {life: 8000, hand: [], monsters: [{card: Swarm of Locusts, position: attack, atk: 1000, def: 500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Soul Exchange], banished: [], deck: 20}
---
id: modern-1-15383415-1
title: Swarm of Scarabs is flip summoned; Swarm of Scarabs activates
ruleset: modern
tags: ['card: Swarm of Scarabs', positive, plain]
source: ocgcore
A: {monsters: [{card: Swarm of Scarabs, position: set}]}
B: {monsters: [Cyber Soldier of Darkworld]}
play:
  - {flip_summon: Swarm of Scarabs}
  - {activate: Swarm of Scarabs, target: Cyber Soldier of Darkworld}
expect:
  verdict: legal
  chains: [[Swarm of Scarabs]]
  A: {life: 8000, hand: [], monsters: [{card: Swarm of Scarabs, position: attack, atk: 500, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Cyber Soldier of Darkworld], banished: [], deck: 20}
---
id: modern-1-15383415-2
title: Swarm of Scarabs is summoned; Swarm of Scarabs activates
ruleset: modern
tags: ['card: Swarm of Scarabs', positive, plain]
source: ocgcore
A: {hand: [Swarm of Scarabs]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {summon: Swarm of Scarabs}
  - {activate: Swarm of Scarabs}
expect:
  verdict: legal
  chains: [[Swarm of Scarabs]]
  A: {life: 8000, hand: [], monsters: [{card: Swarm of Scarabs, position: set}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-16589042-1
title: Swift Gaia the Fierce Knight is summoned
ruleset: modern
tags: ['card: Swift Gaia the Fierce Knight', positive, plain]
source: ocgcore
A: {hand: [Swift Gaia the Fierce Knight]}
B: {}
play:
  - {summon: Swift Gaia the Fierce Knight}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Swift Gaia the Fierce Knight, position: attack, atk: 2300, def: 2100}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-12923641-1
title: Swords of Concealing Light activates
ruleset: modern
tags: ['card: Swords of Concealing Light', positive, plain]
source: ocgcore
A: {hand: [Swords of Concealing Light]}
B: {monsters: [Mystical Elf, Gene-Warped Warwolf]}
play:
  - {activate: Swords of Concealing Light}
expect:
  verdict: legal
  chains: [[Swords of Concealing Light]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Swords of Concealing Light, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: set}, {card: Gene-Warped Warwolf, position: set}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-64734921-1
title: The Agent of Creation - Venus activates
ruleset: modern
tags: ['card: The Agent of Creation - Venus', positive, plain]
source: ocgcore
A: {hand: [Mystical Shine Ball], monsters: [The Agent of Creation - Venus, Summoned Skull]}
B: {}
play:
  - {activate: The Agent of Creation - Venus, choose: Mystical Shine Ball}
expect:
  verdict: legal
  chains: [[The Agent of Creation - Venus]]
  A: {life: 7500, hand: [], monsters: [{card: The Agent of Creation - Venus, position: attack, atk: 1600, def: 0}, {card: Summoned Skull, position: attack, atk: 2500, def: 1200}, {card: Mystical Shine Ball, position: attack, atk: 500, def: 500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-64734921-3
title: Call of the Haunted activates; The Agent of Creation - Venus activates
ruleset: modern
tags: ['card: The Agent of Creation - Venus', positive, plain]
source: ocgcore
A: {hand: [Mystical Shine Ball], spells: [Call of the Haunted], graveyard: [The Agent of Creation - Venus, Archfiend Soldier]}
B: {}
play:
  - {activate: Call of the Haunted, target: The Agent of Creation - Venus}
  - {activate: The Agent of Creation - Venus, choose: Mystical Shine Ball, position: defense}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [The Agent of Creation - Venus]]
  A: {life: 7500, hand: [], monsters: [{card: The Agent of Creation - Venus, position: attack, atk: 1600, def: 0}, {card: Mystical Shine Ball, position: defense, atk: 500, def: 500}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [Archfiend Soldier], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-1689516-1
title: The Big March of Animals activates
ruleset: modern
tags: ['card: The Big March of Animals', positive, plain]
source: ocgcore
A: {monsters: [Silver Fang], spells: [The Big March of Animals]}
B: {}
play:
  - {activate: The Big March of Animals}
expect:
  verdict: legal
  chains: [[The Big March of Animals]]
  A: {life: 8000, hand: [], monsters: [{card: Silver Fang, position: attack, atk: 1400, def: 800}], spells: [], graveyard: [The Big March of Animals], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-61505339-1
title: The Creator activates
ruleset: modern
tags: ['card: The Creator', positive, plain]
source: ocgcore
A: {hand: [Dunames Dark Witch], monsters: [The Creator], graveyard: [Battle Steer]}
B: {}
play:
  - {activate: The Creator, target: Battle Steer, choose: Dunames Dark Witch}
expect:
  verdict: legal
  chains: [[The Creator]]
  A: {life: 8000, hand: [], monsters: [{card: The Creator, position: attack, atk: 2300, def: 3000}, {card: Battle Steer, position: attack, atk: 1800, def: 1300}], spells: [], graveyard: [Dunames Dark Witch], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-61505339-3
title: The Creator is summoned; The Creator activates
ruleset: modern
tags: ['card: The Creator', positive, plain]
source: ocgcore
A: {hand: [The Creator, Island Turtle], monsters: [Summoned Skull, {card: Archfiend Soldier, position: defense}]}
B: {}
play:
  - {summon: The Creator, tribute: [Summoned Skull, Archfiend Soldier]}
  - {activate: The Creator, target: Archfiend Soldier, choose: Island Turtle}
expect:
  verdict: legal
  chains: [[The Creator]]
  A: {life: 8000, hand: [], monsters: [{card: The Creator, position: attack, atk: 2300, def: 3000}, {card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [Island Turtle, Summoned Skull], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-66362965-1
title: The Fiend Megacyber is special summoned
ruleset: modern
tags: ['card: The Fiend Megacyber', positive, plain]
source: ocgcore
A: {hand: [The Fiend Megacyber]}
B: {monsters: [{card: Archfiend Soldier, position: set}, Giant Soldier of Stone]}
play:
  - {special_summon: The Fiend Megacyber}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: The Fiend Megacyber, position: attack, atk: 2200, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: set}, {card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-86099788-1
title: Polymerization activates; The Last Warrior from Another Planet activates
ruleset: modern
tags: ['card: The Last Warrior from Another Planet', positive, plain, 'needs: Maryokutai', 'needs: Zombyra the Dark']
source: ocgcore
A: {hand: [Polymerization], monsters: [Maryokutai, Zombyra the Dark, Summoned Skull], extra: [The Last Warrior from Another Planet]}
B: {}
play:
  - {activate: Polymerization, choose: [The Last Warrior from Another Planet, Zombyra the Dark, Maryokutai], position: defense}
  - {activate: The Last Warrior from Another Planet}
expect:
  verdict: legal
  chains: [[Polymerization], [The Last Warrior from Another Planet]]
  A: {life: 8000, hand: [], monsters: [{card: The Last Warrior from Another Planet, position: defense, atk: 2350, def: 2300}], spells: [], graveyard: [Maryokutai, Polymerization, Summoned Skull, Zombyra the Dark], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-25109950-1
title: The Little Swordsman of Aile activates
ruleset: modern
tags: ['card: The Little Swordsman of Aile', positive, plain]
source: ocgcore
A: {monsters: [{card: The Little Swordsman of Aile, position: defense}, Blue-Eyes White Dragon, Melchid the Four-Face Beast]}
B: {}
play:
  - {activate: The Little Swordsman of Aile, cost: Blue-Eyes White Dragon}
expect:
  verdict: legal
  chains: [[The Little Swordsman of Aile]]
  A: {life: 8000, hand: [], monsters: [{card: The Little Swordsman of Aile, position: defense, atk: 1500, def: 1300}, {card: Melchid the Four-Face Beast, position: attack, atk: 1500, def: 1200}], spells: [], graveyard: [Blue-Eyes White Dragon], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-25109950-3
title: The Little Swordsman of Aile is summoned; The Little Swordsman of Aile activates
ruleset: modern
tags: ['card: The Little Swordsman of Aile', positive, plain]
source: ocgcore
A: {hand: [The Little Swordsman of Aile], monsters: ['Rock Ogre Grotto #1']}
B: {}
play:
  - {summon: The Little Swordsman of Aile}
  - {activate: The Little Swordsman of Aile, cost: 'Rock Ogre Grotto #1'}
expect:
  verdict: legal
  chains: [[The Little Swordsman of Aile]]
  A: {life: 8000, hand: [], monsters: [{card: The Little Swordsman of Aile, position: attack, atk: 1500, def: 1300}], spells: [], graveyard: ['Rock Ogre Grotto #1'], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-76305638-1
title: 'The Rock Spirit: play goes on to the battle phase'
ruleset: modern
tags: ['card: The Rock Spirit', positive, plain]
source: ocgcore
turn: B
A: {monsters: [The Rock Spirit]}
B: {}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: The Rock Spirit, position: attack, atk: 2000, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-76305638-2
title: The Rock Spirit is special summoned
ruleset: modern
tags: ['card: The Rock Spirit', positive, plain]
source: ocgcore
A: {hand: [The Rock Spirit], graveyard: [Giant Soldier of Stone]}
B: {}
play:
  - {special_summon: The Rock Spirit, cost: Giant Soldier of Stone}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: The Rock Spirit, position: attack, atk: 1700, def: 1000}], spells: [], graveyard: [], banished: [Giant Soldier of Stone], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-95281259-1
title: The Warrior Returning Alive activates
ruleset: modern
tags: ['card: The Warrior Returning Alive', positive, plain]
source: ocgcore
A: {hand: [The Warrior Returning Alive], graveyard: [Celtic Guardian]}
B: {}
play:
  - {activate: The Warrior Returning Alive, target: Celtic Guardian}
expect:
  verdict: legal
  chains: [[The Warrior Returning Alive]]
  A: {life: 8000, hand: [Celtic Guardian], monsters: [], spells: [], graveyard: [The Warrior Returning Alive], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-6285791-1
title: The turn ends; The Wicked Worm Beast activates
ruleset: modern
tags: ['card: The Wicked Worm Beast', positive, plain]
source: ocgcore
A: {monsters: [The Wicked Worm Beast]}
B: {}
play:
  - {phase: end}
  - {activate: The Wicked Worm Beast}
  - {phase: main}
expect:
  verdict: legal
  chains: [[The Wicked Worm Beast]]
  A: {life: 8000, hand: [The Wicked Worm Beast], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-6285791-3
title: The Wicked Worm Beast is summoned; the turn ends; The Wicked Worm Beast activates
ruleset: modern
tags: ['card: The Wicked Worm Beast', positive, plain]
source: ocgcore
A: {hand: [The Wicked Worm Beast]}
B: {}
play:
  - {summon: The Wicked Worm Beast}
  - {phase: end}
  - {activate: The Wicked Worm Beast}
  - {phase: main}
expect:
  verdict: legal
  chains: [[The Wicked Worm Beast]]
  A: {life: 8000, hand: [The Wicked Worm Beast], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-63519819-1
title: Supervise activates; Polymerization activates; Thousand-Eyes Restrict activates; Supervise activates
ruleset: modern
tags: ['card: Thousand-Eyes Restrict', positive, plain]
source: ocgcore
A: {hand: [Thousand-Eyes Idol, Polymerization, Supervise], monsters: [Relinquished], extra: [Thousand-Eyes Restrict]}
B: {monsters: [{card: Elemental HERO Neos Alius, position: defense}]}
play:
  - {activate: Supervise, target: Elemental HERO Neos Alius}
  - {activate: Polymerization, choose: [Thousand-Eyes Restrict, Relinquished, Thousand-Eyes Idol]}
  - {activate: Thousand-Eyes Restrict, target: Elemental HERO Neos Alius}
  - {activate: Supervise, target: Thousand-Eyes Idol}
expect:
  verdict: legal
  chains: [[Supervise], [Polymerization], [Thousand-Eyes Restrict], [Supervise]]
  A: {life: 8000, hand: [], monsters: [{card: Thousand-Eyes Restrict, position: attack, atk: 1900, def: 1300}, {card: Thousand-Eyes Idol, position: attack, atk: 0, def: 0}], spells: [{card: Elemental HERO Neos Alius, position: face-up}], graveyard: [Polymerization, Relinquished, Supervise], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-63519819-3
title: Thousand-Eyes Restrict activates
ruleset: modern
tags: ['card: Thousand-Eyes Restrict', positive, plain]
source: ocgcore
A: {monsters: [Thousand-Eyes Restrict, {card: Lesser Dragon, position: defense}]}
B: {monsters: [{card: Mystical Elf, position: defense}]}
play:
  - {activate: Thousand-Eyes Restrict, target: Mystical Elf}
expect:
  verdict: legal
  chains: [[Thousand-Eyes Restrict]]
  A: {life: 8000, hand: [], monsters: [{card: Thousand-Eyes Restrict, position: attack, atk: 800, def: 2000}, {card: Lesser Dragon, position: defense, atk: 1200, def: 1000}], spells: [{card: Mystical Elf, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-31786629-1
title: Thunder Dragon activates
ruleset: modern
tags: ['card: Thunder Dragon', positive, plain]
source: ocgcore
A: {hand: [Thunder Dragon], deck: [Thunder Dragon, 10]}
B: {}
play:
  - {activate: Thunder Dragon, choose: Thunder Dragon}
expect:
  verdict: legal
  chains: [[Thunder Dragon]]
  A: {life: 8000, hand: [Thunder Dragon], monsters: [], spells: [], graveyard: [Thunder Dragon], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-57182235-1
title: Scapegoat activates; Token Thanksgiving activates
ruleset: modern
tags: ['card: Token Thanksgiving', positive, plain]
source: ocgcore
A: {hand: [Scapegoat], monsters: [{card: Big Koala, position: defense}], spells: [Token Thanksgiving]}
B: {}
play:
  - {activate: Scapegoat}
  - {activate: Token Thanksgiving}
expect:
  verdict: legal
  chains: [[Scapegoat], [Token Thanksgiving]]
  A: {life: 11200, hand: [], monsters: [{card: Big Koala, position: defense, atk: 2700, def: 2000}], spells: [], graveyard: [Scapegoat, Token Thanksgiving], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-57182235-3
title: 'Warwolf attacks Flying Kamakiri #2; Scapegoat activates at the end of the battle phase; Token Thanksgiving activates'
ruleset: modern
tags: ['card: Token Thanksgiving', positive, battle]
source: ocgcore
A: {hand: [Token Thanksgiving, Mystical Elf], monsters: [Gene-Warped Warwolf]}
B: {monsters: ['Flying Kamakiri #2'], spells: [Scapegoat]}
play:
  - {phase: battle}
  - {attack: Gene-Warped Warwolf, target: 'Flying Kamakiri #2'}
  - {phase: main2}
  - {activate: Scapegoat, at: end-step}
  - {activate: Token Thanksgiving}
expect:
  verdict: legal
  chains: [[Scapegoat], [Token Thanksgiving]]
  A: {life: 11200, hand: [Mystical Elf], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [Token Thanksgiving], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [], spells: [], graveyard: ['Flying Kamakiri #2', Scapegoat], banished: [], deck: 20}
---
id: modern-1-3055837-1
title: Trap of Board Eraser is chained to Final Flame
ruleset: modern
tags: ['card: Trap of Board Eraser', positive, plain, 'needs: Final Flame']
source: ocgcore
turn: B
A: {spells: [Trap of Board Eraser]}
B: {hand: [Summoned Skull, Final Flame], monsters: [Flying Fish]}
play:
  - {activate: Final Flame}
  - {activate: Trap of Board Eraser, choose: Summoned Skull}
expect:
  verdict: legal
  chains: [[Final Flame, Trap of Board Eraser]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Trap of Board Eraser], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Flying Fish, position: attack, atk: 800, def: 500}], spells: [], graveyard: [Final Flame, Summoned Skull], banished: [], deck: 20}
---
id: modern-1-3055837-3
title: Upstart Goblin activates; Trap of Board Eraser is chained to Final Flame
ruleset: modern
tags: ['card: Trap of Board Eraser', positive, plain, 'needs: Final Flame']
source: ocgcore
turn: B
A: {spells: [Trap of Board Eraser]}
B: {hand: [Final Flame, Upstart Goblin]}
play:
  - {activate: Upstart Goblin}
  - {activate: Final Flame}
  - {activate: Trap of Board Eraser, choose: Unknown card}
expect:
  verdict: legal
  chains: [[Upstart Goblin], [Final Flame, Trap of Board Eraser]]
  A: {life: 9000, hand: [], monsters: [], spells: [], graveyard: [Trap of Board Eraser], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Final Flame, Unknown card, Upstart Goblin], banished: [], deck: 19}
---
id: modern-1-34853266-1
title: Tsukuyomi is summoned; Tsukuyomi activates; the turn ends; Tsukuyomi activates
ruleset: modern
tags: ['card: Tsukuyomi', positive, plain]
source: ocgcore
A: {hand: [Tsukuyomi]}
B: {monsters: [Kozaky]}
play:
  - {summon: Tsukuyomi}
  - {activate: Tsukuyomi, at: summon-response, target: Kozaky}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Tsukuyomi], [Tsukuyomi]]
  A: {life: 8000, hand: [Tsukuyomi], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [{card: Kozaky, position: set}], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-21900719-1
title: Mark of the Rose activates; Twin Swords of Flashing Light - Tryce activates; Blue-Eyes White Dragon attacks Summoned Skull; Blue-Eyes White Dragon attacks directly
ruleset: modern
tags: ['card: Twin Swords of Flashing Light - Tryce', positive, battle]
source: ocgcore
A: {hand: [Twin Swords of Flashing Light - Tryce, Mark of the Rose, Gene-Warped Warwolf], monsters: [Blue-Eyes White Dragon], graveyard: [Queen of Autumn Leaves]}
B: {monsters: [Lady of Faith, {card: Summoned Skull, position: defense}]}
play:
  - {activate: Mark of the Rose, cost: Queen of Autumn Leaves, target: Lady of Faith}
  - {activate: Twin Swords of Flashing Light - Tryce, cost: Gene-Warped Warwolf, target: Blue-Eyes White Dragon}
  - {phase: battle}
  - {attack: Blue-Eyes White Dragon, target: Summoned Skull}
  - {attack: Blue-Eyes White Dragon}
expect:
  verdict: legal
  chains: [[Mark of the Rose], [Twin Swords of Flashing Light - Tryce]]
  A: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 2500, def: 2500}, {card: Lady of Faith, position: attack, atk: 1100, def: 800}], spells: [{card: Mark of the Rose, position: face-up}, {card: Twin Swords of Flashing Light - Tryce, position: face-up}], graveyard: [Gene-Warped Warwolf], banished: [Queen of Autumn Leaves], deck: 20}
  B: {life: 5500, hand: [], monsters: [], spells: [], graveyard: [Summoned Skull], banished: [], deck: 20}
---
id: modern-1-83887306-1
title: Two-Pronged Attack activates
ruleset: modern
tags: ['card: Two-Pronged Attack', positive, plain]
source: ocgcore
A: {monsters: [Kozaky, Dunames Dark Witch], spells: [Two-Pronged Attack]}
B: {monsters: [Luster Dragon]}
play:
  - {activate: Two-Pronged Attack, target: [Dunames Dark Witch, Kozaky, Luster Dragon]}
expect:
  verdict: legal
  chains: [[Two-Pronged Attack]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Dunames Dark Witch, Kozaky, Two-Pronged Attack], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Luster Dragon], banished: [], deck: 20}
---
id: modern-1-83887306-4
title: Celtic Guardian attacks Kozaky; Two-Pronged Attack activates
ruleset: modern
tags: ['card: Two-Pronged Attack', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Gene-Warped Warwolf, {card: Kozaky, position: defense}], spells: [Two-Pronged Attack]}
B: {monsters: [Celtic Guardian]}
play:
  - {phase: battle}
  - {attack: Celtic Guardian, target: Kozaky}
  - {activate: Two-Pronged Attack, at: attack-declaration, target: [Kozaky, Gene-Warped Warwolf, Celtic Guardian]}
expect:
  verdict: legal
  chains: [[Two-Pronged Attack]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Gene-Warped Warwolf, Kozaky, Two-Pronged Attack], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Celtic Guardian], banished: [], deck: 20}
---
id: modern-1-77754944-1
title: Dunames Dark Witch attacks Giant Soldier; Widespread Ruin activates
ruleset: modern
tags: ['card: Widespread Ruin', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Giant Soldier of Stone], spells: [Widespread Ruin]}
B: {monsters: [{card: Luster Dragon, position: defense}, Dunames Dark Witch]}
play:
  - {phase: battle}
  - {attack: Dunames Dark Witch, target: Giant Soldier of Stone}
  - {activate: Widespread Ruin, at: attack-declaration}
expect:
  verdict: legal
  chains: [[Widespread Ruin]]
  A: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}], spells: [], graveyard: [Widespread Ruin], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: defense, atk: 1900, def: 1600}], spells: [], graveyard: [Dunames Dark Witch], banished: [], deck: 20}
---
id: modern-1-61166988-1
title: Wild Nature's Release activates
ruleset: modern
tags: ['card: Wild Nature''s Release', positive, plain]
source: ocgcore
A: {monsters: [Gene-Warped Warwolf], spells: [Wild Nature's Release]}
B: {}
play:
  - {activate: Wild Nature's Release, target: Gene-Warped Warwolf}
expect:
  verdict: legal
  chains: [[Wild Nature's Release]]
  A: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2100, def: 100}], spells: [], graveyard: [Wild Nature's Release], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-76515293-1
title: Xing Zhen Hu activates
ruleset: modern
tags: ['card: Xing Zhen Hu', positive, plain]
source: ocgcore
A: {spells: [Xing Zhen Hu]}
B: {spells: [Rush Recklessly, Macro Cosmos]}
play:
  - {activate: Xing Zhen Hu, target: [Macro Cosmos, Rush Recklessly]}
expect:
  verdict: legal
  chains: [[Xing Zhen Hu]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Xing Zhen Hu, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [{card: Rush Recklessly, position: set}, {card: Macro Cosmos, position: set}], graveyard: [], banished: [], deck: 20}
---
id: modern-1-76515293-4
title: Penguin Soldier is flip summoned; Xing Zhen Hu activates
ruleset: modern
tags: ['card: Xing Zhen Hu', positive, plain]
source: ocgcore
A: {monsters: [{card: Penguin Soldier, position: set}], spells: [Xing Zhen Hu, Black Illusion Ritual]}
B: {spells: [Supervise]}
play:
  - {flip_summon: Penguin Soldier}
  - {activate: Xing Zhen Hu, at: summon-response, target: [Black Illusion Ritual, Supervise]}
expect:
  verdict: legal
  chains: [[Xing Zhen Hu]]
  A: {life: 8000, hand: [], monsters: [{card: Penguin Soldier, position: attack, atk: 750, def: 500}], spells: [{card: Xing Zhen Hu, position: face-up}, {card: Black Illusion Ritual, position: set}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [{card: Supervise, position: set}], graveyard: [], banished: [], deck: 20}
---
id: modern-1-2111707-1
title: XY-Dragon Cannon is special summoned
ruleset: modern
tags: ['card: XY-Dragon Cannon', positive, plain, 'needs: Y-Dragon Head']
source: ocgcore
A: {monsters: [X-Head Cannon, {card: Y-Dragon Head, position: defense}], extra: [XY-Dragon Cannon]}
B: {}
play:
  - {special_summon: XY-Dragon Cannon, cost: [X-Head Cannon, Y-Dragon Head]}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: XY-Dragon Cannon, position: attack, atk: 2200, def: 1900}], spells: [], graveyard: [], banished: [X-Head Cannon, Y-Dragon Head], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-99724761-1
title: XZ-Tank Cannon is special summoned; XZ-Tank Cannon activates
ruleset: modern
tags: ['card: XZ-Tank Cannon', positive, plain, 'needs: Z-Metal Tank']
source: ocgcore
A: {hand: [Gene-Warped Warwolf], monsters: [X-Head Cannon, Z-Metal Tank], extra: [XZ-Tank Cannon]}
B: {spells: [Heavy Storm]}
play:
  - {special_summon: XZ-Tank Cannon, cost: [X-Head Cannon, Z-Metal Tank]}
  - {activate: XZ-Tank Cannon, cost: Gene-Warped Warwolf, target: Heavy Storm}
expect:
  verdict: legal
  chains: [[XZ-Tank Cannon]]
  A: {life: 8000, hand: [], monsters: [{card: XZ-Tank Cannon, position: attack, atk: 2400, def: 2100}], spells: [], graveyard: [Gene-Warped Warwolf], banished: [X-Head Cannon, Z-Metal Tank], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Heavy Storm], banished: [], deck: 20}
---
id: modern-1-99724761-3
title: XZ-Tank Cannon activates
ruleset: modern
tags: ['card: XZ-Tank Cannon', positive, plain]
source: ocgcore
A: {hand: [Cosmo Queen, Yaranzo], monsters: [XZ-Tank Cannon]}
B: {spells: [Cards of Consonance]}
play:
  - {activate: XZ-Tank Cannon, cost: Yaranzo, target: Cards of Consonance}
expect:
  verdict: legal
  chains: [[XZ-Tank Cannon]]
  A: {life: 8000, hand: [Cosmo Queen], monsters: [{card: XZ-Tank Cannon, position: attack, atk: 2400, def: 2100}], spells: [], graveyard: [Yaranzo], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Cards of Consonance], banished: [], deck: 20}
---
id: modern-1-25119460-1
title: YZ-Tank Dragon is flip summoned; YZ-Tank Dragon activates
ruleset: modern
tags: ['card: YZ-Tank Dragon', positive, plain]
source: ocgcore
A: {hand: [Blue-Winged Crown], monsters: [{card: YZ-Tank Dragon, position: set}]}
B: {monsters: [{card: Space Mambo, position: set}]}
play:
  - {flip_summon: YZ-Tank Dragon}
  - {activate: YZ-Tank Dragon, cost: Blue-Winged Crown, target: Space Mambo}
expect:
  verdict: legal
  chains: [[YZ-Tank Dragon]]
  A: {life: 8000, hand: [], monsters: [{card: YZ-Tank Dragon, position: attack, atk: 2100, def: 2200}], spells: [], graveyard: [Blue-Winged Crown], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Space Mambo], banished: [], deck: 20}
---
id: modern-1-25119460-2
title: YZ-Tank Dragon is special summoned
ruleset: modern
tags: ['card: YZ-Tank Dragon', positive, plain, 'needs: Y-Dragon Head', 'needs: Z-Metal Tank']
source: ocgcore
A: {monsters: [Y-Dragon Head, Z-Metal Tank], extra: [YZ-Tank Dragon]}
B: {}
play:
  - {special_summon: YZ-Tank Dragon, cost: [Z-Metal Tank, Y-Dragon Head]}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: YZ-Tank Dragon, position: attack, atk: 2100, def: 2200}], spells: [], graveyard: [], banished: [Y-Dragon Head, Z-Metal Tank], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-51945556-1
title: Zaborg the Thunder Monarch is summoned; Zaborg the Thunder Monarch activates
ruleset: modern
tags: ['card: Zaborg the Thunder Monarch', positive, plain]
source: ocgcore
A: {hand: [Zaborg the Thunder Monarch], monsters: [Shining Abyss]}
B: {}
play:
  - {summon: Zaborg the Thunder Monarch, tribute: Shining Abyss}
  - {activate: Zaborg the Thunder Monarch, target: Zaborg the Thunder Monarch}
expect:
  verdict: legal
  chains: [[Zaborg the Thunder Monarch]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Shining Abyss, Zaborg the Thunder Monarch], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-88472456-1
title: Zombyra the Dark is summoned; Zombyra the Dark attacks Armored Zombie; Zombyra the Dark activates
ruleset: modern
tags: ['card: Zombyra the Dark', positive, battle]
source: ocgcore
A: {hand: [Zombyra the Dark]}
B: {monsters: [Armored Zombie]}
play:
  - {summon: Zombyra the Dark}
  - {phase: battle}
  - {attack: Zombyra the Dark, target: Armored Zombie}
  - {activate: Zombyra the Dark}
expect:
  verdict: legal
  chains: [[Zombyra the Dark]]
  A: {life: 8000, hand: [], monsters: [{card: Zombyra the Dark, position: attack, atk: 1900, def: 500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7400, hand: [], monsters: [], spells: [], graveyard: [Armored Zombie], banished: [], deck: 20}
---
id: modern-1-88472456-3
title: Dunames Dark Witch attacks Zombyra the Dark; Zombyra the Dark activates
ruleset: modern
tags: ['card: Zombyra the Dark', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Zombyra the Dark, Melchid the Four-Face Beast]}
B: {monsters: [Dunames Dark Witch]}
play:
  - {phase: battle}
  - {attack: Dunames Dark Witch, target: Zombyra the Dark}
  - {activate: Zombyra the Dark}
expect:
  verdict: legal
  chains: [[Zombyra the Dark]]
  A: {life: 8000, hand: [], monsters: [{card: Zombyra the Dark, position: attack, atk: 1900, def: 500}, {card: Melchid the Four-Face Beast, position: attack, atk: 1500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7700, hand: [], monsters: [], spells: [], graveyard: [Dunames Dark Witch], banished: [], deck: 20}
---
id: modern-1-65240384-1
title: Celtic Guardian attacks Big Shield Gardna
ruleset: modern
tags: ['card: Big Shield Gardna', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Big Shield Gardna, position: defense}]}
B: {monsters: [Celtic Guardian]}
play:
  - {phase: battle}
  - {attack: Celtic Guardian, target: Big Shield Gardna}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Big Shield Gardna, position: attack, atk: 100, def: 2600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6800, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-79323590-1
title: Mystical Elf is summoned (Chain Energy in play)
ruleset: modern
tags: ['card: Chain Energy', positive, plain]
source: ocgcore
A: {hand: [Gene-Warped Warwolf, Mystical Elf], spells: [{card: Chain Energy, position: face-up}]}
B: {}
play:
  - {summon: Mystical Elf}
expect:
  verdict: legal
  chains: []
  A: {life: 7500, hand: [Gene-Warped Warwolf], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [{card: Chain Energy, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-79323590-2
title: Chain Energy activates; Luster Dragon is summoned
ruleset: modern
tags: ['card: Chain Energy', positive, plain]
source: ocgcore
A: {hand: [Chain Energy, Luster Dragon, Queen's Knight]}
B: {}
play:
  - {activate: Chain Energy}
  - {summon: Luster Dragon}
expect:
  verdict: legal
  chains: [[Chain Energy]]
  A: {life: 7500, hand: [Queen's Knight], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [{card: Chain Energy, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-62966332-1
title: Convulsion of Nature activates
ruleset: modern
tags: ['card: Convulsion of Nature', positive, plain]
source: ocgcore
A: {hand: [Convulsion of Nature]}
B: {}
play:
  - {activate: Convulsion of Nature}
expect:
  verdict: legal
  chains: [[Convulsion of Nature]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Convulsion of Nature, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-84970821-1
title: Reinforcement of the Army activates (Curse of Darkness in play)
ruleset: modern
tags: ['card: Curse of Darkness', positive, plain]
source: ocgcore
turn: B
A: {spells: [{card: Curse of Darkness, position: face-up}]}
B: {hand: [Reinforcement of the Army], deck: [Celtic Guardian, 10]}
play:
  - {activate: Reinforcement of the Army, choose: Celtic Guardian}
expect:
  verdict: legal
  chains: [[Reinforcement of the Army]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Curse of Darkness, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 7000, hand: [Celtic Guardian], monsters: [], spells: [], graveyard: [Reinforcement of the Army], banished: [], deck: 10}
---
id: modern-1-84970821-2
title: Smashing Ground activates (Curse of Darkness in play)
ruleset: modern
tags: ['card: Curse of Darkness', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Blue-Eyes White Dragon], spells: [{card: Curse of Darkness, position: face-up}]}
B: {hand: [Smashing Ground], monsters: [Celtic Guardian]}
play:
  - {activate: Smashing Ground}
expect:
  verdict: legal
  chains: [[Smashing Ground]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Curse of Darkness, position: face-up}], graveyard: [Blue-Eyes White Dragon], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [Smashing Ground], banished: [], deck: 20}
---
id: modern-1-2926176-1
title: Curse of Royal is chained to Dust Tornado
ruleset: modern
tags: ['card: Curse of Royal', positive, plain]
source: ocgcore
A: {spells: [Curse of Royal, Dust Tornado]}
B: {spells: [Treacherous Trap Hole]}
play:
  - {activate: Dust Tornado, target: Treacherous Trap Hole}
  - {activate: Curse of Royal}
expect:
  verdict: legal
  chains: [[Dust Tornado, Curse of Royal]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Curse of Royal, Dust Tornado], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [{card: Treacherous Trap Hole, position: set}], graveyard: [], banished: [], deck: 20}
---
id: modern-1-2926176-3
title: Curse of Royal is chained to Typhoon
ruleset: modern
tags: ['card: Curse of Royal', positive, plain]
source: ocgcore
turn: B
A: {spells: [Curse of Royal]}
B: {spells: [Mystical Space Typhoon]}
play:
  - {activate: Mystical Space Typhoon, target: Curse of Royal}
  - {activate: Curse of Royal}
expect:
  verdict: legal
  chains: [[Mystical Space Typhoon, Curse of Royal]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Curse of Royal], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Mystical Space Typhoon], banished: [], deck: 20}
---
id: modern-1-26084285-1
title: Morphing Jar is flip summoned; Gravekeeper's Watcher is chained to Morphing Jar
ruleset: modern
tags: ['card: Gravekeeper''s Watcher', positive, plain]
source: ocgcore
turn: B
A: {hand: [Gravekeeper's Watcher]}
B: {monsters: [{card: Morphing Jar, position: set}]}
play:
  - {flip_summon: Morphing Jar}
  - {activate: Gravekeeper's Watcher}
expect:
  verdict: legal
  chains: [[Morphing Jar, Gravekeeper's Watcher]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Gravekeeper's Watcher], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Morphing Jar], banished: [], deck: 20}
---
id: modern-1-35059553-1
title: Kaiser Colosseum activates
ruleset: modern
tags: ['card: Kaiser Colosseum', positive, plain]
source: ocgcore
A: {hand: [Kaiser Colosseum]}
B: {}
play:
  - {activate: Kaiser Colosseum}
expect:
  verdict: legal
  chains: [[Kaiser Colosseum]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Kaiser Colosseum, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-28566710-1
title: Last Turn activates; Warwolf attacks set Blue-Eyes White Dragon
ruleset: modern
tags: ['card: Last Turn', positive, battle]
source: ocgcore
turn: B
A: {life: 1000, monsters: [Baby Dragon, {card: Blue-Eyes White Dragon, position: set}], spells: [Last Turn]}
B: {monsters: [Dunames Dark Witch, Giant Soldier of Stone], spells: [Mage Power], deck: [Gene-Warped Warwolf, 10]}
play:
  - {activate: Last Turn, choose: Blue-Eyes White Dragon}
expect:
  verdict: legal
  chains: [[Last Turn]]
  A: {life: 1000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: defense, atk: 3000, def: 2500}], spells: [], graveyard: [Baby Dragon, Last Turn], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [Dunames Dark Witch, Giant Soldier of Stone, Mage Power], banished: [], deck: 10}
---
id: modern-1-85602018-1
title: Last Will activates
ruleset: modern
tags: ['card: Last Will', positive, plain]
source: ocgcore
A: {hand: [Last Will]}
B: {}
play:
  - {activate: Last Will}
expect:
  verdict: legal
  chains: [[Last Will]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Last Will], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-61844784-1
title: Ancient Forest activates; Magic Reflector activates
ruleset: modern
tags: ['card: Magic Reflector', positive, plain]
source: ocgcore
A: {hand: [Ancient Forest], monsters: [{card: Kozaky, position: defense}, {card: Archfiend Soldier, position: defense}], spells: [Magic Reflector]}
B: {monsters: [Blue-Eyes White Dragon, {card: Mystical Elf, position: defense}]}
play:
  - {activate: Ancient Forest}
  - {activate: Magic Reflector, target: Ancient Forest}
expect:
  verdict: legal
  chains: [[Ancient Forest], [Magic Reflector]]
  A: {life: 8000, hand: [], monsters: [{card: Kozaky, position: attack, atk: 400, def: 400}, {card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [{card: Ancient Forest, position: face-up, counters: 1}], graveyard: [Magic Reflector], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}, {card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-61844784-3
title: Magic Reflector activates
ruleset: modern
tags: ['card: Magic Reflector', positive, plain]
source: ocgcore
A: {hand: [Magic Reflector], spells: [{card: Miracle Fertilizer, position: face-up}]}
B: {}
play:
  - {activate: Magic Reflector, target: Miracle Fertilizer}
expect:
  verdict: legal
  chains: [[Magic Reflector]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Miracle Fertilizer, position: face-up, counters: 1}], graveyard: [Magic Reflector], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-30450531-1
title: Rite of Spirit activates
ruleset: modern
tags: ['card: Rite of Spirit', positive, plain]
source: ocgcore
A: {spells: [Rite of Spirit], graveyard: [Gravekeeper's Descendant]}
B: {}
play:
  - {activate: Rite of Spirit, target: Gravekeeper's Descendant}
expect:
  verdict: legal
  chains: [[Rite of Spirit]]
  A: {life: 8000, hand: [], monsters: [{card: Gravekeeper's Descendant, position: attack, atk: 1500, def: 1200}], spells: [], graveyard: [Rite of Spirit], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-51481927-1
title: Reinforcement of the Army activates (Spell Absorption in play)
ruleset: modern
tags: ['card: Spell Absorption', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Sonic Duck], spells: [{card: Spell Absorption, position: face-up}]}
B: {hand: [Reinforcement of the Army], deck: [Elemental HERO Avian, 10]}
play:
  - {activate: Reinforcement of the Army, choose: Elemental HERO Avian}
expect:
  verdict: legal
  chains: [[Reinforcement of the Army]]
  A: {life: 8500, hand: [], monsters: [{card: Sonic Duck, position: attack, atk: 1700, def: 700}], spells: [{card: Spell Absorption, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Elemental HERO Avian], monsters: [], spells: [], graveyard: [Reinforcement of the Army], banished: [], deck: 10}
---
id: modern-1-51481927-2
title: Upstart Goblin activates (Spell Absorption in play)
ruleset: modern
tags: ['card: Spell Absorption', positive, plain]
source: ocgcore
turn: B
A: {spells: [{card: Spell Absorption, position: face-up}]}
B: {hand: [Upstart Goblin]}
play:
  - {activate: Upstart Goblin}
expect:
  verdict: legal
  chains: [[Upstart Goblin]]
  A: {life: 9500, hand: [], monsters: [], spells: [{card: Spell Absorption, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Upstart Goblin], banished: [], deck: 19}
---
id: modern-1-38992735-1
title: Wave-Motion Cannon activates; two turns end; Wave-Motion Cannon activates
ruleset: modern
tags: ['card: Wave-Motion Cannon', positive, plain]
source: ocgcore
A: {hand: [Wave-Motion Cannon]}
B: {}
play:
  - {activate: Wave-Motion Cannon}
  - {phase: main}
  - {phase: main}
  - {activate: Wave-Motion Cannon}
expect:
  verdict: legal
  chains: [[Wave-Motion Cannon], [Wave-Motion Cannon]]
  A: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Wave-Motion Cannon], banished: [], deck: 19}
  B: {life: 7000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: goat-7741-18654201-3
title: Compulsory activates; Book of Moon is chained to Criosphinx
ruleset: goat
tags: ['card: Criosphinx', positive, answered]
source: ocgcore
turn: B
A: {monsters: [Criosphinx, Kozaky]}
B: {spells: [Compulsory Evacuation Device, Book of Moon]}
play:
  - {activate: Compulsory Evacuation Device, target: Kozaky}
  - {activate: Criosphinx}
  - {activate: Book of Moon, target: Criosphinx}
expect:
  verdict: legal
  chains: [[Compulsory Evacuation Device], [Criosphinx, Book of Moon]]
  A: {life: 8000, hand: [Kozaky], monsters: [{card: Criosphinx, position: set}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Book of Moon, Compulsory Evacuation Device], banished: [], deck: 20}
---
id: goat-7741-91512835-2
title: Insect Queen is summoned; Insect Queen attacks Petit Moth; the turn ends; Book of Moon is chained to Insect Queen
ruleset: goat
tags: ['card: Insect Queen', positive, answered]
source: ocgcore
A: {hand: [Insect Queen], monsters: [Giant Flea, Cyber Soldier of Darkworld, Neo Bug]}
B: {monsters: [Petit Moth], spells: [Book of Moon]}
play:
  - {summon: Insect Queen, tribute: [Cyber Soldier of Darkworld, Giant Flea]}
  - {phase: battle}
  - {attack: Insect Queen, cost: Neo Bug, target: Petit Moth}
  - {phase: end}
  - {activate: Insect Queen}
  - {activate: Book of Moon, target: Insect Queen}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Insect Queen, Book of Moon]]
  A: {life: 8000, hand: [], monsters: [{card: Insect Queen, position: set}, {card: Insect Monster Token, position: attack, atk: 100, def: 100}], spells: [], graveyard: [Cyber Soldier of Darkworld, Giant Flea, Neo Bug], banished: [], deck: 20}
  B: {life: 5700, hand: [Unknown card], monsters: [], spells: [], graveyard: [Book of Moon, Petit Moth], banished: [], deck: 19}
---
id: goat-7741-91512835-4
title: Insect Queen attacks Girochin Kuwagata; the turn ends; Compulsory is chained to Insect Queen
ruleset: goat
tags: ['card: Insect Queen', positive, answered]
source: ocgcore
A: {monsters: [Insect Queen, Killer Needle, Basic Insect]}
B: {monsters: [Girochin Kuwagata], spells: [Compulsory Evacuation Device]}
play:
  - {phase: battle}
  - {attack: Insect Queen, cost: Killer Needle, target: Girochin Kuwagata}
  - {phase: end}
  - {activate: Insect Queen}
  - {activate: Compulsory Evacuation Device, target: Insect Queen}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Insect Queen, Compulsory Evacuation Device]]
  A: {life: 8000, hand: [Insect Queen], monsters: [{card: Insect Monster Token, position: attack, atk: 100, def: 100}, {card: Basic Insect, position: attack, atk: 500, def: 700}], spells: [], graveyard: [Killer Needle], banished: [], deck: 20}
  B: {life: 6900, hand: [Unknown card], monsters: [], spells: [], graveyard: [Compulsory Evacuation Device, Girochin Kuwagata], banished: [], deck: 19}
---
id: goat-7741-66926224-6
title: The Law of the Normal cannot be activated
ruleset: goat
tags: ['card: The Law of the Normal', negative, card-removed]
source: ocgcore
A: {hand: [The Law of the Normal, Summoned Skull, Blue-Eyes White Dragon, Celtic Guardian], monsters: [Kozaky, Basic Insect, Petit Moth, Turu-Purun, Bokoichi the Freightening Car]}
B: {hand: [Elemental HERO Avian, Luster Dragon]}
play:
  - {activate: The Law of the Normal}
expect: {verdict: illegal, stopped_at: 1}
---
id: modern-5-73578229-1
title: Lightning Vortex activates (Pole Position in play)
ruleset: modern
tags: ['card: Pole Position', positive, plain]
source: ocgcore
turn: B
A: {monsters: [{card: Celtic Guardian, position: defense}, {card: Battle Footballer, position: defense}], spells: [{card: Pole Position, position: face-up}]}
B: {hand: [Lightning Vortex, Luster Dragon]}
play:
  - {activate: Lightning Vortex, cost: Luster Dragon}
expect:
  verdict: legal
  chains: [[Lightning Vortex]]
  A: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: defense, atk: 1400, def: 1200}], spells: [{card: Pole Position, position: face-up}], graveyard: [Battle Footballer], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Lightning Vortex, Luster Dragon], banished: [], deck: 20}
---
id: modern-5-73578229-2
title: Heavy Storm activates (Pole Position in play)
ruleset: modern
tags: ['card: Pole Position', positive, plain]
source: ocgcore
A: {hand: [Heavy Storm], monsters: [{card: Luster Dragon, position: set}], spells: [{card: Pole Position, position: face-up}, One for One]}
B: {monsters: [Summoned Skull]}
play:
  - {activate: Heavy Storm}
expect:
  verdict: legal
  chains: [[Heavy Storm]]
  A: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: set}], spells: [], graveyard: [Heavy Storm, One for One, Pole Position], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Summoned Skull], banished: [], deck: 20}
---
id: goat-123101-39978267-1
title: Call of the Haunted is chained to Mage Power; Cyber Raider activates
ruleset: goat
tags: ['card: Cyber Raider', positive, plain, effect-number]
source: ocgcore
A: {hand: [Mage Power], monsters: [Ground Attacker Bugroth], spells: [Call of the Haunted], graveyard: [Cyber Raider]}
B: {monsters: [Summoned Skull]}
play:
  - {activate: Mage Power, target: Summoned Skull}
  - {activate: Call of the Haunted, target: Cyber Raider}
  - {activate: Cyber Raider, effect: 1, target: Mage Power}
expect:
  verdict: legal
  chains: [[Mage Power, Call of the Haunted], [Cyber Raider]]
  A: {life: 8000, hand: [], monsters: [{card: Ground Attacker Bugroth, position: attack, atk: 1500, def: 1000}, {card: Cyber Raider, position: attack, atk: 1400, def: 1000}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [Mage Power], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: goat-123101-39978267-3
title: Mage Power activates; Cyber Raider is summoned; Book of Moon is chained to Cyber Raider
ruleset: goat
tags: ['card: Cyber Raider', positive, answered, effect-number]
source: ocgcore
A: {hand: [Cyber Raider, Mage Power], monsters: [Summoned Skull]}
B: {spells: [Book of Moon]}
play:
  - {activate: Mage Power, target: Summoned Skull}
  - {summon: Cyber Raider}
  - {activate: Cyber Raider, effect: 2, target: Mage Power}
  - {activate: Book of Moon, target: Cyber Raider}
expect:
  verdict: legal
  chains: [[Mage Power], [Cyber Raider, Book of Moon]]
  A: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}, {card: Cyber Raider, position: set}], spells: [], graveyard: [Mage Power], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Book of Moon], banished: [], deck: 20}
---
id: goat-123101-3027001-2
title: 'Chain of Heavy Storm, Fake Trap, Typhoon'
ruleset: goat
tags: ['card: Fake Trap', positive, answered]
source: ocgcore
turn: B
A: {spells: [Fake Trap, Call of the Haunted]}
B: {hand: [Heavy Storm], spells: [Mystical Space Typhoon]}
play:
  - {activate: Heavy Storm}
  - {activate: Fake Trap}
  - {activate: Mystical Space Typhoon, target: Fake Trap}
expect:
  verdict: legal
  chains: [[Heavy Storm, Fake Trap, Mystical Space Typhoon]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Call of the Haunted, Fake Trap], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Heavy Storm, Mystical Space Typhoon], banished: [], deck: 20}
---
id: goat-7001-8634636-4
title: Dark Cat with White Tail is flip summoned; Compulsory is chained to Dark Cat with White Tail
ruleset: goat
tags: ['card: Dark Cat with White Tail', positive, answered]
source: ocgcore
A: {monsters: [{card: Dark Cat with White Tail, position: set}, Archfiend Soldier]}
B: {monsters: [Summoned Skull, Mystical Elf], spells: [Compulsory Evacuation Device]}
play:
  - {flip_summon: Dark Cat with White Tail}
  - {activate: Dark Cat with White Tail, target: [Mystical Elf, Summoned Skull, Archfiend Soldier]}
  - {activate: Compulsory Evacuation Device, target: Archfiend Soldier}
expect:
  verdict: legal
  chains: [[Dark Cat with White Tail, Compulsory Evacuation Device]]
  A: {life: 8000, hand: [Archfiend Soldier], monsters: [{card: Dark Cat with White Tail, position: attack, atk: 800, def: 500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Mystical Elf, Summoned Skull], monsters: [], spells: [], graveyard: [Compulsory Evacuation Device], banished: [], deck: 20}
---
id: goat-7001-5616412-1
title: Mystical Elf attacks set Giant Soldier; Destruction Punch activates
ruleset: goat
tags: ['card: Destruction Punch', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Giant Soldier of Stone, position: set}], spells: [Destruction Punch]}
B: {monsters: [Mystical Elf]}
play:
  - {phase: battle}
  - {attack: Mystical Elf, target: Giant Soldier of Stone}
  - {activate: Destruction Punch, at: damage-step-end}
expect:
  verdict: legal
  chains: [[Destruction Punch]]
  A: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: defense, atk: 1300, def: 2000}], spells: [], graveyard: [Destruction Punch], banished: [], deck: 20}
  B: {life: 6800, hand: [], monsters: [], spells: [], graveyard: [Mystical Elf], banished: [], deck: 20}
---
id: goat-7001-5616412-2
title: Mystical Elf attacks set Giant Soldier; Seven Tools is chained to Destruction Punch
ruleset: goat
tags: ['card: Destruction Punch', positive, answered]
source: ocgcore
turn: B
A: {monsters: [{card: Giant Soldier of Stone, position: set}], spells: [Destruction Punch]}
B: {monsters: [Mystical Elf], spells: [Seven Tools of the Bandit]}
play:
  - {phase: battle}
  - {attack: Mystical Elf, target: Giant Soldier of Stone}
  - {activate: Destruction Punch, at: damage-step-end}
  - {activate: Seven Tools of the Bandit}
expect:
  verdict: legal
  chains: [[Destruction Punch, Seven Tools of the Bandit]]
  A: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: defense, atk: 1300, def: 2000}], spells: [], graveyard: [Destruction Punch], banished: [], deck: 20}
  B: {life: 5800, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [Seven Tools of the Bandit], banished: [], deck: 20}
---
id: goat-7001-56460688-2
title: Different Dimension Gate activates; Heavy Storm activates
ruleset: goat
tags: ['card: Different Dimension Gate', positive, plain]
source: ocgcore
A: {hand: [Different Dimension Gate, Heavy Storm], monsters: [{card: Morphing Jar, position: set}], spells: [Royal Decree]}
B: {hand: [Kojikocy], monsters: [{card: Summoned Skull, position: set}]}
play:
  - {activate: Different Dimension Gate, target: [Morphing Jar, Summoned Skull]}
  - {activate: Heavy Storm}
expect:
  verdict: legal
  chains: [[Different Dimension Gate], [Heavy Storm]]
  A: {life: 8000, hand: [], monsters: [{card: Morphing Jar, position: set}], spells: [], graveyard: [Different Dimension Gate, Heavy Storm, Royal Decree], banished: [], deck: 20}
  B: {life: 8000, hand: [Kojikocy], monsters: [{card: Summoned Skull, position: set}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: goat-7001-39711336-2
title: Fushioh Richie is chained to Brain Control
ruleset: goat
tags: ['card: Fushioh Richie', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Fushioh Richie]}
B: {hand: [Brain Control]}
play:
  - {activate: Brain Control, target: Fushioh Richie}
  - {activate: Fushioh Richie}
expect:
  verdict: legal
  chains: [[Brain Control, Fushioh Richie]]
  A: {life: 8000, hand: [], monsters: [{card: Fushioh Richie, position: attack, atk: 2600, def: 2900}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7200, hand: [], monsters: [], spells: [], graveyard: [Brain Control], banished: [], deck: 20}
---
id: goat-7001-46037213-1
title: Blue-Eyes White Dragon attacks Guardian Tryce; Guardian Tryce activates
ruleset: goat
tags: ['card: Guardian Tryce', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Guardian Tryce]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {phase: battle}
  - {attack: Blue-Eyes White Dragon, target: Guardian Tryce}
  - {activate: Guardian Tryce, at: damage-step-end}
expect:
  verdict: legal
  chains: [[Guardian Tryce]]
  A: {life: 6900, hand: [], monsters: [], spells: [], graveyard: [Guardian Tryce], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: goat-7001-38552107-4
title: Typhoon is chained to Jar of Greed; Horn of Light activates
ruleset: goat
tags: ['card: Horn of Light', positive, timing]
source: ocgcore
A: {monsters: [{card: Nemuriko, position: defense}], spells: [Horn of Light, Jar of Greed]}
B: {spells: [Mystical Space Typhoon]}
play:
  - {activate: Jar of Greed}
  - {activate: Mystical Space Typhoon, target: Horn of Light}
  - {activate: Horn of Light}
expect:
  verdict: legal
  chains: [[Jar of Greed, Mystical Space Typhoon], [Horn of Light]]
  A: {life: 7500, hand: [Unknown card], monsters: [{card: Nemuriko, position: defense, atk: 800, def: 700}], spells: [], graveyard: [Jar of Greed], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Mystical Space Typhoon], banished: [], deck: 20}
---
id: goat-7001-64389297-3
title: Magical Labyrinth activates; the turn ends; Magical Labyrinth activates
ruleset: goat
tags: ['card: Magical Labyrinth', positive, plain]
source: ocgcore
A: {hand: [Magical Labyrinth]}
B: {monsters: [{card: Labyrinth Wall, position: defense}]}
play:
  - {activate: Magical Labyrinth, target: Labyrinth Wall}
  - {phase: main}
  - {activate: Magical Labyrinth, by: B}
expect:
  verdict: legal
  chains: [[Magical Labyrinth], [Magical Labyrinth]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Magical Labyrinth], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Labyrinth Wall], banished: [], deck: 19}
---
id: goat-7001-68540058-1
title: Blue-Eyes White Dragon attacks Melchid the Four-Face Beast; Metalmorph activates
ruleset: goat
tags: ['card: Metalmorph', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Melchid the Four-Face Beast], spells: [Metalmorph]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {phase: battle}
  - {attack: Blue-Eyes White Dragon, target: Melchid the Four-Face Beast}
  - {activate: Metalmorph, at: damage-calculation, target: Blue-Eyes White Dragon}
expect:
  verdict: legal
  chains: [[Metalmorph]]
  A: {life: 5450, hand: [], monsters: [], spells: [{card: Metalmorph, position: face-up}], graveyard: [Melchid the Four-Face Beast], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 3300, def: 2800}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: goat-7001-93900406-2
title: 'The turn ends; Book of Moon is chained to Mushroom Man #2'
ruleset: goat
tags: ['card: Mushroom Man #2', positive, answered]
source: ocgcore
A: {monsters: ['Mushroom Man #2']}
B: {spells: [Book of Moon]}
play:
  - {phase: end}
  - {activate: 'Mushroom Man #2'}
  - {activate: Book of Moon, target: 'Mushroom Man #2'}
  - {phase: main}
expect:
  verdict: legal
  chains: [['Mushroom Man #2', Book of Moon]]
  A: {life: 7500, hand: [], monsters: [{card: 'Mushroom Man #2', position: set}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Book of Moon], banished: [], deck: 19}
---
id: goat-7001-1525329-1
title: The Hunter with 7 Weapons is summoned; The Hunter with 7 Weapons activates; The Hunter with 7 Weapons attacks Mystical Elf; The Hunter with 7 Weapons activates
ruleset: goat
tags: ['card: The Hunter with 7 Weapons', positive, battle]
source: ocgcore
A: {hand: [The Hunter with 7 Weapons]}
B: {monsters: [{card: Mystical Elf, position: defense}]}
play:
  - {summon: The Hunter with 7 Weapons}
  - {activate: The Hunter with 7 Weapons, choose: Spellcaster}
  - {phase: battle}
  - {attack: The Hunter with 7 Weapons, target: Mystical Elf}
expect:
  verdict: legal
  chains: [[The Hunter with 7 Weapons], [The Hunter with 7 Weapons]]
  A: {life: 8000, hand: [], monsters: [{card: The Hunter with 7 Weapons, position: attack, atk: 1000, def: 600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: defense, atk: 800, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: goat-7001-93599951-3
title: Luster Dragon attacks directly; Dark Spirit of the Silent activates; Giant Soldier attacks directly
ruleset: goat
tags: ['card: Dark Spirit of the Silent', positive, timing]
source: ocgcore
turn: B
A: {spells: [Dark Spirit of the Silent]}
B: {monsters: [Giant Soldier of Stone, Luster Dragon]}
play:
  - {phase: battle}
  - {attack: Luster Dragon}
  - {activate: Dark Spirit of the Silent, target: Giant Soldier of Stone, at: battle-step}
expect:
  verdict: legal
  chains: [[Dark Spirit of the Silent]]
  A: {life: 6700, hand: [], monsters: [], spells: [], graveyard: [Dark Spirit of the Silent], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}, {card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: horn-of-light-after-tribute
title: Horn of Light keeps its timing when its monster is tributed, but not today
ruleset: [goat, edison, modern]
source: https://edisonrul.ing/cards/h/horn-of-light.html
A: {hand: [Summoned Skull], monsters: [Mystical Elf], spells: [{card: Horn of Light, position: face-up, attached_to: Mystical Elf}]}
play:
  - {summon: Summoned Skull, tribute: Mystical Elf}
  - {activate: Horn of Light}
expect: {A: {life: 7500, graveyard: [Mystical Elf], deck: 21}, under: {modern: {verdict: illegal, stopped_at: 2}}}
---
id: nuzzler-after-tribute
title: Malevolent Nuzzler keeps its timing when its monster is tributed, but not today
ruleset: [goat, edison, modern]
source: https://edisonrul.ing/cards/m/malevolent-nuzzler.html
A: {hand: [Summoned Skull], monsters: [Mystical Elf], spells: [{card: Malevolent Nuzzler, position: face-up, attached_to: Mystical Elf}]}
play:
  - {summon: Summoned Skull, tribute: Mystical Elf}
  - {activate: Malevolent Nuzzler}
expect: {A: {life: 7500, graveyard: [Mystical Elf], deck: 21}, under: {modern: {verdict: illegal, stopped_at: 2}}}
---
id: tryce-special-summoned
title: A Guardian Tryce that was special summoned does not activate, but does today
ruleset: [goat, edison, modern]
source: https://edisonrul.ing/cards/g/guardian-tryce.html
A: {hand: [Fissure]}
B: {monsters: [{card: Guardian Tryce, summoned: special}]}
play:
  - {activate: Fissure}
expect: {chains: [[Fissure]], under: {modern: {chains: [[Fissure], [Guardian Tryce]]}}}
---
id: dezard-negates-as-a-link
title: Great Dezard negates Book of Moon as a chain link once it has won a battle
ruleset: [goat, edison, modern]
source: The card's text
phase: battle
A: {monsters: [Great Dezard]}
B: {monsters: [Celtic Guardian], spells: [Book of Moon]}
play:
  - {attack: Great Dezard, target: Celtic Guardian}
  - {phase: main2}
  - {activate: Book of Moon, target: Great Dezard}
expect: {chains: [[Book of Moon, Great Dezard]], A: {monsters: [{card: Great Dezard, position: attack}]}}
---
id: collected-power-on-a-set-target
title: Collected Power destroys the equips if its target is turned face-down
ruleset: goat
source: ocgcore
A: {hand: [Axe of Despair], monsters: [Mystical Elf, Celtic Guardian], spells: [Collected Power]}
B: {spells: [Book of Moon]}
play:
  - {activate: Axe of Despair, target: Mystical Elf}
  - resolve
  - {activate: Collected Power, target: Celtic Guardian}
  - {activate: Book of Moon, target: Celtic Guardian}
expect: {A: {spells: [], graveyard: [Axe of Despair, Collected Power]}}
---
id: grave-protector-against-lesser-fiend
title: Lesser Fiend banishes what it beats in spite of Grave Protector
ruleset: modern
source: ocgcore
A: {monsters: [Lesser Fiend, Grave Protector]}
B: {monsters: [Celtic Guardian]}
play:
  - {phase: battle}
  - {attack: Lesser Fiend, target: Celtic Guardian}
expect: {B: {banished: [Celtic Guardian], deck: 20}}
---
id: pandemonium-for-the-opponent
title: The owner of the Archfiend activates the opponent's Pandemonium
ruleset: [goat, modern]
source: The card's text
A: {hand: [Smashing Ground], spells: [{card: Pandemonium, position: face-up}]}
B: {monsters: [Summoned Skull], deck: [Archfiend Soldier, 10]}
play:
  - {activate: Smashing Ground}
  - {activate: Pandemonium, by: B, choose: Archfiend Soldier}
expect: {chains: [[Smashing Ground], [Pandemonium]], B: {hand: [Archfiend Soldier]}}
---
id: kangaroo-champ-on-a-defender
title: Kangaroo Champ activates though the monster that it battled is in defense position already
ruleset: [goat, modern]
source: ocgcore
A: {monsters: [Kangaroo Champ]}
B: {monsters: [{card: Mystical Elf, position: defense}]}
play:
  - {phase: battle}
  - {attack: Kangaroo Champ, target: Mystical Elf}
expect: {chains: [[Kangaroo Champ]]}
---
id: modern-7002-39978267-4
title: Cyber Raider is summoned; Cyber Raider activates
ruleset: modern
tags: ['card: Cyber Raider', positive, plain]
source: ocgcore
A: {hand: [Cyber Raider]}
B: {}
play:
  - {summon: Cyber Raider}
  - {activate: Cyber Raider, at: summon-response}
expect:
  verdict: legal
  chains: [[Cyber Raider]]
  A: {life: 8000, hand: [], monsters: [{card: Cyber Raider, position: attack, atk: 1400, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-7002-65878864-2
title: Nobleman-Eater Bug is flip summoned; Compulsory is chained to Nobleman-Eater Bug
ruleset: modern
tags: ['card: Nobleman-Eater Bug', positive, answered]
source: ocgcore
A: {monsters: [{card: Nobleman-Eater Bug, position: set}]}
B: {monsters: [{card: Celtic Guardian, position: defense}], spells: [Compulsory Evacuation Device]}
play:
  - {flip_summon: Nobleman-Eater Bug}
  - {activate: Nobleman-Eater Bug, at: summon-response, target: [Celtic Guardian, Nobleman-Eater Bug]}
  - {activate: Compulsory Evacuation Device, target: Celtic Guardian}
expect:
  verdict: legal
  chains: [[Nobleman-Eater Bug, Compulsory Evacuation Device]]
  A: {life: 8000, hand: [], monsters: [{card: Nobleman-Eater Bug, position: attack, atk: 900, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [Celtic Guardian], monsters: [], spells: [], graveyard: [Compulsory Evacuation Device], banished: [], deck: 20}
---
id: modern-7002-53183600-5
title: Blue-Eyes Toon Dragon is flip summoned, and attacks
ruleset: modern
tags: ['card: Blue-Eyes Toon Dragon', positive, forbidden, 'needs: Toon Gemini Elf']
source: ocgcore
A: {monsters: [{card: Blue-Eyes Toon Dragon, position: set}]}
B: {monsters: [{card: Toon Gemini Elf, position: defense}]}
play:
  - {flip_summon: Blue-Eyes Toon Dragon}
  - {phase: battle}
  - {attack: Blue-Eyes Toon Dragon, target: Toon Gemini Elf}
expect:
  verdict: legal
  chains: []
  A: {life: 7500, hand: [], monsters: [{card: Blue-Eyes Toon Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Toon Gemini Elf], banished: [], deck: 20}
---
id: modern-7002-65458948-5
title: Toon Mermaid is flip summoned, and attacks
ruleset: modern
tags: ['card: Toon Mermaid', positive, battle]
source: ocgcore
A: {monsters: [{card: Toon Mermaid, position: set}]}
B: {monsters: [Kozaky]}
play:
  - {flip_summon: Toon Mermaid}
  - {phase: battle}
  - {attack: Toon Mermaid}
expect:
  verdict: legal
  chains: []
  A: {life: 7500, hand: [], monsters: [{card: Toon Mermaid, position: attack, atk: 1400, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6600, hand: [], monsters: [{card: Kozaky, position: attack, atk: 400, def: 400}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-7002-91842653-6
title: Toon Summoned Skull is flip summoned, and attacks
ruleset: modern
tags: ['card: Toon Summoned Skull', positive, forbidden, 'needs: Toon Gemini Elf']
source: ocgcore
A: {monsters: [{card: Toon Summoned Skull, position: set}]}
B: {monsters: [Toon Gemini Elf]}
play:
  - {flip_summon: Toon Summoned Skull}
  - {phase: battle}
  - {attack: Toon Summoned Skull, target: Toon Gemini Elf}
expect:
  verdict: legal
  chains: []
  A: {life: 7500, hand: [], monsters: [{card: Toon Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7400, hand: [], monsters: [], spells: [], graveyard: [Toon Gemini Elf], banished: [], deck: 20}
---
id: modern-7002-94585852-1
title: Pandemonium cannot be activated with nothing to find
ruleset: modern
tags: ['card: Pandemonium', negative, card-removed]
source: ocgcore
turn: B
A: {monsters: [{card: Summoned Skull, position: defense}], spells: [{card: Pandemonium, position: face-up}]}
B: {hand: [Smashing Ground], monsters: [Celtic Guardian]}
play:
  - {activate: Smashing Ground}
  - {activate: Pandemonium}
expect: {verdict: illegal, stopped_at: 2}
---
id: modern-7002-47693640-4
title: Zombie Tiger activates; Axe of Despair activates; Decayed Commander attacks Science Soldier; Axe of Despair is chained to Zombie Tiger
ruleset: modern
tags: ['card: Zombie Tiger', positive, battle, 'needs: Decayed Commander']
source: ocgcore
A: {hand: [Axe of Despair], monsters: [{card: Zombie Tiger, position: defense}, Decayed Commander]}
B: {hand: [Celtic Guardian], monsters: [{card: Science Soldier, position: defense}]}
play:
  - {activate: Zombie Tiger, target: Decayed Commander}
  - {activate: Axe of Despair, target: Science Soldier}
  - {phase: battle}
  - {attack: Decayed Commander, target: Science Soldier}
  - {activate: Axe of Despair, at: damage-step-end, cost: Decayed Commander}
expect:
  verdict: legal
  chains: [[Zombie Tiger], [Axe of Despair], [Zombie Tiger, Axe of Despair]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Decayed Commander, Zombie Tiger], banished: [], deck: 21}
  B: {life: 8000, hand: [Celtic Guardian], monsters: [], spells: [], graveyard: [Science Soldier], banished: [], deck: 20}
---
id: goat-123114-38723936-1
title: Question activates
ruleset: goat
tags: ['card: Question', positive, plain]
source: ocgcore
A: {hand: [Question], graveyard: [Summoned Skull]}
B: {}
play:
  - {activate: Question, choose: Summoned Skull}
expect:
  verdict: legal
  chains: [[Question]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Question], banished: [Summoned Skull], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
