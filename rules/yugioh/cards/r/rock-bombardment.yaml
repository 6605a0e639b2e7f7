name: Rock Bombardment
effects:
  - {cost: {send: {from: deck, race: Rock}}, do: {damage: 500}}
