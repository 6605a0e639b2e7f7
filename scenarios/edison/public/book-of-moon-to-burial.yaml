# Disputes at the table in Edison (TCG, April 2010), by card.
# The cases are model-labelled from the cited public rulings: no human judge has checked them.
id: edison-public-book-of-moon-1
title: Book of Moon saves a monster from Karma Cut
question: Book of Moon is chained to Karma Cut and turns its target face-down. Is the monster banished?
asks: {banished: Summoned Skull}
ruleset: edison
source: https://edisonrul.ing/cards/b/book-of-moon.html
A: {spells: [Karma Cut], hand: [Mystical Elf]}
B: {monsters: [Summoned Skull], spells: [Book of Moon]}
play:
  - {activate: Karma Cut, cost: Mystical Elf, target: Summoned Skull}
  - {activate: Book of Moon, target: Summoned Skull}
expect: {answer: no}
---
id: edison-public-book-of-moon-2
title: A monster summoned this turn and hit by Book of Moon cannot be flip summoned
question: I summon Gene-Warped Warwolf and Book of Moon turns it face-down. Can I flip summon it this turn?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/book-of-moon.html
A: {hand: [Gene-Warped Warwolf]}
B: {spells: [Book of Moon]}
play:
  - {summon: Gene-Warped Warwolf}
  - {activate: Book of Moon, target: Gene-Warped Warwolf}
  - resolve
  - {flip_summon: Gene-Warped Warwolf}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-public-book-of-moon-3
title: A monster that attacked and was hit by Book of Moon cannot be flip summoned
question: Book of Moon turns my attacking monster face-down. Can I flip summon it in main phase 2?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/book-of-moon.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {spells: [Book of Moon]}
play:
  - {attack: Gene-Warped Warwolf}
  - {activate: Book of Moon, target: Gene-Warped Warwolf}
  - {phase: main2}
  - {flip_summon: Gene-Warped Warwolf}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-public-book-of-moon-4
title: Book of Moon lets Gale use its effect a second time
question: Gale halves Summoned Skull, is turned face-down by Book of Moon and is flip summoned. Can it use its effect again this turn?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/book-of-moon.html
A: {monsters: [Blackwing - Gale the Whirlwind], hand: [Book of Moon]}
B: {monsters: [Summoned Skull]}
play:
  - {activate: Blackwing - Gale the Whirlwind, target: Summoned Skull}
  - resolve
  - {activate: Book of Moon, target: Blackwing - Gale the Whirlwind}
  - resolve
  - {flip_summon: Blackwing - Gale the Whirlwind}
  - {activate: Blackwing - Gale the Whirlwind, target: Summoned Skull}
expect: {answer: yes, B: {monsters: [{card: Summoned Skull, atk: 625}]}}
---
id: edison-public-book-of-moon-5
title: Book of Moon ends Shrink
question: Summoned Skull is halved by Shrink, turned face-down by Book of Moon and flip summoned. What is its ATK?
asks: {atk: Summoned Skull}
ruleset: edison
source: https://edisonrul.ing/cards/b/book-of-moon.html
A: {monsters: [Summoned Skull], hand: [Book of Moon]}
B: {spells: [Shrink]}
play:
  - {activate: Shrink, target: Summoned Skull}
  - resolve
  - {activate: Book of Moon, target: Summoned Skull}
  - resolve
  - {flip_summon: Summoned Skull}
expect: {value: 2500}
---
id: edison-public-book-of-moon-6
title: Book of Moon gives back the effect of a monster that Debris Dragon revived
question: Debris Dragon revives Ryko, and Book of Moon turns Ryko face-down. Does Ryko's flip effect work when it is attacked next turn?
asks: {destroyed: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/b/book-of-moon.html
A: {hand: [Debris Dragon, Book of Moon], graveyard: ['Ryko, Lightsworn Hunter']}
B: {monsters: [Gene-Warped Warwolf]}
play:
  - {summon: Debris Dragon}
  - {activate: Debris Dragon, target: 'Ryko, Lightsworn Hunter'}
  - resolve
  - {activate: Book of Moon, target: 'Ryko, Lightsworn Hunter'}
  - {phase: draw}
  - {phase: battle}
  - {attack: Gene-Warped Warwolf, target: 'Ryko, Lightsworn Hunter'}
  - {activate: 'Ryko, Lightsworn Hunter', target: Gene-Warped Warwolf}
expect: {answer: yes}
---
id: edison-public-bottomless-trap-hole-1
title: Bottomless Trap Hole misses a monster summoned at chain link 2
question: Call of the Haunted is chained to Jar of Greed and summons Summoned Skull. Can Bottomless Trap Hole be activated after the chain?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/bottomless-trap-hole.html
A: {spells: [Jar of Greed, Call of the Haunted], graveyard: [Summoned Skull]}
B: {spells: [Bottomless Trap Hole]}
play:
  - {activate: Jar of Greed}
  - {activate: Call of the Haunted, target: Summoned Skull}
  - resolve
  - {activate: Bottomless Trap Hole}
expect: {answer: no, verdict: illegal, stopped_at: 4}
---
id: edison-public-bottomless-trap-hole-2
title: Bottomless Trap Hole takes every big monster that Return from the Different Dimension summons
question: Return from the Different Dimension summons Summoned Skull, Gene-Warped Warwolf and Mystical Elf. How many does Bottomless Trap Hole destroy?
asks: {how-many: {destroyed: any}}
ruleset: edison
source: https://edisonrul.ing/cards/b/bottomless-trap-hole.html
A: {spells: [Return from the Different Dimension], banished: [Summoned Skull, Gene-Warped Warwolf, Mystical Elf]}
B: {spells: [Bottomless Trap Hole]}
play:
  - {activate: Return from the Different Dimension, choose: [Summoned Skull, Gene-Warped Warwolf, Mystical Elf]}
  - resolve
  - {activate: Bottomless Trap Hole}
expect: {value: 2, A: {monsters: [Mystical Elf]}}
---
id: edison-public-bottomless-trap-hole-3
title: Bottomless Trap Hole takes only the monster summoned at chain link 1
question: Call of the Haunted is chained to D.D.R. and each summons a monster. Does Bottomless Trap Hole also take the one from Call of the Haunted?
asks: {destroyed: Gene-Warped Warwolf}
ruleset: edison
source: https://edisonrul.ing/cards/b/bottomless-trap-hole.html
A: {hand: [D.D.R. - Different Dimension Reincarnation, Mystical Elf], spells: [Call of the Haunted], graveyard: [Gene-Warped Warwolf], banished: [Summoned Skull]}
B: {spells: [Bottomless Trap Hole]}
play:
  - {activate: D.D.R. - Different Dimension Reincarnation, cost: Mystical Elf, target: Summoned Skull}
  - {activate: Call of the Haunted, target: Gene-Warped Warwolf}
  - resolve
  - {activate: Bottomless Trap Hole}
expect: {answer: no, A: {monsters: [Gene-Warped Warwolf], banished: [Summoned Skull]}}
---
id: edison-public-bottomless-trap-hole-4
title: Bottomless Trap Hole answers a flip summon
question: Can Bottomless Trap Hole be used when Gene-Warped Warwolf is flip summoned?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/bottomless-trap-hole.html
A: {monsters: [{card: Gene-Warped Warwolf, position: set}]}
B: {spells: [Bottomless Trap Hole]}
play:
  - {flip_summon: Gene-Warped Warwolf}
  - {activate: Bottomless Trap Hole}
expect: {answer: yes, A: {banished: [Gene-Warped Warwolf]}}
---
id: edison-public-bottomless-trap-hole-5
title: Bottomless Trap Hole takes a monster with exactly 1500 ATK
question: Can Bottomless Trap Hole be used on D.D. Warrior Lady, who has exactly 1500 ATK?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/bottomless-trap-hole.html
A: {hand: [D.D. Warrior Lady]}
B: {spells: [Bottomless Trap Hole]}
play:
  - {summon: D.D. Warrior Lady}
  - {activate: Bottomless Trap Hole}
expect: {answer: yes, A: {banished: [D.D. Warrior Lady]}}
---
id: edison-public-bottomless-trap-hole-6
title: Machina Fortress taken by Bottomless Trap Hole never reaches the graveyard
question: Bottomless Trap Hole destroys Machina Fortress. Does it go to the graveyard before it is banished?
asks: {to-graveyard: Machina Fortress}
ruleset: edison
source: https://edisonrul.ing/cards/b/bottomless-trap-hole.html
A: {hand: [Machina Fortress, Machina Force]}
B: {spells: [Bottomless Trap Hole]}
play:
  - {special_summon: Machina Fortress, cost: Machina Force}
  - {activate: Bottomless Trap Hole}
expect: {answer: no, A: {banished: [Machina Fortress]}}
---
id: edison-public-brain-control-1
title: Brain Control cannot be activated with five monsters
question: Can I activate Brain Control while all five of my monster zones are full?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/brain-control.html
A: {hand: [Brain Control], monsters: [Celtic Guardian, Celtic Guardian, Mystical Elf, Mystical Elf, Gene-Warped Warwolf]}
B: {monsters: [Summoned Skull]}
play:
  - {activate: Brain Control, target: Summoned Skull}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-brain-control-2
title: Brain Control's 800 life stays paid when Solemn Judgment negates it
question: Solemn Judgment negates Brain Control. How much life do I have left, from 8000?
asks: {life: A}
ruleset: edison
source: https://edisonrul.ing/cards/b/brain-control.html
A: {hand: [Brain Control]}
B: {monsters: [Summoned Skull], spells: [Solemn Judgment]}
play:
  - {activate: Brain Control, target: Summoned Skull}
  - {activate: Solemn Judgment}
expect: {value: 7200}
---
id: edison-public-brain-control-3
title: Brain Control cannot target a set monster
question: Can Brain Control take a face-down monster?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/brain-control.html
A: {hand: [Brain Control]}
B: {monsters: [{card: Summoned Skull, position: set}]}
play:
  - {activate: Brain Control, target: Summoned Skull}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-breaker-the-magical-warrior-1
title: Breaker still destroys its target after it is destroyed in the chain
question: Breaker removes its counter to destroy a set card, and Raigeki Break is chained to destroy Breaker. Is the set card still destroyed?
asks: {destroyed: Mirror Force}
ruleset: edison
source: https://edisonrul.ing/cards/b/breaker-the-magical-warrior.html
A: {monsters: [{card: Breaker the Magical Warrior, counters: 1}]}
B: {spells: [Mirror Force, Raigeki Break], hand: [Mystical Elf]}
play:
  - {activate: Breaker the Magical Warrior, effect: destroy, target: Mirror Force}
  - {activate: Raigeki Break, cost: Mystical Elf, target: Breaker the Magical Warrior}
expect: {answer: yes, A: {graveyard: [Breaker the Magical Warrior]}}
---
id: edison-public-breaker-the-magical-warrior-2
title: Bottomless Trap Hole takes Breaker before it can destroy anything
question: Bottomless Trap Hole is chained to the effect that gives Breaker its counter. Can Breaker use priority to destroy a set card?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/breaker-the-magical-warrior.html
A: {hand: [Breaker the Magical Warrior]}
B: {spells: [Bottomless Trap Hole, Mirror Force]}
play:
  - {summon: Breaker the Magical Warrior}
  - {activate: Bottomless Trap Hole}
  - {activate: Breaker the Magical Warrior, effect: destroy, target: Mirror Force}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-breaker-the-magical-warrior-3
title: Breaker cannot be chained to a spell
question: The opponent activates Book of Moon on Breaker. Can I chain Breaker's effect to destroy a set card?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/breaker-the-magical-warrior.html
A: {monsters: [{card: Breaker the Magical Warrior, counters: 1}]}
B: {spells: [Book of Moon, Mirror Force]}
play:
  - {activate: Book of Moon, target: Breaker the Magical Warrior}
  - {activate: Breaker the Magical Warrior, effect: destroy, target: Mirror Force}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-breaker-the-magical-warrior-4
title: Breaker drops to 1600 ATK even when its target is chained
question: Breaker targets a set Jar of Greed, which is chained. What is Breaker's ATK afterwards?
asks: {atk: Breaker the Magical Warrior}
ruleset: edison
source: https://edisonrul.ing/cards/b/breaker-the-magical-warrior.html
A: {monsters: [{card: Breaker the Magical Warrior, counters: 1}]}
B: {spells: [Jar of Greed]}
play:
  - {activate: Breaker the Magical Warrior, effect: destroy, target: Jar of Greed}
  - {activate: Jar of Greed}
expect: {value: 1600}
---
id: edison-public-brionac-dragon-of-the-ice-barrier-1
title: Brionac cannot discard a monster under Dimensional Fissure
question: Can Brionac discard a monster for its effect while Dimensional Fissure is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/brionac-dragon-of-the-ice-barrier.html
A: {monsters: ['Brionac, Dragon of the Ice Barrier'], hand: [Mystical Elf]}
B: {spells: [{card: Dimensional Fissure, position: face-up}]}
play:
  - {activate: 'Brionac, Dragon of the Ice Barrier', cost: Mystical Elf, target: Dimensional Fissure}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-brionac-dragon-of-the-ice-barrier-2
title: Brionac uses its effect with priority before Bottomless Trap Hole
question: I synchro summon Brionac and use its effect at once, and Bottomless Trap Hole is chained. Is the target still returned?
asks: {to-hand: Summoned Skull}
ruleset: edison
source: https://edisonrul.ing/cards/b/brionac-dragon-of-the-ice-barrier.html
A: {monsters: [Blackwing - Gale the Whirlwind, Spirit Reaper], hand: [Mystical Elf], extra: ['Brionac, Dragon of the Ice Barrier']}
B: {monsters: [Summoned Skull], spells: [Bottomless Trap Hole]}
play:
  - {special_summon: 'Brionac, Dragon of the Ice Barrier', cost: [Blackwing - Gale the Whirlwind, Spirit Reaper]}
  - {activate: 'Brionac, Dragon of the Ice Barrier', cost: Mystical Elf, target: Summoned Skull}
  - {activate: Bottomless Trap Hole}
expect: {answer: yes, A: {banished: ['Brionac, Dragon of the Ice Barrier']}}
---
id: edison-public-brionac-dragon-of-the-ice-barrier-3
title: Machina Fortress makes Brionac's controller discard before it returns to the hand
question: Brionac targets the opponent's Machina Fortress. Do I lose another card from my hand?
asks: {discarded: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/b/brionac-dragon-of-the-ice-barrier.html
A: {monsters: ['Brionac, Dragon of the Ice Barrier'], hand: [Mystical Elf, Celtic Guardian]}
B: {monsters: [Machina Fortress]}
play:
  - {activate: 'Brionac, Dragon of the Ice Barrier', cost: Mystical Elf, target: Machina Fortress}
expect: {answer: yes, B: {hand: [Machina Fortress]}}
---
id: edison-public-brionac-dragon-of-the-ice-barrier-4
title: Brionac returns as many cards as were discarded
question: Can Brionac discard two cards to return a monster and a set card with one activation?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/brionac-dragon-of-the-ice-barrier.html
A: {monsters: ['Brionac, Dragon of the Ice Barrier'], hand: [Mystical Elf, Celtic Guardian]}
B: {monsters: [Summoned Skull], spells: [Mirror Force]}
play:
  - {activate: 'Brionac, Dragon of the Ice Barrier', cost: [Mystical Elf, Celtic Guardian], target: [Summoned Skull, Mirror Force]}
expect: {answer: yes, B: {hand: [Summoned Skull, Mirror Force]}}
---
id: edison-public-burial-from-a-different-dimension-1
title: Burial from a Different Dimension cannot return a spell or trap
question: Can Burial from a Different Dimension return a banished Mirror Force to the graveyard?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/burial-from-a-different-dimension.html
note: This follows from the card's text on the cited page, which has no ruling on the point.
A: {hand: [Burial from a Different Dimension], banished: [Mirror Force]}
B: {}
play:
  - {activate: Burial from a Different Dimension, target: Mirror Force}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-burial-from-a-different-dimension-2
title: Burial from a Different Dimension lets Necro Gardna be used again
question: Necro Gardna stopped one attack, and Burial from a Different Dimension returns it. Can it stop a second attack?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/burial-from-a-different-dimension.html
note: This follows from the card's text on the cited page, which has no ruling on the point.
phase: battle
A: {monsters: [Gene-Warped Warwolf, Celtic Guardian]}
B: {graveyard: [Necro Gardna], spells: [Burial from a Different Dimension]}
play:
  - {attack: Gene-Warped Warwolf}
  - {activate: Necro Gardna}
  - resolve
  - {activate: Burial from a Different Dimension, target: Necro Gardna}
  - {attack: Celtic Guardian}
  - {activate: Necro Gardna}
expect: {answer: yes, B: {life: 8000}}
