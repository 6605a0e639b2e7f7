name: Next to be Lost
effects:
  - target: {side: you, kind: monster, face: up, not: {subtype: token}}
    do: {send: {from: deck, same: {name: target}}, if: {exists: {of: target, face: up}}}
