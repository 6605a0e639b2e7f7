# Yu-Gi-Oh!: dice and coins.
# The cases are model-labelled, from the cards' texts and the sources named.
id: die-snipe-hit
title: Snipe Hunter destroys on a 2 to 5
question: Is the target destroyed on a 5?
asks: {destroyed: Summoned Skull}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Mystical Elf], monsters: [Snipe Hunter]}
B: {monsters: [Summoned Skull]}
play:
  - {activate: Snipe Hunter, target: Summoned Skull, die: 5}
expect: {answer: yes}
---
id: die-snipe-miss
title: Snipe Hunter misses on a 6
question: Is the target destroyed on a 6?
asks: {destroyed: Summoned Skull}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Mystical Elf], monsters: [Snipe Hunter]}
B: {monsters: [Summoned Skull]}
play:
  - {activate: Snipe Hunter, target: Summoned Skull, die: 6}
expect: {answer: no, A: {hand: []}}
---
id: die-unstated
title: A roll that is not stated leaves the ruling incomplete
question: What does Snipe Hunter do?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Mystical Elf], monsters: [Snipe Hunter]}
B: {monsters: [Summoned Skull]}
play:
  - {activate: Snipe Hunter, target: Summoned Skull}
expect: {verdict: incomplete}
---
id: die-sum
title: Fire Darts adds up three dice
question: How much damage do a 1, a 4 and a 6 deal?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {spells: [Fire Darts]}
play:
  - {activate: Fire Darts, die: [1, 4, 6]}
expect: {B: {life: 6900}}
---
id: die-jar-six
title: A winning 6 for Dice Jar deals 6000
question: What happens on a 2 against a 6?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [{card: Dice Jar, position: set}]}
play:
  - {flip_summon: Dice Jar}
  - {activate: Dice Jar, die: [2, 6]}
expect: {A: {life: 2000}, B: {life: 8000}}
---
id: die-jar-lower
title: The lower roll for Dice Jar takes 500 for each pip of the higher
question: What happens on a 4 against a 3?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {monsters: [{card: Dice Jar, position: set}]}
play:
  - {flip_summon: Dice Jar}
  - {activate: Dice Jar, die: [4, 3]}
expect: {A: {life: 8000}, B: {life: 6000}}
---
id: die-each-side
title: Dangerous Machine Type-6 has a result for each side
question: Who discards on a 2?
asks: outcome
ruleset: [edison, modern]
source: The card's text
phase: standby
A: {hand: [Mystical Elf], spells: [{card: Dangerous Machine Type-6, position: face-up}]}
B: {hand: [Summoned Skull]}
play:
  - {activate: Dangerous Machine Type-6, die: 2}
expect: {A: {hand: [Mystical Elf]}, B: {hand: []}}
---
id: coin-two-of-three
title: Barrel Dragon destroys on two heads
question: Are two heads of three enough?
asks: {destroyed: Summoned Skull}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Barrel Dragon]}
B: {monsters: [Summoned Skull]}
play:
  - {activate: Barrel Dragon, toss: [heads, tails, heads]}
expect: {answer: yes}
---
id: coin-one-of-three
title: Barrel Dragon misses on one head
question: Is one head of three enough?
asks: {destroyed: Summoned Skull}
ruleset: [edison, modern]
source: The card's text
A: {monsters: [Barrel Dragon]}
B: {monsters: [Summoned Skull]}
play:
  - {activate: Barrel Dragon, toss: [heads, tails, tails]}
expect: {answer: no}
---
id: coin-tails
title: Cup of Ace lets the opponent draw on tails
question: Who draws on tails?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Cup of Ace]}
B: {deck: [Mystical Elf, Summoned Skull, 3]}
play:
  - {activate: Cup of Ace, toss: tails}
expect: {A: {hand: []}, B: {hand: [Mystical Elf, Summoned Skull]}}
---
id: coin-each-player
title: Each player tosses for The Paths of Destiny, the turn player first
question: What happens on heads and then tails?
asks: outcome
ruleset: [edison, modern]
source: The card's text
B: {spells: [The Paths of Destiny]}
play:
  - {activate: The Paths of Destiny, toss: [heads, tails]}
expect: {A: {life: 10000}, B: {life: 6000}}
---
id: coin-kept
title: The Light Ruler keeps the result of its toss
question: Does it negate Book of Moon after tails?
asks: {negated: Book of Moon}
ruleset: [edison, modern]
source: The card's text
A: {hand: [Arcana Force EX - The Light Ruler, Book of Moon], monsters: [Mystical Elf, Mystical Elf, Mystical Elf]}
play:
  - {special_summon: Arcana Force EX - The Light Ruler}
  - {activate: Arcana Force EX - The Light Ruler, effect: toss, toss: tails}
  - resolve
  - {activate: Book of Moon}
expect: {answer: yes, A: {monsters: [{card: Arcana Force EX - The Light Ruler, atk: 3000}]}}
---
id: coin-called-wrong
title: A wrong call for Jirai Gumo costs half the life
question: Does it still attack after a wrong call?
asks: outcome
ruleset: edison
source: The card's text
A: {monsters: [Jirai Gumo]}
play:
  - {phase: battle}
  - {attack: Jirai Gumo, toss: lost}
expect: {A: {life: 4000}, B: {life: 5800}}
---
id: life-set-to-nothing
title: Self-Destruct Button ends the duel in a draw
question: Who wins when both lives become 0?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {life: 1000, spells: [Self-Destruct Button]}
play:
  - {activate: Self-Destruct Button}
expect: {winner: draw}
---
id: die-on-resolution-negates
title: A die rolled as an effect resolves may negate it
question: Does Book of Moon work on a 3?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Book of Moon]}
B: {monsters: [Skull Archfiend of Lightning]}
play:
  - {activate: Book of Moon, target: Skull Archfiend of Lightning, die: 3}
expect: {B: {monsters: [{card: Skull Archfiend of Lightning, position: attack}]}, A: {graveyard: [Book of Moon]}, chains: [[Book of Moon]]}
---
id: die-on-resolution-misses
title: On another number the effect goes through
question: Does Book of Moon work on a 2?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {hand: [Book of Moon]}
B: {monsters: [Darkbishop Archfiend]}
play:
  - {activate: Book of Moon, target: Darkbishop Archfiend, die: 2}
expect: {B: {monsters: [{card: Darkbishop Archfiend, position: set}]}}
---
id: life-set-for-both
title: Life Equalizer sets life without damage
question: What is the opponent's life afterwards?
asks: outcome
ruleset: [edison, modern]
source: The card's text
A: {life: 1000, spells: [Life Equalizer]}
B: {life: 9000}
play:
  - {activate: Life Equalizer}
expect: {B: {life: 3000}}
---
id: coin-is-not-certain-for-starlight-road
title: Starlight Road cannot answer Time Wizard
question: Is the last play legal?
asks: {legal: 2}
ruleset: edison
source: https://edisonrul.ing/cards/s/starlight-road.html
A: {monsters: [Time Wizard]}
B: {monsters: [Celtic Guardian, Battle Ox], spells: [Starlight Road]}
play:
  - {activate: Time Wizard, toss: won}
  - {activate: Starlight Road}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: coin-is-not-certain-for-stardust-dragon
title: Stardust Dragon cannot answer a destruction that is not certain
question: Is the last play legal?
asks: {legal: 2}
ruleset: edison
source: https://edisonrul.ing/cards/s/stardust-dragon.html
A: {monsters: [Time Wizard]}
B: {monsters: [Stardust Dragon]}
play:
  - {activate: Time Wizard, toss: won}
  - {activate: Stardust Dragon}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: lucky-chance-right-call
title: Two copies of Lucky Chance make one call and draw one card
question: I control two Lucky Chance, and call the coin of Time Wizard right for them. How many cards do I draw?
asks: {count: hand, of: A}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/l/lucky-chance.html
A: {monsters: [Time Wizard], spells: [{card: Lucky Chance, position: face-up}, {card: Lucky Chance, position: face-up}]}
B: {monsters: [Celtic Guardian]}
play: [{activate: Time Wizard, toss: lost}, {activate: Lucky Chance, toss: won}]
expect: {value: 1, chains: [[Time Wizard, Lucky Chance]], A: {monsters: []}}
---
id: lucky-chance-no-toss
title: Lucky Chance draws nothing if the coin is never tossed
question: Skill Drain negates Time Wizard after Lucky Chance was chained to it. Do I draw?
asks: {draws: A}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/l/lucky-chance.html
A: {monsters: [Time Wizard], spells: [{card: Lucky Chance, position: face-up}]}
B: {monsters: [Celtic Guardian], spells: [Skill Drain]}
play: [{activate: Time Wizard}, {activate: Lucky Chance, toss: won}, {activate: Skill Drain}]
expect: {answer: no}
---
id: lucky-chance-three-coins
title: Lucky Chance ignores an effect that tosses three coins
question: Does Lucky Chance activate for Barrel Dragon?
asks: {activates: Lucky Chance}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/l/lucky-chance.html
A: {monsters: [Barrel Dragon], spells: [{card: Lucky Chance, position: face-up}]}
B: {monsters: [Celtic Guardian]}
play: [{activate: Barrel Dragon, target: Celtic Guardian, toss: heads}]
expect: {answer: no}
