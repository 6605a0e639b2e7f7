# Goat: disputes as players bring them.
# The cases are model-labelled from the cited public rulings: no human judge has checked them.
id: goat-the-attacks-of-asura-priest-need-not-come-in-a-row
title: The attacks of Asura Priest need not come in a row
question: Asura Priest destroys a monster, and another of my monsters then attacks. Can Asura Priest go on to attack a monster that it has not attacked yet?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Asura Priest)
phase: battle
A: {monsters: [Asura Priest, Summoned Skull]}
B: {monsters: [Celtic Guardian, Battle Ox, Mystical Elf]}
play:
  - {attack: Asura Priest, target: Celtic Guardian}
  - {attack: Summoned Skull, target: Battle Ox}
  - {attack: Asura Priest, target: Mystical Elf}
expect: {answer: yes}
---
id: goat-asura-priest-cannot-attack-monsters-after-a-direct-attack
title: Asura Priest cannot attack monsters after a direct attack
question: Asura Priest has attacked directly, and my opponent then activates Scapegoat. Can Asura Priest attack the tokens?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Asura Priest)
phase: battle
A: {monsters: [Asura Priest]}
B: {spells: [Scapegoat]}
play:
  - {attack: Asura Priest}
  - {activate: Scapegoat, at: battle-phase}
  - resolve
  - {attack: Asura Priest, target: Sheep Token}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: goat-exodia-wins-between-links-before-delinquent-duo-resolves
title: Exodia wins between links, before Delinquent Duo resolves
question: I hold two Exodia pieces. My opponent activates Delinquent Duo, and I chain Backup Soldier for the other three. Do I win before I discard?
asks: {wins: A}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Backup Soldier)
turn: B
A: {hand: [Exodia the Forbidden One, Left Arm of the Forbidden One], spells: [Backup Soldier], graveyard: [Right Arm of the Forbidden One, Left Leg of the Forbidden One, Right Leg of the Forbidden One, Celtic Guardian, Mystical Elf]}
B: {hand: [Delinquent Duo]}
play:
  - {activate: Delinquent Duo}
  - {activate: Backup Soldier, target: [Right Arm of the Forbidden One, Left Leg of the Forbidden One, Right Leg of the Forbidden One]}
expect: {answer: yes}
---
id: goat-the-envoy-may-banish-again-after-tsukuyomi-and-book-of-taiyou-turn-it-down-and-up
title: The Envoy may banish again after Tsukuyomi and Book of Taiyou turn it down and up
question: Black Luster Soldier - Envoy of the Beginning banishes a monster. Tsukuyomi turns it face-down, and Book of Taiyou face-up. Can it banish again in that turn?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Black Luster Soldier - Envoy of the Beginning)
A: {monsters: [Black Luster Soldier - Envoy of the Beginning], hand: [Tsukuyomi, Book of Taiyou]}
B: {monsters: [Celtic Guardian, Battle Ox]}
play:
  - {activate: Black Luster Soldier, target: Celtic Guardian}
  - {summon: Tsukuyomi}
  - {activate: Tsukuyomi, target: Black Luster Soldier}
  - resolve
  - {activate: Book of Taiyou, target: Black Luster Soldier}
  - resolve
  - {activate: Black Luster Soldier, target: Battle Ox}
expect: {answer: yes}
---
id: goat-bottomless-trap-hole-cannot-answer-the-summons-of-an-attacked-cyber-jar
title: Bottomless Trap Hole cannot answer the summons of an attacked Cyber Jar
question: I attack a set Cyber Jar, and my opponent summons a monster with 1900 ATK by its effect. Can I activate Bottomless Trap Hole?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Bottomless Trap Hole)
phase: battle
A: {monsters: [Celtic Guardian], spells: [Bottomless Trap Hole]}
B: {monsters: [{card: Cyber Jar, position: set}], deck: [Gemini Elf, 10]}
play:
  - {attack: Celtic Guardian, target: Cyber Jar}
  - {activate: Cyber Jar, position: attack}
  - {activate: Bottomless Trap Hole}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: goat-torrential-tribute-cannot-answer-the-summons-of-an-attacked-cyber-jar
title: Torrential Tribute cannot answer the summons of an attacked Cyber Jar
question: An attack flips Cyber Jar, and both players summon monsters by its effect. Can Torrential Tribute be activated?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Cyber Jar)
phase: battle
A: {monsters: [Celtic Guardian], deck: [Battle Ox, 10]}
B: {monsters: [{card: Cyber Jar, position: set}], spells: [Torrential Tribute], deck: [Gemini Elf, 10]}
play:
  - {attack: Celtic Guardian, target: Cyber Jar}
  - {activate: Cyber Jar, position: [attack, attack]}
  - {activate: Torrential Tribute}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: goat-cyber-jar-does-not-draw-so-a-deck-of-fewer-than-five-cards-does-not-lose
title: Cyber Jar does not draw, so a deck of fewer than five cards does not lose
question: Cyber Jar is flipped while I have three cards in my deck. Do I lose the duel?
asks: {wins: B}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Cyber Jar)
A: {monsters: [{card: Cyber Jar, position: set}], deck: 3}
play:
  - {flip_summon: Cyber Jar}
expect: {answer: no, A: {deck: 0}}
---
id: goat-a-spirit-monster-that-cyber-jar-reveals-goes-to-the-hand
title: A spirit monster that Cyber Jar reveals goes to the hand
question: Cyber Jar reveals Asura Priest among my five cards. Where does Asura Priest go?
asks: {where: Asura Priest}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Cyber Jar)
A: {monsters: [{card: Cyber Jar, position: set}], deck: [Asura Priest, 10]}
play:
  - {flip_summon: Cyber Jar}
expect: {value: hand}
---
id: goat-a-monster-that-call-of-the-haunted-revives-against-a-direct-attack-causes-a-replay
title: A monster that Call of the Haunted revives against a direct attack causes a replay
question: My opponent attacks directly, and I revive Airknight Parshath with Call of the Haunted. Is there a replay?
asks: {replays: Summoned Skull}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Call of the Haunted)
turn: B
phase: battle
A: {spells: [Call of the Haunted], graveyard: [Airknight Parshath]}
B: {monsters: [Summoned Skull]}
play:
  - {attack: Summoned Skull}
  - {activate: Call of the Haunted, target: Airknight Parshath}
expect: {answer: yes}
---
id: goat-call-of-the-haunted-does-not-equip-so-gearfried-stays
title: Call of the Haunted does not equip, so Gearfried stays
question: I revive Gearfried the Iron Knight with Call of the Haunted. Does Gearfried stay on the field?
asks: {where: Gearfried the Iron Knight, is: field}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Call of the Haunted)
A: {spells: [Call of the Haunted], graveyard: [Gearfried the Iron Knight]}
play:
  - {activate: Call of the Haunted, target: Gearfried the Iron Knight}
expect: {answer: yes, A: {spells: [Call of the Haunted]}}
---
id: goat-jinzo-survives-when-heavy-storm-destroys-the-call-of-the-haunted-that-revived-it
title: Jinzo survives when Heavy Storm destroys the Call of the Haunted that revived it
question: Call of the Haunted has revived Jinzo, and Heavy Storm destroys the Call. Is Jinzo destroyed?
asks: {destroyed: Jinzo}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Call of the Haunted)
turn: B
A: {spells: [Call of the Haunted], graveyard: [Jinzo]}
B: {hand: [Heavy Storm]}
play:
  - {activate: Call of the Haunted, target: Jinzo}
  - resolve
  - {activate: Heavy Storm}
expect: {answer: no}
---
id: goat-a-monster-that-tsukuyomi-turns-face-down-is-no-longer-tied-to-call-of-the-haunted
title: A monster that Tsukuyomi turns face-down is no longer tied to Call of the Haunted
question: I revive a monster with Call of the Haunted and turn it face-down with Tsukuyomi. Is it destroyed when the Call is destroyed later?
asks: {destroyed: Summoned Skull}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Call of the Haunted)
A: {spells: [Call of the Haunted], graveyard: [Summoned Skull], hand: [Tsukuyomi]}
B: {spells: [Mystical Space Typhoon]}
play:
  - {activate: Call of the Haunted, target: Summoned Skull}
  - {summon: Tsukuyomi}
  - {activate: Tsukuyomi, target: Summoned Skull}
  - resolve
  - {activate: Mystical Space Typhoon, target: Call of the Haunted}
expect: {answer: no}
---
id: goat-chain-energy-costs-nothing-for-a-card-that-is-already-set
title: Chain Energy costs nothing for a card that is already set
question: Chain Energy is face-up. Do I pay 500 life to activate a Sakuretsu Armor that was already set?
asks: {pays-life: A}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Chain Energy)
turn: B
phase: battle
A: {spells: [Sakuretsu Armor]}
B: {monsters: [Celtic Guardian], spells: [{card: Chain Energy, position: face-up}]}
play:
  - {attack: Celtic Guardian}
  - {activate: Sakuretsu Armor}
expect: {answer: no}
---
id: goat-command-knight-has-its-own-gain-before-king-tiger-wanghu-looks-at-it
title: Command Knight has its own gain before King Tiger Wanghu looks at it
question: I summon Command Knight as my only monster against King Tiger Wanghu. What ATK does it have when Wanghu checks it?
asks: {atk: Command Knight}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Command Knight)
A: {hand: [Command Knight]}
B: {monsters: [King Tiger Wanghu]}
play:
  - {summon: Command Knight}
expect: {value: 1600, A: {monsters: [Command Knight]}}
---
id: goat-creature-swap-does-nothing-when-ring-of-destruction-empties-one-side
title: Creature Swap does nothing when Ring of Destruction empties one side
question: I activate Creature Swap, and my opponent chains Ring of Destruction on their only monster. Does my monster change sides?
asks: {changes-sides: Mystical Elf}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Creature Swap)
A: {monsters: [Mystical Elf], hand: [Creature Swap]}
B: {monsters: [Celtic Guardian], spells: [Ring of Destruction]}
play:
  - {activate: Creature Swap}
  - {activate: Ring of Destruction, target: Celtic Guardian}
expect: {answer: no, A: {monsters: [Mystical Elf]}}
---
id: goat-cursed-seal-on-its-players-own-spell-bars-the-opponents-copies
title: Cursed Seal on its player's own spell bars the opponent's copies
question: I negate my own Pot of Greed with Cursed Seal of the Forbidden Spell. Can my opponent activate their Pot of Greed later?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Cursed Seal of the Forbidden Spell)
A: {hand: [{card: Pot of Greed, id: mine}, Fissure], spells: [Cursed Seal of the Forbidden Spell]}
B: {hand: [{card: Pot of Greed, id: theirs}]}
play:
  - {activate: mine}
  - {activate: Cursed Seal of the Forbidden Spell, cost: Fissure}
  - {phase: draw}
  - {phase: main}
  - {activate: theirs}
expect: {answer: no, verdict: illegal, stopped_at: 5}
---
id: goat-the-mandatory-fiber-jar-is-link-1-and-the-attacking-dd-warrior-lady-link-2
title: The mandatory Fiber Jar is link 1 and the attacking D.D. Warrior Lady link 2
question: D.D. Warrior Lady attacks a set Fiber Jar and uses her effect. In what order do they go on the chain?
asks: order
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (D.D. Warrior Lady)
phase: battle
A: {monsters: [D.D. Warrior Lady]}
B: {monsters: [{card: Fiber Jar, position: set}]}
play:
  - {attack: D.D. Warrior Lady, target: Fiber Jar}
  - {activate: D.D. Warrior Lady}
expect: {value: [Fiber Jar, D.D. Warrior Lady]}
---
id: goat-dark-balter-does-not-negate-the-damage-of-reflect-bounder
title: Dark Balter does not negate the damage of Reflect Bounder
question: Dark Balter the Terrible attacks a face-up attack position Reflect Bounder. How much effect damage does Balter's player take?
asks: {damage: A, by: Reflect Bounder}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Dark Balter the Terrible)
phase: battle
A: {monsters: [Dark Balter the Terrible]}
B: {monsters: [Reflect Bounder]}
play:
  - {attack: Dark Balter the Terrible, target: Reflect Bounder}
expect: {value: 2000}
---
id: goat-dekoichi-draws-nothing-for-a-bokoichi-that-ring-of-destruction-destroys-in-response
title: Dekoichi draws nothing for a Bokoichi that Ring of Destruction destroys in response
question: I flip Dekoichi beside one Bokoichi, and my opponent chains Ring of Destruction on the Bokoichi. How many cards do I draw?
asks: {count: hand, of: A}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Dekoichi the Battlechanted Locomotive)
A: {monsters: [{card: Dekoichi the Battlechanted Locomotive, position: set}, Bokoichi the Freightening Car]}
B: {spells: [Ring of Destruction]}
play:
  - {flip_summon: Dekoichi}
  - {activate: Dekoichi}
  - {activate: Ring of Destruction, target: Bokoichi}
expect: {value: 1}
---
id: goat-des-wombat-stops-the-damage-of-its-own-players-ring-of-destruction
title: Des Wombat stops the damage of its own player's Ring of Destruction
question: I control Des Wombat and use Ring of Destruction on my opponent's Airknight Parshath. How much damage do I take?
asks: {damage: A}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Des Wombat)
A: {monsters: [Des Wombat], spells: [Ring of Destruction]}
B: {monsters: [Airknight Parshath]}
play:
  - {activate: Ring of Destruction, target: Airknight Parshath}
expect: {value: 0, B: {life: 6100}}
---
id: goat-don-zaloog-triggers-on-battle-damage-that-it-deals-when-attacked
title: Don Zaloog triggers on battle damage that it deals when attacked
question: A weaker monster attacks my attack position Don Zaloog, and its player takes battle damage. Can I use Don Zaloog to make them discard?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Don Zaloog)
turn: B
phase: battle
A: {monsters: [Don Zaloog]}
B: {monsters: [Mystical Elf], hand: [Celtic Guardian]}
play:
  - {attack: Mystical Elf, target: Don Zaloog}
  - {activate: Don Zaloog, effect: discard}
expect: {answer: yes, B: {life: 7400, hand: []}}
---
id: goat-lava-golem-cannot-be-summoned-by-tributing-jowgen
title: Lava Golem cannot be summoned by tributing Jowgen
question: My opponent controls Jowgen the Spiritualist and another monster. Can I tribute both to special summon Lava Golem?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Jowgen the Spiritualist)
A: {hand: [Lava Golem]}
B: {monsters: [Jowgen the Spiritualist, Celtic Guardian]}
play:
  - {special_summon: Lava Golem, cost: [Jowgen the Spiritualist, Celtic Guardian]}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: goat-king-tiger-wanghu-spares-the-tokens-that-were-there-before-it
title: King Tiger Wanghu spares the tokens that were there before it
question: My opponent already has Sheep Tokens when I summon King Tiger Wanghu. Are they destroyed?
asks: {destroyed: any}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (King Tiger Wanghu)
A: {hand: [King Tiger Wanghu]}
B: {monsters: [{card: Sheep Token, position: defense}, {card: Sheep Token, position: defense}]}
play:
  - {summon: King Tiger Wanghu}
expect: {answer: no}
---
id: goat-kycoo-cannot-banish-the-sinister-serpent-that-it-has-just-beaten
title: Kycoo cannot banish the Sinister Serpent that it has just beaten
question: Kycoo the Ghost Destroyer destroys an attack position Sinister Serpent and deals battle damage. Can its effect banish that Serpent?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Kycoo the Ghost Destroyer)
phase: battle
A: {monsters: [Kycoo the Ghost Destroyer]}
B: {monsters: [Sinister Serpent], graveyard: [Celtic Guardian]}
play:
  - {attack: Kycoo the Ghost Destroyer, target: Sinister Serpent}
  - {activate: Kycoo the Ghost Destroyer, target: Sinister Serpent}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: goat-a-magician-of-faith-under-mind-control-cannot-be-tributed-for-thousand-eyes-restrict
title: A Magician of Faith under Mind Control cannot be tributed for Thousand-Eyes Restrict
question: I take Magician of Faith with Mind Control. Can I tribute her for Metamorphosis to summon Thousand-Eyes Restrict?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Mind Control)
A: {hand: [Mind Control, Metamorphosis], extra: [Thousand-Eyes Restrict]}
B: {monsters: [Magician of Faith]}
play:
  - {activate: Mind Control, target: Magician of Faith}
  - resolve
  - {activate: Metamorphosis, cost: Magician of Faith, choose: Thousand-Eyes Restrict}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: goat-mobius-picks-its-cards-on-activation-as-targets
title: Mobius picks its cards on activation, as targets
question: I tribute summon Mobius the Frost Monarch and activate its effect. Are the cards that it will destroy targeted on activation?
asks: {targeted: Mirror Force}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Mobius the Frost Monarch)
A: {monsters: [Celtic Guardian], hand: [Mobius the Frost Monarch]}
B: {spells: [Mirror Force, Sakuretsu Armor]}
play:
  - {summon: Mobius the Frost Monarch, tribute: Celtic Guardian}
  - {activate: Mobius the Frost Monarch, target: [Mirror Force, Sakuretsu Armor]}
expect: {answer: yes}
---
id: goat-mystic-swordsman-lv2-does-not-level-up-for-a-monster-that-its-effect-destroyed
title: Mystic Swordsman LV2 does not level up for a monster that its effect destroyed
question: Mystic Swordsman LV2 attacks a face-down monster and destroys it by its effect. Can it summon Mystic Swordsman LV4 in the end phase?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Mystic Swordsman LV2)
phase: battle
A: {monsters: [Mystic Swordsman LV2], deck: [Mystic Swordsman LV4, 10]}
B: {monsters: [{card: Mystical Elf, position: set}]}
play:
  - {attack: Mystic Swordsman LV2, target: Mystical Elf}
  - {phase: end}
  - {activate: Mystic Swordsman LV2, choose: Mystic Swordsman LV4}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: goat-a-mystic-tomato-under-snatch-steal-summons-for-its-owner
title: A Mystic Tomato under Snatch Steal summons for its owner
question: My opponent has my Mystic Tomato with Snatch Steal, and I destroy it by battle. Do I, its owner, get the summon?
asks: {summons: A}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Mystic Tomato)
phase: battle
A: {monsters: [Summoned Skull], deck: [Feral Imp, 10]}
B: {monsters: [{card: Mystic Tomato, owner: A}], spells: [{card: Snatch Steal, attached_to: Mystic Tomato}]}
play:
  - {attack: Summoned Skull, target: Mystic Tomato}
  - {activate: Mystic Tomato, by: A, choose: Feral Imp}
expect: {answer: yes}
---
id: goat-mystical-space-typhoon-cannot-destroy-axe-of-despair-in-the-damage-step
title: Mystical Space Typhoon cannot destroy Axe of Despair in the damage step
question: A monster with Axe of Despair attacks mine. Can I use Mystical Space Typhoon on the Axe in the damage step?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Mystical Space Typhoon)
turn: B
phase: battle
A: {monsters: [Battle Ox], spells: [Mystical Space Typhoon]}
B: {monsters: [Celtic Guardian], spells: [{card: Axe of Despair, attached_to: Celtic Guardian}]}
play:
  - {attack: Celtic Guardian, target: Battle Ox}
  - {activate: Mystical Space Typhoon, target: Axe of Despair, at: damage-step-start}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: goat-mystik-wok-counts-the-atk-that-axe-of-despair-gave
title: Mystik Wok counts the ATK that Axe of Despair gave
question: I tribute Airknight Parshath, equipped with Axe of Despair, for Mystik Wok and pick ATK. How much life do I gain?
asks: {gained: A}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Mystik Wok)
A: {monsters: [Airknight Parshath], spells: [{card: Axe of Despair, attached_to: Airknight Parshath}], hand: [Mystik Wok]}
play:
  - {activate: Mystik Wok, effect: atk, cost: Airknight Parshath}
expect: {value: 2900}
---
id: goat-night-assailant-triggers-when-it-is-tributed-from-the-hand-for-a-ritual-summon
title: Night Assailant triggers when it is tributed from the hand for a ritual summon
question: I use Night Assailant from my hand for a ritual summon. Does it return a flip monster from my graveyard to my hand?
asks: {to-hand: Magician of Faith}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Night Assailant)
A: {hand: [Black Illusion Ritual, Relinquished, Night Assailant], graveyard: [Magician of Faith]}
play:
  - {activate: Black Illusion Ritual, choose: [Relinquished, Night Assailant]}
expect: {answer: yes}
---
id: goat-nobleman-of-crossout-leaves-a-copy-in-the-hand
title: Nobleman of Crossout leaves a copy in the hand
question: Nobleman of Crossout banishes my set Magician of Faith. Where does the copy in my hand end up?
asks: {where: held}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Nobleman of Crossout)
turn: B
A: {monsters: [{card: Magician of Faith, position: set, id: set-one}], hand: [{card: Magician of Faith, id: held}]}
B: {hand: [Nobleman of Crossout]}
play:
  - {activate: Nobleman of Crossout, target: set-one}
expect: {value: hand}
---
id: goat-a-normal-trap-that-is-chained-to-phoenix-wing-wind-blast-goes-to-the-graveyard
title: A normal trap that is chained to Phoenix Wing Wind Blast goes to the graveyard
question: Phoenix Wing Wind Blast targets a set Waboku, which is chained. Where does Waboku end up?
asks: {where: Waboku}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Phoenix Wing Wind Blast)
A: {spells: [Phoenix Wing Wind Blast], hand: [Mystical Elf]}
B: {spells: [Waboku]}
play:
  - {activate: Phoenix Wing Wind Blast, cost: Mystical Elf, target: Waboku}
  - {activate: Waboku}
expect: {value: graveyard}
---
id: goat-reasoning-sends-a-tsukuyomi-that-it-reveals-to-the-graveyard
title: Reasoning sends a Tsukuyomi that it reveals to the graveyard
question: My opponent declares level 8 for Reasoning, and the first monster revealed is Tsukuyomi. Where does Tsukuyomi go?
asks: {where: Tsukuyomi}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Reasoning)
A: {hand: [Reasoning], deck: [Pot of Greed, Tsukuyomi, Celtic Guardian, 10]}
play:
  - {activate: Reasoning, choose: 8}
expect: {value: graveyard}
---
id: goat-ryu-senshi-does-not-negate-creature-swap-which-does-not-target
title: Ryu Senshi does not negate Creature Swap, which does not target
question: My opponent activates Creature Swap while Ryu Senshi is my only monster. Is Creature Swap negated?
asks: {negated: Creature Swap}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Ryu Senshi)
turn: B
A: {monsters: [Ryu Senshi]}
B: {monsters: [Mystical Elf], hand: [Creature Swap]}
play:
  - {activate: Creature Swap}
expect: {answer: no, B: {monsters: [Ryu Senshi]}}
---
id: goat-a-sangan-under-snatch-steal-searches-for-its-owner-when-it-is-destroyed
title: A Sangan under Snatch Steal searches for its owner when it is destroyed
question: I take my opponent's Sangan with Snatch Steal, and it is destroyed on my side. Does its owner search?
asks: {count: hand, of: B, card: Mystical Elf, is: 1}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Sangan)
A: {hand: [Snatch Steal], deck: [Celtic Guardian, 10]}
B: {monsters: [Sangan], spells: [Ring of Destruction], deck: [Mystical Elf, 10]}
play:
  - {activate: Snatch Steal, target: Sangan}
  - resolve
  - {activate: Ring of Destruction, target: Sangan}
expect: {answer: yes, A: {hand: []}}
---
id: goat-a-sangan-under-snatch-steal-searches-for-its-owner-when-it-is-tributed
title: A Sangan under Snatch Steal searches for its owner when it is tributed
question: I take my opponent's Sangan with Snatch Steal and tribute it. Does its owner search?
asks: {count: hand, of: B, card: Mystical Elf, is: 1}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Sangan)
A: {monsters: [{card: Sangan, owner: B}], spells: [{card: Snatch Steal, attached_to: Sangan}], hand: [Summoned Skull], deck: [Celtic Guardian, 10]}
B: {deck: [Mystical Elf, 10]}
play:
  - {summon: Summoned Skull, tribute: Sangan}
expect: {answer: yes, A: {hand: []}}
---
id: goat-secret-barrel-counts-a-card-that-was-chained-to-it
title: Secret Barrel counts a card that was chained to it
question: My opponent's only card is a set Mystical Space Typhoon, which they chain to my Secret Barrel. How much damage do they take?
asks: {damage: B}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Secret Barrel)
A: {spells: [Secret Barrel]}
B: {spells: [Mystical Space Typhoon]}
play:
  - {activate: Secret Barrel}
  - {activate: Mystical Space Typhoon, target: Secret Barrel}
expect: {value: 200}
---
id: goat-secret-barrel-counts-tokens
title: Secret Barrel counts tokens
question: My opponent has four Sheep Tokens and no other card on the field or in the hand. How much damage does Secret Barrel deal?
asks: {damage: B}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Secret Barrel)
A: {spells: [Secret Barrel]}
B: {monsters: [{card: Sheep Token, position: defense}, {card: Sheep Token, position: defense}, {card: Sheep Token, position: defense}, {card: Sheep Token, position: defense}]}
play:
  - {activate: Secret Barrel}
expect: {value: 800}
---
id: goat-a-dark-necrofear-whose-summon-was-negated-cannot-be-revived
title: A Dark Necrofear whose summon was negated cannot be revived
question: Solemn Judgment negates the summon of my Dark Necrofear. Can Premature Burial bring it back?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Solemn Judgment)
A: {hand: [Dark Necrofear, Premature Burial], graveyard: [Summoned Skull, Feral Imp, Kuriboh]}
B: {spells: [Solemn Judgment]}
play:
  - {special_summon: Dark Necrofear, cost: [Summoned Skull, Feral Imp, Kuriboh]}
  - {activate: Solemn Judgment}
  - resolve
  - {activate: Premature Burial, target: Dark Necrofear}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: goat-solemn-judgment-cannot-negate-the-summon-that-monster-gate-makes
title: Solemn Judgment cannot negate the summon that Monster Gate makes
question: My opponent's Monster Gate resolves and summons a monster. Can I negate that summon with Solemn Judgment?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Solemn Judgment)
turn: B
A: {spells: [Solemn Judgment]}
B: {monsters: [Celtic Guardian], hand: [Monster Gate], deck: [Summoned Skull, 10]}
play:
  - {activate: Monster Gate, cost: Celtic Guardian}
  - resolve
  - {activate: Solemn Judgment}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: goat-spirit-reaper-destroys-itself-after-magic-cylinder-has-resolved
title: Spirit Reaper destroys itself after Magic Cylinder has resolved
question: Spirit Reaper attacks, and I activate Magic Cylinder. Is Spirit Reaper destroyed?
asks: {destroyed: Spirit Reaper}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Spirit Reaper)
turn: B
phase: battle
A: {spells: [Magic Cylinder]}
B: {monsters: [Spirit Reaper]}
play:
  - {attack: Spirit Reaper}
  - {activate: Magic Cylinder}
expect: {answer: yes, B: {life: 7700}}
---
id: goat-the-last-warrior-does-not-stop-a-monster-from-being-flipped-by-an-attack
title: The Last Warrior does not stop a monster from being flipped by an attack
question: The Last Warrior from Another Planet attacks my set Magician of Faith. Does her flip effect activate?
asks: {activates: Magician of Faith}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (The Last Warrior from Another Planet)
turn: B
phase: battle
A: {monsters: [{card: Magician of Faith, position: set}], graveyard: [Pot of Greed]}
B: {monsters: [The Last Warrior from Another Planet]}
play:
  - {attack: The Last Warrior from Another Planet, target: Magician of Faith}
expect: {answer: yes, A: {hand: [Pot of Greed]}}
---
id: goat-thousand-eyes-restrict-absorbs-nothing-once-book-of-moon-has-turned-it-face-down
title: Thousand-Eyes Restrict absorbs nothing once Book of Moon has turned it face-down
question: Thousand-Eyes Restrict targets my monster, and I chain Book of Moon on Restrict. Is my monster absorbed?
asks: {equipped: Celtic Guardian}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Thousand-Eyes Restrict)
turn: B
A: {monsters: [Celtic Guardian], spells: [Book of Moon]}
B: {monsters: [Thousand-Eyes Restrict]}
play:
  - {activate: Thousand-Eyes Restrict, target: Celtic Guardian}
  - {activate: Book of Moon, target: Thousand-Eyes Restrict}
expect: {answer: no, A: {monsters: [Celtic Guardian]}}
---
id: goat-nobleman-of-extermination-may-target-a-face-down-monster-equipped-to-thousand-eyes-restrict
title: Nobleman of Extermination may target a face-down monster equipped to Thousand-Eyes Restrict
question: Thousand-Eyes Restrict has absorbed my face-down monster. Can I target that card with Nobleman of Extermination?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Thousand-Eyes Restrict)
turn: B
A: {monsters: [{card: Mystical Elf, position: set}], hand: [Nobleman of Extermination]}
B: {monsters: [Thousand-Eyes Restrict]}
play:
  - {activate: Thousand-Eyes Restrict, target: Mystical Elf}
  - {phase: draw}
  - {phase: main}
  - {activate: Nobleman of Extermination, target: Mystical Elf}
expect: {answer: yes, A: {banished: [Mystical Elf]}}
---
id: goat-a-new-thousand-eyes-restrict-uses-its-effect-as-link-1-and-ring-of-destruction-is-link-2
title: A new Thousand-Eyes Restrict uses its effect as link 1, and Ring of Destruction is link 2
question: I summon Thousand-Eyes Restrict and use its effect at once, and my opponent answers with Ring of Destruction on it. In what order do they go on the chain?
asks: {order: 2}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Thousand-Eyes Restrict)
A: {hand: [Metamorphosis], monsters: [Kuriboh], extra: [Thousand-Eyes Restrict]}
B: {monsters: [Celtic Guardian], spells: [Ring of Destruction]}
play:
  - {activate: Metamorphosis, cost: Kuriboh, choose: Thousand-Eyes Restrict}
  - resolve
  - {activate: Thousand-Eyes Restrict, target: Celtic Guardian}
  - {activate: Ring of Destruction, target: Thousand-Eyes Restrict}
expect: {value: [Thousand-Eyes Restrict, Ring of Destruction], B: {monsters: [Celtic Guardian]}}
---
id: goat-trap-dustshoot-needs-four-cards-in-the-hand-only-on-activation
title: Trap Dustshoot needs four cards in the hand only on activation
question: I activate Trap Dustshoot against a hand of four, and my opponent chains Book of Moon from that hand. Does Trap Dustshoot still work?
asks: {works: Trap Dustshoot}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Trap Dustshoot)
turn: B
A: {spells: [Trap Dustshoot], monsters: [Battle Ox]}
B: {hand: [Book of Moon, Celtic Guardian, Pot of Greed, Heavy Storm]}
play:
  - {activate: Trap Dustshoot, choose: Celtic Guardian}
  - {activate: Book of Moon, target: Battle Ox}
expect: {answer: yes, B: {hand: [Pot of Greed, Heavy Storm]}}
---
id: goat-xing-zhen-hu-locks-the-target-that-is-left-when-the-other-is-chained
title: Xing Zhen Hu locks the target that is left when the other is chained
question: Xing Zhen Hu targets my two set cards, and I chain one of them. Can I activate the other after the chain has resolved?
asks: legal
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Xing Zhen Hu)
turn: B
A: {spells: [Jar of Greed, Waboku]}
B: {spells: [Xing Zhen Hu]}
play:
  - {activate: Xing Zhen Hu, target: [Jar of Greed, Waboku]}
  - {activate: Jar of Greed}
  - resolve
  - {activate: Waboku}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: goat-tsukuyomi-resets-the-atk-that-zombyra-the-dark-has-lost
title: Tsukuyomi resets the ATK that Zombyra the Dark has lost
question: Zombyra the Dark has destroyed two monsters and is at 1700 ATK. Tsukuyomi turns it face-down, and I flip summon it in a later turn. What is its ATK?
asks: {atk: Zombyra the Dark}
ruleset: goat
source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Zombyra the Dark)
phase: battle
A: {monsters: [Zombyra the Dark], hand: [Tsukuyomi]}
B: {monsters: [Celtic Guardian, Mystical Elf]}
play:
  - {attack: Zombyra the Dark, target: Celtic Guardian}
  - {phase: draw}
  - {phase: draw}
  - {phase: battle}
  - {attack: Zombyra the Dark, target: Mystical Elf}
  - {phase: main2}
  - {summon: Tsukuyomi}
  - {activate: Tsukuyomi, target: Zombyra the Dark}
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
  - {flip_summon: Zombyra the Dark}
expect: {value: 2100}
