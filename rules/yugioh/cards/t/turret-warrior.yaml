name: Turret Warrior
effects:
  - {procedure: own, cost: {tribute: {race: Warrior}}, with: {gain: {atk: {atk: paid, value: printed}}}}
