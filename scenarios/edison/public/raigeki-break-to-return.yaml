# Edison (TCG, April 2010). The cases are model-labelled from the cited public rulings: no human judge has checked them.
# Where a ruling names a card that is not modelled, one with the same kind of effect stands in for it.
id: edison-public-raigeki-break-1
title: Stardust Dragon negates Raigeki Break, and the discard is lost
question: Stardust Dragon negates Raigeki Break. Is the card still discarded?
asks: {discarded: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/r/raigeki-break.html
note: Follows from the card's wording on the cited page.
A: {spells: [Raigeki Break], hand: [Celtic Guardian]}
B: {monsters: [Stardust Dragon, Gene-Warped Warwolf]}
play:
- {activate: Raigeki Break, cost: Celtic Guardian, target: Gene-Warped Warwolf}
- {activate: Stardust Dragon}
expect: {answer: yes, B: {monsters: [Gene-Warped Warwolf]}}
---
id: edison-public-raigeki-break-2
title: Raigeki Break destroys a target turned face-down by Book of Moon
question: Book of Moon is chained to Raigeki Break and turns its target face-down. Is the target destroyed?
asks: {destroyed: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/r/raigeki-break.html
note: Follows from the card's wording on the cited page.
A: {spells: [Raigeki Break], hand: [Celtic Guardian]}
B: {monsters: [Gene-Warped Warwolf], spells: [Book of Moon]}
play:
- {activate: Raigeki Break, cost: Celtic Guardian, target: Gene-Warped Warwolf}
- {activate: Book of Moon, target: Gene-Warped Warwolf}
expect: {answer: yes}
---
id: edison-public-raiza-the-storm-monarch-1
title: Raiza resolves even if Bottomless Trap Hole banishes it
question: Bottomless Trap Hole is chained to the effect of Raiza the Storm Monarch. Does the target still go to the deck?
asks: {to-deck: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/r/raiza-the-storm-monarch.html
A: {monsters: [Celtic Guardian], hand: [Raiza the Storm Monarch]}
B: {monsters: [Gene-Warped Warwolf], spells: [Bottomless Trap Hole]}
play:
- {summon: Raiza the Storm Monarch, tribute: Celtic Guardian}
- {activate: Raiza the Storm Monarch, target: Gene-Warped Warwolf}
- {activate: Bottomless Trap Hole}
expect: {answer: yes, A: {banished: [Raiza the Storm Monarch]}}
---
id: edison-public-raiza-the-storm-monarch-2
title: Raiza alone on the field must return itself
question: I tribute summon Raiza the Storm Monarch and it is the only card on the field. Does it go to the top of my deck?
asks: {to-deck: Raiza the Storm Monarch}
ruleset: edison
source: https://edisonrul.ing/cards/r/raiza-the-storm-monarch.html
A: {monsters: [Celtic Guardian], hand: [Raiza the Storm Monarch]}
B: {}
play:
- {summon: Raiza the Storm Monarch, tribute: Celtic Guardian}
expect: {answer: yes}
---
id: edison-public-raiza-the-storm-monarch-3
title: Raiza returns a target turned face-down by Book of Moon
question: Book of Moon turns the target of Raiza the Storm Monarch face-down. Does it still go to the deck?
asks: {to-deck: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/r/raiza-the-storm-monarch.html
A: {monsters: [Celtic Guardian], hand: [Raiza the Storm Monarch]}
B: {monsters: [Gene-Warped Warwolf], spells: [Book of Moon]}
play:
- {summon: Raiza the Storm Monarch, tribute: Celtic Guardian}
- {activate: Raiza the Storm Monarch, target: Gene-Warped Warwolf}
- {activate: Book of Moon, target: Gene-Warped Warwolf}
expect: {answer: yes}
---
id: edison-public-reckless-greed-1
title: Reckless Greed negated by Royal Decree skips no draw
question: Royal Decree is chained to my Reckless Greed. Do I draw in my next draw phase?
asks: {draws: B}
ruleset: edison
source: https://edisonrul.ing/cards/r/reckless-greed.html
A: {spells: [Royal Decree]}
B: {spells: [Reckless Greed]}
play:
- {activate: Reckless Greed}
- {activate: Royal Decree}
- {phase: draw}
expect: {answer: yes, B: {deck: 19}}
---
id: edison-public-red-dragon-archfiend-1
title: D.D. Warrior Lady in defense position cannot banish Red Dragon Archfiend
question: Red Dragon Archfiend attacks a defense position D.D. Warrior Lady. Can she banish it?
asks: {activates: D.D. Warrior Lady}
ruleset: edison
source: https://edisonrul.ing/cards/r/red-dragon-archfiend.html
phase: battle
A: {monsters: [Red Dragon Archfiend]}
B: {monsters: [{card: D.D. Warrior Lady, position: defense}]}
play:
- {attack: Red Dragon Archfiend, target: D.D. Warrior Lady}
- {activate: D.D. Warrior Lady}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-red-dragon-archfiend-2
title: Red Dragon Archfiend activates in the end phase with nothing to destroy
question: Red Dragon Archfiend is my only monster. Does it activate in my end phase?
asks: {activates: Red Dragon Archfiend}
ruleset: edison
source: https://edisonrul.ing/cards/r/red-dragon-archfiend.html
A: {monsters: [Red Dragon Archfiend]}
B: {}
play:
- {phase: draw}
expect: {answer: yes, A: {monsters: [Red Dragon Archfiend]}}
---
id: edison-public-red-dragon-archfiend-3
title: Red Dragon Archfiend destroys Marshmallon after the battle
question: Red Dragon Archfiend attacks a defense position Marshmallon. Is Marshmallon destroyed?
asks: {destroyed: Marshmallon}
ruleset: edison
source: https://edisonrul.ing/cards/r/red-dragon-archfiend.html
note: Follows from the card's wording on the cited page.
phase: battle
A: {monsters: [Red Dragon Archfiend]}
B: {monsters: [{card: Marshmallon, position: defense}]}
play:
- {attack: Red Dragon Archfiend, target: Marshmallon}
expect: {answer: yes}
---
id: edison-public-red-dragon-archfiend-4
title: Red Dragon Archfiend destroys nothing in the opponent's end phase
question: My opponent's turn ends while I control Red Dragon Archfiend and another monster. Does Red Dragon Archfiend activate?
asks: {activates: Red Dragon Archfiend}
ruleset: edison
source: https://edisonrul.ing/cards/r/red-dragon-archfiend.html
note: Follows from the card's wording on the cited page.
A: {}
B: {monsters: [Red Dragon Archfiend, Celtic Guardian]}
play:
- {phase: draw}
expect: {answer: no, B: {monsters: [Red Dragon Archfiend, Celtic Guardian]}}
---
id: edison-public-red-eyes-darkness-metal-dragon-1
title: The Dragon banished for Darkness Metal Dragon is lost to Solemn Judgment
question: Solemn Judgment negates the summon of Red-Eyes Darkness Metal Dragon. Where is the Dragon that I banished for it?
asks: {where: Luster Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/r/red-eyes-darkness-metal-dragon.html
A: {monsters: [Luster Dragon], hand: [Red-Eyes Darkness Metal Dragon]}
B: {spells: [Solemn Judgment]}
play:
- {special_summon: Red-Eyes Darkness Metal Dragon, cost: Luster Dragon}
- {activate: Solemn Judgment}
expect: {value: banished, A: {graveyard: [Red-Eyes Darkness Metal Dragon]}}
---
id: edison-public-red-eyes-darkness-metal-dragon-2
title: Darkness Metal Dragon cannot banish a set Dragon for its summon
question: Can I banish a face-down Dragon to summon Red-Eyes Darkness Metal Dragon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/r/red-eyes-darkness-metal-dragon.html
A: {monsters: [{card: Luster Dragon, position: set}], hand: [Red-Eyes Darkness Metal Dragon]}
B: {}
play:
- {special_summon: Red-Eyes Darkness Metal Dragon, cost: Luster Dragon}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-red-eyes-darkness-metal-dragon-3
title: Darkness Metal Dragon picks another Dragon after D.D. Crow
question: D.D. Crow is chained to Red-Eyes Darkness Metal Dragon and banishes one of two Dragons in my graveyard. Is the other summoned?
asks: {summoned: Luster Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/r/red-eyes-darkness-metal-dragon.html
A: {monsters: [Red-Eyes Darkness Metal Dragon], graveyard: [Luster Dragon, Blue-Eyes White Dragon]}
B: {hand: [D.D. Crow]}
play:
- {activate: Red-Eyes Darkness Metal Dragon}
- {activate: D.D. Crow, target: Blue-Eyes White Dragon}
expect: {answer: yes}
---
id: edison-public-red-eyes-darkness-metal-dragon-4
title: Darkness Metal Dragon cannot revive another copy of itself
question: Can Red-Eyes Darkness Metal Dragon summon a second Red-Eyes Darkness Metal Dragon from the graveyard?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/r/red-eyes-darkness-metal-dragon.html
note: Follows from the card's wording on the cited page.
A: {monsters: [Red-Eyes Darkness Metal Dragon], graveyard: [Red-Eyes Darkness Metal Dragon]}
B: {}
play:
- {activate: Red-Eyes Darkness Metal Dragon}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-reflect-bounder-1
title: Reflect Bounder deals the attacker's ATK, and battle damage is still dealt
question: Summoned Skull attacks an attack position Reflect Bounder. How much damage does the attacking player take?
asks: {damage: A}
ruleset: edison
source: https://edisonrul.ing/cards/r/reflect-bounder.html
phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [Reflect Bounder]}
play:
- {attack: Summoned Skull, target: Reflect Bounder}
expect: {value: 2500, B: {life: 7200, graveyard: [Reflect Bounder]}}
---
id: edison-public-reflect-bounder-2
title: Reflect Bounder does not target, so Spirit Reaper survives attacking it
question: Spirit Reaper attacks Reflect Bounder. Is Spirit Reaper destroyed?
asks: {destroyed: Spirit Reaper}
ruleset: edison
source: https://edisonrul.ing/cards/r/reflect-bounder.html
phase: battle
A: {monsters: [Spirit Reaper]}
B: {monsters: [Reflect Bounder]}
play:
- {attack: Spirit Reaper, target: Reflect Bounder}
expect: {answer: no, A: {life: 6300}}
---
id: edison-public-reinforcement-of-the-army-1
title: Reinforcement of the Army cannot find a level 5 or higher Warrior
question: The only Warrior in my deck is Destiny HERO - Malicious. Can I activate Reinforcement of the Army?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/r/reinforcement-of-the-army.html
note: Follows from the card's wording on the cited page.
A: {hand: [Reinforcement of the Army], deck: [Destiny HERO - Malicious, 10]}
B: {}
play:
- {activate: Reinforcement of the Army}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-relinquished-1
title: Relinquished cannot absorb with a full spell and trap zone
question: I have five cards in my spell and trap zone. Can Relinquished use its effect?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/r/relinquished.html
A: {monsters: [Relinquished], spells: [Jar of Greed, Jar of Greed, Jar of Greed, Mirror Force, Sakuretsu Armor]}
B: {monsters: [Gene-Warped Warwolf]}
play:
- {activate: Relinquished, target: Gene-Warped Warwolf}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-relinquished-2
title: Sangan searches when it goes to the graveyard from under Relinquished
question: Mystical Space Typhoon destroys the Sangan that is equipped to Relinquished. Does Sangan activate?
asks: {activates: Sangan}
ruleset: edison
source: https://edisonrul.ing/cards/r/relinquished.html
A: {monsters: [Relinquished]}
B: {monsters: [Sangan], spells: [Mystical Space Typhoon], deck: [Celtic Guardian, 10]}
play:
- {activate: Relinquished, target: Sangan}
- resolve
- {activate: Mystical Space Typhoon, target: Sangan}
expect: {answer: yes, B: {hand: [Celtic Guardian]}}
---
id: edison-public-relinquished-3
title: Relinquished absorbs a target turned face-down by Book of Moon
question: Book of Moon turns the target of Relinquished face-down. Is it still equipped?
asks: {equipped: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/r/relinquished.html
A: {monsters: [Relinquished]}
B: {monsters: [Gene-Warped Warwolf], spells: [Book of Moon]}
play:
- {activate: Relinquished, target: Gene-Warped Warwolf}
- {activate: Book of Moon, target: Gene-Warped Warwolf}
expect: {answer: yes, B: {monsters: []}}
---
id: edison-public-relinquished-4
title: A token gives Relinquished 0 ATK
question: Relinquished absorbs a Sheep Token. What is its ATK?
asks: {atk: Relinquished}
ruleset: edison
source: https://edisonrul.ing/cards/r/relinquished.html
A: {monsters: [Relinquished]}
B: {monsters: [{card: Sheep Token, position: defense}]}
play:
- {activate: Relinquished, target: Sheep Token}
expect: {value: 0, B: {monsters: []}}
---
id: edison-public-relinquished-6
title: Relinquished loses its target when Enemy Controller takes it in the chain
question: I chain Enemy Controller to my Relinquished and take its target. Is the target equipped?
asks: {equipped: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/r/relinquished.html
A: {monsters: [Relinquished, Celtic Guardian], hand: [Enemy Controller]}
B: {monsters: [Gene-Warped Warwolf]}
play:
- {activate: Relinquished, target: Gene-Warped Warwolf}
- {activate: Enemy Controller, effect: 2, cost: Celtic Guardian, target: Gene-Warped Warwolf}
expect: {answer: no, A: {monsters: [Relinquished, Gene-Warped Warwolf]}}
---
id: edison-public-rescue-cat-1
title: Rescue Cat needs two Beasts in the deck
question: Can I use Rescue Cat with only one level 3 or lower Beast in my deck?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/r/rescue-cat.html
A: {monsters: [Rescue Cat], deck: [X-Saber Airbellum, 10]}
B: {}
play:
- {activate: Rescue Cat}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-rescue-cat-2
title: Stardust Dragon cannot stop the end phase destruction from Rescue Cat
question: Can Stardust Dragon negate the destruction of Rescue Cat's monsters in the end phase?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/r/rescue-cat.html
A: {monsters: [Rescue Cat, Stardust Dragon], deck: [X-Saber Airbellum, 'Ryko, Lightsworn Hunter', 10]}
B: {}
play:
- {activate: Rescue Cat, choose: [X-Saber Airbellum, 'Ryko, Lightsworn Hunter']}
- {phase: draw}
- {activate: Stardust Dragon, at: end-phase}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-rescue-cat-3
title: Rescue Cat cannot pay its cost under Dimensional Fissure
question: Can I use Rescue Cat while Dimensional Fissure is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/r/rescue-cat.html
A: {monsters: [Rescue Cat], deck: [X-Saber Airbellum, 'Ryko, Lightsworn Hunter', 10]}
B: {spells: [{card: Dimensional Fissure, position: face-up}]}
play:
- {activate: Rescue Cat}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-rescue-cat-4
title: The monsters from Rescue Cat are destroyed in the end phase without a chain
question: Rescue Cat summons X-Saber Airbellum and Ryko. How many monsters do I have once the turn is over?
asks: {count: monsters, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/r/rescue-cat.html
A: {monsters: [Rescue Cat], deck: [X-Saber Airbellum, 'Ryko, Lightsworn Hunter', 10]}
B: {}
play:
- {activate: Rescue Cat, choose: [X-Saber Airbellum, 'Ryko, Lightsworn Hunter']}
- {phase: draw}
expect: {value: 0, chains: [[Rescue Cat]]}
---
id: edison-public-return-from-the-different-dimension-1
title: Return from the Different Dimension costs half the life even when Royal Oppression negates it
question: At 8000 life I activate Return from the Different Dimension and Royal Oppression negates it. How much life do I have?
asks: {life: A}
ruleset: edison
source: https://edisonrul.ing/cards/r/return-from-the-different-dimension.html
A: {spells: [Return from the Different Dimension], banished: [Gene-Warped Warwolf]}
B: {spells: [{card: Royal Oppression, position: face-up}]}
play:
- {activate: Return from the Different Dimension}
- {activate: Royal Oppression}
expect: {value: 4000, A: {monsters: []}}
---
id: edison-public-return-from-the-different-dimension-2
title: Monsters from Return from the Different Dimension go to the graveyard as synchro material
question: I use two monsters from Return from the Different Dimension for Goyo Guardian. Is anything banished in the end phase?
asks: {banished: any}
ruleset: edison
source: https://edisonrul.ing/cards/r/return-from-the-different-dimension.html
A: {spells: [Return from the Different Dimension], banished: [Gene-Warped Warwolf, Plaguespreader Zombie], extra: [Goyo Guardian]}
B: {}
play:
- {activate: Return from the Different Dimension}
- {special_summon: Goyo Guardian, cost: [Gene-Warped Warwolf, Plaguespreader Zombie]}
- {phase: draw}
expect: {answer: no, A: {monsters: [Goyo Guardian], graveyard: [Return from the Different Dimension, Gene-Warped Warwolf, Plaguespreader Zombie]}}
