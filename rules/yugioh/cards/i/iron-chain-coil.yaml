name: Iron Chain Coil
effects:
  - limit: turn
    target: {side: you, kind: monster, archetype: Iron Chain}
    do: {apply: {to: target, gain: {atk: 300, def: 300}, until: {no-longer: {is: {face: up}}}}, if: {is: {face: up}}}
