name: Gravekeeper's Spy
nicknames: [spy, gk spy]
effects:
  - {when: {flipped: self}, do: {special-summon: {from: deck, archetype: Gravekeeper's, atk: {max: 1500}}}}
