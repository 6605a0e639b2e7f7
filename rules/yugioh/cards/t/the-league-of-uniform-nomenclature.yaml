name: The League of Uniform Nomenclature
effects:
  - target: {side: you, kind: monster, subtype: normal, level: {max: 2}}
    do: {special-summon: {from: deck, same: {name: target}, count: as-many}, if: {exists: {of: target, face: up}}, required: true}
