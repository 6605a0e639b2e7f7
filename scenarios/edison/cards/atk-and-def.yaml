# Edison: changes to ATK and DEF.
# The cases are model-labelled from the cited public rulings. Where a ruling names a card outside the pool,
# a pool card with the same kind of effect stands in for it.
id: edison-shrink-1
title: A second Shrink does nothing more
question: Do two copies of Shrink leave a quarter of the ATK?
asks: {atk: Gene-Warped Warwolf, is: 500}
ruleset: edison
source: https://edisonrul.ing/cards/s/shrink.html
A: {hand: [{card: Shrink, id: first}, {card: Shrink, id: second}]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {activate: first, target: Gene-Warped Warwolf}
  - resolve
  - {activate: second, target: Gene-Warped Warwolf}
expect:
  answer: no
  verdict: legal
  B: {monsters: [{card: Gene-Warped Warwolf, atk: 1000}]}
---
id: edison-shrink-2
title: Shrink halves the original ATK and Card Trooper keeps its gain
question: What is the ATK of a Card Trooper that milled three after Shrink?
asks: {atk: Card Trooper}
ruleset: edison
source: https://edisonrul.ing/cards/s/shrink.html
A: {monsters: [Card Trooper]}
B: {spells: [Shrink]}
play:
  - {activate: Card Trooper, choose: 3}
  - resolve
  - {activate: Shrink, target: Card Trooper}
expect:
  value: 1700
  verdict: legal
  A: {monsters: [{card: Card Trooper, atk: 1700}]}
---
id: edison-shrink-3
title: Shrink does not change Tragoedia
question: What is Tragoedia's ATK after Shrink, with two cards in its controller's hand?
asks: {atk: Tragoedia}
ruleset: edison
source: https://edisonrul.ing/cards/s/shrink.html
A: {hand: [Shrink]}
B: {monsters: [Tragoedia], hand: [Celtic Guardian, Mystical Elf]}
play:
  - {activate: Shrink, target: Tragoedia}
expect:
  value: 1200
  verdict: legal
  B: {monsters: [{card: Tragoedia, atk: 1200}]}
---
id: edison-shrink-4
title: Shrink leaves an equip's gain whole
question: What is the ATK of a monster with Axe of Despair after Shrink?
asks: {atk: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/s/shrink.html
A: {hand: [Shrink]}
B: {monsters: [Gene-Warped Warwolf], spells: [{card: Axe of Despair, position: face-up, attached_to: Gene-Warped Warwolf}]}
play:
  - {activate: Shrink, target: Gene-Warped Warwolf}
expect:
  value: 2000
  verdict: legal
  B: {monsters: [{card: Gene-Warped Warwolf, atk: 2000}]}
---
id: edison-rush-recklessly-1
title: Rush Recklessly lasts through the end phase
question: Does the gain of Rush Recklessly still apply in the end phase?
asks: {atk: Gene-Warped Warwolf, is: 2700}
ruleset: edison
source: https://edisonrul.ing/cards/r/rush-recklessly.html
phase: main2
A: {monsters: [Gene-Warped Warwolf], hand: [Rush Recklessly]}
B: {}
play:
  - {activate: Rush Recklessly, target: Gene-Warped Warwolf}
  - {phase: end}
expect:
  answer: yes
  verdict: legal
  A: {monsters: [{card: Gene-Warped Warwolf, atk: 2700}]}
---
id: edison-blackwing-gale-the-whirlwind-2
title: Gale fixes Tragoedia's ATK
question: Does Tragoedia's ATK follow the hand after Gale halves it?
asks: {not: {atk: Tragoedia, is: 600}}
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-gale-the-whirlwind.html
A: {monsters: [Blackwing - Gale the Whirlwind, Kozaky]}
B: {monsters: [Tragoedia], hand: [Celtic Guardian, Mystical Elf], spells: [Raigeki Break]}
play:
  - {activate: Blackwing - Gale the Whirlwind, target: Tragoedia}
  - resolve
  - {activate: Raigeki Break, cost: Celtic Guardian, target: Kozaky}
expect:
  answer: no
  verdict: legal
  B: {monsters: [{card: Tragoedia, atk: 600, def: 600}], hand: [Mystical Elf]}
---
id: edison-blackwing-gale-the-whirlwind-3
title: ATK halved by Gale stays when Rush Recklessly ends
question: Does a monster that Gale halved after Rush Recklessly lose 700 more when the turn ends?
asks: {atk: Gene-Warped Warwolf, is: 650}
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-gale-the-whirlwind.html
A: {monsters: [Blackwing - Gale the Whirlwind]}
B: {monsters: [Gene-Warped Warwolf], spells: [Rush Recklessly]}
play:
  - {activate: Rush Recklessly, target: Gene-Warped Warwolf}
  - resolve
  - {activate: Blackwing - Gale the Whirlwind, target: Gene-Warped Warwolf}
  - {phase: draw}
expect:
  answer: no
  verdict: legal
  B: {monsters: [{card: Gene-Warped Warwolf, atk: 1350, def: 50}]}
---
id: edison-colossal-fighter-3
title: Colossal Fighter counts Warriors in both graveyards
question: Does Colossal Fighter gain ATK as soon as an opposing Warrior is destroyed?
asks: {atk: Colossal Fighter, is: 3000}
ruleset: edison
source: https://edisonrul.ing/cards/c/colossal-fighter.html
A: {monsters: [Colossal Fighter], hand: [Smashing Ground], graveyard: [Exiled Force]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Smashing Ground}
expect:
  answer: yes
  verdict: legal
  chains: [[Smashing Ground]]
  A: {monsters: [{card: Colossal Fighter, atk: 3000}]}
---
id: edison-book-of-moon-2
title: Turning a monster face-down ends Gale's halving
question: Does a monster halved by Gale get its DEF back after Book of Moon?
asks: {def: Mystical Elf, is: 2000}
ruleset: edison
source: https://edisonrul.ing/cards/b/book-of-moon.html
A: {monsters: [Blackwing - Gale the Whirlwind]}
B: {monsters: [Mystical Elf], spells: [Book of Moon]}
play:
  - {activate: Blackwing - Gale the Whirlwind, target: Mystical Elf}
  - resolve
  - {activate: Book of Moon, target: Mystical Elf}
  - {phase: battle}
  - {attack: Blackwing - Gale the Whirlwind, target: Mystical Elf}
expect:
  answer: yes
  verdict: legal
  A: {life: 7300}
  B: {monsters: [{card: Mystical Elf, position: defense, atk: 800, def: 2000}]}
---
id: edison-book-of-moon-3
title: Book of Moon cannot target a token
question: May I turn a Sheep Token face-down?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/book-of-moon.html
A: {hand: [Book of Moon]}
B: {spells: [Scapegoat]}
play:
  - {activate: Scapegoat}
  - resolve
  - {activate: Book of Moon, target: Sheep Token}
expect:
  answer: no
  verdict: illegal
  stopped_at: 3
---
id: edison-blackwing-sirocco-the-dawn-3
title: Sirocco counts the opponent's Blackwings too
question: Do opposing Blackwings add to the ATK that Sirocco gives?
asks: {atk: Sirocco, is: 3800}
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-sirocco-the-dawn.html
A: {monsters: [Blackwing - Sirocco the Dawn]}
B: {monsters: [Blackwing - Shura the Blue Flame]}
play:
  - {activate: Blackwing - Sirocco the Dawn, target: Blackwing - Sirocco the Dawn}
expect:
  answer: yes
  verdict: legal
  A: {monsters: [{card: Blackwing - Sirocco the Dawn, atk: 3800}]}
---
id: edison-blackwing-sirocco-the-dawn-4
title: Only Sirocco's target may attack, even when it has left
question: May Sirocco attack if the target of its effect was returned to the hand?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-sirocco-the-dawn.html
A: {monsters: [Blackwing - Sirocco the Dawn, Blackwing - Bora the Spear]}
B: {spells: [Compulsory Evacuation Device]}
play:
  - {activate: Blackwing - Sirocco the Dawn, target: Blackwing - Bora the Spear}
  - {activate: Compulsory Evacuation Device, target: Blackwing - Bora the Spear}
  - {phase: battle}
  - {attack: Blackwing - Sirocco the Dawn}
expect:
  answer: no
  verdict: illegal
  stopped_at: 4
---
id: edison-blackwing-sirocco-the-dawn-5
title: Others may attack when Sirocco's activation is negated
question: May my other monsters attack after Divine Wrath negates Sirocco?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-sirocco-the-dawn.html
A: {monsters: [Blackwing - Sirocco the Dawn, Blackwing - Bora the Spear]}
B: {hand: [Kozaky], spells: [Divine Wrath]}
play:
  - {activate: Blackwing - Sirocco the Dawn, target: Blackwing - Sirocco the Dawn}
  - {activate: Divine Wrath, cost: Kozaky}
  - {phase: battle}
  - {attack: Blackwing - Bora the Spear}
expect:
  answer: yes
  verdict: legal
  A: {monsters: [Blackwing - Bora the Spear]}
  B: {life: 6300}
---
id: edison-blackwing-sirocco-the-dawn-6
title: Sirocco's effect cannot be used in main phase 2
question: May Sirocco gather ATK after the battle phase?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-sirocco-the-dawn.html
phase: main2
A: {monsters: [Blackwing - Sirocco the Dawn, Blackwing - Bora the Spear]}
B: {}
play:
  - {activate: Blackwing - Sirocco the Dawn, target: Blackwing - Bora the Spear}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: edison-black-rose-dragon-2
title: Black Rose Dragon turns a defender to attack position with 0 ATK
question: What does the second effect of Black Rose Dragon do to a set monster with a flip effect?
asks: outcome
ruleset: edison
source: https://edisonrul.ing/cards/b/black-rose-dragon.html
A: {monsters: [Black Rose Dragon], graveyard: [Mystic Tomato]}
B: {monsters: [{card: Gravekeeper's Spy, position: set}]}
play:
  - {activate: Black Rose Dragon, cost: Mystic Tomato, target: Gravekeeper's Spy}
expect:
  verdict: legal
  chains: [[Black Rose Dragon], [Gravekeeper's Spy]]
  A: {banished: [Mystic Tomato]}
  B: {monsters: [{card: Gravekeeper's Spy, position: attack, atk: 0}]}
---
id: edison-mage-power-1
title: Mage Power counts itself
question: What is Celtic Guardian's ATK with Mage Power and one other card in my spell and trap zone?
asks: {atk: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/m/mage-power.html
A: {monsters: [Celtic Guardian], hand: [Mage Power], spells: [Mirror Force]}
B: {}
play:
  - {activate: Mage Power, target: Celtic Guardian}
expect:
  value: 2400
  verdict: legal
  A: {monsters: [{card: Celtic Guardian, atk: 2400, def: 2200}]}
---
id: edison-flamvell-magician-1
title: Flamvell Magician gains 400 ATK beside an Ally of Justice
question: What is Flamvell Magician's ATK while I control Catastor?
asks: {atk: Flamvell Magician}
ruleset: edison
source: https://edisonrul.ing/cards/f/flamvell-magician.html
note: The page has no ruling on this point. The expectation follows from what the card does.
A: {monsters: [Ally of Justice Catastor], hand: [Flamvell Magician]}
B: {}
play:
  - {summon: Flamvell Magician}
expect:
  value: 1800
  verdict: legal
  A: {monsters: [Ally of Justice Catastor, {card: Flamvell Magician, atk: 1800}]}
