name: Elemental HERO Aqua Neos
fusion: [{name: Elemental HERO Neos}, {name: Neo-Spacian Aqua Dolphin}]
effects:
  - {name: destroy, limit: turn, cost: {discard: {count: 1}}, do: {destroy: {from: hand, side: opponent, random: true}}}
  - {use: neos-fusion}
