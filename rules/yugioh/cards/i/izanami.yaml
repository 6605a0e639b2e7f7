name: Izanami
limits: no-special-summon
effects:
  - use: spirit
  - name: recover
    when: [{summoned: self, how: normal}, {flipped: self}]
    optional: true
    cost: {discard: {count: 1}}
    target: {from: graveyard, subtype: spirit}
    do: {to-hand: target}
