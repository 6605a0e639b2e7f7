name: Sorcerer of Dark Magic
limits: [no-normal-summon, no-special-summon]
effects:
  - {procedure: own, cost: {tribute: {race: Spellcaster, level: {min: 6}, count: 2}}}
  - answers: {kind: trap, card-activation: true}
    do: {negate-activation: true, if: {is: {face: up}}, and: {destroy: answered}}
