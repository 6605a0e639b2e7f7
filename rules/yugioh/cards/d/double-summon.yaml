name: Double Summon
effects:
  - if: {not: {granted: normal-summons}}
    do: {apply: {player: you, normal-summons: 2, until: turn}}
