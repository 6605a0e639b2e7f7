name: Quick Charger
effects:
  - {target: {from: graveyard, archetype: Batteryman, level: {max: 4}, count: 2}, do: {to-hand: target}}
