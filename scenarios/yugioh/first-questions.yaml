# What new players ask first, on the most played cards. The cases are model-labelled from the cards' texts and pages.
id: call-of-the-haunted-causes-a-replay
title: A monster that is revived during a direct attack causes a replay
question: I am attacked directly and revive a monster with Call of the Haunted. Is there a replay?
asks: {replays: Gene-Warped Warwolf}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/c/call-of-the-haunted.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {spells: [Call of the Haunted], graveyard: [Celtic Guardian]}
play:
  - {attack: Gene-Warped Warwolf}
  - {activate: Call of the Haunted, target: Celtic Guardian}
expect: {answer: yes}
---
id: scapegoat-causes-a-replay
title: Tokens that arrive during a direct attack cause a replay
question: I am attacked directly and answer with Scapegoat. Is there a replay?
asks: {replays: Gene-Warped Warwolf}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/s/scapegoat.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {spells: [Scapegoat]}
play:
  - {attack: Gene-Warped Warwolf}
  - {activate: Scapegoat}
expect: {answer: yes}
---
id: bouncing-the-attack-target-causes-a-replay
title: An attack is replayed if its target is returned to the hand
question: My opponent returns their only monster with Compulsory Evacuation Device as I attack it. Is there a replay?
asks: {replays: Gene-Warped Warwolf}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/c/compulsory-evacuation-device.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [Celtic Guardian], spells: [Compulsory Evacuation Device]}
play:
  - {attack: Gene-Warped Warwolf, target: Celtic Guardian}
  - {activate: Compulsory Evacuation Device, target: Celtic Guardian}
expect: {answer: yes}
---
id: exiled-force-before-torrential-tribute
title: Exiled Force goes before Torrential Tribute only where ignition effects have priority
question: I summon Exiled Force. Can I use its effect before my opponent answers the summon with Torrential Tribute?
asks: legal
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/e/exiled-force.html
A: {hand: [Exiled Force]}
B: {monsters: [Celtic Guardian], spells: [Torrential Tribute]}
play:
  - {summon: Exiled Force}
  - {activate: Exiled Force, target: Celtic Guardian, at: summon-response}
expect:
  under: {edison: {answer: yes}, modern: {answer: no, verdict: illegal}}
---
id: warrior-lady-banishes-after-losing-her-attack
title: D.D. Warrior Lady banishes a stronger monster though she loses the battle
question: D.D. Warrior Lady attacks a stronger monster and loses. Can she still banish it?
asks: {banished: Summoned Skull}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/d/dd-warrior-lady.html
phase: battle
A: {monsters: [D.D. Warrior Lady]}
B: {monsters: [Summoned Skull]}
play:
  - {attack: D.D. Warrior Lady, target: Summoned Skull}
  - {activate: D.D. Warrior Lady}
expect: {answer: yes}
---
id: brain-control-with-900-life
title: A life cost can be paid if it leaves any life
question: Can I activate Brain Control with 900 life?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/brain-control.html
A: {life: 900, hand: [Brain Control]}
B: {monsters: [Celtic Guardian]}
play: [{activate: Brain Control, target: Celtic Guardian}]
expect: {answer: yes, A: {life: 100}}
---
id: a-discarded-sangan-does-not-search
title: Sangan does not search when it is discarded from the hand
question: Card Destruction has me discard Sangan. Does it activate?
asks: {activates: Sangan}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/s/sangan.html
A: {hand: [Sangan, Card Destruction], deck: [Celtic Guardian, Kuriboh]}
B: {hand: [Mystical Elf]}
play: [{activate: Card Destruction}]
expect: {answer: no}
---
id: a-tributed-dandylion-makes-its-tokens
title: Dandylion makes its tokens when it is tributed for a summon
question: I tribute Dandylion for Raiza the Storm Monarch. Do I get the Fluff Tokens?
asks: {summoned: Fluff Token, by: Dandylion}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/d/dandylion.html
A: {monsters: [Dandylion], hand: [Raiza the Storm Monarch]}
B: {monsters: [Celtic Guardian]}
play:
  - {summon: Raiza the Storm Monarch, tribute: Dandylion}
  - {activate: Raiza the Storm Monarch, target: Celtic Guardian}
expect: {answer: yes}
---
id: a-milled-dandylion-makes-its-tokens
title: Dandylion makes its tokens when it is sent from the deck as a cost
question: Card Trooper sends Dandylion from my deck. Do I get the Fluff Tokens?
asks: {summoned: Fluff Token, by: Dandylion}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/d/dandylion.html
A: {monsters: [Card Trooper], deck: [Dandylion]}
play: [{activate: Card Trooper, choose: 1}]
expect: {answer: yes}
---
id: junk-synchron-revives-plaguespreader
title: Junk Synchron may revive a tuner
question: I normal summon Junk Synchron with Plaguespreader Zombie in my graveyard. Does it activate?
asks: {activates: Junk Synchron}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/j/junk-synchron.html
A: {hand: [Junk Synchron], graveyard: [Plaguespreader Zombie]}
play:
  - {summon: Junk Synchron}
  - {activate: Junk Synchron, target: Plaguespreader Zombie}
expect: {answer: yes}
---
id: a-revived-plaguespreader-is-banished-as-material
title: Plaguespreader Zombie that came back by its own effect is banished as synchro material
question: Plaguespreader Zombie returns by its own effect and I synchro summon with it. Is it banished?
asks: {banished: Plaguespreader Zombie}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/p/plaguespreader-zombie.html
A: {monsters: [Celtic Guardian], hand: [Mystical Elf], graveyard: [Plaguespreader Zombie], extra: ["Gaia Knight, the Force of Earth"]}
play:
  - {activate: Plaguespreader Zombie, cost: Mystical Elf}
  - resolve
  - {special_summon: Gaia Knight, cost: [Plaguespreader Zombie, Celtic Guardian]}
expect: {answer: yes}
---
id: icarus-attack-needs-a-winged-beast
title: Icarus Attack cannot be activated with no Winged Beast to tribute
question: I control no Winged Beast. Can I activate Icarus Attack?
asks: legal
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/i/icarus-attack.html
A: {spells: [Icarus Attack]}
B: {monsters: [Celtic Guardian, Mystical Elf]}
play: [{activate: Icarus Attack, target: [Celtic Guardian, Mystical Elf]}]
expect: {answer: no, verdict: illegal}
---
id: black-whirlwind-on-a-normal-summon
title: Black Whirlwind searches when a Blackwing is normal summoned
question: I normal summon Shura with Black Whirlwind face-up. Does it activate?
asks: {activates: Black Whirlwind}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/b/black-whirlwind.html
A: {hand: [Shura], spells: [{card: Black Whirlwind, position: face-up}], deck: [Kalut]}
play:
  - {summon: Shura}
  - {activate: Black Whirlwind}
expect: {answer: yes}
---
id: black-whirlwind-not-on-a-special-summon
title: Black Whirlwind does not search when a Blackwing is special summoned
question: I special summon Gale with Black Whirlwind face-up. Does it activate?
asks: {activates: Black Whirlwind}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/b/black-whirlwind.html
A: {monsters: [Shura], hand: [Gale], spells: [{card: Black Whirlwind, position: face-up}], deck: [Vayu]}
play: [{special_summon: Gale}]
expect: {answer: no}
---
id: gale-halves-for-good
title: What Gale has halved stays halved when Gale is destroyed
question: Gale halves my monster and I then destroy Gale. Is my monster still halved?
asks: {atk: Summoned Skull}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/b/blackwing-gale-the-whirlwind.html
A: {monsters: [Gale]}
B: {monsters: [Summoned Skull], spells: [Sakuretsu Armor]}
play:
  - {activate: Gale, target: Summoned Skull}
  - {phase: battle}
  - {attack: Gale, target: Summoned Skull}
  - {activate: Sakuretsu Armor}
expect: {value: 1250}
---
id: dark-armed-counts-only-dark-monsters
title: Dark Armed Dragon counts only the DARK monsters in the graveyard
question: I have three DARK and two LIGHT monsters in my graveyard. Can I summon Dark Armed Dragon?
asks: legal
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/d/dark-armed-dragon.html
A: {hand: [Dark Armed Dragon], graveyard: [Summoned Skull, Dark Magician, Feral Imp, Mystical Elf, Blue-Eyes White Dragon]}
play: [{special_summon: Dark Armed Dragon}]
expect: {answer: yes}
---
id: dark-armed-needs-three-dark-monsters
title: Dark Armed Dragon needs exactly three DARK monsters in the graveyard
question: I have two DARK monsters and a LIGHT one in my graveyard. Can I summon Dark Armed Dragon?
asks: legal
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/d/dark-armed-dragon.html
A: {hand: [Dark Armed Dragon], graveyard: [Summoned Skull, Dark Magician, Mystical Elf]}
play: [{special_summon: Dark Armed Dragon}]
expect: {answer: no, verdict: illegal}
---
id: call-of-the-haunted-needs-a-free-zone
title: Call of the Haunted cannot be activated while the monster zones are full
question: I control five monsters. Can I activate Call of the Haunted?
asks: legal
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/c/call-of-the-haunted.html
A:
  monsters: [Celtic Guardian, Mystical Elf, Feral Imp, Battle Ox, Luster Dragon]
  spells: [Call of the Haunted]
  graveyard: [Summoned Skull]
play: [{activate: Call of the Haunted, target: Summoned Skull}]
expect: {answer: no, verdict: illegal}
---
id: exiled-force-under-macro-cosmos
title: Exiled Force works under Macro Cosmos, since a tribute need not reach the graveyard
question: I tribute Exiled Force while Macro Cosmos is face-up. Does it destroy a monster?
asks: {destroyed: Celtic Guardian}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/m/macro-cosmos.html
A: {monsters: [Exiled Force]}
B: {monsters: [Celtic Guardian], spells: [{card: Macro Cosmos, position: face-up}]}
play: [{activate: Exiled Force, target: Celtic Guardian}]
expect: {answer: yes}
---
id: book-of-moon-after-ryko-is-flipped
title: Book of Moon comes too late once an attack has flipped Ryko
question: My attack has flipped Ryko. Can I activate Book of Moon now?
asks: legal
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/b/book-of-moon.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [Book of Moon]}
B: {monsters: [{card: Ryko, position: set}]}
play:
  - {attack: Gene-Warped Warwolf, target: Ryko}
  - {activate: Ryko, target: Gene-Warped Warwolf}
  - {activate: Book of Moon, target: Gene-Warped Warwolf, at: after-damage-calculation}
expect: {answer: no, verdict: illegal}
---
id: seven-tools-with-exactly-1000-life
title: Under today's rules a player may pay all of their life
question: I have exactly 1000 life. Can I pay it for Seven Tools of the Bandit?
asks: legal
ruleset: modern
source: ocgcore
turn: B
A: {life: 1000, spells: [Seven Tools of the Bandit]}
B: {spells: [Jar of Greed]}
play:
  - {activate: Jar of Greed}
  - {activate: Seven Tools of the Bandit}
expect: {answer: yes}
---
id: card-destruction-against-a-short-deck
title: Card Destruction may be activated though the opponent cannot draw enough
question: My opponent has five cards in hand and three in the deck. Can I activate Card Destruction?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/card-destruction.html
A: {hand: [Card Destruction, Celtic Guardian]}
B: {hand: [Mystical Elf, Feral Imp, Battle Ox, Luster Dragon, Summoned Skull], deck: 3}
play: [{activate: Card Destruction}]
expect: {answer: yes}
---
id: traps-work-once-jinzo-is-face-down
title: Traps can be activated once Jinzo has been turned face-down
question: Book of Moon turns Jinzo face-down. Can I activate a trap?
asks: legal
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/j/jinzo.html
A: {hand: [Book of Moon], spells: [Jar of Greed]}
B: {monsters: [Jinzo]}
play:
  - {activate: Book of Moon, target: Jinzo}
  - resolve
  - {activate: Jar of Greed}
expect: {answer: yes}
---
id: book-of-moon-saves-caius-from-bottomless
title: Bottomless Trap Hole misses a monster that has been turned face-down
question: I summon Caius, my opponent chains Bottomless Trap Hole, and I chain Book of Moon on Caius. Is Caius banished?
asks: {banished: Caius the Shadow Monarch}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/b/bottomless-trap-hole.html
A: {monsters: [Celtic Guardian], hand: [Caius the Shadow Monarch], spells: [Book of Moon]}
B: {monsters: [Mystical Elf], spells: [Bottomless Trap Hole]}
play:
  - {summon: Caius the Shadow Monarch, tribute: Celtic Guardian}
  - {activate: Caius the Shadow Monarch, target: Mystical Elf}
  - {activate: Bottomless Trap Hole}
  - {activate: Book of Moon, target: Caius the Shadow Monarch}
expect: {answer: no}
---
id: torrential-tribute-does-not-answer-a-set
title: To set a monster is no summon, so Torrential Tribute cannot answer it
question: My opponent sets a monster. Can I activate Torrential Tribute?
asks: legal
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/t/torrential-tribute.html
A: {hand: [Celtic Guardian]}
B: {spells: [Torrential Tribute]}
play:
  - {set: Celtic Guardian}
  - {activate: Torrential Tribute}
expect: {answer: no, verdict: illegal}
---
id: bottomless-needs-1500-atk
title: Bottomless Trap Hole cannot answer the summon of a monster under 1500 ATK
question: My opponent summons Sangan. Can I activate Bottomless Trap Hole?
asks: legal
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/b/bottomless-trap-hole.html
A: {hand: [Sangan]}
B: {spells: [Bottomless Trap Hole]}
play:
  - {summon: Sangan}
  - {activate: Bottomless Trap Hole}
expect: {answer: no, verdict: illegal}
---
id: a-milled-goblin-zombie-does-not-search
title: Goblin Zombie does not search when it is sent from the deck
question: Card Trooper sends Goblin Zombie from my deck. Does it activate?
asks: {activates: Goblin Zombie}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/g/goblin-zombie.html
A: {monsters: [Card Trooper], deck: [Goblin Zombie, Mezuki]}
play: [{activate: Card Trooper, choose: 1}]
expect: {answer: no}
---
id: dark-bribe-gives-its-user-no-card
title: It is the player whose card is negated who draws for Dark Bribe
question: My opponent negates my Mirror Force with Dark Bribe. Does my opponent draw?
asks: {draws: A}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/d/dark-bribe.html
phase: battle
A: {monsters: [Celtic Guardian], spells: [Dark Bribe]}
B: {spells: [Mirror Force]}
play:
  - {attack: Celtic Guardian}
  - {activate: Mirror Force}
  - {activate: Dark Bribe}
expect: {answer: no, B: {hand: 1}}
---
id: enemy-controller-tributes-a-token
title: A Sheep Token may be tributed for Enemy Controller
question: Can I tribute a Sheep Token for Enemy Controller and take a monster?
asks: {changes-sides: Summoned Skull}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/s/scapegoat.html
A: {monsters: [{card: Sheep Token, position: defense}], hand: [Enemy Controller]}
B: {monsters: [Summoned Skull]}
play: [{activate: Enemy Controller, cost: Sheep Token, target: Summoned Skull}]
expect: {answer: yes}
---
id: a-trap-waits-a-turn
title: A trap cannot be activated in the turn in which it was set
question: I set Mirror Force. Can I activate it in the same turn?
asks: legal
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/m/mirror-force.html
A: {hand: [Mirror Force]}
play:
  - {set: Mirror Force}
  - {activate: Mirror Force}
expect: {answer: no, verdict: illegal}
---
id: sangan-finds-nothing-under-rai-oh
title: Sangan activates under Thunder King Rai-Oh, but adds nothing
question: Sangan is destroyed while Thunder King Rai-Oh is on the field. Does it search?
asks: {to-hand: Kuriboh, by: Sangan}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/t/thunder-king-rai-oh.html
phase: battle
A: {monsters: [Thunder King Rai-Oh]}
B: {monsters: [Sangan], deck: [Kuriboh]}
play: [{attack: Thunder King Rai-Oh, target: Sangan}]
expect: {answer: no}
---
id: honest-needs-a-light-monster
title: Honest helps only a LIGHT monster
question: My monster is not LIGHT. Can I use Honest when it battles?
asks: legal
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/h/honest.html
phase: battle
A: {monsters: [Celtic Guardian], hand: [Honest]}
B: {monsters: [Summoned Skull]}
play:
  - {attack: Celtic Guardian, target: Summoned Skull}
  - {activate: Honest}
expect: {answer: no, verdict: illegal}
---
id: no-trap-is-activated-under-jinzo
title: A trap cannot be activated while Jinzo is face-up, not even to no effect
question: My opponent attacks with Jinzo. Can I activate Mirror Force, if only to clear its zone?
asks: legal
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/j/jinzo.html
phase: battle
A: {monsters: [Jinzo]}
B: {spells: [Mirror Force]}
play:
  - {attack: Jinzo}
  - {activate: Mirror Force}
expect: {answer: no, verdict: illegal}
---
id: starlight-road-answers-mobius
title: Starlight Road answers a Mobius that targets two of its player's cards
question: Mobius the Frost Monarch targets two of my set cards. Can I chain Starlight Road?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/starlight-road.html
A: {monsters: [Celtic Guardian], hand: [Mobius the Frost Monarch]}
B: {spells: [Mirror Force, Waboku, Starlight Road], extra: [Stardust Dragon]}
play:
  - {summon: Mobius the Frost Monarch, tribute: Celtic Guardian}
  - {activate: Mobius the Frost Monarch, target: [Mirror Force, Waboku]}
  - {activate: Starlight Road, choose: Stardust Dragon}
expect: {answer: yes}
---
id: a-destroyed-dandylion-makes-its-tokens
title: Dandylion makes its tokens when an effect destroys it
question: Dark Hole destroys my Dandylion. Does its effect work?
asks: {works: Dandylion}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/d/dandylion.html
A: {hand: [Dark Hole]}
B: {monsters: [Dandylion]}
play: [{activate: Dark Hole}]
expect: {answer: yes}
---
id: a-tributed-sangan-searches
title: Sangan searches when it is tributed
question: Does Sangan trigger when it is tributed for a summon?
asks: {activates: Sangan}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/s/sangan.html
A: {monsters: [Sangan], hand: [Summoned Skull], deck: [Kuriboh]}
play: [{summon: Summoned Skull, tribute: Sangan}]
expect: {answer: yes}
