# Plants, geminis and equip spells, in Edison (TCG, April 2010).
# The cases are model-labelled from the cited public rulings: no human judge and no engine has checked them.
# Where a ruling names a card outside the pool, a pool card with the same kind of effect stands in for it.
id: edison-lonefire-blossom-1
title: Lonefire Blossom that tributes itself gets past Skill Drain
question: Does Skill Drain negate a Lonefire Blossom that tributed itself?
asks: {negated: Lonefire Blossom}
ruleset: edison
source: https://edisonrul.ing/cards/l/lonefire-blossom.html
phase: main
A: {monsters: [Lonefire Blossom], deck: ['Tytannial, Princess of Camellias', 10]}
B: {spells: [{card: Skill Drain, position: face-up}]}
play:
- {activate: Lonefire Blossom, choose: 'Tytannial, Princess of Camellias'}
expect:
  answer: no
  verdict: legal
  chains: [[Lonefire Blossom]]
  A: {monsters: ['Tytannial, Princess of Camellias'], graveyard: [Lonefire Blossom]}
---
id: edison-lonefire-blossom-2
title: Lonefire Blossom uses its effect with priority before Torrential Tribute
question: May Lonefire Blossom be used before my opponent answers its summon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/l/lonefire-blossom.html
phase: main
A: {monsters: [Celtic Guardian], hand: [Lonefire Blossom], deck: ['Tytannial, Princess of Camellias', 10]}
B: {spells: [Torrential Tribute]}
play:
- {summon: Lonefire Blossom}
- {activate: Lonefire Blossom, choose: 'Tytannial, Princess of Camellias', at: summon-response}
- {activate: Torrential Tribute}
expect:
  answer: yes
  verdict: legal
  chains: [[Lonefire Blossom, Torrential Tribute]]
  A: {monsters: ['Tytannial, Princess of Camellias'], graveyard: [Lonefire Blossom, Celtic Guardian]}
---
id: edison-lonefire-blossom-3
title: Under Gozen Match, Lonefire Blossom needs a FIRE Plant in the deck
question: Gozen Match applies and my only Plant in the deck is Tytannial. May Lonefire Blossom be used?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/l/lonefire-blossom.html
phase: main
A: {monsters: [Lonefire Blossom], deck: ['Tytannial, Princess of Camellias', 10]}
B: {spells: [{card: Gozen Match, position: face-up}]}
play:
- {activate: Lonefire Blossom, choose: 'Tytannial, Princess of Camellias'}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: edison-tytannial-princess-of-camellias-1
title: Tytannial may tribute itself to negate in the damage step
question: May Tytannial stop a Shrink in the damage step by tributing itself?
asks: {negated: Shrink, by: Tytannial}
ruleset: edison
source: https://edisonrul.ing/cards/t/tytannial-princess-of-camellias.html
phase: battle
A: {monsters: ['Tytannial, Princess of Camellias', Gene-Warped Warwolf]}
B: {monsters: [Luster Dragon], spells: [Shrink]}
play:
- {attack: Gene-Warped Warwolf, target: Luster Dragon}
- {activate: Shrink, target: Gene-Warped Warwolf, at: damage-step-start}
- {activate: 'Tytannial, Princess of Camellias'}
expect:
  answer: yes
  verdict: legal
  chains: [[Shrink, 'Tytannial, Princess of Camellias']]
  A: {monsters: [{card: Gene-Warped Warwolf, atk: 2000}], graveyard: ['Tytannial, Princess of Camellias']}
  B: {life: 7900, graveyard: [Shrink, Luster Dragon]}
---
id: edison-tytannial-princess-of-camellias-2
title: Tytannial cannot negate an effect that does not target
question: May Tytannial answer Smashing Ground?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/tytannial-princess-of-camellias.html
turn: B
phase: main
A: {monsters: ['Tytannial, Princess of Camellias']}
B: {hand: [Smashing Ground]}
play:
- {activate: Smashing Ground}
- {activate: 'Tytannial, Princess of Camellias'}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: edison-miracle-fertilizer-1
title: Miracle Fertilizer is destroyed when the monster it revived leaves
question: The revived Plant is returned to the hand. Does Miracle Fertilizer stay?
asks: {where: Miracle Fertilizer, is: field}
ruleset: edison
source: https://edisonrul.ing/cards/m/miracle-fertilizer.html
phase: main
A: {spells: [{card: Miracle Fertilizer, position: face-up}], graveyard: ['Tytannial, Princess of Camellias']}
B: {spells: [Compulsory Evacuation Device]}
play:
- {activate: Miracle Fertilizer, target: 'Tytannial, Princess of Camellias'}
- resolve
- {activate: Compulsory Evacuation Device, target: 'Tytannial, Princess of Camellias'}
expect:
  answer: no
  verdict: legal
  chains: [[Miracle Fertilizer], [Compulsory Evacuation Device]]
  A: {hand: ['Tytannial, Princess of Camellias'], spells: [], graveyard: [Miracle Fertilizer]}
---
id: edison-miracle-fertilizer-2
title: The normal summon stays lost after Miracle Fertilizer leaves the field
question: Miracle Fertilizer revived a Plant and was then destroyed. May I normal summon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/miracle-fertilizer.html
phase: main
A: {spells: [{card: Miracle Fertilizer, position: face-up}], graveyard: ['Tytannial, Princess of Camellias'], hand: [Celtic Guardian]}
B: {spells: [Mystical Space Typhoon]}
play:
- {activate: Miracle Fertilizer, target: 'Tytannial, Princess of Camellias'}
- resolve
- {activate: Mystical Space Typhoon, target: Miracle Fertilizer}
- {summon: Celtic Guardian}
expect:
  answer: no
  verdict: illegal
  stopped_at: 4
---
id: edison-miracle-fertilizer-3
title: A Miracle Fertilizer that revives nothing leaves the normal summon
question: D.D. Crow banishes the target of Miracle Fertilizer. May I still normal summon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/miracle-fertilizer.html
phase: main
A: {spells: [{card: Miracle Fertilizer, position: face-up}], graveyard: ['Tytannial, Princess of Camellias'], hand: [Celtic Guardian]}
B: {hand: [D.D. Crow]}
play:
- {activate: Miracle Fertilizer, target: 'Tytannial, Princess of Camellias'}
- {activate: D.D. Crow, target: 'Tytannial, Princess of Camellias'}
- {summon: Celtic Guardian}
expect:
  answer: yes
  verdict: legal
  chains: [[Miracle Fertilizer, D.D. Crow]]
  A: {monsters: [Celtic Guardian], banished: ['Tytannial, Princess of Camellias']}
---
id: edison-super-solar-nutrient-1
title: The Plant from Super Solar Nutrient is destroyed when the spell leaves
question: Super Solar Nutrient is destroyed. What happens to the Plant that it summoned?
asks: outcome
ruleset: edison
source: https://edisonrul.ing/cards/s/super-solar-nutrient.html
phase: main
A: {hand: [Foolish Burial, Super Solar Nutrient], deck: [Dandylion, Lonefire Blossom, 10]}
B: {spells: [Mystical Space Typhoon]}
play:
- {activate: Foolish Burial, choose: Dandylion}
- {activate: Super Solar Nutrient, cost: Fluff Token, choose: Lonefire Blossom}
- resolve
- {activate: Mystical Space Typhoon, target: Super Solar Nutrient}
expect:
  verdict: legal
  chains: [[Foolish Burial], [Dandylion], [Super Solar Nutrient], [Mystical Space Typhoon]]
  A: {monsters: [Fluff Token], spells: [], graveyard: [Foolish Burial, Dandylion, Super Solar Nutrient, Lonefire Blossom]}
---
id: edison-super-solar-nutrient-2
title: Super Solar Nutrient is destroyed when its Plant leaves
question: The Plant from Super Solar Nutrient is returned to the hand. Does the spell stay?
asks: {where: Super Solar Nutrient, is: field}
ruleset: edison
source: https://edisonrul.ing/cards/s/super-solar-nutrient.html
phase: main
A: {hand: [Foolish Burial, Super Solar Nutrient], deck: [Dandylion, Lonefire Blossom, 10]}
B: {spells: [Compulsory Evacuation Device]}
play:
- {activate: Foolish Burial, choose: Dandylion}
- {activate: Super Solar Nutrient, cost: Fluff Token, choose: Lonefire Blossom}
- resolve
- {activate: Compulsory Evacuation Device, target: Lonefire Blossom}
expect:
  answer: no
  verdict: legal
  chains: [[Foolish Burial], [Dandylion], [Super Solar Nutrient], [Compulsory Evacuation Device]]
  A: {monsters: [Fluff Token], spells: [], hand: [Lonefire Blossom], graveyard: [Foolish Burial, Dandylion, Super Solar Nutrient]}
---
id: edison-mark-of-the-rose-1
title: Mark of the Rose gives the monster back and takes it again, each time in a chain
question: Do the control changes of Mark of the Rose start chains?
asks: {activates: Mark of the Rose, times: 3}
ruleset: edison
source: https://edisonrul.ing/cards/m/mark-of-the-rose.html
phase: main
A: {hand: [Mark of the Rose], graveyard: [Lonefire Blossom]}
B: {monsters: [Gene-Warped Warwolf]}
play:
- {activate: Mark of the Rose, cost: Lonefire Blossom, target: Gene-Warped Warwolf}
- {phase: main}
- {phase: main}
expect:
  answer: yes
  verdict: legal
  chains: [[Mark of the Rose], [Mark of the Rose], [Mark of the Rose]]
  A: {monsters: [Gene-Warped Warwolf], spells: [Mark of the Rose], banished: [Lonefire Blossom]}
  B: {monsters: []}
---
id: edison-mark-of-the-rose-2
title: A monster turned face-down under Mark of the Rose stays where it is
question: Book of Moon hits the monster that I took with Mark of the Rose. Does it go back?
asks: {count: monsters, of: B, card: Gene-Warped Warwolf, is: 1}
ruleset: edison
source: https://edisonrul.ing/cards/m/mark-of-the-rose.html
phase: main
A: {hand: [Mark of the Rose, Book of Moon], graveyard: [Lonefire Blossom]}
B: {monsters: [Gene-Warped Warwolf]}
play:
- {activate: Mark of the Rose, cost: Lonefire Blossom, target: Gene-Warped Warwolf}
- resolve
- {activate: Book of Moon, target: Gene-Warped Warwolf}
expect:
  answer: no
  verdict: legal
  chains: [[Mark of the Rose], [Book of Moon]]
  A: {monsters: [{card: Gene-Warped Warwolf, position: set}], spells: [], graveyard: [Mark of the Rose, Book of Moon]}
  B: {monsters: []}
---
id: edison-gigaplant-1
title: Gigaplant revives a Plant under Necrovalley after its second summon
question: Does Necrovalley negate Gigaplant?
asks: {negated: Gigaplant}
ruleset: edison
source: https://edisonrul.ing/cards/g/gigaplant.html
phase: main
A: {monsters: [Gigaplant], graveyard: ['Tytannial, Princess of Camellias']}
B: {spells: [{card: Necrovalley, position: face-up}]}
play:
- {summon: Gigaplant}
- {activate: Gigaplant, choose: 'Tytannial, Princess of Camellias'}
expect:
  answer: no
  verdict: legal
  chains: [[Gigaplant]]
  A: {monsters: [Gigaplant, 'Tytannial, Princess of Camellias'], graveyard: []}
---
id: edison-gigaplant-2
title: Gigaplant has no effect before its second summon
question: May a Gigaplant that has been summoned only once revive a Plant?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gigaplant.html
phase: main
A: {monsters: [Gigaplant], graveyard: ['Tytannial, Princess of Camellias']}
B: {}
play:
- {activate: Gigaplant, choose: 'Tytannial, Princess of Camellias'}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: edison-supervise-1
title: Supervise gives a gemini its effect at once
question: May Gigaplant use its effect as soon as Supervise is equipped?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/supervise.html
phase: main
A: {monsters: [Gigaplant], hand: [Supervise], graveyard: [Lonefire Blossom]}
B: {}
play:
- {activate: Supervise, target: Gigaplant}
- {activate: Gigaplant, choose: Lonefire Blossom}
expect:
  answer: yes
  verdict: legal
  chains: [[Supervise], [Gigaplant]]
  A: {monsters: [Gigaplant, Lonefire Blossom], spells: [Supervise]}
---
id: edison-supervise-2
title: Supervise destroyed before it is equipped still revives
question: Supervise is destroyed in answer to its activation. Does it trigger?
asks: {activates: Supervise, times: 2}
ruleset: edison
source: https://edisonrul.ing/cards/s/supervise.html
phase: main
A: {monsters: [Gigaplant], hand: [Supervise], graveyard: [Gene-Warped Warwolf]}
B: {spells: [Dust Tornado]}
play:
- {activate: Supervise, target: Gigaplant}
- {activate: Dust Tornado, target: Supervise}
expect:
  answer: yes
  verdict: legal
  chains: [[Supervise, Dust Tornado], [Supervise]]
  A: {monsters: [Gigaplant, Gene-Warped Warwolf], graveyard: [Supervise]}
---
id: edison-supervise-3
title: Supervise revives the gemini that was destroyed with it
question: Gigaplant and its Supervise are destroyed together. May Supervise bring it back?
asks: {summoned: Gigaplant, by: Supervise}
ruleset: edison
source: https://edisonrul.ing/cards/s/supervise.html
turn: B
phase: main
A: {monsters: [Gigaplant], spells: [{card: Supervise, position: face-up, attached_to: Gigaplant}]}
B: {monsters: [Judgment Dragon]}
play:
- {activate: Judgment Dragon, effect: 1}
expect:
  answer: yes
  verdict: legal
  chains: [[Judgment Dragon], [Supervise]]
  A: {monsters: [Gigaplant], spells: [], graveyard: [Supervise]}
---
id: edison-elemental-hero-neos-alius-1
title: The second summon of Neos Alius uses up the turn's normal summon
question: I gave Neos Alius its second summon. May I summon another monster?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/e/elemental-hero-neos-alius.html
note: The page only points to the general rules for geminis, which this case follows.
phase: main
A: {monsters: [Elemental HERO Neos Alius], hand: [Celtic Guardian]}
B: {}
play:
- {summon: Elemental HERO Neos Alius}
- {summon: Celtic Guardian}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: edison-gemini-spark-1
title: Gemini Spark still destroys and draws when its target is chained
question: My opponent chains the trap that Gemini Spark targets. Do I draw?
asks: {draws: A, by: Gemini Spark}
ruleset: edison
source: https://edisonrul.ing/cards/g/gemini-spark.html
phase: main
A: {monsters: [Elemental HERO Neos Alius], hand: [Gemini Spark]}
B: {spells: [Jar of Greed]}
play:
- {activate: Gemini Spark, cost: Elemental HERO Neos Alius, target: Jar of Greed}
- {activate: Jar of Greed}
expect:
  answer: yes
  verdict: legal
  chains: [[Gemini Spark, Jar of Greed]]
  A: {hand: [Unknown card], graveyard: [Elemental HERO Neos Alius, Gemini Spark]}
  B: {hand: [Unknown card], graveyard: [Jar of Greed]}
---
id: edison-gemini-spark-2
title: Gemini Spark does not draw when its target has left
question: The target of Gemini Spark returns to the hand. Do I draw?
asks: {draws: A}
ruleset: edison
source: https://edisonrul.ing/cards/g/gemini-spark.html
phase: main
A: {monsters: [Elemental HERO Neos Alius], hand: [Gemini Spark]}
B: {monsters: [Gene-Warped Warwolf], spells: [Compulsory Evacuation Device]}
play:
- {activate: Gemini Spark, cost: Elemental HERO Neos Alius, target: Gene-Warped Warwolf}
- {activate: Compulsory Evacuation Device, target: Gene-Warped Warwolf}
expect:
  answer: no
  verdict: legal
  chains: [[Gemini Spark, Compulsory Evacuation Device]]
  A: {hand: [], deck: 20}
  B: {hand: [Gene-Warped Warwolf]}
---
id: edison-gemini-spark-3
title: Gemini Spark's draw does not make Dupe Frog miss the timing
question: Gemini Spark at link 1 destroys Dupe Frog. May the Frog search?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gemini-spark.html
phase: main
A: {monsters: [Elemental HERO Neos Alius], hand: [Gemini Spark]}
B: {monsters: [Dupe Frog], deck: [Swap Frog, 10]}
play:
- {activate: Gemini Spark, cost: Elemental HERO Neos Alius, target: Dupe Frog}
- {activate: Dupe Frog, choose: Swap Frog}
expect:
  answer: yes
  verdict: legal
  chains: [[Gemini Spark], [Dupe Frog]]
  A: {hand: [Unknown card]}
  B: {hand: [Swap Frog]}
---
id: edison-black-brutdrago-1
title: Black Brutdrago sends a gemini from the hand to destroy a set card
question: May Black Brutdrago send a gemini from my hand to destroy a set card?
asks: {destroyed: Sakuretsu Armor, by: Black Brutdrago}
ruleset: edison
source: https://edisonrul.ing/cards/b/black-brutdrago.html
phase: main
A: {monsters: [Black Brutdrago], hand: [Elemental HERO Neos Alius]}
B: {spells: [Sakuretsu Armor]}
play:
- {activate: Black Brutdrago, effect: 1, cost: Elemental HERO Neos Alius, target: Sakuretsu Armor}
expect:
  answer: yes
  verdict: legal
  chains: [[Black Brutdrago]]
  A: {graveyard: [Elemental HERO Neos Alius]}
  B: {graveyard: [Sakuretsu Armor]}
---
id: edison-black-brutdrago-2
title: The gemini that Black Brutdrago revives has its effect
question: May a Gigaplant revived by Black Brutdrago use its effect without a second summon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/black-brutdrago.html
phase: battle
A: {monsters: [Black Brutdrago], graveyard: [Gigaplant, Lonefire Blossom]}
B: {spells: [Sakuretsu Armor]}
play:
- {attack: Black Brutdrago}
- {activate: Sakuretsu Armor}
- {activate: Black Brutdrago, effect: 2, target: Gigaplant}
- {phase: main2}
- {activate: Gigaplant, choose: Lonefire Blossom}
expect:
  answer: yes
  verdict: legal
  chains: [[Sakuretsu Armor], [Black Brutdrago], [Gigaplant]]
  A: {monsters: [Gigaplant, Lonefire Blossom], graveyard: [Black Brutdrago]}
---
id: edison-ddr-different-dimension-reincarnation-1
title: The monster from D.D.R. is destroyed when the equip returns to the hand
question: Giant Trunade returns D.D.R. Does its monster survive?
asks: {where: Gene-Warped Warwolf, is: field}
ruleset: edison
source: https://edisonrul.ing/cards/d/ddr-different-dimension-reincarnation.html
phase: main
A: {hand: [D.D.R. - Different Dimension Reincarnation, Celtic Guardian, Giant Trunade], banished: [Gene-Warped Warwolf]}
B: {}
play:
- {activate: D.D.R. - Different Dimension Reincarnation, cost: Celtic Guardian, target: Gene-Warped Warwolf}
- {activate: Giant Trunade}
expect:
  answer: no
  verdict: legal
  chains: [[D.D.R. - Different Dimension Reincarnation], [Giant Trunade]]
  A: {monsters: [], hand: [D.D.R. - Different Dimension Reincarnation], graveyard: [Celtic Guardian, Giant Trunade, Gene-Warped Warwolf], banished: []}
---
id: edison-hidden-armory-1
title: Hidden Armory mills one card and finds an equip spell
question: What happens when I play Hidden Armory?
asks: outcome
ruleset: edison
source: https://edisonrul.ing/cards/h/hidden-armory.html
note: The page has no ruling on this point. The expectation follows from what the card plainly does.
phase: main
A: {hand: [Hidden Armory], deck: [5, Supervise]}
B: {}
play:
- {activate: Hidden Armory, choose: Supervise}
expect:
  verdict: legal
  chains: [[Hidden Armory]]
  A: {hand: [Supervise], graveyard: [Hidden Armory, Unknown card], deck: 4}
---
id: edison-hidden-armory-2
title: Hidden Armory rules out a normal summon for the turn
question: May I normal summon after Hidden Armory?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/h/hidden-armory.html
note: The page has no ruling on this point. The expectation follows from what the card plainly does.
phase: main
A: {hand: [Hidden Armory, Celtic Guardian], deck: [5, Supervise]}
B: {}
play:
- {activate: Hidden Armory, choose: Supervise}
- {summon: Celtic Guardian}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: edison-power-tool-dragon-1
title: Power Tool Dragon adds one of three equip spells
question: Do the two equips that Power Tool Dragon does not add stay in the deck?
asks: {count: deck, of: A, card: Supervise, is: 2}
ruleset: edison
source: https://edisonrul.ing/cards/p/power-tool-dragon.html
phase: main
A: {monsters: [Power Tool Dragon], deck: [Supervise, Supervise, Supervise, 10]}
B: {}
play:
- {activate: Power Tool Dragon, choose: [Supervise, Supervise, Supervise]}
expect:
  answer: yes
  verdict: legal
  chains: [[Power Tool Dragon]]
  A: {hand: [Supervise], deck: 12}
---
id: edison-power-tool-dragon-2
title: Power Tool Dragon cannot search under Thunder King Rai-Oh
question: May Power Tool Dragon activate while Rai-Oh is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/power-tool-dragon.html
phase: main
A: {monsters: [Power Tool Dragon], deck: [Supervise, Supervise, Supervise, 10]}
B: {monsters: [Thunder King Rai-Oh]}
play:
- {activate: Power Tool Dragon, choose: [Supervise, Supervise, Supervise]}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: edison-power-tool-dragon-3
title: An equip destroyed at the same time cannot save Power Tool Dragon
question: Judgment Dragon destroys Power Tool Dragon and its equip. May the equip go instead?
asks: {where: Power Tool Dragon, is: field}
ruleset: edison
source: https://edisonrul.ing/cards/p/power-tool-dragon.html
turn: B
phase: main
A: {monsters: [Power Tool Dragon], spells: [{card: Mage Power, position: face-up, attached_to: Power Tool Dragon}]}
B: {monsters: [Judgment Dragon]}
play:
- {activate: Judgment Dragon, effect: 1}
expect:
  answer: no
  verdict: legal
  chains: [[Judgment Dragon]]
  A: {monsters: [], graveyard: [Power Tool Dragon, Mage Power]}
