# Goat: cards that worked otherwise in 2005.
# The cases are model-labelled from the cited sources. Where a ruling names a little-played card, a like one stands in.
id: goat-thunder-dragon-none
title: Thunder Dragon may add no copy, though there is one
question: I discard Thunder Dragon and search for nothing. How many cards are in my hand?
asks: {count: hand, of: A}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Thunder Dragon)
A: {hand: [Thunder Dragon], deck: [Thunder Dragon, 10]}
play:
  - {activate: Thunder Dragon, choose: [[]]}
expect:
  value: 0
  A: {graveyard: [Thunder Dragon]}
---
id: goat-thunder-dragon-last
title: Thunder Dragon may be discarded with both other copies in the graveyard
question: Can I use my third Thunder Dragon?
asks: legal
ruleset: [goat, edison]
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Thunder Dragon)
A: {hand: [Thunder Dragon], graveyard: [Thunder Dragon, Thunder Dragon]}
play:
  - {activate: Thunder Dragon}
expect:
  answer: yes
  under:
    edison: {answer: no, verdict: illegal, stopped_at: 1}
---
id: goat-last-will-next
title: Last Will summons when the next monster goes to the graveyard
question: Does Last Will summon after I tribute for Cannon Soldier?
asks: {summoned: Sangan}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Last Will)
A: {hand: [Last Will], monsters: [Cannon Soldier, Celtic Guardian], deck: [Sangan, 10]}
play:
  - {activate: Last Will}
  - resolve
  - {activate: Cannon Soldier, cost: Celtic Guardian}
  - {activate: Last Will, choose: Sangan}
expect:
  answer: yes
  chains: [[Last Will], [Cannon Soldier], [Last Will]]
---
id: goat-last-will-not-earlier
title: Last Will does not count a monster that went before it
question: Can I activate Last Will after my monster has gone to the graveyard, and summon?
asks: {summoned: Sangan}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Last Will)
A: {hand: [Last Will], monsters: [Cannon Soldier, Celtic Guardian], deck: [Sangan, 10]}
play:
  - {activate: Cannon Soldier, cost: Celtic Guardian}
  - resolve
  - {activate: Last Will, choose: Sangan}
expect:
  answer: no
  chains: [[Cannon Soldier], [Last Will]]
---
id: goat-last-will-in-battle
title: Last Will summons at the end of the damage step, and that monster may attack
question: How much damage does the monster from Last Will deal if it attacks in the same battle phase?
asks: {damage: B}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Last Will); https://github.com/junaid1010/goat-rulings/blob/af0e66e/mechanics.html (rule 9)
A: {hand: [Last Will], monsters: [Battle Ox], deck: [Sangan, 10]}
B: {monsters: [Battle Ox]}
play:
  - {activate: Last Will}
  - {phase: battle}
  - {attack: Battle Ox, target: Battle Ox}
  - {activate: Last Will, choose: Sangan, at: damage-step-end}
  - {attack: Sangan}
expect:
  value: 1000
---
id: goat-bottomless-chained-summon
title: Bottomless Trap Hole also takes a monster that is summoned in a chain to it
question: Where does the monster end up that Ultimate Offering summons in answer to Bottomless Trap Hole?
asks: {where: Summoned Skull}
ruleset: [goat, edison]
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Bottomless Trap Hole)
A: {hand: [Dark Blade, Summoned Skull], spells: [{card: Ultimate Offering, position: face-up}]}
B: {spells: [Bottomless Trap Hole]}
play:
  - {summon: Dark Blade}
  - {activate: Bottomless Trap Hole}
  - {activate: Ultimate Offering, choose: [Summoned Skull, Dark Blade]}
expect:
  value: banished
  under:
    edison: {value: monsters}
---
id: goat-bottomless-not-earlier
title: Bottomless Trap Hole spares a monster that was summoned before the one that it answers
question: Bottomless Trap Hole answers a chain of Premature Burial and Call of the Haunted. Where does the monster from Call of the Haunted end up?
asks: {where: Battle Ox}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Bottomless Trap Hole)
A: {hand: [Premature Burial], spells: [Call of the Haunted], graveyard: [Gemini Elf, Battle Ox]}
B: {spells: [Bottomless Trap Hole]}
play:
  - {activate: Premature Burial, target: Gemini Elf}
  - {activate: Call of the Haunted, target: Battle Ox}
  - resolve
  - {activate: Bottomless Trap Hole}
expect:
  value: monsters
  A: {banished: [Gemini Elf]}
---
id: goat-reaper-equip-destroyed
title: Spirit Reaper survives a Snatch Steal that is destroyed before it resolves
question: Does Spirit Reaper die if I chain Mystical Space Typhoon to the Snatch Steal that targets it?
asks: {destroyed: Spirit Reaper}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Spirit Reaper)
A: {hand: [Snatch Steal]}
B: {monsters: [Spirit Reaper], spells: [Mystical Space Typhoon]}
play:
  - {activate: Snatch Steal, target: Spirit Reaper}
  - {activate: Mystical Space Typhoon, target: Snatch Steal}
expect:
  answer: no
  B: {monsters: [Spirit Reaper]}
---
id: goat-reaper-equipped
title: Spirit Reaper destroys itself once Snatch Steal has resolved
question: Is Spirit Reaper destroyed when Snatch Steal takes it?
asks: {destroyed: Spirit Reaper}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Spirit Reaper)
A: {hand: [Snatch Steal]}
B: {monsters: [Spirit Reaper]}
play:
  - {activate: Snatch Steal, target: Spirit Reaper}
expect:
  answer: yes
---
id: goat-scapegoat-on-own-summon
title: Scapegoat may be chained to its player's own Premature Burial, which then summons nothing
question: Is the monster still summoned if I chain Scapegoat to my own Premature Burial?
asks: {summoned: Gemini Elf}
ruleset: [goat, edison, modern]
source: >-
  https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Scapegoat);
  https://edisonrul.ing/cards/s/scapegoat.html. ocgcore allows it under today's rules too, and refuses it only under its older flags
A: {hand: [Premature Burial, Scapegoat], graveyard: [Gemini Elf]}
play:
  - {activate: Premature Burial, target: Gemini Elf}
  - {activate: Scapegoat}
expect:
  answer: no
  chains: [[Premature Burial, Scapegoat]]
  A: {monsters: [Sheep Token, Sheep Token, Sheep Token, Sheep Token]}
---
id: goat-wanghu-with-cyber-jar
title: King Tiger Wanghu destroys a small monster that Cyber Jar summons along with it
question: Does King Tiger Wanghu trigger on the Cyber Jar that summons it?
asks: {destroyed: Celtic Guardian}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (King Tiger Wanghu)
A: {monsters: [{card: Cyber Jar, position: set}], deck: [King Tiger Wanghu, Celtic Guardian, Pot of Greed, Mystical Space Typhoon, Heavy Storm, 5]}
B: {deck: [Pot of Greed, Mystical Space Typhoon, Heavy Storm, Mirror Force, Ring of Destruction, 5]}
play:
  - {flip_summon: Cyber Jar}
  - {activate: Cyber Jar, position: [attack, attack]}
expect:
  answer: yes
  A: {monsters: [King Tiger Wanghu]}
---
id: goat-dmoc-on-summon
title: Dark Magician of Chaos returns a spell as soon as it is summoned
question: Where is the spell that Dark Magician of Chaos gives me back, right after its summon?
asks: {where: Pot of Greed}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Dark Magician of Chaos)
A: {hand: [Dark Magician of Chaos], monsters: [Celtic Guardian, Battle Ox], graveyard: [Pot of Greed]}
play:
  - {summon: Dark Magician of Chaos, tribute: [Celtic Guardian, Battle Ox]}
  - {activate: Dark Magician of Chaos, target: Pot of Greed}
expect:
  value: hand
---
id: goat-dmoc-misses
title: Dark Magician of Chaos misses the timing if it is not summoned by link 1
question: Does Dark Magician of Chaos miss the timing to get a spell if Call of the Haunted revives it as link 2?
asks: {misses-timing: Dark Magician of Chaos}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Dark Magician of Chaos)
A: {hand: [Pot of Greed], spells: [Call of the Haunted], graveyard: [Dark Magician of Chaos, Heavy Storm]}
play:
  - {activate: Pot of Greed}
  - {activate: Call of the Haunted, target: Dark Magician of Chaos}
expect:
  answer: yes
---
id: goat-reasoning-finds-nothing
title: Reasoning may be activated with no monster left, and sends nothing
question: I activate Reasoning with no monsters in my deck. How many cards end up in my graveyard?
asks: {count: graveyard, of: A}
ruleset: [goat, edison]
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Reasoning); https://github.com/ProjectIgnis/CardScripts (goat/c504700096.lua)
A: {hand: [Reasoning], deck: [Pot of Greed, Heavy Storm, Mystical Space Typhoon]}
play:
  - {activate: Reasoning, choose: 4}
expect:
  value: 1
  A: {deck: 3}
  under:
    edison: {verdict: illegal, stopped_at: 1}
---
id: goat-monster-gate-finds-nothing
title: Monster Gate may be activated with no monster left, and sends nothing
question: Can I activate Monster Gate with no monsters in my deck?
asks: legal
ruleset: [goat, edison]
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Monster Gate); https://github.com/ProjectIgnis/CardScripts (goat/c504700071.lua)
A: {hand: [Monster Gate], monsters: [Celtic Guardian], deck: [Pot of Greed, Heavy Storm, Mystical Space Typhoon]}
play:
  - {activate: Monster Gate, cost: Celtic Guardian}
expect:
  answer: yes
  A: {deck: 3, graveyard: [Celtic Guardian, Monster Gate]}
  under:
    edison: {answer: no, verdict: illegal, stopped_at: 1}
---
id: goat-michizure-not-in-battle
title: Michizure cannot answer a destruction by battle
question: Can I use Michizure when my monster dies in battle?
asks: legal
ruleset: [goat, edison]
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Michizure)
phase: battle
A: {monsters: [Gemini Elf]}
B: {monsters: [Celtic Guardian], spells: [Michizure]}
play:
  - {attack: Gemini Elf, target: Celtic Guardian}
  - {activate: Michizure, target: Gemini Elf}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
  under:
    edison: {answer: yes}
---
id: goat-insect-imitation-set
title: Insect Imitation may summon face-down
question: In what position is Man-Eater Bug when I set it with Insect Imitation?
asks: {position: Man-Eater Bug}
ruleset: goat
source: https://github.com/cntrl-alt-lenny/edopro-retro-formats (data/errata/insect-imitation.json)
A: {hand: [Insect Imitation], monsters: [Magician of Faith], deck: [Man-Eater Bug, 10]}
play:
  - {activate: Insect Imitation, cost: Magician of Faith, choose: Man-Eater Bug, position: set}
expect:
  value: set
---
id: goat-doriado-in-hand
title: Elemental Mistress Doriado is WATER in the hand too
question: Can I discard Doriado for Abyss Soldier?
asks: legal
ruleset: [goat, edison]
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Elemental Mistress Doriado)
A: {hand: [Elemental Mistress Doriado], monsters: [Abyss Soldier]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Abyss Soldier, cost: Elemental Mistress Doriado, target: Celtic Guardian}
expect:
  answer: yes
  under:
    edison: {answer: no, verdict: illegal, stopped_at: 1}
---
id: goat-weapon-change-ends
title: The swap of Weapon Change ends when that card is destroyed
question: What does my monster's ATK go back to if Weapon Change is destroyed?
asks: {atk: Celtic Guardian}
ruleset: [goat, edison]
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Weapon Change)
phase: standby
A: {monsters: [Celtic Guardian], spells: [{card: Weapon Change, position: face-up}]}
B: {spells: [Mystical Space Typhoon]}
play:
  - {activate: Weapon Change, target: Celtic Guardian}
  - resolve
  - {activate: Mystical Space Typhoon, target: Weapon Change}
expect:
  value: 1400
  under:
    edison: {value: 1200}
---
id: goat-daedalus-face-down
title: Levia-Dragon - Daedalus destroys itself if Book of Moon is chained
question: Is Daedalus destroyed by its own effect when it is turned face-down?
asks: {destroyed: Levia-Dragon - Daedalus}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Levia-Dragon - Daedalus)
A: {monsters: [Levia-Dragon - Daedalus], spells: [{card: Umi, position: face-up}]}
B: {monsters: [Celtic Guardian], spells: [Book of Moon]}
play:
  - {activate: Levia-Dragon - Daedalus, cost: Umi}
  - {activate: Book of Moon, target: Levia-Dragon - Daedalus}
expect:
  answer: yes
---
id: goat-disc-fighter-raised
title: Disc Fighter destroys a monster whose DEF is raised to 2000 in its chain
question: Can The Reliable Guardian make Disc Fighter destroy a monster?
asks: {destroyed: Mystic Tomato, by: Disc Fighter}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Disc Fighter)
phase: battle
A: {monsters: [Disc Fighter], hand: [The Reliable Guardian, The Reliable Guardian]}
B: {monsters: [{card: Mystic Tomato, position: set}]}
play:
  - {attack: Disc Fighter, target: Mystic Tomato}
  - {activate: Disc Fighter}
  - {activate: The Reliable Guardian, target: Mystic Tomato}
  - {activate: The Reliable Guardian, target: Mystic Tomato}
expect:
  answer: yes
  A: {life: 8000}
---
id: goat-cocoon-uses-the-summon
title: Equipping Cocoon of Evolution uses up the normal summon
question: Can I normal summon after equipping Cocoon of Evolution?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Cocoon of Evolution)
A: {hand: [Cocoon of Evolution, Celtic Guardian], monsters: [Petit Moth]}
play:
  - {activate: Cocoon of Evolution, target: Petit Moth}
  - {summon: Celtic Guardian}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: goat-insect-princess-token
title: Insect Princess gains ATK for an Insect token
question: What is the ATK of Insect Princess after destroying a token?
asks: {atk: Insect Princess}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Insect Princess)
phase: battle
A: {monsters: [Insect Princess]}
B: {monsters: [Army Ant Token]}
play:
  - {attack: Insect Princess, target: Army Ant Token}
expect:
  value: 2400
---
id: goat-firefly-in-graveyard
title: Skill Drain does not negate Atomic Firefly
question: How much does Atomic Firefly burn for under Skill Drain?
asks: {damage: A}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Atomic Firefly)
phase: battle
A: {monsters: [Battle Ox], spells: [{card: Skill Drain, position: face-up}]}
B: {monsters: [Atomic Firefly]}
play:
  - {attack: Battle Ox, target: Atomic Firefly}
expect:
  value: 1000
---
id: goat-slate-warrior-at-end
title: Slate Warrior weakens its destroyer at the end of the damage step
question: When does Slate Warrior's second effect activate?
asks: {when: {activates: Slate Warrior}}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Slate Warrior)
phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [Slate Warrior]}
play:
  - {attack: Summoned Skull, target: Slate Warrior}
expect:
  value: [damage-step-end]
  A: {monsters: [{card: Summoned Skull, atk: 2000}]}
---
id: goat-panda-at-end
title: Maji-Gire Panda triggers when the beaten Beast goes to the graveyard
question: When does Maji-Gire Panda gain ATK after a battle?
asks: {when: {activates: Maji-Gire Panda}}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Maji-Gire Panda)
phase: battle
A: {monsters: [Maji-Gire Panda, Battle Ox]}
B: {monsters: [{card: Sheep Token, position: defense}]}
play:
  - {attack: Battle Ox, target: Sheep Token}
expect:
  value: [damage-step-end]
---
id: goat-offering-not-in-own-battle
title: Ultimate Offering cannot summon in its player's own battle phase
question: Can I use Ultimate Offering in my own battle phase?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Ultimate Offering)
phase: battle
A: {hand: [Celtic Guardian], spells: [{card: Ultimate Offering, position: face-up}]}
play:
  - {activate: Ultimate Offering, choose: Celtic Guardian}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: goat-attack-and-receive-own
title: Attack and Receive cannot answer its player's own Ring of Destruction
question: Can Attack and Receive answer damage that I dealt myself?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Attack and Receive)
A: {monsters: [Celtic Guardian], spells: [Ring of Destruction, Attack and Receive]}
play:
  - {activate: Ring of Destruction, target: Celtic Guardian}
  - resolve
  - {activate: Attack and Receive}
expect:
  answer: no
  verdict: illegal
  stopped_at: 3
---
id: goat-burst-stream-negated
title: Blue-Eyes White Dragon may attack if Imperial Order negates Burst Stream of Destruction
question: Can Blue-Eyes attack after Burst Stream was negated?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Burst Stream of Destruction)
A: {monsters: [Blue-Eyes White Dragon], hand: [Burst Stream of Destruction]}
B: {monsters: [Celtic Guardian], spells: [Imperial Order]}
play:
  - {activate: Burst Stream of Destruction}
  - {activate: Imperial Order}
  - {phase: battle}
  - {attack: Blue-Eyes White Dragon, target: Celtic Guardian}
expect:
  answer: yes
---
id: goat-spear-cretin-optional
title: Spear Cretin need not revive
question: Must I use Spear Cretin's effect?
asks: {activates: Spear Cretin}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Spear Cretin)
phase: battle
A: {monsters: [Battle Ox], graveyard: [Gemini Elf]}
B: {monsters: [{card: Spear Cretin, position: set}], graveyard: [Celtic Guardian]}
play:
  - {attack: Battle Ox, target: Spear Cretin}
expect:
  answer: no
---
id: goat-vampire-lord-as-equip
title: Vampire Lord does not come back after it is destroyed as an equip
question: Does Vampire Lord return if Mystical Space Typhoon destroys it on Thousand-Eyes Restrict?
asks: {summoned: Vampire Lord}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Vampire Lord)
A: {monsters: [Thousand-Eyes Restrict], hand: [Mystical Space Typhoon]}
B: {monsters: [Vampire Lord]}
play:
  - {activate: Thousand-Eyes Restrict, target: Vampire Lord}
  - resolve
  - {activate: Mystical Space Typhoon, target: Vampire Lord}
  - {phase: main}
expect:
  answer: no
---
id: goat-burning-land-once
title: Burning Land does not destroy a field spell that comes later
question: Is a field spell destroyed if I play it while Burning Land is face-up?
asks: {destroyed: Umi}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Burning Land)
A: {hand: [Umi]}
B: {spells: [{card: Burning Land, position: face-up}]}
play:
  - {activate: Umi}
expect:
  answer: no
---
id: goat-xyz-needs-monsters
title: An equipped union is no material for XY-Dragon Cannon
question: Can I banish an equipped Y-Dragon Head for XY-Dragon Cannon?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (XYZ-Dragon Cannon)
A: {monsters: [X-Head Cannon, Y-Dragon Head], extra: [XY-Dragon Cannon]}
play:
  - {activate: Y-Dragon Head, target: X-Head Cannon}
  - {special_summon: XY-Dragon Cannon, cost: [X-Head Cannon, Y-Dragon Head]}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: goat-manticore-hand-limit
title: Manticore of Darkness can return after it is discarded for the hand limit
question: Can Manticore of Darkness revive if I discard it at the end of my turn?
asks: {summoned: Manticore of Darkness}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Manticore of Darkness)
phase: main2
A: {hand: [Manticore of Darkness, Celtic Guardian, Celtic Guardian, Battle Ox, Gemini Elf, Gemini Elf, Gemini Elf]}
play:
  - {phase: draw, discard: [Manticore of Darkness]}
  - {activate: Manticore of Darkness, cost: Battle Ox, at: hand-limit}
expect:
  answer: yes
---
id: goat-night-assailant-not-itself
title: Night Assailant cannot return itself
question: Where does a discarded Night Assailant end up if it tries to take itself back?
asks: {where: Night Assailant}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Night Assailant)
A: {monsters: [Tribe-Infecting Virus], hand: [Night Assailant]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Tribe-Infecting Virus, cost: Night Assailant, choose: Warrior}
expect:
  value: graveyard
  depends_on: [night-assailant]
---
id: goat-night-assailant-itself
title: On the letter of its first text, Night Assailant returns itself
question: By its text of 2004, where would Night Assailant end up if it tried to take itself back?
asks: {where: Night Assailant}
ruleset: goat
source: https://github.com/cntrl-alt-lenny/edopro-retro-formats (data/errata/night-assailant.json)
readings: {night-assailant: itself-too}
A: {monsters: [Tribe-Infecting Virus], hand: [Night Assailant]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Tribe-Infecting Virus, cost: Night Assailant, choose: Warrior}
expect:
  value: hand
---
id: goat-staunch-defender-replay
title: Staunch Defender causes a replay
question: Is there a replay when Staunch Defender picks another monster?
asks: {replays: Celtic Guardian}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Staunch Defender)
phase: battle
A: {monsters: [Celtic Guardian]}
B: {monsters: [Magician of Faith, Battle Ox], spells: [Staunch Defender]}
play:
  - {attack: Celtic Guardian, target: Magician of Faith}
  - {activate: Staunch Defender, target: Battle Ox}
expect:
  answer: yes
---
id: goat-behemoth-one-tribute
title: Behemoth the King of All Animals has 2000 ATK for one tribute, and returns one Beast
question: What ATK do I get for summoning Behemoth with one tribute?
asks: {atk: Behemoth the King of All Animals}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Behemoth the King of All Animals)
A: {hand: [Behemoth the King of All Animals], monsters: [Giant Rat]}
play:
  - {summon: Behemoth the King of All Animals, tribute: Giant Rat}
  - {activate: Behemoth the King of All Animals, target: Giant Rat}
expect:
  value: 2000
  A: {hand: [Giant Rat]}
---
id: goat-spellcaster-typhoon
title: Amazoness Spellcaster swaps ATK though Mystical Space Typhoon is chained to it
question: What is Battle Ox's ATK if Mystical Space Typhoon is chained to stop Amazoness Spellcaster?
asks: {atk: Battle Ox}
ruleset: goat
source: The card's text
A: {hand: [Amazoness Spellcaster], monsters: [Amazoness Chain Master]}
B: {monsters: [Battle Ox], spells: [Mystical Space Typhoon]}
play:
  - {activate: Amazoness Spellcaster, target: [Amazoness Chain Master, Battle Ox]}
  - {activate: Mystical Space Typhoon, target: Amazoness Spellcaster}
expect:
  value: 1500
---
id: goat-cyber-jar-order
title: Cyber Jar has both players reveal before the turn player summons
question: Does the opponent summon too, when I flip Cyber Jar?
asks: {summons: B}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Cyber Jar)
A: {monsters: [{card: Cyber Jar, position: set}], deck: [Battle Ox, Asura Priest, Jinzo]}
B: {deck: [Celtic Guardian, Pot of Greed]}
play:
  - {flip_summon: Cyber Jar}
  - {activate: Cyber Jar, position: [attack, set]}
expect:
  answer: yes
  A: {monsters: [{card: Battle Ox, position: attack}], hand: [Asura Priest, Jinzo], deck: 0}
  B: {monsters: [{card: Celtic Guardian, position: set}], hand: [Pot of Greed], deck: 0}
---
id: goat-attack-and-receive-in-battle
title: Attack and Receive answers battle damage in the damage step
question: Can I activate Attack and Receive when I take battle damage?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Attack and Receive)
phase: battle
A: {monsters: [Battle Ox]}
B: {spells: [Attack and Receive]}
play:
  - {attack: Battle Ox}
  - {activate: Attack and Receive}
expect:
  answer: yes
  A: {life: 7300}
  B: {life: 6300}
---
id: goat-burning-land-set-field
title: Burning Land destroys a set field spell, and then burns in each standby phase
question: Can Burning Land destroy a face-down field spell?
asks: {destroyed: Umi}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Burning Land)
A: {hand: [Burning Land]}
B: {spells: [Umi]}
play:
  - {activate: Burning Land}
  - {phase: main}
expect:
  answer: yes
  A: {life: 8000}
  B: {life: 7500}
---
id: goat-crimson-sentry-waits
title: Crimson Sentry puts the next monster that loses a battle on the bottom of the deck
question: Can I tribute Crimson Sentry before my monster is destroyed by battle?
asks: {to-deck: Celtic Guardian}
ruleset: goat
source: Its text, and https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Crimson Sentry)
A: {monsters: [Crimson Sentry, Celtic Guardian]}
B: {monsters: [Battle Ox]}
play:
  - {activate: Crimson Sentry}
  - {phase: battle}
  - {attack: Celtic Guardian, target: Battle Ox}
  - {choose: true}
expect:
  answer: yes
  A: {graveyard: [Crimson Sentry], deck: 21}
---
id: goat-crazy-beast-banishes
title: D.D. Crazy Beast banishes the monster that it beats
question: Does Sangan search if D.D. Crazy Beast destroys it?
asks: {activates: Sangan}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (D.D. Crazy Beast)
phase: battle
A: {monsters: [D.D. Crazy Beast]}
B: {monsters: [Sangan]}
play:
  - {attack: D.D. Crazy Beast, target: Sangan}
expect:
  answer: no
  B: {banished: [Sangan]}
---
id: goat-crazy-beast-eaten
title: D.D. Crazy Beast does not banish a Man-Eater Bug that destroys it
question: Is Man-Eater Bug banished if it destroys D.D. Crazy Beast?
asks: {banished: Man-Eater Bug}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (D.D. Crazy Beast)
phase: battle
A: {monsters: [D.D. Crazy Beast]}
B: {monsters: [{card: Man-Eater Bug, position: set}]}
play:
  - {attack: D.D. Crazy Beast, target: Man-Eater Bug}
  - {activate: Man-Eater Bug, target: D.D. Crazy Beast}
expect:
  answer: no
  B: {graveyard: [Man-Eater Bug]}
---
id: goat-venus-twice
title: The Agent of Creation - Venus may be used twice in a turn
question: Can I use Venus more than once in a turn?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (The Agent of Creation - Venus)
A: {monsters: [The Agent of Creation - Venus], deck: [Mystical Shine Ball, Mystical Shine Ball, 10]}
play:
  - {activate: The Agent of Creation - Venus, position: attack}
  - resolve
  - {activate: The Agent of Creation - Venus, position: attack}
expect:
  answer: yes
  A: {life: 7000, monsters: [The Agent of Creation - Venus, Mystical Shine Ball, Mystical Shine Ball]}
---
id: goat-xyz-from-set-materials
title: XYZ-Dragon Cannon may be made from set monsters, and then destroys any card
question: Can I banish face-down monsters for XYZ-Dragon Cannon?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (XYZ-Dragon Cannon)
A:
  monsters: [X-Head Cannon, {card: Y-Dragon Head, position: set}, {card: Z-Metal Tank, position: set}]
  hand: [Celtic Guardian]
  extra: [XYZ-Dragon Cannon]
B: {monsters: [Battle Ox]}
play:
  - {special_summon: XYZ-Dragon Cannon, position: attack}
  - {activate: XYZ-Dragon Cannon, target: Battle Ox}
expect:
  answer: yes
  A: {banished: [X-Head Cannon, Y-Dragon Head, Z-Metal Tank], graveyard: [Celtic Guardian]}
  B: {graveyard: [Battle Ox]}
---
id: goat-xz-tank-cannon
title: XZ-Tank Cannon is made from its two monsters, and destroys a set trap
question: Can XZ-Tank Cannon destroy a set Mirror Force?
asks: {destroyed: Mirror Force}
ruleset: goat
source: Its text
A: {monsters: [X-Head Cannon, Z-Metal Tank], hand: [Celtic Guardian], extra: [XZ-Tank Cannon]}
B: {spells: [Mirror Force]}
play:
  - {special_summon: XZ-Tank Cannon, position: attack}
  - {activate: XZ-Tank Cannon, target: Mirror Force}
expect:
  answer: yes
  A: {banished: [X-Head Cannon, Z-Metal Tank], graveyard: [Celtic Guardian]}
---
id: goat-yz-tank-dragon
title: YZ-Tank Dragon is made from its two monsters, and destroys a set monster without flipping it
question: Does Man-Eater Bug activate if YZ-Tank Dragon destroys it?
asks: {activates: Man-Eater Bug}
ruleset: goat
source: Its text
A: {monsters: [Y-Dragon Head, Z-Metal Tank], hand: [Celtic Guardian], extra: [YZ-Tank Dragon]}
B: {monsters: [{card: Man-Eater Bug, position: set}]}
play:
  - {special_summon: YZ-Tank Dragon, position: attack}
  - {activate: YZ-Tank Dragon, target: Man-Eater Bug}
expect:
  answer: no
  A: {banished: [Y-Dragon Head, Z-Metal Tank]}
  B: {graveyard: [Man-Eater Bug]}
---
id: goat-wanghu-must-stay-face-up
title: King Tiger Wanghu destroys nothing once it has been turned face-down
question: Is my small monster still destroyed if I use Book of Moon on King Tiger Wanghu to save it?
asks: {destroyed: Celtic Guardian}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (King Tiger Wanghu, on Tsukuyomi)
A: {hand: [Celtic Guardian, Book of Moon]}
B: {monsters: [King Tiger Wanghu]}
play:
  - {summon: Celtic Guardian}
  - {activate: Book of Moon, target: King Tiger Wanghu}
expect:
  answer: no
  chains: [[King Tiger Wanghu, Book of Moon]]
---
id: goat-teleia-starts-a-chain
title: Sphinx Teleia summons itself by an effect, which Divine Wrath can negate
question: Is Sphinx Teleia still summoned if I use Divine Wrath on its summon from the hand?
asks: {summoned: Sphinx Teleia}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Sphinx Teleia)
A: {hand: [Sphinx Teleia], spells: [{card: Pyramid of Light, position: face-up}]}
B: {hand: [Battle Ox], spells: [Divine Wrath]}
play:
  - {activate: Sphinx Teleia}
  - {activate: Divine Wrath}
expect:
  answer: no
  chains: [[Sphinx Teleia, Divine Wrath]]
  A: {life: 7500, graveyard: [Sphinx Teleia]}
---
id: goat-grave-ohja-flip-summon
title: Grave Ohja deals its damage in a chain when another monster is flip summoned
question: Does Grave Ohja's damage start a chain?
asks: {activates: Grave Ohja}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Grave Ohja)
A: {monsters: [Grave Ohja, {card: Battle Ox, position: set}]}
play:
  - {flip_summon: Battle Ox}
expect:
  answer: yes
  B: {life: 7700}
---
id: goat-unfriendly-amazon-must-tribute
title: By its old text The Unfriendly Amazon is destroyed only if nothing can be tributed
question: I control The Unfriendly Amazon and one other monster. Must I tribute that in my standby phase?
asks: {tributed: Mystical Elf}
ruleset: [goat, modern]
source: The text of its first printings, which destroys it only if the tribute cannot be made
phase: draw
A: {monsters: [The Unfriendly Amazon, Mystical Elf]}
play: [{phase: main}]
expect:
  answer: yes
  under: {modern: {answer: no, A: {monsters: [Mystical Elf]}}}
---
id: goat-morphing-jar-2-returns-and-digs
title: 'Morphing Jar #2 shuffles the monsters away, and each player digs for as many'
question: 'I flip summon Morphing Jar #2, and it is the only monster on the field. How many monsters do I have afterwards?'
asks: {count: monsters, of: A}
ruleset: goat
source: The card's text
A: {monsters: [{card: 'Morphing Jar #2', position: set}], deck: []}
play: [{flip_summon: 'Morphing Jar #2'}]
expect: {value: 1, A: {monsters: [{card: 'Morphing Jar #2', position: set}], deck: 0}}
