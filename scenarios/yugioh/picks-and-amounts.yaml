# Yu-Gi-Oh!: picks that depend on other cards, and amounts as last known.
# The cases are model-labelled, from the cards' texts.
id: where-three-of-a-name
title: Symbol of Heritage revives one of three of a name
question: May one of three copies be revived?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Symbol of Heritage], graveyard: [Mystical Elf, Mystical Elf, Mystical Elf, Summoned Skull]}
play:
  - {activate: Symbol of Heritage, target: Mystical Elf}
expect: {answer: yes, A: {monsters: [Mystical Elf]}}
---
id: where-not-the-odd-one
title: Symbol of Heritage cannot revive a fourth monster
question: May a monster of another name be revived?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Symbol of Heritage], graveyard: [Mystical Elf, Mystical Elf, Mystical Elf, Summoned Skull]}
play:
  - {activate: Symbol of Heritage, target: Summoned Skull}
expect: {answer: no, verdict: illegal}
---
id: last-known-counters
title: Diamond-Dust Cyclone counts the counters that were on the monster
question: How many cards are drawn for nine fog counters?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Diamond-Dust Cyclone]}
B: {monsters: [{card: Summoned Skull, counters: {fog: 9}}]}
play:
  - {activate: Diamond-Dust Cyclone, target: Summoned Skull}
expect: {A: {deck: 18}, B: {monsters: []}}
---
id: cost-by-name-on-field
title: Daedalus sends Umi to destroy all other cards
question: What is left on the field?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Levia-Dragon - Daedalus, Mystical Elf], spells: [{card: Umi, position: face-up, effects: ignored}]}
B: {monsters: [Summoned Skull]}
play:
  - {activate: Levia-Dragon - Daedalus}
expect: {A: {monsters: [Levia-Dragon - Daedalus], spells: []}, B: {monsters: []}}
---
id: gemini-becomes-tuner
title: Tuned Magician is a tuner once it is summoned again
question: May it then be the tuner for Stardust Dragon?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Tuned Magician, Mystical Elf], extra: [Stardust Dragon]}
play:
  - {summon: Tuned Magician}
  - {special_summon: Stardust Dragon}
expect: {answer: yes}
---
id: two-kinds-of-target-swap
title: Amazoness Spellcaster swaps the original ATK of its two targets
question: What ATK do the two monsters have?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Amazoness Spellcaster], monsters: [{card: Amazoness Tiger, effects: ignored}]}
B: {monsters: [Summoned Skull]}
play:
  - {activate: Amazoness Spellcaster, target: [Amazoness Tiger, Summoned Skull]}
expect: {A: {monsters: [{card: Amazoness Tiger, atk: 2500}]}, B: {monsters: [{card: Summoned Skull, atk: 1100}]}}
---
id: picks-equip-host
title: An effect that equips a card to one of several monsters asks which
question: My spell equips a monster from my hand to one of my two monsters. Can I pick the second?
asks: {destroyed: Kuriboh}
ruleset: edison
source: The text of the card that the scenario defines
A:
  monsters: [Celtic Guardian, Mystical Elf]
  hand:
    - Kuriboh
    - card: Saddle Up
      define: {kind: spell, subtype: normal, effects: [{do: {equip: {from: hand, kind: monster}, to: {side: you, from: monsters, count: 1}}}]}
  spells: [Compulsory Evacuation Device]
play: [{activate: Saddle Up, choose: Mystical Elf}, resolve, {activate: Compulsory Evacuation Device, target: Mystical Elf}]
expect: {answer: yes}
---
id: picks-cost-named-as-target
title: A card of the cost that is listed among the targets is taken as the cost
question: I name Magical Android and two tuners for Variety Comes Out. Are the tuners summoned?
asks: {summoned: Krebons}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/v/variety-comes-out.html
A: {monsters: [Magical Android, Stardust Dragon], spells: [Variety Comes Out], graveyard: [Krebons, Tune Warrior]}
play: [{activate: Variety Comes Out, target: [Magical Android, Krebons, Tune Warrior]}]
expect: {answer: yes, A: {extra: [Magical Android]}}
---
id: picks-option-named-by-a-number
title: An option that is called by a number is chosen with that number
question: My spell has the options 1 and 2, and I choose 2. How much damage does it deal?
asks: {damage: B}
ruleset: edison
source: The text of the card that the scenario defines
A:
  hand:
    - card: Two Sparks
      define: {kind: spell, subtype: normal, effects: [{do: {choose: {1: {damage: 100}, 2: {damage: 200}}}}]}
play: [{activate: Two Sparks, choose: 2}]
expect: {value: 200}
---
id: picks-trigger-of-the-opponents-card
title: A trigger that only the opponent of its holder has is theirs without saying
question: My opponent's field spell lets each player draw in their own standby phase. Can I use it in mine?
asks: {draws: A}
ruleset: edison
source: The text of the card that the scenario defines
phase: standby
B:
  spells:
    - card: Common Well
      position: face-up
      define:
        kind: spell
        subtype: field
        effects: [{from: spells, when: {standby-phase: you}, either-player: true, optional: true, do: {draw: 1}}]
play: [{activate: Common Well}]
expect: {answer: yes}
---
id: picks-option-by-effect-number
title: While a mandatory trigger with options is due, an effect number names the option
question: I summon Divine Dragon - Excelion with a copy in the graveyard, and take its second option. What is its ATK?
asks: {atk: mine}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/d/divine-dragon-excelion.html
A: {monsters: [Celtic Guardian], hand: [{card: Divine Dragon - Excelion, id: mine}], graveyard: [Divine Dragon - Excelion]}
play: [{summon: mine, tribute: Celtic Guardian}, {activate: mine, effect: 2}]
expect: {value: 1500}
---
id: picks-option-past-the-last-effect
title: The options of a card's last trigger are counted on from its number
question: Reign-Beaux is discarded by my opponent and returns, and I take its second option. Is their set trap destroyed?
asks: {destroyed: Mirror Force}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/r/reign-beaux-overlord-of-dark-world.html
A: {hand: [Card Destruction], monsters: [Celtic Guardian], spells: [Mirror Force]}
B: {hand: ["Reign-Beaux, Overlord of Dark World"]}
play: [{activate: Card Destruction}, {activate: Reign-Beaux, effect: 3}]
expect: {answer: yes, A: {monsters: [Celtic Guardian]}}
