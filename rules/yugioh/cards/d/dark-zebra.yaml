name: Dark Zebra
effects:
  - when: {standby-phase: you}
    if: [{none: {side: you, kind: monster, except: self}}, {is: {position: attack}}]
    do: {change-position: {of: self, face: up}, to: defense, and: {apply: {cannot: change-position, until: turn}}}
