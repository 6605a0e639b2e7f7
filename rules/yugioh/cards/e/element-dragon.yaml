name: Element Dragon
effects:
  - {if: {exists: {attribute: FIRE}}, continuous: {gain: {atk: 500}}}
  - when: {destroys-by-battle: self}
    if: [{battling-as: attacker}, {exists: {attribute: WIND}}]
    optional: true
    do: {attack-again: self}
