# Disputes at the table in Edison (TCG, April 2010), by card.
# The cases are model-labelled from the cited public rulings: no human judge has checked them.
id: edison-public-black-garden-1
title: Black Garden gives one token for monsters that are summoned together
question: My opponent plays Scapegoat under my Black Garden. How many Rose Tokens do I get?
asks: {count: monsters, of: B}
ruleset: edison
source: https://edisonrul.ing/cards/b/black-garden.html
A: {hand: [Scapegoat]}
B: {spells: [{card: Black Garden, position: face-up}]}
play:
  - {activate: Scapegoat}
expect: {value: 1}
---
id: edison-public-black-garden-2
title: Black Garden gives no token after its own player's Scapegoat
question: I play Scapegoat under my own Black Garden. Does my opponent get a Rose Token?
asks: {count: monsters, of: B}
ruleset: edison
source: https://edisonrul.ing/cards/b/black-garden.html
A: {hand: [Scapegoat], spells: [{card: Black Garden, position: face-up}]}
play:
  - {activate: Scapegoat}
expect: {value: 0}
---
id: edison-public-black-garden-3
title: Black Garden gives no token if Torrential Tribute is chained
question: Torrential Tribute is chained to Black Garden's effect. Is a Rose Token summoned?
asks: {count: monsters, of: B}
ruleset: edison
source: https://edisonrul.ing/cards/b/black-garden.html
A: {hand: [Gene-Warped Warwolf], spells: [{card: Black Garden, position: face-up}]}
B: {spells: [Torrential Tribute]}
play:
  - {summon: Gene-Warped Warwolf}
  - {activate: Black Garden, effect: token}
  - {activate: Torrential Tribute}
expect: {value: 0}
---
id: edison-public-black-garden-4
title: Black Garden gives a token though the monster is turned face-down
question: Book of Moon is chained to Black Garden's effect. Is a Rose Token summoned?
asks: {count: monsters, of: B}
ruleset: edison
source: https://edisonrul.ing/cards/b/black-garden.html
A: {hand: [Gene-Warped Warwolf, Book of Moon], spells: [{card: Black Garden, position: face-up}]}
play:
  - {summon: Gene-Warped Warwolf}
  - {activate: Black Garden, effect: token}
  - {activate: Book of Moon, target: Gene-Warped Warwolf}
expect: {value: 1}
---
id: edison-public-black-garden-5
title: The halving outlasts Black Garden
question: Black Garden halves my Warwolf and is then destroyed. What is its ATK?
asks: {atk: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/b/black-garden.html
A: {hand: [Gene-Warped Warwolf, Mystical Space Typhoon], spells: [{card: Black Garden, position: face-up}]}
play:
  - {summon: Gene-Warped Warwolf}
  - {activate: Black Garden, effect: token}
  - resolve
  - {activate: Mystical Space Typhoon, target: Black Garden}
expect: {value: 1000}
---
id: edison-public-black-garden-8
title: Black Garden halves under Vanity's Fiend
question: I summon under Black Garden and Vanity's Fiend. What is my Warwolf's ATK?
asks: {atk: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/b/black-garden.html
A: {hand: [Gene-Warped Warwolf], spells: [{card: Black Garden, position: face-up}]}
B: {monsters: [Vanity's Fiend]}
play:
  - {summon: Gene-Warped Warwolf}
expect: {value: 1000, B: {monsters: [Vanity's Fiend]}}
---
id: edison-public-black-garden-10
title: Black Garden destroys no Plants if it is destroyed in response
question: Mystical Space Typhoon is chained to Black Garden's revival. Is the Rose Token destroyed?
asks: {destroyed: Rose Token}
ruleset: edison
source: https://edisonrul.ing/cards/b/black-garden.html
A: {spells: [{card: Black Garden, position: face-up}], graveyard: [Mystical Elf]}
B: {monsters: [Rose Token], spells: [Mystical Space Typhoon]}
play:
  - {activate: Black Garden, effect: revive, target: Mystical Elf}
  - {activate: Mystical Space Typhoon, target: Black Garden}
expect: {answer: no, A: {monsters: []}}
---
id: edison-public-black-garden-11
title: Royal Oppression cannot answer the activation of Black Garden
question: Can Royal Oppression negate Black Garden as it is played?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/black-garden.html
A: {hand: [Black Garden]}
B: {spells: [{card: Royal Oppression, position: face-up}]}
play:
  - {activate: Black Garden}
  - {activate: Royal Oppression}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-black-garden-12
title: Black Garden gives each player a token after The Shallow Grave
question: The Shallow Grave summons for both players under Black Garden. How many Rose Tokens come?
asks: {how-many: {summoned: Rose Token}}
ruleset: edison
source: https://edisonrul.ing/cards/b/black-garden.html
A: {spells: [{card: Black Garden, position: face-up}], hand: [The Shallow Grave], graveyard: [Celtic Guardian]}
B: {graveyard: [Mystical Elf]}
play:
  - {activate: The Shallow Grave, target: [Celtic Guardian, Mystical Elf]}
expect: {value: 2, A: {monsters: [Celtic Guardian, Rose Token]}, B: {monsters: [Mystical Elf, Rose Token]}}
---
id: edison-public-phantom-of-chaos-1
title: Phantom of Chaos banishes nothing when Skill Drain is chained
question: Skill Drain is chained to Phantom of Chaos. Is the target banished?
asks: {banished: Dark Armed Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/p/phantom-of-chaos.html
A: {monsters: [Phantom of Chaos], graveyard: [Dark Armed Dragon]}
B: {spells: [Skill Drain]}
play:
  - {activate: Phantom of Chaos, target: Dark Armed Dragon}
  - {activate: Skill Drain}
expect: {answer: no}
---
id: edison-public-phantom-of-chaos-2
title: Phantom of Chaos keeps the copied ATK under a later Skill Drain
question: Phantom of Chaos has copied Dark Armed Dragon when Skill Drain is activated. What is its ATK?
asks: {atk: Phantom of Chaos}
ruleset: edison
source: https://edisonrul.ing/cards/p/phantom-of-chaos.html
A: {monsters: [Phantom of Chaos], graveyard: [Dark Armed Dragon]}
B: {spells: [Skill Drain]}
play:
  - {activate: Phantom of Chaos, target: Dark Armed Dragon}
  - resolve
  - {activate: Skill Drain}
expect: {value: 2800}
---
id: edison-public-phantom-of-chaos-3
title: Phantom of Chaos gets no second try after D.D. Crow
question: D.D. Crow banishes the target of Phantom of Chaos. Can I copy another monster in this turn?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/phantom-of-chaos.html
A: {monsters: [Phantom of Chaos], graveyard: [Dark Armed Dragon, Caius the Shadow Monarch]}
B: {hand: [D.D. Crow]}
play:
  - {activate: Phantom of Chaos, target: Dark Armed Dragon}
  - {activate: D.D. Crow, target: Dark Armed Dragon}
  - resolve
  - {activate: Phantom of Chaos, target: Caius the Shadow Monarch}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-public-phantom-of-chaos-4
title: Phantom of Chaos cannot copy a gemini
question: Can Phantom of Chaos target Gigaplant in the graveyard?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/phantom-of-chaos.html
A: {monsters: [Phantom of Chaos], graveyard: [Gigaplant]}
play:
  - {activate: Phantom of Chaos, target: Gigaplant}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-phantom-of-chaos-6
title: Phantom of Chaos cannot attack under a name that Prohibition forbids
question: Prohibition names Caius, which Phantom of Chaos then copies. Can it attack?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/phantom-of-chaos.html
A: {hand: [Prohibition, Phantom of Chaos], graveyard: [Caius the Shadow Monarch]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Prohibition, choose: Caius the Shadow Monarch}
  - {summon: Phantom of Chaos}
  - {activate: Phantom of Chaos, target: Caius the Shadow Monarch}
  - {phase: battle}
  - {attack: Phantom of Chaos, target: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 5}
---
id: edison-public-reaper-on-the-nightmare-1
title: Gorz comes down before Reaper on the Nightmare discards
question: Reaper on the Nightmare attacks directly and I chain Gorz. Can Gorz be discarded?
asks: {discarded: Gorz the Emissary of Darkness}
ruleset: edison
source: https://edisonrul.ing/cards/r/reaper-on-the-nightmare.html
phase: battle
A: {monsters: [Reaper on the Nightmare]}
B: {hand: [Gorz the Emissary of Darkness, Celtic Guardian]}
play:
  - {attack: Reaper on the Nightmare}
  - {activate: Reaper on the Nightmare}
  - {activate: Gorz the Emissary of Darkness, effect: summon}
expect: {answer: no, B: {graveyard: [Celtic Guardian]}}
---
id: edison-public-reaper-on-the-nightmare-2
title: Reaper on the Nightmare survives a targeting card whose activation is negated
question: Solemn Judgment negates a Brain Control that targets Reaper on the Nightmare. Is it destroyed?
asks: {destroyed: Reaper on the Nightmare}
ruleset: edison
source: https://edisonrul.ing/cards/r/reaper-on-the-nightmare.html
A: {hand: [Brain Control]}
B: {monsters: [Reaper on the Nightmare], spells: [Solemn Judgment]}
play:
  - {activate: Brain Control, target: Reaper on the Nightmare}
  - {activate: Solemn Judgment}
expect: {answer: no}
---
id: edison-public-reaper-on-the-nightmare-3
title: Reaper on the Nightmare is destroyed by a targeting card whose effect is negated
question: Royal Decree is chained to a Compulsory Evacuation Device that targets Reaper on the Nightmare. Is it destroyed?
asks: {destroyed: Reaper on the Nightmare}
ruleset: edison
source: https://edisonrul.ing/cards/r/reaper-on-the-nightmare.html
A: {spells: [Compulsory Evacuation Device]}
B: {monsters: [Reaper on the Nightmare], spells: [Royal Decree]}
play:
  - {activate: Compulsory Evacuation Device, target: Reaper on the Nightmare}
  - {activate: Royal Decree}
expect: {answer: yes}
---
id: edison-public-reaper-on-the-nightmare-4
title: Reaper on the Nightmare survives Book of Moon
question: Is Reaper on the Nightmare destroyed when Book of Moon targets it?
asks: {destroyed: Reaper on the Nightmare}
ruleset: edison
source: https://edisonrul.ing/cards/r/reaper-on-the-nightmare.html
A: {hand: [Book of Moon]}
B: {monsters: [Reaper on the Nightmare]}
play:
  - {activate: Book of Moon, target: Reaper on the Nightmare}
expect: {answer: no}
---
id: edison-public-reaper-on-the-nightmare-5
title: Reaper on the Nightmare is destroyed when Call of the Haunted revives it
question: Does Reaper on the Nightmare stay after Call of the Haunted revives it?
asks: {destroyed: Reaper on the Nightmare}
ruleset: edison
source: https://edisonrul.ing/cards/r/reaper-on-the-nightmare.html
A: {spells: [Call of the Haunted], graveyard: [Reaper on the Nightmare]}
play:
  - {activate: Call of the Haunted, target: Reaper on the Nightmare}
expect: {answer: yes}
---
id: edison-public-dimensionhole-1
title: Dimensionhole does not keep a monster taken by Brain Control
question: I use Dimensionhole on a monster that I took with Brain Control. Do I have it when it returns?
asks: {count: monsters, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/d/dimensionhole.html
A: {hand: [Brain Control, Dimensionhole]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {activate: Brain Control, target: Gene-Warped Warwolf}
  - resolve
  - {activate: Dimensionhole, target: Gene-Warped Warwolf}
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
expect: {value: 0, B: {monsters: [Gene-Warped Warwolf]}}
---
id: edison-public-king-of-the-swamp-1
title: King of the Swamp is no substitute in the deck
question: Can Future Fusion send King of the Swamp from the deck in place of Cyber Dragon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/k/king-of-the-swamp.html
A: {hand: [Future Fusion], deck: [King of the Swamp, Cyber Dragon, 10], extra: [Cyber Twin Dragon]}
play:
  - {activate: Future Fusion, choose: [Cyber Twin Dragon, King of the Swamp, Cyber Dragon]}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-king-of-the-swamp-2
title: King of the Swamp is no substitute in a contact fusion
question: Can King of the Swamp stand in for Bestiari to make Gyzarus?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/k/king-of-the-swamp.html
A: {monsters: [King of the Swamp, Gladiator Beast Laquari], extra: [Gladiator Beast Gyzarus]}
play:
  - {special_summon: Gladiator Beast Gyzarus, cost: [King of the Swamp, Gladiator Beast Laquari]}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-king-of-the-swamp-3
title: King of the Swamp is no substitute for a material that is not named
question: Can King of the Swamp be the HERO for Absolute Zero?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/k/king-of-the-swamp.html
A: {hand: [Polymerization, King of the Swamp, Yomi Ship], extra: [Elemental HERO Absolute Zero]}
play:
  - {activate: Polymerization, choose: [Elemental HERO Absolute Zero, King of the Swamp, Yomi Ship]}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-royal-tribute-1
title: Royal Tribute needs Necrovalley only on activation
question: Necrovalley is destroyed in response to Royal Tribute. Are the monsters still discarded?
asks: {discarded: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/r/royal-tribute.html
A: {hand: [Royal Tribute], spells: [{card: Necrovalley, position: face-up}]}
B: {hand: [Gene-Warped Warwolf, Mirror Force], spells: [Mystical Space Typhoon]}
play:
  - {activate: Royal Tribute}
  - {activate: Mystical Space Typhoon, target: Necrovalley}
expect: {answer: yes, B: {hand: [Mirror Force]}}
---
id: edison-public-the-legendary-fisherman-1
title: A lone Fisherman under Umi lets attacks through directly
question: The Legendary Fisherman is my only monster under Umi. Can my opponent attack directly?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/t/the-legendary-fisherman.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [The Legendary Fisherman], spells: [{card: Umi, position: face-up}]}
play:
  - {attack: Gene-Warped Warwolf}
expect: {value: 2000}
---
id: edison-public-the-legendary-fisherman-2
title: The Fisherman attacks past Messenger of Peace under Umi
question: Can The Legendary Fisherman attack under Umi and Messenger of Peace?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/the-legendary-fisherman.html
phase: battle
A: {monsters: [The Legendary Fisherman], spells: [{card: Umi, position: face-up}]}
B: {spells: [{card: Messenger of Peace, position: face-up}]}
play:
  - {attack: The Legendary Fisherman}
expect: {answer: yes, B: {life: 6150}}
---
id: edison-public-the-legendary-fisherman-3
title: The Fisherman attacks past Swords of Revealing Light under Umi
question: Can The Legendary Fisherman attack under Umi and Swords of Revealing Light?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/the-legendary-fisherman.html
A: {hand: [Swords of Revealing Light]}
B: {monsters: [The Legendary Fisherman], spells: [{card: Umi, position: face-up}]}
play:
  - {activate: Swords of Revealing Light}
  - {phase: draw}
  - {phase: battle}
  - {attack: The Legendary Fisherman}
expect: {answer: yes, A: {life: 6150}}
---
id: edison-public-the-legendary-fisherman-4
title: The Fisherman pays no Toll under Umi
question: Do I pay for Toll when The Legendary Fisherman attacks under Umi?
asks: {pays-life: A}
ruleset: edison
source: https://edisonrul.ing/cards/t/the-legendary-fisherman.html
phase: battle
A: {monsters: [The Legendary Fisherman], spells: [{card: Umi, position: face-up}]}
B: {spells: [{card: Toll, position: face-up}]}
play:
  - {attack: The Legendary Fisherman}
expect: {answer: no}
---
id: edison-public-the-legendary-fisherman-5
title: The Fisherman ignores Ring of Magnetism under Umi
question: Can The Legendary Fisherman, under Umi, attack a monster other than the one with Ring of Magnetism?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/the-legendary-fisherman.html
phase: battle
A: {monsters: [The Legendary Fisherman], spells: [{card: Umi, position: face-up}]}
B: {monsters: [Gene-Warped Warwolf, Celtic Guardian], spells: [{card: Ring of Magnetism, position: face-up, attached_to: Gene-Warped Warwolf}]}
play:
  - {attack: The Legendary Fisherman, target: Celtic Guardian}
expect: {answer: yes}
---
id: edison-public-the-legendary-fisherman-6
title: The Fisherman outlives Premature Burial under Umi
question: Premature Burial revived The Legendary Fisherman and is destroyed under Umi. Is he destroyed?
asks: {destroyed: The Legendary Fisherman}
ruleset: edison
source: https://edisonrul.ing/cards/t/the-legendary-fisherman.html
A: {hand: [Premature Burial, Mystical Space Typhoon, Umi], graveyard: [The Legendary Fisherman]}
play:
  - {activate: Premature Burial, target: The Legendary Fisherman}
  - resolve
  - {activate: Umi}
  - resolve
  - {activate: Mystical Space Typhoon, target: Premature Burial}
expect: {answer: no}
---
id: edison-public-gladiator-beast-gaiodiaz-1
title: Gaiodiaz cannot tag out after a negated attack
question: Negate Attack stops Gladiator Beast Gaiodiaz. Can it tag out?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-gaiodiaz.html
phase: battle
A: {monsters: [Gladiator Beast Gaiodiaz], deck: [Gladiator Beast Laquari, Gladiator Beast Bestiari, 10]}
B: {spells: [Negate Attack]}
play:
  - {attack: Gladiator Beast Gaiodiaz}
  - {activate: Negate Attack}
  - {phase: main2}
  - {activate: Gladiator Beast Gaiodiaz, at: end-step, choose: [Gladiator Beast Laquari, Gladiator Beast Bestiari]}
expect: {answer: no, verdict: illegal}
---
id: edison-public-gladiator-beast-gaiodiaz-2
title: Gaiodiaz needs two monsters other than Spartacus to tag out
question: My deck holds only Laquari and Spartacus. Can Gladiator Beast Gaiodiaz tag out?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-gaiodiaz.html
phase: battle
A: {monsters: [Gladiator Beast Gaiodiaz], deck: [Gladiator Beast Laquari, Gladiator Beast Spartacus, 10]}
play:
  - {attack: Gladiator Beast Gaiodiaz}
  - {phase: main2}
  - {activate: Gladiator Beast Gaiodiaz, at: end-step}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-gladiator-beast-gaiodiaz-3
title: Gaiodiaz is made from set monsters, even under Non-Fusion Area
question: Can I summon Gladiator Beast Gaiodiaz from a set Spartacus under Non-Fusion Area?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beast-gaiodiaz.html
A: {monsters: [{card: Gladiator Beast Spartacus, position: set}, Gladiator Beast Laquari], extra: [Gladiator Beast Gaiodiaz]}
B: {spells: [{card: Non-Fusion Area, position: face-up}]}
play:
  - {special_summon: Gladiator Beast Gaiodiaz, cost: [Gladiator Beast Spartacus, Gladiator Beast Laquari]}
expect: {answer: yes}
