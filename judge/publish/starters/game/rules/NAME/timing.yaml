# The timing graph, which the engine walks. `judge graph $name` draws it.
format: 2
phases:
  start: {title: Start phase, begins: turn-start}
  main: {title: Main phase, begins: main-phase}
  battle: {title: Battle phase, begins: battle-phase}

tracks:
  turn: {title: The turn, starts: turn-start}
  combat: {title: An attack, starts: attack-declaration, called-by: attack}
  summon: {title: A summon, starts: arrival, called-by: summon}
  effect: {title: A chain link, starts: activation, called-by: activate}

# What cards can wait for, and whom each is about. Timing points announce them.
moments:
  summoned: {text: is summoned, about: summoned-cards, lingers: true}
  attacks: {text: attacks, about: attacker}

timing:
  turn-start:
    title: Start of the turn
    track: turn
    phase: start
    do: [begin-turn, gain-resources, draw-for-turn]
    rests: true
    rules: turn.start
    window: &rules {source: The rules of $title}
    next: main-phase
  main-phase:
    title: Main phase
    track: turn
    phase: main
    chains: any
    admits: [slow, fast, summon]
    rests: true
    rules: turn.order
    window: *rules
    next: battle-phase
  battle-phase:
    title: Battle phase
    track: turn
    phase: battle
    chains: any
    admits: [fast, attack]
    rests: true
    rules: turn.order
    window: *rules
    next: turn-end
  turn-end:
    title: End of the turn
    track: turn
    phase: battle
    do: discard-to-limit
    expires: turn
    rules: turn.order
    window: *rules
    next: turn-start

  attack-declaration:
    title: Attack declaration
    track: combat
    do: [pay-attack-cost, declare-attack]
    announces: attacks
    chains: one
    admits: fast
    rules: battle.attack
    window: *rules
    next: [{to: end, if: attack-stopped}, clash]
  clash:
    title: The clash
    track: combat
    do: [compare-stats, remove-losers]
    rules: battle.clash
    window: *rules

  arrival:
    title: The unit arrives
    track: summon
    do: [place-summoned, complete-summon]
    announces: summoned
    answers: fast
    rules: cards.summon
    window: *rules

  activation:
    title: Activation
    track: effect
    do: [place-card, pay-costs, take-targets]
    triggers: wait
    pauses: true
    rules: chain.activation
    window: *rules
    next: resolution
  resolution:
    title: Resolution
    track: effect
    do: [resolve-link, clear-spent-cards]
    finally: settle
    triggers: wait
    rules: chain.resolution
    window: *rules
