name: Otohime
limits: [no-special-summon]
effects:
  - {use: spirit}
  - name: turn
    whenever: [{summoned: self, how: normal}, {flipped: self}]
    optional: true
    target: {side: opponent, kind: monster, face: up}
    do: {change-position: {of: target, face: up}}
