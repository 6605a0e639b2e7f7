# Rulings on single cards in Edison (TCG, April 2010). The cases are model-labelled from the cited public rulings.
# Where a ruling names no card, or one that is not modelled, a modelled card of the same kind stands in.
id: edison-public-goblin-zombie-1
title: Goblin Zombie is link 1 and Mist Wurm link 2
question: Goblin Zombie is synchro material for Mist Wurm. In what order do their effects go on the chain?
asks: order
ruleset: edison
source: https://edisonrul.ing/cards/g/goblin-zombie.html
A: {monsters: [Goblin Zombie, Plaguespreader Zombie, Marshmallon], extra: [Mist Wurm], deck: [Spirit Reaper, 10]}
B: {monsters: [Celtic Guardian]}
play:
- {special_summon: Mist Wurm, cost: [Goblin Zombie, Plaguespreader Zombie, Marshmallon]}
- {activate: Mist Wurm, target: Celtic Guardian}
expect: {value: [Goblin Zombie, Mist Wurm]}
---
id: edison-public-goblin-zombie-2
title: Goblin Zombie searches nothing when Dimensional Fissure banishes it
question: Goblin Zombie loses a battle under Dimensional Fissure. Does it search?
asks: {activates: Goblin Zombie}
ruleset: edison
source: https://edisonrul.ing/cards/g/goblin-zombie.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [{card: Dimensional Fissure, position: face-up}]}
B: {monsters: [Goblin Zombie], deck: [Plaguespreader Zombie, 10]}
play:
- {attack: Gene-Warped Warwolf, target: Goblin Zombie}
expect: {answer: no, B: {banished: [Goblin Zombie], hand: []}}
---
id: edison-public-goblin-zombie-3
title: Goblin Zombie activates with no Zombie left in the deck
question: Goblin Zombie is destroyed and my deck has no Zombie. Does its effect still activate?
asks: {activates: Goblin Zombie}
ruleset: edison
source: https://edisonrul.ing/cards/g/goblin-zombie.html
A: {hand: [Smashing Ground]}
B: {monsters: [Goblin Zombie]}
play:
- {activate: Smashing Ground}
expect: {answer: yes, B: {hand: []}}
---
id: edison-public-goblin-zombie-4
title: Goblin Zombie tributed for Caius still searches
question: I tribute Goblin Zombie for Caius. Does Goblin Zombie still search?
asks: {to-hand: Plaguespreader Zombie}
ruleset: edison
source: https://edisonrul.ing/cards/g/goblin-zombie.html
A: {monsters: [Goblin Zombie], hand: [Caius the Shadow Monarch], deck: [Plaguespreader Zombie, 10]}
B: {monsters: [Celtic Guardian]}
play:
- {summon: Caius the Shadow Monarch, tribute: Goblin Zombie}
- {activate: Caius the Shadow Monarch, target: Celtic Guardian}
expect: {answer: yes, B: {banished: [Celtic Guardian]}}
---
id: edison-public-goblin-zombie-5
title: Goblin Zombie destroyed at link 2 cannot miss the timing
question: Raigeki Break destroys Goblin Zombie as chain link 2. Does Goblin Zombie still search?
asks: {to-hand: Plaguespreader Zombie}
ruleset: edison
source: https://edisonrul.ing/cards/g/goblin-zombie.html
A: {spells: [Jar of Greed, Raigeki Break], hand: [Celtic Guardian]}
B: {monsters: [Goblin Zombie], deck: [Plaguespreader Zombie, 10]}
play:
- {activate: Jar of Greed}
- {activate: Raigeki Break, cost: Celtic Guardian, target: Goblin Zombie}
expect: {answer: yes}
---
id: edison-public-gold-sarcophagus-1
title: Gold Sarcophagus delivers nothing in the first standby phase
question: Where is the card banished by Gold Sarcophagus after my first standby phase?
asks: {where: Heavy Storm}
ruleset: edison
source: https://edisonrul.ing/cards/g/gold-sarcophagus.html
note: This follows from the card text on the cited page, which has no ruling on the point.
A: {hand: [Gold Sarcophagus], deck: [Heavy Storm, 10]}
B: {}
play:
- {activate: Gold Sarcophagus, choose: Heavy Storm}
- {phase: draw}
- {phase: draw}
- {phase: main}
expect: {value: banished}
---
id: edison-public-gold-sarcophagus-2
title: Gold Sarcophagus cannot be activated under Imperial Iron Wall
question: Can I activate Gold Sarcophagus while Imperial Iron Wall is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/i/imperial-iron-wall.html
A: {hand: [Gold Sarcophagus], deck: [Heavy Storm, 10]}
B: {spells: [{card: Imperial Iron Wall, position: face-up}]}
play:
- {activate: Gold Sarcophagus, choose: Heavy Storm}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-gorz-the-emissary-of-darkness-1
title: Royal Oppression cannot negate the token of Gorz
question: Gorz arrives after a direct attack. Can Royal Oppression negate its token effect?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gorz-the-emissary-of-darkness.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [{card: Royal Oppression, position: face-up}]}
B: {hand: [Gorz the Emissary of Darkness]}
play:
- {attack: Gene-Warped Warwolf}
- {activate: Gorz the Emissary of Darkness, effect: summon}
- {activate: Gorz the Emissary of Darkness, effect: token}
- {activate: Royal Oppression}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-public-gorz-the-emissary-of-darkness-2
title: Torrential Tribute cannot answer a Gorz summoned in the damage step
question: Gorz and its token arrive after my direct attack. Can I activate Torrential Tribute?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gorz-the-emissary-of-darkness.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [Torrential Tribute]}
B: {hand: [Gorz the Emissary of Darkness]}
play:
- {attack: Gene-Warped Warwolf}
- {activate: Gorz the Emissary of Darkness, effect: summon}
- {activate: Torrential Tribute}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-gorz-the-emissary-of-darkness-3
title: Gorz cannot be summoned while its player controls a set card
question: I take a direct attack with one set trap on my field. Can I summon Gorz?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gorz-the-emissary-of-darkness.html
note: This follows from the card text on the cited page, which has no ruling on the point.
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {hand: [Gorz the Emissary of Darkness], spells: [Jar of Greed]}
play:
- {attack: Gene-Warped Warwolf}
- {activate: Gorz the Emissary of Darkness}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-gorz-the-emissary-of-darkness-4
title: The token of Gorz has as much ATK as the battle damage taken
question: Summoned Skull attacks directly for 2500 and I summon Gorz. What is the ATK of the token?
asks: {atk: Emissary of Darkness Token}
ruleset: edison
source: https://edisonrul.ing/cards/g/gorz-the-emissary-of-darkness.html
note: This follows from the card text on the cited page, which has no ruling on the point.
phase: battle
A: {monsters: [Summoned Skull]}
B: {hand: [Gorz the Emissary of Darkness]}
play:
- {attack: Summoned Skull}
- {activate: Gorz the Emissary of Darkness}
expect: {value: 2500}
---
id: edison-public-goyo-guardian-1
title: Goyo Guardian takes nothing when Ryko destroys it
question: Goyo Guardian attacks a set Ryko, which destroys it. Can Goyo Guardian take Ryko?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/goyo-guardian.html
phase: battle
A: {monsters: [Goyo Guardian]}
B: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}
play:
- {attack: Goyo Guardian, target: 'Ryko, Lightsworn Hunter'}
- {activate: 'Ryko, Lightsworn Hunter', target: Goyo Guardian}
- {activate: Goyo Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-goyo-guardian-2
title: Goyo Guardian takes nothing when D.D. Warrior Lady banishes it
question: Goyo Guardian attacks D.D. Warrior Lady, who banishes both. Can Goyo Guardian take her?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/goyo-guardian.html
phase: battle
A: {monsters: [Goyo Guardian]}
B: {monsters: [D.D. Warrior Lady]}
play:
- {attack: Goyo Guardian, target: D.D. Warrior Lady}
- {activate: D.D. Warrior Lady}
- {activate: Goyo Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-goyo-guardian-3
title: Goyo Guardian takes nothing after a tie
question: Goyo Guardian and Tytannial, both at 2800 ATK, destroy each other. Can Goyo Guardian take Tytannial?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/goyo-guardian.html
phase: battle
A: {monsters: [Goyo Guardian]}
B: {monsters: ['Tytannial, Princess of Camellias']}
play:
- {attack: Goyo Guardian, target: 'Tytannial, Princess of Camellias'}
- {activate: Goyo Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-goyo-guardian-4
title: Goyo Guardian takes nothing under Dimensional Fissure
question: Goyo Guardian destroys a monster under Dimensional Fissure. Can it take that monster?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/goyo-guardian.html
phase: battle
A: {monsters: [Goyo Guardian]}
B: {monsters: [Celtic Guardian], spells: [{card: Dimensional Fissure, position: face-up}]}
play:
- {attack: Goyo Guardian, target: Celtic Guardian}
- {activate: Goyo Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-goyo-guardian-5
title: Goyo Guardian takes back a monster given away with Creature Swap
question: Goyo Guardian destroys my own monster, which my opponent got through Creature Swap. Can it summon that monster from my graveyard?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/goyo-guardian.html
A: {monsters: [Goyo Guardian, Celtic Guardian], hand: [Creature Swap]}
B: {monsters: [Mystical Elf]}
play:
- {activate: Creature Swap, choose: [Celtic Guardian, Mystical Elf]}
- {phase: battle}
- {attack: Goyo Guardian, target: Celtic Guardian}
- {activate: Goyo Guardian}
expect: {answer: yes, A: {monsters: [Goyo Guardian, Mystical Elf, {card: Celtic Guardian, position: defense}]}}
---
id: edison-public-gozen-match-1
title: Gozen Match sends away a monster of another attribute taken with Brain Control
question: Under Gozen Match I control an EARTH monster and take a DARK one with Brain Control. Where does it end up?
asks: {where: Summoned Skull}
ruleset: edison
source: https://edisonrul.ing/cards/g/gozen-match.html
A: {monsters: [Celtic Guardian], hand: [Brain Control]}
B: {monsters: [Summoned Skull], spells: [{card: Gozen Match, position: face-up}]}
play:
- {activate: Brain Control, target: Summoned Skull}
expect: {value: graveyard, A: {monsters: [Celtic Guardian]}}
---
id: edison-public-gozen-match-2
title: Gozen Match lets a monster of another attribute be set
question: Under Gozen Match I control an EARTH monster. Can I set the LIGHT Ryko?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gozen-match.html
A: {monsters: [Celtic Guardian], hand: ['Ryko, Lightsworn Hunter']}
B: {spells: [{card: Gozen Match, position: face-up}]}
play:
- {set: 'Ryko, Lightsworn Hunter'}
expect: {answer: yes}
---
id: edison-public-gozen-match-3
title: Gozen Match forbids flip summoning another attribute
question: Under Gozen Match I control an EARTH monster. Can I flip summon the LIGHT Ryko?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gozen-match.html
A: {monsters: [Celtic Guardian, {card: 'Ryko, Lightsworn Hunter', position: set}]}
B: {spells: [{card: Gozen Match, position: face-up}]}
play:
- {flip_summon: 'Ryko, Lightsworn Hunter'}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-gozen-match-4
title: Mystic Tomato flipped against Gozen Match is not destroyed by battle
question: Under Gozen Match, my set Mystic Tomato is attacked beside my face-up EARTH monster. Can Mystic Tomato summon from the deck?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gozen-match.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [{card: Gozen Match, position: face-up}]}
B: {monsters: [Celtic Guardian, {card: Mystic Tomato, position: set}], deck: [Sangan, 10]}
play:
- {attack: Gene-Warped Warwolf, target: Mystic Tomato}
- {activate: Mystic Tomato}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-gozen-match-5
title: Ryko flipped against Gozen Match still uses its flip effect
question: Under Gozen Match, my set Ryko is attacked beside my face-up EARTH monster. Does Ryko still destroy a card?
asks: {destroyed: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/g/gozen-match.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [{card: Gozen Match, position: face-up}]}
B: {monsters: [Celtic Guardian, {card: 'Ryko, Lightsworn Hunter', position: set}]}
play:
- {attack: Gene-Warped Warwolf, target: 'Ryko, Lightsworn Hunter'}
- {activate: 'Ryko, Lightsworn Hunter', target: Gene-Warped Warwolf}
expect: {answer: yes}
---
id: edison-public-gozen-match-7
title: Under Gozen Match a lone Lonefire Blossom may fetch Tytannial if the deck holds a FIRE Plant
question: Under Gozen Match, Lonefire Blossom tributes itself with a second copy in the deck. Can it summon the WIND Tytannial?
asks: {summoned: 'Tytannial, Princess of Camellias'}
ruleset: edison
source: https://edisonrul.ing/cards/g/gozen-match.html
A: {monsters: [Lonefire Blossom], deck: [Lonefire Blossom, 'Tytannial, Princess of Camellias', 10]}
B: {spells: [{card: Gozen Match, position: face-up}]}
play:
- {activate: Lonefire Blossom, choose: 'Tytannial, Princess of Camellias'}
expect: {answer: yes}
---
id: edison-public-gozen-match-8
title: Gozen Match sends away a monster of another attribute received through Creature Swap
question: Under Gozen Match I keep an EARTH monster and receive a DARK one through Creature Swap. Where does the DARK one end up?
asks: {where: Summoned Skull}
ruleset: edison
source: https://edisonrul.ing/cards/g/gozen-match.html
A: {monsters: [Celtic Guardian, Gene-Warped Warwolf], hand: [Creature Swap]}
B: {monsters: [Summoned Skull], spells: [{card: Gozen Match, position: face-up}]}
play:
- {activate: Creature Swap, choose: [Celtic Guardian, Summoned Skull]}
expect: {value: graveyard, A: {monsters: [Gene-Warped Warwolf]}, B: {monsters: [Celtic Guardian]}}
---
id: edison-public-gozen-match-9
title: Gozen Match forbids normal summoning another attribute
question: Under Gozen Match I control an EARTH monster. Can I normal summon the DARK Sangan?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gozen-match.html
A: {monsters: [Celtic Guardian], hand: [Sangan]}
B: {spells: [{card: Gozen Match, position: face-up}]}
play:
- {summon: Sangan}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-gravekeepers-descendant-1
title: Gravekeeper's Descendant cannot tribute itself
question: Can Gravekeeper's Descendant tribute itself for its effect?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gravekeepers-descendant.html
note: This follows from the card text on the cited page, which has no ruling on the point.
A: {monsters: [Gravekeeper's Descendant]}
B: {monsters: [Celtic Guardian]}
play:
- {activate: Gravekeeper's Descendant, target: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-gravekeepers-descendant-2
title: Gravekeeper's Descendant cannot tribute a set Gravekeeper's Spy
question: Can Gravekeeper's Descendant tribute my face-down Gravekeeper's Spy?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gravekeepers-descendant.html
A: {monsters: [Gravekeeper's Descendant, {card: Gravekeeper's Spy, position: set}]}
B: {monsters: [Celtic Guardian]}
play:
- {activate: Gravekeeper's Descendant, cost: Gravekeeper's Spy, target: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-gravekeepers-descendant-3
title: Gravekeeper's Descendant may tribute the opponent's Spy after Soul Exchange
question: Soul Exchange targets my opponent's face-up Gravekeeper's Spy. Can my Gravekeeper's Descendant tribute it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gravekeepers-descendant.html
A: {monsters: [Gravekeeper's Descendant], hand: [Soul Exchange]}
B: {monsters: [Gravekeeper's Spy, Celtic Guardian]}
play:
- {activate: Soul Exchange, target: Gravekeeper's Spy}
- resolve
- {activate: Gravekeeper's Descendant, cost: Gravekeeper's Spy, target: Celtic Guardian}
expect: {answer: yes, B: {monsters: []}}
---
id: edison-public-gravekeepers-descendant-4
title: Gravekeeper's Descendant still destroys a continuous trap that is chained
question: Gravekeeper's Descendant targets a set Royal Decree, which is chained. Is Royal Decree still destroyed?
asks: {destroyed: Royal Decree}
ruleset: edison
source: https://edisonrul.ing/cards/g/gravekeepers-descendant.html
A: {monsters: [Gravekeeper's Descendant, Gravekeeper's Spy]}
B: {spells: [Royal Decree]}
play:
- {activate: Gravekeeper's Descendant, cost: Gravekeeper's Spy, target: Royal Decree}
- {activate: Royal Decree}
expect: {answer: yes}
---
id: edison-public-gravekeepers-spy-1
title: Gravekeeper's Spy summons Descendant under Necrovalley
question: Necrovalley would raise Gravekeeper's Descendant to 2000 ATK. Can Gravekeeper's Spy still summon it?
asks: {summoned: Gravekeeper's Descendant}
ruleset: edison
source: https://edisonrul.ing/cards/g/gravekeepers-spy.html
A: {monsters: [{card: Gravekeeper's Spy, position: set}], spells: [{card: Necrovalley, position: face-up}], deck: [Gravekeeper's Descendant, 10]}
B: {}
play:
- {flip_summon: Gravekeeper's Spy}
expect: {answer: yes}
