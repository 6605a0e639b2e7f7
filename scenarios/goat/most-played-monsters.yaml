# Goat: the public rulings on its most played monsters.
# The cases are model-labelled from the cited sources. Where a ruling names a little-played card, a like one stands in.
id: goat-ter-one-at-a-time
title: Thousand-Eyes Restrict holds one monster at a time
question: Can Thousand-Eyes Restrict absorb a second monster while it has one?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Thousand-Eyes Restrict)
A: {monsters: [Thousand-Eyes Restrict]}
B: {monsters: [Celtic Guardian, Battle Ox]}
play:
  - {activate: Thousand-Eyes Restrict, target: Celtic Guardian}
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
  - {activate: Thousand-Eyes Restrict, target: Battle Ox}
expect:
  answer: no
  verdict: illegal
  stopped_at: 5
---
id: goat-ter-no-flip-summon
title: No monster can be flip summoned while Thousand-Eyes Restrict is face-up
question: Can I flip summon under Thousand-Eyes Restrict?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Thousand-Eyes Restrict)
A: {monsters: [{card: Magician of Faith, position: set}]}
B: {monsters: [Thousand-Eyes Restrict]}
play:
  - {flip_summon: Magician of Faith}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: goat-ter-effects-turn
title: An effect can still change a position under Thousand-Eyes Restrict
question: What position is Thousand-Eyes Restrict in after Tsukuyomi is used on it?
asks: {position: Thousand-Eyes Restrict}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Thousand-Eyes Restrict)
A: {hand: [Tsukuyomi]}
B: {monsters: [Thousand-Eyes Restrict]}
play:
  - {summon: Tsukuyomi}
  - {activate: Tsukuyomi, target: Thousand-Eyes Restrict}
expect:
  value: set
---
id: goat-ter-two
title: With two Thousand-Eyes Restrict on the field, neither can attack
question: Can my Thousand-Eyes Restrict attack if the opponent has one too?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Thousand-Eyes Restrict)
phase: battle
A: {monsters: [{card: Thousand-Eyes Restrict, id: mine}]}
B: {monsters: [{card: Thousand-Eyes Restrict, id: theirs}]}
play:
  - {attack: mine, target: theirs}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: goat-ter-equip-has-no-effect
title: A Jinzo that Thousand-Eyes Restrict has absorbed stops no traps
question: Can traps be used while Jinzo is equipped to Thousand-Eyes Restrict?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Thousand-Eyes Restrict)
A: {monsters: [Thousand-Eyes Restrict], spells: [Jar of Greed]}
B: {monsters: [Jinzo]}
play:
  - {activate: Thousand-Eyes Restrict, target: Jinzo}
  - resolve
  - {activate: Jar of Greed}
expect:
  answer: yes
  A: {monsters: [{card: Thousand-Eyes Restrict, atk: 2400}]}
---
id: goat-spy-under-necrovalley
title: Gravekeeper's Spy may summon another under Necrovalley
question: How many monsters do I have after Gravekeeper's Spy fetches a Gravekeeper's Spy that will have 1700 ATK?
asks: {count: monsters, of: A}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Gravekeeper's Spy)
A: {monsters: [{card: Gravekeeper's Spy, position: set}], spells: [{card: Necrovalley, position: face-up}], deck: [Gravekeeper's Spy, 10]}
play:
  - {flip_summon: Gravekeeper's Spy}
expect:
  value: 2
---
id: goat-thunder-dragon-banisher
title: Thunder Dragon can be discarded under Banisher of the Light
question: How many cards does Thunder Dragon get me if it is banished instead of going to the graveyard?
asks: {count: hand, of: A}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Thunder Dragon)
A: {hand: [Thunder Dragon], deck: [Thunder Dragon, Thunder Dragon, 10]}
B: {monsters: [Banisher of the Light]}
play:
  - {activate: Thunder Dragon, choose: [Thunder Dragon, Thunder Dragon]}
expect:
  value: 2
  A: {banished: [Thunder Dragon]}
---
id: goat-thunder-dragon-other-discard
title: Thunder Dragon does not search when it is discarded for another card
question: Does Thunder Dragon search if I discard it for Raigeki Break?
asks: {activates: Thunder Dragon}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Thunder Dragon)
A: {hand: [Thunder Dragon], spells: [Raigeki Break], deck: [Thunder Dragon, 10]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Raigeki Break, cost: Thunder Dragon, target: Celtic Guardian}
expect:
  answer: no
---
id: goat-faith-returns-a-spell
title: Magician of Faith returns a spell when it is attacked
question: Where does the spell that Magician of Faith targets end up when she dies in battle?
asks: {where: Pot of Greed}
ruleset: goat
source: https://github.com/junaid1010/goat-rulings/blob/af0e66e/mechanics.html (rule 9)
phase: battle
A: {monsters: [Battle Ox]}
B: {monsters: [{card: Magician of Faith, position: set}], graveyard: [Pot of Greed]}
play:
  - {attack: Battle Ox, target: Magician of Faith}
expect:
  value: hand
---
id: goat-balter-normal-spell
title: Dark Balter the Terrible negates a normal spell in the opponent's turn
question: Can Dark Balter the Terrible negate Pot of Greed on the opponent's turn?
asks: {negated: Pot of Greed}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Dark Balter the Terrible)
A: {hand: [Pot of Greed]}
B: {monsters: [Dark Balter the Terrible]}
play:
  - {activate: Pot of Greed}
  - {activate: Dark Balter the Terrible}
expect:
  answer: yes
  B: {life: 7000}
---
id: goat-balter-not-quick-play
title: Dark Balter the Terrible cannot negate a quick-play spell
question: Can Dark Balter the Terrible negate Book of Moon?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Dark Balter the Terrible)
A: {hand: [Book of Moon]}
B: {monsters: [Dark Balter the Terrible]}
play:
  - {activate: Book of Moon, target: Dark Balter the Terrible}
  - {activate: Dark Balter the Terrible}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: goat-balter-swords-stay
title: Swords of Revealing Light that Dark Balter the Terrible negated stays on the field and stops nothing
question: How much damage does my attack deal after Dark Balter the Terrible negates Swords of Revealing Light?
asks: {damage: A}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Dark Balter the Terrible)
A: {hand: [Swords of Revealing Light]}
B: {monsters: [Dark Balter the Terrible]}
play:
  - {activate: Swords of Revealing Light}
  - {activate: Dark Balter the Terrible}
  - {phase: draw}
  - {phase: battle}
  - {attack: Dark Balter the Terrible}
expect:
  value: 2000
  A: {spells: [Swords of Revealing Light]}
---
id: goat-balter-flip
title: Dark Balter the Terrible negates the flip effect of a monster that it destroys
question: Where is the spell that Magician of Faith would get back if Dark Balter the Terrible destroys it?
asks: {where: Pot of Greed}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Dark Balter the Terrible)
phase: battle
A: {monsters: [Dark Balter the Terrible]}
B: {monsters: [{card: Magician of Faith, position: set}], graveyard: [Pot of Greed]}
play:
  - {attack: Dark Balter the Terrible, target: Magician of Faith}
expect:
  value: graveyard
---
id: goat-balter-sangan
title: Dark Balter the Terrible negates the search of a Sangan that it destroys
question: How many cards does Sangan search if Dark Balter the Terrible destroys it in battle?
asks: {count: hand, of: B}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Dark Balter the Terrible)
phase: battle
A: {monsters: [Dark Balter the Terrible]}
B: {monsters: [Sangan], deck: [Magician of Faith, 10]}
play:
  - {attack: Dark Balter the Terrible, target: Sangan}
expect:
  value: 0
---
id: goat-balter-reaper
title: Dark Balter the Terrible does not destroy Spirit Reaper
question: Does Dark Balter the Terrible get over Spirit Reaper?
asks: {destroyed: Spirit Reaper}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Dark Balter the Terrible)
phase: battle
A: {monsters: [Dark Balter the Terrible]}
B: {monsters: [{card: Spirit Reaper, position: defense}]}
play:
  - {attack: Dark Balter the Terrible, target: Spirit Reaper}
expect:
  answer: no
---
id: goat-balter-serpent
title: A Sinister Serpent that Dark Balter the Terrible destroyed cannot activate
question: Can Sinister Serpent come back after Dark Balter the Terrible destroyed it?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Sinister Serpent)
phase: battle
A: {monsters: [Dark Balter the Terrible]}
B: {monsters: [{card: Sinister Serpent, position: set}]}
play:
  - {attack: Dark Balter the Terrible, target: Sinister Serpent}
  - {phase: standby}
  - {activate: Sinister Serpent}
expect:
  answer: no
  verdict: illegal
  stopped_at: 3
---
id: goat-balter-serpent-negated
title: By the ruling on Dark Balter the Terrible, that Sinister Serpent activates and is negated
question: Where does Sinister Serpent end up if it may be activated to return after Dark Balter the Terrible destroyed it?
asks: {where: Sinister Serpent}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Dark Balter the Terrible)
readings: {negated-serpent: activates}
phase: battle
A: {monsters: [Dark Balter the Terrible]}
B: {monsters: [{card: Sinister Serpent, position: set}]}
play:
  - {attack: Dark Balter the Terrible, target: Sinister Serpent}
  - {phase: standby}
  - {activate: Sinister Serpent}
expect:
  value: graveyard
---
id: goat-dekoichi-counts-late
title: Dekoichi the Battlechanted Locomotive counts Bokoichi as it resolves
question: How many cards does Dekoichi the Battlechanted Locomotive draw if Ring of Destruction takes my Bokoichi in answer?
asks: {count: hand, of: A}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Dekoichi the Battlechanted Locomotive)
A: {monsters: [{card: Dekoichi the Battlechanted Locomotive, position: set}, Bokoichi the Freightening Car]}
B: {spells: [Ring of Destruction]}
play:
  - {flip_summon: Dekoichi the Battlechanted Locomotive}
  - {activate: Dekoichi the Battlechanted Locomotive}
  - {activate: Ring of Destruction, target: Bokoichi the Freightening Car}
expect:
  value: 1
---
id: goat-sorcerer-after-attack
title: Chaos Sorcerer cannot banish after it has attacked
question: Can Chaos Sorcerer attack and then banish in main phase 2?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Chaos Sorcerer)
phase: battle
A: {monsters: [Chaos Sorcerer]}
B: {monsters: [Celtic Guardian, Battle Ox]}
play:
  - {attack: Chaos Sorcerer, target: Celtic Guardian}
  - {phase: main2}
  - {activate: Chaos Sorcerer, target: Battle Ox}
expect:
  answer: no
  verdict: illegal
  stopped_at: 3
---
id: goat-sorcerer-book
title: Book of Moon saves the target of Chaos Sorcerer, which still cannot attack
question: Can Chaos Sorcerer attack after Book of Moon made its effect fail?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Chaos Sorcerer)
A: {monsters: [Chaos Sorcerer]}
B: {monsters: [Celtic Guardian], spells: [Book of Moon]}
play:
  - {activate: Chaos Sorcerer, target: Celtic Guardian}
  - {activate: Book of Moon, target: Celtic Guardian}
  - {phase: battle}
  - {attack: Chaos Sorcerer, target: Celtic Guardian}
expect:
  answer: no
  verdict: illegal
  stopped_at: 4
  B: {monsters: [{card: Celtic Guardian, position: set}]}
---
id: goat-sorcerer-cylinder
title: Chaos Sorcerer cannot banish after its attack was negated
question: Can Chaos Sorcerer use its effect after Magic Cylinder stopped its attack?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Chaos Sorcerer)
phase: battle
A: {monsters: [Chaos Sorcerer]}
B: {monsters: [Celtic Guardian], spells: [Magic Cylinder]}
play:
  - {attack: Chaos Sorcerer, target: Celtic Guardian}
  - {activate: Magic Cylinder}
  - {phase: main2}
  - {activate: Chaos Sorcerer, target: Celtic Guardian}
expect:
  answer: no
  verdict: illegal
  stopped_at: 4
---
id: goat-kycoo-not-the-victim
title: Kycoo the Ghost Destroyer cannot banish the monster that it has just beaten
question: Can Kycoo the Ghost Destroyer banish the monster that it destroyed in that battle?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Kycoo the Ghost Destroyer)
phase: battle
A: {monsters: [Kycoo the Ghost Destroyer]}
B: {monsters: [Celtic Guardian], graveyard: [Battle Ox]}
play:
  - {attack: Kycoo the Ghost Destroyer, target: Celtic Guardian}
  - {activate: Kycoo the Ghost Destroyer, target: Celtic Guardian}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: goat-kycoo-field-banish
title: Kycoo the Ghost Destroyer does not stop cards from being banished from the field
question: Where does the monster end up if the opponent uses Nobleman of Crossout while I have Kycoo the Ghost Destroyer?
asks: {where: Celtic Guardian}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Kycoo the Ghost Destroyer)
A: {hand: [Nobleman of Crossout]}
B: {monsters: [Kycoo the Ghost Destroyer, {card: Celtic Guardian, position: set}]}
play:
  - {activate: Nobleman of Crossout, target: Celtic Guardian}
expect:
  value: banished
---
id: goat-senshi-targeting-spell
title: Ryu Senshi negates a spell that targets it
question: How many monsters do I have left after Snatch Steal tries to take my Ryu Senshi?
asks: {count: monsters, of: B}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Ryu Senshi)
A: {hand: [Snatch Steal]}
B: {monsters: [Ryu Senshi]}
play:
  - {activate: Snatch Steal, target: Ryu Senshi}
expect:
  value: 1
  A: {graveyard: [Snatch Steal]}
---
id: goat-senshi-smashing
title: Ryu Senshi does not negate Smashing Ground
question: Does Smashing Ground destroy Ryu Senshi?
asks: {destroyed: Ryu Senshi}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Ryu Senshi)
A: {hand: [Smashing Ground]}
B: {monsters: [Ryu Senshi]}
play:
  - {activate: Smashing Ground}
expect:
  answer: yes
---
id: goat-senshi-not-continuous
title: Ryu Senshi cannot negate a continuous trap
question: Can Ryu Senshi negate Call of the Haunted?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Ryu Senshi)
A: {spells: [Call of the Haunted], graveyard: [Celtic Guardian]}
B: {monsters: [Ryu Senshi]}
play:
  - {activate: Call of the Haunted, target: Celtic Guardian}
  - {activate: Ryu Senshi}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: goat-gatling-itself
title: Gatling Dragon must destroy itself if there are too few other monsters
question: Does Gatling Dragon destroy itself on two heads with one other monster?
asks: {destroyed: Gatling Dragon}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Gatling Dragon)
A: {monsters: [Gatling Dragon]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Gatling Dragon, toss: [heads, heads, tails]}
expect:
  answer: yes
  B: {monsters: []}
---
id: goat-gatling-my-body
title: My Body as a Shield cannot answer Gatling Dragon
question: Can My Body as a Shield negate Gatling Dragon?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Gatling Dragon)
A: {monsters: [Gatling Dragon]}
B: {monsters: [Celtic Guardian], spells: [My Body as a Shield]}
play:
  - {activate: Gatling Dragon, toss: [tails, tails, tails]}
  - {activate: My Body as a Shield}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: goat-breaker-ring-on-counter
title: Ring of Destruction chained to the placing of the counter deals 1600
question: How much does Ring of Destruction deal if I chain it to Breaker the Magical Warrior getting its counter?
asks: {damage: A}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Breaker the Magical Warrior)
A: {hand: [Breaker the Magical Warrior]}
B: {spells: [Ring of Destruction]}
play:
  - {summon: Breaker the Magical Warrior}
  - {activate: Breaker the Magical Warrior}
  - {activate: Ring of Destruction, target: Breaker the Magical Warrior}
expect:
  value: 1600
---
id: goat-breaker-flip-summon
title: Breaker the Magical Warrior gets no counter when it is flip summoned
question: How many counters does Breaker the Magical Warrior get on a flip summon?
asks: {counters: Breaker the Magical Warrior}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Breaker the Magical Warrior)
A: {monsters: [{card: Breaker the Magical Warrior, position: set}]}
play:
  - {flip_summon: Breaker the Magical Warrior}
expect:
  value: 0
---
id: goat-breaker-bottomless
title: Bottomless Trap Hole chained to the placing of the counter banishes Breaker the Magical Warrior unused
question: Where does Breaker the Magical Warrior end up if Bottomless Trap Hole is chained before it can break something?
asks: {where: Breaker the Magical Warrior}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Breaker the Magical Warrior)
A: {hand: [Breaker the Magical Warrior]}
B: {spells: [Bottomless Trap Hole, Mirror Force]}
play:
  - {summon: Breaker the Magical Warrior}
  - {activate: Breaker the Magical Warrior}
  - {activate: Bottomless Trap Hole}
expect:
  value: banished
  B: {spells: [Mirror Force]}
---
id: goat-bls-itself
title: Black Luster Soldier - Envoy of the Beginning may banish itself
question: Where does Black Luster Soldier - Envoy of the Beginning end up if it targets itself?
asks: {where: Black Luster Soldier - Envoy of the Beginning}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Black Luster Soldier - Envoy of the Beginning)
A: {monsters: [Black Luster Soldier - Envoy of the Beginning]}
play:
  - {activate: Black Luster Soldier - Envoy of the Beginning, target: Black Luster Soldier - Envoy of the Beginning}
expect:
  value: banished
---
id: goat-bls-two-at-most
title: Black Luster Soldier - Envoy of the Beginning gets no third attack
question: Can Black Luster Soldier - Envoy of the Beginning attack a third time after destroying two monsters?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Black Luster Soldier - Envoy of the Beginning)
phase: battle
A: {monsters: [Black Luster Soldier - Envoy of the Beginning]}
B: {monsters: [Celtic Guardian, Battle Ox]}
play:
  - {attack: Black Luster Soldier - Envoy of the Beginning, target: Celtic Guardian}
  - {activate: Black Luster Soldier - Envoy of the Beginning}
  - {attack: Black Luster Soldier - Envoy of the Beginning, target: Battle Ox}
  - {attack: Black Luster Soldier - Envoy of the Beginning}
expect:
  answer: no
  verdict: illegal
  stopped_at: 4
---
id: goat-bls-in-a-row
title: No other attack may come between the two of Black Luster Soldier - Envoy of the Beginning
question: Can another monster attack between the two attacks of Black Luster Soldier - Envoy of the Beginning?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Black Luster Soldier - Envoy of the Beginning)
phase: battle
A: {monsters: [Black Luster Soldier - Envoy of the Beginning, Battle Ox]}
B: {monsters: [Celtic Guardian]}
play:
  - {attack: Black Luster Soldier - Envoy of the Beginning, target: Celtic Guardian}
  - {activate: Black Luster Soldier - Envoy of the Beginning}
  - {attack: Battle Ox}
  - {attack: Black Luster Soldier - Envoy of the Beginning}
expect:
  answer: no
  verdict: illegal
  stopped_at: 4
---
id: goat-bls-skill-drain
title: Black Luster Soldier - Envoy of the Beginning cannot attack after Skill Drain negated its banishing
question: Can Black Luster Soldier - Envoy of the Beginning attack if Skill Drain was chained to its effect?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Black Luster Soldier - Envoy of the Beginning)
A: {monsters: [Black Luster Soldier - Envoy of the Beginning]}
B: {monsters: [Celtic Guardian], spells: [Skill Drain]}
play:
  - {activate: Black Luster Soldier - Envoy of the Beginning, target: Celtic Guardian}
  - {activate: Skill Drain}
  - {phase: battle}
  - {attack: Black Luster Soldier - Envoy of the Beginning, target: Celtic Guardian}
expect:
  answer: no
  verdict: illegal
  stopped_at: 4
---
id: goat-bls-reset
title: Black Luster Soldier - Envoy of the Beginning may banish again after it is turned face-down and up
question: How many cards does Black Luster Soldier - Envoy of the Beginning banish if I use it twice in a turn with Tsukuyomi?
asks: {count: banished, of: B}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Black Luster Soldier - Envoy of the Beginning)
A: {monsters: [Black Luster Soldier - Envoy of the Beginning], hand: [Tsukuyomi]}
B: {monsters: [Celtic Guardian, Battle Ox]}
play:
  - {activate: Black Luster Soldier - Envoy of the Beginning, target: Celtic Guardian}
  - {summon: Tsukuyomi}
  - {activate: Tsukuyomi, target: Black Luster Soldier - Envoy of the Beginning}
  - {flip_summon: Black Luster Soldier - Envoy of the Beginning}
  - {activate: Black Luster Soldier - Envoy of the Beginning, target: Battle Ox}
expect:
  value: 2
---
id: goat-virus-absent-type
title: Tribe-Infecting Virus cannot declare a type that is not face-up
question: Can Tribe-Infecting Virus name a type that nobody has, just to discard?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Tribe-Infecting Virus)
A: {monsters: [Tribe-Infecting Virus], hand: [Sinister Serpent]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Tribe-Infecting Virus, cost: Sinister Serpent, choose: Dragon}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: goat-virus-twice
title: Tribe-Infecting Virus may be used as often as it can be paid for
question: How many of the opponent's two monsters are left if Tribe-Infecting Virus is used twice in a turn?
asks: {count: monsters, of: B}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Tribe-Infecting Virus)
A: {monsters: [Tribe-Infecting Virus], hand: [Sinister Serpent, Thunder Dragon]}
B: {monsters: [Celtic Guardian, Gemini Elf]}
play:
  - {activate: Tribe-Infecting Virus, cost: Sinister Serpent, choose: Warrior}
  - resolve
  - {activate: Tribe-Infecting Virus, cost: Thunder Dragon, choose: Spellcaster}
expect:
  value: 0
---
id: goat-dark-blade-targets
title: Dark Blade the Dragon Knight targets up to three monsters in the graveyard
question: How many monsters can Dark Blade the Dragon Knight banish?
asks: {count: banished, of: B}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Dark Blade the Dragon Knight)
phase: battle
A: {monsters: [Dark Blade the Dragon Knight]}
B: {graveyard: [Celtic Guardian, Battle Ox, Gemini Elf, Sangan]}
play:
  - {attack: Dark Blade the Dragon Knight}
  - {activate: Dark Blade the Dragon Knight, target: [Celtic Guardian, Battle Ox, Sangan]}
expect:
  value: 3
---
id: goat-skull-dragon-sakuretsu
title: Fiend Skull Dragon negates Sakuretsu Armor
question: Does Sakuretsu Armor destroy Fiend Skull Dragon?
asks: {destroyed: Fiend Skull Dragon}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Fiend Skull Dragon)
phase: battle
A: {monsters: [Fiend Skull Dragon]}
B: {spells: [Sakuretsu Armor]}
play:
  - {attack: Fiend Skull Dragon}
  - {activate: Sakuretsu Armor}
expect:
  answer: no
  B: {life: 6000}
---
id: goat-skull-dragon-mirror-force
title: Mirror Force destroys Fiend Skull Dragon
question: Does Mirror Force work on Fiend Skull Dragon?
asks: {destroyed: Fiend Skull Dragon}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Fiend Skull Dragon)
phase: battle
A: {monsters: [Fiend Skull Dragon]}
B: {spells: [Mirror Force]}
play:
  - {attack: Fiend Skull Dragon}
  - {activate: Mirror Force}
expect:
  answer: yes
---
id: goat-skull-dragon-call
title: Fiend Skull Dragon outlives the Call of the Haunted that revives it
question: Where does Fiend Skull Dragon end up if Call of the Haunted brings it back?
asks: {where: Fiend Skull Dragon}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Fiend Skull Dragon)
A: {spells: [Call of the Haunted], graveyard: [Fiend Skull Dragon]}
play:
  - {activate: Call of the Haunted, target: Fiend Skull Dragon}
expect:
  value: monsters
  A: {graveyard: [Call of the Haunted]}
---
id: goat-skull-dragon-gone
title: A flip effect resolves if Fiend Skull Dragon is destroyed in its chain
question: Where does the spell that Magician of Faith targets end up if I destroy Fiend Skull Dragon in answer, before it is negated?
asks: {where: Pot of Greed}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Fiend Skull Dragon)
A: {monsters: [{card: Magician of Faith, position: set}], hand: [Offerings to the Doomed], graveyard: [Pot of Greed]}
B: {monsters: [Fiend Skull Dragon]}
play:
  - {flip_summon: Magician of Faith}
  - {activate: Magician of Faith, target: Pot of Greed}
  - {activate: Offerings to the Doomed, target: Fiend Skull Dragon}
expect:
  value: hand
---
id: goat-nightmare-direct
title: Reaper on the Nightmare attacks directly past a monster, and takes a card
question: Can Reaper on the Nightmare attack directly and make me discard?
asks: {discards: B}
ruleset: goat
source: The card's text
phase: battle
A: {monsters: [Reaper on the Nightmare]}
B: {monsters: [Gemini Elf], hand: [Celtic Guardian]}
play:
  - {attack: Reaper on the Nightmare}
expect:
  answer: yes
  B: {life: 7200}
---
id: goat-blade-knight-alone
title: Blade Knight negates a flip effect when it is its player's only monster
question: Where does the spell that Magician of Faith targets end up if a lone Blade Knight destroys her?
asks: {where: Pot of Greed}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Blade Knight)
phase: battle
A: {monsters: [Blade Knight]}
B: {monsters: [{card: Magician of Faith, position: set}], graveyard: [Pot of Greed]}
play:
  - {attack: Blade Knight, target: Magician of Faith}
expect:
  value: graveyard
---
id: goat-blade-knight-with-set
title: Blade Knight negates nothing beside a set monster
question: Where does the spell that Magician of Faith targets end up if Blade Knight destroys her and I also have a face-down monster?
asks: {where: Pot of Greed}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Blade Knight)
phase: battle
A: {monsters: [Blade Knight, {card: Celtic Guardian, position: set}]}
B: {monsters: [{card: Magician of Faith, position: set}], graveyard: [Pot of Greed]}
play:
  - {attack: Blade Knight, target: Magician of Faith}
expect:
  value: hand
---
id: goat-last-warrior-set
title: Monsters may be set under The Last Warrior from Another Planet
question: Can I set a monster under The Last Warrior from Another Planet?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (The Last Warrior from Another Planet)
A: {hand: [Magician of Faith]}
B: {monsters: [The Last Warrior from Another Planet]}
play:
  - {set: Magician of Faith}
expect:
  answer: yes
---
id: goat-last-warrior-scapegoat
title: Scapegoat cannot be activated under The Last Warrior from Another Planet
question: Can I use Scapegoat under The Last Warrior from Another Planet?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (The Last Warrior from Another Planet)
A: {hand: [Scapegoat]}
B: {monsters: [The Last Warrior from Another Planet]}
play:
  - {activate: Scapegoat}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: goat-last-warrior-shallow-grave
title: The Shallow Grave cannot be activated under The Last Warrior from Another Planet
question: Can I summon face-down with The Shallow Grave under The Last Warrior from Another Planet?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (The Last Warrior from Another Planet)
A: {hand: [The Shallow Grave], graveyard: [Magician of Faith]}
B: {monsters: [The Last Warrior from Another Planet], graveyard: [Celtic Guardian]}
play:
  - {activate: The Shallow Grave, target: [Magician of Faith, Celtic Guardian]}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: goat-tsukuyomi-itself
title: Tsukuyomi must turn itself face-down if it is alone
question: What position does Tsukuyomi end in when there is no other monster to flip but itself?
asks: {position: Tsukuyomi}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Tsukuyomi)
A: {hand: [Tsukuyomi]}
play:
  - {summon: Tsukuyomi}
expect:
  value: set
---
id: goat-tsukuyomi-beaten
title: A Tsukuyomi that has lost its battle cannot target itself
question: Can Tsukuyomi flip itself down to survive an attack?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Tsukuyomi)
phase: battle
A: {monsters: [Battle Ox]}
B: {monsters: [{card: Tsukuyomi, position: set}]}
play:
  - {attack: Battle Ox, target: Tsukuyomi}
  - {activate: Tsukuyomi, target: Tsukuyomi}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: goat-dragun-de-fusion
title: De-Fusion cannot target King Dragun
question: Can the opponent use De-Fusion on King Dragun?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (King Dragun)
A: {hand: [De-Fusion]}
B: {monsters: [King Dragun]}
play:
  - {activate: De-Fusion, target: King Dragun}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: goat-dragun-divine-wrath
title: Divine Wrath destroys King Dragun
question: Can Divine Wrath be used on King Dragun?
asks: {destroyed: King Dragun}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (King Dragun)
A: {monsters: [King Dragun], hand: [Luster Dragon]}
B: {hand: [Celtic Guardian], spells: [Divine Wrath]}
play:
  - {activate: King Dragun}
  - {activate: Divine Wrath, cost: Celtic Guardian}
expect:
  answer: yes
---
id: goat-sangan-summon-negated
title: Sangan does not search when its summon is negated
question: Does Sangan search if Solemn Judgment negates its summon?
asks: {activates: Sangan}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Sangan)
A: {hand: [Sangan], deck: [Magician of Faith, 10]}
B: {spells: [Solemn Judgment]}
play:
  - {summon: Sangan}
  - {activate: Solemn Judgment}
expect:
  answer: no
---
id: goat-sangan-discarded
title: Sangan does not search when it is discarded
question: Does Sangan search if Delinquent Duo discards it?
asks: {activates: Sangan}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Sangan)
A: {hand: [Delinquent Duo]}
B: {hand: [Sangan], deck: [Magician of Faith, 10]}
play:
  - {activate: Delinquent Duo}
expect:
  answer: no
  B: {graveyard: [Sangan]}
---
id: goat-sangan-stolen
title: A stolen Sangan searches for its owner
question: How many cards does its owner search when the Sangan that I took is destroyed?
asks: {count: hand, of: B}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Sangan)
phase: battle
A: {monsters: [{card: Sangan, owner: B}], deck: [Magician of Faith, 10]}
B: {monsters: [Battle Ox], deck: [Magician of Faith, 10]}
play:
  - {attack: Sangan, target: Battle Ox}
expect:
  value: 1
  A: {hand: []}
---
id: goat-sangan-finds-nothing
title: Sangan activates with nothing to find
question: Does Sangan activate if my deck has no target?
asks: {activates: Sangan}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Sangan)
A: {hand: [Smashing Ground]}
B: {monsters: [Sangan]}
play:
  - {activate: Smashing Ground}
expect:
  answer: yes
  B: {hand: []}
---
id: goat-ojama-king-face-down
title: The zones of Ojama King are free again once it is face-down
question: Can I use Scapegoat after Book of Moon turns Ojama King face-down?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Ojama King)
A: {hand: [Metamorphosis], monsters: [Summoned Skull], extra: [Ojama King]}
B: {spells: [Book of Moon, Scapegoat]}
play:
  - {activate: Metamorphosis, cost: Summoned Skull, choose: [Ojama King, 3]}
  - resolve
  - {activate: Book of Moon, target: Ojama King}
  - resolve
  - {activate: Scapegoat}
expect:
  answer: yes
---
id: goat-zombyra-not-direct
title: Zombyra the Dark cannot attack directly
question: Can Zombyra the Dark attack directly?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Zombyra the Dark)
phase: battle
A: {monsters: [Zombyra the Dark]}
play:
  - {attack: Zombyra the Dark}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: goat-zombyra-reset
title: Zombyra the Dark has 2100 ATK again after it has been face-down
question: What is the ATK of Zombyra the Dark after Book of Moon resets it?
asks: {atk: Zombyra the Dark}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Zombyra the Dark)
phase: battle
A: {monsters: [Zombyra the Dark], hand: [Book of Moon, Book of Taiyou]}
B: {monsters: [Celtic Guardian]}
play:
  - {attack: Zombyra the Dark, target: Celtic Guardian}
  - {phase: main2}
  - {activate: Book of Moon, target: Zombyra the Dark}
  - resolve
  - {activate: Book of Taiyou, target: Zombyra the Dark}
expect:
  value: 2100
---
id: goat-assailant-as-cost
title: Night Assailant triggers when it is discarded as a cost
question: Where does the flip monster end up when I discard Night Assailant for Tribe-Infecting Virus?
asks: {where: Magician of Faith}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Night Assailant)
A: {monsters: [Tribe-Infecting Virus], hand: [Night Assailant], graveyard: [Magician of Faith]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Tribe-Infecting Virus, cost: Night Assailant, choose: Warrior}
expect:
  value: hand
  chains: [[Tribe-Infecting Virus], [Night Assailant]]
---
id: goat-assailant-pair
title: Two Night Assailant that are discarded together return each other
question: How many come back when two Night Assailant are discarded for Graceful Charity?
asks: {count: hand, of: A, card: Night Assailant}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Night Assailant)
A: {hand: [Graceful Charity, Night Assailant, Night Assailant]}
play:
  - {activate: Graceful Charity, choose: [Night Assailant, Night Assailant]}
expect:
  value: 2
---
id: goat-assailant-necrovalley
title: Night Assailant returns nothing under Necrovalley
question: Where does the flip monster end up that Night Assailant would get back under Necrovalley?
asks: {where: Magician of Faith}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Night Assailant)
A: {monsters: [Tribe-Infecting Virus], hand: [Night Assailant], graveyard: [Magician of Faith]}
B: {monsters: [Celtic Guardian], spells: [{card: Necrovalley, position: face-up}]}
play:
  - {activate: Tribe-Infecting Virus, cost: Night Assailant, choose: Warrior}
expect:
  value: graveyard
---
id: goat-mobius-one-left
title: Mobius the Frost Monarch destroys the target that is left
question: Does Mobius the Frost Monarch still destroy one card if the other target is gone?
asks: {destroyed: Mirror Force}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Mobius the Frost Monarch)
A: {hand: [Mobius the Frost Monarch], monsters: [Celtic Guardian]}
B: {spells: [Mirror Force, Sakuretsu Armor, Mystical Space Typhoon]}
play:
  - {summon: Mobius the Frost Monarch, tribute: Celtic Guardian}
  - {activate: Mobius the Frost Monarch, target: [Mirror Force, Sakuretsu Armor]}
  - {activate: Mystical Space Typhoon, target: Sakuretsu Armor}
expect:
  answer: yes
---
id: goat-mobius-level-limit
title: Level Limit - Area B turns Mobius the Frost Monarch before Mobius the Frost Monarch destroys it
question: What position does Mobius the Frost Monarch end in if it destroys Level Limit - Area B?
asks: {position: Mobius the Frost Monarch}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Mobius the Frost Monarch)
A: {hand: [Mobius the Frost Monarch], monsters: [Magician of Faith]}
B: {spells: [{card: Level Limit - Area B, position: face-up}]}
play:
  - {summon: Mobius the Frost Monarch, tribute: Magician of Faith}
  - {activate: Mobius the Frost Monarch, target: Level Limit - Area B}
expect:
  value: defense
  B: {spells: []}
---
id: goat-serpent-same-standby
title: Sinister Serpent returns in the standby phase in which it is destroyed
question: Where does Sinister Serpent end up if it dies in my standby phase and I have it come back at once?
asks: {where: Sinister Serpent}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Sinister Serpent)
phase: standby
A: {monsters: [Sinister Serpent]}
B: {spells: [Ring of Destruction]}
play:
  - {activate: Ring of Destruction, target: Sinister Serpent}
  - resolve
  - {activate: Sinister Serpent}
expect:
  value: hand
---
id: goat-serpent-necrovalley
title: Necrovalley does not stop Sinister Serpent
question: Where does Sinister Serpent end up if I try to return it under Necrovalley?
asks: {where: Sinister Serpent}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Sinister Serpent)
phase: standby
A: {graveyard: [Sinister Serpent]}
B: {spells: [{card: Necrovalley, position: face-up}]}
play:
  - {activate: Sinister Serpent}
expect:
  value: hand
---
id: goat-serpent-optional
title: Sinister Serpent may be left in the graveyard
question: Where does Sinister Serpent stay if I choose not to take it back?
asks: {where: Sinister Serpent}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Sinister Serpent)
phase: draw
A: {graveyard: [Sinister Serpent]}
play:
  - {phase: main}
expect:
  value: graveyard
---
id: goat-asura-recruited
title: Asura Priest may attack the monster that Giant Rat summons
question: Can Asura Priest attack what Giant Rat brings out?
asks: {destroyed: Exiled Force}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Asura Priest)
phase: battle
A: {monsters: [Asura Priest]}
B: {monsters: [Giant Rat], deck: [Exiled Force, 10]}
play:
  - {attack: Asura Priest, target: Giant Rat}
  - {activate: Giant Rat, choose: Exiled Force}
  - {attack: Asura Priest, target: Exiled Force}
expect:
  answer: yes
---
id: goat-asura-once-each
title: Asura Priest attacks each monster only once
question: Can Asura Priest attack Spirit Reaper again and again?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Asura Priest)
phase: battle
A: {monsters: [Asura Priest]}
B: {monsters: [Spirit Reaper]}
play:
  - {attack: Asura Priest, target: Spirit Reaper}
  - {attack: Asura Priest, target: Spirit Reaper}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: goat-asura-not-direct-after
title: Asura Priest cannot attack directly after it has attacked a monster
question: Can Asura Priest clear the field and then attack directly?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Asura Priest)
phase: battle
A: {monsters: [Asura Priest]}
B: {monsters: [Celtic Guardian]}
play:
  - {attack: Asura Priest, target: Celtic Guardian}
  - {attack: Asura Priest}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: goat-asura-face-down
title: Asura Priest stays if it is face-down in the end phase
question: Where is Asura Priest after Book of Moon, once it would return to the hand?
asks: {where: Asura Priest}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Asura Priest)
A: {hand: [Asura Priest, Book of Moon]}
play:
  - {summon: Asura Priest}
  - {activate: Book of Moon, target: Asura Priest}
  - {phase: draw}
expect:
  value: monsters
---
id: goat-lady-against-lady
title: Of two D.D. Warrior Lady, the turn player's is link 1
question: How many of my cards are banished when my D.D. Warrior Lady attacks D.D. Warrior Lady?
asks: {count: banished, of: A}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (D.D. Warrior Lady)
phase: battle
A: {monsters: [D.D. Warrior Lady]}
B: {monsters: [D.D. Warrior Lady]}
play:
  - {attack: D.D. Warrior Lady, target: D.D. Warrior Lady}
  - {activate: D.D. Warrior Lady, by: A}
  - {activate: D.D. Warrior Lady, by: B}
expect:
  value: 1
  chains: [[D.D. Warrior Lady, D.D. Warrior Lady]]
  B: {banished: [D.D. Warrior Lady]}
---
id: goat-lady-balter
title: D.D. Warrior Lady does not banish a Dark Balter the Terrible that destroys it
question: Where does Dark Balter the Terrible end up if D.D. Warrior Lady tries to banish it?
asks: {where: Dark Balter the Terrible}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (D.D. Warrior Lady)
phase: battle
A: {monsters: [Dark Balter the Terrible]}
B: {monsters: [D.D. Warrior Lady]}
play:
  - {attack: Dark Balter the Terrible, target: D.D. Warrior Lady}
  - {activate: D.D. Warrior Lady}
expect:
  value: monsters
---
id: goat-lady-skill-drain
title: Skill Drain negates D.D. Warrior Lady
question: Where does the monster end up that D.D. Warrior Lady tries to banish under Skill Drain?
asks: {where: Gemini Elf}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (D.D. Warrior Lady)
phase: battle
A: {monsters: [Gemini Elf], spells: [{card: Skill Drain, position: face-up}]}
B: {monsters: [D.D. Warrior Lady]}
play:
  - {attack: Gemini Elf, target: D.D. Warrior Lady}
  - {activate: D.D. Warrior Lady}
expect:
  value: monsters
---
id: goat-cipher-soldier
title: Cipher Soldier gains 2000 ATK against a Warrior
question: How much ATK has Kinetic Soldier against Black Luster Soldier - Envoy of the Beginning?
asks: {battles-with: Cipher Soldier}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Kinetic Soldier)
phase: battle
A: {monsters: [Cipher Soldier]}
B: {monsters: [Black Luster Soldier - Envoy of the Beginning]}
play:
  - {attack: Cipher Soldier, target: Black Luster Soldier - Envoy of the Beginning}
expect:
  value: 3350
  B: {life: 7650}
---
id: goat-wanghu-exiled-force
title: King Tiger Wanghu destroys Exiled Force before it can be tributed
question: Can Exiled Force use priority against King Tiger Wanghu?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (King Tiger Wanghu)
A: {hand: [Exiled Force]}
B: {monsters: [King Tiger Wanghu]}
play:
  - {summon: Exiled Force}
  - {activate: Exiled Force, target: King Tiger Wanghu}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: goat-wanghu-tsukuyomi
title: Tsukuyomi is link 1 and King Tiger Wanghu link 2, so both work
question: What happens when Tsukuyomi is summoned into King Tiger Wanghu?
asks: order
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (King Tiger Wanghu)
A: {hand: [Tsukuyomi]}
B: {monsters: [King Tiger Wanghu]}
play:
  - {summon: Tsukuyomi}
  - {activate: Tsukuyomi, target: King Tiger Wanghu}
expect:
  value: [Tsukuyomi, King Tiger Wanghu]
  A: {graveyard: [Tsukuyomi]}
  B: {monsters: [{card: King Tiger Wanghu, position: set}]}
---
id: goat-wanghu-tokens
title: King Tiger Wanghu destroys Sheep Tokens
question: How many tokens of Scapegoat does King Tiger Wanghu leave alive?
asks: {count: monsters, of: A}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (King Tiger Wanghu)
A: {hand: [Scapegoat]}
B: {monsters: [King Tiger Wanghu]}
play:
  - {activate: Scapegoat}
expect:
  value: 0
---
id: goat-wanghu-flip-summon
title: King Tiger Wanghu spares a monster that is flip summoned
question: Does King Tiger Wanghu destroy a flip summoned monster?
asks: {destroyed: Celtic Guardian}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (King Tiger Wanghu)
A: {monsters: [{card: Celtic Guardian, position: set}]}
B: {monsters: [King Tiger Wanghu]}
play:
  - {flip_summon: Celtic Guardian}
expect:
  answer: no
---
id: goat-wanghu-panda
title: King Tiger Wanghu spares a Gyaku-Gire Panda that arrives above 1400 ATK
question: Does King Tiger Wanghu destroy Gyaku-Gire Panda if the opponent has two monsters?
asks: {destroyed: Gyaku-Gire Panda}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (King Tiger Wanghu)
A: {hand: [Gyaku-Gire Panda]}
B: {monsters: [King Tiger Wanghu, Battle Ox]}
play:
  - {summon: Gyaku-Gire Panda}
expect:
  answer: no
