name: Ring of Destruction
effects:
  - target: {kind: monster, face: up}
    do: {destroy: {of: target, face: up}, and: {damage: {atk: target, value: last}, player: both}}
errata:
  - from: 2015-03-19
    erratum: Once per turn, in the opponent's turn, on their monster with no more ATK than their life; you take its original ATK first.
    revise:
      1:
        turn: opponent
        limit: {per: turn, by-name: true}
        target: {side: opponent, kind: monster, face: up, atk: {max: {life: opponent}}}
        do:
          destroy: {of: target, face: up}
          as: burst
          and:
            - apply: {player: you, note: {damage-before: &taken {how-often: {takes-damage: you}, sum: true}}, until: turn}
            - damage: {atk: burst, value: printed}
              player: you
              then:
                damage: {<<: *taken, minus: {noted: damage-before, player: you, own: true}}
                if: {compare: {life: you}, above: 0}
