name: Scrap Recycler
effects:
  - {name: send, when: {summoned: self, how: [normal, special]}, optional: true, do: {send: {from: deck, race: Machine}}}
  - {name: draw, limit: turn, cost: {to-deck: {from: graveyard, level: 4, attribute: EARTH, race: Machine, count: 2}}, do: {draw: 1}}
