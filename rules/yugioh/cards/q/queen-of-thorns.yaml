name: Queen of Thorns
synchro: {others: {race: Plant}}
effects:
  - continuous:
      to: {from: hand, side: both, kind: monster, not: {race: Plant}}
      toll: {pay-life: 1000}
      for: [normal-summon, special-summon]
