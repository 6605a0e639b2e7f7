name: Ultimate Baseball Kid
effects:
  - continuous: {gain: {atk: {count: {kind: monster, attribute: FIRE, except: self}, times: 1000}}}
  - {cost: {send: {side: you, kind: monster, attribute: FIRE, face: up, except: self}}, do: {damage: 500}}
