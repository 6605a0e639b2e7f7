name: Revival Jam
effects:
  - when: {destroyed-by-battle: self, to: graveyard}
    from: graveyard
    optional: true
    cost: {pay-life: 1000}
    do: {later: {when: {standby-phase: you}, do: {special-summon: self, position: defense}}}
