name: Assault Overload
effects:
  - cost: {tribute: {archetype: /Assault Mode}}
    do: {damage: {level: paid, value: last, times: 200}, player: both}
