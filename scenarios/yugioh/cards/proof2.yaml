# Cards that the independent engine gives no case for, rulings and errata. The cases are model-labelled.
id: dragons-mirror-banishes-materials
title: Dragon's Mirror takes materials from the field and the graveyard
question: Is the fusion monster summoned?
asks: {summoned: King Dragun}
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Dragon's Mirror], monsters: [Lord of D.], graveyard: [Divine Dragon Ragnarok], extra: [King Dragun]}
play:
  - {activate: Dragon's Mirror, choose: [King Dragun, Lord of D., Divine Dragon Ragnarok]}
expect: {answer: yes, A: {banished: [Lord of D., Divine Dragon Ragnarok]}}
---
id: gambler-of-legend-three-heads
title: Three heads for Gambler of Legend destroy the opposing monsters
question: Is Celtic Guardian destroyed?
asks: {destroyed: Celtic Guardian}
ruleset: [edison, modern]
source: The card's text and rulings
A: {monsters: [Gambler of Legend]}
B: {monsters: [Celtic Guardian, Mystical Elf]}
play:
  - {activate: Gambler of Legend, toss: [heads, heads, heads]}
expect: {answer: yes, B: {monsters: []}}
---
id: gambler-of-legend-three-tails
title: Three tails for Gambler of Legend cost the whole hand
question: How many cards are left in the hand?
asks: {count: hand, of: A}
ruleset: [edison, modern]
source: The card's text and rulings
A: {monsters: [Gambler of Legend], hand: [Celtic Guardian, Mystical Elf]}
play:
  - {activate: Gambler of Legend, toss: [tails, tails, tails]}
expect: {value: 0}
---
id: nitro-synchron-draws
title: Nitro Synchron draws when it makes Nitro Warrior
question: Does A draw?
asks: {draws: A}
ruleset: [edison, modern]
source: The card's text and rulings
A: {monsters: [Nitro Synchron, Curse of Dragon], extra: [Nitro Warrior]}
play:
  - {special_summon: Nitro Warrior, cost: [Nitro Synchron, Curse of Dragon]}
expect: {answer: yes}
---
id: nitro-synchron-other-synchro
title: Nitro Synchron draws nothing for another synchro monster
question: Does A draw?
asks: {draws: A}
ruleset: [edison, modern]
source: The card's text and rulings
A: {monsters: [Nitro Synchron, Summoned Skull], extra: [Stardust Dragon]}
play:
  - {special_summon: Stardust Dragon, cost: [Nitro Synchron, Summoned Skull]}
expect: {answer: no}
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
id: psi-impulse-three-cards
title: Psi-Impulse trades the opposing hand for three cards
question: How many cards does B hold?
asks: {count: hand, of: B}
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Psi-Impulse], monsters: [Krebons]}
B: {hand: [Mystical Elf], deck: [Mystical Elf, Mystical Elf, Mystical Elf]}
play:
  - {activate: Psi-Impulse, cost: Krebons}
expect: {value: 3, B: {deck: 1}}
---
id: red-eyes-black-metal-from-deck
title: Red-Eyes Black Metal Dragon comes from the deck
question: Is it summoned?
asks: {summoned: Red-Eyes Black Metal Dragon}
ruleset: [edison, modern]
source: The card's text and rulings
A:
  monsters: [Red-Eyes Black Dragon]
  spells: [{card: Metalmorph, define: {kind: spell, subtype: equip, effects: [{continuous: {to: host, gain: {atk: 300}}}]}, position: face-up, attached_to: Red-Eyes Black Dragon}]
  deck: [Red-Eyes Black Metal Dragon, 5]
play:
  - {special_summon: Red-Eyes Black Metal Dragon, cost: Red-Eyes Black Dragon}
expect: {answer: yes}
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
id: goe-goe-hand-shrinks
title: Goe Goe needs five cards on resolution only today
question: How many cards does B keep?
asks: {count: hand, of: B}
ruleset: [edison, modern]
source: The card's text and rulings
phase: battle
A: {monsters: [Goe Goe the Gallant Ninja]}
B:
  hand: [Mystical Elf, Mystical Elf, Mystical Elf, Mystical Elf, Mystical Elf]
  spells: [{card: Small Toll, define: {kind: trap, subtype: counter, effects: [{answers: {kind: monster}, cost: {discard: {count: 1}}, do: {gain-life: 100}}]}}]
play:
  - {attack: Goe Goe the Gallant Ninja}
  - {activate: Goe Goe the Gallant Ninja}
  - {activate: Small Toll, cost: Mystical Elf}
expect: {value: 2, under: {modern: {value: 4}}}
---
id: crystal-promise-summons
title: Crystal Promise summons a Crystal Beast from the spell zone
question: Is it summoned?
asks: {summoned: Crystal Beast Amber Mammoth}
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Crystal Promise], spells: [{card: Crystal Beast Amber Mammoth, position: face-up}]}
play:
  - {activate: Crystal Promise, target: Crystal Beast Amber Mammoth}
expect: {answer: yes}
---
id: theinen-both-sphinxes
title: Theinen comes from the deck when both Sphinxes are destroyed together
question: What is its ATK?
asks: {atk: Theinen the Great Sphinx}
ruleset: [edison, modern]
source: The card's text and rulings
turn: B
A: {monsters: [Andro Sphinx, Sphinx Teleia], deck: [Theinen the Great Sphinx, 5]}
B: {hand: [Dark Hole]}
play:
  - {activate: Dark Hole}
  - {activate: Theinen the Great Sphinx, effect: summon}
  - {activate: Theinen the Great Sphinx, effect: gain}
expect: {value: 6500, A: {life: 7000}}
---
id: theinen-one-sphinx
title: One Sphinx is not enough for Theinen
question: Can Theinen be summoned?
asks: legal
ruleset: [edison, modern]
source: The card's text and rulings
turn: B
A: {monsters: [Andro Sphinx, Celtic Guardian], hand: [Theinen the Great Sphinx]}
B: {hand: [Dark Hole]}
play:
  - {activate: Dark Hole}
  - {activate: Theinen the Great Sphinx}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: theinen-one-copy
title: Only one Theinen is summoned at a time
question: Can the second copy follow?
asks: legal
ruleset: [edison, modern]
source: The card's text and rulings
turn: B
A: {monsters: [Andro Sphinx, Sphinx Teleia], hand: [{card: Theinen the Great Sphinx, id: one}, {card: Theinen the Great Sphinx, id: two}]}
B: {hand: [Dark Hole]}
play:
  - {activate: Dark Hole}
  - {activate: one, effect: summon}
  - {activate: two, effect: summon}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: chosen-one-monster-drawn
title: Chosen One summons the monster if the lot falls on it
question: Is Summoned Skull summoned?
asks: {summoned: Summoned Skull}
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Chosen One, Summoned Skull, Dark Hole, Mirror Force]}
play:
  - {activate: Chosen One, choose: [[Summoned Skull], [Dark Hole, Mirror Force], [Summoned Skull]]}
expect: {answer: yes, A: {hand: [], graveyard: [Chosen One, Dark Hole, Mirror Force]}}
---
id: chosen-one-loses-a-card
title: In 2010 Chosen One does nothing once one of its three cards is gone
question: Is anything summoned?
asks: {summons: A}
source: The card's text and rulings
ruleset: edison
A: {hand: [Chosen One, Summoned Skull, Dark Hole, Mirror Force, Fissure], spells: [Raigeki Break]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Chosen One, choose: [Summoned Skull, Dark Hole, Mirror Force]}
  - {activate: Raigeki Break, cost: Dark Hole, target: Celtic Guardian}
expect: {answer: no, A: {hand: [Summoned Skull, Mirror Force, Fissure]}}
---
id: castle-of-dark-illusions-grows
title: Castle of Dark Illusions adds 200 more in the next standby phase
question: What is the ATK of Skull Servant?
asks: {atk: Skull Servant}
ruleset: [edison, modern]
source: The card's text and rulings
A: {monsters: [{card: Castle of Dark Illusions, position: set}, Skull Servant]}
play:
  - {flip_summon: Castle of Dark Illusions}
  - {phase: end}
  - {phase: main}
  - {phase: end}
  - {phase: main}
expect: {value: 700}
---
id: silent-magician-fifth-counter
title: Silent Magician LV4 levels up in the turn after its fifth counter
question: Is LV8 summoned?
asks: {summoned: Silent Magician LV8}
ruleset: [edison, modern]
source: The card's text and rulings
phase: end
A: {monsters: [{card: Silent Magician LV4, counters: 4}], hand: [Silent Magician LV8]}
play:
  - {phase: main}
  - {phase: standby}
  - {activate: Silent Magician LV4, choose: Silent Magician LV8}
expect: {answer: yes}
---
id: mucus-yolk-grows
title: Mucus Yolk gains 1000 ATK in the standby phase after it deals damage
question: What is its ATK?
asks: {atk: Mucus Yolk}
ruleset: [edison, modern]
source: The card's text and rulings
phase: battle
A: {monsters: [Mucus Yolk], spells: [{card: Black Pendant, position: face-up, attached_to: Mucus Yolk}]}
B: {monsters: [Celtic Guardian]}
play:
  - {attack: Mucus Yolk}
  - {phase: main}
  - {phase: end}
  - {phase: main}
expect: {value: 1500, B: {life: 7500}}
---
id: vaskii-opposing-tributes
title: Reptilianne Vaskii may take both tributes from the opponent
question: Is it summoned?
asks: {summoned: Reptilianne Vaskii}
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Reptilianne Vaskii], monsters: [Ojama Black]}
B: {monsters: [Ojama Green, Ojama Yellow]}
play:
  - {special_summon: Reptilianne Vaskii, cost: [Ojama Green, Ojama Yellow]}
expect: {answer: yes, B: {monsters: []}}
---
id: light-barrier-both-destroyed
title: Light Barrier gains life though the Arcana Force is destroyed too
question: What is A's life?
asks: {life: A}
ruleset: [edison, modern]
source: The card's text and rulings
phase: battle
A: {monsters: [Arcana Force I - The Magician], spells: [{card: Light Barrier, position: face-up}]}
B: {monsters: [{card: Dummy, atk: 1100, def: 0, level: 4}]}
play:
  - {attack: Arcana Force I - The Magician, target: Dummy}
expect: {value: 9100}
---
id: power-capsule-token
title: Power Capsule makes a token that copies Victory Viper
question: What is the token's ATK?
asks: {atk: Option Token}
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Power Capsule], monsters: [Victory Viper XX03]}
play:
  - {activate: Power Capsule, target: Victory Viper XX03, choose: token}
expect: {value: 1200}
---
id: power-capsule-token-goes
title: Only today is the token of Power Capsule destroyed when Victory Viper goes
question: Is the token destroyed?
asks: {destroyed: Option Token}
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Power Capsule], monsters: [Victory Viper XX03], spells: [Compulsory Evacuation Device]}
play:
  - {activate: Power Capsule, target: Victory Viper XX03, choose: token}
  - resolve
  - {activate: Compulsory Evacuation Device, target: Victory Viper XX03}
expect: {answer: no, A: {monsters: []}, under: {modern: {answer: yes, A: {monsters: []}}}}
---
id: power-capsule-destroys
title: Power Capsule picks its effect as it resolves
question: Is Black Whirlwind destroyed?
asks: {destroyed: Black Whirlwind}
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Power Capsule], monsters: [Victory Viper XX03], spells: [{card: Black Whirlwind, position: face-up}]}
play:
  - {activate: Power Capsule, target: Victory Viper XX03, choose: [destroy, Black Whirlwind]}
expect: {answer: yes}
---
id: star-blast-set-monster
title: Star Blast lowers a level in the hand, and that outlasts setting the monster
question: What is its level once flipped?
asks: {level: Summoned Skull}
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Star Blast, Summoned Skull, Book of Taiyou]}
play:
  - {activate: Star Blast, choose: [1000, Summoned Skull]}
  - {set: Summoned Skull}
  - {activate: Book of Taiyou, target: Summoned Skull}
expect: {value: 4, A: {life: 7000}}
---
id: star-blast-ends-face-down
title: Turning the monster face-down ends the change that Star Blast made
question: What is its level once flipped again?
asks: {level: Summoned Skull}
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Star Blast, Book of Moon, Book of Taiyou], monsters: [Summoned Skull]}
play:
  - {activate: Star Blast, choose: [1000, Summoned Skull]}
  - resolve
  - {activate: Book of Moon, target: Summoned Skull}
  - resolve
  - {activate: Book of Taiyou, target: Summoned Skull}
expect: {value: 6}
---
id: star-blast-under-spell-economics
title: Star Blast cannot be used when no life can be paid for it
question: Can it be activated?
asks: legal
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Star Blast], monsters: [Summoned Skull], spells: [{card: Spell Economics, position: face-up}]}
play:
  - {activate: Star Blast, choose: [1000, Summoned Skull]}
expect: {verdict: illegal}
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
id: card-of-sanctity-empty-field
title: Only today does Card of Sanctity need a card on the field too
question: Can it be activated?
asks: legal
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Card of Sanctity, Mystical Elf]}
play:
  - {activate: Card of Sanctity}
expect: {answer: yes, A: {banished: [Mystical Elf], deck: 18}, under: {modern: {answer: no, verdict: illegal}}}
---
id: saturn-opposing-sanctuary
title: In 2010 the opponent's Sanctuary serves Saturn
question: Can Saturn use its effect?
asks: legal
ruleset: [edison, modern]
source: The card's text and rulings
A: {monsters: [The Agent of Judgment - Saturn]}
B: {life: 6000, spells: [{card: The Sanctuary in the Sky, position: face-up}]}
play:
  - {activate: The Agent of Judgment - Saturn}
expect: {answer: yes, B: {life: 4000}, under: {modern: {answer: no, verdict: illegal}}}
---
id: backs-to-the-wall-opposing-name
title: In 2010 an opposing monster rules its name out for Backs to the Wall
question: How many monsters does A get?
asks: {count: monsters, of: A}
ruleset: [edison, modern]
source: The card's text and rulings
A: {spells: [Backs to the Wall], graveyard: [The Six Samurai - Irou, The Six Samurai - Kamon]}
B: {monsters: [The Six Samurai - Kamon]}
play:
  - {activate: Backs to the Wall}
expect: {value: 1, A: {life: 100}, under: {modern: {value: 2, A: {life: 100}}}}
---
id: light-barrier-bars-arcana-call
title: A monster whose effect Light Barrier let you pick is no target for Arcana Call
question: Can Arcana Call target it?
asks: legal
ruleset: [edison, modern]
source: The card's text and rulings
A:
  hand: [Arcana Force I - The Magician]
  graveyard: [Arcana Force VI - The Lovers]
  spells: [Arcana Call, {card: Light Barrier, position: face-up}]
play:
  - {summon: Arcana Force I - The Magician}
  - {activate: Arcana Force I - The Magician, toss: heads}
  - resolve
  - {activate: Arcana Call, target: [Arcana Force I - The Magician, Arcana Force VI - The Lovers]}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: card-of-sanctity-short-deck
title: Card of Sanctity needs two cards to draw
question: Can it be activated?
asks: legal
ruleset: [edison, modern]
source: The card's text and rulings
A: {hand: [Card of Sanctity, Mystical Elf], monsters: [Battle Ox], deck: 1}
play:
  - {activate: Card of Sanctity}
expect: {answer: no, verdict: illegal}
---
id: thorn-of-malice-on-an-opposing-monster
title: Thorn of Malice pierces only against its controller's opponent
question: What is A's life?
asks: {life: A}
ruleset: [edison, modern]
source: The card's text and rulings
turn: B
phase: battle
A:
  monsters: [{card: Mystical Elf, position: defense}]
  spells: [{card: Thorn of Malice, position: face-up, attached_to: Black Rose Dragon}]
B: {monsters: [Black Rose Dragon]}
play:
  - {attack: Black Rose Dragon, target: Mystical Elf}
expect: {value: 8000}
