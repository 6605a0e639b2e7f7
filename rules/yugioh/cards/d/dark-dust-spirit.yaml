name: Dark Dust Spirit
limits: no-special-summon
effects:
  - {use: spirit}
  - name: destroy
    when: [{summoned: self, how: normal}, {flipped: self}]
    do: {destroy: {kind: monster, face: up, except: self, count: all}}
