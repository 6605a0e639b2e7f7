name: Exodia Necross
limits: no-normal-summon
summoned-only: {by: {name: Contract with Exodia}}
effects:
  - continuous: {immune: [{against: destruction, cause: battle}, {against: destruction, by-card: {kind: [spell, trap]}}]}
  - {when: {standby-phase: you}, do: {apply: {gain: {atk: 500}}}}
  - automatic: true
    if:
      compare:
        count:
          from: graveyard
          name: [Exodia the Forbidden One, Left Arm of the Forbidden One, Right Arm of the Forbidden One,
            Left Leg of the Forbidden One, Right Leg of the Forbidden One]
        distinct: true
      max: 4
    do: {destroy: self}
