name: Battle Tuned
effects:
  - cost: {banish: {from: graveyard, subtype: tuner}}
    target: {side: you, kind: monster, face: up}
    do: {apply: {to: {of: target, face: up}, gain: {atk: {atk: paid, value: printed}}}}
