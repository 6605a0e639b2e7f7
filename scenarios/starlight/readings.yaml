# Starlight: readings.
# The cases are model-labelled from the Starlight rulebook and the project's readings of it. The cards are the
# project's own examples.
id: starlight-04
title: A berserk defender who wins deals the difference
question: Does a berserk duelist deal damage when their follower wins as the defender?
asks: {damaged: A}
ruleset: starlight
source: Starlight rulebook, section 8, reading berserk-defender
phase: battle
A: {followers: [Lantern Page]}
B: {followers: [Iron Sentinel], follower_deck: []}
play:
  - {attack: Lantern Page, target: Iron Sentinel}
expect:
  answer: yes
  depends_on: [berserk-defender]
  A: {life: 3300, graveyard: [Lantern Page]}
---
id: starlight-05
title: Equal spirit destroys neither
question: What happens when two followers with equal spirit battle?
asks: outcome
ruleset: starlight
source: Starlight rulebook, section 8, reading equal-spirit
phase: battle
A: {followers: [{card: Iron Sentinel, id: a}]}
B: {followers: [{card: Iron Sentinel, id: b}]}
play:
  - {attack: a, target: b}
expect:
  depends_on: [equal-spirit]
  A: {followers: [Iron Sentinel]}
  B: {followers: [Iron Sentinel]}
---
id: starlight-06
title: Read the other way, equal spirit destroys both
question: If a tie destroyed both followers, where would the attacker go?
asks: {where: a}
ruleset: starlight
source: Starlight rulebook, section 8, reading equal-spirit
readings: {equal-spirit: both-destroyed}
phase: battle
A: {followers: [{card: Iron Sentinel, id: a}]}
B: {followers: [{card: Iron Sentinel, id: b}]}
play:
  - {attack: a, target: b}
expect:
  value: graveyard
  A: {graveyard: [Iron Sentinel]}
  B: {graveyard: [Iron Sentinel]}
---
id: starlight-30
title: An attack whose target leaves just ends
question: What becomes of an attack whose target is banished?
asks: outcome
ruleset: starlight
source: Starlight rulebook, section 6, reading lost-target
phase: battle
A: {followers: [Dusk Colossus]}
B: {followers: [Lantern Page], hand: [Exile]}
play:
  - {attack: Dusk Colossus, target: Lantern Page}
  - {activate: Exile, target: Lantern Page, at: attack-target}
expect:
  B: {life: 4000, banished: [Lantern Page]}
---
id: starlight-chain-last-first
title: By default an answer resolves before what it answers
question: Does Dispel stop Fire Bolt?
asks: {negated: Fire Bolt, by: Dispel}
ruleset: starlight
source: Starlight rulebook, section 6, reading chain-order
A: {hand: [Fire Bolt]}
B: {spells: [Dispel]}
play:
  - {activate: Fire Bolt}
  - {activate: Dispel}
expect:
  answer: yes
  chains: [[Fire Bolt, Dispel]]
  B: {life: 4000}
---
id: starlight-chain-first-first
title: Read as first link first, Dispel comes too late
question: If chains resolved from link 1, would Dispel stop Fire Bolt?
asks: {negated: Fire Bolt, by: Dispel}
ruleset: starlight
source: Starlight rulebook, section 6, reading chain-order
readings: {chain-order: first-first}
A: {hand: [Fire Bolt]}
B: {spells: [Dispel]}
play:
  - {activate: Fire Bolt}
  - {activate: Dispel}
expect:
  answer: no
  chains: [[Fire Bolt, Dispel]]
  B: {life: 3200}
---
id: starlight-tie-neither
title: By default a tie between berserk duelists does nothing
question: What happens when berserk duelists' followers have equal spirit?
asks: outcome
ruleset: starlight
source: Starlight rulebook, section 8, reading equal-spirit
phase: battle
A: {followers: [Dawn Herald], follower_deck: []}
B: {followers: [Sky Lancer], follower_deck: []}
play:
  - {attack: Dawn Herald, target: Sky Lancer}
expect:
  depends_on: [equal-spirit]
  A: {life: 4000, followers: [Dawn Herald]}
  B: {life: 4000, followers: [Sky Lancer]}
---
id: starlight-tie-both
title: Read as both destroyed, a tie still deals no damage
question: If a tie destroyed both followers, would berserk duelists deal damage?
asks: {damaged: any}
ruleset: starlight
source: Starlight rulebook, section 8, reading equal-spirit
readings: {equal-spirit: both-destroyed}
phase: battle
A: {followers: [Dawn Herald], follower_deck: []}
B: {followers: [Sky Lancer], follower_deck: []}
play:
  - {attack: Dawn Herald, target: Sky Lancer}
expect:
  answer: no
  depends_on: [equal-spirit]
  A: {life: 4000, graveyard: [Dawn Herald]}
  B: {life: 4000, graveyard: [Sky Lancer]}
---
id: starlight-defender-deals-damage
title: By default a defending Siege Ram deals the difference
question: Does a follower that attacks Siege Ram and loses cost its controller life?
asks: {damaged: A}
ruleset: starlight
source: Starlight rulebook, section 8, reading berserk-defender
phase: battle
A: {followers: [Lantern Page]}
B: {followers: [Siege Ram]}
play:
  - {attack: Lantern Page, target: Siege Ram}
expect:
  answer: yes
  depends_on: [berserk-defender]
  A: {life: 3000, graveyard: [Lantern Page]}
---
id: starlight-attacker-only
title: Read as attacker only, a berserk defender deals no damage
question: If only attackers dealt berserk damage, how much would a winning defender deal?
asks: {damage: A}
ruleset: starlight
source: Starlight rulebook, section 8, reading berserk-defender
readings: {berserk-defender: attacker-only}
phase: battle
A: {followers: [Lantern Page]}
B: {followers: [Iron Sentinel], follower_deck: []}
play:
  - {attack: Lantern Page, target: Iron Sentinel}
expect:
  value: 0
  depends_on: [berserk-defender]
  A: {life: 4000, graveyard: [Lantern Page]}
---
id: starlight-no-second-main
title: By default no main phase follows the battle phase
question: May an ordinary spell be played from the hand after the battle phase?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 4, reading second-main
phase: battle
A: {hand: [Fire Bolt]}
play:
  - {phase: main2}
  - {activate: Fire Bolt}
expect:
  answer: no
  verdict: illegal
  B: {life: 4000}
---
id: starlight-second-main
title: Read with a second main phase, an ordinary spell may follow the battle
question: If a main phase followed the battle phase, could Fire Bolt be played in it?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 4, reading second-main
readings: {second-main: after-battle}
phase: battle
A: {hand: [Fire Bolt]}
play:
  - {phase: main2}
  - {activate: Fire Bolt}
expect:
  answer: yes
  depends_on: [second-main]
  B: {life: 3200}
---
id: starlight-first-turn-attack
title: By default the first player may attack
question: May a follower attack in the first turn of the duel?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 4, reading first-turn-attack
turn_number: 1
A: {follower_deck: [Lantern Page, 2]}
play:
  - {peek: summon}
  - {phase: battle}
  - {attack: Lantern Page}
expect:
  answer: yes
  depends_on: [first-turn-attack]
  B: {life: 3200}
---
id: starlight-first-turn-no-attack
title: Read as forbidden, the first player cannot attack
question: If first-turn attacks were forbidden, could the first follower attack?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 4, reading first-turn-attack
readings: {first-turn-attack: forbidden}
turn_number: 1
A: {follower_deck: [Lantern Page, 2]}
play:
  - {peek: summon}
  - {phase: battle}
  - {attack: Lantern Page}
expect:
  answer: no
  verdict: illegal
  depends_on: [first-turn-attack]
  B: {life: 4000}
---
id: starlight-same-band
title: By default levels of one band are matched
question: May a level 7 duelist face a level 9 duelist?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 5, reading level-match
A: {level: 7}
B: {level: 9}
play: []
expect:
  answer: yes
  depends_on: [level-match]
  A: {life: 8000}
  B: {life: 8000}
---
id: starlight-same-level
title: Read strictly, only equal levels are matched
question: If levels had to be equal, could level 7 face level 9?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 5, reading level-match
readings: {level-match: same-level}
A: {level: 7}
B: {level: 9}
play: []
expect:
  answer: no
  verdict: illegal
  stopped_at: 0
  depends_on: [level-match]
---
id: starlight-instant-either-turn
title: By default an instant spell leaves the hand in either turn
question: May Exile be played from the hand in the opponent's turn?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 4, reading instant-turn
A: {followers: [Lantern Page]}
B: {hand: [Exile]}
play:
  - {activate: Exile, target: Lantern Page}
expect:
  answer: yes
  depends_on: [instant-turn]
  A: {banished: [Lantern Page]}
---
id: starlight-instant-own-turn
title: Read as own turn only, an instant spell stays in the hand
question: If instant spells were for their holder's turn, could Exile be played in the other?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 4, reading instant-turn
readings: {instant-turn: own-turn}
A: {followers: [Lantern Page]}
B: {hand: [Exile]}
play:
  - {activate: Exile, target: Lantern Page}
expect:
  answer: no
  verdict: illegal
  stopped_at: 1
  depends_on: [instant-turn]
---
id: starlight-warden-stays
title: By default a follower used from the deck stays there
question: Does Deck Warden stay in the follower deck after it ends an attack?
asks: {where: Deck Warden, is: follower_deck}
ruleset: starlight
source: Starlight rulebook, section 5, reading deck-effect
phase: battle
A: {followers: [Lantern Page]}
B: {follower_deck: [Deck Warden]}
play:
  - {attack: Lantern Page}
  - {activate: Deck Warden}
expect:
  answer: yes
  depends_on: [deck-effect]
  B: {life: 4000, soul: 1, follower_deck: 1, graveyard: []}
---
id: starlight-warden-to-graveyard
title: Read the other way, a follower used from the deck is spent
question: If a deck effect spent its card, where would Deck Warden go?
asks: {where: Deck Warden}
ruleset: starlight
source: Starlight rulebook, section 5, reading deck-effect
readings: {deck-effect: to-graveyard}
phase: battle
A: {followers: [Lantern Page]}
B: {follower_deck: [Deck Warden]}
play:
  - {attack: Lantern Page}
  - {activate: Deck Warden}
expect:
  value: graveyard
  depends_on: [deck-effect]
  B: {life: 4000, soul: 1, follower_deck: 0, graveyard: [Deck Warden]}
---
id: starlight-cleanup-own-link
title: By default a spell leaves as soon as its own link has resolved
question: The duel ends at link 2. Is the spell from link 3 in the graveyard?
asks: {where: Surge, is: graveyard}
ruleset: starlight
source: Starlight rulebook, section 6, reading spell-cleanup
A: {life: 1800, hand: [Blood Pact, Surge], followers: [Lantern Page]}
B: {spells: [Fire Bolt]}
play:
  - {activate: Blood Pact}
  - {activate: Fire Bolt}
  - {activate: Surge, target: Lantern Page}
expect:
  answer: yes
  winner: B
  A: {graveyard: [Surge], spells: [Blood Pact]}
---
id: starlight-cleanup-after-chain
title: Read the other way, spells stay until the whole chain has resolved
question: If spells left together, where would link 3 be when the duel ends at link 2?
asks: {where: Surge}
ruleset: starlight
source: Starlight rulebook, section 6, reading spell-cleanup
readings: {spell-cleanup: after-chain}
A: {life: 1800, hand: [Blood Pact, Surge], followers: [Lantern Page]}
B: {spells: [Fire Bolt]}
play:
  - {activate: Blood Pact}
  - {activate: Fire Bolt}
  - {activate: Surge, target: Lantern Page}
expect:
  value: spells
  winner: B
  A: {graveyard: [], spells: [Blood Pact, Surge]}
---
id: starlight-lost-target-ends
title: By default an attack that lost its target is spent
question: May a follower attack again after its target is banished?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 6, reading lost-target
phase: battle
A: {followers: [Dusk Colossus], hand: [Exile]}
B: {followers: [Lantern Page]}
play:
  - {attack: Dusk Colossus, target: Lantern Page}
  - {activate: Exile, target: Lantern Page, at: attack-target}
  - {attack: Dusk Colossus}
expect:
  answer: no
  verdict: illegal
  stopped_at: 3
  depends_on: [lost-target]
---
id: starlight-lost-target-replay
title: Read with a replay, the attacker picks again
question: If attacks were replayed, could a follower whose target left attack directly?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 6, reading lost-target
readings: {lost-target: replay}
phase: battle
A: {followers: [Dusk Colossus], hand: [Exile]}
B: {followers: [Lantern Page]}
play:
  - {attack: Dusk Colossus, target: Lantern Page}
  - {activate: Exile, target: Lantern Page, at: attack-target}
  - {attack: Dusk Colossus}
expect:
  answer: yes
  depends_on: [lost-target]
  B: {life: 1600, banished: [Lantern Page]}
---
id: starlight-transformation-automatic
title: By default a follower transforms unasked, even through a cost
question: Does paying life down to 2000 transform Star Squire?
asks: {transforms: Star Squire}
ruleset: starlight
source: Starlight rulebook, section 9, reading transformation
A: {life: 3000, hand: [Blood Pact], followers: [Star Squire]}
play:
  - {activate: Blood Pact}
expect:
  answer: yes
  depends_on: [transformation]
  A: {life: 2500, followers: [{card: Star Squire, form: starlight}]}
---
id: starlight-transformation-declined
title: Read as optional, a follower may stay in its base form
question: If transforming were a choice, could Star Squire stay as it is at 2000 life?
asks: {not: {transforms: Star Squire}}
ruleset: starlight
source: Starlight rulebook, section 9, reading transformation
readings: {transformation: optional}
A: {hand: [Fire Bolt]}
B: {life: 2800, followers: [Star Squire]}
play:
  - {activate: Fire Bolt}
expect:
  answer: yes
  depends_on: [transformation]
  B: {life: 2000, followers: [{card: Star Squire, form: base}]}
---
id: starlight-transformation-chosen
title: Read as optional, a follower transforms when its controller says so
question: If transforming were a choice, could Star Squire transform at 2000 life?
asks: {transforms: Star Squire}
ruleset: starlight
source: Starlight rulebook, section 9, reading transformation
readings: {transformation: optional}
A: {hand: [Fire Bolt]}
B: {life: 2800, followers: [Star Squire]}
play:
  - {activate: Fire Bolt}
  - {transform: Star Squire}
expect:
  answer: yes
  B: {life: 2500, followers: [{card: Star Squire, form: starlight}]}
---
id: starlight-effect-points-triggers-only
title: The choice of a target only sets off triggers
question: Can a spell that names the choice of a target be activated when Shatter targets a follower?
asks: {legal: 2}
ruleset: starlight
source: Starlight rulebook, section 6
A: {hand: [Shatter]}
B:
  followers: [Iron Sentinel]
  hand:
    - card: Ward
      define: {kind: spell, subtype: instant, effects: {when: {targeting: you}, do: {to-deck: subject}}}
play:
  - {activate: Shatter, target: Iron Sentinel}
  - {activate: Ward}
expect:
  answer: no
  verdict: illegal
  depends_on: [effect-points]
---
id: starlight-effect-points-answerable
title: The choice of a target can be answered, under the other reading
question: Can a spell that names the choice of a target be activated when Shatter targets a follower?
asks: {legal: 2}
ruleset: starlight
source: Starlight rulebook, section 6
readings: {effect-points: answerable}
A: {hand: [Shatter]}
B:
  followers: [Iron Sentinel]
  hand:
    - card: Ward
      define: {kind: spell, subtype: instant, effects: {when: {targeting: you}, do: {to-deck: subject}}}
play:
  - {activate: Shatter, target: Iron Sentinel}
  - {activate: Ward}
expect:
  answer: yes
  chains: [[Shatter, Ward]]
  B: {follower_deck: 21}
