name: Morphtronic Slingen
effects:
  - limit: turn
    if: {is: {position: attack, negated: false}}
    cost: {tribute: {archetype: Morphtronic, not: {name: Morphtronic Slingen}}}
    target: {from: field}
    do: {destroy: target}
  - if: {is: {position: defense}}
    continuous:
      instead: {of: destruction, optional: true, do: {destroy: {side: you, kind: monster, archetype: Morphtronic, except: self}}}
