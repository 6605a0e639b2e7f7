name: Royal Firestorm Guards
effects:
  - when: {summoned: self, how: normal}
    target: {from: graveyard, race: Pyro, count: 4}
    do: {to-deck: target, if: {compare: {count: {of: target, from: graveyard}}, min: 4}, then: {draw: 2}}
