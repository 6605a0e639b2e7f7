# Yu-Gi-Oh!: spells and traps, and their errata.
# The cases are model-labelled, from the cards' texts.
id: combination-attack-frees-the-union-and-lets-its-monster-atta
title: Combination Attack frees the union and lets its monster attack again
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [X-Head Cannon, Y-Dragon Head], spells: [Combination Attack]}
play:
  - {activate: Y-Dragon Head, effect: equip, target: X-Head Cannon}
  - {phase: battle}
  - {attack: X-Head Cannon}
  - resolve
  - {activate: Combination Attack, target: X-Head Cannon}
  - {attack: X-Head Cannon}
expect: {B: {life: 4000}, A: {monsters: [X-Head Cannon, Y-Dragon Head]}}
---
id: graceful-dice-adds-100-for-each-pip
title: Graceful Dice adds 100 for each pip
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Graceful Dice], monsters: [Celtic Guardian]}
play:
  - {activate: Graceful Dice, die: 4}
expect: {A: {monsters: [{card: Celtic Guardian, atk: 1800, def: 1600}]}}
---
id: inferno-reckless-summon-brings-out-the-copies-for-both-playe
title: Inferno Reckless Summon brings out the copies for both players
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Monster Reborn, Inferno Reckless Summon], graveyard: [Celtic Guardian], deck: [Celtic Guardian, 5]}
B: {monsters: [Mystical Elf], hand: [Mystical Elf]}
play:
  - {activate: Monster Reborn, target: Celtic Guardian}
  - resolve
  - {activate: Inferno Reckless Summon}
expect: {A: {monsters: [Celtic Guardian, Celtic Guardian]}, B: {monsters: [Mystical Elf, Mystical Elf]}}
---
id: inferno-tempest-banishes-the-monsters-of-both-decks-and-grav
title: Inferno Tempest banishes the monsters of both decks and graveyards
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Blue-Eyes White Dragon], graveyard: [Mystical Elf]}
B: {spells: [Inferno Tempest], deck: [Celtic Guardian, 5]}
play:
  - {attack: Blue-Eyes White Dragon}
  - {activate: Inferno Tempest}
expect: {A: {banished: [Mystical Elf]}, B: {banished: [Celtic Guardian]}}
---
id: level-down-swaps-an-lv-monster-for-a-lower-one-of-its-name
title: Level Down!? swaps an LV monster for a lower one of its name
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: ['Level Down!?'], monsters: [Armed Dragon LV5], graveyard: [Armed Dragon LV3, Dark Mimic LV1]}
play:
  - {activate: 'Level Down!?', target: Armed Dragon LV5}
expect: {A: {monsters: [Armed Dragon LV3], deck: 21}}
---
id: mind-wipe-redraws-a-small-hand
title: Mind Wipe redraws a small hand
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Mind Wipe]}
B: {hand: [Celtic Guardian], deck: []}
play:
  - {activate: Mind Wipe}
expect: {B: {hand: [Celtic Guardian], deck: 0}, A: {graveyard: [Mind Wipe]}}
---
id: mind-wipe-cannot-be-used-against-four-cards
title: Mind Wipe cannot be used against four cards
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Mind Wipe]}
B: {hand: [4]}
play:
  - {activate: Mind Wipe}
expect: {verdict: illegal}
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
id: yu-jo-friendship-with-unity-shown-evens-the-life
title: Yu-Jo Friendship with Unity shown evens the life
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {life: 2000, hand: [Yu-Jo Friendship, Unity]}
play:
  - {activate: Yu-Jo Friendship, choose: Unity}
expect: {A: {life: 5000}, B: {life: 5000}}
---
id: greed-deals-500-for-each-card-drawn-by-an-effect
title: Greed deals 500 for each card drawn by an effect
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Pot of Greed], spells: [Jar of Greed]}
B: {spells: [{card: Greed, position: face-up}]}
play:
  - {activate: Pot of Greed}
  - {activate: Jar of Greed}
  - {phase: draw}
expect: {A: {life: 6500}, B: {life: 8000}}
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
id: guard-penalty-draws-when-its-target-turns-to-defense
title: Guard Penalty draws when its target turns to defense
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Guard Penalty], monsters: [Celtic Guardian], deck: [Mystical Elf, 5]}
play:
  - {activate: Guard Penalty}
  - {change_position: Celtic Guardian}
expect: {A: {hand: [Mystical Elf]}}
---
id: the-flute-of-summoning-kuriboh-can-summon
title: The Flute of Summoning Kuriboh can summon
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [The Flute of Summoning Kuriboh], deck: [Kuriboh, 5]}
play:
  - {activate: The Flute of Summoning Kuriboh, choose: summon}
expect: {A: {monsters: [Kuriboh]}}
---
id: variety-comes-out-trades-a-synchro-monster-for-tuners-of-its
title: Variety Comes Out trades a synchro monster for tuners of its level
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Variety Comes Out], monsters: [Goyo Guardian], graveyard: [Tune Warrior, Junk Synchron]}
play:
  - {activate: Variety Comes Out, target: [Tune Warrior, Junk Synchron]}
expect: {A: {monsters: [Tune Warrior, Junk Synchron]}}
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
id: forbidden-chalice-wears-off-in-the-end-phase-in-edison-and-a
title: Forbidden Chalice wears off in the end phase in Edison, and after it today
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Forbidden Chalice], monsters: [Celtic Guardian]}
play:
  - {activate: Forbidden Chalice}
  - {phase: end}
expect: {A: {monsters: [{card: Celtic Guardian, atk: 1400}]}, under: {modern: {A: {monsters: [{card: Celtic Guardian, atk: 1800}]}}}}
---
id: magical-dimension-makes-its-tribute-miss-the-timing-only-tod
title: Magical Dimension makes its tribute miss the timing only today
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Magical Dimension, Dark Magician], monsters: [Peten the Dark Clown], deck: [Peten the Dark Clown, 5]}
play:
  - {activate: Magical Dimension}
  - resolve
  - {activate: Peten the Dark Clown}
expect: {verdict: legal, under: {modern: {verdict: illegal, stopped_at: 3}}}
---
id: wild-fire-destroys-one-blaze-accelerator-in-edison-and-all-t
title: Wild Fire destroys one Blaze Accelerator in Edison, and all today
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Wild Fire], spells: [{card: Blaze Accelerator, position: face-up}, {card: Blaze Accelerator, position: face-up}]}
B: {monsters: [Summoned Skull]}
play:
  - {activate: Wild Fire, choose: Blaze Accelerator}
expect: {A: {monsters: [Wild Fire Token], spells: [Blaze Accelerator]}, under: {modern: {A: {monsters: [Wild Fire Token], spells: []}}}}
---
id: cyber-shadow-gardna-copies-its-attacker-on-the-chain-only-to
title: Cyber Shadow Gardna copies its attacker, on the chain only today
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Summoned Skull]}
B: {spells: [Cyber Shadow Gardna]}
play:
  - {activate: Cyber Shadow Gardna}
  - {phase: battle}
  - {attack: Summoned Skull, target: Cyber Shadow Gardna}
expect: {A: {monsters: []}, chains: [[Cyber Shadow Gardna]], under: {modern: {A: {monsters: []}, chains: [[Cyber Shadow Gardna], [Cyber Shadow Gardna]]}}}
---
id: the-gadgets-set-strongholds-atk-in-edison-and-add-to-it-toda
title: The Gadgets set Stronghold's ATK in Edison, and add to it today
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Rush Recklessly], monsters: [Green Gadget, Red Gadget], graveyard: [Yellow Gadget], spells: [Stronghold the Moving Fortress, Call of the Haunted]}
play:
  - {activate: Stronghold the Moving Fortress}
  - resolve
  - {activate: Rush Recklessly, target: Stronghold the Moving Fortress}
  - resolve
  - {activate: Call of the Haunted, target: Yellow Gadget}
expect: {A: {monsters: [Green Gadget, Red Gadget, Yellow Gadget, {card: Stronghold the Moving Fortress, atk: 3000}]}, under: {modern: {A: {monsters: [Green Gadget, Red Gadget, Yellow Gadget, {card: Stronghold the Moving Fortress, atk: 3700}]}}}}
---
id: backfire-counts-a-set-monster-only-in-edison
title: Backfire counts a set monster only in Edison
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Dark Hole]}
B: {monsters: [{card: Charcoal Inpachi, position: set}], spells: [{card: Backfire, position: face-up}]}
play:
  - {activate: Dark Hole}
expect: {A: {life: 7500}, under: {modern: {A: {life: 8000}}}}
---
id: imperial-order-is-paid-for-in-the-opponents-turn-only-today
title: Imperial Order is paid for in the opponent's turn only today
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: draw
B: {spells: [{card: Imperial Order, position: face-up}]}
play:
  - {phase: main}
expect: {B: {life: 8000}, under: {modern: {B: {life: 7300}}}}
---
id: commencement-dance-summons-performance-of-sword
title: Commencement Dance summons Performance of Sword
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: ["Commencement Dance", "Performance of Sword", Summoned Skull]}
play:
  - {activate: "Commencement Dance"}
expect: {A: {monsters: ["Performance of Sword"], hand: []}}
---
id: curse-of-the-masked-beast-summons-the-masked-beast
title: Curse of the Masked Beast summons The Masked Beast
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: ["Curse of the Masked Beast", "The Masked Beast", Blue-Eyes White Dragon]}
play:
  - {activate: "Curse of the Masked Beast"}
expect: {A: {monsters: ["The Masked Beast"], hand: []}}
---
id: emblem-of-the-awakening-summons-c-chulainn-the-awakened
title: Emblem of the Awakening summons Cú Chulainn the Awakened
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: ["Emblem of the Awakening", "Cú Chulainn the Awakened", Mystical Elf]}
play:
  - {activate: "Emblem of the Awakening"}
expect: {A: {monsters: ["Cú Chulainn the Awakened"], hand: []}}
---
id: end-of-the-world-summons-demise-king-of-armageddon
title: End of the World summons Demise, King of Armageddon
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: ["End of the World", "Demise, King of Armageddon", Blue-Eyes White Dragon]}
play:
  - {activate: "End of the World"}
expect: {A: {monsters: ["Demise, King of Armageddon"], hand: []}}
---
id: incandescent-ordeal-summons-legendary-flame-lord
title: Incandescent Ordeal summons Legendary Flame Lord
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: ["Incandescent Ordeal", "Legendary Flame Lord", Dark Magician]}
play:
  - {activate: "Incandescent Ordeal"}
expect: {A: {monsters: ["Legendary Flame Lord"], hand: []}}
---
id: novoxs-prayer-summons-skull-guardian
title: Novox's Prayer summons Skull Guardian
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: ["Novox's Prayer", "Skull Guardian", Dark Magician]}
play:
  - {activate: "Novox's Prayer"}
expect: {A: {monsters: ["Skull Guardian"], hand: []}}
---
id: shinatos-ark-summons-shinato-king-of-a-higher-plane
title: Shinato's Ark summons Shinato, King of a Higher Plane
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: ["Shinato's Ark", "Shinato, King of a Higher Plane", Blue-Eyes White Dragon]}
play:
  - {activate: "Shinato's Ark"}
expect: {A: {monsters: ["Shinato, King of a Higher Plane"], hand: []}}
---
id: synthesis-spell-summons-lycanthrope
title: Synthesis Spell summons Lycanthrope
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: ["Synthesis Spell", "Lycanthrope", Summoned Skull]}
play:
  - {activate: "Synthesis Spell"}
expect: {A: {monsters: ["Lycanthrope"], hand: []}}
---
id: white-dragon-ritual-summons-paladin-of-white-dragon
title: White Dragon Ritual summons Paladin of White Dragon
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: ["White Dragon Ritual", "Paladin of White Dragon", Mystical Elf]}
play:
  - {activate: "White Dragon Ritual"}
expect: {A: {monsters: ["Paladin of White Dragon"], hand: []}}
---
id: zera-ritual-summons-zera-the-mant
title: Zera Ritual summons Zera the Mant
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: ["Zera Ritual", "Zera the Mant", Blue-Eyes White Dragon]}
play:
  - {activate: "Zera Ritual"}
expect: {A: {monsters: ["Zera the Mant"], hand: []}}
---
id: monster-recovery-shuffles-back-the-monster-and-the-hand-and
title: Monster Recovery shuffles back the monster and the hand, and redraws the hand
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Monster Recovery, Celtic Guardian], monsters: [Celtic Guardian], deck: []}
play:
  - {activate: Monster Recovery}
expect: {A: {monsters: [], hand: [Celtic Guardian], deck: 1}}
