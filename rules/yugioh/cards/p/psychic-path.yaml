name: Psychic Path
effects:
  - {cost: {pay-life: 800}, target: {from: banished, race: Psychic, count: {max: 2}}, do: {to-hand: target}}
