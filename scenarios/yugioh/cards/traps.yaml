# Yu-Gi-Oh!: what single traps do, by card.
# The cases are model-labelled, from the cards' texts and rulings.
id: absolute-end-makes-the-attack-under-way-direct
title: Absolute End makes the attack under way direct
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [Mystical Elf], spells: [Absolute End]}
play:
  - {attack: Summoned Skull, target: Mystical Elf}
  - {activate: Absolute End}
expect: {B: {life: 5500, monsters: [Mystical Elf]}}
---
id: anti-raigeki-turns-raigeki-on-its-player
title: Anti Raigeki turns Raigeki on its player
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Raigeki], monsters: [Mystical Elf]}
B: {monsters: [Summoned Skull], spells: [Anti Raigeki]}
play:
  - {activate: Raigeki}
  - {activate: Anti Raigeki}
expect: {A: {monsters: []}, B: {monsters: [Summoned Skull]}}
---
id: anti-spell-pays-two-spell-counters-to-negate-a-spell
title: Anti-Spell pays two spell counters to negate a spell
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Pot of Greed]}
B: {monsters: [{card: Royal Magical Library, counters: 2}], spells: [Anti-Spell]}
play:
  - {activate: Pot of Greed}
  - {activate: Anti-Spell}
expect: {A: {hand: []}, B: {monsters: [{card: Royal Magical Library, counters: 0}]}}
---
id: aqua-chorus-pairs
title: Aqua Chorus raises namesakes on both sides
question: Which monsters gain?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Battle Ox, Mystical Elf], spells: [Aqua Chorus]}
B: {monsters: [Battle Ox]}
play:
  - {activate: Aqua Chorus}
expect: {A: {monsters: [{card: Battle Ox, atk: 2200, def: 1500}, {card: Mystical Elf, atk: 800}]}, B: {monsters: [{card: Battle Ox, atk: 2200}]}}
---
id: armored-glass-negates
title: Armored Glass negates an equip spell
question: What is the ATK of Battle Ox?
asks: {atk: Battle Ox}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Axe of Despair], monsters: [Battle Ox]}
B: {spells: [Armored Glass]}
play:
  - {activate: Axe of Despair, target: Battle Ox}
  - {activate: Armored Glass}
expect: {value: 1700}
---
id: assault-mode-activate-needs-the-form-of-the
title: Assault Mode Activate needs the form of the tributed monster
question: Can Goyo Guardian be tributed for it?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Goyo Guardian], spells: [Assault Mode Activate], deck: [{card: Stardust Dragon/Assault Mode, effects: ignored}, 5]}
play:
  - {activate: Assault Mode Activate}
expect: {answer: no, verdict: illegal}
---
id: assault-mode-activate-summons-the-matching-form
title: Assault Mode Activate summons the matching form
question: Is it summoned?
asks: {summoned: Stardust Dragon/Assault Mode}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Stardust Dragon], spells: [Assault Mode Activate], deck: [{card: Stardust Dragon/Assault Mode, effects: ignored}, 5]}
play:
  - {activate: Assault Mode Activate}
expect: {answer: yes}
---
id: at-one-with-the-sword-adds-800-atk-and-draws-for-a-win
title: At One With the Sword adds 800 ATK and draws for a win
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [X-Saber Anu Piranha], spells: [At One With the Sword], deck: [Mystical Elf, 5]}
B: {monsters: [Summoned Skull]}
play:
  - {activate: At One With the Sword}
  - {attack: X-Saber Anu Piranha, target: Summoned Skull}
expect: {A: {hand: [Mystical Elf]}, B: {life: 7900}}
---
id: battle-of-the-elements-leaves-each-player-one-attribute
title: Battle of the Elements leaves each player one attribute
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Mystical Elf, Celtic Guardian], spells: [Battle of the Elements]}
B: {monsters: [Summoned Skull]}
play:
  - {activate: Battle of the Elements, choose: Mystical Elf}
expect: {A: {monsters: [Mystical Elf]}, B: {monsters: [Summoned Skull]}}
---
id: blast-held-by-a-tribute-answers-a-tribute-summoned-attacker
title: Blast Held by a Tribute answers a tribute summoned attacker
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [{card: Summoned Skull, summoned: tribute}]}
B: {spells: [Blast Held by a Tribute]}
play:
  - {attack: Summoned Skull}
  - {activate: Blast Held by a Tribute}
expect: {A: {life: 7000, monsters: []}}
---
id: blast-held-by-a-tribute-answers-a-tribute-set-attacker
title: Blast Held by a Tribute answers a tribute set attacker
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Summoned Skull], monsters: [Mystical Elf]}
B: {spells: [Blast Held by a Tribute]}
play:
  - {set: Summoned Skull, tribute: Mystical Elf}
  - {phase: main}
  - {phase: main}
  - {flip_summon: Summoned Skull}
  - {phase: battle}
  - {attack: Summoned Skull}
  - {activate: Blast Held by a Tribute}
expect: {A: {life: 7000}}
---
id: blasting-the-ruins-deals-3000-with-30-cards-in-the-graveyard
title: Blasting the Ruins deals 3000 with 30 cards in the graveyard
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {spells: [Blasting the Ruins], graveyard: [30]}
play:
  - {activate: Blasting the Ruins}
expect: {B: {life: 5000}}
---
id: blast-with-chain-may-be-used-in-the
title: Blast with Chain may be used in the damage step
question: Is Celtic Guardian destroyed?
asks: {destroyed: Celtic Guardian}
ruleset: [edison, modern]
source: The card's text and rulings
phase: battle
A: {monsters: [Celtic Guardian]}
B: {monsters: [Krebons], spells: [Blast with Chain]}
play:
  - {attack: Celtic Guardian, target: Krebons}
  - {activate: Blast with Chain, target: Krebons, at: damage-step-start}
expect: {answer: yes}
---
id: blind-destruction-six
title: A 6 for Blind Destruction destroys level 6 and above
question: Which monsters are left?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: draw
A: {spells: [{card: Blind Destruction, position: face-up}]}
B: {monsters: [Battle Ox, Summoned Skull, Dark Magician]}
play:
  - {phase: standby}
  - {activate: Blind Destruction, die: 6}
expect: {B: {monsters: [Battle Ox]}}
---
id: brainwashing-beam-runs-out
title: Brainwashing Beam lets go with the last A-Counter
question: Is it destroyed in the end phase?
asks: {destroyed: Brainwashing Beam}
ruleset: [edison, modern]
source: The card's text
A: {spells: [Brainwashing Beam]}
B: {monsters: [{card: Celtic Guardian, counters: {A: 1}}]}
play:
  - {activate: Brainwashing Beam, target: Celtic Guardian}
  - {phase: end}
expect: {answer: yes, B: {monsters: [Celtic Guardian]}}
---
id: breakthrough-opens-the-way
title: After its target wins a battle, Breakthrough! lets the others attack directly
question: What is B's life?
asks: {life: B}
ruleset: [edison, modern]
source: The card's text and rulings
phase: battle
A: {monsters: [The Six Samurai - Irou, The Six Samurai - Kamon], spells: [Breakthrough!]}
B: {monsters: [Celtic Guardian, Battle Ox]}
play:
  - {activate: Breakthrough!, target: Irou}
  - {attack: Irou, target: Celtic Guardian}
  - {attack: Kamon}
expect: {value: 6200}
---
id: broken-blocker-replaces-a-beaten-defender-with-its-copies
title: Broken Blocker replaces a beaten defender with its copies
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [{card: Mystical Elf, position: defense}], spells: [Broken Blocker], deck: [Mystical Elf, 5]}
play:
  - {attack: Summoned Skull, target: Mystical Elf}
  - {activate: Broken Blocker}
expect: {B: {monsters: [{card: Mystical Elf, position: defense}], deck: 5}}
---
id: call-of-the-grave-negates-monster-reborn
title: Call of the Grave negates Monster Reborn
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Monster Reborn], graveyard: [Summoned Skull]}
B: {spells: [Call of the Grave]}
play:
  - {activate: Monster Reborn}
  - {activate: Call of the Grave}
expect: {A: {monsters: []}}
---
id: cell-explosion-virus-answers-an-attacker-with-an-a-counter
title: Cell Explosion Virus answers an attacker with an A-counter
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [{card: Summoned Skull, counters: {A: 1}}, Celtic Guardian]}
B: {spells: [Cell Explosion Virus]}
play:
  - {attack: Summoned Skull}
  - {activate: Cell Explosion Virus}
expect: {A: {monsters: []}}
---
id: chain-destruction-destroys-the-copies-in-hand-and
title: Chain Destruction destroys the copies in hand and deck
question: How many cards reach the graveyard?
asks: {count: graveyard, of: A}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Kozaky, Kozaky], deck: [Kozaky, 5]}
B: {spells: [Chain Destruction]}
play:
  - {summon: Kozaky}
  - {activate: Chain Destruction, target: Kozaky}
expect: {value: 2}
---
id: changing-destiny-lets-the-attackers-controller-gain-life
title: Changing Destiny lets the attacker's controller gain life
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Celtic Guardian]}
B: {spells: [Changing Destiny]}
play:
  - {attack: Celtic Guardian}
  - {activate: Changing Destiny, choose: gain}
expect: {A: {life: 8700, monsters: [{card: Celtic Guardian, position: defense}]}, B: {life: 8000}}
---
id: chthonian-polymer
title: Chthonian Polymer takes a fusion summoned monster
question: Does the fusion monster change sides?
asks: {changes-sides: Cyber Twin Dragon}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Polymerization, Cyber Dragon, Cyber Dragon], extra: [Cyber Twin Dragon]}
B: {monsters: [Celtic Guardian], spells: [Chthonian Polymer]}
play:
  - {activate: Polymerization}
  - {activate: Chthonian Polymer}
expect: {answer: yes, B: {monsters: [Cyber Twin Dragon]}}
---
id: cocoon-veil-trades-a-chrysalis-for-its-neo-spacian
title: Cocoon Veil trades a Chrysalis for its Neo-Spacian
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Chrysalis Dolphin], spells: [Cocoon Veil], deck: [Neo-Spacian Aqua Dolphin, Neo-Spacian Grand Mole, 5]}
play:
  - {activate: Cocoon Veil}
expect: {A: {monsters: [Neo-Spacian Aqua Dolphin]}}
---
id: conscription-takes-the-monster-on-top-of-the-opponents-deck
title: Conscription takes the monster on top of the opponent's deck
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {spells: [Conscription]}
B: {deck: [Summoned Skull, 5]}
play:
  - {activate: Conscription}
expect: {A: {monsters: [Summoned Skull]}, B: {hand: []}}
---
id: conscription-gives-a-spell-to-the-opponent
title: Conscription gives a spell to the opponent
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {spells: [Conscription]}
B: {deck: [Dark Hole, 5]}
play:
  - {activate: Conscription}
expect: {B: {hand: [Dark Hole]}}
---
id: cross-counter-doubles-the-damage-and-destroys-the-attacker
title: Cross Counter doubles the damage and destroys the attacker
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Celtic Guardian]}
B: {monsters: [{card: Mystical Elf, position: defense}], spells: [Cross Counter]}
play:
  - {attack: Celtic Guardian, target: Mystical Elf}
  - {activate: Cross Counter}
expect: {A: {life: 6800, monsters: []}}
---
id: crystal-raigeki-sends-a-crystal-beast-to-destroy-a-card
title: Crystal Raigeki sends a Crystal Beast to destroy a card
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {spells: [Crystal Raigeki, {card: Crystal Beast Sapphire Pegasus, position: face-up}]}
B: {monsters: [Summoned Skull]}
play:
  - {activate: Crystal Raigeki, target: Summoned Skull}
expect: {A: {spells: []}, B: {monsters: []}}
---
id: goat-cursed-seal
title: Cursed Seal bars further copies
question: Can the second Pot of Greed be activated?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Pot of Greed, Pot of Greed]}
B: {hand: [Fissure], spells: [Cursed Seal of the Forbidden Spell]}
play:
  - {activate: Pot of Greed}
  - {activate: Cursed Seal of the Forbidden Spell}
  - resolve
  - {activate: Pot of Greed}
expect: {verdict: illegal, stopped_at: 4}
---
id: dark-spirit-art-greed-draws-nothing-if-a-spell-is-shown
title: Dark Spirit Art - Greed draws nothing if a spell is shown
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Skull Servant], spells: [Dark Spirit Art - Greed]}
B: {hand: [Dark Hole]}
play:
  - {activate: Dark Spirit Art - Greed, choose: Dark Hole}
expect: {A: {hand: []}}
---
id: d-d-trap-hole-banishes-a-monster-that-is-set-and-one-of-your
title: D.D. Trap Hole banishes a monster that is set and one of yours
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Mystical Elf]}
B: {monsters: [Celtic Guardian], spells: [D.D. Trap Hole]}
play:
  - {set: Mystical Elf}
  - {activate: D.D. Trap Hole}
expect: {A: {banished: [Mystical Elf]}, B: {banished: [Celtic Guardian]}}
---
id: destiny-board-wins-with-the-last-message
title: Destiny Board wins with the last message
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
B: {deck: ['Spirit Message "L"', 5], spells: [{card: Destiny Board, position: face-up}, {card: 'Spirit Message "I"', position: face-up}, {card: 'Spirit Message "N"', position: face-up}, {card: 'Spirit Message "A"', position: face-up}]}
play:
  - {phase: end}
expect: {winner: B}
---
id: dice-try-negates-a-card-that-rolls-a-die
title: Dice Try! negates a card that rolls a die
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Graceful Dice], monsters: [Celtic Guardian]}
B: {spells: [Dice Try!]}
play:
  - {activate: Graceful Dice}
  - {activate: Dice Try!}
expect: {A: {monsters: [{card: Celtic Guardian, atk: 1400}]}}
---
id: discord-bars-synchros
title: Discord bars its own player's synchro summon
question: Can Goyo Guardian be summoned?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {spells: [Discord], monsters: [Nettles, Battle Ox], extra: [Goyo Guardian]}
play:
  - {activate: Discord}
  - {special_summon: Goyo Guardian, cost: [Nettles, Battle Ox]}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: goat-disturbance
title: Disturbance Strategy replaces the hand card for card
question: How many cards are left in the deck?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {spells: [Disturbance Strategy]}
B: {hand: [Mystical Elf, Mystical Elf], deck: [Mystical Elf]}
play:
  - {activate: Disturbance Strategy}
expect: {B: {hand: [Mystical Elf, Mystical Elf], deck: 1}}
---
id: doppelganger-echoes
title: Doppelganger returns a monster's effect damage
question: What are the life totals?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Cannon Soldier, Battle Ox]}
B: {spells: [{card: Doppelganger, position: face-up}]}
play:
  - {activate: Cannon Soldier, cost: Battle Ox}
expect: {A: {life: 7500}, B: {life: 7500}}
---
id: double-edged-sword-technique-costs-the-atk-of-both-monsters
title: Double-Edged Sword Technique costs the ATK of both monsters in the end phase
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {spells: [Double-Edged Sword Technique], graveyard: [Chamberlain of the Six Samurai, Chamberlain of the Six Samurai]}
play:
  - {activate: Double-Edged Sword Technique}
  - {phase: draw}
expect: {A: {life: 7600, monsters: []}}
---
id: earthbound-wave-negates-a-spell-beside-an-earthbound-immorta
title: Earthbound Wave negates a spell beside an Earthbound Immortal
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Pot of Greed]}
B: {monsters: [Earthbound Immortal Uru], spells: [Earthbound Wave, {card: Mountain, position: face-up}]}
play:
  - {activate: Pot of Greed}
  - {activate: Earthbound Wave}
expect: {A: {hand: []}}
---
id: earthshaker-destroys-the-attribute-that-the-opponent-picks
title: Earthshaker destroys the attribute that the opponent picks
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Mystical Elf], spells: [Earthshaker]}
B: {monsters: [Summoned Skull]}
play:
  - {activate: Earthshaker, choose: [LIGHT, DARK, 2]}
expect: {A: {monsters: [Mystical Elf]}, B: {monsters: []}}
---
id: elemental-absorber-stops-monsters-of-the-banished-attribute
title: Elemental Absorber stops monsters of the banished attribute
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Summoned Skull]}
B: {hand: [Dark Magician], spells: [Elemental Absorber]}
play:
  - {activate: Elemental Absorber}
  - {phase: battle}
  - {attack: Summoned Skull}
expect: {verdict: illegal, stopped_at: 3}
---
id: elemental-burst-four-attributes
title: Elemental Burst takes one monster of each of four attributes
question: Is Celtic Guardian destroyed?
asks: {destroyed: Celtic Guardian}
ruleset: [edison, modern]
source: The card's text and rulings
A: {monsters: [Luster Dragon, 7 Colored Fish, Little Chimera, {card: Battle Ox, position: set}], spells: [Elemental Burst]}
B: {monsters: [Celtic Guardian], spells: [Mirror Force]}
play:
  - {activate: Elemental Burst, cost: [Luster Dragon, 7 Colored Fish, Little Chimera, Battle Ox]}
expect: {answer: yes, A: {monsters: []}, B: {spells: []}}
---
id: enervating-mist-five
title: Enervating Mist makes a hand of six discard one
question: How many cards are kept?
asks: {count: hand, of: A}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Battle Ox, Uraby, Uraby, Uraby, Mystical Elf, Mystical Elf]}
B: {spells: [{card: Enervating Mist, position: face-up}]}
play:
  - {phase: draw, discard: Battle Ox}
expect: {value: 5}
---
id: evil-blast-adds-500-atk-and-burns-in-the-opponents-standby-p
title: Evil Blast adds 500 ATK and burns in the opponent's standby phase
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Monster Reborn], graveyard: [Celtic Guardian]}
B: {spells: [Evil Blast]}
play:
  - {activate: Monster Reborn}
  - resolve
  - {activate: Evil Blast}
  - {phase: main}
  - {phase: main}
expect: {A: {life: 7500, monsters: [{card: Celtic Guardian, atk: 1900}]}}
---
id: exchange-of-the-spirit-swaps
title: Exchange of the Spirit swaps decks and graveyards
question: How big are the decks?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {spells: [Exchange of the Spirit], graveyard: [15], deck: [Battle Ox]}
B: {graveyard: [16], deck: [Uraby]}
play:
  - {activate: Exchange of the Spirit}
expect: {A: {life: 7000, deck: 15, graveyard: [Battle Ox, Exchange of the Spirit]}, B: {deck: 16, graveyard: [Uraby]}}
---
id: fake-trap-saves-traps-but-not-spells-from
title: Fake Trap saves traps but not spells from Heavy Storm
question: Is Mirror Force destroyed?
asks: {destroyed: Mirror Force}
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Heavy Storm]}
B: {spells: [Fake Trap, Mirror Force, Book of Moon]}
play:
  - {activate: Heavy Storm}
  - {activate: Fake Trap}
expect: {answer: no, B: {spells: [Mirror Force]}}
---
id: fiend-comedian-mills-its-controller-on-a-wrong
title: Fiend Comedian mills its controller on a wrong call
question: How many cards are left in the deck?
asks: {count: deck, of: A}
ruleset: [edison, modern]
source: The card's text
A: {spells: [Fiend Comedian]}
B: {graveyard: [Kozaky, Mystical Elf]}
play:
  - {activate: Fiend Comedian, toss: lost}
expect: {value: 18}
---
id: fiends-hand-mirror-moves-mystical-space-typhoon-to-another-c
title: Fiend's Hand Mirror moves Mystical Space Typhoon to another card
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Mystical Space Typhoon], spells: [Waboku]}
B: {spells: [Fiend's Hand Mirror, Mirror Force]}
play:
  - {activate: Mystical Space Typhoon, target: Mirror Force}
  - {activate: Fiend's Hand Mirror, target: Waboku}
expect: {A: {spells: []}, B: {spells: [Mirror Force]}}
---
id: flashbang-ends-the-attacks-after-a-direct-one
title: Flashbang ends the attacks after a direct one
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Celtic Guardian, Summoned Skull]}
B: {spells: [Flashbang]}
play:
  - {attack: Celtic Guardian}
  - {activate: Flashbang}
  - {attack: Summoned Skull}
expect: {verdict: illegal, stopped_at: 3}
---
id: formation-union-equips-a-union-with-its-bonus
title: Formation Union equips a union with its bonus
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [X-Head Cannon, Y-Dragon Head], spells: [Formation Union]}
play:
  - {activate: Formation Union, effect: equip}
expect: {A: {monsters: [{card: X-Head Cannon, atk: 2200}]}}
---
id: formation-union-unequips-a-union
title: Formation Union unequips a union
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [X-Head Cannon, Y-Dragon Head], spells: [Formation Union]}
play:
  - {activate: Y-Dragon Head, effect: equip, target: X-Head Cannon}
  - resolve
  - {activate: Formation Union, effect: unequip}
expect: {A: {monsters: [X-Head Cannon, Y-Dragon Head]}}
---
id: fruits-of-kozakys-studies-orders-the-top-three-cards
title: Fruits of Kozaky's Studies orders the top three cards
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {spells: [Fruits of Kozaky's Studies, Jar of Greed], deck: [Mystical Elf, Celtic Guardian, Summoned Skull, 5]}
play:
  - {activate: Fruits of Kozaky's Studies, order: [Summoned Skull, Mystical Elf, Celtic Guardian]}
  - resolve
  - {activate: Jar of Greed}
expect: {A: {hand: [Summoned Skull]}}
---
id: fuh-rin-ka-zan-can-draw-two
title: Fuh-Rin-Ka-Zan can draw two
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Celtic Guardian, Charcoal Inpachi, Luster Dragon, Jellyfish], spells: [Fuh-Rin-Ka-Zan]}
play:
  - {activate: Fuh-Rin-Ka-Zan, choose: draw}
expect: {A: {deck: 18}}
---
id: gemini-trap-hole-answers-the-loss-of-a-gemini-that-had-its-e
title: Gemini Trap Hole answers the loss of a gemini that had its effects
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Gigaplant], spells: [Gemini Trap Hole]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {summon: Gigaplant}
  - {phase: battle}
  - {attack: Gigaplant, target: Blue-Eyes White Dragon}
  - {activate: Gemini Trap Hole}
expect: {B: {monsters: []}}
---
id: gemini-trap-hole-does-not-answer-the-loss-of-a-dormant-gemin
title: Gemini Trap Hole does not answer the loss of a dormant gemini
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Gigaplant], spells: [Gemini Trap Hole]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {attack: Gigaplant, target: Blue-Eyes White Dragon}
  - {activate: Gemini Trap Hole}
expect: {verdict: illegal, stopped_at: 2}
---
id: generation-shift-trades-a-monster-for-its-copy
title: Generation Shift trades a monster for its copy
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Celtic Guardian], spells: [Generation Shift], deck: [Celtic Guardian, 5]}
play:
  - {activate: Generation Shift, target: Celtic Guardian}
expect: {A: {monsters: [], hand: [Celtic Guardian]}}
---
id: giant-trap-hole-answers-scapegoat
title: Giant Trap Hole answers Scapegoat
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Scapegoat]}
B: {monsters: [Celtic Guardian], spells: [Giant Trap Hole]}
play:
  - {activate: Scapegoat}
  - resolve
  - {activate: Giant Trap Hole}
expect: {A: {monsters: []}, B: {monsters: []}}
---
id: goblin-fan-destroys-a-flip-summoned-monster-before-its-effec
title: Goblin Fan destroys a flip summoned monster before its effect
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [{card: Man-Eater Bug, position: set}]}
B: {monsters: [Summoned Skull], spells: [{card: Goblin Fan, position: face-up}]}
play:
  - {flip_summon: Man-Eater Bug}
expect: {A: {monsters: []}, B: {monsters: [Summoned Skull]}}
---
id: grave-lure-sends-its-card-to-the-graveyard-when-it-is-drawn
title: Grave Lure sends its card to the graveyard when it is drawn
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {spells: [Grave Lure]}
B: {deck: [Summoned Skull]}
play:
  - {activate: Grave Lure}
  - {phase: main}
expect: {B: {hand: [], graveyard: [Summoned Skull]}}
---
id: ancient-organism-bars-attack
title: Grave of the Super Ancient Organism holds a special summoned level 8
question: Can it attack?
asks: legal
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [{card: Blue-Eyes White Dragon, summoned: special}]}
B: {spells: [{card: Grave of the Super Ancient Organism, position: face-up}]}
play:
  - {attack: Blue-Eyes White Dragon}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: graverobbers-spell-costs-2000-life-to-use
title: Graverobber's spell costs 2000 life to use
question: What is A's life?
asks: {life: A}
ruleset: [edison, modern]
source: The card's text
A: {spells: [Graverobber]}
B: {graveyard: [Final Flame]}
play:
  - {activate: Graverobber, target: Final Flame}
  - resolve
  - {activate: Final Flame}
expect: {value: 6000, B: {life: 7400, graveyard: [Final Flame]}}
---
id: graverobbers-spell-goes-back-if-it-is-only
title: Graverobber's spell goes back if it is only set
question: Where is the spell?
asks: {where: Final Flame}
ruleset: [edison, modern]
source: The card's text and rulings
A: {spells: [Graverobber]}
B: {graveyard: [Final Flame]}
play:
  - {activate: Graverobber, target: Final Flame}
  - resolve
  - {set: Final Flame}
  - {phase: draw}
expect: {value: graveyard, A: {life: 8000}}
---
id: gryphon-wing-turns-harpies-feather-duster-on-its-player
title: Gryphon Wing turns Harpie's Feather Duster on its player
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Harpie's Feather Duster], spells: [Waboku]}
B: {spells: [Gryphon Wing, Mirror Force]}
play:
  - {activate: Harpie's Feather Duster}
  - {activate: Gryphon Wing}
expect: {A: {spells: []}, B: {spells: [Mirror Force]}}
---
id: half-or-nothing-halves-the-attacker-if-its-controller-goes-o
title: Half or Nothing halves the attacker if its controller goes on
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Celtic Guardian]}
B: {spells: [Half or Nothing]}
play:
  - {attack: Celtic Guardian}
  - {activate: Half or Nothing, choose: halve}
expect: {B: {life: 7300}}
---
id: goat-slump
title: Heavy Slump leaves two cards of eight
question: What is the hand?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {spells: [Heavy Slump]}
B: {hand: [Fissure, Fissure, Fissure, Fissure, Fissure, Fissure, Fissure, Fissure], deck: []}
play:
  - {activate: Heavy Slump}
expect: {B: {hand: [Fissure, Fissure], deck: 6}}
---
id: hero-medal-returns-to-the-deck-and-draws
title: Hero Medal returns to the deck and draws
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Mystical Space Typhoon]}
B: {spells: [Hero Medal], deck: []}
play:
  - {activate: Mystical Space Typhoon, target: Hero Medal}
expect: {B: {hand: [Hero Medal], graveyard: []}}
---
id: hysteric-party-takes-its-monsters-with-it
title: Hysteric Party takes its monsters with it
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Mystical Elf, Mystical Space Typhoon], graveyard: [Harpie Lady, Harpie Lady], spells: [Hysteric Party]}
play:
  - {activate: Hysteric Party, cost: Mystical Elf}
  - resolve
  - {activate: Mystical Space Typhoon, target: Hysteric Party}
expect: {A: {monsters: []}}
---
id: imperial-order-negates
title: Imperial Order negates the spell that it is chained to
question: Does Dark Hole destroy anything?
asks: {destroyed: any}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Dark Hole]}
B: {monsters: [Battle Ox], spells: [Imperial Order]}
play:
  - {activate: Dark Hole}
  - {activate: Imperial Order}
expect: {answer: no}
---
id: infernity-force-destroys-the-attacker-and-revives-an-inferni
title: Infernity Force destroys the attacker and revives an Infernity
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [Infernity Beast], graveyard: [Infernity Dwarf], spells: [Infernity Force]}
play:
  - {attack: Summoned Skull, target: Infernity Beast}
  - {activate: Infernity Force}
expect: {A: {monsters: []}, B: {monsters: [Infernity Beast, Infernity Dwarf]}}
---
id: intercept-takes-a-monster-summoned-with-one-tribute
title: Intercept takes a monster summoned with one tribute
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Summoned Skull], monsters: [Mystical Elf]}
B: {spells: [Intercept]}
play:
  - {summon: Summoned Skull, tribute: Mystical Elf}
  - {activate: Intercept}
expect: {B: {monsters: [Summoned Skull]}}
---
id: introduction-to-gallantry-takes-one-of-five-cards
title: Introduction to Gallantry takes one of five cards
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {spells: [Introduction to Gallantry]}
B: {hand: [5]}
play:
  - {activate: Introduction to Gallantry}
expect: {B: {graveyard: [Unknown card]}}
---
id: desert-judgment-holds
title: Judgment of the Desert holds a monster that was flipped
question: Can it change position on its next turn?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [{card: Battle Ox, position: set}], spells: [Judgment of the Desert]}
play:
  - {activate: Judgment of the Desert}
  - {flip_summon: Battle Ox}
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
  - {change_position: Battle Ox}
expect: {answer: no, verdict: illegal, stopped_at: 6}
---
id: level-conversion-lab-lets-a-level-6-monster-be-summoned-as-l
title: Level Conversion Lab lets a level 6 monster be summoned as level 3
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Summoned Skull], spells: [Level Conversion Lab]}
play:
  - {activate: Level Conversion Lab, die: 3}
  - {summon: Summoned Skull}
expect: {A: {monsters: [Summoned Skull]}}
---
id: light-spiral-banishes
title: Light Spiral banishes one card for a Lightsworn's mill
question: What is banished?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: ["Jain, Lightsworn Paladin"], spells: [{card: Light Spiral, position: face-up}]}
B: {deck: [Battle Ox, 5]}
play:
  - {phase: end}
expect: {B: {banished: [Battle Ox]}}
---
id: metalmorph-adds-half-the-attacked-monsters-atk
title: Metalmorph adds half the attacked monster's ATK
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Celtic Guardian], spells: [Metalmorph]}
B: {monsters: [Summoned Skull]}
play:
  - {activate: Metalmorph, target: Celtic Guardian}
  - {attack: Celtic Guardian, target: Summoned Skull}
expect: {A: {monsters: [{card: Celtic Guardian, atk: 1700}]}, B: {life: 7550}}
---
id: mirror-of-oaths-destroys-a-monster-summoned-from
title: Mirror of Oaths destroys a monster summoned from the deck and draws
question: Is the monster destroyed?
asks: {destroyed: Krebons}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Emergency Teleport], deck: [Krebons, 5]}
B: {spells: [Mirror of Oaths]}
play:
  - {activate: Emergency Teleport}
  - resolve
  - {activate: Mirror of Oaths}
expect: {answer: yes, B: {deck: 19}}
---
id: morphtronic-bind-bars
title: Morphtronic Bind holds back a level 4
question: Can it attack?
asks: legal
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Battle Ox]}
B: {monsters: [Morphtronic Celfon], spells: [{card: Morphtronic Bind, position: face-up}]}
play:
  - {attack: Battle Ox, target: Morphtronic Celfon}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: morphtronic-mix-up-destroys-one-of-two-targets
title: Morphtronic Mix-up destroys one of two targets
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Morphtronic Celfon, Morphtronic Celfon], spells: [Morphtronic Mix-up]}
B: {monsters: [Summoned Skull, Mystical Elf]}
play:
  - {activate: Morphtronic Mix-up, target: [Summoned Skull, Mystical Elf], choose: Mystical Elf}
expect: {B: {monsters: [Summoned Skull]}}
---
id: narrow-pass-allows-two-normal-summons-or-sets-and-no-third
title: Narrow Pass allows two normal summons or sets and no third
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Double Summon, Celtic Guardian, Mystical Elf, Kojikocy], spells: [Narrow Pass]}
play:
  - {activate: Narrow Pass}
  - resolve
  - {activate: Double Summon}
  - {summon: Celtic Guardian}
  - {set: Mystical Elf}
  - {phase: main}
  - {phase: main}
  - {summon: Kojikocy}
expect: {verdict: illegal, stopped_at: 8}
---
id: next-to-be-lost-sends-a-copy-from-the-deck
title: Next to be Lost sends a copy from the deck
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Celtic Guardian], spells: [Next to be Lost], deck: [Celtic Guardian, 5]}
play:
  - {activate: Next to be Lost}
expect: {A: {graveyard: [Celtic Guardian, Next to be Lost], deck: 5}}
---
id: overwhelm-negates-a-trap-beside-a-tribute-summoned-level-8-m
title: Overwhelm negates a trap beside a tribute summoned level 8 monster
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [{card: Blue-Eyes White Dragon, summoned: tribute}], spells: [Overwhelm]}
B: {spells: [Jar of Greed]}
play:
  - {activate: Jar of Greed}
  - {activate: Overwhelm}
expect: {B: {hand: []}}
---
id: overworked-only-raised
title: Overworked destroys only a monster above its original ATK
question: Is Battle Ox destroyed?
asks: {destroyed: Battle Ox}
ruleset: [edison, modern]
source: The card's text and rulings
A: {spells: [Overworked, {card: Forest, position: face-up}]}
B: {monsters: [Battle Ox, Celtic Guardian]}
play:
  - {activate: Overworked}
expect: {answer: yes, B: {monsters: [Celtic Guardian]}}
---
id: penalty-game-stops-the-opponents-next-draw
title: Penalty Game! stops the opponent's next draw
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {spells: [Penalty Game!]}
B: {hand: [4]}
play:
  - {activate: Penalty Game!, effect: draw}
  - {phase: main}
expect: {B: {deck: 20}}
---
id: pharaohs-treasure-recovers-a-card-when-it-is-drawn
title: Pharaoh's Treasure recovers a card when it is drawn
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {spells: [Pharaoh's Treasure, Jar of Greed], graveyard: [Mystical Elf], deck: []}
play:
  - {activate: Pharaoh's Treasure}
  - resolve
  - {activate: Jar of Greed}
  - resolve
  - {activate: Pharaoh's Treasure, target: Mystical Elf}
expect: {A: {hand: [Mystical Elf], graveyard: [Jar of Greed, Pharaoh's Treasure]}}
---
id: pixie-ring-shields
title: Pixie Ring shields the weakest attacker
question: Can Petit Moth be attacked?
asks: legal
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Battle Ox]}
B: {monsters: [Petit Moth, Uraby], spells: [{card: Pixie Ring, position: face-up}]}
play:
  - {attack: Battle Ox, target: Petit Moth}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: pollutant-virus-spreads
title: Planet Pollutant Virus spares the infected and infects the next
question: Which monsters are left?
asks: outcome
ruleset: [edison, modern]
source: The card's text
turn: B
A: {monsters: [Alien Shocktrooper], spells: [Planet Pollutant Virus]}
B: {monsters: [{card: Battle Ox, counters: {A: 1}}, Uraby], hand: [Mystical Elf]}
play:
  - {activate: Planet Pollutant Virus, cost: Alien Shocktrooper}
  - {summon: Mystical Elf}
expect: {B: {monsters: [Battle Ox, {card: Mystical Elf, counters: 1}]}}
---
id: battery-pack-leaves
title: Both monsters are destroyed when Portable Battery Pack leaves
question: How many monsters does A keep?
asks: {count: monsters, of: A}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Mystical Space Typhoon], spells: [Portable Battery Pack], graveyard: [{card: Batteryman C, effects: ignored}, {card: Batteryman D, effects: ignored}]}
play:
  - {activate: Portable Battery Pack, target: [Batteryman C, Batteryman D]}
  - resolve
  - {activate: Mystical Space Typhoon, target: Portable Battery Pack}
expect: {value: 0}
---
id: strike-back-wrong-call
title: A wrong call for Prepare to Strike Back deals the difference
question: How much damage is taken?
asks: {damage: B}
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [{card: Mystical Elf, position: defense}], spells: [{card: Prepare to Strike Back, position: face-up}]}
play:
  - {attack: Summoned Skull, target: Mystical Elf}
  - {activate: Prepare to Strike Back, toss: lost}
expect: {value: 500}
---
id: psychic-overload-short
title: Psychic Overload does nothing if a target has gone
question: Does A draw?
asks: {draws: A}
ruleset: [edison, modern]
source: The card's text
A: {spells: [Psychic Overload], graveyard: [{card: One, race: Psychic, atk: 0, def: 0, level: 1}, {card: Two, race: Psychic, atk: 0, def: 0, level: 1}, {card: Three, race: Psychic, atk: 0, def: 0, level: 1}]}
B: {hand: [D.D. Crow]}
play:
  - {activate: Psychic Overload, target: [One, Two, Three]}
  - {activate: D.D. Crow, target: One}
expect: {answer: no}
---
id: rainbow-path-stops-an-attack-and-finds-rainbow-dragon
title: Rainbow Path stops an attack and finds Rainbow Dragon
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Summoned Skull]}
B: {spells: [Rainbow Path, {card: Crystal Beast Sapphire Pegasus, position: face-up}], deck: [Rainbow Dragon, 5]}
play:
  - {attack: Summoned Skull}
  - {activate: Rainbow Path, choose: Rainbow Dragon}
expect: {B: {life: 8000, hand: [Rainbow Dragon]}}
---
id: respect-play-bars-revealing
title: A hand that Respect Play shows cannot be revealed for an upkeep
question: Is the Guardian destroyed?
asks: {destroyed: Koa'ki Meiru Guardian}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Giant Soldier of Stone], monsters: [Koa'ki Meiru Guardian]}
B: {spells: [{card: Respect Play, position: face-up}]}
play:
  - {phase: end, choose: Giant Soldier of Stone}
expect: {answer: yes}
---
id: return-soul-returns-a-monster-destroyed-in-this-turn
title: Return Soul returns a monster destroyed in this turn
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Dark Hole], monsters: [Mystical Elf], graveyard: [Celtic Guardian], spells: [Return Soul]}
play:
  - {activate: Dark Hole}
  - {phase: end}
  - {activate: Return Soul}
expect: {A: {graveyard: [Celtic Guardian, Dark Hole, Return Soul], deck: 21}}
---
id: reversal-of-fate-turns-the-emperors-tails-into-heads
title: Reversal of Fate turns The Emperor's tails into heads
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Arcana Force IV - The Emperor], spells: [Reversal of Fate]}
play:
  - {summon: Arcana Force IV - The Emperor}
  - {activate: Arcana Force IV - The Emperor, toss: tails}
  - resolve
  - {activate: Reversal of Fate}
expect: {A: {monsters: [{card: Arcana Force IV - The Emperor, atk: 1900}]}}
---
id: ritual-buster-stops-the-opponents-traps
title: Ritual Buster stops the opponent's traps
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Hamburger Recipe, Hungry Burger, Summoned Skull], spells: [Ritual Buster]}
B: {spells: [Jar of Greed]}
play:
  - {activate: Hamburger Recipe}
  - resolve
  - {activate: Ritual Buster}
  - resolve
  - {activate: Jar of Greed}
expect: {verdict: illegal, stopped_at: 5}
---
id: roar-of-the-earthbound-immortal-destroys-a-weaker-attacker-a
title: Roar of the Earthbound Immortal destroys a weaker attacker and burns for half its ATK
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [Earthbound Immortal Uru, Mystical Elf], spells: [{card: Roar of the Earthbound Immortal, position: face-up}, {card: Mountain, position: face-up}]}
play:
  - {attack: Summoned Skull, target: Mystical Elf}
expect: {A: {life: 6750, monsters: []}}
---
id: roll-out-equips-a-union-from-the-graveyard-with-its-bonus
title: Roll Out! equips a union from the graveyard with its bonus
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [X-Head Cannon], graveyard: [Y-Dragon Head], spells: [Roll Out!]}
play:
  - {activate: Roll Out!}
expect: {A: {monsters: [{card: X-Head Cannon, atk: 2200}]}}
---
id: royal-writ-of-taxation-hurts-its-player-if-the-card-is-summo
title: Royal Writ of Taxation hurts its player if the card is summoned
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: standby
A: {hand: [Celtic Guardian]}
B: {spells: [Royal Writ of Taxation]}
play:
  - {activate: Royal Writ of Taxation}
  - {phase: main}
  - {summon: Celtic Guardian}
  - {phase: main}
  - {phase: draw}
expect: {A: {life: 8000}, B: {life: 7000}}
---
id: skull-dice
title: Skull Dice takes 100 for each pip
question: What is the ATK of Celtic Guardian?
asks: {atk: Celtic Guardian}
ruleset: [edison, modern]
source: The card's text
A: {spells: [Skull Dice]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Skull Dice, die: 4}
expect: {value: 1000}
---
id: solomons-lawbook-skips-a-standby-phase
title: Solomon's Lawbook skips a standby phase
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: draw
A: {life: 3000, spells: [Solomon's Lawbook]}
B: {spells: [{card: Minor Goblin Official, position: face-up}]}
play:
  - {activate: Solomon's Lawbook}
  - {phase: main}
expect: {A: {life: 3000}}
---
id: spell-stopping-statute-negates-a-continuous-spell
title: Spell-Stopping Statute negates a continuous spell
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [a continuous spell]}
B: {spells: [Spell-Stopping Statute]}
play:
  - {activate: a continuous spell}
  - {activate: Spell-Stopping Statute}
expect: {A: {spells: []}}
---
id: success-probability-sends
title: Success Probability 0% sends fusions and no synchro
question: What is sent?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {spells: [Success Probability 0%]}
B: {extra: [Dark Flare Knight, Ojama Knight, Goyo Guardian]}
play:
  - {activate: Success Probability 0%}
expect: {B: {graveyard: [Dark Flare Knight, Ojama Knight]}}
---
id: supercharge-draws-two-when-only-roids-are-attacked
title: Supercharge draws two when only roids are attacked
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [Cycroid], spells: [Supercharge]}
play:
  - {attack: Summoned Skull, target: Cycroid}
  - {activate: Supercharge}
expect: {B: {deck: 18}}
---
id: synchro-strike-gives-500-atk-for-each-material
title: Synchro Strike gives 500 ATK for each material
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Tune Warrior, Giant Soldier of Stone], extra: [Goyo Guardian], spells: [Synchro Strike]}
play:
  - {special_summon: Goyo Guardian, cost: [Tune Warrior, Giant Soldier of Stone]}
  - {activate: Synchro Strike}
expect: {A: {monsters: [{card: Goyo Guardian, atk: 3800}]}}
---
id: taunt-forbids-attacks-on-other-monsters
title: Taunt forbids attacks on other monsters
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Summoned Skull]}
B: {monsters: [Mystical Elf, Celtic Guardian], spells: [Taunt]}
play:
  - {activate: Taunt, target: Mystical Elf}
  - {phase: battle}
  - {attack: Summoned Skull, target: Celtic Guardian}
expect: {verdict: illegal, stopped_at: 3}
---
id: the-league-of-uniform-nomenclature-summons-the-copies
title: The League of Uniform Nomenclature summons the copies
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Skull Servant], spells: [The League of Uniform Nomenclature], deck: [Skull Servant, Skull Servant, 5]}
play:
  - {activate: The League of Uniform Nomenclature}
expect: {A: {monsters: [Skull Servant, Skull Servant, Skull Servant]}}
---
id: toon-defense-redirects
title: Toon Defense makes the attack direct
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Battle Ox]}
B: {monsters: [Toon Cannon Soldier], spells: [{card: Toon Defense, position: face-up}]}
play:
  - {attack: Battle Ox, target: Toon Cannon Soldier}
  - {activate: Toon Defense}
expect: {B: {life: 6300, monsters: [Toon Cannon Soldier]}}
---
id: tour-of-doom-heads
title: Heads for Tour of Doom bars the opponent's normal summon
question: Can Battle Ox be summoned?
asks: legal
ruleset: [edison, modern]
source: The card's text
phase: draw
A: {hand: [Battle Ox]}
B: {spells: [{card: Tour of Doom, position: face-up}]}
play:
  - {phase: standby}
  - {activate: Tour of Doom, toss: heads}
  - {phase: main}
  - {summon: Battle Ox}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: tower-of-babel-hurts-the-player-of-the-fourth-spell
title: Tower of Babel hurts the player of the fourth spell
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Pot of Greed]}
B: {spells: [{card: Tower of Babel, position: face-up, counters: 3}]}
play:
  - {activate: Pot of Greed}
expect: {A: {life: 5000}, B: {life: 8000, spells: []}}
---
id: transmigration-break-banishes
title: Transmigration Break banishes what would go back to the deck
question: Where do the targets go?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {spells: [The Transmigration Prophecy], graveyard: [Battle Ox, Uraby]}
B: {spells: [{card: Transmigration Break, position: face-up}]}
play:
  - {activate: The Transmigration Prophecy, target: [Battle Ox, Uraby]}
expect: {A: {banished: [Battle Ox, Uraby]}}
---
id: trap-of-the-imperial-tomb-answers-a-zombie-taken-from-the-op
title: Trap of the Imperial Tomb answers a Zombie taken from the opponent's graveyard
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Monster Reborn], spells: [Trap of the Imperial Tomb]}
B: {monsters: [Mystical Elf, Summoned Skull], graveyard: [Skull Servant]}
play:
  - {activate: Monster Reborn}
  - resolve
  - {activate: Trap of the Imperial Tomb, target: [Mystical Elf, Summoned Skull]}
expect: {B: {monsters: []}}
---
id: white-hole-saves-its-controllers-monsters-from-dark-hole
title: White Hole saves its controller's monsters from Dark Hole
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Dark Hole], monsters: [Mystical Elf]}
B: {monsters: [Summoned Skull], spells: [White Hole]}
play:
  - {activate: Dark Hole}
  - {activate: White Hole}
expect: {A: {monsters: []}, B: {monsters: [Summoned Skull]}}
---
id: wolf-in-sheeps-clothing-summons-two-copies-after-a-direct-at
title: Wolf in Sheep's Clothing summons two copies after a direct attack
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Celtic Guardian]}
B: {hand: [Skull Servant], spells: [Wolf in Sheep's Clothing], deck: [Skull Servant, 5]}
play:
  - {attack: Celtic Guardian}
  - {activate: Wolf in Sheep's Clothing}
expect: {B: {monsters: [Skull Servant, Skull Servant]}}
---
id: goat-xing
title: Xing Zhen Hu locks its targets
question: Can a target be activated?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {spells: [Xing Zhen Hu]}
B: {spells: [Jar of Greed, Mirror Force]}
play:
  - {activate: Xing Zhen Hu, target: [Jar of Greed, Mirror Force]}
  - resolve
  - {activate: Jar of Greed}
expect: {verdict: illegal, stopped_at: 3}
