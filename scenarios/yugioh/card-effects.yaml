# Yu-Gi-Oh! in every era: the less used effects of pool cards.
# The cases are model-labelled from the project's definitions of the cards. Cards outside the pool are defined on the spot.
id: yugioh-synchro-armor-master
title: Blackwing Armor Master can be synchro summoned with a Blackwing tuner
question: Do Blackwing - Gale the Whirlwind and Celtic Guardian make Blackwing Armor Master?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The definition of Blackwing Armor Master
A: {monsters: [Blackwing - Gale the Whirlwind, Celtic Guardian], extra: [Blackwing Armor Master]}
play:
  - {special_summon: Blackwing Armor Master, cost: [Blackwing - Gale the Whirlwind, Celtic Guardian]}
expect:
  answer: yes
  chains: []
  A: {monsters: [Blackwing Armor Master], graveyard: [Blackwing - Gale the Whirlwind, Celtic Guardian]}
---
id: yugioh-synchro-armory-arm
title: Armory Arm can be synchro summoned with any tuner
question: Do Blackwing - Gale the Whirlwind and Kozaky make Armory Arm?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The definition of Armory Arm
A: {monsters: [Blackwing - Gale the Whirlwind, Kozaky], extra: [Armory Arm]}
play:
  - {special_summon: Armory Arm, cost: [Blackwing - Gale the Whirlwind, Kozaky]}
expect:
  answer: yes
  chains: []
  A: {monsters: [Armory Arm], graveyard: [Blackwing - Gale the Whirlwind, Kozaky]}
---
id: yugioh-synchro-thought-ruler
title: Thought Ruler Archfiend can be synchro summoned with any tuner
question: Do Flamvell Magician and Celtic Guardian make Thought Ruler Archfiend?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The definition of Thought Ruler Archfiend
A: {monsters: [Flamvell Magician, Celtic Guardian], extra: [Thought Ruler Archfiend]}
play:
  - {special_summon: Thought Ruler Archfiend, cost: [Flamvell Magician, Celtic Guardian]}
expect:
  answer: yes
  chains: []
  A: {monsters: [Thought Ruler Archfiend], graveyard: [Flamvell Magician, Celtic Guardian]}
---
id: yugioh-synchro-dark-end
title: Dark End Dragon can be synchro summoned with a tuner and DARK monsters
question: Do Flamvell Magician and Archfiend Soldier make Dark End Dragon?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The definition of Dark End Dragon
A: {monsters: [Flamvell Magician, Archfiend Soldier], extra: [Dark End Dragon]}
play:
  - {special_summon: Dark End Dragon, cost: [Flamvell Magician, Archfiend Soldier]}
expect:
  answer: yes
  chains: []
  A: {monsters: [Dark End Dragon], graveyard: [Flamvell Magician, Archfiend Soldier]}
---
id: yugioh-synchro-uruquizas
title: Flamvell Uruquizas can be synchro summoned with any tuner
question: Do Deep Sea Diva and Celtic Guardian make Flamvell Uruquizas?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The definition of Flamvell Uruquizas
A: {monsters: [Deep Sea Diva, Celtic Guardian], extra: [Flamvell Uruquizas]}
play:
  - {special_summon: Flamvell Uruquizas, cost: [Deep Sea Diva, Celtic Guardian]}
expect:
  answer: yes
  chains: []
  A: {monsters: [Flamvell Uruquizas], graveyard: [Deep Sea Diva, Celtic Guardian]}
---
id: yugioh-synchro-power-tool
title: Power Tool Dragon can be synchro summoned with any tuner
question: Do X-Saber Airbellum and Celtic Guardian make Power Tool Dragon?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The definition of Power Tool Dragon
A: {monsters: [X-Saber Airbellum, Celtic Guardian], extra: [Power Tool Dragon]}
play:
  - {special_summon: Power Tool Dragon, cost: [X-Saber Airbellum, Celtic Guardian]}
expect:
  answer: yes
  chains: []
  A: {monsters: [Power Tool Dragon], graveyard: [X-Saber Airbellum, Celtic Guardian]}
---
id: yugioh-synchro-ancient-fairy
title: Ancient Fairy Dragon can be synchro summoned with any tuner
question: Do X-Saber Airbellum and Celtic Guardian make Ancient Fairy Dragon?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The definition of Ancient Fairy Dragon
A: {monsters: [X-Saber Airbellum, Celtic Guardian], extra: [Ancient Fairy Dragon]}
play:
  - {special_summon: Ancient Fairy Dragon, cost: [X-Saber Airbellum, Celtic Guardian]}
expect:
  answer: yes
  chains: []
  A: {monsters: [Ancient Fairy Dragon], graveyard: [X-Saber Airbellum, Celtic Guardian]}
---
id: yugioh-synchro-brutdrago
title: Black Brutdrago can be synchro summoned with a tuner and gemini monsters
question: Do Deep Sea Diva and Gigaplant make Black Brutdrago?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The definition of Black Brutdrago
A: {monsters: [Deep Sea Diva, Gigaplant], extra: [Black Brutdrago]}
play:
  - {special_summon: Black Brutdrago, cost: [Deep Sea Diva, Gigaplant]}
expect:
  answer: yes
  chains: []
  A: {monsters: [Black Brutdrago], graveyard: [Deep Sea Diva, Gigaplant]}
---
id: yugioh-synchro-iron-chain
title: Iron Chain Dragon can be synchro summoned with any tuner
question: Do Deep Sea Diva and Celtic Guardian make Iron Chain Dragon?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The definition of Iron Chain Dragon
A: {monsters: [Deep Sea Diva, Celtic Guardian], extra: [Iron Chain Dragon]}
play:
  - {special_summon: Iron Chain Dragon, cost: [Deep Sea Diva, Celtic Guardian]}
expect:
  answer: yes
  chains: []
  A: {monsters: [Iron Chain Dragon], graveyard: [Deep Sea Diva, Celtic Guardian]}
---
id: yugioh-synchro-red-dragon
title: Red Dragon Archfiend can be synchro summoned with any tuner
question: Do Flamvell Magician and Celtic Guardian make Red Dragon Archfiend?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The definition of Red Dragon Archfiend
A: {monsters: [Flamvell Magician, Celtic Guardian], extra: [Red Dragon Archfiend]}
play:
  - {special_summon: Red Dragon Archfiend, cost: [Flamvell Magician, Celtic Guardian]}
expect:
  answer: yes
  chains: []
  A: {monsters: [Red Dragon Archfiend], graveyard: [Flamvell Magician, Celtic Guardian]}
---
id: yugioh-synchro-goyo
title: Goyo Guardian can be synchro summoned with an EARTH tuner in every era
question: Do X-Saber Airbellum and Giant Soldier of Stone make Goyo Guardian?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The definition of Goyo Guardian
A: {monsters: [X-Saber Airbellum, Giant Soldier of Stone], extra: [Goyo Guardian]}
play:
  - {special_summon: Goyo Guardian, cost: [X-Saber Airbellum, Giant Soldier of Stone]}
expect:
  answer: yes
  chains: []
  A: {monsters: [Goyo Guardian], graveyard: [X-Saber Airbellum, Giant Soldier of Stone]}
---
id: yugioh-swordsman-levels-up
title: Mystic Swordsman LV2 levels up in the end phase of a turn in which it won a battle
question: Can Mystic Swordsman LV2 fetch LV4 from the deck in the end phase after winning a battle?
asks: {summoned: LV4, by: LV2}
ruleset: [ygo-2009, edison, modern]
source: The definition of Mystic Swordsman LV2
phase: battle
A: {monsters: [Mystic Swordsman LV2], deck: [{card: Mystic Swordsman LV4, atk: 1900, def: 1600, level: 4}, 5]}
B: {monsters: [Kozaky]}
play:
  - {attack: LV2, target: Kozaky}
  - {phase: end}
  - {activate: LV2, effect: level-up}
expect:
  answer: yes
  A: {monsters: [LV4], graveyard: [LV2], deck: 5}
  B: {life: 7500}
---
id: yugioh-reaper-cannot-hold-equip
title: Spirit Reaper cannot stay on the field with an equip on it
question: What happens to a Spirit Reaper that holds Mage Power?
asks: outcome
ruleset: [ygo-2009, edison, modern]
source: The definition of Spirit Reaper
A: {monsters: [Spirit Reaper], spells: [{card: Mage Power, attached_to: Spirit Reaper}]}
expect:
  chains: []
  A: {monsters: [], spells: [], graveyard: [Spirit Reaper, Mage Power]}
---
id: yugioh-alius-changes-name
title: Neos Alius is still an Elemental HERO once its second summon has changed its name
question: Can Neos Alius be a material of Elemental HERO Gaia after its second summon?
asks: {summoned: Gaia}
ruleset: [ygo-2009, edison, modern]
source: The definition of Elemental HERO Neos Alius
note: No card in the pool asks for the name Neos, so the new name itself decides nothing here.
A: {hand: [Polymerization], monsters: [Elemental HERO Neos Alius, Celtic Guardian], extra: [Elemental HERO Gaia], deck: [5]}
play:
  - {summon: Neos Alius}
  - {activate: Polymerization}
expect:
  answer: yes
  A: {monsters: [Gaia], graveyard: [Polymerization, Neos Alius, Celtic Guardian]}
---
id: yugioh-chimeratech-no-material
title: Chimeratech Fortress Dragon cannot be the material of another
question: May a second Chimeratech Fortress Dragon take the first as its Machine?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The definition of Chimeratech Fortress Dragon
A: {monsters: [Cyber Dragon, {card: Chimeratech Fortress Dragon, id: first}], extra: [{card: Chimeratech Fortress Dragon, id: second}]}
play:
  - {special_summon: second, cost: [Cyber Dragon, first]}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: yugioh-machina-force-splits
title: Machina Force gives itself up for its three parts
question: How many monsters does Machina Force's effect summon?
asks: {how-many: {summoned: any, by: Machina Force}}
ruleset: [ygo-2009, edison, modern]
source: The definition of Machina Force
A: {monsters: [Machina Force], graveyard: [{card: Machina Soldier, atk: 1600}, {card: Machina Sniper, atk: 1800}, {card: Machina Defender, atk: 1200}]}
play:
  - {activate: Machina Force}
expect:
  value: 3
  A: {monsters: [Soldier, Sniper, Defender], graveyard: [Machina Force]}
---
id: yugioh-iron-chain-gains
title: Iron Chain Dragon gains 200 ATK for each Iron Chain monster that it banishes
question: What is Iron Chain Dragon's ATK after it banishes a second copy?
asks: {atk: living}
ruleset: [ygo-2009, edison, modern]
source: The definition of Iron Chain Dragon
A: {monsters: [{card: Iron Chain Dragon, id: living}], graveyard: [Iron Chain Dragon]}
play:
  - {activate: living}
expect:
  value: 2700
  A: {monsters: [{card: living, atk: 2700}], banished: [Iron Chain Dragon]}
---
id: yugioh-yata-draws-two
title: Legacy of Yata-Garasu may draw two cards against a spirit monster
question: How many cards does the second option of Legacy of Yata-Garasu draw?
asks: {how-many: {draws: A}}
ruleset: [ygo-2009, edison, modern]
source: The definition of Legacy of Yata-Garasu
A: {spells: [Legacy of Yata-Garasu]}
B: {monsters: [a spirit monster]}
play:
  - {activate: Legacy of Yata-Garasu, effect: two}
expect:
  value: 2
  A: {hand: [2], deck: 18}
---
id: yugioh-offering-just-activated
title: Ultimate Offering may be activated without using its effect
question: Does turning Ultimate Offering face-up cost life?
asks: {pays-life: A}
ruleset: [ygo-2009, edison, modern]
source: The definition of Ultimate Offering
A: {spells: [Ultimate Offering]}
play:
  - {activate: Ultimate Offering, effect: activate}
expect:
  answer: no
  A: {life: 8000, spells: [{card: Ultimate Offering, position: face-up}]}
---
id: yugioh-offering-summons-at-once
title: Ultimate Offering may summon in the link that turns it face-up
question: Can a second monster be summoned as Ultimate Offering is activated?
asks: {summoned: Luster Dragon, by: Ultimate Offering}
ruleset: [ygo-2009, edison, modern]
source: The definition of Ultimate Offering
A: {hand: [Celtic Guardian, Luster Dragon], spells: [Ultimate Offering]}
play:
  - {summon: Celtic Guardian}
  - {activate: Ultimate Offering, effect: 2, choose: Luster Dragon}
expect:
  answer: yes
  A: {life: 7500, monsters: [Celtic Guardian, Luster Dragon]}
---
id: yugioh-rivalry-activated
title: Once Rivalry of Warlords is activated, a monster of a second type cannot be summoned
question: May a Dragon be summoned beside a Warrior under Rivalry of Warlords?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The definition of Rivalry of Warlords
A: {hand: [Luster Dragon], monsters: [Celtic Guardian]}
B: {spells: [Rivalry of Warlords]}
play:
  - {activate: Rivalry of Warlords}
  - resolve
  - {summon: Luster Dragon}
expect:
  answer: no
  verdict: illegal
  stopped_at: 3
---
id: yugioh-fertilizer-same-turn
title: Miracle Fertilizer can revive a Plant in the turn in which it is activated
question: Is Miracle Fertilizer's revival a link of its own, after the card's activation?
asks: {activates: Miracle Fertilizer, times: 2}
ruleset: [ygo-2009, edison, modern]
source: The definition of Miracle Fertilizer
A: {hand: [Miracle Fertilizer], graveyard: [Lonefire Blossom]}
play:
  - {activate: Miracle Fertilizer}
  - resolve
  - {activate: Miracle Fertilizer, target: Lonefire Blossom}
expect:
  answer: yes
  chains: [[Miracle Fertilizer], [Miracle Fertilizer]]
  A: {monsters: [Lonefire Blossom]}
---
id: yugioh-oppression-set-against-effect
title: A set Royal Oppression can negate a summoning effect in the link that activates it
question: Can a set Royal Oppression answer Call of the Haunted?
asks: {chained: Royal Oppression, to: Call of the Haunted}
ruleset: [ygo-2009, edison, modern]
source: The definition of Royal Oppression
A: {spells: [Call of the Haunted], graveyard: [Luster Dragon]}
B: {spells: [Royal Oppression]}
play:
  - {activate: Call of the Haunted}
  - {activate: Royal Oppression, effect: 3}
expect:
  answer: yes
  A: {monsters: [], graveyard: [Luster Dragon, Call of the Haunted]}
  B: {life: 7200}
---
id: yugioh-des-frog-brings-copy
title: A tribute summoned Des Frog brings a copy for a T.A.D.P.O.L.E. in the graveyard
question: Does Des Frog summon a copy for the T.A.D.P.O.L.E. that was tributed for it?
asks: {summoned: second, by: first}
ruleset: [ygo-2009, edison, modern]
source: The definition of Des Frog
A: {hand: [{card: Des Frog, id: first}], monsters: [{card: T.A.D.P.O.L.E., level: 1}], deck: [{card: Des Frog, id: second}, 5]}
play:
  - {summon: first, tribute: T.A.D.P.O.L.E.}
  - {activate: first, choose: second}
expect:
  answer: yes
  A: {monsters: [first, second], deck: 5}
---
id: yugioh-necrovalley-activated
title: Necrovalley raises a Gravekeeper's monster as soon as it has resolved
question: What is the ATK of Gravekeeper's Descendant once Necrovalley has resolved?
asks: {atk: Descendant}
ruleset: [ygo-2009, edison, modern]
source: The definition of Necrovalley
A: {hand: [Necrovalley], monsters: [Gravekeeper's Descendant]}
play:
  - {activate: Necrovalley}
expect:
  value: 2000
  A: {monsters: [{card: Descendant, atk: 2000, def: 1700}]}
---
id: yugioh-silverwind-shields
title: Silverwind saves a Blackwing from one battle in the opponent's turn
question: Is Gale destroyed by Luster Dragon's attack while Silverwind is beside it?
asks: {destroyed: Gale}
ruleset: [ygo-2009, edison, modern]
source: The definition of Blackwing - Silverwind the Ascendant
phase: battle
A: {monsters: [Luster Dragon]}
B: {monsters: [Blackwing - Silverwind the Ascendant, Blackwing - Gale the Whirlwind]}
play:
  - {attack: Luster Dragon, target: Gale}
expect:
  answer: no
  B: {life: 7400, monsters: [Silverwind, Gale]}
---
id: yugioh-relinquished-negated
title: The monster that Relinquished holds is destroyed when its effects are negated
question: Is the monster that Relinquished has absorbed destroyed when Skill Drain is activated?
asks: {destroyed: Luster Dragon}
ruleset: [ygo-2009, edison, modern]
source: The definition of Relinquished
A: {monsters: [Relinquished]}
B: {monsters: [Luster Dragon], spells: [Skill Drain]}
play:
  - {activate: Relinquished, target: Luster Dragon}
  - resolve
  - {activate: Skill Drain}
expect:
  answer: yes
  A: {monsters: [{card: Relinquished, atk: 0}], spells: []}
  B: {graveyard: [Luster Dragon]}
---
id: yugioh-relinquished-passes-damage
title: The opponent takes as much damage as Relinquished's controller did in its battle
question: What happens when Relinquished, at 1400 ATK, attacks a 1900 ATK monster?
asks: outcome
ruleset: [ygo-2009, edison, modern]
source: The definition of Relinquished
A: {monsters: [Relinquished]}
B: {monsters: [Celtic Guardian, Luster Dragon]}
play:
  - {activate: Relinquished, target: Celtic Guardian}
  - {phase: battle}
  - {attack: Relinquished, target: Luster Dragon}
expect:
  A: {life: 7500, monsters: [Relinquished]}
  B: {life: 7500, graveyard: [Celtic Guardian]}
---
id: yugioh-plasma-negated-today
title: Today the monster that Plasma holds is destroyed when its effects are negated
question: Is the monster that Plasma has absorbed destroyed when Skill Drain is activated?
asks: {destroyed: Luster Dragon}
ruleset: modern
source: The definition of Destiny HERO - Plasma
A: {monsters: [Destiny HERO - Plasma]}
B: {monsters: [Luster Dragon], spells: [Skill Drain]}
play:
  - {activate: Plasma, target: Luster Dragon}
  - resolve
  - {activate: Skill Drain}
expect:
  answer: yes
  A: {monsters: [{card: Plasma, atk: 1900}], spells: []}
  B: {graveyard: [Luster Dragon]}
---
id: yugioh-future-fusion-leaves
title: The monster from Future Fusion is destroyed when the spell leaves the field
question: Is Gaia destroyed when Mystical Space Typhoon destroys the Future Fusion that summoned it?
asks: {destroyed: Gaia}
ruleset: [ygo-2009, edison, modern]
source: The definition of Future Fusion
A: {hand: [Future Fusion], deck: [2, Elemental HERO Ocean, Celtic Guardian, 5], extra: [Elemental HERO Gaia]}
B: {spells: [Mystical Space Typhoon]}
play:
  - {activate: Future Fusion}
  - {phase: main}
  - {phase: main}
  - {phase: main}
  - {phase: main}
  - {activate: Mystical Space Typhoon, target: Future Fusion}
expect:
  answer: yes
  A: {monsters: [], spells: [], graveyard: [Future Fusion, Ocean, Celtic Guardian, Gaia]}
---
id: yugioh-future-fusion-destroyed
title: Future Fusion is destroyed with the monster that it summoned
question: Is Future Fusion destroyed when the Gaia that it summoned is destroyed?
asks: {destroyed: Future Fusion}
ruleset: [ygo-2009, edison, modern]
source: The definition of Future Fusion
A: {hand: [Future Fusion], deck: [2, Elemental HERO Ocean, Celtic Guardian, 5], extra: [Elemental HERO Gaia]}
B: {hand: [Mystical Elf], spells: [Raigeki Break]}
play:
  - {activate: Future Fusion}
  - {phase: main}
  - {phase: main}
  - {phase: main}
  - {phase: main}
  - {activate: Raigeki Break, target: Gaia, cost: Mystical Elf}
expect:
  answer: yes
  A: {monsters: [], spells: [], graveyard: [Future Fusion, Ocean, Celtic Guardian, Gaia]}
---
id: yugioh-consecrated-light-forbids-dark
title: A DARK monster cannot be normal summoned against Consecrated Light
question: May Archfiend Soldier be summoned while the opponent has Consecrated Light?
asks: legal
ruleset: [ygo-2009, edison, modern]
source: The definition of Consecrated Light
A: {hand: [Archfiend Soldier]}
B: {monsters: [Consecrated Light]}
play:
  - {summon: Archfiend Soldier}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: yugioh-tag-out-at-end-step
title: A Gladiator Beast that battled tags out in the end step of the battle phase
question: When does Laquari return to the deck for Hoplomus?
asks: {when: {activates: Laquari}}
ruleset: [ygo-2009, edison, modern]
source: The definition of Gladiator Beast Laquari
phase: battle
A: {monsters: [Gladiator Beast Laquari], deck: [Gladiator Beast Hoplomus, 5]}
B: {monsters: [Celtic Guardian]}
play:
  - {attack: Laquari, target: Celtic Guardian}
  - {phase: main2}
  - {activate: Laquari, at: end-step}
expect:
  value: [end-step]
  A: {monsters: [{card: Hoplomus, def: 2400}], deck: 6}
---
id: yugioh-fortress-discards-first
title: Machina Fortress makes the opponent discard before the monster effect that targets it resolves
question: Does Machina Fortress still take a card from the hand when Exiled Force destroys it?
asks: {discards: A, by: Machina Fortress}
ruleset: [ygo-2009, edison, modern]
source: The definition of Machina Fortress
A: {hand: [Mystical Elf], monsters: [Exiled Force]}
B: {monsters: [Machina Fortress]}
play:
  - {activate: Exiled Force, target: Machina Fortress}
expect:
  answer: yes
  A: {hand: [], graveyard: [Exiled Force, Mystical Elf]}
  B: {monsters: []}
---
id: yugioh-negated-before-cost
title: An effect that Debris Dragon has negated stays negated though its cost takes the monster off the field
question: Does a Lonefire Blossom revived by Debris Dragon summon a Plant?
asks: {summons: A, by: Lonefire Blossom}
ruleset: [ygo-2009, edison, modern]
source: The definition of Debris Dragon
A: {hand: [Debris Dragon], graveyard: [Lonefire Blossom], deck: [Dandylion, 5]}
play:
  - {summon: Debris Dragon}
  - {activate: Debris Dragon, target: Lonefire Blossom}
  - {activate: Lonefire Blossom}
expect:
  answer: no
  A: {monsters: [Debris Dragon], graveyard: [Lonefire Blossom], deck: 6}
