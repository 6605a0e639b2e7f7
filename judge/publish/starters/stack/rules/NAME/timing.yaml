# The timing graph, which the engine walks. `judge graph $name` draws it.
format: 2
phases:
  start: {title: Start phase, begins: turn-start}
  main: {title: Main phase, begins: main-phase}
  raid: {title: Raid phase, begins: raid-phase}

tracks:
  turn: {title: The turn, starts: turn-start}
  raid: {title: A raid, starts: raid-declared, called-by: attack}
  launch: {title: A launch, starts: arrival, called-by: summon}
  effect: {title: The stack, starts: stacking, called-by: activate}

# What cards can wait for, and whom each is about. Timing points announce them.
moments:
  launched: {text: is launched, about: summoned-cards, lingers: true}
  blocks: {text: blocks, about: attack-target, if: blocked}

timing:
  turn-start:
    title: Start of the turn
    track: turn
    phase: start
    do: [begin-turn, draw-opening-hands, refill-resources, draw-for-turn]
    rests: true
    rules: turn.order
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
    next: raid-phase
  raid-phase:
    title: Raid phase
    track: turn
    phase: raid
    chains: any
    admits: [fast, attack]
    rests: true
    expires: turn
    rules: turn.order
    window: *rules
    next: turn-start

  # The defender blocks where a point admits `block`.
  raid-declared:
    title: The raid is declared
    track: raid
    do: [pay-attack-cost, declare-attack]
    chains: any
    admits: block
    answers: fast
    until: blocked
    rules: raid.declaring
    window: *rules
    next: [{to: end, if: attack-stopped}, after-blocks]
  after-blocks:
    title: After blocks
    track: raid
    announces: blocks
    chains: any
    admits: fast
    rules: raid.blocking
    window: *rules
    next: [{to: end, if: attack-stopped}, broadside]
  broadside:
    title: The broadside
    track: raid
    do: [trade-blows, remove-losers]
    rules: raid.broadside
    window: *rules

  arrival:
    title: The ship arrives
    track: launch
    do: [place-summoned, complete-summon]
    announces: launched
    answers: fast
    rules: cards.launch
    window: *rules

  stacking:
    title: Onto the stack
    track: effect
    do: [place-card, pay-costs, take-targets]
    triggers: wait
    pauses: true
    rules: stack.adding
    window: *rules
    next: resolution
  # `chains` after the point that pauses is what makes a stack of a chain.
  resolution:
    title: The top of the stack resolves
    track: effect
    do: [resolve-link, clear-spent-cards]
    chains: any
    admits: fast
    finally: settle
    rules: stack.resolving
    window: *rules
