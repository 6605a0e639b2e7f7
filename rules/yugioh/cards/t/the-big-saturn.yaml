name: The Big Saturn
summoned-only: {while: {from: [graveyard, banished, spells]}}
effects:
  - name: boost
    limit: turn
    cost: [{discard: {count: 1}}, {pay-life: 1000}]
    do: {apply: {gain: {atk: 1000}, until: turn}}
  - name: blast
    when: {sent-to-graveyard: self, how: destroyed, cause: effect, by: opponent, player: you}
    from: graveyard
    do: {damage: {atk: self, value: printed}, player: both}
