name: Batteryman AA
effects:
  - if: {none: {side: you, kind: monster, name: Batteryman AA, position: defense}}
    continuous: {gain: {atk: &charge {count: {side: you, kind: monster, name: Batteryman AA}, times: 1000}}}
  - {if: {none: {side: you, kind: monster, name: Batteryman AA, position: attack}}, continuous: {gain: {def: *charge}}}
