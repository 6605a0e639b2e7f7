name: Reptilianne Medusa
effects:
  - cost: {send: {from: hand}}
    target: {side: opponent, kind: monster, atk: {min: 1}}
    do: {apply: {to: {of: target, face: up}, fix: {atk: 0}, cannot: change-position}}
