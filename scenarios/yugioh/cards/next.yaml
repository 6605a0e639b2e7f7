# Yu-Gi-Oh!: errata, and what the cases from ocgcore do not reach.
# The cases are model-labelled, from the cards' texts and rulings.
id: anteatereatingant-destroys-once-in-a-turn-in-2010
title: Anteatereatingant destroys once in a turn in 2010, and more often today
question: Can it destroy a second card?
asks: legal
ruleset: [edison, modern]
source: The card's text and rulings
A: {monsters: [Anteatereatingant]}
B: {spells: [Mirror Force, Magic Cylinder]}
play:
  - {activate: Anteatereatingant, target: Mirror Force}
  - resolve
  - {activate: Anteatereatingant, target: Magic Cylinder}
expect: {answer: no, verdict: illegal, under: {modern: {answer: yes}}}
---
id: aurkus-must-be-face-up-to-mill-in
title: Aurkus must be face-up to mill in 2010
question: How many cards are left in the deck?
asks: {count: deck, of: A}
ruleset: [edison, modern]
source: The card's text
A: {monsters: ["Aurkus, Lightsworn Druid"]}
B: {spells: [Torrential Tribute, Needle Ceiling], monsters: [Mystical Elf, Kozaky, Celtic Guardian]}
play:
  - {phase: end}
  - {activate: Aurkus}
  - {activate: Needle Ceiling}
expect: {value: 20, under: {modern: {value: 18}}}
---
id: a-beaten-aurkus-still-shields-the-graveyard-from
title: A beaten Aurkus still shields the graveyard from Kycoo in Edison
question: Can Kycoo target Wulf?
asks: legal
ruleset: [edison, modern]
source: The card's text and rulings
phase: battle
A: {monsters: [Kycoo the Ghost Destroyer]}
B: {monsters: ["Aurkus, Lightsworn Druid"], graveyard: ["Wulf, Lightsworn Beast"]}
play:
  - {attack: Kycoo, target: Aurkus}
  - {activate: Kycoo, target: Wulf}
expect: {answer: no, verdict: illegal, under: {modern: {answer: yes}}}
---
id: black-garden-makes-a-token-for-a-face
title: Black Garden makes a token for a face-down summon only in 2010
question: Does the opponent get a token?
asks: {count: monsters, of: B}
ruleset: [edison, modern]
source: The card's text and rulings
A: {monsters: [{card: Super-Nimble Mega Hamster, position: set}], spells: [{card: Black Garden, position: face-up}], deck: [Nimble Momonga, 5]}
play:
  - {flip_summon: Hamster}
  - {activate: Hamster, choose: Nimble Momonga}
expect: {value: 1, under: {modern: {value: 0}}}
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
id: chain-destruction-reaches-the-extra-deck-in-2010
title: Chain Destruction reaches the extra deck in 2010
question: How many cards stay in the extra deck?
asks: {count: extra, of: A}
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Instant Fusion], extra: [Reaper on the Nightmare, Reaper on the Nightmare]}
B: {spells: [Chain Destruction]}
play:
  - {activate: Instant Fusion, choose: Reaper on the Nightmare}
  - resolve
  - {activate: Chain Destruction}
expect: {value: 0, under: {modern: {value: 1}}}
---
id: chain-disappearance-reaches-the-extra-deck-in-2010
title: Chain Disappearance reaches the extra deck in 2010
question: How many cards stay in the extra deck?
asks: {count: extra, of: A}
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Instant Fusion], extra: [Reaper on the Nightmare, Reaper on the Nightmare]}
B: {spells: [Chain Disappearance]}
play:
  - {activate: Instant Fusion, choose: Reaper on the Nightmare}
  - resolve
  - {activate: Chain Disappearance}
expect: {value: 0, under: {modern: {value: 1}}}
---
id: cost-down-lets-a-level-6-monster-be
title: Cost Down lets a level 6 monster be summoned as a level 4
question: What is its level on the field?
asks: {level: Summoned Skull}
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Cost Down, Kozaky, Summoned Skull]}
play:
  - {activate: Cost Down, cost: Kozaky}
  - {summon: Summoned Skull}
expect: {value: 4}
---
id: cost-down-also-lowers-a-monster-that-is
title: Cost Down also lowers a monster that is drawn afterwards
question: Can Summoned Skull be summoned without a tribute?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Cost Down, Kozaky, Upstart Goblin], deck: [Summoned Skull, 5]}
play:
  - {activate: Cost Down, cost: Kozaky}
  - {activate: Upstart Goblin}
  - {summon: Summoned Skull}
expect: {answer: yes}
---
id: cost-down-still-holds-as-the-end-phase
title: Cost Down still holds as the end phase begins
question: Does Infinite Dismissal destroy the monster?
asks: {destroyed: Celtic Guardian}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Cost Down, Kozaky, Celtic Guardian]}
B: {spells: [{card: Infinite Dismissal, position: face-up}]}
play:
  - {activate: Cost Down, cost: Kozaky}
  - {summon: Celtic Guardian}
  - {phase: draw}
expect: {answer: yes}
---
id: hand-destruction-makes-peten-miss-the-timing-only
title: Hand Destruction makes Peten miss the timing only today
question: Can Peten be activated?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Hand Destruction, Peten the Dark Clown, Kozaky], deck: [5, Peten the Dark Clown]}
B: {hand: [Mystical Elf, Celtic Guardian]}
play:
  - {activate: Hand Destruction}
  - {activate: Peten}
expect: {answer: yes, under: {modern: {answer: no, verdict: illegal}}}
---
id: a-beaten-jowgen-still-stops-tragoedia-in-edison
title: A beaten Jowgen still stops Tragoedia in Edison
question: Can Tragoedia be summoned?
asks: legal
ruleset: [edison, modern]
source: The card's text and rulings
phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [Jowgen the Spiritualist], hand: [Tragoedia]}
play:
  - {attack: Summoned Skull, target: Jowgen}
  - {activate: Tragoedia, at: after-damage-calculation}
expect: {answer: no, verdict: illegal, under: {modern: {answer: yes}}}
---
id: a-beaten-koaki-meiru-drago-still-stops-tragoedia
title: A beaten Koa'ki Meiru Drago still stops Tragoedia in Edison
question: Can Tragoedia be summoned?
asks: legal
ruleset: [edison, modern]
source: The card's text and rulings
phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [Koa'ki Meiru Drago], hand: [Tragoedia]}
play:
  - {attack: Summoned Skull, target: Koa'ki Meiru Drago}
  - {activate: Tragoedia, at: after-damage-calculation}
expect: {answer: no, verdict: illegal, under: {modern: {answer: yes}}}
---
id: king-tiger-wanghu-destroys-what-arrives-with-it
title: King Tiger Wanghu destroys what arrives with it only in 2010
question: Is Kozaky destroyed?
asks: {destroyed: Kozaky}
ruleset: [edison, modern]
source: The card's text and rulings
A: {spells: [Return from the Different Dimension], banished: [King Tiger Wanghu, Kozaky]}
play:
  - {activate: Return from the Different Dimension}
expect: {answer: yes, under: {modern: {answer: no}}}
---
id: limiter-removal-spares-a-former-machine-only-in
title: Limiter Removal spares a former Machine only in 2010
question: Is Cyber Dragon destroyed?
asks: {destroyed: Cyber Dragon}
ruleset: [edison, modern]
source: The card's text and rulings
A: {monsters: [Cyber Dragon], hand: [Limiter Removal, Zombie World]}
play:
  - {activate: Limiter Removal}
  - resolve
  - {activate: Zombie World}
  - {phase: draw}
expect: {answer: no, under: {modern: {answer: yes}}}
---
id: manticore-of-darkness-may-send-a-set-monster
title: Manticore of Darkness may send a set monster only in 2010
question: Can it return?
asks: legal
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Foolish Burial], deck: [Manticore of Darkness, 5], monsters: [{card: Nimble Momonga, position: set}]}
play:
  - {activate: Foolish Burial}
  - {phase: end}
  - {activate: Manticore of Darkness, cost: Nimble Momonga}
expect: {answer: yes, under: {modern: {answer: no, verdict: illegal}}}
---
id: night-assailant-takes-back-another-copy-only-in
title: Night Assailant takes back another copy only in 2010
question: Is there a card in the hand?
asks: {count: hand, of: A}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Lightning Vortex, Night Assailant], graveyard: [Night Assailant]}
B: {monsters: [Kozaky]}
play:
  - {activate: Lightning Vortex}
expect: {value: 1, under: {modern: {value: 0}}}
---
id: spell-canceller-lets-a-face-up-spells-effect
title: Spell Canceller lets a face-up spell's effect be activated only in 2010
question: Can Mass Driver be used?
asks: legal
ruleset: [edison, modern]
source: The card's text and rulings
A: {monsters: [Kozaky], spells: [{card: Mass Driver, position: face-up}]}
B: {monsters: [Spell Canceller]}
play:
  - {activate: Mass Driver}
expect: {answer: yes, B: {life: 8000}, under: {modern: {answer: no, verdict: illegal}}}
---
id: two-strike-ninjas-may-both-dodge-only-in
title: Two Strike Ninjas may both dodge only in 2010
question: Can the second one dodge?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [{card: Strike Ninja, id: one}, {card: Strike Ninja, id: two}], graveyard: [Kozaky, Kozaky, Summoned Skull, Summoned Skull]}
play:
  - {activate: one, cost: [Kozaky, Kozaky]}
  - resolve
  - {activate: two}
expect: {answer: yes, under: {modern: {answer: no, verdict: illegal}}}
---
id: stygian-sergeants-attacks-a-third-time-only-in
title: Stygian Sergeants attacks a third time only in 2010
question: Is the third attack legal?
asks: legal
ruleset: [edison, modern]
source: The card's text and rulings
phase: battle
A: {monsters: [Stygian Sergeants]}
B: {monsters: [Kozaky, Mystical Elf, Celtic Guardian]}
play:
  - {attack: Stygian Sergeants, target: Kozaky}
  - {activate: Stygian Sergeants}
  - {attack: Stygian Sergeants, target: Mystical Elf}
  - {activate: Stygian Sergeants}
  - {attack: Stygian Sergeants, target: Celtic Guardian}
expect: {answer: yes, under: {modern: {answer: no, verdict: illegal}}}
---
id: summoner-of-illusions-tributes-as-a-cost-only
title: Summoner of Illusions tributes as a cost only in 2010
question: Is Kozaky tributed although the effect is negated?
asks: {tributed: Kozaky}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [{card: Summoner of Illusions, position: set}, Kozaky], extra: [Ryu Senshi]}
B: {spells: [Divine Wrath], hand: [Mystical Elf]}
play:
  - {flip_summon: Summoner of Illusions}
  - {activate: Divine Wrath}
expect: {answer: yes, under: {modern: {answer: no}}}
---
id: a-banished-xyz-dragon-cannon-can-return-only
title: A banished XYZ-Dragon Cannon can return only today
question: Can it be summoned?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [D.D.R. - Different Dimension Reincarnation, Kozaky], banished: [XYZ-Dragon Cannon]}
play:
  - {activate: D.D.R. - Different Dimension Reincarnation, target: XYZ-Dragon Cannon}
expect: {answer: no, verdict: illegal, under: {modern: {answer: yes}}}
---
id: beelze-frog-counts-each-tadpole-in-the-graveyard
title: Beelze Frog counts each T.A.D.P.O.L.E. in the graveyard
question: What is its ATK?
asks: {atk: Beelze Frog}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Beelze Frog], graveyard: [{card: T.A.D.P.O.L.E., effects: ignored}]}
play:
  - {summon: Beelze Frog}
expect: {value: 1500}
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
id: gladiator-beasts-respite-trades-two-cards-for-three
title: Gladiator Beast's Respite trades two cards for three
question: How many cards are in the hand?
asks: {count: hand, of: A}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Gladiator Beast's Respite, Gladiator Beast Laquari, Gladiator Beast Darius], deck: [Kozaky, Kozaky, Kozaky]}
play:
  - {activate: Gladiator Beast's Respite, choose: [Kozaky, Kozaky, Kozaky]}
expect: {value: 3}
---
id: goddess-with-the-third-eye-stands-in-for
title: Goddess with the Third Eye stands in for a named material
question: Is the fusion summoned?
asks: {summoned: Reaper on the Nightmare}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Polymerization, Goddess with the Third Eye, Spirit Reaper], extra: [Reaper on the Nightmare]}
play:
  - {activate: Polymerization}
expect: {answer: yes}
---
id: infernity-archfiend-summons-itself-when-it-is-drawn
title: Infernity Archfiend summons itself when it is drawn into an empty hand
question: Is it summoned?
asks: {summoned: Infernity Archfiend}
ruleset: [edison, modern]
source: The card's text
A: {spells: [Jar of Greed], deck: [Infernity Archfiend, 5]}
play:
  - {activate: Jar of Greed}
  - {activate: Infernity Archfiend}
expect: {answer: yes}
---
id: infernity-archfiend-stays-in-a-hand-that-was
title: Infernity Archfiend stays in a hand that was not empty
question: Can it be activated?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Kozaky], spells: [Jar of Greed], deck: [Infernity Archfiend, 5]}
play:
  - {activate: Jar of Greed}
  - {activate: Infernity Archfiend}
expect: {answer: no, verdict: illegal}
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
id: nettles-lets-another-plant-be-destroyed-in-its
title: Nettles lets another Plant be destroyed in its place
question: Is Nettles destroyed?
asks: {destroyed: Nettles}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Soul Taker]}
B: {monsters: [Nettles, Copy Plant]}
play:
  - {activate: Soul Taker, target: Nettles}
  - {choose: yes, by: B}
expect: {answer: no, B: {monsters: [Nettles]}}
---
id: superalloy-beast-raptinus-gives-a-gemini-its-effect
title: Superalloy Beast Raptinus gives a gemini its effect
question: Can King Pyron burn?
asks: {life: B}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Superalloy Beast Raptinus, King Pyron]}
play:
  - {activate: King Pyron}
expect: {value: 7000}
---
id: zombie-world-forbids-a-tribute-summon-of-a
title: Zombie World forbids a tribute summon of a non-Zombie
question: Can Summoned Skull be summoned?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Summoned Skull], monsters: [Kozaky], spells: [{card: Zombie World, position: face-up}]}
play:
  - {summon: Summoned Skull, tribute: Kozaky}
expect: {answer: no, verdict: illegal}
---
id: a-tribute-set-is-allowed-under-zombie-world
title: A tribute set is allowed under Zombie World
question: Can Summoned Skull be set?
asks: legal
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Summoned Skull], monsters: [Kozaky], spells: [{card: Zombie World, position: face-up}]}
play:
  - {set: Summoned Skull, tribute: Kozaky}
expect: {answer: yes}
---
id: a-second-instant-fusion-is-not-allowed-in
title: A second Instant Fusion is not allowed in a turn
question: Can the second be activated?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Instant Fusion, Instant Fusion], extra: [Reaper on the Nightmare, Ojama Knight]}
play:
  - {activate: Instant Fusion, choose: Reaper on the Nightmare}
  - resolve
  - {activate: Instant Fusion}
expect: {answer: no, verdict: illegal}
---
id: a-negated-instant-fusion-leaves-room-for-another
title: A negated Instant Fusion leaves room for another
question: Can the second be activated?
asks: legal
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Instant Fusion, Instant Fusion], extra: [Reaper on the Nightmare]}
B: {spells: [Dark Bribe]}
play:
  - {activate: Instant Fusion}
  - {activate: Dark Bribe}
  - resolve
  - {activate: Instant Fusion}
expect: {answer: yes}
---
id: great-shogun-shien-allows-the-opponent-one-card
title: Great Shogun Shien allows the opponent one card in a turn
question: Can the second spell be activated?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Blue Medicine, Final Flame]}
B: {monsters: [Great Shogun Shien]}
play:
  - {activate: Blue Medicine}
  - resolve
  - {activate: Final Flame}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: a-negated-card-does-not-count-for-great
title: A negated card does not count for Great Shogun Shien
question: Can the second spell be activated?
asks: legal
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Blue Medicine, Final Flame]}
B: {monsters: [Great Shogun Shien], spells: [Dark Bribe]}
play:
  - {activate: Blue Medicine}
  - {activate: Dark Bribe}
  - resolve
  - {activate: Final Flame}
expect: {answer: yes}
---
id: different-dimension-gate-returns-both-monsters-when-it
title: Different Dimension Gate returns both monsters when it is destroyed
question: Is Kozaky back?
asks: {where: Kozaky, is: field}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Different Dimension Gate, Mystical Space Typhoon], monsters: [Kozaky]}
B: {monsters: [Summoned Skull]}
play:
  - {activate: Different Dimension Gate, target: [Kozaky, Summoned Skull]}
  - resolve
  - {activate: Mystical Space Typhoon, target: Different Dimension Gate}
expect: {answer: yes, B: {monsters: [Summoned Skull]}}
---
id: dimensionhole-keeps-the-zone-of-its-monster
title: Dimensionhole keeps the zone of its monster
question: Can a fifth monster be summoned?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Dimensionhole, Krebons], monsters: [Kozaky, Summoned Skull, Mystical Elf, Celtic Guardian, Luster Dragon]}
play:
  - {activate: Dimensionhole, target: Kozaky}
  - resolve
  - {summon: Krebons}
expect: {answer: no, verdict: illegal}
---
id: the-monster-of-dimensionhole-returns-to-a-full
title: The monster of Dimensionhole returns to a full field
question: Is Kozaky back?
asks: {where: Kozaky, is: field}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Dimensionhole], monsters: [Kozaky, Summoned Skull, Mystical Elf, Celtic Guardian, Luster Dragon]}
play:
  - {activate: Dimensionhole, target: Kozaky}
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
expect: {answer: yes}
---
id: fusilier-dragon-is-whole-again-after-being-turned
title: Fusilier Dragon is whole again after being turned face-down
question: What is its ATK?
asks: {atk: Fusilier}
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: ["Fusilier Dragon, the Dual-Mode Beast", Book of Moon, Book of Taiyou]}
play:
  - {summon: Fusilier}
  - {activate: Book of Moon, target: Fusilier}
  - resolve
  - {activate: Book of Taiyou, target: Fusilier}
expect: {value: 2800}
---
id: a-fusilier-dragon-that-was-set-without-tributes
title: A Fusilier Dragon that was set without tributes is halved
question: What is its ATK?
asks: {atk: Fusilier}
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: ["Fusilier Dragon, the Dual-Mode Beast", Book of Taiyou]}
play:
  - {set: Fusilier}
  - {activate: Book of Taiyou, target: Fusilier}
expect: {value: 1400}
---
id: pandemonium-waives-an-archfiends-upkeep
title: Pandemonium waives an Archfiend's upkeep
question: What is A's life?
asks: {life: A}
ruleset: [edison, modern]
source: The card's text
phase: draw
A: {monsters: [Vilepawn Archfiend], spells: [{card: Pandemonium, position: face-up}]}
play:
  - {phase: main}
expect: {value: 8000}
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
id: psychic-commander-cannot-wait-for-damage-calculation
title: Psychic Commander cannot wait for damage calculation
question: Can it be used in damage calculation?
asks: legal
ruleset: [edison, modern]
source: The card's text and rulings
phase: battle
A: {monsters: [Psychic Commander]}
B: {monsters: [Celtic Guardian]}
play:
  - {attack: Psychic Commander, target: Celtic Guardian}
  - {activate: Psychic Commander, at: damage-calculation, choose: 500}
expect: {answer: no, verdict: illegal}
---
id: drill-warrior-comes-back-in-the-next-standby
title: Drill Warrior comes back in the next standby phase with a monster
question: Is Kozaky in the hand?
asks: {where: Kozaky, is: hand}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Drill Warrior], hand: [Kozaky]}
play:
  - {activate: Drill Warrior, effect: banish}
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
expect: {answer: yes, A: {monsters: [Drill Warrior]}}
---
id: fairy-meteor-crush-on-an-opposing-monster-hurts
title: Fairy Meteor Crush on an opposing monster hurts its own side
question: Who takes the damage?
asks: {life: A}
ruleset: [edison, modern]
source: The card's text and rulings
phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [{card: Mystical Elf, position: defense}], spells: [{card: Fairy Meteor Crush, position: face-up, attached_to: Summoned Skull}]}
play:
  - {attack: Summoned Skull, target: Mystical Elf}
expect: {value: 7500, B: {life: 8000}}
---
id: fiend-skull-dragon-outlives-the-call-of-the
title: Fiend Skull Dragon outlives the Call of the Haunted that revived it
question: Does it stay?
asks: {where: Fiend Skull Dragon, is: field}
ruleset: [edison, modern]
source: The card's text and rulings
A: {spells: [Call of the Haunted], graveyard: [Fiend Skull Dragon]}
play:
  - {activate: Call of the Haunted, target: Fiend Skull Dragon}
expect: {answer: yes, A: {spells: []}}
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
id: limiter-removal-may-be-used-in-the-damage
title: Limiter Removal may be used in the damage step
question: Is Summoned Skull destroyed?
asks: {destroyed: Summoned Skull}
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Cyber Dragon], hand: [Limiter Removal]}
B: {monsters: [Summoned Skull]}
play:
  - {attack: Cyber Dragon, target: Summoned Skull}
  - {activate: Limiter Removal, at: damage-step-start}
expect: {answer: yes}
---
id: iron-core-of-koaki-meiru-cannot-be-played
title: Iron Core of Koa'ki Meiru cannot be played as a spell
question: Can it be activated from the hand?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {hand: [Iron Core of Koa'ki Meiru]}
play:
  - {activate: Iron Core of Koa'ki Meiru}
expect: {answer: no, verdict: illegal}
---
id: vampire-lord-has-the-opponent-send-a-card
title: Vampire Lord has the opponent send a card of the declared kind
question: Is Mirror Force sent?
asks: {to-graveyard: Mirror Force}
ruleset: [edison, modern]
source: The card's text
phase: battle
A: {monsters: [Vampire Lord]}
B: {deck: [Mirror Force, Kozaky, 5]}
play:
  - {attack: Vampire Lord}
  - {activate: Vampire Lord, choose: trap}
expect: {answer: yes}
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
id: a-set-terrorking-archfiend-needs-an-archfiend-to
title: A set Terrorking Archfiend needs an Archfiend to be flip summoned
question: Can it be flip summoned?
asks: legal
ruleset: [edison, modern]
source: The card's text
A: {monsters: [{card: Terrorking Archfiend, position: set}]}
play:
  - {flip_summon: Terrorking Archfiend}
expect: {answer: no, verdict: illegal}
---
id: tyrant-dragons-revival-takes-a-dragon-as-a
title: Tyrant Dragon's revival takes a Dragon as a tribute
question: Is Luster Dragon tributed?
asks: {tributed: Luster Dragon}
ruleset: [edison, modern]
source: The card's text
A: {spells: [Call of the Haunted], monsters: [Luster Dragon], graveyard: [Tyrant Dragon]}
play:
  - {activate: Call of the Haunted, target: Tyrant Dragon}
expect: {answer: yes, A: {monsters: [Tyrant Dragon]}}
---
id: gravekeepers-stele-works-under-necrovalley
title: Gravekeeper's Stele works under Necrovalley
question: How many cards are in the hand?
asks: {count: hand, of: A}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Gravekeeper's Stele], spells: [{card: Necrovalley, position: face-up}], graveyard: [Gravekeeper's Spy, Gravekeeper's Guard]}
play:
  - {activate: Gravekeeper's Stele}
expect: {value: 2}
---
id: spear-cretin-revives-a-monster-for-its-controller
title: Spear Cretin revives a monster for its controller alone if need be
question: Is Kozaky summoned?
asks: {summoned: Kozaky}
ruleset: [edison, modern]
source: The card's text and rulings
phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [{card: Spear Cretin, position: set}], graveyard: [Kozaky]}
play:
  - {attack: Summoned Skull, target: Spear Cretin}
  - {activate: Spear Cretin, target: Kozaky, position: attack}
expect: {answer: yes}
---
id: xyz-dragon-cannon-may-be-made-with-an
title: XYZ-Dragon Cannon may be made with an equipped union
question: Is it summoned?
asks: {summoned: XYZ-Dragon Cannon}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [X-Head Cannon, {card: Y-Dragon Head, effects: ignored}, Z-Metal Tank], extra: [XYZ-Dragon Cannon]}
play:
  - {activate: Z-Metal Tank, target: X-Head Cannon}
  - resolve
  - {special_summon: XYZ-Dragon Cannon}
expect: {answer: yes}
---
id: swords-of-revealing-light-goes-after-the-opponents
title: Swords of Revealing Light goes after the opponent's third turn
question: Is it destroyed?
asks: {destroyed: Swords of Revealing Light}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Swords of Revealing Light]}
play:
  - {activate: Swords of Revealing Light}
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
expect: {answer: yes}
