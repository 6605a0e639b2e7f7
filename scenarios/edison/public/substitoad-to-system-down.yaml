# Disputes at the table in Edison (TCG, April 2010), by card.
# The cases are model-labelled from the cited public rulings: no human judge has checked them.
id: edison-public-substitoad-1
title: Substitoad uses its effect with priority before Torrential Tribute
question: I summon Substitoad. Can I use its effect before Torrential Tribute is activated?
asks: {summoned: Dupe Frog}
ruleset: edison
source: https://edisonrul.ing/cards/s/substitoad.html
A: {hand: [Substitoad], deck: [Dupe Frog, 10]}
B: {monsters: [Celtic Guardian], spells: [Torrential Tribute]}
play:
  - {summon: Substitoad}
  - {activate: Substitoad, cost: Substitoad, choose: Dupe Frog, at: summon-response}
  - {activate: Torrential Tribute}
expect: {answer: yes, A: {monsters: [Dupe Frog]}}
---
id: edison-public-substitoad-2
title: Substitoad may tribute a set monster
question: Can Substitoad tribute a face-down monster?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/substitoad.html
A: {monsters: [Substitoad, {card: Mystical Elf, position: set}], deck: [Treeborn Frog, 10]}
play:
  - {activate: Substitoad, cost: Mystical Elf, choose: Treeborn Frog}
expect: {answer: yes, A: {monsters: [Substitoad, Treeborn Frog]}}
---
id: edison-public-substitoad-3
title: Substitoad needs a Frog in the deck
question: Can Substitoad tribute a monster when my deck has no Frog left?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/substitoad.html
A: {monsters: [Substitoad, Mystical Elf]}
play:
  - {activate: Substitoad, cost: Mystical Elf}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-substitoad-4
title: A Frog protected by Substitoad still lets battle damage through
question: Gene-Warped Warwolf attacks my attack position Swap Frog beside Substitoad. How much damage do I take?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/s/substitoad.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [Substitoad, Swap Frog]}
play:
  - {attack: Gene-Warped Warwolf, target: Swap Frog}
expect: {value: 1000, B: {monsters: [Substitoad, Swap Frog]}}
---
id: edison-public-substitoad-5
title: Substitoad does not protect itself in battle
question: Does Substitoad count as a Frog and survive battle?
asks: {where: Substitoad, is: field}
ruleset: edison
source: https://edisonrul.ing/cards/s/substitoad.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [Substitoad]}
play:
  - {attack: Gene-Warped Warwolf, target: Substitoad}
expect: {answer: no}
---
id: edison-public-super-polymerization-1
title: Torrential Tribute may answer the summon made by Super Polymerization
question: Can Torrential Tribute be activated after Super Polymerization summons Absolute Zero?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/super-polymerization.html
A: {hand: [Super Polymerization, Celtic Guardian], monsters: [Elemental HERO Stratos], extra: [Elemental HERO Absolute Zero]}
B: {monsters: [Yomi Ship], spells: [Torrential Tribute]}
play:
  - {activate: Super Polymerization, cost: Celtic Guardian, choose: [Elemental HERO Absolute Zero, Elemental HERO Stratos, Yomi Ship]}
  - resolve
  - {activate: Torrential Tribute}
expect: {answer: yes, A: {monsters: []}}
---
id: edison-public-super-polymerization-2
title: Royal Oppression cannot be chained to Super Polymerization
question: Can a face-up Royal Oppression negate Super Polymerization?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/super-polymerization.html
A: {hand: [Super Polymerization, Celtic Guardian], monsters: [Elemental HERO Stratos], extra: [Elemental HERO Absolute Zero]}
B: {monsters: [Yomi Ship], spells: [{card: Royal Oppression, position: face-up}]}
play:
  - {activate: Super Polymerization, cost: Celtic Guardian, choose: [Elemental HERO Absolute Zero, Elemental HERO Stratos, Yomi Ship]}
  - {activate: Royal Oppression}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-super-polymerization-3
title: Book of Moon cannot be chained to Super Polymerization
question: Can I chain Book of Moon to Super Polymerization to save my monster?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/super-polymerization.html
A: {hand: [Super Polymerization, Celtic Guardian], monsters: [Elemental HERO Stratos], extra: [Elemental HERO Absolute Zero]}
B: {monsters: [Yomi Ship], spells: [Book of Moon]}
play:
  - {activate: Super Polymerization, cost: Celtic Guardian, choose: [Elemental HERO Absolute Zero, Elemental HERO Stratos, Yomi Ship]}
  - {activate: Book of Moon, target: Yomi Ship}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-super-rejuvenation-1
title: Super Rejuvenation counts a Dragon discarded earlier for Trade-In
question: I discard Blue-Eyes White Dragon for Trade-In and then use Super Rejuvenation. How many cards do I hold after the end phase?
asks: {count: hand, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/s/super-rejuvenation.html
A: {hand: [Trade-In, Blue-Eyes White Dragon, Super Rejuvenation]}
play:
  - {activate: Trade-In, cost: Blue-Eyes White Dragon}
  - resolve
  - {activate: Super Rejuvenation}
  - {phase: draw}
expect: {value: 3}
---
id: edison-public-super-rejuvenation-2
title: Super Rejuvenation counts the opponent's Dragon tributed through Soul Exchange
question: I tribute my opponent's Dragon with Soul Exchange. Does Super Rejuvenation draw for it?
asks: {draws: A}
ruleset: edison
source: https://edisonrul.ing/cards/s/super-rejuvenation.html
A: {hand: [Soul Exchange, Summoned Skull, Super Rejuvenation]}
B: {monsters: [Luster Dragon]}
play:
  - {activate: Soul Exchange, target: Luster Dragon}
  - resolve
  - {summon: Summoned Skull, tribute: Luster Dragon}
  - {activate: Super Rejuvenation}
  - {phase: draw}
expect: {answer: yes}
---
id: edison-public-super-rejuvenation-3
title: Super Rejuvenation ignores a Dragon that DNA Surgery made a Warrior
question: DNA Surgery makes my Dragon a Warrior and I tribute it. Does Super Rejuvenation draw for it?
asks: {draws: A}
ruleset: edison
source: https://edisonrul.ing/cards/s/super-rejuvenation.html
note: The ruling names Zombie World, which changes the type in the same way.
A: {hand: [Summoned Skull, Super Rejuvenation], monsters: [Luster Dragon]}
B: {spells: [DNA Surgery]}
play:
  - {activate: DNA Surgery, choose: warrior}
  - resolve
  - {summon: Summoned Skull, tribute: Luster Dragon}
  - {activate: Super Rejuvenation}
  - {phase: draw}
expect: {answer: no}
---
id: edison-public-super-rejuvenation-4
title: Super Rejuvenation cannot be activated in the damage step
question: Can I activate Super Rejuvenation in the damage step?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/super-rejuvenation.html
phase: battle
A: {monsters: [Luster Dragon], hand: [Super Rejuvenation]}
play:
  - {attack: Luster Dragon}
  - {activate: Super Rejuvenation, at: damage-step-start}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-super-solar-nutrient-1
title: Super Solar Nutrient turns a Fluff Token into Lonefire Blossom
question: Can Super Solar Nutrient tribute a Fluff Token to summon Lonefire Blossom?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/super-solar-nutrient.html
A: {hand: [Super Solar Nutrient], monsters: [Fluff Token], deck: [Lonefire Blossom, 10]}
play:
  - {activate: Super Solar Nutrient, cost: Fluff Token, choose: Lonefire Blossom}
expect: {answer: yes, A: {monsters: [Lonefire Blossom]}}
---
id: edison-public-super-solar-nutrient-2
title: Super Solar Nutrient cannot tribute the level 3 Dandylion
question: Can I tribute Dandylion for Super Solar Nutrient?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/super-solar-nutrient.html
A: {hand: [Super Solar Nutrient], monsters: [Dandylion], deck: [Lonefire Blossom, 10]}
play:
  - {activate: Super Solar Nutrient, cost: Dandylion}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-super-solar-nutrient-3
title: Super Solar Nutrient's tribute is lost to Solemn Judgment
question: Solemn Judgment negates Super Solar Nutrient. Is my Plant still tributed?
asks: {tributed: Fluff Token}
ruleset: edison
source: https://edisonrul.ing/cards/s/super-solar-nutrient.html
A: {hand: [Super Solar Nutrient], monsters: [Fluff Token], deck: [Lonefire Blossom, 10]}
B: {spells: [Solemn Judgment]}
play:
  - {activate: Super Solar Nutrient, cost: Fluff Token}
  - {activate: Solemn Judgment}
expect: {answer: yes, A: {monsters: []}}
---
id: edison-public-super-nimble-mega-hamster-1
title: Hamster flipped by an attack sets Ryko even when it loses the battle
question: Super-Nimble Mega Hamster is destroyed by the attack that flips it. Does it still summon Ryko?
asks: {summoned: 'Ryko, Lightsworn Hunter'}
ruleset: edison
source: https://edisonrul.ing/cards/s/super-nimble-mega-hamster.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [{card: Super-Nimble Mega Hamster, position: set}], deck: ['Ryko, Lightsworn Hunter', 10]}
play:
  - {attack: Gene-Warped Warwolf, target: Super-Nimble Mega Hamster}
  - {activate: Super-Nimble Mega Hamster, choose: 'Ryko, Lightsworn Hunter'}
expect: {answer: yes, B: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}}
---
id: edison-public-super-nimble-mega-hamster-2
title: Hamster activates under Vanity's Fiend and summons nothing
question: Does Super-Nimble Mega Hamster activate while Vanity's Fiend is face-up?
asks: {activates: Super-Nimble Mega Hamster}
ruleset: edison
source: https://edisonrul.ing/cards/s/super-nimble-mega-hamster.html
A: {monsters: [{card: Super-Nimble Mega Hamster, position: set}], deck: ['Ryko, Lightsworn Hunter', 10]}
B: {monsters: [Vanity's Fiend]}
play:
  - {flip_summon: Super-Nimble Mega Hamster}
expect: {answer: yes, A: {monsters: [Super-Nimble Mega Hamster]}}
---
id: edison-public-super-nimble-mega-hamster-3
title: Hamster's effect must activate, so Doomcaliber Knight must negate it
question: I flip summon Super-Nimble Mega Hamster with no Beast in my deck. Does Doomcaliber Knight destroy it?
asks: {destroyed: Super-Nimble Mega Hamster}
ruleset: edison
source: https://edisonrul.ing/cards/s/super-nimble-mega-hamster.html
A: {monsters: [{card: Super-Nimble Mega Hamster, position: set}]}
B: {monsters: [Doomcaliber Knight]}
play:
  - {flip_summon: Super-Nimble Mega Hamster}
expect: {answer: yes, B: {graveyard: [Doomcaliber Knight]}}
---
id: edison-public-supervise-1
title: Supervise revives a gemini destroyed by battle in the damage step
question: Neos Alius is destroyed in battle with Supervise on it. Can Supervise revive it?
asks: {summoned: Elemental HERO Neos Alius}
ruleset: edison
source: https://edisonrul.ing/cards/s/supervise.html
phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [Elemental HERO Neos Alius], spells: [{card: Supervise, position: face-up, attached_to: Elemental HERO Neos Alius}]}
play:
  - {attack: Summoned Skull, target: Elemental HERO Neos Alius}
  - {activate: Supervise, target: Elemental HERO Neos Alius}
expect: {answer: yes, B: {monsters: [Elemental HERO Neos Alius]}}
---
id: edison-public-supervise-2
title: Supervise revives when Mystical Space Typhoon destroys it
question: Mystical Space Typhoon destroys my equipped Supervise. Does it revive Gigaplant?
asks: {summoned: Gigaplant}
ruleset: edison
source: https://edisonrul.ing/cards/s/supervise.html
A: {hand: [Mystical Space Typhoon]}
B: {monsters: [Elemental HERO Neos Alius], spells: [{card: Supervise, position: face-up, attached_to: Elemental HERO Neos Alius}], graveyard: [Gigaplant]}
play:
  - {activate: Mystical Space Typhoon, target: Supervise}
  - {activate: Supervise, target: Gigaplant}
expect: {answer: yes}
---
id: edison-public-supervise-3
title: Supervise may be equipped to a gemini that has its effect already
question: Can I equip Supervise to a Gigaplant that has had its second summon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/supervise.html
A: {monsters: [Gigaplant], hand: [Supervise]}
play:
  - {summon: Gigaplant}
  - {activate: Supervise, target: Gigaplant}
expect: {answer: yes}
---
id: edison-public-supervise-4
title: Supervise revives the gemini used as synchro material
question: Gigaplant with Supervise is used for a synchro summon. Can Supervise revive it?
asks: {summoned: Gigaplant}
ruleset: edison
source: https://edisonrul.ing/cards/s/supervise.html
A: {monsters: [Gigaplant, Plaguespreader Zombie], spells: [{card: Supervise, position: face-up, attached_to: Gigaplant}], extra: [Stardust Dragon]}
play:
  - {special_summon: Stardust Dragon, cost: [Gigaplant, Plaguespreader Zombie]}
  - {activate: Supervise, target: Gigaplant}
expect: {answer: yes, A: {monsters: [Stardust Dragon, Gigaplant]}}
---
id: edison-public-swap-frog-1
title: Swap Frog cannot return a synchro monster
question: Can Swap Frog return Stardust Dragon to pay for its effect?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/swap-frog.html
A: {monsters: [Swap Frog, Stardust Dragon]}
play:
  - {activate: Swap Frog, effect: return, cost: Stardust Dragon}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-swap-frog-2
title: Swap Frog cannot return a token
question: Can Swap Frog return a Sheep Token to pay for its effect?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/swap-frog.html
A: {monsters: [Swap Frog, Sheep Token]}
play:
  - {activate: Swap Frog, effect: return, cost: Sheep Token}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-swap-frog-3
title: Swap Frog cannot return a Battle Fader that summoned itself
question: Can Swap Frog return a Battle Fader that was summoned by its own effect?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/swap-frog.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {hand: [Battle Fader, Swap Frog]}
play:
  - {attack: Gene-Warped Warwolf}
  - {activate: Battle Fader}
  - {phase: draw}
  - {phase: main}
  - {summon: Swap Frog}
  - {activate: Swap Frog, effect: return, cost: Battle Fader}
expect: {answer: no, verdict: illegal, stopped_at: 6}
---
id: edison-public-swap-frog-4
title: Swap Frog that returned itself is not destroyed by Doomcaliber Knight
question: Swap Frog returns itself to the hand and Doomcaliber Knight negates the effect. Is Swap Frog destroyed?
asks: {destroyed: Swap Frog}
ruleset: edison
source: https://edisonrul.ing/cards/s/swap-frog.html
A: {monsters: [Swap Frog]}
B: {monsters: [Doomcaliber Knight]}
play:
  - {activate: Swap Frog, effect: return, cost: Swap Frog}
expect: {answer: no, A: {hand: [Swap Frog]}, B: {graveyard: [Doomcaliber Knight]}}
---
id: edison-public-swap-frog-5
title: Swap Frog returns a stolen monster to its owner's hand
question: Swap Frog returns a monster that I took with Brain Control. Does it go to my opponent's hand?
asks: {count: hand, of: B, is: 1}
ruleset: edison
source: https://edisonrul.ing/cards/s/swap-frog.html
A: {monsters: [Swap Frog], hand: [Brain Control]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {activate: Brain Control, target: Gene-Warped Warwolf}
  - resolve
  - {activate: Swap Frog, effect: return, cost: Gene-Warped Warwolf}
expect: {answer: yes, B: {hand: [Gene-Warped Warwolf]}}
---
id: edison-public-swap-frog-6
title: Swap Frog revived at chain link 2 misses the timing
question: Call of the Haunted revives Swap Frog at chain link 2. Can Swap Frog send a Frog to the graveyard?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/swap-frog.html
A: {spells: [Jar of Greed, Call of the Haunted], graveyard: [Swap Frog], deck: [Celtic Guardian, Treeborn Frog, 10]}
play:
  - {activate: Jar of Greed}
  - {activate: Call of the Haunted, target: Swap Frog}
  - resolve
  - {activate: Swap Frog, effect: send, choose: Treeborn Frog}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-public-swap-frog-7
title: Swap Frog's extra summon cannot be another Swap Frog
question: Can Swap Frog return itself and come back with the extra normal summon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/swap-frog.html
A: {hand: [Swap Frog]}
play:
  - {summon: Swap Frog}
  - {activate: Swap Frog, effect: return, cost: Swap Frog}
  - resolve
  - {summon: Swap Frog}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-public-swap-frog-8
title: Swap Frog may return itself with priority before Torrential Tribute
question: I summon Swap Frog and skip its sending effect. Can I return it with priority before Torrential Tribute?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/swap-frog.html
A: {hand: [Swap Frog]}
B: {monsters: [Celtic Guardian], spells: [Torrential Tribute]}
play:
  - {summon: Swap Frog}
  - {activate: Swap Frog, effect: return, cost: Swap Frog, at: summon-response}
  - {activate: Torrential Tribute}
expect: {answer: yes, A: {hand: [Swap Frog]}}
---
id: edison-public-swap-frog-9
title: Two Swap Frogs give only one extra summon
question: I use the returning effect of two Swap Frogs. Do I get two extra normal summons?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/swap-frog.html
A: {monsters: [{card: Swap Frog, id: first}, {card: Swap Frog, id: second}], hand: [Celtic Guardian, Treeborn Frog, Dupe Frog]}
play:
  - {summon: Celtic Guardian}
  - {activate: first, effect: return, cost: first}
  - resolve
  - {activate: second, effect: return, cost: second}
  - resolve
  - {summon: Treeborn Frog}
  - {summon: Dupe Frog}
expect: {answer: no, verdict: illegal, stopped_at: 7}
---
id: edison-public-system-down-1
title: Stardust Dragon cannot negate System Down
question: Can Stardust Dragon negate System Down?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/system-down.html
A: {hand: [System Down]}
B: {monsters: [Stardust Dragon, Cyber Dragon]}
play:
  - {activate: System Down}
  - {activate: Stardust Dragon}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-system-down-2
title: System Down banishes Machina Fortress without setting it off
question: System Down banishes Machina Fortress. Does Machina Fortress activate?
asks: {activates: Machina Fortress}
ruleset: edison
source: https://edisonrul.ing/cards/s/system-down.html
A: {hand: [System Down, Celtic Guardian]}
B: {monsters: [Machina Fortress]}
play:
  - {activate: System Down}
expect: {answer: no, B: {banished: [Machina Fortress]}, A: {life: 7000}}
