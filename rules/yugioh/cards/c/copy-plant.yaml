name: Copy Plant
effects:
  - limit: turn
    target: {kind: monster, race: Plant, except: self}
    do: {apply: {base: {level: {level: target}}, until: turn}, if: {exists: {of: target, face: up}}}
