# Disputes at the table in Edison (TCG, April 2010), by card.
# The cases are model-labelled from the cited public rulings: no human judge has checked them.
id: edison-public-ufo-turtle-1
title: Royal Oppression cannot negate UFO Turtle
question: Can Royal Oppression negate the effect of a UFO Turtle destroyed in battle?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/u/ufo-turtle.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [{card: Royal Oppression, position: face-up}]}
B: {monsters: [UFO Turtle], deck: [Flamvell Magician, 10]}
play:
  - {attack: Gene-Warped Warwolf, target: UFO Turtle}
  - {activate: UFO Turtle, choose: Flamvell Magician}
  - {activate: Royal Oppression}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-ufo-turtle-2
title: A stolen UFO Turtle summons for its owner
question: My opponent controls my UFO Turtle and I destroy it in battle. Do I get the summon?
asks: {summons: A}
ruleset: edison
source: https://edisonrul.ing/cards/u/ufo-turtle.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], deck: [Flamvell Magician, 10]}
B: {monsters: [{card: UFO Turtle, owner: A}]}
play:
  - {attack: Gene-Warped Warwolf, target: UFO Turtle}
  - {activate: UFO Turtle, by: A, choose: Flamvell Magician}
expect: {answer: yes, A: {monsters: [Gene-Warped Warwolf, Flamvell Magician]}}
---
id: edison-public-ultimate-offering-1
title: Ultimate Offering summons nothing once Mystical Space Typhoon destroys it
question: Mystical Space Typhoon is chained to the effect of Ultimate Offering. Is the monster summoned?
asks: {summons: A}
ruleset: edison
source: https://edisonrul.ing/cards/u/ultimate-offering.html
A: {spells: [{card: Ultimate Offering, position: face-up}], hand: [Celtic Guardian]}
B: {spells: [Mystical Space Typhoon]}
play:
  - {activate: Ultimate Offering}
  - {activate: Mystical Space Typhoon, target: Ultimate Offering}
expect: {answer: no, A: {life: 7500}}
---
id: edison-public-ultimate-offering-2
title: Ultimate Offering may make a tribute summon
question: Can Ultimate Offering tribute summon Summoned Skull after my normal summon?
asks: {summoned: Summoned Skull}
ruleset: edison
source: https://edisonrul.ing/cards/u/ultimate-offering.html
A: {spells: [{card: Ultimate Offering, position: face-up}], hand: [Celtic Guardian, Summoned Skull]}
play:
  - {summon: Celtic Guardian}
  - {activate: Ultimate Offering, choose: [Summoned Skull, Celtic Guardian]}
expect: {answer: yes, A: {monsters: [Summoned Skull], life: 7500}}
---
id: edison-public-ultimate-offering-3
title: Ultimate Offering cannot summon in its player's own battle phase
question: Can I use Ultimate Offering in my own battle phase?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/u/ultimate-offering.html
phase: battle
A: {spells: [{card: Ultimate Offering, position: face-up}], hand: [Celtic Guardian]}
play:
  - {activate: Ultimate Offering, choose: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-ultimate-offering-4
title: Ultimate Offering cannot summon in the opponent's main phase
question: Can I use Ultimate Offering in my opponent's main phase?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/u/ultimate-offering.html
B: {spells: [{card: Ultimate Offering, position: face-up}], hand: [Celtic Guardian]}
play:
  - {activate: Ultimate Offering, by: B, choose: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-ultimate-offering-5
title: Ultimate Offering may be chained to itself with one monster in hand
question: Can I chain Ultimate Offering to itself while I hold only one monster?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/u/ultimate-offering.html
A: {spells: [{card: Ultimate Offering, position: face-up}], hand: [Celtic Guardian]}
play:
  - {activate: Ultimate Offering}
  - {activate: Ultimate Offering}
expect: {answer: yes, A: {life: 7000, monsters: [Celtic Guardian]}}
---
id: edison-public-unifrog-1
title: Unifrog destroys nothing without another Frog
question: Unifrog attacks directly and is my only Frog. Can it destroy a set card?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/u/unifrog.html
phase: battle
A: {monsters: [Unifrog]}
B: {spells: [Jar of Greed]}
play:
  - {attack: Unifrog}
  - {activate: Unifrog, target: Jar of Greed}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-unifrog-2
title: Unifrog cannot count Substitoad as its other Frog
question: Unifrog attacks directly beside Substitoad. Can it destroy a set card?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/u/unifrog.html
phase: battle
A: {monsters: [Unifrog, Substitoad]}
B: {spells: [Jar of Greed]}
play:
  - {attack: Unifrog}
  - {activate: Unifrog, target: Jar of Greed}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-upstart-goblin-1
title: Upstart Goblin gives no life when Solemn Judgment negates it
question: I negate Upstart Goblin with Solemn Judgment. Do I gain the 1000 life?
asks: {gains-life: B}
ruleset: edison
source: https://edisonrul.ing/cards/u/upstart-goblin.html
A: {hand: [Upstart Goblin]}
B: {spells: [Solemn Judgment]}
play:
  - {activate: Upstart Goblin}
  - {activate: Solemn Judgment}
expect: {answer: no, B: {life: 4000}}
---
id: edison-public-vanitys-fiend-1
title: Scapegoat cannot be activated under Vanity's Fiend
question: Can I activate Scapegoat while Vanity's Fiend is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/v/vanitys-fiend.html
A: {hand: [Scapegoat]}
B: {monsters: [Vanity's Fiend]}
play:
  - {activate: Scapegoat}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-vanitys-fiend-2
title: Gorz cannot answer a direct attack by Vanity's Fiend
question: Vanity's Fiend attacks me directly. Can I summon Gorz?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/v/vanitys-fiend.html
phase: battle
A: {monsters: [Vanity's Fiend]}
B: {hand: [Gorz the Emissary of Darkness]}
play:
  - {attack: Vanity's Fiend}
  - {activate: Gorz the Emissary of Darkness}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-vanitys-fiend-3
title: Battle Fader cannot stop Vanity's Fiend
question: Vanity's Fiend attacks me directly. Can I use Battle Fader?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/v/vanitys-fiend.html
phase: battle
A: {monsters: [Vanity's Fiend]}
B: {hand: [Battle Fader]}
play:
  - {attack: Vanity's Fiend}
  - {activate: Battle Fader}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-vanitys-fiend-4
title: Vanity's Fiend stops its own player's Treeborn Frog
question: Can my Treeborn Frog return while I control Vanity's Fiend?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/v/vanitys-fiend.html
phase: draw
A: {monsters: [Vanity's Fiend], graveyard: [Treeborn Frog]}
play:
  - {phase: standby}
  - {activate: Treeborn Frog}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-waboku-1
title: Waboku used by the attacker wins a tie
question: I activate Waboku and attack a monster with equal ATK. Does my attacker survive?
asks: {where: Luster Dragon, is: field}
ruleset: edison
source: https://edisonrul.ing/cards/w/waboku.html
A: {monsters: [Luster Dragon], spells: [Waboku]}
B: {monsters: [Thunder King Rai-Oh]}
play:
  - {activate: Waboku}
  - {phase: battle}
  - {attack: Luster Dragon, target: Thunder King Rai-Oh}
expect: {answer: yes, B: {graveyard: [Thunder King Rai-Oh]}}
---
id: edison-public-waboku-2
title: Waboku covers every attack of the turn
question: I use Waboku against the first attack. How much damage do I take from two attacks?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/w/waboku.html
phase: battle
A: {monsters: [Gene-Warped Warwolf, Luster Dragon]}
B: {monsters: [Celtic Guardian], spells: [Waboku]}
play:
  - {attack: Gene-Warped Warwolf, target: Celtic Guardian}
  - {activate: Waboku}
  - {attack: Luster Dragon, target: Celtic Guardian}
expect: {value: 0, B: {monsters: [Celtic Guardian]}}
---
id: edison-public-waboku-3
title: Waboku protects an attacker that Shrink weakens
question: I attack under Waboku and Shrink halves my attacker. Is either monster destroyed?
asks: {destroyed: any}
ruleset: edison
source: https://edisonrul.ing/cards/w/waboku.html
note: The ruling names Mirror Wall, which also lowers the attacker's ATK.
A: {monsters: [Gene-Warped Warwolf], spells: [Waboku]}
B: {monsters: [Luster Dragon], spells: [Shrink]}
play:
  - {activate: Waboku}
  - {phase: battle}
  - {attack: Gene-Warped Warwolf, target: Luster Dragon}
  - {activate: Shrink, target: Gene-Warped Warwolf, at: damage-step-start}
expect: {answer: no, A: {life: 8000}}
---
id: edison-public-wrath-of-neos-1
title: Wrath of Neos destroys nothing when Book of Moon sets its target
question: Book of Moon is chained to Wrath of Neos and sets Neos. Is the field destroyed?
asks: {destroyed: any}
ruleset: edison
source: https://edisonrul.ing/cards/w/wrath-of-neos.html
A: {hand: [Wrath of Neos], monsters: [Elemental HERO Neos]}
B: {monsters: [Celtic Guardian], spells: [Book of Moon]}
play:
  - {activate: Wrath of Neos, target: Elemental HERO Neos}
  - {activate: Book of Moon, target: Elemental HERO Neos}
expect: {answer: no, B: {monsters: [Celtic Guardian]}}
---
id: edison-public-wrath-of-neos-2
title: Wrath of Neos still works after Enemy Controller takes Neos
question: Enemy Controller takes Neos in answer to Wrath of Neos. Is the field still destroyed?
asks: {destroyed: Mystical Elf}
ruleset: edison
source: https://edisonrul.ing/cards/w/wrath-of-neos.html
A: {hand: [Wrath of Neos], monsters: [Elemental HERO Neos]}
B: {monsters: [Celtic Guardian, Mystical Elf], spells: [Enemy Controller]}
play:
  - {activate: Wrath of Neos, target: Elemental HERO Neos}
  - {activate: Enemy Controller, effect: control, cost: Celtic Guardian, target: Elemental HERO Neos}
expect: {answer: yes, B: {monsters: []}}
---
id: edison-public-wulf-lightsworn-beast-1
title: Wulf discarded for Solar Recharge stays in the graveyard
question: I discard Wulf for Solar Recharge. Is it summoned?
asks: {summoned: 'Wulf, Lightsworn Beast'}
ruleset: edison
source: https://edisonrul.ing/cards/w/wulf-lightsworn-beast.html
note: The page lists no rulings, so this follows from the card's effect.
A: {hand: [Solar Recharge, 'Wulf, Lightsworn Beast']}
play:
  - {activate: Solar Recharge, cost: 'Wulf, Lightsworn Beast'}
expect: {answer: no}
---
id: edison-public-wulf-lightsworn-beast-2
title: Wulf sent by Foolish Burial summons itself
question: Foolish Burial sends Wulf from the deck. Is it summoned?
asks: {summoned: 'Wulf, Lightsworn Beast'}
ruleset: edison
source: https://edisonrul.ing/cards/w/wulf-lightsworn-beast.html
note: The page lists no rulings, so this follows from the card's effect.
A: {hand: [Foolish Burial], deck: ['Wulf, Lightsworn Beast', 10]}
play:
  - {activate: Foolish Burial, choose: 'Wulf, Lightsworn Beast'}
expect: {answer: yes}
---
id: edison-public-wulf-lightsworn-beast-3
title: Wulf milled under Macro Cosmos is not summoned
question: Solar Recharge mills Wulf under Macro Cosmos. Is Wulf summoned?
asks: {summoned: 'Wulf, Lightsworn Beast'}
ruleset: edison
source: https://edisonrul.ing/cards/w/wulf-lightsworn-beast.html
note: The page lists no rulings, so this follows from the card's effect.
A: {hand: [Solar Recharge, 'Lumina, Lightsworn Summoner'], deck: [Celtic Guardian, Mystical Elf, 'Wulf, Lightsworn Beast', 10]}
B: {spells: [{card: Macro Cosmos, position: face-up}]}
play:
  - {activate: Solar Recharge, cost: 'Lumina, Lightsworn Summoner'}
expect: {answer: no}
---
id: edison-public-x-saber-airbellum-1
title: Airbellum discards nothing after damage through a monster
question: X-Saber Airbellum deals damage by beating a monster. Does my opponent discard?
asks: {discards: B}
ruleset: edison
source: https://edisonrul.ing/cards/x/x-saber-airbellum.html
phase: battle
A: {monsters: [X-Saber Airbellum]}
B: {monsters: [Celtic Guardian], hand: [Mystical Elf]}
play:
  - {attack: X-Saber Airbellum, target: Celtic Guardian}
expect: {answer: no, B: {life: 7800}}
---
id: edison-public-xx-saber-gottoms-1
title: XX-Saber Gottoms may discard twice in a turn
question: Can XX-Saber Gottoms use its effect twice in one turn?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/x/xx-saber-gottoms.html
A: {monsters: [XX-Saber Gottoms, X-Saber Airbellum]}
B: {hand: [Celtic Guardian, Mystical Elf]}
play:
  - {activate: XX-Saber Gottoms, cost: X-Saber Airbellum, choose: Celtic Guardian}
  - resolve
  - {activate: XX-Saber Gottoms, cost: XX-Saber Gottoms}
expect: {answer: yes, B: {hand: []}}
---
id: edison-public-xx-saber-gottoms-2
title: XX-Saber Gottoms cannot be used against an empty hand
question: Can XX-Saber Gottoms tribute an X-Saber when my opponent has no hand?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/x/xx-saber-gottoms.html
A: {monsters: [XX-Saber Gottoms, X-Saber Airbellum]}
play:
  - {activate: XX-Saber Gottoms, cost: X-Saber Airbellum}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-xx-saber-gottoms-3
title: XX-Saber Gottoms may tribute a set X-Saber
question: Can XX-Saber Gottoms tribute a face-down X-Saber Airbellum?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/x/xx-saber-gottoms.html
A: {monsters: [XX-Saber Gottoms, {card: X-Saber Airbellum, position: set}]}
B: {hand: [Celtic Guardian]}
play:
  - {activate: XX-Saber Gottoms, cost: X-Saber Airbellum}
expect: {answer: yes, B: {graveyard: [Celtic Guardian]}}
---
id: edison-public-yomi-ship-1
title: Yomi Ship does not target, so Tytannial cannot negate it
question: Tytannial destroys Yomi Ship in battle. Can Tytannial negate its effect?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/y/yomi-ship.html
phase: battle
A: {monsters: ['Tytannial, Princess of Camellias', Fluff Token]}
B: {monsters: [Yomi Ship]}
play:
  - {attack: 'Tytannial, Princess of Camellias', target: Yomi Ship}
  - {activate: 'Tytannial, Princess of Camellias', cost: Fluff Token}
expect: {answer: no, verdict: illegal, stopped_at: 2}
