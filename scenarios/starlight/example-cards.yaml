# Starlight: the example cards that act at each timing point.
# The cases are model-labelled from the Starlight rulebook and the project's readings of it. The cards are the
# project's own examples.
id: starlight-hour-keeper
title: Hour Keeper triggers at the start, in the middle and at the end of its draw phase
question: What is a duelist's life, from 4000, after one draw phase with Hour Keeper?
asks: {life: A}
ruleset: starlight
source: Starlight rulebook, section 6, and the definition of Hour Keeper
turn: B
phase: discard
A: {followers: [Hour Keeper]}
play:
  - {phase: main}
  - {activate: Hour Keeper, at: draw-start}
  - {activate: Hour Keeper, at: draw-during}
  - {activate: Hour Keeper, at: draw-end}
expect:
  value: 4700
  chains: [[Hour Keeper], [Hour Keeper], [Hour Keeper]]
  A: {life: 4700}
---
id: starlight-hour-keeper-unasked
title: Hour Keeper triggers whether or not its controller wants it to
question: Does Hour Keeper trigger even if its controller does not call for it?
asks: {activates: Hour Keeper}
ruleset: starlight
source: The definition of Hour Keeper, whose triggers are mandatory
turn: B
phase: discard
A: {followers: [Hour Keeper]}
play:
  - {phase: main}
expect:
  answer: yes
  chains: [[Hour Keeper], [Hour Keeper], [Hour Keeper]]
  A: {life: 4700}
---
id: starlight-noon-crier
title: Noon Crier triggers at the start, in the middle and at the end of its main phase
question: How often does Noon Crier trigger in one main phase?
asks: {how-many: {activates: Noon Crier}}
ruleset: starlight
source: Starlight rulebook, section 6, and the definition of Noon Crier
phase: draw
A: {followers: [Noon Crier]}
play:
  - {phase: battle}
  - {activate: Noon Crier, at: main-start}
  - {activate: Noon Crier, at: main-during}
  - {activate: Noon Crier, at: main-end}
expect:
  value: 3
  chains: [[Noon Crier], [Noon Crier], [Noon Crier]]
  A: {life: 4300}
  B: {life: 3900}
---
id: starlight-noon-crier-unasked
title: Noon Crier triggers whether or not its controller wants it to
question: Does Noon Crier trigger even if its controller does not call for it?
asks: {activates: Noon Crier}
ruleset: starlight
source: The definition of Noon Crier, whose triggers are mandatory
phase: draw
A: {followers: [Noon Crier]}
play:
  - {phase: battle}
expect:
  answer: yes
  chains: [[Noon Crier], [Noon Crier], [Noon Crier]]
  A: {life: 4300}
  B: {life: 3900}
---
id: starlight-noon-crier-second-main
title: Noon Crier triggers in a second main phase as in the first
question: How often does Noon Crier trigger in a main phase that follows the battle phase?
asks: {how-many: {activates: Noon Crier}}
ruleset: starlight
source: Starlight rulebook, section 6, and the definition of Noon Crier
readings: {second-main: after-battle}
phase: battle
A: {followers: [Noon Crier]}
play:
  - {phase: discard}
  - {activate: Noon Crier, at: main2-start}
  - {activate: Noon Crier, at: main2-during}
  - {activate: Noon Crier, at: main2-end}
expect:
  value: 3
  chains: [[Noon Crier], [Noon Crier], [Noon Crier]]
  A: {life: 4300}
  B: {life: 3900}
---
id: starlight-war-drummer
title: War Drummer triggers at the start, in the middle and at the end of its battle phase
question: What is War Drummer's spirit after one battle phase?
asks: {spirit: War Drummer}
ruleset: starlight
source: Starlight rulebook, section 6, and the definition of War Drummer
A: {followers: [War Drummer]}
play:
  - {phase: discard}
  - {activate: War Drummer, at: battle-start}
  - {activate: War Drummer, at: battle-during}
  - {activate: War Drummer, at: battle-end}
expect:
  value: 1600
  chains: [[War Drummer], [War Drummer], [War Drummer]]
  A: {followers: [{card: War Drummer, spirit: 1600}]}
  B: {life: 3900}
---
id: starlight-war-drummer-unasked
title: War Drummer triggers whether or not its controller wants it to
question: Does War Drummer trigger even if its controller does not call for it?
asks: {activates: War Drummer}
ruleset: starlight
source: The definition of War Drummer, whose triggers are mandatory
A: {followers: [War Drummer]}
play:
  - {phase: discard}
expect:
  answer: yes
  chains: [[War Drummer], [War Drummer], [War Drummer]]
  A: {followers: [{card: War Drummer, spirit: 1600}]}
  B: {life: 3900}
---
id: starlight-night-porter
title: Night Porter draws before the discard, so its card counts for the hand limit
question: With five cards in hand, does Night Porter's draw make its controller discard?
asks: {discards: A}
ruleset: starlight
source: Starlight rulebook, section 6, and the definition of Night Porter
phase: battle
A: {followers: [Night Porter], hand: [5]}
play:
  - {phase: draw}
  - {activate: Night Porter, at: discard-start}
  - {activate: Night Porter, at: discard-during}
  - {activate: Night Porter, at: discard-end}
expect:
  answer: yes
  chains: [[Night Porter], [Night Porter], [Night Porter]]
  A: {life: 4300, hand: [5], graveyard: [1], spell_deck: 19}
---
id: starlight-night-porter-unasked
title: Night Porter triggers whether or not its controller wants it to
question: Does Night Porter trigger even if its controller does not call for it?
asks: {activates: Night Porter}
ruleset: starlight
source: The definition of Night Porter, whose triggers are mandatory
phase: battle
A: {followers: [Night Porter], hand: [5]}
play:
  - {phase: draw}
expect:
  answer: yes
  chains: [[Night Porter], [Night Porter], [Night Porter]]
  A: {life: 4300, hand: [5], graveyard: [1], spell_deck: 19}
---
id: starlight-shield-maiden
title: Shield Maiden gains spirit as it is picked as a target, in time to win
question: Does Iron Sentinel beat the Shield Maiden that it attacks?
asks: {destroyed: Shield Maiden}
ruleset: starlight
source: Starlight rulebook, section 6, and the definition of Shield Maiden
phase: battle
A: {followers: [Iron Sentinel]}
B: {followers: [Shield Maiden]}
play:
  - {attack: Iron Sentinel, target: Shield Maiden}
  - {activate: Shield Maiden, at: attack-target}
expect:
  answer: no
  A: {followers: []}
  B: {followers: [{card: Shield Maiden, spirit: 1600}]}
---
id: starlight-shield-maiden-unasked
title: Shield Maiden triggers whether or not its controller wants it to
question: Does Shield Maiden trigger even if its controller does not call for it?
asks: {activates: Shield Maiden}
ruleset: starlight
source: The definition of Shield Maiden, whose triggers are mandatory
phase: battle
A: {followers: [Iron Sentinel]}
B: {followers: [Shield Maiden]}
play:
  - {attack: Iron Sentinel, target: Shield Maiden}
expect:
  answer: yes
  A: {followers: []}
  B: {followers: [{card: Shield Maiden, spirit: 1600}]}
---
id: starlight-duel-adept
title: Duel Adept deals damage during combat, and gains spirit before the comparison
question: Does Duel Adept beat the Iron Sentinel that attacks it?
asks: {destroyed: Iron Sentinel, by: battle}
ruleset: starlight
source: Starlight rulebook, section 6, and the definition of Duel Adept
phase: battle
A: {followers: [Iron Sentinel]}
B: {followers: [Duel Adept]}
play:
  - {attack: Iron Sentinel, target: Duel Adept}
  - {activate: Duel Adept, at: during-combat}
  - {activate: Duel Adept, at: damage-calculation}
expect:
  answer: yes
  A: {life: 3900, followers: []}
  B: {followers: [{card: Duel Adept, spirit: 1700}]}
---
id: starlight-duel-adept-unasked
title: Duel Adept triggers whether or not its controller wants it to
question: Does Duel Adept trigger even if its controller does not call for it?
asks: {activates: Duel Adept}
ruleset: starlight
source: The definition of Duel Adept, whose triggers are mandatory
phase: battle
A: {followers: [Iron Sentinel]}
B: {followers: [Duel Adept]}
play:
  - {attack: Iron Sentinel, target: Duel Adept}
expect:
  answer: yes
  A: {life: 3900, followers: []}
  B: {followers: [{card: Duel Adept, spirit: 1700}]}
---
id: starlight-last-courier
title: Last Courier draws as it enters the graveyard after a battle
question: When does the controller of a Last Courier that loses a battle draw?
asks: {when: {draws: B, by: Last Courier}}
ruleset: starlight
source: Starlight rulebook, section 6, and the definition of Last Courier
phase: battle
A: {followers: [Iron Sentinel]}
B: {followers: [Last Courier]}
play:
  - {attack: Iron Sentinel, target: Last Courier}
  - {activate: Last Courier, at: entering-graveyard}
expect:
  value: [entering-graveyard]
  B: {hand: [1], graveyard: [Last Courier]}
---
id: starlight-last-courier-unasked
title: Last Courier triggers whether or not its controller wants it to
question: Does Last Courier trigger even if its controller does not call for it?
asks: {activates: Last Courier}
ruleset: starlight
source: The definition of Last Courier, whose triggers are mandatory
phase: battle
A: {followers: [Iron Sentinel]}
B: {followers: [Last Courier]}
play:
  - {attack: Iron Sentinel, target: Last Courier}
expect:
  answer: yes
  B: {hand: [1], graveyard: [Last Courier]}
---
id: starlight-toll-collector
title: Toll Collector is set off as an opposing spell is used, and activates after that chain
question: How much damage does Toll Collector deal to an opponent who uses Fire Bolt?
asks: {damage: A, by: Toll Collector}
ruleset: starlight
source: Starlight rulebook, section 6, and the definition of Toll Collector
A: {hand: [Fire Bolt]}
B: {followers: [Toll Collector]}
play:
  - {activate: Fire Bolt}
  - {activate: Toll Collector, at: card-use}
expect:
  value: 200
  chains: [[Fire Bolt], [Toll Collector]]
  A: {life: 3800}
  B: {life: 3200}
---
id: starlight-toll-collector-unasked
title: Toll Collector triggers whether or not its controller wants it to
question: Does Toll Collector trigger even if its controller does not call for it?
asks: {activates: Toll Collector}
ruleset: starlight
source: The definition of Toll Collector, whose triggers are mandatory
A: {hand: [Fire Bolt]}
B: {followers: [Toll Collector]}
play:
  - {activate: Fire Bolt}
expect:
  answer: yes
  chains: [[Fire Bolt], [Toll Collector]]
  A: {life: 3800}
  B: {life: 3200}
---
id: starlight-tithe-clerk
title: Tithe Clerk is set off as its controller's spell is paid for
question: What is a duelist's life, from 4000, after using Blood Pact beside Tithe Clerk?
asks: {life: A}
ruleset: starlight
source: Starlight rulebook, section 6, and the definition of Tithe Clerk
A: {hand: [Blood Pact], followers: [Tithe Clerk]}
play:
  - {activate: Blood Pact}
  - {activate: Tithe Clerk, at: cost}
expect:
  value: 3200
  chains: [[Blood Pact], [Tithe Clerk]]
  A: {life: 3200, hand: [2]}
---
id: starlight-tithe-clerk-unasked
title: Tithe Clerk triggers whether or not its controller wants it to
question: Does Tithe Clerk trigger even if its controller does not call for it?
asks: {activates: Tithe Clerk}
ruleset: starlight
source: The definition of Tithe Clerk, whose triggers are mandatory
A: {hand: [Blood Pact], followers: [Tithe Clerk]}
play:
  - {activate: Blood Pact}
expect:
  answer: yes
  chains: [[Blood Pact], [Tithe Clerk]]
  A: {life: 3200, hand: [2]}
---
id: starlight-spark-watcher
title: Spark Watcher is set off as a spell's effect is activated
question: What is Spark Watcher's spirit after its controller uses Fire Bolt?
asks: {spirit: Spark Watcher}
ruleset: starlight
source: Starlight rulebook, section 6, and the definition of Spark Watcher
A: {hand: [Fire Bolt], followers: [Spark Watcher]}
play:
  - {activate: Fire Bolt}
  - {activate: Spark Watcher, at: activation}
expect:
  value: 1200
  chains: [[Fire Bolt], [Spark Watcher]]
  A: {followers: [{card: Spark Watcher, spirit: 1200}]}
---
id: starlight-spark-watcher-unasked
title: Spark Watcher triggers whether or not its controller wants it to
question: Does Spark Watcher trigger even if its controller does not call for it?
asks: {activates: Spark Watcher}
ruleset: starlight
source: The definition of Spark Watcher, whose triggers are mandatory
A: {hand: [Fire Bolt], followers: [Spark Watcher]}
play:
  - {activate: Fire Bolt}
expect:
  answer: yes
  chains: [[Fire Bolt], [Spark Watcher]]
  A: {followers: [{card: Spark Watcher, spirit: 1200}]}
---
id: starlight-spark-watcher-too-late
title: Spark Watcher does not see an activation that came before it arrived
question: Does Spark Watcher gain spirit for a spell that resolves after Rekindle has brought it back?
asks: {works: Spark Watcher}
ruleset: starlight
source: Starlight rulebook, section 6, and the definition of Spark Watcher
A: {hand: [Fire Bolt], spells: [Rekindle], graveyard: [Spark Watcher]}
play:
  - {activate: Fire Bolt}
  - {activate: Rekindle}
expect:
  answer: no
  chains: [[Fire Bolt, Rekindle]]
  A: {followers: [{card: Spark Watcher, spirit: 900}]}
---
id: starlight-mirror-sprite
title: Mirror Sprite is set off as it is targeted
question: Does its own side's Surge set off Mirror Sprite?
asks: {activates: Mirror Sprite}
ruleset: starlight
source: Starlight rulebook, section 6, and the definition of Mirror Sprite
A: {hand: [Surge], followers: [Mirror Sprite]}
play:
  - {activate: Surge}
  - {activate: Mirror Sprite, at: targeting}
expect:
  answer: yes
  chains: [[Surge], [Mirror Sprite]]
  B: {life: 3700}
---
id: starlight-mirror-sprite-unasked
title: Mirror Sprite triggers whether or not its controller wants it to
question: Does Mirror Sprite trigger even if its controller does not call for it?
asks: {activates: Mirror Sprite}
ruleset: starlight
source: The definition of Mirror Sprite, whose triggers are mandatory
A: {hand: [Surge], followers: [Mirror Sprite]}
play:
  - {activate: Surge}
expect:
  answer: yes
  chains: [[Surge], [Mirror Sprite]]
  B: {life: 3700}
---
id: starlight-echo-mage
title: Echo Mage is set off as its controller's spell resolves
question: How much damage does Fire Bolt bring in all beside Echo Mage?
asks: {damage: B}
ruleset: starlight
source: Starlight rulebook, section 6, and the definition of Echo Mage
A: {hand: [Fire Bolt], followers: [Echo Mage]}
play:
  - {activate: Fire Bolt}
  - {activate: Echo Mage, at: resolution}
expect:
  value: 900
  chains: [[Fire Bolt], [Echo Mage]]
  B: {life: 3100}
---
id: starlight-echo-mage-unasked
title: Echo Mage triggers whether or not its controller wants it to
question: Does Echo Mage trigger even if its controller does not call for it?
asks: {activates: Echo Mage}
ruleset: starlight
source: The definition of Echo Mage, whose triggers are mandatory
A: {hand: [Fire Bolt], followers: [Echo Mage]}
play:
  - {activate: Fire Bolt}
expect:
  answer: yes
  chains: [[Fire Bolt], [Echo Mage]]
  B: {life: 3100}
---
id: starlight-calm-monk
title: Calm Monk is set off once an opposing spell has resolved
question: What is the life of Calm Monk's controller, from 4000, after an opposing Fire Bolt?
asks: {life: B}
ruleset: starlight
source: Starlight rulebook, section 6, and the definition of Calm Monk
A: {hand: [Fire Bolt]}
B: {followers: [Calm Monk]}
play:
  - {activate: Fire Bolt}
  - {activate: Calm Monk, at: after-resolution}
expect:
  value: 3500
  chains: [[Fire Bolt], [Calm Monk]]
  B: {life: 3500}
---
id: starlight-calm-monk-unasked
title: Calm Monk triggers whether or not its controller wants it to
question: Does Calm Monk trigger even if its controller does not call for it?
asks: {activates: Calm Monk}
ruleset: starlight
source: The definition of Calm Monk, whose triggers are mandatory
A: {hand: [Fire Bolt]}
B: {followers: [Calm Monk]}
play:
  - {activate: Fire Bolt}
expect:
  answer: yes
  chains: [[Fire Bolt], [Calm Monk]]
  B: {life: 3500}
---
id: starlight-ash-gatherer
title: Ash Gatherer is set off as its controller's used spell goes to the graveyard
question: What is Ash Gatherer's spirit after its controller uses Fire Bolt?
asks: {spirit: Ash Gatherer}
ruleset: starlight
source: Starlight rulebook, section 6, and the definition of Ash Gatherer
A: {hand: [Fire Bolt], followers: [Ash Gatherer]}
play:
  - {activate: Fire Bolt}
  - {activate: Ash Gatherer, at: spell-to-graveyard}
expect:
  value: 1000
  chains: [[Fire Bolt], [Ash Gatherer]]
  A: {followers: [{card: Ash Gatherer, spirit: 1000}]}
---
id: starlight-ash-gatherer-unasked
title: Ash Gatherer triggers whether or not its controller wants it to
question: Does Ash Gatherer trigger even if its controller does not call for it?
asks: {activates: Ash Gatherer}
ruleset: starlight
source: The definition of Ash Gatherer, whose triggers are mandatory
A: {hand: [Fire Bolt], followers: [Ash Gatherer]}
play:
  - {activate: Fire Bolt}
expect:
  answer: yes
  chains: [[Fire Bolt], [Ash Gatherer]]
  A: {followers: [{card: Ash Gatherer, spirit: 1000}]}
---
id: starlight-soul-usher
title: Soul Usher is set off by the payment, so it gains life even if the summon then fails
question: Does Soul Usher still gain life if Bar the Gate stops the summon?
asks: {gains-life: A, by: Soul Usher}
ruleset: starlight
source: Starlight rulebook, section 6, and the definition of Soul Usher
A: {followers: [Soul Usher], follower_deck: [Iron Sentinel, 5]}
B: {hand: [Bar the Gate]}
play:
  - {peek: summon}
  - {activate: Soul Usher, at: summon-payment}
  - {activate: Bar the Gate}
expect:
  answer: yes
  chains: [[Soul Usher, Bar the Gate]]
  A: {life: 4300, graveyard: [Iron Sentinel]}
---
id: starlight-soul-usher-unasked
title: Soul Usher triggers whether or not its controller wants it to
question: Does Soul Usher trigger even if its controller does not call for it?
asks: {activates: Soul Usher}
ruleset: starlight
source: The definition of Soul Usher, whose triggers are mandatory
A: {followers: [Soul Usher], follower_deck: [Iron Sentinel, 5]}
B: {hand: [Bar the Gate]}
play:
  - {peek: summon}
  - {activate: Bar the Gate}
expect:
  answer: yes
  chains: [[Soul Usher, Bar the Gate]]
  A: {life: 4300, graveyard: [Iron Sentinel]}
---
id: starlight-gate-watcher
title: Gate Watcher triggers while an opposing follower is being summoned
question: How much damage does Gate Watcher deal to an opponent who summons?
asks: {damage: A, by: Gate Watcher}
ruleset: starlight
source: Starlight rulebook, section 6, and the definition of Gate Watcher
A: {follower_deck: [Iron Sentinel, 5]}
B: {followers: [Gate Watcher]}
play:
  - {peek: summon}
  - {activate: Gate Watcher, at: summoning}
expect:
  value: 200
  A: {life: 3800, followers: [Iron Sentinel]}
---
id: starlight-gate-watcher-unasked
title: Gate Watcher triggers whether or not its controller wants it to
question: Does Gate Watcher trigger even if its controller does not call for it?
asks: {activates: Gate Watcher}
ruleset: starlight
source: The definition of Gate Watcher, whose triggers are mandatory
A: {follower_deck: [Iron Sentinel, 5]}
B: {followers: [Gate Watcher]}
play:
  - {peek: summon}
expect:
  answer: yes
  A: {life: 3800, followers: [Iron Sentinel]}
---
id: starlight-late-bloomer
title: Late Bloomer gains spirit after its summon
question: What is Late Bloomer's spirit in the turn in which it arrives?
asks: {spirit: Late Bloomer}
ruleset: starlight
source: Starlight rulebook, section 6, and the definition of Late Bloomer
A: {follower_deck: [Late Bloomer, 5]}
play:
  - {peek: summon}
  - {activate: Late Bloomer, at: after-summon}
expect:
  value: 1600
  A: {followers: [{card: Late Bloomer, spirit: 1600}]}
---
id: starlight-late-bloomer-unasked
title: Late Bloomer triggers whether or not its controller wants it to
question: Does Late Bloomer trigger even if its controller does not call for it?
asks: {activates: Late Bloomer}
ruleset: starlight
source: The definition of Late Bloomer, whose triggers are mandatory
A: {follower_deck: [Late Bloomer, 5]}
play:
  - {peek: summon}
expect:
  answer: yes
  A: {followers: [{card: Late Bloomer, spirit: 1600}]}
---
id: starlight-comet-seer
title: Comet Seer is set off while a follower on its side transforms
question: Does Comet Seer draw when Moon Dancer transforms itself?
asks: {draws: A, by: Comet Seer}
ruleset: starlight
source: Starlight rulebook, section 6, and the definition of Comet Seer
A: {followers: [Comet Seer, Moon Dancer]}
play:
  - {activate: Moon Dancer}
  - {activate: Comet Seer, at: transforming}
expect:
  answer: yes
  chains: [[Moon Dancer], [Comet Seer]]
  A: {hand: [1]}
---
id: starlight-comet-seer-unasked
title: Comet Seer triggers whether or not its controller wants it to
question: Does Comet Seer trigger even if its controller does not call for it?
asks: {activates: Comet Seer}
ruleset: starlight
source: The definition of Comet Seer, whose triggers are mandatory
A: {followers: [Comet Seer, Moon Dancer]}
play:
  - {activate: Moon Dancer}
expect:
  answer: yes
  chains: [[Moon Dancer], [Comet Seer]]
  A: {hand: [1]}
---
id: starlight-silence-field-activated
title: Silence Field stops a follower's effect as soon as it has resolved
question: May Moon Dancer transform itself once Silence Field has resolved?
asks: legal
ruleset: starlight
source: Starlight rulebook, section 6, and the definition of Silence Field
A: {hand: [Silence Field], followers: [Moon Dancer]}
play:
  - {activate: Silence Field}
  - resolve
  - {activate: Moon Dancer}
expect:
  answer: no
  verdict: illegal
  stopped_at: 3
---
id: starlight-gleaning-after-own-link
title: Gleaning counts a spell that resolved earlier in its chain
question: Fire Bolt is chained to Gleaning. What is their user's life, from 4000, once Gleaning has counted the graveyard?
asks: {life: A}
ruleset: starlight
source: Starlight rulebook, section 6, and the definition of Gleaning
A: {hand: [Gleaning], spells: [Fire Bolt]}
play:
  - {activate: Gleaning}
  - {activate: Fire Bolt}
expect:
  value: 4200
  depends_on: [chain-order, spell-cleanup]
  A: {life: 4200}
---
id: starlight-gleaning-after-chain
title: If used spells wait for the chain's end, Gleaning does not count one from its own chain
question: If used spells waited for the chain's end, what would a duelist's life be, from 4000, after Gleaning with Fire Bolt chained?
asks: {life: A}
ruleset: starlight
source: Starlight rulebook, section 6, and the definition of Gleaning
readings: {spell-cleanup: after-chain}
A: {hand: [Gleaning], spells: [Fire Bolt]}
play:
  - {activate: Gleaning}
  - {activate: Fire Bolt}
expect:
  value: 4100
  depends_on: [spell-cleanup]
  A: {life: 4100}
---
id: starlight-endless-loop
title: A loop that nobody can stop is not ruled
question: What happens when a mandatory trigger sets itself off for ever?
asks: outcome
ruleset: starlight
source: Starlight rulebook, section 6, as interpreted
A: {hand: [Fire Bolt]}
B: {followers: [a looping follower]}
play:
  - {activate: Fire Bolt}
expect:
  verdict: incomplete
