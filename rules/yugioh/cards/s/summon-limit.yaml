name: Summon Limit
effects:
  - if: {compare: {how-often: {summons: you}}, min: 2}
    continuous: {player: you, cannot: [normal-summon, flip-summon, special-summon]}
  - if: {compare: {how-often: {summons: opponent}}, min: 2}
    continuous: {player: opponent, cannot: [normal-summon, flip-summon, special-summon]}
