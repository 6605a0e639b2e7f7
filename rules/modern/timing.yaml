format: 2
timing:
  attack-declaration: {window: {source: "https://yugipedia.com/wiki/Card_Rulings:Mirror_Force"}}
  battle-step:
    window: {source: "https://yugipedia.com/wiki/Card_Rulings:Mirror_Force"}
    next: [{to: end, if: attack-stopped}, {to: replay, if: defenders-changed}, damage-step-start]
  summon-response:
    window:
      source: https://yugioh.neoseeker.com/wiki/Ignition_Effect
      note: Since April 2012 the turn player has no priority for an ignition effect here.
  hand-limit:
    triggers: now
    answers: fast
    window: {source: "https://github.com/Fluorohydride/ygopro/issues/2321"}

  damage-step-start:
    title: Start of the damage step
    track: combat
    within: damage-step
    holds: [flipped, self-destruction]
    do: begin-damage-step
    announces: battle-begins
    chains: any
    admits: &changers [spell-stats, monster-stats, counter-trap, monster-negation, spell-negation]
    rules: damage-step.start
    window: &source {source: "https://ygorganization.com/that-wacky-damage-step/; https://github.com/lucays/OCG-Rule-documentation"}
    next: [{to: damage-step-end, if: attack-stopped}, before-damage-calculation]
  before-damage-calculation:
    title: Before damage calculation
    track: combat
    within: damage-step
    do: flip-target
    announces: battle-revealed
    chains: any
    admits: *changers
    rules: damage-step.before-calculation
    window: *source
    next: [{to: damage-step-end, if: attack-stopped}, damage-calculation]
  damage-calculation:
    title: During damage calculation
    track: combat
    within: damage-step
    announces: damage-calculation
    chains: one
    admits: &negation [counter-trap, monster-negation, spell-negation]
    finally: deal-battle-damage
    expires: damage-calculation
    rules: damage-step.calculation
    window: *source
    next: [{to: damage-step-end, if: attack-stopped}, after-damage-calculation]
  after-damage-calculation:
    title: After damage calculation
    track: combat
    within: damage-step
    releases: [flipped, self-destruction]
    announces: [loses-battle, deals-battle-damage, takes-battle-damage, damage-calculated, battled]
    chains: one
    admits: *negation
    rules: damage-step.after-calculation
    window: *source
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
    window: *source
