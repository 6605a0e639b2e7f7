# Public rulings by card: B. The cases are model-labelled: no human judge has checked them.
id: edison-public-bad-reaction-to-simochi-1
title: Two copies of Bad Reaction to Simochi deal the damage once
question: I use Upstart Goblin with two copies of Bad Reaction to Simochi. How much damage does the opponent take?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/b/bad-reaction-to-simochi.html
A: {hand: [Upstart Goblin], spells: [{card: Bad Reaction to Simochi, position: face-up}, {card: Bad Reaction to Simochi, position: face-up}]}
B: {}
play:
  - {activate: Upstart Goblin}
expect: {value: 1000}
---
id: edison-public-bad-reaction-to-simochi-2
title: Prime Material Dragon cancels Bad Reaction to Simochi
question: I use Upstart Goblin with Bad Reaction to Simochi and Prime Material Dragon on the field. What is the opponent's life?
asks: {life: B}
ruleset: edison
source: https://edisonrul.ing/cards/b/bad-reaction-to-simochi.html
A: {hand: [Upstart Goblin], spells: [{card: Bad Reaction to Simochi, position: face-up}]}
B: {monsters: [Prime Material Dragon]}
play:
  - {activate: Upstart Goblin}
expect: {value: 9000}
---
id: edison-public-bad-reaction-to-simochi-3
title: Bad Reaction to Simochi leaves its controller's own gain alone
question: I use Rain of Mercy with Bad Reaction to Simochi. What is my life?
asks: {life: A}
ruleset: edison
source: https://edisonrul.ing/cards/b/bad-reaction-to-simochi.html
A: {hand: [Rain of Mercy], spells: [{card: Bad Reaction to Simochi, position: face-up}]}
B: {}
play:
  - {activate: Rain of Mercy}
expect: {value: 9000, B: {life: 7000}}
---
id: edison-drawn-bait-doll-66
title: A trap set this turn cannot be chained to Bait Doll
question: My opponent set Jar of Greed with Dust Tornado this turn. Can they chain it to Bait Doll?
source: https://edisonrul.ing/cards/b/bait-doll.html
ruleset: edison
A: {hand: [Bait Doll], spells: [Mirror Force]}
B: {spells: [Dust Tornado], hand: [Jar of Greed]}
play:
  - {activate: Dust Tornado, target: Mirror Force, choose: Jar of Greed}
  - resolve
  - {activate: Bait Doll, target: Jar of Greed}
  - {activate: Jar of Greed}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-drawn-bait-doll-86
title: Bait Doll makes the owner pay a forced trap's cost
question: Bait Doll forces Skill Drain. How much life has its owner after any payment?
source: https://edisonrul.ing/cards/b/bait-doll.html
ruleset: edison
A: {hand: [Bait Doll]}
B: {spells: [Skill Drain]}
play:
  - {activate: Bait Doll, target: Skill Drain}
asks: {life: B}
expect: {value: 7000}
---
id: edison-drawn-bait-doll-1
title: Bait Doll cannot be activated under G.B. Hunter
question: Can I activate Bait Doll while G.B. Hunter is face-up?
source: https://edisonrul.ing/cards/b/bait-doll.html
ruleset: edison
A: {hand: [Bait Doll]}
B: {monsters: [G.B. Hunter], spells: [Mirror Force]}
play:
  - {activate: Bait Doll, target: Mirror Force}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-bait-doll-1
title: Bait Doll goes back to the deck even when its target is chained
question: The opponent chains the Jar of Greed that Bait Doll targets. Where does Bait Doll go?
asks: {where: Bait Doll}
ruleset: edison
source: https://edisonrul.ing/cards/b/bait-doll.html
A: {hand: [Bait Doll]}
B: {spells: [Jar of Greed]}
play:
  - {activate: Bait Doll, target: Jar of Greed}
  - {activate: Jar of Greed}
expect: {value: deck}
---
id: edison-public-bait-doll-2
title: A negated Bait Doll goes to the graveyard
question: Dark Bribe negates Bait Doll. Where does it go?
asks: {where: Bait Doll}
ruleset: edison
source: https://edisonrul.ing/cards/b/bait-doll.html
A: {hand: [Bait Doll]}
B: {spells: [Mirror Force, Dark Bribe]}
play:
  - {activate: Bait Doll, target: Mirror Force}
  - {activate: Dark Bribe}
expect: {value: graveyard}
---
id: edison-public-bait-doll-3
title: Bait Doll destroys a trap whose cost cannot be paid
question: Bait Doll forces Raigeki Break, whose controller has no hand. Is the trap destroyed?
asks: {destroyed: Raigeki Break}
ruleset: edison
source: https://edisonrul.ing/cards/b/bait-doll.html
A: {hand: [Bait Doll], monsters: [Celtic Guardian]}
B: {spells: [Raigeki Break]}
play:
  - {activate: Bait Doll, target: Raigeki Break}
expect: {answer: yes, A: {monsters: [Celtic Guardian]}}
---
id: edison-public-bait-doll-4
title: A continuous trap that Bait Doll forces stays face-up
question: Bait Doll forces a set Royal Oppression. Is it destroyed?
asks: {destroyed: Royal Oppression}
ruleset: edison
source: https://edisonrul.ing/cards/b/bait-doll.html
A: {hand: [Bait Doll]}
B: {spells: [Royal Oppression]}
play:
  - {activate: Bait Doll, target: Royal Oppression}
expect: {answer: no, B: {spells: [{card: Royal Oppression, position: face-up}]}}
---
id: edison-public-bait-doll-5
title: Fake Trap cannot answer Bait Doll
question: Can I chain Fake Trap to a Bait Doll that targets my Mirror Force?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/bait-doll.html
A: {hand: [Bait Doll]}
B: {spells: [Mirror Force, Fake Trap]}
play:
  - {activate: Bait Doll, target: Mirror Force}
  - {activate: Fake Trap}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: sample-a-75-banisher-of-the-radiance
title: Monsters destroyed with Banisher of the Radiance reach the graveyard
question: Where does Celtic Guardian end up?
asks: {where: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/b/banisher-of-the-radiance.html
A: {hand: [Dark Hole], monsters: [Celtic Guardian]}
B: {monsters: [Banisher of the Radiance]}
play:
  - {activate: Dark Hole}
expect: {value: graveyard}
---
id: edison-drawn-barrel-behind-the-door-204
title: Barrel Behind the Door sends back Magic Cylinder
question: I chain Barrel Behind the Door to Magic Cylinder. How much damage does the Magic Cylinder player take?
source: https://edisonrul.ing/cards/b/barrel-behind-the-door.html
ruleset: edison
phase: battle
A: {monsters: [Battle Ox], spells: [Barrel Behind the Door]}
B: {spells: [Magic Cylinder]}
play:
  - {attack: Battle Ox}
  - {activate: Magic Cylinder}
  - {activate: Barrel Behind the Door}
asks: {damage: B}
expect: {value: 1700, A: {life: 8000}}
---
id: edison-drawn-barrel-behind-the-door-41
title: Barrel Behind the Door cannot answer a life cost
question: Can I chain Barrel Behind the Door to my Wall of Revealing Light's payment?
source: https://edisonrul.ing/cards/b/barrel-behind-the-door.html
ruleset: edison
A: {spells: [Wall of Revealing Light, Barrel Behind the Door]}
play:
  - {activate: Wall of Revealing Light, choose: 2000}
  - {activate: Barrel Behind the Door}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-barrel-behind-the-door-1
title: Barrel Behind the Door gives all of Ring of Destruction's damage to the opponent
question: I chain Barrel Behind the Door to Ring of Destruction on a Warwolf. How much does the opponent take?
asks: {damage: A}
ruleset: edison
source: https://edisonrul.ing/cards/b/barrel-behind-the-door.html
A: {spells: [Ring of Destruction]}
B: {monsters: [Gene-Warped Warwolf], spells: [Barrel Behind the Door]}
play:
  - {activate: Ring of Destruction, target: Gene-Warped Warwolf}
  - {activate: Barrel Behind the Door}
expect: {value: 4000, B: {life: 8000}}
---
id: edison-public-barrel-behind-the-door-2
title: Barrel Behind the Door turns Magic Cylinder round, and the attack stays negated
question: I chain Barrel Behind the Door to Magic Cylinder. How much does the opponent take?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/b/barrel-behind-the-door.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [Barrel Behind the Door]}
B: {spells: [Magic Cylinder]}
play:
  - {attack: Gene-Warped Warwolf}
  - {activate: Magic Cylinder}
  - {activate: Barrel Behind the Door}
expect: {value: 2000, A: {life: 8000}}
---
id: edison-public-barrel-behind-the-door-3
title: Barrel Behind the Door cannot answer Wave-Motion Cannon
question: Can Barrel Behind the Door be chained to the damage of Wave-Motion Cannon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/barrel-behind-the-door.html
A: {hand: [Wave-Motion Cannon]}
B: {spells: [Barrel Behind the Door]}
play:
  - {activate: Wave-Motion Cannon}
  - {phase: draw}
  - {phase: draw}
  - {phase: main}
  - {activate: Wave-Motion Cannon}
  - {activate: Barrel Behind the Door}
expect: {answer: no, verdict: illegal, stopped_at: 6}
---
id: edison-public-barrel-behind-the-door-5
title: Barrel Behind the Door answers Ceasefire if an effect monster is face-up
question: Sangan is face-up. Can Barrel Behind the Door be chained to Ceasefire?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/barrel-behind-the-door.html
A: {spells: [Ceasefire], monsters: [Sangan]}
B: {spells: [Barrel Behind the Door]}
play:
  - {activate: Ceasefire}
  - {activate: Barrel Behind the Door}
expect: {answer: yes, A: {life: 7500}, B: {life: 8000}}
---
id: edison-public-barrel-behind-the-door-6
title: Barrel Behind the Door works in the damage step
question: I attack a set Princess of Tsurugi. Can I turn its damage back with Barrel Behind the Door?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/barrel-behind-the-door.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [Barrel Behind the Door, Mirror Force]}
B: {monsters: [{card: Princess of Tsurugi, position: set}]}
play:
  - {attack: Gene-Warped Warwolf, target: Princess of Tsurugi}
  - {activate: Barrel Behind the Door}
expect: {answer: yes, A: {life: 8000}}
---
id: edison-public-barrel-behind-the-door-7
title: Barrel Behind the Door cannot answer another Barrel Behind the Door
question: My opponent turns my Ookazi round with Barrel Behind the Door. Can I turn it back with my own?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/barrel-behind-the-door.html
A: {hand: [Ookazi], spells: [{card: Barrel Behind the Door, id: mine}]}
B: {spells: [{card: Barrel Behind the Door, id: theirs}]}
play:
  - {activate: Ookazi}
  - {activate: theirs}
  - {activate: mine}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-barrel-behind-the-door-9
title: Barrel Behind the Door cannot answer Black Pendant
question: Can Barrel Behind the Door be chained to Black Pendant's damage?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/barrel-behind-the-door.html
A: {monsters: [Celtic Guardian], spells: [{card: Black Pendant, position: face-up, attached_to: Celtic Guardian}], hand: [Mystical Space Typhoon]}
B: {spells: [Barrel Behind the Door]}
play:
  - {activate: Mystical Space Typhoon, target: Black Pendant}
  - {activate: Black Pendant}
  - {activate: Barrel Behind the Door}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: sample-a-120-barrel-behind-the-door
title: Barrel Behind the Door works in the damage step
question: How much damage does B take?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/b/barrel-behind-the-door.html
phase: battle
A: {monsters: [Battle Ox], spells: [Barrel Behind the Door]}
B: {monsters: [{card: Princess of Tsurugi, position: set}]}
play:
  - {attack: Battle Ox, target: Princess of Tsurugi}
  - {activate: Barrel Behind the Door}
expect: {value: 500}
---
id: sample-a-136-barrel-behind-the-door
title: Barrel Behind the Door answers life gain under Simochi
question: How much damage does A take?
asks: {damage: A}
ruleset: edison
source: https://edisonrul.ing/cards/b/barrel-behind-the-door.html
A: {hand: [Upstart Goblin], spells: [{card: Bad Reaction to Simochi, position: face-up}]}
B: {spells: [Barrel Behind the Door]}
play:
  - {activate: Upstart Goblin}
  - {activate: Barrel Behind the Door}
expect: {value: 1000}
---
id: edison-public-beast-king-barbaros-1
title: Skill Drain gives Barbaros its 3000 ATK
question: I summon Barbaros without tribute and activate Skill Drain. What is its ATK?
asks: {atk: Beast King Barbaros}
ruleset: edison
source: https://edisonrul.ing/cards/b/beast-king-barbaros.html
A: {hand: [Beast King Barbaros], spells: [Skill Drain]}
B: {}
play:
  - {summon: Beast King Barbaros}
  - {activate: Skill Drain}
expect: {value: 3000}
---
id: edison-public-beast-king-barbaros-2
title: Barbaros has 3000 ATK after being turned down and up
question: Barbaros was summoned without tribute, turned face-down and flipped. What is its ATK?
asks: {atk: Beast King Barbaros}
ruleset: edison
source: https://edisonrul.ing/cards/b/beast-king-barbaros.html
A: {hand: [Beast King Barbaros, Book of Moon, Book of Taiyou]}
B: {}
play:
  - {summon: Beast King Barbaros}
  - {activate: Book of Moon, target: Beast King Barbaros}
  - resolve
  - {activate: Book of Taiyou, target: Beast King Barbaros}
expect: {value: 3000}
---
id: edison-public-beckoning-light-1
title: Beckoning Light can take back a card that it discarded
question: Can Beckoning Light return the Honest that I have just discarded for it?
asks: {to-hand: Honest}
ruleset: edison
source: https://edisonrul.ing/cards/b/beckoning-light.html
A: {spells: [Beckoning Light], hand: [Honest], graveyard: [Mystical Elf]}
play:
  - {activate: Beckoning Light, choose: Honest}
expect: {answer: yes, A: {hand: [Honest]}}
---
id: edison-public-beckoning-light-2
title: Beckoning Light needs a hand
question: Can I activate Beckoning Light with no cards in my hand?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/beckoning-light.html
A: {spells: [Beckoning Light], graveyard: [Mystical Elf]}
play:
  - {activate: Beckoning Light}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-beckoning-light-3
title: LIGHT monsters in the hand do not count for activating Beckoning Light
question: I hold two LIGHT monsters and have one in the graveyard. Can I activate Beckoning Light?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/beckoning-light.html
A: {spells: [Beckoning Light], hand: [Honest, 'Jain, Lightsworn Paladin'], graveyard: [Mystical Elf]}
play:
  - {activate: Beckoning Light}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-beckoning-light-4
title: Beckoning Light returns nothing under Macro Cosmos
question: I activate Beckoning Light under Macro Cosmos. Do I get a monster back?
asks: {to-hand: Mystical Elf}
ruleset: edison
source: https://edisonrul.ing/cards/b/beckoning-light.html
A: {spells: [Beckoning Light], hand: [Celtic Guardian], graveyard: [Mystical Elf]}
B: {spells: [{card: Macro Cosmos, position: face-up}]}
play:
  - {activate: Beckoning Light}
expect: {answer: no, A: {hand: [], graveyard: [Mystical Elf]}}
---
id: edison-public-beckoning-light-5
title: Beckoning Light does nothing if too few LIGHT monsters are left
question: Disappear banishes one of my two LIGHT monsters in response to Beckoning Light. Do I discard my two cards?
asks: {discards: A}
ruleset: edison
source: https://edisonrul.ing/cards/b/beckoning-light.html
A: {spells: [Beckoning Light], hand: [Celtic Guardian, Gene-Warped Warwolf], graveyard: [Mystical Elf, Honest]}
B: {spells: [Disappear]}
play:
  - {activate: Beckoning Light}
  - {activate: Disappear, target: Honest}
expect: {answer: no, A: {hand: [Celtic Guardian, Gene-Warped Warwolf]}}
---
id: sample-b-152-beckoning-light
title: A negated Beckoning Light discards nothing
question: Where does Celtic Guardian end up?
asks: {where: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/b/beckoning-light.html
A: {spells: [Beckoning Light], hand: [Celtic Guardian], graveyard: [Mystical Elf]}
B: {spells: [Solemn Judgment]}
play:
  - {activate: Beckoning Light}
  - {activate: Solemn Judgment}
expect: {value: hand}
---
id: edison-drawn-belial-marquis-of-darkness-1
title: Malicious Fiend draws attacks in spite of Belial
question: Can I attack Evil HERO Malicious Fiend while Belial stands beside it?
source: https://edisonrul.ing/cards/b/belial-marquis-of-darkness.html
ruleset: edison
A: {monsters: [{card: Celtic Guardian, position: defense}]}
B: {monsters: [Evil HERO Malicious Fiend, Belial - Marquis of Darkness]}
play:
  - {phase: battle}
  - {attack: Celtic Guardian, target: Malicious Fiend}
asks: legal
expect: {answer: yes}
---
id: edison-drawn-belial-marquis-of-darkness-2
title: Belial does not guard set monsters
question: Can I attack a set monster beside Belial?
source: https://edisonrul.ing/cards/b/belial-marquis-of-darkness.html
ruleset: edison
phase: battle
A: {monsters: [Gemini Elf]}
B: {monsters: [Belial - Marquis of Darkness, {card: Celtic Guardian, position: set}]}
play:
  - {attack: Gemini Elf, target: Celtic Guardian}
asks: legal
expect: {answer: yes}
---
id: edison-drawn-bes-crystal-core-113
title: Nothing can be chained to Crystal Core destroying itself
question: Crystal Core battles with no counters. Can Divine Wrath be chained to its self-destruction?
source: https://edisonrul.ing/cards/b/bes-crystal-core.html
ruleset: edison
phase: battle
A: {monsters: [B.E.S. Crystal Core]}
B: {monsters: [Celtic Guardian], spells: [Divine Wrath], hand: [Battle Ox]}
play:
  - {attack: B.E.S. Crystal Core, target: Celtic Guardian}
  - {activate: Divine Wrath, cost: Battle Ox, at: damage-step-end}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: sample-a-4-bes-crystal-core
title: Nothing can be chained to Crystal Core destroying itself
question: Is the last play legal?
asks: {legal: 2}
ruleset: edison
source: https://edisonrul.ing/cards/b/bes-crystal-core.html
phase: battle
A: {monsters: [B.E.S. Crystal Core]}
B: {monsters: [Celtic Guardian], spells: [Divine Wrath], hand: [Battle Ox]}
play:
  - {attack: B.E.S. Crystal Core, target: Celtic Guardian}
  - {activate: Divine Wrath, cost: Battle Ox}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-drawn-big-bang-shot-286
title: Big Bang Shot does not banish a monster that was set
question: The monster with Big Bang Shot is set. Is it banished?
source: https://edisonrul.ing/cards/b/big-bang-shot.html
ruleset: edison
A: {monsters: [Battle Ox], spells: [{card: Big Bang Shot, position: face-up, attached_to: Battle Ox}], hand: [Book of Moon]}
play:
  - {activate: Book of Moon, target: Battle Ox}
asks: {banished: Battle Ox}
expect: {answer: no, A: {graveyard: [Big Bang Shot, Book of Moon]}}
---
id: sample-b-106-big-bang-shot
title: Big Bang Shot paid for Emergency Provisions banishes its monster at once
question: Where does Celtic Guardian end up?
asks: {where: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/b/big-bang-shot.html
A: {monsters: [Celtic Guardian], spells: [{card: Big Bang Shot, attached_to: Celtic Guardian, position: face-up}], hand: [Emergency Provisions]}
play:
  - {activate: Emergency Provisions, cost: Big Bang Shot}
expect: {value: banished, chains: [[Emergency Provisions]]}
---
id: sample-b-95-big-wave-small-wave
title: Big Wave Small Wave needs a WATER monster on the field
question: Is the last play legal?
asks: {legal: 1}
ruleset: edison
source: https://edisonrul.ing/cards/b/big-wave-small-wave.html
A: {hand: [Big Wave Small Wave, 7 Colored Fish], monsters: [Celtic Guardian]}
play:
  - {activate: Big Wave Small Wave}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-black-garden-1
title: Black Garden gives one token for monsters that are summoned together
question: My opponent plays Scapegoat under my Black Garden. How many Rose Tokens do I get?
asks: {count: monsters, of: B}
ruleset: edison
source: https://edisonrul.ing/cards/b/black-garden.html
A: {hand: [Scapegoat]}
B: {spells: [{card: Black Garden, position: face-up}]}
play:
  - {activate: Scapegoat}
expect: {value: 1}
---
id: edison-public-black-garden-2
title: Black Garden gives no token after its own player's Scapegoat
question: I play Scapegoat under my own Black Garden. How many Rose Tokens does my opponent get?
asks: {count: monsters, of: B}
ruleset: edison
source: https://edisonrul.ing/cards/b/black-garden.html
A: {hand: [Scapegoat], spells: [{card: Black Garden, position: face-up}]}
play:
  - {activate: Scapegoat}
expect: {value: 0}
---
id: edison-public-black-garden-3
title: Black Garden gives no token if Torrential Tribute is chained
question: Torrential Tribute is chained to Black Garden's effect. How many Rose Tokens are summoned?
asks: {count: monsters, of: B}
ruleset: edison
source: https://edisonrul.ing/cards/b/black-garden.html
A: {hand: [Gene-Warped Warwolf], spells: [{card: Black Garden, position: face-up}]}
B: {spells: [Torrential Tribute]}
play:
  - {summon: Gene-Warped Warwolf}
  - {activate: Black Garden, effect: token}
  - {activate: Torrential Tribute}
expect: {value: 0}
---
id: edison-public-black-garden-4
title: Black Garden gives a token though the monster is turned face-down
question: Book of Moon is chained to Black Garden's effect. How many Rose Tokens are summoned?
asks: {count: monsters, of: B}
ruleset: edison
source: https://edisonrul.ing/cards/b/black-garden.html
A: {hand: [Gene-Warped Warwolf, Book of Moon], spells: [{card: Black Garden, position: face-up}]}
play:
  - {summon: Gene-Warped Warwolf}
  - {activate: Black Garden, effect: token}
  - {activate: Book of Moon, target: Gene-Warped Warwolf}
expect: {value: 1}
---
id: edison-public-black-garden-5
title: The halving outlasts Black Garden
question: Black Garden halves my Warwolf and is then destroyed. What is its ATK?
asks: {atk: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/b/black-garden.html
A: {hand: [Gene-Warped Warwolf, Mystical Space Typhoon], spells: [{card: Black Garden, position: face-up}]}
play:
  - {summon: Gene-Warped Warwolf}
  - {activate: Black Garden, effect: token}
  - resolve
  - {activate: Mystical Space Typhoon, target: Black Garden}
expect: {value: 1000}
---
id: edison-public-black-garden-8
title: Black Garden halves under Vanity's Fiend
question: I summon under Black Garden and Vanity's Fiend. What is my Warwolf's ATK?
asks: {atk: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/b/black-garden.html
A: {hand: [Gene-Warped Warwolf], spells: [{card: Black Garden, position: face-up}]}
B: {monsters: [Vanity's Fiend]}
play:
  - {summon: Gene-Warped Warwolf}
expect: {value: 1000, B: {monsters: [Vanity's Fiend]}}
---
id: edison-public-black-garden-10
title: Black Garden destroys no Plants if it is destroyed in response
question: Mystical Space Typhoon is chained to Black Garden's revival. Is the Rose Token destroyed?
asks: {destroyed: Rose Token}
ruleset: edison
source: https://edisonrul.ing/cards/b/black-garden.html
A: {spells: [{card: Black Garden, position: face-up}], graveyard: [Mystical Elf]}
B: {monsters: [Rose Token], spells: [Mystical Space Typhoon]}
play:
  - {activate: Black Garden, effect: revive, target: Mystical Elf}
  - {activate: Mystical Space Typhoon, target: Black Garden}
expect: {answer: no, A: {monsters: []}}
---
id: edison-public-black-garden-11
title: Royal Oppression cannot answer the activation of Black Garden
question: Can Royal Oppression negate Black Garden as it is played?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/black-garden.html
A: {hand: [Black Garden]}
B: {spells: [{card: Royal Oppression, position: face-up}]}
play:
  - {activate: Black Garden}
  - {activate: Royal Oppression}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-black-garden-12
title: Black Garden gives each player a token after The Shallow Grave
question: The Shallow Grave summons for both players under Black Garden. How many Rose Tokens come?
asks: {how-many: {summoned: Rose Token}}
ruleset: edison
source: https://edisonrul.ing/cards/b/black-garden.html
A: {spells: [{card: Black Garden, position: face-up}], hand: [The Shallow Grave], graveyard: [Celtic Guardian]}
B: {graveyard: [Mystical Elf]}
play:
  - {activate: The Shallow Grave, target: [Celtic Guardian, Mystical Elf]}
expect: {value: 2, A: {monsters: [Celtic Guardian, Rose Token]}, B: {monsters: [Mystical Elf, Rose Token]}}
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
id: edison-public-black-pendant-1
title: Black Pendant burns when it is destroyed face-down
question: Mystical Space Typhoon destroys my set Black Pendant. How much damage is dealt?
asks: {damage: A}
ruleset: edison
source: https://edisonrul.ing/cards/b/black-pendant.html
A: {hand: [Mystical Space Typhoon]}
B: {spells: [Black Pendant]}
play:
  - {activate: Mystical Space Typhoon, target: Black Pendant}
expect: {value: 500}
---
id: edison-public-black-pendant-2
title: Black Pendant does not burn when its activation is negated
question: Magic Jammer negates Black Pendant. How much damage is dealt?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/b/black-pendant.html
A: {hand: [Black Pendant], monsters: [Celtic Guardian]}
B: {spells: [Magic Jammer], hand: [Gene-Warped Warwolf]}
play:
  - {activate: Black Pendant, target: Celtic Guardian}
  - {activate: Magic Jammer, cost: Gene-Warped Warwolf}
expect: {value: 0}
---
id: sample-a-64-black-pendant
title: Black Pendant's damage can be chained to
question: Is Jar of Greed chained to Black Pendant?
asks: {chained: Jar of Greed, to: Black Pendant}
ruleset: edison
source: https://edisonrul.ing/cards/b/black-pendant.html
A: {monsters: [Celtic Guardian], spells: [{card: Black Pendant, attached_to: Celtic Guardian, position: face-up}], hand: [Mystical Space Typhoon]}
B: {spells: [Jar of Greed]}
play:
  - {activate: Mystical Space Typhoon, target: Black Pendant}
  - {activate: Black Pendant}
  - {activate: Jar of Greed}
expect: {answer: yes}
---
id: edison-drawn-black-potan-1
title: Black Potan ignores a tuner that is an equip
question: Does Black Potan gain life when a tuner equipped to Relinquished is destroyed?
source: https://edisonrul.ing/cards/b/black-potan.html
ruleset: edison
A: {monsters: [Relinquished, Black Potan], hand: [Mystical Space Typhoon]}
B: {monsters: [Krebons]}
play:
  - {activate: Relinquished, target: Krebons}
  - resolve
  - {activate: Mystical Space Typhoon, target: Krebons}
asks: {gains-life: A}
expect: {answer: no}
---
id: edison-drawn-black-rose-dragon-69
title: A monster zeroed by Black Rose Dragon can gain ATK
question: Black Rose Dragon made a monster's ATK 0. What is its ATK after Rush Recklessly?
source: https://edisonrul.ing/cards/b/black-rose-dragon.html
ruleset: edison
A: {monsters: [Black Rose Dragon], graveyard: [Dandylion]}
B: {monsters: [{card: Battle Ox, position: defense}], spells: [Rush Recklessly]}
play:
  - {activate: Black Rose Dragon, effect: 2, cost: Dandylion, target: Battle Ox}
  - resolve
  - {activate: Rush Recklessly, target: Battle Ox}
asks: {atk: Battle Ox}
expect: {value: 700}
---
id: edison-public-black-salvo-1
title: Cannon Soldier from Black Salvo stays negated when it tributes itself
question: Black Salvo revives Cannon Soldier, which tributes itself. Does it deal damage?
asks: {damaged: B}
ruleset: edison
source: https://edisonrul.ing/cards/b/black-salvo.html
A: {hand: [Black Salvo], graveyard: [Cannon Soldier]}
B: {}
play:
  - {summon: Black Salvo}
  - {activate: Black Salvo, target: Cannon Soldier}
  - resolve
  - {activate: Cannon Soldier, cost: Cannon Soldier}
expect: {answer: no}
---
id: edison-public-black-salvo-2
title: Black Salvo can revive a normal monster
question: Can Black Salvo revive Mechanicalchaser, which has no effect to negate?
asks: {summoned: Mechanicalchaser}
ruleset: edison
source: https://edisonrul.ing/cards/b/black-salvo.html
A: {hand: [Black Salvo], graveyard: [Mechanicalchaser]}
B: {}
play:
  - {summon: Black Salvo}
  - {activate: Black Salvo, target: Mechanicalchaser}
expect: {answer: yes}
---
id: edison-drawn-black-whirlwind-39
title: Black Whirlwind searches although the Blackwing changed sides
question: My opponent takes the summoned Blackwing in a chain to Black Whirlwind. Do I still search?
source: https://edisonrul.ing/cards/b/black-whirlwind.html
ruleset: edison
A: {hand: [Blackwing - Shura the Blue Flame], spells: [{card: Black Whirlwind, position: face-up}], deck: [Blackwing - Gale the Whirlwind, 5]}
B: {monsters: [Celtic Guardian], spells: [Enemy Controller]}
play:
  - {summon: Blackwing - Shura the Blue Flame}
  - {activate: Black Whirlwind, choose: Blackwing - Gale the Whirlwind}
  - {activate: Enemy Controller, effect: 2, cost: Celtic Guardian, target: Blackwing - Shura the Blue Flame}
asks: {to-hand: Blackwing - Gale the Whirlwind}
expect: {answer: yes}
---
id: sample-b-91-blackwing-armor-master
title: A negated Armor Master has still removed the counters
question: How many counters has Mystical Elf?
asks: {counters: Mystical Elf}
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-armor-master.html
A: {monsters: [Blackwing Armor Master]}
B: {monsters: [{card: Mystical Elf, position: defense, counters: {Wedge: 1}}], spells: [Divine Wrath], hand: [Celtic Guardian]}
play:
  - {activate: Blackwing Armor Master}
  - {activate: Divine Wrath, cost: Celtic Guardian}
expect: {value: 0}
---
id: sample-a-114-blackwing-kalut-the-moon-shadow
title: Kalut can be used during damage calculation
question: Is Dark Magician destroyed?
asks: {destroyed: Dark Magician}
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-kalut-the-moon-shadow.html
phase: battle
A: {monsters: [Blackwing - Shura the Blue Flame], hand: [Blackwing - Kalut the Moon Shadow]}
B: {monsters: [Dark Magician]}
play:
  - {attack: Blackwing - Shura the Blue Flame, target: Dark Magician}
  - {activate: Blackwing - Kalut the Moon Shadow, at: damage-calculation}
expect: {answer: yes}
---
id: sample-a-71-blackwing-shura-the-blue-flame
title: Shura fetches nothing when it dies in the same battle
question: Is the last play legal?
asks: {legal: 2}
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-shura-the-blue-flame.html
phase: battle
A: {monsters: [Blackwing - Shura the Blue Flame], deck: [Blackwing - Gale the Whirlwind, 5]}
B: {monsters: [La Jinn the Mystical Genie of the Lamp]}
play:
  - {attack: Blackwing - Shura the Blue Flame, target: La Jinn the Mystical Genie of the Lamp}
  - {activate: Blackwing - Shura the Blue Flame, choose: Blackwing - Gale the Whirlwind}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-drawn-blackwing-silverwind-the-ascendant-296
title: A face-down Silverwind destroys nothing
question: Silverwind is set in response to its effect. Is its target destroyed?
source: https://edisonrul.ing/cards/b/blackwing-silverwind-the-ascendant.html
ruleset: edison
A: {monsters: [Blackwing - Gale the Whirlwind, Blackwing - Bora the Spear, Kuriboh], extra: [Blackwing - Silverwind the Ascendant]}
B: {monsters: [Battle Ox], spells: [Book of Moon]}
play:
  - {special_summon: Blackwing - Silverwind the Ascendant, cost: [Blackwing - Gale the Whirlwind, Blackwing - Bora the Spear, Kuriboh]}
  - {activate: Blackwing - Silverwind the Ascendant, target: Battle Ox}
  - {activate: Book of Moon, target: Blackwing - Silverwind the Ascendant}
asks: {destroyed: Battle Ox}
expect: {answer: no}
---
id: edison-drawn-blackwing-sirocco-the-dawn-20
title: Sirocco's target loses the gain once set and turned up
question: Sirocco boosts Bora, which is then set and turned face-up again. What is its ATK?
source: https://edisonrul.ing/cards/b/blackwing-sirocco-the-dawn.html
ruleset: edison
A: {monsters: [Blackwing - Sirocco the Dawn, Blackwing - Bora the Spear], hand: [Book of Moon, Book of Taiyou]}
play:
  - {activate: Blackwing - Sirocco the Dawn, target: Blackwing - Bora the Spear}
  - resolve
  - {activate: Book of Moon, target: Blackwing - Bora the Spear}
  - resolve
  - {activate: Book of Taiyou, target: Blackwing - Bora the Spear}
asks: {atk: Blackwing - Bora the Spear}
expect: {value: 1700}
---
id: edison-public-blade-knight-1
title: A set monster beside Blade Knight lets flip effects through
question: Blade Knight destroys a set Man-Eater Bug while I also have a set monster. Does the Bug work?
asks: {destroyed: Blade Knight}
ruleset: edison
source: https://edisonrul.ing/cards/b/blade-knight.html
phase: battle
A: {monsters: [Blade Knight, {card: Mystical Elf, position: set}]}
B: {monsters: [{card: Man-Eater Bug, position: set}]}
play:
  - {attack: Blade Knight, target: Man-Eater Bug}
  - {activate: Man-Eater Bug, target: Blade Knight}
expect: {answer: yes}
---
id: edison-public-blade-knight-2
title: A lone Blade Knight negates every effect of the flip monster that it destroys
question: Blade Knight alone destroys a set Slate Warrior. What is its ATK afterwards, with no hand?
asks: {atk: Blade Knight}
ruleset: edison
source: https://edisonrul.ing/cards/b/blade-knight.html
phase: battle
A: {monsters: [Blade Knight]}
B: {monsters: [{card: Slate Warrior, position: set}]}
play:
  - {attack: Blade Knight, target: Slate Warrior}
expect: {value: 2000}
---
id: edison-public-blade-knight-3
title: Blade Knight stops Spear Cretin
question: Blade Knight alone destroys a set Spear Cretin. Is anything revived?
asks: {summoned: any}
ruleset: edison
source: https://edisonrul.ing/cards/b/blade-knight.html
phase: battle
A: {monsters: [Blade Knight], graveyard: [Celtic Guardian]}
B: {monsters: [{card: Spear Cretin, position: set}], graveyard: [Mystical Elf]}
play:
  - {attack: Blade Knight, target: Spear Cretin}
expect: {answer: no}
---
id: sample-a-36-blade-knight
title: A flip monster that Blade Knight destroyed works once it is set again
question: Is Blade Knight destroyed?
asks: {destroyed: Blade Knight}
ruleset: edison
source: https://edisonrul.ing/cards/b/blade-knight.html
phase: battle
A: {monsters: [Blade Knight], hand: [The Shallow Grave, Swords of Revealing Light], graveyard: [Celtic Guardian]}
B: {monsters: [{card: Man-Eater Bug, position: set}]}
play:
  - {attack: Blade Knight, target: Man-Eater Bug}
  - {phase: main2}
  - {activate: The Shallow Grave, target: [Celtic Guardian, Man-Eater Bug]}
  - resolve
  - {activate: Swords of Revealing Light}
  - {activate: Man-Eater Bug, target: Blade Knight}
expect: {answer: yes}
---
id: sample-a-69-blade-knight
title: Two Blade Knights do not negate a flip effect
question: Is the second Blade Knight destroyed?
asks: {destroyed: two}
ruleset: edison
source: https://edisonrul.ing/cards/b/blade-knight.html
phase: battle
A: {monsters: [{card: Blade Knight, id: one}, {card: Blade Knight, id: two}]}
B: {monsters: [{card: Man-Eater Bug, position: set}]}
play:
  - {attack: one, target: Man-Eater Bug}
  - {activate: Man-Eater Bug, target: two}
expect: {answer: yes}
---
id: edison-drawn-blast-held-by-a-tribute-246
title: Blast Held by a Tribute deals nothing if it destroys nothing
question: I banish my only monster in response to Blast Held by a Tribute. Do I take 1000?
source: https://edisonrul.ing/cards/b/blast-held-by-a-tribute.html
ruleset: edison
phase: battle
A: {monsters: [{card: Summoned Skull, summoned: tribute}], spells: [Interdimensional Matter Transporter]}
B: {spells: [Blast Held by a Tribute]}
play:
  - {attack: Summoned Skull}
  - {activate: Blast Held by a Tribute}
  - {activate: Interdimensional Matter Transporter, target: Summoned Skull}
asks: {damaged: A}
expect: {answer: no}
---
id: edison-drawn-blast-with-chain-87
title: Blast with Chain on Gearfried destroys the attacker before damage
question: I equip Blast with Chain to my attacked Gearfried in the Damage Step. Can it destroy the attacker before damage?
source: https://edisonrul.ing/cards/b/blast-with-chain.html
ruleset: edison
phase: battle
A: {monsters: [Blue-Eyes White Dragon]}
B: {monsters: [Gearfried the Iron Knight], spells: [Blast with Chain]}
play:
  - {attack: Blue-Eyes White Dragon, target: Gearfried the Iron Knight}
  - {activate: Blast with Chain, target: Gearfried the Iron Knight, at: before-damage-calculation}
  - resolve
  - {activate: Blast with Chain, target: Blue-Eyes White Dragon}
asks: {destroyed: Blue-Eyes White Dragon}
expect: {answer: yes, B: {life: 8000, monsters: [Gearfried the Iron Knight]}}
---
id: edison-public-blast-with-chain-1
title: Blast with Chain on Gearfried destroys the attacker before damage
question: I equip Blast with Chain to Gearfried in the damage step. Can it destroy the attacker before damage calculation?
asks: {destroyed: Summoned Skull}
ruleset: edison
source: https://edisonrul.ing/cards/b/blast-with-chain.html
phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [Gearfried the Iron Knight], spells: [Blast with Chain]}
play:
  - {attack: Summoned Skull, target: Gearfried the Iron Knight}
  - {activate: Blast with Chain, target: Gearfried the Iron Knight, at: before-damage-calculation}
  - {activate: Blast with Chain, target: Summoned Skull}
expect: {answer: yes, B: {life: 8000, monsters: [Gearfried the Iron Knight]}}
---
id: edison-public-blast-with-chain-2
title: Blast with Chain chained to Mystical Space Typhoon still destroys a card
question: Mystical Space Typhoon targets my set Blast with Chain and I chain it. Do I destroy a card?
asks: {destroyed: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/b/blast-with-chain.html
A: {hand: [Mystical Space Typhoon], monsters: [Gene-Warped Warwolf]}
B: {monsters: [Celtic Guardian], spells: [Blast with Chain]}
play:
  - {activate: Mystical Space Typhoon, target: Blast with Chain}
  - {activate: Blast with Chain, target: Celtic Guardian}
  - {activate: Blast with Chain, target: Gene-Warped Warwolf}
expect: {answer: yes}
---
id: edison-public-blast-with-chain-3
title: Blast with Chain negated by Solemn Judgment destroys nothing
question: Solemn Judgment negates and destroys Blast with Chain. Does it destroy a card?
asks: {destroyed: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/b/blast-with-chain.html
A: {monsters: [Celtic Guardian], spells: [Blast with Chain]}
B: {monsters: [Gene-Warped Warwolf], spells: [Solemn Judgment]}
play:
  - {activate: Blast with Chain, target: Celtic Guardian}
  - {activate: Solemn Judgment}
expect: {answer: no, chains: [[Blast with Chain, Solemn Judgment]]}
---
id: edison-public-blast-with-chain-4
title: Blast with Chain sent for Emergency Provisions destroys nothing
question: I send an equipped Blast with Chain for Emergency Provisions. Does it trigger?
asks: {activates: Blast with Chain}
ruleset: edison
source: https://edisonrul.ing/cards/b/blast-with-chain.html
A: {monsters: [Celtic Guardian], spells: [{card: Blast with Chain, position: face-up, attached_to: Celtic Guardian}], hand: [Emergency Provisions]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {activate: Emergency Provisions, cost: Blast with Chain}
expect: {answer: no}
---
id: edison-public-blaze-accelerator-1
title: Blaze Accelerator sends its Pyro although the target is gone
question: The target of Blaze Accelerator is returned to the hand in response. Must I still send the Pyro?
asks: {to-graveyard: Volcanic Shell}
ruleset: edison
source: https://edisonrul.ing/cards/b/blaze-accelerator.html
A: {spells: [{card: Blaze Accelerator, position: face-up}], hand: [Volcanic Shell]}
B: {monsters: [Gene-Warped Warwolf], spells: [Compulsory Evacuation Device]}
play:
  - {activate: Blaze Accelerator, target: Gene-Warped Warwolf, choose: Volcanic Shell}
  - {activate: Compulsory Evacuation Device, target: Gene-Warped Warwolf}
expect: {answer: yes}
---
id: edison-public-blaze-accelerator-2
title: Blaze Accelerator can be used under Dimensional Fissure
question: Can I use Blaze Accelerator under Dimensional Fissure?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/blaze-accelerator.html
A: {spells: [{card: Blaze Accelerator, position: face-up}], hand: [Volcanic Shell]}
B: {monsters: [Gene-Warped Warwolf], spells: [{card: Dimensional Fissure, position: face-up}]}
play:
  - {activate: Blaze Accelerator, target: Gene-Warped Warwolf, choose: Volcanic Shell}
expect: {answer: yes, A: {banished: [Volcanic Shell]}}
---
id: edison-public-blaze-accelerator-3
title: Blaze Accelerator forbids attacks although it is destroyed in response
question: Mystical Space Typhoon is chained to Blaze Accelerator's effect. Can I attack in this turn?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/blaze-accelerator.html
A: {monsters: [Summoned Skull], spells: [{card: Blaze Accelerator, position: face-up}], hand: [Volcanic Shell]}
B: {monsters: [Gene-Warped Warwolf], spells: [Mystical Space Typhoon]}
play:
  - {activate: Blaze Accelerator, target: Gene-Warped Warwolf}
  - {activate: Mystical Space Typhoon, target: Blaze Accelerator}
  - {phase: battle}
  - {attack: Summoned Skull, target: Gene-Warped Warwolf}
expect: {answer: no, verdict: illegal, A: {hand: [Volcanic Shell]}}
---
id: edison-drawn-blindly-loyal-goblin-1
title: Creature Swap cannot be activated against a lone Blindly Loyal Goblin
question: Can I activate Creature Swap when the opponent has only Blindly Loyal Goblin?
source: https://edisonrul.ing/cards/b/blindly-loyal-goblin.html
ruleset: edison
A: {monsters: [Celtic Guardian], hand: [Creature Swap]}
B: {monsters: [Blindly Loyal Goblin]}
play:
  - {activate: Creature Swap}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-drawn-bone-temple-block-1
title: Bone Temple Block works for me alone after the opponent's Scapegoat
question: Can I activate Bone Temple Block after the opponent used Scapegoat?
source: https://edisonrul.ing/cards/b/bone-temple-block.html
ruleset: edison
A: {spells: [Bone Temple Block], hand: [Summoned Skull], graveyard: [Celtic Guardian]}
B: {spells: [Scapegoat], graveyard: [Battle Ox]}
play:
  - {activate: Scapegoat}
  - resolve
  - {activate: Bone Temple Block, target: [Battle Ox, Celtic Guardian]}
asks: legal
expect: {answer: yes, A: {monsters: [Battle Ox]}, B: {monsters: [Sheep Token, Sheep Token, Sheep Token, Sheep Token]}}
---
id: edison-public-book-of-eclipse-1
title: Book of Eclipse also flips monsters that were set before
question: My opponent had one set and one face-up monster. How many cards do they draw for Book of Eclipse?
asks: {count: hand, of: B}
ruleset: edison
source: https://edisonrul.ing/cards/b/book-of-eclipse.html
A: {hand: [Book of Eclipse]}
B: {monsters: [Gene-Warped Warwolf, {card: Mystical Elf, position: set}]}
play:
  - {activate: Book of Eclipse}
  - {phase: end}
expect: {value: 2, chains: [[Book of Eclipse]]}
---
id: edison-drawn-book-of-life-36
title: Book of Life still banishes when its first target stops being a Zombie
question: Zombie World is destroyed in a chain to Book of Life, so my target is no Zombie. Is the other target still banished?
source: https://edisonrul.ing/cards/b/book-of-life.html
ruleset: edison
A: {hand: [Book of Life], graveyard: [Celtic Guardian], spells: [{card: Zombie World, position: face-up}]}
B: {graveyard: [Battle Ox], spells: [Mystical Space Typhoon]}
play:
  - {activate: Book of Life, target: [Celtic Guardian, Battle Ox]}
  - {activate: Mystical Space Typhoon, target: Zombie World}
asks: {banished: Battle Ox}
expect: {answer: yes, A: {monsters: []}}
---
id: edison-public-book-of-life-1
title: Book of Life still banishes when its Zombie is gone
question: D.D. Crow banishes the Zombie that Book of Life targets. Is the other target still banished?
asks: {banished: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/b/book-of-life.html
A: {hand: [Book of Life], graveyard: [Pyramid Turtle]}
B: {hand: [D.D. Crow], graveyard: [Celtic Guardian]}
play:
  - {activate: Book of Life, target: [Pyramid Turtle, Celtic Guardian]}
  - {activate: D.D. Crow, target: Pyramid Turtle}
expect: {answer: yes, A: {monsters: []}}
---
id: edison-public-book-of-life-2
title: Book of Life still revives when the other target is gone
question: My opponent revives the monster that Book of Life would banish. Do I still get my Zombie?
asks: {summoned: Pyramid Turtle}
ruleset: edison
source: https://edisonrul.ing/cards/b/book-of-life.html
A: {hand: [Book of Life], graveyard: [Pyramid Turtle]}
B: {spells: [Call of the Haunted], graveyard: [Celtic Guardian]}
play:
  - {activate: Book of Life, target: [Pyramid Turtle, Celtic Guardian]}
  - {activate: Call of the Haunted, target: Celtic Guardian}
expect: {answer: yes, B: {monsters: [Celtic Guardian]}}
---
id: edison-public-book-of-life-3
title: Book of Life does not revive a target that is no longer a Zombie
question: Zombie World is destroyed in response to Book of Life, which targets a Warwolf. Is it revived?
asks: {summoned: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/b/book-of-life.html
A: {hand: [Book of Life], graveyard: [Gene-Warped Warwolf], spells: [{card: Zombie World, position: face-up}]}
B: {spells: [Mystical Space Typhoon], graveyard: [Celtic Guardian]}
play:
  - {activate: Book of Life, target: [Gene-Warped Warwolf, Celtic Guardian]}
  - {activate: Mystical Space Typhoon, target: Zombie World}
expect: {answer: no, B: {banished: [Celtic Guardian]}}
---
id: edison-public-book-of-life-4
title: Book of Life cannot be activated against Kycoo
question: Can I activate Book of Life while my opponent controls Kycoo?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/book-of-life.html
A: {hand: [Book of Life], graveyard: [Pyramid Turtle]}
B: {monsters: [Kycoo the Ghost Destroyer], graveyard: [Celtic Guardian]}
play:
  - {activate: Book of Life, target: [Pyramid Turtle, Celtic Guardian]}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-drawn-book-of-moon-101
title: A gemini forgets its second summon when set
question: My gemini had its second summon, then is set and turned up. Can it still attack twice?
source: https://edisonrul.ing/cards/b/book-of-moon.html
ruleset: edison
A: {monsters: [Chthonian Emperor Dragon], hand: [Book of Moon, Book of Taiyou]}
play:
  - {summon: Chthonian Emperor Dragon}
  - resolve
  - {activate: Book of Moon, target: Chthonian Emperor Dragon}
  - resolve
  - {activate: Book of Taiyou, target: Chthonian Emperor Dragon}
  - {phase: battle}
  - {attack: Chthonian Emperor Dragon}
  - {attack: Chthonian Emperor Dragon}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 8}
---
id: edison-drawn-book-of-moon-145
title: Book of Moon cannot set a token
question: Can Book of Moon target a Sheep Token?
source: https://edisonrul.ing/cards/b/book-of-moon.html
ruleset: edison
A: {hand: [Book of Moon]}
B: {monsters: [{card: Sheep Token, position: defense}]}
play:
  - {activate: Book of Moon, target: Sheep Token}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-drawn-book-of-moon-330
title: A set monster forgets what was tributed for it
question: Gadjiltron Dragon was summoned with Red Gadget, then set and turned up. How much damage does its direct attack deal, with any burn?
source: https://edisonrul.ing/cards/b/book-of-moon.html
ruleset: edison
A: {monsters: [Red Gadget, Celtic Guardian], hand: [Ancient Gear Gadjiltron Dragon, Book of Moon, Book of Taiyou]}
play:
  - {summon: Gadjiltron, tribute: [Red Gadget, Celtic Guardian]}
  - resolve
  - {activate: Book of Moon, target: Gadjiltron}
  - resolve
  - {activate: Book of Taiyou, target: Gadjiltron}
  - {phase: battle}
  - {attack: Gadjiltron}
asks: {damage: B}
expect: {value: 3000}
---
id: edison-drawn-book-of-moon-81
title: A set monster remembers it was summoned this turn
question: I summon a monster and set it with Book of Moon. Can I flip summon it this turn?
source: https://edisonrul.ing/cards/b/book-of-moon.html
ruleset: edison
A: {hand: [Celtic Guardian, Book of Moon]}
play:
  - {summon: Celtic Guardian}
  - resolve
  - {activate: Book of Moon, target: Celtic Guardian}
  - resolve
  - {flip_summon: Celtic Guardian}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 5}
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
id: edison-drawn-bottomless-trap-hole-22
title: Bottomless Trap Hole cannot answer Jinzo
question: Can I use Bottomless Trap Hole when Jinzo is summoned?
source: https://edisonrul.ing/cards/b/bottomless-trap-hole.html
ruleset: edison
A: {monsters: [Celtic Guardian], hand: [Jinzo]}
B: {spells: [Bottomless Trap Hole]}
play:
  - {summon: Jinzo, tribute: Celtic Guardian}
  - {activate: Bottomless Trap Hole}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-drawn-bottomless-trap-hole-67
title: Bottomless Trap Hole hits only the monster summoned at link 1
question: My opponent chains Call of the Haunted to Monster Reborn. Does Bottomless Trap Hole afterwards take the monster from Monster Reborn?
source: https://edisonrul.ing/cards/b/bottomless-trap-hole.html
ruleset: edison
A: {hand: [Monster Reborn], spells: [Call of the Haunted], graveyard: [Battle Ox, Gemini Elf]}
B: {spells: [Bottomless Trap Hole]}
play:
  - {activate: Monster Reborn, target: Battle Ox}
  - {activate: Call of the Haunted, target: Gemini Elf}
  - resolve
  - {activate: Bottomless Trap Hole}
asks: {banished: Battle Ox}
expect: {answer: yes, A: {monsters: [Gemini Elf]}}
---
id: sample-a-83-breaker-the-magical-warrior
title: Ring of Destruction chained to Breaker's counter deals 1600
question: How much damage does A take?
asks: {damage: A}
ruleset: edison
source: https://edisonrul.ing/cards/b/breaker-the-magical-warrior.html
A: {hand: [Breaker the Magical Warrior]}
B: {spells: [Ring of Destruction]}
play:
  - {summon: Breaker the Magical Warrior}
  - {activate: Ring of Destruction, target: Breaker the Magical Warrior}
expect: {value: 1600}
---
id: edison-drawn-bubble-shuffle-213
title: Bubble Shuffle needs a HERO in hand
question: Can I activate Bubble Shuffle with no Elemental HERO in my hand?
source: https://edisonrul.ing/cards/b/bubble-shuffle.html
ruleset: edison
A: {monsters: [Elemental HERO Bubbleman], hand: [Bubble Shuffle]}
B: {monsters: [Battle Ox]}
play:
  - {activate: Bubble Shuffle, target: [Elemental HERO Bubbleman, Battle Ox]}
asks: legal
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-drawn-burial-from-a-different-dimension-338
title: Burial from a Different Dimension reaches both players' banished monsters
question: Can Burial from a Different Dimension return one of mine and one of my opponent's to the graveyards?
source: https://edisonrul.ing/cards/b/burial-from-a-different-dimension.html
ruleset: edison
A: {hand: [Burial from a Different Dimension], banished: [Celtic Guardian]}
B: {banished: [Battle Ox]}
play:
  - {activate: Burial from a Different Dimension, target: [Celtic Guardian, Battle Ox]}
asks: legal
expect: {answer: yes, A: {graveyard: [Celtic Guardian, Burial from a Different Dimension]}, B: {graveyard: [Battle Ox]}}
