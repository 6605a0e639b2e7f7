name: Disappear
effects:
  - {target: {from: graveyard, side: opponent}, do: {banish: target}}
