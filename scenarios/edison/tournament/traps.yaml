# Traps that many decks play, in Edison (TCG, April 2010).
# The cases are model-labelled from the cited public rulings: no human judge and no engine has checked them.
# Where a ruling names a card outside the pool, a pool card with the same kind of effect stands in for it.
id: edison-deck-devastation-virus-1
title: Deck Devastation Virus reaches a set monster and a Tragoedia that is being held
question: Does Deck Devastation Virus reach both a set monster and a Tragoedia in the hand?
asks: {all: [{destroyed: Celtic Guardian}, {destroyed: Tragoedia}]}
ruleset: edison
source: https://edisonrul.ing/cards/d/deck-devastation-virus.html
phase: main
A: {monsters: [Summoned Skull], spells: [Deck Devastation Virus]}
B: {monsters: [{card: Celtic Guardian, position: set}, Gene-Warped Warwolf], hand: [Tragoedia, Luster Dragon]}
play:
- {activate: Deck Devastation Virus, cost: Summoned Skull}
expect:
  answer: yes
  verdict: legal
  chains: [[Deck Devastation Virus]]
  B: {monsters: [Gene-Warped Warwolf], hand: [Luster Dragon], graveyard: [Celtic Guardian, Tragoedia]}
---
id: edison-deck-devastation-virus-2
title: Deck Devastation Virus destroys a drawn monster without a chain
question: I draw D.D. Crow under Deck Devastation Virus. Is there a chain that I could answer?
asks: {activates: any, from-play: 2}
ruleset: edison
source: https://edisonrul.ing/cards/d/deck-devastation-virus.html
phase: main
A: {monsters: [Summoned Skull], spells: [Deck Devastation Virus]}
B: {hand: [Luster Dragon], deck: [D.D. Crow, 10]}
play:
- {activate: Deck Devastation Virus, cost: Summoned Skull}
- {phase: main}
expect:
  answer: no
  verdict: legal
  chains: [[Deck Devastation Virus]]
  B: {hand: [Luster Dragon], graveyard: [D.D. Crow]}
---
id: edison-deck-devastation-virus-3
title: Deck Devastation Virus ignores a monster that is searched for
question: Under Deck Devastation Virus, is the monster that I add with Reinforcement of the Army destroyed?
asks: {destroyed: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/d/deck-devastation-virus.html
turn: B
phase: main
A: {monsters: [Summoned Skull], spells: [Deck Devastation Virus]}
B: {hand: [Reinforcement of the Army], deck: [Celtic Guardian, 10]}
play:
- {activate: Deck Devastation Virus, cost: Summoned Skull}
- {activate: Reinforcement of the Army, choose: Celtic Guardian}
expect:
  answer: no
  verdict: legal
  chains: [[Deck Devastation Virus], [Reinforcement of the Army]]
  B: {hand: [Celtic Guardian], graveyard: [Reinforcement of the Army]}
---
id: edison-eradicator-epidemic-virus-1
title: Eradicator Epidemic Virus destroys the declared kind, now and when drawn
question: I name spells with Eradicator Epidemic Virus. What happens?
asks: outcome
ruleset: edison
source: https://edisonrul.ing/cards/e/eradicator-epidemic-virus.html
phase: main
A: {monsters: [Summoned Skull], spells: [Eradicator Epidemic Virus]}
B: {spells: [Book of Moon, Mirror Force], hand: [Heavy Storm], deck: [Mystical Space Typhoon, 10]}
play:
- {activate: Eradicator Epidemic Virus, cost: Summoned Skull, choose: spell}
- {phase: main}
expect:
  verdict: legal
  chains: [[Eradicator Epidemic Virus]]
  B: {spells: [Mirror Force], hand: [], graveyard: [Book of Moon, Heavy Storm, Mystical Space Typhoon]}
---
id: edison-eradicator-epidemic-virus-2
title: Starlight Road cannot answer Eradicator Epidemic Virus for set cards
question: My traps are all set. May Starlight Road stop Eradicator Epidemic Virus?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/e/eradicator-epidemic-virus.html
phase: main
A: {monsters: [Summoned Skull], spells: [Eradicator Epidemic Virus]}
B: {spells: [Starlight Road, Mirror Force, Sakuretsu Armor], extra: [Stardust Dragon]}
play:
- {activate: Eradicator Epidemic Virus, cost: Summoned Skull, choose: trap}
- {activate: Starlight Road}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: edison-trap-dustshoot-1
title: Trap Dustshoot returns a monster from a hand of four
question: Where does the monster that I pick for Trap Dustshoot go?
asks: {where: Gorz the Emissary of Darkness}
ruleset: edison
source: https://edisonrul.ing/cards/t/trap-dustshoot.html
phase: main
A: {spells: [Trap Dustshoot]}
B: {hand: [Gorz the Emissary of Darkness, Celtic Guardian, Heavy Storm, Mystical Space Typhoon]}
play:
- {activate: Trap Dustshoot, choose: Gorz the Emissary of Darkness}
expect:
  value: deck
  verdict: legal
  chains: [[Trap Dustshoot]]
  B: {hand: [Celtic Guardian, Heavy Storm, Mystical Space Typhoon], deck: 21}
---
id: edison-trap-dustshoot-2
title: Trap Dustshoot needs four cards in the opponent's hand
question: My opponent holds three cards. May I use Trap Dustshoot?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/trap-dustshoot.html
phase: main
A: {spells: [Trap Dustshoot]}
B: {hand: [Gorz the Emissary of Darkness, Celtic Guardian, Heavy Storm]}
play:
- {activate: Trap Dustshoot, choose: Gorz the Emissary of Darkness}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
---
id: edison-pulling-the-rug-1
title: Pulling the Rug negates and destroys Caius
question: Does Pulling the Rug work on a tribute summoned Monarch?
asks: {negated: Caius, by: Pulling the Rug}
ruleset: edison
source: https://edisonrul.ing/cards/p/pulling-the-rug.html
phase: main
A: {monsters: [Celtic Guardian], hand: [Caius the Shadow Monarch]}
B: {monsters: [Gene-Warped Warwolf], spells: [Pulling the Rug]}
play:
- {summon: Caius the Shadow Monarch, tribute: Celtic Guardian}
- {activate: Caius the Shadow Monarch, target: Gene-Warped Warwolf}
- {activate: Pulling the Rug}
expect:
  answer: yes
  verdict: legal
  chains: [[Caius the Shadow Monarch, Pulling the Rug]]
  A: {monsters: [], graveyard: [Celtic Guardian, Caius the Shadow Monarch]}
  B: {monsters: [Gene-Warped Warwolf]}
---
id: edison-pulling-the-rug-2
title: Pulling the Rug cannot answer an ignition effect used with priority
question: Lonefire Blossom is summoned and used at once. May I use Pulling the Rug?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/pulling-the-rug.html
phase: main
A: {hand: [Lonefire Blossom], deck: ['Tytannial, Princess of Camellias', 10]}
B: {spells: [Pulling the Rug]}
play:
- {summon: Lonefire Blossom}
- {activate: Lonefire Blossom, choose: 'Tytannial, Princess of Camellias', at: summon-response}
- {activate: Pulling the Rug}
expect:
  answer: no
  verdict: illegal
  stopped_at: 3
---
id: edison-pulling-the-rug-3
title: Pulling the Rug cannot answer a trigger on a special summon
question: Armageddon Knight is revived and triggers. May I use Pulling the Rug?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/p/pulling-the-rug.html
phase: main
A: {spells: [Call of the Haunted], graveyard: [Armageddon Knight], deck: [Plaguespreader Zombie, 10]}
B: {spells: [Pulling the Rug]}
play:
- {activate: Call of the Haunted, target: Armageddon Knight}
- {activate: Armageddon Knight, choose: Plaguespreader Zombie}
- {activate: Pulling the Rug}
expect:
  answer: no
  verdict: illegal
  stopped_at: 3
---
id: edison-legacy-of-yata-garasu-1
title: Legacy of Yata-Garasu draws one card without a Spirit monster
question: May I use Legacy of Yata-Garasu when my opponent has no Spirit monster?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/l/legacy-of-yata-garasu.html
note: The page has no ruling on this point. The expectation follows from what the card plainly does.
phase: main
A: {spells: [Legacy of Yata-Garasu]}
B: {}
play:
- {activate: Legacy of Yata-Garasu}
expect:
  answer: yes
  verdict: legal
  chains: [[Legacy of Yata-Garasu]]
  A: {hand: [Unknown card], graveyard: [Legacy of Yata-Garasu]}
---
id: edison-jar-of-greed-1
title: Jar of Greed chained to its own destruction still draws
question: Mystical Space Typhoon targets my Jar of Greed. May I chain it and draw?
asks: {all: [{chained: Jar of Greed, to: Mystical Space Typhoon}, {draws: B, by: Jar of Greed}]}
ruleset: edison
source: https://edisonrul.ing/cards/j/jar-of-greed.html
note: The page has no ruling on this point. The expectation follows from what the card plainly does.
phase: main
A: {hand: [Mystical Space Typhoon]}
B: {spells: [Jar of Greed]}
play:
- {activate: Mystical Space Typhoon, target: Jar of Greed}
- {activate: Jar of Greed}
expect:
  answer: yes
  verdict: legal
  chains: [[Mystical Space Typhoon, Jar of Greed]]
  B: {hand: [Unknown card], graveyard: [Jar of Greed]}
---
id: edison-reckless-greed-1
title: Two Reckless Greeds skip only two draw phases
question: I use two Reckless Greeds together. How many cards do I draw in my next three draw phases?
asks: {how-many: {draws: A, at: draw-phase}}
ruleset: edison
source: https://edisonrul.ing/cards/r/reckless-greed.html
phase: main
A: {spells: [Reckless Greed, Reckless Greed]}
B: {}
play:
- {activate: Reckless Greed}
- {activate: Reckless Greed}
- {phase: main}
- {phase: main}
- {phase: main}
- {phase: main}
- {phase: main}
- {phase: main}
expect:
  value: 1
  verdict: legal
  chains: [[Reckless Greed, Reckless Greed]]
  A: {hand: [Unknown card, Unknown card, Unknown card, Unknown card, Unknown card], deck: 15}
---
id: edison-reckless-greed-2
title: A negated Reckless Greed skips nothing
question: Reckless Greed is negated. Do I still skip my draws?
asks: {not: {draws: A, at: draw-phase}}
ruleset: edison
source: https://edisonrul.ing/cards/r/reckless-greed.html
phase: main
A: {spells: [Reckless Greed]}
B: {spells: [Seven Tools of the Bandit]}
play:
- {activate: Reckless Greed}
- {activate: Seven Tools of the Bandit}
- {phase: main}
- {phase: main}
expect:
  answer: no
  verdict: legal
  chains: [[Reckless Greed, Seven Tools of the Bandit]]
  A: {hand: [Unknown card], deck: 19}
---
id: edison-return-from-the-different-dimension-1
title: Return from the Different Dimension banishes again only what stayed face-up
question: A monster from Return from the Different Dimension was turned face-down. Is it banished in the end phase?
asks: {banished: Luster Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/r/return-from-the-different-dimension.html
phase: main
A: {spells: [Return from the Different Dimension], hand: [Book of Moon], banished: [Gene-Warped Warwolf, Luster Dragon]}
B: {}
play:
- {activate: Return from the Different Dimension}
- resolve
- {activate: Book of Moon, target: Luster Dragon}
- {phase: draw}
expect:
  answer: no
  verdict: legal
  chains: [[Return from the Different Dimension], [Book of Moon]]
  A: {life: 4000, monsters: [{card: Luster Dragon, position: set}], banished: [Gene-Warped Warwolf]}
---
id: edison-return-from-the-different-dimension-2
title: A synchro that Vayu summoned cannot come back by Return from the Different Dimension
question: The Armed Wing from Vayu was banished. Does Return from the Different Dimension summon it?
asks: {summoned: Blackwing Armed Wing, by: Return from the Different Dimension}
ruleset: edison
source: https://edisonrul.ing/cards/b/blackwing-vayu-the-emblem-of-honor.html
phase: main
A: {spells: [Return from the Different Dimension], graveyard: [Blackwing - Vayu the Emblem of Honor, Blackwing - Sirocco the Dawn], extra: [Blackwing Armed Wing]}
B: {spells: [Bottomless Trap Hole]}
play:
- {activate: Blackwing - Vayu the Emblem of Honor, target: Blackwing - Sirocco the Dawn, choose: Blackwing Armed Wing}
- {activate: Bottomless Trap Hole}
- resolve
- {activate: Return from the Different Dimension}
expect:
  answer: no
  verdict: legal
  chains: [[Blackwing - Vayu the Emblem of Honor], [Bottomless Trap Hole], [Return from the Different Dimension]]
  A: {life: 4000, monsters: [Blackwing - Vayu the Emblem of Honor, Blackwing - Sirocco the Dawn], banished: [Blackwing Armed Wing]}
---
id: edison-trap-hole-1
title: Trap Hole answers a flip summon
question: May Trap Hole be used on a flip summon?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/trap-hole.html
phase: main
A: {monsters: [{card: Gene-Warped Warwolf, position: set}]}
B: {spells: [Trap Hole]}
play:
- {flip_summon: Gene-Warped Warwolf}
- {activate: Trap Hole}
expect:
  answer: yes
  verdict: legal
  chains: [[Trap Hole]]
  A: {monsters: [], graveyard: [Gene-Warped Warwolf]}
---
id: edison-trap-hole-2
title: Trap Hole spares a monster that has dropped below 1000 ATK
question: I chain Shrink to Trap Hole and my monster has 700 ATK. Is it destroyed?
asks: {destroyed: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/t/trap-hole.html
phase: main
A: {hand: [Celtic Guardian, Shrink]}
B: {spells: [Trap Hole]}
play:
- {summon: Celtic Guardian}
- {activate: Trap Hole}
- {activate: Shrink, target: Celtic Guardian}
expect:
  answer: no
  verdict: legal
  chains: [[Trap Hole, Shrink]]
  A: {monsters: [{card: Celtic Guardian, atk: 700}]}
---
id: edison-karma-cut-1
title: Karma Cut banishes the copies in the graveyard too
question: Does Karma Cut also take copies from my opponent's graveyard?
asks: {banished: Malicious, by: Karma Cut, times: 2}
ruleset: edison
source: https://edisonrul.ing/cards/k/karma-cut.html
phase: main
A: {spells: [Karma Cut], hand: [Celtic Guardian]}
B: {monsters: [{card: Destiny HERO - Malicious, id: victim}], graveyard: [Destiny HERO - Malicious]}
play:
- {activate: Karma Cut, cost: Celtic Guardian, target: victim}
expect:
  answer: yes
  verdict: legal
  chains: [[Karma Cut]]
  B: {monsters: [], graveyard: [], banished: [Destiny HERO - Malicious, Destiny HERO - Malicious]}
---
id: edison-karma-cut-2
title: Karma Cut banishes nothing when its target is turned face-down
question: Book of Moon is chained to Karma Cut. Is the copy in the graveyard banished?
asks: {banished: Malicious}
ruleset: edison
source: https://edisonrul.ing/cards/k/karma-cut.html
phase: main
A: {spells: [Karma Cut], hand: [Celtic Guardian]}
B: {monsters: [{card: Destiny HERO - Malicious, id: victim}], graveyard: [Destiny HERO - Malicious], spells: [Book of Moon]}
play:
- {activate: Karma Cut, cost: Celtic Guardian, target: victim}
- {activate: Book of Moon, target: victim}
expect:
  answer: no
  verdict: legal
  chains: [[Karma Cut, Book of Moon]]
  B: {monsters: [{card: Destiny HERO - Malicious, position: set}], graveyard: [Destiny HERO - Malicious, Book of Moon], banished: []}
---
id: edison-karma-cut-3
title: Karma Cut on Dupe Frog leaves Des Frog in the graveyard
question: Dupe Frog is called Des Frog on the field. Does Karma Cut take the Des Frog in the graveyard?
asks: {banished: Des Frog}
ruleset: edison
source: https://edisonrul.ing/cards/k/karma-cut.html
note: Dupe Frog stands in for the ruling's Proto-Cyber Dragon.
phase: main
A: {spells: [Karma Cut], hand: [Celtic Guardian]}
B: {monsters: [Dupe Frog], graveyard: [Des Frog]}
play:
- {activate: Karma Cut, cost: Celtic Guardian, target: Dupe Frog}
expect:
  answer: no
  verdict: legal
  chains: [[Karma Cut]]
  B: {graveyard: [Des Frog], banished: [Dupe Frog]}
---
id: edison-the-transmigration-prophecy-1
title: The Transmigration Prophecy may take one card from each graveyard
question: May the two targets of The Transmigration Prophecy be in different graveyards?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/the-transmigration-prophecy.html
phase: main
A: {spells: [The Transmigration Prophecy], graveyard: [Heavy Storm]}
B: {graveyard: [Treeborn Frog]}
play:
- {activate: The Transmigration Prophecy, target: [Heavy Storm, Treeborn Frog]}
expect:
  answer: yes
  verdict: legal
  chains: [[The Transmigration Prophecy]]
  A: {graveyard: [The Transmigration Prophecy], deck: 21}
  B: {graveyard: [], deck: 21}
---
id: edison-needle-ceiling-1
title: Needle Ceiling counts set monsters but destroys only face-up ones
question: Does a face-down monster count towards the four for Needle Ceiling?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/n/needle-ceiling.html
phase: main
A: {monsters: [{card: Celtic Guardian, position: set}], spells: [Needle Ceiling]}
B: {monsters: [Gene-Warped Warwolf, Luster Dragon, Summoned Skull]}
play:
- {activate: Needle Ceiling}
expect:
  answer: yes
  verdict: legal
  chains: [[Needle Ceiling]]
  A: {monsters: [{card: Celtic Guardian, position: set}]}
  B: {monsters: [], graveyard: [Gene-Warped Warwolf, Luster Dragon, Summoned Skull]}
---
id: edison-needle-ceiling-2
title: Needle Ceiling resolves after the count drops below four
question: A monster leaves in answer to Needle Ceiling. Does it still resolve?
asks: {works: Needle Ceiling}
ruleset: edison
source: https://edisonrul.ing/cards/n/needle-ceiling.html
phase: main
A: {monsters: [Celtic Guardian], spells: [Needle Ceiling]}
B: {monsters: [Gene-Warped Warwolf, Luster Dragon, Summoned Skull], spells: [Compulsory Evacuation Device]}
play:
- {activate: Needle Ceiling}
- {activate: Compulsory Evacuation Device, target: Summoned Skull}
expect:
  answer: yes
  verdict: legal
  chains: [[Needle Ceiling, Compulsory Evacuation Device]]
  A: {monsters: []}
  B: {monsters: [], hand: [Summoned Skull], graveyard: [Gene-Warped Warwolf, Luster Dragon, Compulsory Evacuation Device]}
---
id: edison-ultimate-offering-1
title: Solemn Judgment cannot negate a summon by Ultimate Offering
question: May Solemn Judgment stop the monster that Ultimate Offering summons?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/u/ultimate-offering.html
phase: main
A: {spells: [{card: Ultimate Offering, position: face-up}], hand: [Gene-Warped Warwolf]}
B: {spells: [Solemn Judgment]}
play:
- {activate: Ultimate Offering, choose: Gene-Warped Warwolf}
- {activate: Solemn Judgment, at: summon-negation}
expect:
  answer: no
  verdict: illegal
  stopped_at: 2
---
id: edison-ultimate-offering-2
title: Torrential Tribute may answer a summon by Ultimate Offering at link 1
question: May Torrential Tribute be used on the summon from Ultimate Offering?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/u/ultimate-offering.html
phase: main
A: {spells: [{card: Ultimate Offering, position: face-up}], hand: [Gene-Warped Warwolf]}
B: {spells: [Torrential Tribute]}
play:
- {activate: Ultimate Offering, choose: Gene-Warped Warwolf}
- {activate: Torrential Tribute}
expect:
  answer: yes
  verdict: legal
  chains: [[Ultimate Offering], [Torrential Tribute]]
  A: {life: 7500, monsters: [], graveyard: [Gene-Warped Warwolf]}
---
id: edison-ultimate-offering-3
title: Ultimate Offering summons in the opponent's battle phase
question: May I use Ultimate Offering while my opponent attacks?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/u/ultimate-offering.html
phase: battle
A: {monsters: [Celtic Guardian]}
B: {spells: [{card: Ultimate Offering, position: face-up}], hand: [Gene-Warped Warwolf]}
play:
- {attack: Celtic Guardian}
- {activate: Ultimate Offering, choose: Gene-Warped Warwolf}
expect:
  answer: yes
  verdict: legal
  chains: [[Ultimate Offering]]
  A: {monsters: [Celtic Guardian]}
  B: {life: 7500, monsters: [Gene-Warped Warwolf]}
