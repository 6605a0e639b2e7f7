# Disputes at the table in Edison (TCG, April 2010), by card.
# The cases are model-labelled from the cited public rulings: no human judge has checked them.
id: edison-public-messenger-of-peace-1
title: An attacker may grow past Messenger of Peace once it has declared
question: My 1400 attacker gets Rush Recklessly under Messenger of Peace. How much damage does it deal?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/m/messenger-of-peace.html
phase: battle
A: {monsters: [Celtic Guardian], hand: [Rush Recklessly]}
B: {spells: [{card: Messenger of Peace, position: face-up}]}
play:
  - {attack: Celtic Guardian}
  - {activate: Rush Recklessly, target: Celtic Guardian}
expect: {value: 2100}
---
id: edison-public-messenger-of-peace-2
title: The upkeep of Messenger of Peace may be declined
question: Can I let Messenger of Peace go instead of paying?
asks: {to-graveyard: Messenger of Peace}
ruleset: edison
source: https://edisonrul.ing/cards/m/messenger-of-peace.html
phase: draw
A: {spells: [{card: Messenger of Peace, position: face-up}]}
play:
  - {phase: main}
  - {choose: no, for: Messenger of Peace}
expect: {answer: yes, A: {life: 8000}}
---
id: edison-public-black-horn-of-heaven-1
title: Black Horn of Heaven negates Machina Fortress's own summon
question: Can Black Horn of Heaven stop Machina Fortress?
asks: {destroyed: Machina Fortress}
ruleset: edison
source: https://edisonrul.ing/cards/b/black-horn-of-heaven.html
A: {hand: [Machina Fortress, Cyber Dragon, Mechanicalchaser]}
B: {spells: [Black Horn of Heaven]}
play:
  - {special_summon: Machina Fortress, cost: [Cyber Dragon, Mechanicalchaser]}
  - {activate: Black Horn of Heaven}
expect: {answer: yes}
---
id: edison-public-black-horn-of-heaven-2
title: Black Horn of Heaven cannot negate a summon by Call of the Haunted
question: Can Black Horn of Heaven stop a monster revived by Call of the Haunted?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/black-horn-of-heaven.html
A: {spells: [Call of the Haunted], graveyard: [Gene-Warped Warwolf]}
B: {spells: [Black Horn of Heaven]}
play:
  - {activate: Call of the Haunted, target: Gene-Warped Warwolf}
  - {activate: Black Horn of Heaven}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-black-horn-of-heaven-3
title: Black Horn of Heaven cannot negate its own player's Lava Golem
question: I summon Lava Golem to my opponent's field. Can I negate it with my Black Horn of Heaven?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/black-horn-of-heaven.html
A: {hand: [Lava Golem], spells: [Black Horn of Heaven]}
B: {monsters: [Celtic Guardian, Gene-Warped Warwolf]}
play:
  - {special_summon: Lava Golem, cost: [Celtic Guardian, Gene-Warped Warwolf]}
  - {activate: Black Horn of Heaven}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-chain-disappearance-1
title: Chain Disappearance takes all four Sheep Tokens
question: I answer Scapegoat with Chain Disappearance. How many tokens are left?
asks: {count: monsters, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/c/chain-disappearance.html
A: {hand: [Scapegoat]}
B: {spells: [Chain Disappearance]}
play:
  - {activate: Scapegoat}
  - {activate: Chain Disappearance}
expect: {value: 0}
---
id: edison-public-chain-disappearance-2
title: Chain Disappearance on its player's own monster still hits the opponent's copies
question: I use Chain Disappearance on my own Sangan. Does my opponent lose theirs?
asks: {count: banished, of: B}
ruleset: edison
source: https://edisonrul.ing/cards/c/chain-disappearance.html
A: {hand: [Sangan], spells: [Chain Disappearance]}
B: {hand: [Sangan], deck: [Sangan, 10]}
play:
  - {summon: Sangan, by: A}
  - {activate: Chain Disappearance}
expect: {value: 2}
---
id: edison-public-chain-disappearance-3
title: Chain Disappearance takes no copies if the monster is turned face-down
question: I chain Book of Moon to Chain Disappearance. Do I lose my other copies?
asks: {banished: any}
ruleset: edison
source: https://edisonrul.ing/cards/c/chain-disappearance.html
A: {hand: [Treeborn Frog, Book of Moon], deck: [Treeborn Frog, 10]}
B: {spells: [Chain Disappearance]}
play:
  - {summon: Treeborn Frog}
  - {activate: Chain Disappearance}
  - {activate: Book of Moon, target: Treeborn Frog}
expect: {answer: no}
---
id: edison-public-chain-disappearance-4
title: Chain Disappearance reaches copies in the extra deck
question: Chain Disappearance banishes my Arcanite Magician. Does the copy in my extra deck go too?
asks: {count: banished, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/c/chain-disappearance.html
A: {monsters: [X-Saber Airbellum, Mystical Elf], extra: [Arcanite Magician, Arcanite Magician]}
B: {spells: [Chain Disappearance]}
play:
  - {special_summon: Arcanite Magician, cost: [X-Saber Airbellum, Mystical Elf]}
  - {activate: Chain Disappearance}
expect: {value: 2}
---
id: edison-public-chain-disappearance-5
title: Chain Disappearance cannot answer a summon at chain link 2
question: Call of the Haunted revives Sangan as chain link 2. Can Chain Disappearance be activated?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/c/chain-disappearance.html
A: {hand: [Ookazi], spells: [Call of the Haunted], graveyard: [Sangan]}
B: {spells: [Chain Disappearance]}
play:
  - {activate: Ookazi}
  - {activate: Call of the Haunted, target: Sangan}
  - {activate: Chain Disappearance}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-zombie-master-1
title: Zombie Master can revive the Zombie that it sent
question: Can Zombie Master target the Zombie that I send for its cost?
asks: {summoned: Goblin Zombie}
ruleset: edison
source: https://edisonrul.ing/cards/z/zombie-master.html
A: {monsters: [Zombie Master], hand: [Goblin Zombie], graveyard: [Pyramid Turtle]}
play:
  - {activate: Zombie Master, cost: Goblin Zombie, target: Goblin Zombie}
expect: {answer: yes}
---
id: edison-public-zombie-master-2
title: Zombie Master needs a target before it pays
question: Both graveyards are empty. Can I send a Zombie for Zombie Master and revive it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/z/zombie-master.html
A: {monsters: [Zombie Master], hand: [Goblin Zombie]}
play:
  - {activate: Zombie Master, cost: Goblin Zombie, target: Goblin Zombie}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-zombie-master-3
title: Book of Moon stops Zombie Master
question: Book of Moon is chained to Zombie Master. Is the target revived?
asks: {summoned: Pyramid Turtle}
ruleset: edison
source: https://edisonrul.ing/cards/z/zombie-master.html
A: {monsters: [Zombie Master], hand: [Celtic Guardian], graveyard: [Pyramid Turtle]}
B: {spells: [Book of Moon]}
play:
  - {activate: Zombie Master, cost: Celtic Guardian, target: Pyramid Turtle}
  - {activate: Book of Moon, target: Zombie Master}
expect: {answer: no}
---
id: edison-public-zombie-master-4
title: Zombie Master cannot pay under Macro Cosmos
question: Can I use Zombie Master under Macro Cosmos?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/z/zombie-master.html
A: {monsters: [Zombie Master], hand: [Celtic Guardian], graveyard: [Pyramid Turtle]}
B: {spells: [{card: Macro Cosmos, position: face-up}]}
play:
  - {activate: Zombie Master, cost: Celtic Guardian, target: Pyramid Turtle}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-different-dimension-capsule-1
title: The card is lost when Different Dimension Capsule is destroyed
question: Different Dimension Capsule is destroyed early. Where is its card after my second standby phase?
asks: {where: Sangan}
ruleset: edison
source: https://edisonrul.ing/cards/d/different-dimension-capsule.html
A: {hand: [Different Dimension Capsule], deck: [Sangan, 10]}
B: {spells: [Mystical Space Typhoon]}
play:
  - {activate: Different Dimension Capsule, choose: Sangan}
  - resolve
  - {activate: Mystical Space Typhoon, target: Different Dimension Capsule}
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
expect: {value: banished}
---
id: edison-public-hand-destruction-1
title: Hand Destruction sets off no Dark World monster
question: I send Goldd for Hand Destruction. Is it summoned?
asks: {summoned: 'Goldd, Wu-Lord of Dark World'}
ruleset: edison
source: https://edisonrul.ing/cards/h/hand-destruction.html
A: {hand: [Hand Destruction, 'Goldd, Wu-Lord of Dark World', Celtic Guardian]}
B: {hand: [Gene-Warped Warwolf, Mystical Elf]}
play:
  - {activate: Hand Destruction}
expect: {answer: no}
---
id: edison-public-hand-destruction-2
title: Hand Destruction works under Macro Cosmos
question: Can I activate Hand Destruction under Macro Cosmos, and do I draw?
asks: {draws: A}
ruleset: edison
source: https://edisonrul.ing/cards/h/hand-destruction.html
A: {hand: [Hand Destruction, Summoned Skull, Celtic Guardian]}
B: {hand: [Gene-Warped Warwolf, Mystical Elf], spells: [{card: Macro Cosmos, position: face-up}]}
play:
  - {activate: Hand Destruction}
expect: {answer: yes, B: {banished: [Gene-Warped Warwolf, Mystical Elf]}}
---
id: edison-public-hand-destruction-3
title: Hand Destruction does nothing if a hand has shrunk
question: My opponent chains a card and is left with one in hand. Does anyone draw for Hand Destruction?
asks: {draws: any}
ruleset: edison
source: https://edisonrul.ing/cards/h/hand-destruction.html
A: {hand: [Hand Destruction, Summoned Skull, Celtic Guardian]}
B: {hand: [Gene-Warped Warwolf, Mystical Elf], spells: [Raigeki Break], monsters: [Blue-Eyes White Dragon]}
play:
  - {activate: Hand Destruction}
  - {activate: Raigeki Break, cost: Gene-Warped Warwolf, target: Blue-Eyes White Dragon}
expect: {answer: no, A: {hand: [Summoned Skull, Celtic Guardian]}}
---
id: edison-public-hand-destruction-4
title: Hand Destruction does not count itself among the two cards
question: I hold Hand Destruction and one other card. Can I activate it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/h/hand-destruction.html
A: {hand: [Hand Destruction, Celtic Guardian]}
B: {hand: [Gene-Warped Warwolf, Mystical Elf]}
play:
  - {activate: Hand Destruction}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-hand-destruction-5
title: Hand Destruction cannot deck the opponent out
question: My opponent has one card in the deck. Can I activate Hand Destruction?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/h/hand-destruction.html
A: {hand: [Hand Destruction, Celtic Guardian, Summoned Skull]}
B: {hand: [Gene-Warped Warwolf, Mystical Elf], deck: 1}
play:
  - {activate: Hand Destruction}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-hand-destruction-6
title: Hand Destruction cannot be activated under Protector of the Sanctuary
question: Can I activate Hand Destruction against Protector of the Sanctuary?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/h/hand-destruction.html
A: {hand: [Hand Destruction, Celtic Guardian, Summoned Skull]}
B: {hand: [Gene-Warped Warwolf, Mystical Elf], monsters: [Protector of the Sanctuary]}
play:
  - {activate: Hand Destruction}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-lava-golem-2
title: Lava Golem's owner may negate it with Solemn Judgment
question: I tribute two monsters for Lava Golem. Can I negate the summon myself?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/l/lava-golem.html
A: {hand: [Lava Golem], spells: [Solemn Judgment]}
B: {monsters: [Celtic Guardian, Gene-Warped Warwolf]}
play:
  - {special_summon: Lava Golem, cost: [Celtic Guardian, Gene-Warped Warwolf]}
  - {activate: Solemn Judgment}
expect: {answer: yes, A: {graveyard: [Lava Golem, Solemn Judgment]}, B: {monsters: []}}
---
id: edison-public-lava-golem-3
title: Lava Golem cannot tribute Vanity's Fiend
question: Can I tribute Vanity's Fiend for Lava Golem?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/l/lava-golem.html
A: {hand: [Lava Golem]}
B: {monsters: [Celtic Guardian, Vanity's Fiend]}
play:
  - {special_summon: Lava Golem, cost: [Celtic Guardian, Vanity's Fiend]}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-lava-golem-5
title: Lava Golem cannot follow a negated normal summon
question: Solemn Judgment negated my normal summon. Can I still summon Lava Golem?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/l/lava-golem.html
A: {hand: [Lava Golem, Mystical Elf]}
B: {monsters: [Celtic Guardian, Gene-Warped Warwolf], spells: [Solemn Judgment]}
play:
  - {summon: Mystical Elf}
  - {activate: Solemn Judgment}
  - {special_summon: Lava Golem, cost: [Celtic Guardian, Gene-Warped Warwolf]}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-lava-golem-6
title: Lava Golem burns although it is turned face-down in response
question: I chain Book of Moon to Lava Golem's effect. Do I take the damage?
asks: {damage: A}
ruleset: edison
source: https://edisonrul.ing/cards/l/lava-golem.html
phase: draw
A: {monsters: [Lava Golem], spells: [Book of Moon]}
play:
  - {phase: standby}
  - {activate: Lava Golem}
  - {activate: Book of Moon, target: Lava Golem}
expect: {value: 1000}
---
id: edison-public-skull-lair-1
title: Skull Lair cannot destroy a set monster
question: Can Skull Lair destroy a set level 1 monster?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/s/skull-lair.html
A: {spells: [{card: Skull Lair, position: face-up}], graveyard: [Celtic Guardian]}
B: {monsters: [{card: Kuriboh, position: set}]}
play:
  - {activate: Skull Lair, cost: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-ancient-gear-gadjiltron-dragon-1
title: Gadjiltron Dragon does not stop a face-up trap's effect
question: Ancient Gear Gadjiltron Dragon attacks. Can I use my face-up Ultimate Offering?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/a/ancient-gear-gadjiltron-dragon.html
phase: battle
A: {monsters: [Ancient Gear Gadjiltron Dragon]}
B: {spells: [{card: Ultimate Offering, position: face-up}], hand: [Celtic Guardian]}
play:
  - {attack: Ancient Gear Gadjiltron Dragon}
  - {activate: Ultimate Offering, choose: Celtic Guardian}
expect: {answer: yes}
---
id: edison-public-ancient-gear-gadjiltron-dragon-2
title: Two Red Gadgets give Gadjiltron Dragon one burn
question: I tribute two Red Gadgets for Ancient Gear Gadjiltron Dragon and attack directly. How much damage is dealt?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/a/ancient-gear-gadjiltron-dragon.html
A: {monsters: [Red Gadget, Red Gadget], hand: [Ancient Gear Gadjiltron Dragon]}
play:
  - {summon: Ancient Gear Gadjiltron Dragon, tribute: [Red Gadget, Red Gadget]}
  - {phase: battle}
  - {attack: Ancient Gear Gadjiltron Dragon}
expect: {value: 3400}
---
id: edison-public-ancient-gear-gadjiltron-dragon-3
title: Gadjiltron Dragon's Yellow Gadget burn comes although Ryko destroys it
question: Ancient Gear Gadjiltron Dragon was summoned with Yellow Gadget, and the Ryko that it beats destroys it. Is the 600 dealt?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/a/ancient-gear-gadjiltron-dragon.html
A: {monsters: [Yellow Gadget, Celtic Guardian], hand: [Ancient Gear Gadjiltron Dragon]}
B: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}
play:
  - {summon: Ancient Gear Gadjiltron Dragon, tribute: [Yellow Gadget, Celtic Guardian]}
  - {phase: battle}
  - {attack: Ancient Gear Gadjiltron Dragon, target: 'Ryko, Lightsworn Hunter'}
  - {activate: 'Ryko, Lightsworn Hunter', target: Ancient Gear Gadjiltron Dragon}
expect: {value: 600}
