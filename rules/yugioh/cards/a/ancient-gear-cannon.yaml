name: Ancient Gear Cannon
effects:
  - cost: {tribute: self}
    do:
      damage: 500
      and:
        later:
          when: battle-phase-begins
          until: turn
          do: {apply: {player: both, cannot-activate: {kind: trap, card-activation: true}, until: battle-phase-ends}}
        if: {happened: {takes-damage: opponent, by-card: {card: {name: Ancient Gear Cannon}}, within: phase}}
