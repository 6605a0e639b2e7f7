name: Healing Wave Generator
effects:
  - limit: turn
    target: {side: you, kind: monster, face: up, except: self}
    do: {gain-life: {level: {of: target, face: up}, times: 100}, if: {exists: {of: target, face: up}}}
