# Disputes at the table in Edison (TCG, April 2010), by card.
# The cases are model-labelled from the cited public rulings: no human judge has checked them.
id: edison-public-book-of-life-1
title: Book of Life still banishes when its Zombie is gone
question: D.D. Crow banishes the Zombie that Book of Life targets. Is the other target still banished?
asks: {banished: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/b/book-of-life.html
A: {hand: [Book of Life], graveyard: [Pyramid Turtle]}
B: {hand: [D.D. Crow], graveyard: [Celtic Guardian]}
play:
  - {activate: Book of Life, target: [Pyramid Turtle, Celtic Guardian]}
  - {activate: D.D. Crow, target: Pyramid Turtle}
expect: {answer: yes, A: {monsters: []}}
---
id: edison-public-book-of-life-2
title: Book of Life still revives when the other target is gone
question: My opponent revives the monster that Book of Life would banish. Do I still get my Zombie?
asks: {summoned: Pyramid Turtle}
ruleset: edison
source: https://edisonrul.ing/cards/b/book-of-life.html
A: {hand: [Book of Life], graveyard: [Pyramid Turtle]}
B: {spells: [Call of the Haunted], graveyard: [Celtic Guardian]}
play:
  - {activate: Book of Life, target: [Pyramid Turtle, Celtic Guardian]}
  - {activate: Call of the Haunted, target: Celtic Guardian}
expect: {answer: yes, B: {monsters: [Celtic Guardian]}}
---
id: edison-public-book-of-life-3
title: Book of Life does not revive a target that is no longer a Zombie
question: Zombie World is destroyed in response to Book of Life, which targets a Warwolf. Is it revived?
asks: {summoned: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/b/book-of-life.html
A: {hand: [Book of Life], graveyard: [Gene-Warped Warwolf], spells: [{card: Zombie World, position: face-up}]}
B: {spells: [Mystical Space Typhoon], graveyard: [Celtic Guardian]}
play:
  - {activate: Book of Life, target: [Gene-Warped Warwolf, Celtic Guardian]}
  - {activate: Mystical Space Typhoon, target: Zombie World}
expect: {answer: no, B: {banished: [Celtic Guardian]}}
---
id: edison-public-book-of-life-4
title: Book of Life cannot be activated against Kycoo
question: Can I activate Book of Life while my opponent controls Kycoo?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/book-of-life.html
A: {hand: [Book of Life], graveyard: [Pyramid Turtle]}
B: {monsters: [Kycoo the Ghost Destroyer], graveyard: [Celtic Guardian]}
play:
  - {activate: Book of Life, target: [Pyramid Turtle, Celtic Guardian]}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-card-destruction-1
title: Card Destruction works with no other card in its player's hand
question: Card Destruction is my only card, and my opponent has one. Can I activate it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/card-destruction.html
A: {hand: [Card Destruction]}
B: {hand: [Celtic Guardian]}
play:
  - {activate: Card Destruction}
expect: {answer: yes, B: {graveyard: [Celtic Guardian]}}
---
id: edison-public-card-destruction-2
title: Card Destruction needs a card in some hand
question: Card Destruction is the only card in either hand. Can I activate it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/card-destruction.html
A: {hand: [Card Destruction]}
play:
  - {activate: Card Destruction}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-card-destruction-3
title: Card Destruction can deck the opponent out
question: My opponent has more cards in hand than in the deck. Can I win with Card Destruction?
asks: {wins: A}
ruleset: edison
source: https://edisonrul.ing/cards/c/card-destruction.html
A: {hand: [Card Destruction, Mystical Elf]}
B: {hand: [Celtic Guardian, Gene-Warped Warwolf], deck: 1}
play:
  - {activate: Card Destruction}
expect: {answer: yes}
---
id: edison-public-card-destruction-4
title: Card Destruction cannot deck its own player out
question: I have more other cards in hand than in my deck. Can I activate Card Destruction?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/card-destruction.html
A: {hand: [Card Destruction, Celtic Guardian, Gene-Warped Warwolf], deck: 1}
B: {hand: [Mystical Elf]}
play:
  - {activate: Card Destruction}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-green-gadget-1
title: Green Gadget misses the timing at chain link 2
question: Call of the Haunted revives Green Gadget as chain link 2. Do I search?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/green-gadget.html
A: {hand: [Ookazi], spells: [Call of the Haunted], graveyard: [Green Gadget], deck: [Red Gadget, 10]}
play:
  - {activate: Ookazi}
  - {activate: Call of the Haunted, target: Green Gadget}
  - {activate: Green Gadget}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-green-gadget-2
title: Green Gadget searches in the damage step
question: Giant Rat summons Green Gadget. Do I search?
asks: {to-hand: Red Gadget}
ruleset: edison
source: https://edisonrul.ing/cards/g/green-gadget.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [Giant Rat], deck: [Green Gadget, Red Gadget, 10]}
play:
  - {attack: Gene-Warped Warwolf, target: Giant Rat}
  - {activate: Giant Rat, choose: Green Gadget}
  - {activate: Green Gadget}
expect: {answer: yes}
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
question: Royal Oppression negates Drill Warrior's return. Does it come back later?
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
id: edison-public-infernity-necromancer-1
title: Infernity Necromancer cannot even activate under Skill Drain
question: Can I activate Infernity Necromancer's revival under Skill Drain?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/i/infernity-necromancer.html
A: {monsters: [Infernity Necromancer], graveyard: [Infernity Archfiend]}
B: {spells: [{card: Skill Drain, position: face-up}]}
play:
  - {activate: Infernity Necromancer, effect: revive, target: Infernity Archfiend}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-infernity-necromancer-2
title: Infernity Necromancer revives although a card has come to the hand
question: I draw in response to Infernity Necromancer's effect. Is the target still revived?
asks: {summoned: Infernity Archfiend}
ruleset: edison
source: https://edisonrul.ing/cards/i/infernity-necromancer.html
A: {monsters: [Infernity Necromancer], graveyard: [Infernity Archfiend], spells: [Jar of Greed]}
play:
  - {activate: Infernity Necromancer, effect: revive, target: Infernity Archfiend}
  - {activate: Jar of Greed}
expect: {answer: yes}
---
id: edison-public-magical-hats-1
title: Geartown triggers when it is destroyed as one of the Magical Hats
question: Geartown is destroyed by Magical Hats as the battle phase ends. Do I summon?
asks: {summoned: Ancient Gear Gadjiltron Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/m/magical-hats.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [Mystical Elf], spells: [Magical Hats], deck: [Geartown, Mirror Force, Ancient Gear Gadjiltron Dragon, 10]}
play:
  - {activate: Magical Hats, choose: [Geartown, Mirror Force]}
  - {phase: main2}
  - {activate: Geartown, at: end-step, choose: Ancient Gear Gadjiltron Dragon}
expect: {answer: yes}
---
id: edison-public-magical-hats-2
title: Black Pendant burns when it is beaten as one of the Magical Hats
question: I attack a Black Pendant that Magical Hats summoned. Do I take damage?
asks: {damage: A}
ruleset: edison
source: https://edisonrul.ing/cards/m/magical-hats.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [Mystical Elf], spells: [Magical Hats], deck: [Black Pendant, Mirror Force, 10]}
play:
  - {activate: Magical Hats, choose: [Black Pendant, Mirror Force]}
  - {attack: Gene-Warped Warwolf, target: Black Pendant}
expect: {value: 500}
---
id: edison-public-magical-hats-3
title: Magical Hats works under Rivalry of Warlords
question: Can I activate Magical Hats under Rivalry of Warlords?
asks: {count: monsters, of: B}
ruleset: edison
source: https://edisonrul.ing/cards/m/magical-hats.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [{card: Rivalry of Warlords, position: face-up}]}
B: {monsters: [Mystical Elf], spells: [Magical Hats], deck: [Dimensional Prison, Mirror Force, 10]}
play:
  - {activate: Magical Hats, choose: [Dimensional Prison, Mirror Force]}
expect: {value: 3}
---
id: edison-public-magical-hats-4
title: Magical Hats cannot be activated under a Barrier Statue
question: Can I activate Magical Hats against Barrier Statue of the Inferno?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/magical-hats.html
phase: battle
A: {monsters: [Barrier Statue of the Inferno]}
B: {monsters: [Mystical Elf], spells: [Magical Hats], deck: [Dimensional Prison, Mirror Force, 10]}
play:
  - {activate: Magical Hats, choose: [Dimensional Prison, Mirror Force]}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-swallow-flip-1
title: Swallow Flip negates Armageddon Knight after a special summon
question: Armageddon Knight is revived and activates. Can Swallow Flip negate it?
asks: {negated: Armageddon Knight}
ruleset: edison
source: https://edisonrul.ing/cards/s/swallow-flip.html
A: {spells: [Call of the Haunted], graveyard: [Armageddon Knight], deck: [Sangan, 10]}
B: {spells: [Swallow Flip]}
play:
  - {activate: Call of the Haunted, target: Armageddon Knight}
  - {activate: Armageddon Knight}
  - {activate: Swallow Flip}
expect: {answer: yes}
---
id: edison-public-swallow-flip-2
title: Swallow Flip cannot negate Armageddon Knight after a normal summon
question: Armageddon Knight is normal summoned and activates. Can Swallow Flip negate it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/swallow-flip.html
A: {hand: [Armageddon Knight], deck: [Sangan, 10]}
B: {spells: [Swallow Flip]}
play:
  - {summon: Armageddon Knight}
  - {activate: Armageddon Knight, choose: Sangan}
  - {activate: Swallow Flip}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-swallow-flip-3
title: Swallow Flip cannot negate an ignition effect used with priority
question: Dark Armed Dragon is summoned and uses its effect at once. Can Swallow Flip negate it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/swallow-flip.html
A: {hand: [Dark Armed Dragon], graveyard: [Sangan, Kuriboh, Summoned Skull]}
B: {monsters: [Gene-Warped Warwolf], spells: [Swallow Flip]}
play:
  - {special_summon: Dark Armed Dragon}
  - {activate: Dark Armed Dragon, cost: Sangan, target: Gene-Warped Warwolf, at: summon-response}
  - {activate: Swallow Flip}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-swallow-flip-4
title: Swallow Flip negates another monster's answer to a special summon
question: King Tiger Wanghu triggers on my revived monster. Can Swallow Flip negate it?
asks: {destroyed: King Tiger Wanghu}
ruleset: edison
source: https://edisonrul.ing/cards/s/swallow-flip.html
A: {spells: [Call of the Haunted, Swallow Flip], graveyard: [Celtic Guardian]}
B: {monsters: [King Tiger Wanghu]}
play:
  - {activate: Call of the Haunted, target: Celtic Guardian}
  - {activate: King Tiger Wanghu}
  - {activate: Swallow Flip}
expect: {answer: yes, A: {monsters: [Celtic Guardian]}}
---
id: edison-public-skill-successor-1
title: Skill Successor works from the graveyard in the damage step
question: Can I banish Skill Successor just before damage calculation?
asks: {destroyed: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/s/skill-successor.html
phase: battle
A: {monsters: [Celtic Guardian], graveyard: [Skill Successor]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {attack: Celtic Guardian, target: Gene-Warped Warwolf}
  - {activate: Skill Successor, target: Celtic Guardian, at: before-damage-calculation}
expect: {answer: yes, B: {life: 7800}}
---
id: edison-public-skill-successor-2
title: Skill Successor is too late during damage calculation
question: Can I activate Skill Successor during damage calculation?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/skill-successor.html
phase: battle
A: {monsters: [Celtic Guardian], spells: [Skill Successor]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {attack: Celtic Guardian, target: Gene-Warped Warwolf}
  - {activate: Skill Successor, target: Celtic Guardian, at: damage-calculation}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-exchange-1
title: Exchange needs another card in its player's hand
question: Exchange is my only card. Can I activate it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/e/exchange.html
A: {hand: [Exchange]}
B: {hand: [Celtic Guardian]}
play:
  - {activate: Exchange}
expect: {answer: no, verdict: illegal, stopped_at: 1}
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
question: I chain Disappear to Backup Soldier and banish one target. Do the others go to the hand?
asks: {count: hand, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/d/disappear.html
A: {spells: [Backup Soldier], graveyard: [Celtic Guardian, Mystical Elf, Petit Dragon, Gene-Warped Warwolf, Summoned Skull]}
B: {spells: [Disappear]}
play:
  - {activate: Backup Soldier, target: [Celtic Guardian, Mystical Elf, Petit Dragon]}
  - {activate: Disappear, target: Celtic Guardian}
expect: {value: 2}
