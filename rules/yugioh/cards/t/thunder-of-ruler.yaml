name: Thunder of Ruler
effects:
  - turn: opponent
    during: standby
    do: {apply: {player: opponent, cannot: battle, until: turn}}
