name: Emergency Assistance
effects:
  - during: main2
    target: {from: graveyard, level: 4, past: {destroyed: any, cause: effect}}
    do: {special-summon: target}
