# Disputes at the table in Edison (TCG, April 2010), by card.
# The cases are model-labelled from the cited public rulings: no human judge has checked them.
id: edison-public-fiend-comedian-1
title: Fiend Comedian needs a deck as large as the opponent's graveyard
question: I have one card in my deck and the opponent has two in the graveyard. Can I activate Fiend Comedian?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/f/fiend-comedian.html
A: {spells: [Fiend Comedian], deck: [Celtic Guardian]}
B: {graveyard: [Celtic Guardian, Mystical Elf]}
play:
  - {activate: Fiend Comedian, toss: won}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-fiend-comedian-2
title: Fiend Comedian sends what is left of a deck that has become too small
question: A chained card grows the opponent's graveyard past my deck, and I lose the toss for Fiend Comedian. What is left of my deck?
asks: {count: deck, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/f/fiend-comedian.html
A: {spells: [Fiend Comedian], deck: [Celtic Guardian, Mystical Elf], monsters: [Gene-Warped Warwolf]}
B: {graveyard: [Celtic Guardian, Mystical Elf], spells: [Raigeki Break], hand: [Battle Ox]}
play:
  - {activate: Fiend Comedian, toss: lost}
  - {activate: Raigeki Break, cost: Battle Ox, target: Gene-Warped Warwolf}
expect: {value: 0}
---
id: edison-public-saber-hole-1
title: Saber Hole negates Cyber Dragon's own summon
question: Can Saber Hole negate Cyber Dragon's special summon?
asks: {destroyed: Cyber Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/s/saber-hole.html
A: {hand: [Cyber Dragon]}
B: {monsters: [X-Saber Airbellum], spells: [Saber Hole]}
play:
  - {special_summon: Cyber Dragon}
  - {activate: Saber Hole}
expect: {answer: yes}
---
id: edison-public-saber-hole-2
title: Saber Hole cannot negate a summon by an effect
question: Can Saber Hole negate the monster that Call of the Haunted revives?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/saber-hole.html
A: {spells: [Call of the Haunted], graveyard: [Celtic Guardian]}
B: {monsters: [X-Saber Airbellum], spells: [Saber Hole]}
play:
  - {activate: Call of the Haunted, target: Celtic Guardian}
  - {activate: Saber Hole}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-anteatereatingant-1
title: Anteatereatingant cannot use its effect on the first turn
question: Can Anteatereatingant destroy a spell or trap on the first turn of the duel, when it could not attack anyway?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/anteatereatingant.html
turn_number: 1
A: {monsters: [Anteatereatingant]}
B: {spells: [Mirror Force]}
play:
  - {activate: Anteatereatingant, target: Mirror Force}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-anteatereatingant-2
title: Anteatereatingant gives up its attack only once a turn
question: Can Anteatereatingant use its effect twice in a turn?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/anteatereatingant.html
A: {monsters: [Anteatereatingant]}
B: {spells: [Mirror Force, Dimensional Prison]}
play:
  - {activate: Anteatereatingant, target: Mirror Force}
  - resolve
  - {activate: Anteatereatingant, target: Dimensional Prison}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-anteatereatingant-3
title: Anteatereatingant cannot be revived even after a proper summon
question: Can Call of the Haunted revive a Anteatereatingant that was properly summoned?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/anteatereatingant.html
A: {graveyard: [Anteatereatingant], spells: [Call of the Haunted]}
B: {}
play:
  - {activate: Call of the Haunted, target: Anteatereatingant}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-anteatereatingant-4
title: Skill Drain does not give Anteatereatingant its attack back
question: I chain Skill Drain to the effect of Anteatereatingant. Can it attack?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/anteatereatingant.html
A: {monsters: [Anteatereatingant], spells: [Skill Drain]}
B: {spells: [Mirror Force]}
play:
  - {activate: Anteatereatingant, target: Mirror Force}
  - {activate: Skill Drain}
  - {phase: battle}
  - {attack: Anteatereatingant}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-public-anteatereatingant-5
title: Anteatereatingant may attack after being turned down and up
question: Anteatereatingant uses its effect, is turned face-down and is flip summoned. Can it attack?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/anteatereatingant.html
A: {monsters: [Anteatereatingant], hand: [Book of Moon]}
B: {spells: [Mirror Force]}
play:
  - {activate: Anteatereatingant, target: Mirror Force}
  - resolve
  - {activate: Book of Moon, target: Anteatereatingant}
  - {flip_summon: Anteatereatingant}
  - {phase: battle}
  - {attack: Anteatereatingant}
expect: {answer: yes}
---
id: edison-public-autonomous-action-unit-1
title: Giant Trunade destroys the monster of Autonomous Action Unit
question: Giant Trunade returns Autonomous Action Unit to my hand. Is the monster destroyed?
asks: {destroyed: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/a/autonomous-action-unit.html
A: {hand: [Autonomous Action Unit, Giant Trunade]}
B: {graveyard: [Celtic Guardian]}
play:
  - {activate: Autonomous Action Unit, target: Celtic Guardian}
  - resolve
  - {activate: Giant Trunade}
expect: {answer: yes, chains: [[Autonomous Action Unit], [Giant Trunade]]}
---
id: edison-public-book-of-taiyou-1
title: Book of Taiyou sets off a flip effect
question: Does Man-Eater Bug work when Book of Taiyou flips it?
asks: {destroyed: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/b/book-of-taiyou.html
A: {hand: [Book of Taiyou], monsters: [{card: Man-Eater Bug, position: set}]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Book of Taiyou, target: Man-Eater Bug}
  - {activate: Man-Eater Bug, target: Celtic Guardian}
expect: {answer: yes}
---
id: edison-public-book-of-taiyou-2
title: Book of Taiyou is no flip summon for Torrential Tribute
question: Can I use Torrential Tribute when Book of Taiyou flips a monster?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/book-of-taiyou.html
A: {hand: [Book of Taiyou], monsters: [{card: Celtic Guardian, position: set}]}
B: {spells: [Torrential Tribute]}
play:
  - {activate: Book of Taiyou, target: Celtic Guardian}
  - {activate: Torrential Tribute}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-d3s-frog-1
title: Dupe Frog on the field is a material for D.3.S. Frog
question: Can a face-up Dupe Frog be one of the Des Frogs for D.3.S. Frog?
asks: {summoned: D.3.S. Frog}
ruleset: edison
source: https://edisonrul.ing/cards/d/d3s-frog.html
A: {hand: [Polymerization, {card: Des Frog, id: one}, {card: Des Frog, id: two}], monsters: [Dupe Frog], extra: [D.3.S. Frog]}
B: {}
play:
  - {activate: Polymerization, choose: [D.3.S. Frog, one, two, Dupe Frog]}
expect: {answer: yes}
---
id: edison-public-d3s-frog-2
title: King of the Swamp is no material for D.3.S. Frog
question: Can King of the Swamp be one of the Des Frogs for D.3.S. Frog?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/d3s-frog.html
A: {hand: [Polymerization, {card: Des Frog, id: one}, {card: Des Frog, id: two}, King of the Swamp], extra: [D.3.S. Frog]}
B: {}
play:
  - {activate: Polymerization, choose: [D.3.S. Frog, one, two, King of the Swamp]}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-different-dimension-gate-1
title: Giant Trunade strands the monsters of Different Dimension Gate
question: Giant Trunade returns Different Dimension Gate to my hand. Do the monsters come back?
asks: {where: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/d/different-dimension-gate.html
A: {hand: [Different Dimension Gate, Giant Trunade], monsters: [Celtic Guardian]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {activate: Different Dimension Gate, target: [Celtic Guardian, Gene-Warped Warwolf]}
  - resolve
  - {activate: Giant Trunade}
expect: {value: banished}
---
id: edison-public-different-dimension-gate-2
title: Different Dimension Gate banishes the one target that is left
question: One target of Different Dimension Gate is destroyed in the chain. Is the other banished?
asks: {banished: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/d/different-dimension-gate.html
A: {hand: [Different Dimension Gate], monsters: [Celtic Guardian]}
B: {monsters: [Gene-Warped Warwolf], spells: [Raigeki Break], hand: [Mystical Elf]}
play:
  - {activate: Different Dimension Gate, target: [Celtic Guardian, Gene-Warped Warwolf]}
  - {activate: Raigeki Break, cost: Mystical Elf, target: Celtic Guardian}
expect: {answer: yes}
---
id: edison-public-different-dimension-gate-3
title: Different Dimension Gate passes over Guardian Kay'est and takes the other
question: Different Dimension Gate targets my Guardian Kay'est and the opponent's monster. Is theirs banished alone?
asks: {banished: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/d/different-dimension-gate.html
A: {hand: [Different Dimension Gate], monsters: [Guardian Kay'est]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {activate: Different Dimension Gate, target: [Guardian Kay'est, Gene-Warped Warwolf]}
expect: {answer: yes, A: {monsters: [Guardian Kay'est]}}
---
id: edison-public-different-dimension-gate-4
title: A borrowed monster goes home after Different Dimension Gate
question: Different Dimension Gate banishes a monster that I took with Brain Control, and is destroyed. Does its owner get it?
asks: {count: monsters, of: B}
ruleset: edison
source: https://edisonrul.ing/cards/d/different-dimension-gate.html
A: {hand: [Different Dimension Gate, Brain Control, Mystical Space Typhoon]}
B: {monsters: [Gene-Warped Warwolf, Celtic Guardian]}
play:
  - {activate: Brain Control, target: Celtic Guardian}
  - resolve
  - {activate: Different Dimension Gate, target: [Celtic Guardian, Gene-Warped Warwolf]}
  - resolve
  - {activate: Mystical Space Typhoon, target: Different Dimension Gate}
expect: {value: 2}
---
id: edison-public-fairy-meteor-crush-1
title: Two copies of Fairy Meteor Crush pierce once
question: Summoned Skull has two copies of Fairy Meteor Crush and attacks Mystical Elf in defense. How much damage is that?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/f/fairy-meteor-crush.html
phase: battle
A: {monsters: [Summoned Skull], spells: [{card: Fairy Meteor Crush, position: face-up, attached_to: Summoned Skull}, {card: Fairy Meteor Crush, position: face-up, attached_to: Summoned Skull}]}
B: {monsters: [{card: Mystical Elf, position: defense}]}
play:
  - {attack: Summoned Skull, target: Mystical Elf}
expect: {value: 500}
---
id: edison-public-fairy-meteor-crush-2
title: Fairy Meteor Crush on the opponent's monster hurts the opponent
question: The opponent's Summoned Skull has my Fairy Meteor Crush and attacks my Mystical Elf in defense. Do they take the damage?
asks: {damaged: A}
ruleset: edison
source: https://edisonrul.ing/cards/f/fairy-meteor-crush.html
phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [{card: Mystical Elf, position: defense}], spells: [{card: Fairy Meteor Crush, position: face-up, attached_to: Summoned Skull}]}
play:
  - {attack: Summoned Skull, target: Mystical Elf}
expect: {answer: yes, A: {life: 7500}, B: {life: 8000}}
---
id: edison-public-fairy-meteor-crush-3
title: Kuriboh stops the damage of Fairy Meteor Crush
question: Can Kuriboh stop the piercing damage of Fairy Meteor Crush?
asks: {damage: B, is: 0}
ruleset: edison
source: https://edisonrul.ing/cards/f/fairy-meteor-crush.html
phase: battle
A: {monsters: [Summoned Skull], spells: [{card: Fairy Meteor Crush, position: face-up, attached_to: Summoned Skull}]}
B: {monsters: [{card: Mystical Elf, position: defense}], hand: [Kuriboh]}
play:
  - {attack: Summoned Skull, target: Mystical Elf}
  - {activate: Kuriboh}
expect: {answer: yes}
---
id: edison-public-five-headed-dragon-1
title: Red-Eyes Darkness Metal Dragon cannot revive Five-Headed Dragon
question: Can Red-Eyes Darkness Metal Dragon summon Five-Headed Dragon from my graveyard?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/f/five-headed-dragon.html
A: {monsters: [Red-Eyes Darkness Metal Dragon], graveyard: [Five-Headed Dragon]}
B: {}
play:
  - {activate: Red-Eyes Darkness Metal Dragon, choose: Five-Headed Dragon}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-gb-hunter-3
title: 'G.B. Hunter makes Morphing Jar #2 do nothing'
question: 'Morphing Jar #2 is flipped while G.B. Hunter is face-up. Does any monster go to the deck?'
asks: {to-deck: any}
ruleset: edison
source: https://edisonrul.ing/cards/g/gb-hunter.html
A: {monsters: [{card: 'Morphing Jar #2', position: set}]}
B: {monsters: [G.B. Hunter]}
play:
  - {flip_summon: Morphing Jar}
expect: {answer: no}
---
id: edison-public-gladiator-beasts-respite-1
title: Respite can return Gladiator Beast spells and traps
question: Can I return Gladiator Beast War Chariot for Respite?
asks: {to-deck: Gladiator Beast War Chariot}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beasts-respite.html
A: {hand: [Gladiator Beast's Respite, Gladiator Beast War Chariot, Gladiator Beast Laquari], deck: [Celtic Guardian, Mystical Elf, Battle Ox]}
B: {}
play:
  - {activate: Gladiator Beast's Respite, choose: [[Celtic Guardian, Mystical Elf, Battle Ox]]}
expect: {answer: yes, A: {deck: 2}}
---
id: edison-public-gladiator-beasts-respite-2
title: Respite does nothing once only one Gladiator Beast card is left
question: Mind Crush takes one of my two Gladiator Beasts in answer to Respite. Do I draw?
asks: {draws: A}
ruleset: edison
source: https://edisonrul.ing/cards/g/gladiator-beasts-respite.html
A: {hand: [Gladiator Beast's Respite, Gladiator Beast Bestiari, Gladiator Beast Laquari]}
B: {spells: [Mind Crush], hand: [Celtic Guardian]}
play:
  - {activate: Gladiator Beast's Respite}
  - {activate: Mind Crush, choose: Gladiator Beast Laquari}
expect: {answer: no, A: {hand: [Gladiator Beast Bestiari]}}
---
id: edison-public-goblin-attack-force-1
title: Goblin Attack Force stays in attack position after a negated attack
question: Magic Cylinder negates the attack of Goblin Attack Force. What is its position after the battle phase?
asks: {position: Goblin Attack Force}
ruleset: edison
source: https://edisonrul.ing/cards/g/goblin-attack-force.html
phase: battle
A: {monsters: [Goblin Attack Force]}
B: {spells: [Magic Cylinder]}
play:
  - {attack: Goblin Attack Force}
  - {activate: Magic Cylinder}
  - {phase: main2}
expect: {value: attack}
---
id: edison-public-goblin-attack-force-2
title: An opponent who takes Goblin Attack Force cannot turn it to attack
question: Goblin Attack Force attacked and went to defense. The opponent takes it with Brain Control. Can they change its position?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/goblin-attack-force.html
phase: battle
A: {monsters: [Goblin Attack Force]}
B: {hand: [Brain Control]}
play:
  - {attack: Goblin Attack Force}
  - {phase: draw}
  - {phase: main}
  - {activate: Brain Control, target: Goblin Attack Force}
  - {change_position: Goblin Attack Force}
expect: {answer: no, verdict: illegal, stopped_at: 5}
---
id: edison-public-goblin-attack-force-3
title: Goblin Attack Force can turn to attack in its controller's second turn after
question: Goblin Attack Force attacked two of my turns ago. Can I change its position now?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/goblin-attack-force.html
phase: battle
A: {monsters: [Goblin Attack Force]}
B: {}
play:
  - {attack: Goblin Attack Force}
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
  - {change_position: Goblin Attack Force}
expect: {answer: yes}
---
id: edison-public-gravekeepers-servant-1
title: Two copies of Gravekeeper's Servant take two cards
question: I attack into two copies of Gravekeeper's Servant. How many cards go to my graveyard?
asks: {count: graveyard, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/g/gravekeepers-servant.html
phase: battle
A: {monsters: [Celtic Guardian]}
B: {spells: [{card: Gravekeeper's Servant, position: face-up}, {card: Gravekeeper's Servant, position: face-up}]}
play:
  - {attack: Celtic Guardian}
expect: {value: 2}
---
id: edison-public-gravekeepers-servant-2
title: Gravekeeper's Servant forbids attacks to a player with no deck
question: My deck is empty. Can I attack under Gravekeeper's Servant?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/g/gravekeepers-servant.html
phase: battle
A: {monsters: [Celtic Guardian], deck: []}
B: {spells: [{card: Gravekeeper's Servant, position: face-up}]}
play:
  - {attack: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-marauding-captain-1
title: Two copies of Marauding Captain shield each other
question: The opponent has two copies of Marauding Captain. Can I attack one?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/marauding-captain.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [Marauding Captain, Marauding Captain]}
play:
  - {attack: Gene-Warped Warwolf, target: Marauding Captain}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-marauding-captain-2
title: Marauding Captain does not shield a set Warrior
question: Can I attack a face-down Celtic Guardian beside Marauding Captain?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/marauding-captain.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [Marauding Captain, {card: Celtic Guardian, position: set}]}
play:
  - {attack: Gene-Warped Warwolf, target: Celtic Guardian}
expect: {answer: yes}
---
id: edison-public-marauding-captain-3
title: Torrential Tribute chained to Marauding Captain misses the second monster
question: Torrential Tribute is chained to the effect of Marauding Captain. Do I still summon from my hand?
asks: {summoned: Mystical Elf}
ruleset: edison
source: https://edisonrul.ing/cards/m/marauding-captain.html
A: {hand: [Marauding Captain, Mystical Elf]}
B: {spells: [Torrential Tribute]}
play:
  - {summon: Marauding Captain}
  - {activate: Marauding Captain, choose: Mystical Elf}
  - {activate: Torrential Tribute}
expect: {answer: yes, A: {monsters: [Mystical Elf]}}
---
id: edison-public-marauding-captain-4
title: Torrential Tribute held for the second summon takes both
question: The opponent waits until Marauding Captain has summoned Mystical Elf. Can Torrential Tribute destroy both?
asks: {destroyed: Mystical Elf}
ruleset: edison
source: https://edisonrul.ing/cards/m/marauding-captain.html
A: {hand: [Marauding Captain, Mystical Elf]}
B: {spells: [Torrential Tribute]}
play:
  - {summon: Marauding Captain}
  - {activate: Marauding Captain, choose: Mystical Elf}
  - resolve
  - {activate: Torrential Tribute}
expect: {answer: yes, A: {monsters: []}}
---
id: edison-public-marauding-captain-5
title: Ring of Magnetism does not break the lock of two Captains
question: One of two copies of Marauding Captain has Ring of Magnetism. Can I attack it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/marauding-captain.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [{card: Marauding Captain, id: ringed}, Marauding Captain], spells: [{card: Ring of Magnetism, position: face-up, attached_to: ringed}]}
play:
  - {attack: Gene-Warped Warwolf, target: ringed}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-marauding-captain-6
title: Ring of Magnetism draws the attack past one Captain
question: Celtic Guardian has Ring of Magnetism beside Marauding Captain. Can I attack it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/marauding-captain.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [Marauding Captain, Celtic Guardian], spells: [{card: Ring of Magnetism, position: face-up, attached_to: Celtic Guardian}]}
play:
  - {attack: Gene-Warped Warwolf, target: Celtic Guardian}
expect: {answer: yes}
---
id: edison-public-patrician-of-darkness-1
title: Patrician of Darkness cannot send an attack at a Warrior that Marauding Captain shields
question: Can Patrician of Darkness have the opponent attack Celtic Guardian beside Marauding Captain?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/patrician-of-darkness.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [Patrician of Darkness, Celtic Guardian, Marauding Captain]}
play:
  - {attack: Gene-Warped Warwolf, target: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-phoenixian-cluster-amaryllis-1
title: Amaryllis can try again after Royal Oppression
question: Royal Oppression negates Amaryllis in my end phase. Can I banish another Plant and try again?
asks: {summoned: Phoenixian Cluster Amaryllis}
ruleset: edison
source: https://edisonrul.ing/cards/p/phoenixian-cluster-amaryllis.html
A: {graveyard: [Phoenixian Cluster Amaryllis, Dandylion, Lonefire Blossom]}
B: {spells: [{card: Royal Oppression, position: face-up}]}
play:
  - {phase: end}
  - {activate: Phoenixian Cluster Amaryllis, cost: Dandylion}
  - {activate: Royal Oppression}
  - resolve
  - {activate: Phoenixian Cluster Amaryllis, cost: Lonefire Blossom}
expect: {answer: yes, A: {banished: [Dandylion, Lonefire Blossom]}}
---
id: edison-public-phoenixian-cluster-amaryllis-2
title: Amaryllis destroys itself without a chain and then burns
question: Amaryllis attacks directly. How much damage does the opponent take in all?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/p/phoenixian-cluster-amaryllis.html
phase: battle
A: {monsters: [Phoenixian Cluster Amaryllis]}
B: {}
play:
  - {attack: Phoenixian Cluster Amaryllis}
expect: {value: 3000, chains: [[Phoenixian Cluster Amaryllis]]}
---
id: edison-public-phoenixian-cluster-amaryllis-3
title: Amaryllis burns when it loses a battle
question: Amaryllis attacks Blue-Eyes White Dragon. Does the opponent take 800?
asks: {damaged: B}
ruleset: edison
source: https://edisonrul.ing/cards/p/phoenixian-cluster-amaryllis.html
phase: battle
A: {monsters: [Phoenixian Cluster Amaryllis]}
B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {attack: Phoenixian Cluster Amaryllis, target: Blue-Eyes White Dragon}
expect: {answer: yes, B: {life: 7200}}
---
id: edison-public-psychic-commander-1
title: Psychic Commander works once in a damage step
question: Can Psychic Commander pay 500 twice in one battle?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/psychic-commander.html
phase: battle
A: {monsters: [Psychic Commander]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {attack: Psychic Commander, target: Gene-Warped Warwolf}
  - {activate: Psychic Commander, choose: 500}
  - resolve
  - {activate: Psychic Commander, choose: 500}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-public-psychic-commander-2
title: Each Psychic Commander can be used in the same battle
question: Can two copies of Psychic Commander each take 500 from the same monster?
asks: {destroyed: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/p/psychic-commander.html
phase: battle
A: {monsters: [{card: Psychic Commander, id: first}, {card: Psychic Commander, id: second}]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {attack: first, target: Gene-Warped Warwolf}
  - {activate: first, choose: 500}
  - resolve
  - {activate: second, choose: 500}
expect: {answer: yes, B: {life: 7600}}
---
id: edison-public-psychic-commander-3
title: Psychic Commander is too late in damage calculation
question: Can I use Psychic Commander during damage calculation?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/psychic-commander.html
phase: battle
A: {monsters: [Psychic Commander]}
B: {monsters: [Celtic Guardian]}
play:
  - {attack: Psychic Commander, target: Celtic Guardian}
  - {activate: Psychic Commander, choose: 500, at: damage-calculation}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-reload-1
title: Appropriate can answer the draw of Reload
question: Can I activate Appropriate when the opponent draws with Reload?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/r/reload.html
A: {hand: [Reload, Celtic Guardian], deck: []}
B: {spells: [Appropriate]}
play:
  - {activate: Reload}
  - resolve
  - {activate: Appropriate}
expect: {answer: yes}
---
id: edison-public-scroll-of-bewitchment-1
title: Scroll of Bewitchment keeps its attribute when Tailor of the Fickle moves it
question: Scroll of Bewitchment named DARK and is moved to Celtic Guardian. Does Catastor's effect activate when it attacks the Guardian?
asks: {activates: Ally of Justice Catastor}
ruleset: edison
source: https://edisonrul.ing/cards/s/scroll-of-bewitchment.html
A: {hand: [Scroll of Bewitchment, Tailor of the Fickle], monsters: [Mystical Elf, Ally of Justice Catastor]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: Scroll of Bewitchment, target: Mystical Elf, choose: DARK}
  - resolve
  - {activate: Tailor of the Fickle, target: [Scroll of Bewitchment, Celtic Guardian]}
  - {phase: battle}
  - {attack: Ally of Justice Catastor, target: Celtic Guardian}
expect: {answer: no}
---
id: edison-public-shield-sword-1
title: Shield & Sword swaps the original stats, and equips go on top
question: Mystical Elf has Axe of Despair. What is her ATK after Shield & Sword?
asks: {atk: Mystical Elf}
ruleset: edison
source: https://edisonrul.ing/cards/s/shield-sword.html
A: {hand: [Shield & Sword], monsters: [Mystical Elf], spells: [{card: Axe of Despair, position: face-up, attached_to: Mystical Elf}]}
B: {}
play:
  - {activate: Shield & Sword}
expect: {value: 3000}
---
id: edison-public-shield-sword-3
title: Shield & Sword after Shrink wipes out the halving
question: Shrink hits Mystical Elf, and then Shield & Sword resolves. What is her ATK?
asks: {atk: Mystical Elf}
ruleset: edison
source: https://edisonrul.ing/cards/s/shield-sword.html
A: {hand: [Shield & Sword, Shrink], monsters: [Mystical Elf]}
B: {}
play:
  - {activate: Shrink, target: Mystical Elf}
  - resolve
  - {activate: Shield & Sword}
expect: {value: 2000, A: {monsters: [{card: Mystical Elf, def: 800}]}}
---
id: edison-public-spear-cretin-1
title: Spear Cretin revives for one player when the other has nothing
question: Spear Cretin is destroyed by battle and the opponent's graveyard is empty. Do I still revive?
asks: {summoned: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/s/spear-cretin.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [{card: Spear Cretin, position: set}], graveyard: [Celtic Guardian]}
play:
  - {attack: Gene-Warped Warwolf, target: Spear Cretin}
  - {activate: Spear Cretin, choose: Celtic Guardian}
expect: {answer: yes}
---
id: edison-public-spear-cretin-2
title: Spear Cretin cannot revive itself
question: Spear Cretin is destroyed by battle with no other monster in my graveyard. Can it come back?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/spear-cretin.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], graveyard: [Mystical Elf]}
B: {monsters: [{card: Spear Cretin, position: set}]}
play:
  - {attack: Gene-Warped Warwolf, target: Spear Cretin}
  - {activate: Spear Cretin, target: [Mystical Elf, Spear Cretin]}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-spear-cretin-3
title: Spear Cretin can revive a monster that was destroyed with it
question: Torrential Tribute destroys a flipped Spear Cretin and Celtic Guardian. Can I revive the Guardian?
asks: {where: Celtic Guardian, is: field}
ruleset: edison
source: https://edisonrul.ing/cards/s/spear-cretin.html
A: {monsters: [{card: Spear Cretin, position: set}, Celtic Guardian]}
B: {spells: [Torrential Tribute]}
play:
  - {flip_summon: Spear Cretin}
  - {activate: Torrential Tribute}
  - resolve
  - {activate: Spear Cretin, choose: Celtic Guardian}
expect: {answer: yes}
---
id: edison-public-spear-dragon-1
title: Spear Dragon turns to defense even through Waboku
question: Spear Dragon attacks and the opponent uses Waboku. What is its position afterwards?
asks: {position: Spear Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/s/spear-dragon.html
phase: battle
A: {monsters: [Spear Dragon]}
B: {monsters: [Celtic Guardian], spells: [Waboku]}
play:
  - {attack: Spear Dragon, target: Celtic Guardian}
  - {activate: Waboku}
expect: {value: defense}
---
id: edison-public-spear-dragon-2
title: Spear Dragon can turn back and attack in its next turn
question: Spear Dragon went to defense after its attack. Can it attack again in my next turn?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/spear-dragon.html
phase: battle
A: {monsters: [Spear Dragon]}
B: {}
play:
  - {attack: Spear Dragon}
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
  - {change_position: Spear Dragon}
  - {phase: battle}
  - {attack: Spear Dragon}
expect: {answer: yes}
---
id: edison-public-strike-ninja-1
title: Each Strike Ninja has its own use in a turn
question: Can two copies of Strike Ninja both banish themselves in one turn?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/strike-ninja.html
A: {monsters: [{card: Strike Ninja, id: first}, {card: Strike Ninja, id: second}], graveyard: [Sangan, Kuriboh, Summoned Skull, Red-Eyes Black Dragon]}
B: {}
play:
  - {activate: first, cost: [Sangan, Kuriboh]}
  - resolve
  - {activate: second, cost: [Summoned Skull, Red-Eyes Black Dragon]}
expect: {answer: yes}
---
id: edison-public-strike-ninja-2
title: Strike Ninja cannot escape in the damage step
question: Can Strike Ninja banish itself in the damage step?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/strike-ninja.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {monsters: [Strike Ninja], graveyard: [Sangan, Kuriboh]}
play:
  - {attack: Gene-Warped Warwolf, target: Strike Ninja}
  - {activate: Strike Ninja, cost: [Sangan, Kuriboh], at: damage-step-start}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-strike-ninja-3
title: The return of Strike Ninja is no special summon
question: Does Strike Ninja come back in the end phase while Archlord Kristya is face-up?
asks: {where: Strike Ninja, is: field}
ruleset: edison
source: https://edisonrul.ing/cards/s/strike-ninja.html
A: {monsters: [Strike Ninja], graveyard: [Sangan, Kuriboh]}
B: {monsters: [Archlord Kristya]}
play:
  - {activate: Strike Ninja, cost: [Sangan, Kuriboh]}
  - {phase: draw}
expect: {answer: yes, chains: [[Strike Ninja]]}
---
id: edison-public-terrorking-archfiend-1
title: Skill Drain does not free Terrorking Archfiend from needing an Archfiend
question: Can I normal summon Terrorking Archfiend with no Archfiend under Skill Drain?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/terrorking-archfiend.html
A: {hand: [Terrorking Archfiend], spells: [{card: Skill Drain, position: face-up}]}
B: {}
play:
  - {summon: Terrorking Archfiend}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-terrorking-archfiend-2
title: Terrorking Archfiend can be set with no Archfiend
question: Can I set Terrorking Archfiend when I control no Archfiend?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/terrorking-archfiend.html
A: {hand: [Terrorking Archfiend]}
B: {}
play:
  - {set: Terrorking Archfiend}
expect: {answer: yes}
---
id: edison-public-terrorking-archfiend-3
title: Terrorking Archfiend can be revived with no Archfiend
question: Can Call of the Haunted revive Terrorking Archfiend when I control no Archfiend?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/terrorking-archfiend.html
A: {graveyard: [Terrorking Archfiend], spells: [Call of the Haunted]}
B: {}
play:
  - {activate: Call of the Haunted, target: Terrorking Archfiend}
expect: {answer: yes}
---
id: edison-public-the-end-of-anubis-1
title: The End of Anubis negates the Sangan that was tributed for it
question: I tribute Sangan for The End of Anubis. Do I search?
asks: {to-hand: Kuriboh}
ruleset: edison
source: https://edisonrul.ing/cards/t/the-end-of-anubis.html
A: {hand: [The End of Anubis], monsters: [Sangan], deck: [Kuriboh, 10]}
B: {}
play:
  - {summon: The End of Anubis, tribute: Sangan}
expect: {answer: no}
---
id: edison-public-the-end-of-anubis-2
title: The End of Anubis does not stop a summon that banishes from the graveyard as its cost
question: Can I summon Chaos Sorcerer while The End of Anubis is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/the-end-of-anubis.html
A: {hand: [Chaos Sorcerer], graveyard: [Mystical Elf, Sangan]}
B: {monsters: [The End of Anubis]}
play:
  - {special_summon: Chaos Sorcerer, cost: [Mystical Elf, Sangan]}
expect: {answer: yes}
---
id: edison-public-the-end-of-anubis-3
title: The End of Anubis revived in a chain negates the link below
question: I chain Call of the Haunted on The End of Anubis to Premature Burial. Does their monster come back?
asks: {summoned: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/t/the-end-of-anubis.html
A: {hand: [Premature Burial], graveyard: [Celtic Guardian]}
B: {spells: [Call of the Haunted], graveyard: [The End of Anubis]}
play:
  - {activate: Premature Burial, target: Celtic Guardian}
  - {activate: Call of the Haunted, target: The End of Anubis}
expect: {answer: no}
---
id: edison-public-the-end-of-anubis-4
title: The End of Anubis still dies with its Call of the Haunted
question: Call of the Haunted revived The End of Anubis and is destroyed. Is The End of Anubis destroyed?
asks: {destroyed: The End of Anubis}
ruleset: edison
source: https://edisonrul.ing/cards/t/the-end-of-anubis.html
A: {spells: [Call of the Haunted], graveyard: [The End of Anubis]}
B: {spells: [Mystical Space Typhoon]}
play:
  - {activate: Call of the Haunted, target: The End of Anubis}
  - resolve
  - {activate: Mystical Space Typhoon, target: Call of the Haunted}
expect: {answer: yes}
---
id: edison-public-the-end-of-anubis-5
title: The End of Anubis does not negate Fiend Comedian
question: Does Fiend Comedian banish the opponent's graveyard under The End of Anubis?
asks: {banished: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/t/the-end-of-anubis.html
A: {spells: [Fiend Comedian]}
B: {monsters: [The End of Anubis], graveyard: [Celtic Guardian]}
play:
  - {activate: Fiend Comedian, toss: won}
expect: {answer: yes}
---
id: edison-public-toll-1
title: A player who cannot pay for Toll cannot attack
question: I have 400 life. Can I attack under Toll?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/toll.html
phase: battle
A: {life: 400, monsters: [Celtic Guardian]}
B: {spells: [{card: Toll, position: face-up}]}
play:
  - {attack: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-toll-2
title: Two copies of Toll cost 1000 for an attack
question: What is my life after one attack under two copies of Toll?
asks: {life: A}
ruleset: edison
source: https://edisonrul.ing/cards/t/toll.html
phase: battle
A: {monsters: [Celtic Guardian]}
B: {spells: [{card: Toll, position: face-up}, {card: Toll, position: face-up}]}
play:
  - {attack: Celtic Guardian}
expect: {value: 7000}
---
id: edison-public-toon-world-1
title: Toon World costs its life even when it is negated
question: Magic Jammer negates Toon World. What is my life?
asks: {life: A}
ruleset: edison
source: https://edisonrul.ing/cards/t/toon-world.html
A: {hand: [Toon World]}
B: {spells: [Magic Jammer], hand: [Celtic Guardian]}
play:
  - {activate: Toon World}
  - {activate: Magic Jammer, cost: Celtic Guardian}
expect: {value: 7000}
