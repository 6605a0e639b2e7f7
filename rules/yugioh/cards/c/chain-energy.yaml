name: Chain Energy
effects:
  - continuous:
      to: {from: hand, side: both}
      toll: {pay-life: 500}
      for: [normal-summon, special-summon, set-fighter, set-card, activate-card]
