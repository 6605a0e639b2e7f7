name: Reptilianne Poison
effects:
  - if: {exists: {side: you, kind: monster, archetype: Reptilianne}}
    target: {side: opponent, kind: monster, position: defense}
    do: {change-position: {of: target, position: defense}, to: attack, and: {apply: {to: target, fix: {atk: 0}}}}
