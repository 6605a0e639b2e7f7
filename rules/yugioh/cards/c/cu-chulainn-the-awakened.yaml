name: Cú Chulainn the Awakened
effects:
  - limit: turn
    cost: {banish: {from: graveyard, kind: monster, subtype: normal}}
    do: {apply: {to: {of: self, face: up}, gain: {atk: {atk: paid}}, until: {end-of: standby-phase, turn: you, next: true}}}
