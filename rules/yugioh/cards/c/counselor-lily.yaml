name: Counselor Lily
effects:
  - whenever: {used-as-material: self, how: synchro}
    from: graveyard
    optional: true
    cost: {pay-life: 500}
    do: {apply: {to: {of: victim, face: up}, gain: {atk: 1000}, until: turn}}
