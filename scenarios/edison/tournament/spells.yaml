# Spells that many decks play, in Edison (TCG, April 2010).
# The cases are model-labelled from the cited public rulings: no human judge and no engine has checked them.
# Where a ruling names a card outside the pool, a pool card with the same kind of effect stands in for it.
id: edison-allure-of-darkness-1
title: Allure of Darkness may banish a DARK monster that it has just drawn
question: May I play Allure of Darkness without a DARK monster in my hand?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/allure-of-darkness.html
phase: main
A: {hand: [Allure of Darkness], deck: [Summoned Skull, Celtic Guardian, 10]}
B: {}
play:
- {activate: Allure of Darkness}
expect:
  answer: yes
  verdict: legal
  chains: [[Allure of Darkness]]
  A: {hand: [Celtic Guardian], banished: [Summoned Skull]}
---
id: edison-allure-of-darkness-2
title: Allure of Darkness without a DARK monster sends the whole hand
question: I have no DARK monster after drawing for Allure of Darkness. What happens?
asks: outcome
ruleset: edison
source: https://edisonrul.ing/cards/a/allure-of-darkness.html
phase: main
A: {hand: [Allure of Darkness, Mystical Elf], deck: [Luster Dragon, Celtic Guardian, 10]}
B: {}
play:
- {activate: Allure of Darkness}
expect:
  verdict: legal
  chains: [[Allure of Darkness]]
  A: {hand: [], graveyard: [Allure of Darkness, Mystical Elf, Luster Dragon, Celtic Guardian]}
---
id: edison-allure-of-darkness-3
title: Allure of Darkness keeps the hand when Imperial Iron Wall is chained
question: Imperial Iron Wall is chained to Allure of Darkness and I hold a DARK monster. Do I lose my hand?
asks: {count: hand, of: A, is: 0}
ruleset: edison
source: https://edisonrul.ing/cards/a/allure-of-darkness.html
phase: main
A: {hand: [Allure of Darkness, Summoned Skull]}
B: {spells: [Imperial Iron Wall]}
play:
- {activate: Allure of Darkness}
- {activate: Imperial Iron Wall}
expect:
  answer: no
  verdict: legal
  chains: [[Allure of Darkness, Imperial Iron Wall]]
  A: {hand: [Summoned Skull, Unknown card, Unknown card], banished: []}
---
id: edison-pot-of-avarice-1
title: Pot of Avarice draws after returning five synchros to the extra deck
question: Does Pot of Avarice draw if all five monsters go to the extra deck?
asks: {draws: A, by: Pot of Avarice}
ruleset: edison
source: https://edisonrul.ing/cards/p/pot-of-avarice.html
phase: main
A: {hand: [Pot of Avarice], graveyard: [Goyo Guardian, Stardust Dragon, 'Brionac, Dragon of the Ice Barrier', Ally of Justice Catastor, Magical Android]}
B: {}
play:
- {activate: Pot of Avarice, target: [Goyo Guardian, Stardust Dragon, 'Brionac, Dragon of the Ice Barrier', Ally of Justice Catastor, Magical Android]}
expect:
  answer: yes
  verdict: legal
  chains: [[Pot of Avarice]]
  A: {hand: [Unknown card, Unknown card], graveyard: [Pot of Avarice], extra: [Goyo Guardian, Stardust Dragon, 'Brionac, Dragon of the Ice Barrier', Ally of Justice Catastor, Magical Android], deck: 18}
---
id: edison-pot-of-avarice-2
title: Pot of Avarice does nothing when one target is banished
question: D.D. Crow banishes one of the five targets of Pot of Avarice. Are the other four returned?
asks: {to-deck: any, by: Pot of Avarice}
ruleset: edison
source: https://edisonrul.ing/cards/p/pot-of-avarice.html
phase: main
A: {hand: [Pot of Avarice], graveyard: [Celtic Guardian, Luster Dragon, Mystical Elf, Summoned Skull, Gene-Warped Warwolf]}
B: {hand: [D.D. Crow]}
play:
- {activate: Pot of Avarice, target: [Celtic Guardian, Luster Dragon, Mystical Elf, Summoned Skull, Gene-Warped Warwolf]}
- {activate: D.D. Crow, target: Summoned Skull}
expect:
  answer: no
  verdict: legal
  chains: [[Pot of Avarice, D.D. Crow]]
  A: {hand: [], graveyard: [Pot of Avarice, Celtic Guardian, Luster Dragon, Mystical Elf, Gene-Warped Warwolf], banished: [Summoned Skull], deck: 20}
---
id: edison-pot-of-avarice-3
title: Pot of Avarice needs two cards in the deck
question: I have one card in my deck. May I play Pot of Avarice?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/pot-of-avarice.html
phase: main
A: {hand: [Pot of Avarice], graveyard: [Celtic Guardian, Luster Dragon, Mystical Elf, Summoned Skull, Gene-Warped Warwolf], deck: 1}
B: {}
play:
- {activate: Pot of Avarice, target: [Celtic Guardian, Luster Dragon, Mystical Elf, Summoned Skull, Gene-Warped Warwolf]}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: edison-reinforcement-of-the-army-1
title: Reinforcement of the Army finds a small Warrior
question: May Reinforcement of the Army add Stratos?
asks: {to-hand: Stratos, by: Reinforcement of the Army}
ruleset: edison
source: https://edisonrul.ing/cards/r/reinforcement-of-the-army.html
phase: main
A: {hand: [Reinforcement of the Army], deck: [Elemental HERO Stratos, 10]}
B: {}
play:
- {activate: Reinforcement of the Army, choose: Elemental HERO Stratos}
expect:
  answer: yes
  verdict: legal
  chains: [[Reinforcement of the Army]]
  A: {hand: [Elemental HERO Stratos], deck: 10}
---
id: edison-reinforcement-of-the-army-2
title: Reinforcement of the Army needs a Warrior to find
question: My only Warrior in the deck is level 6. May I play Reinforcement of the Army?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/r/reinforcement-of-the-army.html
phase: main
A: {hand: [Reinforcement of the Army], deck: [Destiny HERO - Malicious, 10]}
B: {}
play:
- {activate: Reinforcement of the Army}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: edison-upstart-goblin-1
title: Upstart Goblin draws a card and gives the opponent 1000
question: Is it my opponent who gains the life from my Upstart Goblin?
asks: {gains-life: B, by: Upstart Goblin}
ruleset: edison
source: https://edisonrul.ing/cards/u/upstart-goblin.html
phase: main
A: {hand: [Upstart Goblin]}
B: {}
play:
- {activate: Upstart Goblin}
expect:
  answer: yes
  verdict: legal
  chains: [[Upstart Goblin]]
  A: {life: 8000, hand: [Unknown card]}
  B: {life: 9000}
---
id: edison-burial-from-a-different-dimension-1
title: Burial from a Different Dimension returns monsters of both players to their owners' graveyards
question: May Burial from a Different Dimension return my opponent's banished monster along with mine?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/burial-from-a-different-dimension.html
phase: main
A: {hand: [Burial from a Different Dimension], banished: [Necro Gardna, Destiny HERO - Malicious]}
B: {banished: [Gene-Warped Warwolf]}
play:
- {activate: Burial from a Different Dimension, target: [Necro Gardna, Destiny HERO - Malicious, Gene-Warped Warwolf]}
expect:
  answer: yes
  verdict: legal
  chains: [[Burial from a Different Dimension]]
  A: {banished: [], graveyard: [Burial from a Different Dimension, Necro Gardna, Destiny HERO - Malicious]}
  B: {banished: [], graveyard: [Gene-Warped Warwolf]}
---
id: edison-foolish-burial-1
title: Foolish Burial may be used under Macro Cosmos
question: May I play Foolish Burial while Macro Cosmos applies?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/f/foolish-burial.html
phase: main
A: {hand: [Foolish Burial], deck: [Treeborn Frog, 10]}
B: {spells: [{card: Macro Cosmos, position: face-up}]}
play:
- {activate: Foolish Burial, choose: Treeborn Frog}
expect:
  answer: yes
  verdict: legal
  chains: [[Foolish Burial]]
  A: {graveyard: [], banished: [Foolish Burial, Treeborn Frog], deck: 10}
---
id: edison-nobleman-of-crossout-1
title: Nobleman of Crossout banishes a flip monster and its copies in both decks
question: Nobleman of Crossout hits Ryko. Do I lose the Ryko in my own deck?
asks: {banished: Ryko, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/n/nobleman-of-crossout.html
phase: main
A: {hand: [Nobleman of Crossout], deck: ['Ryko, Lightsworn Hunter', 10]}
B: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set, id: victim}], deck: ['Ryko, Lightsworn Hunter', 10]}
play:
- {activate: Nobleman of Crossout, target: victim}
expect:
  answer: yes
  verdict: legal
  chains: [[Nobleman of Crossout]]
  A: {banished: ['Ryko, Lightsworn Hunter'], deck: 10}
  B: {monsters: [], banished: ['Ryko, Lightsworn Hunter', 'Ryko, Lightsworn Hunter'], deck: 10}
---
id: edison-nobleman-of-crossout-2
title: Nobleman of Crossout only destroys when Imperial Iron Wall is chained
question: Imperial Iron Wall is chained to Nobleman of Crossout. Where does the target go?
asks: {where: victim}
ruleset: edison
source: https://edisonrul.ing/cards/n/nobleman-of-crossout.html
phase: main
A: {hand: [Nobleman of Crossout]}
B: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set, id: victim}], spells: [Imperial Iron Wall], deck: ['Ryko, Lightsworn Hunter', 10]}
play:
- {activate: Nobleman of Crossout, target: victim}
- {activate: Imperial Iron Wall}
expect:
  value: graveyard
  verdict: legal
  chains: [[Nobleman of Crossout, Imperial Iron Wall]]
  B: {monsters: [], graveyard: ['Ryko, Lightsworn Hunter'], banished: [], deck: 11}
---
id: edison-soul-release-1
title: Soul Release banishes the targets that remain, from both graveyards
question: One target of Soul Release is revived in the chain. Are the others banished?
asks: {all: [{banished: Celtic Guardian}, {banished: Luster Dragon}]}
ruleset: edison
source: https://edisonrul.ing/cards/s/soul-release.html
phase: main
A: {hand: [Soul Release], graveyard: [Celtic Guardian]}
B: {spells: [Call of the Haunted], graveyard: [Gene-Warped Warwolf, Luster Dragon]}
play:
- {activate: Soul Release, target: [Celtic Guardian, Gene-Warped Warwolf, Luster Dragon]}
- {activate: Call of the Haunted, target: Gene-Warped Warwolf}
expect:
  answer: yes
  verdict: legal
  chains: [[Soul Release, Call of the Haunted]]
  A: {banished: [Celtic Guardian]}
  B: {monsters: [Gene-Warped Warwolf], banished: [Luster Dragon]}
---
id: edison-soul-exchange-1
title: The target of Soul Exchange may be tributed after it is turned face-down
question: Does Book of Moon keep my monster from being tributed through Soul Exchange?
asks: {not: {tributed: Gene-Warped Warwolf}}
ruleset: edison
source: https://edisonrul.ing/cards/s/soul-exchange.html
phase: main
A: {hand: [Soul Exchange, Summoned Skull]}
B: {monsters: [Gene-Warped Warwolf], spells: [Book of Moon]}
play:
- {activate: Soul Exchange, target: Gene-Warped Warwolf}
- {activate: Book of Moon, target: Gene-Warped Warwolf}
- {summon: Summoned Skull, tribute: Gene-Warped Warwolf}
expect:
  answer: no
  verdict: legal
  chains: [[Soul Exchange, Book of Moon]]
  A: {monsters: [Summoned Skull]}
  B: {monsters: [], graveyard: [Book of Moon, Gene-Warped Warwolf]}
---
id: edison-soul-exchange-2
title: Soul Exchange does not force its target to be the tribute
question: After Soul Exchange, may I tribute my own monster instead?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/soul-exchange.html
phase: main
A: {monsters: [Celtic Guardian], hand: [Soul Exchange, Summoned Skull]}
B: {monsters: [Gene-Warped Warwolf]}
play:
- {activate: Soul Exchange, target: Gene-Warped Warwolf}
- {summon: Summoned Skull, tribute: Celtic Guardian}
expect:
  answer: yes
  verdict: legal
  chains: [[Soul Exchange]]
  A: {monsters: [Summoned Skull], graveyard: [Soul Exchange, Celtic Guardian]}
  B: {monsters: [Gene-Warped Warwolf]}
---
id: edison-soul-exchange-3
title: Soul Exchange cannot be used in main phase 2
question: May I play Soul Exchange after my battle phase?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/soul-exchange.html
phase: battle
A: {hand: [Soul Exchange]}
B: {monsters: [Gene-Warped Warwolf]}
play:
- {phase: main2}
- {activate: Soul Exchange, target: Gene-Warped Warwolf}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: edison-gold-sarcophagus-1
title: Gold Sarcophagus works under Thunder King Rai-Oh and delivers in the second standby phase
question: Does Rai-Oh stop Gold Sarcophagus?
asks: {not: {to-hand: Heavy Storm}}
ruleset: edison
source: https://edisonrul.ing/cards/g/gold-sarcophagus.html
phase: main
A: {hand: [Gold Sarcophagus], deck: [Heavy Storm, 10]}
B: {monsters: [Thunder King Rai-Oh]}
play:
- {activate: Gold Sarcophagus, choose: Heavy Storm}
- {phase: main}
- {phase: main}
- {phase: main}
- {phase: main}
expect:
  answer: no
  verdict: legal
  chains: [[Gold Sarcophagus]]
  A: {hand: [Heavy Storm, Unknown card, Unknown card], banished: []}
---
id: edison-gold-sarcophagus-2
title: Gold Sarcophagus delivers nothing if the card has stopped being banished
question: The monster from Gold Sarcophagus was returned to the graveyard. Do I still get it?
asks: {to-hand: Summoned Skull}
ruleset: edison
source: https://edisonrul.ing/cards/g/gold-sarcophagus.html
phase: main
A: {hand: [Gold Sarcophagus], deck: [Summoned Skull, 10]}
B: {spells: [Burial from a Different Dimension]}
play:
- {activate: Gold Sarcophagus, choose: Summoned Skull}
- resolve
- {activate: Burial from a Different Dimension, target: Summoned Skull}
- {phase: main}
- {phase: main}
- {phase: main}
- {phase: main}
expect:
  answer: no
  verdict: legal
  chains: [[Gold Sarcophagus], [Burial from a Different Dimension]]
  A: {hand: [Unknown card, Unknown card], graveyard: [Gold Sarcophagus, Summoned Skull]}
---
id: edison-one-for-one-1
title: One for One sends a monster from the hand to summon a level 1 from the deck
question: Is the monster that I send from my hand for One for One a cost?
asks: {to-graveyard: Celtic Guardian, by: cost}
ruleset: edison
source: https://edisonrul.ing/cards/o/one-for-one.html
phase: main
A: {hand: [One for One, Celtic Guardian], deck: [Substitoad, 10]}
B: {}
play:
- {activate: One for One, cost: Celtic Guardian, choose: Substitoad}
expect:
  answer: yes
  verdict: legal
  chains: [[One for One]]
  A: {monsters: [Substitoad], graveyard: [One for One, Celtic Guardian]}
---
id: edison-fissure-1
title: Fissure picks its monster on resolution
question: My weakest monster is turned face-down in answer to Fissure. Is my Warwolf destroyed instead?
asks: {destroyed: Gene-Warped Warwolf, by: Fissure}
ruleset: edison
source: https://edisonrul.ing/cards/f/fissure.html
phase: main
A: {hand: [Fissure]}
B: {monsters: [Celtic Guardian, Gene-Warped Warwolf], spells: [Book of Moon]}
play:
- {activate: Fissure}
- {activate: Book of Moon, target: Celtic Guardian}
expect:
  answer: yes
  verdict: legal
  chains: [[Fissure, Book of Moon]]
  B: {monsters: [{card: Celtic Guardian, position: set}], graveyard: [Book of Moon, Gene-Warped Warwolf]}
---
id: edison-fissure-2
title: Future Fusion goes with its monster when Fissure destroys it
question: The monster from Future Fusion is destroyed. Does the spell stay?
asks: {where: Future Fusion, is: field}
ruleset: edison
source: https://edisonrul.ing/cards/f/future-fusion.html
phase: main
A: {hand: [Future Fusion], deck: [Elemental HERO Stratos, Yomi Ship, 10], extra: [Elemental HERO Absolute Zero]}
B: {hand: [Fissure]}
play:
- {activate: Future Fusion, choose: [Elemental HERO Absolute Zero, Elemental HERO Stratos, Yomi Ship]}
- {phase: main}
- {phase: main}
- {phase: main}
- {phase: main}
- {phase: main}
- {activate: Fissure}
expect:
  answer: no
  verdict: legal
  A: {monsters: [], spells: [], graveyard: [Elemental HERO Stratos, Yomi Ship, Elemental HERO Absolute Zero, Future Fusion]}
---
id: edison-creature-swap-1
title: Creature Swap exchanges monsters for good
question: Do the monsters from Creature Swap go back at the end of the turn?
asks: {changes-sides: Summoned Skull, times: 2}
ruleset: edison
source: https://edisonrul.ing/cards/c/creature-swap.html
phase: main
A: {monsters: [Treeborn Frog], hand: [Creature Swap]}
B: {monsters: [Summoned Skull]}
play:
- {activate: Creature Swap, choose: [Treeborn Frog, Summoned Skull]}
- {phase: draw}
expect:
  answer: no
  verdict: legal
  chains: [[Creature Swap]]
  A: {monsters: [Summoned Skull]}
  B: {monsters: [Treeborn Frog]}
---
id: edison-creature-swap-2
title: Creature Swap does nothing when one side has no monster left
question: My opponent's only monster leaves in answer to Creature Swap. Do I give mine away?
asks: {changes-sides: Treeborn Frog}
ruleset: edison
source: https://edisonrul.ing/cards/c/creature-swap.html
phase: main
A: {monsters: [Treeborn Frog], hand: [Creature Swap]}
B: {monsters: [Summoned Skull], spells: [Compulsory Evacuation Device]}
play:
- {activate: Creature Swap}
- {activate: Compulsory Evacuation Device, target: Summoned Skull}
expect:
  answer: no
  verdict: legal
  chains: [[Creature Swap, Compulsory Evacuation Device]]
  A: {monsters: [Treeborn Frog]}
  B: {monsters: [], hand: [Summoned Skull]}
---
id: edison-creature-swap-3
title: A monster received by Creature Swap cannot change position that turn
question: May I turn the monster that I got from Creature Swap to attack position?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/creature-swap.html
phase: main
A: {monsters: [Treeborn Frog], hand: [Creature Swap]}
B: {monsters: [{card: Summoned Skull, position: defense}]}
play:
- {activate: Creature Swap, choose: [Treeborn Frog, Summoned Skull]}
- {change_position: Summoned Skull}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
