name: Brain Crusher
effects:
  - when: end-phase
    limit: turn
    if: {is: {past: {destroys-by-battle: any, player: you, to: graveyard, within: [turn, face-up]}}}
    optional: true
    target: {from: graveyard, side: both, past: {destroyed-by-battle: any, other: self}}
    do: {special-summon: target}
