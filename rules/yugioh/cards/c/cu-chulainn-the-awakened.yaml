name: Cú Chulainn the Awakened
effects:
  - limit: turn
    target: {from: graveyard, kind: monster, subtype: normal}
    do:
      banish: target
      as: gone
      and: {apply: {to: {of: self, face: up}, gain: {atk: {atk: gone, value: printed}}, until: {end-of: standby-phase, turn: you, next: true}}}
