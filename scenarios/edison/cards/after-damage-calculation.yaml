# Edison: battle damage triggers, and monsters that have battled.
# The cases are model-labelled from the cited public rulings. Where a ruling names a card outside the pool,
# a pool card with the same kind of effect stands in for it.
id: edison-spirit-reaper-1
title: Spirit Reaper's direct attack makes the opponent discard
question: Must my opponent discard when Spirit Reaper hits directly?
asks: {discards: B, by: Spirit Reaper}
ruleset: edison
source: https://edisonrul.ing/cards/s/spirit-reaper.html
phase: battle
A: {monsters: [Spirit Reaper]}
B: {hand: [Celtic Guardian]}
play:
  - {attack: Spirit Reaper}
expect:
  answer: yes
  verdict: legal
  chains: [[Spirit Reaper]]
  B: {life: 7700, hand: [], graveyard: [Celtic Guardian]}
---
id: edison-spirit-reaper-2
title: Spirit Reaper does not trigger under Waboku
question: Is a card discarded if Waboku makes Spirit Reaper's damage 0?
asks: {discards: B}
ruleset: edison
source: https://edisonrul.ing/cards/s/spirit-reaper.html
phase: battle
A: {monsters: [Spirit Reaper]}
B: {hand: [Celtic Guardian], spells: [Waboku]}
play:
  - {attack: Spirit Reaper}
  - {activate: Waboku}
expect:
  answer: no
  verdict: legal
  chains: [[Waboku]]
  B: {life: 8000, hand: [Celtic Guardian]}
---
id: edison-airknight-parshath-1
title: Airknight does not draw when Kuriboh stops the damage
question: Do I draw for Airknight Parshath if the battle damage is 0?
asks: {draws: A}
ruleset: edison
source: https://edisonrul.ing/cards/a/airknight-parshath.html
phase: battle
A: {monsters: [Airknight Parshath]}
B: {hand: [Kuriboh]}
play:
  - {attack: Airknight Parshath}
  - {activate: Kuriboh, at: damage-calculation}
expect:
  answer: no
  verdict: legal
  chains: [[Kuriboh]]
  A: {hand: [], deck: 20}
  B: {life: 8000}
---
id: edison-marshmallon-2
title: Marshmallon's damage shares a chain with Airknight's draw
question: In what order do Airknight Parshath and a set Marshmallon trigger?
asks: order
ruleset: edison
source: https://edisonrul.ing/cards/m/marshmallon.html
phase: battle
A: {monsters: [Airknight Parshath]}
B: {monsters: [{card: Marshmallon, position: set}]}
play:
  - {attack: Airknight Parshath, target: Marshmallon}
expect:
  value: [Airknight Parshath, Marshmallon]
  verdict: legal
  chains: [[Airknight Parshath, Marshmallon]]
  A: {life: 7000, deck: 19}
  B: {life: 6600, monsters: [{card: Marshmallon, position: defense}]}
---
id: edison-marshmallon-3
title: A face-up Marshmallon deals no damage
question: Do I take 1000 for attacking a Marshmallon that is already face-up?
asks: {damaged: A}
ruleset: edison
source: https://edisonrul.ing/cards/m/marshmallon.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [{card: Marshmallon, position: defense}]}
play:
  - {attack: Gene-Warped Warwolf, target: Marshmallon}
expect:
  answer: no
  verdict: legal
  chains: []
  A: {life: 8000}
  B: {monsters: [Marshmallon]}
---
id: edison-don-zaloog-1
title: Don Zaloog may make the opponent discard
question: What does the first option of Don Zaloog do after a direct attack?
asks: outcome
ruleset: edison
source: https://edisonrul.ing/cards/d/don-zaloog.html
note: The page has no ruling on this point. The expectation follows from what the card does.
phase: battle
A: {monsters: [Don Zaloog]}
B: {hand: [Celtic Guardian]}
play:
  - {attack: Don Zaloog}
  - {activate: Don Zaloog, effect: 1}
expect:
  verdict: legal
  B: {life: 6600, hand: [], graveyard: [Celtic Guardian], deck: 20}
---
id: edison-don-zaloog-2
title: Don Zaloog may mill two cards instead
question: What does the second option of Don Zaloog do after a direct attack?
asks: outcome
ruleset: edison
source: https://edisonrul.ing/cards/d/don-zaloog.html
note: The page has no ruling on this point. The expectation follows from what the card does.
phase: battle
A: {monsters: [Don Zaloog]}
B: {}
play:
  - {attack: Don Zaloog}
  - {activate: Don Zaloog, effect: 2}
expect:
  verdict: legal
  B: {life: 6600, deck: 18}
---
id: edison-kycoo-the-ghost-destroyer-1
title: Kycoo banishes up to two monsters after dealing damage
question: When does Kycoo pick the monsters to banish?
asks: {when: {targeted: any, by: Kycoo}}
ruleset: edison
source: https://edisonrul.ing/cards/k/kycoo-the-ghost-destroyer.html
phase: battle
A: {monsters: [Kycoo the Ghost Destroyer]}
B: {graveyard: [Celtic Guardian, Luster Dragon]}
play:
  - {attack: Kycoo the Ghost Destroyer}
  - {activate: Kycoo the Ghost Destroyer, target: [Celtic Guardian, Luster Dragon], at: after-damage-calculation}
expect:
  value: [after-damage-calculation]
  verdict: legal
  B: {life: 6200, graveyard: [], banished: [Celtic Guardian, Luster Dragon]}
---
id: edison-kycoo-the-ghost-destroyer-2
title: Kycoo cannot banish the monster it has just beaten
question: May Kycoo's effect target the monster that has just lost the battle to it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/k/kycoo-the-ghost-destroyer.html
phase: battle
A: {monsters: [Kycoo the Ghost Destroyer]}
B: {monsters: [Celtic Guardian]}
play:
  - {attack: Kycoo the Ghost Destroyer, target: Celtic Guardian}
  - {activate: Kycoo the Ghost Destroyer, target: Celtic Guardian}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: edison-goblin-zombie-1
title: Goblin Zombie's mill is banished under Macro Cosmos
question: Does Goblin Zombie still mill while Macro Cosmos applies?
asks: {mills: B, by: Goblin Zombie}
ruleset: edison
source: https://edisonrul.ing/cards/g/goblin-zombie.html
phase: battle
A: {monsters: [Goblin Zombie], spells: [{card: Macro Cosmos, position: face-up}]}
B: {deck: [Celtic Guardian, 10]}
play:
  - {attack: Goblin Zombie}
expect:
  answer: yes
  verdict: legal
  chains: [[Goblin Zombie]]
  B: {life: 6900, deck: 10, graveyard: [], banished: [Celtic Guardian]}
---
id: edison-gorz-the-emissary-of-darkness-1
title: Gorz is link 2 to the attacker's mandatory trigger and arrives before the discard
question: Can Spirit Reaper's discard take Gorz from my hand before it is summoned?
asks: {discarded: Gorz the Emissary of Darkness}
ruleset: edison
source: https://edisonrul.ing/cards/g/gorz-the-emissary-of-darkness.html
phase: battle
A: {monsters: [Spirit Reaper]}
B: {hand: [Gorz the Emissary of Darkness]}
play:
  - {attack: Spirit Reaper}
  - {activate: Gorz the Emissary of Darkness}
expect:
  answer: no
  verdict: legal
  chains: [[Spirit Reaper, Gorz the Emissary of Darkness], [Gorz the Emissary of Darkness]]
  B: {life: 7700, monsters: [Gorz the Emissary of Darkness, {card: Emissary of Darkness Token, atk: 300}], graveyard: []}
---
id: edison-gorz-the-emissary-of-darkness-2
title: Shrink takes the token of Gorz to 0 ATK
question: What is the ATK of an Emissary of Darkness Token after Shrink?
asks: {atk: Emissary of Darkness Token}
ruleset: edison
source: https://edisonrul.ing/cards/g/gorz-the-emissary-of-darkness.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], hand: [Shrink]}
B: {hand: [Gorz the Emissary of Darkness]}
play:
  - {attack: Gene-Warped Warwolf}
  - {activate: Gorz the Emissary of Darkness}
  - {phase: main2}
  - {activate: Shrink, target: Emissary of Darkness Token}
expect:
  value: 0
  verdict: legal
  B: {monsters: [Gorz the Emissary of Darkness, {card: Emissary of Darkness Token, atk: 0}]}
---
id: edison-tragoedia-1
title: Tragoedia may be summoned when a monster loses a battle
question: May I summon Tragoedia after damage from a battle between monsters?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/tragoedia.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [Celtic Guardian], hand: [Tragoedia, Kozaky]}
play:
  - {attack: Gene-Warped Warwolf, target: Celtic Guardian}
  - {activate: Tragoedia, at: after-damage-calculation}
expect:
  answer: yes
  verdict: legal
  B: {life: 7400, monsters: [{card: Tragoedia, atk: 600, def: 600}], graveyard: [Celtic Guardian]}
---
id: edison-royal-oppression-1
title: Royal Oppression cannot stop Tragoedia
question: May Royal Oppression answer Tragoedia's summon from the hand?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/r/royal-oppression.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [{card: Royal Oppression, position: face-up}]}
B: {hand: [Tragoedia]}
play:
  - {attack: Gene-Warped Warwolf}
  - {activate: Tragoedia}
  - {activate: Royal Oppression}
expect:
  answer: no
  verdict: illegal
  stopped_at: 3
---
id: edison-dd-warrior-lady-1
title: D.D. Warrior Lady banishes the monster that beat her
question: May D.D. Warrior Lady use her effect after losing the battle?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/dd-warrior-lady.html
phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [D.D. Warrior Lady]}
play:
  - {attack: Summoned Skull, target: D.D. Warrior Lady}
  - {activate: D.D. Warrior Lady}
expect:
  answer: yes
  verdict: legal
  A: {monsters: [], banished: [Summoned Skull]}
  B: {life: 7000, graveyard: [], banished: [D.D. Warrior Lady]}
---
id: edison-dd-warrior-lady-2
title: The attacker's D.D. Warrior Lady is link 1 against another
question: What happens when two D.D. Warrior Ladies battle and both use their effects?
asks: outcome
ruleset: edison
source: https://edisonrul.ing/cards/d/dd-warrior-lady.html
phase: battle
A: {monsters: [{card: D.D. Warrior Lady, id: attacker}]}
B: {monsters: [{card: D.D. Warrior Lady, id: defender}]}
play:
  - {attack: attacker, target: defender}
  - {activate: attacker}
  - {activate: defender}
expect:
  verdict: legal
  chains: [[D.D. Warrior Lady, D.D. Warrior Lady]]
  A: {graveyard: [], banished: [D.D. Warrior Lady]}
  B: {graveyard: [], banished: [D.D. Warrior Lady]}
---
id: edison-divine-knight-ishzark-1
title: Ishzark banishes a recruiter before it reaches the graveyard
question: Does Mystic Tomato trigger when Divine Knight Ishzark destroys it?
asks: {activates: Mystic Tomato}
ruleset: edison
source: https://edisonrul.ing/cards/d/divine-knight-ishzark.html
note: The page has no ruling on this point. The expectation follows from what the card does.
phase: battle
A: {monsters: [Divine Knight Ishzark]}
B: {monsters: [Mystic Tomato]}
play:
  - {attack: Divine Knight Ishzark, target: Mystic Tomato}
expect:
  answer: no
  verdict: legal
  chains: [[Divine Knight Ishzark]]
  B: {life: 7100, graveyard: [], banished: [Mystic Tomato]}
---
id: edison-dd-assailant-1
title: D.D. Assailant takes its destroyer with it
question: What happens when D.D. Assailant is destroyed by battle?
asks: outcome
ruleset: edison
source: https://edisonrul.ing/cards/d/dd-assailant.html
note: The page has no ruling on this point. The expectation follows from what the card does.
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [D.D. Assailant]}
play:
  - {attack: Gene-Warped Warwolf, target: D.D. Assailant}
expect:
  verdict: legal
  chains: [[D.D. Assailant]]
  A: {monsters: [], banished: [Gene-Warped Warwolf]}
  B: {life: 7700, graveyard: [], banished: [D.D. Assailant]}
---
id: edison-dark-ruler-ha-des-1
title: Ha Des negates the graveyard effect of a monster that another Fiend destroyed
question: Does Sangan search when Archfiend Soldier destroys it beside Dark Ruler Ha Des?
asks: {to-hand: any, by: Sangan}
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-ruler-ha-des.html
phase: battle
A: {monsters: [Dark Ruler Ha Des, Archfiend Soldier]}
B: {monsters: [Sangan], deck: [Kuriboh, 10]}
play:
  - {attack: Archfiend Soldier, target: Sangan}
expect:
  answer: no
  verdict: legal
  B: {life: 7100, hand: [], graveyard: [Sangan], deck: 11}
---
id: edison-yomi-ship-1
title: Ha Des survives destroying Yomi Ship
question: Does Yomi Ship destroy Dark Ruler Ha Des?
asks: {destroyed: Dark Ruler Ha Des}
ruleset: edison
source: https://edisonrul.ing/cards/y/yomi-ship.html
phase: battle
A: {monsters: [Dark Ruler Ha Des]}
B: {monsters: [{card: Yomi Ship, position: defense}]}
play:
  - {attack: Dark Ruler Ha Des, target: Yomi Ship}
expect:
  answer: no
  verdict: legal
  A: {monsters: [Dark Ruler Ha Des]}
  B: {graveyard: [Yomi Ship]}
---
id: edison-dark-ruler-ha-des-2
title: Ha Des cannot be summoned from the graveyard
question: May Call of the Haunted target Dark Ruler Ha Des?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-ruler-ha-des.html
A: {spells: [Call of the Haunted], graveyard: [Dark Ruler Ha Des]}
B: {}
play:
  - {activate: Call of the Haunted, target: Dark Ruler Ha Des}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: edison-giant-kozaky-1
title: A set Giant Kozaky destroyed by battle deals no damage
question: Do I take 2500 when my set Giant Kozaky loses a battle?
asks: {damaged: B}
ruleset: edison
source: https://edisonrul.ing/cards/g/giant-kozaky.html
phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [{card: Giant Kozaky, position: set}]}
play:
  - {attack: Summoned Skull, target: Giant Kozaky}
expect:
  answer: no
  verdict: legal
  A: {monsters: [Summoned Skull]}
  B: {life: 8000, graveyard: [Giant Kozaky]}
---
id: edison-red-dragon-archfiend-1
title: Red Dragon Archfiend destroys every defender, set ones too
question: Is a set Man-Eater Bug destroyed too when Red Dragon Archfiend attacks another defender?
asks: {destroyed: Man-Eater Bug, by: Red Dragon Archfiend}
ruleset: edison
source: https://edisonrul.ing/cards/r/red-dragon-archfiend.html
phase: battle
A: {monsters: [Red Dragon Archfiend]}
B: {monsters: [{card: Mystical Elf, position: defense}, {card: Man-Eater Bug, position: set}, Celtic Guardian]}
play:
  - {attack: Red Dragon Archfiend, target: Mystical Elf}
expect:
  answer: yes
  verdict: legal
  chains: [[Red Dragon Archfiend]]
  A: {monsters: [Red Dragon Archfiend]}
  B: {monsters: [Celtic Guardian], graveyard: [Mystical Elf, Man-Eater Bug]}
---
id: edison-blackwing-bora-the-spear-1
title: Bora deals piercing damage
question: Does Bora deal damage when it attacks a defense position monster?
asks: {damaged: B, by: battle}
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-bora-the-spear.html
phase: battle
A: {monsters: [Blackwing - Bora the Spear]}
B: {monsters: [{card: Gene-Warped Warwolf, position: defense}]}
play:
  - {attack: Blackwing - Bora the Spear, target: Gene-Warped Warwolf}
expect:
  answer: yes
  verdict: legal
  chains: []
  B: {life: 6400, graveyard: [Gene-Warped Warwolf]}
