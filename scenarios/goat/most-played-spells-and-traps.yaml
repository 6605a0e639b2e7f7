# Goat: the public rulings on its most played spells and traps.
# The cases are model-labelled from the cited sources. Where a ruling names a little-played card, a like one stands in.
id: goat-crossout-sangan
title: A Sangan that Nobleman of Crossout banishes does not search
question: Does Sangan search after Nobleman of Crossout?
asks: {activates: Sangan}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Nobleman of Crossout)
A: {hand: [Nobleman of Crossout]}
B: {monsters: [{card: Sangan, position: set}], deck: [Magician of Faith, 10]}
play:
  - {activate: Nobleman of Crossout, target: Sangan}
expect:
  answer: no
  B: {banished: [Sangan]}
---
id: goat-crossout-field-copy
title: Nobleman of Crossout leaves another copy on the field
question: How many monsters are left if Nobleman of Crossout takes a Magician of Faith beside a second set Magician of Faith?
asks: {count: monsters, of: B}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Nobleman of Crossout)
A: {hand: [Nobleman of Crossout]}
B: {monsters: [{card: Magician of Faith, id: first, position: set}, {card: Magician of Faith, position: set}]}
play:
  - {activate: Nobleman of Crossout, target: first}
expect:
  value: 1
---
id: goat-sakuretsu-book
title: Book of Moon saves an attacker from Sakuretsu Armor
question: Is my monster still destroyed if I chain Book of Moon to Sakuretsu Armor to save it?
asks: {destroyed: Battle Ox}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Sakuretsu Armor)
phase: battle
A: {monsters: [Battle Ox], hand: [Book of Moon]}
B: {spells: [Sakuretsu Armor]}
play:
  - {attack: Battle Ox}
  - {activate: Sakuretsu Armor}
  - {activate: Book of Moon, target: Battle Ox}
expect:
  answer: no
---
id: goat-dustshoot-chained
title: Trap Dustshoot works though the hand falls below four in its chain
question: Where does the monster picked for Trap Dustshoot end up if they chain a quick-play from a hand of four?
asks: {where: Celtic Guardian}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Trap Dustshoot)
A: {hand: [Mystical Space Typhoon, Celtic Guardian, Pot of Greed, Heavy Storm]}
B: {spells: [Trap Dustshoot, Mirror Force]}
play:
  - {activate: Trap Dustshoot, choose: Celtic Guardian}
  - {activate: Mystical Space Typhoon, target: Mirror Force}
expect:
  value: deck
---
id: goat-solemn-not-by-effect
title: Solemn Judgment cannot negate a summon that an effect makes
question: Can Solemn Judgment negate the monster that Metamorphosis summons, after Metamorphosis resolves?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Solemn Judgment)
A: {hand: [Metamorphosis], monsters: [Magician of Faith], extra: [Thousand-Eyes Restrict]}
B: {spells: [Solemn Judgment]}
play:
  - {activate: Metamorphosis, cost: Magician of Faith}
  - resolve
  - {activate: Solemn Judgment}
expect:
  answer: no
  verdict: illegal
  stopped_at: 3
---
id: goat-solemn-not-revived
title: A Chaos Sorcerer whose summon Solemn Judgment negated cannot be revived
question: Can Premature Burial bring back a Chaos Sorcerer that was hit by Solemn Judgment?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Solemn Judgment)
A: {hand: [Chaos Sorcerer, Premature Burial], graveyard: [Magician of Faith, Sangan]}
B: {spells: [Solemn Judgment]}
play:
  - {special_summon: Chaos Sorcerer, cost: [Magician of Faith, Sangan]}
  - {activate: Solemn Judgment}
  - resolve
  - {activate: Premature Burial, target: Chaos Sorcerer}
expect:
  answer: no
  verdict: illegal
  stopped_at: 4
---
id: goat-solemn-rounds-up
title: Half of an odd number of life points is rounded up
question: What is my life after Solemn Judgment at 125?
asks: {life: B}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Solemn Judgment)
A: {hand: [Pot of Greed]}
B: {life: 125, spells: [Solemn Judgment]}
play:
  - {activate: Pot of Greed}
  - {activate: Solemn Judgment}
expect:
  value: 63
---
id: goat-book-on-target
title: Book of Moon on the attack's target causes no replay
question: Is there a replay if I use Book of Moon on my attacked monster?
asks: {replays: Battle Ox}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Book of Moon)
phase: battle
A: {monsters: [Battle Ox]}
B: {monsters: [Celtic Guardian], spells: [Book of Moon]}
play:
  - {attack: Battle Ox, target: Celtic Guardian}
  - {activate: Book of Moon, target: Celtic Guardian}
expect:
  answer: no
  B: {life: 8000, graveyard: [Book of Moon, Celtic Guardian]}
---
id: goat-book-on-attacker
title: An attacker that Book of Moon turned face-down cannot be flip summoned in that turn
question: Can I flip summon in main phase 2 after Book of Moon stopped my attack?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Book of Moon)
phase: battle
A: {monsters: [Battle Ox]}
B: {spells: [Book of Moon]}
play:
  - {attack: Battle Ox}
  - {activate: Book of Moon, target: Battle Ox}
  - {phase: main2}
  - {flip_summon: Battle Ox}
expect:
  answer: no
  verdict: illegal
  stopped_at: 4
---
id: goat-book-on-ring
title: Book of Moon makes Ring of Destruction do nothing
question: How much damage does Ring of Destruction deal if Book of Moon is chained to it?
asks: {damage: A}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Book of Moon)
A: {monsters: [Battle Ox], hand: [Book of Moon]}
B: {spells: [Ring of Destruction]}
play:
  - {activate: Ring of Destruction, target: Battle Ox}
  - {activate: Book of Moon, target: Battle Ox}
expect:
  value: 0
  A: {monsters: [{card: Battle Ox, position: set}]}
---
id: goat-book-on-bottomless
title: Book of Moon saves a monster from Bottomless Trap Hole
question: Where does my monster end up if I chain Book of Moon to Bottomless Trap Hole?
asks: {where: Battle Ox}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Book of Moon)
A: {hand: [Battle Ox, Book of Moon]}
B: {spells: [Bottomless Trap Hole]}
play:
  - {summon: Battle Ox}
  - {activate: Bottomless Trap Hole}
  - {activate: Book of Moon, target: Battle Ox}
expect:
  value: monsters
---
id: goat-book-on-flip-effect
title: A flip effect resolves though Book of Moon is chained to it
question: Where does the spell end up when Magician of Faith resolves after being turned face-down in answer?
asks: {where: Pot of Greed}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Book of Moon)
A: {monsters: [{card: Magician of Faith, position: set}], hand: [Book of Moon], graveyard: [Pot of Greed]}
play:
  - {flip_summon: Magician of Faith}
  - {activate: Magician of Faith, target: Pot of Greed}
  - {activate: Book of Moon, target: Magician of Faith}
expect:
  value: hand
---
id: goat-book-on-token
title: Book of Moon cannot target a token
question: Can I use Book of Moon on a Sheep Token?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Book of Moon)
A: {hand: [Book of Moon]}
B: {monsters: [Sheep Token]}
play:
  - {activate: Book of Moon, target: Sheep Token}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: goat-book-on-call
title: A monster that Book of Moon turned face-down outlives its Call of the Haunted
question: Is my monster destroyed with Call of the Haunted after Book of Moon?
asks: {destroyed: Battle Ox}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Book of Moon)
A: {spells: [Call of the Haunted], hand: [Book of Moon, Mystical Space Typhoon], graveyard: [Battle Ox]}
play:
  - {activate: Call of the Haunted, target: Battle Ox}
  - resolve
  - {activate: Book of Moon, target: Battle Ox}
  - resolve
  - {activate: Mystical Space Typhoon, target: Call of the Haunted}
expect:
  answer: no
---
id: goat-mind-control-no-tribute
title: A monster under Mind Control cannot be tributed for Metamorphosis
question: Can I use Metamorphosis on a monster that I took with Mind Control?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Mind Control)
A: {hand: [Mind Control, Metamorphosis], extra: [Thousand-Eyes Restrict]}
B: {monsters: [Magician of Faith]}
play:
  - {activate: Mind Control, target: Magician of Faith}
  - resolve
  - {activate: Metamorphosis, cost: Magician of Faith}
expect:
  answer: no
  verdict: illegal
  stopped_at: 3
---
id: goat-mind-control-face-down
title: A monster under Mind Control goes back though it was turned face-down
question: How many monsters does my opponent have next turn if I turn the monster from Mind Control face-down to keep it?
asks: {count: monsters, of: B}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Mind Control)
A: {hand: [Mind Control, Book of Moon]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Mind Control, target: Celtic Guardian}
  - resolve
  - {activate: Book of Moon, target: Celtic Guardian}
  - {phase: draw}
expect:
  value: 1
---
id: goat-tornado-no-set
title: Dust Tornado sets nothing if its target is already gone
question: Where does the card that I would set with Dust Tornado end up if its target was destroyed first?
asks: {where: Mirror Force}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Dust Tornado)
A: {hand: [Mirror Force], spells: [Dust Tornado]}
B: {spells: [Sakuretsu Armor, Mystical Space Typhoon]}
play:
  - {activate: Dust Tornado, target: Sakuretsu Armor, choose: Mirror Force}
  - {activate: Mystical Space Typhoon, target: Sakuretsu Armor}
expect:
  value: hand
---
id: goat-tornado-into-storm
title: A card that Dust Tornado sets in a chain to Heavy Storm is destroyed too
question: Does Heavy Storm hit the card that I set with a chained Dust Tornado?
asks: {destroyed: Mirror Force}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Dust Tornado)
A: {hand: [Heavy Storm], spells: [Sakuretsu Armor]}
B: {hand: [Mirror Force], spells: [Dust Tornado]}
play:
  - {activate: Heavy Storm}
  - {activate: Dust Tornado, target: Sakuretsu Armor, choose: Mirror Force}
expect:
  answer: yes
---
id: goat-charity-exodia
title: Exodia does not win in the middle of Graceful Charity
question: Do I win if Graceful Charity draws my last two pieces and I must discard them?
asks: {wins: A}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Graceful Charity)
A: {hand: [Graceful Charity, Exodia the Forbidden One, Left Arm of the Forbidden One, Right Arm of the Forbidden One], deck: [Left Leg of the Forbidden One, Right Leg of the Forbidden One, Celtic Guardian, 10]}
play:
  - {activate: Graceful Charity, choose: [Celtic Guardian, Left Leg of the Forbidden One]}
expect:
  answer: no
---
id: goat-charity-appropriate
title: Appropriate cannot be activated after Graceful Charity
question: Can Appropriate be flipped after the opponent's Graceful Charity?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Graceful Charity)
A: {hand: [Graceful Charity], deck: [Celtic Guardian, Celtic Guardian, Celtic Guardian, 10]}
B: {spells: [Appropriate]}
play:
  - {activate: Graceful Charity}
  - resolve
  - {activate: Appropriate}
expect:
  answer: no
  verdict: illegal
  stopped_at: 3
---
id: goat-pot-draws-two
title: Pot of Greed draws two cards
question: How many cards do I have after Pot of Greed?
asks: {count: hand, of: A}
ruleset: goat
source: The card's text
A: {hand: [Pot of Greed]}
play:
  - {activate: Pot of Greed}
expect:
  value: 2
---
id: goat-goblin-gives-life
title: Upstart Goblin draws a card and gives the opponent 1000 life points
question: How much life has the opponent after Upstart Goblin?
asks: {life: B}
ruleset: goat
source: The card's text
A: {hand: [Upstart Goblin]}
play:
  - {activate: Upstart Goblin}
expect:
  value: 9000
  A: {deck: 19}
---
id: goat-jar-chained
title: Jar of Greed draws when it is chained to what destroys it
question: Do I still draw if I chain Jar of Greed to Mystical Space Typhoon?
asks: {draws: B}
ruleset: goat
source: The card's text
A: {hand: [Mystical Space Typhoon]}
B: {spells: [Jar of Greed]}
play:
  - {activate: Mystical Space Typhoon, target: Jar of Greed}
  - {activate: Jar of Greed}
expect:
  answer: yes
---
id: goat-storm-field-spell
title: Heavy Storm destroys a field spell
question: Does Heavy Storm destroy Necrovalley?
asks: {destroyed: Necrovalley}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Heavy Storm)
A: {hand: [Heavy Storm]}
B: {spells: [{card: Necrovalley, position: face-up}]}
play:
  - {activate: Heavy Storm}
expect:
  answer: yes
---
id: goat-ring-not-in-damage-step
title: Ring of Destruction cannot be used in the damage step
question: Can I use Ring of Destruction on a boosted Injection Fairy Lily?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Ring of Destruction)
phase: battle
A: {monsters: [Injection Fairy Lily]}
B: {spells: [Ring of Destruction]}
play:
  - {attack: Injection Fairy Lily}
  - {activate: Injection Fairy Lily, at: damage-calculation}
  - {activate: Ring of Destruction, target: Injection Fairy Lily, at: damage-calculation}
expect:
  answer: no
  verdict: illegal
  stopped_at: 3
---
id: goat-ring-current-atk
title: Ring of Destruction deals the current ATK
question: How much does Ring of Destruction deal on a monster with Axe of Despair?
asks: {damage: B}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Ring of Destruction)
A: {monsters: [Celtic Guardian], spells: [{card: Axe of Despair, position: face-up, attached_to: Celtic Guardian}]}
B: {spells: [Ring of Destruction]}
play:
  - {activate: Ring of Destruction, target: Celtic Guardian}
expect:
  value: 2400
  A: {life: 5600}
---
id: goat-ring-on-cylinder
title: Magic Cylinder deals nothing if Ring of Destruction has destroyed the attacker
question: How much damage do I take in all if I chain Ring of Destruction on my attacker to Magic Cylinder?
asks: {damage: A}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Ring of Destruction)
phase: battle
A: {monsters: [Celtic Guardian], spells: [Ring of Destruction]}
B: {spells: [Magic Cylinder]}
play:
  - {attack: Celtic Guardian}
  - {activate: Magic Cylinder}
  - {activate: Ring of Destruction, target: Celtic Guardian}
expect:
  value: 1400
---
id: goat-snatch-face-down
title: A monster under Snatch Steal stays with the thief once it is face-down
question: How many monsters do I keep if I use Book of Moon on the monster stolen with Snatch Steal?
asks: {count: monsters, of: A}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Snatch Steal)
A: {hand: [Snatch Steal, Book of Moon]}
B: {monsters: [Battle Ox]}
play:
  - {activate: Snatch Steal, target: Battle Ox}
  - resolve
  - {activate: Book of Moon, target: Battle Ox}
expect:
  value: 1
  A: {spells: []}
---
id: goat-snatch-no-room
title: The target of Snatch Steal is destroyed if Ojama Trio fills the thief's zones
question: Is the stolen monster destroyed if Ojama Trio is chained to Snatch Steal and fills my field?
asks: {destroyed: Battle Ox}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Snatch Steal)
A: {hand: [Snatch Steal], monsters: [Celtic Guardian, Celtic Guardian]}
B: {monsters: [Battle Ox], spells: [Ojama Trio]}
play:
  - {activate: Snatch Steal, target: Battle Ox}
  - {activate: Ojama Trio}
expect:
  answer: yes
---
id: goat-snatch-later-wins
title: Of two Snatch Steal on one monster, the later holds
question: How many monsters do I have after taking my monster back with my own Snatch Steal?
asks: {count: monsters, of: B}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Snatch Steal)
A: {hand: [Snatch Steal]}
B: {monsters: [Battle Ox], hand: [Snatch Steal]}
play:
  - {activate: Snatch Steal, target: Battle Ox, by: A}
  - {phase: main}
  - {activate: Snatch Steal, target: Battle Ox, by: B}
expect:
  value: 1
---
id: goat-mirror-force-book
title: Mirror Force spares a monster that is turned face-down in its chain
question: How many of my two monsters are left if I use Book of Moon to save one from Mirror Force?
asks: {count: monsters, of: A}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Mirror Force)
phase: battle
A: {monsters: [Battle Ox, Celtic Guardian], hand: [Book of Moon]}
B: {spells: [Mirror Force]}
play:
  - {attack: Battle Ox}
  - {activate: Mirror Force}
  - {activate: Book of Moon, target: Celtic Guardian}
expect:
  value: 1
---
id: goat-typhoon-not-in-damage-step
title: Mystical Space Typhoon cannot be used in the damage step
question: Can I use Mystical Space Typhoon in the damage step?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Mystical Space Typhoon)
phase: battle
A: {monsters: [Battle Ox], hand: [Mystical Space Typhoon]}
B: {spells: [Jar of Greed]}
play:
  - {attack: Battle Ox}
  - {activate: Mystical Space Typhoon, target: Jar of Greed, at: damage-calculation}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: goat-typhoon-on-call
title: Call of the Haunted summons nothing if Mystical Space Typhoon is chained to it
question: Does Call of the Haunted still summon if Mystical Space Typhoon is chained to stop it?
asks: {summoned: Sangan}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Mystical Space Typhoon)
A: {spells: [Call of the Haunted], graveyard: [Sangan]}
B: {spells: [Mystical Space Typhoon]}
play:
  - {activate: Call of the Haunted, target: Sangan}
  - {activate: Mystical Space Typhoon, target: Call of the Haunted}
expect:
  answer: no
---
id: goat-call-on-typhoon
title: Call of the Haunted chained to Mystical Space Typhoon summons Sangan, which is then destroyed and searches
question: Do I get Sangan's search if I chain Call of the Haunted to Mystical Space Typhoon?
asks: {activates: Sangan}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Call of the Haunted)
A: {hand: [Mystical Space Typhoon]}
B: {spells: [Call of the Haunted], graveyard: [Sangan], deck: [Magician of Faith, 10]}
play:
  - {activate: Mystical Space Typhoon, target: Call of the Haunted}
  - {activate: Call of the Haunted, target: Sangan}
expect:
  answer: yes
  B: {hand: [Magician of Faith], monsters: []}
---
id: goat-duo-one-card
title: Delinquent Duo may be used on a hand of one card
question: Can I play Delinquent Duo if the opponent has one card?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Delinquent Duo)
A: {hand: [Delinquent Duo]}
B: {hand: [Celtic Guardian]}
play:
  - {activate: Delinquent Duo}
expect:
  answer: yes
  A: {life: 7000}
  B: {hand: []}
---
id: goat-duo-resolves-first
title: Delinquent Duo takes both cards before Night Assailant triggers
question: Where does the flip monster end up when Night Assailant is the first of the two discards of Delinquent Duo and triggers?
asks: {where: Magician of Faith}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Delinquent Duo)
A: {hand: [Delinquent Duo]}
B: {hand: [Night Assailant, Celtic Guardian], graveyard: [Magician of Faith]}
play:
  - {activate: Delinquent Duo, choose: Night Assailant}
expect:
  value: hand
  chains: [[Delinquent Duo], [Night Assailant]]
---
id: goat-break-own-discard
title: Raigeki Break destroys a set card for a discard
question: Does a set monster's flip effect activate when Raigeki Break destroys it?
asks: {activates: Magician of Faith}
ruleset: goat
source: The card's text
A: {hand: [Sinister Serpent], spells: [Raigeki Break]}
B: {monsters: [{card: Magician of Faith, position: set}], graveyard: [Pot of Greed]}
play:
  - {activate: Raigeki Break, cost: Sinister Serpent, target: Magician of Faith}
expect:
  answer: no
  B: {monsters: []}
---
id: goat-torrential-jinzo
title: Torrential Tribute cannot answer the summon of Jinzo
question: Can I use Torrential Tribute when Jinzo is summoned?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Torrential Tribute)
A: {hand: [Jinzo], monsters: [Celtic Guardian]}
B: {spells: [Torrential Tribute]}
play:
  - {summon: Jinzo, tribute: Celtic Guardian}
  - {activate: Torrential Tribute}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: goat-torrential-scapegoat
title: Torrential Tribute can answer the tokens of Scapegoat
question: How many tokens are left if I use Torrential Tribute after Scapegoat?
asks: {count: monsters, of: A}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Torrential Tribute)
A: {hand: [Scapegoat]}
B: {spells: [Torrential Tribute]}
play:
  - {activate: Scapegoat}
  - resolve
  - {activate: Torrential Tribute}
expect:
  value: 0
---
id: goat-torrential-flip
title: Torrential Tribute is chained to a flip effect, which still resolves
question: Where does the spell that Magician of Faith targets end up if Torrential Tribute answers its flip summon?
asks: {where: Pot of Greed}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Torrential Tribute)
A: {monsters: [{card: Magician of Faith, position: set}], graveyard: [Pot of Greed]}
B: {spells: [Torrential Tribute]}
play:
  - {flip_summon: Magician of Faith}
  - {activate: Magician of Faith, target: Pot of Greed}
  - {activate: Torrential Tribute}
expect:
  value: hand
  chains: [[Magician of Faith, Torrential Tribute]]
---
id: goat-torrential-recruiter
title: Torrential Tribute cannot answer a monster that Mystic Tomato summons
question: Can I use Torrential Tribute on what Mystic Tomato brings out?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Torrential Tribute)
phase: battle
A: {monsters: [Battle Ox], spells: [Torrential Tribute]}
B: {monsters: [Mystic Tomato], deck: [Sangan, 10]}
play:
  - {attack: Battle Ox, target: Mystic Tomato}
  - {activate: Mystic Tomato, choose: Sangan}
  - {activate: Torrential Tribute}
expect:
  answer: no
  verdict: illegal
  stopped_at: 3
---
id: goat-scapegoat-room
title: Scapegoat needs four free zones
question: Can I use Scapegoat with two monsters on my field?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Scapegoat)
A: {hand: [Scapegoat], monsters: [Celtic Guardian, Battle Ox]}
play:
  - {activate: Scapegoat}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: goat-scapegoat-then-set
title: A monster may be set in the turn of Scapegoat
question: Can I set a monster after Scapegoat?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Scapegoat)
A: {hand: [Scapegoat, Magician of Faith]}
play:
  - {activate: Scapegoat}
  - {set: Magician of Faith}
expect:
  answer: yes
---
id: goat-scapegoat-then-meta
title: Metamorphosis cannot be used in the turn of Scapegoat
question: Can I play Scapegoat and Metamorphosis in the same turn?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Scapegoat)
A: {hand: [Scapegoat, Metamorphosis], extra: [Thousand-Eyes Restrict]}
play:
  - {activate: Scapegoat}
  - resolve
  - {activate: Metamorphosis, cost: Sheep Token}
expect:
  answer: no
  verdict: illegal
  stopped_at: 3
---
id: goat-scapegoat-jammed
title: A player may summon after Magic Jammer has negated their Scapegoat
question: Can I summon if my Scapegoat was negated by Magic Jammer?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Scapegoat)
A: {hand: [Scapegoat, Celtic Guardian]}
B: {hand: [Battle Ox], spells: [Magic Jammer]}
play:
  - {activate: Scapegoat}
  - {activate: Magic Jammer, cost: Battle Ox}
  - {summon: Celtic Guardian}
expect:
  answer: yes
---
id: goat-scapegoat-oppressed
title: A player cannot summon after Royal Oppression has negated their Scapegoat
question: Can I summon if Royal Oppression stopped my Scapegoat?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Scapegoat)
A: {hand: [Scapegoat, Celtic Guardian]}
B: {spells: [{card: Royal Oppression, position: face-up}]}
play:
  - {activate: Scapegoat}
  - {activate: Royal Oppression, by: B}
  - {summon: Celtic Guardian}
expect:
  answer: no
  verdict: illegal
  stopped_at: 3
---
id: goat-wok-current
title: Mystik Wok gains the current ATK
question: How much does Mystik Wok gain for a monster with Axe of Despair?
asks: {gained: A}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Mystik Wok)
A: {hand: [Mystik Wok], monsters: [Celtic Guardian], spells: [{card: Axe of Despair, position: face-up, attached_to: Celtic Guardian}]}
play:
  - {activate: Mystik Wok, cost: Celtic Guardian, effect: 1}
expect:
  value: 2400
---
id: goat-meta-token
title: Metamorphosis may tribute a Sheep Token
question: Can I turn a Sheep Token into Thousand-Eyes Restrict?
asks: {summoned: Thousand-Eyes Restrict}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Metamorphosis)
A: {hand: [Metamorphosis], monsters: [Sheep Token], extra: [Thousand-Eyes Restrict]}
play:
  - {activate: Metamorphosis, cost: Sheep Token}
expect:
  answer: yes
---
id: goat-meta-face-down
title: Metamorphosis may tribute a face-down monster
question: Can I tribute a set monster for Metamorphosis?
asks: {summoned: Thousand-Eyes Restrict}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Metamorphosis)
A: {hand: [Metamorphosis], monsters: [{card: Magician of Faith, position: set}], extra: [Thousand-Eyes Restrict]}
play:
  - {activate: Metamorphosis, cost: Magician of Faith}
expect:
  answer: yes
---
id: goat-meta-not-revived
title: A fusion monster that Metamorphosis summoned cannot be revived
question: Can Premature Burial bring back a Thousand-Eyes Restrict that came from Metamorphosis?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Metamorphosis)
A: {hand: [Metamorphosis, Premature Burial], monsters: [Sheep Token], extra: [Thousand-Eyes Restrict]}
B: {spells: [Ring of Destruction]}
play:
  - {activate: Metamorphosis, cost: Sheep Token}
  - resolve
  - {activate: Ring of Destruction, target: Thousand-Eyes Restrict}
  - resolve
  - {activate: Premature Burial, target: Thousand-Eyes Restrict}
expect:
  answer: no
  verdict: illegal
  stopped_at: 5
---
id: goat-decree-jinzo-drain
title: Royal Decree frees Jinzo from Skill Drain, and Jinzo then stops traps
question: Can traps be used once Royal Decree joins Skill Drain and Jinzo?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Royal Decree)
A: {hand: [Jinzo], monsters: [Celtic Guardian], spells: [Royal Decree]}
B: {spells: [{card: Skill Drain, position: face-up}, Jar of Greed]}
play:
  - {summon: Jinzo, tribute: Celtic Guardian}
  - {activate: Royal Decree}
  - resolve
  - {activate: Jar of Greed}
expect:
  answer: no
  verdict: illegal
  stopped_at: 4
---
id: goat-burial-order
title: Premature Burial that Imperial Order negates summons nothing, and its cost stays paid
question: What is my life if I pay 800 and Imperial Order negates Premature Burial?
asks: {life: A}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Premature Burial)
A: {hand: [Premature Burial], graveyard: [Battle Ox]}
B: {spells: [Imperial Order]}
play:
  - {activate: Premature Burial, target: Battle Ox}
  - {activate: Imperial Order}
expect:
  value: 7200
  A: {monsters: []}
---
id: goat-call-tributed
title: Call of the Haunted stays on the field when its monster is tributed
question: Where is Call of the Haunted after I tribute its monster?
asks: {where: Call of the Haunted}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Call of the Haunted)
A: {hand: [Summoned Skull], spells: [Call of the Haunted], graveyard: [Battle Ox]}
play:
  - {activate: Call of the Haunted, target: Battle Ox}
  - {summon: Summoned Skull, tribute: Battle Ox}
expect:
  value: spells
---
id: goat-call-jinzo
title: Jinzo outlives the Call of the Haunted that revived it
question: Does Jinzo die if its Call of the Haunted is destroyed?
asks: {destroyed: Jinzo}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Call of the Haunted)
A: {spells: [Call of the Haunted], graveyard: [Jinzo]}
B: {spells: [Mystical Space Typhoon]}
play:
  - {activate: Call of the Haunted, target: Jinzo}
  - resolve
  - {activate: Mystical Space Typhoon, target: Call of the Haunted}
expect:
  answer: no
---
id: goat-call-not-in-damage-step
title: Call of the Haunted cannot be used in the damage step
question: Can I use Call of the Haunted in the damage step?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Call of the Haunted)
phase: battle
A: {monsters: [Battle Ox]}
B: {spells: [Call of the Haunted], graveyard: [Gemini Elf]}
play:
  - {attack: Battle Ox}
  - {activate: Call of the Haunted, target: Gemini Elf, at: damage-step-start}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: goat-swords-destroyed
title: Swords of Revealing Light flips the opponent's monsters though it is destroyed in its chain
question: What position is my set monster in if I chain Mystical Space Typhoon to the Swords of Revealing Light that would flip it?
asks: {position: Celtic Guardian}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Swords of Revealing Light)
A: {hand: [Swords of Revealing Light]}
B: {monsters: [{card: Celtic Guardian, position: set}], spells: [Mystical Space Typhoon]}
play:
  - {activate: Swords of Revealing Light}
  - {activate: Mystical Space Typhoon, target: Swords of Revealing Light}
expect:
  value: defense
---
id: goat-swords-gone
title: The opponent may attack once Swords of Revealing Light has left
question: Can I attack after Heavy Storm destroys Swords of Revealing Light?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Swords of Revealing Light)
A: {hand: [Swords of Revealing Light]}
B: {monsters: [Battle Ox], hand: [Heavy Storm]}
play:
  - {activate: Swords of Revealing Light}
  - {phase: main}
  - {activate: Heavy Storm}
  - {phase: battle}
  - {attack: Battle Ox}
expect:
  answer: yes
