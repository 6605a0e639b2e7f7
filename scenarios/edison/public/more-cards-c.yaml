# Public rulings by card: C. The cases are model-labelled: no human judge has checked them.
id: sample-a-6-caius-the-shadow-monarch
title: Caius deals no damage for banishing a DARK token
question: How much damage does B take?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/c/caius-the-shadow-monarch.html
A: {monsters: [Celtic Guardian], hand: [Caius the Shadow Monarch]}
B: {spells: [{card: Fires of Doomsday, id: fires}]}
play:
  - {activate: fires}
  - resolve
  - {summon: Caius the Shadow Monarch, tribute: Celtic Guardian}
  - {activate: Caius the Shadow Monarch, target: Doomsday Token}
expect: {value: 0}
---
id: sample-b-123-call-of-the-mummy
title: Call of the Mummy cannot be used in the battle phase
question: Is the last play legal?
asks: {legal: 1}
ruleset: edison
source: https://edisonrul.ing/cards/c/call-of-the-mummy.html
phase: battle
A: {spells: [{card: Call of the Mummy, position: face-up}], hand: [Skull Servant]}
play:
  - {activate: Call of the Mummy, choose: Skull Servant}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-card-destruction-1
title: Card Destruction works with no other card in its player's hand
question: Card Destruction is my only card, and my opponent has one. Can I activate it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/card-destruction.html
A: {hand: [Card Destruction]}
B: {hand: [Celtic Guardian]}
play:
  - {activate: Card Destruction}
expect: {answer: yes, B: {graveyard: [Celtic Guardian]}}
---
id: edison-public-card-destruction-2
title: Card Destruction needs a card in some hand
question: Card Destruction is the only card in either hand. Can I activate it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/card-destruction.html
A: {hand: [Card Destruction]}
play:
  - {activate: Card Destruction}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-card-destruction-3
title: Card Destruction can deck the opponent out
question: My opponent has more cards in hand than in the deck. Can I win with Card Destruction?
asks: {wins: A}
ruleset: edison
source: https://edisonrul.ing/cards/c/card-destruction.html
A: {hand: [Card Destruction, Mystical Elf]}
B: {hand: [Celtic Guardian, Gene-Warped Warwolf], deck: 1}
play:
  - {activate: Card Destruction}
expect: {answer: yes}
---
id: edison-public-card-destruction-4
title: Card Destruction cannot deck its own player out
question: I have more other cards in hand than in my deck. Can I activate Card Destruction?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/card-destruction.html
A: {hand: [Card Destruction, Celtic Guardian, Gene-Warped Warwolf], deck: 1}
B: {hand: [Mystical Elf]}
play:
  - {activate: Card Destruction}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-drawn-card-guard-242
title: A Guard Counter gives other monsters no ATK
question: I move the counter of Card Guard to Battle Ox. What is its ATK?
source: https://edisonrul.ing/cards/c/card-guard.html
ruleset: edison
A: {hand: [Card Guard], monsters: [Battle Ox]}
play:
  - {summon: Card Guard}
  - resolve
  - {activate: Card Guard, target: Battle Ox}
asks: {atk: Battle Ox}
expect: {value: 1700}
---
id: edison-drawn-card-guard-1
title: A Guard Counter does not pay an upkeep
question: Does a Guard Counter save Mirror Wall when I do not pay for it?
source: https://edisonrul.ing/cards/c/card-guard.html
ruleset: edison
A: {hand: [Card Guard], spells: [{card: Mirror Wall, position: face-up}]}
play:
  - {summon: Card Guard}
  - {activate: Card Guard}
  - resolve
  - {activate: Card Guard, target: Mirror Wall}
  - {phase: main}
  - {phase: main}
asks: {where: Mirror Wall, is: field}
expect: {answer: no}
---
id: edison-public-ceasefire-1
title: Ceasefire deals its damage though it flips Jinzo
question: Ceasefire turns Jinzo face-up. How much damage is dealt?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/c/ceasefire.html
A: {spells: [Ceasefire]}
B: {monsters: [{card: Jinzo, position: set}]}
play:
  - {activate: Ceasefire}
expect: {value: 500}
---
id: edison-public-ceasefire-2
title: Ceasefire does not count tokens
question: My opponent has Sangan and a Sheep Token. How much does Ceasefire deal?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/c/ceasefire.html
A: {spells: [Ceasefire]}
B: {monsters: [Sangan, {card: Sheep Token, position: defense}]}
play:
  - {activate: Ceasefire}
expect: {value: 500}
---
id: edison-public-ceasefire-3
title: Ceasefire does not negate a flip effect that it is chained to
question: I chain Ceasefire to Dekoichi's flip effect. Does the opponent still draw?
asks: {draws: A}
ruleset: edison
source: https://edisonrul.ing/cards/c/ceasefire.html
A: {monsters: [{card: Dekoichi the Battlechanted Locomotive, position: set}]}
B: {spells: [Ceasefire]}
play:
  - {flip_summon: Dekoichi the Battlechanted Locomotive}
  - {activate: Dekoichi the Battlechanted Locomotive}
  - {activate: Ceasefire}
expect: {answer: yes, A: {life: 7500}}
---
id: edison-drawn-celestia-lightsworn-angel-220
title: Celestia works off a face-down Lightsworn
question: I tribute a set Lightsworn for Celestia. Can it use its effect?
source: https://edisonrul.ing/cards/c/celestia-lightsworn-angel.html
ruleset: edison
A: {monsters: [{card: 'Jain, Lightsworn Paladin', position: set}], hand: ['Celestia, Lightsworn Angel']}
B: {monsters: [Battle Ox]}
play:
  - {summon: 'Celestia, Lightsworn Angel', tribute: Jain}
  - {activate: 'Celestia, Lightsworn Angel', target: Battle Ox}
asks: {destroyed: Battle Ox}
expect: {answer: yes}
---
id: sample-b-151-centrifugal-field
title: Centrifugal Field serves the opponent's fusion too
question: Is Elemental HERO Avian summoned on the side of B?
asks: {summoned: Elemental HERO Avian, of: B}
ruleset: edison
source: https://edisonrul.ing/cards/c/centrifugal-field.html
A: {hand: [Smashing Ground], spells: [{card: Centrifugal Field, position: face-up}]}
B: {monsters: [Elemental HERO Flame Wingman], graveyard: [Elemental HERO Avian]}
play:
  - {activate: Smashing Ground}
expect: {answer: yes}
---
id: edison-drawn-chain-destruction-105
title: Chain Destruction reaches copies in the extra deck
question: I use Chain Destruction on a summoned fusion. Is its copy in the extra deck destroyed?
source: https://edisonrul.ing/cards/c/chain-destruction.html
ruleset: edison
A: {hand: [Instant Fusion], extra: [{card: Flame Swordsman, id: one}, {card: Flame Swordsman, id: two}]}
B: {spells: [Chain Destruction]}
play:
  - {activate: Instant Fusion, choose: one}
  - resolve
  - {activate: Chain Destruction, target: one}
asks: {destroyed: two}
expect: {answer: yes}
---
id: edison-public-chain-destruction-1
title: Chain Destruction works on your own summon
question: Can I use Chain Destruction on my own monster to send its copies from my deck?
asks: {destroyed: copy}
ruleset: edison
source: https://edisonrul.ing/cards/c/chain-destruction.html
A: {hand: [Celtic Guardian], spells: [Chain Destruction], deck: [{card: Celtic Guardian, id: copy}, 10]}
B: {}
play:
  - {summon: Celtic Guardian}
  - {activate: Chain Destruction}
expect: {answer: yes}
---
id: edison-public-chain-destruction-2
title: Chain Destruction still works when its target has left
question: Compulsory Evacuation Device returns the target of Chain Destruction. Are the copies in the deck destroyed?
asks: {destroyed: copy}
ruleset: edison
source: https://edisonrul.ing/cards/c/chain-destruction.html
A: {hand: [Celtic Guardian], spells: [Compulsory Evacuation Device], deck: [{card: Celtic Guardian, id: copy}, 10]}
B: {spells: [Chain Destruction]}
play:
  - {summon: Celtic Guardian}
  - {activate: Chain Destruction}
  - {activate: Compulsory Evacuation Device, target: Celtic Guardian}
expect: {answer: yes}
---
id: edison-public-chain-destruction-3
title: Chain Destruction still works when its target has grown past 2000
question: Rush Recklessly lifts the target of Chain Destruction above 2000 ATK. Are the copies destroyed?
asks: {destroyed: copy}
ruleset: edison
source: https://edisonrul.ing/cards/c/chain-destruction.html
A: {hand: [Celtic Guardian, Rush Recklessly], deck: [{card: Celtic Guardian, id: copy}, 10]}
B: {spells: [Chain Destruction]}
play:
  - {summon: Celtic Guardian}
  - {activate: Chain Destruction}
  - {activate: Rush Recklessly, target: Celtic Guardian}
expect: {answer: yes}
---
id: edison-public-chain-destruction-4
title: Chain Destruction reaches a fusion monster's copies in the extra deck
question: Chain Destruction hits a fusion monster. Is its copy in the extra deck destroyed?
asks: {destroyed: copy}
ruleset: edison
source: https://edisonrul.ing/cards/c/chain-destruction.html
A: {hand: [Instant Fusion], extra: [{card: Flame Swordsman, id: first}, {card: Flame Swordsman, id: copy}]}
B: {spells: [Chain Destruction]}
play:
  - {activate: Instant Fusion, choose: first}
  - resolve
  - {activate: Chain Destruction}
expect: {answer: yes}
---
id: edison-public-chain-disappearance-1
title: Chain Disappearance takes all four Sheep Tokens
question: I answer Scapegoat with Chain Disappearance. How many tokens are left?
asks: {count: monsters, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/c/chain-disappearance.html
A: {hand: [Scapegoat]}
B: {spells: [Chain Disappearance]}
play:
  - {activate: Scapegoat}
  - {activate: Chain Disappearance}
expect: {value: 0}
---
id: edison-public-chain-disappearance-tokens-banished
title: The tokens that Chain Disappearance takes count as banished
question: I answer Scapegoat with Chain Disappearance. How many tokens does it banish?
asks: {how-many: {banished: Sheep Token}}
ruleset: edison
source: https://edisonrul.ing/cards/c/chain-disappearance.html
A: {hand: [Scapegoat]}
B: {spells: [Chain Disappearance]}
play:
  - {activate: Scapegoat}
  - {activate: Chain Disappearance}
expect: {value: 4}
---
id: edison-public-chain-disappearance-2
title: Chain Disappearance on its player's own monster still hits the opponent's copies
question: I use Chain Disappearance on my own Sangan. How many copies does my opponent lose from their hand and deck?
asks: {count: banished, of: B}
ruleset: edison
source: https://edisonrul.ing/cards/c/chain-disappearance.html
A: {hand: [Sangan], spells: [Chain Disappearance]}
B: {hand: [Sangan], deck: [Sangan, 10]}
play:
  - {summon: Sangan, by: A}
  - {activate: Chain Disappearance}
expect: {value: 2}
---
id: edison-public-chain-disappearance-3
title: Chain Disappearance takes no copies if the monster is turned face-down
question: I chain Book of Moon to Chain Disappearance. Do I lose my other copies?
asks: {banished: any}
ruleset: edison
source: https://edisonrul.ing/cards/c/chain-disappearance.html
A: {hand: [Treeborn Frog, Book of Moon], deck: [Treeborn Frog, 10]}
B: {spells: [Chain Disappearance]}
play:
  - {summon: Treeborn Frog}
  - {activate: Chain Disappearance}
  - {activate: Book of Moon, target: Treeborn Frog}
expect: {answer: no}
---
id: edison-public-chain-disappearance-4
title: Chain Disappearance reaches copies in the extra deck
question: Chain Disappearance banishes my Arcanite Magician, and I have a copy in my extra deck. How many cards are banished?
asks: {count: banished, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/c/chain-disappearance.html
A: {monsters: [X-Saber Airbellum, Mystical Elf], extra: [Arcanite Magician, Arcanite Magician]}
B: {spells: [Chain Disappearance]}
play:
  - {special_summon: Arcanite Magician, cost: [X-Saber Airbellum, Mystical Elf]}
  - {activate: Chain Disappearance}
expect: {value: 2}
---
id: edison-public-chain-disappearance-5
title: Chain Disappearance cannot answer a summon at chain link 2
question: Call of the Haunted revives Sangan as chain link 2. Can Chain Disappearance be activated?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/chain-disappearance.html
A: {hand: [Ookazi], spells: [Call of the Haunted], graveyard: [Sangan]}
B: {spells: [Chain Disappearance]}
play:
  - {activate: Ookazi}
  - {activate: Call of the Haunted, target: Sangan}
  - {activate: Chain Disappearance}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-drawn-chain-material-215
title: Chain Material banishes all the materials or none
question: After Chain Material I fuse with one material from the deck and one from the hand. Where does the one from my hand go?
source: https://edisonrul.ing/cards/c/chain-material.html
ruleset: edison
A: {spells: [Chain Material], hand: [Polymerization, Elemental HERO Avian], deck: [Elemental HERO Burstinatrix, 5], extra: [Elemental HERO Flame Wingman]}
play:
  - {activate: Chain Material}
  - resolve
  - {activate: Polymerization, choose: [Elemental HERO Flame Wingman, Elemental HERO Avian, Elemental HERO Burstinatrix]}
asks: {where: Elemental HERO Avian}
expect: {value: banished}
---
id: edison-drawn-chain-thrasher-273
title: The extra attack of Chain Thrasher stops when its copy is banished
question: During the second direct attack of Chain Thrasher, Disappear banishes the copy in the graveyard. How much damage do the two attacks deal in all?
source: https://edisonrul.ing/cards/c/chain-thrasher.html
ruleset: edison
phase: battle
A: {monsters: [{card: Chain Thrasher, id: one}], graveyard: [{card: Chain Thrasher, id: two}]}
B: {spells: [Disappear]}
play:
  - {attack: one}
  - {attack: one}
  - {activate: Disappear, target: two, at: attack-declaration}
asks: {damage: B}
expect: {value: 1000}
---
id: edison-drawn-chaos-necromancer-1
title: Shield & Sword leaves Chaos Necromancer as it is
question: What ATK does Chaos Necromancer have after Shield & Sword, with two monsters in the graveyard?
source: https://edisonrul.ing/cards/c/chaos-necromancer.html
ruleset: edison
A: {monsters: [Chaos Necromancer], graveyard: [Celtic Guardian, Battle Ox], hand: [Shield & Sword]}
play:
  - {activate: Shield & Sword}
asks: {atk: Chaos Necromancer}
expect: {value: 600, A: {monsters: [{card: Chaos Necromancer, def: 0}]}}
---
id: sample-a-130-charge-of-the-light-brigade
title: Charge of the Light Brigade needs more than three cards in the deck
question: Is the last play legal?
asks: {legal: 1}
ruleset: edison
source: https://edisonrul.ing/cards/c/charge-of-the-light-brigade.html
A: {hand: [Charge of the Light Brigade], deck: [Celtic Guardian, Battle Ox, 'Lyla, Lightsworn Sorceress']}
play:
  - {activate: Charge of the Light Brigade}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: sample-b-113-charm-of-shabti
title: Charm of Shabti saves the monster but not the life points
question: How much damage does B take?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/c/charm-of-shabti.html
phase: battle
A: {monsters: [Blue-Eyes White Dragon]}
B: {monsters: [Gravekeeper's Spy], hand: [Charm of Shabti]}
play:
  - {attack: Blue-Eyes White Dragon, target: Gravekeeper's Spy}
  - {activate: Charm of Shabti}
expect: {value: 1800, B: {monsters: [Gravekeeper's Spy]}}
---
id: sample-a-22-chimeratech-fortress-dragon
title: Fortress Dragon has 1000 ATK for each material
question: What is the ATK of Chimeratech Fortress Dragon?
asks: {atk: Chimeratech Fortress Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/c/chimeratech-fortress-dragon.html
A: {monsters: [Cyber Dragon, Mechanicalchaser], extra: [Chimeratech Fortress Dragon]}
play:
  - {special_summon: Chimeratech Fortress Dragon, cost: [Cyber Dragon, Mechanicalchaser]}
expect: {value: 2000}
---
id: sample-a-96-chimeratech-fortress-dragon
title: Fortress Dragon cannot be summoned under Dimensional Fissure
question: Is the last play legal?
asks: {legal: 1}
ruleset: edison
source: https://edisonrul.ing/cards/c/chimeratech-fortress-dragon.html
A: {monsters: [Cyber Dragon, Mechanicalchaser], extra: [Chimeratech Fortress Dragon]}
B: {spells: [{card: Dimensional Fissure, position: face-up}]}
play:
  - {special_summon: Chimeratech Fortress Dragon, cost: [Cyber Dragon, Mechanicalchaser]}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-chimeratech-overdragon-1
title: King of the Swamp can stand in for Overdragon's Cyber Dragon
question: Can I fuse King of the Swamp and a Machine into Chimeratech Overdragon?
asks: {summoned: Chimeratech Overdragon}
ruleset: edison
source: https://edisonrul.ing/cards/c/chimeratech-overdragon.html
A: {hand: [Polymerization, King of the Swamp, Mechanicalchaser], extra: [Chimeratech Overdragon]}
B: {}
play:
  - {activate: Polymerization, choose: [Chimeratech Overdragon, King of the Swamp, Mechanicalchaser]}
expect: {answer: yes}
---
id: edison-public-chimeratech-overdragon-2
title: King of the Swamp cannot stand in for Overdragon's other Machine
question: Can I fuse two copies of King of the Swamp into Chimeratech Overdragon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/chimeratech-overdragon.html
A: {hand: [Polymerization, King of the Swamp, King of the Swamp], extra: [Chimeratech Overdragon]}
B: {}
play:
  - {activate: Polymerization}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-chimeratech-overdragon-3
title: Overdragon can attack the same Spirit Reaper twice
question: Chimeratech Overdragon has two materials. Can it attack an attack position Spirit Reaper twice?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/chimeratech-overdragon.html
A: {hand: [Polymerization, Mechanicalchaser, Cyber Dragon], extra: [Chimeratech Overdragon]}
B: {monsters: [Spirit Reaper]}
play:
  - {activate: Polymerization, choose: [Chimeratech Overdragon, Cyber Dragon, Mechanicalchaser]}
  - {phase: battle}
  - {attack: Chimeratech Overdragon, target: Spirit Reaper}
  - {attack: Chimeratech Overdragon, target: Spirit Reaper}
expect: {answer: yes, B: {life: 5400}}
---
id: edison-public-chimeratech-overdragon-4
title: Overdragon cannot attack a monster after it attacked directly
question: Chimeratech Overdragon attacks directly and Gorz comes down. Can it attack Gorz?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/chimeratech-overdragon.html
A: {hand: [Polymerization, Mechanicalchaser, Cyber Dragon], extra: [Chimeratech Overdragon]}
B: {hand: [Gorz the Emissary of Darkness]}
play:
  - {activate: Polymerization, choose: [Chimeratech Overdragon, Cyber Dragon, Mechanicalchaser]}
  - {phase: battle}
  - {attack: Chimeratech Overdragon}
  - {activate: Gorz the Emissary of Darkness}
  - resolve
  - {attack: Chimeratech Overdragon, target: Gorz the Emissary of Darkness}
expect: {answer: no, verdict: illegal, stopped_at: 6}
---
id: edison-public-chimeratech-overdragon-5
title: Cyber Phoenix lets Overdragon outlive Future Fusion
question: Future Fusion summons Chimeratech Overdragon beside my Cyber Phoenix, and Overdragon sends both away. Is it destroyed?
asks: {destroyed: Chimeratech Overdragon}
ruleset: edison
source: https://edisonrul.ing/cards/c/chimeratech-overdragon.html
A: {hand: [Future Fusion], monsters: [Cyber Phoenix], deck: [Cyber Dragon, Mechanicalchaser, 10], extra: [Chimeratech Overdragon]}
B: {}
play:
  - {activate: Future Fusion, choose: [Chimeratech Overdragon, Cyber Dragon, Mechanicalchaser]}
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
expect: {answer: no, A: {monsters: [Chimeratech Overdragon]}}
---
id: edison-drawn-chiron-the-mage-1
title: Chiron the Mage works again after being set and flipped
question: Can Chiron the Mage use its effect twice in a turn with Book of Moon and Book of Taiyou?
source: https://edisonrul.ing/cards/c/chiron-the-mage.html
ruleset: edison
A: {monsters: [Chiron the Mage], hand: [Book of Moon, Book of Taiyou, Dark Hole, Fissure]}
B: {spells: [Mirror Force, Waboku]}
play:
  - {activate: Chiron, cost: Dark Hole, target: Waboku}
  - resolve
  - {activate: Book of Moon, target: Chiron}
  - resolve
  - {activate: Book of Taiyou, target: Chiron}
  - resolve
  - {activate: Chiron, cost: Fissure, target: Mirror Force}
asks: legal
expect: {answer: yes, B: {spells: []}}
---
id: sample-b-26-cloudian-nimbusman
title: Unshaven Angler gives Nimbusman one counter
question: How many counters has Cloudian - Nimbusman?
asks: {counters: Cloudian - Nimbusman}
ruleset: edison
source: https://edisonrul.ing/cards/c/cloudian-nimbusman.html
A: {monsters: [Unshaven Angler], hand: [Cloudian - Nimbusman]}
play:
  - {summon: Cloudian - Nimbusman, tribute: Unshaven Angler}
expect: {value: 1}
---
id: sample-b-19-cloudian-turbulence
title: A set Turbulence that is attacked is destroyed after damage calculation
question: Is Cloudian - Turbulence destroyed?
asks: {destroyed: Cloudian - Turbulence}
ruleset: edison
source: https://edisonrul.ing/cards/c/cloudian-turbulence.html
phase: battle
A: {monsters: [Celtic Guardian]}
B: {monsters: [{card: Cloudian - Turbulence, position: set}]}
play:
  - {attack: Celtic Guardian, target: Cloudian - Turbulence}
expect: {answer: yes}
---
id: edison-drawn-cold-wave-1
title: Rivalry of Warlords still applies under Cold Wave
question: After Cold Wave, can I summon a second type under Rivalry of Warlords?
source: https://edisonrul.ing/cards/c/cold-wave.html
ruleset: edison
A: {hand: [Cold Wave, Gemini Elf], monsters: [Celtic Guardian]}
B: {spells: [{card: Rivalry of Warlords, position: face-up}]}
play:
  - {activate: Cold Wave}
  - resolve
  - {summon: Gemini Elf}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: sample-a-15-cold-wave
title: No spell can be set after Cold Wave
question: Is the last play legal?
asks: {legal: 3}
ruleset: edison
source: https://edisonrul.ing/cards/c/cold-wave.html
A: {hand: [Cold Wave, Mystical Space Typhoon]}
play:
  - {activate: Cold Wave}
  - resolve
  - {set: Mystical Space Typhoon}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-drawn-command-knight-307
title: Patrician cannot steer an attack at Command Knight
question: I control Patrician of Darkness and Command Knight. Can I send an attack at the Knight?
source: https://edisonrul.ing/cards/c/command-knight.html
ruleset: edison
phase: battle
A: {monsters: [Gemini Elf]}
B: {monsters: [Command Knight, Patrician of Darkness]}
play:
  - {attack: Gemini Elf, target: Command Knight}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-drawn-command-knight-1
title: Command Knight falls into Bottomless Trap Hole
question: Can Bottomless Trap Hole take a summoned Command Knight?
source: https://edisonrul.ing/cards/c/command-knight.html
ruleset: edison
A: {hand: [Command Knight]}
B: {spells: [Bottomless Trap Hole]}
play:
  - {summon: Command Knight}
  - {activate: Bottomless Trap Hole}
asks: {banished: Command Knight}
expect: {answer: yes}
---
id: edison-drawn-command-knight-2
title: Ring of Magnetism leads an attack to Command Knight
question: Can I attack a Command Knight that wears Ring of Magnetism and has company?
source: https://edisonrul.ing/cards/c/command-knight.html
ruleset: edison
phase: battle
A: {monsters: [Gemini Elf]}
B: {monsters: [Command Knight, Battle Ox], spells: [{card: Ring of Magnetism, position: face-up, attached_to: Command Knight}]}
play:
  - {attack: Gemini Elf, target: Command Knight}
asks: legal
expect: {answer: yes}
---
id: edison-drawn-confusion-chaff-259
title: Confusion Chaff needs two different attackers
question: Hayabusa Knight attacks directly twice. Can I use Confusion Chaff?
source: https://edisonrul.ing/cards/c/confusion-chaff.html
ruleset: edison
phase: battle
A: {monsters: [Hayabusa Knight]}
B: {spells: [Confusion Chaff]}
play:
  - {attack: Hayabusa Knight}
  - {attack: Hayabusa Knight}
  - {activate: Confusion Chaff}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-drawn-contact-out-258
title: Contact Out works on a borrowed Neos fusion
question: I use Contact Out on my opponent's Dark Neos that I control. How many of the materials do I get from my deck?
source: https://edisonrul.ing/cards/c/contact-out.html
ruleset: edison
A: {monsters: [{card: Elemental HERO Dark Neos, owner: B}], hand: [Contact Out], deck: [Elemental HERO Neos, Neo-Spacian Dark Panther, 5]}
play:
  - {activate: Contact Out, target: Elemental HERO Dark Neos, choose: ['yes', Elemental HERO Neos, Neo-Spacian Dark Panther]}
asks: {count: monsters, of: A}
expect: {value: 2, B: {extra: [Elemental HERO Dark Neos]}}
---
id: edison-drawn-contract-with-the-abyss-147
title: A monster from Contract with the Abyss can be revived
question: Can I revive a ritual monster that Contract with the Abyss summoned?
source: https://edisonrul.ing/cards/c/contract-with-the-abyss.html
ruleset: edison
A: {hand: [Contract with the Abyss, Relinquished, Kuriboh, Dark Hole, Monster Reborn]}
play:
  - {activate: Contract with the Abyss, choose: [Relinquished, Kuriboh]}
  - resolve
  - {activate: Dark Hole}
  - resolve
  - {activate: Monster Reborn, target: Relinquished}
asks: legal
expect: {answer: yes, A: {monsters: [Relinquished]}}
---
id: edison-public-contract-with-the-abyss-1
title: A monster from Contract with the Abyss was properly summoned
question: Can I revive a Relinquished that I summoned with Contract with the Abyss?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/contract-with-the-abyss.html
A: {hand: [Contract with the Abyss, Relinquished, Kuriboh], spells: [Call of the Haunted]}
B: {spells: [Torrential Tribute]}
play:
  - {activate: Contract with the Abyss, choose: [Relinquished, Kuriboh]}
  - resolve
  - {activate: Torrential Tribute}
  - resolve
  - {activate: Call of the Haunted, target: Relinquished}
expect: {answer: yes}
---
id: edison-public-copy-plant-1
title: Copy Plant can target a Plant of its own level
question: Can Copy Plant target another Copy Plant?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/copy-plant.html
A: {monsters: [{card: Copy Plant, id: first}, {card: Copy Plant, id: second}]}
B: {}
play:
  - {activate: first, target: second}
expect: {answer: yes}
---
id: edison-public-copy-plant-2
title: Demotion lowers the level that Copy Plant copies
question: Copy Plant has Demotion and copies Gigaplant. What is its level?
asks: {level: Copy Plant}
ruleset: edison
source: https://edisonrul.ing/cards/c/copy-plant.html
A: {monsters: [Copy Plant, Gigaplant], spells: [{card: Demotion, position: face-up, attached_to: Copy Plant}]}
B: {}
play:
  - {activate: Copy Plant, target: Gigaplant}
expect: {value: 4}
---
id: edison-public-copy-plant-3
title: Copy Plant keeps the level that it copied
question: Copy Plant copies Gigaplant, which then gets Demotion. What is the level of Copy Plant?
asks: {level: Copy Plant}
ruleset: edison
source: https://edisonrul.ing/cards/c/copy-plant.html
A: {monsters: [Copy Plant, Gigaplant], hand: [Demotion]}
B: {}
play:
  - {activate: Copy Plant, target: Gigaplant}
  - resolve
  - {activate: Demotion, target: Gigaplant}
expect: {value: 6}
---
id: edison-drawn-core-blast-289
title: Core Blast can be used as it is turned up
question: Can I turn up Core Blast in my Standby Phase and use its effect in that same activation?
source: https://edisonrul.ing/cards/c/core-blast.html
ruleset: edison
phase: draw
A: {monsters: [Koa'ki Meiru Drago], spells: [Core Blast]}
B: {monsters: [Celtic Guardian, Battle Ox]}
play:
  - {phase: standby}
  - {activate: Core Blast, effect: 2, at: standby-phase, choose: Battle Ox}
asks: {destroyed: Battle Ox}
expect: {answer: yes, chains: [[Core Blast]]}
---
id: edison-public-cost-down-1
title: A monster summoned after Cost Down keeps the lower level
question: I summon Summoned Skull after Cost Down. What is its level?
asks: {level: Summoned Skull}
ruleset: edison
source: https://edisonrul.ing/cards/c/cost-down.html
A: {hand: [Cost Down, Celtic Guardian, Summoned Skull]}
play:
  - {activate: Cost Down, cost: Celtic Guardian}
  - {summon: Summoned Skull}
expect: {value: 4}
---
id: edison-public-cost-down-2
title: Two copies of Cost Down add up
question: Can I summon Blue-Eyes with no tribute after two copies of Cost Down?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/cost-down.html
A: {hand: [Cost Down, Cost Down, Celtic Guardian, Gene-Warped Warwolf, Blue-Eyes White Dragon]}
play:
  - {activate: Cost Down, cost: Celtic Guardian}
  - resolve
  - {activate: Cost Down, cost: Gene-Warped Warwolf}
  - {summon: Blue-Eyes White Dragon}
expect: {answer: yes}
---
id: sample-a-57-creature-swap
title: Creature Swap moves nothing if one monster cannot change sides
question: Does Celtic Guardian change sides?
asks: {changes-sides: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/c/creature-swap.html
A: {hand: [Creature Swap], monsters: [Celtic Guardian]}
B: {monsters: [{card: Mataza the Zapper, position: set}], spells: [Ceasefire]}
play:
  - {activate: Creature Swap}
  - {activate: Ceasefire}
expect: {answer: no}
---
id: sample-b-119-creature-swap
title: Creature Swap can hand over a token
question: Does Blue-Eyes White Dragon change sides?
asks: {changes-sides: Blue-Eyes White Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/c/creature-swap.html
A: {hand: [Scapegoat, Creature Swap]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {activate: Scapegoat}
  - resolve
  - {activate: Creature Swap, choose: Sheep Token}
expect: {answer: yes}
---
id: edison-drawn-criosphinx-218
title: Criosphinx triggers in a new chain and can be negated
question: A monster is bounced at link 2. Does Criosphinx start a new chain that Divine Wrath can answer?
source: https://edisonrul.ing/cards/c/criosphinx.html
ruleset: edison
A: {monsters: [Criosphinx], spells: [Jar of Greed, Compulsory Evacuation Device]}
B: {monsters: [Battle Ox], spells: [Divine Wrath], hand: [Celtic Guardian]}
play:
  - {activate: Jar of Greed}
  - {activate: Compulsory Evacuation Device, target: Battle Ox}
  - resolve
  - {activate: Divine Wrath, cost: Celtic Guardian}
asks: {negated: Criosphinx}
expect: {answer: yes, chains: [[Jar of Greed, Compulsory Evacuation Device], [Criosphinx, Divine Wrath]]}
---
id: edison-drawn-cross-counter-1
title: Cross Counter and Stone Statue of the Aztecs double only once
question: How much damage does a 1400 attacker take from Stone Statue of the Aztecs with Cross Counter?
source: https://edisonrul.ing/cards/c/cross-counter.html
ruleset: edison
phase: battle
A: {monsters: [Celtic Guardian]}
B: {monsters: [{card: Stone Statue of the Aztecs, position: defense}], spells: [Cross Counter]}
play:
  - {attack: Celtic Guardian, target: Stone Statue}
  - {activate: Cross Counter}
asks: {damage: A}
expect: {value: 1200}
---
id: sample-b-141-crystal-beast-amber-mammoth
title: Of two Amber Mammoths, link 1 takes the attack
question: Does the first Crystal Beast Amber Mammoth battle?
asks: {battles: one}
ruleset: edison
source: https://edisonrul.ing/cards/c/crystal-beast-amber-mammoth.html
phase: battle
A: {monsters: [Blue-Eyes White Dragon]}
B: {monsters: [{card: Crystal Beast Amber Mammoth, id: one}, {card: Crystal Beast Amber Mammoth, id: two}, Crystal Beast Topaz Tiger]}
play:
  - {attack: Blue-Eyes White Dragon, target: Crystal Beast Topaz Tiger}
  - {activate: one}
  - {activate: two}
expect: {answer: yes}
---
id: edison-drawn-crystal-beast-cobalt-eagle-343
title: A face-down Cobalt Eagle is not kept as a crystal
question: My set Cobalt Eagle is destroyed by Dark Hole, and I want it to stay as a spell. Where does it end up?
source: https://edisonrul.ing/cards/c/crystal-beast-cobalt-eagle.html
ruleset: edison
A: {hand: [Dark Hole]}
B: {monsters: [{card: Crystal Beast Cobalt Eagle, position: set}]}
play:
  - {activate: Dark Hole}
  - {choose: 'yes', by: B}
asks: {where: Crystal Beast Cobalt Eagle}
expect: {value: graveyard}
---
id: edison-drawn-crystal-beast-emerald-tortoise-1
title: A Crystal Beast may take the zone of its Premature Burial
question: With a full back row, can a destroyed Emerald Tortoise go where its Premature Burial was?
source: https://edisonrul.ing/cards/c/crystal-beast-emerald-tortoise.html
ruleset: edison
A: {hand: [Premature Burial], graveyard: [Crystal Beast Emerald Tortoise], spells: [Jar of Greed, Jar of Greed, Jar of Greed, Waboku]}
B: {spells: [Raigeki Break], hand: [Celtic Guardian]}
play:
  - {activate: Premature Burial, target: Tortoise}
  - resolve
  - {activate: Raigeki Break, cost: Celtic Guardian, target: Tortoise, choose: yes}
asks: {where: Tortoise, is: field}
expect: {answer: yes, A: {graveyard: [Premature Burial]}}
---
id: edison-drawn-crystal-beast-sapphire-pegasus-1
title: A stolen Crystal Beast may go to its controller's back row
question: Can the opponent keep my destroyed Sapphire Pegasus in their spell and trap zone?
source: https://edisonrul.ing/cards/c/crystal-beast-sapphire-pegasus.html
ruleset: edison
A: {hand: [Smashing Ground]}
B: {monsters: [{card: Crystal Beast Sapphire Pegasus, owner: A}]}
play:
  - {activate: Smashing Ground, choose: yes}
asks: {count: spells, of: B, is: 1}
expect: {answer: yes}
---
id: sample-b-71-cyber-barrier-dragon
title: Mataza attacks again after Cyber Barrier Dragon negates it
question: How much damage does B take?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/c/cyber-barrier-dragon.html
phase: battle
A: {monsters: [Mataza the Zapper]}
B: {monsters: [Cyber Barrier Dragon]}
play:
  - {attack: Mataza the Zapper, target: Cyber Barrier Dragon}
  - resolve
  - {attack: Mataza the Zapper, target: Cyber Barrier Dragon}
expect: {value: 500}
---
id: edison-drawn-cyber-laser-dragon-241
title: Cyber Laser Dragon fails once it is face-down
question: Book of Moon sets Cyber Laser Dragon in response to its effect. Is the target destroyed?
source: https://edisonrul.ing/cards/c/cyber-laser-dragon.html
ruleset: edison
A: {monsters: [Cyber Laser Dragon]}
B: {monsters: [Blue-Eyes White Dragon], spells: [Book of Moon]}
play:
  - {activate: Cyber Laser Dragon, target: Blue-Eyes White Dragon}
  - {activate: Book of Moon, target: Cyber Laser Dragon}
asks: {destroyed: Blue-Eyes White Dragon}
expect: {answer: no}
---
id: sample-b-37-cyber-shadow-gardna
title: Cyber Shadow Gardna stays in the back row once Royal Decree is gone
question: How many cards end up in B's monsters?
asks: {count: monsters, of: B}
ruleset: edison
source: https://edisonrul.ing/cards/c/cyber-shadow-gardna.html
A: {spells: [Royal Decree], hand: [Mystical Space Typhoon]}
B: {spells: [Cyber Shadow Gardna]}
play:
  - {activate: Cyber Shadow Gardna}
  - resolve
  - {activate: Royal Decree}
  - resolve
  - {activate: Mystical Space Typhoon, target: Royal Decree}
expect: {value: 0, B: {spells: [Cyber Shadow Gardna]}}
---
id: sample-b-149-cyber-shadow-gardna
title: Cyber Shadow Gardna adds a field spell to the ATK it copied
question: With what value does Cyber Shadow Gardna battle?
asks: {battles-with: Cyber Shadow Gardna}
ruleset: edison
source: https://edisonrul.ing/cards/c/cyber-shadow-gardna.html
A: {monsters: [Dark Magician]}
B: {spells: [Cyber Shadow Gardna, {card: Gaia Power, position: face-up}]}
play:
  - {activate: Cyber Shadow Gardna}
  - resolve
  - {phase: battle}
  - {attack: Dark Magician, target: Cyber Shadow Gardna}
expect: {value: 3000}
---
id: edison-drawn-cyber-twin-dragon-328
title: Cyber-Stein can summon Cyber Twin Dragon
question: Can Cyber-Stein bring out Cyber Twin Dragon?
source: https://edisonrul.ing/cards/c/cyber-twin-dragon.html
ruleset: edison
A: {monsters: [Cyber-Stein], extra: [Cyber Twin Dragon]}
play:
  - {activate: Cyber-Stein, choose: Cyber Twin Dragon}
asks: {summoned: Cyber Twin Dragon}
expect: {answer: yes}
---
id: edison-public-cyber-twin-dragon-1
title: Cyber-Stein can summon Cyber Twin Dragon
question: Can Cyber-Stein summon Cyber Twin Dragon?
asks: {summoned: Cyber Twin Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/c/cyber-twin-dragon.html
A: {monsters: [Cyber-Stein], extra: [Cyber Twin Dragon]}
B: {}
play:
  - {activate: Cyber-Stein, choose: Cyber Twin Dragon}
expect: {answer: yes}
---
id: edison-drawn-cyber-valley-248
title: Cyber Valley does not banish a target that was set
question: The other target of Cyber Valley is set in response. Is it banished?
source: https://edisonrul.ing/cards/c/cyber-valley.html
ruleset: edison
A: {monsters: [Cyber Valley, Celtic Guardian]}
B: {spells: [Book of Moon]}
play:
  - {activate: Cyber Valley, effect: 2, target: [Cyber Valley, Celtic Guardian]}
  - {activate: Book of Moon, target: Celtic Guardian}
asks: {banished: Celtic Guardian}
expect: {answer: no}
---
id: edison-public-cyber-valley-1
title: Cyber Valley ends the battle phase under Skill Drain
question: Cyber Valley is attacked under Skill Drain. Do I still draw?
asks: {draws: B}
ruleset: edison
source: https://edisonrul.ing/cards/c/cyber-valley.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [{card: Skill Drain, position: face-up}]}
B: {monsters: [Cyber Valley]}
play:
  - {attack: Gene-Warped Warwolf, target: Cyber Valley}
  - {activate: Cyber Valley, effect: defend}
expect: {answer: yes, B: {life: 8000, banished: [Cyber Valley]}}
---
id: edison-public-cyber-valley-2
title: Cyber Valley draws two with a token
question: Can Cyber Valley banish itself and a Sheep Token to draw?
asks: {draws: A}
ruleset: edison
source: https://edisonrul.ing/cards/c/cyber-valley.html
A: {monsters: [Cyber Valley, {card: Sheep Token, position: defense}], deck: [Celtic Guardian, Gene-Warped Warwolf, 10]}
play:
  - {activate: Cyber Valley, effect: draw, target: [Sheep Token, Cyber Valley]}
expect: {answer: yes, A: {monsters: [], hand: [Celtic Guardian, Gene-Warped Warwolf]}}
---
id: edison-public-cyber-valley-3
title: Cyber Valley still draws when it is itself turned face-down
question: Book of Moon sets Cyber Valley in response to its draw effect. Do I draw?
asks: {draws: A}
ruleset: edison
source: https://edisonrul.ing/cards/c/cyber-valley.html
A: {monsters: [Cyber Valley, Celtic Guardian]}
B: {spells: [Book of Moon]}
play:
  - {activate: Cyber Valley, effect: draw, target: [Celtic Guardian, Cyber Valley]}
  - {activate: Book of Moon, target: Cyber Valley}
expect: {answer: yes, A: {banished: [Cyber Valley, Celtic Guardian]}}
---
id: edison-public-cyber-valley-4
title: Cyber Valley does nothing when its partner is turned face-down
question: Book of Moon sets the other target of Cyber Valley. Do I draw?
asks: {draws: A}
ruleset: edison
source: https://edisonrul.ing/cards/c/cyber-valley.html
A: {monsters: [Cyber Valley, Celtic Guardian]}
B: {spells: [Book of Moon]}
play:
  - {activate: Cyber Valley, effect: draw, target: [Celtic Guardian, Cyber Valley]}
  - {activate: Book of Moon, target: Celtic Guardian}
expect: {answer: no, A: {monsters: [Cyber Valley, {card: Celtic Guardian, position: set}]}}
---
id: edison-public-cyber-valley-5
title: Cyber Valley's partner stays if the Valley is destroyed in response
question: Raigeki Break destroys Cyber Valley in response to its draw effect. Is the other monster banished?
asks: {banished: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/c/cyber-valley.html
A: {monsters: [Cyber Valley, Celtic Guardian]}
B: {spells: [Raigeki Break], hand: [Gene-Warped Warwolf]}
play:
  - {activate: Cyber Valley, effect: draw, target: [Celtic Guardian, Cyber Valley]}
  - {activate: Raigeki Break, cost: Gene-Warped Warwolf, target: Cyber Valley}
expect: {answer: no, A: {monsters: [Celtic Guardian], hand: []}}
---
id: edison-public-cyber-valley-6
title: Cyber Valley cannot draw under Imperial Iron Wall
question: Can I activate Cyber Valley's draw effect under Imperial Iron Wall?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/cyber-valley.html
A: {monsters: [Cyber Valley, Celtic Guardian]}
B: {spells: [{card: Imperial Iron Wall, position: face-up}]}
play:
  - {activate: Cyber Valley, effect: draw, target: [Celtic Guardian, Cyber Valley]}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: sample-a-50-cyber-valley
title: Cyber Valley's third effect banishes nothing if it is negated
question: Where does Celtic Guardian end up?
asks: {where: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/c/cyber-valley.html
A: {monsters: [Cyber Valley], hand: [Celtic Guardian], graveyard: [Battle Ox]}
B: {spells: [Divine Wrath], hand: [Mystical Elf]}
play:
  - {activate: Cyber Valley, effect: 3, target: Battle Ox}
  - {activate: Divine Wrath, cost: Mystical Elf}
expect: {value: hand}
---
id: sample-a-126-cyber-valley
title: Cyber Valley draws nothing if it is gone
question: Does A draw?
asks: {draws: A}
ruleset: edison
source: https://edisonrul.ing/cards/c/cyber-valley.html
A: {monsters: [Cyber Valley, Celtic Guardian]}
B: {spells: [Karma Cut], hand: [Battle Ox]}
play:
  - {activate: Cyber Valley, effect: 2, target: [Cyber Valley, Celtic Guardian]}
  - {activate: Karma Cut, target: Cyber Valley, cost: Battle Ox}
expect: {answer: no, A: {monsters: [Celtic Guardian]}}
