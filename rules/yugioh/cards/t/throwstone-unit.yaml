name: Throwstone Unit
effects:
  - cost: {tribute: {race: Warrior}}
    target: {kind: monster, def: &weak {max: {atk: self, value: last}}}
    do: {destroy: {of: target, def: *weak}}
