name: Winged Minion
effects:
  - cost: {tribute: self}
    target: {race: Fiend, except: self}
    do: {apply: {to: {of: target, face: up}, gain: {atk: 700, def: 700}}}
