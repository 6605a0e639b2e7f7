# Disputes at the table in Edison (TCG, April 2010), by card.
# The cases are model-labelled from the cited public rulings: no human judge has checked them.
id: edison-public-fairy-box-1
title: One right call of two is enough with two copies of Fairy Box
question: I have two copies of Fairy Box and call one toss right. How much do I take from Summoned Skull?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/f/fairy-box.html
phase: battle
A: {monsters: [Summoned Skull]}
B: {spells: [{card: Fairy Box, id: first, position: face-up}, {card: Fairy Box, id: second, position: face-up}]}
play:
  - {attack: Summoned Skull}
  - {activate: first, toss: lost}
  - {activate: second, toss: won}
expect: {value: 0}
---
id: edison-public-fairy-box-2
title: Fairy Box takes an equip's ATK away too
question: Fairy Box works on a monster with Axe of Despair. What ATK does it battle with?
asks: {battles-with: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/f/fairy-box.html
phase: battle
A: {monsters: [Celtic Guardian], spells: [{card: Axe of Despair, position: face-up, attached_to: Celtic Guardian}]}
B: {monsters: [Mystical Elf], spells: [{card: Fairy Box, position: face-up}]}
play:
  - {attack: Celtic Guardian, target: Mystical Elf}
  - {activate: Fairy Box, toss: won}
expect: {value: 0}
---
id: edison-public-fairy-box-3
title: Rush Recklessly cannot raise the ATK after Fairy Box
question: Fairy Box works and I use Rush Recklessly in the damage step. What ATK does my monster battle with?
asks: {battles-with: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/f/fairy-box.html
phase: battle
A: {monsters: [Celtic Guardian], hand: [Rush Recklessly]}
B: {monsters: [Mystical Elf], spells: [{card: Fairy Box, position: face-up}]}
play:
  - {attack: Celtic Guardian, target: Mystical Elf}
  - {activate: Fairy Box, toss: won}
  - resolve
  - {activate: Rush Recklessly, target: Celtic Guardian, at: damage-step-start}
expect: {value: 0}
---
id: edison-public-fairy-box-4
title: Injection Fairy Lily can still raise her ATK after Fairy Box
question: Fairy Box works on Injection Fairy Lily, who then pays. What ATK does she battle with?
asks: {battles-with: Injection Fairy Lily}
ruleset: edison
source: https://edisonrul.ing/cards/f/fairy-box.html
phase: battle
A: {monsters: [Injection Fairy Lily]}
B: {monsters: [Mystical Elf], spells: [{card: Fairy Box, position: face-up}]}
play:
  - {attack: Injection Fairy Lily, target: Mystical Elf}
  - {activate: Fairy Box, toss: won}
  - resolve
  - {activate: Injection Fairy Lily}
expect: {value: 3000}
---
id: edison-public-fake-trap-1
title: Fake Trap saves traps from Heavy Storm, but no spells
question: I chain Fake Trap to Heavy Storm. Is my set Book of Moon destroyed?
asks: {destroyed: Book of Moon}
ruleset: edison
source: https://edisonrul.ing/cards/f/fake-trap.html
A: {hand: [Heavy Storm]}
B: {spells: [Fake Trap, Mirror Force, Book of Moon]}
play:
  - {activate: Heavy Storm}
  - {activate: Fake Trap}
expect: {answer: yes, B: {spells: [Mirror Force]}}
---
id: edison-public-fiend-skull-dragon-1
title: A flip effect works if Fiend Skull Dragon is gone when it resolves
question: I flip Man-Eater Bug and chain Book of Moon on Fiend Skull Dragon. Does the Bug work?
asks: {destroyed: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/f/fiend-skull-dragon.html
A: {monsters: [{card: Man-Eater Bug, position: set}], hand: [Book of Moon]}
B: {monsters: [Fiend Skull Dragon, Celtic Guardian]}
play:
  - {flip_summon: Man-Eater Bug}
  - {activate: Man-Eater Bug, target: Celtic Guardian}
  - {activate: Book of Moon, target: Fiend Skull Dragon}
expect: {answer: yes}
---
id: edison-public-fiend-skull-dragon-2
title: Fiend Skull Dragon revived in a chain negates the flip effect
question: I chain Call of the Haunted on Fiend Skull Dragon to Man-Eater Bug. Is the Bug's target destroyed?
asks: {destroyed: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/f/fiend-skull-dragon.html
A: {monsters: [{card: Man-Eater Bug, position: set}]}
B: {monsters: [Celtic Guardian], spells: [Call of the Haunted], graveyard: [Fiend Skull Dragon]}
play:
  - {flip_summon: Man-Eater Bug}
  - {activate: Man-Eater Bug, target: Celtic Guardian}
  - {activate: Call of the Haunted, target: Fiend Skull Dragon}
expect: {answer: no}
---
id: edison-public-fiend-skull-dragon-3
title: Fiend Skull Dragon destroys the Call of the Haunted that revived it, and stays
question: Call of the Haunted revives Fiend Skull Dragon. Is the trap destroyed?
asks: {destroyed: Call of the Haunted}
ruleset: edison
source: https://edisonrul.ing/cards/f/fiend-skull-dragon.html
A: {spells: [Call of the Haunted], graveyard: [Fiend Skull Dragon]}
B: {}
play:
  - {activate: Call of the Haunted, target: Fiend Skull Dragon}
expect: {answer: yes, A: {monsters: [Fiend Skull Dragon]}}
---
id: edison-public-fiend-skull-dragon-4
title: Mirror Force destroys Fiend Skull Dragon
question: Does Fiend Skull Dragon negate Mirror Force?
asks: {negated: Mirror Force}
ruleset: edison
source: https://edisonrul.ing/cards/f/fiend-skull-dragon.html
phase: battle
A: {monsters: [Fiend Skull Dragon]}
B: {spells: [Mirror Force]}
play:
  - {attack: Fiend Skull Dragon}
  - {activate: Mirror Force}
expect: {answer: no, A: {graveyard: [Fiend Skull Dragon]}}
---
id: edison-public-freed-the-matchless-general-1
title: A spell may target Freed, and is negated
question: Does Book of Moon turn Freed the Matchless General face-down?
asks: {turned: Freed the Matchless General}
ruleset: edison
source: https://edisonrul.ing/cards/f/freed-the-matchless-general.html
A: {hand: [Book of Moon]}
B: {monsters: [Freed the Matchless General]}
play:
  - {activate: Book of Moon, target: Freed the Matchless General}
expect: {answer: no, A: {graveyard: [Book of Moon]}}
---
id: edison-public-freed-the-matchless-general-2
title: Freed does not stop a spell that does not target
question: Does Fissure destroy Freed the Matchless General?
asks: {destroyed: Freed the Matchless General}
ruleset: edison
source: https://edisonrul.ing/cards/f/freed-the-matchless-general.html
A: {hand: [Fissure]}
B: {monsters: [Freed the Matchless General]}
play:
  - {activate: Fissure}
expect: {answer: yes}
---
id: edison-public-freed-the-matchless-general-3
title: Freed outlives the D.D.R. that summoned it
question: D.D.R. summons Freed the Matchless General and is negated. Does Freed stay?
asks: {where: Freed the Matchless General, is: field}
ruleset: edison
source: https://edisonrul.ing/cards/f/freed-the-matchless-general.html
A: {hand: [D.D.R. - Different Dimension Reincarnation, Celtic Guardian], banished: [Freed the Matchless General]}
B: {}
play:
  - {activate: D.D.R. - Different Dimension Reincarnation, cost: Celtic Guardian, target: Freed the Matchless General}
expect: {answer: yes, A: {spells: []}}
---
id: edison-public-gearfried-the-iron-knight-1
title: Premature Burial cannot keep Gearfried
question: I revive Gearfried with Premature Burial. Where does it end up?
asks: {where: Gearfried the Iron Knight}
ruleset: edison
source: https://edisonrul.ing/cards/g/gearfried-the-iron-knight.html
A: {hand: [Premature Burial], graveyard: [Gearfried the Iron Knight]}
B: {}
play:
  - {activate: Premature Burial, target: Gearfried the Iron Knight}
expect: {value: graveyard}
---
id: edison-public-gearfried-the-iron-knight-2
title: Snatch Steal does not take Gearfried
question: Does Snatch Steal take control of Gearfried?
asks: {count: monsters, of: A, is: 1}
ruleset: edison
source: https://edisonrul.ing/cards/g/gearfried-the-iron-knight.html
A: {hand: [Snatch Steal]}
B: {monsters: [Gearfried the Iron Knight]}
play:
  - {activate: Snatch Steal, target: Gearfried the Iron Knight}
expect: {answer: no, A: {graveyard: [Snatch Steal]}}
---
id: edison-public-guardian-kayest-1
title: A lone Guardian Kay'est does not block a direct attack
question: The opponent's only monster is Guardian Kay'est. Can I attack directly?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/guardian-kayest.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [Guardian Kay'est]}
play:
  - {attack: Gene-Warped Warwolf}
expect: {answer: yes, B: {life: 6000}}
---
id: edison-public-guardian-kayest-2
title: Creature Swap swaps nothing when Guardian Kay'est is picked
question: I give Guardian Kay'est for Creature Swap. Do I get the opponent's monster?
asks: {changes-sides: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/g/guardian-kayest.html
A: {monsters: [Guardian Kay'est], hand: [Creature Swap]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {activate: Creature Swap}
expect: {answer: no}
---
id: edison-public-heart-of-clear-water-1
title: Heart of Clear Water can be put on a strong monster, and is destroyed at once
question: I equip Heart of Clear Water to Celtic Guardian. Is the equip destroyed?
asks: {destroyed: Heart of Clear Water}
ruleset: edison
source: https://edisonrul.ing/cards/h/heart-of-clear-water.html
A: {hand: [Heart of Clear Water], monsters: [Celtic Guardian]}
B: {}
play:
  - {activate: Heart of Clear Water, target: Celtic Guardian}
expect: {answer: yes}
---
id: edison-public-heart-of-clear-water-2
title: Rush Recklessly breaks Heart of Clear Water
question: Rush Recklessly lifts Mystical Elf to 1500 ATK. Is her Heart of Clear Water destroyed?
asks: {destroyed: Heart of Clear Water}
ruleset: edison
source: https://edisonrul.ing/cards/h/heart-of-clear-water.html
A: {monsters: [Mystical Elf], spells: [{card: Heart of Clear Water, position: face-up, attached_to: Mystical Elf}], hand: [Rush Recklessly]}
B: {}
play:
  - {activate: Rush Recklessly, target: Mystical Elf}
expect: {answer: yes}
---
id: edison-public-heart-of-clear-water-3
title: Heart of Clear Water keeps a monster when its Call of the Haunted goes
question: A revived Mystical Elf has Heart of Clear Water, and Call of the Haunted is destroyed. Is she?
asks: {destroyed: Mystical Elf}
ruleset: edison
source: https://edisonrul.ing/cards/h/heart-of-clear-water.html
A: {hand: [Heart of Clear Water], spells: [Call of the Haunted], graveyard: [Mystical Elf]}
B: {spells: [Mystical Space Typhoon]}
play:
  - {activate: Call of the Haunted, target: Mystical Elf}
  - resolve
  - {activate: Heart of Clear Water, target: Mystical Elf}
  - resolve
  - {activate: Mystical Space Typhoon, target: Call of the Haunted}
expect: {answer: no}
---
id: edison-public-heart-of-clear-water-4
title: Heart of Clear Water does not stop Smashing Ground
question: Does Smashing Ground destroy a monster with Heart of Clear Water?
asks: {destroyed: Mystical Elf}
ruleset: edison
source: https://edisonrul.ing/cards/h/heart-of-clear-water.html
A: {hand: [Smashing Ground]}
B: {monsters: [Mystical Elf], spells: [{card: Heart of Clear Water, position: face-up, attached_to: Mystical Elf}]}
play:
  - {activate: Smashing Ground}
expect: {answer: yes}
---
id: edison-public-helpoemer-1
title: Two copies of Helpoemer take two cards
question: I destroyed two copies of Helpoemer by battle. How many cards are left of my two at the end of the battle phase?
asks: {count: hand, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/h/helpoemer.html
phase: battle
A: {monsters: [Blue-Eyes White Dragon, Summoned Skull], hand: [Celtic Guardian, Celtic Guardian]}
B: {monsters: [{card: Helpoemer, id: first}, {card: Helpoemer, id: second}]}
play:
  - {attack: Blue-Eyes White Dragon, target: first}
  - {attack: Summoned Skull, target: second}
  - {phase: main2}
  - {activate: first, choose: Celtic Guardian}
  - {activate: second}
expect: {value: 0}
---
id: edison-public-helpoemer-2
title: Helpoemer cannot be revived however it got to the graveyard
question: Can Call of the Haunted revive a Helpoemer that was discarded?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/h/helpoemer.html
A: {spells: [Call of the Haunted], graveyard: [Helpoemer]}
B: {}
play:
  - {activate: Call of the Haunted, target: Helpoemer}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-horus-the-black-flame-dragon-lv6-1
title: Horus LV6 cannot be tributed for Ectoplasmer
question: Horus LV6 is my only monster under Ectoplasmer. Is it tributed in my end phase?
asks: {tributed: Horus the Black Flame Dragon LV6}
ruleset: edison
source: https://edisonrul.ing/cards/h/horus-the-black-flame-dragon-lv6.html
A: {monsters: [Horus the Black Flame Dragon LV6], spells: [{card: Ectoplasmer, position: face-up}]}
B: {}
play:
  - {phase: draw}
expect: {answer: no}
---
id: edison-public-horus-the-black-flame-dragon-lv6-2
title: A spell can target Horus LV6 and does nothing
question: Can I activate Book of Moon on Horus LV6?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/h/horus-the-black-flame-dragon-lv6.html
A: {hand: [Book of Moon]}
B: {monsters: [Horus the Black Flame Dragon LV6]}
play:
  - {activate: Book of Moon, target: Horus the Black Flame Dragon LV6}
expect: {answer: yes, B: {monsters: [{card: Horus the Black Flame Dragon LV6, position: attack}]}}
---
id: edison-public-horus-the-black-flame-dragon-lv6-3
title: Horus LV6 can be the cost of Level Up!
question: Can I send Horus LV6 for Level Up! although spells do not affect it?
asks: {summoned: Horus the Black Flame Dragon LV8}
ruleset: edison
source: https://edisonrul.ing/cards/h/horus-the-black-flame-dragon-lv6.html
A: {monsters: [Horus the Black Flame Dragon LV6], hand: [Level Up!], deck: [Horus the Black Flame Dragon LV8, 10]}
B: {}
play:
  - {activate: Level Up!, cost: Horus the Black Flame Dragon LV6}
expect: {answer: yes}
---
id: edison-public-horus-the-black-flame-dragon-lv6-4
title: Horus LV6 cannot leave with no LV8 to summon
question: Horus LV6 won a battle, but I have no LV8 in my hand or deck. Can I send it to the graveyard?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/h/horus-the-black-flame-dragon-lv6.html
phase: battle
A: {monsters: [Horus the Black Flame Dragon LV6]}
B: {monsters: [Celtic Guardian]}
play:
  - {attack: Horus the Black Flame Dragon LV6, target: Celtic Guardian}
  - {phase: end}
  - {activate: Horus the Black Flame Dragon LV6}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-mausoleum-of-the-emperor-1
title: A Monarch from Mausoleum gets no effect
question: I summon Caius with Mausoleum of the Emperor. Does it banish a card?
asks: {activates: Caius the Shadow Monarch}
ruleset: edison
source: https://edisonrul.ing/cards/m/mausoleum-of-the-emperor.html
A: {spells: [{card: Mausoleum of the Emperor, position: face-up}], hand: [Caius the Shadow Monarch]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Mausoleum of the Emperor, effect: 2, choose: Caius the Shadow Monarch}
expect: {answer: no, A: {life: 7000, monsters: [Caius the Shadow Monarch]}}
---
id: edison-public-mausoleum-of-the-emperor-2
title: Solemn Judgment cannot negate a summon by Mausoleum
question: Can Solemn Judgment negate the monster that Mausoleum of the Emperor summons?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/mausoleum-of-the-emperor.html
A: {spells: [{card: Mausoleum of the Emperor, position: face-up}], hand: [Summoned Skull]}
B: {spells: [Solemn Judgment]}
play:
  - {activate: Mausoleum of the Emperor, effect: 2, choose: Summoned Skull}
  - {activate: Solemn Judgment}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-mausoleum-of-the-emperor-3
title: Torrential Tribute can answer a summon by Mausoleum
question: Can I use Torrential Tribute on the monster that Mausoleum of the Emperor summons?
asks: {destroyed: Summoned Skull}
ruleset: edison
source: https://edisonrul.ing/cards/m/mausoleum-of-the-emperor.html
A: {spells: [{card: Mausoleum of the Emperor, position: face-up}], hand: [Summoned Skull]}
B: {spells: [Torrential Tribute]}
play:
  - {activate: Mausoleum of the Emperor, effect: 2, choose: Summoned Skull}
  - {activate: Torrential Tribute}
expect: {answer: yes}
---
id: edison-public-mausoleum-of-the-emperor-4
title: Mausoleum uses up the turn's normal summon
question: Can I normal summon again after using Mausoleum of the Emperor?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/mausoleum-of-the-emperor.html
A: {spells: [{card: Mausoleum of the Emperor, position: face-up}], hand: [Summoned Skull, Celtic Guardian]}
B: {}
play:
  - {activate: Mausoleum of the Emperor, effect: 2, choose: Summoned Skull}
  - {summon: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-nightmare-wheel-1
title: Nightmare Wheel stops an attack that is under way
question: I activate Nightmare Wheel on the attacking monster. Does the attack go through?
asks: {damaged: B}
ruleset: edison
source: https://edisonrul.ing/cards/n/nightmare-wheel.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {spells: [Nightmare Wheel]}
play:
  - {attack: Gene-Warped Warwolf}
  - {activate: Nightmare Wheel, target: Gene-Warped Warwolf}
expect: {answer: no}
---
id: edison-public-nightmare-wheel-2
title: Nightmare Wheel holds on to a monster that is turned face-down
question: The monster under Nightmare Wheel is turned face-down. Do I still take damage?
asks: {damaged: A}
ruleset: edison
source: https://edisonrul.ing/cards/n/nightmare-wheel.html
A: {monsters: [Gene-Warped Warwolf], hand: [Book of Moon]}
B: {spells: [Nightmare Wheel]}
play:
  - {activate: Nightmare Wheel, target: Gene-Warped Warwolf}
  - resolve
  - {activate: Book of Moon, target: Gene-Warped Warwolf}
  - {phase: draw}
  - {phase: main}
expect: {answer: yes, A: {life: 7500}}
---
id: edison-public-nightmare-wheel-3
title: Nightmare Wheel stays on the field if its monster leaves under Royal Decree
question: The monster under Nightmare Wheel is tributed while Royal Decree is face-up. Is Nightmare Wheel destroyed?
asks: {destroyed: Nightmare Wheel}
ruleset: edison
source: https://edisonrul.ing/cards/n/nightmare-wheel.html
A: {monsters: [Gene-Warped Warwolf], hand: [Summoned Skull], spells: [Royal Decree]}
B: {spells: [Nightmare Wheel]}
play:
  - {activate: Nightmare Wheel, target: Gene-Warped Warwolf}
  - resolve
  - {activate: Royal Decree}
  - resolve
  - {summon: Summoned Skull, tribute: Gene-Warped Warwolf}
expect: {answer: no}
---
id: edison-public-nimble-momonga-1
title: A stolen Nimble Momonga gains life for its owner
question: I control the opponent's Nimble Momonga and it is destroyed by battle. Do they gain the life?
asks: {gains-life: B}
ruleset: edison
source: https://edisonrul.ing/cards/n/nimble-momonga.html
phase: battle
A: {monsters: [{card: Nimble Momonga, owner: B}]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {attack: Nimble Momonga, target: Gene-Warped Warwolf}
expect: {answer: yes, B: {life: 9000}}
---
id: edison-public-pineapple-blast-1
title: Pineapple Blast destroys everything when its user has no monster left
question: Trap Hole is chained to Pineapple Blast and destroys my only monster. Are all the opponent's monsters destroyed?
asks: {count: monsters, of: B, is: 0}
ruleset: edison
source: https://edisonrul.ing/cards/p/pineapple-blast.html
A: {hand: [Celtic Guardian], spells: [Pineapple Blast]}
B: {monsters: [Gene-Warped Warwolf, Mystical Elf], spells: [Trap Hole]}
play:
  - {summon: Celtic Guardian}
  - {activate: Pineapple Blast}
  - {activate: Trap Hole}
expect: {answer: yes, chains: [[Pineapple Blast, Trap Hole]]}
---
id: edison-public-reverse-trap-1
title: A second Reverse Trap does not turn things back
question: Two copies of Reverse Trap resolve. What is the ATK of Celtic Guardian with Axe of Despair?
asks: {atk: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/r/reverse-trap.html
A: {monsters: [Celtic Guardian], spells: [{card: Axe of Despair, position: face-up, attached_to: Celtic Guardian}]}
B: {spells: [{card: Reverse Trap, id: first}, {card: Reverse Trap, id: second}]}
play:
  - {activate: first}
  - resolve
  - {activate: second}
expect: {value: 400}
---
id: edison-public-reverse-trap-2
title: Reverse Trap cannot be activated in the damage step
question: Can I use Reverse Trap in the damage step?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/r/reverse-trap.html
phase: battle
A: {monsters: [Celtic Guardian], spells: [{card: Axe of Despair, position: face-up, attached_to: Celtic Guardian}]}
B: {monsters: [Mystical Elf], spells: [Reverse Trap]}
play:
  - {attack: Celtic Guardian, target: Mystical Elf}
  - {activate: Reverse Trap, at: damage-step-start}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-reverse-trap-3
title: Reverse Trap leaves a halving alone
question: Shrink halved Celtic Guardian. What is its ATK after Reverse Trap?
asks: {atk: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/r/reverse-trap.html
A: {monsters: [Celtic Guardian], spells: [Reverse Trap]}
B: {spells: [Shrink]}
play:
  - {activate: Shrink, target: Celtic Guardian}
  - resolve
  - {activate: Reverse Trap}
expect: {value: 700}
---
id: edison-public-stumbling-1
title: Stumbling takes away the priority for an ignition effect
question: I summon Exiled Force under Stumbling. Can I use its effect before Trap Hole?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/stumbling.html
A: {hand: [Exiled Force]}
B: {monsters: [Gene-Warped Warwolf], spells: [{card: Stumbling, position: face-up}, Trap Hole]}
play:
  - {summon: Exiled Force}
  - {activate: Exiled Force, target: Gene-Warped Warwolf, at: summon-response}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-stumbling-2
title: Stumbling triggers for a summon at chain link 2
question: Call of the Haunted revives a monster at chain link 2 under Stumbling. What is its position?
asks: {position: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/s/stumbling.html
A: {hand: [Upstart Goblin], spells: [Call of the Haunted], graveyard: [Celtic Guardian]}
B: {spells: [{card: Stumbling, position: face-up}]}
play:
  - {activate: Upstart Goblin}
  - {activate: Call of the Haunted, target: Celtic Guardian}
expect: {value: defense}
---
id: edison-public-stumbling-3
title: Stumbling does nothing once it is destroyed in the chain
question: I chain Mystical Space Typhoon to the effect of Stumbling. What is my monster's position?
asks: {position: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/s/stumbling.html
A: {hand: [Celtic Guardian, Mystical Space Typhoon]}
B: {spells: [{card: Stumbling, position: face-up}]}
play:
  - {summon: Celtic Guardian}
  - {activate: Stumbling}
  - {activate: Mystical Space Typhoon, target: Stumbling}
expect: {value: attack}
---
id: edison-public-the-dark-door-1
title: One monster may attack twice under The Dark Door
question: Can Hayabusa Knight make both of its attacks under The Dark Door?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/the-dark-door.html
phase: battle
A: {monsters: [Hayabusa Knight]}
B: {spells: [{card: The Dark Door, position: face-up}]}
play:
  - {attack: Hayabusa Knight}
  - {attack: Hayabusa Knight}
expect: {answer: yes}
---
id: edison-public-turbo-warrior-1
title: Turbo Warrior does not halve a set synchro monster
question: Turbo Warrior attacks a face-down Stardust Dragon. Does its effect activate?
asks: {activates: Turbo Warrior}
ruleset: edison
source: https://edisonrul.ing/cards/t/turbo-warrior.html
phase: battle
A: {monsters: [Turbo Warrior]}
B: {monsters: [{card: Stardust Dragon, position: set}]}
play:
  - {attack: Turbo Warrior, target: Stardust Dragon}
expect: {answer: no}
---
id: edison-public-vandalgyon-the-dark-dragon-lord-1
title: Only one Van'Dalgyon comes down for a negation
question: I hold two copies of Van'Dalgyon and negate a spell. Can I summon both?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/v/vandalgyon-the-dark-dragon-lord.html
A: {hand: [Smashing Ground]}
B: {monsters: [Celtic Guardian], hand: [{card: Van'Dalgyon the Dark Dragon Lord, id: first}, {card: Van'Dalgyon the Dark Dragon Lord, id: second}], spells: [Dark Bribe]}
play:
  - {activate: Smashing Ground}
  - {activate: Dark Bribe}
  - {activate: first}
  - {activate: second}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-public-vandalgyon-the-dark-dragon-lord-2
title: Van'Dalgyon cannot come down in the damage step
question: Divine Wrath negates a flip effect in the damage step. Can I summon Van'Dalgyon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/v/vandalgyon-the-dark-dragon-lord.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], hand: [Van'Dalgyon the Dark Dragon Lord, Celtic Guardian], spells: [Divine Wrath]}
B: {monsters: [{card: Man-Eater Bug, position: set}]}
play:
  - {attack: Gene-Warped Warwolf, target: Man-Eater Bug}
  - {activate: Man-Eater Bug, target: Gene-Warped Warwolf}
  - {activate: Divine Wrath, cost: Celtic Guardian}
  - {activate: Van'Dalgyon the Dark Dragon Lord}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-public-vandalgyon-the-dark-dragon-lord-3
title: Van'Dalgyon cannot come down when Magic Drain is paid off
question: The opponent discards a spell for my Magic Drain. Can I summon Van'Dalgyon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/v/vandalgyon-the-dark-dragon-lord.html
A: {hand: [Upstart Goblin, Book of Moon]}
B: {hand: [Van'Dalgyon the Dark Dragon Lord], spells: [Magic Drain]}
play:
  - {activate: Upstart Goblin}
  - {activate: Magic Drain, choose: Book of Moon}
  - {activate: Van'Dalgyon the Dark Dragon Lord}
expect: {answer: no, verdict: illegal, stopped_at: 3}
