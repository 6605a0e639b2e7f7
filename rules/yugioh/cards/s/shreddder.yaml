name: Shreddder
effects:
  - limit: turn
    cost: {send: {from: hand, race: Machine}}
    target: {side: opponent, kind: monster, level: {max: {level: paid}}}
    do: {destroy: {of: target, side: opponent, level: {max: {level: paid}}}}
