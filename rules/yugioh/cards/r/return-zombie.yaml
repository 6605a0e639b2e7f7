name: Return Zombie
effects:
  - when: {standby-phase: you}
    from: graveyard
    optional: true
    if: &empty {none: {from: hand}}
    cost: {pay-life: 500}
    do: {to-hand: self, if: *empty}
