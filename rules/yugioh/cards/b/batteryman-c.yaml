name: Batteryman C
effects:
  - if: {none: {side: you, kind: monster, name: Batteryman C, position: defense}}
    continuous: {to: &machines {side: you, kind: monster, race: Machine}, gain: {atk: 500}}
  - if: {none: {side: you, kind: monster, name: Batteryman C, position: attack}}
    continuous: {to: *machines, gain: {def: 500}}
