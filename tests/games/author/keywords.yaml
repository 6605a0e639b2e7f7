title: A follower that has just arrived cannot attack
ruleset: rules/keywords.yaml
A: {follower_deck: [Iron Sentinel, 5]}
play: [{peek: summon}, {phase: battle}, {attack: Iron Sentinel}]
expect: {verdict: illegal, stopped_at: 3}
---
title: A Swift follower attacks at once
ruleset: rules/keywords.yaml
A: {follower_deck: [Comet Rider, 5]}
play: [{peek: summon}, {phase: battle}, {attack: Comet Rider}]
expect: {B: {life: 2700}}
---
title: A follower that the board gives as new cannot attack
ruleset: rules/keywords.yaml
phase: battle
A: {followers: [{card: Iron Sentinel, this_turn: true}, Dusk Colossus]}
play: [{attack: Dusk Colossus}, {attack: Iron Sentinel}]
expect: {verdict: illegal, stopped_at: 2}
---
title: An empty deck deals 1000 damage
ruleset: rules/keywords.yaml
B: {spell_deck: []}
play: [{phase: draw}]
expect: {winner: null, B: {life: 3000}, A: {life: 4000}}
---
title: The last card is drawn unharmed
ruleset: rules/keywords.yaml
B: {spell_deck: [Surge]}
play: [{phase: draw}]
expect: {winner: null, B: {life: 4000, hand: [Surge]}}
---
title: The duelist who is behind gains 2 soul
ruleset: rules/keywords.yaml
B: {life: 3000, soul: 3}
play: [{phase: draw}]
expect: {B: {soul: 5}, A: {soul: 3}}
---
title: The duelist who is ahead gains 1 soul
ruleset: rules/keywords.yaml
A: {life: 3000}
play: [{phase: draw}]
expect: {B: {soul: 4}, A: {soul: 3}}
---
title: A Guard must be attacked first
ruleset: rules/keywords.yaml
phase: battle
A: {followers: [Dusk Colossus]}
B: {followers: [Bastion Golem, Iron Sentinel]}
play: [{attack: Dusk Colossus, target: Iron Sentinel}]
expect: {verdict: illegal}
---
title: One's own Guard binds nobody
ruleset: rules/keywords.yaml
phase: battle
A: {followers: [Dusk Colossus, Bastion Golem]}
B: {followers: [Iron Sentinel]}
play: [{attack: Dusk Colossus, target: Iron Sentinel}]
expect: {B: {followers: []}}
---
title: There is no fourth link
ruleset: rules/keywords.yaml
A: {followers: [Iron Sentinel], hand: [Surge, Surge]}
B: {hand: [Surge, Surge]}
play:
  - {activate: Surge, by: A, target: Iron Sentinel}
  - {activate: Surge, by: B, target: Iron Sentinel}
  - {activate: Surge, by: A, target: Iron Sentinel}
  - {activate: Surge, by: B, target: Iron Sentinel}
expect: {chains: [[Surge, Surge, Surge], [Surge]]}
---
title: Comet Rider attacks twice and no more
ruleset: rules/keywords.yaml
phase: battle
A: {followers: [Comet Rider]}
B: {followers: [{card: X, spirit: 100}, {card: Y, spirit: 100}]}
play: [{attack: Comet Rider, target: X}, {attack: Comet Rider, target: Y}, {attack: Comet Rider}]
expect: {verdict: illegal, stopped_at: 3, B: {followers: []}}
---
title: Bastion Golem survives one battle
ruleset: rules/keywords.yaml
phase: battle
A: {followers: [Dusk Colossus]}
B: {followers: [Bastion Golem]}
play: [{attack: Dusk Colossus, target: Bastion Golem}]
expect: {B: {followers: [Bastion Golem]}}
---
title: Bastion Golem falls to the second
ruleset: rules/keywords.yaml
phase: battle
A: {followers: [Dusk Colossus, {card: X, spirit: 2000}]}
B: {followers: [Bastion Golem]}
play: [{attack: Dusk Colossus, target: Bastion Golem}, {attack: X, target: Bastion Golem}]
expect: {B: {followers: []}}
---
title: Bastion Golem cannot attack
ruleset: rules/keywords.yaml
phase: battle
A: {followers: [Bastion Golem]}
play: [{attack: Bastion Golem}]
expect: {verdict: illegal}
---
title: Star Forge charges and fires
ruleset: rules/keywords.yaml
turn: B
A: {spells: [{card: Star Forge, position: face-up, counters: 2}]}
play: [{phase: draw}, {phase: main}, {activate: Star Forge}]
expect: {B: {life: 2800}, A: {graveyard: [Star Forge]}}
---
title: Star Forge is played from the hand
ruleset: rules/keywords.yaml
A: {hand: [Star Forge]}
play: [{activate: Star Forge}]
expect: {A: {spells: [Star Forge]}}
---
title: Crossroads three ways
ruleset: rules/keywords.yaml
A: {hand: [Crossroads, Crossroads, Crossroads], followers: [Iron Sentinel], spell_deck: [Surge, 4]}
play:
  - {activate: Crossroads, effect: draw}
  - {activate: Crossroads, effect: soul}
  - {activate: Crossroads, effect: boost, target: Iron Sentinel}
expect: {A: {soul: 4, hand: [Surge], followers: [{card: Iron Sentinel, spirit: 2000}]}}
---
title: Soul Leech drains
ruleset: rules/keywords.yaml
phase: battle
A: {followers: [Soul Leech]}
play: [{attack: Soul Leech}]
expect: {A: {soul: 4}, B: {soul: 2, life: 3000}}
---
title: Soul Leech gains against an empty pool
ruleset: rules/keywords.yaml
phase: battle
A: {followers: [Soul Leech]}
B: {soul: 0}
play: [{attack: Soul Leech}]
expect: {A: {soul: 4}, B: {soul: 0, life: 3000}}
---
title: Eclipse banishes
ruleset: rules/keywords.yaml
A: {hand: [Eclipse]}
B: {followers: [Iron Sentinel]}
play: [{activate: Eclipse, target: Iron Sentinel}]
expect: {A: {soul: 2}, B: {banished: [Iron Sentinel]}}
---
title: Eclipse gives it back
ruleset: rules/keywords.yaml
A: {hand: [Eclipse]}
B: {followers: [Iron Sentinel]}
play: [{activate: Eclipse, target: Iron Sentinel}, {phase: draw}]
expect: {B: {followers: [Iron Sentinel]}}
---
title: Pack Alpha brings a Wolf
ruleset: rules/keywords.yaml
A: {follower_deck: [Pack Alpha, 5], followers: [Iron Sentinel]}
play: [{peek: summon}]
expect: {A: {followers: [Iron Sentinel, Wolf, {card: Pack Alpha, spirit: 1600}]}}
---
title: Toll of Stars unpaid
ruleset: rules/keywords.yaml
A: {hand: [Shatter]}
B: {hand: [Toll of Stars], followers: [Iron Sentinel]}
play: [{activate: Shatter, target: Iron Sentinel}, {activate: Toll of Stars, choose: no}]
expect: {A: {soul: 3}, B: {followers: [Iron Sentinel]}}
---
title: Toll of Stars paid
ruleset: rules/keywords.yaml
A: {hand: [Shatter]}
B: {hand: [Toll of Stars], followers: [Iron Sentinel]}
play: [{activate: Shatter, target: Iron Sentinel}, {activate: Toll of Stars, choose: yes}]
expect: {A: {soul: 2}, B: {followers: [], soul: 3}}
---
title: Toll of Stars against no soul
ruleset: rules/keywords.yaml
A: {hand: [Shatter], soul: 0}
B: {hand: [Toll of Stars], followers: [Iron Sentinel]}
play: [{activate: Shatter, target: Iron Sentinel}, {activate: Toll of Stars}]
expect: {B: {followers: [Iron Sentinel]}}
---
title: Ashen Phoenix rises from a spell
ruleset: rules/keywords.yaml
A: {hand: [Shatter]}
B: {followers: [Ashen Phoenix]}
play: [{activate: Shatter, target: Ashen Phoenix}]
expect: {B: {followers: [{card: Ashen Phoenix, form: starlight, spirit: 2000}]}}
---
title: Ashen Phoenix rises from a battle
ruleset: rules/keywords.yaml
phase: battle
A: {followers: [Dusk Colossus]}
B: {followers: [Ashen Phoenix]}
play: [{attack: Dusk Colossus, target: Ashen Phoenix}]
expect: {B: {followers: [{card: Ashen Phoenix, form: starlight, spirit: 2000}]}}
---
title: Risen Phoenix dies
ruleset: rules/keywords.yaml
A: {hand: [Shatter]}
B: {followers: [{card: Ashen Phoenix, form: starlight}]}
play: [{activate: Shatter, target: Ashen Phoenix}]
expect: {B: {followers: []}}
---
title: Mirror Ward turns a battle round
ruleset: rules/keywords.yaml
phase: battle
A: {followers: [Dusk Colossus]}
B: {followers: [Iron Sentinel], hand: [Mirror Ward]}
play: [{attack: Dusk Colossus, target: Iron Sentinel}, {activate: Mirror Ward}]
expect: {A: {followers: []}, B: {followers: [{card: Iron Sentinel, spirit: 2400}]}}
