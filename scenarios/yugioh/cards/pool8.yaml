# Yu-Gi-Oh!: spells and traps, and their errata.
# The cases are model-labelled, from the cards' texts.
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
id: exchange-of-the-spirit-needs-only-its-players-graveyard-in-e
title: Exchange of the Spirit needs only its player's graveyard in Edison
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {spells: [Exchange of the Spirit], graveyard: [15], deck: [Mystical Elf]}
B: {deck: [Summoned Skull]}
play:
  - {activate: Exchange of the Spirit}
expect: {A: {life: 7000, deck: 15, graveyard: [Mystical Elf, Exchange of the Spirit]}, B: {deck: 0, graveyard: [Summoned Skull]}, under: {modern: {verdict: illegal}}}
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
id: crush-card-virus-checks-later-draws-only-in-edison
title: Crush Card Virus checks later draws only in Edison
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Skull Servant], spells: [Crush Card Virus]}
B: {monsters: [Summoned Skull], deck: [Dark Magician, 5]}
play:
  - {activate: Crush Card Virus}
  - {phase: main}
expect: {B: {monsters: [], hand: []}, under: {modern: {B: {monsters: [], hand: [Dark Magician]}}}}
---
id: rise-of-the-snake-deity-answers-a-lost-battle-only-in-edison
title: Rise of the Snake Deity answers a lost battle only in Edison
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [Vennominon the King of Poisonous Snakes], hand: [Vennominaga the Deity of Poisonous Snakes], spells: [Rise of the Snake Deity]}
play:
  - {attack: Summoned Skull, target: Vennominon the King of Poisonous Snakes}
  - {activate: Rise of the Snake Deity}
expect: {B: {monsters: [Vennominaga the Deity of Poisonous Snakes]}, under: {modern: {verdict: illegal, stopped_at: 2}}}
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
