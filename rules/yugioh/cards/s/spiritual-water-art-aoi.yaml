name: Spiritual Water Art - Aoi
nicknames: aoi
effects:
  - {cost: {tribute: {attribute: WATER}}, do: {send: {from: hand, side: opponent}}}
