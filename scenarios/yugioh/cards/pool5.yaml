# Yu-Gi-Oh!: flip monsters, geminis, spirits, tuners, unions, and spells that stay.
# The cases are model-labelled, from the cards' texts and rulings.
id: nobleman-eater-alone
title: Alone on the field, Nobleman-Eater Bug destroys itself in Edison only
question: Is it destroyed?
asks: {destroyed: Nobleman-Eater Bug}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [{card: Nobleman-Eater Bug, position: set}]}
play:
  - {flip_summon: Nobleman-Eater Bug}
expect: {answer: yes, under: {modern: {answer: no}}}
---
id: fiber-jar-resets
title: Fiber Jar returns everything, and each player draws five
question: What is left?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [{card: Fiber Jar, position: set}], deck: 4}
B: {hand: [Kozaky], monsters: [Jinzo], graveyard: [Mystical Elf], deck: 2}
play:
  - {flip_summon: Fiber Jar, choose: [Fiber Jar, Kozaky, Jinzo, Mystical Elf]}
expect: {A: {monsters: [], deck: 0}, B: {monsters: [], graveyard: [], deck: 0}}
---
id: fire-sorcerer-negated
title: Fire Sorcerer banishes on resolution in Edison, and as a cost today
question: How many cards are banished if it is negated?
asks: {count: banished, of: A}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Kozaky, Kozaky], monsters: [{card: Fire Sorcerer, position: set}]}
B: {spells: [Skill Drain]}
play:
  - {flip_summon: Fire Sorcerer}
  - {activate: Fire Sorcerer}
  - {activate: Skill Drain}
expect: {value: 0, under: {modern: {value: 2}}}
---
id: fire-sorcerer-burns
title: Fire Sorcerer deals 800 for two cards
question: How much life is left?
asks: {life: B}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Kozaky, Kozaky], monsters: [{card: Fire Sorcerer, position: set}]}
play:
  - {flip_summon: Fire Sorcerer}
expect: {value: 7200, A: {hand: []}}
---
id: owl-stacks
title: An Owl of Luck puts a field spell on top of the deck
question: What is drawn?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [{card: An Owl of Luck, position: set}], spells: [Jar of Greed], deck: [5, Wasteland]}
play:
  - {flip_summon: An Owl of Luck}
  - {activate: An Owl of Luck}
  - resolve
  - {activate: Jar of Greed}
expect: {A: {hand: [Wasteland]}}
---
id: mysterious-guard-both
title: With a Warrior, Mysterious Guard also returns a second monster
question: Where do they go?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [{card: Mysterious Guard, position: set}, Celtic Guardian]}
B: {monsters: [Jinzo, Kozaky]}
play:
  - {flip_summon: Mysterious Guard}
  - {activate: Mysterious Guard, target: [Jinzo, Kozaky]}
expect: {B: {monsters: [], hand: [Kozaky], deck: 21}}
---
id: vw-revival
title: VW-Tiger Catapult can be revived only since its erratum
question: May it be revived?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {spells: [Call of the Haunted], graveyard: [VW-Tiger Catapult]}
play:
  - {activate: Call of the Haunted, target: VW-Tiger Catapult}
expect: {verdict: illegal, under: {modern: {verdict: legal}}}
---
id: dragoon-tries-again
title: Destiny End Dragoon may try twice in one standby phase in Edison only
question: May it try again?
asks: legal
ruleset: [edison, modern]
source: The card's text
phase: standby
A: {graveyard: [Destiny End Dragoon, Destiny HERO - Malicious, Destiny HERO - Malicious], hand: [Kozaky]}
B: {monsters: [Gladiator Beast Laquari], spells: [{card: Royal Oppression, position: face-up}]}
play:
  - {activate: Destiny End Dragoon, cost: Destiny HERO - Malicious}
  - {activate: Royal Oppression, by: B}
  - resolve
  - {activate: Destiny End Dragoon, cost: Destiny HERO - Malicious}
expect: {verdict: legal, under: {modern: {verdict: illegal, stopped_at: 4}}}
---
id: paladin-other-dragon
title: Today Paladin of White Dragon also stops a Blue-Eyes that it did not summon
question: May the other one attack?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Paladin of White Dragon, {card: Blue-Eyes White Dragon, id: old}], deck: [Blue-Eyes White Dragon, 5]}
play:
  - {activate: Paladin of White Dragon}
  - {phase: battle}
  - {attack: old}
expect: {verdict: legal, under: {modern: {verdict: illegal, stopped_at: 3}}}
---
id: garlandolf-sweeps
title: Garlandolf destroys what has 2500 DEF or less, and gains 100 for each
question: What is its ATK?
asks: {atk: Garlandolf}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Advanced Ritual Art, "Garlandolf, King of Destruction"], deck: [Dark Magician, 5]}
B: {monsters: [Mystical Elf, Blue-Eyes White Dragon, Labyrinth Wall]}
play:
  - {activate: Advanced Ritual Art, choose: [Garlandolf, Dark Magician]}
expect: {value: 2700, B: {monsters: [Labyrinth Wall]}}
---
id: northwemko-shielded
title: Northwemko survives while the card that it selected is face-up
question: Is it destroyed?
asks: {destroyed: Northwemko}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Advanced Ritual Art, Divine Grace - Northwemko], deck: [Dark Magician, 5], monsters: [Kozaky], spells: [Raigeki Break], graveyard: []}
B: {hand: [Mystical Elf], spells: [{card: Raigeki Break, id: break}]}
play:
  - {activate: Advanced Ritual Art, choose: [Northwemko, Dark Magician]}
  - {activate: Northwemko, target: Kozaky}
  - resolve
  - {activate: break, target: Northwemko}
expect: {answer: no}
---
id: hino-own-turn
title: Hino-Kagu-Tsuchi, attacked, empties the hand a turn sooner today
question: How many cards does B hold in A's turn?
asks: {count: hand, of: B}
ruleset: [edison, modern]
source: The card's text
turn: B
phase: battle
A: {monsters: [{card: Hino-Kagu-Tsuchi, position: defense}]}
B: {hand: [Kozaky], monsters: [Celtic Guardian]}
play:
  - {attack: Celtic Guardian, target: Hino-Kagu-Tsuchi}
  - {phase: main}
expect: {value: 1, under: {modern: {value: 0}}}
---
id: maharaghi-buries
title: Maharaghi may put the next card on the bottom before the draw
question: What is drawn?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Maharaghi], deck: [Kozaky, Jinzo, 5]}
play:
  - {summon: Maharaghi}
  - {phase: main}
  - {phase: standby, choose: bottom}
expect: {A: {hand: [Maharaghi, Jinzo]}}
---
id: strike-fighter-twice
title: Dark Strike Fighter was not once per turn
question: May it be used twice?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Dark Strike Fighter, Jinzo]}
play:
  - {activate: Dark Strike Fighter, cost: Jinzo}
  - resolve
  - {activate: Dark Strike Fighter}
expect: {B: {life: 5400}, under: {modern: {verdict: illegal, stopped_at: 3}}}
---
id: sprocket-destroys
title: Sinister Sprocket destroys a face-up spell after a DARK synchro summon
question: Is it destroyed?
asks: {destroyed: Wasteland}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Sinister Sprocket, Dark Magician], extra: [Red Dragon Archfiend]}
B: {spells: [{card: Wasteland, position: face-up}]}
play:
  - {special_summon: Red Dragon Archfiend}
  - {activate: Sinister Sprocket, target: Wasteland}
expect: {answer: yes}
---
id: swamp-eel-needs-fish
title: Royal Swamp Eel tunes only with Fish
question: May it tune with a Warrior?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Royal Swamp Eel, Celtic Guardian], extra: [Stardust Dragon]}
play:
  - {special_summon: Stardust Dragon}
expect: {verdict: illegal}
---
id: torapart-bars-traps
title: No trap answers the attack of a monster made with Torapart
question: May Mirror Force be activated?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Torapart, Celtic Guardian], extra: ["Gaia Knight, the Force of Earth"]}
B: {spells: [Mirror Force]}
play:
  - {special_summon: Gaia Knight}
  - {phase: battle}
  - {attack: Gaia Knight}
  - {activate: Mirror Force}
expect: {verdict: illegal, stopped_at: 4}
---
id: heavy-mech-second-union
title: Heavy Mech Support Platform may join another union only today
question: May both be equipped?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [X-Head Cannon, Y-Dragon Head, Heavy Mech Support Platform]}
play:
  - {activate: Y-Dragon Head, target: X-Head Cannon}
  - resolve
  - {activate: Heavy Mech Support Platform, target: X-Head Cannon}
expect: {verdict: illegal, stopped_at: 3, under: {modern: {verdict: legal}}}
---
id: w-wing-against-effects
title: W-Wing Catapult stands in against effects only today
question: Is V-Tiger Jet destroyed?
asks: {destroyed: V-Tiger Jet}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [V-Tiger Jet, W-Wing Catapult], hand: [Dark Hole]}
play:
  - {activate: W-Wing Catapult, target: V-Tiger Jet}
  - resolve
  - {activate: Dark Hole}
expect: {answer: yes, under: {modern: {answer: no}}}
---
id: armor-breaker-against-effects
title: Armor Breaker stands in against effects only in Edison
question: Is the Warrior destroyed?
asks: {destroyed: Celtic Guardian}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Celtic Guardian, Armor Breaker], hand: [Dark Hole]}
play:
  - {activate: Armor Breaker, target: Celtic Guardian}
  - resolve
  - {activate: Dark Hole}
expect: {answer: no, under: {modern: {answer: yes}}}
---
id: spirit-message-i-not-played
title: Spirit Message "I" cannot be activated
question: May it be activated?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: ['Spirit Message "I"']}
play:
  - {activate: 'Spirit Message "I"'}
expect: {verdict: illegal}
---
id: third-seven
title: The third 7 draws three cards and gains 2100 life
question: What is the life?
asks: {life: A}
ruleset: [edison, modern]
source: The card's text
A: {hand: [{card: '67048711', id: third}], spells: [{card: '67048711', position: face-up}, {card: '67048711', position: face-up}]}
play:
  - {activate: third}
expect: {value: 10100, A: {spells: [], deck: 17}}
---
id: burning-land-later-field
title: Burning Land goes on destroying field spells only in Edison
question: Is a later field spell destroyed?
asks: {destroyed: Wasteland}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Wasteland], spells: [{card: Burning Land, position: face-up}]}
play:
  - {activate: Wasteland}
expect: {answer: yes, under: {modern: {answer: no}}}
---
id: samsara-shuffles
title: With Samsara the tributes of a ritual go to the deck
question: Where is the tribute?
asks: {where: Kozaky}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Black Illusion Ritual, Relinquished, Kozaky], spells: [{card: Samsara, position: face-up}]}
play:
  - {activate: Black Illusion Ritual, choose: [Relinquished, Kozaky]}
expect: {value: deck}
---
id: chronicle-backlash
title: Spell Chronicle's damage starts a chain only today
question: How much life is left?
asks: {life: A}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Spell Chronicle, Kozaky], deck: [Waboku, Waboku, Waboku, Shrink, Shrink, 5]}
B: {spells: [Mystical Space Typhoon]}
play:
  - {activate: Spell Chronicle}
  - resolve
  - {activate: Mystical Space Typhoon, target: Spell Chronicle}
expect: {value: 5500, chains: [[Spell Chronicle], [Mystical Space Typhoon]], under: {modern: {value: 5500, chains: [[Spell Chronicle], [Mystical Space Typhoon], [Spell Chronicle]]}}}
---
id: settle-machine-keeps
title: Spiritual Energy Settle Machine keeps a spirit on the field
question: Does it return?
asks: {to-hand: Yata-Garasu}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Yata-Garasu]}
B: {spells: [{card: Spiritual Energy Settle Machine, position: face-up}]}
play:
  - {summon: Yata-Garasu}
  - {phase: draw}
expect: {answer: no}
---
id: mirror-of-yata-keeps
title: With Mirror of Yata a spirit need not return
question: Does it return?
asks: {to-hand: Yata-Garasu}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Yata-Garasu, Mirror of Yata]}
play:
  - {summon: Yata-Garasu}
  - {activate: Mirror of Yata, target: Yata-Garasu}
  - {phase: draw}
expect: {answer: no}
---
id: amplifier-frees-traps
title: With Amplifier, Jinzo's controller may use traps and the opponent may not
question: Whose trap is allowed?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Amplifier], monsters: [Jinzo], spells: [Jar of Greed]}
B: {spells: [Waboku]}
play:
  - {activate: Amplifier, target: Jinzo}
  - resolve
  - {activate: Jar of Greed}
  - {activate: Waboku}
expect: {verdict: illegal, stopped_at: 4}
---
id: rancher-boost
title: Buster Rancher adds 2500 against a monster with 2500 ATK, and stays
question: Is Summoned Skull destroyed?
asks: {destroyed: Summoned Skull}
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Mystical Elf], spells: [{card: Buster Rancher, position: face-up, attached_to: Mystical Elf}]}
B: {monsters: [Summoned Skull]}
play:
  - {attack: Mystical Elf, target: Summoned Skull}
expect: {answer: yes, A: {spells: [Buster Rancher]}, B: {life: 7200}}
---
id: branch-moved-material
title: Branch! brings back a material that has left the graveyard and returned only in Edison
question: May it be summoned?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Polymerization, Cyber Dragon, Cyber Dragon, Dark Hole], extra: [Cyber Twin Dragon], spells: [{card: Branch!, position: face-up}, Burial from a Different Dimension, Soul Release]}
play:
  - {activate: Polymerization}
  - resolve
  - {activate: Soul Release, target: [Cyber Dragon, Cyber Dragon]}
  - resolve
  - {activate: Burial from a Different Dimension, target: Cyber Dragon}
  - resolve
  - {activate: Dark Hole}
  - {activate: Branch!, target: Cyber Dragon}
expect: {A: {monsters: [Cyber Dragon]}, under: {modern: {verdict: illegal, stopped_at: 8}}}
---
id: snake-syndrome-doubles
title: Dark Snake Syndrome deals 200 and then 400
question: How much life is left?
asks: {life: B}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Dark Snake Syndrome]}
play:
  - {activate: Dark Snake Syndrome}
  - {phase: standby}
  - {phase: main}
  - {phase: standby}
  - {phase: main}
  - {phase: standby}
  - {phase: main}
  - {phase: standby}
  - {phase: main}
expect: {value: 7400}
---
id: destruction-punch-wall
title: Continuous Destruction Punch destroys an attacker that is weaker than the wall
question: Is the attacker destroyed?
asks: {destroyed: Celtic Guardian}
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Celtic Guardian]}
B: {monsters: [{card: Mystical Elf, position: set}], spells: [{card: Continuous Destruction Punch, position: face-up}]}
play:
  - {attack: Celtic Guardian, target: Mystical Elf}
expect: {answer: yes, chains: []}
---
id: advance-force-one
title: With Advance Force one level 6 monster pays for a level 8
question: Is it summoned?
asks: {summoned: Blue-Eyes White Dragon}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Blue-Eyes White Dragon], monsters: [Summoned Skull], spells: [{card: Advance Force, position: face-up}]}
play:
  - {summon: Blue-Eyes White Dragon, tribute: Summoned Skull}
expect: {answer: yes}
---
id: precious-cards-set
title: Precious Cards from Beyond draws for a tribute set too
question: How many cards are in the hand?
asks: {count: hand, of: A}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Blue-Eyes White Dragon], monsters: [Kozaky, Mystical Elf], spells: [{card: Precious Cards from Beyond, position: face-up}]}
play:
  - {set: Blue-Eyes White Dragon, tribute: [Kozaky, Mystical Elf]}
expect: {value: 2}
---
id: cards-of-light-two
title: With two Mystical Cards of Light the turn's draw may be two cards
question: How many are drawn?
asks: {count: hand, of: A}
ruleset: [edison, modern]
source: The card's text
turn: B
phase: end
A: {spells: [{card: Mystical Cards of Light, position: face-up}, {card: Mystical Cards of Light, position: face-up}]}
play:
  - {phase: standby, choose: yes}
expect: {value: 2}
---
id: rusty-engine-blast
title: Morphtronic Rusty Engine hurts both players by its monster's ATK
question: How much life is left?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Morphtronic Rusty Engine, Dark Hole], monsters: [Morphtronic Radion]}
play:
  - {activate: Morphtronic Rusty Engine, target: Morphtronic Radion}
  - resolve
  - {activate: Dark Hole}
expect: {A: {life: 7000}, B: {life: 7000}}
---
id: gladius-comes-back
title: Battle Gladius returns when its monster goes to the deck
question: Where is it?
asks: {where: Gladius}
ruleset: [edison, modern]
source: The card's text
A: {hand: ["Gladiator Beast's Battle Gladius"], monsters: [Gladiator Beast Laquari, Test Tiger], deck: [Gladiator Beast Hoplomus, 5]}
play:
  - {activate: Gladius, target: Laquari}
  - resolve
  - {activate: Test Tiger, target: Laquari, choose: Hoplomus}
expect: {value: hand}
---
id: light-laser-banishes
title: Light Laser banishes a monster that was destroyed in the battle
question: Where is it?
asks: {where: Kozaky}
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: ["Jain, Lightsworn Paladin"], spells: [{card: Light Laser, position: face-up, attached_to: Jain}]}
B: {monsters: [Kozaky]}
play:
  - {attack: Jain, target: Kozaky}
expect: {value: banished}
---
id: bubble-blaster-saves
title: Bubble Blaster is destroyed in its monster's place, and no damage is taken
question: How much life is left?
asks: {life: A}
ruleset: [edison, modern]
source: The card's text
turn: B
phase: battle
A: {monsters: [{card: Elemental HERO Bubbleman, effects: ignored}], spells: [{card: Bubble Blaster, position: face-up, attached_to: Bubbleman}]}
B: {monsters: [Summoned Skull]}
play:
  - {attack: Summoned Skull, target: Bubbleman}
expect: {value: 8000, A: {graveyard: [Bubble Blaster]}}
---
id: elma-comes-back
title: Butterfly Dagger - Elma returns when it is destroyed while equipped
question: Where is it?
asks: {where: Elma}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Mystical Space Typhoon], monsters: [Kozaky], spells: [{card: Butterfly Dagger - Elma, position: face-up, attached_to: Kozaky}]}
play:
  - {activate: Mystical Space Typhoon, target: Elma}
  - {activate: Elma}
expect: {value: hand}
---
id: morale-boost-both
title: Morale Boost gives 1000 for an equip and takes it when that goes
question: What is the life?
asks: {life: A}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Demotion, Dark Hole], monsters: [Kozaky], spells: [{card: Morale Boost, position: face-up}]}
play:
  - {activate: Demotion, target: Kozaky}
  - resolve
  - resolve
  - {activate: Dark Hole}
expect: {value: 8000, chains: [[Demotion], [Morale Boost], [Dark Hole], [Morale Boost]]}
---
id: precious-cards-tokens
title: Precious Cards from Beyond counts tokens among the tributes
question: How many cards are in the hand?
asks: {count: hand, of: A}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Blue-Eyes White Dragon], monsters: [Lamb Token, Lamb Token], spells: [{card: Precious Cards from Beyond, position: face-up}]}
play:
  - {summon: Blue-Eyes White Dragon, tribute: [Lamb Token, Lamb Token]}
expect: {value: 2}
---
id: supay-doubles
title: Supay summons Oracle of the Sun with twice its ATK
question: What is its ATK?
asks: {atk: Oracle of the Sun}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Dark Hole], monsters: [Supay], deck: [{card: Oracle of the Sun, effects: ignored}, 5]}
play:
  - {activate: Dark Hole}
  - {activate: Supay}
expect: {value: 2000}
---
id: ailin-turns
title: Protective Soul Ailin changes its monster's position
question: What is the position?
asks: {position: Lei Lei}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Protective Soul Ailin, {card: Indomitable Fighter Lei Lei, effects: ignored}]}
play:
  - {activate: Protective Soul Ailin}
  - resolve
  - {activate: Protective Soul Ailin, effect: turn}
expect: {value: defense}
---
id: dendle-seeds
title: Des Dendle makes a token when its monster wins a battle
question: Is a token summoned?
asks: {summoned: Wicked Plant Token}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Des Dendle, {card: Vampiric Orchis, effects: ignored}]}
B: {monsters: [Kozaky]}
play:
  - {activate: Des Dendle}
  - {phase: battle}
  - {attack: Vampiric Orchis, target: Kozaky}
expect: {answer: yes}
---
id: zombie-tiger-discards
title: Zombie Tiger adds 500 ATK and costs the opponent a card
question: What does B keep?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Zombie Tiger, {card: Decayed Commander, effects: ignored}]}
B: {hand: [Jinzo], monsters: [Kozaky]}
play:
  - {activate: Zombie Tiger}
  - {phase: battle}
  - {attack: Decayed Commander, target: Kozaky}
expect: {B: {life: 6900, hand: []}}
---
id: code-a-counts
title: Code A Ancient Ruins gets a counter for a destroyed Alien
question: How many counters has it?
asks: {counters: Code A Ancient Ruins}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Dark Hole], monsters: [Alien Shocktrooper], spells: [{card: Code A Ancient Ruins, position: face-up}]}
play:
  - {activate: Dark Hole}
expect: {value: 1}
---
id: core-transport-searches
title: Core Transport Unit trades a card for an Iron Core
question: What is in the hand?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Kozaky], spells: [{card: Core Transport Unit, position: face-up}], deck: [{card: "Iron Core of Koa'ki Meiru", effects: ignored}, 5]}
play:
  - {activate: Core Transport Unit}
expect: {A: {hand: ["Iron Core of Koa'ki Meiru"]}}
---
id: teleport-summons
title: Teleport summons a Psychic for 800 life
question: Is it summoned?
asks: {summoned: Pandaborg}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Pandaborg], spells: [{card: Teleport, position: face-up}]}
B: {monsters: [Kozaky]}
play:
  - {activate: Teleport}
expect: {answer: yes, A: {life: 7200}}
---
id: cord-destroys
title: Morphtronic Cord destroys a spell or trap when its monster turns
question: Is it destroyed?
asks: {destroyed: Waboku}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Morphtronic Radion], spells: [{card: Morphtronic Cord, position: face-up, attached_to: Morphtronic Radion}]}
B: {spells: [Waboku]}
play:
  - {change_position: Morphtronic Radion}
  - {activate: Morphtronic Cord, target: Waboku}
expect: {answer: yes}
---
id: instant-neo-space-recalls
title: Instant Neo Space summons Neos when its monster leaves
question: Is Neos summoned?
asks: {count: monsters, of: A}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Instant Neo Space, Dark Hole], monsters: [Elemental HERO Grand Neos], deck: [Elemental HERO Neos, 5]}
play:
  - {activate: Instant Neo Space}
  - resolve
  - {activate: Dark Hole}
  - {activate: Instant Neo Space}
expect: {value: 1}
---
id: black-belt-burns
title: Legendary Black Belt deals the beaten monster's DEF
question: How much life is left?
asks: {life: B}
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [{card: Monk Fighter, effects: ignored}], spells: [{card: Legendary Black Belt, position: face-up, attached_to: Monk Fighter}]}
B: {monsters: [Mystical Elf]}
play:
  - {attack: Monk Fighter, target: Mystical Elf}
expect: {value: 5500}
