name: Human-Wave Tactics
effects:
  - from: field
    when: end-phase
    if: {happened: &fallen {destroyed: {kind: monster, subtype: normal, level: {max: 2}}, cause: battle, player: you}}
    do: {special-summon: {from: deck, kind: monster, subtype: normal, level: {max: 2}, count: {how-often: *fallen}}, surplus: destroyed}
