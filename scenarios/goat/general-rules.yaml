# Goat: the rules that it shares with today's game, which is what its rules page says of all that it does not list.
# The cases are model-labelled from the cited sources. Where a ruling names a little-played card, a like one stands in.
id: goat-shared-must-attack
title: Berserk Gorilla must attack
question: Can I end my turn without attacking with Berserk Gorilla?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Berserk Gorilla)
phase: battle
A: {monsters: [Berserk Gorilla]}
play:
  - {phase: main2}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: goat-shared-redirect
title: Dreamsprite sends the attack to another monster
question: Battle Ox attacks Dreamsprite and battles Gemini Elf instead. How much damage does the attacker take?
asks: {damage: A}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Dreamsprite)
phase: battle
A: {monsters: [Battle Ox]}
B: {monsters: [Dreamsprite, Gemini Elf]}
play:
  - {attack: Battle Ox, target: Dreamsprite}
  - {activate: Dreamsprite, target: Gemini Elf}
expect:
  value: 200
---
id: goat-shared-defense-attack
title: Total Defense Shogun attacks from defense position with its ATK
question: How much does Total Defense Shogun deal from defense position?
asks: {damage: B}
ruleset: goat
source: The card's text
phase: battle
A: {monsters: [{card: Total Defense Shogun, position: defense}]}
play:
  - {attack: Total Defense Shogun}
expect:
  value: 1550
---
id: goat-shared-forgone
title: Black Luster Soldier - Envoy of the Beginning cannot banish after its attack was negated
question: Can Black Luster Soldier - Envoy of the Beginning banish in main phase 2 after Magic Cylinder?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Black Luster Soldier - Envoy of the Beginning)
phase: battle
A: {monsters: [Black Luster Soldier - Envoy of the Beginning]}
B: {monsters: [Celtic Guardian], spells: [Magic Cylinder]}
play:
  - {attack: Black Luster Soldier - Envoy of the Beginning, target: Celtic Guardian}
  - {activate: Magic Cylinder}
  - {phase: main2}
  - {activate: Black Luster Soldier - Envoy of the Beginning, target: Celtic Guardian}
expect:
  answer: no
  verdict: illegal
  stopped_at: 4
---
id: goat-shared-trap-monster
title: Embodiment of Apophis that is turned face-down is a set trap again
question: Where does Embodiment of Apophis end up under Book of Moon?
asks: {where: Embodiment of Apophis}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Embodiment of Apophis)
A: {hand: [Book of Moon], spells: [Embodiment of Apophis]}
play:
  - {activate: Embodiment of Apophis}
  - resolve
  - {activate: Book of Moon, target: Embodiment of Apophis}
expect:
  value: spells
---
id: goat-shared-copy
title: Serial Spell repeats Pot of Greed
question: How many cards do Pot of Greed and Serial Spell draw?
asks: {count: hand, of: A}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Serial Spell)
A: {hand: [Pot of Greed, Celtic Guardian], spells: [Serial Spell]}
play:
  - {activate: Pot of Greed}
  - {activate: Serial Spell}
expect:
  value: 4
---
id: goat-shared-away
title: Interdimensional Matter Transporter brings its monster back in the end phase
question: Where is my monster once it is due to return after dodging Smashing Ground?
asks: {where: Battle Ox}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Interdimensional Matter Transporter)
A: {hand: [Smashing Ground]}
B: {monsters: [Battle Ox], spells: [Interdimensional Matter Transporter]}
play:
  - {activate: Smashing Ground}
  - {activate: Interdimensional Matter Transporter, target: Battle Ox}
  - {phase: draw}
expect:
  value: monsters
---
id: goat-shared-life-lost
title: Jirai Gumo halves its player's life on a wrong call
question: What is my life after Jirai Gumo calls wrong?
asks: {life: A}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Jirai Gumo)
phase: battle
A: {monsters: [Jirai Gumo]}
play:
  - {attack: Jirai Gumo, toss: lost}
expect:
  value: 4000
---
id: goat-shared-unaffected
title: Horus the Black Flame Dragon LV6 is unaffected by Smashing Ground
question: Does Smashing Ground destroy Horus LV6?
asks: {destroyed: Horus the Black Flame Dragon LV6}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Horus the Black Flame Dragon LV6)
A: {hand: [Smashing Ground]}
B: {monsters: [Horus the Black Flame Dragon LV6]}
play:
  - {activate: Smashing Ground}
expect:
  answer: no
---
id: goat-shared-not-destroyed
title: Different Dimension Dragon survives Mirror Force
question: Does Mirror Force destroy Different Dimension Dragon?
asks: {destroyed: Different Dimension Dragon}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Different Dimension Dragon)
phase: battle
A: {monsters: [Different Dimension Dragon, Celtic Guardian]}
B: {spells: [Mirror Force]}
play:
  - {attack: Different Dimension Dragon}
  - {activate: Mirror Force}
expect:
  answer: no
---
id: goat-shared-damage-replaced
title: Des Wombat spares its player the damage of Ring of Destruction
question: How much damage do I take from Ring of Destruction with Des Wombat?
asks: {damage: B}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Des Wombat)
A: {monsters: [Battle Ox]}
B: {monsters: [Des Wombat], spells: [Ring of Destruction]}
play:
  - {activate: Ring of Destruction, target: Battle Ox}
expect:
  value: 0
  A: {life: 6300}
---
id: goat-shared-given-up
title: Bad Reaction to Simochi turns the gain of Upstart Goblin into damage
question: How much life has the opponent after Upstart Goblin under Bad Reaction to Simochi?
asks: {life: B}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Bad Reaction to Simochi)
A: {hand: [Upstart Goblin], spells: [{card: Bad Reaction to Simochi, position: face-up}]}
play:
  - {activate: Upstart Goblin}
expect:
  value: 7000
---
id: goat-shared-retarget
title: Fairy's Hand Mirror moves Book of Moon to another monster
question: Fairy's Hand Mirror changes the target of Book of Moon. What position is the new target in?
asks: {position: Celtic Guardian}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Fairy's Hand Mirror)
A: {hand: [Book of Moon], monsters: [Celtic Guardian]}
B: {monsters: [Battle Ox], spells: [Fairy's Hand Mirror]}
play:
  - {activate: Book of Moon, target: Battle Ox}
  - {activate: Fairy's Hand Mirror, target: Celtic Guardian}
expect:
  value: set
---
id: goat-shared-other-tributes
title: Fusilier Dragon, the Dual-Mode Beast may be summoned with no tribute, at half its ATK
question: What is the ATK of Fusilier Dragon without tributes?
asks: {atk: Fusilier}
ruleset: goat
source: The card's text
A: {hand: ["Fusilier Dragon, the Dual-Mode Beast"]}
play:
  - {summon: Fusilier}
expect:
  value: 1400
---
id: goat-shared-fusion
title: De-Fusion brings back the materials of Polymerization
question: How many monsters do I have after getting my materials back with De-Fusion?
asks: {count: monsters, of: A}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (De-Fusion)
A: {hand: [Polymerization, De-Fusion, Thunder Dragon, Thunder Dragon], extra: [Twin-Headed Thunder Dragon]}
play:
  - {activate: Polymerization}
  - resolve
  - {activate: De-Fusion, target: Twin-Headed Thunder Dragon, choose: yes}
expect:
  value: 2
---
id: goat-shared-contact
title: XY-Dragon Cannon is summoned by banishing its two materials
question: Can I summon XY-Dragon Cannon without Polymerization?
asks: {summoned: XY-Dragon Cannon}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (XYZ-Dragon Cannon)
A: {monsters: [X-Head Cannon, {card: Y-Dragon Head, position: set}], extra: [XY-Dragon Cannon]}
play:
  - {special_summon: XY-Dragon Cannon}
expect:
  answer: yes
  A: {banished: [X-Head Cannon, Y-Dragon Head]}
---
id: goat-shared-ritual
title: Black Illusion Ritual summons Relinquished for a tribute from the hand
question: Can I tribute from the hand for Relinquished?
asks: {summoned: Relinquished}
ruleset: goat
source: The card's text
A: {hand: [Black Illusion Ritual, Relinquished, Sinister Serpent]}
play:
  - {activate: Black Illusion Ritual}
expect:
  answer: yes
---
id: goat-shared-substitute
title: The monster on Thousand-Eyes Restrict is destroyed in its place in battle
question: Is Thousand-Eyes Restrict destroyed in battle while it holds a monster?
asks: {destroyed: Thousand-Eyes Restrict}
ruleset: goat
source: The card's text
A: {monsters: [Thousand-Eyes Restrict]}
B: {monsters: [Celtic Guardian, Gemini Elf]}
play:
  - {activate: Thousand-Eyes Restrict, target: Celtic Guardian}
  - {phase: battle}
  - {attack: Thousand-Eyes Restrict, target: Gemini Elf}
expect:
  answer: no
  B: {graveyard: [Celtic Guardian]}
---
id: goat-shared-from-hand
title: Only one Watapon summons itself from the hand in a chain
question: Can two Watapon that Pot of Greed draws both be summoned?
asks: legal
ruleset: goat
source: The card's text
A: {hand: [Pot of Greed], deck: [Watapon, Watapon, 10]}
play:
  - {activate: Pot of Greed}
  - {activate: Watapon}
  - {activate: Watapon}
expect:
  answer: no
  verdict: illegal
  stopped_at: 3
---
id: goat-shared-piercing
title: Airknight Parshath deals piercing damage
question: How much does Airknight Parshath deal through a Sheep Token?
asks: {damage: B}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Airknight Parshath)
phase: battle
A: {monsters: [Airknight Parshath]}
B: {monsters: [{card: Sheep Token, position: defense}]}
play:
  - {attack: Airknight Parshath, target: Sheep Token}
expect:
  value: 1900
---
id: goat-shared-battle-step
title: Book of Moon in a second chain of the battle step stops the attack
question: How much damage does the attack deal if I use Book of Moon after the chain on the attack has resolved?
asks: {damage: B}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Book of Moon)
phase: battle
A: {monsters: [Battle Ox]}
B: {spells: [Jar of Greed, Book of Moon]}
play:
  - {attack: Battle Ox}
  - {activate: Jar of Greed}
  - resolve
  - {activate: Book of Moon, target: Battle Ox, at: battle-step}
expect:
  value: 0
---
id: goat-shared-any-phase
title: Mystical Space Typhoon may be used in any phase
question: Can I use Mystical Space Typhoon in the draw phase, between attacks, in the end step and in the end phase?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Mystical Space Typhoon)
phase: draw
A: {hand: [Mystical Space Typhoon, Mystical Space Typhoon, Mystical Space Typhoon], spells: [Dust Tornado]}
B: {spells: [Mirror Force, Sakuretsu Armor, Torrential Tribute, Bottomless Trap Hole]}
play:
  - {activate: Mystical Space Typhoon, target: Mirror Force}
  - {phase: battle}
  - {activate: Mystical Space Typhoon, target: Sakuretsu Armor}
  - {phase: main2}
  - {activate: Mystical Space Typhoon, target: Torrential Tribute, at: end-step}
  - {phase: end}
  - {activate: Dust Tornado, target: Bottomless Trap Hole}
expect:
  answer: yes
  B: {spells: []}
---
id: goat-shared-end-step
title: Negate Attack ends the battle phase
question: Can another monster attack after Negate Attack?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Negate Attack)
phase: battle
A: {monsters: [Battle Ox, Celtic Guardian]}
B: {spells: [Negate Attack]}
play:
  - {attack: Battle Ox}
  - {activate: Negate Attack}
  - {attack: Celtic Guardian}
expect:
  answer: no
  verdict: illegal
  stopped_at: 3
---
id: goat-shared-to-main2
title: Main phase 2 is reached through the battle phase
question: Can I set a card in main phase 2 without attacking?
asks: legal
ruleset: goat
source: https://github.com/junaid1010/goat-rulings/blob/af0e66e/mechanics.html, which lists no difference from today
A: {hand: [Mirror Force]}
play:
  - {phase: main2}
  - {set: Mirror Force}
expect:
  answer: yes
---
id: goat-shared-ring-draw
title: Ring of Destruction can draw the duel
question: Does anybody win if Ring of Destruction takes both players to 0?
asks: {wins: any}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Ring of Destruction); https://github.com/cntrl-alt-lenny/edopro-retro-formats (data/errata/ring-of-destruction.json)
A: {life: 1700, monsters: [Battle Ox]}
B: {life: 900, spells: [Ring of Destruction]}
play:
  - {activate: Ring of Destruction, target: Battle Ox}
expect:
  answer: no
  winner: draw
---
id: goat-shared-loop
title: An activation that would set off a mandatory effect for ever is illegal
question: Can I activate a card if a mandatory effect would then set itself off for ever?
asks: legal
ruleset: [goat, modern]
source: https://github.com/junaid1010/goat-rulings/blob/af0e66e/mechanics.html (rule 16)
A: {monsters: [a looping monster]}
B: {spells: [Just Desserts]}
play:
  - {activate: Just Desserts}
expect:
  verdict: illegal
  under:
    modern: {verdict: incomplete}
---
id: goat-shared-own-field-spell
title: A player's new field spell destroys their old one
question: Is my field spell destroyed when I play another?
asks: {destroyed: Umi}
ruleset: goat
source: https://github.com/junaid1010/goat-rulings/blob/af0e66e/mechanics.html (rule 3)
A: {hand: [Necrovalley], spells: [{card: Umi, position: face-up}]}
play:
  - {activate: Necrovalley}
expect:
  answer: yes
---
id: goat-shared-quick-play-from-hand
title: A quick-play spell cannot be used from the hand in the opponent's turn
question: Can I use Book of Moon from my hand on the opponent's turn?
asks: legal
ruleset: goat
source: https://github.com/junaid1010/goat-rulings/blob/af0e66e/mechanics.html, which lists no difference from today
A: {monsters: [Battle Ox]}
B: {hand: [Book of Moon]}
play:
  - {activate: Book of Moon, target: Battle Ox}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: goat-shared-trap-from-hand
title: A trap must be set first
question: Can I use Jar of Greed from my hand?
asks: legal
ruleset: goat
source: https://github.com/junaid1010/goat-rulings/blob/af0e66e/mechanics.html, which lists no difference from today
A: {hand: [Jar of Greed]}
play:
  - {activate: Jar of Greed}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: goat-shared-set-wait
title: A Scapegoat cannot be used in the turn in which it was set
question: Can I activate the Scapegoat that I set this turn?
asks: legal
ruleset: goat
source: https://github.com/junaid1010/goat-rulings/blob/af0e66e/mechanics.html, which lists no difference from today
A: {hand: [Scapegoat]}
play:
  - {set: Scapegoat}
  - {activate: Scapegoat}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: goat-shared-first-turn
title: There is no battle phase in the first turn
question: Can I attack on the first turn?
asks: legal
ruleset: goat
source: https://github.com/junaid1010/goat-rulings/blob/af0e66e/mechanics.html, which lists no difference from today
turn_number: 1
A: {hand: [Battle Ox]}
play:
  - {summon: Battle Ox}
  - {phase: battle}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: goat-shared-zero-tie
title: Two attack position monsters with 0 ATK destroy each other
question: How many are destroyed when two Sheep Tokens crash?
asks: {how-many: {destroyed: any}}
ruleset: goat
source: https://github.com/junaid1010/goat-rulings/blob/af0e66e/mechanics.html (rule 14)
phase: battle
A: {monsters: [{card: Sheep Token, id: mine}]}
B: {monsters: [{card: Sheep Token, id: theirs}]}
play:
  - {attack: mine, target: theirs}
expect:
  value: 2
---
id: goat-shared-negated-phase-trigger
title: A mandatory effect of a phase is spent once its activation is negated
question: How much life do I gain if Divine Wrath negates Darklord Marie and I want to activate it again?
asks: {gained: A}
ruleset: goat
source: https://github.com/junaid1010/goat-rulings/blob/af0e66e/mechanics.html, which lists no difference from today
phase: draw
A: {graveyard: [Darklord Marie]}
B: {hand: [Celtic Guardian], spells: [Divine Wrath]}
play:
  - {phase: standby}
  - {activate: Darklord Marie}
  - {activate: Divine Wrath, cost: Celtic Guardian}
expect:
  value: 0
  chains: [[Darklord Marie, Divine Wrath]]
---
id: goat-shared-negated-attack
title: Asura Priest cannot attack a monster again after that attack was negated
question: Can Asura Priest attack the same monster again after Magic Cylinder?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Asura Priest)
phase: battle
A: {monsters: [Asura Priest]}
B: {monsters: [Celtic Guardian, Magician of Faith], spells: [Magic Cylinder]}
play:
  - {attack: Asura Priest, target: Celtic Guardian}
  - {activate: Magic Cylinder}
  - {attack: Asura Priest, target: Celtic Guardian}
expect:
  answer: no
  verdict: illegal
  stopped_at: 3
---
id: goat-shared-own-tributes
title: Fusilier Dragon takes two tributes or none, never one
question: Can I summon Fusilier Dragon with one tribute?
asks: legal
ruleset: goat
source: The card's text
A: {hand: ["Fusilier Dragon, the Dual-Mode Beast"], monsters: [Celtic Guardian, Battle Ox]}
play:
  - {summon: Fusilier, tribute: Celtic Guardian}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: goat-shared-material
title: 'Skull Knight #2 recruits after the summon of a Fiend that it was tributed for'
question: "Skull Knight #2 triggers when I tribute it for Summoned Skull. How many monsters do I have then?"
asks: {count: monsters, of: A}
ruleset: goat
source: 'https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Skull Knight #2)'
A: {hand: [Summoned Skull], monsters: ["Skull Knight #2"], deck: ["Skull Knight #2", 10]}
play:
  - {summon: Summoned Skull, tribute: "Skull Knight #2"}
expect:
  value: 2
---
id: goat-shared-material-negated
title: 'Skull Knight #2 does not trigger if that summon is negated'
question: 'Does Skull Knight #2 trigger if Solemn Judgment negates the summon?'
asks: legal
ruleset: goat
source: 'https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Skull Knight #2)'
A: {hand: [Summoned Skull], monsters: ["Skull Knight #2"], deck: ["Skull Knight #2", 10]}
B: {spells: [Solemn Judgment]}
play:
  - {summon: Summoned Skull, tribute: "Skull Knight #2"}
  - {activate: Solemn Judgment}
  - {activate: "Skull Knight #2"}
expect:
  answer: no
  verdict: illegal
  stopped_at: 3
---
id: goat-shared-skipped-standby
title: A monster in Dimensionhole does not return if that standby phase is skipped
question: Where does my monster from Dimensionhole end up if Solomon's Lawbook skips the phase when it would come back?
asks: {where: Battle Ox}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Dimensionhole)
A: {hand: [Dimensionhole], monsters: [Battle Ox], spells: [Solomon's Lawbook]}
play:
  - {activate: Dimensionhole, target: Battle Ox}
  - resolve
  - {activate: Solomon's Lawbook}
  - {phase: main}
  - {phase: main}
expect:
  value: banished
---
id: goat-effect-from-the-graveyard
title: Cannon Soldier cannot use its effect from the graveyard
question: My Cannon Soldier is in the graveyard. Can I tribute a monster for its effect?
asks: legal
ruleset: goat
source: The rules that all eras share, on where an effect is used
A: {monsters: [Celtic Guardian], graveyard: [Cannon Soldier]}
play:
  - {activate: Cannon Soldier, cost: Celtic Guardian}
expect: {answer: no, verdict: illegal}
