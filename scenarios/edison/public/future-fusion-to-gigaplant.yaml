# The cases are model-labelled from the cited public rulings: no human judge has checked them.
# Where a ruling names a card that is not modelled, a card with the same kind of effect stands in for it.
id: edison-public-future-fusion-1
title: Future Fusion sends nothing when Mystical Space Typhoon is chained
question: Mystical Space Typhoon is chained to Future Fusion and destroys it. Are the materials still sent?
asks: {to-graveyard: Elemental HERO Stratos}
ruleset: edison
source: https://edisonrul.ing/cards/f/future-fusion.html
A: {hand: [Future Fusion], deck: [Elemental HERO Stratos, Treeborn Frog, 10], extra: [Elemental HERO Absolute Zero]}
B: {spells: [Mystical Space Typhoon]}
play:
- {activate: Future Fusion}
- {activate: Mystical Space Typhoon, target: Future Fusion}
expect: {answer: no, A: {deck: 12}}
---
id: edison-public-future-fusion-2
title: Future Fusion's materials are banished under Dimensional Fissure
question: Can I activate Future Fusion under Dimensional Fissure?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/f/future-fusion.html
A: {hand: [Future Fusion], deck: [Elemental HERO Stratos, Treeborn Frog, 10], extra: [Elemental HERO Absolute Zero]}
B: {spells: [{card: Dimensional Fissure, position: face-up}]}
play:
- {activate: Future Fusion, choose: [Elemental HERO Absolute Zero, Elemental HERO Stratos, Treeborn Frog]}
expect: {answer: yes, A: {banished: [Elemental HERO Stratos, Treeborn Frog]}}
---
id: edison-public-future-fusion-3
title: Future Fusion cannot reveal Gyzarus
question: Can Future Fusion send Gladiator Beasts for Gyzarus?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/f/future-fusion.html
A: {hand: [Future Fusion], deck: [Gladiator Beast Bestiari, Gladiator Beast Laquari, 10], extra: [Gladiator Beast Gyzarus]}
B: {}
play:
- {activate: Future Fusion, choose: [Gladiator Beast Gyzarus, Gladiator Beast Bestiari, Gladiator Beast Laquari]}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-future-fusion-4
title: Thunder King Rai-Oh cannot negate Future Fusion's summon
question: Future Fusion summons Absolute Zero in my second standby phase. Can Thunder King Rai-Oh negate it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/f/future-fusion.html
A: {hand: [Future Fusion], deck: [Elemental HERO Stratos, Treeborn Frog, 10], extra: [Elemental HERO Absolute Zero]}
B: {monsters: [Thunder King Rai-Oh]}
play:
- {activate: Future Fusion, choose: [Elemental HERO Absolute Zero, Elemental HERO Stratos, Treeborn Frog]}
- {phase: draw}
- {phase: draw}
- {phase: draw}
- {phase: draw}
- {phase: standby}
- {activate: Thunder King Rai-Oh}
expect: {answer: no, verdict: illegal, stopped_at: 7}
---
id: edison-public-future-fusion-5
title: Royal Oppression cannot stop Future Fusion's later summon
question: Future Fusion summons Absolute Zero in my second standby phase. Can Royal Oppression negate it then?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/f/future-fusion.html
A: {hand: [Future Fusion], deck: [Elemental HERO Stratos, Treeborn Frog, 10], extra: [Elemental HERO Absolute Zero]}
B: {spells: [{card: Royal Oppression, position: face-up}]}
play:
- {activate: Future Fusion, choose: [Elemental HERO Absolute Zero, Elemental HERO Stratos, Treeborn Frog]}
- {phase: draw}
- {phase: draw}
- {phase: draw}
- {phase: draw}
- {phase: standby}
- {activate: Royal Oppression, by: B}
expect: {answer: no, verdict: illegal, stopped_at: 7}
---
id: edison-public-future-fusion-6
title: A fusion monster turned face-down survives the loss of Future Fusion
question: Book of Moon sets the Absolute Zero from Future Fusion, and Future Fusion is then destroyed. Is Absolute Zero destroyed?
asks: {destroyed: Elemental HERO Absolute Zero}
ruleset: edison
source: https://edisonrul.ing/cards/f/future-fusion.html
A: {hand: [Future Fusion], deck: [Elemental HERO Stratos, Treeborn Frog, 10], extra: [Elemental HERO Absolute Zero]}
B: {spells: [Book of Moon, Mystical Space Typhoon]}
play:
- {activate: Future Fusion, choose: [Elemental HERO Absolute Zero, Elemental HERO Stratos, Treeborn Frog]}
- {phase: draw}
- {phase: draw}
- {phase: draw}
- {phase: draw}
- {phase: main}
- {activate: Book of Moon, target: Elemental HERO Absolute Zero}
- resolve
- {activate: Mystical Space Typhoon, target: Future Fusion}
expect: {answer: no, A: {monsters: [{card: Elemental HERO Absolute Zero, position: set}], spells: []}}
---
id: edison-public-future-fusion-7
title: Future Fusion stays when its monster leaves without being destroyed
question: Compulsory Evacuation Device returns the Absolute Zero from Future Fusion. Is Future Fusion destroyed?
asks: {destroyed: Future Fusion}
ruleset: edison
source: https://edisonrul.ing/cards/f/future-fusion.html
A: {hand: [Future Fusion], deck: [Elemental HERO Stratos, Treeborn Frog, 10], extra: [Elemental HERO Absolute Zero]}
B: {spells: [Compulsory Evacuation Device]}
play:
- {activate: Future Fusion, choose: [Elemental HERO Absolute Zero, Elemental HERO Stratos, Treeborn Frog]}
- {phase: draw}
- {phase: draw}
- {phase: draw}
- {phase: draw}
- {phase: main}
- {activate: Compulsory Evacuation Device, target: Elemental HERO Absolute Zero}
expect: {answer: no, A: {monsters: [], spells: [Future Fusion]}}
---
id: edison-public-garoth-lightsworn-warrior-1
title: Garoth triggers after each of two Lylas
question: I end my turn with Garoth and two Lylas. How many times does Garoth activate?
asks: {how-many: {activates: 'Garoth, Lightsworn Warrior'}}
ruleset: edison
source: https://edisonrul.ing/cards/g/garoth-lightsworn-warrior.html
A: {monsters: ['Garoth, Lightsworn Warrior', {card: 'Lyla, Lightsworn Sorceress', id: first}, {card: 'Lyla, Lightsworn Sorceress', id: second}]}
B: {}
play:
- {phase: draw}
- {activate: first, effect: mill, at: end-phase}
expect: {value: 2, A: {deck: 10}}
---
id: edison-public-garoth-lightsworn-warrior-2
title: Celestia's cost does not trigger Garoth
question: Celestia sends four cards from my deck for her effect. Does Garoth activate?
asks: {activates: 'Garoth, Lightsworn Warrior'}
ruleset: edison
source: https://edisonrul.ing/cards/g/garoth-lightsworn-warrior.html
A: {monsters: ['Garoth, Lightsworn Warrior', 'Jain, Lightsworn Paladin'], hand: ['Celestia, Lightsworn Angel']}
B: {monsters: [Celtic Guardian]}
play:
- {summon: 'Celestia, Lightsworn Angel', tribute: 'Jain, Lightsworn Paladin'}
- {activate: 'Celestia, Lightsworn Angel', target: Celtic Guardian}
expect: {answer: no, A: {deck: 16}}
---
id: edison-public-garoth-lightsworn-warrior-3
title: A Lightsworn removed in response to its mill sends nothing, and Garoth stays idle
question: Compulsory Evacuation Device is chained to Lyla's end phase mill and returns her. Does Garoth activate?
asks: {activates: 'Garoth, Lightsworn Warrior'}
ruleset: edison
source: https://edisonrul.ing/cards/g/garoth-lightsworn-warrior.html
A: {monsters: ['Garoth, Lightsworn Warrior', 'Lyla, Lightsworn Sorceress']}
B: {spells: [Compulsory Evacuation Device]}
play:
- {phase: draw}
- {activate: 'Lyla, Lightsworn Sorceress', effect: mill, at: end-phase}
- {activate: Compulsory Evacuation Device, target: 'Lyla, Lightsworn Sorceress', at: end-phase}
expect: {answer: no, A: {deck: 20}}
---
id: edison-public-gemini-spark-1
title: Gemini Spark at link 2 makes Dupe Frog miss the timing
question: Gemini Spark destroys Dupe Frog as chain link 2. Can Dupe Frog search?
asks: {activates: Dupe Frog}
ruleset: edison
source: https://edisonrul.ing/cards/g/gemini-spark.html
A: {monsters: [Elemental HERO Neos Alius], hand: [Gemini Spark], spells: [Jar of Greed]}
B: {monsters: [Dupe Frog], deck: [Swap Frog, 10]}
play:
- {activate: Jar of Greed}
- {activate: Gemini Spark, cost: Elemental HERO Neos Alius, target: Dupe Frog}
- {activate: Dupe Frog}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-gemini-spark-2
title: Gemini Spark cannot be activated in the damage step
question: Can I activate Gemini Spark in the damage step?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gemini-spark.html
phase: battle
A: {monsters: [Elemental HERO Neos Alius], hand: [Gemini Spark]}
B: {monsters: [Gene-Warped Warwolf]}
play:
- {attack: Elemental HERO Neos Alius, target: Gene-Warped Warwolf}
- {activate: Gemini Spark, cost: Elemental HERO Neos Alius, target: Gene-Warped Warwolf, at: damage-step-start}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-gemini-spark-3
title: Gemini Spark cannot tribute a face-down Neos Alius
question: Can I tribute a set Neos Alius for Gemini Spark?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gemini-spark.html
A: {monsters: [{card: Elemental HERO Neos Alius, position: set}], hand: [Gemini Spark]}
B: {monsters: [Celtic Guardian]}
play:
- {activate: Gemini Spark, cost: Elemental HERO Neos Alius, target: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-gemini-spark-4
title: Gemini Spark cannot be activated with an empty deck
question: Can I activate Gemini Spark with no cards in my deck?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gemini-spark.html
A: {monsters: [Elemental HERO Neos Alius], hand: [Gemini Spark], deck: []}
B: {monsters: [Celtic Guardian]}
play:
- {activate: Gemini Spark, cost: Elemental HERO Neos Alius, target: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-giant-kozaky-1
title: Book of Moon saves Giant Kozaky's controller from the damage
question: Raigeki Break targets Giant Kozaky and I chain Book of Moon on it. Do I take 2500 damage?
asks: {damaged: B}
ruleset: edison
source: https://edisonrul.ing/cards/g/giant-kozaky.html
A: {spells: [Raigeki Break], hand: [Jar of Greed]}
B: {monsters: [Giant Kozaky, Kozaky], spells: [Book of Moon]}
play:
- {activate: Raigeki Break, cost: Jar of Greed, target: Giant Kozaky}
- {activate: Book of Moon, target: Giant Kozaky}
expect: {answer: no, B: {monsters: [Kozaky]}}
---
id: edison-public-giant-kozaky-2
title: Giant Kozaky deals its damage when Banisher of the Light banishes it
question: Giant Kozaky is destroyed and banished by Banisher of the Light. Does its controller take the damage?
asks: {damaged: B}
ruleset: edison
source: https://edisonrul.ing/cards/g/giant-kozaky.html
A: {monsters: [Banisher of the Light], hand: [Smashing Ground]}
B: {monsters: [Giant Kozaky, Kozaky]}
play:
- {activate: Smashing Ground}
expect: {answer: yes, B: {life: 5500, banished: [Giant Kozaky]}}
---
id: edison-public-giant-rat-1
title: Royal Oppression cannot negate Giant Rat
question: Giant Rat is destroyed in battle and activates. Can a face-up Royal Oppression negate it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/giant-rat.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [{card: Royal Oppression, position: face-up}]}
B: {monsters: [Giant Rat], deck: [Celtic Guardian, 10]}
play:
- {attack: Gene-Warped Warwolf, target: Giant Rat}
- {activate: Giant Rat}
- {activate: Royal Oppression, by: A}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-giant-rat-2
title: Bottomless Trap Hole cannot answer the monster that Giant Rat summons
question: Giant Rat summons a monster with 1500 ATK. Can Bottomless Trap Hole be activated?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/giant-rat.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [Bottomless Trap Hole]}
B: {monsters: [Giant Rat], deck: [{card: Plain Recruit, atk: 1500, def: 1000, level: 4, attribute: EARTH}, 10]}
play:
- {attack: Gene-Warped Warwolf, target: Giant Rat}
- {activate: Giant Rat}
- {activate: Bottomless Trap Hole}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-giant-rat-3
title: Torrential Tribute cannot answer the monster that Giant Rat summons
question: Giant Rat is destroyed in battle and summons a monster. Can Torrential Tribute be activated?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/giant-rat.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [Torrential Tribute]}
B: {monsters: [Giant Rat], deck: [Celtic Guardian, 10]}
play:
- {attack: Gene-Warped Warwolf, target: Giant Rat}
- {activate: Giant Rat}
- {activate: Torrential Tribute}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-giant-rat-4
title: The monster from an attacking Giant Rat may attack too
question: My Giant Rat attacks and is destroyed. Can the monster that it summons attack in the same battle phase?
asks: {attacks: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/g/giant-rat.html
phase: battle
A: {monsters: [Giant Rat], deck: [Celtic Guardian, 10]}
B: {monsters: [Gene-Warped Warwolf, Mystical Elf]}
play:
- {attack: Giant Rat, target: Gene-Warped Warwolf}
- {activate: Giant Rat}
- {attack: Celtic Guardian, target: Mystical Elf}
expect: {answer: yes}
---
id: edison-public-giant-trunade-1
title: Giant Trunade returns a continuous trap chained to it
question: Skill Drain is chained to Giant Trunade. Does it go back to the hand?
asks: {to-hand: Skill Drain}
ruleset: edison
source: https://edisonrul.ing/cards/g/giant-trunade.html
A: {hand: [Giant Trunade]}
B: {spells: [Skill Drain]}
play:
- {activate: Giant Trunade}
- {activate: Skill Drain}
expect: {answer: yes, A: {graveyard: [Giant Trunade]}}
---
id: edison-public-giant-trunade-2
title: Giant Trunade does not return a chained Book of Moon
question: Book of Moon is chained to Giant Trunade. Does it go back to the hand?
asks: {to-hand: Book of Moon}
ruleset: edison
source: https://edisonrul.ing/cards/g/giant-trunade.html
A: {monsters: [Celtic Guardian], hand: [Giant Trunade]}
B: {spells: [Book of Moon]}
play:
- {activate: Giant Trunade}
- {activate: Book of Moon, target: Celtic Guardian}
expect: {answer: no, B: {graveyard: [Book of Moon]}}
---
id: edison-public-gigaplant-1
title: Gigaplant picks on resolution, so D.D. Crow leaves it another Plant
question: D.D. Crow is chained to Gigaplant's effect and banishes one of my two Plants. Can I summon the other?
asks: {summoned: Lonefire Blossom}
ruleset: edison
source: https://edisonrul.ing/cards/g/gigaplant.html
A: {monsters: [Gigaplant], graveyard: [Dandylion, Lonefire Blossom]}
B: {hand: [D.D. Crow]}
play:
- {summon: Gigaplant}
- {activate: Gigaplant}
- {activate: D.D. Crow, target: Dandylion}
expect: {answer: yes}
