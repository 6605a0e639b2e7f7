name: Impenetrable Formation
effects:
  - {target: {side: you, kind: monster, face: up}, do: {bind: target}}
  - if: [{compare: {count: {side: you, kind: monster}}, min: 2}, {none: {side: you, position: attack}}]
    continuous: {to: host, gain: {def: 700}}
  - {automatic: true, from: field, when: {leaves-field: host}, do: {destroy: self}}
