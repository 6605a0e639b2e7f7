# Skipped phases, upkeep costs, limits for a duel, notes on a player, and winning by an effect. Model-labelled.
id: turn-effects-skipped-main
title: Nothing can be summoned in a main phase that Timeater has had skipped
question: Timeater destroyed my monster. Can I summon in my next main phase 1?
asks: legal
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/t/timeater.html
phase: battle
A: {monsters: [Timeater]}
B: {monsters: [Celtic Guardian], hand: [Mystical Elf]}
play: [{attack: Timeater, target: Celtic Guardian}, {phase: main}, {summon: Mystical Elf}]
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: turn-effects-after-skipped-main
title: Main phase 2 can still be reached through the battle phase
question: Timeater destroyed my monster. Can I summon in my next main phase 2?
asks: legal
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/t/timeater.html
phase: battle
A: {monsters: [Timeater]}
B: {monsters: [Celtic Guardian], hand: [Mystical Elf]}
play: [{attack: Timeater, target: Celtic Guardian}, {phase: main}, {phase: main2}, {summon: Mystical Elf}]
expect: {answer: yes}
---
id: turn-effects-skipped-battle-waits
title: Frozen Soul waits until its victim enters a battle phase
question: I let a turn go by without a battle phase after Frozen Soul. Can I attack in the next one?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/f/frozen-soul.html
A: {monsters: [Celtic Guardian]}
B: {life: 5000, spells: [Frozen Soul]}
play: [{activate: Frozen Soul}, {phase: main}, {phase: main}, {phase: battle}, {attack: Celtic Guardian}]
expect: {answer: no, verdict: illegal, stopped_at: 5}
---
id: turn-effects-skips-overlap
title: Two skips of the next draw phase skip one
question: I activate two Time Seals. How many cards does my opponent hold after two turns of theirs?
asks: {count: hand, of: B}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/r/reckless-greed.html
A: {spells: [Time Seal, Time Seal]}
play: [{activate: Time Seal}, {activate: Time Seal}, {phase: main}, {phase: main}, {phase: main}]
expect: {value: 1}
---
id: turn-effects-upkeep-paid
title: Messenger of Peace stays if its upkeep is paid
question: I pay for Messenger of Peace. Is it destroyed?
asks: {destroyed: Messenger of Peace}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/m/messenger-of-peace.html
phase: draw
A: {spells: [{card: Messenger of Peace, position: face-up}]}
play: [{phase: main}, {choose: yes, by: A, for: Messenger of Peace}]
expect: {answer: no, chains: [], A: {life: 7900}}
---
id: turn-effects-upkeep-declined
title: It is destroyed if its controller chooses not to pay
question: I do not pay for Messenger of Peace. Is it destroyed?
asks: {destroyed: Messenger of Peace}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/m/messenger-of-peace.html
phase: draw
A: {spells: [{card: Messenger of Peace, position: face-up}]}
play: [{phase: main}, {choose: no, by: A, for: Messenger of Peace}]
expect: {answer: yes, chains: [], A: {life: 8000}}
---
id: turn-effects-once-per-duel
title: Twin-Headed Behemoth comes back only once in a duel
question: Behemoth has come back once and is destroyed again in a later turn. Where does it end up?
asks: {where: Twin-Headed Behemoth}
ruleset: edison
source: https://edisonrul.ing/cards/t/twin-headed-behemoth.html
A: {monsters: [Twin-Headed Behemoth], hand: [Celtic Guardian], spells: [Torrential Tribute]}
B: {hand: [Smashing Ground]}
play: [{summon: Celtic Guardian}, {activate: Torrential Tribute}, {phase: main}, {activate: Smashing Ground}, {phase: main}]
expect: {value: graveyard, chains: [[Torrential Tribute], [Twin-Headed Behemoth], [Smashing Ground]]}
---
id: turn-effects-note-outlasts-its-card
title: Dora of Fate remembers the level after its target has gone
question: The monster that Dora of Fate targeted is destroyed before I summon. How much damage does my opponent take?
asks: {damage: A}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/d/dora-of-fate.html
A: {monsters: [Celtic Guardian]}
B: {spells: [Dora of Fate], hand: [Smashing Ground, Sangan]}
play: [{activate: Dora of Fate, target: Celtic Guardian}, {phase: main}, {activate: Smashing Ground}, {summon: Sangan}]
expect: {value: 2000}
---
id: turn-effects-countdown-19
title: Final Countdown has not won while its 20th turn is under way
question: It is the 20th turn of Final Countdown. Have I won?
asks: {wins: A}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/f/final-countdown.html
A: {hand: [Final Countdown], spells: [{card: Infinite Cards, position: face-up}]}
play: [{activate: Final Countdown}, &next {phase: main}, *next, *next, *next, *next, *next, *next, *next, *next, *next, *next, *next, *next, *next, *next, *next, *next, *next, *next]
expect: {answer: no}
---
id: turn-effects-countdown-20
title: It wins as that turn ends, before the next draw
question: The 20th turn of Final Countdown ends. Do I win?
asks: {wins: A}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/f/final-countdown.html
A: {hand: [Final Countdown], spells: [{card: Infinite Cards, position: face-up}]}
play: [{activate: Final Countdown}, &next {phase: main}, *next, *next, *next, *next, *next, *next, *next, *next, *next, *next, *next, *next, *next, *next, *next, *next, *next, *next, *next]
expect: {answer: yes, winner: A, A: {deck: 11}}
---
id: turn-effects-exodia
title: The fifth piece of Exodia wins as it is drawn
question: I draw the last piece of Exodia. Do I win before Drop Off could discard it?
asks: {wins: B}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/d/drop-off.html
B:
  hand: [Exodia the Forbidden One, Left Arm of the Forbidden One, Right Arm of the Forbidden One, Left Leg of the Forbidden One]
  deck: [Right Leg of the Forbidden One, 5]
play: [{phase: draw}]
expect: {answer: yes, winner: B}
---
id: turn-effects-upkeep-one-of-two
title: Koa'ki Meiru Doom is kept by showing a Fiend, with no chain
question: I hold an Iron Core and a Fiend, and show the Fiend. Is Doom destroyed?
asks: {destroyed: Koa'ki Meiru Doom}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/k/koaki-meiru-doom.html
A: {monsters: [Koa'ki Meiru Doom], hand: [Sangan, {card: Iron Core of Koa'ki Meiru, effects: ignored}]}
play: [{phase: end}, {choose: Sangan, by: A, for: Koa'ki Meiru Doom}]
expect: {answer: no, chains: [], A: {graveyard: []}}
---
id: turn-effects-skipped-turn
title: A wrong call for Gamble gives the opponent two turns in a row
question: I lose the toss for Gamble in my own turn. How many cards have I drawn two main phases later?
asks: {count: hand, of: A}
ruleset: [edison, modern]
source: card text
A: {spells: [Gamble], hand: []}
B: {hand: [Sangan, Sangan, Sangan, Jinzo, Jinzo, Jinzo], spells: [{card: Infinite Cards, position: face-up}]}
play: [{activate: Gamble, toss: lost}, {phase: main}, {phase: main}]
expect: {value: 0, B: {deck: 18}}
---
id: turn-effects-rest-of-turn
title: Neko Mane King sends its opponent to the end phase
question: I destroy Neko Mane King in main phase 1. Can I still summon?
asks: legal
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/n/neko-mane-king.html
A: {hand: [Smashing Ground, Celtic Guardian]}
B: {monsters: [Neko Mane King]}
play: [{activate: Smashing Ground}, {summon: Celtic Guardian}]
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: turn-effects-drop-off
title: Drop Off answers the draw for the turn
question: Can I make my opponent discard the card of their normal draw?
asks: {discarded: Sangan}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/d/drop-off.html
A: {spells: [Drop Off]}
B: {hand: [Jinzo], deck: [Sangan, 5]}
play: [{phase: main}, {activate: Drop Off, at: draw-phase}]
expect: {answer: yes, B: {hand: [Jinzo]}}
---
id: turn-effects-second-standby
title: Infernal Gainer returns in its controller's second standby phase
question: I use Infernal Gainer. Where is it after my second standby phase?
asks: {where: Evil HERO Infernal Gainer}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/e/evil-hero-infernal-gainer.html
A: {monsters: [Evil HERO Infernal Gainer, Sangan]}
play:
  - {activate: Evil HERO Infernal Gainer, target: Sangan}
  - {phase: main}
  - {phase: main}
  - {phase: battle}
  - {attack: Sangan}
  - {attack: Sangan}
  - {phase: main}
  - {phase: main}
expect: {value: monsters, B: {life: 6000}}
---
id: turn-effects-next-turns-standby
title: Vampire's Curse returns in the next turn's standby phase, and its gain starts a chain
question: I pay for Vampire's Curse. What is its ATK in the next turn?
asks: {atk: Vampire's Curse}
ruleset: edison
source: https://edisonrul.ing/cards/v/vampires-curse.html
phase: battle
A: {monsters: [Jinzo]}
B: {monsters: [Vampire's Curse]}
play: [{attack: Jinzo, target: Vampire's Curse}, {activate: Vampire's Curse}, {phase: main}]
expect: {value: 2500, chains: [[Vampire's Curse], [Vampire's Curse]]}
---
id: turn-effects-cyber-dinosaur
title: Cyber Dinosaur answers a special summon from the hand
question: My opponent special summons Cyber Dragon. Can I summon Cyber Dinosaur?
asks: {summoned: Cyber Dinosaur}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/c/cyber-dinosaur.html
A: {hand: [Cyber Dragon]}
B: {monsters: [Celtic Guardian], hand: [Cyber Dinosaur]}
play: [{special_summon: Cyber Dragon}, {activate: Cyber Dinosaur}]
expect: {answer: yes}
---
id: turn-effects-second-battle-phase
title: An Unfortunate Report waits for a battle phase, and each monster attacks in both
question: My opponent lets a turn go by without a battle phase after An Unfortunate Report. How much damage can one monster then deal?
asks: {damage: A}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/a/an-unfortunate-report.html
A: {spells: [An Unfortunate Report]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: An Unfortunate Report}
  - {phase: main}
  - {phase: main}
  - {phase: main}
  - {phase: battle}
  - {attack: Celtic Guardian}
  - {phase: battle}
  - {attack: Celtic Guardian}
expect: {value: 2800, A: {hand: [Unknown card]}}
---
id: turn-effects-second-battle-phase-once
title: A monster attacks only once in the second battle phase, even if the first was ended early
question: Negate Attack ended my first battle phase. Can one monster attack twice in the second?
asks: legal
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/a/an-unfortunate-report.html
turn: B
A: {spells: [An Unfortunate Report, Negate Attack]}
B: {monsters: [Celtic Guardian]}
play:
  - {activate: An Unfortunate Report}
  - {phase: battle}
  - {attack: Celtic Guardian}
  - {activate: Negate Attack}
  - {phase: battle}
  - {attack: Celtic Guardian}
  - {attack: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 7, A: {life: 6600}}
---
id: turn-effects-weather-report
title: Weather Report destroys Swords of Revealing Light and gives a second battle phase
question: I flip Weather Report against Swords of Revealing Light. How much damage can Celtic Guardian deal in this turn?
asks: {damage: B}
ruleset: [goat, edison, modern]
source: https://edisonrul.ing/cards/w/weather-report.html
A: {monsters: [{card: Weather Report, position: set}, Celtic Guardian]}
B: {spells: [{card: Swords of Revealing Light, position: face-up}]}
play: [{flip_summon: Weather Report}, {phase: battle}, {attack: Celtic Guardian}, {phase: battle}, {attack: Celtic Guardian}]
expect: {value: 2800, B: {hand: [], graveyard: [Swords of Revealing Light]}}
---
id: turn-effects-pyro-clock-swords
title: Pyro Clock of Destiny shortens Swords of Revealing Light by a turn
question: I use Pyro Clock of Destiny on Swords of Revealing Light. Is it gone after two turns of mine?
asks: {destroyed: Swords of Revealing Light}
ruleset: [goat, edison, modern]
source: https://edisonrul.ing/cards/p/pyro-clock-of-destiny.html
A: {hand: [Swords of Revealing Light]}
B: {spells: [Pyro Clock of Destiny]}
play:
  - {activate: Swords of Revealing Light}
  - resolve
  - {activate: Pyro Clock of Destiny}
  - {phase: main}
  - {phase: main}
  - {phase: main}
  - {phase: main}
expect: {answer: yes}
---
id: turn-effects-pyro-clock-virus
title: Pyro Clock of Destiny shortens Deck Devastation Virus by a turn
question: I use Pyro Clock of Destiny on Deck Devastation Virus. Is the monster that I draw in my third turn destroyed?
asks: {destroyed: Sangan}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/p/pyro-clock-of-destiny.html
A: {monsters: [Summoned Skull], spells: [Deck Devastation Virus]}
B: {spells: [Pyro Clock of Destiny], deck: [Luster Dragon, Mystical Elf, Sangan, 5]}
play:
  - {activate: Deck Devastation Virus, cost: Summoned Skull}
  - resolve
  - {activate: Pyro Clock of Destiny}
  - {phase: main}
  - {phase: main}
  - {phase: main}
  - {phase: main}
  - {phase: main}
expect: {answer: no, B: {hand: [Luster Dragon, Sangan]}}
---
id: turn-effects-pyro-clock-idle
title: Pyro Clock of Destiny needs a count to advance
question: Nothing is counting turns. Can I activate Pyro Clock of Destiny?
asks: legal
ruleset: [goat, edison, modern]
source: https://edisonrul.ing/cards/p/pyro-clock-of-destiny.html
A: {spells: [Pyro Clock of Destiny], hand: [Final Countdown]}
play: [{activate: Pyro Clock of Destiny}]
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: turn-effects-life-absorbing-machine
title: Life Absorbing Machine gives back half of each payment of its player's own last turn
question: I paid 800 and 1000 life in my turn, and 1000 in my opponent's. How much does Life Absorbing Machine give back?
asks: {gained: A}
ruleset: [goat, edison, modern]
source: https://edisonrul.ing/cards/l/life-absorbing-machine.html
A:
  hand: [Premature Burial, Toon World]
  graveyard: [Fire Princess]
  spells: [{card: Life Absorbing Machine, position: face-up}, Seven Tools of the Bandit]
B: {spells: [Jar of Greed]}
play:
  - {activate: Premature Burial, target: Fire Princess}
  - {activate: Toon World}
  - {phase: main}
  - {activate: Jar of Greed}
  - {activate: Seven Tools of the Bandit}
  - {phase: main}
expect:
  value: 900
  B: {life: 7000}
  under: {modern: {value: 900, B: {life: 7500}}}
---
id: turn-effects-survivor-negated
title: D.D. Survivor does not activate again once Divine Wrath has negated it
question: Divine Wrath negates the return of D.D. Survivor. Does it try again in that end phase?
asks: {summoned: D.D. Survivor}
ruleset: [edison, modern]
source: https://edisonrul.ing/cards/d/dd-survivor.html
A: {monsters: [D.D. Survivor], spells: [{card: Macro Cosmos, position: face-up}], hand: [Dark Hole]}
B: {spells: [Divine Wrath], hand: [Sangan]}
play: [{activate: Dark Hole}, {phase: end}, {activate: D.D. Survivor}, {activate: Divine Wrath}]
expect: {answer: no}
