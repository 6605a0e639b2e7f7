# Cards that borrow an effect, stand in for another kind of card, or change how a battle goes.
# The cases are model-labelled from the texts and rulings of the cards.
id: kuribon-returns
title: Kuribon spares its player, heals the opponent and returns to the hand
question: Where does Kuribon end up?
asks: {where: Kuribon}
ruleset: [ygo-2009, edison, modern]
source: The text of Kuribon
phase: battle
A: {monsters: [Celtic Guardian]}
B: {monsters: [Kuribon]}
play: [{attack: Celtic Guardian, target: Kuribon}, {activate: Kuribon}]
expect: {value: hand, A: {life: 9400}, B: {life: 8000}}
---
id: kuribon-counts-as-destroyed
title: In 2010 Kuribon still counts as destroyed by the battle
question: Can Byroad Sacrifice be used after Kuribon's effect?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/k/kuribon.html
phase: battle
A: {monsters: [Celtic Guardian]}
B: {monsters: [Kuribon], spells: [Byroad Sacrifice], hand: [Cyber Ogre]}
play: [{attack: Celtic Guardian, target: Kuribon}, {activate: Kuribon}, {activate: Byroad Sacrifice}]
expect: {answer: yes, B: {hand: [Kuribon], monsters: [Cyber Ogre]}}
---
id: kuribon-under-waboku
title: Kuribon needs battle damage to prevent
question: Can Kuribon be used after Waboku?
asks: legal
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/k/kuribon.html
phase: battle
A: {monsters: [Celtic Guardian]}
B: {monsters: [Kuribon], spells: [Waboku]}
play: [{attack: Celtic Guardian, target: Kuribon}, {activate: Waboku}, {activate: Kuribon}]
expect: {verdict: illegal, stopped_at: 3}
---
id: toy-magician-as-a-spell
title: Toy Magician is set as a spell without using the normal summon
question: Can a monster be summoned after Toy Magician is set as a spell?
asks: legal
ruleset: [edison, modern]
source: The text of Toy Magician
A: {hand: [Toy Magician, Celtic Guardian]}
play: [{set: Toy Magician, choose: spell}, {summon: Celtic Guardian}]
expect: {answer: yes, A: {spells: [{card: Toy Magician, position: set}], monsters: [Celtic Guardian]}}
---
id: toy-magician-as-a-monster
title: Toy Magician set as a monster uses the normal summon
question: Can a monster be summoned after Toy Magician is set as a monster?
asks: legal
ruleset: [edison, modern]
source: The text of Toy Magician
A: {hand: [Toy Magician, Celtic Guardian]}
play: [{set: Toy Magician, choose: monster}, {summon: Celtic Guardian}]
expect: {verdict: illegal, stopped_at: 2}
---
id: toy-magician-cannot-be-turned-up
title: Toy Magician cannot be activated as a spell
question: Can a Toy Magician that is set as a spell be activated?
asks: legal
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/t/toy-magician.html
A: {spells: [Toy Magician]}
play: [{activate: Toy Magician}]
expect: {verdict: illegal, stopped_at: 1}
---
id: toy-magician-returns
title: Toy Magician returns only if the opponent destroyed it
question: Which Toy Magician returns after Heavy Storm?
asks: outcome
ruleset: [edison, modern]
source: The text of Toy Magician
A: {hand: [Heavy Storm], spells: [Toy Magician]}
B: {spells: [Toy Magician]}
play: [{activate: Heavy Storm}, {phase: draw}]
expect: {A: {monsters: []}, B: {monsters: [Toy Magician]}}
---
id: toy-magician-flip-summoned
title: Toy Magician destroys a spell or trap for each face-up copy
question: Which cards does the second Toy Magician destroy?
asks: outcome
ruleset: [edison, modern]
source: The text of Toy Magician
A: {monsters: [Toy Magician, {card: Toy Magician, id: second, position: set}]}
B: {spells: [Mirror Force, Waboku, Sakuretsu Armor]}
play: [{flip_summon: second}, {activate: second, choose: [Mirror Force, Waboku]}]
expect: {B: {spells: [Sakuretsu Armor]}}
---
id: venom-swamp-destroys
title: Venom Swamp destroys what it brings to 0 ATK, without a chain, and spares what was there already
question: Which monsters does Venom Swamp destroy in the end phase?
asks: outcome
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/v/venom-swamp.html
A: {spells: [{card: Venom Swamp, position: face-up}], monsters: [Venom Snake]}
B: {monsters: [Celtic Guardian, Kuriboh, Sheep Token, {card: Mystical Elf, counters: {venom: 1}}]}
play: [{phase: draw}]
expect:
  chains: [[Venom Swamp]]
  A: {monsters: [{card: Venom Snake, atk: 1200}]}
  B: {monsters: [{card: Celtic Guardian, atk: 900}, Sheep Token], graveyard: [Kuriboh, Mystical Elf]}
---
id: venom-swamp-meets-counters
title: Venom Swamp counts the counters that were there before it
question: Is a Kuriboh with a venom counter destroyed when Venom Swamp is played?
asks: {destroyed: Kuriboh}
ruleset: [edison, modern]
source: The text of Venom Swamp
A: {hand: [Venom Swamp]}
B: {monsters: [{card: Kuriboh, counters: {venom: 1}}, {card: Sheep Token, counters: {venom: 1}}]}
play: [{activate: Venom Swamp}]
expect: {answer: yes, B: {monsters: [Sheep Token]}}
---
id: venom-swamp-not-the-cause
title: Venom Swamp spares a monster that another card brought to 0 ATK
question: Is Sangan destroyed after Shrink takes its last ATK?
asks: {destroyed: Sangan}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/v/venom-swamp.html
A: {spells: [{card: Venom Swamp, position: face-up}], hand: [Shrink], monsters: [Venom Snake]}
B: {monsters: [{card: Sangan, counters: {venom: 1}}]}
play: [{activate: Shrink, target: Sangan}, resolve, {activate: Venom Snake, target: Sangan}]
expect: {answer: no, B: {monsters: [{card: Sangan, atk: 0}]}}
---
id: fake-feather-mirror-force
title: Fake Feather copies Mirror Force when an attack is declared
question: Does Fake Feather destroy the attacker?
asks: {destroyed: Celtic Guardian}
ruleset: [edison, modern]
source: The text of Fake Feather
phase: battle
A: {monsters: [Celtic Guardian], graveyard: [Mirror Force]}
B: {spells: [Fake Feather], hand: [Gale]}
play: [{attack: Celtic Guardian}, {activate: Fake Feather, cost: Gale, target: Mirror Force}]
expect: {answer: yes}
---
id: fake-feather-timing
title: Fake Feather needs the timing of the trap that it copies
question: Can Fake Feather copy Mirror Force in the main phase?
asks: legal
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/f/fake-feather.html
A: {monsters: [Celtic Guardian], graveyard: [Mirror Force]}
B: {spells: [Fake Feather], hand: [Gale]}
play: [{activate: Fake Feather, cost: Gale, target: Mirror Force}]
expect: {verdict: illegal, stopped_at: 1}
---
id: fake-feather-targets-late
title: In 2010 Fake Feather picks the copied target on resolution, and still targets it
question: Is Spirit Reaper destroyed by a copied Reinforcements?
asks: {destroyed: Spirit Reaper}
ruleset: edison
source: https://edisonrul.ing/cards/f/fake-feather.html
A: {monsters: [Spirit Reaper, Celtic Guardian], graveyard: [Reinforcements]}
B: {spells: [Fake Feather], hand: [Gale]}
play: [{activate: Fake Feather, cost: Gale, target: Reinforcements, choose: Spirit Reaper}]
expect: {answer: yes}
---
id: fake-feather-pays-no-cost
title: Fake Feather does not pay the cost of the trap that it copies
question: Can Fake Feather copy Raigeki Break with no card left to discard?
asks: legal
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/f/fake-feather.html
A: {monsters: [Celtic Guardian, Sangan], graveyard: [Raigeki Break]}
B: {spells: [Fake Feather], hand: [Gale]}
play: [{activate: Fake Feather, cost: Gale, target: [Raigeki Break, Celtic Guardian]}]
expect: {answer: yes, A: {monsters: [Sangan]}}
---
id: trap-of-darkness-conditions
title: Trap of Darkness cannot copy a trap whose condition is not met
question: Can Trap of Darkness copy Absolute End in its player's own turn?
asks: legal
ruleset: [edison, modern]
source: The text of Trap of Darkness
A: {life: 3000, spells: [Trap of Darkness], graveyard: [Absolute End]}
play: [{activate: Trap of Darkness, target: Absolute End}]
expect: {verdict: illegal, stopped_at: 1}
---
id: equip-shot-battle
title: Equip Shot's battle does not use up the monster's attack
question: Can Celtic Guardian attack after Equip Shot's battle?
asks: legal
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/e/equip-shot.html
phase: battle
A: {monsters: [Celtic Guardian], spells: [Equip Shot, {card: Horn of Light, attached_to: Celtic Guardian}]}
B: {monsters: [Mystical Elf]}
play: [{activate: Equip Shot, target: [Horn of Light, Mystical Elf]}, resolve, {attack: Celtic Guardian}]
expect: {answer: yes, A: {graveyard: [Equip Shot, Horn of Light]}, B: {life: 6000, monsters: []}}
---
id: equip-shot-ends-the-attack
title: Equip Shot ends the attack under way
question: What happens to Summoned Skull's attack with Equip Shot's battle?
asks: outcome
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/e/equip-shot.html
phase: battle
A: {monsters: [Summoned Skull, Mystical Elf]}
B: {monsters: [Celtic Guardian], spells: [Equip Shot, {card: Horn of Light, attached_to: Celtic Guardian}]}
play: [{attack: Summoned Skull, target: Celtic Guardian}, {activate: Equip Shot, target: [Horn of Light, Mystical Elf]}]
expect: {A: {life: 7400, monsters: [Summoned Skull]}, B: {life: 8000, monsters: [Celtic Guardian]}}
---
id: equip-shot-no-battle
title: Equip Shot moves the equip though its attacker was turned to defense
question: Is there a battle after Enemy Controller turns Celtic Guardian?
asks: {battles: Celtic Guardian}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/e/equip-shot.html
phase: battle
A: {monsters: [Celtic Guardian], spells: [Equip Shot, {card: Horn of Light, attached_to: Celtic Guardian}]}
B: {monsters: [Mystical Elf], spells: [Enemy Controller]}
play: [{activate: Equip Shot, target: [Horn of Light, Mystical Elf]}, {activate: Enemy Controller, effect: 1, target: Celtic Guardian}]
expect: {answer: no, B: {monsters: [{card: Mystical Elf, def: 2800}]}}
---
id: equip-shot-no-effects
title: Nothing is activated in Equip Shot's battle
question: Can Rush Recklessly be used in the damage step of that battle?
asks: legal
ruleset: [edison, modern]
source: The text of Equip Shot
phase: battle
A: {monsters: [Celtic Guardian], spells: [Equip Shot, {card: Horn of Light, attached_to: Celtic Guardian}]}
B: {monsters: [Mystical Elf], spells: [Rush Recklessly]}
play: [{activate: Equip Shot, target: [Horn of Light, Mystical Elf]}, {activate: Rush Recklessly, target: Mystical Elf, at: damage-step-start}]
expect: {verdict: illegal, stopped_at: 2}
---
id: equip-shot-end-step
title: Equip Shot is too late in the end step
question: Can Equip Shot be activated in the end step?
asks: legal
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/e/equip-shot.html
phase: battle
A: {monsters: [Celtic Guardian], spells: [Equip Shot, {card: Horn of Light, attached_to: Celtic Guardian}]}
B: {monsters: [Mystical Elf]}
play: [{phase: main2}, {activate: Equip Shot, target: [Horn of Light, Mystical Elf], at: end-step}]
expect: {verdict: illegal, stopped_at: 2}
---
id: gear-castle-counts
title: Ancient Gear Castle gains a counter for a set, and strengthens either side's Ancient Gears
question: How many counters has the Castle after a monster is set?
asks: {counters: Ancient Gear Castle}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/a/ancient-gear-castle.html
A: {hand: [Sangan], spells: [{card: Ancient Gear Castle, position: face-up}]}
B: {monsters: [Ancient Gear Soldier]}
play: [{set: Sangan}]
expect: {value: 1, B: {monsters: [{card: Ancient Gear Soldier, atk: 1600}]}}
---
id: gear-castle-with-geartown
title: With Geartown, a Castle with one counter pays for Ancient Gear Golem
question: Can the Castle be the tribute for Golem?
asks: legal
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/a/ancient-gear-castle.html
A: {hand: [Ancient Gear Golem], spells: [{card: Ancient Gear Castle, position: face-up, counters: 1}, {card: Geartown, position: face-up}]}
play: [{summon: Ancient Gear Golem, tribute: Ancient Gear Castle}]
expect: {answer: yes, A: {monsters: [{card: Ancient Gear Golem, atk: 3000}], graveyard: [Ancient Gear Castle]}}
---
id: gear-castle-all-or-nothing
title: Ancient Gear Castle cannot be one of two tributes
question: Can a Castle with one counter and Sangan pay for Golem?
asks: legal
ruleset: [edison, modern]
source: The text of Ancient Gear Castle
A: {hand: [Ancient Gear Golem], monsters: [Sangan], spells: [{card: Ancient Gear Castle, position: face-up, counters: 1}]}
play: [{summon: Ancient Gear Golem, tribute: [Ancient Gear Castle, Sangan]}]
expect: {verdict: illegal, stopped_at: 1}
---
id: gear-castle-no-set
title: Ancient Gear Castle does not pay for a tribute set
question: Can the Castle be the tribute to set Golem?
asks: legal
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/a/ancient-gear-castle.html
A: {hand: [Ancient Gear Golem], spells: [{card: Ancient Gear Castle, position: face-up, counters: 2}]}
play: [{set: Ancient Gear Golem, tribute: Ancient Gear Castle}]
expect: {verdict: illegal, stopped_at: 1}
---
id: majestic-star-borrows
title: Majestic Star Dragon uses the effect of the Exiled Force that it negated
question: Can it tribute itself to destroy a monster?
asks: legal
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/m/majestic-star-dragon.html
A: {monsters: [Majestic Star Dragon]}
B: {monsters: [Exiled Force, Celtic Guardian]}
play: [{activate: Majestic Star Dragon, effect: borrow, target: Exiled Force}, resolve, {activate: Majestic Star Dragon, target: Celtic Guardian}]
expect: {answer: yes, A: {monsters: []}, B: {monsters: [Exiled Force]}}
---
id: majestic-star-once
title: Majestic Star Dragon uses a borrowed effect only once
question: Can it use Cannon Soldier's effect twice?
asks: legal
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/m/majestic-star-dragon.html
A: {monsters: [Majestic Star Dragon, Celtic Guardian, Mystical Elf]}
B: {monsters: [Cannon Soldier]}
play:
  - {activate: Majestic Star Dragon, effect: borrow, target: Cannon Soldier}
  - resolve
  - {activate: Majestic Star Dragon, cost: Celtic Guardian}
  - resolve
  - {activate: Majestic Star Dragon, cost: Mystical Elf}
expect: {verdict: illegal, stopped_at: 5}
---
id: majestic-star-no-continuous
title: Majestic Star Dragon borrows no continuous effect
question: Can a trap be used after it negates Jinzo?
asks: legal
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/m/majestic-star-dragon.html
A: {monsters: [Majestic Star Dragon], spells: [Jar of Greed]}
B: {monsters: [Jinzo]}
play: [{activate: Majestic Star Dragon, effect: borrow, target: Jinzo}, resolve, {activate: Jar of Greed}]
expect: {answer: yes, A: {deck: 19}}
---
id: majestic-star-negates
title: Majestic Star Dragon negates a card and destroys all of the opponent's
question: What is left of B's field?
asks: outcome
ruleset: [edison, modern]
source: The text of Majestic Star Dragon
A: {monsters: [Majestic Star Dragon]}
B: {monsters: [Celtic Guardian], spells: [Jar of Greed, Mirror Force]}
play: [{activate: Jar of Greed}, {activate: Majestic Star Dragon}]
expect: {B: {deck: 20, graveyard: [Celtic Guardian, Jar of Greed, Mirror Force]}}
---
id: majestic-star-returns
title: Majestic Star Dragon returns even with no Stardust Dragon to summon
question: Where is it after the end phase?
asks: {where: Majestic Star Dragon}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/m/majestic-star-dragon.html
A: {monsters: [Majestic Star Dragon]}
play: [{phase: draw}]
expect: {value: extra}
---
id: scrubbed-raid-end-step
title: Scrubbed Raid's effect is too late in the end step
question: Can Scrubbed Raid's effect be used in the end step?
asks: legal
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/s/scrubbed-raid.html
phase: battle
A: {monsters: [Celtic Guardian], spells: [{card: Scrubbed Raid, position: face-up}]}
play: [{phase: main2}, {activate: Scrubbed Raid, cost: Celtic Guardian, at: end-step}]
expect: {verdict: illegal, stopped_at: 2}
