# Monsters that many decks play, in Edison (TCG, April 2010).
# The cases are model-labelled from the cited public rulings: no human judge and no engine has checked them.
# Where a ruling names a card outside the pool, a pool card with the same kind of effect stands in for it.
id: edison-dark-grepher-1
title: Dark Grepher discards one DARK monster to send another from the deck
question: Is Dark Grepher's discard a cost?
asks: {discarded: Kozaky, by: cost}
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-grepher.html
phase: main
A: {monsters: [Dark Grepher], hand: [Kozaky], deck: [Plaguespreader Zombie, 10]}
B: {}
play:
- {activate: Dark Grepher, cost: Kozaky, choose: Plaguespreader Zombie}
expect:
  answer: yes
  verdict: legal
  chains: [[Dark Grepher]]
  A: {hand: [], graveyard: [Kozaky, Plaguespreader Zombie], deck: 10}
---
id: edison-dark-grepher-2
title: Dark Grepher may summon itself under Macro Cosmos
question: May I discard for Dark Grepher's summon while Macro Cosmos applies?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/dark-grepher.html
phase: main
A: {hand: [Dark Grepher, Summoned Skull]}
B: {spells: [{card: Macro Cosmos, position: face-up}]}
play:
- {special_summon: Dark Grepher, cost: Summoned Skull}
expect:
  answer: yes
  verdict: legal
  chains: []
  A: {monsters: [Dark Grepher], graveyard: [], banished: [Summoned Skull]}
---
id: edison-armageddon-knight-1
title: Armageddon Knight triggers on a special summon at link 1
question: Does Armageddon Knight work when Call of the Haunted revives it?
asks: {works: Armageddon Knight}
ruleset: edison
source: https://edisonrul.ing/cards/a/armageddon-knight.html
phase: main
A: {spells: [Call of the Haunted], graveyard: [Armageddon Knight], deck: [Plaguespreader Zombie, 10]}
B: {}
play:
- {activate: Call of the Haunted, target: Armageddon Knight}
- {activate: Armageddon Knight, choose: Plaguespreader Zombie}
expect:
  answer: yes
  verdict: legal
  chains: [[Call of the Haunted], [Armageddon Knight]]
  A: {monsters: [Armageddon Knight], graveyard: [Plaguespreader Zombie]}
---
id: edison-armageddon-knight-2
title: Armageddon Knight revived at link 2 misses the timing
question: I chain Call of the Haunted on Armageddon Knight to a spell. May it send a monster?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/armageddon-knight.html
turn: B
phase: main
A: {spells: [Call of the Haunted], graveyard: [Armageddon Knight], deck: [Plaguespreader Zombie, 10]}
B: {hand: [Upstart Goblin]}
play:
- {activate: Upstart Goblin}
- {activate: Call of the Haunted, target: Armageddon Knight}
- {activate: Armageddon Knight, choose: Plaguespreader Zombie}
expect:
  answer: no
  verdict: illegal
  stopped_at: 3
---
id: edison-armageddon-knight-3
title: Armageddon Knight cannot be normal summoned under Consecrated Light
question: May I normal summon a DARK monster while Consecrated Light is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/consecrated-light.html
phase: main
A: {hand: [Armageddon Knight]}
B: {monsters: [Consecrated Light]}
play:
- {summon: Armageddon Knight}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: edison-plaguespreader-zombie-1
title: Plaguespreader Zombie is banished when it leaves after its own revival
question: I revive Plaguespreader Zombie and tune with it. Where does it go?
asks: {where: Plaguespreader Zombie}
ruleset: edison
source: https://edisonrul.ing/cards/p/plaguespreader-zombie.html
phase: main
A: {monsters: [Gene-Warped Warwolf], hand: [Celtic Guardian], graveyard: [Plaguespreader Zombie], extra: [Goyo Guardian]}
B: {}
play:
- {activate: Plaguespreader Zombie, cost: Celtic Guardian}
- {special_summon: Goyo Guardian, cost: [Plaguespreader Zombie, Gene-Warped Warwolf]}
expect:
  value: banished
  verdict: legal
  chains: [[Plaguespreader Zombie]]
  A: {monsters: [Goyo Guardian], graveyard: [Gene-Warped Warwolf], banished: [Plaguespreader Zombie], deck: 21}
---
id: edison-plaguespreader-zombie-2
title: Book of Moon ends Plaguespreader Zombie's banishment
question: The revived Plaguespreader Zombie was turned face-down. Is it still banished when it leaves?
asks: {banished: Plaguespreader Zombie}
ruleset: edison
source: https://edisonrul.ing/cards/p/plaguespreader-zombie.html
phase: main
A: {hand: [Celtic Guardian, Summoned Skull, Book of Moon], graveyard: [Plaguespreader Zombie]}
B: {}
play:
- {activate: Plaguespreader Zombie, cost: Celtic Guardian}
- resolve
- {activate: Book of Moon, target: Plaguespreader Zombie}
- {summon: Summoned Skull, tribute: Plaguespreader Zombie}
expect:
  answer: no
  verdict: legal
  chains: [[Plaguespreader Zombie], [Book of Moon]]
  A: {monsters: [Summoned Skull], graveyard: [Book of Moon, Plaguespreader Zombie], banished: []}
---
id: edison-plaguespreader-zombie-3
title: Caius deals no damage for a Plaguespreader Zombie that revived itself
question: Caius banishes a self-revived Plaguespreader Zombie. Is there 1000 damage?
asks: {damaged: A}
ruleset: edison
source: https://edisonrul.ing/cards/p/plaguespreader-zombie.html
phase: main
A: {hand: [Celtic Guardian], graveyard: [Plaguespreader Zombie]}
B: {monsters: [Gene-Warped Warwolf], hand: [Caius the Shadow Monarch]}
play:
- {activate: Plaguespreader Zombie, cost: Celtic Guardian}
- {phase: main}
- {summon: Caius the Shadow Monarch, tribute: Gene-Warped Warwolf}
- {activate: Caius the Shadow Monarch, target: Plaguespreader Zombie}
expect:
  answer: no
  verdict: legal
  chains: [[Plaguespreader Zombie], [Caius the Shadow Monarch]]
  A: {life: 8000, monsters: [], banished: [Plaguespreader Zombie]}
---
id: edison-chaos-sorcerer-1
title: Chaos Sorcerer banishes with priority before Bottomless Trap Hole takes it
question: May Chaos Sorcerer use its effect before Bottomless Trap Hole?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/chaos-sorcerer.html
phase: main
A: {hand: [Chaos Sorcerer], graveyard: [Mystical Elf, Kozaky]}
B: {monsters: [Gene-Warped Warwolf], spells: [Bottomless Trap Hole]}
play:
- {special_summon: Chaos Sorcerer, cost: [Mystical Elf, Kozaky]}
- {activate: Chaos Sorcerer, target: Gene-Warped Warwolf, at: summon-response}
- {activate: Bottomless Trap Hole}
expect:
  answer: yes
  verdict: legal
  chains: [[Chaos Sorcerer, Bottomless Trap Hole]]
  A: {monsters: [], banished: [Mystical Elf, Kozaky, Chaos Sorcerer]}
  B: {banished: [Gene-Warped Warwolf]}
---
id: edison-chaos-sorcerer-2
title: Chaos Sorcerer cannot attack after its effect, even if nothing was banished
question: Book of Moon saved the target of Chaos Sorcerer's effect. May Chaos Sorcerer attack in that turn?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/chaos-sorcerer.html
phase: main
A: {monsters: [Chaos Sorcerer]}
B: {monsters: [Gene-Warped Warwolf], spells: [Book of Moon]}
play:
- {activate: Chaos Sorcerer, target: Gene-Warped Warwolf}
- {activate: Book of Moon, target: Gene-Warped Warwolf}
- {phase: battle}
- {attack: Chaos Sorcerer, target: Gene-Warped Warwolf}
expect:
  answer: no
  verdict: illegal
  stopped_at: 4
  B: {monsters: [{card: Gene-Warped Warwolf, position: set}]}
---
id: edison-rescue-cat-1
title: The monsters from Rescue Cat keep their effects
question: Are the effects of the Beasts from Rescue Cat negated?
asks: {negated: any}
ruleset: edison
source: https://edisonrul.ing/cards/r/rescue-cat.html
phase: main
A: {monsters: [Rescue Cat], deck: [X-Saber Airbellum, 'Ryko, Lightsworn Hunter', 10]}
B: {hand: [Celtic Guardian]}
play:
- {activate: Rescue Cat, choose: [X-Saber Airbellum, 'Ryko, Lightsworn Hunter']}
- {phase: battle}
- {attack: X-Saber Airbellum}
expect:
  answer: no
  verdict: legal
  chains: [[Rescue Cat], [X-Saber Airbellum]]
  B: {life: 6400, hand: [], graveyard: [Celtic Guardian]}
---
id: edison-rescue-cat-2
title: A monster from Rescue Cat that is turned face-down survives the end phase
question: Does Book of Moon save a Beast from Rescue Cat's destruction?
asks: {not: {destroyed: Ryko}}
ruleset: edison
source: https://edisonrul.ing/cards/r/rescue-cat.html
phase: main
A: {monsters: [Rescue Cat], hand: [Book of Moon], deck: [X-Saber Airbellum, 'Ryko, Lightsworn Hunter', 10]}
B: {}
play:
- {activate: Rescue Cat, choose: [X-Saber Airbellum, 'Ryko, Lightsworn Hunter']}
- resolve
- {activate: Book of Moon, target: 'Ryko, Lightsworn Hunter'}
- {phase: draw}
expect:
  answer: yes
  verdict: legal
  chains: [[Rescue Cat], [Book of Moon]]
  A: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}], graveyard: [Rescue Cat, Book of Moon, X-Saber Airbellum]}
---
id: edison-rescue-cat-3
title: Rescue Cat cannot pay its cost under Macro Cosmos
question: May Rescue Cat be used while Macro Cosmos applies?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/r/rescue-cat.html
phase: main
A: {monsters: [Rescue Cat], deck: [X-Saber Airbellum, 'Ryko, Lightsworn Hunter', 10]}
B: {spells: [{card: Macro Cosmos, position: face-up}]}
play:
- {activate: Rescue Cat, choose: [X-Saber Airbellum, 'Ryko, Lightsworn Hunter']}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: edison-thestalos-the-firestorm-monarch-1
title: Thestalos deals 100 for each level of the discarded monster
question: How much damage does Thestalos deal for a level 6 monster?
asks: {damage: B, by: Thestalos}
ruleset: edison
source: https://edisonrul.ing/cards/t/thestalos-the-firestorm-monarch.html
phase: main
A: {monsters: [Celtic Guardian], hand: [Thestalos the Firestorm Monarch]}
B: {hand: [Summoned Skull]}
play:
- {summon: Thestalos the Firestorm Monarch, tribute: Celtic Guardian}
expect:
  value: 600
  verdict: legal
  chains: [[Thestalos the Firestorm Monarch]]
  B: {life: 7400, hand: [], graveyard: [Summoned Skull]}
---
id: edison-thestalos-the-firestorm-monarch-2
title: Thestalos deals no damage when the discard is banished
question: Banisher of the Light banishes the discarded monster. Does Thestalos deal damage?
asks: {damaged: B}
ruleset: edison
source: https://edisonrul.ing/cards/t/thestalos-the-firestorm-monarch.html
note: From the older rulings. The revised page does not take up the point.
phase: main
A: {monsters: [Celtic Guardian], hand: [Thestalos the Firestorm Monarch]}
B: {monsters: [Banisher of the Light], hand: [Summoned Skull]}
play:
- {summon: Thestalos the Firestorm Monarch, tribute: Celtic Guardian}
expect:
  answer: no
  verdict: legal
  chains: [[Thestalos the Firestorm Monarch]]
  B: {life: 8000, hand: [], banished: [Summoned Skull]}
