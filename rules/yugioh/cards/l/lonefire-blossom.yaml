name: Lonefire Blossom
nicknames: lonefire
effects:
  - {limit: turn, cost: {tribute: {race: Plant, face: up}}, do: {special-summon: {from: deck, race: Plant}}}
