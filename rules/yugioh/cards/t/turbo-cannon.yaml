name: Turbo Cannon
synchro: {tuner: {name: Turbo Rocket}}
effects:
  - limit: turn
    target: {kind: monster, face: up}
    do: {destroy: {of: target, face: up}, as: lost, and: {damage: {atk: lost, value: last, half: true}, player: {controller: lost}}}
