name: Weed Out
effects:
  - cost: {pay-life: 500}
    do: {destroy: {position: attack, level: 3, count: all}}
