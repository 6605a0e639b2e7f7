# Rulings on single cards in Edison (TCG, April 2010). The cases are model-labelled from the cited public rulings.
# Where a ruling names no card, or one that is not modelled, a modelled card of the same kind stands in.
id: edison-public-light-and-darkness-dragon-1
title: Light and Darkness Dragon revives a monster after Solemn Judgment negates its summon
question: Solemn Judgment negates the summon of Light and Darkness Dragon. Does its revival effect activate?
asks: {activates: Light and Darkness Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/l/light-and-darkness-dragon.html
A: {monsters: [Celtic Guardian, Mystical Elf], hand: [Light and Darkness Dragon]}
B: {spells: [Solemn Judgment]}
play:
- {summon: Light and Darkness Dragon, tribute: [Celtic Guardian, Mystical Elf]}
- {activate: Solemn Judgment}
- {activate: Light and Darkness Dragon, effect: revive, target: Celtic Guardian}
expect: {answer: yes, A: {monsters: [Celtic Guardian]}}
---
id: edison-public-light-and-darkness-dragon-3
title: Light and Darkness Dragon negates its own player's spell
question: Does Light and Darkness Dragon negate my own Smashing Ground?
asks: {negated: Smashing Ground}
ruleset: edison
source: https://edisonrul.ing/cards/l/light-and-darkness-dragon.html
A: {monsters: [Light and Darkness Dragon], hand: [Smashing Ground]}
B: {monsters: [Celtic Guardian]}
play:
- {activate: Smashing Ground}
expect: {answer: yes, A: {monsters: [{card: Light and Darkness Dragon, atk: 2300}]}, B: {monsters: [Celtic Guardian]}}
---
id: edison-public-light-and-darkness-dragon-4
title: A continuous trap negated by Light and Darkness Dragon goes to the graveyard
question: Light and Darkness Dragon negates the activation of Skill Drain. Where does Skill Drain end up?
asks: {where: Skill Drain}
ruleset: edison
source: https://edisonrul.ing/cards/l/light-and-darkness-dragon.html
A: {spells: [Skill Drain]}
B: {monsters: [Light and Darkness Dragon]}
play:
- {activate: Skill Drain}
expect: {value: graveyard}
---
id: edison-public-light-and-darkness-dragon-5
title: Light and Darkness Dragon ignores the effect of a trap that is already face-up
question: Does Light and Darkness Dragon negate the effect of a Royal Oppression that is already face-up?
asks: {activates: Light and Darkness Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/l/light-and-darkness-dragon.html
A: {hand: [Cyber Dragon]}
B: {monsters: [Light and Darkness Dragon], spells: [{card: Royal Oppression, position: face-up}]}
play:
- {special_summon: Cyber Dragon}
- {activate: Royal Oppression}
expect: {answer: no, A: {graveyard: [Cyber Dragon]}}
---
id: edison-public-light-and-darkness-dragon-6
title: Light and Darkness Dragon still clears its side when D.D. Crow takes the target
question: D.D. Crow banishes the monster that Light and Darkness Dragon would revive. Are my other cards still destroyed?
asks: {destroyed: Mystical Elf}
ruleset: edison
source: https://edisonrul.ing/cards/l/light-and-darkness-dragon.html
A: {monsters: [Light and Darkness Dragon, Mystical Elf], graveyard: [Celtic Guardian], spells: [Jar of Greed]}
B: {spells: [Raigeki Break], hand: [D.D. Crow, Luster Dragon]}
play:
- {activate: Jar of Greed}
- {activate: Light and Darkness Dragon, effect: negate}
- {activate: Raigeki Break, cost: Luster Dragon, target: Light and Darkness Dragon}
- {activate: Light and Darkness Dragon, effect: revive, target: Celtic Guardian}
- {activate: D.D. Crow, target: Celtic Guardian}
expect: {answer: yes, A: {monsters: [], banished: [Celtic Guardian]}}
---
id: edison-public-light-and-darkness-dragon-7
title: Necrovalley negates the revival by Light and Darkness Dragon
question: Light and Darkness Dragon is destroyed under Necrovalley. Does it revive its target?
asks: {summoned: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/l/light-and-darkness-dragon.html
phase: battle
A: {monsters: [Light and Darkness Dragon], graveyard: [Celtic Guardian]}
B: {monsters: [Judgment Dragon], spells: [{card: Necrovalley, position: face-up}]}
play:
- {attack: Light and Darkness Dragon, target: Judgment Dragon}
- {activate: Light and Darkness Dragon, effect: revive, target: Celtic Guardian}
expect: {answer: no}
---
id: edison-public-light-and-darkness-dragon-8
title: Shrink halves the original ATK of Light and Darkness Dragon and its loss still counts
question: Light and Darkness Dragon negates Jar of Greed, and Shrink is chained after its effect. What is its ATK once the chain has resolved?
asks: {atk: Light and Darkness Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/l/light-and-darkness-dragon.html
A: {spells: [Jar of Greed], hand: [Shrink]}
B: {monsters: [Light and Darkness Dragon]}
play:
- {activate: Jar of Greed}
- {activate: Light and Darkness Dragon, effect: negate}
- {activate: Shrink, target: Light and Darkness Dragon}
expect: {value: 900}
---
id: edison-public-light-imprisoning-mirror-1
title: Light-Imprisoning Mirror negates Shining Angel in the graveyard
question: Shining Angel is destroyed by battle under Light-Imprisoning Mirror. Does it summon a monster?
asks: {summoned: Mystical Elf}
ruleset: edison
source: https://edisonrul.ing/cards/l/light-imprisoning-mirror.html
phase: battle
A: {monsters: [Gene-Warped Warwolf], spells: [{card: Light-Imprisoning Mirror, position: face-up}]}
B: {monsters: [Shining Angel], deck: [Mystical Elf, 10]}
play:
- {attack: Gene-Warped Warwolf, target: Shining Angel}
- {activate: Shining Angel}
expect: {answer: no}
---
id: edison-public-light-imprisoning-mirror-2
title: Light-Imprisoning Mirror negates a LIGHT monster turned face-down in the chain
question: Judgment Dragon activates under Light-Imprisoning Mirror, and I chain Book of Moon on it. Does it destroy the field?
asks: {destroyed: Celtic Guardian}
ruleset: edison
source: https://edisonrul.ing/cards/l/light-imprisoning-mirror.html
A: {monsters: [Judgment Dragon], hand: [Book of Moon]}
B: {monsters: [Celtic Guardian], spells: [{card: Light-Imprisoning Mirror, position: face-up}]}
play:
- {activate: Judgment Dragon, effect: destroy}
- {activate: Book of Moon, target: Judgment Dragon}
expect: {answer: no, A: {life: 7000}}
---
id: edison-public-light-imprisoning-mirror-3
title: Light-Imprisoning Mirror leaves the continuous effect of Thunder King Rai-Oh alone
question: Light-Imprisoning Mirror and Thunder King Rai-Oh are face-up. Can I activate Reinforcement of the Army?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/l/light-imprisoning-mirror.html
A: {hand: [Reinforcement of the Army], spells: [{card: Light-Imprisoning Mirror, position: face-up}], deck: [Celtic Guardian, 10]}
B: {monsters: [Thunder King Rai-Oh]}
play:
- {activate: Reinforcement of the Army}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-light-imprisoning-mirror-4
title: Light-Imprisoning Mirror negates a Thunder King Rai-Oh that tributes itself
question: Thunder King Rai-Oh tributes itself against Cyber Dragon under Light-Imprisoning Mirror. Is Cyber Dragon destroyed?
asks: {destroyed: Cyber Dragon}
ruleset: edison
source: https://edisonrul.ing/cards/l/light-imprisoning-mirror.html
A: {hand: [Cyber Dragon], spells: [{card: Light-Imprisoning Mirror, position: face-up}]}
B: {monsters: [Thunder King Rai-Oh]}
play:
- {special_summon: Cyber Dragon}
- {activate: Thunder King Rai-Oh}
expect: {answer: no, A: {monsters: [Cyber Dragon]}, B: {graveyard: [Thunder King Rai-Oh]}}
---
id: edison-public-lightning-vortex-1
title: Lightning Vortex may discard under Macro Cosmos
question: Can I pay for Lightning Vortex while Macro Cosmos is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/m/macro-cosmos.html
A: {hand: [Lightning Vortex, Mystical Elf]}
B: {monsters: [Celtic Guardian], spells: [{card: Macro Cosmos, position: face-up}]}
play:
- {activate: Lightning Vortex, cost: Mystical Elf}
expect: {answer: yes, B: {banished: [Celtic Guardian]}}
---
id: edison-public-lonefire-blossom-2
title: Lonefire Blossom cannot activate with no Plant in the deck
question: My deck has no Plant. Can Lonefire Blossom tribute Dandylion anyway?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/l/lonefire-blossom.html
A: {monsters: [Lonefire Blossom, Dandylion]}
B: {}
play:
- {activate: Lonefire Blossom, cost: Dandylion}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-lonefire-blossom-3
title: Lonefire Blossom cannot activate under Vanity's Fiend
question: Can Lonefire Blossom use its effect while Vanity's Fiend is face-up?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/l/lonefire-blossom.html
A: {monsters: [Lonefire Blossom], deck: ['Tytannial, Princess of Camellias', 10]}
B: {monsters: [Vanity's Fiend]}
play:
- {activate: Lonefire Blossom}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: edison-public-lumina-lightsworn-summoner-1
title: Lumina still revives when Book of Moon turns her face-down
question: Book of Moon is chained to Lumina's revival. Is her target still summoned?
asks: {summoned: 'Jain, Lightsworn Paladin'}
ruleset: edison
source: https://edisonrul.ing/cards/l/lumina-lightsworn-summoner.html
A: {monsters: ['Lumina, Lightsworn Summoner'], hand: [Jar of Greed], graveyard: ['Jain, Lightsworn Paladin']}
B: {spells: [Book of Moon]}
play:
- {activate: 'Lumina, Lightsworn Summoner', effect: revive, cost: Jar of Greed, target: 'Jain, Lightsworn Paladin'}
- {activate: Book of Moon, target: 'Lumina, Lightsworn Summoner'}
expect: {answer: yes}
---
id: edison-public-lumina-lightsworn-summoner-2
title: Lumina still revives when she is destroyed in the chain
question: Raigeki Break destroys Lumina in a chain to her revival. Is her target still summoned?
asks: {summoned: 'Jain, Lightsworn Paladin'}
ruleset: edison
source: https://edisonrul.ing/cards/l/lumina-lightsworn-summoner.html
A: {monsters: ['Lumina, Lightsworn Summoner'], hand: [Jar of Greed], graveyard: ['Jain, Lightsworn Paladin']}
B: {spells: [Raigeki Break], hand: [Celtic Guardian]}
play:
- {activate: 'Lumina, Lightsworn Summoner', effect: revive, cost: Jar of Greed, target: 'Jain, Lightsworn Paladin'}
- {activate: Raigeki Break, cost: Celtic Guardian, target: 'Lumina, Lightsworn Summoner'}
expect: {answer: yes, A: {monsters: ['Jain, Lightsworn Paladin']}}
---
id: edison-public-lumina-lightsworn-summoner-3
title: Necrovalley negates Lumina's revival
question: Does Lumina revive her target while Necrovalley is face-up?
asks: {summoned: 'Jain, Lightsworn Paladin'}
ruleset: edison
source: https://edisonrul.ing/cards/l/lumina-lightsworn-summoner.html
A: {monsters: ['Lumina, Lightsworn Summoner'], hand: [Jar of Greed], graveyard: ['Jain, Lightsworn Paladin']}
B: {spells: [{card: Necrovalley, position: face-up}]}
play:
- {activate: 'Lumina, Lightsworn Summoner', effect: revive, cost: Jar of Greed, target: 'Jain, Lightsworn Paladin'}
expect: {answer: no, A: {graveyard: ['Jain, Lightsworn Paladin', Jar of Greed]}}
---
id: edison-public-lumina-lightsworn-summoner-4
title: Lumina's discard stays paid when D.D. Crow banishes her target
question: D.D. Crow banishes the Lightsworn that Lumina targets. Where is the card that I discarded?
asks: {where: Jar of Greed}
ruleset: edison
source: https://edisonrul.ing/cards/l/lumina-lightsworn-summoner.html
A: {monsters: ['Lumina, Lightsworn Summoner'], hand: [Jar of Greed], graveyard: ['Jain, Lightsworn Paladin']}
B: {hand: [D.D. Crow]}
play:
- {activate: 'Lumina, Lightsworn Summoner', effect: revive, cost: Jar of Greed, target: 'Jain, Lightsworn Paladin'}
- {activate: D.D. Crow, target: 'Jain, Lightsworn Paladin'}
expect: {value: graveyard, A: {monsters: ['Lumina, Lightsworn Summoner'], banished: ['Jain, Lightsworn Paladin']}}
---
id: edison-public-lyla-lightsworn-sorceress-1
title: Lyla destroys nothing when Book of Moon is chained
question: Book of Moon turns Lyla face-down in a chain to her effect. Is her target destroyed?
asks: {destroyed: Mirror Force}
ruleset: edison
source: https://edisonrul.ing/cards/l/lyla-lightsworn-sorceress.html
A: {monsters: ['Lyla, Lightsworn Sorceress']}
B: {spells: [Book of Moon, Mirror Force]}
play:
- {activate: 'Lyla, Lightsworn Sorceress', effect: destroy, target: Mirror Force}
- {activate: Book of Moon, target: 'Lyla, Lightsworn Sorceress'}
expect: {answer: no}
---
id: edison-public-lyla-lightsworn-sorceress-2
title: Lyla goes to defense position even when her target has gone
question: Lyla's target is destroyed by a chained Mystical Space Typhoon. What position does Lyla end in?
asks: {position: 'Lyla, Lightsworn Sorceress'}
ruleset: edison
source: https://edisonrul.ing/cards/l/lyla-lightsworn-sorceress.html
A: {monsters: ['Lyla, Lightsworn Sorceress'], hand: [Mystical Space Typhoon]}
B: {spells: [Mirror Force]}
play:
- {activate: 'Lyla, Lightsworn Sorceress', effect: destroy, target: Mirror Force}
- {activate: Mystical Space Typhoon, target: Mirror Force}
expect: {value: defense}
---
id: edison-public-lyla-lightsworn-sorceress-3
title: Lyla taken with Mind Control after using her effect cannot change position
question: Lyla used her effect last turn, and I take her with Mind Control. Can I change her to attack position?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/l/lyla-lightsworn-sorceress.html
A: {monsters: ['Lyla, Lightsworn Sorceress']}
B: {spells: [Mirror Force], hand: [Mind Control]}
play:
- {activate: 'Lyla, Lightsworn Sorceress', effect: destroy, target: Mirror Force}
- {phase: draw}
- {phase: main}
- {activate: Mind Control, target: 'Lyla, Lightsworn Sorceress'}
- resolve
- {change_position: 'Lyla, Lightsworn Sorceress'}
expect: {answer: no, verdict: illegal, stopped_at: 6}
