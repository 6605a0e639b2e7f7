# The cases are model-labelled from the cited public rulings: no human judge has checked them.
# Where a ruling names a card that is not modelled, a card with the same kind of effect stands in for it.
id: edison-public-eradicator-epidemic-virus-1
title: Eradicator Epidemic Virus may tribute a face-down monster
question: Can I tribute a set Summoned Skull for Eradicator Epidemic Virus?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/e/eradicator-epidemic-virus.html
A: {monsters: [{card: Summoned Skull, position: set}], spells: [Eradicator Epidemic Virus]}
B: {spells: [Jar of Greed]}
play:
- {activate: Eradicator Epidemic Virus, cost: Summoned Skull, choose: trap}
expect: {answer: yes, B: {graveyard: [Jar of Greed]}}
---
id: edison-public-eradicator-epidemic-virus-2
title: Starlight Road answers Eradicator Epidemic Virus for two face-up traps
question: Eradicator Epidemic Virus declares traps and I have two face-up. Can I chain Starlight Road?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/e/eradicator-epidemic-virus.html
A: {monsters: [Summoned Skull], spells: [Eradicator Epidemic Virus]}
B: {spells: [{card: Skill Drain, position: face-up}, {card: Macro Cosmos, position: face-up}, Starlight Road]}
play:
- {activate: Eradicator Epidemic Virus, cost: Summoned Skull, choose: trap}
- {activate: Starlight Road}
expect: {answer: yes, B: {spells: [Skill Drain, Macro Cosmos]}}
---
id: edison-public-eradicator-epidemic-virus-3
title: Starlight Road cannot answer Eradicator Epidemic Virus for one face-up spell and one trap
question: Eradicator Epidemic Virus declares spells, and I have one face-up spell and one face-up trap. Can I chain Starlight Road?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/e/eradicator-epidemic-virus.html
A: {monsters: [Summoned Skull], spells: [Eradicator Epidemic Virus]}
B: {spells: [{card: Black Whirlwind, position: face-up}, {card: Skill Drain, position: face-up}, Starlight Road]}
play:
- {activate: Eradicator Epidemic Virus, cost: Summoned Skull, choose: spell}
- {activate: Starlight Road}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-eradicator-epidemic-virus-4
title: Book of Moon drawn under Eradicator Epidemic Virus cannot be used first
question: Eradicator Epidemic Virus declared spells and I draw Book of Moon for my turn. Can I activate it before it is destroyed?
asks: {activates: Book of Moon}
ruleset: edison
source: https://edisonrul.ing/cards/e/eradicator-epidemic-virus.html
A: {monsters: [Summoned Skull, Celtic Guardian], spells: [Eradicator Epidemic Virus]}
B: {deck: [Book of Moon, 10], hand: [Mystical Elf]}
play:
- {activate: Eradicator Epidemic Virus, cost: Summoned Skull, choose: spell}
- {phase: draw}
- {activate: Book of Moon, target: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-evil-hero-infernal-prodigy-1
title: Thunder King Rai-Oh can negate Infernal Prodigy's summon
question: Can Thunder King Rai-Oh negate the special summon of Infernal Prodigy?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/e/evil-hero-infernal-prodigy.html
A: {hand: [Evil HERO Infernal Prodigy]}
B: {monsters: [Thunder King Rai-Oh]}
play:
- {special_summon: Evil HERO Infernal Prodigy}
- {activate: Thunder King Rai-Oh}
expect: {answer: yes, A: {graveyard: [Evil HERO Infernal Prodigy]}}
---
id: edison-public-evil-hero-infernal-prodigy-2
title: Infernal Prodigy draws nothing when Solemn Judgment negates the tribute summon
question: I tribute Infernal Prodigy for Malicious and Solemn Judgment negates the summon. Do I draw in the end phase?
asks: {draws: A}
ruleset: edison
source: https://edisonrul.ing/cards/e/evil-hero-infernal-prodigy.html
A: {monsters: [Evil HERO Infernal Prodigy], hand: [Destiny HERO - Malicious]}
B: {spells: [Solemn Judgment]}
play:
- {summon: Destiny HERO - Malicious, tribute: Evil HERO Infernal Prodigy}
- {activate: Solemn Judgment}
- {phase: draw}
expect: {answer: no}
---
id: edison-public-evil-hero-infernal-prodigy-3
title: Infernal Prodigy draws when it was tributed under Macro Cosmos
question: I tribute Infernal Prodigy for Malicious under Macro Cosmos. Do I draw in the end phase?
asks: {draws: A}
ruleset: edison
source: https://edisonrul.ing/cards/e/evil-hero-infernal-prodigy.html
A: {monsters: [Evil HERO Infernal Prodigy], hand: [Destiny HERO - Malicious]}
B: {spells: [{card: Macro Cosmos, position: face-up}]}
play:
- {summon: Destiny HERO - Malicious, tribute: Evil HERO Infernal Prodigy}
- {phase: draw}
expect: {answer: yes}
---
id: edison-public-evil-hero-infernal-prodigy-4
title: Infernal Prodigy revived before the end phase draws nothing
question: I tribute Infernal Prodigy for Malicious and revive it with Call of the Haunted. Do I draw in the end phase?
asks: {draws: A}
ruleset: edison
source: https://edisonrul.ing/cards/e/evil-hero-infernal-prodigy.html
A: {monsters: [Evil HERO Infernal Prodigy], hand: [Destiny HERO - Malicious], spells: [Call of the Haunted]}
B: {}
play:
- {summon: Destiny HERO - Malicious, tribute: Evil HERO Infernal Prodigy}
- {activate: Call of the Haunted, target: Evil HERO Infernal Prodigy}
- {phase: draw}
expect: {answer: no}
---
id: edison-public-evil-hero-infernal-prodigy-5
title: Infernal Prodigy banished and put back in the graveyard draws nothing
question: Infernal Prodigy is tributed for Malicious, banished by D.D. Crow and returned by Burial from a Different Dimension. Do I draw in the end phase?
asks: {draws: A}
ruleset: edison
source: https://edisonrul.ing/cards/e/evil-hero-infernal-prodigy.html
A: {monsters: [Evil HERO Infernal Prodigy], hand: [Destiny HERO - Malicious, Burial from a Different Dimension]}
B: {hand: [D.D. Crow]}
play:
- {summon: Destiny HERO - Malicious, tribute: Evil HERO Infernal Prodigy}
- {activate: D.D. Crow, target: Evil HERO Infernal Prodigy}
- resolve
- {activate: Burial from a Different Dimension, target: Evil HERO Infernal Prodigy}
- {phase: draw}
expect: {answer: no}
---
id: edison-public-exiled-force-1
title: Exiled Force tributes itself under Dimensional Fissure
question: Can Exiled Force use its effect while Dimensional Fissure is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/d/dimensional-fissure.html
A: {monsters: [Exiled Force]}
B: {monsters: [Celtic Guardian], spells: [{card: Dimensional Fissure, position: face-up}]}
play:
- {activate: Exiled Force, target: Celtic Guardian}
expect: {answer: yes, A: {banished: [Exiled Force]}, B: {banished: [Celtic Guardian]}}
---
id: edison-public-exodius-the-ultimate-forbidden-lord-1
title: Exodius cannot be summoned with no monster in the graveyard
question: Can I summon Exodius with an empty graveyard?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/e/exodius-the-ultimate-forbidden-lord.html
A: {hand: [Exodius the Ultimate Forbidden Lord]}
B: {}
play:
- {special_summon: Exodius the Ultimate Forbidden Lord}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-exodius-the-ultimate-forbidden-lord-2
title: Deck Devastation Virus destroys Exodius in the hand
question: Does Deck Devastation Virus destroy Exodius in the hand?
asks: {destroyed: Exodius the Ultimate Forbidden Lord}
ruleset: edison
source: https://edisonrul.ing/cards/e/exodius-the-ultimate-forbidden-lord.html
A: {monsters: [Summoned Skull], spells: [Deck Devastation Virus]}
B: {hand: [Exodius the Ultimate Forbidden Lord]}
play:
- {activate: Deck Devastation Virus, cost: Summoned Skull}
expect: {answer: yes}
---
id: edison-public-exodius-the-ultimate-forbidden-lord-3
title: Exodius is banished on leaving the field even under Skill Drain
question: Fissure destroys Exodius under Skill Drain. Is Exodius banished?
asks: {banished: Exodius the Ultimate Forbidden Lord}
ruleset: edison
source: https://edisonrul.ing/cards/e/exodius-the-ultimate-forbidden-lord.html
A: {hand: [Fissure], spells: [{card: Skill Drain, position: face-up}]}
B: {monsters: [Exodius the Ultimate Forbidden Lord]}
play:
- {activate: Fissure}
expect: {answer: yes}
---
id: edison-public-fishborg-blaster-1
title: Fishborg Blaster's discard is lost when D.D. Crow banishes it
question: I discard for Fishborg Blaster and D.D. Crow is chained to banish it. Is the card still discarded?
asks: {discarded: Jar of Greed}
ruleset: edison
source: https://edisonrul.ing/cards/f/fishborg-blaster.html
A: {monsters: [Swap Frog], graveyard: [Fishborg Blaster], hand: [Jar of Greed]}
B: {hand: [D.D. Crow]}
play:
- {activate: Fishborg Blaster, cost: Jar of Greed}
- {activate: D.D. Crow, target: Fishborg Blaster}
expect: {answer: yes, A: {monsters: [Swap Frog], banished: [Fishborg Blaster]}}
---
id: edison-public-fissure-1
title: My Body as a Shield can negate Fissure
question: Can My Body as a Shield negate Fissure?
asks: {negated: Fissure}
ruleset: edison
source: https://edisonrul.ing/cards/f/fissure.html
A: {hand: [Fissure]}
B: {monsters: [Celtic Guardian], spells: [My Body as a Shield]}
play:
- {activate: Fissure}
- {activate: My Body as a Shield}
expect: {answer: yes, B: {monsters: [Celtic Guardian]}}
---
id: edison-public-fissure-2
title: Tytannial cannot negate Fissure, which has no target
question: Tytannial is my only monster. Can she negate Fissure?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/f/fissure.html
A: {hand: [Fissure]}
B: {monsters: ['Tytannial, Princess of Camellias']}
play:
- {activate: Fissure}
- {activate: Tytannial}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-flamvell-firedog-1
title: Royal Oppression cannot negate Firedog
question: Flamvell Firedog destroys a monster and activates. Can a face-up Royal Oppression negate it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/f/flamvell-firedog.html
phase: battle
A: {monsters: [Flamvell Firedog], deck: [Flamvell Magician, 10]}
B: {monsters: [Celtic Guardian], spells: [{card: Royal Oppression, position: face-up}]}
play:
- {attack: Flamvell Firedog, target: Celtic Guardian}
- {activate: Flamvell Firedog}
- {activate: Royal Oppression, by: B}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-flamvell-firedog-2
title: Torrential Tribute cannot answer the monster that Firedog summons
question: Flamvell Firedog summons Flamvell Magician. Can Torrential Tribute be activated?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/f/flamvell-firedog.html
phase: battle
A: {monsters: [Flamvell Firedog], deck: [Flamvell Magician, 10]}
B: {monsters: [Celtic Guardian], spells: [Torrential Tribute]}
play:
- {attack: Flamvell Firedog, target: Celtic Guardian}
- {activate: Flamvell Firedog}
- {activate: Torrential Tribute}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-flamvell-firedog-3
title: Firedog does not trigger under Dimensional Fissure
question: Flamvell Firedog destroys a monster under Dimensional Fissure. Can it summon from the deck?
asks: {activates: Flamvell Firedog}
ruleset: edison
source: https://edisonrul.ing/cards/f/flamvell-firedog.html
phase: battle
A: {monsters: [Flamvell Firedog], deck: [Flamvell Magician, 10]}
B: {monsters: [Celtic Guardian], spells: [{card: Dimensional Fissure, position: face-up}]}
play:
- {attack: Flamvell Firedog, target: Celtic Guardian}
- {activate: Flamvell Firedog}
expect: {answer: no, verdict: illegal, stopped_at: 2}
---
id: edison-public-flamvell-firedog-4
title: Firedog destroyed by Ryko does not trigger
question: Flamvell Firedog attacks a set Ryko, which destroys it. Can Firedog still summon from the deck?
asks: {activates: Flamvell Firedog}
ruleset: edison
source: https://edisonrul.ing/cards/f/flamvell-firedog.html
phase: battle
A: {monsters: [Flamvell Firedog], deck: [Flamvell Magician, 10]}
B: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}
play:
- {attack: Flamvell Firedog, target: 'Ryko, Lightsworn Hunter'}
- {activate: 'Ryko, Lightsworn Hunter', target: Flamvell Firedog}
- {activate: Flamvell Firedog}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-flamvell-magician-1
title: Flamvell Magician gains nothing from the opponent's Catastor
question: My opponent controls Ally of Justice Catastor. What is my Flamvell Magician's ATK?
asks: {atk: Flamvell Magician}
ruleset: edison
source: https://edisonrul.ing/cards/f/flamvell-magician.html
A: {monsters: [Flamvell Magician]}
B: {monsters: [Ally of Justice Catastor]}
play:
- {phase: battle}
expect: {value: 1400}
---
id: edison-public-flamvell-uruquizas-1
title: Flamvell Uruquizas gains its 300 ATK only after the damage
question: Flamvell Uruquizas attacks directly. How much damage does it deal?
asks: {damage: B}
ruleset: edison
source: https://edisonrul.ing/cards/f/flamvell-uruquizas.html
phase: battle
A: {monsters: [Flamvell Uruquizas]}
B: {}
play:
- {attack: Flamvell Uruquizas}
expect: {value: 2100, A: {monsters: [{card: Flamvell Uruquizas, atk: 2400}]}}
---
id: edison-public-flip-flop-frog-1
title: Flip Flop Frog does not target, so Tytannial cannot negate it
question: Flip Flop Frog is flip summoned and activates. Can Tytannial negate it?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/f/flip-flop-frog.html
A: {monsters: [{card: Flip Flop Frog, position: set}]}
B: {monsters: ['Tytannial, Princess of Camellias']}
play:
- {flip_summon: Flip Flop Frog}
- {activate: Flip Flop Frog, effect: return, choose: Tytannial}
- {activate: Tytannial}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: edison-public-foolish-burial-1
title: Foolish Burial under Dimensional Fissure banishes Dandylion, which makes no tokens
question: Foolish Burial sends Dandylion under Dimensional Fissure. Do I get Fluff Tokens?
asks: {summoned: Fluff Token}
ruleset: edison
source: https://edisonrul.ing/cards/d/dimensional-fissure.html
A: {hand: [Foolish Burial], deck: [Dandylion, 10]}
B: {spells: [{card: Dimensional Fissure, position: face-up}]}
play:
- {activate: Foolish Burial}
expect: {answer: no, A: {banished: [Dandylion]}}
---
id: edison-public-fossil-dyna-pachycephalo-1
title: Fossil Dyna destroys a special summoned monster that Book of Moon turned face-down
question: Book of Moon sets Stardust Dragon and I flip summon Fossil Dyna. Is Stardust destroyed?
asks: {destroyed: Stardust Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/f/fossil-dyna-pachycephalo.html
A: {monsters: [{card: Fossil Dyna Pachycephalo, position: set}], hand: [Book of Moon]}
B: {monsters: [Stardust Dragon]}
play:
- {activate: Book of Moon, target: Stardust Dragon}
- {flip_summon: Fossil Dyna Pachycephalo}
expect: {answer: yes}
---
id: edison-public-fossil-dyna-pachycephalo-2
title: Fossil Dyna stops Super-Nimble Mega Hamster's face-down summon
question: Can Super-Nimble Mega Hamster set Ryko from the deck while Fossil Dyna is face-up?
asks: {summoned: 'Ryko, Lightsworn Hunter'}
ruleset: edison
source: https://edisonrul.ing/cards/f/fossil-dyna-pachycephalo.html
A: {monsters: [{card: Super-Nimble Mega Hamster, position: set}], deck: ['Ryko, Lightsworn Hunter', 10]}
B: {monsters: [Fossil Dyna Pachycephalo]}
play:
- {flip_summon: Hamster}
- {activate: Hamster, choose: 'Ryko, Lightsworn Hunter'}
expect: {answer: no, A: {deck: 11}}
---
id: edison-public-fossil-dyna-pachycephalo-3
title: Fossil Dyna destroys the monster that Super-Nimble Mega Hamster set
question: Super-Nimble Mega Hamster summons Ryko face-down and then attacks a set Fossil Dyna. Is Ryko destroyed?
asks: {destroyed: 'Ryko, Lightsworn Hunter'}
ruleset: edison
source: https://edisonrul.ing/cards/f/fossil-dyna-pachycephalo.html
A: {monsters: [{card: Super-Nimble Mega Hamster, position: set}], deck: ['Ryko, Lightsworn Hunter', 10]}
B: {monsters: [{card: Fossil Dyna Pachycephalo, position: set}]}
play:
- {flip_summon: Hamster}
- {activate: Hamster, choose: 'Ryko, Lightsworn Hunter'}
- {phase: battle}
- {attack: Hamster, target: Fossil Dyna Pachycephalo}
expect: {answer: yes}
