format: 2
timing:
  attacker-selection: {window: {source: "2009 battle text, battle step item 1"}}
  attack-declaration: {window: {source: "2009 battle text, battle step item 2"}}
  battle-step:
    window: {source: "2009 battle text, battle step item 3"}
    next: [{to: end, if: attack-stopped}, {to: replay, if: defenders-changed}, damage-step-start]
  summon-response:
    admits: [fast, field-ignition]
    window: {basis: interpretation, source: "https://github.com/edo9300/ygopro-core (Master Rule 1 mode)"}
  main-phase: &main
    admits: [slow, fast, field-ignition, summon, set, special_summon, flip_summon, change_position]
    window: {basis: interpretation, source: "https://github.com/edo9300/ygopro-core (Master Rule 1 mode)"}
  main-phase-2: *main
  hand-limit:
    window: {basis: interpretation, source: "https://www.edisonformat.com/edison-rule-differences.html (rule 11)"}

  damage-step-start:
    title: Start of the damage step
    track: combat
    within: damage-step
    holds: [flipped, self-destruction]
    do: begin-damage-step
    announces: battle-begins
    chains: any
    admits: &changers [spell-stats, monster-stats, counter-trap, monster-negation]
    rules: damage-step.start
    window:
      source: 2009 battle text, damage step item 1
      note: That counter traps, and monster effects that negate an activation, may answer any chain here is taken from the Edison rules.
    next: [{to: damage-step-end, if: attack-stopped}, before-damage-calculation]
  before-damage-calculation:
    title: Before damage calculation
    track: combat
    within: damage-step
    do: flip-target
    announces: battle-revealed
    chains: any
    admits: *changers
    rules: [damage-step.flip, damage-step.before-calculation]
    window: {basis: interpretation, source: "2009 battle text, damage step item 2, filled in from the Edison rules"}
    next: [{to: battle-result, if: attack-stopped}, damage-calculation]
  damage-calculation:
    title: Damage calculation
    track: combat
    within: damage-step
    announces: damage-calculation
    chains: one
    admits: &monsters [monster-stats, counter-trap, monster-negation]
    rules: damage-step.calculation
    window:
      basis: interpretation
      source: 2009 battle text, damage step item 3
      note: The single chain is stated. Which cards it admits besides Kalut is taken from the Edison rules.
    next: [{to: battle-result, if: attack-stopped}, damage-determination]
  damage-determination:
    title: Determining the damage
    track: combat
    within: damage-step
    triggers: wait
    admits: *monsters
    finally: determine-damage
    rules: damage-step.determination
    window: {source: "2009 battle text, damage step item 4"}
    next: battle-damage
  battle-damage:
    title: Battle damage
    track: combat
    within: damage-step
    do: deal-battle-damage
    announces: [deals-battle-damage, takes-battle-damage]
    triggers: wait
    admits: &negation [counter-trap, monster-negation]
    expires: damage-calculation
    rules: damage-step.damage
    window: {source: "2009 battle text, damage step item 5"}
    next: continuous-effects
  continuous-effects:
    title: Continuous effects after the damage
    track: combat
    within: damage-step
    also: after-damage-calculation
    releases: self-destruction
    announces: loses-battle
    triggers: wait
    admits: *negation
    rules: damage-step.continuous
    window: {source: "2009 battle text, damage step item 6"}
    next: after-battle-damage
  after-battle-damage:
    title: After battle damage
    track: combat
    within: damage-step
    also: after-damage-calculation
    announces: damage-calculated
    chains: one
    admits: *negation
    rules: damage-step.after-damage
    window: {basis: interpretation, source: "2009 battle text, damage step item 7, filled in from the Edison rules"}
    next: battle-result
  battle-result:
    title: Battle result
    track: combat
    within: damage-step
    also: after-damage-calculation
    releases: [flipped, self-destruction]
    announces: battled
    chains: one
    admits: *negation
    rules: damage-step.result
    window: {basis: interpretation, source: "2009 battle text, damage step item 8, filled in from the Edison rules"}
    next: damage-step-end
  damage-step-end:
    title: End of the damage step
    track: combat
    within: damage-step
    do: remove-losers
    releases: [flipped, self-destruction]
    announces: [destroyed-by-battle, destroys-by-battle, battle-ends]
    chains: one
    admits: *negation
    expires: [damage-calculation, damage-step]
    rules: damage-step.end
    window: {basis: interpretation, source: "2009 battle text, damage step item 9, filled in from the Edison rules"}
