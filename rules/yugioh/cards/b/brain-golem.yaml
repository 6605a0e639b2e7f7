name: Brain Golem
effects:
  - {if: {is: {not: {attribute: LIGHT}}}, continuous: {to: {attribute: LIGHT}, negated: true}}
  - when: {destroys-by-battle: self}
    if: [{battling-as: attacker}, {is: {not: {attribute: LIGHT}}}, {happened: {destroyed: any, cause: battle, attribute: LIGHT, within: battle}}]
    optional: true
    do: {attack-again: self}
