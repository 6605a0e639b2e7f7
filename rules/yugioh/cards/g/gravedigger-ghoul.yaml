name: Gravedigger Ghoul
effects:
  - {target: {from: graveyard, side: opponent, kind: monster, count: {max: 2}}, do: {banish: target}}
