name: Ray of Hope
effects:
  - target: {from: graveyard, attribute: LIGHT, count: 2}
    do: {to-deck: target}
