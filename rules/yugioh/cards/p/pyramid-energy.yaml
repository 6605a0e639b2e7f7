name: Pyramid Energy
effects:
  - one-of:
      - {name: atk, do: {apply: {to: &yours {side: you, kind: monster, face: up, count: all}, gain: {atk: 200}, until: end-phase}}}
      - {name: def, do: {apply: {to: *yours, gain: {def: 500}, until: end-phase}}}
