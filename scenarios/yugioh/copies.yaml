# Yu-Gi-Oh!: copied names and effects.
# The cases are model-labelled from the texts and rulings of the cards.
id: yugioh-copy-ignition
title: Phantom of Chaos may use the effect that it has copied
question: Can Phantom of Chaos use the effect of the monster that it banished?
asks: legal
ruleset: [edison, modern]
source: The text and rulings of Phantom of Chaos
A: {monsters: [Phantom of Chaos], hand: [Celtic Guardian], graveyard: [Cold Enchanter]}
play:
  - {activate: Phantom of Chaos, target: Cold Enchanter}
  - resolve
  - {activate: Phantom of Chaos, cost: Celtic Guardian, target: Phantom of Chaos}
expect:
  answer: yes
  A: {monsters: [{card: Phantom of Chaos, atk: 1900, counters: 1}]}
---
id: yugioh-copy-ends
title: A copied effect ends with the turn
question: Does Phantom of Chaos keep a copied continuous effect in the next turn?
asks: outcome
ruleset: [edison, modern]
source: The text and rulings of Phantom of Chaos
A: {monsters: [Phantom of Chaos], graveyard: [Jinzo]}
B: {spells: [Secret Barrel]}
play: [{activate: Phantom of Chaos, target: Jinzo}, {phase: draw}, {activate: Secret Barrel}]
expect:
  verdict: legal
  A: {life: 7800, monsters: [{card: Phantom of Chaos, atk: 0}]}
---
id: yugioh-copy-continuous
title: A copied continuous effect applies
question: Can a trap be activated once Phantom of Chaos has copied Jinzo?
asks: legal
ruleset: [edison, modern]
source: The text and rulings of Phantom of Chaos
A: {monsters: [Phantom of Chaos], graveyard: [Jinzo]}
B: {spells: [Secret Barrel]}
play: [{activate: Phantom of Chaos, target: Jinzo}, resolve, {activate: Secret Barrel}]
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: yugioh-copy-left-behind
title: A copied effect does not follow the card to the graveyard
question: Does Phantom of Chaos search when it is destroyed as Sangan?
asks: outcome
ruleset: [edison, modern]
source: The text and rulings of Phantom of Chaos
A: {monsters: [Phantom of Chaos, {card: Magical Marionette, counters: 2}], graveyard: [Sangan], deck: [Celtic Guardian, 5]}
play: [{activate: Phantom of Chaos, target: Sangan}, resolve, {activate: Magical Marionette, target: Phantom of Chaos}]
expect:
  chains: [[Phantom of Chaos], [Magical Marionette]]
  A: {hand: []}
---
id: yugioh-copy-name
title: A copied name counts for other cards
question: Can Proto-Cyber Dragon be sent for Chimeratech Fortress Dragon?
asks: legal
ruleset: [edison, modern]
source: The text and rulings of Proto-Cyber Dragon
A: {monsters: [Proto-Cyber Dragon, X-Head Cannon], extra: [Chimeratech Fortress Dragon]}
play: [{special_summon: Chimeratech Fortress Dragon, cost: [Proto-Cyber Dragon, X-Head Cannon]}]
expect:
  answer: yes
  A: {monsters: [{card: Chimeratech Fortress Dragon, atk: 2000}]}
---
id: yugioh-serial-spell
title: Serial Spell picks its own target and pays no cost of the other
question: What does Serial Spell do when it is chained to Brain Control?
asks: outcome
ruleset: [edison, modern]
source: The text and rulings of Serial Spell
A: {hand: [Brain Control, Serial Spell, Mystical Elf]}
B: {monsters: [Celtic Guardian, Summoned Skull]}
play: [{activate: Brain Control, target: Celtic Guardian}, {activate: Serial Spell, target: Summoned Skull}]
expect:
  A: {life: 7200, hand: [], monsters: [Celtic Guardian, Summoned Skull]}
---
id: yugioh-double-spell-cost
title: Double Spell pays the cost of the spell that it uses
question: Do I pay for Brain Control when I use it through Double Spell?
asks: outcome
ruleset: [edison, modern]
source: The text and rulings of Double Spell
A: {hand: [Double Spell, Final Flame]}
B: {monsters: [Celtic Guardian, Summoned Skull], graveyard: [Brain Control]}
play: [{activate: Double Spell, cost: Final Flame, target: Brain Control, choose: Summoned Skull}]
expect:
  A: {life: 7200, monsters: [Summoned Skull]}
  B: {graveyard: [Brain Control]}
---
id: yugioh-double-spell-equip
title: Double Spell places an equip spell on my field
question: Where does an equip spell go when I use it through Double Spell?
asks: outcome
ruleset: [edison, modern]
source: The text and rulings of Double Spell
A: {hand: [Double Spell, Final Flame], monsters: [Celtic Guardian]}
B: {graveyard: [United We Stand]}
play: [{activate: Double Spell, cost: Final Flame, target: United We Stand}]
expect:
  A: {monsters: [{card: Celtic Guardian, atk: 2200}], spells: [United We Stand]}
---
id: yugioh-double-spell-unfit
title: Double Spell needs a spell that could be activated
question: Can Double Spell pick an equip spell with no monster on the field?
asks: legal
ruleset: [edison, modern]
source: The text and rulings of Double Spell
A: {hand: [Double Spell, Final Flame]}
B: {graveyard: [United We Stand]}
play: [{activate: Double Spell, cost: Final Flame, target: United We Stand}]
expect: {answer: no, verdict: illegal}
---
id: yugioh-diamond-dude
title: The spell that Diamond Dude sent works in my next turn
question: Can I use the effect of Brain Control from the graveyard two turns after Diamond Dude sent it?
asks: legal
ruleset: [edison, modern]
source: The text and rulings of Destiny HERO - Diamond Dude
A: {monsters: [Destiny HERO - Diamond Dude], deck: [Brain Control, 5]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Destiny HERO - Diamond Dude}
  - {phase: draw}
  - {phase: end}
  - {phase: main}
  - {activate: Brain Control, target: Celtic Guardian}
expect:
  answer: yes
  A: {life: 8000, monsters: [Destiny HERO - Diamond Dude, Celtic Guardian], graveyard: [Brain Control]}
---
id: yugioh-diamond-dude-early
title: The spell that Diamond Dude sent does not work at once
question: Can I use the spell in the turn that Diamond Dude sent it?
asks: legal
ruleset: [edison, modern]
source: The text and rulings of Destiny HERO - Diamond Dude
A: {monsters: [Destiny HERO - Diamond Dude], deck: [Final Flame, 5]}
play: [{activate: Destiny HERO - Diamond Dude}, resolve, {activate: Final Flame}]
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: yugioh-arcana-call
title: Arcana Call swaps the effect for the same toss
question: What does The Empress do with heads once Arcana Call has banished The Emperor?
asks: outcome
ruleset: [edison, modern]
source: The text and rulings of Arcana Call
A: {hand: [Arcana Force III - The Empress], spells: [Arcana Call], graveyard: [Arcana Force IV - The Emperor]}
play:
  - {summon: Arcana Force III - The Empress}
  - {activate: Arcana Force III - The Empress, effect: toss, toss: heads}
  - resolve
  - {activate: Arcana Call, target: [Arcana Force III - The Empress, Arcana Force IV - The Emperor]}
expect:
  A: {monsters: [{card: Arcana Force III - The Empress, atk: 1800}], banished: [Arcana Force IV - The Emperor]}
---
id: yugioh-gained-effect
title: Invicil negates spells when a LIGHT Fairy was its tribute
question: Does Final Flame work after Sky Scourge Invicil was summoned with a LIGHT Fairy?
asks: outcome
ruleset: [edison, modern]
source: The text and rulings of Sky Scourge Invicil
A: {hand: [Sky Scourge Invicil, Final Flame], monsters: [Dunames Dark Witch]}
play: [{summon: Sky Scourge Invicil, tribute: Dunames Dark Witch}, resolve, {activate: Final Flame}]
expect:
  verdict: legal
  B: {life: 8000}
