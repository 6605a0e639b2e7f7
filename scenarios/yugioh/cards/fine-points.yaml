# Yu-Gi-Oh!: the less common uses of some cards.
# The cases are model-labelled, from the cards' texts and rulings.
id: raptinus-wakes-geminis
title: Raptinus wakes the opponent's gemini too
question: What is the ATK of Goggle Golem?
asks: {atk: Goggle Golem}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Monster Reborn], graveyard: [Superalloy Beast Raptinus]}
B: {monsters: [Goggle Golem]}
play:
  - {activate: Monster Reborn, target: Raptinus}
expect: {value: 2100}
---
id: gishilnodon-level-on-field
title: Gishilnodon ignores a level 3 that was level 4 on the field
question: What is its ATK?
asks: {atk: Gishilnodon}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Psychic Commander], monsters: [Gishilnodon, Cannon Soldier], spells: [{card: Psi-Station, position: face-up}]}
play:
  - {summon: Psychic Commander}
  - {activate: Psi-Station}
  - {activate: Cannon Soldier, cost: Psychic Commander}
expect: {value: 2300}
---
id: gishilnodon-level-three
title: Gishilnodon grows when a level 3 is sent
question: What is its ATK?
asks: {atk: Gishilnodon}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Gishilnodon, Cannon Soldier, Psychic Commander]}
play:
  - {activate: Cannon Soldier, cost: Psychic Commander}
expect: {value: 3000}
---
id: gishilnodon-level-in-graveyard
title: Gishilnodon ignores a level 4 that was level 3 on the field
question: What is its ATK?
asks: {atk: Gishilnodon}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Gishilnodon, Cannon Soldier, Gagagigo], spells: [{card: A Legendary Ocean, position: face-up}]}
play:
  - {activate: Cannon Soldier, cost: Gagagigo}
expect: {value: 2500}
---
id: gishilnodon-drained
title: Gishilnodon's 3000 ATK does not come back after Skill Drain
question: What is its ATK?
asks: {atk: Gishilnodon}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Gishilnodon, Cannon Soldier, Psychic Commander], spells: [Skill Drain], hand: [Heavy Storm]}
play:
  - {activate: Cannon Soldier, cost: Psychic Commander}
  - resolve
  - {activate: Skill Drain}
  - {activate: Heavy Storm}
expect: {value: 2300}
---
id: makyura-after-a-hand-trap
title: A trap played from the hand before Makyura does not use up its effect
question: Can Jar of Greed be activated from the hand?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Makyura, Cannon Soldier, Shura, Bora, Kalut], hand: [Delta Crow - Anti Reverse, Jar of Greed]}
B: {spells: [Mirror Force]}
play:
  - {activate: Delta Crow}
  - {activate: Cannon Soldier, cost: Makyura}
  - {phase: end}
  - {activate: Jar of Greed}
expect: {answer: yes}
---
id: neo-space-chaos-neos
title: Chaos Neos that chooses to leave Neo Space still sets every monster
question: In which position is Battle Ox?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Elemental HERO Chaos Neos], spells: [{card: Neo Space, position: face-up}]}
B: {monsters: [Battle Ox]}
play:
  - {phase: end}
  - {activate: Chaos Neos}
expect: {A: {monsters: []}, B: {monsters: [{card: Battle Ox, position: set}]}}
---
id: neo-space-aqua-neos-leaves
title: Aqua Neos may choose to leave Neo Space
question: What is left?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Elemental HERO Aqua Neos], spells: [{card: Neo Space, position: face-up}]}
B: {monsters: [Battle Ox]}
play:
  - {phase: end}
  - {activate: Aqua Neos}
expect: {A: {monsters: []}, B: {monsters: [{card: Battle Ox, position: attack}]}}
---
id: neo-space-aqua-neos-stays
title: Aqua Neos may stay in Neo Space
question: Is it there in the next turn?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Elemental HERO Aqua Neos], spells: [{card: Neo Space, position: face-up}]}
play:
  - {phase: draw}
expect: {A: {monsters: [{card: Elemental HERO Aqua Neos, atk: 3000}]}}
---
id: neo-space-marine-neos
title: Neo Space gives Marine Neos no way back to the extra deck
question: Can it return in the end phase?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Elemental HERO Marine Neos], spells: [{card: Neo Space, position: face-up}]}
play:
  - {phase: end}
  - {activate: Marine Neos}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: instant-neo-space-chaos-neos
title: Chaos Neos that leaves Instant Neo Space sets every monster, and Neos comes
question: What is left?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Elemental HERO Chaos Neos], hand: [Instant Neo Space, Elemental HERO Neos]}
B: {monsters: [Battle Ox]}
play:
  - {activate: Instant Neo Space, target: Chaos Neos}
  - {phase: end}
  - {activate: Chaos Neos}
  - {activate: Instant Neo Space}
expect: {A: {monsters: [{card: Elemental HERO Neos, position: attack}]}, B: {monsters: [{card: Battle Ox, position: set}]}}
---
id: overdragon-by-future-fusion
title: Overdragon counts the materials that Future Fusion sent
question: Can Bottomless Trap Hole answer its summon?
asks: {banished: Overdragon}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Future Fusion], extra: [Chimeratech Overdragon], deck: [5, Cyber Dragon, X-Head Cannon]}
B: {spells: [Bottomless Trap Hole]}
play:
  - {activate: Future Fusion}
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: standby}
  - {activate: Bottomless Trap Hole}
expect: {answer: yes}
---
id: cards-of-light-last-card
title: Mystical Cards of Light cannot draw two from a deck of one
question: Does the player draw the last card and play on?
asks: outcome
ruleset: [edison, modern]
source: The card's text
turn: B
phase: end
A: {spells: [{card: Mystical Cards of Light, position: face-up}, {card: Mystical Cards of Light, position: face-up}], deck: [Battle Ox]}
play:
  - {phase: draw, choose: yes}
expect: {winner: null, A: {hand: [Battle Ox]}}
---
id: specimen-lab-upkeep
title: Iron Core Specimen Lab replaces a Koa'ki Meiru that misses its upkeep
question: What is added to the hand?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Koa'ki Meiru Guardian], hand: [Iron Core of Koa'ki Meiru], spells: [{card: Iron Core Specimen Lab, position: face-up}], deck: [Koa'ki Meiru Drago, 5]}
play:
  - {phase: end}
  - {choose: Iron Core of Koa'ki Meiru, for: Iron Core Specimen Lab}
  - {activate: Iron Core Specimen Lab}
expect: {A: {hand: [Iron Core of Koa'ki Meiru, Koa'ki Meiru Drago]}}
---
id: specimen-lab-opponent
title: Iron Core Specimen Lab serves the opponent's Koa'ki Meiru too
question: What is added to the hand?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Koa'ki Meiru Guardian], deck: [Koa'ki Meiru Drago, 5]}
B: {spells: [{card: Iron Core Specimen Lab, position: face-up}]}
play:
  - {phase: end}
  - {activate: Iron Core Specimen Lab, by: A, choose: Drago}
expect: {A: {hand: [Koa'ki Meiru Drago]}}
---
id: priestess-is-the-valley
title: Gravekeeper's Priestess lets Royal Tribute be played, and bars no revival
question: What happens?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Gravekeeper's Priestess], hand: [Royal Tribute, Monster Reborn]}
B: {hand: [Battle Ox]}
play:
  - {activate: Royal Tribute}
  - {activate: Monster Reborn, target: Battle Ox}
expect: {A: {monsters: [{card: Gravekeeper's Priestess, atk: 1200}, Battle Ox]}}
---
id: tualatin-after-a-recruiter
title: A monster that came during the battle phase does not keep Tualatin away
question: Is Tualatin summoned?
asks: {summoned: Tualatin}
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Blue-Eyes White Dragon, Summoned Skull]}
B: {monsters: [Mystic Tomato, Uraby], hand: [Tualatin], deck: [Sangan, 5]}
play:
  - {attack: Blue-Eyes White Dragon, target: Mystic Tomato}
  - {activate: Mystic Tomato}
  - {attack: Summoned Skull, target: Uraby}
  - {activate: Tualatin}
  - {activate: Tualatin, choose: FIRE}
expect: {answer: yes}
---
id: dark-magic-curtain-summons
title: Dark Magic Curtain takes half the life, and summons from the deck
question: How much life is left after Dark Magic Curtain brings out Dark Magician?
asks: {life: A}
source: The card's text
ruleset: [edison, ygo-2009]
A: {hand: [Dark Magic Curtain], deck: [Dark Magician, 5]}
play: {activate: Dark Magic Curtain}
expect: {value: 4000, A: {monsters: [Dark Magician]}}
---
id: dimension-wall-turns-the-damage
title: Dimension Wall gives the battle damage to the attacker's player
question: I answer a direct attack of Battle Ox with Dimension Wall. How much damage does the opponent take?
asks: {damage: A}
source: The card's text
ruleset: [edison, ygo-2009]
phase: battle
A: {monsters: [Battle Ox]}
B: {spells: [Dimension Wall]}
play: [{attack: Battle Ox}, {activate: Dimension Wall}]
expect: {value: 1700, B: {life: 8000}}
---
id: minefieldriller-returns-a-field-spell
title: Minefieldriller returns a field spell when it leaves the field
question: Smashing Ground destroys my Minefieldriller. Do I get a field spell back?
asks: {to-hand: Umi}
source: The card's text
ruleset: [edison, ygo-2009]
A: {hand: [Smashing Ground]}
B: {monsters: [Minefieldriller], graveyard: [Umi]}
play: [{activate: Smashing Ground}, {activate: Minefieldriller, target: Umi}]
expect: {answer: yes}
---
id: savage-colosseum-rewards-an-attack
title: Savage Colosseum gives life for an attack
question: How much life do I gain when Battle Ox attacks under Savage Colosseum?
asks: {gained: A}
source: The card's text
ruleset: [edison, ygo-2009]
phase: battle
A: {monsters: [Battle Ox], spells: [{card: Savage Colosseum, position: face-up}]}
play: {attack: Battle Ox}
expect: {value: 300}
---
id: time-machine-brings-the-loser-back
title: Time Machine brings a beaten monster back as it stood
question: Battle Ox destroys my Celtic Guardian. Does Time Machine bring it back in attack position?
asks: {summoned: Celtic Guardian}
source: The card's text
ruleset: [edison, ygo-2009]
phase: battle
A: {monsters: [Battle Ox]}
B: {monsters: [Celtic Guardian], spells: [Time Machine]}
play: [{attack: Battle Ox, target: Celtic Guardian}, {activate: Time Machine}]
expect: {answer: yes, B: {monsters: [{card: Celtic Guardian, position: attack}]}}
---
id: verdant-sanctuary-searches-the-same-level
title: Verdant Sanctuary finds an Insect of the level of the one destroyed
question: Smashing Ground destroys my Neo Bug under Verdant Sanctuary. May I add another level 4 Insect?
asks: {to-hand: Insect Knight}
source: The card's text
ruleset: [edison, ygo-2009]
A: {hand: [Smashing Ground]}
B: {monsters: [Neo Bug], spells: [{card: Verdant Sanctuary, position: face-up}], deck: [Insect Knight, 5]}
play: [{activate: Smashing Ground}, {activate: Verdant Sanctuary, choose: Insect Knight}]
expect: {answer: yes}
---
id: ancient-gear-beast-forbids-traps
title: No trap can be activated while Ancient Gear Beast attacks
question: Can I answer the attack of Ancient Gear Beast with Sakuretsu Armor?
asks: legal
source: The card's text
ruleset: [goat, ygo-2009, modern]
phase: battle
A: {monsters: [Ancient Gear Beast]}
B: {spells: [Sakuretsu Armor]}
play: [{attack: Ancient Gear Beast}, {activate: Sakuretsu Armor}]
expect: {answer: no, verdict: illegal}
