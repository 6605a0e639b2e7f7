name: Mask of Dispel
effects:
  - {target: {kind: spell, face: up, except: self}, do: {bind: {of: target, face: up}}}
  - {when: {standby-phase: you}, from: spells, if: {exists: host}, do: {damage: 500, player: {controller: host}}}
  - {automatic: true, from: field, when: {leaves-field: host}, do: {destroy: self}}
