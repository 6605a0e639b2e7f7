name: Soul Release
effects:
  - {target: {from: graveyard, side: both, count: {max: 5}}, do: {banish: target}}
