name: Elemental HERO Grand Neos
nicknames: grand neos
fusion: [{name: Elemental HERO Neos}, {name: Neo-Spacian Grand Mole}]
effects:
  - {use: neos-fusion}
  - {name: bounce, limit: turn, target: {side: opponent, kind: monster}, do: {to-hand: target}}
