# Yu-Gi-Oh!: public rulings on how two rules meet.
# The cases are model-labelled from the cited pages.
id: interplay-virus-after-allure
title: Under the virus, Allure of Darkness finishes before the drawn monsters are checked
question: Is Sangan banished?
asks: {banished: Sangan}
ruleset: edison
source: https://edisonrul.ing/cards/d/deck-devastation-virus.html
turn: B
A:
  monsters: [Summoned Skull]
  spells: [Deck Devastation Virus]
B:
  hand: [Allure of Darkness]
  deck: [Sangan, Celtic Guardian, 5]
play:
- {activate: Deck Devastation Virus, cost: Summoned Skull}
- resolve
- {activate: Allure of Darkness, choose: Sangan}
expect:
  answer: yes
  B:
    hand: []
    banished: [Sangan]
    graveyard: [Allure of Darkness, Celtic Guardian]
---
id: interplay-catastor-against-two-attributes
title: Catastor triggers against Light and Darkness Dragon, which is also LIGHT
question: Does Catastor activate?
asks: {activates: Ally of Justice Catastor}
ruleset: edison
source: https://edisonrul.ing/cards/a/ally-of-justice-catastor.html
phase: battle
A:
  monsters: [Ally of Justice Catastor]
B:
  monsters: [Light and Darkness Dragon]
  spells: []
play:
- {attack: Ally of Justice Catastor, target: Light and Darkness Dragon}
expect:
  answer: yes
  chains:
  - [Ally of Justice Catastor, Light and Darkness Dragon]
  A:
    monsters: []
    graveyard: [Ally of Justice Catastor]
    life: 7900
  B:
    monsters:
    - {card: Light and Darkness Dragon, atk: 2300}
---
id: interplay-gemini-under-skill-drain
title: A gemini cannot have its second summon under Skill Drain
question: May it be summoned again?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/misc/gemini-monsters-gigaplant-elemental-hero-neos-alius-etc.html
A:
  monsters: [Gigaplant]
B:
  spells:
  - {card: Skill Drain, position: face-up}
play:
- {summon: Gigaplant}
expect: {answer: no, verdict: illegal, stopped_at: 1}
---
id: interplay-prodigy-negated-summon
title: Infernal Prodigy does not draw when the tribute summon is negated
question: Does Infernal Prodigy activate?
asks: {activates: Evil HERO Infernal Prodigy}
ruleset: edison
source: https://edisonrul.ing/cards/e/evil-hero-infernal-prodigy.html
A:
  monsters: [Evil HERO Infernal Prodigy]
  hand: [Destiny HERO - Malicious]
B:
  spells: [Solemn Judgment]
play:
- {summon: Destiny HERO - Malicious, tribute: Evil HERO Infernal Prodigy}
- {activate: Solemn Judgment}
- {phase: draw}
expect:
  answer: no
  chains:
  - [Solemn Judgment]
  A:
    hand: []
---
id: interplay-torrential-face-down-summon
title: Torrential Tribute may answer a face-down special summon
question: May Torrential Tribute be used?
asks: legal
ruleset: edison
source: https://edisonrul.ing/cards/t/torrential-tribute.html
A:
  monsters:
  - {card: Super-Nimble Mega Hamster, position: set}
  deck: ['Ryko, Lightsworn Hunter', 5]
B:
  spells: [Torrential Tribute]
play:
- {flip_summon: Super-Nimble Mega Hamster}
- {activate: Super-Nimble Mega Hamster, choose: 'Ryko, Lightsworn Hunter'}
- resolve
- {activate: Torrential Tribute}
expect:
  answer: yes
  A:
    monsters: []
    graveyard: [Super-Nimble Mega Hamster, 'Ryko, Lightsworn Hunter']
---
id: interplay-soul-exchange-self-tribute
title: After Soul Exchange a monster cannot tribute itself as a cost
question: May Exiled Force tribute itself?
asks: legal
ruleset: modern
source: https://github.com/Fluorohydride/ygopro/issues/2251
A:
  monsters: [Exiled Force]
  hand: [Soul Exchange]
B:
  monsters: [Luster Dragon, Celtic Guardian]
play:
- {activate: Soul Exchange, target: Luster Dragon}
- resolve
- {activate: Exiled Force, target: Celtic Guardian}
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: interplay-soul-exchange-ritual
title: A face-up target of Soul Exchange may be the tribute for a ritual summon
source: https://github.com/ProjectIgnis/CardScripts/pull/1002
question: May Mystical Elf be the tribute?
asks: legal
ruleset: modern
A:
  hand: [Soul Exchange, Black Illusion Ritual, Relinquished]
B:
  monsters: [Mystical Elf]
play:
- {activate: Soul Exchange, target: Mystical Elf}
- resolve
- activate: Black Illusion Ritual
  choose: [Relinquished, Mystical Elf]
expect:
  answer: yes
  A:
    monsters: [Relinquished]
  B:
    monsters: []
    graveyard: [Mystical Elf]
---
id: interplay-soul-exchange-ritual-face-down
title: A face-down target of Soul Exchange cannot be the tribute for a ritual summon
source: https://github.com/Fluorohydride/ygopro-scripts/issues/2081
question: May the set monster be the tribute?
asks: legal
ruleset: modern
A:
  hand: [Soul Exchange, Black Illusion Ritual, Relinquished]
B:
  monsters:
  - {card: Mystical Elf, position: set}
play:
- {activate: Soul Exchange, target: Mystical Elf}
- resolve
- activate: Black Illusion Ritual
  choose: [Relinquished, Mystical Elf]
expect: {answer: no, verdict: illegal, stopped_at: 3}
---
id: interplay-mill-cost-iron-wall
title: A cost that mills may be paid under Macro Cosmos while Imperial Iron Wall applies
source: https://github.com/Fluorohydride/ygopro-core/pull/349
question: May Card Trooper pay?
asks: legal
ruleset: modern
A:
  monsters: [Card Trooper]
  deck: [Celtic Guardian, 10]
B:
  spells:
  - {card: Macro Cosmos, position: face-up}
  - {card: Imperial Iron Wall, position: face-up}
play:
- {activate: Card Trooper, effect: mill, choose: 1}
expect:
  answer: yes
  A:
    monsters:
    - {card: Card Trooper, atk: 900}
    graveyard: [Celtic Guardian]
