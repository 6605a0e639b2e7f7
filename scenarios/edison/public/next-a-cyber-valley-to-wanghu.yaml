# Disputes at the table in Edison (TCG, April 2010), by card.
# The cases are model-labelled from the cited public rulings: no human judge has checked them.
id: edison-public-cyber-valley-1
title: Cyber Valley ends the battle phase under Skill Drain
question: Cyber Valley is attacked under Skill Drain. Do I still draw?
asks: {draws: B}
ruleset: edison
source: https://edisonrul.ing/cards/c/cyber-valley.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [{card: Skill Drain, position: face-up}]}
B: {monsters: [Cyber Valley]}
play:
  - {attack: Gene-Warped Warwolf, target: Cyber Valley}
  - {activate: Cyber Valley, effect: defend}
expect: {answer: yes, B: {life: 8000, banished: [Cyber Valley]}}
---
id: edison-public-cyber-valley-2
title: Cyber Valley draws two with a token
question: Can Cyber Valley banish itself and a Sheep Token to draw?
asks: {draws: A}
ruleset: edison
source: https://edisonrul.ing/cards/c/cyber-valley.html
A: {monsters: [Cyber Valley, {card: Sheep Token, position: defense}], deck: [Celtic Guardian, Gene-Warped Warwolf, 10]}
play:
  - {activate: Cyber Valley, effect: draw, target: [Sheep Token, Cyber Valley]}
expect: {answer: yes, A: {monsters: [], hand: [Celtic Guardian, Gene-Warped Warwolf]}}
---
id: edison-public-cyber-valley-3
title: Cyber Valley still draws when it is itself turned face-down
question: Book of Moon sets Cyber Valley in response to its draw effect. Do I draw?
asks: {draws: A}
ruleset: edison
source: https://edisonrul.ing/cards/c/cyber-valley.html
A: {monsters: [Cyber Valley, Celtic Guardian]}
B: {spells: [Book of Moon]}
play:
  - {activate: Cyber Valley, effect: draw, target: [Celtic Guardian, Cyber Valley]}
  - {activate: Book of Moon, target: Cyber Valley}
expect: {answer: yes, A: {banished: [Cyber Valley, Celtic Guardian]}}
---
id: edison-public-cyber-valley-4
title: Cyber Valley does nothing when its partner is turned face-down
question: Book of Moon sets the other target of Cyber Valley. Do I draw?
asks: {draws: A}
ruleset: edison
source: https://edisonrul.ing/cards/c/cyber-valley.html
A: {monsters: [Cyber Valley, Celtic Guardian]}
B: {spells: [Book of Moon]}
play:
  - {activate: Cyber Valley, effect: draw, target: [Celtic Guardian, Cyber Valley]}
  - {activate: Book of Moon, target: Celtic Guardian}
expect: {answer: no, A: {monsters: [Cyber Valley, {card: Celtic Guardian, position: set}]}}
---
id: edison-public-cyber-valley-5
title: Cyber Valley's partner stays if the Valley is destroyed in response
question: Raigeki Break destroys Cyber Valley in response to its draw effect. Is the other monster banished?
asks: {banished: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/c/cyber-valley.html
A: {monsters: [Cyber Valley, Celtic Guardian]}
B: {spells: [Raigeki Break], hand: [Gene-Warped Warwolf]}
play:
  - {activate: Cyber Valley, effect: draw, target: [Celtic Guardian, Cyber Valley]}
  - {activate: Raigeki Break, cost: Gene-Warped Warwolf, target: Cyber Valley}
expect: {answer: no, A: {monsters: [Celtic Guardian], hand: []}}
---
id: edison-public-cyber-valley-6
title: Cyber Valley cannot draw under Imperial Iron Wall
question: Can I activate Cyber Valley's draw effect under Imperial Iron Wall?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/cyber-valley.html
A: {monsters: [Cyber Valley, Celtic Guardian]}
B: {spells: [{card: Imperial Iron Wall, position: face-up}]}
play:
  - {activate: Cyber Valley, effect: draw, target: [Celtic Guardian, Cyber Valley]}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-barrel-behind-the-door-1
title: Barrel Behind the Door gives all of Ring of Destruction's damage to the opponent
question: I chain Barrel Behind the Door to Ring of Destruction on a Warwolf. How much does the opponent take?
asks: {damage: A}
ruleset: edison
source: https://edisonrul.ing/cards/b/barrel-behind-the-door.html
A: {spells: [Ring of Destruction]}
B: {monsters: [Gene-Warped Warwolf], spells: [Barrel Behind the Door]}
play:
  - {activate: Ring of Destruction, target: Gene-Warped Warwolf}
  - {activate: Barrel Behind the Door}
expect: {value: 4000, B: {life: 8000}}
---
id: edison-public-barrel-behind-the-door-2
title: Barrel Behind the Door turns Magic Cylinder round, and the attack stays negated
question: I chain Barrel Behind the Door to Magic Cylinder. How much does the opponent take?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/b/barrel-behind-the-door.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [Barrel Behind the Door]}
B: {spells: [Magic Cylinder]}
play:
  - {attack: Gene-Warped Warwolf}
  - {activate: Magic Cylinder}
  - {activate: Barrel Behind the Door}
expect: {value: 2000, A: {life: 8000}}
---
id: edison-public-barrel-behind-the-door-3
title: Barrel Behind the Door cannot answer Wave-Motion Cannon
question: Can Barrel Behind the Door be chained to the damage of Wave-Motion Cannon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/barrel-behind-the-door.html
A: {hand: [Wave-Motion Cannon]}
B: {spells: [Barrel Behind the Door]}
play:
  - {activate: Wave-Motion Cannon}
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
  - {activate: Wave-Motion Cannon}
  - {activate: Barrel Behind the Door}
expect: {answer: no, verdict: illegal, stopped_at: 6}
---
id: edison-public-barrel-behind-the-door-5
title: Barrel Behind the Door answers Ceasefire if an effect monster is face-up
question: Sangan is face-up. Can Barrel Behind the Door be chained to Ceasefire?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/barrel-behind-the-door.html
A: {spells: [Ceasefire], monsters: [Sangan]}
B: {spells: [Barrel Behind the Door]}
play:
  - {activate: Ceasefire}
  - {activate: Barrel Behind the Door}
expect: {answer: yes, A: {life: 7500}, B: {life: 8000}}
---
id: edison-public-barrel-behind-the-door-6
title: Barrel Behind the Door works in the damage step
question: I attack a set Princess of Tsurugi. Can I turn its damage back with Barrel Behind the Door?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/barrel-behind-the-door.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [Barrel Behind the Door, Mirror Force]}
B: {monsters: [{card: Princess of Tsurugi, position: set}]}
play:
  - {attack: Gene-Warped Warwolf, target: Princess of Tsurugi}
  - {activate: Barrel Behind the Door}
expect: {answer: yes, A: {life: 8000}}
---
id: edison-public-barrel-behind-the-door-7
title: Barrel Behind the Door cannot answer another Barrel Behind the Door
question: My opponent turns my Ookazi round with Barrel Behind the Door. Can I turn it back with my own?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/barrel-behind-the-door.html
A: {hand: [Ookazi], spells: [{card: Barrel Behind the Door, id: mine}]}
B: {spells: [{card: Barrel Behind the Door, id: theirs}]}
play:
  - {activate: Ookazi}
  - {activate: theirs}
  - {activate: mine}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-barrel-behind-the-door-9
title: Barrel Behind the Door cannot answer Black Pendant
question: Can Barrel Behind the Door be chained to Black Pendant's damage?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/barrel-behind-the-door.html
A: {monsters: [Celtic Guardian], spells: [{card: Black Pendant, position: face-up, attached_to: Celtic Guardian}], hand: [Mystical Space Typhoon]}
B: {spells: [Barrel Behind the Door]}
play:
  - {activate: Mystical Space Typhoon, target: Black Pendant}
  - {activate: Black Pendant}
  - {activate: Barrel Behind the Door}
expect: {answer: no, verdict: illegal, stopped_at: 3}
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
question: Destiny HERO - Diamond Dude reveals Burst Stream of Destruction. Do I need a Blue-Eyes to use it?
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
id: edison-public-mirror-of-oaths-1
title: Mirror of Oaths cannot be used in the damage step
question: Mystic Tomato summons from the deck. Can I activate Mirror of Oaths?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/mirror-of-oaths.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [Mirror of Oaths]}
B: {monsters: [Mystic Tomato], deck: [Sangan, 10]}
play:
  - {attack: Gene-Warped Warwolf, target: Mystic Tomato}
  - {activate: Mystic Tomato, choose: Sangan}
  - {activate: Mirror of Oaths}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-mirror-of-oaths-2
title: Mirror of Oaths does not answer a synchro summon
question: Can Mirror of Oaths destroy a monster summoned from the extra deck?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/mirror-of-oaths.html
A: {monsters: [Plaguespreader Zombie, Summoned Skull], extra: [Stardust Dragon]}
B: {spells: [Mirror of Oaths]}
play:
  - {special_summon: Stardust Dragon, cost: [Plaguespreader Zombie, Summoned Skull]}
  - {activate: Mirror of Oaths}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-mirror-of-oaths-3
title: Mirror of Oaths draws one card for two monsters
question: Mirror of Oaths destroys both of Rescue Cat's monsters. How many cards do I draw?
asks: {count: hand, of: B}
ruleset: edison
source: https://edisonrul.ing/cards/m/mirror-of-oaths.html
A: {monsters: [Rescue Cat], deck: [X-Saber Airbellum, X-Saber Airbellum, 10]}
B: {spells: [Mirror of Oaths]}
play:
  - {activate: Rescue Cat, choose: [X-Saber Airbellum, X-Saber Airbellum]}
  - {activate: Mirror of Oaths}
expect: {value: 1, A: {monsters: []}}
---
id: edison-public-mirror-of-oaths-4
title: Mirror of Oaths draws nothing if the monster is already gone
question: The summoned monster is returned to the hand in response to Mirror of Oaths. Do I draw?
asks: {draws: B}
ruleset: edison
source: https://edisonrul.ing/cards/m/mirror-of-oaths.html
A: {hand: [Emergency Teleport], spells: [Compulsory Evacuation Device], deck: [Krebons, 10]}
B: {spells: [Mirror of Oaths]}
play:
  - {activate: Emergency Teleport, choose: Krebons}
  - {activate: Mirror of Oaths}
  - {activate: Compulsory Evacuation Device, target: Krebons}
expect: {answer: no}
---
id: edison-public-snipe-hunter-1
title: Stardust Dragon cannot answer Snipe Hunter
question: Can Stardust Dragon negate Snipe Hunter?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/snipe-hunter.html
A: {monsters: [Snipe Hunter], hand: [Celtic Guardian]}
B: {monsters: [Stardust Dragon]}
play:
  - {activate: Snipe Hunter, cost: Celtic Guardian, target: Stardust Dragon, die: 3}
  - {activate: Stardust Dragon}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-snipe-hunter-2
title: My Body as a Shield cannot answer Snipe Hunter
question: Can My Body as a Shield negate Snipe Hunter?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/snipe-hunter.html
A: {monsters: [Snipe Hunter], hand: [Celtic Guardian]}
B: {monsters: [Gene-Warped Warwolf], spells: [My Body as a Shield]}
play:
  - {activate: Snipe Hunter, cost: Celtic Guardian, target: Gene-Warped Warwolf, die: 3}
  - {activate: My Body as a Shield}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-gravekeepers-assailant-1
title: Assailant needs Necrovalley only on activation
question: Necrovalley is destroyed in response to Gravekeeper's Assailant. Is the monster still turned?
asks: {turned: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/g/gravekeepers-assailant.html
phase: battle
A: {monsters: [Gravekeeper's Assailant], spells: [{card: Necrovalley, position: face-up}]}
B: {monsters: [Gene-Warped Warwolf], spells: [Mystical Space Typhoon]}
play:
  - {attack: Gravekeeper's Assailant, target: Gene-Warped Warwolf}
  - {activate: Gravekeeper's Assailant, target: Gene-Warped Warwolf}
  - {activate: Mystical Space Typhoon, target: Necrovalley}
expect: {answer: yes, B: {graveyard: [Mystical Space Typhoon, Gene-Warped Warwolf]}}
---
id: edison-public-gravekeepers-assailant-3
title: Assailant does not turn a target that has been set
question: Book of Moon sets the target of Gravekeeper's Assailant. Is it turned to attack position?
asks: {position: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/g/gravekeepers-assailant.html
phase: battle
A: {monsters: [Gravekeeper's Assailant], spells: [{card: Necrovalley, position: face-up}]}
B: {monsters: [Gene-Warped Warwolf, Celtic Guardian], spells: [Book of Moon]}
play:
  - {attack: Gravekeeper's Assailant, target: Celtic Guardian}
  - {activate: Gravekeeper's Assailant, target: Gene-Warped Warwolf}
  - {activate: Book of Moon, target: Gene-Warped Warwolf}
expect: {value: set}
---
id: edison-public-king-tiger-wanghu-1
title: Wanghu destroys Exiled Force before it can be used
question: I summon Exiled Force against King Tiger Wanghu. Can I use priority to tribute it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/k/king-tiger-wanghu.html
A: {hand: [Exiled Force]}
B: {monsters: [King Tiger Wanghu]}
play:
  - {summon: Exiled Force}
  - {activate: Exiled Force, target: King Tiger Wanghu}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-king-tiger-wanghu-2
title: Wanghu checks ATK as it resolves
question: I chain Rush Recklessly to King Tiger Wanghu's effect. Is my Celtic Guardian destroyed?
asks: {destroyed: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/k/king-tiger-wanghu.html
A: {hand: [Celtic Guardian], spells: [Rush Recklessly]}
B: {monsters: [King Tiger Wanghu]}
play:
  - {summon: Celtic Guardian}
  - {activate: King Tiger Wanghu}
  - {activate: Rush Recklessly, target: Celtic Guardian}
expect: {answer: no}
---
id: edison-public-king-tiger-wanghu-3
title: Pulling the Rug negates Wanghu after a normal summon
question: Can Pulling the Rug negate King Tiger Wanghu when I normal summon?
asks: {negated: King Tiger Wanghu}
ruleset: edison
source: https://edisonrul.ing/cards/k/king-tiger-wanghu.html
A: {hand: [Celtic Guardian], spells: [Pulling the Rug]}
B: {monsters: [King Tiger Wanghu]}
play:
  - {summon: Celtic Guardian}
  - {activate: King Tiger Wanghu}
  - {activate: Pulling the Rug}
expect: {answer: yes, A: {monsters: [Celtic Guardian]}, B: {graveyard: [King Tiger Wanghu]}}
---
id: edison-public-king-tiger-wanghu-5
title: Wanghu destroys a small monster that is summoned together with it
question: Return from the Different Dimension brings back King Tiger Wanghu and Celtic Guardian. Is the Guardian destroyed?
asks: {destroyed: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/k/king-tiger-wanghu.html
A: {spells: [Return from the Different Dimension], banished: [King Tiger Wanghu, Celtic Guardian]}
play:
  - {activate: Return from the Different Dimension, choose: [King Tiger Wanghu, Celtic Guardian]}
expect: {answer: yes}
---
id: edison-public-king-tiger-wanghu-6
title: Wanghu triggers once for all the Sheep Tokens
question: I play Scapegoat against King Tiger Wanghu. How many tokens are left?
asks: {count: monsters, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/k/king-tiger-wanghu.html
A: {hand: [Scapegoat]}
B: {monsters: [King Tiger Wanghu]}
play:
  - {activate: Scapegoat}
expect: {value: 0, chains: [[Scapegoat], [King Tiger Wanghu]]}
---
id: edison-public-king-tiger-wanghu-7
title: Wanghu triggers on a monster that Hamster summons face-down
question: Super-Nimble Mega Hamster summons Ryko face-down against King Tiger Wanghu. Is Ryko destroyed?
asks: {destroyed: 'Ryko, Lightsworn Hunter'}
ruleset: edison
source: https://edisonrul.ing/cards/k/king-tiger-wanghu.html
A: {monsters: [{card: Super-Nimble Mega Hamster, position: set}], deck: ['Ryko, Lightsworn Hunter', 10]}
B: {monsters: [King Tiger Wanghu]}
play:
  - {flip_summon: Super-Nimble Mega Hamster}
  - {activate: Super-Nimble Mega Hamster, choose: 'Ryko, Lightsworn Hunter'}
expect: {answer: no, chains: [[Super-Nimble Mega Hamster], [King Tiger Wanghu]]}
