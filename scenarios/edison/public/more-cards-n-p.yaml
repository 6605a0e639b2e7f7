# Public rulings by card: N to P. The cases are model-labelled: no human judge has checked them.
id: edison-drawn-natures-reflection-1
title: Nature's Reflection doubles Ring of Destruction for its user
question: How much does Ring of Destruction on a 1400 monster cost its user under Nature's Reflection?
source: https://edisonrul.ing/cards/n/natures-reflection.html
ruleset: edison
A: {spells: [Ring of Destruction]}
B: {monsters: [Celtic Guardian], spells: [Nature's Reflection]}
play:
  - {activate: Nature's Reflection}
  - resolve
  - {activate: Ring of Destruction, target: Celtic Guardian}
asks: {damage: A}
expect: {value: 2800, B: {life: 8000}}
---
id: edison-drawn-necro-gardna-244
title: Red Dragon Archfiend destroys a monster whose attack was negated
question: Necro Gardna negates my other monster's attack. Does my Red Dragon Archfiend destroy that monster in the End Phase?
source: https://edisonrul.ing/cards/n/necro-gardna.html
ruleset: edison
phase: battle
A: {monsters: [Red Dragon Archfiend, Battle Ox]}
B: {graveyard: [Necro Gardna]}
play:
  - {attack: Battle Ox}
  - {activate: Necro Gardna}
  - {phase: draw}
asks: {destroyed: Battle Ox}
expect: {answer: yes}
---
id: edison-drawn-neo-spacian-dark-panther-1
title: Dark Panther copying a trap monster is no trap
question: Does Heavy Storm destroy a Dark Panther that copied Embodiment of Apophis?
source: https://edisonrul.ing/cards/n/neo-spacian-dark-panther.html
ruleset: edison
A: {monsters: [Neo-Spacian Dark Panther], hand: [Heavy Storm]}
B: {spells: [Embodiment of Apophis]}
play:
  - {activate: Apophis}
  - resolve
  - {activate: Dark Panther, target: Apophis}
  - resolve
  - {activate: Heavy Storm}
asks: {destroyed: Dark Panther}
expect: {answer: no, B: {monsters: []}}
---
id: edison-drawn-neo-spacian-dark-panther-2
title: Dark Panther keeps its copied name under Skill Drain
question: After Skill Drain, can a Dark Panther that copied Cyber Dragon still be that material?
source: https://edisonrul.ing/cards/n/neo-spacian-dark-panther.html
ruleset: edison
A: {monsters: [Neo-Spacian Dark Panther], hand: [Polymerization, {card: Cyber Dragon, id: mine}], extra: [Cyber Twin Dragon]}
B: {monsters: [{card: Cyber Dragon, id: theirs}], spells: [Skill Drain]}
play:
  - {activate: Dark Panther, target: theirs}
  - resolve
  - {activate: Skill Drain}
  - resolve
  - {activate: Polymerization, choose: [Cyber Twin Dragon, Dark Panther, mine]}
asks: {summoned: Cyber Twin Dragon}
expect: {answer: yes}
---
id: edison-public-neo-spacian-dark-panther-1
title: Dark Panther gets no search from copying Sangan
question: Neo-Spacian Dark Panther copies Sangan and is destroyed. Do I search?
asks: {to-hand: Kuriboh}
ruleset: edison
source: https://edisonrul.ing/cards/n/neo-spacian-dark-panther.html
A: {monsters: [Neo-Spacian Dark Panther], deck: [Kuriboh, 10]}
B: {monsters: [Sangan], hand: [Celtic Guardian], spells: [Raigeki Break]}
play:
  - {activate: Neo-Spacian Dark Panther, target: Sangan}
  - resolve
  - {activate: Raigeki Break, cost: Celtic Guardian, target: Neo-Spacian Dark Panther}
expect: {answer: no, A: {graveyard: [Neo-Spacian Dark Panther]}}
---
id: edison-public-neo-spacian-dark-panther-2
title: Dark Panther can tribute itself as Exiled Force
question: Neo-Spacian Dark Panther copies Exiled Force. Can it tribute itself to destroy a monster?
asks: {destroyed: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/n/neo-spacian-dark-panther.html
A: {monsters: [Neo-Spacian Dark Panther]}
B: {monsters: [Exiled Force, Gene-Warped Warwolf]}
play:
  - {activate: Neo-Spacian Dark Panther, target: Exiled Force}
  - resolve
  - {activate: Neo-Spacian Dark Panther, target: Gene-Warped Warwolf}
expect: {answer: yes, A: {graveyard: [Neo-Spacian Dark Panther]}}
---
id: edison-public-neo-spacian-dark-panther-3
title: Spirit Reaper is destroyed after Dark Panther copies it
question: Neo-Spacian Dark Panther targets Spirit Reaper. Is the Reaper destroyed?
asks: {destroyed: Spirit Reaper}
ruleset: edison
source: https://edisonrul.ing/cards/n/neo-spacian-dark-panther.html
A: {monsters: [Neo-Spacian Dark Panther]}
B: {monsters: [Spirit Reaper]}
play:
  - {activate: Neo-Spacian Dark Panther, target: Spirit Reaper}
expect: {answer: yes, A: {monsters: [Neo-Spacian Dark Panther]}}
---
id: edison-public-neo-spacian-dark-panther-4
title: Dark Panther banishes as D.D. Warrior Lady
question: Neo-Spacian Dark Panther copies D.D. Warrior Lady and battles. Can it banish both monsters?
asks: {banished: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/n/neo-spacian-dark-panther.html
A: {monsters: [Neo-Spacian Dark Panther]}
B: {monsters: [D.D. Warrior Lady, Gene-Warped Warwolf]}
play:
  - {activate: Neo-Spacian Dark Panther, target: D.D. Warrior Lady}
  - {phase: battle}
  - {attack: Neo-Spacian Dark Panther, target: Gene-Warped Warwolf}
  - {activate: Neo-Spacian Dark Panther}
expect: {answer: yes, A: {banished: [Neo-Spacian Dark Panther]}}
---
id: edison-public-neo-spacian-dark-panther-5
title: Dark Panther does not become a tuner
question: Neo-Spacian Dark Panther copies Junk Synchron. Can it be the tuner for Junk Warrior?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/n/neo-spacian-dark-panther.html
A: {monsters: [Neo-Spacian Dark Panther, Petit Dragon], extra: [Junk Warrior]}
B: {monsters: [Junk Synchron]}
play:
  - {activate: Neo-Spacian Dark Panther, target: Junk Synchron}
  - {special_summon: Junk Warrior, cost: [Neo-Spacian Dark Panther, Petit Dragon]}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-neo-spacian-dark-panther-7
title: Copying another Dark Panther gives no second copy
question: My Neo-Spacian Dark Panther copies the opponent's. Can it then copy something else in that turn?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/n/neo-spacian-dark-panther.html
A: {monsters: [{card: Neo-Spacian Dark Panther, id: mine}]}
B: {monsters: [{card: Neo-Spacian Dark Panther, id: theirs}, Gene-Warped Warwolf]}
play:
  - {activate: mine, target: theirs}
  - resolve
  - {activate: mine, target: Gene-Warped Warwolf}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-drawn-neo-spacian-grand-mole-44
title: Grand Mole bounces neither if one is gone
question: Grand Mole activates as link 1 and Exploder Dragonwing, as link 2, destroys it. Does Dragonwing stay on the field?
source: https://edisonrul.ing/cards/n/neo-spacian-grand-mole.html
ruleset: edison
phase: battle
A: {monsters: [Neo-Spacian Grand Mole]}
B: {monsters: [Exploder Dragonwing]}
play:
  - {attack: Neo-Spacian Grand Mole, target: Exploder Dragonwing}
  - {activate: Neo-Spacian Grand Mole}
  - {activate: Exploder Dragonwing}
asks: {where: Exploder Dragonwing, is: field}
expect: {answer: yes, A: {graveyard: [Neo-Spacian Grand Mole]}}
---
id: edison-public-nettles-1
title: A Nettles that is attacked face-down cannot save itself
question: My set Nettles is attacked. Is it destroyed even if I want to destroy another Plant instead?
asks: {destroyed: Nettles}
ruleset: edison
source: https://edisonrul.ing/cards/n/nettles.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [{card: Nettles, position: set}, Gigaplant]}
play:
  - {attack: Gene-Warped Warwolf, target: Nettles, choose: Gigaplant}
expect: {answer: yes, B: {monsters: [Gigaplant]}}
---
id: sample-a-109-nettles
title: A set Nettles cannot save itself from Drillroid
question: Where does Nettles end up?
asks: {where: Nettles}
ruleset: edison
source: https://edisonrul.ing/cards/n/nettles.html
phase: battle
A: {monsters: [Drillroid]}
B: {monsters: [{card: Nettles, position: set}, Lonefire Blossom]}
play:
  - {attack: Drillroid, target: Nettles}
  - {choose: Lonefire Blossom, by: B}
expect: {value: graveyard}
---
id: sample-b-59-nettles
title: A set Nettles cannot save itself from battle
question: Where does Nettles end up?
asks: {where: Nettles}
ruleset: edison
source: https://edisonrul.ing/cards/n/nettles.html
phase: battle
A: {monsters: [Battle Ox]}
B: {monsters: [{card: Nettles, position: set}, Lonefire Blossom]}
play:
  - {attack: Battle Ox, target: Nettles}
  - {choose: Lonefire Blossom, by: B}
expect: {value: graveyard}
---
id: edison-drawn-night-assailant-125
title: A discarded Night Assailant must return a flip monster
question: I discard Night Assailant as a cost. Does it activate by itself in the graveyard?
source: https://edisonrul.ing/cards/n/night-assailant.html
ruleset: edison
A: {hand: [Night Assailant], spells: [Raigeki Break], graveyard: [Man-Eater Bug]}
B: {monsters: [Battle Ox]}
play:
  - {activate: Raigeki Break, cost: Night Assailant, target: Battle Ox}
asks: {to-hand: Man-Eater Bug}
expect: {answer: yes}
---
id: edison-drawn-night-assailant-1
title: Necrovalley negates a discarded Night Assailant
question: Does Night Assailant return a flip monster under Necrovalley?
source: https://edisonrul.ing/cards/n/night-assailant.html
ruleset: edison
A: {hand: [Night Assailant], graveyard: ['Ryko, Lightsworn Hunter'], spells: [Raigeki Break]}
B: {spells: [{card: Necrovalley, position: face-up}], monsters: [Celtic Guardian]}
play:
  - {activate: Raigeki Break, cost: Night Assailant, target: Celtic Guardian}
asks: {to-hand: Ryko}
expect: {answer: no}
---
id: edison-public-night-assailant-1
title: Night Assailant triggers when it is discarded as a cost
question: I discard Night Assailant for Raigeki Break. Do I get Ryko back?
asks: {to-hand: 'Ryko, Lightsworn Hunter'}
ruleset: edison
source: https://edisonrul.ing/cards/n/night-assailant.html
A: {spells: [Raigeki Break], hand: [Night Assailant], graveyard: ['Ryko, Lightsworn Hunter']}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Raigeki Break, cost: Night Assailant, target: Celtic Guardian}
expect: {answer: yes}
---
id: edison-public-night-assailant-2
title: Night Assailant cannot return itself
question: I discard Night Assailant with no other flip monster in my graveyard. Does it come back?
asks: {to-hand: Night Assailant}
ruleset: edison
source: https://edisonrul.ing/cards/n/night-assailant.html
A: {spells: [Raigeki Break], hand: [Night Assailant]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Raigeki Break, cost: Night Assailant, target: Celtic Guardian}
expect: {answer: no}
---
id: edison-public-night-assailant-3
title: Night Assailant can return another Night Assailant
question: I discard Night Assailant with another in my graveyard. Can I take that one?
asks: {to-hand: other}
ruleset: edison
source: https://edisonrul.ing/cards/n/night-assailant.html
A: {spells: [Raigeki Break], hand: [Night Assailant], graveyard: [{card: Night Assailant, id: other}]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Raigeki Break, cost: Night Assailant, target: Celtic Guardian}
expect: {answer: yes}
---
id: edison-public-night-assailant-4
title: Necrovalley stops Night Assailant from returning a flip monster
question: I discard Night Assailant under Necrovalley. Do I get Ryko back?
asks: {to-hand: 'Ryko, Lightsworn Hunter'}
ruleset: edison
source: https://edisonrul.ing/cards/n/night-assailant.html
A: {spells: [Raigeki Break], hand: [Night Assailant], graveyard: ['Ryko, Lightsworn Hunter']}
B: {monsters: [Celtic Guardian], spells: [{card: Necrovalley, position: face-up}]}
play:
  - {activate: Raigeki Break, cost: Night Assailant, target: Celtic Guardian}
expect: {answer: no}
---
id: edison-public-nightmare-wheel-1
title: Nightmare Wheel stops an attack that is under way
question: I activate Nightmare Wheel on the attacking monster. Does the attack go through?
asks: {damaged: B}
ruleset: edison
source: https://edisonrul.ing/cards/n/nightmare-wheel.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {spells: [Nightmare Wheel]}
play:
  - {attack: Gene-Warped Warwolf}
  - {activate: Nightmare Wheel, target: Gene-Warped Warwolf}
expect: {answer: no}
---
id: edison-public-nightmare-wheel-2
title: Nightmare Wheel holds on to a monster that is turned face-down
question: The monster under Nightmare Wheel is turned face-down. Do I still take damage?
asks: {damaged: A}
ruleset: edison
source: https://edisonrul.ing/cards/n/nightmare-wheel.html
A: {monsters: [Gene-Warped Warwolf], hand: [Book of Moon]}
B: {spells: [Nightmare Wheel]}
play:
  - {activate: Nightmare Wheel, target: Gene-Warped Warwolf}
  - resolve
  - {activate: Book of Moon, target: Gene-Warped Warwolf}
  - {phase: draw}
  - {phase: main}
expect: {answer: yes, A: {life: 7500}}
---
id: edison-public-nightmare-wheel-3
title: Nightmare Wheel stays on the field if its monster leaves under Royal Decree
question: The monster under Nightmare Wheel is tributed while Royal Decree is face-up. Is Nightmare Wheel destroyed?
asks: {destroyed: Nightmare Wheel}
ruleset: edison
source: https://edisonrul.ing/cards/n/nightmare-wheel.html
A: {monsters: [Gene-Warped Warwolf], hand: [Summoned Skull], spells: [Royal Decree]}
B: {spells: [Nightmare Wheel]}
play:
  - {activate: Nightmare Wheel, target: Gene-Warped Warwolf}
  - resolve
  - {activate: Royal Decree}
  - resolve
  - {summon: Summoned Skull, tribute: Gene-Warped Warwolf}
expect: {answer: no}
---
id: edison-public-nimble-momonga-1
title: A stolen Nimble Momonga gains life for its owner
question: I control the opponent's Nimble Momonga and it is destroyed by battle. Do they gain the life?
asks: {gains-life: B}
ruleset: edison
source: https://edisonrul.ing/cards/n/nimble-momonga.html
phase: battle
A: {monsters: [{card: Nimble Momonga, owner: B}]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {attack: Nimble Momonga, target: Gene-Warped Warwolf}
expect: {answer: yes, B: {life: 9000}}
---
id: sample-a-58-ninja-grandmaster-sasuke
title: Sasuke destroys D.D. Warrior Lady before she can banish
question: Is the last play legal?
asks: {legal: 2}
ruleset: edison
source: https://edisonrul.ing/cards/n/ninja-grandmaster-sasuke.html
phase: battle
A: {monsters: [Ninja Grandmaster Sasuke]}
B: {monsters: [{card: D.D. Warrior Lady, position: defense}]}
play:
  - {attack: Ninja Grandmaster Sasuke, target: D.D. Warrior Lady}
  - {activate: D.D. Warrior Lady}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: sample-a-47-nobleman-of-crossout
title: Nobleman of Crossout misses a target that was turned face-up
question: Where does Mystical Elf end up?
asks: {where: Mystical Elf}
ruleset: edison
source: https://edisonrul.ing/cards/n/nobleman-of-crossout.html
A: {hand: [Nobleman of Crossout]}
B: {monsters: [{card: Mystical Elf, position: set}], spells: [Desert Sunlight]}
play:
  - {activate: Nobleman of Crossout, target: Mystical Elf}
  - {activate: Desert Sunlight}
expect: {value: field}
---
id: edison-public-nobleman-of-extermination-1
title: A trap that is chained escapes Nobleman of Extermination
question: I chain the Jar of Greed that Nobleman of Extermination targets. Are my copies banished?
asks: {banished: any}
ruleset: edison
source: https://edisonrul.ing/cards/n/nobleman-of-extermination.html
A: {hand: [Nobleman of Extermination]}
B: {spells: [Jar of Greed], deck: [Celtic Guardian, Jar of Greed, 10]}
play:
  - {activate: Nobleman of Extermination, target: Jar of Greed}
  - {activate: Jar of Greed}
expect: {answer: no, B: {graveyard: [Jar of Greed], hand: [Celtic Guardian]}}
---
id: edison-public-nobleman-of-extermination-2
title: Nobleman of Extermination takes the trap's copies from its user's deck too
question: Nobleman of Extermination hits a set Mirror Force. Do I lose the Mirror Force in my own deck?
asks: {banished: mine}
ruleset: edison
source: https://edisonrul.ing/cards/n/nobleman-of-extermination.html
A: {hand: [Nobleman of Extermination], deck: [{card: Mirror Force, id: mine}, 10]}
B: {spells: [Mirror Force]}
play:
  - {activate: Nobleman of Extermination, target: Mirror Force}
expect: {answer: yes, B: {banished: [Mirror Force]}}
---
id: edison-public-nobleman-of-extermination-3
title: Nobleman of Extermination cannot be activated under Imperial Iron Wall
question: Can I activate Nobleman of Extermination while Imperial Iron Wall is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/n/nobleman-of-extermination.html
A: {hand: [Nobleman of Extermination]}
B: {spells: [{card: Imperial Iron Wall, position: face-up}, Mirror Force]}
play:
  - {activate: Nobleman of Extermination, target: Mirror Force}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-nobleman-of-extermination-4
title: A chained Imperial Iron Wall does not save the target of Nobleman of Extermination
question: Imperial Iron Wall is chained to Nobleman of Extermination. Is the set card still destroyed?
asks: {destroyed: Dimensional Prison}
ruleset: edison
source: https://edisonrul.ing/cards/n/nobleman-of-extermination.html
A: {hand: [Nobleman of Extermination]}
B: {spells: [Imperial Iron Wall, Dimensional Prison]}
play:
  - {activate: Nobleman of Extermination, target: Dimensional Prison}
  - {activate: Imperial Iron Wall}
expect: {answer: yes, B: {graveyard: [Dimensional Prison], banished: []}}
---
id: sample-a-42-nobleman-of-extermination
title: Nobleman of Extermination cannot be used under Imperial Iron Wall
question: Is the last play legal?
asks: {legal: 1}
ruleset: edison
source: https://edisonrul.ing/cards/n/nobleman-of-extermination.html
A: {hand: [Nobleman of Extermination]}
B: {spells: [{card: Imperial Iron Wall, position: face-up}, Sakuretsu Armor]}
play:
  - {activate: Nobleman of Extermination, target: Sakuretsu Armor}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-non-fusion-area-1
title: Miracle Fusion cannot be activated under Non-Fusion Area
question: Can I activate Miracle Fusion under Non-Fusion Area?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/n/non-fusion-area.html
A: {hand: [Miracle Fusion], graveyard: [Elemental HERO Sparkman, Yomi Ship], extra: [Elemental HERO Absolute Zero]}
B: {spells: [{card: Non-Fusion Area, position: face-up}]}
play:
  - {activate: Miracle Fusion}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-non-fusion-area-2
title: Cyber-Stein works under Non-Fusion Area
question: Can Cyber-Stein summon a fusion monster under Non-Fusion Area?
asks: {summoned: Cyber Twin Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/n/non-fusion-area.html
A: {monsters: [Cyber-Stein], extra: [Cyber Twin Dragon]}
B: {spells: [{card: Non-Fusion Area, position: face-up}]}
play:
  - {activate: Cyber-Stein, choose: Cyber Twin Dragon}
expect: {answer: yes}
---
id: edison-drawn-numinous-healer-1
title: Numinous Healer does not answer a cost
question: Can I activate Numinous Healer after paying life for Brain Control?
source: https://edisonrul.ing/cards/n/numinous-healer.html
ruleset: edison
A: {hand: [Brain Control], spells: [Numinous Healer]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Brain Control, target: Celtic Guardian}
  - {activate: Numinous Healer}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: sample-b-126-nutrient-z
title: Nutrient Z does not add two attacks together
question: Is the last play legal?
asks: {legal: 4}
ruleset: edison
source: https://edisonrul.ing/cards/n/nutrient-z.html
phase: battle
A: {monsters: [Celtic Guardian, Battle Ox]}
B: {spells: [Nutrient Z]}
play:
  - {attack: Celtic Guardian}
  - resolve
  - {attack: Battle Ox}
  - {activate: Nutrient Z}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-drawn-obelisk-the-tormentor-240
title: Obelisk triggers again in the next End Phase
question: Skill Drain kept my revived Obelisk alive through one End Phase. Does it trigger in the next?
source: https://edisonrul.ing/cards/o/obelisk-the-tormentor.html
ruleset: edison
A: {hand: [Monster Reborn], graveyard: [Obelisk the Tormentor], spells: [{card: Skill Drain, position: face-up}]}
play:
  - {activate: Monster Reborn, target: Obelisk the Tormentor}
  - {phase: draw}
  - {phase: main}
  - {phase: draw}
asks: {activates: Obelisk the Tormentor, times: 2}
expect: {answer: yes}
---
id: edison-drawn-obelisk-the-tormentor-342
title: Obelisk's End Phase effect does not target it
question: My revived Obelisk goes to the graveyard in the End Phase. Is it targeted?
source: https://edisonrul.ing/cards/o/obelisk-the-tormentor.html
ruleset: edison
A: {hand: [Monster Reborn], graveyard: [Obelisk the Tormentor]}
play:
  - {activate: Monster Reborn, target: Obelisk the Tormentor}
  - resolve
  - {phase: draw}
asks: {targeted: Obelisk the Tormentor, from-play: 3}
expect: {answer: no, A: {monsters: []}}
---
id: edison-drawn-obnoxious-celtic-guard-1
title: Obnoxious Celtic Guard survives Last Turn's battle
question: Obnoxious Celtic Guard meets Gemini Elf through Last Turn. Is the Guard destroyed?
source: https://edisonrul.ing/cards/o/obnoxious-celtic-guard.html
ruleset: edison
A: {deck: [Gemini Elf, 10]}
B: {life: 1000, monsters: [Obnoxious Celtic Guard], spells: [Last Turn]}
play:
  - {activate: Last Turn, choose: [Obnoxious Celtic Guard, Gemini Elf]}
  - {phase: draw}
asks: {destroyed: Obnoxious Celtic Guard}
expect: {answer: no, winner: draw}
---
id: sample-b-144-obnoxious-celtic-guard
title: Ryu Kokki's effect destroys Obnoxious Celtic Guard
question: Is Obnoxious Celtic Guard destroyed by Ryu Kokki?
asks: {destroyed: Obnoxious Celtic Guard, by: Ryu Kokki}
ruleset: edison
source: https://edisonrul.ing/cards/o/obnoxious-celtic-guard.html
phase: battle
A: {monsters: [Ryu Kokki]}
B: {monsters: [Obnoxious Celtic Guard]}
play:
  - {attack: Ryu Kokki, target: Obnoxious Celtic Guard}
expect: {answer: yes}
---
id: edison-drawn-offering-to-the-snake-deity-253
title: Offering to the Snake Deity destroys the rest past an immune monster
question: One target of Offering to the Snake Deity is Wildheart. Are the others destroyed?
source: https://edisonrul.ing/cards/o/offering-to-the-snake-deity.html
ruleset: edison
A: {monsters: [Gagagigo], spells: [Offering to the Snake Deity]}
B: {monsters: [Elemental HERO Wildheart, Battle Ox]}
play:
  - {activate: Offering to the Snake Deity, target: [Gagagigo, Elemental HERO Wildheart, Battle Ox]}
asks: {destroyed: Battle Ox}
expect: {answer: yes, A: {monsters: []}, B: {monsters: [Elemental HERO Wildheart]}}
---
id: edison-drawn-ordeal-of-a-traveler-349
title: Fairy Box is link 1 and Ordeal of a Traveler link 2
question: I have Fairy Box and Ordeal of a Traveler when attacked. In what order do they chain?
source: https://edisonrul.ing/cards/o/ordeal-of-a-traveler.html
ruleset: edison
phase: battle
A: {monsters: [Battle Ox]}
B: {spells: [{card: Ordeal of a Traveler, position: face-up}, {card: Fairy Box, position: face-up}], hand: [Celtic Guardian]}
play:
  - {attack: Battle Ox}
  - {activate: Fairy Box, toss: won}
  - {activate: Ordeal of a Traveler, choose: monster}
asks: order
expect: {value: [Fairy Box, Ordeal of a Traveler]}
---
id: sample-b-85-outstanding-dog-marron
title: Marron activates after the chain that sent it
question: Where does Outstanding Dog Marron end up?
asks: {where: Outstanding Dog Marron}
ruleset: edison
source: https://edisonrul.ing/cards/o/outstanding-dog-marron.html
A: {monsters: [Outstanding Dog Marron], hand: [Pot of Greed]}
B: {spells: [Raigeki Break], hand: [Celtic Guardian]}
play:
  - {activate: Pot of Greed}
  - {activate: Raigeki Break, target: Outstanding Dog Marron, cost: Celtic Guardian}
expect: {value: deck, chains: [[Pot of Greed, Raigeki Break], [Outstanding Dog Marron]]}
---
id: edison-drawn-overdoom-line-352
title: The boost of Overdoom Line outlasts a change of type
question: A Plant boosted by Overdoom Line is made a Warrior. What is its ATK?
source: https://edisonrul.ing/cards/o/overdoom-line.html
ruleset: edison
A: {spells: [{card: Overdoom Line, position: face-up}, DNA Surgery], hand: [Monster Reborn], graveyard: [Dandylion]}
play:
  - {activate: Monster Reborn, target: Dandylion}
  - resolve
  - {activate: DNA Surgery, choose: Warrior}
asks: {atk: Dandylion}
expect: {value: 1300}
---
id: edison-drawn-overdoom-line-1
title: Overdoom Line's boost is lost face-down
question: What ATK does a revived Dandylion have under Overdoom Line after being set and flipped?
source: https://edisonrul.ing/cards/o/overdoom-line.html
ruleset: edison
A: {spells: [Overdoom Line], graveyard: [Dandylion], hand: [Monster Reborn, Book of Moon, Book of Taiyou]}
play:
  - {activate: Overdoom Line}
  - resolve
  - {activate: Monster Reborn, target: Dandylion}
  - {activate: Overdoom Line}
  - resolve
  - {activate: Book of Moon, target: Dandylion}
  - resolve
  - {activate: Book of Taiyou, target: Dandylion}
asks: {atk: Dandylion}
expect: {value: 300}
---
id: edison-public-pandemonium-1
title: Pandemonium searches once for Archfiends that are destroyed together
question: Lightning Vortex destroys two of my Archfiends under Pandemonium. How many cards do I add?
asks: {count: hand, of: B}
ruleset: edison
source: https://edisonrul.ing/cards/p/pandemonium.html
A: {hand: [Lightning Vortex, Celtic Guardian]}
B: {monsters: [Archfiend Soldier, Summoned Skull], spells: [{card: Pandemonium, position: face-up}], deck: [Vilepawn Archfiend, Desrook Archfiend, 10]}
play:
  - {activate: Lightning Vortex, cost: Celtic Guardian}
  - {activate: Pandemonium, choose: Vilepawn Archfiend}
expect: {value: 1}
---
id: edison-public-pandemonium-2
title: Pandemonium serves the owner of an Archfiend that was stolen
question: The opponent took my Archfiend Soldier and it is destroyed by an effect. Do I search with Pandemonium?
asks: {to-hand: Vilepawn Archfiend}
ruleset: edison
source: https://edisonrul.ing/cards/p/pandemonium.html
A: {hand: [Smashing Ground], spells: [{card: Pandemonium, position: face-up}], deck: [Vilepawn Archfiend, 10]}
B: {monsters: [{card: Archfiend Soldier, owner: A}]}
play:
  - {activate: Smashing Ground}
  - {activate: Pandemonium, choose: Vilepawn Archfiend}
expect: {answer: yes}
---
id: sample-a-152-pandemonium
title: Pandemonium fetches one Archfiend for two destroyed together
question: How many cards end up in B's hand?
asks: {count: hand, of: B}
ruleset: edison
source: https://edisonrul.ing/cards/p/pandemonium.html
A: {hand: [Raigeki]}
B: {monsters: [Terrorking Archfiend, Archfiend Soldier], spells: [{card: Pandemonium, position: face-up}], deck: [{card: Vilepawn Archfiend, id: one}, {card: Vilepawn Archfiend, id: two}, 5]}
play:
  - {activate: Raigeki}
  - {activate: Pandemonium, choose: one}
expect: {value: 1}
---
id: edison-drawn-pandemonium-watchbear-201
title: Watchbear shields Pandemonium from Huge Revolution
question: Huge Revolution wipes my field with Watchbear on it. Does Pandemonium go too?
source: https://edisonrul.ing/cards/p/pandemonium-watchbear.html
ruleset: edison
A: {monsters: [People Running About, Oppressed People, United Resistance], spells: [Huge Revolution]}
B: {monsters: [Pandemonium Watchbear], spells: [{card: Pandemonium, position: face-up}]}
play:
  - {activate: Huge Revolution}
asks: {destroyed: Pandemonium}
expect: {answer: no, B: {monsters: []}}
---
id: edison-public-patrician-of-darkness-1
title: Patrician of Darkness cannot send an attack at a Warrior that Marauding Captain shields
question: Can Patrician of Darkness have the opponent attack Celtic Guardian beside Marauding Captain?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/patrician-of-darkness.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [Patrician of Darkness, Celtic Guardian, Marauding Captain]}
play:
  - {attack: Gene-Warped Warwolf, target: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: sample-a-8-penguin-soldier
title: Penguin Soldier returns a spirit despite the Settle Machine
question: Does Asura Priest go to the hand?
asks: {to-hand: Asura Priest}
ruleset: edison
source: https://edisonrul.ing/cards/p/penguin-soldier.html
A: {monsters: [{card: Penguin Soldier, position: set}]}
B: {monsters: [Asura Priest], spells: [{card: Spiritual Energy Settle Machine, position: face-up}]}
play:
  - {flip_summon: Penguin Soldier}
  - {activate: Penguin Soldier, target: Asura Priest}
expect: {answer: yes}
---
id: edison-public-phantom-dragon-1
title: Phantom Dragon cannot be summoned without two zones to block
question: I have three monsters and the opponent special summons. Can I summon Phantom Dragon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/phantom-dragon.html
A: {hand: [Cyber Dragon]}
B: {hand: [Phantom Dragon], monsters: [Celtic Guardian, Mystical Elf, Battle Ox]}
play:
  - {special_summon: Cyber Dragon}
  - {activate: Phantom Dragon}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-phantom-dragon-2
title: Phantom Dragon cannot come down in the damage step
question: Mystic Tomato summons in the damage step. Can I summon Phantom Dragon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/phantom-dragon.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], hand: [Phantom Dragon]}
B: {monsters: [Mystic Tomato], deck: [Kuriboh, 10]}
play:
  - {attack: Gene-Warped Warwolf, target: Mystic Tomato}
  - {activate: Mystic Tomato, choose: Kuriboh}
  - resolve
  - {activate: Phantom Dragon}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-public-phantom-dragon-3
title: Skill Drain opens the zones that Phantom Dragon blocks
question: I have Phantom Dragon and two other monsters under Skill Drain. Can I normal summon another?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/phantom-dragon.html
A: {monsters: [Phantom Dragon, Celtic Guardian, Mystical Elf], hand: [Battle Ox], spells: [{card: Skill Drain, position: face-up}]}
B: {}
play:
  - {summon: Battle Ox}
expect: {answer: yes}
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
id: edison-drawn-pharaohs-treasure-1
title: Jinzo does not negate a drawn Pharaoh's Treasure
question: Does Pharaoh's Treasure return a card when drawn under Jinzo?
source: https://edisonrul.ing/cards/p/pharaohs-treasure.html
ruleset: edison
A: {spells: [Pharaoh's Treasure], deck: [1], graveyard: [Battle Ox], monsters: [Celtic Guardian], hand: [Jinzo, Pot of Greed]}
play:
  - {activate: Pharaoh's Treasure}
  - resolve
  - {summon: Jinzo, tribute: Celtic Guardian}
  - {activate: Pot of Greed}
  - {activate: Pharaoh's Treasure, target: Battle Ox}
asks: {to-hand: Battle Ox}
expect: {answer: yes}
---
id: edison-drawn-phoenixian-cluster-amaryllis-122
title: Amaryllis cannot be revived by Monster Reborn
question: Can Monster Reborn bring back Amaryllis?
source: https://edisonrul.ing/cards/p/phoenixian-cluster-amaryllis.html
ruleset: edison
A: {hand: [Monster Reborn], graveyard: [Phoenixian Cluster Amaryllis]}
play:
  - {activate: Monster Reborn, target: Phoenixian Cluster Amaryllis}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-drawn-phoenixian-cluster-amaryllis-347
title: Amaryllis that loses a battle dies by battle
question: Amaryllis attacks a stronger monster. Is it destroyed by battle and not by its effect?
source: https://edisonrul.ing/cards/p/phoenixian-cluster-amaryllis.html
ruleset: edison
phase: battle
A: {monsters: [Phoenixian Cluster Amaryllis]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {attack: Phoenixian Cluster Amaryllis, target: Blue-Eyes White Dragon}
asks: {all: [{destroyed: Phoenixian Cluster Amaryllis, by: battle}, {not: {destroyed: Phoenixian Cluster Amaryllis, by: effect}}]}
expect: {answer: yes}
---
id: edison-public-phoenixian-cluster-amaryllis-1
title: Amaryllis can try again after Royal Oppression
question: Royal Oppression negates Amaryllis in my end phase. Can I banish another Plant and try again?
asks: {summoned: Phoenixian Cluster Amaryllis}
ruleset: edison
source: https://edisonrul.ing/cards/p/phoenixian-cluster-amaryllis.html
A: {graveyard: [Phoenixian Cluster Amaryllis, Dandylion, Lonefire Blossom]}
B: {spells: [{card: Royal Oppression, position: face-up}]}
play:
  - {phase: end}
  - {activate: Phoenixian Cluster Amaryllis, cost: Dandylion}
  - {activate: Royal Oppression}
  - resolve
  - {activate: Phoenixian Cluster Amaryllis, cost: Lonefire Blossom}
expect: {answer: yes, A: {banished: [Dandylion, Lonefire Blossom]}}
---
id: edison-public-phoenixian-cluster-amaryllis-2
title: Amaryllis destroys itself without a chain and then burns
question: Amaryllis attacks directly. How much damage does the opponent take in all?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/p/phoenixian-cluster-amaryllis.html
phase: battle
A: {monsters: [Phoenixian Cluster Amaryllis]}
B: {}
play:
  - {attack: Phoenixian Cluster Amaryllis}
expect: {value: 3000, chains: [[Phoenixian Cluster Amaryllis]]}
---
id: edison-public-phoenixian-cluster-amaryllis-3
title: Amaryllis burns when it loses a battle
question: Amaryllis attacks Blue-Eyes White Dragon. Does the opponent take 800?
asks: {damaged: B}
ruleset: edison
source: https://edisonrul.ing/cards/p/phoenixian-cluster-amaryllis.html
phase: battle
A: {monsters: [Phoenixian Cluster Amaryllis]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {attack: Phoenixian Cluster Amaryllis, target: Blue-Eyes White Dragon}
expect: {answer: yes, B: {life: 7200}}
---
id: edison-drawn-physical-double-323
title: The Mirage Token copies stats at resolution only
question: The target of Physical Double gains 700 in the chain and 500 afterwards. What is the token's ATK?
source: https://edisonrul.ing/cards/p/physical-double.html
ruleset: edison
A: {monsters: [Battle Ox], spells: [Rush Recklessly, Reinforcements]}
B: {spells: [Physical Double]}
play:
  - {activate: Physical Double, target: Battle Ox}
  - {activate: Rush Recklessly, target: Battle Ox}
  - resolve
  - {activate: Reinforcements, target: Battle Ox}
asks: {atk: Mirage Token}
expect: {value: 2400}
---
id: edison-drawn-pineapple-blast-110
title: Pineapple Blast counts monsters on resolution
question: I have one monster and chain Call of the Haunted to my Pineapple Blast. How many monsters does my opponent keep?
source: https://edisonrul.ing/cards/p/pineapple-blast.html
ruleset: edison
A: {hand: [Celtic Guardian], spells: [Pineapple Blast, Call of the Haunted], graveyard: [Mystical Elf]}
B: {monsters: [Battle Ox, Gemini Elf, Summoned Skull]}
play:
  - {summon: Celtic Guardian}
  - {activate: Pineapple Blast, choose: [Battle Ox, Gemini Elf]}
  - {activate: Call of the Haunted, target: Mystical Elf}
asks: {count: monsters, of: B}
expect: {value: 2}
---
id: edison-drawn-pineapple-blast-339
title: Pineapple Blast wipes everything if I have no monster
question: My only monster is bounced in response to Pineapple Blast. How many does my opponent keep?
source: https://edisonrul.ing/cards/p/pineapple-blast.html
ruleset: edison
A: {hand: [Celtic Guardian], spells: [Pineapple Blast]}
B: {monsters: [Battle Ox, Gemini Elf], spells: [Compulsory Evacuation Device]}
play:
  - {summon: Celtic Guardian}
  - {activate: Pineapple Blast}
  - {activate: Compulsory Evacuation Device, target: Celtic Guardian}
asks: {count: monsters, of: B}
expect: {value: 0}
---
id: edison-public-pineapple-blast-1
title: Pineapple Blast destroys everything when its user has no monster left
question: Trap Hole is chained to Pineapple Blast and destroys my only monster. Are all the opponent's monsters destroyed?
asks: {count: monsters, of: B, is: 0}
ruleset: edison
source: https://edisonrul.ing/cards/p/pineapple-blast.html
A: {hand: [Celtic Guardian], spells: [Pineapple Blast]}
B: {monsters: [Gene-Warped Warwolf, Mystical Elf], spells: [Trap Hole]}
play:
  - {summon: Celtic Guardian}
  - {activate: Pineapple Blast}
  - {activate: Trap Hole}
expect: {answer: yes, chains: [[Pineapple Blast, Trap Hole]]}
---
id: edison-drawn-poison-draw-frog-134
title: Poison Draw Frog draws nothing if attacked face-down
question: My set Poison Draw Frog is destroyed in battle. Can I draw?
source: https://edisonrul.ing/cards/p/poison-draw-frog.html
ruleset: edison
phase: battle
A: {monsters: [Battle Ox]}
B: {monsters: [{card: Poison Draw Frog, position: set}]}
play:
  - {attack: Battle Ox, target: Poison Draw Frog}
  - {activate: Poison Draw Frog}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-poison-draw-frog-1
title: Poison Draw Frog misses the timing when Substitoad tributes it
question: I tribute Poison Draw Frog for Substitoad. Do I draw?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/poison-draw-frog.html
A: {monsters: [Poison Draw Frog, Substitoad], deck: [Treeborn Frog, 10]}
play:
  - {activate: Substitoad, cost: Poison Draw Frog, choose: Treeborn Frog}
  - {activate: Poison Draw Frog}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-poison-draw-frog-2
title: Poison Draw Frog draws after Torrential Tribute
question: Torrential Tribute destroys Poison Draw Frog as chain link 1. Do I draw?
asks: {draws: A}
ruleset: edison
source: https://edisonrul.ing/cards/p/poison-draw-frog.html
A: {hand: [Poison Draw Frog]}
B: {spells: [Torrential Tribute]}
play:
  - {summon: Poison Draw Frog}
  - {activate: Torrential Tribute}
  - {activate: Poison Draw Frog}
expect: {answer: yes}
---
id: edison-public-poison-draw-frog-3
title: Poison Draw Frog draws when it leaves as Relinquished's equip
question: Poison Draw Frog is equipped to Relinquished and is destroyed. Does its owner draw?
asks: {draws: B}
ruleset: edison
source: https://edisonrul.ing/cards/p/poison-draw-frog.html
A: {monsters: [Relinquished], hand: [Mystical Space Typhoon]}
B: {monsters: [Poison Draw Frog]}
play:
  - {activate: Relinquished, target: Poison Draw Frog}
  - resolve
  - {activate: Mystical Space Typhoon, target: Poison Draw Frog}
  - {activate: Poison Draw Frog}
expect: {answer: yes}
---
id: edison-drawn-portable-battery-pack-294
title: Portable Battery Pack revives the one target left
question: One target of Portable Battery Pack is banished in response. Does the other come back, and does the trap go when it leaves?
source: https://edisonrul.ing/cards/p/portable-battery-pack.html
ruleset: edison
A: {spells: [Portable Battery Pack], graveyard: [Batteryman AA, Batteryman C]}
B: {hand: [D.D. Crow], spells: [Compulsory Evacuation Device]}
play:
  - {activate: Portable Battery Pack, target: [Batteryman AA, Batteryman C]}
  - {activate: D.D. Crow, target: Batteryman C}
  - resolve
  - {activate: Compulsory Evacuation Device, target: Batteryman AA}
asks: {all: [{summoned: Batteryman AA}, {destroyed: Portable Battery Pack}]}
expect: {answer: yes}
---
id: edison-public-possessed-dark-soul-1
title: Book of Moon keeps a monster from Possessed Dark Soul
question: I chain Book of Moon on my Sangan to Possessed Dark Soul. Is Sangan taken?
asks: {changes-sides: Sangan}
ruleset: edison
source: https://edisonrul.ing/cards/p/possessed-dark-soul.html
A: {monsters: [Possessed Dark Soul]}
B: {monsters: [Sangan], spells: [Book of Moon]}
play:
  - {activate: Possessed Dark Soul}
  - {activate: Book of Moon, target: Sangan}
expect: {answer: no}
---
id: edison-public-possessed-dark-soul-2
title: Possessed Dark Soul destroys the monsters that it has no room for
question: I have one free zone after tributing Possessed Dark Soul, and the opponent has two small monsters. Is the one that I leave destroyed?
asks: {destroyed: Kuriboh}
ruleset: edison
source: https://edisonrul.ing/cards/p/possessed-dark-soul.html
A: {monsters: [Possessed Dark Soul, Celtic Guardian, Mystical Elf, Battle Ox, Gene-Warped Warwolf]}
B: {monsters: [Sangan, Kuriboh]}
play:
  - {activate: Possessed Dark Soul, choose: Sangan}
expect: {answer: yes, A: {monsters: [Sangan, Celtic Guardian, Mystical Elf, Battle Ox, Gene-Warped Warwolf]}}
---
id: sample-a-68-possessed-dark-soul
title: Possessed Dark Soul keeps what it took past the turn
question: How many cards end up in A's monsters?
asks: {count: monsters, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/p/possessed-dark-soul.html
A: {monsters: [Possessed Dark Soul]}
B: {monsters: [Petit Angel]}
play:
  - {activate: Possessed Dark Soul}
  - resolve
  - {phase: draw}
expect: {value: 1}
---
id: edison-drawn-power-tool-dragon-1
title: Power Tool Dragon cannot give up the Blast Sphere that destroys it
question: Is Power Tool Dragon destroyed when Blast Sphere is its only equip?
source: https://edisonrul.ing/cards/p/power-tool-dragon.html
ruleset: edison
phase: battle
A: {monsters: [Power Tool Dragon]}
B: {monsters: [{card: Blast Sphere, position: set}]}
play:
  - {attack: Power Tool Dragon, target: Blast Sphere}
  - {phase: main}
  - {phase: main}
  - {choose: yes, by: A}
asks: {destroyed: Power Tool Dragon}
expect: {answer: yes, A: {life: 5700}}
---
id: edison-drawn-power-tool-dragon-2
title: Another equip saves Power Tool Dragon from Blast Sphere
question: Is Blast Sphere destroyed when Power Tool Dragon gives up Axe of Despair instead?
source: https://edisonrul.ing/cards/p/power-tool-dragon.html
ruleset: edison
phase: battle
A: {monsters: [Power Tool Dragon], spells: [{card: Axe of Despair, position: face-up, attached_to: Power Tool Dragon}]}
B: {monsters: [{card: Blast Sphere, position: set}]}
play:
  - {attack: Power Tool Dragon, target: Blast Sphere}
  - {phase: main}
  - {phase: main}
  - {choose: yes, by: A}
asks: {destroyed: Blast Sphere}
expect: {answer: yes, A: {life: 8000, monsters: [Power Tool Dragon]}}
---
id: edison-public-prime-material-dragon-1
title: Two copies of Prime Material Dragon gain no more than one
question: I control two copies of Prime Material Dragon and am hit by Ookazi. What is my life?
asks: {life: B}
ruleset: edison
source: https://edisonrul.ing/cards/p/prime-material-dragon.html
A: {hand: [Ookazi]}
B: {monsters: [Prime Material Dragon, Prime Material Dragon]}
play:
  - {activate: Ookazi}
expect: {value: 8800}
---
id: edison-public-prime-material-dragon-2
title: Prime Material Dragon and Bad Reaction to Simochi leave a life gain a gain
question: Both Prime Material Dragon and Bad Reaction to Simochi apply. What is my life after the opponent's Upstart Goblin?
asks: {life: B}
ruleset: edison
source: https://edisonrul.ing/cards/p/prime-material-dragon.html
A: {hand: [Upstart Goblin], spells: [{card: Bad Reaction to Simochi, position: face-up}]}
B: {monsters: [Prime Material Dragon]}
play:
  - {activate: Upstart Goblin}
expect: {value: 9000}
---
id: edison-public-prime-material-dragon-3
title: Prime Material Dragon and Bad Reaction to Simochi leave damage as damage
question: Both Prime Material Dragon and Bad Reaction to Simochi apply. What is my life after the opponent's Ookazi?
asks: {life: B}
ruleset: edison
source: https://edisonrul.ing/cards/p/prime-material-dragon.html
A: {hand: [Ookazi], spells: [{card: Bad Reaction to Simochi, position: face-up}]}
B: {monsters: [Prime Material Dragon]}
play:
  - {activate: Ookazi}
expect: {value: 7200}
---
id: edison-public-prime-material-dragon-4
title: Prime Material Dragon negates Ryko in the damage step
question: Can Prime Material Dragon negate a Ryko that targets it in the damage step?
asks: {negated: 'Ryko, Lightsworn Hunter'}
ruleset: edison
source: https://edisonrul.ing/cards/p/prime-material-dragon.html
phase: battle
A: {monsters: [Prime Material Dragon], hand: [Celtic Guardian]}
B: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}
play:
  - {attack: Prime Material Dragon, target: 'Ryko, Lightsworn Hunter'}
  - {activate: 'Ryko, Lightsworn Hunter', target: Prime Material Dragon}
  - {activate: Prime Material Dragon, cost: Celtic Guardian}
expect: {answer: yes, A: {monsters: [Prime Material Dragon]}}
---
id: edison-public-prime-material-dragon-5
title: Prime Material Dragon cannot answer Limiter Removal
question: Can Prime Material Dragon negate Limiter Removal?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/prime-material-dragon.html
A: {monsters: [Mechanicalchaser], hand: [Limiter Removal]}
B: {monsters: [Prime Material Dragon], hand: [Celtic Guardian]}
play:
  - {activate: Limiter Removal}
  - {activate: Prime Material Dragon, cost: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-prime-material-dragon-6
title: Prime Material Dragon cannot answer Royal Oppression against a synchro summon
question: Royal Oppression is used on my synchro summon. Can Prime Material Dragon negate it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/prime-material-dragon.html
A: {monsters: [Prime Material Dragon, Plaguespreader Zombie, Summoned Skull], extra: [Stardust Dragon], hand: [Celtic Guardian]}
B: {spells: [{card: Royal Oppression, position: face-up}]}
play:
  - {special_summon: Stardust Dragon, cost: [Plaguespreader Zombie, Summoned Skull]}
  - {activate: Royal Oppression}
  - {activate: Prime Material Dragon, cost: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-prime-material-dragon-7
title: Prime Material Dragon answers the effect of a face-up Blaze Accelerator
question: Can Prime Material Dragon negate the effect of Blaze Accelerator?
asks: {negated: Blaze Accelerator}
ruleset: edison
source: https://edisonrul.ing/cards/p/prime-material-dragon.html
A: {spells: [{card: Blaze Accelerator, position: face-up}], hand: [Volcanic Shell]}
B: {monsters: [Prime Material Dragon], hand: [Celtic Guardian]}
play:
  - {activate: Blaze Accelerator, target: Prime Material Dragon}
  - {activate: Prime Material Dragon, cost: Celtic Guardian}
expect: {answer: yes, B: {monsters: [Prime Material Dragon]}}
---
id: edison-drawn-prohibition-62
title: A card named by Prohibition cannot be set
question: Prohibition named Battle Ox. Can I set it from my hand?
source: https://edisonrul.ing/cards/p/prohibition.html
ruleset: edison
A: {hand: [Prohibition, Battle Ox]}
play:
  - {activate: Prohibition, choose: Battle Ox}
  - resolve
  - {set: Battle Ox}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-drawn-prohibition-74
title: A revived monster named by Prohibition cannot use its effect
question: Prohibition named Exiled Force, which I then revive. Can it use its effect?
source: https://edisonrul.ing/cards/p/prohibition.html
ruleset: edison
A: {hand: [Prohibition, Monster Reborn], graveyard: [Exiled Force]}
B: {monsters: [Battle Ox]}
play:
  - {activate: Prohibition, choose: Exiled Force}
  - resolve
  - {activate: Monster Reborn, target: Exiled Force}
  - resolve
  - {activate: Exiled Force, target: Battle Ox}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 5}
---
id: edison-drawn-prohibition-1
title: A revived monster named by Prohibition is no synchro material
question: Can a monster named by Prohibition and then revived be used for a synchro summon?
source: https://edisonrul.ing/cards/p/prohibition.html
ruleset: edison
A: {hand: [Prohibition], monsters: [Krebons], graveyard: [Celtic Guardian], spells: [Call of the Haunted], extra: [Goyo Guardian]}
play:
  - {activate: Prohibition, choose: Celtic Guardian}
  - resolve
  - {activate: Call of the Haunted, target: Celtic Guardian}
  - resolve
  - {special_summon: Goyo Guardian, cost: [Krebons, Celtic Guardian]}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 5}
---
id: edison-drawn-prohibition-2
title: A monster named by Prohibition still owes its upkeep
question: Is a revived Koa'ki Meiru Drago destroyed in the end phase though Prohibition names it?
source: https://edisonrul.ing/cards/p/prohibition.html
ruleset: edison
A: {hand: [Prohibition], graveyard: [Koa'ki Meiru Drago], spells: [Call of the Haunted]}
play:
  - {activate: Prohibition, choose: Koa'ki Meiru Drago}
  - resolve
  - {activate: Call of the Haunted, target: Drago}
  - {phase: draw}
asks: {destroyed: Drago}
expect: {answer: yes}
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
---
id: sample-a-137-prohibition
title: Prohibition stops an effect in the graveyard
question: Is the last play legal?
asks: {legal: 3}
ruleset: edison
source: https://edisonrul.ing/cards/p/prohibition.html
A: {hand: [Prohibition, Celtic Guardian], graveyard: [Plaguespreader Zombie]}
play:
  - {activate: Prohibition, choose: Plaguespreader Zombie}
  - resolve
  - {activate: Plaguespreader Zombie, cost: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-drawn-protector-of-the-sanctuary-1
title: Protector of the Sanctuary leaves Mind Wipe's victim with no hand
question: Does the opponent draw for Mind Wipe if Protector of the Sanctuary is revived in response?
source: https://edisonrul.ing/cards/p/protector-of-the-sanctuary.html
ruleset: edison
A: {spells: [Mind Wipe, Call of the Haunted], graveyard: [Protector of the Sanctuary]}
B: {hand: [Celtic Guardian, Battle Ox]}
play:
  - {activate: Mind Wipe}
  - {activate: Call of the Haunted, target: Protector}
asks: {draws: B}
expect: {answer: no, B: {hand: [], deck: 22}}
---
id: edison-public-psychic-commander-1
title: Psychic Commander works once in a damage step
question: Can Psychic Commander pay 500 twice in one battle?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/psychic-commander.html
phase: battle
A: {monsters: [Psychic Commander]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {attack: Psychic Commander, target: Gene-Warped Warwolf}
  - {activate: Psychic Commander, choose: 500}
  - resolve
  - {activate: Psychic Commander, choose: 500}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-public-psychic-commander-2
title: Each Psychic Commander can be used in the same battle
question: Can two copies of Psychic Commander each take 500 from the same monster?
asks: {destroyed: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/p/psychic-commander.html
phase: battle
A: {monsters: [{card: Psychic Commander, id: first}, {card: Psychic Commander, id: second}]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {attack: first, target: Gene-Warped Warwolf}
  - {activate: first, choose: 500}
  - resolve
  - {activate: second, choose: 500}
expect: {answer: yes, B: {life: 7600}}
---
id: edison-public-psychic-commander-3
title: Psychic Commander is too late in damage calculation
question: Can I use Psychic Commander during damage calculation?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/psychic-commander.html
phase: battle
A: {monsters: [Psychic Commander]}
B: {monsters: [Celtic Guardian]}
play:
  - {attack: Psychic Commander, target: Celtic Guardian}
  - {activate: Psychic Commander, choose: 500, at: damage-calculation}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: sample-a-5-psychic-commander
title: Two Psychic Commanders both act in one damage step
question: Is Gemini Elf destroyed?
asks: {destroyed: Gemini Elf}
ruleset: edison
source: https://edisonrul.ing/cards/p/psychic-commander.html
phase: battle
A: {monsters: [{card: Psychic Commander, id: one}, {card: Psychic Commander, id: two}]}
B: {monsters: [Gemini Elf]}
play:
  - {attack: one, target: Gemini Elf}
  - {activate: one, choose: 300}
  - {activate: two, choose: 300}
expect: {answer: yes}
---
id: edison-public-psychic-lifetrancer-1
title: Lifetrancer banishes as a cost
question: Divine Wrath negates Psychic Lifetrancer. Is the Psychic monster still banished?
asks: {banished: Krebons}
ruleset: edison
source: https://edisonrul.ing/cards/p/psychic-lifetrancer.html
A: {monsters: [Psychic Lifetrancer], graveyard: [Krebons]}
B: {spells: [Divine Wrath], hand: [Celtic Guardian]}
play:
  - {activate: Psychic Lifetrancer, cost: Krebons}
  - {activate: Divine Wrath, cost: Celtic Guardian}
expect: {answer: yes, A: {life: 8000}}
---
id: edison-drawn-psychokinesis-265
title: Psychokinesis resolves without the Psychic
question: My only Psychic is bounced in response to Psychokinesis. Does it still destroy?
source: https://edisonrul.ing/cards/p/psychokinesis.html
ruleset: edison
A: {monsters: [Krebons], hand: [Psychokinesis]}
B: {monsters: [Battle Ox], spells: [Compulsory Evacuation Device]}
play:
  - {activate: Psychokinesis, target: Battle Ox}
  - {activate: Compulsory Evacuation Device, target: Krebons}
asks: {destroyed: Battle Ox}
expect: {answer: yes, A: {life: 7000}}
---
id: edison-drawn-pulling-the-rug-290
title: Light and Darkness Dragon gets in the way of Pulling the Rug
question: Caius triggers while Light and Darkness Dragon is out. Can I use Pulling the Rug?
source: https://edisonrul.ing/cards/p/pulling-the-rug.html
ruleset: edison
A: {monsters: [Celtic Guardian], hand: [Caius the Shadow Monarch]}
B: {monsters: [Light and Darkness Dragon], spells: [Pulling the Rug]}
play:
  - {summon: Caius, tribute: Celtic Guardian}
  - {activate: Caius, target: Light and Darkness Dragon}
  - {activate: Pulling the Rug}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 3}
