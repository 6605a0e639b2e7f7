# Public rulings by card: D. The cases are model-labelled: no human judge has checked them.
id: edison-public-d3s-frog-1
title: Dupe Frog on the field is a material for D.3.S. Frog
question: Can a face-up Dupe Frog be one of the Des Frogs for D.3.S. Frog?
asks: {summoned: D.3.S. Frog}
ruleset: edison
source: https://edisonrul.ing/cards/d/d3s-frog.html
A: {hand: [Polymerization, {card: Des Frog, id: one}, {card: Des Frog, id: two}], monsters: [Dupe Frog], extra: [D.3.S. Frog]}
B: {}
play:
  - {activate: Polymerization, choose: [D.3.S. Frog, one, two, Dupe Frog]}
expect: {answer: yes}
---
id: edison-public-d3s-frog-2
title: King of the Swamp is no material for D.3.S. Frog
question: Can King of the Swamp be one of the Des Frogs for D.3.S. Frog?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/d3s-frog.html
A: {hand: [Polymerization, {card: Des Frog, id: one}, {card: Des Frog, id: two}, King of the Swamp], extra: [D.3.S. Frog]}
B: {}
play:
  - {activate: Polymerization, choose: [D.3.S. Frog, one, two, King of the Swamp]}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: sample-a-35-dark-bribe
title: After Dark Bribe only its own draw happens
question: How many cards end up in A's hand?
asks: {count: hand, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-bribe.html
A: {hand: [Pot of Greed]}
B: {spells: [Dark Bribe]}
play:
  - {activate: Pot of Greed}
  - {activate: Dark Bribe}
expect: {value: 1}
---
id: edison-drawn-dark-calling-319
title: Dark Calling can mix hand and graveyard
question: Can Dark Calling banish one material from my hand and one from my graveyard?
source: https://edisonrul.ing/cards/d/dark-calling.html
ruleset: edison
A: {hand: [Dark Calling, Summoned Skull], graveyard: [Giant Soldier of Stone], extra: [Evil HERO Dark Gaia]}
play:
  - {activate: Dark Calling, choose: [Evil HERO Dark Gaia, Summoned Skull, Giant Soldier of Stone]}
asks: {summoned: Evil HERO Dark Gaia}
expect: {answer: yes}
---
id: sample-a-70-dark-end-dragon
title: Dark End Dragon needs 500 DEF to lose
question: Is the last play legal?
asks: {legal: 3}
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-end-dragon.html
A: {monsters: [Dark End Dragon]}
B: {monsters: [Celtic Guardian], spells: [Micro Ray]}
play:
  - {activate: Micro Ray, target: Dark End Dragon}
  - resolve
  - {activate: Dark End Dragon, target: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-dark-fusion-1
title: The opponent cannot target the monster of Dark Fusion even after taking it
question: Creature Swap gives the opponent my monster from Dark Fusion. Can they target it in that turn?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-fusion.html
A: {hand: [Dark Fusion, Summoned Skull, Giant Soldier of Stone, Creature Swap], extra: [Evil HERO Dark Gaia]}
B: {monsters: [Celtic Guardian], spells: [Book of Moon]}
play:
  - {activate: Dark Fusion, choose: [Evil HERO Dark Gaia, Summoned Skull, Giant Soldier of Stone]}
  - resolve
  - {activate: Creature Swap}
  - resolve
  - {activate: Book of Moon, target: Evil HERO Dark Gaia}
expect: {answer: no, verdict: illegal, stopped_at: 5}
---
id: edison-public-dark-fusion-2
title: The monster of Dark Fusion can be targeted in the graveyard
question: The monster from Dark Fusion is destroyed in the same turn. Can D.D. Crow target it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-fusion.html
A: {hand: [Dark Fusion, Summoned Skull, Giant Soldier of Stone], extra: [Evil HERO Dark Gaia]}
B: {hand: [D.D. Crow], spells: [Torrential Tribute]}
play:
  - {activate: Dark Fusion, choose: [Evil HERO Dark Gaia, Summoned Skull, Giant Soldier of Stone]}
  - resolve
  - {activate: Torrential Tribute}
  - resolve
  - {activate: D.D. Crow, target: Evil HERO Dark Gaia}
expect: {answer: yes}
---
id: edison-public-dark-illusion-1
title: Dark Illusion cannot negate the effect of a spell that is already face-up
question: Can Dark Illusion negate a face-up Blaze Accelerator that targets my Sangan?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-illusion.html
A: {spells: [{card: Blaze Accelerator, position: face-up}], hand: [Volcanic Shell]}
B: {monsters: [Sangan], spells: [Dark Illusion]}
play:
  - {activate: Blaze Accelerator, target: Sangan}
  - {activate: Dark Illusion}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: sample-b-146-dark-lucius-lv8
title: D.D. Scout Plane returns though Dark Lucius LV8 banished it
question: Where does D.D. Scout Plane end up?
asks: {where: D.D. Scout Plane}
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-lucius-lv8.html
phase: battle
A: {monsters: [Dark Lucius LV4], hand: [Dark Lucius LV6, Dark Lucius LV8]}
B: {monsters: [Skull Servant, Sangan, D.D. Scout Plane]}
play:
  - {attack: Dark Lucius LV4, target: Skull Servant}
  - {phase: draw}
  - {phase: draw}
  - {phase: standby}
  - {activate: Dark Lucius LV4, at: standby-phase, choose: Dark Lucius LV6}
  - {phase: battle}
  - {attack: Dark Lucius LV6, target: Sangan}
  - {phase: draw}
  - {phase: draw}
  - {phase: standby}
  - {activate: Dark Lucius LV6, at: standby-phase, choose: Dark Lucius LV8}
  - {phase: battle}
  - {attack: Dark Lucius LV8, target: D.D. Scout Plane}
  - {phase: draw}
expect: {value: field}
---
id: sample-b-17-dark-magician-of-chaos
title: A tributed Sangan is link 1 and Dark Magician of Chaos link 2
question: How is the chain built?
asks: order
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-magician-of-chaos.html
A: {monsters: [Sangan, Celtic Guardian], hand: [Dark Magician of Chaos], graveyard: [Pot of Greed], deck: [Petit Angel, 5]}
play:
  - {summon: Dark Magician of Chaos, tribute: [Sangan, Celtic Guardian]}
  - {activate: Sangan, choose: Petit Angel}
  - {activate: Dark Magician of Chaos, target: Pot of Greed}
expect: {value: [Sangan, Dark Magician of Chaos]}
---
id: edison-public-dark-necrofear-1
title: Dark Necrofear takes a monster after its summon is negated
question: Solemn Judgment negates the summon of Dark Necrofear. Does it take a monster in the end phase?
asks: {changes-sides: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-necrofear.html
A: {hand: [Dark Necrofear], graveyard: [Sangan, Kuriboh, Summoned Skull]}
B: {monsters: [Gene-Warped Warwolf], spells: [Solemn Judgment]}
play:
  - {special_summon: Dark Necrofear, cost: [Sangan, Kuriboh, Summoned Skull]}
  - {activate: Solemn Judgment}
  - {phase: draw}
expect: {answer: yes}
---
id: edison-public-dark-necrofear-2
title: A discarded Dark Necrofear takes nothing
question: My opponent's Card Destruction discards Dark Necrofear. Does it activate in the end phase?
asks: {activates: Dark Necrofear}
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-necrofear.html
A: {hand: [Card Destruction], monsters: [Gene-Warped Warwolf]}
B: {hand: [Dark Necrofear]}
play:
  - {activate: Card Destruction}
  - {phase: draw}
expect: {answer: no}
---
id: edison-public-dark-necrofear-3
title: Dark Necrofear destroyed on the other side takes nothing
question: My opponent takes Dark Necrofear and destroys it there. Does it activate in the end phase?
asks: {activates: Dark Necrofear}
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-necrofear.html
A: {hand: [Brain Control, Celtic Guardian], monsters: [Gene-Warped Warwolf], spells: [Raigeki Break]}
B: {monsters: [Dark Necrofear]}
play:
  - {activate: Brain Control, target: Dark Necrofear}
  - resolve
  - {activate: Raigeki Break, cost: Celtic Guardian, target: Dark Necrofear}
  - {phase: draw}
expect: {answer: no}
---
id: edison-public-dark-necrofear-4
title: Dark Necrofear does not activate with five spells and traps
question: My spell and trap zones are full. Does Dark Necrofear activate in the end phase?
asks: {activates: Dark Necrofear}
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-necrofear.html
A: {hand: [Smashing Ground], monsters: [Gene-Warped Warwolf]}
B: {monsters: [Dark Necrofear], spells: [Mirror Force, Dimensional Prison, Dimensional Prison, Bottomless Trap Hole, Bottomless Trap Hole]}
play:
  - {activate: Smashing Ground}
  - {phase: draw}
expect: {answer: no}
---
id: edison-public-dark-necrofear-5
title: Tailor of the Fickle moves Dark Necrofear to another monster
question: Can Tailor of the Fickle move Dark Necrofear, so that I control another monster?
asks: {changes-sides: Summoned Skull}
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-necrofear.html
A: {hand: [Smashing Ground], monsters: [Gene-Warped Warwolf, Summoned Skull]}
B: {monsters: [Dark Necrofear], spells: [Tailor of the Fickle]}
play:
  - {activate: Smashing Ground}
  - {phase: end}
  - {activate: Dark Necrofear, target: Gene-Warped Warwolf}
  - resolve
  - {activate: Tailor of the Fickle, target: [Dark Necrofear, Summoned Skull]}
expect: {answer: yes, A: {monsters: [Gene-Warped Warwolf]}, B: {monsters: [Summoned Skull]}}
---
id: sample-a-89-dark-necrofear
title: Dark Necrofear takes nothing with the back row full
question: Does Dark Necrofear activate?
asks: {activates: Dark Necrofear}
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-necrofear.html
A: {monsters: [Dark Necrofear], spells: [Sakuretsu Armor, Mirror Wall, Divine Wrath, Solemn Judgment, Torrential Tribute]}
B: {monsters: [Celtic Guardian], spells: [Raigeki Break], hand: [Battle Ox]}
play:
  - {activate: Raigeki Break, target: Dark Necrofear, cost: Battle Ox}
  - resolve
  - {phase: draw}
expect: {answer: no}
---
id: edison-drawn-dark-ruler-ha-des-1
title: Ha Des negates a beaten monster's effect straight after damage calculation
question: Does Wall of Illusion return Dark Ruler Ha Des to the hand?
source: https://edisonrul.ing/cards/d/dark-ruler-ha-des.html
ruleset: edison
phase: battle
A: {monsters: [Dark Ruler Ha Des]}
B: {monsters: [{card: Wall of Illusion, position: defense}]}
play:
  - {attack: Ha Des, target: Wall of Illusion}
asks: {to-hand: Ha Des}
expect: {answer: no}
---
id: edison-drawn-dark-simorgh-303
title: Gozen Match sends away Dark Simorgh
question: Where does a lone Dark Simorgh end up under Gozen Match?
source: https://edisonrul.ing/cards/d/dark-simorgh.html
ruleset: edison
A: {monsters: [Dark Simorgh], spells: [Gozen Match]}
play:
  - {activate: Gozen Match}
asks: {where: Dark Simorgh}
expect: {value: graveyard}
---
id: edison-public-dark-simorgh-1
title: Solemn Judgment cannot negate the summon of Dark Simorgh by its effect
question: Can Solemn Judgment stop Dark Simorgh from summoning itself from the hand?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-simorgh.html
A: {hand: [Dark Simorgh], graveyard: [Sangan, Harpie Lady]}
B: {spells: [Solemn Judgment]}
play:
  - {activate: Dark Simorgh, cost: [Sangan, Harpie Lady]}
  - {activate: Solemn Judgment}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-dark-simorgh-2
title: Dark Simorgh keeps the opponent from using Book of Moon
question: Can I use Book of Moon on the opponent's Dark Simorgh?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-simorgh.html
A: {hand: [Book of Moon]}
B: {monsters: [Dark Simorgh]}
play:
  - {activate: Book of Moon, target: Dark Simorgh}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-dark-simorgh-3
title: Scrap-Iron Scarecrow works once under Dark Simorgh
question: I use Scrap-Iron Scarecrow on the attack of Dark Simorgh. Where does it go?
asks: {where: Scrap-Iron Scarecrow}
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-simorgh.html
phase: battle
A: {monsters: [Dark Simorgh]}
B: {spells: [Scrap-Iron Scarecrow]}
play:
  - {attack: Dark Simorgh}
  - {activate: Scrap-Iron Scarecrow}
expect: {value: graveyard, B: {life: 8000}}
---
id: edison-public-dark-simorgh-4
title: Dark Simorgh revived in answer to The Shallow Grave leaves the opponent out
question: I chain Call of the Haunted on Dark Simorgh to The Shallow Grave. Does the opponent get their monster?
asks: {summoned: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-simorgh.html
A: {hand: [The Shallow Grave], graveyard: [Celtic Guardian]}
B: {spells: [Call of the Haunted], graveyard: [Dark Simorgh, Mystical Elf]}
play:
  - {activate: The Shallow Grave, target: [Celtic Guardian, Mystical Elf]}
  - {activate: Call of the Haunted, target: Dark Simorgh}
expect: {answer: no, B: {monsters: [Dark Simorgh, Mystical Elf]}}
---
id: edison-public-dark-simorgh-5
title: Catastor destroys Dark Simorgh, which is also WIND
question: Does Ally of Justice Catastor's effect destroy Dark Simorgh?
asks: {destroyed: Dark Simorgh}
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-simorgh.html
phase: battle
A: {monsters: [Ally of Justice Catastor]}
B: {monsters: [Dark Simorgh]}
play:
  - {attack: Ally of Justice Catastor, target: Dark Simorgh}
expect: {answer: yes}
---
id: edison-public-dark-simorgh-6
title: Gozen Match sends a lone Dark Simorgh to the graveyard
question: Dark Simorgh is my only monster when Gozen Match is activated. Where does it end up?
asks: {where: Dark Simorgh}
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-simorgh.html
A: {monsters: [Dark Simorgh]}
B: {spells: [Gozen Match]}
play:
  - {activate: Gozen Match}
  - {choose: DARK, by: A, for: Gozen Match}
expect: {value: graveyard}
---
id: sample-b-111-dark-snake-syndrome
title: Dark Snake Syndrome hurts both in its controller's standby phase only
question: How much damage does B take?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-snake-syndrome.html
A: {hand: [Dark Snake Syndrome]}
play:
  - {activate: Dark Snake Syndrome}
  - resolve
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
expect: {value: 200, A: {life: 7800}}
---
id: edison-drawn-dd-crow-85
title: Necro Gardna can be chained to D.D. Crow
question: On my turn I aim D.D. Crow at Necro Gardna. Can it be chained?
source: https://edisonrul.ing/cards/d/dd-crow.html
ruleset: edison
A: {hand: [D.D. Crow], monsters: [Battle Ox]}
B: {graveyard: [Necro Gardna]}
play:
  - {activate: D.D. Crow, target: Necro Gardna}
  - {activate: Necro Gardna}
asks: {chained: Necro Gardna, to: D.D. Crow}
expect: {answer: yes}
---
id: sample-a-13-deck-devastation-virus
title: Deck Devastation Virus spares a monster that is searched later
question: Where does Celtic Guardian end up?
asks: {where: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/d/deck-devastation-virus.html
phase: main
A: {hand: [Reinforcement of the Army], deck: [Celtic Guardian, 5]}
B: {monsters: [Dark Magician], spells: [Deck Devastation Virus]}
play:
  - {activate: Deck Devastation Virus, cost: Dark Magician}
  - resolve
  - {activate: Reinforcement of the Army, choose: Celtic Guardian}
expect: {value: hand}
---
id: sample-a-140-deck-devastation-virus
title: Deck Devastation Virus treats ? ATK in the hand as 0
question: Is Tragoedia destroyed?
asks: {destroyed: Tragoedia}
ruleset: edison
source: https://edisonrul.ing/cards/d/deck-devastation-virus.html
A: {monsters: [Dark Magician], spells: [Deck Devastation Virus]}
B: {hand: [Tragoedia]}
play:
  - {activate: Deck Devastation Virus, cost: Dark Magician}
expect: {answer: yes}
---
id: edison-drawn-decoy-dragon-332
title: A face-down Decoy Dragon does not trigger
question: My set Decoy Dragon is attacked. Does it activate?
source: https://edisonrul.ing/cards/d/decoy-dragon.html
ruleset: edison
phase: battle
A: {monsters: [Battle Ox]}
B: {monsters: [{card: Decoy Dragon, position: set}], graveyard: [Blue-Eyes White Dragon]}
play:
  - {attack: Battle Ox, target: Decoy Dragon}
asks: {activates: Decoy Dragon}
expect: {answer: no}
---
id: edison-public-dekoichi-the-battlechanted-locomotive-1
title: Dekoichi counts Bokoichi as it resolves
question: My only Bokoichi is destroyed in response to Dekoichi. How many cards do I draw?
asks: {count: hand, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/d/dekoichi-the-battlechanted-locomotive.html
A: {monsters: [{card: Dekoichi the Battlechanted Locomotive, position: set}, Bokoichi the Freightening Car]}
B: {spells: [Raigeki Break], hand: [Celtic Guardian]}
play:
  - {flip_summon: Dekoichi the Battlechanted Locomotive}
  - {activate: Dekoichi the Battlechanted Locomotive}
  - {activate: Raigeki Break, cost: Celtic Guardian, target: Bokoichi the Freightening Car}
expect: {value: 1}
---
id: edison-drawn-delta-attacker-1
title: Non-Spellcasting Area undoes Delta Attacker
question: Can my three monsters attack directly if Non-Spellcasting Area follows Delta Attacker?
source: https://edisonrul.ing/cards/d/delta-attacker.html
ruleset: edison
A: {monsters: [Celtic Guardian, Celtic Guardian, Celtic Guardian], hand: [Delta Attacker, Non-Spellcasting Area]}
B: {monsters: [Battle Ox]}
play:
  - {activate: Delta Attacker}
  - {activate: Non-Spellcasting Area}
  - {phase: battle}
  - {attack: Celtic Guardian}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-drawn-delta-crow-anti-reverse-2
title: Delta Crow works from the hand on the opponent's turn
question: I have exactly three Blackwings. Can I use Delta Crow from my hand on my opponent's turn?
source: https://edisonrul.ing/cards/d/delta-crow-anti-reverse.html
ruleset: edison
turn: B
A: {monsters: [Blackwing - Shura the Blue Flame, Blackwing - Bora the Spear, Blackwing - Gale the Whirlwind], hand: [Delta Crow - Anti Reverse]}
B: {spells: [Mirror Force], hand: [Pot of Greed]}
play:
  - {activate: Pot of Greed}
  - {activate: Delta Crow - Anti Reverse}
asks: {destroyed: Mirror Force}
expect: {answer: yes}
---
id: edison-public-delta-crow-anti-reverse-1
title: Delta Crow cannot come from the hand with four Blackwings
question: I control four Blackwings. Can I activate Delta Crow - Anti Reverse from my hand?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/delta-crow-anti-reverse.html
A: {monsters: [Blackwing - Shura the Blue Flame, Blackwing - Bora the Spear, Blackwing - Gale the Whirlwind, Blackwing - Kalut the Moon Shadow], hand: [Delta Crow - Anti Reverse]}
B: {spells: [Mirror Force]}
play:
  - {activate: Delta Crow - Anti Reverse}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-delta-crow-anti-reverse-2
title: Delta Crow comes from the hand in the opponent's turn
question: I control three Blackwings. Can I activate Delta Crow - Anti Reverse from my hand in my opponent's turn?
asks: {destroyed: Mirror Force}
ruleset: edison
source: https://edisonrul.ing/cards/d/delta-crow-anti-reverse.html
A: {spells: [Mirror Force]}
B: {monsters: [Blackwing - Shura the Blue Flame, Blackwing - Bora the Spear, Blackwing - Gale the Whirlwind], hand: [Delta Crow - Anti Reverse]}
play:
  - {activate: Delta Crow - Anti Reverse}
expect: {answer: yes}
---
id: edison-public-delta-crow-anti-reverse-3
title: Delta Crow resolves although the Blackwing is gone
question: My only Blackwing is returned to the hand in response to Delta Crow - Anti Reverse. Are the set cards destroyed?
asks: {destroyed: Mirror Force}
ruleset: edison
source: https://edisonrul.ing/cards/d/delta-crow-anti-reverse.html
A: {monsters: [Blackwing - Shura the Blue Flame], spells: [Delta Crow - Anti Reverse]}
B: {spells: [Mirror Force, Compulsory Evacuation Device]}
play:
  - {activate: Delta Crow - Anti Reverse}
  - {activate: Compulsory Evacuation Device, target: Blackwing - Shura the Blue Flame}
expect: {answer: yes}
---
id: edison-public-delta-crow-anti-reverse-4
title: Delta Crow spares a trap that is chained
question: I chain Gravity Bind to Delta Crow - Anti Reverse. Is it destroyed?
asks: {destroyed: Gravity Bind}
ruleset: edison
source: https://edisonrul.ing/cards/d/delta-crow-anti-reverse.html
A: {monsters: [Blackwing - Shura the Blue Flame], spells: [Delta Crow - Anti Reverse]}
B: {spells: [Mirror Force, Gravity Bind]}
play:
  - {activate: Delta Crow - Anti Reverse}
  - {activate: Gravity Bind}
expect: {answer: no}
---
id: sample-b-62-demise-king-of-armageddon
title: Demise does not target
question: Is Celtic Guardian targeted?
asks: {targeted: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/d/demise-king-of-armageddon.html
A: {monsters: ['Demise, King of Armageddon']}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: 'Demise, King of Armageddon'}
expect: {answer: no, B: {monsters: []}}
---
id: edison-drawn-des-wombat-1
title: Des Wombat does not stop the Ring of Destruction that destroys it
question: Do I take damage when Ring of Destruction destroys my Des Wombat?
source: https://edisonrul.ing/cards/d/des-wombat.html
ruleset: edison
A: {spells: [Ring of Destruction]}
B: {monsters: [Des Wombat]}
play:
  - {activate: Ring of Destruction, target: Des Wombat}
asks: {damaged: B}
expect: {answer: yes, B: {life: 6400}}
---
id: edison-drawn-destiny-end-dragoon-1
title: Destiny End Dragoon from Metamorphosis cannot be revived
question: Can Call of the Haunted revive a Destiny End Dragoon that Metamorphosis summoned?
source: https://edisonrul.ing/cards/d/destiny-end-dragoon.html
ruleset: edison
A: {monsters: [Tragoedia], hand: [Metamorphosis, Dark Hole], extra: [Destiny End Dragoon], spells: [Call of the Haunted]}
play:
  - {activate: Metamorphosis, cost: Tragoedia, choose: Dragoon}
  - {activate: Dark Hole}
  - resolve
  - {activate: Call of the Haunted, target: Dragoon}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: sample-b-58-destiny-end-dragoon
title: Destiny End Dragoon tries again after Royal Oppression
question: Is Destiny End Dragoon summoned?
asks: {summoned: Destiny End Dragoon}
ruleset: edison
source: https://edisonrul.ing/cards/d/destiny-end-dragoon.html
phase: standby
A: {graveyard: [Destiny End Dragoon, Destiny HERO - Diamond Dude, Destiny HERO - Doom Lord]}
B: {spells: [{card: Royal Oppression, position: face-up}]}
play:
  - {activate: Destiny End Dragoon, cost: Destiny HERO - Diamond Dude}
  - {activate: Royal Oppression}
  - resolve
  - {activate: Destiny End Dragoon, cost: Destiny HERO - Doom Lord}
expect: {answer: yes}
---
id: edison-public-destiny-hero-defender-1
title: Book of Moon chained to Defender stops the draw
question: I chain Book of Moon to my Destiny HERO - Defender in the opponent's standby phase. Do they draw?
asks: {draws: A}
ruleset: edison
source: https://edisonrul.ing/cards/d/destiny-hero-defender.html
phase: draw
A: {}
B: {monsters: [{card: Destiny HERO - Defender, position: defense}], spells: [Book of Moon]}
play:
  - {phase: standby}
  - {activate: Destiny HERO - Defender}
  - {activate: Book of Moon, target: Destiny HERO - Defender}
expect: {answer: no, chains: [[Destiny HERO - Defender, Book of Moon]]}
---
id: edison-public-destiny-hero-diamond-dude-1
title: Diamond Dude's spell is used without its cost
question: Destiny HERO - Diamond Dude reveals Trade-In. Do I draw next turn without discarding?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/destiny-hero-diamond-dude.html
A: {monsters: [Destiny HERO - Diamond Dude], deck: [Trade-In, Celtic Guardian, Gene-Warped Warwolf, Mystical Elf, 10]}
play:
  - {activate: Destiny HERO - Diamond Dude}
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
  - {activate: Trade-In}
expect: {answer: yes, A: {hand: [Celtic Guardian, Gene-Warped Warwolf, Mystical Elf]}}
---
id: edison-public-destiny-hero-diamond-dude-2
title: Diamond Dude's spell works after Diamond Dude is gone
question: Destiny HERO - Diamond Dude reveals Smashing Ground and is destroyed. Can I use the effect next turn?
asks: {destroyed: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/d/destiny-hero-diamond-dude.html
A: {monsters: [Destiny HERO - Diamond Dude], deck: [Smashing Ground, 10]}
B: {monsters: [Gene-Warped Warwolf], spells: [Raigeki Break], hand: [Celtic Guardian]}
play:
  - {activate: Destiny HERO - Diamond Dude}
  - resolve
  - {activate: Raigeki Break, cost: Celtic Guardian, target: Destiny HERO - Diamond Dude}
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
  - {activate: Smashing Ground}
expect: {answer: yes}
---
id: edison-public-destiny-hero-diamond-dude-3
title: Diamond Dude's spell must stay in the graveyard
question: D.D. Crow banishes the spell that Destiny HERO - Diamond Dude revealed. Can I use it next turn?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/destiny-hero-diamond-dude.html
A: {monsters: [Destiny HERO - Diamond Dude], deck: [Smashing Ground, 10]}
B: {monsters: [Gene-Warped Warwolf], hand: [D.D. Crow]}
play:
  - {activate: Destiny HERO - Diamond Dude}
  - resolve
  - {activate: D.D. Crow, target: Smashing Ground}
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
  - {activate: Smashing Ground}
expect: {answer: no, verdict: illegal, stopped_at: 7}
---
id: edison-public-destiny-hero-diamond-dude-4
title: Diamond Dude's spell skips its activation requirement
question: Destiny HERO - Diamond Dude reveals Burst Stream of Destruction. Does it destroy monsters even without a Blue-Eyes?
asks: {destroyed: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/d/destiny-hero-diamond-dude.html
A: {monsters: [Destiny HERO - Diamond Dude], deck: [Burst Stream of Destruction, 10]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {activate: Destiny HERO - Diamond Dude}
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
  - {activate: Burst Stream of Destruction}
expect: {answer: yes}
---
id: edison-public-destiny-hero-diamond-dude-6
title: Magic Jammer cannot answer Diamond Dude's spell
question: Can Magic Jammer negate the effect of a spell that Destiny HERO - Diamond Dude revealed?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/destiny-hero-diamond-dude.html
A: {monsters: [Destiny HERO - Diamond Dude], deck: [Smashing Ground, 10]}
B: {monsters: [Gene-Warped Warwolf], spells: [Magic Jammer], hand: [Celtic Guardian]}
play:
  - {activate: Destiny HERO - Diamond Dude}
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
  - {activate: Smashing Ground}
  - {activate: Magic Jammer, cost: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 6}
---
id: sample-a-125-destiny-hero-diamond-dude
title: Diamond Dude's spell cannot be used once it left the graveyard
question: Is the last play legal?
asks: {legal: 8}
ruleset: edison
source: https://edisonrul.ing/cards/d/destiny-hero-diamond-dude.html
A: {monsters: [Destiny HERO - Diamond Dude], deck: [Pot of Greed, 9]}
B: {hand: [D.D. Crow]}
play:
  - {activate: Destiny HERO - Diamond Dude}
  - resolve
  - {activate: D.D. Crow, target: Pot of Greed}
  - resolve
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
  - {activate: Pot of Greed}
expect: {answer: no, verdict: illegal, stopped_at: 8}
---
id: sample-b-68-destiny-hero-diamond-dude
title: Different Dimension Capsule through Diamond Dude never delivers
question: Where does Celtic Guardian end up?
asks: {where: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/d/destiny-hero-diamond-dude.html
A: {monsters: [Destiny HERO - Diamond Dude], deck: [Different Dimension Capsule, 4, Celtic Guardian, 5]}
play:
  - {activate: Destiny HERO - Diamond Dude}
  - resolve
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
  - {activate: Different Dimension Capsule, choose: Celtic Guardian}
  - resolve
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
expect: {value: banished}
---
id: edison-drawn-destiny-hero-doom-lord-6
title: A skipped second Standby Phase strands Doom Lord's victim
question: Doom Lord banished a monster and I skip my second Standby Phase with Solomon's Lawbook, when it would return. Where does the monster end up?
source: https://edisonrul.ing/cards/d/destiny-hero-doom-lord.html
ruleset: edison
A: {monsters: [Destiny HERO - Doom Lord], spells: [Solomon's Lawbook]}
B: {monsters: [Battle Ox]}
play:
  - {activate: Destiny HERO - Doom Lord, target: Battle Ox}
  - {phase: draw}
  - {phase: main}
  - {phase: draw}
  - {phase: main}
  - {phase: draw}
  - {phase: main}
  - {phase: draw}
  - {activate: Solomon's Lawbook, at: draw-phase}
  - {phase: main}
  - {phase: draw}
  - {phase: main}
  - {phase: draw}
  - {phase: main}
asks: {where: Battle Ox}
expect: {value: banished}
---
id: edison-public-destiny-hero-doom-lord-1
title: Doom Lord banishes nothing once it is out of attack position
question: Enemy Controller turns Doom Lord to defense in answer to its effect. Is the target banished?
asks: {banished: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/d/destiny-hero-doom-lord.html
A: {monsters: [Destiny HERO - Doom Lord]}
B: {monsters: [Gene-Warped Warwolf], spells: [Enemy Controller]}
play:
  - {activate: Destiny HERO - Doom Lord, target: Gene-Warped Warwolf}
  - {activate: Enemy Controller, effect: 1, target: Destiny HERO - Doom Lord}
expect: {answer: no}
---
id: edison-public-destiny-hero-doom-lord-2
title: Doom Lord cannot be used after an attack, even a negated one
question: My attack was negated by Magic Cylinder. Can I use Doom Lord in main phase 2?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/destiny-hero-doom-lord.html
phase: battle
A: {monsters: [Destiny HERO - Doom Lord, Gene-Warped Warwolf]}
B: {monsters: [Celtic Guardian], spells: [Magic Cylinder]}
play:
  - {attack: Gene-Warped Warwolf, target: Celtic Guardian}
  - {activate: Magic Cylinder}
  - {phase: main2}
  - {activate: Destiny HERO - Doom Lord, target: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-public-destiny-hero-doom-lord-3
title: The monster comes back although Doom Lord has gone
question: Doom Lord banishes my opponent's only monster and is then tributed. How many monsters do they have once it is due to return?
asks: {count: monsters, of: B}
ruleset: edison
source: https://edisonrul.ing/cards/d/destiny-hero-doom-lord.html
A: {monsters: [Destiny HERO - Doom Lord], hand: [Summoned Skull]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {activate: Destiny HERO - Doom Lord, target: Gene-Warped Warwolf}
  - resolve
  - {summon: Summoned Skull, tribute: Destiny HERO - Doom Lord}
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
expect: {value: 1}
---
id: sample-a-40-destiny-hero-doom-lord
title: Doom Lord banishes a set monster without its flip effect
question: Where does Man-Eater Bug end up?
asks: {where: Man-Eater Bug}
ruleset: edison
source: https://edisonrul.ing/cards/d/destiny-hero-doom-lord.html
A: {monsters: [Destiny HERO - Doom Lord]}
B: {monsters: [{card: Man-Eater Bug, position: set}]}
play:
  - {activate: Destiny HERO - Doom Lord, target: Man-Eater Bug}
expect: {value: banished, chains: [[Doom Lord]]}
---
id: sample-a-72-destiny-hero-doom-lord
title: Doom Lord banishes nothing once it is turned to defense
question: Where does Celtic Guardian end up?
asks: {where: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/d/destiny-hero-doom-lord.html
A: {monsters: [Destiny HERO - Doom Lord]}
B: {monsters: [Celtic Guardian], spells: [Enemy Controller]}
play:
  - {activate: Destiny HERO - Doom Lord, target: Celtic Guardian}
  - {activate: Enemy Controller, effect: 1, target: Destiny HERO - Doom Lord}
expect: {value: field}
---
id: edison-drawn-destiny-hero-double-dude-311
title: Double Dude destroyed in the hand still makes tokens
question: Deck Devastation Virus destroys Double Dude in my hand. How many tokens do I get?
source: https://edisonrul.ing/cards/d/destiny-hero-double-dude.html
ruleset: edison
turn: B
A: {hand: [Destiny HERO - Double Dude]}
B: {monsters: [Summoned Skull], spells: [Deck Devastation Virus]}
play:
  - {activate: Deck Devastation Virus, cost: Summoned Skull}
  - {phase: draw}
  - {phase: standby}
  - {activate: Destiny HERO - Double Dude, at: standby-phase}
asks: {count: monsters, of: A}
expect: {value: 2}
---
id: edison-public-destiny-hero-fear-monger-1
title: Fear Monger picks its target in the standby phase, so D.D. Crow can answer
question: I chain D.D. Crow on the target of Fear Monger. Is another Destiny HERO revived?
asks: {summoned: any}
ruleset: edison
source: https://edisonrul.ing/cards/d/destiny-hero-fear-monger.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], hand: [D.D. Crow]}
B: {monsters: [Destiny HERO - Fear Monger], graveyard: [Destiny HERO - Defender, Destiny HERO - Doom Lord]}
play:
  - {attack: Gene-Warped Warwolf, target: Destiny HERO - Fear Monger}
  - {phase: draw}
  - {phase: standby}
  - {activate: Destiny HERO - Fear Monger, target: Destiny HERO - Defender}
  - {activate: D.D. Crow, target: Destiny HERO - Defender}
expect: {answer: no}
---
id: edison-public-different-dimension-capsule-1
title: The card is lost when Different Dimension Capsule is destroyed
question: Different Dimension Capsule is destroyed early. Where is its card after my second standby phase?
asks: {where: Sangan}
ruleset: edison
source: https://edisonrul.ing/cards/d/different-dimension-capsule.html
A: {hand: [Different Dimension Capsule], deck: [Sangan, 10]}
B: {spells: [Mystical Space Typhoon]}
play:
  - {activate: Different Dimension Capsule, choose: Sangan}
  - resolve
  - {activate: Mystical Space Typhoon, target: Different Dimension Capsule}
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
expect: {value: banished}
---
id: sample-b-136-different-dimension-capsule
title: A destroyed Capsule leaves its card banished
question: Where does Celtic Guardian end up?
asks: {where: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/d/different-dimension-capsule.html
A: {hand: [Different Dimension Capsule, Mystical Space Typhoon], deck: [Celtic Guardian, 9]}
play:
  - {activate: Different Dimension Capsule, choose: Celtic Guardian}
  - resolve
  - {activate: Mystical Space Typhoon, target: Different Dimension Capsule}
  - resolve
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
expect: {value: banished}
---
id: edison-drawn-different-dimension-gate-152
title: Different Dimension Gate takes only the monster it can affect
question: I target my monster and Guardian Kay'est with Different Dimension Gate, which is later destroyed. Is only mine banished and returned?
source: https://edisonrul.ing/cards/d/different-dimension-gate.html
ruleset: edison
A: {monsters: [Celtic Guardian], hand: [Different Dimension Gate, Mystical Space Typhoon]}
B: {monsters: [Guardian Kay'est]}
play:
  - {activate: Different Dimension Gate, target: [Celtic Guardian, Guardian Kay'est]}
  - resolve
  - {activate: Mystical Space Typhoon, target: Different Dimension Gate}
asks: {all: [{banished: Celtic Guardian}, {not: {banished: Guardian Kay'est}}]}
expect: {answer: yes, A: {monsters: [Celtic Guardian]}}
---
id: edison-drawn-different-dimension-gate-222
title: Different Dimension Gate works only once
question: Can I use my face-up Different Dimension Gate again on two more monsters?
source: https://edisonrul.ing/cards/d/different-dimension-gate.html
ruleset: edison
A: {monsters: [Celtic Guardian, Mystical Elf], hand: [Different Dimension Gate]}
B: {monsters: [Battle Ox, Gemini Elf]}
play:
  - {activate: Different Dimension Gate, target: [Celtic Guardian, Battle Ox]}
  - resolve
  - {activate: Different Dimension Gate, target: [Mystical Elf, Gemini Elf]}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-drawn-different-dimension-gate-1
title: A monster with no room after Different Dimension Gate goes to the graveyard
question: Where does my monster go if my zones are full when Different Dimension Gate is destroyed?
source: https://edisonrul.ing/cards/d/different-dimension-gate.html
ruleset: edison
A: {monsters: [Celtic Guardian, Battle Ox, Battle Ox, Battle Ox, Feral Imp], hand: [Different Dimension Gate, Mystical Elf, Mystical Space Typhoon]}
B: {monsters: [Gemini Elf]}
play:
  - {activate: Gate, target: [Celtic Guardian, Gemini Elf]}
  - {summon: Mystical Elf}
  - {activate: Mystical Space Typhoon, target: Gate}
asks: {where: Celtic Guardian}
expect: {value: graveyard, B: {monsters: [Gemini Elf]}}
---
id: edison-public-different-dimension-gate-1
title: Giant Trunade strands the monsters of Different Dimension Gate
question: Giant Trunade returns Different Dimension Gate to my hand. Where do its monsters end up?
asks: {where: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/d/different-dimension-gate.html
A: {hand: [Different Dimension Gate, Giant Trunade], monsters: [Celtic Guardian]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {activate: Different Dimension Gate, target: [Celtic Guardian, Gene-Warped Warwolf]}
  - resolve
  - {activate: Giant Trunade}
expect: {value: banished}
---
id: edison-public-different-dimension-gate-2
title: Different Dimension Gate banishes the one target that is left
question: One target of Different Dimension Gate is destroyed in the chain. Is the other banished?
asks: {banished: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/d/different-dimension-gate.html
A: {hand: [Different Dimension Gate], monsters: [Celtic Guardian]}
B: {monsters: [Gene-Warped Warwolf], spells: [Raigeki Break], hand: [Mystical Elf]}
play:
  - {activate: Different Dimension Gate, target: [Celtic Guardian, Gene-Warped Warwolf]}
  - {activate: Raigeki Break, cost: Mystical Elf, target: Celtic Guardian}
expect: {answer: yes}
---
id: edison-public-different-dimension-gate-3
title: Different Dimension Gate passes over Guardian Kay'est and takes the other
question: Different Dimension Gate targets my Guardian Kay'est and the opponent's monster. Is theirs banished alone?
asks: {banished: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/d/different-dimension-gate.html
A: {hand: [Different Dimension Gate], monsters: [Guardian Kay'est]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {activate: Different Dimension Gate, target: [Guardian Kay'est, Gene-Warped Warwolf]}
expect: {answer: yes, A: {monsters: [Guardian Kay'est]}}
---
id: edison-public-different-dimension-gate-4
title: A borrowed monster goes home after Different Dimension Gate
question: Different Dimension Gate banishes a monster that I took with Brain Control and its owner's other monster, and is destroyed. How many monsters does the owner get back?
asks: {count: monsters, of: B}
ruleset: edison
source: https://edisonrul.ing/cards/d/different-dimension-gate.html
A: {hand: [Different Dimension Gate, Brain Control, Mystical Space Typhoon]}
B: {monsters: [Gene-Warped Warwolf, Celtic Guardian]}
play:
  - {activate: Brain Control, target: Celtic Guardian}
  - resolve
  - {activate: Different Dimension Gate, target: [Celtic Guardian, Gene-Warped Warwolf]}
  - resolve
  - {activate: Mystical Space Typhoon, target: Different Dimension Gate}
expect: {value: 2}
---
id: edison-drawn-diffusion-wave-motion-263
title: Diffusion Wave-Motion attacks each monster in turn
question: Dark Magician attacks each monster, Celtic Guardian and Battle Ox, under Diffusion Wave-Motion. How much damage does it deal in all?
source: https://edisonrul.ing/cards/d/diffusion-wave-motion.html
ruleset: edison
A: {monsters: [Dark Magician], hand: [Diffusion Wave-Motion]}
B: {monsters: [Celtic Guardian, Battle Ox]}
play:
  - {activate: Diffusion Wave-Motion, target: Dark Magician}
  - {phase: battle}
  - {attack: Dark Magician, target: Celtic Guardian}
  - {attack: Dark Magician, target: Battle Ox}
asks: {damage: B}
expect: {value: 1900}
---
id: edison-drawn-diffusion-wave-motion-60
title: Staunch Defender narrows Diffusion Wave-Motion to one target
question: After Diffusion Wave-Motion, my opponent uses Staunch Defender. Can my Spellcaster go on to attack another monster?
source: https://edisonrul.ing/cards/d/diffusion-wave-motion.html
ruleset: edison
A: {monsters: [Dark Magician], hand: [Diffusion Wave-Motion]}
B: {monsters: [Celtic Guardian, Battle Ox], spells: [Staunch Defender]}
play:
  - {activate: Diffusion Wave-Motion, target: Dark Magician}
  - {phase: battle}
  - {attack: Dark Magician, target: Celtic Guardian}
  - {activate: Staunch Defender, target: Celtic Guardian}
  - {attack: Dark Magician, target: Battle Ox}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 5}
---
id: edison-drawn-diffusion-wave-motion-1
title: Diffusion Wave-Motion cannot pick a monster from Tribute Doll
question: Can Diffusion Wave-Motion select a Dark Magician that Tribute Doll summoned this turn?
source: https://edisonrul.ing/cards/d/diffusion-wave-motion.html
ruleset: edison
A: {hand: [Tribute Doll, Dark Magician, Diffusion Wave-Motion], monsters: [Celtic Guardian]}
B: {monsters: [Battle Ox]}
play:
  - {activate: Tribute Doll, cost: Celtic Guardian, choose: Dark Magician}
  - {activate: Diffusion Wave-Motion, target: Dark Magician}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-diffusion-wave-motion-1
title: Diffusion Wave-Motion cannot be activated in main phase 2
question: Can I activate Diffusion Wave-Motion after the battle phase?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/diffusion-wave-motion.html
phase: main2
A: {hand: [Diffusion Wave-Motion], monsters: [Dark Magician]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Diffusion Wave-Motion, target: Dark Magician}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-diffusion-wave-motion-3
title: The other monsters may attack if the target of Diffusion Wave-Motion is destroyed in the chain
question: The target of Diffusion Wave-Motion is destroyed before it resolves. Can my other monster attack?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/diffusion-wave-motion.html
A: {hand: [Diffusion Wave-Motion], monsters: [Dark Magician, Gene-Warped Warwolf]}
B: {monsters: [Celtic Guardian], spells: [Raigeki Break], hand: [Mystical Elf]}
play:
  - {activate: Diffusion Wave-Motion, target: Dark Magician}
  - {activate: Raigeki Break, cost: Mystical Elf, target: Dark Magician}
  - {phase: battle}
  - {attack: Gene-Warped Warwolf, target: Celtic Guardian}
expect: {answer: yes}
---
id: edison-public-diffusion-wave-motion-4
title: The other monsters cannot attack if the target of Diffusion Wave-Motion is destroyed later
question: The target of Diffusion Wave-Motion is destroyed after it resolved. Can my other monster attack?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/diffusion-wave-motion.html
A: {hand: [Diffusion Wave-Motion], monsters: [Dark Magician, Gene-Warped Warwolf]}
B: {monsters: [Celtic Guardian], spells: [Raigeki Break], hand: [Mystical Elf]}
play:
  - {activate: Diffusion Wave-Motion, target: Dark Magician}
  - resolve
  - {activate: Raigeki Break, cost: Mystical Elf, target: Dark Magician}
  - {phase: battle}
  - {attack: Gene-Warped Warwolf, target: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 5}
---
id: edison-public-diffusion-wave-motion-5
title: Diffusion Wave-Motion gives no direct attack after the field is cleared
question: With Diffusion Wave-Motion, Dark Magician destroys the only monster. Can it then attack directly?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/diffusion-wave-motion.html
A: {hand: [Diffusion Wave-Motion], monsters: [Dark Magician]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Diffusion Wave-Motion, target: Dark Magician}
  - {phase: battle}
  - {attack: Dark Magician, target: Celtic Guardian}
  - {attack: Dark Magician}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-public-diffusion-wave-motion-6
title: Diffusion Wave-Motion allows a direct attack if the field is empty beforehand
question: After Diffusion Wave-Motion I destroy the only monster with Smashing Ground. Can Dark Magician attack directly?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/diffusion-wave-motion.html
A: {hand: [Diffusion Wave-Motion, Smashing Ground], monsters: [Dark Magician]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Diffusion Wave-Motion, target: Dark Magician}
  - resolve
  - {activate: Smashing Ground}
  - {phase: battle}
  - {attack: Dark Magician}
expect: {answer: yes}
---
id: edison-public-diffusion-wave-motion-7
title: Diffusion Wave-Motion negates Sangan
question: With Diffusion Wave-Motion, Dark Magician destroys Sangan. Does Sangan search?
asks: {to-hand: Kuriboh}
ruleset: edison
source: https://edisonrul.ing/cards/d/diffusion-wave-motion.html
A: {hand: [Diffusion Wave-Motion], monsters: [Dark Magician]}
B: {monsters: [Sangan], deck: [Kuriboh, 10]}
play:
  - {activate: Diffusion Wave-Motion, target: Dark Magician}
  - {phase: battle}
  - {attack: Dark Magician, target: Sangan}
expect: {answer: no}
---
id: edison-drawn-dimension-fortress-weapon-210
title: Ryko still activates under Dimension Fortress Weapon
question: I flip Ryko while Dimension Fortress Weapon is out. Does it activate?
source: https://edisonrul.ing/cards/d/dimension-fortress-weapon.html
ruleset: edison
A: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}
B: {monsters: [Dimension Fortress Weapon, Battle Ox]}
play:
  - {flip_summon: Ryko}
  - {activate: Ryko, target: Battle Ox}
asks: {activates: Ryko}
expect: {answer: yes, A: {graveyard: []}}
---
id: edison-public-dimensional-alchemist-1
title: Dimensional Alchemist banishes the top card even if it is turned face-down
question: Book of Moon is chained to Dimensional Alchemist. Is my top card still banished?
asks: {banished: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/d/dimensional-alchemist.html
A: {monsters: [Dimensional Alchemist], deck: [Celtic Guardian, 10]}
B: {spells: [Book of Moon]}
play:
  - {activate: Dimensional Alchemist}
  - {activate: Book of Moon, target: Dimensional Alchemist}
expect: {answer: yes}
---
id: edison-public-dimensional-alchemist-2
title: Dimensional Alchemist misses the timing when it is destroyed at chain link 2
question: Raigeki Break is chained to the effect of Dimensional Alchemist and destroys it. Can I take a banished monster?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/dimensional-alchemist.html
A: {monsters: [Dimensional Alchemist], banished: [Mystical Elf]}
B: {spells: [Raigeki Break], hand: [Celtic Guardian]}
play:
  - {activate: Dimensional Alchemist}
  - {activate: Raigeki Break, cost: Celtic Guardian, target: Dimensional Alchemist}
  - {activate: Dimensional Alchemist, target: Mystical Elf, effect: 2}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-dimensional-alchemist-3
title: Dimensional Alchemist returns a monster after losing a battle
question: Dimensional Alchemist is destroyed by battle. Can I take a banished monster?
asks: {to-hand: Mystical Elf}
ruleset: edison
source: https://edisonrul.ing/cards/d/dimensional-alchemist.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [Dimensional Alchemist], banished: [Mystical Elf]}
play:
  - {attack: Gene-Warped Warwolf, target: Dimensional Alchemist}
  - {activate: Dimensional Alchemist, target: Mystical Elf}
expect: {answer: yes}
---
id: edison-drawn-dimensional-fissure-108
title: Dimensional Fissure banishes what Foolish Burial sends
question: Where does the monster from Foolish Burial go under Dimensional Fissure?
source: https://edisonrul.ing/cards/d/dimensional-fissure.html
ruleset: edison
A: {hand: [Foolish Burial], spells: [{card: Dimensional Fissure, position: face-up}], deck: [Celtic Guardian, 5]}
play:
  - {activate: Foolish Burial, choose: Celtic Guardian}
asks: {where: Celtic Guardian}
expect: {value: banished, A: {graveyard: [Foolish Burial]}}
---
id: edison-drawn-dimensional-fissure-99
title: Kristya goes to the deck under Dimensional Fissure
question: Kristya is destroyed under Dimensional Fissure. Where does it go?
source: https://edisonrul.ing/cards/d/dimensional-fissure.html
ruleset: edison
A: {hand: [Dark Hole], spells: [{card: Dimensional Fissure, position: face-up}]}
B: {monsters: [Archlord Kristya]}
play:
  - {activate: Dark Hole}
asks: {where: Archlord Kristya}
expect: {value: deck}
---
id: edison-drawn-dimensional-prison-153
title: Mirror Force still destroys after Scrubbed Raid ends the battle
question: Scrubbed Raid is chained to Mirror Force and ends the Battle Phase. Is the attacker still destroyed?
source: https://edisonrul.ing/cards/d/dimensional-prison.html
ruleset: edison
phase: battle
A: {monsters: [Battle Ox]}
B: {monsters: [Celtic Guardian], spells: [Mirror Force, {card: Scrubbed Raid, position: face-up}]}
play:
  - {attack: Battle Ox, target: Celtic Guardian}
  - {activate: Mirror Force}
  - {activate: Scrubbed Raid, cost: Celtic Guardian}
asks: {destroyed: Battle Ox}
expect: {answer: yes}
---
id: edison-public-dimensionhole-1
title: Dimensionhole does not keep a monster taken by Brain Control
question: I use Dimensionhole on my only monster, which I took with Brain Control. How many monsters do I have after it returns?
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
id: sample-b-18-dimensionhole
title: A borrowed monster goes home when Dimensionhole returns it
question: How many cards end up in B's monsters?
asks: {count: monsters, of: B}
ruleset: edison
source: https://edisonrul.ing/cards/d/dimensionhole.html
A: {hand: [Brain Control, Dimensionhole]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Brain Control, target: Celtic Guardian}
  - resolve
  - {activate: Dimensionhole, target: Celtic Guardian}
  - resolve
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
expect: {value: 1}
---
id: edison-public-disappear-1
title: Disappear makes a revival resolve without effect
question: I chain Disappear to Call of the Haunted and banish its target. Is anything revived?
asks: {summons: A}
ruleset: edison
source: https://edisonrul.ing/cards/d/disappear.html
A: {spells: [Call of the Haunted], graveyard: [Gene-Warped Warwolf, Celtic Guardian]}
B: {spells: [Disappear]}
play:
  - {activate: Call of the Haunted, target: Gene-Warped Warwolf}
  - {activate: Disappear, target: Gene-Warped Warwolf}
expect: {answer: no}
---
id: edison-public-disappear-2
title: Disappear takes only one card from Backup Soldier
question: I chain Disappear to Backup Soldier and banish one of its three targets. How many cards go to the hand?
asks: {count: hand, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/d/disappear.html
A: {spells: [Backup Soldier], graveyard: [Celtic Guardian, Mystical Elf, Petit Dragon, Gene-Warped Warwolf, Summoned Skull]}
B: {spells: [Disappear]}
play:
  - {activate: Backup Soldier, target: [Celtic Guardian, Mystical Elf, Petit Dragon]}
  - {activate: Disappear, target: Celtic Guardian}
expect: {value: 2}
---
id: sample-a-81-divine-wrath
title: Divine Wrath cannot stop Goblin Attack Force turning
question: Is the last play legal?
asks: {legal: 3}
ruleset: edison
source: https://edisonrul.ing/cards/d/divine-wrath.html
phase: battle
A: {monsters: [Goblin Attack Force]}
B: {spells: [Divine Wrath], hand: [Celtic Guardian]}
play:
  - {attack: Goblin Attack Force}
  - {phase: main2}
  - {activate: Divine Wrath, cost: Celtic Guardian, at: end-step}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-drawn-djinn-presider-of-rituals-234
title: The draw from Djinn Presider uses no chain
question: A ritual monster made with Djinn Presider wins a battle. Do I draw without starting a chain?
source: https://edisonrul.ing/cards/d/djinn-presider-of-rituals.html
ruleset: edison
A: {hand: [Contract with the Abyss, Hungry Burger, Mega Thunderball], graveyard: [Djinn Presider of Rituals]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Contract with the Abyss, choose: [Hungry Burger, Djinn Presider of Rituals, Mega Thunderball]}
  - {phase: battle}
  - {attack: Hungry Burger, target: Celtic Guardian}
asks: {draws: A}
expect: {answer: yes, chains: [[Contract with the Abyss]]}
---
id: sample-b-96-djinn-presider-of-rituals
title: Dark Panther copying Djinn Presider gives no draw
question: Does A draw?
asks: {draws: A}
ruleset: edison
source: https://edisonrul.ing/cards/d/djinn-presider-of-rituals.html
A: {monsters: [Neo-Spacian Dark Panther], hand: [Hamburger Recipe, Hungry Burger, Petit Angel]}
B: {monsters: [Djinn Presider of Rituals]}
play:
  - {activate: Neo-Spacian Dark Panther, target: Djinn Presider of Rituals}
  - resolve
  - {activate: Hamburger Recipe, choose: [Hungry Burger, Neo-Spacian Dark Panther, Petit Angel]}
  - {phase: battle}
  - {attack: Hungry Burger, target: Djinn Presider of Rituals}
expect: {answer: no}
---
id: edison-drawn-djinn-releaser-of-rituals-251
title: Djinn Releaser is banished only on resolution
question: My ritual spell is negated, and I meant to banish Djinn Releaser from the graveyard for it. Where is Djinn Releaser?
source: https://edisonrul.ing/cards/d/djinn-releaser-of-rituals.html
ruleset: edison
A: {hand: [Contract with the Abyss, Hungry Burger, Sangan], graveyard: [Djinn Releaser of Rituals]}
B: {spells: [Magic Jammer], hand: [Celtic Guardian]}
play:
  - {activate: Contract with the Abyss}
  - {activate: Magic Jammer, cost: Celtic Guardian}
asks: {where: Djinn Releaser of Rituals}
expect: {value: graveyard}
---
id: sample-b-100-djinn-releaser-of-rituals
title: Two Djinn Releasers are banished for one ritual
question: How many cards end up in A's banished?
asks: {count: banished, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/d/djinn-releaser-of-rituals.html
A: {hand: [Hamburger Recipe, Hungry Burger], graveyard: [{card: Djinn Releaser of Rituals, id: one}, {card: Djinn Releaser of Rituals, id: two}]}
play:
  - {activate: Hamburger Recipe, choose: [Hungry Burger, one, two]}
expect: {value: 2}
---
id: sample-b-139-djinn-releaser-of-rituals
title: Djinn Releaser stops the summoner's opponent from special summoning
question: Is the last play legal?
asks: {legal: 3}
ruleset: edison
source: https://edisonrul.ing/cards/d/djinn-releaser-of-rituals.html
A: {hand: [Hamburger Recipe, Hungry Burger, Petit Angel], graveyard: [Djinn Releaser of Rituals]}
B: {spells: [Call of the Haunted], graveyard: [Celtic Guardian]}
play:
  - {activate: Hamburger Recipe, choose: [Hungry Burger, Djinn Releaser of Rituals, Petit Angel]}
  - resolve
  - {activate: Call of the Haunted, target: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-drawn-doom-shaman-245
title: The Fiends of Doom Shaman die without a chain
question: Doom Shaman leaves the field after summoning a Fiend. Is the Fiend destroyed without starting a chain?
source: https://edisonrul.ing/cards/d/doom-shaman.html
ruleset: edison
A: {monsters: [Doom Shaman], hand: [Summoned Skull], spells: [Compulsory Evacuation Device]}
play:
  - {summon: Doom Shaman}
  - resolve
  - {activate: Doom Shaman, choose: Summoned Skull}
  - resolve
  - {activate: Compulsory Evacuation Device, target: Doom Shaman}
asks: {destroyed: Summoned Skull}
expect: {answer: yes, chains: [[Doom Shaman], [Compulsory Evacuation Device]]}
---
id: sample-b-116-doom-shaman
title: Doom Shaman summons from the opponent's graveyard
question: Is Summoned Skull summoned?
asks: {summoned: Summoned Skull}
ruleset: edison
source: https://edisonrul.ing/cards/d/doom-shaman.html
A: {monsters: [Doom Shaman]}
B: {graveyard: [Summoned Skull]}
play:
  - {summon: Doom Shaman}
  - {activate: Doom Shaman, choose: Summoned Skull}
expect: {answer: yes}
---
id: edison-drawn-doomcaliber-knight-11
title: Doomcaliber Knight negates the last of two simultaneous triggers
question: I tribute Sangan and Witch of the Black Forest, as links 1 and 2. Does Doomcaliber Knight negate the Witch?
source: https://edisonrul.ing/cards/d/doomcaliber-knight.html
ruleset: edison
A: {monsters: [Sangan, Witch of the Black Forest], hand: [Dark Magician], deck: [Kuriboh, 5]}
B: {monsters: [Doomcaliber Knight]}
play:
  - {summon: Dark Magician, tribute: [Sangan, Witch of the Black Forest]}
  - {activate: Sangan, choose: Kuriboh}
  - {activate: Witch of the Black Forest}
asks: {negated: Witch of the Black Forest}
expect: {answer: yes, A: {hand: [Kuriboh]}}
---
id: sample-a-54-doomcaliber-knight
title: Doomcaliber Knight negates Blizzard directly below it and Whirlwind fails
question: Where does Blackwing - Vayu the Emblem of Honor end up?
asks: {where: Blackwing - Vayu the Emblem of Honor}
ruleset: edison
source: https://edisonrul.ing/cards/d/doomcaliber-knight.html
A: {hand: [Blackwing - Blizzard the Far North], spells: [{card: Black Whirlwind, position: face-up}], graveyard: [Blackwing - Shura the Blue Flame], deck: [Blackwing - Vayu the Emblem of Honor, 5]}
B: {monsters: [Doomcaliber Knight]}
play:
  - {summon: Blackwing - Blizzard the Far North}
  - {activate: Black Whirlwind, choose: Blackwing - Vayu the Emblem of Honor}
  - {activate: Blackwing - Blizzard the Far North, target: Blackwing - Shura the Blue Flame}
expect: {value: deck, B: {graveyard: [Doomcaliber]}, A: {monsters: []}}
---
id: sample-a-149-doomcaliber-knight
title: Two Doomcaliber Knights both chain to one effect
question: How many cards end up in B's monsters?
asks: {count: monsters, of: B}
ruleset: edison
source: https://edisonrul.ing/cards/d/doomcaliber-knight.html
A: {monsters: [Exiled Force]}
B: {monsters: [{card: Doomcaliber Knight, id: one}, {card: Doomcaliber Knight, id: two}]}
play:
  - {activate: Exiled Force, target: one}
  - {activate: one}
  - {activate: two}
expect: {value: 0}
---
id: edison-drawn-doomkaiser-dragon-7
title: Doomkaiser Dragon's monster dies without a chain
question: Doomkaiser Dragon leaves the field after taking a Zombie. Is the Zombie destroyed without a new chain?
source: https://edisonrul.ing/cards/d/doomkaiser-dragon.html
ruleset: edison
A: {hand: [Monster Reborn], graveyard: [Doomkaiser Dragon], spells: [Compulsory Evacuation Device]}
B: {graveyard: [Dragon Zombie]}
play:
  - {activate: Monster Reborn, target: Doomkaiser Dragon}
  - resolve
  - {activate: Doomkaiser Dragon, target: Dragon Zombie}
  - resolve
  - {activate: Compulsory Evacuation Device, target: Doomkaiser Dragon}
asks: {destroyed: Dragon Zombie}
expect: {answer: yes, chains: [[Monster Reborn], [Doomkaiser Dragon], [Compulsory Evacuation Device]]}
---
id: edison-public-doomkaiser-dragon-1
title: The revived Zombie dies with Doomkaiser Dragon and no chain starts
question: Doomkaiser Dragon is returned to the extra deck. Is the Zombie that it revived destroyed?
asks: {destroyed: Pyramid Turtle}
ruleset: edison
source: https://edisonrul.ing/cards/d/doomkaiser-dragon.html
A: {monsters: [Plaguespreader Zombie, Zombie Master], extra: [Doomkaiser Dragon]}
B: {graveyard: [Pyramid Turtle], spells: [Compulsory Evacuation Device]}
play:
  - {special_summon: Doomkaiser Dragon, cost: [Plaguespreader Zombie, Zombie Master]}
  - {activate: Doomkaiser Dragon, target: Pyramid Turtle}
  - resolve
  - {activate: Compulsory Evacuation Device, target: Doomkaiser Dragon}
expect: {answer: yes, chains: [[Doomkaiser Dragon], [Compulsory Evacuation Device]]}
---
id: edison-public-doomkaiser-dragon-2
title: A Doomkaiser Dragon that is set in response still revives, with no tie
question: Book of Moon is chained to Doomkaiser Dragon's effect, and the Dragon is later destroyed. Where does the Zombie end up?
asks: {where: Pyramid Turtle}
ruleset: edison
source: https://edisonrul.ing/cards/d/doomkaiser-dragon.html
A: {monsters: [Plaguespreader Zombie, Zombie Master], extra: [Doomkaiser Dragon]}
B: {graveyard: [Pyramid Turtle], spells: [Book of Moon, Raigeki Break], hand: [Celtic Guardian]}
play:
  - {special_summon: Doomkaiser Dragon, cost: [Plaguespreader Zombie, Zombie Master]}
  - {activate: Doomkaiser Dragon, target: Pyramid Turtle}
  - {activate: Book of Moon, target: Doomkaiser Dragon}
  - resolve
  - {activate: Raigeki Break, cost: Celtic Guardian, target: Doomkaiser Dragon}
expect: {value: monsters, A: {monsters: [Pyramid Turtle]}}
---
id: sample-b-25-double-tool-cd
title: Double Tool C&D is destroyed when its monster changes sides
question: Is Double Tool C&D destroyed?
asks: {destroyed: Double Tool C&D}
ruleset: edison
source: https://edisonrul.ing/cards/d/double-tool-cd.html
A: {hand: [Brain Control]}
B: {monsters: [Power Tool Dragon], spells: [{card: Double Tool C&D, attached_to: Power Tool Dragon, position: face-up}]}
play:
  - {activate: Brain Control, target: Power Tool Dragon}
expect: {answer: yes}
---
id: edison-drawn-dragon-queen-of-tragic-endings-336
title: Dragon Queen sends its spell as a cost
question: Dragon Queen's return is negated. Where is the continuous spell that I sent for it?
source: https://edisonrul.ing/cards/d/dragon-queen-of-tragic-endings.html
ruleset: edison
turn: B
A: {monsters: [Dragon Queen of Tragic Endings], spells: [{card: Card of Safe Return, position: face-up}]}
B: {hand: [Dark Hole, Celtic Guardian], spells: [Divine Wrath]}
play:
  - {activate: Dark Hole}
  - {phase: draw}
  - {phase: standby}
  - {activate: Dragon Queen of Tragic Endings, cost: Card of Safe Return, at: standby-phase}
  - {activate: Divine Wrath, cost: Celtic Guardian, at: standby-phase}
asks: {where: Card of Safe Return}
expect: {value: graveyard, A: {monsters: []}}
---
id: edison-drawn-drill-warrior-30
title: Drill Warrior stays banished if its return is negated
question: Royal Oppression negates the return of Drill Warrior. Where is it after my next Standby Phase?
source: https://edisonrul.ing/cards/d/drill-warrior.html
ruleset: edison
A: {monsters: [Drill Warrior], hand: [Celtic Guardian]}
B: {spells: [{card: Royal Oppression, position: face-up}]}
play:
  - {activate: Drill Warrior, effect: 2, choose: Celtic Guardian}
  - {phase: draw}
  - {phase: main}
  - {phase: draw}
  - {phase: standby}
  - {activate: Drill Warrior, at: standby-phase}
  - {activate: Royal Oppression, at: standby-phase}
  - {phase: draw}
  - {phase: main}
  - {phase: draw}
  - {phase: main}
asks: {where: Drill Warrior}
expect: {value: banished}
---
id: edison-drawn-drill-warrior-94
title: Drill Warrior discards on resolution
question: Divine Wrath negates the banishing effect of Drill Warrior. Have I discarded?
source: https://edisonrul.ing/cards/d/drill-warrior.html
ruleset: edison
A: {monsters: [Drill Warrior], hand: [Celtic Guardian]}
B: {spells: [Divine Wrath], hand: [Battle Ox]}
play:
  - {activate: Drill Warrior, effect: 2}
  - {activate: Divine Wrath, cost: Battle Ox}
asks: {discarded: Celtic Guardian}
expect: {answer: no}
---
id: edison-public-drill-warrior-1
title: Drill Warrior's halved ATK lasts beyond the turn
question: I halve Drill Warrior to attack directly. What is its ATK in the next turn?
asks: {atk: Drill Warrior}
ruleset: edison
source: https://edisonrul.ing/cards/d/drill-warrior.html
A: {monsters: [Drill Warrior]}
play:
  - {activate: Drill Warrior, effect: halve}
  - {phase: draw}
expect: {value: 1200}
---
id: edison-public-drill-warrior-2
title: Drill Warrior banishes itself though Book of Moon is chained
question: Book of Moon is chained to Drill Warrior's banishing effect. Is it banished?
asks: {banished: Drill Warrior}
ruleset: edison
source: https://edisonrul.ing/cards/d/drill-warrior.html
A: {monsters: [Drill Warrior], hand: [Celtic Guardian]}
B: {spells: [Book of Moon]}
play:
  - {activate: Drill Warrior, effect: banish}
  - {activate: Book of Moon, target: Drill Warrior}
expect: {answer: yes, A: {graveyard: [Celtic Guardian]}}
---
id: edison-public-drill-warrior-3
title: Drill Warrior still discards when it is destroyed in response
question: Raigeki Break destroys Drill Warrior in response to its banishing effect. Do I still discard?
asks: {discards: A}
ruleset: edison
source: https://edisonrul.ing/cards/d/drill-warrior.html
A: {monsters: [Drill Warrior], hand: [Celtic Guardian]}
B: {spells: [Raigeki Break], hand: [Gene-Warped Warwolf]}
play:
  - {activate: Drill Warrior, effect: banish}
  - {activate: Raigeki Break, cost: Gene-Warped Warwolf, target: Drill Warrior}
expect: {answer: yes, A: {graveyard: [Drill Warrior, Celtic Guardian]}}
---
id: edison-public-drill-warrior-4
title: Peten discarded for Drill Warrior does not miss the timing
question: I discard Peten for Drill Warrior. Can I use Peten's effect?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/drill-warrior.html
A: {monsters: [Drill Warrior], hand: [Peten the Dark Clown], deck: [Peten the Dark Clown, 10]}
play:
  - {activate: Drill Warrior, effect: banish}
  - {activate: Peten the Dark Clown}
expect: {answer: yes, A: {monsters: [Peten the Dark Clown]}}
---
id: edison-public-drill-warrior-5
title: Torrential Tribute cannot answer Drill Warrior when it adds a monster
question: Drill Warrior returns and adds a monster to my hand. Can Torrential Tribute be activated?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/drill-warrior.html
A: {monsters: [Drill Warrior], hand: [Celtic Guardian]}
B: {spells: [Torrential Tribute]}
play:
  - {activate: Drill Warrior, effect: banish}
  - {phase: draw}
  - {phase: draw}
  - {phase: standby}
  - {activate: Drill Warrior, effect: return}
  - {activate: Torrential Tribute}
expect: {answer: no, verdict: illegal, stopped_at: 6}
---
id: edison-public-drill-warrior-6
title: Torrential Tribute answers Drill Warrior when there is no monster to add
question: Drill Warrior returns with no monster in my graveyard. Can Torrential Tribute be activated?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/drill-warrior.html
A: {monsters: [Drill Warrior], hand: [Mirror Force]}
B: {spells: [Torrential Tribute]}
play:
  - {activate: Drill Warrior, effect: banish}
  - {phase: draw}
  - {phase: draw}
  - {phase: standby}
  - {activate: Drill Warrior, effect: return}
  - {activate: Torrential Tribute}
expect: {answer: yes, A: {monsters: []}}
---
id: edison-public-drill-warrior-7
title: Drill Warrior stays banished for good after Royal Oppression
question: Royal Oppression negates Drill Warrior's return. Where is it two turns later?
asks: {where: Drill Warrior}
ruleset: edison
source: https://edisonrul.ing/cards/d/drill-warrior.html
A: {monsters: [Drill Warrior], hand: [Celtic Guardian]}
B: {spells: [{card: Royal Oppression, position: face-up}]}
play:
  - {activate: Drill Warrior, effect: banish}
  - {phase: draw}
  - {phase: draw}
  - {phase: standby}
  - {activate: Drill Warrior, effect: return}
  - {activate: Royal Oppression}
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
expect: {value: banished}
---
id: edison-public-drill-warrior-8
title: Drill Warrior goes to the graveyard if there is no room for it
question: My zones are full when Drill Warrior should return. Do I add a monster to my hand?
asks: {to-hand: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/d/drill-warrior.html
A: {monsters: [Drill Warrior, Gene-Warped Warwolf], hand: [Celtic Guardian, Scapegoat]}
play:
  - {activate: Drill Warrior, effect: banish, choose: Celtic Guardian}
  - resolve
  - {activate: Scapegoat}
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
expect: {answer: no, A: {graveyard: [Celtic Guardian, Scapegoat, Drill Warrior]}}
---
id: edison-drawn-drop-off-309
title: A drawn quick-play can dodge Drop Off
question: I chain the quick-play I just drew to Drop Off. Do I discard anything?
source: https://edisonrul.ing/cards/d/drop-off.html
ruleset: edison
turn: B
phase: end
A: {deck: [Mystical Space Typhoon, 5], hand: [Celtic Guardian]}
B: {spells: [Drop Off, Mirror Force]}
play:
  - {phase: draw}
  - {activate: Drop Off, at: draw-phase}
  - {activate: Mystical Space Typhoon, target: Mirror Force, at: draw-phase}
asks: {discards: A}
expect: {answer: no, A: {hand: [Celtic Guardian]}}
---
id: edison-drawn-dummy-golem-1
title: Dummy Golem cannot be traded for Blindly Loyal Goblin
question: My opponent has Blindly Loyal Goblin and Gemini Elf. Do I get the Elf for Dummy Golem?
source: https://edisonrul.ing/cards/d/dummy-golem.html
ruleset: edison
A: {monsters: [{card: Dummy Golem, position: set}]}
B: {monsters: [Blindly Loyal Goblin, Gemini Elf]}
play:
  - {flip_summon: Dummy Golem}
asks: {changes-sides: Gemini Elf}
expect: {answer: yes, A: {monsters: [Gemini Elf]}}
