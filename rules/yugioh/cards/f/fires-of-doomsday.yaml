name: Fires of Doomsday
effects:
  - if: {not-done: [normal-summon, flip-summon, special-summon]}
    pledge: {apply: {player: you, cannot: [normal-summon, flip-summon, special-summon], until: turn}}
    do:
      summon-token: Doomsday Token
      count: 2
      position: defense
