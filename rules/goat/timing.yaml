format: 2
moments:
  beats: {text: destroys a monster by battle, about: winners}
  is-beaten: {text: is destroyed by battle, about: beaten}
  destroys-by-battle: {sooner: beats}
  destroyed-by-battle: {sooner: is-beaten}

timing:
  summon-response:
    admits: [fast, monster-ignition]
    window: &priority
      source: https://github.com/junaid1010/goat-rulings/blob/af0e66e/mechanics.html (rule 4)
      note: A trigger that the summon sets off takes link 1. The turn player has priority again once that chain has resolved.
  main-phase: &main
    admits: [slow, fast, monster-ignition, summon, set, special_summon, flip_summon, change_position]
    window: *priority
  main-phase-2: *main
  end-phase:
    window: {source: "Official Rulebook 10, turn structure"}
    next: [{to: hand-limit, if: over-hand-limit}, turn-end]
  hand-limit:
    triggers: now
    chains: one
    admits: fast
    answers: fast
    admits-if: {hand-limit-chain=after-a-trigger: []}
    window:
      basis: disputed
      source: https://github.com/Prehistoic/TurnZero (FormatRulesData.kt, Goat rule 19)
      note: See the reading hand-limit-chain.

  battle-step:
    window: &replay {source: "https://github.com/junaid1010/goat-rulings/blob/af0e66e/mechanics.html (rule 5)"}
    next: [{to: end, if: attack-stopped}, {to: replay, if: defenders-changed}, damage-step-start]
  replay:
    do: undo-attack
    window: *replay
    next: end

  damage-step-start:
    title: Start of the damage step
    track: combat
    within: damage-step
    holds: [flipped, self-destruction]
    do: begin-damage-step
    announces: battle-begins
    chains: one
    follow-ups: triggers
    admits: &negation [counter-trap, monster-negation]
    rules: damage-step.start
    window: &one-chain
      source: https://github.com/junaid1010/goat-rulings/blob/af0e66e/mechanics.html (rule 9); https://www.cardmarket.com/it/YuGiOh/Series/Formats/GoatControl
      note: The rules page states the limit of one chain for damage calculation alone. Other accounts, and ocgcore, give it for each sub-step.
    next: [{to: damage-step-end, if: attack-stopped}, before-damage-calculation]
  before-damage-calculation:
    title: Before damage calculation
    track: combat
    within: damage-step
    do: flip-target
    announces: battle-revealed
    chains: one
    follow-ups: triggers
    admits: *negation
    admits-if: {stat-changers=before-too: &changers [spell-stats, monster-stats, counter-trap, monster-negation]}
    rules: damage-step.before-calculation
    window: *one-chain
    next: [{to: resolve-effects, if: attack-stopped}, damage-calculation]
  damage-calculation:
    title: Damage calculation
    track: combat
    within: damage-step
    announces: damage-calculation
    chains: one
    follow-ups: triggers
    admits: *changers
    finally: determine-damage
    expires: damage-calculation
    rules: damage-step.calculation
    window: {source: "https://github.com/junaid1010/goat-rulings/blob/af0e66e/mechanics.html (rule 9)"}
    next: [{to: resolve-effects, if: attack-stopped}, after-battle-damage]
  after-battle-damage:
    title: After damage calculation
    track: combat
    within: damage-step
    also: after-damage-calculation
    do: deal-battle-damage
    releases: self-destruction
    announces: [loses-battle, deals-battle-damage, takes-battle-damage, damage-calculated]
    chains: one
    follow-ups: triggers
    admits: *negation
    rules: damage-step.after-damage
    window: *one-chain
    next: resolve-effects
  resolve-effects:
    title: Resolving effects
    track: combat
    within: damage-step
    also: after-damage-calculation
    releases: [flipped, self-destruction]
    announces: [battled, beats, is-beaten]
    chains: one
    follow-ups: triggers
    admits: *negation
    rules: damage-step.resolve-effects
    window: *one-chain
    next: damage-step-end
  damage-step-end:
    title: End of the damage step
    track: combat
    within: damage-step
    do: remove-losers
    releases: [flipped, self-destruction]
    announces: [destroyed-by-battle, destroys-by-battle, battle-ends]
    chains: one
    follow-ups: triggers
    admits: *negation
    expires: [damage-calculation, damage-step]
    rules: damage-step.end
    window: *one-chain
