# Rulings on single cards in Edison (TCG, April 2010). The cases are model-labelled from the cited public rulings.
# Where a ruling names no card, or one that is not modelled, a modelled card of the same kind stands in.
id: edison-public-machina-force-1
title: Machina Force cannot be normal summoned
question: Can I tribute two monsters to summon Machina Force?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/machina-force.html
note: This follows from the card text on the cited page, which has no ruling on the point.
A: {monsters: [Celtic Guardian, Mystical Elf], hand: [Machina Force]}
B: {}
play:
- {summon: Machina Force, tribute: [Celtic Guardian, Mystical Elf]}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-machina-fortress-1
title: Machina Fortress may be summoned from the hand under Dimensional Fissure
question: Under Dimensional Fissure, can I discard Machina Force to summon Machina Fortress from my hand?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/machina-fortress.html
A: {hand: [Machina Fortress, Machina Force]}
B: {spells: [{card: Dimensional Fissure, position: face-up}]}
play:
- {special_summon: Machina Fortress, cost: Machina Force}
expect: {answer: yes, A: {monsters: [Machina Fortress], banished: [Machina Force]}}
---
id: edison-public-machina-fortress-2
title: Machina Fortress cannot discard itself for its summon under Macro Cosmos
question: Under Macro Cosmos, can I discard Machina Fortress and Machina Gearframe to summon that Fortress?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/machina-fortress.html
A: {hand: [Machina Fortress, Machina Gearframe]}
B: {spells: [{card: Macro Cosmos, position: face-up}]}
play:
- {special_summon: Machina Fortress, cost: [Machina Fortress, Machina Gearframe]}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-machina-fortress-3
title: Machina Fortress destroys nothing when Dimensional Fissure banishes it
question: Machina Fortress loses a battle under Dimensional Fissure. Does its effect activate?
asks: {activates: Machina Fortress}
ruleset: edison
source: https://edisonrul.ing/cards/m/machina-fortress.html
phase: battle
A: {monsters: [Goyo Guardian], spells: [{card: Dimensional Fissure, position: face-up}]}
B: {monsters: [Machina Fortress]}
play:
- {attack: Goyo Guardian, target: Machina Fortress}
expect: {answer: no, B: {banished: [Machina Fortress]}}
---
id: edison-public-machina-fortress-4
title: Machina Fortress takes no card when the activation that targets it is negated
question: Caius targets Machina Fortress, and Divine Wrath negates Caius. Does the Caius player discard?
asks: {discards: A}
ruleset: edison
source: https://edisonrul.ing/cards/m/machina-fortress.html
A: {monsters: [Celtic Guardian], hand: [Caius the Shadow Monarch, Mystical Elf]}
B: {monsters: [Machina Fortress], spells: [Divine Wrath], hand: [Jar of Greed]}
play:
- {summon: Caius the Shadow Monarch, tribute: Celtic Guardian}
- {activate: Caius the Shadow Monarch, target: Machina Fortress}
- {activate: Divine Wrath, cost: Jar of Greed}
expect: {answer: no, A: {hand: [Mystical Elf]}}
---
id: edison-public-machina-fortress-5
title: Machina Fortress takes a card even when the effect that targets it resolves negated
question: Ryko targets Machina Fortress under Light-Imprisoning Mirror. Does the Ryko player still discard?
asks: {discards: A}
ruleset: edison
source: https://edisonrul.ing/cards/m/machina-fortress.html
A: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}], hand: [Mystical Elf]}
B: {monsters: [Machina Fortress], spells: [{card: Light-Imprisoning Mirror, position: face-up}]}
play:
- {flip_summon: 'Ryko, Lightsworn Hunter'}
- {activate: 'Ryko, Lightsworn Hunter', target: Machina Fortress}
expect: {answer: yes, B: {monsters: [Machina Fortress]}}
---
id: edison-public-machina-fortress-6
title: Two Machina Fortresses targeted by Brionac take two cards
question: Brionac targets two Machina Fortresses, and two cards are left in my hand. How many do I keep?
asks: {count: hand, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/m/machina-fortress.html
A: {monsters: ['Brionac, Dragon of the Ice Barrier'], hand: [Celtic Guardian, Mystical Elf, Jar of Greed, Jar of Greed]}
B: {monsters: [{card: Machina Fortress, id: first}, {card: Machina Fortress, id: second}]}
play:
- {activate: 'Brionac, Dragon of the Ice Barrier', cost: [Celtic Guardian, Mystical Elf], target: [first, second]}
expect: {value: 0, B: {hand: [Machina Fortress, Machina Fortress]}}
---
id: edison-public-machina-fortress-7
title: Machina Fortress takes no card for a trap that targets it
question: Dimensional Prison targets Machina Fortress. Does the trap's player discard?
asks: {discards: B}
ruleset: edison
source: https://edisonrul.ing/cards/m/machina-fortress.html
note: This follows from the card text on the cited page, which has no ruling on the point.
phase: battle
A: {monsters: [Machina Fortress]}
B: {spells: [Dimensional Prison], hand: [Celtic Guardian]}
play:
- {attack: Machina Fortress}
- {activate: Dimensional Prison}
expect: {answer: no, A: {banished: [Machina Fortress]}}
---
id: edison-public-machina-gearframe-1
title: Machina Gearframe saves nothing when Black Rose Dragon destroys both cards
question: Black Rose Dragon destroys the field while Machina Gearframe is equipped to Machina Fortress. Is Fortress destroyed?
asks: {destroyed: Machina Fortress}
ruleset: edison
source: https://edisonrul.ing/cards/m/machina-gearframe.html
A: {monsters: [Machina Fortress, Machina Gearframe]}
B: {monsters: [Blackwing - Gale the Whirlwind, Gene-Warped Warwolf], extra: [Black Rose Dragon]}
play:
- {activate: Machina Gearframe, effect: equip, target: Machina Fortress}
- {phase: draw}
- {phase: main}
- {special_summon: Black Rose Dragon, cost: [Blackwing - Gale the Whirlwind, Gene-Warped Warwolf]}
- {activate: Black Rose Dragon}
expect: {answer: yes, A: {monsters: [], spells: []}}
---
id: edison-public-machina-gearframe-2
title: Machina Gearframe saves nothing when Icarus Attack targets both cards
question: Icarus Attack targets Machina Fortress and the Machina Gearframe equipped to it. Is Fortress destroyed?
asks: {destroyed: Machina Fortress}
ruleset: edison
source: https://edisonrul.ing/cards/m/machina-gearframe.html
A: {monsters: [Machina Fortress, Machina Gearframe]}
B: {monsters: [Blackwing - Shura the Blue Flame], spells: [Icarus Attack]}
play:
- {activate: Machina Gearframe, effect: equip, target: Machina Fortress}
- resolve
- {activate: Icarus Attack, cost: Blackwing - Shura the Blue Flame, target: [Machina Fortress, Machina Gearframe]}
expect: {answer: yes}
---
id: edison-public-machina-gearframe-3
title: Machina Gearframe does not protect from Dimensional Prison
question: Machina Fortress attacks with Machina Gearframe equipped. Does Dimensional Prison still banish it?
asks: {banished: Machina Fortress}
ruleset: edison
source: https://edisonrul.ing/cards/m/machina-gearframe.html
A: {monsters: [Machina Fortress, Machina Gearframe]}
B: {spells: [Dimensional Prison]}
play:
- {activate: Machina Gearframe, effect: equip, target: Machina Fortress}
- {phase: battle}
- {attack: Machina Fortress}
- {activate: Dimensional Prison}
expect: {answer: yes, A: {graveyard: [Machina Gearframe]}}
---
id: edison-public-machina-gearframe-4
title: An equipped Machina Gearframe goes to the graveyard under Dimensional Fissure
question: An equipped Machina Gearframe is destroyed under Dimensional Fissure. Where does it go?
asks: {where: Machina Gearframe}
ruleset: edison
source: https://edisonrul.ing/cards/m/machina-gearframe.html
A: {monsters: [Machina Fortress, Machina Gearframe]}
B: {spells: [{card: Dimensional Fissure, position: face-up}, Mystical Space Typhoon]}
play:
- {activate: Machina Gearframe, effect: equip, target: Machina Fortress}
- resolve
- {activate: Mystical Space Typhoon, target: Machina Gearframe}
expect: {value: graveyard}
---
id: edison-public-machina-gearframe-5
title: Machina Gearframe is destroyed when Book of Moon is chained on its target
question: Book of Moon turns Machina Fortress face-down in a chain to Machina Gearframe's equip effect. Where does Gearframe end up?
asks: {where: Machina Gearframe}
ruleset: edison
source: https://edisonrul.ing/cards/m/machina-gearframe.html
A: {monsters: [Machina Fortress, Machina Gearframe]}
B: {spells: [Book of Moon]}
play:
- {activate: Machina Gearframe, effect: equip, target: Machina Fortress}
- {activate: Book of Moon, target: Machina Fortress}
expect: {value: graveyard}
---
id: edison-public-machina-gearframe-6
title: Machina Gearframe misses the timing when Ultimate Offering summons it at link 2
question: Ultimate Offering normal summons Machina Gearframe as chain link 2. Can Gearframe search?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/machina-gearframe.html
A: {hand: [Machina Gearframe], deck: [Celtic Guardian, Machina Fortress, 10], spells: [Jar of Greed, {card: Ultimate Offering, position: face-up}]}
B: {}
play:
- {activate: Jar of Greed}
- {activate: Ultimate Offering, choose: Machina Gearframe}
- {activate: Machina Gearframe, effect: search}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-machina-gearframe-7
title: An equipped Machina Gearframe is destroyed when its monster is turned face-down
question: Book of Moon turns Machina Fortress face-down while Machina Gearframe is equipped to it. Where does Gearframe end up?
asks: {where: Machina Gearframe}
ruleset: edison
source: https://edisonrul.ing/cards/m/machina-gearframe.html
A: {monsters: [Machina Fortress, Machina Gearframe]}
B: {spells: [Book of Moon]}
play:
- {activate: Machina Gearframe, effect: equip, target: Machina Fortress}
- resolve
- {activate: Book of Moon, target: Machina Fortress}
expect: {value: graveyard}
---
id: edison-public-macro-cosmos-2
title: Swap Frog may discard for its summon under Macro Cosmos
question: Can Swap Frog discard a WATER monster to summon itself while Macro Cosmos is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/macro-cosmos.html
A: {hand: [Swap Frog, Treeborn Frog]}
B: {spells: [{card: Macro Cosmos, position: face-up}]}
play:
- {special_summon: Swap Frog, cost: Treeborn Frog}
expect: {answer: yes, A: {banished: [Treeborn Frog]}}
---
id: edison-public-macro-cosmos-3
title: Ryko works under Macro Cosmos and its mill is banished
question: Ryko is flipped under Macro Cosmos. How many cards of my deck are banished?
asks: {count: banished, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/m/macro-cosmos.html
A: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}
B: {monsters: [Celtic Guardian], spells: [{card: Macro Cosmos, position: face-up}]}
play:
- {flip_summon: 'Ryko, Lightsworn Hunter'}
- {activate: 'Ryko, Lightsworn Hunter', target: Celtic Guardian}
expect: {value: 3, B: {banished: [Celtic Guardian]}}
---
id: edison-public-macro-cosmos-4
title: A synchro summon works under Macro Cosmos
question: Can I synchro summon Goyo Guardian while Macro Cosmos is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/macro-cosmos.html
A: {monsters: [Plaguespreader Zombie, Celtic Guardian], extra: [Goyo Guardian]}
B: {spells: [{card: Macro Cosmos, position: face-up}]}
play:
- {special_summon: Goyo Guardian, cost: [Plaguespreader Zombie, Celtic Guardian]}
expect: {answer: yes, A: {banished: [Plaguespreader Zombie, Celtic Guardian]}}
---
id: edison-public-mage-power-1
title: Mage Power counts a field spell
question: I control Mage Power on Celtic Guardian and Necrovalley. What is Celtic Guardian's ATK?
asks: {atk: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/m/mage-power.html
A: {monsters: [Celtic Guardian], hand: [Mage Power], spells: [{card: Necrovalley, position: face-up}]}
B: {}
play:
- {activate: Mage Power, target: Celtic Guardian}
expect: {value: 2400}
---
id: edison-public-mage-power-2
title: Mage Power counts an equipped Machina Gearframe
question: Machina Fortress is equipped with Machina Gearframe and Mage Power. What is its ATK?
asks: {atk: Machina Fortress}
ruleset: edison
source: https://edisonrul.ing/cards/m/mage-power.html
A: {monsters: [Machina Fortress, Machina Gearframe], hand: [Mage Power]}
B: {}
play:
- {activate: Machina Gearframe, effect: equip, target: Machina Fortress}
- resolve
- {activate: Mage Power, target: Machina Fortress}
expect: {value: 3500}
---
id: edison-public-magic-cylinder-1
title: Magic Cylinder deals no damage when the attacker is tributed for Icarus Attack
question: My attacking Shura is tributed for Icarus Attack in a chain to Magic Cylinder. Do I take damage?
asks: {damaged: A}
ruleset: edison
source: https://edisonrul.ing/cards/m/magic-cylinder.html
phase: battle
A: {monsters: [Blackwing - Shura the Blue Flame], spells: [Icarus Attack]}
B: {monsters: [Celtic Guardian, Mystical Elf], spells: [Magic Cylinder]}
play:
- {attack: Blackwing - Shura the Blue Flame, target: Celtic Guardian}
- {activate: Magic Cylinder}
- {activate: Icarus Attack, cost: Blackwing - Shura the Blue Flame, target: [Celtic Guardian, Mystical Elf]}
expect: {answer: no}
---
id: edison-public-magic-cylinder-2
title: A monster stopped by Magic Cylinder cannot change position that turn
question: Magic Cylinder negated my monster's attack. Can I change it to defense position in main phase 2?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/magic-cylinder.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {spells: [Magic Cylinder]}
play:
- {attack: Gene-Warped Warwolf}
- {activate: Magic Cylinder}
- {phase: main2}
- {change_position: Gene-Warped Warwolf}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-public-magic-jammer-1
title: Magic Jammer may discard under Macro Cosmos
question: Can I pay for Magic Jammer while Macro Cosmos is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/macro-cosmos.html
A: {hand: [Heavy Storm]}
B: {spells: [{card: Macro Cosmos, position: face-up}, Magic Jammer], hand: [Celtic Guardian]}
play:
- {activate: Heavy Storm}
- {activate: Magic Jammer, cost: Celtic Guardian}
expect: {answer: yes, B: {spells: [Macro Cosmos], banished: [Celtic Guardian, Magic Jammer]}}
---
id: edison-public-magical-android-1
title: Magical Android turned face-down in the chain gains no life
question: Book of Moon turns my only Psychic, Magical Android, face-down in a chain to its effect. Do I gain life?
asks: {gains-life: A}
ruleset: edison
source: https://edisonrul.ing/cards/m/magical-android.html
A: {monsters: [Magical Android]}
B: {spells: [Book of Moon]}
play:
- {phase: draw}
- {activate: Magical Android, at: end-phase}
- {activate: Book of Moon, target: Magical Android, at: end-phase}
expect: {answer: no}
---
id: edison-public-magical-android-2
title: Magical Android counts Thought Ruler Archfiend as well as itself
question: I control Magical Android and Thought Ruler Archfiend at 8000 life. What is my life after my end phase?
asks: {life: A}
ruleset: edison
source: https://edisonrul.ing/cards/m/magical-android.html
note: This follows from the card text on the cited page, which has no ruling on the point.
A: {monsters: [Magical Android, Thought Ruler Archfiend]}
B: {}
play:
- {phase: draw}
expect: {value: 9200}
---
id: edison-public-man-eater-bug-1
title: Man-Eater Bug must destroy its own side's monster when the opponent has none
question: I flip summon Man-Eater Bug and my opponent has no monster. Does its effect still activate?
asks: {activates: Man-Eater Bug}
ruleset: edison
source: https://edisonrul.ing/cards/m/man-eater-bug.html
note: The page has the effect destroy Man-Eater Bug itself when it is alone, so it is mandatory.
A: {monsters: [{card: Man-Eater Bug, position: set}, Celtic Guardian]}
B: {}
play:
- {flip_summon: Man-Eater Bug}
- {activate: Man-Eater Bug, target: Celtic Guardian}
expect: {answer: yes, A: {graveyard: [Celtic Guardian]}}
---
id: edison-public-mark-of-the-rose-1
title: The Plant banished for Mark of the Rose stays banished when Solemn Judgment negates it
question: Solemn Judgment negates Mark of the Rose. Where is the Lonefire Blossom that paid for it?
asks: {where: Lonefire Blossom}
ruleset: edison
source: https://edisonrul.ing/cards/m/mark-of-the-rose.html
A: {hand: [Mark of the Rose], graveyard: [Lonefire Blossom]}
B: {monsters: [Summoned Skull], spells: [Solemn Judgment]}
play:
- {activate: Mark of the Rose, cost: Lonefire Blossom, target: Summoned Skull}
- {activate: Solemn Judgment}
expect: {value: banished, B: {monsters: [Summoned Skull]}}
---
id: edison-public-mark-of-the-rose-2
title: Mark of the Rose does not give the monster back under Cold Wave
question: I take a monster with Mark of the Rose in my standby phase and then play Cold Wave. Does it go back in my end phase?
asks: {changes-sides: Summoned Skull, from-play: 6}
ruleset: edison
source: https://edisonrul.ing/cards/m/mark-of-the-rose.html
A: {hand: [Mark of the Rose, Cold Wave], graveyard: [Lonefire Blossom]}
B: {monsters: [Summoned Skull]}
play:
- {activate: Mark of the Rose, cost: Lonefire Blossom, target: Summoned Skull}
- {phase: draw}
- {phase: draw}
- {phase: main}
- {activate: Cold Wave}
- {phase: draw}
expect: {answer: no, A: {monsters: [Summoned Skull]}}
