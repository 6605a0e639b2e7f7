# Starlight: the example cards that act at each timing point.
# The cases are model-labelled from the Starlight rulebook and the project's readings of it. The cards are the
# project's own examples.
id: starlight-hour-keeper
title: Hour Keeper triggers at the start, in the middle and at the end of its draw phase
question: How much life does it gain in one draw phase?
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
  chains: [[Hour Keeper], [Hour Keeper], [Hour Keeper]]
  A: {life: 4700}
---
id: starlight-hour-keeper-unasked
title: Hour Keeper triggers whether or not its controller wants it to
question: What happens if no play names Hour Keeper?
ruleset: starlight
source: The definition of Hour Keeper, whose triggers are mandatory
turn: B
phase: discard
A: {followers: [Hour Keeper]}
play:
  - {phase: main}
expect:
  chains: [[Hour Keeper], [Hour Keeper], [Hour Keeper]]
  A: {life: 4700}
---
id: starlight-noon-crier
title: Noon Crier triggers at the start, in the middle and at the end of its main phase
question: What does it do in one main phase?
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
  chains: [[Noon Crier], [Noon Crier], [Noon Crier]]
  A: {life: 4300}
  B: {life: 3900}
---
id: starlight-noon-crier-unasked
title: Noon Crier triggers whether or not its controller wants it to
question: What happens if no play names Noon Crier?
ruleset: starlight
source: The definition of Noon Crier, whose triggers are mandatory
phase: draw
A: {followers: [Noon Crier]}
play:
  - {phase: battle}
expect:
  chains: [[Noon Crier], [Noon Crier], [Noon Crier]]
  A: {life: 4300}
  B: {life: 3900}
---
id: starlight-noon-crier-second-main
title: Noon Crier triggers in a second main phase as in the first
question: What does it do if a main phase follows the battle phase?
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
  chains: [[Noon Crier], [Noon Crier], [Noon Crier]]
  A: {life: 4300}
  B: {life: 3900}
---
id: starlight-war-drummer
title: War Drummer triggers at the start, in the middle and at the end of its battle phase
question: What is its spirit after one battle phase?
ruleset: starlight
source: Starlight rulebook, section 6, and the definition of War Drummer
A: {followers: [War Drummer]}
play:
  - {phase: discard}
  - {activate: War Drummer, at: battle-start}
  - {activate: War Drummer, at: battle-during}
  - {activate: War Drummer, at: battle-end}
expect:
  chains: [[War Drummer], [War Drummer], [War Drummer]]
  A: {followers: [{card: War Drummer, spirit: 1600}]}
  B: {life: 3900}
---
id: starlight-war-drummer-unasked
title: War Drummer triggers whether or not its controller wants it to
question: What happens if no play names War Drummer?
ruleset: starlight
source: The definition of War Drummer, whose triggers are mandatory
A: {followers: [War Drummer]}
play:
  - {phase: discard}
expect:
  chains: [[War Drummer], [War Drummer], [War Drummer]]
  A: {followers: [{card: War Drummer, spirit: 1600}]}
  B: {life: 3900}
---
id: starlight-night-porter
title: Night Porter draws before the discard, so its card counts for the hand limit
question: With five cards in hand, does it make its controller discard?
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
  chains: [[Night Porter], [Night Porter], [Night Porter]]
  A: {life: 4300, hand: [5], graveyard: [1], spell_deck: 19}
---
id: starlight-night-porter-unasked
title: Night Porter triggers whether or not its controller wants it to
question: What happens if no play names Night Porter?
ruleset: starlight
source: The definition of Night Porter, whose triggers are mandatory
phase: battle
A: {followers: [Night Porter], hand: [5]}
play:
  - {phase: draw}
expect:
  chains: [[Night Porter], [Night Porter], [Night Porter]]
  A: {life: 4300, hand: [5], graveyard: [1], spell_deck: 19}
---
id: starlight-shield-maiden
title: Shield Maiden gains spirit as it is picked as a target, in time to win
question: Does Iron Sentinel beat it?
ruleset: starlight
source: Starlight rulebook, section 6, and the definition of Shield Maiden
phase: battle
A: {followers: [Iron Sentinel]}
B: {followers: [Shield Maiden]}
play:
  - {attack: Iron Sentinel, target: Shield Maiden}
  - {activate: Shield Maiden, at: attack-target}
expect:
  A: {followers: []}
  B: {followers: [{card: Shield Maiden, spirit: 1600}]}
---
id: starlight-shield-maiden-unasked
title: Shield Maiden triggers whether or not its controller wants it to
question: What happens if no play names Shield Maiden?
ruleset: starlight
source: The definition of Shield Maiden, whose triggers are mandatory
phase: battle
A: {followers: [Iron Sentinel]}
B: {followers: [Shield Maiden]}
play:
  - {attack: Iron Sentinel, target: Shield Maiden}
expect:
  A: {followers: []}
  B: {followers: [{card: Shield Maiden, spirit: 1600}]}
---
id: starlight-duel-adept
title: Duel Adept deals damage during combat, and gains spirit before the comparison
question: Does it beat Iron Sentinel?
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
  A: {life: 3900, followers: []}
  B: {followers: [{card: Duel Adept, spirit: 1700}]}
---
id: starlight-duel-adept-unasked
title: Duel Adept triggers whether or not its controller wants it to
question: What happens if no play names Duel Adept?
ruleset: starlight
source: The definition of Duel Adept, whose triggers are mandatory
phase: battle
A: {followers: [Iron Sentinel]}
B: {followers: [Duel Adept]}
play:
  - {attack: Iron Sentinel, target: Duel Adept}
expect:
  A: {life: 3900, followers: []}
  B: {followers: [{card: Duel Adept, spirit: 1700}]}
---
id: starlight-last-courier
title: Last Courier draws as it enters the graveyard after a battle
question: When does its controller draw?
ruleset: starlight
source: Starlight rulebook, section 6, and the definition of Last Courier
phase: battle
A: {followers: [Iron Sentinel]}
B: {followers: [Last Courier]}
play:
  - {attack: Iron Sentinel, target: Last Courier}
  - {activate: Last Courier, at: entering-graveyard}
expect:
  B: {hand: [1], graveyard: [Last Courier]}
---
id: starlight-last-courier-unasked
title: Last Courier triggers whether or not its controller wants it to
question: What happens if no play names Last Courier?
ruleset: starlight
source: The definition of Last Courier, whose triggers are mandatory
phase: battle
A: {followers: [Iron Sentinel]}
B: {followers: [Last Courier]}
play:
  - {attack: Iron Sentinel, target: Last Courier}
expect:
  B: {hand: [1], graveyard: [Last Courier]}
---
id: starlight-toll-collector
title: Toll Collector is set off as an opposing spell is used, and activates after that chain
question: What does Fire Bolt cost its user?
ruleset: starlight
source: Starlight rulebook, section 6, and the definition of Toll Collector
A: {hand: [Fire Bolt]}
B: {followers: [Toll Collector]}
play:
  - {activate: Fire Bolt}
  - {activate: Toll Collector, at: card-use}
expect:
  chains: [[Fire Bolt], [Toll Collector]]
  A: {life: 3800}
  B: {life: 3200}
---
id: starlight-toll-collector-unasked
title: Toll Collector triggers whether or not its controller wants it to
question: What happens if no play names Toll Collector?
ruleset: starlight
source: The definition of Toll Collector, whose triggers are mandatory
A: {hand: [Fire Bolt]}
B: {followers: [Toll Collector]}
play:
  - {activate: Fire Bolt}
expect:
  chains: [[Fire Bolt], [Toll Collector]]
  A: {life: 3800}
  B: {life: 3200}
---
id: starlight-tithe-clerk
title: Tithe Clerk is set off as its controller's spell is paid for
question: How much life does Blood Pact cost in the end?
ruleset: starlight
source: Starlight rulebook, section 6, and the definition of Tithe Clerk
A: {hand: [Blood Pact], followers: [Tithe Clerk]}
play:
  - {activate: Blood Pact}
  - {activate: Tithe Clerk, at: cost}
expect:
  chains: [[Blood Pact], [Tithe Clerk]]
  A: {life: 3200, hand: [2]}
---
id: starlight-tithe-clerk-unasked
title: Tithe Clerk triggers whether or not its controller wants it to
question: What happens if no play names Tithe Clerk?
ruleset: starlight
source: The definition of Tithe Clerk, whose triggers are mandatory
A: {hand: [Blood Pact], followers: [Tithe Clerk]}
play:
  - {activate: Blood Pact}
expect:
  chains: [[Blood Pact], [Tithe Clerk]]
  A: {life: 3200, hand: [2]}
---
id: starlight-spark-watcher
title: Spark Watcher is set off as a spell's effect is activated
question: What is its spirit after Fire Bolt?
ruleset: starlight
source: Starlight rulebook, section 6, and the definition of Spark Watcher
A: {hand: [Fire Bolt], followers: [Spark Watcher]}
play:
  - {activate: Fire Bolt}
  - {activate: Spark Watcher, at: activation}
expect:
  chains: [[Fire Bolt], [Spark Watcher]]
  A: {followers: [{card: Spark Watcher, spirit: 1200}]}
---
id: starlight-spark-watcher-unasked
title: Spark Watcher triggers whether or not its controller wants it to
question: What happens if no play names Spark Watcher?
ruleset: starlight
source: The definition of Spark Watcher, whose triggers are mandatory
A: {hand: [Fire Bolt], followers: [Spark Watcher]}
play:
  - {activate: Fire Bolt}
expect:
  chains: [[Fire Bolt], [Spark Watcher]]
  A: {followers: [{card: Spark Watcher, spirit: 1200}]}
---
id: starlight-spark-watcher-too-late
title: Spark Watcher does not see an activation that came before it arrived
question: Does it gain spirit for a spell that resolves after Rekindle has brought it back?
ruleset: starlight
source: Starlight rulebook, section 6, and the definition of Spark Watcher
A: {hand: [Fire Bolt], spells: [Rekindle], graveyard: [Spark Watcher]}
play:
  - {activate: Fire Bolt}
  - {activate: Rekindle}
expect:
  chains: [[Fire Bolt, Rekindle]]
  A: {followers: [{card: Spark Watcher, spirit: 900}]}
---
id: starlight-mirror-sprite
title: Mirror Sprite is set off as it is targeted
question: Does its own side's Surge set it off?
ruleset: starlight
source: Starlight rulebook, section 6, and the definition of Mirror Sprite
A: {hand: [Surge], followers: [Mirror Sprite]}
play:
  - {activate: Surge}
  - {activate: Mirror Sprite, at: targeting}
expect:
  chains: [[Surge], [Mirror Sprite]]
  B: {life: 3700}
---
id: starlight-mirror-sprite-unasked
title: Mirror Sprite triggers whether or not its controller wants it to
question: What happens if no play names Mirror Sprite?
ruleset: starlight
source: The definition of Mirror Sprite, whose triggers are mandatory
A: {hand: [Surge], followers: [Mirror Sprite]}
play:
  - {activate: Surge}
expect:
  chains: [[Surge], [Mirror Sprite]]
  B: {life: 3700}
---
id: starlight-echo-mage
title: Echo Mage is set off as its controller's spell resolves
question: How much damage does Fire Bolt bring in all?
ruleset: starlight
source: Starlight rulebook, section 6, and the definition of Echo Mage
A: {hand: [Fire Bolt], followers: [Echo Mage]}
play:
  - {activate: Fire Bolt}
  - {activate: Echo Mage, at: resolution}
expect:
  chains: [[Fire Bolt], [Echo Mage]]
  B: {life: 3100}
---
id: starlight-echo-mage-unasked
title: Echo Mage triggers whether or not its controller wants it to
question: What happens if no play names Echo Mage?
ruleset: starlight
source: The definition of Echo Mage, whose triggers are mandatory
A: {hand: [Fire Bolt], followers: [Echo Mage]}
play:
  - {activate: Fire Bolt}
expect:
  chains: [[Fire Bolt], [Echo Mage]]
  B: {life: 3100}
---
id: starlight-calm-monk
title: Calm Monk is set off once an opposing spell has resolved
question: How much life does Fire Bolt take in the end?
ruleset: starlight
source: Starlight rulebook, section 6, and the definition of Calm Monk
A: {hand: [Fire Bolt]}
B: {followers: [Calm Monk]}
play:
  - {activate: Fire Bolt}
  - {activate: Calm Monk, at: after-resolution}
expect:
  chains: [[Fire Bolt], [Calm Monk]]
  B: {life: 3500}
---
id: starlight-calm-monk-unasked
title: Calm Monk triggers whether or not its controller wants it to
question: What happens if no play names Calm Monk?
ruleset: starlight
source: The definition of Calm Monk, whose triggers are mandatory
A: {hand: [Fire Bolt]}
B: {followers: [Calm Monk]}
play:
  - {activate: Fire Bolt}
expect:
  chains: [[Fire Bolt], [Calm Monk]]
  B: {life: 3500}
---
id: starlight-ash-gatherer
title: Ash Gatherer is set off as its controller's used spell goes to the graveyard
question: What is its spirit after Fire Bolt?
ruleset: starlight
source: Starlight rulebook, section 6, and the definition of Ash Gatherer
A: {hand: [Fire Bolt], followers: [Ash Gatherer]}
play:
  - {activate: Fire Bolt}
  - {activate: Ash Gatherer, at: spell-to-graveyard}
expect:
  chains: [[Fire Bolt], [Ash Gatherer]]
  A: {followers: [{card: Ash Gatherer, spirit: 1000}]}
---
id: starlight-ash-gatherer-unasked
title: Ash Gatherer triggers whether or not its controller wants it to
question: What happens if no play names Ash Gatherer?
ruleset: starlight
source: The definition of Ash Gatherer, whose triggers are mandatory
A: {hand: [Fire Bolt], followers: [Ash Gatherer]}
play:
  - {activate: Fire Bolt}
expect:
  chains: [[Fire Bolt], [Ash Gatherer]]
  A: {followers: [{card: Ash Gatherer, spirit: 1000}]}
---
id: starlight-soul-usher
title: Soul Usher is set off by the payment, so it gains life even if the summon then fails
question: Does Bar the Gate stop its gain?
ruleset: starlight
source: Starlight rulebook, section 6, and the definition of Soul Usher
A: {followers: [Soul Usher], follower_deck: [Iron Sentinel, 5]}
B: {hand: [Bar the Gate]}
play:
  - {peek: summon}
  - {activate: Soul Usher, at: summon-payment}
  - {activate: Bar the Gate}
expect:
  chains: [[Soul Usher, Bar the Gate]]
  A: {life: 4300, graveyard: [Iron Sentinel]}
---
id: starlight-soul-usher-unasked
title: Soul Usher triggers whether or not its controller wants it to
question: What happens if no play names Soul Usher?
ruleset: starlight
source: The definition of Soul Usher, whose triggers are mandatory
A: {followers: [Soul Usher], follower_deck: [Iron Sentinel, 5]}
B: {hand: [Bar the Gate]}
play:
  - {peek: summon}
  - {activate: Bar the Gate}
expect:
  chains: [[Soul Usher, Bar the Gate]]
  A: {life: 4300, graveyard: [Iron Sentinel]}
---
id: starlight-gate-watcher
title: Gate Watcher triggers while an opposing follower is being summoned
question: What does a summon cost against it?
ruleset: starlight
source: Starlight rulebook, section 6, and the definition of Gate Watcher
A: {follower_deck: [Iron Sentinel, 5]}
B: {followers: [Gate Watcher]}
play:
  - {peek: summon}
  - {activate: Gate Watcher, at: summoning}
expect:
  A: {life: 3800, followers: [Iron Sentinel]}
---
id: starlight-gate-watcher-unasked
title: Gate Watcher triggers whether or not its controller wants it to
question: What happens if no play names Gate Watcher?
ruleset: starlight
source: The definition of Gate Watcher, whose triggers are mandatory
A: {follower_deck: [Iron Sentinel, 5]}
B: {followers: [Gate Watcher]}
play:
  - {peek: summon}
expect:
  A: {life: 3800, followers: [Iron Sentinel]}
---
id: starlight-late-bloomer
title: Late Bloomer gains spirit after its summon
question: What is its spirit in the turn in which it arrives?
ruleset: starlight
source: Starlight rulebook, section 6, and the definition of Late Bloomer
A: {follower_deck: [Late Bloomer, 5]}
play:
  - {peek: summon}
  - {activate: Late Bloomer, at: after-summon}
expect:
  A: {followers: [{card: Late Bloomer, spirit: 1600}]}
---
id: starlight-late-bloomer-unasked
title: Late Bloomer triggers whether or not its controller wants it to
question: What happens if no play names Late Bloomer?
ruleset: starlight
source: The definition of Late Bloomer, whose triggers are mandatory
A: {follower_deck: [Late Bloomer, 5]}
play:
  - {peek: summon}
expect:
  A: {followers: [{card: Late Bloomer, spirit: 1600}]}
---
id: starlight-comet-seer
title: Comet Seer is set off while a follower on its side transforms
question: Does Moon Dancer's effect make it draw?
ruleset: starlight
source: Starlight rulebook, section 6, and the definition of Comet Seer
A: {followers: [Comet Seer, Moon Dancer]}
play:
  - {activate: Moon Dancer}
  - {activate: Comet Seer, at: transforming}
expect:
  chains: [[Moon Dancer], [Comet Seer]]
  A: {hand: [1]}
---
id: starlight-comet-seer-unasked
title: Comet Seer triggers whether or not its controller wants it to
question: What happens if no play names Comet Seer?
ruleset: starlight
source: The definition of Comet Seer, whose triggers are mandatory
A: {followers: [Comet Seer, Moon Dancer]}
play:
  - {activate: Moon Dancer}
expect:
  chains: [[Moon Dancer], [Comet Seer]]
  A: {hand: [1]}
---
id: starlight-silence-field-activated
title: Silence Field stops a follower's effect as soon as it has resolved
question: May Moon Dancer transform itself afterwards?
ruleset: starlight
source: Starlight rulebook, section 6, and the definition of Silence Field
A: {hand: [Silence Field], followers: [Moon Dancer]}
play:
  - {activate: Silence Field}
  - resolve
  - {activate: Moon Dancer}
expect:
  verdict: illegal
  stopped_at: 3
---
id: starlight-gleaning-after-own-link
title: Gleaning counts a spell that resolved earlier in its chain
question: Is a chained Fire Bolt in the graveyard when Gleaning resolves?
ruleset: starlight
source: Starlight rulebook, section 6, and the definition of Gleaning
A: {hand: [Gleaning], spells: [Fire Bolt]}
play:
  - {activate: Gleaning}
  - {activate: Fire Bolt}
expect:
  depends_on: [chain-order, spell-cleanup]
  A: {life: 4200}
---
id: starlight-gleaning-after-chain
title: If used spells wait for the chain's end, Gleaning does not count one from its own chain
question: Is a chained Fire Bolt in the graveyard when Gleaning resolves?
ruleset: starlight
source: Starlight rulebook, section 6, and the definition of Gleaning
readings: {spell-cleanup: after-chain}
A: {hand: [Gleaning], spells: [Fire Bolt]}
play:
  - {activate: Gleaning}
  - {activate: Fire Bolt}
expect:
  depends_on: [spell-cleanup]
  A: {life: 4100}
---
id: starlight-endless-loop
title: A loop that nobody can stop is not ruled
question: What happens when a mandatory trigger sets itself off for ever?
ruleset: starlight
source: Starlight rulebook, section 6, as interpreted
A: {hand: [Fire Bolt]}
B: {followers: [a looping follower]}
play:
  - {activate: Fire Bolt}
expect:
  verdict: incomplete
