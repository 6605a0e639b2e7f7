name: Element Magician
effects:
  - {if: {exists: {attribute: WATER}}, continuous: {immune: {against: control-change}}}
  - when: {destroys-by-battle: self}
    if: [{battling-as: attacker}, {exists: {attribute: WIND}}]
    optional: true
    do: {attack-again: self}
