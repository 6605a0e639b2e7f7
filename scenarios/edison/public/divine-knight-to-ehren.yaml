# The cases are model-labelled from the cited public rulings: no human judge has checked them.
# Where a ruling names a card that is not modelled, a card with the same kind of effect stands in for it.
id: edison-public-divine-knight-ishzark-1
title: Ishzark banishes Sangan, which searches for nothing
question: Divine Knight Ishzark destroys Sangan in battle. Does Sangan search?
asks: {activates: Sangan}
ruleset: edison
source: https://edisonrul.ing/cards/d/divine-knight-ishzark.html
phase: battle
A: {monsters: [Divine Knight Ishzark]}
B: {monsters: [Sangan], deck: [Celtic Guardian, 10]}
play:
- {attack: Ishzark, target: Sangan}
expect: {answer: no, B: {banished: [Sangan]}}
---
id: edison-public-divine-wrath-1
title: Divine Wrath negates Honest in the damage step
question: Can Divine Wrath negate Honest during damage calculation?
asks: {negated: Honest}
ruleset: edison
source: https://edisonrul.ing/cards/d/divine-wrath.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [Divine Wrath], hand: [Jar of Greed]}
B: {monsters: [Dunames Dark Witch], hand: [Honest]}
play:
- {attack: Gene-Warped Warwolf, target: Dunames Dark Witch}
- {activate: Honest, at: damage-calculation}
- {activate: Divine Wrath, cost: Jar of Greed}
expect: {answer: yes, B: {life: 7800}}
---
id: edison-public-divine-wrath-2
title: Divine Wrath reaches only the effect directly before it
question: Sangan is link 1 and Caius is link 2 when Divine Wrath is chained. Does Sangan still search?
asks: {to-hand: Mystical Elf}
ruleset: edison
source: https://edisonrul.ing/cards/d/divine-wrath.html
A: {monsters: [Sangan], hand: [Caius the Shadow Monarch], deck: [Mystical Elf, 10]}
B: {monsters: [Celtic Guardian], spells: [Divine Wrath], hand: [Jar of Greed]}
play:
- {summon: Caius the Shadow Monarch, tribute: Sangan}
- {activate: Sangan}
- {activate: Caius the Shadow Monarch, target: Celtic Guardian}
- {activate: Divine Wrath, cost: Jar of Greed}
expect: {answer: yes, A: {monsters: []}, B: {monsters: [Celtic Guardian]}}
---
id: edison-public-divine-wrath-3
title: Divine Wrath may negate Dandylion discarded for the hand limit
question: Dandylion is discarded for the hand limit. Can Divine Wrath negate its effect?
asks: {negated: Dandylion}
ruleset: edison
source: https://edisonrul.ing/cards/d/divine-wrath.html
A: {hand: [Dandylion, Celtic Guardian, Celtic Guardian, Mystical Elf, Mystical Elf, Gene-Warped Warwolf, Gene-Warped Warwolf]}
B: {spells: [Divine Wrath], hand: [Jar of Greed]}
play:
- {phase: draw, discard: Dandylion}
- {activate: Divine Wrath, cost: Jar of Greed, at: hand-limit}
expect: {answer: yes, A: {monsters: []}}
---
id: edison-public-divine-wrath-4
title: Divine Wrath cannot answer a continuous effect such as Fossil Dyna's
question: Fossil Dyna is normal summoned. Can Divine Wrath negate its ban on special summons?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/divine-wrath.html
A: {hand: [Fossil Dyna Pachycephalo]}
B: {spells: [Divine Wrath], hand: [Jar of Greed]}
play:
- {summon: Fossil Dyna Pachycephalo}
- {activate: Divine Wrath, cost: Jar of Greed}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-don-zaloog-1
title: Divine Wrath negates Don Zaloog after the battle damage is dealt
question: Don Zaloog attacks directly and uses his effect. Can Divine Wrath negate it in the damage step?
asks: {negated: Don Zaloog}
ruleset: edison
source: https://edisonrul.ing/cards/d/divine-wrath.html
phase: battle
A: {monsters: [Don Zaloog]}
B: {spells: [Divine Wrath], hand: [Jar of Greed]}
play:
- {attack: Don Zaloog}
- {activate: Don Zaloog, effect: mill}
- {activate: Divine Wrath, cost: Jar of Greed}
expect: {answer: yes, A: {graveyard: [Don Zaloog]}, B: {life: 6600, deck: 20}}
---
id: edison-public-doomcaliber-knight-1
title: Doomcaliber Knight cannot activate under Mask of Restrict
question: Mask of Restrict is face-up when Stratos uses its effect. Does Doomcaliber Knight activate?
asks: {activates: Doomcaliber Knight}
ruleset: edison
source: https://edisonrul.ing/cards/d/doomcaliber-knight.html
A: {hand: [Elemental HERO Stratos], deck: [Elemental HERO Ocean, 10]}
B: {monsters: [Doomcaliber Knight], spells: [{card: Mask of Restrict, position: face-up}]}
play:
- {summon: Elemental HERO Stratos}
- {activate: Elemental HERO Stratos, effect: search}
expect: {answer: no, A: {hand: [Elemental HERO Ocean]}}
---
id: edison-public-doomcaliber-knight-2
title: Call of the Haunted cannot revive Doomcaliber Knight
question: Can Call of the Haunted summon Doomcaliber Knight?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/doomcaliber-knight.html
A: {spells: [Call of the Haunted], graveyard: [Doomcaliber Knight]}
B: {}
play:
- {activate: Call of the Haunted, target: Doomcaliber Knight}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-doomcaliber-knight-3
title: Black Whirlwind at link 2 shields Blizzard from Doomcaliber Knight
question: Blizzard is link 1 and Black Whirlwind is link 2. Does Doomcaliber Knight negate Blizzard?
asks: {negated: Blackwing - Blizzard the Far North}
ruleset: edison
source: https://edisonrul.ing/cards/d/doomcaliber-knight.html
A: {hand: [Blackwing - Blizzard the Far North], spells: [{card: Black Whirlwind, position: face-up}], graveyard: [Blackwing - Bora the Spear], deck: [Blackwing - Vayu the Emblem of Honor, 10]}
B: {monsters: [Doomcaliber Knight]}
play:
- {summon: Blackwing - Blizzard the Far North}
- {activate: Blackwing - Blizzard the Far North, target: Blackwing - Bora the Spear}
- {activate: Black Whirlwind}
expect: {answer: no, A: {monsters: [Blackwing - Blizzard the Far North, Blackwing - Bora the Spear], hand: [Blackwing - Vayu the Emblem of Honor]}, B: {graveyard: [Doomcaliber Knight]}}
---
id: edison-public-doomcaliber-knight-4
title: Doomcaliber Knight destroys Blizzard at link 2, and Black Whirlwind finds nothing
question: Black Whirlwind is link 1, Blizzard is link 2 and Doomcaliber Knight negates Blizzard. Does Whirlwind still search?
asks: {to-hand: Blackwing - Vayu the Emblem of Honor}
ruleset: edison
source: https://edisonrul.ing/cards/d/doomcaliber-knight.html
A: {hand: [Blackwing - Blizzard the Far North], spells: [{card: Black Whirlwind, position: face-up}], graveyard: [Blackwing - Bora the Spear], deck: [Blackwing - Vayu the Emblem of Honor, 10]}
B: {monsters: [Doomcaliber Knight]}
play:
- {summon: Blackwing - Blizzard the Far North}
- {activate: Black Whirlwind}
- {activate: Blackwing - Blizzard the Far North, target: Blackwing - Bora the Spear}
expect: {answer: no, A: {monsters: []}}
---
id: edison-public-doomcaliber-knight-6
title: Doomcaliber Knight negates the Giant Rat that it destroys in battle
question: Doomcaliber Knight destroys Giant Rat in battle and the Rat activates. Must the Knight tribute itself?
asks: {tributed: Doomcaliber Knight}
ruleset: edison
source: https://edisonrul.ing/cards/d/doomcaliber-knight.html
phase: battle
A: {monsters: [Doomcaliber Knight]}
B: {monsters: [Giant Rat], deck: [Celtic Guardian, 10]}
play:
- {attack: Doomcaliber Knight, target: Giant Rat}
- {activate: Giant Rat}
expect: {answer: yes, B: {monsters: []}}
---
id: edison-public-doomcaliber-knight-7
title: Doomcaliber Knight must negate Dandylion discarded for the hand limit
question: Dandylion is discarded for the hand limit. Does Doomcaliber Knight activate?
asks: {activates: Doomcaliber Knight}
ruleset: edison
source: https://edisonrul.ing/cards/d/doomcaliber-knight.html
A: {hand: [Dandylion, Celtic Guardian, Celtic Guardian, Mystical Elf, Mystical Elf, Gene-Warped Warwolf, Gene-Warped Warwolf]}
B: {monsters: [Doomcaliber Knight]}
play:
- {phase: draw, discard: Dandylion}
expect: {answer: yes, A: {monsters: []}}
---
id: edison-public-dupe-frog-1
title: Dupe Frog tributed for Caius misses the timing
question: I tribute Dupe Frog for Caius. Can Dupe Frog search?
asks: {activates: Dupe Frog}
ruleset: edison
source: https://edisonrul.ing/cards/d/dupe-frog.html
A: {monsters: [Dupe Frog], hand: [Caius the Shadow Monarch], deck: [Swap Frog, 10]}
B: {monsters: [Celtic Guardian]}
play:
- {summon: Caius the Shadow Monarch, tribute: Dupe Frog}
- {activate: Caius the Shadow Monarch, target: Celtic Guardian}
- {activate: Dupe Frog}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-dupe-frog-2
title: Dupe Frog used as synchro material misses the timing
question: Dupe Frog is synchro material for Brionac. Can it search?
asks: {activates: Dupe Frog}
ruleset: edison
source: https://edisonrul.ing/cards/d/dupe-frog.html
A: {monsters: [Dupe Frog, Flamvell Magician], extra: ['Brionac, Dragon of the Ice Barrier'], deck: [Swap Frog, 10]}
B: {}
play:
- {special_summon: 'Brionac, Dragon of the Ice Barrier', cost: [Dupe Frog, Flamvell Magician]}
- {activate: Dupe Frog}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-dupe-frog-3
title: Dupe Frog destroyed by Torrential Tribute at link 1 searches
question: Torrential Tribute destroys Dupe Frog as chain link 1. Can Dupe Frog search?
asks: {activates: Dupe Frog}
ruleset: edison
source: https://edisonrul.ing/cards/d/dupe-frog.html
A: {monsters: [Dupe Frog], hand: [Celtic Guardian], deck: [Swap Frog, 10]}
B: {spells: [Torrential Tribute]}
play:
- {summon: Celtic Guardian}
- {activate: Torrential Tribute}
- {activate: Dupe Frog}
expect: {answer: yes, A: {hand: [Swap Frog]}}
---
id: edison-public-dupe-frog-4
title: Dupe Frog takes a Frog from the graveyard under Necrovalley
question: Dupe Frog is destroyed under Necrovalley. Can it add Swap Frog from the graveyard?
asks: {to-hand: Swap Frog}
ruleset: edison
source: https://edisonrul.ing/cards/d/dupe-frog.html
A: {hand: [Fissure], spells: [{card: Necrovalley, position: face-up}]}
B: {monsters: [Dupe Frog], graveyard: [Swap Frog]}
play:
- {activate: Fissure}
- {activate: Dupe Frog, choose: Swap Frog}
expect: {answer: yes}
---
id: edison-public-dupe-frog-5
title: Skill Drain lets monsters attack past Dupe Frog
question: Under Skill Drain, can I attack another monster while Dupe Frog is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/dupe-frog.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [{card: Skill Drain, position: face-up}]}
B: {monsters: [Dupe Frog, Celtic Guardian]}
play:
- {attack: Gene-Warped Warwolf, target: Celtic Guardian}
expect: {answer: yes, B: {graveyard: [Celtic Guardian]}}
---
id: edison-public-dust-tornado-1
title: Dust Tornado does not negate the Mirror Force that it destroys
question: I chain Dust Tornado to Mirror Force and destroy it. Is my attacker still destroyed?
asks: {destroyed: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/d/dust-tornado.html
phase: battle
A: {monsters: [Celtic Guardian], spells: [Dust Tornado]}
B: {spells: [Mirror Force]}
play:
- {attack: Celtic Guardian}
- {activate: Mirror Force}
- {activate: Dust Tornado, target: Mirror Force}
expect: {answer: yes}
---
id: edison-public-e-emergency-call-1
title: E - Emergency Call cannot find a Destiny HERO
question: Can E - Emergency Call search for Destiny HERO - Malicious?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/e/e-emergency-call.html
A: {hand: [E - Emergency Call], deck: [Destiny HERO - Malicious, 10]}
B: {}
play:
- {activate: E - Emergency Call, choose: Destiny HERO - Malicious}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-ehren-lightsworn-monk-1
title: Ryko shuffled away by Ehren still uses its flip effect
question: Ehren attacks a set Ryko and shuffles it into the deck. Can Ryko still destroy Ehren?
asks: {destroyed: 'Ehren, Lightsworn Monk'}
ruleset: edison
source: https://edisonrul.ing/cards/e/ehren-lightsworn-monk.html
phase: battle
A: {monsters: ['Ehren, Lightsworn Monk']}
B: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}
play:
- {attack: 'Ehren, Lightsworn Monk', target: 'Ryko, Lightsworn Hunter'}
- {activate: 'Ryko, Lightsworn Hunter', target: 'Ehren, Lightsworn Monk', choose: [Unknown card, Unknown card, Unknown card]}
expect: {answer: yes}
---
id: edison-public-ehren-lightsworn-monk-3
title: Ehren takes no damage from a stronger defender that she shuffles away
question: Ehren attacks a set Mystical Elf with 2000 DEF. Do I take battle damage?
asks: {damaged: A}
ruleset: edison
source: https://edisonrul.ing/cards/e/ehren-lightsworn-monk.html
phase: battle
A: {monsters: ['Ehren, Lightsworn Monk']}
B: {monsters: [{card: Mystical Elf, position: set}]}
play:
- {attack: 'Ehren, Lightsworn Monk', target: Mystical Elf}
expect: {answer: no, B: {monsters: [], deck: 21}}
---
id: edison-public-ehren-lightsworn-monk-4
title: Ehren's mill activates once under Skill Drain and sends nothing
question: Does Ehren mill in the end phase under Skill Drain?
asks: {mills: A}
ruleset: edison
source: https://edisonrul.ing/cards/e/ehren-lightsworn-monk.html
A: {monsters: ['Ehren, Lightsworn Monk']}
B: {spells: [{card: Skill Drain, position: face-up}]}
play:
- {phase: draw}
expect: {answer: no, chains: [['Ehren, Lightsworn Monk']]}
---
id: edison-public-ehren-lightsworn-monk-5
title: Ehren's mill activates again after Light and Darkness Dragon negates it
question: Light and Darkness Dragon negates Ehren's end phase mill. Does Ehren activate again in that end phase?
asks: {activates: 'Ehren, Lightsworn Monk', times: 2}
ruleset: edison
source: https://edisonrul.ing/cards/e/ehren-lightsworn-monk.html
A: {monsters: ['Ehren, Lightsworn Monk']}
B: {monsters: [Light and Darkness Dragon]}
play:
- {phase: draw}
expect: {answer: yes}
---
id: edison-public-ehren-lightsworn-monk-6
title: Ehren mills what is left of a short deck
question: Ehren's end phase effect resolves with two cards in my deck. Are they milled?
asks: {mills: A}
ruleset: edison
source: https://edisonrul.ing/cards/e/ehren-lightsworn-monk.html
A: {monsters: ['Ehren, Lightsworn Monk'], deck: [Celtic Guardian, Mystical Elf]}
B: {}
play:
- {phase: draw}
expect: {answer: yes, winner: null, A: {deck: 0}}
