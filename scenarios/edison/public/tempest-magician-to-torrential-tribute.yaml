# Disputes at the table in Edison (TCG, April 2010), by card.
# The cases are model-labelled from the cited public rulings: no human judge has checked them.
id: edison-public-tempest-magician-1
title: Tempest Magician counts the counter on Breaker
question: Tempest Magician and Breaker each hold one spell counter. How much damage can Tempest Magician deal?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/t/tempest-magician.html
A: {monsters: [{card: Tempest Magician, counters: 1}, {card: Breaker the Magical Warrior, counters: 1}]}
play:
  - {activate: Tempest Magician, effect: damage}
expect: {value: 1000}
---
id: edison-public-test-tiger-1
title: Test Tiger may return Gyzarus to the extra deck
question: Can Test Tiger target Gladiator Beast Gyzarus?
asks: {summoned: Gladiator Beast Laquari}
ruleset: edison
source: https://edisonrul.ing/cards/t/test-tiger.html
A: {monsters: [Test Tiger, Gladiator Beast Gyzarus], deck: [Gladiator Beast Laquari, 10]}
play:
  - {activate: Test Tiger, target: Gladiator Beast Gyzarus, choose: Gladiator Beast Laquari}
expect: {answer: yes, A: {extra: [Gladiator Beast Gyzarus]}}
---
id: edison-public-test-tiger-2
title: Test Tiger summons nothing when its target leaves the field
question: Compulsory Evacuation Device returns the target of Test Tiger. Is a Gladiator Beast summoned?
asks: {summons: A}
ruleset: edison
source: https://edisonrul.ing/cards/t/test-tiger.html
A: {monsters: [Test Tiger, Gladiator Beast Laquari], deck: [Gladiator Beast Bestiari, 10]}
B: {spells: [Compulsory Evacuation Device]}
play:
  - {activate: Test Tiger, target: Gladiator Beast Laquari}
  - {activate: Compulsory Evacuation Device, target: Gladiator Beast Laquari}
expect: {answer: no, A: {graveyard: [Test Tiger]}}
---
id: edison-public-test-tiger-3
title: Thunder King Rai-Oh negates Test Tiger's own summon
question: Can Thunder King Rai-Oh negate the special summon of Test Tiger?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/test-tiger.html
A: {monsters: [Gladiator Beast Laquari], hand: [Test Tiger]}
B: {monsters: [Thunder King Rai-Oh]}
play:
  - {special_summon: Test Tiger}
  - {activate: Thunder King Rai-Oh}
expect: {answer: yes, A: {graveyard: [Test Tiger]}}
---
id: edison-public-test-tiger-4
title: Test Tiger works under Skill Drain
question: Does Test Tiger swap a Gladiator Beast under Skill Drain?
asks: {summoned: Gladiator Beast Hoplomus}
ruleset: edison
source: https://edisonrul.ing/cards/t/test-tiger.html
A: {monsters: [Test Tiger, Gladiator Beast Laquari], deck: [Gladiator Beast Hoplomus, 10]}
B: {spells: [{card: Skill Drain, position: face-up}]}
play:
  - {activate: Test Tiger, target: Gladiator Beast Laquari, choose: Gladiator Beast Hoplomus}
expect: {answer: yes}
---
id: edison-public-the-transmigration-prophecy-1
title: The Transmigration Prophecy takes away Call of the Haunted's target
question: The Transmigration Prophecy is chained to Call of the Haunted and shuffles its target away. Is the monster summoned?
asks: {summoned: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/t/the-transmigration-prophecy.html
A: {spells: [Call of the Haunted], graveyard: [Gene-Warped Warwolf, Celtic Guardian]}
B: {spells: [The Transmigration Prophecy]}
play:
  - {activate: Call of the Haunted, target: Gene-Warped Warwolf}
  - {activate: The Transmigration Prophecy, target: [Gene-Warped Warwolf, Celtic Guardian]}
expect: {answer: no, A: {monsters: []}}
---
id: edison-public-the-transmigration-prophecy-2
title: The Transmigration Prophecy needs two targets
question: Can I activate The Transmigration Prophecy with only one card in the graveyards?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/the-transmigration-prophecy.html
A: {spells: [The Transmigration Prophecy]}
B: {graveyard: [Treeborn Frog]}
play:
  - {activate: The Transmigration Prophecy, target: Treeborn Frog}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-the-white-stone-of-legend-1
title: The White Stone of Legend searches after being synchro material
question: The White Stone of Legend is used for a synchro summon. Does it add Blue-Eyes White Dragon?
asks: {to-hand: Blue-Eyes White Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/t/the-white-stone-of-legend.html
A: {monsters: [The White Stone of Legend, Summoned Skull], extra: [Black Rose Dragon], deck: [Blue-Eyes White Dragon, 10]}
play:
  - {special_summon: Black Rose Dragon, cost: [The White Stone of Legend, Summoned Skull]}
expect: {answer: yes}
---
id: edison-public-the-white-stone-of-legend-2
title: The White Stone of Legend searches when sent from the deck
question: Foolish Burial sends The White Stone of Legend. Does it add Blue-Eyes White Dragon?
asks: {to-hand: Blue-Eyes White Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/t/the-white-stone-of-legend.html
A: {hand: [Foolish Burial], deck: [The White Stone of Legend, Blue-Eyes White Dragon, 10]}
play:
  - {activate: Foolish Burial, choose: The White Stone of Legend}
expect: {answer: yes}
---
id: edison-public-the-white-stone-of-legend-3
title: Doomcaliber Knight must negate The White Stone of Legend
question: The White Stone of Legend goes to the graveyard against Doomcaliber Knight. Is its search negated?
asks: {negated: The White Stone of Legend}
ruleset: edison
source: https://edisonrul.ing/cards/t/the-white-stone-of-legend.html
A: {hand: [Foolish Burial], deck: [The White Stone of Legend, Blue-Eyes White Dragon, 10]}
B: {monsters: [Doomcaliber Knight]}
play:
  - {activate: Foolish Burial, choose: The White Stone of Legend}
expect: {answer: yes, A: {hand: []}, B: {graveyard: [Doomcaliber Knight]}}
---
id: edison-public-thestalos-the-firestorm-monarch-1
title: Thestalos activates against an empty hand
question: Does Thestalos activate when my opponent has no cards in hand?
asks: {activates: Thestalos the Firestorm Monarch}
ruleset: edison
source: https://edisonrul.ing/cards/t/thestalos-the-firestorm-monarch.html
A: {hand: [Thestalos the Firestorm Monarch], monsters: [Celtic Guardian]}
play:
  - {summon: Thestalos the Firestorm Monarch, tribute: Celtic Guardian}
expect: {answer: yes, B: {life: 8000}}
---
id: edison-public-thestalos-the-firestorm-monarch-2
title: Thestalos deals no damage for a discarded trap
question: Thestalos discards a trap. How much damage does it deal?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/t/thestalos-the-firestorm-monarch.html
A: {hand: [Thestalos the Firestorm Monarch], monsters: [Celtic Guardian]}
B: {hand: [Jar of Greed]}
play:
  - {summon: Thestalos the Firestorm Monarch, tribute: Celtic Guardian}
expect: {value: 0, B: {graveyard: [Jar of Greed]}}
---
id: edison-public-thestalos-the-firestorm-monarch-3
title: Thestalos deals no damage under Dimensional Fissure
question: Thestalos discards a monster under Dimensional Fissure. How much damage does it deal?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/t/thestalos-the-firestorm-monarch.html
A: {hand: [Thestalos the Firestorm Monarch], monsters: [Celtic Guardian], spells: [{card: Dimensional Fissure, position: face-up}]}
B: {hand: [Summoned Skull]}
play:
  - {summon: Thestalos the Firestorm Monarch, tribute: Celtic Guardian}
expect: {value: 0, B: {banished: [Summoned Skull]}}
---
id: edison-public-thought-ruler-archfiend-1
title: Thought Ruler Archfiend cannot negate Icarus Attack
question: Icarus Attack targets Thought Ruler Archfiend and another card. Can Thought Ruler negate it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/thought-ruler-archfiend.html
A: {monsters: [Blackwing - Bora the Spear], spells: [Icarus Attack]}
B: {monsters: [Thought Ruler Archfiend, Celtic Guardian]}
play:
  - {activate: Icarus Attack, cost: Blackwing - Bora the Spear, target: [Thought Ruler Archfiend, Celtic Guardian]}
  - {activate: Thought Ruler Archfiend}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-thought-ruler-archfiend-2
title: Thought Ruler Archfiend cannot negate Caius
question: Caius targets Thought Ruler Archfiend. Can Thought Ruler negate it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/thought-ruler-archfiend.html
A: {hand: [Caius the Shadow Monarch], monsters: [Celtic Guardian]}
B: {monsters: [Thought Ruler Archfiend]}
play:
  - {summon: Caius the Shadow Monarch, tribute: Celtic Guardian}
  - {activate: Caius the Shadow Monarch, target: Thought Ruler Archfiend}
  - {activate: Thought Ruler Archfiend}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-thought-ruler-archfiend-3
title: Thought Ruler Archfiend negates Dimensional Prison
question: Can Thought Ruler Archfiend negate Dimensional Prison?
asks: {negated: Dimensional Prison}
ruleset: edison
source: https://edisonrul.ing/cards/t/thought-ruler-archfiend.html
phase: battle
A: {monsters: [Thought Ruler Archfiend]}
B: {spells: [Dimensional Prison]}
play:
  - {attack: Thought Ruler Archfiend}
  - {activate: Dimensional Prison, target: Thought Ruler Archfiend}
  - {activate: Thought Ruler Archfiend}
expect: {answer: yes, A: {life: 7000}, B: {life: 5300}}
---
id: edison-public-thought-ruler-archfiend-4
title: Thought Ruler Archfiend negates a Call of the Haunted on a Psychic in the graveyard
question: Call of the Haunted targets Magical Android in the graveyard. Can Thought Ruler Archfiend negate it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/thought-ruler-archfiend.html
A: {spells: [Call of the Haunted], graveyard: [Magical Android]}
B: {monsters: [Thought Ruler Archfiend]}
play:
  - {activate: Call of the Haunted, target: Magical Android}
  - {activate: Thought Ruler Archfiend}
expect: {answer: yes, A: {monsters: []}, B: {life: 7000}}
---
id: edison-public-thought-ruler-archfiend-5
title: Thought Ruler Archfiend gains nothing for Tragoedia
question: Thought Ruler Archfiend destroys a Tragoedia with 600 ATK. What is my life afterwards?
asks: {life: A}
ruleset: edison
source: https://edisonrul.ing/cards/t/thought-ruler-archfiend.html
phase: battle
A: {monsters: [Thought Ruler Archfiend]}
B: {monsters: [Tragoedia], hand: [Celtic Guardian]}
play:
  - {attack: Thought Ruler Archfiend, target: Tragoedia}
expect: {value: 8000, B: {graveyard: [Tragoedia]}}
---
id: edison-public-threatening-roar-1
title: Threatening Roar cannot be activated in the opponent's main phase 2
question: Can I activate Threatening Roar in my opponent's main phase 2?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/threatening-roar.html
phase: main2
B: {spells: [Threatening Roar]}
play:
  - {activate: Threatening Roar}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-threatening-roar-2
title: Threatening Roar cannot be chained in the opponent's end phase
question: Mystical Space Typhoon targets my Threatening Roar in my opponent's end phase. Can I chain it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/threatening-roar.html
phase: end
A: {hand: [Mystical Space Typhoon]}
B: {spells: [Threatening Roar]}
play:
  - {activate: Mystical Space Typhoon, target: Threatening Roar}
  - {activate: Threatening Roar}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-threatening-roar-3
title: Threatening Roar chained to Heavy Storm still stops attacks
question: Threatening Roar is chained to Heavy Storm. Can the turn player attack?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/threatening-roar.html
A: {hand: [Heavy Storm], monsters: [Gene-Warped Warwolf]}
B: {spells: [Threatening Roar]}
play:
  - {activate: Heavy Storm}
  - {activate: Threatening Roar}
  - {phase: battle}
  - {attack: Gene-Warped Warwolf}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-public-thunder-king-rai-oh-1
title: Thunder King Rai-Oh negates a synchro summon
question: Can Thunder King Rai-Oh negate the synchro summon of Stardust Dragon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/thunder-king-rai-oh.html
A: {monsters: [Summoned Skull, Plaguespreader Zombie], extra: [Stardust Dragon]}
B: {monsters: [Thunder King Rai-Oh]}
play:
  - {special_summon: Stardust Dragon, cost: [Summoned Skull, Plaguespreader Zombie]}
  - {activate: Thunder King Rai-Oh}
expect: {answer: yes, A: {monsters: []}, B: {graveyard: [Thunder King Rai-Oh]}}
---
id: edison-public-thunder-king-rai-oh-2
title: Thunder King Rai-Oh cannot negate Call of the Haunted
question: Can Thunder King Rai-Oh negate the summon made by Call of the Haunted?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/thunder-king-rai-oh.html
A: {spells: [Call of the Haunted], graveyard: [Gene-Warped Warwolf]}
B: {monsters: [Thunder King Rai-Oh]}
play:
  - {activate: Call of the Haunted, target: Gene-Warped Warwolf}
  - {activate: Thunder King Rai-Oh}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-thunder-king-rai-oh-3
title: Thunder King Rai-Oh cannot negate under Macro Cosmos
question: Can Thunder King Rai-Oh negate the summon of Cyber Dragon under Macro Cosmos?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/thunder-king-rai-oh.html
A: {hand: [Cyber Dragon], spells: [{card: Macro Cosmos, position: face-up}]}
B: {monsters: [Thunder King Rai-Oh]}
play:
  - {special_summon: Cyber Dragon}
  - {activate: Thunder King Rai-Oh}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-thunder-king-rai-oh-4
title: Thunder King Rai-Oh negates under Mask of Restrict
question: Can Thunder King Rai-Oh negate a summon while Mask of Restrict forbids tributes?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/thunder-king-rai-oh.html
A: {hand: [Cyber Dragon], spells: [{card: Mask of Restrict, position: face-up}]}
B: {monsters: [Thunder King Rai-Oh]}
play:
  - {special_summon: Cyber Dragon}
  - {activate: Thunder King Rai-Oh}
expect: {answer: yes, A: {graveyard: [Cyber Dragon]}}
---
id: edison-public-thunder-king-rai-oh-5
title: Thunder King Rai-Oh stops its own player's Reinforcement of the Army
question: Can I activate Reinforcement of the Army while I control Thunder King Rai-Oh?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/thunder-king-rai-oh.html
A: {monsters: [Thunder King Rai-Oh], hand: [Reinforcement of the Army], deck: [Celtic Guardian, 10]}
play:
  - {activate: Reinforcement of the Army}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-thunder-king-rai-oh-6
title: Foolish Burial works under Thunder King Rai-Oh
question: Can I activate Foolish Burial against Thunder King Rai-Oh?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/thunder-king-rai-oh.html
A: {hand: [Foolish Burial], deck: [Celtic Guardian, 10]}
B: {monsters: [Thunder King Rai-Oh]}
play:
  - {activate: Foolish Burial, choose: Celtic Guardian}
expect: {answer: yes, A: {graveyard: [Foolish Burial, Celtic Guardian]}}
---
id: edison-public-thunder-king-rai-oh-7
title: Thunder King Rai-Oh cannot negate Gorz
question: Can Thunder King Rai-Oh negate the summon of Gorz?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/thunder-king-rai-oh.html
phase: battle
A: {monsters: [Thunder King Rai-Oh]}
B: {hand: [Gorz the Emissary of Darkness]}
play:
  - {attack: Thunder King Rai-Oh}
  - {activate: Gorz the Emissary of Darkness}
  - {activate: Thunder King Rai-Oh}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-torrential-tribute-1
title: Torrential Tribute answers Call of the Haunted at link 1
question: Can Torrential Tribute be activated after Call of the Haunted revives a monster?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/torrential-tribute.html
A: {spells: [Call of the Haunted], graveyard: [Gene-Warped Warwolf]}
B: {spells: [Torrential Tribute]}
play:
  - {activate: Call of the Haunted, target: Gene-Warped Warwolf}
  - resolve
  - {activate: Torrential Tribute}
expect: {answer: yes, A: {monsters: []}}
---
id: edison-public-torrential-tribute-2
title: Torrential Tribute cannot answer Mystic Tomato's summon
question: Can Torrential Tribute answer the monster that Mystic Tomato summons?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/torrential-tribute.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [Torrential Tribute]}
B: {monsters: [Mystic Tomato], deck: [Sangan, 10]}
play:
  - {attack: Gene-Warped Warwolf, target: Mystic Tomato}
  - {activate: Mystic Tomato, choose: Sangan}
  - {activate: Torrential Tribute}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-torrential-tribute-4
title: Torrential Tribute cannot answer Gorz
question: Can Torrential Tribute answer a Gorz summoned after a direct attack?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/torrential-tribute.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [Torrential Tribute]}
B: {hand: [Gorz the Emissary of Darkness]}
play:
  - {attack: Gene-Warped Warwolf}
  - {activate: Gorz the Emissary of Darkness}
  - {activate: Torrential Tribute}
expect: {answer: no, verdict: illegal, stopped_at: 3}
