name: Dark Factory of Mass Production
nicknames: dark factory
effects:
  - {target: {from: graveyard, kind: monster, subtype: normal, count: 2}, do: {to-hand: target}}
