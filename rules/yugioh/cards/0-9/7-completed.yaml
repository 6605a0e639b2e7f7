name: 7 Completed
remembers:
  for-attack: was activated for ATK
  for-defense: was activated for DEF
effects:
  - target: {race: Machine, face: up}
    one-of:
      - {name: atk, do: {equip: self, to: target, and: {apply: {note: for-attack}}}}
      - {name: def, do: {equip: self, to: target, and: {apply: {note: for-defense}}}}
  - {if: {is: {noted: for-attack}}, continuous: {to: host, gain: {atk: 700}}}
  - {if: {is: {noted: for-defense}}, continuous: {to: host, gain: {def: 700}}}
  - {automatic: true, always: true, if: {exists: {of: host, not: {race: Machine}}}, do: {destroy: self}}
