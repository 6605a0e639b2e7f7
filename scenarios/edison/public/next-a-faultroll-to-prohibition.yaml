# Disputes at the table in Edison (TCG, April 2010), by card.
# The cases are model-labelled from the cited public rulings: no human judge has checked them.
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
id: edison-public-gottoms-emergency-call-1
title: Gottoms' Emergency Call summons nothing if one target is gone
question: D.D. Crow banishes one target of Gottoms' Emergency Call. Do I get the other?
asks: {summoned: X-Saber Galahad}
ruleset: edison
source: https://edisonrul.ing/cards/g/gottoms-emergency-call.html
A: {monsters: [X-Saber Anu Piranha], spells: [Gottoms' Emergency Call], graveyard: [X-Saber Airbellum, X-Saber Galahad]}
B: {hand: [D.D. Crow]}
play:
  - {activate: Gottoms' Emergency Call, target: [X-Saber Airbellum, X-Saber Galahad]}
  - {activate: D.D. Crow, target: X-Saber Airbellum}
expect: {answer: no, A: {monsters: [X-Saber Anu Piranha]}}
---
id: edison-public-gottoms-emergency-call-2
title: The opponent's X-Saber is enough for Gottoms' Emergency Call
question: Only my opponent controls an X-Saber. Can I use Gottoms' Emergency Call, and take one monster from each graveyard?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gottoms-emergency-call.html
A: {spells: [Gottoms' Emergency Call], graveyard: [X-Saber Airbellum]}
B: {monsters: [X-Saber Anu Piranha], graveyard: [X-Saber Galahad]}
play:
  - {activate: Gottoms' Emergency Call, target: [X-Saber Airbellum, X-Saber Galahad]}
expect: {answer: yes, A: {monsters: [X-Saber Airbellum, X-Saber Galahad]}}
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
id: edison-public-arcanite-magician-1
title: Book of Moon keeps Arcanite Magician from getting its counters
question: Book of Moon is chained to Arcanite Magician's summon trigger. How many counters does it get?
asks: {counters: Arcanite Magician}
ruleset: edison
source: https://edisonrul.ing/cards/a/arcanite-magician.html
A: {monsters: [X-Saber Airbellum, Mystical Elf], extra: [Arcanite Magician]}
B: {spells: [Book of Moon]}
play:
  - {special_summon: Arcanite Magician, cost: [X-Saber Airbellum, Mystical Elf]}
  - {activate: Arcanite Magician, effect: counters}
  - {activate: Book of Moon, target: Arcanite Magician}
expect: {value: 0}
---
id: edison-public-arcanite-magician-2
title: Skill Drain takes the counters off Arcanite Magician
question: Arcanite Magician has two counters when Skill Drain resolves. How many are left?
asks: {counters: Arcanite Magician}
ruleset: edison
source: https://edisonrul.ing/cards/a/arcanite-magician.html
A: {monsters: [{card: Arcanite Magician, counters: 2}]}
B: {spells: [Skill Drain]}
play:
  - {activate: Skill Drain}
expect: {value: 0}
---
id: edison-public-arcanite-magician-3
title: Arcanite Magician destroys twice in one turn
question: Can I use both of Arcanite Magician's counters in one turn?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/arcanite-magician.html
A: {monsters: [{card: Arcanite Magician, counters: 2}]}
B: {monsters: [Celtic Guardian, Gene-Warped Warwolf]}
play:
  - {activate: Arcanite Magician, effect: destroy, target: Celtic Guardian}
  - resolve
  - {activate: Arcanite Magician, effect: destroy, target: Gene-Warped Warwolf}
expect: {answer: yes, A: {monsters: [{card: Arcanite Magician, atk: 400}]}, B: {monsters: []}}
---
id: edison-public-beckoning-light-1
title: Beckoning Light can take back a card that it discarded
question: Can Beckoning Light return the Honest that I have just discarded for it?
asks: {to-hand: Honest}
ruleset: edison
source: https://edisonrul.ing/cards/b/beckoning-light.html
A: {spells: [Beckoning Light], hand: [Honest], graveyard: [Mystical Elf]}
play:
  - {activate: Beckoning Light, choose: Honest}
expect: {answer: yes, A: {hand: [Honest]}}
---
id: edison-public-beckoning-light-2
title: Beckoning Light needs a hand
question: Can I activate Beckoning Light with no cards in my hand?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/beckoning-light.html
A: {spells: [Beckoning Light], graveyard: [Mystical Elf]}
play:
  - {activate: Beckoning Light}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-beckoning-light-3
title: LIGHT monsters in the hand do not count for activating Beckoning Light
question: I hold two LIGHT monsters and have one in the graveyard. Can I activate Beckoning Light?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/beckoning-light.html
A: {spells: [Beckoning Light], hand: [Honest, 'Jain, Lightsworn Paladin'], graveyard: [Mystical Elf]}
play:
  - {activate: Beckoning Light}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-beckoning-light-4
title: Beckoning Light returns nothing under Macro Cosmos
question: I activate Beckoning Light under Macro Cosmos. Do I get a monster back?
asks: {to-hand: Mystical Elf}
ruleset: edison
source: https://edisonrul.ing/cards/b/beckoning-light.html
A: {spells: [Beckoning Light], hand: [Celtic Guardian], graveyard: [Mystical Elf]}
B: {spells: [{card: Macro Cosmos, position: face-up}]}
play:
  - {activate: Beckoning Light}
expect: {answer: no, A: {hand: [], graveyard: [Mystical Elf]}}
---
id: edison-public-beckoning-light-5
title: Beckoning Light does nothing if too few LIGHT monsters are left
question: Disappear banishes one of my two LIGHT monsters in response to Beckoning Light. Do I discard my two cards?
asks: {discards: A}
ruleset: edison
source: https://edisonrul.ing/cards/b/beckoning-light.html
A: {spells: [Beckoning Light], hand: [Celtic Guardian, Gene-Warped Warwolf], graveyard: [Mystical Elf, Honest]}
B: {spells: [Disappear]}
play:
  - {activate: Beckoning Light}
  - {activate: Disappear, target: Honest}
expect: {answer: no, A: {hand: [Celtic Guardian, Gene-Warped Warwolf]}}
---
id: edison-public-krebons-1
title: Krebons negates the attack although it is turned face-down
question: Book of Moon is chained to Krebons's effect. Is the attack still negated?
asks: {battles: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/k/krebons.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [Book of Moon]}
B: {monsters: [Krebons]}
play:
  - {attack: Gene-Warped Warwolf, target: Krebons}
  - {activate: Krebons}
  - {activate: Book of Moon, target: Krebons}
expect: {answer: no, B: {life: 7200, monsters: [{card: Krebons, position: set}]}}
---
id: edison-public-krebons-2
title: The life for Krebons is paid though Skill Drain negates it
question: I use Krebons under Skill Drain. Do I still pay?
asks: {pays-life: B}
ruleset: edison
source: https://edisonrul.ing/cards/k/krebons.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [{card: Skill Drain, position: face-up}]}
B: {monsters: [{card: Krebons, position: defense}]}
play:
  - {attack: Gene-Warped Warwolf, target: Krebons}
  - {activate: Krebons}
expect: {answer: yes, B: {life: 7200, graveyard: [Krebons]}}
---
id: edison-public-prohibition-1
title: Prohibition stops Honest in the hand
question: Prohibition names Honest. Can my opponent discard it in the damage step?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/prohibition.html
A: {monsters: [Gene-Warped Warwolf], hand: [Prohibition]}
B: {monsters: [Mystical Elf], hand: [Honest]}
play:
  - {activate: Prohibition, choose: Honest}
  - {phase: battle}
  - {attack: Gene-Warped Warwolf, target: Mystical Elf}
  - {activate: Honest}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-public-prohibition-2
title: Prohibition stops a Necro Gardna that was already in the graveyard
question: Necro Gardna is in the graveyard when Prohibition names it. Can it negate an attack?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/prohibition.html
A: {monsters: [Gene-Warped Warwolf], hand: [Prohibition]}
B: {graveyard: [Necro Gardna]}
play:
  - {activate: Prohibition, choose: Necro Gardna}
  - {phase: battle}
  - {attack: Gene-Warped Warwolf}
  - {activate: Necro Gardna}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-public-prohibition-3
title: A Necro Gardna that was on the field escapes Prohibition in the graveyard too
question: Necro Gardna is on the field when Prohibition names it, and is then destroyed. Can it negate an attack?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/prohibition.html
A: {monsters: [Gene-Warped Warwolf], hand: [Prohibition, Smashing Ground]}
B: {monsters: [Necro Gardna]}
play:
  - {activate: Prohibition, choose: Necro Gardna}
  - resolve
  - {activate: Smashing Ground}
  - {phase: battle}
  - {attack: Gene-Warped Warwolf}
  - {activate: Necro Gardna}
expect: {answer: yes, B: {life: 8000}}
---
id: edison-public-prohibition-4
title: A monster named by Prohibition can be revived but cannot attack
question: I revive the monster that Prohibition names. Can it attack?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/prohibition.html
A: {hand: [Prohibition], spells: [Call of the Haunted], graveyard: [Gene-Warped Warwolf]}
play:
  - {activate: Prohibition, choose: Gene-Warped Warwolf}
  - resolve
  - {activate: Call of the Haunted, target: Gene-Warped Warwolf}
  - {phase: battle}
  - {attack: Gene-Warped Warwolf}
expect: {answer: no, verdict: illegal, stopped_at: 5}
---
id: edison-public-prohibition-5
title: A monster named by Prohibition can be summoned from the deck by an effect
question: Prohibition names Sangan. Can Mystic Tomato still bring it out of the deck?
asks: {summoned: Sangan}
ruleset: edison
source: https://edisonrul.ing/cards/p/prohibition.html
A: {monsters: [Gene-Warped Warwolf], hand: [Prohibition]}
B: {monsters: [Mystic Tomato], deck: [Sangan, 10]}
play:
  - {activate: Prohibition, choose: Sangan}
  - {phase: battle}
  - {attack: Gene-Warped Warwolf, target: Mystic Tomato}
  - {activate: Mystic Tomato, choose: Sangan}
expect: {answer: yes}
---
id: edison-public-prohibition-6
title: A synchro monster named by Prohibition cannot be synchro summoned
question: Prohibition names Stardust Dragon. Can it be synchro summoned?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/prohibition.html
A: {hand: [Prohibition], monsters: [Plaguespreader Zombie, Summoned Skull], extra: [Stardust Dragon]}
play:
  - {activate: Prohibition, choose: Stardust Dragon}
  - {special_summon: Stardust Dragon, cost: [Plaguespreader Zombie, Summoned Skull]}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-prohibition-7
title: Prohibition keeps a banished Drill Warrior away
question: Drill Warrior has banished itself, and Prohibition then names it. Does it come back?
asks: {summoned: Drill Warrior}
ruleset: edison
source: https://edisonrul.ing/cards/p/prohibition.html
A: {monsters: [Drill Warrior], hand: [Prohibition, Celtic Guardian]}
play:
  - {activate: Drill Warrior, effect: banish, choose: Celtic Guardian}
  - resolve
  - {activate: Prohibition, choose: Drill Warrior}
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
expect: {answer: no, A: {banished: [Drill Warrior]}}
---
id: edison-public-prohibition-8
title: Prohibition does not stop Exodia
question: Prohibition names Exodia the Forbidden One, and I draw the last piece. Do I win?
asks: {wins: A}
ruleset: edison
source: https://edisonrul.ing/cards/p/prohibition.html
A: {hand: [Prohibition, Left Arm of the Forbidden One, Right Arm of the Forbidden One, Left Leg of the Forbidden One, Right Leg of the Forbidden One], spells: [Jar of Greed], deck: [Exodia the Forbidden One, 10]}
play:
  - {activate: Prohibition, choose: Exodia the Forbidden One}
  - resolve
  - {activate: Jar of Greed}
expect: {answer: yes}
