# Disputes that players ask about in Edison (TCG, April 2010), on cards from C to T.
# The cases are model-labelled from the cited public rulings: no human judge has checked them.
id: dispute-creature-swap-picks-on-resolution
title: The monsters for Creature Swap are chosen when it resolves
question: Scapegoat is chained to Creature Swap. Can its player hand over a Sheep Token that was not there when Creature Swap was activated?
asks: {changes-sides: Sheep Token}
ruleset: edison
source: https://edisonrul.ing/cards/c/creature-swap.html
A: {monsters: [Celtic Guardian], hand: [Creature Swap]}
B: {monsters: [Summoned Skull], spells: [Scapegoat]}
play:
  - {activate: Creature Swap, choose: Sheep Token}
  - {activate: Scapegoat}
expect: {answer: yes, chains: [[Creature Swap, Scapegoat]]}
---
id: dispute-darius-destroyed-takes-the-revived-monster
title: The monster that Darius revived goes into the deck when Darius is destroyed
question: Darius revives Bestiari, and Offerings to the Doomed destroys Darius in the following turn. Where does Bestiari end up?
asks: {where: Bestiari}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-darius.html
A: {monsters: [Test Tiger, Gladiator Beast Hoplomus], graveyard: [Gladiator Beast Bestiari], deck: [Gladiator Beast Darius, 10]}
B: {hand: [Offerings to the Doomed]}
play:
  - {activate: Test Tiger, target: Hoplomus, choose: Darius}
  - {activate: Darius, effect: 1, target: Bestiari}
  - {phase: main}
  - {activate: Offerings to the Doomed, target: Darius}
expect: {value: deck, A: {monsters: [], graveyard: [Test Tiger, Darius]}}
---
id: dispute-prisma-keeps-its-name-under-forbidden-chalice
title: Prisma keeps its new name when Forbidden Chalice comes later
question: Prisma has taken Bestiari's name, and Forbidden Chalice then negates its effects. Can it still stand in for Bestiari as material for Gyzarus?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/e/elemental-hero-prisma.html
A: {monsters: [Elemental HERO Prisma, Gladiator Beast Laquari], deck: [Gladiator Beast Bestiari, 10], extra: [Gladiator Beast Gyzarus]}
B: {spells: [Forbidden Chalice]}
play:
  - {activate: Prisma}
  - resolve
  - {activate: Forbidden Chalice, target: Prisma}
  - resolve
  - {special_summon: Gyzarus, cost: [Prisma, Laquari]}
expect: {answer: yes, A: {monsters: [Gyzarus]}}
---
id: dispute-equeste-stays-in-the-deck-after-royal-oppression
title: Equeste stays in the deck when Royal Oppression negates its tag-out
question: Equeste returns to the deck after a battle, and Royal Oppression negates its effect. Where is Equeste afterwards?
asks: {where: Equeste}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-equeste.html
phase: battle
A: {monsters: [Gladiator Beast Equeste], deck: [Gladiator Beast Laquari, 10]}
B: {spells: [{card: Royal Oppression, position: face-up}]}
play:
  - {attack: Equeste}
  - {phase: main2}
  - {activate: Equeste, at: end-step}
  - {activate: Royal Oppression, at: end-step}
expect: {value: deck, A: {monsters: [], graveyard: []}}
---
id: dispute-fifth-hope-through-diamond-dude-draws-two
title: Fifth Hope through Diamond Dude draws only two, even with an empty hand and field
question: Diamond Dude sends Fifth Hope to the graveyard. A turn later its player, with an empty hand and field, uses that effect. How many cards does it leave in the hand?
asks: {count: hand, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/f/fifth-hope.html
A:
  monsters: [Destiny HERO - Diamond Dude]
  deck: [Fifth Hope, Dark Hole, 10]
  graveyard: [Elemental HERO Avian, Elemental HERO Burstinatrix, Elemental HERO Clayman, Elemental HERO Sparkman, Elemental HERO Neos]
play:
  - {activate: Diamond Dude}
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
  - {activate: Dark Hole}
  - resolve
  - {activate: Fifth Hope, target: [Avian, Burstinatrix, Clayman, Sparkman, Neos], choose: [Unknown card, Unknown card]}
expect: {value: 2, A: {monsters: [], spells: []}}
---
id: dispute-goblin-zombie-must-search
title: Goblin Zombie's search is mandatory
question: Goblin Zombie is destroyed, and Mezuki is the only Zombie in the deck. Is Mezuki added to the hand although its player does not ask for the search?
asks: {to-hand: Mezuki}
ruleset: edison
source: https://edisonrul.ing/cards/g/goblin-zombie.html
turn: B
A: {monsters: [Goblin Zombie], deck: [Mezuki, 10]}
B: {hand: [Smashing Ground]}
play:
  - {activate: Smashing Ground}
expect: {answer: yes, A: {hand: [Mezuki]}}
---
id: dispute-magic-cylinder-after-compulsory-evacuation-device
title: Magic Cylinder deals no damage when Compulsory Evacuation Device returns the attacker to the hand
question: Magic Cylinder answers an attack by Blue-Eyes White Dragon, whose player chains Compulsory Evacuation Device on it. How much damage does that player take?
asks: {damage: A}
ruleset: edison
source: https://edisonrul.ing/cards/m/magic-cylinder.html
phase: battle
A: {monsters: [Blue-Eyes White Dragon], spells: [Compulsory Evacuation Device]}
B: {spells: [Magic Cylinder]}
play:
  - {attack: Blue-Eyes White Dragon}
  - {activate: Magic Cylinder}
  - {activate: Compulsory Evacuation Device, target: Blue-Eyes White Dragon}
expect: {value: 0, A: {hand: [Blue-Eyes White Dragon]}}
---
id: dispute-raiza-and-a-chained-book-of-moon
title: A Book of Moon chained to the Raiza that targets it goes to the graveyard
question: Raiza targets a set Book of Moon, which is activated in response. Where does Book of Moon end up?
asks: {where: Book of Moon}
ruleset: edison
source: https://edisonrul.ing/cards/r/raiza-the-storm-monarch.html
A: {monsters: [Celtic Guardian], hand: [Raiza the Storm Monarch]}
B: {spells: [Book of Moon]}
play:
  - {summon: Raiza, tribute: Celtic Guardian}
  - {activate: Raiza, target: Book of Moon}
  - {activate: Book of Moon, target: Raiza}
expect: {value: graveyard, A: {monsters: [{card: Raiza, position: set}]}}
---
id: dispute-red-dragon-archfiend-after-magic-cylinder
title: Red Dragon Archfiend destroys a monster whose attack Magic Cylinder negated
question: Red Dragon Archfiend and Goyo Guardian both attack, and Magic Cylinder stops Goyo Guardian. Is Goyo Guardian destroyed in that turn's end phase?
asks: {destroyed: Goyo Guardian, by: Red Dragon Archfiend}
ruleset: edison
source: https://edisonrul.ing/cards/r/red-dragon-archfiend.html
phase: battle
A: {monsters: [Red Dragon Archfiend, Goyo Guardian]}
B: {spells: [Magic Cylinder]}
play:
  - {attack: Red Dragon Archfiend}
  - {attack: Goyo Guardian}
  - {activate: Magic Cylinder}
  - {phase: end}
expect: {answer: yes, A: {monsters: [Red Dragon Archfiend]}}
---
id: dispute-savage-colosseum-after-negate-attack
title: Savage Colosseum destroys a monster whose attack was negated
question: Battle Ox attacks under Savage Colosseum and is stopped by Negate Attack. Is Battle Ox destroyed in the end phase?
asks: {destroyed: Battle Ox, by: Savage Colosseum}
ruleset: edison
source: https://edisonrul.ing/cards/s/savage-colosseum.html
phase: battle
A: {monsters: [Battle Ox], spells: [{card: Savage Colosseum, position: face-up}]}
B: {spells: [Negate Attack]}
play:
  - {attack: Battle Ox}
  - {activate: Negate Attack}
  - {phase: end}
expect: {answer: yes}
---
id: dispute-self-destruct-button-checks-life-on-activation
title: Self-Destruct Button still works when the gap in life shrinks in the chain
question: Self-Destruct Button is activated at 1000 life against 8000. The opponent chains Gift Card, which narrows the gap to 4000. Does Self-Destruct Button still take effect?
asks: {works: Self-Destruct Button}
ruleset: edison
source: https://edisonrul.ing/cards/s/self-destruct-button.html
A: {life: 1000, spells: [Self-Destruct Button]}
B: {spells: [Gift Card]}
play:
  - {activate: Self-Destruct Button}
  - {activate: Gift Card}
expect: {answer: yes, winner: draw, chains: [[Self-Destruct Button, Gift Card]]}
---
id: dispute-snowman-eater-is-link-1-before-torrential-tribute
title: A flip summoned Snowman Eater is link 1, ahead of Torrential Tribute and Solemn Judgment
question: Torrential Tribute answers the flip summon of Snowman Eater, and Solemn Judgment answers Torrential Tribute. In what order do the cards stand on the chain?
asks: order
ruleset: edison
source: https://edisonrul.ing/cards/s/snowman-eater.html
note: The page says that the trigger is mandatory. The order follows from the general rule that triggers come before responses.
A: {monsters: [{card: Snowman Eater, position: set}], spells: [Solemn Judgment]}
B: {monsters: [Battle Ox], spells: [Torrential Tribute]}
play:
  - {flip_summon: Snowman Eater}
  - {activate: Snowman Eater, target: Battle Ox}
  - {activate: Torrential Tribute}
  - {activate: Solemn Judgment}
expect: {value: [Snowman Eater, Torrential Tribute, Solemn Judgment]}
---
id: dispute-a-token-pays-for-tribute-doll
title: A token can be tributed for Tribute Doll
question: A player's only monster is a Sheep Token. May it be tributed to activate Tribute Doll?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/tribute-doll.html
A: {monsters: [{card: Sheep Token, position: defense}], hand: [Tribute Doll, Dark Magician]}
play:
  - {activate: Tribute Doll, cost: Sheep Token, choose: Dark Magician}
expect: {answer: yes, A: {monsters: [Dark Magician]}}
