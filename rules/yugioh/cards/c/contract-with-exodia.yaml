name: Contract with Exodia
effects:
  - if:
      compare:
        count:
          from: graveyard
          name: [Exodia the Forbidden One, Left Arm of the Forbidden One, Right Arm of the Forbidden One, Left Leg of the Forbidden One, Right Leg of the Forbidden One]
        distinct: true
      min: 5
    do: {special-summon: {from: hand, name: Exodia Necross}}
