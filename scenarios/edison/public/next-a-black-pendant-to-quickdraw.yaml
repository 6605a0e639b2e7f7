# Disputes at the table in Edison (TCG, April 2010), by card.
# The cases are model-labelled from the cited public rulings: no human judge has checked them.
id: edison-public-black-pendant-1
title: Black Pendant burns when it is destroyed face-down
question: Mystical Space Typhoon destroys my set Black Pendant. Is damage dealt?
asks: {damage: A}
ruleset: edison
source: https://edisonrul.ing/cards/b/black-pendant.html
A: {hand: [Mystical Space Typhoon]}
B: {spells: [Black Pendant]}
play:
  - {activate: Mystical Space Typhoon, target: Black Pendant}
expect: {value: 500}
---
id: edison-public-black-pendant-2
title: Black Pendant does not burn when its activation is negated
question: Magic Jammer negates Black Pendant. Is damage dealt?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/b/black-pendant.html
A: {hand: [Black Pendant], monsters: [Celtic Guardian]}
B: {spells: [Magic Jammer], hand: [Gene-Warped Warwolf]}
play:
  - {activate: Black Pendant, target: Celtic Guardian}
  - {activate: Magic Jammer, cost: Gene-Warped Warwolf}
expect: {value: 0}
---
id: edison-public-mass-driver-1
title: Mass Driver can be used again and again
question: Can I use Mass Driver twice in one turn?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/m/mass-driver.html
A: {spells: [{card: Mass Driver, position: face-up}], monsters: [Celtic Guardian, Gene-Warped Warwolf]}
play:
  - {activate: Mass Driver, cost: Celtic Guardian}
  - resolve
  - {activate: Mass Driver, cost: Gene-Warped Warwolf}
expect: {value: 800}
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
id: edison-public-red-gadget-1
title: Red Gadget misses the timing at chain link 2
question: Call of the Haunted revives Red Gadget as chain link 2. Do I search?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/r/red-gadget.html
A: {hand: [Ookazi], spells: [Call of the Haunted], graveyard: [Red Gadget], deck: [Yellow Gadget, 10]}
play:
  - {activate: Ookazi}
  - {activate: Call of the Haunted, target: Red Gadget}
  - {activate: Red Gadget}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-trap-eater-1
title: Trap Eater cannot eat Macro Cosmos
question: Can I send Macro Cosmos for Trap Eater?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/trap-eater.html
A: {hand: [Trap Eater]}
B: {spells: [{card: Macro Cosmos, position: face-up}]}
play:
  - {special_summon: Trap Eater, cost: Macro Cosmos}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-trap-eater-2
title: Trap Eater eats Macro Cosmos under Imperial Iron Wall
question: Macro Cosmos and Imperial Iron Wall are both face-up. Can I send Macro Cosmos for Trap Eater?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/trap-eater.html
A: {hand: [Trap Eater]}
B: {spells: [{card: Macro Cosmos, position: face-up}, {card: Imperial Iron Wall, position: face-up}]}
play:
  - {special_summon: Trap Eater, cost: Macro Cosmos}
expect: {answer: yes}
---
id: edison-public-trap-eater-4
title: Trap Eater may eat the Skill Drain that negates Vanity's Fiend
question: Skill Drain negates Vanity's Fiend. Can I send Skill Drain for Trap Eater?
asks: {summoned: Trap Eater}
ruleset: edison
source: https://edisonrul.ing/cards/t/trap-eater.html
A: {hand: [Trap Eater]}
B: {monsters: [Vanity's Fiend], spells: [{card: Skill Drain, position: face-up}]}
play:
  - {special_summon: Trap Eater, cost: Skill Drain}
expect: {answer: yes}
---
id: edison-public-trap-eater-5
title: Royal Oppression cannot negate the Trap Eater that eats it
question: I send Royal Oppression for Trap Eater. Can it negate the summon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/trap-eater.html
A: {hand: [Trap Eater]}
B: {spells: [{card: Royal Oppression, position: face-up}]}
play:
  - {special_summon: Trap Eater, cost: Royal Oppression}
  - {activate: Royal Oppression}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-trap-eater-6
title: Trap Eater is lost to the Rivalry of Warlords that it frees
question: I control a Warrior and send the Royal Decree that negates Rivalry of Warlords. Where does Trap Eater end up?
asks: {where: Trap Eater}
ruleset: edison
source: https://edisonrul.ing/cards/t/trap-eater.html
A: {hand: [Trap Eater], monsters: [Celtic Guardian]}
B: {spells: [{card: Royal Decree, position: face-up}, {card: Rivalry of Warlords, position: face-up}]}
play:
  - {special_summon: Trap Eater, cost: Royal Decree}
expect: {value: graveyard}
---
id: edison-public-tyrant-dragon-1
title: Tyrant Dragon's second attack must come at once
question: Can another monster attack between Tyrant Dragon's two attacks?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/tyrant-dragon.html
phase: battle
A: {monsters: [Tyrant Dragon, Gene-Warped Warwolf]}
B: {monsters: [Celtic Guardian, Mystical Elf, Kuriboh]}
play:
  - {attack: Tyrant Dragon, target: Celtic Guardian}
  - {attack: Gene-Warped Warwolf, target: Mystical Elf}
  - {attack: Tyrant Dragon, target: Kuriboh}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-tyrant-dragon-2
title: Tyrant Dragon gets no second attack on an empty field
question: Tyrant Dragon destroys the only monster. Can it then attack directly?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/tyrant-dragon.html
phase: battle
A: {monsters: [Tyrant Dragon]}
B: {monsters: [Celtic Guardian]}
play:
  - {attack: Tyrant Dragon, target: Celtic Guardian}
  - {attack: Tyrant Dragon}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-tyrant-dragon-3
title: Mirror Force destroys Tyrant Dragon
question: Does Mirror Force destroy Tyrant Dragon?
asks: {destroyed: Tyrant Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/t/tyrant-dragon.html
phase: battle
A: {monsters: [Tyrant Dragon]}
B: {spells: [Mirror Force]}
play:
  - {attack: Tyrant Dragon}
  - {activate: Mirror Force}
expect: {answer: yes}
---
id: edison-public-tyrant-dragon-4
title: Trap Hole may be activated against Tyrant Dragon and does nothing
question: Does Trap Hole destroy Tyrant Dragon?
asks: {destroyed: Tyrant Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/t/tyrant-dragon.html
A: {monsters: [Celtic Guardian, Gene-Warped Warwolf], hand: [Tyrant Dragon]}
B: {spells: [Trap Hole]}
play:
  - {summon: Tyrant Dragon, tribute: [Celtic Guardian, Gene-Warped Warwolf]}
  - {activate: Trap Hole, target: Tyrant Dragon}
expect: {answer: no}
---
id: edison-public-tyrant-dragon-5
title: Tyrant Dragon stays and destroys the Call of the Haunted that revives it
question: I revive Tyrant Dragon with Call of the Haunted, tributing a set Dragon. Does it stay?
asks: {where: Tyrant Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/t/tyrant-dragon.html
A: {monsters: [{card: Luster Dragon, position: set}], spells: [Call of the Haunted], graveyard: [Tyrant Dragon]}
play:
  - {activate: Call of the Haunted, target: Tyrant Dragon}
expect: {value: monsters, A: {graveyard: [Luster Dragon, Call of the Haunted]}}
---
id: edison-public-tyrant-dragon-6
title: Tyrant Dragon cannot be revived without a Dragon
question: I control no Dragon. Can Call of the Haunted target Tyrant Dragon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/tyrant-dragon.html
A: {monsters: [Celtic Guardian], spells: [Call of the Haunted], graveyard: [Tyrant Dragon]}
play:
  - {activate: Call of the Haunted, target: Tyrant Dragon}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-tyrant-dragon-7
title: Tyrant Dragon stays in the graveyard if the Dragon is lost in response
question: My only Dragon is destroyed in response to Call of the Haunted. Is Tyrant Dragon revived?
asks: {summoned: Tyrant Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/t/tyrant-dragon.html
A: {monsters: [Luster Dragon], spells: [Call of the Haunted], graveyard: [Tyrant Dragon]}
B: {spells: [Raigeki Break], hand: [Celtic Guardian]}
play:
  - {activate: Call of the Haunted, target: Tyrant Dragon}
  - {activate: Raigeki Break, cost: Celtic Guardian, target: Luster Dragon}
expect: {answer: no}
---
id: edison-public-xx-saber-ragigura-1
title: Ragigura returns an XX-Saber
question: Can XX-Saber Ragigura return Faultroll?
asks: {to-hand: XX-Saber Faultroll}
ruleset: edison
source: https://edisonrul.ing/cards/x/xx-saber-ragigura.html
A: {hand: [XX-Saber Ragigura], graveyard: [XX-Saber Faultroll]}
play:
  - {summon: XX-Saber Ragigura}
  - {activate: XX-Saber Ragigura, target: XX-Saber Faultroll}
expect: {answer: yes}
---
id: edison-public-book-of-eclipse-1
title: Book of Eclipse also flips monsters that were set before
question: My opponent had one set and one face-up monster. How many cards do they draw for Book of Eclipse?
asks: {count: hand, of: B}
ruleset: edison
source: https://edisonrul.ing/cards/b/book-of-eclipse.html
A: {hand: [Book of Eclipse]}
B: {monsters: [Gene-Warped Warwolf, {card: Mystical Elf, position: set}]}
play:
  - {activate: Book of Eclipse}
  - {phase: end}
expect: {value: 2, chains: [[Book of Eclipse]]}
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
id: edison-public-morphing-jar-2-1
title: 'A beaten Morphing Jar #2 is neither shuffled in nor counted'
question: 'Morphing Jar #2 is destroyed by battle as my only monster. Do I get a monster?'
asks: {count: monsters, of: B}
ruleset: edison
source: https://edisonrul.ing/cards/m/morphing-jar-2.html
phase: battle
A: {monsters: [Goyo Guardian], deck: [Celtic Guardian]}
B: {monsters: [{card: 'Morphing Jar #2', position: set}], deck: [Mystical Elf]}
play:
  - {attack: Goyo Guardian, target: 'Morphing Jar #2'}
expect: {value: 0, A: {monsters: [], extra: [Goyo Guardian]}, B: {graveyard: ['Morphing Jar #2']}}
---
id: edison-public-morphing-jar-2-2
title: 'Tokens do not count for Morphing Jar #2'
question: 'I control only a token when Morphing Jar #2 is flipped. Do I get a monster?'
asks: {count: monsters, of: B}
ruleset: edison
source: https://edisonrul.ing/cards/m/morphing-jar-2.html
A: {monsters: [{card: 'Morphing Jar #2', position: set}], deck: []}
B: {monsters: [{card: Sheep Token, position: defense}], deck: [Mystical Elf]}
play:
  - {flip_summon: 'Morphing Jar #2'}
expect: {value: 0}
---
id: edison-public-morphing-jar-2-3
title: 'A high-level monster counts for Morphing Jar #2 and goes to the graveyard'
question: 'Morphing Jar #2 turns up a level 6 monster. Where does it go?'
asks: {where: Summoned Skull}
ruleset: edison
source: https://edisonrul.ing/cards/m/morphing-jar-2.html
phase: battle
A: {monsters: [Summoned Skull], deck: []}
B: {monsters: [{card: 'Morphing Jar #2', position: set}]}
play:
  - {attack: Summoned Skull, target: 'Morphing Jar #2'}
expect: {value: graveyard}
---
id: edison-public-morphing-jar-2-4
title: 'Morphing Jar #2 digs for nothing under G.B. Hunter'
question: 'Morphing Jar #2 is flipped while G.B. Hunter is face-up. Is anything summoned?'
asks: {summoned: any, from-play: 1, by: 'Morphing Jar #2'}
ruleset: edison
source: https://edisonrul.ing/cards/m/morphing-jar-2.html
A: {monsters: [{card: 'Morphing Jar #2', position: set}], deck: [Celtic Guardian]}
B: {monsters: [G.B. Hunter], deck: [Mystical Elf]}
play:
  - {flip_summon: 'Morphing Jar #2'}
expect: {answer: no, chains: [['Morphing Jar #2']], B: {monsters: [G.B. Hunter]}}
---
id: edison-public-quickdraw-synchron-1
title: Quickdraw sends nothing when Royal Oppression negates it
question: Royal Oppression negates Quickdraw Synchron. Do I still send a monster?
asks: {to-graveyard: Dandylion}
ruleset: edison
source: https://edisonrul.ing/cards/q/quickdraw-synchron.html
A: {hand: [Quickdraw Synchron, Dandylion]}
B: {spells: [{card: Royal Oppression, position: face-up}]}
play:
  - {activate: Quickdraw Synchron}
  - {activate: Royal Oppression}
expect: {answer: no, A: {hand: [Dandylion]}}
---
id: edison-public-quickdraw-synchron-2
title: Quickdraw works under Macro Cosmos
question: Can I summon Quickdraw Synchron under Macro Cosmos?
asks: {summoned: Quickdraw Synchron}
ruleset: edison
source: https://edisonrul.ing/cards/q/quickdraw-synchron.html
A: {hand: [Quickdraw Synchron, Celtic Guardian]}
B: {spells: [{card: Macro Cosmos, position: face-up}]}
play:
  - {activate: Quickdraw Synchron}
expect: {answer: yes, A: {banished: [Celtic Guardian]}}
---
id: edison-public-quickdraw-synchron-3
title: Quickdraw sends nothing if Rivalry of Warlords is chained
question: I control a Warrior, and Rivalry of Warlords is chained to Quickdraw Synchron. Do I still send a monster?
asks: {to-graveyard: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/q/quickdraw-synchron.html
A: {hand: [Quickdraw Synchron, Gene-Warped Warwolf], monsters: [Celtic Guardian]}
B: {spells: [Rivalry of Warlords]}
play:
  - {activate: Quickdraw Synchron}
  - {activate: Rivalry of Warlords}
expect: {answer: no, A: {hand: [Quickdraw Synchron, Gene-Warped Warwolf]}}
---
id: edison-public-quickdraw-synchron-4
title: Quickdraw stands in for Drill Synchron under Skill Drain
question: Can Quickdraw Synchron make Drill Warrior under Skill Drain?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/q/quickdraw-synchron.html
A: {monsters: [Quickdraw Synchron, Kuriboh], extra: [Drill Warrior]}
B: {spells: [{card: Skill Drain, position: face-up}]}
play:
  - {special_summon: Drill Warrior, cost: [Quickdraw Synchron, Kuriboh]}
expect: {answer: yes}
