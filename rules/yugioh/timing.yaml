format: 2
phases:
  draw: {title: Draw phase, begins: draw-phase}
  standby: {title: Standby phase, begins: standby-phase}
  main: {title: Main phase 1, begins: main-phase}
  battle: {title: Battle phase, begins: battle-phase, if: [not-first-turn, not-battle-forbidden]}
  main2: {title: Main phase 2, begins: main-phase-2, if: [not-first-turn, not-battle-forbidden]}
  end: {title: End phase, begins: end-phase}

tracks:
  turn: {title: The turn, starts: turn-start}
  combat: {title: An attack, starts: attacker-selection, called-by: attack}
  summon:
    title: A summon
    starts: summon-negation
    called-by: [summon, special_summon, flip_summon]
  effect: {title: A chain link, starts: activation, called-by: activate}

moments:
  turn-begins: {text: begins a turn, about: turn-player}
  draw-phase: {text: it is the draw phase, about: turn-player, lasting: true}
  main-phase-begins: {text: begins main phase 1, about: turn-player}
  battle-phase-begins: {text: begins the battle phase, about: turn-player}
  turn-ends: {text: ends a turn, about: turn-player}
  standby-phase: {text: it is the standby phase, about: turn-player, lasting: true}
  battle-phase-ends: {text: the battle phase ends, about: turn-player, lasting: true}
  end-phase: {text: it is the end phase, about: turn-player, lasting: true}
  summoning: {text: would be summoned, about: summoned-cards, if: not-by-effect}
  summoned: {text: is summoned, about: summoned-cards, lingers: true}
  flipped: {text: is flipped face-up}
  attack-declared: {text: declares an attack, about: attacker}
  attacked: {text: becomes the target of an attack, about: attack-target}
  battle-begins: {text: begins a battle, about: battlers}
  battle-revealed: {text: is about to have damage calculated, about: battlers, if: not-attack-stopped}
  damage-calculation: {text: is having damage calculated, about: battlers}
  loses-battle: {text: has lost a battle, about: losers}
  deals-battle-damage: {text: deals battle damage, about: damage-dealers}
  takes-battle-damage: {text: takes battle damage, about: damaged-players}
  damage-calculated: {text: has had damage calculated, about: battlers, if: damage-calculated}
  battled: {text: has battled, about: battlers, if: damage-calculated}
  destroyed-by-battle: {text: is destroyed by battle, about: fallen}
  destroys-by-battle: {text: destroys a monster by battle, about: victors}
  battle-ends: {text: ends a battle, about: battlers, if: damage-calculated}
  about-to-resolve: {text: is about to resolve, about: resolved-link}
  targeted-by-resolving: {text: is the target of an effect that is about to resolve, about: link-targets}
  targeted: {text: was the target of an effect that has now resolved, about: link-targets}
  takes-damage: {text: takes damage}
  sent-to-graveyard: {text: is sent to the graveyard}
  destroyed: {text: is destroyed}
  leaves-field: {text: leaves the field}
  banished: {text: is banished}
  tributed: {text: is tributed}
  discarded: {text: is discarded}
  milled: {text: is sent from the top of the deck}
  drawn: {text: is drawn}
  used-as-material: {text: is used for a summon}

timing:
  turn-start:
    title: Start of the turn
    track: turn
    phase: draw
    do: begin-turn
    announces: turn-begins
    triggers: wait
    rules: turn.order
    window: &rulebook {source: "Official Rulebook 10, turn structure"}
    next: draw-phase
  draw-phase:
    title: Draw phase
    track: turn
    phase: draw
    do: draw-for-turn
    announces: draw-phase
    chains: any
    admits: fast
    rests: true
    rules: turn.draw
    window: *rulebook
    next: standby-phase
  standby-phase:
    title: Standby phase
    track: turn
    phase: standby
    announces: standby-phase
    chains: any
    admits: fast
    rests: true
    rules: turn.standby
    window: *rulebook
    next: main-phase
  main-phase:
    title: Main phase 1
    track: turn
    phase: main
    announces: main-phase-begins
    stays-while: attack-owed
    chains: any
    admits: [slow, fast, summon, set, special_summon, flip_summon, change_position]
    rests: true
    rules: turn.main
    window: *rulebook
    next:
      - {to: battle-phase, if: [heading=battle, not-battle-forbidden]}
      - {to: battle-phase, if: [heading=main2, not-battle-forbidden]}
      - end-phase
  battle-phase:
    title: Battle phase, between attacks
    track: turn
    phase: battle
    do: begin-battle
    announces: battle-phase-begins
    stays-while: attack-owed
    chains: any
    admits: [fast, attack]
    rests: true
    until: battle-ended
    rules: turn.battle
    window: *rulebook
    next: end-step
  end-step:
    title: End step of the battle phase
    track: turn
    phase: battle
    announces: battle-phase-ends
    chains: any
    admits: fast
    rules: turn.end-step
    window: *rulebook
    next: [{to: battle-phase, if: battle-repeats}, main-phase-2]
  main-phase-2:
    title: Main phase 2
    track: turn
    phase: main2
    chains: any
    admits: [slow, fast, summon, set, special_summon, flip_summon, change_position]
    rests: true
    rules: turn.main
    window: *rulebook
    next: end-phase
  end-phase:
    title: End phase
    track: turn
    phase: end
    announces: end-phase
    chains: any
    admits: fast
    rests: true
    rules: turn.end
    window: *rulebook
    next: hand-limit
  hand-limit:
    title: Hand limit
    track: turn
    phase: end
    do: discard-to-limit
    triggers: mandatory
    answers: [counter-trap, monster-negation]
    rules: turn.hand-limit
    window: {source: "https://www.edisonformat.com/edison-rule-differences.html (rule 11)"}
    next: [{to: hand-limit, if: over-hand-limit}, turn-end]
  turn-end:
    title: End of the turn
    track: turn
    phase: end
    triggers: wait
    announces: turn-ends
    expires: turn
    rules: turn.order
    window: *rulebook
    next: turn-start

  attacker-selection:
    title: Choosing the attacker
    track: combat
    do: pay-attack-cost
    triggers: wait
    rules: attack.cost
    window: &battle {source: "Official Rulebook 10, battle step"}
    next: attack-declaration
  attack-declaration:
    title: Attack declaration
    track: combat
    do: declare-attack
    announces: [attack-declared, attacked]
    chains: one
    follow-ups: next
    admits: fast
    rules: attack.declaration
    window: {source: "https://edisonformat.net/rules/compendium/Battle-Phase"}
    next: [{to: end, if: attack-stopped}, battle-step]
  battle-step:
    title: Battle step
    track: combat
    chains: any
    admits: fast
    until: [attack-stopped, attack-hastened]
    rules: attack.battle-step
    window: *battle
    next: [{to: end, if: attack-stopped}, {to: replay, if: defenders-changed}]
  replay:
    title: Replay
    track: combat
    do: replay-attack
    triggers: wait
    rules: attack.replay
    window: *battle
    next: [{to: end, if: attack-stopped}, battle-step]

  summon-negation:
    title: A monster would be summoned
    track: summon
    do: place-summoned
    announces: summoning
    triggers: wait
    chains: one
    follow-ups: next
    answers: fast
    rules: summon.negation
    window: {source: "https://github.com/laaners/yugioh_comprehensive_rulebook (Negate Summons)"}
    next: [{to: end, if: summon-failed}, summon-response]
  summon-response:
    title: Answering the summon
    track: summon
    do: complete-summon
    announces: summoned
    chains: one
    follow-ups: next
    admits: fast
    rules: summon.response
    window: {source: "Official Rulebook 10, turn player's priority"}

  activation:
    title: Activation
    track: effect
    do: place-card
    triggers: wait
    rules: chain.activation
    window: &chains {source: "Official Rulebook 10, chains and spell speed"}
    next: cost
  cost:
    title: Cost
    track: effect
    do: pay-costs
    triggers: wait
    rules: chain.cost
    window: *chains
    next: targeting
  targeting:
    title: Targeting
    track: effect
    do: take-targets
    triggers: wait
    pauses: true
    rules: chain.targets
    window: *chains
    next: resolution
  resolution:
    title: Resolution
    track: effect
    announces: [about-to-resolve, targeted-by-resolving]
    finally: resolve-link
    triggers: wait
    rules: chain.resolution
    window: *chains
    next: after-resolution
  after-resolution:
    title: After the link
    track: effect
    announces: targeted
    finally: settle
    triggers: wait
    rules: chain.between-links
    window: *chains
    next: [{to: chain-end, if: last-link}]
  chain-end:
    title: End of the chain
    track: effect
    do: clear-spent-cards
    triggers: wait
    rules: chain.cleanup
    window: *chains
