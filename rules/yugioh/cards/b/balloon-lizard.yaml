name: Balloon Lizard
counter: Balloon Lizard
effects:
  - {name: swell, when: {standby-phase: you}, do: {add-counter: Balloon Lizard}}
  - name: burst
    when: {destroyed: self}
    from: [graveyard, banished]
    if: {compare: {counters: Balloon Lizard, on: subject, value: last}, min: 1}
    do:
      - damage: &blast {counters: Balloon Lizard, on: subject, value: last, times: 400}
        player: you
        if: &own {happened: [{destroyed: self, cause: effect, by: you, within: stay}, {destroyed: self, cause: battle, player: opponent, within: stay}]}
      - {damage: *blast, if: {not: *own}}
