# One or two cases for each card, with results computed by ocgcore.
id: modern-1-82542267-1
title: Gravedigger Ghoul activates
ruleset: modern
tags: ['card: Gravedigger Ghoul', positive, plain]
source: ocgcore
A: {hand: [Gravedigger Ghoul]}
B: {graveyard: [B.E.S. Crystal Core]}
play:
  - {activate: Gravedigger Ghoul, target: B.E.S. Crystal Core}
expect:
  verdict: legal
  chains: [[Gravedigger Ghoul]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Gravedigger Ghoul], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [B.E.S. Crystal Core], deck: 20}
---
id: modern-1-72992744-1
title: 'Jester Lord: play goes on to the battle phase'
ruleset: modern
tags: ['card: Jester Lord', positive, plain]
source: ocgcore
A: {monsters: [Jester Lord], spells: [Icarus Attack]}
B: {}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Jester Lord, position: attack, atk: 1000, def: 0}], spells: [{card: Icarus Attack, position: set}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-72992744-2
title: Jester Lord is summoned
ruleset: modern
tags: ['card: Jester Lord', positive, plain]
source: ocgcore
A: {hand: [Jester Lord], spells: [Charge of the Light Brigade]}
B: {}
play:
  - {summon: Jester Lord}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Jester Lord, position: attack, atk: 1000, def: 0}], spells: [{card: Charge of the Light Brigade, position: set}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-76039636-1
title: Empress Mantis attacks Doom Dozer; Doom Dozer activates
ruleset: modern
tags: ['card: Doom Dozer', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Doom Dozer]}
B: {monsters: [Empress Mantis]}
play:
  - {phase: battle}
  - {attack: Empress Mantis, target: Doom Dozer}
  - {activate: Doom Dozer}
expect:
  verdict: legal
  chains: [[Doom Dozer]]
  A: {life: 8000, hand: [], monsters: [{card: Doom Dozer, position: attack, atk: 2800, def: 2600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7400, hand: [], monsters: [], spells: [], graveyard: [Empress Mantis, Unknown card], banished: [], deck: 19}
---
id: modern-1-76039636-2
title: Doom Dozer is special summoned
ruleset: modern
tags: ['card: Doom Dozer', positive, plain]
source: ocgcore
A: {hand: [Doom Dozer], graveyard: [Hercules Beetle, Dungeon Worm]}
B: {}
play:
  - {special_summon: Doom Dozer, cost: [Dungeon Worm, Hercules Beetle]}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Doom Dozer, position: attack, atk: 2800, def: 2600}], spells: [], graveyard: [], banished: [Dungeon Worm, Hercules Beetle], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-95841282-1
title: Summoned Skull attacks Cat's Ear Tribe
ruleset: modern
tags: ['card: Cat''s Ear Tribe', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Cat's Ear Tribe]}
B: {monsters: [Summoned Skull]}
play:
  - {phase: battle}
  - {attack: Summoned Skull, target: Cat's Ear Tribe}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Cat's Ear Tribe], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Summoned Skull], banished: [], deck: 20}
---
id: modern-1-95841282-2
title: Twin-Headed Fire Dragon attacks Warwolf; Call of the Haunted activates; the attack is replayed; Giant Soldier attacks Cat's Ear Tribe
ruleset: modern
tags: ['card: Cat''s Ear Tribe', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Gene-Warped Warwolf, position: defense}], spells: [Call of the Haunted], graveyard: [Cat's Ear Tribe]}
B: {monsters: [Twin-Headed Fire Dragon, Giant Soldier of Stone]}
play:
  - {phase: battle}
  - {attack: Twin-Headed Fire Dragon, target: Gene-Warped Warwolf}
  - {activate: Call of the Haunted, target: Cat's Ear Tribe}
  - {attack: Giant Soldier of Stone, target: Cat's Ear Tribe}
expect:
  verdict: legal
  chains: [[Call of the Haunted]]
  A: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: defense, atk: 2000, def: 100}], spells: [], graveyard: [Call of the Haunted, Cat's Ear Tribe], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Twin-Headed Fire Dragon, position: attack, atk: 2200, def: 1700}], spells: [], graveyard: [Giant Soldier of Stone], banished: [], deck: 20}
---
id: modern-1-27827272-1
title: 'Makiu, the Magical Mist activates'
ruleset: modern
tags: ['card: Makiu, the Magical Mist', positive, plain]
source: ocgcore
A: {hand: ['Makiu, the Magical Mist'], monsters: [{card: Summoned Skull, position: defense}]}
B: {monsters: [Dark Bat]}
play:
  - {activate: 'Makiu, the Magical Mist', target: Summoned Skull}
expect:
  verdict: legal
  chains: [['Makiu, the Magical Mist']]
  A: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: defense, atk: 2500, def: 1200}], spells: [], graveyard: ['Makiu, the Magical Mist'], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Dark Bat], banished: [], deck: 20}
---
id: modern-1-56043446-1
title: Viser Des is summoned; Viser Des activates; Viser Des attacks Summoned Skull
ruleset: modern
tags: ['card: Viser Des', positive, battle]
source: ocgcore
A: {hand: [Viser Des]}
B: {monsters: [Summoned Skull]}
play:
  - {summon: Viser Des}
  - {activate: Viser Des, target: Summoned Skull}
  - {phase: battle}
  - {attack: Viser Des, target: Summoned Skull}
expect:
  verdict: legal
  chains: [[Viser Des]]
  A: {life: 6000, hand: [], monsters: [{card: Viser Des, position: attack, atk: 500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-56043446-3
title: Viser Des is summoned; Viser Des activates
ruleset: modern
tags: ['card: Viser Des', positive, plain]
source: ocgcore
A: {hand: [Viser Des]}
B: {monsters: [Dunames Dark Witch]}
play:
  - {summon: Viser Des}
  - {activate: Viser Des, target: Dunames Dark Witch}
expect:
  verdict: legal
  chains: [[Viser Des]]
  A: {life: 8000, hand: [], monsters: [{card: Viser Des, position: attack, atk: 500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-13504844-1
title: Gottoms' Emergency Call activates
ruleset: modern
tags: ['card: Gottoms'' Emergency Call', positive, plain]
source: ocgcore
A: {monsters: [XX-Saber Gottoms], spells: [Gottoms' Emergency Call], graveyard: [X-Saber Anu Piranha, X-Saber Airbellum]}
B: {}
play:
  - {activate: Gottoms' Emergency Call, target: [X-Saber Airbellum, X-Saber Anu Piranha]}
expect:
  verdict: legal
  chains: [[Gottoms' Emergency Call]]
  A: {life: 8000, hand: [], monsters: [{card: XX-Saber Gottoms, position: attack, atk: 3100, def: 2600}, {card: X-Saber Airbellum, position: attack, atk: 1600, def: 200}, {card: X-Saber Anu Piranha, position: attack, atk: 1800, def: 1100}], spells: [], graveyard: [Gottoms' Emergency Call], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-87046457-1
title: Overdoom Line is chained to Call of the Haunted; Overdoom Line activates
ruleset: modern
tags: ['card: Overdoom Line', positive, plain]
source: ocgcore
turn: B
A: {spells: [Overdoom Line, Call of the Haunted], graveyard: [Bean Soldier]}
B: {}
play:
  - {activate: Call of the Haunted, target: Bean Soldier}
  - {activate: Overdoom Line}
expect:
  verdict: legal
  chains: [[Call of the Haunted, Overdoom Line], [Overdoom Line]]
  A: {life: 8000, hand: [], monsters: [{card: Bean Soldier, position: attack, atk: 2400, def: 1300}], spells: [{card: Overdoom Line, position: face-up}, {card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-39526584-1
title: Gift Card activates
ruleset: modern
tags: ['card: Gift Card', positive, plain]
source: ocgcore
A: {spells: [Gift Card]}
B: {}
play:
  - {activate: Gift Card}
expect:
  verdict: legal
  chains: [[Gift Card]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Gift Card], banished: [], deck: 20}
  B: {life: 11000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-17078030-1
title: Mystical Elf attacks Celtic Guardian; Wall of Revealing Light activates
ruleset: modern
tags: ['card: Wall of Revealing Light', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Celtic Guardian], spells: [Wall of Revealing Light]}
B: {monsters: [Mystical Elf]}
play:
  - {phase: battle}
  - {attack: Mystical Elf, target: Celtic Guardian}
  - {activate: Wall of Revealing Light, at: attack-declaration, choose: 2000}
expect:
  verdict: legal
  chains: [[Wall of Revealing Light]]
  A: {life: 6000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [{card: Wall of Revealing Light, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-43580269-1
title: Emes the Infinity attacks Warwolf; Emes the Infinity activates
ruleset: modern
tags: ['card: Emes the Infinity', positive, battle]
source: ocgcore
A: {monsters: [Emes the Infinity, Masaki the Legendary Swordsman]}
B: {monsters: [{card: Gene-Warped Warwolf, position: defense}]}
play:
  - {phase: battle}
  - {attack: Emes the Infinity, target: Gene-Warped Warwolf}
  - {activate: Emes the Infinity, at: damage-step-end}
expect:
  verdict: legal
  chains: [[Emes the Infinity]]
  A: {life: 8000, hand: [], monsters: [{card: Emes the Infinity, position: attack, atk: 3200, def: 2000}, {card: Masaki the Legendary Swordsman, position: attack, atk: 1100, def: 1100}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Gene-Warped Warwolf], banished: [], deck: 20}
---
id: modern-1-43580269-2
title: Emes the Infinity is summoned; Emes the Infinity attacks Luster Dragon; Emes the Infinity activates
ruleset: modern
tags: ['card: Emes the Infinity', positive, battle]
source: ocgcore
A: {hand: [Emes the Infinity], monsters: [Witty Phantom, Celtic Guardian]}
B: {monsters: [Luster Dragon]}
play:
  - {summon: Emes the Infinity, tribute: [Witty Phantom, Celtic Guardian]}
  - {phase: battle}
  - {attack: Emes the Infinity, target: Luster Dragon}
  - {activate: Emes the Infinity}
expect:
  verdict: legal
  chains: [[Emes the Infinity]]
  A: {life: 8000, hand: [], monsters: [{card: Emes the Infinity, position: attack, atk: 3200, def: 2000}], spells: [], graveyard: [Celtic Guardian, Witty Phantom], banished: [], deck: 20}
  B: {life: 7400, hand: [], monsters: [], spells: [], graveyard: [Luster Dragon], banished: [], deck: 20}
---
id: modern-1-78371393-4
title: Yubel attacks Mystical Elf
ruleset: modern
tags: ['card: Yubel', positive, battle]
source: ocgcore
A: {monsters: [Yubel]}
B: {monsters: [Mystical Elf]}
play:
  - {phase: battle}
  - {attack: Yubel, target: Mystical Elf}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Yubel, position: attack, atk: 0, def: 0}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-58332301-1
title: Dark Fusion activates; Evil HERO Dark Gaia attacks Summoned Skull; Evil HERO Dark Gaia activates
ruleset: modern
tags: ['card: Evil HERO Dark Gaia', positive, battle, 'needs: Dark Fusion']
source: ocgcore
A: {hand: [Archfiend Soldier, Dark Fusion], monsters: [Giant Soldier of Stone], extra: [Evil HERO Dark Gaia]}
B: {monsters: [{card: Summoned Skull, position: defense}]}
play:
  - {activate: Dark Fusion, choose: [Evil HERO Dark Gaia, Archfiend Soldier, Giant Soldier of Stone]}
  - {phase: battle}
  - {attack: Evil HERO Dark Gaia, target: Summoned Skull}
  - {activate: Evil HERO Dark Gaia, at: attack-declaration}
expect:
  verdict: legal
  chains: [[Dark Fusion], [Evil HERO Dark Gaia]]
  A: {life: 8000, hand: [], monsters: [{card: Evil HERO Dark Gaia, position: attack, atk: 3200, def: 0}], spells: [], graveyard: [Archfiend Soldier, Dark Fusion, Giant Soldier of Stone], banished: [], deck: 20}
  B: {life: 7300, hand: [], monsters: [], spells: [], graveyard: [Summoned Skull], banished: [], deck: 20}
---
id: modern-1-58332301-4
title: Evil HERO Dark Gaia attacks Archfiend Soldier; Evil HERO Dark Gaia activates
ruleset: modern
tags: ['card: Evil HERO Dark Gaia', positive, battle]
source: ocgcore
A: {monsters: [Evil HERO Dark Gaia]}
B: {monsters: [{card: Darkworld Thorns, position: defense}, {card: Cosmo Queen, position: defense}, Archfiend Soldier]}
play:
  - {phase: battle}
  - {attack: Evil HERO Dark Gaia, target: Archfiend Soldier}
  - {activate: Evil HERO Dark Gaia, at: attack-declaration}
expect:
  verdict: legal
  chains: [[Evil HERO Dark Gaia]]
  A: {life: 6100, hand: [], monsters: [], spells: [], graveyard: [Evil HERO Dark Gaia], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Darkworld Thorns, position: attack, atk: 1200, def: 900}, {card: Cosmo Queen, position: attack, atk: 2900, def: 2450}, {card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-7089711-1
title: Summoned Skull attacks set Hane-Hane; Hane-Hane activates
ruleset: modern
tags: ['card: Hane-Hane', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Hane-Hane, position: set}]}
B: {hand: [Armored Zombie], monsters: [Summoned Skull]}
play:
  - {phase: battle}
  - {attack: Summoned Skull, target: Hane-Hane}
  - {activate: Hane-Hane, target: Summoned Skull}
expect:
  verdict: legal
  chains: [[Hane-Hane]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Hane-Hane], banished: [], deck: 20}
  B: {life: 8000, hand: [Armored Zombie, Summoned Skull], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-7089711-3
title: Hane-Hane is flip summoned; Hane-Hane activates
ruleset: modern
tags: ['card: Hane-Hane', positive, plain]
source: ocgcore
A: {monsters: [{card: Hane-Hane, position: set}]}
B: {monsters: ['Winged Dragon, Guardian of the Fortress #1']}
play:
  - {flip_summon: Hane-Hane}
  - {activate: Hane-Hane, target: 'Winged Dragon, Guardian of the Fortress #1'}
expect:
  verdict: legal
  chains: [[Hane-Hane]]
  A: {life: 8000, hand: [], monsters: [{card: Hane-Hane, position: attack, atk: 450, def: 500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: ['Winged Dragon, Guardian of the Fortress #1'], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-80304126-1
title: Mushroom Man cannot attack Mystical Elf (Magician's Valkyria in play)
ruleset: modern
tags: ['card: Magician''s Valkyria', negative, forbidden]
source: ocgcore
turn: B
A: {monsters: [Magician's Valkyria, Mystical Elf]}
B: {monsters: [Mushroom Man]}
play:
  - {phase: battle}
  - {attack: Mushroom Man, target: Mystical Elf}
expect: {verdict: illegal, stopped_at: 2}
---
id: modern-1-56260110-1
title: Raimei activates
ruleset: modern
tags: ['card: Raimei', positive, plain]
source: ocgcore
A: {hand: [Raimei]}
B: {}
play:
  - {activate: Raimei}
expect:
  verdict: legal
  chains: [[Raimei]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Raimei], banished: [], deck: 20}
  B: {life: 7700, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-55615891-1
title: Elemental HERO Wild Wingman activates
ruleset: modern
tags: ['card: Elemental HERO Wild Wingman', positive, plain]
source: ocgcore
A: {hand: [Elemental HERO Burstinatrix], monsters: [{card: Elemental HERO Wild Wingman, position: defense}], spells: [Call of the Haunted]}
B: {}
play:
  - {activate: Elemental HERO Wild Wingman, cost: Elemental HERO Burstinatrix, target: Call of the Haunted}
expect:
  verdict: legal
  chains: [[Elemental HERO Wild Wingman]]
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Wild Wingman, position: defense, atk: 1900, def: 2300}], spells: [], graveyard: [Call of the Haunted, Elemental HERO Burstinatrix], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-55615891-2
title: Polymerization activates (Elemental HERO Wild Wingman in play)
ruleset: modern
tags: ['card: Elemental HERO Wild Wingman', positive, plain, 'needs: Elemental HERO Wildheart']
source: ocgcore
A: {hand: [Polymerization], monsters: [{card: Elemental HERO Wildheart, position: defense}, Elemental HERO Avian], extra: [Elemental HERO Wild Wingman]}
B: {}
play:
  - {activate: Polymerization, choose: [Elemental HERO Wild Wingman, Elemental HERO Avian, Elemental HERO Wildheart]}
expect:
  verdict: legal
  chains: [[Polymerization]]
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Wild Wingman, position: attack, atk: 1900, def: 2300}], spells: [], graveyard: [Elemental HERO Avian, Elemental HERO Wildheart, Polymerization], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-87774234-1
title: Solar Recharge activates; Watapon activates
ruleset: modern
tags: ['card: Watapon', positive, plain]
source: ocgcore
A: {hand: [Solar Recharge, 'Jain, Lightsworn Paladin'], deck: [Watapon, Dunames Dark Witch, Haniwa, Temple of Skulls, 10]}
B: {}
play:
  - {activate: Solar Recharge, cost: 'Jain, Lightsworn Paladin'}
  - {activate: Watapon}
expect:
  verdict: legal
  chains: [[Solar Recharge], [Watapon]]
  A: {life: 8000, hand: [Dunames Dark Witch], monsters: [{card: Watapon, position: attack, atk: 200, def: 300}], spells: [], graveyard: [Haniwa, 'Jain, Lightsworn Paladin', Solar Recharge, Temple of Skulls], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-87774234-4
title: Upstart Goblin activates; Watapon activates
ruleset: modern
tags: ['card: Watapon', positive, plain]
source: ocgcore
A: {hand: [Upstart Goblin, Thunder Kid], deck: [Watapon, 10]}
B: {}
play:
  - {activate: Upstart Goblin}
  - {activate: Watapon}
expect:
  verdict: legal
  chains: [[Upstart Goblin], [Watapon]]
  A: {life: 8000, hand: [Thunder Kid], monsters: [{card: Watapon, position: attack, atk: 200, def: 300}], spells: [], graveyard: [Upstart Goblin], banished: [], deck: 10}
  B: {life: 9000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-23118924-1
title: Element Doom attacks Harpie Girl; Element Doom activates; Element Doom attacks Warwolf
ruleset: modern
tags: ['card: Element Doom', positive, battle]
source: ocgcore
A: {monsters: [Element Doom, Luster Dragon]}
B: {monsters: [Harpie Girl, Gene-Warped Warwolf]}
play:
  - {phase: battle}
  - {attack: Element Doom, target: Harpie Girl}
  - {activate: Element Doom}
  - {attack: Element Doom, target: Gene-Warped Warwolf}
expect:
  verdict: legal
  chains: [[Element Doom]]
  A: {life: 7500, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [Element Doom], banished: [], deck: 20}
  B: {life: 7000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [Harpie Girl], banished: [], deck: 20}
---
id: modern-1-23118924-3
title: Element Doom is summoned; Element Doom attacks Spirit of the Books; Element Doom activates; Element Doom attacks Mystical Elf
ruleset: modern
tags: ['card: Element Doom', positive, battle]
source: ocgcore
A: {hand: [Element Doom], monsters: [Luster Dragon]}
B: {monsters: [Spirit of the Books, Mystical Elf]}
play:
  - {summon: Element Doom}
  - {phase: battle}
  - {attack: Element Doom, target: Spirit of the Books}
  - {activate: Element Doom}
  - {attack: Element Doom, target: Mystical Elf}
expect:
  verdict: legal
  chains: [[Element Doom]]
  A: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}, {card: Element Doom, position: attack, atk: 1500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7200, hand: [], monsters: [], spells: [], graveyard: [Mystical Elf, Spirit of the Books], banished: [], deck: 20}
---
id: modern-1-21179143-5
title: Reptilianne Spawn cannot be activated
ruleset: modern
tags: ['card: Reptilianne Spawn', negative, card-removed]
source: ocgcore
A: {hand: [Reptilianne Spawn]}
B: {}
play:
  - {activate: Reptilianne Spawn, position: defense}
expect: {verdict: illegal, stopped_at: 1}
---
id: modern-1-98792570-1
title: Gift of the Martyr activates
ruleset: modern
tags: ['card: Gift of the Martyr', positive, plain]
source: ocgcore
A: {hand: [Gift of the Martyr], monsters: [{card: Guardian of the Throne Room, position: defense}, Mystical Elf]}
B: {}
play:
  - {activate: Gift of the Martyr, cost: Guardian of the Throne Room, target: Mystical Elf}
expect:
  verdict: legal
  chains: [[Gift of the Martyr]]
  A: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 2450, def: 2000}], spells: [], graveyard: [Gift of the Martyr, Guardian of the Throne Room], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-73567374-1
title: Unleash Your Power! activates; the turn ends
ruleset: modern
tags: ['card: Unleash Your Power!', positive, plain]
source: ocgcore
A: {hand: [Unleash Your Power!], monsters: [Elemental HERO Neos Alius]}
B: {}
play:
  - {activate: Unleash Your Power!}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Unleash Your Power!]]
  A: {life: 8000, hand: [], monsters: [{card: Elemental HERO Neos Alius, position: set}], spells: [], graveyard: [Unleash Your Power!], banished: [], deck: 20}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-98069388-1
title: Parshath is flip summoned; Horn of Heaven activates
ruleset: modern
tags: ['card: Horn of Heaven', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Power Tool Dragon], spells: [Horn of Heaven]}
B: {monsters: [{card: Airknight Parshath, position: set}]}
play:
  - {flip_summon: Airknight Parshath}
  - {activate: Horn of Heaven, cost: Power Tool Dragon}
expect:
  verdict: legal
  chains: [[Horn of Heaven]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Horn of Heaven, Power Tool Dragon], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Airknight Parshath], banished: [], deck: 20}
---
id: modern-1-98069388-4
title: Luster Dragon is summoned; Horn of Heaven activates
ruleset: modern
tags: ['card: Horn of Heaven', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Giant Soldier of Stone], spells: [Horn of Heaven]}
B: {hand: [Luster Dragon], monsters: [Slime Toad]}
play:
  - {summon: Luster Dragon}
  - {activate: Horn of Heaven, cost: Giant Soldier of Stone}
expect:
  verdict: legal
  chains: [[Horn of Heaven]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Giant Soldier of Stone, Horn of Heaven], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Slime Toad, position: attack, atk: 700, def: 500}], spells: [], graveyard: [Luster Dragon], banished: [], deck: 20}
---
id: modern-1-62782218-1
title: Skull Conductor activates at the end of the battle phase
ruleset: modern
tags: ['card: Skull Conductor', positive, plain]
source: ocgcore
A: {monsters: [Skull Conductor]}
B: {}
play:
  - {phase: main2}
  - {activate: Skull Conductor, at: end-step}
expect:
  verdict: legal
  chains: [[Skull Conductor]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Skull Conductor], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-62782218-2
title: Skull Conductor is summoned; Skull Conductor activates at the end of the battle phase
ruleset: modern
tags: ['card: Skull Conductor', positive, plain]
source: ocgcore
A: {hand: [Skull Conductor]}
B: {}
play:
  - {summon: Skull Conductor}
  - {phase: main2}
  - {activate: Skull Conductor, at: end-step}
expect:
  verdict: legal
  chains: [[Skull Conductor]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Skull Conductor], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-42829885-1
title: The Forceful Sentry activates
ruleset: modern
tags: ['card: The Forceful Sentry', positive, plain]
source: ocgcore
A: {hand: [The Forceful Sentry]}
B: {hand: [Corroding Shark]}
play:
  - {activate: The Forceful Sentry, choose: Corroding Shark}
expect:
  verdict: legal
  chains: [[The Forceful Sentry]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [The Forceful Sentry], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 21}
---
id: modern-1-81385346-1
title: Stamping Destruction activates
ruleset: modern
tags: ['card: Stamping Destruction', positive, plain]
source: ocgcore
A: {hand: [Stamping Destruction], monsters: [Fairy Dragon]}
B: {spells: [Creature Swap]}
play:
  - {activate: Stamping Destruction, target: Creature Swap}
expect:
  verdict: legal
  chains: [[Stamping Destruction]]
  A: {life: 8000, hand: [], monsters: [{card: Fairy Dragon, position: attack, atk: 1100, def: 1200}], spells: [], graveyard: [Stamping Destruction], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [Creature Swap], banished: [], deck: 20}
---
id: modern-1-51566770-1
title: Archfiend Soldier attacks Infernity Guardian
ruleset: modern
tags: ['card: Infernity Guardian', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Infernity Guardian, Psychic Kappa]}
B: {monsters: [Archfiend Soldier]}
play:
  - {phase: battle}
  - {attack: Archfiend Soldier, target: Infernity Guardian}
expect:
  verdict: legal
  chains: []
  A: {life: 7300, hand: [], monsters: [{card: Infernity Guardian, position: attack, atk: 1200, def: 1700}, {card: Psychic Kappa, position: attack, atk: 400, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: attack, atk: 1900, def: 1500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-51566770-2
title: Needle Ceiling activates (Infernity Guardian in play)
ruleset: modern
tags: ['card: Infernity Guardian', positive, plain]
source: ocgcore
A: {monsters: [Infernity Guardian, Luster Dragon, Summoned Skull, 'Luster Dragon #2', {card: Blue-Eyes White Dragon, position: defense}], spells: [Needle Ceiling]}
B: {monsters: [Gene-Warped Warwolf, Celtic Guardian]}
play:
  - {activate: Needle Ceiling}
expect:
  verdict: legal
  chains: [[Needle Ceiling]]
  A: {life: 8000, hand: [], monsters: [{card: Infernity Guardian, position: attack, atk: 1200, def: 1700}], spells: [], graveyard: [Blue-Eyes White Dragon, Luster Dragon, 'Luster Dragon #2', Needle Ceiling, Summoned Skull], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Celtic Guardian, Gene-Warped Warwolf], banished: [], deck: 20}
---
id: modern-1-61622107-1
title: Bubble Crash activates
ruleset: modern
tags: ['card: Bubble Crash', positive, plain]
source: ocgcore
A: {spells: [Bubble Crash]}
B: {hand: [Gene-Warped Warwolf], monsters: [Mystical Elf, {card: Celtic Guardian, position: set}], spells: [Karma Cut, System Down, Polymerization, Gladiator Beast War Chariot]}
play:
  - {activate: Bubble Crash, choose: [Celtic Guardian, Polymerization]}
expect:
  verdict: legal
  chains: [[Bubble Crash]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Bubble Crash], banished: [], deck: 20}
  B: {life: 8000, hand: [Gene-Warped Warwolf], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [{card: Karma Cut, position: set}, {card: System Down, position: set}, {card: Gladiator Beast War Chariot, position: set}], graveyard: [Celtic Guardian, Polymerization], banished: [], deck: 20}
---
id: modern-1-44702857-1
title: Bitelon is summoned; Bitelon attacks Dunames Dark Witch
ruleset: modern
tags: ['card: Bitelon', positive, battle]
source: ocgcore
A: {hand: [Bitelon], monsters: [{card: Gene-Warped Warwolf, position: defense}]}
B: {monsters: [{card: Dunames Dark Witch, position: defense}]}
play:
  - {summon: Bitelon, tribute: Gene-Warped Warwolf}
  - {phase: battle}
  - {attack: Bitelon, target: Dunames Dark Witch}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Bitelon, position: attack, atk: 2400, def: 1000}], spells: [], graveyard: [Gene-Warped Warwolf], banished: [], deck: 20}
  B: {life: 6650, hand: [], monsters: [], spells: [], graveyard: [Dunames Dark Witch], banished: [], deck: 20}
---
id: modern-1-44702857-2
title: Bitelon attacks Violent Rain
ruleset: modern
tags: ['card: Bitelon', positive, battle]
source: ocgcore
A: {monsters: [Bitelon]}
B: {monsters: [{card: Violent Rain, position: defense}]}
play:
  - {phase: battle}
  - {attack: Bitelon, target: Violent Rain}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Bitelon, position: attack, atk: 2400, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6400, hand: [], monsters: [], spells: [], graveyard: [Violent Rain], banished: [], deck: 20}
---
id: modern-1-35577420-1
title: Summoned Skull attacks directly; Light Spiral activates
ruleset: modern
tags: ['card: Light Spiral', positive, battle]
source: ocgcore
turn: B
A: {spells: [Light Spiral]}
B: {monsters: [Summoned Skull]}
play:
  - {phase: battle}
  - {attack: Summoned Skull}
  - {activate: Light Spiral, at: attack-declaration}
expect:
  verdict: legal
  chains: [[Light Spiral]]
  A: {life: 5500, hand: [], monsters: [], spells: [{card: Light Spiral, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-35577420-4
title: Light Spiral activates
ruleset: modern
tags: ['card: Light Spiral', positive, plain]
source: ocgcore
A: {spells: [Light Spiral]}
B: {}
play:
  - {activate: Light Spiral}
expect:
  verdict: legal
  chains: [[Light Spiral]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Light Spiral, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-21237481-1
title: Type Zero Magic Crusher activates
ruleset: modern
tags: ['card: Type Zero Magic Crusher', positive, plain]
source: ocgcore
A: {hand: [Super Rejuvenation], spells: [{card: Type Zero Magic Crusher, position: face-up}]}
B: {}
play:
  - {activate: Type Zero Magic Crusher, cost: Super Rejuvenation}
expect:
  verdict: legal
  chains: [[Type Zero Magic Crusher]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Type Zero Magic Crusher, position: face-up}], graveyard: [Super Rejuvenation], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-60410769-1
title: Jutte Fighter activates
ruleset: modern
tags: ['card: Jutte Fighter', positive, plain]
source: ocgcore
A: {monsters: [Jutte Fighter]}
B: {monsters: [Dunames Dark Witch]}
play:
  - {activate: Jutte Fighter, target: Dunames Dark Witch}
expect:
  verdict: legal
  chains: [[Jutte Fighter]]
  A: {life: 8000, hand: [], monsters: [{card: Jutte Fighter, position: attack, atk: 700, def: 900}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: defense, atk: 1800, def: 1050}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-60410769-3
title: Jutte Fighter is summoned; Jutte Fighter activates
ruleset: modern
tags: ['card: Jutte Fighter', positive, plain]
source: ocgcore
A: {hand: [Jutte Fighter]}
B: {monsters: [Celtic Guardian]}
play:
  - {summon: Jutte Fighter}
  - {activate: Jutte Fighter, target: Celtic Guardian}
expect:
  verdict: legal
  chains: [[Jutte Fighter]]
  A: {life: 8000, hand: [], monsters: [{card: Jutte Fighter, position: attack, atk: 700, def: 900}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: defense, atk: 1400, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-56594520-1
title: Summoned Skull is summoned (Gaia Power in play)
ruleset: modern
tags: ['card: Gaia Power', positive, plain]
source: ocgcore
A: {hand: [Summoned Skull], monsters: [Giant Soldier of Stone, 'M-Warrior #2'], spells: [{card: Gaia Power, position: face-up}]}
B: {}
play:
  - {summon: Summoned Skull, tribute: 'M-Warrior #2'}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 1800, def: 1600}, {card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [{card: Gaia Power, position: face-up}], graveyard: ['M-Warrior #2'], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-56594520-2
title: 'Gaia Power: play goes on to the battle phase'
ruleset: modern
tags: ['card: Gaia Power', positive, plain]
source: ocgcore
A: {spells: [{card: Gaia Power, position: face-up}]}
B: {monsters: [Celtic Guardian]}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Gaia Power, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1900, def: 800}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-4162088-1
title: Cyber Laser Dragon activates
ruleset: modern
tags: ['card: Cyber Laser Dragon', positive, plain]
source: ocgcore
A: {monsters: [{card: Cyber Laser Dragon, position: defense}]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {activate: Cyber Laser Dragon, target: Blue-Eyes White Dragon}
expect:
  verdict: legal
  chains: [[Cyber Laser Dragon]]
  A: {life: 8000, hand: [], monsters: [{card: Cyber Laser Dragon, position: defense, atk: 2400, def: 1800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Blue-Eyes White Dragon], banished: [], deck: 20}
---
id: modern-1-64389297-5
title: Magical Labyrinth activates; Mark of the Rose activates; Magical Labyrinth cannot be activated
ruleset: modern
tags: ['card: Magical Labyrinth', negative, card-changed]
source: ocgcore
A: {hand: [Magical Labyrinth, Mark of the Rose], graveyard: [Jerry Beans Man], deck: [Dunames Dark Witch, 10]}
B: {monsters: [Labyrinth Wall]}
play:
  - {activate: Magical Labyrinth, target: Labyrinth Wall}
  - {activate: Mark of the Rose, cost: Jerry Beans Man, target: Labyrinth Wall}
  - {activate: Magical Labyrinth, choose: Dunames Dark Witch}
expect: {verdict: illegal, stopped_at: 3}
---
id: modern-1-96965364-1
title: Insect Imitation activates
ruleset: modern
tags: ['card: Insect Imitation', positive, plain]
source: ocgcore
A: {monsters: [Shining Abyss], spells: [Insect Imitation], deck: [Hercules Beetle, 10]}
B: {}
play:
  - {activate: Insect Imitation, cost: Shining Abyss, choose: Hercules Beetle, position: defense}
expect:
  verdict: legal
  chains: [[Insect Imitation]]
  A: {life: 8000, hand: [], monsters: [{card: Hercules Beetle, position: defense, atk: 1500, def: 2000}], spells: [], graveyard: [Insect Imitation, Shining Abyss], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-3701074-1
title: Melchid the Four-Face Beast is summoned; Dark Cure activates
ruleset: modern
tags: ['card: Dark Cure', positive, plain]
source: ocgcore
turn: B
A: {spells: [{card: Dark Cure, position: face-up}]}
B: {hand: [Melchid the Four-Face Beast]}
play:
  - {summon: Melchid the Four-Face Beast}
  - {activate: Dark Cure}
expect:
  verdict: legal
  chains: [[Dark Cure]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Dark Cure, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8750, hand: [], monsters: [{card: Melchid the Four-Face Beast, position: attack, atk: 1500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-3701074-2
title: Stardust Dragon is special summoned; Dark Cure activates
ruleset: modern
tags: ['card: Dark Cure', positive, plain]
source: ocgcore
turn: B
A: {spells: [{card: Dark Cure, position: face-up}]}
B: {monsters: [Water Spirit, Giant Soldier of Stone, Gene-Warped Warwolf], extra: [Stardust Dragon]}
play:
  - {special_summon: Stardust Dragon, cost: [Water Spirit, Gene-Warped Warwolf, Giant Soldier of Stone]}
  - {activate: Dark Cure}
expect:
  verdict: legal
  chains: [[Dark Cure]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Dark Cure, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 9250, hand: [], monsters: [{card: Stardust Dragon, position: attack, atk: 2500, def: 2000}], spells: [], graveyard: [Gene-Warped Warwolf, Giant Soldier of Stone, Water Spirit], banished: [], deck: 20}
---
id: modern-1-29216198-1
title: Gravitic Orb is flip summoned; Gravitic Orb activates
ruleset: modern
tags: ['card: Gravitic Orb', positive, plain]
source: ocgcore
A: {monsters: [{card: Gravitic Orb, position: set}, Luster Dragon]}
B: {monsters: [Archfiend Soldier, Wolf Axwielder, Giant Soldier of Stone]}
play:
  - {flip_summon: Gravitic Orb}
  - {activate: Gravitic Orb}
expect:
  verdict: legal
  chains: [[Gravitic Orb]]
  A: {life: 8000, hand: [], monsters: [{card: Gravitic Orb, position: attack, atk: 1100, def: 700}, {card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: defense, atk: 1900, def: 1500}, {card: Wolf Axwielder, position: defense, atk: 1650, def: 1000}, {card: Giant Soldier of Stone, position: defense, atk: 1300, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-29216198-3
title: Gadget Soldier attacks set Gravitic Orb; Gravitic Orb activates
ruleset: modern
tags: ['card: Gravitic Orb', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Gravitic Orb, position: set}]}
B: {monsters: [Gene-Warped Warwolf, Gadget Soldier, Blue-Eyes White Dragon]}
play:
  - {phase: battle}
  - {attack: Gadget Soldier, target: Gravitic Orb}
  - {activate: Gravitic Orb}
expect:
  verdict: legal
  chains: [[Gravitic Orb]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Gravitic Orb], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: defense, atk: 2000, def: 100}, {card: Gadget Soldier, position: defense, atk: 1800, def: 2000}, {card: Blue-Eyes White Dragon, position: defense, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-3493978-1
title: Don Turtle is summoned; Don Turtle activates
ruleset: modern
tags: ['card: Don Turtle', positive, plain]
source: ocgcore
A: {hand: [Don Turtle, Don Turtle]}
B: {}
play:
  - {summon: Don Turtle}
  - {activate: Don Turtle, at: summon-response, choose: Don Turtle}
expect:
  verdict: legal
  chains: [[Don Turtle]]
  A: {life: 8000, hand: [], monsters: [{card: Don Turtle, position: attack, atk: 1100, def: 1200}, {card: Don Turtle, position: attack, atk: 1100, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-53347303-1
title: Blue-Eyes Shining Dragon is special summoned; Blue-Eyes Shining Dragon is chained to Book of Moon
ruleset: modern
tags: ['card: Blue-Eyes Shining Dragon', positive, plain, 'needs: Blue-Eyes Ultimate Dragon']
source: ocgcore
A: {hand: [Blue-Eyes Shining Dragon], monsters: [Blue-Eyes Ultimate Dragon]}
B: {spells: [Book of Moon]}
play:
  - {special_summon: Blue-Eyes Shining Dragon, cost: Blue-Eyes Ultimate Dragon}
  - {activate: Book of Moon, target: Blue-Eyes Shining Dragon}
  - {activate: Blue-Eyes Shining Dragon}
expect:
  verdict: legal
  chains: [[Book of Moon, Blue-Eyes Shining Dragon]]
  A: {life: 8000, hand: [], monsters: [{card: Blue-Eyes Shining Dragon, position: attack, atk: 3300, def: 2500}], spells: [], graveyard: [Blue-Eyes Ultimate Dragon], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Book of Moon], banished: [], deck: 20}
---
id: modern-1-53347303-3
title: Blue-Eyes Shining Dragon is chained to Treacherous Trap Hole
ruleset: modern
tags: ['card: Blue-Eyes Shining Dragon', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Blue-Eyes Shining Dragon, Blue-Eyes White Dragon]}
B: {spells: [Treacherous Trap Hole]}
play:
  - {activate: Treacherous Trap Hole, target: [Blue-Eyes Shining Dragon, Blue-Eyes White Dragon]}
  - {activate: Blue-Eyes Shining Dragon}
expect:
  verdict: legal
  chains: [[Treacherous Trap Hole, Blue-Eyes Shining Dragon]]
  A: {life: 8000, hand: [], monsters: [{card: Blue-Eyes Shining Dragon, position: attack, atk: 3000, def: 2500}, {card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Treacherous Trap Hole], banished: [], deck: 20}
---
id: modern-1-5763020-1
title: Weeping Idol activates
ruleset: modern
tags: ['card: Weeping Idol', positive, plain]
source: ocgcore
A: {hand: [Weeping Idol], graveyard: [Flamvell Guard]}
B: {}
play:
  - {activate: Weeping Idol, cost: Flamvell Guard}
expect:
  verdict: legal
  chains: [[Weeping Idol]]
  A: {life: 8000, hand: [], monsters: [{card: Weeping Idol, position: attack, atk: 0, def: 500}], spells: [], graveyard: [], banished: [Flamvell Guard], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-5763020-4
title: Water Spirit attacks Tiger Axe; Weeping Idol activates
ruleset: modern
tags: ['card: Weeping Idol', positive, battle]
source: ocgcore
A: {hand: [Weeping Idol], monsters: [Water Spirit]}
B: {monsters: [Tiger Axe]}
play:
  - {phase: battle}
  - {attack: Water Spirit, target: Tiger Axe}
  - {phase: main2}
  - {activate: Weeping Idol, cost: Water Spirit}
expect:
  verdict: legal
  chains: [[Weeping Idol]]
  A: {life: 7100, hand: [], monsters: [{card: Weeping Idol, position: attack, atk: 0, def: 500}], spells: [], graveyard: [], banished: [Water Spirit], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Tiger Axe, position: attack, atk: 1300, def: 1100}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-90020065-1
title: Kozaky attacks set Jigen Bakudan; Jigen Bakudan activates; the turn ends; Jigen Bakudan activates
ruleset: modern
tags: ['card: Jigen Bakudan', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Jigen Bakudan, position: set}, Dunames Dark Witch, Ansatsu, Archfiend Soldier, {card: Blue-Eyes White Dragon, position: set}]}
B: {hand: [Summoned Skull], monsters: [Kozaky]}
play:
  - {phase: battle}
  - {attack: Kozaky, target: Jigen Bakudan}
  - {activate: Jigen Bakudan}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Jigen Bakudan], [Jigen Bakudan]]
  A: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Ansatsu, Archfiend Soldier, Blue-Eyes White Dragon, Dunames Dark Witch, Jigen Bakudan], banished: [], deck: 19}
  B: {life: 3200, hand: [Summoned Skull], monsters: [{card: Kozaky, position: attack, atk: 400, def: 400}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-90020065-4
title: Mystical Elf attacks set Jigen Bakudan; Jigen Bakudan activates
ruleset: modern
tags: ['card: Jigen Bakudan', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Jigen Bakudan, position: set}]}
B: {monsters: [Mystical Elf]}
play:
  - {phase: battle}
  - {attack: Mystical Elf, target: Jigen Bakudan}
  - {activate: Jigen Bakudan, at: after-damage-calculation}
expect:
  verdict: legal
  chains: [[Jigen Bakudan]]
  A: {life: 8000, hand: [], monsters: [{card: Jigen Bakudan, position: defense, atk: 200, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7800, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-63012333-1
title: Soul-Absorbing Bone Tower is summoned; Call of the Haunted activates; Soul-Absorbing Bone Tower activates
ruleset: modern
tags: ['card: Soul-Absorbing Bone Tower', positive, plain]
source: ocgcore
A: {hand: [Soul-Absorbing Bone Tower], spells: [Call of the Haunted], graveyard: [Pharaonic Protector]}
B: {}
play:
  - {summon: Soul-Absorbing Bone Tower}
  - {activate: Call of the Haunted, target: Pharaonic Protector}
  - {activate: Soul-Absorbing Bone Tower}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Soul-Absorbing Bone Tower]]
  A: {life: 8000, hand: [], monsters: [{card: Soul-Absorbing Bone Tower, position: attack, atk: 400, def: 1500}, {card: Pharaonic Protector, position: attack, atk: 900, def: 0}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Unknown card, Unknown card], banished: [], deck: 18}
---
id: modern-1-63012333-4
title: Call of the Haunted activates; Soul-Absorbing Bone Tower activates
ruleset: modern
tags: ['card: Soul-Absorbing Bone Tower', positive, plain]
source: ocgcore
A: {monsters: [Soul-Absorbing Bone Tower], spells: [Call of the Haunted], graveyard: [Skull Servant]}
B: {}
play:
  - {activate: Call of the Haunted, target: Skull Servant}
  - {activate: Soul-Absorbing Bone Tower}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Soul-Absorbing Bone Tower]]
  A: {life: 8000, hand: [], monsters: [{card: Soul-Absorbing Bone Tower, position: attack, atk: 400, def: 1500}, {card: Skull Servant, position: attack, atk: 300, def: 200}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Unknown card, Unknown card], banished: [], deck: 18}
---
id: modern-1-15317640-1
title: B.E.S. Covered Core is summoned; B.E.S. Covered Core activates
ruleset: modern
tags: ['card: B.E.S. Covered Core', positive, plain]
source: ocgcore
A: {hand: [B.E.S. Covered Core], monsters: [Fiend Scorpion, Battle Footballer], graveyard: [Celtic Guardian]}
B: {}
play:
  - {summon: B.E.S. Covered Core, tribute: [Battle Footballer, Fiend Scorpion]}
  - {activate: B.E.S. Covered Core}
expect:
  verdict: legal
  chains: [[B.E.S. Covered Core]]
  A: {life: 8000, hand: [], monsters: [{card: B.E.S. Covered Core, position: attack, atk: 2500, def: 800, counters: 2}], spells: [], graveyard: [Battle Footballer, Celtic Guardian, Fiend Scorpion], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-15317640-2
title: Giant Soldier attacks B.E.S. Covered Core; B.E.S. Covered Core activates
ruleset: modern
tags: ['card: B.E.S. Covered Core', positive, battle]
source: ocgcore
turn: B
A: {monsters: [B.E.S. Covered Core]}
B: {monsters: [Giant Soldier of Stone]}
play:
  - {phase: battle}
  - {attack: Giant Soldier of Stone, target: B.E.S. Covered Core}
  - {activate: B.E.S. Covered Core}
expect:
  verdict: legal
  chains: [[B.E.S. Covered Core]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [B.E.S. Covered Core], banished: [], deck: 20}
  B: {life: 6800, hand: [], monsters: [], spells: [], graveyard: [Giant Soldier of Stone], banished: [], deck: 20}
---
id: modern-1-26412047-1
title: Hammer Shot activates
ruleset: modern
tags: ['card: Hammer Shot', positive, plain]
source: ocgcore
A: {hand: [Hammer Shot], monsters: [Summoned Skull]}
B: {monsters: [{card: Mystical Elf, position: defense}]}
play:
  - {activate: Hammer Shot}
expect:
  verdict: legal
  chains: [[Hammer Shot]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Hammer Shot, Summoned Skull], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: defense, atk: 800, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-74845897-1
title: Rekindling activates
ruleset: modern
tags: ['card: Rekindling', positive, plain]
source: ocgcore
A: {spells: [Rekindling], graveyard: [Flamvell Firedog]}
B: {}
play:
  - {activate: Rekindling}
expect:
  verdict: legal
  chains: [[Rekindling]]
  A: {life: 8000, hand: [], monsters: [{card: Flamvell Firedog, position: attack, atk: 1900, def: 200}], spells: [], graveyard: [Rekindling], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-87557188-1
title: The Stern Mystic is flip summoned; The Stern Mystic activates
ruleset: modern
tags: ['card: The Stern Mystic', positive, plain]
source: ocgcore
A: {monsters: [{card: The Stern Mystic, position: set}]}
B: {monsters: [{card: Dunames Dark Witch, position: set}]}
play:
  - {flip_summon: The Stern Mystic}
  - {activate: The Stern Mystic}
expect:
  verdict: legal
  chains: [[The Stern Mystic]]
  A: {life: 8000, hand: [], monsters: [{card: The Stern Mystic, position: attack, atk: 1500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Dunames Dark Witch, position: set}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-87557188-3
title: Summoned Skull attacks set The Stern Mystic; The Stern Mystic activates
ruleset: modern
tags: ['card: The Stern Mystic', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: The Stern Mystic, position: set}, {card: Giant Soldier of Stone, position: set}]}
B: {monsters: [Summoned Skull], spells: [Royal Decree]}
play:
  - {phase: battle}
  - {attack: Summoned Skull, target: The Stern Mystic}
  - {activate: The Stern Mystic}
expect:
  verdict: legal
  chains: [[The Stern Mystic]]
  A: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: set}], spells: [], graveyard: [The Stern Mystic], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [{card: Royal Decree, position: set}], graveyard: [], banished: [], deck: 20}
---
id: modern-1-18591904-1
title: Final Destiny activates
ruleset: modern
tags: ['card: Final Destiny', positive, plain]
source: ocgcore
A: {hand: [Final Destiny, Archfiend Soldier, Luster Dragon, Flamvell Firedog, Dunames Dark Witch, Summoned Skull]}
B: {spells: [System Down]}
play:
  - {activate: Final Destiny, cost: [Archfiend Soldier, Flamvell Firedog, Summoned Skull, Dunames Dark Witch, Luster Dragon]}
expect:
  verdict: legal
  chains: [[Final Destiny]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Archfiend Soldier, Dunames Dark Witch, Final Destiny, Flamvell Firedog, Luster Dragon, Summoned Skull], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [System Down], banished: [], deck: 20}
---
id: modern-1-76539047-1
title: Skull Dog Marron attacks Gazelle the King of Mythical Beasts; Poison Fangs activates
ruleset: modern
tags: ['card: Poison Fangs', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Gazelle the King of Mythical Beasts, {card: Great White, position: defense}], spells: [{card: Poison Fangs, position: face-up}]}
B: {monsters: [Skull Dog Marron]}
play:
  - {phase: battle}
  - {attack: Skull Dog Marron, target: Gazelle the King of Mythical Beasts}
  - {activate: Poison Fangs, at: after-damage-calculation}
expect:
  verdict: legal
  chains: [[Poison Fangs]]
  A: {life: 8000, hand: [], monsters: [{card: Gazelle the King of Mythical Beasts, position: attack, atk: 1500, def: 1200}, {card: Great White, position: defense, atk: 1600, def: 800}], spells: [{card: Poison Fangs, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 7350, hand: [], monsters: [], spells: [], graveyard: [Skull Dog Marron], banished: [], deck: 20}
---
id: modern-1-76539047-3
title: Kozaky attacks Chu-Ske the Mouse Fighter; Leogun attacks directly; Poison Fangs activates
ruleset: modern
tags: ['card: Poison Fangs', positive, battle]
source: ocgcore
A: {monsters: [Leogun, Kozaky], spells: [{card: Poison Fangs, position: face-up}], graveyard: [Sleeping Lion]}
B: {monsters: [{card: Chu-Ske the Mouse Fighter, position: defense}]}
play:
  - {phase: battle}
  - {attack: Kozaky, target: Chu-Ske the Mouse Fighter}
  - {attack: Leogun}
  - {activate: Poison Fangs}
expect:
  verdict: legal
  chains: [[Poison Fangs]]
  A: {life: 8000, hand: [], monsters: [{card: Leogun, position: attack, atk: 1750, def: 1550}, {card: Kozaky, position: attack, atk: 400, def: 400}], spells: [{card: Poison Fangs, position: face-up}], graveyard: [Sleeping Lion], banished: [], deck: 20}
  B: {life: 5750, hand: [], monsters: [], spells: [], graveyard: [Chu-Ske the Mouse Fighter], banished: [], deck: 20}
---
id: modern-1-45311864-1
title: Goblin Thief activates
ruleset: modern
tags: ['card: Goblin Thief', positive, plain]
source: ocgcore
A: {hand: [Goblin Thief]}
B: {hand: [Blocker]}
play:
  - {activate: Goblin Thief}
expect:
  verdict: legal
  chains: [[Goblin Thief]]
  A: {life: 8500, hand: [], monsters: [], spells: [], graveyard: [Goblin Thief], banished: [], deck: 20}
  B: {life: 7500, hand: [Blocker], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-55991637-1
title: Dragon's Gunfire activates
ruleset: modern
tags: ['card: Dragon''s Gunfire', positive, plain, effect-number]
source: ocgcore
A: {hand: [Dragon's Gunfire], monsters: [{card: Fairy Dragon, position: defense}, Violent Rain]}
B: {}
play:
  - {activate: Dragon's Gunfire, effect: 1}
expect:
  verdict: legal
  chains: [[Dragon's Gunfire]]
  A: {life: 8000, hand: [], monsters: [{card: Fairy Dragon, position: defense, atk: 1100, def: 1200}, {card: Violent Rain, position: attack, atk: 1550, def: 800}], spells: [], graveyard: [Dragon's Gunfire], banished: [], deck: 20}
  B: {life: 7200, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-2122975-1
title: Trap Reclamation is chained to Compulsory
ruleset: modern
tags: ['card: Trap Reclamation', positive, plain]
source: ocgcore
A: {hand: [Celtic Guardian], monsters: [Luster Dragon], spells: [Trap Reclamation, Compulsory Evacuation Device]}
B: {}
play:
  - {activate: Compulsory Evacuation Device, target: Luster Dragon}
  - {activate: Trap Reclamation, cost: Celtic Guardian}
expect:
  verdict: legal
  chains: [[Compulsory Evacuation Device, Trap Reclamation]]
  A: {life: 8000, hand: [Compulsory Evacuation Device, Luster Dragon], monsters: [], spells: [], graveyard: [Celtic Guardian, Trap Reclamation], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-2122975-3
title: Celtic Guardian attacks Killer Needle; Trap Reclamation is chained to Sakuretsu Armor
ruleset: modern
tags: ['card: Trap Reclamation', positive, battle]
source: ocgcore
turn: B
A: {hand: [Magic Jammer], monsters: [Killer Needle], spells: [Trap Reclamation, Sakuretsu Armor]}
B: {monsters: [Celtic Guardian, Summoned Skull]}
play:
  - {phase: battle}
  - {attack: Celtic Guardian, target: Killer Needle}
  - {activate: Sakuretsu Armor}
  - {activate: Trap Reclamation, cost: Magic Jammer}
expect:
  verdict: legal
  chains: [[Sakuretsu Armor, Trap Reclamation]]
  A: {life: 8000, hand: [Sakuretsu Armor], monsters: [{card: Killer Needle, position: attack, atk: 1200, def: 1000}], spells: [], graveyard: [Magic Jammer, Trap Reclamation], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [Celtic Guardian], banished: [], deck: 20}
---
id: modern-1-62991886-1
title: Unstable Evolution activates
ruleset: modern
tags: ['card: Unstable Evolution', positive, plain]
source: ocgcore
A: {life: 3000, hand: [Unstable Evolution]}
B: {monsters: [Skull Mariner]}
play:
  - {activate: Unstable Evolution, target: Skull Mariner}
expect:
  verdict: legal
  chains: [[Unstable Evolution]]
  A: {life: 3000, hand: [], monsters: [], spells: [{card: Unstable Evolution, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Skull Mariner, position: attack, atk: 2400, def: 900}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-62991886-3
title: Unstable Evolution activates; Blue-Eyes White Dragon attacks Roboyarou
ruleset: modern
tags: ['card: Unstable Evolution', positive, battle]
source: ocgcore
A: {hand: [Unstable Evolution], monsters: [Blue-Eyes White Dragon]}
B: {monsters: [Roboyarou]}
play:
  - {activate: Unstable Evolution, target: Blue-Eyes White Dragon}
  - {phase: battle}
  - {attack: Blue-Eyes White Dragon, target: Roboyarou}
expect:
  verdict: legal
  chains: [[Unstable Evolution]]
  A: {life: 8000, hand: [], monsters: [{card: Blue-Eyes White Dragon, position: attack, atk: 1000, def: 2500}], spells: [{card: Unstable Evolution, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 5900, hand: [], monsters: [], spells: [], graveyard: [Roboyarou], banished: [], deck: 20}
---
id: modern-1-58921041-1
title: Anti-Spell Fragrance activates
ruleset: modern
tags: ['card: Anti-Spell Fragrance', positive, plain]
source: ocgcore
A: {spells: [Anti-Spell Fragrance]}
B: {monsters: [Summoned Skull]}
play:
  - {activate: Anti-Spell Fragrance}
expect:
  verdict: legal
  chains: [[Anti-Spell Fragrance]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Anti-Spell Fragrance, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-25262697-1
title: Gravekeeper's Assailant is summoned; Gravekeeper's Assailant attacks Summoned Skull; Gravekeeper's Assailant activates
ruleset: modern
tags: ['card: Gravekeeper''s Assailant', positive, battle]
source: ocgcore
A: {hand: [Gravekeeper's Assailant], spells: [{card: Necrovalley, position: face-up}]}
B: {monsters: [{card: Summoned Skull, position: defense}]}
play:
  - {summon: Gravekeeper's Assailant}
  - {phase: battle}
  - {attack: Gravekeeper's Assailant, target: Summoned Skull}
  - {activate: Gravekeeper's Assailant, at: attack-declaration, target: Summoned Skull}
expect:
  verdict: legal
  chains: [[Gravekeeper's Assailant]]
  A: {life: 7500, hand: [], monsters: [], spells: [{card: Necrovalley, position: face-up}], graveyard: [Gravekeeper's Assailant], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Summoned Skull, position: attack, atk: 2500, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-25262697-4
title: Gravekeeper's Assailant attacks Mystical Elf; Gravekeeper's Assailant activates
ruleset: modern
tags: ['card: Gravekeeper''s Assailant', positive, battle]
source: ocgcore
A: {monsters: [Gravekeeper's Assailant], spells: [{card: Necrovalley, position: face-up}]}
B: {monsters: [Mystical Elf, Gene-Warped Warwolf]}
play:
  - {phase: battle}
  - {attack: Gravekeeper's Assailant, target: Mystical Elf}
  - {activate: Gravekeeper's Assailant, target: Mystical Elf}
expect:
  verdict: legal
  chains: [[Gravekeeper's Assailant]]
  A: {life: 8000, hand: [], monsters: [{card: Gravekeeper's Assailant, position: attack, atk: 2000, def: 2000}], spells: [{card: Necrovalley, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Mystical Elf, position: defense, atk: 800, def: 2000}, {card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-33093439-1
title: Cyber Eltanin is special summoned; Cyber Eltanin activates
ruleset: modern
tags: ['card: Cyber Eltanin', positive, plain]
source: ocgcore
A: {hand: [Cyber Eltanin], monsters: [Guardian of the Throne Room], graveyard: [V-Tiger Jet]}
B: {monsters: [{card: Mystical Elf, position: defense}]}
play:
  - {special_summon: Cyber Eltanin}
  - {activate: Cyber Eltanin}
expect:
  verdict: legal
  chains: [[Cyber Eltanin]]
  A: {life: 8000, hand: [], monsters: [{card: Cyber Eltanin, position: attack, atk: 1000, def: 1000}], spells: [], graveyard: [], banished: [Guardian of the Throne Room, V-Tiger Jet], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Mystical Elf], banished: [], deck: 20}
---
id: modern-1-31423101-1
title: Divine Sword - Phoenix Blade activates
ruleset: modern
tags: ['card: Divine Sword - Phoenix Blade', positive, plain]
source: ocgcore
A: {graveyard: [Divine Sword - Phoenix Blade, Celtic Guardian, Beautiful Headhuntress]}
B: {monsters: [Harpie Lady]}
play:
  - {activate: Divine Sword - Phoenix Blade, cost: [Beautiful Headhuntress, Celtic Guardian]}
expect:
  verdict: legal
  chains: [[Divine Sword - Phoenix Blade]]
  A: {life: 8000, hand: [Divine Sword - Phoenix Blade], monsters: [], spells: [], graveyard: [], banished: [Beautiful Headhuntress, Celtic Guardian], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Harpie Lady, position: attack, atk: 1300, def: 1400}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-23289281-1
title: Call of the Haunted activates; Karate Man activates
ruleset: modern
tags: ['card: Karate Man', positive, plain]
source: ocgcore
A: {spells: [Call of the Haunted], graveyard: [Karate Man]}
B: {}
play:
  - {activate: Call of the Haunted, target: Karate Man}
  - {activate: Karate Man}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Karate Man]]
  A: {life: 8000, hand: [], monsters: [{card: Karate Man, position: attack, atk: 2000, def: 1000}], spells: [{card: Call of the Haunted, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-23289281-3
title: Karate Man activates
ruleset: modern
tags: ['card: Karate Man', positive, plain]
source: ocgcore
A: {monsters: [Karate Man]}
B: {}
play:
  - {activate: Karate Man}
expect:
  verdict: legal
  chains: [[Karate Man]]
  A: {life: 8000, hand: [], monsters: [{card: Karate Man, position: attack, atk: 2000, def: 1000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-52675689-1
title: Invitation to a Dark Sleep is summoned; Invitation to a Dark Sleep activates
ruleset: modern
tags: ['card: Invitation to a Dark Sleep', positive, plain]
source: ocgcore
A: {hand: [Invitation to a Dark Sleep], monsters: [{card: Kozaky, position: defense}]}
B: {monsters: [Giant Soldier of Stone]}
play:
  - {summon: Invitation to a Dark Sleep, tribute: Kozaky}
  - {activate: Invitation to a Dark Sleep, at: summon-response, target: Giant Soldier of Stone}
expect:
  verdict: legal
  chains: [[Invitation to a Dark Sleep]]
  A: {life: 8000, hand: [], monsters: [{card: Invitation to a Dark Sleep, position: attack, atk: 1500, def: 1800}], spells: [], graveyard: [Kozaky], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-46363422-5
title: Emergency Call activates; Skilled White Magician cannot be activated
ruleset: modern
tags: ['card: Skilled White Magician', negative, card-changed]
source: ocgcore
A: {hand: [E - Emergency Call], monsters: [{card: Skilled White Magician, counters: 2}], graveyard: [Dunames Dark Witch], deck: [Elemental HERO Neos, 10]}
B: {}
play:
  - {activate: E - Emergency Call, choose: Elemental HERO Neos}
  - {activate: Skilled White Magician, choose: Dunames Dark Witch}
expect: {verdict: illegal, stopped_at: 2}
---
id: modern-1-69035382-1
title: Contract with the Abyss activates
ruleset: modern
tags: ['card: Contract with the Abyss', positive, plain]
source: ocgcore
A: {hand: [Contract with the Abyss, Relinquished, Dunames Dark Witch], monsters: [Kuriboh]}
B: {}
play:
  - {activate: Contract with the Abyss, choose: [Relinquished, Kuriboh], position: defense}
expect:
  verdict: legal
  chains: [[Contract with the Abyss]]
  A: {life: 8000, hand: [Dunames Dark Witch], monsters: [{card: Relinquished, position: defense, atk: 0, def: 0}], spells: [], graveyard: [Contract with the Abyss, Kuriboh], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-93217231-1
title: Offering to the Snake Deity activates
ruleset: modern
tags: ['card: Offering to the Snake Deity', positive, plain]
source: ocgcore
A: {monsters: [Gladiator Beast Secutor], spells: [Offering to the Snake Deity]}
B: {hand: [Kozaky], monsters: [Dunames Dark Witch], spells: [Hidden Armory]}
play:
  - {activate: Offering to the Snake Deity, target: [Gladiator Beast Secutor, Dunames Dark Witch, Hidden Armory]}
expect:
  verdict: legal
  chains: [[Offering to the Snake Deity]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Gladiator Beast Secutor, Offering to the Snake Deity], banished: [], deck: 20}
  B: {life: 8000, hand: [Kozaky], monsters: [], spells: [], graveyard: [Dunames Dark Witch, Hidden Armory], banished: [], deck: 20}
---
id: modern-1-93217231-4
title: Warwolf attacks Kozaky; Offering to the Snake Deity activates
ruleset: modern
tags: ['card: Offering to the Snake Deity', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Venom Cobra, Kozaky], spells: [Offering to the Snake Deity]}
B: {monsters: [Gene-Warped Warwolf], spells: [Dark Bribe]}
play:
  - {phase: battle}
  - {attack: Gene-Warped Warwolf, target: Kozaky}
  - {activate: Offering to the Snake Deity, target: [Venom Cobra, Dark Bribe, Gene-Warped Warwolf]}
expect:
  verdict: legal
  chains: [[Offering to the Snake Deity]]
  A: {life: 8000, hand: [], monsters: [{card: Kozaky, position: attack, atk: 400, def: 400}], spells: [], graveyard: [Offering to the Snake Deity, Venom Cobra], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Dark Bribe, Gene-Warped Warwolf], banished: [], deck: 20}
---
id: modern-1-78613627-1
title: Illusionist Faceless Mage attacks Des Kangaroo; Des Kangaroo activates
ruleset: modern
tags: ['card: Des Kangaroo', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Des Kangaroo, position: defense}]}
B: {monsters: [Illusionist Faceless Mage]}
play:
  - {phase: battle}
  - {attack: Illusionist Faceless Mage, target: Des Kangaroo}
  - {activate: Des Kangaroo}
expect:
  verdict: legal
  chains: [[Des Kangaroo]]
  A: {life: 8000, hand: [], monsters: [{card: Des Kangaroo, position: defense, atk: 1500, def: 1700}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [], spells: [], graveyard: [Illusionist Faceless Mage], banished: [], deck: 20}
---
id: modern-1-13474291-1
title: Cloudian - Storm Dragon activates
ruleset: modern
tags: ['card: Cloudian - Storm Dragon', positive, plain]
source: ocgcore
A: {monsters: [Cloudian - Storm Dragon, Mystical Elf]}
B: {monsters: [Luster Dragon]}
play:
  - {activate: Cloudian - Storm Dragon, target: Luster Dragon}
expect:
  verdict: legal
  chains: [[Cloudian - Storm Dragon]]
  A: {life: 8000, hand: [], monsters: [{card: Cloudian - Storm Dragon, position: attack, atk: 1000, def: 0}, {card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600, counters: 1}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-13474291-2
title: Cloudian - Storm Dragon is special summoned; Cloudian - Storm Dragon activates; Cloudian - Storm Dragon attacks Warwolf
ruleset: modern
tags: ['card: Cloudian - Storm Dragon', positive, battle, 'needs: Cloudian - Eye of the Typhoon']
source: ocgcore
A: {hand: [Cloudian - Storm Dragon], monsters: [{card: Sonic Maid, position: defense}], graveyard: [Cloudian - Eye of the Typhoon]}
B: {monsters: [Gene-Warped Warwolf, Dunames Dark Witch]}
play:
  - {special_summon: Cloudian - Storm Dragon, cost: Cloudian - Eye of the Typhoon}
  - {activate: Cloudian - Storm Dragon, target: Sonic Maid}
  - {phase: battle}
  - {attack: Cloudian - Storm Dragon, target: Gene-Warped Warwolf}
expect:
  verdict: legal
  chains: [[Cloudian - Storm Dragon]]
  A: {life: 7000, hand: [], monsters: [{card: Sonic Maid, position: defense, atk: 1200, def: 900, counters: 1}, {card: Cloudian - Storm Dragon, position: attack, atk: 1000, def: 0}], spells: [], graveyard: [], banished: [Cloudian - Eye of the Typhoon], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}, {card: Dunames Dark Witch, position: attack, atk: 1800, def: 1050}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-18489208-1
title: Cursed Fig is turned; Cursed Fig attacks Luster Dragon; Cursed Fig activates
ruleset: modern
tags: ['card: Cursed Fig', positive, battle]
source: ocgcore
A: {monsters: [{card: Cursed Fig, position: defense}]}
B: {monsters: [Luster Dragon], spells: [Soul Release, Soul Exchange]}
play:
  - {change_position: Cursed Fig}
  - {phase: battle}
  - {attack: Cursed Fig, target: Luster Dragon}
  - {activate: Cursed Fig, at: damage-step-end, target: [Soul Exchange, Soul Release]}
expect:
  verdict: legal
  chains: [[Cursed Fig]]
  A: {life: 6300, hand: [], monsters: [], spells: [], graveyard: [Cursed Fig], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [{card: Soul Release, position: set}, {card: Soul Exchange, position: set}], graveyard: [], banished: [], deck: 20}
---
id: modern-1-18489208-3
title: Cursed Fig is summoned; Creature Swap activates; Giant Soldier attacks Cursed Fig; Cursed Fig activates
ruleset: modern
tags: ['card: Cursed Fig', positive, battle]
source: ocgcore
A: {hand: [Cursed Fig, Creature Swap], monsters: [Luster Dragon, Giant Soldier of Stone], spells: [Dark Bribe]}
B: {monsters: [{card: Summoned Skull, position: defense}], spells: [Soul Release]}
play:
  - {summon: Cursed Fig}
  - {activate: Creature Swap, choose: [Cursed Fig, Summoned Skull]}
  - {phase: battle}
  - {attack: Giant Soldier of Stone, target: Cursed Fig}
  - {activate: Cursed Fig, at: damage-step-end, target: [Dark Bribe, Soul Release]}
expect:
  verdict: legal
  chains: [[Creature Swap], [Cursed Fig]]
  A: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}, {card: Giant Soldier of Stone, position: attack, atk: 1300, def: 2000}, {card: Summoned Skull, position: defense, atk: 2500, def: 1200}], spells: [{card: Dark Bribe, position: set}], graveyard: [Creature Swap, Cursed Fig], banished: [], deck: 20}
  B: {life: 6900, hand: [], monsters: [], spells: [{card: Soul Release, position: set}], graveyard: [], banished: [], deck: 20}
---
id: modern-1-41160595-1
title: Typhoon activates; Spell Calling activates
ruleset: modern
tags: ['card: Spell Calling', positive, plain]
source: ocgcore
turn: B
A: {spells: [Spell Calling], deck: [Book of Moon, 10]}
B: {spells: [Mystical Space Typhoon]}
play:
  - {activate: Mystical Space Typhoon, target: Spell Calling}
  - {activate: Spell Calling, choose: Book of Moon}
expect:
  verdict: legal
  chains: [[Mystical Space Typhoon], [Spell Calling]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Book of Moon, position: set}], graveyard: [Spell Calling], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Mystical Space Typhoon], banished: [], deck: 20}
---
id: modern-1-41160595-3
title: Dust Tornado activates; Spell Calling activates
ruleset: modern
tags: ['card: Spell Calling', positive, plain]
source: ocgcore
A: {spells: [Spell Calling], deck: [Super Rejuvenation, 10]}
B: {spells: [Dust Tornado]}
play:
  - {activate: Dust Tornado, target: Spell Calling}
  - {activate: Spell Calling, choose: Super Rejuvenation}
expect:
  verdict: legal
  chains: [[Dust Tornado], [Spell Calling]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Super Rejuvenation, position: set}], graveyard: [Spell Calling], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Dust Tornado], banished: [], deck: 20}
---
id: modern-1-46461247-1
title: Trap Master is flip summoned; Trap Master activates
ruleset: modern
tags: ['card: Trap Master', positive, plain]
source: ocgcore
A: {monsters: [{card: Trap Master, position: set}]}
B: {spells: [Icarus Attack]}
play:
  - {flip_summon: Trap Master}
  - {activate: Trap Master, at: summon-response, target: Icarus Attack}
expect:
  verdict: legal
  chains: [[Trap Master]]
  A: {life: 8000, hand: [], monsters: [{card: Trap Master, position: attack, atk: 500, def: 1100}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Icarus Attack], banished: [], deck: 20}
---
id: modern-1-46461247-3
title: Luster Dragon attacks set Trap Master; Trap Master activates
ruleset: modern
tags: ['card: Trap Master', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Trap Master, position: set}, Celtic Guardian]}
B: {monsters: [Luster Dragon], spells: [DNA Surgery]}
play:
  - {phase: battle}
  - {attack: Luster Dragon, target: Trap Master}
  - {activate: Trap Master, at: after-damage-calculation, target: DNA Surgery}
expect:
  verdict: legal
  chains: [[Trap Master]]
  A: {life: 8000, hand: [], monsters: [{card: Celtic Guardian, position: attack, atk: 1400, def: 1200}], spells: [], graveyard: [Trap Master], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [DNA Surgery], banished: [], deck: 20}
---
id: modern-1-12800777-1
title: Two turns end; Garuda the Wind Spirit activates
ruleset: modern
tags: ['card: Garuda the Wind Spirit', positive, plain]
source: ocgcore
A: {monsters: [Garuda the Wind Spirit]}
B: {monsters: [Kozaky]}
play:
  - {phase: main}
  - {phase: end}
  - {activate: Garuda the Wind Spirit, target: Kozaky}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Garuda the Wind Spirit]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Garuda the Wind Spirit, position: attack, atk: 1600, def: 1200}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [{card: Kozaky, position: defense, atk: 400, def: 400}], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-12800777-2
title: Garuda the Wind Spirit is special summoned
ruleset: modern
tags: ['card: Garuda the Wind Spirit', positive, plain]
source: ocgcore
A: {hand: [Garuda the Wind Spirit], graveyard: [Spirit of the Books]}
B: {}
play:
  - {special_summon: Garuda the Wind Spirit, cost: Spirit of the Books}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Garuda the Wind Spirit, position: attack, atk: 1600, def: 1200}], spells: [], graveyard: [], banished: [Spirit of the Books], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-19827717-1
title: Return of the Doomed activates
ruleset: modern
tags: ['card: Return of the Doomed', positive, plain]
source: ocgcore
A: {hand: [Return of the Doomed, Blue-Eyes White Dragon]}
B: {monsters: [{card: Gene-Warped Warwolf, position: set}]}
play:
  - {activate: Return of the Doomed, cost: Blue-Eyes White Dragon}
expect:
  verdict: legal
  chains: [[Return of the Doomed]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Blue-Eyes White Dragon, Return of the Doomed], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: set}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-77625948-1
title: Cyberdark Edge is summoned; Cyberdark Edge activates
ruleset: modern
tags: ['card: Cyberdark Edge', positive, plain]
source: ocgcore
A: {hand: [Cyberdark Edge]}
B: {}
play:
  - {summon: Cyberdark Edge}
  - {activate: Cyberdark Edge}
expect:
  verdict: legal
  chains: [[Cyberdark Edge]]
  A: {life: 8000, hand: [], monsters: [{card: Cyberdark Edge, position: attack, atk: 800, def: 800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-77625948-2
title: Cyberdark Edge attacks directly
ruleset: modern
tags: ['card: Cyberdark Edge', positive, battle]
source: ocgcore
A: {monsters: [Cyberdark Edge]}
B: {monsters: [Mystical Elf]}
play:
  - {phase: battle}
  - {attack: Cyberdark Edge}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Cyberdark Edge, position: attack, atk: 800, def: 800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7600, hand: [], monsters: [{card: Mystical Elf, position: attack, atk: 800, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-9109991-1
title: Blackwing - Fane the Steel Chain is summoned; Blackwing - Fane the Steel Chain attacks directly; Blackwing - Fane the Steel Chain activates
ruleset: modern
tags: ['card: Blackwing - Fane the Steel Chain', positive, battle]
source: ocgcore
A: {hand: [Blackwing - Fane the Steel Chain]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {summon: Blackwing - Fane the Steel Chain}
  - {phase: battle}
  - {attack: Blackwing - Fane the Steel Chain}
  - {activate: Blackwing - Fane the Steel Chain, at: after-damage-calculation, target: Gene-Warped Warwolf}
expect:
  verdict: legal
  chains: [[Blackwing - Fane the Steel Chain]]
  A: {life: 8000, hand: [], monsters: [{card: Blackwing - Fane the Steel Chain, position: attack, atk: 500, def: 800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [{card: Gene-Warped Warwolf, position: defense, atk: 2000, def: 100}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-9109991-3
title: Blackwing - Fane the Steel Chain attacks directly; Blackwing - Fane the Steel Chain activates
ruleset: modern
tags: ['card: Blackwing - Fane the Steel Chain', positive, battle]
source: ocgcore
A: {monsters: [Blackwing - Fane the Steel Chain]}
B: {monsters: [Celtic Guardian]}
play:
  - {phase: battle}
  - {attack: Blackwing - Fane the Steel Chain}
  - {activate: Blackwing - Fane the Steel Chain, target: Celtic Guardian}
expect:
  verdict: legal
  chains: [[Blackwing - Fane the Steel Chain]]
  A: {life: 8000, hand: [], monsters: [{card: Blackwing - Fane the Steel Chain, position: attack, atk: 500, def: 800}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 7500, hand: [], monsters: [{card: Celtic Guardian, position: defense, atk: 1400, def: 1200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-97811903-1
title: Clear Vice Dragon is summoned; Clear Vice Dragon attacks Dunames Dark Witch
ruleset: modern
tags: ['card: Clear Vice Dragon', positive, battle]
source: ocgcore
A: {hand: [Clear Vice Dragon], monsters: [Giant Soldier of Stone, Maiden of the Moonlight]}
B: {monsters: [Dunames Dark Witch]}
play:
  - {summon: Clear Vice Dragon, tribute: [Maiden of the Moonlight, Giant Soldier of Stone]}
  - {phase: battle}
  - {attack: Clear Vice Dragon, target: Dunames Dark Witch}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Clear Vice Dragon, position: attack, atk: 0, def: 0}], spells: [], graveyard: [Giant Soldier of Stone, Maiden of the Moonlight], banished: [], deck: 20}
  B: {life: 6200, hand: [], monsters: [], spells: [], graveyard: [Dunames Dark Witch], banished: [], deck: 20}
---
id: modern-1-97811903-2
title: Clear Vice Dragon attacks Celtic Guardian
ruleset: modern
tags: ['card: Clear Vice Dragon', positive, battle]
source: ocgcore
A: {monsters: [Clear Vice Dragon, Blue-Eyes White Dragon]}
B: {monsters: [Celtic Guardian]}
play:
  - {phase: battle}
  - {attack: Clear Vice Dragon, target: Celtic Guardian}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Clear Vice Dragon, position: attack, atk: 0, def: 0}, {card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6600, hand: [], monsters: [], spells: [], graveyard: [Celtic Guardian], banished: [], deck: 20}
---
id: modern-1-58775978-1
title: Nightmare's Steelcage activates
ruleset: modern
tags: ['card: Nightmare''s Steelcage', positive, plain]
source: ocgcore
A: {hand: [Nightmare's Steelcage]}
B: {}
play:
  - {activate: Nightmare's Steelcage}
expect:
  verdict: legal
  chains: [[Nightmare's Steelcage]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Nightmare's Steelcage, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-295517-1
title: 'A Legendary Ocean: play goes on to the battle phase'
ruleset: modern
tags: ['card: A Legendary Ocean', positive, plain]
source: ocgcore
A: {monsters: [Yomi Ship], spells: [{card: A Legendary Ocean, position: face-up}]}
B: {}
play:
  - {phase: battle}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Yomi Ship, position: attack, atk: 1000, def: 1600}], spells: [{card: A Legendary Ocean, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-295517-2
title: Iron Chain Dragon is special summoned (A Legendary Ocean in play)
ruleset: modern
tags: ['card: A Legendary Ocean', positive, plain]
source: ocgcore
A: {monsters: [{card: Armored Starfish, position: defense}, Tune Warrior], spells: [{card: A Legendary Ocean, position: face-up}], extra: [Iron Chain Dragon]}
B: {}
play:
  - {special_summon: Iron Chain Dragon, cost: [Tune Warrior, Armored Starfish]}
expect:
  verdict: legal
  chains: []
  A: {life: 8000, hand: [], monsters: [{card: Iron Chain Dragon, position: attack, atk: 2500, def: 1300}], spells: [{card: A Legendary Ocean, position: face-up}], graveyard: [Armored Starfish, Tune Warrior], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-33114323-1
title: Metalsilver Armor activates
ruleset: modern
tags: ['card: Metalsilver Armor', positive, plain]
source: ocgcore
A: {hand: [Metalsilver Armor]}
B: {monsters: [Luster Dragon]}
play:
  - {activate: Metalsilver Armor, target: Luster Dragon}
expect:
  verdict: legal
  chains: [[Metalsilver Armor]]
  A: {life: 8000, hand: [], monsters: [], spells: [{card: Metalsilver Armor, position: face-up}], graveyard: [], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: attack, atk: 1900, def: 1600}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-65824822-1
title: Dark Deal is chained to Emergency Call
ruleset: modern
tags: ['card: Dark Deal', positive, plain]
source: ocgcore
turn: B
A: {hand: [Dunames Dark Witch], spells: [Dark Deal]}
B: {hand: [E - Emergency Call], deck: [Elemental HERO Clayman, 10]}
play:
  - {activate: E - Emergency Call}
  - {activate: Dark Deal}
expect:
  verdict: legal
  chains: [[E - Emergency Call, Dark Deal]]
  A: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [Dark Deal, Dunames Dark Witch], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [E - Emergency Call], banished: [], deck: 11}
---
id: modern-1-65824822-3
title: Dark Deal is chained to Upstart Goblin
ruleset: modern
tags: ['card: Dark Deal', positive, plain]
source: ocgcore
turn: B
A: {hand: [Gene-Warped Warwolf], spells: [Dark Deal]}
B: {hand: [Blue-Eyes White Dragon, Upstart Goblin]}
play:
  - {activate: Upstart Goblin}
  - {activate: Dark Deal}
expect:
  verdict: legal
  chains: [[Upstart Goblin, Dark Deal]]
  A: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [Dark Deal, Gene-Warped Warwolf], banished: [], deck: 20}
  B: {life: 8000, hand: [Blue-Eyes White Dragon], monsters: [], spells: [], graveyard: [Upstart Goblin], banished: [], deck: 20}
---
id: modern-1-22610082-1
title: The Mask of Remnants activates
ruleset: modern
tags: ['card: The Mask of Remnants', positive, plain]
source: ocgcore
A: {hand: [The Mask of Remnants]}
B: {}
play:
  - {activate: The Mask of Remnants}
expect:
  verdict: legal
  chains: [[The Mask of Remnants]]
  A: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 21}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-91250514-1
title: 'Tongue Twister is summoned; Tongue Twister attacks Nekogal #2; Tongue Twister activates'
ruleset: modern
tags: ['card: Tongue Twister', positive, battle]
source: ocgcore
A: {hand: [Tongue Twister], monsters: [{card: Blue-Eyes White Dragon, position: defense}]}
B: {monsters: ['Nekogal #2']}
play:
  - {summon: Tongue Twister, tribute: Blue-Eyes White Dragon}
  - {phase: battle}
  - {attack: Tongue Twister, target: 'Nekogal #2'}
  - {activate: Tongue Twister}
expect:
  verdict: legal
  chains: [[Tongue Twister]]
  A: {life: 6500, hand: [Unknown card, Unknown card], monsters: [], spells: [], graveyard: [Blue-Eyes White Dragon], banished: [Tongue Twister], deck: 18}
  B: {life: 8000, hand: [], monsters: [{card: 'Nekogal #2', position: attack, atk: 1900, def: 2000}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-22359980-3
title: Mirror Wall activates; two turns end
ruleset: modern
tags: ['card: Mirror Wall', positive, plain]
source: ocgcore
A: {spells: [Mirror Wall]}
B: {}
play:
  - {activate: Mirror Wall}
  - {phase: main}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Mirror Wall]]
  A: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [Mirror Wall], banished: [], deck: 19}
  B: {life: 8000, hand: [Unknown card], monsters: [], spells: [], graveyard: [], banished: [], deck: 19}
---
id: modern-1-43797906-1
title: Warrior of Atlantis activates
ruleset: modern
tags: ['card: Warrior of Atlantis', positive, plain, 'needs: A Legendary Ocean']
source: ocgcore
A: {hand: [Warrior of Atlantis], deck: [A Legendary Ocean, 10]}
B: {}
play:
  - {activate: Warrior of Atlantis}
expect:
  verdict: legal
  chains: [[Warrior of Atlantis]]
  A: {life: 8000, hand: [A Legendary Ocean], monsters: [], spells: [], graveyard: [Warrior of Atlantis], banished: [], deck: 10}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-10000000-1
title: Obelisk the Tormentor activates
ruleset: modern
tags: ['card: Obelisk the Tormentor', positive, plain]
source: ocgcore
A: {monsters: [Obelisk the Tormentor, {card: Archfiend Soldier, position: set}, Blue-Eyes White Dragon]}
B: {monsters: [{card: Luster Dragon, position: set}]}
play:
  - {activate: Obelisk the Tormentor, cost: [Archfiend Soldier, Blue-Eyes White Dragon]}
expect:
  verdict: legal
  chains: [[Obelisk the Tormentor]]
  A: {life: 8000, hand: [], monsters: [{card: Obelisk the Tormentor, position: attack, atk: 4000, def: 4000}], spells: [], graveyard: [Archfiend Soldier, Blue-Eyes White Dragon], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Luster Dragon], banished: [], deck: 20}
---
id: modern-1-10000000-2
title: Obelisk the Tormentor is summoned; Obelisk the Tormentor activates
ruleset: modern
tags: ['card: Obelisk the Tormentor', positive, plain]
source: ocgcore
A: {hand: [Obelisk the Tormentor], monsters: [Celtic Guardian, Labyrinth Wall, Luster Dragon, Unknown Warrior of Fiend, Summoned Skull]}
B: {monsters: [Mystical Elf, {card: Archfiend Soldier, position: defense}]}
play:
  - {summon: Obelisk the Tormentor, tribute: [Labyrinth Wall, Unknown Warrior of Fiend, Celtic Guardian]}
  - {activate: Obelisk the Tormentor, cost: [Luster Dragon, Summoned Skull]}
expect:
  verdict: legal
  chains: [[Obelisk the Tormentor]]
  A: {life: 8000, hand: [], monsters: [{card: Obelisk the Tormentor, position: attack, atk: 4000, def: 4000}], spells: [], graveyard: [Celtic Guardian, Labyrinth Wall, Luster Dragon, Summoned Skull, Unknown Warrior of Fiend], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [Archfiend Soldier, Mystical Elf], banished: [], deck: 20}
---
id: modern-1-29389368-1
title: Warwolf attacks directly; Nutrient Z activates
ruleset: modern
tags: ['card: Nutrient Z', positive, battle]
source: ocgcore
turn: B
A: {spells: [Nutrient Z]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {phase: battle}
  - {attack: Gene-Warped Warwolf}
  - {activate: Nutrient Z}
expect:
  verdict: legal
  chains: [[Nutrient Z]]
  A: {life: 10000, hand: [], monsters: [], spells: [], graveyard: [Nutrient Z], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-29389368-4
title: Warwolf attacks Mystical Elf; Flame Cerebrus attacks directly; Nutrient Z activates
ruleset: modern
tags: ['card: Nutrient Z', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Mystical Elf], spells: [Nutrient Z]}
B: {monsters: [Gene-Warped Warwolf, Flame Cerebrus]}
play:
  - {phase: battle}
  - {attack: Gene-Warped Warwolf, target: Mystical Elf}
  - {attack: Flame Cerebrus}
  - {activate: Nutrient Z}
expect:
  verdict: legal
  chains: [[Nutrient Z]]
  A: {life: 8700, hand: [], monsters: [], spells: [], graveyard: [Mystical Elf, Nutrient Z], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}, {card: Flame Cerebrus, position: attack, atk: 2100, def: 1800}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-96008713-1
title: Morinphen attacks Zoa; Magical Arm Shield activates; Morinphen attacks Summoned Skull
ruleset: modern
tags: ['card: Magical Arm Shield', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Zoa, {card: Giant Soldier of Stone, position: set}], spells: [Magical Arm Shield]}
B: {monsters: [{card: Summoned Skull, position: defense}, Morinphen]}
play:
  - {phase: battle}
  - {attack: Morinphen, target: Zoa}
  - {activate: Magical Arm Shield, target: Summoned Skull}
expect:
  verdict: legal
  chains: [[Magical Arm Shield]]
  A: {life: 8000, hand: [], monsters: [{card: Zoa, position: attack, atk: 2600, def: 1900}, {card: Giant Soldier of Stone, position: set}], spells: [], graveyard: [Magical Arm Shield], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Morinphen, position: attack, atk: 1550, def: 1300}], spells: [], graveyard: [Summoned Skull], banished: [], deck: 20}
---
id: modern-1-43452193-1
title: Elemental HERO Burstinatrix attacks HERO Gaia; Mirror Gate activates; Elemental HERO Burstinatrix attacks HERO Gaia
ruleset: modern
tags: ['card: Mirror Gate', positive, battle]
source: ocgcore
turn: B
A: {monsters: [Elemental HERO Gaia], spells: [Mirror Gate]}
B: {monsters: [Elemental HERO Sparkman, Elemental HERO Burstinatrix]}
play:
  - {phase: battle}
  - {attack: Elemental HERO Burstinatrix, target: Elemental HERO Gaia}
  - {activate: Mirror Gate, at: attack-declaration}
expect:
  verdict: legal
  chains: [[Mirror Gate]]
  A: {life: 7000, hand: [], monsters: [], spells: [], graveyard: [Mirror Gate], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [{card: Elemental HERO Sparkman, position: attack, atk: 1600, def: 1400}, {card: Elemental HERO Gaia, position: attack, atk: 2200, def: 2600}], spells: [], graveyard: [Elemental HERO Burstinatrix], banished: [], deck: 20}
---
id: modern-1-29590905-2
title: Tripwire Beast attacks Archfiend Soldier; Royal Decree is chained to Super Junior Confrontation
ruleset: modern
tags: ['card: Super Junior Confrontation', positive, answered]
source: ocgcore
turn: B
A: {monsters: [{card: Archfiend Soldier, position: defense}, {card: Kozaky, position: defense}], spells: [Super Junior Confrontation]}
B: {monsters: [Tripwire Beast], spells: [Royal Decree]}
play:
  - {phase: battle}
  - {attack: Tripwire Beast, target: Archfiend Soldier}
  - {activate: Super Junior Confrontation}
  - {activate: Royal Decree}
expect:
  verdict: legal
  chains: [[Super Junior Confrontation, Royal Decree]]
  A: {life: 8000, hand: [], monsters: [{card: Archfiend Soldier, position: defense, atk: 1900, def: 1500}, {card: Kozaky, position: defense, atk: 400, def: 400}], spells: [], graveyard: [Super Junior Confrontation], banished: [], deck: 20}
  B: {life: 7700, hand: [], monsters: [{card: Tripwire Beast, position: attack, atk: 1200, def: 1300}], spells: [{card: Royal Decree, position: face-up}], graveyard: [], banished: [], deck: 20}
---
id: modern-1-93599951-1
title: Warwolf attacks set Luster Dragon; Dark Spirit of the Silent activates; Illusionist Faceless Mage attacks set Luster Dragon
ruleset: modern
tags: ['card: Dark Spirit of the Silent', positive, battle]
source: ocgcore
turn: B
A: {monsters: [{card: Luster Dragon, position: set}], spells: [Dark Spirit of the Silent]}
B: {monsters: [Gene-Warped Warwolf, Illusionist Faceless Mage]}
play:
  - {phase: battle}
  - {attack: Gene-Warped Warwolf, target: Luster Dragon}
  - {activate: Dark Spirit of the Silent, target: Illusionist Faceless Mage}
expect:
  verdict: legal
  chains: [[Dark Spirit of the Silent]]
  A: {life: 8000, hand: [], monsters: [{card: Luster Dragon, position: defense, atk: 1900, def: 1600}], spells: [], graveyard: [Dark Spirit of the Silent], banished: [], deck: 20}
  B: {life: 7600, hand: [], monsters: [{card: Gene-Warped Warwolf, position: attack, atk: 2000, def: 100}, {card: Illusionist Faceless Mage, position: attack, atk: 1200, def: 2200}], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-11508758-5
title: Mutant Mindmaster is summoned; Sangan activates; Mutant Mindmaster attacks Beaver Warrior; Mutant Mindmaster cannot be activated on Beaver Warrior later in the battle step
ruleset: modern
tags: ['card: Mutant Mindmaster', negative, timing]
source: ocgcore
A: {hand: [Mutant Mindmaster], monsters: [Sangan]}
B: {monsters: [Beaver Warrior, Insect Knight]}
play:
  - {summon: Mutant Mindmaster, tribute: Sangan}
  - {phase: battle}
  - {attack: Mutant Mindmaster, target: Beaver Warrior}
  - {activate: Mutant Mindmaster, target: Beaver Warrior, choose: Insect Knight, at: battle-step}
expect: {verdict: illegal, stopped_at: 4}
---
id: modern-1-15717011-5
title: Archfiend Soldier attacks directly; The Light - Hex-Sealed Fusion cannot be activated before damage calculation
ruleset: modern
tags: ['card: The Light - Hex-Sealed Fusion', negative, timing, 'needs: Thunder Dragon', 'needs: Twin-Headed Thunder Dragon']
source: ocgcore
A: {monsters: [The Light - Hex-Sealed Fusion, Thunder Dragon, Thunder Dragon, Archfiend Soldier], extra: [Twin-Headed Thunder Dragon]}
B: {}
play:
  - {phase: battle}
  - {attack: Archfiend Soldier}
  - {activate: The Light - Hex-Sealed Fusion, cost: [Twin-Headed Thunder Dragon, Thunder Dragon], at: before-damage-calculation}
expect: {verdict: illegal, stopped_at: 3}
---
id: modern-1-52101615-4
title: The Dark - Hex-Sealed Fusion cannot be activated
ruleset: modern
tags: ['card: The Dark - Hex-Sealed Fusion', negative, card-removed, 'needs: Labyrinth Tank']
source: ocgcore
A: {monsters: [{card: The Dark - Hex-Sealed Fusion, position: defense}], extra: [Labyrinth Tank]}
B: {}
play:
  - {activate: The Dark - Hex-Sealed Fusion}
expect: {verdict: illegal, stopped_at: 1}
---
id: modern-1-88696724-4
title: Kozaky is summoned; The Earth - Hex-Sealed Fusion cannot be activated in response to the summon
ruleset: modern
tags: ['card: The Earth - Hex-Sealed Fusion', negative, timing, 'needs: Pragtical']
source: ocgcore
A: {hand: [Kozaky], monsters: [The Earth - Hex-Sealed Fusion, Trakodon], extra: [Pragtical]}
B: {}
play:
  - {summon: Kozaky}
  - {activate: The Earth - Hex-Sealed Fusion, cost: [Pragtical, Trakodon], at: summon-response}
expect: {verdict: illegal, stopped_at: 2}
---
id: modern-1-75347539-1
title: Valkyrion the Magna Warrior activates
ruleset: modern
tags: ['card: Valkyrion the Magna Warrior', positive, plain]
source: ocgcore
A: {monsters: [Valkyrion the Magna Warrior, Alpha The Magnet Warrior], graveyard: [Alpha The Magnet Warrior, Beta The Magnet Warrior, Gamma The Magnet Warrior]}
B: {}
play:
  - {activate: Valkyrion the Magna Warrior, target: [Alpha The Magnet Warrior, Beta The Magnet Warrior, Gamma The Magnet Warrior], position: defense}
expect:
  verdict: legal
  chains: [[Valkyrion the Magna Warrior]]
  A: {life: 8000, hand: [], monsters: [{card: Gamma The Magnet Warrior, position: defense, atk: 1500, def: 1800}, {card: Alpha The Magnet Warrior, position: attack, atk: 1400, def: 1700}, {card: Beta The Magnet Warrior, position: defense, atk: 1700, def: 1600}, {card: Alpha The Magnet Warrior, position: defense, atk: 1400, def: 1700}], spells: [], graveyard: [Valkyrion the Magna Warrior], banished: [], deck: 20}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-67030233-1
title: The turn ends; Majestic Red Dragon activates
ruleset: modern
tags: ['card: Majestic Red Dragon', positive, plain]
source: ocgcore
turn: B
A: {monsters: [Majestic Red Dragon], graveyard: [Red Dragon Archfiend]}
B: {}
play:
  - {phase: end}
  - {activate: Majestic Red Dragon, target: Red Dragon Archfiend}
  - {phase: main}
expect:
  verdict: legal
  chains: [[Majestic Red Dragon]]
  A: {life: 8000, hand: [Unknown card], monsters: [{card: Red Dragon Archfiend, position: attack, atk: 3000, def: 2000}], spells: [], graveyard: [], banished: [], deck: 19}
  B: {life: 8000, hand: [], monsters: [], spells: [], graveyard: [], banished: [], deck: 20}
---
id: modern-1-67030233-2
title: Majestic Red Dragon activates; Majestic Red Dragon attacks Tragoedia; Majestic Red Dragon activates
ruleset: modern
tags: ['card: Majestic Red Dragon', positive, battle]
source: ocgcore
A: {monsters: [Majestic Red Dragon, {card: Archfiend Soldier, position: defense}, {card: Blue-Eyes White Dragon, position: defense}, {card: Mystical Elf, position: defense}, {card: Hercules Beetle, position: defense}]}
B: {monsters: [Flip Flop Frog, Tragoedia]}
play:
  - {activate: Majestic Red Dragon, target: Flip Flop Frog}
  - {phase: battle}
  - {attack: Majestic Red Dragon, target: Tragoedia}
expect:
  verdict: legal
  chains: [[Majestic Red Dragon], [Majestic Red Dragon]]
  A: {life: 8000, hand: [], monsters: [{card: Majestic Red Dragon, position: attack, atk: 4500, def: 3000}], spells: [], graveyard: [Archfiend Soldier, Blue-Eyes White Dragon, Hercules Beetle, Mystical Elf], banished: [], deck: 20}
  B: {life: 3500, hand: [], monsters: [{card: Flip Flop Frog, position: attack, atk: 500, def: 200}], spells: [], graveyard: [Tragoedia], banished: [], deck: 20}
---
id: modern-1-2732323-1
title: Luster Dragon attacks Decoy Dragon; Decoy Dragon activates; Luster Dragon attacks Blue-Eyes White Dragon
ruleset: modern
tags: ['card: Decoy Dragon', positive, battle]
source: ocgcore
turn: B
A: {hand: [Tri-Horned Dragon], monsters: [Decoy Dragon], graveyard: [Blue-Eyes White Dragon]}
B: {monsters: [Luster Dragon]}
play:
  - {phase: battle}
  - {attack: Luster Dragon, target: Decoy Dragon}
  - {activate: Decoy Dragon, at: attack-declaration, target: Blue-Eyes White Dragon}
expect:
  verdict: legal
  chains: [[Decoy Dragon]]
  A: {life: 8000, hand: [Tri-Horned Dragon], monsters: [{card: Decoy Dragon, position: attack, atk: 300, def: 200}, {card: Blue-Eyes White Dragon, position: attack, atk: 3000, def: 2500}], spells: [], graveyard: [], banished: [], deck: 20}
  B: {life: 6900, hand: [], monsters: [], spells: [], graveyard: [Luster Dragon], banished: [], deck: 20}
