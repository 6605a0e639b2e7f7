name: Tsukuyomi
nicknames: tsuku
limits: no-special-summon
effects:
  - name: set
    when: [{summoned: self, how: normal}, {flipped: self}]
    target: {kind: monster, face: up}
    do: {change-position: target, to: set}
  - {use: spirit}
