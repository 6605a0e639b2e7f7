name: A Rival Appears!
effects:
  - target: {side: opponent, kind: monster, face: up}
    do: {special-summon: {from: hand, same: {level: target}}, if: {exists: {of: target, face: up}}, required: true}
