name: Scapegoat
nicknames: [goats, goat]
effects:
  - if: {not-done: [normal-summon, flip-summon, special-summon]}
    pledge: {apply: {player: you, cannot: [normal-summon, flip-summon, special-summon], until: turn}}
    do: {summon-token: Sheep Token, count: 4, position: defense}
