# Public rulings by card: V to Z. The cases are model-labelled: no human judge has checked them.
id: edison-drawn-vampire-lord-142
title: Vampire Lord does not return if it died on the other side
question: My opponent controls my Vampire Lord and destroys it with Dark Hole. Does it return?
source: https://edisonrul.ing/cards/v/vampire-lord.html
ruleset: edison
turn: B
B: {monsters: [{card: Vampire Lord, owner: A}], hand: [Dark Hole]}
play:
  - {activate: Dark Hole}
  - {phase: draw}
  - {phase: main}
  - {phase: draw}
  - {phase: main}
asks: {summoned: Vampire Lord}
expect: {answer: no}
---
id: edison-drawn-vampire-lord-23
title: Vampire Lord returns after being destroyed in the hand
question: My opponent's Crush Card Virus destroys Vampire Lord in my hand. Does it come back in my next Standby Phase?
source: https://edisonrul.ing/cards/v/vampire-lord.html
ruleset: edison
turn: B
A: {hand: [Vampire Lord]}
B: {monsters: [Kuriboh], spells: [Crush Card Virus]}
play:
  - {activate: Crush Card Virus, cost: Kuriboh}
  - {phase: draw}
  - {phase: main}
asks: {summoned: Vampire Lord}
expect: {answer: yes}
---
id: edison-drawn-vampire-lord-78
title: Vampire Lord forgets an earlier destruction once revived
question: Vampire Lord dies to my opponent's effect, is revived, then dies in battle that turn. Where is it after the standby phase in which it would return?
source: https://edisonrul.ing/cards/v/vampire-lord.html
ruleset: edison
turn: B
A: {monsters: [Vampire Lord], spells: [Call of the Haunted]}
B: {monsters: [Blue-Eyes White Dragon], hand: [Fissure]}
play:
  - {activate: Fissure}
  - resolve
  - {activate: Call of the Haunted, target: Vampire Lord}
  - {phase: battle}
  - {attack: Blue-Eyes White Dragon, target: Vampire Lord}
  - {phase: draw}
  - {phase: main}
asks: {where: Vampire Lord}
expect: {value: graveyard}
---
id: edison-public-vampire-lord-1
title: Vampire Lord returns after Solemn Judgment negates its summon
question: The opponent's Solemn Judgment negates Vampire Lord's tribute summon. Does it return in my next standby phase?
asks: {where: Vampire Lord, is: field}
ruleset: edison
source: https://edisonrul.ing/cards/v/vampire-lord.html
A: {hand: [Vampire Lord], monsters: [Celtic Guardian]}
B: {spells: [Solemn Judgment]}
play:
  - {summon: Vampire Lord, tribute: Celtic Guardian}
  - {activate: Solemn Judgment}
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
expect: {answer: yes}
---
id: edison-public-vampire-lord-2
title: Vampire Lord does not return when its own Call of the Haunted destroys it
question: The opponent destroys the Call of the Haunted that holds Vampire Lord. Where is Vampire Lord after the standby phase in which it would return?
asks: {where: Vampire Lord}
ruleset: edison
source: https://edisonrul.ing/cards/v/vampire-lord.html
A: {graveyard: [Vampire Lord], spells: [Call of the Haunted]}
B: {spells: [Mystical Space Typhoon]}
play:
  - {activate: Call of the Haunted, target: Vampire Lord}
  - resolve
  - {activate: Mystical Space Typhoon, target: Call of the Haunted}
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
expect: {value: graveyard}
---
id: edison-public-vampire-lord-3
title: Vampire Lord returns under Necrovalley
question: The opponent's Smashing Ground destroys Vampire Lord under Necrovalley. Does it return?
asks: {summoned: Vampire Lord}
ruleset: edison
source: https://edisonrul.ing/cards/v/vampire-lord.html
A: {hand: [Smashing Ground], spells: [{card: Necrovalley, position: face-up}]}
B: {monsters: [Vampire Lord]}
play:
  - {activate: Smashing Ground}
  - {phase: draw}
  - {phase: main}
expect: {answer: yes}
---
id: edison-public-vampire-lord-4
title: Vampire Lord does not return if it was destroyed on the opponent's side
question: The opponent takes my Vampire Lord and destroys it with their own card. Does it return?
asks: {summoned: Vampire Lord}
ruleset: edison
source: https://edisonrul.ing/cards/v/vampire-lord.html
A: {hand: [Brain Control, Celtic Guardian], spells: [Raigeki Break]}
B: {monsters: [Vampire Lord]}
play:
  - {activate: Brain Control, target: Vampire Lord}
  - resolve
  - {activate: Raigeki Break, cost: Celtic Guardian, target: Vampire Lord}
  - {phase: draw}
  - {phase: main}
expect: {answer: no}
---
id: edison-public-vampire-lord-5
title: Royal Oppression keeps Vampire Lord down for good
question: Royal Oppression negates Vampire Lord's return. Does it try again in a later turn?
asks: {summoned: Vampire Lord}
ruleset: edison
source: https://edisonrul.ing/cards/v/vampire-lord.html
A: {hand: [Smashing Ground], spells: [{card: Royal Oppression, position: face-up}]}
B: {monsters: [Vampire Lord]}
play:
  - {activate: Smashing Ground}
  - {phase: draw}
  - {phase: standby}
  - {activate: Vampire Lord}
  - {activate: Royal Oppression}
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
expect: {answer: no}
---
id: edison-drawn-vandalgyon-the-dark-dragon-lord-21
title: Van'Dalgyon's two effects can be ordered freely
question: Vanity's Call negates a spell and a trap of my opponent. Can Van'Dalgyon destroy as link 1 and burn as link 2?
source: https://edisonrul.ing/cards/v/vandalgyon-the-dark-dragon-lord.html
ruleset: edison
turn: B
A: {hand: [Van'Dalgyon the Dark Dragon Lord], spells: [Jar of Greed, Vanity's Call]}
B: {hand: [Pot of Greed], spells: [Dark Bribe], monsters: [Battle Ox]}
play:
  - {activate: Pot of Greed}
  - {activate: Jar of Greed}
  - {activate: Dark Bribe}
  - {activate: Vanity's Call}
  - resolve
  - {activate: Van'Dalgyon the Dark Dragon Lord}
  - resolve
  - {activate: Van'Dalgyon the Dark Dragon Lord, target: Battle Ox}
  - {activate: Van'Dalgyon the Dark Dragon Lord}
asks: {destroyed: Battle Ox}
expect: {answer: yes, B: {life: 6500}}
---
id: edison-drawn-vandalgyon-the-dark-dragon-lord-33
title: Van'Dalgyon uses an effect for each kind of card negated
question: Vanity's Call negates a spell and a trap of my opponent. Does Van'Dalgyon both burn and destroy?
source: https://edisonrul.ing/cards/v/vandalgyon-the-dark-dragon-lord.html
ruleset: edison
turn: B
A: {hand: [Van'Dalgyon the Dark Dragon Lord], spells: [Jar of Greed, Vanity's Call]}
B: {hand: [Pot of Greed], spells: [Dark Bribe], monsters: [Battle Ox]}
play:
  - {activate: Pot of Greed}
  - {activate: Jar of Greed}
  - {activate: Dark Bribe}
  - {activate: Vanity's Call}
  - resolve
  - {activate: Van'Dalgyon the Dark Dragon Lord}
  - resolve
  - {activate: Van'Dalgyon the Dark Dragon Lord, effect: damage}
  - {activate: Van'Dalgyon the Dark Dragon Lord, target: Battle Ox}
asks: {destroyed: Battle Ox}
expect: {answer: yes, B: {life: 6500}}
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
---
id: sample-b-43-verdant-sanctuary
title: Verdant Sanctuary ignores an Insect destroyed as an equip card
question: Is the last play legal?
asks: {legal: 4}
ruleset: edison
source: https://edisonrul.ing/cards/v/verdant-sanctuary.html
A: {monsters: [Relinquished], hand: [Mystical Space Typhoon]}
B: {monsters: [Basic Insect], spells: [{card: Verdant Sanctuary, position: face-up}], deck: [Man-Eater Bug, 5]}
play:
  - {activate: Relinquished, target: Basic Insect}
  - resolve
  - {activate: Mystical Space Typhoon, target: Basic Insect}
  - {activate: Verdant Sanctuary, choose: Man-Eater Bug}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-drawn-vicious-claw-1
title: A borrowed Vicious Claw returns to its owner and works for its user
question: My opponent had equipped my Vicious Claw, and it returns to the hand. How many copies go to my hand?
source: https://edisonrul.ing/cards/v/vicious-claw.html
ruleset: edison
phase: battle
A: {monsters: [Summoned Skull, Battle Ox]}
B: {monsters: [Celtic Guardian], spells: [{card: Vicious Claw, position: face-up, attached_to: Celtic Guardian, owner: A}]}
play:
  - {attack: Summoned Skull, target: Celtic Guardian}
  - {choose: Battle Ox, by: B}
asks: {count: hand, of: A, card: Vicious Claw}
expect: {value: 1, A: {life: 7400}}
---
id: edison-drawn-volcanic-counter-1
title: Volcanic Counter activates with no other FIRE monster
question: Does Volcanic Counter activate when it is alone in my graveyard?
source: https://edisonrul.ing/cards/v/volcanic-counter.html
ruleset: edison
phase: battle
A: {monsters: [Celtic Guardian]}
B: {graveyard: [Volcanic Counter]}
play:
  - {attack: Celtic Guardian}
asks: {activates: Volcanic Counter}
expect: {answer: yes, A: {life: 8000}, B: {banished: [Volcanic Counter]}}
---
id: sample-b-73-volcanic-shell
title: Volcanic Shell searches from the graveyard
question: Where does the second Volcanic Shell end up?
asks: {where: two}
ruleset: edison
source: https://edisonrul.ing/cards/v/volcanic-shell.html
A: {graveyard: [{card: Volcanic Shell, id: one}], deck: [{card: Volcanic Shell, id: two}, 5]}
play:
  - {activate: one}
expect: {value: hand}
---
id: edison-drawn-waboku-64
title: Waboku makes a tie one-sided
question: Equal monsters battle and the defender used Waboku. Is the attacker destroyed?
source: https://edisonrul.ing/cards/w/waboku.html
ruleset: edison
phase: battle
A: {monsters: [{card: Mega Thunderball, id: one}]}
B: {monsters: [{card: Mega Thunderball, id: two}], spells: [Waboku]}
play:
  - {attack: one, target: two}
  - {activate: Waboku}
asks: {destroyed: one}
expect: {answer: yes, B: {monsters: [Mega Thunderball]}}
---
id: sample-b-94-weapon-change
title: Weapon Change still applies after DNA Surgery
question: What is the ATK of Celtic Guardian?
asks: {atk: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/w/weapon-change.html
phase: standby
A: {monsters: [Celtic Guardian], spells: [{card: Weapon Change, position: face-up}]}
B: {spells: [DNA Surgery]}
play:
  - {activate: Weapon Change, target: Celtic Guardian}
  - {activate: DNA Surgery, choose: Dragon}
expect: {value: 1200}
---
id: edison-drawn-white-potan-1
title: White Potan as a tuner protects itself
question: Is a White Potan that became a tuner destroyed by battle?
source: https://edisonrul.ing/cards/w/white-potan.html
ruleset: edison
A: {monsters: [White Potan], hand: [Lightwave Tuning], spells: [Give and Take], graveyard: [Giant Soldier of Stone]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Give and Take, target: [Giant Soldier of Stone, White Potan]}
  - resolve
  - {activate: Lightwave Tuning, target: White Potan}
  - {phase: battle}
  - {attack: White Potan, target: Celtic Guardian}
asks: {destroyed: White Potan}
expect: {answer: no}
---
id: edison-drawn-winged-kuriboh-1
title: Winged Kuriboh protects after it is banished
question: Do I take battle damage after Disappear banishes my destroyed Winged Kuriboh?
source: https://edisonrul.ing/cards/w/winged-kuriboh.html
ruleset: edison
phase: battle
A: {monsters: [Celtic Guardian, Gemini Elf], spells: [Disappear]}
B: {monsters: [{card: Winged Kuriboh, position: defense}]}
play:
  - {attack: Celtic Guardian, target: Winged Kuriboh}
  - {activate: Disappear, target: Winged Kuriboh}
  - {attack: Gemini Elf}
asks: {damaged: B}
expect: {answer: no}
---
id: edison-drawn-winged-kuriboh-lv10-256
title: Winged Kuriboh LV10 is tributed as a cost
question: Is Winged Kuriboh LV10 tributed even if its effect is negated?
source: https://edisonrul.ing/cards/w/winged-kuriboh-lv10.html
ruleset: edison
phase: battle
A: {monsters: [Battle Ox], spells: [Divine Wrath], hand: [Celtic Guardian]}
B: {monsters: [Winged Kuriboh LV10]}
play:
  - {attack: Battle Ox, target: Winged Kuriboh LV10}
  - {activate: Winged Kuriboh LV10}
  - {activate: Divine Wrath, cost: Celtic Guardian}
asks: {tributed: Winged Kuriboh LV10}
expect: {answer: yes, A: {life: 8000}}
---
id: sample-b-14-winged-rhynos
title: Winged Rhynos cannot be chained to a counter trap
question: Is the last play legal?
asks: {legal: 3}
ruleset: edison
source: https://edisonrul.ing/cards/w/winged-rhynos.html
A: {monsters: [Winged Rhynos], hand: [Pot of Greed]}
B: {spells: [Solemn Judgment]}
play:
  - {activate: Pot of Greed}
  - {activate: Solemn Judgment}
  - {activate: Winged Rhynos}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: sample-b-22-wonder-clover
title: Wonder Clover cannot target a monster that already attacks twice
question: Is the last play legal?
asks: {legal: 1}
ruleset: edison
source: https://edisonrul.ing/cards/w/wonder-clover.html
A: {monsters: [Celtic Guardian], spells: [{card: Twin Swords of Flashing Light - Tryce, attached_to: Celtic Guardian, position: face-up}], hand: [Wonder Clover, Botanical Lion]}
play:
  - {activate: Wonder Clover, target: Celtic Guardian, cost: Botanical Lion}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-drawn-wynn-the-wind-charmer-1
title: Wynn takes nothing if her target is set
question: Does Wynn the Wind Charmer take a monster that Book of Moon sets in response?
source: https://edisonrul.ing/cards/w/wynn-the-wind-charmer.html
ruleset: edison
A: {monsters: [{card: Wynn the Wind Charmer, position: set}]}
B: {monsters: [Luster Dragon], spells: [Book of Moon]}
play:
  - {flip_summon: Wynn}
  - {activate: Wynn, target: Luster Dragon}
  - {activate: Book of Moon, target: Luster Dragon}
asks: {changes-sides: Luster Dragon}
expect: {answer: no}
---
id: edison-public-x-saber-urbellum-1
title: Urbellum still takes a card after Gorz leaves the hand
question: X-Saber Urbellum attacks directly against four cards in hand, and Gorz is chained. Does a card still go on the deck?
asks: {to-deck: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/x/x-saber-urbellum.html
phase: battle
A: {monsters: [X-Saber Urbellum]}
B: {hand: [Gorz the Emissary of Darkness, Celtic Guardian, Gene-Warped Warwolf, Mystical Elf]}
play:
  - {attack: X-Saber Urbellum}
  - {activate: X-Saber Urbellum, choose: Celtic Guardian}
  - {activate: Gorz the Emissary of Darkness, effect: summon}
expect: {answer: yes, B: {hand: [Gene-Warped Warwolf, Mystical Elf]}}
---
id: edison-public-x-saber-urbellum-2
title: Urbellum does not trigger against three cards in hand
question: X-Saber Urbellum deals damage while the opponent holds three cards. Does it activate?
asks: {activates: X-Saber Urbellum}
ruleset: edison
source: https://edisonrul.ing/cards/x/x-saber-urbellum.html
phase: battle
A: {monsters: [X-Saber Urbellum]}
B: {hand: [Celtic Guardian, Gene-Warped Warwolf, Mystical Elf]}
play:
  - {attack: X-Saber Urbellum}
expect: {answer: no}
---
id: edison-public-xx-saber-faultroll-1
title: Gottoms' Emergency Call cannot revive Faultroll
question: Can Gottoms' Emergency Call bring back XX-Saber Faultroll?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/x/xx-saber-faultroll.html
A: {monsters: [X-Saber Airbellum, X-Saber Anu Piranha], spells: [Gottoms' Emergency Call], graveyard: [{card: XX-Saber Faultroll, summoned: own-way}, X-Saber Galahad]}
play:
  - {activate: Gottoms' Emergency Call, target: [XX-Saber Faultroll, X-Saber Galahad]}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-xx-saber-faultroll-2
title: Each Faultroll revives once in a turn
question: I have two copies of XX-Saber Faultroll. Can both revive a monster in the same turn?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/x/xx-saber-faultroll.html
A: {monsters: [XX-Saber Faultroll, XX-Saber Faultroll], graveyard: [X-Saber Airbellum, XX-Saber Fulhelmknight]}
play:
  - {activate: XX-Saber Faultroll, target: X-Saber Airbellum}
  - resolve
  - {activate: XX-Saber Faultroll (2), target: XX-Saber Fulhelmknight}
expect: {answer: yes, A: {monsters: [XX-Saber Faultroll, XX-Saber Faultroll, X-Saber Airbellum, XX-Saber Fulhelmknight]}}
---
id: edison-public-xx-saber-faultroll-3
title: Necrovalley stops Faultroll's revival
question: Does XX-Saber Faultroll revive an X-Saber under Necrovalley?
asks: {summoned: X-Saber Airbellum}
ruleset: edison
source: https://edisonrul.ing/cards/x/xx-saber-faultroll.html
A: {monsters: [XX-Saber Faultroll], graveyard: [X-Saber Airbellum]}
B: {spells: [{card: Necrovalley, position: face-up}]}
play:
  - {activate: XX-Saber Faultroll, target: X-Saber Airbellum}
expect: {answer: no}
---
id: edison-public-xx-saber-faultroll-4
title: Skill Drain does not make Faultroll revivable
question: Skill Drain is face-up. Can Call of the Haunted bring back XX-Saber Faultroll?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/x/xx-saber-faultroll.html
A: {monsters: [X-Saber Airbellum, X-Saber Anu Piranha], spells: [Call of the Haunted, {card: Skill Drain, position: face-up}], graveyard: [XX-Saber Faultroll]}
play:
  - {activate: Call of the Haunted, target: XX-Saber Faultroll}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-xx-saber-fulhelmknight-1
title: Fulhelmknight revives although Ryko destroys it
question: XX-Saber Fulhelmknight attacks a set Ryko, which destroys it. Do I still revive an X-Saber?
asks: {summoned: X-Saber Airbellum}
ruleset: edison
source: https://edisonrul.ing/cards/x/xx-saber-fulhelmknight.html
phase: battle
A: {monsters: [XX-Saber Fulhelmknight], graveyard: [X-Saber Airbellum]}
B: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}
play:
  - {attack: XX-Saber Fulhelmknight, target: 'Ryko, Lightsworn Hunter'}
  - {activate: 'Ryko, Lightsworn Hunter', target: XX-Saber Fulhelmknight}
  - {activate: XX-Saber Fulhelmknight, effect: revive, target: X-Saber Airbellum}
expect: {answer: yes, A: {monsters: [X-Saber Airbellum]}}
---
id: edison-public-xx-saber-fulhelmknight-2
title: Fulhelmknight revives although the beaten monster is banished
question: XX-Saber Fulhelmknight destroys a defender under Dimensional Fissure. Do I still revive?
asks: {summoned: X-Saber Airbellum}
ruleset: edison
source: https://edisonrul.ing/cards/x/xx-saber-fulhelmknight.html
phase: battle
A: {monsters: [XX-Saber Fulhelmknight], graveyard: [X-Saber Airbellum]}
B: {monsters: [{card: Celtic Guardian, position: defense}], spells: [{card: Dimensional Fissure, position: face-up}]}
play:
  - {attack: XX-Saber Fulhelmknight, target: Celtic Guardian}
  - {activate: XX-Saber Fulhelmknight, effect: revive, target: X-Saber Airbellum}
expect: {answer: yes, B: {banished: [Celtic Guardian]}}
---
id: edison-public-xx-saber-fulhelmknight-3
title: Fulhelmknight's negation does not come back in a later turn
question: XX-Saber Fulhelmknight negated an attack two turns ago. Can it negate another?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/x/xx-saber-fulhelmknight.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [XX-Saber Fulhelmknight]}
play:
  - {attack: Gene-Warped Warwolf, target: XX-Saber Fulhelmknight}
  - {activate: XX-Saber Fulhelmknight, effect: negate}
  - {phase: draw}
  - {phase: draw}
  - {phase: battle}
  - {attack: Gene-Warped Warwolf, target: XX-Saber Fulhelmknight}
  - {activate: XX-Saber Fulhelmknight, effect: negate}
expect: {answer: no, verdict: illegal, stopped_at: 7}
---
id: edison-public-xx-saber-fulhelmknight-4
title: Fulhelmknight negates again after it has been face-down
question: XX-Saber Fulhelmknight used its negation, was set by Book of Moon and has been flipped. Can it negate again?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/x/xx-saber-fulhelmknight.html
phase: battle
A: {monsters: [Gene-Warped Warwolf, Kuriboh, Summoned Skull]}
B: {monsters: [XX-Saber Fulhelmknight], spells: [Book of Moon]}
play:
  - {attack: Gene-Warped Warwolf, target: XX-Saber Fulhelmknight}
  - {activate: XX-Saber Fulhelmknight, effect: negate}
  - resolve
  - {activate: Book of Moon, target: XX-Saber Fulhelmknight}
  - {attack: Kuriboh, target: XX-Saber Fulhelmknight}
  - {attack: Summoned Skull, target: XX-Saber Fulhelmknight}
  - {activate: XX-Saber Fulhelmknight, effect: negate}
expect: {answer: yes, B: {monsters: [XX-Saber Fulhelmknight]}}
---
id: edison-public-xx-saber-hyunlei-1
title: Hyunlei destroys the targets that are left
question: One of XX-Saber Hyunlei's targets leaves the field in response. Is the other still destroyed?
asks: {destroyed: Mirror Force}
ruleset: edison
source: https://edisonrul.ing/cards/x/xx-saber-hyunlei.html
A: {monsters: [Plaguespreader Zombie, X-Saber Anu Piranha], extra: [XX-Saber Hyunlei], spells: [Mystical Space Typhoon]}
B: {spells: [Mirror Force, Dimensional Prison]}
play:
  - {special_summon: XX-Saber Hyunlei, cost: [Plaguespreader Zombie, X-Saber Anu Piranha]}
  - {activate: XX-Saber Hyunlei, target: [Mirror Force, Dimensional Prison]}
  - {activate: Mystical Space Typhoon, target: Dimensional Prison}
expect: {answer: yes}
---
id: edison-public-xx-saber-ragigura-1
title: Ragigura returns an XX-Saber
question: Can XX-Saber Ragigura return Faultroll?
asks: {to-hand: XX-Saber Faultroll}
ruleset: edison
source: https://edisonrul.ing/cards/x/xx-saber-ragigura.html
A: {hand: [XX-Saber Ragigura], graveyard: [XX-Saber Faultroll]}
play:
  - {summon: XX-Saber Ragigura}
  - {activate: XX-Saber Ragigura, target: XX-Saber Faultroll}
expect: {answer: yes}
---
id: edison-drawn-yellow-gadget-264
title: Yellow Gadget misses the timing at link 2
question: I revive Yellow Gadget at chain link 2. Can it search?
source: https://edisonrul.ing/cards/y/yellow-gadget.html
ruleset: edison
A: {spells: [Waboku, Call of the Haunted], graveyard: [Yellow Gadget], deck: [Green Gadget, 5]}
play:
  - {activate: Waboku}
  - {activate: Call of the Haunted, target: Yellow Gadget}
  - resolve
  - {activate: Yellow Gadget}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-public-yellow-gadget-1
title: Yellow Gadget misses the timing when it is revived at chain link 2
question: I chain Call of the Haunted on Yellow Gadget to Smashing Ground. Can it search?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/y/yellow-gadget.html
A: {hand: [Smashing Ground], spells: [Call of the Haunted], graveyard: [Yellow Gadget], deck: [Green Gadget, 10]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Smashing Ground}
  - {activate: Call of the Haunted, target: Yellow Gadget}
  - {activate: Yellow Gadget, choose: Green Gadget}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-drawn-zero-gardna-344
title: Zero Gardna cannot be used in the damage step
question: Can I tribute Zero Gardna in the Damage Step?
source: https://edisonrul.ing/cards/z/zero-gardna.html
ruleset: edison
phase: battle
A: {monsters: [Battle Ox]}
B: {monsters: [Zero Gardna, Celtic Guardian]}
play:
  - {attack: Battle Ox, target: Celtic Guardian}
  - {activate: Zero Gardna, at: before-damage-calculation}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-drawn-zolga-208
title: Zolga pays whoever tributed it
question: I take Zolga with Change of Heart and tribute summon with it. How much life do I gain?
source: https://edisonrul.ing/cards/z/zolga.html
ruleset: edison
A: {hand: [Change of Heart, Summoned Skull]}
B: {monsters: [Zolga]}
play:
  - {activate: Change of Heart, target: Zolga}
  - resolve
  - {summon: Summoned Skull, tribute: Zolga}
asks: {gained: A}
expect: {value: 2000, B: {life: 8000}}
---
id: edison-drawn-zoma-the-spirit-59
title: Ha Des silences Zoma
question: Dark Ruler Ha Des destroys Zoma in battle. Does Zoma burn?
source: https://edisonrul.ing/cards/z/zoma-the-spirit.html
ruleset: edison
A: {monsters: [Dark Ruler Ha Des], hand: [Pot of Greed]}
B: {spells: [Zoma the Spirit]}
play:
  - {activate: Pot of Greed}
  - {activate: Zoma the Spirit}
  - {phase: battle}
  - {attack: Dark Ruler Ha Des, target: Zoma the Spirit}
asks: {damaged: A}
expect: {answer: no}
---
id: edison-drawn-zoma-the-spirit-1
title: Zoma stays a trap after Royal Decree
question: Is Zoma the Spirit a monster again after Royal Decree is destroyed?
source: https://edisonrul.ing/cards/z/zoma-the-spirit.html
ruleset: edison
A: {spells: [Zoma the Spirit, Royal Decree], hand: [Mystical Space Typhoon]}
play:
  - {activate: Zoma}
  - resolve
  - {activate: Royal Decree}
  - resolve
  - {activate: Mystical Space Typhoon, target: Royal Decree}
asks: {count: monsters, of: A, is: 1}
expect: {answer: no, A: {spells: [{card: Zoma the Spirit, position: face-up}]}}
---
id: edison-public-zoma-the-spirit-1
title: Zoma burns even when Macro Cosmos banishes it
question: Zoma the Spirit is destroyed by battle under Macro Cosmos. Does the attacker's controller take damage?
asks: {damaged: A}
ruleset: edison
source: https://edisonrul.ing/cards/z/zoma-the-spirit.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [{card: Macro Cosmos, position: face-up}]}
B: {spells: [Zoma the Spirit]}
play:
  - {activate: Zoma the Spirit}
  - resolve
  - {attack: Gene-Warped Warwolf, target: Zoma the Spirit}
expect: {answer: yes, A: {life: 6000}}
---
id: edison-public-zoma-the-spirit-2
title: Skill Drain does not stop the damage of Zoma
question: Zoma the Spirit is destroyed by battle under Skill Drain. Does it burn?
asks: {damaged: A}
ruleset: edison
source: https://edisonrul.ing/cards/z/zoma-the-spirit.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [{card: Skill Drain, position: face-up}]}
B: {spells: [Zoma the Spirit]}
play:
  - {activate: Zoma the Spirit}
  - resolve
  - {attack: Gene-Warped Warwolf, target: Zoma the Spirit}
expect: {answer: yes, A: {life: 6000}}
---
id: edison-public-zoma-the-spirit-3
title: Divine Wrath cannot answer the damage of Zoma
question: Can I chain Divine Wrath to Zoma the Spirit's damage?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/z/zoma-the-spirit.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [Divine Wrath], hand: [Celtic Guardian]}
B: {spells: [Zoma the Spirit]}
play:
  - {activate: Zoma the Spirit}
  - resolve
  - {attack: Gene-Warped Warwolf, target: Zoma the Spirit}
  - {activate: Divine Wrath, cost: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-public-zoma-the-spirit-4
title: Zoma burns for the attacker's current ATK
question: Celtic Guardian with Axe of Despair destroys Zoma the Spirit. How much do I take?
asks: {damage: A}
ruleset: edison
source: https://edisonrul.ing/cards/z/zoma-the-spirit.html
phase: battle
A: {monsters: [Celtic Guardian], spells: [{card: Axe of Despair, position: face-up, attached_to: Celtic Guardian}]}
B: {spells: [Zoma the Spirit]}
play:
  - {activate: Zoma the Spirit}
  - resolve
  - {attack: Celtic Guardian, target: Zoma the Spirit}
expect: {value: 2400}
---
id: edison-public-zoma-the-spirit-5
title: Dark Ruler Ha Des stops the damage of Zoma
question: Dark Ruler Ha Des destroys Zoma the Spirit by battle. Do I take damage?
asks: {damaged: A}
ruleset: edison
source: https://edisonrul.ing/cards/z/zoma-the-spirit.html
phase: battle
A: {monsters: [Dark Ruler Ha Des]}
B: {spells: [Zoma the Spirit]}
play:
  - {activate: Zoma the Spirit}
  - resolve
  - {attack: Dark Ruler Ha Des, target: Zoma the Spirit}
expect: {answer: no}
---
id: sample-a-119-zoma-the-spirit
title: Zoma keeps its spell and trap zone occupied
question: Is the last play legal?
asks: {legal: 3}
ruleset: edison
source: https://edisonrul.ing/cards/z/zoma-the-spirit.html
A: {spells: [Zoma the Spirit, Sakuretsu Armor, Divine Wrath, Solemn Judgment, Mirror Wall], hand: [Mystical Space Typhoon]}
play:
  - {activate: Zoma the Spirit}
  - resolve
  - {set: Mystical Space Typhoon}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-zombie-master-1
title: Zombie Master can revive the Zombie that it sent
question: Can Zombie Master target the Zombie that I send for its cost?
asks: {summoned: Goblin Zombie}
ruleset: edison
source: https://edisonrul.ing/cards/z/zombie-master.html
A: {monsters: [Zombie Master], hand: [Goblin Zombie], graveyard: [Pyramid Turtle]}
play:
  - {activate: Zombie Master, cost: Goblin Zombie, target: Goblin Zombie}
expect: {answer: yes}
---
id: edison-public-zombie-master-2
title: Zombie Master needs a target before it pays
question: Both graveyards are empty. Can I send a Zombie for Zombie Master and revive it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/z/zombie-master.html
A: {monsters: [Zombie Master], hand: [Goblin Zombie]}
play:
  - {activate: Zombie Master, cost: Goblin Zombie, target: Goblin Zombie}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-zombie-master-3
title: Book of Moon stops Zombie Master
question: Book of Moon is chained to Zombie Master. Is the target revived?
asks: {summoned: Pyramid Turtle}
ruleset: edison
source: https://edisonrul.ing/cards/z/zombie-master.html
A: {monsters: [Zombie Master], hand: [Celtic Guardian], graveyard: [Pyramid Turtle]}
B: {spells: [Book of Moon]}
play:
  - {activate: Zombie Master, cost: Celtic Guardian, target: Pyramid Turtle}
  - {activate: Book of Moon, target: Zombie Master}
expect: {answer: no}
---
id: edison-public-zombie-master-4
title: Zombie Master cannot pay under Macro Cosmos
question: Can I use Zombie Master under Macro Cosmos?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/z/zombie-master.html
A: {monsters: [Zombie Master], hand: [Celtic Guardian], graveyard: [Pyramid Turtle]}
B: {spells: [{card: Macro Cosmos, position: face-up}]}
play:
  - {activate: Zombie Master, cost: Celtic Guardian, target: Pyramid Turtle}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: sample-b-101-zombie-master
title: Zombie Master fails on a target that is no longer a Zombie
question: Where does Celtic Guardian end up?
asks: {where: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/z/zombie-master.html
A: {monsters: [Zombie Master], hand: [Battle Ox], graveyard: [Celtic Guardian], spells: [{card: Zombie World, position: face-up}]}
B: {spells: [Mystical Space Typhoon]}
play:
  - {activate: Zombie Master, cost: Battle Ox, target: Celtic Guardian}
  - {activate: Mystical Space Typhoon, target: Zombie World}
expect: {value: graveyard}
---
id: edison-drawn-zombie-world-8
title: Solidarity reads printed types under Zombie World
question: Zombie World is up and my graveyard holds only a printed Zombie. What is the ATK of my Battle Ox, now a Zombie, under Solidarity?
source: https://edisonrul.ing/cards/z/zombie-world.html
ruleset: edison
A: {monsters: [Battle Ox], spells: [{card: Solidarity, position: face-up}], hand: [Zombie World], graveyard: [Dragon Zombie]}
play:
  - {activate: Zombie World}
asks: {atk: Battle Ox}
expect: {value: 2500}
---
id: edison-public-zombie-world-1
title: Zombie World allows a tribute set
question: Can I tribute set Summoned Skull under Zombie World?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/z/zombie-world.html
A: {monsters: [Celtic Guardian], hand: [Summoned Skull], spells: [{card: Zombie World, position: face-up}]}
play:
  - {set: Summoned Skull, tribute: Celtic Guardian}
expect: {answer: yes}
---
id: edison-public-zombie-world-2
title: Zombie World looks at the type in the hand for a tribute summon
question: Caius would be a Zombie on the field. Can I tribute summon it under Zombie World?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/z/zombie-world.html
A: {monsters: [Celtic Guardian], hand: [Caius the Shadow Monarch], spells: [{card: Zombie World, position: face-up}]}
play:
  - {summon: Caius the Shadow Monarch, tribute: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-zombie-world-3
title: Zombie World and Rivalry of Warlords lock out other types
question: I control a monster under Zombie World and Rivalry of Warlords. Can I summon a Warrior?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/z/zombie-world.html
A: {monsters: [Axe Raider], hand: [Celtic Guardian]}
B: {spells: [{card: Zombie World, position: face-up}, {card: Rivalry of Warlords, position: face-up}]}
play:
  - {summon: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-zombie-world-4
title: A later DNA Surgery overrides Zombie World
question: DNA Surgery declares Machine after Zombie World. What is my Warwolf's ATK after Limiter Removal?
asks: {atk: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/z/zombie-world.html
A: {monsters: [Gene-Warped Warwolf], spells: [{card: Zombie World, position: face-up}, DNA Surgery], hand: [Limiter Removal]}
play:
  - {activate: DNA Surgery, choose: Machine}
  - resolve
  - {activate: Limiter Removal}
expect: {value: 4000}
