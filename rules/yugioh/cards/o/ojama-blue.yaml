name: Ojama Blue
effects:
  - {when: {destroyed-by-battle: self}, from: graveyard, optional: true, do: {to-hand: {from: deck, archetype: Ojama, count: 2}}}
