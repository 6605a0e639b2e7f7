# Gladiator Beasts, their fusions and their support, in Edison (TCG, April 2010).
# The cases are model-labelled from the cited public rulings: no human judge and no engine has checked them.
# Where a ruling names a card outside the pool, a pool card with the same kind of effect stands in for it.
id: edison-gladiator-beast-laquari-1
title: Laquari tags out under Skill Drain
question: Does Skill Drain stop a Gladiator Beast from tagging out?
asks: {not: {summoned: Hoplomus, by: Laquari}}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-laquari.html
phase: battle
A: {monsters: [Gladiator Beast Laquari], deck: [Gladiator Beast Hoplomus, 10]}
B: {spells: [{card: Skill Drain, position: face-up}]}
play:
- {attack: Gladiator Beast Laquari}
- {phase: main2}
- {activate: Gladiator Beast Laquari, at: end-step, choose: Gladiator Beast Hoplomus}
expect:
  answer: no
  verdict: legal
  chains: [[Gladiator Beast Laquari]]
  A: {monsters: [{card: Gladiator Beast Hoplomus, def: 2100}], deck: 11}
  B: {life: 6200}
---
id: edison-gladiator-beast-laquari-2
title: A tag-out negated by Royal Oppression leaves Laquari in the deck
question: Royal Oppression negates my tag-out. Is Laquari destroyed?
asks: {destroyed: Laquari}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-laquari.html
phase: battle
A: {monsters: [Gladiator Beast Laquari], deck: [Gladiator Beast Hoplomus, 10]}
B: {spells: [{card: Royal Oppression, position: face-up}]}
play:
- {attack: Gladiator Beast Laquari}
- {phase: main2}
- {activate: Gladiator Beast Laquari, at: end-step}
- {activate: Royal Oppression, at: end-step}
expect:
  answer: no
  verdict: legal
  chains: [[Gladiator Beast Laquari, Royal Oppression]]
  A: {monsters: [], graveyard: [], deck: 12}
  B: {life: 5400}
---
id: edison-gladiator-beast-laquari-3
title: Laquari cannot tag out after its attack is negated
question: My only attack was negated by Magic Cylinder. May I still tag out?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-laquari.html
phase: battle
A: {monsters: [Gladiator Beast Laquari], deck: [Gladiator Beast Hoplomus, 10]}
B: {spells: [Magic Cylinder]}
play:
- {attack: Gladiator Beast Laquari}
- {activate: Magic Cylinder}
- {phase: main2}
- {activate: Gladiator Beast Laquari, at: end-step, choose: Gladiator Beast Hoplomus}
expect:
  answer: no
  verdict: illegal
  stopped_at: 4
---
id: edison-gladiator-beast-hoplomus-1
title: Hoplomus tags out after being attacked, and Laquari arrives with 2100 ATK
question: May a Gladiator Beast tag out in the opponent's turn after defending?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-hoplomus.html
turn: B
phase: battle
A: {monsters: [{card: Gladiator Beast Hoplomus, position: defense}], deck: [Gladiator Beast Laquari, 10]}
B: {monsters: [Gene-Warped Warwolf]}
play:
- {attack: Gene-Warped Warwolf, target: Gladiator Beast Hoplomus}
- {phase: main2}
- {activate: Gladiator Beast Hoplomus, at: end-step, choose: Gladiator Beast Laquari}
expect:
  answer: yes
  verdict: legal
  chains: [[Gladiator Beast Hoplomus]]
  A: {monsters: [{card: Gladiator Beast Laquari, atk: 2100}], deck: 11}
  B: {life: 7900}
---
id: edison-gladiator-beast-hoplomus-2
title: Hoplomus brought in by a tag-out has 2400 DEF
question: What is the DEF of a Hoplomus that another Gladiator Beast summoned?
asks: {def: Hoplomus}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-hoplomus.html
phase: battle
A: {monsters: [Gladiator Beast Laquari], deck: [Gladiator Beast Hoplomus, 10]}
B: {}
play:
- {attack: Gladiator Beast Laquari}
- {phase: main2}
- {activate: Gladiator Beast Laquari, at: end-step, choose: Gladiator Beast Hoplomus, position: defense}
expect:
  value: 2400
  verdict: legal
  chains: [[Gladiator Beast Laquari]]
  A: {monsters: [{card: Gladiator Beast Hoplomus, position: defense, def: 2400}]}
---
id: edison-gladiator-beast-bestiari-1
title: Bestiari must destroy its controller's own card when there is no other
question: Only I have a set card. Must the Bestiari that I tag in destroy it?
asks: {destroyed: Sakuretsu Armor, by: Bestiari}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-bestiari.html
phase: battle
A: {monsters: [Gladiator Beast Murmillo], spells: [Sakuretsu Armor], deck: [Gladiator Beast Bestiari, 10]}
B: {}
play:
- {attack: Gladiator Beast Murmillo}
- {phase: main2}
- {activate: Gladiator Beast Murmillo, effect: 2, at: end-step, choose: Gladiator Beast Bestiari}
expect:
  answer: yes
  verdict: legal
  chains: [[Gladiator Beast Murmillo], [Gladiator Beast Bestiari]]
  A: {monsters: [Gladiator Beast Bestiari], spells: [], graveyard: [Sakuretsu Armor]}
---
id: edison-gladiator-beast-bestiari-2
title: Two Gladiator Beasts tag out in separate chains
question: Two of my Gladiator Beasts battled. Do their tag-outs form one chain?
asks: {chained: any}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-bestiari.html
phase: battle
A: {monsters: [Gladiator Beast Bestiari, Gladiator Beast Equeste], deck: [Gladiator Beast Laquari, Gladiator Beast Hoplomus, 10]}
B: {}
play:
- {attack: Gladiator Beast Bestiari}
- {attack: Gladiator Beast Equeste}
- {phase: main2}
- {activate: Gladiator Beast Bestiari, effect: 2, at: end-step, choose: Gladiator Beast Laquari}
- {activate: Gladiator Beast Equeste, effect: 2, at: end-step, choose: Gladiator Beast Hoplomus}
expect:
  answer: no
  verdict: legal
  chains: [[Gladiator Beast Bestiari], [Gladiator Beast Equeste]]
  A: {monsters: [Gladiator Beast Laquari, Gladiator Beast Hoplomus], deck: 12}
  B: {life: 4900}
---
id: edison-gladiator-beast-murmillo-1
title: Murmillo destroys a face-up monster when it is tagged in
question: When does the Murmillo that I tag in destroy a monster?
asks: {when: {destroyed: any, by: Murmillo}}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-murmillo.html
phase: battle
A: {monsters: [Gladiator Beast Bestiari], deck: [Gladiator Beast Murmillo, 10]}
B: {monsters: [Kozaky, Summoned Skull]}
play:
- {attack: Gladiator Beast Bestiari, target: Kozaky}
- {phase: main2}
- {activate: Gladiator Beast Bestiari, effect: 2, at: end-step, choose: Gladiator Beast Murmillo}
- {activate: Gladiator Beast Murmillo, effect: 1, at: end-step, target: Summoned Skull}
expect:
  value: [end-step]
  verdict: legal
  chains: [[Gladiator Beast Bestiari], [Gladiator Beast Murmillo]]
  A: {monsters: [Gladiator Beast Murmillo]}
  B: {monsters: [], graveyard: [Kozaky, Summoned Skull]}
---
id: edison-gladiator-beast-murmillo-2
title: Murmillo alone on the field must destroy itself
question: Murmillo is the only face-up monster. May I skip its effect?
asks: {not: {activates: Murmillo}}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-murmillo.html
phase: battle
A: {monsters: [Gladiator Beast Laquari], deck: [Gladiator Beast Murmillo, 10]}
B: {}
play:
- {attack: Gladiator Beast Laquari}
- {phase: main2}
- {activate: Gladiator Beast Laquari, at: end-step, choose: Gladiator Beast Murmillo}
expect:
  answer: no
  verdict: legal
  chains: [[Gladiator Beast Laquari], [Gladiator Beast Murmillo]]
  A: {monsters: [], graveyard: [Gladiator Beast Murmillo]}
---
id: edison-gladiator-beast-murmillo-3
title: Murmillo does not destroy a target that has been turned face-down
question: Does Book of Moon save a monster from Murmillo?
asks: {not: {destroyed: Summoned Skull}}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-murmillo.html
phase: main
A: {monsters: [Test Tiger, Gladiator Beast Laquari], deck: [Gladiator Beast Murmillo, 10]}
B: {monsters: [Summoned Skull], spells: [Book of Moon]}
play:
- {activate: Test Tiger, target: Gladiator Beast Laquari, choose: Gladiator Beast Murmillo}
- {activate: Gladiator Beast Murmillo, effect: 1, target: Summoned Skull}
- {activate: Book of Moon, target: Summoned Skull}
expect:
  answer: yes
  verdict: legal
  chains: [[Test Tiger], [Gladiator Beast Murmillo, Book of Moon]]
  B: {monsters: [{card: Summoned Skull, position: set}]}
---
id: edison-gladiator-beast-equeste-1
title: Equeste takes back War Chariot
question: May Equeste return a Gladiator Beast trap from the graveyard?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-equeste.html
phase: battle
A: {monsters: [Gladiator Beast Retiari], graveyard: [Gladiator Beast War Chariot], deck: [Gladiator Beast Equeste, 10]}
B: {}
play:
- {attack: Gladiator Beast Retiari}
- {phase: main2}
- {activate: Gladiator Beast Retiari, effect: 2, at: end-step, choose: Gladiator Beast Equeste}
- {activate: Gladiator Beast Equeste, effect: 1, at: end-step, target: Gladiator Beast War Chariot}
expect:
  answer: yes
  verdict: legal
  chains: [[Gladiator Beast Retiari], [Gladiator Beast Equeste]]
  A: {monsters: [Gladiator Beast Equeste], hand: [Gladiator Beast War Chariot], graveyard: []}
---
id: edison-gladiator-beast-retiari-1
title: Retiari banishes a card from the opponent's graveyard when it is tagged in
question: May Retiari banish a spell from my opponent's graveyard?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-retiari.html
phase: battle
A: {monsters: [Gladiator Beast Equeste], deck: [Gladiator Beast Retiari, 10]}
B: {graveyard: [Mystical Space Typhoon]}
play:
- {attack: Gladiator Beast Equeste}
- {phase: main2}
- {activate: Gladiator Beast Equeste, effect: 2, at: end-step, choose: Gladiator Beast Retiari}
- {activate: Gladiator Beast Retiari, effect: 1, at: end-step, target: Mystical Space Typhoon}
expect:
  answer: yes
  verdict: legal
  chains: [[Gladiator Beast Equeste], [Gladiator Beast Retiari]]
  A: {monsters: [Gladiator Beast Retiari]}
  B: {graveyard: [], banished: [Mystical Space Typhoon]}
---
id: edison-gladiator-beast-darius-1
title: The monster that Darius revives has its effects negated
question: Does a Laquari revived by Darius have 2100 ATK?
asks: {atk: Laquari, is: 2100}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-darius.html
phase: battle
A: {monsters: [Gladiator Beast Samnite], graveyard: [Gladiator Beast Laquari], deck: [Gladiator Beast Darius, 10]}
B: {}
play:
- {attack: Gladiator Beast Samnite}
- {phase: main2}
- {activate: Gladiator Beast Samnite, effect: 2, at: end-step, choose: Gladiator Beast Darius}
- {activate: Gladiator Beast Darius, effect: 1, at: end-step, target: Gladiator Beast Laquari}
expect:
  answer: no
  verdict: legal
  chains: [[Gladiator Beast Samnite], [Gladiator Beast Darius]]
  A: {monsters: [Gladiator Beast Darius, {card: Gladiator Beast Laquari, atk: 1800}], graveyard: []}
---
id: edison-gladiator-beast-darius-2
title: When Darius tags out, the monster it revived goes into the deck
question: Where does the monster that Darius revived go when Darius tags out?
asks: {where: Laquari}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-darius.html
phase: main
A: {monsters: [Test Tiger, Gladiator Beast Hoplomus], graveyard: [Gladiator Beast Laquari], deck: [Gladiator Beast Darius, 10]}
B: {}
play:
- {activate: Test Tiger, target: Gladiator Beast Hoplomus, choose: Gladiator Beast Darius}
- {activate: Gladiator Beast Darius, effect: 1, target: Gladiator Beast Laquari}
- {phase: battle}
- {attack: Gladiator Beast Darius}
- {phase: main2}
- {activate: Gladiator Beast Darius, effect: 2, at: end-step, choose: Gladiator Beast Hoplomus}
expect:
  value: deck
  verdict: legal
  chains: [[Test Tiger], [Gladiator Beast Darius], [Gladiator Beast Darius]]
  A: {monsters: [Gladiator Beast Hoplomus], graveyard: [Test Tiger], deck: 12}
---
id: edison-gladiator-beast-darius-3
title: Book of Moon chained to Darius frees the revived monster
question: Darius is turned face-down before it resolves. Is the revived monster negated?
asks: {negated: Laquari}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-darius.html
phase: main
A: {monsters: [Test Tiger, Gladiator Beast Hoplomus], graveyard: [Gladiator Beast Laquari], deck: [Gladiator Beast Darius, 10]}
B: {spells: [Book of Moon]}
play:
- {activate: Test Tiger, target: Gladiator Beast Hoplomus, choose: Gladiator Beast Darius}
- {activate: Gladiator Beast Darius, effect: 1, target: Gladiator Beast Laquari}
- {activate: Book of Moon, target: Gladiator Beast Darius}
expect:
  answer: no
  verdict: legal
  chains: [[Test Tiger], [Gladiator Beast Darius, Book of Moon]]
  A: {monsters: [{card: Gladiator Beast Darius, position: set}, {card: Gladiator Beast Laquari, atk: 2100}]}
---
id: edison-gladiator-beast-samnite-1
title: Samnite summoned by Test Tiger searches after winning a battle
question: May Samnite search for War Chariot when it destroys a monster?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-samnite.html
phase: main
A: {monsters: [Test Tiger, Gladiator Beast Laquari], deck: [Gladiator Beast Samnite, Gladiator Beast War Chariot, 10]}
B: {monsters: [Celtic Guardian]}
play:
- {activate: Test Tiger, target: Gladiator Beast Laquari, choose: Gladiator Beast Samnite}
- {phase: battle}
- {attack: Gladiator Beast Samnite, target: Celtic Guardian}
- {activate: Gladiator Beast Samnite, effect: 1, at: damage-step-end, choose: Gladiator Beast War Chariot}
expect:
  answer: yes
  verdict: legal
  chains: [[Test Tiger], [Gladiator Beast Samnite]]
  A: {hand: [Gladiator Beast War Chariot]}
  B: {life: 7800, graveyard: [Celtic Guardian]}
---
id: edison-gladiator-beast-samnite-2
title: A Samnite that no Gladiator Beast summoned cannot search
question: I normal summoned Samnite and it won a battle. May I search?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-samnite.html
phase: main
A: {hand: [Gladiator Beast Samnite], deck: [Gladiator Beast War Chariot, 10]}
B: {monsters: [Celtic Guardian]}
play:
- {summon: Gladiator Beast Samnite}
- {phase: battle}
- {attack: Gladiator Beast Samnite, target: Celtic Guardian}
- {activate: Gladiator Beast Samnite, effect: 1, choose: Gladiator Beast War Chariot}
expect:
  answer: no
  verdict: illegal
  stopped_at: 4
---
id: edison-gladiator-beast-secutor-1
title: Secutor stays on the field and summons two Gladiator Beasts
question: Does Secutor return to the deck when it uses its effect?
asks: {to-deck: Secutor}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-secutor.html
note: The revised page gives Secutor no cost. The older rulings repeat the tag-out cost of the other Gladiator Beasts.
phase: main
A: {monsters: [Test Tiger, Gladiator Beast Laquari], deck: [Gladiator Beast Secutor, Gladiator Beast Hoplomus, 10]}
B: {}
play:
- {activate: Test Tiger, target: Gladiator Beast Laquari, choose: Gladiator Beast Secutor}
- {phase: battle}
- {attack: Gladiator Beast Secutor}
- {phase: main2}
- {activate: Gladiator Beast Secutor, at: end-step, choose: [Gladiator Beast Laquari, Gladiator Beast Hoplomus]}
expect:
  answer: no
  verdict: legal
  chains: [[Test Tiger], [Gladiator Beast Secutor]]
  A: {monsters: [Gladiator Beast Secutor, {card: Gladiator Beast Laquari, atk: 2100}, {card: Gladiator Beast Hoplomus, def: 2400}], deck: 10}
  B: {life: 7600}
---
id: edison-gladiator-beast-secutor-2
title: Secutor summons nothing when only one Gladiator Beast is left in the deck
question: Only one Gladiator Beast is in my deck. Does Secutor summon it?
asks: {summoned: any, by: Secutor}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-secutor.html
phase: main
A: {monsters: [Test Tiger, Gladiator Beast Laquari], deck: [Gladiator Beast Secutor, 10]}
B: {}
play:
- {activate: Test Tiger, target: Gladiator Beast Laquari, choose: Gladiator Beast Secutor}
- {phase: battle}
- {attack: Gladiator Beast Secutor}
- {phase: main2}
expect:
  answer: no
  verdict: legal
  chains: [[Test Tiger], [Gladiator Beast Secutor]]
  A: {monsters: [Gladiator Beast Secutor], deck: 11}
---
id: edison-gladiator-beast-gyzarus-1
title: Gyzarus may be made with a set material, and destroys two cards
question: May I use a face-down Bestiari for Gyzarus?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-gyzarus.html
phase: main
A: {monsters: [{card: Gladiator Beast Bestiari, position: set}, Gladiator Beast Laquari], extra: [Gladiator Beast Gyzarus]}
B: {monsters: [Gene-Warped Warwolf], spells: [Sakuretsu Armor]}
play:
- {special_summon: Gladiator Beast Gyzarus, cost: [Gladiator Beast Bestiari, Gladiator Beast Laquari]}
- {activate: Gladiator Beast Gyzarus, effect: 1, target: [Gene-Warped Warwolf, Sakuretsu Armor]}
expect:
  answer: yes
  verdict: legal
  chains: [[Gladiator Beast Gyzarus]]
  A: {monsters: [Gladiator Beast Gyzarus], deck: 22}
  B: {monsters: [], spells: [], graveyard: [Gene-Warped Warwolf, Sakuretsu Armor]}
---
id: edison-gladiator-beast-gyzarus-2
title: Gyzarus revived at link 2 misses the timing
question: I chain Call of the Haunted on Gyzarus to a spell. May it destroy cards?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-gyzarus.html
turn: B
phase: main
A: {spells: [Call of the Haunted], graveyard: [Gladiator Beast Gyzarus]}
B: {monsters: [Gene-Warped Warwolf], hand: [Upstart Goblin]}
play:
- {activate: Upstart Goblin}
- {activate: Call of the Haunted, target: Gladiator Beast Gyzarus}
- {activate: Gladiator Beast Gyzarus, effect: 1, target: Gene-Warped Warwolf}
expect:
  answer: no
  verdict: illegal
  stopped_at: 3
---
id: edison-gladiator-beast-gyzarus-3
title: Gyzarus tags out to the extra deck for two Gladiator Beasts
question: Where does Gyzarus go when it tags out?
asks: {where: Gyzarus}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-gyzarus.html
phase: battle
A: {monsters: [Gladiator Beast Gyzarus], deck: [Gladiator Beast Laquari, Gladiator Beast Hoplomus, 10]}
B: {}
play:
- {attack: Gladiator Beast Gyzarus}
- {phase: main2}
- {activate: Gladiator Beast Gyzarus, effect: 2, at: end-step, choose: [Gladiator Beast Laquari, Gladiator Beast Hoplomus]}
expect:
  value: extra
  verdict: legal
  chains: [[Gladiator Beast Gyzarus]]
  A: {monsters: [{card: Gladiator Beast Laquari, atk: 2100}, {card: Gladiator Beast Hoplomus, def: 2400}], extra: [Gladiator Beast Gyzarus], deck: 10}
  B: {life: 5600}
---
id: edison-gladiator-beast-heraklinos-1
title: Heraklinos negates the trap that answers its own summon
question: May Heraklinos stop the Bottomless Trap Hole used on its summon?
asks: {negated: Bottomless Trap Hole, by: Heraklinos}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-heraklinos.html
phase: main
A: {monsters: [Gladiator Beast Laquari, Gladiator Beast Hoplomus, Gladiator Beast Bestiari], extra: [Gladiator Beast Heraklinos], hand: [Celtic Guardian]}
B: {spells: [Bottomless Trap Hole]}
play:
- {special_summon: Gladiator Beast Heraklinos, cost: [Gladiator Beast Laquari, Gladiator Beast Hoplomus, Gladiator Beast Bestiari]}
- {activate: Bottomless Trap Hole}
- {activate: Gladiator Beast Heraklinos, cost: Celtic Guardian}
expect:
  answer: yes
  verdict: legal
  chains: [[Bottomless Trap Hole, Gladiator Beast Heraklinos]]
  A: {monsters: [Gladiator Beast Heraklinos], graveyard: [Celtic Guardian], deck: 23}
  B: {graveyard: [Bottomless Trap Hole]}
---
id: edison-gladiator-beast-heraklinos-2
title: Heraklinos still negates after being turned face-down
question: Book of Moon is chained to Heraklinos. Does the negation still work?
asks: {negated: Upstart Goblin, by: Heraklinos}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-heraklinos.html
note: The revised ruling is followed. The older one needs Heraklinos face-up on resolution.
turn: B
phase: main
A: {monsters: [Gladiator Beast Heraklinos], hand: [Celtic Guardian]}
B: {hand: [Upstart Goblin], spells: [Book of Moon]}
play:
- {activate: Upstart Goblin}
- {activate: Gladiator Beast Heraklinos, cost: Celtic Guardian}
- {activate: Book of Moon, target: Gladiator Beast Heraklinos}
expect:
  answer: yes
  verdict: legal
  chains: [[Upstart Goblin, Gladiator Beast Heraklinos, Book of Moon]]
  A: {life: 8000, monsters: [{card: Gladiator Beast Heraklinos, position: set}]}
  B: {hand: [], deck: 20, graveyard: [Upstart Goblin, Book of Moon]}
---
id: edison-gladiator-beast-war-chariot-1
title: War Chariot stops a flip effect in the damage step, and the attacker may still tag out
question: May Laquari tag out after War Chariot has answered Ryko in the damage step of its attack?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-war-chariot.html
phase: battle
A: {monsters: [Gladiator Beast Laquari], spells: [Gladiator Beast War Chariot], deck: [Gladiator Beast Hoplomus, 10]}
B: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}
play:
- {attack: Gladiator Beast Laquari, target: 'Ryko, Lightsworn Hunter'}
- {activate: 'Ryko, Lightsworn Hunter', target: Gladiator Beast Laquari}
- {activate: Gladiator Beast War Chariot}
- {phase: main2}
- {activate: Gladiator Beast Laquari, at: end-step, choose: Gladiator Beast Hoplomus}
expect:
  answer: yes
  verdict: legal
  chains: [['Ryko, Lightsworn Hunter', Gladiator Beast War Chariot], [Gladiator Beast Laquari]]
  A: {monsters: [Gladiator Beast Hoplomus]}
  B: {graveyard: ['Ryko, Lightsworn Hunter'], deck: 20}
---
id: edison-gladiator-beast-war-chariot-2
title: War Chariot needs a face-up Gladiator Beast
question: My only Gladiator Beast is set. May I use War Chariot?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-war-chariot.html
turn: B
phase: main
A: {monsters: [{card: Gladiator Beast Laquari, position: set}], spells: [Gladiator Beast War Chariot]}
B: {monsters: [Exiled Force]}
play:
- {activate: Exiled Force, target: Gladiator Beast Laquari}
- {activate: Gladiator Beast War Chariot}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: edison-test-tiger-1
title: Test Tiger summons itself without a chain and may bring back the monster it returned
question: May Test Tiger summon the very monster that it sent to the deck?
asks: {summoned: Laquari, by: Test Tiger}
ruleset: edison
source: https://edisonrul.ing/cards/t/test-tiger.html
phase: main
A: {monsters: [Gladiator Beast Laquari], hand: [Test Tiger], deck: [Gladiator Beast Hoplomus, 10]}
B: {}
play:
- {special_summon: Test Tiger}
- {activate: Test Tiger, target: Gladiator Beast Laquari, choose: Gladiator Beast Laquari}
expect:
  answer: yes
  verdict: legal
  chains: [[Test Tiger]]
  A: {monsters: [{card: Gladiator Beast Laquari, atk: 2100}], graveyard: [Test Tiger], deck: 11}
---
id: edison-test-tiger-2
title: Test Tiger summons nothing when its target is turned face-down
question: Book of Moon hits the target of Test Tiger. Do I still summon?
asks: {summoned: any, by: Test Tiger}
ruleset: edison
source: https://edisonrul.ing/cards/t/test-tiger.html
phase: main
A: {monsters: [Test Tiger, Gladiator Beast Laquari], deck: [Gladiator Beast Hoplomus, 10]}
B: {spells: [Book of Moon]}
play:
- {activate: Test Tiger, target: Gladiator Beast Laquari}
- {activate: Book of Moon, target: Gladiator Beast Laquari}
expect:
  answer: no
  verdict: legal
  chains: [[Test Tiger, Book of Moon]]
  A: {monsters: [{card: Gladiator Beast Laquari, position: set}], graveyard: [Test Tiger], deck: 11}
