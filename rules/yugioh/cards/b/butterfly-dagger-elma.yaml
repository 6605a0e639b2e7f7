name: Butterfly Dagger - Elma
effects:
  - continuous: {to: host, gain: {atk: 300}}
  - when: {destroyed: self, from: field, cause: effect, to: graveyard}
    from: graveyard
    if: {compare: {count: host}, min: 1}
    optional: true
    do: {to-hand: self}
