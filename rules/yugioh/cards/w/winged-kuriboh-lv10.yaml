name: Winged Kuriboh LV10
limits: no-normal-summon
summoned-only: {by: {name: Transcendent Wings}}
effects:
  - quick: true
    turn: opponent
    during: battle
    cost: {tribute: self}
    do: {destroy: {side: opponent, position: attack, count: all}, as: lost, and: {damage: {atk: lost, value: printed}}}
