name: The Forces of Darkness
effects:
  - {target: {from: graveyard, kind: monster, archetype: Dark World, count: 2}, do: {to-hand: target}}
