name: Genetic Woman
effects:
  - {limit: turn, cost: {pay-life: 1000}, target: {from: banished, race: Psychic}, do: {to-hand: target}}
