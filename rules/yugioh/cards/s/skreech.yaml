name: Skreech
effects:
  - when: {destroyed-by-battle: self}
    from: [graveyard, banished]
    do: {send: {from: deck, attribute: WATER, count: 2}, if: {compare: {count: {from: deck, attribute: WATER}}, min: 2}}
