# Edison: targets, and what happens when they change before resolution.
# The cases are model-labelled from the cited public rulings. Where a ruling names a card outside the pool,
# a pool card with the same kind of effect stands in for it.
id: edison-treacherous-trap-hole-1
title: Treacherous Trap Hole destroys two monsters
question: What does Treacherous Trap Hole do when my graveyard holds no trap?
asks: outcome
ruleset: edison
source: https://edisonrul.ing/cards/t/treacherous-trap-hole.html
note: The page has no ruling on this point. The expectation follows from what the card does.
A: {monsters: [Gene-Warped Warwolf, Luster Dragon]}
B: {spells: [Treacherous Trap Hole]}
play:
  - {activate: Treacherous Trap Hole, target: [Gene-Warped Warwolf, Luster Dragon]}
expect:
  verdict: legal
  A: {monsters: [], graveyard: [Gene-Warped Warwolf, Luster Dragon]}
---
id: edison-treacherous-trap-hole-2
title: Treacherous Trap Hole cannot be activated with a trap in the graveyard
question: May I use Treacherous Trap Hole with Waboku in my graveyard?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/treacherous-trap-hole.html
note: The page has no ruling on this point. The expectation follows from what the card does.
A: {monsters: [Gene-Warped Warwolf, Luster Dragon]}
B: {spells: [Treacherous Trap Hole], graveyard: [Waboku]}
play:
  - {activate: Treacherous Trap Hole, target: [Gene-Warped Warwolf, Luster Dragon]}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: edison-spirit-reaper-3
title: Spirit Reaper is destroyed after a targeting effect that was negated
question: Does Spirit Reaper die if Royal Decree negates the effect that targeted it?
asks: {destroyed: Spirit Reaper}
ruleset: edison
source: https://edisonrul.ing/cards/s/spirit-reaper.html
A: {spells: [Compulsory Evacuation Device]}
B: {monsters: [Spirit Reaper], spells: [{card: Royal Decree, position: face-up}]}
play:
  - {activate: Compulsory Evacuation Device, target: Spirit Reaper}
expect:
  answer: yes
  verdict: legal
  B: {monsters: [], hand: [], graveyard: [Spirit Reaper]}
---
id: edison-spirit-reaper-4
title: Spirit Reaper survives when the targeting activation is negated
question: Does Spirit Reaper die if Magic Jammer negates the spell that targeted it?
asks: {destroyed: Spirit Reaper}
ruleset: edison
source: https://edisonrul.ing/cards/s/spirit-reaper.html
A: {hand: [Shrink]}
B: {monsters: [Spirit Reaper], hand: [Kozaky], spells: [Magic Jammer]}
play:
  - {activate: Shrink, target: Spirit Reaper}
  - {activate: Magic Jammer, cost: Kozaky}
expect:
  answer: no
  verdict: legal
  B: {monsters: [Spirit Reaper]}
---
id: edison-spirit-reaper-5
title: Spirit Reaper survives Book of Moon
question: Is Spirit Reaper destroyed for being targeted by Book of Moon?
asks: {destroyed: Spirit Reaper}
ruleset: edison
source: https://edisonrul.ing/cards/s/spirit-reaper.html
A: {hand: [Book of Moon]}
B: {monsters: [Spirit Reaper]}
play:
  - {activate: Book of Moon, target: Spirit Reaper}
expect:
  answer: no
  verdict: legal
  B: {monsters: [{card: Spirit Reaper, position: set}], graveyard: []}
---
id: edison-enemy-controller-1
title: Enemy Controller does nothing to a target turned face-down
question: Do I take the monster if Book of Moon is chained to Enemy Controller?
asks: {changes-sides: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/e/enemy-controller.html
A: {monsters: [Kozaky], hand: [Enemy Controller]}
B: {monsters: [Gene-Warped Warwolf], spells: [Book of Moon]}
play:
  - {activate: Enemy Controller, effect: 2, cost: Kozaky, target: Gene-Warped Warwolf}
  - {activate: Book of Moon, target: Gene-Warped Warwolf}
expect:
  answer: no
  verdict: legal
  A: {monsters: [], graveyard: [Kozaky, Enemy Controller]}
  B: {monsters: [{card: Gene-Warped Warwolf, position: set}]}
---
id: edison-brain-control-1
title: Brain Control does nothing to a target turned face-down
question: Do I take the monster if Book of Moon is chained to Brain Control?
asks: {changes-sides: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/b/brain-control.html
A: {hand: [Brain Control]}
B: {monsters: [Gene-Warped Warwolf], spells: [Book of Moon]}
play:
  - {activate: Brain Control, target: Gene-Warped Warwolf}
  - {activate: Book of Moon, target: Gene-Warped Warwolf}
expect:
  answer: no
  verdict: legal
  A: {life: 7200, monsters: []}
  B: {monsters: [{card: Gene-Warped Warwolf, position: set}]}
---
id: edison-mind-control-1
title: Mind Control takes a target turned face-down
question: Do I take the monster if Book of Moon is chained to Mind Control?
asks: {changes-sides: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/m/mind-control.html
A: {hand: [Mind Control]}
B: {monsters: [Gene-Warped Warwolf], spells: [Book of Moon]}
play:
  - {activate: Mind Control, target: Gene-Warped Warwolf}
  - {activate: Book of Moon, target: Gene-Warped Warwolf}
expect:
  answer: yes
  verdict: legal
  A: {monsters: [{card: Gene-Warped Warwolf, position: set}]}
  B: {monsters: []}
---
id: edison-book-of-moon-1
title: Caius banishes a target turned face-down
question: Does Book of Moon save a monster from Caius?
asks: {not: {banished: Gene-Warped Warwolf}}
ruleset: edison
source: https://edisonrul.ing/cards/b/book-of-moon.html
A: {monsters: [Celtic Guardian], hand: [Caius the Shadow Monarch]}
B: {monsters: [Gene-Warped Warwolf], spells: [Book of Moon]}
play:
  - {summon: Caius the Shadow Monarch, tribute: Celtic Guardian}
  - {activate: Caius the Shadow Monarch, target: Gene-Warped Warwolf}
  - {activate: Book of Moon, target: Gene-Warped Warwolf}
expect:
  answer: no
  verdict: legal
  B: {life: 8000, monsters: [], banished: [Gene-Warped Warwolf]}
---
id: edison-caius-the-shadow-monarch-1
title: Caius deals no damage when its target has left
question: Do I take 1000 if my DARK monster returns to my hand before Caius resolves?
asks: {damaged: B}
ruleset: edison
source: https://edisonrul.ing/cards/c/caius-the-shadow-monarch.html
A: {monsters: [Celtic Guardian], hand: [Caius the Shadow Monarch]}
B: {monsters: [Archfiend Soldier], spells: [Compulsory Evacuation Device]}
play:
  - {summon: Caius the Shadow Monarch, tribute: Celtic Guardian}
  - {activate: Caius the Shadow Monarch, target: Archfiend Soldier}
  - {activate: Compulsory Evacuation Device, target: Archfiend Soldier}
expect:
  answer: no
  verdict: legal
  B: {life: 8000, hand: [Archfiend Soldier], banished: []}
---
id: edison-raiza-the-storm-monarch-1
title: Raiza cannot return a normal trap that was chained
question: Where does a targeted Waboku go if it is chained to Raiza?
asks: {where: Waboku}
ruleset: edison
source: https://edisonrul.ing/cards/r/raiza-the-storm-monarch.html
A: {monsters: [Celtic Guardian], hand: [Raiza the Storm Monarch]}
B: {spells: [Waboku]}
play:
  - {summon: Raiza the Storm Monarch, tribute: Celtic Guardian}
  - {activate: Raiza the Storm Monarch, target: Waboku}
  - {activate: Waboku}
expect:
  value: graveyard
  verdict: legal
  B: {spells: [], graveyard: [Waboku], deck: 20}
---
id: edison-raiza-the-storm-monarch-2
title: Raiza returns a continuous trap that was chained
question: Where does a targeted Royal Decree go if it is chained to Raiza?
asks: {where: Royal Decree}
ruleset: edison
source: https://edisonrul.ing/cards/r/raiza-the-storm-monarch.html
A: {monsters: [Celtic Guardian], hand: [Raiza the Storm Monarch]}
B: {spells: [Royal Decree]}
play:
  - {summon: Raiza the Storm Monarch, tribute: Celtic Guardian}
  - {activate: Raiza the Storm Monarch, target: Royal Decree}
  - {activate: Royal Decree}
expect:
  value: deck
  verdict: legal
  B: {spells: [], graveyard: [], deck: 21}
---
id: edison-mobius-the-frost-monarch-1
title: Mobius destroys the target that remains
question: Does Mobius still destroy one card if its other target is gone?
asks: {destroyed: Mirror Force, by: Mobius}
ruleset: edison
source: https://edisonrul.ing/cards/m/mobius-the-frost-monarch.html
A: {monsters: [Celtic Guardian], hand: [Mobius the Frost Monarch]}
B: {spells: [Mirror Force, Sakuretsu Armor, Mystical Space Typhoon]}
play:
  - {summon: Mobius the Frost Monarch, tribute: Celtic Guardian}
  - {activate: Mobius the Frost Monarch, target: [Mirror Force, Sakuretsu Armor]}
  - {activate: Mystical Space Typhoon, target: Sakuretsu Armor}
expect:
  answer: yes
  verdict: legal
  B: {spells: [], graveyard: [Mirror Force, Sakuretsu Armor, Mystical Space Typhoon]}
---
id: edison-icarus-attack-1
title: Icarus Attack destroys the target that remains
question: Does Icarus Attack still work if one of its targets leaves the field?
asks: {destroyed: Luster Dragon, by: Icarus Attack}
ruleset: edison
source: https://edisonrul.ing/cards/i/icarus-attack.html
A: {monsters: [{card: Blackwing - Bora the Spear, position: set}], spells: [Icarus Attack]}
B: {monsters: [Gene-Warped Warwolf, Luster Dragon], spells: [Compulsory Evacuation Device]}
play:
  - {activate: Icarus Attack, cost: Blackwing - Bora the Spear, target: [Gene-Warped Warwolf, Luster Dragon]}
  - {activate: Compulsory Evacuation Device, target: Gene-Warped Warwolf}
expect:
  answer: yes
  verdict: legal
  A: {graveyard: [Blackwing - Bora the Spear, Icarus Attack]}
  B: {monsters: [], hand: [Gene-Warped Warwolf], graveyard: [Luster Dragon, Compulsory Evacuation Device]}
---
id: edison-icarus-attack-2
title: Icarus Attack cannot be its own second target
question: May I target Icarus Attack itself when there is only one other card?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/i/icarus-attack.html
A: {monsters: [Blackwing - Bora the Spear], spells: [Icarus Attack]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {activate: Icarus Attack, cost: Blackwing - Bora the Spear, target: [Gene-Warped Warwolf, Icarus Attack]}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: edison-mystical-space-typhoon-1
title: Mystical Space Typhoon cannot target itself
question: May I activate Mystical Space Typhoon with no other spell or trap on the field?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/mystical-space-typhoon.html
A: {hand: [Mystical Space Typhoon]}
B: {}
play:
  - {activate: Mystical Space Typhoon, target: Mystical Space Typhoon}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: edison-heavy-storm-1
title: Heavy Storm needs another spell or trap on the field
question: May I activate Heavy Storm on an empty field?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/h/heavy-storm.html
A: {hand: [Heavy Storm]}
B: {}
play:
  - {activate: Heavy Storm}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: edison-giant-trunade-1
title: Giant Trunade does not return a normal trap chained to it
question: Does a chained Waboku go back to the hand with Giant Trunade?
asks: {to-hand: Waboku}
ruleset: edison
source: https://edisonrul.ing/cards/g/giant-trunade.html
A: {hand: [Giant Trunade]}
B: {spells: [Waboku, Mirror Force]}
play:
  - {activate: Giant Trunade}
  - {activate: Waboku}
expect:
  answer: no
  verdict: legal
  A: {hand: [], graveyard: [Giant Trunade]}
  B: {hand: [Mirror Force], graveyard: [Waboku]}
---
id: edison-phoenix-wing-wind-blast-1
title: Ryko returned by Wind Blast is the first card that it mills
question: What happens when Ryko and Phoenix Wing Wind Blast target each other?
asks: outcome
ruleset: edison
source: https://edisonrul.ing/cards/p/phoenix-wing-wind-blast.html
A: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}
B: {hand: [Kozaky], spells: [Phoenix Wing Wind Blast]}
play:
  - {flip_summon: 'Ryko, Lightsworn Hunter'}
  - {activate: 'Ryko, Lightsworn Hunter', target: Phoenix Wing Wind Blast}
  - {activate: Phoenix Wing Wind Blast, cost: Kozaky, target: 'Ryko, Lightsworn Hunter'}
expect:
  verdict: legal
  chains: [['Ryko, Lightsworn Hunter', Phoenix Wing Wind Blast]]
  A: {monsters: [], graveyard: ['Ryko, Lightsworn Hunter', Unknown card, Unknown card], deck: 18}
  B: {graveyard: [Kozaky, Phoenix Wing Wind Blast]}
---
id: edison-phoenix-wing-wind-blast-2
title: Wind Blast cannot target a normal spell that is being activated
question: May Phoenix Wing Wind Blast put an activated Smashing Ground on the deck?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/phoenix-wing-wind-blast.html
A: {hand: [Smashing Ground]}
B: {monsters: [Gene-Warped Warwolf], hand: [Kozaky], spells: [Phoenix Wing Wind Blast]}
play:
  - {activate: Smashing Ground}
  - {activate: Phoenix Wing Wind Blast, cost: Kozaky, target: Smashing Ground}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: edison-dust-tornado-1
title: Dust Tornado still destroys a chained target, and a card may be set
question: May I set a card if the target of Dust Tornado was activated in answer?
asks: {where: Mirror Force, is: field}
ruleset: edison
source: https://edisonrul.ing/cards/d/dust-tornado.html
A: {hand: [Mirror Force], spells: [Dust Tornado]}
B: {spells: [Waboku]}
play:
  - {activate: Dust Tornado, target: Waboku, choose: Mirror Force}
  - {activate: Waboku}
expect:
  answer: yes
  verdict: legal
  A: {hand: [], spells: [{card: Mirror Force, position: set}]}
  B: {graveyard: [Waboku]}
---
id: edison-dust-tornado-2
title: Dust Tornado sets nothing if its target is gone
question: May I set a card if something else destroyed the target of Dust Tornado?
asks: {where: Mirror Force, is: field}
ruleset: edison
source: https://edisonrul.ing/cards/d/dust-tornado.html
A: {hand: [Mirror Force], spells: [Dust Tornado]}
B: {spells: [Sakuretsu Armor, Mystical Space Typhoon]}
play:
  - {activate: Dust Tornado, target: Sakuretsu Armor, choose: Mirror Force}
  - {activate: Mystical Space Typhoon, target: Sakuretsu Armor}
expect:
  answer: no
  verdict: legal
  A: {hand: [Mirror Force], spells: []}
---
id: edison-call-of-the-haunted-1
title: Call of the Haunted destroyed in the chain summons nothing
question: Is the monster summoned if Mystical Space Typhoon is chained to Call of the Haunted?
asks: {summoned: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/c/call-of-the-haunted.html
A: {spells: [Call of the Haunted], graveyard: [Gene-Warped Warwolf]}
B: {spells: [Mystical Space Typhoon]}
play:
  - {activate: Call of the Haunted, target: Gene-Warped Warwolf}
  - {activate: Mystical Space Typhoon, target: Call of the Haunted}
expect:
  answer: no
  verdict: legal
  A: {monsters: [], graveyard: [Gene-Warped Warwolf, Call of the Haunted]}
---
id: edison-call-of-the-haunted-2
title: Call of the Haunted stays when its monster returns to the hand
question: Is Call of the Haunted destroyed when its monster is returned to the hand?
asks: {destroyed: Call of the Haunted}
ruleset: edison
source: https://edisonrul.ing/cards/c/call-of-the-haunted.html
A: {spells: [Call of the Haunted], graveyard: [Gene-Warped Warwolf]}
B: {spells: [Compulsory Evacuation Device]}
play:
  - {activate: Call of the Haunted, target: Gene-Warped Warwolf}
  - resolve
  - {activate: Compulsory Evacuation Device, target: Gene-Warped Warwolf}
expect:
  answer: no
  verdict: legal
  A: {monsters: [], hand: [Gene-Warped Warwolf], spells: [{card: Call of the Haunted, position: face-up}]}
---
id: edison-call-of-the-haunted-3
title: Call of the Haunted takes its monster with it
question: What happens to the monster when Call of the Haunted is destroyed later?
asks: outcome
ruleset: edison
source: https://edisonrul.ing/cards/c/call-of-the-haunted.html
note: The page has no ruling on this point. The expectation follows from what the card does.
A: {spells: [Call of the Haunted], graveyard: [Gene-Warped Warwolf]}
B: {spells: [Mystical Space Typhoon]}
play:
  - {activate: Call of the Haunted, target: Gene-Warped Warwolf}
  - resolve
  - {activate: Mystical Space Typhoon, target: Call of the Haunted}
expect:
  verdict: legal
  chains: [[Call of the Haunted], [Mystical Space Typhoon]]
  A: {monsters: [], graveyard: [Gene-Warped Warwolf, Call of the Haunted]}
---
id: edison-call-of-the-haunted-4
title: Call of the Haunted is destroyed with its monster
question: What happens to Call of the Haunted when its monster is destroyed?
asks: outcome
ruleset: edison
source: https://edisonrul.ing/cards/c/call-of-the-haunted.html
note: The page has no ruling on this point. The expectation follows from what the card does.
A: {hand: [Smashing Ground]}
B: {spells: [Call of the Haunted], graveyard: [Gene-Warped Warwolf]}
play:
  - {activate: Call of the Haunted, target: Gene-Warped Warwolf}
  - resolve
  - {activate: Smashing Ground}
expect:
  verdict: legal
  B: {monsters: [], spells: [], graveyard: [Gene-Warped Warwolf, Call of the Haunted]}
---
id: edison-smashing-ground-1
title: Smashing Ground picks its monster on resolution
question: Does Smashing Ground destroy Warwolf if Mystical Elf, with the highest DEF, is turned face-down in answer?
asks: {destroyed: Gene-Warped Warwolf, by: Smashing Ground}
ruleset: edison
source: https://edisonrul.ing/cards/s/smashing-ground.html
A: {hand: [Smashing Ground]}
B: {monsters: [Mystical Elf, Gene-Warped Warwolf], spells: [Book of Moon]}
play:
  - {activate: Smashing Ground}
  - {activate: Book of Moon, target: Mystical Elf}
expect:
  answer: yes
  verdict: legal
  B: {monsters: [{card: Mystical Elf, position: set}], graveyard: [Gene-Warped Warwolf, Book of Moon]}
---
id: edison-compulsory-evacuation-device-1
title: Compulsory Evacuation Device targets, so it takes no other monster
question: May I pick another monster if the target of Compulsory Evacuation Device is destroyed first?
asks: {to-hand: any, by: Compulsory Evacuation Device}
ruleset: edison
source: https://edisonrul.ing/cards/c/compulsory-evacuation-device.html
A: {spells: [Compulsory Evacuation Device]}
B: {monsters: [Gene-Warped Warwolf, Luster Dragon], hand: [Kozaky], spells: [Raigeki Break]}
play:
  - {activate: Compulsory Evacuation Device, target: Gene-Warped Warwolf}
  - {activate: Raigeki Break, cost: Kozaky, target: Gene-Warped Warwolf}
expect:
  answer: no
  verdict: legal
  B: {monsters: [Luster Dragon], hand: [], graveyard: [Gene-Warped Warwolf, Kozaky, Raigeki Break]}
---
id: edison-raigeki-break-1
title: Raigeki Break needs a card to discard
question: May I activate Raigeki Break with an empty hand?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/r/raigeki-break.html
note: The page has no ruling on this point. The expectation follows from what the card does.
A: {spells: [Raigeki Break]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {activate: Raigeki Break, target: Gene-Warped Warwolf}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: edison-lightning-vortex-1
title: Lightning Vortex spares set monsters
question: Does Lightning Vortex destroy a set Celtic Guardian along with the face-up monsters?
asks: {destroyed: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/l/lightning-vortex.html
note: The page has no ruling on this point. The expectation follows from what the card does.
A: {hand: [Lightning Vortex, Kozaky]}
B: {monsters: [Gene-Warped Warwolf, {card: Mystical Elf, position: defense}, {card: Celtic Guardian, position: set}]}
play:
  - {activate: Lightning Vortex, cost: Kozaky}
expect:
  answer: no
  verdict: legal
  A: {graveyard: [Lightning Vortex, Kozaky]}
  B: {monsters: [Celtic Guardian], graveyard: [Gene-Warped Warwolf, Mystical Elf]}
---
id: edison-gravekeepers-descendant-1
title: Descendant destroys a target turned face-down
question: Does Book of Moon save a monster from Gravekeeper's Descendant?
asks: {not: {destroyed: Gene-Warped Warwolf}}
ruleset: edison
source: https://edisonrul.ing/cards/g/gravekeepers-descendant.html
A: {monsters: [Gravekeeper's Descendant, Gravekeeper's Spy]}
B: {monsters: [Gene-Warped Warwolf], spells: [Book of Moon]}
play:
  - {activate: Gravekeeper's Descendant, cost: Gravekeeper's Spy, target: Gene-Warped Warwolf}
  - {activate: Book of Moon, target: Gene-Warped Warwolf}
expect:
  answer: no
  verdict: legal
  A: {monsters: [Gravekeeper's Descendant], graveyard: [Gravekeeper's Spy]}
  B: {monsters: [], graveyard: [Gene-Warped Warwolf, Book of Moon]}
---
id: edison-gravekeepers-descendant-2
title: Descendant does not destroy a target that changed sides
question: Is the target of Gravekeeper's Descendant destroyed if I take control of it in the same chain?
asks: {destroyed: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/g/gravekeepers-descendant.html
A: {monsters: [Gravekeeper's Descendant, Gravekeeper's Spy, Kozaky], hand: [Enemy Controller]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {activate: Gravekeeper's Descendant, cost: Gravekeeper's Spy, target: Gene-Warped Warwolf}
  - {activate: Enemy Controller, effect: 2, cost: Kozaky, target: Gene-Warped Warwolf}
expect:
  answer: no
  verdict: legal
  A: {monsters: [Gravekeeper's Descendant, Gene-Warped Warwolf]}
  B: {graveyard: []}
---
id: edison-bes-crystal-core-4
title: Crystal Core changes an opposing monster to defense position
question: What does the ignition effect of B.E.S. Crystal Core do?
asks: outcome
ruleset: edison
source: https://edisonrul.ing/cards/b/bes-crystal-core.html
A: {monsters: [B.E.S. Crystal Core]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {activate: B.E.S. Crystal Core, target: Gene-Warped Warwolf}
expect:
  verdict: legal
  B: {monsters: [{card: Gene-Warped Warwolf, position: defense}]}
---
id: edison-bes-crystal-core-5
title: Crystal Core does nothing to a target that changed sides
question: Is the target of B.E.S. Crystal Core changed to defense position if I take control of it in the same chain?
asks: {position: Gene-Warped Warwolf, is: defense}
ruleset: edison
source: https://edisonrul.ing/cards/b/bes-crystal-core.html
A: {monsters: [B.E.S. Crystal Core, Kozaky], hand: [Enemy Controller]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {activate: B.E.S. Crystal Core, target: Gene-Warped Warwolf}
  - {activate: Enemy Controller, effect: 2, cost: Kozaky, target: Gene-Warped Warwolf}
expect:
  answer: no
  verdict: legal
  A: {monsters: [B.E.S. Crystal Core, {card: Gene-Warped Warwolf, position: attack}]}
---
id: edison-tragoedia-3
title: Tragoedia takes a monster of the level that it sent
question: Does Tragoedia take a level 4 monster if I send a level 4 monster from my hand?
asks: {changes-sides: Gene-Warped Warwolf, by: Tragoedia}
ruleset: edison
source: https://edisonrul.ing/cards/t/tragoedia.html
A: {monsters: [Tragoedia], hand: [Celtic Guardian]}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {activate: Tragoedia, effect: 2, cost: Celtic Guardian, target: Gene-Warped Warwolf}
expect:
  answer: yes
  verdict: legal
  A: {monsters: [{card: Tragoedia, atk: 0}, Gene-Warped Warwolf], graveyard: [Celtic Guardian]}
  B: {monsters: []}
---
id: edison-tragoedia-4
title: Tragoedia does not take a target turned face-down
question: Does Book of Moon stop Tragoedia from taking a monster?
asks: {not: {changes-sides: Gene-Warped Warwolf}}
ruleset: edison
source: https://edisonrul.ing/cards/t/tragoedia.html
A: {monsters: [Tragoedia], hand: [Celtic Guardian]}
B: {monsters: [Gene-Warped Warwolf], spells: [Book of Moon]}
play:
  - {activate: Tragoedia, effect: 2, cost: Celtic Guardian, target: Gene-Warped Warwolf}
  - {activate: Book of Moon, target: Gene-Warped Warwolf}
expect:
  answer: yes
  verdict: legal
  A: {monsters: [Tragoedia], graveyard: [Celtic Guardian]}
  B: {monsters: [{card: Gene-Warped Warwolf, position: set}]}
---
id: edison-honest-1
title: Honest turned face-down does not return to the hand
question: Does Honest go back to the hand if Book of Moon is chained to its effect?
asks: {to-hand: Honest}
ruleset: edison
source: https://edisonrul.ing/cards/h/honest.html
A: {monsters: [Honest]}
B: {spells: [Book of Moon]}
play:
  - {activate: Honest}
  - {activate: Book of Moon, target: Honest}
expect:
  answer: no
  verdict: legal
  chains: [[Honest, Book of Moon]]
  A: {monsters: [{card: Honest, position: set}], hand: []}
---
id: edison-exiled-force-1
title: Exiled Force cannot be used as the only monster
question: May Exiled Force tribute itself with no other monster on the field?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/e/exiled-force.html
A: {monsters: [Exiled Force]}
B: {}
play:
  - {activate: Exiled Force}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: edison-black-whirlwind-1
title: Black Whirlwind finds nothing once the summoned monster is gone
question: Do I search if Bottomless Trap Hole is chained to Black Whirlwind?
asks: {to-hand: any, by: Black Whirlwind}
ruleset: edison
source: https://edisonrul.ing/cards/b/black-whirlwind.html
A: {hand: [Blackwing - Shura the Blue Flame], spells: [{card: Black Whirlwind, position: face-up}], deck: [Blackwing - Gale the Whirlwind, 10]}
B: {spells: [Bottomless Trap Hole]}
play:
  - {summon: Blackwing - Shura the Blue Flame}
  - {activate: Black Whirlwind, choose: Blackwing - Gale the Whirlwind}
  - {activate: Bottomless Trap Hole}
expect:
  answer: no
  verdict: legal
  chains: [[Black Whirlwind, Bottomless Trap Hole]]
  A: {hand: [], banished: [Blackwing - Shura the Blue Flame], deck: 11}
---
id: edison-black-whirlwind-2
title: Black Whirlwind uses the summoned monster's ATK on resolution
question: May Black Whirlwind find Sirocco if Rush Recklessly raises Shura in the chain?
asks: {to-hand: Sirocco, by: Black Whirlwind}
ruleset: edison
source: https://edisonrul.ing/cards/b/black-whirlwind.html
A: {hand: [Blackwing - Shura the Blue Flame, Rush Recklessly], spells: [{card: Black Whirlwind, position: face-up}], deck: [Blackwing - Gale the Whirlwind, Blackwing - Sirocco the Dawn, 10]}
B: {}
play:
  - {summon: Blackwing - Shura the Blue Flame}
  - {activate: Black Whirlwind, choose: Blackwing - Sirocco the Dawn}
  - {activate: Rush Recklessly, target: Blackwing - Shura the Blue Flame}
expect:
  answer: yes
  verdict: legal
  A: {monsters: [{card: Blackwing - Shura the Blue Flame, atk: 2500}], hand: [Blackwing - Sirocco the Dawn]}
