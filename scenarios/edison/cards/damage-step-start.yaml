# Edison: effects from the start of the damage step up to damage calculation.
# The cases are model-labelled from the cited public rulings. Where a ruling names a card outside the pool,
# a pool card with the same kind of effect stands in for it.
id: edison-sasuke-samurai-4-1
title: 'Sasuke Samurai #4 destroys a set monster before it is flipped'
question: 'Does Man-Eater Bug get its effect if Sasuke Samurai #4 wins the toss?'
asks: {activates: Man-Eater Bug}
ruleset: edison
source: https://edisonrul.ing/cards/s/sasuke-samurai-4.html
phase: battle
A: {monsters: ['Sasuke Samurai #4']}
B: {monsters: [{card: Man-Eater Bug, position: set}]}
play:
  - {attack: 'Sasuke Samurai #4', target: Man-Eater Bug}
  - {activate: 'Sasuke Samurai #4', toss: won}
expect:
  answer: no
  verdict: legal
  chains: [['Sasuke Samurai #4']]
  A: {monsters: ['Sasuke Samurai #4']}
  B: {monsters: [], graveyard: [Man-Eater Bug]}
---
id: edison-sasuke-samurai-4-2
title: 'Sasuke Samurai #4 resolves before Reflect Bounder can trigger'
question: 'Do I take Reflect Bounder''s damage if Sasuke Samurai #4 wins the toss?'
asks: {damaged: A, by: Reflect Bounder}
ruleset: edison
source: https://edisonrul.ing/cards/s/sasuke-samurai-4.html
phase: battle
A: {monsters: ['Sasuke Samurai #4']}
B: {monsters: [Reflect Bounder]}
play:
  - {attack: 'Sasuke Samurai #4', target: Reflect Bounder}
  - {activate: 'Sasuke Samurai #4', toss: won}
expect:
  answer: no
  verdict: legal
  chains: [['Sasuke Samurai #4']]
  A: {life: 8000, monsters: ['Sasuke Samurai #4']}
  B: {graveyard: [Reflect Bounder]}
---
id: edison-ninja-grandmaster-sasuke-1
title: Ninja Grandmaster Sasuke does not trigger against a set monster
question: Does Ninja Grandmaster Sasuke destroy a monster that its attack flips?
asks: {destroyed: Mystical Elf}
ruleset: edison
source: https://edisonrul.ing/cards/n/ninja-grandmaster-sasuke.html
phase: battle
A: {monsters: [Ninja Grandmaster Sasuke]}
B: {monsters: [{card: Mystical Elf, position: set}]}
play:
  - {attack: Ninja Grandmaster Sasuke, target: Mystical Elf}
expect:
  answer: no
  verdict: legal
  chains: []
  A: {life: 7800}
  B: {monsters: [{card: Mystical Elf, position: defense}]}
---
id: edison-ninja-grandmaster-sasuke-2
title: Ninja Grandmaster Sasuke destroys D.D. Warrior Lady before she battles
question: May a defending D.D. Warrior Lady banish Ninja Grandmaster Sasuke?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/n/ninja-grandmaster-sasuke.html
phase: battle
A: {monsters: [Ninja Grandmaster Sasuke]}
B: {monsters: [{card: D.D. Warrior Lady, position: defense}]}
play:
  - {attack: Ninja Grandmaster Sasuke, target: D.D. Warrior Lady}
  - {activate: D.D. Warrior Lady}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: edison-ninja-grandmaster-sasuke-3
title: Book of Moon on the defender keeps Ninja Grandmaster Sasuke from triggering
question: Can I save my defender from Ninja Grandmaster Sasuke by turning it face-down in the battle step?
asks: {not: {destroyed: Mystical Elf}}
ruleset: edison
source: https://edisonrul.ing/cards/n/ninja-grandmaster-sasuke.html
phase: battle
A: {monsters: [Ninja Grandmaster Sasuke]}
B: {monsters: [{card: Mystical Elf, position: defense}], spells: [Book of Moon]}
play:
  - {attack: Ninja Grandmaster Sasuke, target: Mystical Elf}
  - {activate: Book of Moon, target: Mystical Elf, at: battle-step}
expect:
  answer: yes
  verdict: legal
  chains: [[Book of Moon]]
  A: {life: 7800}
  B: {monsters: [{card: Mystical Elf, position: defense}]}
---
id: edison-marshmallon-1
title: Marshmallon can be destroyed by Ninja Grandmaster Sasuke
question: Does Marshmallon survive the effect of Ninja Grandmaster Sasuke?
asks: {not: {destroyed: Marshmallon}}
ruleset: edison
source: https://edisonrul.ing/cards/m/marshmallon.html
phase: battle
A: {monsters: [Ninja Grandmaster Sasuke]}
B: {monsters: [{card: Marshmallon, position: defense}]}
play:
  - {attack: Ninja Grandmaster Sasuke, target: Marshmallon}
expect:
  answer: no
  verdict: legal
  chains: [[Ninja Grandmaster Sasuke]]
  A: {life: 8000}
  B: {monsters: [], graveyard: [Marshmallon]}
---
id: edison-neo-spacian-grand-mole-1
title: A set Grand Mole cannot use its effect when attacked
question: May I return both monsters when my set Grand Mole is attacked?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/n/neo-spacian-grand-mole.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [{card: Neo-Spacian Grand Mole, position: set}]}
play:
  - {attack: Gene-Warped Warwolf, target: Neo-Spacian Grand Mole}
  - {activate: Neo-Spacian Grand Mole}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: edison-neo-spacian-grand-mole-2
title: A face-up Grand Mole returns its attacker
question: May Grand Mole use its effect in the opponent's turn?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/n/neo-spacian-grand-mole.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [Neo-Spacian Grand Mole]}
play:
  - {attack: Gene-Warped Warwolf, target: Neo-Spacian Grand Mole}
  - {activate: Neo-Spacian Grand Mole}
expect:
  answer: yes
  verdict: legal
  A: {monsters: [], hand: [Gene-Warped Warwolf]}
  B: {life: 8000, monsters: [], hand: [Neo-Spacian Grand Mole]}
---
id: edison-mystic-swordsman-lv2-1
title: Mystic Swordsman LV2 destroys a set monster unflipped
question: Does Ryko get its effect when Mystic Swordsman LV2 attacks it?
asks: {activates: Ryko}
ruleset: edison
source: https://edisonrul.ing/cards/m/mystic-swordsman-lv2.html
phase: battle
A: {monsters: [Mystic Swordsman LV2]}
B: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}
play:
  - {attack: Mystic Swordsman LV2, target: 'Ryko, Lightsworn Hunter'}
expect:
  answer: no
  verdict: legal
  chains: [[Mystic Swordsman LV2]]
  A: {monsters: [Mystic Swordsman LV2]}
  B: {monsters: [], graveyard: ['Ryko, Lightsworn Hunter'], deck: 20}
---
id: edison-ally-of-justice-catastor-1
title: Catastor destroys a face-up attacker that is not DARK
question: Does Catastor's effect work when it is attacked?
asks: {works: Catastor}
ruleset: edison
source: https://edisonrul.ing/cards/a/ally-of-justice-catastor.html
phase: battle
A: {monsters: [Goyo Guardian]}
B: {monsters: [Ally of Justice Catastor]}
play:
  - {attack: Goyo Guardian, target: Ally of Justice Catastor}
expect:
  answer: yes
  verdict: legal
  chains: [[Ally of Justice Catastor]]
  A: {monsters: [], graveyard: [Goyo Guardian]}
  B: {life: 8000, monsters: [Ally of Justice Catastor]}
---
id: edison-ally-of-justice-catastor-2
title: A set Catastor does not trigger
question: Does a face-down Catastor destroy the monster that attacks it?
asks: {destroyed: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/a/ally-of-justice-catastor.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [{card: Ally of Justice Catastor, position: set}]}
play:
  - {attack: Gene-Warped Warwolf, target: Ally of Justice Catastor}
expect:
  answer: no
  verdict: legal
  chains: []
  A: {monsters: [Gene-Warped Warwolf]}
  B: {monsters: [], graveyard: [Ally of Justice Catastor]}
---
id: edison-reflect-bounder-1
title: Reflect Bounder destroys itself even after winning the battle
question: What happens when a weaker monster attacks Reflect Bounder?
asks: outcome
ruleset: edison
source: https://edisonrul.ing/cards/r/reflect-bounder.html
phase: battle
A: {monsters: [Celtic Guardian]}
B: {monsters: [Reflect Bounder]}
play:
  - {attack: Celtic Guardian, target: Reflect Bounder}
expect:
  verdict: legal
  A: {life: 6300, monsters: [], graveyard: [Celtic Guardian]}
  B: {life: 8000, monsters: [], graveyard: [Reflect Bounder]}
---
id: edison-reflect-bounder-2
title: Waboku does not stop Reflect Bounder's damage
question: Does my Waboku protect me from Reflect Bounder's effect?
asks: {not: {damaged: A, by: Reflect Bounder}}
ruleset: edison
source: https://edisonrul.ing/cards/r/reflect-bounder.html
phase: battle
A: {monsters: [Celtic Guardian], spells: [Waboku]}
B: {monsters: [Reflect Bounder]}
play:
  - {activate: Waboku}
  - resolve
  - {attack: Celtic Guardian, target: Reflect Bounder}
expect:
  answer: no
  verdict: legal
  A: {life: 6600, monsters: [Celtic Guardian]}
  B: {graveyard: [Reflect Bounder]}
---
id: edison-reflect-bounder-3
title: Reflect Bounder deals its damage before Lily gains ATK
question: Does Reflect Bounder count the 3000 ATK that Injection Fairy Lily gains?
asks: {damage: A, by: Reflect Bounder, is: 3400}
ruleset: edison
source: https://edisonrul.ing/cards/r/reflect-bounder.html
phase: battle
A: {monsters: [Injection Fairy Lily]}
B: {monsters: [Reflect Bounder]}
play:
  - {attack: Injection Fairy Lily, target: Reflect Bounder}
  - {activate: Injection Fairy Lily, at: damage-calculation}
expect:
  answer: no
  verdict: legal
  A: {life: 5600, monsters: [Injection Fairy Lily]}
  B: {life: 6300, graveyard: [Reflect Bounder]}
---
id: edison-legendary-jujitsu-master-1
title: Jujitsu Master shuffled away by Ehren does not trigger
question: Does Ehren go to the top of the deck after attacking Legendary Jujitsu Master?
asks: {to-deck: Ehren}
ruleset: edison
source: https://edisonrul.ing/cards/l/legendary-jujitsu-master.html
phase: battle
A: {monsters: ['Ehren, Lightsworn Monk']}
B: {monsters: [{card: Legendary Jujitsu Master, position: set}]}
play:
  - {attack: 'Ehren, Lightsworn Monk', target: Legendary Jujitsu Master}
expect:
  answer: no
  verdict: legal
  chains: [['Ehren, Lightsworn Monk']]
  A: {life: 8000, monsters: ['Ehren, Lightsworn Monk']}
  B: {monsters: [], deck: 21}
---
id: edison-ehren-lightsworn-monk-1
title: Ehren destroyed at the start of the damage step shuffles nothing
question: 'Does Ehren''s effect happen if Sasuke Samurai #4 destroys her first?'
asks: {activates: Ehren}
ruleset: edison
source: https://edisonrul.ing/cards/e/ehren-lightsworn-monk.html
phase: battle
A: {monsters: ['Ehren, Lightsworn Monk']}
B: {monsters: [{card: 'Sasuke Samurai #4', position: defense}]}
play:
  - {attack: 'Ehren, Lightsworn Monk', target: 'Sasuke Samurai #4'}
  - {activate: 'Sasuke Samurai #4', toss: won}
expect:
  answer: no
  verdict: legal
  chains: [['Sasuke Samurai #4']]
  A: {graveyard: ['Ehren, Lightsworn Monk']}
  B: {monsters: ['Sasuke Samurai #4']}
---
id: edison-jain-lightsworn-paladin-1
title: Jain has 300 more ATK only while attacking a monster
question: What is Jain's ATK once its attack on a monster with 2000 ATK is over?
asks: {atk: Jain}
ruleset: edison
source: https://edisonrul.ing/cards/j/jain-lightsworn-paladin.html
phase: battle
A: {monsters: ['Jain, Lightsworn Paladin']}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {attack: 'Jain, Lightsworn Paladin', target: Gene-Warped Warwolf}
expect:
  value: 1800
  verdict: legal
  chains: []
  A: {monsters: [{card: 'Jain, Lightsworn Paladin', atk: 1800}]}
  B: {life: 7900, graveyard: [Gene-Warped Warwolf]}
---
id: edison-injection-fairy-lily-1
title: Lily's gain ends with the battle
question: What is Injection Fairy Lily's ATK after a direct attack in which she paid for her gain?
asks: {atk: Injection Fairy Lily}
ruleset: edison
source: https://edisonrul.ing/cards/i/injection-fairy-lily.html
phase: battle
A: {monsters: [Injection Fairy Lily]}
B: {}
play:
  - {attack: Injection Fairy Lily}
  - {activate: Injection Fairy Lily, at: damage-calculation}
expect:
  value: 400
  verdict: legal
  A: {life: 6000, monsters: [{card: Injection Fairy Lily, atk: 400}]}
  B: {life: 4600}
---
id: edison-injection-fairy-lily-2
title: Lily cannot pay twice in one battle
question: May I pay 4000 life points to give Injection Fairy Lily 6000 ATK?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/i/injection-fairy-lily.html
phase: battle
A: {monsters: [Injection Fairy Lily]}
B: {}
play:
  - {attack: Injection Fairy Lily}
  - {activate: Injection Fairy Lily, at: damage-calculation}
  - {activate: Injection Fairy Lily}
expect:
  answer: no
  verdict: illegal
  stopped_at: 3
---
id: edison-kuriboh-1
title: Kuriboh stops the damage but does not save the monster
question: Does my monster survive the battle if I discard Kuriboh?
asks: {not: {destroyed: Celtic Guardian}}
ruleset: edison
source: https://edisonrul.ing/cards/k/kuriboh.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [Celtic Guardian], hand: [Kuriboh]}
play:
  - {attack: Gene-Warped Warwolf, target: Celtic Guardian}
  - {activate: Kuriboh, at: damage-calculation}
expect:
  answer: no
  verdict: legal
  B: {life: 8000, monsters: [], graveyard: [Celtic Guardian, Kuriboh]}
---
id: edison-blackwing-kalut-the-moon-shadow-1
title: Kalut may be used in the opponent's turn
question: May I use Kalut when my Blackwing is attacked?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-kalut-the-moon-shadow.html
phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [Blackwing - Bora the Spear], hand: [Blackwing - Kalut the Moon Shadow]}
play:
  - {attack: Summoned Skull, target: Blackwing - Bora the Spear}
  - {activate: Blackwing - Kalut the Moon Shadow, at: damage-calculation}
expect:
  answer: yes
  verdict: legal
  A: {life: 7400, graveyard: [Summoned Skull]}
  B: {monsters: [{card: Blackwing - Bora the Spear, atk: 3100}], graveyard: [Blackwing - Kalut the Moon Shadow]}
---
id: edison-divine-wrath-1
title: There is no replay when Divine Wrath destroys the attack target in the damage step
question: May I attack again after Divine Wrath destroys the monster I attacked?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/divine-wrath.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], hand: [Kozaky], spells: [Divine Wrath]}
B: {monsters: [Neo-Spacian Grand Mole]}
play:
  - {attack: Gene-Warped Warwolf, target: Neo-Spacian Grand Mole}
  - {activate: Neo-Spacian Grand Mole}
  - {activate: Divine Wrath, cost: Kozaky}
  - resolve
  - {attack: Gene-Warped Warwolf}
expect:
  answer: no
  verdict: illegal
  stopped_at: 5
---
id: edison-waboku-1
title: Waboku makes a tie one-sided
question: What happens in a battle of equal ATK when only one player has used Waboku?
asks: outcome
ruleset: edison
source: https://edisonrul.ing/cards/w/waboku.html
phase: battle
A: {monsters: [Luster Dragon]}
B: {monsters: [Archfiend Soldier], spells: [Waboku]}
play:
  - {attack: Luster Dragon, target: Archfiend Soldier}
  - {activate: Waboku}
expect:
  verdict: legal
  A: {monsters: [], graveyard: [Luster Dragon]}
  B: {monsters: [Archfiend Soldier]}
