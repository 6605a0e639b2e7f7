# Disputes at the table in Edison (TCG, April 2010), by card.
# The cases are model-labelled from the cited public rulings: no human judge has checked them.
id: edison-public-banisher-of-the-light-1
title: Banisher of the Light and the monsters destroyed with it by Torrential Tribute go to the graveyard
question: Torrential Tribute destroys Banisher of the Light and Sangan together. Is Sangan banished?
asks: {banished: Sangan}
ruleset: edison
source: https://edisonrul.ing/cards/b/banisher-of-the-light.html
A: {hand: [Sangan]}
B: {monsters: [Banisher of the Light], spells: [Torrential Tribute]}
play:
  - {summon: Sangan}
  - {activate: Torrential Tribute}
expect: {answer: no, A: {graveyard: [Sangan]}}
---
id: edison-public-banisher-of-the-radiance-1
title: Future Fusion can be activated under Banisher of the Radiance
question: Can I activate Future Fusion while Banisher of the Radiance is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/banisher-of-the-radiance.html
A: {hand: [Future Fusion], deck: [Elemental HERO Stratos, Yomi Ship, 10], extra: [Elemental HERO Absolute Zero]}
B: {monsters: [Banisher of the Radiance]}
play:
  - {activate: Future Fusion, choose: [Elemental HERO Absolute Zero, Elemental HERO Stratos, Yomi Ship]}
expect: {answer: yes, A: {banished: [Elemental HERO Stratos, Yomi Ship]}}
---
id: edison-public-banisher-of-the-radiance-2
title: A plain discard can be paid under Banisher of the Radiance
question: Can I discard for Raigeki Break while Banisher of the Radiance is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/banisher-of-the-radiance.html
A: {spells: [Raigeki Break], hand: [Mystical Elf]}
B: {monsters: [Banisher of the Radiance]}
play:
  - {activate: Raigeki Break, cost: Mystical Elf, target: Banisher of the Radiance}
expect: {answer: yes, A: {banished: [Mystical Elf]}, B: {graveyard: [Banisher of the Radiance]}}
---
id: edison-public-banisher-of-the-radiance-3
title: D.D. Crow cannot be discarded under Banisher of the Radiance
question: Can I use D.D. Crow while Banisher of the Radiance is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/banisher-of-the-radiance.html
A: {hand: [D.D. Crow]}
B: {monsters: [Banisher of the Radiance], graveyard: [Sangan]}
play:
  - {activate: D.D. Crow, target: Sangan}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-banisher-of-the-radiance-4
title: Sangan tributed under Banisher of the Radiance is banished and searches nothing
question: I tribute Sangan for a summon while Banisher of the Radiance is face-up. Does Sangan activate?
asks: {activates: Sangan}
ruleset: edison
source: https://edisonrul.ing/cards/b/banisher-of-the-radiance.html
A: {monsters: [Sangan], hand: [Summoned Skull], deck: [Celtic Guardian, 10]}
B: {monsters: [Banisher of the Radiance]}
play:
  - {summon: Summoned Skull, tribute: Sangan}
expect: {answer: no, A: {banished: [Sangan]}}
---
id: edison-public-battle-fader-1
title: Royal Oppression negates Battle Fader and the attack goes through
question: Can Royal Oppression negate and destroy Battle Fader?
asks: {negated: Battle Fader}
ruleset: edison
source: https://edisonrul.ing/cards/b/battle-fader.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [{card: Royal Oppression, position: face-up}]}
B: {hand: [Battle Fader]}
play:
  - {attack: Gene-Warped Warwolf}
  - {activate: Battle Fader}
  - {activate: Royal Oppression}
expect: {answer: yes, B: {life: 6000, graveyard: [Battle Fader]}}
---
id: edison-public-battle-fader-2
title: Caius deals no damage for a Battle Fader that summoned itself
question: Caius banishes a Battle Fader that was summoned by its own effect. Does the opponent take 1000 damage?
asks: {damaged: B}
ruleset: edison
source: https://edisonrul.ing/cards/b/battle-fader.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], hand: [Caius the Shadow Monarch]}
B: {hand: [Battle Fader]}
play:
  - {attack: Gene-Warped Warwolf}
  - {activate: Battle Fader}
  - {phase: main2}
  - {summon: Caius the Shadow Monarch, tribute: Gene-Warped Warwolf}
  - {activate: Caius the Shadow Monarch, target: Battle Fader}
expect: {answer: no, B: {banished: [Battle Fader]}}
---
id: edison-public-battle-fader-3
title: Battle Fader turned face-down by Book of Moon later goes to the graveyard
question: Battle Fader summoned itself and Book of Moon turned it face-down. Is it banished when Raigeki Break destroys it?
asks: {banished: Battle Fader}
ruleset: edison
source: https://edisonrul.ing/cards/b/battle-fader.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], hand: [Book of Moon, Mystical Elf], spells: [Raigeki Break]}
B: {hand: [Battle Fader]}
play:
  - {attack: Gene-Warped Warwolf}
  - {activate: Battle Fader}
  - {phase: main2}
  - {activate: Book of Moon, target: Battle Fader}
  - resolve
  - {activate: Raigeki Break, cost: Mystical Elf, target: Battle Fader}
expect: {answer: no, B: {graveyard: [Battle Fader]}}
---
id: edison-public-battle-fader-4
title: A Gladiator Beast still tags out after Battle Fader ends the battle phase
question: Gladiator Beast Laquari has battled, and Battle Fader stops my next attack. Can Laquari still tag out?
asks: {summoned: Gladiator Beast Hoplomus}
ruleset: edison
source: https://edisonrul.ing/cards/b/battle-fader.html
phase: battle
A: {monsters: [Gladiator Beast Laquari, Gene-Warped Warwolf], deck: [Gladiator Beast Hoplomus, 10]}
B: {monsters: [Celtic Guardian], hand: [Battle Fader]}
play:
  - {attack: Gladiator Beast Laquari, target: Celtic Guardian}
  - {attack: Gene-Warped Warwolf}
  - {activate: Battle Fader}
  - {activate: Gladiator Beast Laquari, at: end-step, choose: Gladiator Beast Hoplomus}
expect: {answer: yes}
---
id: edison-public-battle-fader-5
title: Battle Fader negated by Light and Darkness Dragon stays in the hand
question: Light and Darkness Dragon attacks directly and negates Battle Fader. Where is Battle Fader afterwards?
asks: {where: Battle Fader}
ruleset: edison
source: https://edisonrul.ing/cards/b/battle-fader.html
phase: battle
A: {monsters: [Light and Darkness Dragon]}
B: {hand: [Battle Fader]}
play:
  - {attack: Light and Darkness Dragon}
  - {activate: Battle Fader}
expect: {value: hand, B: {life: 5700}}
---
id: edison-public-battle-fader-6
title: Compulsory Evacuation Device banishes a Battle Fader that summoned itself
question: Compulsory Evacuation Device targets a Battle Fader that was summoned by its own effect. Does it return to the hand?
asks: {to-hand: Battle Fader}
ruleset: edison
source: https://edisonrul.ing/cards/b/battle-fader.html
phase: battle
A: {monsters: [Gene-Warped Warwolf]}
B: {hand: [Battle Fader], spells: [Compulsory Evacuation Device]}
play:
  - {attack: Gene-Warped Warwolf}
  - {activate: Battle Fader}
  - {phase: main2}
  - {activate: Compulsory Evacuation Device, target: Battle Fader}
expect: {answer: no, B: {banished: [Battle Fader]}}
---
id: edison-public-bes-crystal-core-1
title: Crystal Core's last counter goes at the end of the damage step, and it survives
question: B.E.S. Crystal Core with one counter loses a battle to Summoned Skull. Is it destroyed?
asks: {destroyed: B.E.S. Crystal Core}
ruleset: edison
source: https://edisonrul.ing/cards/b/bes-crystal-core.html
phase: battle
A: {monsters: [Summoned Skull]}
B: {monsters: [{card: B.E.S. Crystal Core, counters: 1}]}
play:
  - {attack: Summoned Skull, target: B.E.S. Crystal Core}
expect: {answer: no, B: {life: 7600, monsters: [{card: B.E.S. Crystal Core, counters: 0}]}}
---
id: edison-public-black-brutdrago-1
title: Black Brutdrago cannot pay its cost under Dimensional Fissure
question: Can Black Brutdrago send a gemini monster from the hand to destroy Dimensional Fissure?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/black-brutdrago.html
A: {monsters: [Black Brutdrago], hand: [Gigaplant]}
B: {spells: [{card: Dimensional Fissure, position: face-up}]}
play:
  - {activate: Black Brutdrago, effect: destroy, cost: Gigaplant, target: Dimensional Fissure}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-black-brutdrago-2
title: Black Brutdrago revives a gemini in the damage step
question: Black Brutdrago is destroyed by battle. Can it summon Gigaplant from the graveyard in the damage step?
asks: {summoned: Gigaplant}
ruleset: edison
source: https://edisonrul.ing/cards/b/black-brutdrago.html
phase: battle
A: {monsters: [Summoned Skull], spells: [{card: Axe of Despair, position: face-up, attached_to: Summoned Skull}]}
B: {monsters: [Black Brutdrago], graveyard: [Gigaplant]}
play:
  - {attack: Summoned Skull, target: Black Brutdrago}
  - {activate: Black Brutdrago, effect: revive, target: Gigaplant, at: damage-step-end}
expect: {answer: yes}
---
id: edison-public-black-illusion-ritual-1
title: Black Illusion Ritual cannot summon Relinquished from the deck
question: Can I activate Black Illusion Ritual when my only Relinquished is in the deck?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/black-illusion-ritual.html
note: 'The cited page has no ruling on the point: this follows from the printed card and the general rules.'
A: {hand: [Black Illusion Ritual, Kuriboh], deck: [Relinquished, 10]}
B: {}
play:
  - {activate: Black Illusion Ritual, choose: [Relinquished, Kuriboh]}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-black-rose-dragon-1
title: Black Rose Dragon destroys itself with the rest of the field
question: Is Black Rose Dragon destroyed by its own effect when it clears the field?
asks: {destroyed: Black Rose Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/b/black-rose-dragon.html
A: {monsters: [Blackwing - Gale the Whirlwind, Celtic Guardian], extra: [Black Rose Dragon]}
B: {monsters: [Summoned Skull], spells: [Jar of Greed]}
play:
  - {special_summon: Black Rose Dragon, cost: [Blackwing - Gale the Whirlwind, Celtic Guardian]}
  - {activate: Black Rose Dragon, effect: destroy}
expect: {answer: yes, B: {monsters: [], spells: []}}
---
id: edison-public-black-rose-dragon-2
title: Black Rose Dragon's effect sets off the flip effect of a set target
question: Black Rose Dragon turns a set Ryko to attack position. Does Ryko's flip effect activate?
asks: {activates: 'Ryko, Lightsworn Hunter'}
ruleset: edison
source: https://edisonrul.ing/cards/b/black-rose-dragon.html
A: {monsters: [Black Rose Dragon], graveyard: [Dandylion]}
B: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}
play:
  - {activate: Black Rose Dragon, effect: wither, cost: Dandylion, target: 'Ryko, Lightsworn Hunter'}
  - {activate: 'Ryko, Lightsworn Hunter', target: Black Rose Dragon}
expect: {answer: yes, chains: [[Black Rose Dragon], ['Ryko, Lightsworn Hunter']]}
---
id: edison-public-black-rose-dragon-3
title: A monster that Black Rose Dragon took to 0 ATK can still gain ATK
question: Black Rose Dragon makes Celtic Guardian's ATK 0, and then Rush Recklessly is used on it. What is its ATK?
asks: {atk: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/b/black-rose-dragon.html
A: {monsters: [Black Rose Dragon], graveyard: [Dandylion]}
B: {monsters: [{card: Celtic Guardian, position: defense}], spells: [Rush Recklessly]}
play:
  - {activate: Black Rose Dragon, effect: wither, cost: Dandylion, target: Celtic Guardian}
  - resolve
  - {activate: Rush Recklessly, target: Celtic Guardian}
expect: {value: 700}
---
id: edison-public-black-rose-dragon-4
title: Black Rose Dragon still clears the field after Bottomless Trap Hole
question: Bottomless Trap Hole is chained to Black Rose Dragon's effect. Is the field still destroyed?
asks: {destroyed: Summoned Skull}
ruleset: edison
source: https://edisonrul.ing/cards/b/black-rose-dragon.html
note: This follows from the card's text on the cited page, which has no ruling on the point.
A: {monsters: [Blackwing - Gale the Whirlwind, Celtic Guardian], extra: [Black Rose Dragon]}
B: {monsters: [Summoned Skull], spells: [Bottomless Trap Hole]}
play:
  - {special_summon: Black Rose Dragon, cost: [Blackwing - Gale the Whirlwind, Celtic Guardian]}
  - {activate: Black Rose Dragon, effect: destroy}
  - {activate: Bottomless Trap Hole}
expect: {answer: yes, A: {banished: [Black Rose Dragon]}}
---
id: edison-public-black-whirlwind-1
title: Black Whirlwind finds nothing after Book of Moon
question: Book of Moon is chained to Black Whirlwind and turns the summoned Shura face-down. Do I still search?
asks: {to-hand: Blackwing - Gale the Whirlwind}
ruleset: edison
source: https://edisonrul.ing/cards/b/black-whirlwind.html
A: {hand: [Blackwing - Shura the Blue Flame], spells: [{card: Black Whirlwind, position: face-up}], deck: [Blackwing - Gale the Whirlwind, 10]}
B: {spells: [Book of Moon]}
play:
  - {summon: Blackwing - Shura the Blue Flame}
  - {activate: Black Whirlwind}
  - {activate: Book of Moon, target: Blackwing - Shura the Blue Flame}
expect: {answer: no}
---
id: edison-public-black-whirlwind-2
title: Black Whirlwind finds nothing after Bottomless Trap Hole
question: Bottomless Trap Hole is chained to Black Whirlwind and takes the summoned Shura. Do I still search?
asks: {to-hand: Blackwing - Gale the Whirlwind}
ruleset: edison
source: https://edisonrul.ing/cards/b/black-whirlwind.html
A: {hand: [Blackwing - Shura the Blue Flame], spells: [{card: Black Whirlwind, position: face-up}], deck: [Blackwing - Gale the Whirlwind, 10]}
B: {spells: [Bottomless Trap Hole]}
play:
  - {summon: Blackwing - Shura the Blue Flame}
  - {activate: Black Whirlwind}
  - {activate: Bottomless Trap Hole}
expect: {answer: no, A: {banished: [Blackwing - Shura the Blue Flame]}}
---
id: edison-public-black-whirlwind-3
title: Black Whirlwind destroyed in the chain finds nothing
question: Mystical Space Typhoon is chained to Black Whirlwind's effect and destroys it. Do I still search?
asks: {to-hand: Blackwing - Gale the Whirlwind}
ruleset: edison
source: https://edisonrul.ing/cards/b/black-whirlwind.html
A: {hand: [Blackwing - Shura the Blue Flame], spells: [{card: Black Whirlwind, position: face-up}], deck: [Blackwing - Gale the Whirlwind, 10]}
B: {spells: [Mystical Space Typhoon]}
play:
  - {summon: Blackwing - Shura the Blue Flame}
  - {activate: Black Whirlwind}
  - {activate: Mystical Space Typhoon, target: Black Whirlwind}
expect: {answer: no}
---
id: edison-public-black-whirlwind-4
title: Two Black Whirlwinds both search for one summon
question: I control two Black Whirlwinds and normal summon Shura. How many cards do I add to my hand?
asks: {count: hand, of: A}
ruleset: edison
source: https://edisonrul.ing/cards/b/black-whirlwind.html
A: {hand: [Blackwing - Shura the Blue Flame], spells: [{card: Black Whirlwind, position: face-up, id: first}, {card: Black Whirlwind, position: face-up, id: second}], deck: [Blackwing - Gale the Whirlwind, Blackwing - Kalut the Moon Shadow, 10]}
B: {}
play:
  - {summon: Blackwing - Shura the Blue Flame}
  - {activate: first, choose: Blackwing - Gale the Whirlwind}
  - {activate: second, choose: Blackwing - Kalut the Moon Shadow}
expect: {value: 2}
---
id: edison-public-black-whirlwind-5
title: Black Whirlwind still searches when the summoned Blackwing changes sides
question: Enemy Controller is chained to Black Whirlwind and takes the summoned Shura. Do I still search?
asks: {to-hand: Blackwing - Gale the Whirlwind}
ruleset: edison
source: https://edisonrul.ing/cards/b/black-whirlwind.html
A: {hand: [Blackwing - Shura the Blue Flame], spells: [{card: Black Whirlwind, position: face-up}], deck: [Blackwing - Gale the Whirlwind, 10]}
B: {spells: [Enemy Controller], monsters: [Mystical Elf]}
play:
  - {summon: Blackwing - Shura the Blue Flame}
  - {activate: Black Whirlwind, choose: Blackwing - Gale the Whirlwind}
  - {activate: Enemy Controller, effect: 2, cost: Mystical Elf, target: Blackwing - Shura the Blue Flame}
expect: {answer: yes}
---
id: edison-public-black-whirlwind-6
title: Black Whirlwind ignores a special summoned Blackwing
question: I special summon Bora by its own effect. Can Black Whirlwind search?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/b/black-whirlwind.html
note: This follows from the card's text on the cited page, which has no ruling on the point.
A: {monsters: [Blackwing - Shura the Blue Flame], hand: [Blackwing - Bora the Spear], spells: [{card: Black Whirlwind, position: face-up}], deck: [Blackwing - Gale the Whirlwind, 10]}
B: {}
play:
  - {special_summon: Blackwing - Bora the Spear}
  - {activate: Black Whirlwind, choose: Blackwing - Gale the Whirlwind}
expect: {answer: no, verdict: illegal, stopped_at: 2}
