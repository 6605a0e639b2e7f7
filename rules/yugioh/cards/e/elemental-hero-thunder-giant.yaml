name: Elemental HERO Thunder Giant
limits: no-special-summon
fusion: [{name: Elemental HERO Sparkman}, {name: Elemental HERO Clayman}]
effects:
  - limit: turn
    cost: {discard: {count: 1}}
    target: {kind: monster, face: up, where: &weaker {compare: {atk: candidate, value: original}, below: {atk: self}}}
    do: {destroy: {of: target, face: up, where: *weaker}, if: {is: {face: up}}}
