name: Kinka-byo
limits: no-special-summon
effects:
  - name: revive
    when: [{summoned: self, how: normal}, {flipped: self}]
    optional: true
    target: {from: graveyard, level: 1}
    do: {special-summon: target, as: revived, and: {bind: revived, if: {is: {face: up}}}}
  - {automatic: true, when: {leaves-field: self}, do: {banish: host}}
  - use: spirit
