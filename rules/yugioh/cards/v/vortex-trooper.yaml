name: Vortex Trooper
effects:
  - name: exchange
    when: {summoned: self, how: normal}
    optional: true
    do: {to-deck: {from: hand, count: 2}, then: {draw: 2}}
  - {name: draw, when: {destroyed: self}, from: [graveyard, banished], do: {draw: 1}}
