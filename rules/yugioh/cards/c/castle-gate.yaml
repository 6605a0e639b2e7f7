name: Castle Gate
effects:
  - continuous: {immune: {against: destruction, cause: battle}}
  - limit: turn
    if: {is: {position: attack}}
    cost: {tribute: {level: {max: 5}}}
    do: {damage: {atk: paid, value: printed}}
