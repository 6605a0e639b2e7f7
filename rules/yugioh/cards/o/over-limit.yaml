name: Over Limit
effects:
  - cost: {pay-life: 500}
    do:
      special-summon:
        from: graveyard
        side: both
        subtype: normal
        atk: {max: 1000}
        past: {destroyed: any, cause: battle, within: [turn, stay]}
        count: as-many
